import { posix } from 'node:path';
import { LINK_MODE, type Snapshot } from '../repo/snapshot.js';
import { takeWithin } from '../support/lists.js';
import { splitLines } from '../support/text.js';
import type { Needs } from './needs.js';
import { type Language, languageOf } from '../change/language.js';
import { definitionOn, isComment, namesOn } from './syntax.js';

export interface Place {
  path: string;
  line: number;
}

/** Where names are defined and used. The key is `indexKey`. */
export interface NameIndex {
  definitions: Map<string, Place[]>;
  uses: Map<string, Place[]>;
}

const MAX_CORPUS_BYTES = 40_000_000;
const MAX_SOURCE_BYTES = 1_000_000;
const MAX_PLACES = 40;

export const indexKey = (language: Language, name: string): string => `${language} ${name}`;

/** The source files that are nearest to the changed ones and in their languages, read in one call for the whole job. */
export async function readCorpus(
  head: Snapshot,
  changed: string[],
  wanted: (path: string) => boolean,
): Promise<Map<string, string>> {
  const languages = new Set(changed.flatMap((path) => languageOf(path) ?? []));
  if (languages.size === 0) return new Map();
  const own = new Set(changed);
  const touched = new Set(changed.flatMap(ancestorsOf));
  const distanceOf = (path: string): number =>
    own.has(path) ? -Infinity : -ancestorsOf(path).filter((folder) => touched.has(folder)).length;
  const files = [...(await head.entries())]
    .filter(([path, { mode, size }]) => {
      const language = languageOf(path);
      return (
        language &&
        languages.has(language) &&
        mode !== LINK_MODE &&
        size <= MAX_SOURCE_BYTES &&
        (own.has(path) || wanted(path))
      );
    })
    .map(([path, { size }]) => ({ path, size, distance: distanceOf(path) }))
    .sort((a, b) => a.distance - b.distance || 0);
  return head.read(takeWithin(files, MAX_CORPUS_BYTES, ({ size }) => size).map(({ path }) => path));
}

function ancestorsOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [] : [folder, ...ancestorsOf(folder)];
}

/** One pass over the corpus for every name that any batch needs. */
export function indexNames(corpus: Map<string, string>, needs: Needs[]): NameIndex {
  const used = new Set(needs.flatMap(({ uses }) => [...uses.keys()]));
  const changed = new Set(needs.flatMap(({ changes }) => [...changes.keys()]));
  const index: NameIndex = { definitions: new Map(), uses: new Map() };
  for (const [path, text] of corpus) {
    const language = languageOf(path);
    if (!language) continue;
    const note = (places: Map<string, Place[]>, name: string, line: number): void => {
      const list = places.get(indexKey(language, name)) ?? [];
      // Two places a file, so that one file cannot crowd out the others.
      if (list.length < MAX_PLACES && list.at(-2)?.path !== path)
        places.set(indexKey(language, name), [...list, { path, line }]);
    };
    for (const [offset, line] of splitLines(text).entries()) {
      const names = namesOn(line).filter((name) => used.has(name) || changed.has(name));
      if (names.length === 0 || isComment(line)) continue;
      const defined = definitionOn(line, language)?.name;
      for (const name of new Set(names)) {
        if (name === defined) note(index.definitions, name, offset + 1);
        else if (changed.has(name) && !/^\s*(import|from|use|using)\s/.test(line)) note(index.uses, name, offset + 1);
      }
    }
  }
  return index;
}
