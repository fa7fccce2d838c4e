import type { Stats, Tally } from '../report/stats.js';
import { grid } from '../support/grid.js';
import { count, dollars, printable } from '../support/text.js';
import { plainText } from './guard.js';

const COLUMNS = ['findings', 'fixed', 'dismissed', 'open', 'merged while open', 'led to a fix'];

const percent = (share: number | null): string => `${Math.round(100 * (share ?? 0))}%`;

export function statsText(stats: Stats, title: string, format: 'text' | 'markdown'): string {
  const markdown = format === 'markdown';
  // A bar inside a code span would still end a table's cell.
  const shown = markdown ? (text: string) => plainText(text.replaceAll('|', '¦')) : printable;
  const folders = stats.most_dismissed.map((tally): [string, Tally] => [shown(`${tally.folder}/`), tally]);
  const blocks = [
    markdown ? `## ${shown(title)}` : title,
    stats.pulls === 0 ? 'No reviewed pull request was found.' : `${outcome(stats)}\n${cost(stats)}`,
    table('severity', Object.entries(stats.by_severity)),
    table('category', Object.entries(stats.by_category)),
    table('most dismissed in', folders),
    leftOut(stats.unreadable, 'whose stored state is damaged or from a newer release'),
    leftOut(stats.untrusted, 'that a person posted'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function outcome({ pulls, findings: { total, fixed, dismissed, open, merged_open, fixed_share } }: Stats): string {
  const reviewed = `${count(pulls, 'pull request')} reviewed, with ${count(total, 'finding')}`;
  if (total === 0) return `${reviewed}.`;
  return `${reviewed}: ${fixed} fixed (${percent(fixed_share)}), ${dismissed} dismissed and ${open} open, of which ${merged_open} merged while open.`;
}

function cost({ cost_usd, cost_per_pull_usd, cost_per_fix_usd }: Stats): string {
  if (cost_usd === 0) return 'No cost was recorded.';
  const perFix = cost_per_fix_usd === null ? '' : `, and ${dollars(cost_per_fix_usd)} for each fixed finding`;
  return `Cost: ${dollars(cost_usd)} in all, ${dollars(cost_per_pull_usd ?? 0)} for each pull request${perFix}.`;
}

function table(heading: string, tallies: [string, Tally][]): string {
  const rows = tallies.map(([name, { total, fixed, dismissed, open, merged_open, fixed_share }]) => [
    name,
    ...[total, fixed, dismissed, open, merged_open].map(String),
    percent(fixed_share),
  ]);
  return rows.length > 0 ? grid([heading, ...COLUMNS], rows) : '';
}

const leftOut = (amount: number, which: string): string =>
  amount > 0 ? `Not counted: ${count(amount, 'summary', 'summaries')} ${which}.` : '';
