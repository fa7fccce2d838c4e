import { readFileSync } from 'node:fs';
import type { Question } from '../../../engine/engine.js';
import { asData, sections } from '../../../engine/prompt-text.js';
import type { Lessons } from '../../../generated/lessons.js';
import { validateLessons } from '../../../generated/validators.cjs';
import type { Finding } from '../../../ledger/finding.js';
import { unique } from '../../../support/lists.js';
import { clip, squeeze } from '../../../support/text.js';
import { findingInBrief, type Remark, remarkLine } from '../../../workspace/prompt-parts.js';
import type { SendableFinding } from '../../../workspace/workspace.js';
import type { PastFinding } from '../outcomes.js';

/** A finding that a person dismissed, or disproved so that it was withdrawn. */
export interface PastDismissal<Kind extends Finding = SendableFinding> {
  pull: { number: number; url: string };
  finding: Kind;
  ending: Pick<PastFinding, 'state' | 'by' | 'reason'>;
  /** What people wrote in its threads. */
  remarks: Remark[];
}

export interface Lesson {
  rule: string;
  /** Never empty. */
  cited: PastDismissal[];
}

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');
const MAX_PART_CHARS = 400;
const MAX_RULE_CHARS = 1000;
const REMARKS_PER_FINDING = 4;

export function lessonsQuestion(dismissals: PastDismissal[], rules: string): Question<Lessons> {
  return {
    label: 'Lessons',
    system: sections(['', BRIEF], ['The current rules', rules || 'None.']),
    prompt: sections(['Dismissed and withdrawn findings', asData(dismissals.map(dismissalText).join('\n\n'))]),
    validate: validateLessons,
    useTools: false,
  };
}

function dismissalText({ pull, finding, ending, remarks }: PastDismissal): string {
  const { quote, detail } = finding;
  const closer = ending.state === 'withdrawn' ? 'The reviewer, withdrawing it' : `${ending.by}, dismissing it`;
  const said = [
    { login: 'The code', text: quote },
    { login: 'The reviewer', text: detail },
    ...remarks.slice(-REMARKS_PER_FINDING),
    { login: closer, text: ending.reason || '(no reason given)' },
  ];
  const lines = said.filter(({ text }) => text).map((remark) => `  ${remarkLine(remark, MAX_PART_CHARS)}`);
  return [`PR ${pull.number}: ${findingInBrief(finding)}`, ...lines].join('\n');
}

/** The rules that cite a real dismissal. An id can recur in several pull requests, and then cites them all. */
export function groundedLessons({ lessons }: Lessons, dismissals: PastDismissal[]): Lesson[] {
  return lessons
    .map(({ rule, from }) => {
      const ids = unique(from.map((id) => id.trim().toLowerCase()));
      const cited = dismissals.filter(({ finding }) => ids.includes(finding.id));
      return { rule: clip(squeeze(rule), MAX_RULE_CHARS), cited };
    })
    .filter(({ rule, cited }) => rule && cited.length > 0);
}
