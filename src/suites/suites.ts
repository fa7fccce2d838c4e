import type { LoadedChange } from '../change/load.js';
import type { FileContents } from '../git/paths.js';
import type { Suite } from '../settings/test-options.js';
import type { Log } from '../support/host.js';
import { clip, cutMiddle, printable, squeeze } from '../support/text.js';
import { languageOf } from '../syntax/language.js';
import { spoiltOldBuild } from './old-build.js';
import { tellingLine } from './output.js';
import { runsMoreThanOneFile } from './shell-command.js';
import { type Subject, TeamTests } from './team-tests.js';
import { passesInstead, remedyFor, type TestRun, whatHappened } from './test-run.js';
import { type TestJob, TestRunner } from './test-runner.js';

/** A test that the model ran by itself, with what it was told. */
export interface ModelRun {
  tests: { path: string; content: string }[];
  answer: string;
}

interface SuiteCheck {
  /** Why none of its tests can pass. */
  cause: string | undefined;
  whyTooOld: (file: string) => string | undefined;
}

const TRIED_TESTS = 3;
const MAX_CAUSE_CHARS = 200;

/** A workspace's suites, and what one job learns of them. */
export class Suites {
  readonly team: TeamTests;
  readonly modelRuns: ModelRun[] = [];
  /** Why the machine or a suite cannot test, for each such cause that was met. */
  readonly faults = new Set<string>();
  private readonly checks = new Map<Suite, Promise<SuiteCheck>>();
  private oldBuild: Promise<FileContents> | undefined;

  constructor(
    readonly runner: TestRunner,
    private readonly change: LoadedChange,
    private readonly log: Log,
  ) {
    this.team = new TeamTests(runner, change);
  }

  /** Why nothing can be tested on this machine. With `test-command`, that is thrown. */
  async checkMachine(): Promise<string | undefined> {
    const obstacle = await this.runner.obstacle();
    if (obstacle) this.faults.add(obstacle);
    return obstacle;
  }

  /** Why nothing can be tested in this suite, or on this machine. A suite is checked once, with the tests nearest to `subject`. */
  async faultOf(suite: Suite | undefined, subject: Subject): Promise<string | undefined> {
    const obstacle = await this.checkMachine();
    if (obstacle || !suite) return obstacle;
    const check = this.checks.get(suite) ?? this.check(suite, subject);
    this.checks.set(suite, check);
    const { cause: broken, whyTooOld } = await check;
    const cause = whyTooOld(subject.file) ?? broken;
    const fault = cause && `Nothing was tested with ${clip(squeeze(this.runner.shown(suite)), 120)}, because ${cause}`;
    if (fault && !this.faults.has(fault)) this.log.warn(fault);
    if (fault) this.faults.add(fault);
    return fault;
  }

  /** What was built outside the sandbox, spoilt. Empty for a suite that makes its own build. */
  async spoiltBuildFor(suite: Suite | undefined): Promise<FileContents> {
    return suite?.build ? new Map() : (this.oldBuild ??= spoiltOldBuild(this.runner.sandbox, this.change));
  }

  /** Runs the test that proved a finding. `failure` says how it did not pass, in the words that follow its name. */
  async runStored(job: TestJob, skippedAtFirst = 0): Promise<{ run: TestRun; failure?: string }> {
    const { runner, change } = this;
    const run = await runner.run(job);
    if (passesInstead(run, skippedAtFirst)) return { run };
    if (run.result !== 'passed') return { run, failure: `${whatHappened(run)}. ${remedyFor(run)}`.trim() };
    // What was skipped may be one of the team's tests that the command runs too.
    const suite = runner.suiteOf(job.test);
    const others =
      suite && runsMoreThanOneFile(suite)
        ? await runner.run({ test: job.test, onBase: change.headFiles.has(job.test) })
        : undefined;
    return passesInstead(run, others?.counts?.skipped) ? { run } : { run, failure: 'is partly skipped.' };
  }

  private async check(suite: Suite, subject: Subject): Promise<SuiteCheck> {
    const [first, ...others] = (await this.team.nearest(subject, suite)).slice(0, TRIED_TESTS).map(({ path }) => path);
    // A review with no tests need not load its TOML parser.
    const { oldInstallsFor, whyTooOld } = await import('./old-installs.js');
    const [cause, oldInstalls] = await Promise.all([
      first ? this.whyNonePasses(first, others) : this.whyNotStarted(suite),
      oldInstallsFor(suite, languageOf(first ?? subject.file), this.change, this.runner),
    ]);
    return { cause, whyTooOld: (file) => whyTooOld(oldInstalls, file) };
  }

  private async whyNonePasses(first: string, others: string[]): Promise<string | undefined> {
    const { runner, change } = this;
    const run = await runner.run({ test: first });
    if (hasPassingTest(run)) return undefined;
    // The change itself may be what breaks a test.
    const baseFiles = await change.base.entries();
    const jobs = [
      ...[first, ...others].filter((test) => baseFiles.has(test)).map((test) => ({ test, onBase: true })),
      ...others.map((test) => ({ test })),
    ];
    for (let next = 0; next < jobs.length; next += 2) {
      const runs = await Promise.all(jobs.slice(next, next + 2).map((job) => runner.run(job)));
      if (runs.some(hasPassingTest)) return undefined;
    }
    this.log.block(`What ${printable(first)} printed`, cutMiddle(run.output, 6000));
    const said = run.result === 'skipped' ? '' : clip(tellingLine(run.output), MAX_CAUSE_CHARS);
    return [
      `your own test ${first} ${whatHappened(run)}.`,
      said && `It printed "${said}".`,
      remedyFor(run),
      'To look into it, run: proofmark doctor',
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** A build or a set-up may be what brings the program. */
  private async whyNotStarted(suite: Suite): Promise<string | undefined> {
    const program = (suite.build ?? suite.setup) ? undefined : await this.runner.missingProgram(suite);
    return program && `the sandbox cannot find ${program}. Install it before this step, or correct the command.`;
  }
}

const hasPassingTest = ({ result, counts }: TestRun): boolean =>
  result === 'passed' || (result === 'failed' && Boolean(counts?.passed));
