import { execFile } from 'node:child_process';
import { which } from '@actions/io';
import { Problem } from '../support/errors.js';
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
  /**
   * Brings contents that a filtered fetch left out, in one batch. Git itself never can, as only a fetch is told of
   * the remote. Undefined where there is none.
   */
  fetchBlobs: ((oids: string[]) => Promise<void>) | undefined;

  constructor(
    readonly cwd: string,
    private readonly env: Record<string, string>,
    private readonly signal: AbortSignal,
    /** Given a bare name, Windows would prefer a git.exe in the repository under review. */
    private readonly program = which('git'),
  ) {}

  withEnv(env: Record<string, string>): Git {
    return new Git(this.cwd, { ...this.env, ...env }, this.signal, this.program);
  }

  until(signal: AbortSignal): Git {
    return new Git(this.cwd, this.env, signal, this.program);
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

  /** The text of a call that must succeed. */
  async run(...args: string[]): Promise<string> {
    return textOf(await this.output(args));
  }

  /** The text of a call whose failure is an answer. */
  async attempt(...args: string[]): Promise<string | undefined> {
    const { code, stdout } = await this.capture(args);
    return code === 0 ? textOf(stdout) : undefined;
  }

  /** The bytes of a call that must succeed. */
  async output(args: string[], input = ''): Promise<Buffer> {
    const { code, stdout, stderr } = await this.capture(args, { input });
    if (code !== 0) throw gitFailed(args, stderr);
    return stdout;
  }

  /** Every call starts git here. It does not use @actions/exec, which can neither limit nor stop a process. */
  async capture(args: string[], { input = '', maxBytes = Infinity, timeoutMs = 0 }: Bounds = {}): Promise<Captured> {
    const program = await this.program;
    if (!program) throw notStarted('It was not found.');
    const { cwd, env, signal } = this;
    signal.throwIfAborted();
    const options = { cwd, env, signal, maxBuffer: maxBytes, timeout: timeoutMs, encoding: 'buffer' } as const;
    return new Promise((resolve, reject) => {
      const child = execFile(program, args, options, (error, stdout, stderr) => {
        const tooLarge = error?.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER';
        const cut = tooLarge ? 'size' : error?.killed ? 'time' : undefined;
        if (signal.aborted) reject(signal.reason as Error);
        else if (error && child.pid === undefined) reject(notStarted(error.message));
        else resolve({ stdout, stderr: stderr.toString(), code: child.exitCode, cut });
      });
      // Git may exit before it has read everything; its exit code tells the story.
      child.stdin?.on('error', () => undefined).end(input);
    });
  }

  /** The sizes of those of these objects that are here. */
  async sizesOf(oids: string[]): Promise<Map<string, number>> {
    const output = await this.output(['cat-file', '--batch-check', '--buffer'], asLines(oids));
    const records = [...output.toString().matchAll(/^(\w+) \w+ (\d+)$/gm)];
    return new Map(records.map(([, oid = '', size]) => [oid, Number(size)]));
  }

  emptyTree(): Promise<string> {
    return this.run('hash-object', '-t', 'tree', '--stdin');
  }
}

export const asLines = (items: string[]): string => items.map((item) => `${item}\n`).join('');

/** Git stopped at a content that is not here, or passed over one. */
export const lacksContent = ({ stderr }: Captured): boolean => stderr.includes('unable to read');

function textOf(stdout: Buffer): string {
  return stdout.toString().replace(/\n$/, '');
}

function notStarted(cause: string): Problem {
  return new Problem(`git could not be started. Install git 2.32 or later and put it on PATH. ${cause}`);
}

export function gitFailed(args: string[], stderr: string): Problem {
  return new Problem(`git ${args[0] ?? ''} failed: ${clip(squeeze(stderr), 600)}`);
}

/** Git with a commit read into an index that no other call sees. */
export async function withOwnIndex(plain: Git, sha: string, indexFile: string): Promise<Git> {
  const git = plain
    .withEnv({ GIT_INDEX_FILE: indexFile })
    .withConfig({ 'core.protectNTFS': 'false', 'core.ignoreCase': 'false' });
  await git.run('read-tree', sha);
  return git;
}
