import type { TriageResult } from '../../generated/report.js';
import { type Change, countLines } from '../../git/diff.js';
import type { Classification } from '../../ledger/ledger.js';
import { sum, unique } from '../../support/lists.js';

const SIZES: [most: number, TriageResult['size']][] = [
  [10, 'xs'],
  [100, 's'],
  [500, 'm'],
  [1500, 'l'],
];

export function sizeOf(inScope: Change[]): TriageResult['size'] {
  const lines = sum(inScope, (change) => countLines(change, '+') + countLines(change, '-'));
  return SIZES.find(([most]) => lines <= most)?.[1] ?? 'xl';
}

export const topFoldersOf = (inScope: Change[]): string[] =>
  unique(inScope.flatMap(({ path }) => path.split('/').slice(0, -1).slice(0, 1))).sort();

/** The change has clearly become another since it was triaged. */
export function hasOutgrown({ result, folders }: Classification, inScope: Change[]): boolean {
  return result.size !== sizeOf(inScope) || topFoldersOf(inScope).some((folder) => folders?.includes(folder) === false);
}
