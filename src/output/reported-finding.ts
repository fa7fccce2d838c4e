import type { ReportedFinding } from '../generated/report.js';
import type { Proof } from '../generated/state-3.js';
import type { Finding } from '../ledger/finding.js';
import type { Review } from '../ledger/ledger.js';
import { isProven } from '../ledger/proof.js';
import { blocks, isClearedBlocker } from '../ledger/verdict.js';
import type { RunOptions } from '../settings/options.js';
import { shortSha } from '../support/text.js';

/** Why a finding is not open, as a sentence. */
export function reasonOf(finding: Finding): string | null {
  switch (finding.state) {
    case 'open':
      return null;
    case 'fixed': {
      const { cause, commit } = finding.ending;
      return `${cause === 'left' ? 'The change left the pull request' : 'Fixed'} in ${shortSha(commit)}.`;
    }
    case 'dismissed': {
      const { by, reason } = finding.ending;
      return `Dismissed by ${by}${reason ? `: ${reason}` : '.'}`;
    }
    case 'rejected': {
      const { cause, reason } = finding.ending;
      return (
        { check: '', settings: '', 'second-opinion': 'Refuted by a second opinion: ', withdrawn: 'Withdrawn ' }[cause] +
        reason
      );
    }
  }
}

export type ReportedProof = Pick<ReportedFinding, 'proof' | 'proof_details'>;

export function reportedProof(proof: Proof | undefined): ReportedProof {
  if (!proof) return { proof: null, proof_details: null };
  const { outcome, test, passesWithFix, passesOnBase, commit, note, heldFix, passesAt, stored } = proof;
  return {
    proof: { outcome, test, passes_with_fix: passesWithFix, passes_on_base: passesOnBase },
    proof_details: {
      ...{ commit, note },
      note_is_shared: proof.noteIsShared ?? false,
      fix_held_at: heldFix?.commit ?? null,
      passes_at: passesAt,
      command: stored?.command ?? null,
      files: stored?.tests ?? [],
      edits: stored?.edits ?? [],
      output: stored?.output ?? '',
    },
  };
}

/** A tested fix takes the place of the model's first idea, also where it cannot be a suggestion. */
export function shownSuggestion({ proof, lines, suggestion }: Finding): string | null {
  if (!proof?.passesWithFix || !isProven({ proof })) return suggestion;
  return lines === 'intact' ? (proof.stored?.suggestion ?? null) : null;
}

export function reportedFinding(
  finding: Finding,
  { review, options, urls }: { review: Review; options: RunOptions; urls?: ReadonlyMap<string, string | undefined> },
): ReportedFinding {
  const { id, state, file, line, end_line, side, quote, severity, category, summary, detail } = finding;
  const anchor = finding.commit === (side === 'new' ? review.head : review.base) ? finding.anchor : null;
  const whole = anchor?.first === line && anchor.last === (end_line ?? line);
  return {
    id,
    state,
    reason: reasonOf(finding),
    file,
    line,
    end_line,
    side,
    quote,
    severity,
    category,
    summary,
    detail,
    suggestion: whole ? shownSuggestion(finding) : null,
    blocking: blocks(finding, options.failOn),
    dismissed_by: finding.state === 'dismissed' ? finding.ending.by : null,
    cleared_blocker: isClearedBlocker(finding, options.failOn),
    evidence: finding.evidence,
    recent: finding.changedAtCommit === review.head,
    placement: finding.placement,
    anchor,
    source: { commit: finding.commit, path: finding.pathAtCommit },
    url: urls?.get(id) ?? null,
    ...reportedProof(finding.proof),
  };
}
