import { groupBy, unique } from '../../../support/lists.js';
import { digest, splitLines, squeeze } from '../../../support/text.js';
import { inOrder, type LogLine } from './excerpt.js';
import { plainLine, rankOf } from './signs.js';

export interface JobLog {
  name: string;
  /** Undefined if the log could not be read. */
  lines: LogLine[] | undefined;
}

const DURATION = /\d[\d.]* ?(?:[mµn]?s|seconds?)\b/g;
const COMPARISON = /expected|received|actual|\b(?:got|want|left|right)\b|assert/i;

/** Groups the jobs whose logs differ only in their names, times and incidental numbers. The rarest come first. */
export const groupAlike = (jobs: JobLog[]): JobLog[][] =>
  [...groupBy(jobs, shapeOf).values()].sort((a, b) => a.length - b.length);

/** Is the same for two runs whose jobs failed alike. Their checkouts differ, so the verdicts decide where a log has any. */
export const signatureOf = (jobs: JobLog[]): string =>
  digest(jobs.map((job) => digest(job.name, verdictsOf(job) || shapeOf(job))).sort());

function shapeOf({ name, lines = [] }: JobLog): string {
  const shapes = lines.map(({ text }) => {
    const line = text.replaceAll(name, '').replace(DURATION, '');
    return COMPARISON.test(line) || rankOf(line) === 0 ? line : line.replace(/\b[\da-f-]{8,}\b|\d[\d.]*/g, '0');
  });
  return digest(unique(shapes).sort());
}

/** The verdicts in a log: which tests failed, and which errors the tools gave. */
export function verdictsOf({ name, lines = [] }: JobLog): string {
  const verdicts = lines.filter(({ text }) => rankOf(text) === 0);
  return unique(verdicts.map(({ text }) => text.replaceAll(name, '').replace(DURATION, '')))
    .sort()
    .join('\n');
}

/** A quote without timestamps and colours, if a job's log has it. */
export function quoteIn(jobs: JobLog[], quote: string, redact: (text: string) => string): string | undefined {
  const plain = redact(splitLines(quote).map(plainLine).join('\n')).replace(/^\n+|\s+$/g, '');
  const wanted = squeeze(plain);
  return wanted && jobs.some(({ lines = [] }) => squeeze(redact(inOrder(lines))).includes(wanted)) ? plain : undefined;
}
