import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import { type Files, tryLoading } from '../config/changed-settings.js';
import { parseChoice, readOptions, type RunOptions } from '../config/options.js';
import { BrokenSettings, MissingSettings, type TeamSettings } from '../config/settings.js';
import { type Sourced, sourcedSettings } from '../config/sources.js';
import { LocalClone } from '../repo/local.js';
import { Problem } from '../support/errors.js';
import { grid } from '../support/grid.js';
import type { Host } from '../support/host.js';
import { clip, decode, printable } from '../support/text.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { inTerminalWords } from './github.js';
import { withSharedInClone } from './settings.js';
import { EXIT, type Terminal } from './terminal.js';

export const configCommand: Command = {
  usage: '[--extends OWNER/REPO@REF] [--config-path FILE] [--format text|json]',
  purpose: "checks the working tree's settings, and shows each with where it comes from.",
  help: '',
  flags: { valued: ['format'], switches: [] },
  run,
};

const MAX_SHOWN_CHARS = 100;

async function run({ text, positionals: [extra] }: Flags, terminal: Terminal): Promise<number> {
  if (extra !== undefined) throw misuse(`${extra} is not expected here: a settings file goes after --config-path`);
  const format = parseChoice('format', text('format') ?? 'text', ['text', 'json']);
  const options = readOptions(text);
  const reading = terminal.host(options.timeoutMinutes, 'stderr', (host) => readSettings(options, host));
  const settings = sourcedSettings(await reading.catch(inTerminalWords));
  terminal.print(`${format === 'json' ? asJson(settings) : asTable(settings)}\n`);
  return EXIT.passed;
}

async function readSettings(options: RunOptions, host: Host): Promise<TeamSettings> {
  const clone = await LocalClone.open(process.cwd(), host);
  const has = (path: string): boolean => existsSync(join(clone.root, path));
  const workTree: Files = {
    has: (path) => Promise.resolve(has(path)),
    read: async (path) => (has(path) ? decode(await readFile(join(clone.root, path))) : undefined),
  };
  const path = isAbsolute(options.configPath) ? relative(clone.root, options.configPath) : options.configPath;
  const own = await tryLoading(path, workTree).catch((error: unknown) => {
    if (!(error instanceof MissingSettings)) throw error;
    throw new Problem(`There is no ${options.configPath}. Give --config-path from the repository's root.`);
  });
  if (own instanceof BrokenSettings) throw new Problem(own.fault);
  if (!has(own.path)) host.log.info(`There is no ${own.path}, so the repository sets nothing.`);
  for (const warning of own.warnings) host.log.warn(warning);
  return withSharedInClone(own, workTree, { clone, options, host });
}

function asJson(settings: Sourced[]): string {
  const entries = settings.map(({ key, value, sources: [source = 'default'] }) => [key, { value, source }]);
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}

function asTable(settings: Sourced[]): string {
  const rows = settings.map(({ key, value, sources, isLocked }) => [
    key,
    `${sources.join(' and ') || 'default'}${isLocked ? ', locked' : ''}`,
    printable(clip(typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value), MAX_SHOWN_CHARS)),
  ]);
  return grid(['setting', 'from', 'value'], rows);
}
