// Which events and comments start a review.
import { sandboxed } from './support/setup.js';
import { command, GATE, reviewed } from './support/steps.js';

test(
  'comments that are not a command of a writer cost nothing',
  sandboxed(async (box) => {
    box.open();
    for (const [login, body] of [
      ['maintainer', '> /proofmark review'],
      ['maintainer', '    /proofmark review'],
      ['maintainer', '/proofmarks review'],
      ['app[bot]', '/proofmark review'],
    ]) {
      expect(await box.run({}, box.comment(login, body))).toMatchObject({
        code: 0,
        status: 'skipped',
        requests: [],
      });
    }
    expect(await box.run({}, box.comment('outsider', '/proofmark review'))).toMatchObject({
      status: 'skipped',
      calls: [],
      writes: [],
    });
    expect(await box.run({}, command(box, 'dismiss pm-0123'))).toMatchObject({
      status: 'skipped',
      calls: [],
      warnings: expect.stringContaining('pm-0123'),
    });
  }),
);

test(
  'each event is reviewed, skipped or refused',
  sandboxed(async (box) => {
    box.open({ draft: true });
    const status = async (event, inputs, payload = {}) => (await box.run(inputs, { event, payload })).status;
    expect(await status('pull_request', {}, box.pullPayload())).toBe('skipped');
    Object.assign(box.github.pull, { draft: false, fork: true });
    expect(await status('pull_request_target', { 'anthropic-api-key': '' }, box.pullPayload())).toBe('failed');
    expect(await status('merge_group')).toBe('skipped');
    expect(await status('schedule')).toBe('failed');
    expect(await status('workflow_dispatch', { 'pr-number': '#1' })).toBe('clean');
    box.github.pull.state = 'MERGED';
    expect(await status('schedule', { 'pr-number': 1 })).toBe('skipped');
  }),
);

test(
  "a fork's push without a key is skipped, and still reports what is open",
  sandboxed(async (box) => {
    await reviewed(box, GATE, { fork: true });
    box.push({ 'README.md': 'Hello.\n' });
    const run = await box.run({ ...GATE, 'anthropic-api-key': '' });
    expect(run).toMatchObject({
      code: 0,
      writes: [],
      outputs: { status: 'skipped', 'blocking-count': '1' },
      report: { files: [{ state: 'unreviewed' }, {}, {}] },
    });
  }),
);
