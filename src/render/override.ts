import type { Report } from '../generated/report.js';
import { blockersText } from '../report/report.js';
import { shortSha } from '../support/text.js';
import { guardLine, plainText } from './guard.js';

const refused = (why: string): string => `Nothing was overridden. ${why}`;

export const OVERRIDE_REFUSALS = {
  noStatus: refused('An override sets a commit status, and this step keeps none. See the `status-check` input.'),
  role: refused('That needs the admin or maintain role in this repository.'),
  noReason: refused('Give a reason, which goes on record: `/proofmark override REASON`.'),
  rerun: refused(
    'This job was run again, and the newest commit may not be the one that you saw. Write the command in a new comment.',
  ),
  needless: (commit: string, blocking: number): string =>
    refused(
      `\`${shortSha(commit)}\` lacks no review.${blocking > 0 ? ` ${blockersText(blocking)}, and an override clears none. Fix or dismiss each.` : ''}`,
    ),
  done: (commit: string, by: string): string => `\`${shortSha(commit)}\` was already overridden by ${plainText(by)}.`,
};

/** The record of an override. */
export function overrideText(
  { by, reason, commit, blocking }: { by: string; reason: string; commit: string; blocking: number },
  repositoryUrl: string,
): string {
  const link = `[\`${shortSha(commit)}\`](${repositoryUrl}/commit/${commit})`;
  const effect =
    blocking > 0
      ? `${blockersText(blocking)} all the same. The check passes once each is dismissed.`
      : 'The check passes for this commit alone, unless a later review of it finds a blocker.';
  return `**${plainText(by)} let ${link} pass without its review.** The reason: ${guardLine(reason)}\n\n${effect}`;
}

/** For the summary. Empty if no override stands in for the review. */
export function overrideOf(report: Report, repositoryUrl: string): string {
  const { overridden_by: by, override_reason: reason, head_sha: commit, findings } = report;
  const blocking = findings.filter((finding) => finding.blocking).length;
  return by && commit ? overrideText({ by, reason: reason ?? '', commit, blocking }, repositoryUrl) : '';
}
