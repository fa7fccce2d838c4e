import { tmpdir } from 'node:os';
import { messageOf } from '../support/errors.js';
import { type Host, withHost } from '../support/host.js';
import type { Log } from '../support/log.js';
import { Secrets } from '../support/secrets.js';
import { printable } from '../support/text.js';

export const EXIT = { passed: 0, blocked: 1, failed: 2 };

/** Results go to stdout and all else to stderr, with secrets and control characters taken out. */
export class Terminal {
  readonly secrets = new Secrets();
  readonly color = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

  /** Runs a command to its exit code. Whatever it throws is one line, with no stack trace. */
  static async run(command: (args: string[], terminal: Terminal) => Promise<number>): Promise<void> {
    // A reader such as `head` may close the pipe early.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
    const terminal = new Terminal();
    process.exitCode = await command(process.argv.slice(2), terminal).catch((error: unknown) => {
      terminal.say(`error: ${messageOf(error)}`);
      return EXIT.failed;
    });
  }

  print(text: string): void {
    process.stdout.write(text);
  }

  say(message: string): void {
    process.stderr.write(`${this.safe(message)}\n`);
  }

  /** `blocks` is where a dry run's prompts go. */
  host<Result>(
    timeoutMinutes: number,
    blocks: 'stdout' | 'stderr',
    job: (host: Host) => Promise<Result>,
  ): Promise<Result> {
    const log: Log = {
      info: (message) => {
        this.say(message);
      },
      warn: (message) => {
        this.say(`warning: ${message}`);
      },
      block: (title, text) => {
        process[blocks].write(
          `── ${title}\n${text
            .split('\n')
            .map((line) => this.safe(line))
            .join('\n')}\n\n`,
        );
      },
    };
    return withHost({ env: process.env, log, secrets: this.secrets, temp: tmpdir(), timeoutMinutes }, job);
  }

  private safe(text: string): string {
    return printable(this.secrets.redact(text));
  }
}
