import { MAX_BODY_CHARS } from '../../forge/pulls.js';
import type { Report } from '../../generated/report.js';
import { type Ledger, spentUsd } from '../../ledger/ledger.js';
import { blockingFindings } from '../../output/report.js';
import { summaryMarkdown, summaryStyle } from '../../output/summary.js';
import { summaryMarker, withoutMarkers } from '../../store/markers.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';
import { readSummary, stateBlock } from '../../store/state-block.js';
import { clip } from '../../support/text.js';
import type { Job } from '../job.js';
import { ensureComment, type WantedComment } from './ensure-comment.js';
import type { Write } from './writer.js';

const MAX_NOTE_CHARS = 4000;

/** A pull request on which nothing has happened gets no summary. */
export const hasSummary = ({ ledger, summaries }: Saving): boolean =>
  summaries.length > 0 ||
  Boolean(ledger.review ?? ledger.pausedBy) ||
  ledger.findings.size + Object.keys({ ...ledger.leases, ...ledger.overrides }).length + spentUsd(ledger) > 0;

type Saving = PullSnapshot & { ledger: Ledger };

/** What leaves one summary, which shows the report and holds the ledger. */
export function summaryUpdate(snapshot: Saving, report: Report, job: Job): Write[] {
  return ensureComment(wantedSummary(snapshot, report, job), snapshot.summaries, job.forge.pulls);
}

export function wantedSummary(
  { pull, name, ledger, stored, summaries }: Saving,
  report: Report,
  job: Job,
): WantedComment {
  const marker = summaryMarker(name);
  const state = stateBlock(ledger) + clip(readSummary(summaries[0]?.body ?? '').note, MAX_NOTE_CHARS);
  const room = MAX_BODY_CHARS - state.length;
  const style = summaryStyle({ repositoryUrl: job.forge.url, runUrl: job.run.url, name });
  const text = summaryMarkdown(report, { ...style, maxChars: room - marker.length - 2 });
  const body = `${marker}\n${withoutMarkers(text)}\n`.slice(0, room) + state;
  // Without the blocker, the stored review would let the next run pass.
  const mustNotBeLost = blockingFindings(report).some(({ id }) => stored.findings.get(id)?.state !== 'open');
  return { slot: 'summary', number: pull.number, body, state, mustNotBeLost };
}
