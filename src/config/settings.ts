import type { Severity } from '../generated/findings.js';

export interface Settings {
  minSeverity: Severity;
  maxComments: number;
  drafts: boolean;
  verify: 'none' | 'blocking' | 'all';
  passes: number;
  maxPrBudgetUsd: number;
}

export const DEFAULT_SETTINGS: Settings = {
  minSeverity: 'minor',
  maxComments: 20,
  drafts: false,
  verify: 'blocking',
  passes: 1,
  maxPrBudgetUsd: 25,
};
