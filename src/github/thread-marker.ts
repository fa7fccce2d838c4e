import type { Finding } from '../generated/state.js';
import { validateState } from '../generated/validators.cjs';
import { statusBanner } from '../render/finding.js';
import { NO_STATE } from '../review/state.js';
import type { OwnThread, Pull } from './pull.js';
import { markerName } from './summary-comment.js';

export interface FindingThread extends OwnThread {
  /** The finding as its comment last recorded it. */
  marked: Finding;
  /** The comment without its marker and banner. */
  text: string;
}

const IDENTITY: (keyof Finding)[] = [
  'id',
  'state',
  'reason',
  'line',
  'end_line',
  'side',
  'severity',
  'category',
  'summary',
  'code',
  'copies',
  'commit',
  'seen',
  'unconfirmed',
];
const HEADER = /^<!-- proofmark:finding 1 (\S+) ([\w+/=]+) -->\r?\n(?:> .*\r?\n\r?\n)?/;

/** A comment carries its finding's identity, so that it is never repeated even if the state is lost. */
export function markedComment(finding: Finding, name: string, text: string): string {
  const payload = Buffer.from(JSON.stringify(finding, IDENTITY)).toString('base64');
  const banner = finding.state === 'open' ? '' : `${statusBanner(finding)}\n\n`;
  return `<!-- proofmark:finding 1 ${markerName(name)} ${payload} -->\n${banner}${text}`;
}

/** The newest thread of each finding of this step. One that came back after a fix has several. */
export function findingThreads({ threads }: Pull, name: string): Map<string, FindingThread> {
  const found = threads
    .toSorted((a, b) => a.id - b.id)
    .flatMap((thread): [string, FindingThread][] => {
      const [header = '', owner, payload = ''] = HEADER.exec(thread.body) ?? [];
      const marked = owner === markerName(name) ? readIdentity(payload, thread.path) : undefined;
      return marked ? [[marked.id, { ...thread, marked, text: thread.body.slice(header.length) }]] : [];
    });
  return new Map(found);
}

function readIdentity(payload: string, file: string): Finding | undefined {
  try {
    const identity = JSON.parse(Buffer.from(payload, 'base64').toString()) as object;
    const finding = {
      ...identity,
      file,
      quote: '',
      detail: '',
      suggestion: null,
      since: '',
      causes: [file],
      placement: 'inline',
    };
    const state: unknown = { ...NO_STATE, findings: [finding] };
    return validateState(state) ? state.findings[0] : undefined;
  } catch {
    return undefined;
  }
}
