import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Problem } from '../support/errors.js';
import { decode } from '../support/text.js';
import type { Location } from './score.js';

/** One pull request of AACR-Bench, with the places that its reviews commented on. */
export interface Sample {
  url: string;
  owner: string;
  name: string;
  language: string;
  base: string;
  head: string;
  references: Location[];
}

interface PublishedSample {
  githubPrUrl?: string;
  project_main_language?: string;
  source_commit?: string;
  target_commit?: string;
  comments?: { path: string; side: string; from_line: number; to_line: number }[];
}

export function readDataset(path: string): Sample[] {
  const fix = 'Give --dataset the file dataset/positive_samples.json of alibaba/aacr-bench.';
  let published: unknown;
  try {
    published = JSON.parse(decode(readFileSync(path)));
  } catch (error) {
    throw new Problem(`${path} cannot be read as JSON (${messageOf(error)}). ${fix}`);
  }
  if (!Array.isArray(published)) throw new Problem(`${path} is not a list of samples. ${fix}`);
  return (published as (PublishedSample | null)[]).map((sample, index) => {
    const {
      githubPrUrl: url = '',
      project_main_language: language = 'unknown',
      source_commit: base,
      target_commit: head,
      comments,
    } = sample ?? {};
    const [, owner, name] = /([\w.-]+)\/([\w.-]+)\/pull\/\d+/.exec(url) ?? [];
    if (!owner || !name || !base || !head || !Array.isArray(comments)) {
      throw new Problem(
        `Sample ${index + 1} of ${path} needs githubPrUrl, source_commit, target_commit and comments. ${fix}`,
      );
    }
    // Some published ranges run backwards.
    const references = comments.map(({ path: file, side, from_line: line, to_line: end_line }): Location => ({
      file,
      side: side === 'left' ? 'old' : 'new',
      line,
      end_line,
    }));
    return { url, owner, name, language, base, head, references };
  });
}

export function findClone(folder: string, { owner, name }: Sample): string | undefined {
  const layouts = [join(owner, name), `${owner}+${name}`, join(`${owner}+${name}`, 'repo'), name].flatMap((path) => [
    path,
    `${path}.git`,
  ]);
  return layouts
    .map((path) => join(folder, path))
    .find((path) => ['.git', 'objects'].some((mark) => existsSync(join(path, mark))));
}
