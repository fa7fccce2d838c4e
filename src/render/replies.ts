import type { LocatedStep } from '../generated/report.js';
import { clip } from '../support/text.js';
import { evidenceList } from './finding.js';
import { guardBlocks, guardLine, plainText } from './guard.js';
import { NOT_BY_AUTHOR } from './refusals.js';

/** What became of a finding after an answer in its thread. `unproven` and `by-author` stopped a withdrawal. */
export type Outcome = 'stands' | 'withdrawn' | 'unproven' | 'by-author' | 'none';

const COMMANDS: [usage: string, effect: string][] = [
  ['review', 'Reviews what is not yet reviewed. `review full` reviews every file again.'],
  ['dismiss ID… [reason]', "Dismisses findings. In a finding's thread, leave the id out."],
  ['reopen ID…', 'Takes dismissals back.'],
  ['ask QUESTION', "Answers a question about this change. In a finding's thread, just reply."],
  ['pause', 'Stops reviewing pushes and answering replies here.'],
  ['resume', 'Starts again, and reviews what was missed.'],
  ['help', 'Shows this list.'],
];

export const HELP = [
  'People with write access can use these commands, one to a line, at the start of a comment.',
  COMMANDS.map(([usage, effect]) => `- \`/proofmark ${usage}\`: ${effect}`).join('\n'),
].join('\n\n');

export const COMMANDS_LINE = `Commands: ${COMMANDS.map(([usage], index) => `\`${index === 0 ? '/proofmark ' : ''}${usage}\``).join(', ')}`;

export const unknownCommand = (words: string): string =>
  `${words ? `Proofmark does not understand ${guardLine(clip(words, 80), 'bold')}. ` : ''}${HELP}`;

export const noAnswer = (cause: string): string => `Proofmark could not answer. ${plainText(clip(cause, 1000))}`;

/** The answer to a thread that was resolved after a change which the review did not take for a fix. */
export function stillOpenReply(id: string): string {
  return `These lines have changed, but the review did not see the problem fixed, so this finding is still open. Push a fix or, with write access, comment \`/proofmark dismiss ${id} REASON\`.`;
}

const MAX_ANSWER_CHARS = 6000;

const OUTCOMES: Record<Outcome, string> = {
  none: '',
  stands: '<sub>This finding stays open. To accept the risk, reply `/proofmark dismiss REASON`.</sub>',
  withdrawn: '**This finding is withdrawn.**',
  unproven:
    'This finding stays open. Proofmark looked again, but could not find code in this commit that disproves it. Point to the lines that do, or reply `/proofmark dismiss REASON`.',
  'by-author': `This finding stays open. ${NOT_BY_AUTHOR} Proofmark found the lines above in favour of your point; someone else with write access can check them and dismiss it.`,
};

/** A model's answer as a comment. The finding's state is told by code, since the model's words may not be true. */
export function answerComment(
  {
    question,
    reply,
    evidence,
    outcome,
  }: { question: string; reply: string; evidence: LocatedStep[]; outcome: Outcome },
  repositoryUrl: string,
): string {
  const concededInVain = outcome === 'unproven' || outcome === 'by-author';
  return [
    question && `> ${guardLine(clip(question, 200))}`,
    concededInVain ? '' : guardBlocks(clip(reply, MAX_ANSWER_CHARS), repositoryUrl),
    outcome === 'unproven' ? '' : evidenceList(evidence, repositoryUrl),
    OUTCOMES[outcome],
  ]
    .filter(Boolean)
    .join('\n\n');
}
