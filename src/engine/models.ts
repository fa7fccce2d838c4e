import type { Commits } from '../repo/tools.js';
import { Problem } from '../support/errors.js';
import { sum } from '../support/lists.js';
import { BudgetedEngine, type SpendLimit } from './budgeted-engine.js';
import type { Engine, McpServer, Usage } from './engine.js';

/** What a model's tools read. */
export interface ToolSources extends Commits {
  servers: Record<string, McpServer>;
  /** Leaves out the servers and any shell. */
  readsOnly?: boolean;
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
    private readonly signal: AbortSignal,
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
    const budgeted = new BudgetedEngine(engine, left, this.signal);
    this.started.push(budgeted);
    return budgeted;
  }
}
