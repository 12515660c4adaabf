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
// EXTERNAL MODULE: ./src/cli/agentctl/invocation.ts
var agentctl_invocation = __webpack_require__(78619);
;// CONCATENATED MODULE: ./src/cli/agentctl/starter-files.ts
const STARTER_WORKFLOW = 'ci/workflow.yaml';
// The tasks come last, so that the next one can be appended.
const workflow = `# Run it with: agentctl run ${STARTER_WORKFLOW}
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: gate }
spec:
  policy:
    # Services that live and die with the runner. Any other host needs networkAllowlist.
    ephemeralHosts: [localhost]
  tasks:
    - id: node
      run: node --version

    - id: has-version
      needs: [node]
      uses: builtin.assert
      with:
        that: \${{ tasks.node.output.stdout != "" }}

    # Once the service in agctl.yaml runs, check it too:
    # - id: healthy
    #   uses: http.call
    #   with: { template: health, status: 200, within: 30 }
`;
const config = `# The services, and the requests that workflows and the agctl command send to them.
version: '3'
services:
  app:
    base_url: \${APP_URL:-http://localhost:3000}
    health_path: /health
templates:
  health:
    description: Asks whether the service is up.
    method: GET
    service: app
    path: /health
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
      # Start your service here, in the background.
      - uses: ${action}
        with:
          workflow: ${STARTER_WORKFLOW}
`;
/** By path. `action` is what the GitHub workflow's `uses` names. */
function starterFiles(action) {
    return {
        [STARTER_WORKFLOW]: workflow,
        'agctl.yaml': config,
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
    for (const [name, text] of Object.entries(starterFiles(action))) {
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
        `\nNext: agentctl run ${(0,agentctl_invocation/* shellWord */.r7)((0,external_node_path_.join)(folder, STARTER_WORKFLOW))}`,
        unfinished && `In ${unfinished}, replace OWNER with the owner of the Action's repository.`,
    ];
    return { kind: 'Init', data: { written, kept }, text: lines.filter(Boolean).join('\n') };
};
/** False when something is there already, even a link that leads nowhere. */
async function create(path, text) {
    const fail = (cause) => {
        throw new errors/* AgentctlError */.Fj('storage', `cannot write ${path}: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    };
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true }).catch(fail);
    return (0,promises_.writeFile)(path, text, { flag: 'wx' }).then(() => true, (error) => ((0,errors/* codeOf */.$N)(error) === 'EEXIST' ? false : fail(error)));
}


/***/ })

};
