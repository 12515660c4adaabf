export const id = 2119;
export const ids = [2119];
export const modules = {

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

/***/ 71715:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ npmAimedAt),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   o8: () => (/* binding */ inventoryOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _lookout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58887);
/* harmony import */ var _package_content_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11457);
// Every package manager's probe asks through npm, which comes with Node and reads the same logins in `.npmrc`.





const scopeOf = ({ name }) => /^@[^/]+/.exec((0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(name) ?? '')?.[0];
/** For the other package managers, once they have said which registry they would use. */
function npmAimedAt(registry, local, lookout, env) {
    const scope = scopeOf(local.manifest);
    const aim = [`--registry=${registry}`, ...(scope ? [`--${scope}:registry=${registry}`] : [])];
    return { ...local, npm: (args) => lookout.run(['npm', ...aim, ...args], { env }) };
}
async function inventoryOf(uploads, options, lookout) {
    const items = [];
    for (const upload of uploads)
        items.push(await itemOf(upload, options, lookout));
    return { items, stdout: items.map(({ name }) => `+ ${name}`).join('\n') };
}
async function itemOf(upload, options, lookout) {
    const [packageName, version] = [(0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(upload.manifest.name), (0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(upload.manifest.version)];
    if (!packageName || !version || packageName.startsWith('-'))
        throw new Error('package.json lacks a name or a version');
    if (maySetVersion(upload))
        throw new Error(`a script of ${packageName} may change its version before the upload`);
    const name = `${packageName}@${version}`;
    const { exitCode, stdout } = await ask(upload, ['view', name], lookout);
    const answer = (0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .mapIn */ .yL)([(0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonIn */ .Yf)(stdout) ?? null].flat()[0]);
    if (exitCode === 0 && answer.version !== undefined)
        return {
            name,
            isThere: true,
            flaw: lookout.inDoubt ? await flawOf(upload, name, answer, options, lookout) : undefined,
        };
    const { code, summary } = (0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .mapIn */ .yL)(answer.error);
    if (code !== 'E404')
        throw new Error(`npm view ${name} failed with ${(0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(code) ?? `code ${exitCode}`}`);
    const lacksOnlyVersion = (0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(summary)?.startsWith('No match found for version');
    if (lacksOnlyVersion || (await wouldBeVisible(upload, options, lookout)))
        return { name, isThere: false };
    throw new Error(`the registry shows no ${packageName}, but without a login it would hide a private package too`);
}
/** Each try would then upload another version than the one that is looked for. */
function maySetVersion({ folder, manifest }) {
    const scripts = folder ? (0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .mapIn */ .yL)(manifest.scripts) : {};
    return ['prepublish', 'prepublishOnly', 'prepack', 'prepare'].some((name) => /(?<!--)\bversion\b|\bbump/.test((0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(scripts[name]) ?? ''));
}
/** With its usual cache, npm answers from there when the registry fails. */
function ask(upload, args, { scratch }) {
    const fresh = [`--cache=${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'cache')}`, '--prefer-online', '--no-offline', '--fetch-retries=0'];
    return upload.npm([...args, '--json', '--loglevel=error', '--no-update-notifier', ...fresh]);
}
/** A flag wins over `publishConfig`, and that over a variable. */
function settingOf(name, { manifest }, options, { env }) {
    const inherited = env[`npm_config_${name}`] ?? env[`NPM_CONFIG_${name.toUpperCase()}`];
    return options.get(`--${name}`) ?? (0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)((0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .mapIn */ .yL)(manifest.publishConfig)[name]) ?? inherited;
}
/** npm's own registry hides only restricted packages, which have a scope. Any other may hide all of them. */
async function wouldBeVisible(upload, options, lookout) {
    const scope = scopeOf(upload.manifest);
    // `npm config` refuses to run in a workspace, and `--no-workspaces` alone would hide the root's `.npmrc`.
    const { stdout: root } = await upload.npm(['prefix', '--loglevel=error']);
    const asRoot = [
        '--no-workspaces',
        ...(root === lookout.cwd || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(root) ? [] : [`--prefix=${root}`]),
    ];
    const configured = async (key) => {
        const { stdout } = await upload.npm(['config', 'get', key, ...asRoot, '--loglevel=error']);
        return /^https?:\S+$/.exec(stdout)?.[0];
    };
    const registry = (scope && (await configured(`${scope}:registry`))) ?? (await configured('registry'));
    if (registry === undefined)
        return false;
    const isPublic = !scope || settingOf('access', upload, options, lookout) === 'public';
    if (isPublic && /^https:\/\/registry\.(?:npmjs\.org|yarnpkg\.com)\/?$/.test(registry))
        return true;
    const { exitCode, stdout } = await ask(upload, ['whoami', `--registry=${registry}`], lookout);
    return exitCode === 0 && (0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)((0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonIn */ .Yf)(stdout)) !== undefined;
}
async function flawOf(upload, name, published, options, lookout) {
    const scripts = upload.folder && options.get('--ignore-scripts') !== 'true' ? (0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .mapIn */ .yL)(upload.manifest.scripts) : {};
    const lateScript = ['publish', 'postpublish'].find((script) => script in scripts);
    if (lateScript)
        return `nothing shows whether its ${lateScript} script has run`;
    const tag = settingOf('tag', upload, options, lookout);
    if (tag && (0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .mapIn */ .yL)(published['dist-tags'])[tag] !== published.version)
        return `the tag ${tag} does not point at it`;
    if (await isFromThisCommit(upload, published, lookout))
        return undefined;
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(lookout.scratch, 'package-'));
    await ask(upload, ['pack', name, `--pack-destination=${folder}`, '--ignore-scripts'], lookout);
    const [archive] = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder);
    if (archive === undefined)
        throw new Error(`${name} is there, but could not be fetched to compare it`);
    const path = await (0,_package_content_js__WEBPACK_IMPORTED_MODULE_4__/* .firstDifference */ .a)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, archive), upload);
    return path && `its ${path} is not the one here, so it may be someone else's`;
}
/** A build need not give the same bytes twice, so the commit that the registry has noted counts first. */
async function isFromThisCommit({ folder }, { gitHead }, lookout) {
    if (folder === undefined || !(0,_lookout_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(gitHead))
        return false;
    const head = await lookout.run(['git', 'rev-parse', 'HEAD'], { cwd: folder }).catch(() => undefined);
    return head?.stdout === gitHead;
}


/***/ }),

/***/ 12119:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   npmPublish: () => (/* binding */ npmPublish)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _lookout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58887);
/* harmony import */ var _npm_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71715);
/* harmony import */ var _package_content_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11457);




const picksWorkspaces = /^(?:-w|-ws|--(?:ws|workspaces?|include-workspace-root))$/;
const picksRegistry = /^--(?:(?:@[^:]+:)?registry|scope|userconfig|globalconfig|\/\/.*)$/;
const flagsLike = (pattern, given) => given.filter(([name]) => pattern.test(name)).map(([name, value]) => `${name}=${value}`);
const npmPublish = (options) => async (lookout) => {
    const packages = await packagesOf(options, lookout);
    return (0,_npm_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .inventoryOf */ .o8)(packages.map((local) => uploadOf(local, options, lookout)), options, lookout);
};
async function packagesOf({ operands, all }, lookout) {
    const [, target = '.'] = operands;
    const workspaces = flagsLike(picksWorkspaces, all).map((flag) => flag.replace(/^-ws=/, '--workspaces='));
    if (workspaces.length === 0 || target !== '.') {
        const local = await (0,_package_content_js__WEBPACK_IMPORTED_MODULE_3__/* .packageAt */ .M)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(lookout.cwd, target));
        if (local.manifest.workspaces && (await settingsPickWorkspaces(lookout)))
            throw new Error("npm's settings choose workspaces that the command does not name");
        return [local];
    }
    const { exitCode, stdout } = await lookout.askTool([
        'exec',
        ...workspaces,
        '--call',
        'node -p "process.cwd()"',
    ]);
    if (exitCode !== 0)
        throw new Error('npm could not list the workspaces');
    const packages = await Promise.all(stdout.split(/\r?\n/).map(_package_content_js__WEBPACK_IMPORTED_MODULE_3__/* .packageAt */ .M));
    return packages.filter(({ manifest }) => !manifest.private);
}
async function settingsPickWorkspaces(lookout) {
    const { exitCode, stdout } = await lookout.askTool(['config', 'get', 'workspace', 'workspaces']);
    return exitCode !== 0 || /^workspace(?:=\S|s=true)/m.test(stdout);
}
/** `npm view` does not read `publishConfig`. As flags, its registries rank as they do for `npm publish`. */
function uploadOf(local, { all }, lookout) {
    const configured = Object.entries((0,_lookout_js__WEBPACK_IMPORTED_MODULE_1__/* .mapIn */ .yL)(local.manifest.publishConfig)).map(([key, value]) => [`--${key}`, (0,_lookout_js__WEBPACK_IMPORTED_MODULE_1__/* .textIn */ .r7)(value) ?? '']);
    const aim = flagsLike(picksRegistry, [...configured, ...all]);
    return { ...local, npm: (args) => lookout.askTool([...aim, ...args]) };
}


/***/ }),

/***/ 11457:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ packageAt),
/* harmony export */   a: () => (/* binding */ firstDifference)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var tar__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98697);
/* harmony import */ var _lookout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58887);






const digestOfBytes = (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex');
const manifestIn = (bytes) => (0,_lookout_js__WEBPACK_IMPORTED_MODULE_5__/* .mapIn */ .yL)((0,_lookout_js__WEBPACK_IMPORTED_MODULE_5__/* .jsonIn */ .Yf)(String(bytes).replace(/^\uFEFF/, '')));
async function packageAt(path) {
    if (/\.(?:tgz|tar|tar\.gz)$/.test(path)) {
        const { digests, manifest } = await readArchive(path);
        return {
            manifest,
            essentials: () => [...digests.keys()],
            digestOf: (file) => Promise.resolve(digests.get(file)),
        };
    }
    return {
        manifest: manifestIn(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, 'package.json'))),
        folder: path,
        // Each tool has its own rules for what else it packs.
        essentials: ({ main, files }) => [main, files]
            .flat()
            .flatMap((entry) => (0,_lookout_js__WEBPACK_IMPORTED_MODULE_5__/* .textIn */ .r7)(entry) ?? [])
            .map((entry) => node_path__WEBPACK_IMPORTED_MODULE_3__.posix.join('.', entry).replace(/\/$/, ''))
            .filter((entry) => !entry.startsWith('.') && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, entry))),
        digestOf: (file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, file)).then(digestOfBytes, () => undefined),
    };
}
/** The first file that only one of a published archive and the package here has, or that differs between them. */
async function firstDifference(archive, local) {
    const { digests, manifest } = await readArchive(archive);
    // The tools rewrite the manifest as they pack, and pnpm adds the workspace's licence.
    if (!needsTheSame(manifest, local.manifest))
        return 'package.json';
    for (const [path, digest] of digests) {
        const own = await local.digestOf(path);
        if (own !== digest && path !== 'package.json' && (own || !/^LICEN[SC]E[^/]*$/i.test(path)))
            return path;
    }
    const paths = [...digests.keys()];
    return local
        .essentials(manifest)
        .find((entry) => !digests.has(entry) && !paths.some((path) => path.startsWith(`${entry}/`)));
}
function needsTheSame(published, own) {
    const needs = (manifest) => ({
        ...(0,_lookout_js__WEBPACK_IMPORTED_MODULE_5__/* .mapIn */ .yL)(manifest.peerDependencies),
        ...(0,_lookout_js__WEBPACK_IMPORTED_MODULE_5__/* .mapIn */ .yL)(manifest.dependencies),
        ...(0,_lookout_js__WEBPACK_IMPORTED_MODULE_5__/* .mapIn */ .yL)(manifest.optionalDependencies),
    });
    const [theirs, ours] = [needs(published), needs(own)];
    const isFilledIn = (name) => /^(?:workspace|catalog|jsr|patch):/.test((0,_lookout_js__WEBPACK_IMPORTED_MODULE_5__/* .textIn */ .r7)(ours[name]) ?? '');
    return Object.keys({ ...theirs, ...ours }).every((name) => theirs[name] === ours[name] || (name in theirs && isFilledIn(name)));
}
async function readArchive(file) {
    const digests = new Map();
    const manifestParts = [];
    await (0,tar__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)({
        file,
        strict: true,
        onReadEntry(entry) {
            if (entry.type !== 'File')
                return;
            const path = entry.path.replace(/^[^/]*\//, '');
            const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
            entry.on('data', (chunk) => {
                hash.update(chunk);
                if (path === 'package.json')
                    manifestParts.push(chunk);
            });
            entry.on('end', () => digests.set(path, hash.digest('hex')));
        },
    });
    return { digests, manifest: manifestIn(Buffer.concat(manifestParts)) };
}


/***/ })

};
