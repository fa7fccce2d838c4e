import type { Comment } from '../forge/pulls.js';
import type { Part, TriageState1 } from '../generated/triage-state-1.js';
import { validateTriageState1 } from '../generated/validators.cjs';
import { compareOrder, compareText, lastOfEach } from '../support/lists.js';
import { markerName, withoutMarkers } from './markers.js';
import { pack, unpack } from './packing.js';

/** What the one comment on failed runs holds, or the one reply to an issue. Its text is made from this alone. */
export type TriageState = TriageState1;
export type { Part };

export const NO_TRIAGE_STATE: TriageState = { spend: {}, parts: [] };

const STATE = /\n<!-- proofmark:triage-state 1 ([\w+/=]*) -->/;
// The state holds the text once more, and both must fit in a comment.
const MAX_TEXT_BYTES = 24_000;

export const triageMarker = (kind: 'ci' | 'issue', name: string): string =>
  `<!-- proofmark:${kind} ${markerName(name)} -->`;

export function readTriageComments(all: Pick<Comment, 'body'>[]): TriageState {
  return all
    .map(({ body }) => unpack(STATE.exec(body)?.[1] ?? ''))
    .filter((state) => validateTriageState1(state))
    .reduce(mergeTriageStates, NO_TRIAGE_STATE);
}

export function mergeTriageStates(a: TriageState, b: TriageState): TriageState {
  const latestLast = [...a.parts, ...b.parts].sort(
    (x, y) => compareOrder(x.order, y.order) || compareText(x.source, y.source) || compareText(x.text, y.text),
  );
  const parts = lastOfEach(latestLast, ({ key }) => key);
  const spend = [...Object.entries(a.spend), ...Object.entries(b.spend)].sort(
    (x, y) => compareText(x[0], y[0]) || x[1] - y[1],
  );
  return { spend: Object.fromEntries(spend), parts: parts.sort((x, y) => compareOrder(y.order, x.order)) };
}

/** The newest parts come first. Those for which there is no room lose their text. */
export function triageBody(
  marker: string,
  { spend, parts: whole }: TriageState,
  render: (parts: Part[]) => string,
): string {
  let room = MAX_TEXT_BYTES;
  const parts = whole.map((part) => ((room -= Buffer.byteLength(part.text)) < 0 ? { ...part, text: '' } : part));
  const text = render(parts.filter((part) => part.text));
  return `${marker}\n<!-- proofmark:triage-state 1 ${pack({ spend, parts })} -->\n\n${withoutMarkers(text)}`;
}
