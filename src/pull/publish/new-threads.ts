import { failedAs } from '../../forge/error.js';
import type { NewThread, Pull, Pulls } from '../../forge/pulls.js';
import type { Report } from '../../generated/report.js';
import type { LedgerEvent } from '../../ledger/events.js';
import type { Ledger } from '../../ledger/ledger.js';
import { bannerOf, inlineComment } from '../../output/finding.js';
import { openFindings } from '../../output/report.js';
import { markedComment } from '../../store/finding-threads.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';
import { messageOf } from '../../support/errors.js';
import type { Host } from '../../support/host.js';
import type { Job } from '../job.js';
import { withProofShown } from './finding-text.js';
import type { Write } from './writer.js';

type Draft = NewThread & { id: string };

// Enough to find two faulty comments among twenty, and too few to draw a rate limit.
const MAX_REFUSALS = 12;

/** The inline comments that are due on the newest commit, as one review. */
export function newThreads(
  { pull, name, ledger }: PullSnapshot & { ledger: Ledger },
  report: Report,
  { forge, host }: Job,
): Write[] {
  const drafts = openFindings(report).flatMap((finding): Draft[] => {
    const { id, file: path, side, anchor: lines, placement } = finding;
    const record = ledger.findings.get(id);
    if (record?.checkedAtCommit !== pull.head || placement !== 'pending' || !lines) return [];
    const text = withProofShown(inlineComment(finding, forge.url, pull), null, record, finding, pull);
    return [{ id, path, side, lines, body: markedComment(record, name, bannerOf(finding), text) }];
  });
  if (drafts.length === 0) return [];
  const content = drafts.map(({ id }) => id).join();
  return [{ slot: 'new threads', content, optional: true, send: () => post(drafts, pull, forge.pulls, host) }];
}

/** A whole review is refused for one bad comment, without a word on which. So halves are tried, until only those are left. */
async function post(drafts: Draft[], { number, head }: Pull, pulls: Pulls, { log }: Host): Promise<LedgerEvent[]> {
  const posted = new Set<Draft>();
  const parts = [drafts];
  for (let part = parts.shift(), refusals = 0; part && refusals < MAX_REFUSALS; part = parts.shift()) {
    try {
      await pulls.startThreads(number, head, part);
      for (const draft of part) posted.add(draft);
    } catch (error) {
      if (!failedAs(error, 'refused')) throw error;
      if (refusals++ === 0) log.warn(`${messageOf(error)} The findings that cannot be placed go in the summary.`);
      const half = Math.ceil(part.length / 2);
      if (part.length > 1) parts.push(part.slice(0, half), part.slice(half));
    }
  }
  return drafts.map((draft) => ({ kind: 'placed', id: draft.id, placement: posted.has(draft) ? 'inline' : 'summary' }));
}
