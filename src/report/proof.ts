import type { Finding } from '../findings/finding.js';
import type { Proof } from '../findings/proof.js';
import type { ReportedFinding } from '../generated/report.js';

export type ReportedProof = Pick<ReportedFinding, 'proof' | 'proof_details'>;

export function reportedProof(proof: Proof | undefined): ReportedProof {
  if (!proof) return { proof: null, proof_details: null };
  const { outcome, test, passesWithFix, passesOnBase, commit, note, heldFix, passesAt, stored } = proof;
  return {
    proof: { outcome, test, passes_with_fix: passesWithFix, passes_on_base: passesOnBase },
    proof_details: {
      ...{ commit, note },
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
export function suggestionOf({ proof, lines, suggestion }: Finding): string | null {
  if (!proof?.passesWithFix) return suggestion;
  return lines === 'intact' ? (proof.stored?.suggestion ?? null) : null;
}
