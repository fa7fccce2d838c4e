import { execFile } from 'node:child_process';
import { getExecOutput } from '@actions/exec';
import { messageOf, Problem } from '../support/errors.js';
import { clip, squeeze } from '../support/text.js';

interface Bounds {
  input?: string;
  maxBytes?: number;
  timeoutMs?: number;
}

export interface Captured {
  stdout: Buffer;
  stderr: string;
  code: number | null;
  /** The bound that stopped git. What it had written until then is in `stdout`. */
  cut: 'size' | 'time' | undefined;
}

export class Git {
  constructor(
    readonly cwd: string,
    private readonly env: Record<string, string>,
    private readonly signal: AbortSignal,
  ) {}

  withEnv(env: Record<string, string>): Git {
    return new Git(this.cwd, { ...this.env, ...env }, this.signal);
  }

  until(signal: AbortSignal): Git {
    return new Git(this.cwd, this.env, signal);
  }

  /** Passes settings in the environment, where no process listing shows them. */
  withConfig(settings: Record<string, string>): Git {
    const entries = Object.entries(settings);
    const given = Number(this.env.GIT_CONFIG_COUNT ?? 0);
    const variables = entries.flatMap(([key, value], index): [string, string][] => [
      [`GIT_CONFIG_KEY_${given + index}`, key],
      [`GIT_CONFIG_VALUE_${given + index}`, value],
    ]);
    return this.withEnv({ ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(given + entries.length) });
  }

  /** A short call that must succeed. */
  async run(...args: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await this.exec(args);
    if (exitCode !== 0) throw gitFailed(args, stderr);
    return stdout.replace(/\n$/, '');
  }

  /** A short call whose failure is an answer. */
  async attempt(...args: string[]): Promise<string | undefined> {
    const { exitCode, stdout } = await this.exec(args);
    return exitCode === 0 ? stdout.replace(/\n$/, '') : undefined;
  }

  /** A call whose time or output the repository decides. @actions/exec can neither bound nor kill one. */
  capture(args: string[], { input = '', maxBytes = Infinity, timeoutMs = 0 }: Bounds = {}): Promise<Captured> {
    const { cwd, env, signal } = this;
    const options = { cwd, env, signal, maxBuffer: maxBytes, timeout: timeoutMs, encoding: 'buffer' } as const;
    return new Promise((resolve, reject) => {
      const child = execFile('git', args, options, (error, stdout, stderr) => {
        if (signal.aborted) {
          reject(signal.reason as Error);
          return;
        }
        const tooLarge = error?.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER';
        const cut = tooLarge ? 'size' : error?.killed ? 'time' : undefined;
        resolve({ stdout, stderr: stderr.toString(), code: child.exitCode, cut });
      });
      // Git may exit before it has read everything; its exit code tells the story.
      child.stdin?.on('error', () => undefined).end(input);
    });
  }

  /** As `capture`, for a call that must succeed. */
  async output(args: string[], input = ''): Promise<Buffer> {
    const { code, stdout, stderr } = await this.capture(args, { input });
    if (code !== 0) throw gitFailed(args, stderr);
    return stdout;
  }

  async emptyTree(): Promise<string> {
    return (await this.output(['hash-object', '-t', 'tree', '--stdin'])).toString().trim();
  }

  /** Only for commands that ignore stdin: @actions/exec crashes on writing, even nothing, to a child that has ended. */
  private async exec(args: string[]): ReturnType<typeof getExecOutput> {
    this.signal.throwIfAborted();
    const { cwd, env } = this;
    try {
      return await getExecOutput('git', args, { cwd, env, silent: true, ignoreReturnCode: true });
    } catch (error) {
      throw new Problem(`git could not be started. Install git 2.32 or later and put it on PATH. ${messageOf(error)}`);
    }
  }
}

export function gitFailed(args: string[], stderr: string): Problem {
  return new Problem(`git ${args[0] ?? ''} failed: ${clip(squeeze(stderr), 600)}`);
}
