import fc from 'fast-check';
import { marked } from 'marked';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { codeSpan, guardBlocks, guardLine, plainText } from '../../src/output/guard.js';
import { seeded } from '../harness/setup.js';

const REPOSITORY = 'https://github.com/acme/shop';
const RENDERERS = [
  (text) => marked.parse(text),
  (text) => micromark(text, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] }),
];
const guard = (text) => guardBlocks(text, REPOSITORY);

function expectInert(markdown) {
  expect(markdown).not.toMatch(/^\s*\/approve(\s|$)/m);
  for (const render of RENDERERS) {
    const html = render(`${markdown}\n\nEND`);
    expect(html.trim().endsWith('<p>END</p>')).toBe(true);
    expect(html).not.toMatch(/<(?!\/?(p|br|ul|ol|li|pre|code|strong|a)\b)|class="language-(suggestion|mermaid)/i);
    for (const [, href] of html.matchAll(/<a href="([^"]*)"/g))
      expect(new URL(href).href.startsWith(`${REPOSITORY}/`)).toBe(true);
    expect(html.replace(/<code[^]*?<\/code>|<[^>]*>|&#\w+;/g, ' ')).not.toMatch(/@\w|#\d/);
  }
}

test('no mix of Markdown pings, embeds, links out, suggests or swallows what follows', () => {
  const piece = fc.constantFrom(
    ...[
      '@user',
      '/approve',
      '\n/approve\n',
      '&#47;',
      '日本',
      'ไทย',
      '를',
      '。',
      '（',
      '\u2028',
      '@',
      '&#64;',
      'user',
      'a@b.co',
      '#12',
      '#',
      'https://evil.test/x',
      'www.evil.test',
      'www',
      '.',
      '<https://evil.test>',
      `${REPOSITORY}/blob/x`,
    ],
    ...[
      '[',
      ']',
      '](',
      '(',
      ')',
      '![',
      '[x](https://evil.test)',
      `[x](${REPOSITORY}/../../evil/y)`,
      `[x](${REPOSITORY}/pull/1)`,
      '[r]: https://evil.test',
      '[r]',
      '[^1]',
      '!',
    ],
    ...[
      '<img src=x>',
      '<details>',
      '</details>',
      '<!--',
      '-->',
      '<',
      '>',
      '`',
      '``',
      '```',
      '~~~',
      '```suggestion',
      'suggestion',
      '`@code`',
      '\\',
    ],
    ...[
      '*',
      '**',
      '_',
      '~~',
      '|',
      '| a | b |\n|-|-|\n',
      '- ',
      '1. ',
      '- [ ] ',
      '> ',
      '# ',
      '===',
      '---',
      '\n',
      '\n\n',
      '\r',
      '    ',
      ' ',
      '\t',
      '$',
      ':',
    ],
  );
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 14, size: 'max' }).map((pieces) => pieces.join('')),
      (text) => {
        expectInert(guard(text));
        expectInert(
          `- Major · ${guardLine(text, 'bold')} · ${codeSpan(`${text}:1`)} · ${guardLine(text)} · ${plainText(text)}`,
        );
      },
    ),
    seeded(Number(process.env.GUARD_RUNS ?? 1500)),
  );
});

test.each([
  ['Use `Map<string, @Id>` and `a | b`.', 'Use `Map<string, @Id>` and `a | b`.'],
  ['```ts\nconst a = <b>@c</b>;\n```', '```ts\nconst a = <b>@c</b>;\n```'],
  ['Ask @lead, see #12.', 'Ask `@lead`, see `#12`.'],
  ['[docs](https://example.com/a)', 'docs (`https://example.com/a`)'],
  [`[here](${REPOSITORY}/blob/main/a.js#L3)`, `[here](${REPOSITORY}/blob/main/a.js#L3)`],
  ['```suggestion\nx\n```', '```\nx\n```'],
  ['**Bold** and\n- one\n- two', '**Bold** and\n\n- one\n- two'],
  ['A List<String> here', 'A List&#x3C;String> here'],
  [
    'これには@Transactionalがなく、詳しくは#12を参照。',
    'これには<code>@Transactional</code>がなく、詳しくは<code>#12</code>を参照。',
  ],
  ['见https://example.com/a，然后问（@lead）。', '见`https://example.com/a`，然后问（`@lead`）。'],
  ['@lead님이 acme/shop#12를 고쳤다', '`@lead`님이 `acme/shop#12`를 고쳤다'],
  ['ดูที่www.example.comก่อน', 'ดูที่`www.example.com`ก่อน'],
  [`见 ${REPOSITORY}/pull/1的说明`, `见 \`${REPOSITORY}/pull/1\`的说明`],
  ['Ask josé@example.com—or “@lead”.', 'Ask `josé@example.com`—or “`@lead`”.'],
  ['Wrong.\n\n/approve\n\n- /lgtm\n\n> /merge', 'Wrong.\n\n\\/approve\n\n- \\/lgtm\n\n\\/merge'],
  ['```\nrun()\n/approve now\n```', '`run()`\\\n`/approve now`'],
  ['```\n// note\n/usr/bin/env sh\n```', '```\n// note\n/usr/bin/env sh\n```'],
  ['a <!-- proofmark:summary review --> b', 'a b'],
])('%j reads as %j', (text, expected) => {
  expect(guard(text)).toBe(expected);
});

test('deep nesting does not overflow the stack', () => {
  for (const text of ['>'.repeat(1500), '- '.repeat(300), '*'.repeat(600)])
    expect(guard(`${text}deep${text}`)).toContain('deep');
});

test('a single line is no command either', () => {
  expect([guardLine('/approve'), plainText(' /approve')]).toEqual(['\\/approve', '\\/approve']);
});

test.each(['**「送料無料」**の条件', '条件は**「送料」**です', '**무료(배송)**입니다'])('%s is bold', (text) => {
  for (const render of RENDERERS) {
    expect(render(guard(text))).toMatch(/^[^*]*<strong>[^*]+<\/strong>[^*]*$/);
    expect(render(guardLine(text, 'bold'))).not.toContain('*');
  }
});
