// A review and an override are about a head on a base branch, and a status is about a commit.
import { failsAs, inProcess } from '../harness/in-process.js';
import { BASE, checkout, FIX, percentBug } from '../harness/sample.js';
import { findings } from '../harness/scripted-model.js';
import { command, concedes, fixedElsewhere, GATE, lastAnswer, replyTo, reviewed, stateOf } from '../harness/steps.js';
import { setTimeout as sleep } from 'node:timers/promises';

const CHECK = { ...GATE, 'status-check': 'proofmark' };
const SETTINGS = '.github/proofmark.yml';
const MORE = { 'src/more.js': 'more();\n' };
const NO_CREDIT = { status: 400, message: 'Your credit balance is too low.' };

const statusOf = (box, sha) => box.github.statusOf('proofmark', sha);
const lastOnPage = (box) => box.github.comments.at(-1).body;
const permitted = (body) =>
  inProcess((box, ...args) => {
    box.github.permissions.statuses = 'write';
    return body(box, ...args);
  });

function eventOf(box, fields, { number, head } = box.github.pull) {
  const { pull_request: pull, ...payload } = box.pullPayload();
  return { payload: { ...payload, ...fields, pull_request: { ...pull, number, head: { ...pull.head, sha: head } } } };
}

function retarget(box, baseBranch) {
  const changes = { base: { ref: { from: box.github.pull.baseBranch } } };
  box.github.pull.baseBranch = baseBranch;
  return eventOf(box, { action: 'edited', changes });
}

/** A pull request of one harmless file, on a branch that holds the sample change. */
function openStacked(box) {
  box.open();
  box.origin.git('branch', 'staging', box.github.pull.head);
  box.push(MORE);
  box.github.pull.baseBranch = 'staging';
}

test(
  'a second pull request that cannot be read does not pass on the status of the first',
  permitted(async (box) => {
    openStacked(box);
    await box.run(CHECK);
    const { pull } = box.github.addPull({ baseBranch: 'main' });
    box.github.faults.fail(/^readPull$/, { reply: failsAs('unavailable') });
    await box.run(CHECK, eventOf(box, { action: 'opened' }, pull));
    expect(box.github.statuses.map(({ state }) => state).slice(-2)).toEqual(['success', 'error']);
  }),
);

describe('a new base', () => {
  test(
    'whose job starts after a push and a change back pays for no second review',
    permitted(async (box) => {
      openStacked(box);
      await box.run(CHECK);
      const late = retarget(box, 'main');
      retarget(box, 'staging');
      box.push({ 'src/more.js': null });
      await box.run(CHECK);
      expect((await box.run(CHECK, late)).calls).toEqual([]);
    }),
  );

  test(
    'takes back a success, even if its run can read nothing',
    permitted(async (box) => {
      openStacked(box);
      await box.run(CHECK);
      box.github.faults.fail(/^readPull$/, { reply: failsAs('unavailable') });
      expect((await box.run(CHECK, retarget(box, 'main'))).code).toBe(1);
      expect(box.github.statuses.map(({ state }) => state).slice(-2)).toEqual(['success', 'pending']);
    }),
  );

  test.each([
    [
      'before',
      'The reason',
      async (box, event) => (await box.run(CHECK, event), box.run(CHECK, retarget(box, 'main'))),
    ],
    [
      'after',
      'base branch may have changed',
      async (box, event) => (await box.run(CHECK, retarget(box, 'main')), box.run(CHECK, event)),
    ],
  ])(
    'is not passed by an override whose job runs %s it',
    permitted(async (box, _, answer, play) => {
      openStacked(box);
      box.model.review = () => NO_CREDIT;
      await box.run(CHECK);
      await play(box, command(box, `override ${box.github.pull.head.slice(0, 7)} The model is down`));
      expect([statusOf(box).state, lastOnPage(box)]).toEqual(['error', expect.stringContaining(answer)]);
    }),
  );

  test(
    'keeps its blocker when a slow review of the old base ends',
    permitted(async (box) => {
      openStacked(box);
      box.model.review = async () => {
        box.finds([percentBug()]);
        await box.run(CHECK, retarget(box, 'main'));
        return findings([percentBug({ file: 'src/more.js', line: 1, quote: 'more();', severity: 'minor' })]);
      };
      await box.run(CHECK);
      const { findings: stored } = (await box.snapshot()).stored;
      expect([statusOf(box).state, [...stored.values()].map(({ state }) => state)]).toEqual([
        'failure',
        ['open', 'open'],
      ]);
    }),
  );
});

test.each([
  ['had a blocker', [percentBug()], 1],
  ['passed', [], 0],
])(
  'the job of a replaced commit that %s pays and writes nothing when it runs again',
  permitted(async (box, _, list, code) => {
    box.open();
    box.finds(list);
    const old = eventOf(box, { action: 'opened' });
    const [{ id } = {}] = (await box.run(CHECK, old)).report.findings;
    box.push({ 'src/checkout.js': checkout(FIX) });
    box.finds([], id && fixedElsewhere(id));
    await box.run(CHECK);
    expect(await box.run(CHECK, old)).toMatchObject({ code, calls: [], writes: [] });
    expect(statusOf(box).state).toBe('success');
  }),
);

describe('another open pull request at the same commit', () => {
  async function withTwin(box, fields, base = BASE) {
    box.open({ base });
    const { pull } = box.github.addPull(fields);
    await box.run(CHECK);
    return pull;
  }

  test.each([
    ['a draft', { draft: true }],
    ["a fork's", { fork: true }],
    ['one that the settings leave out', { author: 'renovate[bot]' }],
  ])(
    'does not hold it back if it is %s, and nor does its own run',
    permitted(async (box, _, fields) => {
      const twin = await withTwin(box, fields, { ...BASE, [SETTINGS]: 'skip: { authors: renovate }\n' });
      expect(statusOf(box).state).toBe('success');
      await box.run(
        { ...CHECK, 'anthropic-api-key': '' },
        { ...eventOf(box, { action: 'opened' }, twin), ...(twin.fork && { env: { GITHUB_ACTOR: 'dependabot[bot]' } }) },
      );
      expect(statusOf(box).state).toBe('success');
    }),
  );

  test.each([
    ['is reviewed', (box, twin) => eventOf(box, { action: 'opened' }, twin)],
    ['is closed', (box, twin) => eventOf(box, { action: 'closed' }, Object.assign(twin, { state: 'CLOSED' }))],
    [
      'moves on',
      (box, twin) =>
        eventOf(
          box,
          { before: twin.head },
          Object.assign(twin, { head: box.origin.commit('refs/pull/2/head', MORE, twin.head) }),
        ),
    ],
  ])(
    'is waited for by name, until it %s',
    permitted(async (box, _, eventFor) => {
      const twin = await withTwin(box);
      expect(statusOf(box)).toMatchObject({ state: 'pending', description: expect.stringContaining('pull request 2') });
      await box.run(CHECK, eventFor(box, twin));
      expect(statusOf(box).state).toBe('success');
    }),
  );
});

describe('a merge group', () => {
  const GROUP = 'e'.repeat(40);
  const queue = (box, name) =>
    box.run(CHECK, {
      event: 'merge_group',
      payload: { merge_group: { head_sha: GROUP, head_ref: `refs/heads/gh-readonly-queue/release/1/${name}` } },
    });

  test(
    'fails by a reopen that no run has taken yet',
    permitted(async (box) => {
      const id = await reviewed(box, CHECK);
      await box.run(CHECK, command(box, `dismiss ${id} fine`));
      expect([(await queue(box, 'pr-1-abc')).code, statusOf(box, GROUP).state]).toEqual([0, 'success']);
      command(box, `reopen ${id}`);
      expect([(await queue(box, 'pr-1-abc')).code, statusOf(box, GROUP).state]).toEqual([1, 'failure']);
    }),
  );

  test.each(['other', 'pr-9-abc', 'pr-1-abc'])(
    'named %s, with no reviewed pull request, gets an error',
    permitted(async (box, name) => {
      box.open();
      expect([(await queue(box, name)).code, statusOf(box, GROUP).state]).toEqual([1, 'error']);
    }),
  );
});

test.each([
  ['its own run tells', (box) => eventOf(box, { sender: { login: 'maintainer' } })],
  [
    'only its commit tells',
    (box) => ((box.github.commitAuthors[box.github.pull.head] = 'ann@example.com'), eventOf(box)),
  ],
])(
  "skip.authors ends for good with somebody else's push, of which %s",
  permitted(async (box, _, eventFor) => {
    box.open({ base: { ...BASE, [SETTINGS]: 'skip: { authors: renovate }\n' }, author: 'renovate[bot]' });
    expect((await box.run(CHECK)).kinds).toEqual([]);
    box.push(MORE);
    expect((await box.run(CHECK, eventFor(box))).kinds).toEqual(['review']);
    box.push({ 'src/later.js': 'later();\n' });
    expect((await box.run(CHECK)).kinds).toEqual(['review']);
  }),
);

test(
  'a finding that a person reopened is not withdrawn again',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.model.reply = () => concedes();
    await box.run(GATE, replyTo(box, 'See the query.'));
    await box.run(GATE, command(box, `reopen ${id}`));
    expect(stateOf(await box.run(GATE, replyTo(box, 'But see the query.')), id)).toBe('open');
    expect(lastAnswer(box)).toContain('a person reopened it');
  }),
);

describe('a failure shows on the pull request, with its cause', () => {
  test(
    'for a review full',
    permitted(async (box) => {
      box.open();
      await box.run(CHECK);
      box.model.review = () => NO_CREDIT;
      await box.run(CHECK, command(box, 'review full'));
      expect(lastOnPage(box)).toMatch(/could not finish.*credit/);
    }),
  );

  test(
    'for broken settings, after a push and after a command',
    permitted(async (box) => {
      box.open({ base: { ...BASE, [SETTINGS]: 'min-severty: major\n' } });
      await box.run(CHECK);
      expect(box.summary.body).toContain('min-severty');
      await box.run(CHECK, command(box, 'pause'));
      expect(lastOnPage(box)).toMatch(/could not finish.*min-severty/);
    }),
  );
});

describe('an override that names a commit', () => {
  test(
    'does not reach a later base, even with no record of the first',
    permitted(async (box) => {
      openStacked(box);
      box.model.review = () => NO_CREDIT;
      const event = command(box, `override ${box.github.pull.head.slice(0, 7)} I have read it`);
      await sleep(1100);
      await box.run(CHECK, retarget(box, 'main'));
      await box.run(CHECK, event);
      expect([statusOf(box).state, lastOnPage(box)]).toEqual([
        'error',
        expect.stringContaining('base branch may have changed'),
      ]);
    }),
  );

  test.each(['SHA. I read it', '(SHA) I read it', 'https://github.com/acme/shop/commit/SHA I read it'])(
    'as "%s" is not taken for a reason',
    permitted(async (box, words) => {
      box.open();
      await box.run(CHECK);
      const old = box.github.pull.head;
      box.push(MORE);
      box.model.review = () => NO_CREDIT;
      await box.run(CHECK);
      await box.run(CHECK, command(box, `override ${words.replace('SHA', old.slice(0, 7))}`));
      expect([statusOf(box).state, lastOnPage(box)]).toEqual([
        'error',
        expect.stringContaining('is not the newest commit'),
      ]);
    }),
  );
});

test(
  "a person's push to a skipped author's draft is remembered",
  permitted(async (box) => {
    box.open({ base: { ...BASE, [SETTINGS]: 'skip: { authors: [author] }\n' }, draft: true });
    await box.run(CHECK, {
      ...eventOf(box, { action: 'synchronize', before: 'a'.repeat(40), sender: { login: 'maintainer' } }),
      env: { GITHUB_ACTOR: 'maintainer' },
    });
    box.github.pull.draft = false;
    expect((await box.run(CHECK, eventOf(box, { action: 'ready_for_review' }))).kinds).toContain('review');
  }),
);

test(
  'the job of a new base that is run again leaves a closed pull request as it is',
  permitted(async (box) => {
    openStacked(box);
    const event = retarget(box, 'main');
    await box.run(CHECK, event);
    box.github.pull.state = 'MERGED';
    await box.run(CHECK, { ...event, env: { GITHUB_RUN_ATTEMPT: '2' } });
    expect(statusOf(box).state).toBe('success');
  }),
);
