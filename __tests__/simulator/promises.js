// What must be true of the simulated pull request, judged from the truth and not from Proofmark's own reasoning.
import assert from 'node:assert/strict';
import { findingsOf } from '../../src/ledger/ledger.js';
import { BUGS, VAULT } from './shop.js';

/** A resolving stands until it is unresolved, and either kind of dismissal until it is reopened. */
function mayBeDismissed(world, summary) {
  const standing = new Set();
  for (const { kind, id, isSeen } of world.decisions.filter((decision) => decision.summary === summary)) {
    if (kind === 'dismiss' || kind === 'resolve') standing.add(`${kind} ${id}`);
    if (kind === 'reopen') standing.delete(`dismiss ${id}`);
    if (kind === 'reopen' || (kind === 'unresolve' && isSeen)) standing.delete(`resolve ${id}`);
  }
  return standing.size > 0;
}

/** GitHub has no conditional write, so a finding with no thread can be lost when two runs save at the same moment. */
const isKnown = (world, summary) => (world.struck.has('overwrites') ? world.posted : world.stored).has(summary);

/** A new test that proves nothing lets the model's last word count. That is the way out of a broken test, and can be wrong. */
const mayBeTalkedAway = (world, summary) => world.wronglyCalledFixed.has(summary) && world.retriedInVain.has(summary);

/** What a test showed plays no part here, so a proof that opened the gate would break the promise. */
const blockersOf = (world) =>
  Object.keys(BUGS).filter(
    (summary) =>
      BUGS[summary].isIn(world.version) &&
      world.brings(summary, world.page.pull) &&
      isKnown(world, summary) &&
      !mayBeDismissed(world, summary) &&
      !mayBeTalkedAway(world, summary),
  );

/** A bug that was fixed and came back is a blocker only once a review has seen that, and an override stands in for one. */
const needsNoReviewToBlock = (world, summary) =>
  world.open.has(summary) || world.versionsSinceClaim(summary).every(BUGS[summary].isIn);

const hadTrouble = (world) => ['faults', 'overwrites', 'failed reads', 'kills'].some((kind) => world.struck.has(kind));

const isOverridden = ({ overrides }, { head, baseBranch }) =>
  overrides.some((override) => override.head === head && override.baseBranch === baseBranch);

/** The files of a pull request that no model saw, and that its base branch does not leave out. */
function unreadIn(world, pull) {
  const isLeftOut = (path) => path === VAULT && (world.isListed || world.versionBelow(pull).vault === 'listed');
  return world.editsOf(pull).flatMap(({ path, key }) => (world.reviewed.has(key) || isLeftOut(path) ? [] : [path]));
}

/** Throws unless the pull request, on its base branch of now, was reviewed or let through, and has no blocker. */
export function mayBeMerged(world, claim) {
  const { pull, labels } = world.page;
  const overridden = isOverridden(world, pull);
  if (!overridden && labels.length === 0)
    assert.deepEqual(unreadIn(world, pull), [], `${claim} with changes that no model saw`);
  const blockers = blockersOf(world).filter((summary) => !overridden || needsNoReviewToBlock(world, summary));
  assert.deepEqual(blockers, [], `${claim} over a blocker`);
}

/**
 * Green means reviewed, or says who decided otherwise. An override holds for one version, and clears no blocker.
 * To be checked whenever no run is under way.
 */
export async function neverFalselyGreen(world) {
  const { twin, page } = world;
  for (const { commit: head, overriddenBy, skipped } of world.passed.splice(0)) {
    const wasGiven = world.overrides.some((override) => override.head === head && override.by === overriddenBy);
    const wasRead = ['main', 'staging'].some((baseBranch) => unreadIn(world, { head, baseBranch }).length === 0);
    if (overriddenBy) assert.ok(wasGiven, 'A commit passed by an override that no maintainer gave it');
    else assert.ok(skipped || wasRead, 'A commit passed with changes that no model saw');
  }
  if (world.status === 'success' && isHeard(world, page.pull)) mayBeMerged(world, 'Success stands');
  if (twin?.state !== 'OPEN' || page.statusOf('proofmark', twin.head)?.state !== 'success' || !isHeard(world, twin))
    return;
  assert.deepEqual(unreadIn(world, twin), [], 'Success stands while a twin has changes that no model saw');
  const open = findingsOf((await world.snapshot(twin.number)).stored).filter(({ state }) => state === 'open');
  assert.deepEqual(open, [], "Success stands over a twin's blocker");
}

/**
 * A status cannot change without a run that lives to write it. So it is held to the truth only if no run has died.
 * A fork's pull request with no review counts beside no other.
 */
function isHeard(world, pull) {
  if (pull.fork && world.twin && world.finished.size === 0) return false;
  return !world.hasDeadRun;
}

export function proofsAreTrue(world) {
  for (const { summary, state, ending, proof } of world.savedProofs.splice(0)) {
    const isIn = (commit) => BUGS[summary].isIn(world.commits.get(commit).version);
    assert.ok(isIn(proof.commit), `"${summary}" is proven on a commit without that bug`);
    if (state === 'fixed' && ending.cause !== 'left' && proof.stored)
      assert.ok(!isIn(ending.commit), `"${summary}" is fixed although its stored test fails`);
  }
}

export async function noDecisionIsLost(world) {
  const { stored } = await world.snapshot();
  for (const { id, state } of findingsOf(stored)) {
    const last = world.decisions.findLast((decision) => decision.id === id);
    if (last?.kind === 'reopen') assert.notEqual(state, 'dismissed', `${id} was reopened`);
    const wasRefused = world.page.comments.some(({ body }) => body.includes(`notice-page-${last?.comment}-`));
    // A refusal that could not be posted leaves no trace here.
    if (
      last?.kind === 'dismiss' &&
      !wasRefused &&
      !['refused comments', 'overwrites', 'kills', 'failed reads'].some((kind) => world.struck.has(kind))
    )
      assert.equal(state, 'dismissed', `${id} was dismissed`);
    if (state === 'dismissed') assert.ok(last, `${id} is dismissed, and no writer asked for that`);
  }
}

const repeatedIn = (items) => items.filter((item, index) => items.indexOf(item) !== index);

export function commitsAreAskedFor({ fixCommits, fixEvents }) {
  for (const { comment, read, parent } of fixCommits) {
    assert.ok(
      fixEvents.some(({ payload }) => payload.comment === comment),
      'A run committed that no writer had asked to',
    );
    assert.equal(parent, read, 'A commit overwrote a push');
  }
  assert.deepEqual(repeatedIn(fixCommits.map(({ comment }) => comment.id)), [], 'A command made two commits');
}

export async function nothingIsSaidOrPaidTwice(world) {
  const { threads, summaries } = await world.snapshot();
  assert.ok(summaries.length <= 1, 'There are two summaries');
  const untouched = threads.filter(
    ({ marked, replies, resolved }) => marked.state === 'open' && !resolved && replies.length === 0,
  );
  assert.deepEqual(repeatedIn(untouched.map(({ marked }) => marked.summary)), [], 'A bug has two open threads');
  if (hadTrouble(world)) return;
  const markers = [...world.page.comments, ...world.page.reviewComments].flatMap(
    ({ body }) => /^<!-- proofmark:reply .*/.exec(body) ?? [],
  );
  assert.deepEqual(
    repeatedIn(markers.filter((marker) => /answer-|notice-|override-|proof-|fix-/.test(marker))),
    [],
    'A reply was posted twice',
  );
  assert.deepEqual(repeatedIn(world.answered), [], 'A question or a fix was paid for twice');
}

/** `run` is a repeat of the newest commit's run, after one that met no mishap. */
export async function hasSettled(world, run) {
  assert.deepEqual(
    run.calls.map(({ kind }) => kind),
    [],
    'A repeated run asked the model',
  );
  const writes = run.writes.filter(
    ({ method, args }) => method !== 'setStatus' && !args[1]?.startsWith?.('<!-- proofmark:summary'),
  );
  assert.deepEqual(
    writes.map(({ method }) => method),
    [],
    'A repeated run still had something to write',
  );
  assert.deepEqual(
    [world.status, run.code],
    run.code === 0 ? ['success', 0] : ['failure', 1],
    'The status and the job differ',
  );
  assert.ok(!world.isOverridden, 'An override outlived the review that it stood in for');
  if (world.struck.has('slips') || world.decisions.some(({ kind }) => kind === 'reopen' || kind === 'unresolve'))
    return;
  const open = findingsOf((await world.snapshot()).stored).filter(({ state }) => state === 'open');
  // A false alarm about guarded code stays until someone argues, since the guard is no change.
  const stale = open.filter(({ summary }) => !BUGS[summary].looksWrong(world.version) && !world.version.guard);
  assert.deepEqual(
    stale.map(({ summary }) => summary),
    [],
    'A finding is open although its bug is gone',
  );
}
