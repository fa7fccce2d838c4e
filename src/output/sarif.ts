import type { Location, Log, Message, ReportingDescriptor, Result } from 'sarif';
import type { Category, Severity } from '../generated/findings.js';
import type { Report, ReportedFinding } from '../generated/report.js';
import { asJson } from '../support/text.js';
import { VERSION } from '../support/version.js';
import { proofSentence } from './proof.js';
import { openFindings } from './report.js';

const CATEGORIES: Record<Category, string> = {
  bug: 'A wrong result or a crash',
  security: 'A security weakness',
  performance: 'A slowdown or a waste of resources',
  compatibility: 'A break for callers or stored data',
  test: 'A test that does not check what it should',
  docs: 'Documentation that is wrong',
  rule: "A breach of the team's rules",
};
export const SEVERITIES: Record<Severity, { level: Exclude<Result.level, 'none'>; score: string }> = {
  critical: { level: 'error', score: '9.5' },
  major: { level: 'error', score: '7.5' },
  minor: { level: 'warning', score: '4.5' },
  nit: { level: 'note', score: '1.0' },
};

/** The open findings as SARIF 2.1.0. `name` keeps the uploads of two steps apart. */
export function sarifOf(report: Report, name: string): string {
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Proofmark', semanticVersion: VERSION, rules: rules() } },
        automationDetails: { id: `proofmark/${name}/` },
        invocations: [{ executionSuccessful: report.errors.length === 0 }],
        results: openFindings(report).map((finding) => resultOf(finding, report.head_sha)),
      },
    ],
  };
  return asJson(log);
}

/** Code scanning takes a security rating from the rule, so there is one for each category and severity. */
function rules(): ReportingDescriptor[] {
  return Object.entries(CATEGORIES).flatMap(([category, text]) =>
    Object.entries(SEVERITIES).map(([severity, { level, score }]) => ({
      id: `${category}/${severity}`,
      shortDescription: { text: `${text} (${severity})` },
      fullDescription: { text: `${text}, rated ${severity} by a model's review of the change.` },
      help: {
        text: 'The message names the input that triggers it. Fix the code, or dismiss the alert if the model is wrong.',
      },
      defaultConfiguration: { level },
      properties: { tags: [category], ...(category === 'security' && { 'security-severity': score }) },
    })),
  );
}

function resultOf(finding: ReportedFinding, head: string | null): Result {
  const { id, side, category, severity, summary, detail, evidence } = finding;
  const text = `${[summary, proofSentence(finding), detail].filter(Boolean).join('\n\n')}${side === 'old' ? '\n\nThis is about deleted lines, numbered as they were before the change.' : ''}`;
  // A step that a later push has changed has no place in this commit.
  const steps = evidence.filter(({ commit }) => commit === head);
  const related = steps.map((step, index) => ({
    id: index + 1,
    ...locationOf(step),
    message: messageOf(step.note || step.quote),
  }));
  return {
    ruleId: `${category}/${severity}`,
    level: SEVERITIES[severity].level,
    message: messageOf(text),
    locations: [locationOf(finding)],
    ...(related.length > 0 && { relatedLocations: related }),
    ...(finding.proof && { properties: { proof: finding.proof } }),
    // GitHub's upload computes primaryLocationLineHash itself, and warns of any other value under that key.
    partialFingerprints: { 'proofmarkFindingId/v1': id },
  };
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
const messageOf = (text: string): Message => ({ text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') });

function locationOf({ file, line, end_line }: Pick<ReportedFinding, 'file' | 'line' | 'end_line'>): Location {
  return {
    physicalLocation: {
      artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/') },
      region: { startLine: line, endLine: end_line ?? line },
    },
  };
}
