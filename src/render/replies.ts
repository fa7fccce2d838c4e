import { MAX_COMMANDS } from '../commands/comment.js';
import { COMMANDS, type Instruction } from '../commands/table.js';
import type { LocatedStep } from '../generated/report.js';
import { clip } from '../support/text.js';
import { evidenceList } from './finding.js';
import { guardBlocks, guardLine, plainText } from './guard.js';
import { NOT_BY_AUTHOR } from './refusals.js';

/** What became of a finding after an answer in its thread. `unproven`, `by-author` and `proven` stopped a withdrawal. */
export type Effect = 'stands' | 'withdrawn' | 'unproven' | 'by-author' | 'proven' | 'none';

const entries = [...COMMANDS.values()];

export const HELP = [
  'People with write access can use these commands, one to a line, at the start of a comment.',
  entries.map(({ usage, effect }) => `- \`/proofmark ${usage}\`: ${effect}`).join('\n'),
].join('\n\n');

export const COMMANDS_LINE = `Commands: ${entries.map(({ usage }, index) => `\`${index === 0 ? '/proofmark ' : ''}${usage}\``).join(', ')}`;

/** What a writer is told of a command that cannot be carried out as it is written. */
export function mistakeIn(instruction: Instruction): string | undefined {
  switch (instruction.name) {
    case 'unknown':
      return instruction.words
        ? `Proofmark does not understand ${guardLine(clip(instruction.words, 80), 'bold')}.`
        : 'The command is missing.';
    case 'misplaced':
      return 'Nothing was done, because a command must come first in its comment, with only quotes above it. If you meant it, write it again in a new comment.';
    case 'too many':
      return `A comment can hold ${MAX_COMMANDS} commands, so the later ones were left out. Write them in a new comment.`;
    default:
      return undefined;
  }
}

/** Who can accept a finding's risk. An author who would be refused is not told to try. */
export const whoDismisses = (authorMay: boolean): string =>
  authorMay ? 'someone with write access' : 'someone with write access other than the author';

export const noAnswer = (cause: string): string => `Proofmark could not answer. ${plainText(clip(cause, 1000))}`;

/** The answer to a thread that was resolved after a change which the review did not take for a fix. */
export function stillOpenReply(id: string, authorMayDismiss: boolean): string {
  return `These lines have changed, but the review did not see the problem fixed, so this finding is still open. Push a fix, or have ${whoDismisses(authorMayDismiss)} comment \`/proofmark dismiss ${id} REASON\`.`;
}

const MAX_ANSWER_CHARS = 6000;

function effectText(effect: Effect, mayDismiss: boolean): string {
  const dismiss = mayDismiss ? 'reply `/proofmark dismiss REASON`' : 'ask someone else with write access to dismiss it';
  return {
    none: '',
    stands: `<sub>This finding stays open. To accept the risk, ${dismiss}.</sub>`,
    withdrawn: '**This finding is withdrawn.**',
    unproven: `This finding stays open. Proofmark looked again, but could not find code in this commit that disproves it. Point to the lines that do, or ${dismiss}.`,
    'by-author': `This finding stays open. ${NOT_BY_AUTHOR} Proofmark found the lines above in favour of your point; someone else with write access can check them and dismiss it.`,
    proven: `This finding stays open, because a test has shown it, and argument alone does not withdraw that. If the behaviour is intended, ${dismiss}.`,
  }[effect];
}

interface AnswerParts {
  question: string;
  reply: string;
  evidence: LocatedStep[];
  effect: Effect;
  /** The person who is answered may dismiss the finding. */
  mayDismiss: boolean;
}

/** A model's answer as a comment. The finding's state is told by code, since the model's words may not be true. */
export function answerComment(
  { question, reply, evidence, effect, mayDismiss }: AnswerParts,
  repositoryUrl: string,
): string {
  const concededInVain = effect === 'unproven' || effect === 'by-author' || effect === 'proven';
  return [
    question && `> ${guardLine(clip(question, 200))}`,
    concededInVain ? '' : guardBlocks(clip(reply, MAX_ANSWER_CHARS), repositoryUrl),
    effect === 'unproven' ? '' : evidenceList(evidence, repositoryUrl),
    effectText(effect, mayDismiss),
  ]
    .filter(Boolean)
    .join('\n\n');
}
