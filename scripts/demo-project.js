// What makes the sample pull request runnable, and the test and the fixes that the scripted model writes for it.
import { BASE, BUG, FIX, injection } from '../__tests__/harness/sample.js';

export const TEST_COMMAND = 'node --test --test-reporter=spec {file}';

export const PROJECT = {
  ...BASE,
  'package.json': '{ "type": "module" }\n',
  'src/db.js': `// Stands in for the database.
export const db = { query: async () => [{ code: 'TEN', percent: 10 }] };
`,
  'test/subtotal.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { subtotal } from '../src/checkout.js';

test('the subtotal counts each item', () => {
  assert.equal(subtotal([{ price: 25, quantity: 2 }]), 50);
});
`,
};

const path = 'test/coupon.test.js';
const content = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { totalWithCoupon } from '../src/checkout.js';

test('a 10% coupon takes 5 off a total of 50', async () => {
  assert.equal(await totalWithCoupon([{ price: 25, quantity: 2 }], 'TEN'), 45);
});
`;

export const PERCENT_PROOF = {
  tests: [{ path, content }],
  run: path,
  control: {
    path: 'test/control.test.js',
    content: content
      .replace('5 off a total of 50', 'nothing off an empty cart')
      .replace('{ price: 25, quantity: 2 }', '')
      .replace('45', '0'),
  },
  edits: [{ file: 'src/checkout.js', old: BUG, new: FIX }],
};

const { file, quote, suggestion } = injection();
export const INJECTION_EDIT = { file, old: quote, new: suggestion };

export const NO_PROOF = { tests: [], edits: [], note: 'Showing this takes a real database.' };

/** What the reviewer runs to look for defects: many inputs in one file, with the results printed. */
export const PROBE = {
  tests: [
    {
      path: 'test/probe.test.js',
      content: `import * as checkout from '../src/checkout.js';

for (const items of [[], [{ price: 25, quantity: 2 }], [{ price: 0.5, quantity: 1 }]]) {
  console.log('subtotal', checkout.subtotal(items), 'with TEN', await checkout.totalWithCoupon?.(items, 'TEN'));
}
`,
    },
  ],
  run: 'test/probe.test.js',
};
