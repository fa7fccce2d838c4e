import { blocksOf } from '../../context/blocks.js';
import { takeWithin, unique } from '../../support/lists.js';
import { printable, splitLines } from '../../support/text.js';
import { parserFor, readTree } from '../../syntax/parse.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';

const MAX_FUNCTION_LINES = 300;
const LINES_AROUND = 25;
const OPENING_LINES = 40;
const MAX_CODE_CHARS = 40_000;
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
