import type { Findings } from '../generated/findings.js';
import type { Finding } from '../generated/state.js';
import { groupBy } from '../support/lists.js';
import { digest, shortSha } from '../support/text.js';
import { rangeOf } from './anchor.js';
import type { Located } from './locate.js';
import { worstFirst } from './severity.js';

/** What one model run said, with its quotes located. */
export interface CheckedAnswer {
  /** The files that the run was given. */
  paths: string[];
  claims: Located[];
  earlier: Findings['earlier'];
}

export interface Round {
  head: string;
  /** The digest of the whole diff. */
  seen: string;
  inDiff(path: string): boolean;
}

// Past this, the batch is too vague a cause to be worth storing.
const MAX_CAUSES = 8;
const SAME_WORDING = 0.6;

/** Merges a run's answers into what is known. `fresh` holds the ids that were raised by this run. */
export function reconcile(
  known: Finding[],
  answers: CheckedAnswer[],
  round: Round,
): { findings: Finding[]; fresh: Set<string> } {
  const findings = new Map(known.map((finding) => [finding.id, finding]));
  const fresh = new Set<string>();
  for (const { paths, claims } of answers) {
    const distinct = [
      ...new Map(
        claims.map((claim) => [digest(claim.file, claim.side, claim.line, claim.category, claim.summary), claim]),
      ).values(),
    ];
    const matches = pairUp(distinct, [...findings.values()], fresh);
    for (const claim of distinct) {
      const match = matches.get(claim);
      if (match && !replaces(claim, match, fresh)) {
        if (match.state === 'open' && claim.state === 'open' && !fresh.has(match.id))
          findings.set(match.id, repeated(match, claim, round));
        continue;
      }
      const id = match?.id ?? unusedId(claim, findings);
      const causes = round.inDiff(claim.file) ? [claim.file] : paths.length <= MAX_CAUSES ? paths : [];
      findings.set(id, {
        ...claim,
        id,
        since: round.head,
        seen: round.seen,
        causes,
        placement: claim.state === 'open' ? 'pending' : 'summary',
      });
      fresh.add(id);
    }
  }
  return {
    findings: [...findings.values()].map((finding) => settled(finding, answers, round)),
    fresh,
  };
}

/** Pairs are one to one, so that two problems on one line stay two. The best fits are made first. */
function pairUp(claims: Located[], findings: Finding[], fresh: Set<string>): Map<Located, Finding> {
  const byFile = groupBy(findings, ({ file }) => file);
  const pairs = claims
    .flatMap((claim) =>
      (byFile.get(claim.file) ?? []).map((finding) => ({
        claim,
        finding,
        fit: fitOf(claim, finding, fresh.has(finding.id)),
      })),
    )
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit);
  const matches = new Map<Located, Finding>();
  const taken = new Set<Finding>();
  for (const { claim, finding } of pairs) {
    if (matches.has(claim) || taken.has(finding)) continue;
    matches.set(claim, finding);
    taken.add(finding);
  }
  return matches;
}

/** How surely a claim is this finding again. Zero if it is another. */
function fitOf(claim: Located, finding: Finding, sameRun: boolean): number {
  const wording = sharedWords(claim.summary, finding.summary);
  if (claim.side !== finding.side || (claim.category !== finding.category && wording < 1)) return 0;
  if (claim.code === '' || finding.code === '')
    return Number(claim.code === finding.code && claim.quote === finding.quote);
  const standing = finding.state === 'open' || finding.state === 'dismissed';
  if (standing && !sameRun && worstFirst(claim, finding) < 0) return 0;

  const [a, b] = [rangeOf(claim), rangeOf(finding)];
  const overlaps = claim.commit === finding.commit && a.first <= b.last && b.first <= a.last;
  // The same code on other lines is another place if nothing can have moved, or if a copy of it was added.
  const mayHaveMoved = !sameRun && (claim.copies ?? 1) <= (finding.copies ?? 1);
  const sameCode = claim.code === finding.code && (overlaps || mayHaveMoved);
  if (!sameCode && !(overlaps && wording >= SAME_WORDING)) return 0;
  return 8 * Number(standing) + 4 * Number(sameCode) + 2 * Number(overlaps) + wording;
}

function sharedWords(a: string, b: string): number {
  const [first, second] = [a, b].map((text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu)));
  const shared = [...(first ?? [])].filter((word) => second?.has(word)).length;
  return shared / Math.max(1, first?.size ?? 0, second?.size ?? 0);
}

/** A closed finding that is raised again reopens under its id, and within a run the worst rating stands. */
function replaces(claim: Located, match: Finding, fresh: Set<string>): boolean {
  if (claim.state !== 'open') return false;
  return match.state === 'fixed' || match.state === 'rejected' || (fresh.has(match.id) && worstFirst(claim, match) < 0);
}

function repeated(finding: Finding, claim: Located, { seen }: Round): Finding {
  if (claim.code !== finding.code) return { ...finding, seen };
  // A posted finding keeps the words of its comment.
  const words =
    finding.placement === 'inline' && finding.summary
      ? { summary: finding.summary, detail: finding.detail || claim.detail }
      : {};
  return { ...finding, ...claim, ...words, severity: finding.severity, seen };
}

function unusedId({ file, code, quote, category, severity }: Located, taken: Map<string, Finding>): string {
  for (let ordinal = 0; ; ordinal++) {
    const id = `pm-${digest(file, code || quote, category, severity, ordinal).slice(0, 12)}`;
    if (!taken.has(id)) return id;
  }
}

/** A fix needs a change since the finding was last reported, and the model's word. */
function settled(finding: Finding, answers: CheckedAnswer[], round: Round): Finding {
  const { id, file, state, seen } = finding;
  if (state !== 'open' || seen === round.seen) return finding;
  const words = answers.flatMap(({ paths, earlier }) =>
    earlier.filter((word) => word.id === id).map(({ status }) => ({ status, paths, hadFile: paths.includes(file) })),
  );
  // When runs disagree, those that were given the finding's own file know best.
  const deciding = words.some(({ hadFile }) => hadFile) ? words.filter(({ hadFile }) => hadFile) : words;
  if (deciding.length === 0 || deciding.some(({ status }) => status !== 'fixed')) return finding;
  const fixers = deciding.flatMap(({ paths }) => paths);
  return {
    ...finding,
    state: 'fixed',
    since: round.head,
    reason: `Fixed in ${shortSha(round.head)}.`,
    fixed_by: fixers.length <= MAX_CAUSES ? fixers : [],
  };
}
