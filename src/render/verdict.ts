import type { Report, ReportedFile, TriageResult } from '../generated/report.js';
import { blockingFindings, clearedBlockers, openFindings } from '../report/report.js';
import { count, dollars } from '../support/text.js';

/** The result in a few words, the same wherever it is shown. */
export function verdict(report: Report): string {
  const [open, blocking] = [openFindings(report).length, blockingFindings(report).length];
  const findings = `${count(open, 'open finding')}${blocking > 0 ? `, ${blocking} blocking` : ''}`;
  const cleared = clearedBlockers(report).length;
  const caveat = cleared > 0 ? `, ${count(cleared, 'blocker')} cleared without a fix` : '';
  switch (report.status) {
    case 'clean':
      return report.head_sha === null ? 'triaged' : `no open findings${caveat}`;
    case 'findings':
      return findings + caveat;
    case 'incomplete':
      return open > 0 ? `incomplete, with ${findings}` : 'incomplete';
    case 'failed':
      return 'failed';
    case 'skipped':
      return `${report.paused_by ? 'paused' : 'skipped'}${open > 0 ? `, with ${findings}` : ''}`;
  }
}

export function fileCounts({ file_counts: counts }: Report): string[] {
  const labels: [ReportedFile['state'], string][] = [
    ['reviewed', 'reviewed'],
    ['unchanged', 'unchanged'],
    ['unreviewed', 'not reviewed'],
    ['skipped', 'skipped'],
  ];
  return labels.flatMap(([state, label]) => {
    const amount = counts?.[state] ?? 0;
    return amount > 0 ? [`${count(amount, 'file')} ${label}`] : [];
  });
}

export function spend({ cost_usd, tokens }: Report): string {
  return cost_usd === null ? count(tokens, 'token') : dollars(cost_usd);
}

export function triageFacts({ type, risk, size }: TriageResult): string[] {
  return [type, `${risk} risk`, ...(size ? [`size ${size.toUpperCase()}`] : [])];
}
