import { stringify } from 'csv-stringify/sync';
import { printable, squeeze } from '../../../support/text.js';
import type { PastFinding } from '../outcomes.js';

const COLUMNS = [
  'repository',
  'pull',
  'id',
  'severity',
  'category',
  'state',
  'file',
  'summary',
  'by',
  'reason',
] as const;

/** A model or a stranger wrote these texts, so a spreadsheet must run none as a formula. */
export function findingsCsv(findings: PastFinding[]): string {
  const rows = findings.map((finding) => COLUMNS.map((column) => printable(squeeze(String(finding[column])))));
  // Some spreadsheets split at a semicolon too.
  return stringify([COLUMNS, ...rows], { escape_formulas: true, quoted_match: ';' });
}
