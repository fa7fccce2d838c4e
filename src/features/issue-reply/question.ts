import { readFileSync } from 'node:fs';
import { locateSteps } from '../../change/evidence.js';
import type { SpendLimit } from '../../engine/budgeted-engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { Candidate, Issue } from '../../forge/issues.js';
import { validateIssueHelp } from '../../generated/validators.cjs';
import { fairShare, fitMarkdown } from '../../support/fit.js';
import { unique } from '../../support/lists.js';
import { clip, printable, squeeze } from '../../support/text.js';
import { askOnce } from '../../workspace/ask-once.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { CheckedHelp } from './wording.js';

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');
const TEMPLATE = /^(?:\.github\/|docs\/)?issue_template(?:\.md|\/(?!config\.)[^/]+\.(?:md|ya?ml))$/i;
const LIMITS = { issue: 12_000, candidate: 600, templates: 16_000, note: 200 };
const MAX_TEMPLATES = 12;
const MAX_ITEMS = 5;

/** `workspace` is of the default branch. The help is undefined if the model gave no answer. */
export async function askIssueHelp(
  issue: Issue,
  candidates: Candidate[],
  workspace: Workspace,
  limit: SpendLimit,
): Promise<{ help: CheckedHelp | undefined; errors: string[] }> {
  const { secrets } = workspace.host;
  const listed = candidates.map(
    ({ number, title, body, closed }) =>
      `### ${number}${closed ? ' (closed)' : ''}: ${clip(`${title}\n${body}`, LIMITS.candidate)}`,
  );
  const question = {
    label: 'Reply',
    system: BRIEF,
    prompt: sections(
      ['The issue', asData(fitMarkdown(`Title: ${issue.title}\n\n${issue.body}`, LIMITS.issue))],
      ['The candidates', asData(listed.join('\n\n')) || 'None.'],
      ["The repository's issue templates", asData(await templatesIn(workspace)) || 'None.'],
    ),
    validate: validateIssueHelp,
    useTools: true,
  };
  const { answer, errors } = await askOnce(question, workspace, limit);
  if (!answer) return { help: undefined, errors };

  const short = (text: string): string => clip(squeeze(text), LIMITS.note);
  const cited = answer.evidence.slice(0, MAX_ITEMS);
  const duplicates = candidates.flatMap(({ number, closed }) => {
    const note = answer.duplicates.find((each) => each.number === number)?.note;
    return note === undefined ? [] : [{ number, note: short(note), closed }];
  });
  const help = {
    duplicates: duplicates.slice(0, MAX_ITEMS),
    missing: unique(answer.missing.map(short)).filter(Boolean).slice(0, MAX_ITEMS),
    evidence: locateSteps(cited, await workspace.change.sourcesOf(cited.map(({ file }) => file)), secrets),
  };
  return { help, errors };
}

async function templatesIn({ change: { headFiles, head } }: Workspace): Promise<string> {
  const paths = [...headFiles.keys()].filter((path) => TEMPLATE.test(path)).slice(0, MAX_TEMPLATES);
  const templates = await head.read(paths);
  const share = fairShare(
    [...templates.values()].map(({ length }) => length),
    LIMITS.templates,
  );
  return [...templates].map(([path, text]) => `### ${printable(path)}\n${clip(text, share)}`).join('\n\n');
}
