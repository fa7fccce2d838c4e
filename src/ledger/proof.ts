import type { Proof, StoredTest } from '../generated/state-3.js';
import { digest } from '../support/text.js';
import type { Finding } from './finding.js';

export type { Proof, StoredTest };

export const isProven = ({ proof }: { proof?: { outcome: string } | null | undefined }): boolean =>
  proof?.outcome === 'proven';

export const digestOfTest = ({ tests, run, edits, suggestion }: StoredTest): string =>
  digest(
    tests.map(({ path, content }) => [path, content]),
    run,
    edits.map((edit) => [edit.file, edit.old, edit.new]),
    suggestion,
  );

/** The test that proved a finding, if it is still as it was stored. */
export function intactTest({ proof }: Finding): StoredTest | undefined {
  return isProven({ proof }) && proof?.stored && digestOfTest(proof.stored) === proof.digest ? proof.stored : undefined;
}

export const filesOfTest = ({ tests }: StoredTest): Map<string, Buffer> =>
  new Map(tests.map(({ path, content }) => [path, Buffer.from(content)]));

/** A proof in which nothing was run. */
export function untested(note: string, { head, diffDigest }: { head: { sha: string }; diffDigest: string }): Proof {
  const nothing = { test: null, passesWithFix: null, passesOnBase: null, digest: null, heldFix: null, passesAt: null };
  return { outcome: 'untested', ...nothing, note, commit: head.sha, diffDigest };
}

/** A proof gives way only to another, or to a test that passes on code which has changed since. */
export const replaces = (proof: Proof, finding: Finding): boolean =>
  isProven({ proof }) ||
  !isProven(finding) ||
  (proof.outcome === 'not reproduced' && finding.proof?.diffDigest !== proof.diffDigest);

export function withProof(finding: Finding, change: Partial<Proof>): Finding {
  const { proof } = finding;
  return proof ? { ...finding, proof: { ...proof, ...change } } : finding;
}

/** A test is too large for a summary or a marker. */
export function withoutTest(finding: Finding): Finding {
  if (!finding.proof) return finding;
  const { stored, ...proof } = finding.proof;
  return { ...finding, proof };
}
