import { readFileSync } from 'node:fs';
import { PLANTED_FAULTS } from './planted-faults.js';
import { play, simulate } from './simulate.js';

// These take about a minute in all. `npm run simulate` plays more.
const AMOUNT = 30;

test.each([1, 2, 3])(
  `${AMOUNT} sequences of seed %i keep every promise`,
  async (seed) => {
    expect(await simulate({ seed, amount: AMOUNT })).toBe(AMOUNT);
  },
  600_000,
);

// Random sequences seldom get this far.
test('a stored test keeps its finding open when the model wrongly calls it fixed', async () => {
  const steps = [{ act: 'reformat' }, { act: 'reformat' }];
  const sequence = { opening: { percent: 'wrong', fee: 'wrong' }, steps, mishaps: ['slips'], runsTests: true };
  let slips = 0;
  for (const seed of [1, 2, 3]) await play({ ...sequence, seed }, (world) => (slips += world.wronglyCalledFixed.size));
  expect(slips).toBeGreaterThan(0);
});

test.each([[[]], [['faults']]])(
  'a fix meets a repeated event and a push at every point, with mishaps %j',
  async (mishaps) => {
    const commits = new Set();
    for (let moves = 1; moves <= 14; moves++) {
      const steps = [
        { act: 'fixTwice', which: 0, moves: moves * 2 },
        { act: 'push', edits: { caller: 'commented' } },
        { act: 'repeatFix', which: 0 },
      ];
      const setup = { mishaps, mayResolve: true, runsTests: moves % 2 === 0, seed: moves };
      await play(
        { opening: { percent: 'wrong', fee: 'wrong' }, steps, ...setup },
        (world, step) => step || commits.add(world.fixCommits.length),
      );
    }
    expect(commits).toEqual(new Set([0, 1]));
  },
  120_000,
);

test('an override meets a failing review, a push and its own re-run at every point', async () => {
  const seen = new Set();
  for (let moves = 0; moves <= 11; moves++) {
    const steps = [
      { act: 'overrideInOutage', edits: { fee: 'wrong' }, which: moves % 6, moves },
      { act: 'repeatOverride', edits: { notes: 1 }, which: 0 },
    ];
    const opening = { percent: moves % 4 === 3 ? 'wrong' : 'right' };
    await play({ opening, steps, mishaps: [], seed: moves }, (world, step) => step && seen.add(world.status));
  }
  expect([...seen]).toEqual(expect.arrayContaining(['success', 'failure', 'pending']));
}, 120_000);

test('a bug that two overlapping runs find is posted once, whichever of them the model names', async () => {
  const opening = {
    percent: 'reformatted',
    guard: false,
    caller: 'plain',
    fee: 'reformatted',
    feeFile: 'src/fee.lua',
    unchecked: 'none',
    notes: 1,
    vault: 'plain',
  };
  const setup = {
    mishaps: ['slips', 'outages'],
    mayResolve: true,
    runsTests: true,
    isFork: true,
    isApp: true,
    seed: 1059599680,
  };
  let threads;
  await play(
    { opening, openingMoves: 3, steps: [{ act: 'reformat', moves: 5 }], ...setup },
    ({ page }) => (threads = page.threads),
  );
  expect(threads.filter(({ body }) => body.includes('The fee pays the customer'))).toHaveLength(1);
});

test('of two runs that claim one fix together, the later does not take over the stored lease', async () => {
  const opening = {
    percent: 'reformatted',
    guard: true,
    caller: 'plain',
    fee: 'wrong',
    feeFile: 'lib/charge.lua',
    unchecked: 'delete_product',
    notes: 2,
  };
  const steps = [{ act: 'fixTwice', which: 2, moves: 0 }];
  const sequence = {
    opening,
    openingMoves: 0,
    steps,
    mishaps: [],
    mayResolve: true,
    runsTests: false,
  };
  const outcomes = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    await play(
      { ...sequence, seed },
      ({ box }, step) => step || outcomes.add(String(box.posted.match(/Committed|Nothing was committed/g))),
    );
  }
  expect([...outcomes].sort()).toEqual(['Committed', 'Nothing was committed']);
}, 60_000);

test.each(Object.entries(PLANTED_FAULTS))('the source has the place for the fault: %s', (_, [file, right]) => {
  expect(readFileSync(`src/${file}`, 'utf8')).toContain(right);
});
