import { applyAll } from '../ledger/apply.js';
import type { LedgerEvent, Trace } from '../ledger/events.js';
import { filesOf, type Finding, groundsOf, mayReturn, type Place, rangeOf } from '../ledger/finding.js';
import { byId, EMPTY_LEDGER, findingsOf } from '../ledger/ledger.js';
import { atLeast } from '../ledger/severity.js';
import type { Visit } from '../ledger/visit.js';
import { groupBy, unique } from '../support/lists.js';
import { reviewedLines } from './cells.js';
import { changedSinceSeen, fromEarlier, renamesSince } from './earlier.js';
import { followSteps } from './evidence.js';
import { groundHolds } from './grounds.js';
import type { ChangeContext } from './load.js';
import { findAmongAdded } from './moved.js';
import { placeOf, type Sources } from './sources.js';
import { lineTracer } from './trace-lines.js';

/** Carries earlier findings to this commit: their files, their lines, and whether their grounds still hold. */
export async function follow(findings: Finding[], context: ChangeContext, visit: Visit): Promise<LedgerEvent[]> {
  const followed = findings.filter((finding) => finding.state !== 'rejected' || mayReturn(finding));
  const renamed = await underNewNames(followed, context);
  const sources = await context.change.sourcesOf(renamed.flatMap(pathsOf));
  const places = await tracePlaces(renamed, sources, context);
  const events: LedgerEvent[] = [];
  for (const finding of renamed) {
    const trace = await traceOf(finding, places.get(finding), sources, context);
    events.push({ kind: 'followed', id: finding.id, visit, ...trace });
  }
  return events;
}

/** Open findings at their places in this commit, which may have had no review yet. Only a review closes one. */
export async function locatedAtHead(open: Finding[], context: ChangeContext): Promise<Finding[]> {
  const { head, diffDigest } = context.change;
  const events = await follow(open, context, { head: head.sha, diffDigest, at: 0 });
  const moves = events.map((event) => ({ ...event, inDiff: true, unwanted: null }));
  return findingsOf(applyAll({ ...EMPTY_LEDGER, findings: byId(open) }, moves));
}

/** Why the base branch's settings leave a finding out, if they do. */
export function unwantedBecause(
  { file, severity }: Pick<Finding, 'file' | 'severity'>,
  { changes }: Sources,
  { settings: { minSeverity, ignores } }: ChangeContext,
): string | null {
  if (ignores(file) && ignores(changes.get(file)?.oldPath ?? file)) return 'Its file is ignored by the settings.';
  return atLeast(severity, minSeverity) ? null : `It is below min-severity (${minSeverity}).`;
}

const pathsOf = (finding: Finding): string[] => [...filesOf(finding), ...groundsOf(finding).map(({ file }) => file)];

/** The diff shows only renames of the base's files. Any other shows in comparison with the commit that was last checked. */
async function underNewNames(findings: Finding[], context: ChangeContext): Promise<Finding[]> {
  const { resolve } = await context.change.sourcesOf([]);
  const renamed: Finding[] = [];
  for (const [commit, group] of groupBy(findings, ({ checkedAtCommit }) => checkedAtCommit)) {
    const lost =
      commit !== context.change.head.sha && group.flatMap(pathsOf).some((path) => resolve(path) === undefined);
    const renames = lost ? await renamesSince(commit, context) : undefined;
    const nameOf = (path: string): string => resolve(path) ?? renames?.get(path) ?? path;
    const rename = <Item extends { file: string }>(item: Item): Item => ({ ...item, file: nameOf(item.file) });
    for (const finding of group) {
      const ending = groundsOf(finding).length > 0 && {
        ending: { ...finding.ending, grounds: groundsOf(finding).map(rename) },
      };
      renamed.push({ ...rename(finding), ...ending, causes: finding.causes.map(nameOf) } as Finding);
    }
  }
  return renamed;
}

async function traceOf(
  finding: Finding,
  traced: Place | undefined,
  sources: Sources,
  context: ChangeContext,
): Promise<Trace> {
  const { changes } = sources;
  const stayed = finding.causes.length > 0 ? filesOf(finding).some((path) => changes.has(path)) : changes.size > 0;
  const moved = stayed && traced ? undefined : await findElsewhere(finding, sources, context);
  const { file, side, line, end_line, commit, pathAtCommit } = finding;
  const place = moved ?? traced ?? { file, side, line, end_line, commit, pathAtCommit, lines: 'gone', anchor: null };
  // Deleted lines are always in the base. They are at fault only while the change deletes them.
  const isIntact = side === 'old' ? place.anchor !== null : place.lines === 'intact';
  const hadLeft = finding.state === 'fixed' && finding.ending.cause === 'left';
  return {
    place,
    causes: moved ? unique([moved.file, ...finding.causes]) : finding.causes,
    evidence: followSteps(finding.evidence, sources, context.host.secrets),
    grounds: groundsOf(finding),
    groundsHold: groundsOf(finding).every((ground) => groundHolds(ground, sources, context)),
    inDiff: stayed || moved !== undefined,
    quoteIsThere: isIntact || (hadLeft && findAmongAdded(finding, [place.file], sources) !== undefined),
    unwanted: unwantedBecause({ ...finding, ...place }, sources, context),
  };
}

/** Code can move to another file in ways that git takes for no rename. A copy that was there before is not that code. */
async function findElsewhere(finding: Finding, sources: Sources, context: ChangeContext): Promise<Place | undefined> {
  const hasChanged = await changedSinceSeen(finding, context);
  const seenUnder = finding.seen.files ?? {};
  const isCandidate = (path: string): boolean =>
    hasChanged(path) || (finding.seen.files !== null && !(path in seenUnder));
  return findAmongAdded(finding, [...sources.changes.keys()].filter(isCandidate), sources);
}

/** The place of each finding whose file is still there. */
async function tracePlaces(
  findings: Finding[],
  sources: Sources,
  context: ChangeContext,
): Promise<Map<Finding, Place>> {
  const places = new Map<Finding, Place>();
  for (const [commit, atCommit] of groupBy(findings, (finding) => finding.commit)) {
    const behind = atCommit.filter(({ side }) => commit !== sources.commits[side]).map((each) => each.pathAtCommit);
    const texts = behind.length > 0 ? await fromEarlier(commit, context, (earlier) => earlier.read(behind)) : undefined;
    for (const group of groupBy(atCommit, ({ file, side }) => `${side} ${file}`).values()) {
      const [{ side, pathAtCommit, file }] = group as [Finding];
      const isDeleted = side === 'new' && sources.changes.get(file)?.status === 'deleted';
      if (isDeleted || sources.resolve(file) === undefined) continue;
      const text = texts?.get(pathAtCommit);
      const before = text === undefined ? undefined : reviewedLines(pathAtCommit, text);
      const trace = lineTracer(before, sources.lines(file, side) ?? []);
      for (const finding of group) {
        const quoted = { ...rangeOf(finding), lines: finding.lines, quoteDigest: finding.quoteDigest };
        const { lines, ...range } = commit === sources.commits[side] ? quoted : trace(quoted);
        places.set(finding, placeOf(sources, { file, side, lines }, range));
      }
    }
  }
  return places;
}
