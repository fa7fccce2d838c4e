import { changeDigest } from '../../src/change/coverage.js';
import { makePlan } from '../../src/change/plan.js';

/** The plan for these changes, if all are in scope. `reviewed` has the digests of earlier reviews. */
export function planOf(included, reviewed = []) {
  const digestOf = (path) => changeDigest(included.find((change) => change.path === path));
  const change = { scope: { included, excluded: [] }, digestOf, selection: { hasFile: () => true } };
  return makePlan(
    change,
    () => 'basis',
    reviewed,
    () => false,
  );
}
