import type { Comment } from '../forge/pulls.js';

/** A step's name as it stands in a marker, where it can hold neither a space nor the end of an HTML comment. */
export const markerName = (name: string): string => encodeURIComponent(name.toLowerCase()).replaceAll('--', '-%2D');

export const summaryMarker = (name: string): string => `<!-- proofmark:summary ${markerName(name)} -->`;

/** `subject` names what is answered, so that it is answered once. */
export const replyMarker = (name: string, subject: string): string =>
  `<!-- proofmark:reply ${markerName(name)} ${markerName(subject)} -->`;

/** A marker counts only at the very start: another workflow with the same identity may echo a stranger's text. */
export const withMarker = (comments: Comment[], marker: string): Comment[] =>
  comments.filter(({ trusted, body }) => trusted && body.startsWith(marker));

/** With a person's token, Proofmark is itself a writer. Its comments are told from that person's by the marker. */
export const isMarked = (body: string): boolean => body.startsWith('<!-- proofmark:');

/** Text that can stand in a marked comment without being taken for a marker. */
export const withoutMarkers = (text: string): string => text.replaceAll('<!-- proofmark:', '<!-- proofmark :');

/** The first is the one to keep: the oldest that the token is sure to be allowed to edit. Two runs that write together leave two. */
export const keptFirst = (comments: Comment[], marker: string): Comment[] =>
  withMarker(comments, marker).sort((a, b) => Number(b.own) - Number(a.own) || a.id - b.id);
