// Files whose content goes to no model. Each holds MARK, which must then be in no prompt and no tool's result.
import { inProcess } from '../harness/in-process.js';
import { BASE, BUG, CHANGE, checkout, constants, FIX, percentBug } from '../harness/sample.js';
import {
  diagnoses,
  findings,
  fixes,
  helps,
  inTurn,
  offers,
  replies,
  useTool,
  verdicts,
} from '../harness/scripted-model.js';
import { command, concedes, GATE, lastAnswer, replyTo, stateOf } from '../harness/steps.js';

const MARK = 'MARKED';
const SETTINGS = '.github/proofmark.yml';
const SHARED = 'acme/.github';
const EXTENDS = `extends: ${SHARED}\n`;
const LIST = { [SETTINGS]: 'never-send: vault/\n' };
const RATES = 'vault/rates.js';
const REFUSAL = 'The team keeps this file from every model. Go on without it.';
const CHECK = { ...GATE, 'status-check': 'proofmark' };
const TESTED = { ...GATE, 'test-command': 'node --test {file}' };

const marked = (version) => `export const rate = '${MARK} ${version}';\n${constants('RATE', 8)}`;
const link = (content) => ({ mode: '120000', content });
const sent = (calls) => calls.flatMap(({ text, results }) => [text, ...results]).join('\n');
const expectNoMark = (calls) => expect(sent(calls).replaceAll('\0', '')).not.toContain(MARK);
const withheldIn = ({ report }) => report.files.filter(({ reason }) => reason === 'never-send').map(({ path }) => path);
const lastOnPage = (box) => box.github.comments.at(-1).body;
const read = (path, version) => useTool('read_file', { path, version });

/** Opens the sample PR, with the list and these files as well. */
function open(box, base = { [RATES]: marked('old') }, change = { [RATES]: marked('new') }) {
  box.github.permissions.statuses = box.github.permissions.contents = 'write';
  box.open({ base: { ...BASE, ...LIST, ...base }, change: { ...CHANGE, ...change } });
}

describe('a change', () => {
  const notebook = (version) =>
    JSON.stringify({ nbformat: 4, cells: [{ cell_type: 'code', source: [marked(version)] }] }, null, 1);
  const wide = (version) => Buffer.from(marked(version), 'utf16le');
  const UTF16 = { '.gitattributes': '*.ps1 encoding=UTF-16\n' };
  const [OUTSIDE, BOOK, SCRIPT] = ['src/rates.js', 'vault/a.ipynb', 'vault/a.ps1'];

  test.each([
    ['an edit', { [RATES]: marked('old') }, { [RATES]: marked('new') }, RATES],
    ['a new file', {}, { [RATES]: marked('new') }, RATES],
    ['a deletion', { [RATES]: marked('old') }, { [RATES]: null }, RATES],
    ['a rename into the list', { [OUTSIDE]: marked('old') }, { [OUTSIDE]: null, [RATES]: marked('new') }, RATES],
    ['a file that becomes a link', { [RATES]: marked('old') }, { [RATES]: link('../src/coupons.js') }, RATES],
    ['a notebook', { [BOOK]: notebook('old') }, { [BOOK]: notebook('new') }, BOOK],
    ['a deleted notebook', { [BOOK]: notebook('old') }, { [BOOK]: null }, BOOK],
    ['UTF-16', { ...UTF16, [SCRIPT]: wide('old') }, { [SCRIPT]: wide('new') }, SCRIPT],
    ['an edit that also drops the list', {}, { [SETTINGS]: 'passes: 1\n', [RATES]: marked('new') }, RATES],
  ])(
    'is skipped, and neither triage, the review nor a tool gets it: %s',
    inProcess(async (box, _, base, change, path) => {
      open(box, base, change);
      const names = Object.keys(change).filter((name) => name !== SETTINGS);
      const reads = names.flatMap((name) => [read(name), read(name, 'base')]);
      box.model.review = inTurn([useTool('grep', { pattern: 'M.RKED' }), ...reads]);
      const run = await box.run({ ...GATE, triage: true });
      expect(run).toMatchObject({ code: 0, status: 'clean', kinds: expect.arrayContaining(['triage', 'review']) });
      expect(run.report.files).toContainEqual(expect.objectContaining({ path, state: 'skipped' }));
      expect(withheldIn(run)).toEqual([path]);
      expect(run.prompt).toContain(BUG);
      expect(sent(run.calls)).toContain(REFUSAL);
      expectNoMark(run.calls);
    }),
  );

  test(
    'is left to a person by the summary and the status, until it leaves the pull request',
    inProcess(async (box) => {
      open(box);
      await box.run(CHECK);
      expect(box.summary.body).toMatch(/A person must read these changes.*never-send.*vault\/rates\.js/);
      expect(box.github.statusOf('proofmark')).toMatchObject({
        state: 'success',
        description: expect.stringContaining('A person must read'),
      });
      box.push({ [RATES]: marked('old') });
      await box.run(CHECK);
      expect(box.summary.body + box.github.statusOf('proofmark').description).not.toContain('must read');
    }),
  );

  test(
    'to such files alone passes with no model',
    inProcess(async (box) => {
      box.github.permissions.statuses = 'write';
      box.open({ base: { ...BASE, ...LIST }, change: { [RATES]: marked('new') } });
      expect(await box.run(CHECK)).toMatchObject({ code: 0, calls: [] });
      expect(box.summary.body).toContain('A person must read');
      expect(box.github.statusOf('proofmark')).toMatchObject({
        state: 'success',
        description: expect.stringContaining('A person must read'),
      });
    }),
  );
});

describe('an unchanged file', () => {
  const RULE = `Mind the ${MARK} rule.\n`;
  const IMPORTED = { [RATES]: `export function rateOf(code) {\n  return '${MARK}' + code;\n}\n` };
  const IMPORTING = { 'src/a.js': `import { rateOf } from '../${RATES}';\n\nexport const a = () => rateOf(1);\n` };
  const CALLER = `import { totalWithCoupon } from '../src/checkout.js';\n\nexport function bill(items) {\n  return totalWithCoupon(items, '${MARK}');\n}\n`;

  test.each([
    ['an import', 'vault/', IMPORTED, IMPORTING],
    ['a caller', 'vault/', { 'vault/bill.js': CALLER }],
    ['a rule file', 'REVIEW.md', { 'REVIEW.md': RULE }],
    ["a rule file's import", 'vault/', { 'REVIEW.md': 'Be kind.\n@vault/rule.md\n', 'vault/rule.md': RULE }],
    ['the target of a linked rule file', 'vault/', { 'REVIEW.md': link('vault/rule.md'), 'vault/rule.md': RULE }],
    ['an import through a linked folder', 'vault/', { 'REVIEW.md': '@v/a.md\n', v: link('vault'), 'vault/a.md': RULE }],
    ['a skill', 'vault/', { 'vault/SKILL.md': RULE }, {}, 'skills: vault\n'],
  ])('is sent as %s only until it is on the list', (_, pattern, base, change = {}, more = '') =>
    inProcess(async (box) => {
      open(box, { ...base, [SETTINGS]: more }, change);
      expect((await box.run()).prompt).toContain(MARK);
      box.advanceBase({ [SETTINGS]: `${more}never-send: ${pattern}\n` });
      const run = await box.run({}, command(box, 'review full'));
      expect(run).toMatchObject({ code: 0, kinds: ['review'] });
      expectNoMark(run.calls);
    })(),
  );

  test(
    'is kept from the tools whatever its name, and its neighbours are not',
    inProcess(async (box) => {
      const names = ['vault/two words.js', 'vault/two\nlines.js', 'vault/"grüße" 表.js', 'tresör/a.js', 'a\nb/c.pem'];
      const files = Object.fromEntries(names.map((name) => [name, `needle ${MARK}\nneedle ${MARK} with no end`]));
      const settings = { [SETTINGS]: 'never-send: [vault/, tresör/, "*.pem"]' };
      const neighbours = { 'ü.js': 'needle\n', 'vault.js': 'needle\n', 'a.js': 'needle\n' };
      open(box, { ...files, ...settings, ...neighbours, shortcut: link(names[0]), v: link('vault') }, {});
      const refused = [...names, `./${names[0]}`, `src/../${names[0]}`].flatMap((name) => [
        read(name),
        read(name, 'base'),
      ]);
      box.model.review = inTurn([
        useTool('grep', { pattern: 'needle' }),
        useTool('grep', { pattern: '.', glob: 'vault/**' }),
        ...[read('shortcut'), read('v/two words.js'), ...refused],
      ]);
      expect((await box.run()).calls.at(-1).results).toEqual([
        'a.js:1:needle\nvault.js:1:needle\nü.js:1:needle',
        'No matches.',
        `A symbolic link to ${names[0]}`,
        expect.stringContaining('No such file'),
        ...refused.map(() => REFUSAL),
      ]);
    }),
  );
});

describe('another pass', () => {
  const LOOKS = [read(RATES), read(RATES, 'base'), useTool('grep', { pattern: 'const rate\\b' })];
  const TEST = { path: 'test/a.test.js', content: 'check();\n' };
  const EDIT = { file: 'src/checkout.js', old: BUG, new: FIX };
  const LOG = `Error: wrong rate\n    at rate (${RATES}:1:14)\n##[error]Process completed with exit code 1.\n`;
  const issue = (box) => {
    box.issues.push({ number: 20, title: 'The rate is wrong', body: `See ${RATES}.`, comments: [] });
    const payload = { action: 'opened', issue: box.issues[0], repository: { default_branch: 'main' } };
    return { event: 'issues', payload };
  };
  const BESIDE = {
    [SETTINGS]: 'never-send: [vault/, "**/ISSUE_TEMPLATE/"]\ntriage: { reply: true }\n',
    [RATES]: marked('old'),
    'vault/checkout.test.js': marked('test'),
    '.github/ISSUE_TEMPLATE/bug.md': marked('form'),
  };

  test.each([
    ['a second opinion', 'verify', GATE, undefined, ({ ids }) => verdicts(ids, true)],
    ['a proof', 'prove', TESTED, undefined, () => offers([])],
    ['a reply', 'reply', {}, (box) => replyTo(box, `What about ${RATES}?`), () => replies('No.')],
    ['a question', 'reply', {}, (box) => command(box, `ask what is in ${RATES}?`), () => replies('No.')],
    ['a fix', 'fix', {}, (box) => command(box, 'fix'), () => fixes()],
    ['a diagnosis', 'diagnosis', { triage: true }, (box) => box.ci.finish('failure', { test: LOG }), () => diagnoses()],
    ["an issue's reply", 'issue', { triage: true }, issue, () => helps()],
  ])(
    'gets nothing of it: %s',
    inProcess(async (box, _, kind, inputs, eventOf, answer) => {
      open(box, BESIDE);
      box.finds([percentBug()]);
      box.model[kind] = (call) => inTurn(LOOKS, answer(call))(call);
      if (eventOf) await box.run();
      const { calls } = await box.run(inputs, eventOf?.(box));
      expect(calls.findLast((call) => call.kind === kind).results).toEqual([REFUSAL, REFUSAL, 'No matches.']);
      expectNoMark(box.model.calls);
    }),
  );

  test(
    'gets nothing of it for a line that the model guessed',
    inProcess(async (box) => {
      open(box);
      const guess = { file: RATES, line: 2, quote: 'export const RATE_0 = 0;' };
      box.finds([percentBug({ ...guess, summary: 'A guess' }), percentBug({ evidence: [{ ...guess, note: 'See' }] })]);
      const run = await box.run(TESTED);
      expect(run.report.findings.filter(({ state }) => state === 'open')).toMatchObject([
        { file: EDIT.file, evidence: [] },
      ]);
      expect(run.kinds).toContain('prove');
      expectNoMark(run.calls);
    }),
  );

  test(
    'runs a test on neither version of it',
    inProcess(async (box) => {
      open(box);
      box.finds([percentBug()]);
      box.model.prove = () => offers([TEST], [EDIT]);
      box.sandbox.script = async (job) => ({
        result: (await job.read(EDIT.file)).includes(BUG) ? 'failed' : 'passed',
        output: `Read: ${await job.read(RATES)}`,
      });
      const run = await box.run(TESTED);
      expect(run.report.findings[0].proof).toMatchObject({ outcome: 'proven', passes_on_base: true });
      expect(box.posted).toContain('Read: undefined');
      expect(box.sandbox.jobs.map(({ tree }) => tree.withholds(RATES))).toEqual([true, true, true, true]);
    }),
  );

  test.each([
    ['edit it', { file: RATES, old: 'RATE_0 = 0', new: 'RATE_0 = 1' }],
    ['create one', { file: './Vault/new.js', old: '', new: 'made();\n' }],
  ])(
    'may not %s, in a proof or in a fix',
    inProcess(async (box, _, edit) => {
      open(box);
      box.finds([percentBug()]);
      box.model.prove = () => offers([{ path: 'vault/a.test.js', content: TEST.content }], [edit]);
      box.model.fix = () => fixes([EDIT, edit]);
      const { head } = box.github.pull;
      expect((await box.run(TESTED)).report.findings[0].proof.outcome).toBe('untested');
      await box.run(GATE, command(box, 'fix'));
      expect([box.sandbox.jobs, box.github.pull.head]).toEqual([[], head]);
      expect(lastOnPage(box)).toContain('is a never-send file');
      expectNoMark(box.model.calls);
    }),
  );
});

describe.each([
  ['quotes', { file: RATES, line: 1, quote: marked('new').split('\n')[0], suggestion: null }],
  ['cites', { evidence: [{ file: RATES, line: 1, quote: marked('new').split('\n')[0], note: 'The rate' }] }],
])('an earlier finding that %s a file which has come under the list', (_, fields) => {
  /** The test gets the finding's id. The model's calls start after the list was merged. */
  const withFinding = (body) =>
    inProcess(async (box) => {
      open(box, { [SETTINGS]: '', [RATES]: marked('old') });
      box.finds([percentBug({ ...fields, summary: `The rate is ${MARK}` })]);
      const [{ id, state }] = (await box.run(CHECK)).report.findings;
      expect(state).toBe('open');
      box.advanceBase(LIST);
      box.finds([]);
      box.model.calls.length = 0;
      await body(box, id);
      expectNoMark(box.model.calls);
    });

  test(
    'is shown to no review and closed by none, but a person can dismiss it',
    withFinding(async (box, id) => {
      const evidence = [{ file: 'src/checkout.js', line: 15, quote: FIX, note: 'Fixed here' }];
      box.model.review = () => findings([], { earlier: [{ id, status: 'fixed', evidence }] });
      box.push({ 'src/checkout.js': checkout(FIX), [RATES]: marked('newer') });
      const run = await box.run({ ...CHECK, ...TESTED });
      expect([run.kinds, run.calls[0].ids, stateOf(run, id)]).toEqual([['review'], [], 'open']);
      expect(box.github.statusOf('proofmark').state).toBe('failure');
      await box.run(CHECK, command(box, `dismiss ${id} It is meant so.`));
      expect(box.github.statusOf('proofmark').state).toBe('success');
      box.push({ 'src/checkout.js': checkout(FIX, '// More\n') });
      expect((await box.run(CHECK)).kinds).toEqual(['review']);
    }),
  );

  test(
    'gets no answer, proof or fix, and is left out of a question',
    withFinding(async (box, id) => {
      box.model.reply = () => concedes();
      const run = await box.run(GATE, replyTo(box, 'Is that so?'));
      expect([run.calls, stateOf(run, id)]).toEqual([[], 'open']);
      expect(lastAnswer(box)).toContain('never-send');
      for (const words of [`prove ${id}`, `fix ${id}`]) {
        expect((await box.run(TESTED, command(box, words))).calls).toEqual([]);
        expect(lastOnPage(box)).toContain('never-send');
      }
      expect((await box.run(GATE, command(box, 'ask what is open?'))).kinds).toEqual(['reply']);
    }),
  );

  test(
    'is closed once its change leaves the pull request',
    withFinding(async (box, id) => {
      box.push({ 'src/checkout.js': BASE['src/checkout.js'], [RATES]: marked('old') });
      const run = await box.run(GATE);
      expect([run.code, stateOf(run, id)]).toEqual([0, 'fixed']);
    }),
  );
});

describe('the list', () => {
  const [KEY, NOTE] = ['keys/a.js', 'vault/note.js'];
  const NOTHING_SENT = { code: 1, status: 'failed', calls: [], errors: expect.stringContaining('Nothing was sent') };

  test.each([
    ['is joined from both files', 'never-send: vault/', `${EXTENDS}never-send: keys/`, [KEY, NOTE, RATES]],
    ['loses nothing to the other file', 'never-send: vault/', `${EXTENDS}never-send: ["!vault/"]`, [NOTE, RATES]],
    ['loses nothing to a shared !', 'never-send: ["!keys/"]', `${EXTENDS}never-send: keys/`, [KEY]],
    ['takes a ! of its own', '', 'never-send: [vault/, "!note.js"]', [RATES]],
    ['matches in any letter case', '', 'never-send: [VAULT/Rates.JS]', [RATES]],
    ['comes before ignore', '', 'never-send: keys/\nignore: ["keys/", "!keys/a.js"]', [KEY]],
    [
      'grows even if it is locked',
      'never-send: keys/\nlocked: never-send',
      `${EXTENDS}never-send: vault/`,
      [KEY, 'vault/note.js', RATES],
    ],
  ])(
    '%s',
    inProcess(async (box, _, shared, own, expected) => {
      box.github.otherRepositories[SHARED] = { [SETTINGS]: shared };
      const paths = [KEY, NOTE, RATES];
      open(box, { [SETTINGS]: own }, Object.fromEntries(paths.map((path) => [path, `inside('${path}');\n`])));
      const run = await box.run();
      expect(withheldIn(run)).toEqual(expected);
      expect(paths.filter((path) => !run.prompt.includes(`inside('${path}')`))).toEqual(expected);
    }),
  );

  test(
    'can cover the settings, which still apply and are still checked',
    inProcess(async (box) => {
      const text = `# ${MARK}\nnever-send: .github/\nignore: src/coupons.js\n`;
      open(box, { [SETTINGS]: text }, { [SETTINGS]: `${text}passes: 2\n` });
      box.model.review = inTurn([read(SETTINGS)]);
      const run = await box.run();
      expect([run.code, withheldIn(run), run.report.file_counts.reviewed]).toEqual([0, [SETTINGS], 1]);
      box.push({ [SETTINGS]: `${text}pases: 2\n` });
      expect((await box.run()).errors).toContain('breaks the settings');
      expectNoMark(box.model.calls);
    }),
  );

  test.each([
    ['in broken settings', 'never-send: vault/\npases: 2\n'],
    ['under a mistyped key', 'Never_Send: vault/\n'],
    ['with a backslash', 'never-send: vault\\rates.js\n'],
    ['beside shared settings that are out of reach', 'extends: acme/.gihtub\nnever-send: keys/\n'],
  ])(
    'lets nothing out %s, and only a repair alone passes',
    inProcess(async (box, _, text) => {
      open(box, { [SETTINGS]: text }, { ...LIST, [RATES]: marked('new') });
      expect(await box.run({ ...CHECK, triage: true })).toMatchObject(NOTHING_SENT);
      expect(box.github.statusOf('proofmark').state).toBe('error');
      box.advanceBase({}, LIST);
      expect(await box.run(CHECK)).toMatchObject({
        code: 0,
        report: { files: [{ path: SETTINGS, state: 'reviewed' }] },
      });
      expect(box.github.statusOf('proofmark').state).toBe('success');
      box.model.reply = inTurn([read('src/checkout.js')], replies('No.'));
      expect((await box.run({}, command(box, 'ask what is new?'))).calls.at(-1).results).toEqual([REFUSAL]);
    }),
  );

  test(
    'lets nothing out when the shared settings go out of reach',
    inProcess(async (box) => {
      box.github.otherRepositories[SHARED] = LIST;
      open(box, { [SETTINGS]: EXTENDS });
      expect(withheldIn(await box.run())).toEqual([RATES]);
      delete box.github.otherRepositories[SHARED];
      box.push({ [RATES]: marked('newer') });
      expect(await box.run()).toMatchObject({ code: 1, calls: [] });
      box.push({ [SETTINGS]: 'passes: 1\n' });
      expect(await box.run()).toMatchObject(NOTHING_SENT);
      box.push({ [RATES]: marked('newest') });
      expect(await box.run()).toMatchObject(NOTHING_SENT);
    }),
  );
});

describe('nothing gets out', () => {
  const SEARCH = inTurn([useTool('grep', { pattern: 'M.RKED' })]);

  test(
    'under the old name of a file that the base branch has moved under the list',
    inProcess(async (box) => {
      open(box, { 'src/rates.js': marked('old') }, {});
      box.advanceBase({ 'src/rates.js': null, [RATES]: marked('old') });
      box.model.review = SEARCH;
      expect((await box.run()).calls.at(-1).results).toEqual(['No matches.']);
    }),
  );

  test(
    'through the errors of a search',
    inProcess(async (box) => {
      open(box, undefined, {});
      const guess = (text) => useTool('grep', { glob: RATES, pattern: `^(?=.*${text})(.*.*)*(.*.*)*\\d{9}` });
      box.model.review = inTurn([guess('MARK'), guess('MARX')]);
      expect((await box.run()).calls.at(-1).results).toEqual(['No matches.', 'No matches.']);
    }),
  );

  test(
    'in an earlier step of the walkthrough',
    inProcess(async (box) => {
      open(box, { [SETTINGS]: '' });
      box.finds([], { walkthrough: [{ note: `Sets ${MARK}`, files: [RATES, 'src/checkout.js'] }] });
      await box.run();
      box.advanceBase(LIST);
      box.push({ 'src/checkout.js': checkout(FIX) });
      const run = await box.run();
      expect(run.kinds).toEqual(['review']);
      expectNoMark(run.calls);
    }),
  );

  test(
    'in the evidence of a finding, once the cited file is moved under the list',
    inProcess(async (box) => {
      open(box, {}, { 'src/rates.js': marked('new') });
      const quote = marked('new').split('\n')[0];
      box.finds([percentBug({ evidence: [{ file: 'src/rates.js', line: 1, quote, note: 'The rate' }] })]);
      await box.run();
      box.finds([]);
      box.push({ 'src/rates.js': null, [RATES]: marked('new') });
      await box.run();
      expect((await box.run({}, replyTo(box, 'Why?'))).calls).toEqual([]);
    }),
  );

  test(
    'when a change drops an unreadable extends, whose list an earlier run saw',
    inProcess(async (box) => {
      box.github.otherRepositories[SHARED] = LIST;
      open(box, { [SETTINGS]: `extends: ${SHARED}`, [RATES]: marked('old') }, {});
      await box.run();
      delete box.github.otherRepositories[SHARED];
      box.push({ [SETTINGS]: 'passes: 1' });
      expect(await box.run()).toMatchObject({ status: 'failed', calls: [] });
    }),
  );
});

const stateAt = ({ report }, path) => report.files.find((file) => file.path === path);

describe('a file that is kept from the model does not pass unread', () => {
  const [OUTSIDE, LOCKS] = ['src/rates.js', { [SETTINGS]: 'locked: [ignore]\n' }];
  const UNLISTED = { [SETTINGS]: 'passes: 1\n' };

  test.each([
    [
      'if it was moved out of the list',
      { [RATES]: marked('old') },
      { [RATES]: null, [OUTSIDE]: marked('new') },
      OUTSIDE,
      'moved out',
    ],
    ['if it is a copy of a listed file', { [RATES]: marked('old') }, { [OUTSIDE]: marked('old') }, OUTSIDE, 'a copy'],
    [
      'if it is a copy of a listed file that is new',
      {},
      { [RATES]: marked('new'), [OUTSIDE]: marked('new') },
      OUTSIDE,
      'a copy',
    ],
    ['if only the change lists it', UNLISTED, { ...LIST, [RATES]: marked('new') }, RATES, 'only this change'],
    [
      "if the change's own list is broken",
      UNLISTED,
      { [SETTINGS]: 'never-send: vault\\x\n', [RATES]: marked('new') },
      RATES,
      'only this change',
    ],
    [
      'if ignore is locked',
      { [SETTINGS]: `${EXTENDS}never-send: vault/\n` },
      { [RATES]: marked('new') },
      RATES,
      'ignore is locked',
    ],
  ])(
    '%s, until a maintainer overrides',
    inProcess(async (box, _, base, change, path, cause) => {
      box.github.otherRepositories[SHARED] = LOCKS;
      open(box, base, change);
      box.model.review = inTurn([useTool('grep', { pattern: 'M.RKED' }), read(path)]);
      const run = await box.run(CHECK);
      expect(stateAt(run, path)).toMatchObject({ state: 'unreviewed', reason: expect.stringContaining(cause) });
      expect([run.code, box.github.statusOf('proofmark').state]).toEqual([1, 'error']);
      expectNoMark(run.calls);
      await box.run(CHECK, command(box, 'override I have read it'));
      expect(box.github.statusOf('proofmark').state).toBe('success');
    }),
  );

  test(
    'unless the shared settings that lock ignore list it. Other shared settings only keep it private',
    inProcess(async (box) => {
      box.github.otherRepositories[SHARED] = { [SETTINGS]: 'locked: [ignore]\nnever-send: vault/\n' };
      box.github.otherRepositories['me/lax'] = { [SETTINGS]: 'never-send: lib/\n' };
      open(box, { [SETTINGS]: 'extends: me/lax\n' }, { [RATES]: marked('new'), 'lib/a.js': marked('lib') });
      const run = await box.run({ ...CHECK, extends: SHARED });
      expect([RATES, 'lib/a.js'].map((path) => stateAt(run, path).state)).toEqual(['skipped', 'unreviewed']);
      expectNoMark(run.calls);
    }),
  );

  test(
    'but a short file is no copy',
    inProcess(async (box) => {
      open(box, { 'vault/index.js': 'export {};\n' }, { 'src/index.js': 'export {};\n' });
      expect(stateAt(await box.run(CHECK), 'src/index.js').state).toBe('reviewed');
    }),
  );
});

test(
  'linguist-generated leaves no file out where ignore is locked',
  inProcess(async (box) => {
    box.open({ base: { ...BASE, '.gitattributes': 'src/** linguist-generated\n' } });
    for (const [shared, state] of [
      ['passes: 1', 'skipped'],
      ['locked: ignore', 'reviewed'],
    ]) {
      box.github.otherRepositories[SHARED] = { [SETTINGS]: shared };
      expect(stateAt(await box.run({ extends: SHARED }), 'src/coupons.js').state).toBe(state);
    }
  }),
);

describe('a rule of the base', () => {
  const RULE = 'Prices are whole cents, and every function that takes one says so in its name.\n';

  test.each([
    ['a line of the change', { [SETTINGS]: 'never-send: [vault/, REVIEW.md]\n', 'REVIEW.md': `${RULE}More.\n` }],
    ['a copy in a listed folder', { 'vault/copy.md': RULE }],
    ['a move into a listed folder', { 'REVIEW.md': null, 'vault/moved.md': RULE }],
  ])(
    'is not hidden by %s',
    inProcess(async (box, _, change) => {
      open(box, { 'REVIEW.md': RULE }, change);
      expect((await box.run()).calls[0].text).toContain(RULE.trim());
    }),
  );

  test(
    'that the base lists is left out, and named',
    inProcess(async (box) => {
      open(box, { 'REVIEW.md': RULE, [SETTINGS]: 'never-send: REVIEW.md\n' }, {});
      const run = await box.run();
      expect([sent(run.calls).includes(RULE.trim()), run.report.omitted_rules]).toEqual([
        false,
        ['REVIEW.md (never-send)'],
      ]);
      expect(box.summary.body).toContain('Rules left out: `REVIEW.md (never-send)`');
    }),
  );
});

describe('another workflow', () => {
  const step = (inputs) =>
    `jobs:\n  review:\n    steps:\n      - uses: acme/proofmark@v1\n        with: { ${inputs} }\n`;
  const NONE = { [SETTINGS]: null };

  test.each([
    ['extends, by the owner', { '.github/workflows/a.yml': step('extends: "${{ github.repository_owner }}/.github"') }],
    [
      'config-path, in a matrix',
      {
        '.github/workflows/a.yml': step('config-path: "${{ matrix.app }}/review.yml"'),
        'web/review.yml': LIST[SETTINGS],
      },
    ],
    [
      'a shared workflow that it calls',
      { '.github/workflows/a.yml': 'jobs:\n  review:\n    uses: acme/flows/.github/workflows/proofmark.yml@v1\n' },
    ],
    ['a file with a mistake', { '.github/workflows/a.yml': `${step(`extends: ${SHARED}`)}name: [\n` }],
  ])(
    'names a list through %s',
    inProcess(async (box, _, files) => {
      box.github.otherRepositories[SHARED] = LIST;
      box.github.otherRepositories['acme/flows'] = { '.github/workflows/proofmark.yml': step(`extends: ${SHARED}`) };
      open(box, { ...NONE, ...files });
      const run = await box.run();
      expect(withheldIn(run)).toEqual([RATES]);
      expectNoMark(run.calls);
    }),
  );

  test(
    'that names a list by a variable stops a run that lacks the same input',
    inProcess(async (box) => {
      box.github.otherRepositories[SHARED] = LIST;
      open(box, { ...NONE, '.github/workflows/a.yml': step('extends: "${{ vars.SHARED }}"') });
      expect(await box.run()).toMatchObject({ calls: [], errors: expect.stringContaining('Give it extends') });
      expect(withheldIn(await box.run({ extends: SHARED }))).toEqual([RATES]);
      const env = { GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/a.yml@refs/heads/main' };
      expect(await box.run({}, { env })).toMatchObject({ code: 0 });
    }),
  );
});

describe("a workflow's steps", () => {
  const workflow = (...steps) => ({
    '.github/workflows/proofmark.yml': JSON.stringify({ jobs: { review: { steps } } }),
  });

  test(
    'name a list that only the pull request has',
    inProcess(async (box) => {
      const step = { uses: 'acme/proofmark@v1', with: { 'config-path': '.github/pay.yml' } };
      box.open({
        change: { ...workflow(step), '.github/pay.yml': 'never-send: vault/\n', 'vault/a.js': 'classified();\n' },
      });
      const { calls, report } = await box.run();
      expect(calls.map(({ text }) => text.includes('classified'))).toEqual([false]);
      expect(report.files.find(({ path }) => path === 'vault/a.js').state).toBe('unreviewed');
    }),
  );

  test(
    "name no list through another action's input",
    inProcess(async (box) => {
      box.open({
        base: { ...BASE, ...workflow({ uses: 'other/commitlint@v1', with: { extends: '@commitlint/config' } }) },
      });
      expect((await box.run()).status).toBe('clean');
    }),
  );
});
