import { digest } from '../support/text.js';

/** Marks text as a stranger's. The tag comes from the text's own digest, so the text cannot close it. */
export function asData(text: string): string {
  const tag = `data-${digest(text).slice(0, 12)}`;
  return text && `<${tag}>\n${text}\n</${tag}>`;
}

/** Joins the parts of a prompt, leaving out those with nothing to say. */
export function sections(...parts: [heading: string, body: string][]): string {
  return parts
    .filter(([, body]) => body)
    .map(([heading, body]) => (heading ? `## ${heading}\n${body}` : body.trim()))
    .join('\n\n');
}
