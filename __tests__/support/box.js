// A folder and a repository with one pull request. A subclass adds `github` (a Page) and a way to run.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { commentJson, issueJson, pullJson } from './github-payloads.js';
import { Origin } from './origin.js';
import { BASE, CHANGE } from './sample.js';
import { findings, scriptedModel } from './scripted-model.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
export const KEY = 'made-up-key-for-the-scripted-model';
export const TOKEN = 'ghs_1234_made.up-token.for0the0stand0in0only';
export const CLAUDE = join(ROOT, 'node_modules/@anthropic-ai/claude-code/bin/claude.exe');
export const CODEX = join(ROOT, 'node_modules/@openai/codex/bin/codex.js');
const PULL_REF = 'refs/pull/1/head';

/** Makes a wrapper for a test's body, which then gets a fresh box of this class as its first argument. */
export const wrapperFor =
  (Kind) =>
  (body) =>
  async (...args) => {
    const box = await Kind.start();
    try {
      await body(box, ...args);
    } finally {
      box.close();
    }
  };

export class Box {
  /** As on GitHub, an event's base commit lags behind the branch. */
  #firstBase;
  #runs = 0;
  model = scriptedModel();

  static async start() {
    return new this();
  }

  constructor() {
    this.root = realpathSync(mkdtempSync(join(tmpdir(), 'proofmark-test-')));
    for (const name of ['workspace', 'home', 'temp']) mkdirSync(this.path(name));
    this.origin = new Origin(this.path('origin.git'));
  }

  close() {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  path = (...parts) => join(this.root, ...parts);

  write(name, content, mode) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content, { mode });
    return this.path(name);
  }

  open({ base = BASE, change = CHANGE, ...pull } = {}) {
    const { baseBranch } = Object.assign(this.github.pull, pull);
    this.#firstBase = this.origin.commit('refs/heads/main', base);
    if (baseBranch !== 'main') this.origin.git('branch', baseBranch, 'main');
    this.github.pull.head = this.origin.commit(PULL_REF, change, baseBranch);
  }

  push(files) {
    this.github.pull.head = this.origin.commit(PULL_REF, files, PULL_REF);
  }

  /** Moves the base branch on. With `change`, the PR is rebased onto it as that one commit. */
  advanceBase(files, change) {
    const { baseBranch } = this.github.pull;
    this.origin.commit(`refs/heads/${baseBranch}`, files, baseBranch);
    if (change) this.github.pull.head = this.origin.commit(PULL_REF, change, baseBranch);
  }

  finds(list, more) {
    this.model.review = () => findings(list, more);
  }

  get summaries() {
    return this.github.comments.filter(({ body }) => body.includes('<!-- proofmark:state'));
  }

  get summary() {
    return this.summaries[0];
  }

  get posted() {
    const { comments, reviews, reviewComments } = this.github;
    return [...comments, ...reviews, ...reviewComments].map(({ body }) => body).join('\n');
  }

  pullPayload() {
    return { action: 'synchronize', pull_request: pullJson(this.github, this.#firstBase) };
  }

  /** Puts a person's comment on the page, and gives the event for `run`. */
  comment(login, body) {
    const issue = { ...issueJson(this.github), pull_request: {} };
    return { event: 'issue_comment', payload: { ...this.#created(this.github.comments, login, body), issue } };
  }

  /** The same for a reply in a thread. */
  reply(login, thread, body) {
    const payload = { ...this.pullPayload(), ...this.#created(thread.replies, login, body) };
    return { event: 'pull_request_review_comment', payload };
  }

  #created(list, author, body) {
    const comment = commentJson(this.github, this.github.add(list, { author, body }));
    return { action: 'created', comment, sender: comment.user };
  }

  /** What a runner sets for the next run. Triage is off unless a test turns it on. */
  runnerVariables(inputs, event) {
    const given = { 'anthropic-api-key': KEY, 'github-token': TOKEN, triage: false, ...inputs };
    const variables = Object.entries(ACTION.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      String(given[name] ?? input.default ?? ''),
    ]);
    const { url, pull } = this.github;
    return {
      ...Object.fromEntries(variables),
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_ACTOR: pull.author,
      GITHUB_RUN_ID: String(++this.#runs),
      GITHUB_EVENT_NAME: event,
      GITHUB_SERVER_URL: url,
      GITHUB_API_URL: `${url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${url}/api/graphql`,
      GITHUB_WORKSPACE: this.path('workspace'),
      RUNNER_TEMP: this.path('temp'),
      RUNNER_TOOL_CACHE: this.path('tools'),
    };
  }

  /** Gives a function that tells what the model and GitHub have been asked since now. */
  watch() {
    const before = { calls: this.model.calls.length, requests: this.github.requests.length };
    return () => {
      const calls = this.model.calls.slice(before.calls);
      const requests = this.github.requests.slice(before.requests);
      return {
        calls,
        kinds: calls.map(({ kind }) => kind),
        prompt: calls
          .filter(({ kind }) => kind === 'review')
          .map((call) => call.text)
          .join('\n'),
        requests,
        writes: requests.filter(({ write }) => write),
      };
    };
  }
}

/** For a test that needs only a folder and a repository. */
export const boxed = wrapperFor(Box);
