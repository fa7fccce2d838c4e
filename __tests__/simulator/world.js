// One simulated pull request: its commits, its runs, and a record of all that happened.
import { IDENTITIES } from '../harness/github-page.js';
import { InProcessBox } from '../harness/in-process.js';
import { benchFor } from './bench.js';
import { forgeCall } from './forge.js';
import { modelFor } from './model.js';
import { randomFrom, Scheduler } from './scheduler.js';
import { baseVersion, BUGS, editsOf, filesOf, SETTINGS, settingsText } from './shop.js';

const INPUTS = { 'fail-on': 'major', 'status-check': 'proofmark' };
/** How often each kind of mishap strikes, in a sequence that has it. */
const CHANCES = { slips: 0.25, outages: 0.1, faults: 0.15, 'failed reads': 0.06, kills: 0.03 };

export const overriderIn = (status) => /(\S+) let this commit pass/.exec(status?.description)?.[1];

export class World {
  box = new InProcessBox();
  page = this.box.github;
  /** By commit: its version, and its merge base with each of the branches `main` and `staging`. */
  commits = new Map();
  /** The keys of the edits that a model has been given. */
  reviewed = new Set();
  /** Each `HEAD BASE` of which the pull request has stored a whole review. */
  finished = new Set();
  /** The question of each model run that answered one, and the command and finding of each that wrote a fix. */
  answered = [];
  /** What writers decided, in order: `{ summary, id, kind }`. */
  decisions = [];
  /** By a comment's id, what its writer saw: `{ head, baseBranch, ids }`. */
  seenBy = new Map();
  /** The summaries of the findings that the pull request has stored, and of those that got a thread. */
  stored = new Set();
  posted = new Set();
  /** The kinds of mishap that have struck. `overwrites` is a summary saved over or beside one that its run had not read. */
  struck = new Set();
  /** The summaries of the findings that are stored as open now. */
  open = new Set();
  /** Each `success`: its commit, its run's base branch, whose override it names, and whether a label skipped the pull request. */
  passed = [];
  /** The promises that a run broke as it went. */
  broken = [];
  /** The events of pushes, and of each `/proofmark override` and `fix`. */
  pushEvents = [];
  overrideEvents = [];
  fixEvents = [];
  /** The events whose jobs have yet to start. */
  late = [];
  /** What maintainers decided, each `{ by, head, baseBranch }`, as they saw it. */
  overrides = [];
  /** A second pull request that stays at one of the first one's commits, on the other base branch. */
  twin;
  /** The default branch has a never-send list. */
  isListed = false;
  /** A run that is queued while this is false gets no answer from the model. */
  hasCredit = true;
  /** The proven findings that were saved since the promises were last checked. */
  savedProofs = [];
  /** The summaries of proven findings that the model wrongly called fixed, and of those whose new test proved nothing. */
  wronglyCalledFixed = new Set();
  retriedInVain = new Set();
  /** Proofmark's commits, each `{ commit, comment, read, parent }`: what started its run, the head that it read, and the one below. */
  fixCommits = [];
  #firstClaims = new Map();
  #listedTips = new Map();
  #time = Date.now();

  constructor({ seed, mishaps, mayResolve, runsTests, isFork = false, isApp = false }) {
    this.inputs = { ...INPUTS, ...(runsTests && { 'test-command': 'busted {file}' }) };
    this.random = randomFrom(seed);
    this.mishaps = mishaps;
    this.scheduler = new Scheduler(this.random);
    this.page.pull.fork = isFork;
    this.page.identity = isApp ? IDENTITIES.app : IDENTITIES.job;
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

  snapshot(number) {
    return this.box.snapshot(number);
  }

  happens(kind) {
    const happens = this.mishaps.includes(kind) && this.random() < CHANCES[kind];
    if (happens) this.struck.add(kind);
    return happens;
  }

  waitHours(hours) {
    this.#time += hours * 3_600_000;
  }

  /** A version with another shift is a rebase. `staging` holds the first commit since the last one. */
  push(version) {
    const files = filesOf(version);
    const previous = this.commits.get(this.head);
    const rebases = previous && previous.version.shift !== version.shift;
    const noSpecs = Object.fromEntries(Object.keys(previous?.version.specs ?? {}).map((path) => [path, null]));
    const { baseBranch } = this.page.pull;
    this.page.pull.baseBranch = 'main';
    if (!previous) this.box.open({ base: filesOf(baseVersion(0)), change: files });
    else if (rebases) this.box.advanceBase(filesOf(baseVersion(version.shift)), files);
    else this.box.push({ ...noSpecs, ...files });
    this.page.pull.baseBranch = baseBranch;
    const bases = previous && !rebases ? previous.bases : { main: this.box.origin.sha('main'), staging: this.head };
    this.box.write('origin.git/refs/heads/staging', `${bases.staging}\n`);
    this.commits.set(this.head, { version, bases });
  }

  /** The version that a commit is compared with on a base branch. */
  versionBelow({ head, baseBranch }) {
    const { version, bases } = this.commits.get(head);
    return baseBranch === 'main' ? baseVersion(version.shift) : this.commits.get(bases.staging).version;
  }

  editsOf(pull) {
    return editsOf(this.commits.get(pull.head).version, this.versionBelow(pull));
  }

  /** Whether a bug is this change's own, and not that of its base branch. */
  brings(summary, pull) {
    const [bug, { version }] = [BUGS[summary], this.commits.get(pull.head)];
    return (
      !bug.looksWrong(this.versionBelow(pull)) && this.editsOf(pull).some(({ path }) => path === bug.file(version))
    );
  }

  tipOf(branch) {
    const tip = this.commits.get(this.head).bases[branch];
    if (branch !== 'main' || !this.isListed) return tip;
    const listed =
      this.#listedTips.get(tip) ?? this.box.origin.commit('refs/heads/listed', { [SETTINGS]: settingsText(true) }, tip);
    this.#listedTips.set(tip, listed);
    return listed;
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

  /** An event of a pull request. A fork's comes with the secrets, as it does on pull_request_target. */
  pullEvent(fields, { number, head, baseBranch } = this.page.pull) {
    const { pull_request: pull, ...payload } = this.box.pullPayload();
    const base = { ...pull.base, ref: baseBranch };
    return {
      event: this.page.pull.fork ? 'pull_request_target' : 'pull_request',
      payload: { ...payload, ...fields, pull_request: { ...pull, number, base, head: { ...pull.head, sha: head } } },
    };
  }

  /** Queues the run of an event. `ended` gets its result. */
  run(event = this.pullEvent(), ended = () => {}) {
    const { hasCredit } = this;
    const { comment, pull_request: pull, action } = event.payload;
    this.scheduler.start(async (pause) => {
      const run = {
        pause,
        passingFaults: 0,
        comment,
        action,
        hasCredit,
        number: pull?.number ?? 1,
        knowsList: this.isListed,
      };
      const unseen = this.decisions.filter(({ kind }) => kind === 'unresolve');
      const model = modelFor(this, run);
      const clock = { now: () => ++this.#time, sleep: async () => {} };
      const around = (method, args, proceed) => forgeCall(this, run, method, args, proceed);
      const result = await this.box.run(this.inputs, { ...event, around, model, clock, sandbox: benchFor(this, run) });
      if (/is not a function|Cannot read prop|kept changing|No edit of the model/.test(result.log))
        throw new Error(result.log);
      // GitHub starts no run for a thread that is unresolved, so that counts only once a later run has synced.
      for (const decision of run.hasSynced ? unseen : []) decision.isSeen = true;
      this.hasDeadRun ||= run.isDead;
      ended({ ...result, calls: model.calls });
    });
  }
}
