// The same cases for the in-memory forge and for the real client on the HTTP stand-in, so that they cannot drift.
import { ForgeError, UnreadableRepository } from '../../src/forge/error.js';
import { connectGitHub } from '../../src/github/connect.js';
import { ACTION_WORDS } from '../../src/github/connection.js';
import { abortAfter } from '../../src/support/stop.js';
import { Box, TOKEN, wrapperFor } from '../harness/box.js';
import { IDENTITIES, MAX_BODY_CHARS, Page } from '../harness/github-page.js';
import { startGitHub } from '../harness/github-stand-in.js';
import { memoryForge } from '../harness/memory-forge.js';
import { gitIn } from '../harness/origin.js';
import { BASE, BUG_LINE, CHANGE } from '../harness/sample.js';

/** Both boxes have `forge`, `contents`, `commits`, `router`, and `breakNext(kind, { stored })` for a fault of GitHub's own. */
class ForgeBox extends Box {
  warnings = [];
  log = { info() {}, warn: (message) => this.warnings.push(message) };
}

class InMemory extends ForgeBox {
  #fault;

  constructor() {
    super();
    this.github = new Page();
    const around = async (_method, _args, proceed) => {
      const fault = this.#fault;
      this.#fault = undefined;
      if (!fault) return proceed();
      if (fault.stored) await proceed();
      throw new ForgeError(fault.kind, 'Scripted failure');
    };
    Object.assign(this, memoryForge(this.github, this.origin, { around, log: this.log }));
  }

  breakNext(kind, { stored } = {}) {
    this.#fault = { kind, stored };
  }
}

class OverHttp extends ForgeBox {
  static async start() {
    const box = new OverHttp();
    box.github = await startGitHub(box.origin);
    const { url } = box.github;
    const site = { apiUrl: `${url}/api/v3`, graphqlUrl: `${url}/api/graphql`, serverUrl: url };
    const job = new AbortController();
    abortAfter(job, 120_000, 2);
    const connection = { ...site, token: TOKEN, owner: 'acme', repo: 'shop', logins: [], words: ACTION_WORDS };
    const host = { log: box.log, signal: job.signal, postSignal: job.signal, publishSignal: job.signal };
    return Object.assign(box, connectGitHub(connection, host));
  }

  breakNext(kind, { stored } = {}) {
    const reply = {
      denied: { status: 403, json: { message: 'Resource not accessible by integration' } },
      limited: { status: 403, headers: { 'retry-after': '3000' }, json: { message: 'Secondary rate limit' } },
      unavailable: { status: 502, json: { message: 'Bad Gateway' } },
    }[kind];
    this.github.faults.fail(() => true, { reply, stored, times: 1 });
  }

  close() {
    this.github.close();
    super.close();
  }
}

const STATUS = { state: 'failure', description: 'Blocked', url: 'https://github.invalid/run' };
const TOO_LONG = 'x'.repeat(MAX_BODY_CHARS + 1);

const threadAt = (first, last = first, fields) => ({
  path: 'src/checkout.js',
  side: 'new',
  lines: { first, last },
  body: 'A defect.',
  ...fields,
});

/** The kind of the ForgeError that a call ends in. */
const kindOf = (call) =>
  call.then(
    () => 'no error',
    (error) => (error instanceof ForgeError ? error.kind : error),
  );

describe.each([
  ['in memory', InMemory],
  ['over HTTP', OverHttp],
])('%s', (_, Kind) => {
  /** The sample PR with a comment and a thread, and a token that may do anything. */
  const opened = (body) =>
    wrapperFor(Kind)(async (box, ...args) => {
      const { github: page, pulls } = box;
      box.open();
      page.permissions = { contents: 'write', pulls: 'write', statuses: 'write' };
      page.add(page.comments, { body: 'On the page' });
      page.add(page.threads, { path: 'src/checkout.js', line: BUG_LINE, body: 'First' });
      const { head, comments, threads } = await pulls.readPull(1);
      await body(Object.assign(box, { page, head, comment: comments[0], thread: threads[0] }), ...args);
    });

  const WRITES = {
    addComment: ({ pulls }) => pulls.addComment(1, 'More'),
    'addComment in a thread': ({ pulls, thread }) => pulls.addComment(1, 'More', thread),
    editComment: ({ pulls, comment }) => pulls.editComment(comment, 'Edited'),
    deleteComment: ({ pulls, comment }) => pulls.deleteComment(comment),
    react: ({ pulls, comment }) => pulls.react(comment, 'eyes'),
    startThreads: ({ pulls, head }) => pulls.startThreads(1, head, [threadAt(BUG_LINE)]),
    setResolved: ({ pulls, thread }) => pulls.setResolved(thread, true),
    setStatus: ({ pulls, head }) => pulls.setStatus(head, 'gate', STATUS),
  };
  const writtenOn = ({ comments, threads, reactions, statuses }) =>
    JSON.stringify([comments, threads, reactions, statuses]);

  describe('commits', () => {
    const commitOn = (parent, fields) => ({
      ...{ branch: 'topic', parent, headline: 'Fix it', body: 'Why.\n\nKey: 12' },
      files: new Map([['new/file.txt', Buffer.from('New\n')]]),
      ...fields,
    });

    test(
      'a commit becomes the head, with its message, its exact bytes and the modes that were there',
      opened(async (box) => {
        const { commits, pulls, origin, page } = box;
        box.push({ 'run é.sh': { mode: '100755', content: 'old\n' } });
        const parent = page.pull.head;
        // Not UTF-8, so it would not survive being read as text.
        const bytes = Buffer.from([0xe9, 0x0d, 0x0a, 0x00, 0xff]);
        const files = new Map([
          ['run é.sh', bytes],
          ['new/file.txt', bytes],
        ]);
        const sha = await commits.commit(commitOn(parent, { files }));
        expect((await pulls.readPull(1)).head).toBe(sha);
        expect(origin.git('log', '-1', '--format=%P %B', sha).trim()).toBe(`${parent} Fix it\n\nWhy.\n\nKey: 12`);
        const blob = gitIn(origin.path, ['hash-object', '--stdin'], bytes).trim();
        expect(origin.git('diff-tree', '-r', '-z', parent, sha).split('\0')).toEqual([
          expect.stringMatching(`^:000000 100644 0+ ${blob} A$`),
          'new/file.txt',
          expect.stringMatching(`^:100755 100755 \\w+ ${blob} M$`),
          'run é.sh',
          '',
        ]);
      }),
    );

    test(
      'a branch that has moved takes no commit, which is no error',
      opened(async (box) => {
        box.push({ 'more.js': 'more();\n' });
        const pushed = box.page.pull.head;
        expect([await box.commits.commit(commitOn(box.head)), box.page.pull.head]).toEqual([undefined, pushed]);
      }),
    );

    test(
      'only contents: write may commit, and asking changes nothing',
      opened(async ({ commits, page, head }) => {
        page.permissions.pulls = 'read';
        expect(await commits.mayCommit()).toBe(true);
        Object.assign(page.permissions, { contents: 'read', pulls: 'write' });
        expect(await commits.mayCommit()).toBe(false);
        await expect(commits.commit(commitOn(head))).rejects.toMatchObject({
          kind: 'denied',
          message: expect.stringContaining('contents: write'),
        });
        expect(page.pull.head).toBe(head);
      }),
    );

    test(
      'a protected branch refuses when it is tried, and no permission is advised',
      opened(async ({ commits, page, head }) => {
        page.protectedBranches.push('topic');
        expect(await commits.mayCommit()).toBe(true);
        await expect(commits.commit(commitOn(head))).rejects.toMatchObject({
          kind: 'refused',
          message: expect.not.stringContaining('permission'),
        });
        expect(page.pull.head).toBe(head);
      }),
    );

    test(
      'a branch that is gone is missing',
      opened(async ({ commits, head }) => {
        expect(await kindOf(commits.commit(commitOn(head, { branch: 'gone' })))).toBe('missing');
        expect(await kindOf(commits.findCommit('gone', 'Key: 12'))).toBe('missing');
      }),
    );

    test(
      'the newest commit with a whole line is found, also below a later push',
      opened(async (box) => {
        const { commits, head } = box;
        const second = await commits.commit(commitOn(await commits.commit(commitOn(head))));
        box.push({ 'more.js': 'more();\n' });
        expect(await commits.findCommit('topic', 'Key: 12')).toBe(second);
        expect(await commits.findCommit('topic', 'Key: 1')).toBeUndefined();
      }),
    );

    test.each([true, false])(
      'a commit whose answer is lost is not sent again (stored: %s)',
      opened(async (box, stored) => {
        const { commits, head, page } = box;
        box.breakNext('unavailable', { stored });
        expect(await kindOf(commits.commit(commitOn(head)))).toBe('unavailable');
        expect(page.pull.head !== head).toBe(stored);
        expect(await commits.findCommit('topic', 'Key: 12')).toBe(stored ? page.pull.head : undefined);
      }),
    );
  });

  describe('reading', () => {
    test(
      'a pull request comes whole',
      opened(async ({ page, pulls, head }) => {
        Object.assign(page.pull, { body: 'Why.', author: 'dependabot[bot]', draft: true, fork: true, locked: true });
        page.labels = ['bug'];
        const [comment, thread] = [page.comments[0], page.threads[0]];
        const reply = page.edit(page.add(thread.replies, { author: 'maintainer', body: 'Typo' }), 'Reply');
        page.resolve(thread, 'maintainer');
        const read = ({ id, body, url, author, createdAt, updatedAt }, fields) => ({
          ...{ id, body, url, author, createdAt, updatedAt },
          ...{ inThread: true, isBot: true, own: true, trusted: true, edited: false, ...fields },
        });
        expect(await pulls.readPull(1)).toEqual({
          ...{ number: 1, title: 'Apply coupons', description: 'Why.', author: 'dependabot[bot]', head },
          ...{ viewer: IDENTITIES.job, open: true, draft: true, locked: true, fork: true, readAt: expect.any(Number) },
          ...{
            labels: ['bug'],
            headBranch: 'topic',
            baseBranch: 'main',
            comments: [read(comment, { inThread: false })],
          },
          threads: [
            {
              ...{ id: thread.threadId, path: thread.path, resolved: true, resolvedBy: 'maintainer', mayToggle: true },
              first: read(thread),
              replies: [read(reply, { isBot: false, own: false, trusted: false, edited: true })],
            },
          ],
        });
        page.pull.state = 'MERGED';
        expect((await pulls.readPull(1)).open).toBe(false);
        expect(await kindOf(pulls.readPull(9))).toBe('missing');
      }),
    );

    test(
      'what was read does not change afterwards',
      opened(async ({ page, pulls, comment, thread }) => {
        const before = await pulls.readPull(1);
        const copy = JSON.stringify(before);
        page.labels.push('bug');
        await pulls.editComment(comment, 'Edited');
        await pulls.addComment(1, 'Reply', thread);
        expect(JSON.stringify(before)).toBe(copy);
      }),
    );

    test.each(['app', 'pat'])(
      "the %s's token trusts its own comments and the job's, and no others",
      opened(async ({ page, pulls }, token) => {
        page.identity = IDENTITIES[token];
        for (const author of [page.identity, 'other-app[bot]', 'github-actions'])
          page.add(page.comments, { author, body: 'Hello' });
        const { viewer, comments } = await pulls.readPull(1);
        expect(viewer).toBe(page.identity);
        expect(comments.map(({ own, trusted }) => [own, trusted])).toEqual([
          [false, true],
          [true, true],
          [false, false],
          [false, false],
        ]);
      }),
    );

    test(
      'comments, threads and replies past the hundredth are read, each once',
      opened(async ({ page, pulls }) => {
        const fill = (list, amount) =>
          Array.from({ length: amount }, () => page.add(list, { path: 'a', body: 'More' }));
        fill(page.comments, 210);
        fill(page.threads, 110);
        fill(page.threads[0].replies, 230);
        fill(page.threads.at(-1).replies, 100);
        const ids = (list) => list.map(({ id }) => id);
        const { comments, threads } = await pulls.readPull(1);
        expect(ids(comments)).toEqual(ids(page.comments));
        expect(threads.map(({ first, replies }) => ids([first, ...replies]))).toEqual(
          page.threads.map((thread) => ids([thread, ...thread.replies])),
        );
      }),
    );

    test(
      'pullsAt gives the open pull requests with that head, however many are open',
      opened(async ({ page, pulls, head }) => {
        page.addPull({ state: 'CLOSED' });
        for (let i = 0; i < 110; i++) page.addPull({ head: 'f'.repeat(40) });
        const { pull } = page.addPull({ fork: true });
        expect(await pulls.pullsAt(head)).toEqual([1, pull.number]);
        expect(await pulls.pullsAt('0'.repeat(40))).toEqual([]);
      }),
    );

    test(
      'only a person with write access can write, and a failed look-up is no answer',
      opened(async (box) => {
        box.page.writers.push(IDENTITIES.app);
        box.breakNext('denied');
        expect(await kindOf(box.pulls.canWrite('maintainer'))).toBe('denied');
        const logins = ['maintainer', 'outsider', IDENTITIES.app, ''];
        expect(await Promise.all(logins.map((login) => box.pulls.canWrite(login)))).toEqual([
          true,
          false,
          false,
          false,
        ]);
      }),
    );

    test(
      'only a person with the admin or maintain role maintains, and a failed look-up is no answer',
      opened(async (box) => {
        const { page, pulls } = box;
        page.writers.push('owner', IDENTITIES.app);
        page.roles = { owner: 'admin', maintainer: 'maintain', [IDENTITIES.app]: 'admin' };
        box.breakNext('denied');
        expect(await kindOf(pulls.canMaintain('maintainer'))).toBe('denied');
        const logins = ['owner', 'maintainer', 'author', 'outsider', IDENTITIES.app, ''];
        const those = async (may) => {
          const answers = await Promise.all(logins.map((login) => pulls[may](login)));
          return logins.filter((_, index) => answers[index]);
        };
        expect(await those('canMaintain')).toEqual(['owner', 'maintainer']);
        expect(await those('canWrite')).toEqual(['owner', 'maintainer', 'author']);
      }),
    );

    test(
      'a pull request lists its commits, each with its author',
      opened(async ({ page, pulls }) => {
        page.commitAuthors[page.pull.head] = 'bot@example.com';
        expect(await pulls.commitsOf(1)).toEqual([{ sha: page.pull.head, author: 'bot@example.com' }]);
      }),
    );

    test(
      "a read is dated by the forge's clock, as comments are",
      opened(async ({ page, pulls }) => {
        for (let seconds = 0; seconds < 100; seconds++) page.now();
        const [before, { readAt }, after] = [page.now(), await pulls.readPull(1), page.now()];
        expect([Date.parse(before) < readAt, readAt < Date.parse(after)]).toEqual([true, true]);
      }),
    );

    test(
      'past pull requests come newest first, back to a date',
      opened(async ({ page, history }) => {
        const createdAt = '2023-11-30T23:00:00Z';
        const { comments } = page.addPull({ state: 'MERGED', createdAt, updatedAt: '2024-01-01T00:00:00Z' });
        page.addPull({ state: 'CLOSED', updatedAt: '2020-01-01T00:00:00Z' });
        page.add(comments, { body: 'Old' });
        const listed = async (since) => {
          const pulls = [];
          for await (const pull of history.pastPulls(since)) pulls.push(pull);
          return pulls;
        };
        expect((await listed()).map(({ merged }) => merged)).toEqual([false, true, false]);
        expect((await listed(new Date('2024-01-01'))).slice(1)).toEqual([
          {
            number: 2,
            url: `${page.url}/acme/shop/pull/2`,
            merged: true,
            createdAt,
            comments: [{ body: 'Old', author: IDENTITIES.job, trusted: true }],
          },
        ]);
      }),
    );
  });

  describe('writing', () => {
    test(
      'comments are added, edited, reacted to and deleted, on the page and in a thread',
      opened(async ({ page, pulls, thread }) => {
        const newest = async () => {
          const { comments, threads } = await pulls.readPull(1);
          return [...comments.slice(1), ...threads[0].replies];
        };
        await pulls.addComment(1, 'Page');
        await pulls.addComment(1, 'Reply', thread);
        const added = await newest();
        expect(added).toMatchObject([
          { body: 'Page', inThread: false, own: true, edited: false },
          { body: 'Reply', inThread: true, own: true, edited: false },
        ]);
        for (const comment of added) {
          await pulls.editComment(comment, 'Edited');
          for (const reaction of ['eyes', 'eyes', '+1']) await pulls.react(comment, reaction);
          expect(page.reactionsTo(comment).map(({ content }) => content)).toEqual(['eyes', '+1']);
        }
        expect(await newest()).toMatchObject(Array(2).fill({ body: 'Edited', edited: true }));
        for (const comment of added) await pulls.deleteComment(comment);
        expect(await newest()).toEqual([]);
      }),
    );

    test(
      'a thread outlives its first comment only if it has replies',
      opened(async ({ pulls, thread }) => {
        await pulls.addComment(1, 'Reply', thread);
        await pulls.deleteComment(thread.first);
        const { threads } = await pulls.readPull(1);
        expect(threads).toMatchObject([{ id: thread.id, first: { body: 'Reply' }, replies: [] }]);
        await pulls.deleteComment(threads[0].first);
        expect((await pulls.readPull(1)).threads).toEqual([]);
      }),
    );

    test(
      'another pull request has comments and threads of its own',
      opened(async ({ page, pulls, head }) => {
        const before = await pulls.readPull(1);
        page.addPull();
        await pulls.addComment(2, 'Page');
        await pulls.startThreads(2, head, [threadAt(BUG_LINE)]);
        const { comments, threads } = await pulls.readPull(2);
        await pulls.editComment(comments[0], 'Edited');
        await pulls.addComment(2, 'Reply', threads[0]);
        await pulls.setResolved(threads[0], true);
        expect(await pulls.readPull(2)).toMatchObject({
          comments: [{ body: 'Edited' }],
          threads: [{ resolved: true, replies: [{ body: 'Reply' }] }],
        });
        expect(await pulls.readPull(1)).toEqual({ ...before, readAt: expect.any(Number) });
      }),
    );

    test(
      'threads start on one line, on several and on the old side, in one review',
      opened(async ({ page, pulls, head }) => {
        await pulls.startThreads(1, head, [threadAt(15), threadAt(13, 15), threadAt(15, 15, { side: 'old' })]);
        expect(page.threads.slice(1).map((each) => [each.start_line, each.line, each.side, each.commit])).toEqual([
          [undefined, 15, 'RIGHT', head],
          [13, 15, 'RIGHT', head],
          [undefined, 15, 'LEFT', head],
        ]);
        expect(page.reviews).toHaveLength(1);
      }),
    );

    test.each([
      ['a line outside the diff', threadAt(1)],
      ['a range that leaves its hunk', threadAt(1, 15)],
      ['an unchanged file', threadAt(1, 1, { path: 'docs/shipping.txt' })],
      ['too long a body', threadAt(15, 15, { body: TOO_LONG })],
    ])(
      'no thread starts if one has %s',
      opened(async ({ page, pulls, head }, _, faulty) => {
        expect(await kindOf(pulls.startThreads(1, head, [threadAt(15), faulty]))).toBe('refused');
        expect(page.threads).toHaveLength(1);
      }),
    );

    test(
      'threads start on an earlier commit of the pull request, but not on one that has left it',
      opened(async (box) => {
        box.push({ 'a.js': 'a();\n' });
        expect(await kindOf(WRITES.startThreads(box))).toBe('no error');
        box.advanceBase({ 'b.js': 'b();\n' }, CHANGE);
        expect(await kindOf(WRITES.startThreads(box))).toBe('denied');
      }),
    );

    test(
      'a thread is resolved and unresolved, a bot is not named, and the token knows whether it may',
      opened(async ({ page, pulls, thread }) => {
        const read = async () => (await pulls.readPull(1)).threads[0];
        await pulls.setResolved(thread, true);
        expect(await read()).toMatchObject({ resolved: true, resolvedBy: undefined, mayToggle: true });
        await pulls.setResolved(thread, false);
        page.permissions.contents = 'read';
        expect(await read()).toMatchObject({ resolved: false, mayToggle: false });
      }),
    );

    test(
      'a commit has its statuses of each name, the newest first, whatever its case, with a description cut to fit',
      opened(async ({ pulls, head }) => {
        expect(await pulls.readStatuses(head, 'gate')).toEqual([]);
        await pulls.setStatus(head, 'gate', { ...STATUS, state: 'pending' });
        await pulls.setStatus(head, 'gate', STATUS);
        await pulls.setStatus(head, 'other', { ...STATUS, state: 'success', description: 'x'.repeat(200) });
        const [newer, older] = await pulls.readStatuses(head, 'Gate');
        expect([newer, older.state]).toEqual([{ ...STATUS, createdAt: expect.any(Number) }, 'pending']);
        expect(newer.createdAt).toBeGreaterThan(older.createdAt);
        expect((await pulls.readStatuses(head, 'other'))[0].description).toHaveLength(140);
        expect(await pulls.readStatuses('0'.repeat(40), 'gate')).toEqual([]);
      }),
    );
  });

  describe('failing', () => {
    const PERMISSION = { setResolved: ['contents', 'contents'], setStatus: ['statuses', 'statuses'] };

    test(
      'each write is denied without its permission, which the error names',
      opened(async (box) => {
        const before = writtenOn(box.page);
        for (const [name, write] of Object.entries(WRITES)) {
          const [key, permission] = PERMISSION[name] ?? ['pulls', 'pull-requests'];
          box.page.permissions[key] = 'read';
          expect({ name, error: await write(box).catch((error) => error) }).toMatchObject({
            name,
            error: { kind: 'denied', message: expect.stringContaining(`${permission}: write`) },
          });
          box.page.permissions[key] = 'write';
        }
        expect(writtenOn(box.page)).toBe(before);
      }),
    );

    test.each(['addComment', 'addComment in a thread', 'startThreads'])(
      'in a locked conversation, %s is denied to a bot and not to a person',
      opened(async (box, name) => {
        box.page.pull.locked = true;
        expect(await WRITES[name](box).catch(({ kind, message }) => [kind, message])).toEqual([
          'denied',
          expect.stringContaining('Unlock'),
        ]);
        box.page.identity = IDENTITIES.pat;
        expect(await kindOf(WRITES[name](box))).toBe('no error');
      }),
    );

    test(
      'what was deleted is missing',
      opened(async (box) => {
        box.page.comments.length = box.page.threads.length = 0;
        for (const name of ['addComment in a thread', 'editComment', 'deleteComment', 'react', 'setResolved'])
          expect([name, await kindOf(WRITES[name](box))]).toEqual([name, 'missing']);
        expect(await kindOf(box.pulls.addComment(9, 'Hello'))).toBe('missing');
      }),
    );

    test(
      'too long a body, and an emoji in a status, are refused',
      opened(async ({ pulls, head, comment, thread }) => {
        const calls = [
          pulls.addComment(1, TOO_LONG),
          pulls.addComment(1, TOO_LONG, thread),
          pulls.editComment(comment, TOO_LONG),
          pulls.setStatus(head, 'gate', { ...STATUS, description: '🔴' }),
        ];
        expect(await Promise.all(calls.map(kindOf))).toEqual(Array(4).fill('refused'));
        expect(await kindOf(pulls.addComment(1, TOO_LONG.slice(1)))).toBe('no error');
      }),
    );

    test.each(['unavailable', 'limited'])(
      'a write that fails as %s is not sent again',
      opened(async (box, kind) => {
        const before = writtenOn(box.page);
        for (const [name, write] of Object.entries(WRITES)) {
          box.breakNext(kind);
          expect([name, await kindOf(write(box))]).toEqual([name, kind]);
        }
        expect(writtenOn(box.page)).toBe(before);
      }),
    );

    test(
      'a write that fails as unavailable may have been stored, once',
      opened(async (box) => {
        box.breakNext('unavailable', { stored: true });
        expect(await kindOf(WRITES.addComment(box))).toBe('unavailable');
        expect(box.page.comments.map(({ body }) => body)).toEqual(['On the page', 'More']);
      }),
    );

    test(
      'a read fails under a rate limit that outlasts the job',
      opened(async (box) => {
        box.breakNext('limited');
        expect(await kindOf(box.pulls.readPull(1))).toBe('limited');
      }),
    );
  });

  describe('contents', () => {
    test(
      'a file is read from a commit or the default branch, without its BOM',
      opened(async (box) => {
        const path = 'src/checkout.js';
        box.advanceBase({ 'ü b.md': '\ufeffText' });
        expect(await box.contents.readFile(path)).toBe(BASE[path]);
        expect(await box.contents.readFile(path, box.head)).toBe(CHANGE[path]);
        expect(await box.contents.readFile('ü b.md', 'main')).toBe('Text');
        expect(await box.contents.readFile('ü b.md', box.head)).toBeUndefined();
      }),
    );

    test(
      "a branch's tip is told from its merge base",
      opened(async (box) => {
        const mergeBase = box.origin.sha('main');
        box.advanceBase({ 'later.js': 'later();\n' });
        expect(await box.contents.baseCommits('main', box.head)).toEqual({ tip: box.origin.sha('main'), mergeBase });
      }),
    );

    test(
      'another repository is read if the token can see it',
      opened(async ({ page, contents }) => {
        page.otherRepositories['acme/rules'] = { 'REVIEW.md': 'Shared' };
        const read = await contents.openRepository({ owner: 'acme', repo: 'rules' });
        expect([await read('REVIEW.md'), await read('AGENTS.md')]).toEqual(['Shared', undefined]);
        await expect(contents.openRepository({ owner: 'acme', repo: 'plans' })).rejects.toThrow(UnreadableRepository);
      }),
    );

    test(
      "linked issues leave out a private repository's",
      opened(async ({ page, contents }) => {
        const repository = { nameWithOwner: 'acme/plans', isPrivate: true };
        page.pull.closes = [
          { number: 7, title: 'Coupons', body: 'Please.' },
          { number: 8, title: 'Plans', body: '', repository },
        ];
        expect(await contents.linkedIssues(1)).toEqual([{ name: 'acme/shop#7', title: 'Coupons', body: 'Please.' }]);
        expect(await contents.linkedIssues(9)).toEqual([]);
      }),
    );
  });

  describe('routing', () => {
    const PULL = { kind: 'pull', number: 1 };

    test(
      'a label is added only if it exists, is new, and was never taken off',
      opened(async ({ page, router, warnings }) => {
        page.events.push({ event: 'unlabeled', label: { name: 'question' } });
        const wanted = { conventional: 'chore', chosen: ['BUG', 'question', 'ghost', 'enhancement'] };
        expect(await router.addLabels(PULL, wanted, ['Enhancement'])).toEqual(['bug']);
        expect([page.labels, warnings]).toEqual([['bug'], [expect.stringContaining('ghost')]]);
      }),
    );

    test(
      'a reviewer who is refused costs a warning, and the others are requested',
      opened(async ({ page, router, warnings }) => {
        page.writers.push('core');
        const requested = await router.requestReviewers(1, ['nobody', 'maintainer', 'author', 'acme/core']);
        expect([requested, page.reviewers]).toEqual([
          ['maintainer', 'acme/core'],
          ['maintainer', 'core'],
        ]);
        expect(warnings).toEqual([expect.stringContaining('nobody'), expect.stringContaining('author')]);
      }),
    );

    test(
      'without the permission, both only warn',
      opened(async ({ page, router, warnings }) => {
        page.permissions.pulls = 'read';
        expect(await router.addLabels(PULL, { conventional: 'bug', chosen: [] }, [])).toEqual([]);
        expect(await router.requestReviewers(1, ['maintainer'])).toEqual([]);
        expect([page.labels, page.reviewers, warnings.length]).toEqual([[], [], 2]);
      }),
    );
  });
});
