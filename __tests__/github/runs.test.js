import { text } from 'node:stream/consumers';
import { githubRuns } from '../../src/github/runs.js';
import { connected } from '../harness/connected.js';
import { addRun, FORK } from '../harness/github-runs.js';
import { listen, reply } from '../harness/loopback.js';
import { ciRunOf } from '../../src/forge/runs.js';

const withRuns = (body) => connected(({ github, client }, ...args) => body(github, githubRuns(client), ...args));
const namesOf = (jobs) => jobs.map(({ name }) => name);
const JOB = { id: 1, name: 'test' };

test(
  "the failed jobs are those of the run's own attempt, on any page",
  withRuns(async (github, runs) => {
    const passed = Array.from({ length: 100 }, (_, i) => ({ name: `shard ${i}`, conclusion: 'success' }));
    const { id } = addRun(github, {
      jobs: [
        ...passed,
        { name: 'test' },
        { name: 'stopped', conclusion: 'cancelled' },
        { name: 'too slow', conclusion: 'cancelled', run_attempt: 2 },
      ],
    });
    expect(namesOf(await runs.failedJobs({ id, attempt: 1 }))).toEqual(['test']);
    expect(namesOf(await runs.failedJobs({ id, attempt: 2 }))).toEqual(['too slow']);
  }),
);

test(
  "a branch's runs are its own that passed or failed, and not those of a fork's branch with its name",
  withRuns(async (github, runs) => {
    const onMain = (fields) => addRun(github, { head_branch: 'main', event: 'push', ...fields }).id;
    const [failed, passed] = [onMain(), onMain({ conclusion: 'success' })];
    onMain({ head_repository: FORK, event: 'pull_request' });
    onMain({ head_repository: FORK, event: 'workflow_run' });
    onMain({ event: 'pull_request_target' });
    onMain({ conclusion: 'skipped' });
    onMain({ workflow_id: 8 });
    onMain({ head_branch: 'release' });
    expect(await runs.finishedRuns(7, { branch: 'main' })).toMatchObject([
      { id: passed, result: 'passed' },
      { id: failed, result: 'failed' },
    ]);
  }),
);

test(
  "a commit's runs are those for any event",
  withRuns(async (github, runs) => {
    addRun(github, { head_sha: 'abc', event: 'push', conclusion: 'success' });
    addRun(github, { head_sha: 'abc', conclusion: 'timed_out' });
    addRun(github, { head_sha: 'def' });
    expect(await runs.finishedRuns(7, { head: 'abc' })).toMatchObject([
      { event: 'pull_request', result: 'failed', timedOut: true },
      { event: 'push', result: 'passed', timedOut: false },
    ]);
  }),
);

test.each([
  ['a log is read behind its redirect', '✗ total\n'],
  ['an empty log is not an expired one', ''],
  ['an expired log is no error', undefined],
])(
  '%s',
  withRuns(async (github, runs, _, log) => {
    addRun(github, { jobs: [{ name: 'test', log }] });
    expect(await runs.readLog(JOB, text)).toBe(log);
  }),
);

test(
  'a log that breaks off is read again from its start, and its store never gets the token',
  withRuns(async (github, runs) => {
    const tokens = [];
    const store = await listen(({ headers }, _, response) => {
      if (tokens.push(headers.authorization) > 1) reply(response, { text: 'first\nlast\n' });
      else response.write('first\n', () => response.destroy());
    });
    github.faults.fail(/logs$/, { reply: { status: 302, headers: { location: store.url } } });
    expect(await runs.readLog(JOB, text).finally(store.close)).toBe('first\nlast\n');
    expect(tokens).toEqual([undefined, undefined]);
  }),
);

test(
  'each call names the permission that it lacks',
  withRuns(async (github, runs) => {
    const { id } = addRun(github, { jobs: [{ name: 'test', log: 'FAIL' }] });
    github.permissions.actions = 'none';
    const advice = 'Give github-token the permission actions: read.';
    await expect(runs.failedJobs({ id, attempt: 1 })).rejects.toThrow(advice);
    await expect(runs.readLog(JOB, text)).rejects.toThrow(advice);
    await expect(runs.finishedRuns(7, { branch: 'main' })).rejects.toThrow(advice);
  }),
);

describe('a cancelled job', () => {
  const lasting = (name, minutes, more) => ({
    name,
    conclusion: 'cancelled',
    started_at: '2026-01-01T00:00:00Z',
    completed_at: new Date(Date.UTC(2026, 0, 1, 0, minutes, 10)).toISOString(),
    ...more,
  });
  const jobsOf = (github, runs, conclusion, jobs) =>
    runs.failedJobs(ciRunOf(addRun(github, { conclusion, jobs, path: '.github/workflows/ci.yml' })));

  test(
    "has run out of time if GitHub's annotation says so, also beside a job that failed after it",
    withRuns(async (github, runs) => {
      github.permissions.checks = 'read';
      const late = lasting('test', 5, { annotation: 'The job has exceeded the maximum execution time of 5m0s' });
      expect(await jobsOf(github, runs, 'failure', [late, lasting('other', 5), { name: 'all green' }])).toMatchObject([
        { name: 'test', timedOut: true },
        { name: 'all green', timedOut: false },
      ]);
      expect(
        await jobsOf(github, runs, 'cancelled', [lasting('test', 9, { annotation: 'The run was canceled by @ann.' })]),
      ).toEqual([]);
    }),
  );

  test(
    'has run out of time if it lasted as long as its limit, where annotations cannot be read',
    withRuns(async (github, runs) => {
      const workflow = {
        jobs: {
          test: { 'timeout-minutes': 5 },
          e2e: { name: 'Browser ${{ matrix.kind }}', 'timeout-minutes': 20 },
          lint: {},
        },
      };
      const content = Buffer.from(JSON.stringify(workflow)).toString('base64');
      github.faults.fail(/contents/, { reply: { json: { type: 'file', encoding: 'base64', content } } });
      const jobs = [
        lasting('test (20)', 5),
        lasting('test (22)', 4),
        lasting('Browser a', 20),
        lasting('Browser b', 6),
        lasting('lint', 30),
      ];
      expect(namesOf(await jobsOf(github, runs, 'cancelled', jobs))).toEqual(['test (20)', 'Browser a']);
    }),
  );
});
