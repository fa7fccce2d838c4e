// Runs that overlap each other, a push or a command, and runs that fail late.
import { inProcess } from '../harness/in-process.js';
import { BASE, BUG, CHANGE, checkout, FIX, injection, percentBug } from '../harness/sample.js';
import { findings, silence, useTool } from '../harness/scripted-model.js';
import { command, GATE, reviewed, stateOf } from '../harness/steps.js';

test(
  'when the head moves during a run, the next run posts at the new lines',
  inProcess(async (box) => {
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
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.push({ 'src/more.js': 'more();\n' });
    box.model.review = async () => (await box.run(GATE, command(box, `dismiss ${id}`)), findings());
    const run = await box.run(GATE);
    expect(run.code).toBe(0);
    expect(stateOf(run, id)).toBe('dismissed');
  }),
);

test(
  "a re-run of an old commit's job leaves the newer state alone",
  inProcess(async (box) => {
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

test(
  'a dismissal that lands while threads are being edited is kept',
  inProcess(async (box) => {
    box.open();
    box.finds([percentBug(), injection()]);
    const [{ id }] = (await box.run()).report.findings;
    box.push({ 'src/checkout.js': BASE['src/checkout.js'] });
    box.github.faults.delay(/^editComment in a thread$/, () => box.run({}, command(box, `dismiss ${id}`)));
    await box.run();
    expect(stateOf(await box.run(), id)).toBe('dismissed');
  }),
);

test(
  "an overlapping run's findings are followed to the new commit, and put to the model",
  inProcess(async (box) => {
    box.open();
    const payload = box.pullPayload();
    box.push({ 'src/checkout.js': checkout(FIX) });
    box.model.review = async () => {
      box.finds([percentBug(), injection()]);
      const { id } = (await box.run({}, { payload })).report.findings.find(({ category }) => category === 'bug');
      box.finds([], { earlier: [{ id, status: 'fixed' }] });
      return findings();
    };
    const { report } = await box.run();
    expect(report.findings).toMatchObject([
      { file: 'src/coupons.js', state: 'open', placement: 'inline' },
      { file: 'src/checkout.js', state: 'fixed' },
    ]);
  }),
);

test(
  'two runs on one commit that rate a defect differently post it once',
  inProcess(async (box) => {
    box.open();
    box.model.review = async () => {
      box.finds([percentBug()]);
      await box.run();
      return findings([percentBug({ severity: 'minor' })]);
    };
    expect((await box.run()).outputs['findings-count']).toBe('1');
    expect(box.github.threads).toHaveLength(1);
  }),
);

/** Leaves the page as two runs do when each writes before it can see the other. */
function addTwins({ github, summary }) {
  const [{ path, line, side, commit, body }] = github.threads;
  github.add(github.threads, { path, line, side, commit, body });
  github.add(github.comments, { body: summary.body });
}

const headingOf = ({ body }) => /^#+ .*/m.exec(body)[0];

test(
  'after two runs that finish together, the next leaves one thread and one summary',
  inProcess(async (box) => {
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
  inProcess(async (box) => {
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
  inProcess(async (box, _, twin) => {
    const id = await reviewed(box, GATE);
    addTwins(box);
    box.github.resolve(box.github.threads[twin], 'maintainer');
    expect(stateOf(await box.run(GATE), id)).toBe('dismissed');
    expect(await box.run(GATE)).toMatchObject({ code: 0, report: { findings: [{ id, state: 'dismissed' }] } });
  }),
);

test.each([
  ['fails', () => ({ status: 400, message: 'Scripted failure' })],
  ['is cancelled', (action) => (action.cancel(), silence())],
])(
  'a run that %s late keeps the good summary of the same commit',
  inProcess(async (box, _, end) => {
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
    await box.run({}, { onStart: (started) => (action = started) });
    expect(box.summaries).toHaveLength(1);
    expect(headingOf(box.summary)).toBe(goodHeading);
    expect(box.summary.body).toContain('A percentage is used as a fraction');
    expect(box.summary.body).not.toContain('Not reviewed');
  }),
);
