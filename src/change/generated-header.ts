import { type Change, linesOf } from '../git/diff.js';
import type { Snapshot } from '../git/snapshot.js';

// Room for a licence above the header.
const MAX_HEADER_CHARS = 4000;
const OPENING_COMMENTS =
  /^(?:\s+|\/\*[^]*?(?:\*\/|$)|<!--[^]*?(?:-->|$)|"""[^]*?(?:"""|$)|<\?(?:php|xml.*)|(?:\/\/|#|--|;|'(?![\w@])).*)*/;
/** A comment that only mentions these words is no header. */
const HEADER =
  /^[ \t/*#;<!"'-]*(?:<auto-?generated[ \t]*\/?>|Code generated .*DO NOT EDIT|(?:This file (?:is|was) (?:\w+ )?)?@generated(?![\w/-]| NOT))/im;

/** The changes whose file has a generator's header on both sides, so that adding one hides nothing. */
export async function generatedAmong(changes: Change[], base: Snapshot, head: Snapshot): Promise<Set<Change>> {
  const edited = changes.filter(
    ({ status, opaque }) => status !== 'added' && status !== 'deleted' && opaque !== 'binary',
  );
  const possible = edited.filter((change) => diffShowsHeader(change, 'old') !== false);
  return new Set(await withHeader(await withHeader(possible, 'new', head), 'old', base));
}

async function withHeader(changes: Change[], side: 'old' | 'new', snapshot: Snapshot): Promise<Change[]> {
  const pathOf = ({ path, oldPath }: Change): string => (side === 'old' ? oldPath : path);
  const texts = await snapshot.read(changes.filter((each) => diffShowsHeader(each, side) === undefined).map(pathOf));
  return changes.filter(
    (change) => diffShowsHeader(change, side) ?? HEADER.test(openingOf(texts.get(pathOf(change)) ?? '')),
  );
}

/** Undefined if the diff does not show enough of the file's start. */
function diffShowsHeader({ hunks: [hunk] }: Change, side: 'old' | 'new'): boolean | undefined {
  if (!hunk || hunk.oldStart > 1) return undefined;
  const lines = linesOf(hunk).filter(({ mark }) => mark !== (side === 'old' ? '+' : '-'));
  const start = lines.map(({ text }) => text.replace(/^\ufeff/, '')).join('\n');
  const opening = openingOf(start);
  if (HEADER.test(opening)) return true;
  return opening === start ? undefined : false;
}

const openingOf = (text: string): string => OPENING_COMMENTS.exec(text.slice(0, MAX_HEADER_CHARS))?.[0] ?? '';
