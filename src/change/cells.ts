import { parseJson, splitLines } from '../support/text.js';

/** A line of a cell's source, or the heading that stands for the cell's start. */
export interface CellLine {
  text: string;
  opensCell: boolean;
  /** The line of the JSON that holds it. */
  rawNumber: number;
  /** The same, as Jupyter writes a notebook. Where several share a line of the JSON, each still has its own number. */
  number: number;
}

interface Cell<Text> {
  cell_type: Text;
  source: Text | Text[];
}

interface Numbered {
  line: number;
  text: string;
}

const STRING_OR_LINE_END = /\n|"[^"\\]*(?:\\.[^"\\]*)*"(?=(\s*:)?)/g;
const PASTED_PICTURE = /(data:image\/[\w+.-]+;base64,)[\w+/=]+/g;

export const isNotebook = (path: string): boolean => /\.ipynb$/i.test(path);

/** A file's lines as they are reviewed. In a notebook, all that is not the source of a cell is blank. */
export function reviewedLines(path: string, text: string): string[] {
  const cellLines = cellLinesOf(path, text);
  if (!cellLines) return splitLines(text);
  const lines = Array<string>(cellLines.at(-1)?.number ?? 0).fill('');
  for (const line of cellLines) lines[line.number - 1] = line.text;
  return lines;
}

/** Undefined for what is not a valid notebook. */
export function cellLinesOf(path: string, json: string | undefined): CellLine[] | undefined {
  if (json === undefined || !isNotebook(path) || !hasCells(parseJson(json))) return undefined;
  const lines: CellLine[] = [];
  for (const { cell_type: type, source } of numberedCells(json)) {
    const sourceLines = linesIn([source].flat());
    const start = sourceLines[0]?.line;
    if (start === undefined) continue;
    let number = Math.max(start - 1, (lines.at(-1)?.number ?? 0) + 1);
    lines.push({ text: `# %% [${type.text}]`, opensCell: true, rawNumber: start, number });
    for (const { line, text } of sourceLines) {
      const shown = type.text === 'markdown' ? text.replace(PASTED_PICTURE, '$1…') : text;
      lines.push({ text: shown, opensCell: false, rawNumber: line, number: ++number });
    }
  }
  return lines;
}

function hasCells(notebook: unknown): boolean {
  const cells = (notebook as { cells?: unknown } | null | undefined)?.cells;
  const isCell = (cell: Partial<Cell<unknown>> | null): boolean =>
    typeof cell?.cell_type === 'string' &&
    /^\w+$/.test(cell.cell_type) &&
    [cell.source].flat().every((part) => typeof part === 'string');
  return Array.isArray(cells) && cells.every(isCell);
}

/** JSON.parse tells no positions, so each string value is first wrapped with the number of its line. */
function numberedCells(json: string): Cell<Numbered>[] {
  let line = 1;
  const numbered = json.replace(STRING_OR_LINE_END, (token, colon: string | undefined) => {
    if (token === '\n') line++;
    return token === '\n' || colon ? token : `{"line":${line},"text":${token}}`;
  });
  return (JSON.parse(numbered) as { cells: Cell<Numbered>[] }).cells;
}

/** A source is a list of strings, each of which may hold several lines or a part of one. */
function linesIn(parts: Numbered[]): Numbered[] {
  const lines: Numbered[] = [];
  for (const { line, text } of parts) {
    for (const piece of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      const last = lines.at(-1);
      if (last && !last.text.endsWith('\n')) last.text += piece;
      else lines.push({ line, text: piece });
    }
  }
  return lines.map(({ line, text }) => ({ line, text: text.replace(/\r?\n$/, '') }));
}
