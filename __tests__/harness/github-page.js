// What GitHub knows about a pull request, and what people and the token can do to it.

/** Who a token can be. Set `github.identity` to one of them, also between runs. */
export const IDENTITIES = { job: 'github-actions[bot]', app: 'review-app[bot]', pat: 'release-manager' };

export const isBot = (login) => login.endsWith('[bot]');

export const MAX_BODY_CHARS = 65_536;

export class Page {
  url = 'https://github.invalid';
  identity = IDENTITIES.job;
  permissions = { actions: 'read', contents: 'read', pulls: 'write', statuses: 'none' };
  writers = ['author', 'maintainer', IDENTITIES.pat];
  /** The writers who have more than write: each one's role, or `{ name, base }` for a custom one. */
  roles = { maintainer: 'maintain' };
  pull = {
    number: 1,
    title: 'Apply coupons',
    body: '',
    author: 'author',
    state: 'OPEN',
    draft: false,
    fork: false,
    locked: false,
    baseBranch: 'main',
    headBranch: 'topic',
    head: null,
    createdAt: '2026-01-15T12:00:00Z',
    /** The issues that it closes, each `{ number, title, body }`. */
    closes: [],
  };
  /** The other pull requests, newest first, each `{ pull, comments, threads }`. `pull` can have `updatedAt`. */
  history = [];
  comments = [];
  reviews = [];
  /** The first comment of each thread. It holds the thread's `replies` and `resolvedBy`. */
  threads = [];
  /** Each is `{ commentId, content, author }`. */
  reactions = [];
  /** Oldest first, each `{ sha, context, state, description, target_url }`. */
  statuses = [];
  events = [];
  /** The names of the branches that take no commit. */
  protectedBranches = [];
  labels = [];
  reviewers = [];
  repositoryLabels = ['bug', 'enhancement', 'documentation', 'question'];
  /** The other repositories that the token can read, as `{ 'owner/name': { path: text } }`. A ref is `owner/name@ref`. */
  otherRepositories = {};

  #lastId = 0;
  #lastSecond = 0;

  /** The author's address of a commit, by its id, where it is not that of the others. */
  commitAuthors = {};

  /** GitHub's times are in whole seconds. No two are equal here, so that their order does not depend on speed. */
  now() {
    this.#lastSecond = Math.max(this.#lastSecond + 1, Math.floor(Date.now() / 1000));
    return new Date(this.#lastSecond * 1000).toISOString().replace('.000', '');
  }

  /** This pull request and the others, each with its `pull`, `comments` and `threads`. */
  get all() {
    return [this, ...this.history];
  }

  numbered = (number) => this.all.find(({ pull }) => pull.number === number);

  /** Adds another pull request, which is like this one except for `fields`. */
  addPull(fields) {
    const number = this.all.length + 1;
    const pull = { ...this.pull, number, headBranch: `topic-${number}`, ...fields };
    this.history.push({ pull, comments: [], threads: [] });
    return this.history.at(-1);
  }

  get allThreads() {
    return this.all.flatMap(({ threads }) => threads);
  }

  get pageComments() {
    return this.all.flatMap(({ comments }) => comments);
  }

  get reviewComments() {
    return this.allThreads.flatMap((thread) => [thread, ...thread.replies]);
  }

  threadOf = (comment) => this.allThreads.find((thread) => thread === comment || thread.replies.includes(comment));

  /** A lock keeps bots out. */
  isLockedOut = ({ locked }) => locked && isBot(this.identity);

  /** Adds to one of the lists. The token is the author, unless `fields` names another. */
  add(list, fields) {
    const id = ++this.#lastId;
    const createdAt = this.now();
    list.push({
      id,
      author: this.identity,
      url: `${this.url}/acme/shop/pull/1#comment-${id}`,
      createdAt,
      updatedAt: createdAt,
      lastEditedAt: null,
      ...(this.all.some(({ threads }) => threads === list) && { threadId: `thread-${id}`, replies: [] }),
      ...fields,
    });
    return list.at(-1);
  }

  edit(comment, body, editor = this.identity) {
    const now = this.now();
    return Object.assign(comment, { body, editor, updatedAt: now, lastEditedAt: now });
  }

  /** A thread outlives its first comment if it has replies. */
  remove(comment) {
    const lists = this.all.flatMap(({ comments, threads }) => [
      comments,
      threads,
      ...threads.map(({ replies }) => replies),
    ]);
    const list = lists.find((each) => each.includes(comment));
    const [next, ...replies] = comment.replies ?? [];
    list.splice(list.indexOf(comment), 1, ...(next ? [{ ...comment, ...next, replies }] : []));
  }

  resolve(thread, login = this.identity) {
    thread.resolvedBy ??= login;
  }

  unresolve(thread) {
    thread.resolvedBy = undefined;
  }

  reactionsTo = ({ id }) => this.reactions.filter(({ commentId }) => commentId === id);

  /** Tells whether the reaction is new. */
  react(comment, content, author = this.identity) {
    const isNew = !this.reactionsTo(comment).some((other) => other.content === content && other.author === author);
    if (isNew) this.add(this.reactions, { commentId: comment.id, content, author });
    return isNew;
  }

  /** The status that a commit shows under this name. */
  statusOf(context, sha = this.pull.head) {
    return this.statuses.findLast((status) => status.context === context && status.sha === sha);
  }
}
