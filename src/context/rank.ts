import { posix } from 'node:path';
import type { LineRange } from '../generated/report.js';
import { isTest, stemOf } from '../change/order.js';
import { indexKey, type NameIndex, type Place } from './corpus.js';
import { importsOf, type Needs } from './needs.js';
import { blockEnd, enclosing } from './syntax.js';

export interface Excerpt {
  path: string;
  ranges: LineRange[];
  score: number;
}

type Lines = (path: string) => string[];

const DEFINITION_LINES = 25;
const CALLERS_PER_NAME = 4;
const LINES_AROUND_CALL = 3;
// Below this, a match by name is more likely chance than the code that is meant.
const LEAST_SCORE = 0.5;

/** How likely it is that code in `from`, with these imports, means the name as `to` defines it. */
function affinity(from: string, imports: Set<string>, to: string, name: string, rivals: number): number {
  if (from === to) return 1.5;
  if (isTest(to) && !isTest(from)) return 0;
  const folder = posix.basename(posix.dirname(to)).toLowerCase();
  const stem = stemOf(to);
  const namedByFolder = /^(index|mod|lib|__init__)$/.test(stem) || /\.(go|cs)$/.test(to);
  if (imports.has(namedByFolder ? folder : stem)) return 1.2;
  if (posix.dirname(from) === posix.dirname(to)) return 0.8;
  const distinctive = /[a-z][A-Z_]|^[A-Z]\w{4}/.test(name);
  return (imports.has(name.toLowerCase()) ? 0.9 : distinctive ? 0.6 : 0.15) / rivals;
}

/** For each name that the piece uses, its likeliest definitions. */
export function definitionsFor({ path, language, uses, imports }: Needs, index: NameIndex, linesOf: Lines): Excerpt[] {
  return [...uses].flatMap(([name, weight]) => {
    const places = index.definitions.get(indexKey(language, name)) ?? [];
    const ranked = rank(places, (place) => weight * affinity(path, imports, place.path, name, places.length));
    return ranked
      .filter(({ score }) => score === ranked[0]?.score)
      .slice(0, 2)
      .map(({ path: file, line, score }) => {
        const last = Math.min(blockEnd(linesOf(file), line), line + DEFINITION_LINES - 1);
        return { path: file, ranges: [{ first: line, last }], score };
      });
  });
}

/** For each name that the piece changes, a few of its uses, each under the signature of the function that it is in. */
export function callersFor({ path, language, changes }: Needs, index: NameIndex, linesOf: Lines): Excerpt[] {
  const imports = new Map<string, Set<string>>();
  const importsIn = (file: string): Set<string> => {
    const words = imports.get(file) ?? importsOf(linesOf(file));
    imports.set(file, words);
    return words;
  };
  return [...changes].flatMap(([name, weight]) => {
    const key = indexKey(language, name);
    const rivals = Math.max(1, index.definitions.get(key)?.length ?? 0);
    const scoreOf = ({ path: file }: Place): number =>
      weight * Math.min(1, affinity(file, importsIn(file), path, name, rivals)) * (isTest(file) ? 0.6 : 1);
    return rank(index.uses.get(key) ?? [], scoreOf)
      .slice(0, CALLERS_PER_NAME)
      .map(({ path: file, line, score }, order) => {
        const block = enclosing(linesOf(file), line, language);
        const around = {
          first: Math.max(block?.first ?? line - 1, line - LINES_AROUND_CALL),
          last: Math.min(block?.last ?? line + 1, line + LINES_AROUND_CALL),
        };
        return {
          path: file,
          ranges: [around, ...(block ? [{ first: block.first, last: block.first }] : [])],
          score: score / (1 + order / 2),
        };
      });
  });
}

function rank(places: Place[], scoreOf: (place: Place) => number): (Place & { score: number })[] {
  return places
    .map((place) => ({ ...place, score: scoreOf(place) }))
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score);
}
