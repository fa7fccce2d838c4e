import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { certificateAdvice, pick } from '../support/environment.js';
import type { Host } from '../support/host.js';
import { baseEnvironment, describeExit, type Exit, startChild } from './child.js';
import { CliEngine, type Run, type RunOutcome } from './cli-engine.js';
import { codexConfig } from './codex-config.js';
import { CodexTranscript, readSession, type Session } from './codex-events.js';
import {
  checkAnswer,
  type EngineSetup,
  interrupted,
  OUT_OF_BUDGET,
  outOfTurns,
  schemaText,
  type Stop,
} from './engine.js';

const WATCH_INTERVAL_MS = 50;
// Codex gives no status, only words.
const BUSY = /status:? (429|503|529)\b|rate limit|at capacity|overloaded/i;

/** Codex has no limit of its own on turns or spend, so this engine watches its session and ends it. */
export class CodexEngine extends CliEngine {
  constructor(setup: EngineSetup, host: Host) {
    super('codex', setup, host);
  }

  protected argumentsFor<Answer>({ question, folder, resume }: Run<Answer>): string[] {
    const model = question.model ?? this.setup.model;
    return [
      ['exec', '--json', '--strict-config', '--ignore-rules', '--skip-git-repo-check'],
      ['--output-schema', join(folder, 'schema.json')],
      model ? ['--model', model] : [],
      resume ? ['resume', resume] : [],
      ['-'],
    ].flat();
  }

  protected async run<Answer>(run: Run<Answer>): Promise<RunOutcome<Answer>> {
    const { question, folder, allowance } = run;
    const { command, account, maxTurns } = this.setup;
    const home = join(folder, 'home');
    const baseUrl = pick(this.host.env, /^OPENAI_BASE_URL$/).OPENAI_BASE_URL ?? 'https://api.openai.com/v1';
    const config = codexConfig({
      baseUrl,
      systemFile: join(folder, 'system.md'),
      effort: this.effortFor(question),
      toolset: this.toolsetFor(run),
      refusesTools: run.refusesTools ?? false,
    });
    writeFileSync(join(home, 'config.toml'), config, { mode: 0o600 });
    writeFileSync(join(folder, 'schema.json'), schemaText(question));

    const transcript = new CodexTranscript(account.refused, this.progressOf(question));
    const before = readSession(home);
    const limitAt = ({ responses, tokens }: Session, finished: boolean): Stop | undefined => {
      if (tokens - before.tokens > allowance) return OUT_OF_BUDGET;
      // A run that has used its turns and is not finished is about to take one more.
      return responses - before.responses + Number(!finished) > run.turns ? outOfTurns(maxTurns) : undefined;
    };
    const env = { ...baseEnvironment(this.host.env, home), ...account.env, CODEX_HOME: home };
    const launch = { command, args: this.argumentsFor(run), cwd: join(folder, 'empty'), env, input: question.prompt };
    const child = startChild(launch, this.host, (event) => {
      transcript.take(event);
      if (transcript.fatal) child.kill();
    });
    let reached: { stop: Stop; responses: number } | undefined;
    const timer = setInterval(() => {
      const session = readSession(home);
      // The kill waits a tick, and for as long as the last response may be the answer. Only a further one shows that it was not.
      const mayBeEnding =
        transcript.completed || (transcript.lastAnswer !== undefined && session.responses === reached?.responses);
      if (reached && !mayBeEnding) child.kill();
      const stop = limitAt(session, false);
      if (stop) reached ??= { stop, responses: session.responses };
    }, WATCH_INTERVAL_MS);
    const exit = await child.exit;
    clearInterval(timer);

    const { completed, lastAnswer, sessionId } = transcript;
    const session = readSession(home);
    const tokens = Math.max(session.tokens, transcript.tokens);
    const limit = completed ? limitAt({ ...session, tokens }, true) : reached?.stop;
    const stop = transcript.fatal ?? limit ?? this.stopOf(transcript, exit);
    const turnsTaken = session.responses - before.responses;
    // Under a schema, a remark along the way looks like an answer too.
    return {
      ...checkAnswer(question, completed ? lastAnswer : undefined, stop, { usd: 0, tokens }),
      sessionId,
      turnsTaken,
    };
  }

  private stopOf({ completed, failure, sessionId }: CodexTranscript, exit: Exit): Stop | undefined {
    if (exit.code === 0 && completed) return undefined;
    const interruption = interrupted(this.host.signal);
    if (interruption) return interruption;
    const stderr = exit.stderr.replace(/^WARNING: .*$/gm, '');
    const said = `The Codex CLI ${describeExit(exit)}: ${this.quote(failure ?? stderr)}.`;
    if (/MCP servers failed|mcp_servers/.test(stderr) && !sessionId)
      return { kind: 'setup', message: `${said} Check mcp-config.` };
    if (!sessionId) return this.neverStarted(exit, said);
    const untrusted = certificateAdvice(said, 'SSL_CERT_FILE');
    if (untrusted) return { kind: 'setup', message: `${said} ${untrusted}` };
    if (/quota exceeded/i.test(said))
      return { kind: 'setup', message: `${said} Add credit to the account of ${this.setup.account.source}.` };
    if (BUSY.test(failure ?? '')) return this.overloaded(said);
    return { kind: 'error', message: /model/i.test(failure ?? '') ? `${said} Check model.` : said };
  }
}
