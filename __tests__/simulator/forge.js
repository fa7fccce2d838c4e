// What a simulated run meets at the forge: faults, its own death, and a record of what it read and wrote.
import { ForgeError } from '../../src/forge/error.js';
import { findingsOf } from '../../src/ledger/ledger.js';
import { isProven } from '../../src/ledger/proof.js';
import { Problem } from '../../src/support/errors.js';
import { IDENTITIES } from '../harness/github-page.js';
import { WRITES } from '../harness/memory-forge.js';
import { settingsText, versionWith } from './shop.js';
import { overriderIn } from './world.js';

/** Fewer than a run tries again, so that a commit status can always be written in the end. */
const MAX_PASSING_FAULTS = 2;
const badGateway = () => new ForgeError('unavailable', 'Bad gateway.');

export async function forgeCall(world, run, method, args, proceed) {
  if (run.isDead) throw new Problem('The runner is gone.');
  if (method === 'baseCommits') return baseCommits(world, run, ...args);
  if (method === 'readFile') return settingsText(false);
  if (method === 'linkedIssues' || method === 'react') return proceed();
  await run.pause();
  // A run that dies before its first call is a lost one.
  if (run.hasCalled && world.happens('kills')) return ((run.isDead = true), forgeCall(world, run));
  run.hasCalled = true;
  if (method === 'commit') return commit(world, run, args[0], proceed);
  if (WRITES.has(method)) return writeWithFaults(world, run, method, args, proceed);
  if (/^(readPull|pullsAt|readStatus)/.test(method) && world.happens('failed reads')) throw badGateway();
  if (method === 'readPull' && args[0] === run.number) await noteRead(world, run);
  if (method === 'canWrite' && run.read && world.happens('faults')) throw new ForgeError('denied', 'No look-up.');
  if (/^(canMaintain|findCommit)/.test(method) && world.happens('faults')) throw badGateway();
  return proceed();
}

function baseCommits(world, run, branch, head) {
  const tip = world.tipOf(branch);
  if (!world.commits.has(head)) return { mergeBase: tip, tip };
  // Only the run's own pull request is compared through a fetch. Another's settings are read without one.
  if (branch === run.read?.baseBranch) run.at = { head, baseBranch: branch };
  return { mergeBase: world.commits.get(head).bases[branch], tip };
}

async function noteRead(world, run) {
  const { stored, pull } = await world.snapshot(run.number);
  run.hasSynced = run.read !== undefined;
  run.firstRead ??= { ...pull, finished: new Set(world.finished) };
  run.read = pull;
  run.proven = new Set(findingsOf(stored).flatMap((each) => (isProven(each) && each.proof.stored ? [each.id] : [])));
}

async function writeWithFaults(world, run, method, args, proceed) {
  const fault = world.happens('faults') ? ['refused', 'lost', 'landed'][Math.floor(world.random() * 3)] : undefined;
  if (fault === 'refused' && method === 'addComment') world.struck.add('refused comments');
  if (fault === 'refused' && method !== 'setStatus') throw new ForgeError('refused', 'Validation failed.');
  const isPassing = fault && run.passingFaults++ < MAX_PASSING_FAULTS;
  if (!isPassing || fault === 'landed') await write(world, run, method, args, proceed);
  if (isPassing) throw badGateway();
}

async function write(world, run, method, args, proceed) {
  const summaries = world.page
    .numbered(run.number)
    .comments.filter(({ body }) => body.startsWith('<!-- proofmark:summary'));
  const replaced = method === 'editComment' && summaries.find(({ id }) => id === args[0].id);
  const isTwin = method === 'addComment' && args[1].startsWith('<!-- proofmark:summary') && summaries.length > 0;
  if (isTwin || (replaced && replaced.body !== args[0].body)) world.struck.add('overwrites');
  await proceed();
  if (method === 'setStatus') return noteStatus(world, run, ...args);
  const { stored, threads } = await world.snapshot();
  for (const { summary } of findingsOf(stored)) world.stored.add(summary);
  world.open = new Set(findingsOf(stored).flatMap(({ state, summary }) => (state === 'open' ? [summary] : [])));
  world.savedProofs.push(...findingsOf(stored).filter(isProven));
  for (const { marked } of threads) world.posted.add(marked.summary);
  const review = stored.review?.value;
  if (review?.whole) world.finished.add(`${review.head} ${review.baseBranch}`);
}

function noteStatus(world, run, commit, _name, status) {
  if (status.state === 'success' && world.commits.has(commit))
    world.passed.push({ commit, overriddenBy: overriderIn(status), skipped: /skip settings/.test(status.description) });
}

/** A commit is rare, so in a sequence with faults most meet one. */
async function commit(world, run, { files }, proceed) {
  const faults = world.mishaps.includes('faults') ? ['refused', 'lost', 'landed', 'landed', undefined, undefined] : [];
  const fault = faults[Math.floor(world.random() * faults.length)];
  if (fault) world.struck.add('faults');
  if (fault === 'refused') throw new ForgeError('refused', 'Repository rule violations found.');
  const parent = world.head;
  const made = fault === 'lost' ? undefined : await proceed();
  if (made) {
    const { version, bases } = world.commits.get(run.at.head);
    world.commits.set(made, { version: versionWith(version, files), bases });
    world.fixCommits.push({ commit: made, comment: run.comment, read: run.at.head, parent });
    if (run.sawClosed && world.page.pull.state !== 'OPEN')
      world.broken.push('A fix was committed to a closed pull request');
    if (world.page.identity === IDENTITIES.app) world.run();
  }
  if (fault) throw badGateway();
  return made;
}
