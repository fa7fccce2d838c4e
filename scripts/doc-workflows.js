// Writes each workflow that the docs show into the given folder, as PAGE-LINE.yml, for actionlint to check.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { parse, stringify } from 'yaml';

const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

const yamlBlocksIn = (node) =>
  node.type === 'code' && /^ya?ml$/.test(node.lang) ? [node] : (node.children ?? []).flatMap(yamlBlocksIn);

/** A list of steps gets a job around it. Settings and other systems' files give nothing. */
function workflowOf(text) {
  const value = parse(text);
  if (Array.isArray(value))
    return stringify({ on: 'pull_request', jobs: { example: { 'runs-on': 'ubuntu-latest', steps: value } } });
  return value.on || value.jobs ? text : undefined;
}

for (const page of pages) {
  for (const { value, position } of yamlBlocksIn(fromMarkdown(readFileSync(page, 'utf8')))) {
    const workflow = workflowOf(value);
    if (workflow) writeFileSync(join(process.argv[2], `${basename(page)}-${position.start.line}.yml`), workflow);
  }
}
