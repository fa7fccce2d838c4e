import { posix } from 'node:path';
import stripJsonComments from 'strip-json-comments';
import { parseJson } from '../support/text.js';
import { extensionsOf } from '../syntax/language.js';
import { type Files, remembered } from './files.js';

type Json = Record<string, unknown>;

interface Aliases {
  baseUrl?: string;
  paths?: { folder: string; patterns: Json };
}

const ENDINGS = [...extensionsOf('js'), 'd.ts'].map((extension) => `.${extension}`);
const MAX_PACKAGES = 500;
const MAX_EXTENDS = 4;

const objectOf = (value: unknown): Json => (typeof value === 'object' && value !== null ? (value as Json) : {});

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(objectOf(value)).flatMap(stringsIn);

export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [folder] : [folder, ...foldersAbove(folder)];
}

/** What a table like tsconfig's `paths` or a package's `exports` makes of a name. The longest pattern comes first. */
function mapped(patterns: Json, name: string): string[] {
  return Object.entries(patterns)
    .sort(([a], [b]) => b.length - a.length)
    .flatMap(([pattern, targets]) => {
      const [start = '', end] = pattern.split('*');
      if (end === undefined) return pattern === name ? stringsIn(targets) : [];
      if (!name.startsWith(start) || !name.endsWith(end)) return [];
      return stringsIn(targets).map((target) =>
        target.split('*').join(name.slice(start.length, name.length - end.length)),
      );
    });
}

/** Finds the file behind a JavaScript or TypeScript import. */
export class JsModules {
  private readonly configs = new Map<string, Promise<Aliases>>();
  private packages: Promise<{ folder: string; manifest: Json }[]> | undefined;

  constructor(private readonly files: Files) {}

  async find(from: string, module: string): Promise<string | undefined> {
    if (module.startsWith('.')) return this.firstFile([posix.join(posix.dirname(from), module)]);
    if (module.startsWith('node:')) return undefined;
    return this.firstFile(await this.aliased(from, module)) ?? this.firstFile(await this.inPackage(from, module));
  }

  private firstFile(paths: string[]): string | undefined {
    return paths
      .flatMap((path) => [
        path,
        // TypeScript imports name the file that the compiler will write.
        ...ENDINGS.map((ending) => path.replace(/\.[cm]?jsx?$/, '') + ending),
        ...ENDINGS.map((ending) => posix.join(path, `index${ending}`)),
      ])
      .find((path) => this.files.has(path));
  }

  private async aliased(from: string, module: string): Promise<string[]> {
    const config = foldersAbove(from)
      .flatMap((folder) => ['tsconfig.json', 'jsconfig.json'].map((name) => posix.join(folder, name)))
      .find((path) => this.files.has(path));
    if (!config) return [];
    const { baseUrl, paths } = await remembered(this.configs, config, () => this.aliasesIn(config, MAX_EXTENDS));
    return [
      ...(paths ? mapped(paths.patterns, module).map((target) => posix.join(baseUrl ?? paths.folder, target)) : []),
      ...(baseUrl === undefined ? [] : [posix.join(baseUrl, module)]),
    ];
  }

  private async aliasesIn(config: string, depth: number): Promise<Aliases> {
    const folder = posix.dirname(config);
    const json = await this.json(config);
    const { baseUrl, paths } = objectOf(json.compilerOptions);
    const parents = (depth > 0 ? stringsIn(json.extends).slice(0, MAX_EXTENDS) : []).map((parent) =>
      this.aliasesIn(posix.join(folder, parent.endsWith('.json') ? parent : `${parent}.json`), depth - 1),
    );
    return {
      ...(await Promise.all(parents)).reduce((all, each) => ({ ...all, ...each }), {}),
      ...(typeof baseUrl === 'string' && { baseUrl: posix.join(folder, baseUrl) }),
      ...(paths !== undefined && { paths: { folder, patterns: objectOf(paths) } }),
    };
  }

  private async inPackage(from: string, module: string): Promise<string[]> {
    this.packages ??= Promise.all(
      this.files
        .endingWith('package.json')
        .slice(0, MAX_PACKAGES)
        .map(async (path) => ({ folder: posix.dirname(path), manifest: await this.json(path) })),
    );
    return (await this.packages).flatMap(({ folder, manifest }) => {
      const inside = (paths: string[]): string[] => paths.map((path) => posix.join(folder, path));
      const { name, exports, imports, source, module: entry, main } = manifest;
      if (module.startsWith('#'))
        return foldersAbove(from).includes(folder) ? inside(mapped(objectOf(imports), module)) : [];
      if (typeof name !== 'string' || !`${module}/`.startsWith(`${name}/`)) return [];
      const part = `.${module.slice(name.length)}`;
      const entries = part === '.' ? stringsIn([source, typeof exports === 'string' && exports, entry, main]) : [];
      // A manifest often names built files, which are not in the repository.
      return inside([...mapped(objectOf(exports), part), ...entries, part, `src/${part}`]);
    });
  }

  private async json(path: string): Promise<Json> {
    return objectOf(parseJson(stripJsonComments((await this.files.text(path)) ?? '', { trailingCommas: true })));
  }
}
