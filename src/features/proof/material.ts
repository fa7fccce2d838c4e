import { posix } from 'node:path';
import { isTest, stemOf } from '../../change/order.js';
import { blocksOf } from '../../context/blocks.js';
import { foldersOf, isPlainFile } from '../../git/paths.js';
import { maxBy, takeWithin, unique } from '../../support/lists.js';
import { printable, splitLines } from '../../support/text.js';
import { languageOf } from '../../syntax/language.js';
import { parserFor, readTree } from '../../syntax/parse.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';

const MAX_FUNCTION_LINES = 300;
const LINES_AROUND = 25;
const OPENING_LINES = 40;
const MAX_CODE_CHARS = 40_000;
const SHORT_TEST_BYTES = 6000;
const NAMED_AS_TEST = /[._-](test|spec)s?\.[^.]+$|^test_|[a-z]Tests?\.\w+$|^test\./;

/** The whole functions that a finding quotes or cites, as the head has them, and the imports of its own file. */
export async function citedCode(finding: SendableFinding, { change: { head } }: Workspace): Promise<string> {
  const places = [...(finding.side === 'new' ? [finding] : []), ...finding.evidence];
  const texts = await head.read(places.map(({ file }) => file));
  const excerpts = await Promise.all(
    places.map(async ({ file, line }) => {
      const text = texts.get(file) ?? '';
      const parser = await parserFor(file);
      const around = ((parser && readTree(parser, text, blocksOf)) ?? []).find(
        ({ kind, first, last }) =>
          kind === 'function' && first <= line && line <= last && last - first < MAX_FUNCTION_LINES,
      );
      const { first, last } = around ?? { first: Math.max(1, line - LINES_AROUND), last: line + LINES_AROUND };
      const lines = splitLines(text).slice(first - 1, last);
      return `### ${printable(file)}, from line ${first}\n${lines.join('\n')}`;
    }),
  );
  const opening = splitLines(texts.get(finding.file) ?? '').slice(0, OPENING_LINES);
  if (opening.length > 0) excerpts.push(`### ${printable(finding.file)}, from line 1\n${opening.join('\n')}`);
  return takeWithin(unique(excerpts), MAX_CODE_CHARS, ({ length }) => length).join('\n\n');
}

/** An existing test in the same language, as near to the file and as short as can be had. */
export async function patternFor(
  file: string,
  { change: { head, headFiles, digestOf }, settings }: Workspace,
): Promise<{ path: string; text: string } | undefined> {
  const folders = foldersOf(file);
  const kindOf = (path: string): string => languageOf(path) ?? posix.extname(path);
  const tests = [...headFiles].filter(
    ([path, entry]) =>
      isTest(path) &&
      isPlainFile(entry) &&
      entry.size > 0 &&
      languageOf(path) &&
      !settings.ignores(path) &&
      !head.withholds(path),
  );
  const [path] =
    maxBy(tests, ([test, { size }]) => {
      const nearness = folders.filter((folder) => test.startsWith(`${folder}/`)).length;
      const fit = Number(kindOf(test) === kindOf(file)) * 1000 + Number(NAMED_AS_TEST.test(posix.basename(test))) * 100;
      // A test that the change touches shows how to reach the changed code.
      const isTouched = Number(digestOf(test) !== '') * 50;
      return (
        fit + isTouched + nearness * 4 + Number(stemOf(test) === stemOf(file)) * 2 + Number(size <= SHORT_TEST_BYTES)
      );
    }) ?? [];
  const text = path && (await head.read([path])).get(path);
  return path && text ? { path, text: text.slice(0, SHORT_TEST_BYTES) } : undefined;
}
