import type { WantedLabels } from '../../forge/forge.js';
import type { TriageResult } from '../../generated/report.js';
import type { LedgerEvent } from '../../ledger/events.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Job } from '../../pull/job.js';
import type { TeamSettings } from '../../settings/settings.js';
import { unique } from '../../support/lists.js';

export interface Routing extends WantedLabels {
  /** Logins, and teams as ORG/TEAM. */
  reviewers: string[];
}

const CONVENTIONAL: Partial<Record<TriageResult['type'], string>> = {
  fix: 'bug',
  feat: 'enhancement',
  docs: 'documentation',
  question: 'question',
};

export function routingOf({ type, labels }: TriageResult, settings: TeamSettings, author: string | undefined): Routing {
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

/** Adds each label and requests each reviewer once, so that what a person undid stays undone. */
export async function route(
  { forge: { router }, applyLabels }: Job,
  number: number,
  routing: Routing,
  { labelled, requested }: Ledger,
): Promise<LedgerEvent[]> {
  const labels = applyLabels ? await router.addLabels({ kind: 'pull', number }, routing, labelled) : [];
  const unasked = routing.reviewers.filter((name) => !requested.includes(name));
  const reviewers = await router.requestReviewers(number, unasked);
  return labels.length + reviewers.length > 0 ? [{ kind: 'routed', labels, reviewers }] : [];
}
