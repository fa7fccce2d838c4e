export const id = 899;
export const ids = [899];
export const modules = {

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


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

/***/ 6899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/render/sarif.ts
var sarif = __webpack_require__(3729);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/review/report.ts
var review_report = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(5240);
// EXTERNAL MODULE: ./src/render/verdict.ts
var verdict = __webpack_require__(1165);
;// CONCATENATED MODULE: ./src/render/terminal.ts




const MAX_LISTED_FILES = 20;
function terminalText(report, color) {
    const colors = picocolors_default().createColors(color);
    const { triage, findings, files } = report;
    const rejected = findings.filter(({ state }) => state === 'rejected').length;
    const left = files.filter(({ state }) => state === 'skipped' || state === 'unreviewed');
    const notes = [
        ...left
            .slice(0, MAX_LISTED_FILES)
            .map(({ path, state, reason = '' }) => `${state === 'skipped' ? 'Skipped' : 'Not reviewed'}: ${path} (${reason})`),
        ...(left.length > MAX_LISTED_FILES
            ? [`…and ${left.length - MAX_LISTED_FILES} more; --format json lists them all.`]
            : []),
        ...(rejected > 0 ? [`${(0,support_text/* count */.U9)(rejected, 'finding')} rejected by Proofmark's checks; --format json says why.`] : []),
    ];
    const blocks = [
        ...(0,review_report/* openFindings */.lb)(report).map((finding) => findingText(finding, colors)),
        triage ? (0,support_text/* printable */.g$)(`${[...(0,verdict/* triageFacts */.EV)(triage), ...triage.labels].join(', ')}: ${triage.summary}`) : '',
        notes.map((note) => colors.dim((0,support_text/* printable */.g$)(note))).join('\n'),
        `${colors.bold(`Proofmark: ${(0,verdict/* verdict */.WJ)(report)}`)} (${[...(0,verdict/* fileCounts */.NZ)(report), (0,verdict/* spend */.Rf)(report)].join(', ')}). ${(0,support_text/* printable */.g$)(report.reason ?? '')}`.trim(),
    ];
    return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
function findingText({ file, line, side, severity, category, summary, detail, quote, suggestion }, colors) {
    const paint = { critical: colors.red, major: colors.red, minor: colors.yellow, nit: colors.dim }[severity];
    const code = (0,support_text/* splitLines */.uz)(quote).map(support_text/* printable */.g$);
    const width = String(line + code.length - 1).length;
    return [
        `${colors.bold(`${(0,support_text/* printable */.g$)(file)}:${line}`)} ${paint(severity)} ${colors.dim(side === 'old' ? `${category}, deleted code` : category)}`,
        `  ${colors.bold((0,support_text/* printable */.g$)(summary))}`,
        ...code.map((text, offset) => `  ${colors.dim(`${String(line + offset).padStart(width)} │`)} ${text}`),
        ...(0,support_text/* splitLines */.uz)(suggestion ?? '').map((text) => colors.green(`  ${'+'.padStart(width)} │ ${(0,support_text/* printable */.g$)(text)}`)),
        ...(0,support_text/* splitLines */.uz)(detail).map((text) => `  ${(0,support_text/* printable */.g$)(text)}`),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/support/version.ts + 1 modules
var version = __webpack_require__(3058);
// EXTERNAL MODULE: ./src/config/options.ts + 1 modules
var options = __webpack_require__(1654);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(7700);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(5377);
;// CONCATENATED MODULE: ./src/cli/arguments.ts



const HELP = `Usage: proofmark review [--base REF | --commit REF | --uncommitted] [options]
       proofmark triage [--commit REF] [options]

review checks a change for defects: by default this branch against the default branch.
triage classifies a commit: by default HEAD.

What to review
  --base REF               from the merge base with REF
  --head REF               up to REF instead of HEAD
  --commit REF             one commit
  --uncommitted            staged, unstaged and new files, but no ignored ones

Result
  --format FORMAT          text (default), json or sarif
  --fail-on SEVERITY       none (default), critical, major or minor
  --triage                 classify the change as well
  --dry-run                show the prompt and the command line, and call no model

Model
  --engine NAME            claude (default) or codex
  --model NAME             default: the CLI's
  --effort LEVEL           low, medium, high, xhigh or max
  --triage-model NAME      default: ${options/* OPTION_DEFAULTS */.HS['triage-model']}
  --claude-path FILE       default: claude on PATH
  --codex-path FILE        default: codex on PATH

Limits
  --max-budget-usd N       default: ${options/* OPTION_DEFAULTS */.HS['max-budget-usd']} (Claude)
  --max-total-tokens N     default: ${options/* OPTION_DEFAULTS */.HS['max-total-tokens']} (Codex)
  --max-turns N            default: ${options/* OPTION_DEFAULTS */.HS['max-turns']}
  --timeout-minutes N      default: ${options/* OPTION_DEFAULTS */.HS['timeout-minutes']}

Rules and tools
  --instructions TEXT      added to the rules
  --config-path FILE       default: ${options/* OPTION_DEFAULTS */.HS['config-path']}, read from the base
  --allowed-tools LIST     default: ${options/* OPTION_DEFAULTS */.HS['allowed-tools']}
  --mcp-config JSON|FILE   more MCP servers

  --help, --version

Keys come from ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN or OPENAI_API_KEY. With none, your Claude login is used.
Exit code: 0 passed, 1 --fail-on was met, 2 incomplete, failed or misused.
`;
const misuse = (cause) => new errors/* Problem */.A(`${cause}. See proofmark --help.`);
function parseArguments(args) {
    const { text, positionals } = (0,flags/* parseFlags */.b)(args, ['base', 'head', 'commit', 'format'], ['uncommitted', 'version'], 'proofmark --help');
    const [command, extra] = positionals;
    if (text('help') || command === 'help')
        return { command: 'help' };
    if (text('version'))
        return { command: 'version' };
    if (command !== 'review' && command !== 'triage')
        throw misuse(`${command ? `${command} is not a command` : 'A command is missing'}: use review or triage`);
    if (extra !== undefined)
        throw misuse(`${extra} is not expected here: name a commit with --base or --commit`);
    const [base, head, commit] = [text('base'), text('head'), text('commit')];
    const chosen = [base ?? head, commit, text('uncommitted')].filter((flag) => flag !== undefined).length;
    if (chosen > 1)
        throw misuse('Only one of --base, --commit and --uncommitted can be given');
    const ref = commit ?? (command === 'triage' && chosen === 0 ? 'HEAD' : undefined);
    const target = text('uncommitted')
        ? { kind: 'uncommitted' }
        : ref === undefined
            ? { kind: 'branch', base, head: head ?? 'HEAD' }
            : { kind: 'commit', ref };
    return {
        command,
        target,
        format: (0,options/* parseChoice */.HU)('format', text('format') ?? 'text', command === 'review' ? ['text', 'json', 'sarif'] : ['text', 'json']),
        // A person who runs a review already knows what the change is, so triage is theirs to ask for.
        options: (0,options/* readOptions */.Tt)((name) => (name === 'triage' ? (text(name) ?? String(command === 'triage')) : text(name))),
    };
}

// EXTERNAL MODULE: ./src/cli/local-run.ts + 1 modules
var local_run = __webpack_require__(5075);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(1028);
;// CONCATENATED MODULE: ./src/cli/main.ts







const main = () => cli_terminal/* Terminal */.B.run(proofmark);
async function proofmark(args, terminal) {
    const invocation = parseArguments(args);
    if (!('options' in invocation)) {
        terminal.print(invocation.command === 'help' ? HELP : `${version/* VERSION */.x}\n`);
        return cli_terminal/* EXIT */.d.passed;
    }
    const { command, format, options, target } = invocation;
    const running = terminal.host(options.timeoutMinutes, format === 'text' ? 'stdout' : 'stderr', (host) => (0,local_run/* runLocally */.g)({ ...invocation, directory: process.cwd() }, host));
    const report = terminal.secrets.redactAll(await running.catch(review_report/* reportOfError */._o));
    if (format === 'json')
        terminal.print(`${JSON.stringify(report, null, 2)}\n`);
    else if (format === 'sarif')
        terminal.print((0,sarif/* sarifOf */.$)(report, command));
    else if (report.status !== 'failed')
        terminal.print(terminalText(report, terminal.color));
    if (report.head_sha && report.files.length === 0 && target.kind === 'branch') {
        terminal.say('The branch has no commits of its own. For work that is not committed, use --uncommitted.');
    }
    for (const error of report.errors)
        terminal.say(`error: ${error}`);
    if (report.status === 'failed' || report.status === 'incomplete')
        return cli_terminal/* EXIT */.d.failed;
    return (0,review_report/* blockingFindings */.Ur)(report).length > 0 ? cli_terminal/* EXIT */.d.blocked : cli_terminal/* EXIT */.d.passed;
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


/***/ }),

/***/ 3729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ sarifOf)
/* harmony export */ });
/* harmony import */ var _review_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _support_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3058);


const CATEGORIES = {
    bug: 'A wrong result or a crash',
    security: 'A security weakness',
    performance: 'A slowdown or a waste of resources',
    compatibility: 'A break for callers or stored data',
    test: 'A test that does not check what it should',
    docs: 'Documentation that is wrong',
    rule: "A breach of the team's rules",
};
const SEVERITIES = {
    critical: { level: 'error', score: '9.5' },
    major: { level: 'error', score: '7.5' },
    minor: { level: 'warning', score: '4.5' },
    nit: { level: 'note', score: '1.0' },
};
/** The open findings as SARIF 2.1.0. `name` keeps the uploads of two steps apart. */
function sarifOf(report, name) {
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'Proofmark', semanticVersion: _support_version_js__WEBPACK_IMPORTED_MODULE_1__/* .VERSION */ .x, rules: rules() } },
                automationDetails: { id: `proofmark/${name}/` },
                invocations: [{ executionSuccessful: report.errors.length === 0 }],
                results: (0,_review_report_js__WEBPACK_IMPORTED_MODULE_0__/* .openFindings */ .lb)(report).map(resultOf),
            },
        ],
    };
    return `${JSON.stringify(log, null, 2)}\n`;
}
/** Code scanning takes a security rating from the rule, so there is one for each category and severity. */
function rules() {
    return Object.entries(CATEGORIES).flatMap(([category, text]) => Object.entries(SEVERITIES).map(([severity, { level, score }]) => ({
        id: `${category}/${severity}`,
        shortDescription: { text: `${text} (${severity})` },
        fullDescription: { text: `${text}, rated ${severity} by a model's review of the change.` },
        help: {
            text: 'The message names the input that triggers it. Fix the code, or dismiss the alert if the model is wrong.',
        },
        defaultConfiguration: { level },
        properties: { tags: [category], ...(category === 'security' && { 'security-severity': score }) },
    })));
}
function resultOf({ id, file, line, end_line, side, category, severity, summary, detail }) {
    const text = `${summary}\n\n${detail}${side === 'old' ? '\n\nThis is about deleted lines, numbered as they were before the change.' : ''}`;
    return {
        ruleId: `${category}/${severity}`,
        level: SEVERITIES[severity].level,
        // In a SARIF message, brackets make a link and braces a placeholder.
        message: { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
        locations: [
            {
                physicalLocation: {
                    artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/') },
                    region: { startLine: line, endLine: end_line ?? line },
                },
            },
        ],
        partialFingerprints: { primaryLocationLineHash: `${id.slice('pm-'.length)}:1` },
    };
}


/***/ }),

/***/ 1165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EV: () => (/* binding */ triageFacts),
/* harmony export */   NZ: () => (/* binding */ fileCounts),
/* harmony export */   Rf: () => (/* binding */ spend),
/* harmony export */   WJ: () => (/* binding */ verdict)
/* harmony export */ });
/* harmony import */ var _review_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5240);


/** The result in a few words, the same wherever it is shown. */
function verdict(report) {
    const [open, blocking] = [(0,_review_report_js__WEBPACK_IMPORTED_MODULE_0__/* .openFindings */ .lb)(report).length, (0,_review_report_js__WEBPACK_IMPORTED_MODULE_0__/* .blockingFindings */ .Ur)(report).length];
    const findings = `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(open, 'open finding')}${blocking > 0 ? `, ${blocking} blocking` : ''}`;
    switch (report.status) {
        case 'clean':
            return report.head_sha === null ? 'triaged' : 'no open findings';
        case 'findings':
            return findings;
        case 'incomplete':
            return open > 0 ? `incomplete, ${findings} so far` : 'incomplete';
        case 'failed':
            return 'failed';
        case 'skipped':
            return 'skipped';
    }
}
function fileCounts({ files }) {
    const labels = [
        ['reviewed', 'reviewed'],
        ['unchanged', 'unchanged since their review'],
        ['unreviewed', 'not reviewed'],
        ['skipped', 'skipped'],
    ];
    return labels.flatMap(([state, label]) => {
        const amount = files.filter((file) => file.state === state).length;
        return amount > 0 ? [`${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, 'file')} ${amount === 1 ? label.replace('their', 'its') : label}`] : [];
    });
}
function spend({ cost_usd, tokens }) {
    return cost_usd === null ? (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(tokens, 'token') : (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(cost_usd);
}
function triageFacts({ type, risk, size }) {
    return [type, `${risk} risk`, ...(size ? [`size ${size.toUpperCase()}`] : [])];
}


/***/ }),

/***/ 3058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ VERSION)
});

;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"1.0.0"};
;// CONCATENATED MODULE: ./src/support/version.ts

const VERSION = package_namespaceObject.rE;


/***/ })

};
