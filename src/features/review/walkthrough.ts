import type { Sources } from '../../change/sources.js';
import { asData } from '../../engine/prompt-text.js';
import type { WalkthroughStep } from '../../generated/findings.js';
import type { Change } from '../../git/diff.js';
import { groupBy, unique } from '../../support/lists.js';
import { clip, printable, squeeze } from '../../support/text.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { BatchRun } from './batches.js';

const MAX_STEPS = 24;
const MAX_STEPS_PER_BATCH = 6;
const MAX_NOTE_CHARS = 240;

/** The earlier steps that a batch is about to outdate, for the model to write again. */
export function stepsToRewrite(earlier: WalkthroughStep[], paths: string[]): string {
  const touched = earlier.filter(({ files }) => files.some((file) => paths.includes(file)));
  return asData(touched.map(({ note, files }) => `${note} | ${printable(files.join(', '))}`).join('\n'));
}

/** The earlier walkthrough with this review's steps in the place of those that they outdate. */
export function walkthroughAfter(
  earlier: WalkthroughStep[],
  runs: BatchRun[],
  { resolve }: Pick<Sources, 'resolve'>,
  inScope: Change[],
  { settings }: Pick<Workspace, 'settings'>,
): WalkthroughStep[] {
  if (!settings.walkthrough) return [];
  const paths = new Set(inScope.map(({ path }) => path));
  const inDiff = (files: string[]): string[] =>
    unique(files.flatMap((file) => resolve(file) ?? [])).filter((file) => paths.has(file));
  const answered = runs.filter(({ answer }) => answer);
  // Further passes over a batch would tell the same steps again.
  const firstPasses = [...groupBy(answered, ({ batch }) => batch).values()].flatMap((passes) => passes.slice(0, 1));
  const perBatch = Math.max(1, Math.min(MAX_STEPS_PER_BATCH, Math.floor(MAX_STEPS / firstPasses.length)));
  const fresh = firstPasses.flatMap(({ answer }) =>
    (answer?.walkthrough ?? [])
      .map(({ note, files }) => ({
        note: clip(squeeze(note), MAX_NOTE_CHARS),
        files: inDiff(files),
      }))
      .filter(({ note, files }) => note && files.length > 0)
      .slice(0, perBatch),
  );
  const reviewed = answered.flatMap(({ batch }) => batch.map(({ change }) => change.path));
  const outdated = new Set([...reviewed, ...fresh.flatMap(({ files }) => files)]);
  const steps = earlier.flatMap(({ note, files }) => {
    const own = inDiff(files);
    const successors = fresh.filter((step) => step.files.some((file) => own.includes(file)));
    return [{ note, files: own.filter((file) => !outdated.has(file)) }, ...successors];
  });
  return unique([...steps, ...fresh])
    .filter(({ files }) => files.length > 0)
    .slice(0, MAX_STEPS);
}
