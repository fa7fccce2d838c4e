/** The rules that `learn` proposes. */
export interface Learnt {
  lessons: { rule: string; from: string[]; pulls: { number: number; url: string }[] }[];
  /** How many dismissals and withdrawals the model was given. */
  dismissals: number;
  /** How many of its rules cited none of them. */
  dropped: number;
  cost_usd: number | null;
  tokens: number;
}
