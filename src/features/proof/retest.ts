import type { LedgerEvent } from '../../ledger/events.js';
import type { Finding } from '../../ledger/finding.js';
import { filesOfTest, intactTest, isProven } from '../../ledger/proof.js';
import { tellingLines } from '../../suites/output.js';
import { passesInstead, remedyFor, whatHappened } from '../../suites/test-run.js';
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
  const run = await suites.runner.run({ test: stored.run, files: filesOfTest(stored) });
  if (passesInstead(run, finding.proof.skipped)) return [word, { kind: 'test passed', id, visit }];
  host.log.block(`The stored test of ${id} does not pass`, cutMiddle(run.output, 12_000));
  const what = run.result === 'passed' ? 'is partly skipped' : whatHappened(run);
  return [{ ...held, run: { what: `${what}. ${remedyFor(run)}`.trim(), output: tellingLines(run.output) } }];
}
