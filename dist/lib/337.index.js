export const id = 337;
export const ids = [337];
export const modules = {

/***/ 9337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(7264);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(2785);
// EXTERNAL MODULE: ./src/support/errors.ts
var support_errors = __webpack_require__(7700);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(5240);
;// CONCATENATED MODULE: ./src/github/client.ts




class GitHubError extends support_errors/* Problem */.A {
    kind;
    constructor(
    /** `refused`: the request itself is wrong. `denied`: the token may not. `unavailable`: trying again did not help. */
    kind, message) {
        super(message);
        this.kind = kind;
    }
}
const READ_PULLS = 'pull-requests: read';
const WRITE_PULLS = 'pull-requests: write';
const RETRY_WAITS_MS = [300, 1000, 4000];
const REQUEST_TIMEOUT_MS = 30_000;
const UNSTATED_LIMIT_WAIT_MS = 60_000;
const LONGEST_WAIT_MS = 120_000;
const RATE_LIMIT = /rate limit|abuse|submitted too quickly/i;
/** Octokit's retry plugin would repeat a POST that was stored, and its throttling waits when nothing asks it to. */
class GitHub {
    connection;
    log;
    signal;
    octokit;
    repo;
    repositoryUrl;
    constructor(connection, log, signal) {
        this.connection = connection;
        this.log = log;
        this.signal = signal;
        const { token, apiUrl, serverUrl, owner, repo } = connection;
        this.repo = { owner, repo };
        this.repositoryUrl = `${serverUrl}/${owner}/${repo}`;
        // A `request` option here would replace the toolkit's proxy-aware fetch, so the signal is set per request.
        this.octokit = (0,github/* getOctokit */.Q)(token, { baseUrl: apiUrl, userAgent: 'proofmark' });
        this.octokit.hook.before('request', (options) => {
            options.headers['x-github-api-version'] = '2022-11-28';
            const timeout = new AbortController();
            setTimeout(() => {
                timeout.abort();
            }, REQUEST_TIMEOUT_MS).unref();
            options.request = { ...options.request, signal: AbortSignal.any([signal, timeout.signal]) };
        });
    }
    graphql(query, variables) {
        return this.octokit.graphql({ query, url: this.connection.graphqlUrl, ...variables });
    }
    async call({ purpose, needs, landed }, send) {
        for (let attempt = 0;; attempt++) {
            try {
                return await send();
            }
            catch (error) {
                this.signal.throwIfAborted();
                const limitWait = rateLimitWait(error);
                const kind = limitWait === undefined ? kindOf(error) : 'unavailable';
                const backOff = RETRY_WAITS_MS[attempt];
                const fix = {
                    denied: `Give github-token the permission ${needs}.`,
                    missing: `Check that it exists and that github-token has ${needs}.`,
                    unavailable: 'Run the job again later.',
                    refused: '',
                }[kind];
                const failure = new GitHubError(kind, `Proofmark could not ${purpose}. ${fix} GitHub said: ${(0,support_text/* clip */.$Q)((0,support_text/* squeeze */.r2)((0,support_errors/* messageOf */.b)(error)), 400)}`);
                if (kind !== 'unavailable' || (limitWait ?? 0) > LONGEST_WAIT_MS)
                    throw failure;
                if (backOff !== undefined) {
                    if (limitWait)
                        this.log.info(`GitHub's rate limit was hit; waiting ${Math.ceil(limitWait / 1000)} s`);
                    await (0,promises_.setTimeout)(Math.max(limitWait ?? 0, backOff), undefined, { signal: this.signal }).catch(() => {
                        throw failure;
                    });
                }
                const stored = await landed?.();
                if (stored !== undefined)
                    return stored;
                if (backOff === undefined)
                    throw failure;
            }
        }
    }
}
/** Turns the failures of these kinds into `undefined`. */
function tolerate(...kinds) {
    return (error) => {
        if (error instanceof GitHubError && kinds.includes(error.kind))
            return undefined;
        throw error;
    };
}
function kindOf(error) {
    const { status = 500, errors } = error;
    const types = errors?.map(({ type }) => type);
    if (types?.includes('FORBIDDEN') || status === 401 || status === 403)
        return 'denied';
    if (types?.includes('NOT_FOUND') || status === 404 || status === 410)
        return 'missing';
    return status >= 500 || status === 408 ? 'unavailable' : 'refused';
}
/** How long GitHub wants us to wait, if the failure is a rate limit. One can come as 403, 422, 429 or a GraphQL error. */
function rateLimitWait(error) {
    const { status, errors, response, headers = response?.headers ?? {} } = error;
    if (headers['retry-after'])
        return Number(headers['retry-after']) * 1000 || 0;
    const limited = status === 429 || RATE_LIMIT.test((0,support_errors/* messageOf */.b)(error)) || errors?.some(({ type }) => type?.startsWith('RATE_LIMIT'));
    if (!limited)
        return undefined;
    const exhausted = headers['x-ratelimit-remaining'] === '0';
    return exhausted
        ? Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - Date.now() || 0)
        : UNSTATED_LIMIT_WAIT_MS;
}

// EXTERNAL MODULE: ./src/review/report.ts
var review_report = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/support/host.ts
var host = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/support/secrets.ts
var support_secrets = __webpack_require__(1442);
// EXTERNAL MODULE: ./src/support/stop.ts
var stop = __webpack_require__(6379);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/options.ts + 1 modules
var config_options = __webpack_require__(1654);
// EXTERNAL MODULE: ./src/engine/account.ts
var engine_account = __webpack_require__(9021);
// EXTERNAL MODULE: ./src/engine/install.ts
var install = __webpack_require__(4337);
;// CONCATENATED MODULE: ./src/action/access.ts




const MISSING_ACCOUNT = {
    claude: 'anthropic-api-key is empty. Add the key as a repository secret and pass it to that input, or set claude-oauth-token.',
    codex: 'openai-api-key is empty. Add the key as a repository secret and pass it to that input.',
};
function runnerAccess({ options, credentials }, runner, host, outsider) {
    const chosen = (0,engine_account/* chooseAccount */.HA)(options.engine, credentials, host.env);
    // On an outsider's run a provider is still switched on, though the secrets that go with it are empty.
    const account = outsider && chosen?.secretNames.length === 0 ? undefined : chosen;
    for (const warning of (0,config_options/* unhonouredOptions */.EV)(options))
        host.log.warn(warning);
    const { source, value } = credentials.oauthToken;
    if (value && account && account.source !== source)
        host.log.warn(`${source} is not used, because the run uses ${account.source}.`);
    const { programPath } = options;
    // The CLI runs in an empty directory, where a relative path would mean nothing.
    const given = programPath && /[\\/]/.test(programPath) ? (0,external_node_path_.resolve)(runner.workspace, programPath) : programPath;
    let installing;
    const program = async () => given ?? (installing ??= (0,install/* install */.ai)(options.engine, runner.toolCache, host));
    return {
        account,
        missingAccount: MISSING_ACCOUNT[options.engine],
        workspace: runner.workspace,
        program,
        prepare() {
            // A failure surfaces when the program is asked for.
            if (account && !options.dryRun)
                program().catch(() => undefined);
        },
        async settle() {
            await installing?.catch(() => undefined);
        },
    };
}

;// CONCATENATED MODULE: ./src/action/command.ts

const COMMAND_HELP = 'The commands are /proofmark review, /proofmark review full and /proofmark dismiss ID [reason].';
/** A command must open its comment, so one that is quoted or shown as code is none. */
function parseCommand(body) {
    const [, line] = /^(?:\s*\n)? {0,3}\/proofmark(?![^\s])(.*)/i.exec(body) ?? [];
    if (line === undefined)
        return undefined;
    const words = (0,support_text/* squeeze */.r2)(line);
    const review = /^review( full)?[.!]?(?: |$)/i.exec(words);
    if (review)
        return { name: 'review', full: Boolean(review[1]) };
    const [, id, reason = ''] = /^dismiss `?(pm-[0-9a-f]+)`?(?:[:,.]? (.*))?$/i.exec(words) ?? [];
    return id ? { name: 'dismiss', id: id.toLowerCase(), reason: (0,support_text/* clip */.$Q)(reason, 200) } : { name: 'unknown' };
}

;// CONCATENATED MODULE: ./src/action/event.ts



const DEPENDABOT = 'dependabot[bot]';
/** What an event asks of Proofmark. `prNumber` is the input, which wins over the event's own. Throws a Skip for nothing. */
function requestOf(eventName, payload, actor, prNumber) {
    const { pull_request: pull } = payload;
    if (eventName === 'issue_comment')
        return commandRequest(payload);
    if (eventName === 'issues')
        return issueRequest(payload);
    if (eventName === 'merge_group')
        throw new stop/* Skip */.MO('A merge_group holds pull requests that were already reviewed.');
    if (prNumber !== undefined && prNumber !== pull?.number)
        return { kind: 'pull', number: prNumber };
    if ((eventName === 'pull_request' || eventName === 'pull_request_target') && pull) {
        if (payload.action === 'closed')
            throw new stop/* Skip */.MO('The pull request is closed.');
        // pull_request_target gives a fork's run the secrets, so a missing key there is a mistake.
        const fork = eventName === 'pull_request' && pull.head.repo?.full_name !== pull.base.repo.full_name;
        const dependabot = actor === DEPENDABOT || pull.user?.login === DEPENDABOT;
        const outsider = fork ? 'a fork' : dependabot ? 'Dependabot' : undefined;
        return { kind: 'pull', number: pull.number, pushed: { head: pull.head.sha, baseBranch: pull.base.ref }, outsider };
    }
    if (prNumber !== undefined)
        return { kind: 'pull', number: prNumber };
    if (eventName === 'workflow_dispatch' || eventName === 'schedule') {
        throw new support_errors/* Problem */.A(`A ${eventName} event names no pull request. Set pr-number.`);
    }
    throw new stop/* Skip */.MO(`Proofmark has nothing to do on a ${eventName} event.`);
}
function commandRequest({ action, issue, comment }) {
    if (action !== 'created' || !issue?.pull_request || !comment?.user)
        throw new stop/* Skip */.MO('This is not a new comment on a pull request.');
    const command = comment.user.type === 'Bot' ? undefined : parseCommand(comment.body ?? '');
    if (!command)
        throw new stop/* Skip */.MO("The comment is not a person's /proofmark command.");
    return {
        kind: 'pull',
        number: issue.number,
        command: { ...command, commentId: comment.id, login: comment.user.login },
    };
}
function issueRequest({ action = '', issue }) {
    if (!issue || !['opened', 'reopened', 'edited'].includes(action))
        throw new stop/* Skip */.MO(`An issue is not triaged when it is ${action}.`);
    return { kind: 'issue', number: issue.number, title: issue.title, description: issue.body ?? '' };
}

;// CONCATENATED MODULE: ./src/action/inputs.ts



const DEFAULT_NAME = 'review';
function readInputs(secrets) {
    const secret = (source) => {
        const value = (0,core/* getInput */.V4)(source);
        secrets.add(value);
        if (/\s/.test(value))
            throw new support_errors/* Problem */.A(`${source} has a space or a line break in it. Save the secret again.`);
        return { source, value };
    };
    const credentials = {
        anthropicKey: secret('anthropic-api-key'),
        oauthToken: secret('claude-oauth-token'),
        openaiKey: secret('openai-api-key'),
    };
    const token = secret('github-token').value;
    if (!token)
        throw new support_errors/* Problem */.A('github-token is empty. Leave it out to use the token of the job.');
    const name = (0,core/* getInput */.V4)('name') || DEFAULT_NAME;
    if (name.length > 60)
        throw (0,config_options/* badValue */.tm)('name', name, 'at most 60 characters long');
    const number = (0,core/* getInput */.V4)('pr-number').replace(/^#/, '');
    const prNumber = number ? (0,config_options/* parseCount */.zq)('pr-number', number) : undefined;
    return {
        options: (0,config_options/* readOptions */.Tt)((option) => (0,core/* getInput */.V4)(option)),
        credentials,
        token,
        name,
        prNumber,
        applyLabels: (0,config_options/* parseFlag */.og)('apply-labels', (0,core/* getInput */.V4)('apply-labels') || 'false'),
    };
}

// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(4661);
;// CONCATENATED MODULE: ./src/github/files.ts


/** A file of the default branch, for an event that needs no commits. */
async function readDefaultBranchFile(github, path) {
    const response = await github
        .call({ purpose: `read ${path}`, needs: 'contents: read' }, () => github.octokit.rest.repos.getContent({ ...github.repo, path }))
        .catch(tolerate('missing'));
    return response && 'content' in response.data ? (0,support_text/* decode */.D4)(Buffer.from(response.data.content, 'base64')) : undefined;
}

// EXTERNAL MODULE: ./src/support/lists.ts
var lists = __webpack_require__(8886);
;// CONCATENATED MODULE: ./src/github/route.ts



/**
 * Adds the labels that the repository has, except those in `before` and those that someone took off.
 * Gives the names that it added. A failure is a warning.
 */
async function addLabels(github, number, { conventional, chosen }, before, needs) {
    const { octokit, repo, log } = github;
    const wanted = (0,lists/* unique */.Am)([...(conventional ? [conventional] : []), ...chosen]).filter((name) => !before.some((old) => sameName(old, name)));
    if (wanted.length === 0)
        return [];
    try {
        const [existing, events] = await Promise.all([
            github.call({ purpose: 'list the labels', needs }, () => octokit.paginate(octokit.rest.issues.listLabelsForRepo, { ...repo, per_page: 100 })),
            github.call({ purpose: 'list the label events', needs }, () => octokit.paginate(octokit.rest.issues.listEvents, { ...repo, issue_number: number, per_page: 100 })),
        ]);
        const removed = events.flatMap((event) => event.event === 'unlabeled' && 'label' in event ? [event.label.name] : []);
        const labels = wanted.flatMap((name) => {
            // Adding an unknown label would create it.
            const label = existing.find((candidate) => sameName(candidate.name, name));
            if (!label && chosen.includes(name))
                log.warn(`The label ${name} was not applied, because the repository does not have it. Create it, or take it out of triage.labels.`);
            return label && !removed.some((old) => sameName(old, name)) ? [label.name] : [];
        });
        if (labels.length > 0)
            await github.call({ purpose: `add the labels ${labels.join(', ')}`, needs }, () => octokit.rest.issues.addLabels({ ...repo, issue_number: number, labels }));
        return labels;
    }
    catch (error) {
        log.warn((0,support_errors/* messageOf */.b)(error));
        return [];
    }
}
/** Gives those who were requested. One bad name makes GitHub refuse them all, so then each is asked for alone. */
async function requestReviewers(github, number, names) {
    if (names.length === 0)
        return [];
    const request = {
        ...github.repo,
        pull_number: number,
        reviewers: names.filter((name) => !name.includes('/')),
        team_reviewers: names.flatMap((name) => name.split('/').slice(1)),
    };
    try {
        await github.call({ purpose: `request a review from ${names.join(', ')}`, needs: WRITE_PULLS }, () => github.octokit.rest.pulls.requestReviewers(request));
        return names;
    }
    catch (error) {
        const requested = [];
        if (names.length === 1 || !(error instanceof GitHubError) || error.kind === 'unavailable')
            github.log.warn((0,support_errors/* messageOf */.b)(error));
        else
            for (const name of names)
                requested.push(...(await requestReviewers(github, number, [name])));
        return requested;
    }
}
const sameName = (a, b) => a.toLowerCase() === b.toLowerCase();

// EXTERNAL MODULE: ./src/review/triage-only.ts
var triage_only = __webpack_require__(1573);
;// CONCATENATED MODULE: ./src/triage/routing.ts

const CONVENTIONAL = {
    fix: 'bug',
    feat: 'enhancement',
    docs: 'documentation',
    question: 'question',
};
function routingOf({ type, labels }, settings, author) {
    const conventional = CONVENTIONAL[type];
    const given = new Set([conventional, ...labels].map((label) => label?.toLowerCase()));
    const reviewers = settings.reviewers
        .filter((rule) => rule.labels.some((label) => given.has(label.toLowerCase())))
        .flatMap(({ request }) => request.map((name) => name.trim().replace(/^@/, '')));
    return {
        conventional,
        chosen: labels,
        reviewers: (0,lists/* unique */.Am)(reviewers).filter((name) => name.toLowerCase() !== author?.toLowerCase()),
    };
}

;// CONCATENATED MODULE: ./src/action/issue.ts






async function triageIssue(issue, { inputs, host, access, github }) {
    const { options } = inputs;
    if (!options.triage)
        throw new stop/* Skip */.MO('triage is off, so there is nothing to do for an issue.');
    access.prepare();
    const settings = await (0,config_settings/* loadSettings */.M5)(options.configPath, (path) => readDefaultBranchFile(github, path));
    const report = await (0,triage_only/* triageOnly */.H)(issue, settings, { host, options, access });
    if (report.triage && inputs.applyLabels)
        await addLabels(github, issue.number, routingOf(report.triage, settings, undefined), [], 'issues: write');
    return report;
}

;// CONCATENATED MODULE: ./src/action/log.ts


/** A runner obeys `::command::` at the start of a line, and `##[command]` anywhere in one. */
function inert(text, secrets) {
    return (0,support_text/* printable */.g$)(secrets.redact(text))
        .replaceAll('##[', '## [')
        .replace(/^(\s*):(?=:)/, '$1: ');
}
function runnerLog(secrets) {
    const warned = new Set();
    return {
        info(message) {
            core/* info */.pq(inert(message, secrets));
        },
        warn(message) {
            if (!warned.has(message))
                core/* warning */.$e(inert(message, secrets));
            warned.add(message);
        },
        block(title, text) {
            core/* startGroup */.Oh(inert(title, secrets));
            for (const line of secrets.redact(text).split('\n'))
                core/* info */.pq(inert(line, secrets));
            core/* endGroup */.N4();
        },
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/render/sarif.ts
var sarif = __webpack_require__(3729);
// EXTERNAL MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js + 39 modules
var lib = __webpack_require__(7391);
// EXTERNAL MODULE: ./node_modules/mdast-util-gfm/lib/index.js + 9 modules
var mdast_util_gfm_lib = __webpack_require__(4472);
// EXTERNAL MODULE: ./node_modules/mdast-util-to-markdown/lib/index.js + 52 modules
var mdast_util_to_markdown_lib = __webpack_require__(2558);
// EXTERNAL MODULE: ./node_modules/micromark-extension-gfm/index.js + 7 modules
var micromark_extension_gfm = __webpack_require__(2297);
;// CONCATENATED MODULE: ./src/render/guard.ts





// A word that GitHub would turn into a mention, a link or a cross-reference.
const LIVE_WORD = /@\S|:\/\/|www\.|(?:mailto|xmpp):|(?:#|GH-)\d/i;
// GitHub runs or draws these fences instead of showing them.
const LIVE_FENCE = /^(suggestion|mermaid|geojson|topojson|stl|math)/i;
const MAX_DEPTH = 6;
/**
 * Rewrites a stranger's Markdown so that it can only be read. Only paragraphs, lists, code, bold
 * and links into `repositoryUrl` are built; every other construct becomes its text.
 */
function guardBlocks(markdown, repositoryUrl) {
    return write(new Guard(repositoryUrl).blocks(parse(markdown), 0));
}
/** As `guardBlocks`, for one line with no links. */
function guardLine(markdown, style = 'plain') {
    // The leading word keeps "1." or "#" at the start from being read as structure and lost.
    const [first, ...rest] = new Guard(undefined).phrasing(parse(`x ${(0,support_text/* squeeze */.r2)(markdown)}`), 0, true);
    const children = joinNeighbours([
        { type: 'text', value: first?.type === 'text' ? first.value.slice(2) : '' },
        ...rest,
    ]);
    if (children.length === 0)
        return '';
    return write([{ type: 'paragraph', children: style === 'bold' ? [{ type: 'strong', children }] : children }]);
}
/** Text that is not Markdown, such as an error message. */
function plainText(text) {
    return write([{ type: 'paragraph', children: joinNeighbours(defuse((0,support_text/* printable */.g$)((0,support_text/* squeeze */.r2)(text)))) }]);
}
function codeSpan(text) {
    return write([{ type: 'paragraph', children: [{ type: 'inlineCode', value: (0,support_text/* printable */.g$)(text) }] }]);
}
/** A fence that is longer than any inside it. */
function codeBlock(value, lang) {
    return write([{ type: 'code', lang, value }]);
}
const parse = (markdown) => (0,lib/* fromMarkdown */.Y)(markdown, { extensions: [(0,micromark_extension_gfm/* gfm */.T)()], mdastExtensions: [(0,mdast_util_gfm_lib/* gfmFromMarkdown */.C)()] });
function write(children) {
    // The writer knows only CommonMark, so GitHub's tables, strike-through and mathematics are escaped here.
    const unsafe = ['|', '~', '$'].map((character) => ({ character, inConstruct: 'phrasing' }));
    // As an entity, `<` stays text even for a renderer that loses a backslash.
    const text = ({ value }, _, state, info) => state.safe(value, { ...info, encode: ['<'] });
    return (0,mdast_util_to_markdown_lib/* toMarkdown */.l)({ type: 'root', children }, { bullet: '-', resourceLink: true, unsafe, handlers: { text } }).trimEnd();
}
class Guard {
    repositoryUrl;
    constructor(repositoryUrl) {
        this.repositoryUrl = repositoryUrl;
    }
    blocks(node, depth) {
        const inner = (children) => children.flatMap((child) => this.blocks(child, depth + 1));
        if (depth > MAX_DEPTH)
            return this.paragraph(defuse(textOf(node)));
        switch (node.type) {
            case 'root':
            case 'blockquote':
            case 'footnoteDefinition':
            case 'table':
                return inner(node.children);
            case 'code': {
                const lang = node.lang && /^[\w+#-]+$/.test(node.lang) && !LIVE_FENCE.test(node.lang) ? node.lang : null;
                return [{ type: 'code', lang, value: node.value }];
            }
            case 'list': {
                const items = node.children.map((item) => inner(item.children)).filter((children) => children.length > 0);
                // Renderers disagree on where a fence inside a list ends, so such a list is laid flat.
                if (!items.every((item) => item.length === 1 && item[0]?.type === 'paragraph'))
                    return items.flat();
                const children = items.map((item) => ({ type: 'listItem', spread: false, children: item }));
                return items.length > 0
                    ? [{ type: 'list', ordered: node.ordered, start: node.start, spread: false, children }]
                    : [];
            }
            default:
                return this.paragraph(this.phrasing(node, 0, false));
        }
    }
    /** `nested` is inside bold or a link, where no further such span is built. */
    phrasing(node, depth, nested) {
        if (node.type === 'inlineCode')
            return [{ type: 'inlineCode', value: node.value.replace(/\s*[\r\n]\s*/g, ' ') }];
        if (depth > MAX_DEPTH || !('children' in node))
            return defuse(textOf(node));
        const isSpan = node.type === 'strong' || node.type === 'link';
        const children = joinNeighbours(node.children.flatMap((child, index) => [
            ...(node.type === 'tableRow' && index > 0 ? defuse(' · ') : []),
            ...this.phrasing(child, depth + 1, nested || isSpan),
        ]));
        if (node.type === 'strong' && !nested && children.length > 0)
            return [{ type: 'strong', children }];
        if (node.type !== 'link')
            return children;
        // Renderers disagree on a link whose text has brackets or backticks.
        const url = nested || /[[\]`\\]/.test(textOf(node)) ? undefined : this.insideRepository(node.url);
        if (url)
            return [{ type: 'link', url, children }];
        return node.url.endsWith(textOf(node)) ? children : [...children, ...defuse(` (${node.url})`)];
    }
    paragraph(children) {
        return children.length > 0 ? [{ type: 'paragraph', children: joinNeighbours(children) }] : [];
    }
    insideRepository(url) {
        // Parsing resolves `..`, which could otherwise climb out of the repository.
        const { href } = URL.canParse(url) ? new URL(url) : { href: '' };
        const plain = /^[\w:/.#%=?+~-]+$/.test(href) && !/%(2f|5c)/i.test(href);
        return plain && this.repositoryUrl && href.startsWith(`${this.repositoryUrl}/`) ? href : undefined;
    }
}
function textOf(root) {
    let text = '';
    // A loop, since nesting in a stranger's text can be deeper than the stack.
    for (let stack = [root], node = stack.pop(); node; node = stack.pop()) {
        if (node.type === 'html')
            text += node.value.replace(/<!--\s*proofmark[^]*?(-->|$)/g, '');
        else if ('value' in node)
            text += node.value;
        else if ('children' in node)
            stack.push(...node.children.toReversed());
        else if (node.type === 'definition')
            text += `${node.label ?? ''}: ${node.url}`;
        else
            text += 'alt' in node ? (node.alt ?? '') : ' ';
    }
    return text;
}
/** Puts each live word in a code span, where GitHub leaves it alone. */
function defuse(text) {
    return text
        .replace(/\s+/g, ' ')
        .split(/( )/)
        .flatMap((word) => {
        if (!LIVE_WORD.test(word))
            return [{ type: 'text', value: word }];
        const [, before = '', core = word, after = ''] = /^([("']*)(.+?)([.,;!?)"']{0,3})$/.exec(word) ?? [];
        return [
            { type: 'text', value: before },
            { type: 'inlineCode', value: core },
            { type: 'text', value: after },
        ];
    });
}
/** Joins neighbours of one kind. Pieces of text may spell a live word together, and touching spans would fuse. */
function joinNeighbours(nodes) {
    const join = (list) => {
        const joined = [];
        for (const node of list) {
            const last = joined.at(-1);
            if ('value' in node && node.value === '')
                continue;
            if (last && 'value' in last && 'value' in node && last.type === node.type)
                last.value += node.value;
            else
                joined.push({ ...node });
        }
        return joined;
    };
    return join(join(nodes).flatMap((node) => (node.type === 'text' ? defuse(node.value) : [node])));
}

;// CONCATENATED MODULE: ./src/render/finding.ts

const BADGES = {
    critical: '🔴 Critical',
    major: '🟠 Major',
    minor: '🟡 Minor',
    nit: '⚪ Nit',
};
/** The text of a finding's inline comment. */
function inlineComment(finding, repositoryUrl) {
    const { severity, category, summary, detail, suggestion, id } = finding;
    return [
        `${BADGES[severity]} · ${guardLine(summary, 'bold')}`,
        guardBlocks(detail, repositoryUrl),
        suggestion === null ? '' : codeBlock(suggestion, 'suggestion'),
        `<sub>${category} · \`${id}\`</sub>`,
    ]
        .filter(Boolean)
        .join('\n\n');
}
function permalink({ source, line, end_line }, repositoryUrl) {
    const path = source.path
        .split('/')
        .map((part) => encodeURIComponent(part).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29')))
        .join('/');
    // GitHub shows Markdown rendered, without lines, unless asked for its source.
    const plain = /\.(md|markdown|rst)$/i.test(path) ? '?plain=1' : '';
    return `${repositoryUrl}/blob/${source.commit}/${path}${plain}#L${line}${end_line ? `-L${end_line}` : ''}`;
}
/** The line above a comment whose finding is no longer open. */
function statusBanner({ state, reason }) {
    return `> ${state === 'fixed' ? '✅' : '➖'} ${guardLine(reason ?? state, 'bold')}`;
}

// EXTERNAL MODULE: ./src/render/verdict.ts
var verdict = __webpack_require__(1165);
;// CONCATENATED MODULE: ./src/render/summary.ts






const ICONS = { clean: '✅', findings: '💬', incomplete: '⚠️', failed: '❌', skipped: '⏭️' };
const FILES_PER_REASON = 30;
// Room for a section's heading and its note on what was left out.
const SECTION_CHARS = 400;
/** The summary of a run. Within `maxChars`, room goes first to open findings, then to what was not reviewed. */
function summaryMarkdown(report, style) {
    const { repositoryUrl } = style;
    const top = heading(report, style);
    const bottom = footer(report);
    let room = style.maxChars - top.length - bottom.length - triageLine(report).length - 8 * SECTION_CHARS;
    const fit = (items, separator, share = 1) => {
        const shown = (0,lists/* takeWithin */.Dh)(items, room * share, (item) => item.length + separator.length);
        room -= shown.join(separator).length;
        const left = items.length - shown.length;
        return [shown.join(separator), left > 0 ? `…and ${left} more in ${style.overflow}.` : '']
            .filter(Boolean)
            .join('\n\n');
    };
    const inState = (...states) => report.findings.filter(({ state }) => states.includes(state));
    const open = (0,review_report/* openFindings */.lb)(report);
    const linked = open.map((finding) => openLine(finding, linkTo(finding, repositoryUrl)));
    const fitsLinked = linked.join('\n').length < room * 0.9;
    const openList = fit(fitsLinked ? linked : open.map((finding) => openLine(finding, placeOf(finding))), '\n', 0.95);
    const unreviewed = fit(fileLines(report.files, 'unreviewed'), '\n');
    const uncommented = open.filter(({ placement, detail }) => placement !== 'inline' && detail);
    const explained = fit(uncommented.map((finding) => explanation(finding, repositoryUrl)), '\n\n', 0.9);
    const closed = inState('fixed', 'dismissed');
    const closedList = fit(closed.map((finding) => closedLine(finding, linkTo(finding, repositoryUrl))), '\n');
    const rejected = inState('rejected');
    const rejectedList = fit(rejected.map((finding) => closedLine(finding, placeOf(finding))), '\n');
    const notes = fit([guardBlocks(report.summary, repositoryUrl), ...ruleLines(report), ...fileLines(report.files, 'skipped')].filter(Boolean), '\n\n');
    return [
        top,
        openList,
        triageLine(report),
        unreviewed && `**Not reviewed**\n\n${unreviewed}`,
        folded(`Details of ${(0,support_text/* count */.U9)(uncommented.length, 'finding')} without an inline comment`, explained),
        folded(`${closed.length} fixed or dismissed`, closedList),
        folded(`${(0,support_text/* count */.U9)(rejected.length, 'finding')} rejected by Proofmark's checks`, rejectedList),
        folded(`About this review${report.edited_rules.length > 0 ? ': this PR edits the rules' : ''}`, notes),
        bottom,
    ]
        .filter(Boolean)
        .join('\n\n');
}
function heading(report, { name, repositoryUrl }) {
    const icon = report.status === 'findings' && (0,review_report/* blockingFindings */.Ur)(report).length > 0 ? '⛔' : ICONS[report.status];
    const recent = (state, label) => {
        const amount = report.findings.filter((finding) => finding.recent && finding.state === state).length;
        return amount > 0 ? [`${amount} ${label}`] : [];
    };
    const sha = report.head_sha;
    const facts = [
        ...(sha ? [`Commit [\`${(0,support_text/* shortSha */.Fu)(sha)}\`](${repositoryUrl}/commit/${sha})`] : []),
        ...recent('open', 'new'),
        ...recent('fixed', 'fixed'),
        ...(0,verdict/* fileCounts */.NZ)(report),
    ];
    const causes = report.errors.slice(0, 5).map((error) => plainText((0,support_text/* clip */.$Q)(error, 1000)));
    return [
        `### ${icon} Proofmark${name ? ` (${plainText(name)})` : ''}: ${(0,verdict/* verdict */.WJ)(report)}`,
        facts.join(' · '),
        plainText(report.reason ?? ''),
        causes.length > 0 ? `> [!WARNING]\n> ${causes.join('\n>\n> ')}` : '',
    ]
        .filter(Boolean)
        .join('\n\n');
}
function triageLine({ triage }) {
    if (!triage)
        return '';
    const issue = triage.issue === null ? [] : [`issue #${triage.issue}`];
    return [
        `**Triage:** ${(0,verdict/* triageFacts */.EV)(triage).join(' · ')}`,
        ...issue,
        ...triage.labels.map(codeSpan),
        guardLine(triage.summary),
    ]
        .filter(Boolean)
        .join(' · ');
}
function ruleLines({ rules, edited_rules: edited }) {
    return [
        ...(rules.length > 0 ? [`- Rules used: ${someOf(rules)}`] : []),
        ...(edited.length > 0
            ? [`- This PR edits ${someOf(edited)}. The review used the rules and settings of the base branch.`]
            : []),
    ];
}
function someOf(paths) {
    const names = paths.slice(0, FILES_PER_REASON).map((path) => codeSpan((0,support_text/* clip */.$Q)(path, 120)));
    return `${names.join(', ')}${paths.length > names.length ? ` and ${paths.length - names.length} more` : ''}`;
}
function footer(report) {
    if (report.head_sha === null)
        return '';
    const total = report.pr_cost_usd === null ? '' : ` · this PR so far ${(0,support_text/* dollars */.E9)(report.pr_cost_usd)}`;
    return `<sub>This run ${(0,verdict/* spend */.Rf)(report)}${total}</sub>`;
}
const placeOf = ({ file, line }) => codeSpan(`${(0,support_text/* clip */.$Q)(file, 200)}:${line}`);
function linkTo(finding, repositoryUrl) {
    // A bracket inside a link's text is read differently by different renderers.
    const url = finding.url ?? permalink(finding, repositoryUrl);
    return /[[\]`]/.test(finding.file) ? `${placeOf(finding)} ([view](${url}))` : `[${placeOf(finding)}](${url})`;
}
function openLine({ severity, summary, id, blocking, recent }, place) {
    const tags = [...(blocking ? ['blocking'] : []), ...(recent ? ['new'] : []), `\`${id}\``];
    return `- ${BADGES[severity]} · ${guardLine(summary, 'bold')} · ${place} <sub>${tags.join(' · ')}</sub>`;
}
function closedLine({ summary, reason }, place) {
    return `- ${place} · ${guardLine(summary)}${reason ? ` · ${guardLine(reason)}` : ''}`;
}
function explanation(finding, repositoryUrl) {
    return `${placeOf(finding)} · ${guardLine(finding.summary, 'bold')}\n\n${guardBlocks(finding.detail, repositoryUrl)}`;
}
function fileLines(files, state) {
    const byReason = (0,lists/* groupBy */.$z)(files.filter((file) => file.state === state), ({ reason }) => reason ?? '');
    return [...byReason].map(([reason, group]) => {
        return `- ${state === 'skipped' ? 'Skipped' : 'Cause'}: ${plainText((0,support_text/* clip */.$Q)(reason, 200))} · ${someOf(group.map(({ path }) => path))}`;
    });
}
function folded(title, body) {
    return body && `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;
}

;// CONCATENATED MODULE: ./src/action/outputs.ts










// A runner drops a summary over 1 MiB, and a character can take three bytes.
const MAX_JOB_SUMMARY_CHARS = 340_000;
// A runner shows no more of one level for a step.
const MAX_ANNOTATIONS = 10;
function summaryStyle({ repositoryUrl, runUrl }, name) {
    return { repositoryUrl, name: name === DEFAULT_NAME ? undefined : name, overflow: `[the job's summary](${runUrl})` };
}
/** Gives the report to the workflow: files, outputs, the job summary, the log and the exit code. */
async function deliver(unredacted, runner, name, secrets) {
    const report = secrets.redactAll(unredacted);
    const folder = await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)(runner.temp, 'proofmark-'));
    const [reportPath, sarifPath] = [(0,external_node_path_.join)(folder, 'report.json'), (0,external_node_path_.join)(folder, 'findings.sarif')];
    await (0,external_node_fs_promises_.writeFile)(sarifPath, (0,sarif/* sarifOf */.$)(report, name));
    await (0,external_node_fs_promises_.writeFile)(reportPath, `${JSON.stringify(report, null, 2)}\n`);
    const outputs = {
        status: report.status,
        'findings-count': (0,review_report/* openFindings */.lb)(report).length,
        'blocking-count': (0,review_report/* blockingFindings */.Ur)(report).length,
        'cost-usd': report.cost_usd ?? '',
        'report-path': reportPath,
        'sarif-path': sarifPath,
        triage: report.triage ?? '',
    };
    for (const [key, value] of Object.entries(outputs))
        core/* setOutput */.uH(key, value);
    if (runner.env.GITHUB_STEP_SUMMARY) {
        const style = {
            ...summaryStyle(runner, name),
            maxChars: MAX_JOB_SUMMARY_CHARS,
            overflow: 'the file at `report-path`',
        };
        await core/* summary */.z.addRaw(secrets.redact(summaryMarkdown(report, style)), true).write();
    }
    annotate(report, secrets);
    conclude(report, secrets);
}
/** Annotations need no permission, so they stand in for the comments that could not be posted. */
function annotate(report, secrets) {
    const unposted = (0,review_report/* openFindings */.lb)(report).filter(({ placement }) => placement === 'pending');
    for (const { file, line, end_line, side, severity, summary, detail } of unposted.slice(0, MAX_ANNOTATIONS)) {
        const lines = side === 'new' ? { startLine: line, endLine: end_line ?? line } : {};
        const message = `${summary}\n${detail}`
            .split('\n')
            .map((text) => inert(text, secrets))
            .join('\n');
        core/* warning */.$e(message, { title: `Proofmark: ${severity}`, file: inert(file, secrets), ...lines });
    }
}
function conclude(report, secrets) {
    const facts = [...(0,verdict/* fileCounts */.NZ)(report), (0,verdict/* spend */.Rf)(report), `${process.uptime().toFixed(1)} s`].join(', ');
    core/* info */.pq(inert(`Proofmark: ${(0,verdict/* verdict */.WJ)(report)} (${facts}). ${report.reason ?? ''}`.trim(), secrets));
    for (const error of report.errors)
        core/* setFailed */.C1(inert(error, secrets));
    const blocking = (0,review_report/* blockingFindings */.Ur)(report).length;
    if (blocking > 0 && report.status !== 'skipped') {
        core/* setFailed */.C1(`${(0,support_text/* count */.U9)(blocking, 'open finding meets', 'open findings meet')} fail-on. Fix or dismiss each one.`);
    }
}

;// CONCATENATED MODULE: ./src/github/people.ts


/** Asks the API, once for each person. A payload's author_association can be wrong for private members. */
function writerCheck(github) {
    const answers = new Map();
    return async (username) => {
        if (!answers.has(username) && !username.endsWith('[bot]')) {
            const response = await github
                .call({ purpose: `look up the access of ${username}`, needs: 'contents: read' }, () => github.octokit.rest.repos.getCollaboratorPermissionLevel({ ...github.repo, username }))
                .catch(tolerate('missing', 'denied'));
            answers.set(username, ['admin', 'maintain', 'write'].includes(response?.data.permission ?? ''));
        }
        return answers.get(username) ?? false;
    };
}
/** A reaction is a courtesy, so a failure is only a warning. */
async function react(github, commentId, content) {
    await github
        .call({ purpose: 'react to the command', needs: WRITE_PULLS }, () => github.octokit.rest.reactions.createForIssueComment({ ...github.repo, comment_id: commentId, content }))
        .catch((error) => {
        github.log.warn((0,support_errors/* messageOf */.b)(error));
    });
}

// EXTERNAL MODULE: ./src/review/progress.ts
var progress = __webpack_require__(3473);
// EXTERNAL MODULE: ./src/review/state.ts
var review_state = __webpack_require__(4273);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/github/post-review.ts



// With these, no choice of comments would be accepted.
const WHOLE_REVIEW_REFUSED = /commit ?oid|pending review/i;
const MAX_REFUSALS = 7;
/**
 * Posts the comments as one review, and gives those that were taken. GitHub refuses a whole review
 * for one bad comment without saying which, so halves are tried until one is accepted.
 */
async function postReview(github, target, drafts) {
    const parts = [drafts];
    for (const [tries, part] of parts.entries()) {
        if (tries === MAX_REFUSALS)
            break;
        try {
            await send(github, target, part);
            return part;
        }
        catch (error) {
            if (!(error instanceof GitHubError) || error.kind !== 'refused' || WHOLE_REVIEW_REFUSED.test(error.message))
                throw error;
            if (tries === 0)
                github.log.warn(`${error.message} The findings that cannot be placed go in the summary.`);
            const half = Math.ceil(part.length / 2);
            if (part.length > 1)
                parts.push(part.slice(0, half), part.slice(half));
        }
    }
    return [];
}
async function send(github, { number, head }, drafts) {
    const { octokit } = github;
    const pull = { ...github.repo, pull_number: number };
    // A 502 can come although the review was stored. This marker tells the two cases apart.
    const marker = `<!-- proofmark:review ${(0,external_node_crypto_.randomUUID)()} -->`;
    const landed = async () => {
        const reviews = await github.call({ purpose: 'list the reviews', needs: READ_PULLS }, () => octokit.paginate(octokit.rest.pulls.listReviews, { ...pull, per_page: 100 }));
        return reviews.find(({ body }) => body.startsWith(marker));
    };
    const comments = drafts.map(({ finding, anchor, body }) => {
        const side = finding.side === 'new' ? 'RIGHT' : 'LEFT';
        const start = anchor.first < anchor.last ? { start_line: anchor.first, start_side: side } : {};
        return { path: finding.file, body, line: anchor.last, side, ...start };
    });
    const body = `${marker}\nProofmark has ${(0,support_text/* count */.U9)(drafts.length, 'new comment')}. Its summary comment lists everything that is open.`;
    await github.call({ purpose: 'post the review', needs: WRITE_PULLS, landed }, () => octokit.rest.pulls.createReview({ ...pull, commit_id: head, event: 'COMMENT', body, comments }));
}

;// CONCATENATED MODULE: ./src/github/pull.ts

const COMMENT = 'fullDatabaseId body url viewerDidAuthor author { __typename login }';
const QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $comments: String, $threads: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      title body author { login } state isDraft isCrossRepository headRefOid baseRefName
      comments(first: 100, after: $comments) { nodes { ${COMMENT} } pageInfo { hasNextPage endCursor } }
      reviewThreads(first: 100, after: $threads) {
        nodes {
          id path line originalLine isResolved resolvedBy { login } viewerCanResolve
          comments(first: 1) { nodes { ${COMMENT} } }
        }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;
/** One request, unless the PR has over 100 comments or threads. */
async function readPull(github, number) {
    const comments = [];
    const threads = [];
    const cursors = { comments: null, threads: null };
    for (;;) {
        const { viewer, repository } = await github.call({ purpose: `read pull request ${number}`, needs: READ_PULLS }, () => github.graphql(QUERY, { ...github.repo, number, ...cursors }));
        const pull = repository.pullRequest;
        if (!pull)
            throw new GitHubError('missing', `There is no pull request ${number}. Check pr-number.`);
        comments.push(...pull.comments.nodes.flatMap((node) => own(node, viewer.login)));
        threads.push(...pull.reviewThreads.nodes.flatMap((node) => (node ? ownThread(node, viewer.login) : [])));
        if (!pull.comments.pageInfo.hasNextPage && !pull.reviewThreads.pageInfo.hasNextPage) {
            return {
                number,
                title: pull.title,
                description: pull.body,
                author: pull.author?.login,
                open: pull.state === 'OPEN',
                draft: pull.isDraft,
                fork: pull.isCrossRepository,
                head: pull.headRefOid,
                baseBranch: pull.baseRefName,
                comments,
                threads,
            };
        }
        cursors.comments = pull.comments.pageInfo.endCursor ?? cursors.comments;
        cursors.threads = pull.reviewThreads.pageInfo.endCursor ?? cursors.threads;
    }
}
function own(node, viewer) {
    if (!node?.author)
        return [];
    // GraphQL drops "[bot]" from an author's login, but not from the viewer's.
    const login = node.author.__typename === 'Bot' ? `${node.author.login}[bot]` : node.author.login;
    return node.viewerDidAuthor || login === viewer
        ? [{ id: Number(node.fullDatabaseId), body: node.body, url: node.url }]
        : [];
}
function ownThread(node, viewer) {
    return own(node.comments.nodes[0], viewer).map((comment) => ({
        ...comment,
        threadId: node.id,
        path: node.path,
        line: node.line ?? node.originalLine ?? 1,
        resolved: node.isResolved,
        resolvedBy: node.resolvedBy?.login,
        canResolve: node.viewerCanResolve,
    }));
}
async function readBaseCommits(github, branch, head) {
    const { data } = await github.call({ purpose: `compare ${branch} with the head commit`, needs: 'contents: read' }, () => {
        const compare = (page) => github.octokit.rest.repos.compareCommitsWithBasehead({
            ...github.repo,
            basehead: `${branch}...${head}`,
            per_page: 1,
            page,
        });
        // Only the first page has the files, which GitHub gives up on for a huge diff.
        return compare(1).catch((error) => {
            if (/taking too long|too large/i.test(String(error)))
                return compare(2);
            throw error;
        });
    });
    return { tip: data.base_commit.sha, mergeBase: data.merge_base_commit.sha };
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./src/generated/validators.cjs
var validators = __webpack_require__(2899);
// EXTERNAL MODULE: ./src/review/severity.ts
var severity = __webpack_require__(2305);
;// CONCATENATED MODULE: ./src/github/state-codec.ts




const VERSION = 1;
const BLOCK = /\n<!-- proofmark:state (\d+) (\w+) ([\w+/=]*) -->\s*$/;
// Prose is cut to keep the block this small, which leaves the summary room to be read.
const COMFORTABLE_CHARS = 30_000;
const MAX_CHARS = 50_000;
const MAX_DECODED_BYTES = 50_000_000;
const bare = (finding) => ({
    ...finding,
    detail: '',
    suggestion: null,
    quote: (0,support_text/* clip */.$Q)(finding.quote, 80),
});
/** Each cut loses more prose than the last. None touches what identifies a finding. */
const CUTS = [
    (finding) => finding,
    (finding) => (finding.state !== 'open' || finding.placement === 'inline' ? bare(finding) : finding),
    (finding) => finding.state === 'open' && finding.placement === 'pending'
        ? finding
        : { ...bare(finding), detail: finding.placement === 'summary' ? (0,support_text/* clip */.$Q)(finding.detail, 300) : '' },
    (finding) => finding.state === 'open' && finding.placement === 'pending'
        ? { ...finding, detail: (0,support_text/* clip */.$Q)(finding.detail, 600) }
        : bare(finding),
];
const LAST_CUTS = [80, 40, 12].map((length) => (finding) => ({
    ...bare(finding),
    quote: '',
    summary: (0,support_text/* clip */.$Q)(finding.summary, length),
    reason: finding.reason && (0,support_text/* clip */.$Q)(finding.reason, length),
}));
/** The state as the last line of the summary comment. It always fits. */
function encodeState(state) {
    for (const cut of [...CUTS, ...LAST_CUTS]) {
        const block = blockOf({ ...state, findings: state.findings.map(cut) });
        if (block.length <= (CUTS.includes(cut) ? COMFORTABLE_CHARS : MAX_CHARS))
            return block;
    }
    const standing = state.findings.filter((finding) => finding.state === 'open' || finding.state === 'dismissed');
    if (standing.length < state.findings.length)
        return encodeState({ ...state, findings: standing });
    // Whatever is forgotten now must be found again, so nothing may count as reviewed.
    const kept = state.reviewed.length > 0 ? standing : standing.toSorted(severity/* worstFirst */.m).slice(0, Math.floor(standing.length * 0.75));
    return encodeState({ ...state, reviewed: [], last_complete: null, findings: kept });
}
function blockOf(state) {
    const packed = (0,external_node_zlib_.brotliCompressSync)(JSON.stringify(state), { params: { [external_node_zlib_.constants.BROTLI_PARAM_QUALITY]: 6 } });
    const payload = packed.toString('base64');
    // Brotli has no checksum, and damaged data can still decode.
    return `\n<!-- proofmark:state ${VERSION} ${(0,support_text/* digest */.br)(payload)} ${payload} -->`;
}
/** The state in a summary comment, unless it is missing, damaged or of a format that this release does not know. */
function decodeState(body) {
    const [, version, checksum, payload = ''] = BLOCK.exec(body) ?? [];
    if (Number(version) !== VERSION || checksum !== (0,support_text/* digest */.br)(payload))
        return undefined;
    try {
        const json = (0,external_node_zlib_.brotliDecompressSync)(Buffer.from(payload, 'base64'), { maxOutputLength: MAX_DECODED_BYTES });
        const state = JSON.parse(json.toString());
        return (0,validators/* validateState */.oj)(state) ? state : undefined;
    }
    catch {
        return undefined;
    }
}
const withoutState = (body) => body.replace(BLOCK, '');

;// CONCATENATED MODULE: ./src/github/summary-comment.ts


const MAX_BODY_CHARS = 65_000;
/** A step's name as it stands in a marker, where it can hold neither a space nor the end of an HTML comment. */
const markerName = (name) => encodeURIComponent(name.toLowerCase()).replaceAll('--', '-%2D');
const summaryMarker = (name) => `<!-- proofmark:summary ${markerName(name)} -->`;
/** The marker must come first: another workflow with the same identity may echo a stranger's text. */
function findSummary({ comments }, name) {
    return comments.find(({ body }) => body.startsWith(summaryMarker(name)));
}
async function writeSummary(github, pull, name, body) {
    const { issues } = github.octokit.rest;
    const call = { purpose: 'write the summary comment', needs: WRITE_PULLS };
    const update = async (comment) => {
        if (!comment || comment.body === body)
            return comment;
        const edit = github.call(call, () => issues.updateComment({ ...github.repo, comment_id: comment.id, body }));
        return edit.catch(tolerate('missing'));
    };
    if (await update(findSummary(pull, name)))
        return;
    const landed = async () => update(findSummary(await readPull(github, pull.number), name));
    await github.call({ ...call, landed }, () => issues.createComment({ ...github.repo, issue_number: pull.number, body }));
}

;// CONCATENATED MODULE: ./src/github/thread-marker.ts




const HEADER = /^<!-- proofmark:finding 1 (\S+) ([\w+/=]+) -->\r?\n(?:> .*\r?\n\r?\n)?/;
/** A comment carries its finding's identity, so that it is never repeated even if the state is lost. */
function markedComment(finding, name, text) {
    const { id, state, reason, line, end_line, side, severity, category, summary, code, copies, commit, seen, unconfirmed, } = finding;
    const identity = {
        id,
        state,
        reason,
        line,
        end_line,
        side,
        severity,
        category,
        summary,
        code,
        copies,
        commit,
        seen,
        unconfirmed,
    };
    const payload = Buffer.from(JSON.stringify(identity)).toString('base64');
    return `<!-- proofmark:finding 1 ${markerName(name)} ${payload} -->\n${state === 'open' ? '' : `${statusBanner(finding)}\n\n`}${text}`;
}
/** The newest thread of each finding of this step. One that came back after a fix has several. */
function findingThreads({ threads }, name) {
    const found = threads
        .toSorted((a, b) => a.id - b.id)
        .flatMap((thread) => {
        const [header = '', owner, payload = ''] = HEADER.exec(thread.body) ?? [];
        const marked = owner === markerName(name) ? readIdentity(payload, thread.path) : undefined;
        return marked ? [[marked.id, { ...thread, marked, text: thread.body.slice(header.length) }]] : [];
    });
    return new Map(found);
}
function readIdentity(payload, file) {
    try {
        const identity = JSON.parse(Buffer.from(payload, 'base64').toString());
        const finding = {
            ...identity,
            file,
            quote: '',
            detail: '',
            suggestion: null,
            since: '',
            causes: [file],
            placement: 'inline',
        };
        const state = { ...review_state/* NO_STATE */.S_, findings: [finding] };
        return (0,validators/* validateState */.oj)(state) ? state.findings[0] : undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/github/threads.ts




// GitHub blocks a burst of writes. What is left is done by the next run.
const MAX_UPDATES = 30;
const RESOLVE = 'mutation ($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }';
/** Applies what the threads show: comments that stand, and what people have resolved or unresolved. */
async function readThreads(findings, threads, isWriter) {
    const known = new Set(findings.map(({ id }) => id));
    const recovered = [...threads.values()].map(({ marked }) => marked).filter(({ id }) => !known.has(id));
    const result = [];
    for (const finding of [...findings, ...recovered]) {
        const thread = threads.get(finding.id);
        // The thread of a finding that was fixed or withdrawn says nothing about its return.
        const live = thread?.marked.state === 'open' || thread?.marked.state === 'dismissed';
        result.push(live ? await withThread({ ...finding, placement: 'inline' }, thread, isWriter) : finding);
    }
    return result;
}
async function withThread(finding, { resolved, resolvedBy }, isWriter) {
    if (finding.state === 'open' && resolved && resolvedBy && (await isWriter(resolvedBy)))
        return (0,review_state/* dismissed */.et)(finding, resolvedBy, 'thread');
    if (finding.state !== 'dismissed')
        return finding;
    if (resolved)
        return { ...finding, dismissed_via: 'thread' };
    return finding.dismissed_via === 'thread' ? { ...finding, state: 'open', reason: null } : finding;
}
/** Shows each finding's state on its comment, and resolves closed ones where the token may. Tells whether there were any. */
async function updateThreads(github, findings, threads, name) {
    const outdated = findings.flatMap((finding) => {
        const thread = threads.get(finding.id);
        if (!thread || thread.marked.state === finding.state)
            return [];
        // A thread that a person resolved speaks for itself, and a finding that came back gets a new one.
        const leave = finding.state === 'dismissed'
            ? thread.resolved
            : finding.state === 'open' && thread.marked.state !== 'dismissed' && finding.placement !== 'inline';
        return leave ? [] : [{ finding, thread }];
    });
    try {
        for (const { finding, thread } of outdated.slice(0, MAX_UPDATES)) {
            const edit = { ...github.repo, comment_id: thread.id, body: markedComment(finding, name, thread.text) };
            await github
                .call({ purpose: 'update a comment', needs: WRITE_PULLS }, () => github.octokit.rest.pulls.updateReviewComment(edit))
                .catch(tolerate('missing'));
            if (finding.state === 'open' || thread.resolved || !thread.canResolve)
                continue;
            await github
                .call({ purpose: 'resolve a thread', needs: 'contents: write' }, () => github.graphql(RESOLVE, { threadId: thread.threadId }))
                .catch(tolerate('denied', 'missing'));
        }
    }
    catch (error) {
        github.log.warn((0,support_errors/* messageOf */.b)(error));
    }
    return outdated.length > 0;
}

;// CONCATENATED MODULE: ./src/github/publish.ts
















function storedState(pull, name) {
    return decodeState(findSummary(pull, name)?.body ?? '');
}
/** Puts a review on its pull request. Runs can overlap, so it reads the PR again before each write that depends on it. */
class Publisher {
    review;
    target;
    state;
    pull;
    before;
    isWriter;
    constructor(review, target) {
        this.review = review;
        this.target = target;
        this.state = review.state;
        this.pull = target.pull;
        this.before = storedState(target.pull, target.name) ?? review_state/* NO_STATE */.S_;
        this.isWriter = writerCheck(target.github);
    }
    /** The report as far as publishing has come. It is there also when `publish` has failed. */
    get report() {
        const urls = new Map([...findingThreads(this.pull, this.target.name)].map(([id, { url }]) => [id, url]));
        return this.target.secrets.redactAll((0,review_report/* toReport */.cG)((0,progress/* withState */.Q)(this.review, this.state), urls));
    }
    /** The summary goes last: once the state says that a file was reviewed, its findings must be safe. */
    async publish() {
        const { github, name } = this.target;
        await this.catchUp();
        if (this.pull.head !== this.review.head)
            github.log.info('The pull request has a newer commit, whose run posts the comments.');
        else if (await this.postComments())
            await this.catchUp();
        if (!this.newerState()) {
            const routed = await this.route();
            const updated = await updateThreads(github, this.state.findings, findingThreads(this.pull, name), name);
            if (routed || updated)
                await this.catchUp();
        }
        await writeSummary(github, this.pull, name, this.summaryBody());
    }
    summaryBody() {
        const { name, style, secrets } = this.target;
        const newer = this.newerState();
        const block = encodeState(newer ? { ...(0,review_state/* mergeIntoNewer */.Kp)(this.before, newer, this.state), spent_usd: this.state.spent_usd } : this.state);
        const room = MAX_BODY_CHARS - block.length;
        if (newer)
            return withoutState(findSummary(this.pull, name)?.body ?? '').slice(0, room) + block;
        const marker = summaryMarker(name);
        // Rendering can join the pieces of a secret that the model's Markdown had kept apart.
        return `${marker}\n${secrets.redact(summaryMarkdown(this.report, { ...style, maxChars: room - marker.length }))}\n${block}`;
    }
    async catchUp() {
        const { github, name } = this.target;
        this.pull = await readPull(github, this.pull.number);
        const theirs = storedState(this.pull, name) ?? this.before;
        const merged = this.newerState() ? this.state : (0,review_state/* mergeStates */.ti)(this.before, this.state, theirs);
        const ours = new Set(this.state.findings.map(({ id }) => id));
        const fromOtherCommit = merged.findings.filter(({ id, state }) => !ours.has(id) && state === 'open' && theirs.head !== this.review.head);
        const followed = fromOtherCommit.length > 0 ? await this.review.follow(fromOtherCommit) : [];
        const current = merged.findings.map((finding) => followed.find(({ id }) => id === finding.id) ?? finding);
        const findings = await readThreads(current, findingThreads(this.pull, name), this.isWriter);
        this.state = { ...merged, findings, spent_usd: theirs.spent_usd + this.review.usage.usd };
    }
    /** The stored state, if this run's commit is older than the one that it describes. */
    newerState() {
        const { head } = this.review;
        const stored = storedState(this.pull, this.target.name);
        const startedLate = this.target.pull.head !== head;
        return this.pull.head !== head && (stored?.head === this.pull.head || (startedLate && stored?.head !== head))
            ? stored
            : undefined;
    }
    /** Tells whether it tried to post any. Those that fail stay pending for the next run, and are in the summary. */
    async postComments() {
        const { github, name, secrets } = this.target;
        const drafts = (0,review_report/* openFindings */.lb)(this.report).flatMap((finding) => {
            const tracked = this.state.findings.find(({ id }) => id === finding.id);
            if (!tracked || finding.placement !== 'pending' || !finding.anchor)
                return [];
            return [
                {
                    finding,
                    anchor: finding.anchor,
                    body: markedComment(tracked, name, secrets.redact(inlineComment(finding, github.repositoryUrl))),
                },
            ];
        });
        if (drafts.length === 0)
            return false;
        try {
            const posted = await postReview(github, { number: this.pull.number, head: this.review.head }, drafts);
            const placements = new Map(drafts.map((draft) => [draft.finding.id, posted.includes(draft) ? 'inline' : 'summary']));
            const findings = this.state.findings.map((finding) => ({
                ...finding,
                placement: placements.get(finding.id) ?? finding.placement,
            }));
            this.state = { ...this.state, findings };
        }
        catch (error) {
            github.log.warn((0,support_errors/* messageOf */.b)(error));
        }
        return true;
    }
    /** Labels and reviewers follow a new triage only, and never twice, so that what a person undid stays undone. */
    async route() {
        const { newTriage, settings } = this.review;
        if (!newTriage)
            return false;
        const { github, applyLabels } = this.target;
        const { number, author } = this.pull;
        const { labelled, requested } = this.state;
        const routing = routingOf(newTriage, settings, author);
        const labels = applyLabels ? await addLabels(github, number, routing, labelled, WRITE_PULLS) : [];
        const reviewers = await requestReviewers(github, number, routing.reviewers.filter((name) => !requested.includes(name)));
        this.state = { ...this.state, labelled: [...labelled, ...labels], requested: [...requested, ...reviewers] };
        return labels.length + reviewers.length > 0;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/support/environment.ts
var environment = __webpack_require__(1694);
;// CONCATENATED MODULE: ./src/repo/remote.ts








const remote_RETRY_WAITS_MS = [500, 2000];
const PERMANENT_FAILURE = /not our ref|not found|Authentication failed|could not read Username|error: 40[134]/i;
/** Fetches commits without their history. */
async function fetchCommits(repository, remote, commits, host) {
    const credentials = Buffer.from(`x-access-token:${remote.token}`).toString('base64');
    host.secrets.add(credentials);
    const git = repository.git
        .until(host.signal)
        // The system's settings hold the TLS set-up on Windows. Commits are named by hash, so no setting changes them.
        .withEnv({ ...(0,environment/* pick */.Up)(host.env, environment/* NETWORK */.pG), GIT_CONFIG_NOSYSTEM: '0', GIT_TERMINAL_PROMPT: '0' })
        .withConfig({
        [`http.${remote.url}.extraheader`]: `Authorization: Basic ${credentials}`,
        'credential.helper': '',
        'core.hooksPath': repository.path('no-hooks'),
        // A borrowed checkout's refs may lack their history, so they must not be offered to the server.
        'core.alternateRefsPrefixes': 'refs/none',
        'core.fsync': 'none',
        'fetch.unpackLimit': '1',
        'maintenance.auto': 'false',
        'protocol.version': '2',
    });
    const args = [
        'fetch',
        '--quiet',
        '--depth=1',
        '--no-tags',
        '--no-recurse-submodules',
        remote.url,
        ...(0,lists/* unique */.Am)(commits),
    ];
    for (let attempt = 0;; attempt++) {
        const { code, stderr } = await git.capture(args);
        if (code === 0)
            return;
        const wait = remote_RETRY_WAITS_MS[attempt];
        if (wait === undefined || PERMANENT_FAILURE.test(stderr)) {
            throw new support_errors/* Problem */.A(`The commits could not be fetched from ${remote.url}. Check that github-token has contents: read. git said: ${(0,support_text/* clip */.$Q)((0,support_text/* squeeze */.r2)(stderr), 400)}`);
        }
        await (0,promises_.setTimeout)(wait);
    }
}
/** Offers a checkout's commit to the server as already held, so that a fetch brings only what differs. */
async function reuseCheckout(repository, workspace) {
    const gitDir = (0,external_node_path_.join)(workspace, '.git');
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(gitDir, 'objects')))
        return;
    const commit = await repository.git.withEnv({ GIT_DIR: gitDir }).attempt('rev-parse', '--verify', 'HEAD');
    if (!commit)
        return;
    await repository.borrowObjects((0,external_node_path_.join)(gitDir, 'objects'));
    // A sparse or filtered checkout lacks files of its own commit.
    const whole = await repository.git.attempt('rev-list', '--quiet', '--objects', `${commit}^{tree}`);
    if (whole === undefined)
        return repository.returnObjects();
    await (0,external_node_fs_promises_.writeFile)(repository.path('shallow'), `${commit}\n`);
    await repository.git.run('update-ref', 'refs/heads/checkout', commit);
}

// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/review/open-budget.ts + 4 modules
var open_budget = __webpack_require__(8746);
// EXTERNAL MODULE: ./src/review/pipeline.ts + 14 modules
var pipeline = __webpack_require__(5803);
;// CONCATENATED MODULE: ./src/action/pull-request.ts


















/** Reviews a pull request and publishes the result there. Throws a Skip when there is no reason to. */
async function reviewPull(request, step) {
    const { github, inputs } = step;
    const { command, pushed } = request;
    const isWriter = writerCheck(github);
    if (command && !(await isWriter(command.login)))
        throw new stop/* Skip */.MO(`${command.login} has no write access, so the command is ignored.`);
    // The event already names the commits, so they are fetched while the pull request is read.
    const early = pushed && fetchRange(pushed.baseBranch, pushed.head, step);
    early?.catch(() => undefined);
    const pull = await readPull(github, request.number);
    if (!pull.open)
        throw new stop/* Skip */.MO('The pull request is closed.');
    if (pull.fork && inputs.options.allowList.shellRules.length > 0) {
        throw new support_errors/* Problem */.A("allowed-tools has a Bash rule, which is refused on a fork's pull request. Remove it.");
    }
    const state = await obey(request, await recall(pull, isWriter, step), step);
    const head = pushed?.head ?? pull.head;
    if (state.head !== head && !pull.draft && command?.name !== 'dismiss')
        step.access.prepare();
    const range = await (early && pushed.baseBranch === pull.baseBranch
        ? early
        : fetchRange(pull.baseBranch, head, step));
    const settings = await (0,config_settings/* loadSettings */.M5)(inputs.options.configPath, (path) => range.repository.at(range.trusted).readFile(path));
    if (pull.draft && !settings.drafts && !command)
        throw new stop/* Skip */.MO('The pull request is a draft.');
    const mode = command?.name === 'dismiss' ? 'none' : command?.name === 'review' && command.full ? 'full' : 'changed';
    const { host, access } = step;
    const { title, description } = pull;
    const job = {
        ...range,
        host,
        access,
        options: inputs.options,
        settings,
        state,
        mode,
        pastCap: command !== undefined,
        title,
        description,
    };
    try {
        return await publishTo(pull, await (0,pipeline/* review */.N)(job), request, step);
    }
    catch (error) {
        if (!(error instanceof open_budget/* MissingAccount */._Z && request.outsider))
            throw error;
        // The report still tells which findings are open and which files wait for a review.
        const reason = `A run from ${request.outsider} gets no secrets. Someone with write access can comment /proofmark review.`;
        return { ...(0,review_report/* toReport */.cG)(await (0,pipeline/* review */.N)({ ...job, mode: 'none' })), status: 'skipped', reason, errors: [] };
    }
}
async function fetchRange(baseBranch, head, { github, host, runner, inputs }) {
    const prepare = async () => {
        const created = await repo_repository/* Repository */.L.create(host);
        await reuseCheckout(created, runner.workspace);
        return created;
    };
    const [{ tip, mergeBase }, repository] = await Promise.all([readBaseCommits(github, baseBranch, head), prepare()]);
    const remote = { url: `${runner.repositoryUrl}.git`, token: inputs.token };
    const fetch = (commits) => fetchCommits(repository, remote, commits, host);
    await fetch([head, mergeBase, tip]);
    return { repository, base: mergeBase, head, trusted: tip, fetch };
}
/** The stored state, brought up to date with the threads. */
async function recall(pull, isWriter, { inputs: { name }, host }) {
    const stored = storedState(pull, name);
    if (!stored && findSummary(pull, name))
        host.log.warn('The state in the summary comment cannot be read, so every file is reviewed again.');
    const state = stored ?? review_state/* NO_STATE */.S_;
    return { ...state, findings: await readThreads(state.findings, findingThreads(pull, name), isWriter) };
}
/** Acknowledges a command, and applies a dismissal to the state. */
async function obey({ command }, state, { github, host, inputs }) {
    if (!command)
        return state;
    const target = command.name === 'dismiss' ? state.findings.find(({ id }) => id === command.id) : undefined;
    const reaction = command.name === 'review' ? 'eyes' : target ? '+1' : 'confused';
    if (!inputs.options.dryRun)
        await react(github, command.commentId, reaction);
    if (command.name === 'review')
        return state;
    if (command.name === 'unknown' || !target) {
        // Not a failure: the id may belong to another Proofmark step on this pull request.
        const why = command.name === 'unknown'
            ? COMMAND_HELP
            : `This step has no finding ${command.id}. Copy the id from the summary.`;
        host.log.warn(why);
        throw new stop/* Skip */.MO(why);
    }
    const closed = target.state === 'open' ? (0,review_state/* dismissed */.et)(target, command.login, 'command', host.secrets.redact(command.reason)) : target;
    return { ...state, findings: state.findings.map((finding) => (finding === target ? closed : finding)) };
}
async function publishTo(pull, result, { outsider }, { inputs, runner, host }) {
    const cancelledEarly = host.cancelled() && result.usage.tokens === 0;
    if (inputs.options.dryRun || cancelledEarly)
        return (0,review_report/* toReport */.cG)(result);
    const { name, token, applyLabels } = inputs;
    const github = new GitHub({ ...runner.site, token }, host.log, host.publishSignal);
    const publisher = new Publisher(result, {
        github,
        pull,
        name,
        applyLabels,
        style: summaryStyle(runner, name),
        secrets: host.secrets,
    });
    try {
        await publisher.publish();
    }
    catch (error) {
        // An outsider's token is read-only by GitHub's choice, which is nobody's mistake.
        const expected = outsider && error instanceof GitHubError && error.kind === 'denied';
        if (!expected)
            return { ...publisher.report, status: 'failed', reason: null, errors: [...result.errors, (0,support_errors/* messageOf */.b)(error)] };
        host.log.warn(error.message);
    }
    return publisher.report;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/action/runner.ts




function readRunner(env) {
    const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
    const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
    const repositoryUrl = `${serverUrl}/${owner}/${repo}`;
    const temp = env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)();
    return {
        env,
        eventName: env.GITHUB_EVENT_NAME ?? '',
        actor: env.GITHUB_ACTOR ?? '',
        temp,
        toolCache: env.RUNNER_TOOL_CACHE ?? (0,external_node_path_.join)(temp, 'tools'),
        workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
        site: {
            apiUrl: env.GITHUB_API_URL ?? 'https://api.github.com',
            graphqlUrl: env.GITHUB_GRAPHQL_URL ?? 'https://api.github.com/graphql',
            serverUrl,
            owner,
            repo,
        },
        repositoryUrl,
        runUrl: `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
    };
}
function readPayload({ env }) {
    if (!env.GITHUB_EVENT_PATH)
        throw new support_errors/* Problem */.A('GITHUB_EVENT_PATH is not set. Run this as a step of a GitHub workflow.');
    return JSON.parse((0,external_node_fs_.readFileSync)(env.GITHUB_EVENT_PATH, 'utf8'));
}

;// CONCATENATED MODULE: ./src/action/main.ts















async function main() {
    const runner = readRunner(process.env);
    const secrets = new support_secrets/* Secrets */.S();
    let inputs;
    let report;
    try {
        inputs = readInputs(secrets);
        report = await handleEvent(inputs, runner, secrets);
    }
    catch (error) {
        if (error instanceof Error && !(error instanceof support_errors/* Problem */.A || error instanceof stop/* Skip */.MO))
            (0,core/* debug */.Yz)(inert(error.stack ?? '', secrets));
        report = (0,review_report/* reportOfError */._o)(error);
        if (inputs?.options.engine === 'codex')
            report.cost_usd = null;
    }
    await deliver(report, runner, inputs?.name ?? DEFAULT_NAME, secrets);
    // An install that was given up on would keep the process alive.
    process.stdout.write('', () => process.exit());
}
async function handleEvent(inputs, runner, secrets) {
    const request = requestOf(runner.eventName, readPayload(runner), runner.actor, inputs.prNumber);
    const { env, temp } = runner;
    return (0,host/* withHost */.R)({ env, temp, secrets, log: runnerLog(secrets), timeoutMinutes: inputs.options.timeoutMinutes }, async (host) => {
        const access = runnerAccess(inputs, runner, host, request.kind === 'pull' && request.outsider !== undefined);
        const github = new GitHub({ ...runner.site, token: inputs.token }, host.log, host.signal);
        try {
            const step = { inputs, runner, host, access, github };
            return await (request.kind === 'issue' ? triageIssue(request, step) : reviewPull(request, step));
        }
        finally {
            await access.settle();
        }
    });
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
