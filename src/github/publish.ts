import type { Report } from '../generated/report.js';
import { inlineComment } from '../render/finding.js';
import { summaryMarkdown, type SummaryStyle } from '../render/summary.js';
import { openFindings, type Review, toReport } from '../review/report.js';
import { messageOf } from '../support/errors.js';
import type { Secrets } from '../support/secrets.js';
import type { GitHub } from './client.js';
import { postReview } from './post-review.js';
import type { Pull } from './pull.js';
import { MAX_BODY_CHARS, summaryMarker, writeSummary } from './summary-comment.js';

export interface Publication {
  report: Report;
  /** Why the summary is not on the pull request. */
  failure: unknown;
}

export interface Target {
  github: GitHub;
  pull: Pull;
  name: string;
  style: Omit<SummaryStyle, 'maxChars'>;
  secrets: Secrets;
}

export async function publish(review: Review, { github, pull, name, style, secrets }: Target): Promise<Publication> {
  const report = secrets.redactAll(toReport(review));
  const drafts = openFindings(report).flatMap((finding) =>
    finding.placement === 'pending' && finding.anchor
      ? [{ finding, anchor: finding.anchor, body: inlineComment(finding, github.repositoryUrl) }]
      : [],
  );
  if (drafts.length > 0) {
    await postReview(github, { number: pull.number, head: review.head }, drafts, (id, placement) => {
      for (const finding of report.findings) if (finding.id === id) finding.placement = placement;
    }).catch((error: unknown) => {
      github.log.warn(messageOf(error));
    });
  }
  try {
    await writeSummary(
      github,
      pull,
      name,
      `${summaryMarker(name)}\n${summaryMarkdown(report, { ...style, maxChars: MAX_BODY_CHARS })}`,
    );
    return { report, failure: undefined };
  } catch (failure) {
    return { report, failure };
  }
}
