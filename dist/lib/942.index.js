export const id = 942;
export const ids = [942];
export const modules = {

/***/ 3942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CodexEngine: () => (/* binding */ CodexEngine)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/support/environment.ts
var environment = __webpack_require__(1694);
// EXTERNAL MODULE: ./src/engine/child.ts
var engine_child = __webpack_require__(5732);
// EXTERNAL MODULE: ./src/engine/cli-engine.ts
var cli_engine = __webpack_require__(5279);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/engine/codex-config.ts

const UNWANTED_FEATURES = [
    'shell_tool',
    'view_image',
    'goals',
    'sleep_tool',
    'hooks',
    'plugins',
    'apps',
    'shell_snapshot',
    'unbounded_connection_retries',
];
/** Codex's config.toml: no shell, no web, no skills or project files, and only the allowed MCP tools. */
function codexConfig(run) {
    const { servers, rules } = run.toolset;
    return (0,dist/* stringify */.As)({
        model_instructions_file: run.systemFile,
        model_reasoning_effort: run.effort,
        model_provider: 'proofmark',
        model_providers: { proofmark: { name: 'proofmark', base_url: run.baseUrl, env_key: 'CODEX_API_KEY' } },
        approval_policy: 'never',
        // Unlike --sandbox read-only, a profile also confines what apply_patch can learn about other files.
        default_permissions: 'review',
        permissions: { review: { filesystem: { ':minimal': 'read', ':workspace_roots': 'read' } } },
        shell_environment_policy: { inherit: 'core' },
        web_search: 'disabled',
        project_doc_max_bytes: 0,
        check_for_update_on_startup: false,
        analytics: { enabled: false },
        feedback: { enabled: false },
        agents: { enabled: false },
        tools: { experimental_request_user_input: { enabled: false } },
        skills: { include_instructions: false, bundled: { enabled: false } },
        features: Object.fromEntries(UNWANTED_FEATURES.map((feature) => [feature, false])),
        mcp_servers: Object.fromEntries(Object.entries(servers).map(([name, server]) => [name, serverConfig(name, server, rules)])),
    });
}
function serverConfig(name, { command, args, env, url, headers }, rules) {
    const prefix = `mcp__${name}__`;
    const allowed = rules.filter((rule) => rule.startsWith(prefix)).map((rule) => rule.slice(prefix.length));
    return {
        ...(command ? { command, args, env } : { url, http_headers: headers }),
        // A server that is not required fails in silence.
        required: true,
        enabled_tools: allowed.includes('*') ? undefined : allowed,
        default_tools_approval_mode: 'approve',
        omit_tools_from: ['deferred', 'code_mode'],
    };
}

// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(5240);
;// CONCATENATED MODULE: ./src/engine/codex-events.ts



/** What one run of the Codex CLI has said so far. */
class CodexTranscript {
    refusedCredential;
    progress;
    sessionId;
    completed = false;
    failure;
    tokens = 0;
    /** The last message, if it is JSON and no tool call has followed it. */
    lastAnswer;
    /** Set when going on would be useless. The CLI itself would carry on. */
    fatal;
    constructor(refusedCredential, progress) {
        this.refusedCredential = refusedCredential;
        this.progress = progress;
    }
    take({ type, thread_id, message = '', error, usage, item }) {
        if (type === 'thread.started')
            this.sessionId = thread_id;
        else if (type === 'turn.failed')
            this.failure = error?.message ?? '';
        else if (type === 'error' && /status 401\b/.test(message))
            this.fatal ??= this.refusedCredential;
        else if (type === 'error')
            this.progress(message);
        else if (type === 'turn.completed') {
            this.completed = true;
            this.tokens = (usage?.input_tokens ?? 0) + (usage?.output_tokens ?? 0);
        }
        else if (item?.type === 'agent_message')
            this.lastAnswer = (0,support_text/* parseJson */.qF)(item.text ?? '');
        else if (item?.type === 'mcp_tool_call') {
            this.lastAnswer = undefined;
            if (type === 'item.started')
                this.progress(`${item.tool ?? ''} ${JSON.stringify(item.arguments ?? {})}`);
            const cause = item.error?.message ?? '';
            if (/transport|connection/i.test(cause)) {
                this.fatal ??= {
                    kind: 'setup',
                    message: `The MCP server ${item.server ?? ''} died (${(0,support_text/* clip */.$Q)((0,support_text/* squeeze */.r2)(cause), 200)}). Check its entry in mcp-config.`,
                };
            }
        }
    }
}
/** Codex reports usage only at a good end, and no event for some requests. Its session file has both as it goes. */
function readSession(home) {
    const folder = (0,external_node_path_.join)(home, 'sessions');
    const files = (0,external_node_fs_.existsSync)(folder)
        ? (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.jsonl'))
        : [];
    const totals = files
        .flatMap((name) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name), 'utf8').split('\n'))
        .filter((line) => line.includes('"token_count"'))
        .flatMap((line) => {
        const record = (0,support_text/* parseJson */.qF)(line);
        return record?.payload?.info?.total_token_usage?.total_tokens ?? [];
    });
    return { responses: new Set(totals).size, tokens: Math.max(0, ...totals) };
}

// EXTERNAL MODULE: ./src/engine/engine.ts
var engine = __webpack_require__(7586);
;// CONCATENATED MODULE: ./src/engine/codex.ts








const WATCH_INTERVAL_MS = 50;
/** Codex has no limit of its own on turns or spend, so this engine watches its session and ends it. */
class CodexEngine extends cli_engine/* CliEngine */.B {
    unit = 'tokens';
    constructor(setup, host) {
        super('codex', setup, host);
    }
    argumentsFor({ question, folder, resume }) {
        const model = question.model ?? this.setup.model;
        return [
            ['exec', '--json', '--strict-config', '--ignore-rules', '--skip-git-repo-check'],
            ['--output-schema', (0,external_node_path_.join)(folder, 'schema.json')],
            model ? ['--model', model] : [],
            resume ? ['resume', resume] : [],
            ['-'],
        ].flat();
    }
    async run(run) {
        const { question, folder, allowance } = run;
        const { command, account, effort, maxTurns } = this.setup;
        const home = (0,external_node_path_.join)(folder, 'home');
        const baseUrl = (0,environment/* pick */.Up)(this.host.env, /^OPENAI_BASE_URL$/).OPENAI_BASE_URL ?? 'https://api.openai.com/v1';
        const config = codexConfig({
            baseUrl,
            systemFile: (0,external_node_path_.join)(folder, 'system.md'),
            effort: question.model ? undefined : effort,
            toolset: this.toolsetFor(question),
        });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(home, 'config.toml'), config, { mode: 0o600 });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'schema.json'), (0,engine/* schemaText */.tk)(question));
        const transcript = new CodexTranscript(account.refused, this.progressOf(question));
        const before = readSession(home);
        const limitAt = ({ responses, tokens }, finished) => {
            if (tokens - before.tokens > allowance)
                return engine/* OUT_OF_BUDGET */.P8;
            // A run that has used its turns and is not finished is about to take one more.
            return responses - before.responses + Number(!finished) > this.turnsFor(run) ? (0,engine/* outOfTurns */.q7)(maxTurns) : undefined;
        };
        const env = { ...(0,engine_child/* baseEnvironment */.PZ)(this.host.env, home), ...account.env, CODEX_HOME: home };
        const launch = { command, args: this.argumentsFor(run), cwd: (0,external_node_path_.join)(folder, 'empty'), env, input: question.prompt };
        const child = (0,engine_child/* startChild */.v0)(launch, this.host.signal, (event) => {
            transcript.take(event);
            if (transcript.fatal)
                child.kill();
        });
        let reached;
        const timer = setInterval(() => {
            const session = readSession(home);
            // The kill waits a tick, and for as long as the last response may be the answer. Only a further one shows that it was not.
            const mayBeEnding = transcript.completed || (transcript.lastAnswer !== undefined && session.responses === reached?.responses);
            if (reached && !mayBeEnding)
                child.kill();
            const stop = limitAt(session, false);
            if (stop)
                reached ??= { stop, responses: session.responses };
        }, WATCH_INTERVAL_MS);
        const exit = await child.exit;
        clearInterval(timer);
        const { completed, lastAnswer, sessionId } = transcript;
        const session = readSession(home);
        const tokens = Math.max(session.tokens, transcript.tokens);
        const limit = completed ? limitAt({ ...session, tokens }, true) : reached?.stop;
        const stop = transcript.fatal ?? limit ?? this.stopOf(transcript, exit);
        // Under a schema, a remark along the way looks like an answer too.
        return { ...(0,engine/* checkAnswer */.dG)(question, completed ? lastAnswer : undefined, stop, { usd: 0, tokens }), sessionId };
    }
    stopOf({ completed, failure, sessionId }, exit) {
        if (exit.code === 0 && completed)
            return undefined;
        const interruption = (0,engine/* interrupted */.VM)(this.host.signal);
        if (interruption)
            return interruption;
        const stderr = exit.stderr.replace(/^WARNING: .*$/gm, '');
        const said = `The Codex CLI ${(0,engine_child/* describeExit */.KE)(exit)}: ${this.quote(failure ?? stderr)}.`;
        if (/MCP servers failed|mcp_servers/.test(stderr) && !sessionId)
            return { kind: 'setup', message: `${said} Check mcp-config.` };
        if (!sessionId)
            return this.neverStarted(exit, said);
        if (/quota exceeded/i.test(said))
            return { kind: 'setup', message: `${said} Add credit to the account of ${this.setup.account.source}.` };
        return { kind: 'error', message: /model/i.test(failure ?? '') ? `${said} Check model.` : said };
    }
}


/***/ })

};
