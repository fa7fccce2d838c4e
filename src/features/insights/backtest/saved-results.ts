import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Report } from '../../../generated/report.js';
import { parseJson } from '../../../support/text.js';

export const isComplete = (report: Report): boolean =>
  report.head_sha !== null && report.files.every(({ state }) => state !== 'unreviewed');

/** A line that a killed run left unfinished is passed over. */
export function readResults<Result extends object>(path: string, key: keyof Result): Result[] {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  return lines
    .map((line) => parseJson(line) as Result | undefined)
    .filter((result): result is Result => typeof result?.[key] === 'string');
}

/** Fails now, and not after a review has been paid for, if the file cannot be written. */
export function prepareResults(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, '');
}

export function recordResult(path: string, result: object): void {
  appendFileSync(path, `\n${JSON.stringify(result)}`);
}
