// `/proofmark override`, which lets one commit pass without its review.
import { KEY } from '../../harness/box.js';
import { failsAs, inProcess } from '../../harness/in-process.js';
import { BASE, percentBug } from '../../harness/sample.js';
import { findings } from '../../harness/scripted-model.js';
import { command, GATE, lastAnswer, replyTo, reviewed } from '../../harness/steps.js';

const CHECK = { ...GATE, 'status-check': 'proofmark' };
const NO_CREDIT = { status: 400, message: 'Your credit balance is too low.' };
const REASON = 'The account is empty.';
const OVERRIDDEN = {
  state: 'success',
  description: 'Not reviewed: maintainer let this commit pass with /proofmark override.',
};
const MORE = { 'src/more.js': 'more();\n' };
const withSettings = (text) => ({ base: { ...BASE, '.github/proofmark.yml': text } });

const statusOf = (box, sha) => box.github.statusOf('proofmark', sha);
const says = (state, words) => ({ state, description: expect.stringContaining(words) });
const answers = (box) =>
  box.github.comments.flatMap(({ body }) => (/^<!-- proofmark:reply .*override-/.test(body) ? [body] : []));
const lastReaction = (box) => box.github.reactions.at(-1).content;
const overrideBy = (box, login = 'maintainer', reason = REASON) => box.comment(login, `/proofmark override ${reason}`);
const override = (box, inputs = CHECK) => box.run(inputs, overrideBy(box));
const rerun = (event) => ({ ...event, env: { GITHUB_RUN_ATTEMPT: '2' } });
const permitted = (body) =>
  inProcess((box, ...args) => {
    box.github.permissions.statuses = 'write';
    return body(box, ...args);
  });

function failReview(box, inputs = CHECK) {
  box.model.review = () => NO_CREDIT;
  return box.run(inputs);
}

/** The test begins with a pull request whose review has failed. */
const inOutage = (body) =>
  permitted(async (box, ...args) => {
    box.open();
    await failReview(box);
    await body(box, ...args);
  });

describe('an override', () => {
  test(
    'passes a commit whose review failed, with no key, and says everywhere who decided and why',
    inOutage(async (box) => {
      expect(statusOf(box)).toMatchObject(says('error', 'a maintainer can use /proofmark override.'));
      const { head } = box.github.pull;
      expect(await override(box, { ...CHECK, 'anthropic-api-key': '' })).toMatchObject({
        ...{ code: 0, calls: [], warnings: '' },
        report: { status: 'skipped', head_sha: head, overridden_by: 'maintainer', override_reason: REASON },
      });
      expect(statusOf(box)).toMatchObject({ ...OVERRIDDEN, target_url: box.summary.url });
      const link = `[\`${head.slice(0, 7)}\`](${box.github.url}/acme/shop/commit/${head})`;
      const record = `**maintainer let ${link} pass without its review.** The reason: ${REASON}\n\nThis holds for that commit alone`;
      expect(answers(box)).toEqual([expect.stringContaining(record)]);
      for (const words of ['### ⚠️ Proofmark: overridden\n', record]) expect(box.summary.body).toContain(words);
      expect(lastReaction(box)).toBe('+1');
    }),
  );

  test.each([
    ['waits for a draft', (box) => (box.open({ draft: true }), box.run(CHECK)), 'pending'],
    ['is paused', (box) => (box.open(), box.run(CHECK, command(box, 'pause'))), 'pending'],
  ])(
    'passes a commit whose review %s',
    permitted(async (box, _, arrange, before) => {
      await arrange(box);
      expect(statusOf(box)?.state).toBe(before);
      expect(await override(box)).toMatchObject({ code: 0, calls: [] });
      expect(statusOf(box)).toMatchObject(OVERRIDDEN);
      expect(box.summary.body).toContain('Proofmark: overridden');
    }),
  );

  test.each([
    ['broken settings', withSettings('ignore: [\n'), {}, 'proofmark.yml'],
    ['shared settings out of reach', withSettings('extends: acme/gone\n'), {}, 'acme/gone'],
    ['an extends input out of reach', {}, { extends: 'acme/gone' }, 'acme/gone'],
    ['a mistyped extends input', {}, { extends: 'no slash' }, 'OWNER/REPO'],
    ['a missing key', {}, { 'anthropic-api-key': '' }, 'anthropic-api-key'],
  ])(
    "passes the status despite %s, while the review's own job still fails",
    permitted(async (box, _, pull, more, cause) => {
      const inputs = { ...CHECK, ...more };
      box.open(pull);
      const failed = { code: 1, errors: expect.stringContaining(cause) };
      expect(await box.run(inputs)).toMatchObject(failed);
      expect(statusOf(box)).toMatchObject(says('error', '/proofmark override'));
      expect(await override(box, inputs)).toMatchObject({ code: 0, calls: [] });
      expect(statusOf(box)).toMatchObject(OVERRIDDEN);
      expect(await box.run(inputs)).toMatchObject(failed);
      expect(statusOf(box)).toMatchObject(OVERRIDDEN);
    }),
  );

  test(
    'outlasts another failed review, and gives way to a whole one',
    inOutage(async (box) => {
      await override(box);
      expect(await box.run(CHECK, command(box, 'review'))).toMatchObject({ code: 1 });
      expect(statusOf(box)).toMatchObject(OVERRIDDEN);
      box.finds([]);
      expect(await box.run(CHECK)).toMatchObject({ code: 0, report: { overridden_by: null, override_reason: null } });
      expect(statusOf(box)).toMatchObject(says('success', 'Reviewed.'));
      expect(box.summary.body).not.toMatch(/overridden|without its review/);
    }),
  );

  test(
    'does not reach the next commit',
    inOutage(async (box) => {
      const { head } = box.github.pull;
      await override(box);
      box.push(MORE);
      expect(await box.run(CHECK)).toMatchObject({ code: 1, report: { overridden_by: null } });
      expect([statusOf(box, head), statusOf(box)]).toMatchObject([OVERRIDDEN, { state: 'error' }]);
      expect(box.summary.body).not.toMatch(/overridden|without its review/);
    }),
  );

  test(
    'is for the commit that its run sees first, and names it',
    inOutage(async (box) => {
      const event = overrideBy(box);
      const { head } = box.github.pull;
      box.github.faults.delay(/^canMaintain$/, () => box.push({ 'src/late.js': 'late();\n' }));
      await box.run(CHECK, event);
      expect(answers(box)).toEqual([expect.stringContaining(`/commit/${head})`)]);
      expect(statusOf(box)).toMatchObject(says('pending', 'not reviewed'));
    }),
  );

  test(
    'passes an unreviewed commit whose review of everything never finished',
    inOutage(async (box) => {
      // After this, the run reaches GitHub no more, as when its runner is lost.
      box.model.review = () => (box.github.faults.fail(/./), findings());
      await box.run(CHECK, command(box, 'review full'));
      box.github.faults.clear();
      expect(statusOf(box)).toMatchObject({ state: 'pending' });
      await override(box);
      expect(statusOf(box)).toMatchObject(OVERRIDDEN);
      await box.clock.sleep(24 * 3_600_000);
      await failReview(box);
      expect(statusOf(box)).toMatchObject(OVERRIDDEN);
    }),
  );

  test(
    'keeps its reason as text, without secrets',
    inOutage(async (box) => {
      const markup = '@everyone <img src="a.png"> ![b](https://example.invalid/b.png) <!-- proofmark:state 3 x y -->';
      const run = await box.run(CHECK, overrideBy(box, 'maintainer', `${KEY} was revoked ${markup}`));
      expect(run.report.override_reason).toBe(`[secret] was revoked ${markup}`);
      expect(run.log).not.toContain(KEY);
      for (const body of [...answers(box), box.summary.body]) {
        const [shown] = /The reason: .*/.exec(body);
        expect(shown).toContain('was revoked');
        expect(shown.replace(/`[^`]*`/g, '')).not.toMatch(/made-up-key|@everyone|(?<!\\)<|!\[/);
      }
      // A run that does not know the key reads the reason from the stored state.
      const later = await box.run({ ...CHECK, 'anthropic-api-key': 'another-made-up-key' });
      expect(later.report.override_reason).toBe(run.report.override_reason);
    }),
  );
});

describe('who may override', () => {
  test.each(['admin', 'maintain', { name: 'release-captain', base: 'maintain' }])(
    'the role %j may',
    inOutage(async (box, role) => {
      box.github.roles.author = role;
      await box.run(CHECK, overrideBy(box, 'author'));
      expect(statusOf(box)).toMatchObject(says('success', 'author let this commit pass'));
    }),
  );

  test(
    'an outsider gets no answer, and a role that cannot be looked up passes nothing',
    inOutage(async (box) => {
      expect(await box.run(CHECK, overrideBy(box, 'outsider'))).toMatchObject({ code: 0, writes: [] });
      box.github.faults.fail(/^canMaintain$/, { reply: failsAs('unavailable', 'Bad gateway.') });
      expect(await override(box)).toMatchObject({ code: 1, errors: expect.stringContaining('Bad gateway.') });
      expect(statusOf(box)).toMatchObject({ state: 'error' });
    }),
  );
});

describe('a refusal', () => {
  test.each([
    ['a plain writer', CHECK, (box) => overrideBy(box, 'author'), 'admin or maintain role'],
    ['no reason', CHECK, (box) => overrideBy(box, 'maintainer', ''), 'Give a reason'],
    ['a reason with no word', CHECK, (box) => overrideBy(box, 'maintainer', '?!'), 'Give a reason'],
    ['a step with no status', GATE, overrideBy, '`status-check`'],
  ])(
    'for %s says why, and is final',
    inOutage(async (box, _, inputs, eventOf, why) => {
      const event = eventOf(box);
      expect(await box.run(inputs, event)).toMatchObject({
        ...{ code: 0, calls: [], warnings: expect.stringContaining(why) },
        report: { status: 'skipped', overridden_by: null },
      });
      expect(lastReaction(box)).toBe('confused');
      // Whatever stood in its way is gone: the writer is promoted, the input is set, and the attempt is a first one.
      box.github.roles.author = 'admin';
      await box.run(CHECK, { ...event, env: {} });
      expect(answers(box)).toEqual([expect.stringContaining(why)]);
      expect(statusOf(box)).toMatchObject({ state: 'error' });
      await box.run(CHECK, overrideBy(box, 'author'));
      expect(statusOf(box)).toMatchObject({ state: 'success' });
    }),
  );

  test.each([
    ['clean', [], 'success', /is reviewed already\. If its status/],
    [
      'blocked',
      [percentBug()],
      'failure',
      /is reviewed already\. 1 finding blocks the merge, and an override clears none/,
    ],
  ])(
    'meets a reviewed commit that is %s',
    permitted(async (box, _, found, state, answer) => {
      box.open();
      box.finds(found);
      await box.run(CHECK);
      expect(await override(box)).toMatchObject({ report: { overridden_by: null } });
      expect(answers(box)).toEqual([expect.stringMatching(answer)]);
      expect(statusOf(box).state).toBe(state);
    }),
  );

  test(
    'of a second override keeps the first on record',
    inOutage(async (box) => {
      await override(box);
      box.github.roles.author = 'admin';
      const { report } = await box.run(CHECK, overrideBy(box, 'author', `${REASON} It still is.`));
      expect(report).toMatchObject({ overridden_by: 'maintainer', override_reason: REASON });
      expect(answers(box)[1]).toContain('was already overridden by maintainer.');
    }),
  );
});

describe('the command is taken once, by its own run', () => {
  test(
    'a later run never takes it, and nor does a re-run of its job',
    inOutage(async (box) => {
      const event = overrideBy(box);
      await box.run(CHECK);
      for (const words of ['review', 'resume', 'help']) await box.run(CHECK, command(box, words));
      box.push(MORE);
      await box.run(CHECK);
      expect(answers(box)).toEqual([]);
      await box.run(CHECK, rerun(event));
      expect(answers(box)).toEqual([expect.stringContaining('has no record')]);
      expect(box.github.statuses.map(({ state }) => state)).not.toContain('success');
    }),
  );

  test.each([
    ['its answer is deleted', (box) => box.github.comments.at(-1)],
    ['the summary is deleted', (box) => box.summary],
  ])(
    'its event passes no later commit, also if %s',
    inOutage(async (box, _, commentOf) => {
      const event = overrideBy(box);
      await box.run(CHECK, event);
      box.github.remove(commentOf(box));
      box.push(MORE);
      for (const again of [event, rerun(event)]) {
        await box.run(CHECK, again);
        expect(statusOf(box)).toMatchObject({ state: 'pending' });
      }
    }),
  );

  test(
    'a re-run sets the status that the first attempt could not',
    inOutage(async (box) => {
      const event = overrideBy(box);
      box.github.faults.fail(/^setStatus$/);
      expect(await box.run(CHECK, event)).toMatchObject({ code: 1 });
      box.github.faults.clear();
      expect(await box.run(CHECK, rerun(event))).toMatchObject({ code: 0 });
      expect([statusOf(box), answers(box).length]).toMatchObject([OVERRIDDEN, 1]);
    }),
  );
});

describe('a blocker', () => {
  /** The blocker is from an earlier commit, and the review of the newest has failed. */
  const blocked = (body) =>
    permitted(async (box) => {
      const id = await reviewed(box, CHECK);
      box.push(MORE);
      await failReview(box);
      await body(box, id);
    });

  test(
    'fails the status until it is dismissed, and again once it is reopened',
    blocked(async (box, id) => {
      const { report } = await box.run(CHECK, replyTo(box, `/proofmark override ${REASON}`));
      expect(report).toMatchObject({ overridden_by: 'maintainer', findings: [{ state: 'open', blocking: true }] });
      expect(statusOf(box)).toMatchObject(says('failure', '1 finding blocks the merge'));
      expect(lastAnswer(box)).toContain('A blocking finding still fails the check');
      expect(box.summary.body).toContain('### ⛔ Proofmark: overridden. 1 finding blocks the merge');
      expect(await box.run(CHECK, command(box, `dismiss ${id}`))).toMatchObject({ code: 0 });
      expect(statusOf(box)).toMatchObject(OVERRIDDEN);
      await box.run(CHECK, command(box, `reopen ${id}`));
      expect(statusOf(box)).toMatchObject({ state: 'failure' });
    }),
  );

  test(
    'can be dismissed in the same comment',
    blocked(async (box, id) => {
      const run = await box.run(CHECK, command(box, `dismiss ${id} intended\n/proofmark override ${REASON}`));
      expect([run, statusOf(box)]).toMatchObject([{ code: 0 }, OVERRIDDEN]);
    }),
  );

  test(
    'whose reopening could not be judged holds the override back',
    blocked(async (box, id) => {
      await box.run(CHECK, command(box, `dismiss ${id}`));
      box.comment('author', `/proofmark reopen ${id}`);
      box.github.faults.fail(({ method, args }) => method === 'canWrite' && args[0] === 'author');
      await override(box);
      expect(statusOf(box)).toMatchObject({ state: 'error' });
      box.github.faults.clear();
      await box.run(CHECK);
      expect(statusOf(box)).toMatchObject({ state: 'failure' });
      await box.run(CHECK, command(box, `dismiss ${id}`));
      expect(statusOf(box)).toMatchObject(OVERRIDDEN);
    }),
  );

  test(
    'that a running review finds after the override fails the status',
    permitted(async (box) => {
      box.open();
      const meanwhile = [];
      box.model.review = async () => {
        meanwhile.push(statusOf(box));
        await override(box);
        meanwhile.push(statusOf(box));
        return findings([percentBug()]);
      };
      expect(await box.run(CHECK)).toMatchObject({ code: 1, report: { overridden_by: null } });
      expect([...meanwhile, statusOf(box)]).toMatchObject([
        says('pending', 'under way'),
        OVERRIDDEN,
        { state: 'failure' },
      ]);
    }),
  );
});

test(
  'each step with a status takes the command for itself, and one without says nothing',
  permitted(async (box) => {
    const steps = [CHECK, { ...GATE, name: 'security', 'status-check': 'security' }, { name: 'style' }];
    box.open();
    for (const inputs of steps) await failReview(box, inputs);
    const [event, states] = [overrideBy(box), []];
    for (const inputs of steps) {
      expect(await box.run(inputs, event)).toMatchObject({ code: 0 });
      states.push(['proofmark', 'security'].map((name) => box.github.statusOf(name).state).join());
    }
    expect(states).toEqual(['success,error', 'success,success', 'success,success']);
    expect(answers(box)).toEqual(Array(2).fill(expect.stringContaining('pass without its review')));
  }),
);

describe('another open pull request with the same head', () => {
  /** The model gives `answer` on the twin, and then `own` on this pull request. */
  async function openTwins(box, answer, own = findings()) {
    box.open();
    const { number } = box.github.addPull().pull;
    const payload = box.pullPayload();
    const twin = { payload: { ...payload, pull_request: { ...payload.pull_request, number } } };
    box.model.review = () => answer;
    await box.run(CHECK, twin);
    box.model.review = () => own;
    await box.run(CHECK);
  }

  test.each([
    ['is reviewed', findings()],
    ['has failed too', NO_CREDIT],
  ])(
    'needs an override of its own, when this one %s',
    permitted(async (box, _, own) => {
      await openTwins(box, NO_CREDIT, own);
      await override(box);
      expect(statusOf(box)).toMatchObject(says('error', 'In pull request 2, the review did not finish'));
    }),
  );

  test(
    'keeps its blocker',
    permitted(async (box) => {
      await openTwins(box, findings([percentBug()]), NO_CREDIT);
      await override(box);
      expect(statusOf(box)).toMatchObject(says('failure', 'In pull request 2'));
    }),
  );
});

describe('a push before the job of an override starts', () => {
  test(
    'is not passed although its own run has been, until a comment names it',
    inOutage(async (box) => {
      const event = overrideBy(box);
      box.push(MORE);
      await failReview(box);
      await box.run(CHECK, event);
      const id = box.github.pull.head.slice(0, 7);
      expect(statusOf(box).state).toBe('error');
      expect(answers(box)).toEqual([expect.stringContaining(`/proofmark override ${id} REASON`)]);
      const run = await box.run(CHECK, rerun(overrideBy(box, 'maintainer', `${id.toUpperCase()}: ${REASON}`)));
      expect([statusOf(box), run.report]).toMatchObject([OVERRIDDEN, { override_reason: REASON }]);
    }),
  );

  test.each([
    ['RECORDED It is urgent', 'error', 'is not the newest commit'],
    ['UNRECORDED It is urgent', 'error', 'is not the newest commit'],
    ['abc1234 is the ticket', 'success', 'The reason: abc1234 is the ticket'],
  ])(
    'is guarded against by a commit id, as in %s',
    inOutage(async (box, words, state, answer) => {
      const commits = { RECORDED: box.github.pull.head, UNRECORDED: (box.push(MORE), box.github.pull.head) };
      box.push({ 'src/late.js': 'late();\n' });
      await failReview(box);
      await box.run(
        CHECK,
        overrideBy(
          box,
          'maintainer',
          words.replace(/^[A-Z]+/, (name) => commits[name].slice(0, 7)),
        ),
      );
      expect([statusOf(box).state, answers(box)]).toEqual([state, [expect.stringContaining(answer)]]);
    }),
  );
});

test(
  'an override passes a reviewed commit whose second review never ended',
  permitted(async (box) => {
    box.open();
    await box.run(CHECK);
    box.model.review = () => (box.github.faults.fail(/./), findings());
    await box.run(CHECK, command(box, 'review full'));
    box.github.faults.clear();
    await override(box);
    expect(statusOf(box)).toMatchObject(OVERRIDDEN);
  }),
);

test.each([
  ['maintainer', 'It is intended', 'success'],
  ['maintainer', '', 'failure'],
  ['author', 'It is intended', 'failure'],
])(
  'with broken settings and an override, a dismissal by %s with the reason "%s" gives %s',
  permitted(async (box, login, reason, state) => {
    box.open();
    box.finds([percentBug()]);
    const [{ id }] = (await box.run(CHECK)).report.findings;
    box.advanceBase({ '.github/proofmark.yml': 'pases: 2' });
    box.push(MORE);
    await box.run(CHECK);
    await override(box);
    await box.run(CHECK, box.comment(login, `/proofmark dismiss ${id} ${reason}`));
    expect(statusOf(box).state).toBe(state);
  }),
);
