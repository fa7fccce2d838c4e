// A Bench that starts no process. Its `script` takes a job and gives 'passed', 'failed', 'not run' or { result, output }.
// A job also has `read(path)`, which gives a file's text as the test would see it.

/** The script, and the jobs and checks so far. A `problem` is what the check throws. */
export const scriptedBench = () => ({ jobs: [], checks: 0, problem: undefined, script: () => 'passed' });

export function benchOf(scripted, { command, variables }, env) {
  return {
    command,
    lentValues: variables.flatMap((name) => env[name] ?? []),
    async check() {
      scripted.checks++;
      if (scripted.problem) throw scripted.problem;
    },
    async run(given) {
      const read = async (path) => given.files.get(path)?.toString() ?? (await given.tree.read([path])).get(path);
      const job = { ...given, read };
      scripted.jobs.push(job);
      const ran = await scripted.script(job);
      return typeof ran === 'string' ? { result: ran, output: `The test ${ran}.` } : ran;
    },
  };
}
