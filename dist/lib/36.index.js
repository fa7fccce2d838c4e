export const id = 36;
export const ids = [36];
export const modules = {

/***/ 3036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/config/options.ts + 1 modules
var config_options = __webpack_require__(1654);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(7700);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(5240);
;// CONCATENATED MODULE: ./src/eval/dataset.ts




function readDataset(path) {
    const fix = 'Give --dataset the file dataset/positive_samples.json of alibaba/aacr-bench.';
    let published;
    try {
        published = JSON.parse((0,support_text/* decode */.D4)((0,external_node_fs_.readFileSync)(path)));
    }
    catch (error) {
        throw new errors/* Problem */.A(`${path} cannot be read as JSON (${(0,errors/* messageOf */.b)(error)}). ${fix}`);
    }
    if (!Array.isArray(published))
        throw new errors/* Problem */.A(`${path} is not a list of samples. ${fix}`);
    return published.map((sample, index) => {
        const { githubPrUrl: url = '', project_main_language: language = 'unknown', source_commit: base, target_commit: head, comments, } = sample ?? {};
        const [, owner, name] = /([\w.-]+)\/([\w.-]+)\/pull\/\d+/.exec(url) ?? [];
        if (!owner || !name || !base || !head || !Array.isArray(comments)) {
            throw new errors/* Problem */.A(`Sample ${index + 1} of ${path} needs githubPrUrl, source_commit, target_commit and comments. ${fix}`);
        }
        // Some published ranges run backwards.
        const references = comments.map(({ path: file, side, from_line: line, to_line: end_line }) => ({
            file,
            side: side === 'left' ? 'old' : 'new',
            line,
            end_line,
        }));
        return { url, owner, name, language, base, head, references };
    });
}
function findClone(folder, { owner, name }) {
    const layouts = [(0,external_node_path_.join)(owner, name), `${owner}+${name}`, (0,external_node_path_.join)(`${owner}+${name}`, 'repo'), name].flatMap((path) => [
        path,
        `${path}.git`,
    ]);
    return layouts
        .map((path) => (0,external_node_path_.join)(folder, path))
        .find((path) => ['.git', 'objects'].some((mark) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, mark))));
}

// EXTERNAL MODULE: ./src/review/report.ts
var review_report = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/review/anchor.ts
var review_anchor = __webpack_require__(1631);
;// CONCATENATED MODULE: ./src/eval/score.ts

/** The most pairs of a finding and a reference whose lines overlap, with each used at most once. */
function countMatches(findings, references) {
    const partners = new Map();
    const pair = (finding, tried) => references.some((reference) => {
        if (tried.has(reference) || !overlap(finding, reference))
            return false;
        tried.add(reference);
        // A reference that is taken is free after all if its finding can move to another.
        const rival = partners.get(reference);
        if (rival && !pair(rival, tried))
            return false;
        partners.set(reference, finding);
        return true;
    });
    return findings.filter((finding) => pair(finding, new Set())).length;
}
function overlap(a, b) {
    const [x, y] = [(0,review_anchor/* rangeOf */.be)(a), (0,review_anchor/* rangeOf */.be)(b)];
    return a.file === b.file && a.side === b.side && x.first <= y.last && y.first <= x.last;
}
function scoresOf({ findings, references, matched }) {
    const share = (part, whole) => (whole === 0 ? 0 : part / whole);
    return {
        precision: share(matched, findings),
        recall: share(matched, references),
        f1: share(2 * matched, findings + references),
    };
}

;// CONCATENATED MODULE: ./src/eval/results.ts




function attemptOf({ url, language, references }, report, setup, seconds) {
    const findings = (0,review_report/* openFindings */.lb)(report);
    return {
        ...{ url, language, setup, seconds, usd: report.cost_usd ?? 0, tokens: report.tokens },
        complete: report.head_sha !== null && report.files.every(({ state }) => state !== 'unreviewed'),
        findings: findings.length,
        references: references.length,
        matched: countMatches(findings, references),
        said: findings.map(({ file, line, summary }) => ({ file, line, summary })),
    };
}
/** A line that a killed run left unfinished is passed over. */
function readAttempts(path) {
    const lines = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, 'utf8').split('\n') : [];
    return lines
        .map((line) => (0,support_text/* parseJson */.qF)(line))
        .filter((attempt) => typeof attempt?.url === 'string');
}
function recordAttempt(path, attempt) {
    (0,external_node_fs_.appendFileSync)(path, `\n${JSON.stringify(attempt)}`);
}

// EXTERNAL MODULE: ./src/support/lists.ts
var lists = __webpack_require__(8886);
;// CONCATENATED MODULE: ./src/eval/tables.ts



const CAVEAT = 'A match is an overlap of lines in one file. That is looser than a match of meaning: two comments on one line may be about different things.';
const COLUMNS = ['precision', 'recall', 'F1', 'tokens', 'cost', 'seconds'];
function figuresOf(attempts) {
    const total = (key) => (0,lists/* sum */.cz)(attempts, (attempt) => attempt[key]);
    const { precision, recall, f1 } = scoresOf({
        findings: total('findings'),
        references: total('references'),
        matched: total('matched'),
    });
    return [
        ...[precision, recall, f1].map((score) => `${(100 * score).toFixed(1)}%`),
        String(total('tokens')),
        (0,support_text/* dollars */.E9)(total('usd')),
        total('seconds').toFixed(0),
    ];
}
function byLanguage(attempts) {
    return [
        ['all', attempts],
        ...[...(0,lists/* groupBy */.$z)(attempts, ({ language }) => language)].sort(([a], [b]) => (0,lists/* compareText */.n6)(a, b)),
    ];
}
function table(rows, note) {
    const header = ['language', 'PRs', ...COLUMNS];
    const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
    const lines = [header, widths.map((width) => '-'.repeat(width)), ...rows].map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
    return `${lines.join('\n')}\n\n${note}\n${CAVEAT}\n`;
}
function scoreTable(attempts, samples) {
    const scored = attempts.filter(({ complete }) => complete);
    const rows = byLanguage(scored).map(([language, group]) => [language, String(group.length), ...figuresOf(group)]);
    return table(rows, `Scored ${scored.length} of ${(0,support_text/* count */.U9)(samples, 'PR')}. All attempts together cost ${(0,support_text/* dollars */.E9)((0,lists/* sum */.cz)(attempts, ({ usd }) => usd))}.`);
}
/** Compares only the pull requests that both runs completed. */
function comparisonTable(first, second) {
    const others = new Map(second.filter(({ complete }) => complete).map((attempt) => [attempt.url, attempt]));
    const shared = first.filter(({ complete, url }) => complete && others.has(url));
    const rows = byLanguage(shared).map(([language, group]) => {
        const after = figuresOf(group.flatMap(({ url }) => others.get(url) ?? []));
        return [
            language,
            String(group.length),
            ...figuresOf(group).map((before, column) => `${before} → ${after[column] ?? ''}`),
        ];
    });
    return table(rows, `Compared on the ${(0,support_text/* count */.U9)(shared.length, 'PR')} that both runs completed.`);
}

// EXTERNAL MODULE: ./src/review/prompt.ts + 4 modules
var review_prompt = __webpack_require__(2274);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(5377);
// EXTERNAL MODULE: ./src/cli/local-run.ts + 1 modules
var local_run = __webpack_require__(5075);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(1028);
;// CONCATENATED MODULE: ./src/cli/eval.ts












const USAGE = `Usage: npm run eval -- --dataset FILE --clones FOLDER --out FILE --total-budget N [review options]
       npm run eval -- --compare FILE FILE

--total-budget is in dollars, or in tokens for Codex, and covers every attempt in --out.
Run the same command again to resume. The review options are those of proofmark review.
`;
const MAX_FAILURES_IN_A_ROW = 3;
const main = () => cli_terminal/* Terminal */.B.run(evaluate);
async function evaluate(args, terminal) {
    const { text, positionals } = (0,flags/* parseFlags */.b)(args, ['dataset', 'clones', 'out', 'total-budget'], ['compare'], 'npm run eval -- --help');
    const [dataset, clones, out, total] = [text('dataset'), text('clones'), text('out'), text('total-budget')];
    if (text('compare') && positionals.length === 2) {
        const [first = [], second = []] = positionals.map((path) => {
            const attempts = readAttempts(path);
            if (attempts.length === 0)
                throw new errors/* Problem */.A(`${path} holds no results. Give --compare two files that --out wrote.`);
            return attempts;
        });
        terminal.print(comparisonTable(first, second));
        return cli_terminal/* EXIT */.d.passed;
    }
    if (!dataset || !clones || !out || !total) {
        terminal.print(USAGE);
        return text('help') ? cli_terminal/* EXIT */.d.passed : cli_terminal/* EXIT */.d.failed;
    }
    const options = (0,config_options/* readOptions */.Tt)((name) => (name === 'triage' ? 'false' : text(name)));
    const totalBudget = (0,config_options/* parseAmount */.C_)('total-budget', total, 1e12);
    const setup = (0,support_text/* digest */.br)(review_prompt/* BRIEF */.V1, options.engine, options.model, options.effort, options.instructions, options.allowList, options.failOn);
    const samples = readDataset(dataset);
    const attempts = readAttempts(out);
    if (attempts.some((attempt) => attempt.setup !== setup))
        throw new errors/* Problem */.A(`${out} was made with another prompt, model or options. Choose a new --out.`);
    const isDone = ({ url }) => attempts.some((attempt) => attempt.url === url && attempt.complete);
    const costOf = ({ usd, tokens }) => (options.engine === 'codex' ? tokens : usd);
    let failures = 0;
    for (const sample of samples.filter((each) => !isDone(each))) {
        const paid = attempts.filter((attempt) => costOf(attempt) > 0);
        const left = totalBudget - (0,lists/* sum */.cz)(paid, costOf);
        if (left < (0,lists/* sum */.cz)(paid, costOf) / Math.max(1, paid.length)) {
            terminal.say('What is left of --total-budget would not pay for an average PR. Raise it and run again to go on.');
            break;
        }
        const clone = findClone(clones, sample);
        terminal.say(clone
            ? sample.url
            : `${sample.url}: passed over, because ${clones} has no clone at ${sample.owner}/${sample.name}`);
        if (!clone)
            continue;
        const limited = {
            ...options,
            ...(options.engine === 'codex'
                ? { maxTotalTokens: Math.min(options.maxTotalTokens, left) }
                : { maxBudgetUsd: Math.min(options.maxBudgetUsd, left) }),
        };
        const started = performance.now();
        const { report, cancelled } = await reviewSample(sample, clone, limited, terminal);
        const attempt = attemptOf(sample, report, setup, (performance.now() - started) / 1000);
        attempts.push(attempt);
        recordAttempt(out, attempt);
        // A clone that lacks a commit fails before there is a head; only a failing model is reason to give up.
        failures = report.status === 'failed' && report.head_sha ? failures + 1 : 0;
        if (cancelled || failures === MAX_FAILURES_IN_A_ROW)
            break;
    }
    terminal.print(scoreTable(attempts.filter(({ url }) => samples.some((sample) => sample.url === url)), samples.length));
    return samples.every(isDone) ? cli_terminal/* EXIT */.d.passed : cli_terminal/* EXIT */.d.failed;
}
function reviewSample({ base, head }, directory, options, terminal) {
    return terminal.host(options.timeoutMinutes, 'stderr', async (host) => {
        const report = await (0,local_run/* runLocally */.g)({ command: 'review', directory, options, target: { kind: 'branch', base, head } }, host).catch(review_report/* reportOfError */._o);
        for (const error of report.errors)
            host.log.warn(error);
        return { report, cancelled: host.cancelled() };
    });
}


/***/ }),

/***/ 5377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ parseFlags)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1654);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7700);



/** Reads the shared options and a command's own flags. `help` is how a user gets that command's help. */
function parseFlags(args, valued, switches, help) {
    const options = {
        ...Object.fromEntries([...Object.keys(_config_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_DEFAULTS */ .HS), ...valued].map((name) => [name, { type: 'string' }])),
        ...Object.fromEntries(['dry-run', 'triage', ...switches].map((name) => [name, { type: 'boolean' }])),
        help: { type: 'boolean', short: 'h' },
    };
    try {
        const { values, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args, options, allowPositionals: true });
        return { text: (name) => values[name]?.toString(), positionals };
    }
    catch (error) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A(`${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error).split(/\.\s/, 1).join('')}. See ${help}.`);
    }
}


/***/ }),

/***/ 5075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ runLocally)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/options.ts + 1 modules
var config_options = __webpack_require__(1654);
// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/engine/account.ts
var engine_account = __webpack_require__(9021);
// EXTERNAL MODULE: ./src/repo/diff.ts
var diff = __webpack_require__(409);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/support/environment.ts
var environment = __webpack_require__(1694);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(7700);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
;// CONCATENATED MODULE: ./src/repo/local.ts






// A hook or a worktree tool may say through these where the repository is, and what is ignored.
const GIT_LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|CEILING_DIRECTORIES|CONFIG_\w+)$/;
const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'trunk'];
/** A person's own repository. It is asked only for names and history, and is never written to. */
class LocalClone {
    git;
    repository;
    root;
    constructor(git, repository, 
    /** The top of the work tree. */
    root) {
        this.git = git;
        this.repository = repository;
        this.root = root;
    }
    static async open(directory, host) {
        const env = {
            ...(0,environment/* pick */.Up)(host.env, environment/* SYSTEM */.IJ, environment/* USER */.m3, GIT_LOCATION),
            // Git wants even an empty value to be there.
            ...Object.fromEntries(Object.keys(host.env)
                .filter((name) => name.startsWith('GIT_CONFIG_VALUE_'))
                .map((name) => [name, host.env[name] ?? ''])),
            GIT_OPTIONAL_LOCKS: '0',
            GIT_NO_REPLACE_OBJECTS: '1',
            LC_ALL: 'C',
        };
        const git = new repo_git/* Git */.T(directory, env, host.signal);
        const facts = await git
            .run('rev-parse', '--show-object-format', '--path-format=absolute', '--git-path', 'objects')
            .catch((error) => {
            throw /not a git repository/.test(String(error))
                ? new errors/* Problem */.A('This is not a git repository. Run proofmark inside one.')
                : error;
        });
        const [format, objects = ''] = facts.split('\n');
        const repository = await repo_repository/* Repository */.L.create(host, format);
        await repository.borrowObjects(objects);
        return new LocalClone(git, repository, (await git.attempt('rev-parse', '--show-toplevel')) ?? directory);
    }
    async change(target) {
        const { repository } = this;
        if (target.kind === 'uncommitted') {
            const base = (await this.find('HEAD')) ?? (await repository.git.emptyTree());
            return {
                repository,
                base,
                head: await this.snapshotWorkTree(),
                trusted: base,
                title: 'Uncommitted work',
                description: '',
            };
        }
        if (target.kind === 'commit') {
            const head = await this.commit(target.ref, '--commit');
            const [header = '', ...paragraphs] = (await repository.git.run('cat-file', 'commit', head)).split('\n\n');
            const parent = /^parent (\w+)$/m.exec(header)?.[1];
            if (parent && !(await this.find(parent)))
                throw new errors/* Problem */.A(`This clone is shallow and lacks the parent of ${target.ref}. Run git fetch --deepen=1.`);
            const base = parent ?? (await repository.git.emptyTree());
            return {
                repository,
                base,
                head,
                trusted: base,
                title: paragraphs[0] ?? '',
                description: paragraphs.slice(1).join('\n\n'),
            };
        }
        const head = await this.commit(target.head, '--head');
        const trusted = target.base === undefined ? await this.defaultBranch() : await this.commit(target.base, '--base');
        const base = await this.git.attempt('merge-base', trusted, head);
        if (!base)
            throw new errors/* Problem */.A('The branch and its base have no common commit here. In a shallow clone, run git fetch --unshallow.');
        const messages = (await this.git.run('rev-list', '--max-count=30', '--format=%B', `${base}..${head}`, '--')).replace(/^commit \w{40,}\n/gm, '');
        return { repository, base, head, trusted, title: messages.split('\n', 1).join(''), description: messages };
    }
    find(ref) {
        return this.git.attempt('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    }
    async commit(ref, flag) {
        const sha = await this.find(ref);
        if (!sha)
            throw new errors/* Problem */.A(`${ref} is not a commit in this repository. Fetch it, or correct ${flag}.`);
        return sha;
    }
    async defaultBranch() {
        for (const name of DEFAULT_BRANCHES) {
            const sha = await this.find(name);
            if (sha)
                return sha;
        }
        throw new errors/* Problem */.A('No default branch was found. Name the base with --base, or use --commit or --uncommitted.');
    }
    /** What `git add --all` would stage, written to an index and objects of our own. So the person's ignore rules hold. */
    async snapshotWorkTree() {
        const theirIndex = await this.git.run('rev-parse', '--path-format=absolute', '--git-path', 'index');
        const index = this.repository.path('work-index');
        // Git tells an edit made in the same second as the index by the index's own time.
        if ((0,external_node_fs_.existsSync)(theirIndex))
            await (0,promises_.cp)(theirIndex, index, { preserveTimestamps: true });
        const git = this.git
            .withEnv({ GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: this.repository.path('objects') })
            .withConfig({
            'core.splitIndex': 'false',
            'core.fsmonitor': '',
            'core.safecrlf': 'false',
            'core.hooksPath': this.repository.path('no-hooks'),
            // Git LFS would store what it is given in the person's repository.
            'filter.lfs.process': '',
            'filter.lfs.clean': '',
            'filter.lfs.required': 'false',
        });
        // An untracked repository inside this one is not part of the work, and git refuses an empty one.
        const untracked = await git.run('ls-files', '--others', '--exclude-standard', '--full-name', '-z', ':/');
        const nested = untracked.split('\0').filter((path) => path.endsWith('/'));
        await git.output(['add', '--all', '--', ':/', ...nested.map((path) => `:(top,literal,exclude)${path}`)]);
        return git.run('write-tree');
    }
}

// EXTERNAL MODULE: ./src/review/pipeline.ts + 14 modules
var pipeline = __webpack_require__(5803);
// EXTERNAL MODULE: ./src/review/report.ts
var report = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/review/scope.ts + 1 modules
var scope = __webpack_require__(3656);
// EXTERNAL MODULE: ./src/review/state.ts
var state = __webpack_require__(4273);
// EXTERNAL MODULE: ./src/review/triage-only.ts
var triage_only = __webpack_require__(1573);
;// CONCATENATED MODULE: ./src/cli/local-run.ts












/** Runs the pipeline on a clone, with no memory of earlier runs. */
async function runLocally({ command, directory, target, options }, host) {
    for (const warning of (0,config_options/* unhonouredOptions */.EV)(options))
        host.log.warn(warning);
    const clone = await LocalClone.open(directory, host);
    const change = await clone.change(target);
    const settings = await (0,config_settings/* loadSettings */.M5)(options.configPath, (path) => change.repository.at(change.trusted).readFile(path));
    const access = localAccess(options, clone.root, host);
    const job = { ...change, host, options, access, settings, state: state/* NO_STATE */.S_, mode: 'changed', pastCap: true };
    if (command === 'review')
        return { ...(0,report/* toReport */.cG)(await (0,pipeline/* review */.N)(job)), pr_cost_usd: null };
    const changes = await (0,diff/* readDiff */.iH)(change.repository.git, change.base, change.head);
    return (0,triage_only/* triageOnly */.H)({ ...change, diff: { changes, inScope: (await (0,scope/* chooseScope */.qs)(changes, job)).included } }, settings, job);
}
function localAccess({ engine, programPath = engine }, workspace, { env, secrets }) {
    const credential = (source) => {
        const value = env[source]?.trim();
        secrets.add(value ?? '');
        return { source, value };
    };
    const credentials = {
        anthropicKey: credential('ANTHROPIC_API_KEY'),
        oauthToken: credential('CLAUDE_CODE_OAUTH_TOKEN'),
        openaiKey: credential(env.CODEX_API_KEY ? 'CODEX_API_KEY' : 'OPENAI_API_KEY'),
    };
    const account = (0,engine_account/* chooseAccount */.HA)(engine, credentials, env) ?? (engine === 'claude' ? (0,engine_account/* ownLogin */.C4)(env) : undefined);
    // A version manager's shim finds the program through these. The CLI's own configuration stays private.
    const forShims = (0,environment/* pick */.Up)(env, /^(ASDF|MISE|VOLTA|NVM|FNM)_(HOME|DIR|DATA_DIR)$/, ...(engine === 'claude' ? [environment/* USER */.m3] : []));
    return {
        account: account && { ...account, env: { ...forShims, ...account.env } },
        missingAccount: 'The codex engine needs a key. Set OPENAI_API_KEY.',
        program: () => Promise.resolve(/[\\/]/.test(programPath) ? (0,external_node_path_.resolve)(programPath) : programPath),
        workspace,
    };
}


/***/ }),

/***/ 1028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Terminal),
/* harmony export */   d: () => (/* binding */ EXIT)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7700);
/* harmony import */ var _support_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1442);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5240);





const EXIT = { passed: 0, blocked: 1, failed: 2 };
/** Results go to stdout and all else to stderr, with secrets and control characters taken out. */
class Terminal {
    secrets = new _support_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .Secrets */ .S();
    color = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
    /** Runs a command to its exit code. Whatever it throws is one line, with no stack trace. */
    static async run(command) {
        // A reader such as `head` may close the pipe early.
        for (const stream of [process.stdout, process.stderr])
            stream.on('error', () => undefined);
        const terminal = new Terminal();
        process.exitCode = await command(process.argv.slice(2), terminal).catch((error) => {
            terminal.say(`error: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error)}`);
            return EXIT.failed;
        });
    }
    print(text) {
        process.stdout.write(text);
    }
    say(message) {
        process.stderr.write(`${this.safe(message)}\n`);
    }
    /** `blocks` is where a dry run's prompts go. */
    host(timeoutMinutes, blocks, job) {
        const log = {
            info: (message) => {
                this.say(message);
            },
            warn: (message) => {
                this.say(`warning: ${message}`);
            },
            block: (title, text) => {
                process[blocks].write(`── ${title}\n${text
                    .split('\n')
                    .map((line) => this.safe(line))
                    .join('\n')}\n\n`);
            },
        };
        return (0,_support_host_js__WEBPACK_IMPORTED_MODULE_1__/* .withHost */ .R)({ env: process.env, log, secrets: this.secrets, temp: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(), timeoutMinutes }, job);
    }
    safe(text) {
        return (0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(this.secrets.redact(text));
    }
}


/***/ })

};
