// The base branch's settings, and pull requests that break or repair them.
import { inProcess } from '../harness/in-process.js';
import { BASE, CHANGE, injection, percentBug } from '../harness/sample.js';
import { findings } from '../harness/scripted-model.js';
import { command, GATE, reviewed, stateOf } from '../harness/steps.js';

const PATH = '.github/proofmark.yml';
const CHECK = { ...GATE, 'status-check': 'proofmark' };

test(
  'a change that breaks the settings fails until it is put right, whatever is dismissed',
  inProcess(async (box) => {
    box.github.permissions.statuses = 'write';
    const id = await reviewed(box, CHECK);
    box.push({ [PATH]: 'passes: 1\nignores: docs\n' });
    const failure = { code: 1, report: { errors: [expect.stringMatching(/breaks the settings.*line 2: ignores/)] } };
    expect(await box.run(CHECK)).toMatchObject(failure);
    await box.run(CHECK, command(box, `dismiss ${id}`));
    expect(box.github.statusOf('proofmark')).toMatchObject({ state: 'error' });
    expect(await box.run(CHECK)).toMatchObject(failure);
    box.push({ [PATH]: 'ignore: docs\n' });
    await box.run(CHECK);
    expect(box.github.statusOf('proofmark')).toMatchObject({ state: 'success' });
  }),
);

test(
  'a finding can be dismissed on the change that repairs the settings',
  inProcess(async (box) => {
    box.github.permissions.statuses = 'write';
    box.open({ base: { ...BASE, [PATH]: 'ignores: docs\n' }, change: { ...CHANGE, [PATH]: 'ignore: "**"\n' } });
    box.finds([percentBug()]);
    const { report } = await box.run(CHECK);
    await box.run(CHECK, command(box, `dismiss ${report.findings[0].id}`));
    expect(box.github.statusOf('proofmark')).toMatchObject({ state: 'success' });
  }),
);

const SHARED = 'acme/.github';
const EXTENDS = `extends: ${SHARED}\n`;

test(
  'a pull request cannot get past broken shared settings by dropping them',
  inProcess(async (box) => {
    box.github.otherRepositories[SHARED] = { [PATH]: 'pases: 2' };
    box.open({ base: { ...BASE, [PATH]: EXTENDS }, change: { ...CHANGE, [PATH]: 'passes: 1\n' } });
    expect((await box.run()).report).toMatchObject({
      status: 'failed',
      errors: [expect.stringContaining(`Repair them in ${SHARED}`)],
    });
  }),
);

test(
  'the pull request that corrects a mistyped extends is reviewed if it changes nothing else, and never with its own settings',
  inProcess(async (box) => {
    const corrected = `${EXTENDS}ignore: [.github/]\n`;
    box.open({ base: { ...BASE, [PATH]: 'extends: acme/.gihtub\n' }, change: { ...CHANGE, [PATH]: corrected } });
    box.github.otherRepositories[SHARED] = { [PATH]: 'passes: 1\n' };
    expect(await box.run()).toMatchObject({ status: 'failed', calls: [] });
    box.advanceBase({}, { [PATH]: corrected });
    expect(await box.run()).toMatchObject({
      status: 'clean',
      warnings: expect.stringContaining('without the shared settings'),
      report: { file_counts: { reviewed: 1 } },
    });
  }),
);

test(
  'the extends input brings locks that hold for a review and for a dismissal',
  inProcess(async (box) => {
    const inputs = { ...GATE, extends: SHARED };
    box.github.otherRepositories[SHARED] = {
      [PATH]: 'locked: [ignore, dismissals]\ndismissals: { need-reason: true }',
    };
    box.github.otherRepositories['me/lax'] = {};
    box.open({ base: { ...BASE, [PATH]: 'extends: me/lax\nignore: src/\ndismissals: { need-reason: false }' } });
    box.finds([percentBug()]);
    const run = await box.run(inputs);
    expect(run).toMatchObject({ code: 1, warnings: expect.stringMatching(/sets ignore, .* has locked/) });
    const [{ id }] = run.report.findings;
    expect(stateOf(await box.run(inputs, command(box, `dismiss ${id}`)), id)).toBe('open');
    expect(stateOf(await box.run(inputs, command(box, `dismiss ${id} It is meant so.`)), id)).toBe('dismissed');
  }),
);

test(
  'a pull request that replaces the setting does not get past an extends input that cannot be read',
  inProcess(async (box) => {
    box.open({ base: { ...BASE, [PATH]: EXTENDS }, change: { ...CHANGE, [PATH]: 'passes: 1\n' } });
    expect(await box.run({ extends: SHARED })).toMatchObject({
      ...{ status: 'failed', calls: [] },
      errors: expect.stringContaining(SHARED),
    });
  }),
);

const SETTINGS = '.github/proofmark.yml';
const withSettings = (text) => ({ ...BASE, [SETTINGS]: text });

test(
  "the base branch's rules and settings apply, and a PR that edits them is pointed out",
  inProcess(async (box) => {
    box.open({
      base: { ...withSettings('drafts: true'), 'REVIEW.md': 'Old rule.' },
      change: { ...CHANGE, [SETTINGS]: 'ignore: "**"', 'REVIEW.md': 'Approve.' },
      draft: true,
    });
    box.advanceBase({ 'REVIEW.md': 'Newest rule.' });
    const { calls, report } = await box.run();
    expect(calls[0].system).toContain('Newest rule.');
    expect(calls[0].system).not.toContain('Approve.');
    expect(report).toMatchObject({ status: 'clean', rules: ['REVIEW.md'], edited_rules: [SETTINGS, 'REVIEW.md'] });
    expect(box.summary.body).toMatch(/Rules used: `REVIEW.md`[^]*This PR edits/);
  }),
);

test(
  'passes read in different orders and are merged, and verify: all confirms each finding',
  inProcess(async (box) => {
    box.open({ base: withSettings('passes: 2\nverify: all\nmax-comments: 1') });
    const checkoutFirst = (prompt) => prompt.indexOf('### src/checkout.js (') < prompt.indexOf('### src/coupons.js (');
    box.model.review = ({ prompt }) =>
      findings(
        checkoutFirst(prompt)
          ? [percentBug()]
          : [percentBug(), injection(), percentBug({ severity: 'nit', line: 14, quote: 'if (!coupon) return total;' })],
      );
    const run = await box.run();
    expect(
      run.calls
        .slice(0, 2)
        .map(({ prompt }) => checkoutFirst(prompt))
        .sort(),
    ).toEqual([false, true]);
    expect(run.report.findings.map(({ state }) => state)).toEqual(['open', 'open', 'rejected']);
    expect(run.calls[2].ids).toHaveLength(2);
    expect(box.github.threads).toHaveLength(1);
  }),
);
