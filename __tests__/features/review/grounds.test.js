// A finding is closed only on grounds, and only while they hold.
import { inProcess } from '../../harness/in-process.js';
import { BASE, BUG, CHANGE, checkout, constants, FIX, percentBug } from '../../harness/sample.js';
import { findings } from '../../harness/scripted-model.js';
import { largeTest } from '../../harness/setup.js';
import { command, concedes, GATE, PROOF, replyTo, reviewed, stateOf } from '../../harness/steps.js';

const REFORMATTED = '  return total - (total * coupon.percent);';
const IN_CALLER = { file: 'src/caller.js', line: 1, quote: 'pay(percent / 100);', note: 'It divides.' };
const ADDED_FILE = { base: { 'README.md': 'Shop\n' }, change: { 'src/checkout.js': checkout(BUG) } };
const saysFixed = (box, id, evidence = []) => box.finds([], { earlier: [{ id, status: 'fixed', evidence }] });
const after = async (box, id, files) => (box.push(files), stateOf(await box.run(GATE), id));

test(
  'the word "fixed" counts for nothing while neither the file nor a cited one has changed',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    saysFixed(box, id, [PROOF]);
    expect(await after(box, id, { 'docs/shipping.txt': 'On Fridays.\n' })).toBe('open');
    expect(await after(box, id, { 'src/checkout.js': null, 'src/pay.js': checkout(BUG) })).toBe('open');
  }),
);

test(
  'a change that the model has called no fix cannot serve as one later',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.finds([], { earlier: [{ id, status: 'open' }] });
    await after(box, id, { 'src/checkout.js': checkout(REFORMATTED) });
    saysFixed(box, id);
    expect(await after(box, id, { 'docs/shipping.txt': 'On Fridays.\n' })).toBe('open');
  }),
);

test(
  'a fix in another file ends with that change, also after the quoted line was reformatted',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    saysFixed(box, id, [IN_CALLER]);
    expect(await after(box, id, { 'src/caller.js': `${IN_CALLER.quote}\n` })).toBe('fixed');
    box.finds([]);
    expect(await after(box, id, { 'src/checkout.js': checkout(REFORMATTED) })).toBe('fixed');
    expect(await after(box, id, { 'src/caller.js': 'pay(percent);\n' })).toBe('open');
  }),
);

test(
  'a fix that is reworded and still a fix gets no new comment',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    saysFixed(box, id);
    await after(box, id, { 'src/checkout.js': checkout(FIX) });
    expect(await after(box, id, { 'src/checkout.js': checkout('  return total * (1 - coupon.percent / 100);') })).toBe(
      'fixed',
    );
    expect(box.github.threads).toHaveLength(1);
    expect(box.github.threads[0].body).not.toContain('```suggestion');
  }),
);

test(
  'a withdrawal ends when the line that it cited goes',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.model.reply = () => concedes();
    await box.run(GATE, replyTo(box, 'See coupons.js.'));
    const coupons = CHANGE['src/coupons.js'];
    expect(await after(box, id, { 'src/coupons.js': `// Coupons.\n${coupons}` })).toBe('rejected');
    expect(await after(box, id, { 'src/coupons.js': coupons.replace('rows[0]', 'rows[1]') })).toBe('open');
  }),
);

test(
  'a finding stays while a file that it cites is changed, and the model is asked once',
  inProcess(async (box) => {
    box.open();
    box.finds([
      percentBug({
        file: PROOF.file,
        line: 6,
        quote: PROOF.quote,
        evidence: [{ ...PROOF, file: 'src/checkout.js', line: 15, quote: BUG }],
      }),
    ]);
    const [{ id }] = (await box.run(GATE)).report.findings;
    box.finds([]);
    box.push({ 'src/coupons.js': BASE['src/coupons.js'] });
    expect(await box.run(GATE)).toMatchObject({ code: 1, kinds: ['review'] });
    expect(await box.run(GATE)).toMatchObject({ code: 1, kinds: [] });
    expect(await after(box, id, { 'src/checkout.js': BASE['src/checkout.js'] })).toBe('fixed');
  }),
);

test(
  'on a paused pull request, no renaming closes a finding',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE, ADDED_FILE);
    await box.run(GATE, command(box, 'pause'));
    expect(await after(box, id, { 'src/checkout.js': null, 'lib/pay.js': checkout(BUG) })).toBe('open');
    expect(await after(box, id, { 'lib/pay.js': null, 'src/checkout.js': checkout(BUG) })).toBe('open');
    expect(await after(box, id, { 'src/checkout.js': null, 'tiny.js': `${REFORMATTED}\n` })).toBe('open');
  }),
);

test(
  'a dismissal follows an added file that is reformatted and then renamed',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE, ADDED_FILE);
    await box.run(GATE, command(box, `dismiss ${id}`));
    await after(box, id, { 'src/checkout.js': checkout(REFORMATTED) });
    box.finds([percentBug({ file: 'lib/pay.js', quote: REFORMATTED })]);
    box.push({ 'src/checkout.js': null, 'lib/pay.js': checkout(REFORMATTED) });
    expect((await box.run(GATE)).report.findings).toMatchObject([{ id, state: 'dismissed', file: 'lib/pay.js' }]);
  }),
);

test(
  'a file that is renamed during its first review gets one finding',
  inProcess(async (box) => {
    box.open(ADDED_FILE);
    box.model.review = async () => {
      box.push({ 'src/checkout.js': null, 'lib/pay.js': checkout(BUG) });
      box.finds([percentBug({ file: 'lib/pay.js' })]);
      await box.run(GATE);
      return findings([percentBug()]);
    };
    await box.run(GATE);
    expect(await box.run(GATE)).toMatchObject({ kinds: [], outputs: { 'findings-count': '1' } });
    expect(box.github.threads).toHaveLength(1);
  }),
);

test(
  'a finding that the settings left out returns when they no longer do',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    const withSettings = async (text) => (
      box.advanceBase({ '.github/proofmark.yml': text }),
      stateOf(await box.run(GATE), id)
    );
    expect(await withSettings('min-severity: critical\n')).toBe('rejected');
    expect(await withSettings('min-severity: minor\n')).toBe('open');
  }),
);

largeTest.each([
  ['in the diff is found', {}, { status: 'findings', report: { findings: [{ state: 'open', line: 15 }] } }],
  [
    'outside the diff leaves the file unreviewed',
    { line: 1, quote: 'import { findCoupon }' },
    { status: 'incomplete' },
  ],
])(
  'in a file of over 8 MB, a quote %s',
  inProcess(async (box, _, claim, expected) => {
    const tail = constants('A_NAME_THAT_IS_LONG_ENOUGH', 180_000);
    box.open({
      base: { 'src/checkout.js': checkout('  return total;') + tail },
      change: { 'src/checkout.js': checkout(BUG) + tail },
    });
    box.finds([percentBug(claim)]);
    expect(await box.run(GATE)).toMatchObject({ code: 1, ...expected });
  }),
);

test.each([
  [
    'called fixed',
    async (box, id) => (saysFixed(box, id), after(box, id, { 'src/checkout.js': checkout(REFORMATTED) })),
  ],
  ['withdrawn', (box) => ((box.model.reply = () => concedes()), box.run(GATE, replyTo(box, 'See coupons.js.')))],
])(
  'a writer can reopen a finding that was wrongly %s, and the same word does not close it again',
  inProcess(async (box, _, close) => {
    const id = await reviewed(box, GATE);
    await close(box, id);
    expect(await box.run(GATE, command(box, `reopen ${id}`))).toMatchObject({ code: 1, calls: [] });
    expect(box.github.threads).toMatchObject([{ body: expect.stringMatching(/blocks the merge[^]*```suggestion/) }]);
    saysFixed(box, id);
    expect(await after(box, id, { 'docs/shipping.txt': 'On Fridays.\n' })).toBe('open');
  }),
);
