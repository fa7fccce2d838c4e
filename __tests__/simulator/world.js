// One simulated pull request: its commits, its runs, the faults that they meet, and a record of all that happened.
import { ForgeError } from '../../src/forge/error.js';
import { findingsOf } from '../../src/ledger/ledger.js';
import { isProven } from '../../src/ledger/proof.js';
import { InProcessBox } from '../harness/in-process.js';
import { WRITES } from '../harness/memory-forge.js';
import { benchFor } from './bench.js';
import { modelFor } from './model.js';
import { randomFrom, Scheduler } from './scheduler.js';
import { baseVersion, BUGS, filesOf, versionWith } from './shop.js';

const INPUTS = { 'fail-on': 'major', 'status-check': 'proofmark' };
const SETTINGS = filesOf(baseVersion(0))['.github/proofmark.yml'];
/** How often each kind of mishap strikes, in a sequence that has it. */
const CHANCES = { slips: 0.25, outages: 0.1, faults: 0.15 };
/** Fewer than a run tries again, so that a commit status can always be written in the end. */
const MAX_PASSING_FAULTS = 2;

const overriderIn = (status) => /(\S+) let this commit pass/.exec(status?.description)?.[1];

export class World {
  box = new InProcessBox();
  page = this.box.github;
  /** By commit: its version, and the commit of the base branch below it. */
  commits = new Map();
  /** The keys of the edits that a model has been given. */
  reviewed = new Set();
  /** The question of each model run that answered one, and the command and finding of each that wrote a fix. */
  answered = [];
  /** What writers decided, in order: `{ summary, id, kind }`. */
  decisions = [];
  /** The summaries of the findings that the pull request has stored, and of those that got a thread. */
  stored = new Set();
  posted = new Set();
  /** The kinds of mishap that have struck. `overwrites` is a summary saved over or beside one that its run had not read. */
  struck = new Set();
  /** The summaries of the findings that are stored as open now. */
  open = new Set();
  /** Each `success`: its commit, whose override it names, and whether a label skipped the pull request for that run. */
  passed = [];
  /** The event of each `/proofmark override`. */
  overrideEvents = [];
  /** What maintainers decided, each `{ by, commit }`. The commit is the newest when the command's first run looked. */
  overrides = [];
  /** A run that is queued while this is false gets no answer from the model. */
  hasCredit = true;
  /** The proven findings that were saved since the promises were last checked. */
  savedProofs = [];
  /** The summaries of proven findings that the model wrongly called fixed, and of those whose new test proved nothing. */
  wronglyCalledFixed = new Set();
  retriedInVain = new Set();
  /** The event of each `/proofmark fix`. */
  fixEvents = [];
  /** Proofmark's commits, each `{ comment, read, parent }`: what started its run, the head that it read, and the one below. */
  fixCommits = [];
  #firstClaims = new Map();
  #time = Date.now();

  constructor({ seed, mishaps, mayResolve, runsTests }) {
    this.inputs = { ...INPUTS, ...(runsTests && { 'test-command': 'busted {file}' }) };
    this.random = randomFrom(seed);
    this.mishaps = mishaps;
    this.scheduler = new Scheduler(this.random);
    Object.assign(this.page.permissions, { statuses: 'write', contents: mayResolve ? 'write' : 'read' });
  }

  get head() {
    return this.page.pull.head;
  }

  get version() {
    return this.commits.get(this.head).version;
  }

  get status() {
    return this.page.statusOf('proofmark')?.state;
  }

  get isOverridden() {
    return overriderIn(this.page.statusOf('proofmark')) !== undefined;
  }

  snapshot() {
    return this.box.snapshot();
  }

  happens(kind) {
    const happens = this.mishaps.includes(kind) && this.random() < CHANCES[kind];
    if (happens) this.struck.add(kind);
    return happens;
  }

  waitHours(hours) {
    this.#time += hours * 3_600_000;
  }

  /** A version with another shift is a rebase. */
  push(version) {
    const files = filesOf(version);
    const previous = this.commits.get(this.head);
    const rebases = previous && previous.version.shift !== version.shift;
    if (!previous) this.box.open({ base: filesOf(baseVersion(0)), change: files });
    else if (rebases) this.box.advanceBase(filesOf(baseVersion(version.shift)), files);
    else
      this.box.push({
        ...Object.fromEntries(Object.keys(previous.version.specs).map((path) => [path, null])),
        ...files,
      });
    this.commits.set(this.head, { version, base: previous && !rebases ? previous.base : this.box.origin.sha('main') });
  }

  claimed(summary, version) {
    const index = [...this.commits.values()].findIndex((commit) => commit.version === version);
    this.#firstClaims.set(summary, Math.min(index, this.#firstClaims.get(summary) ?? index));
  }

  versionsSinceClaim(summary) {
    return [...this.commits.values()].slice(this.#firstClaims.get(summary)).map(({ version }) => version);
  }

  /** The texts that a bug's own file has had since it was first claimed. */
  contentsSinceClaim(summary) {
    return new Set(this.versionsSinceClaim(summary).map((version) => filesOf(version)[BUGS[summary].file(version)]));
  }

  everChanged(path) {
    return new Set([...this.commits.values()].map(({ version }) => filesOf(version)[path])).size > 1;
  }

  /** Queues the run of an event. `ended` gets its result. */
  run(event = { payload: this.box.pullPayload() }, ended = () => {}) {
    const { hasCredit } = this;
    this.scheduler.start(async (pause) => {
      const run = { pause, passingFaults: 0, comment: event.payload.comment, hasCredit };
      // The event of a re-run is a copy, so it is not in the list.
      run.mayOverride = this.overrideEvents.includes(event) && run.comment.user.login === 'maintainer';
      const unseen = this.decisions.filter(({ kind }) => kind === 'unresolve');
      const model = modelFor(this, run);
      const clock = { now: () => ++this.#time, sleep: async () => {} };
      const around = (method, args, proceed) => this.#call(run, method, args, proceed);
      const result = await this.box.run(this.inputs, { ...event, around, model, clock, sandbox: benchFor(this) });
      if (/is not a function|Cannot read prop|kept changing|No edit of the model/.test(result.log))
        throw new Error(result.log);
      // GitHub starts no run for a thread that is unresolved, so that counts only once a later run has synced.
      for (const decision of run.reads > 1 ? unseen : []) decision.isSeen = true;
      ended({ ...result, calls: model.calls });
    });
  }

  async #call(run, method, args, proceed) {
    if (method === 'baseCommits') {
      run.head = args[1];
      return { mergeBase: this.commits.get(run.head).base, tip: this.commits.get(this.head).base };
    }
    if (method === 'readFile') return SETTINGS;
    if (method === 'linkedIssues' || method === 'react') return proceed();
    await run.pause();
    if (method === 'readPull') {
      run.reads = (run.reads ?? 0) + 1;
      if (run.mayOverride && run.reads === 1) this.overrides.push({ by: run.comment.user.login, commit: this.head });
      run.sawSkip = this.page.labels.length > 0;
      const proven = findingsOf((await this.snapshot()).stored).filter((each) => isProven(each) && each.proof.stored);
      run.proven = new Set(proven.map(({ id }) => id));
    }
    if (method === 'canWrite' && run.reads && this.happens('faults')) throw new ForgeError('denied', 'No look-up.');
    if (method === 'canMaintain' && this.happens('faults')) throw new ForgeError('unavailable', 'Bad gateway.');
    if (method === 'findCommit' && this.happens('faults')) throw new ForgeError('unavailable', 'Bad gateway.');
    if (method === 'commit') return this.#commit(run, args[0], proceed);
    if (!WRITES.has(method)) return proceed();

    const fault = this.happens('faults') ? ['refused', 'lost', 'landed'][Math.floor(this.random() * 3)] : undefined;
    if (fault === 'refused' && method === 'addComment') this.struck.add('refused comments');
    if (fault === 'refused' && method !== 'setStatus') throw new ForgeError('refused', 'Validation failed.');
    const isPassing = fault && run.passingFaults++ < MAX_PASSING_FAULTS;
    if (!isPassing || fault === 'landed') await this.#write(run, method, args, proceed);
    if (isPassing) throw new ForgeError('unavailable', 'Bad gateway.');
  }

  /** A commit is rare, so in a sequence with faults most meet one. */
  async #commit(run, { files }, proceed) {
    const faults = this.mishaps.includes('faults') ? ['refused', 'lost', 'landed', 'landed', undefined, undefined] : [];
    const fault = faults[Math.floor(this.random() * faults.length)];
    if (fault) this.struck.add('faults');
    if (fault === 'refused') throw new ForgeError('refused', 'Repository rule violations found.');
    const parent = this.head;
    const made = fault === 'lost' ? undefined : await proceed();
    if (made) {
      const { version, base } = this.commits.get(run.head);
      this.commits.set(made, { version: versionWith(version, files), base });
      this.fixCommits.push({ comment: run.comment, read: run.head, parent });
      // With an App's token, the commit also starts a run of its own.
      if (this.random() < 0.3) this.run();
    }
    if (fault) throw new ForgeError('unavailable', 'Bad gateway.');
    return made;
  }

  async #write(run, method, args, proceed) {
    const replaced = method === 'editComment' && this.box.summaries.find(({ id }) => id === args[0].id);
    const isTwin = method === 'addComment' && args[1].startsWith('<!-- proofmark:summary') && this.box.summary;
    if (isTwin || (replaced && replaced.body !== args[0].body)) this.struck.add('overwrites');
    await proceed();
    if (method === 'setStatus') {
      if (args[2].state === 'success')
        this.passed.push({ commit: args[0], overriddenBy: overriderIn(args[2]), skipped: run.sawSkip });
      return;
    }
    const { stored, threads } = await this.snapshot();
    for (const { summary } of findingsOf(stored)) this.stored.add(summary);
    this.open = new Set(findingsOf(stored).flatMap(({ state, summary }) => (state === 'open' ? [summary] : [])));
    this.savedProofs.push(...findingsOf(stored).filter(isProven));
    for (const { marked } of threads) this.posted.add(marked.summary);
  }
}
