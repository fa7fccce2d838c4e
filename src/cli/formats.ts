import type { Report } from '../generated/report.js';
import { handoffOf } from '../output/handoff.js';
import { rdjsonOf } from '../output/rdjson.js';
import { blockingFindings } from '../output/report.js';
import { sarifOf } from '../output/sarif.js';
import { terminalText } from '../output/terminal.js';
import { asJson } from '../support/text.js';
import { EXIT, type Terminal } from './terminal.js';

export const FORMATS = ['text', 'json', 'sarif', 'rdjson', 'markdown'] as const;

/** Prints a report and its errors, and gives the exit code. */
export function printReport(
  unredacted: Report,
  format: (typeof FORMATS)[number],
  subject: Parameters<typeof handoffOf>[1],
  terminal: Terminal,
): number {
  const report = terminal.secrets.redactAll(unredacted);
  if (format === 'json') terminal.print(asJson(report));
  else if (format === 'sarif') terminal.print(sarifOf(report, 'review'));
  else if (format === 'rdjson') terminal.print(rdjsonOf(report));
  else if (format === 'markdown') terminal.print(handoffOf(report, subject));
  else if (report.status !== 'failed' || report.findings.length > 0)
    terminal.print(terminalText(report, terminal.hasColor));
  for (const error of report.errors) terminal.say(`error: ${error}`);
  if (report.status === 'failed' || report.status === 'incomplete') return EXIT.failed;
  return blockingFindings(report).length > 0 ? EXIT.blocked : EXIT.passed;
}
