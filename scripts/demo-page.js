// Shows what the stand-in holds as a web page, in GitHub's Markdown styles.
import { readFileSync } from 'node:fs';
import { marked } from 'marked';

const STYLES = `
  body { width: 860px; margin: 8px; font: 14px system-ui, sans-serif }
  section { border: 1px solid #d1d9e0; border-radius: 6px; margin-bottom: 16px; overflow: hidden }
  header { background: #f6f8fa; border-bottom: 1px solid #d1d9e0; padding: 4px 16px; color: #59636e }
  div + header { border-top: 1px solid #d1d9e0 }
  section > pre { background: #dafbe1; margin: 0; padding: 6px 16px; font-size: 12px; border-bottom: 1px solid #d1d9e0 }
  section .markdown-body { padding: 8px 16px; font-size: 14px }
  section .markdown-body :is(p, ol, pre, details) { margin-bottom: 6px }
  section .markdown-body pre { padding: 8px 16px }
  .sides { display: grid; grid-template-columns: 1fr 1fr; gap: 16px }
  .markdown-body.sides::before, .markdown-body.sides::after { display: none }
  section .markdown-body.sides pre { margin: 0 }
  .sides pre::first-line { font-family: system-ui, sans-serif; color: #59636e }
  .language-suggestion::before { content: 'Suggested change\\a'; font-family: system-ui, sans-serif; color: #59636e }`;

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const withTestShown = (html) => html.replace(/<details>(?=\s*<summary>The test<)/g, '<details open>');

/** The results of the reviewer's own run, without the runner's counts, with the two commits side by side. */
function runCard(answer) {
  const sides = answer
    .split(/^## The test \w+ /m)
    .slice(1)
    .map((side) => `<pre>${escape(side.split(/\n[✔ℹ]/u)[0])}</pre>`);
  return `<header>What the reviewer saw when it ran the code</header><div class="markdown-body sides">${sides.join('')}</div>`;
}

export function demoPage({ summary, github, origin }, probed) {
  const comment = (title, body, code = '') =>
    `<header>${escape(title)}</header>${code}<div class="markdown-body">${withTestShown(marked.parse(body))}</div>`;
  // The README's picture is the top of this page, so the answered thread comes first.
  const answeredFirst = github.threads.toSorted((a, b) => b.replies.length - a.replies.length);
  const threads = answeredFirst.map(({ path, line, body, commit, replies }) => {
    const code = `<pre>${line} + ${escape(origin.git('show', `${commit}:${path}`).split('\n')[line - 1] ?? '')}</pre>`;
    return comment(path, body, code) + replies.map((reply) => comment(`Reply by ${reply.author}`, reply.body)).join('');
  });
  const cards = [...(probed ? [runCard(probed)] : []), ...threads, comment('Summary comment', summary?.body ?? '')].map(
    (card) => `<section>${card}</section>`,
  );
  const css = readFileSync(new URL('../node_modules/github-markdown-css/github-markdown-light.css', import.meta.url));
  return `<!doctype html><meta charset="utf-8"><style>${css}${STYLES}</style>${cards.join('')}`;
}
