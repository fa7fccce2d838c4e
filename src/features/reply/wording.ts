import type { LocatedStep } from '../../generated/report.js';
import { evidenceList } from '../../output/finding.js';
import { guardBlocks, guardLine } from '../../output/guard.js';
import { NOT_BY_AUTHOR } from '../../pull/wording.js';
import { clip } from '../../support/text.js';

/** What became of a finding after an answer in its thread. All but the first three stopped a withdrawal. */
export type Effect = 'none' | 'stands' | 'withdrawn' | 'unproven' | 'by-author' | 'proven' | 'reopened';

const MAX_ANSWER_CHARS = 6000;

function effectText(effect: Effect, mayDismiss: boolean): string {
  const dismiss = mayDismiss ? 'reply `/proofmark dismiss REASON`' : 'ask someone else with write access to dismiss it';
  return {
    none: '',
    stands: `<sub>This finding stays open. To accept the risk, ${dismiss}.</sub>`,
    withdrawn: '**This finding is withdrawn.**',
    unproven: `This finding stays open. Proofmark looked again, but could not find code in this commit that disproves it. Point to the lines that do, or ${dismiss}.`,
    'by-author': `This finding stays open. ${NOT_BY_AUTHOR} Proofmark found the lines above in favour of your point; someone else with write access can check them and dismiss it.`,
    reopened: `This finding stays open, because a person reopened it. Only a change of code or a person closes it now. To accept the risk, ${dismiss}.`,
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
  const concededInVain = !['none', 'stands', 'withdrawn', 'proven'].includes(effect);
  return [
    question && `> ${guardLine(clip(question, 200))}`,
    concededInVain ? '' : guardBlocks(clip(reply, MAX_ANSWER_CHARS), repositoryUrl),
    effect === 'unproven' ? '' : evidenceList(evidence, repositoryUrl),
    effectText(effect, mayDismiss),
  ]
    .filter(Boolean)
    .join('\n\n');
}
