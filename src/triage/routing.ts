import type { Settings } from '../config/settings.js';
import type { TriageResult } from '../generated/report.js';
import { unique } from '../support/lists.js';

export interface Routing {
  /** The type's usual label, which a repository may well not have. */
  conventional: string | undefined;
  chosen: string[];
  /** Logins, and teams as ORG/TEAM. */
  reviewers: string[];
}

const CONVENTIONAL: Partial<Record<TriageResult['type'], string>> = {
  fix: 'bug',
  feat: 'enhancement',
  docs: 'documentation',
  question: 'question',
};

export function routingOf({ type, labels }: TriageResult, settings: Settings, author: string | undefined): Routing {
  const conventional = CONVENTIONAL[type];
  const given = new Set([conventional, ...labels].map((label) => label?.toLowerCase()));
  const reviewers = settings.reviewers
    .filter((rule) => rule.labels.some((label) => given.has(label.toLowerCase())))
    .flatMap(({ request }) => request.map((name) => name.trim().replace(/^@/, '')));
  return {
    conventional,
    chosen: labels,
    reviewers: unique(reviewers).filter((name) => name.toLowerCase() !== author?.toLowerCase()),
  };
}
