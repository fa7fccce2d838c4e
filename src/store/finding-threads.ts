import type { Pull, Thread } from '../forge/pulls.js';
import type { Finding } from '../ledger/finding.js';
import { withoutTest } from '../ledger/proof.js';
import { parseJson } from '../support/text.js';
import { findingFromFormat1 } from './format-1.js';
import { findingFromFormat2 } from './format-2.js';
import { findingFromFormat3, findingToFormat3 } from './format-3.js';
import { markerName, withoutMarkers } from './markers.js';
import { bare } from './shrink.js';

export interface FindingThread extends Thread {
  /** The finding as its comment last recorded it. */
  marked: Finding;
  /** The line that tells the finding's state. It may be empty. */
  banner: string;
  /** The comment without its marker and banner. */
  text: string;
}

const HEADER = /^<!-- proofmark:finding ([123]) (\S+) ([\w+/=]+) -->\r?\n/;
// It stands under the title and the line on a proof. An earlier release put it first.
const BANNER = /(?<=^(?:.+\r?\n\r?\n){0,2})(> [⛔✅➖].*)\r?\n\r?\n/u;
const TITLE_AND_PROOF = /^.+(\r?\n\r?\n🧪 .*)?/u;
const READERS = [findingFromFormat1, findingFromFormat2, findingFromFormat3];

/** A comment carries its finding's record, so that it is never repeated even if the summary is lost. */
export function markedComment(finding: Finding, name: string, banner: string, text: string): string {
  const record = findingToFormat3({ ...bare(withoutTest(finding)), placement: 'inline' });
  const payload = Buffer.from(JSON.stringify(record)).toString('base64');
  return `<!-- proofmark:finding 3 ${markerName(name)} ${payload} -->\n${banner ? text.replace(TITLE_AND_PROOF, (top) => `${top}\n\n${withoutMarkers(banner)}`) : text}`;
}

/** The threads of this step's findings, oldest first. */
export function findingThreads({ threads }: Pick<Pull, 'threads'>, name: string): FindingThread[] {
  return threads
    .filter(({ first }) => first.trusted)
    .sort((a, b) => a.first.id - b.first.id)
    .flatMap((thread) => {
      const [header = '', format, owner, payload = ''] = HEADER.exec(thread.first.body) ?? [];
      if (owner !== markerName(name)) return [];
      const record = parseJson(Buffer.from(payload, 'base64').toString());
      const marked = READERS[Number(format) - 1]?.(record, thread.path);
      const text = thread.first.body.slice(header.length);
      return marked
        ? [{ ...thread, marked, banner: BANNER.exec(text)?.[1] ?? '', text: text.replace(BANNER, '') }]
        : [];
    });
}

/** The threads that speak of a finding as it now stands. Two runs that post together leave more than one. */
export function liveThreads(finding: Finding, threads: FindingThread[]): FindingThread[] {
  const own = threads.filter(({ marked }) => marked.id === finding.id);
  const current = own.filter(({ marked }) => marked.round >= finding.round);
  const standing = current.filter(({ marked }) => marked.state === 'open' || marked.state === 'dismissed');
  if (current.length > 0) return standing.length > 0 ? standing : current.slice(-1);
  // A thread of an earlier round that was never closed still says what is true.
  return own.filter(({ marked, resolved }) => marked.state === 'open' && !resolved);
}

/** With a person's token, only the comment tells Proofmark's resolving from that person's own. */
export function isResolvedByProofmark({ resolved, resolvedBy = '', marked }: FindingThread, { viewer }: Pull): boolean {
  // GraphQL may name a bot without "[bot]", or not at all.
  const isViewer = ['', viewer, viewer.replace(/\[bot\]$/, '')].includes(resolvedBy);
  return resolved && isViewer && (viewer.endsWith('[bot]') || marked.state !== 'open');
}
