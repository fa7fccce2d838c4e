import { OPTION_DEFAULTS, type RunOptions, parseChoice, readOptions } from '../config/options.js';
import type { LocalTarget } from '../repo/local.js';
import { Problem } from '../support/errors.js';
import { parseFlags } from './flags.js';

export type Invocation =
  | { command: 'help' | 'version' }
  | { command: 'review' | 'triage'; target: LocalTarget; format: 'text' | 'json' | 'sarif'; options: RunOptions };

export const HELP = `Usage: proofmark review [--base REF | --commit REF | --uncommitted] [options]
       proofmark triage [--commit REF] [options]

review checks a change for defects: by default this branch against the default branch.
triage classifies a commit: by default HEAD.

What to review
  --base REF               from the merge base with REF
  --head REF               up to REF instead of HEAD
  --commit REF             one commit
  --uncommitted            staged, unstaged and new files, but no ignored ones

Result
  --format FORMAT          text (default), json or sarif
  --fail-on SEVERITY       none (default), critical, major or minor
  --triage                 classify the change as well
  --dry-run                show the prompt and the command line, and call no model

Model
  --engine NAME            claude (default) or codex
  --model NAME             default: the CLI's
  --effort LEVEL           low, medium, high, xhigh or max
  --triage-model NAME      default: ${OPTION_DEFAULTS['triage-model']}
  --claude-path FILE       default: claude on PATH
  --codex-path FILE        default: codex on PATH

Limits
  --max-budget-usd N       default: ${OPTION_DEFAULTS['max-budget-usd']} (Claude)
  --max-total-tokens N     default: ${OPTION_DEFAULTS['max-total-tokens']} (Codex)
  --max-turns N            default: ${OPTION_DEFAULTS['max-turns']}
  --timeout-minutes N      default: ${OPTION_DEFAULTS['timeout-minutes']}

Rules and tools
  --instructions TEXT      added to the rules
  --config-path FILE       default: ${OPTION_DEFAULTS['config-path']}, read from the base
  --allowed-tools LIST     default: ${OPTION_DEFAULTS['allowed-tools']}
  --mcp-config JSON|FILE   more MCP servers

  --help, --version

Keys come from ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN or OPENAI_API_KEY. With none, your Claude login is used.
Exit code: 0 passed, 1 --fail-on was met, 2 incomplete, failed or misused.
`;

const misuse = (cause: string): Problem => new Problem(`${cause}. See proofmark --help.`);

export function parseArguments(args: string[]): Invocation {
  const { text, positionals } = parseFlags(
    args,
    ['base', 'head', 'commit', 'format'],
    ['uncommitted', 'version'],
    'proofmark --help',
  );
  const [command, extra] = positionals;
  if (text('help') || command === 'help') return { command: 'help' };
  if (text('version')) return { command: 'version' };
  if (command !== 'review' && command !== 'triage')
    throw misuse(`${command ? `${command} is not a command` : 'A command is missing'}: use review or triage`);
  if (extra !== undefined)
    throw misuse(`${extra} is not expected here: a commit goes after --base or --commit, and a switch takes no value`);

  const [base, head, commit] = [text('base'), text('head'), text('commit')];
  const chosen = [base ?? head, commit, text('uncommitted')].filter((flag) => flag !== undefined).length;
  if (chosen > 1) throw misuse('Only one of --base, --commit and --uncommitted can be given');
  const ref = commit ?? (command === 'triage' && chosen === 0 ? 'HEAD' : undefined);
  const target: LocalTarget = text('uncommitted')
    ? { kind: 'uncommitted' }
    : ref === undefined
      ? { kind: 'branch', base, head: head ?? 'HEAD' }
      : { kind: 'commit', ref };
  return {
    command,
    target,
    format: parseChoice(
      'format',
      text('format') ?? 'text',
      command === 'review' ? ['text', 'json', 'sarif'] : ['text', 'json'],
    ),
    // A person who runs a review already knows what the change is, so triage is theirs to ask for.
    options: readOptions((name) => (name === 'triage' ? (text(name) ?? String(command === 'triage')) : text(name))),
  };
}
