import type { LocatedStep } from '../../generated/report.js';
import { evidenceList } from '../../output/finding.js';
import { guardLine } from '../../output/guard.js';

const FOOTER =
  '<sub>This is an automatic reply by Proofmark. A model wrote it, and can be wrong. It decides nothing about this issue.</sub>';

export const issueComment = (parts: { text: string }[]): string =>
  [...parts.map(({ text }) => text), FOOTER].join('\n\n');

/** Stands in the place of an earlier reply. */
export const NOTHING_TO_ADD = 'Thank you for the update. There is nothing to add.';

/** Empty if there is nothing to say. */
export function issueReply({ duplicates, missing, evidence }: CheckedHelp, repositoryUrl: string): string {
  const parts = [
    [
      'These issues may be about the same thing, and may already have an answer:',
      duplicates
        .map(({ number, note, closed }) => `- #${number}${closed ? ' (closed)' : ''} ${guardLine(note)}`)
        .join('\n'),
    ],
    [
      'It would help if you could add these, by editing the issue:',
      missing.map((text) => `- ${guardLine(text)}`).join('\n'),
    ],
    ['For whoever looks into it, this code seems related:', evidenceList(evidence, repositoryUrl)],
  ].filter(([, list]) => list);
  return parts.length > 0 ? ['Thank you for opening this.', ...parts.flat()].join('\n\n') : '';
}

/** What a reply to an issue says, after code has checked it. */
export interface CheckedHelp {
  duplicates: { number: number; note: string; closed: boolean }[];
  missing: string[];
  evidence: LocatedStep[];
}
