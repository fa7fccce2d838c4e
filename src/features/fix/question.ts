import { readFileSync } from 'node:fs';
import type { Question } from '../../engine/engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { FixOffer } from '../../generated/fix.js';
import { validateFixOffer } from '../../generated/validators.cjs';
import { intactTest } from '../../ledger/proof.js';
import { clip, printable } from '../../support/text.js';
import { caseFor, proposalText } from '../../workspace/prompt-parts.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';
import { samplesText, suitesText, triesText } from '../proof/briefing.js';
import { citedCode } from '../proof/material.js';
import { offersTool, testTool } from '../proof/tool.js';

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');

const MAX_ADVICE_CHARS = 4000;

export async function fixQuestion(
  finding: SendableFinding,
  advice: string,
  workspace: Workspace,
): Promise<Question<FixOffer>> {
  const {
    rules,
    change: { changes },
  } = workspace;
  const tests = (intactTest(finding)?.tests ?? []).map(({ path, content }) => `### ${printable(path)}\n${content}`);
  const label = `Fix for ${finding.id}`;
  const suites = workspace.tests;
  const suite = await suites?.team.suiteFor(finding);
  const working = suites && !(await suites.faultOf(suite, finding)) ? suites : undefined;
  const tool = working && offersTool(workspace) ? testTool('author', label, working, workspace) : undefined;
  return {
    label,
    system: sections(
      ['', BRIEF],
      ["The team's suites", suites ? suitesText(suites.runner.suites) : ''],
      [
        'Running tests',
        tool
          ? `${triesText(workspace)} Try your edits before you answer, with a test of the defect and with the team's nearest test.`
          : 'You cannot run anything.',
      ],
      ["The team's rules", rules.general],
    ),
    prompt: sections(
      ["The team's rules for this file", rules.forFiles([finding.file])],
      ['The change', proposalText(workspace)],
      ['The finding', asData(caseFor(finding, changes))],
      ["The reviewer's untested idea for the quoted lines", asData(finding.suggestion ?? '')],
      ['What the person who asked wants of the fix', asData(clip(advice, MAX_ADVICE_CHARS))],
      ['The code that it cites', asData(await citedCode(finding, workspace))],
      [
        "Existing tests, which must keep passing, and the runner's config",
        suites ? await samplesText([{ suite, subject: finding }], suites, workspace) : '',
      ],
      ['The test that proved it, which must pass as it is', asData(tests.join('\n\n'))],
    ),
    validate: validateFixOffer,
    useTools: true,
    testTool: tool,
  };
}
