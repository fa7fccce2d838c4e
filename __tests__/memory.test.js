import { BASE, BUG, CHANGE, checkout, constants, FIX, injection, percentBug } from './support/sample.js';
import { findings, verdicts } from './support/scripted-model.js';
import { sandboxed } from './support/setup.js';

const GATE = { 'fail-on': 'major' };
const stateOf = (run, id) => run.report.findings.find((finding) => finding.id === id)?.state;

/** Opens the sample PR, has one finding posted, and silences the model. */
async function reviewed(box, inputs, pull) {
  box.open(pull);
  box.finds([percentBug()]);
  const { report } = await box.run(inputs);
  box.finds([]);
  return report.findings[0].id;
}

test(
  'a re-run and a rebase that shifts lines need no model and no key, and keep the verdict',
  sandboxed(async (box) => {
    await reviewed(box, GATE, { fork: true });
    box.advanceBase(
      { 'src/checkout.js': checkout('  return total;', '// a\n// b\n') },
      { ...CHANGE, 'src/checkout.js': checkout(BUG, '// a\n// b\n') },
    );
    box.github.permissions.pulls = 'read';
    const run = await box.run({ ...GATE, 'anthropic-api-key': '' });
    expect(run).toMatchObject({
      code: 1,
      status: 'findings',
      calls: [],
      report: { findings: [{ line: 17, state: 'open' }] },
    });
  }),
);

test(
  'whitespace, the model and the instructions each cause a new review',
  sandboxed(async (box) => {
    await reviewed(box);
    const states = async (inputs) => (await box.run(inputs)).report.files.map(({ state }) => state);
    box.push({ 'src/checkout.js': checkout(`${BUG} `) });
    expect(await states()).toEqual(['reviewed', 'unchanged']);
    expect(await states({ model: 'sonnet' })).toEqual(['reviewed', 'reviewed']);
    expect(await states({ model: 'sonnet', instructions: 'Mind the cents.' })).toEqual(['reviewed', 'reviewed']);
  }),
);

test(
  'a finding keeps its id through a rename and new words, but a higher severity is new',
  sandboxed(async (box) => {
    const id = await reviewed(box);
    box.push({ 'src/checkout.js': null, 'src/pay.js': checkout(BUG, '\n') });
    box.finds([percentBug({ file: 'src/pay.js', summary: 'Other words' })]);
    expect((await box.run()).report.findings).toMatchObject([{ id, file: 'src/pay.js', line: 16, state: 'open' }]);
    expect(box.github.threads).toHaveLength(1);

    box.finds([percentBug({ file: 'src/pay.js', severity: 'critical' })]);
    await box.run({}, box.comment('maintainer', '/proofmark review full'));
    expect(box.github.threads).toHaveLength(2);
  }),
);

test(
  'a finding follows a file that the PR added and then renamed',
  sandboxed(async (box) => {
    const id = await reviewed(box, {}, { base: {}, change: { 'src/checkout.js': checkout(BUG) } });
    box.push({ 'src/checkout.js': null, 'lib/pay.js': checkout(BUG) });
    expect((await box.run()).report.findings).toMatchObject([{ id, file: 'lib/pay.js', state: 'open' }]);
  }),
);

test(
  'a fix needs a change and the word of the model, and can be undone',
  sandboxed(async (box) => {
    const id = await reviewed(box, GATE);
    const saysFixed = () => box.finds([], { earlier: [{ id, status: 'fixed' }] });
    saysFixed();
    expect(stateOf(await box.run(GATE, box.comment('maintainer', '/proofmark review full')), id)).toBe('open');

    box.finds([]);
    box.push({ 'src/checkout.js': checkout(FIX) });
    expect(stateOf(await box.run(GATE), id)).toBe('open');

    saysFixed();
    box.push({ 'src/caller.js': 'fixedHere();\n' });
    expect(await box.run(GATE)).toMatchObject({ code: 0, status: 'clean', warnings: '' });
    expect(box.github.threads[0].body).toMatch(/✅ \*\*Fixed in [0-9a-f]{7}/);

    box.finds([percentBug()]);
    box.push({ 'src/checkout.js': checkout(BUG) });
    expect(await box.run(GATE)).toMatchObject({
      code: 1,
      report: { findings: [{ id, state: 'open', url: box.github.threads[1].url }] },
    });
  }),
);

test(
  'a change that leaves the PR fixes its finding for free, and the thread is resolved',
  sandboxed(async (box) => {
    box.github.permissions.contents = 'write';
    const id = await reviewed(box);
    box.push({ 'src/checkout.js': BASE['src/checkout.js'] });
    const run = await box.run();
    expect([run.calls, stateOf(run, id), box.github.threads[0].resolvedBy]).toEqual([[], 'fixed', box.github.identity]);
  }),
);

test(
  'only a writer dismisses by resolving, and unresolving brings the finding back',
  sandboxed(async (box) => {
    const id = await reviewed(box, GATE, { author: 'outsider' });
    const after = async (resolvedBy) => {
      box.github.threads[0].resolvedBy = resolvedBy;
      return stateOf(await box.run(GATE), id);
    };
    expect([await after('outsider'), await after('maintainer'), await after(undefined)]).toEqual([
      'open',
      'dismissed',
      'open',
    ]);
  }),
);

test(
  'a dismissed finding is shown to the model and stays dismissed, even when the state is lost',
  sandboxed(async (box) => {
    const id = await reviewed(box, GATE);
    const dismissal = await box.run(
      GATE,
      box.comment('maintainer', `\r\n/Proofmark dismiss ${id.toUpperCase()} ask @someone\r\n`),
    );
    expect([dismissal.code, dismissal.calls, box.github.reactions.map(({ content }) => content)]).toEqual([
      0,
      [],
      ['+1'],
    ]);
    expect(box.github.threads[0].body).toContain('Dismissed by maintainer: ask `@someone`');

    box.github.comments.length = 0;
    box.finds([percentBug()]);
    const run = await box.run(GATE);
    expect(run.prompt).toMatch(new RegExp(`Dismissed findings\\n.*\\n${id}`));
    expect([run.code, stateOf(run, id), box.github.threads.length]).toEqual([0, 'dismissed', 1]);
  }),
);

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
    expect(await box.run({}, box.comment('maintainer', '/proofmark dismiss pm-0123'))).toMatchObject({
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
    expect([
      await status('merge_group'),
      await status('schedule'),
      await status('workflow_dispatch', { 'pr-number': '#1' }),
    ]).toEqual(['skipped', 'failed', 'clean']);
    box.github.pull.state = 'MERGED';
    expect(await status('schedule', { 'pr-number': 1 })).toBe('skipped');
  }),
);

test(
  'on a later push, only new lines and serious findings get a comment',
  sandboxed(async (box) => {
    box.open({ change: { 'a.js': constants('A', 9) } });
    await box.run();
    box.push({ 'a.js': constants('A', 10) });
    const at = (i, severity) =>
      percentBug({
        file: 'a.js',
        line: i + 1,
        quote: `export const A_${i} = ${i};`,
        severity,
        summary: `About A_${i}`,
      });
    box.finds([at(1, 'major'), at(2, 'critical'), at(9, 'minor')]);
    await box.run();
    await box.run();
    expect(box.github.threads.map(({ line }) => line)).toEqual([3, 10]);
    expect(box.summary.body).toContain('About A\\_1');
  }),
);

test(
  'when the head moves during a run, the next run posts at the new lines',
  sandboxed(async (box) => {
    box.open();
    box.model.review = () => (box.push({ 'src/checkout.js': checkout(BUG, '// moved\n') }), findings([percentBug()]));
    await box.run();
    expect(box.github.threads).toEqual([]);
    box.finds([]);
    await box.run();
    expect(box.github.threads).toMatchObject([{ line: 16, body: expect.stringContaining(FIX) }]);
  }),
);

test(
  'a dismissal during a push survives it',
  sandboxed(async (box) => {
    const id = await reviewed(box, GATE);
    box.push({ 'src/more.js': 'more();\n' });
    box.model.review = async () => (
      await box.run(GATE, box.comment('maintainer', `/proofmark dismiss ${id}`)),
      findings()
    );
    const run = await box.run(GATE);
    expect([run.code, stateOf(run, id)]).toEqual([0, 'dismissed']);
  }),
);

test(
  "a re-run of an old commit's job leaves the newer state alone",
  sandboxed(async (box) => {
    box.open({ change: { 'a.js': 'a();\n' } });
    const payload = box.pullPayload();
    box.push(CHANGE);
    box.finds([injection()]);
    await box.run();
    box.finds([]);
    await box.run({}, { payload });
    expect(await box.run()).toMatchObject({ calls: [], outputs: { 'findings-count': '1' } });
  }),
);

test.each(['review-app[bot]', 'a-person'])(
  'with the identity %s, each name has its own state, and a damaged one repeats nothing',
  sandboxed(async (box, identity) => {
    box.github.identity = identity;
    await reviewed(box);
    expect((await box.run({ name: 'second --> step' })).status).toBe('clean');
    box.summary.body = box.summary.body.replace(/.{4} -->$/, 'AAAA -->');
    box.finds([percentBug()]);
    expect(await box.run()).toMatchObject({ kinds: ['review'], warnings: expect.stringContaining('cannot be read') });
    expect([box.github.comments.length, box.github.threads.length]).toEqual([2, 1]);
  }),
);

test(
  "a stranger's copy of the summary is not trusted, however many comments there are",
  sandboxed(async (box) => {
    await reviewed(box);
    box.summary.author = 'github-actions';
    for (let i = 0; i < 120; i++) box.github.add(box.github.comments, { author: 'outsider', body: 'Any news?' });
    expect([(await box.run()).kinds, (await box.run()).kinds]).toEqual([['review'], []]);
  }),
);

test(
  'a failed second opinion fails the job, and only it is repeated',
  sandboxed(async (box) => {
    box.open();
    box.finds([percentBug(), injection({ severity: 'minor' })]);
    box.model.verify = () => ({ text: 'No verdict.' });
    expect(await box.run(GATE)).toMatchObject({
      code: 1,
      status: 'incomplete',
      errors: expect.stringContaining('second opinion'),
    });

    box.model.verify = ({ ids }) => verdicts(ids, false);
    const run = await box.run(GATE);
    expect(run).toMatchObject({
      code: 0,
      kinds: ['verify'],
      report: {
        findings: [{ state: 'open' }, { state: 'rejected', reason: expect.stringContaining('Scripted verdict.') }],
      },
    });
    expect(run.calls[0].tools).toContain('mcp__repo__grep');
    expect(box.github.threads[0].body).toContain('Refuted by a second opinion');
  }),
);

test(
  'a dismissal does not cover a new copy of the same code',
  sandboxed(async (box) => {
    await reviewed(box, GATE);
    box.github.threads[0].resolvedBy = 'maintainer';
    box.push({ 'src/checkout.js': `${checkout(BUG)}${constants('A', 20)}${BUG}\n` });
    box.finds([percentBug({ line: 37 })]);
    expect((await box.run(GATE)).report.findings).toMatchObject([
      { line: 37, state: 'open' },
      { line: 15, state: 'dismissed' },
    ]);
  }),
);

test(
  'a finding opens again when the file that fixed it leaves the PR',
  sandboxed(async (box) => {
    const id = await reviewed(box, GATE);
    box.finds([], { earlier: [{ id, status: 'fixed' }] });
    box.push({ 'src/caller.js': 'fixedHere();\n' });
    expect((await box.run(GATE)).code).toBe(0);
    box.finds([]);
    box.push({ 'src/caller.js': null, 'other.js': 'other();\n' });
    expect(await box.run(GATE)).toMatchObject({ code: 1, report: { findings: [{ id, state: 'open' }] } });
  }),
);

test(
  'a dismissal that lands while threads are being edited is kept',
  sandboxed(async (box) => {
    box.open();
    box.finds([percentBug(), injection()]);
    const [{ id }] = (await box.run()).report.findings;
    box.push({ 'src/checkout.js': BASE['src/checkout.js'] });
    box.github.intercept = async ({ line }) => {
      if (!/PATCH .*pulls\/comments/.test(line)) return;
      box.github.intercept = () => undefined;
      await box.run({}, box.comment('maintainer', `/proofmark dismiss ${id}`));
    };
    await box.run();
    expect(stateOf(await box.run(), id)).toBe('dismissed');
  }),
);

test(
  "an overlapping run's findings are followed to the new commit",
  sandboxed(async (box) => {
    box.open();
    const payload = box.pullPayload();
    box.push({ 'src/checkout.js': checkout(FIX) });
    box.model.review = async () => {
      box.finds([percentBug(), injection()]);
      await box.run({}, { payload });
      return findings();
    };
    const { report } = await box.run();
    expect(report.findings).toMatchObject([
      { file: 'src/coupons.js', state: 'open', placement: 'inline' },
      { state: 'rejected' },
    ]);
  }),
);

test(
  'two runs on one commit that rate a defect differently post it once',
  sandboxed(async (box) => {
    box.open();
    box.model.review = async () => {
      box.finds([percentBug()]);
      await box.run();
      return findings([percentBug({ severity: 'minor' })]);
    };
    expect([(await box.run()).outputs['findings-count'], box.github.threads.length]).toEqual(['1', 1]);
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

test(
  'a dismissal holds although its summary could not be written, until its thread is unresolved',
  sandboxed(async (box) => {
    box.github.permissions.contents = 'write';
    const id = await reviewed(box);
    box.github.intercept = ({ line }) =>
      /PATCH .*issues/.test(line) ? { status: 400, json: { message: 'Broken' } } : undefined;
    expect((await box.run({}, box.comment('maintainer', `/proofmark dismiss ${id}`))).status).toBe('failed');
    box.github.intercept = () => undefined;
    expect(stateOf(await box.run(), id)).toBe('dismissed');
    box.github.threads[0].resolvedBy = undefined;
    expect([stateOf(await box.run(), id), stateOf(await box.run(), id)]).toEqual(['open', 'open']);
    expect(box.github.threads[0].body).not.toContain('Dismissed');
  }),
);
