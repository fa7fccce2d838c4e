import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Finding, State } from '../generated/state.js';
import { validateState } from '../generated/validators.cjs';
import { worstFirst } from '../review/severity.js';
import { clip, digest } from '../support/text.js';

const VERSION = 1;
const BLOCK = /\n<!-- proofmark:state (\d+) (\w+) ([\w+/=]*) -->\s*$/;
// Prose is cut to keep the block this small, which leaves the summary room to be read.
const COMFORTABLE_CHARS = 30_000;
const MAX_CHARS = 50_000;
const MAX_DECODED_BYTES = 50_000_000;

const bare = (finding: Finding): Finding => ({
  ...finding,
  detail: '',
  suggestion: null,
  quote: clip(finding.quote, 80),
});

/** Each cut loses more prose than the last. None touches what identifies a finding. */
const CUTS: ((finding: Finding) => Finding)[] = [
  (finding) => finding,
  (finding) => (finding.state !== 'open' || finding.placement === 'inline' ? bare(finding) : finding),
  (finding) =>
    finding.state === 'open' && finding.placement === 'pending'
      ? finding
      : { ...bare(finding), detail: finding.placement === 'summary' ? clip(finding.detail, 300) : '' },
  (finding) =>
    finding.state === 'open' && finding.placement === 'pending'
      ? { ...finding, detail: clip(finding.detail, 600) }
      : bare(finding),
];
const LAST_CUTS: ((finding: Finding) => Finding)[] = [80, 40, 12].map((length) => (finding) => ({
  ...bare(finding),
  quote: '',
  summary: clip(finding.summary, length),
  reason: finding.reason && clip(finding.reason, length),
}));

/** The state as the last line of the summary comment. It always fits. */
export function encodeState(state: State): string {
  for (const cut of [...CUTS, ...LAST_CUTS]) {
    const block = blockOf({ ...state, findings: state.findings.map(cut) });
    if (block.length <= (CUTS.includes(cut) ? COMFORTABLE_CHARS : MAX_CHARS)) return block;
  }
  const standing = state.findings.filter((finding) => finding.state === 'open' || finding.state === 'dismissed');
  if (standing.length < state.findings.length) return encodeState({ ...state, findings: standing });
  // Whatever is forgotten now must be found again, so nothing may count as reviewed.
  const kept =
    state.reviewed.length > 0 ? standing : standing.toSorted(worstFirst).slice(0, Math.floor(standing.length * 0.75));
  return encodeState({ ...state, reviewed: [], last_complete: null, findings: kept });
}

function blockOf(state: State): string {
  const packed = brotliCompressSync(JSON.stringify(state), { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } });
  const payload = packed.toString('base64');
  // Brotli has no checksum, and damaged data can still decode.
  return `\n<!-- proofmark:state ${VERSION} ${digest(payload)} ${payload} -->`;
}

/** The state in a summary comment, unless it is missing, damaged or of a format that this release does not know. */
export function decodeState(body: string): State | undefined {
  const [, version, checksum, payload = ''] = BLOCK.exec(body) ?? [];
  if (Number(version) !== VERSION || checksum !== digest(payload)) return undefined;
  try {
    const json = brotliDecompressSync(Buffer.from(payload, 'base64'), { maxOutputLength: MAX_DECODED_BYTES });
    const state: unknown = JSON.parse(json.toString());
    return validateState(state) ? state : undefined;
  } catch {
    return undefined;
  }
}

export const withoutState = (body: string): string => body.replace(BLOCK, '');
