import { posix } from 'node:path';
import { isTest } from '../change/order.js';
import { type Files, remembered, type Source } from './files.js';
import { foldersAbove, JsModules } from './js-modules.js';

/** Finds the files behind an import, from the commit's listing. A module from outside the repository has none. */
export class Modules {
  private readonly found = new Map<string, Promise<string[]>>();
  private readonly js: JsModules;

  constructor(private readonly files: Files) {
    this.js = new JsModules(files);
  }

  find(from: Source, module: string): Promise<string[]> {
    return remembered(this.found, `${from.path}\0${module}`, async () =>
      [(await this.search(from, module)) ?? []].flat(),
    );
  }

  /** The files in which a name may be defined that needs no import. */
  neighbours({ path, language }: Source, name: string): string[] {
    const folder = posix.dirname(path);
    if (language === 'go') return this.goPackage(folder, isTest(path));
    if (language === 'java') return this.existing([posix.join(folder, `${name}.java`)]);
    if (language === 'php') return this.existing([posix.join(folder, `${name}.php`)]);
    const namesakes = language === 'csharp' ? this.files.endingWith(`${name}.cs`) : [];
    return namesakes.length === 1 ? namesakes : [];
  }

  private async search({ path, language }: Source, module: string): Promise<string[] | string | undefined> {
    switch (language) {
      case 'js':
        return this.js.find(path, module);
      case 'python':
        return this.python(path, module);
      case 'go':
        return this.go(module);
      case 'rust':
        return this.rust(path, module);
      case 'java':
        return nearest(path, this.files.endingWith(`${module.replaceAll('.', '/')}.java`));
      case 'php':
        // The first part of a namespace stands for a folder of any name.
        return nearest(path, this.files.endingWith(`${module.split('\\').slice(1).join('/')}.php`));
      default:
        return (
          this.existing([posix.join(posix.dirname(path), module)])[0] ?? nearest(path, this.files.endingWith(module))
        );
    }
  }

  private existing(paths: string[]): string[] {
    return paths.filter((path) => this.files.has(path));
  }

  private python(from: string, module: string): string | undefined {
    const name = module.replace(/^\.+/, '');
    const dots = module.length - name.length;
    const stem = name.replaceAll('.', '/');
    const tails = [`${stem}.py`, posix.join(stem, '__init__.py')];
    if (dots > 0) return this.existing(tails.map((tail) => posix.join(from, '../'.repeat(dots), tail)))[0];
    // A folder that is itself a package is no place where an import starts.
    const candidates = tails.flatMap((tail) =>
      this.files.endingWith(tail).filter((path) => {
        const root = path.slice(0, -tail.length);
        const isReachable = from.startsWith(root) || tail.includes('/');
        return isReachable && !this.files.has(`${root}__init__.py`);
      }),
    );
    return nearest(from, candidates);
  }

  private async go(module: string): Promise<string[]> {
    const folders = this.files.endingWith('go.mod').map(async (path) => {
      const name = /^module\s+"?([^\s"]+)/m.exec((await this.files.text(path)) ?? '')?.[1];
      return name && `${module}/`.startsWith(`${name}/`) ? [posix.join(path, `..${module.slice(name.length)}`)] : [];
    });
    return [...new Set((await Promise.all(folders)).flat())].flatMap((folder) => this.goPackage(folder, false));
  }

  private goPackage(folder: string, withTests: boolean): string[] {
    return this.files
      .inFolder(folder)
      .filter((path) => path.endsWith('.go') && (withTests || !path.endsWith('_test.go')));
  }

  private rust(from: string, module: string): string | undefined {
    const [start = '', ...rest] = module.split('::');
    const own = ['mod.rs', 'lib.rs', 'main.rs'].includes(posix.basename(from))
      ? posix.dirname(from)
      : from.slice(0, -3);
    const crates = [start, start.replaceAll('_', '-')].flatMap((name) => this.files.endingWith(`${name}/src/lib.rs`));
    const roots =
      start === 'crate'
        ? foldersAbove(from).filter((folder) => posix.basename(folder) === 'src')
        : [posix.join(own, rustStep(start)), ...crates.map((path) => posix.dirname(path))];
    const stems = roots.map((root) => posix.join(root, ...rest.map(rustStep)));
    return this.existing(
      stems.flatMap((stem) => ['.rs', '/mod.rs', '/lib.rs', '/main.rs'].map((end) => stem + end)),
    )[0];
  }
}

const rustStep = (part: string): string => (part === 'super' ? '..' : part === 'self' ? '.' : part);

/** The path that shares the most folders with `from`, unless several do. */
function nearest(from: string, paths: string[]): string | undefined {
  for (const folder of foldersAbove(from)) {
    const inside = paths.filter((path) => folder === '.' || path.startsWith(`${folder}/`));
    if (inside.length > 0) return inside.length === 1 ? inside[0] : undefined;
  }
  return undefined;
}
