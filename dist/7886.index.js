export const id = 7886;
export const ids = [7886,5677,4298,7229];
export const modules = {

/***/ 1193:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   _G: () => (/* binding */ memoryWriteTraits),
/* harmony export */   aS: () => (/* binding */ readTraits),
/* harmony export */   ev: () => (/* binding */ builtinDescriptors),
/* harmony export */   nr: () => (/* binding */ writeTraits)
/* harmony export */ });
const readTraits = {
    effectClass: 'observe',
    risk: 'low',
    idempotency: 'idempotent',
    scope: 'runner',
};
const writeTraits = {
    effectClass: 'workspace_mutate',
    risk: 'medium',
    idempotency: 'idempotent',
    scope: 'runner',
};
const memoryWriteTraits = {
    effectClass: 'internal_state',
    risk: 'low',
    idempotency: 'keyed',
    scope: 'runner',
};
function fields(required, properties) {
    return { type: 'object', additionalProperties: false, required, properties };
}
const path = {
    type: 'string',
    minLength: 1,
    description: 'The file, relative to policy.workspaceRoot.',
};
const key = { type: 'string', minLength: 1, description: 'The key in working memory.' };
const value = { description: 'Any value. Left out, it is null.' };
const builtinDescriptors = [
    {
        kind: 'builtin.assign',
        description: 'Gives names to values. Read them as tasks.ID.output.output.KEY.',
        inputSchema: { type: 'object' },
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 541).then(__webpack_require__.bind(__webpack_require__, 20541))).assign,
    },
    {
        kind: 'builtin.assert',
        description: 'Fails unless a condition is true.',
        inputSchema: fields(['that'], {
            that: { type: 'boolean', description: 'The condition, such as ${{ inputs.count > 0 }}.' },
            message: { type: 'string', description: 'What the failure says.' },
        }),
        predictability: 'fully_predictable',
        expectations: ['that'],
        asserts: true,
        load: async () => (await __webpack_require__.e(/* import() */ 541).then(__webpack_require__.bind(__webpack_require__, 20541))).assert,
    },
    {
        kind: 'builtin.read',
        description: 'Reads a text file inside the workspace.',
        inputSchema: fields(['path'], { path }),
        traits: readTraits,
        policyName: 'filesystem.read',
        predictability: 'partially_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 7632).then(__webpack_require__.bind(__webpack_require__, 47632))).read,
    },
    {
        kind: 'builtin.write',
        description: 'Writes a text file inside policy.writableRoots.',
        inputSchema: fields(['path', 'content'], {
            path,
            content: { type: 'string', description: 'The whole text of the file.' },
        }),
        traits: writeTraits,
        policyName: 'filesystem.write',
        predictability: 'partially_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 7632).then(__webpack_require__.bind(__webpack_require__, 47632))).write,
    },
    {
        kind: 'builtin.memory.read',
        description: "Reads a key of the run's working memory.",
        inputSchema: fields(['key'], { key }),
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).read,
    },
    {
        kind: 'builtin.memory.write',
        description: "Sets a key of the run's working memory.",
        inputSchema: fields(['key'], { key, value }),
        traits: memoryWriteTraits,
        policyName: 'memory.write',
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).write,
    },
    {
        kind: 'builtin.long_term_memory.promote',
        description: 'Copies a value, usually one found in long-term memory, into working memory.',
        inputSchema: fields(['key'], { key, value }),
        traits: memoryWriteTraits,
        policyName: 'memory.promote',
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).promote,
    },
];


/***/ }),

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createHost: () => (/* binding */ createHost),
/* harmony export */   packFetcherOf: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30880);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59129);


/** Variables named like credentials count as secrets from the start, whether or not the workflow reads them. */
function createHost(env, secrets = new _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .Secrets */ .Sb(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    for (const [name, value] of Object.entries(env))
        if (value && (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialName */ .hN)(name))
            secrets.add(value);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ }),

/***/ 33958:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pg: () => (/* binding */ searchModes),
/* harmony export */   c1: () => (/* binding */ memoryDescriptors),
/* harmony export */   dQ: () => (/* binding */ recallTraits),
/* harmony export */   gY: () => (/* binding */ MEMORY_WRITE),
/* harmony export */   h7: () => (/* binding */ storeTraits)
/* harmony export */ });
/* harmony import */ var _builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1193);

const MEMORY_WRITE = 'builtin.long_term_memory.write';
const searchModes = ['text', 'vector', 'hybrid'];
const recallTraits = {
    effectClass: 'observe',
    risk: 'low',
    idempotency: 'keyed',
    scope: 'external',
};
const storeTraits = {
    effectClass: 'external_mutate',
    risk: 'medium',
    idempotency: 'keyed',
    scope: 'external',
};
const name = (description) => ({
    type: 'string',
    minLength: 1,
    maxLength: 1024,
    description,
});
const map = (description) => ({ type: 'object', description });
const key = name('The name of the entry.');
const namespace = name('Default: memory.longTerm.namespace.');
const text = { type: 'string', minLength: 1, description: 'What searches look at.' };
const metadata = map('Values that a search can filter by.');
const content = {
    ...(0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['type'], {
        type: { enum: ['text', 'json'], description: 'With json, it has a value.' },
        value: { description: 'Any value.' },
        text,
    }),
    description: 'A text, or a value with a text for it.',
};
const memoryDescriptors = [
    {
        kind: 'builtin.long_term_memory.read',
        description: 'Reads an entry of long-term memory. Its value is null when it is absent or has expired.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['key'], { key, namespace }),
        traits: recallTraits,
        policyName: 'memory.read',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).read,
    },
    {
        kind: 'builtin.long_term_memory.search',
        description: 'Finds entries of long-term memory, best first.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['query'], {
            query: { type: 'string', minLength: 1, description: 'The words to look for.' },
            namespace,
            mode: { enum: searchModes, description: 'By shared words (the default), by vectors, or by both.' },
            limit: { type: 'integer', minimum: 1, maximum: 100, description: 'The most results. Default: 10.' },
            filters: map('Metadata that an entry must have, exactly.'),
        }),
        traits: recallTraits,
        policyName: 'memory.search',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).search,
    },
    {
        kind: MEMORY_WRITE,
        description: 'Writes an entry of long-term memory. Give one of value, content and entry.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['key'], {
            key,
            namespace,
            value: { description: 'Any value.' },
            text: { ...text, description: 'What searches look at. Default: the value.' },
            content,
            entry: {
                ...(0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['content'], { formatVersion: { const: 1, description: 'Always 1.' }, content, metadata }),
                description: 'A whole entry, as a read returns it.',
            },
            metadata,
            retentionDays: { type: 'integer', minimum: 1, maximum: 36_500, description: 'When it expires.' },
        }),
        traits: storeTraits,
        policyName: 'memory.write',
        predictability: 'requires_execution',
        check(input) {
            const [form, second] = ['value', 'content', 'entry'].filter((field) => field in input);
            if (form === undefined || second !== undefined) {
                return [{ message: 'give exactly one of "value", "content" and "entry"', at: second }];
            }
            return form !== 'value' && 'text' in input
                ? [{ message: '"text" goes only with "value"', at: 'text' }]
                : [];
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).write,
    },
];


/***/ }),

/***/ 33660:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ pureTraits),
/* harmony export */   _r: () => (/* binding */ safeToRepeat),
/* harmony export */   oI: () => (/* binding */ outlastsRunner),
/* harmony export */   sf: () => (/* binding */ mutates)
/* harmony export */ });
const pureTraits = {
    effectClass: 'pure',
    risk: 'low',
    idempotency: 'pure',
    scope: 'runner',
};
const harmlessClasses = new Set(['pure', 'internal_state', 'observe', 'model']);
function mutates({ effectClass }) {
    return !harmlessClasses.has(effectClass);
}
/** A mutation that may still be there when the runner is gone. */
function outlastsRunner(effect) {
    return mutates(effect) && effect.scope !== 'runner';
}
function safeToRepeat(effect) {
    return !mutates(effect) || (effect.idempotency !== 'at_most_once' && effect.idempotency !== 'unknown');
}


/***/ }),

/***/ 28795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   cP: () => (/* binding */ pointerSegments),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

const flattened = new WeakMap();
/** A schema and all that it refers to or chooses among, as one list. */
function branchesOf(root, schema) {
    const known = flattened.get(schema);
    if (known)
        return known;
    const found = new Set([schema]);
    for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
        const target = typeof $ref === 'string' && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(root) && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, pointerSegments($ref));
        for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
            if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(branch))
                found.add(branch);
        }
    }
    flattened.set(schema, [...found]);
    return [...found];
}
/** The branches that describe one key or index of a value that `branches` describe. */
function branchesAt(root, branches, key) {
    let found = [];
    for (const { items, properties, additionalProperties } of branches) {
        const declared = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child))
            found = found.concat(branchesOf(root, child));
    }
    return found;
}
function typesOf(branches) {
    return branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string');
}
function keysOf(branches) {
    return [
        ...new Set(branches.flatMap(({ properties }) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))),
    ];
}
function pointerSegments(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}


/***/ }),

/***/ 67229:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
function describeViolations(schema, value, violations) {
    const byPointer = new Map();
    for (const violation of violations ?? []) {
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
    const site = { root, path: [], value: document, branches: (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, site.branches, key);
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
    const types = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches);
    return types.includes((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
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
    const types = isAlternative(violation) ? (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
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
            return { key, message: `unknown key "${key}"`, help: (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(site.value, names) : undefined;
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
    const known = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(site.root, site.branches, key));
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

/***/ 59624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ parseAssignment),
/* harmony export */   T: () => (/* binding */ parseInputs)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


/** A YAML or JSON map. `where` names the option or file that it came from. */
async function parseInputs(text, where) {
    if (text.trim() === '')
        return {};
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3975)]).then(__webpack_require__.bind(__webpack_require__, 43975));
    const value = parseYaml(text, where).value ?? {};
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value))
        return value;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${where} must be a map of names to values, not of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`, {
        hint: 'Write one "name: value" a line, or a JSON object.',
    });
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
    const value = jsonOrText(text);
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .nestsDeeperThan */ .ix)(_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, value))
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `"${key}" is nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`);
    return [key, value];
}
function jsonOrText(text) {
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text);
    }
    catch {
        return text;
    }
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
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(1294), __webpack_require__.e(790)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ }),

/***/ 44653:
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
