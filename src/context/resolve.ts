import { type Block, isLocal } from './blocks.js';
import type { Files, Source } from './files.js';
import type { Link } from './imports.js';
import { Modules } from './modules.js';
import { type Reference, within } from './references.js';

export interface Definition {
  source: Source;
  block: Block;
}

/** `unknown` means that imports cannot tell. An empty list means that it is local, or outside the repository. */
export type Resolution = Definition[] | 'unknown';

const MAX_HOPS = 6;
const MAX_OVERLOADS = 3;
const SELF = ['this', 'self', 'Self', 'cls', '$this', 'static'];
/** Here a bare name can only mean what the file defines or imports. */
const EXPLICIT = ['js', 'python', 'go'];

export const definedIn = (source: Source, name: string, fits: (block: Block) => boolean = () => true): Definition[] =>
  (source.blocksNamed.get(name) ?? [])
    .filter((block) => !isLocal(block) && fits(block))
    .slice(0, MAX_OVERLOADS)
    .map((block) => ({ source, block }));

const orUnknown = (found: Definition[]): Resolution => (found.length > 0 ? found : 'unknown');

/** Follows a name through scopes and imports to its definition. */
export class Resolver {
  private readonly modules: Modules;

  constructor(private readonly files: Files) {
    this.modules = new Modules(files);
  }

  async resolve(source: Source, { name, qualifier, line }: Reference): Promise<Resolution> {
    if (qualifier === undefined) {
      if (isHidden(source, name, line)) return [];
      const found = await this.inScope(source, name);
      return EXPLICIT.includes(source.language) || source.bindings.has(name) ? found : orUnknown(found);
    }
    if (SELF.includes(qualifier)) {
      const owner = source.blocksAt[line]?.findLast((block) => block.owner !== undefined)?.owner;
      return orUnknown(definedIn(source, name, (block) => block.owner === owner && owner !== undefined));
    }
    if (isHidden(source, qualifier, line)) return 'unknown';
    const link = source.bindings.get(qualifier);
    const owners = await this.inScope(source, qualifier);
    const members = owners.flatMap((owner) =>
      definedIn(owner.source, name, (block) => block.owner === owner.block.name),
    );
    if (members.length > 0) return members;
    const module = link ? moduleOf(link, source) : source.language === 'rust' ? qualifier : undefined;
    const found = module === undefined ? [] : await this.follow(source, { module, name }, new Set());
    return link && owners.length === 0 ? found : orUnknown(found);
  }

  private async inScope(source: Source, name: string): Promise<Definition[]> {
    const found = await this.inFile(source, name, new Set());
    if (found.length > 0 || source.bindings.has(name)) return found;
    return this.inFiles(this.modules.neighbours(source, name), name, new Set());
  }

  /** `seen` ends cycles of re-exports, and `hops` long chains. */
  private async inFile(source: Source, name: string, seen: Set<string>, hops = 0): Promise<Definition[]> {
    const link = source.bindings.get(name);
    if (link) return this.follow(source, link, seen, hops);
    const own = definedIn(source, name, ({ owner }) => owner === undefined || !EXPLICIT.includes(source.language));
    // `export *` gives names to other files only.
    if (own.length > 0 || (source.language === 'js' && hops === 0)) return own;
    const found = source.wildcards.map(async (module) => [
      ...(await this.follow(source, { module, name }, seen, hops)),
      ...(source.language === 'java'
        ? await this.follow(source, { module: `${module}.${name}`, name }, seen, hops)
        : []),
    ]);
    return (await Promise.all(found)).find((definitions) => definitions.length > 0) ?? [];
  }

  private async follow(source: Source, link: Link, seen: Set<string>, hops = 0): Promise<Definition[]> {
    const { module, name = 'default' } = link;
    if (module === undefined) return this.inFile(source, name, seen, hops);
    return hops < MAX_HOPS ? this.inFiles(await this.modules.find(source, module), name, seen, hops + 1) : [];
  }

  private async inFiles(paths: string[], name: string, seen: Set<string>, hops = 1): Promise<Definition[]> {
    const found = paths.map(async (path) => {
      if (seen.has(`${name} ${path}`)) return [];
      seen.add(`${name} ${path}`);
      // Most files of a package or behind an `export *` need not be parsed.
      const text = (await this.files.text(path)) ?? '';
      const signs = [name, 'export *', 'import *', '::*', ...(name === 'default' ? ['module.exports'] : [])];
      const source = signs.some((sign) => text.includes(sign)) ? await this.files.source(path) : undefined;
      if (!source) return [];
      const exported = source.exports.get(name);
      if (exported?.name === 'default' && exported.module === undefined) return unnamedDefault(source);
      return this.follow(source, exported ?? { name }, seen, hops);
    });
    return (await Promise.all(found)).flat().slice(0, MAX_OVERLOADS);
  }
}

function isHidden({ blocksAt, bindings, locals }: Source, name: string, line: number): boolean {
  const scope = blocksAt[line]?.find(({ kind }) => kind === 'function');
  if (!scope) return false;
  // `const x = require()` is declared like any variable, so only a parameter hides an import.
  const last = bindings.has(name) ? scope.signatureEnd : scope.last;
  return within(locals.get(name) ?? [], { first: scope.first, last }).length > 0;
}

/** The module that an imported name stands for, if it is one. */
function moduleOf({ module, name }: Link, { language }: Source): string | undefined {
  if (module === undefined || name === undefined || name === 'default') return module;
  if (language === 'python') return module.endsWith('.') ? module + name : `${module}.${name}`;
  return language === 'rust' ? `${module}::${name}` : undefined;
}

function unnamedDefault(source: Source): Definition[] {
  const line = source.lines.findIndex((text) => text.startsWith('export default')) + 1;
  const block = source.blocksAt[line]?.find(({ first, parent }) => !parent && first === line);
  return block ? [{ source, block }] : [];
}
