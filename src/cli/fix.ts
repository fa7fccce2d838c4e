import { readOptions, type RunOptions } from '../config/options.js';
import { DRY_RUN } from '../engine/dry.js';
import type { FixPlan } from '../passes/fix/plan.js';
import { diffOfFiles, fixLines } from '../render/fix.js';
import { workSoFar } from '../repo/local-change.js';
import { LocalClone } from '../repo/local.js';
import type { Host } from '../support/host.js';
import { findingsToFix, fixLocally } from '../workflows/fix-local.js';
import type { Command } from './command.js';
import { findingsCommand } from './findings.js';
import type { Flags } from './flags.js';
import { onlyIds } from './ids.js';
import { readKnown } from './known.js';
import { assignmentFor } from './local-run.js';
import { localModels } from './models.js';
import { PULL_FLAGS, type PullChoice, pullChoiceOf } from './pull.js';
import { EXIT, type Terminal } from './terminal.js';

export const fixCommand: Command = {
  usage: '[ID…] [--pr N] [--repo OWNER/NAME] [options]',
  purpose: 'edits your files to fix open findings, and commits nothing.',
  help: findingsCommand.help,
  flags: { valued: PULL_FLAGS, switches: [] },
  run,
};

async function run(flags: Flags, terminal: Terminal): Promise<number> {
  const [ids, pull, options] = [onlyIds(flags.positionals), pullChoiceOf(flags), readOptions(flags.text)];
  const plan = await terminal.host(options.timeoutMinutes, 'stdout', (host) => fixHere(ids, pull, options, host));
  if (!plan) {
    terminal.say(
      `No finding is open, so there is nothing to fix.${pull ? '' : ' Run proofmark review, or add --pr N.'}`,
    );
    return EXIT.passed;
  }
  const lines = [
    ...diffOfFiles(plan.originals, plan.files),
    ...fixLines(plan, options.dryRun ? 'Would edit for' : 'Edited for'),
  ];
  terminal.print(terminal.secrets.redact(`${lines.join('\n')}\n`));
  if (plan.fixed.length > 0 && !options.dryRun)
    terminal.say('Nothing is staged or committed. Read the diff, commit it, and review again.');
  const errors = plan.errors.filter((error) => !error.includes(DRY_RUN));
  for (const error of errors) terminal.say(`error: ${error}`);
  if (errors.length > 0) return EXIT.failed;
  return plan.leftOut.length > 0 && !options.dryRun ? EXIT.blocked : EXIT.passed;
}

async function fixHere(
  ids: string[],
  pull: PullChoice | undefined,
  options: RunOptions,
  host: Host,
): Promise<FixPlan | undefined> {
  const clone = await LocalClone.open(process.cwd(), host);
  const known = await readKnown(pull, () => Promise.resolve(clone), options, host);
  const findings = findingsToFix(ids, known);
  if (findings.length === 0) return undefined;
  if (known.pull && (await clone.git.attempt('merge-base', '--is-ancestor', known.pull.head, 'HEAD')) === undefined)
    host.log.warn(
      `HEAD lacks the newest commit of pull request ${known.pull.number}. Check that you are on its branch.`,
    );
  const assignment = await assignmentFor(await workSoFar(clone, known.pull?.baseBranch), clone, options, host);
  return fixLocally(findings, assignment, localModels(options, clone.root, host), clone.root);
}
