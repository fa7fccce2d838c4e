import type { Pull } from '../forge/pulls.js';
import { DEFAULT_NAME } from '../settings/options.js';
import { isMarked, markerName, summaryMarker, withMarker } from './markers.js';

const SUMMARY = '<!-- proofmark:summary ';

/** Of several steps on one pull request, one answers what concerns none in particular: `review`, or else the first. */
export function isLeadingStep({ comments }: Pull, name: string): boolean {
  if (markerName(name) === DEFAULT_NAME) return true;
  if (withMarker(comments, summaryMarker(DEFAULT_NAME)).length > 0) return false;
  return withMarker(comments, SUMMARY)[0]?.body.startsWith(summaryMarker(name)) ?? true;
}

/** Whether any step shows a finding with this id, in its summary or in a thread. */
export function anyStepShows({ comments, threads }: Pull, id: string): boolean {
  const firsts = threads.map(({ first }) => first).filter(({ trusted, body }) => trusted && isMarked(body));
  return [...withMarker(comments, SUMMARY), ...firsts].some(({ body }) => body.includes(`\`${id}\``));
}
