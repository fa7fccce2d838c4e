import type { Report } from '../generated/report.js';
import { shortSha } from '../support/text.js';
import { guardLine, plainText } from './guard.js';

/** The record of an override. It must stay true, whatever becomes of the findings. */
export function overrideText(
  { by, reason, commit }: Record<'by' | 'reason' | 'commit', string>,
  repositoryUrl: string,
): string {
  const link = `[\`${shortSha(commit)}\`](${repositoryUrl}/commit/${commit})`;
  return `**${plainText(by)} let ${link} pass without its review.** The reason: ${guardLine(reason)}\n\nThis holds for that commit alone, on this base branch. A blocking finding still fails the check, until it is fixed or dismissed.`;
}

/** For the summary. Empty if no override stands in for the review. */
export function overrideOf(
  { overridden_by: by, override_reason: reason, head_sha: commit }: Report,
  repositoryUrl: string,
): string {
  return by && commit ? overrideText({ by, reason: reason ?? '', commit }, repositoryUrl) : '';
}
