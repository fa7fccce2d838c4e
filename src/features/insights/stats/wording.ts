import { plainText } from '../../../output/guard.js';
import { count, dollars, grid, printable, shortSha } from '../../../support/text.js';
import type { Section, Stats, Tally } from './figures.js';

const COLUMNS = ['findings', 'fixed', 'dismissed', 'withdrawn', 'open', 'merged while open', 'led to a fix'];

const percent = (share: number | null): string => (share === null ? '' : `${Math.round(100 * share)}%`);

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
    table('proof', stats.by_proof.proven.total > 0 ? Object.entries(stats.by_proof) : []),
    table('most dismissed in', folders),
    sectionTable('repository', stats.by_repository),
    sectionTable('month', stats.by_month),
    stats.overrides > 0 ? `${count(stats.overrides, 'override')}, each for a commit that lacked its review:` : '',
    stats.overridden
      .map(
        ({ repository, pull, commit, by, reason }) =>
          `- ${shown(`${repository}, PR ${pull}, ${shortSha(commit)}, by ${by}: ${reason}`)}`,
      )
      .join('\n'),
    ...stats.unreadable_repositories.map(({ repository, reason }) => shown(`Not counted: ${repository}. ${reason}`)),
    leftOut(stats.unreadable, 'whose stored state is damaged or from a newer release'),
    leftOut(stats.untrusted, 'that another account posted'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function outcome({ pulls, findings }: Stats): string {
  const { total, fixed, dismissed, withdrawn, open, merged_open, fixed_share } = findings;
  const reviewed = `${count(pulls, 'pull request')} reviewed, with ${count(total, 'finding')}`;
  if (total === 0) return `${reviewed}.`;
  return `${reviewed}: ${fixed} fixed (${percent(fixed_share)}), ${dismissed} dismissed, ${withdrawn} withdrawn and ${open} open, of which ${merged_open} merged while open.`;
}

function cost({ cost_usd, cost_per_pull_usd, cost_per_fix_usd }: Stats): string {
  if (cost_usd === 0) return 'No cost was recorded.';
  const perFix = cost_per_fix_usd === null ? '' : `, and ${dollars(cost_per_fix_usd)} for each fixed finding`;
  return `Cost: ${dollars(cost_usd)} in all, ${dollars(cost_per_pull_usd ?? 0)} for each pull request${perFix}.`;
}

function cellsOf({ total, fixed, dismissed, withdrawn, open, merged_open, fixed_share }: Tally): string[] {
  return [...[total, fixed, dismissed, withdrawn, open, merged_open].map(String), percent(fixed_share)];
}

function table(heading: string, tallies: [string, Tally][]): string {
  const rows = tallies.map(([name, tally]) => [name, ...cellsOf(tally)]);
  return rows.length > 0 ? grid([heading, ...COLUMNS], rows) : '';
}

function sectionTable(heading: string, sections: Record<string, Section>): string {
  const rows = Object.entries(sections).map(([name, { pulls, overrides, cost_usd, ...tally }]) => [
    ...[name, String(pulls), ...cellsOf(tally)],
    ...[String(overrides), dollars(cost_usd)],
  ]);
  return rows.length > 0 ? grid([heading, 'PRs', ...COLUMNS, 'overrides', 'cost'], rows) : '';
}

const leftOut = (amount: number, which: string): string =>
  amount > 0 ? `Not counted: ${count(amount, 'summary', 'summaries')} ${which}.` : '';
