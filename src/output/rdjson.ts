import type { LineRange, Report, ReportedFinding } from '../generated/report.js';
import { asJson, clip } from '../support/text.js';
import { placeText, stepList } from './finding.js';
import { guardBlocks, guardCode, guardLine } from './guard.js';
import { openFindings } from './report.js';
import { SEVERITIES } from './sarif.js';

/** With no columns, reviewdog takes whole lines, the last one included. */
interface Range {
  start: { line: number };
  end: { line: number };
}

interface Diagnostic {
  message: string;
  location: { path: string; range: Range };
  severity: (typeof LEVELS)[keyof typeof LEVELS];
  code: { value: string };
  suggestions: { range: Range; text: string }[];
}

const LEVELS = { error: 'ERROR', warning: 'WARNING', note: 'INFO' } as const;
const TOP_OF_FILE: LineRange = { first: 1, last: 1 };
// Bitbucket takes 2,000 characters, and reviewdog puts the tool's name in front.
const MAX_MESSAGE = 1950;
const CUT_STEP = 50;

/** The open findings in reviewdog's diagnostic format. */
export function rdjsonOf(report: Report): string {
  const result = { source: { name: 'Proofmark' }, diagnostics: openFindings(report).map(diagnosticOf) };
  return asJson(result);
}

function diagnosticOf(finding: ReportedFinding): Diagnostic {
  const { file, side, category, severity, suggestion } = finding;
  const { first, last } = commentedLines(finding);
  const range = { start: { line: first }, end: { line: last } };
  return {
    message: fittedMessage(finding),
    location: { path: file, range },
    severity: LEVELS[SEVERITIES[severity].level],
    code: { value: `${category}/${severity}` },
    suggestions: suggestion === null || side === 'old' ? [] : [{ range, text: suggestion }],
  };
}

function commentedLines({ side, anchor, line, end_line }: ReportedFinding): LineRange {
  // reviewdog knows only the new file's lines, where an old number is other code or past the end.
  if (side === 'old') return TOP_OF_FILE;
  // On Gitea it drops a finding that reaches outside the diff.
  return anchor ?? { first: line, last: end_line ?? line };
}

/** The text is cut before it is guarded, since a cut through a code span would bring what is in it to life. */
function fittedMessage(finding: ReportedFinding): string {
  let message = messageOf(finding);
  for (let room = MAX_MESSAGE; message.length > MAX_MESSAGE && room > 0; room -= CUT_STEP) {
    const [detail, quote] = [clip(finding.detail, room), clip(finding.quote, room)];
    message = messageOf({ ...finding, detail, quote, evidence: [] });
  }
  return message;
}

function messageOf(finding: ReportedFinding): string {
  const { side, summary, detail, quote, evidence } = finding;
  const deleted = side === 'old' ? [`This is about code deleted at ${placeText(finding)}:`, guardCode(quote)] : [];
  return [guardLine(summary, 'bold'), ...deleted, guardBlocks(detail), stepList(evidence)].filter(Boolean).join('\n\n');
}
