import { asData } from '../engine/prompt-text.js';
import type { Finding } from '../findings/finding.js';
import type { LinkedIssue } from '../forge/contents.js';
import type { Proposal } from '../repo/repository.js';
import { clip, printable, squeeze } from '../support/text.js';

const MAX_DESCRIPTION_CHARS = 6000;
const MAX_ISSUE_CHARS = 8000;

/** A change's title and description as a model sees them. */
export function proposalText({ title, description }: Proposal): string {
  return asData(`Title: ${title}\n\n${clip(description, MAX_DESCRIPTION_CHARS)}`.trim());
}

/** The issues share one limit equally. */
export function issuesText(issues: LinkedIssue[]): string {
  const share = Math.floor(MAX_ISSUE_CHARS / issues.length);
  return asData(issues.map(({ name, title, body }) => clip(`${name}: ${title}\n${body}`, share)).join('\n\n'));
}

export function findingInBrief({ id, severity, category, file, line, summary }: Finding): string {
  return `${id} ${severity} ${category} ${printable(file)}:${line}: ${summary}`;
}

/** Findings as a model sees them, one to a line. */
export function listFindings(findings: Finding[]): string {
  const lines = findings.map(
    (finding) => `${findingInBrief(finding)}${finding.quote && ` | ${clip(squeeze(finding.quote), 160)}`}`,
  );
  return asData(lines.join('\n'));
}
