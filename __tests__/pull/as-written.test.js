// Comments as people really write them, and pull requests with limited tokens.
import { IDENTITIES } from '../harness/github-page.js';
import { inProcess } from '../harness/in-process.js';
import { BASE } from '../harness/sample.js';
import { command, GATE, replyTo, reviewed, stateOf } from '../harness/steps.js';

const lastComment = (box) => box.github.comments.at(-1).body;

test(
  'a command after other text gets a hint, and changes nothing',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    await box.run(GATE, box.comment('maintainer', `Looks good.\n/proofmark dismiss ${id} agreed`));
    expect(lastComment(box)).toContain('must come first');
    expect(stateOf(await box.run(GATE), id)).toBe('open');
  }),
);

test(
  "a command in a review's body is carried out",
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    const review = {
      id: 1,
      body: `/proofmark dismiss ${id} agreed`,
      user: { login: 'maintainer' },
      submitted_at: new Date().toISOString(),
    };
    const event = { event: 'pull_request_review', payload: { ...box.pullPayload(), action: 'submitted', review } };
    expect(await box.run(GATE, event)).toMatchObject({ code: 0, calls: [], warnings: '' });
    expect(stateOf(await box.run(GATE), id)).toBe('dismissed');
  }),
);

test(
  'help is printed once, however many commands are mistyped',
  inProcess(async (box) => {
    box.open();
    await box.run({}, command(box, 'reveiw\n/proofmark dissmis\n/proofmark help'));
    expect(lastComment(box).match(/ask QUESTION/g)).toHaveLength(1);
  }),
);

test(
  'a long quote leaves room for what is written below it',
  inProcess(async (box) => {
    await reviewed(box);
    const { calls } = await box.run(
      {},
      replyTo(box, `${'> The finding says much.\n'.repeat(400)}\nWe store fractions.`),
    );
    box.push({ 'src/more.js': 'more();\n' });
    for (const { text } of [calls[0], (await box.run()).calls[0]]) expect(text).toContain('We store fractions.');
  }),
);

test(
  "a stranger's flood of commands is stored as one key",
  inProcess(async (box) => {
    await reviewed(box);
    await box.run();
    const { length } = box.summary.body;
    box.comment('outsider', '/proofmark pause\n'.repeat(3000));
    expect((await box.run()).report.paused_by).toBeNull();
    expect(box.summary.body.length - length).toBeLessThan(100);
  }),
);

test(
  "a writer's token reviews a locked pull request",
  inProcess(async (box) => {
    box.github.identity = IDENTITIES.pat;
    await reviewed(box, {}, { locked: true });
    expect([box.summaries.length, box.github.threads.length]).toEqual([1, 1]);
  }),
);

test.each([{ fork: true, author: 'outsider' }, { author: 'dependabot[bot]' }])(
  'with shared settings out of its reach, the run of %j is skipped and the status waits',
  inProcess(async (box, pull) => {
    box.github.permissions.statuses = 'write';
    box.open({ base: { ...BASE, '.github/proofmark.yml': 'extends: acme/private\n' }, ...pull });
    expect(await box.run({ 'status-check': 'proofmark' })).toMatchObject({ code: 0, status: 'skipped', calls: [] });
    expect(box.github.statusOf('proofmark').state).toBe('pending');
  }),
);
