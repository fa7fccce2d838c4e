import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, printable } from '../../support/text.js';

const FOLDER = '.github/workflows';
const USES_THE_ACTION = /^[ -]*uses: *["']?[\w-]+\/proofmark@/im;

/** The working tree's workflows that run Proofmark on pull requests. */
export function reviewWorkflowsIn(root: string): { path: string; text: string }[] {
  const entries = existsSync(join(root, FOLDER)) ? readdirSync(join(root, FOLDER), { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))
    .map(({ name }) => ({ path: `${FOLDER}/${name}`, text: decode(readFileSync(join(root, FOLDER, name))) }))
    .filter(({ text }) => USES_THE_ACTION.test(text) && /\bpull_request(_target)?\b/.test(text));
}

/** Suites that work in a terminal still test nothing in a job that has no checkout. */
export const checkoutWarnings = (root: string): string[] =>
  reviewWorkflowsIn(root)
    .filter(({ text }) => !/^[ -]*uses:.*checkout/im.test(text))
    .map(
      ({ path }) =>
        `${printable(path)} has no checkout, so its reviews will test nothing. To get the steps that tests need, move it out of ${FOLDER}, and run: proofmark init`,
    );
