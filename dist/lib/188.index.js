export const id = 188;
export const ids = [188];
export const modules = {

/***/ 1654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HS: () => (/* binding */ OPTION_DEFAULTS),
  tm: () => (/* binding */ badValue),
  C_: () => (/* binding */ parseAmount),
  HU: () => (/* binding */ parseChoice),
  zq: () => (/* binding */ parseCount),
  og: () => (/* binding */ parseFlag),
  Tt: () => (/* binding */ readOptions),
  EV: () => (/* binding */ unhonouredOptions)
});

// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(7700);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(5240);
// EXTERNAL MODULE: ./src/support/lists.ts
var lists = __webpack_require__(8886);
;// CONCATENATED MODULE: ./src/config/allowed-tools.ts



const REPO_TOOLS = [
    [/^(read|mcp__repo__(read_file|\*))$/i, 'read_file'],
    [/^(grep|mcp__repo__(grep|\*))$/i, 'grep'],
    [/^(glob|mcp__repo__(glob|\*))$/i, 'glob'],
];
// Commas and line ends separate entries, except inside the brackets of a Bash rule.
const ENTRY = /(?:\([^\n]*?\)(?=\s*(?:,|$))|[^,\n])+/gm;
function parseAllowList(text) {
    const entries = (0,lists/* unique */.Am)((text.match(ENTRY) ?? []).map((entry) => entry.trim()).filter(Boolean));
    const list = { repoTools: [], serverRules: [], shellRules: [] };
    if (entries.length === 1 && entries[0]?.toLowerCase() === 'none')
        return list;
    for (const entry of entries) {
        const tools = REPO_TOOLS.filter(([pattern]) => pattern.test(entry)).map(([, tool]) => tool);
        const [, server, tool = '*'] = /^mcp__(?!repo(?:__|$))([\w-]+?)(?:__([\w-]+|\*))?$/.exec(entry) ?? [];
        if (tools.length > 0)
            list.repoTools = (0,lists/* unique */.Am)([...list.repoTools, ...tools]);
        else if (server)
            list.serverRules.push({ server, rule: `mcp__${server}__${tool}` });
        else if (/^bash\(\s*\S.*\)$/i.test(entry))
            list.shellRules.push(`Bash${entry.slice('bash'.length)}`);
        else {
            throw new errors/* Problem */.A(`allowed-tools has ${JSON.stringify((0,support_text/* clip */.$Q)(entry, 80))}, which Proofmark cannot offer. Use Read, Grep, Glob, mcp__SERVER__*, mcp__SERVER__TOOL or Bash(COMMAND *), or none by itself.`);
        }
    }
    return list;
}

// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(4661);
;// CONCATENATED MODULE: ./src/config/options.ts




/** The inputs that the action and the command share, with their defaults. */
const OPTION_DEFAULTS = {
    model: '',
    effort: '',
    'max-budget-usd': '5',
    'max-turns': '30',
    'timeout-minutes': '15',
    'allowed-tools': 'Read,Grep,Glob',
    'mcp-config': '',
    instructions: '',
    'fail-on': 'none',
    'dry-run': 'false',
    'claude-path': '',
    engine: 'claude',
    'codex-path': '',
    'max-total-tokens': '2000000',
    'config-path': settings/* DEFAULT_CONFIG_PATH */.Bi,
    triage: 'true',
    'triage-model': 'haiku',
};
const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];
function readOptions(given) {
    const text = (name) => (given(name) ?? '').trim() || OPTION_DEFAULTS[name];
    const modelName = (name) => {
        if (/^-|\s/.test(text(name)))
            throw badValue(name, text(name), "a model's name, with no spaces");
        return text(name) || undefined;
    };
    const engine = parseChoice('engine', text('engine'), ['claude', 'codex']);
    // The default names a Claude model, so Codex triages with the review's.
    const triageModel = engine === 'codex' && text('triage-model') === OPTION_DEFAULTS['triage-model']
        ? undefined
        : modelName('triage-model');
    return {
        engine,
        model: modelName('model'),
        effort: text('effort') ? parseChoice('effort', text('effort'), EFFORTS) : undefined,
        maxBudgetUsd: parseAmount('max-budget-usd', text('max-budget-usd'), 100_000),
        maxTotalTokens: parseCount('max-total-tokens', text('max-total-tokens').replace(/[,_](?=\d{3})/g, '')),
        maxTurns: parseCount('max-turns', text('max-turns')),
        timeoutMinutes: parseAmount('timeout-minutes', text('timeout-minutes'), 7200),
        allowList: parseAllowList(text('allowed-tools')),
        mcpConfig: text('mcp-config'),
        instructions: text('instructions').replaceAll('\r\n', '\n'),
        failOn: parseChoice('fail-on', text('fail-on'), ['none', 'critical', 'major', 'minor']),
        dryRun: parseFlag('dry-run', text('dry-run')),
        configPath: text('config-path'),
        triage: parseFlag('triage', text('triage')),
        triageModel,
        programPath: text(`${engine}-path`) || undefined,
    };
}
/** Warnings for what was set and the engine cannot honour. A runner fills in defaults, so only other values count as set. */
function unhonouredOptions({ engine, maxBudgetUsd, maxTotalTokens, allowList }) {
    const cases = [
        [
            engine === 'codex' && maxBudgetUsd !== Number(OPTION_DEFAULTS['max-budget-usd']),
            'max-budget-usd has no effect, because Codex reports no dollars. Use max-total-tokens.',
        ],
        [
            engine === 'codex' && allowList.shellRules.length > 0,
            'The Bash rule in allowed-tools has no effect, because Codex is run without a shell.',
        ],
        [
            engine === 'claude' && maxTotalTokens !== Number(OPTION_DEFAULTS['max-total-tokens']),
            'max-total-tokens bounds only Codex. Use max-budget-usd.',
        ],
    ];
    return cases.filter(([applies]) => applies).map(([, warning]) => warning);
}
function parseChoice(name, text, choices) {
    const choice = choices.find((candidate) => candidate === text.toLowerCase());
    if (choice === undefined)
        throw badValue(name, text, `one of ${choices.join(', ')}`);
    return choice;
}
const parseFlag = (name, text) => parseChoice(name, text, ['true', 'false']) === 'true';
function parseAmount(name, text, most) {
    const amount = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : 0;
    if (amount <= 0 || amount > most)
        throw badValue(name, text, `a number above 0 and at most ${most}, such as 2.5`);
    return amount;
}
function parseCount(name, text) {
    if (!/^\d{1,12}$/.test(text) || Number(text) === 0)
        throw badValue(name, text, 'a whole number above 0');
    return Number(text);
}
function badValue(name, text, allowed) {
    return new errors/* Problem */.A(`${name} is ${JSON.stringify((0,support_text/* clip */.$Q)(text, 80))}, but it must be ${allowed}.`);
}


/***/ }),

/***/ 5024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var brace_expansion__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9540);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(298);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_1__);


/**
 * Matches as .gitignore does, and also takes `{a,b}` and a leading `./`. The last pattern that
 * matches decides, so unlike in git, `!src/**` takes back what `**` has covered.
 */
function pathMatcher(patterns) {
    const rules = patterns
        .flatMap((text) => text.split(/\r?\n/))
        .flatMap((pattern) => (pattern.includes('{') ? (0,brace_expansion__WEBPACK_IMPORTED_MODULE_0__/* .expand */ .fT)(pattern.trim(), { max: 256 }) : pattern.trim()))
        .map((pattern) => ({
        negated: pattern.startsWith('!'),
        matcher: ignore__WEBPACK_IMPORTED_MODULE_1___default()({ ignorecase: false, allowRelativePaths: true }).add(pattern.replace(/^!/, '').replace(/^\.\//, '/')),
    }));
    return (path) => rules.findLast(({ matcher }) => matcher.ignores(path))?.negated === false;
}


/***/ }),

/***/ 4661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ DEFAULT_CONFIG_PATH),
/* harmony export */   M5: () => (/* binding */ loadSettings),
/* harmony export */   _C: () => (/* binding */ DEFAULT_PR_BUDGET_USD)
/* harmony export */ });
/* harmony import */ var _repo_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5218);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7700);
/* harmony import */ var _path_matcher_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5024);



const DEFAULT_CONFIG_PATH = '.github/proofmark.yml';
const DEFAULT_PR_BUDGET_USD = 25;
/** `read` gives a file of the base branch. */
async function loadSettings(configPath, read) {
    const named = (0,_repo_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanPath */ .ts)(configPath);
    const candidates = named === DEFAULT_CONFIG_PATH ? [named, named.replace(/yml$/, 'yaml')] : [named];
    for (const path of candidates) {
        const text = await read(path);
        // The YAML library is loaded only by a repository that has settings.
        if (text !== undefined)
            return settingsOf((await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(140)]).then(__webpack_require__.bind(__webpack_require__, 4140))).parseSettingsFile(text, path), path);
    }
    if (named === DEFAULT_CONFIG_PATH)
        return settingsOf({}, named);
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A(`config-path is ${named}, but the base branch has no such file. Commit it there first, or correct the path.`);
}
function settingsOf(config, path) {
    const list = (value = []) => [value].flat();
    return {
        path,
        ignores: (0,_path_matcher_js__WEBPACK_IMPORTED_MODULE_1__/* .pathMatcher */ .k)(list(config.ignore)),
        minSeverity: config['min-severity'] ?? 'minor',
        maxComments: config['max-comments'] ?? 20,
        drafts: config.drafts ?? false,
        verify: config.verify ?? 'blocking',
        passes: config.passes ?? 1,
        maxPrBudgetUsd: config['max-pr-budget-usd'] ?? DEFAULT_PR_BUDGET_USD,
        rules: (config.rules ?? []).map(({ paths, instructions }) => ({ paths: list(paths), instructions })),
        skills: list(config.skills),
        labels: new Map(Object.entries(config.triage?.labels ?? {}).map(([name, meaning]) => [name, meaning ?? ''])),
        reviewers: (config.triage?.reviewers ?? []).map(({ labels, request }) => ({
            labels: list(labels),
            request: list(request),
        })),
    };
}


/***/ }),

/***/ 9021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: () => (/* binding */ ownLogin),
/* harmony export */   HA: () => (/* binding */ chooseAccount),
/* harmony export */   Ut: () => (/* binding */ MODEL_VARIABLES),
/* harmony export */   ct: () => (/* binding */ account)
/* harmony export */ });
/* harmony import */ var _support_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1694);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7700);


const SECRET_NAME = /(KEY|KEY_ID|TOKEN|SECRET|PASSWORD|PASSPHRASE|HEADERS|TOKEN_BEDROCK)$/;
/** These choose a model as the `model` input does. */
const MODEL_VARIABLES = /^ANTHROPIC_(DEFAULT_\w+_|SMALL_FAST_)?MODEL$/;
const ANY_CLAUDE_ACCOUNT = /^(ANTHROPIC_CUSTOM_HEADERS|CLAUDE_CODE_(CLIENT_(CERT|KEY|KEY_PASSPHRASE)|DISABLE_EXPERIMENTAL_BETAS)|DISABLE_PROMPT_CACHING)$/;
const PROVIDERS = {
    BEDROCK: /^(AWS_\w+|ANTHROPIC_BEDROCK_\w+|ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION)$/,
    VERTEX: /^(ANTHROPIC_VERTEX_\w+|CLOUD_ML_REGION|VERTEX_REGION_\w+|GOOGLE_(APPLICATION_CREDENTIALS|CLOUD_\w+)|GCLOUD_PROJECT|CLOUDSDK_CONFIG|GCE_METADATA_\w+|METADATA_SERVER_DETECTION)$/,
    FOUNDRY: /^(ANTHROPIC_FOUNDRY_\w+|AZURE_\w+)$/,
};
/** The account for an engine, if there is one. For Claude: a provider, then a key, a subscription, a gateway's token. */
function chooseAccount(engine, credentials, env) {
    const { anthropicKey, oauthToken, openaiKey } = credentials;
    if (engine === 'codex')
        return openaiKey.value ? account(openaiKey.source, { CODEX_API_KEY: openaiKey.value }) : undefined;
    const provider = providerAccount(env);
    if (provider)
        return provider;
    const [direct, gateway] = [directVariables(env), (0,_support_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .pick */ .Up)(env, /^ANTHROPIC_AUTH_TOKEN$/)];
    if (anthropicKey.value)
        return account(anthropicKey.source, { ...direct, ...gateway, ANTHROPIC_API_KEY: anthropicKey.value });
    if (oauthToken.value)
        return { ...account(oauthToken.source, { ...direct, CLAUDE_CODE_OAUTH_TOKEN: oauthToken.value }), bare: false };
    return gateway.ANTHROPIC_AUTH_TOKEN ? account('ANTHROPIC_AUTH_TOKEN', { ...direct, ...gateway }) : undefined;
}
/** The login that a person's own Claude CLI has stored. */
function ownLogin(env) {
    const variables = { ...directVariables(env), ...(0,_support_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .pick */ .Up)(env, _support_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .USER */ .m3, /^CLAUDE_CONFIG_DIR$/) };
    return {
        ...account('your Claude login (claude auth login), or set ANTHROPIC_API_KEY', variables),
        bare: false,
        ownLogin: true,
    };
}
const directVariables = (env) => (0,_support_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .pick */ .Up)(env, ANY_CLAUDE_ACCOUNT, MODEL_VARIABLES, /^ANTHROPIC_BASE_URL$/);
function providerAccount(env) {
    const isOn = (name) => /^(1|true|yes|on)$/i.test(env[name]?.trim() ?? '');
    const chosen = Object.entries(PROVIDERS).filter(([name]) => isOn(`CLAUDE_CODE_USE_${name}`));
    if (chosen.length > 1)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A(`${chosen.map(([name]) => `CLAUDE_CODE_USE_${name}`).join(' and ')} are both set. Keep one.`);
    if (!chosen[0])
        return undefined;
    const [name, variables] = chosen[0];
    // A gateway in front of the provider does the signing, and takes a token of its own.
    const gateway = isOn(`CLAUDE_CODE_SKIP_${name}_AUTH`)
        ? { ...(0,_support_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .pick */ .Up)(env, /^ANTHROPIC_AUTH_TOKEN$/), [`CLAUDE_CODE_SKIP_${name}_AUTH`]: '1' }
        : {};
    // The providers' own libraries look for credential files in the real home.
    const own = (0,_support_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .pick */ .Up)(env, variables, _support_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .USER */ .m3, ANY_CLAUDE_ACCOUNT, MODEL_VARIABLES);
    return account(`the variables that go with CLAUDE_CODE_USE_${name}`, {
        ...own,
        ...gateway,
        [`CLAUDE_CODE_USE_${name}`]: '1',
    });
}
function account(source, env) {
    return {
        source,
        env,
        secretNames: Object.keys(env).filter((name) => SECRET_NAME.test(name)),
        bare: true,
        ownLogin: false,
        refused: { kind: 'setup', message: `The API refused the credentials. Check ${source}.` },
    };
}


/***/ }),

/***/ 5732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ describeExit),
/* harmony export */   PZ: () => (/* binding */ baseEnvironment),
/* harmony export */   v0: () => (/* binding */ startChild)
/* harmony export */ });
/* unused harmony export readEvents */
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(546);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(cross_spawn__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var split2__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5286);
/* harmony import */ var split2__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(split2__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1694);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5240);




const INTERRUPT_GRACE_MS = 1500;
const PIPE_GRACE_MS = 1000;
const KEPT_STDERR_CHARS = 8000;
/** The variables that every model CLI gets. */
function baseEnvironment(env, home) {
    // Through a proxy, requests to the repository tools would leave the machine, token and all.
    const noProxy = [env.NO_PROXY, env.no_proxy].includes('*')
        ? '*'
        : [env.NO_PROXY, env.no_proxy, '127.0.0.1'].filter(Boolean).join(',');
    return { ...(0,_support_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .pick */ .Up)(env, _support_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .SYSTEM */ .IJ, _support_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .NETWORK */ .pG), NO_PROXY: noProxy, no_proxy: noProxy, HOME: home, USERPROFILE: home };
}
/** Hands over each line that is a JSON object, however the bytes are chunked. A cut-off last line is not one. */
function readEvents(stream, onEvent) {
    const lines = stream.pipe(split2__WEBPACK_IMPORTED_MODULE_1___default()());
    stream.on('close', () => lines.end());
    lines.on('data', (line) => {
        const event = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(line);
        if (typeof event === 'object' && event !== null)
            onEvent(event);
    });
    return new Promise((resolve) => lines.on('close', resolve));
}
/** Starts a CLI that writes JSON events. When the signal aborts, it and all its children are ended. */
function startChild(launch, signal, onEvent) {
    const { command, args, cwd, env, input } = launch;
    const child = cross_spawn__WEBPACK_IMPORTED_MODULE_0___default()(command, args, { cwd, env, detached: process.platform !== 'win32' });
    const kill = () => {
        signalTree(child, 'SIGKILL');
    };
    const timers = [];
    // An interrupted CLI still reports what it has spent.
    const interrupt = () => {
        signalTree(child, 'SIGINT');
        timers.push(setTimeout(kill, INTERRUPT_GRACE_MS));
    };
    if (signal.aborted)
        kill();
    signal.addEventListener('abort', interrupt);
    // In its own process group, it would go on spending after a crash of ours.
    process.on('exit', kill);
    let stderr = '';
    let startError;
    child.stdin?.on('error', () => undefined).end(input);
    child.stderr?.setEncoding('utf8').on('data', (text) => (stderr = (stderr + text).slice(-KEPT_STDERR_CHARS)));
    child.on('error', (error) => (startError = error.message));
    child.on('exit', () => {
        kill();
        // A grandchild that left the process group can hold the pipes open for ever.
        timers.push(setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe?.destroy()), PIPE_GRACE_MS));
    });
    const closed = new Promise((resolve) => child.on('close', resolve));
    const exit = Promise.all([closed, child.stdout && readEvents(child.stdout, onEvent)]).then(() => {
        signal.removeEventListener('abort', interrupt);
        process.off('exit', kill);
        timers.forEach(clearTimeout);
        return { code: child.exitCode, signal: child.signalCode, stderr, startError };
    });
    return { exit, kill };
}
function signalTree({ pid, exitCode }, signal) {
    if (pid === undefined)
        return;
    if (process.platform === 'win32') {
        if (exitCode === null)
            cross_spawn__WEBPACK_IMPORTED_MODULE_0___default().sync('taskkill', ['/pid', String(pid), '/t', '/f']);
        return;
    }
    try {
        process.kill(-pid, signal);
    }
    catch {
        // The group has already ended.
    }
}
function describeExit({ code, signal }) {
    return signal ? `was ended by ${signal}` : `exited with code ${code ?? 'unknown'}`;
}


/***/ }),

/***/ 5279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ CliEngine)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5240);
/* harmony import */ var _install_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4337);




const WRAP_UP_PROMPT = 'You are out of turns and have no tools left. Give your structured answer now, from what you have already established.';
const WRAP_UP_TURNS = 2;
/** What the engines share: a private folder for each run, and one resume for a run that hit a limit before it answered. */
class CliEngine {
    program;
    setup;
    host;
    constructor(program, setup, host) {
        this.program = program;
        this.setup = setup;
        this.host = host;
    }
    describe(question, allowance) {
        const words = [this.setup.command, ...this.argumentsFor({ question, allowance, folder: 'TEMP' })];
        return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
    }
    async ask(question, allowance, topUp) {
        // Nothing is awaited before the CLI starts, so that its start-up overlaps with this process's other work.
        const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.host.scratch, 'run-'));
        for (const name of ['home', 'empty'])
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'system.md'), question.system);
        const { sessionId, ...first } = await this.run({ question, allowance, folder });
        const limit = first.stop?.kind;
        if ((limit !== 'turns' && limit !== 'budget') || first.answer || !sessionId)
            return first;
        const spent = first.usage[this.unit];
        const left = spent < allowance ? allowance - spent : await topUp(spent);
        if (left <= 0)
            return first;
        this.progressOf(question)(`out of ${limit}; asking for what it has found`);
        const wrapUp = { ...question, prompt: WRAP_UP_PROMPT, useTools: false };
        const { answer, usage } = await this.run({ question: wrapUp, allowance: left, folder, resume: sessionId });
        return { answer, stop: first.stop, usage: usage[this.unit] > first.usage[this.unit] ? usage : first.usage };
    }
    turnsFor({ resume }) {
        return resume ? Math.min(WRAP_UP_TURNS, this.setup.maxTurns) : this.setup.maxTurns;
    }
    toolsetFor({ useTools }) {
        return useTools ? this.setup.toolset : { ...this.setup.toolset, servers: {}, rules: [] };
    }
    progressOf({ label }) {
        return (message) => {
            this.host.log.info(`${label}: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(this.host.secrets.redact(message), 160)}`);
        };
    }
    /** The CLI's own words, fit to stand in a sentence. */
    quote(text) {
        return (0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .squeeze */ .r2)(this.host.secrets.redact(text)), 600).replace(/\.$/, '') || 'it gave no reason';
    }
    neverStarted({ startError }, said) {
        const { name, version } = _install_js__WEBPACK_IMPORTED_MODULE_3__/* .PROGRAMS */ .i[this.program];
        const fix = `Install ${name} ${version} or later with npm, or correct ${this.program}-path.`;
        const cause = startError
            ? `The ${this.program} CLI was not found or could not start (${startError}).`
            : `${said} It may be too old.`;
        return { kind: 'setup', message: `${cause} ${fix}` };
    }
}


/***/ }),

/***/ 7586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P8: () => (/* binding */ OUT_OF_BUDGET),
/* harmony export */   VM: () => (/* binding */ interrupted),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   dG: () => (/* binding */ checkAnswer),
/* harmony export */   q7: () => (/* binding */ outOfTurns),
/* harmony export */   tk: () => (/* binding */ schemaText),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var _support_stop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6379);

const NO_USAGE = { usd: 0, tokens: 0 };
/** The budget replaces the message with one that names the limit. */
const OUT_OF_BUDGET = { kind: 'budget', message: 'A model run used up its budget.' };
function interrupted(signal) {
    const reason = signal.reason;
    return reason instanceof _support_stop_js__WEBPACK_IMPORTED_MODULE_0__/* .Interruption */ ._n ? { kind: reason.kind, message: reason.message } : undefined;
}
/** As opposed to a limit, at which an answer that was given still counts. */
const isError = ({ kind }) => kind === 'error' || kind === 'setup';
function outOfTurns(maxTurns) {
    return { kind: 'turns', message: `The model reached its limit of ${maxTurns} turns. Raise max-turns.` };
}
/** The schema as a model gets it, without the keywords that only name things. */
function schemaText({ validate }) {
    return JSON.stringify(validate.schema, (key, value) => (key === '$schema' || key === 'title') && typeof value === 'string' ? undefined : value);
}
/** Accepts an answer only if ajv does. A missing one is an error unless something else already stopped the run. */
function checkAnswer({ validate }, candidate, stop, usage) {
    if (stop && isError(stop))
        return { answer: undefined, stop, usage };
    if (validate(candidate))
        return { answer: candidate, stop, usage };
    const [error] = validate.errors ?? [];
    const cause = candidate === undefined
        ? 'The model ended without the structured answer that the schema asks for.'
        : `The model's answer does not fit the schema: ${error?.instancePath ?? ''} ${error?.message ?? ''}.`;
    return { answer: undefined, stop: stop ?? { kind: 'error', message: `${cause} Run again, or change model.` }, usage };
}


/***/ }),

/***/ 4337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ai: () => (/* binding */ install),
/* harmony export */   i: () => (/* binding */ PROGRAMS)
/* harmony export */ });
/* unused harmony export releaseFor */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1260);
/* harmony import */ var _support_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1694);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7700);
/* harmony import */ var _support_stop_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6379);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5240);








/** The CLIs, at the versions that the tests run against. */
const PROGRAMS = {
    claude: { name: '@anthropic-ai/claude-code', version: '2.1.358' },
    codex: { name: '@openai/codex', version: '0.177.3' },
};
const CODEX_SYSTEMS = {
    linux: 'unknown-linux-musl',
    darwin: 'apple-darwin',
    win32: 'pc-windows-msvc',
};
function releaseFor(program, { platform, arch, musl }) {
    if (!['linux', 'darwin', 'win32'].includes(platform) || !['x64', 'arm64'].includes(arch)) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .Problem */ .A(`There is no ${program} build for ${platform} on ${arch}. Install one and set ${program}-path.`);
    }
    const executable = platform === 'win32' ? `${program}.exe` : program;
    const { name, version } = PROGRAMS[program];
    if (program === 'codex') {
        const target = `${arch === 'x64' ? 'x86_64' : 'aarch64'}-${CODEX_SYSTEMS[platform] ?? ''}`;
        return { spec: `${name}@${version}-${platform}-${arch}`, binary: `${name}/vendor/${target}/bin/${executable}` };
    }
    const native = `${name}-${platform}-${arch}${musl ? '-musl' : ''}`;
    return { spec: `${native}@${version}`, binary: `${native}/${executable}` };
}
/** Installs the pinned CLI into the tool cache, once for a runner, and gives its path. */
async function install(program, toolCache, host) {
    const { spec, binary } = releaseFor(program, thisMachine());
    const home = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(toolCache, `proofmark-${program}`, PROGRAMS[program].version, process.arch);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, 'node_modules', binary);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return path;
    host.log.info(`Installing ${spec}`);
    let staging;
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(home), { recursive: true });
        // npm takes a project's .npmrc from its prefix, so a PR's own is never read.
        staging = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(`${home}-`);
        const args = [
            'install',
            spec,
            '--prefix',
            staging,
            '--ignore-scripts',
            '--no-audit',
            '--no-fund',
            '--loglevel=error',
        ];
        const env = (0,_support_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .pick */ .Up)(host.env, _support_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .SYSTEM */ .IJ, _support_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .NETWORK */ .pG, _support_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .USER */ .m3, /^(npm_config_.*|NODE_AUTH_TOKEN)$/i);
        const options = { cwd: staging, env, silent: true, ignoreReturnCode: true };
        const { exitCode, stderr } = await (0,_support_stop_js__WEBPACK_IMPORTED_MODULE_4__/* .untilAborted */ .Eu)((0,_actions_exec__WEBPACK_IMPORTED_MODULE_3__/* .getExecOutput */ .H)('npm', args, options), host.signal);
        if (exitCode !== 0 || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging, 'node_modules', binary)))
            throw new Error(stderr || 'npm left no binary.');
        // The rename makes the cache entry whole or absent. Another job may have won the race to it.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(staging, home).catch((error) => {
            if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
                throw error;
        });
        return path;
    }
    catch (error) {
        host.signal.throwIfAborted();
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .Problem */ .A(`${spec} could not be installed. Make npm and its registry available, or set ${program}-path. ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .squeeze */ .r2)((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error)), 500)}`);
    }
    finally {
        if (staging)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(staging, { recursive: true, force: true, maxRetries: 5 });
    }
}
function thisMachine() {
    const { platform, arch } = process;
    return { platform, arch, musl: platform === 'linux' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)('/etc/alpine-release') };
}


/***/ }),

/***/ 7936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ asData),
/* harmony export */   V: () => (/* binding */ sections)
/* harmony export */ });
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5240);

/** Marks text as a stranger's. The tag comes from the text's own digest, so the text cannot close it. */
function asData(text) {
    const tag = `data-${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(text).slice(0, 12)}`;
    return text && `<${tag}>\n${text}\n</${tag}>`;
}
/** Joins the parts of a prompt, leaving out those with nothing to say. */
function sections(...parts) {
    return parts
        .filter(([, body]) => body)
        .map(([heading, body]) => (heading ? `## ${heading}\n${body}` : body.trim()))
        .join('\n\n');
}


/***/ }),

/***/ 409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   iH: () => (/* binding */ readDiff),
/* harmony export */   lt: () => (/* binding */ countLines)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3857);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7700);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);



const MAX_FILES = 10_000;
const MAX_DIFF_BYTES = 50_000_000;
const MAX_FILE_DIFF_BYTES = 1_000_000;
const STATUSES = { A: 'added', D: 'deleted', R: 'renamed' };
const NEXT_PATCH = '\ndiff --git ';
/** What changed from one commit or tree to another, with GitHub's three lines of context. */
async function readDiff(git, base, head) {
    const args = ['diff-tree', '-r', '-M', '-l2000', '-z', '--raw', '--no-abbrev', '--patch', '-U3', base, head];
    const { stdout, stderr, code, cut } = await git.capture(args, { maxBytes: MAX_DIFF_BYTES });
    if (cut)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A('The diff is over the limit of 50 MB. Split the change into smaller ones.');
    if (code !== 0)
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitFailed */ .g)(args, stderr);
    // The raw records come first and spell every path exactly. The patches follow in the same order.
    let offset = 0;
    const takeUntil = (separator) => {
        const found = stdout.indexOf(separator, offset);
        const part = stdout.subarray(offset, found < 0 ? undefined : found);
        offset = found < 0 ? stdout.length : found + 1;
        return part;
    };
    const records = [];
    while (stdout[offset] === ':'.charCodeAt(0)) {
        const [oldMode = '', mode = '', oldOid = '', oid = '', score = ''] = takeUntil('\0').toString().slice(1).split(' ');
        const oldPath = takeUntil('\0').toString();
        const path = score.startsWith('R') ? takeUntil('\0').toString() : oldPath;
        records.push({ path, oldPath, oldMode, mode, oldOid, oid, letter: score.charAt(0) });
    }
    if (records.length > MAX_FILES) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A(`The diff has ${records.length} files, over the limit of 10,000. Split the change into smaller ones.`);
    }
    return records.map(({ letter, ...record }) => {
        // A file that changes its type, to a link say, is written as a deletion and an addition.
        const patches = letter === 'T' ? [takeUntil(NEXT_PATCH), takeUntil(NEXT_PATCH)] : [takeUntil(NEXT_PATCH)];
        return { ...record, status: STATUSES[letter] ?? 'modified', ...readPatches(patches) };
    });
}
function readPatches(patches) {
    if (patches.some((patch) => patch.length > MAX_FILE_DIFF_BYTES))
        return { opaque: 'oversized', hunks: [] };
    if (patches.some((patch) => patch.includes('\nBinary files ')))
        return { opaque: 'binary', hunks: [] };
    const hunks = patches.flatMap((patch) => {
        const start = patch.indexOf('\n@@ ');
        return start < 0 ? [] : (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .parsePatch */ .i)(patch.subarray(start + 1).toString()).flatMap((file) => file.hunks);
    });
    return { opaque: undefined, hunks };
}
function linesOf(hunk) {
    const lines = [];
    let [old, next] = [hunk.oldStart, hunk.newStart];
    for (const line of hunk.lines) {
        const mark = line.charAt(0);
        if (mark !== '+' && mark !== '-' && mark !== ' ')
            continue;
        lines.push({ mark, text: line.slice(1).replace(/\r$/, ''), old, new: next });
        if (mark !== '+')
            old++;
        if (mark !== '-')
            next++;
    }
    return lines;
}
function countLines({ hunks }, mark) {
    return hunks.reduce((total, hunk) => total + hunk.lines.filter((line) => line.startsWith(mark)).length, 0);
}


/***/ }),

/***/ 8800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git),
/* harmony export */   g: () => (/* binding */ gitFailed)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1260);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7700);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5240);




class Git {
    cwd;
    env;
    signal;
    constructor(cwd, env, signal) {
        this.cwd = cwd;
        this.env = env;
        this.signal = signal;
    }
    withEnv(env) {
        return new Git(this.cwd, { ...this.env, ...env }, this.signal);
    }
    until(signal) {
        return new Git(this.cwd, this.env, signal);
    }
    /** Passes settings in the environment, where no process listing shows them. */
    withConfig(settings) {
        const entries = Object.entries(settings);
        const given = Number(this.env.GIT_CONFIG_COUNT ?? 0);
        const variables = entries.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${given + index}`, key],
            [`GIT_CONFIG_VALUE_${given + index}`, value],
        ]);
        return this.withEnv({ ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(given + entries.length) });
    }
    /** A short call that must succeed. */
    async run(...args) {
        const { exitCode, stdout, stderr } = await this.exec(args);
        if (exitCode !== 0)
            throw gitFailed(args, stderr);
        return stdout.replace(/\n$/, '');
    }
    /** A short call whose failure is an answer. */
    async attempt(...args) {
        const { exitCode, stdout } = await this.exec(args);
        return exitCode === 0 ? stdout.replace(/\n$/, '') : undefined;
    }
    /** A call whose time or output the repository decides. @actions/exec can neither bound nor kill one. */
    capture(args, { input = '', maxBytes = Infinity, timeoutMs = 0 } = {}) {
        const { cwd, env, signal } = this;
        const options = { cwd, env, signal, maxBuffer: maxBytes, timeout: timeoutMs, encoding: 'buffer' };
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', args, options, (error, stdout, stderr) => {
                if (signal.aborted) {
                    reject(signal.reason);
                    return;
                }
                const tooLarge = error?.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER';
                const cut = tooLarge ? 'size' : error?.killed ? 'time' : undefined;
                resolve({ stdout, stderr: stderr.toString(), code: child.exitCode, cut });
            });
            // Git may exit before it has read everything; its exit code tells the story.
            child.stdin?.on('error', () => undefined).end(input);
        });
    }
    /** As `capture`, for a call that must succeed. */
    async output(args, input = '') {
        const { code, stdout, stderr } = await this.capture(args, { input });
        if (code !== 0)
            throw gitFailed(args, stderr);
        return stdout;
    }
    async emptyTree() {
        return (await this.output(['hash-object', '-t', 'tree', '--stdin'])).toString().trim();
    }
    /** Only for commands that ignore stdin: @actions/exec crashes on writing, even nothing, to a child that has ended. */
    async exec(args) {
        this.signal.throwIfAborted();
        const { cwd, env } = this;
        try {
            return await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_1__/* .getExecOutput */ .H)('git', args, { cwd, env, silent: true, ignoreReturnCode: true });
        }
        catch (error) {
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A(`git could not be started. Install git 2.32 or later and put it on PATH. ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
        }
    }
}
function gitFailed(args, stderr) {
    return new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A(`git ${args[0] ?? ''} failed: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .squeeze */ .r2)(stderr), 600)}`);
}


/***/ }),

/***/ 6870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ outline)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8886);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5240);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(409);




const MAX_ROWS = 150;
/** Every changed file with its size, or for a large change its fullest directories. */
function outline(changes) {
    if (changes.length <= MAX_ROWS) {
        return changes
            .map((change) => `${change.status} ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)((0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(change.path, 200))} +${(0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .countLines */ .lt)(change, '+')} -${(0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .countLines */ .lt)(change, '-')}`)
            .join('\n');
    }
    const folders = [...(0,_support_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(changes, ({ path }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path))].sort(([, a], [, b]) => b.length - a.length);
    const rows = folders
        .slice(0, MAX_ROWS)
        .map(([folder, files]) => `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)((0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(folder, 200))}/ ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, 'file')}`);
    return [`${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(changes.length, 'file')} in ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(folders.length, 'directory', 'directories')}:`, ...rows].join('\n');
}


/***/ }),

/***/ 4198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ Repository)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1694);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8800);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5218);





/**
 * A bare repository of our own. With no work tree, no index and no settings, neither a PR's
 * .gitattributes nor the machine's git configuration can change what git reports.
 */
class Repository {
    git;
    snapshots = new Map();
    constructor(git) {
        this.git = git;
    }
    static async create({ env, scratch, publishSignal }, objectFormat = 'sha1') {
        const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'git-'));
        const isolation = { HOME: directory, GIT_DIR: directory, GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' };
        // Answers that came in before the time ran out are still checked against these files.
        const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T(directory, { ...(0,_support_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .pick */ .Up)(env, _support_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .SYSTEM */ .IJ), ...isolation, LC_ALL: 'C' }, publishSignal);
        await git.run('init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`);
        return new Repository(git);
    }
    path(...parts) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.git.cwd, ...parts);
    }
    /** Reads another repository's objects in place, and never writes there. */
    async borrowObjects(objects) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(this.path('objects', 'info'), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(this.path('objects', 'info', 'alternates'), `${objects}\n`);
    }
    async returnObjects() {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(this.path('objects', 'info', 'alternates'));
    }
    /** The files of a commit or a tree. */
    at(sha) {
        const snapshot = this.snapshots.get(sha) ?? new _snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .Snapshot */ .Fm(this.git, sha);
        this.snapshots.set(sha, snapshot);
        return snapshot;
    }
}


/***/ }),

/***/ 5218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ LINK_MODE),
/* harmony export */   Fe: () => (/* binding */ SUBMODULE_MODE),
/* harmony export */   Fm: () => (/* binding */ Snapshot),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   ts: () => (/* binding */ cleanPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7700);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8886);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5240);




const LINK_MODE = '120000';
const SUBMODULE_MODE = '160000';
const MAX_FILE_BYTES = 8_000_000;
const MAX_LINK_HOPS = 8;
/** A path as a person or a model may write it, in git's spelling. */
function cleanPath(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.trim().replaceAll('\\', '/')).replace(/^\/|\/$/g, '');
}
/** The files of one commit, read from git's objects. A path is only ever a key, so none can reach the disk. */
class Snapshot {
    git;
    sha;
    listing;
    constructor(git, sha) {
        this.git = git;
        this.sha = sha;
    }
    entries() {
        return (this.listing ??= this.list());
    }
    /** Reads many files in one call. Missing and oversized files are left out; a link reads as its target's name. */
    async read(paths) {
        const texts = new Map();
        const wanted = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(paths);
        if (wanted.length === 0)
            return texts;
        const entries = await this.entries();
        const files = wanted.flatMap((path) => {
            const entry = entries.get(path);
            return entry && entry.mode !== SUBMODULE_MODE && entry.size <= MAX_FILE_BYTES ? [{ path, ...entry }] : [];
        });
        if (files.length === 0)
            return texts;
        const output = await this.git.output(['cat-file', '--batch', '--buffer'], files.map(({ oid }) => `${oid}\n`).join(''));
        let offset = 0;
        for (const { path, size } of files) {
            const start = output.indexOf('\n', offset) + 1;
            texts.set(path, (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D4)(output.subarray(start, start + size)));
            offset = start + size + 1;
        }
        return texts;
    }
    /** The file that a path names once links are followed, if that is inside the commit. */
    async resolve(path) {
        const entries = await this.entries();
        let current = path;
        for (let hop = 0; hop < MAX_LINK_HOPS; hop++) {
            const parts = current.split('/');
            const prefixes = parts.map((_, index) => parts.slice(0, index + 1).join('/'));
            const link = prefixes.find((prefix) => entries.get(prefix)?.mode === LINK_MODE);
            if (link === undefined)
                return entries.has(current) ? current : undefined;
            const target = (await this.read([link])).get(link) ?? '/';
            if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(target))
                return undefined;
            current = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(link), target, current.slice(link.length));
        }
        return undefined;
    }
    /** Reads one file, through links. */
    async readFile(path) {
        const real = await this.resolve(path);
        return real === undefined ? undefined : (await this.read([real])).get(real);
    }
    async list() {
        const entries = new Map();
        const records = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D4)(await this.git.output(['ls-tree', '-r', '-l', '-z', this.sha])).split('\0');
        for (const record of records.slice(0, -1)) {
            const tab = record.indexOf('\t');
            const [mode = '', , oid = '', size] = record.slice(0, tab).split(/ +/);
            const path = record.slice(tab + 1);
            if (size === 'BAD')
                throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A(`The clone lacks the content of ${path}. Use a clone made without --filter.`);
            entries.set(path, { mode, oid, size: Number(size) || 0 });
        }
        return entries;
    }
}


/***/ }),

/***/ 1631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R4: () => (/* binding */ linesAt),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   x$: () => (/* binding */ anchorIn)
/* harmony export */ });
/* harmony import */ var _repo_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(409);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8886);


function rangeOf({ line, end_line }) {
    return { first: Math.min(line, end_line ?? line), last: Math.max(line, end_line ?? line) };
}
function linesAt({ first, last }) {
    return { line: first, end_line: last > first ? last : null };
}
/**
 * The part of a range that can carry a comment. GitHub wants both ends in one hunk, so a longer
 * range is narrowed to the hunk where most of it changed. On the old side only deleted lines count.
 */
function anchorIn(change, side, { first, last }) {
    const parts = (change?.hunks ?? [])
        .map((hunk) => (0,_repo_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(hunk).filter((line) => (line.mark === '-') === (side === 'old') && line[side] >= first && line[side] <= last))
        .filter((lines) => lines.length > 0);
    const lines = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .best */ .bE)(parts, (part) => part.filter(({ mark }) => mark !== ' ').length);
    const [start, end] = [lines?.at(0), lines?.at(-1)];
    return start && end ? { first: start[side], last: end[side] } : null;
}


/***/ }),

/***/ 5073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ isComment),
/* harmony export */   HN: () => (/* binding */ definitionOn),
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   fD: () => (/* binding */ enclosing),
/* harmony export */   g8: () => (/* binding */ namesOn),
/* harmony export */   lt: () => (/* binding */ blockEnd)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5240);
// Reads code by its shape and its indentation, which the supported languages have enough in common for.


/** Files of one family can use each other's names. */
const FAMILIES = {
    js: 'js jsx mjs cjs ts tsx mts cts vue svelte',
    python: 'py pyi',
    go: 'go',
    java: 'java kt',
    csharp: 'cs',
    rust: 'rs',
    c: 'c h cc cpp cxx hh hpp hxx inl cu',
    php: 'php',
    ruby: 'rb rake',
};
const LANGUAGES = new Map(Object.entries(FAMILIES).flatMap(([family, extensions]) => extensions.split(' ').map((extension) => [`.${extension}`, family])));
const languageOf = (path) => LANGUAGES.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).toLowerCase());
// Longer lines are data, and the patterns below need not be fast on them.
const MAX_LINE_CHARS = 300;
const MAX_BLOCK_LINES = 2000;
const MODIFIERS = /^(?:(?:export|default|declare|public|private|protected|internal|static|final|abstract|sealed|partial|readonly|virtual|override|async|unsafe|inline|constexpr|typedef|extern(?: "C")?|const(?= fn| enum)|pub(?:\([\w: ]+\))?)\s+)*/;
const STATEMENT = /^(?:if|else|elif|elsif|for|foreach|while|do|switch|case|when|match|try|catch|except|with|using|lock|return|throw|raise|yield|await|new|delete|assert|go|defer|import|from|not|and|or|in|func|function|let|var|impl|echo|print|puts|super|this|sizeof|synchronized|goto)\b/;
const COMMENT = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?!\s*(?:define|include))|""")/;
const KEYWORD_FORMS = [
    [
        'function',
        /^(?:function\b\s*[*&]?|func\s*(?:\([^()]*\))?(?=\s\w+[([])|fn\s|fun\s|def\s+(?:self\.)?|macro_rules!)\s*\$?(\w+)/,
    ],
    [
        'type',
        /^(?:class|interface|trait|module|record(?: struct| class)?|enum (?:class|struct))\s+(?:[A-Z_]+\s+(?=[A-Z]))?(\w+)\b(?!\s*;)/,
    ],
    ['type', /^(?:struct|enum|union)\s+(\w+)\s*(?:[{(<:]|$|where|implements|final)/],
    ['type', /^(?:type\s+(\w+)\s*[\w=<[*]|using\s+(\w+)\s*=)/],
    ['value', /^#\s*define\s+(\w+)/],
    [
        'function',
        /^(?:(?:const|let|var)\s+|[\w.]+\.)?\$?(\w+)\s*(?::[^=(]*=|[:=])\s*(?:useCallback\()?(?:async\s*)?(?:function\b|(?:<[^<>]*>)?\([^()]*\)(?::[^=]*)?\s*=>\s*[^\s\w]|\(\{?$|\w+\s*=>)/,
    ],
];
const DECLARED_VALUE = /^(?:(?:const|let|var)\s+)?(?:mut\s+)?(?:[\w.<>[\],?*]+\s+){0,3}?\$?(\w+)\s*(?::[^=]*)?(?:=(?!=)|\{\s*get|$)/;
const SIGNATURE = /^((?:[\w.:<>[\],?*&]+\s+){0,8}[*&]*(?:[\w<>]+::)*)[~#]?(\w+)\s*(?:<[^()]*>)?\((.*)$/;
const isComment = (line) => COMMENT.test(line);
/** The name that a line defines for other code to use, if any. Local variables are not of interest. */
function definitionOn(line, language) {
    if (line.length > MAX_LINE_CHARS || isComment(line))
        return undefined;
    const trimmed = line.trim().replace(/^(?:@\w+\s+|template\s*<[^<>]*>\s*)/, '');
    const text = trimmed.replace(MODIFIERS, '');
    const modified = text !== trimmed;
    for (const [kind, pattern] of KEYWORD_FORMS) {
        const match = pattern.exec(text);
        if (match)
            return { kind, name: match[1] ?? match[2] ?? '' };
    }
    const typedef = language === 'c' ? /^(?:typedef .*?|\} ?)(\w+);$/.exec(line) : null;
    if (typedef?.[1])
        return { kind: 'type', name: typedef[1] };
    if (language === 'rust' && /^struct \w+;/.test(text))
        return { kind: 'type', name: text.slice('struct '.length, text.indexOf(';')) };
    const method = methodName(text, modified, (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(line) === 0, language);
    if (method)
        return { kind: 'function', name: method };
    const name = !STATEMENT.test(text) || /^(let|var)\b/.test(text) ? DECLARED_VALUE.exec(text)?.[1] : undefined;
    if (!name || (!modified && !text.includes('=')))
        return undefined;
    return modified ||
        (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(line) === 0 ||
        /^[A-Z][A-Z0-9_]+$/.test(name) ||
        (language === 'go' && /^\t[A-Z]\w*\s[^:]*=/.test(line))
        ? { kind: 'value', name }
        : undefined;
}
/** Functions that no keyword introduces, told from calls by what stands around them. */
function methodName(text, modified, topLevel, language) {
    if (!['js', 'java', 'csharp', 'c'].includes(language) || STATEMENT.test(text))
        return undefined;
    const [, before, name, after = ''] = SIGNATURE.exec(text) ?? [];
    if (!name || STATEMENT.test(name) || /^[?:,]|,\s*$/.test(before ?? ''))
        return undefined;
    if (after.endsWith(';') && !(language === 'csharp' && /\)\s*=>/.test(after) && before))
        return undefined;
    if (modified || /\s/.test(before ?? ''))
        return name;
    if (language === 'c')
        return topLevel ? name : undefined;
    return /\)[^()]*\{$/.test(after) && !/=>|function|^['"`]/.test(after) ? name : undefined;
}
/** The last line of the block that starts at a line. Lines count from 1. */
function blockEnd(lines, first) {
    const depth = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(lines[first - 1] ?? '');
    let last = first;
    for (let number = first + 1; number <= Math.min(lines.length, first + MAX_BLOCK_LINES); number++) {
        const line = lines[number - 1] ?? '';
        const text = line.trim();
        if (text === '' || /^(#\s*(if|el|endif)|\w+:$)/.test(line))
            continue;
        const continues = /^([{)\]>]|where\b|rescue\b|ensure\b|(public|private|protected):)/.test(text);
        const closes = /^(\}|end\b)/.test(text);
        if ((0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(line) < depth || ((0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(line) === depth && !continues && !closes))
            break;
        last = number;
        if ((0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(line) === depth && closes && !/[{(]$/.test(text))
            break;
    }
    return last;
}
/** The innermost function around a line, or else the innermost type or value. */
function enclosing(lines, number, language) {
    let fallback;
    let depth = Infinity;
    for (let first = number; first >= Math.max(1, number - MAX_BLOCK_LINES) && depth > 0; first--) {
        const line = lines[first - 1] ?? '';
        // An opening brace or the end of a long signature stands level with the line that is looked for.
        if ((0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(line) >= depth || isComment(line) || /^\s*($|[{})\]>]|end\b|where\b|\w+:$)/.test(line))
            continue;
        depth = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(line);
        const definition = definitionOn(line, language);
        const block = definition && { ...definition, first, last: blockEnd(lines, first) };
        if (!block || block.last < number)
            continue;
        if (block.kind === 'function')
            return block;
        fallback ??= block;
    }
    return fallback;
}
function namesOn(line) {
    return line.length > MAX_LINE_CHARS ? [] : (line.match(/[A-Za-z_]\w{2,}/g) ?? []);
}


/***/ }),

/***/ 4528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   VW: () => (/* binding */ changeDigest),
/* harmony export */   t8: () => (/* binding */ unfold)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8886);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5240);



// About a quarter of a comment's body.
const MAX_DIGESTS = 1500;
/**
 * What changed, whatever the line numbers. The line on each side of a change counts, because
 * the same line added in another place is another change.
 */
function changeDigest({ path, oldPath, oldMode, mode, oldOid, oid, opaque, hunks }) {
    const changed = (line) => line !== undefined && !line.startsWith(' ');
    const lines = hunks.flatMap((hunk) => hunk.lines.filter((line, index, all) => changed(line) || changed(all[index - 1]) || changed(all[index + 1])));
    return (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)(path, oldPath, oldMode, mode, opaque ? [oldOid, oid] : lines);
}
/** The digests of the files that are covered by what was stored, alone or as a group. */
function unfold(files, stored) {
    const known = new Set(stored);
    const covered = groupings(files).flatMap((groups) => groups.filter((group) => known.has(groupDigest(group))));
    return new Set([...stored, ...covered.flat().map((file) => file.digest)]);
}
/** The digests to store for the reviewed files: one a file while they fit, and then one for neighbours. */
function fold(files, reviewed) {
    const alone = (group) => group.map((file) => file.digest).filter((each) => reviewed.has(each));
    let digests = alone(files);
    for (const groups of groupings(files)) {
        if (digests.length <= MAX_DIGESTS)
            break;
        digests = groups.flatMap((group) => (alone(group).length === group.length ? [groupDigest(group)] : alone(group)));
    }
    return digests.slice(0, MAX_DIGESTS);
}
const groupDigest = (group) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)(group.map((file) => file.digest));
/** From fine to coarse: runs of files within a directory, then runs across directories. */
function groupings(files) {
    const sorted = files.toSorted((a, b) => (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.path, b.path));
    const directories = [...(0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(sorted, ({ path }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)).values()];
    return [directories.flatMap((group) => runs(group, 16)), runs(sorted, 16)];
}
/** A run ends where a path's digest says so, so adding or removing a file disturbs only its own run. */
function runs(files, averageLength) {
    let run = 0;
    return [
        ...(0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(files, ({ path }) => parseInt((0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)(path).slice(0, 4), 16) % averageLength === 0 ? run++ : run).values(),
    ];
}


/***/ }),

/***/ 5005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NI: () => (/* binding */ diffText),
/* harmony export */   RP: () => (/* binding */ numberedLine)
/* harmony export */ });
/* unused harmony export describeChange */
/* harmony import */ var _repo_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(409);
/* harmony import */ var _repo_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5218);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5240);



// Added lines are never cut: what the model does not see, it has not reviewed.
const MAX_UNCHANGED_LINE_CHARS = 2000;
function describeChange({ path, oldPath, status, oldMode, mode }) {
    const notes = [status === 'renamed' ? `renamed from ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(oldPath)}` : status];
    if (mode === _repo_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .LINK_MODE */ .BG)
        notes.push('symbolic link');
    else if (status !== 'added' && status !== 'deleted' && oldMode !== mode)
        notes.push(`mode ${oldMode} to ${mode}`);
    return `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(path)} (${notes.join(', ')})`;
}
function numberedLine({ mark, text, old, new: current }) {
    return `${mark === '-' ? old : current} ${mark}${mark === '+' ? text : (0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, MAX_UNCHANGED_LINE_CHARS)}`;
}
/** A file's diff as the model sees it. */
function diffText(change, hunks = change.hunks.map(_repo_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)) {
    const body = hunks.map((lines) => lines.map(numberedLine).join('\n')).join('\n⋮\n');
    return `### ${describeChange(change)}\n${body}`;
}


/***/ }),

/***/ 8746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _Z: () => (/* binding */ MissingAccount),
  Z$: () => (/* binding */ jobLimit),
  ak: () => (/* binding */ openBudget),
  xi: () => (/* binding */ pullLimit)
});

// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/engine/account.ts
var engine_account = __webpack_require__(9021);
// EXTERNAL MODULE: ./src/support/lists.ts
var lists = __webpack_require__(8886);
// EXTERNAL MODULE: ./src/engine/engine.ts
var engine = __webpack_require__(7586);
;// CONCATENATED MODULE: ./src/engine/budget.ts


const SIDE_BY_SIDE = 4;
// A run may start beside others only with this much more than it is expected to need.
const HEADROOM = 1.5;
// What a run is taken to cost until one has been paid for.
const UNMEASURED = { usd: 1, tokens: 300_000 };
/** One limit over every run of a job. Runs side by side get shares that together never pass what is left. */
class Budget {
    engine;
    limit;
    signal;
    spent = engine/* NO_USAGE */.yJ;
    running = new Map();
    lastToppedUp;
    broken;
    constructor(engine, limit, signal) {
        this.engine = engine;
        this.limit = limit;
        this.signal = signal;
    }
    /** Runs the tasks in order, several at once. One that cannot be paid for gets a stop and is never started. */
    async askAll(tasks) {
        const outcomes = [];
        const paid = { cost: 0, weight: 0 };
        let active = 0;
        for (let task = tasks[0]; task; task = tasks[outcomes.length]) {
            const { weight } = task;
            const expected = paid.weight > 0 ? (paid.cost / paid.weight) * weight : undefined;
            const halt = (0,engine/* interrupted */.VM)(this.signal) ?? this.broken;
            const allowance = this.shareFor(expected, tasks.length - outcomes.length, active);
            if (!halt && allowance > 0) {
                active++;
                outcomes.push(this.start(task.question(), allowance, true, ({ usage }) => {
                    active--;
                    const cost = usage[this.engine.unit];
                    paid.cost += cost;
                    paid.weight += cost > 0 ? weight : 0;
                }));
            }
            else if (!halt && this.running.size > 0)
                await Promise.race(this.running.keys());
            else
                outcomes.push(Promise.resolve(this.notStarted(halt)));
        }
        return Promise.all(outcomes);
    }
    /** Starts a small run at once, with at most this much of what is left. */
    async askAside(question, most) {
        const allowance = Math.min(most, this.free);
        return allowance > 0 ? this.start(question, allowance, false) : this.notStarted(undefined);
    }
    /** Shows what would be asked, for a dry run. The questions share their system prompt. */
    show(questions, log) {
        for (const question of questions.slice(0, 1)) {
            log.block('Command', this.engine.describe(question, this.limit.amount));
            log.block('System prompt', question.system);
        }
        for (const { label, prompt } of questions)
            log.block(`Prompt: ${label}`, prompt);
    }
    get free() {
        return this.limit.amount - this.spent[this.engine.unit] - (0,lists/* sum */.cz)([...this.running.values()], (share) => share);
    }
    shareFor(expected, waiting, active) {
        const { free } = this;
        const affordable = Math.floor(free / (HEADROOM * (expected ?? UNMEASURED[this.engine.unit])));
        const starting = Math.min(waiting, SIDE_BY_SIDE - active, affordable);
        // While costs are unknown, one share is held back, so that runs which outgrow theirs can still answer.
        const reserve = Number(expected === undefined && active + starting > 1);
        if (starting > 0)
            return free / (starting + reserve);
        return active === 0 && free >= (expected ?? 0) ? free : 0;
    }
    start(question, allowance, mayGrow, onEnd) {
        // Runs that outgrew their shares take turns at whatever is free.
        const topUp = async (spent) => {
            if (!mayGrow)
                return 0;
            this.running.set(run, spent);
            const earlier = this.lastToppedUp;
            this.lastToppedUp = run;
            await earlier;
            const more = (0,engine/* interrupted */.VM)(this.signal) ? 0 : Math.max(0, this.free);
            this.running.set(run, spent + more);
            return more;
        };
        const run = this.engine.ask(question, allowance, topUp).then((outcome) => {
            const { usage, stop } = outcome;
            this.running.delete(run);
            this.spent = { usd: this.spent.usd + usage.usd, tokens: this.spent.tokens + usage.tokens };
            if (stop?.kind === 'setup')
                this.broken = stop;
            onEnd?.(outcome);
            if (stop?.kind !== 'budget')
                return outcome;
            const { amount, name, message } = this.limit;
            const share = `A run needed more than its share of ${name}. Run again to do the rest, or raise it.`;
            return { ...outcome, stop: { ...stop, message: this.spent[this.engine.unit] < amount ? share : message } };
        });
        this.running.set(run, allowance);
        return run;
    }
    notStarted(halt) {
        return { answer: undefined, stop: halt ?? { kind: 'budget', message: this.limit.message }, usage: engine/* NO_USAGE */.yJ };
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/child.ts
var engine_child = __webpack_require__(5732);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(5240);
;// CONCATENATED MODULE: ./src/engine/claude-events.ts


const ANSWER_TOOL = 'StructuredOutput';
/** What one run of the Claude CLI has said so far. */
class ClaudeTranscript {
    toolset;
    refusedCredential;
    progress;
    sessionId;
    result;
    /** The last answer that the model gave. The result leaves it out when it crossed the budget. */
    lastAnswer;
    /** Set when going on would be useless. The CLI itself would carry on. */
    fatal;
    constructor(toolset, refusedCredential, progress) {
        this.toolset = toolset;
        this.refusedCredential = refusedCredential;
        this.progress = progress;
    }
    take(event) {
        if (event.type === 'result')
            this.result = event;
        else if (event.type === 'assistant')
            this.takeMessage(event.message?.content);
        else if (event.type === 'system' && event.subtype === 'init') {
            this.sessionId = event.session_id;
            const message = this.brokenServers(event) ?? this.missingTools(event);
            if (message)
                this.fatal ??= { kind: 'setup', message };
        }
        else if (event.type === 'system' && event.subtype === 'api_retry') {
            // The CLI retries a refused key for minutes, as if it were an overload.
            if (event.error_status === 401)
                this.fatal ??= this.refusedCredential;
            else
                this.progress(`the API failed (${event.error_status ?? 'no response'}); trying again`);
        }
    }
    get usage() {
        const tokens = (0,lists/* sum */.cz)(Object.values(this.result?.modelUsage ?? {}), ({ inputTokens = 0, outputTokens = 0, cacheReadInputTokens = 0, cacheCreationInputTokens = 0 }) => inputTokens + outputTokens + cacheReadInputTokens + cacheCreationInputTokens);
        return { usd: this.result?.total_cost_usd ?? 0, tokens };
    }
    takeMessage(content) {
        for (const { type, name = '', input } of Array.isArray(content) ? content : []) {
            if (type !== 'tool_use')
                continue;
            if (name === ANSWER_TOOL)
                this.lastAnswer = input;
            else
                this.progress(`${name.replace('mcp__repo__', '')} ${JSON.stringify(input ?? {})}`);
        }
    }
    brokenServers({ mcp_server_errors: errors = [], mcp_servers: servers = [], }) {
        if (errors.length > 0) {
            const list = errors.map(({ name, message }) => `${name} (${(0,support_text/* clip */.$Q)((0,support_text/* squeeze */.r2)(message), 300)})`).join(', ');
            return `The CLI reported mcp_server_errors for ${list}. Fix mcp-config.`;
        }
        const statusOf = (name) => servers.find((server) => server.name === name)?.status ?? 'missing';
        const names = [...Object.keys(this.toolset.servers), ...servers.map(({ name }) => name)];
        const dead = names.find((name) => statusOf(name) !== 'connected');
        if (dead === undefined)
            return undefined;
        const fix = dead === 'repo' ? 'It needs connections to 127.0.0.1 to be allowed.' : 'Check its entry in mcp-config.';
        return `The MCP server ${dead} did not connect (status: ${statusOf(dead)}). ${fix}`;
    }
    missingTools({ tools = [] }) {
        const missing = this.toolset.rules.filter((rule) => {
            const name = rule.replace(/\(.*/s, '');
            return !tools.some((tool) => (name.endsWith('*') ? tool.startsWith(name.slice(0, -1)) : tool === name));
        });
        return missing.length > 0 ? `The CLI does not offer ${missing.join(', ')}. Correct allowed-tools.` : undefined;
    }
}

// EXTERNAL MODULE: ./src/engine/cli-engine.ts
var cli_engine = __webpack_require__(5279);
;// CONCATENATED MODULE: ./src/engine/claude.ts







// The budget is checked only after a response, so the response's size bounds the overshoot.
const OUTPUT_TOKENS = { least: 8000, most: 32_000, perDollar: 16_000 };
class ClaudeEngine extends cli_engine/* CliEngine */.B {
    unit = 'usd';
    constructor(setup, host) {
        super('claude', setup, host);
    }
    argumentsFor(run) {
        const { question, allowance, folder, resume } = run;
        const { account, effort } = this.setup;
        const toolset = this.toolsetFor(question);
        const model = question.model ?? this.setup.model;
        return [
            account.bare ? ['--bare'] : [],
            // Even --bare obeys a .claude/settings.json in its directory, unless --restricted.
            ['-p', '--restricted', '--output-format', 'stream-json', '--verbose'],
            ['--json-schema', (0,engine/* schemaText */.tk)(question)],
            ['--tools', hasShell(toolset) ? 'Bash' : ''],
            toolset.rules.length > 0 ? ['--allowedTools', toolset.rules.join(',')] : [],
            ['--strict-mcp-config', '--mcp-config', (0,external_node_path_.join)(folder, 'mcp.json')],
            ['--permission-mode', 'dontAsk', '--permission-prompts', 'none'],
            ['--max-turns', String(this.turnsFor(run))],
            ['--max-budget-usd', String(Math.max(Math.floor(allowance * 1e6 + 1e-6), 1) / 1e6)],
            ['--system-prompt-file', (0,external_node_path_.join)(folder, 'system.md')],
            model ? ['--model', model] : [],
            // The effort is the review's, and another model may not take it.
            effort && !question.model ? ['--effort', effort] : [],
            resume ? ['--resume', resume] : [],
        ].flat();
    }
    async run(run) {
        const { question, folder } = run;
        const toolset = this.toolsetFor(question);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'mcp.json'), this.mcpConfig(toolset), { mode: 0o600 });
        const transcript = new ClaudeTranscript(toolset, this.setup.account.refused, this.progressOf(question));
        const launch = {
            command: this.setup.command,
            args: this.argumentsFor(run),
            cwd: hasShell(toolset) ? toolset.workspace : (0,external_node_path_.join)(folder, 'empty'),
            env: this.environmentFor(run),
            input: question.prompt,
        };
        const child = (0,engine_child/* startChild */.v0)(launch, this.host.signal, (event) => {
            transcript.take(event);
            if (transcript.fatal)
                child.kill();
        });
        const exit = await child.exit;
        const { result, lastAnswer, usage, sessionId } = transcript;
        const denied = (0,lists/* unique */.Am)(result?.permission_denials?.map((denial) => denial.tool_name) ?? []);
        if (denied.length > 0)
            this.host.log.warn(`The model was denied calls of ${denied.join(', ')}. See allowed-tools.`);
        const stop = transcript.fatal ?? this.stopOf(transcript, exit);
        return { ...(0,engine/* checkAnswer */.dG)(question, stop ? lastAnswer : result?.structured_output, stop, usage), sessionId };
    }
    mcpConfig({ servers }) {
        // A stdio server inherits the CLI's environment, so the credentials are blanked for it.
        const blanks = Object.fromEntries(this.setup.account.secretNames.map((name) => [name, '']));
        const entries = Object.entries(servers).map(([name, server]) => [name, server.command ? { ...server, env: { ...blanks, ...server.env } } : server]);
        return JSON.stringify({ mcpServers: Object.fromEntries(entries) });
    }
    environmentFor({ folder, allowance }) {
        const { account } = this.setup;
        const home = (0,external_node_path_.join)(folder, 'home');
        const { least, most, perDollar } = OUTPUT_TOKENS;
        return {
            ...(0,engine_child/* baseEnvironment */.PZ)(this.host.env, home),
            ...(account.ownLogin ? {} : { CLAUDE_CONFIG_DIR: home }),
            ...account.env,
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
            // Without --bare, these keep `@path` in a PR's text, and memory files, from being read.
            CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
            CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
            CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
            CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(Math.round(Math.min(most, Math.max(least, allowance * perDollar)))),
        };
    }
    stopOf({ result, sessionId }, exit) {
        if (exit.code === 0 && result && !result.is_error)
            return undefined;
        const interruption = (0,engine/* interrupted */.VM)(this.host.signal);
        if (interruption)
            return interruption;
        const { account, maxTurns } = this.setup;
        if (result?.subtype === 'error_max_budget_usd')
            return engine/* OUT_OF_BUDGET */.P8;
        if (result?.subtype === 'error_max_turns')
            return (0,engine/* outOfTurns */.q7)(maxTurns);
        const reported = result?.is_error ? (result.errors?.join(' ') ?? result.result) : undefined;
        const said = `The Claude CLI ${(0,engine_child/* describeExit */.KE)(exit)}: ${this.quote(reported ?? exit.stderr)}.`;
        if (!sessionId && !result)
            return this.neverStarted(exit, said);
        const status = result?.api_error_status;
        if (status === 401 || status === 403 || /not logged in/i.test(said))
            return { kind: 'setup', message: `${said} Check ${account.source}.` };
        if (/credit balance/i.test(said))
            return { kind: 'setup', message: `${said} Add credit to the account of ${account.source}.` };
        if (status === 404)
            return { kind: 'error', message: `${said} Check model.` };
        if (result?.terminal_reason === 'prompt_too_long') {
            return { kind: 'error', message: `${said} Choose a model with a larger context, or shorten the rules.` };
        }
        if (result?.subtype === 'error_max_structured_output_retries') {
            return { kind: 'error', message: `${said} No answer fitted the schema. Run again, or change model.` };
        }
        return { kind: 'error', message: said };
    }
}
const hasShell = ({ rules }) => rules.some((rule) => rule.startsWith('Bash('));

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/repo/tool-server.ts




/** Serves the allowed tools over MCP on loopback, behind a random token, until the signal aborts. */
async function serveTools(snapshot, names, signal) {
    const token = (0,external_node_crypto_.randomBytes)(24).toString('hex');
    const expected = Buffer.from(`Bearer ${token}`);
    const respond = async (request, response) => {
        const reply = await (await protocol).answer(snapshot, names, await (0,consumers_.json)(request));
        response
            .writeHead(reply ? 200 : 202, reply && { 'content-type': 'application/json' })
            .end(reply && JSON.stringify(reply));
    };
    const server = (0,external_node_http_.createServer)((request, response) => {
        const given = Buffer.from(request.headers.authorization ?? '');
        if (given.length !== expected.length || !(0,external_node_crypto_.timingSafeEqual)(given, expected))
            response.writeHead(401).end();
        else if (request.method !== 'POST')
            response.writeHead(405).end();
        else
            respond(request, response).catch(() => response.writeHead(400).end());
    });
    signal.throwIfAborted();
    await (0,external_node_events_.once)(server.listen({ port: 0, host: '127.0.0.1', signal }), 'listening');
    // The SDK takes about as long to load as the CLI takes to start, so the two overlap.
    const protocol = Promise.all(/* import() */[__webpack_require__.e(170), __webpack_require__.e(711)]).then(__webpack_require__.bind(__webpack_require__, 711));
    return { url: `http://127.0.0.1:${server.address().port}/mcp`, token };
}

// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(7700);
;// CONCATENATED MODULE: ./src/review/open-budget.ts







/** A model is needed, and nobody has given a way to pay for it. */
class MissingAccount extends errors/* Problem */.A {
}
function jobLimit({ engine, maxBudgetUsd, maxTotalTokens }) {
    if (engine === 'codex')
        return {
            amount: maxTotalTokens,
            name: 'max-total-tokens',
            message: `The budget of ${maxTotalTokens} tokens ran out. Raise max-total-tokens, or run again to do the rest.`,
        };
    return {
        amount: maxBudgetUsd,
        name: 'max-budget-usd',
        message: `The budget of ${(0,support_text/* dollars */.E9)(maxBudgetUsd)} ran out. Raise max-budget-usd, or run again to do the rest.`,
    };
}
/** The tighter of the job's limit and what is left of the pull request's. */
function pullLimit({ options, settings, state, pastCap, host }) {
    if (options.engine === 'codex' && settings.maxPrBudgetUsd !== config_settings/* DEFAULT_PR_BUDGET_USD */._C)
        host.log.warn('max-pr-budget-usd has no effect, because Codex reports no dollars.');
    const left = settings.maxPrBudgetUsd - state.spent_usd;
    if (pastCap || options.engine === 'codex' || left >= options.maxBudgetUsd)
        return jobLimit(options);
    return {
        amount: left,
        name: 'max-pr-budget-usd',
        message: `This pull request has reached its lifetime cap of ${(0,support_text/* dollars */.E9)(settings.maxPrBudgetUsd)}. Raise max-pr-budget-usd in ${settings.path}, or comment /proofmark review to spend past it.`,
    };
}
/** Readies the engine and its tools, and gives the budget through which every run is started. */
async function openBudget({ options, access, host }, limit, tools) {
    const account = access.account ?? (options.dryRun ? (0,engine_account/* account */.ct)('', {}) : undefined);
    if (!account)
        throw new MissingAccount(access.missingAccount);
    host.secrets.add(...account.secretNames.map((name) => account.env[name] ?? ''));
    const command = options.dryRun ? (options.programPath ?? options.engine) : await access.program();
    const Engine = options.engine === 'codex' ? (await Promise.all(/* import() */[__webpack_require__.e(292), __webpack_require__.e(942)]).then(__webpack_require__.bind(__webpack_require__, 3942))).CodexEngine : ClaudeEngine;
    const toolset = {
        ...(tools ? await openTools(options, tools, host) : { servers: {}, rules: [] }),
        workspace: access.workspace,
    };
    const { model, effort, maxTurns } = options;
    return new Budget(new Engine({ command, account, toolset, model, effort, maxTurns }, host), limit, host.signal);
}
async function openTools({ allowList, engine }, { head, servers }, host) {
    const { repoTools, serverRules, shellRules } = allowList;
    const rules = [
        ...repoTools.map((tool) => `mcp__repo__${tool}`),
        ...serverRules.map(({ rule }) => rule),
        ...shellRules,
    ];
    if (shellRules.length > 0 && engine === 'claude') {
        host.log.warn('allowed-tools has a Bash rule: the model can run code in the workspace, and that code can read the API key.');
    }
    if (repoTools.length === 0)
        return { servers, rules };
    const { url, token } = await serveTools(head, repoTools, host.signal);
    host.secrets.add(token);
    return { servers: { ...servers, repo: { type: 'http', url, headers: { Authorization: `Bearer ${token}` } } }, rules };
}


/***/ }),

/***/ 5928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ relatedGroups),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   Vc: () => (/* binding */ stemOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8886);
/* harmony import */ var _context_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5073);



const TEST_FILE = /(^|\/)(tests?|__tests__|specs?|e2e|testdata|fixtures)\/|[._-](test|spec)s?\.[^/]+$|(^|\/)test_[^/]+$|[a-z]Tests?\.\w+$/;
const SENSITIVE = /auth(?!or)|authori[sz]|login|passw|secret|token|session|permission|crypt|secur|sanit|payment|billing|migrat|\.sql$|dockerfile|^\.github\/workflows\//i;
const DOCS = /\.(md|mdx|rst|txt|adoc)$|^docs?\//i;
const isTest = (path) => TEST_FILE.test(path);
/** A file's name without what marks it as a test, a header or a language. */
function stemOf(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix
        .basename(path)
        .replace(/(?<=.)\..*/, '')
        .replace(/^test_|[_-](test|spec)$|(?<=[a-z])Tests?$/g, '')
        .toLowerCase();
}
function riskOf(path) {
    if (DOCS.test(path) && !(0,_context_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path))
        return 0;
    if (isTest(path))
        return 1;
    return SENSITIVE.test(path) ? 4 : (0,_context_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path) ? 3 : 2;
}
/** Files that belong together: a directory, with the tests of its files. The riskiest come first. */
function relatedGroups(files) {
    const sources = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(files.filter(({ path }) => !isTest(path)), ({ path }) => stemOf(path));
    const homeOf = ({ path }) => {
        const subjects = isTest(path) ? sources.get(stemOf(path)) : undefined;
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(subjects?.length === 1 ? (subjects[0]?.path ?? path) : path);
    };
    const ranked = files.map((file) => ({ file, home: homeOf(file), stem: stemOf(file.path), risk: riskOf(file.path) }));
    const top = (group) => (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .best */ .bE)(group, ({ risk }) => risk)?.risk ?? 0;
    const riskiestFirst = (groups) => [...groups]
        .map(([key, group]) => ({ key, group, risk: top(group) }))
        .sort((a, b) => b.risk - a.risk || (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.key, b.key))
        .map(({ group }) => group);
    return riskiestFirst((0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(ranked, ({ home }) => home)).map((group) => riskiestFirst((0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(group, ({ stem }) => stem)).flatMap((kin) => kin.sort((a, b) => b.risk - a.risk).map(({ file }) => file)));
}


/***/ }),

/***/ 5803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ review)
});

// EXTERNAL MODULE: ./src/engine/engine.ts
var engine = __webpack_require__(7586);
// EXTERNAL MODULE: ./src/support/lists.ts
var lists = __webpack_require__(8886);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(5240);
// EXTERNAL MODULE: ./src/triage/triage.ts
var triage = __webpack_require__(5586);
;// CONCATENATED MODULE: ./src/review/ask.ts



// The brief, the context and the answer cost about as much as this much diff, however small the batch.
const FIXED_COST_CHARS = 20_000;
const TRIAGE_SHARE = 0.2;
const triageIsDue = ({ options, state, mode }) => options.triage && !options.dryRun && (state.triage === null || mode === 'full');
/** Only unreviewed files demand an account. What else is left over waits for a run that has one. */
function needsModel(batches, known, job) {
    const leftOver = triageIsDue(job) || known.some(({ unconfirmed }) => unconfirmed);
    return batches.length > 0 || (leftOver && job.mode !== 'none' && job.access.account !== undefined);
}
async function askTriage({ changes, scope }, budget, job) {
    if (!budget || !triageIsDue(job))
        return { triage: null, errors: [] };
    const { title, description, options, settings, host } = job;
    const subject = { title, description, diff: { changes, inScope: scope.included } };
    return (0,triage/* triage */.N)(subject, { model: options.triageModel, labels: settings.labels }, budget, host, TRIAGE_SHARE);
}
/** Has the model review each batch, once for each pass. A dry run shows the prompts instead. */
async function askBatches(batches, questionFor, budget, { options, settings, host }) {
    if (!budget)
        return [];
    const tasks = batches.flatMap((batch, index) => Array.from({ length: settings.passes }, (_, pass) => {
        const label = `${batches.length > 1 ? `Batch ${index + 1} of ${batches.length}` : 'Review'}${pass > 0 ? `, pass ${pass + 1}` : ''}`;
        const question = () => {
            host.log.info(`${label}: ${(0,support_text/* count */.U9)(new Set(batch.map(({ change }) => change)).size, 'file')}`);
            return questionFor(batch, pass, label);
        };
        return { batch, question, weight: FIXED_COST_CHARS + (0,lists/* sum */.cz)(batch, ({ chars }) => chars) };
    }));
    if (options.dryRun) {
        budget.show(tasks.map((task) => task.question()), host.log);
        return [];
    }
    const outcomes = await budget.askAll(tasks);
    return outcomes.map((outcome, index) => ({ ...outcome, batch: tasks[index]?.batch ?? [] }));
}

// EXTERNAL MODULE: ./src/review/anchor.ts
var review_anchor = __webpack_require__(1631);
;// CONCATENATED MODULE: ./src/review/quote.ts


const LINE_NUMBER = /^\s*[+-]?\s*\d+(?:\s*[:|→]|\s|$)/;
const ELLIPSIS = /^(?:\/\/|#|\/\*|<!--|--)? ?[[(]?(?:\.\.\.|…)[\w ]{0,40}(?:\.\.\.|…)?[\])]? ?(?:\*\/|-->)?$/;
const NEARBY_LINES = 8;
const MAX_ABBREVIATED_LINES = 300;
// A shorter piece of a line would match almost anywhere.
const SHORTEST_FRAGMENT = 6;
/** Finds a quote in a file, nearest to the stated lines. `preferred` settles a tie. */
function findQuote(fileLines, quote, stated, preferred) {
    const lines = fileLines.map((text, index) => ({ number: index + 1, text: (0,support_text/* squeeze */.r2)(text) })).filter(({ text }) => text);
    const readings = readingsOf(quote);
    const statedLength = stated.last - stated.first + 1;
    const strategies = [
        [true, (quoted) => runs(lines, quoted, (line, wanted) => line === wanted)],
        [false, (quoted) => abbreviations(lines, quoted, statedLength)],
        [
            false,
            (quoted) => quoted.join('').length < SHORTEST_FRAGMENT ? [] : runs(lines, quoted, (line, wanted) => line.includes(wanted)),
        ],
    ];
    const distanceOf = ({ first }) => Math.abs(first - stated.first);
    let distant;
    for (const [whole, search] of strategies) {
        for (const reading of readings) {
            const ranges = search(reading.filter(Boolean)).map((range) => withBlankEdges(range, reading, fileLines, statedLength));
            const nearest = (0,lists/* best */.bE)(ranges, (range) => Number(preferred(range)) / 2 - distanceOf(range));
            // A looser match wins over a stricter one only by standing on the very line, with the stricter one far away.
            if (nearest && distanceOf(nearest) <= (distant ? 0 : NEARBY_LINES))
                return { ...nearest, whole };
            if (nearest)
                distant ??= { ...nearest, whole };
        }
    }
    return distant;
}
/** The quote as given, then without what a model may have copied from the diff. */
function readingsOf(quote) {
    const given = quote.split(/\r?\n/);
    const unfenced = quote
        .replace(/^\s*```[^\n]*\n|\n```\s*$/g, '')
        .replace(/^`([^`]+)`$/, '$1')
        .split(/\r?\n/);
    const unnumbered = unfenced.map((line) => line.replace(LINE_NUMBER, ''));
    const unmarked = (lines, without) => lines
        .filter((line) => !without || !line.trimStart().startsWith(without))
        .map((line) => line.replace(/^\s*[+-]/, ''));
    return [
        given,
        ...[unfenced, unnumbered].flatMap((lines) => [lines, unmarked(lines), unmarked(lines, '-'), unmarked(lines, '+')]),
    ]
        .map((lines) => lines.map(support_text/* squeeze */.r2))
        .filter((lines, index, all) => lines.some(Boolean) && all.findIndex((other) => other.join('\n') === lines.join('\n')) === index);
}
function runs(lines, quoted, same) {
    return lines.flatMap(({ number }, start) => {
        const last = lines[start + quoted.length - 1];
        const matches = last && quoted.every((wanted, offset) => same(lines[start + offset]?.text ?? '', wanted));
        return matches ? [{ first: number, last: last.number }] : [];
    });
}
/** Ranges that hold the quoted lines in order, with others left out between the first and the last. */
function abbreviations(lines, quoted, statedLength) {
    const [opening, ...rest] = quoted.filter((line) => !ELLIPSIS.test(line));
    const closing = rest.pop();
    const marked = quoted.some((line) => ELLIPSIS.test(line));
    const reach = Math.min(marked ? Infinity : statedLength + 2, MAX_ABBREVIATED_LINES);
    return lines.flatMap(({ number: first, text }, start) => {
        if (text !== opening)
            return [];
        if (closing === undefined)
            return [{ first, last: first }];
        const ends = [];
        let matched = 0;
        for (const line of lines.slice(start + 1, start + reach)) {
            if (line.text === rest[matched])
                matched++;
            else if (matched === rest.length && line.text === closing)
                ends.push(line.number);
        }
        const last = (0,lists/* best */.bE)(ends, (end) => -Math.abs(end - first + 1 - statedLength));
        return last === undefined ? [] : [{ first, last }];
    });
}
/** Takes in the blank lines at the quote's edges, as far as the file and the stated length have them too. */
function withBlankEdges({ first, last }, reading, fileLines, statedLength) {
    const fits = (number) => last - first + 1 < statedLength && fileLines[number - 1]?.trim() === '';
    for (let index = 0; reading[index] === '' && fits(first - 1); index++)
        first--;
    for (let index = -1; reading.at(index) === '' && fits(last + 1); index--)
        last++;
    return { first, last };
}

;// CONCATENATED MODULE: ./src/review/locate.ts



const LIMITS = { file: 500, summary: 200, detail: 4000, quote: 2000, suggestion: 10_000 };
const codeDigest = (lines) => (0,support_text/* digest */.br)(lines.map(support_text/* squeeze */.r2));
function locate(claim, sources, secrets) {
    const { suggestion, ...found } = search(claim, sources);
    // Redaction comes last, because a finding about a committed key quotes that key.
    const safe = (text, length) => (0,support_text/* clip */.$Q)(secrets.redact(text), length);
    const usable = suggestion !== null && suggestion === safe(suggestion, LIMITS.suggestion);
    return {
        ...found,
        file: found.state === 'open' ? found.file : safe(found.file, LIMITS.file),
        quote: safe(found.quote, LIMITS.quote),
        summary: safe((0,support_text/* squeeze */.r2)(found.summary), LIMITS.summary),
        detail: safe(found.detail.trim(), LIMITS.detail),
        suggestion: usable ? suggestion : null,
    };
}
function search(claim, sources) {
    const reject = (reason) => ({
        ...claim,
        suggestion: null,
        state: 'rejected',
        reason,
        code: '',
        commit: sources.commits.new,
    });
    const file = sources.resolve(claim.file);
    if (file === undefined)
        return reject('The file is not in this commit.');
    const change = sources.changes.get(file);
    const sides = claim.side === 'new' ? ['new', 'old'] : ['old', 'new'];
    for (const side of sides) {
        const lines = sources.lines(file, side) ?? [];
        const match = findQuote(lines, claim.quote, (0,review_anchor/* rangeOf */.be)(claim), (range) => (0,review_anchor/* anchorIn */.x$)(change, side, range) !== null);
        const anchor = match && (0,review_anchor/* anchorIn */.x$)(change, side, match);
        // Old lines that were not deleted are also on the new side, where a comment belongs.
        if (!match || (side === 'old' && !anchor))
            continue;
        const quoted = lines.slice(match.first - 1, match.last);
        const exact = side === 'new' && claim.side === 'new' && anchor?.first === match.first && anchor.last === match.last;
        return {
            ...claim,
            ...(0,review_anchor/* linesAt */.R4)(match),
            file,
            side,
            quote: quoted.join('\n'),
            suggestion: exact ? committable(claim, match, quoted) : null,
            state: 'open',
            reason: null,
            code: codeDigest(quoted),
            commit: sources.commits[side],
            copies: countCopies(lines, quoted),
        };
    }
    return reject('The quoted code was not found in the file.');
}
/** The suggestion, if it is certain that it was written for just these lines. */
function committable(claim, match, quoted) {
    const length = ({ first, last }) => last - first;
    if (claim.suggestion === null || !match.whole || length(match) !== length((0,review_anchor/* rangeOf */.be)(claim)))
        return null;
    const suggestion = (0,support_text/* splitLines */.uz)(claim.suggestion).join('\n');
    if (suggestion === quoted.join('\n'))
        return null;
    // What was wrong with the quote's margin (lost indentation, a marker, a number) may be wrong with the suggestion's.
    const margin = (text) => {
        const line = text.split('\n').find((candidate) => candidate.trim()) ?? '';
        return /^\s*(?:\d+\s|[+-])/.test(line) ? 'marked' : line.slice(0, (0,support_text/* indentOf */._j)(line));
    };
    const copiedFault = margin(claim.quote) !== margin(quoted.join('\n')) && margin(suggestion) === margin(claim.quote);
    return copiedFault && suggestion !== '' ? null : suggestion;
}
function countCopies(lines, quoted) {
    const [all, wanted] = [lines.map(support_text/* squeeze */.r2), quoted.map(support_text/* squeeze */.r2)];
    return all.filter((_, start) => wanted.every((line, offset) => all[start + offset] === line)).length;
}

// EXTERNAL MODULE: ./src/review/severity.ts
var review_severity = __webpack_require__(2305);
;// CONCATENATED MODULE: ./src/review/reconcile.ts




// Past this, the batch is too vague a cause to be worth storing.
const MAX_CAUSES = 8;
const SAME_WORDING = 0.6;
/** Merges a run's answers into what is known. `fresh` holds the ids that were raised by this run. */
function reconcile(known, answers, round) {
    const findings = new Map(known.map((finding) => [finding.id, finding]));
    const fresh = new Set();
    for (const { paths, claims } of answers) {
        const distinct = [
            ...new Map(claims.map((claim) => [(0,support_text/* digest */.br)(claim.file, claim.side, claim.line, claim.category, claim.summary), claim])).values(),
        ];
        const matches = pairUp(distinct, [...findings.values()], fresh);
        for (const claim of distinct) {
            const match = matches.get(claim);
            if (match && !replaces(claim, match, fresh)) {
                if (match.state === 'open' && claim.state === 'open' && !fresh.has(match.id))
                    findings.set(match.id, repeated(match, claim, round));
                continue;
            }
            const id = match?.id ?? unusedId(claim, findings);
            const causes = round.inDiff(claim.file) ? [claim.file] : paths.length <= MAX_CAUSES ? paths : [];
            findings.set(id, {
                ...claim,
                id,
                since: round.head,
                seen: round.seen,
                causes,
                placement: claim.state === 'open' ? 'pending' : 'summary',
            });
            fresh.add(id);
        }
    }
    return {
        findings: [...findings.values()].map((finding) => settled(finding, answers, round)),
        fresh,
    };
}
/** Pairs are one to one, so that two problems on one line stay two. The best fits are made first. */
function pairUp(claims, findings, fresh) {
    const byFile = (0,lists/* groupBy */.$z)(findings, ({ file }) => file);
    const pairs = claims
        .flatMap((claim) => (byFile.get(claim.file) ?? []).map((finding) => ({
        claim,
        finding,
        fit: fitOf(claim, finding, fresh.has(finding.id)),
    })))
        .filter(({ fit }) => fit > 0)
        .sort((a, b) => b.fit - a.fit);
    const matches = new Map();
    const taken = new Set();
    for (const { claim, finding } of pairs) {
        if (matches.has(claim) || taken.has(finding))
            continue;
        matches.set(claim, finding);
        taken.add(finding);
    }
    return matches;
}
/** How surely a claim is this finding again. Zero if it is another. */
function fitOf(claim, finding, sameRun) {
    const wording = sharedWords(claim.summary, finding.summary);
    if (claim.side !== finding.side || (claim.category !== finding.category && wording < 1))
        return 0;
    if (claim.code === '' || finding.code === '')
        return Number(claim.code === finding.code && claim.quote === finding.quote);
    const standing = finding.state === 'open' || finding.state === 'dismissed';
    if (standing && !sameRun && (0,review_severity/* worstFirst */.m)(claim, finding) < 0)
        return 0;
    const [a, b] = [(0,review_anchor/* rangeOf */.be)(claim), (0,review_anchor/* rangeOf */.be)(finding)];
    const overlaps = claim.commit === finding.commit && a.first <= b.last && b.first <= a.last;
    // The same code on other lines is another place if nothing can have moved, or if a copy of it was added.
    const mayHaveMoved = !sameRun && (claim.copies ?? 1) <= (finding.copies ?? 1);
    const sameCode = claim.code === finding.code && (overlaps || mayHaveMoved);
    if (!sameCode && !(overlaps && wording >= SAME_WORDING))
        return 0;
    return 8 * Number(standing) + 4 * Number(sameCode) + 2 * Number(overlaps) + wording;
}
function sharedWords(a, b) {
    const [first, second] = [a, b].map((text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu)));
    const shared = [...(first ?? [])].filter((word) => second?.has(word)).length;
    return shared / Math.max(1, first?.size ?? 0, second?.size ?? 0);
}
/** A closed finding that is raised again reopens under its id, and within a run the worst rating stands. */
function replaces(claim, match, fresh) {
    if (claim.state !== 'open')
        return false;
    return match.state === 'fixed' || match.state === 'rejected' || (fresh.has(match.id) && (0,review_severity/* worstFirst */.m)(claim, match) < 0);
}
function repeated(finding, claim, { seen }) {
    if (claim.code !== finding.code)
        return { ...finding, seen };
    // A posted finding keeps the words of its comment.
    const words = finding.placement === 'inline' && finding.summary
        ? { summary: finding.summary, detail: finding.detail || claim.detail }
        : {};
    return { ...finding, ...claim, ...words, severity: finding.severity, seen };
}
function unusedId({ file, code, quote, category, severity }, taken) {
    for (let ordinal = 0;; ordinal++) {
        const id = `pm-${(0,support_text/* digest */.br)(file, code || quote, category, severity, ordinal).slice(0, 12)}`;
        if (!taken.has(id))
            return id;
    }
}
/** A fix needs a change since the finding was last reported, and the model's word. */
function settled(finding, answers, round) {
    const { id, file, state, seen } = finding;
    if (state !== 'open' || seen === round.seen)
        return finding;
    const words = answers.flatMap(({ paths, earlier }) => earlier.filter((word) => word.id === id).map(({ status }) => ({ status, paths, hadFile: paths.includes(file) })));
    // When runs disagree, those that were given the finding's own file know best.
    const deciding = words.some(({ hadFile }) => hadFile) ? words.filter(({ hadFile }) => hadFile) : words;
    if (deciding.length === 0 || deciding.some(({ status }) => status !== 'fixed'))
        return finding;
    const fixers = deciding.flatMap(({ paths }) => paths);
    return {
        ...finding,
        state: 'fixed',
        since: round.head,
        reason: `Fixed in ${(0,support_text/* shortSha */.Fu)(round.head)}.`,
        fixed_by: fixers.length <= MAX_CAUSES ? fixers : [],
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/engine/prompt-text.ts
var prompt_text = __webpack_require__(7936);
// EXTERNAL MODULE: ./src/generated/validators.cjs
var validators = __webpack_require__(2899);
// EXTERNAL MODULE: ./src/repo/diff.ts
var repo_diff = __webpack_require__(409);
// EXTERNAL MODULE: ./src/review/diff-text.ts
var diff_text = __webpack_require__(5005);
// EXTERNAL MODULE: ./src/review/prompt.ts + 4 modules
var review_prompt = __webpack_require__(2274);
;// CONCATENATED MODULE: ./src/review/second-opinion.ts










const BRIEF = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "second-opinion.md", 'utf8');
const FINDINGS_PER_RUN = 12;
const LINES_AROUND = 25;
/** Marks the new findings that a second run must confirm. The mark stays until one has. */
function markUnconfirmed(findings, fresh, { settings, options }) {
    const threshold = { none: 'none', blocking: options.failOn, all: 'nit' }[settings.verify];
    return findings.map(({ unconfirmed, ...finding }) => {
        const due = finding.state === 'open' && (fresh.has(finding.id) || unconfirmed) && (0,review_severity/* atLeast */.j)(finding.severity, threshold);
        return due ? { ...finding, unconfirmed: true } : finding;
    });
}
/** Has a fresh run try to refute each unconfirmed finding. */
async function secondOpinion(findings, sources, rules, budget, { host, options }) {
    const due = findings.filter(({ unconfirmed }) => unconfirmed);
    if (!budget || options.dryRun || due.length === 0)
        return { findings, errors: [] };
    const groups = [...(0,lists/* groupBy */.$z)(due.entries(), ([index]) => Math.floor(index / FINDINGS_PER_RUN)).values()].map((group) => group.map(([, finding]) => finding));
    host.log.info(`Asking for a second opinion on ${(0,support_text/* count */.U9)(due.length, 'finding')}`);
    const outcomes = await budget.askAll(groups.map((group) => ({
        weight: group.length,
        question: () => ({
            label: 'Second opinion',
            system: (0,prompt_text/* sections */.V)(['', BRIEF], ["The team's rules", rules.general]),
            prompt: (0,prompt_text/* sections */.V)(["The team's rules for some of these files", rules.forFiles(group.map(({ file }) => file))], ['The findings', (0,prompt_text/* asData */.F)(group.map((finding) => evidence(finding, sources)).join('\n\n'))]),
            validate: validators/* validateVerdicts */.lQ,
            useTools: true,
        }),
    })));
    const judged = new Map();
    for (const [index, { answer }] of outcomes.entries()) {
        for (const finding of answer ? (groups[index] ?? []) : []) {
            // A finding that got no verdict was not refuted.
            const verdict = answer?.verdicts.find(({ id }) => id === finding.id);
            const reason = `Refuted by a second opinion: ${(0,support_text/* clip */.$Q)((0,support_text/* squeeze */.r2)(host.secrets.redact(verdict?.reason ?? '')), 400)}`;
            judged.set(finding.id, {
                ...finding,
                unconfirmed: false,
                ...(verdict?.holds === false && { state: 'rejected', reason }),
            });
        }
    }
    return {
        findings: findings.map((finding) => judged.get(finding.id) ?? finding),
        errors: outcomes.flatMap(({ stop }) => (stop ? [`The second opinion did not finish. ${stop.message}`] : [])),
    };
}
function evidence(finding, { changes }) {
    const { first, last } = (0,review_anchor/* rangeOf */.be)(finding);
    const nearby = (changes.get(finding.file)?.hunks ?? [])
        .flatMap(repo_diff/* linesOf */.Dx)
        .filter((line) => line[finding.side] >= first - LINES_AROUND && line[finding.side] <= last + LINES_AROUND);
    const diff = nearby.length > 0
        ? `The diff around it:\n${(0,support_text/* clip */.$Q)(nearby.map(diff_text/* numberedLine */.RP).join('\n'), 8000)}`
        : 'These lines are not in the diff.';
    return `### ${(0,review_prompt/* findingInBrief */.P0)(finding)}\n${finding.detail}\nIt quotes:\n${finding.quote}\n${diff}`;
}

;// CONCATENATED MODULE: ./src/review/check.ts




/** Turns the model's answers into findings: located, filtered by the settings, and merged with what is known. */
function check(runs, known, sources, job) {
    const { minSeverity, ignores } = job.settings;
    const filtered = (item) => {
        const below = (0,review_severity/* atLeast */.j)(item.severity, minSeverity) ? undefined : `It is below min-severity (${minSeverity}).`;
        const ignored = ignores(item.file) && ignores(sources.changes.get(item.file)?.oldPath ?? item.file);
        const reason = ignored ? 'Its file is ignored by the settings.' : below;
        return item.state === 'open' && reason ? { ...item, state: 'rejected', reason } : item;
    };
    const answers = runs.flatMap(({ batch, answer }) => {
        if (!answer)
            return [];
        const claims = answer.findings.map((claim) => filtered(locate(claim, sources, job.host.secrets)));
        return [{ paths: batch.map(({ change }) => change.path), claims, earlier: answer.earlier }];
    });
    const round = {
        head: job.head,
        seen: sources.seen,
        inDiff: (path) => sources.changes.has(path),
    };
    const { findings, fresh } = reconcile(known.map(filtered), answers, round);
    return { findings: markUnconfirmed(findings, fresh, job), fresh };
}

// EXTERNAL MODULE: ./src/repo/snapshot.ts
var snapshot = __webpack_require__(5218);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(7700);
;// CONCATENATED MODULE: ./src/config/mcp-config.ts


const SHAPE = 'It must look like {"mcpServers": {"NAME": {…}}}.';
/** The servers of `mcp-config`, with their variables filled in. A file is read from the trusted commit. */
async function loadMcpServers({ mcpConfig, allowList }, trusted, host) {
    const text = !mcpConfig || /^[{[]/.test(mcpConfig) ? mcpConfig : await trusted.readFile((0,snapshot/* cleanPath */.ts)(mcpConfig));
    if (text === undefined) {
        throw new errors/* Problem */.A('mcp-config is neither JSON nor the path of a file on the base branch. Commit the file there first.');
    }
    const servers = mcpConfig ? parseServers(text, host) : {};
    for (const { server, rule } of allowList.serverRules) {
        if (!Object.hasOwn(servers, server))
            throw new errors/* Problem */.A(`allowed-tools has ${rule}, but mcp-config has no server ${server}.`);
    }
    return servers;
}
function parseServers(text, { env, secrets }) {
    // The CLI would send an unset variable as typed, with no error.
    const fill = (value) => value.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, name, fallback) => {
        const found = env[name];
        // A short word, such as a project's name, would be blanked out of every comment.
        if (found && (found.length >= 16 || /key|token|secret|pass|auth/i.test(name)))
            secrets.add(found);
        if (!found && fallback === undefined)
            throw new errors/* Problem */.A(`mcp-config uses \${${name}}, which is not set. Set it under env.`);
        return found ? found : (fallback ?? '');
    });
    let config;
    try {
        config = JSON.parse(text, (_, value) => (typeof value === 'string' ? fill(value) : value));
    }
    catch (error) {
        if (error instanceof errors/* Problem */.A)
            throw error;
        // The parser's own message can quote the text, and with it a secret.
        const place = /at position \d+/.exec((0,errors/* messageOf */.b)(error))?.[0];
        throw new errors/* Problem */.A(`mcp-config is not valid JSON${place ? ` ${place}` : ''}. ${SHAPE}`);
    }
    const servers = isObject(config) ? config.mcpServers : undefined;
    if (!isObject(servers))
        throw new errors/* Problem */.A(`mcp-config has no mcpServers object. ${SHAPE}`);
    for (const [name, server] of Object.entries(servers)) {
        if (name === 'repo')
            throw new errors/* Problem */.A("mcp-config has a server named repo, which is Proofmark's own. Rename it.");
        if (!isObject(server))
            throw new errors/* Problem */.A(`The server ${name} in mcp-config is not an object. ${SHAPE}`);
    }
    return servers;
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// EXTERNAL MODULE: ./src/config/path-matcher.ts
var path_matcher = __webpack_require__(5024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/config/rule-files.ts



const ROOT_FILES = ['review.md', 'claude.md', 'agents.md', '.github/copilot-instructions.md'];
const NESTED_FILE = /\/(claude|agents)\.md$/i;
// A line such as "@AGENTS.md", with which one rule file takes in another.
const IMPORT = /^@(\S+)[ \t]*$/gm;
const isRuleFileName = (path) => ROOT_FILES.includes(path.toLowerCase()) || NESTED_FILE.test(path);
/** The rule files of the trusted commit that bear on these paths, the most general first. */
async function readRuleFiles(trusted, settings, paths) {
    const named = [...(await trusted.entries()).keys()].filter(isRuleFileName);
    const atRoot = ROOT_FILES.flatMap((name) => named.filter((path) => path.toLowerCase() === name));
    const nested = named
        .filter((path) => NESTED_FILE.test(path))
        .map((path) => ({ path, folder: `${external_node_path_.posix.dirname(path)}/` }))
        .filter(({ folder }) => paths.some((path) => path.startsWith(folder)))
        .sort((a, b) => a.folder.length - b.folder.length);
    const skills = await Promise.all(settings.skills.map((skill) => skillFile(skill, trusted, settings.path)));
    const files = await read(trusted, [...[...atRoot, ...skills].map((path) => ({ path, folder: '' })), ...nested]);
    const importedBy = ({ path }, target) => external_node_path_.posix.join(external_node_path_.posix.dirname(path), target);
    const imports = files.flatMap((file) => [...file.text.matchAll(IMPORT)].map(([, target = '']) => ({ path: importedBy(file, target), folder: file.folder })));
    const imported = await read(trusted, imports);
    return [...files, ...imported].map((file) => ({
        ...file,
        text: file.text
            .replace(IMPORT, (line, target) => imported.some(({ path }) => path === importedBy(file, target)) ? '' : line)
            .trim(),
    }));
}
async function read(trusted, wanted) {
    const realPaths = await Promise.all(wanted.map(({ path }) => trusted.resolve(path)));
    const texts = await trusted.read(realPaths.flatMap((path) => path ?? []));
    return wanted.flatMap((file, index) => {
        const realPath = realPaths[index];
        if (realPath === undefined)
            return [];
        const text = texts.get(realPath);
        if (text === undefined || text.includes('\0'))
            throw new errors/* Problem */.A(`The rule file ${realPath} is not UTF-8 text of at most 8 MB. Save it so on the base branch.`);
        const withoutFrontMatter = text.replaceAll('\r\n', '\n').replace(/^---\n[\w-]+:[^]*?\n---\n/, '');
        return [{ ...file, realPath, text: withoutFrontMatter }];
    });
}
async function skillFile(skill, trusted, settingsPath) {
    const path = /\.md$/i.test(skill) ? (0,snapshot/* cleanPath */.ts)(skill) : `${(0,snapshot/* cleanPath */.ts)(skill)}/SKILL.md`;
    if (await trusted.resolve(path))
        return path;
    throw new errors/* Problem */.A(`${settingsPath} lists ${skill} under skills, but the base branch has no ${path}. Correct the path.`);
}

;// CONCATENATED MODULE: ./src/config/rules.ts




const MAX_RULE_CHARS = 20_000;
const MAX_GROUP_CHARS = 40_000;
/** The team's rules for these paths, all from the trusted commit except the `instructions` input. */
async function loadRules(trusted, settings, instructions, paths, log) {
    const files = await readRuleFiles(trusted, settings, paths);
    const byPath = settings.rules.map(({ paths: patterns, instructions: text }) => {
        const name = patterns.join(', ');
        return { source: `${settings.path} (${name})`, text: text.trim(), scope: { name, matches: (0,path_matcher/* pathMatcher */.k)(patterns) } };
    });
    const rules = [
        { source: 'instructions', text: instructions, scope: undefined },
        ...byPath,
        ...withoutRepeats(files).map(ruleOf),
    ]
        .filter(({ text, scope }) => text && (!scope || paths.some(scope.matches)))
        .map((rule) => ({ ...rule, digest: (0,support_text/* digest */.br)((0,support_text/* squeeze */.r2)(rule.text)) }));
    const origins = new Set([settings.path, ...files.flatMap(({ path, realPath }) => [path, realPath])]);
    return {
        general: written(rules.filter(({ scope }) => !scope), log),
        forFiles: (some) => written(rules.filter(({ scope }) => scope && some.some(scope.matches)), log),
        digestFor: (path) => (0,support_text/* digest */.br)(rules.filter(({ scope }) => !scope || scope.matches(path)).map((rule) => rule.digest)),
        sources: (0,lists/* unique */.Am)(rules.map(({ source }) => source)),
        comesFrom: (path) => origins.has(path) || isRuleFileName(path),
    };
}
/** Drops a file whose text another one already gives for the same files. */
function withoutRepeats(files) {
    const kept = [];
    for (const file of files.toSorted((a, b) => a.folder.length - b.folder.length)) {
        if (!kept.some(({ folder, text }) => file.folder.startsWith(folder) && (0,support_text/* squeeze */.r2)(text) === (0,support_text/* squeeze */.r2)(file.text)))
            kept.push(file);
    }
    return kept;
}
function ruleOf({ path, folder, text }) {
    return {
        source: path,
        text,
        scope: folder ? { name: `files below ${folder}`, matches: (file) => file.startsWith(folder) } : undefined,
    };
}
/** Short rules are kept whole, and the long ones share the room that is left. */
function written(rules, log) {
    const limits = new Map();
    let room = MAX_GROUP_CHARS;
    for (const rule of rules.toSorted((a, b) => a.text.length - b.text.length)) {
        const limit = Math.min(rule.text.length, MAX_RULE_CHARS, Math.floor(room / (rules.length - limits.size)));
        if (limit < rule.text.length)
            log.warn(`The rules in ${rule.source} were cut to their first ${limit} characters. Shorten them, or move parts to the folders that they are about.`);
        limits.set(rule, limit);
        room -= limit;
    }
    return rules
        .map((rule) => `### From ${rule.source}${rule.scope ? `, only for ${rule.scope.name}` : ''}\n${(0,support_text/* clip */.$Q)(rule.text, limits.get(rule) ?? 1)}`)
        .join('\n\n');
}

// EXTERNAL MODULE: ./src/review/coverage.ts
var coverage = __webpack_require__(4528);
// EXTERNAL MODULE: ./src/review/scope.ts + 1 modules
var review_scope = __webpack_require__(3656);
;// CONCATENATED MODULE: ./src/review/sources.ts


async function loadSources(changeList, seen, base, head, paths) {
    const changes = new Map(changeList.map((change) => [change.path, change]));
    const renamed = new Map(changeList.map((change) => [change.oldPath, change.path]));
    const entries = await head.entries();
    const resolve = (path) => {
        const clean = (0,snapshot/* cleanPath */.ts)(path);
        const spellings = [path, clean, clean.replace(/^[ab]\//, ''), clean.replace(/^["`]|["`]$/g, '')];
        return spellings.map((name) => (changes.has(name) || entries.has(name) ? name : renamed.get(name))).find(Boolean);
    };
    const files = paths.flatMap((path) => resolve(path) ?? []);
    const [newTexts, oldTexts] = await Promise.all([
        head.read(files),
        base.read(files.flatMap((path) => changes.get(path)?.oldPath ?? [])),
    ]);
    return {
        changes,
        commits: { old: base.sha, new: head.sha },
        seen,
        resolve,
        lines(path, side) {
            const text = side === 'new' ? newTexts.get(path) : oldTexts.get(changes.get(path)?.oldPath ?? '');
            return text === undefined ? undefined : (0,support_text/* splitLines */.uz)(text);
        },
    };
}

;// CONCATENATED MODULE: ./src/review/collect.ts







/** Reads what a review needs from git: the diff, and from the trusted commit all that configures it. */
async function collect(job) {
    const { host, options, settings, repository } = job;
    const [base, head, trusted] = [repository.at(job.base), repository.at(job.head), repository.at(job.trusted)];
    const [changes, servers] = await Promise.all([
        (0,repo_diff/* readDiff */.iH)(repository.git, job.base, job.head),
        loadMcpServers(options, trusted, host),
        head.entries(),
    ]);
    const scope = await (0,review_scope/* chooseScope */.qs)(changes, job);
    const rules = await loadRules(trusted, settings, options.instructions, scope.included.map(({ path }) => path), host.log);
    const seen = (0,support_text/* digest */.br)(changes.map(coverage/* changeDigest */.VW));
    return {
        changes,
        scope,
        rules,
        tools: { head, servers },
        sourcesOf: (findings) => loadSources(changes, seen, base, head, findings.map(({ file }) => file)),
    };
}

;// CONCATENATED MODULE: ./src/review/follow.ts




/** Carries earlier findings to this commit: their files, their lines, and whether their change is still in the diff. */
function follow(findings, sources, batches) {
    const toReview = new Set(batches.flat().map(({ change }) => change.path));
    const head = sources.commits.new;
    return findings.flatMap((stored) => {
        const finding = fixWasUndone(stored, sources)
            ? { ...stored, state: 'open', reason: null, since: head, placement: 'pending' }
            : stored;
        // A rejection is remembered beyond its commit only for the sake of its comment.
        if (finding.state === 'rejected')
            return finding.since === head || finding.placement === 'inline' ? [finding] : [];
        if (finding.state === 'fixed')
            return [finding];
        const file = sources.resolve(finding.file);
        const causes = finding.causes.map((cause) => sources.resolve(cause) ?? cause);
        const deleted = file === undefined || (finding.side === 'new' && sources.changes.get(file)?.status === 'deleted');
        const withdrawn = causes.length > 0 ? !causes.some((cause) => sources.changes.has(cause)) : sources.changes.size === 0;
        if (deleted || withdrawn) {
            const moved = findMoved(finding, sources, toReview);
            if (moved || finding.state === 'dismissed')
                return [moved ?? finding];
            return [
                { ...finding, state: 'fixed', since: head, reason: `The change left the pull request in ${(0,support_text/* shortSha */.Fu)(head)}.` },
            ];
        }
        const commit = sources.commits[finding.side];
        const range = finding.commit === commit ? (0,review_anchor/* rangeOf */.be)(finding) : findCode(finding, sources.lines(file, finding.side) ?? []);
        if (range)
            return [{ ...finding, ...(0,review_anchor/* linesAt */.R4)(range), file, causes, commit }];
        // An overlapping run found it in code that has since been replaced, and reviewed without it.
        const outdated = finding.state === 'open' && finding.placement === 'pending' && !toReview.has(file);
        if (outdated)
            return [{ ...finding, state: 'rejected', since: head, reason: 'Its code changed before it could be posted.' }];
        return [{ ...finding, file, causes }];
    });
}
/** The diff is again the one that had the finding, or the other files that fixed it have left. */
function fixWasUndone({ state, seen, file, fixed_by: fixers = [] }, sources) {
    const inDiff = (path) => sources.changes.has(sources.resolve(path) ?? path);
    return (state === 'fixed' &&
        (seen === sources.seen || (fixers.length > 0 && !fixers.includes(file) && !fixers.some(inDiff) && inDiff(file))));
}
/** The finding's code among these lines, nearest to where it was. */
function findCode(finding, lines) {
    const { first, last } = (0,review_anchor/* rangeOf */.be)(finding);
    const from = Math.min(first, lines.length);
    for (let distance = 0; distance < lines.length; distance++) {
        for (const start of new Set([from + distance, from - distance])) {
            const end = start + last - first;
            if (start >= 1 && end <= lines.length && codeDigest(lines.slice(start - 1, end)) === finding.code)
                return { first: start, last: end };
        }
    }
    return undefined;
}
/** Git sees no rename when a file that the PR added gets another name, so the code itself is looked for. */
function findMoved(finding, { changes, commits }, toReview) {
    if (finding.side === 'old')
        return undefined;
    for (const file of toReview) {
        for (const hunk of changes.get(file)?.hunks ?? []) {
            const lines = (0,repo_diff/* linesOf */.Dx)(hunk).filter(({ mark }) => mark !== '-');
            const found = findCode(finding, lines.map(({ text }) => text));
            if (!found || !lines.slice(found.first - 1, found.last).some(({ mark }) => mark === '+'))
                continue;
            const range = { first: hunk.newStart + found.first - 1, last: hunk.newStart + found.last - 1 };
            return { ...finding, ...(0,review_anchor/* linesAt */.R4)(range), file, causes: [file], commit: commits.new };
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/review/open-budget.ts + 4 modules
var open_budget = __webpack_require__(8746);
;// CONCATENATED MODULE: ./src/review/placement.ts




/** Decides which of the findings that are due get an inline comment. The others go in the summary for good. */
async function place(findings, fresh, { changes, commits }, job) {
    const anchored = findings.filter((finding) => finding.state === 'open' &&
        finding.placement === 'pending' &&
        finding.commit === commits[finding.side] &&
        (0,review_anchor/* anchorIn */.x$)(changes.get(finding.file), finding.side, (0,review_anchor/* rangeOf */.be)(finding)));
    const mayBeLate = ({ id, severity }) => fresh.has(id) && severity !== 'critical' && !(0,review_severity/* atLeast */.j)(severity, job.options.failOn);
    const earlier = anchored.some(mayBeLate) ? await lastReviewedDiff(job) : [];
    const isLate = (finding) => mayBeLate(finding) && wasReviewed(finding, changes.get(finding.file), earlier);
    const inline = new Set(anchored
        .filter((finding) => !isLate(finding))
        .sort(review_severity/* worstFirst */.m)
        .slice(0, job.settings.maxComments));
    return findings.map((finding) => finding.placement === 'pending' && !inline.has(finding) ? { ...finding, placement: 'summary' } : finding);
}
async function lastReviewedDiff({ state, head, mode, repository, fetch, host }) {
    const last = state.last_complete;
    if (!last || last.head === head || mode === 'full')
        return [];
    try {
        await fetch?.([last.base, last.head]);
        return await (0,repo_diff/* readDiff */.iH)(repository.git, last.base, last.head);
    }
    catch (error) {
        // A force-push can take the commit away. Saying a finding inline is then the safe side.
        host.log.info(`The last reviewed commit is not available, so every new finding counts as on new lines. ${(0,errors/* messageOf */.b)(error)}`);
        return [];
    }
}
/** Its lines stood in the earlier diff too, as often as now and with the same markers. */
function wasReviewed(finding, change, earlier) {
    const { first, last } = (0,review_anchor/* rangeOf */.be)(finding);
    const { side } = finding;
    const onSide = (diff) => (diff?.hunks ?? [])
        .flatMap(repo_diff/* linesOf */.Dx)
        .filter(({ mark }) => (mark === '-') === (side === 'old'))
        .map((line) => ({ number: line[side], text: `\n${line.mark}${line.text}\n` }));
    const joined = (lines) => lines.map(({ text }) => text).join('');
    const now = onSide(change);
    const quoted = joined(now.filter(({ number }) => number >= first && number <= last));
    const then = onSide(earlier.find(({ path, oldPath }) => path === change?.path || oldPath === change?.oldPath));
    return joined(then).split(quoted).length >= joined(now).split(quoted).length;
}

// EXTERNAL MODULE: ./src/review/order.ts
var order = __webpack_require__(5928);
;// CONCATENATED MODULE: ./src/review/plan.ts






// About 15K tokens of diff: little enough for every line to get attention.
const BATCH_CHARS = 56_000;
const BATCH_FILES = 40;
/** Decides what is left to review, and in which batches. */
function makePlan({ included, excluded }, basisOf, reviewed, full) {
    const inScope = included.map((change) => ({
        change,
        path: change.path,
        digest: (0,support_text/* digest */.br)(basisOf(change.path), (0,coverage/* changeDigest */.VW)(change)),
    }));
    const covered = (0,coverage/* unfold */.t8)(inScope, reviewed);
    const isDone = (item) => !full && covered.has(item.digest);
    const files = inScope.map(({ change, ...file }) => {
        const pieces = isDone(file) ? [] : split(change, file.digest);
        return {
            ...file,
            pieces: pieces.filter((piece) => !isDone(piece)),
            piecesDone: pieces.filter(isDone).map((piece) => piece.digest),
        };
    });
    const groups = (0,order/* relatedGroups */.KE)(files.filter(({ pieces }) => pieces.length > 0));
    return { files, excluded, covered, batches: pack(groups.map((group) => group.flatMap(({ pieces }) => pieces))) };
}
function split(change, fileDigest) {
    const parts = [];
    let part = { hunks: [], chars: 0 };
    for (const hunk of change.hunks) {
        let lines;
        for (const line of (0,repo_diff/* linesOf */.Dx)(hunk)) {
            const chars = (0,diff_text/* numberedLine */.RP)(line).length + 1;
            // Once a part is nearly full, it ends between hunks, or at a blank line, rather than inside a function.
            const room = !lines || line.text.trim() === '' ? BATCH_CHARS * 0.85 : BATCH_CHARS;
            if (part.chars > 0 && part.chars + chars > room) {
                parts.push(part);
                [part, lines] = [{ hunks: [], chars: 0 }, undefined];
            }
            if (!lines)
                part.hunks.push((lines = []));
            lines.push(line);
            part.chars += chars;
        }
    }
    return [...parts, part].map(({ hunks, chars }, index) => {
        const bounds = parts.length > 0 ? hunks.flat().map(({ mark, text }) => mark + text) : [];
        return { change, hunks, chars: chars + change.path.length, digest: (0,support_text/* digest */.br)(fileDigest, index, bounds) };
    });
}
/** Fills batches in order. A group that would fit in one batch is not cut to fill another. */
function pack(groups) {
    const fits = (pieces) => pieces.length <= BATCH_FILES && (0,lists/* sum */.cz)(pieces, ({ chars }) => chars) <= BATCH_CHARS;
    const batches = [];
    for (const unit of groups.flatMap((group) => (fits(group) ? [group] : group.map((piece) => [piece])))) {
        const last = batches.at(-1);
        if (last && fits([...last, ...unit]))
            last.push(...unit);
        else
            batches.push([...unit]);
    }
    return batches;
}

// EXTERNAL MODULE: ./src/review/progress.ts
var progress = __webpack_require__(3473);
;// CONCATENATED MODULE: ./src/review/pipeline.ts












/** One review, from commits to a result. It writes nothing; the fronts publish what it returns. */
async function review(job) {
    const { base, head, options, settings, state } = job;
    // Collect
    const collected = await collect(job);
    const { scope, rules, tools, sourcesOf } = collected;
    // Plan
    const plan = makePlan(scope, (0,review_prompt/* basisOf */.gp)(rules, job), state.reviewed, job.mode === 'full');
    const known = follow(state.findings, await sourcesOf(state.findings), plan.batches);
    const batches = job.mode === 'none' ? [] : plan.batches;
    const questionFor = await (0,review_prompt/* questioner */.Sj)(batches, collected, known, job);
    // Ask
    const budget = needsModel(batches, known, job) ? await (0,open_budget/* openBudget */.ak)(job, (0,open_budget/* pullLimit */.xi)(job), tools) : undefined;
    const [triaged, runs] = await Promise.all([
        askTriage(collected, budget, job),
        askBatches(batches, questionFor, budget, job),
    ]);
    // Check
    const sources = await sourcesOf([...known, ...runs.flatMap(({ answer }) => answer?.findings ?? [])]);
    const checked = check(runs, known, sources, job);
    const confirmed = await secondOpinion(checked.findings, sources, rules, budget, job);
    const findings = await place(confirmed.findings, checked.fresh, sources, job);
    const { files, errors, failed, memory } = (0,progress/* progressOf */.j)(plan, runs, job);
    const usage = budget?.spent ?? engine/* NO_USAGE */.yJ;
    return {
        ...{ base, head, options, settings, rules, changes: sources.changes, files, usage, failed },
        errors: (0,lists/* unique */.Am)([...errors, ...confirmed.errors, ...(failed ? [] : triaged.errors)]),
        follow: async (others) => follow(others, await sourcesOf(others), []),
        newTriage: triaged.triage,
        state: {
            ...state,
            ...memory,
            head,
            findings,
            spent_usd: state.spent_usd + usage.usd,
            triage: triaged.triage ?? state.triage,
        },
    };
}


/***/ }),

/***/ 3473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ withState),
/* harmony export */   j: () => (/* binding */ progressOf)
/* harmony export */ });
/* harmony import */ var _engine_engine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7586);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8886);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5240);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4528);




const MAX_SUMMARY_CHARS = 600;
const NOT_ASKED = 'No review of this change has run yet.';
const NOT_ASKED_ERROR = `${NOT_ASKED} Comment /proofmark review, or run the job again.`;
/** Says of every file whether it was reviewed. One counts only if every run that held a piece of it answered. */
function progressOf(plan, runs, job) {
    const runsOf = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(runs.flatMap((run) => run.batch.map((piece) => ({ piece, run }))), ({ piece }) => piece);
    const notAsked = job.options.dryRun ? 'This is a dry run.' : NOT_ASKED;
    const covered = new Set(plan.covered);
    const partly = [];
    const files = plan.files.map(({ path, digest, pieces, piecesDone }) => {
        const done = pieces.filter((piece) => runsOf.get(piece)?.every(({ run }) => run.answer));
        const own = pieces.flatMap((piece) => runsOf.get(piece) ?? []).map(({ run }) => run);
        if (done.length < pieces.length) {
            partly.push(...piecesDone, ...done.map((piece) => piece.digest));
            return { path, state: 'unreviewed', reason: own.find(({ answer }) => !answer)?.stop?.message ?? notAsked };
        }
        covered.add(digest);
        const reason = own.find(({ stop }) => stop)?.stop?.message;
        return { path, state: pieces.length === 0 ? 'unchanged' : 'reviewed', ...(reason && { reason }) };
    });
    const stops = runs.flatMap(({ stop }) => stop ?? []);
    const notes = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(runs.flatMap(({ answer }) => answer?.summary.trim() ?? []));
    const hidden = plan.excluded.filter(({ state }) => state === 'unreviewed');
    const complete = files.every(({ state }) => state !== 'unreviewed');
    const unasked = !complete && runs.length === 0 && !job.options.dryRun;
    return {
        files: [...files, ...plan.excluded].sort((a, b) => (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.path, b.path)),
        errors: [
            ...(hidden.length > 0 ? [hiddenCode(hidden)] : []),
            ...(0,_support_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(stops.map(({ message }) => message)),
            ...(unasked ? [NOT_ASKED_ERROR] : []),
        ],
        failed: !runs.some(({ answer }) => answer) && stops.some(_engine_engine_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ),
        memory: {
            summary: runs.length > 0 ? (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(job.host.secrets.redact(notes.join(' ')), MAX_SUMMARY_CHARS) : job.state.summary,
            reviewed: [...(0,_coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(plan.files, covered), ...partly],
            last_complete: complete ? { base: job.base, head: job.head } : job.state.last_complete,
        },
    };
}
/** The review with a merged state, in which an overlapping run may have reviewed what this one did not ask about. */
function withState(review, state) {
    if (state.last_complete?.head !== review.head)
        return { ...review, state };
    const files = review.files.map((file) => file.reason === NOT_ASKED ? { path: file.path, state: 'unchanged' } : file);
    return { ...review, state, files, errors: review.errors.filter((error) => error !== NOT_ASKED_ERROR) };
}
function hiddenCode(files) {
    const names = files
        .slice(0, 5)
        .map(({ path, reason = '' }) => `${path}: ${reason}`)
        .join('; ');
    return `fail-on is set, and ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, 'source file')} cannot be reviewed (${names}). Make each one readable, or list it under ignore in the base branch's settings.`;
}


/***/ }),

/***/ 2274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V1: () => (/* binding */ BRIEF),
  gp: () => (/* binding */ basisOf),
  P0: () => (/* binding */ findingInBrief),
  Sj: () => (/* binding */ questioner)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/engine/account.ts
var account = __webpack_require__(9021);
// EXTERNAL MODULE: ./src/engine/prompt-text.ts
var prompt_text = __webpack_require__(7936);
// EXTERNAL MODULE: ./src/generated/validators.cjs
var validators = __webpack_require__(2899);
// EXTERNAL MODULE: ./src/repo/outline.ts
var outline = __webpack_require__(6870);
// EXTERNAL MODULE: ./src/support/environment.ts
var environment = __webpack_require__(1694);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(5240);
// EXTERNAL MODULE: ./src/support/lists.ts
var lists = __webpack_require__(8886);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/repo/snapshot.ts
var snapshot = __webpack_require__(5218);
// EXTERNAL MODULE: ./src/review/context/syntax.ts
var syntax = __webpack_require__(5073);
;// CONCATENATED MODULE: ./src/review/context/corpus.ts





const MAX_CORPUS_BYTES = 40_000_000;
const MAX_SOURCE_BYTES = 1_000_000;
const MAX_PLACES = 40;
const indexKey = (language, name) => `${language} ${name}`;
/** The source files that are nearest to the changed ones and in their languages, read in one call for the whole job. */
async function readCorpus(head, changed, wanted) {
    const languages = new Set(changed.flatMap((path) => (0,syntax/* languageOf */.eX)(path) ?? []));
    if (languages.size === 0)
        return new Map();
    const own = new Set(changed);
    const touched = new Set(changed.flatMap(ancestorsOf));
    const distanceOf = (path) => own.has(path) ? -Infinity : -ancestorsOf(path).filter((folder) => touched.has(folder)).length;
    const files = [...(await head.entries())]
        .filter(([path, { mode, size }]) => {
        const language = (0,syntax/* languageOf */.eX)(path);
        return (language &&
            languages.has(language) &&
            mode !== snapshot/* LINK_MODE */.BG &&
            size <= MAX_SOURCE_BYTES &&
            (own.has(path) || wanted(path)));
    })
        .map(([path, { size }]) => ({ path, size, distance: distanceOf(path) }))
        .sort((a, b) => a.distance - b.distance || 0);
    return head.read((0,lists/* takeWithin */.Dh)(files, MAX_CORPUS_BYTES, ({ size }) => size).map(({ path }) => path));
}
function ancestorsOf(path) {
    const folder = external_node_path_.posix.dirname(path);
    return folder === '.' ? [] : [folder, ...ancestorsOf(folder)];
}
/** One pass over the corpus for every name that any batch needs. */
function indexNames(corpus, needs) {
    const used = new Set(needs.flatMap(({ uses }) => [...uses.keys()]));
    const changed = new Set(needs.flatMap(({ changes }) => [...changes.keys()]));
    const index = { definitions: new Map(), uses: new Map() };
    for (const [path, text] of corpus) {
        const language = (0,syntax/* languageOf */.eX)(path);
        if (!language)
            continue;
        const note = (places, name, line) => {
            const list = places.get(indexKey(language, name)) ?? [];
            // Two places a file, so that one file cannot crowd out the others.
            if (list.length < MAX_PLACES && list.at(-2)?.path !== path)
                places.set(indexKey(language, name), [...list, { path, line }]);
        };
        for (const [offset, line] of (0,support_text/* splitLines */.uz)(text).entries()) {
            const names = (0,syntax/* namesOn */.g8)(line).filter((name) => used.has(name) || changed.has(name));
            if (names.length === 0 || (0,syntax/* isComment */.Cn)(line))
                continue;
            const defined = (0,syntax/* definitionOn */.HN)(line, language)?.name;
            for (const name of new Set(names)) {
                if (name === defined)
                    note(index.definitions, name, offset + 1);
                else if (changed.has(name) && !/^\s*(import|from|use|using)\s/.test(line))
                    note(index.uses, name, offset + 1);
            }
        }
    }
    return index;
}

;// CONCATENATED MODULE: ./src/review/context/needs.ts

const WHOLE_FUNCTION_LINES = 90;
const LINES_AROUND = 20;
const SIGNATURE_LINES = 4;
// Outside a function, each search for one can read far up the file.
const MAX_SEARCHES = 60;
const LINES_BETWEEN_SEARCHES = 3;
const WEIGHTS = { '+': 3, '-': 1.5, ' ': 1 };
const IMPORT = /^\s*(import|from|use|pub use|using|#\s*include|require|include)\b|\bfrom\s+['"]|\brequire(_relative|_once)?\b|^\s*(\w+ )?"[\w./-]+"$/;
function needsOf({ change, hunks }, lines, language) {
    const needs = {
        path: change.path,
        language,
        surroundings: [],
        uses: new Map(),
        changes: new Map(),
        imports: importsOf(lines),
    };
    const raise = (weights, name, weight) => {
        weights.set(name, Math.max(weights.get(name) ?? 0, weight));
    };
    // A new file is all in the diff, and has nothing around it.
    let [seenUpTo, searches] = [0, change.status === 'added' ? 0 : MAX_SEARCHES];
    for (const { mark, text, new: number } of hunks.flat()) {
        if (text.trim() === '' || (0,syntax/* isComment */.Cn)(text))
            continue;
        const defined = (0,syntax/* definitionOn */.HN)(text, language);
        if (defined && mark !== ' ')
            raise(needs.changes, defined.name, mark === '-' ? 3 : 1);
        for (const name of (0,syntax/* namesOn */.g8)(text)) {
            if (name !== defined?.name)
                raise(needs.uses, name, WEIGHTS[mark] * prominence(name, text));
        }
        if (mark === ' ' || number <= seenUpTo || searches-- <= 0)
            continue;
        seenUpTo = number + LINES_BETWEEN_SEARCHES;
        const block = (0,syntax/* enclosing */.fD)(lines, number, language);
        if (!block)
            continue;
        raise(needs.changes, block.name, block.kind === 'function' ? 2 : 1);
        const { first, last } = block;
        const near = { first: Math.max(first, number - LINES_AROUND), last: Math.min(last, number + LINES_AROUND) };
        const whole = last - first < WHOLE_FUNCTION_LINES;
        needs.surroundings.push(...(whole ? [{ first, last }] : [{ first, last: first + SIGNATURE_LINES - 1 }, near]));
        if (block.kind === 'function')
            seenUpTo = whole ? last : Math.min(last, number + LINES_AROUND / 2);
    }
    return needs;
}
/** A call, a type or a constant is worth more than a word that may be a local variable. */
function prominence(name, line) {
    return line.includes(`${name}(`) || /^[A-Z]/.test(name) ? 1 : 0.4;
}
function importsOf(lines) {
    const imports = lines.slice(0, 300).filter((line) => line.length < 300 && IMPORT.test(line));
    return new Set(imports.flatMap((line) => line.toLowerCase().match(/[\w-]+/g) ?? []));
}

// EXTERNAL MODULE: ./src/review/order.ts
var order = __webpack_require__(5928);
;// CONCATENATED MODULE: ./src/review/context/rank.ts





const DEFINITION_LINES = 25;
const CALLERS_PER_NAME = 4;
const LINES_AROUND_CALL = 3;
// Below this, a match by name is more likely chance than the code that is meant.
const LEAST_SCORE = 0.5;
/** How likely it is that code in `from`, with these imports, means the name as `to` defines it. */
function affinity(from, imports, to, name, rivals) {
    if (from === to)
        return 1.5;
    if ((0,order/* isTest */.Nu)(to) && !(0,order/* isTest */.Nu)(from))
        return 0;
    const folder = external_node_path_.posix.basename(external_node_path_.posix.dirname(to)).toLowerCase();
    const stem = (0,order/* stemOf */.Vc)(to);
    const namedByFolder = /^(index|mod|lib|__init__)$/.test(stem) || /\.(go|cs)$/.test(to);
    if (imports.has(namedByFolder ? folder : stem))
        return 1.2;
    if (external_node_path_.posix.dirname(from) === external_node_path_.posix.dirname(to))
        return 0.8;
    const distinctive = /[a-z][A-Z_]|^[A-Z]\w{4}/.test(name);
    return (imports.has(name.toLowerCase()) ? 0.9 : distinctive ? 0.6 : 0.15) / rivals;
}
/** For each name that the piece uses, its likeliest definitions. */
function definitionsFor({ path, language, uses, imports }, index, linesOf) {
    return [...uses].flatMap(([name, weight]) => {
        const places = index.definitions.get(indexKey(language, name)) ?? [];
        const ranked = rank(places, (place) => weight * affinity(path, imports, place.path, name, places.length));
        return ranked
            .filter(({ score }) => score === ranked[0]?.score)
            .slice(0, 2)
            .map(({ path: file, line, score }) => {
            const last = Math.min((0,syntax/* blockEnd */.lt)(linesOf(file), line), line + DEFINITION_LINES - 1);
            return { path: file, ranges: [{ first: line, last }], score };
        });
    });
}
/** For each name that the piece changes, a few of its uses, each under the signature of the function that it is in. */
function callersFor({ path, language, changes }, index, linesOf) {
    const imports = new Map();
    const importsIn = (file) => {
        const words = imports.get(file) ?? importsOf(linesOf(file));
        imports.set(file, words);
        return words;
    };
    return [...changes].flatMap(([name, weight]) => {
        const key = indexKey(language, name);
        const rivals = Math.max(1, index.definitions.get(key)?.length ?? 0);
        const scoreOf = ({ path: file }) => weight * Math.min(1, affinity(file, importsIn(file), path, name, rivals)) * ((0,order/* isTest */.Nu)(file) ? 0.6 : 1);
        return rank(index.uses.get(key) ?? [], scoreOf)
            .slice(0, CALLERS_PER_NAME)
            .map(({ path: file, line, score }, order) => {
            const block = (0,syntax/* enclosing */.fD)(linesOf(file), line, language);
            const around = {
                first: Math.max(block?.first ?? line - 1, line - LINES_AROUND_CALL),
                last: Math.min(block?.last ?? line + 1, line + LINES_AROUND_CALL),
            };
            return {
                path: file,
                ranges: [around, ...(block ? [{ first: block.first, last: block.first }] : [])],
                score: score / (1 + order / 2),
            };
        });
    });
}
function rank(places, scoreOf) {
    return places
        .map((place) => ({ ...place, score: scoreOf(place) }))
        .filter(({ score }) => score >= LEAST_SCORE)
        .sort((a, b) => b.score - a.score);
}

;// CONCATENATED MODULE: ./src/review/context/context.ts






// About 16K tokens of code.
const CONTEXT_CHARS = 52_000;
const MAX_LINE_CHARS = 300;
/**
 * Chooses, with no model call, the code that a batch's reviewer would otherwise spend turns looking for.
 * `wanted` tells which other files may be quoted.
 */
async function prepareContext(batches, head, wanted) {
    const pieces = batches.flat();
    const corpus = await readCorpus(head, pieces.map(({ change }) => change.path), wanted);
    const needs = new Map();
    for (const piece of pieces) {
        const language = (0,syntax/* languageOf */.eX)(piece.change.path);
        if (language)
            needs.set(piece, needsOf(piece, (0,support_text/* splitLines */.uz)(corpus.get(piece.change.path) ?? ''), language));
    }
    const index = indexNames(corpus, [...needs.values()]);
    return (batch) => contextOf(batch, batch.flatMap((piece) => needs.get(piece) ?? []), index, corpus);
}
function contextOf(batch, needs, index, corpus) {
    const selection = new Selection(batch, corpus);
    const linesOf = (path) => selection.linesOf(path);
    const bestFirst = (excerpts) => excerpts.sort((a, b) => b.score - a.score);
    const kinds = [
        // Every file's first change comes before any file's second.
        [
            0.3,
            bestFirst(needs.flatMap(({ path, surroundings }) => surroundings.map((range, order) => ({ path, ranges: [range], score: -order })))),
        ],
        [0.5, bestFirst(needs.flatMap((each) => definitionsFor(each, index, linesOf)))],
        [0.2, bestFirst(needs.flatMap((each) => callersFor(each, index, linesOf)))],
    ];
    // Each kind first gets its share, and then what the others left.
    for (const [share, excerpts] of kinds)
        selection.add(excerpts, selection.chars + share * CONTEXT_CHARS);
    for (const [, excerpts] of kinds)
        selection.add(excerpts, CONTEXT_CHARS);
    return selection.text();
}
/** Lines that were chosen. One that the diff shows, or that is chosen twice, is paid for once. */
class Selection {
    corpus;
    chars = 0;
    chosen = new Map();
    inDiff = new Set();
    files = new Map();
    constructor(batch, corpus) {
        this.corpus = corpus;
        for (const { change, hunks } of batch) {
            for (const line of hunks.flat())
                if (line.mark !== '-')
                    this.inDiff.add(`${line.new} ${change.path}`);
        }
    }
    linesOf(path) {
        const lines = this.files.get(path) ?? (0,support_text/* splitLines */.uz)(this.corpus.get(path) ?? '');
        this.files.set(path, lines);
        return lines;
    }
    add(excerpts, limit) {
        for (const { path, ranges } of excerpts) {
            const chosen = this.chosen.get(path) ?? new Set();
            const numbers = ranges
                .flatMap(({ first, last }) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset))
                .filter((number) => this.linesOf(path)[number - 1] !== undefined &&
                !chosen.has(number) &&
                !this.inDiff.has(`${number} ${path}`));
            const chars = (0,lists/* sum */.cz)(numbers, (number) => this.numbered(path, number).length + 1) + (chosen.size > 0 ? 2 : path.length + 6);
            if (numbers.length === 0 || this.chars + chars > limit)
                continue;
            this.chars += chars;
            for (const number of numbers)
                chosen.add(number);
            this.chosen.set(path, chosen);
        }
    }
    text() {
        const files = [...this.chosen].map(([path, chosen]) => {
            const lines = [...chosen]
                .sort((a, b) => a - b)
                .map((number, order) => `${order > 0 && !chosen.has(number - 1) ? '⋮\n' : ''}${this.numbered(path, number)}`);
            return `### ${(0,support_text/* printable */.g$)(path)}\n${lines.join('\n')}`;
        });
        return files.join('\n\n');
    }
    numbered(path, number) {
        return `${number}  ${(0,support_text/* clip */.$Q)(this.linesOf(path)[number - 1] ?? '', MAX_LINE_CHARS)}`;
    }
}

// EXTERNAL MODULE: ./src/review/diff-text.ts
var diff_text = __webpack_require__(5005);
// EXTERNAL MODULE: ./src/review/scope.ts + 1 modules
var scope = __webpack_require__(3656);
;// CONCATENATED MODULE: ./src/review/prompt.ts










const BRIEF = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "review.md", 'utf8');
const MAX_DESCRIPTION_CHARS = 6000;
/** The digest of all that decides how a file is reviewed. When it changes, the file is reviewed again. */
function basisOf(rules, { options, settings, host }) {
    const model = [options.engine, options.model, options.effort, Object.entries((0,environment/* pick */.Up)(host.env, account/* MODEL_VARIABLES */.Ut)).sort()];
    const common = (0,support_text/* digest */.br)(BRIEF, validators/* validateFindings */.Fk.schema, model, settings.minSeverity);
    return (path) => (0,support_text/* digest */.br)(common, rules.digestFor(path));
}
function findingInBrief({ id, severity, category, file, line, summary }) {
    return `${id} ${severity} ${category} ${(0,support_text/* printable */.g$)(file)}:${line}: ${summary}`;
}
function listFindings(findings) {
    const lines = findings.map((finding) => `${findingInBrief(finding)}${finding.quote && ` | ${(0,support_text/* clip */.$Q)((0,support_text/* squeeze */.r2)(finding.quote), 160)}`}`);
    return (0,prompt_text/* asData */.F)(lines.join('\n'));
}
/** Gives the question for any batch. What batches share is in the system prompt, so that the cache serves it. */
async function questioner(batches, { changes, rules }, known, job) {
    const { title, description, settings } = job;
    const contextOf = await prepareContext(batches, job.repository.at(job.head), (path) => !(0,scope/* skippedByName */.PR)(path) && !settings.ignores(path));
    const system = (0,prompt_text/* sections */.V)(['', BRIEF], ['Threshold', `Report only findings that are ${settings.minSeverity} or worse.`], ["The team's rules", rules.general], ['The change', (0,prompt_text/* asData */.F)(`Title: ${title}\n\n${(0,support_text/* clip */.$Q)(description, MAX_DESCRIPTION_CHARS)}`.trim())], ['All of its files; you may be given only some', (0,prompt_text/* asData */.F)((0,outline/* outline */.r)(changes))], ['Open findings', listFindings(known.filter(({ state }) => state === 'open'))]);
    return (batch, pass, label) => {
        const paths = batch.map(({ change }) => change.path);
        const diffs = reordered(batch, pass).map(({ change, hunks }) => (0,diff_text/* diffText */.NI)(change, batch.length > 1 ? hunks : reordered(hunks, pass)));
        const reading = [
            [
                'Context: code around, used by or calling the change, matched by name. It is not under review',
                (0,prompt_text/* asData */.F)(contextOf(batch)),
            ],
            ['The diff to review', (0,prompt_text/* asData */.F)(diffs.join('\n\n'))],
        ];
        const prompt = (0,prompt_text/* sections */.V)(["The team's rules for some of these files", rules.forFiles(paths)], [
            'Dismissed findings',
            listFindings(known.filter(({ state, file }) => state === 'dismissed' && paths.includes(file))),
        ], ...reordered(reading, pass));
        return { label, system, prompt, validate: validators/* validateFindings */.Fk, useTools: true };
    };
}
/** A model attends unevenly to a long input, so each pass reads it in another order. */
function reordered(items, pass) {
    const start = Math.floor((items.length * Math.floor(pass / 2) + 1) / 3);
    const rotated = [...items.slice(start), ...items.slice(0, start)];
    return pass % 2 === 1 ? rotated.reverse() : rotated;
}


/***/ }),

/***/ 2472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ur: () => (/* binding */ blockingFindings),
/* harmony export */   _O: () => (/* binding */ emptyReport),
/* harmony export */   _o: () => (/* binding */ reportOfError),
/* harmony export */   cG: () => (/* binding */ toReport),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   lb: () => (/* binding */ openFindings)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7700);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8886);
/* harmony import */ var _support_stop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6379);
/* harmony import */ var _anchor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1631);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2305);





const STATE_ORDER = ['open', 'dismissed', 'fixed', 'rejected'];
/** `urls` holds the inline comment of each finding that has one. */
function toReport(review, urls = new Map()) {
    const { state, options } = review;
    const findings = state.findings
        .map((finding) => reported(finding, review, urls.get(finding.id) ?? null))
        .sort((a, b) => STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state) ||
        (0,_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .m)(a, b) ||
        (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.file, b.file) ||
        a.line - b.line);
    const status = statusOf(review);
    return {
        version: 1,
        status,
        reason: status !== 'skipped' ? null : options.dryRun ? 'This is a dry run.' : 'No changed file is in scope.',
        errors: review.errors,
        head_sha: review.head,
        base_sha: review.base,
        summary: state.summary,
        cost_usd: costOf(review.usage.usd, options),
        pr_cost_usd: costOf(state.spent_usd, options),
        tokens: review.usage.tokens,
        findings,
        files: review.files,
        triage: state.triage,
        rules: review.rules.sources,
        edited_rules: (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...review.changes.values()].flatMap(({ path, oldPath }) => [oldPath, path])).filter((path) => review.rules.comesFrom(path)),
    };
}
/** The report of a run that ended before it had a review. */
function emptyReport(status, why) {
    const [reason, errors] = status === 'skipped' ? [why, []] : [null, [why]];
    return {
        version: 1,
        status,
        reason,
        errors,
        head_sha: null,
        base_sha: null,
        summary: '',
        cost_usd: 0,
        pr_cost_usd: null,
        tokens: 0,
        findings: [],
        files: [],
        triage: null,
        rules: [],
        edited_rules: [],
    };
}
/** The report of a run that something threw out of. */
function reportOfError(error) {
    if (error instanceof _support_stop_js__WEBPACK_IMPORTED_MODULE_0__/* .Skip */ .MO)
        return emptyReport('skipped', error.message);
    const report = emptyReport('failed', (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error));
    return error instanceof _support_stop_js__WEBPACK_IMPORTED_MODULE_0__/* .Interruption */ ._n && error.kind === 'time' ? { ...report, status: 'incomplete' } : report;
}
const openFindings = ({ findings }) => findings.filter(({ state }) => state === 'open');
const blockingFindings = ({ findings }) => findings.filter(({ blocking }) => blocking);
function statusOf({ failed, errors, files, state, options }) {
    if (options.dryRun)
        return 'skipped';
    if (failed)
        return 'failed';
    if (errors.length > 0 || files.some((file) => file.state === 'unreviewed'))
        return 'incomplete';
    if (state.findings.some((finding) => finding.state === 'open'))
        return 'findings';
    return files.every((file) => file.state === 'skipped') ? 'skipped' : 'clean';
}
function reported(finding, { base, head, changes, options }, url) {
    const { id, state, reason, file, line, end_line, side, quote, severity, category, summary, detail, suggestion } = finding;
    const change = changes.get(file);
    const current = finding.code !== '' && finding.commit === (side === 'new' ? head : base);
    const anchor = current ? (0,_anchor_js__WEBPACK_IMPORTED_MODULE_1__/* .anchorIn */ .x$)(change, side, (0,_anchor_js__WEBPACK_IMPORTED_MODULE_1__/* .rangeOf */ .be)(finding)) : null;
    const whole = anchor?.first === line && anchor.last === (end_line ?? line);
    return {
        ...{ id, state, reason, file, line, end_line, side, quote, severity, category, summary, detail },
        suggestion: whole ? suggestion : null,
        blocking: state === 'open' && (0,_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .atLeast */ .j)(severity, options.failOn),
        recent: finding.since === head,
        placement: finding.placement,
        anchor,
        source: { commit: finding.commit, path: side === 'old' ? (change?.oldPath ?? file) : file },
        url,
    };
}
function costOf(usd, { engine }) {
    return engine === 'codex' ? null : Math.round(usd * 1e6) / 1e6;
}


/***/ }),

/***/ 3656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qs: () => (/* binding */ chooseScope),
  PR: () => (/* binding */ skippedByName)
});

// UNUSED EXPORTS: extensionOf

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/binary-extensions/index.js + 1 modules
var binary_extensions = __webpack_require__(3915);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(5240);
;// CONCATENATED MODULE: ./src/repo/attributes.ts

/** For each path, whether the commit's .gitattributes set or unset the named attributes. */
async function readAttributes(repository, commit, paths, names) {
    const attributes = new Map();
    const files = [...(await repository.at(commit).entries()).keys()];
    if (!files.some((path) => /(^|\/)\.gitattributes$/.test(path)))
        return attributes;
    // Before 2.40, git reads a commit's attributes only through an index. No other call sees this one.
    const git = repository.git
        .withEnv({ GIT_INDEX_FILE: repository.path('attributes-index') })
        .withConfig({ 'core.protectNTFS': 'false', 'core.ignoreCase': 'false' });
    await git.run('read-tree', commit);
    const output = await git.output(['check-attr', '--cached', '--stdin', '-z', ...names], paths.map((path) => `${path}\0`).join(''));
    for (const [, path = '', name = '', value = ''] of (0,support_text/* decode */.D4)(output).matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g)) {
        if (value === 'unspecified')
            continue;
        attributes.set(path, (attributes.get(path) ?? new Map()).set(name, !/^(unset|false)$/i.test(value)));
    }
    return attributes;
}

// EXTERNAL MODULE: ./src/repo/snapshot.ts
var snapshot = __webpack_require__(5218);
// EXTERNAL MODULE: ./src/support/lists.ts
var lists = __webpack_require__(8886);
;// CONCATENATED MODULE: ./src/review/scope.ts





const LOCK_FILE = /(^|\/)([^/]+\.lock|[^/]*[.-]lock\.(json|ya?ml|hcl)|npm-shrinkwrap\.json|go(\.work)?\.sum|bun\.lockb|[^/]+\.lockfile|Package\.resolved)$/;
const MINIFIED_FILE = /[.-]min\.(m?js|css)$|\.(m?js|css)\.map$/;
const VENDORED_FILE = /(^|\/)(vendor|node_modules|third[_-]party|bower_components|Pods|\.yarn)\//;
const PROSE = new Set(['md', 'markdown', 'rst', 'txt', 'adoc']);
/** Files that nothing runs, so that leaving one out hides no code from the gate. */
const NOT_SOURCE = new Set([
    ...binary_extensions/* default */.A,
    ...PROSE,
    'svg',
    'csv',
    'tsv',
    'snap',
    'log',
    'po',
    'avif',
    'heic',
    'parquet',
    'sqlite',
    'db',
]);
const BUILD_TEXT = /(CMakeLists|requirements|constraints|conanfile).*\.txt$/i;
const LONG_LINE_CHARS = 2000;
const MAX_LINE_CHARS = 50_000;
/** Why a path is not the team's own source, judged by its name. */
function skippedByName(path) {
    if (LOCK_FILE.test(path))
        return 'lock file';
    if (MINIFIED_FILE.test(path))
        return 'minified';
    return VENDORED_FILE.test(path) ? 'vendored' : undefined;
}
/** Sorts the changed files into those to review and those to leave out. Only the base branch has a say. */
async function chooseScope(changes, { repository, trusted, options, settings }) {
    const paths = (0,lists/* unique */.Am)(changes.flatMap(({ path, oldPath }) => [path, oldPath]));
    const attributes = await readAttributes(repository, trusted, paths, ['linguist-generated', 'linguist-vendored']);
    const skippedByPath = (path) => {
        if (settings.ignores(path))
            return 'ignored by the settings';
        const marks = attributes.get(path);
        if (marks?.get('linguist-generated'))
            return 'marked linguist-generated';
        // Teams set linguist-vendored on their own code to correct GitHub's language bar, so it only ever overrules a name.
        const byName = skippedByName(path);
        return marks?.get(byName === 'vendored' ? 'linguist-vendored' : 'linguist-generated') === false
            ? undefined
            : byName;
    };
    const skippedByBase = ({ path, oldPath, mode, oldMode, status }) => {
        if ((status === 'deleted' ? oldMode : mode) === snapshot/* SUBMODULE_MODE */.Fe)
            return 'submodule';
        // Moving source to where nobody looks is itself a change to review.
        return skippedByPath(oldPath) && skippedByPath(path);
    };
    const scope = { included: [], excluded: [] };
    for (const change of changes) {
        const { path } = change;
        const byBase = skippedByBase(change);
        const reason = byBase ?? skippedByContent(change);
        // Content is the PR's own choice, so padding a file must not get its code past the gate.
        const hidesCode = !byBase &&
            options.failOn !== 'none' &&
            change.status !== 'deleted' &&
            (BUILD_TEXT.test(path) || !NOT_SOURCE.has(extensionOf(path)));
        if (reason)
            scope.excluded.push({ path, state: hidesCode ? 'unreviewed' : 'skipped', reason });
        else
            scope.included.push(change);
    }
    return scope;
}
function skippedByContent({ path, opaque, hunks }) {
    if (opaque)
        return opaque === 'binary' ? 'binary (it has a NUL byte)' : 'its diff is over 1 MB';
    if (hunks.length === 0)
        return binary_extensions/* default */.A.includes(extensionOf(path)) ? 'binary' : undefined;
    const lengths = hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith('+')).map(({ length }) => length));
    const inLongLines = (0,lists/* sum */.cz)(lengths, (length) => (length > LONG_LINE_CHARS ? length : 0));
    const mostlyLong = !PROSE.has(extensionOf(path)) && inLongLines * 2 > (0,lists/* sum */.cz)(lengths, (length) => length);
    return mostlyLong || lengths.some((length) => length > MAX_LINE_CHARS) ? 'minified (very long lines)' : undefined;
}
const extensionOf = (path) => external_node_path_.posix.extname(path).slice(1).toLowerCase();


/***/ }),

/***/ 2305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ atLeast),
/* harmony export */   m: () => (/* binding */ worstFirst)
/* harmony export */ });
const RANKS = { nit: 0, minor: 1, major: 2, critical: 3 };
function atLeast(severity, threshold) {
    return threshold !== 'none' && RANKS[severity] >= RANKS[threshold];
}
function worstFirst(a, b) {
    return RANKS[b.severity] - RANKS[a.severity];
}


/***/ }),

/***/ 4273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ mergeIntoNewer),
/* harmony export */   S_: () => (/* binding */ NO_STATE),
/* harmony export */   et: () => (/* binding */ dismissed),
/* harmony export */   ti: () => (/* binding */ mergeStates)
/* harmony export */ });
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8886);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2305);


const NO_STATE = {
    head: '',
    spent_usd: 0,
    summary: '',
    reviewed: [],
    last_complete: null,
    findings: [],
    triage: null,
    labelled: [],
    requested: [],
};
function dismissed(finding, login, via, why = '') {
    return {
        ...finding,
        state: 'dismissed',
        dismissed_via: via,
        reason: `Dismissed by ${login}${why ? `: ${why}` : '.'}`,
    };
}
/** Adds to this run's state what another run stored after this one had read `before`. */
function mergeStates(before, ours, theirs) {
    const sameCommit = theirs.head === ours.head;
    const theyReviewed = sameCommit && theirs.reviewed.join() !== before.reviewed.join();
    const isNew = ({ id }) => !before.findings.some((finding) => finding.id === id);
    const theirNew = theirs.findings.filter((finding) => finding.state === 'open' && isNew(finding) && !ours.findings.some(({ id }) => id === finding.id));
    // An id depends on the severity, so two runs that rate one defect differently give it two.
    const saidByThem = (ourOwn) => ourOwn.placement !== 'inline' &&
        isNew(ourOwn) &&
        theirNew.some((other) => other.file === ourOwn.file &&
            other.code === ourOwn.code &&
            other.category === ourOwn.category &&
            (0,_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .worstFirst */ .m)(other, ourOwn) <= 0);
    return {
        ...ours,
        reviewed: theyReviewed ? (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...ours.reviewed, ...theirs.reviewed]) : ours.reviewed,
        last_complete: sameCommit && theirs.last_complete?.head === ours.head ? theirs.last_complete : ours.last_complete,
        triage: ours.triage ?? theirs.triage,
        labelled: (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...ours.labelled, ...theirs.labelled]),
        requested: (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...ours.requested, ...theirs.requested]),
        findings: mergeFindings(before.findings, ours.findings.filter((finding) => !saidByThem(finding)), theirs.findings, true),
    };
}
/** A run on an older commit adds what it reviewed, found and dismissed to the newer state, and settles nothing else. */
function mergeIntoNewer(before, newer, older) {
    // As pending, each is checked against the newer code by the next run.
    const offered = older.findings.map((finding) => finding.state === 'open' && !newer.findings.some(({ id }) => id === finding.id)
        ? { ...finding, placement: 'pending' }
        : finding);
    // Its word on fixes is not taken, so a file in which it saw one must be reviewed again.
    const sawFix = older.findings.some(({ state, since }) => state === 'fixed' && since === older.head);
    return {
        ...newer,
        reviewed: sawFix ? newer.reviewed : (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...newer.reviewed, ...older.reviewed]),
        findings: mergeFindings(before.findings, newer.findings, offered, false),
    };
}
function mergeFindings(before, main, other, trustOther) {
    const original = new Map(before.map((finding) => [finding.id, finding]));
    const merged = new Map(main.map((finding) => [finding.id, finding]));
    for (const theirs of other) {
        const [was, ours] = [original.get(theirs.id), merged.get(theirs.id)];
        if (!ours) {
            if (!was)
                merged.set(theirs.id, theirs);
            continue;
        }
        const untouched = ours.state === was?.state && ours.seen === was.seen;
        const theyDecided = theirs.state !== was?.state && (theirs.state === 'dismissed' || (trustOther && untouched));
        const theyPlaced = ours.placement === 'pending' && theirs.placement !== was?.placement;
        const { state, reason, since, dismissed_via } = theirs;
        merged.set(theirs.id, {
            ...ours,
            ...(theyDecided && { state, reason, since, ...(dismissed_via && { dismissed_via }) }),
            ...(theyPlaced && { placement: theirs.placement }),
        });
    }
    return [...merged.values()];
}


/***/ }),

/***/ 1573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ triageOnly)
/* harmony export */ });
/* harmony import */ var _support_stop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6379);
/* harmony import */ var _triage_triage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5586);
/* harmony import */ var _open_budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8746);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2472);




/** Triage with no review: for an issue, or for a commit in a terminal. */
async function triageOnly(subject, { labels }, job) {
    const { host, options } = job;
    const budget = await (0,_open_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .openBudget */ .ak)(job, (0,_open_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .jobLimit */ .Z$)(options));
    const setup = { model: options.triageModel, labels };
    if (options.dryRun) {
        budget.show([(0,_triage_triage_js__WEBPACK_IMPORTED_MODULE_1__/* .triageQuestion */ .p)(subject, setup)], host.log);
        throw new _support_stop_js__WEBPACK_IMPORTED_MODULE_0__/* .Skip */ .MO('This is a dry run.');
    }
    const { triage: result, errors } = await (0,_triage_triage_js__WEBPACK_IMPORTED_MODULE_1__/* .triage */ .N)(subject, setup, budget, host);
    const status = errors.length === 0 ? 'clean' : result ? 'incomplete' : 'failed';
    return {
        ...(0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyReport */ ._O)('failed', ''),
        status,
        errors,
        triage: result,
        cost_usd: (0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .costOf */ .ho)(budget.spent.usd, options),
        tokens: budget.spent.tokens,
    };
}


/***/ }),

/***/ 1694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ SYSTEM),
/* harmony export */   Up: () => (/* binding */ pick),
/* harmony export */   m3: () => (/* binding */ USER),
/* harmony export */   pG: () => (/* binding */ NETWORK)
/* harmony export */ });
/** What any program needs to start. RUNNER_TRACKING_ID lets a runner find and end our orphans. */
const SYSTEM = /^(PATH|PATHEXT|LANG|LC_ALL|TZ|TMPDIR|TEMP|TMP|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PROGRAMDATA|PROGRAMFILES|RUNNER_TRACKING_ID)$/i;
/** How this machine reaches the network. */
const NETWORK = /^((HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE|GIT_SSL_CA(INFO|PATH))$/i;
/** Where the account that runs us keeps its own files. */
const USER = /^(HOME|USER|USERNAME|USERPROFILE|APPDATA|LOCALAPPDATA|XDG_CONFIG_HOME)$/i;
/** A child's environment is built from allow-lists, never copied. */
function pick(env, ...allowed) {
    const picked = {};
    for (const [name, value] of Object.entries(env)) {
        if (value && allowed.some((pattern) => pattern.test(name)))
            picked[name] = value;
    }
    return picked;
}


/***/ }),

/***/ 7700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ Problem),
/* harmony export */   b: () => (/* binding */ messageOf)
/* harmony export */ });
/** An expected failure. Its message names the cause and the fix, and needs no stack trace. */
class Problem extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 9541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ withHost)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _stop_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6379);




const MOST_RESERVED_FOR_PUBLISHING_MS = 60_000;
const PUBLISHING_GRACE_MS = 10_000;
// A runner sends its second signal 7.5 s after the first.
const CANCEL_GRACE_MS = 6000;
async function withHost(setup, job) {
    const { temp, timeoutMinutes, ...lent } = setup;
    const [work, publishing] = [new AbortController(), new AbortController()];
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, work.signal, publishing.signal);
    const limit = timeoutMinutes * 60_000;
    (0,_stop_js__WEBPACK_IMPORTED_MODULE_3__/* .abortAfter */ .dg)(work, limit - Math.min(limit / 10, MOST_RESERVED_FOR_PUBLISHING_MS), timeoutMinutes);
    (0,_stop_js__WEBPACK_IMPORTED_MODULE_3__/* .abortAfter */ .dg)(publishing, limit + PUBLISHING_GRACE_MS, timeoutMinutes);
    let cancelled = false;
    const cancel = () => {
        cancelled = true;
        const reason = new _stop_js__WEBPACK_IMPORTED_MODULE_3__/* .Interruption */ ._n('cancelled', 'The run was cancelled.');
        work.abort(reason);
        setTimeout(() => {
            publishing.abort(reason);
        }, CANCEL_GRACE_MS).unref();
    };
    const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
    for (const name of signals)
        process.on(name, cancel);
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(temp, 'proofmark-work-'));
    try {
        return await job({
            ...lent,
            scratch,
            signal: work.signal,
            publishSignal: publishing.signal,
            cancelled: () => cancelled,
        });
    }
    finally {
        // Ends whatever a failed job left running.
        for (const controller of [work, publishing])
            controller.abort(new _stop_js__WEBPACK_IMPORTED_MODULE_3__/* .Interruption */ ._n('cancelled', 'The run has ended.'));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(scratch, { recursive: true, force: true, maxRetries: 5 });
        for (const name of signals)
            process.off(name, cancel);
    }
}


/***/ }),

/***/ 8886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Dh: () => (/* binding */ takeWithin),
/* harmony export */   bE: () => (/* binding */ best),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   n6: () => (/* binding */ compareText)
/* harmony export */ });
/** Map.groupBy, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
const unique = (items) => [...new Set(items)];
function sum(items, valueOf) {
    return items.reduce((total, item) => total + valueOf(item), 0);
}
/** The first of the items that score highest. */
function best(items, scoreOf) {
    let winner;
    for (const item of items) {
        const score = scoreOf(item);
        if (!winner || score > winner.score)
            winner = { item, score };
    }
    return winner?.item;
}
/** The leading items whose sizes add up to at most `limit`. */
function takeWithin(items, limit, sizeOf) {
    let total = 0;
    const end = items.findIndex((item) => (total += sizeOf(item)) > limit);
    return items.slice(0, end < 0 ? undefined : end);
}
/** Orders by code unit, which is the same on every machine. */
const compareText = (a, b) => Number(a > b) - Number(a < b);


/***/ }),

/***/ 1442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Secrets)
/* harmony export */ });
const TOKEN_SHAPES = /\b(?:sk-(?:ant|proj)-[\w-]{16,}|ghs_\d+_[\w.-]{20,}[\w-]|gh[pousr]_\w{20,}|github_pat_\w{20,}|A[KS]IA[A-Z0-9]{16})/g;
// A shorter value would blank out ordinary words.
const SHORTEST_SECRET = 8;
const LOCATORS = new Set(['id', 'file', 'path', 'commit', 'head_sha', 'base_sha', 'url']);
/** The run's credentials, and the one way to take them out of text that leaves the process. */
class Secrets {
    patterns = [];
    add(...values) {
        const forms = values
            .filter((value) => value.length >= SHORTEST_SECRET)
            .flatMap((value) => [value, Buffer.from(value).toString('base64').replace(/=+$/, '')]);
        // Markdown may have put a backslash before any punctuation in it.
        const added = forms.map((form) => new RegExp(form.replace(/[^A-Za-z0-9]/g, (mark) => `\\\\?\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`), 'g'));
        this.patterns = [...this.patterns, ...added].sort((a, b) => b.source.length - a.source.length);
    }
    redact(text) {
        return this.patterns
            .reduce((rest, pattern) => rest.replace(pattern, '[secret]'), text)
            .replace(TOKEN_SHAPES, '[secret]');
    }
    /** Redacts the prose in a JSON value. What locates things comes from git and GitHub, and must stay as it is. */
    redactAll(value) {
        return JSON.parse(JSON.stringify(value), (key, item) => typeof item === 'string' && !LOCATORS.has(key) ? this.redact(item) : item);
    }
}


/***/ }),

/***/ 6379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eu: () => (/* binding */ untilAborted),
/* harmony export */   MO: () => (/* binding */ Skip),
/* harmony export */   _n: () => (/* binding */ Interruption),
/* harmony export */   dg: () => (/* binding */ abortAfter)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7700);

/** Why the whole job must end now. It is the reason of the job's abort signal. */
class Interruption extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Problem */ .A {
    kind;
    constructor(kind, message) {
        super(message);
        this.kind = kind;
    }
}
/** The job has no reason to go on, and passes. */
class Skip extends Error {
}
function abortAfter(controller, milliseconds, timeoutMinutes) {
    const message = `The time limit of ${timeoutMinutes} minutes was reached. Raise timeout-minutes, or run again to do the rest.`;
    setTimeout(() => {
        controller.abort(new Interruption('time', message));
    }, milliseconds).unref();
}
/** Stops waiting for work that cannot be cancelled. */
function untilAborted(work, signal) {
    return new Promise((resolve, reject) => {
        const abort = () => {
            reject(signal.reason);
        };
        if (signal.aborted)
            abort();
        signal.addEventListener('abort', abort);
        work.then(resolve, reject).finally(() => {
            signal.removeEventListener('abort', abort);
        });
    });
}


/***/ }),

/***/ 5240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   r2: () => (/* binding */ squeeze),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const decode = (bytes) => new TextDecoder().decode(bytes);
/** Lines as git numbers them: only a line feed ends one. */
function splitLines(text) {
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
const squeeze = (text) => text.replace(/\s+/g, ' ').trim();
const indentOf = (line) => line.length - line.trimStart().length;
/** Spells out the characters that could end a line, drive a terminal or reorder what is shown. */
function printable(text) {
    return text.replace(/(?!\t)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) => character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function count(amount, noun, plural = `${noun}s`) {
    return `${amount} ${amount === 1 ? noun : plural}`;
}
const dollars = (amount) => `$${amount.toFixed(amount > 0 && amount < 0.1 ? 3 : 2)}`;
const shortSha = (sha) => sha.slice(0, 7);
/** 64 bits of SHA-256, in hex. */
function digest(...parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}
/** Undefined for what is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 5586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ triage),
/* harmony export */   p: () => (/* binding */ triageQuestion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_prompt_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7936);
/* harmony import */ var _generated_validators_cjs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2899);
/* harmony import */ var _repo_diff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(409);
/* harmony import */ var _repo_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6870);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8886);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5240);







const BRIEF = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(new URL(/* asset import */ __webpack_require__(9216), __webpack_require__.b), 'utf8');
// Anyone can open an issue, so what one can cost is bounded whatever the budget.
const MOST = { usd: 0.25, tokens: 100_000 };
const MAX_TEXT_CHARS = 8000;
const MAX_DIFF_CHARS = 12_000;
const SIZES = [
    [10, 'xs'],
    [100, 's'],
    [500, 'm'],
    [1500, 'l'],
    [Infinity, 'xl'],
];
function triageQuestion({ title, description, diff }, { model, labels }) {
    const offered = [...labels].map(([name, meaning]) => `- ${JSON.stringify(name)}: ${meaning}`).join('\n');
    return {
        label: 'Triage',
        system: (0,_engine_prompt_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V)(['', BRIEF], ['Offered labels', offered || 'None.']),
        prompt: (0,_engine_prompt_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V)([diff ? 'The change' : 'The issue', (0,_engine_prompt_text_js__WEBPACK_IMPORTED_MODULE_1__/* .asData */ .F)((0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(`Title: ${title}\n\n${description}`, MAX_TEXT_CHARS))], ['Its files', (0,_engine_prompt_text_js__WEBPACK_IMPORTED_MODULE_1__/* .asData */ .F)((0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_repo_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .outline */ .r)(diff?.changes ?? []), MAX_TEXT_CHARS))], ['The start of each diff', (0,_engine_prompt_text_js__WEBPACK_IMPORTED_MODULE_1__/* .asData */ .F)(diffSample(diff?.inScope ?? []))]),
        validate: _generated_validators_cjs__WEBPACK_IMPORTED_MODULE_2__/* .validateTriage */ .V9,
        useTools: false,
        model,
    };
}
/** Classifies with one run that has no tools. Beside a review, it may take only `share` of the budget. */
async function triage(subject, setup, budget, host, share = 1) {
    const { title, description, diff } = subject;
    const most = MOST[budget.engine.unit];
    const { answer, stop, usage } = await budget.askAside(triageQuestion(subject, setup), Math.min(most, budget.limit.amount * share));
    const cause = usage[budget.engine.unit] > most ? 'It cost more than a triage may. Choose a cheaper model.' : stop?.message;
    const errors = stop ? [`Triage did not finish (see triage and triage-model). ${cause ?? ''}`] : [];
    if (!answer)
        return { triage: null, errors };
    const chosen = new Set(answer.labels.map((name) => name.toLowerCase()));
    const lines = diff && (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)(diff.inScope, (change) => (0,_repo_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .countLines */ .lt)(change, '+') + (0,_repo_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .countLines */ .lt)(change, '-'));
    const mentioned = answer.issue !== null && new RegExp(`(?<!\\d)${answer.issue}(?!\\d)`).test(`${title} ${description}`);
    const result = {
        type: answer.type,
        risk: answer.risk,
        summary: (0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .squeeze */ .r2)(host.secrets.redact(answer.summary)), 200),
        issue: mentioned ? answer.issue : null,
        // A label can start a privileged workflow, so the model's word alone never makes one.
        labels: [...setup.labels.keys()].filter((name) => chosen.has(name.toLowerCase())),
        size: SIZES.find(([most]) => lines !== undefined && lines <= most)?.[1] ?? null,
    };
    return { triage: result, errors };
}
function diffSample(changes) {
    const shown = changes.slice(0, 30);
    const samples = shown.map(({ path, hunks }) => `### ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(path)}\n${hunks.flatMap(({ lines }) => lines).join('\n')}`);
    return samples.map((sample) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(sample, Math.floor(MAX_DIFF_CHARS / shown.length))).join('\n\n');
}


/***/ }),

/***/ 9216:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "0733de42a6d8b693e2f7.md";

/***/ }),

/***/ 2899:
/***/ ((__unused_webpack_module, exports) => {

// Generated from schemas/ by `npm run generate`. Do not edit.
exports.$r = validate10;const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Config","description":"Proofmark's settings, .github/proofmark.yml. Every key is optional.","type":"object","additionalProperties":false,"properties":{"ignore":{"description":"Files to leave out, as .gitignore patterns.","type":["array","string"],"items":{"type":"string"}},"min-severity":{"description":"Findings below this are not posted.","enum":["critical","major","minor","nit"],"default":"minor"},"max-comments":{"description":"Inline comments in one review. The rest go in the summary.","type":"integer","minimum":0,"maximum":100,"default":20},"drafts":{"description":"Review draft pull requests too.","type":"boolean","default":false},"verify":{"description":"Which new findings a second run must confirm.","enum":["none","blocking","all"],"default":"blocking"},"passes":{"description":"Independent runs over each batch, whose findings are merged.","type":"integer","minimum":1,"maximum":5,"default":1},"max-pr-budget-usd":{"description":"The most to spend over a pull request's whole life.","type":"number","exclusiveMinimum":0,"default":25},"rules":{"description":"Instructions for some paths.","type":"array","items":{"type":"object","additionalProperties":false,"required":["paths","instructions"],"properties":{"paths":{"type":["array","string"],"items":{"type":"string"}},"instructions":{"type":"string"}}}},"skills":{"description":"Folders whose SKILL.md is added to the rules.","type":["array","string"],"items":{"type":"string"}},"triage":{"type":"object","additionalProperties":false,"properties":{"labels":{"description":"The labels that the model may choose, each with when it applies.","type":"object","additionalProperties":{"type":["string","null"]}},"reviewers":{"description":"Whom to ask for a review when triage gives one of the labels.","type":"array","items":{"type":"object","additionalProperties":false,"required":["labels","request"],"properties":{"labels":{"type":["array","string"],"items":{"type":"string"}},"request":{"description":"Logins, or teams as ORG/TEAM.","type":["array","string"],"items":{"type":"string"}}}}}}}}};const func2 = Object.prototype.hasOwnProperty;function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){for(const key0 in data){if(!(func2.call(schema11.properties, key0))){const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema11,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}if(data.ignore !== undefined){let data0 = data.ignore;if((!(Array.isArray(data0))) && (typeof data0 !== "string")){const err1 = {instancePath:instancePath+"/ignore",schemaPath:"#/properties/ignore/type",keyword:"type",params:{type: schema11.properties.ignore.type},message:"must be array,string",schema:schema11.properties.ignore.type,parentSchema:schema11.properties.ignore,data:data0};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(Array.isArray(data0)){const len0 = data0.length;for(let i0=0; i0<len0; i0++){let data1 = data0[i0];if(typeof data1 !== "string"){const err2 = {instancePath:instancePath+"/ignore/" + i0,schemaPath:"#/properties/ignore/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.ignore.items.type,parentSchema:schema11.properties.ignore.items,data:data1};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}}}if(data["min-severity"] !== undefined){let data2 = data["min-severity"];if(!((((data2 === "critical") || (data2 === "major")) || (data2 === "minor")) || (data2 === "nit"))){const err3 = {instancePath:instancePath+"/min-severity",schemaPath:"#/properties/min-severity/enum",keyword:"enum",params:{allowedValues: schema11.properties["min-severity"].enum},message:"must be equal to one of the allowed values",schema:schema11.properties["min-severity"].enum,parentSchema:schema11.properties["min-severity"],data:data2};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data["max-comments"] !== undefined){let data3 = data["max-comments"];if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){const err4 = {instancePath:instancePath+"/max-comments",schemaPath:"#/properties/max-comments/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties["max-comments"].type,parentSchema:schema11.properties["max-comments"],data:data3};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if((typeof data3 == "number") && (isFinite(data3))){if(data3 > 100 || isNaN(data3)){const err5 = {instancePath:instancePath+"/max-comments",schemaPath:"#/properties/max-comments/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties["max-comments"],data:data3};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data3 < 0 || isNaN(data3)){const err6 = {instancePath:instancePath+"/max-comments",schemaPath:"#/properties/max-comments/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties["max-comments"],data:data3};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}}if(data.drafts !== undefined){let data4 = data.drafts;if(typeof data4 !== "boolean"){const err7 = {instancePath:instancePath+"/drafts",schemaPath:"#/properties/drafts/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.drafts.type,parentSchema:schema11.properties.drafts,data:data4};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data.verify !== undefined){let data5 = data.verify;if(!(((data5 === "none") || (data5 === "blocking")) || (data5 === "all"))){const err8 = {instancePath:instancePath+"/verify",schemaPath:"#/properties/verify/enum",keyword:"enum",params:{allowedValues: schema11.properties.verify.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.verify.enum,parentSchema:schema11.properties.verify,data:data5};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data.passes !== undefined){let data6 = data.passes;if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){const err9 = {instancePath:instancePath+"/passes",schemaPath:"#/properties/passes/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.passes.type,parentSchema:schema11.properties.passes,data:data6};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}if((typeof data6 == "number") && (isFinite(data6))){if(data6 > 5 || isNaN(data6)){const err10 = {instancePath:instancePath+"/passes",schemaPath:"#/properties/passes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 5},message:"must be <= 5",schema:5,parentSchema:schema11.properties.passes,data:data6};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}if(data6 < 1 || isNaN(data6)){const err11 = {instancePath:instancePath+"/passes",schemaPath:"#/properties/passes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.passes,data:data6};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}}if(data["max-pr-budget-usd"] !== undefined){let data7 = data["max-pr-budget-usd"];if((typeof data7 == "number") && (isFinite(data7))){if(data7 <= 0 || isNaN(data7)){const err12 = {instancePath:instancePath+"/max-pr-budget-usd",schemaPath:"#/properties/max-pr-budget-usd/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema11.properties["max-pr-budget-usd"],data:data7};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}else {const err13 = {instancePath:instancePath+"/max-pr-budget-usd",schemaPath:"#/properties/max-pr-budget-usd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema11.properties["max-pr-budget-usd"].type,parentSchema:schema11.properties["max-pr-budget-usd"],data:data7};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}if(data.rules !== undefined){let data8 = data.rules;if(Array.isArray(data8)){const len1 = data8.length;for(let i1=0; i1<len1; i1++){let data9 = data8[i1];if(data9 && typeof data9 == "object" && !Array.isArray(data9)){if(data9.paths === undefined){const err14 = {instancePath:instancePath+"/rules/" + i1,schemaPath:"#/properties/rules/items/required",keyword:"required",params:{missingProperty: "paths"},message:"must have required property '"+"paths"+"'",schema:schema11.properties.rules.items.required,parentSchema:schema11.properties.rules.items,data:data9};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}if(data9.instructions === undefined){const err15 = {instancePath:instancePath+"/rules/" + i1,schemaPath:"#/properties/rules/items/required",keyword:"required",params:{missingProperty: "instructions"},message:"must have required property '"+"instructions"+"'",schema:schema11.properties.rules.items.required,parentSchema:schema11.properties.rules.items,data:data9};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}for(const key1 in data9){if(!((key1 === "paths") || (key1 === "instructions"))){const err16 = {instancePath:instancePath+"/rules/" + i1,schemaPath:"#/properties/rules/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.rules.items,data:data9};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}if(data9.paths !== undefined){let data10 = data9.paths;if((!(Array.isArray(data10))) && (typeof data10 !== "string")){const err17 = {instancePath:instancePath+"/rules/" + i1+"/paths",schemaPath:"#/properties/rules/items/properties/paths/type",keyword:"type",params:{type: schema11.properties.rules.items.properties.paths.type},message:"must be array,string",schema:schema11.properties.rules.items.properties.paths.type,parentSchema:schema11.properties.rules.items.properties.paths,data:data10};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(Array.isArray(data10)){const len2 = data10.length;for(let i2=0; i2<len2; i2++){let data11 = data10[i2];if(typeof data11 !== "string"){const err18 = {instancePath:instancePath+"/rules/" + i1+"/paths/" + i2,schemaPath:"#/properties/rules/items/properties/paths/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.rules.items.properties.paths.items.type,parentSchema:schema11.properties.rules.items.properties.paths.items,data:data11};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}}}}if(data9.instructions !== undefined){let data12 = data9.instructions;if(typeof data12 !== "string"){const err19 = {instancePath:instancePath+"/rules/" + i1+"/instructions",schemaPath:"#/properties/rules/items/properties/instructions/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.rules.items.properties.instructions.type,parentSchema:schema11.properties.rules.items.properties.instructions,data:data12};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}}else {const err20 = {instancePath:instancePath+"/rules/" + i1,schemaPath:"#/properties/rules/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.rules.items.type,parentSchema:schema11.properties.rules.items,data:data9};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}}else {const err21 = {instancePath:instancePath+"/rules",schemaPath:"#/properties/rules/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.rules.type,parentSchema:schema11.properties.rules,data:data8};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}if(data.skills !== undefined){let data13 = data.skills;if((!(Array.isArray(data13))) && (typeof data13 !== "string")){const err22 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: schema11.properties.skills.type},message:"must be array,string",schema:schema11.properties.skills.type,parentSchema:schema11.properties.skills,data:data13};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}if(Array.isArray(data13)){const len3 = data13.length;for(let i3=0; i3<len3; i3++){let data14 = data13[i3];if(typeof data14 !== "string"){const err23 = {instancePath:instancePath+"/skills/" + i3,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.skills.items.type,parentSchema:schema11.properties.skills.items,data:data14};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}}}if(data.triage !== undefined){let data15 = data.triage;if(data15 && typeof data15 == "object" && !Array.isArray(data15)){for(const key2 in data15){if(!((key2 === "labels") || (key2 === "reviewers"))){const err24 = {instancePath:instancePath+"/triage",schemaPath:"#/properties/triage/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.triage,data:data15};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}if(data15.labels !== undefined){let data16 = data15.labels;if(data16 && typeof data16 == "object" && !Array.isArray(data16)){for(const key3 in data16){let data17 = data16[key3];if((typeof data17 !== "string") && (data17 !== null)){const err25 = {instancePath:instancePath+"/triage/labels/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/triage/properties/labels/additionalProperties/type",keyword:"type",params:{type: schema11.properties.triage.properties.labels.additionalProperties.type},message:"must be string,null",schema:schema11.properties.triage.properties.labels.additionalProperties.type,parentSchema:schema11.properties.triage.properties.labels.additionalProperties,data:data17};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}}else {const err26 = {instancePath:instancePath+"/triage/labels",schemaPath:"#/properties/triage/properties/labels/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.triage.properties.labels.type,parentSchema:schema11.properties.triage.properties.labels,data:data16};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}if(data15.reviewers !== undefined){let data18 = data15.reviewers;if(Array.isArray(data18)){const len4 = data18.length;for(let i4=0; i4<len4; i4++){let data19 = data18[i4];if(data19 && typeof data19 == "object" && !Array.isArray(data19)){if(data19.labels === undefined){const err27 = {instancePath:instancePath+"/triage/reviewers/" + i4,schemaPath:"#/properties/triage/properties/reviewers/items/required",keyword:"required",params:{missingProperty: "labels"},message:"must have required property '"+"labels"+"'",schema:schema11.properties.triage.properties.reviewers.items.required,parentSchema:schema11.properties.triage.properties.reviewers.items,data:data19};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}if(data19.request === undefined){const err28 = {instancePath:instancePath+"/triage/reviewers/" + i4,schemaPath:"#/properties/triage/properties/reviewers/items/required",keyword:"required",params:{missingProperty: "request"},message:"must have required property '"+"request"+"'",schema:schema11.properties.triage.properties.reviewers.items.required,parentSchema:schema11.properties.triage.properties.reviewers.items,data:data19};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}for(const key4 in data19){if(!((key4 === "labels") || (key4 === "request"))){const err29 = {instancePath:instancePath+"/triage/reviewers/" + i4,schemaPath:"#/properties/triage/properties/reviewers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.triage.properties.reviewers.items,data:data19};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}if(data19.labels !== undefined){let data20 = data19.labels;if((!(Array.isArray(data20))) && (typeof data20 !== "string")){const err30 = {instancePath:instancePath+"/triage/reviewers/" + i4+"/labels",schemaPath:"#/properties/triage/properties/reviewers/items/properties/labels/type",keyword:"type",params:{type: schema11.properties.triage.properties.reviewers.items.properties.labels.type},message:"must be array,string",schema:schema11.properties.triage.properties.reviewers.items.properties.labels.type,parentSchema:schema11.properties.triage.properties.reviewers.items.properties.labels,data:data20};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}if(Array.isArray(data20)){const len5 = data20.length;for(let i5=0; i5<len5; i5++){let data21 = data20[i5];if(typeof data21 !== "string"){const err31 = {instancePath:instancePath+"/triage/reviewers/" + i4+"/labels/" + i5,schemaPath:"#/properties/triage/properties/reviewers/items/properties/labels/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.triage.properties.reviewers.items.properties.labels.items.type,parentSchema:schema11.properties.triage.properties.reviewers.items.properties.labels.items,data:data21};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}}}if(data19.request !== undefined){let data22 = data19.request;if((!(Array.isArray(data22))) && (typeof data22 !== "string")){const err32 = {instancePath:instancePath+"/triage/reviewers/" + i4+"/request",schemaPath:"#/properties/triage/properties/reviewers/items/properties/request/type",keyword:"type",params:{type: schema11.properties.triage.properties.reviewers.items.properties.request.type},message:"must be array,string",schema:schema11.properties.triage.properties.reviewers.items.properties.request.type,parentSchema:schema11.properties.triage.properties.reviewers.items.properties.request,data:data22};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}if(Array.isArray(data22)){const len6 = data22.length;for(let i6=0; i6<len6; i6++){let data23 = data22[i6];if(typeof data23 !== "string"){const err33 = {instancePath:instancePath+"/triage/reviewers/" + i4+"/request/" + i6,schemaPath:"#/properties/triage/properties/reviewers/items/properties/request/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.triage.properties.reviewers.items.properties.request.items.type,parentSchema:schema11.properties.triage.properties.reviewers.items.properties.request.items,data:data23};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}}}}else {const err34 = {instancePath:instancePath+"/triage/reviewers/" + i4,schemaPath:"#/properties/triage/properties/reviewers/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.triage.properties.reviewers.items.type,parentSchema:schema11.properties.triage.properties.reviewers.items,data:data19};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}}else {const err35 = {instancePath:instancePath+"/triage/reviewers",schemaPath:"#/properties/triage/properties/reviewers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.triage.properties.reviewers.type,parentSchema:schema11.properties.triage.properties.reviewers,data:data18};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}}}else {const err36 = {instancePath:instancePath+"/triage",schemaPath:"#/properties/triage/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.triage.type,parentSchema:schema11.properties.triage,data:data15};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}}}else {const err37 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.type,parentSchema:schema11,data};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}validate10.errors = vErrors;return errors === 0;}exports.Fk = validate11;const schema12 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Findings","type":"object","additionalProperties":false,"required":["summary","findings","earlier"],"properties":{"summary":{"type":"string","description":"One or two sentences: what you checked, and any doubt that remains."},"findings":{"type":"array","items":{"title":"Claim","type":"object","additionalProperties":false,"required":["file","line","end_line","side","quote","severity","category","summary","detail","suggestion"],"properties":{"file":{"type":"string","description":"Path from the repository root."},"line":{"type":"integer","description":"First quoted line."},"end_line":{"type":["integer","null"],"description":"Last quoted line; null for one line."},"side":{"title":"Side","type":"string","enum":["new","old"],"description":"old only for deleted lines."},"quote":{"type":"string","description":"The exact text of those lines, without numbers or diff markers."},"severity":{"title":"Severity","type":"string","enum":["critical","major","minor","nit"]},"category":{"title":"Category","type":"string","enum":["bug","security","performance","compatibility","test","docs","rule"]},"summary":{"type":"string","description":"The defect, in at most 12 words."},"detail":{"type":"string","description":"The input that triggers it, its effect, and the fix. Brief Markdown."},"suggestion":{"type":["string","null"],"description":"Indented code that replaces exactly the quoted lines and is the whole fix, else null. An empty string deletes them."}}}},"earlier":{"type":"array","description":"Your word on earlier open findings.","items":{"type":"object","additionalProperties":false,"required":["id","status"],"properties":{"id":{"type":"string"},"status":{"type":"string","enum":["fixed","open"]}}}}}};function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.summary === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "summary"},message:"must have required property '"+"summary"+"'",schema:schema12.required,parentSchema:schema12,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.findings === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "findings"},message:"must have required property '"+"findings"+"'",schema:schema12.required,parentSchema:schema12,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.earlier === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "earlier"},message:"must have required property '"+"earlier"+"'",schema:schema12.required,parentSchema:schema12,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}for(const key0 in data){if(!(((key0 === "summary") || (key0 === "findings")) || (key0 === "earlier"))){const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema12,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.summary !== undefined){let data0 = data.summary;if(typeof data0 !== "string"){const err4 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.summary.type,parentSchema:schema12.properties.summary,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.findings !== undefined){let data1 = data.findings;if(Array.isArray(data1)){const len0 = data1.length;for(let i0=0; i0<len0; i0++){let data2 = data1[i0];if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.file === undefined){const err5 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "file"},message:"must have required property '"+"file"+"'",schema:schema12.properties.findings.items.required,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data2.line === undefined){const err6 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "line"},message:"must have required property '"+"line"+"'",schema:schema12.properties.findings.items.required,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data2.end_line === undefined){const err7 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "end_line"},message:"must have required property '"+"end_line"+"'",schema:schema12.properties.findings.items.required,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(data2.side === undefined){const err8 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "side"},message:"must have required property '"+"side"+"'",schema:schema12.properties.findings.items.required,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data2.quote === undefined){const err9 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "quote"},message:"must have required property '"+"quote"+"'",schema:schema12.properties.findings.items.required,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}if(data2.severity === undefined){const err10 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "severity"},message:"must have required property '"+"severity"+"'",schema:schema12.properties.findings.items.required,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}if(data2.category === undefined){const err11 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "category"},message:"must have required property '"+"category"+"'",schema:schema12.properties.findings.items.required,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}if(data2.summary === undefined){const err12 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "summary"},message:"must have required property '"+"summary"+"'",schema:schema12.properties.findings.items.required,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(data2.detail === undefined){const err13 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "detail"},message:"must have required property '"+"detail"+"'",schema:schema12.properties.findings.items.required,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(data2.suggestion === undefined){const err14 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "suggestion"},message:"must have required property '"+"suggestion"+"'",schema:schema12.properties.findings.items.required,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}for(const key1 in data2){if(!(func2.call(schema12.properties.findings.items.properties, key1))){const err15 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}if(data2.file !== undefined){let data3 = data2.file;if(typeof data3 !== "string"){const err16 = {instancePath:instancePath+"/findings/" + i0+"/file",schemaPath:"#/properties/findings/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.findings.items.properties.file.type,parentSchema:schema12.properties.findings.items.properties.file,data:data3};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}if(data2.line !== undefined){let data4 = data2.line;if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){const err17 = {instancePath:instancePath+"/findings/" + i0+"/line",schemaPath:"#/properties/findings/items/properties/line/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.findings.items.properties.line.type,parentSchema:schema12.properties.findings.items.properties.line,data:data4};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}}if(data2.end_line !== undefined){let data5 = data2.end_line;if((!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))) && (data5 !== null)){const err18 = {instancePath:instancePath+"/findings/" + i0+"/end_line",schemaPath:"#/properties/findings/items/properties/end_line/type",keyword:"type",params:{type: schema12.properties.findings.items.properties.end_line.type},message:"must be integer,null",schema:schema12.properties.findings.items.properties.end_line.type,parentSchema:schema12.properties.findings.items.properties.end_line,data:data5};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}}if(data2.side !== undefined){let data6 = data2.side;if(typeof data6 !== "string"){const err19 = {instancePath:instancePath+"/findings/" + i0+"/side",schemaPath:"#/properties/findings/items/properties/side/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.findings.items.properties.side.type,parentSchema:schema12.properties.findings.items.properties.side,data:data6};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}if(!((data6 === "new") || (data6 === "old"))){const err20 = {instancePath:instancePath+"/findings/" + i0+"/side",schemaPath:"#/properties/findings/items/properties/side/enum",keyword:"enum",params:{allowedValues: schema12.properties.findings.items.properties.side.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.findings.items.properties.side.enum,parentSchema:schema12.properties.findings.items.properties.side,data:data6};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data2.quote !== undefined){let data7 = data2.quote;if(typeof data7 !== "string"){const err21 = {instancePath:instancePath+"/findings/" + i0+"/quote",schemaPath:"#/properties/findings/items/properties/quote/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.findings.items.properties.quote.type,parentSchema:schema12.properties.findings.items.properties.quote,data:data7};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}if(data2.severity !== undefined){let data8 = data2.severity;if(typeof data8 !== "string"){const err22 = {instancePath:instancePath+"/findings/" + i0+"/severity",schemaPath:"#/properties/findings/items/properties/severity/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.findings.items.properties.severity.type,parentSchema:schema12.properties.findings.items.properties.severity,data:data8};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}if(!((((data8 === "critical") || (data8 === "major")) || (data8 === "minor")) || (data8 === "nit"))){const err23 = {instancePath:instancePath+"/findings/" + i0+"/severity",schemaPath:"#/properties/findings/items/properties/severity/enum",keyword:"enum",params:{allowedValues: schema12.properties.findings.items.properties.severity.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.findings.items.properties.severity.enum,parentSchema:schema12.properties.findings.items.properties.severity,data:data8};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}if(data2.category !== undefined){let data9 = data2.category;if(typeof data9 !== "string"){const err24 = {instancePath:instancePath+"/findings/" + i0+"/category",schemaPath:"#/properties/findings/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.findings.items.properties.category.type,parentSchema:schema12.properties.findings.items.properties.category,data:data9};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}if(!(((((((data9 === "bug") || (data9 === "security")) || (data9 === "performance")) || (data9 === "compatibility")) || (data9 === "test")) || (data9 === "docs")) || (data9 === "rule"))){const err25 = {instancePath:instancePath+"/findings/" + i0+"/category",schemaPath:"#/properties/findings/items/properties/category/enum",keyword:"enum",params:{allowedValues: schema12.properties.findings.items.properties.category.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.findings.items.properties.category.enum,parentSchema:schema12.properties.findings.items.properties.category,data:data9};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}if(data2.summary !== undefined){let data10 = data2.summary;if(typeof data10 !== "string"){const err26 = {instancePath:instancePath+"/findings/" + i0+"/summary",schemaPath:"#/properties/findings/items/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.findings.items.properties.summary.type,parentSchema:schema12.properties.findings.items.properties.summary,data:data10};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}if(data2.detail !== undefined){let data11 = data2.detail;if(typeof data11 !== "string"){const err27 = {instancePath:instancePath+"/findings/" + i0+"/detail",schemaPath:"#/properties/findings/items/properties/detail/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.findings.items.properties.detail.type,parentSchema:schema12.properties.findings.items.properties.detail,data:data11};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}if(data2.suggestion !== undefined){let data12 = data2.suggestion;if((typeof data12 !== "string") && (data12 !== null)){const err28 = {instancePath:instancePath+"/findings/" + i0+"/suggestion",schemaPath:"#/properties/findings/items/properties/suggestion/type",keyword:"type",params:{type: schema12.properties.findings.items.properties.suggestion.type},message:"must be string,null",schema:schema12.properties.findings.items.properties.suggestion.type,parentSchema:schema12.properties.findings.items.properties.suggestion,data:data12};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}}else {const err29 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.findings.items.type,parentSchema:schema12.properties.findings.items,data:data2};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}}else {const err30 = {instancePath:instancePath+"/findings",schemaPath:"#/properties/findings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.findings.type,parentSchema:schema12.properties.findings,data:data1};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}if(data.earlier !== undefined){let data13 = data.earlier;if(Array.isArray(data13)){const len1 = data13.length;for(let i1=0; i1<len1; i1++){let data14 = data13[i1];if(data14 && typeof data14 == "object" && !Array.isArray(data14)){if(data14.id === undefined){const err31 = {instancePath:instancePath+"/earlier/" + i1,schemaPath:"#/properties/earlier/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema12.properties.earlier.items.required,parentSchema:schema12.properties.earlier.items,data:data14};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}if(data14.status === undefined){const err32 = {instancePath:instancePath+"/earlier/" + i1,schemaPath:"#/properties/earlier/items/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'",schema:schema12.properties.earlier.items.required,parentSchema:schema12.properties.earlier.items,data:data14};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}for(const key2 in data14){if(!((key2 === "id") || (key2 === "status"))){const err33 = {instancePath:instancePath+"/earlier/" + i1,schemaPath:"#/properties/earlier/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.earlier.items,data:data14};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}if(data14.id !== undefined){let data15 = data14.id;if(typeof data15 !== "string"){const err34 = {instancePath:instancePath+"/earlier/" + i1+"/id",schemaPath:"#/properties/earlier/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.earlier.items.properties.id.type,parentSchema:schema12.properties.earlier.items.properties.id,data:data15};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}if(data14.status !== undefined){let data16 = data14.status;if(typeof data16 !== "string"){const err35 = {instancePath:instancePath+"/earlier/" + i1+"/status",schemaPath:"#/properties/earlier/items/properties/status/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.earlier.items.properties.status.type,parentSchema:schema12.properties.earlier.items.properties.status,data:data16};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}if(!((data16 === "fixed") || (data16 === "open"))){const err36 = {instancePath:instancePath+"/earlier/" + i1+"/status",schemaPath:"#/properties/earlier/items/properties/status/enum",keyword:"enum",params:{allowedValues: schema12.properties.earlier.items.properties.status.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.earlier.items.properties.status.enum,parentSchema:schema12.properties.earlier.items.properties.status,data:data16};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}}}else {const err37 = {instancePath:instancePath+"/earlier/" + i1,schemaPath:"#/properties/earlier/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.earlier.items.type,parentSchema:schema12.properties.earlier.items,data:data14};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}}}else {const err38 = {instancePath:instancePath+"/earlier",schemaPath:"#/properties/earlier/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.earlier.type,parentSchema:schema12.properties.earlier,data:data13};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}}}else {const err39 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.type,parentSchema:schema12,data};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}validate11.errors = vErrors;return errors === 0;}exports.oj = validate12;const schema13 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"State","description":"What Proofmark knows about a pull request. Format version 1.","type":"object","required":["head","spent_usd","summary","reviewed","last_complete","findings","triage","labelled","requested"],"properties":{"head":{"type":"string","description":"The commit of the run that wrote this."},"spent_usd":{"type":"number"},"summary":{"type":"string"},"reviewed":{"type":"array","items":{"type":"string"},"description":"Digests of the changes that were reviewed."},"last_complete":{"description":"The last diff that was reviewed whole.","anyOf":[{"type":"object","required":["base","head"],"properties":{"base":{"$ref":"#/definitions/sha"},"head":{"$ref":"#/definitions/sha"}}},{"type":"null"}]},"findings":{"type":"array","items":{"$ref":"#/definitions/finding"}},"triage":{"anyOf":[{"$ref":"#/definitions/triage"},{"type":"null"}]},"labelled":{"type":"array","items":{"type":"string"},"description":"Labels that Proofmark added, and so never adds again."},"requested":{"type":"array","items":{"type":"string"},"description":"Reviewers that Proofmark requested."}},"definitions":{"sha":{"type":"string","pattern":"^[0-9a-f]{40,64}$"},"finding":{"title":"Finding","type":"object","required":["id","state","reason","file","line","end_line","side","quote","severity","category","summary","detail","suggestion","code","commit","since","seen","causes","placement"],"properties":{"id":{"type":"string","pattern":"^pm-[0-9a-f]+$"},"state":{"enum":["open","fixed","dismissed","rejected"]},"reason":{"type":["string","null"]},"file":{"type":"string"},"line":{"type":"integer"},"end_line":{"type":["integer","null"]},"side":{"$ref":"findings.schema.json#/properties/findings/items/properties/side"},"quote":{"type":"string"},"severity":{"$ref":"findings.schema.json#/properties/findings/items/properties/severity"},"category":{"$ref":"findings.schema.json#/properties/findings/items/properties/category"},"summary":{"type":"string"},"detail":{"type":"string"},"suggestion":{"type":["string","null"]},"code":{"type":"string","description":"Digest of the quoted lines, whatever their spacing. Empty if they were not found."},"commit":{"$ref":"#/definitions/sha"},"since":{"type":"string","description":"The head commit at which it was found or fixed."},"seen":{"type":"string","description":"Digest of the whole diff when it was last reported."},"causes":{"type":"array","items":{"type":"string"},"description":"It is fixed when all of these files have left the diff."},"placement":{"enum":["pending","inline","summary"]},"unconfirmed":{"type":"boolean","description":"A second opinion is due."},"dismissed_via":{"enum":["command","thread"]},"copies":{"type":"integer","description":"How often the quoted lines stood in the file when it was last reported."},"fixed_by":{"type":"array","items":{"type":"string"},"description":"The files whose review settled it. It opens again when all of them have left the diff."}}},"triage":{"title":"TriageResult","type":"object","required":["type","risk","summary","issue","labels","size"],"properties":{"type":{"$ref":"triage.schema.json#/properties/type"},"risk":{"$ref":"triage.schema.json#/properties/risk"},"summary":{"type":"string"},"issue":{"type":["integer","null"]},"labels":{"type":"array","items":{"type":"string"}},"size":{"enum":["xs","s","m","l","xl",null],"description":"By changed lines in scope. Null for an issue."}}}}};const schema14 = {"type":"string","pattern":"^[0-9a-f]{40,64}$"};const pattern0 = new RegExp("^[0-9a-f]{40,64}$", "u");const schema16 = {"title":"Finding","type":"object","required":["id","state","reason","file","line","end_line","side","quote","severity","category","summary","detail","suggestion","code","commit","since","seen","causes","placement"],"properties":{"id":{"type":"string","pattern":"^pm-[0-9a-f]+$"},"state":{"enum":["open","fixed","dismissed","rejected"]},"reason":{"type":["string","null"]},"file":{"type":"string"},"line":{"type":"integer"},"end_line":{"type":["integer","null"]},"side":{"$ref":"findings.schema.json#/properties/findings/items/properties/side"},"quote":{"type":"string"},"severity":{"$ref":"findings.schema.json#/properties/findings/items/properties/severity"},"category":{"$ref":"findings.schema.json#/properties/findings/items/properties/category"},"summary":{"type":"string"},"detail":{"type":"string"},"suggestion":{"type":["string","null"]},"code":{"type":"string","description":"Digest of the quoted lines, whatever their spacing. Empty if they were not found."},"commit":{"$ref":"#/definitions/sha"},"since":{"type":"string","description":"The head commit at which it was found or fixed."},"seen":{"type":"string","description":"Digest of the whole diff when it was last reported."},"causes":{"type":"array","items":{"type":"string"},"description":"It is fixed when all of these files have left the diff."},"placement":{"enum":["pending","inline","summary"]},"unconfirmed":{"type":"boolean","description":"A second opinion is due."},"dismissed_via":{"enum":["command","thread"]},"copies":{"type":"integer","description":"How often the quoted lines stood in the file when it was last reported."},"fixed_by":{"type":"array","items":{"type":"string"},"description":"The files whose review settled it. It opens again when all of them have left the diff."}}};const schema17 = {"title":"Side","type":"string","enum":["new","old"],"description":"old only for deleted lines."};const schema18 = {"title":"Severity","type":"string","enum":["critical","major","minor","nit"]};const schema19 = {"title":"Category","type":"string","enum":["bug","security","performance","compatibility","test","docs","rule"]};const pattern2 = new RegExp("^pm-[0-9a-f]+$", "u");function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.id === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.state === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "state"},message:"must have required property '"+"state"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.reason === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.file === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "file"},message:"must have required property '"+"file"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.line === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "line"},message:"must have required property '"+"line"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.end_line === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "end_line"},message:"must have required property '"+"end_line"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.side === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "side"},message:"must have required property '"+"side"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data.quote === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "quote"},message:"must have required property '"+"quote"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(data.severity === undefined){const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "severity"},message:"must have required property '"+"severity"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data.category === undefined){const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "category"},message:"must have required property '"+"category"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}if(data.summary === undefined){const err10 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "summary"},message:"must have required property '"+"summary"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}if(data.detail === undefined){const err11 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "detail"},message:"must have required property '"+"detail"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}if(data.suggestion === undefined){const err12 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "suggestion"},message:"must have required property '"+"suggestion"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(data.code === undefined){const err13 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "code"},message:"must have required property '"+"code"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(data.commit === undefined){const err14 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "commit"},message:"must have required property '"+"commit"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}if(data.since === undefined){const err15 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "since"},message:"must have required property '"+"since"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}if(data.seen === undefined){const err16 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "seen"},message:"must have required property '"+"seen"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}if(data.causes === undefined){const err17 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "causes"},message:"must have required property '"+"causes"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(data.placement === undefined){const err18 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "placement"},message:"must have required property '"+"placement"+"'",schema:schema16.required,parentSchema:schema16,data};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(data.id !== undefined){let data0 = data.id;if(typeof data0 === "string"){if(!pattern2.test(data0)){const err19 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/pattern",keyword:"pattern",params:{pattern: "^pm-[0-9a-f]+$"},message:"must match pattern \""+"^pm-[0-9a-f]+$"+"\"",schema:"^pm-[0-9a-f]+$",parentSchema:schema16.properties.id,data:data0};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}else {const err20 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.id.type,parentSchema:schema16.properties.id,data:data0};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data.state !== undefined){let data1 = data.state;if(!((((data1 === "open") || (data1 === "fixed")) || (data1 === "dismissed")) || (data1 === "rejected"))){const err21 = {instancePath:instancePath+"/state",schemaPath:"#/properties/state/enum",keyword:"enum",params:{allowedValues: schema16.properties.state.enum},message:"must be equal to one of the allowed values",schema:schema16.properties.state.enum,parentSchema:schema16.properties.state,data:data1};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}if(data.reason !== undefined){let data2 = data.reason;if((typeof data2 !== "string") && (data2 !== null)){const err22 = {instancePath:instancePath+"/reason",schemaPath:"#/properties/reason/type",keyword:"type",params:{type: schema16.properties.reason.type},message:"must be string,null",schema:schema16.properties.reason.type,parentSchema:schema16.properties.reason,data:data2};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}if(data.file !== undefined){let data3 = data.file;if(typeof data3 !== "string"){const err23 = {instancePath:instancePath+"/file",schemaPath:"#/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.file.type,parentSchema:schema16.properties.file,data:data3};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}if(data.line !== undefined){let data4 = data.line;if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){const err24 = {instancePath:instancePath+"/line",schemaPath:"#/properties/line/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema16.properties.line.type,parentSchema:schema16.properties.line,data:data4};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}if(data.end_line !== undefined){let data5 = data.end_line;if((!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))) && (data5 !== null)){const err25 = {instancePath:instancePath+"/end_line",schemaPath:"#/properties/end_line/type",keyword:"type",params:{type: schema16.properties.end_line.type},message:"must be integer,null",schema:schema16.properties.end_line.type,parentSchema:schema16.properties.end_line,data:data5};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}if(data.side !== undefined){let data6 = data.side;if(typeof data6 !== "string"){const err26 = {instancePath:instancePath+"/side",schemaPath:"findings.schema.json#/properties/findings/items/properties/side/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema17.type,parentSchema:schema17,data:data6};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}if(!((data6 === "new") || (data6 === "old"))){const err27 = {instancePath:instancePath+"/side",schemaPath:"findings.schema.json#/properties/findings/items/properties/side/enum",keyword:"enum",params:{allowedValues: schema17.enum},message:"must be equal to one of the allowed values",schema:schema17.enum,parentSchema:schema17,data:data6};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}if(data.quote !== undefined){let data7 = data.quote;if(typeof data7 !== "string"){const err28 = {instancePath:instancePath+"/quote",schemaPath:"#/properties/quote/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.quote.type,parentSchema:schema16.properties.quote,data:data7};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data.severity !== undefined){let data8 = data.severity;if(typeof data8 !== "string"){const err29 = {instancePath:instancePath+"/severity",schemaPath:"findings.schema.json#/properties/findings/items/properties/severity/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.type,parentSchema:schema18,data:data8};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}if(!((((data8 === "critical") || (data8 === "major")) || (data8 === "minor")) || (data8 === "nit"))){const err30 = {instancePath:instancePath+"/severity",schemaPath:"findings.schema.json#/properties/findings/items/properties/severity/enum",keyword:"enum",params:{allowedValues: schema18.enum},message:"must be equal to one of the allowed values",schema:schema18.enum,parentSchema:schema18,data:data8};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}if(data.category !== undefined){let data9 = data.category;if(typeof data9 !== "string"){const err31 = {instancePath:instancePath+"/category",schemaPath:"findings.schema.json#/properties/findings/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema19.type,parentSchema:schema19,data:data9};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}if(!(((((((data9 === "bug") || (data9 === "security")) || (data9 === "performance")) || (data9 === "compatibility")) || (data9 === "test")) || (data9 === "docs")) || (data9 === "rule"))){const err32 = {instancePath:instancePath+"/category",schemaPath:"findings.schema.json#/properties/findings/items/properties/category/enum",keyword:"enum",params:{allowedValues: schema19.enum},message:"must be equal to one of the allowed values",schema:schema19.enum,parentSchema:schema19,data:data9};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}}if(data.summary !== undefined){let data10 = data.summary;if(typeof data10 !== "string"){const err33 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.summary.type,parentSchema:schema16.properties.summary,data:data10};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}if(data.detail !== undefined){let data11 = data.detail;if(typeof data11 !== "string"){const err34 = {instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.detail.type,parentSchema:schema16.properties.detail,data:data11};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}if(data.suggestion !== undefined){let data12 = data.suggestion;if((typeof data12 !== "string") && (data12 !== null)){const err35 = {instancePath:instancePath+"/suggestion",schemaPath:"#/properties/suggestion/type",keyword:"type",params:{type: schema16.properties.suggestion.type},message:"must be string,null",schema:schema16.properties.suggestion.type,parentSchema:schema16.properties.suggestion,data:data12};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}}if(data.code !== undefined){let data13 = data.code;if(typeof data13 !== "string"){const err36 = {instancePath:instancePath+"/code",schemaPath:"#/properties/code/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.code.type,parentSchema:schema16.properties.code,data:data13};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}}if(data.commit !== undefined){let data14 = data.commit;if(typeof data14 === "string"){if(!pattern0.test(data14)){const err37 = {instancePath:instancePath+"/commit",schemaPath:"#/definitions/sha/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{40,64}$"},message:"must match pattern \""+"^[0-9a-f]{40,64}$"+"\"",schema:"^[0-9a-f]{40,64}$",parentSchema:schema14,data:data14};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}}else {const err38 = {instancePath:instancePath+"/commit",schemaPath:"#/definitions/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.type,parentSchema:schema14,data:data14};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}}if(data.since !== undefined){let data15 = data.since;if(typeof data15 !== "string"){const err39 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.since.type,parentSchema:schema16.properties.since,data:data15};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}if(data.seen !== undefined){let data16 = data.seen;if(typeof data16 !== "string"){const err40 = {instancePath:instancePath+"/seen",schemaPath:"#/properties/seen/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.seen.type,parentSchema:schema16.properties.seen,data:data16};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}if(data.causes !== undefined){let data17 = data.causes;if(Array.isArray(data17)){const len0 = data17.length;for(let i0=0; i0<len0; i0++){let data18 = data17[i0];if(typeof data18 !== "string"){const err41 = {instancePath:instancePath+"/causes/" + i0,schemaPath:"#/properties/causes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.causes.items.type,parentSchema:schema16.properties.causes.items,data:data18};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}}}else {const err42 = {instancePath:instancePath+"/causes",schemaPath:"#/properties/causes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema16.properties.causes.type,parentSchema:schema16.properties.causes,data:data17};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}}if(data.placement !== undefined){let data19 = data.placement;if(!(((data19 === "pending") || (data19 === "inline")) || (data19 === "summary"))){const err43 = {instancePath:instancePath+"/placement",schemaPath:"#/properties/placement/enum",keyword:"enum",params:{allowedValues: schema16.properties.placement.enum},message:"must be equal to one of the allowed values",schema:schema16.properties.placement.enum,parentSchema:schema16.properties.placement,data:data19};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}}if(data.unconfirmed !== undefined){let data20 = data.unconfirmed;if(typeof data20 !== "boolean"){const err44 = {instancePath:instancePath+"/unconfirmed",schemaPath:"#/properties/unconfirmed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema16.properties.unconfirmed.type,parentSchema:schema16.properties.unconfirmed,data:data20};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}}if(data.dismissed_via !== undefined){let data21 = data.dismissed_via;if(!((data21 === "command") || (data21 === "thread"))){const err45 = {instancePath:instancePath+"/dismissed_via",schemaPath:"#/properties/dismissed_via/enum",keyword:"enum",params:{allowedValues: schema16.properties.dismissed_via.enum},message:"must be equal to one of the allowed values",schema:schema16.properties.dismissed_via.enum,parentSchema:schema16.properties.dismissed_via,data:data21};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}}if(data.copies !== undefined){let data22 = data.copies;if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){const err46 = {instancePath:instancePath+"/copies",schemaPath:"#/properties/copies/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema16.properties.copies.type,parentSchema:schema16.properties.copies,data:data22};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}}if(data.fixed_by !== undefined){let data23 = data.fixed_by;if(Array.isArray(data23)){const len1 = data23.length;for(let i1=0; i1<len1; i1++){let data24 = data23[i1];if(typeof data24 !== "string"){const err47 = {instancePath:instancePath+"/fixed_by/" + i1,schemaPath:"#/properties/fixed_by/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.fixed_by.items.type,parentSchema:schema16.properties.fixed_by.items,data:data24};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}}}else {const err48 = {instancePath:instancePath+"/fixed_by",schemaPath:"#/properties/fixed_by/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema16.properties.fixed_by.type,parentSchema:schema16.properties.fixed_by,data:data23};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}}else {const err49 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema16.type,parentSchema:schema16,data};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}validate13.errors = vErrors;return errors === 0;}const schema21 = {"title":"TriageResult","type":"object","required":["type","risk","summary","issue","labels","size"],"properties":{"type":{"$ref":"triage.schema.json#/properties/type"},"risk":{"$ref":"triage.schema.json#/properties/risk"},"summary":{"type":"string"},"issue":{"type":["integer","null"]},"labels":{"type":"array","items":{"type":"string"}},"size":{"enum":["xs","s","m","l","xl",null],"description":"By changed lines in scope. Null for an issue."}}};const schema23 = {"title":"ChangeType","type":"string","enum":["feat","fix","docs","refactor","perf","test","ci","chore","question"]};const schema24 = {"title":"Risk","type":"string","enum":["low","medium","high"]};function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.type === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema21.required,parentSchema:schema21,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.risk === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "risk"},message:"must have required property '"+"risk"+"'",schema:schema21.required,parentSchema:schema21,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.summary === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "summary"},message:"must have required property '"+"summary"+"'",schema:schema21.required,parentSchema:schema21,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.issue === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "issue"},message:"must have required property '"+"issue"+"'",schema:schema21.required,parentSchema:schema21,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.labels === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "labels"},message:"must have required property '"+"labels"+"'",schema:schema21.required,parentSchema:schema21,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.size === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "size"},message:"must have required property '"+"size"+"'",schema:schema21.required,parentSchema:schema21,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.type !== undefined){let data0 = data.type;if(typeof data0 !== "string"){const err6 = {instancePath:instancePath+"/type",schemaPath:"triage.schema.json#/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.type,parentSchema:schema23,data:data0};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(!(((((((((data0 === "feat") || (data0 === "fix")) || (data0 === "docs")) || (data0 === "refactor")) || (data0 === "perf")) || (data0 === "test")) || (data0 === "ci")) || (data0 === "chore")) || (data0 === "question"))){const err7 = {instancePath:instancePath+"/type",schemaPath:"triage.schema.json#/properties/type/enum",keyword:"enum",params:{allowedValues: schema23.enum},message:"must be equal to one of the allowed values",schema:schema23.enum,parentSchema:schema23,data:data0};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data.risk !== undefined){let data1 = data.risk;if(typeof data1 !== "string"){const err8 = {instancePath:instancePath+"/risk",schemaPath:"triage.schema.json#/properties/risk/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.type,parentSchema:schema24,data:data1};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(!(((data1 === "low") || (data1 === "medium")) || (data1 === "high"))){const err9 = {instancePath:instancePath+"/risk",schemaPath:"triage.schema.json#/properties/risk/enum",keyword:"enum",params:{allowedValues: schema24.enum},message:"must be equal to one of the allowed values",schema:schema24.enum,parentSchema:schema24,data:data1};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.summary !== undefined){let data2 = data.summary;if(typeof data2 !== "string"){const err10 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.properties.summary.type,parentSchema:schema21.properties.summary,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.issue !== undefined){let data3 = data.issue;if((!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))) && (data3 !== null)){const err11 = {instancePath:instancePath+"/issue",schemaPath:"#/properties/issue/type",keyword:"type",params:{type: schema21.properties.issue.type},message:"must be integer,null",schema:schema21.properties.issue.type,parentSchema:schema21.properties.issue,data:data3};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data.labels !== undefined){let data4 = data.labels;if(Array.isArray(data4)){const len0 = data4.length;for(let i0=0; i0<len0; i0++){let data5 = data4[i0];if(typeof data5 !== "string"){const err12 = {instancePath:instancePath+"/labels/" + i0,schemaPath:"#/properties/labels/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.properties.labels.items.type,parentSchema:schema21.properties.labels.items,data:data5};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}}else {const err13 = {instancePath:instancePath+"/labels",schemaPath:"#/properties/labels/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema21.properties.labels.type,parentSchema:schema21.properties.labels,data:data4};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}if(data.size !== undefined){let data6 = data.size;if(!((((((data6 === "xs") || (data6 === "s")) || (data6 === "m")) || (data6 === "l")) || (data6 === "xl")) || (data6 === null))){const err14 = {instancePath:instancePath+"/size",schemaPath:"#/properties/size/enum",keyword:"enum",params:{allowedValues: schema21.properties.size.enum},message:"must be equal to one of the allowed values",schema:schema21.properties.size.enum,parentSchema:schema21.properties.size,data:data6};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}}else {const err15 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.type,parentSchema:schema21,data};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}validate15.errors = vErrors;return errors === 0;}function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.head === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "head"},message:"must have required property '"+"head"+"'",schema:schema13.required,parentSchema:schema13,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.spent_usd === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "spent_usd"},message:"must have required property '"+"spent_usd"+"'",schema:schema13.required,parentSchema:schema13,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.summary === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "summary"},message:"must have required property '"+"summary"+"'",schema:schema13.required,parentSchema:schema13,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.reviewed === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "reviewed"},message:"must have required property '"+"reviewed"+"'",schema:schema13.required,parentSchema:schema13,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.last_complete === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "last_complete"},message:"must have required property '"+"last_complete"+"'",schema:schema13.required,parentSchema:schema13,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.findings === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "findings"},message:"must have required property '"+"findings"+"'",schema:schema13.required,parentSchema:schema13,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.triage === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "triage"},message:"must have required property '"+"triage"+"'",schema:schema13.required,parentSchema:schema13,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data.labelled === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "labelled"},message:"must have required property '"+"labelled"+"'",schema:schema13.required,parentSchema:schema13,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(data.requested === undefined){const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "requested"},message:"must have required property '"+"requested"+"'",schema:schema13.required,parentSchema:schema13,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data.head !== undefined){let data0 = data.head;if(typeof data0 !== "string"){const err9 = {instancePath:instancePath+"/head",schemaPath:"#/properties/head/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema13.properties.head.type,parentSchema:schema13.properties.head,data:data0};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.spent_usd !== undefined){let data1 = data.spent_usd;if(!((typeof data1 == "number") && (isFinite(data1)))){const err10 = {instancePath:instancePath+"/spent_usd",schemaPath:"#/properties/spent_usd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.spent_usd.type,parentSchema:schema13.properties.spent_usd,data:data1};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.summary !== undefined){let data2 = data.summary;if(typeof data2 !== "string"){const err11 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema13.properties.summary.type,parentSchema:schema13.properties.summary,data:data2};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data.reviewed !== undefined){let data3 = data.reviewed;if(Array.isArray(data3)){const len0 = data3.length;for(let i0=0; i0<len0; i0++){let data4 = data3[i0];if(typeof data4 !== "string"){const err12 = {instancePath:instancePath+"/reviewed/" + i0,schemaPath:"#/properties/reviewed/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema13.properties.reviewed.items.type,parentSchema:schema13.properties.reviewed.items,data:data4};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}}else {const err13 = {instancePath:instancePath+"/reviewed",schemaPath:"#/properties/reviewed/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema13.properties.reviewed.type,parentSchema:schema13.properties.reviewed,data:data3};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}if(data.last_complete !== undefined){let data5 = data.last_complete;const _errs12 = errors;let valid3 = false;const _errs13 = errors;if(data5 && typeof data5 == "object" && !Array.isArray(data5)){if(data5.base === undefined){const err14 = {instancePath:instancePath+"/last_complete",schemaPath:"#/properties/last_complete/anyOf/0/required",keyword:"required",params:{missingProperty: "base"},message:"must have required property '"+"base"+"'",schema:schema13.properties.last_complete.anyOf[0].required,parentSchema:schema13.properties.last_complete.anyOf[0],data:data5};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}if(data5.head === undefined){const err15 = {instancePath:instancePath+"/last_complete",schemaPath:"#/properties/last_complete/anyOf/0/required",keyword:"required",params:{missingProperty: "head"},message:"must have required property '"+"head"+"'",schema:schema13.properties.last_complete.anyOf[0].required,parentSchema:schema13.properties.last_complete.anyOf[0],data:data5};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}if(data5.base !== undefined){let data6 = data5.base;if(typeof data6 === "string"){if(!pattern0.test(data6)){const err16 = {instancePath:instancePath+"/last_complete/base",schemaPath:"#/definitions/sha/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{40,64}$"},message:"must match pattern \""+"^[0-9a-f]{40,64}$"+"\"",schema:"^[0-9a-f]{40,64}$",parentSchema:schema14,data:data6};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}else {const err17 = {instancePath:instancePath+"/last_complete/base",schemaPath:"#/definitions/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.type,parentSchema:schema14,data:data6};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}}if(data5.head !== undefined){let data7 = data5.head;if(typeof data7 === "string"){if(!pattern0.test(data7)){const err18 = {instancePath:instancePath+"/last_complete/head",schemaPath:"#/definitions/sha/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{40,64}$"},message:"must match pattern \""+"^[0-9a-f]{40,64}$"+"\"",schema:"^[0-9a-f]{40,64}$",parentSchema:schema14,data:data7};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}}else {const err19 = {instancePath:instancePath+"/last_complete/head",schemaPath:"#/definitions/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.type,parentSchema:schema14,data:data7};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}}else {const err20 = {instancePath:instancePath+"/last_complete",schemaPath:"#/properties/last_complete/anyOf/0/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema13.properties.last_complete.anyOf[0].type,parentSchema:schema13.properties.last_complete.anyOf[0],data:data5};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}var _valid0 = _errs13 === errors;valid3 = valid3 || _valid0;if(!valid3){const _errs21 = errors;if(data5 !== null){const err21 = {instancePath:instancePath+"/last_complete",schemaPath:"#/properties/last_complete/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null",schema:schema13.properties.last_complete.anyOf[1].type,parentSchema:schema13.properties.last_complete.anyOf[1],data:data5};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}var _valid0 = _errs21 === errors;valid3 = valid3 || _valid0;}if(!valid3){const err22 = {instancePath:instancePath+"/last_complete",schemaPath:"#/properties/last_complete/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema13.properties.last_complete.anyOf,parentSchema:schema13.properties.last_complete,data:data5};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}else {errors = _errs12;if(vErrors !== null){if(_errs12){vErrors.length = _errs12;}else {vErrors = null;}}}}if(data.findings !== undefined){let data8 = data.findings;if(Array.isArray(data8)){const len1 = data8.length;for(let i1=0; i1<len1; i1++){if(!(validate13(data8[i1], {instancePath:instancePath+"/findings/" + i1,parentData:data8,parentDataProperty:i1,rootData}))){vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors);errors = vErrors.length;}}}else {const err23 = {instancePath:instancePath+"/findings",schemaPath:"#/properties/findings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema13.properties.findings.type,parentSchema:schema13.properties.findings,data:data8};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}if(data.triage !== undefined){let data10 = data.triage;const _errs27 = errors;let valid9 = false;const _errs28 = errors;if(!(validate15(data10, {instancePath:instancePath+"/triage",parentData:data,parentDataProperty:"triage",rootData}))){vErrors = vErrors === null ? validate15.errors : vErrors.concat(validate15.errors);errors = vErrors.length;}var _valid1 = _errs28 === errors;valid9 = valid9 || _valid1;if(!valid9){const _errs29 = errors;if(data10 !== null){const err24 = {instancePath:instancePath+"/triage",schemaPath:"#/properties/triage/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null",schema:schema13.properties.triage.anyOf[1].type,parentSchema:schema13.properties.triage.anyOf[1],data:data10};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}var _valid1 = _errs29 === errors;valid9 = valid9 || _valid1;}if(!valid9){const err25 = {instancePath:instancePath+"/triage",schemaPath:"#/properties/triage/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema13.properties.triage.anyOf,parentSchema:schema13.properties.triage,data:data10};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}else {errors = _errs27;if(vErrors !== null){if(_errs27){vErrors.length = _errs27;}else {vErrors = null;}}}}if(data.labelled !== undefined){let data11 = data.labelled;if(Array.isArray(data11)){const len2 = data11.length;for(let i2=0; i2<len2; i2++){let data12 = data11[i2];if(typeof data12 !== "string"){const err26 = {instancePath:instancePath+"/labelled/" + i2,schemaPath:"#/properties/labelled/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema13.properties.labelled.items.type,parentSchema:schema13.properties.labelled.items,data:data12};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}}else {const err27 = {instancePath:instancePath+"/labelled",schemaPath:"#/properties/labelled/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema13.properties.labelled.type,parentSchema:schema13.properties.labelled,data:data11};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}if(data.requested !== undefined){let data13 = data.requested;if(Array.isArray(data13)){const len3 = data13.length;for(let i3=0; i3<len3; i3++){let data14 = data13[i3];if(typeof data14 !== "string"){const err28 = {instancePath:instancePath+"/requested/" + i3,schemaPath:"#/properties/requested/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema13.properties.requested.items.type,parentSchema:schema13.properties.requested.items,data:data14};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}}else {const err29 = {instancePath:instancePath+"/requested",schemaPath:"#/properties/requested/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema13.properties.requested.type,parentSchema:schema13.properties.requested,data:data13};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}}else {const err30 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema13.type,parentSchema:schema13,data};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}validate12.errors = vErrors;return errors === 0;}exports.V9 = validate16;const schema22 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Triage","type":"object","additionalProperties":false,"required":["type","risk","summary","issue","labels"],"properties":{"type":{"title":"ChangeType","type":"string","enum":["feat","fix","docs","refactor","perf","test","ci","chore","question"]},"risk":{"title":"Risk","type":"string","enum":["low","medium","high"]},"summary":{"type":"string","description":"One line."},"issue":{"type":["integer","null"],"description":"The issue that the text says it resolves or belongs to."},"labels":{"type":"array","items":{"type":"string"},"description":"Only from those offered."}}};function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.type === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema22.required,parentSchema:schema22,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.risk === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "risk"},message:"must have required property '"+"risk"+"'",schema:schema22.required,parentSchema:schema22,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.summary === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "summary"},message:"must have required property '"+"summary"+"'",schema:schema22.required,parentSchema:schema22,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.issue === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "issue"},message:"must have required property '"+"issue"+"'",schema:schema22.required,parentSchema:schema22,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.labels === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "labels"},message:"must have required property '"+"labels"+"'",schema:schema22.required,parentSchema:schema22,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}for(const key0 in data){if(!(((((key0 === "type") || (key0 === "risk")) || (key0 === "summary")) || (key0 === "issue")) || (key0 === "labels"))){const err5 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema22,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.type !== undefined){let data0 = data.type;if(typeof data0 !== "string"){const err6 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.properties.type.type,parentSchema:schema22.properties.type,data:data0};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(!(((((((((data0 === "feat") || (data0 === "fix")) || (data0 === "docs")) || (data0 === "refactor")) || (data0 === "perf")) || (data0 === "test")) || (data0 === "ci")) || (data0 === "chore")) || (data0 === "question"))){const err7 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues: schema22.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema22.properties.type.enum,parentSchema:schema22.properties.type,data:data0};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data.risk !== undefined){let data1 = data.risk;if(typeof data1 !== "string"){const err8 = {instancePath:instancePath+"/risk",schemaPath:"#/properties/risk/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.properties.risk.type,parentSchema:schema22.properties.risk,data:data1};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(!(((data1 === "low") || (data1 === "medium")) || (data1 === "high"))){const err9 = {instancePath:instancePath+"/risk",schemaPath:"#/properties/risk/enum",keyword:"enum",params:{allowedValues: schema22.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema22.properties.risk.enum,parentSchema:schema22.properties.risk,data:data1};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.summary !== undefined){let data2 = data.summary;if(typeof data2 !== "string"){const err10 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.properties.summary.type,parentSchema:schema22.properties.summary,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.issue !== undefined){let data3 = data.issue;if((!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))) && (data3 !== null)){const err11 = {instancePath:instancePath+"/issue",schemaPath:"#/properties/issue/type",keyword:"type",params:{type: schema22.properties.issue.type},message:"must be integer,null",schema:schema22.properties.issue.type,parentSchema:schema22.properties.issue,data:data3};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data.labels !== undefined){let data4 = data.labels;if(Array.isArray(data4)){const len0 = data4.length;for(let i0=0; i0<len0; i0++){let data5 = data4[i0];if(typeof data5 !== "string"){const err12 = {instancePath:instancePath+"/labels/" + i0,schemaPath:"#/properties/labels/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.properties.labels.items.type,parentSchema:schema22.properties.labels.items,data:data5};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}}else {const err13 = {instancePath:instancePath+"/labels",schemaPath:"#/properties/labels/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.properties.labels.type,parentSchema:schema22.properties.labels,data:data4};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}}else {const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.type,parentSchema:schema22,data};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}validate16.errors = vErrors;return errors === 0;}exports.lQ = validate18;const schema25 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Verdicts","type":"object","additionalProperties":false,"required":["verdicts"],"properties":{"verdicts":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["id","holds","reason"],"properties":{"id":{"type":"string"},"holds":{"type":"boolean","description":"false only if the code disproves the finding."},"reason":{"type":"string","description":"One or two sentences that cite the deciding code."}}}}}};function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.verdicts === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "verdicts"},message:"must have required property '"+"verdicts"+"'",schema:schema25.required,parentSchema:schema25,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}for(const key0 in data){if(!(key0 === "verdicts")){const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema25,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}if(data.verdicts !== undefined){let data0 = data.verdicts;if(Array.isArray(data0)){const len0 = data0.length;for(let i0=0; i0<len0; i0++){let data1 = data0[i0];if(data1 && typeof data1 == "object" && !Array.isArray(data1)){if(data1.id === undefined){const err2 = {instancePath:instancePath+"/verdicts/" + i0,schemaPath:"#/properties/verdicts/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema25.properties.verdicts.items.required,parentSchema:schema25.properties.verdicts.items,data:data1};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data1.holds === undefined){const err3 = {instancePath:instancePath+"/verdicts/" + i0,schemaPath:"#/properties/verdicts/items/required",keyword:"required",params:{missingProperty: "holds"},message:"must have required property '"+"holds"+"'",schema:schema25.properties.verdicts.items.required,parentSchema:schema25.properties.verdicts.items,data:data1};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data1.reason === undefined){const err4 = {instancePath:instancePath+"/verdicts/" + i0,schemaPath:"#/properties/verdicts/items/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'",schema:schema25.properties.verdicts.items.required,parentSchema:schema25.properties.verdicts.items,data:data1};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}for(const key1 in data1){if(!(((key1 === "id") || (key1 === "holds")) || (key1 === "reason"))){const err5 = {instancePath:instancePath+"/verdicts/" + i0,schemaPath:"#/properties/verdicts/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema25.properties.verdicts.items,data:data1};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data1.id !== undefined){let data2 = data1.id;if(typeof data2 !== "string"){const err6 = {instancePath:instancePath+"/verdicts/" + i0+"/id",schemaPath:"#/properties/verdicts/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.properties.verdicts.items.properties.id.type,parentSchema:schema25.properties.verdicts.items.properties.id,data:data2};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data1.holds !== undefined){let data3 = data1.holds;if(typeof data3 !== "boolean"){const err7 = {instancePath:instancePath+"/verdicts/" + i0+"/holds",schemaPath:"#/properties/verdicts/items/properties/holds/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema25.properties.verdicts.items.properties.holds.type,parentSchema:schema25.properties.verdicts.items.properties.holds,data:data3};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data1.reason !== undefined){let data4 = data1.reason;if(typeof data4 !== "string"){const err8 = {instancePath:instancePath+"/verdicts/" + i0+"/reason",schemaPath:"#/properties/verdicts/items/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.properties.verdicts.items.properties.reason.type,parentSchema:schema25.properties.verdicts.items.properties.reason,data:data4};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}}else {const err9 = {instancePath:instancePath+"/verdicts/" + i0,schemaPath:"#/properties/verdicts/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema25.properties.verdicts.items.type,parentSchema:schema25.properties.verdicts.items,data:data1};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}}else {const err10 = {instancePath:instancePath+"/verdicts",schemaPath:"#/properties/verdicts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema25.properties.verdicts.type,parentSchema:schema25.properties.verdicts,data:data0};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}}else {const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema25.type,parentSchema:schema25,data};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}validate18.errors = vErrors;return errors === 0;}
exports.$r.schema = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Config","description":"Proofmark's settings, .github/proofmark.yml. Every key is optional.","type":"object","additionalProperties":false,"properties":{"ignore":{"description":"Files to leave out, as .gitignore patterns.","type":["array","string"],"items":{"type":"string"}},"min-severity":{"description":"Findings below this are not posted.","enum":["critical","major","minor","nit"],"default":"minor"},"max-comments":{"description":"Inline comments in one review. The rest go in the summary.","type":"integer","minimum":0,"maximum":100,"default":20},"drafts":{"description":"Review draft pull requests too.","type":"boolean","default":false},"verify":{"description":"Which new findings a second run must confirm.","enum":["none","blocking","all"],"default":"blocking"},"passes":{"description":"Independent runs over each batch, whose findings are merged.","type":"integer","minimum":1,"maximum":5,"default":1},"max-pr-budget-usd":{"description":"The most to spend over a pull request's whole life.","type":"number","exclusiveMinimum":0,"default":25},"rules":{"description":"Instructions for some paths.","type":"array","items":{"type":"object","additionalProperties":false,"required":["paths","instructions"],"properties":{"paths":{"type":["array","string"],"items":{"type":"string"}},"instructions":{"type":"string"}}}},"skills":{"description":"Folders whose SKILL.md is added to the rules.","type":["array","string"],"items":{"type":"string"}},"triage":{"type":"object","additionalProperties":false,"properties":{"labels":{"description":"The labels that the model may choose, each with when it applies.","type":"object","additionalProperties":{"type":["string","null"]}},"reviewers":{"description":"Whom to ask for a review when triage gives one of the labels.","type":"array","items":{"type":"object","additionalProperties":false,"required":["labels","request"],"properties":{"labels":{"type":["array","string"],"items":{"type":"string"}},"request":{"description":"Logins, or teams as ORG/TEAM.","type":["array","string"],"items":{"type":"string"}}}}}}}}};
exports.Fk.schema = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Findings","type":"object","additionalProperties":false,"required":["summary","findings","earlier"],"properties":{"summary":{"type":"string","description":"One or two sentences: what you checked, and any doubt that remains."},"findings":{"type":"array","items":{"title":"Claim","type":"object","additionalProperties":false,"required":["file","line","end_line","side","quote","severity","category","summary","detail","suggestion"],"properties":{"file":{"type":"string","description":"Path from the repository root."},"line":{"type":"integer","description":"First quoted line."},"end_line":{"type":["integer","null"],"description":"Last quoted line; null for one line."},"side":{"title":"Side","type":"string","enum":["new","old"],"description":"old only for deleted lines."},"quote":{"type":"string","description":"The exact text of those lines, without numbers or diff markers."},"severity":{"title":"Severity","type":"string","enum":["critical","major","minor","nit"]},"category":{"title":"Category","type":"string","enum":["bug","security","performance","compatibility","test","docs","rule"]},"summary":{"type":"string","description":"The defect, in at most 12 words."},"detail":{"type":"string","description":"The input that triggers it, its effect, and the fix. Brief Markdown."},"suggestion":{"type":["string","null"],"description":"Indented code that replaces exactly the quoted lines and is the whole fix, else null. An empty string deletes them."}}}},"earlier":{"type":"array","description":"Your word on earlier open findings.","items":{"type":"object","additionalProperties":false,"required":["id","status"],"properties":{"id":{"type":"string"},"status":{"type":"string","enum":["fixed","open"]}}}}}};
exports.oj.schema = {"$schema":"http://json-schema.org/draft-07/schema#","title":"State","description":"What Proofmark knows about a pull request. Format version 1.","type":"object","required":["head","spent_usd","summary","reviewed","last_complete","findings","triage","labelled","requested"],"properties":{"head":{"type":"string","description":"The commit of the run that wrote this."},"spent_usd":{"type":"number"},"summary":{"type":"string"},"reviewed":{"type":"array","items":{"type":"string"},"description":"Digests of the changes that were reviewed."},"last_complete":{"description":"The last diff that was reviewed whole.","anyOf":[{"type":"object","required":["base","head"],"properties":{"base":{"$ref":"#/definitions/sha"},"head":{"$ref":"#/definitions/sha"}}},{"type":"null"}]},"findings":{"type":"array","items":{"$ref":"#/definitions/finding"}},"triage":{"anyOf":[{"$ref":"#/definitions/triage"},{"type":"null"}]},"labelled":{"type":"array","items":{"type":"string"},"description":"Labels that Proofmark added, and so never adds again."},"requested":{"type":"array","items":{"type":"string"},"description":"Reviewers that Proofmark requested."}},"definitions":{"sha":{"type":"string","pattern":"^[0-9a-f]{40,64}$"},"finding":{"title":"Finding","type":"object","required":["id","state","reason","file","line","end_line","side","quote","severity","category","summary","detail","suggestion","code","commit","since","seen","causes","placement"],"properties":{"id":{"type":"string","pattern":"^pm-[0-9a-f]+$"},"state":{"enum":["open","fixed","dismissed","rejected"]},"reason":{"type":["string","null"]},"file":{"type":"string"},"line":{"type":"integer"},"end_line":{"type":["integer","null"]},"side":{"$ref":"findings.schema.json#/properties/findings/items/properties/side"},"quote":{"type":"string"},"severity":{"$ref":"findings.schema.json#/properties/findings/items/properties/severity"},"category":{"$ref":"findings.schema.json#/properties/findings/items/properties/category"},"summary":{"type":"string"},"detail":{"type":"string"},"suggestion":{"type":["string","null"]},"code":{"type":"string","description":"Digest of the quoted lines, whatever their spacing. Empty if they were not found."},"commit":{"$ref":"#/definitions/sha"},"since":{"type":"string","description":"The head commit at which it was found or fixed."},"seen":{"type":"string","description":"Digest of the whole diff when it was last reported."},"causes":{"type":"array","items":{"type":"string"},"description":"It is fixed when all of these files have left the diff."},"placement":{"enum":["pending","inline","summary"]},"unconfirmed":{"type":"boolean","description":"A second opinion is due."},"dismissed_via":{"enum":["command","thread"]},"copies":{"type":"integer","description":"How often the quoted lines stood in the file when it was last reported."},"fixed_by":{"type":"array","items":{"type":"string"},"description":"The files whose review settled it. It opens again when all of them have left the diff."}}},"triage":{"title":"TriageResult","type":"object","required":["type","risk","summary","issue","labels","size"],"properties":{"type":{"$ref":"triage.schema.json#/properties/type"},"risk":{"$ref":"triage.schema.json#/properties/risk"},"summary":{"type":"string"},"issue":{"type":["integer","null"]},"labels":{"type":"array","items":{"type":"string"}},"size":{"enum":["xs","s","m","l","xl",null],"description":"By changed lines in scope. Null for an issue."}}}}};
exports.V9.schema = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Triage","type":"object","additionalProperties":false,"required":["type","risk","summary","issue","labels"],"properties":{"type":{"title":"ChangeType","type":"string","enum":["feat","fix","docs","refactor","perf","test","ci","chore","question"]},"risk":{"title":"Risk","type":"string","enum":["low","medium","high"]},"summary":{"type":"string","description":"One line."},"issue":{"type":["integer","null"],"description":"The issue that the text says it resolves or belongs to."},"labels":{"type":"array","items":{"type":"string"},"description":"Only from those offered."}}};
exports.lQ.schema = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Verdicts","type":"object","additionalProperties":false,"required":["verdicts"],"properties":{"verdicts":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["id","holds","reason"],"properties":{"id":{"type":"string"},"holds":{"type":"boolean","description":"false only if the code disproves the finding."},"reason":{"type":"string","description":"One or two sentences that cite the deciding code."}}}}}};


/***/ })

};
