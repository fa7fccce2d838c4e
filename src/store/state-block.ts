import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Ledger } from '../findings/ledger.js';
import { digest, parseJson } from '../support/text.js';
import { fromFormat1, type PageFacts } from './format-1.js';
import { fromFormat2 } from './format-2.js';
import { fromFormat3, toFormat3 } from './format-3.js';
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
const MAX_DECODED_BYTES = 50_000_000;

/** The ledger as a hidden line of the summary comment. It always fits. */
export const stateBlock = (ledger: Ledger): string => shrinkToFit(ledger, blockOf);

function blockOf(ledger: Ledger): string {
  const json = JSON.stringify(toFormat3(ledger));
  const payload = brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }).toString('base64');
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

function unpack(payload: string): unknown {
  try {
    return parseJson(
      brotliDecompressSync(Buffer.from(payload, 'base64'), { maxOutputLength: MAX_DECODED_BYTES }).toString(),
    );
  } catch {
    return undefined;
  }
}
