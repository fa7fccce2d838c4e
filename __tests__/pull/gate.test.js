// The job must fail while a defect stands, and only for a finding that was confirmed.
import { inProcess } from '../harness/in-process.js';
import { BUG, BUG_LINE, CHANGE, checkout, constants, FIX, percentBug } from '../harness/sample.js';
import { findings, verdicts } from '../harness/scripted-model.js';
import { command, FIX_IN_CALLER, fixedElsewhere, GATE, reviewed, stateOf } from '../harness/steps.js';

/** With this in a revert, the diff is not simply an earlier one again. */
const UNRELATED = { 'src/other.js': 'other();\n' };

test(
  'a bug that was fixed and resolved blocks when it comes back',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.push({ 'src/checkout.js': checkout(FIX) });
    box.github.resolve(box.github.threads[0], 'author');
    box.finds([], { earlier: [{ id, status: 'fixed' }] });
    expect(await box.run(GATE)).toMatchObject({ code: 0, report: { findings: [{ id, state: 'fixed' }] } });

    box.push({ 'src/checkout.js': checkout(BUG) });
    box.finds([percentBug()]);
    expect(await box.run(GATE)).toMatchObject({ code: 1, outputs: { 'blocking-count': '1' } });
  }),
);

test(
  'resolving after a change that is no fix leaves the finding open, and the thread says how to dismiss it',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    const [thread] = box.github.threads;
    box.push({ 'src/checkout.js': checkout('  return total * (1 - coupon.percent);') });
    box.github.resolve(thread, 'author');
    box.finds([], { earlier: [{ id, status: 'open' }] });
    expect(await box.run(GATE)).toMatchObject({ code: 1, report: { findings: [{ id, state: 'open' }] } });
    expect([thread, ...thread.replies].map(({ body }) => body).join('\n')).toContain('/proofmark dismiss');
  }),
);

test(
  'a dismissal does not hide another defect on the same line',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.github.resolve(box.github.threads[0], 'maintainer');
    const summary = 'The total is not rounded to cents';
    box.finds([percentBug({ summary, detail: 'The card is charged 9.995.' })]);
    expect(await box.run(GATE, command(box, 'review full'))).toMatchObject({
      code: 1,
      report: {
        findings: [
          { summary, state: 'open' },
          { id, state: 'dismissed' },
        ],
      },
    });
    expect(box.github.threads).toHaveLength(2);
  }),
);

test(
  'a finding opens again when its fix in another file is reverted, although that file stays in the PR',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.push({ 'src/coupons.js': CHANGE['src/coupons.js'].replace('rows[0]', 'asFraction(rows[0])') });
    box.finds([], fixedElsewhere(id, { file: 'src/coupons.js', line: 6, quote: 'return asFraction(rows[0]);' }));
    expect(stateOf(await box.run(GATE), id)).toBe('fixed');

    box.push({ 'src/coupons.js': CHANGE['src/coupons.js'], ...UNRELATED });
    // The model can judge only what it is asked about.
    box.model.review = ({ ids }) => findings([], { earlier: ids.map((asked) => ({ id: asked, status: 'open' })) });
    expect(await box.run(GATE)).toMatchObject({ code: 1, report: { findings: [{ id, state: 'open' }] } });
  }),
);

test(
  'a fix that an overlapping run saw is undone when its file leaves the PR',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.push(FIX_IN_CALLER);
    box.model.review = async () => {
      box.finds([], fixedElsewhere(id));
      await box.run(GATE);
      return findings();
    };
    expect(stateOf(await box.run(GATE), id)).toBe('fixed');

    box.push({ 'src/caller.js': null, ...UNRELATED });
    box.finds([]);
    expect(await box.run(GATE)).toMatchObject({ code: 1, report: { findings: [{ id, state: 'open' }] } });
  }),
);

test(
  'a second copy of the faulty code is a finding of its own',
  inProcess(async (box) => {
    const copyLine = 37;
    const id = await reviewed(box, GATE, {
      change: { 'src/checkout.js': `${checkout(BUG)}${constants('A', 20)}${BUG}\n` },
    });
    box.finds([percentBug({ line: copyLine })]);
    const run = await box.run(GATE, command(box, 'review full'));
    expect(run.report.findings.find((finding) => finding.id === id)).toMatchObject({ line: BUG_LINE, state: 'open' });
    expect(run.outputs['blocking-count']).toBe('2');
    expect(box.github.threads).toMatchObject([{ line: BUG_LINE }, { line: copyLine }]);
  }),
);

test.each([
  ['blocks on a finding that it confirms', true, { code: 1, state: 'open' }],
  ['passes when it refutes the finding', false, { code: 0, state: 'rejected' }],
])(
  'a gate that is turned on later asks for a second opinion, and %s',
  inProcess(async (box, _, holds, { code, state }) => {
    const id = await reviewed(box);
    box.model.verify = ({ ids }) => verdicts(ids, holds);
    expect(await box.run(GATE)).toMatchObject({ code, kinds: ['verify'], report: { findings: [{ id, state }] } });
  }),
);
