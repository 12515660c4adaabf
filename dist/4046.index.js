export const id = 4046;
export const ids = [4046];
export const modules = {

/***/ 11197:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/** Lines up rows of cells. The last cell of a row is not padded. */
function columns(rows, indent = '') {
    const widths = [];
    for (const row of rows)
        row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
    return rows
        .map((row) => (indent + row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  ')).trimEnd())
        .join('\n');
}


/***/ }),

/***/ 4046:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planTable: () => (/* binding */ planTable)
/* harmony export */ });
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54149);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11197);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60480);



const MAX_NEEDS_SHOWN = 3;
function planTable({ name, tasks, runtime, planDigest }) {
    const labels = (0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_0__/* .labelsOf */ .P)(tasks);
    const nameOf = (id) => labels.get(id) ?? id;
    const table = (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)([['TASK', 'USES', 'NEEDS', 'WHEN'], ...tasks.map((task) => rowOf(task, nameOf))]);
    return (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_1__.defuse)(`${table}\n\n${name}: ${runtime.maxConcurrency} at a time, plan digest ${planDigest}`);
}
function rowOf({ id, work, needs, when, always, teardown }, nameOf) {
    const uses = work.type === 'call' ? [work.call.kind, work.call.name].join(' ').trim() : work.type;
    const waitsFor = needs.length > MAX_NEEDS_SHOWN ? `${needs.length} tasks` : needs.map(nameOf).join(', ');
    return [nameOf(id), uses, waitsFor, when?.source ?? (teardown ? 'teardown' : always ? 'always' : '')];
}


/***/ }),

/***/ 54149:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ labelsOf),
/* harmony export */   j: () => (/* binding */ itemIdsOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30880);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76533);




const LONGEST_WORD = 60;
const SHORTEST_DIGEST = 6;
/** Nothing here means anything to a shell between double quotes. Without `:`, no URL's password can show. */
const plainWord = /^\w[\w.+/@-]*$/;
/** Names have short parts, and tokens have a long one. */
const tokenLike = /[A-Za-z0-9]{20}/;
/** The id of a task inside a sub-workflow under `foreach`: the innermost child's id, and the rest. */
const insideChild = /^(.*--(?:\d{4}|item)-[\da-f]{12})(--.+)$/;
/** Of a task that lies inside a child, such as `--publish` in that child of `release`. */
function placeInChild(id) {
    const [, child, rest] = insideChild.exec(id) ?? [];
    return child && rest ? { child, rest } : undefined;
}
/**
 * By task id: what each child of a `foreach` or a `matrix` and each task inside one, is known by, wherever it stands in its list.
 * Anyone may see these digests, so no field that is named like a credential goes into them.
 */
function itemIdsOf(tasks) {
    const ids = new Map();
    const counts = new Map();
    const knownAs = (id) => {
        const { child = '', rest } = placeInChild(id) ?? {};
        return ids.has(child) ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([ids.get(child), rest]) : id;
    };
    // The tasks inside a child are known through it, and have longer ids. Siblings keep their order.
    for (const { id, expansion } of tasks.toSorted((left, right) => left.id.length - right.id.length)) {
        if (!expansion || isIteration(expansion)) {
            const inside = knownAs(id);
            if (inside !== id)
                ids.set(id, inside);
            continue;
        }
        if (expansion.itemId !== undefined) {
            ids.set(id, expansion.itemId);
            continue;
        }
        const item = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([knownAs(expansion.parent), itemOf(expansion)]);
        const occurrence = counts.get(item) ?? 0;
        counts.set(item, occurrence + 1);
        ids.set(id, occurrence === 0 ? item : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([item, occurrence]));
    }
    return ids;
}
/** By task id: what people call each child, and each task inside one, such as `release[core]--tag`. */
function labelsOf(tasks) {
    const own = childLabelsOf(tasks);
    for (const { id, expansion } of tasks)
        if (expansion?.label !== undefined)
            own.set(id, expansion.label);
    const inFull = (name) => {
        const { child = '', rest = '' } = placeInChild(name) ?? {};
        const label = own.get(child);
        return label === undefined ? name : inFull(label) + rest;
    };
    const labels = new Map();
    for (const { id } of own.size > 0 ? tasks : []) {
        const label = inFull(own.get(id) ?? id);
        if (label !== id)
            labels.set(id, label);
    }
    return labels;
}
/** Such as `publish[core]`, `build[linux,20]` or, in a loop, `migrate[0]`. */
function childLabelsOf(tasks) {
    const itemIds = itemIdsOf(tasks);
    const children = tasks.flatMap(({ id, expansion }) => {
        if (!expansion || expansion.label !== undefined)
            return [];
        const word = wordOf(expansion);
        const digestLength = word === undefined ? SHORTEST_DIGEST : 0;
        return [{ id, parent: expansion.parent, word, digest: itemIds.get(id) ?? '', digestLength }];
    });
    const labelOf = ({ parent, word, digest, digestLength }) => `${parent}[${[word, digest.slice(0, digestLength)].filter(Boolean).join('-')}]`;
    // Every child that shares a label gets more of its digest, so that the order of the list decides nothing.
    for (;;) {
        const counts = new Map();
        for (const label of children.map(labelOf))
            counts.set(label, (counts.get(label) ?? 0) + 1);
        const clashing = children.filter((child) => counts.get(labelOf(child)) !== 1);
        const growing = clashing.filter(({ digest, digestLength }) => digestLength < digest.length);
        if (growing.length === 0)
            return new Map(children.map((child) => [child.id, labelOf(child)]));
        for (const child of growing)
            child.digestLength += SHORTEST_DIGEST;
    }
}
function isIteration({ bindings }) {
    return Object.hasOwn(bindings, 'loopIndex');
}
/** The key, else the item or the matrix row. The variable's own name is left out, so that `as` can be changed. */
function itemOf({ key, bindings }) {
    if (key !== undefined)
        return masked(key);
    const [name = '', item = null] = Object.entries(bindings).find(([name]) => name !== 'foreachIndex' && name !== 'matrixIndex') ?? [];
    return masked(item, name);
}
function masked(value, name = '') {
    if ((0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_3__/* .namesCredential */ .si)(name))
        return _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF;
    if (Array.isArray(value))
        return value.map((item) => masked(item));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(value, masked) : value;
}
function wordOf(expansion) {
    if (isIteration(expansion))
        return String(expansion.index);
    const parts = partsOf(itemOf(expansion), Object.hasOwn(expansion.bindings, 'matrixIndex'));
    // In a comment, the @ of `@scope/name` would notify a team.
    const words = parts.map((part) => typeof part === 'string' ? part.replace(/^(?:@|\.?\/)/, '') : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(part));
    const word = words.join(',');
    const isUsable = words.length > 0 && words.every((each) => plainWord.test(each));
    return isUsable && word.length <= LONGEST_WORD && !tokenLike.test(word) ? word : undefined;
}
function partsOf(item, isRow) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(item))
        return [item];
    if (!isRow)
        return [item.name ?? item.id ?? item];
    const cells = Object.keys(item)
        .sort()
        .flatMap((axis) => partsOf(item[axis] ?? null, false));
    return cells.filter((cell) => cell !== _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF);
}


/***/ })

};
