// Generated from schemas/ by `npm run generate`. Do not edit.

export interface Verdicts {
  verdicts: {
    id: string;
    /**
     * false only if the code disproves the finding.
     */
    holds: boolean;
    /**
     * One or two sentences that cite the deciding code.
     */
    reason: string;
  }[];
}
