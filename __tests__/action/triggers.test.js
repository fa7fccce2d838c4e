// Which events and comments start a review.
import { inProcess } from '../harness/in-process.js';
import { percentBug } from '../harness/sample.js';
import { command, GATE, reviewed } from '../harness/steps.js';

const NEW_TITLE = { title: { from: 'Coupons' } };
const NEW_BASE = { base: { ref: { from: 'stacked' } } };

test(
  'a new base branch has the added changes reviewed, and a new title is free and clears nothing',
  inProcess(async (box) => {
    const inputs = { ...GATE, 'status-check': 'proofmark', triage: true };
    const edit = (pull, changes) => {
      Object.assign(box.github.pull, pull);
      return box.run(inputs, { payload: { ...box.pullPayload(), action: 'edited', changes } });
    };
    box.github.permissions.statuses = 'write';
    // The sample's bug is in the branch that the PR is stacked on.
    box.open();
    box.origin.git('branch', 'stacked', box.github.pull.head);
    box.github.pull.baseBranch = 'stacked';
    box.push({ 'src/greeting.js': 'export const greeting = "Hello";\n' });
    expect(await box.run(inputs)).toMatchObject({ code: 0, status: 'clean' });

    box.finds([percentBug()]);
    const retargeted = await edit({ baseBranch: 'main' }, NEW_BASE);
    expect(retargeted).toMatchObject({ code: 1, status: 'findings', outputs: { 'blocking-count': '1' } });
    expect(retargeted.prompt).toContain(percentBug().quote);
    expect(box.github.statusOf('proofmark').state).toBe('failure');

    expect(await edit({ title: 'A better title' }, NEW_TITLE)).toMatchObject({
      code: 1,
      status: 'findings',
      calls: [],
    });
    expect(box.github.statusOf('proofmark').state).toBe('failure');
  }),
);

test(
  'a missing key is a skip only where GitHub withholds secrets',
  inProcess(async (box) => {
    box.open();
    const run = () => box.run({ 'anthropic-api-key': '' });
    expect(await run()).toMatchObject({
      code: 1,
      status: 'failed',
      errors: expect.stringContaining('anthropic-api-key'),
    });
    box.github.pull.author = 'dependabot[bot]';
    expect(await run()).toMatchObject({ code: 0, status: 'skipped', log: expect.stringContaining('Dependabot') });
    Object.assign(box.github.pull, { author: 'outsider', fork: true });
    expect(await run()).toMatchObject({ code: 0, status: 'skipped', log: expect.stringContaining('fork'), writes: [] });
  }),
);

test(
  'a locked conversation costs nothing, and only a run that needs a model is refused',
  inProcess(async (box) => {
    box.open({ locked: true });
    const refused = { code: 1, calls: [], errors: expect.stringContaining('Unlock the conversation') };
    expect(await box.run()).toMatchObject(refused);
    expect(await box.run({}, box.comment('maintainer', '/proofmark ask Why?'))).toMatchObject(refused);
    expect(await box.run({ 'dry-run': true })).toMatchObject({ code: 0, errors: '' });
    box.github.pull.locked = false;
    expect((await box.run()).status).toBe('clean');
    box.github.pull.locked = true;
    expect(await box.run()).toMatchObject({ status: 'clean', calls: [] });
  }),
);

test(
  'comments that are not a command of a writer cost nothing',
  inProcess(async (box) => {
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
  inProcess(async (box) => {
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
  inProcess(async (box) => {
    await reviewed(box, GATE, { fork: true });
    box.push({ 'README.md': 'Hello.\n' });
    box.github.permissions.pulls = 'read';
    const { posted } = box;
    const run = await box.run({ ...GATE, 'anthropic-api-key': '' });
    expect(run).toMatchObject({
      code: 0,
      outputs: { status: 'skipped', 'blocking-count': '1' },
      report: { files: [{ state: 'unreviewed' }, {}, {}] },
    });
    expect(box.posted).toBe(posted);
  }),
);
