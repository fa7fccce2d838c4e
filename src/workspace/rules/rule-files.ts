import { posix } from 'node:path';
import type { Snapshot } from '../../git/snapshot.js';
import { unreadable } from '../../git/tree.js';
import { type Page, splitFrontMatter } from '../../settings/front-matter.js';
import { type PathMatcher, pathMatcher } from '../../settings/path-matcher.js';
import { missingSkill, skillFile, type TeamSettings } from '../../settings/settings.js';
import type { Log } from '../../support/host.js';
import { ruleFilesAmong } from './rule-formats.js';
import { type FolderLink, namesThrough } from './rule-links.js';

export interface RuleFile {
  path: string;
  /** The file that holds the text, if `path` is a link. */
  realPath: string;
  /** It applies to the files below this folder. Empty for all. */
  folder: string;
  /** It applies only to the files there that match these. Empty for all. */
  patterns: string[];
  /** It comes from a folder of many rules, which give way when room is short. */
  oneOfMany: boolean;
  text: string;
}

const MAX_IMPORT_DEPTH = 5;
// With "@AGENTS.md", one rule file takes in another. In a code block or span it is only an example.
const CODE = /^[ \t]*(`{3,}|~{3,})[^`\n]*\n[^]*?(?:^[ \t]*\1|(?![^]))|(`+)[^`\n][^\n]*?\2/gm;
const IMPORT = /(?<=^|[\s(*_])@((?:\\ |[^\s@])+)/g;
const IMPORT_LINE = /^@(\S+)[ \t]*$/gm;

/** Patterns are read from the file's folder. Teams also write them from the repository's root. */
export function matcherOf({ folder, patterns }: Pick<RuleFile, 'folder' | 'patterns'>): PathMatcher {
  const matches = patterns.length > 0 ? pathMatcher(patterns) : () => true;
  const fromRoot = folder !== '' && patterns.some((pattern) => `${pattern}/`.replace(/^\.?\//, '').startsWith(folder));
  return (path) => path.startsWith(folder) && matches(fromRoot ? path : path.slice(folder.length));
}

/** The rule files of the trusted commit that bear on these paths, and the files that they import. */
export async function readRuleFiles(
  trusted: Snapshot,
  links: FolderLink[],
  settings: TeamSettings,
  paths: string[],
  log: Log,
): Promise<{ files: RuleFile[]; withheld: string[] }> {
  const all = [...(await trusted.entries()).keys()];
  const named = ruleFilesAmong([...all, ...links.flatMap((link) => namesThrough(link, all))]).filter(
    ({ folder }) => !folder || paths.some((path) => path.startsWith(folder)),
  );
  for (const skill of settings.skills)
    if (!(await trusted.resolve(skillFile(skill)))) throw missingSkill(skill, settings);
  const wanted: typeof named = [...named, ...settings.skills.map((skill) => ({ path: skillFile(skill), folder: '' }))];

  const unused: string[] = [];
  const withheld: string[] = [];
  const files = (await read(trusted, wanted, withheld)).flatMap(
    ({ path, realPath, folder, reach, page }): RuleFile[] => {
      if (!page) throw unreadable(realPath);
      const reached = reach?.(page.valuesOf) ?? 'all';
      if (reached === 'none') {
        unused.push(path);
        return [];
      }
      const patterns = reached === 'all' || reached.every((each) => /^(\*|\/?\*\*(\/\*)?)$/.test(each)) ? [] : reached;
      const file = { path, realPath, folder, patterns, oneOfMany: reach !== undefined, text: page.body };
      return patterns.length === 0 || paths.some(matcherOf(file)) ? [file] : [];
    },
  );
  if (unused.length > 0)
    log.info(`These rules are left out, because they name no paths or exclude code review: ${unused.join(', ')}.`);
  return { files: await withImports(files, trusted, withheld, log), withheld };
}

/** An imported file applies to the same files as the one that imports it. */
async function withImports(files: RuleFile[], trusted: Snapshot, withheld: string[], log: Log): Promise<RuleFile[]> {
  const keyOf = ({ path, folder, patterns }: RuleFile): string => JSON.stringify([path, folder, patterns]);
  const seen = new Set(files.map(keyOf));
  const all = [...files];
  let newest = files;
  for (let depth = 0; depth < MAX_IMPORT_DEPTH && newest.length > 0; depth++) {
    const imports = (await Promise.all(newest.map((file) => importsOf(file, trusted)))).flat();
    const wanted = imports.filter((file) => !seen.has(keyOf(file)) && seen.add(keyOf(file)));
    newest = (await read(trusted, wanted, withheld)).flatMap(({ page, ...file }) => {
      if (!page) log.warn(`A rule file imports ${file.path}, which is left out. It must be text of at most 8 MB.`);
      return page ? [{ ...file, text: page.body }] : [];
    });
    all.push(...newest);
  }
  const taken = new Set(all.map(({ path }) => path));
  return all.map((file) => ({
    ...file,
    text: file.text
      .replace(IMPORT_LINE, (line, target: string) => (placesOf(target, file).some((at) => taken.has(at)) ? '' : line))
      .trim(),
  }));
}

async function importsOf(file: RuleFile, trusted: Snapshot): Promise<RuleFile[]> {
  const imports: RuleFile[] = [];
  for (const [, target = ''] of file.text.replace(CODE, ' ').matchAll(IMPORT)) {
    const places = placesOf(target, file);
    const realPaths = await Promise.all(places.map((place) => trusted.resolve(place)));
    const path = places.find((_, index) => realPaths[index] !== undefined);
    if (path !== undefined) imports.push({ ...file, path });
  }
  return imports;
}

/** What an import may mean: the sentence's punctuation can follow it, and Cursor counts from the project's folder. */
function placesOf(target: string, { path, realPath, folder }: RuleFile): string[] {
  const name = target.replaceAll('\\ ', ' ');
  const names = [name, name.replace(/#.*|[.,;:!?)*_"']+$/, '')];
  return [posix.dirname(path), posix.dirname(realPath), folder].flatMap((from) =>
    names.map((each) => posix.join(from, each)),
  );
}

/** Reads all the files in one batch. One that is not text has no page, and one under never-send is added to `withheld`. */
async function read<Wanted extends { path: string }>(
  trusted: Snapshot,
  wanted: Wanted[],
  withheld: string[],
): Promise<(Wanted & { realPath: string; page: Page | undefined })[]> {
  const realPaths = await Promise.all(wanted.map(({ path }) => trusted.resolve(path)));
  const texts = await trusted.read(realPaths.flatMap((path) => path ?? []));
  return wanted.flatMap((file, index) => {
    const realPath = realPaths[index];
    if (realPath === undefined) return [];
    if (trusted.withholds(realPath) || trusted.withholds(file.path)) {
      withheld.push(file.path);
      return [];
    }
    const text = texts.get(realPath);
    return [
      { ...file, realPath, page: text === undefined || text.includes('\0') ? undefined : splitFrontMatter(text) },
    ];
  });
}
