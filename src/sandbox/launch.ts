import { spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { decode } from '../support/text.js';
import type { BuildSpace } from './build-space.js';
import { LIMITS_SCRIPT, MOUNT_SCRIPT } from './mounts.js';
import { PROGRAM_PATH, type ScriptResult } from './sandbox.js';

const KEPT_BYTES_AT_EACH_END = 100_000;
const START_SECONDS = 60;

interface Launch {
  bwrap: string;
  /** Prepared by `prepareMounts`, which also gave the options. */
  folder: string;
  options: string;
  role: 'unbuilt' | 'building' | 'built';
  space: BuildSpace | undefined;
  command: string[];
  timeoutSeconds: number;
  signal: AbortSignal;
}

/** Runs a shell command in the sandbox. When bubblewrap ends, all that the command started ends with it. */
export function launch({
  bwrap,
  folder,
  options,
  role,
  space,
  command,
  timeoutSeconds,
  signal,
}: Launch): Promise<ScriptResult> {
  const sandbox = [bwrap, '--json-status-fd', '3', '--args', '4', '/bin/sh', '-c', LIMITS_SCRIPT, 'limits', ...command];
  const [program = '', ...namespaces] = space
    ? ['nsenter', '-t', String(space.pid), '-U', '-m', '--preserve-credentials', 'unshare', '-m']
    : ['unshare', '-Urm'];
  // A test can read the environment that bubblewrap was started with.
  const child = spawn(program, [...namespaces, '/bin/sh', '-c', MOUNT_SCRIPT, 'sandbox', folder, role, ...sandbox], {
    cwd: folder,
    env: { PATH: PROGRAM_PATH },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
    detached: true,
  });
  const [, stdout, stderr, statusPipe, optionsPipe] = child.stdio as [null, Readable, Readable, Readable, Writable];
  const output = new Ends();
  let [status, timedOut] = ['', false];
  for (const stream of [stdout, stderr]) stream.on('data', output.add);
  statusPipe.on('data', (chunk: Buffer) => (status += chunk.toString()));
  optionsPipe.on('error', () => undefined).end(options);
  child.on('error', ({ message }) => {
    output.add(Buffer.from(message));
  });

  const kill = (): void => void child.kill('SIGKILL');
  // The script's time starts with the script, however long the mounts took.
  let timer = setTimeout(kill, START_SECONDS * 1000);
  statusPipe.once('data', () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timedOut = true;
      kill();
    }, timeoutSeconds * 1000);
  });
  signal.addEventListener('abort', kill);
  if (signal.aborted) kill();
  return new Promise((resolve) => {
    child.on('close', () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', kill);
      // A sandbox that fails exits with 1, like a test. Only this report tells them apart.
      const code = /"exit-code": *(\d+)/.exec(status)?.[1];
      const exitCode = code === undefined ? undefined : Number(code);
      resolve({ exitCode, timedOut, output: output.text() });
    });
  });
}

/** The start and the end of a stream of any length. */
class Ends {
  private start = Buffer.alloc(0);
  private end = Buffer.alloc(0);
  private bytes = 0;

  readonly add = (chunk: Buffer): void => {
    const room = KEPT_BYTES_AT_EACH_END - this.start.length;
    this.start = Buffer.concat([this.start, chunk.subarray(0, room)]);
    this.end = Buffer.concat([this.end, chunk.subarray(room)]).subarray(-KEPT_BYTES_AT_EACH_END);
    this.bytes += chunk.length;
  };

  text(): string {
    const gap = this.bytes > this.start.length + this.end.length ? '\n[…]\n' : '';
    return stripVTControlCharacters(decode(Buffer.concat([this.start, Buffer.from(gap), this.end]))).trim();
  }
}
