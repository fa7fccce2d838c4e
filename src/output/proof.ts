import { diffLines } from 'diff';
import type { Edit } from '../generated/proof.js';
import type { Proof } from '../ledger/proof.js';
import { clip, shortSha, splitLines } from '../support/text.js';
import { folded } from './finding.js';
import { codeSpan, guardCode, plainText, PROOF_SIGN } from './guard.js';
import type { ReportedProof } from './reported-finding.js';

// With the test and its stored copy, a comment must stay within GitHub's limit.
const MAX_FIX_CHARS = 5000;

export const PROOF_REFUSALS = {
  noCommand:
    "No test was run, because this step has no `test-command`, and the base branch's settings have no `tests`. Run `proofmark init` to set them up, and merge them first.",
  forkNotReviewed:
    "No test was run, because this commit of a fork's pull request has no review yet. Read it, comment `/proofmark review`, and then ask again.",
  nothingOpen: 'No open finding reaches `proof.min-severity`. If a lesser one is open, name its id to test it.',
  overtaken: 'A push came in while the test ran, so its result was dropped. Ask again once the push is reviewed.',
};

/** Why a finding stays open that the review took for fixed. */
export function heldFixText({ commit, run }: NonNullable<Proof['heldFix']>): string {
  const what = run ? plainText(run.what) : 'is no longer as it was stored.';
  const sentence = `The review took this for fixed in ${shortSha(commit)}, but the finding stays open, because its stored test ${what} If the set-up was at fault, mend it and comment \`/proofmark review\`. If the test is out of date, comment \`/proofmark prove\`. If the tested code is gone, dismiss the finding.`;
  return [sentence, run?.output && folded('What it printed', guardCode(run.output))].filter(Boolean).join('\n\n');
}

interface Style {
  strong: (text: string) => string;
  code: (text: string) => string;
  text: (text: string) => string;
}

const same = (text: string): string => text;
const PLAIN: Style = { strong: same, code: same, text: same };
const MARKDOWN: Style = { strong: (text) => `**${text}**`, code: codeSpan, text: plainText };

function sentenceOf({ proof, proof_details: details }: ReportedProof, { strong, code, text }: Style): string {
  if (!proof || !details) return '';
  if (proof.outcome === 'untested')
    return `${strong('Not tested.')} ${details.note_is_shared ? 'The summary says why.' : text(details.note)}`.trim();
  const [test, commit] = [code(clip(proof.test ?? '', 200)), shortSha(details.commit)];
  if (proof.outcome === 'not reproduced' && details.passes_at)
    return `${strong('No longer reproduced.')} The new test ${test} passes on ${commit}.`;
  if (proof.outcome === 'not reproduced')
    return `${strong('Not reproduced.')} The test ${test} was written to show this, and passed on ${commit}. The finding may be wrong, or the test may miss it.`;
  const facts = [
    `fails on ${commit}`,
    ...(proof.passes_on_base ? ['passed before this change'] : []),
    ...(proof.passes_with_fix ? ['passes with the proposed fix'] : []),
  ];
  const failedFix = proof.passes_with_fix === false ? ', but the fix that was tried did not make it pass' : '';
  const since = details.passes_at ? ` It passes on ${shortSha(details.passes_at)}.` : '';
  return `${strong('Proven.')} The test ${test} ${new Intl.ListFormat('en').format(facts)}${failedFix}.${since}`;
}

/** What was run and what happened, as plain text. Empty for a finding with no proof. */
export const proofSentence = (finding: ReportedProof): string => sentenceOf(finding, PLAIN);

/** The same as one line of Markdown. */
export const proofLine = (finding: ReportedProof): string =>
  finding.proof ? `${PROOF_SIGN} ${sentenceOf(finding, MARKDOWN)}` : '';

export function proofAnswer(id: string, tried: ReportedProof, effect: 'none' | 'fixed' | 'earlier stands'): string {
  const sequel = {
    none: '',
    fixed: ' The last review took it for fixed, and that now counts.',
    'earlier stands': ' Its earlier proof stands. If the tested code is gone, use `/proofmark dismiss`.',
  }[effect];
  return `\`${id}\`: ${sentenceOf(tried, MARKDOWN)}${sequel}`;
}

export function editAsDiff(edit: Edit): string {
  const whole = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);
  return diffLines(whole(edit.old), whole(edit.new))
    .flatMap(({ added, removed, value }) => splitLines(value).map((line) => (added ? '+' : removed ? '-' : ' ') + line))
    .join('\n');
}

/** The test, its output and its fix as Markdown. Each is empty if there is none. */
export function proofParts(
  { proof_details: details }: ReportedProof,
  maxFixChars = MAX_FIX_CHARS,
): Record<'test' | 'output' | 'fix', string> {
  const { files = [], edits = [], output = '', command } = details ?? {};
  const extensionOf = (path: string): string | null => /\.(\w{1,6})$/.exec(path)?.[1] ?? null;
  const share = Math.floor(maxFixChars / edits.length);
  return {
    test: files
      .map(({ path, content }) => `${codeSpan(path)}\n\n${guardCode(content.trimEnd(), extensionOf(path))}`)
      .join('\n\n'),
    output: output && `${codeSpan(clip(command ?? '', 300))}\n\n${guardCode(output)}`,
    fix: edits
      .map((edit) => `${codeSpan(edit.file)}\n\n${guardCode(clip(editAsDiff(edit), share), 'diff')}`)
      .join('\n\n'),
  };
}
