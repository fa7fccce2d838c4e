import type { Severity } from '../generated/findings.js';
import type { LocatedStep, ReportedFinding } from '../generated/report.js';
import { clip, count, squeeze } from '../support/text.js';
import { codeBlock, codeSpan, guardBlocks, guardLine } from './guard.js';

export const BADGES: Record<Severity, string> = {
  critical: '🔴 Critical',
  major: '🟠 Major',
  minor: '🟡 Minor',
  nit: '⚪ Nit',
};

export interface PullFacts {
  number: number;
  fork: boolean;
}

/** The text of a finding's inline comment. */
export function inlineComment(finding: ReportedFinding, repositoryUrl: string, pull: PullFacts): string {
  const { severity, summary, detail } = finding;
  return [
    `${BADGES[severity]} · ${guardLine(summary, 'bold')}`,
    guardBlocks(detail, repositoryUrl),
    foldedEvidence(finding, repositoryUrl),
    suggestionBlock(finding),
    footerOf(finding, pull),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const suggestionBlock = ({ suggestion }: ReportedFinding): string =>
  suggestion === null ? '' : codeBlock(suggestion, 'suggestion');

export function footerOf({ category, id }: ReportedFinding, { number, fork }: PullFacts): string {
  const here = fork ? '' : 'reply `/proofmark fix`, or ';
  return `<sub>${category} · \`${id}\` · To fix it, ${here}run \`proofmark fix ${id} --pr ${number}\`</sub>`;
}

export function fileUrl({ commit, path }: ReportedFinding['source'], repositoryUrl: string): string {
  const encoded = path
    .split('/')
    .map((part) => encodeURIComponent(part).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29')));
  return `${repositoryUrl}/blob/${commit}/${encoded.join('/')}`;
}

export function permalink(
  { source, line, end_line }: Pick<ReportedFinding, 'source' | 'line' | 'end_line'>,
  repositoryUrl: string,
): string {
  // GitHub shows Markdown rendered, without lines, unless asked for its source.
  const plain = /\.(md|markdown|rst)$/i.test(source.path) ? '?plain=1' : '';
  return `${fileUrl(source, repositoryUrl)}${plain}#L${line}${end_line ? `-L${end_line}` : ''}`;
}

export const placeText = ({ file, line }: { file: string; line: number }): string =>
  codeSpan(`${clip(file, 200)}:${line}`);

export function fileLink(file: string, text: string, url: string): string {
  // A bracket inside a link's text is read differently by different renderers.
  return /[[\]`]/.test(file) ? `${text} ([view](${url}))` : `[${text}](${url})`;
}

export const placeLink = (place: { file: string; line: number }, url: string): string =>
  fileLink(place.file, placeText(place), url);

export function folded(title: string, body: string): string {
  return body && `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;
}

export function foldedEvidence({ evidence }: ReportedFinding, repositoryUrl: string): string {
  return folded(
    `Evidence: ${count(evidence.length, 'step')}, found in the code`,
    evidenceList(evidence, repositoryUrl),
  );
}

/** Steps of evidence as a list, each linked to its lines. */
export function evidenceList(steps: LocatedStep[], repositoryUrl: string): string {
  return stepList(steps, (step) =>
    placeLink(step, permalink({ ...step, source: { commit: step.commit, path: step.file } }, repositoryUrl)),
  );
}

export function stepList(steps: LocatedStep[], placeOf: (step: LocatedStep) => string = placeText): string {
  const items = steps.map(
    (step, index) =>
      `${index + 1}. ${[placeOf(step), guardLine(step.note), codeSpan(clip(squeeze(step.quote), 100))].filter(Boolean).join(' · ')}`,
  );
  return items.join('\n');
}

/** The line of a finding's comment that tells its state. Empty for one that is open and blocks nothing. */
export function bannerOf({ state, reason, blocking }: Pick<ReportedFinding, 'state' | 'reason' | 'blocking'>): string {
  if (state === 'open') return blocking ? '> ⛔ **This finding blocks the merge.**' : '';
  return `> ${state === 'fixed' ? '✅' : '➖'} ${guardLine(reason ?? state, 'bold')}`;
}

/** A comment's text with a suggestion that can be committed only while its finding is open. */
export function withSuggestionFor(state: ReportedFinding['state'], text: string): string {
  return text.replace(
    /^(`{3,})(?:suggestion|text withheld)(?=\r?$)/gm,
    `$1${state === 'open' ? 'suggestion' : 'text withheld'}`,
  );
}
