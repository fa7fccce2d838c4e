// What people do to the simulated pull request. A step is plain data, so that a failing sequence can be shrunk and printed.
import fc from 'fast-check';
import { findingsOf } from '../../src/ledger/ledger.js';
import { PARTS, REFORMATTED } from './shop.js';

const among = (items, index) => items[index % items.length];

function pushed(world, version, { lost }) {
  world.push(version);
  // A run can be lost, as when the pull request has a conflict.
  if (!lost) world.run();
}

function command(world, words, { lost }, login = 'maintainer') {
  const event = world.box.comment(login, `/proofmark ${words}`);
  if (!lost) world.run(event);
}

async function decide(world, kind, step) {
  const finding = among(findingsOf((await world.snapshot()).stored), step.which);
  if (!finding) return;
  command(world, `${kind} ${finding.id} as agreed`, { lost: step.lost && kind === 'dismiss' });
  world.decisions.push({ kind, id: finding.id, summary: finding.summary, comment: world.page.comments.at(-1).id });
}

async function inThread(world, { which }, act) {
  const thread = among((await world.snapshot()).threads, which);
  if (!thread) return;
  const { id, summary } = thread.marked;
  const kind = act(world.page.threads.find(({ threadId }) => threadId === thread.id));
  if (kind) world.decisions.push({ kind, id, summary });
}

const question = (world) =>
  `Question ${world.page.comments.length + world.page.reviewComments.length}${world.commits.size}`;

/** On the page for all findings or for one, or in a thread. */
async function fix(world, { which, lost }) {
  const ids = [...(await world.snapshot()).stored.findings.keys()];
  const thread = which === 5 && world.page.threads.at(-1);
  const event = thread
    ? world.box.reply('maintainer', thread, '/proofmark fix')
    : world.box.comment('maintainer', `/proofmark fix ${among(['', ...ids], which)}`);
  world.fixEvents.push(event);
  if (!lost) world.run(event);
}

/** By a maintainer, or by the author, who can only write. */
function override(world, { which, lost }) {
  const event = world.box.comment(which === 5 ? 'author' : 'maintainer', '/proofmark override The model is down.');
  world.overrideEvents.push(event);
  if (!lost) world.run(event);
}

export const ACTS = {
  push: (world, step) => pushed(world, { ...world.version, ...step.edits }, step),
  revert: (world, step) => {
    const { version } = among([...world.commits.values()], step.which);
    pushed(world, { ...version, shift: world.version.shift }, step);
  },
  rebase: (world, step) => pushed(world, { ...world.version, shift: world.version.shift + 1 }, step),
  reformat: (world, step) => {
    const { percent, fee } = world.version;
    pushed(world, { ...world.version, percent: REFORMATTED[percent] ?? percent, fee: REFORMATTED[fee] ?? fee }, step);
  },
  rerun: (world) => world.run(),
  dismiss: (world, step) => decide(world, 'dismiss', step),
  reopen: (world, step) => decide(world, 'reopen', step),
  resolve: (world, step) =>
    inThread(world, step, (thread) => !thread.resolvedBy && (world.page.resolve(thread, 'maintainer'), 'resolve')),
  unresolve: (world, step) =>
    inThread(world, step, (thread) => thread.resolvedBy && (world.page.unresolve(thread), 'unresolve')),
  reply: (world, step) =>
    inThread(world, step, (thread) => world.run(world.box.reply('author', thread, question(world)))),
  ask: (world, step) => command(world, `ask ${question(world)}`, step),
  review: (world, step) => command(world, 'review', step),
  reviewFull: (world, step) => command(world, 'review full', step),
  prove: async (world, step) => {
    const ids = [...(await world.snapshot()).stored.findings.keys()];
    command(world, `prove ${among(['', ...ids], step.which)}`, step);
  },
  fix,
  fixTwice: async (world, step) => {
    await fix(world, step);
    world.run(world.fixEvents.at(-1));
  },
  repeatFix: (world, { which }) => world.fixEvents.length > 0 && world.run(among(world.fixEvents, which)),
  override,
  overrideInOutage: async (world, step) => {
    world.hasCredit = false;
    pushed(world, { ...world.version, ...step.edits }, { lost: false });
    await world.scheduler.advance(step.moves || Infinity);
    override(world, step);
    world.hasCredit = true;
  },
  /** The job of an earlier override is run again, after a push whose own run was lost. */
  repeatOverride: (world, { which, edits }) => {
    if (world.overrideEvents.length === 0) return;
    world.push({ ...world.version, ...edits });
    world.run({ ...among(world.overrideEvents, which), env: { GITHUB_RUN_ATTEMPT: '2' } });
  },
  pause: (world, step) => command(world, 'pause', step),
  resume: (world, step) => command(world, 'resume', step),
  intrude: async (world, step) => {
    const ids = [...(await world.snapshot()).stored.findings.keys()];
    command(world, `dismiss ${ids.join(' ')}`, step, 'outsider');
    command(world, 'fix', step, 'outsider');
  },
  skip: (world) => {
    world.page.labels = world.page.labels.length > 0 ? [] : ['no-review'];
    world.run();
  },
};

const WEIGHTS = {
  push: 10,
  revert: 3,
  dismiss: 2,
  reply: 2,
  resolve: 2,
  prove: 3,
  reformat: 3,
  fix: 5,
  fixTwice: 2,
  repeatFix: 2,
  override: 2,
  overrideInOutage: 3,
};

const values = Object.fromEntries(Object.entries(PARTS).map(([part, all]) => [part, fc.constantFrom(...all)]));
const oneEdit = fc.oneof(...Object.entries(values).map(([part, value]) => fc.record({ [part]: value })));

const step = fc.record({
  act: fc.oneof(...Object.keys(ACTS).map((act) => ({ arbitrary: fc.constant(act), weight: WEIGHTS[act] ?? 1 }))),
  edits: fc.array(oneEdit, { minLength: 1, maxLength: 2 }).map((edits) => Object.assign({}, ...edits)),
  which: fc.nat(5),
  lost: fc.nat(9).map((value) => value === 9),
  /** How far the runs get before the next step. Zero lets them all end. */
  moves: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 14 })),
});

export const sequences = fc.record({
  opening: fc.record(values),
  openingMoves: fc.oneof({ arbitrary: fc.constant(0), weight: 2 }, fc.integer({ min: 1, max: 10 })),
  steps: fc.array(step, { minLength: 1, maxLength: 10, size: 'max' }),
  mishaps: fc.subarray(['slips', 'outages', 'faults']),
  /** It also allows a commit. */
  mayResolve: fc.constantFrom(true, true, true, false),
  runsTests: fc.boolean(),
  seed: fc.noShrink(fc.nat()),
});
