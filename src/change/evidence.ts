import type { Side } from '../generated/findings.js';
import type { CitedStep } from '../generated/reply.js';
import type { LocatedStep } from '../generated/report.js';
import { linesAt } from '../ledger/finding.js';
import type { Secrets } from '../support/secrets.js';
import { clip, squeeze } from '../support/text.js';
import { findQuote } from './quote.js';
import type { Sources } from './sources.js';

export const MAX_STEPS = 8;
const LIMITS = { quote: 400, note: 200 };

/** The cited steps that are really in the head commit, or in the old side of a changed file, at the lines where they stand. */
export function locateSteps(steps: CitedStep[], sources: Sources, secrets: Secrets, side: Side = 'new'): LocatedStep[] {
  return steps.flatMap((step) => {
    const file = sources.resolve(step.file);
    if (file === undefined) return [];
    const lines = sources.lines(file, side) ?? [];
    const stated = { first: step.line, last: step.line + step.quote.trim().split('\n').length - 1 };
    const match = findQuote(lines, step.quote, stated, () => false);
    if (!match) return [];
    const quote = clip(secrets.redact(lines.slice(match.first - 1, match.last).join('\n')), LIMITS.quote);
    const note = clip(squeeze(step.note), LIMITS.note);
    const path = side === 'old' ? (sources.changes.get(file)?.oldPath ?? file) : file;
    return [{ file: path, ...linesAt(match), quote, note, commit: sources.commits[side] }];
  });
}

/** Carries steps to the head commit. One that is not there stays a link to the commit in which it was. */
export function followSteps(steps: LocatedStep[], sources: Sources, secrets: Secrets): LocatedStep[] {
  return steps.map((step) =>
    step.commit === sources.commits.new ? step : (locateSteps([step], sources, secrets)[0] ?? step),
  );
}
