import type { LedgerEvent } from '../findings/events.js';
import type { Ledger } from '../findings/ledger.js';
import type { Report } from '../generated/report.js';
import type { GitHub } from '../github/client.js';
import { type Draft, postReview } from '../github/post-review.js';
import { inlineComment } from '../render/finding.js';
import { openFindings } from '../report/report.js';
import { markedComment } from '../store/finding-threads.js';
import { messageOf } from '../support/errors.js';
import type { Secrets } from '../support/secrets.js';

/** The inline comments that are due and not yet there. */
export function draftComments(
  report: Report,
  ledger: Ledger,
  { name, repositoryUrl, secrets }: { name: string; repositoryUrl: string; secrets: Secrets },
): Draft[] {
  return openFindings(report).flatMap((finding) => {
    const record = ledger.findings.get(finding.id);
    if (!record || finding.placement !== 'pending' || !finding.anchor) return [];
    const body = markedComment(record, name, undefined, secrets.redact(inlineComment(finding, repositoryUrl)));
    return [{ finding, anchor: finding.anchor, body }];
  });
}

/** Posts them as one review. If that fails, they stay pending for the next run, and the summary has them meanwhile. */
export async function postComments(
  github: GitHub,
  target: { number: number; head: string },
  drafts: Draft[],
): Promise<LedgerEvent[]> {
  try {
    const posted = await postReview(github, target, drafts);
    return drafts.map((draft) => {
      return { kind: 'placed', id: draft.finding.id, placement: posted.includes(draft) ? 'inline' : 'summary' };
    });
  } catch (error) {
    github.log.warn(messageOf(error));
    return [];
  }
}
