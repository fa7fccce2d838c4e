import { readFileSync } from 'node:fs';
import { diffText } from '../../change/diff-text.js';
import type { Batch } from '../../change/plan.js';
import { skippedByName } from '../../change/scope.js';
import { Allowance } from '../../context/allowance.js';
import { prepareContext } from '../../context/context.js';
import { MODEL_VARIABLES } from '../../engine/account.js';
import type { Question } from '../../engine/engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { LinkedIssue } from '../../forge/contents.js';
import type { Findings, WalkthroughStep } from '../../generated/findings.js';
import { validateFindings } from '../../generated/validators.cjs';
import { outline } from '../../git/outline.js';
import { type Finding, groundsOf } from '../../ledger/finding.js';
import { pick } from '../../support/environment.js';
import { takeWithin } from '../../support/lists.js';
import { digest } from '../../support/text.js';
import {
  findingInBrief,
  issuesText,
  listFindings,
  proposalText,
  type Remark,
  remarkLine,
} from '../../workspace/prompt-parts.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';
import type { ReviewRuns } from './runs.js';
import { stepsToRewrite } from './walkthrough.js';

export const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');

/** The digest of all that decides how a file is reviewed. When it changes, the file is reviewed again. */
export function basisOf({ rules, options, settings, host }: Workspace): (path: string) => string {
  const model = [options.engine, options.model, options.effort, Object.entries(pick(host.env, MODEL_VARIABLES)).sort()];
  const common = digest(BRIEF, validateFindings.schema, model, settings.minSeverity);
  return (path) => digest(common, rules.digestFor(path));
}

/** What a review is told besides the change. */
export interface Background {
  known: Finding[];
  /** What people wrote in each finding's thread. */
  remarks: ReadonlyMap<string, Remark[]>;
  /** The issues that the change closes. */
  issues: LinkedIssue[];
  walkthrough: WalkthroughStep[];
}

export type Questioner = (batch: Batch, pass: number, label: string) => Question<Findings>;

/** Gives the question for any batch. What batches share is in the system prompt, so that the cache serves it. */
export async function questioner(
  batches: Batch[],
  workspace: Workspace,
  { known: all, remarks, issues, walkthrough }: Background,
  runs: ReviewRuns | undefined,
): Promise<Questioner> {
  const { settings, rules } = workspace;
  const { changes, head } = workspace.change;
  const known = all.filter(workspace.isSendable);
  const contextOf = await prepareContext(
    batches,
    head,
    (path) => !skippedByName(path) && !settings.ignores(path) && !head.withholds(path),
    new Allowance(workspace.host.signal),
  );
  const system = sections(
    ['', BRIEF],
    ['Running tests', runs?.brief ?? ''],
    ['Threshold', `Report only findings that are ${settings.minSeverity} or worse.`],
    ['Walkthrough', settings.walkthrough ? '' : 'The team wants none. Leave it empty.'],
    ["The team's rules", rules.general],
    ['The change', proposalText(workspace)],
    ['Issues that it closes', issuesText(issues)],
    ['All of its files; you may be given only some', asData(outline(changes))],
    ["Existing tests, or their starts, and the runner's config", runs?.samples ?? ''],
    ['Open findings', listFindings(known.filter(({ state }) => state === 'open'))],
    ['What people said about earlier findings', discussionText(known, remarks)],
  );
  return (batch, pass, label) => {
    const paths = batch.map(({ change }) => change.path);
    const { pieces, related } = contextOf(batch);
    const diffs = reordered(pieces, pass).map(({ change, hunks }) =>
      diffText(change, batch.length > 1 ? hunks : reordered(hunks, pass)),
    );
    const reading: [string, string][] = [
      ['Context: code that the change uses, and code that calls it. It is not under review', asData(related)],
      ['The diff to review', asData(diffs.join('\n\n'))],
    ];
    const prompt = sections(
      ["The team's rules for some of these files", rules.forFiles(paths)],
      [
        'Dismissed findings',
        listFindings(known.filter(({ state, file }) => state === 'dismissed' && paths.includes(file))),
      ],
      [
        'Findings that were fixed, and that these files could bring back',
        listFindings(known.filter((finding) => mayBeUndone(finding, paths))),
      ],
      [
        'Earlier steps of the walkthrough',
        stepsToRewrite(
          walkthrough.filter(({ files }) => !files.some(head.withholds)),
          paths,
        ),
      ],
      ...reordered(reading, pass),
    );
    return { label, system, prompt, validate: validateFindings, useTools: true, testTool: runs?.toolFor(label) };
  };
}

function mayBeUndone(finding: Finding, paths: string[]): boolean {
  const files = [finding.file, ...groundsOf(finding).map(({ file }) => file)];
  return finding.state === 'fixed' && files.some((path) => paths.includes(path));
}

/** A model attends unevenly to a long input, so each pass reads it in another order. */
function reordered<Item>(items: Item[], pass: number): Item[] {
  const start = Math.floor((items.length * Math.floor(pass / 2) + 1) / 3);
  const rotated = [...items.slice(start), ...items.slice(0, start)];
  return pass % 2 === 1 ? rotated.reverse() : rotated;
}

const MAX_DISCUSSION_CHARS = 8000;
const MAX_REMARK_CHARS = 500;
const REMARKS_PER_FINDING = 4;

/** What people said about earlier findings, the newest findings first, as much as fits. */
function discussionText(findings: SendableFinding[], remarks: ReadonlyMap<string, Remark[]>): string {
  const entries = findings
    .toSorted((a, b) => b.openedAt - a.openedAt)
    .flatMap((finding) => {
      const said = (remarks.get(finding.id) ?? []).slice(-REMARKS_PER_FINDING);
      if (finding.state === 'dismissed' && finding.ending.reason)
        said.push({ login: `${finding.ending.by}, dismissing it`, text: finding.ending.reason });
      const lines = said.map((remark) => `  ${remarkLine(remark, MAX_REMARK_CHARS)}`);
      return lines.length > 0 ? [[`(${finding.state}) ${findingInBrief(finding)}`, ...lines].join('\n')] : [];
    });
  return asData(takeWithin(entries, MAX_DISCUSSION_CHARS, ({ length }) => length + 1).join('\n'));
}
