export const id = 3592;
export const ids = [3592];
export const modules = {

/***/ 13592:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   init: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18140);
/* harmony import */ var _text_shell_word_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75502);
/* harmony import */ var _ready_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5269);
/* harmony import */ var _ready_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96112);
/* harmony import */ var _starter_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60216);








const init = async (invocation) => {
    const folder = invocation.optionalOperand('FOLDER') ?? '.';
    const action = invocation.required('action');
    if (!/^(?:\.\/[\w./-]*|\w[\w.-]*\/[\w./-]+@[\w./-]+)$/.test(action)) {
        invocation.refuse(`--action takes OWNER/REPOSITORY@REF or ./FOLDER, not "${action}"`);
    }
    const { files, next } = (await readyStart(invocation, action)) ?? {
        files: await filesFor(action, invocation.text('openapi'), folder),
        next: `agentctl run ${(0,_text_shell_word_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _starter_files_js__WEBPACK_IMPORTED_MODULE_7__/* .STARTER_FOLDER */ .J))}`,
    };
    const written = [];
    const kept = [];
    for (const [name, text] of Object.entries(files)) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name);
        if (await create(path, text))
            written.push(path);
        else
            kept.push(path);
    }
    const unfinished = action.startsWith('OWNER/') && written.filter((path) => path.endsWith('.yml')).join(' and ');
    const lines = [
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path}, which was already there`),
        invocation.has('explain') &&
            kept.length > 0 &&
            'To see what a kept file needs for the agent, run this in an empty folder.',
        `\nNext: ${next}`,
        unfinished && `In ${unfinished}, replace OWNER with the owner of the Action's repository.`,
    ];
    return { kind: 'Init', data: { written, kept }, text: lines.filter(Boolean).join('\n') };
};
/** The ready workflows that were asked for, if any. */
async function readyStart(invocation, action) {
    const chosen = Object.entries(_ready_list_js__WEBPACK_IMPORTED_MODULE_4__/* .readyWorkflows */ .W).filter(([name]) => invocation.has(name));
    const switches = Object.keys(_ready_list_js__WEBPACK_IMPORTED_MODULE_4__/* .readyWorkflows */ .W).map((name) => `--${name}`);
    if (chosen.length === 0) {
        const stray = ['provider', 'model', 'endpoint'].find((flag) => invocation.has(flag));
        return stray === undefined ? undefined : invocation.refuse(`--${stray} needs ${switches.join(' or ')}`);
    }
    if (invocation.has('openapi'))
        invocation.refuse(`--openapi does not go with ${switches.join(' or ')}`);
    const model = (0,_ready_model_js__WEBPACK_IMPORTED_MODULE_5__/* .modelOf */ .D)(invocation);
    const files = {};
    for (const [, ready] of chosen)
        Object.assign(files, (await ready.load())(action, model));
    const secret = model.keyVariable && `add the secret ${model.keyVariable} to the repository, `;
    return { files, next: `${secret ?? ''}commit these files, and open a pull request.` };
}
/** With a contract, its tests take the place of the starter's. */
async function filesFor(action, contract, folder) {
    const starter = (0,_starter_files_js__WEBPACK_IMPORTED_MODULE_7__/* .starterFiles */ .P)(action);
    if (contract === undefined)
        return starter;
    const { suiteOfContract } = await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3243), __webpack_require__.e(8815), __webpack_require__.e(348), __webpack_require__.e(4595), __webpack_require__.e(5840)]).then(__webpack_require__.bind(__webpack_require__, 65840));
    const forGitHub = Object.entries(starter).filter(([name]) => name.startsWith('.github/'));
    return { ...suiteOfContract((0,_text_files_js__WEBPACK_IMPORTED_MODULE_3__/* .displayPath */ .Gt)(folder, contract), folder), ...Object.fromEntries(forGitHub) };
}
/** False when something is there already, even a link that leads nowhere. */
async function create(path, text) {
    const fail = (cause) => {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { cause });
    };
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true }).catch(fail);
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, text, { flag: 'wx' }).then(() => true, (error) => ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'EEXIST' ? false : fail(error)));
}


/***/ }),

/***/ 96112:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ modelOf),
/* harmony export */   r: () => (/* binding */ keyLines)
/* harmony export */ });
/* harmony import */ var _workflow_definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27677);

const DEFAULT_MODEL = 'claude-sonnet-4-6';
const kinds = Object.keys(_workflow_definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .providerKinds */ .vO).filter((kind) => kind !== 'fake');
function modelOf(invocation) {
    const refuse = (message) => invocation.refuse(message);
    const written = invocation.text('provider') ?? 'anthropic';
    const kind = kinds.find((each) => each === written) ?? refuse(`--provider takes ${kinds.join(', ')}, not "${written}"`);
    const name = invocation.text('model') ??
        (kind === 'anthropic' ? DEFAULT_MODEL : refuse(`--provider ${kind} needs --model`));
    const { endpoint: usual, credentialVariable } = _workflow_definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .providerKinds */ .vO[kind];
    const given = invocation.text('endpoint');
    const endpoint = given ?? usual ?? refuse(`--provider ${kind} needs --endpoint`);
    if (!/^https?:\/\//.test(endpoint) || !URL.canParse(endpoint))
        refuse('--endpoint takes an http or https URL');
    const { host, hostname } = new URL(endpoint);
    const isOnRunner = ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
    const keyVariable = credentialVariable ?? (isOnRunner ? undefined : 'MODEL_API_KEY');
    const fields = [
        `kind: ${kind}`,
        given && `endpoint: ${scalar(given)}`,
        keyVariable !== credentialVariable && `credential: { env: ${keyVariable ?? ''} }`,
    ];
    return {
        policy: isOnRunner
            ? `{ ephemeralHosts: [${scalar(host)}] }`
            : `{ networkAllowlist: [${scalar(hostname)}] }`,
        provider: `{ ${fields.filter(Boolean).join(', ')} }`,
        name: scalar(name),
        keyVariable,
    };
}
/** The lines that end the Action's step in a GitHub workflow, and hand it the key. */
function keyLines({ keyVariable }) {
    return keyVariable ? `        env:\n          ${keyVariable}: \${{ secrets.${keyVariable} }}\n` : '';
}
function scalar(text) {
    return /^[a-z]\w*[.-][\w.-]+$/i.test(text) ? text : JSON.stringify(text);
}


/***/ }),

/***/ 60216:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ STARTER_FOLDER),
/* harmony export */   P: () => (/* binding */ starterFiles)
/* harmony export */ });
const STARTER_FOLDER = 'tests';
// The steps come last, so that the next one can be appended.
const suite = `# Run it, and every other *.test.yaml in this folder, with: agentctl run ${STARTER_FOLDER}
inputs:
  url: http://localhost:3000 # aim it elsewhere with --input url=…

services:
  app:
    baseUrl: \${{ inputs.url }}
    scope: runner # its data is thrown away, so steps may change it freely
    # run: npm start # starts it for the run, and stops it afterwards
    # healthPath: /health

steps:
  - name: has a Node.js to run on
    run: node --version
    expect:
      stdout: { matches: '^v\\d+' }

  # Once your service runs, check it too:
  # - name: answers
  #   http: GET /health
  #   expect:
  #     status: 2xx
`;
const githubWorkflow = (action) => `name: agentctl
on: [pull_request, workflow_dispatch]

permissions:
  contents: read
  checks: write # every annotation, not only the first ten

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Install what your service needs here. Its "run" in the test file starts it.
      - uses: ${action}
        with:
          workflow: ${STARTER_FOLDER}
`;
/** By path. `action` is what the GitHub workflow's `uses` names. */
function starterFiles(action) {
    return {
        [`${STARTER_FOLDER}/app.test.yaml`]: suite,
        '.github/workflows/agentctl.yml': githubWorkflow(action),
    };
}


/***/ }),

/***/ 18140:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EISDIR: 'it is a folder',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ }),

/***/ 27677:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ LEAST_THINKING_TOKENS),
/* harmony export */   Jh: () => (/* binding */ claudeThinking),
/* harmony export */   NN: () => (/* binding */ isBeforeClaude41),
/* harmony export */   WH: () => (/* binding */ isBeforeGemini3),
/* harmony export */   hd: () => (/* binding */ modelCallTraits),
/* harmony export */   vO: () => (/* binding */ providerKinds)
/* harmony export */ });
const modelCallTraits = {
    effectClass: 'model',
    risk: 'medium',
    idempotency: 'at_most_once',
    scope: 'external',
};
const common = ['text', 'function_tools', 'structured_output', 'continuation', 'usage', 'cancellation'];
const remote = [...common, 'reasoning_effort', 'multiple_function_calls', 'streaming'];
const caching = [...remote, 'prompt_caching'];
const responses = [...caching, 'reasoning_mode', 'persisted_reasoning', 'response_storage'];
const providerKinds = {
    fake: { capabilities: [...common, 'streaming'] },
    openai: {
        endpoint: 'https://api.openai.com/v1/responses',
        credentialVariable: 'OPENAI_API_KEY',
        capabilities: responses,
    },
    azure_openai: { credentialVariable: 'AZURE_OPENAI_API_KEY', capabilities: responses },
    anthropic: {
        endpoint: 'https://api.anthropic.com/v1/messages',
        credentialVariable: 'ANTHROPIC_API_KEY',
        capabilities: caching,
    },
    google: {
        endpoint: 'https://generativelanguage.googleapis.com/v1beta/models',
        credentialVariable: 'GEMINI_API_KEY',
        capabilities: caching,
    },
    // Its endpoint can be anyone's, so no key is sent unless the workflow names one.
    openai_chat: { capabilities: remote },
};
function isBeforeGemini3(model) {
    return /(?:^|\/)gemini-[12](?:[.-]|$)/.test(model);
}
/** The smallest thinking budget that Anthropic takes. It must also be less than the bound on the whole reply. */
const LEAST_THINKING_TOKENS = 1024;
/** How a Claude model is told to think. A name that is not known is taken for a recent model. */
function claudeThinking(model) {
    if (/claude-3-(?!7)/.test(model))
        return 'none';
    if (model.includes('claude-opus-4-5'))
        return 'effort';
    return isBeforeClaude41(model) || /claude-\w+-4-[15](?!\d)/.test(model) ? 'budget' : 'adaptive';
}
/** These give structured output only through a forced tool call, which cannot go with thinking. */
function isBeforeClaude41(model) {
    return /claude-(?:3-|(?:sonnet|opus)-4(?:-0|[-@]\d{8}|$))/.test(model);
}


/***/ })

};
