import type { LedgerEvent, Trace } from '../findings/events.js';
import { type Finding, isWithdrawn, type Place } from '../findings/finding.js';
import { rangeOf } from '../findings/range.js';
import type { Visit } from '../findings/visit.js';
import { linesOf } from '../repo/diff.js';
import { messageOf } from '../support/errors.js';
import { groupBy } from '../support/lists.js';
import { reviewedLines } from './cells.js';
import { followSteps } from './evidence.js';
import type { Job } from './job.js';
import { placeOf, type Sources } from './sources.js';
import { findQuoted, lineTracer, type Quoted } from './trace-lines.js';

/** Which files this visit has the model review, and which findings the model is shown. */
export interface Attention {
  files: ReadonlySet<string>;
  shown: (finding: Finding) => boolean;
}

const quotedOf = (finding: Finding): Quoted => ({
  ...rangeOf(finding),
  lines: finding.lines,
  quoteDigest: finding.quoteDigest,
});

/** Carries earlier findings to this commit: their files, their lines, and whether their change is still in the diff. */
export async function follow(
  findings: Finding[],
  sources: Sources,
  attention: Attention,
  visit: Visit,
  job: Job,
): Promise<LedgerEvent[]> {
  const followed = findings.filter((finding) => finding.state !== 'rejected' || isWithdrawn(finding));
  const places = await tracePlaces(followed, sources, job);
  return followed.map((finding) => {
    const evidence = followSteps(finding.evidence, sources, job.host.secrets);
    return {
      kind: 'followed',
      id: finding.id,
      visit,
      evidence,
      ...traceOf(finding, places.get(finding), sources, attention),
    };
  });
}

function traceOf(
  finding: Finding,
  traced: Place | undefined,
  sources: Sources,
  attention: Attention,
): Omit<Trace, 'evidence'> {
  const isChanged = (path: string): boolean => sources.changes.has(sources.resolve(path) ?? path);
  const causes = finding.causes.map((cause) => sources.resolve(cause) ?? cause);
  const stayed = traced !== undefined && (causes.length > 0 ? causes.some(isChanged) : sources.changes.size > 0);
  const moved = stayed ? undefined : findMoved(finding, sources, attention.files);
  const { file, side, line, end_line, commit, pathAtCommit } = finding;
  const place = moved ?? traced ?? { file, side, line, end_line, commit, pathAtCommit, lines: 'gone', anchor: null };
  return {
    place,
    causes: moved ? [moved.file] : causes,
    inDiff: stayed || moved !== undefined,
    fixerLeft: finding.state === 'fixed' && !finding.ending.fixedBy.every(isChanged),
    underReview: attention.files.has(place.file) && attention.shown(finding),
  };
}

/** The place of each finding whose file is still there. */
async function tracePlaces(findings: Finding[], sources: Sources, job: Job): Promise<Map<Finding, Place>> {
  const places = new Map<Finding, Place>();
  for (const [commit, atCommit] of groupBy(findings, (finding) => finding.commit)) {
    const behind = atCommit.filter(({ side }) => commit !== sources.commits[side]);
    const texts = behind.length > 0 ? await readEarlier(commit, behind, job) : new Map<string, string>();
    for (const group of groupBy(atCommit, ({ file, side }) => `${side} ${file}`).values()) {
      const [{ side, pathAtCommit, file: earlierPath }] = group as [Finding];
      const file = sources.resolve(earlierPath);
      if (file === undefined || (side === 'new' && sources.changes.get(file)?.status === 'deleted')) continue;
      const text = texts.get(pathAtCommit);
      const trace = lineTracer(
        text === undefined ? undefined : reviewedLines(pathAtCommit, text),
        sources.lines(file, side) ?? [],
      );
      for (const finding of group) {
        const stays = commit === sources.commits[side];
        const { lines, ...range } = stays ? quotedOf(finding) : trace(quotedOf(finding));
        places.set(finding, placeOf(sources, { file, side, lines }, range));
      }
    }
  }
  return places;
}

async function readEarlier(commit: string, findings: Finding[], job: Job): Promise<Map<string, string>> {
  try {
    await job.fetch?.([commit]);
    return await job.repository.at(commit).read(findings.map(({ pathAtCommit }) => pathAtCommit));
  } catch (error) {
    // A force-push can take the commit away. In a clone that is no news, as uncommitted work is never kept.
    if (job.fetch)
      job.host.log.info(
        `An earlier commit is not available, so findings are followed by their quotes. ${messageOf(error)}`,
      );
    return new Map();
  }
}

/** Git sees no rename when a file that the PR added gets another name, so the code itself is looked for. */
function findMoved(finding: Finding, sources: Sources, files: ReadonlySet<string>): Place | undefined {
  if (finding.side === 'old') return undefined;
  for (const file of files) {
    for (const hunk of sources.changes.get(file)?.hunks ?? []) {
      const lines = linesOf(hunk).filter(({ mark }) => mark !== '-');
      const found = findQuoted(
        quotedOf(finding),
        lines.map(({ text }) => text),
        ({ first, last }) => lines.slice(first - 1, last).some(({ mark }) => mark === '+'),
      );
      if (!found) continue;
      const range = { first: hunk.newStart + found.first - 1, last: hunk.newStart + found.last - 1 };
      return placeOf(sources, { file, side: 'new', lines: 'intact' }, range);
    }
  }
  return undefined;
}
