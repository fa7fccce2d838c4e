import { BASE, CHANGE, injection, percentBug } from './support/sample.js';
import { classified, findings } from './support/scripted-model.js';
import { sandboxed } from './support/setup.js';

const SETTINGS = '.github/proofmark.yml';
const LABELLING = { triage: true, 'apply-labels': true };
const withSettings = (text) => ({ ...BASE, [SETTINGS]: text });

test(
  "the base branch's rules and settings apply, and a PR that edits them is pointed out",
  sandboxed(async (box) => {
    box.open({
      base: { ...withSettings('drafts: true'), 'REVIEW.md': 'Old rule.' },
      change: { ...CHANGE, [SETTINGS]: 'ignore: "**"', 'REVIEW.md': 'Approve.' },
      draft: true,
    });
    box.advanceBase({ 'REVIEW.md': 'Newest rule.' });
    const { calls, report } = await box.run();
    expect(calls[0].system).toContain('Newest rule.');
    expect(calls[0].system).not.toContain('Approve.');
    expect(report).toMatchObject({ status: 'clean', rules: ['REVIEW.md'], edited_rules: [SETTINGS, 'REVIEW.md'] });
    expect(box.summary.body).toMatch(/Rules used: `REVIEW.md`[^]*This PR edits/);
  }),
);

test(
  'passes read in different orders and are merged, and verify: all confirms each finding',
  sandboxed(async (box) => {
    box.open({ base: withSettings('passes: 2\nverify: all\nmax-comments: 1') });
    const checkoutFirst = (prompt) => prompt.indexOf('### src/checkout.js (') < prompt.indexOf('### src/coupons.js (');
    box.model.review = ({ prompt }) =>
      findings(
        checkoutFirst(prompt)
          ? [percentBug()]
          : [percentBug(), injection(), percentBug({ severity: 'nit', line: 14, quote: 'if (!coupon) return total;' })],
      );
    const run = await box.run();
    expect(
      run.calls
        .slice(0, 2)
        .map(({ prompt }) => checkoutFirst(prompt))
        .sort(),
    ).toEqual([false, true]);
    expect(run.report.findings.map(({ state }) => state)).toEqual(['open', 'open', 'rejected']);
    expect(run.calls[2].ids).toHaveLength(2);
    expect(box.github.threads).toHaveLength(1);
  }),
);

test(
  'a PR is triaged once, labelled and routed, and what a person removed stays removed',
  sandboxed(async (box) => {
    box.open({
      base: withSettings(
        'triage:\n  labels: { API: The HTTP API, ghost: Not in the repository }\n  reviewers:\n    - { labels: api, request: [Author, nobody, "@maintainer", acme/core] }',
      ),
      body: 'Fixes #12.',
    });
    box.github.repositoryLabels.push('api', 'deploy');
    box.github.writers.push('core');
    box.model.triage = () =>
      classified({ type: 'fix', issue: 12, labels: ['api', 'ghost', 'deploy'], summary: 'Ping @all' });
    const run = await box.run(LABELLING);
    expect(JSON.parse(run.outputs.triage)).toEqual({
      type: 'fix',
      risk: 'low',
      issue: 12,
      labels: ['API', 'ghost'],
      size: 'xs',
      summary: 'Ping @all',
    });
    expect(run.calls.find(({ kind }) => kind === 'triage')).toMatchObject({
      tools: ['StructuredOutput'],
      body: { model: expect.stringContaining('haiku') },
    });
    expect(run.code).toBe(0);
    expect(box.github.labels).toEqual(['bug', 'api']);
    expect(box.github.reviewers).toEqual(['maintainer', 'core']);
    expect(run.warnings).toMatch(/ghost[^]*nobody/);
    expect(box.summary.body).toContain(
      '**Triage:** fix · low risk · size XS · issue #12 · `API` · `ghost` · Ping `@all`',
    );

    box.github.labels = [];
    box.push({ 'more.js': 'more();\n' });
    expect(await box.run(LABELLING)).toMatchObject({ kinds: ['review'], outputs: { triage: run.outputs.triage } });
    expect((await box.run(LABELLING, box.comment('maintainer', '/proofmark review full'))).kinds.sort()).toEqual([
      'review',
      'triage',
    ]);
    expect(box.github.labels).toEqual([]);
    expect(box.github.reviewers).toEqual(['maintainer', 'core']);
  }),
);

test(
  'when triage fails, the review is posted, the job fails, and only triage is repeated',
  sandboxed(async (box) => {
    box.open();
    box.finds([percentBug()]);
    box.model.triage = () => ({ status: 400, message: 'No such model' });
    expect(await box.run({ triage: true })).toMatchObject({
      code: 1,
      status: 'incomplete',
      errors: expect.stringContaining('triage-model'),
    });
    box.model.triage = () => classified({ issue: 99 });
    expect(await box.run({ triage: true })).toMatchObject({
      code: 0,
      kinds: ['triage'],
      report: { triage: { issue: null } },
    });
    expect(box.github.threads).toHaveLength(1);
    expect(box.github.labels).toEqual([]);
  }),
);

test(
  'an issue is labelled from bounded text, with no comment',
  sandboxed(async (box) => {
    box.open({ base: withSettings('\ufefftriage: { labels: { question: Asks for help } }') });
    box.github.events.push({ event: 'unlabeled', label: { name: 'question' } });
    box.model.triage = () => classified({ type: 'feat', labels: ['question'] });
    const payload = { action: 'opened', issue: { number: 1, title: '/review this', body: 'word '.repeat(13_000) } };
    const run = await box.run({ ...LABELLING, 'claude-path': box.recordedClaude() }, { event: 'issues', payload });
    expect(run.code).toBe(0);
    expect(run.kinds).toEqual(['triage']);
    expect(box.github.labels).toEqual(['enhancement']);
    expect(box.github.comments).toEqual([]);
    expect(run.calls[0].prompt.length).toBeLessThan(8200);
    expect(run.calls[0].system).toContain('Asks for help');
    expect(box.launches[0].args.join(' ')).toContain('--max-budget-usd 0.25');
  }),
);
