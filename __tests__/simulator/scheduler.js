// Lets runs overlap in a seeded order. One run moves at a time, from one call of the outside to its next.

/** Mulberry32. Gives numbers from 0 up to 1. */
export function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export class Scheduler {
  /** For each run that waits, the way to let it go on. */
  #waiting = [];
  #paused = () => {};
  #failure;

  constructor(random) {
    this.random = random;
  }

  get isIdle() {
    return this.#waiting.length === 0;
  }

  /** Queues a run, which awaits `pause()` wherever another may come between. */
  start(run) {
    const pause = () =>
      new Promise((resume) => {
        this.#waiting.push(resume);
        this.#paused();
      });
    this.#waiting.push(() =>
      run(pause)
        .catch((error) => (this.#failure ??= error))
        .finally(() => this.#paused()),
    );
  }

  /** Moves runs on, each in a burst of some calls, so that one can also overtake another entirely. */
  async advance(moves) {
    let index;
    for (let move = 0; move < moves && !this.isIdle; move++) {
      const staysWithLast = index !== undefined && this.random() < 0.7;
      index = staysWithLast ? this.#waiting.length - 1 : Math.floor(this.random() * this.#waiting.length);
      await new Promise((paused) => {
        this.#paused = paused;
        this.#waiting.splice(index, 1)[0]();
      });
      if (this.#failure) throw this.#failure;
    }
  }
}
