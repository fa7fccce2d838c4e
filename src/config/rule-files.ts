import { posix } from 'node:path';
import { cleanPath, type Snapshot, unreadable } from '../repo/snapshot.js';
import { Problem } from '../support/errors.js';
import type { TeamSettings } from './settings.js';

export interface RuleFile {
  path: string;
  /** The file that holds the text, if `path` is a link. */
  realPath: string;
  /** It applies to the files below this folder. Empty for all. */
  folder: string;
  text: string;
}

const ROOT_FILES = ['review.md', 'claude.md', 'agents.md', '.github/copilot-instructions.md'];
const NESTED_FILE = /\/(claude|agents)\.md$/i;
// A line such as "@AGENTS.md", with which one rule file takes in another.
const IMPORT = /^@(\S+)[ \t]*$/gm;

export const isRuleFileName = (path: string): boolean =>
  ROOT_FILES.includes(path.toLowerCase()) || NESTED_FILE.test(path);

/** The rule files of the trusted commit that bear on these paths, the most general first. */
export async function readRuleFiles(trusted: Snapshot, settings: TeamSettings, paths: string[]): Promise<RuleFile[]> {
  const named = [...(await trusted.entries()).keys()].filter(isRuleFileName);
  const atRoot = ROOT_FILES.flatMap((name) => named.filter((path) => path.toLowerCase() === name));
  const nested = named
    .filter((path) => NESTED_FILE.test(path))
    .map((path) => ({ path, folder: `${posix.dirname(path)}/` }))
    .filter(({ folder }) => paths.some((path) => path.startsWith(folder)))
    .sort((a, b) => a.folder.length - b.folder.length);
  const skills = await Promise.all(settings.skills.map((skill) => skillFile(skill, trusted, settings.path)));
  const files = await read(trusted, [...[...atRoot, ...skills].map((path) => ({ path, folder: '' })), ...nested]);

  const importedBy = ({ path }: RuleFile, target: string): string => posix.join(posix.dirname(path), target);
  const imports = files.flatMap((file) =>
    [...file.text.matchAll(IMPORT)].map(([, target = '']) => ({ path: importedBy(file, target), folder: file.folder })),
  );
  const imported = await read(trusted, imports);
  return [...files, ...imported].map((file) => ({
    ...file,
    text: file.text
      .replace(IMPORT, (line, target: string) =>
        imported.some(({ path }) => path === importedBy(file, target)) ? '' : line,
      )
      .trim(),
  }));
}

async function read(trusted: Snapshot, wanted: Pick<RuleFile, 'path' | 'folder'>[]): Promise<RuleFile[]> {
  const realPaths = await Promise.all(wanted.map(({ path }) => trusted.resolve(path)));
  const texts = await trusted.read(realPaths.flatMap((path) => path ?? []));
  return wanted.flatMap((file, index) => {
    const realPath = realPaths[index];
    if (realPath === undefined) return [];
    const text = texts.get(realPath);
    if (text === undefined || text.includes('\0')) throw unreadable(realPath);
    const withoutFrontMatter = text.replaceAll('\r\n', '\n').replace(/^---\n[\w-]+:[^]*?\n---\n/, '');
    return [{ ...file, realPath, text: withoutFrontMatter }];
  });
}

async function skillFile(skill: string, trusted: Snapshot, settingsPath: string): Promise<string> {
  const path = /\.md$/i.test(skill) ? cleanPath(skill) : `${cleanPath(skill)}/SKILL.md`;
  if (await trusted.resolve(path)) return path;
  throw new Problem(
    `${settingsPath} lists ${skill} under skills, but the base branch has no ${path}. Correct the path.`,
  );
}
