import type { Snapshot } from '../git/snapshot.js';
import { groupBy, unique } from '../support/lists.js';
import { extensionsOf, type Language } from '../syntax/language.js';

export interface Mentions {
  pathsOf: (name: string) => string[];
  /** The search saw every file, so a name that it found once is there only once. */
  complete: boolean;
}

/** The one search of the whole commit: which files of these languages hold these words. */
export async function findMentions(head: Snapshot, names: string[], languages: Language[]): Promise<Mentions> {
  if (names.length === 0) return { pathsOf: () => [], complete: true };
  const words = names.flatMap((name) => ['-e', name]);
  const paths = languages.flatMap(extensionsOf).map((extension) => `:(top)*.${extension}`);
  const options = ['-o', '-w', '-F', '--full-name', '--no-line-number', '--no-column', '--no-color'];
  const { stdout, stderr, cut } = await head.grep([...options, ...words], paths);
  const hits = stdout
    .toString()
    .split('\n')
    .map((line) => line.slice(head.sha.length + 1).split('\0'));
  const byName = groupBy(hits, ([, name]) => name);
  return {
    pathsOf: (name) => unique((byName.get(name) ?? []).map(([path = '']) => path)),
    complete: !cut && stderr === '',
  };
}
