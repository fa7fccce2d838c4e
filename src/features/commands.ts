import { type CommandKind, type FreeKind, NO_ARGUMENTS } from '../pull/commands/command.js';
import { helpText } from '../pull/wording.js';
import { dismissCommand, reopenCommand } from './decisions/commands.js';
import { fixCommand } from './fix/command.js';
import { overrideCommand } from './override/command.js';
import { proveCommand } from './proof/command.js';
import { askCommand } from './reply/command.js';
import { fullReviewCommand, pauseCommand, resumeCommand, reviewCommand } from './review/commands.js';

const helpCommand: FreeKind = {
  name: 'help',
  help: { usage: 'help', effect: 'Shows this list.' },
  type: 'free',
  topic: 'notice',
  parse: () => NO_ARGUMENTS,
  run: (_, state, { commands }) =>
    Promise.resolve({ state, answer: [helpText(commands)], outcome: 'The commands were listed.' }),
};

/** The commands that a comment can give, in the order of the help. */
export const COMMENT_COMMANDS: CommandKind[] = [
  fullReviewCommand,
  reviewCommand,
  dismissCommand,
  reopenCommand,
  proveCommand,
  fixCommand,
  askCommand,
  pauseCommand,
  resumeCommand,
  overrideCommand,
  helpCommand,
];
