import { expand } from 'brace-expansion';
import { Problem } from '../support/errors.js';
import { takeWithin } from '../support/lists.js';
import { clip, decode, splitLines, squeeze } from '../support/text.js';
import type { Change } from './diff.js';
import { decodeAs } from './encodings.js';
import type { Captured } from './git.js';
import { cleanPath } from './paths.js';
import { isLfsPointer, SEARCH_BOUNDS, type Snapshot } from './snapshot.js';
import { type Entry, LINK_MODE, MAX_FILE_BYTES, SUBMODULE_MODE } from './tree.js';

type Arguments = Record<string, unknown>;

/** The two sides of the change. */
export interface ChangeSides {
  head: Snapshot;
  /** The merge base. */
  base: Snapshot;
  changes: Pick<Change, 'path' | 'oldPath'>[];
}

export interface ModelTool {
  description: string;
  /** JSON Schema, for the model to read. `run` checks what it gets. */
  inputSchema: { type: 'object'; properties: Record<string, object>; required: string[] };
  /** Throws a Problem that tells the model what to try instead. */
  run: (input: Arguments) => Promise<string>;
}

type Tool = Omit<ModelTool, 'run'> & { run: (sides: ChangeSides, input: Arguments) => Promise<string> };

const MAX_RESULT_CHARS = 30_000;
const MAX_READ_LINES = 500;
const MAX_MATCHES = 100;
const MAX_PATHS = 300;

/**
 * The model's read-only view of the change's commits.
 * Git does all matching, in a process that can be killed: no pattern from the model is run in this one.
 */
export const TOOLS = {
  read_file: {
    description: `Read a file of the head commit or the merge base, with line numbers. At most ${MAX_READ_LINES} lines a call.`,
    inputSchema: {
      type: 'object',
      required: ['path'],
      properties: {
        path: { type: 'string' },
        start_line: { type: 'number' },
        end_line: { type: 'number' },
        version: { enum: ['head', 'base'], description: 'base: the file before the change, as the merge base has it' },
      },
    },
    run: readFile,
  },
  grep: {
    description: 'Search the head commit with a Perl-style regular expression. Gives path:line:text.',
    inputSchema: {
      type: 'object',
      required: ['pattern'],
      properties: {
        pattern: { type: 'string' },
        glob: { type: 'string', description: 'Only these files, as src/**/*.ts' },
      },
    },
    run: grep,
  },
  glob: {
    description: 'List the paths of the head commit that match a glob.',
    inputSchema: { type: 'object', required: ['pattern'], properties: { pattern: { type: 'string' } } },
    run: glob,
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

async function readFile(sides: ChangeSides, input: Arguments): Promise<string> {
  const { snapshot, path, entry } = await findFile(sides, textArgument(input, 'path'), input.version === 'base');
  if (snapshot.withholds(path)) throw new Problem('The team keeps this file from every model. Go on without it.');
  if (entry.mode === SUBMODULE_MODE) return `A submodule at commit ${entry.oid}. Its files are not available.`;
  const text = (await snapshot.read([path])).get(path);
  if (text === undefined && entry.size === Infinity) throw new Problem('The file is binary, or is not in this clone.');
  if (text === undefined) throw new Problem(`The file is too large to read (over ${MAX_FILE_BYTES} bytes); try grep.`);
  if (entry.mode === LINK_MODE) return `A symbolic link to ${clip(text, 500)}`;
  if (text.includes('\0')) throw new Problem('The file is binary.');
  if (isLfsPointer(text)) throw new Problem('The file is stored in Git LFS, and its content is not available.');
  return numberedLines(splitLines(text), input);
}

/** At the merge base, a renamed file is found by either of its names. */
async function findFile(
  { head, base, changes }: ChangeSides,
  given: string,
  atBase: boolean,
): Promise<{ snapshot: Snapshot; path: string; entry: Entry }> {
  const snapshot = atBase ? base : head;
  const entries = await snapshot.entries();
  const spellings = [given, cleanPath(given)];
  const renamedFrom = atBase ? changes.find((change) => spellings.includes(change.path))?.oldPath : undefined;
  const path = spellings.find((name) => entries.has(name)) ?? renamedFrom ?? given;
  const entry = entries.get(path);
  if (!entry && atBase) throw new Problem('No such file in the merge base. The change may have added it.');
  if (!entry) throw new Problem('No such file in the head commit. Paths start at the repository root; try glob.');
  return { snapshot, path, entry };
}

function numberedLines(lines: string[], input: Arguments): string {
  if (lines.length === 0) return 'The file is empty.';
  // A model may send a number as text.
  const first = Math.max(1, Math.trunc(Number(input.start_line)) || 1);
  const last = Math.min(lines.length, Math.trunc(Number(input.end_line)) || Infinity);
  if (first > last) throw new Problem(`No such lines: the file has ${lines.length}.`);
  const numbered = lines
    .slice(first - 1, Math.min(last, first - 1 + MAX_READ_LINES))
    .map((line, index) => `${first + index}\t${clip(line, 2000)}`);
  const shown = withinResult(numbered);
  const next = first + shown.length;
  if (next <= last) shown.push(`[Cut. The file has ${lines.length} lines; go on with start_line ${next}.]`);
  return shown.join('\n');
}

async function grep({ head: snapshot }: ChangeSides, input: Arguments): Promise<string> {
  const paths = input.glob ? pathspecs(textArgument(input, 'glob')) : [];
  const pattern = textArgument(input, 'pattern');
  // To git, the carriage return of a CRLF file is part of the line, and would stand between the text and `$`.
  let result = await snapshot.grep(['-n', '--perl-regexp', '-e', `(*ANYCRLF)${pattern}`], paths);
  if (result.stderr.includes('USE_LIBPCRE'))
    result = await snapshot.grep(['-n', '-E', '-e', pattern.replace(/(?<!\\)\$(?=$|[|)])/g, '\r?$&')], paths);
  // Latin-1 keeps every byte, until each line's file and so its encoding are known.
  const hits = splitLines(outputOf(result).toString('latin1'))
    .slice(0, MAX_MATCHES + 1)
    .map((line) => {
      const [path = '', number = '', text = ''] = line.replace(/^[\da-f]{40,}:/, '').split('\0');
      return { path: decode(Buffer.from(path, 'latin1')), number, bytes: Buffer.from(text, 'latin1') };
    });
  const encodings = await snapshot.encodingsOf(hits.map(({ path }) => path));
  const matches = hits.map(
    ({ path, number, bytes }) => `${path}:${number}:${clip(decodeAs(encodings.get(path), bytes), 300)}`,
  );
  return listResult(matches, MAX_MATCHES, result);
}

async function glob({ head: snapshot }: ChangeSides, input: Arguments): Promise<string> {
  const paths = pathspecs(textArgument(input, 'pattern'));
  // Unlike ls-tree, a diff from the empty tree understands globs.
  const empty = await snapshot.git.emptyTree();
  const args = ['diff-tree', '-r', '-z', '--name-only', empty, snapshot.sha, '--', ...paths];
  const result = await snapshot.git.capture(args, SEARCH_BOUNDS);
  return listResult(decode(outputOf(result)).split('\0').slice(0, -1), MAX_PATHS, result);
}

function pathspecs(pattern: string): string[] {
  return expand(clip(pattern, 300), { max: 32 }).flatMap((alternative) => {
    const path = cleanPath(alternative);
    const anywhere = path === '.' ? '**' : path.includes('/') ? path : `**/${path}`;
    return [`:(glob)${anywhere}`, `:(glob)${anywhere}/**`, `:(literal)${path}`];
  });
}

function outputOf({ code, cut, stdout, stderr }: Captured): Buffer {
  if (cut === 'time') throw new Problem('The search took too long. Use a simpler pattern or a narrower glob.');
  if (!cut && code !== 0 && code !== 1)
    throw new Problem(`The search failed: ${clip(squeeze(stderr), 300).replace(/ (is outside repository).*/, ' $1')}`);
  return stdout;
}

function listResult(items: string[], most: number, { cut }: Captured): string {
  if (items.length === 0) return 'No matches.';
  const shown = withinResult(items.slice(0, most));
  if (cut ?? shown.length < items.length) shown.push('[Cut. There are more matches; narrow the search.]');
  return shown.join('\n');
}

const withinResult = (lines: string[]): string[] => takeWithin(lines, MAX_RESULT_CHARS, (line) => line.length + 1);

function textArgument(input: Arguments, name: string): string {
  const value = input[name];
  if (typeof value !== 'string' || !value || value.length > 4096 || value.includes('\0')) {
    throw new Problem(`${name} must be a text of 1 to 4096 characters.`);
  }
  return value;
}

/** These tools, bound to one change. */
export const repositoryTools = (sides: ChangeSides, names: ToolName[]): Record<string, ModelTool> =>
  Object.fromEntries(names.map((name) => [name, { ...TOOLS[name], run: (input) => TOOLS[name].run(sides, input) }]));
