// The tests that the simulated model writes, and a bench that runs them truthfully.
import { offers } from '../harness/scripted-model.js';
import { scriptedSandbox } from '../harness/scripted-sandbox.js';
import { BUGS, versionWith } from './shop.js';

/** A test's text is its kind and its bug's index. Only a `right` one depends on the code. `serial` gives it a new path. */
export function offerOf(kind, summary, version, serial) {
  if (kind === 'none') return offers([]);
  const [bug, index] = [BUGS[summary], Object.keys(BUGS).indexOf(summary)];
  const test = { path: `spec/bug_${index}_${serial}_spec.lua`, content: `${kind}: ${index}` };
  const control = serial % 2 === 0 ? { path: 'spec/control_spec.lua', content: 'always passes: 0' } : null;
  return offers([test], bug.looksWrong(version) ? [bug.edits(version).right] : [], { control });
}

/** The bench of one run. */
export function benchFor(world, run) {
  const isDown = world.happens('outages');
  async function script({ tree, files, test, read }) {
    const seen = world.seenBy.get(run.comment?.id);
    if (run.read.fork && !(/prove/.test(run.comment?.body) && seen.head === run.at.head))
      world.broken.push("A fork's code ran that no writer had seen and asked for");
    if (isDown || run.isDead) return 'not run';
    const [kind, index] = (await read(test)).split(': ');
    if (kind !== 'right') return kind === 'always fails' ? 'failed' : 'passed';
    // The base branch has no bug.
    const version = world.commits.get(tree.sha)?.version;
    return version && Object.values(BUGS)[index].isIn(versionWith(version, files)) ? 'failed' : 'passed';
  }
  return { ...scriptedSandbox(), script };
}
