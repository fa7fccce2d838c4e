// The tests that the simulated model writes, and a bench that runs them truthfully.
import { scriptedBench } from '../support/fake-bench.js';
import { offers } from '../support/scripted-model.js';
import { BUGS } from './shop.js';

const [TEST, FIX] = ['spec/shop_spec.lua', 'src/fix.lua'];

/** A test's text is its kind and its bug. Only a `right` one depends on the code. */
export const offerOf = (kind, summary) =>
  kind === 'none'
    ? offers([])
    : offers([{ path: TEST, content: `${kind}: ${summary}` }], [{ file: FIX, old: '', new: '-- Mends the bug.\n' }]);

/** The bench of one run. */
export function benchFor(world) {
  const isDown = world.happens('outages');
  async function script({ tree, files, test, read }) {
    if (isDown) return 'not run';
    const [kind, summary] = (await read(test)).split(': ');
    if (kind !== 'right') return kind === 'always fails' ? 'failed' : 'passed';
    // The base branch has no bug.
    const version = world.commits.get(tree.sha)?.version;
    return version && BUGS[summary].isIn(version) && !files.has(FIX) ? 'failed' : 'passed';
  }
  return { ...scriptedBench(), script };
}
