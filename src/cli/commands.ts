import { OPTION_DEFAULTS } from '../config/options.js';
import { unique } from '../support/lists.js';
import { backtestCommand } from './backtest.js';
import type { Command } from './command.js';
import { configCommand } from './config.js';
import { dismissCommand } from './dismiss.js';
import { explainCommand } from './explain.js';
import { findingsCommand } from './findings.js';
import { fixCommand } from './fix.js';
import { initCommand } from './init.js';
import { learnCommand } from './learn.js';
import { reopenCommand } from './reopen.js';
import { reviewCommand, triageCommand } from './review.js';
import { statsCommand } from './stats.js';

export const COMMANDS = new Map<string, Command>([
  ['review', reviewCommand],
  ['findings', findingsCommand],
  ['fix', fixCommand],
  ['dismiss', dismissCommand],
  ['reopen', reopenCommand],
  ['explain', explainCommand],
  ['triage', triageCommand],
  ['backtest', backtestCommand],
  ['stats', statsCommand],
  ['learn', learnCommand],
  ['init', initCommand],
  ['config', configCommand],
]);

const SHARED_HELP = `Model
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
  --extends OWNER/REPO     shared settings, in place of the setting; @REF may follow
  --allowed-tools LIST     default: ${OPTION_DEFAULTS['allowed-tools']}
  --mcp-config JSON|FILE   more MCP servers

Proof
  --test-command TEXT      runs one test, such as "npx vitest run {file}"; needs Linux and bubblewrap
  --test-paths LIST        further folders that a test may read
  --test-env LIST          the names of further variables that a test gets

  --help, --version

Keys come from ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN or OPENAI_API_KEY. With none, your Claude login is used.
Exit code: 0 passed, 1 --fail-on was met, 2 incomplete, failed or misused.
`;

const rows = [...COMMANDS];
export const HELP = [
  `Usage: ${rows.map(([name, { usage }]) => `proofmark ${name} ${usage}\n`).join('       ')}`,
  rows.map(([name, { purpose }]) => `${name} ${purpose}\n`).join(''),
  ...unique(rows.map(([, { help }]) => help)).filter(Boolean),
  SHARED_HELP,
].join('\n');
