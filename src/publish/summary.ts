import { type Ledger, spentUsd } from '../findings/ledger.js';
import { cannotBeEdited, failedAs } from '../forge/error.js';
import { type Forge, MAX_BODY_CHARS } from '../forge/forge.js';
import type { Report } from '../generated/report.js';
import { summaryMarkdown, type SummaryStyle } from '../render/summary.js';
import { blockingFindings } from '../report/report.js';
import { summaryMarker, withoutMarkers } from '../store/markers.js';
import type { PullSnapshot } from '../store/pull-ledger.js';
import { readSummary, stateBlock } from '../store/state-block.js';
import type { Secrets } from '../support/secrets.js';
import { clip, digest } from '../support/text.js';
import { deletion } from './replies.js';
import type { Write } from './write.js';

const MAX_NOTE_CHARS = 4000;

/** A pull request on which nothing has happened gets no summary. */
const isWorthSaving = (ledger: Ledger): boolean =>
  Boolean(ledger.review ?? ledger.pausedBy) ||
  ledger.findings.size + Object.keys({ ...ledger.leases, ...ledger.overrides }).length + spentUsd(ledger) > 0;

type Saving = PullSnapshot & { ledger: Ledger };
type Style = Omit<SummaryStyle, 'maxChars'>;

/** What leaves one summary, which shows the report and holds the ledger. */
export function summaryUpdate(snapshot: Saving, report: Report, style: Style, secrets: Secrets): Write[] {
  const [summary, ...twins] = snapshot.summaries;
  if (!summary && !isWorthSaving(snapshot.ledger)) return [];
  const write = summaryWrite(snapshot, report, style, secrets);
  // A twin may go only once all that it holds is in the summary that stays.
  return [
    ...(write.content === digest(summary?.body) ? [] : [write]),
    ...(write.over ? [] : twins.map((twin) => deletion(twin))),
  ];
}

export function summaryWrite(
  { pull, name, ledger, stored, summaries: [summary] }: Saving,
  report: Report,
  style: Style,
  secrets: Secrets,
): Write {
  const marker = summaryMarker(name);
  const tail = stateBlock(ledger) + clip(readSummary(summary?.body ?? '').note, MAX_NOTE_CHARS);
  const room = MAX_BODY_CHARS - tail.length;
  // Rendering can join the pieces of a secret that the model's Markdown had kept apart.
  const text = secrets.redact(summaryMarkdown(report, { ...style, maxChars: room - marker.length - 2 }));
  const body = `${marker}\n${withoutMarkers(text)}\n`.slice(0, room) + tail;

  const holdsUnsavedBlocker = blockingFindings(report).some(({ id }) => stored.findings.get(id)?.state !== 'open');
  const send = async (forge: Forge): Promise<void> => {
    if (!summary) return forge.addComment(pull.number, body);
    await forge.editComment(summary, body).catch(async (error: unknown) => {
      const isOutOfReach = cannotBeEdited(summary, error);
      // The stored review would otherwise let the next run pass without the blocker.
      if (isOutOfReach || (holdsUnsavedBlocker && failedAs(error, 'refused')))
        await forge.addComment(pull.number, body);
      if (!isOutOfReach) throw error;
    });
  };
  // Another run's text differs in its cost. That is no reason to write again, but a state that it has undone is.
  const over = summary?.body.endsWith(tail) ? undefined : digest(summary?.body, body);
  return { slot: 'summary', content: digest(body), over, send };
}
