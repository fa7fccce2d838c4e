import type { Report } from '../generated/report.js';
import { clip } from '../support/text.js';
import { fileLink, fileUrl } from './finding.js';
import { codeSpan, guardLine } from './guard.js';

const FILES_PER_STEP = 6;

/** The steps of the walkthrough as list items. Files that no step tells of come last, so that none is missed. */
export function walkthroughItems({ walkthrough, files, head_sha, base_sha }: Report, repositoryUrl: string): string[] {
  if (walkthrough.length === 0) return [];
  const told = new Set(walkthrough.flatMap((step) => step.files));
  const rest = files.filter(({ path, state }) => state !== 'skipped' && !told.has(path)).map(({ path }) => path);
  const link = (path: string): string => {
    const commit = (files.find((file) => file.path === path)?.deleted ? base_sha : head_sha) ?? '';
    return fileLink(path, codeSpan(clip(path, 120)), fileUrl({ commit, path }, repositoryUrl));
  };
  return [...walkthrough, ...(rest.length > 0 ? [{ note: 'Also changed:', files: rest }] : [])].map((step, index) => {
    const more = step.files.length > FILES_PER_STEP ? ` and ${step.files.length - FILES_PER_STEP} more` : '';
    return `${index + 1}. ${guardLine(step.note)} ${step.files.slice(0, FILES_PER_STEP).map(link).join(', ')}${more}`;
  });
}
