import type { Report } from '../generated/report.js';
import { blockersText } from '../report/report.js';
import { shortSha } from '../support/text.js';
import { guardLine, plainText } from './guard.js';

const refused = (why: string): string => `Nothing was overridden. ${why}`;

const unseen = (why: string, head: string): string =>
  refused(
    `${why} Read the newest commit, and write \`/proofmark override ${shortSha(head)} REASON\` in a new comment.`,
  );

export const OVERRIDE_REFUSALS = {
  noStatus: refused('An override sets a commit status, and this step keeps none. See the `status-check` input.'),
  role: refused('That needs the admin or maintain role in this repository.'),
  noReason: refused('Give a reason, which goes on record: `/proofmark override REASON`.'),
  rerun: (head: string): string => unseen('This job was run again, and there may have been a push since.', head),
  newer: (head: string): string => unseen('A commit was made after your comment.', head),
  notNewest: (named: string, head: string): string => unseen(`\`${named}\` is not the newest commit.`, head),
  needless: (commit: string, blocking: number): string =>
    refused(
      `\`${shortSha(commit)}\` lacks no review.${blocking > 0 ? ` ${blockersText(blocking)}, and an override clears none. Fix or dismiss each.` : ''}`,
    ),
  done: (commit: string, by: string): string => `\`${shortSha(commit)}\` was already overridden by ${plainText(by)}.`,
};

/** The record of an override. It must stay true, whatever becomes of the findings. */
export function overrideText(
  { by, reason, commit }: Record<'by' | 'reason' | 'commit', string>,
  repositoryUrl: string,
): string {
  const link = `[\`${shortSha(commit)}\`](${repositoryUrl}/commit/${commit})`;
  return `**${plainText(by)} let ${link} pass without its review.** The reason: ${guardLine(reason)}\n\nThis holds for that commit alone. A blocking finding still fails the check, until it is fixed or dismissed.`;
}

/** For the summary. Empty if no override stands in for the review. */
export function overrideOf(
  { overridden_by: by, override_reason: reason, head_sha: commit }: Report,
  repositoryUrl: string,
): string {
  return by && commit ? overrideText({ by, reason: reason ?? '', commit }, repositoryUrl) : '';
}
