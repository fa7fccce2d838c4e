// Replies in a finding's thread, and questions on the page.
import { KEY } from '../../harness/box.js';
import { IDENTITIES } from '../../harness/github-page.js';
import { commentJson } from '../../harness/github-payloads.js';
import { inProcess } from '../../harness/in-process.js';
import { BASE, injection, percentBug } from '../../harness/sample.js';
import { replies } from '../../harness/scripted-model.js';
import { command, concedes, GATE, lastAnswer, PROOF, replyTo, reviewed, stateOf } from '../../harness/steps.js';

const lastComment = (box) => box.github.comments.at(-1).body;
const FAILURE = { status: 400, message: 'Your credit balance is too low.' };

test(
  'a reply gets one guarded answer, however often it is delivered, and thanks get none',
  inProcess(async (box) => {
    await reviewed(box);
    box.model.reply = () => replies(`Ask @everyone about ${KEY}. ![x](https://example.com/x.png)`);
    const event = replyTo(box, 'Is percent not a fraction?');
    const first = await box.run({}, event);
    expect(first).toMatchObject({ code: 0, kinds: ['reply'] });
    for (const part of ['maintainer: Is percent not a fraction?', percentBug().summary, 'db.query'])
      expect(first.calls[0].prompt).toContain(part);
    expect(first.calls[0].tools).toContain('mcp__repo__grep');
    expect(first.report.pr_cost_usd).toBeGreaterThan(first.report.cost_usd);
    expect(lastAnswer(box)).toMatch(/`@everyone`[^]*stays open/);
    expect(lastAnswer(box)).not.toMatch(new RegExp(`${KEY}|!\\[x\\]\\(`));
    expect(await box.run({}, event)).toMatchObject({ code: 0, calls: [] });

    box.model.reply = () => replies(null);
    const thanks = replyTo(box, 'Thanks!');
    expect((await box.run({}, thanks)).calls[0].prompt).toContain('You: Ask');
    expect(await box.run({}, thanks)).toMatchObject({ code: 0, calls: [] });
    expect(box.github.threads[0].replies).toHaveLength(3);
  }),
);

test(
  'a concession withdraws the finding only if all the code that it cites exists',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.model.reply = () => concedes([PROOF, { ...PROOF, quote: 'percent /= 100;' }]);
    expect(stateOf(await box.run(GATE, replyTo(box, 'It is divided earlier.')), id)).toBe('open');
    expect(lastAnswer(box)).toContain('stays open');
    expect(lastAnswer(box)).not.toContain('You are right');

    box.model.reply = () => concedes();
    const run = await box.run(GATE, replyTo(box, 'See coupons.js.'));
    expect(run).toMatchObject({ code: 0, report: { findings: [{ id, state: 'rejected' }] } });
    expect(lastAnswer(box)).toMatch(/You are right[^]*src\/coupons\.js[^]*is withdrawn/);
    expect(box.summary.body).toContain('1 blocker was cleared without a fix');

    expect(await box.run(GATE, replyTo(box, '/proofmark reopen'))).toMatchObject({
      code: 1,
      report: { findings: [{ id, state: 'open' }] },
    });
  }),
);

test(
  "outsiders, bots and people's own threads start no model run",
  inProcess(async (box) => {
    await reviewed(box);
    const { path, line, side, commit } = box.github.threads[0];
    const own = box.github.add(box.github.threads, { path, line, side, commit, author: 'author', body: 'Fine?' });
    for (const event of [
      replyTo(box, 'Wrong.', 'outsider'),
      replyTo(box, 'Wrong.', 'other-app[bot]'),
      box.reply('maintainer', own, 'Yes.'),
    ])
      expect(await box.run({}, event)).toMatchObject({ code: 0, status: 'skipped', calls: [], writes: [] });
  }),
);

test(
  "with a PAT, its owner's reply is answered and Proofmark's own is not",
  inProcess(async (box) => {
    box.github.identity = IDENTITIES.pat;
    const id = await reviewed(box);
    box.model.reply = () => replies('/proofmark dismiss would accept the risk.');
    const event = replyTo(box, 'What can I do?', IDENTITIES.pat);
    expect(await box.run({}, event)).toMatchObject({ kinds: ['reply'], report: { findings: [{ id, state: 'open' }] } });
    const comment = commentJson(box.github, box.github.threads[0].replies[1]);
    const echo = { ...event, payload: { ...event.payload, comment } };
    expect(await box.run({}, echo)).toMatchObject({ status: 'skipped', requests: [] });
  }),
);

test(
  "on a fork, a reply points to ask, and a thread's dismissal waits for the next run that can write",
  inProcess(async (box) => {
    const id = await reviewed(box, {}, { fork: true, author: 'outsider' });
    box.github.permissions.pulls = 'read';
    const noKey = { 'anthropic-api-key': '' };
    expect(await box.run(noKey, replyTo(box, 'Why?'))).toMatchObject({
      code: 0,
      status: 'skipped',
      log: expect.stringContaining('/proofmark ask'),
    });
    expect(await box.run(noKey, replyTo(box, '/proofmark dismiss intended'))).toMatchObject({ code: 0, errors: '' });

    box.github.permissions.pulls = 'write';
    const run = await box.run({}, command(box, 'ask Is the query safe?\nAnd fast?'));
    expect(stateOf(run, id)).toBe('dismissed');
    expect(lastComment(box)).toMatch(/> Is the query safe\? And fast\?\n\nScripted reply\.$/);
  }),
);

test(
  'a question that cannot be answered says why on the page, and a re-run answers it',
  inProcess(async (box) => {
    box.open({ draft: true });
    expect(await box.run({ 'anthropic-api-key': '' }, command(box, 'ask Why?'))).toMatchObject({ code: 1 });
    expect(lastComment(box)).toMatch(/could not finish.*anthropic-api-key/);

    box.model.reply = () => FAILURE;
    const event = command(box, 'ask What does this change?');
    expect(await box.run({}, event)).toMatchObject({ code: 1, status: 'failed' });
    expect(box.posted).toMatch(/could not finish.*credit balance/);
    box.model.reply = () => replies('It applies coupons.');
    expect(await box.run({}, event)).toMatchObject({ code: 0, kinds: ['reply'] });
    expect(lastComment(box)).toContain('It applies coupons.');
  }),
);

test(
  "answers count against the pull request's cap, and the refusal names what helps",
  inProcess(async (box) => {
    await reviewed(box, {}, { base: { ...BASE, '.github/proofmark.yml': 'max-pr-budget-usd: 0.2\n' } });
    box.model.reply = () => ({ ...replies('A long look.'), tokens: 150_000 });
    await box.run({}, replyTo(box, 'Why?'));
    expect(await box.run({}, replyTo(box, 'But why?'))).toMatchObject({ code: 1, calls: [] });
    expect(lastAnswer(box)).toContain('Raise max-pr-budget-usd');
    expect(lastAnswer(box)).not.toContain('/proofmark review');
  }),
);

test(
  'a dismissal with no id is told where the ids are',
  inProcess(async (box) => {
    box.open();
    await box.run({}, command(box, 'dismiss this is intended'));
    expect(box.github.comments.at(-1).body).toMatch(/`\/proofmark dismiss ID… \[reason]`, and copy each id/);
  }),
);

test(
  'help and a mistyped command list the commands, once',
  inProcess(async (box) => {
    box.open();
    const event = command(box, 'reveiw');
    await box.run({}, event);
    await box.run({}, event);
    expect(await box.run({}, command(box, 'help'))).toMatchObject({ code: 0, calls: [] });
    expect(box.github.comments.filter(({ author }) => author === IDENTITIES.job)).toMatchObject([
      { body: expect.stringMatching(/does not understand.*reveiw[^]*\/proofmark ask QUESTION/) },
      { body: expect.stringContaining('/proofmark ask QUESTION') },
    ]);
  }),
);

test(
  'of two named steps, the one that owns the thread or the id answers, and otherwise review does',
  inProcess(async (box) => {
    const SECURITY = { name: 'security' };
    await reviewed(box);
    box.finds([injection()]);
    const [{ id }] = (await box.run(SECURITY)).report.findings;
    const silent = { status: 'skipped', calls: [], writes: [] };

    const reply = box.reply('maintainer', box.github.threads[1], 'Is it not escaped?');
    expect(await box.run({}, reply)).toMatchObject(silent);
    expect(await box.run(SECURITY, reply)).toMatchObject({ kinds: ['reply'] });
    expect(await box.run(SECURITY, command(box, 'ask Why?'))).toMatchObject(silent);
    expect(await box.run({}, command(box, `dismiss ${id}`))).toMatchObject(silent);
  }),
);

test(
  'the next review hears reasons, writers and the author, within a limit, and nobody else',
  inProcess(async (box) => {
    await reviewed(box, {}, { author: 'newcomer' });
    replyTo(box, `The shop stores fractions. ${'Really. '.repeat(5000)}`, 'newcomer');
    replyTo(box, 'A passer-by remarks.', 'outsider');
    replyTo(box, 'The migration did that.');
    replyTo(box, '/proofmark dismiss\nFractions since March');
    box.push({ 'src/more.js': 'more();\n' });
    const { prompt } = await box.run();
    for (const words of ['The shop stores fractions.', 'The migration did that.', 'Fractions since March'])
      expect(prompt).toContain(words);
    expect(prompt).not.toContain('A passer-by');
    expect(prompt.split('Really.').length).toBeLessThan(100);
  }),
);
