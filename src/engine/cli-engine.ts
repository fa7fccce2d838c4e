import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Host } from '../support/host.js';
import { clockAfter, timeLeft } from '../support/stop.js';
import { clip, shellWord, squeeze } from '../support/text.js';
import type { Exit } from './child.js';
import {
  type Engine,
  type EngineSetup,
  interrupted,
  type McpServer,
  NO_USAGE,
  OUT_OF_BUDGET,
  type Outcome,
  type Question,
  type Stop,
  TEST_TOOL,
  type Toolset,
  type TopUp,
  type Usage,
} from './engine.js';
import { PROGRAMS } from './install.js';
import { serveTools } from './tool-server.js';
import { type EngineName, ENGINES } from './traits.js';
import { cleanUpIfKilled } from './watchdog.js';

export interface Run<Answer> {
  question: Question<Answer>;
  allowance: number;
  turns: number;
  /** Holds `system.md`, the run's `home`, and its `empty` working directory. */
  folder: string;
  /** Where the question's test tool is served. */
  testServer?: McpServer | undefined;
  /** The session to go on with. */
  resume?: string;
  /** The tools stay on offer, since another list would discard the model's thinking and its cache, but no call is run. */
  refusesTools?: boolean;
}

/** The usage of a resumed run includes that of the first. */
export type RunOutcome<Answer> = Outcome<Answer> & { sessionId: string | undefined; turnsTaken: number };

const WRAP_UP_PROMPT =
  'You are out of turns, and any further call to look something up will be refused. Give your structured answer now, from what you have already established.';
const LONGEST_CALL_MS = 86_400_000;
const WRAP_UP_TURNS = 2;
const GO_ON_PROMPT = 'The API was unavailable for a while. Go on with your task from where you were.';
const BUSY_WAIT_MS = { first: 2000, longest: 30_000 };
// These come as a 429 too, but do not pass within a job.
const LASTING_LIMIT = /too large|(usage|spend(ing)?|weekly|monthly) limit|hit your .*limit/i;

/** What the engines share: a private folder for each run, and one resume for a run that hit a limit before it answered. */
export abstract class CliEngine implements Engine {
  readonly unit: keyof Usage;

  protected constructor(
    private readonly program: EngineName,
    protected readonly setup: EngineSetup,
    protected readonly host: Host,
  ) {
    this.unit = ENGINES[program].unit;
    // The runs' folders hold the secrets of MCP servers, also while no CLI runs.
    host.publishSignal.addEventListener('abort', cleanUpIfKilled(host.env, host.scratch));
  }

  protected abstract argumentsFor<Answer>(run: Run<Answer>): string[];
  protected abstract run<Answer>(run: Run<Answer>): Promise<RunOutcome<Answer>>;

  describe<Answer>(question: Question<Answer>, allowance: number): string {
    const words = [
      this.setup.command,
      ...this.argumentsFor({
        question,
        allowance,
        turns: this.turnsFor(question),
        folder: 'TEMP',
        testServer: question.testTool && {},
      }),
    ];
    return words.map(shellWord).join(' ');
  }

  async ask<Answer>(question: Question<Answer>, allowance: number, topUp: TopUp): Promise<Outcome<Answer>> {
    const folder = mkdtempSync(join(this.host.scratch, 'run-'));
    for (const name of ['home', 'empty']) mkdirSync(join(folder, name));
    writeFileSync(join(folder, 'system.md'), question.system);
    const { maxTurns } = this.setup;
    const { testTool } = question;
    // The tool keeps its own time, so the CLI must wait as long as the job does.
    const testServer = testTool && {
      ...(await serveTools({ run: testTool }, this.host)),
      timeout: Math.ceil(Math.min(timeLeft(this.host.signal), LONGEST_CALL_MS)),
    };
    const { sessionId, ...first } = await this.runPatiently({
      question,
      allowance,
      turns: this.turnsFor(question),
      folder,
      testServer,
    });
    const limit = first.stop?.kind;
    if ((limit !== 'turns' && limit !== 'budget') || first.answer || !sessionId) return first;
    const spent = first.usage[this.unit];
    const left = spent < allowance ? allowance - spent : await topUp(spent);
    if (left <= 0) return first;

    this.progressOf(question)(`out of ${limit}; asking for what it has found`);
    const wrapUp = { ...question, prompt: WRAP_UP_PROMPT };
    const turns = Math.min(WRAP_UP_TURNS, maxTurns);
    const { answer, usage } = await this.runPatiently(
      { question: wrapUp, allowance: left, turns, folder, testServer, resume: sessionId, refusesTools: true },
      first.usage,
    );
    return { ...first, answer, usage: usage[this.unit] > first.usage[this.unit] ? usage : first.usage };
  }

  /** Both CLIs give up on an overload within seconds. A session that has cost something is resumed, not paid for again. */
  private async runPatiently<Answer>(
    first: Run<Answer>,
    before = NO_USAGE,
  ): Promise<Omit<RunOutcome<Answer>, 'turnsTaken'>> {
    const { signal } = this.host;
    const { question } = first;
    const giveUpAt = Date.now() + Math.min(timeLeft(signal), question.patienceMs ?? Infinity);
    let [run, usage] = [first, before];
    for (let wait = BUSY_WAIT_MS.first; ; wait = Math.min(2 * wait, BUSY_WAIT_MS.longest)) {
      const { answer, stop, sessionId, turnsTaken, model, usage: reported } = await this.run(run);
      if (reported[this.unit] >= usage[this.unit]) usage = reported;
      const outcome = { answer, stop, sessionId, usage, model: model ?? question.model ?? this.setup.model };
      if (!stop?.busy) return outcome;
      if (Date.now() + wait >= giveUpAt) {
        const message = `${stop.message} The provider was still busy when the time to wait ran out. Run again later.`;
        return { ...outcome, stop: { ...stop, message } };
      }
      const allowance = first.allowance - (usage[this.unit] - before[this.unit]);
      if (allowance <= 0) return { ...outcome, stop: OUT_OF_BUDGET };
      this.progressOf(question)(
        `the provider is overloaded or rate-limited; waiting until ${clockAfter(wait)}, and trying until ${clockAfter(giveUpAt - Date.now())} at the latest`,
      );
      await sleep(wait, undefined, { signal }).catch(() => undefined);
      if (signal.aborted) return { ...outcome, stop: interrupted(signal) ?? stop };
      if (sessionId && usage.tokens > before.tokens) {
        const turns = Math.max(1, run.turns - turnsTaken);
        run = { ...run, question: { ...question, prompt: GO_ON_PROMPT }, allowance, turns, resume: sessionId };
      }
    }
  }

  protected overloaded(said: string): Stop {
    return { kind: 'error', message: said, busy: !LASTING_LIMIT.test(said) };
  }

  private turnsFor<Answer>({ testTool }: Question<Answer>): number {
    return this.setup.maxTurns + (testTool?.tries ?? 0);
  }

  protected toolsetFor<Answer>({ question, testServer }: Run<Answer>): Toolset {
    const { toolset } = this.setup;
    if (!question.useTools) return { ...toolset, servers: {}, rules: [] };
    return testServer
      ? { ...toolset, servers: { ...toolset.servers, tests: testServer }, rules: [...toolset.rules, TEST_TOOL] }
      : toolset;
  }

  /** The effort is the review's, and another model may not take it. */
  protected effortFor<Answer>({ model }: Question<Answer>): string | undefined {
    return model ? undefined : this.setup.effort;
  }

  protected progressOf<Answer>({ label }: Question<Answer>): (message: string) => void {
    return (message) => {
      this.host.log.info(`${label}: ${clip(this.host.secrets.redact(message), 160)}`);
    };
  }

  /** The CLI's own words, fit to stand in a sentence. */
  protected quote(text: string): string {
    return clip(squeeze(this.host.secrets.redact(text)), 600).replace(/\.$/, '') || 'it gave no reason';
  }

  protected neverStarted({ startError }: Exit, said: string): Stop {
    const { name, version } = PROGRAMS[this.program];
    const fix = `Install ${name} ${version} or later with npm, or correct ${this.program}-path.`;
    const cause = startError
      ? `The ${this.program} CLI was not found or could not start (${startError}).`
      : `${said} It may be too old.`;
    return { kind: 'setup', message: `${cause} ${fix}` };
  }
}
