// Which events start the example workflows' jobs, and in which concurrency group.
import { readFileSync } from 'node:fs';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { parse } from 'yaml';

const workflowIn = (path) => parse(readFileSync(path, 'utf8'));

const pullEvent = (action, changes) => ['pull_request', { action, changes, pull_request: { number: 7 } }];
const NEW_TITLE = { title: { from: 'Coupons' } };
const NEW_BASE = { base: { ref: { from: 'stacked' } } };
const EVENTS = {
  push: pullEvent('synchronize'),
  title: pullEvent('edited', NEW_TITLE),
  base: pullEvent('edited', NEW_BASE),
  both: pullEvent('edited', { ...NEW_TITLE, ...NEW_BASE }),
  command: ['issue_comment', { comment: { body: '/proofmark review' }, issue: { pull_request: {} } }],
  chat: ['issue_comment', { comment: { body: 'Thanks' }, issue: { pull_request: {} } }],
  reply: ['pull_request_review_comment', { comment: { in_reply_to_id: 1 }, pull_request: { number: 7 } }],
};

/** A text with its expressions filled in, by GitHub's own evaluator. */
function filled(text, [name, event, attempt = '1']) {
  const github = { event_name: name, event, run_id: 'alone', run_attempt: attempt, repository: 'acme/shop' };
  const context = JSON.parse(JSON.stringify({ github }), data.reviver);
  return text.replace(/\$\{\{(.*?)\}\}/gs, (_, expression) =>
    new Evaluator(new Parser(new Lexer(expression).lex().tokens, ['github'], []).parse(), context)
      .evaluate()
      .coerceString(),
  );
}

/** Whether the job runs, and in which concurrency group. */
function planOf({ jobs, concurrency }, event) {
  const [job] = Object.values(jobs);
  const isSkipped = filled(`\${{ !(${job.if ?? true}) }}`, event) === 'true';
  return `${isSkipped ? 'skipped' : 'runs'} in ${filled((job.concurrency ?? concurrency).group, event)}`;
}

const GATES = ['docs/examples/required-check.yml', 'docs/examples/proof.yml', '.github/workflows/review.yml'];

test.each(['docs/examples/review.yml', ...GATES])(
  'in %s, only a push or a new base branch cancels a review',
  (path) => {
    const workflow = workflowIn(path);
    expect(workflow.on.pull_request.types).toContain('edited');
    expect(Object.keys(workflow.on)).toEqual(expect.arrayContaining(['issue_comment', 'pull_request_review_comment']));
    expect('status-check' in workflow.jobs.review.steps.at(-1).with).toBe(GATES.includes(path));
    expect(Object.fromEntries(Object.entries(EVENTS).map(([name, event]) => [name, planOf(workflow, event)]))).toEqual({
      push: 'runs in proofmark-7',
      title: 'skipped in proofmark-alone',
      base: 'runs in proofmark-7',
      both: 'runs in proofmark-7',
      command: 'runs in proofmark-alone',
      chat: 'skipped in proofmark-alone',
      reply: 'runs in proofmark-alone',
    });
  },
);

test.each(['review.yml', 'required-check.yml'])('in %s, removing a label waits for the review', (name) => {
  const workflow = workflowIn(`docs/examples/${name}`);
  expect(workflow.on.pull_request.types).toContain('unlabeled');
  expect(planOf(workflow, pullEvent('unlabeled'))).toBe('runs in proofmark-7');
  const cancels = (event) => filled(workflow.concurrency['cancel-in-progress'], event);
  expect([pullEvent('unlabeled'), EVENTS.push, EVENTS.base, [...EVENTS.push, '2']].map(cancels)).toEqual([
    'false',
    'true',
    'true',
    'false',
  ]);
});

test('the required check is review.yml with the additions that its page names', () => {
  const workflow = workflowIn('docs/examples/review.yml');
  workflow.on.merge_group = null;
  workflow.on.pull_request.types.push('closed');
  workflow.permissions.statuses = 'write';
  Object.assign(workflow.jobs.review.steps[0].with, { 'fail-on': 'major', 'status-check': 'proofmark' });
  expect(workflowIn('docs/examples/required-check.yml')).toEqual(workflow);
});

test("an organisation's workflow names the shared settings at a ref", () => {
  const { jobs } = workflowIn('docs/examples/organisation.yml');
  expect(jobs.review.steps.at(-1).with.extends).toMatch(/^acme\/\.github@\w+$/);
});

test('in code-scanning.yml, whose job may be required, an edit waits its turn and is never skipped', () => {
  const workflow = workflowIn('docs/examples/code-scanning.yml');
  expect(workflow.on.pull_request.types).toContain('edited');
  expect(workflow.concurrency).not.toHaveProperty('cancel-in-progress');
  for (const name of ['push', 'title', 'base'])
    expect({ [name]: planOf(workflow, EVENTS[name]) }).toEqual({ [name]: 'runs in proofmark-7' });
});

test('a failure and the pass that replaces it take turns, and other runs start no job', () => {
  const workflow = workflowIn('docs/examples/failed-runs.yml');
  const run = {
    workflow_id: 3,
    head_branch: 'coupons',
    head_repository: { full_name: 'acme/shop' },
    conclusion: 'failure',
  };
  const planFor = (differences) =>
    planOf(workflow, [
      'workflow_run',
      { workflow_run: { ...run, ...differences }, repository: { default_branch: 'main' } },
    ]);
  for (const conclusion of ['failure', 'timed_out', 'cancelled', 'success'])
    expect(planFor({ conclusion })).toBe('runs in proofmark-run-3-coupons');
  for (const other of [
    { conclusion: 'skipped' },
    { head_branch: 'main' },
    { head_repository: { full_name: 'fork/shop' } },
  ])
    expect(planFor(other)).toMatch(/^skipped/);
  expect(workflow.jobs.explain.concurrency).not.toHaveProperty('cancel-in-progress');
  expect(workflow.permissions).toEqual({ actions: 'read', checks: 'read', contents: 'read', 'pull-requests': 'write' });
});

test('runs on one open issue take turns, and a closed issue starts no job', () => {
  const workflow = workflowIn('docs/examples/issue-triage.yml');
  const planFor = (state) => planOf(workflow, ['issues', { action: 'edited', issue: { number: 9, state } }]);
  expect(planFor('open')).toBe('runs in proofmark-issue-9');
  expect(planFor('closed')).toMatch(/^skipped/);
  expect(workflow.jobs.triage.concurrency).not.toHaveProperty('cancel-in-progress');
});
