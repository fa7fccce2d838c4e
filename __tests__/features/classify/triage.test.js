// Triage of pull requests and issues, and the labels and reviewers that follow.
import { inProcess } from '../../harness/in-process.js';
import { BASE, constants, percentBug } from '../../harness/sample.js';
import { classified } from '../../harness/scripted-model.js';

test(
  'a refused triage model does not stop the runs after it',
  inProcess(async (box) => {
    box.open();
    box.model.triage = () => ({ status: 403, message: 'No access to this model.' });
    box.finds([percentBug()]);
    const run = await box.run({ triage: true, 'fail-on': 'major' });
    expect(run.kinds).toContain('verify');
    expect(run).toMatchObject({ code: 1, errors: expect.stringContaining('Set triage-model') });
  }),
);

test(
  'triage runs again for a new folder or size, and not for a small push',
  inProcess(async (box) => {
    box.open();
    const triagesAfter = async (files) => (box.push(files), (await box.run({ triage: true })).kinds.includes('triage'));
    await box.run({ triage: true });
    expect({
      small: await triagesAfter({ 'src/more.js': 'more();\n' }),
      folder: await triagesAfter({ 'db/a.js': 'a();\n' }),
      size: await triagesAfter({ 'db/a.js': constants('A', 200) }),
    }).toEqual({ small: false, folder: true, size: true });
  }),
);

const SETTINGS = '.github/proofmark.yml';
const LABELLING = { triage: true, 'apply-labels': true };
const withSettings = (text) => ({ ...BASE, [SETTINGS]: text });

test(
  'a PR is triaged once, labelled and routed, and what a person removed stays removed',
  inProcess(async (box) => {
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
      model: expect.stringContaining('haiku'),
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
  inProcess(async (box) => {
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
  inProcess(async (box) => {
    box.open({ base: withSettings('\ufefftriage: { labels: { question: Asks for help } }') });
    box.github.events.push({ event: 'unlabeled', label: { name: 'question' } });
    box.model.triage = () => classified({ type: 'feat', labels: ['question'] });
    const payload = { action: 'opened', issue: { number: 1, title: '/review this', body: 'word '.repeat(13_000) } };
    const run = await box.run(LABELLING, { event: 'issues', payload });
    expect(run.code).toBe(0);
    expect(run.kinds).toEqual(['triage']);
    expect(box.github.labels).toEqual(['enhancement']);
    expect(box.github.comments).toEqual([]);
    expect(run.calls[0].prompt.length).toBeLessThan(8200);
    expect(run.calls[0].system).toContain('Asks for help');
    expect(run.calls[0].allowance).toBe(0.25);
  }),
);
