// Failures and delays of chosen requests. `which` is a test of the request, or a pattern for its `line`.
// That is "METHOD /path" on the HTTP stand-in, and the name of the forge's method in memory.

export const REVIEW_POST = /^POST .*\/pulls\/1\/reviews$|^startThreads$/;
export const SUMMARY_WRITE = /^(POST|PATCH) .*\/issues\/(1\/comments|comments\/\d+)$|^(add|edit)Comment$/;

export class Faults {
  #rules = [];
  #refusal;

  /** `refusal` is the usual reply. It is not tried again, so a test does not wait. */
  constructor(refusal) {
    this.#refusal = refusal;
  }

  /** Answers with `reply`, or cuts the connection if that is 'drop'. With `stored`, the request takes effect first. */
  fail(which, { reply = this.#refusal, times = Infinity, stored = false } = {}) {
    const act = async (proceed) => {
      if (stored) await proceed();
      return reply;
    };
    this.#rules.push({ which, times, act });
  }

  /** Holds the answer back until `meanwhile` has finished. With `stored`, the request takes effect first. */
  delay(which, meanwhile, { times = 1, stored = false } = {}) {
    const act = async (proceed) => {
      const answer = stored ? await proceed() : undefined;
      await meanwhile();
      return answer;
    };
    this.#rules.push({ which, times, act });
  }

  clear() {
    this.#rules = [];
  }

  /** The reply that a rule gives to this request, if any. */
  apply(request, proceed) {
    const rule = this.#rules.find(
      ({ which, times }) => times > 0 && (which instanceof RegExp ? which.test(request.line) : which(request)),
    );
    if (!rule) return undefined;
    rule.times--;
    return rule.act(proceed);
  }
}
