export const id = 711;
export const ids = [711];
export const modules = {

/***/ 711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  answer: () => (/* binding */ answer)
});

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/inMemory.js
var inMemory = __webpack_require__(579);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/index.js + 30 modules
var esm_server = __webpack_require__(8647);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/types.js + 15 modules
var types = __webpack_require__(1402);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/validation/ajv-provider.js
var ajv_provider = __webpack_require__(9400);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(7700);
// EXTERNAL MODULE: ./node_modules/brace-expansion/dist/esm/index.js + 1 modules
var esm = __webpack_require__(9540);
// EXTERNAL MODULE: ./src/support/lists.ts
var lists = __webpack_require__(8886);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(5240);
// EXTERNAL MODULE: ./src/repo/snapshot.ts
var repo_snapshot = __webpack_require__(5218);
;// CONCATENATED MODULE: ./src/repo/tools.ts





const MAX_RESULT_CHARS = 30_000;
const MAX_READ_LINES = 500;
const MAX_MATCHES = 100;
const MAX_PATHS = 300;
// Git does all matching, in a process that can be killed: no pattern from the model is run in this one.
const SEARCH_BOUNDS = { maxBytes: 4_000_000, timeoutMs: 5000 };
/** The model's read-only view of the head commit. */
const TOOLS = {
    read_file: {
        description: `Read a file of the head commit, with line numbers. At most ${MAX_READ_LINES} lines a call.`,
        properties: { path: { type: 'string' }, start_line: { type: 'integer' }, end_line: { type: 'integer' } },
        required: ['path'],
        run: readFile,
    },
    grep: {
        description: 'Search the head commit with a Perl-style regular expression. Gives path:line:text.',
        properties: {
            pattern: { type: 'string' },
            glob: { type: 'string', description: 'Only these files, as src/**/*.ts' },
        },
        required: ['pattern'],
        run: grep,
    },
    glob: {
        description: 'List the paths of the head commit that match a glob.',
        properties: { pattern: { type: 'string' } },
        required: ['pattern'],
        run: glob,
    },
};
async function readFile(snapshot, input) {
    const given = textArgument(input, 'path');
    const entries = await snapshot.entries();
    const path = entries.has(given) ? given : (0,repo_snapshot/* cleanPath */.ts)(given);
    const entry = entries.get(path);
    if (!entry)
        throw new errors/* Problem */.A('No such file in the head commit. Paths start at the repository root; try glob.');
    if (entry.mode === repo_snapshot/* SUBMODULE_MODE */.Fe)
        return `A submodule at commit ${entry.oid}. Its files are not available.`;
    const text = (await snapshot.read([path])).get(path);
    if (text === undefined)
        throw new errors/* Problem */.A(`The file is too large to read (over ${repo_snapshot/* MAX_FILE_BYTES */.gZ} bytes); try grep.`);
    if (entry.mode === repo_snapshot/* LINK_MODE */.BG)
        return `A symbolic link to ${(0,support_text/* clip */.$Q)(text, 500)}`;
    if (text.includes('\0'))
        throw new errors/* Problem */.A('The file is binary.');
    const lines = (0,support_text/* splitLines */.uz)(text);
    if (lines.length === 0)
        return 'The file is empty.';
    const first = Math.max(1, Math.trunc(Number(input.start_line)) || 1);
    const last = Math.min(lines.length, Math.trunc(Number(input.end_line)) || Infinity);
    if (first > last)
        throw new errors/* Problem */.A(`No such lines: the file has ${lines.length}.`);
    const numbered = lines
        .slice(first - 1, Math.min(last, first - 1 + MAX_READ_LINES))
        .map((line, index) => `${first + index}\t${(0,support_text/* clip */.$Q)(line, 2000)}`);
    const shown = withinResult(numbered);
    const next = first + shown.length;
    if (next <= last)
        shown.push(`[Cut. The file has ${lines.length} lines; go on with start_line ${next}.]`);
    return shown.join('\n');
}
async function grep(snapshot, input) {
    const paths = input.glob ? pathspecs(textArgument(input, 'glob')) : [];
    const search = (syntax) => snapshot.git.capture(['grep', '-n', '-I', '-z', syntax, '-e', textArgument(input, 'pattern'), snapshot.sha, '--', ...paths], SEARCH_BOUNDS);
    let result = await search('--perl-regexp');
    if (result.stderr.includes('USE_LIBPCRE'))
        result = await search('--extended-regexp');
    const matches = (0,support_text/* splitLines */.uz)(outputOf(result))
        .slice(0, MAX_MATCHES + 1)
        .map((line) => {
        const [path = '', number = '', text = ''] = line.split('\0');
        return `${path.replace(`${snapshot.sha}:`, '')}:${number}:${(0,support_text/* clip */.$Q)(text, 300)}`;
    });
    return listResult(matches, MAX_MATCHES, result);
}
async function glob(snapshot, input) {
    const paths = pathspecs(textArgument(input, 'pattern'));
    // Unlike ls-tree, a diff from the empty tree understands globs.
    const empty = await snapshot.git.emptyTree();
    const args = ['diff-tree', '-r', '-z', '--name-only', empty, snapshot.sha, '--', ...paths];
    const result = await snapshot.git.capture(args, SEARCH_BOUNDS);
    return listResult(outputOf(result).split('\0').slice(0, -1), MAX_PATHS, result);
}
function pathspecs(pattern) {
    return (0,esm/* expand */.fT)((0,support_text/* clip */.$Q)(pattern, 300), { max: 32 }).flatMap((alternative) => {
        const path = (0,repo_snapshot/* cleanPath */.ts)(alternative);
        const anywhere = path === '.' ? '**' : path.includes('/') ? path : `**/${path}`;
        return [`:(glob)${anywhere}`, `:(glob)${anywhere}/**`, `:(literal)${path}`];
    });
}
function outputOf({ code, cut, stdout, stderr }) {
    if (cut === 'time')
        throw new errors/* Problem */.A('The search took too long. Use a simpler pattern or a narrower glob.');
    if (!cut && code !== 0 && code !== 1)
        throw new errors/* Problem */.A(`The search failed: ${(0,support_text/* clip */.$Q)((0,support_text/* squeeze */.r2)(stderr), 300).replace(/ (is outside repository).*/, ' $1')}`);
    return (0,support_text/* decode */.D4)(stdout);
}
function listResult(items, most, { cut }) {
    if (items.length === 0)
        return 'No matches.';
    const shown = withinResult(items.slice(0, most));
    if (cut ?? shown.length < items.length)
        shown.push('[Cut. There are more matches; narrow the search.]');
    return shown.join('\n');
}
const withinResult = (lines) => (0,lists/* takeWithin */.Dh)(lines, MAX_RESULT_CHARS, (line) => line.length + 1);
function textArgument(input, name) {
    const value = input[name];
    if (typeof value !== 'string' || !value || value.length > 4096 || value.includes('\0')) {
        throw new errors/* Problem */.A(`${name} must be a text of 1 to 4096 characters.`);
    }
    return value;
}

;// CONCATENATED MODULE: ./src/repo/tool-protocol.ts






// Otherwise the SDK builds one for every request.
const jsonSchemaValidator = new ajv_provider/* AjvJsonSchemaValidator */.p();
/**
 * Answers one MCP message; a notification gets nothing. No session is kept, so runs side by side can share it.
 * The SDK's HTTP transport and its McpServer are left out because they add a tenth to a small review's time.
 */
async function answer(snapshot, names, message) {
    if (!(0,types/* isJSONRPCRequest */.vo)(message))
        return undefined;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the SDK keeps it for tools described in JSON Schema
    const server = new esm_server/* Server */.g({ name: 'repo', version: '1' }, { capabilities: { tools: {} }, jsonSchemaValidator });
    server.setRequestHandler(types/* ListToolsRequestSchema */.gW, () => ({
        tools: names.map((name) => {
            const { description, properties, required } = TOOLS[name];
            return {
                name,
                description,
                inputSchema: { type: 'object', properties, required },
                annotations: { readOnlyHint: true },
            };
        }),
    }));
    server.setRequestHandler(types/* CallToolRequestSchema */.FT, async ({ params }) => {
        try {
            const name = names.find((allowed) => allowed === params.name);
            if (!name)
                throw new errors/* Problem */.A('No such tool.');
            return { content: [{ type: 'text', text: await TOOLS[name].run(snapshot, params.arguments ?? {}) }] };
        }
        catch (error) {
            return { isError: true, content: [{ type: 'text', text: (0,errors/* messageOf */.b)(error) }] };
        }
    });
    const [ours, theirs] = inMemory/* InMemoryTransport */.W.createLinkedPair();
    await server.connect(theirs);
    return new Promise((resolve, reject) => {
        ours.onmessage = resolve;
        ours.send(message).catch(reject);
    });
}


/***/ })

};
