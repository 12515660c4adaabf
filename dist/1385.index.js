export const id = 1385;
export const ids = [1385];
export const modules = {

/***/ 51385:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/text/files.ts
var files = __webpack_require__(18140);
// EXTERNAL MODULE: ./src/text/shell-word.ts
var shell_word = __webpack_require__(75502);
;// CONCATENATED MODULE: ./src/cli/agentctl/starter-files.ts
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

;// CONCATENATED MODULE: ./src/cli/agentctl/commands/init.ts






const init = async (invocation) => {
    const folder = invocation.optionalOperand('FOLDER') ?? '.';
    const action = invocation.required('action');
    if (!/^(?:\.\/[\w./-]*|\w[\w.-]*\/[\w./-]+@[\w./-]+)$/.test(action)) {
        invocation.refuse(`--action takes OWNER/REPOSITORY@REF or ./FOLDER, not "${action}"`);
    }
    const written = [];
    const kept = [];
    for (const [name, text] of Object.entries(await filesFor(action, invocation.text('openapi'), folder))) {
        const path = (0,external_node_path_.join)(folder, name);
        if (await create(path, text))
            written.push(path);
        else
            kept.push(path);
    }
    const unfinished = action.startsWith('OWNER/') && written.find((path) => path.endsWith('.yml'));
    const lines = [
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path}, which was already there`),
        `\nNext: agentctl run ${(0,shell_word/* shellWord */.r)((0,external_node_path_.join)(folder, STARTER_FOLDER))}`,
        unfinished && `In ${unfinished}, replace OWNER with the owner of the Action's repository.`,
    ];
    return { kind: 'Init', data: { written, kept }, text: lines.filter(Boolean).join('\n') };
};
/** With a contract, its tests take the place of the starter's. */
async function filesFor(action, contract, folder) {
    const starter = starterFiles(action);
    if (contract === undefined)
        return starter;
    const { suiteOfContract } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8280), __webpack_require__.e(8815), __webpack_require__.e(348), __webpack_require__.e(4595), __webpack_require__.e(5840)]).then(__webpack_require__.bind(__webpack_require__, 65840));
    const forGitHub = Object.entries(starter).filter(([name]) => name.startsWith('.github/'));
    return { ...suiteOfContract((0,files/* displayPath */.Gt)(folder, contract), folder), ...Object.fromEntries(forGitHub) };
}
/** False when something is there already, even a link that leads nowhere. */
async function create(path, text) {
    const fail = (cause) => {
        throw new errors/* AgentctlError */.Fj('storage', `cannot write ${path}: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    };
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true }).catch(fail);
    return (0,promises_.writeFile)(path, text, { flag: 'wx' }).then(() => true, (error) => ((0,errors/* codeOf */.$N)(error) === 'EEXIST' ? false : fail(error)));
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


/***/ })

};
