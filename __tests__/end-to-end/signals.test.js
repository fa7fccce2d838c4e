import { once } from 'node:events';
import { REVIEW_POST } from '../support/github-faults.js';
import { percentBug } from '../support/sample.js';
import { sandboxed } from '../support/sandbox.js';
import { posixTest } from '../support/setup.js';

/** How long a runner lets a cancelled step live. */
const GRACE_MS = 10_000;

async function cancel(action) {
  const kill = setTimeout(() => action.kill('SIGKILL'), GRACE_MS);
  action.kill('SIGINT');
  await once(action, 'exit');
  clearTimeout(kill);
}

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
