import { numberedLine } from '../change/diff-text.js';
import { asData } from '../engine/prompt-text.js';
import type { LinkedIssue } from '../forge/contents.js';
import { type Change, linesOf } from '../git/diff.js';
import { rangeOf } from '../ledger/finding.js';
import { fitMarkdown } from '../support/fit.js';
import { clip, printable, squeeze } from '../support/text.js';
import type { SendableFinding, Workspace } from './workspace.js';

const MAX_DESCRIPTION_CHARS = 6000;
const MAX_ISSUE_CHARS = 8000;
const LINES_AROUND = 25;

export const PRIVATE_FINDING = 'The finding quotes a never-send file, so no model may see it.';

/** A change's title and description as a model sees them. */
export function proposalText({ proposal: { title, description } }: Workspace): string {
  return asData(`Title: ${title}\n\n${fitMarkdown(description, MAX_DESCRIPTION_CHARS)}`.trim());
}

/** The issues share one limit equally. */
export function issuesText(issues: LinkedIssue[]): string {
  const share = Math.floor(MAX_ISSUE_CHARS / issues.length);
  return asData(issues.map(({ name, title, body }) => fitMarkdown(`${name}: ${title}\n${body}`, share)).join('\n\n'));
}

export function findingInBrief({ id, severity, category, file, line, summary }: SendableFinding): string {
  return `${id} ${severity} ${category} ${printable(file)}:${line}: ${summary}`;
}

/** Findings as a model sees them, one to a line. */
export function listFindings(findings: SendableFinding[]): string {
  const lines = findings.map(
    (finding) => `${findingInBrief(finding)}${finding.quote && ` | ${clip(squeeze(finding.quote), 160)}`}`,
  );
  return asData(lines.join('\n'));
}

/** One finding in full, with the diff around it. */
export function caseFor(finding: SendableFinding, changes: Change[]): string {
  const { first, last } = rangeOf(finding);
  const nearby = (changes.find(({ path }) => path === finding.file)?.hunks ?? [])
    .flatMap(linesOf)
    .filter((line) => line[finding.side] >= first - LINES_AROUND && line[finding.side] <= last + LINES_AROUND);
  const diff =
    nearby.length > 0
      ? `The diff around it:\n${clip(nearby.map(numberedLine).join('\n'), 8000)}`
      : 'These lines are not in the diff.';
  return `### ${findingInBrief(finding)}\n${finding.detail}\nIt quotes:\n${finding.quote}\n${stepsOf(finding)}${diff}`;
}

function stepsOf({ evidence, evidenceIsMissing }: SendableFinding): string {
  if (evidenceIsMissing) return 'None of the code that it cited as evidence is in the commit.\n';
  const steps = evidence.map(
    ({ file, line, quote, note }) => `- ${printable(file)}:${line}: ${squeeze(quote)} | ${note}\n`,
  );
  return steps.length > 0 ? `Its evidence, found in the commit:\n${steps.join('')}` : '';
}

/** What one person wrote. */
export interface Remark {
  login: string;
  text: string;
}

export const remarkLine = ({ login, text }: Remark, length: number): string =>
  `${login}: ${clip(squeeze(text), length)}`;
