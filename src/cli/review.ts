import type { LocalTarget } from '../git/local-change.js';
import { reportOfError } from '../output/report.js';
import { readOptions } from '../settings/options.js';
import { type CliCommand, type FlagName, type Flags, formatOf, misuse } from './flags.js';
import { FORMATS, printReport } from './formats.js';
import { PULL_FLAGS, pullChoiceOf } from './known.js';
import { type LocalRun, runLocally } from './review-run.js';
import type { Terminal } from './terminal.js';

const TARGET_FLAGS: FlagName[] = ['base', 'head', 'commit', 'uncommitted', 'staged', 'fresh', 'rules-from', 'format'];

export const reviewCli: CliCommand = {
  name: 'review',
  usage: `[--base REF] [--uncommitted | --staged | --commit REF] [--format ${FORMATS.join('|')}] [options] [-- PATH…]`,
  purpose: 'Checks a change for defects: by default this branch against the default branch.',
  flags: [...TARGET_FLAGS, ...PULL_FLAGS, 'no-proof'],
  run: (given, terminal) => run('review', given, terminal),
};

export const triageCli: CliCommand = {
  name: 'triage',
  usage: '[--commit REF] [--format text|json] [options]',
  purpose: 'Classifies a commit: by default HEAD.',
  flags: TARGET_FLAGS,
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
  const format = formatOf(given, command === 'review' ? FORMATS : ['text', 'json']);
  // A person who runs a review already knows what the change is, so triage is theirs to ask for.
  const options = readOptions((name) =>
    name === 'triage' ? (text(name) ?? String(command === 'triage')) : text(name),
  );
  const running = terminal.session(options, format === 'text' ? 'stdout' : 'stderr', (session) =>
    runLocally(
      { command, target, paths, memory, pull, rulesFrom: text('rules-from'), noProof: text('no-proof') !== undefined },
      session,
    ),
  );
  return printReport(await running.catch(reportOfError), format, target.kind, terminal);
}
