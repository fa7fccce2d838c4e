/** How much of each size is kept, so that all fit in `limit`. Only the largest are cut, and all of those to one size. */
export function fairShare(sizes: number[], limit: number): number {
  let left = limit;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}

const GAP = '\n[…]\n';
/** A fenced block, whatever its lines look like, or else the text up to the next heading, fence or fold. */
const PART = /(?:^(```|~~~)[^]*?^\1.*|[^]+?(?=^(?:#{1,6} |```|~~~|<\/?details)|$(?![^])))/gm;
const LEAST_USEFUL_CHARS = 40;

function withoutMiddle(text: string, length: number): string {
  const half = Math.floor((length - GAP.length) / 2);
  return text.length <= length ? text : (text.slice(0, half) + GAP + text.slice(-half)).replace(/\p{Surrogate}/gu, '');
}

/** Markdown within a limit. Its longest parts, as a rule pasted logs, lose their middles, so that what follows them stays. */
export function fitMarkdown(text: string, limit: number): string {
  const parts = text.match(PART) ?? [];
  const share = fairShare(
    parts.map(({ length }) => length),
    limit,
  );
  return share < LEAST_USEFUL_CHARS
    ? withoutMiddle(text, limit)
    : parts.map((part) => withoutMiddle(part, share)).join('');
}
