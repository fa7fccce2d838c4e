import { parseChoice, readOptions } from '../config/options.js';
import type { LocalTarget } from '../repo/local-change.js';
import { reportOfError } from '../report/report.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { FORMATS, printReport } from './formats.js';
import { type LocalRun, runLocally } from './local-run.js';
import { PULL_FLAGS, pullChoiceOf } from './pull.js';
import type { Terminal } from './terminal.js';

const help = `What to review
  --base REF               from the merge base with REF
  --head REF               up to REF instead of HEAD
  --commit REF             one commit
  --uncommitted            staged, unstaged and new files, but no ignored ones; with --base, the branch too
  --staged                 what git commit would record
  -- PATH…                 only these files and folders
  --fresh                  also what was already reviewed; dismissals are kept
  --rules-from REF         rules and settings from REF, not from the base
  --pr N                   honour what was dismissed on that pull request, in --repo or else in origin

Result
  --format FORMAT          text (default), json, sarif, rdjson (for reviewdog) or markdown (for a coding agent)
  --fail-on SEVERITY       none (default), critical, major or minor
  --triage                 classify the change as well
  --dry-run                show the prompt and the command line, and call no model
`;
const flags = {
  valued: ['base', 'head', 'commit', 'format', 'rules-from'],
  switches: ['uncommitted', 'staged', 'fresh'],
};

export const reviewCommand: Command = {
  usage: '[--base REF] [--uncommitted | --staged | --commit REF] [options] [-- PATH…]',
  purpose: 'checks a change for defects: by default this branch against the default branch.',
  help,
  flags: { ...flags, valued: [...flags.valued, ...PULL_FLAGS] },
  run: (given, terminal) => run('review', given, terminal),
};

export const triageCommand: Command = {
  usage: '[--commit REF] [options]',
  purpose: 'classifies a commit: by default HEAD.',
  help,
  flags,
  run: (given, terminal) => run('triage', given, terminal),
};

function pathsOf(command: LocalRun['command'], { positionals, afterDashes }: Flags): string[] {
  const [first] = positionals;
  if (first !== undefined && command === 'triage')
    throw misuse(`${first} is not expected here: triage takes no paths, and a commit goes after --commit`);
  if (first !== undefined && positionals.length > afterDashes) {
    throw misuse(
      `${first} is not expected here: a commit goes after --base or --commit, paths go after --, and a switch takes no value`,
    );
  }
  if (positionals.includes('')) throw misuse('A path after -- is empty');
  return positionals;
}

function targetOf(command: LocalRun['command'], { text }: Flags): LocalTarget {
  const [base, head, commit] = [text('base'), text('head'), text('commit')];
  const given = ['base', 'head', 'commit', 'uncommitted', 'staged'].filter((flag) => text(flag) !== undefined);
  const others = given.filter((flag) => flag !== 'base' || !(head !== undefined || text('uncommitted')));
  if (others.length > 1) throw misuse(`Only one of ${others.map((flag) => `--${flag}`).join(' and ')} can be given`);

  if (text('staged')) return { kind: 'staged' };
  if (text('uncommitted'))
    return base === undefined ? { kind: 'uncommitted' } : { kind: 'branch-and-uncommitted', base };
  const ref = commit ?? (command === 'triage' && given.length === 0 ? 'HEAD' : undefined);
  return ref === undefined ? { kind: 'branch', base, head: head ?? 'HEAD' } : { kind: 'commit', ref };
}

async function run(command: LocalRun['command'], given: Flags, terminal: Terminal): Promise<number> {
  const { text } = given;
  const paths = pathsOf(command, given);
  const target = targetOf(command, given);
  const pull = pullChoiceOf(given);
  const memory = text('fresh') ? 'fresh' : 'kept';
  const format = parseChoice('format', text('format') ?? 'text', command === 'review' ? FORMATS : ['text', 'json']);
  // A person who runs a review already knows what the change is, so triage is theirs to ask for.
  const options = readOptions((name) =>
    name === 'triage' ? (text(name) ?? String(command === 'triage')) : text(name),
  );
  const running = terminal.host(options.timeoutMinutes, format === 'text' ? 'stdout' : 'stderr', (host) =>
    runLocally(
      { command, target, paths, options, memory, pull, rulesFrom: text('rules-from'), directory: process.cwd() },
      host,
    ),
  );
  return printReport(await running.catch(reportOfError), format, target.kind, terminal);
}
