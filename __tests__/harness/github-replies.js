// Answers that many of the stand-in's REST routes give.
export const MISSING = { status: 404, json: { message: 'Not Found' } };
export const DENIED = { status: 403, json: { message: 'Resource not accessible by integration' } };

export function paged(items, { url }) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', page + 1);
  return {
    json: items.slice((page - 1) * size, page * size),
    headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  };
}

export function fileReply(text, { accept }) {
  if (text === undefined) return MISSING;
  if (/\braw\b/.test(accept)) return { text };
  return { json: { type: 'file', encoding: 'base64', content: Buffer.from(text).toString('base64') } };
}
