// The comment that says why a CI run failed.
import { KEY } from '../../harness/box.js';
import { failsAs, inProcess } from '../../harness/in-process.js';
import { BASE, BUG, BUG_LINE, CHANGE } from '../../harness/sample.js';
import { diagnoses } from '../../harness/scripted-model.js';

const QUOTE = 'AssertionError: expected -450 to be 45';
const logOf = (...lines) =>
  ['##[group]Run npm test', ...lines, '##[error]Process completed with exit code 1.']
    .map((line) => `2026-01-01T00:00:00.0000000Z ${line}\n`)
    .join('');
const LOGS = { test: logOf('FAIL checkout.test.js', `\u001b[31m${QUOTE}\u001b[0m`) };
const SUMMARY = 'The discount is too large.';
const IN_CHANGE = { file: 'src/checkout.js', line: BUG_LINE, quote: BUG, note: 'A whole number' };
const ELSEWHERE = { file: 'docs/shipping.txt', line: 1, quote: 'Parcels leave on Mondays.', note: 'Unchanged' };
const LINT = { workflow_id: 8, name: 'Lint' };
const PUSH = { event: 'push' };
const ON_MAIN = { ...PUSH, head_branch: 'main', head_sha: 'a'.repeat(40) };

const claim = (fields) => ({
  ...{ jobs: ['test'], cause: 'change', summary: SUMMARY, log_quote: QUOTE, evidence: [IN_CHANGE] },
  ...fields,
});
const diagnosed = (...failures) => diagnoses(failures);
const says = (box, script) => (box.model.diagnosis = script);
const fails = (box, fields, logs = LOGS) => box.ci.finish('failure', logs, fields);
const passes = (box, fields) => box.ci.finish('success', {}, fields);
const deliver = (box, event, inputs) => box.run({ triage: true, ...inputs }, event);
const FREE = { code: 0, status: 'skipped', calls: [], writes: [] };

/** The text of the one comment on failed runs. */
function shown({ github }) {
  const comments = github.comments.filter(({ body }) => body.startsWith('<!-- proofmark:ci '));
  expect(comments).toHaveLength(1);
  return comments[0].body.replace(/^<!--.*\n/gm, '');
}

/** Its headings, without links and commits. */
const headings = (box) =>
  shown(box)
    .match(/(?<=^### ).*/gm)
    .map((line) => line.replace(/\[(.*)]\(.*\) on `\w+`/, '$1'));

/** The pull request is open, and the model blames its change. */
const withPull = (body, pull) =>
  inProcess((box, ...args) => {
    box.open(pull);
    says(box, () => diagnosed(claim()));
    return body(box, ...args);
  });

test(
  'a failure is explained in one comment, with no status, and its redelivery is free',
  withPull(async (box) => {
    box.github.permissions.statuses = 'write';
    const event = fails(box);
    const inputs = { 'status-check': 'proofmark', 'fail-on': 'minor' };
    const run = await deliver(box, event, inputs);
    expect(run).toMatchObject({ code: 0, status: 'clean', writes: [{ method: 'addComment' }] });
    expect(run.calls).toHaveLength(1);
    for (const text of [QUOTE, BUG]) expect(run.calls[0].prompt).toContain(text);
    expect(run.calls[0].prompt).not.toContain('2026-01-01T');
    const { head } = box.github.pull;
    const title = `### ❌ CI [failed](${event.payload.workflow_run.html_url}) on \`${head.slice(0, 7)}\`\n`;
    const link = `/blob/${head}/src/checkout.js#L${BUG_LINE}`;
    for (const text of [title, '**Likely this change** · `test`', SUMMARY, QUOTE, link])
      expect(shown(box)).toContain(text);
    expect(await deliver(box, event, inputs)).toMatchObject(FREE);
  }),
);

describe('a cause', () => {
  const causeAfter = async (box, fields, onBase) => {
    for (const [conclusion, more] of onBase) box.ci.finish(conclusion, {}, { ...ON_MAIN, ...more });
    says(box, () => diagnosed(claim(fields)));
    return (await deliver(box, fails(box))).report.failures;
  };

  test.each([
    ['change', 'Likely this change', [ELSEWHERE, IN_CHANGE], []],
    ['base', 'Likely the base branch', [], [['success'], ['failure'], ['cancelled']]],
    ['flaky', 'Likely a flaky test', [], []],
    ['setup', 'Likely the set-up', [], []],
    ['unknown', 'Cause unknown', [], []],
  ])(
    'of %s is accepted, and reads "%s"',
    withPull(async (box, cause, title, evidence, onBase) => {
      expect(await causeAfter(box, { cause, evidence }, onBase)).toMatchObject([
        { cause, summary: SUMMARY, log_quote: QUOTE, evidence: evidence.toReversed().map(({ file }) => ({ file })) },
      ]);
      expect(shown(box)).toContain(`**${title}**`);
    }),
  );

  test.each([
    ['change, with no evidence', { evidence: [] }, []],
    ['change, with evidence in an unchanged file', { evidence: [ELSEWHERE] }, []],
    ['change, with evidence that is not in the code', { evidence: [{ ...IN_CHANGE, quote: 'invented();' }] }, []],
    ['base, when the base has no run', { cause: 'base' }, []],
    ['base, when the base has passed since', { cause: 'base' }, [['failure'], ['success']]],
    ['base, when another workflow fails there', { cause: 'base' }, [['failure', LINT]]],
    ['flaky, with a quote that is not in the log', { cause: 'flaky', log_quote: 'Error: invented' }, []],
    ['setup, with an empty quote', { cause: 'setup', log_quote: '' }, []],
  ])(
    'of %s, reads as an unconfirmed guess',
    withPull(async (box, _, fields, onBase) => {
      expect(await causeAfter(box, fields, onBase)).toMatchObject([
        { cause: 'unknown', log_quote: 'log_quote' in fields ? null : QUOTE },
      ]);
      expect(shown(box)).toContain(`**Cause unknown** · \`test\`\n\nAn unconfirmed guess: ${SUMMARY}`);
      expect(shown(box)).not.toMatch(/Likely|invented/);
    }),
  );

  test.each([
    ['line', 'Parcels leave when they are packed.\n'],
    ['file', null],
  ])(
    'of change is accepted with evidence in a deleted %s',
    withPull(async (box, _, content) => {
      box.push({ [ELSEWHERE.file]: content });
      expect(await causeAfter(box, { evidence: [{ ...ELSEWHERE, note: 'The day' }] }, [])).toMatchObject([
        { cause: 'change', evidence: [{ commit: box.origin.sha('main'), note: 'Deleted. The day' }] },
      ]);
    }),
  );
});

test.each([
  ['triage is off', (box) => [fails(box), { triage: false }], 'triage is off'],
  ['the run was cancelled', (box) => [box.ci.finish('cancelled', LOGS)], 'neither passed nor failed'],
  ['the run is of a fork', (box) => [fails(box, { head_repository: { id: 2 } })], "fork's run"],
  ['the pull request is of a fork', (box) => ((box.github.pull.fork = true), [fails(box)]), 'in this repository'],
  ['the pull request is closed', (box) => ((box.github.pull.state = 'CLOSED'), [fails(box)]), 'No open pull'],
  ['the commit is not the newest', (box) => [fails(box, { head_sha: ON_MAIN.head_sha })], 'No open pull'],
  ['a pass has nothing to replace', (box) => [passes(box)], 'The run passed.'],
  ['a later run has passed', (box) => [fails(box), passes(box)].slice(0, 1), 'later run has passed'],
  ['no job failed', (box) => [fails(box, {}, {})], 'No job'],
])(
  'nothing is asked or written when %s',
  withPull(async (box, _, arrange, reason) => {
    const run = await deliver(box, ...arrange(box));
    expect(run).toMatchObject({ ...FREE, report: { reason: expect.stringContaining(reason) } });
  }),
);

describe('the newest result', () => {
  test(
    'is not replaced by an earlier attempt that arrives late',
    withPull(async (box) => {
      const first = fails(box);
      await deliver(box, box.ci.retry(first, 'failure', LOGS));
      expect(await deliver(box, first)).toMatchObject(FREE);
      expect(headings(box)).toEqual(['❌ CI failed, attempt 2']);
    }),
  );

  test(
    'is not replaced by an earlier attempt whose model answers late',
    withPull(async (box) => {
      const first = fails(box);
      says(box, async () => {
        says(box, () => diagnosed(claim()));
        await deliver(box, box.ci.retry(first, 'failure', LOGS));
        return diagnosed(claim({ summary: 'Stale.' }));
      });
      expect((await deliver(box, first)).code).toBe(0);
      expect(headings(box)).toEqual(['❌ CI failed, attempt 2']);
      expect(shown(box)).not.toContain('Stale.');
    }),
  );

  test.each([
    ['another attempt', (box, failed) => box.ci.retry(failed, 'success'), '✅ CI passed, attempt 2'],
    ['a new commit', (box) => (box.push({ 'a.js': 'a();\n' }), passes(box)), '✅ CI passed'],
  ])(
    'is a pass, after one on %s, at no cost',
    withPull(async (box, _, pass, heading) => {
      const failed = fails(box);
      await deliver(box, failed);
      expect(await deliver(box, pass(box, failed))).toMatchObject({ code: 0, calls: [] });
      expect(await deliver(box, failed)).toMatchObject(FREE);
      expect(headings(box)).toEqual([heading]);
      expect(shown(box)).not.toContain(SUMMARY);
    }),
  );

  test(
    'is a pass that arrives while the model runs',
    withPull(async (box) => {
      const failed = fails(box);
      says(box, async () => (await deliver(box, box.ci.retry(failed, 'success')), diagnosed(claim())));
      expect((await deliver(box, failed)).code).toBe(0);
      expect(headings(box)).toEqual(['✅ CI passed, attempt 2']);
    }),
  );

  test(
    'is the pass of a commit that is pushed while the model runs',
    withPull(async (box) => {
      says(box, async () => {
        box.push({ 'src/more.js': 'more();\n' });
        await deliver(box, passes(box));
        return diagnosed(claim());
      });
      await deliver(box, fails(box));
      expect(headings(box)).toEqual(['✅ CI passed']);
    }),
  );

  test.each([
    ['ends first and arrives first', ['push', 'pull'], ['push', 'pull']],
    ['ends first and arrives last', ['push', 'pull'], ['pull', 'push']],
    ['ends last and arrives first', ['pull', 'push'], ['push', 'pull']],
    ['ends last and arrives last', ['pull', 'push'], ['pull', 'push']],
  ])(
    "stays the pull request's failure when a push's pass on that commit %s",
    withPull(async (box, _, ending, arriving) => {
      const events = Object.fromEntries(ending.map((name) => [name, name === 'push' ? passes(box, PUSH) : fails(box)]));
      for (const name of arriving) await deliver(box, events[name]);
      expect(headings(box)).toEqual(['❌ CI failed']);
      await deliver(box, box.ci.retry(events.pull, 'success'));
      expect(headings(box)).toEqual(['✅ CI passed, attempt 2']);
    }),
  );
});

describe('two workflows', () => {
  test(
    'share one comment, in which a pass replaces only its own failure',
    withPull(async (box) => {
      await deliver(box, fails(box));
      await deliver(box, fails(box, LINT));
      expect(headings(box)).toEqual(['❌ Lint failed', '❌ CI failed']);
      await deliver(box, passes(box, LINT));
      expect(headings(box)).toEqual(['❌ CI failed', '✅ Lint passed']);
    }),
  );

  test.each([
    ['add', 'addComment', []],
    ['edit', 'editComment', [{}]],
  ])(
    'that %s the comment at the same time both end up in it',
    withPull(async (box, _, method, earlier) => {
      for (const fields of earlier) await deliver(box, fails(box, fields));
      const [ci, lint] = [fails(box, {}, { unit: LOGS.test }), fails(box, LINT)];
      // Both have read the page before either writes.
      const writers = [];
      const bothAreThere = () => new Promise((go) => writers.push(go) === 2 && writers.forEach((each) => each()));
      box.github.faults.delay((request) => request.method === method, bothAreThere, { times: 2 });
      expect(await Promise.all([deliver(box, ci), deliver(box, lint)])).toMatchObject([{ code: 0 }, { code: 0 }]);
      expect(headings(box)).toEqual(['❌ Lint failed', '❌ CI failed']);
    }),
  );

  test(
    'that failed on different commits show the earlier failure folded',
    withPull(async (box) => {
      await deliver(box, fails(box, LINT));
      expect(shown(box)).not.toContain('<details>');
      box.push({ 'a.js': 'a();\n' });
      await deliver(box, fails(box));
      expect(shown(box)).toMatch(
        /❌ CI [^]*<details>\s*<summary>Failed on an earlier commit[^]*❌ Lint [^]*<\/details>/,
      );
    }),
  );
});

describe('the logs', () => {
  const ODD = 'Error: ENOSPC: no space left on device';
  const causes = ({ report }) => report.failures.map(({ jobs, cause }) => [jobs, cause]);

  test(
    'of a matrix are sent once, and the job that differs is kept apart',
    withPull(async (box) => {
      const alike = [18, 20, 22, 24].map((node) => [`test (${node})`, logOf(QUOTE, `Done in ${node}.5s`)]);
      const names = alike.map(([name]) => name);
      says(box, () => diagnosed(claim({ jobs: [names[0]] }), claim({ jobs: ['odd'], cause: 'setup', log_quote: ODD })));
      const run = await deliver(box, fails(box, {}, { ...Object.fromEntries(alike), odd: logOf(ODD) }));
      expect(run.calls[0].prompt.match(/AssertionError|ENOSPC/g)).toEqual(['ENOSPC', 'AssertionError']);
      expect(causes(run)).toEqual([
        [names, 'change'],
        [['odd'], 'setup'],
      ]);
      expect(shown(box)).toContain('`test (18)`, `test (20)`, `test (22)` and 1 more');
    }),
  );

  test(
    "of one job confirm no other's cause, and a job that the model leaves out is unknown",
    withPull(async (box) => {
      says(box, () => diagnosed(claim({ cause: 'setup', log_quote: ODD }), claim({ jobs: ['invented'] })));
      const { report } = await deliver(box, fails(box, {}, { ...LOGS, odd: logOf(ODD) }));
      expect(report.failures).toMatchObject([
        { jobs: ['test'], cause: 'unknown', log_quote: null },
        { jobs: ['odd'], cause: 'unknown', summary: 'The model gave no explanation.' },
      ]);
    }),
  );

  test(
    'that have expired need no model',
    withPull(async (box) => {
      const run = await deliver(box, fails(box, {}, { test: undefined }));
      expect(run).toMatchObject({ code: 0, calls: [] });
      expect(shown(box)).toContain('**Cause unknown** · `test`\n\nThe log has expired');
    }),
  );

  test(
    'are explained although one is unavailable, and a redelivery tries that one again',
    withPull(async (box) => {
      const isOdd = ({ method, args }) => method === 'readLog' && args[0].name === 'odd';
      box.github.faults.fail(isOdd, { reply: failsAs('unavailable', 'The log broke off.'), times: 1 });
      const event = fails(box, {}, { ...LOGS, odd: logOf(ODD) });
      const run = await deliver(box, event);
      expect(run).toMatchObject({ code: 0, warnings: 'The log broke off.' });
      expect(causes(run)).toEqual([
        [['test'], 'change'],
        [['odd'], 'unknown'],
      ]);
      says(box, () => diagnosed(claim(), claim({ jobs: ['odd'], cause: 'setup', log_quote: ODD })));
      await deliver(box, event);
      expect(shown(box)).toContain('**Likely the set-up** · `odd`');
    }),
  );

  test.each(['unavailable', 'denied'])(
    'that are all %s fail the job, and nothing is posted',
    withPull(async (box, kind) => {
      box.github.faults.fail(/^readLog$/, { reply: failsAs(kind, 'No log.') });
      expect(await deliver(box, fails(box))).toMatchObject({ code: 1, errors: 'No log.', calls: [], writes: [] });
    }),
  );

  test(
    'give no secret to the model or the comment',
    withPull(async (box) => {
      const token = `ghp_${'madeUp'.repeat(6)}`;
      const line = `Error: ${KEY} and ${token} were refused`;
      says(box, () => diagnosed(claim({ cause: 'setup', summary: `Replace ${KEY} and ${token}.`, log_quote: line })));
      const run = await deliver(box, fails(box, {}, { test: logOf(line) }));
      expect(run.report.failures[0].cause).toBe('setup');
      for (const text of [run.calls[0].prompt, shown(box)]) {
        expect(text).toContain('were refused');
        for (const secret of [KEY, token]) expect(text).not.toContain(secret);
      }
    }),
  );
});

test(
  'a run that timed out says so, with its attempt, to the model and in the comment',
  withPull(async (box) => {
    const run = await deliver(box, box.ci.finish('timed_out', LOGS, { run_attempt: 3 }));
    expect(run.calls[0].prompt).toContain('It ran out of time, in attempt 3');
    expect(headings(box)).toEqual(['❌ CI timed out, attempt 3']);
  }),
);

test(
  "a lock file's diff is sent, and can bear out the cause",
  withPull(
    async (box) => {
      const evidence = [{ file: 'yarn.lock', line: 1, quote: 'left-pad@9.9.9:', note: 'No such version' }];
      says(box, () => diagnosed(claim({ evidence })));
      const run = await deliver(box, fails(box));
      expect(run.calls[0].prompt).toContain('left-pad@9.9.9:');
      expect(run.report.failures[0].cause).toBe('change');
    },
    { change: { ...CHANGE, 'yarn.lock': 'left-pad@9.9.9:\n' } },
  ),
);

test(
  "reviews and explanations share the pull request's budget, and stop at its cap",
  withPull(
    async (box) => {
      const reviewed = (await box.run()).report.pr_cost_usd;
      // $0.402 each.
      says(box, () => ({ ...diagnosed(claim()), tokens: 100_000 }));
      for (const before of [reviewed, reviewed + 0.402, reviewed + 0.804]) {
        box.push({ 'a.js': `a(${before});\n` });
        const { calls, report } = await deliver(box, fails(box));
        expect(calls[0].allowance).toBeCloseTo(1 - before, 4);
        expect(report.cost_usd).toBeCloseTo(0.402, 4);
        expect(report.pr_cost_usd).toBeCloseTo(before + 0.402, 4);
      }
      box.push({ 'a.js': 'a();\n' });
      const run = await deliver(box, fails(box));
      expect(run).toMatchObject({ ...FREE, report: { reason: expect.stringContaining('max-pr-budget-usd') } });
      expect(await box.run()).toMatchObject({ calls: [], log: expect.stringContaining('max-pr-budget-usd') });
    },
    { base: { ...BASE, '.github/proofmark.yml': 'max-pr-budget-usd: 1' } },
  ),
);

test(
  'on a paused pull request a failure is skipped, and a pass still replaces',
  withPull(async (box) => {
    await deliver(box, fails(box));
    await box.run({}, box.comment('maintainer', '/proofmark pause'));
    const run = await deliver(box, fails(box, LINT));
    expect(run).toMatchObject({ ...FREE, report: { reason: expect.stringContaining('paused') } });
    await deliver(box, passes(box));
    expect(headings(box)).toEqual(['✅ CI passed']);
  }),
);

describe('when the model fails', () => {
  const BROKEN = { status: 500, message: 'Overloaded' };
  const FAILED = { code: 1, errors: expect.stringContaining('Overloaded'), report: { failures: [] } };

  test(
    'no failure is invented, and the same event is explained later',
    withPull(async (box) => {
      const event = fails(box);
      says(box, () => BROKEN);
      expect(await deliver(box, event)).toMatchObject({ ...FAILED, writes: [] });
      says(box, () => diagnosed(claim()));
      await deliver(box, event);
      expect(shown(box)).toContain(SUMMARY);
    }),
  );

  test(
    'an older explanation does not stand for the new run',
    withPull(async (box) => {
      const first = fails(box);
      await deliver(box, first);
      const second = box.ci.retry(first, 'failure', LOGS);
      says(box, () => BROKEN);
      expect(await deliver(box, second)).toMatchObject(FAILED);
      expect(shown(box)).toMatch(/attempt 2\n\nThe diagnosis did not finish/);
      expect(shown(box)).not.toContain(SUMMARY);
      says(box, () => diagnosed(claim()));
      await deliver(box, second);
      expect(shown(box)).toContain(SUMMARY);
      expect(shown(box)).not.toContain('did not finish');
    }),
  );
});

test(
  'a failure that arrives for the push and for the pull request is explained once, and another failure again',
  withPull(async (box) => {
    await deliver(box, fails(box, PUSH));
    expect(await deliver(box, fails(box))).toMatchObject(FREE);
    const other = { test: logOf('FAIL coupons.test.js', 'TypeError: rows is not iterable') };
    expect((await deliver(box, fails(box, {}, other))).kinds).toEqual(['diagnosis']);
  }),
);

test(
  'a cancelled run is explained if a job ran out of time, and is free if a person stopped it',
  withPull(async (box) => {
    expect(await deliver(box, box.ci.finish('cancelled'))).toMatchObject(FREE);
    const { calls } = await deliver(box, box.ci.finish('cancelled', { 'slow test': LOGS.test }));
    expect(calls[0].prompt).toMatch(/It ran out of time[^]*timeout-minutes[^]*slow test/);
    await deliver(box, passes(box, PUSH));
    expect(shown(box)).toContain(SUMMARY);
  }),
);
