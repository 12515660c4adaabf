export const id = 9571;
export const ids = [9571];
export const modules = {

/***/ 79571:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ghReleaseCreate: () => (/* binding */ ghReleaseCreate)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _lookout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58887);
/* harmony import */ var _named_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7873);




const mapsIn = (value) => (Array.isArray(value) ? value.map(_lookout_js__WEBPACK_IMPORTED_MODULE_2__/* .mapIn */ .yL) : []);
const ghReleaseCreate = (options) => async (lookout) => {
    const [, , tag = ''] = options.operands;
    const name = `the release ${tag}`;
    const repository = options.get('-R', '--repo');
    const ask = (...args) => lookout.askTool(['release', ...args, ...(repository ? ['--repo', repository] : [])]);
    const viewed = await ask('view', tag, '--json', 'assets,body,isDraft,isPrerelease,name,url');
    if (viewed.exitCode === 0) {
        const release = (0,_lookout_js__WEBPACK_IMPORTED_MODULE_2__/* .mapIn */ .yL)((0,_lookout_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Yf)(viewed.stdout));
        const flaw = await flawOf(release, options, lookout);
        return { items: [{ name, isThere: true, flaw }], stdout: (0,_lookout_js__WEBPACK_IMPORTED_MODULE_2__/* .textIn */ .r7)(release.url) };
    }
    // gh says the same of a repository that it may not see, and when its search for a draft fails.
    const listed = /^release not found$/m.test(viewed.stderr) && (await ask('list', '--json', 'tagName'));
    const releases = listed && listed.exitCode === 0 ? (0,_lookout_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Yf)(listed.stdout) : undefined;
    if (!Array.isArray(releases) || mapsIn(releases).some(({ tagName }) => tagName === tag))
        throw new Error(`gh could not tell whether there is a release ${tag}`);
    return { items: [{ name, isThere: false }] };
};
async function flawOf(release, options, { cwd, inDoubt }) {
    // gh makes a draft, uploads the assets, and then publishes it.
    if (release.isDraft !== false)
        return 'it is a draft: finish it or delete it';
    if (!inDoubt)
        return undefined;
    const title = options.get('-t', '--title');
    if ((title && release.name !== title) ||
        release.isPrerelease !== (options.get('-p', '--prerelease') === 'true'))
        return `its title or its mark as a prerelease differs, so it may be someone else's`;
    // Generated notes follow those that were given.
    const notes = options.get('-n', '--notes') ?? '';
    if (!unwrapped((0,_lookout_js__WEBPACK_IMPORTED_MODULE_2__/* .textIn */ .r7)(release.body) ?? '').includes(unwrapped(notes)))
        return `its notes differ, so it may be someone else's`;
    const patterns = options.operands.slice(3).map((word) => word.replace(/(?<=.)#.*/s, ''));
    for (const file of await (0,_named_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesNamedBy */ .S)(patterns, cwd)) {
        const asset = mapsIn(release.assets).find(({ name }) => plain((0,_lookout_js__WEBPACK_IMPORTED_MODULE_2__/* .textIn */ .r7)(name) ?? '') === plain((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)));
        if (asset?.state !== 'uploaded')
            return `it lacks ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)}`;
        // GitHub Enterprise Server and older versions of gh give no digest.
        const isSame = (0,_lookout_js__WEBPACK_IMPORTED_MODULE_2__/* .textIn */ .r7)(asset.digest)
            ? asset.digest === `sha256:${await (0,_named_files_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOfFile */ .M)(file, 'sha256')}`
            : asset.size === (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).size;
        if (!isSame)
            return `its ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)} is not the one here`;
    }
    return undefined;
}
const unwrapped = (text) => text.replace(/\s+/g, ' ').trim();
/** GitHub puts dots for the unusual characters in an asset's name. */
const plain = (name) => name.replace(/[^\w-]+/g, '.');


/***/ }),

/***/ 58887:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yf: () => (/* binding */ jsonIn),
/* harmony export */   r7: () => (/* binding */ textIn),
/* harmony export */   yL: () => (/* binding */ mapIn)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

function jsonIn(text) {
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    }
    catch {
        return undefined;
    }
}
const mapIn = (value) => ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? value : {});
const textIn = (value) => typeof value === 'string' && value !== '' ? value : undefined;


/***/ }),

/***/ 7873:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ digestOfFile),
/* harmony export */   S: () => (/* binding */ filesNamedBy)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73382);





/** gh and twine expand globs by themselves, where no shell has. */
async function filesNamedBy(patterns, cwd) {
    const matches = patterns.map(async (pattern) => {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, pattern)))
            return [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, pattern)];
        const files = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__.glob)(pattern, { cwd, absolute: true, expandDirectories: false });
        if (files.length === 0)
            throw new Error(`no file here matches ${pattern}`);
        return files.sort();
    });
    return (await Promise.all(matches)).flat();
}
async function digestOfFile(path, algorithm) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm);
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_3__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path), hash);
    return hash.digest('hex');
}


/***/ })

};
