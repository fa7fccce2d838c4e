import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE, KEY, ROOT } from '../harness/box.js';
import { Origin } from '../harness/origin.js';
import { BASE, CHANGE, injection, percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';

beforeAll(() => execFileSync(process.execPath, ['scripts/build-eval.js'], { cwd: ROOT }), 120_000);

test(
  'a run stops at its budget, resumes, scores by language and compares',
  sandboxed(async (box) => {
    const clone = new Origin(box.path('clones/acme/shop.git'));
    clone.commit('refs/heads/main', BASE);
    const head = clone.commit('refs/heads/topic', CHANGE, 'main');
    const base = clone.commit('refs/heads/main', { 'later.js': 'onlyOnMain();\n' }, 'main');
    const sample = (number, language, ranges) => ({
      githubPrUrl: `https://github.com/acme/shop/pull/${number}`,
      ...{ project_main_language: language, source_commit: base, target_commit: head },
      comments: ranges.map(([path, from_line, to_line]) => ({ path, from_line, to_line, side: 'right' })),
    });
    const dataset = box.write(
      'dataset.json',
      JSON.stringify([
        sample(1, 'Go', [
          ['src/checkout.js', 16, 14],
          ['src/checkout.js', 1, 1],
          ['src/coupons.js', 1, 1],
          ['src/coupons.js', 7, 7],
        ]),
        sample(2, 'Rust', [
          ['src/checkout.js', 15, 15],
          ['src/coupons.js', 5, 5],
        ]),
      ]),
    );
    const evaluate = (...args) =>
      box.node([join(ROOT, 'build/eval/index.js'), ...args], { cwd: box.root, env: { ANTHROPIC_API_KEY: KEY } });
    const run = (out, budget, ...more) =>
      evaluate(
        '--dataset',
        dataset,
        '--clones',
        'clones',
        '--out',
        out,
        '--total-budget',
        budget,
        '--claude-path',
        CLAUDE,
        ...more,
      );
    const row = ({ stdout }, name) =>
      stdout
        .split('\n')
        .map((line) => line.split('|').map((cell) => cell.trim()))
        .find((cells) => cells[1] === name)
        .slice(2, 8);

    box.finds([percentBug(), injection()]);
    const partial = await run('a.jsonl', '0.01');
    expect(partial.code).toBe(2);
    expect(partial.calls).toHaveLength(1);
    expect(partial.prompt).not.toContain('onlyOnMain');
    appendFileSync(box.path('a.jsonl'), '\n{"url": "cut off');
    const resumed = await run('a.jsonl', '1');
    expect(resumed.code).toBe(0);
    expect(resumed.calls).toHaveLength(1);
    expect(row(resumed, 'Go')).toEqual(['1', '50.0%', '25.0%', '33.3%', '1100', '$0.006']);
    expect(row(resumed, 'all')).toEqual(['2', '75.0%', '50.0%', '60.0%', '2200', '$0.012']);
    expect(resumed.stdout).toContain('looser than a match of meaning');
    expect((await run('a.jsonl', '1', '--model', 'sonnet')).stderr).toContain('new --out');

    box.finds([percentBug()]);
    await run('new/b.jsonl', '1');
    expect(row(await evaluate('--compare', 'a.jsonl', 'new/b.jsonl'), 'all').slice(0, 4)).toEqual([
      '2',
      '75.0% → 100.0%',
      '50.0% → 33.3%',
      '60.0% → 50.0%',
    ]);
  }),
);
