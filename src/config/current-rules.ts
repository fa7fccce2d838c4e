import { unique } from '../support/lists.js';
import { clip } from '../support/text.js';
import type { RunOptions } from './options.js';
import { loadSettings, skillFile } from './settings.js';

const TOP_FILES = ['REVIEW.md', 'CLAUDE.md', 'AGENTS.md'];
const MAX_FOLDERS = 30;
const MAX_CHARS = 60_000;

/** The main rules for these files, for a command that has no clone. Each `read` is a request, so few are made. */
export async function currentRules(
  { configPath, instructions }: RunOptions,
  files: string[],
  read: (path: string) => Promise<string | undefined>,
): Promise<string> {
  const settings = await loadSettings(configPath, read);
  const nested = unique(files.flatMap(foldersAbove))
    .slice(0, MAX_FOLDERS)
    .map((folder) => `${folder}/REVIEW.md`);
  const sources: [source: string, text: string | undefined][] = [
    ['instructions', instructions],
    ...settings.rules.map((rule): [string, string] => [
      `${settings.path} (${rule.paths.join(', ')})`,
      rule.instructions,
    ]),
  ];
  for (const path of [...TOP_FILES, ...nested, ...settings.skills.map(skillFile)])
    sources.push([path, await read(path)]);
  const written = sources.flatMap(([source, text]) => (text?.trim() ? [`### From ${source}\n${text.trim()}`] : []));
  return written.map((text) => clip(text, Math.floor(MAX_CHARS / written.length))).join('\n\n');
}

function foldersAbove(file: string): string[] {
  const names = file.split('/').slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}
