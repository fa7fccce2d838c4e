// The commit status that `status-check` keeps.
import { inProcess } from '../harness/in-process.js';
import { percentBug } from '../harness/sample.js';
import { replies, silence } from '../harness/scripted-model.js';
import { command, GATE, replyTo, reviewed } from '../harness/steps.js';

const CHECK = { ...GATE, 'status-check': 'proofmark' };
const FAILURE = { status: 400, message: 'Your credit balance is too low.' };

const statusOf = (box, sha) => box.github.statusOf('proofmark', sha);
const says = (state, words) => ({ state, description: expect.stringContaining(words) });
const permitted = (body) =>
  inProcess((box) => {
    box.github.permissions.statuses = 'write';
    return body(box);
  });

test(
  'a blocker fails the status, a dismissal passes it at once, and reopening fails it again',
  permitted(async (box) => {
    await reviewed(box, CHECK);
    expect(box.github.statuses).toMatchObject([
      says('pending', 'under way'),
      { ...says('failure', '/proofmark dismiss'), target_url: box.summary.url },
    ]);
    expect(box.summary.body).toMatch(/\/proofmark help/);
    await box.run(CHECK, replyTo(box, '/proofmark dismiss intended'));
    expect(statusOf(box)).toMatchObject(says('success', '1 blocker was cleared'));
    await box.run(CHECK, replyTo(box, '/proofmark reopen'));
    expect(statusOf(box)).toMatchObject({ state: 'failure' });
  }),
);

test(
  'a dismissal does not pass a commit that was not reviewed',
  permitted(async (box) => {
    const id = await reviewed(box, CHECK);
    box.push({ 'src/more.js': 'more();\n' });
    await box.run(CHECK, command(box, `dismiss ${id}`));
    expect(statusOf(box)).toMatchObject(says('pending', '/proofmark review'));
  }),
);

test(
  'a failed review is an error until one finishes, which no later failure undoes',
  permitted(async (box) => {
    box.open();
    const { review } = box.model;
    box.model.review = () => FAILURE;
    await box.run(CHECK);
    expect(statusOf(box)).toMatchObject(says('error', '/proofmark review'));
    box.model.reply = () => replies('The account has no credit.');
    await box.run(CHECK, command(box, 'ask What happened?'));
    expect(statusOf(box)).toMatchObject({ state: 'error' });

    box.model.review = review;
    await box.run(CHECK, command(box, 'review'));
    box.github.statuses.length = 0;
    box.model.review = box.model.reply = () => FAILURE;
    expect(await box.run(CHECK, command(box, 'ask Why?\n/proofmark review full'))).toMatchObject({ code: 1 });
    expect(box.github.statuses.filter(({ state }) => state !== 'pending')).toMatchObject([{ state: 'success' }]);
    expect(statusOf(box)).toMatchObject({ state: 'success' });
  }),
);

test(
  'a cancelled review leaves an error that links to its run',
  permitted(async (box) => {
    box.open();
    let action;
    box.model.review = () => (action.cancel(), silence());
    await box.run(CHECK, { onStart: (started) => (action = started) });
    expect(statusOf(box)).toMatchObject({ state: 'error', target_url: expect.stringContaining('/actions/runs/1') });
  }),
);

test(
  'a draft waits; a change with nothing in scope and a merge group pass',
  permitted(async (box) => {
    box.open({ draft: true, change: { 'package-lock.json': '{}\n' } });
    await box.run(CHECK);
    expect(statusOf(box)).toMatchObject(says('pending', 'draft'));
    box.github.pull.draft = false;
    expect(await box.run(CHECK)).toMatchObject({ code: 0, calls: [] });
    expect(statusOf(box)).toMatchObject({ state: 'success' });

    const sha = box.origin.commit('refs/heads/queue', { 'a.txt': 'a\n' }, 'main');
    const payload = {
      action: 'checks_requested',
      merge_group: { head_sha: sha, head_ref: `refs/heads/gh-readonly-queue/main/pr-1-${sha}` },
    };
    expect(await box.run(CHECK, { event: 'merge_group', payload })).toMatchObject({ code: 0, calls: [] });
    expect(statusOf(box, sha)).toMatchObject({ state: 'success' });
  }),
);

test.each([
  ['a fork', { fork: true, author: 'outsider' }, 'read', undefined],
  ['Dependabot', { author: 'dependabot[bot]' }, 'write', 'pending'],
])(
  "a pull request from %s waits for a maintainer's command",
  inProcess(async (box, _, pull, permission, waiting) => {
    box.open(pull);
    Object.assign(box.github.permissions, { pulls: permission, statuses: permission });
    expect(await box.run({ ...CHECK, 'anthropic-api-key': '' })).toMatchObject({ code: 0, errors: '' });
    expect(statusOf(box)?.state).toBe(waiting);
    Object.assign(box.github.permissions, { pulls: 'write', statuses: 'write' });
    await box.run(CHECK, command(box, 'review'));
    expect(statusOf(box)).toMatchObject({ state: 'success' });
  }),
);

test(
  'a push during the review is not passed by it',
  permitted(async (box) => {
    box.open();
    const { head } = box.github.pull;
    const { review } = box.model;
    box.model.review = () => (box.push({ 'src/more.js': 'more();\n' }), review());
    await box.run(CHECK, command(box, 'review'));
    expect(statusOf(box, head)).toMatchObject({ state: 'success' });
    expect(statusOf(box)).toMatchObject(says('pending', 'not reviewed'));
  }),
);

test(
  'without the permission the review is delivered and the error names it; without the input nothing is tried',
  inProcess(async (box) => {
    box.open();
    box.finds([percentBug({ severity: 'minor' })]);
    expect(await box.run(CHECK)).toMatchObject({ code: 1, errors: expect.stringContaining('statuses: write') });
    expect(box.summary.body).toContain(percentBug().summary);
    const { code, requests } = await box.run(GATE);
    expect({ code, statuses: requests.filter(({ method }) => method.endsWith('Status')) }).toEqual({
      code: 0,
      statuses: [],
    });
  }),
);
