import type { Collected } from '../../change/collect.js';
import type { Job } from '../../change/job.js';
import type { Access } from '../../engine/access.js';
import type { Finding } from '../../findings/finding.js';
import type { Visit } from '../../findings/visit.js';
import type { Background } from '../../passes/review/question.js';
import type { Memory } from '../memory.js';

export interface ReviewJob extends Job {
  access: Access;
  /** Which files a model is asked about: those that changed since their review, all, or none. */
  mode: 'changed' | 'full' | 'none';
  /** The lifetime cap does not bind this run. */
  pastCap: boolean;
  /** The commit is the newest of its pull request or branch. */
  isNewest: boolean;
  baseBranch: string | null;
  linkedIssues?: () => Promise<Background['issues']>;
  /** Throws if a model's answer would be paid for in vain. */
  beforeModel?: () => void;
}

/** A review under way. */
export interface Work extends Collected {
  job: ReviewJob;
  memory: Memory;
  visit: Visit;
}

export const selectedFindings = ({ memory, selection }: Work): Finding[] =>
  memory.findings.filter(selection.hasFinding);
