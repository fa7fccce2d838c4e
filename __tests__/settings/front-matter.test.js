import { splitFrontMatter } from '../../src/settings/front-matter.js';

test.each([
  '---\nglobs: *.{ts,tsx},db/**\n---\n',
  '\r\n--- \r\n# Ours\r\ndescription: Style: strict\r\nGlobs: "*.{ts, tsx}, db/**" # both\r\nalwaysApply: false\r\n---\r\n',
  '---\nglobs: ["*.{ts,tsx}",\n  \'db/**\']\n---\n',
  '---\nglobs:\n- *.{ts,tsx}\n\n- "db/**"\nother: x\n---\n',
])('the front matter %j is read', (head) => {
  const { valuesOf, body } = splitFrontMatter(`${head}Text.\n---\nMore.`);
  expect([valuesOf('globs'), body]).toEqual([['*.{ts,tsx}', 'db/**'], 'Text.\n---\nMore.']);
});
