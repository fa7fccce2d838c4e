import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import split from 'split2';
import { isPass, plainLine, rankOf, RANKS, shortened, STEP_FAILED, STEP_STARTED } from './signs.js';

export interface LogLine {
  number: number;
  text: string;
}

/** Some lines that belong together. */
type Passage = LogLine[];

const LINES_AROUND = 16;
const OPENING_LINES = 6;
const LAST_LINES = 40;
const COMMAND_LINES = 8;
/** How many passages of each rank are kept from a step's start, and again from its end. */
const PASSAGES_AT_EACH_END = 10;
const MAX_FAILED_STEPS = 3;
const PASSAGES_OF_OTHER_STEPS = 4;
const MAX_REMEMBERED_SHAPES = 5000;
// A longer line is dropped, so that memory stays bounded.
const LINE_LIMIT = { maxLength: 1_000_000, skipOverflow: true };

/** The telling lines of a log of any size, the most telling first. */
export async function tellingParts(log: Readable): Promise<LogLine[]> {
  const reader = new Reader();
  const lines = split(/\r\n?|\n/, LINE_LIMIT);
  await pipeline(log, lines, async (source: AsyncIterable<string>) => {
    for await (const raw of source) reader.add(plainLine(raw));
  });
  return reader.end();
}

/** Lines in the log's order, with a mark where some are left out. */
export function inOrder(lines: LogLine[]): string {
  return lines
    .toSorted((a, b) => a.number - b.number)
    .flatMap(({ number, text }, index, all) => (number - 1 > (all[index - 1]?.number ?? 0) ? ['[…]', text] : [text]))
    .join('\n');
}

/** The passages of one step of a job. A log from elsewhere is one step. */
class Step {
  readonly command: Passage = [];
  /** What it printed last before the runner called it failed. */
  ending: Passage | undefined;
  private readonly ranks = Array.from({ length: RANKS }, () => ({ first: [] as Passage[], last: [] as Passage[] }));
  private readonly shapes = new Set<string>();

  /** A line that differs from an earlier one only in its numbers adds nothing, so noise cannot crowd out the cause. */
  isNew({ text }: LogLine): boolean {
    const shape = text.replace(/\b[\da-f-]{8,}\b|\d+/g, '0');
    if (this.shapes.size >= MAX_REMEMBERED_SHAPES) this.shapes.clear();
    return !this.shapes.has(shape) && Boolean(this.shapes.add(shape));
  }

  keep(passage: Passage, rank: number): void {
    const { first = [], last = [] } = this.ranks[rank] ?? {};
    (first.length < PASSAGES_AT_EACH_END ? first : last).push(passage);
    if (last.length > PASSAGES_AT_EACH_END) last.shift();
  }

  /** The surest first, and within a rank from both ends inwards. */
  passages(): Passage[] {
    return this.ranks.flatMap(({ first, last }) =>
      first.flatMap((passage, index) => [passage, last.at(-1 - index) ?? []]),
    );
  }
}

class Reader {
  private count = 0;
  private readonly recent: LogLine[] = [];
  /** What was printed first since the last test passed. Some runners give the cause there, long before their verdict. */
  private opening: Passage = [];
  private growing: { passage: Passage; until: number }[] = [];
  private step = new Step();
  private readonly failed: Step[] = [];
  private others: Passage[] = [];

  add(whole: string): void {
    if (whole === '') return;
    const line = { number: ++this.count, text: shortened(whole) };
    if (STEP_STARTED.test(line.text)) this.nextStep();
    const { step, recent } = this;
    if (step.command.length < COMMAND_LINES) step.command.push(line);
    if (recent.push(line) > LAST_LINES) recent.shift();
    if (isPass(line.text)) this.opening = [];
    if (this.opening.length < OPENING_LINES) this.opening.push(line);
    for (const { passage } of this.growing) passage.push(line);
    this.growing = this.growing.filter(({ until }) => until > line.number);

    if (STEP_FAILED.test(line.text)) step.ending = [...recent];
    const rank = STEP_FAILED.test(line.text) ? 0 : rankOf(line.text);
    if (rank === undefined || !step.isNew(line)) return;
    const passage = [line, ...this.opening, ...recent.slice(-1 - LINES_AROUND, -1)];
    step.keep(passage, rank);
    this.growing.push({ passage, until: line.number + LINES_AROUND });
  }

  end(): LogLine[] {
    const steps = this.step.ending || this.failed.length === 0 ? [...this.failed, this.step] : this.failed;
    const passages = steps.flatMap((step) => {
      const [best = [], ...rest] = step.passages();
      const ending = (step.ending ?? this.recent).toReversed();
      return [step.command.slice(0, 1), best, ending.slice(0, LINES_AROUND), step.command, ...rest, ending];
    });
    return [...new Set([...passages, ...this.others].flat())];
  }

  private nextStep(): void {
    const { step, failed } = this;
    if (!step.ending) this.others = [...step.passages().slice(0, 2), ...this.others].slice(0, PASSAGES_OF_OTHER_STEPS);
    else if (failed.push(step) > MAX_FAILED_STEPS) failed.splice(1, 1);
    this.step = new Step();
  }
}
