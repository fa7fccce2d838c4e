import { posix } from 'node:path';
import { foldersOf } from '../git/paths.js';

const INSTALLED = /(^|\/)(node_modules|bower_components|\.yarn)\/|^third[_-]party\//;
/** Names that teams also give to their own code, each with the files that show a package manager at work. */
const SIGNS = new Map([
  ['vendor', ['modules.txt', 'autoload.php', '../go.mod', '../composer.json', '../Gemfile', '../Cargo.toml']],
  ['Pods', ['Manifest.lock', '../Podfile']],
  ['third_party', []],
  ['third-party', []],
]);
const LICENCE = /(^|\/)(LICEN[CS]E|COPYING)(-\w+)?(\.(md|txt|rst))?$/i;

export const hasVendorName = (path: string): boolean =>
  INSTALLED.test(path) || path.split('/').some((name, index, all) => index < all.length - 1 && SIGNS.has(name));

/** Tells whether a path lies in a folder of other people's code, judged by the files of the base branch. */
export function vendoredAmong(files: ReadonlyMap<string, unknown>): (path: string) => boolean {
  let licensed: Set<string> | undefined;
  const hasLicence = (folder: string): boolean =>
    (licensed ??= new Set(
      [...files.keys()].filter((file) => LICENCE.test(file)).map((file) => posix.dirname(file)),
    )).has(folder);
  let present: Set<string> | undefined;
  // A change could otherwise put its own code in a new folder of such a name.
  const isOnBase = (folder: string): boolean =>
    (present ??= new Set([...files.keys()].filter(hasVendorName).flatMap(foldersOf))).has(folder);
  return (path) => {
    const names = path.split('/').slice(0, -1);
    const folders = names.map((_, index) => names.slice(0, index + 1).join('/'));
    return folders.some((folder, index) => {
      if (!isOnBase(folder)) return false;
      if (INSTALLED.test(`${folder}/`)) return true;
      const signs = SIGNS.get(posix.basename(folder));
      if (!signs) return false;
      return signs.some((sign) => files.has(posix.join(folder, sign))) || folders.slice(index).some(hasLicence);
    });
  };
}
