import picocolors from 'picocolors';
import type { Report, ReportedFinding } from '../generated/report.js';
import { groupBy } from '../support/lists.js';
import { clip, count, printable, splitLines, squeeze } from '../support/text.js';
import { failureLines } from './failures.js';
import { fileCounts, headline, spend, testCounts, triageFacts } from './headline.js';
import { editAsDiff, proofSentence } from './proof.js';
import { openFindings } from './report.js';

type Colors = ReturnType<typeof picocolors.createColors>;

const MAX_LISTED_FILES = 20;

export function terminalText(report: Report, color: boolean): string {
  const colors = picocolors.createColors(color);
  const { triage, findings, files } = report;
  const rejected = groupBy(
    findings.filter(({ state }) => state === 'rejected'),
    ({ reason }) => reason ?? '',
  );
  const left = files.filter(({ state }) => state === 'skipped' || state === 'unreviewed');
  const notes = [
    ...left
      .slice(0, MAX_LISTED_FILES)
      .map(
        ({ path, state, reason = '' }) => `${state === 'skipped' ? 'Skipped' : 'Not reviewed'}: ${path} (${reason})`,
      ),
    ...(left.length > MAX_LISTED_FILES
      ? [`…and ${left.length - MAX_LISTED_FILES} more; --format json lists them all.`]
      : []),
    ...[...rejected].map(([reason, group]) => `${count(group.length, 'finding')} rejected. ${reason}`),
    ...report.test_notes,
    ...(report.rules.length > 0 ? [`Rules used: ${report.rules.join(', ')}`] : []),
    ...(report.omitted_rules.length > 0 ? [`Rules left out: ${report.omitted_rules.join(', ')}`] : []),
    ...(report.edited_rules.length > 0
      ? [`The edits to ${report.edited_rules.join(', ')} apply once they are in the base.`]
      : []),
  ];
  const blocks = [
    ...openFindings(report).map((finding) => findingText(finding, colors)),
    ...report.failures.map(failureLines),
    triage ? printable(`${[...triageFacts(triage), ...triage.labels].join(', ')}: ${triage.summary}`) : '',
    notes.map((note) => colors.dim(printable(note))).join('\n'),
    `${colors.bold(`Proofmark: ${headline(report)}`)} (${[...testCounts(report), ...fileCounts(report), spend(report)].join(', ')}). ${printable(report.reason ?? '')}`.trim(),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function findingText(finding: ReportedFinding, colors: Colors): string {
  const { id, file, line, side, severity, category, summary, detail, quote, suggestion, evidence } = finding;
  const paint = { critical: colors.red, major: colors.red, minor: colors.yellow, nit: colors.dim }[severity];
  const code = splitLines(quote).map(printable);
  const width = String(line + code.length - 1).length;
  return [
    `${colors.bold(`${printable(file)}:${line}`)} ${paint(severity)} ${colors.dim(side === 'old' ? `${category}, deleted code` : category)}`,
    `  ${colors.bold(printable(summary))}`,
    ...code.map((text, offset) => `  ${colors.dim(`${String(line + offset).padStart(width)} │`)} ${text}`),
    ...splitLines(suggestion ?? '').map((text) => colors.green(`  ${'+'.padStart(width)} │ ${printable(text)}`)),
    ...splitLines(detail).map((text) => `  ${printable(text)}`),
    ...evidence.flatMap((step, index) => [
      `  ${index + 1}. ${printable(`${step.file}:${step.line} ${step.note}`)}`,
      colors.dim(`     ${printable(clip(squeeze(step.quote), 100))}`),
    ]),
    ...proofLines(finding, colors),
    colors.dim(`  ${id}`),
  ].join('\n');
}

function proofLines(finding: ReportedFinding, colors: Colors): string[] {
  if (!finding.proof_details) return [];
  const { files, output, edits } = finding.proof_details;
  const part = (title: string, text: string): string[] =>
    text ? [`  ${printable(title)}:`, ...splitLines(text).map((line) => colors.dim(`    ${printable(line)}`))] : [];
  return [
    `  ${colors.bold(printable(proofSentence(finding)))}`,
    ...files.flatMap(({ path, content }) => part(path, content)),
    ...part('It printed', output),
    ...(finding.suggestion === null ? edits : []).flatMap((edit) => part(`The fix in ${edit.file}`, editAsDiff(edit))),
  ];
}
