import { readFileSync } from 'node:fs';
import type { Collected } from '../../change/collect.js';
import type { Question } from '../../engine/engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { Finding } from '../../findings/finding.js';
import type { ProofOffer } from '../../generated/proof.js';
import { validateProofOffer } from '../../generated/validators.cjs';
import { clip, printable } from '../../support/text.js';
import { caseFor } from '../prompt-parts.js';
import { citedCode, patternFor } from './material.js';

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');
const MAX_OFFER_CHARS = 40_000;

/** A try that proved nothing, for the model to learn from. */
export interface Setback {
  offer: ProofOffer;
  account: string;
}

export async function proofQuestion(
  finding: Finding,
  collected: Collected,
  command: string,
  setback: Setback | undefined,
): Promise<Question<ProofOffer>> {
  const [code, pattern] = await Promise.all([citedCode(finding, collected), patternFor(finding.file, collected)]);
  const how = `${command}\n\nIt runs at the repository's root. {file} is the path in \`run\`, {dir} its folder, and {name} its name without the last extension.`;
  return {
    label: `Test for ${finding.id}`,
    system: sections(['', BRIEF], ["The team's command", how]),
    prompt: sections(
      ['The finding', asData(caseFor(finding, collected.changes))],
      ['The code that it cites', asData(code)],
      ['An existing test, or its start', asData(pattern ? `### ${printable(pattern.path)}\n${pattern.text}` : '')],
      ['Your first answer', asData(setback ? clip(JSON.stringify(setback.offer), MAX_OFFER_CHARS) : '')],
      ['It proved nothing. Give a whole new answer, which is your last', asData(setback?.account ?? '')],
    ),
    validate: validateProofOffer,
    useTools: true,
  };
}
