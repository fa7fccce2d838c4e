// Generated from schemas/ by `npm run generate`. Do not edit.

export interface Reply {
  /**
   * Your answer, in brief Markdown. Null if the message needs none.
   */
  reply: string | null;
  /**
   * false only if the code disproves the finding. true if there is no finding.
   */
  stands: boolean;
  /**
   * The lines that decide the matter.
   */
  evidence: CitedStep[];
}
export interface CitedStep {
  file: string;
  line: number;
  /**
   * The exact text of the line, as it stands after the change.
   */
  quote: string;
  /**
   * What it shows, in a few words.
   */
  note: string;
}
