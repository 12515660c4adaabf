export const id = 7632;
export const ids = [7632];
export const modules = {

/***/ 47632:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read),
/* harmony export */   write: () => (/* binding */ write)
/* harmony export */ });
/* harmony import */ var _workspace_file_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70359);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89097);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55746);



const read = {
    async prepare(input, context) {
        const { path } = input;
        const readFile = await (0,_workspace_file_access_js__WEBPACK_IMPORTED_MODULE_0__/* .prepareRead */ .q)(path, context);
        const execute = async () => ({ ...(0,_status_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c)(false), content: (await readFile()).text });
        return {
            effect: {
                ..._traits_js__WEBPACK_IMPORTED_MODULE_1__/* .readTraits */ .aS,
                operation: 'builtin.read',
                policyName: 'filesystem.read',
                summary: `read ${path}`,
            },
            execute,
            preview: execute,
        };
    },
};
const write = {
    async prepare(input, context) {
        const { path, content } = input;
        const prepared = await (0,_workspace_file_access_js__WEBPACK_IMPORTED_MODULE_0__/* .prepareWrite */ .t)(path, content, context);
        const { before, changed } = prepared;
        const diff = async () => (changed ? (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4257)]).then(__webpack_require__.bind(__webpack_require__, 86638))).lineDiff(before, content) : '');
        const output = {
            ...(0,_status_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c)(changed),
            before,
            after: content,
            diff: context.diff ? await diff() : null,
            path,
            predictability: 'fully_predictable',
        };
        const effect = {
            ..._traits_js__WEBPACK_IMPORTED_MODULE_1__/* .writeTraits */ .nr,
            operation: 'builtin.write',
            policyName: 'filesystem.write',
            summary: `write ${path}`,
            reserve: { artifactBytes: prepared.bytes.length },
        };
        return {
            effect: changed ? effect : undefined,
            async execute(execution) {
                await prepared.apply(execution);
                return output;
            },
            preview: () => output,
        };
    },
};


/***/ }),

/***/ 89097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf)
/* harmony export */ });
/** The two keys that lead the output of every built-in action. */
function statusOf(changed) {
    return { status: changed ? 'changed' : 'unchanged', changed };
}


/***/ }),

/***/ 70359:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ prepareRead),
/* harmony export */   t: () => (/* binding */ prepareWrite)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _store_kept_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4972);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59544);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3800);







const READ_LIMIT_BYTES = 1024 * 1024;
const WRITE_LIMIT_BYTES = 16 * 1024 * 1024;
/** Checks the policy now, and returns the function that reads. */
async function prepareRead(path, context) {
    const locate = () => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .grantedPath */ .B)(path, 'workspaceRoot', context);
    await blamePath(path, locate);
    return () => blamePath(path, async () => {
        // An approval may have come in between, so links are followed again.
        const realPath = await locate();
        const file = await (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readTextFile */ .G)(realPath, path, READ_LIMIT_BYTES);
        if (file)
            return file;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${path} does not exist`, { context: [['looked for', realPath]] });
    });
}
/** Checks the policy and looks at the file, without changing it. */
async function prepareWrite(path, content, context) {
    const bytes = Buffer.from(content);
    if (bytes.length > WRITE_LIMIT_BYTES) {
        const message = `the content has ${bytes.length} bytes, and the limit is ${WRITE_LIMIT_BYTES}`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', message, { findings: [{ message, at: ['content'] }] });
    }
    const locate = () => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .grantedPath */ .B)(path, 'writableRoots', context);
    const existing = await blamePath(path, async () => (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readTextFile */ .G)(await locate(), path, WRITE_LIMIT_BYTES));
    const changed = !existing || !bytes.equals(existing.bytes);
    return {
        before: existing?.text ?? null,
        changed,
        bytes,
        async apply(execution) {
            const realPath = await blamePath(path, locate);
            if (changed) {
                await blamePath(path, () => replaceFile(realPath, bytes, existing?.mode));
                execution.spend({ artifactBytes: bytes.length });
            }
            const executable = existing !== undefined && (existing.mode & 0o100) !== 0;
            execution.keep(await (0,_store_kept_file_js__WEBPACK_IMPORTED_MODULE_4__/* .keepFile */ .a)(context, realPath, bytes, executable));
        },
    };
}
async function replaceFile(path, bytes, mode) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), `.agentctl-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, bytes, { flag: 'wx', mode });
        // The umask has narrowed the mode of the new file.
        if (mode !== undefined)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(draft, mode);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, path);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(draft, { force: true });
    }
}
/** Any fault leaves the file as it was, and points at the `path` argument. */
async function blamePath(path, work) {
    try {
        return await work();
    }
    catch (error) {
        const fault = _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I.from(error);
        const message = fault === error ? fault.message : `${path} cannot be used: ${fault.message}`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I(fault.kind, message, {
            ...fault.details,
            findings: [{ message, at: ['path'] }],
            outcome: 'not_applied',
            transient: fault !== error,
        });
    }
}


/***/ }),

/***/ 59544:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ grantedPath),
/* harmony export */   d: () => (/* binding */ workspaceRootOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48906);





const MOST_LINKS = 40;
function workspaceRootOf({ plan, place }) {
    return followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, plan.policy.workspaceRoot));
}
/** Where `path` really leads, provided that this is inside the roots of `setting`. It need not exist. */
async function grantedPath(path, setting, context) {
    if (path.split(/[\\/]/).includes('..')) {
        throw refusal(`${path} contains "..", which no path may`, `Give a path inside policy.${setting}.`);
    }
    const workspace = await workspaceRootOf(context);
    const written = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path);
    const target = await followLinks(written);
    const roots = setting === 'workspaceRoot' ? [workspace] : context.plan.policy[setting];
    for (const root of roots) {
        const writtenRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, root);
        const realRoot = await followLinks(writtenRoot);
        // A checkout can turn `out` into a link to anywhere, and that must not widen the grant.
        const escapes = !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(root) && (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(workspace, writtenRoot) && !(0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(workspace, realRoot);
        if (!escapes && (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(realRoot, target))
            return target;
    }
    const subject = target === written ? path : `${path} leads through a symbolic link to ${target}, which`;
    throw refusal(`${subject} is outside policy.${setting} (${roots.join(', ') || 'empty'})`, setting === 'workspaceRoot'
        ? 'Move the file into the workspace, or change policy.workspaceRoot.'
        : `Add its folder to policy.${setting}.`);
}
function refusal(message, hint) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('policy', message, { hint, outcome: 'not_applied' });
}
/** Like `realpath`, but the end of the path may be missing, and a dangling link counts as its target. */
async function followLinks(path, linksLeft = MOST_LINKS) {
    if (linksLeft < 0)
        throw new Error('too many symbolic links');
    try {
        return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path);
    }
    catch (error) {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path)
            throw error;
    }
    const parent = await followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), linksLeft);
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    try {
        return await followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readlink)(entry)), linksLeft - 1);
    }
    catch (error) {
        const isNoLink = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT' || (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'EINVAL';
        if (isNoLink)
            return entry;
        throw error;
    }
}


/***/ }),

/***/ 3800:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);




/** `undefined` when there is no such file. Errors call it `name`, and never show its content. */
async function readTextFile(realPath, name, limitBytes) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(realPath).catch((error) => {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT')
            throw error;
    });
    if (!stats)
        return undefined;
    if (!stats.isFile())
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} is not a regular file`);
    if (stats.size > limitBytes) {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} has ${stats.size} bytes, and the limit is ${limitBytes}`);
    }
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(realPath);
    return { text: textOf(bytes, name), bytes, mode: stats.mode & 0o777 };
}
function textOf(bytes, name) {
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} is not UTF-8 text`);
    return new TextDecoder().decode(bytes);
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

/***/ 4972:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ keepFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76677);



/** Stores what a task wrote. A file that holds a secret is not stored, so it can never reach a checkpoint. */
async function keepFile({ files, secrets, place }, absolutePath, content, executable = false) {
    // The working directory may be named through a link, as all of /tmp is on macOS, and the file by its real path.
    const realRoot = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(place.workingDirectory);
    const root = absolutePath.startsWith(place.workingDirectory + node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? place.workingDirectory : realRoot;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, absolutePath).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
    // A path is a fact, which the ledger does not mask.
    const isNameSecret = secrets.occurInBytes(Buffer.from(path));
    const file = {
        path: isNameSecret ? secrets.redactText(path) : path,
        sizeBytes: content.byteLength,
        ...(executable && { executable }),
    };
    const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
    if (!isNameSecret && !secrets.occurInBytes(bytes))
        return { ...file, digest: await files.put(content) };
    return { ...file, digest: `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(secrets.redactText(bytes.toString()))}`, withheld: true };
}


/***/ })

};
