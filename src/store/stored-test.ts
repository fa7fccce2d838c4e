import { validateStoredTest } from '../generated/validators.cjs';
import { digestOfTest, type StoredTest } from '../ledger/proof.js';
import { pack, unpack } from './packing.js';

// The rest of the comment is what people see of the test, in which no marker is left.
const MARKER = /\r?\n\r?\n<!-- proofmark:test ([\w+/=]*) -->/g;

export const testMarker = (stored: StoredTest): string => `\n\n<!-- proofmark:test ${pack(stored)} -->`;

/** Splits a finding's comment at its test. `stored` is undefined unless the test there has this digest. */
export function readTest(
  text: string,
  digest: string | null | undefined,
): { before: string; stored: StoredTest | undefined } {
  const marker = digest ? [...text.matchAll(MARKER)].at(-1) : undefined;
  const stored = marker && unpack(marker[1] ?? '');
  const isIntact = validateStoredTest(stored) && digestOfTest(stored) === digest;
  return { before: text.slice(0, marker?.index), stored: isIntact ? stored : undefined };
}
