import { digest } from '../support/text.js';
import type { Answer } from './events.js';
import { type Finding, type FindingState, isWithdrawn, OPEN } from './finding.js';
import { pairUp, unusedId } from './identity.js';
import { returned } from './judgements.js';
import type { Ledger } from './ledger.js';
import { withProof } from './proof.js';
import { worstFirst } from './severity.js';
import type { Visit } from './visit.js';

/** The findings after the claims of one review. */
export function afterClaims(known: Ledger['findings'], answers: Answer[], visit: Visit): Finding[] {
  const findings = new Map(known);
  const raised = new Set<string>();
  for (const claims of answers.map(distinct)) {
    const pairs = pairUp(claims, [...findings.values()], raised);
    for (const claim of claims) {
      const earlier = pairs.get(claim);
      const fresh = newFinding(claim, earlier?.id ?? unusedId(claim, (id) => findings.has(id)), visit);
      const finding = earlier ? claimedAgain(earlier, fresh, raised.has(earlier.id), visit) : fresh;
      findings.set(finding.id, finding);
      if (finding.state !== earlier?.state) raised.add(finding.id);
    }
  }
  return [...findings.values()];
}

function distinct(claims: Answer): Answer {
  const keyed = claims.map((claim) => {
    return [digest(claim.file, claim.side, claim.line, claim.category, claim.summary), claim] as const;
  });
  return [...new Map(keyed).values()];
}

function newFinding({ sameAs, flaw, ...claim }: Answer[number], id: string, visit: Visit): Finding {
  const standing: FindingState =
    flaw === null ? OPEN : { state: 'rejected', ending: { cause: 'check', reason: flaw, grounds: [] } };
  return {
    ...claim,
    ...standing,
    id,
    changedAtCommit: visit.head,
    checkedAtCommit: visit.head,
    openedAt: visit.at,
    diffDigest: visit.diffDigest,
    placement: flaw === null ? 'pending' : 'summary',
    confirmed: false,
    round: 0,
    handledKeys: [],
    version: { decisions: 0, visit: 0, verdicts: 0, edits: 0 },
  };
}

function claimedAgain(earlier: Finding, fresh: Finding, justRaised: boolean, visit: Visit): Finding {
  const { round, handledKeys, version } = earlier;
  const { proof } = withProof(earlier, { heldFix: null });
  const restated = { ...fresh, round, handledKeys, version, ...(proof && { proof }) };
  if (fresh.state !== 'open') {
    const rejectedAgain = earlier.state === 'rejected' && earlier.placement !== 'inline' && !isWithdrawn(earlier);
    return rejectedAgain ? restated : earlier;
  }
  switch (earlier.state) {
    case 'dismissed':
      return earlier;
    case 'open':
      // Within one review the worst rating stands.
      if (justRaised) return worstFirst(fresh, earlier) < 0 ? restated : earlier;
      return stillOpen(earlier, restated);
    default:
      // A withdrawal whose grounds fell away is open by now.
      return isWithdrawn(earlier) ? earlier : returned(restated, visit);
  }
}

function stillOpen(earlier: Finding, restated: Finding): Finding {
  const { severity, placement, confirmed, reopened, listedAt, changedAtCommit, openedAt } = earlier;
  const marks = { ...(reopened && { reopened }), ...(listedAt && { listedAt }) };
  const evidence = restated.evidence.length > 0 ? restated.evidence : earlier.evidence;
  const updated = { ...restated, ...marks, evidence, severity, placement, confirmed, changedAtCommit, openedAt };
  if (placement !== 'inline') return updated;
  // A posted finding keeps the words and the quote of its comment, which are what people answer.
  if (restated.quoteDigest !== earlier.quoteDigest)
    return { ...withProof(earlier, { heldFix: null }), diffDigest: restated.diffDigest, seen: restated.seen };
  const { category, summary, detail, evidenceIsMissing } = earlier;
  return { ...updated, category, summary, detail: detail || restated.detail, evidenceIsMissing };
}
