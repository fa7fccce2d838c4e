import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { parseJson } from '../support/text.js';

const MAX_DECODED_BYTES = 50_000_000;

/** A JSON value as one short word, for a hidden line of a comment. */
export const pack = (value: unknown): string =>
  brotliCompressSync(JSON.stringify(value), { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }).toString('base64');

/** Undefined for what is damaged. */
export function unpack(payload: string): unknown {
  try {
    return parseJson(
      brotliDecompressSync(Buffer.from(payload, 'base64'), { maxOutputLength: MAX_DECODED_BYTES }).toString(),
    );
  } catch {
    return undefined;
  }
}
