import { applyEdits, ifRefused, RefusedEdit } from '../../change/edits.js';
import type { SpendLimit } from '../../engine/budgeted-engine.js';
import type { Outcome } from '../../engine/engine.js';
import type { FixOffer } from '../../generated/fix.js';
import type { Edit } from '../../generated/proof.js';
import type { Finding } from '../../ledger/finding.js';
import { intactTest, type StoredTest } from '../../ledger/proof.js';
import { DRY_RUN } from '../../output/report.js';
import { count } from '../../support/text.js';
import { asNewFiles, checkEdits, withPlainPaths } from '../../workspace/edit-rules.js';
import { PRIVATE_FINDING } from '../../workspace/prompt-parts.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';
import { fixQuestion } from './question.js';

/** What fixing needs besides the change. */
export interface FixServices {
  limit: SpendLimit;
  /** What the person who asked wants of the fix. A stored fix was written without it, and is then not used. */
  advice?: string;
  /** The bytes that are to be edited. Throws `RefusedEdit` for a file that may not be. */
  read: (paths: string[]) => Promise<Map<string, Buffer>>;
}

/** One finding's edits, which can be made if no other finding's are. */
export interface Repair {
  finding: Finding;
  /** They include the new files of its test. */
  edits: Edit[];
  /** The files that they were made for. */
  originals: Map<string, Buffer>;
  test: StoredTest | undefined;
  addsTest: boolean;
}

export interface Refusal {
  finding: Finding;
  reason: string;
}

/** A repair or a refusal for each finding, in their order, and the errors that fail the job. */
export async function repairsFor(
  findings: Finding[],
  workspace: Workspace,
  services: FixServices,
): Promise<{ results: (Repair | Refusal)[]; errors: string[] }> {
  const stored = await Promise.all(
    findings.map(async (finding) =>
      !workspace.isSendable(finding)
        ? { finding, reason: PRIVATE_FINDING }
        : storedRepair(finding, workspace, services),
    ),
  );
  const due = findings.filter((_, index) => !stored[index]).filter(workspace.isSendable);
  const outcomes = due.length > 0 ? await ask(due, workspace, services) : [];
  const results = findings.map(
    async (finding, index) =>
      stored[index] ??
      offeredRepair(finding, outcomes[due.findIndex(({ id }) => id === finding.id)], workspace, services),
  );
  return {
    results: await Promise.all(results),
    errors: outcomes.flatMap(({ stop }) => (stop ? [`A fix was not finished. ${causeOf(stop)}`] : [])),
  };
}

async function ask(
  due: SendableFinding[],
  workspace: Workspace,
  { limit, advice = '' }: FixServices,
): Promise<Outcome<FixOffer>[]> {
  const questions = await Promise.all(due.map((finding) => fixQuestion(finding, advice, workspace)));
  const engine = await workspace.startModel(limit);
  workspace.host.log.info(`Writing a fix for ${count(due.length, 'finding')}`);
  const outcomes = await engine.askAll(questions.map((question) => ({ weight: 1, question: () => question })));
  // The usual advice on a limit is about reviews: it would not bring a fix.
  const message = `The budget ran out. Raise ${engine.limit.name}.`;
  return outcomes.map((each) => (each.stop?.kind === 'budget' ? { ...each, stop: { ...each.stop, message } } : each));
}

const causeOf = ({ kind, message }: NonNullable<Outcome<FixOffer>['stop']>): string =>
  kind === 'time' ? 'The time ran out. Raise timeout-minutes.' : message;

async function storedRepair(
  finding: Finding,
  workspace: Workspace,
  services: FixServices,
): Promise<Repair | undefined> {
  const edits = services.advice ? [] : (intactTest(finding)?.edits ?? []);
  const repair = edits.length > 0 ? await repairOf(finding, edits, workspace, services).catch(ifRefused) : undefined;
  return repair instanceof RefusedEdit ? undefined : repair;
}

async function offeredRepair(
  finding: Finding,
  { answer, stop }: Partial<Outcome<FixOffer>> = {},
  workspace: Workspace,
  services: FixServices,
): Promise<Repair | Refusal> {
  if (!answer) return { finding, reason: stop ? causeOf(stop) : DRY_RUN };
  if (answer.edits.length === 0) return { finding, reason: `The model made no edit. ${answer.note ?? ''}` };
  const repair = await repairOf(finding, withPlainPaths(answer.edits), workspace, services).catch(ifRefused);
  return repair instanceof RefusedEdit
    ? { finding, reason: `The model's edit was refused. ${repair.message}` }
    : repair;
}

async function repairOf(finding: Finding, fix: Edit[], workspace: Workspace, { read }: FixServices): Promise<Repair> {
  const test = intactTest(finding);
  const testFiles = asNewFiles(test?.tests ?? []);
  checkEdits(fix, workspace);
  const edited = fix.find(({ file }) => testFiles.some((each) => each.file === file));
  if (edited) throw new RefusedEdit(`${edited.file} is the finding's test.`);

  // A test whose place is taken is still run, and what is there stays.
  const addsTest = test !== undefined && !testFiles.some(({ file }) => workspace.change.headFiles.has(file));
  if (addsTest) checkEdits(testFiles, workspace);
  const edits = addsTest ? [...fix, ...testFiles] : fix;
  const originals = await read(edits.map(({ file }) => file));
  const changed = applyEdits(edits, originals);
  if (fix.every(({ file }) => originals.get(file)?.equals(changed.get(file) ?? Buffer.alloc(0))))
    throw new RefusedEdit('It changes nothing.');
  return { finding, edits, originals, test, addsTest };
}
