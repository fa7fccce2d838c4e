import { readFileSync } from 'node:fs';
import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import { isError, type Question, type Usage } from '../../engine/engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { Report, TriageResult } from '../../generated/report.js';
import type { Triage } from '../../generated/triage.js';
import { validateTriage } from '../../generated/validators.cjs';
import type { Change } from '../../git/diff.js';
import { outline } from '../../git/outline.js';
import { costOf, emptyReport } from '../../output/report.js';
import { fitMarkdown } from '../../support/fit.js';
import { clip, printable, squeeze } from '../../support/text.js';
import type { Workspace } from '../../workspace/workspace.js';
import { sizeOf } from './shape.js';

export interface TriageSubject {
  title: string;
  description: string;
  /** Every changed file, and those of them whose lines count. An issue has none. */
  diff?: { changes: Change[]; inScope: Change[] };
}

type TriageSetup = Pick<Workspace, 'options' | 'settings'>;

export const subjectOf = ({
  proposal: { title, description },
  change: { changes, scope },
}: Workspace): TriageSubject => ({
  ...{ title, description },
  diff: { changes, inScope: scope.included },
});

export interface Triaged {
  triage: TriageResult | null;
  errors: string[];
}

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');
// Anyone can open an issue, so what one can cost is bounded whatever the budget.
const MOST: Usage = { usd: 0.25, tokens: 100_000 };
// A finished review is posted only when its triage has ended.
const PATIENCE_BESIDE_REVIEW_MS = 120_000;
const MAX_TEXT_CHARS = 8000;
const MAX_DIFF_CHARS = 12_000;

function triageQuestion(
  { title, description, diff }: TriageSubject,
  { options: { triageModel: model }, settings: { labels } }: TriageSetup,
): Question<Triage> {
  const offered = [...labels].map(([name, meaning]) => `- ${JSON.stringify(name)}: ${meaning}`).join('\n');
  return {
    label: 'Triage',
    system: sections(['', BRIEF], ['Offered labels', offered || 'None.']),
    prompt: sections(
      [diff ? 'The change' : 'The issue', asData(fitMarkdown(`Title: ${title}\n\n${description}`, MAX_TEXT_CHARS))],
      ['Its files', asData(clip(outline(diff?.changes ?? []), MAX_TEXT_CHARS))],
      ['The start of each diff', asData(diffSample(diff?.inScope ?? []))],
    ),
    validate: validateTriage,
    useTools: false,
    model,
  };
}

/** Classifies with one run that has no tools. Beside a review, it may take only `share` of the budget. */
export async function askTriage(
  subject: TriageSubject,
  setup: TriageSetup,
  engine: BudgetedEngine,
  share = 1,
): Promise<Triaged> {
  const { title, description, diff } = subject;
  const most = MOST[engine.unit];
  const { answer, stop, usage } = await engine.askAside(
    {
      ...triageQuestion(subject, setup),
      patienceMs: share < 1 ? PATIENCE_BESIDE_REVIEW_MS : Infinity,
    },
    Math.min(most, engine.limit.amount * share),
  );
  const cause = usage[engine.unit] > most ? 'It cost more than a triage may. Choose a cheaper model.' : stop?.message;
  const fix =
    stop && isError(stop) && !stop.busy
      ? ' Set triage-model to a model that the account can use, or turn triage off.'
      : '';
  const errors = stop ? [`Triage did not finish (see triage and triage-model). ${cause ?? ''}${fix}`] : [];
  if (!answer) return { triage: null, errors };

  const chosen = new Set(answer.labels.map((name) => name.toLowerCase()));
  const mentioned =
    answer.issue !== null && new RegExp(`(?<!\\d)${answer.issue}(?!\\d)`).test(`${title} ${description}`);
  const result: TriageResult = {
    type: answer.type,
    risk: answer.risk,
    summary: clip(squeeze(answer.summary), 200),
    issue: mentioned ? answer.issue : null,
    // A label can start a privileged workflow, so the model's word alone never makes one.
    labels: [...setup.settings.labels.keys()].filter((name) => chosen.has(name.toLowerCase())),
    size: diff ? sizeOf(diff.inScope) : null,
  };
  return { triage: result, errors };
}

function diffSample(changes: Change[]): string {
  const shown = changes.slice(0, 30);
  const samples = shown.map(
    ({ path, hunks }) => `### ${printable(path)}\n${hunks.flatMap(({ lines }) => lines).join('\n')}`,
  );
  return samples.map((sample) => clip(sample, Math.floor(MAX_DIFF_CHARS / shown.length))).join('\n\n');
}

/** Triage with no review: for an issue, or for a commit in a terminal. */
export async function triageOnly(subject: TriageSubject, setup: TriageSetup, engine: BudgetedEngine): Promise<Report> {
  const { triage, errors } = await askTriage(subject, setup, engine);
  const status = errors.length === 0 ? 'clean' : triage ? 'incomplete' : 'failed';
  const { usd, tokens } = engine.spent;
  return { ...emptyReport(), status, errors, triage, cost_usd: costOf(usd, setup.options), tokens };
}
