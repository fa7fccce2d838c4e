// Who can dismiss a finding, what that covers, and that it is never lost.
import { SUMMARY_WRITE } from '../../harness/github-faults.js';
import { IDENTITIES } from '../../harness/github-page.js';
import { inProcess } from '../../harness/in-process.js';
import { BUG, checkout, constants, injection, percentBug } from '../../harness/sample.js';
import { command, FIX_IN_CALLER, fixedElsewhere, GATE, reviewed, stateOf } from '../../harness/steps.js';

const passesWithDismissed = (id) => ({ code: 0, report: { findings: [{ id, state: 'dismissed' }] } });

test(
  'a dismissed finding does not return under another category',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.github.resolve(box.github.threads[0], 'maintainer');
    box.finds([percentBug({ category: 'rule', summary: 'Discounts must divide by 100', same_as: id })]);
    expect(await box.run(GATE, command(box, 'review full'))).toMatchObject(passesWithDismissed(id));
    expect(box.github.threads).toHaveLength(1);
  }),
);

test(
  'a dismissed finding does not return when its line gets a comment',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    await box.run(GATE, command(box, `dismiss ${id}`));
    const quote = `${BUG} // Intended.`;
    box.push({ 'src/checkout.js': checkout(quote) });
    box.finds([percentBug({ quote, summary: 'The discount is 100 times too large', same_as: id })]);
    expect(await box.run(GATE)).toMatchObject(passesWithDismissed(id));
    expect(box.github.threads).toHaveLength(1);
  }),
);

test.each([
  ['two ids in one command', ([a, b]) => `dismiss ${a} ${b} intended`],
  ['two commands in one comment', ([a, b]) => `dismiss ${a} intended\r\n/proofmark dismiss ${b} intended`],
])(
  '%s dismiss both findings',
  inProcess(async (box, _, wordsFor) => {
    box.open();
    box.finds([percentBug(), injection()]);
    const ids = (await box.run()).report.findings.map(({ id }) => id);
    const dismissed = { state: 'dismissed', reason: expect.stringMatching(/maintainer: intended$/) };
    expect(await box.run({}, command(box, wordsFor(ids)))).toMatchObject({
      calls: [],
      report: { findings: [dismissed, dismissed] },
    });
  }),
);

test(
  'the next run takes a dismissal whose own run failed',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.github.faults.fail(({ write }) => write);
    expect(await box.run(GATE, command(box, `dismiss ${id}`))).toMatchObject({ code: 1, status: 'failed' });
    box.github.faults.clear();
    expect(await box.run(GATE)).toMatchObject({ ...passesWithDismissed(id), calls: [] });
  }),
);

test(
  'a dismissal after a resolve and an unresolve holds, although the summary could not be written',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    const [thread] = box.github.threads;
    box.github.resolve(thread, 'maintainer');
    expect(stateOf(await box.run(GATE), id)).toBe('dismissed');

    box.github.unresolve(thread);
    box.github.faults.fail(SUMMARY_WRITE);
    expect(await box.run(GATE, command(box, `dismiss ${id}`))).toMatchObject({ status: 'failed' });
    box.github.faults.clear();
    expect(await box.run(GATE)).toMatchObject(passesWithDismissed(id));
  }),
);

test(
  "a person's note at the end of the summary loses neither a dismissal nor the PR's spend",
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    const { report } = await box.run(GATE, command(box, `dismiss ${id}`));
    // GitHub's editor saves line ends as CRLF.
    box.github.edit(
      box.summary,
      `${box.summary.body}\n\nAgreed in the meeting.`.replaceAll('\n', '\r\n'),
      'maintainer',
    );
    const run = await box.run(GATE);
    expect(run).toMatchObject({ ...passesWithDismissed(id), kinds: [], warnings: '' });
    expect(run.report.pr_cost_usd).toBe(report.pr_cost_usd);
    expect(box.summaries).toHaveLength(1);
  }),
);

test.each(['app', 'pat'])(
  "moving from the job's token to the %s's keeps dismissals and doubles nothing",
  inProcess(async (box, token) => {
    const id = await reviewed(box, GATE);
    box.github.resolve(box.github.threads[0], 'maintainer');
    box.github.identity = IDENTITIES[token];
    box.finds([percentBug()]);
    expect(await box.run(GATE)).toMatchObject({ ...passesWithDismissed(id), kinds: [] });
    expect(box.github.threads).toHaveLength(1);
    expect(box.summaries).toHaveLength(1);
  }),
);

test(
  "another App's comments decide nothing",
  inProcess(async (box) => {
    box.github.identity = 'other-app[bot]';
    await reviewed(box, GATE);
    box.github.resolve(box.github.threads[0], 'maintainer');
    box.github.identity = IDENTITIES.app;
    box.finds([percentBug()]);
    expect(await box.run(GATE)).toMatchObject({ code: 1, kinds: ['review', 'verify'] });
    expect(box.summaries).toMatchObject([{ author: 'other-app[bot]' }, { author: IDENTITIES.app }]);
  }),
);

test(
  'a resolving waits for a whole review, so a failed run does not turn a fix into a dismissal',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.push(FIX_IN_CALLER);
    box.github.resolve(box.github.threads[0], 'maintainer');
    box.model.review = () => ({ status: 400, message: 'Your credit balance is too low.' });
    expect(stateOf(await box.run(GATE), id)).toBe('open');
    box.finds([], fixedElsewhere(id));
    expect(stateOf(await box.run(GATE), id)).toBe('fixed');
  }),
);

test(
  'a dismissal on a commit that has had no review does not show a green summary',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.push({ 'src/more.js': 'more();\n' });
    expect(await box.run(GATE, command(box, `dismiss ${id}`))).toMatchObject({ code: 1, status: 'incomplete' });
    expect(box.summary.body).toContain('Proofmark: incomplete');
  }),
);

test(
  'a finding whose comment was deleted is explained in the summary',
  inProcess(async (box) => {
    await reviewed(box);
    box.github.remove(box.github.threads[0]);
    await box.run();
    expect(box.summary.body).toContain('turns a total of 50 into');
  }),
);

test(
  'only a writer dismisses by resolving, and unresolving brings the finding back',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE, { author: 'outsider' });
    const after = async (resolvedBy) => {
      box.github.threads[0].resolvedBy = resolvedBy;
      return stateOf(await box.run(GATE), id);
    };
    expect(await after('outsider')).toBe('open');
    expect(await after('maintainer')).toBe('dismissed');
    expect(await after(undefined)).toBe('open');
  }),
);

test(
  'a dismissed finding is shown to the model and stays dismissed, even when the state is lost',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    const dismissal = await box.run(
      GATE,
      box.comment('maintainer', `\r\n/Proofmark dismiss ${id.toUpperCase()} ask @someone\r\n`),
    );
    expect(dismissal.code).toBe(0);
    expect(dismissal.calls).toEqual([]);
    expect(box.github.reactions.map(({ content }) => content)).toEqual(['+1']);
    expect(box.github.threads[0].body).toContain('Dismissed by maintainer: ask `@someone`');

    box.github.comments.length = 0;
    box.finds([percentBug()]);
    const run = await box.run(GATE);
    expect(run.prompt).toMatch(new RegExp(`Dismissed findings\\n.*\\n${id}`));
    expect(run.code).toBe(0);
    expect(stateOf(run, id)).toBe('dismissed');
    expect(box.github.threads).toHaveLength(1);
  }),
);

test(
  'a dismissal does not cover a new copy of the same code',
  inProcess(async (box) => {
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
  'a dismissal holds although its summary could not be written, until its thread is unresolved',
  inProcess(async (box) => {
    box.github.permissions.contents = 'write';
    const id = await reviewed(box);
    box.github.faults.fail(SUMMARY_WRITE);
    expect((await box.run({}, command(box, `dismiss ${id}`))).status).toBe('failed');
    box.github.faults.clear();
    expect(stateOf(await box.run(), id)).toBe('dismissed');
    box.github.threads[0].resolvedBy = undefined;
    expect(stateOf(await box.run(), id)).toBe('open');
    expect(stateOf(await box.run(), id)).toBe('open');
    expect(box.github.threads[0].body).not.toContain('Dismissed');
  }),
);
