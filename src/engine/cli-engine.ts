import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from '../support/host.js';
import { clip, squeeze } from '../support/text.js';
import type { Exit } from './child.js';
import type { Engine, EngineSetup, Outcome, Question, Stop, Toolset, TopUp, Usage } from './engine.js';
import { type Program, PROGRAMS } from './install.js';

export interface Run<Answer> {
  question: Question<Answer>;
  allowance: number;
  /** Holds `system.md`, the run's `home`, and its `empty` working directory. */
  folder: string;
  /** The session to go on with. */
  resume?: string;
}

/** The usage of a resumed run includes that of the first. */
export type RunOutcome<Answer> = Outcome<Answer> & { sessionId: string | undefined };

const WRAP_UP_PROMPT =
  'You are out of turns and have no tools left. Give your structured answer now, from what you have already established.';
const WRAP_UP_TURNS = 2;

/** What the engines share: a private folder for each run, and one resume for a run that hit a limit before it answered. */
export abstract class CliEngine implements Engine {
  abstract readonly unit: keyof Usage;

  protected constructor(
    private readonly program: Program,
    protected readonly setup: EngineSetup,
    protected readonly host: Host,
  ) {}

  protected abstract argumentsFor<Answer>(run: Run<Answer>): string[];
  protected abstract run<Answer>(run: Run<Answer>): Promise<RunOutcome<Answer>>;

  describe<Answer>(question: Question<Answer>, allowance: number): string {
    const words = [this.setup.command, ...this.argumentsFor({ question, allowance, folder: 'TEMP' })];
    return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
  }

  async ask<Answer>(question: Question<Answer>, allowance: number, topUp: TopUp): Promise<Outcome<Answer>> {
    const folder = mkdtempSync(join(this.host.scratch, 'run-'));
    for (const name of ['home', 'empty']) mkdirSync(join(folder, name));
    writeFileSync(join(folder, 'system.md'), question.system);
    const { sessionId, ...first } = await this.run({ question, allowance, folder });
    const limit = first.stop?.kind;
    if ((limit !== 'turns' && limit !== 'budget') || first.answer || !sessionId) return first;
    const spent = first.usage[this.unit];
    const left = spent < allowance ? allowance - spent : await topUp(spent);
    if (left <= 0) return first;

    this.progressOf(question)(`out of ${limit}; asking for what it has found`);
    const wrapUp = { ...question, prompt: WRAP_UP_PROMPT, useTools: false };
    const { answer, usage } = await this.run({ question: wrapUp, allowance: left, folder, resume: sessionId });
    return { answer, stop: first.stop, usage: usage[this.unit] > first.usage[this.unit] ? usage : first.usage };
  }

  protected turnsFor<Answer>({ resume }: Run<Answer>): number {
    return resume ? Math.min(WRAP_UP_TURNS, this.setup.maxTurns) : this.setup.maxTurns;
  }

  protected toolsetFor<Answer>({ useTools }: Question<Answer>): Toolset {
    return useTools ? this.setup.toolset : { ...this.setup.toolset, servers: {}, rules: [] };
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
