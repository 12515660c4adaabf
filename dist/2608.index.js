export const id = 2608;
export const ids = [2608];
export const modules = {

/***/ 8361:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mcpCall: () => (/* binding */ mcpCall)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96011);
/* harmony import */ var _peers_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25668);
/* harmony import */ var _peers_faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26823);
/* harmony import */ var _peers_traits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85643);





const mcpCall = {
    async prepare(input, context) {
        const { server, tool: name, arguments: values = {} } = input;
        const { url, scope } = await addressOf(server, context);
        // Only the workflow says what is safe to repeat. The hints in a tool's annotations are never read.
        const { idempotency = _peers_traits_js__WEBPACK_IMPORTED_MODULE_4__/* .mcpTraits */ .W.idempotency } = context.plan.definitions.actions[context.call.name ?? ''] ?? {};
        return {
            effect: {
                ..._peers_traits_js__WEBPACK_IMPORTED_MODULE_4__/* .mcpTraits */ .W,
                idempotency,
                scope,
                operation: 'mcp.call',
                policyName: 'mcp.call',
                summary: `call ${name} on ${server}`,
                input: { server, url, tool: name, arguments: values },
            },
            async execute(execution) {
                const session = await sessionOf(server, context);
                const found = await session.find(name, execution.signal);
                return toolResultOf(await session.call(found, values, execution), found.tool, session);
            },
        };
    },
    async describe(input, context) {
        const { server, tool: name } = input;
        const { url, scope } = await addressOf(server, context);
        return {
            effect: {
                ...{ effectClass: 'observe', risk: 'low', idempotency: 'idempotent', scope },
                operation: 'mcp.describe',
                policyName: 'mcp.call',
                summary: `look up ${name} on ${server}`,
                input: { server, url, tool: name },
            },
            async execute({ signal }) {
                const { tool } = await (await sessionOf(server, context)).find(name, signal);
                return { description: tool.description ?? tool.title ?? name, inputSchema: tool.inputSchema };
            },
        };
    },
};
function addressOf(server, context) {
    return (0,_peers_address_js__WEBPACK_IMPORTED_MODULE_2__/* .allowedAddress */ .P)((0,_peers_faults_js__WEBPACK_IMPORTED_MODULE_3__/* .declared */ .bu)(context.plan.definitions.mcpServers, server, 'server').url, context);
}
const noSessions = () => new Map();
async function sessionOf(name, context) {
    const { McpSession } = await Promise.all(/* import() */[__webpack_require__.e(3403), __webpack_require__.e(3914), __webpack_require__.e(5683), __webpack_require__.e(3464)]).then(__webpack_require__.bind(__webpack_require__, 93464));
    const sessions = context.shared(noSessions, (all) => Promise.all([...all.values()].map((one) => one.close())));
    const server = (0,_peers_faults_js__WEBPACK_IMPORTED_MODULE_3__/* .declared */ .bu)(context.plan.definitions.mcpServers, name, 'server');
    const session = sessions.get(name) ?? new McpSession(name, server, context);
    sessions.set(name, session);
    return session;
}
/** A tool that fails has still run, and may have done part of its work. */
async function toolResultOf(result, tool, { label: server, secrets }) {
    const output = (result.structuredContent ?? result.content);
    const failure = (problem) => new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('provider', `the tool "${tool.name}" of ${server} ${problem}`, {
        outcome: 'applied',
        output,
    });
    if (result.isError) {
        const texts = result.content.flatMap((block) => (block.type === 'text' ? [block.text] : []));
        throw failure(`failed: ${(0,_peers_faults_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(texts.join('\n'), secrets) || 'it gave no reason'}`);
    }
    if (!tool.outputSchema)
        return output;
    const violations = await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .schemaViolations */ .K3)(tool.outputSchema, output).catch((error) => {
        const label = `${server} lists a faulty output schema`;
        throw (0,_peers_faults_js__WEBPACK_IMPORTED_MODULE_3__/* .peerFailure */ .nN)({ label, secrets }, error, { outcome: 'applied', output });
    });
    if (violations.length > 0)
        throw failure(`broke its own output schema: ${violations.join('; ')}`);
    return output;
}


/***/ }),

/***/ 25668:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ allowedAddress)
/* harmony export */ });
/* harmony import */ var _run_connector_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58405);

/** Throws the policy's denial. The `url` is for the record, so it has neither credentials nor a query. */
async function allowedAddress(address, context) {
    const scope = (await (0,_run_connector_js__WEBPACK_IMPORTED_MODULE_0__/* .connectorOf */ .d)(context)).checkUrl(address);
    const { origin, pathname } = new URL(address);
    return { url: origin + pathname, scope };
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

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K3: () => (/* binding */ schemaViolations),
/* harmony export */   NO: () => (/* binding */ checkerOf),
/* harmony export */   qA: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10339);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    return (await checkerOf(schema))(value);
}
/** `schemaViolations` for many values. */
async function checkerOf(schema) {
    const validate = await validatorOf(schema);
    return (value) => {
        if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
            return [];
        return (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
    };
}
/** Rejects when the schema itself is at fault. */
function validatorOf(schema) {
    const known = byObject.get(schema);
    if (known)
        return known;
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(schema);
    const validator = byText.get(text) ?? compile((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(schema));
    byText.set(text, validator);
    byObject.set(schema, validator);
    return validator;
}
async function compile(schema) {
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(790)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ })

};
