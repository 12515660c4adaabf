export const id = 2154;
export const ids = [2154,6320,7638];
export const modules = {

/***/ 42154:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  diff: () => (/* binding */ diff)
});

// EXTERNAL MODULE: ./src/capabilities/repo/bounds.ts
var bounds = __webpack_require__(22466);
;// CONCATENATED MODULE: ./src/capabilities/repo/changes.ts

const statuses = { A: 'added', D: 'deleted', R: 'renamed' };
/** Reads what `--name-status -z` prints. */
function changesIn(printed) {
    const words = printed.split('\0').slice(0, -1).reverse();
    const changes = [];
    for (let code = words.pop(); code !== undefined; code = words.pop()) {
        const origin = code.startsWith('R') ? { from: words.pop() } : {};
        changes.push({ file: words.pop() ?? '', status: statuses[code.charAt(0)] ?? 'modified', ...origin });
    }
    return changes;
}
/** Splits what `--patch` prints into one part for each change. */
function patchesIn(printed) {
    const patches = [];
    let lastHeader;
    for (const part of `\n${printed}`.split('\ndiff --git ').slice(1)) {
        const header = part.slice(0, part.indexOf('\n'));
        // A file that became a link is printed twice: as deleted, and as added.
        patches.push(header === lastHeader ? `${String(patches.pop())}\ndiff --git ${part}` : part);
        lastHeader = header;
    }
    return patches;
}
function titleOf({ file, status, from }) {
    return `=== ${JSON.stringify(file)} (${status}${from === undefined ? '' : ` from ${JSON.stringify(from)}`})`;
}
/** Each line that the new file has starts with its number there. */
function* numberedLines(patch, secrets) {
    let number;
    for (const line of patch.split('\n').slice(1)) {
        const start = /^@@ -\S+ \+(\d+)/.exec(line)?.[1];
        if (start !== undefined)
            number = Number(start);
        else if (line.startsWith('diff --git '))
            number = undefined;
        if (number === undefined) {
            if (/^(?:old mode|new mode|new file mode (?!100644))/.test(line))
                yield line;
            if (line.startsWith('Binary files '))
                yield 'A binary file, which is not shown.';
        }
        else if (/^[+ ]/.test(line))
            yield `${number++}: ${(0,bounds/* shownLine */.QN)(line, secrets)}`;
        else if (line.startsWith('-'))
            yield `${' '.repeat(String(number).length)}  ${(0,bounds/* shownLine */.QN)(line, secrets)}`;
        else if (line)
            yield (0,bounds/* shownLine */.QN)(line, secrets);
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/capabilities/workspace/bare-git.ts
var bare_git = __webpack_require__(38439);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
// EXTERNAL MODULE: ./src/capabilities/process/child.ts + 1 modules
var child = __webpack_require__(71730);
// EXTERNAL MODULE: ./src/capabilities/run-connector.ts
var run_connector = __webpack_require__(58405);
// EXTERNAL MODULE: ./src/capabilities/repo/git.ts
var git = __webpack_require__(46195);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/capabilities/repo/scratch.ts






const newFolder = () => (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'agentctl-repo-'));
/** An empty bare repository that lasts for the attempt. What is fetched goes here, so the checkout never changes. */
async function scratchRepository(head, { context, signal }) {
    const parent = context.shared(newFolder, (folder) => (0,promises_.rm)(folder, { recursive: true, force: true }));
    const repository = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(parent, 'git-'));
    const format = head.length === 64 ? ['--object-format=sha256'] : [];
    await (0,git/* runGit */.E)((0,bare_git/* bareGit */.F)(['init', '--quiet', '--bare', '--template=', ...format], repository, context.env), signal);
    return repository;
}

;// CONCATENATED MODULE: ./src/capabilities/repo/origin.ts






/** Fetches one commit's files into `repository`. */
function fetchCommit(commit, repository, repo) {
    return fetchFromGitHub(['--depth=1'], [commit], repository, repo);
}
/** Where `head` left `base`, by their whole history. Only commits are fetched for that, and no files. */
async function remoteMergeBase(base, head, repo) {
    const repository = await scratchRepository(head, repo);
    const wanted = [`${base.replace(/^origin\//, '')}:refs/base`, `${head}:refs/head`];
    await fetchFromGitHub(['--filter=tree:0'], wanted, repository, repo);
    const launch = (0,bare_git/* bareGit */.F)(['merge-base', 'refs/base', 'refs/head'], repository, repo.context.env);
    const found = (await (0,git/* runGit */.E)(launch, repo.signal, { nothingFound: 1 })).trim();
    if (!found)
        throw new failure/* TaskError */.I('error', `${base} and the checkout have no commit in common`);
    return found;
}
/** The address comes from the runner, never from the checkout's configuration. */
function originOf({ context: { env } }) {
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = env;
    return server && name ? new URL(`${server}/${name}`) : undefined;
}
async function fetchFromGitHub(options, wanted, repository, repo) {
    const { context, signal } = repo;
    const url = originOf(repo);
    if (!url)
        throw new failure/* TaskError */.I('error', 'the checkout lacks the base', { hint: 'Fetch it first.' });
    try {
        const settings = {
            ...(await (0,bare_git/* httpsSettings */.T)(url, await (0,run_connector/* connectorOf */.d)(context), repository)),
            'http.extraHeader': await authorization(url, repo),
            'maintenance.auto': 'false',
        };
        const args = ['fetch', '--quiet', '--no-tags', ...options, '--', url.href, ...wanted];
        await (0,git/* runGit */.E)((0,bare_git/* bareGit */.F)(args, repository, context.env, { settings, protocols: 'http:https' }), signal);
    }
    catch (error) {
        signal.throwIfAborted();
        const { kind, message, details } = (0,child.withDetails)(error, { outcome: 'not_applied' });
        const remedy = details.hint ?? 'The token needs the permission contents: read.';
        throw new failure/* TaskError */.I(kind, `the checkout lacks the base, and it cannot be fetched: ${message}`, {
            ...details,
            hint: `${remedy} Or check out with fetch-depth: 0, or 2 for a pull request's merge commit.`,
        });
    }
}
/** The job's token, else the header that actions/checkout left. A public repository needs neither. */
async function authorization(url, { context, checkout }) {
    const token = context.githubToken ?? context.env.GITHUB_TOKEN;
    const header = token
        ? `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`
        : await checkout.text(['config', '--get-urlmatch', 'http.extraheader', url.href]);
    const credential = /^authorization: \w+ (\S+)$/i.exec(header ?? '')?.[1];
    if (!header || !credential)
        return '';
    context.secrets.add(credential);
    return header;
}

// EXTERNAL MODULE: ./src/capabilities/repo/repo-kind.ts
var repo_kind = __webpack_require__(84350);
;// CONCATENATED MODULE: ./src/capabilities/repo/base.ts






/** No option, range, path or refspec. */
const revision = /^(?![-+^])(?!.*\.\.)[^\s\0:*?[\\{]+$/;
async function headOf({ checkout }) {
    // `cat-file` names parents in a shallow clone too.
    const [header = ''] = (await checkout.text(['cat-file', '--batch'], 'HEAD\n'))?.split('\n\n') ?? [];
    const id = /^(\w+) commit /.exec(header)?.[1];
    if (id === undefined)
        throw new failure/* TaskError */.I('error', 'the checkout has no commit');
    return { id, parents: header.match(/(?<=\nparent )\w+/g) ?? [] };
}
/** The commit that the change starts from. The checkout may lack it. */
async function baseOf(given, head, repo) {
    const { env, call } = repo.context;
    const event = env.GITHUB_EVENT_PATH ? (0,json/* parseJson */.qF)(await (0,promises_.readFile)(env.GITHUB_EVENT_PATH, 'utf8')) : null;
    const pullHead = commitAt(event, 'pull_request', 'head', 'sha');
    if (given) {
        if (!revision.test(given))
            throw (0,repo_kind/* badArgument */.T)('base', 'base must name one branch, tag or commit');
        // An older base would show a model, and whoever steers it, the files that were deleted since.
        if (pullHead && !Object.hasOwn((0,templates/* fieldsOf */.Pf)(call.input), 'base'))
            throw (0,repo_kind/* badArgument */.T)('base', 'the pull request sets the base: leave it out');
        return mergeBase(given, head, repo);
    }
    if (pullHead && head.id !== pullHead)
        return mergedInto(pullHead, head, repo);
    const base = pullHead
        ? commitAt(event, 'pull_request', 'base', 'sha')
        : (commitAt(event, 'merge_group', 'base_sha') ?? commitAt(event, 'before'));
    if (base === undefined)
        throw new failure/* TaskError */.I('error', 'this run has no pull request to take the base from: give base, such as main');
    return mergeBase(base, head, repo);
}
/** GitHub's merge commit has the base as its first parent, and the pull request as its second. */
function mergedInto(pullHead, { id, parents: [first, second] }, { context: { env } }) {
    const isEventMerge = id === env.GITHUB_SHA && env.GITHUB_REF?.startsWith('refs/pull/');
    if (first && second && (second === pullHead || isEventMerge))
        return first;
    throw new failure/* TaskError */.I('error', `the checkout holds ${id}, which is neither the pull request's head nor its merge`, {
        hint: 'Check out the pull request, or give base.',
    });
}
async function mergeBase(base, head, repo) {
    const { checkout } = repo;
    const local = (name) => checkout.text(['merge-base', name, head.id]);
    const found = (await local(base)) ?? (await local(`origin/${base}`));
    if (found)
        return found;
    if (head.parents.includes(base))
        return base;
    if (originOf(repo))
        return remoteMergeBase(base, head.id, repo);
    throw (0,repo_kind/* badArgument */.T)('base', `the checkout has no history in common with ${base}: check the name, or fetch more of it`);
}
/** A push that makes a branch comes from a commit of zeros. */
function commitAt(event, ...path) {
    const value = (0,json/* valueAt */.fK)(event, path);
    return typeof value === 'string' && /^(?!0+$)[\da-f]{40,64}$/.test(value) ? value : undefined;
}

;// CONCATENATED MODULE: ./src/capabilities/repo/comparison.ts







/** By head and base, so that an agent's many calls fetch once. */
const newCache = () => new Map();
/**
 * The commits are compared in a repository of our own, which borrows only the checkout's objects. So no attribute
 * or setting of the checkout can run a program, or hide a change by calling its file binary.
 */
async function compare(given, repo) {
    const { checkout, context, signal } = repo;
    const head = await headOf(repo);
    const cache = context.shared(newCache);
    const key = JSON.stringify([head.id, given, given && context.call]);
    let known = cache.get(key);
    if (!known) {
        known = { base: await baseOf(given, head, repo), repository: await scratchRepository(head.id, repo) };
        if (!(await holdsFilesOf(known.base, repo)))
            await fetchCommit(known.base, known.repository, repo);
        cache.set(key, known);
    }
    const { base, repository } = known;
    const gitPath = await (0,git/* runGit */.E)(checkout.launch(['rev-parse', '--git-path', 'objects']), signal);
    const objects = (0,external_node_path_.resolve)(await (0,promises_.realpath)(context.place.workingDirectory), gitPath.trimEnd());
    const borrowed = objects.includes(external_node_path_.delimiter) ? JSON.stringify(objects) : objects;
    const diffTree = (options, pathspecs = []) => {
        const args = ['diff-tree', '-r', '-M', ...options, base, head.id, '--', ...pathspecs];
        const launch = (0,bare_git/* bareGit */.F)(args, repository, context.env);
        return { ...launch, env: { ...launch.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed } };
    };
    return {
        base,
        head: head.id,
        diff: (options, pathspecs) => (0,git/* runGit */.E)(diffTree(options, pathspecs), signal),
        async patch(options, pathspecs) {
            let sizeBytes = 0;
            const onOutput = (chunk) => void (sizeBytes += chunk.length);
            const text = await (0,git/* runGit */.E)(diffTree(['--patch', ...options], pathspecs), signal, { onOutput });
            return { text, isCut: sizeBytes > git/* MOST_KEPT_BYTES */.D };
        },
    };
}
/** A partial clone has commits whose files it lacks. */
async function holdsFilesOf(base, { checkout }) {
    const missing = await checkout.text([
        'rev-list',
        '--objects',
        '--quiet',
        '--missing=print',
        `${base}^{tree}`,
    ]);
    return missing === '';
}

// EXTERNAL MODULE: ./src/capabilities/repo/paths.ts
var paths = __webpack_require__(25719);
;// CONCATENATED MODULE: ./src/capabilities/repo/diff.ts





const MOST_FILES = 200;
const diff = (0,repo_kind/* repoKind */.H)(({ base = 'the base' }) => `diff against ${base}`, async ({ base, path, offset = 0, maxCharacters = bounds/* MOST_CHARACTERS */.vy }, repo) => {
    const start = (0,paths/* relativePath */.iZ)(path);
    const { prefix } = repo.checkout;
    const comparison = await compare(base, repo);
    const relative = prefix ? [`--relative=${prefix}`] : [];
    const changesAt = async (options, pathspecs) => changesIn(await comparison.diff(['--name-status', '-z', ...options], pathspecs));
    const all = await changesAt(relative);
    const selected = all.filter(({ file }) => !start || `${file}/`.startsWith(`${start}/`));
    if (start && selected.length === 0)
        await (0,paths/* trackedFiles */.O)({ path }, repo);
    const isOneFile = selected.length === 1;
    const listed = isOneFile
        ? selected
        : (0,bounds/* fitting */._Q)(selected.slice(offset, offset + MOST_FILES), (change) => titleOf(change).length);
    // A rename is seen as one only together with its old name.
    const pathspecs = listed.flatMap(({ file, from }) => [file, ...(from === undefined ? [] : [from])].map((name) => `:(literal)${prefix}${name}`));
    const patches = new Map();
    if (listed.length > 0) {
        const names = await changesAt(relative, pathspecs);
        const { text, isCut } = await comparison.patch(relative, pathspecs);
        const parts = patchesIn(text).slice(0, isCut ? -1 : undefined);
        parts.forEach((part, index) => patches.set(names[index]?.file ?? '', part));
    }
    const { secrets } = repo.context;
    const { files, lines, notes } = isOneFile && listed[0]
        ? partOfFile(listed[0], patches, { offset, maxCharacters }, secrets)
        : wholeFiles(listed, patches, maxCharacters, secrets);
    const next = offset + listed.length;
    if (!isOneFile && next < selected.length)
        notes.push(`${selected.length - next} more changed files are not listed. Go on with offset ${next}.`);
    const outside = prefix && !start ? (await changesAt([])).filter(({ file }) => !file.startsWith(prefix)) : [];
    if (outside.length > 0)
        notes.push(`${outside.length} changed files are outside the working directory.`);
    return {
        base: comparison.base,
        head: comparison.head,
        total: selected.length,
        leftOut: notes.join(' ') || null,
        files: files.map((file) => ({ ...file })),
        text: lines.join('\n'),
    };
});
/** A file that does not fit is passed over, so that one lock file does not crowd out the rest. */
function wholeFiles(changes, patches, room, secrets) {
    const lines = [];
    const files = changes.map((change) => {
        const patch = patches.get(change.file);
        if (patch === undefined)
            return { ...change, shown: false };
        const text = [titleOf(change), ...numberedLines(patch, secrets)].join('\n');
        const shown = text.length < room;
        if (shown) {
            lines.push(text);
            room -= text.length + 1;
        }
        return { ...change, shown };
    });
    const hidden = files.filter(({ shown }) => !shown).length;
    const note = `The files with "shown": false did not fit (${hidden}). Give one as path.`;
    return { files, lines, notes: hidden > 0 ? [note] : [] };
}
function partOfFile(change, patches, { offset, maxCharacters }, secrets) {
    const patch = patches.get(change.file);
    if (patch === undefined)
        throw (0,repo_kind/* badArgument */.T)('path', `the diff of ${change.file} cannot be shown: it is over 64 MiB, or the name is not UTF-8`);
    const title = titleOf(change);
    const rest = [...numberedLines(patch, secrets)].slice(offset);
    const lines = (0,bounds/* fitting */._Q)(rest, (line) => line.length, maxCharacters - title.length);
    const more = rest.length - lines.length;
    const note = `${more} more lines of this file's diff. Go on with offset ${offset + lines.length}.`;
    return { files: [{ ...change, shown: true }], lines: [title, ...lines], notes: more > 0 ? [note] : [] };
}


/***/ }),

/***/ 58405:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ createConnector),
/* harmony export */   d: () => (/* binding */ connectorOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _net_connector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86320);
/* harmony import */ var _services_mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1628);




const pemCertificate = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
const newCell = () => ({});
/** The one connector of the task's file, under its policy and what its services grant. */
function connectorOf(context) {
    const cell = context.shared(newCell, ({ connector }) => connector?.then((created) => created.close(), 
    // The tasks that asked for it have already failed with this error.
    () => undefined));
    return (cell.connector ??= grantsOf(context).then((grants) => createConnector(context, grants)));
}
/** Only a task can fill in a service's address, and nothing else goes to one. */
async function grantsOf(context) {
    if (!('render' in context) || !(0,_services_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .hasServices */ .xb)(context.plan))
        return [];
    return (await __webpack_require__.e(/* import() */ 6832).then(__webpack_require__.bind(__webpack_require__, 16832))).serviceGrants(context);
}
async function createConnector(context, services = []) {
    const { policy } = context.plan;
    const reference = policy.network.customCa;
    const customCa = reference && certificatesIn(await context.resolveSecret(reference));
    return new _net_connector_js__WEBPACK_IMPORTED_MODULE_2__.Connector({ policy, services, customCa, env: context.env });
}
function certificatesIn(pem) {
    try {
        if (pem.includes('PRIVATE KEY-----'))
            throw new Error('it holds a private key');
        return (pem.match(pemCertificate) ?? [pem]).map((text) => new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(text).toString()).join('');
    }
    catch (cause) {
        const message = 'policy.network.customCa must hold PEM certificates and no private key';
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', message, { outcome: 'not_applied', cause });
    }
}


/***/ }),

/***/ 1628:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ assertsOnMocks),
/* harmony export */   RL: () => (/* binding */ logCallsOf),
/* harmony export */   Xj: () => (/* binding */ mayNameConfigured),
/* harmony export */   xb: () => (/* binding */ hasServices)
/* harmony export */ });
/* harmony import */ var _kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78136);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_services_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19829);
/* harmony import */ var _workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13694);




/** The children of a list share their input, so one stands for all. */
const logCallsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((plan) => [
    ...new Map(plan.tasks
        .flatMap(_kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p)
        .filter(_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .isLogCall */ .RM)
        .map((call) => [call.input, call])).values(),
]);
/** Whether a task needs `agctl.yaml` to find its service. Otherwise the file is not read for that. */
const mayNameConfigured = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((plan) => {
    const declared = Object.keys(plan.services ?? {});
    const needsConfig = (call) => {
        const { service, url, address } = (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(call.input);
        if ((0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .isGrpcCall */ .rN)(call))
            return !address || declared.length === 0;
        if (call.kind === 'http.call')
            return true;
        if (service)
            return !declared.some((name) => name === (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(service));
        return declared.length === 0 && !url;
    };
    if (logCallsOf(plan).some((call) => 'service' in (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(call.input) && needsConfig(call)))
        return true;
    return plan.tasks.some((task) => (0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .serviceCallsOf */ .Qv)(plan, task).some(needsConfig));
});
/** Whether any file of the run does, given the context that they share. */
function assertsOnMocks({ plan }) {
    return plan.tasks.some((task) => (0,_kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p)(task).some(({ kind }) => kind === 'mock.assert'));
}
function hasServices(plan) {
    return plan.services !== undefined || mayNameConfigured(plan);
}


/***/ }),

/***/ 38439:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ bareGit),
/* harmony export */   T: () => (/* binding */ httpsSettings)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79535);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26447);
/* harmony import */ var _net_tls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77638);
/* harmony import */ var _process_program_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35476);








/** git on a bare repository, with none of the user's configuration or credentials. Only `fetch` may use `protocols`. */
function bareGit(args, repository, env, options = {}) {
    const program = (0,_process_program_js__WEBPACK_IMPORTED_MODULE_7__.findOnPath)('git', env);
    if (program === undefined)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskError */ .I('error', 'it needs git, which is not on the PATH');
    const settings = Object.entries({ 'gc.auto': '0', ...options.settings });
    const variables = {
        ...{ PATH: env.PATH, SystemRoot: env.SystemRoot, GIT_DIR: repository, LC_ALL: 'C' },
        ...{ GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_TERMINAL_PROMPT: '0' },
        // A cache that came with a checkout could ask git to fetch a missing object by a command of its choice.
        GIT_ALLOW_PROTOCOL: args[0] === 'fetch' ? (options.protocols ?? '') : '',
        GIT_CONFIG_COUNT: String(settings.length),
        ...Object.fromEntries(settings.flatMap(([key, value], i) => [
            [`GIT_CONFIG_KEY_${i}`, key],
            [`GIT_CONFIG_VALUE_${i}`, value],
        ])),
    };
    return { program, args, cwd: repository, env: variables };
}
/** git opens its own connection, so it is held to the addresses, proxy and roots that the policy allows. */
async function httpsSettings(url, connector, folder) {
    connector.checkUrl(url);
    const proxy = connector.proxyFor(url);
    const settings = {
        'http.followRedirects': 'false',
        'http.proxy': proxy?.href ?? '',
        'http.lowSpeedLimit': '1',
        'http.lowSpeedTime': '30',
    };
    if (!proxy && !(0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)((0,_net_address_js__WEBPACK_IMPORTED_MODULE_5__/* .canonicalHost */ .rQ)(url.hostname))) {
        const addresses = await connector.addressesOf(url.hostname, (0,_net_address_js__WEBPACK_IMPORTED_MODULE_5__/* .portOf */ .HM)(url));
        const list = addresses.map((address) => ((0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)(address) === 6 ? `[${address}]` : address));
        settings['http.curloptResolve'] = `${url.hostname}:${(0,_net_address_js__WEBPACK_IMPORTED_MODULE_5__/* .portOf */ .HM)(url)}:${list.join(',')}`;
    }
    if (connector.customCa !== undefined) {
        const roots = (settings['http.sslCAInfo'] = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'roots.pem'));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(roots, [...node_tls__WEBPACK_IMPORTED_MODULE_3__.rootCertificates, (0,_net_tls_js__WEBPACK_IMPORTED_MODULE_6__.withExtraCa)(connector.customCa)].join('\n'));
    }
    return settings;
}


/***/ }),

/***/ 78136:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ callsOf)
/* harmony export */ });
function callsOf({ work, reconcile, compensate }) {
    return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter((call) => !!call);
}


/***/ }),

/***/ 19829:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ httpCallsOf),
/* harmony export */   KS: () => (/* binding */ headersVariableOf),
/* harmony export */   Qv: () => (/* binding */ serviceCallsOf),
/* harmony export */   RM: () => (/* binding */ isLogCall),
/* harmony export */   Xh: () => (/* binding */ isHttpCall),
/* harmony export */   bs: () => (/* binding */ READY_KIND),
/* harmony export */   gx: () => (/* binding */ LATE_OUTPUT_MS),
/* harmony export */   qb: () => (/* binding */ startedServices),
/* harmony export */   rN: () => (/* binding */ isGrpcCall)
/* harmony export */ });
/* harmony import */ var _calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78136);

/** A service often logs a request just after it has answered. */
const LATE_OUTPUT_MS = 25;
const byPort = () => new Map();
/** By port. They are stopped when the attempt ends. */
function startedServices(context) {
    return context.sharedByAllFiles(byPort, (all) => Promise.all([...all.values()].map((each) => each.stop())));
}
const READY_KIND = 'check.ready';
function isHttpCall({ kind }) {
    return kind === 'http.call' || kind === 'http.request' || kind === READY_KIND;
}
function isGrpcCall({ kind }) {
    return kind.startsWith('grpc.');
}
function httpCallsOf(plan, task) {
    return serviceCallsOf(plan, task).filter(isHttpCall);
}
/** The HTTP and gRPC calls that a task may make: its own, its probe's, its compensation's and its agent's. */
function serviceCallsOf({ definitions }, task) {
    return (0,_calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__/* .callsOf */ .p)(task)
        .flatMap((call) => {
        const tools = call.kind === 'agent' ? definitions.agents[call.name ?? '']?.tools : undefined;
        return tools?.flatMap((tool) => tool.call ?? []) ?? [call];
    })
        .filter((call) => isHttpCall(call) || isGrpcCall(call));
}
function isLogCall({ kind }) {
    return kind.startsWith('logs.');
}
/** No file can spell this name. */
function headersVariableOf(service) {
    return `headers of ${service}`;
}


/***/ }),

/***/ 26447:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   CT: () => (/* binding */ knownKind),
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   Zu: () => (/* binding */ addressKind),
/* harmony export */   o4: () => (/* binding */ withoutBrackets),
/* harmony export */   rQ: () => (/* binding */ canonicalHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);


const nonPublicV4 = [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.0.0.0/24',
    '192.0.2.0/24',
    '192.88.99.0/24',
    '192.168.0.0/16',
    '198.18.0.0/15',
    '198.51.100.0/24',
    '203.0.113.0/24',
    '224.0.0.0/3',
];
// Documentation, and the two tunnels (Teredo, 6to4) whose addresses carry any IPv4 address.
const nonPublicV6 = ['2001:db8::/32', '2001::/32', '2002::/16'];
function addressKind(text) {
    const address = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(text);
    const range = address.range();
    if (range === 'multicast' || /^(?:0\.0\.0\.0|::)$/.test(address.toString()))
        return 'unroutable';
    if (range === 'loopback')
        return 'loopback';
    const isIn = (cidr) => address.match(ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(cidr));
    const isPublic = address.kind() === 'ipv4' ? !nonPublicV4.some(isIn) : isIn('2000::/3') && !nonPublicV6.some(isIn);
    return isPublic ? 'public' : 'private';
}
/** One spelling for each host: `LOCALHOST.` is `localhost`; `0x7f.1` and `[::ffff:7f00:1]` are `127.0.0.1`. */
function canonicalHost(host) {
    const bare = withoutBrackets(host);
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(bare))
        return ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(bare).toString();
    const url = `http://${bare}`;
    const name = !/[/\\?#@:]/.test(bare) && URL.canParse(url) ? new URL(url).hostname : bare.toLowerCase();
    return name.replace(/\.$/, '');
}
function withoutBrackets(host) {
    return host.replace(/^\[(.*)\]$/, '$1');
}
/** What a canonical host is known to be without asking DNS. */
function knownKind(host) {
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host))
        return addressKind(host);
    return host === 'localhost' || host.endsWith('.localhost') ? 'loopback' : undefined;
}
function endpointOf(host, port) {
    const bare = withoutBrackets(host);
    return `${bare.includes(':') ? `[${bare}]` : bare}:${port}`;
}
function portOf(url) {
    return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}
/** Reads `host`, `host:port`, `::1` or `[::1]:port`. */
function parseEndpoint(entry) {
    const [, host = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    return { host: canonicalHost(host), port: port === undefined ? undefined : Number(port) };
}


/***/ }),

/***/ 86320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Connector: () => (/* binding */ Connector)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/net/address.ts
var net_address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/net/proxy.ts




/** The proxy that the environment names for `url`, unless `NO_PROXY` exempts it. */
function proxyFromEnvironment(url, env) {
    const scheme = url.protocol.slice(0, -1);
    const variable = [`${scheme}_proxy`, 'all_proxy']
        .flatMap((name) => [name, name.toUpperCase()])
        .find((name) => env[name]);
    const value = variable && env[variable];
    if (!value)
        return undefined;
    const exemptions = (env.no_proxy ?? env.NO_PROXY ?? '').split(/[\s,]+/).filter(Boolean);
    if (exemptions.some((entry) => exempts(entry, (0,net_address/* canonicalHost */.rQ)(url.hostname), (0,net_address/* portOf */.HM)(url))))
        return undefined;
    const text = value.includes('://') ? value : `http://${value}`;
    if (/^https?:/i.test(text) && URL.canParse(text))
        return new URL(text);
    // The value is left out of the message: it may hold a password.
    throw new failure/* TaskError */.I('error', `${variable} is not the URL of an http or https proxy`, {
        outcome: 'not_applied',
    });
}
function exempts(entry, host, port) {
    if (entry === '*')
        return true;
    if (ipaddr_default().isValidCIDR(entry)) {
        const range = ipaddr_default().parseCIDR(entry);
        const address = (0,external_node_net_.isIP)(host) ? ipaddr_default().parse(host) : undefined;
        return address?.kind() === range[0].kind() && address.match(range);
    }
    const exempt = (0,net_address/* parseEndpoint */.Bk)(entry.replace(/^\*?\./, ''));
    return (exempt.port ?? port) === port && (host === exempt.host || host.endsWith(`.${exempt.host}`));
}

;// CONCATENATED MODULE: ./src/net/rules.ts


const thisMachine = new Set(['localhost', '127.0.0.1', '::1']);
/** What a policy says about hosts, ports and addresses. It opens nothing. */
class NetworkRules {
    policy;
    ephemeral;
    allowlist;
    services;
    constructor(policy, services = []) {
        this.policy = policy;
        this.services = services.map((service) => ({ ...service, host: (0,net_address/* canonicalHost */.rQ)(service.host) }));
        this.ephemeral = [
            ...policy.ephemeralHosts.map(net_address/* parseEndpoint */.Bk),
            ...this.services.filter(({ isAllowed, isEphemeral }) => isAllowed && isEphemeral),
        ];
        this.allowlist = policy.networkAllowlist.map(net_address/* canonicalHost */.rQ);
    }
    checkUrl(url) {
        if (url.username || url.password) {
            throw denial(`the URL for ${url.host} holds a user name or password`, 'Send credentials in an Authorization header, from a secret reference.');
        }
        const scheme = url.protocol.slice(0, -1);
        if (!this.policy.network.allowedSchemes.some((allowed) => allowed === scheme)) {
            throw denial(`${scheme}://${url.host} is refused: ${scheme} is not in policy.network.allowedSchemes`);
        }
    }
    /** All that can be decided without DNS. `host` is canonical. */
    scopeOf(host, port) {
        const endpoint = (0,net_address/* endpointOf */.X5)(host, port);
        const entries = this.ephemeralEntries(host, port);
        const kind = (0,net_address/* knownKind */.CT)(host);
        const services = this.servicesAt(host, port);
        const isDeclared = services.some(({ isAllowed }) => isAllowed);
        if (entries.length === 0 && !isDeclared && !this.allowlist.some((pattern) => matches(pattern, host))) {
            throw denial(`${endpoint} is in neither policy.networkAllowlist nor policy.ephemeralHosts`, kind === 'loopback'
                ? `If it lives and dies with the runner, add "${host}" to policy.ephemeralHosts.`
                : `Add "${host}" to policy.networkAllowlist, or to policy.ephemeralHosts if it lives and dies with the runner.`);
        }
        const { allowedPorts } = this.policy.network;
        const isNamed = isDeclared || allowedPorts.includes(port) || entries.some((entry) => entry.port === port);
        if (allowedPorts.length > 0 && !isNamed) {
            throw denial(`${endpoint} is refused: port ${port} is not in policy.network.allowedPorts`);
        }
        if (kind)
            this.checkKind(kind, `${host} is`, this.mayBePrivate(host, port));
        return entries.length > 0 || services.some(({ isEphemeral }) => isEphemeral)
            ? 'runner'
            : scopeOutsideRunner(host);
    }
    /** One bad answer refuses the host, since any of them may be the one that is dialled. */
    checkAnswers(host, port, addresses) {
        const mayBePrivate = this.mayBePrivate(host, port);
        for (const address of addresses) {
            this.checkKind((0,net_address/* addressKind */.Zu)(address), `${host} resolves to ${address}, which is`, mayBePrivate);
        }
    }
    /** Declaring a service on this machine is deliberate. Any other may turn out to be private without anyone meaning it. */
    mayBePrivate(host, port) {
        if (this.ephemeralEntries(host, port).length > 0)
            return true;
        return (0,net_address/* knownKind */.CT)(host) === 'loopback' && this.servicesAt(host, port).some(({ isAllowed }) => isAllowed);
    }
    servicesAt(host, port) {
        return this.services.filter((service) => service.port === port && isSameHost(service.host, host));
    }
    checkKind(kind, subject, mayBePrivate) {
        if (kind === 'unroutable') {
            throw denial(`${subject} an unspecified or multicast address, and no setting allows those`, 'To reach this machine, use localhost.');
        }
        if (kind !== 'public' && !mayBePrivate && !this.policy.network.allowPrivate) {
            throw denial(`${subject} a ${kind} address, and policy.network.allowPrivate is false`, 'Set policy.network.allowPrivate, or add the host to policy.ephemeralHosts if it lives and dies with the runner.');
        }
    }
    ephemeralEntries(host, port) {
        return this.ephemeral.filter((entry) => (entry.port ?? port) === port && (matches(entry.host, host) || isSameHost(entry.host, host)));
    }
}
/** A loopback port that nobody vouched for may be a tunnel to anywhere. */
function scopeOutsideRunner(host) {
    return (0,net_address/* knownKind */.CT)(host) === 'loopback' ? 'unknown' : 'external';
}
function isSameHost(one, other) {
    return one === other || (thisMachine.has(one) && thisMachine.has(other));
}
function matches(pattern, host) {
    return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host;
}
function denial(message, hint) {
    return new failure/* TaskError */.I('policy', message, { hint, outcome: 'not_applied' });
}

;// CONCATENATED MODULE: ./src/net/connector.ts








const DEFAULT_CONNECT_TIMEOUT_MS = 10_000;
// Node's own 250 ms gives up on a distant host's first address while it is about to answer.
const NEXT_ADDRESS_AFTER_MS = 1500;
// Hosted runners drop a connection that is silent for 4 minutes.
const KEEP_ALIVE_AFTER_MS = 30_000;
/** The one way out to the network. */
class Connector {
    options;
    policy;
    customCa;
    rules;
    pinned = new Map();
    sockets = new Set();
    constructor(options) {
        this.options = options;
        this.policy = options.policy;
        this.customCa = options.customCa;
        this.rules = options.policy && new NetworkRules(options.policy, options.services);
    }
    /** Throws the policy's denial, as far as it is known without DNS. */
    scopeOf(host, port) {
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        return this.rules ? this.rules.scopeOf(name, port) : scopeOutsideRunner(name);
    }
    checkUrl(target) {
        const url = httpUrl(target);
        this.rules?.checkUrl(url);
        return this.scopeOf(url.hostname, (0,net_address/* portOf */.HM)(url));
    }
    /** The addresses that a connection may use. Under a policy, a host's first good answers last for the run. */
    async addressesOf(host, port) {
        this.scopeOf(host, port);
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        if ((0,external_node_net_.isIP)(name))
            return [name];
        const answers = this.pinned.get(name) ?? (await this.lookUp(name));
        if (!this.rules)
            return answers;
        const addresses = this.pinned.get(name) ?? answers;
        this.rules.checkAnswers(name, port, addresses);
        this.pinned.set(name, addresses);
        return addresses;
    }
    /** A socket that is still connecting. Pass what it emits as an error through `connectFailure`. */
    socket(host, port, timeoutMs) {
        this.scopeOf(host, port);
        return this.dial(host, port, timeoutMs, () => this.addressesOf(host, port));
    }
    async connect(host, port, { signal, timeoutMs } = {}) {
        signal?.throwIfAborted();
        return connected(this.socket(host, port, timeoutMs), (0,net_address/* endpointOf */.X5)(host, port), signal);
    }
    proxyFor(url) {
        if (this.policy && (!this.policy.network.allowProxy || this.checkUrl(url) === 'runner'))
            return undefined;
        return proxyFromEnvironment(url, this.options.env);
    }
    /** `proxy` comes from `proxyFor`. `allowProxy` is its grant, so it needs no allowlist entry. */
    connectToProxy(proxy, { signal, timeoutMs }) {
        const socket = this.dial(proxy.hostname, (0,net_address/* portOf */.HM)(proxy), timeoutMs, () => this.lookUp(proxy.hostname));
        return connected(socket, `the proxy ${proxy.host}`, signal);
    }
    connectTimeoutMs(wantedMs) {
        if (!this.policy)
            return wantedMs ?? DEFAULT_CONNECT_TIMEOUT_MS;
        return Math.min(this.policy.network.connectTimeoutSeconds * 1000, wantedMs ?? Infinity);
    }
    close() {
        for (const socket of this.sockets)
            socket.destroy();
    }
    dial(host, port, wantedMs, find) {
        const socket = new external_node_net_.Socket();
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        const timeoutMs = this.connectTimeoutMs(wantedMs);
        let step = (0,external_node_net_.isIP)(name) ? 'no answer' : 'no DNS answer';
        const timer = setTimeout(() => {
            const setting = timeoutMs === this.connectTimeoutMs() && this.policy ? ' (policy.network.connectTimeoutSeconds)' : '';
            const message = `cannot connect to ${(0,net_address/* endpointOf */.X5)(host, port)}: ${step} within ${timeoutMs / 1000} s${setting}`;
            socket.destroy(new network_error/* NetworkError */.D('connect-timeout', message));
        }, timeoutMs);
        const lookup = (_name, _options, callback) => {
            find().then((addresses) => {
                step = 'no answer';
                callback(null, addresses.map((address) => ({ address, family: (0,external_node_net_.isIP)(address) })));
            }, (error) => callback((0,errors/* connectFailure */.vZ)(error, host), []));
        };
        this.sockets.add(socket);
        return (socket
            .setNoDelay()
            .setKeepAlive(true, KEEP_ALIVE_AFTER_MS)
            // A reset can come while the socket is between two owners. The next one finds it destroyed.
            .on('error', () => undefined)
            .once('connect', () => clearTimeout(timer))
            .once('close', () => {
            clearTimeout(timer);
            this.sockets.delete(socket);
        })
            .connect({
            host: name,
            port,
            lookup,
            autoSelectFamily: true,
            autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
        }));
    }
    async lookUp(host) {
        const addresses = await (this.options.resolve ?? systemResolver)(host).catch((cause) => {
            throw new network_error/* NetworkError */.D('dns', `cannot resolve ${host}: ${(0,errors/* causeOf */.rl)(cause)}`, { cause });
        });
        if (addresses.length === 0)
            throw new network_error/* NetworkError */.D('dns', `cannot resolve ${host}: it has no address`);
        return addresses;
    }
}
async function systemResolver(host) {
    // A service may listen on either, whatever this machine's hosts file says.
    if (host === 'localhost')
        return ['127.0.0.1', '::1'];
    const { lookup } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 71553, 23));
    return (await lookup(host, { all: true })).map(({ address }) => address);
}
async function connected(socket, endpoint, signal) {
    const failIfClosed = () => socket.emit('error', new Error('the connection was closed'));
    try {
        await (0,external_node_events_.once)(socket.once('close', failIfClosed), 'connect', { signal });
        return socket;
    }
    catch (error) {
        socket.destroy();
        signal?.throwIfAborted();
        throw (0,errors/* connectFailure */.vZ)(error, endpoint);
    }
    finally {
        socket.off('close', failIfClosed);
    }
}
function httpUrl(target) {
    const url = target instanceof URL ? target : URL.parse(target);
    if (url?.protocol === 'http:' || url?.protocol === 'https:')
        return url;
    const shown = String(target).replace(/[^/]*@/, '');
    throw new failure/* TaskError */.I('error', `"${shown}" is not an http or https URL`, { outcome: 'not_applied' });
}


/***/ }),

/***/ 3688:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yf: () => (/* binding */ unsendable),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   vZ: () => (/* binding */ connectFailure)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56336);



const plainCauses = {
    ECONNREFUSED: 'connection refused',
    ECONNRESET: 'connection reset',
    EHOSTUNREACH: 'no route to the host',
    ENETUNREACH: 'the network is unreachable',
    ENOTFOUND: 'no such host',
    EAI_AGAIN: 'the name server did not answer',
    EPIPE: 'the server closed the connection',
    ERR_SSL_WRONG_VERSION_NUMBER: 'the server does not speak TLS on this port',
    ERR_SSL_PACKET_LENGTH_TOO_LONG: 'the server does not speak TLS on this port',
};
/** A system error in words. Node gives no message at all when several addresses failed. */
function causeOf(error) {
    const code = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error);
    const plain = code === undefined ? undefined : plainCauses[code];
    return plain ? `${plain} (${String(code)})` : (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).trim() || String(code);
}
function unsendable(reason, cause) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `the request cannot be sent: ${reason}`, { outcome: 'not_applied', cause });
}
/** Names what a socket emitted before it was connected. A policy denial stays one. */
function connectFailure(error, endpoint) {
    if (error instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D || error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
        return error;
    const reason = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'ETIMEDOUT' ? 'connect-timeout' : 'refused';
    return new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D(reason, `cannot connect to ${endpoint}: ${causeOf(error)}`, { cause: error });
}


/***/ }),

/***/ 77638:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secure: () => (/* binding */ secure),
/* harmony export */   withExtraCa: () => (/* binding */ withExtraCa)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56336);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26447);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3688);







/** Starts TLS on a connected socket. Unless `settings` bring certificates, the connector's CA is trusted too. */
async function secure(connector, socket, host, { signal, timeoutMs: wantedMs, ...settings } = {}) {
    const name = (0,_address_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutBrackets */ .o4)(host);
    const timeoutMs = connector.connectTimeoutMs(wantedMs);
    let timer;
    try {
        const servername = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(name) ? undefined : name;
        const secured = node_tls__WEBPACK_IMPORTED_MODULE_3___default().connect({
            socket,
            host: name,
            servername,
            ...trust(connector, settings),
            ...settings,
        });
        timer = setTimeout(() => {
            const message = `the TLS handshake with ${name} did not end within ${timeoutMs / 1000} s`;
            secured.destroy(new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D('connect-timeout', message));
        }, timeoutMs);
        // As for a plain socket: whoever takes it next finds it destroyed.
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(secured.on('error', () => undefined), 'secureConnect', { signal });
        return secured;
    }
    catch (cause) {
        socket.destroy();
        signal?.throwIfAborted();
        if (cause instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D)
            throw cause;
        // A port that is published before its service listens accepts, then hangs up. That passes; a bad certificate does not.
        const reason = /ECONNRESET|EPIPE/.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .causeOf */ .rl)(cause)) ? 'refused' : 'tls';
        throw new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D(reason, `TLS with ${name} failed: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .causeOf */ .rl)(cause)}`, { cause });
    }
    finally {
        clearTimeout(timer);
    }
}
function trust(connector, settings) {
    if (connector.customCa === undefined || settings.ca)
        return {};
    const secureContext = node_tls__WEBPACK_IMPORTED_MODULE_3___default().createSecureContext(settings);
    secureContext.context.addCACert(withExtraCa(connector.customCa));
    return { secureContext };
}
/** Node leaves `NODE_EXTRA_CA_CERTS` out of its list of roots, and has already warned if the file cannot be read. */
function withExtraCa(customCa) {
    try {
        return `${customCa}\n${(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(process.env.NODE_EXTRA_CA_CERTS ?? '', 'utf8')}`;
    }
    catch {
        return customCa;
    }
}


/***/ })

};
