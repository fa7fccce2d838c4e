// Runs that finish together, fail late or are cancelled.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { REVIEW_POST } from './support/github-faults.js';
import { percentBug } from './support/sample.js';
import { silence, useTool } from './support/scripted-model.js';
import { posixTest, sandboxed } from './support/setup.js';
import { GATE, reviewed, stateOf } from './support/steps.js';

/** How long a runner lets a cancelled step live. */
const GRACE_MS = 10_000;

async function cancel(action) {
  const kill = setTimeout(() => action.kill('SIGKILL'), GRACE_MS);
  action.kill('SIGINT');
  await once(action, 'exit');
  clearTimeout(kill);
}

/** Leaves the page as two runs do when each writes before it can see the other. */
function addTwins({ github, summary }) {
  const [{ path, line, side, commit, body }] = github.threads;
  github.add(github.threads, { path, line, side, commit, body });
  github.add(github.comments, { body: summary.body });
}

const headingOf = ({ body }) => /^#+ .*/m.exec(body)[0];

test(
  'after two runs that finish together, the next leaves one thread and one summary',
  sandboxed(async (box) => {
    box.open();
    box.finds([percentBug()]);
    box.github.faults.delay(
      ({ write }) => write,
      () => box.run(),
    );
    await box.run();
    expect(await box.run()).toMatchObject({ code: 0, kinds: [], outputs: { 'findings-count': '1' } });
    expect(box.github.threads).toHaveLength(1);
    expect(box.summaries).toHaveLength(1);
  }),
);

test(
  'twin threads and summaries are tidied up for free',
  sandboxed(async (box) => {
    const id = await reviewed(box);
    addTwins(box);
    const run = await box.run();
    expect(box.github.threads).toHaveLength(1);
    expect(box.summaries).toHaveLength(1);
    expect(run).toMatchObject({ code: 0, kinds: [], report: { findings: [{ id, url: box.github.threads[0].url }] } });
  }),
);

test.each([
  ['first', 0],
  ['second', 1],
])(
  'resolving the %s twin dismisses the finding, and tidying up does not undo that',
  sandboxed(async (box, _, twin) => {
    const id = await reviewed(box, GATE);
    addTwins(box);
    box.github.resolve(box.github.threads[twin], 'maintainer');
    expect(stateOf(await box.run(GATE), id)).toBe('dismissed');
    expect(await box.run(GATE)).toMatchObject({ code: 0, report: { findings: [{ id, state: 'dismissed' }] } });
  }),
);

test("the README's workflow has a concurrency group for each pull request", () => {
  const workflow = parse(/```yaml\r?\n([^]*?)```/.exec(readFileSync('README.md', 'utf8'))[1]);
  const concurrency = workflow.concurrency ?? workflow.jobs.review.concurrency;
  expect(concurrency).toMatchObject({ group: expect.stringContaining('pull_request.number') });
});

posixTest.each([
  ['fails', () => ({ status: 400, message: 'Scripted failure' })],
  ['is cancelled', (action) => (action.kill('SIGINT'), silence())],
])(
  'a run that %s late keeps the good summary of the same commit',
  sandboxed(async (box, _, end) => {
    box.open();
    let action, goodHeading;
    box.model.review = async ({ results }) => {
      // The late run has paid for one response, so it has something to record.
      if (results.length === 0) return useTool('grep', { pattern: 'coupon' });
      const lateScript = () => end(action);
      box.finds([percentBug()]);
      await box.run();
      goodHeading = headingOf(box.summary);
      box.model.review = lateScript;
      return lateScript();
    };
    await box.run({}, { onStart: (child) => (action = child) });
    expect(box.summaries).toHaveLength(1);
    expect(headingOf(box.summary)).toBe(goodHeading);
    expect(box.summary.body).toContain('A percentage is used as a fraction');
    expect(box.summary.body).not.toContain('Not reviewed');
  }),
);

posixTest(
  'a review that is cancelled while GitHub is slow to take it is not paid for twice',
  sandboxed(async (box) => {
    box.open();
    box.finds([percentBug()]);
    let action;
    box.github.faults.delay(REVIEW_POST, () => cancel(action), { stored: true });
    await box.run({}, { onStart: (child) => (action = child) });

    const run = await box.run();
    expect(run).toMatchObject({ code: 0, kinds: [], outputs: { 'findings-count': '1' } });
    expect(run.report.pr_cost_usd).toBeGreaterThan(0);
    expect(box.github.threads).toHaveLength(1);
  }),
);
