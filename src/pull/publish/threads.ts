import { tolerate } from '../../forge/error.js';
import type { Pulls } from '../../forge/pulls.js';
import type { Report, ReportedFinding } from '../../generated/report.js';
import { fixWasDenied } from '../../ledger/decisions.js';
import { closedThreadKey } from '../../ledger/events.js';
import type { Finding } from '../../ledger/finding.js';
import type { Ledger } from '../../ledger/ledger.js';
import { bannerOf, withSuggestionFor } from '../../output/finding.js';
import { heldFixText } from '../../output/proof.js';
import { type FindingThread, isResolvedByProofmark, liveThreads, markedComment } from '../../store/finding-threads.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';
import { digest } from '../../support/text.js';
import { stillOpenReply } from '../wording.js';
import { deletion } from './ensure-comment.js';
import { withProofShown } from './finding-text.js';
import { missingReplies } from './replies.js';
import type { Write } from './writer.js';

/** What makes each finding's thread show its state. */
export function threadUpdates(snapshot: PullSnapshot & { ledger: Ledger }, report: Report, pulls: Pulls): Write[] {
  const writes = report.findings.flatMap((reported) => {
    const finding = snapshot.ledger.findings.get(reported.id);
    if (!finding) return [];
    const threads = liveThreads(finding, snapshot.threads);
    const spare = spareTwins(threads);
    return threads.flatMap((thread) =>
      spare.includes(thread)
        ? [deletion(thread.first, pulls)]
        : [
            ...edit(finding, reported, thread, snapshot, pulls),
            ...resolveOrUnresolve(finding, thread, snapshot, report, pulls),
            ...heldFix(finding, thread, snapshot, pulls),
          ],
    );
  });
  return writes.map((write) => ({ ...write, optional: true }));
}

/** Of the threads that two runs posted together, those that nobody has touched can go, as long as one stays. */
function spareTwins(threads: FindingThread[]): FindingThread[] {
  const untouched = threads.filter(({ resolved, replies }) => !resolved && replies.length === 0);
  return untouched.length === threads.length ? untouched.slice(1) : untouched;
}

function edit(
  finding: Finding,
  reported: ReportedFinding,
  thread: FindingThread,
  { name, pull }: PullSnapshot,
  pulls: Pulls,
): Write[] {
  const { first } = thread;
  const banner = bannerOf(reported);
  const text = withSuggestionFor(
    finding.state,
    withProofShown(thread.text, thread.marked.proof?.digest, finding, reported, pull),
  );
  if (thread.marked.state === finding.state && thread.banner === banner && thread.text === text) return [];
  const body = markedComment(finding, name, banner, text);
  const unlessNotOurs = first.own ? tolerate('missing') : tolerate('missing', 'denied');
  return [
    {
      slot: `thread ${first.id}`,
      content: digest(finding.state, banner, text),
      send: () => pulls.editComment(first, body).catch(unlessNotOurs),
    },
  ];
}

/** It is said once for each test and each way in which that fails. */
function heldFix({ state, proof }: Finding, thread: FindingThread, snapshot: PullSnapshot, pulls: Pulls): Write[] {
  if (state !== 'open' || !proof?.heldFix) return [];
  const { run } = proof.heldFix;
  const subject = [
    'fix-held',
    proof.digest,
    run && digest(run.what, run.output.replace(/\b0x[\da-f]+|\b[\da-f-]{8,}\b|[\d.]+/g, '0')),
  ]
    .filter(Boolean)
    .join('-');
  return missingReplies(snapshot, [{ subject, thread, text: heldFixText(proof.heldFix) }], pulls);
}

function resolveOrUnresolve(
  finding: Finding,
  thread: FindingThread,
  snapshot: PullSnapshot,
  report: Report,
  pulls: Pulls,
): Write[] {
  const { id, resolved, mayToggle, marked } = thread;
  const isOpen = finding.state === 'open';
  // Most tokens may not resolve or unresolve a thread, which is no error.
  const setResolved = (wanted: boolean): Write[] => {
    const send: Write['send'] = () => pulls.setResolved(thread, wanted).catch(tolerate('denied', 'missing'));
    return mayToggle && resolved !== wanted ? [{ slot: `resolved ${id}`, content: String(wanted), send }] : [];
  };
  if (marked.state !== finding.state) return setResolved(!isOpen);
  // An earlier try may have failed.
  if (!isOpen) return finding.handledKeys.includes(closedThreadKey(id)) ? [] : setResolved(true);
  if (!resolved || !fixWasDenied(finding, id))
    return isResolvedByProofmark(thread, snapshot.pull) ? setResolved(false) : [];
  const text = stillOpenReply(finding.id, report.author_may_dismiss);
  const reply = missingReplies(snapshot, [{ subject: 'fix-not-seen', thread, text }], pulls);
  return reply.length > 0 ? [...reply, ...setResolved(false)] : [];
}
