import { Problem } from '../support/errors.js';
import type { Flags } from './flags.js';
import type { Terminal } from './terminal.js';

/** One thing that `proofmark` does. Each has a file of its own, and a row in commands.ts. */
export interface Command {
  /** What follows the command's name in its usage line. */
  usage: string;
  /** Ends the sentence that starts with the command's name. */
  purpose: string;
  /** Its part of the help. */
  help: string;
  /** Its own flags, besides the options that every command shares. */
  flags: { valued: string[]; switches: string[] };
  /** Gives the exit code. The positionals are those after the command's name. */
  run(flags: Flags, terminal: Terminal): Promise<number>;
}

export const misuse = (cause: string): Problem => new Problem(`${cause}. See proofmark --help.`);
