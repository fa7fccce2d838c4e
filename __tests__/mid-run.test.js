// What happens on the pull request while a run is under way.
import { BASE, BUG, CHANGE, checkout, FIX, injection, percentBug } from './support/sample.js';
import { findings } from './support/scripted-model.js';
import { sandboxed } from './support/setup.js';
import { command, GATE, reviewed, stateOf } from './support/steps.js';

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
    box.model.review = async () => (await box.run(GATE, command(box, `dismiss ${id}`)), findings());
    const run = await box.run(GATE);
    expect(run.code).toBe(0);
    expect(stateOf(run, id)).toBe('dismissed');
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
      await box.run({}, command(box, `dismiss ${id}`));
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
    expect((await box.run()).outputs['findings-count']).toBe('1');
    expect(box.github.threads).toHaveLength(1);
  }),
);
