import { unique } from '../support/lists.js';
import { type Decision, resolvingKey } from './events.js';
import { type Finding, OPEN, wasReopened } from './finding.js';
import { isProven, withProof } from './proof.js';

/** The finding after what a person did. A command or a resolving that it has already taken changes nothing. */
export function afterDecision(earlier: Finding, decision: Decision): Finding {
  if (decision.kind === 'unresolved') return unresolved(earlier, decision);
  if (earlier.handledKeys.includes(decision.key)) return earlier;
  const finding = { ...earlier, handledKeys: [...earlier.handledKeys, decision.key] };
  switch (decision.kind) {
    case 'dismissed': {
      const ending = { by: decision.by, reason: decision.reason, thread: null };
      const standing = finding.state === 'open' || finding.state === 'dismissed';
      return standing ? { ...finding, state: 'dismissed', ending } : finding;
    }
    case 'reopened':
      return reopened(finding, decision);
    case 'withdrawn': {
      const { reason, grounds, head } = decision;
      const ending = { cause: 'withdrawn', reason, grounds } as const;
      return finding.state === 'open' && !isProven(finding) && !wasReopened(finding)
        ? { ...finding, state: 'rejected', ending, checkedAtCommit: head }
        : finding;
    }
    case 'resolved':
      return resolved(finding, decision);
    case 'noted':
      return finding;
  }
}

/** What Proofmark's own checks or the settings leave out would only be left out again. */
export const canBeReopened = ({ state, ending }: Finding): boolean =>
  state !== 'rejected' || ending.cause === 'withdrawn' || ending.cause === 'second-opinion';

function reopened(earlier: Finding, { resolvings, head }: Extract<Decision, { kind: 'reopened' }>): Finding {
  // A thread that is still resolved must not dismiss it again.
  const finding = { ...earlier, handledKeys: unique([...earlier.handledKeys, ...resolvings]) };
  return finding.state === 'open' || !canBeReopened(finding) ? finding : openedByPerson(finding, head);
}

/** The person sees the defect in this commit, so what closed it, or might have, must not close it again. */
function openedByPerson(finding: Finding, head: string): Finding {
  const causes = finding.state === 'fixed' && finding.ending.cause === 'left' ? [] : finding.causes;
  const seen = { commit: head, files: null };
  return { ...withProof(finding, { heldFix: null }), ...OPEN, confirmed: true, reopened: true, causes, seen };
}

/** Resolving after changing the quoted lines claims a fix, which only a review can grant. */
export const claimsFix = ({ state, lines }: Finding): boolean => state === 'open' && lines !== 'intact';

/** Someone resolved this thread as fixed, and the finding is open all the same. */
export const fixWasDenied = ({ state, handledKeys }: Finding, thread: string): boolean =>
  state === 'open' && handledKeys.includes(fixClaimKey(thread));

const fixClaimKey = (thread: string): string => resolvingKey(thread, '(claims a fix)');

function resolved(finding: Finding, { thread, by, as, reason = '' }: Extract<Decision, { kind: 'resolved' }>): Finding {
  if (claimsFix(finding)) return { ...finding, handledKeys: unique([...finding.handledKeys, fixClaimKey(thread)]) };
  if (finding.state === 'open' && as === 'dismissal')
    return { ...finding, state: 'dismissed', ending: { by, reason, thread } };
  // Proofmark resolves the thread of a dismissed finding, so unresolving that thread takes the dismissal back.
  return finding.state === 'dismissed' && as === 'proofmark' && finding.ending.thread === null
    ? { ...finding, ending: { ...finding.ending, thread } }
    : finding;
}

function unresolved(earlier: Finding, { thread, head }: Extract<Decision, { kind: 'unresolved' }>): Finding {
  const finding = {
    ...earlier,
    handledKeys: earlier.handledKeys.filter((key) => !key.startsWith(resolvingKey(thread, ''))),
  };
  return finding.state === 'dismissed' && finding.ending.thread === thread ? openedByPerson(finding, head) : finding;
}
