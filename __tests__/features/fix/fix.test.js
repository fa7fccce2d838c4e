// `/proofmark fix` on a pull request.
import { unpack } from '../../../src/store/packing.js';
import { testMarker } from '../../../src/store/stored-test.js';
import { KEY } from '../../harness/box.js';
import { IDENTITIES } from '../../harness/github-page.js';
import { failsAs, inProcess } from '../../harness/in-process.js';
import { BASE, BUG, CHANGE, checkout, FIX, injection, percentBug } from '../../harness/sample.js';
import { findings, fixes, offers } from '../../harness/scripted-model.js';
import { command, GATE, lastAnswer, replyTo, stateOf } from '../../harness/steps.js';
import { commitMessage } from '../../../src/features/fix/commit-message.js';

const TESTED = { ...GATE, 'test-command': 'node --test {file}' };
const TEST = { path: 'test/percent.test.js', content: 'assert.equal(await totalWithCoupon(CART, TENTH), 45);\n' };
const EDIT = { file: 'src/checkout.js', old: BUG, new: FIX };
const QUERY_EDIT = { file: 'src/coupons.js', old: injection().quote, new: injection().suggestion };
const BOTH = [percentBug(), injection()];
const COMMIT = /^commit$/;
const BAD_GATEWAY = failsAs('unavailable', 'Bad Gateway');

const lastOnPage = (box) => box.github.comments.at(-1).body;
const headFile = (box, path) => box.origin.fileAt(box.github.pull.head, path);
const headMessage = (box) => box.origin.git('log', '-1', '--format=%B', box.github.pull.head);
const lines = (text) => text.split('\n').filter(Boolean);
const commitsSince = (box, head) => lines(box.origin.git('rev-list', `${head}..${box.github.pull.head}`));
const changedSince = (box, head) => lines(box.origin.git('diff-tree', '-r', '--name-only', head, box.github.pull.head));
const isAboutQuery = ({ prompt }) => prompt.includes(injection().summary);

/** A reviewed PR, a token that may push, and a model that fixes both defects. `id` is the percentage's. */
async function ready(box, { list = [percentBug()], inputs = GATE, pull } = {}) {
  box.open(pull);
  box.github.permissions.contents = 'write';
  box.finds(list);
  const { report } = await box.run(inputs);
  const idOf = (file) => report.findings.find((finding) => finding.file === file)?.id;
  box.finds([]);
  box.model.fix = (call) => fixes([isAboutQuery(call) ? QUERY_EDIT : EDIT]);
  return { id: idOf(EDIT.file), queryId: idOf(QUERY_EDIT.file), head: box.github.pull.head };
}

/** The same, with the percentage proven by a test that passes only with `FIX`. */
function proven(box, list) {
  box.model.prove = (call) => (isAboutQuery(call) ? offers([]) : offers([TEST], [EDIT]));
  box.sandbox.script = async ({ read }) => ((await read(EDIT.file)).includes(BUG) ? 'failed' : 'passed');
  return ready(box, { list, inputs: TESTED });
}

describe('what is fixed', () => {
  test(
    "in a thread it is that thread's finding, and the same run reviews the commit",
    inProcess(async (box) => {
      const { id, queryId, head } = await ready(box, { list: BOTH });
      const thread = box.github.threads.find(({ path }) => path === EDIT.file);
      box.finds([], { earlier: [{ id, status: 'fixed' }] });
      const run = await box.run(GATE, box.reply('maintainer', thread, '/proofmark fix'));
      const sha = box.github.pull.head;
      expect([commitsSince(box, head), changedSince(box, head)]).toEqual([[sha], [EDIT.file]]);
      expect(headFile(box, EDIT.file)).toBe(checkout(FIX));
      expect([run.kinds, run.report.head_sha]).toEqual([['fix', 'review'], sha]);
      expect([stateOf(run, id), stateOf(run, queryId)]).toEqual(['fixed', 'open']);
      expect(thread.replies[1].body).toMatch(new RegExp(`Committed.*/commit/${sha}[^]*${id}.*No test was run for it`));
    }),
  );

  test(
    'on the page it is all open findings, in one commit',
    inProcess(async (box) => {
      const { id, queryId, head } = await ready(box, { list: BOTH });
      box.model.review = () => findings([], { earlier: [id, queryId].map((each) => ({ id: each, status: 'fixed' })) });
      const run = await box.run(GATE, command(box, 'fix'));
      expect([run.code, run.kinds, commitsSince(box, head).length]).toEqual([0, ['fix', 'fix', 'review'], 1]);
      expect(changedSince(box, head)).toEqual([EDIT.file, QUERY_EDIT.file]);
      expect(headMessage(box)).toMatch(
        new RegExp(`^fix: resolve 2 review findings\n[^]*${queryId}[^]*${id}[^]*maintainer asked`),
      );
    }),
  );

  test(
    'an id picks its finding, and a dismissed one is left alone',
    inProcess(async (box) => {
      const { id, queryId, head } = await ready(box, { list: BOTH });
      await box.run(GATE, command(box, `dismiss ${id} as agreed`));
      expect((await box.run(GATE, command(box, `fix ${id}`))).calls).toEqual([]);
      expect(lastOnPage(box)).toContain(`\`${id}\` is dismissed, so there is nothing to fix.`);
      await box.run(GATE, command(box, `fix ${queryId}`));
      expect(changedSince(box, head)).toEqual([QUERY_EDIT.file]);
    }),
  );

  test.each([
    ['words that name no finding', 'maintainer', '/proofmark fix the first one'],
    ['someone without write access', 'outsider', '/proofmark fix'],
  ])(
    'nothing, for %s',
    inProcess(async (box, _, login, words) => {
      const { head } = await ready(box);
      const run = await box.run(GATE, box.comment(login, words));
      expect([run.calls, box.github.pull.head]).toEqual([[], head]);
    }),
  );

  test(
    'of two fixes that overlap the more severe goes in, and nothing of the other',
    inProcess(async (box) => {
      const { id, queryId, head } = await ready(box, { list: BOTH });
      const clashing = [EDIT, { ...QUERY_EDIT, old: 'db.query(', new: 'db.run(' }];
      box.model.fix = (call) => fixes(isAboutQuery(call) ? [QUERY_EDIT] : clashing);
      await box.run(GATE, command(box, 'fix'));
      expect(changedSince(box, head)).toEqual([QUERY_EDIT.file]);
      expect(headFile(box, QUERY_EDIT.file)).toContain(QUERY_EDIT.new);
      expect(lastOnPage(box)).toMatch(new RegExp(`Left out:[^]*${id}.*overlap those for ${queryId}`));
    }),
  );

  const created = (file, text = 'text\n') => ({ file, old: '', new: text });
  test.each([
    ['leaves the tree', created('../outside.js'), /must start at the repository/],
    ['enters .git', created('.git/config'), /stay out of/],
    ['passes a link', created('link/file.js'), /passes through a link/],
    ['is a workflow', created('.github/workflows/ci.yml'), /may not be changed/],
    ['is CODEOWNERS', created('docs/CODEOWNERS'), /may not be changed/],
    ['is a rule file', created('REVIEW.md'), /holds rules or settings/],
    ['holds a secret', created('key.txt', KEY), /looks like a secret/],
    ['replaces a file', created('docs/shipping.txt'), /exists already/],
    ['does not apply', { ...EDIT, old: 'not there' }, /old text is not in/],
    ['is ambiguous', { ...EDIT, old: 'items' }, /more than once/],
  ])(
    "an edit that %s keeps out all of its finding's edits, and no other's",
    inProcess(async (box, _, edit, reason) => {
      const pull = { base: { ...BASE, link: { mode: '120000', content: 'docs' } } };
      const { id, head } = await ready(box, { list: BOTH, pull });
      box.model.fix = (call) => fixes(isAboutQuery(call) ? [QUERY_EDIT] : [EDIT, edit]);
      await box.run(GATE, command(box, 'fix'));
      expect(changedSince(box, head)).toEqual([QUERY_EDIT.file]);
      expect(lastOnPage(box)).toMatch(new RegExp(`Left out:[^]*${id}.*${reason.source}`));
      expect(box.posted).not.toContain(KEY);
    }),
  );

  test.each([
    ['no edit', fixes([], 'It needs a decision.'), /made no edit\. It needs a decision/],
    ['an edit that changes nothing', fixes([{ ...EDIT, new: BUG }]), /changes nothing/],
  ])(
    'with %s there is no commit',
    inProcess(async (box, _, answer, reason) => {
      const { head } = await ready(box);
      box.model.fix = () => answer;
      const run = await box.run(GATE, command(box, 'fix'));
      expect([run.kinds, box.github.pull.head]).toEqual([['fix'], head]);
      expect(lastOnPage(box)).toMatch(new RegExp(`Nothing was committed[^]*${reason.source}`));
    }),
  );

  test(
    'line ends and the mode stay',
    inProcess(async (box) => {
      const crlf = (line) => checkout(line).replaceAll('\n', '\r\n');
      await ready(box, { pull: { change: { ...CHANGE, [EDIT.file]: { mode: '100755', content: crlf(BUG) } } } });
      box.model.fix = () => fixes([{ ...EDIT, old: `${BUG}\n}`, new: `${FIX}\n}` }]);
      await box.run(GATE, command(box, 'fix'));
      expect(headFile(box, EDIT.file)).toBe(crlf(FIX));
      expect(box.origin.git('ls-tree', box.github.pull.head, EDIT.file)).toMatch(/^100755 /);
    }),
  );
});

describe('a proven finding', () => {
  test(
    'gets its stored fix and its test, with no model run for them',
    inProcess(async (box) => {
      const { id } = await proven(box);
      box.finds([], { earlier: [{ id, status: 'fixed' }] });
      const run = await box.run(TESTED, command(box, 'fix'));
      expect([run.code, run.kinds, stateOf(run, id)]).toEqual([0, ['review'], 'fixed']);
      expect([headFile(box, EDIT.file), headFile(box, TEST.path)]).toEqual([checkout(FIX), TEST.content]);
      expect(lastOnPage(box)).toContain(`\`${TEST.path}\` is added, and passes with the fix.`);
    }),
  );

  test(
    'claims no passing test once test-command is gone',
    inProcess(async (box) => {
      await proven(box);
      await box.run(GATE, command(box, 'fix'));
      expect(lastOnPage(box)).toContain('is added, and was not run again');
    }),
  );

  test.each([
    ['test', { tests: [{ ...TEST, content: 'planted();\n' }] }],
    ['fix', { edits: [{ ...EDIT, new: 'planted();' }] }],
  ])(
    'whose stored %s was changed gets a new fix, and nothing that was stored',
    inProcess(async (box, _, change) => {
      const { head } = await proven(box);
      const [thread] = box.github.threads;
      const changed = (_marker, data) => testMarker({ ...unpack(data), ...change }).trim();
      box.github.edit(thread, thread.body.replace(/<!-- proofmark:test (\S+) -->/, changed), 'author');
      const run = await box.run(TESTED, command(box, 'fix'));
      expect([run.kinds[0], changedSince(box, head)]).toEqual(['fix', [EDIT.file]]);
      expect(headFile(box, EDIT.file)).toBe(checkout(FIX));
    }),
  );

  test(
    'is left out if its test fails on the result',
    inProcess(async (box) => {
      const { id, head } = await proven(box, BOTH);
      box.sandbox.script = () => ({ result: 'failed', output: 'AssertionError: 44 is not 45' });
      await box.run(TESTED, command(box, 'fix'));
      expect(changedSince(box, head)).toEqual([QUERY_EDIT.file]);
      expect(lastOnPage(box)).toMatch(
        new RegExp(`Left out:[^]*With these edits, the test for ${id} fails.*44 is not 45`),
      );
    }),
  );
});

describe('before any model run', () => {
  test.each([
    ['a fork', (page) => (page.pull.fork = true), 'does not write to a fork'],
    ['a token that may only read', (page) => (page.permissions.contents = 'read'), '`contents: write`'],
  ])(
    '%s is refused, and the terminal is offered',
    inProcess(async (box, _, change, reason) => {
      const { head } = await ready(box);
      change(box.github);
      const run = await box.run(GATE, command(box, 'fix'));
      expect([run.calls, box.github.pull.head]).toEqual([[], head]);
      expect(lastOnPage(box)).toContain(reason);
      expect(lastOnPage(box)).toContain('`proofmark fix --pr 1`');
    }),
  );

  test(
    'a repeated event does nothing, although the finding is still open',
    inProcess(async (box) => {
      const { id, head } = await ready(box);
      const event = command(box, 'fix');
      await box.run(GATE, event);
      const again = await box.run(GATE, event);
      expect([again.calls, commitsSince(box, head).length]).toEqual([[], 1]);
      expect(box.posted.match(/Committed \[/g)).toHaveLength(1);
      expect(stateOf(await box.run(GATE), id)).toBe('open');
    }),
  );

  test(
    'a run that could record nothing after its commit is finished by its repeat',
    inProcess(async (box) => {
      const { head } = await ready(box);
      const event = command(box, 'fix');
      box.github.faults.fail(({ write }) => write && box.github.pull.head !== head);
      expect((await box.run(GATE, event)).code).toBe(1);
      box.github.faults.clear();
      // The first run's claim on the command has to lapse.
      await box.clock.sleep(24 * 3600_000);
      const again = await box.run(GATE, event);
      expect([again.kinds.includes('fix'), commitsSince(box, head).length]).toEqual([false, 1]);
      expect(lastOnPage(box)).toContain(`/commit/${box.github.pull.head}`);
    }),
  );

  test(
    "the pull request's budget holds",
    inProcess(async (box) => {
      const pull = { base: { ...BASE, '.github/proofmark.yml': 'max-pr-budget-usd: 1\n' } };
      const { head } = await ready(box, { pull });
      box.model.review = () => ({ ...findings(), tokens: 300_000 });
      box.push({ 'more.js': 'more();\n' });
      await box.run();
      const run = await box.run({}, command(box, 'fix'));
      expect([run.code, run.calls, changedSince(box, head)]).toEqual([1, [], ['more.js']]);
      expect(lastOnPage(box)).toMatch(/Nothing was committed[^]*max-pr-budget-usd/);
    }),
  );
});

describe('the commit', () => {
  test(
    'never overwrites a push that came in between',
    inProcess(async (box) => {
      const { head } = await ready(box);
      box.github.faults.delay(COMMIT, () => box.push({ 'more.js': 'more();\n' }));
      await box.run(GATE, command(box, 'fix'));
      expect(changedSince(box, head)).toEqual(['more.js']);
      expect(lastOnPage(box)).toContain('got a push or a new base meanwhile');
    }),
  );

  test.each([
    ['before', false, 2],
    ['after', true, 1],
  ])(
    'is made once if GitHub fails %s it is stored',
    inProcess(async (box, _, stored, sent) => {
      const { head } = await ready(box);
      box.github.faults.fail(COMMIT, { reply: BAD_GATEWAY, times: 1, stored });
      const run = await box.run({}, command(box, 'fix'));
      expect([run.code, run.kinds, commitsSince(box, head).length]).toEqual([0, ['fix', 'review'], 1]);
      expect(run.writes.filter(({ method }) => method === 'commit')).toHaveLength(sent);
      expect(lastOnPage(box)).toContain(`/commit/${box.github.pull.head}`);
    }),
  );

  test.each([
    [
      'a protected branch',
      (page) => page.protectedBranches.push('topic'),
      /Nothing was committed.*rule violations.*--pr 1/s,
    ],
    ['a lasting fault', (page) => page.faults.fail(COMMIT, { reply: BAD_GATEWAY }), /may have been stored/],
  ])(
    'fails the job on %s, and says so',
    inProcess(async (box, _, change, answer) => {
      const { head } = await ready(box);
      change(box.github);
      const run = await box.run({}, command(box, 'fix'));
      expect([run.code, run.kinds, box.github.pull.head]).toEqual([1, ['fix'], head]);
      expect(lastOnPage(box)).toMatch(answer);
    }),
  );

  test(
    'is not made for a finding that was dismissed meanwhile',
    inProcess(async (box) => {
      const { id, head } = await ready(box);
      box.model.fix = () => (command(box, `dismiss ${id} as agreed`), fixes([EDIT]));
      await box.run(GATE, command(box, 'fix'));
      expect(box.github.pull.head).toBe(head);
      expect(box.posted).toContain('a finding was closed meanwhile');
    }),
  );

  test(
    'is made on a paused pull request, and like a push is not reviewed',
    inProcess(async (box) => {
      await ready(box);
      await box.run({}, command(box, 'pause'));
      const run = await box.run({}, command(box, 'fix'));
      expect([run.kinds, headFile(box, EDIT.file)]).toEqual([['fix'], checkout(FIX)]);
    }),
  );

  test(
    'is not made in a dry run, not even from a stored fix',
    inProcess(async (box) => {
      const { head } = await proven(box);
      const run = await box.run({ ...TESTED, 'dry-run': true }, command(box, 'fix'));
      expect([run.calls, run.writes, box.github.pull.head]).toEqual([[], [], head]);
    }),
  );

  test(
    "has a message in which a model's words close no issue, call nobody and skip no check",
    inProcess(async (box) => {
      const summary = 'Fixes #7 for @acme/core [skip ci]\nCo-authored-by: Someone';
      await ready(box, { list: [percentBug({ summary })] });
      await box.run(GATE, command(box, 'fix'));
      const message = headMessage(box);
      expect(message).toMatch(/^fix: fixes # 7 for @ acme\/core \[ skip ci\]/);
      expect(message).not.toMatch(/#7|@acme|\[skip ci\]|^Co-authored-by/m);
      expect(lines(message).at(-1)).toMatch(/^Proofmark-Command: \S+ \S+$/);
    }),
  );

  test.each([
    ['job', true],
    ['app', false],
  ])(
    "by the %s's token is said to start no other workflow: %s",
    inProcess(async (box, token, isSaid) => {
      box.github.identity = IDENTITIES[token];
      await ready(box);
      await box.run(GATE, replyTo(box, '/proofmark fix'));
      expect(lastAnswer(box)).toContain('Committed');
      expect(lastAnswer(box).includes('Your other workflows do not start')).toBe(isSaid);
    }),
  );
});

test.each([
  ['both ways to fix it', false, 'reply `/proofmark fix`, or '],
  ['only the terminal on a fork', true, ''],
])(
  "a finding's footer offers %s",
  inProcess(async (box, _, fork, here) => {
    const { id } = await ready(box, { pull: { fork } });
    expect(box.github.threads[0].body).toContain(`To fix it, ${here}run \`proofmark fix ${id} --pr 1\`</sub>`);
  }),
);

describe('a fix covers what its writer saw', () => {
  const rerun = (event) => ({ ...event, env: { GITHUB_RUN_ATTEMPT: '2' } });

  test.each([
    ['with a comment', injection()],
    ['only in the summary', injection({ file: 'docs/shipping.txt', line: 1, quote: 'Parcels leave on Mondays.' })],
  ])(
    'and leaves out a finding that was raised later, %s',
    inProcess(async (box, _, later) => {
      const { head } = await ready(box);
      const event = command(box, 'fix');
      box.finds([later]);
      await box.run(GATE, command(box, 'review full'));
      box.finds([]);
      expect((await box.run(GATE, event)).kinds.filter((kind) => kind === 'fix')).toHaveLength(1);
      expect(changedSince(box, head)).toEqual([EDIT.file]);
      expect(lastOnPage(box)).toContain('was raised after you wrote');
    }),
  );

  test(
    'and not an earlier commit that is pushed again afterwards',
    inProcess(async (box) => {
      const { head } = await ready(box);
      box.push({ 'src/more.js': 'more();\n' });
      await box.run(GATE);
      const event = command(box, 'fix');
      box.github.pull.head = head;
      expect(await box.run(GATE, event)).toMatchObject({ calls: [] });
      expect([box.github.pull.head, lastOnPage(box)]).toEqual([head, expect.stringContaining('has no record')]);
    }),
  );

  test(
    'and is not committed once the pull request is closed',
    inProcess(async (box) => {
      const { head } = await ready(box);
      box.model.fix = () => ((box.github.pull.state = 'MERGED'), fixes([EDIT]));
      await box.run(GATE, command(box, 'fix'));
      expect([box.github.pull.head, lastOnPage(box)]).toEqual([head, expect.stringContaining('was closed meanwhile')]);
    }),
  );

  test(
    'and a job that died after its commit finishes it when it is run again',
    inProcess(async (box) => {
      const { head } = await ready(box);
      const event = command(box, 'fix');
      box.github.faults.delay(COMMIT, () => box.github.faults.fail(/./), { stored: true });
      await box.run(GATE, event);
      box.github.faults.clear();
      expect((await box.run(GATE, rerun(event))).kinds).toEqual(['review']);
      expect([commitsSince(box, head).length, lastOnPage(box)]).toEqual([1, expect.stringContaining('Committed')]);
    }),
  );
});

test.each([
  ['on its line', (id) => `fix ${id} Use roundCents.`, ['fix']],
  ['below it', () => 'fix\nUse roundCents.', ['fix']],
  ['as mere thanks', () => 'fix please\nThanks!', []],
])(
  'what a writer says %s decides whether a stored fix is used, or a model hears it',
  inProcess(async (box, _, words, kinds) => {
    const { id } = await proven(box);
    const asked = (await box.run(TESTED, command(box, words(id)))).calls.filter(({ kind }) => kind === 'fix');
    expect(asked.map(({ prompt }) => prompt.includes('Use roundCents.'))).toEqual(kinds.map(() => true));
  }),
);

test(
  "a fix by an App's token is reviewed only by the run that its commit starts",
  inProcess(async (box) => {
    box.github.identity = IDENTITIES.app;
    await ready(box);
    expect(await box.run(GATE, command(box, 'fix'))).toMatchObject({ code: 0, kinds: ['fix'] });
    expect((await box.run(GATE)).kinds).toEqual(['review']);
  }),
);

describe("the team's tests", () => {
  const OWN = 'test/checkout.test.js';
  const withTests = (base, change) => ({ base: { ...BASE, ...base }, change: { ...CHANGE, ...change } });
  const breaksWithFix =
    (path) =>
    async ({ test, read }) =>
      test === path && !(await read(EDIT.file)).includes(BUG)
        ? { result: 'failed', output: 'AssertionError: 45 is not -450' }
        : 'passed';
  const fixWith = async (box, pull, script) => {
    box.model.prove = () => offers([]);
    const { head } = await ready(box, { pull, inputs: TESTED });
    box.sandbox.script = script;
    box.sandbox.jobs.length = 0;
    await box.run(TESTED, command(box, 'fix'));
    return changedSince(box, head);
  };

  test.each([
    ['is nearest to the edited file', withTests({ [OWN]: 'old();\n', 'test/other.test.js': 'other();\n' }), OWN],
    ['the change adds', withTests({ [OWN]: 'old();\n' }, { 'far/away.test.js': 'added();\n' }), 'far/away.test.js'],
  ])(
    'hold back a fix that breaks one which %s',
    inProcess(async (box, _, pull, path) => {
      expect(await fixWith(box, pull, breaksWithFix(path))).toEqual([]);
      expect(lastOnPage(box)).toContain(`The fix would break your test ${path}`);
    }),
  );

  test(
    'hold nothing back if they failed before',
    inProcess(async (box) => {
      expect(await fixWith(box, withTests({ [OWN]: 'old();\n' }), () => 'failed')).toEqual([EDIT.file]);
    }),
  );

  test(
    'hold back a fix if they cannot be run',
    inProcess(async (box) => {
      expect(await fixWith(box, withTests({ [OWN]: 'old();\n' }), () => 'not run')).toEqual([]);
    }),
  );

  const followsTheCode = async (text, read) => text.includes('-450') === (await read(EDIT.file)).includes(BUG);
  test.each([
    ['rewrites one', OWN, followsTheCode],
    ['rewrites its snapshot', 'src/__snapshots__/checkout.snap', followsTheCode],
    ['breaks one by editing it', OWN, (text) => text.includes('-450')],
  ])(
    'hold back a fix that %s',
    inProcess(async (box, _, file, passes) => {
      box.model.prove = () => offers([]);
      const pull = withTests({ [OWN]: 'old();\n', [file]: 'expect(-450);\n' });
      const { head } = await ready(box, { pull, inputs: TESTED });
      box.model.fix = () => fixes([EDIT, { file, old: '-450', new: '45' }]);
      box.sandbox.script = async ({ read }) => ((await passes(await read(file), read)) ? 'passed' : 'failed');
      await box.run(TESTED, command(box, 'fix'));
      expect(changedSince(box, head)).toEqual([]);
    }),
  );

  test(
    'are five at most',
    inProcess(async (box) => {
      const many = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((n) => [`far/${n}.test.js`, `added(${n});\n`]));
      await fixWith(box, withTests({ [OWN]: 'old();\n' }, many), () => 'passed');
      const tried = box.sandbox.jobs.filter(({ edits }) => edits.size > 0).map(({ test }) => test);
      expect([tried.length, tried.includes(OWN)]).toEqual([5, true]);
    }),
  );
});

test.each([false, true])(
  'the answer says so only if an executable bit was lost: %s',
  inProcess(async (box, losesModes) => {
    await ready(box, {
      pull: { losesModes, change: { ...CHANGE, [EDIT.file]: { mode: '100755', content: CHANGE[EDIT.file] } } },
    });
    await box.run(GATE, command(box, 'fix'));
    expect(/has lost the executable bit.*git update-index --chmod=\+x -- src\/checkout.js/.test(lastOnPage(box))).toBe(
      losesModes,
    );
    expect(lastOnPage(box)).not.toContain('Enterprise Server');
  }),
);

test.each([
  ['A percentage is used as a fraction.', 'fix: a percentage is used as a fraction'],
  ['SQL goes unescaped', 'fix: `SQL` goes unescaped'],
  ['Überlauf', 'fix: überlauf'],
  ['...', 'fix: resolve 1 review finding'],
  [`${'word '.repeat(19)}BREAKING CHANGE: ${'😀'.repeat(150)}`, `fix: ${'word '.repeat(13)}w…`],
])('the commit for "%s" is a conventional one', (summary, expected) => {
  const { headline, body } = commitMessage(
    [{ id: 'pm-0123456789ab', file: `${'deep/'.repeat(40)}a.js`, summary }],
    'maintainer',
  );
  expect(headline).toBe(expected);
  expect(
    lines(body).filter((line) => line.length > 100 || line.includes('BREAKING CHANGE') || !line.isWellFormed()),
  ).toEqual([]);
});
