export const id = 6671;
export const ids = [6671];
export const modules = {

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


/***/ }),

/***/ 96671:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   twineUpload: () => (/* binding */ twineUpload)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _named_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7873);
// twine cannot ask an index anything, so curl reads the simple index, with the command's proxies and login.




const defaultUrls = {
    pypi: 'https://upload.pypi.org/legacy/',
    testpypi: 'https://test.pypi.org/legacy/',
};
const twineUpload = (options) => async (lookout) => {
    const index = await indexOf(options, lookout);
    const named = await (0,_named_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesNamedBy */ .S)(options.operands.slice(1), lookout.cwd);
    // Signatures and attestations go with the file that they are for.
    const files = named.filter((file) => !/\.(?:asc|attestation)$/.test(file));
    const projects = new Map();
    const items = [];
    for (const file of files) {
        const name = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(file);
        const project = projectOf(name);
        const listed = projects.get(project) ?? (await filesOf(project, index, lookout));
        projects.set(project, listed);
        const fragment = listed.get(name.toLowerCase());
        const flaw = fragment !== undefined && lookout.inDoubt ? await flawOf(file, fragment) : undefined;
        items.push({ name, isThere: fragment !== undefined, flaw });
    }
    return { items };
};
function projectOf(fileName) {
    const [, name] = /^([\w.]+)-.*\.whl$/.exec(fileName) ?? /^([\w.-]+)-\d[^-]*\.(?:tar\.gz|zip)$/.exec(fileName) ?? [];
    if (name === undefined)
        throw new Error(`${fileName} is not named like a wheel or a source archive`);
    return normalised(name);
}
/** A list of projects may spell a name as its author did, and a listing of folders ends it in a slash. */
const normalised = (name) => name
    .toLowerCase()
    .replace(/[-_.]+/g, '-')
    .replace(/\/$/, '');
async function flawOf(file, fragment) {
    const [, algorithm, digest] = /^(sha256|sha512|md5)=(\w+)$/.exec(fragment) ?? [];
    if (algorithm === undefined)
        return 'the index gives no digest to compare';
    return digest === (await (0,_named_files_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOfFile */ .M)(file, algorithm)) ? undefined : 'it is not the file here';
}
async function indexOf(options, { cwd, env }) {
    const setting = (variable, ...flags) => options.get(...flags) ?? (env[variable] || undefined);
    const givenUrl = setting('TWINE_REPOSITORY_URL', '--repository-url');
    const name = setting('TWINE_REPOSITORY', '-r', '--repository') ?? 'pypi';
    const path = (options.get('--config-file') ?? '~/.pypirc').replace(/^~/, () => env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)());
    const section = givenUrl ? {} : sectionOf(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, path), 'utf8').catch(() => ''), name);
    const uploadUrl = givenUrl ?? section.repository ?? defaultUrls[name];
    if (!uploadUrl || !/^https?:\/\//.test(uploadUrl))
        throw new Error('the address of the repository is not known');
    const url = uploadUrl
        .replace('://upload.pypi.org/', '://pypi.org/')
        .replace(/(?:\/legacy)?\/?$/, '/simple/');
    const isPublic = /^https:\/\/(?:test\.)?pypi\.org\//.test(url);
    const username = setting('TWINE_USERNAME', '-u', '--username') ?? section.username ?? '__token__';
    const password = setting('TWINE_PASSWORD', '-p', '--password') ?? section.password;
    const access = {
        user: password && !isPublic ? `${username}:${password}` : undefined,
        cacert: setting('TWINE_CERT', '--cert') ?? section.ca_cert ?? env.REQUESTS_CA_BUNDLE,
        cert: options.get('--client-cert') ?? section.client_cert,
    };
    return { url, isPublic, access };
}
function sectionOf(ini, name) {
    const section = ini.split(/^(?=\[)/m).find((part) => part.startsWith(`[${name}]`)) ?? '';
    const entries = [...section.matchAll(/^[ \t]*(\w+)[ \t]*[=:](.*)$/gm)];
    return Object.fromEntries(entries.map(([, key = '', value = '']) => [key.toLowerCase(), value.trim()]));
}
/** By each file's name in lower case, what its link has after the `#`. */
async function filesOf(project, index, lookout) {
    const { status, links } = await pageAt(`${project}/`, index, lookout);
    // A page of another kind, such as a login form, has no link to a distribution.
    if (status === 200 && [...links.keys()].some((name) => /\.(?:whl|tar\.gz|zip)$/.test(name)))
        return links;
    // An index may send on to PyPI for a project that it lacks. That is not followed.
    if (![302, 303, 404].includes(status))
        throw new Error(`the index did not list ${project} (status ${status})`);
    if (index.isPublic && status === 404)
        return new Map();
    // The address of any other index is a guess, which its list of projects confirms.
    const all = index.access.user ? await pageAt('', index, lookout) : undefined;
    if (all?.status === 200 && ![...all.links.keys()].map(normalised).includes(project))
        return new Map();
    throw new Error(`the index shows no ${project}, but may be hiding it`);
}
async function pageAt(path, { url, access }, lookout) {
    const settings = Object.entries({ ...access, url: url + path, header: 'Accept: text/html' });
    // On standard input, the login shows in no list of processes.
    const stdin = settings
        .map(([name, value]) => (value ? `${name} = ${JSON.stringify(value)}\n` : ''))
        .join('');
    const words = [
        'curl',
        '--disable',
        '--silent',
        '--globoff',
        '--write-out',
        '\n%{http_code}',
        '--config',
        '-',
    ];
    const { exitCode, stdout } = await lookout.run(words, { stdin });
    if (exitCode !== 0)
        throw new Error(`the index could not be read: curl exited with code ${exitCode}`);
    const anchors = [...stdout.matchAll(/<a\s[^<]*?href=["'][^"'#]*#?([^"']*)["'][^<]*>([^<>]*)<\/a>/gi)];
    const links = new Map(anchors.map(([, fragment = '', text = '']) => [text.trim().toLowerCase(), fragment]));
    return { status: Number(stdout.slice(-3)), links };
}


/***/ })

};
