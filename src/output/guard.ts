import type { BlockContent, InlineCode, Nodes, PhrasingContent, RootContent, Text } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { defaultHandlers, type Handle, toMarkdown } from 'mdast-util-to-markdown';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfm } from 'micromark-extension-gfm';
import { printable, squeeze } from '../support/text.js';

// A word that GitHub would turn into a mention, a link or a cross-reference.
const LIVE_WORD = /@\S|:\/\/|www\.|(?:mailto|xmpp):|(?:#|GH-)\d/i;
// These scripts put no space between a name or an address and the prose around it.
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar', 'Tibetan'];
// What ends a word: a space, such a script, or punctuation that is not ASCII.
const WORD_GAP = new RegExp(
  `([ ${UNSPACED.map((script) => `\\p{scx=${script}}`).join('')}\\uff00-\\uffef[\\p{P}--\\p{ASCII}]]+)`,
  'v',
);
// A line that another bot may obey, unlike a path or a comment. Many bots do not know what a fence is.
const COMMAND_LINE = /^\s*\/\w[^\s/]*(\s|$)/;
const LINE_END = /[\r\n\u2028\u2029]/;
// GitHub runs or draws these fences instead of showing them.
const LIVE_FENCE = /^(suggestion|mermaid|geojson|topojson|stl|math)/i;
const MAX_DEPTH = 6;

/** Starts the line on a proof. A stranger's prose loses it, so that it cannot pose as one. */
export const PROOF_SIGN = '🧪';

/**
 * Rewrites a stranger's Markdown so that it can only be read. Only paragraphs, lists, code, bold
 * and links into `repositoryUrl` are built; every other construct becomes its text.
 */
export function guardBlocks(markdown: string, repositoryUrl?: string): string {
  return write(new Guard(repositoryUrl).blocks(parse(markdown), 0));
}

/** As `guardBlocks`, for one line with no links. */
export function guardLine(markdown: string, style: 'plain' | 'bold' = 'plain'): string {
  // The leading word keeps "1." or "#" at the start from being read as structure and lost.
  const [first, ...rest] = new Guard(undefined).phrasing(parse(`x ${squeeze(markdown)}`), 0, true);
  const children = joinNeighbours([
    { type: 'text', value: first?.type === 'text' ? first.value.slice(2) : '' },
    ...rest,
  ]);
  if (children.length === 0) return '';
  return write([{ type: 'paragraph', children: style === 'bold' ? [{ type: 'strong', children }] : children }]);
}

/** Text that is not Markdown, such as an error message. */
export function plainText(text: string): string {
  return write([{ type: 'paragraph', children: joinNeighbours(defuse(printable(squeeze(text)))) }]);
}

export function codeSpan(text: string): string {
  return write([{ type: 'paragraph', children: [{ type: 'inlineCode', value: printable(text) }] }]);
}

/** A stranger's code, for a comment. */
export function guardCode(value: string, lang: string | null = null): string {
  return write([inertCode(value, lang && LIVE_FENCE.test(lang) ? null : lang)]);
}

/** Exactly this code, in a fence that is longer than any inside it. */
export function codeBlock(value: string, lang: string | null): string {
  return write([{ type: 'code', lang, value }]);
}

// By CommonMark's own rule, bold cannot end in CJK punctuation that a letter follows.
const parse = (markdown: string): Nodes =>
  fromMarkdown(markdown, { extensions: [gfm(), cjkFriendlyExtension()], mdastExtensions: [gfmFromMarkdown()] });

function write(children: RootContent[]): string {
  // The writer knows only CommonMark, so GitHub's tables, strike-through and mathematics are escaped here.
  const unsafe = ['|', '~', '$'].map((character) => ({ character, inConstruct: 'phrasing' as const }));
  // A line that starts with a slash is a command for GitLab and for many bots.
  const slash = { character: '/', atBreak: true };
  // As an entity, `<` stays text even for a renderer that loses a backslash.
  const text: Handle = ({ value }: Text, _, state, info) => state.safe(value, { ...info, encode: ['<'] });
  // Where no space sets a name apart from the prose, tags show in the source which side is code. Both render alike.
  const inlineCode: Handle = (node: InlineCode, parent, state, { before }) =>
    /^[@#][a-z\d-]+$/i.test(node.value) && /\p{L}/u.test(before) && WORD_GAP.test(before)
      ? `<code>${node.value}</code>`
      : defaultHandlers.inlineCode(node, parent, state);
  return toMarkdown(
    { type: 'root', children },
    {
      bullet: '-',
      resourceLink: true,
      unsafe: [...unsafe, slash],
      handlers: { text, inlineCode: Object.assign(inlineCode, { peek: () => '`' }) },
    },
  ).trimEnd();
}

class Guard {
  constructor(private readonly repositoryUrl: string | undefined) {}

  blocks(node: Nodes, depth: number): BlockContent[] {
    const inner = (children: Nodes[]): BlockContent[] => children.flatMap((child) => this.blocks(child, depth + 1));
    if (depth > MAX_DEPTH) return this.paragraph(defuse(textOf(node)));
    switch (node.type) {
      case 'root':
      case 'blockquote':
      case 'footnoteDefinition':
      case 'table':
        return inner(node.children);
      case 'code': {
        const lang = node.lang && /^[\w+#-]+$/.test(node.lang) && !LIVE_FENCE.test(node.lang) ? node.lang : null;
        return [inertCode(node.value, lang)];
      }
      case 'list': {
        const items = node.children.map((item) => inner(item.children)).filter((children) => children.length > 0);
        // Renderers disagree on where a fence inside a list ends, so such a list is laid flat.
        if (!items.every((item) => item.length === 1 && item[0]?.type === 'paragraph')) return items.flat();
        const children = items.map((item) => ({ type: 'listItem' as const, spread: false, children: item }));
        return items.length > 0
          ? [{ type: 'list', ordered: node.ordered, start: node.start, spread: false, children }]
          : [];
      }
      default:
        return this.paragraph(this.phrasing(node, 0, false));
    }
  }

  /** `nested` is inside bold or a link, where no further such span is built. */
  phrasing(node: Nodes, depth: number, nested: boolean): PhrasingContent[] {
    if (node.type === 'inlineCode')
      return [{ type: 'inlineCode', value: node.value.replace(/\s*[\r\n\u2028\u2029]\s*/g, ' ') }];
    if (depth > MAX_DEPTH || !('children' in node)) return defuse(textOf(node));
    const isSpan = node.type === 'strong' || node.type === 'link';
    const children = joinNeighbours(
      node.children.flatMap((child, index) => [
        ...(node.type === 'tableRow' && index > 0 ? defuse(' · ') : []),
        ...this.phrasing(child, depth + 1, nested || isSpan),
      ]),
    );
    if (node.type === 'strong' && !nested && children.length > 0) return [{ type: 'strong', children }];
    if (node.type !== 'link') return children;
    const text = textOf(node);
    const isBare = node.url.endsWith(text);
    // Renderers disagree on a link whose text has brackets or backticks. A bare address takes in the prose that touches it.
    const isDoubtful = /[[\]`\\]/.test(text) || (isBare && WORD_GAP.test(text));
    const url = nested || isDoubtful ? undefined : this.insideRepository(node.url);
    if (url) return [{ type: 'link', url, children }];
    return isBare ? children : [...children, ...defuse(` (${node.url})`)];
  }

  private paragraph(children: PhrasingContent[]): BlockContent[] {
    return children.length > 0 ? [{ type: 'paragraph', children: joinNeighbours(children) }] : [];
  }

  private insideRepository(url: string): string | undefined {
    // Parsing resolves `..`, which could otherwise climb out of the repository.
    const { href } = URL.canParse(url) ? new URL(url) : { href: '' };
    const plain = /^[\w:/.#%=?+~-]+$/.test(href) && !/%(2f|5c)/i.test(href);
    return plain && this.repositoryUrl && href.startsWith(`${this.repositoryUrl}/`) ? href : undefined;
  }
}

/** Nothing can be escaped in a fence, so code with a command in it becomes one span for each line. */
function inertCode(value: string, lang: string | null): BlockContent {
  const lines = value.split(LINE_END).filter((line) => line.trim() !== '');
  if (!lines.some((line) => COMMAND_LINE.test(line))) return { type: 'code', lang, value };
  const spans = lines.flatMap((line): PhrasingContent[] => [{ type: 'break' }, { type: 'inlineCode', value: line }]);
  return { type: 'paragraph', children: spans.slice(1) };
}

function textOf(root: Nodes): string {
  let text = '';
  // A loop, since nesting in a stranger's text can be deeper than the stack.
  for (let stack = [root], node = stack.pop(); node; node = stack.pop()) {
    if (node.type === 'html') text += node.value.replace(/<!--\s*proofmark[^]*?(-->|$)/g, '');
    else if ('value' in node) text += node.value;
    else if ('children' in node) stack.push(...node.children.toReversed());
    else if (node.type === 'definition') text += `${node.label ?? ''}: ${node.url}`;
    else text += 'alt' in node ? (node.alt ?? '') : ' ';
  }
  return text;
}

/** Puts each live word in a code span, where GitHub leaves it alone. */
function defuse(text: string): PhrasingContent[] {
  return text
    .replace(new RegExp(`${PROOF_SIGN}\\s*`, 'gu'), '')
    .replace(/\s+/g, ' ')
    .split(WORD_GAP)
    .flatMap((word, index, all): PhrasingContent[] => {
      // The next character counts, as a name may be in any script.
      if (!LIVE_WORD.test(word + (all[index + 1]?.[0] ?? ''))) return [{ type: 'text', value: word }];
      const [, before = '', core = word, after = ''] = /^([("']*)(.+?)([.,;!?)"']{0,3})$/.exec(word) ?? [];
      return [
        { type: 'text', value: before },
        { type: 'inlineCode', value: core },
        { type: 'text', value: after },
      ];
    });
}

/** Joins neighbours of one kind. Pieces of text may spell a live word together, and touching spans would fuse. */
function joinNeighbours(nodes: PhrasingContent[]): PhrasingContent[] {
  const join = (list: PhrasingContent[]): PhrasingContent[] => {
    const joined: PhrasingContent[] = [];
    for (const node of list) {
      const last = joined.at(-1);
      if ('value' in node && node.value === '') continue;
      if (last && 'value' in last && 'value' in node && last.type === node.type) last.value += node.value;
      else joined.push({ ...node });
    }
    return joined;
  };
  return join(join(nodes).flatMap((node) => (node.type === 'text' ? defuse(node.value) : [node])));
}
