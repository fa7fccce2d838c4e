import { findingsToFix, fixLocally } from '../features/fix/in-clone.js';
import type { FixPlan } from '../features/fix/plan.js';
import { diffOfFiles, fixLines } from '../features/fix/wording.js';
import { workSoFar } from '../git/local-change.js';
import type { Finding } from '../ledger/finding.js';
import { readOptions } from '../settings/options.js';
import { AppliedFixes } from '../store/applied-fixes.js';
import type { Known } from '../store/known.js';
import { onlyIds } from './findings.js';
import type { CliCommand, Flags } from './flags.js';
import { loginsOf } from './github.js';
import { findKnown, PULL_FLAGS, pullChoiceOf, warnIfElsewhere } from './known.js';
import type { Session } from './session.js';
import { EXIT, type Terminal } from './terminal.js';

export const fixCli: CliCommand = {
  name: 'fix',
  usage: '[ID…] [--pr N] [options]',
  purpose: 'Edits your files to fix open findings, and commits nothing.',
  flags: [...PULL_FLAGS, 'no-proof'],
  run,
};

async function run(flags: Flags, terminal: Terminal): Promise<number> {
  const [ids, pull, options] = [onlyIds(flags.positionals), pullChoiceOf(flags), readOptions(flags.text)];
  const plan = await terminal.session(options, 'stdout', async (session) =>
    fixHere(ids, await findKnown(pull, loginsOf(flags), session), !flags.text('no-proof'), session),
  );
  if (typeof plan !== 'string') return printPlan(plan, options.dryRun, terminal);
  terminal.say(plan);
  return EXIT.passed;
}

/** Gives the plan, or why there is nothing to do. */
async function fixHere(ids: string[], known: Known, runsTests: boolean, session: Session): Promise<FixPlan | string> {
  const clone = await session.clone();

  const open = findingsToFix(ids, known);
  if (open.length === 0)
    return `No finding is open, so there is nothing to fix.${known.pull ? '' : ' Run proofmark review, or add --pr N.'}`;
  const applied = new AppliedFixes(await clone.sharedFolder(), clone.root);
  const findings: Finding[] = [];
  for (const finding of open) {
    if (await applied.awaitsReview(finding))
      session.host.log.info(`${finding.id} was fixed already, and awaits a review.`);
    else findings.push(finding);
  }
  if (findings.length === 0) return 'No file was edited. Have the fixes reviewed, or undo one to get another.';
  await warnIfElsewhere(known, 'HEAD', session);
  const { workspace } = await session.open(await workSoFar(clone, known.pull?.baseBranch), {
    isOwnWork: true,
    runsTests,
  });
  return fixLocally(findings, workspace, clone.root, applied);
}

function printPlan(plan: FixPlan, isDryRun: boolean, terminal: Terminal): number {
  const lines = [
    ...diffOfFiles(plan.originals, plan.files),
    ...fixLines(plan, isDryRun ? 'Would edit for' : 'Edited for'),
  ];
  terminal.print(`${lines.join('\n')}\n`);
  if (plan.fixed.length > 0 && !isDryRun)
    terminal.say('Nothing is staged or committed. Read the diff, commit it, and review again.');
  for (const error of plan.errors) terminal.say(`error: ${error}`);
  if (plan.errors.length > 0) return EXIT.failed;
  return plan.leftOut.length > 0 && !isDryRun ? EXIT.blocked : EXIT.passed;
}
