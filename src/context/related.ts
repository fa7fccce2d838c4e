import { isTest } from '../change/order.js';
import type { Piece } from '../change/plan.js';
import type { LineRange } from '../generated/report.js';
import type { Snapshot } from '../git/snapshot.js';
import { groupBy, unique } from '../support/lists.js';
import { languageOf } from '../syntax/language.js';
import { type Block, isLocal } from './blocks.js';
import { type Files, remembered, type Source } from './files.js';
import type { Reference } from './references.js';
import { type Definition, definedIn, type Resolution, Resolver } from './resolve.js';
import { findMentions, type Mentions } from './search.js';
import { bestFirst, usesOf } from './uses.js';
import { blocksAround, changedLines } from './widen.js';

export interface Excerpt {
  source: Source;
  ranges: LineRange[];
  score: number;
}

export interface Related {
  definitions: Excerpt[];
  callers: Excerpt[];
}

interface Use {
  reference: Reference;
  score: number;
  resolution: Resolution;
}

const DEFINITION_LINES = { function: 30, type: 20, value: 10 };
const CALLERS_PER_FUNCTION = 3;
const LINES_AROUND_CALL = 3;
// More than these could never fit in the context.
const MAX_USES_PER_CALLER = 100;
const MAX_SEARCHED_NAMES = 50;
const MAX_FILES_PER_NAME = 12;

/** A single word such as `get` may as well belong to a library. */
const isDistinctive = (name: string): boolean => /[a-z\d][A-Z]|[a-zA-Z\d]_[a-zA-Z]/.test(name);

/** For each piece, the definitions that it uses and the callers of the functions that it changes. */
export async function findRelated(
  sources: Map<Piece, Source>,
  files: Files,
  head: Snapshot,
): Promise<Map<Piece, Related>> {
  const resolver = new Resolver(files);
  const { allowance } = files;
  const needs = await allowance.each([...sources], async ([piece, source]) => {
    const changed = changedFunctions(piece, source);
    const uses = await allowance.each(await usesOf(piece, source, files), async ({ reference, score }) => ({
      reference,
      score,
      resolution: await resolver.resolve(source, reference),
    }));
    return { piece, source, uses, changed };
  });
  if (allowance.isOver) return new Map();
  const namesOf = (items: { name: string; score: number }[]): string[] =>
    unique(bestFirst(items).map(({ name }) => name)).slice(0, MAX_SEARCHED_NAMES);
  const unresolved = needs.flatMap(({ uses }) => uses.filter(mayMatchByName));
  const names = unique([
    ...namesOf(needs.flatMap(({ changed }) => changed)),
    ...namesOf(unresolved.map(({ reference: { name }, score }) => ({ name, score }))),
  ]);
  const mentions = await findMentions(head, names, unique(needs.map(({ source }) => source.language)));
  const finder = new Finder(files, resolver, mentions);
  const related = allowance.each(needs, async ({ piece, source, uses, changed }): Promise<[Piece, Related]> => {
    const [definitions, callers] = await Promise.all([
      Promise.all(uses.map((use) => finder.definitionsOf(source, use))),
      allowance.each(changed, ({ block, name, score }) => finder.callersOf({ source, block }, name, score)),
    ]);
    return [piece, { definitions: definitions.flat(), callers: callers.flat() }];
  });
  return new Map(await related);
}

const mayMatchByName = ({ reference: { name, isCall, qualifier }, resolution }: Omit<Use, 'score'>): boolean =>
  resolution === 'unknown' && isDistinctive(name) && (isCall || (qualifier === undefined && /^[A-Z]/.test(name)));

/** The callers of a new file's functions are in the diff. */
function changedFunctions(piece: Piece, source: Source): { block: Block; name: string; score: number }[] {
  const lines = piece.change.status === 'added' ? [] : changedLines(piece);
  const byBlock = groupBy(lines, (line) =>
    blocksAround(source, line).find((block) => block.kind === 'function' && !isLocal(block)),
  );
  return [...byBlock].flatMap(([block, inside]) => {
    if (!block?.name) return [];
    return [{ block, name: block.name, score: inside.some((line) => line.new <= block.signatureEnd) ? 10 : 1 }];
  });
}

class Finder {
  private readonly matches = new Map<string, Promise<Definition[]>>();

  constructor(
    private readonly files: Files,
    private readonly resolver: Resolver,
    private readonly mentions: Mentions,
  ) {}

  async definitionsOf(from: Source, use: Use): Promise<Excerpt[]> {
    return (await this.settle(from, use)).map(({ source, block: { kind, first, last } }) => ({
      source,
      ranges: [{ first, last: Math.min(last, first + DEFINITION_LINES[kind] - 1) }],
      score: use.score - (isTest(from.path) ? 0.5 : 0),
    }));
  }

  /** A few uses, each under the first line of the function that it is in. */
  async callersOf(callee: Definition, name: string, score: number): Promise<Excerpt[]> {
    const paths = this.pathsOf(callee.source, name).sort(
      (a, b) =>
        Number(isTest(a)) - Number(isTest(b)) ||
        sharedLength(b, callee.source.path) - sharedLength(a, callee.source.path),
    );
    const sources = await this.sources(paths.slice(0, MAX_FILES_PER_NAME));
    const calls = await this.files.allowance.each(sources, async (source) => {
      const checked = mentionsIn(source, name).map(async (reference) => {
        const around = source.blocksAt[reference.line]?.at(-1);
        const isDefinition = around?.name === name && reference.line <= around.signatureEnd;
        if (around === callee.block || isDefinition || (!around && !reference.isCall)) return [];
        const found = await this.settle(source, {
          reference,
          resolution: await this.resolver.resolve(source, reference),
        });
        return found.some(({ block }) => block === callee.block) ? [{ source, line: reference.line, around }] : [];
      });
      return (await Promise.all(checked)).flat().slice(0, 2);
    });
    return calls
      .flat()
      .slice(0, CALLERS_PER_FUNCTION)
      .map(({ source, line, around }, order) => {
        const { first, last } = around ?? { first: line, last: line };
        const near = {
          first: Math.max(first, line - LINES_AROUND_CALL),
          last: Math.min(last, line + LINES_AROUND_CALL),
        };
        return { source, ranges: [{ first, last: first }, near], score: score / (1 + order) };
      });
  }

  /** Where imports cannot tell, a name counts if only one file of the repository defines it. */
  private async settle(from: Source, use: Omit<Use, 'score'>): Promise<Definition[]> {
    if (use.resolution !== 'unknown') return use.resolution;
    if (!mayMatchByName(use) || !this.mentions.complete) return [];
    const { name } = use.reference;
    return remembered(this.matches, `${from.language} ${name}`, async () => {
      const paths = this.pathsOf(from, name).filter((path) => !isTest(path));
      const sources = paths.length <= MAX_FILES_PER_NAME ? await this.sources(paths) : [];
      const found = sources.flatMap((source) => definedIn(source, name));
      const places = unique(found.map(({ source, block }) => `${source.path} ${block.owner ?? ''}`));
      return places.length === 1 && sources.length === paths.length ? found : [];
    });
  }

  private pathsOf({ language }: Source, name: string): string[] {
    return this.mentions.pathsOf(name).filter((path) => languageOf(path) === language && this.files.has(path));
  }

  private async sources(paths: string[]): Promise<Source[]> {
    return (await Promise.all(paths.map((path) => this.files.source(path)))).filter((source) => source !== undefined);
  }
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The uses of a name in a file, also under the names that it is imported as. */
function mentionsIn({ references, bindings }: Source, name: string): Reference[] {
  const names = [name, ...[...bindings].flatMap(([alias, link]) => (link.name === name ? alias : []))];
  return references.filter((reference) => names.includes(reference.name)).slice(0, MAX_USES_PER_CALLER);
}
