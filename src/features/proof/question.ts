import { readFileSync } from 'node:fs';
import type { Question } from '../../engine/engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { ProofOffer } from '../../generated/proof.js';
import { Suites } from '../../suites/suites.js';
import { clip } from '../../support/text.js';
import { caseFor, proposalText } from '../../workspace/prompt-parts.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';
import { earlierRunsText, samplesText, suitesText, triesText } from './briefing.js';
import { citedCode } from './material.js';
import { offersTool, testTool } from './tool.js';
import { validateProofOffer } from '../../generated/validators.cjs';

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');
const MAX_OFFER_CHARS = 40_000;

const WITH_TOOL =
  'Before you answer, run your test with your edits. It must fail on the change, for the reason that the finding gives, and pass with the edits. Then run the control, which must pass on the change. Answer with a small regression test, and not with a probe that prints many cases.';

const MAY_BE_FIXED =
  'A review took this finding for fixed, but its earlier test does not pass, and may be out of date. Write a test of the right behaviour even if you expect it to pass. Only a test that passes can close the finding.';

/** A try that proved nothing, for the model to learn from. */
export interface Setback {
  offer: ProofOffer;
  account: string;
}

export async function proofQuestion(
  finding: SendableFinding,
  suites: Suites,
  workspace: Workspace,
  setback: Setback | undefined,
): Promise<Question<ProofOffer>> {
  const { rules, change } = workspace;
  const suite = await suites.team.suiteFor(finding);
  const [code, samples] = await Promise.all([
    citedCode(finding, workspace),
    samplesText([{ suite, subject: finding }], suites, workspace),
  ]);
  const label = `Test for ${finding.id}`;
  const hasTool = offersTool(workspace);
  return {
    label,
    system: sections(
      ['', BRIEF],
      ["The team's suites", suitesText(suites.runner.suites)],
      ['Running tests', hasTool ? `${triesText(workspace)} ${WITH_TOOL}` : 'You cannot run anything yourself.'],
      ["The team's rules", rules.general],
      ['The change', proposalText(workspace)],
    ),
    prompt: sections(
      ["The team's rules for this file", rules.forFiles([finding.file])],
      ['The finding', asData(caseFor(finding, change.changes))],
      ['The finding may be fixed', finding.proof?.heldFix ? MAY_BE_FIXED : ''],
      ['The code that it cites', asData(code)],
      ["Existing tests, or their starts, and the runner's config", samples],
      ['What was run so far', earlierRunsText(suites, finding)],
      ['Your first answer', asData(setback ? clip(JSON.stringify(setback.offer), MAX_OFFER_CHARS) : '')],
      ['It proved nothing. Give a whole new answer, which is your last', asData(setback?.account ?? '')],
    ),
    validate: validateProofOffer,
    useTools: true,
    testTool: hasTool ? testTool('author', label, suites, workspace) : undefined,
  };
}
