// A box that runs the built action, with the real CLIs, against the stand-ins for GitHub and the model.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ACTION, Box, ROOT, wrapperFor } from './box.js';
import { startGitHub } from './github-stand-in.js';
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

  /** Runs dist/ as a runner would. */
  async run(inputs = {}, { event = 'pull_request', payload = this.pullPayload(), env, root = ROOT, ...rest } = {}) {
    const variables = this.runnerVariables(inputs, event);
    const [eventPath, outputPath, summaryPath] = [JSON.stringify(payload), '', ''].map((content, i) =>
      this.write(`runs/${variables.GITHUB_RUN_ID}-${i}`, content),
    );
    const files = { GITHUB_EVENT_PATH: eventPath, GITHUB_OUTPUT: outputPath, GITHUB_STEP_SUMMARY: summaryPath };
    const run = await this.node([join(root, ACTION.runs.main)], {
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
  async node(args, { cwd, env, input, onStart, nodeFlags = [] }) {
    const [asked, started] = [this.watch(), performance.now()];
    const child = spawn(process.execPath, [...nodeFlags, ...args], {
      cwd,
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
      env: { ...this.machineVariables(), ...env },
    });
    child.stdin?.end(input);
    onStart?.(child);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return { code, stdout, stderr, log: stdout + stderr, ms: performance.now() - started, ...asked() };
  }
}

export const sandboxed = wrapperFor(Sandbox);
