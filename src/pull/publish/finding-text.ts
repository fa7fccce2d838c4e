import type { ReportedFinding } from '../../generated/report.js';
import type { Finding } from '../../ledger/finding.js';
import { isProven } from '../../ledger/proof.js';
import { folded, footerOf, type PullFacts, suggestionBlock } from '../../output/finding.js';
import { PROOF_SIGN } from '../../output/guard.js';
import { proofLine, proofParts } from '../../output/proof.js';
import { withoutMarkers } from '../../store/markers.js';
import { readTest, testMarker } from '../../store/stored-test.js';

// An earlier release put the line on the proof above the title.
const LEAD = new RegExp(`(?<=^|^.*\\r?\\n\\r?\\n)${PROOF_SIGN} .*\\r?\\n\\r?\\n`, 'u');
const FOOTER = /\r?\n\r?\n<sub>.*<\/sub>\s*$/;
const SUGGESTION = /\r?\n\r?\n(`{3,})(?:suggestion|text withheld)\r?\n(?:[^]*\n)?\1$/;

/**
 * A finding's comment with its proof around the prose: the line on it under the title, and the test below. The prose itself is
 * kept, as the ledger may no longer have it. `shown` is the digest of the test that the text has now.
 */
export function withProofShown(
  text: string,
  shown: string | null | undefined,
  { proof }: Finding,
  reported: ReportedFinding,
  pull: PullFacts,
): string {
  const withLead = (body: string): string => underTitle(body, withoutMarkers(proofLine(reported)));
  const rest = text.replace(LEAD, '');
  if ((proof?.digest ?? null) === (shown ?? null) && (!proof?.stored || readTest(rest, shown).stored))
    return withLead(rest);

  const prose = readTest(rest, shown).before.replace(FOOTER, '');
  if (!proof?.stored) return withLead(`${prose}\n\n${footerOf(reported, pull)}`);
  const { test, output, fix } = proofParts(reported);
  const hasTestedFix = isProven({ proof }) && proof.passesWithFix;
  const suggestion = hasTestedFix ? suggestionBlock(reported) : '';
  const parts = [
    suggestion,
    folded('The test', test),
    folded('What it printed', output),
    suggestion ? '' : folded('The fix that was tested', fix),
    footerOf(reported, pull),
  ];
  // An untested suggestion gives way to a tested fix.
  const kept = hasTestedFix ? prose.replace(SUGGESTION, '') : prose;
  return withLead(`${kept}${testMarker(proof.stored)}\n\n${withoutMarkers(parts.filter(Boolean).join('\n\n'))}`);
}

const underTitle = (text: string, line: string): string =>
  line ? text.replace(/^.*/, (title) => `${title}\n\n${line}`) : text;
