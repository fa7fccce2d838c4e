import { readFileSync } from 'node:fs';
import type { Collected } from '../../change/collect.js';
import type { Question } from '../../engine/engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { Finding } from '../../findings/finding.js';
import { intactTest } from '../../findings/proof.js';
import type { FixOffer } from '../../generated/fix.js';
import { validateFixOffer } from '../../generated/validators.cjs';
import { printable } from '../../support/text.js';
import { caseFor, proposalText } from '../prompt-parts.js';
import { citedCode } from '../proof/material.js';

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');

export async function fixQuestion(finding: Finding, collected: Collected): Promise<Question<FixOffer>> {
  const { rules, changes } = collected;
  const tests = (intactTest(finding)?.tests ?? []).map(({ path, content }) => `### ${printable(path)}\n${content}`);
  return {
    label: `Fix for ${finding.id}`,
    system: sections(['', BRIEF], ["The team's rules", rules.general]),
    prompt: sections(
      ["The team's rules for this file", rules.forFiles([finding.file])],
      ['The change', proposalText(collected)],
      ['The finding', asData(caseFor(finding, changes))],
      ["The reviewer's untested idea for the quoted lines", asData(finding.suggestion ?? '')],
      ['The code that it cites', asData(await citedCode(finding, collected))],
      ['The test that proved it, which must pass as it is', asData(tests.join('\n\n'))],
    ),
    validate: validateFixOffer,
    useTools: true,
  };
}
