import type { Log } from '../support/log.js';
import { type Engine, NO_USAGE } from './engine.js';

export const DRY_RUN = 'This is a dry run.';

/** Shows what the engine would be asked, and asks nothing. */
export function dryEngine(engine: Engine, log: Log): Engine {
  const shown = new Set<string>();
  return {
    unit: engine.unit,
    describe: (question, allowance) => engine.describe(question, allowance),
    ask(question, allowance) {
      if (!shown.has(question.system)) {
        log.block('Command', engine.describe(question, allowance));
        log.block('System prompt', question.system);
      }
      shown.add(question.system);
      log.block(`Prompt: ${question.label}`, question.prompt);
      return Promise.resolve({ answer: undefined, stop: { kind: 'cancelled', message: DRY_RUN }, usage: NO_USAGE });
    },
  };
}
