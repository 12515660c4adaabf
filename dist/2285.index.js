export const id = 2285;
export const ids = [2285];
export const modules = {

/***/ 12285:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   extension: () => (/* binding */ extension)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96011);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71730);
/* harmony import */ var _declared_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94546);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15548);
/* harmony import */ var _task_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28163);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1479);








const protocolVersion = 'agentctl.dev/process-extension/v1';
const extension = {
    async prepare(input, context) {
        const declared = await (0,_declared_process_js__WEBPACK_IMPORTED_MODULE_4__/* .declaredProcess */ .e)(context);
        const { action, command, invocation } = declared;
        const violations = await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaViolations */ .K3)(action.inputSchema ?? {}, input);
        if (violations.length > 0) {
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', `with does not fit the extension's inputSchema: ${violations.join('; ')}`);
        }
        return {
            effect: {
                ...traitsOf(action, context),
                operation: 'extension.process',
                policyName: 'extension.process',
                summary: declared.commandLine,
                input: { ...declared.settings, input },
                reads: (0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .readsOf */ .J)({ ...invocation, words: [...invocation.words, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(input)] }),
                makesRefs: true,
                reserve: { processOutputBytes: 2 * action.combinedOutputLimitBytes },
            },
            async execute(execution) {
                const start = await declared.open(execution);
                try {
                    checkHandshake(command, action, await start({ argument: '--agentctl-handshake' }));
                }
                catch (error) {
                    throw (0,_child_js__WEBPACK_IMPORTED_MODULE_3__.withDetails)(error, { outcome: 'not_applied' });
                }
                // A keyed extension recognises a repeat by this id, so it must be the same on every attempt.
                const effectId = execution.idempotencyKey ?? execution.effectId;
                const stdin = `${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)({ protocolVersion, effectId, input })}\n`;
                return replyOfExtension(command, action, effectId, await start({ argument: '--agentctl-invoke', stdin }));
            },
            preview: _task_process_js__WEBPACK_IMPORTED_MODULE_6__/* .previewOfProcess */ .Jt,
        };
    },
};
function traitsOf({ idempotency = 'unknown' }, { plan }) {
    const traits = { ..._traits_js__WEBPACK_IMPORTED_MODULE_7__/* .declaredProcessTraits */ .np, idempotency };
    if (idempotency === 'idempotent' || idempotency === 'keyed')
        traits.scope = 'external';
    if (idempotency === 'pure') {
        traits.scope = 'runner';
        // Its own word is enough to run it again, but not to waive the approval that a process needs.
        if (plan.policy.approval === 'mutations')
            traits.approval = 'always';
    }
    return traits;
}
function checkHandshake(command, action, exited) {
    const { inputSchema, outputSchema, capabilities } = action;
    const subject = `the handshake of ${command}`;
    const { name } = replyOf(subject, exited, 'name', {
        protocolVersion,
        inputSchema,
        outputSchema,
        capabilities,
    });
    if (typeof name !== 'string' || name.trim() === '')
        throw protocolError(`${subject} gives no name`, exited);
}
async function replyOfExtension(command, action, effectId, exited) {
    if (exited.exitCode !== 0)
        throw (0,_task_process_js__WEBPACK_IMPORTED_MODULE_6__/* .exitFailure */ .RS)(command, exited);
    const subject = `the reply of ${command}`;
    const { output = null } = replyOf(subject, exited, 'output', { protocolVersion, effectId });
    const violations = await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaViolations */ .K3)(action.outputSchema ?? {}, output);
    if (violations.length === 0)
        return output;
    throw protocolError(`${subject} does not fit outputSchema: ${violations.join('; ')}`, exited);
}
/** A reply is one JSON object with the `agreed` values, one key of its own, and nothing else. */
function replyOf(subject, exited, ownKey, agreed) {
    if (exited.exitCode !== 0)
        throw protocolError(`${subject} exited with code ${exited.exitCode}`, exited);
    const reply = exited.stdout.json;
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(reply)) {
        throw protocolError(`${subject} is not one JSON object: anything else belongs on stderr`, exited);
    }
    const keys = [...Object.keys(agreed), ownKey];
    const missing = keys.find((key) => !Object.hasOwn(reply, key));
    if (missing)
        throw protocolError(`${subject} has no ${missing}`, exited);
    const extra = Object.keys(reply).find((key) => !keys.includes(key));
    if (extra !== undefined)
        throw protocolError(`${subject} has the unknown key "${extra}"`, exited);
    for (const [key, value] of Object.entries(agreed)) {
        const expected = value;
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)(reply[key], expected))
            continue;
        const message = `${subject} has another value for ${key}`;
        throw (0,_child_js__WEBPACK_IMPORTED_MODULE_3__.withDetails)(protocolError(message, exited), {
            findings: [{ message, expected, actual: reply[key] }],
        });
    }
    return reply;
}
function protocolError(message, exited) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('provider', message, { ...exited.evidence(), outcome: 'uncertain' });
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
