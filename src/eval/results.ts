import { isComplete, readResults } from '../features/insights/backtest/saved-results.js';
import type { Report } from '../generated/report.js';
import { openFindings } from '../output/report.js';
import type { Sample } from './dataset.js';
import { countMatches, type Counts } from './score.js';

/** One try at one pull request. A results file has one on each line. */
export interface Attempt extends Counts {
  url: string;
  language: string;
  /** The digest of the options, so that a run is never resumed with others. */
  setup: string;
  /** Every file in scope was reviewed. Only such attempts are scored. */
  complete: boolean;
  usd: number;
  tokens: number;
  seconds: number;
  /** What the model said, for a reader who wants to judge meaning. */
  said: { file: string; line: number; summary: string }[];
}

export function attemptOf(
  { url, language, references }: Sample,
  report: Report,
  setup: string,
  seconds: number,
): Attempt {
  const findings = openFindings(report);
  return {
    url,
    language,
    setup,
    seconds,
    usd: report.cost_usd ?? 0,
    tokens: report.tokens,
    complete: isComplete(report),
    findings: findings.length,
    references: references.length,
    matched: countMatches(findings, references),
    said: findings.map(({ file, line, summary }) => ({ file, line, summary })),
  };
}

export const readAttempts = (path: string): Attempt[] => readResults<Attempt>(path, 'url');
