export const id = 5546;
export const ids = [5546];
export const modules = {

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ createHost),
/* harmony export */   _: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29633);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59129);


function createHost(env, secrets = new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__/* .Masker */ .GX(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    secrets.addEnvironment(env);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
        stillRuns: async (effectId) => (await __webpack_require__.e(/* import() */ 3940).then(__webpack_require__.bind(__webpack_require__, 23940))).stillRuns(effectId),
        openWorkspace: async (context) => new (await __webpack_require__.e(/* import() */ 4849).then(__webpack_require__.bind(__webpack_require__, 14849))).LocalWorkspace(context),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ }),

/***/ 48906:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** By their names alone: links are not followed. A folder is inside itself. */
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way);
}


/***/ }),

/***/ 24552:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ coerce)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);


/**
 * Fits scalars to their fields: a string field takes a number or a boolean as its text, and a numeric field
 * gets a plain number. Free-form values keep every digit. `textAt` tells how a scalar was typed.
 */
function coerce(root, document, textAt) {
    const path = [];
    function fit(value, branches) {
        if (branches.length === 0 || value === null || typeof value === 'string')
            return value;
        if (Array.isArray(value))
            return value.map((item, i) => fitChild(item, branches, i));
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item, key) => fitChild(item, branches, key));
        const types = (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches);
        const allowed = types.some((type) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(value) ? type === 'number' || type === 'integer' : type === 'boolean');
        if (types.includes('string')) {
            if (allowed)
                return value;
            return (typeof value === 'boolean' ? textAt?.(path) : undefined) ?? String(value);
        }
        return allowed && value instanceof _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .ExactNumber */ .fh ? Number(value.digits) : value;
    }
    function fitChild(value, branches, key) {
        if (typeof value === 'string')
            return value;
        path.push(key);
        const fitted = fit(value, (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, branches, key));
        path.pop();
        return fitted;
    }
    return fit(document, (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root));
}


/***/ }),

/***/ 42052:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ isWorkflowOf),
/* harmony export */   VN: () => (/* binding */ isPlanOf),
/* harmony export */   o2: () => (/* binding */ withDigests)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29633);


/** A symbol survives a copy of the plan, and is left out of the JSON that is stored. */
const unmasked = Symbol('digests over secrets');
/** The digests are published, so no secret among the variables goes into them. */
function withDigests(compiled, { document, files, overrides }, secretsOf) {
    const digestsOver = (...variables) => {
        const workflowDigest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([document, ...variables]);
        return { workflowDigest, planDigest: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([workflowDigest, compiled.tasks.map(({ id }) => id)]) };
    };
    const digests = digestsOver(files, overrides);
    const plan = { ...compiled, ...digests };
    const variableFiles = Object.entries(files).filter(([, content]) => typeof content === 'object');
    if (variableFiles.length === 0 && Object.keys(overrides).length === 0)
        return plan;
    const [secrets, masker] = [secretsOf?.(plan), new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_1__/* .Masker */ .GX()];
    const mask = (variables) => masker.redact(secrets?.redactWritten(variables) ?? variables);
    const maskedFiles = Object.fromEntries(variableFiles.map(([name, content]) => [name, mask(content)]));
    const masked = {
        ...plan,
        ...digestsOver({ ...files, ...maskedFiles }, mask(overrides)),
        [unmasked]: digests,
    };
    return masked;
}
/** Whether a run was made from this plan. Released versions recorded digests that the secrets went into. */
function isPlanOf(plan, recorded) {
    return [plan, plan[unmasked]].some((digests) => digests?.planDigest === recorded.planDigest);
}
/** The same for the workflow and its variables, whatever tasks they were compiled to. */
function isWorkflowOf(plan, recorded) {
    return [plan, plan[unmasked]].some((digests) => digests?.workflowDigest === recorded.workflowDigest);
}


/***/ }),

/***/ 59624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ parseAssignment),
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   dP: () => (/* binding */ withinDepth),
/* harmony export */   qS: () => (/* binding */ slipIn)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


/** A YAML or JSON map. `where` names the option or file that it came from. */
async function parseInputs(text, where) {
    if (text.trim() === '')
        return {};
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(134)]).then(__webpack_require__.bind(__webpack_require__, 60134));
    const value = parseYaml(text, where).value ?? {};
    const hint = 'Write one "name: value" a line, or a JSON object.';
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        const message = `${where} must be a map of names to values, not of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', message, { hint });
    }
    const slip = slipIn(value);
    if (slip)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${slip}`, { hint });
    return value;
}
/** YAML takes `{version:2}` and a `//` comment for a key, so the value that was meant would silently not be set. */
function slipIn(map) {
    for (const [key, value] of Object.entries(map)) {
        if (/^\/[/*][^]*["']$/.test(key))
            return 'a comment must start with "#"';
        const name = value === null ? /^([\w-]+) ?[:=]/.exec(key)?.[1] : undefined;
        if (name !== undefined)
            return `"${name}" needs a colon and a space before its value`;
    }
    return undefined;
}
/** `KEY=VALUE`. The value is JSON if it parses, and a string otherwise. */
function parseAssignment(assignment) {
    const equals = assignment.indexOf('=');
    if (equals < 1) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `"${assignment}" is not in the form KEY=VALUE`, {
            hint: 'For example: version=1.4.0',
        });
    }
    const [key, text] = [assignment.slice(0, equals), assignment.slice(equals + 1)];
    if (!/^[\w-]+$/.test(key)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `no template could read "${key}": a name holds letters, digits, _ and -`, {
            hint: `For a nested value, give the whole of it as JSON: image='{"tag":"1.4.0"}'`,
        });
    }
    return [key, withinDepth((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(text), `"${key}"`)];
}
/** For JSON from a command line or a file, which the YAML reader's own limit does not cover. */
function withinDepth(value, name) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .nestsDeeperThan */ .ix)(_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, value))
        return value;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${name} is nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`);
}


/***/ }),

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ schemaViolations),
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67229);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    const validate = await validatorOf(schema);
    if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
        return [];
    return (0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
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


/***/ }),

/***/ 14351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ offerDocuments),
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
const parsed = new WeakMap();
const compiled = new WeakMap();
/** Spares the first failure a second parse, without keeping the trees for a run in which nothing fails. */
function offerDocuments(sources, documents) {
    compiled.set(sources, new WeakRef(documents));
}
/** The line of `at` inside `origin`, or of its nearest ancestor that is written. */
async function locate(sources, { file, path }, at = []) {
    const text = Object.hasOwn(sources, file) ? sources[file] : undefined;
    if (text === undefined)
        return undefined;
    const documents = parsed.get(sources) ?? compiled.get(sources)?.deref() ?? new Map();
    parsed.set(sources, documents);
    const document = documents.get(file) ?? (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(134)]).then(__webpack_require__.bind(__webpack_require__, 60134))).parseYaml(text, file);
    documents.set(file, document);
    return document.locate([...path, ...at]);
}


/***/ }),

/***/ 77236:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ek: () => (/* binding */ isReferenceAmongData),
/* harmony export */   F8: () => (/* binding */ asData),
/* harmony export */   PK: () => (/* binding */ readReferences),
/* harmony export */   SE: () => (/* binding */ typeAt),
/* harmony export */   VU: () => (/* binding */ holdsData),
/* harmony export */   Wf: () => (/* binding */ readReference),
/* harmony export */   j$: () => (/* binding */ looksLikeReference)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _document_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49584);
/* harmony import */ var _document_validators_cjs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95280);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82240);
/* harmony import */ var _schema_fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55012);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38576);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13694);








const code = 'invalid_secret_reference';
const sources = ['env', 'file', 'process'];
const forms = 'write {env: NAME}, {file: PATH} or {process: {command: NAME}}';
/** Among values that may also be data, only these are meant as references. */
function looksLikeReference(value) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value))
        return false;
    const keys = Object.keys(value);
    return keys.length === 1 && keys.every((key) => sources.includes(key));
}
/** How to send a map that only looks like a reference. */
const asData = 'put the map under "vars", and write ${{ vars.NAME }} in its place';
/** Whether a key of `with` takes any value, as a request's `body` does. */
function holdsData({ inputSchema, secretValues }, key) {
    return secretValues?.includes(key) === true && typeAt(inputSchema, key) === undefined;
}
function typeAt(inputSchema, key) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(inputSchema, ['properties', key, 'type']);
}
/** In a body, a map that could not be a reference is data: `{env: {tier: 1}}`, `{file: '${{ inputs.name }}'}`. */
function isReferenceAmongData(value) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value) || !looksLikeReference(value) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(value).includes(_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .OPEN */ .vP))
        return false;
    const { env, file, process } = value;
    if (typeof env === 'string')
        return new RegExp(_schema_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .VARIABLE_NAME */ .nN).test(env);
    return typeof file === 'string' || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(process, ['command']) !== undefined;
}
function readReference(written, origin, { faults, spec, origin: specOrigin }, { mayBeData = false } = {}) {
    const orData = mayBeData ? `; if this is data and no secret reference, ${asData}` : '';
    const before = faults.errorCount;
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(written) || Object.keys(written).length !== 1) {
        faults.error(code, origin, 'this must be a secret reference with one source', forms);
        return undefined;
    }
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(written).includes(_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .OPEN */ .vP)) {
        faults.error(code, origin, 'a secret reference cannot hold a placeholder', 'spell out its source');
        return undefined;
    }
    const shape = { schema: _document_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .schemas */ .jo.secretReference, validate: _document_validators_cjs__WEBPACK_IMPORTED_MODULE_3__.secretReference, code };
    const reference = (0,_shape_js__WEBPACK_IMPORTED_MODULE_6__/* .readShape */ ._)(shape, written, origin, faults);
    if (faults.errorCount > before)
        return undefined;
    if (faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(specOrigin, 'policy')))
        return reference;
    if ('file' in reference && spec.policy.secretFileRoots.length === 0) {
        faults.error(code, origin, 'no folder may hold secret files', `list its folder in policy.secretFileRoots${orData}`);
    }
    // The Windows rules take both kinds of slash.
    const program = 'process' in reference ? node_path__WEBPACK_IMPORTED_MODULE_0__.win32.basename(reference.process.command) : undefined;
    if (program !== undefined && !spec.policy.secretProcessAllowlist.includes(program)) {
        faults.error(code, origin, `"${program}" may not supply secrets`, `add it to policy.secretProcessAllowlist${orData}`);
    }
    return reference;
}
function readReferences(written, origin, compilation) {
    return Object.fromEntries(Object.entries(written).flatMap(([name, value]) => {
        const reference = readReference(value, (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, name), compilation);
        return reference ? [[name, reference]] : [];
    }));
}


/***/ }),

/***/ 38576:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ readShape)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95455);
/* harmony import */ var _kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);
/* harmony import */ var _kernel_violations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67229);
/* harmony import */ var _coerce_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24552);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82240);







/**
 * Reports each way in which `written` breaks its shape, and returns it with its defaults and without the parts
 * at fault. What is left has the right types below its top level, so the other checks can go on.
 */
function readShape(shape, written, origin, faults) {
    const { schema, validate, code = 'schema_violation' } = shape;
    const value = (0,_coerce_js__WEBPACK_IMPORTED_MODULE_4__/* .coerce */ .a)(schema, written, (path) => faults.textAt((0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, ...path)));
    if (!validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value))) {
        const violations = validate.errors ?? [];
        for (const { path, message, help } of (0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_3__.describeViolations)(schema, value, violations)) {
            faults.error(code, (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, ...path), message, help);
        }
        for (const violation of violations) {
            for (const path of drop(schema, value, violation))
                faults.lose((0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, ...path));
        }
    }
    fillDefaults(schema, value, (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(schema, schema));
    return value;
}
/** Removes the smallest part around a violation that its parent can do without, and returns what is lost. */
function drop(root, document, { instancePath, params }) {
    const unknownKey = params.additionalProperty ?? params.propertyName;
    const segments = [...(0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerSegments */ .cP)(instancePath), ...(typeof unknownKey === 'string' ? [unknownKey] : [])];
    let removal;
    let branches = (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root);
    let parent = document;
    for (const [i, key] of segments.entries()) {
        const above = segments.slice(0, i);
        if (Array.isArray(parent)) {
            const holdsTasks = (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)((0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, branches, 0)).includes('id');
            if (holdsTasks)
                removal = { parent, key, lost: [[...above, key]] };
        }
        else if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(parent))
            return [];
        else if (i === 0 || !branches.some(({ required }) => Array.isArray(required) && required.includes(key))) {
            const known = (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(branches);
            const meant = known.includes(key) ? key : ((0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(key, known) ?? key);
            removal = { parent, key, lost: [[...above, meant]] };
        }
        branches = (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, branches, Array.isArray(parent) ? Number(key) : key);
        parent = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(parent, [key]);
    }
    if (!removal)
        return [];
    if (Array.isArray(removal.parent))
        removal.parent[Number(removal.key)] = null;
    else
        Reflect.deleteProperty(removal.parent, removal.key);
    return removal.lost;
}
function fillDefaults(root, value, branches) {
    if (branches.length === 0)
        return;
    if (Array.isArray(value)) {
        const itemBranches = (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, branches, 0);
        for (const item of value)
            fillDefaults(root, item, itemBranches);
    }
    else if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value)) {
        for (const { key, fallback } of defaultsOf(branches)) {
            if (!Object.hasOwn(value, key))
                value[key] = structuredClone(fallback);
        }
        for (const key of Object.keys(value)) {
            if (typeof value[key] === 'object')
                fillDefaults(root, value[key], (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, branches, key));
        }
    }
}
const defaultsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .perObject */ .F)((branches) => branches
    .flatMap(({ properties }) => Object.entries((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? properties : {}))
    .flatMap(([key, field]) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(field) && field.default !== undefined ? [{ key, fallback: field.default }] : []));


/***/ }),

/***/ 95280:
/***/ (function (__unused_webpack_module, exports, __webpack_require__) {


exports.workflow = validate21;
const schema6 = {"type":"object","additionalProperties":false,"required":["apiVersion","kind","metadata","spec"],"properties":{"apiVersion":{"type":"string","enum":["agentctl.dev/v1"]},"kind":{"type":"string","enum":["Workflow"]},"metadata":{"type":"object","additionalProperties":false,"required":["name"],"properties":{"name":{"type":"string","minLength":1,"pattern":"\\S"},"description":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}}}},"spec":{"$ref":"#/definitions/field15"}},"definitions":{"task":{"type":"object","additionalProperties":false,"required":["id"],"properties":{"id":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"needs":{"type":"array","items":{"type":"string","minLength":1}},"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"within":{"type":"number","minimum":0,"maximum":86400},"when":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"failure":{"type":"string","enum":["stop","continue","warn"]},"always":{"type":"boolean"},"teardown":{"type":"boolean"},"precondition":{"type":"boolean"},"approval":{"type":"string","enum":["always"]},"scope":{"type":"string","enum":["runner","external"]},"idempotency":{"type":"string","enum":["idempotent","keyed"]},"reads":{"type":"array","items":{"type":"string","minLength":1}},"produces":{"type":"array","items":{"type":"string","minLength":1},"minItems":1},"secrets":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"}},"outputSchema":{"type":"object"},"memoryWrites":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true,"minItems":1},"reconcile":{"$ref":"#/definitions/field16"},"compensate":{"$ref":"#/definitions/field17"},"foreach":{"type":"object","additionalProperties":false,"required":["items"],"properties":{"items":{"type":"array","items":{}},"as":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"key":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"matrix":{"type":"object","additionalProperties":false,"required":["axes"],"properties":{"axes":{"type":"object","additionalProperties":{"type":"array","items":{}},"minProperties":1,"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"loop":{"type":"object","additionalProperties":false,"required":["maxIterations","while"],"properties":{"maxIterations":{"type":"integer","minimum":1,"maximum":64},"while":{"type":"string","minLength":1},"initial":{}}},"route":{"$ref":"#/definitions/field18"}}},"retry":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxAttempts":{"type":"integer","minimum":1,"maximum":20},"backoffMs":{"type":"integer","minimum":0,"maximum":60000}}},"secret":{},"field0":{"type":"object","additionalProperties":false,"required":[],"properties":{"allowedSchemes":{"type":"array","items":{"type":"string","enum":["https","http"]},"minItems":1},"allowedPorts":{"type":"array","items":{"type":"integer","minimum":1,"maximum":65535}},"allowPrivate":{"type":"boolean"},"allowProxy":{"type":"boolean"},"customCa":{"$ref":"#/definitions/secret"},"connectTimeoutSeconds":{"type":"integer","minimum":1,"maximum":120},"maxResponseBytes":{"type":"integer","minimum":1,"maximum":67108864}}},"field1":{"type":"object","additionalProperties":false,"required":[],"properties":{"workspaceRoot":{"type":"string","minLength":1},"writableRoots":{"type":"array","items":{"type":"string","minLength":1}},"environmentAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"networkAllowlist":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"}},"ephemeralHosts":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^[^\\s/*]+$"}},"processAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"secretFileRoots":{"type":"array","items":{"type":"string","minLength":1}},"secretProcessAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"toolsAllow":{"type":"array","items":{"type":"string","minLength":1}},"toolsDeny":{"type":"array","items":{"type":"string","minLength":1}},"approval":{"type":"string","enum":["never","mutations","high_risk","always"]},"nonInteractive":{"type":"string","enum":["pause","deny_approval","fail"]},"network":{"$ref":"#/definitions/field0"}}},"field2":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxTasks":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxExpansionItems":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxLoopIterations":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProviderRequests":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTurns":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxToolCalls":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTotalTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxWallTimeSeconds":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProcessOutputBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxArtifactBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostMicrousd":{"type":"integer","minimum":1,"maximum":9007199254740991}}},"field3":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["inputMicrousdPerMillionTokens","outputMicrousdPerMillionTokens"],"properties":{"inputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"outputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"reasoningMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheReadMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheWriteMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"minProperties":1,"propertyNames":{"pattern":"^[^/]+/.+$"}},"field4":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxConcurrency":{"type":"integer","minimum":1,"maximum":64},"defaultTimeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"budgets":{"$ref":"#/definitions/field2"},"pricing":{"type":"object","additionalProperties":false,"required":["version","models"],"properties":{"version":{"type":"string","minLength":1,"pattern":"\\S"},"models":{"$ref":"#/definitions/field3"}}}}},"field5":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","enum":["sqlite"]},"namespace":{"type":"string","minLength":1},"retentionDays":{"type":"integer","minimum":1,"maximum":36500},"embedding":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"dimensions":{"type":"integer","minimum":8,"maximum":4096}}}}},"field6":{"type":"object","additionalProperties":false,"required":["image"],"properties":{"image":{"type":"string","minLength":1,"pattern":"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"runtime":{"type":"string","enum":["auto","docker","podman"]},"memoryLimitBytes":{"type":"integer","minimum":16777216,"maximum":17179869184},"cpuLimitMillis":{"type":"integer","minimum":1,"maximum":64000},"pidsLimit":{"type":"integer","minimum":1,"maximum":4096}}},"field7":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","minLength":1},"description":{"type":"string"},"with":{"type":"object"},"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string"}},"cwd":{"type":"string","minLength":1},"env":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"stdoutLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"stderrLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"combinedOutputLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"isolation":{"type":"string","enum":["process","container"]},"container":{"$ref":"#/definitions/field6"},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"protocolVersion":{"type":"string","enum":["agentctl.dev/process-extension/v1"]},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capabilities":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}},"field8":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","inputSchema","outputSchema","tasks"],"properties":{"version":{"type":"string","minLength":1,"pattern":"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"inputs":{"type":"object"},"outputs":{"type":"object"},"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1}}}},"field9":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","enum":["fake","openai","azure_openai","anthropic","google","openai_chat"]},"endpoint":{"type":"string","minLength":1},"credential":{"$ref":"#/definitions/secret"},"apiVersion":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}}}}},"field10":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["provider","model"],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"description":{"type":"string"},"instructions":{"type":"string","minLength":1},"instructionsFile":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"tools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"maxTurns":{"type":"integer","minimum":1,"maximum":64},"maxToolCalls":{"type":"integer","minimum":0,"maximum":256},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"retry":{"$ref":"#/definitions/retry"},"reasoning":{"type":"object","additionalProperties":false,"required":["effort"],"properties":{"effort":{"type":"string","enum":["none","low","medium","high","xhigh","max"]},"mode":{"type":"string","enum":["standard","pro"]}}},"structuredOutput":{"type":"object"},"usageLimit":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}},"stream":{"type":"boolean"},"providerOptions":{"type":"object"}}}},"field11":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind","description","inputSchema","outputSchema","capability","risk","effectClass","idempotency","retrySafe","timeoutSeconds"],"properties":{"kind":{"type":"string","enum":["builtin.echo","builtin.workspace.read","builtin.workspace.write"]},"description":{"type":"string","minLength":1},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capability":{"type":"string","minLength":1},"risk":{"type":"string","enum":["low","medium","high","critical"]},"effectClass":{"type":"string","enum":["pure","internal_state","observe","workspace_mutate","external_mutate","process_execution","network","model","remote_agent"]},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"retrySafe":{"type":"boolean"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"approval":{"type":"string","enum":["policy","never","always"]},"secrets":{"type":"array","items":{},"maxItems":0},"network":{"type":"array","items":{},"maxItems":0}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"field12":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["cardUrl"],"properties":{"cardUrl":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"maxPolls":{"type":"integer","minimum":1,"maximum":1000},"pollIntervalMs":{"type":"integer","minimum":1,"maximum":60000},"protocolVersion":{"type":"string","minLength":1}}}},"field13":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","version"],"properties":{"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}},"path":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"}}}},"field14":{"type":"object","additionalProperties":false,"required":[],"properties":{"unsigned":{"type":"string","enum":["warn","deny","allow"]},"identities":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["identity","issuer"],"properties":{"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}}},"allowUnsignedProcess":{"type":"boolean"},"trustedRoot":{"type":"string","minLength":1}}},"field15":{"type":"object","additionalProperties":false,"required":["tasks"],"properties":{"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1},"inputs":{"type":"object"},"outputs":{"type":"object"},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"policy":{"$ref":"#/definitions/field1"},"runtime":{"$ref":"#/definitions/field4"},"memory":{"type":"object","additionalProperties":false,"required":[],"properties":{"working":{"type":"object"},"longTerm":{"$ref":"#/definitions/field5"}}},"compensation":{"type":"object","additionalProperties":false,"required":[],"properties":{"onFailure":{"type":"string","enum":["manual","automatic"]},"approval":{"type":"string","enum":["policy","never","always"]}}},"actions":{"$ref":"#/definitions/field7"},"subworkflows":{"$ref":"#/definitions/field8"},"providers":{"$ref":"#/definitions/field9"},"agents":{"$ref":"#/definitions/field10"},"tools":{"$ref":"#/definitions/field11"},"mcpServers":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["url"],"properties":{"url":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"protocolVersion":{"type":"string","minLength":1}}}},"a2aPeers":{"$ref":"#/definitions/field12"},"packs":{"$ref":"#/definitions/field13"},"packTrust":{"$ref":"#/definitions/field14"},"output":{"type":"object","additionalProperties":false,"required":[],"properties":{"verbose":{"type":"boolean"},"showDiff":{"type":"boolean"}}}}},"field16":{"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"notApplied":{"type":"object","minProperties":1},"within":{"type":"number","minimum":0,"maximum":86400}}},"field17":{"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400}}},"field18":{"type":"object","additionalProperties":false,"required":["select","cases"],"properties":{"select":{"type":"string","minLength":1},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["equals","tasks"],"properties":{"equals":{},"tasks":{"type":"array","items":{"type":"string","minLength":1},"minItems":1}}},"minItems":1},"default":{"type":"array","items":{"type":"string","minLength":1}}}}}};
const func2 = (__webpack_require__(36214)["default"]);
const pattern0 = new RegExp("\\S", "u");
const schema7 = {"type":"object","additionalProperties":false,"required":["tasks"],"properties":{"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1},"inputs":{"type":"object"},"outputs":{"type":"object"},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"policy":{"$ref":"#/definitions/field1"},"runtime":{"$ref":"#/definitions/field4"},"memory":{"type":"object","additionalProperties":false,"required":[],"properties":{"working":{"type":"object"},"longTerm":{"$ref":"#/definitions/field5"}}},"compensation":{"type":"object","additionalProperties":false,"required":[],"properties":{"onFailure":{"type":"string","enum":["manual","automatic"]},"approval":{"type":"string","enum":["policy","never","always"]}}},"actions":{"$ref":"#/definitions/field7"},"subworkflows":{"$ref":"#/definitions/field8"},"providers":{"$ref":"#/definitions/field9"},"agents":{"$ref":"#/definitions/field10"},"tools":{"$ref":"#/definitions/field11"},"mcpServers":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["url"],"properties":{"url":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"protocolVersion":{"type":"string","minLength":1}}}},"a2aPeers":{"$ref":"#/definitions/field12"},"packs":{"$ref":"#/definitions/field13"},"packTrust":{"$ref":"#/definitions/field14"},"output":{"type":"object","additionalProperties":false,"required":[],"properties":{"verbose":{"type":"boolean"},"showDiff":{"type":"boolean"}}}}};
const func3 = Object.prototype.hasOwnProperty;
const schema8 = {"type":"object","additionalProperties":false,"required":["id"],"properties":{"id":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"needs":{"type":"array","items":{"type":"string","minLength":1}},"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"within":{"type":"number","minimum":0,"maximum":86400},"when":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"failure":{"type":"string","enum":["stop","continue","warn"]},"always":{"type":"boolean"},"teardown":{"type":"boolean"},"precondition":{"type":"boolean"},"approval":{"type":"string","enum":["always"]},"scope":{"type":"string","enum":["runner","external"]},"idempotency":{"type":"string","enum":["idempotent","keyed"]},"reads":{"type":"array","items":{"type":"string","minLength":1}},"produces":{"type":"array","items":{"type":"string","minLength":1},"minItems":1},"secrets":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"}},"outputSchema":{"type":"object"},"memoryWrites":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true,"minItems":1},"reconcile":{"$ref":"#/definitions/field16"},"compensate":{"$ref":"#/definitions/field17"},"foreach":{"type":"object","additionalProperties":false,"required":["items"],"properties":{"items":{"type":"array","items":{}},"as":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"key":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"matrix":{"type":"object","additionalProperties":false,"required":["axes"],"properties":{"axes":{"type":"object","additionalProperties":{"type":"array","items":{}},"minProperties":1,"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"loop":{"type":"object","additionalProperties":false,"required":["maxIterations","while"],"properties":{"maxIterations":{"type":"integer","minimum":1,"maximum":64},"while":{"type":"string","minLength":1},"initial":{}}},"route":{"$ref":"#/definitions/field18"}}};
const pattern1 = new RegExp("^[A-Za-z][A-Za-z0-9_-]*$", "u");
const pattern2 = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
const pattern3 = new RegExp("^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$", "u");
const schema9 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxAttempts":{"type":"integer","minimum":1,"maximum":20},"backoffMs":{"type":"integer","minimum":0,"maximum":60000}}};

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((key0 === "maxAttempts") || (key0 === "backoffMs"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.maxAttempts !== undefined){
let data0 = data.maxAttempts;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
errors = add(vErrors ??= [], instancePath+"/maxAttempts","#/properties/maxAttempts/type","type",{type: "integer"},"must be integer");
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 20 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxAttempts","#/properties/maxAttempts/maximum","maximum",{comparison: "<=", limit: 20},"must be <= 20");
}
if(data0 < 1 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxAttempts","#/properties/maxAttempts/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.backoffMs !== undefined){
let data1 = data.backoffMs;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/backoffMs","#/properties/backoffMs/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 60000 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/backoffMs","#/properties/backoffMs/maximum","maximum",{comparison: "<=", limit: 60000},"must be <= 60000");
}
if(data1 < 0 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/backoffMs","#/properties/backoffMs/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate24.errors = vErrors;
return errors === 0;
}

const schema10 = {"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"notApplied":{"type":"object","minProperties":1},"within":{"type":"number","minimum":0,"maximum":86400}}};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((((key0 === "uses") || (key0 === "with")) || (key0 === "run")) || (key0 === "env")) || (key0 === "cwd")) || (key0 === "notApplied")) || (key0 === "within"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.uses !== undefined){
let data0 = data.uses;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/type","type",{type: "string"},"must be string");
}
}
if(data.with !== undefined){
let data1 = data.with;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
errors = add(vErrors ??= [], instancePath+"/with","#/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data.run !== undefined){
let data2 = data.run;
if((typeof data2 !== "string") && (!(Array.isArray(data2)))){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/type","type",{type: schema10.properties.run.type},"must be string,array");
}
if(Array.isArray(data2)){
if(data2.length < 1){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(typeof data2[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/run/" + i0,"#/properties/run/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.env !== undefined){
let data4 = data.env;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
const _errs12 = errors;
if(typeof key1 === "string"){
if(!pattern2.test(key1)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid3 = _errs12 === errors;
if(!valid3){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames","propertyNames",{propertyName: key1},"property name must be valid");
}
}
for(const key2 in data4){
let data5 = data4[key2];
if((typeof data5 !== "string") && (!(data5 && typeof data5 == "object" && !Array.isArray(data5)))){
errors = add(vErrors ??= [], instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema10.properties.env.additionalProperties.type},"must be string,object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
let data6 = data.cwd;
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data.notApplied !== undefined){
let data7 = data.notApplied;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(Object.keys(data7).length < 1){
errors = add(vErrors ??= [], instancePath+"/notApplied","#/properties/notApplied/minProperties","minProperties",{limit: 1},"must NOT have fewer than 1 properties");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/notApplied","#/properties/notApplied/type","type",{type: "object"},"must be object");
}
}
if(data.within !== undefined){
let data8 = data.within;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 86400 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data8 < 0 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate26.errors = vErrors;
return errors === 0;
}

const schema11 = {"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400}}};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((((((key0 === "uses") || (key0 === "with")) || (key0 === "run")) || (key0 === "env")) || (key0 === "cwd")) || (key0 === "once")) || (key0 === "retry")) || (key0 === "timeoutSeconds"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.uses !== undefined){
let data0 = data.uses;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/type","type",{type: "string"},"must be string");
}
}
if(data.with !== undefined){
let data1 = data.with;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
errors = add(vErrors ??= [], instancePath+"/with","#/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data.run !== undefined){
let data2 = data.run;
if((typeof data2 !== "string") && (!(Array.isArray(data2)))){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/type","type",{type: schema11.properties.run.type},"must be string,array");
}
if(Array.isArray(data2)){
if(data2.length < 1){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(typeof data2[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/run/" + i0,"#/properties/run/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.env !== undefined){
let data4 = data.env;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
const _errs12 = errors;
if(typeof key1 === "string"){
if(!pattern2.test(key1)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid3 = _errs12 === errors;
if(!valid3){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames","propertyNames",{propertyName: key1},"property name must be valid");
}
}
for(const key2 in data4){
let data5 = data4[key2];
if((typeof data5 !== "string") && (!(data5 && typeof data5 == "object" && !Array.isArray(data5)))){
errors = add(vErrors ??= [], instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema11.properties.env.additionalProperties.type},"must be string,object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
let data6 = data.cwd;
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data.once !== undefined){
let data7 = data.once;
if((typeof data7 !== "string") && (!(Array.isArray(data7)))){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/type","type",{type: schema11.properties.once.type},"must be string,array");
}
if(Array.isArray(data7)){
if(data7.length < 1){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
if(typeof data7[i1] !== "string"){
errors = add(vErrors ??= [], instancePath+"/once/" + i1,"#/properties/once/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.retry !== undefined){
if(!(validate24(data.retry, {instancePath:instancePath+"/retry",parentData:data,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data.timeoutSeconds !== undefined){
let data10 = data.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate28.errors = vErrors;
return errors === 0;
}

const schema12 = {"type":"object","additionalProperties":false,"required":["select","cases"],"properties":{"select":{"type":"string","minLength":1},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["equals","tasks"],"properties":{"equals":{},"tasks":{"type":"array","items":{"type":"string","minLength":1},"minItems":1}}},"minItems":1},"default":{"type":"array","items":{"type":"string","minLength":1}}}};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.select === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "select"},"must have required property '"+"select"+"'");
}
if(data.cases === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "cases"},"must have required property '"+"cases"+"'");
}
for(const key0 in data){
if(!(((key0 === "select") || (key0 === "cases")) || (key0 === "default"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.select !== undefined){
let data0 = data.select;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/select","#/properties/select/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/select","#/properties/select/type","type",{type: "string"},"must be string");
}
}
if(data.cases !== undefined){
let data1 = data.cases;
if(Array.isArray(data1)){
if(data1.length < 1){
errors = add(vErrors ??= [], instancePath+"/cases","#/properties/cases/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.equals === undefined){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/required","required",{missingProperty: "equals"},"must have required property '"+"equals"+"'");
}
if(data2.tasks === undefined){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/required","required",{missingProperty: "tasks"},"must have required property '"+"tasks"+"'");
}
for(const key1 in data2){
if(!((key1 === "equals") || (key1 === "tasks"))){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data2.tasks !== undefined){
let data3 = data2.tasks;
if(Array.isArray(data3)){
if(data3.length < 1){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks","#/properties/cases/items/properties/tasks/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks/" + i1,"#/properties/cases/items/properties/tasks/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks/" + i1,"#/properties/cases/items/properties/tasks/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks","#/properties/cases/items/properties/tasks/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases","#/properties/cases/type","type",{type: "array"},"must be array");
}
}
if(data.default !== undefined){
let data5 = data.default;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/default/" + i2,"#/properties/default/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/default/" + i2,"#/properties/default/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/default","#/properties/default/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate31.errors = vErrors;
return errors === 0;
}

const emptyObj0 = Object.create(null);

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "id"},"must have required property '"+"id"+"'");
}
for(const key0 in data){
if(!(func3.call(schema8.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.id !== undefined){
let data0 = data.id;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/id","#/properties/id/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern1.test(data0)){
errors = add(vErrors ??= [], instancePath+"/id","#/properties/id/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/id","#/properties/id/type","type",{type: "string"},"must be string");
}
}
if(data.needs !== undefined){
let data1 = data.needs;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/needs/" + i0,"#/properties/needs/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/needs/" + i0,"#/properties/needs/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/needs","#/properties/needs/type","type",{type: "array"},"must be array");
}
}
if(data.uses !== undefined){
let data3 = data.uses;
if(typeof data3 === "string"){
if(func2(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/type","type",{type: "string"},"must be string");
}
}
if(data.with !== undefined){
let data4 = data.with;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/with","#/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data.run !== undefined){
let data5 = data.run;
if((typeof data5 !== "string") && (!(Array.isArray(data5)))){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/type","type",{type: schema8.properties.run.type},"must be string,array");
}
if(Array.isArray(data5)){
if(data5.length < 1){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(typeof data5[i1] !== "string"){
errors = add(vErrors ??= [], instancePath+"/run/" + i1,"#/properties/run/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.env !== undefined){
let data7 = data.env;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key1 in data7){
const _errs18 = errors;
if(typeof key1 === "string"){
if(!pattern2.test(key1)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid5 = _errs18 === errors;
if(!valid5){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames","propertyNames",{propertyName: key1},"property name must be valid");
}
}
for(const key2 in data7){
let data8 = data7[key2];
if((typeof data8 !== "string") && (!(data8 && typeof data8 == "object" && !Array.isArray(data8)))){
errors = add(vErrors ??= [], instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema8.properties.env.additionalProperties.type},"must be string,object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
let data9 = data.cwd;
if(typeof data9 === "string"){
if(func2(data9) < 1){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data.once !== undefined){
let data10 = data.once;
if((typeof data10 !== "string") && (!(Array.isArray(data10)))){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/type","type",{type: schema8.properties.once.type},"must be string,array");
}
if(Array.isArray(data10)){
if(data10.length < 1){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len2 = data10.length;
for(let i2=0; i2<len2; i2++){
if(typeof data10[i2] !== "string"){
errors = add(vErrors ??= [], instancePath+"/once/" + i2,"#/properties/once/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.retry !== undefined){
if(!(validate24(data.retry, {instancePath:instancePath+"/retry",parentData:data,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data.timeoutSeconds !== undefined){
let data13 = data.timeoutSeconds;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 86400 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data13 < 1 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.within !== undefined){
let data14 = data.within;
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 86400 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data14 < 0 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
if(data.when !== undefined){
let data15 = data.when;
if(typeof data15 === "string"){
if(func2(data15) < 1){
errors = add(vErrors ??= [], instancePath+"/when","#/properties/when/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/when","#/properties/when/type","type",{type: "string"},"must be string");
}
}
if(data.vars !== undefined){
let data16 = data.vars;
if(!(data16 && typeof data16 == "object" && !Array.isArray(data16))){
errors = add(vErrors ??= [], instancePath+"/vars","#/properties/vars/type","type",{type: "object"},"must be object");
}
}
if(data.varsFiles !== undefined){
let data17 = data.varsFiles;
if(Array.isArray(data17)){
const len3 = data17.length;
for(let i3=0; i3<len3; i3++){
let data18 = data17[i3];
if(typeof data18 === "string"){
if(func2(data18) < 1){
errors = add(vErrors ??= [], instancePath+"/varsFiles/" + i3,"#/properties/varsFiles/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/varsFiles/" + i3,"#/properties/varsFiles/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/varsFiles","#/properties/varsFiles/type","type",{type: "array"},"must be array");
}
}
if(data.failure !== undefined){
let data19 = data.failure;
if(typeof data19 !== "string"){
errors = add(vErrors ??= [], instancePath+"/failure","#/properties/failure/type","type",{type: "string"},"must be string");
}
if(!(((data19 === "stop") || (data19 === "continue")) || (data19 === "warn"))){
errors = add(vErrors ??= [], instancePath+"/failure","#/properties/failure/enum","enum",{allowedValues: schema8.properties.failure.enum},"must be equal to one of the allowed values");
}
}
if(data.always !== undefined){
if(typeof data.always !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/always","#/properties/always/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.teardown !== undefined){
if(typeof data.teardown !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/teardown","#/properties/teardown/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.precondition !== undefined){
if(typeof data.precondition !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/precondition","#/properties/precondition/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.approval !== undefined){
let data23 = data.approval;
if(typeof data23 !== "string"){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/type","type",{type: "string"},"must be string");
}
if(!(data23 === "always")){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/enum","enum",{allowedValues: schema8.properties.approval.enum},"must be equal to one of the allowed values");
}
}
if(data.scope !== undefined){
let data24 = data.scope;
if(typeof data24 !== "string"){
errors = add(vErrors ??= [], instancePath+"/scope","#/properties/scope/type","type",{type: "string"},"must be string");
}
if(!((data24 === "runner") || (data24 === "external"))){
errors = add(vErrors ??= [], instancePath+"/scope","#/properties/scope/enum","enum",{allowedValues: schema8.properties.scope.enum},"must be equal to one of the allowed values");
}
}
if(data.idempotency !== undefined){
let data25 = data.idempotency;
if(typeof data25 !== "string"){
errors = add(vErrors ??= [], instancePath+"/idempotency","#/properties/idempotency/type","type",{type: "string"},"must be string");
}
if(!((data25 === "idempotent") || (data25 === "keyed"))){
errors = add(vErrors ??= [], instancePath+"/idempotency","#/properties/idempotency/enum","enum",{allowedValues: schema8.properties.idempotency.enum},"must be equal to one of the allowed values");
}
}
if(data.reads !== undefined){
let data26 = data.reads;
if(Array.isArray(data26)){
const len4 = data26.length;
for(let i4=0; i4<len4; i4++){
let data27 = data26[i4];
if(typeof data27 === "string"){
if(func2(data27) < 1){
errors = add(vErrors ??= [], instancePath+"/reads/" + i4,"#/properties/reads/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/reads/" + i4,"#/properties/reads/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/reads","#/properties/reads/type","type",{type: "array"},"must be array");
}
}
if(data.produces !== undefined){
let data28 = data.produces;
if(Array.isArray(data28)){
if(data28.length < 1){
errors = add(vErrors ??= [], instancePath+"/produces","#/properties/produces/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len5 = data28.length;
for(let i5=0; i5<len5; i5++){
let data29 = data28[i5];
if(typeof data29 === "string"){
if(func2(data29) < 1){
errors = add(vErrors ??= [], instancePath+"/produces/" + i5,"#/properties/produces/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/produces/" + i5,"#/properties/produces/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/produces","#/properties/produces/type","type",{type: "array"},"must be array");
}
}
if(data.secrets !== undefined){
let data30 = data.secrets;
if(Array.isArray(data30)){
const len6 = data30.length;
for(let i6=0; i6<len6; i6++){
let data31 = data30[i6];
if(typeof data31 === "string"){
if(func2(data31) < 1){
errors = add(vErrors ??= [], instancePath+"/secrets/" + i6,"#/properties/secrets/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern3.test(data31)){
errors = add(vErrors ??= [], instancePath+"/secrets/" + i6,"#/properties/secrets/items/pattern","pattern",{pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"must match pattern \""+"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secrets/" + i6,"#/properties/secrets/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secrets","#/properties/secrets/type","type",{type: "array"},"must be array");
}
}
if(data.outputSchema !== undefined){
let data32 = data.outputSchema;
if(!(data32 && typeof data32 == "object" && !Array.isArray(data32))){
errors = add(vErrors ??= [], instancePath+"/outputSchema","#/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data.memoryWrites !== undefined){
let data33 = data.memoryWrites;
if(Array.isArray(data33)){
if(data33.length < 1){
errors = add(vErrors ??= [], instancePath+"/memoryWrites","#/properties/memoryWrites/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len7 = data33.length;
for(let i7=0; i7<len7; i7++){
let data34 = data33[i7];
if(typeof data34 === "string"){
if(func2(data34) < 1){
errors = add(vErrors ??= [], instancePath+"/memoryWrites/" + i7,"#/properties/memoryWrites/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/memoryWrites/" + i7,"#/properties/memoryWrites/items/type","type",{type: "string"},"must be string");
}
}
let i8 = data33.length;
let j0;
if(i8 > 1){
const indices0 = Object.create(emptyObj0);
for(;i8--;){
let item0 = data33[i8];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
errors = add(vErrors ??= [], instancePath+"/memoryWrites","#/properties/memoryWrites/uniqueItems","uniqueItems",{i: i8, j: j0},"must NOT have duplicate items (items ## "+j0+" and "+i8+" are identical)");
break;
}
indices0[item0] = i8;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/memoryWrites","#/properties/memoryWrites/type","type",{type: "array"},"must be array");
}
}
if(data.reconcile !== undefined){
if(!(validate26(data.reconcile, {instancePath:instancePath+"/reconcile",parentData:data,parentDataProperty:"reconcile",rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
}
if(data.compensate !== undefined){
if(!(validate28(data.compensate, {instancePath:instancePath+"/compensate",parentData:data,parentDataProperty:"compensate",rootData}))){
vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
errors = vErrors.length;
}
}
if(data.foreach !== undefined){
let data37 = data.foreach;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.items === undefined){
errors = add(vErrors ??= [], instancePath+"/foreach","#/properties/foreach/required","required",{missingProperty: "items"},"must have required property '"+"items"+"'");
}
for(const key3 in data37){
if(!((((key3 === "items") || (key3 === "as")) || (key3 === "key")) || (key3 === "maxItems"))){
errors = add(vErrors ??= [], instancePath+"/foreach","#/properties/foreach/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data37.items !== undefined){
if(!(Array.isArray(data37.items))){
errors = add(vErrors ??= [], instancePath+"/foreach/items","#/properties/foreach/properties/items/type","type",{type: "array"},"must be array");
}
}
if(data37.as !== undefined){
let data39 = data37.as;
if(typeof data39 === "string"){
if(func2(data39) < 1){
errors = add(vErrors ??= [], instancePath+"/foreach/as","#/properties/foreach/properties/as/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern1.test(data39)){
errors = add(vErrors ??= [], instancePath+"/foreach/as","#/properties/foreach/properties/as/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/foreach/as","#/properties/foreach/properties/as/type","type",{type: "string"},"must be string");
}
}
if(data37.key !== undefined){
let data40 = data37.key;
if(typeof data40 === "string"){
if(func2(data40) < 1){
errors = add(vErrors ??= [], instancePath+"/foreach/key","#/properties/foreach/properties/key/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern3.test(data40)){
errors = add(vErrors ??= [], instancePath+"/foreach/key","#/properties/foreach/properties/key/pattern","pattern",{pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"must match pattern \""+"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/foreach/key","#/properties/foreach/properties/key/type","type",{type: "string"},"must be string");
}
}
if(data37.maxItems !== undefined){
let data41 = data37.maxItems;
if(!(((typeof data41 == "number") && (!(data41 % 1) && !isNaN(data41))) && (isFinite(data41)))){
errors = add(vErrors ??= [], instancePath+"/foreach/maxItems","#/properties/foreach/properties/maxItems/type","type",{type: "integer"},"must be integer");
}
if((typeof data41 == "number") && (isFinite(data41))){
if(data41 > 10000 || isNaN(data41)){
errors = add(vErrors ??= [], instancePath+"/foreach/maxItems","#/properties/foreach/properties/maxItems/maximum","maximum",{comparison: "<=", limit: 10000},"must be <= 10000");
}
if(data41 < 1 || isNaN(data41)){
errors = add(vErrors ??= [], instancePath+"/foreach/maxItems","#/properties/foreach/properties/maxItems/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/foreach","#/properties/foreach/type","type",{type: "object"},"must be object");
}
}
if(data.matrix !== undefined){
let data42 = data.matrix;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.axes === undefined){
errors = add(vErrors ??= [], instancePath+"/matrix","#/properties/matrix/required","required",{missingProperty: "axes"},"must have required property '"+"axes"+"'");
}
for(const key4 in data42){
if(!((key4 === "axes") || (key4 === "maxItems"))){
errors = add(vErrors ??= [], instancePath+"/matrix","#/properties/matrix/additionalProperties","additionalProperties",{additionalProperty: key4},"must NOT have additional properties");
}
}
if(data42.axes !== undefined){
let data43 = data42.axes;
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
if(Object.keys(data43).length < 1){
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/minProperties","minProperties",{limit: 1},"must NOT have fewer than 1 properties");
}
for(const key5 in data43){
const _errs91 = errors;
if(typeof key5 === "string"){
if(!pattern1.test(key5)){
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/propertyNames/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
var valid22 = _errs91 === errors;
if(!valid22){
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/propertyNames","propertyNames",{propertyName: key5},"property name must be valid");
}
}
for(const key6 in data43){
if(!(Array.isArray(data43[key6]))){
errors = add(vErrors ??= [], instancePath+"/matrix/axes/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/matrix/properties/axes/additionalProperties/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/type","type",{type: "object"},"must be object");
}
}
if(data42.maxItems !== undefined){
let data45 = data42.maxItems;
if(!(((typeof data45 == "number") && (!(data45 % 1) && !isNaN(data45))) && (isFinite(data45)))){
errors = add(vErrors ??= [], instancePath+"/matrix/maxItems","#/properties/matrix/properties/maxItems/type","type",{type: "integer"},"must be integer");
}
if((typeof data45 == "number") && (isFinite(data45))){
if(data45 > 10000 || isNaN(data45)){
errors = add(vErrors ??= [], instancePath+"/matrix/maxItems","#/properties/matrix/properties/maxItems/maximum","maximum",{comparison: "<=", limit: 10000},"must be <= 10000");
}
if(data45 < 1 || isNaN(data45)){
errors = add(vErrors ??= [], instancePath+"/matrix/maxItems","#/properties/matrix/properties/maxItems/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/matrix","#/properties/matrix/type","type",{type: "object"},"must be object");
}
}
if(data.loop !== undefined){
let data46 = data.loop;
if(data46 && typeof data46 == "object" && !Array.isArray(data46)){
if(data46.maxIterations === undefined){
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/required","required",{missingProperty: "maxIterations"},"must have required property '"+"maxIterations"+"'");
}
if(data46.while === undefined){
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/required","required",{missingProperty: "while"},"must have required property '"+"while"+"'");
}
for(const key7 in data46){
if(!(((key7 === "maxIterations") || (key7 === "while")) || (key7 === "initial"))){
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/additionalProperties","additionalProperties",{additionalProperty: key7},"must NOT have additional properties");
}
}
if(data46.maxIterations !== undefined){
let data47 = data46.maxIterations;
if(!(((typeof data47 == "number") && (!(data47 % 1) && !isNaN(data47))) && (isFinite(data47)))){
errors = add(vErrors ??= [], instancePath+"/loop/maxIterations","#/properties/loop/properties/maxIterations/type","type",{type: "integer"},"must be integer");
}
if((typeof data47 == "number") && (isFinite(data47))){
if(data47 > 64 || isNaN(data47)){
errors = add(vErrors ??= [], instancePath+"/loop/maxIterations","#/properties/loop/properties/maxIterations/maximum","maximum",{comparison: "<=", limit: 64},"must be <= 64");
}
if(data47 < 1 || isNaN(data47)){
errors = add(vErrors ??= [], instancePath+"/loop/maxIterations","#/properties/loop/properties/maxIterations/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data46.while !== undefined){
let data48 = data46.while;
if(typeof data48 === "string"){
if(func2(data48) < 1){
errors = add(vErrors ??= [], instancePath+"/loop/while","#/properties/loop/properties/while/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/loop/while","#/properties/loop/properties/while/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/type","type",{type: "object"},"must be object");
}
}
if(data.route !== undefined){
if(!(validate31(data.route, {instancePath:instancePath+"/route",parentData:data,parentDataProperty:"route",rootData}))){
vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate23.errors = vErrors;
return errors === 0;
}

const schema13 = {"type":"object","additionalProperties":false,"required":[],"properties":{"workspaceRoot":{"type":"string","minLength":1},"writableRoots":{"type":"array","items":{"type":"string","minLength":1}},"environmentAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"networkAllowlist":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"}},"ephemeralHosts":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^[^\\s/*]+$"}},"processAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"secretFileRoots":{"type":"array","items":{"type":"string","minLength":1}},"secretProcessAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"toolsAllow":{"type":"array","items":{"type":"string","minLength":1}},"toolsDeny":{"type":"array","items":{"type":"string","minLength":1}},"approval":{"type":"string","enum":["never","mutations","high_risk","always"]},"nonInteractive":{"type":"string","enum":["pause","deny_approval","fail"]},"network":{"$ref":"#/definitions/field0"}}};
const pattern10 = new RegExp("^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$", "u");
const pattern11 = new RegExp("^[^\\s/*]+$", "u");
const schema14 = {"type":"object","additionalProperties":false,"required":[],"properties":{"allowedSchemes":{"type":"array","items":{"type":"string","enum":["https","http"]},"minItems":1},"allowedPorts":{"type":"array","items":{"type":"integer","minimum":1,"maximum":65535}},"allowPrivate":{"type":"boolean"},"allowProxy":{"type":"boolean"},"customCa":{"$ref":"#/definitions/secret"},"connectTimeoutSeconds":{"type":"integer","minimum":1,"maximum":120},"maxResponseBytes":{"type":"integer","minimum":1,"maximum":67108864}}};
const schema15 = {};

function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
validate36.errors = null;
return true;
}


function validate35(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((((key0 === "allowedSchemes") || (key0 === "allowedPorts")) || (key0 === "allowPrivate")) || (key0 === "allowProxy")) || (key0 === "customCa")) || (key0 === "connectTimeoutSeconds")) || (key0 === "maxResponseBytes"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.allowedSchemes !== undefined){
let data0 = data.allowedSchemes;
if(Array.isArray(data0)){
if(data0.length < 1){
errors = add(vErrors ??= [], instancePath+"/allowedSchemes","#/properties/allowedSchemes/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/allowedSchemes/" + i0,"#/properties/allowedSchemes/items/type","type",{type: "string"},"must be string");
}
if(!((data1 === "https") || (data1 === "http"))){
errors = add(vErrors ??= [], instancePath+"/allowedSchemes/" + i0,"#/properties/allowedSchemes/items/enum","enum",{allowedValues: schema14.properties.allowedSchemes.items.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/allowedSchemes","#/properties/allowedSchemes/type","type",{type: "array"},"must be array");
}
}
if(data.allowedPorts !== undefined){
let data2 = data.allowedPorts;
if(Array.isArray(data2)){
const len1 = data2.length;
for(let i1=0; i1<len1; i1++){
let data3 = data2[i1];
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/allowedPorts/" + i1,"#/properties/allowedPorts/items/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 65535 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/allowedPorts/" + i1,"#/properties/allowedPorts/items/maximum","maximum",{comparison: "<=", limit: 65535},"must be <= 65535");
}
if(data3 < 1 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/allowedPorts/" + i1,"#/properties/allowedPorts/items/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/allowedPorts","#/properties/allowedPorts/type","type",{type: "array"},"must be array");
}
}
if(data.allowPrivate !== undefined){
if(typeof data.allowPrivate !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/allowPrivate","#/properties/allowPrivate/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.allowProxy !== undefined){
if(typeof data.allowProxy !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/allowProxy","#/properties/allowProxy/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.customCa !== undefined){
if(!(validate36(data.customCa, {instancePath:instancePath+"/customCa",parentData:data,parentDataProperty:"customCa",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
if(data.connectTimeoutSeconds !== undefined){
let data7 = data.connectTimeoutSeconds;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
errors = add(vErrors ??= [], instancePath+"/connectTimeoutSeconds","#/properties/connectTimeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 120 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/connectTimeoutSeconds","#/properties/connectTimeoutSeconds/maximum","maximum",{comparison: "<=", limit: 120},"must be <= 120");
}
if(data7 < 1 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/connectTimeoutSeconds","#/properties/connectTimeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxResponseBytes !== undefined){
let data8 = data.maxResponseBytes;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
errors = add(vErrors ??= [], instancePath+"/maxResponseBytes","#/properties/maxResponseBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 67108864 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/maxResponseBytes","#/properties/maxResponseBytes/maximum","maximum",{comparison: "<=", limit: 67108864},"must be <= 67108864");
}
if(data8 < 1 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/maxResponseBytes","#/properties/maxResponseBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate35.errors = vErrors;
return errors === 0;
}


function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func3.call(schema13.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.workspaceRoot !== undefined){
let data0 = data.workspaceRoot;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/workspaceRoot","#/properties/workspaceRoot/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/workspaceRoot","#/properties/workspaceRoot/type","type",{type: "string"},"must be string");
}
}
if(data.writableRoots !== undefined){
let data1 = data.writableRoots;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/writableRoots/" + i0,"#/properties/writableRoots/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/writableRoots/" + i0,"#/properties/writableRoots/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/writableRoots","#/properties/writableRoots/type","type",{type: "array"},"must be array");
}
}
if(data.environmentAllowlist !== undefined){
let data3 = data.environmentAllowlist;
if(Array.isArray(data3)){
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/environmentAllowlist/" + i1,"#/properties/environmentAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/environmentAllowlist/" + i1,"#/properties/environmentAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/environmentAllowlist","#/properties/environmentAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.networkAllowlist !== undefined){
let data5 = data.networkAllowlist;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/networkAllowlist/" + i2,"#/properties/networkAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern10.test(data6)){
errors = add(vErrors ??= [], instancePath+"/networkAllowlist/" + i2,"#/properties/networkAllowlist/items/pattern","pattern",{pattern: "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"},"must match pattern \""+"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/networkAllowlist/" + i2,"#/properties/networkAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/networkAllowlist","#/properties/networkAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.ephemeralHosts !== undefined){
let data7 = data.ephemeralHosts;
if(Array.isArray(data7)){
const len3 = data7.length;
for(let i3=0; i3<len3; i3++){
let data8 = data7[i3];
if(typeof data8 === "string"){
if(func2(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts/" + i3,"#/properties/ephemeralHosts/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern11.test(data8)){
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts/" + i3,"#/properties/ephemeralHosts/items/pattern","pattern",{pattern: "^[^\\s/*]+$"},"must match pattern \""+"^[^\\s/*]+$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts/" + i3,"#/properties/ephemeralHosts/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts","#/properties/ephemeralHosts/type","type",{type: "array"},"must be array");
}
}
if(data.processAllowlist !== undefined){
let data9 = data.processAllowlist;
if(Array.isArray(data9)){
const len4 = data9.length;
for(let i4=0; i4<len4; i4++){
let data10 = data9[i4];
if(typeof data10 === "string"){
if(func2(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/processAllowlist/" + i4,"#/properties/processAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/processAllowlist/" + i4,"#/properties/processAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/processAllowlist","#/properties/processAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.secretFileRoots !== undefined){
let data11 = data.secretFileRoots;
if(Array.isArray(data11)){
const len5 = data11.length;
for(let i5=0; i5<len5; i5++){
let data12 = data11[i5];
if(typeof data12 === "string"){
if(func2(data12) < 1){
errors = add(vErrors ??= [], instancePath+"/secretFileRoots/" + i5,"#/properties/secretFileRoots/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretFileRoots/" + i5,"#/properties/secretFileRoots/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretFileRoots","#/properties/secretFileRoots/type","type",{type: "array"},"must be array");
}
}
if(data.secretProcessAllowlist !== undefined){
let data13 = data.secretProcessAllowlist;
if(Array.isArray(data13)){
const len6 = data13.length;
for(let i6=0; i6<len6; i6++){
let data14 = data13[i6];
if(typeof data14 === "string"){
if(func2(data14) < 1){
errors = add(vErrors ??= [], instancePath+"/secretProcessAllowlist/" + i6,"#/properties/secretProcessAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretProcessAllowlist/" + i6,"#/properties/secretProcessAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretProcessAllowlist","#/properties/secretProcessAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.providers !== undefined){
let data15 = data.providers;
if(Array.isArray(data15)){
const len7 = data15.length;
for(let i7=0; i7<len7; i7++){
let data16 = data15[i7];
if(typeof data16 === "string"){
if(func2(data16) < 1){
errors = add(vErrors ??= [], instancePath+"/providers/" + i7,"#/properties/providers/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/providers/" + i7,"#/properties/providers/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/providers","#/properties/providers/type","type",{type: "array"},"must be array");
}
}
if(data.toolsAllow !== undefined){
let data17 = data.toolsAllow;
if(Array.isArray(data17)){
const len8 = data17.length;
for(let i8=0; i8<len8; i8++){
let data18 = data17[i8];
if(typeof data18 === "string"){
if(func2(data18) < 1){
errors = add(vErrors ??= [], instancePath+"/toolsAllow/" + i8,"#/properties/toolsAllow/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsAllow/" + i8,"#/properties/toolsAllow/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsAllow","#/properties/toolsAllow/type","type",{type: "array"},"must be array");
}
}
if(data.toolsDeny !== undefined){
let data19 = data.toolsDeny;
if(Array.isArray(data19)){
const len9 = data19.length;
for(let i9=0; i9<len9; i9++){
let data20 = data19[i9];
if(typeof data20 === "string"){
if(func2(data20) < 1){
errors = add(vErrors ??= [], instancePath+"/toolsDeny/" + i9,"#/properties/toolsDeny/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsDeny/" + i9,"#/properties/toolsDeny/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsDeny","#/properties/toolsDeny/type","type",{type: "array"},"must be array");
}
}
if(data.approval !== undefined){
let data21 = data.approval;
if(typeof data21 !== "string"){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/type","type",{type: "string"},"must be string");
}
if(!((((data21 === "never") || (data21 === "mutations")) || (data21 === "high_risk")) || (data21 === "always"))){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/enum","enum",{allowedValues: schema13.properties.approval.enum},"must be equal to one of the allowed values");
}
}
if(data.nonInteractive !== undefined){
let data22 = data.nonInteractive;
if(typeof data22 !== "string"){
errors = add(vErrors ??= [], instancePath+"/nonInteractive","#/properties/nonInteractive/type","type",{type: "string"},"must be string");
}
if(!(((data22 === "pause") || (data22 === "deny_approval")) || (data22 === "fail"))){
errors = add(vErrors ??= [], instancePath+"/nonInteractive","#/properties/nonInteractive/enum","enum",{allowedValues: schema13.properties.nonInteractive.enum},"must be equal to one of the allowed values");
}
}
if(data.network !== undefined){
if(!(validate35(data.network, {instancePath:instancePath+"/network",parentData:data,parentDataProperty:"network",rootData}))){
vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate34.errors = vErrors;
return errors === 0;
}

const schema16 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxConcurrency":{"type":"integer","minimum":1,"maximum":64},"defaultTimeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"budgets":{"$ref":"#/definitions/field2"},"pricing":{"type":"object","additionalProperties":false,"required":["version","models"],"properties":{"version":{"type":"string","minLength":1,"pattern":"\\S"},"models":{"$ref":"#/definitions/field3"}}}}};
const schema17 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxTasks":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxExpansionItems":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxLoopIterations":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProviderRequests":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTurns":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxToolCalls":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTotalTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxWallTimeSeconds":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProcessOutputBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxArtifactBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostMicrousd":{"type":"integer","minimum":1,"maximum":9007199254740991}}};

function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func3.call(schema17.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.maxTasks !== undefined){
let data0 = data.maxTasks;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
errors = add(vErrors ??= [], instancePath+"/maxTasks","#/properties/maxTasks/type","type",{type: "integer"},"must be integer");
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxTasks","#/properties/maxTasks/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data0 < 1 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxTasks","#/properties/maxTasks/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxExpansionItems !== undefined){
let data1 = data.maxExpansionItems;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/maxExpansionItems","#/properties/maxExpansionItems/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/maxExpansionItems","#/properties/maxExpansionItems/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data1 < 1 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/maxExpansionItems","#/properties/maxExpansionItems/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxLoopIterations !== undefined){
let data2 = data.maxLoopIterations;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
errors = add(vErrors ??= [], instancePath+"/maxLoopIterations","#/properties/maxLoopIterations/type","type",{type: "integer"},"must be integer");
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/maxLoopIterations","#/properties/maxLoopIterations/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data2 < 1 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/maxLoopIterations","#/properties/maxLoopIterations/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxProviderRequests !== undefined){
let data3 = data.maxProviderRequests;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/maxProviderRequests","#/properties/maxProviderRequests/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/maxProviderRequests","#/properties/maxProviderRequests/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data3 < 1 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/maxProviderRequests","#/properties/maxProviderRequests/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxTurns !== undefined){
let data4 = data.maxTurns;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/maxTurns","#/properties/maxTurns/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/maxTurns","#/properties/maxTurns/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data4 < 1 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/maxTurns","#/properties/maxTurns/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxToolCalls !== undefined){
let data5 = data.maxToolCalls;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
errors = add(vErrors ??= [], instancePath+"/maxToolCalls","#/properties/maxToolCalls/type","type",{type: "integer"},"must be integer");
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/maxToolCalls","#/properties/maxToolCalls/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data5 < 1 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/maxToolCalls","#/properties/maxToolCalls/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxInputTokens !== undefined){
let data6 = data.maxInputTokens;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
errors = add(vErrors ??= [], instancePath+"/maxInputTokens","#/properties/maxInputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 9007199254740991 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/maxInputTokens","#/properties/maxInputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data6 < 1 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/maxInputTokens","#/properties/maxInputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxOutputTokens !== undefined){
let data7 = data.maxOutputTokens;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
errors = add(vErrors ??= [], instancePath+"/maxOutputTokens","#/properties/maxOutputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 9007199254740991 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/maxOutputTokens","#/properties/maxOutputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data7 < 1 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/maxOutputTokens","#/properties/maxOutputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxTotalTokens !== undefined){
let data8 = data.maxTotalTokens;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
errors = add(vErrors ??= [], instancePath+"/maxTotalTokens","#/properties/maxTotalTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 9007199254740991 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/maxTotalTokens","#/properties/maxTotalTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data8 < 1 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/maxTotalTokens","#/properties/maxTotalTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxWallTimeSeconds !== undefined){
let data9 = data.maxWallTimeSeconds;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
errors = add(vErrors ??= [], instancePath+"/maxWallTimeSeconds","#/properties/maxWallTimeSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
errors = add(vErrors ??= [], instancePath+"/maxWallTimeSeconds","#/properties/maxWallTimeSeconds/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data9 < 1 || isNaN(data9)){
errors = add(vErrors ??= [], instancePath+"/maxWallTimeSeconds","#/properties/maxWallTimeSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxProcessOutputBytes !== undefined){
let data10 = data.maxProcessOutputBytes;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/maxProcessOutputBytes","#/properties/maxProcessOutputBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 9007199254740991 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/maxProcessOutputBytes","#/properties/maxProcessOutputBytes/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/maxProcessOutputBytes","#/properties/maxProcessOutputBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxArtifactBytes !== undefined){
let data11 = data.maxArtifactBytes;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
errors = add(vErrors ??= [], instancePath+"/maxArtifactBytes","#/properties/maxArtifactBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/maxArtifactBytes","#/properties/maxArtifactBytes/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data11 < 1 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/maxArtifactBytes","#/properties/maxArtifactBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxCostMicrousd !== undefined){
let data12 = data.maxCostMicrousd;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
errors = add(vErrors ??= [], instancePath+"/maxCostMicrousd","#/properties/maxCostMicrousd/type","type",{type: "integer"},"must be integer");
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 9007199254740991 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/maxCostMicrousd","#/properties/maxCostMicrousd/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data12 < 1 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/maxCostMicrousd","#/properties/maxCostMicrousd/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate41.errors = vErrors;
return errors === 0;
}

const schema18 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["inputMicrousdPerMillionTokens","outputMicrousdPerMillionTokens"],"properties":{"inputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"outputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"reasoningMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheReadMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheWriteMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"minProperties":1,"propertyNames":{"pattern":"^[^/]+/.+$"}};
const pattern13 = new RegExp("^[^/]+/.+$", "u");

function validate43(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(Object.keys(data).length < 1){
errors = add(vErrors ??= [], instancePath,"#/minProperties","minProperties",{limit: 1},"must NOT have fewer than 1 properties");
}
for(const key0 in data){
const _errs1 = errors;
if(typeof key0 === "string"){
if(!pattern13.test(key0)){
errors = add(vErrors ??= [], instancePath,"#/propertyNames/pattern","pattern",{pattern: "^[^/]+/.+$"},"must match pattern \""+"^[^/]+/.+$"+"\"");
}
}
var valid0 = _errs1 === errors;
if(!valid0){
errors = add(vErrors ??= [], instancePath,"#/propertyNames","propertyNames",{propertyName: key0},"property name must be valid");
}
}
for(const key1 in data){
let data0 = data[key1];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.inputMicrousdPerMillionTokens === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "inputMicrousdPerMillionTokens"},"must have required property '"+"inputMicrousdPerMillionTokens"+"'");
}
if(data0.outputMicrousdPerMillionTokens === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "outputMicrousdPerMillionTokens"},"must have required property '"+"outputMicrousdPerMillionTokens"+"'");
}
for(const key2 in data0){
if(!(((((key2 === "inputMicrousdPerMillionTokens") || (key2 === "outputMicrousdPerMillionTokens")) || (key2 === "reasoningMicrousdPerMillionTokens")) || (key2 === "cacheReadMicrousdPerMillionTokens")) || (key2 === "cacheWriteMicrousdPerMillionTokens"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data0.inputMicrousdPerMillionTokens !== undefined){
let data1 = data0.inputMicrousdPerMillionTokens;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens","#/additionalProperties/properties/inputMicrousdPerMillionTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens","#/additionalProperties/properties/inputMicrousdPerMillionTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data1 < 1 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens","#/additionalProperties/properties/inputMicrousdPerMillionTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.outputMicrousdPerMillionTokens !== undefined){
let data2 = data0.outputMicrousdPerMillionTokens;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens","#/additionalProperties/properties/outputMicrousdPerMillionTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens","#/additionalProperties/properties/outputMicrousdPerMillionTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data2 < 1 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens","#/additionalProperties/properties/outputMicrousdPerMillionTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.reasoningMicrousdPerMillionTokens !== undefined){
let data3 = data0.reasoningMicrousdPerMillionTokens;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens","#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens","#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data3 < 0 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens","#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data0.cacheReadMicrousdPerMillionTokens !== undefined){
let data4 = data0.cacheReadMicrousdPerMillionTokens;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens","#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens","#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data4 < 0 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens","#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data0.cacheWriteMicrousdPerMillionTokens !== undefined){
let data5 = data0.cacheWriteMicrousdPerMillionTokens;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens","#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens","#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data5 < 0 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens","#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate43.errors = vErrors;
return errors === 0;
}


function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "maxConcurrency") || (key0 === "defaultTimeoutSeconds")) || (key0 === "budgets")) || (key0 === "pricing"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.maxConcurrency !== undefined){
let data0 = data.maxConcurrency;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
errors = add(vErrors ??= [], instancePath+"/maxConcurrency","#/properties/maxConcurrency/type","type",{type: "integer"},"must be integer");
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 64 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxConcurrency","#/properties/maxConcurrency/maximum","maximum",{comparison: "<=", limit: 64},"must be <= 64");
}
if(data0 < 1 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxConcurrency","#/properties/maxConcurrency/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.defaultTimeoutSeconds !== undefined){
let data1 = data.defaultTimeoutSeconds;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/defaultTimeoutSeconds","#/properties/defaultTimeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 86400 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/defaultTimeoutSeconds","#/properties/defaultTimeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data1 < 1 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/defaultTimeoutSeconds","#/properties/defaultTimeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.budgets !== undefined){
if(!(validate41(data.budgets, {instancePath:instancePath+"/budgets",parentData:data,parentDataProperty:"budgets",rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
if(data.pricing !== undefined){
let data3 = data.pricing;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.version === undefined){
errors = add(vErrors ??= [], instancePath+"/pricing","#/properties/pricing/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
if(data3.models === undefined){
errors = add(vErrors ??= [], instancePath+"/pricing","#/properties/pricing/required","required",{missingProperty: "models"},"must have required property '"+"models"+"'");
}
for(const key1 in data3){
if(!((key1 === "version") || (key1 === "models"))){
errors = add(vErrors ??= [], instancePath+"/pricing","#/properties/pricing/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data3.version !== undefined){
let data4 = data3.version;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/pricing/version","#/properties/pricing/properties/version/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern0.test(data4)){
errors = add(vErrors ??= [], instancePath+"/pricing/version","#/properties/pricing/properties/version/pattern","pattern",{pattern: "\\S"},"must match pattern \""+"\\S"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/pricing/version","#/properties/pricing/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data3.models !== undefined){
if(!(validate43(data3.models, {instancePath:instancePath+"/pricing/models",parentData:data3,parentDataProperty:"models",rootData}))){
vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/pricing","#/properties/pricing/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate40.errors = vErrors;
return errors === 0;
}

const schema19 = {"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","enum":["sqlite"]},"namespace":{"type":"string","minLength":1},"retentionDays":{"type":"integer","minimum":1,"maximum":36500},"embedding":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"dimensions":{"type":"integer","minimum":8,"maximum":4096}}}}};

function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "provider") || (key0 === "namespace")) || (key0 === "retentionDays")) || (key0 === "embedding"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.provider !== undefined){
let data0 = data.provider;
if(typeof data0 !== "string"){
errors = add(vErrors ??= [], instancePath+"/provider","#/properties/provider/type","type",{type: "string"},"must be string");
}
if(!(data0 === "sqlite")){
errors = add(vErrors ??= [], instancePath+"/provider","#/properties/provider/enum","enum",{allowedValues: schema19.properties.provider.enum},"must be equal to one of the allowed values");
}
}
if(data.namespace !== undefined){
let data1 = data.namespace;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/type","type",{type: "string"},"must be string");
}
}
if(data.retentionDays !== undefined){
let data2 = data.retentionDays;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
errors = add(vErrors ??= [], instancePath+"/retentionDays","#/properties/retentionDays/type","type",{type: "integer"},"must be integer");
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 36500 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/retentionDays","#/properties/retentionDays/maximum","maximum",{comparison: "<=", limit: 36500},"must be <= 36500");
}
if(data2 < 1 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/retentionDays","#/properties/retentionDays/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.embedding !== undefined){
let data3 = data.embedding;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!(((key1 === "provider") || (key1 === "model")) || (key1 === "dimensions"))){
errors = add(vErrors ??= [], instancePath+"/embedding","#/properties/embedding/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data3.provider !== undefined){
let data4 = data3.provider;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/embedding/provider","#/properties/embedding/properties/provider/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/embedding/provider","#/properties/embedding/properties/provider/type","type",{type: "string"},"must be string");
}
}
if(data3.model !== undefined){
let data5 = data3.model;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/embedding/model","#/properties/embedding/properties/model/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/embedding/model","#/properties/embedding/properties/model/type","type",{type: "string"},"must be string");
}
}
if(data3.dimensions !== undefined){
let data6 = data3.dimensions;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
errors = add(vErrors ??= [], instancePath+"/embedding/dimensions","#/properties/embedding/properties/dimensions/type","type",{type: "integer"},"must be integer");
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 4096 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/embedding/dimensions","#/properties/embedding/properties/dimensions/maximum","maximum",{comparison: "<=", limit: 4096},"must be <= 4096");
}
if(data6 < 8 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/embedding/dimensions","#/properties/embedding/properties/dimensions/minimum","minimum",{comparison: ">=", limit: 8},"must be >= 8");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/embedding","#/properties/embedding/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate46.errors = vErrors;
return errors === 0;
}

const schema20 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","minLength":1},"description":{"type":"string"},"with":{"type":"object"},"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string"}},"cwd":{"type":"string","minLength":1},"env":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"stdoutLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"stderrLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"combinedOutputLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"isolation":{"type":"string","enum":["process","container"]},"container":{"$ref":"#/definitions/field6"},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"protocolVersion":{"type":"string","enum":["agentctl.dev/process-extension/v1"]},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capabilities":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}};
const schema21 = {"type":"object","additionalProperties":false,"required":["image"],"properties":{"image":{"type":"string","minLength":1,"pattern":"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"runtime":{"type":"string","enum":["auto","docker","podman"]},"memoryLimitBytes":{"type":"integer","minimum":16777216,"maximum":17179869184},"cpuLimitMillis":{"type":"integer","minimum":1,"maximum":64000},"pidsLimit":{"type":"integer","minimum":1,"maximum":4096}}};
const pattern15 = new RegExp("^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$", "u");

function validate50(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.image === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "image"},"must have required property '"+"image"+"'");
}
for(const key0 in data){
if(!(((((key0 === "image") || (key0 === "runtime")) || (key0 === "memoryLimitBytes")) || (key0 === "cpuLimitMillis")) || (key0 === "pidsLimit"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.image !== undefined){
let data0 = data.image;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/image","#/properties/image/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern15.test(data0)){
errors = add(vErrors ??= [], instancePath+"/image","#/properties/image/pattern","pattern",{pattern: "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"must match pattern \""+"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/image","#/properties/image/type","type",{type: "string"},"must be string");
}
}
if(data.runtime !== undefined){
let data1 = data.runtime;
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/runtime","#/properties/runtime/type","type",{type: "string"},"must be string");
}
if(!(((data1 === "auto") || (data1 === "docker")) || (data1 === "podman"))){
errors = add(vErrors ??= [], instancePath+"/runtime","#/properties/runtime/enum","enum",{allowedValues: schema21.properties.runtime.enum},"must be equal to one of the allowed values");
}
}
if(data.memoryLimitBytes !== undefined){
let data2 = data.memoryLimitBytes;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
errors = add(vErrors ??= [], instancePath+"/memoryLimitBytes","#/properties/memoryLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 17179869184 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/memoryLimitBytes","#/properties/memoryLimitBytes/maximum","maximum",{comparison: "<=", limit: 17179869184},"must be <= 17179869184");
}
if(data2 < 16777216 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/memoryLimitBytes","#/properties/memoryLimitBytes/minimum","minimum",{comparison: ">=", limit: 16777216},"must be >= 16777216");
}
}
}
if(data.cpuLimitMillis !== undefined){
let data3 = data.cpuLimitMillis;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/cpuLimitMillis","#/properties/cpuLimitMillis/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 64000 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/cpuLimitMillis","#/properties/cpuLimitMillis/maximum","maximum",{comparison: "<=", limit: 64000},"must be <= 64000");
}
if(data3 < 1 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/cpuLimitMillis","#/properties/cpuLimitMillis/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.pidsLimit !== undefined){
let data4 = data.pidsLimit;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/pidsLimit","#/properties/pidsLimit/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 4096 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/pidsLimit","#/properties/pidsLimit/maximum","maximum",{comparison: "<=", limit: 4096},"must be <= 4096");
}
if(data4 < 1 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/pidsLimit","#/properties/pidsLimit/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate50.errors = vErrors;
return errors === 0;
}


function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "kind"},"must have required property '"+"kind"+"'");
}
for(const key1 in data0){
if(!(func3.call(schema20.additionalProperties.properties, key1))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/type","type",{type: "string"},"must be string");
}
}
if(data0.description !== undefined){
if(typeof data0.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data0.with !== undefined){
let data3 = data0.with;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with","#/additionalProperties/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data0.command !== undefined){
let data4 = data0.command;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command","#/additionalProperties/properties/command/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command","#/additionalProperties/properties/command/type","type",{type: "string"},"must be string");
}
}
if(data0.args !== undefined){
let data5 = data0.args;
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
if(typeof data5[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/args/" + i0,"#/additionalProperties/properties/args/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/args","#/additionalProperties/properties/args/type","type",{type: "array"},"must be array");
}
}
if(data0.cwd !== undefined){
let data7 = data0.cwd;
if(typeof data7 === "string"){
if(func2(data7) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd","#/additionalProperties/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd","#/additionalProperties/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data0.env !== undefined){
let data8 = data0.env;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key2 in data8){
const _errs21 = errors;
if(typeof key2 === "string"){
if(!pattern2.test(key2)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env","#/additionalProperties/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid4 = _errs21 === errors;
if(!valid4){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env","#/additionalProperties/properties/env/propertyNames","propertyNames",{propertyName: key2},"property name must be valid");
}
}
for(const key3 in data8){
if(!(validate36(data8[key3], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data8,parentDataProperty:key3,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env","#/additionalProperties/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data0.timeoutSeconds !== undefined){
let data10 = data0.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.stdoutLimitBytes !== undefined){
let data11 = data0.stdoutLimitBytes;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes","#/additionalProperties/properties/stdoutLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 16777216 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes","#/additionalProperties/properties/stdoutLimitBytes/maximum","maximum",{comparison: "<=", limit: 16777216},"must be <= 16777216");
}
if(data11 < 1 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes","#/additionalProperties/properties/stdoutLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.stderrLimitBytes !== undefined){
let data12 = data0.stderrLimitBytes;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes","#/additionalProperties/properties/stderrLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 16777216 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes","#/additionalProperties/properties/stderrLimitBytes/maximum","maximum",{comparison: "<=", limit: 16777216},"must be <= 16777216");
}
if(data12 < 1 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes","#/additionalProperties/properties/stderrLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.combinedOutputLimitBytes !== undefined){
let data13 = data0.combinedOutputLimitBytes;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes","#/additionalProperties/properties/combinedOutputLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 16777216 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes","#/additionalProperties/properties/combinedOutputLimitBytes/maximum","maximum",{comparison: "<=", limit: 16777216},"must be <= 16777216");
}
if(data13 < 1 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes","#/additionalProperties/properties/combinedOutputLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.isolation !== undefined){
let data14 = data0.isolation;
if(typeof data14 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/isolation","#/additionalProperties/properties/isolation/type","type",{type: "string"},"must be string");
}
if(!((data14 === "process") || (data14 === "container"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/isolation","#/additionalProperties/properties/isolation/enum","enum",{allowedValues: schema20.additionalProperties.properties.isolation.enum},"must be equal to one of the allowed values");
}
}
if(data0.container !== undefined){
if(!(validate50(data0.container, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/container",parentData:data0,parentDataProperty:"container",rootData}))){
vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors);
errors = vErrors.length;
}
}
if(data0.idempotency !== undefined){
let data16 = data0.idempotency;
if(typeof data16 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/type","type",{type: "string"},"must be string");
}
if(!(((((data16 === "pure") || (data16 === "idempotent")) || (data16 === "keyed")) || (data16 === "at_most_once")) || (data16 === "unknown"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/enum","enum",{allowedValues: schema20.additionalProperties.properties.idempotency.enum},"must be equal to one of the allowed values");
}
}
if(data0.protocolVersion !== undefined){
let data17 = data0.protocolVersion;
if(typeof data17 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/additionalProperties/properties/protocolVersion/type","type",{type: "string"},"must be string");
}
if(!(data17 === "agentctl.dev/process-extension/v1")){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/additionalProperties/properties/protocolVersion/enum","enum",{allowedValues: schema20.additionalProperties.properties.protocolVersion.enum},"must be equal to one of the allowed values");
}
}
if(data0.inputSchema !== undefined){
let data18 = data0.inputSchema;
if(!(data18 && typeof data18 == "object" && !Array.isArray(data18))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema","#/additionalProperties/properties/inputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.outputSchema !== undefined){
let data19 = data0.outputSchema;
if(!(data19 && typeof data19 == "object" && !Array.isArray(data19))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema","#/additionalProperties/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.capabilities !== undefined){
let data20 = data0.capabilities;
if(Array.isArray(data20)){
const len1 = data20.length;
for(let i1=0; i1<len1; i1++){
let data21 = data20[i1];
if(typeof data21 === "string"){
if(func2(data21) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities/" + i1,"#/additionalProperties/properties/capabilities/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities/" + i1,"#/additionalProperties/properties/capabilities/items/type","type",{type: "string"},"must be string");
}
}
let i2 = data20.length;
let j0;
if(i2 > 1){
const indices0 = Object.create(emptyObj0);
for(;i2--;){
let item0 = data20[i2];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities","#/additionalProperties/properties/capabilities/uniqueItems","uniqueItems",{i: i2, j: j0},"must NOT have duplicate items (items ## "+j0+" and "+i2+" are identical)");
break;
}
indices0[item0] = i2;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities","#/additionalProperties/properties/capabilities/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate48.errors = vErrors;
return errors === 0;
}

const schema22 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","inputSchema","outputSchema","tasks"],"properties":{"version":{"type":"string","minLength":1,"pattern":"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"inputs":{"type":"object"},"outputs":{"type":"object"},"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1}}}};
const pattern16 = new RegExp("^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$", "u");

function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.version === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
if(data0.inputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "inputSchema"},"must have required property '"+"inputSchema"+"'");
}
if(data0.outputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "outputSchema"},"must have required property '"+"outputSchema"+"'");
}
if(data0.tasks === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "tasks"},"must have required property '"+"tasks"+"'");
}
for(const key1 in data0){
if(!((((((key1 === "version") || (key1 === "inputSchema")) || (key1 === "outputSchema")) || (key1 === "inputs")) || (key1 === "outputs")) || (key1 === "tasks"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.version !== undefined){
let data1 = data0.version;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern16.test(data1)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/pattern","pattern",{pattern: "^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"must match pattern \""+"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data0.inputSchema !== undefined){
let data2 = data0.inputSchema;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema","#/additionalProperties/properties/inputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.outputSchema !== undefined){
let data3 = data0.outputSchema;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema","#/additionalProperties/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.inputs !== undefined){
let data4 = data0.inputs;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputs","#/additionalProperties/properties/inputs/type","type",{type: "object"},"must be object");
}
}
if(data0.outputs !== undefined){
let data5 = data0.outputs;
if(!(data5 && typeof data5 == "object" && !Array.isArray(data5))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputs","#/additionalProperties/properties/outputs/type","type",{type: "object"},"must be object");
}
}
if(data0.tasks !== undefined){
let data6 = data0.tasks;
if(Array.isArray(data6)){
if(data6.length < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks","#/additionalProperties/properties/tasks/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
if(!(validate23(data6[i0], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks/" + i0,parentData:data6,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks","#/additionalProperties/properties/tasks/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate53.errors = vErrors;
return errors === 0;
}

const schema23 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","enum":["fake","openai","azure_openai","anthropic","google","openai_chat"]},"endpoint":{"type":"string","minLength":1},"credential":{"$ref":"#/definitions/secret"},"apiVersion":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}}}}};

function validate56(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "kind"},"must have required property '"+"kind"+"'");
}
for(const key1 in data0){
if(!(((((key1 === "kind") || (key1 === "endpoint")) || (key1 === "credential")) || (key1 === "apiVersion")) || (key1 === "headers"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/type","type",{type: "string"},"must be string");
}
if(!((((((data1 === "fake") || (data1 === "openai")) || (data1 === "azure_openai")) || (data1 === "anthropic")) || (data1 === "google")) || (data1 === "openai_chat"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/enum","enum",{allowedValues: schema23.additionalProperties.properties.kind.enum},"must be equal to one of the allowed values");
}
}
if(data0.endpoint !== undefined){
let data2 = data0.endpoint;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/endpoint","#/additionalProperties/properties/endpoint/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/endpoint","#/additionalProperties/properties/endpoint/type","type",{type: "string"},"must be string");
}
}
if(data0.credential !== undefined){
if(!(validate36(data0.credential, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/credential",parentData:data0,parentDataProperty:"credential",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
if(data0.apiVersion !== undefined){
let data4 = data0.apiVersion;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/apiVersion","#/additionalProperties/properties/apiVersion/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/apiVersion","#/additionalProperties/properties/apiVersion/type","type",{type: "string"},"must be string");
}
}
if(data0.headers !== undefined){
let data5 = data0.headers;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 in data5){
if(!(validate36(data5[key2], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data5,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers","#/additionalProperties/properties/headers/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate56.errors = vErrors;
return errors === 0;
}

const schema24 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["provider","model"],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"description":{"type":"string"},"instructions":{"type":"string","minLength":1},"instructionsFile":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"tools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"maxTurns":{"type":"integer","minimum":1,"maximum":64},"maxToolCalls":{"type":"integer","minimum":0,"maximum":256},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"retry":{"$ref":"#/definitions/retry"},"reasoning":{"type":"object","additionalProperties":false,"required":["effort"],"properties":{"effort":{"type":"string","enum":["none","low","medium","high","xhigh","max"]},"mode":{"type":"string","enum":["standard","pro"]}}},"structuredOutput":{"type":"object"},"usageLimit":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}},"stream":{"type":"boolean"},"providerOptions":{"type":"object"}}}};

function validate60(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.provider === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "provider"},"must have required property '"+"provider"+"'");
}
if(data0.model === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "model"},"must have required property '"+"model"+"'");
}
for(const key1 in data0){
if(!(func3.call(schema24.additionalProperties.properties, key1))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.provider !== undefined){
let data1 = data0.provider;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/provider","#/additionalProperties/properties/provider/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/provider","#/additionalProperties/properties/provider/type","type",{type: "string"},"must be string");
}
}
if(data0.model !== undefined){
let data2 = data0.model;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/model","#/additionalProperties/properties/model/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/model","#/additionalProperties/properties/model/type","type",{type: "string"},"must be string");
}
}
if(data0.description !== undefined){
if(typeof data0.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data0.instructions !== undefined){
let data4 = data0.instructions;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructions","#/additionalProperties/properties/instructions/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructions","#/additionalProperties/properties/instructions/type","type",{type: "string"},"must be string");
}
}
if(data0.instructionsFile !== undefined){
let data5 = data0.instructionsFile;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructionsFile","#/additionalProperties/properties/instructionsFile/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructionsFile","#/additionalProperties/properties/instructionsFile/type","type",{type: "string"},"must be string");
}
}
if(data0.vars !== undefined){
let data6 = data0.vars;
if(!(data6 && typeof data6 == "object" && !Array.isArray(data6))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/vars","#/additionalProperties/properties/vars/type","type",{type: "object"},"must be object");
}
}
if(data0.varsFiles !== undefined){
let data7 = data0.varsFiles;
if(Array.isArray(data7)){
const len0 = data7.length;
for(let i0=0; i0<len0; i0++){
let data8 = data7[i0];
if(typeof data8 === "string"){
if(func2(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles/" + i0,"#/additionalProperties/properties/varsFiles/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles/" + i0,"#/additionalProperties/properties/varsFiles/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles","#/additionalProperties/properties/varsFiles/type","type",{type: "array"},"must be array");
}
}
if(data0.tools !== undefined){
let data9 = data0.tools;
if(Array.isArray(data9)){
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
if(typeof data10 === "string"){
if(func2(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools/" + i1,"#/additionalProperties/properties/tools/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools/" + i1,"#/additionalProperties/properties/tools/items/type","type",{type: "string"},"must be string");
}
}
let i2 = data9.length;
let j0;
if(i2 > 1){
const indices0 = Object.create(emptyObj0);
for(;i2--;){
let item0 = data9[i2];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools","#/additionalProperties/properties/tools/uniqueItems","uniqueItems",{i: i2, j: j0},"must NOT have duplicate items (items ## "+j0+" and "+i2+" are identical)");
break;
}
indices0[item0] = i2;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools","#/additionalProperties/properties/tools/type","type",{type: "array"},"must be array");
}
}
if(data0.maxTurns !== undefined){
let data11 = data0.maxTurns;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns","#/additionalProperties/properties/maxTurns/type","type",{type: "integer"},"must be integer");
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 64 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns","#/additionalProperties/properties/maxTurns/maximum","maximum",{comparison: "<=", limit: 64},"must be <= 64");
}
if(data11 < 1 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns","#/additionalProperties/properties/maxTurns/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.maxToolCalls !== undefined){
let data12 = data0.maxToolCalls;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls","#/additionalProperties/properties/maxToolCalls/type","type",{type: "integer"},"must be integer");
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 256 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls","#/additionalProperties/properties/maxToolCalls/maximum","maximum",{comparison: "<=", limit: 256},"must be <= 256");
}
if(data12 < 0 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls","#/additionalProperties/properties/maxToolCalls/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data0.maxOutputTokens !== undefined){
let data13 = data0.maxOutputTokens;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens","#/additionalProperties/properties/maxOutputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 9007199254740991 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens","#/additionalProperties/properties/maxOutputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data13 < 1 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens","#/additionalProperties/properties/maxOutputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.timeoutSeconds !== undefined){
let data14 = data0.timeoutSeconds;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 86400 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data14 < 1 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.retry !== undefined){
if(!(validate24(data0.retry, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/retry",parentData:data0,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data0.reasoning !== undefined){
let data16 = data0.reasoning;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.effort === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning","#/additionalProperties/properties/reasoning/required","required",{missingProperty: "effort"},"must have required property '"+"effort"+"'");
}
for(const key2 in data16){
if(!((key2 === "effort") || (key2 === "mode"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning","#/additionalProperties/properties/reasoning/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data16.effort !== undefined){
let data17 = data16.effort;
if(typeof data17 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/effort","#/additionalProperties/properties/reasoning/properties/effort/type","type",{type: "string"},"must be string");
}
if(!((((((data17 === "none") || (data17 === "low")) || (data17 === "medium")) || (data17 === "high")) || (data17 === "xhigh")) || (data17 === "max"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/effort","#/additionalProperties/properties/reasoning/properties/effort/enum","enum",{allowedValues: schema24.additionalProperties.properties.reasoning.properties.effort.enum},"must be equal to one of the allowed values");
}
}
if(data16.mode !== undefined){
let data18 = data16.mode;
if(typeof data18 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/mode","#/additionalProperties/properties/reasoning/properties/mode/type","type",{type: "string"},"must be string");
}
if(!((data18 === "standard") || (data18 === "pro"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/mode","#/additionalProperties/properties/reasoning/properties/mode/enum","enum",{allowedValues: schema24.additionalProperties.properties.reasoning.properties.mode.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning","#/additionalProperties/properties/reasoning/type","type",{type: "object"},"must be object");
}
}
if(data0.structuredOutput !== undefined){
let data19 = data0.structuredOutput;
if(!(data19 && typeof data19 == "object" && !Array.isArray(data19))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/structuredOutput","#/additionalProperties/properties/structuredOutput/type","type",{type: "object"},"must be object");
}
}
if(data0.usageLimit !== undefined){
let data20 = data0.usageLimit;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key3 in data20){
if(!(((key3 === "maxInputTokens") || (key3 === "maxOutputTokens")) || (key3 === "maxCostUsd"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit","#/additionalProperties/properties/usageLimit/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data20.maxInputTokens !== undefined){
let data21 = data20.maxInputTokens;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens","#/additionalProperties/properties/usageLimit/properties/maxInputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 > 9007199254740991 || isNaN(data21)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens","#/additionalProperties/properties/usageLimit/properties/maxInputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data21 < 1 || isNaN(data21)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens","#/additionalProperties/properties/usageLimit/properties/maxInputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data20.maxOutputTokens !== undefined){
let data22 = data20.maxOutputTokens;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens","#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 9007199254740991 || isNaN(data22)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens","#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data22 < 1 || isNaN(data22)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens","#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data20.maxCostUsd !== undefined){
let data23 = data20.maxCostUsd;
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 <= 0 || isNaN(data23)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxCostUsd","#/additionalProperties/properties/usageLimit/properties/maxCostUsd/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxCostUsd","#/additionalProperties/properties/usageLimit/properties/maxCostUsd/type","type",{type: "number"},"must be number");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit","#/additionalProperties/properties/usageLimit/type","type",{type: "object"},"must be object");
}
}
if(data0.stream !== undefined){
if(typeof data0.stream !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stream","#/additionalProperties/properties/stream/type","type",{type: "boolean"},"must be boolean");
}
}
if(data0.providerOptions !== undefined){
let data25 = data0.providerOptions;
if(!(data25 && typeof data25 == "object" && !Array.isArray(data25))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/providerOptions","#/additionalProperties/properties/providerOptions/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate60.errors = vErrors;
return errors === 0;
}

const schema25 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind","description","inputSchema","outputSchema","capability","risk","effectClass","idempotency","retrySafe","timeoutSeconds"],"properties":{"kind":{"type":"string","enum":["builtin.echo","builtin.workspace.read","builtin.workspace.write"]},"description":{"type":"string","minLength":1},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capability":{"type":"string","minLength":1},"risk":{"type":"string","enum":["low","medium","high","critical"]},"effectClass":{"type":"string","enum":["pure","internal_state","observe","workspace_mutate","external_mutate","process_execution","network","model","remote_agent"]},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"retrySafe":{"type":"boolean"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"approval":{"type":"string","enum":["policy","never","always"]},"secrets":{"type":"array","items":{},"maxItems":0},"network":{"type":"array","items":{},"maxItems":0}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}};

function validate63(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
const _errs1 = errors;
if(typeof key0 === "string"){
if(!pattern1.test(key0)){
errors = add(vErrors ??= [], instancePath,"#/propertyNames/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
var valid0 = _errs1 === errors;
if(!valid0){
errors = add(vErrors ??= [], instancePath,"#/propertyNames","propertyNames",{propertyName: key0},"property name must be valid");
}
}
for(const key1 in data){
let data0 = data[key1];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "kind"},"must have required property '"+"kind"+"'");
}
if(data0.description === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "description"},"must have required property '"+"description"+"'");
}
if(data0.inputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "inputSchema"},"must have required property '"+"inputSchema"+"'");
}
if(data0.outputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "outputSchema"},"must have required property '"+"outputSchema"+"'");
}
if(data0.capability === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "capability"},"must have required property '"+"capability"+"'");
}
if(data0.risk === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "risk"},"must have required property '"+"risk"+"'");
}
if(data0.effectClass === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "effectClass"},"must have required property '"+"effectClass"+"'");
}
if(data0.idempotency === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "idempotency"},"must have required property '"+"idempotency"+"'");
}
if(data0.retrySafe === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "retrySafe"},"must have required property '"+"retrySafe"+"'");
}
if(data0.timeoutSeconds === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "timeoutSeconds"},"must have required property '"+"timeoutSeconds"+"'");
}
for(const key2 in data0){
if(!(func3.call(schema25.additionalProperties.properties, key2))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/type","type",{type: "string"},"must be string");
}
if(!(((data1 === "builtin.echo") || (data1 === "builtin.workspace.read")) || (data1 === "builtin.workspace.write"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/enum","enum",{allowedValues: schema25.additionalProperties.properties.kind.enum},"must be equal to one of the allowed values");
}
}
if(data0.description !== undefined){
let data2 = data0.description;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data0.inputSchema !== undefined){
let data3 = data0.inputSchema;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema","#/additionalProperties/properties/inputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.outputSchema !== undefined){
let data4 = data0.outputSchema;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema","#/additionalProperties/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.capability !== undefined){
let data5 = data0.capability;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/capability","#/additionalProperties/properties/capability/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/capability","#/additionalProperties/properties/capability/type","type",{type: "string"},"must be string");
}
}
if(data0.risk !== undefined){
let data6 = data0.risk;
if(typeof data6 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk","#/additionalProperties/properties/risk/type","type",{type: "string"},"must be string");
}
if(!((((data6 === "low") || (data6 === "medium")) || (data6 === "high")) || (data6 === "critical"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk","#/additionalProperties/properties/risk/enum","enum",{allowedValues: schema25.additionalProperties.properties.risk.enum},"must be equal to one of the allowed values");
}
}
if(data0.effectClass !== undefined){
let data7 = data0.effectClass;
if(typeof data7 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/effectClass","#/additionalProperties/properties/effectClass/type","type",{type: "string"},"must be string");
}
if(!(((((((((data7 === "pure") || (data7 === "internal_state")) || (data7 === "observe")) || (data7 === "workspace_mutate")) || (data7 === "external_mutate")) || (data7 === "process_execution")) || (data7 === "network")) || (data7 === "model")) || (data7 === "remote_agent"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/effectClass","#/additionalProperties/properties/effectClass/enum","enum",{allowedValues: schema25.additionalProperties.properties.effectClass.enum},"must be equal to one of the allowed values");
}
}
if(data0.idempotency !== undefined){
let data8 = data0.idempotency;
if(typeof data8 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/type","type",{type: "string"},"must be string");
}
if(!(((((data8 === "pure") || (data8 === "idempotent")) || (data8 === "keyed")) || (data8 === "at_most_once")) || (data8 === "unknown"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/enum","enum",{allowedValues: schema25.additionalProperties.properties.idempotency.enum},"must be equal to one of the allowed values");
}
}
if(data0.retrySafe !== undefined){
if(typeof data0.retrySafe !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/retrySafe","#/additionalProperties/properties/retrySafe/type","type",{type: "boolean"},"must be boolean");
}
}
if(data0.timeoutSeconds !== undefined){
let data10 = data0.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.approval !== undefined){
let data11 = data0.approval;
if(typeof data11 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/approval","#/additionalProperties/properties/approval/type","type",{type: "string"},"must be string");
}
if(!(((data11 === "policy") || (data11 === "never")) || (data11 === "always"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/approval","#/additionalProperties/properties/approval/enum","enum",{allowedValues: schema25.additionalProperties.properties.approval.enum},"must be equal to one of the allowed values");
}
}
if(data0.secrets !== undefined){
let data12 = data0.secrets;
if(Array.isArray(data12)){
if(data12.length > 0){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/secrets","#/additionalProperties/properties/secrets/maxItems","maxItems",{limit: 0},"must NOT have more than 0 items");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/secrets","#/additionalProperties/properties/secrets/type","type",{type: "array"},"must be array");
}
}
if(data0.network !== undefined){
let data13 = data0.network;
if(Array.isArray(data13)){
if(data13.length > 0){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/network","#/additionalProperties/properties/network/maxItems","maxItems",{limit: 0},"must NOT have more than 0 items");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/network","#/additionalProperties/properties/network/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate63.errors = vErrors;
return errors === 0;
}

const schema26 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["cardUrl"],"properties":{"cardUrl":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"maxPolls":{"type":"integer","minimum":1,"maximum":1000},"pollIntervalMs":{"type":"integer","minimum":1,"maximum":60000},"protocolVersion":{"type":"string","minLength":1}}}};

function validate66(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.cardUrl === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "cardUrl"},"must have required property '"+"cardUrl"+"'");
}
for(const key1 in data0){
if(!((((((key1 === "cardUrl") || (key1 === "headers")) || (key1 === "timeoutSeconds")) || (key1 === "maxPolls")) || (key1 === "pollIntervalMs")) || (key1 === "protocolVersion"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.cardUrl !== undefined){
let data1 = data0.cardUrl;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cardUrl","#/additionalProperties/properties/cardUrl/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cardUrl","#/additionalProperties/properties/cardUrl/type","type",{type: "string"},"must be string");
}
}
if(data0.headers !== undefined){
let data2 = data0.headers;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key2 in data2){
if(!(validate36(data2[key2], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data2,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers","#/additionalProperties/properties/headers/type","type",{type: "object"},"must be object");
}
}
if(data0.timeoutSeconds !== undefined){
let data4 = data0.timeoutSeconds;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 86400 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data4 < 1 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.maxPolls !== undefined){
let data5 = data0.maxPolls;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls","#/additionalProperties/properties/maxPolls/type","type",{type: "integer"},"must be integer");
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 1000 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls","#/additionalProperties/properties/maxPolls/maximum","maximum",{comparison: "<=", limit: 1000},"must be <= 1000");
}
if(data5 < 1 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls","#/additionalProperties/properties/maxPolls/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.pollIntervalMs !== undefined){
let data6 = data0.pollIntervalMs;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs","#/additionalProperties/properties/pollIntervalMs/type","type",{type: "integer"},"must be integer");
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 60000 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs","#/additionalProperties/properties/pollIntervalMs/maximum","maximum",{comparison: "<=", limit: 60000},"must be <= 60000");
}
if(data6 < 1 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs","#/additionalProperties/properties/pollIntervalMs/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.protocolVersion !== undefined){
let data7 = data0.protocolVersion;
if(typeof data7 === "string"){
if(func2(data7) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/additionalProperties/properties/protocolVersion/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/additionalProperties/properties/protocolVersion/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate66.errors = vErrors;
return errors === 0;
}

const schema27 = {"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","version"],"properties":{"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}},"path":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"}}}};
const pattern18 = new RegExp("^[\\w-]+(?:\\.[\\w-]+)+$", "u");
const pattern19 = new RegExp("^[0-9a-fA-F]{40}$", "u");
const pattern20 = new RegExp("^sha256:[0-9a-f]{64}$", "u");

function validate69(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.name === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/required","required",{missingProperty: "name"},"must have required property '"+"name"+"'");
}
if(data0.version === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
for(const key0 in data0){
if(!((((((key0 === "name") || (key0 === "version")) || (key0 === "source")) || (key0 === "signature")) || (key0 === "path")) || (key0 === "integrity"))){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data0.name !== undefined){
let data1 = data0.name;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/name","#/items/properties/name/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern18.test(data1)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/name","#/items/properties/name/pattern","pattern",{pattern: "^[\\w-]+(?:\\.[\\w-]+)+$"},"must match pattern \""+"^[\\w-]+(?:\\.[\\w-]+)+$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/name","#/items/properties/name/type","type",{type: "string"},"must be string");
}
}
if(data0.version !== undefined){
let data2 = data0.version;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/version","#/items/properties/version/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/version","#/items/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data0.source !== undefined){
let data3 = data0.source;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!((((((key1 === "path") || (key1 === "git")) || (key1 === "rev")) || (key1 === "url")) || (key1 === "integrity")) || (key1 === "manifest"))){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source","#/items/properties/source/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data3.path !== undefined){
let data4 = data3.path;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/path","#/items/properties/source/properties/path/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/path","#/items/properties/source/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data3.git !== undefined){
let data5 = data3.git;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/git","#/items/properties/source/properties/git/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/git","#/items/properties/source/properties/git/type","type",{type: "string"},"must be string");
}
}
if(data3.rev !== undefined){
let data6 = data3.rev;
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/rev","#/items/properties/source/properties/rev/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern19.test(data6)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/rev","#/items/properties/source/properties/rev/pattern","pattern",{pattern: "^[0-9a-fA-F]{40}$"},"must match pattern \""+"^[0-9a-fA-F]{40}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/rev","#/items/properties/source/properties/rev/type","type",{type: "string"},"must be string");
}
}
if(data3.url !== undefined){
let data7 = data3.url;
if(typeof data7 === "string"){
if(func2(data7) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/url","#/items/properties/source/properties/url/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/url","#/items/properties/source/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data3.integrity !== undefined){
let data8 = data3.integrity;
if(typeof data8 === "string"){
if(func2(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/integrity","#/items/properties/source/properties/integrity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern20.test(data8)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/integrity","#/items/properties/source/properties/integrity/pattern","pattern",{pattern: "^sha256:[0-9a-f]{64}$"},"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/integrity","#/items/properties/source/properties/integrity/type","type",{type: "string"},"must be string");
}
}
if(data3.manifest !== undefined){
let data9 = data3.manifest;
if(typeof data9 === "string"){
if(func2(data9) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/manifest","#/items/properties/source/properties/manifest/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/manifest","#/items/properties/source/properties/manifest/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source","#/items/properties/source/type","type",{type: "object"},"must be object");
}
}
if(data0.signature !== undefined){
let data10 = data0.signature;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.bundle === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/required","required",{missingProperty: "bundle"},"must have required property '"+"bundle"+"'");
}
if(data10.identity === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/required","required",{missingProperty: "identity"},"must have required property '"+"identity"+"'");
}
if(data10.issuer === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/required","required",{missingProperty: "issuer"},"must have required property '"+"issuer"+"'");
}
for(const key2 in data10){
if(!(((key2 === "bundle") || (key2 === "identity")) || (key2 === "issuer"))){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data10.bundle !== undefined){
let data11 = data10.bundle;
if(typeof data11 === "string"){
if(func2(data11) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/bundle","#/items/properties/signature/properties/bundle/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/bundle","#/items/properties/signature/properties/bundle/type","type",{type: "string"},"must be string");
}
}
if(data10.identity !== undefined){
let data12 = data10.identity;
if(typeof data12 === "string"){
if(func2(data12) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/identity","#/items/properties/signature/properties/identity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/identity","#/items/properties/signature/properties/identity/type","type",{type: "string"},"must be string");
}
}
if(data10.issuer !== undefined){
let data13 = data10.issuer;
if(typeof data13 === "string"){
if(func2(data13) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/issuer","#/items/properties/signature/properties/issuer/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/issuer","#/items/properties/signature/properties/issuer/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/type","type",{type: "object"},"must be object");
}
}
if(data0.path !== undefined){
let data14 = data0.path;
if(typeof data14 === "string"){
if(func2(data14) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/path","#/items/properties/path/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/path","#/items/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data0.integrity !== undefined){
let data15 = data0.integrity;
if(typeof data15 === "string"){
if(func2(data15) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/integrity","#/items/properties/integrity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern20.test(data15)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/integrity","#/items/properties/integrity/pattern","pattern",{pattern: "^sha256:[0-9a-f]{64}$"},"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/integrity","#/items/properties/integrity/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "array"},"must be array");
}
validate69.errors = vErrors;
return errors === 0;
}

const schema28 = {"type":"object","additionalProperties":false,"required":[],"properties":{"unsigned":{"type":"string","enum":["warn","deny","allow"]},"identities":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["identity","issuer"],"properties":{"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}}},"allowUnsignedProcess":{"type":"boolean"},"trustedRoot":{"type":"string","minLength":1}}};

function validate71(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "unsigned") || (key0 === "identities")) || (key0 === "allowUnsignedProcess")) || (key0 === "trustedRoot"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.unsigned !== undefined){
let data0 = data.unsigned;
if(typeof data0 !== "string"){
errors = add(vErrors ??= [], instancePath+"/unsigned","#/properties/unsigned/type","type",{type: "string"},"must be string");
}
if(!(((data0 === "warn") || (data0 === "deny")) || (data0 === "allow"))){
errors = add(vErrors ??= [], instancePath+"/unsigned","#/properties/unsigned/enum","enum",{allowedValues: schema28.properties.unsigned.enum},"must be equal to one of the allowed values");
}
}
if(data.identities !== undefined){
let data1 = data.identities;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.identity === undefined){
errors = add(vErrors ??= [], instancePath+"/identities/" + i0,"#/properties/identities/items/required","required",{missingProperty: "identity"},"must have required property '"+"identity"+"'");
}
if(data2.issuer === undefined){
errors = add(vErrors ??= [], instancePath+"/identities/" + i0,"#/properties/identities/items/required","required",{missingProperty: "issuer"},"must have required property '"+"issuer"+"'");
}
for(const key1 in data2){
if(!((key1 === "identity") || (key1 === "issuer"))){
errors = add(vErrors ??= [], instancePath+"/identities/" + i0,"#/properties/identities/items/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data2.identity !== undefined){
let data3 = data2.identity;
if(typeof data3 === "string"){
if(func2(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/identities/" + i0+"/identity","#/properties/identities/items/properties/identity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/identities/" + i0+"/identity","#/properties/identities/items/properties/identity/type","type",{type: "string"},"must be string");
}
}
if(data2.issuer !== undefined){
let data4 = data2.issuer;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/identities/" + i0+"/issuer","#/properties/identities/items/properties/issuer/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/identities/" + i0+"/issuer","#/properties/identities/items/properties/issuer/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/identities/" + i0,"#/properties/identities/items/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/identities","#/properties/identities/type","type",{type: "array"},"must be array");
}
}
if(data.allowUnsignedProcess !== undefined){
if(typeof data.allowUnsignedProcess !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/allowUnsignedProcess","#/properties/allowUnsignedProcess/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.trustedRoot !== undefined){
let data6 = data.trustedRoot;
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/trustedRoot","#/properties/trustedRoot/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/trustedRoot","#/properties/trustedRoot/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate71.errors = vErrors;
return errors === 0;
}


function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.tasks === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "tasks"},"must have required property '"+"tasks"+"'");
}
for(const key0 in data){
if(!(func3.call(schema7.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.tasks !== undefined){
let data0 = data.tasks;
if(Array.isArray(data0)){
if(data0.length < 1){
errors = add(vErrors ??= [], instancePath+"/tasks","#/properties/tasks/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(!(validate23(data0[i0], {instancePath:instancePath+"/tasks/" + i0,parentData:data0,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/tasks","#/properties/tasks/type","type",{type: "array"},"must be array");
}
}
if(data.inputs !== undefined){
let data2 = data.inputs;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
errors = add(vErrors ??= [], instancePath+"/inputs","#/properties/inputs/type","type",{type: "object"},"must be object");
}
}
if(data.outputs !== undefined){
let data3 = data.outputs;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/outputs","#/properties/outputs/type","type",{type: "object"},"must be object");
}
}
if(data.vars !== undefined){
let data4 = data.vars;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/vars","#/properties/vars/type","type",{type: "object"},"must be object");
}
}
if(data.varsFiles !== undefined){
let data5 = data.varsFiles;
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
let data6 = data5[i1];
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/varsFiles/" + i1,"#/properties/varsFiles/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/varsFiles/" + i1,"#/properties/varsFiles/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/varsFiles","#/properties/varsFiles/type","type",{type: "array"},"must be array");
}
}
if(data.env !== undefined){
let data7 = data.env;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key1 in data7){
const _errs17 = errors;
if(typeof key1 === "string"){
if(!pattern2.test(key1)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid5 = _errs17 === errors;
if(!valid5){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames","propertyNames",{propertyName: key1},"property name must be valid");
}
}
for(const key2 in data7){
let data8 = data7[key2];
if((typeof data8 !== "string") && (!(data8 && typeof data8 == "object" && !Array.isArray(data8)))){
errors = add(vErrors ??= [], instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema7.properties.env.additionalProperties.type},"must be string,object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.policy !== undefined){
if(!(validate34(data.policy, {instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData}))){
vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
errors = vErrors.length;
}
}
if(data.runtime !== undefined){
if(!(validate40(data.runtime, {instancePath:instancePath+"/runtime",parentData:data,parentDataProperty:"runtime",rootData}))){
vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
errors = vErrors.length;
}
}
if(data.memory !== undefined){
let data11 = data.memory;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
for(const key3 in data11){
if(!((key3 === "working") || (key3 === "longTerm"))){
errors = add(vErrors ??= [], instancePath+"/memory","#/properties/memory/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data11.working !== undefined){
let data12 = data11.working;
if(!(data12 && typeof data12 == "object" && !Array.isArray(data12))){
errors = add(vErrors ??= [], instancePath+"/memory/working","#/properties/memory/properties/working/type","type",{type: "object"},"must be object");
}
}
if(data11.longTerm !== undefined){
if(!(validate46(data11.longTerm, {instancePath:instancePath+"/memory/longTerm",parentData:data11,parentDataProperty:"longTerm",rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/memory","#/properties/memory/type","type",{type: "object"},"must be object");
}
}
if(data.compensation !== undefined){
let data14 = data.compensation;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
for(const key4 in data14){
if(!((key4 === "onFailure") || (key4 === "approval"))){
errors = add(vErrors ??= [], instancePath+"/compensation","#/properties/compensation/additionalProperties","additionalProperties",{additionalProperty: key4},"must NOT have additional properties");
}
}
if(data14.onFailure !== undefined){
let data15 = data14.onFailure;
if(typeof data15 !== "string"){
errors = add(vErrors ??= [], instancePath+"/compensation/onFailure","#/properties/compensation/properties/onFailure/type","type",{type: "string"},"must be string");
}
if(!((data15 === "manual") || (data15 === "automatic"))){
errors = add(vErrors ??= [], instancePath+"/compensation/onFailure","#/properties/compensation/properties/onFailure/enum","enum",{allowedValues: schema7.properties.compensation.properties.onFailure.enum},"must be equal to one of the allowed values");
}
}
if(data14.approval !== undefined){
let data16 = data14.approval;
if(typeof data16 !== "string"){
errors = add(vErrors ??= [], instancePath+"/compensation/approval","#/properties/compensation/properties/approval/type","type",{type: "string"},"must be string");
}
if(!(((data16 === "policy") || (data16 === "never")) || (data16 === "always"))){
errors = add(vErrors ??= [], instancePath+"/compensation/approval","#/properties/compensation/properties/approval/enum","enum",{allowedValues: schema7.properties.compensation.properties.approval.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/compensation","#/properties/compensation/type","type",{type: "object"},"must be object");
}
}
if(data.actions !== undefined){
if(!(validate48(data.actions, {instancePath:instancePath+"/actions",parentData:data,parentDataProperty:"actions",rootData}))){
vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
errors = vErrors.length;
}
}
if(data.subworkflows !== undefined){
if(!(validate53(data.subworkflows, {instancePath:instancePath+"/subworkflows",parentData:data,parentDataProperty:"subworkflows",rootData}))){
vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);
errors = vErrors.length;
}
}
if(data.providers !== undefined){
if(!(validate56(data.providers, {instancePath:instancePath+"/providers",parentData:data,parentDataProperty:"providers",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
}
if(data.agents !== undefined){
if(!(validate60(data.agents, {instancePath:instancePath+"/agents",parentData:data,parentDataProperty:"agents",rootData}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
errors = vErrors.length;
}
}
if(data.tools !== undefined){
if(!(validate63(data.tools, {instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData}))){
vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
errors = vErrors.length;
}
}
if(data.mcpServers !== undefined){
let data22 = data.mcpServers;
if(data22 && typeof data22 == "object" && !Array.isArray(data22)){
for(const key5 in data22){
let data23 = data22[key5];
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
if(data23.url === undefined){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/mcpServers/additionalProperties/required","required",{missingProperty: "url"},"must have required property '"+"url"+"'");
}
for(const key6 in data23){
if(!((((key6 === "url") || (key6 === "headers")) || (key6 === "timeoutSeconds")) || (key6 === "protocolVersion"))){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/mcpServers/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key6},"must NOT have additional properties");
}
}
if(data23.url !== undefined){
let data24 = data23.url;
if(typeof data24 === "string"){
if(func2(data24) < 1){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/url","#/properties/mcpServers/additionalProperties/properties/url/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/url","#/properties/mcpServers/additionalProperties/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data23.headers !== undefined){
let data25 = data23.headers;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
for(const key7 in data25){
if(!(validate36(data25[key7], {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data25,parentDataProperty:key7,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers","#/properties/mcpServers/additionalProperties/properties/headers/type","type",{type: "object"},"must be object");
}
}
if(data23.timeoutSeconds !== undefined){
let data27 = data23.timeoutSeconds;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 86400 || isNaN(data27)){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data27 < 1 || isNaN(data27)){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data23.protocolVersion !== undefined){
let data28 = data23.protocolVersion;
if(typeof data28 === "string"){
if(func2(data28) < 1){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/properties/mcpServers/additionalProperties/properties/protocolVersion/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/properties/mcpServers/additionalProperties/properties/protocolVersion/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/mcpServers/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/mcpServers","#/properties/mcpServers/type","type",{type: "object"},"must be object");
}
}
if(data.a2aPeers !== undefined){
if(!(validate66(data.a2aPeers, {instancePath:instancePath+"/a2aPeers",parentData:data,parentDataProperty:"a2aPeers",rootData}))){
vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
errors = vErrors.length;
}
}
if(data.packs !== undefined){
if(!(validate69(data.packs, {instancePath:instancePath+"/packs",parentData:data,parentDataProperty:"packs",rootData}))){
vErrors = vErrors === null ? validate69.errors : vErrors.concat(validate69.errors);
errors = vErrors.length;
}
}
if(data.packTrust !== undefined){
if(!(validate71(data.packTrust, {instancePath:instancePath+"/packTrust",parentData:data,parentDataProperty:"packTrust",rootData}))){
vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
errors = vErrors.length;
}
}
if(data.output !== undefined){
let data32 = data.output;
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
for(const key8 in data32){
if(!((key8 === "verbose") || (key8 === "showDiff"))){
errors = add(vErrors ??= [], instancePath+"/output","#/properties/output/additionalProperties","additionalProperties",{additionalProperty: key8},"must NOT have additional properties");
}
}
if(data32.verbose !== undefined){
if(typeof data32.verbose !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/output/verbose","#/properties/output/properties/verbose/type","type",{type: "boolean"},"must be boolean");
}
}
if(data32.showDiff !== undefined){
if(typeof data32.showDiff !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/output/showDiff","#/properties/output/properties/showDiff/type","type",{type: "boolean"},"must be boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/output","#/properties/output/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate22.errors = vErrors;
return errors === 0;
}


function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.apiVersion === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "apiVersion"},"must have required property '"+"apiVersion"+"'");
}
if(data.kind === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "kind"},"must have required property '"+"kind"+"'");
}
if(data.metadata === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "metadata"},"must have required property '"+"metadata"+"'");
}
if(data.spec === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "spec"},"must have required property '"+"spec"+"'");
}
for(const key0 in data){
if(!((((key0 === "apiVersion") || (key0 === "kind")) || (key0 === "metadata")) || (key0 === "spec"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.apiVersion !== undefined){
let data0 = data.apiVersion;
if(typeof data0 !== "string"){
errors = add(vErrors ??= [], instancePath+"/apiVersion","#/properties/apiVersion/type","type",{type: "string"},"must be string");
}
if(!(data0 === "agentctl.dev/v1")){
errors = add(vErrors ??= [], instancePath+"/apiVersion","#/properties/apiVersion/enum","enum",{allowedValues: schema6.properties.apiVersion.enum},"must be equal to one of the allowed values");
}
}
if(data.kind !== undefined){
let data1 = data.kind;
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/kind","#/properties/kind/type","type",{type: "string"},"must be string");
}
if(!(data1 === "Workflow")){
errors = add(vErrors ??= [], instancePath+"/kind","#/properties/kind/enum","enum",{allowedValues: schema6.properties.kind.enum},"must be equal to one of the allowed values");
}
}
if(data.metadata !== undefined){
let data2 = data.metadata;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.name === undefined){
errors = add(vErrors ??= [], instancePath+"/metadata","#/properties/metadata/required","required",{missingProperty: "name"},"must have required property '"+"name"+"'");
}
for(const key1 in data2){
if(!(((key1 === "name") || (key1 === "description")) || (key1 === "labels"))){
errors = add(vErrors ??= [], instancePath+"/metadata","#/properties/metadata/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data2.name !== undefined){
let data3 = data2.name;
if(typeof data3 === "string"){
if(func2(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/metadata/name","#/properties/metadata/properties/name/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern0.test(data3)){
errors = add(vErrors ??= [], instancePath+"/metadata/name","#/properties/metadata/properties/name/pattern","pattern",{pattern: "\\S"},"must match pattern \""+"\\S"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/metadata/name","#/properties/metadata/properties/name/type","type",{type: "string"},"must be string");
}
}
if(data2.description !== undefined){
if(typeof data2.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/metadata/description","#/properties/metadata/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data2.labels !== undefined){
let data5 = data2.labels;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 in data5){
if(typeof data5[key2] !== "string"){
errors = add(vErrors ??= [], instancePath+"/metadata/labels/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/metadata/properties/labels/additionalProperties/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/metadata/labels","#/properties/metadata/properties/labels/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/metadata","#/properties/metadata/type","type",{type: "object"},"must be object");
}
}
if(data.spec !== undefined){
if(!(validate22(data.spec, {instancePath:instancePath+"/spec",parentData:data,parentDataProperty:"spec",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate21.errors = vErrors;
return errors === 0;
}

exports.secretReference = validate74;
const schema29 = {"type":"object","additionalProperties":false,"required":[],"properties":{"env":{"type":"string","minLength":1,"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"},"file":{"type":"string","minLength":1},"process":{"type":"object","additionalProperties":false,"required":["command"],"properties":{"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string","maxLength":4096},"maxItems":64},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":60},"outputLimitBytes":{"type":"integer","minimum":1,"maximum":65536}}}},"minProperties":1,"maxProperties":1,"definitions":{}};

function validate74(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(Object.keys(data).length > 1){
errors = add(vErrors ??= [], instancePath,"#/maxProperties","maxProperties",{limit: 1},"must NOT have more than 1 properties");
}
if(Object.keys(data).length < 1){
errors = add(vErrors ??= [], instancePath,"#/minProperties","minProperties",{limit: 1},"must NOT have fewer than 1 properties");
}
for(const key0 in data){
if(!(((key0 === "env") || (key0 === "file")) || (key0 === "process"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.env !== undefined){
let data0 = data.env;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern2.test(data0)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "string"},"must be string");
}
}
if(data.file !== undefined){
let data1 = data.file;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/file","#/properties/file/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/file","#/properties/file/type","type",{type: "string"},"must be string");
}
}
if(data.process !== undefined){
let data2 = data.process;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.command === undefined){
errors = add(vErrors ??= [], instancePath+"/process","#/properties/process/required","required",{missingProperty: "command"},"must have required property '"+"command"+"'");
}
for(const key1 in data2){
if(!((((key1 === "command") || (key1 === "args")) || (key1 === "timeoutSeconds")) || (key1 === "outputLimitBytes"))){
errors = add(vErrors ??= [], instancePath+"/process","#/properties/process/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data2.command !== undefined){
let data3 = data2.command;
if(typeof data3 === "string"){
if(func2(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/process/command","#/properties/process/properties/command/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/process/command","#/properties/process/properties/command/type","type",{type: "string"},"must be string");
}
}
if(data2.args !== undefined){
let data4 = data2.args;
if(Array.isArray(data4)){
if(data4.length > 64){
errors = add(vErrors ??= [], instancePath+"/process/args","#/properties/process/properties/args/maxItems","maxItems",{limit: 64},"must NOT have more than 64 items");
}
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
let data5 = data4[i0];
if(typeof data5 === "string"){
if(func2(data5) > 4096){
errors = add(vErrors ??= [], instancePath+"/process/args/" + i0,"#/properties/process/properties/args/items/maxLength","maxLength",{limit: 4096},"must NOT have more than 4096 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/process/args/" + i0,"#/properties/process/properties/args/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/process/args","#/properties/process/properties/args/type","type",{type: "array"},"must be array");
}
}
if(data2.timeoutSeconds !== undefined){
let data6 = data2.timeoutSeconds;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
errors = add(vErrors ??= [], instancePath+"/process/timeoutSeconds","#/properties/process/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 60 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/process/timeoutSeconds","#/properties/process/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 60},"must be <= 60");
}
if(data6 < 1 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/process/timeoutSeconds","#/properties/process/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data2.outputLimitBytes !== undefined){
let data7 = data2.outputLimitBytes;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
errors = add(vErrors ??= [], instancePath+"/process/outputLimitBytes","#/properties/process/properties/outputLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 65536 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/process/outputLimitBytes","#/properties/process/properties/outputLimitBytes/maximum","maximum",{comparison: "<=", limit: 65536},"must be <= 65536");
}
if(data7 < 1 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/process/outputLimitBytes","#/properties/process/properties/outputLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/process","#/properties/process/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate74.errors = vErrors;
return errors === 0;
}

exports.fakeOptions = validate75;
const schema30 = {"type":"object","additionalProperties":false,"required":[],"properties":{"delayMs":{"type":"integer","minimum":0,"maximum":9007199254740991},"failFirst":{"type":"integer","minimum":0,"maximum":9007199254740991},"toolInput":{"type":"object"},"finalText":{"type":"string"}},"definitions":{}};

function validate75(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "delayMs") || (key0 === "failFirst")) || (key0 === "toolInput")) || (key0 === "finalText"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.delayMs !== undefined){
let data0 = data.delayMs;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
errors = add(vErrors ??= [], instancePath+"/delayMs","#/properties/delayMs/type","type",{type: "integer"},"must be integer");
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/delayMs","#/properties/delayMs/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data0 < 0 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/delayMs","#/properties/delayMs/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data.failFirst !== undefined){
let data1 = data.failFirst;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/failFirst","#/properties/failFirst/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/failFirst","#/properties/failFirst/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data1 < 0 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/failFirst","#/properties/failFirst/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data.toolInput !== undefined){
let data2 = data.toolInput;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
errors = add(vErrors ??= [], instancePath+"/toolInput","#/properties/toolInput/type","type",{type: "object"},"must be object");
}
}
if(data.finalText !== undefined){
if(typeof data.finalText !== "string"){
errors = add(vErrors ??= [], instancePath+"/finalText","#/properties/finalText/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate75.errors = vErrors;
return errors === 0;
}

exports.openaiOptions = validate76;
const schema31 = {"type":"object","additionalProperties":false,"required":[],"properties":{"store":{"type":"boolean"},"parallelToolCalls":{"type":"boolean"},"reasoningContext":{"type":"string","enum":["auto","current_turn","all_turns"]},"promptCacheMode":{"type":"string","enum":["implicit","explicit"]},"promptCacheTtl":{"type":"string","enum":["30m"]},"safetyIdentifier":{"type":"string","minLength":1}},"definitions":{}};

function validate76(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((((key0 === "store") || (key0 === "parallelToolCalls")) || (key0 === "reasoningContext")) || (key0 === "promptCacheMode")) || (key0 === "promptCacheTtl")) || (key0 === "safetyIdentifier"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.store !== undefined){
if(typeof data.store !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/store","#/properties/store/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.parallelToolCalls !== undefined){
if(typeof data.parallelToolCalls !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/parallelToolCalls","#/properties/parallelToolCalls/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.reasoningContext !== undefined){
let data2 = data.reasoningContext;
if(typeof data2 !== "string"){
errors = add(vErrors ??= [], instancePath+"/reasoningContext","#/properties/reasoningContext/type","type",{type: "string"},"must be string");
}
if(!(((data2 === "auto") || (data2 === "current_turn")) || (data2 === "all_turns"))){
errors = add(vErrors ??= [], instancePath+"/reasoningContext","#/properties/reasoningContext/enum","enum",{allowedValues: schema31.properties.reasoningContext.enum},"must be equal to one of the allowed values");
}
}
if(data.promptCacheMode !== undefined){
let data3 = data.promptCacheMode;
if(typeof data3 !== "string"){
errors = add(vErrors ??= [], instancePath+"/promptCacheMode","#/properties/promptCacheMode/type","type",{type: "string"},"must be string");
}
if(!((data3 === "implicit") || (data3 === "explicit"))){
errors = add(vErrors ??= [], instancePath+"/promptCacheMode","#/properties/promptCacheMode/enum","enum",{allowedValues: schema31.properties.promptCacheMode.enum},"must be equal to one of the allowed values");
}
}
if(data.promptCacheTtl !== undefined){
let data4 = data.promptCacheTtl;
if(typeof data4 !== "string"){
errors = add(vErrors ??= [], instancePath+"/promptCacheTtl","#/properties/promptCacheTtl/type","type",{type: "string"},"must be string");
}
if(!(data4 === "30m")){
errors = add(vErrors ??= [], instancePath+"/promptCacheTtl","#/properties/promptCacheTtl/enum","enum",{allowedValues: schema31.properties.promptCacheTtl.enum},"must be equal to one of the allowed values");
}
}
if(data.safetyIdentifier !== undefined){
let data5 = data.safetyIdentifier;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/safetyIdentifier","#/properties/safetyIdentifier/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/safetyIdentifier","#/properties/safetyIdentifier/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate76.errors = vErrors;
return errors === 0;
}

exports.anthropicOptions = validate77;
const schema32 = {"type":"object","additionalProperties":false,"required":[],"properties":{"promptCacheTtl":{"type":"string","enum":["5m","1h"]}},"definitions":{}};

function validate77(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(key0 === "promptCacheTtl")){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.promptCacheTtl !== undefined){
let data0 = data.promptCacheTtl;
if(typeof data0 !== "string"){
errors = add(vErrors ??= [], instancePath+"/promptCacheTtl","#/properties/promptCacheTtl/type","type",{type: "string"},"must be string");
}
if(!((data0 === "5m") || (data0 === "1h"))){
errors = add(vErrors ??= [], instancePath+"/promptCacheTtl","#/properties/promptCacheTtl/enum","enum",{allowedValues: schema32.properties.promptCacheTtl.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate77.errors = vErrors;
return errors === 0;
}

exports.noOptions = validate78;
const schema33 = {"type":"object","additionalProperties":false,"required":[],"properties":{},"definitions":{}};

function validate78(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate78.errors = vErrors;
return errors === 0;
}

function add(violations, instancePath, schemaPath, keyword, params, message) {
  return violations.push({ instancePath, schemaPath, keyword, params, message });
}


/***/ })

};
