import { parsePatch } from 'diff';
import { splitLines } from '../support/text.js';
import type { Git } from './git.js';

export interface Commit {
  sha: string;
  subject: string;
  /** Undefined for a first commit. */
  parent: string | undefined;
}

/** Where a line was written, with the path and the number that it had in that commit. */
export interface LineOrigin {
  commit: string;
  file: string;
  line: number;
}

/** The commits that lead to `head`, newest first and without merges. */
export async function listCommits(git: Git, head: string, since?: Date): Promise<Commit[]> {
  const age = since ? [`--max-age=${Math.max(0, Math.floor(since.getTime() / 1000))}`] : [];
  const text = await git.run('log', '--no-merges', '--format=%H%x00%P%x00%s', ...age, head, '--');
  return splitLines(text).map((record) => {
    const [sha = '', parent, subject = ''] = record.split('\0');
    return { sha, subject, parent: parent || undefined };
  });
}

/** Who wrote some lines of a file. It looks past renames, moved code and changes of white space. */
export async function blame(git: Git, commit: string, path: string, lines: number[]): Promise<LineOrigin[]> {
  const ranges = lines.map((line) => `-L${line},${line}`);
  const text = await git.run('blame', '--line-porcelain', '-w', '-M', '-C', ...ranges, commit, '--', path);
  const origins: LineOrigin[] = [];
  let header: string[] = [];
  for (const row of text.split('\n')) {
    if (/^[0-9a-f]{40,} \d/.test(row)) header = row.split(' ');
    if (!row.startsWith('filename ')) continue;
    origins.push({ commit: header[0] ?? '', line: Number(header[1]), file: unquote(row.slice('filename '.length)) });
  }
  return origins;
}

/** Git quotes an unusual path here as it does in a patch. */
function unquote(path: string): string {
  return path.startsWith('"') ? (parsePatch(`--- ${path}\n+++ ${path}\n`)[0]?.oldFileName ?? path) : path;
}
