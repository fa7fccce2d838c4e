// A repository with one pull request, both stand-ins, and a runner for the built action.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { commentJson, issueJson, pullJson } from './github-payloads.js';
import { startGitHub, TOKEN } from './github-stand-in.js';
import { BARE_ENV, Origin } from './origin.js';
import { BASE, CHANGE } from './sample.js';
import { findings, startModel } from './scripted-model.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
export const KEY = 'made-up-key-for-the-scripted-model';
export const CLAUDE = join(ROOT, 'node_modules/@anthropic-ai/claude-code/bin/claude.exe');
const CODEX = join(ROOT, 'node_modules/@openai/codex/bin/codex.js');
const PULL_REF = 'refs/pull/1/head';

export class Sandbox {
  /** As on GitHub, an event's base commit lags behind the branch. */
  #firstBase;

  static async start() {
    const sandbox = new Sandbox();
    sandbox.root = realpathSync(mkdtempSync(join(tmpdir(), 'proofmark-test-')));
    for (const name of ['workspace', 'home', 'temp']) mkdirSync(sandbox.path(name));
    sandbox.origin = new Origin(sandbox.path('origin.git'));
    [sandbox.github, sandbox.model] = await Promise.all([startGitHub(sandbox.origin), startModel()]);
    return sandbox;
  }

  close() {
    this.github.close();
    this.model.close();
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

  #runs = 0;

  /** Runs dist/ as a runner would. Triage is off unless a test turns it on. */
  async run(inputs = {}, { event = 'pull_request', payload = this.pullPayload(), env, ...rest } = {}) {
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
    const id = String(++this.#runs);
    const [eventPath, outputPath, summaryPath] = [JSON.stringify(payload), '', ''].map((content, i) =>
      this.write(`runs/${id}-${i}`, content),
    );
    const { url } = this.github;
    const run = await this.node([join(ROOT, ACTION.runs.main)], {
      cwd: this.path('workspace'),
      env: {
        ...Object.fromEntries(variables),
        ...{
          GITHUB_REPOSITORY: 'acme/shop',
          GITHUB_ACTOR: this.github.pull.author,
          GITHUB_RUN_ID: id,
          GITHUB_EVENT_NAME: event,
        },
        ...{ GITHUB_SERVER_URL: url, GITHUB_API_URL: `${url}/api/v3`, GITHUB_GRAPHQL_URL: `${url}/api/graphql` },
        ...{ GITHUB_EVENT_PATH: eventPath, GITHUB_OUTPUT: outputPath, GITHUB_STEP_SUMMARY: summaryPath },
        ...{
          GITHUB_WORKSPACE: this.path('workspace'),
          RUNNER_TEMP: this.path('temp'),
          RUNNER_TOOL_CACHE: this.path('tools'),
        },
        ...env,
      },
      ...rest,
    });
    const pairs = readFileSync(outputPath, 'utf8').matchAll(/^([\w-]+)<<(\S+)\r?\n([^]*?)\r?\n\2/gm);
    const outputs = Object.fromEntries([...pairs].map(([, name, , value]) => [name, value]));
    return {
      ...run,
      outputs,
      status: outputs.status,
      report: outputs['report-path'] && JSON.parse(readFileSync(outputs['report-path'], 'utf8')),
      jobSummary: readFileSync(summaryPath, 'utf8'),
      errors: run.log.match(/^::error.*/gm)?.join('\n') ?? '',
      warnings: run.log.match(/^::warning.*/gm)?.join('\n') ?? '',
    };
  }

  /** Runs Node in an environment that is built from nothing. */
  async node(args, { cwd, env, onStart, nodeFlags = [] }) {
    const before = { calls: this.model.calls.length, requests: this.github.requests.length, time: performance.now() };
    const [home, temp] = [this.path('home'), this.path('temp')];
    const child = spawn(process.execPath, [...nodeFlags, ...args], {
      cwd,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...BARE_ENV,
        HOME: home,
        USERPROFILE: home,
        TMPDIR: temp,
        TEMP: temp,
        ANTHROPIC_BASE_URL: this.model.url,
        OPENAI_BASE_URL: `${this.model.url}/v1`,
        ...env,
      },
    });
    onStart?.(child);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    const calls = this.model.calls.slice(before.calls);
    const requests = this.github.requests.slice(before.requests);
    return {
      code,
      stdout,
      stderr,
      log: stdout + stderr,
      ms: performance.now() - before.time,
      calls,
      kinds: calls.map(({ kind }) => kind),
      prompt: calls
        .filter(({ kind }) => kind === 'review')
        .map((call) => call.text)
        .join('\n'),
      requests,
      writes: requests.filter(({ write }) => write),
    };
  }
}
