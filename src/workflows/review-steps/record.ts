import { type Attention, follow } from '../../change/follow.js';
import type { Job } from '../../change/job.js';
import { place } from '../../change/placement.js';
import type { Sources } from '../../change/sources.js';
import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import type { Finding } from '../../findings/finding.js';
import { awaitsSecondOpinion } from '../../findings/gate.js';
import type { Ledger } from '../../findings/ledger.js';
import type { BatchRun } from '../../passes/review/ask.js';
import { checkedAnswers, judgements, unwantedFindings } from '../../passes/review/events.js';
import { askSecondOpinion } from '../../passes/second-opinion/ask.js';
import { selectedFindings, type Work } from './work.js';

export const secondOpinionsDue = (findings: Finding[], { settings, options }: Job): Finding[] =>
  options.dryRun ? [] : findings.filter((finding) => awaitsSecondOpinion(finding, settings.verify, options.failOn));

/** Fixes come before resolvings, so that a resolved fix is no dismissal. Claims come last, so that none hides behind either. */
export async function recordAnswers(
  runs: BatchRun[],
  whole: boolean,
  attention: Attention,
  work: Work,
): Promise<Sources> {
  const { job, memory, visit } = work;
  await memory.catchUp();
  const sources = await work.sourcesOf([...memory.findings, ...runs.flatMap(({ answer }) => answer?.findings ?? [])]);
  const answers = await checkedAnswers(runs, sources, job);
  memory.record(...(await follow(selectedFindings(work), sources, attention, visit, job)));
  memory.record(...judgements(selectedFindings(work), runs, answers, visit));
  await memory.takeResolvings?.({ head: job.head, base: job.base, whole });
  memory.record({ kind: 'claimed', visit, answers });
  memory.record(...unwantedFindings(selectedFindings(work), sources, visit, job));
  return sources;
}

export async function secondOpinion(
  engine: BudgetedEngine | undefined,
  sources: Sources,
  work: Work,
): Promise<string[]> {
  const { job, memory, rules, visit } = work;
  const due = secondOpinionsDue(selectedFindings(work), job);
  if (!engine || due.length === 0) return [];
  const { events, errors } = await askSecondOpinion(due, { sources, rules, visit }, engine, job);
  await memory.catchUp();
  memory.record(...events);
  return errors;
}

export async function placeFindings(earlier: Ledger, { job, memory, changes }: Work): Promise<void> {
  const last = earlier.lastWhole?.value;
  const novelty = {
    raised: ({ id, round }: Finding) => round === 0 && earlier.findings.get(id)?.state !== 'open',
    earlierDiff: last?.head === job.head || job.mode === 'full' ? undefined : last,
  };
  const here = memory.findings.filter(
    ({ commit, lines }) => lines === 'gone' || commit === job.head || commit === job.base,
  );
  memory.record(...(await place(here, novelty, changes, job)));
}
