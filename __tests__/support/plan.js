import { changeDigest } from '../../src/change/coverage.js';
import { makePlan } from '../../src/change/plan.js';
import { selectionOf } from '../../src/change/selection.js';

/** The plan for these changes, if all are in scope. `reviewed` has the digests of earlier reviews. */
export function planOf(included, reviewed = []) {
  const digestOf = (path) => changeDigest(included.find((change) => change.path === path));
  const collected = { scope: { included, excluded: [] }, digestOf, selection: selectionOf(undefined, included) };
  return makePlan(
    collected,
    () => 'basis',
    reviewed,
    () => false,
  );
}
