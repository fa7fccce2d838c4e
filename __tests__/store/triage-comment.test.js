// What a release stored in a comment on failed runs still opens.
import { readFileSync } from 'node:fs';
import { keptFirst } from '../../src/store/markers.js';
import { readTriageComments, triageMarker } from '../../src/store/triage-comment.js';

const fixture = (name) => readFileSync(`__tests__/fixtures/${name}`, 'utf8');

test('a comment in format 1 is found by its marker, and opens whole', () => {
  const comment = { id: 1, own: true, trusted: true, body: fixture('triage-comment-v1.md') };
  const found = keptFirst([comment], triageMarker('ci', 'review'));
  expect(readTriageComments(found)).toEqual(JSON.parse(fixture('triage-state-v1.json')));
});
