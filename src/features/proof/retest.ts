import type { LedgerEvent } from '../../ledger/events.js';
import type { Finding } from '../../ledger/finding.js';
import { filesOfTest, intactTest, isProven } from '../../ledger/proof.js';
import type { Visit } from '../../ledger/visit.js';
import { tellingLines } from '../../suites/output.js';
import { cutMiddle } from '../../support/text.js';
import type { Workspace } from '../../workspace/workspace.js';

/** The model's word, or what stands in its place: a proven finding is fixed only if its stored test passes. */
export async function retested(word: LedgerEvent, findings: Finding[], workspace: Workspace): Promise<LedgerEvent[]> {
  const { tests: suites, host } = workspace;
  if (word.kind !== 'called fixed' || !suites) return [word];
  const { id, visit, grounds } = word;
  const finding = findings.find((each) => each.id === id);
  if (!finding?.proof?.digest || !isProven(finding)) return [word];

  const stored = intactTest(finding);
  const held = { kind: 'fix held', id, visit, grounds } as const;
  if (!stored) {
    host.log.warn(`The stored test of ${id} was changed or deleted, so the finding stays open.`);
    return [held];
  }
  const job = { test: stored.run, files: filesOfTest(stored) };
  const { run, failure } = await suites.runStored(job, finding.proof.skipped);
  if (!failure) return [word, { kind: 'test passed', id, visit }];
  host.log.block(`The stored test of ${id} does not pass`, cutMiddle(run.output, 12_000));
  return [{ ...held, run: { what: failure, output: tellingLines(run.output) } }];
}

/** The model's word that this very code fixes a finding, if only the stored test keeps that open. */
export function heldWord({ id, state, diffDigest, proof }: Finding, visit: Visit): LedgerEvent | undefined {
  return state === 'open' && diffDigest === visit.diffDigest && proof?.heldFix
    ? { kind: 'called fixed', id, visit, grounds: proof.heldFix.grounds }
    : undefined;
}

/** Runs a test again that holds a fix back, since the machine may have been at fault. Only a pass is news. */
export async function heldFixRetested(finding: Finding, visit: Visit, workspace: Workspace): Promise<LedgerEvent[]> {
  const word = workspace.tests && intactTest(finding) && heldWord(finding, visit);
  const events = word ? await retested(word, [finding], workspace) : [];
  return events.some(({ kind }) => kind === 'test passed') ? events : [];
}
