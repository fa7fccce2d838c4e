// What people do to the simulated pull request. A step is plain data, so that a failing sequence can be shrunk and printed.
import fc from 'fast-check';
import { findingsOf } from '../../src/ledger/ledger.js';
import { mayBeMerged } from './promises.js';
import { PARTS, REFORMATTED } from './shop.js';

const among = (items, index) => items[index % items.length];

function pushed(world, version, { lost }) {
  const before = world.head;
  world.push(version);
  world.pushEvents.push(world.pullEvent({ before }));
  // A run can be lost, as when the pull request has a conflict.
  if (!lost) world.run(world.pushEvents.at(-1));
}

/** Records what the writer of a comment saw, and starts its job: at once, after the next step, or never. */
async function written(world, event, { lost, late }) {
  const { pull, stored } = await world.snapshot();
  world.seenBy.set(event.payload.comment.id, { ...pull, ids: [...stored.findings.keys()] });
  if (late) world.late.push(event);
  else if (!lost) world.run(event);
}

const command = (world, words, step, login = 'maintainer') =>
  written(world, world.box.comment(login, `/proofmark ${words}`), step);

async function decide(world, kind, step) {
  const finding = among(findingsOf((await world.snapshot()).stored), step.which);
  if (!finding) return;
  await command(world, `${kind} ${finding.id} as agreed`, { lost: step.lost && kind === 'dismiss' });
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
async function fix(world, step) {
  const { which } = step;
  const ids = [...(await world.snapshot()).stored.findings.keys()];
  const thread = which === 5 && world.page.threads.at(-1);
  const event = thread
    ? world.box.reply('maintainer', thread, '/proofmark fix')
    : world.box.comment('maintainer', `/proofmark fix ${among(['', ...ids], which)}`);
  world.fixEvents.push(event);
  await written(world, event, step);
}

/** By a maintainer, who may name the commit, or by the author, who can only write. */
async function override(world, step) {
  const [by, named] = [
    step.which === 5 ? 'author' : 'maintainer',
    step.which === 4 ? `${world.head.slice(0, 7)} ` : '',
  ];
  const event = world.box.comment(by, `/proofmark override ${named}The model is down.`);
  world.overrideEvents.push(event);
  if (by === 'maintainer') world.overrides.push({ by, head: world.head, baseBranch: world.page.pull.baseBranch });
  await written(world, event, step);
}

const otherBranch = (branch) => (branch === 'main' ? 'staging' : 'main');

export function closeTwin(world) {
  if (world.twin?.state !== 'OPEN') return;
  world.twin.state = 'CLOSED';
  world.run(world.pullEvent({ action: 'closed' }, world.twin));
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
    await command(world, `prove ${among(['', ...ids], step.which)}`, step);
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
    await override(world, step);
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
    await command(world, `dismiss ${ids.join(' ')}`, step, 'outsider');
    await command(world, 'fix', step, 'outsider');
  },
  /** Half of these meet an outage, so that only the review on the old base is there. */
  retarget: (world, { which }) => {
    world.hasCredit = which < 3;
    const from = world.page.pull.baseBranch;
    world.page.pull.baseBranch = otherBranch(from);
    world.run(world.pullEvent({ action: 'edited', changes: { base: { ref: { from } } } }));
    world.hasCredit = true;
  },
  /** Opens the twin, or closes it. */
  twin: (world) => {
    const { twin, page } = world;
    if (twin?.state === 'OPEN') return closeTwin(world);
    const added = Object.assign(page.addPull({ baseBranch: otherBranch(page.pull.baseBranch), fork: false }), {
      labels: [],
    });
    world.twin = added.pull;
    world.run(world.pullEvent({ action: 'opened' }, world.twin));
  },
  queue: async (world) => {
    await world.scheduler.advance(Infinity);
    const { baseBranch } = world.page.pull;
    const group = {
      head_sha: String(world.page.statuses.length).padStart(40, 'e'),
      head_ref: `refs/heads/gh-readonly-queue/${baseBranch}/pr-1-${world.tipOf(baseBranch)}`,
    };
    world.run({ event: 'merge_group', payload: { action: 'checks_requested', merge_group: group } });
    await world.scheduler.advance(Infinity);
    if (world.page.statusOf('proofmark', group.head_sha)?.state === 'success')
      mayBeMerged(world, 'The merge queue passed');
  },
  /** The pull request is closed while runs are under way, and opened again once they have ended. */
  close: async (world) => {
    world.page.pull.state = 'CLOSED';
    world.run(world.pullEvent({ action: 'closed' }));
    await world.scheduler.advance(Infinity);
    world.page.pull.state = 'OPEN';
    world.run(world.pullEvent({ action: 'reopened' }));
  },
  rerunOld: (world, { which }) => world.run({ ...among(world.pushEvents, which), env: { GITHUB_RUN_ATTEMPT: '2' } }),
  list: (world) => void (world.isListed = true),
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
  retarget: 4,
  twin: 3,
  queue: 2,
  close: 2,
  rerunOld: 2,
  list: 2,
};

const values = Object.fromEntries(Object.entries(PARTS).map(([part, all]) => [part, fc.constantFrom(...all)]));

function sequencesOf({ acts = Object.keys(ACTS), parts = Object.keys(PARTS), opening, mishaps }) {
  const oneEdit = fc.oneof(...parts.map((part) => fc.record({ [part]: values[part] })));
  const step = fc.record({
    act: fc.oneof(...acts.map((act) => ({ arbitrary: fc.constant(act), weight: WEIGHTS[act] ?? 1 }))),
    edits: fc.array(oneEdit, { minLength: 1, maxLength: 2 }).map((edits) => Object.assign({}, ...edits)),
    which: fc.nat(5),
    lost: fc.nat(9).map((value) => value === 9),
    late: fc.nat(9).map((value) => value > 6),
    /** How far the runs get before the next step. Zero lets them all end. */
    moves: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 14 })),
  });

  return fc.record({
    opening: fc.record({ ...values, vault: fc.constantFrom('absent', 'plain'), ...opening }),
    openingMoves: fc.oneof({ arbitrary: fc.constant(0), weight: 2 }, fc.integer({ min: 1, max: 10 })),
    steps: fc.array(step, { minLength: 1, maxLength: 10, size: 'max' }),
    mishaps: mishaps,
    /** It also allows a commit. */
    mayResolve: fc.constantFrom(true, true, true, false),
    runsTests: fc.boolean(),
    isFork: fc.constantFrom(false, false, false, true),
    isApp: fc.constantFrom(false, false, true),
    seed: fc.noShrink(fc.nat()),
  });
}

/** Among all acts, a bug is seldom closed and then brought back, fixed during a push, or overridden on another base, so some sequences do little else. */
const aboutOneBug = (bug, parts, acts) =>
  sequencesOf({
    acts: ['push', ...acts],
    parts,
    opening: Object.fromEntries(
      Object.entries({ percent: 'absent', fee: 'absent', unchecked: 'none', vendored: false, [bug]: 'wrong' }).map(
        ([part, value]) => [part, fc.constant(value)],
      ),
    ),
    mishaps: fc.constant(['slips']),
  });

export const sequences = fc.oneof(
  {
    arbitrary: sequencesOf({ mishaps: fc.subarray(['slips', 'outages', 'faults', 'failed reads', 'kills']) }),
    weight: 10,
  },
  aboutOneBug('percent', ['guard', 'caller', 'notes'], ['revert', 'reply']),
  aboutOneBug('fee', ['fee'], ['revert']),
  aboutOneBug('fee', ['fee', 'notes'], ['retarget', 'overrideInOutage']),
  aboutOneBug('percent', ['notes'], ['fix', 'override']),
);
