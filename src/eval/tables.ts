import { compareText, groupBy, sum } from '../support/lists.js';
import { count, dollars, grid } from '../support/text.js';
import type { Attempt } from './results.js';
import { scoresOf } from './score.js';

const CAVEAT =
  'A match is an overlap of lines in one file. That is looser than a match of meaning: two comments on one line may be about different things.';
const COLUMNS = ['precision', 'recall', 'F1', 'tokens', 'cost', 'seconds'];

function figuresOf(attempts: Attempt[]): string[] {
  const total = (key: 'findings' | 'references' | 'matched' | 'tokens' | 'usd' | 'seconds'): number =>
    sum(attempts, (attempt) => attempt[key]);
  const { precision, recall, f1 } = scoresOf({
    findings: total('findings'),
    references: total('references'),
    matched: total('matched'),
  });
  return [
    ...[precision, recall, f1].map((score) => `${(100 * score).toFixed(1)}%`),
    String(total('tokens')),
    dollars(total('usd')),
    total('seconds').toFixed(0),
  ];
}

function byLanguage(attempts: Attempt[]): [string, Attempt[]][] {
  return [
    ['all', attempts],
    ...[...groupBy(attempts, ({ language }) => language)].sort(([a], [b]) => compareText(a, b)),
  ];
}

function table(rows: string[][], note: string): string {
  return `${grid(['language', 'PRs', ...COLUMNS], rows)}\n\n${note}\n${CAVEAT}\n`;
}

export function scoreTable(attempts: Attempt[], samples: number): string {
  const scored = attempts.filter(({ complete }) => complete);
  const rows = byLanguage(scored).map(([language, group]) => [language, String(group.length), ...figuresOf(group)]);
  return table(
    rows,
    `Scored ${scored.length} of ${count(samples, 'PR')}. All attempts together cost ${dollars(sum(attempts, ({ usd }) => usd))}.`,
  );
}

/** Compares only the pull requests that both runs completed. */
export function comparisonTable(first: Attempt[], second: Attempt[]): string {
  const others = new Map(second.filter(({ complete }) => complete).map((attempt) => [attempt.url, attempt]));
  const shared = first.filter(({ complete, url }) => complete && others.has(url));
  const rows = byLanguage(shared).map(([language, group]) => {
    const after = figuresOf(group.flatMap(({ url }) => others.get(url) ?? []));
    return [
      language,
      String(group.length),
      ...figuresOf(group).map((before, column) => `${before} → ${after[column] ?? ''}`),
    ];
  });
  return table(rows, `Compared on the ${count(shared.length, 'PR')} that both runs completed.`);
}
