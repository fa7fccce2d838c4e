import { handoffOf } from '../../../src/output/handoff.js';
import { sarifOf } from '../../../src/output/sarif.js';
import { terminalText } from '../../../src/output/terminal.js';
import { unpack } from '../../../src/store/packing.js';
import { testMarker } from '../../../src/store/stored-test.js';
import { Problem } from '../../../src/support/errors.js';
import { KEY } from '../../harness/box.js';
import { inProcess } from '../../harness/in-process.js';
import { BASE, BUG, checkout, FIX, injection, percentBug } from '../../harness/sample.js';
import { findings, offers, verdicts } from '../../harness/scripted-model.js';
import { command, concedes, GATE, lastAnswer, replyTo, reviewed } from '../../harness/steps.js';

const ON = { ...GATE, 'test-command': 'node --test {file}' };
const TEST = { path: 'test/percent.test.js', content: 'assert.equal(await totalWithCoupon(CART, TENTH), 45);\n' };
const EDIT = { file: 'src/checkout.js', old: BUG, new: FIX };
const FAILURE = { result: 'failed', output: 'AssertionError: -450 is not 45' };
const STILL_WRONG = '  return total - coupon.percent * total;';
const FORK = { fork: true, author: 'outsider' };

const withSettings = (text) => ({ base: { ...BASE, '.github/proofmark.yml': text } });
const truthful = async ({ read }) => (/percent(;| \* total)/.test(await read('src/checkout.js')) ? FAILURE : 'passed');
const inOrder =
  (...results) =>
  () =>
    results.length > 1 ? results.shift() : results[0];
const only = ({ report }) => report.findings[0];
const outcomes = ({ report }) => report.findings.map(({ severity, proof }) => [severity, proof?.outcome]);
const proofCalls = ({ calls }) => calls.filter(({ kind }) => kind === 'prove');
const lastOnPage = (box) => box.github.comments.at(-1).body;

function prepare(box, pull, list = [percentBug()]) {
  box.open(pull);
  box.finds(list);
  box.model.prove = () => offers([TEST], [EDIT]);
  box.sandbox.script = truthful;
}

/** Has the sample's finding proven, and gives its id. */
async function proven(box, pull) {
  prepare(box, pull);
  const { id, proof } = only(await box.run(ON));
  expect(proof.outcome).toBe('proven');
  box.finds([]);
  box.sandbox.jobs.length = 0;
  return id;
}

/** Pushes another line in place of the bug, which the model calls a fix. */
function calledFixed(box, id, line, inputs = ON) {
  box.push({ 'src/checkout.js': checkout(line) });
  box.finds([], { earlier: [{ id, status: 'fixed' }] });
  return box.run(inputs);
}

describe('a new finding', () => {
  test.each([
    ["const rates = readdirSync('../vault');", 'untested'],
    ['const rates = tryToRead(`${root}/keys/live.json`);', 'untested'],
    ["const vault = readdirSync('keys');", 'proven'],
    ["const url = '/api/vault/';", 'proven'],
  ])(
    'in a change that adds %s is %s, since tests see no never-send file',
    inProcess(async (box, line, outcome) => {
      const { base } = withSettings('never-send: [vault/, keys/live.json]\n');
      const files = { 'vault/a.txt': 'a\n', 'keys/live.json': '1\n', 'keys/sample.json': '2\n' };
      prepare(box, { base: { ...base, ...files }, change: { 'src/checkout.js': `${checkout(BUG)}${line}\n` } });
      expect(only(await box.run(ON)).proof.outcome).toBe(outcome);
      expect(box.github.threads[0].body.includes('under never-send')).toBe(outcome === 'untested');
    }),
  );

  // The runs are on the head, with the fix, on the base, and on the head again.
  test.each([
    ['passes with the fix and on the base', 'failed,passed,passed,failed', 'proven', true, true],
    ['passes with the fix only', 'failed,passed,failed,failed', 'proven', true, false],
    ['passes on the base only, with no control', 'failed,failed,passed', 'untested', false, true],
    ['cannot be run on the base', 'failed,passed,not run,failed', 'proven', true, null],
    ['passes at once', 'passed', 'not reproduced', null, null],
    ['fails everywhere', 'failed,failed,failed', 'untested', false, false],
    ['fails only once', 'failed,passed,passed,passed', 'untested', null, null],
    ['cannot be run', 'not run', 'untested', null, null],
    ['cannot be run again', 'failed,passed,passed,not run', 'untested', null, null],
  ])(
    'is posted and blocks if its test %s',
    inProcess(async (box, _, results, outcome, withFix, onBase) => {
      prepare(box);
      box.model.prove = inOrder(offers([TEST], [EDIT]), offers([]));
      box.sandbox.script = inOrder(...results.split(','));
      const run = await box.run(ON);
      const test = TEST.path;
      expect(only(run).proof).toEqual({ outcome, test, passes_with_fix: withFix, passes_on_base: onBase });
      expect(run).toMatchObject({ code: 1, status: 'findings', outputs: { 'blocking-count': '1' } });
      expect([box.github.threads.length, box.sandbox.jobs.length]).toEqual([1, results.split(',').length]);
    }),
  );

  test(
    'is tested on the head, with the fix, on the merge base, and on the head again',
    inProcess(async (box) => {
      prepare(box, withSettings('proof: { timeout-seconds: 7 }\n'));
      const run = await box.run(ON);
      const [head, base] = [box.github.pull.head, box.origin.sha('main')];
      expect(box.sandbox.jobs.map(({ tree, files }) => [tree.sha, ...files.keys()])).toEqual([
        [head, TEST.path],
        [head, EDIT.file, TEST.path],
        [base, TEST.path],
        [head, TEST.path],
      ]);
      expect(box.sandbox.jobs[1]).toMatchObject({ test: TEST.path, timeoutSeconds: 7 });
      expect(await box.sandbox.jobs[1].read(EDIT.file)).toBe(checkout(FIX));
      expect(run.kinds).toEqual(['review', 'verify', 'prove']);
      for (const text of [ON['test-command'], percentBug().summary, BUG]) expect(run.calls[2].text).toContain(text);

      expect((await box.run(ON)).kinds).toEqual([]);
      expect(box.sandbox.jobs).toHaveLength(4);
    }),
  );

  test(
    'has no proof without test-command',
    inProcess(async (box) => {
      prepare(box);
      const run = await box.run(GATE);
      expect([run.kinds, only(run).proof, box.sandbox.checks]).toEqual([['review', 'verify'], null, 0]);
    }),
  );

  test(
    'gets no second try if the model writes no test',
    inProcess(async (box) => {
      prepare(box);
      box.model.prove = () => offers([], [], { note: 'It needs a database.' });
      const run = await box.run(ON);
      expect([run.kinds, box.sandbox.jobs, run.code]).toEqual([['review', 'verify', 'prove'], [], 1]);
      expect(box.github.threads[0].body).toContain('**Not tested.** The model wrote no test. It needs a database.');
    }),
  );

  test.each([
    ['proven', truthful],
    ['not reproduced', () => 'passed'],
  ])(
    'gets one second try, which sees the output and can end as %s',
    inProcess(async (box, outcome, second) => {
      prepare(box);
      const broken = { path: 'test/broken.test.js', content: 'brokenCall();\n' };
      box.model.prove = inOrder(offers([broken]), offers([TEST], [EDIT]));
      box.sandbox.script = (job) => (job.test === broken.path ? { ...FAILURE, output: 'No such call' } : second(job));
      const run = await box.run(ON);
      expect(only(run).proof).toMatchObject({ outcome, test: TEST.path });
      expect(proofCalls(run).map(({ prompt }) => /brokenCall[^]*No such call/.test(prompt))).toEqual([false, true]);
    }),
  );

  test.each([
    ['{ max: 1 }', 'proven', 'untested', 1],
    ['{ min-severity: critical }', 'proven', undefined, 1],
    ['{}', 'proven', 'proven', 2],
  ])(
    'is chosen by its severity with proof: %s',
    inProcess(async (box, setting, critical, major, calls) => {
      prepare(box, withSettings(`proof: ${setting}\n`), [percentBug(), injection()]);
      const run = await box.run(ON);
      expect(Object.fromEntries(outcomes(run))).toEqual({ critical, major });
      expect([proofCalls(run).length, box.github.threads.length]).toEqual([calls, 2]);
    }),
  );

  test(
    'is not tested if it is minor, or if the second opinion rejects it',
    inProcess(async (box) => {
      prepare(box, {}, [percentBug({ severity: 'minor' }), injection()]);
      box.model.verify = ({ ids }) => verdicts(ids, false);
      const run = await box.run(ON);
      expect(run.report.findings.map(({ state, proof }) => [state, proof])).toContainEqual(['rejected', null]);
      expect(proofCalls(run)).toEqual([]);
    }),
  );

  test.each([
    // These tokens cost exactly the budget.
    ['before the test', { review: () => ({ ...findings([percentBug()]), tokens: 249_500 }) }],
    ['while the test is written', { prove: () => ({ tool: 'none', input: {}, tokens: 300_000 }) }],
  ])(
    'keeps its review when the budget ends %s',
    inProcess(async (box, _, scripts) => {
      prepare(box);
      Object.assign(box.model, scripts);
      const run = await box.run({ 'test-command': ON['test-command'], 'max-budget-usd': 1 });
      expect(run).toMatchObject({ code: 0, status: 'findings', errors: '' });
      expect(box.github.threads[0].body).toContain('**Not tested.** No budget was left for a test.');
    }),
  );

  test(
    'is posted although the model fails to write its test',
    inProcess(async (box) => {
      prepare(box);
      box.model.prove = () => ({ status: 400, message: 'Scripted outage' });
      const run = await box.run(ON);
      expect(run.errors).toMatch(/The test for pm-\w+ was not written.*Scripted outage/);
      expect([outcomes(run), box.github.threads.length]).toEqual([[['major', 'untested']], 1]);
    }),
  );

  test(
    'is not paid for if no test could be run',
    inProcess(async (box) => {
      prepare(box);
      box.sandbox.problem = new Problem('Install bubblewrap.');
      expect(await box.run(ON)).toMatchObject({
        code: 1,
        calls: [],
        errors: expect.stringContaining('Install bubblewrap.'),
      });
    }),
  );

  test(
    'is proven by the base and a control, and a fix that did not pass is named',
    inProcess(async (box) => {
      prepare(box);
      const control = { path: 'test/control.test.js', content: 'harmless();\n' };
      box.model.prove = () => offers([TEST], [EDIT], { control });
      box.sandbox.script = ({ test, tree }) =>
        test === control.path || tree.sha !== box.github.pull.head ? 'passed' : FAILURE;
      expect(only(await box.run(ON)).proof).toMatchObject({ outcome: 'proven', passes_with_fix: false });
      const { body } = box.github.threads[0];
      expect(body).toContain('passed before this change, but the fix that was tried did not make it pass.');
      expect(body).not.toContain('harmless');
      expect([...box.sandbox.jobs.find(({ test }) => test === control.path).files.keys()]).toEqual([control.path]);
    }),
  );

  test(
    "is not paid for if the team's own tests cannot pass, and the summary says so once",
    inProcess(async (box) => {
      prepare(box, { base: { ...BASE, 'test/checkout.test.js': 'existingTest();\n' } }, [percentBug(), injection()]);
      box.sandbox.script = () => ({ result: 'failed', output: 'Error: connect ECONNREFUSED 127.0.0.1:6379' });
      const run = await box.run(ON);
      expect([proofCalls(run), box.sandbox.jobs.length, run.code]).toEqual([[], 2, 1]);
      for (const { body } of box.github.threads) expect(body).toContain('**Not tested.** The summary says why.');
      await box.run(ON);
      expect(box.posted.match(/your own test test\/checkout.test.js fails.*ECONNREFUSED.*test-ports/g)).toHaveLength(1);
    }),
  );

  test(
    "gets no second try where the team's set-up is at fault",
    inProcess(async (box) => {
      prepare(box);
      box.sandbox.script = () => ({ result: 'passed', output: '# pass 0\n# fail 1' });
      const run = await box.run(ON);
      expect([proofCalls(run).length, only(run).proof_details.note]).toEqual([
        1,
        expect.stringContaining('still ends with 0'),
      ]);
    }),
  );

  test(
    "has its author shown the change, the rules, the test that imports the code, and the runner's config",
    inProcess(async (box) => {
      const base = {
        ...BASE,
        'REVIEW.md': 'Count whole cents.\n',
        'vitest.config.js': 'theConfig();\n',
        'src/near.test.js': 'unrelated();\n',
        'test/totals.test.js': "import { subtotal } from '../src/checkout.js';\n",
        'test/helpers.js': 'helper();\n',
      };
      prepare(box, { base, title: 'Let coupons take a percentage' });
      box.sandbox.script = (job) => (job.test === TEST.path ? truthful(job) : 'passed');
      const [{ text }] = proofCalls(await box.run(ON));
      for (const part of ['whole cents', 'Let coupons take', 'theConfig', '### test/totals.test.js'])
        expect(text).toContain(part);
      expect(text).not.toMatch(/unrelated|helper\(\)/);
    }),
  );

  test(
    'has its title first, then the sentence on its test, then its state',
    inProcess(async (box) => {
      prepare(box);
      await box.run(ON);
      const { body } = box.github.threads[0];
      expect(body.split('\n').slice(1, 6).join('\n')).toMatch(/^🟠 Major · .*\n\n🧪 .*\n\n> ⛔/u);
      expect((await box.run(ON)).writes.filter(({ line }) => line === 'editComment in a thread')).toEqual([]);
    }),
  );
});

describe("the model's answer", () => {
  test.each([
    ['stay out of .git', offers([{ ...TEST, path: '../a.test.js' }])],
    ['may not be changed', offers([{ ...TEST, path: '.github/workflows/a.yml' }])],
    ['holds rules or settings', offers([{ ...TEST, path: 'test/AGENTS.md' }])],
    ['src/checkout.js exists already', offers([{ ...TEST, path: 'src/checkout.js' }])],
    ['more than 16 kB', offers([{ ...TEST, content: 'é'.repeat(8193) }])],
    ['looks like a secret', offers([{ ...TEST, content: KEY }])],
    ["run names none of the test's files", offers([TEST], [], { run: 'src/coupons.js' })],
  ])(
    'is not run if its test is refused: %s',
    inProcess(async (box, reason, answer) => {
      prepare(box);
      box.model.prove = () => answer;
      const run = await box.run(ON);
      expect(only(run)).toMatchObject({ proof: { outcome: 'untested' }, proof_details: { files: [] } });
      for (const text of [only(run).proof_details.note, proofCalls(run)[1].prompt]) expect(text).toContain(reason);
      expect(box.sandbox.jobs).toEqual([]);
    }),
  );

  test.each([
    ['is a test, which a fix may not change', { file: TEST.path, old: '45', new: '-450' }],
    ['may not be changed', { file: 'CODEOWNERS', old: '', new: '* @author\n' }],
    ['The old text is not in', { ...EDIT, old: 'absent' }],
  ])(
    'has none of its edits made if one is refused: %s',
    inProcess(async (box, reason, edit) => {
      prepare(box);
      box.model.prove = () => offers([TEST], [EDIT, edit]);
      box.sandbox.script = () => FAILURE;
      const run = await box.run(ON);
      expect(only(run).proof).toMatchObject({ outcome: 'untested', passes_with_fix: null });
      expect(proofCalls(run)[1].prompt).toContain(reason);
      expect(new Set(box.sandbox.jobs.flatMap(({ files }) => [...files.keys()]))).toEqual(new Set([TEST.path]));
    }),
  );
});

describe('a proven finding', () => {
  test(
    'is fixed once its stored test passes',
    inProcess(async (box) => {
      const run = await calledFixed(box, await proven(box), FIX);
      const { head } = box.github.pull;
      expect(run).toMatchObject({ code: 0, kinds: ['review'] });
      expect(only(run)).toMatchObject({ state: 'fixed', proof_details: { passes_at: head } });
      const [job, ...others] = box.sandbox.jobs;
      expect([job.tree.sha, await job.read(job.test), others]).toEqual([head, TEST.content, []]);
      expect(box.github.threads[0].body).toContain(`It passes on ${head.slice(0, 7)}.`);
    }),
  );

  test.each([
    ['fails', truthful],
    ['fails at a new address', ({ tree }) => ({ result: 'failed', output: `E  <Cart at 0x${tree.sha}>` })],
    ['cannot be run', () => 'not run'],
    ['is skipped', () => ({ result: 'passed', output: '# pass 0\n# skipped 1' })],
    ['is partly skipped', () => ({ result: 'passed', output: '# pass 1\n# skipped 1' })],
  ])(
    'stays open while its stored test %s, and says so once',
    inProcess(async (box, _, script) => {
      const id = await proven(box);
      box.sandbox.script = script;
      for (const line of [STILL_WRONG, `${STILL_WRONG} // Really.`]) {
        const run = await calledFixed(box, id, line);
        expect([run.code, only(run).state, only(run).proof_details.fix_held_at]).toEqual([
          1,
          'open',
          box.github.pull.head,
        ]);
      }
      expect(box.github.threads[0].replies).toMatchObject([
        { body: expect.stringMatching(/`\/proofmark prove`[^]*What it printed/) },
      ]);
      box.sandbox.script = truthful;
      expect(only(await calledFixed(box, id, FIX)).state).toBe('fixed');
    }),
  );

  const MARKER = /<!-- proofmark:test (\S+) -->/;
  const rewritten = (change) => (page, thread) => page.edit(thread, change(thread.body), 'author');
  test.each([
    ['changed', rewritten((body) => body.replace(MARKER, (_, data) => testMarkerLike(data)))],
    ['cut out of its comment', rewritten((body) => body.replace(MARKER, ''))],
    ['deleted with its comment', (page, thread) => page.remove(thread)],
  ])(
    'stays open if its stored test is %s',
    inProcess(async (box, _, tamper) => {
      const id = await proven(box);
      tamper(box.github, box.github.threads[0]);
      const run = await calledFixed(box, id, FIX);
      expect([run.code, only(run).state, box.sandbox.jobs]).toEqual([1, 'open', []]);
      expect(run.warnings).toContain(`The stored test of ${id} was changed or deleted`);
    }),
  );

  /** A well-formed marker, with a test that would always pass. */
  function testMarkerLike(data) {
    return testMarker({ ...unpack(data), tests: [{ ...TEST, content: '' }] }).trim();
  }

  test(
    'is fixed at no cost once the set-up that failed its stored test is mended',
    inProcess(async (box) => {
      const id = await proven(box);
      box.sandbox.script = () => ({ result: 'failed', output: 'npm error code ENOTCACHED' });
      expect(only(await calledFixed(box, id, FIX)).state).toBe('open');
      expect(only(await box.run(ON)).state).toBe('open');
      box.sandbox.script = truthful;
      const run = await box.run(ON, command(box, 'review'));
      expect([only(run).state, run.calls]).toEqual(['fixed', []]);
    }),
  );

  test(
    "is fixed although the command also runs one of the team's tests that is skipped",
    inProcess(async (box) => {
      const id = await proven(box);
      box.sandbox.script = () => ({ result: 'passed', output: '--- PASS: TestA (0s)\n--- SKIP: TestSlow (0s)' });
      expect(only(await calledFixed(box, id, FIX, { ...GATE, 'test-command': 'check ./{dir}' })).state).toBe('fixed');
    }),
  );

  test(
    "is fixed on the model's word once test-command is gone, and claims no test",
    inProcess(async (box) => {
      const run = await calledFixed(box, await proven(box), FIX, GATE);
      expect(only(run)).toMatchObject({ state: 'fixed', proof_details: { passes_at: null } });
      expect(box.posted).not.toContain('It passes on');
    }),
  );

  test(
    'is not withdrawn by argument, but can be dismissed',
    inProcess(async (box) => {
      const id = await proven(box);
      box.model.reply = () => ({ answer: { ...concedes().answer, reply: 'Your point is fair.' } });
      await box.run(ON, replyTo(box, 'The row holds a fraction.'));
      expect(lastAnswer(box)).toMatch(
        /Your point is fair[^]*stays open, because a test has shown it.*proofmark dismiss/,
      );
      expect(only(await box.run(ON)).state).toBe('open');
      await box.run(ON, command(box, `dismiss ${id} intended`));
      expect(await box.run(ON)).toMatchObject({ code: 0, report: { findings: [{ state: 'dismissed' }] } });
    }),
  );
});

describe('/proofmark prove', () => {
  async function unproven(box, pull) {
    const id = await reviewed(box, GATE, pull);
    box.model.prove = () => offers([TEST], [EDIT]);
    box.sandbox.script = truthful;
    return id;
  }

  test(
    'adds a proof to the comment, and a repeated event does nothing',
    inProcess(async (box) => {
      const id = await unproven(box);
      const event = command(box, 'prove');
      expect((await box.run(ON, event)).kinds).toEqual(['prove']);
      expect(lastOnPage(box)).toContain(`\`${id}\`: **Proven.**`);
      for (const text of ['**Proven.**', TEST.content, percentBug().detail])
        expect(box.github.threads[0].body).toContain(text);

      const posted = box.posted;
      expect((await box.run(ON, event)).kinds).toEqual([]);
      expect([box.sandbox.jobs.length, box.posted.match(/\*\*Proven/g)]).toEqual([4, posted.match(/\*\*Proven/g)]);
    }),
  );

  test(
    'replaces a proof with a new one',
    inProcess(async (box) => {
      const id = await proven(box);
      const better = { path: 'test/better.test.js', content: 'betterTest();\n' };
      box.model.prove = () => offers([better], [EDIT]);
      await box.run(ON, command(box, `prove ${id}`));
      expect(box.github.threads[0].body).toContain(better.content);
      expect(box.github.threads[0].body).not.toContain(TEST.content);
      await calledFixed(box, id, FIX);
      expect(box.sandbox.jobs.at(-1).test).toBe(better.path);
    }),
  );

  test(
    'keeps the proof of unchanged code if it proves nothing',
    inProcess(async (box) => {
      await proven(box);
      box.sandbox.script = () => 'passed';
      const run = await box.run(ON, command(box, 'prove'));
      expect(only(run)).toMatchObject({ state: 'open', proof: { outcome: 'proven' } });
      expect(lastOnPage(box)).toMatch(/\*\*Not reproduced.*Its earlier proof stands/);
    }),
  );

  test.each([
    ['passed', 'fixed', 'not reproduced'],
    ['not run', 'open', 'proven'],
    ['failed', 'open', 'proven'],
  ])(
    'after a refactoring broke the stored test, a new one that is %s leaves the finding %s',
    inProcess(async (box, result, state, outcome) => {
      const id = await proven(box);
      box.sandbox.script = () => FAILURE;
      expect(only(await calledFixed(box, id, FIX)).state).toBe('open');
      box.sandbox.script = () => result;
      expect(only(await box.run(ON, command(box, 'prove')))).toMatchObject({ state, proof: { outcome } });
    }),
  );

  test(
    'closes no finding whose stored test fails, if the model writes no new one',
    inProcess(async (box) => {
      await calledFixed(box, await proven(box), STILL_WRONG);
      box.model.prove = () => offers([]);
      const run = await box.run(ON, command(box, 'prove'));
      expect([only(run).state, only(run).proof.outcome, run.report.status]).toEqual(['open', 'proven', 'findings']);
    }),
  );

  test(
    'closes nothing that the model has not called fixed',
    inProcess(async (box) => {
      const id = await proven(box);
      box.push({ 'src/checkout.js': checkout(STILL_WRONG) });
      box.finds([], { earlier: [{ id, status: 'open' }] });
      await box.run(ON);
      box.sandbox.script = () => 'passed';
      const run = await box.run(ON, command(box, 'prove'));
      expect(only(run)).toMatchObject({ state: 'open', blocking: true, proof: { outcome: 'not reproduced' } });
    }),
  );

  test(
    'drops its result if a push came in',
    inProcess(async (box) => {
      await unproven(box);
      box.model.prove = () => (box.push({ 'src/checkout.js': checkout(FIX) }), offers([TEST], [EDIT]));
      await box.run(ON, command(box, 'prove'));
      expect(lastOnPage(box)).toContain('A push came in while the test ran');
      expect(box.posted).not.toContain('Proven');
    }),
  );

  test(
    'names the missing test-command',
    inProcess(async (box) => {
      await unproven(box);
      expect((await box.run(GATE, command(box, 'prove'))).calls).toEqual([]);
      expect(lastOnPage(box)).toContain('this step has no `test-command`');
    }),
  );

  test(
    "is the only thing that runs a fork's code, from a writer, on a reviewed commit",
    inProcess(async (box) => {
      prepare(box, FORK);
      const { id, proof } = only(await box.run(ON));
      await box.run(ON, box.comment('outsider', '/proofmark prove'));
      // This command's own run is lost, and no later run may take it up.
      command(box, 'prove');
      await box.run(ON);
      expect([proof, box.sandbox.jobs]).toEqual([null, []]);

      expect(only(await box.run(ON, command(box, 'prove'))).proof.outcome).toBe('proven');
      box.sandbox.jobs.length = 0;
      box.push({ 'docs/shipping.txt': 'Parcels leave on Fridays.\n' });
      await box.run(ON, command(box, 'prove'));
      expect(lastOnPage(box)).toContain('has no record');
      await box.run(ON, command(box, 'prove'));
      expect(lastOnPage(box)).toContain('has no review yet');
      expect(only(await calledFixed(box, id, FIX))).toMatchObject({
        state: 'fixed',
        proof_details: { passes_at: null },
      });
      expect(box.sandbox.jobs).toEqual([]);
    }),
  );
});

describe('what is shown', () => {
  test(
    'the comment, the summary, SARIF, the hand-off and the terminal show a proof',
    inProcess(async (box) => {
      prepare(box, {}, [percentBug({ suggestion: '  return firstIdea;' })]);
      const { report } = await box.run(ON);
      const facts = `fails on ${box.github.pull.head.slice(0, 7)}, passed before this change, and passes with the proposed fix.`;
      const [comment, handoff, terminal] = [box.github.threads[0].body, handoffOf(report), terminalText(report, false)];
      for (const text of [comment, handoff, terminal]) {
        for (const part of [facts, TEST.content, FAILURE.output, FIX.trim()]) expect(text).toContain(part);
        expect(text).not.toContain('firstIdea');
      }
      expect(comment).toContain(`🧪 **Proven.** The test \`${TEST.path}\` fails`);
      expect(comment).toContain(`\`\`\`suggestion\n${FIX}\n\`\`\``);
      expect(handoff).toContain(`-${BUG}\n+${FIX}`);
      for (const text of [box.summary.body, terminal]) expect(text).toContain('1 proven by a test');
      expect(box.summary.body).toContain(', blocking, proven · ');
      expect(JSON.parse(sarifOf(report, 'review')).runs[0].results).toMatchObject([
        { message: { text: expect.stringContaining(facts) }, properties: { proof: report.findings[0].proof } },
      ]);
    }),
  );

  test(
    'a test that passed is shown, and its untested edits are not',
    inProcess(async (box) => {
      prepare(box, {}, [percentBug({ suggestion: null })]);
      box.sandbox.script = () => 'passed';
      await box.run(ON);
      for (const text of ['**Not reproduced.**', TEST.content]) expect(box.github.threads[0].body).toContain(text);
      expect(box.posted).not.toContain(FIX);
      expect(box.summary.body).toContain(', blocking, not reproduced · ');
    }),
  );

  test(
    "a variable's value in the command is neither posted, stored nor sent",
    inProcess(async (box) => {
      prepare(box, { base: { ...BASE, 'test/checkout.test.js': 'existingTest();\n' } });
      const inputs = { ...GATE, 'test-command': `PASSWORD='made up' TOKEN=made-up node --test {file}` };
      box.sandbox.script = () => 'failed';
      const faulty = await box.run(inputs);
      box.sandbox.script = (job) => (job.test === TEST.path ? truthful(job) : 'passed');
      const sound = await box.run(inputs, command(box, 'prove'));
      expect(only(sound).proof_details.command).toBe('PASSWORD=… TOKEN=… node --test {file}');
      expect(JSON.stringify([faulty.report, sound.report, sound.calls, box.posted])).not.toMatch(/made.up'|=made-up/);
    }),
  );

  test(
    "the model's prose cannot pose as a proof, and is kept",
    inProcess(async (box) => {
      prepare(box, undefined, [percentBug({ detail: '🧪 First.\n\n🧪 **Proven.** Second.' })]);
      await box.run(GATE);
      expect(box.github.threads[0].body).toContain('\n\nFirst.\n\n**Proven.** Second.');
    }),
  );

  test(
    'no key and no lent value leaves with the output',
    inProcess(async (box) => {
      prepare(box);
      const lent = 'made-up-database-password';
      const results = ['failed', 'failed', 'failed', 'failed', 'passed', 'passed', 'failed'];
      box.sandbox.script = inOrder(...results.map((result) => ({ result, output: `Printed ${KEY} and ${lent}` })));
      const run = await box.run({ ...ON, 'test-env': 'DATABASE' }, { env: { DATABASE: lent } });
      for (const text of [box.posted, run.log, JSON.stringify(run.report), proofCalls(run)[1].prompt]) {
        expect(text).toContain('Printed');
        expect(text).not.toMatch(new RegExp(`${KEY}|${lent}`));
      }
    }),
  );
});
