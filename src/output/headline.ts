import type { Report, ReportedFile, TriageResult } from '../generated/report.js';
import { count, dollars } from '../support/text.js';
import { blockersText, blockingFindings, clearedBlockers, openFindings } from './report.js';

/** The result in a few words, the same wherever it is shown. */
export function headline(report: Report): string {
  const [open, blocking] = [openFindings(report).length, blockingFindings(report).length];
  const cleared = clearedBlockers(report).length;
  const findings = [
    blocking > 0 ? blockersText(blocking) : open > 0 ? count(open, 'open finding') : 'no open findings',
    ...(blocking > 0 && open > blocking ? [`${count(open - blocking, 'more is', 'more are')} open`] : []),
    ...(cleared > 0 ? [`${count(cleared, 'blocker was', 'blockers were')} cleared without a fix`] : []),
  ].join('. ');
  const before = (word: string): string => (open > 0 ? `${word}. ${findings}` : word);
  if (report.overridden_by) return before('overridden');
  switch (report.status) {
    case 'clean':
      if (report.failures.length > 0) return `${count(report.failures.length, 'failure')} looked into`;
      return report.head_sha === null ? 'triaged' : findings;
    case 'findings':
      return findings;
    case 'incomplete':
    case 'failed':
      return before(report.status);
    case 'skipped':
      return before(report.under_review ? 'under review' : report.paused_by ? 'paused' : 'skipped');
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

export function testCounts(report: Report): string[] {
  const proven = openFindings(report).filter(({ proof }) => proof?.outcome === 'proven').length;
  return [
    ...(proven > 0 ? [`${proven} proven by a test`] : []),
    ...(report.test_runs > 0 ? [`${count(report.test_runs, 'test run')} by the model`] : []),
  ];
}

export function spend({ cost_usd, tokens }: Report): string {
  return cost_usd === null ? count(tokens, 'token') : dollars(cost_usd);
}

export function triageFacts({ type, risk, size }: TriageResult): string[] {
  return [type, `${risk} risk`, ...(size ? [`size ${size.toUpperCase()}`] : [])];
}
