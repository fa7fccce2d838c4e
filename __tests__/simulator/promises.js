// What must be true of the simulated pull request, judged from the truth and not from Proofmark's own reasoning.
import assert from 'node:assert/strict';
import { findingsOf } from '../../src/ledger/ledger.js';
import { BUGS, editsOf } from './shop.js';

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
      isKnown(world, summary) &&
      !mayBeDismissed(world, summary) &&
      !mayBeTalkedAway(world, summary),
  );

/** A bug that was fixed and came back is a blocker only once a review has seen that, and an override stands in for one. */
const needsNoReviewToBlock = (world, summary) =>
  world.open.has(summary) || world.versionsSinceClaim(summary).every(BUGS[summary].isIn);

/**
 * Green means reviewed, or says who decided otherwise. An override holds for one commit, and clears no blocker.
 * To be checked whenever no run is under way.
 */
export function neverFalselyGreen(world) {
  const passed = world.passed.splice(0);
  for (const { commit, overriddenBy } of passed.filter((each) => each.overriddenBy))
    assert.ok(
      world.overrides.some((override) => override.commit === commit && override.by === overriddenBy),
      'A commit passed by an override that no maintainer gave it',
    );
  for (const { commit } of passed.filter(({ skipped, overriddenBy }) => !skipped && !overriddenBy)) {
    const unreviewed = editsOf(world.commits.get(commit).version).filter(({ key }) => !world.reviewed.has(key));
    assert.deepEqual(
      unreviewed.map(({ path }) => path),
      [],
      'A commit passed with changes that no model saw',
    );
  }
  if (world.status !== 'success') return;
  const blockers = blockersOf(world).filter((summary) => !world.isOverridden || needsNoReviewToBlock(world, summary));
  assert.deepEqual(blockers, [], 'Success stands over a blocker');
}

export function proofsAreTrue(world) {
  for (const { summary, state, ending, proof } of world.savedProofs.splice(0)) {
    const isIn = (commit) => BUGS[summary].isIn(world.commits.get(commit).version);
    assert.ok(isIn(proof.commit), `"${summary}" is proven on a commit without that bug`);
    if (state === 'fixed' && proof.stored)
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
      !world.struck.has('refused comments') &&
      !world.struck.has('overwrites')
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
  if (world.struck.has('faults') || world.struck.has('overwrites')) return;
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
