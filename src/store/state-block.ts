import type { Finding } from '../ledger/finding.js';
import { byId, findingsOf, type Ledger } from '../ledger/ledger.js';
import { withoutTest, withProof } from '../ledger/proof.js';
import { digest } from '../support/text.js';
import { fromFormat1, type PageFacts } from './format-1.js';
import { fromFormat2 } from './format-2.js';
import { fromFormat3, toFormat3 } from './format-3.js';
import { pack, unpack } from './packing.js';
import { shrinkToFit } from './shrink.js';

/** A summary comment in its three parts. */
export interface SummaryParts {
  /** What people see. */
  text: string;
  ledger: Ledger | undefined;
  /** What a person has added after the stored state. */
  note: string;
}

const BLOCK = /\r?\n<!-- proofmark:state (\d+) (\w+) ([\w+/=]*) -->/g;
const READERS = [fromFormat1, fromFormat2, fromFormat3];

/** The ledger as a hidden line of the summary comment. It always fits. */
export const stateBlock = (ledger: Ledger): string =>
  shrinkToFit({ ...ledger, findings: byId(findingsOf(ledger).map(asSaved)) }, blockOf);

/** A test is kept in its finding's comment. With no comment, only the outcome is. */
function asSaved(finding: Finding): Finding {
  const losesTest = finding.proof?.stored !== undefined && finding.placement !== 'inline';
  return withoutTest(losesTest ? withProof(finding, { digest: null }) : finding);
}

function blockOf(ledger: Ledger): string {
  const payload = pack(toFormat3(ledger));
  // Brotli has no checksum, and damaged data can still decode.
  return `\n<!-- proofmark:state 3 ${digest(payload)} ${payload} -->`;
}

/** The ledger is undefined if it is missing, damaged or of a format that this release does not know. */
export function readSummary(body: string, page?: PageFacts): SummaryParts {
  // Proofmark writes its block last, so an earlier one is only quoted text.
  const block = [...body.matchAll(BLOCK)].at(-1);
  if (!block) return { text: body, ledger: undefined, note: '' };
  const [whole, format, checksum, payload = ''] = block;
  const stored = checksum === digest(payload) ? unpack(payload) : undefined;
  return {
    text: body.slice(0, block.index),
    ledger: READERS[Number(format) - 1]?.(stored, page),
    note: body.slice(block.index + whole.length).trimEnd(),
  };
}
