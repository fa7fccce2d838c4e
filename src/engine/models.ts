import type { ChangeSides } from '../git/tools.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { sum } from '../support/lists.js';
import type { Secrets } from '../support/secrets.js';
import { BudgetedEngine, type SpendLimit } from './budgeted-engine.js';
import type { Engine, McpServer, Usage } from './engine.js';

/** What a model run may use. Only a workspace makes one. */
export interface ToolSources {
  sides: ChangeSides;
  /** The team's own servers. Undefined leaves them out, and any shell too. */
  servers: Record<string, McpServer> | undefined;
}

/** How a front reaches a model. */
export interface Launcher {
  /** What to tell the user, if nobody has given a way to pay for a model. */
  missingAccount: string | undefined;
  /** Starts the install of the CLI, so that it overlaps with other work. */
  prepare(): void;
  launch(tools: ToolSources | undefined): Promise<Engine>;
}

/** Every model run of a job is started through this, which therefore knows what the job has spent. */
export class Models {
  private readonly started: BudgetedEngine[] = [];

  constructor(
    private readonly launcher: Launcher,
    private readonly host: Pick<Host, 'signal' | 'secrets'>,
  ) {}

  get haveAccount(): boolean {
    return this.launcher.missingAccount === undefined;
  }

  get spent(): Usage {
    const total = (unit: keyof Usage): number => sum(this.started, ({ spent }) => spent[unit]);
    return { usd: total('usd'), tokens: total('tokens') };
  }

  /** Null if none was run, or the CLI does not say which. */
  get model(): string | null {
    return this.started.findLast(({ model }) => model)?.model ?? null;
  }

  mustHaveAccount(): void {
    if (!this.haveAccount) throw new Problem(this.launcher.missingAccount);
  }

  prepare(): void {
    this.launcher.prepare();
  }

  /** `limit` is for the whole job, so what it has spent already is taken off. */
  async start(limit: SpendLimit, tools?: ToolSources): Promise<BudgetedEngine> {
    this.mustHaveAccount();
    const engine = await this.launcher.launch(tools);
    const left = { ...limit, amount: limit.amount - this.spent[engine.unit] };
    const budgeted = new BudgetedEngine(redacting(engine, this.host.secrets), left, this.host.signal);
    this.started.push(budgeted);
    return budgeted;
  }
}

/** The parts of an answer that are looked for in files or written to them, and so must stay as they are. */
const CODE_KEYS = ['quote', 'log_quote', 'suggestion', 'old', 'new', 'content'];

/** No credential goes into a question, and no secret comes back in an answer's prose. */
function redacting(engine: Engine, secrets: Secrets): Engine {
  return {
    unit: engine.unit,
    describe: (question, allowance) => engine.describe(question, allowance),
    async ask(question, allowance, topUp) {
      const [system, prompt] = [secrets.redactCredentials(question.system), secrets.redactCredentials(question.prompt)];
      const outcome = await engine.ask({ ...question, system, prompt }, allowance, topUp);
      return { ...outcome, answer: outcome.answer && secrets.redactAll(outcome.answer, CODE_KEYS) };
    },
  };
}
