export const id = 6467;
export const ids = [6467];
export const modules = {

/***/ 75937:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ requireProcessGrants),
/* harmony export */   T: () => (/* binding */ requireListed)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);


function requireListed(policy, setting, name) {
    if (policy[setting].includes(name))
        return;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', `${name} is not in policy.${setting}`, {
        hint: `Add ${name} to policy.${setting} to allow it.`,
        outcome: 'not_applied',
    });
}
function requireProcessGrants(policy, program, variableNames) {
    requireListed(policy, 'processAllowlist', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(program));
    for (const name of variableNames)
        requireListed(policy, 'environmentAllowlist', name);
}


/***/ }),

/***/ 16467:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSecret: () => (/* binding */ readSecret)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _process_grants_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75937);
/* harmony import */ var _workspace_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59544);
/* harmony import */ var _workspace_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3800);





const FILE_LIMIT_BYTES = 64 * 1024;
/** Errors name the reference, and never the value or anything that a secret's process printed. */
async function readSecret(reference, context, granted) {
    try {
        const value = (await textAt(reference, context, granted)).replace(/\r?\n$/, '');
        if (value !== '')
            return value;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', 'it is empty', {
            hint: 'env' in reference ? 'GitHub leaves a secret empty if it is not defined, and for forks.' : undefined,
        });
    }
    catch (error) {
        const { kind, message, details } = _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I.from(error);
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I(kind, `the secret ${nameOf(reference)} cannot be read: ${message}`, {
            ...details,
            outcome: 'not_applied',
        });
    }
}
function nameOf(reference) {
    if ('env' in reference)
        return `{env: ${reference.env}}`;
    return 'file' in reference ? `{file: ${reference.file}}` : `{process: ${reference.process.command}}`;
}
async function textAt(reference, context, granted) {
    if ('process' in reference)
        return printedBy(reference.process, context);
    if ('file' in reference) {
        const path = await (0,_workspace_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .grantedPath */ .B)(reference.file, 'secretFileRoots', context);
        const file = await (0,_workspace_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)(path, 'it', FILE_LIMIT_BYTES);
        if (!file)
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `there is no file ${path}`);
        return file.text;
    }
    if (!granted)
        (0,_process_grants_js__WEBPACK_IMPORTED_MODULE_2__/* .requireListed */ .T)(context.plan.policy, 'environmentAllowlist', reference.env);
    const value = context.env[reference.env];
    if (typeof value === 'string')
        return value;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', 'the variable is not set', {
        hint: `Set ${reference.env} in the environment. In a GitHub workflow, that is the step's env.`,
    });
}
async function printedBy(source, context) {
    const { command, args, timeoutSeconds, outputLimitBytes } = source;
    (0,_process_grants_js__WEBPACK_IMPORTED_MODULE_2__/* .requireListed */ .T)(context.plan.policy, 'secretProcessAllowlist', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(command));
    const [{ runChild }, { locateProgram }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(1730)]).then(__webpack_require__.bind(__webpack_require__, 71730)),
        __webpack_require__.e(/* import() */ 5476).then(__webpack_require__.bind(__webpack_require__, 35476)),
    ]);
    const chunks = [];
    let sizeBytes = 0;
    const exitCode = await runChild({
        program: locateProgram(command, context.env),
        args,
        cwd: await (0,_workspace_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .workspaceRootOf */ .d)(context),
        env: {},
    }, {
        timeoutSeconds,
        onOutput(chunk, stream) {
            if (stream === 'stderr')
                return;
            chunks.push(chunk);
            sizeBytes += chunk.length;
            if (sizeBytes <= outputLimitBytes)
                return;
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `it printed more than outputLimitBytes (${outputLimitBytes} bytes)`);
        },
    });
    if (exitCode !== 0)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `it exited with code ${exitCode}`);
    return (0,_workspace_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b)(Buffer.concat(chunks), 'its output');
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


/***/ })

};
