// A box that runs the built action, with the real CLIs, against the stand-ins for GitHub and the model.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ACTION, Box, CLAUDE, CODEX, ROOT, wrapperFor } from './box.js';
import { startGitHub } from './github-stand-in.js';
import { BARE_ENV } from './origin.js';
import { startModel } from './scripted-model.js';

export class Sandbox extends Box {
  static async start() {
    const sandbox = new Sandbox();
    [sandbox.github, sandbox.model] = await Promise.all([startGitHub(sandbox.origin), startModel()]);
    return sandbox;
  }

  close() {
    this.github.close();
    this.model.close();
    super.close();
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

  /** Runs dist/ as a runner would. */
  async run(inputs = {}, { event = 'pull_request', payload = this.pullPayload(), env, ...rest } = {}) {
    const variables = this.runnerVariables({ 'claude-path': CLAUDE, 'codex-path': CODEX, ...inputs }, event);
    const [eventPath, outputPath, summaryPath] = [JSON.stringify(payload), '', ''].map((content, i) =>
      this.write(`runs/${variables.GITHUB_RUN_ID}-${i}`, content),
    );
    const files = { GITHUB_EVENT_PATH: eventPath, GITHUB_OUTPUT: outputPath, GITHUB_STEP_SUMMARY: summaryPath };
    const run = await this.node([join(ROOT, ACTION.runs.main)], {
      cwd: this.path('workspace'),
      env: { ...variables, ...files, ...env },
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
    const [asked, started] = [this.watch(), performance.now()];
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
    return { code, stdout, stderr, log: stdout + stderr, ms: performance.now() - started, ...asked() };
  }
}

export const sandboxed = wrapperFor(Sandbox);
