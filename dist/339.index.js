export const id = 339;
export const ids = [339];
export const modules = {

/***/ 93443:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   cP: () => (/* binding */ pointerSegments),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);


const flattened = new WeakMap();
/** A schema and all that it refers to or chooses among, as one list. */
function branchesOf(root, schema) {
    const known = flattened.get(schema);
    if (known)
        return known;
    const found = new Set([schema]);
    for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
        const target = typeof $ref === 'string' && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(root) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, pointerSegments($ref));
        for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
            if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(branch))
                found.add(branch);
        }
    }
    const branches = [...found];
    flattened.set(schema, branches);
    return branches;
}
const childrenOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)(() => new Map());
/** The branches that describe one key or index of a value that `branches` describe. */
function branchesAt(root, branches, key) {
    if (branches.length === 0)
        return branches;
    // All items are alike, and so are all keys that no branch declares.
    const slot = typeof key === 'number' ? 0 : declaredKeys(branches).has(key) ? key : 1;
    const known = childrenOf(branches);
    let found = known.get(slot);
    if (found)
        return found;
    found = branches.flatMap(({ items, properties, additionalProperties }) => {
        const declared = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child) ? branchesOf(root, child) : [];
    });
    known.set(slot, found);
    return found;
}
const typesOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string'));
const declaredKeys = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => new Set(branches.flatMap(({ properties }) => ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))));
function keysOf(branches) {
    return [...declaredKeys(branches)];
}
function pointerSegments(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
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


/***/ })

};
