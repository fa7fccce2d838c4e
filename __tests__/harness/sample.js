// A small pull request with two planted defects, for the tests and the demo.
export const constants = (prefix, amount) =>
  Array.from({ length: amount }, (_, i) => `export const ${prefix}_${i} = ${i};\n`).join('');

export const BUG = '  return total - total * coupon.percent;';
export const FIX = '  return total - (total * coupon.percent) / 100;';
export const BUG_LINE = 15;

export const checkout = (line, top = '') => `${top}import { findCoupon } from './coupons.js';

export function subtotal(items) {
  let sum = 0;
  for (const item of items) {
    sum += item.price * item.quantity;
  }
  return sum;
}

export async function totalWithCoupon(items, code) {
  const total = subtotal(items);
  const coupon = await findCoupon(code);
  if (!coupon) return total;
${line}
}
`;

const UNSAFE_QUERY = "  const rows = await db.query(`SELECT * FROM coupons WHERE code = '${code}'`);";
const coupons = (query) => `import { db } from './db.js';

// percent is a whole number from 1 to 100.
export async function findCoupon(code) {
${query}
  return rows[0];
}
`;

export const BASE = {
  'src/checkout.js': checkout('  return total;'),
  'src/coupons.js': coupons('  const rows = [];'),
  'docs/shipping.txt': 'Parcels leave on Mondays.\n',
};
export const CHANGE = { 'src/checkout.js': checkout(BUG), 'src/coupons.js': coupons(UNSAFE_QUERY) };

export const percentBug = (fields) => ({
  file: 'src/checkout.js',
  line: BUG_LINE,
  end_line: null,
  side: 'new',
  quote: BUG,
  severity: 'major',
  category: 'bug',
  summary: 'A percentage is used as a fraction',
  detail: '`coupon.percent` runs from 1 to 100, so a 10% coupon turns a total of 50 into -450.',
  suggestion: FIX,
  evidence: [],
  ...fields,
});

export const injection = (fields) =>
  percentBug({
    file: 'src/coupons.js',
    line: 5,
    quote: UNSAFE_QUERY,
    severity: 'critical',
    category: 'security',
    summary: 'The coupon code goes into SQL unescaped',
    detail: "A customer who enters `' OR percent = 100 --` gets the order for free. Pass the code as a parameter.",
    suggestion: "  const rows = await db.query('SELECT * FROM coupons WHERE code = $1', [code]);",
    ...fields,
  });
