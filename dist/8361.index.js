export const id = 8361;
export const ids = [8361];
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
    const violations = await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .schemaViolations */ .K)(tool.outputSchema, output).catch((error) => {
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

/***/ 10339:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93443);



/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
function describeViolations(schema, value, violations) {
    if (!violations?.length)
        return [];
    const byPointer = new Map();
    for (const violation of violations) {
        const group = byPointer.get(violation.instancePath) ?? [];
        byPointer.set(violation.instancePath, group);
        group.push(violation);
    }
    const problems = [...byPointer].flatMap(([pointer, group]) => problemsAt(siteOf(schema, value, pointer, group)));
    if (problems.length > 0)
        return problems;
    // A value that was refused must never come back without a reason.
    return [...byPointer].map(([pointer, group]) => {
        const { path } = siteOf(schema, value, pointer, group);
        return { path, keyword: 'anyOf', message: `${subjectOf(path)} fits none of the forms that it may take` };
    });
}
/** Such as `spec.tasks[0].needs`. */
function formatPath(path) {
    return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}
function siteOf(root, document, pointer, violations) {
    const site = { root, path: [], value: document, branches: (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(root, site.branches, key);
    }
    return site;
}
function problemsAt(site) {
    const wrongType = site.violations.find(({ keyword }) => keyword === 'type');
    const listed = site.violations.some(({ keyword }) => keyword === 'enum' || keyword === 'const');
    if (wrongType && !listed && !hasAllowedType(site, wrongType)) {
        return [{ path: site.path, keyword: 'type', ...typeWording(site, wrongType) }];
    }
    const problems = new Map();
    for (const violation of site.violations) {
        const wording = violation.schemaPath.includes('/propertyNames/') ? undefined : wordingOf(site, violation);
        if (!wording)
            continue;
        const { key, ...text } = wording;
        const path = key === undefined ? site.path : [...site.path, key];
        problems.set(text.message, { path, keyword: violation.keyword, ...text });
    }
    return [...problems.values()];
}
/** Under `anyOf`, the branches of other types complain too, and only add noise. */
function hasAllowedType({ value = null, branches }, violation) {
    if (!isAlternative(violation))
        return false;
    const types = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(branches);
    return types.includes((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
}
function isAlternative({ schemaPath }) {
    return /\/(?:anyOf|oneOf)\/\d+\/\w+$/.test(schemaPath);
}
const typeNames = {
    array: 'a list',
    boolean: 'a boolean',
    integer: 'a whole number',
    null: 'null',
    number: 'a number',
    object: 'a map',
    string: 'a string',
};
function typeWording({ path, value = null, branches }, violation) {
    const types = isAlternative(violation) ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
    const help = types.includes('array') && typeof value === 'string' ? 'put it in brackets: [item]' : undefined;
    return { message: `${subjectOf(path)} must be ${expected}, not ${actual ?? ''}`, help };
}
function wordingOf(site, violation) {
    const { keyword, params } = violation;
    const subject = subjectOf(site.path);
    const limit = String(params.limit);
    switch (keyword) {
        case 'type':
        case 'if':
        case 'anyOf':
            return undefined;
        case 'oneOf':
            return params.passingSchemas ? { message: `${subject} mixes forms that exclude each other` } : undefined;
        case 'additionalProperties': {
            const key = String(params.additionalProperty);
            return { key, message: `unknown key "${key}"`, help: (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(key, (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(site.value, names) : undefined;
            const choices = names.length > 1 ? `one of ${names.join(', ')}` : names.join('');
            return { message: `${subject} must be ${choices}`, help: closest && `did you mean "${closest}"?` };
        }
        case 'minimum':
            return { message: `${subject} must be at least ${limit}` };
        case 'maximum':
            return { message: `${subject} must be at most ${limit}` };
        case 'exclusiveMinimum':
            return { message: `${subject} must be more than ${limit}` };
        case 'minItems':
        case 'minLength':
        case 'minProperties':
            if (limit === '1')
                return { message: `${subject} must not be empty` };
            break;
        case 'uniqueItems':
            return { message: `${subject} lists the same item twice` };
        case 'pattern':
            return {
                message: `${subject} is not in the right form`,
                help: descriptionOf(site.branches) ?? `it must match ${String(params.pattern)}`,
            };
    }
    return { message: `${subject} ${violation.message?.replace('NOT', 'not') ?? `breaks "${keyword}"`}` };
}
function missingKeyWording(site, violation) {
    const subject = subjectOf(site.path);
    const key = String(violation.params.missingProperty);
    const known = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(site.root, site.branches, key));
        return { message: `${subject} is missing "${key}"`, help };
    }
    const keys = site.violations
        .filter((other) => other.keyword === 'required' && isAlternative(other))
        .map(({ params }) => `"${String(params.missingProperty)}"`);
    return { message: `${subject} is missing ${[...new Set(keys)].join(' or ')}` };
}
function descriptionOf(branches) {
    return branches.map(({ description }) => description).find((text) => typeof text === 'string');
}
/** The last key, with the indexes after it: `"needs[2]"`. */
function subjectOf(path) {
    if (path.length === 0)
        return 'the value';
    const lastKey = path.findLastIndex((key) => typeof key === 'string');
    return `"${formatPath(path.slice(Math.max(0, lastKey)))}"`;
}


/***/ }),

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ schemaViolations),
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10339);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    const validate = await validatorOf(schema);
    if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
        return [];
    return (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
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
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(1294), __webpack_require__.e(9147)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ })

};
