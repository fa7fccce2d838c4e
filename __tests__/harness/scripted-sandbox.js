// A Sandbox that starts no process. Its `script` takes a run and gives 'passed', 'failed', 'not run' or { result, output }.
// A run also has `test`, and `read(path)`, which gives a file's text as the test would see it.

const EXIT_CODES = { passed: 0, failed: 1, 'not run': undefined };

/** The script, and the runs of tests and the checks so far. `onSpoilt` answers for a run with a spoilt file, which is not listed. A `problem` is what the check throws. */
export const scriptedSandbox = () => ({
  jobs: [],
  checks: 0,
  problem: undefined,
  script: () => 'passed',
  onSpoilt: () => 'failed',
});

export function sandboxOf(scripted) {
  return {
    untrackedIn: async () => [],
    async run(given) {
      if (given.script.startsWith('command -v')) {
        scripted.checks++;
        if (scripted.problem) throw scripted.problem;
        return { exitCode: 0, timedOut: false, output: '' };
      }
      const files = new Map([...given.edits, ...given.files]);
      const read = async (path) => files.get(path)?.toString() ?? (await given.tree.read([path])).get(path);
      const job = { ...given, files, test: given.parameters[0], read };
      const isSpoilt = [...files.values()].some((content) => content.includes('Proofmark has spoilt'));
      if (!isSpoilt) scripted.jobs.push(job);
      const ran = await (isSpoilt ? scripted.onSpoilt : scripted.script)(job);
      const { result, output } = typeof ran === 'string' ? { result: ran, output: `The test ${ran}.` } : ran;
      return { exitCode: EXIT_CODES[result], timedOut: false, output };
    },
  };
}
