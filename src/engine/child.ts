import type { ChildProcess } from 'node:child_process';
import { resolve as resolvePath } from 'node:path';
import type { Readable } from 'node:stream';
import spawn from 'cross-spawn';
import split from 'split2';
import { type Environment, NETWORK, pick, SYSTEM } from '../support/environment.js';
import type { Host } from '../support/host.js';
import { parseJson } from '../support/text.js';
import { cleanUpIfKilled } from './watchdog.js';

export interface Launch {
  command: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  input: string;
}

export interface Exit {
  code: number | null;
  signal: string | null;
  stderr: string;
  /** Why the program could not be started at all. */
  startError: string | undefined;
}

export interface Child {
  exit: Promise<Exit>;
  kill(): void;
}

const INTERRUPT_GRACE_MS = 1500;
const PIPE_GRACE_MS = 1000;
const KEPT_STDERR_CHARS = 8000;

/** A CLI runs in an empty directory, where a relative path would mean nothing. A bare name is left for PATH. */
export function commandFor(program: string, directory: string): string {
  return /[\\/]/.test(program) ? resolvePath(directory, program) : program;
}

/** The variables that every model CLI gets. */
export function baseEnvironment(env: Environment, home: string): Record<string, string> {
  // Through a proxy, requests to the repository tools would leave the machine, token and all.
  const noProxy = [env.NO_PROXY, env.no_proxy].includes('*')
    ? '*'
    : [env.NO_PROXY, env.no_proxy, '127.0.0.1'].filter(Boolean).join(',');
  return { ...pick(env, SYSTEM, NETWORK), NO_PROXY: noProxy, no_proxy: noProxy, HOME: home, USERPROFILE: home };
}

/** Hands over each line that is a JSON object, however the bytes are chunked. A cut-off last line is not one. */
export function readEvents(stream: Readable, onEvent: (event: object) => void): Promise<void> {
  const lines = stream.pipe(split());
  stream.on('close', () => lines.end());
  lines.on('data', (line: string) => {
    const event = parseJson(line);
    if (typeof event === 'object' && event !== null) onEvent(event);
  });
  return new Promise((resolve) => lines.on('close', resolve));
}

/** Starts a CLI that writes JSON events. When the job is stopped or killed, it and all its children are ended. */
export function startChild(launch: Launch, host: Host, onEvent: (event: object) => void): Child {
  const { signal } = host;
  const { command, args, cwd, env, input } = launch;
  const child = spawn(command, args, { cwd, env, detached: process.platform !== 'win32' });
  // The CLI spends nothing until it has its input, which is written after this.
  const callOff = cleanUpIfKilled(host.env, host.scratch, child.pid);
  const kill = (): void => {
    signalTree(child, 'SIGKILL');
  };
  const timers: NodeJS.Timeout[] = [];
  // An interrupted CLI still reports what it has spent.
  const interrupt = (): void => {
    signalTree(child, 'SIGINT');
    timers.push(setTimeout(kill, INTERRUPT_GRACE_MS));
  };
  if (signal.aborted) kill();
  signal.addEventListener('abort', interrupt);
  // In its own process group, it would go on spending after a crash of ours.
  process.on('exit', kill);

  let stderr = '';
  let startError: string | undefined;
  child.stdin?.on('error', () => undefined).end(input);
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-KEPT_STDERR_CHARS)));
  child.on('error', (error) => (startError = error.message));
  child.on('exit', () => {
    kill();
    // A grandchild that left the process group can hold the pipes open for ever.
    timers.push(setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe?.destroy()), PIPE_GRACE_MS));
  });
  const closed = new Promise((resolve) => child.on('close', resolve));
  const exit = Promise.all([closed, child.stdout && readEvents(child.stdout, onEvent)]).then(() => {
    signal.removeEventListener('abort', interrupt);
    process.off('exit', kill);
    callOff();
    timers.forEach(clearTimeout);
    return { code: child.exitCode, signal: child.signalCode, stderr, startError };
  });
  return { exit, kill };
}

function signalTree({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    if (exitCode === null) spawn.sync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, signal);
  } catch {
    // The group has already ended.
  }
}

export function describeExit({ code, signal }: Exit): string {
  return signal ? `was ended by ${signal}` : `exited with code ${code ?? 'unknown'}`;
}
