import { readDiff } from '../src/repo/diff.js';
import { prepareContext } from '../src/context/context.js';
import { definitionOn } from '../src/context/syntax.js';
import { makePlan } from '../src/change/plan.js';
import { repositoryIn, sandboxed } from './support/setup.js';

async function contextFor(box, before, after) {
  const base = box.origin.commit('refs/heads/base', before);
  const head = box.origin.commit('refs/heads/head', after, base);
  const repository = await repositoryIn(box);
  const { batches } = makePlan(
    { included: await readDiff(repository.git, base, head), excluded: [] },
    () => '',
    [],
    () => false,
  );
  return (await prepareContext(batches, repository.at(head), () => true))(batches[0]);
}

const indented = (lines, margin) => lines.map((line) => margin + line).join('\n');
const braces = (signature) => (name, body) => `${signature(name)} {\n${indented(body, '  ')}\n}\n`;
const inClass = (write) => (name, body) =>
  `public class Holder\n{\n${indented(write(name, body).split('\n'), '    ')}\n}\n`;
const allman = (signature) => (name, body) => `${signature(name)}\n{\n${indented(body, '    ')}\n}\n`;
const FUNCTIONS = {
  ts: braces((name) => `export const ${name} = async (\n  amount: number,\n): Promise<number> =>`),
  js: inClass(braces((name) => `async ${name}(amount)`)),
  py: (name, body) => `class Holder:\n    def ${name}(\n        self,\n    ):\n${indented(body, '        ')}\n`,
  go: braces((name) => `func (s *Shop) ${name}(amount int) (int, error)`),
  java: inClass(braces((name) => `public static Map<String, List<Long>> ${name}(long amount) throws IOException`)),
  cs: inClass(allman((name) => `internal async Task<decimal?> ${name}(decimal amount)`)),
  rs: braces((name) => `pub(crate) async fn ${name}<T: Copy>(amount: T) -> T`),
  c: allman((name) => `static struct money *\n${name}(int amount)`),
  cpp: allman((name) => `std::vector<int> Shop::${name}(const Money& amount) const`),
  php: inClass(allman((name) => `public static function ${name}(int $amount): int`)),
  rb: (name, body) => `module Shop\n  def self.${name}(amount)\n${indented(body, '    ')}\n  end\nend\n`,
};

test.each(Object.entries(FUNCTIONS))(
  'in .%s, the context has the enclosing function, the definition and the caller',
  sandboxed(async (box, extension, write) => {
    const steps = Array.from({ length: 8 }, (_, i) => `x = ${i};`);
    const price = (line) => write('netPrice', ['top = 1;', ...steps, line, ...steps, 'bottom = 1;']);
    const context = await contextFor(
      box,
      {
        [`shop/price.${extension}`]: price('return 1;'),
        [`util/money.${extension}`]:
          write('roundCents', ['return insideDefinition;']) + write('neighbour', ['return unrelated;']),
        [`web/invoice.${extension}`]: write('invoiceLine', ['return netPrice(fromCaller);']),
        'other/money.lua': 'function roundCents() return unrelated end\n',
      },
      { [`shop/price.${extension}`]: price('return roundCents(1);') },
    );
    for (const text of ['top = 1', 'bottom = 1', 'insideDefinition', 'netPrice(fromCaller)', 'invoiceLine'])
      expect(context).toContain(text);
    expect(context).not.toMatch(/unrelated|return roundCents/);
  }),
);

test(
  'of two definitions, the imported one is shown',
  sandboxed(async (box) => {
    const parse = (body) => `export function parse() {\n  return ${body};\n}\n`;
    const context = await contextFor(
      box,
      { 'a/dates.js': parse('wanted'), 'b/flags.js': parse('other') },
      { 'c/main.js': "import { parse } from '../a/dates.js';\nparse();\n" },
    );
    expect([context.includes('wanted'), context.includes('other')]).toEqual([true, false]);
  }),
);

test(
  'context stays within its size, and other languages get none',
  sandboxed(async (box) => {
    const names = Array.from({ length: 400 }, (_, i) => `helperNumber${i}`);
    const library = names
      .map((name) => braces(() => `function ${name}()`)(name, Array(20).fill('doSomethingLong(withAnArgument);')))
      .join('');
    const context = await contextFor(
      box,
      { 'lib.js': library },
      { 'main.js': names.map((name) => `${name}();\n`).join('') },
    );
    expect(context.length).toBeGreaterThan(40_000);
    expect(context.length).toBeLessThan(54_000);
    expect(await contextFor(box, { 'a.hs': 'main = run\n' }, { 'b.hs': 'run = main\n' })).toBe('');
  }),
);

test.each([
  ['js', 'export default class Cart extends Base {', 'Cart'],
  ['js', 'export const MAX_ITEMS = 5;', 'MAX_ITEMS'],
  ['js', 'exports.total = function (items) {', 'total'],
  ['js', 'export type Price<T> = {', 'Price'],
  ['js', '  const local = total(items);', undefined],
  ['js', "  describe('cart', () => {", undefined],
  ['js', '  } else if (ready(x)) {', undefined],
  ['js', '  return new Cart(items)', undefined],
  ['python', 'TAX_RATE: float = 0.19', 'TAX_RATE'],
  ['python', '    total(items)', undefined],
  ['go', 'type Store interface {', 'Store'],
  ['go', 'func Map[T any](items []T) {', 'Map'],
  ['go', '\tgo func() {', undefined],
  ['java', '  private static final int LIMIT = 3;', 'LIMIT'],
  ['java', '    Cart cart = load(id);', undefined],
  ['csharp', '    public decimal Total { get; set; }', 'Total'],
  ['csharp', '    public int Twice(int x) => x * 2;', 'Twice'],
  ['rust', 'pub struct Cart<T> {', 'Cart'],
  ['rust', 'pub const LIMIT: u32 = 3;', 'LIMIT'],
  ['c', '#define LIMIT 3', 'LIMIT'],
  ['c', '} money_t;', 'money_t'],
  ['c', '  struct cart *next = load(id);', undefined],
  ['c', 'int total(struct cart *cart);', undefined],
])('in %s, %j defines %s', (language, line, name) => {
  expect(definitionOn(line, language)?.name).toBe(name);
});
