import { cutRule } from '../../src/workspace/rules/rules.js';

test.each([
  ['One rule here.\n\nTwo. Never do it unless told.', 'One rule here.'],
  ['One rule here.\r\n\r\nTwo. Never do it unless told.', 'One rule here.'],
  ['# A\n\n- One rule\n- Never do it\n  unless told', '# A\n\n- One rule'],
  ['One rule here. Never do it\nunless you are told.', 'One rule here.'],
  ['Short.\n\nWhole.', 'Short.\n\nWhole.'],
])('%j is cut to %j', (text, kept) => {
  expect(cutRule(text, 30)).toBe(kept);
});
