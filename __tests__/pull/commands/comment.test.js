import { COMMENT_COMMANDS } from '../../../src/features/commands.js';
import { parseComment } from '../../../src/pull/commands/parse.js';

const [A, B] = ['pm-0123456789ab', 'pm-ba9876543210'];
const HEADER = 'On Mon, 2 Mar 2026 at 10:00, Eve <eve@example.com> wrote:';

/** The comment's commands and then its mistakes, each by its name. */
function commandsOf(body, fields, about) {
  const comment = { id: 7, body, author: 'ann', isBot: false, edited: false, ...fields };
  const { commands, mistakes } = parseComment(comment, COMMENT_COMMANDS, about);
  return [
    ...commands.map(({ kind, ...command }) => ({ ...command, name: kind.name, full: kind.isFull })),
    ...mistakes.map(({ kind }) => ({ name: kind })),
  ];
}

const dismiss = (ids, text = '') => ({ name: 'dismiss', ids, text });
const review = (full) => ({ name: 'review', full });

test.each([
  ['/proofmark review', [review(false)]],
  ['/Proofmark REVIEW Full.', [review(true)]],
  ['/proofmark review fully', [review(false)]],
  [`/proofmark dismiss ${A} ${B} as intended`, [dismiss([A, B], 'as intended')]],
  [`/proofmark dismiss ${A},${B}`, [dismiss([A, B])]],
  [`/proofmark dismiss ${A} , ${B}`, [dismiss([A, B])]],
  [`/proofmark dismiss \`${A}\`, and \`${B}\`: Intended`, [dismiss([A, B], 'Intended')]],
  [`/proofmark dismiss ${A.toUpperCase()}\t${A}`, [dismiss([A])]],
  [`/proofmark dismiss ${A} unlike ${B}`, [dismiss([A], `unlike ${B}`)]],
  [`/proofmark dismiss ${A} .env is not shipped`, [dismiss([A], '.env is not shipped')]],
  [`/proofmark reopen ${A} ${B}`, [{ name: 'reopen', ids: [A, B] }]],
  [`/proofmark dismiss ${A} one\nThanks.\n\n/proofmark dismiss ${B} two`, [dismiss([A], 'one'), dismiss([B], 'two')]],
  [`/proofmark review\n> /proofmark dismiss ${A}\n    /proofmark dismiss ${B}`, [review(false)]],
  [`/proofmark review\n\`\`\`\n/proofmark dismiss ${A}`, [review(false)]],
  [
    `/proofmark review\n\`\`\`js\n/proofmark dismiss ${A}\n\`\`\`\n/proofmark dismiss ${B}`,
    [review(false), dismiss([B])],
  ],
  [`/proofmark review\n~~~~\n~~~\n\`\`\`\`\n/proofmark dismiss ${A}\n~~~~`, [review(false)]],
  [`/proofmark dismiss ${A}\nIt is\nintended.`, [dismiss([A], 'It is intended.')]],
  ['/proofmark ask Why?\nAnd how?\n/proofmark help', [{ name: 'ask', text: 'Why?\nAnd how?' }, { name: 'help' }]],
  ['/proofmark override No credit.\nThanks.', [{ name: 'override', text: 'No credit.' }]],
  [`/proofmark Override\nNo\ncredit.\n${HEADER}\n> Old words`, [{ name: 'override', text: 'No credit.' }]],
  ['/proofmark override', [{ name: 'override', text: '' }]],
  [`/proofmark override ${'x'.repeat(500)}`, [{ name: 'override', text: expect.stringMatching(/^x.{199}$/) }]],
  ['/proofmark ask', [{ name: 'unknown' }]],
  ['/proofmark dismiss', [{ name: 'unknown' }]],
  ['/proofmark', [{ name: 'unknown' }]],
  ['/proofmarks review', []],
  ['> /proofmark review', []],
  ['`/proofmark review`', []],
  ['```\n/proofmark review\n```', []],
  ['Try this:\n/proofmark review', [{ name: 'misplaced' }]],
  ['Thanks! /proofmark review', [{ name: 'misplaced' }]],
  ['You can use `/proofmark review`, see https://example.com/proofmark review', []],
  ['<!-- proofmark:summary review -->\nComment /proofmark resume.', []],
  [`> A finding\n>\n> /proofmark help\n\n/proofmark dismiss ${A} fine`, [dismiss([A], 'fine')]],
  [`/proofmark dismiss "${A}" and [${B}] "as agreed"`, [dismiss([A, B], '"as agreed"')]],
  [`/proofmark dismiss 「${A}」、${B}，仕様です`, [dismiss([A, B], '仕様です')]],
  [`/proofmark dismiss **${A}** [${B}](https://example.com/a) - fine`, [dismiss([A, B], 'fine')]],
  [`/proofmark dismiss ${A} pm-oops fine`, [{ name: 'unknown' }]],
  [`/proofmark dismiss ${A}\n\n${HEADER}\n\n> Old words`, [dismiss([A])]],
  [`/proofmark dismiss ${A}\n${HEADER.replace(' wrote', '\nwrote')}\n> Old words`, [dismiss([A])]],
  [`/proofmark dismiss ${A}\n\nSent from my iPhone`, [dismiss([A])]],
  [`/proofmark dismiss ${A}\nIntended.\n${HEADER}\n> Old words`, [dismiss([A], 'Intended.')]],
  [`${HEADER}\n> Old words\n\n/proofmark dismiss ${A} fine`, [dismiss([A], 'fine')]],
  [`/proofmark review\n\n${HEADER}\n\n/proofmark dismiss ${A}`, [review(false)]],
  [`/proofmark review\n-----Original Message-----\n/proofmark dismiss ${A}`, [review(false)]],
  [`Thanks\n\nFrom: Eve <eve@example.com>\nSent: Monday\n\n/proofmark dismiss ${A}`, []],
  [`/proofmark review\n\n---\n\n/proofmark help`, [review(false), { name: 'help' }]],
  ['/proofmark pause\n'.repeat(2000), [...Array(20).fill({ name: 'pause' }), { name: 'too many' }]],
])('%j reads the same with CRLF, a BOM and blank lines', (body, expected) => {
  for (const text of [body, `${body}\n`.replaceAll('\n', '\r\n'), `\ufeff${body}`, `\ufeff\r\n \r\n${body}\n\n`])
    expect({ text, commands: commandsOf(text) }).toMatchObject({ text, commands: expected });
});

test.each([
  ['dismiss', dismiss([A])],
  ['dismiss: as intended', dismiss([A], 'as intended')],
  [`dismiss ${B} as intended`, dismiss([B], 'as intended')],
  ['dismiss pm-oops as intended', { name: 'unknown' }],
  [`dismiss “${B}” only that`, dismiss([B], 'only that')],
  ['dismiss "pm-oops"', { name: 'unknown' }],
  ['reopen', { name: 'reopen', ids: [A] }],
])("%j in a finding's thread", (words, expected) => {
  expect(commandsOf(`/proofmark ${words}`, { inReplyTo: 1 }, A)).toMatchObject([expected]);
});

test('each line has a key of its own', () => {
  const body = `/proofmark dismiss ${A}\n/proofmark reopen ${A}`;
  const keys = [...commandsOf(body), ...commandsOf(body, { id: 8 })].map(({ key }) => key);
  expect(new Set(keys).size).toBe(4);
});

test.each([{ edited: true }, { isBot: true }])('a comment with %j is no command', (fields) => {
  expect(commandsOf('/proofmark review', fields)).toEqual([]);
});
