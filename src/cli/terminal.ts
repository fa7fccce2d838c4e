import { tmpdir } from 'node:os';
import type { Readable } from 'node:stream';
import type { RunOptions } from '../settings/options.js';
import type { Environment } from '../support/environment.js';
import { messageOf } from '../support/errors.js';
import { type Log, withHost } from '../support/host.js';
import { Secrets } from '../support/secrets.js';
import { printable } from '../support/text.js';
import { Session, type SessionParts } from './session.js';

export const EXIT = { passed: 0, blocked: 1, failed: 2 };

/** The process that a command runs in. A test has its own. */
export interface TerminalProcess {
  env: Environment;
  directory: string;
  stdin: Readable & { isTTY?: boolean };
  stdout: { write: (text: string) => unknown; isTTY?: boolean };
  stderr: { write: (text: string) => unknown };
}

/** Results go to stdout and all else to stderr, with secrets and control characters taken out. */
export class Terminal {
  readonly secrets = new Secrets();

  constructor(
    readonly machine: TerminalProcess,
    private readonly parts: SessionParts,
  ) {}

  static async run(
    command: (args: string[], terminal: Terminal) => Promise<number>,
    parts: SessionParts,
  ): Promise<void> {
    const { env, stdin, stdout, stderr } = process;
    // A reader such as `head` may close the pipe early.
    for (const stream of [stdout, stderr]) stream.on('error', () => undefined);
    const terminal = new Terminal({ env, directory: process.cwd(), stdin, stdout, stderr }, parts);
    process.exitCode = await terminal.exitCodeOf(command(process.argv.slice(2), terminal));
  }

  get hasColor(): boolean {
    const { stdout, env } = this.machine;
    return stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
  }

  /** Whatever a command throws is one line, with no stack trace. */
  exitCodeOf(command: Promise<number>): Promise<number> {
    return command.catch((error: unknown) => {
      this.say(`error: ${messageOf(error)}`);
      return EXIT.failed;
    });
  }

  readonly print = (text: string): void => {
    this.machine.stdout.write(this.secrets.redact(text));
  };

  readonly say = (message: string): void => {
    this.machine.stderr.write(`${this.safe(message)}\n`);
  };

  /** Does some work within the time limit. `blocks` is where a dry run's prompts go. */
  session<Result>(
    options: RunOptions,
    blocks: 'stdout' | 'stderr',
    work: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    const { machine, secrets, parts } = this;
    const log: Log = {
      info: this.say,
      warn: (message) => {
        this.say(`warning: ${message}`);
      },
      block: (title, text) => {
        const lines = text.split('\n').map((line) => this.safe(line));
        machine[blocks].write(`── ${title}\n${lines.join('\n')}\n\n`);
      },
    };
    const setup = { env: machine.env, log, secrets, temp: tmpdir(), timeoutMinutes: options.timeoutMinutes };
    return withHost(setup, (host) => work(new Session(host, options, machine.directory, parts)));
  }

  private safe(text: string): string {
    return printable(this.secrets.redact(text));
  }
}
