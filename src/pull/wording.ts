import { guardLine, plainText } from '../output/guard.js';
import { whoDismisses } from '../output/summary.js';
import { clip, shortSha } from '../support/text.js';
import type { CommandKind } from './commands/command.js';
import { MAX_COMMANDS, type Mistake } from './commands/parse.js';

export const NOT_BY_AUTHOR =
  "This repository does not let a pull request's author clear a blocking finding (`dismissals.by-author`).";

/** Why a command was not carried out. They hold no text but Proofmark's own. */
export const REFUSALS = {
  unknownId: (id: string): string => `This pull request has no finding \`${id}\`. Copy the id from the summary.`,
  role: (name: string): string =>
    `Nothing was done. \`/proofmark ${name}\` needs the admin or maintain role in this repository.`,
  unseen: (name: string, head: string): string =>
    `Nothing was done. Proofmark has no record that \`${shortSha(head)}\` was the newest commit, on this base branch, when you wrote. Read it, and write \`/proofmark ${name}\` in a new comment.`,
  raisedLater: (id: string): string =>
    `\`${id}\` was raised after you wrote, so it is left out. Ask again once you have read it.`,
  wrongState: (id: string, state: string, verb: string): string =>
    `\`${id}\` is ${state}, so there is nothing to ${verb}.`,
  'by-author': (id: string): string =>
    `\`${id}\` stays open. ${NOT_BY_AUTHOR} Push a fix, or ask someone else with write access to dismiss it.`,
  'need-reason': (id: string): string =>
    `\`${id}\` stays open. This repository asks for a reason (\`dismissals.need-reason\`). Comment \`/proofmark dismiss ${id} REASON\`.`,
};

export const noAnswer = (cause: string): string => `Proofmark could not finish this. ${plainText(clip(cause, 1000))}`;

/** The answer to a thread that was resolved after a change which the review did not take for a fix. */
export function stillOpenReply(id: string, authorMayDismiss: boolean): string {
  return `These lines have changed, but the review did not see the problem fixed, so this finding is still open. Push a fix, or have ${whoDismisses(authorMayDismiss)} comment \`/proofmark dismiss ${id} REASON\`.`;
}

export const NOT_CARRIED_OUT = 'The command could not be carried out.';

export function helpText(kinds: CommandKind[]): string {
  const lines = kinds.flatMap(({ help }) => (help ? `- \`/proofmark ${help.usage}\`: ${help.effect}` : []));
  return `People with write access can use these commands, one to a line, at the start of a comment.\n\n${lines.join('\n')}`;
}

/** For words that are no command: how to name findings if that was the aim, and otherwise all commands. */
export function helpWith(words: string, kinds: CommandKind[]): string {
  const aim = kinds.find(({ name, help }) => words.toLowerCase().split(' ')[0] === name && help?.usage.includes('ID'));
  return aim?.help
    ? `Write \`/proofmark ${aim.help.usage}\`, and copy each id from the summary. In a finding's thread, leave the id out.`
    : helpText(kinds);
}

/** What a writer is told of a command that cannot be carried out as it is written. */
export function mistakeText(mistake: Mistake): string {
  switch (mistake.kind) {
    case 'unknown':
      return mistake.words
        ? `Proofmark does not understand ${guardLine(clip(mistake.words, 80), 'bold')}.`
        : 'The command is missing.';
    case 'misplaced':
      return 'Nothing was done, because a command must come first in its comment, with only quotes above it. If you meant it, write it again in a new comment.';
    case 'too many':
      return `A comment can hold ${MAX_COMMANDS} commands, so the later ones were left out. Write them in a new comment.`;
  }
}
