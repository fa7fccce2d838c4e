import { readOptions } from '../settings/options.js';
import { type Sourced, sourcedSettings } from '../settings/sources.js';
import { asJson, clip, grid, printable } from '../support/text.js';
import { workTreeSettings } from '../workspace/in-clone.js';
import { type CliCommand, formatOf, mustHaveNoWords } from './flags.js';
import { EXIT } from './terminal.js';

const MAX_SHOWN_CHARS = 100;

export const configCli: CliCommand = {
  name: 'config',
  usage: '[--extends OWNER/REPO@REF] [--config-path FILE] [--format text|json]',
  purpose: "Checks the working tree's settings, and shows each with where it comes from.",
  flags: ['format'],
  sharedInHelp: ['config-path', 'extends'],
  async run(flags, terminal) {
    mustHaveNoWords(flags, 'a settings file goes after --config-path');
    const format = formatOf(flags, ['text', 'json']);
    const settings = await terminal.session(readOptions(flags.text), 'stderr', async (session) => {
      const clone = await session.clone();
      return sourcedSettings(await workTreeSettings(clone, await session.services(clone.root)));
    });
    const entries = settings.map(({ key, value, sources: [source = 'default'] }) => [key, { value, source }]);
    terminal.print(format === 'json' ? asJson(Object.fromEntries(entries)) : `${asTable(settings)}\n`);
    return EXIT.passed;
  },
};

function asTable(settings: Sourced[]): string {
  const rows = settings.map(({ key, value, sources, isLocked }) => [
    key,
    `${sources.join(' and ') || 'default'}${isLocked ? ', locked' : ''}`,
    printable(clip(typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value), MAX_SHOWN_CHARS)),
  ]);
  return grid(['setting', 'from', 'value'], rows);
}
