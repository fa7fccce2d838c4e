import { readFileSync } from 'node:fs';
import type { Question } from '../../engine/engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { ProofOffer } from '../../generated/proof.js';
import { validateProofOffer } from '../../generated/validators.cjs';
import { clip, printable } from '../../support/text.js';
import { caseFor } from '../../workspace/prompt-parts.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';
import { citedCode, patternFor } from './material.js';

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');
const MAX_OFFER_CHARS = 40_000;

/** A try that proved nothing, for the model to learn from. */
export interface Setback {
  offer: ProofOffer;
  account: string;
}

export async function proofQuestion(
  finding: SendableFinding,
  workspace: Workspace,
  command: string,
  setback: Setback | undefined,
): Promise<Question<ProofOffer>> {
  const [code, pattern] = await Promise.all([citedCode(finding, workspace), patternFor(finding.file, workspace)]);
  const how = `${command}\n\nIt runs at the repository's root. {file} is the path in \`run\`, {dir} its folder, and {name} its name without the last extension.`;
  return {
    label: `Test for ${finding.id}`,
    system: sections(['', BRIEF], ["The team's command", how]),
    prompt: sections(
      ['The finding', asData(caseFor(finding, workspace.change.changes))],
      ['The code that it cites', asData(code)],
      ['An existing test, or its start', asData(pattern ? `### ${printable(pattern.path)}\n${pattern.text}` : '')],
      ['Your first answer', asData(setback ? clip(JSON.stringify(setback.offer), MAX_OFFER_CHARS) : '')],
      ['It proved nothing. Give a whole new answer, which is your last', asData(setback?.account ?? '')],
    ),
    validate: validateProofOffer,
    useTools: true,
  };
}
