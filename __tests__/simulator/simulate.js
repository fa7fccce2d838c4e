// Plays seeded sequences through the real workflows, and holds each to Proofmark's promises.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  commitsAreAskedFor,
  hasSettled,
  neverFalselyGreen,
  noDecisionIsLost,
  nothingIsSaidOrPaidTwice,
  proofsAreTrue,
} from './promises.js';
import { baseVersion } from './shop.js';
import { ACTS, closeTwin, sequences } from './steps.js';
import { World } from './world.js';

async function advance(world, moves) {
  await world.scheduler.advance(moves || Infinity);
  commitsAreAskedFor(world);
  proofsAreTrue(world);
  assert.deepEqual(world.broken, [], world.broken[0]);
  if (world.scheduler.isIdle) await neverFalselyGreen(world);
}

/** With no more mishaps, one review must bring the pull request to rest. */
async function settle(world) {
  for (const event of world.late.splice(0)) world.run(event);
  await advance(world, 0);
  world.mishaps = [];
  closeTwin(world);
  // A file that only the pull request lists can never be reviewed.
  if (world.version.vault === 'listed') world.push({ ...world.version, vault: 'absent' });
  world.page.labels = [];
  world.waitHours(1);
  world.run(world.box.comment('maintainer', '/proofmark resume\n/proofmark review'));
  await advance(world, 0);
  let repeat;
  world.run(undefined, (result) => (repeat = result));
  await advance(world, 0);
  await hasSettled(world, repeat);
}

export async function play({ opening, openingMoves, steps, ...setup }, inspect = () => {}) {
  const world = new World(setup);
  try {
    world.push({ ...baseVersion(0), ...opening });
    world.pushEvents.push(world.pullEvent({ action: 'opened' }));
    world.run(world.pushEvents[0]);
    await advance(world, openingMoves);
    for (const step of steps) {
      const late = world.late.splice(0);
      await ACTS[step.act](world, step);
      for (const event of late) world.run(event);
      await advance(world, step.moves);
      await inspect(world, step);
    }
    await settle(world);
    await noDecisionIsLost(world);
    await nothingIsSaidOrPaidTwice(world);
  } finally {
    await inspect(world);
    world.box.close();
  }
}

/** Throws for the first sequence that breaks a promise, with the seed and the shrunk sequence. */
export async function simulate({ seed, amount, shrinks = true }) {
  const property = fc.asyncProperty(sequences, (sequence) => play(sequence));
  const { failed, numRuns, counterexample, errorInstance } = await fc.check(property, {
    seed,
    numRuns: amount,
    endOnFailure: !shrinks,
  });
  if (!failed) return numRuns;
  throw new Error(
    `Sequence ${numRuns} of seed ${seed}: ${errorInstance.message}\n${JSON.stringify(counterexample[0])}`,
    { cause: errorInstance },
  );
}
