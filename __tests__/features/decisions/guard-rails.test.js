// Who may clear a blocker, and what the summary says about it.
import { inProcess } from '../../harness/in-process.js';
import { BASE, injection, percentBug } from '../../harness/sample.js';
import { command, concedes, GATE, lastAnswer, replyTo, reviewed, stateOf } from '../../harness/steps.js';

const withRails = (rails) => ({ base: { ...BASE, '.github/proofmark.yml': `dismissals: { ${rails} }\n` } });

test(
  'by-author: false stops the command, resolving and arguing, but not another writer',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE, withRails('by-author: false'));
    const [thread] = box.github.threads;
    const blocked = { code: 1, report: { findings: [{ id, state: 'open' }] } };
    const refusals = () => thread.replies.filter(({ body }) => body.includes('dismissals.by-author'));

    expect(await box.run(GATE, replyTo(box, '/proofmark dismiss intended', 'author'))).toMatchObject(blocked);
    expect(box.github.reactions).toMatchObject([{ content: 'confused' }]);
    box.github.resolve(thread, 'author');
    box.model.reply = () => concedes();
    expect(await box.run(GATE, replyTo(box, 'See coupons.js.', 'author'))).toMatchObject(blocked);
    expect(refusals()).toHaveLength(3);
    expect(box.posted).not.toContain('You are right');

    expect(await box.run(GATE, replyTo(box, '/proofmark dismiss Checked with finance'))).toMatchObject({ code: 0 });
    expect(refusals()).toHaveLength(3);
    expect(box.summary.body).toMatch(/cleared without a fix[^]*maintainer.*Checked with finance/);
    expect(box.summary.body).not.toContain('✅');
  }),
);

test(
  'the author may dismiss what does not block, and a refusal does not lapse with its setting',
  inProcess(async (box) => {
    const gate = { 'fail-on': 'critical' };
    box.open(withRails('by-author: false'));
    box.finds([percentBug(), injection()]);
    const [blocker, lesser] = (await box.run(gate)).report.findings.map(({ id }) => id);
    const states = (run) => [stateOf(run, blocker), stateOf(run, lesser)];
    const event = box.comment('author', `/proofmark dismiss ${blocker} ${lesser} later`);
    expect(states(await box.run(gate, event))).toEqual(['open', 'dismissed']);
    expect(box.github.comments.at(-1).body).toContain(`\`${blocker}\` stays open`);

    box.advanceBase(withRails('by-author: true').base);
    expect(states(await box.run(gate, event))).toEqual(['open', 'dismissed']);
  }),
);

test(
  'need-reason refuses a bare command and a bare resolving, and says what to write',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE, withRails('need-reason: true'));
    box.github.resolve(box.github.threads[0], 'author');
    expect(stateOf(await box.run(GATE, replyTo(box, '/proofmark dismiss')), id)).toBe('open');
    expect(lastAnswer(box)).toContain(`/proofmark dismiss ${id} REASON`);

    const run = await box.run(GATE, replyTo(box, '/proofmark dismiss\r\n\r\nCoupons are off.'));
    expect(run.report.findings).toMatchObject([{ state: 'dismissed', reason: expect.stringContaining('are off') }]);
  }),
);

const PATH = '.github/proofmark.yml';
const SHARED = 'acme/.github';
const EXTENDS = `extends: ${SHARED}\n`;

test(
  'a shared guard rail holds for a dismissal',
  inProcess(async (box) => {
    box.github.otherRepositories[SHARED] = { [PATH]: 'dismissals: { need-reason: true }' };
    const id = await reviewed(box, {}, { base: { ...BASE, [PATH]: EXTENDS } });
    expect(stateOf(await box.run({}, command(box, `dismiss ${id}`)), id)).toBe('open');
    expect(stateOf(await box.run({}, command(box, `dismiss ${id} it is meant`)), id)).toBe('dismissed');
  }),
);
