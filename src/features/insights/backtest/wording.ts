import { clip, count, dollars, grid, printable, shortSha, squeeze } from '../../../support/text.js';
import type { Backtest, BacktestCase } from './backtest.js';

const cell = (text: string): string => printable(clip(squeeze(text), 60));

const commitCell = (sha: string, subject: string): string => cell(`${shortSha(sha)} ${subject}`);

export function planText({ cases }: Backtest): string {
  const rows = cases.map((bug) => [
    commitCell(bug.fix, bug.fix_subject),
    commitCell(bug.introduced, bug.introduced_subject),
  ]);
  return `${grid(['fix', 'introduced by'], rows)}\n\nFound ${count(cases.length, 'case')}. No model was called.\n`;
}

function resultRow({ caught, findings, fix, fix_subject, introduced }: BacktestCase): string[] {
  const hit = findings.find(({ on_fixed_lines }) => on_fixed_lines);
  const elsewhere = findings.length > 0 ? `(${count(findings.length, 'finding')} elsewhere)` : '';
  const verdict = caught === null ? 'not reviewed' : caught ? 'caught' : 'missed';
  return [verdict, shortSha(introduced), commitCell(fix, fix_subject), cell(hit?.summary ?? elsewhere)];
}

export function resultText({ cases, cost_usd, tokens }: Backtest): string {
  const reviewed = cases.filter(({ caught }) => caught !== null);
  const cost = cost_usd === null ? count(tokens, 'token') : dollars(cost_usd);
  return `${grid(['result', 'commit', 'later fix', 'finding'], cases.map(resultRow))}

Caught ${reviewed.filter(({ caught }) => caught).length} of ${count(reviewed.length, 'reviewed bug')}. This run cost ${cost}.
"Caught" is judged by place alone: a finding lay on a line that the fix changed. Read both to see if they mean the same bug.
`;
}
