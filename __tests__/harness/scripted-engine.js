// A Launcher whose engine answers from the scripts of scripted-model.js, with no CLI and no HTTP.
// It does not resume a run that hit a limit. The engines do that, and end-to-end/ tests it.
import { checkAnswer, interrupted, NO_USAGE, OUT_OF_BUDGET, outOfTurns, TEST_TOOL } from '../../src/engine/engine.js';
import { TOOLS } from '../../src/git/tools.js';
import { untilAborted } from '../../src/support/stop.js';
import { callOf, completed, usageOf } from './scripted-model.js';

/** What the Claude CLI charges for the default model, so that a call costs the same here and end to end. */
const USD_PER_TOKEN = { input: 4e-6, output: 20e-6 };
const PREFIX = 'mcp__repo__';

function withCall({ usd, tokens }, scripted) {
  const { input_tokens: input, output_tokens: output } = usageOf(scripted);
  return {
    usd: usd + input * USD_PER_TOKEN.input + output * USD_PER_TOKEN.output,
    tokens: tokens + input + output,
  };
}

function stopOf({ status, message }) {
  const anyRunWouldFail = status === 401 || status === 403 || /credit balance/i.test(message);
  return { kind: anyRunWouldFail ? 'setup' : 'error', message: `The model failed: ${message}` };
}

function engineOf(model, sources, { signal, maxTurns }) {
  async function ask(question, allowance) {
    const { system, prompt, validate, useTools, testTool } = question;
    const offered = useTools && sources ? Object.keys(TOOLS).map((name) => PREFIX + name) : [];
    if (testTool) offered.push(TEST_TOOL);
    const asked = { schema: validate.schema, tools: ['StructuredOutput', ...offered], system, prompt };
    let [usage, results] = [NO_USAGE, []];
    for (let turn = 0; turn < maxTurns + (testTool?.tries ?? 0); turn++) {
      if (signal.aborted) return checkAnswer(question, undefined, interrupted(signal), usage);
      const call = { ...callOf({ ...asked, results }), model: question.model, allowance };
      model.calls.push(call);
      const scripted = await untilAborted(Promise.resolve(model[call.kind](call)), signal).catch((error) => {
        if (!signal.aborted) throw error;
      });
      if (!scripted) return checkAnswer(question, undefined, interrupted(signal), usage);
      if (scripted.status) return checkAnswer(question, undefined, stopOf(scripted), usage);
      usage = withCall(usage, scripted);
      const stop = usage.usd > allowance ? OUT_OF_BUDGET : undefined;
      if (stop || !scripted.tool) return checkAnswer(question, completed(scripted.answer, asked.schema), stop, usage);
      const run = (input) =>
        scripted.tool === TEST_TOOL
          ? testTool.run(input)
          : TOOLS[scripted.tool.slice(PREFIX.length)].run(sources.sides, input);
      const result = offered.includes(scripted.tool)
        ? run(scripted.input).catch(({ message }) => message)
        : 'No such tool.';
      results = [...results, await result];
    }
    return checkAnswer(question, undefined, outOfTurns(maxTurns), usage);
  }
  return { unit: 'usd', ask, describe: ({ label }) => `scripted-engine ${label}` };
}

/** `model` comes from `scriptedModel()`. A call also has the `model` that was asked for, and the run's `allowance`. */
export function scriptedLauncher(model, { missingAccount, signal = new AbortController().signal, maxTurns = 30 } = {}) {
  return {
    missingAccount,
    prepare() {},
    launch: async (sources) => engineOf(model, sources, { signal, maxTurns }),
  };
}
