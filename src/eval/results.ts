import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Report } from '../generated/report.js';
import { openFindings } from '../report/report.js';
import { parseJson } from '../support/text.js';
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

export const isComplete = (report: Report): boolean =>
  report.head_sha !== null && report.files.every(({ state }) => state !== 'unreviewed');

/** A line that a killed run left unfinished is passed over. */
export function readResults<Result extends object>(path: string, key: keyof Result): Result[] {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  return lines
    .map((line) => parseJson(line) as Result | undefined)
    .filter((result): result is Result => typeof result?.[key] === 'string');
}

export const readAttempts = (path: string): Attempt[] => readResults<Attempt>(path, 'url');

/** Fails now, and not after a review has been paid for, if the file cannot be written. */
export function prepareResults(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, '');
}

export function recordResult(path: string, result: object): void {
  appendFileSync(path, `\n${JSON.stringify(result)}`);
}
