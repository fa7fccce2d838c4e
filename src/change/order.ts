import { posix } from 'node:path';
import { maxBy, compareText, groupBy } from '../support/lists.js';
import { languageOf } from '../syntax/language.js';

const TEST_FILE =
  /(^|\/)(tests?|__tests__|specs?|e2e|testdata|fixtures)\/|[._-](test|spec)s?\.[^/]+$|(^|\/)test_[^/]+$|[a-z]Tests?\.\w+$/;
const SENSITIVE =
  /auth(?!or)|authori[sz]|login|passw|secret|token|session|permission|crypt|secur|sanit|payment|billing|migrat|\.sql$|dockerfile|^\.github\/workflows\//i;
const DOCS = /\.(md|mdx|rst|txt|adoc)$|^docs?\//i;

export const isTest = (path: string): boolean => TEST_FILE.test(path);

/** A file's name without what marks it as a test, a header or a language. */
export function stemOf(path: string): string {
  return posix
    .basename(path)
    .replace(/(?<=.)\..*/, '')
    .replace(/^test_|[_-](test|spec)$|(?<=[a-z])Tests?$/g, '')
    .toLowerCase();
}

function riskOf(path: string): number {
  if (DOCS.test(path) && !languageOf(path)) return 0;
  if (isTest(path)) return 1;
  return SENSITIVE.test(path) ? 4 : languageOf(path) ? 3 : 2;
}

/** Files that belong together: a directory, with the tests of its files. The riskiest come first. */
export function relatedGroups<File extends { path: string }>(files: File[]): File[][] {
  const sources = groupBy(
    files.filter(({ path }) => !isTest(path)),
    ({ path }) => stemOf(path),
  );
  const homeOf = ({ path }: File): string => {
    const subjects = isTest(path) ? sources.get(stemOf(path)) : undefined;
    return posix.dirname(subjects?.length === 1 ? (subjects[0]?.path ?? path) : path);
  };
  const ranked = files.map((file) => ({ file, home: homeOf(file), stem: stemOf(file.path), risk: riskOf(file.path) }));
  const top = (group: typeof ranked): number => maxBy(group, ({ risk }) => risk)?.risk ?? 0;
  const riskiestFirst = (groups: Map<string, typeof ranked>): (typeof ranked)[] =>
    [...groups]
      .map(([key, group]) => ({ key, group, risk: top(group) }))
      .sort((a, b) => b.risk - a.risk || compareText(a.key, b.key))
      .map(({ group }) => group);
  return riskiestFirst(groupBy(ranked, ({ home }) => home)).map((group) =>
    riskiestFirst(groupBy(group, ({ stem }) => stem)).flatMap((kin) =>
      kin.sort((a, b) => b.risk - a.risk).map(({ file }) => file),
    ),
  );
}
