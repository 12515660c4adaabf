export const id = 1846;
export const ids = [1846];
export const modules = {

/***/ 41846:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addPacks: () => (/* binding */ addPacks),
  currentPacks: () => (/* binding */ currentPacks),
  lockPathOf: () => (/* binding */ lockPathOf),
  lockedPacks: () => (/* binding */ lockedPacks)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/text/files.ts
var text_files = __webpack_require__(18140);
// EXTERNAL MODULE: ./src/workflow/faults.ts
var workflow_faults = __webpack_require__(82240);
// EXTERNAL MODULE: ./src/workflow/packs/lock.ts
var packs_lock = __webpack_require__(96833);
// EXTERNAL MODULE: ./src/workflow/packs/manifest.ts
var packs_manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/workflow/definitions/settings.ts
var settings = __webpack_require__(80523);
// EXTERNAL MODULE: ./src/workflow/side-files.ts
var side_files = __webpack_require__(81376);
;// CONCATENATED MODULE: ./src/workflow/packs/home.ts






function workflowHome({ source: { folder }, faults }, options) {
    const nameOf = (path) => (0,text_files/* displayPath */.Gt)(options.workingDirectory, (0,external_node_path_.join)(folder, path));
    return {
        nameOf,
        read(path, maxMebibytes, usedAt) {
            try {
                (0,side_files/* refuseEscape */.S)(path, (0,external_node_path_.join)(folder, path), folder, "the workflow's folder");
                return Promise.resolve((0,text_files/* readFileBytes */.MY)((0,external_node_path_.join)(folder, path), maxMebibytes));
            }
            catch (error) {
                return faults.fatal('missing_reference', usedAt, (0,text_files/* unreadableMessage */.Pr)(nameOf(path), error));
            }
        },
    };
}
async function remoteHome(name, source, origin, compilation, { fetchPack, offline = false }) {
    const { faults } = compilation;
    const { folder, root: base } = compilation.source;
    const policy = (0,settings/* policyOf */.US)(compilation);
    if (faults.errorCount > 0)
        throw faults.toError();
    if (!fetchPack)
        return faults.fatal('unsupported_capability', origin, 'only packs with a "path" can be loaded here');
    const tree = await fetchPack({ source, folder, base, policy, offline }).catch((error) => {
        const { kind, message, details } = failure/* TaskError */.I.from(error);
        const code = kind === 'policy' ? 'policy_denied' : 'missing_reference';
        faults.error(code, origin, `the pack ${name} cannot be loaded: ${message}`, details.hint);
        const category = kind === 'error' ? 'usage' : failure/* failureCategories */.f[kind];
        throw new errors/* AgentctlError */.Fj(category, faults.toError().message, {
            diagnostics: faults.diagnostics(),
            cause: error,
        });
    });
    const nameOf = (path) => `${name}:${path}`;
    return {
        remote: source,
        nameOf,
        async read(path, maxMebibytes, usedAt) {
            try {
                return await tree.read(path, maxMebibytes);
            }
            catch (error) {
                return faults.fatal('missing_reference', usedAt, (0,text_files/* unreadableMessage */.Pr)(nameOf(path), error));
            }
        },
    };
}

// EXTERNAL MODULE: ./src/workflow/packs/source.ts
var packs_source = __webpack_require__(50795);
// EXTERNAL MODULE: ./src/workflow/definitions/kinds.ts
var kinds = __webpack_require__(35819);
;// CONCATENATED MODULE: ./src/workflow/packs/trust.ts



function isSameSigner(left, right) {
    return left.identity === right.identity && left.issuer === right.issuer;
}
function admitSigner(signer, origin, { spec, faults }) {
    if (spec.packTrust.identities.some((trusted) => isSameSigner(trusted, signer)))
        return;
    const message = `the signer ${signer.identity} of ${signer.issuer} is not in packTrust.identities`;
    faults.fatal('policy_denied', origin, message, 'list it there if you trust it');
}
function admitUnsigned(manifest, file, usedAt, { spec, faults }) {
    const { unsigned, allowUnsignedProcess } = spec.packTrust;
    const message = `the pack ${manifest.name} is not signed`;
    if (unsigned === 'deny')
        faults.fatal('policy_denied', usedAt, `${message}, and packTrust.unsigned is deny`);
    const [process] = allowUnsignedProcess ? [] : processesIn(manifest, { file, path: [] });
    if (process) {
        const help = 'have it signed, or review it and set packTrust.allowUnsignedProcess';
        faults.fatal('policy_denied', process, `${message}, so it may not start a process`, help);
    }
    if (unsigned === 'warn')
        faults.warn('policy_denied', usedAt, message, 'packTrust.unsigned: allow accepts that without a warning');
}
/** Every place from which the pack could start a program. */
function* processesIn({ actions, workflows }, origin) {
    for (const [name, action] of Object.entries(actions)) {
        if ((0,kinds/* needsDeclaration */.St)(action.kind) || readsFromProcess(action))
            yield (0,workflow_faults.at)(origin, 'actions', name);
    }
    for (const [name, { tasks }] of Object.entries(workflows)) {
        for (const [i, task] of tasks.entries()) {
            const calls = [task, task?.reconcile, task?.compensate].flatMap((call) => call ?? []);
            if (calls.some((call) => (call.run ?? call.once) !== undefined || readsFromProcess(call)))
                yield (0,workflow_faults.at)(origin, 'workflows', name, 'tasks', i);
        }
    }
}
/** A secret reference stands in a map of `with`, such as `headers`. */
function readsFromProcess(call) {
    return Object.values(call.with ?? {})
        .flatMap((map) => ((0,json/* isJsonObject */.OW)(map) ? Object.values(map) : []))
        .some((value) => (0,json/* isJsonObject */.OW)(value) && (0,json/* isJsonObject */.OW)(value.process) && 'command' in value.process);
}

// EXTERNAL MODULE: ./src/workflow/packs/versions.ts
var versions = __webpack_require__(59239);
;// CONCATENATED MODULE: ./src/workflow/packs/resolver.ts










const MOST_PACKS = 64;
const MOST_FILE_BYTES = 64 * 2 ** 20;
/** Reads and checks every pack that a workflow reaches. Nothing is returned unless all of them pass. */
class PackResolver {
    compilation;
    options;
    lock;
    packs = new Map();
    faults;
    fileBytes = 0;
    constructor(compilation, options, lock) {
        this.compilation = compilation;
        this.options = options;
        this.lock = lock;
        this.faults = compilation.faults;
    }
    async resolve() {
        const { spec, origin } = this.compilation;
        const home = workflowHome(this.compilation, this.options);
        for (const [i, reference] of spec.packs.entries())
            await this.visit({ reference, origin: (0,workflow_faults.at)(origin, 'packs', i), home, trail: [] });
        const packs = [...this.packs.values()];
        this.lock?.checkAll(packs.map(({ locked }) => locked));
        return packs;
    }
    async visit(mention) {
        const { reference, origin, home, trail } = mention;
        const { name, signature } = reference;
        if (trail.includes(name)) {
            const circle = [...trail.slice(trail.indexOf(name)), name].join(' -> ');
            this.faults.fatal('dependency_cycle', origin, `packs depend on each other: ${circle}`);
        }
        const source = (0,packs_source/* sourceOf */.vz)(reference, origin, this.faults, home.remote);
        const pack = this.packs.get(name) ?? (await this.load(mention, source));
        if ((0,json/* canonicalJson */.dj)([pack.locked.source, pack.locked.signature]) !== (0,json/* canonicalJson */.dj)([source, signature]))
            this.refuse(origin, `the pack ${name} is also loaded from another source, or with another signature`);
        const requirement = reference.source ? reference.version : `=${reference.version}`;
        const mismatch = (0,versions/* mismatchOf */.m)(`the pack ${name}`, pack.manifest.version, requirement);
        if (mismatch)
            this.faults.fatal('unsupported_version', (0,workflow_faults.at)(origin, 'version'), mismatch);
        return pack;
    }
    async load(mention, source) {
        const { reference, origin, trail } = mention;
        const { name, signature } = reference;
        if (this.packs.size + trail.length >= MOST_PACKS)
            this.refuse(origin, `a workflow may load ${MOST_PACKS} packs`);
        this.lock?.checkSource(name, source, origin);
        const isBeside = 'path' in source || reference.source?.path !== undefined;
        const home = isBeside
            ? mention.home
            : await remoteHome(name, source, origin, this.compilation, this.options);
        const path = (0,packs_source/* manifestPathOf */.Au)(source);
        const file = home.nameOf(path);
        const bytes = await home.read(path, packs_manifest/* MANIFEST_MEBIBYTES */.Td, origin);
        this.lock?.checkContent(name, bytes, origin);
        const change = reference.integrity && (0,packs_manifest/* changeOf */.C2)(bytes, reference.integrity);
        if (change)
            this.refuse((0,workflow_faults.at)(origin, 'integrity'), `the pack ${name} has changed: ${change}`);
        const trust = await this.verifySignature(mention, bytes);
        const manifest = (0,packs_manifest/* readManifest */.WI)(bytes, file, this.faults);
        if (manifest.name !== name)
            this.refuse(origin, `${file} is the pack ${manifest.name}, not ${name}`);
        if (!signature)
            admitUnsigned(manifest, file, origin, this.compilation);
        const files = await this.readFiles(manifest, path, home);
        const dependencies = {};
        for (const [other, needed] of Object.entries(manifest.dependencies)) {
            const here = { file, path: ['dependencies', other] };
            const next = { reference: { ...needed, name: other }, origin: here, home, trail: [...trail, name] };
            dependencies[other] = (await this.visit(next)).manifest.version;
        }
        const { version, agentctl: compatibility } = manifest;
        const integrity = (0,packs_manifest/* integrityOf */.Ll)(bytes);
        const locked = { name, version, source, integrity, compatibility, dependencies, signature, trust };
        const pack = { locked, manifest, file, text: (0,text_files/* decodeText */.g7)(bytes), files };
        this.packs.set(name, pack);
        return pack;
    }
    /** The bytes that are checked are the ones that are used: nothing is read a second time. */
    async readFiles(manifest, manifestPath, home) {
        const files = new Map();
        for (const [written, integrity] of Object.entries(manifest.files)) {
            const origin = { file: home.nameOf(manifestPath), path: ['files', written] };
            const name = (0,packs_source/* innerPath */.gh)(written, origin, this.faults);
            const path = external_node_path_.posix.join(external_node_path_.posix.dirname(manifestPath), name);
            const bytes = await home.read(path, packs_manifest/* FILE_MEBIBYTES */.MQ, origin);
            const change = (0,packs_manifest/* changeOf */.C2)(bytes, integrity);
            if (change)
                this.refuse(origin, `${name} of the pack ${manifest.name} has changed: ${change}`);
            if ((this.fileBytes += bytes.length) > MOST_FILE_BYTES)
                this.refuse(origin, `the files of all packs may hold ${MOST_FILE_BYTES / 2 ** 20} MiB`);
            files.set(name, { file: home.nameOf(path), bytes });
        }
        return files;
    }
    async verifySignature({ reference, home, ...mention }, content) {
        const { name, signature } = reference;
        if (!signature)
            return { status: 'unsigned' };
        const origin = (0,workflow_faults.at)(mention.origin, 'signature');
        admitSigner(signature, origin, this.compilation);
        const bundleOrigin = (0,workflow_faults.at)(origin, 'bundle');
        const bundle = await home.read((0,packs_source/* innerPath */.gh)(signature.bundle, bundleOrigin, this.faults), 1, bundleOrigin);
        const root = this.readTrustedRoot();
        const { signerOf } = await Promise.all(/* import() */[__webpack_require__.e(323), __webpack_require__.e(256)]).then(__webpack_require__.bind(__webpack_require__, 20256));
        let signer;
        try {
            signer = signerOf(content, bundle, root);
        }
        catch (error) {
            const message = `the signature of the pack ${name} is not valid: ${(0,errors/* messageOf */.bD)(error)}`;
            return this.faults.fatal('policy_denied', bundleOrigin, message);
        }
        if (!isSameSigner(signer, signature)) {
            const message = `the pack ${name} has the wrong signer: ${signer.identity} of ${signer.issuer}`;
            this.faults.fatal('policy_denied', origin, message);
        }
        return { status: 'sigstore', ...signer, bundle_integrity: (0,packs_manifest/* integrityOf */.Ll)(bundle) };
    }
    readTrustedRoot() {
        const { spec, source, origin } = this.compilation;
        const { trustedRoot: name } = spec.packTrust;
        if (name === undefined)
            return undefined;
        try {
            return (0,text_files/* readFileBytes */.MY)((0,external_node_path_.resolve)(source.folder, name), 1);
        }
        catch (error) {
            const here = (0,workflow_faults.at)(origin, 'packTrust', 'trustedRoot');
            return this.faults.fatal('missing_reference', here, (0,text_files/* unreadableMessage */.Pr)(name, error));
        }
    }
    refuse(origin, message) {
        return this.faults.fatal('incompatible_state', origin, message);
    }
}

;// CONCATENATED MODULE: ./src/workflow/packs/loading.ts








function lockPathOf({ source }) {
    return (0,external_node_path_.join)(source.folder, packs_lock/* LOCK_NAME */.Sy);
}
/** The workflow's packs as they are now, whatever a lock file says. */
function currentPacks(compilation, options, lock) {
    // A part of `policy` or `packTrust` that was dropped for a fault would count as its default.
    if (compilation.faults.errorCount > 0)
        throw compilation.faults.toError();
    return new PackResolver(compilation, options, lock).resolve();
}
/** The workflow's packs, which must be the ones in its lock file. */
async function lockedPacks(compilation, options) {
    const { faults, spec } = compilation;
    if (faults.errorCount > 0)
        throw faults.toError();
    const origin = (0,workflow_faults.at)(compilation.origin, 'packs');
    const path = lockPathOf(compilation);
    const update = `review the change, then run: agentctl packs update ${origin.file}`;
    const lock = packs_lock/* Lock */.c_.read(path, (0,text_files/* displayPath */.Gt)(options.workingDirectory, path), faults, update);
    if (lock)
        return currentPacks(compilation, options, lock);
    const missing = `there is no ${packs_lock/* LOCK_NAME */.Sy} beside this workflow`;
    const help = `run: agentctl packs lock ${origin.file}`;
    const pinsItself = spec.packs.every(({ source, signature }) => !source && !signature);
    if (options.locked === true || !pinsItself)
        faults.fatal('missing_reference', origin, missing, help);
    const packs = await currentPacks(compilation, options);
    // Nothing but a lock pins what a pack depends on.
    if (packs.some(({ manifest }) => Object.keys(manifest.dependencies).length > 0))
        faults.fatal('missing_reference', origin, missing, help);
    faults.warn('missing_reference', origin, missing, help);
    return packs;
}
/** Adds the packs' items to the catalog, and returns what the plan keeps of the packs. */
async function addPacks(compilation, options) {
    const { catalog, files } = compilation;
    const packs = await lockedPacks(compilation, options);
    for (const { manifest, file, files: listedFiles } of packs) {
        const source = { ...compilation.source, prefix: `${manifest.name}.`, trusted: false, listedFiles };
        for (const section of ['actions', 'agents', 'tools'])
            catalog.add(section, manifest[section], { file, path: [section] }, source);
        catalog.add('subworkflows', manifest.workflows, { file, path: ['workflows'] }, source);
        files.captured.set(`pack ${manifest.name}`, (0,digest/* digestOf */.ol)(manifest));
    }
    const scripts = packs.flatMap(possibleScriptsOf);
    return {
        sources: Object.fromEntries(packs.map(({ file, text }) => [file, text])),
        ...(scripts.length > 0 && { packFiles: Object.fromEntries(scripts) }),
    };
}
/** Only a `path` pack is on the disk, and only a process reads its files after the compiler has. */
function possibleScriptsOf({ locked, manifest, file, files }) {
    const [process] = processesIn(manifest, { file, path: [] });
    if (!process || !('path' in locked.source))
        return [];
    return [...files.values()].map((listed) => [listed.file, (0,packs_manifest/* integrityOf */.Ll)(listed.bytes)]);
}


/***/ }),

/***/ 96833:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sy: () => (/* binding */ LOCK_NAME),
/* harmony export */   Vx: () => (/* binding */ lockOf),
/* harmony export */   c_: () => (/* binding */ Lock)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18140);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82240);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68443);
/* harmony import */ var _pack_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13222);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50795);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59239);








const LOCK_NAME = 'agentctl.pack.lock';
function lockOf(packs) {
    const sorted = packs.toSorted((left, right) => (left.name < right.name ? -1 : 1));
    return { apiVersion: _pack_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .LOCK_VERSION */ .T, agentctl: _versions_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT_LEVEL */ .P, packs: sorted };
}
/** A lock file, held against each pack as it is read. The first difference is fatal. */
class Lock {
    faults;
    help;
    entries = new Map();
    /** `help` says how to accept a change. */
    constructor(faults, help) {
        this.faults = faults;
        this.help = help;
    }
    static read(path, file, faults, help) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
            return undefined;
        const lock = new Lock(faults, help);
        const origin = { file, path: ['packs'] };
        let bytes;
        try {
            bytes = (0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readFileBytes */ .MY)(path, 1);
        }
        catch (error) {
            return faults.fatal('missing_reference', origin, (0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableMessage */ .Pr)(file, error));
        }
        const { packs } = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .readPackFile */ .u9)('lock', bytes, file, faults);
        for (const [i, entry] of packs.entries()) {
            if (lock.entries.has(entry.name))
                lock.drift((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, i), `${entry.name} is locked twice`);
            const source = (0,_source_js__WEBPACK_IMPORTED_MODULE_6__/* .sourceOf */ .vz)({ source: entry.source }, (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, i), faults);
            lock.entries.set(entry.name, { entry: { ...entry, source }, origin: (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, i) });
        }
        return lock;
    }
    /** Before anything is fetched. */
    checkSource(name, source, usedAt) {
        const locked = this.entries.get(name)?.entry;
        if (!locked)
            this.drift(usedAt, `the pack ${name} is not in ${LOCK_NAME}`);
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(locked.source) !== (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(source))
            this.drift(usedAt, `the source of the pack ${name} is not the one in ${LOCK_NAME}`);
    }
    /** Before the manifest is parsed. */
    checkContent(name, bytes, usedAt) {
        const change = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .changeOf */ .C2)(bytes, this.entries.get(name)?.entry.integrity ?? '');
        if (change)
            this.drift(usedAt, `the pack ${name} has changed since it was locked: ${change}`);
    }
    checkAll(packs) {
        for (const [name, { entry, origin }] of this.entries) {
            const found = packs.find((pack) => pack.name === name);
            if (!found)
                this.drift(origin, `${name} is locked, and this workflow does not load it`);
            for (const key of ['version', 'compatibility', 'dependencies', 'signature', 'trust']) {
                if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(entry[key]) !== (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(found[key]))
                    this.drift((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, key), `the pack ${name} now has the ${key} ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(found[key])}`);
            }
        }
    }
    drift(origin, message) {
        return this.faults.fatal('incompatible_state', origin, message, this.help);
    }
}


/***/ }),

/***/ 50795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Au: () => (/* binding */ manifestPathOf),
/* harmony export */   No: () => (/* binding */ staysInside),
/* harmony export */   gh: () => (/* binding */ innerPath),
/* harmony export */   hA: () => (/* binding */ mayServeArchive),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82240);


const DEFAULT_MANIFEST = 'agentctl.pack.yaml';
const forms = ['path', 'git rev', 'git manifest rev', 'integrity url', 'integrity manifest url'];
/** A `path` in a pack that is itself from a repository or an archive, `within`, stays inside that. */
function sourceOf(reference, origin, faults, within) {
    const refuse = (place, message) => faults.fatal('schema_violation', place, message);
    const { source, path: olderPath, integrity: olderIntegrity } = reference;
    if (!source) {
        if (olderPath === undefined || olderIntegrity === undefined)
            return refuse(origin, 'a pack needs a "source", or else "path" and "integrity"');
        return { path: innerPath(olderPath, (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'path'), faults) };
    }
    if ((olderPath ?? olderIntegrity) !== undefined)
        refuse(origin, '"path" and "integrity" belong inside "source"');
    const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'source');
    if (!forms.includes(Object.keys(source).sort().join(' ')))
        refuse(here, 'a source is {path}, {git, rev} or {url, integrity}, and the last two may add "manifest"');
    const { path, git, rev = '', url = '', integrity = '' } = source;
    if (path !== undefined) {
        const inner = innerPath(path, (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(here, 'path'), faults);
        return within ? { ...within, manifest: inner } : { path: inner };
    }
    const manifest = innerPath(source.manifest ?? DEFAULT_MANIFEST, (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(here, 'manifest'), faults);
    const fault = git === undefined ? urlFault(url, 'http:') : urlFault(git, 'file:');
    if (fault)
        refuse((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(here, git === undefined ? 'url' : 'git'), fault);
    return git === undefined ? { url, integrity, manifest } : { git, rev: rev.toLowerCase(), manifest };
}
function innerPath(path, origin, faults) {
    if (!staysInside(path))
        faults.fatal('schema_violation', origin, 'this must be a relative path with forward slashes and no ".."');
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
}
function staysInside(path) {
    return !node_path__WEBPACK_IMPORTED_MODULE_0__.win32.isAbsolute(path) && !/\\|^[a-z]:|\p{Cc}/iu.test(path) && !path.split('/').includes('..');
}
function manifestPathOf(source) {
    return 'path' in source ? source.path : source.manifest;
}
/** A pack travels encrypted, unless it stays on this machine. */
function mayServeArchive({ protocol, hostname }) {
    const isLoopback = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
    return protocol === 'https:' || (protocol === 'http:' && isLoopback);
}
function urlFault(text, otherScheme) {
    const url = URL.parse(text);
    const schemes = ['https:', otherScheme];
    if (!url || !schemes.includes(url.protocol) || (url.protocol === 'http:' && !mayServeArchive(url)))
        return `this must be an https URL, or ${otherScheme === 'file:' ? 'a file URL' : 'an http URL on loopback'}`;
    if (url.username || url.password || /[?#]/.test(text))
        return "a pack's URL cannot hold credentials, a query or a fragment";
    return undefined;
}


/***/ })

};
