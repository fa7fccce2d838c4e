// A folder and a repository with one pull request. A subclass adds `github` (a Page) and a way to run.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
  existsSync,
} from 'node:fs';
import { tmpdir, homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { commentJson, issueJson, pullJson } from './github-payloads.js';
import { BARE_ENV, Origin } from './origin.js';
import { BASE, CHANGE } from './sample.js';
import { findings, scriptedModel } from './scripted-model.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
export const KEY = 'made-up-key-for-the-scripted-model';
export const TOKEN = 'ghs_1234_made.up-token.for0the0stand0in0only';
export const CLAUDE = join(ROOT, 'node_modules/@anthropic-ai/claude-code/bin/claude.exe');
const CODEX = join(ROOT, 'node_modules/@openai/codex/bin/codex.js');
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

const REPOSITORY = { default_branch: 'main' };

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

  /** An executable Node script. */
  program = (name, code) => this.write(name, `#!/usr/bin/env node\n${code}\n`, 0o755);

  /** The real Claude CLI behind a wrapper that records how it was started. */
  recordedClaude() {
    mkdirSync(this.path('launches'), { recursive: true });
    return this.program(
      'recorded-claude.cjs',
      `const [fs, args] = [require('fs'), process.argv.slice(2)];
      const launch = { pid: process.pid, args, env: process.env, cwd: process.cwd(), files: fs.readdirSync('.') };
      fs.writeFileSync(${JSON.stringify(this.path('launches'))} + '/' + process.pid, JSON.stringify(launch));
      process.on('SIGINT', () => {});
      process.exitCode = require('child_process').spawnSync(${JSON.stringify(CLAUDE)}, args, { stdio: 'inherit' }).status;`,
    );
  }

  get launches() {
    return readdirSync(this.path('launches')).map((name) => JSON.parse(readFileSync(this.path('launches', name))));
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
    return { action: 'synchronize', repository: REPOSITORY, pull_request: pullJson(this.github, this.#firstBase) };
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
    return { action: 'created', repository: REPOSITORY, comment, sender: comment.user };
  }

  /** An environment that is built from nothing. */
  machineVariables() {
    const [home, temp, { url }] = [this.path('home'), this.path('temp'), this.model];
    const providers = url && { ANTHROPIC_BASE_URL: url, OPENAI_BASE_URL: `${url}/v1` };
    return { ...BARE_ENV, HOME: home, USERPROFILE: home, TMPDIR: temp, TEMP: temp, ...providers };
  }

  /** The same with the way to this machine's Rust, and a compiler cache for Go. */
  toolchainVariables() {
    const rustup = process.env.RUSTUP_HOME ?? join(homedir(), '.rustup');
    return {
      ...this.machineVariables(),
      ...(existsSync(rustup) && { RUSTUP_HOME: rustup }),
      GOCACHE: join(ROOT, 'node_modules/.cache/go-build'),
    };
  }

  /** What a runner sets for the next run. Triage is off unless a test turns it on. */
  runnerVariables(inputs, event) {
    const given = {
      'anthropic-api-key': KEY,
      'github-token': TOKEN,
      'claude-path': CLAUDE,
      'codex-path': CODEX,
      triage: false,
      ...inputs,
    };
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
