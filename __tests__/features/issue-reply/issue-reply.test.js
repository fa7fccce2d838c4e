// The reply to an issue.
import { KEY } from '../../harness/box.js';
import { inProcess } from '../../harness/in-process.js';
import { BASE } from '../../harness/sample.js';
import { classified, helps } from '../../harness/scripted-model.js';

const REPLYING = { '.github/proofmark.yml': 'triage: { reply: true }' };
const VERSION = 'The version that you use';
/** What a scripted answer costs, unless it gives its `tokens`. */
const CALL_USD = 0.006;

const says = (box, script) => (box.model.issue = script);
const shown = ({ comments }) => comments.map(({ body }) => body.replace(/^<!--.*\n/gm, ''));

/** Delivers an event about the issue, after `fields` have changed it. */
function deliver(box, issue, fields, inputs) {
  const { number, title, body } = Object.assign(issue, fields);
  const action = fields ? 'edited' : 'opened';
  const payload = { action, issue: { number, title, body }, repository: { default_branch: 'main' } };
  return box.run({ triage: true, ...inputs }, { event: 'issues', payload });
}

/** The test gets an open issue, for which the model asks the version. `files` are on the default branch. */
const withIssue = (body, files = REPLYING) =>
  inProcess((box, ...args) => {
    box.origin.commit('refs/heads/main', { ...BASE, ...files });
    box.issues.push({ number: 20, title: 'A total is negative', body: 'With a coupon.', comments: [] });
    says(box, () => helps({ missing: [VERSION] }));
    return body(box, box.issues[0], ...args);
  });

test.each([
  ['without the setting', {}, {}, ['triage']],
  ['with triage off', REPLYING, { triage: false }, []],
])('there is no reply %s', (_, files, inputs, kinds) =>
  withIssue(async (box, issue) => {
    expect(await deliver(box, issue, undefined, inputs)).toMatchObject({ code: 0, kinds, writes: [] });
  }, files)(),
);

test(
  'a reply names only candidates and located code, and marks a closed duplicate',
  withIssue(
    async (box, issue) => {
      box.issues.push(
        { number: 11, title: 'Minus in the cart', body: 'Since Monday.', comments: [] },
        { number: 12, title: 'Coupons pay out', body: '', closed: true, comments: [] },
        { number: 13, title: 'Dark mode', body: '', comments: [] },
      );
      const step = { file: 'src/checkout.js', line: 1, quote: 'const total = subtotal(items);', note: 'Adds up' };
      const duplicates = [11, 12, 20, 99].map((number) => ({ number, note: 'Alike.' }));
      const evidence = [step, { ...step, quote: 'invented();' }];
      says(box, () => helps({ duplicates, missing: [VERSION, VERSION], evidence }));
      box.model.triage = () => classified({ type: 'fix' });
      const run = await deliver(box, issue, undefined, { 'apply-labels': true });
      expect(run).toMatchObject({ code: 0, writes: [{ method: 'addLabels' }, { method: 'addComment' }] });
      for (const text of ['With a coupon.', 'Since Monday.', '12 (closed): Coupons pay out', 'Name your browser.'])
        expect(run.calls[1].prompt).toContain(text);
      expect(run.calls[1].prompt).not.toContain('blank_issues_enabled');
      expect(shown(issue)[0].match(/^(?:-|\d\.) .*/gm)).toEqual([
        '- #11 Alike.',
        '- #12 (closed) Alike.',
        `- ${VERSION}`,
        expect.stringContaining(`/blob/${box.origin.sha('main')}/src/checkout.js#L12`),
      ]);
    },
    {
      ...REPLYING,
      '.github/ISSUE_TEMPLATE/bug.md': 'Name your browser.\n',
      '.github/ISSUE_TEMPLATE/config.yml': 'blank_issues_enabled: false\n',
    },
  ),
);

test.each([
  ['has nothing to say', {}],
  ['names only an issue that is no candidate', { duplicates: [{ number: 99, note: 'Alike.' }] }],
  ['cites only code that is not there', { evidence: [{ file: 'a.js', line: 1, quote: 'a();', note: 'Here' }] }],
])(
  'nothing is posted when the model %s',
  withIssue(async (box, issue, _, fields) => {
    says(box, () => helps(fields));
    expect(await deliver(box, issue)).toMatchObject({ code: 0, kinds: ['triage', 'issue'], writes: [] });
  }),
);

test.each([
  ['title', { missing: ['The coupon code'] }, '- The coupon code'],
  ['body', {}, 'There is nothing to add.'],
])(
  'an edit of the %s updates the one reply',
  withIssue(async (box, issue, field, answer, text) => {
    await deliver(box, issue);
    says(box, () => helps(answer));
    const run = await deliver(box, issue, { [field]: 'Seen in 2.1' });
    expect(run.calls[1].prompt).toContain('Seen in 2.1');
    expect(run.writes).toMatchObject([{ method: 'editComment' }]);
    expect(shown(issue)).toEqual([expect.stringContaining(text)]);
    expect(shown(issue)[0]).not.toContain(VERSION);
  }),
);

test(
  'a redelivery is free',
  withIssue(async (box, issue) => {
    await deliver(box, issue);
    expect(await deliver(box, issue)).toMatchObject({ code: 0, kinds: [], writes: [] });
  }),
);

test(
  'no model gets a secret that the issue holds',
  withIssue(async (box, issue) => {
    const { calls } = await deliver(box, issue, { body: `My key is ${KEY}` });
    expect(calls.map(({ prompt }) => [prompt.includes('My key is'), prompt.includes(KEY)])).toEqual([
      [true, false],
      [true, false],
    ]);
  }),
);

test(
  "no model gets the start of a secret at which a candidate's text is cut",
  withIssue(async (box, issue) => {
    box.issues.push({ number: 11, title: 'Minus', body: `${'x'.repeat(580)} ${KEY}`, comments: [] });
    const { prompt } = (await deliver(box, issue)).calls[1];
    expect(prompt).toContain('x [secret]');
    expect(prompt).not.toContain(KEY.slice(0, 10));
  }),
);

test.each(['closed', 'locked'])(
  'a %s issue gets no reply, and an earlier one is left as it is',
  withIssue(async (box, issue, state) => {
    const SILENT = { code: 0, kinds: ['triage'], writes: [] };
    expect(await deliver(box, issue, { [state]: true })).toMatchObject(SILENT);
    await deliver(box, issue, { [state]: false });
    expect(await deliver(box, issue, { [state]: true, body: 'Edited.' })).toMatchObject({ ...SILENT, kinds: [] });
    expect(shown(issue)).toEqual([expect.stringContaining(VERSION)]);
  }),
);

test(
  'when the model fails, the job fails, the reply stays, and the same edit is answered later',
  withIssue(async (box, issue) => {
    await deliver(box, issue);
    says(box, () => ({ status: 500, message: 'Overloaded' }));
    const run = await deliver(box, issue, { body: 'Edited.' });
    expect(run).toMatchObject({ code: 1, errors: expect.stringContaining('Overloaded') });
    expect(shown(issue)).toEqual([expect.stringContaining(VERSION)]);
    says(box, () => helps({ missing: ['The coupon code'] }));
    await deliver(box, issue, {});
    expect(shown(issue)).toEqual([expect.stringContaining('The coupon code')]);
  }),
);

test(
  'a secret is in neither the question for the reply nor the reply',
  withIssue(async (box, issue) => {
    box.issues.push({ number: 11, title: 'Refused', body: `So is ${KEY}.`, comments: [] });
    says(box, () => helps({ missing: [`Where ${KEY} is from`] }));
    const { calls } = await deliver(box, issue, { body: `My key is ${KEY}.` });
    const seen = [calls[1].prompt, ...shown(issue)].join('\n');
    expect(seen).toMatch(/My key is[^]*So is[^]*is from/);
    expect(seen).not.toContain(KEY);
  }),
);

test.each([
  [20, 0.5],
  [0.3, 0.3],
])(
  'with a budget of $%d, the labels and the reply may cost $%d together',
  withIssue(async (box, issue, budget, most) => {
    const { calls, report } = await deliver(box, issue, undefined, { 'max-budget-usd': budget });
    expect(calls[1].allowance).toBeCloseTo(most - CALL_USD, 4);
    expect(report.cost_usd).toBeCloseTo(2 * CALL_USD, 4);
  }),
);

test(
  'edits are answered until the issue has cost $2',
  withIssue(async (box, issue) => {
    // With the labels, a run costs $0.448.
    says(box, () => ({ ...helps({ missing: [VERSION] }), tokens: 110_000 }));
    for (const left of [0.5, 0.5, 0.5, 0.5, 2 - 4 * 0.448]) {
      const { calls } = await deliver(box, issue, { body: `${issue.body} More.` });
      expect(calls[1].allowance).toBeCloseTo(left - CALL_USD, 4);
    }
    const run = await deliver(box, issue, { body: 'Once more.' });
    expect(run).toMatchObject({ code: 0, status: 'skipped', calls: [], writes: [] });
    expect(issue.comments).toHaveLength(1);
  }),
);
