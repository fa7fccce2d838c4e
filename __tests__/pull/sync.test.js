// However a run ends, the pull request comes to show the merged ledger.
import { SUMMARY_WRITE } from '../harness/github-faults.js';
import { failsAs, inProcess } from '../harness/in-process.js';
import { BASE, checkout, constants, FIX, percentBug } from '../harness/sample.js';
import { findings, replies, silence } from '../harness/scripted-model.js';
import { command, GATE, lastAnswer, replyTo, reviewed, stateOf } from '../harness/steps.js';

const CHECK = { ...GATE, 'status-check': 'proofmark' };
const NO_CREDIT = { status: 400, message: 'Your credit balance is too low.' };
const OUTSIDE_DIFF = percentBug({ line: 4, quote: '  let sum = 0;' });
const status = (box) => box.github.statusOf('proofmark');
const settings = (text) => ({ base: { ...BASE, '.github/proofmark.yml': text } });
const withStatus = (body) =>
  inProcess((box, ...rest) => {
    box.github.permissions.statuses = 'write';
    return body(box, ...rest);
  });

test.each([
  ['turns the newest commit red', { 'docs/shipping.txt': 'On Fridays.\n' }, 'open', 'failure'],
  ['is put to the model if a push has fixed it', { 'src/checkout.js': checkout(FIX) }, 'fixed', 'success'],
])(
  "a slower run's blocker %s",
  withStatus(async (box, _, files, word, state) => {
    box.open();
    box.model.review = async () => {
      box.push(files);
      box.model.review = ({ ids }) => findings([], { earlier: ids.map((id) => ({ id, status: word })) });
      await box.run(CHECK);
      return findings([percentBug()]);
    };
    await box.run(CHECK);
    expect(status(box).state).toBe(state);
    expect(await box.run(CHECK)).toMatchObject({ calls: [], report: { findings: [{ state: word }] } });
  }),
);

test(
  'a status that lands late is put right',
  withStatus(async (box) => {
    const id = await reviewed(box, CHECK);
    box.github.faults.delay(/^setStatus$/, () => box.run(CHECK, command(box, `reopen ${id}`)));
    await box.run(CHECK, command(box, `dismiss ${id}`));
    expect(box.github.statuses.slice(-3).map(({ state }) => state)).toEqual([expect.any(String), 'success', 'failure']);
  }),
);

test.each([
  ['edited', /^editComment$/],
  ['written at all', SUMMARY_WRITE],
])(
  'a blocker is not forgotten when the summary cannot be %s',
  withStatus(async (box, _, writes) => {
    box.open();
    await box.run(CHECK);
    box.finds([OUTSIDE_DIFF]);
    box.github.faults.fail(writes);
    await box.run(CHECK, command(box, 'review full'));
    box.github.faults.clear();
    await box.run(CHECK, command(box, 'help'));
    expect(status(box).state).not.toBe('success');
    expect(await box.run(CHECK)).toMatchObject({ code: 1, outputs: { 'blocking-count': '1' } });
    expect(box.summaries).toHaveLength(1);
  }),
);

test(
  'resolving and unresolving count on a skipped pull request',
  withStatus(async (box) => {
    await reviewed(box, CHECK, settings('skip: { labels: [later] }\n'));
    box.github.labels.push('later');
    box.push({ 'src/more.js': 'more();\n' });
    box.github.resolve(box.github.threads[0], 'maintainer');
    await box.run(CHECK);
    expect(status(box).state).toBe('success');
    box.github.unresolve(box.github.threads[0]);
    await box.run(CHECK);
    expect(status(box).state).toBe('failure');
  }),
);

test(
  "a second pull request with the same head does not pass the first one's blocker",
  withStatus(async (box) => {
    await reviewed(box, CHECK);
    const { number } = box.github.addPull({}).pull;
    expect(await box.run({ ...CHECK, 'pr-number': number }, { event: 'workflow_dispatch', payload: {} })).toMatchObject(
      { code: 0 },
    );
    expect(status(box)).toMatchObject({ state: 'failure', description: expect.stringContaining('pull request 1') });
  }),
);

test(
  'a dismissal whose author cannot be looked up waits for the next run',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    command(box, `dismiss ${id}`);
    box.github.faults.fail(/^canWrite$/, { reply: failsAs('denied') });
    expect(await box.run(GATE)).toMatchObject({ code: 1, warnings: expect.stringContaining('waits for the next run') });
    box.github.faults.clear();
    expect(stateOf(await box.run(GATE), id)).toBe('dismissed');
  }),
);

test(
  'a reopening whose author cannot be looked up holds the status',
  withStatus(async (box) => {
    const id = await reviewed(box, CHECK);
    await box.run(CHECK, command(box, `dismiss ${id}`));
    box.github.faults.fail(/^canWrite$/, { reply: failsAs('denied') });
    expect(await box.run(CHECK, command(box, `reopen ${id}`))).toMatchObject({ code: 1 });
    expect(status(box)).toMatchObject({ state: 'pending', description: expect.stringContaining('reopen') });
  }),
);

test(
  'deleting the summary keeps the dismissal of a finding that had no comment',
  inProcess(async (box) => {
    box.open();
    box.finds([OUTSIDE_DIFF]);
    const [{ id }] = (await box.run(GATE)).report.findings;
    await box.run(GATE, command(box, `dismiss ${id}`));
    box.github.remove(box.summary);
    expect(await box.run(GATE)).toMatchObject({ code: 0, report: { findings: [{ id, state: 'dismissed' }] } });
  }),
);

test(
  'a dismissal that was refused for naming no finding does not cover a later one',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.github.comments.length = box.github.threads.length = 0;
    await box.run(GATE, command(box, `dismiss ${id}`));
    box.finds([percentBug()]);
    expect(stateOf(await box.run(GATE), id)).toBe('open');
  }),
);

test(
  'a dismissal during a review passes its own job, and leaves the status waiting for that review',
  withStatus(async (box) => {
    const id = await reviewed(box, CHECK);
    box.push({ 'src/more.js': 'more();\n' });
    let seen;
    box.model.review = async () => {
      seen = [(await box.run(CHECK, command(box, `dismiss ${id}`))).code, status(box).description, box.summary.body];
      return findings();
    };
    await box.run(CHECK);
    expect(seen).toEqual([0, 'The review is under way.', expect.stringContaining('Proofmark: under review')]);
    expect(status(box).state).toBe('success');
  }),
);

test(
  "a question leaves a cancelled review's error standing",
  withStatus(async (box) => {
    box.open();
    let run;
    box.model.review = () => (run.cancel(), silence());
    await box.run(CHECK, { onStart: (started) => (run = started) });
    await box.run(CHECK, command(box, 'ask What happened?'));
    expect(status(box).state).toBe('error');
  }),
);

test(
  'the answer to a reply does not call a finding open that was resolved meanwhile',
  inProcess(async (box) => {
    await reviewed(box, GATE);
    box.model.reply = () => (box.github.resolve(box.github.threads[0], 'maintainer'), replies('It can happen.'));
    expect(await box.run(GATE, replyTo(box, 'Intended.'))).toMatchObject({ code: 0 });
    expect(lastAnswer(box)).toMatch(/It can happen\.$/);
  }),
);

test(
  'a thread that could not be resolved is tried again, but not after a person has unresolved it',
  inProcess(async (box) => {
    box.github.permissions.contents = 'write';
    await reviewed(box);
    const [thread] = box.github.threads;
    const isResolvedAfterRun = async () => (await box.run(), Boolean(thread.resolvedBy));
    box.push({ 'src/checkout.js': BASE['src/checkout.js'] });
    box.github.faults.fail(/^setResolved$/, { times: 1 });
    expect([await isResolvedAfterRun(), await isResolvedAfterRun()]).toEqual([false, true]);
    box.github.unresolve(thread);
    expect(await isResolvedAfterRun()).toBe(false);
  }),
);

test.each([
  ['ask Why?', 'reply'],
  ['review full', 'review'],
])(
  '"%s" is taken up by the next review if its own run failed, and only once',
  inProcess(async (box, words, kind) => {
    box.open();
    await box.run();
    box.model[kind] = () => NO_CREDIT;
    await box.run({}, command(box, words));
    expect([(await box.run()).kinds, (await box.run()).kinds]).toEqual([[kind], []]);
  }),
);

test(
  'a question that another run is answering is not paid for again',
  inProcess(async (box) => {
    box.open();
    await box.run();
    let meanwhile;
    box.model.reply = async () => ((meanwhile = await box.run()), replies('Because.'));
    await box.run({}, command(box, 'ask Why?'));
    expect(meanwhile.kinds).toEqual([]);
  }),
);

test(
  'one refused comment leaves all the others inline',
  inProcess(async (box) => {
    box.open({ change: { 'a.js': constants('A', 8) } });
    const at = (i) =>
      percentBug({ file: 'a.js', line: i + 1, quote: `export const A_${i} = ${i};`, summary: `About ${i}` });
    box.finds([0, 1, 2, 3, 4, 5, 6].map(at));
    box.github.faults.fail(
      ({ method, args }) => method === 'startThreads' && args[2].some(({ lines }) => lines.first === 3),
    );
    await box.run();
    expect(box.github.threads.map(({ line }) => line).sort()).toEqual([1, 2, 4, 5, 6, 7]);
  }),
);

test(
  'an author who may not dismiss is not told to',
  withStatus(async (box) => {
    await reviewed(box, CHECK, settings('dismissals: { by-author: false }\n'));
    await box.run(CHECK, replyTo(box, 'Why?', 'author'));
    for (const text of [status(box).description, box.summary.body]) expect(text).toContain('other than the author');
    expect(lastAnswer(box)).toContain('ask someone else');
  }),
);
