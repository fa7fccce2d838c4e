import type { Severity } from '../generated/findings.js';
import type { ReportedFinding } from '../generated/report.js';
import { codeBlock, guardBlocks, guardLine } from './guard.js';

export const BADGES: Record<Severity, string> = {
  critical: '🔴 Critical',
  major: '🟠 Major',
  minor: '🟡 Minor',
  nit: '⚪ Nit',
};

/** The text of a finding's inline comment. */
export function inlineComment(finding: ReportedFinding, repositoryUrl: string): string {
  const { severity, category, summary, detail, suggestion, id } = finding;
  return [
    `${BADGES[severity]} · ${guardLine(summary, 'bold')}`,
    guardBlocks(detail, repositoryUrl),
    suggestion === null ? '' : codeBlock(suggestion, 'suggestion'),
    `<sub>${category} · \`${id}\`</sub>`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function permalink({ source, line, end_line }: ReportedFinding, repositoryUrl: string): string {
  const path = source.path
    .split('/')
    .map((part) => encodeURIComponent(part).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29')))
    .join('/');
  // GitHub shows Markdown rendered, without lines, unless asked for its source.
  const plain = /\.(md|markdown|rst)$/i.test(path) ? '?plain=1' : '';
  return `${repositoryUrl}/blob/${source.commit}/${path}${plain}#L${line}${end_line ? `-L${end_line}` : ''}`;
}

/** The line above a comment whose finding is no longer open. */
export function statusBanner({ state, reason }: Pick<ReportedFinding, 'state' | 'reason'>): string {
  return `> ${state === 'fixed' ? '✅' : '➖'} ${guardLine(reason ?? state, 'bold')}`;
}

/** The answer to a thread that was resolved after a change which the review did not take for a fix. */
export function stillOpenReply(id: string): string {
  return `These lines have changed, but the review did not see the problem fixed, so this finding is still open. Push a fix or, with write access, comment \`/proofmark dismiss ${id} REASON\`.`;
}
