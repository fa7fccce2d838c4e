import { readFileSync } from 'node:fs';
import { isTest } from '../../change/order.js';
import type { Batch } from '../../change/plan.js';
import type { TestTool } from '../../engine/engine.js';
import { type Change, linesOf } from '../../git/diff.js';
import type { Suite } from '../../settings/test-options.js';
import { Suites } from '../../suites/suites.js';
import type { Subject } from '../../suites/team-tests.js';
import { unique } from '../../support/lists.js';
import { untilAborted } from '../../support/stop.js';
import { languageOf } from '../../syntax/language.js';
import type { Workspace } from '../../workspace/workspace.js';
import { samplesText, type SuiteInUse, suitesText, triesText } from '../proof/briefing.js';
import { offersTool, testTool, timeForRuns } from '../proof/tool.js';

const BRIEF_ON_RUNS = readFileSync(new URL('./runs.md', import.meta.url), 'utf8').trim();
// A monorepo's change may touch many suites, and each check takes a run.
const MAX_FILES_LOOKED_AT = 30;
const MAX_SUITES = 4;

/** What lets a reviewer run tests. */
export interface ReviewRuns {
  /** For the system prompt. */
  brief: string;
  samples: string;
  toolFor: (label: string) => TestTool;
}

/** Undefined unless a suite for the changed code has passed its check. */
export async function prepareRuns(batches: Batch[], workspace: Workspace): Promise<ReviewRuns | undefined> {
  const { tests: suites } = workspace;
  const signal = suites && batches.length > 0 && offersTool(workspace) && timeForRuns('reviewer', workspace);
  if (!signal) return undefined;
  const working: SuiteInUse[] = [];
  const checks = (await suitesOfChange(batches, suites)).map(async (wanted) => {
    if (!(await suites.faultOf(wanted.suite, wanted.subject))) working.push(wanted);
  });
  await untilAborted(Promise.all(checks), signal).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  const offered = suites.runner.suites.flatMap((suite) => working.filter((each) => each.suite === suite));
  if (offered.length === 0) return undefined;
  return {
    brief: [BRIEF_ON_RUNS, triesText(workspace), suitesText(offered.flatMap(({ suite }) => suite ?? []))].join('\n\n'),
    samples: await samplesText(offered, suites, workspace),
    toolFor: (label) => testTool('reviewer', label, suites, workspace),
  };
}

/** Each suite with the first changed file that it is for. Code comes before tests and prose. */
async function suitesOfChange(batches: Batch[], { team, runner }: Suites): Promise<SuiteInUse[]> {
  const rankOf = ({ path }: Change): number => (!languageOf(path) ? 2 : Number(isTest(path)));
  const changes = unique(batches.flat().map(({ change }) => change)).sort((a, b) => rankOf(a) - rankOf(b));
  const found = new Map<Suite, Subject>();
  for (const { path, hunks } of changes.slice(0, MAX_FILES_LOOKED_AT)) {
    if (found.size >= Math.min(MAX_SUITES, runner.suites.length)) break;
    const subject = {
      file: path,
      quote: hunks
        .flatMap(linesOf)
        .map(({ text }) => text)
        .join('\n'),
    };
    const suite = await team.suiteFor(subject);
    for (const each of suite ? [suite] : found.size === 0 ? runner.suites.slice(0, MAX_SUITES) : [])
      if (!found.has(each)) found.set(each, subject);
  }
  return [...found].map(([suite, subject]) => ({ suite, subject }));
}
