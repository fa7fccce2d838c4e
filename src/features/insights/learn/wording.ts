import { guardLine, plainText } from '../../../output/guard.js';
import { count, dollars, printable } from '../../../support/text.js';

export function lessonsText(learnt: Learnt, title: string, format: 'text' | 'markdown'): string {
  const markdown = format === 'markdown';
  const items = learnt.lessons.map(({ rule, pulls }) =>
    markdown
      ? `- ${guardLine(printable(rule))} (from ${pulls.map(({ number, url }) => `[#${number}](${url})`).join(', ')})`
      : [`- ${printable(rule)}`, ...pulls.map(({ url }) => `  ${printable(url)}`)].join('\n'),
  );
  const blocks = [markdown ? `## ${plainText(title)}` : title, items.join('\n'), closing(learnt)];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function closing({ lessons, dismissals, dropped, cost_usd, tokens }: Learnt): string {
  if (dismissals === 0)
    return 'No dismissed or withdrawn finding was found that a model may see, so there is nothing to learn. No model was called.';
  const source = count(dismissals, 'dismissal or withdrawal', 'dismissals and withdrawals');
  const sentences = [
    lessons.length > 0
      ? `${count(lessons.length, 'rule')} from ${source}. Nothing was changed: add those that you agree with to REVIEW.md.`
      : `No new rule follows from ${source}.`,
    dropped > 0 ? `Dropped ${count(dropped, 'rule')} that cited no real dismissal.` : '',
    `This run cost ${cost_usd === null ? count(tokens, 'token') : dollars(cost_usd)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The rules that `learn` proposes. */
export interface Learnt {
  lessons: { rule: string; from: string[]; pulls: { number: number; url: string }[] }[];
  /** How many dismissals and withdrawals the model was given. */
  dismissals: number;
  /** How many of its rules cited none of them. */
  dropped: number;
  cost_usd: number | null;
  tokens: number;
}
