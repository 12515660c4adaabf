export const id = 4849;
export const ids = [4849,3291,5476];
export const modules = {

/***/ 72940:
/***/ (function (module, __unused_webpack_exports, __webpack_require__) {

var fs = __webpack_require__(79896)
var core
if (process.platform === 'win32' || global.TESTING_WINDOWS) {
  core = __webpack_require__(59225)
} else {
  core = __webpack_require__(81025)
}

module.exports = isexe
isexe.sync = sync

function isexe (path, options, cb) {
  if (typeof options === 'function') {
    cb = options
    options = {}
  }

  if (!cb) {
    if (typeof Promise !== 'function') {
      throw new TypeError('callback not provided')
    }

    return new Promise(function (resolve, reject) {
      isexe(path, options || {}, function (er, is) {
        if (er) {
          reject(er)
        } else {
          resolve(is)
        }
      })
    })
  }

  core(path, options || {}, function (er, is) {
    // ignore EACCES because that just means we aren't allowed to run it
    if (er) {
      if (er.code === 'EACCES' || options && options.ignoreErrors) {
        er = null
        is = false
      }
    }
    cb(er, is)
  })
}

function sync (path, options) {
  // my kingdom for a filtered catch
  try {
    return core.sync(path, options || {})
  } catch (er) {
    if (options && options.ignoreErrors || er.code === 'EACCES') {
      return false
    } else {
      throw er
    }
  }
}


/***/ }),

/***/ 81025:
/***/ (function (module, __unused_webpack_exports, __webpack_require__) {

module.exports = isexe
isexe.sync = sync

var fs = __webpack_require__(79896)

function isexe (path, options, cb) {
  fs.stat(path, function (er, stat) {
    cb(er, er ? false : checkStat(stat, options))
  })
}

function sync (path, options) {
  return checkStat(fs.statSync(path), options)
}

function checkStat (stat, options) {
  return stat.isFile() && checkMode(stat, options)
}

function checkMode (stat, options) {
  var mod = stat.mode
  var uid = stat.uid
  var gid = stat.gid

  var myUid = options.uid !== undefined ?
    options.uid : process.getuid && process.getuid()
  var myGid = options.gid !== undefined ?
    options.gid : process.getgid && process.getgid()

  var u = parseInt('100', 8)
  var g = parseInt('010', 8)
  var o = parseInt('001', 8)
  var ug = u | g

  var ret = (mod & o) ||
    (mod & g) && gid === myGid ||
    (mod & u) && uid === myUid ||
    (mod & ug) && myUid === 0

  return ret
}


/***/ }),

/***/ 59225:
/***/ (function (module, __unused_webpack_exports, __webpack_require__) {

module.exports = isexe
isexe.sync = sync

var fs = __webpack_require__(79896)

function checkPathExt (path, options) {
  var pathext = options.pathExt !== undefined ?
    options.pathExt : process.env.PATHEXT

  if (!pathext) {
    return true
  }

  pathext = pathext.split(';')
  if (pathext.indexOf('') !== -1) {
    return true
  }
  for (var i = 0; i < pathext.length; i++) {
    var p = pathext[i].toLowerCase()
    if (p && path.substr(-p.length).toLowerCase() === p) {
      return true
    }
  }
  return false
}

function checkStat (stat, path, options) {
  if (!stat.isSymbolicLink() && !stat.isFile()) {
    return false
  }
  return checkPathExt(path, options)
}

function isexe (path, options, cb) {
  fs.stat(path, function (er, stat) {
    cb(er, er ? false : checkStat(stat, path, options))
  })
}

function sync (path, options) {
  return checkStat(fs.statSync(path), path, options)
}


/***/ }),

/***/ 26848:
/***/ (function (module, __unused_webpack_exports, __webpack_require__) {

const isWindows = process.platform === 'win32' ||
    process.env.OSTYPE === 'cygwin' ||
    process.env.OSTYPE === 'msys'

const path = __webpack_require__(16928)
const COLON = isWindows ? ';' : ':'
const isexe = __webpack_require__(72940)

const getNotFoundError = (cmd) =>
  Object.assign(new Error(`not found: ${cmd}`), { code: 'ENOENT' })

const getPathInfo = (cmd, opt) => {
  const colon = opt.colon || COLON

  // If it has a slash, then we don't bother searching the pathenv.
  // just check the file itself, and that's it.
  const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? ['']
    : (
      [
        // windows always checks the cwd first
        ...(isWindows ? [process.cwd()] : []),
        ...(opt.path || process.env.PATH ||
          /* istanbul ignore next: very unusual */ '').split(colon),
      ]
    )
  const pathExtExe = isWindows
    ? opt.pathExt || process.env.PATHEXT || '.EXE;.CMD;.BAT;.COM'
    : ''
  const pathExt = isWindows ? pathExtExe.split(colon) : ['']

  if (isWindows) {
    if (cmd.indexOf('.') !== -1 && pathExt[0] !== '')
      pathExt.unshift('')
  }

  return {
    pathEnv,
    pathExt,
    pathExtExe,
  }
}

const which = (cmd, opt, cb) => {
  if (typeof opt === 'function') {
    cb = opt
    opt = {}
  }
  if (!opt)
    opt = {}

  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  const step = i => new Promise((resolve, reject) => {
    if (i === pathEnv.length)
      return opt.all && found.length ? resolve(found)
        : reject(getNotFoundError(cmd))

    const ppRaw = pathEnv[i]
    const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw

    const pCmd = path.join(pathPart, cmd)
    const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd
      : pCmd

    resolve(subStep(p, i, 0))
  })

  const subStep = (p, i, ii) => new Promise((resolve, reject) => {
    if (ii === pathExt.length)
      return resolve(step(i + 1))
    const ext = pathExt[ii]
    isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
      if (!er && is) {
        if (opt.all)
          found.push(p + ext)
        else
          return resolve(p + ext)
      }
      return resolve(subStep(p, i, ii + 1))
    })
  })

  return cb ? step(0).then(res => cb(null, res), cb) : step(0)
}

const whichSync = (cmd, opt) => {
  opt = opt || {}

  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (let i = 0; i < pathEnv.length; i ++) {
    const ppRaw = pathEnv[i]
    const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw

    const pCmd = path.join(pathPart, cmd)
    const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd
      : pCmd

    for (let j = 0; j < pathExt.length; j ++) {
      const cur = p + pathExt[j]
      try {
        const is = isexe.sync(cur, { pathExt: pathExtExe })
        if (is) {
          if (opt.all)
            found.push(cur)
          else
            return cur
        }
      } catch (ex) {}
    }
  }

  if (opt.all && found.length)
    return found

  if (opt.nothrow)
    return null

  throw getNotFoundError(cmd)
}

module.exports = which
which.sync = whichSync


/***/ }),

/***/ 80725:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ inheritedEnvironment)
/* harmony export */ });
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76533);

/**
 * GitHub's command files (GITHUB_OUTPUT, _ENV, _PATH, _STATE, _STEP_SUMMARY) are left out on purpose. What a
 * process writes there passes no redaction, and would silently be missing when a re-run reuses the task.
 * GITHUB_* is spelt out because people also name credentials so: GITHUB_PAT.
 */
const inheritedNames = `
  PATH HOME USER LOGNAME SHELL HOSTNAME TERM COLORTERM NO_COLOR FORCE_COLOR TZ LANG LANGUAGE LC_* TMPDIR TMP TEMP
  XDG_* DISPLAY LD_LIBRARY_PATH DYLD_LIBRARY_PATH SOURCE_DATE_EPOCH

  PATHEXT COMSPEC SYSTEMROOT SYSTEMDRIVE WINDIR OS USERNAME USERPROFILE HOMEDRIVE HOMEPATH APPDATA LOCALAPPDATA
  PROGRAMDATA PROGRAMFILES* PROGRAMW6432 COMMONPROGRAMFILES* PSMODULEPATH PROCESSOR_* NUMBER_OF_PROCESSORS

  HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY SSL_CERT_FILE SSL_CERT_DIR CURL_CA_BUNDLE REQUESTS_CA_BUNDLE
  GIT_SSL_CAINFO NODE_EXTRA_CA_CERTS

  CI IMAGEOS IMAGEVERSION AGENT_TOOLSDIRECTORY RUNNER_OS RUNNER_ARCH RUNNER_NAME RUNNER_ENVIRONMENT RUNNER_DEBUG
  RUNNER_TEMP RUNNER_TOOL_CACHE RUNNER_WORKSPACE RUNNER_TRACKING_ID
  GITHUB_ACTION GITHUB_ACTIONS GITHUB_ACTION_PATH GITHUB_ACTION_REF GITHUB_ACTION_REPOSITORY GITHUB_ACTOR
  GITHUB_ACTOR_ID GITHUB_TRIGGERING_ACTOR GITHUB_API_URL GITHUB_GRAPHQL_URL GITHUB_SERVER_URL GITHUB_BASE_REF
  GITHUB_HEAD_REF GITHUB_EVENT_NAME GITHUB_EVENT_PATH GITHUB_JOB GITHUB_REF GITHUB_REF_* GITHUB_REPOSITORY
  GITHUB_REPOSITORY_* GITHUB_RETENTION_DAYS GITHUB_RUN_* GITHUB_SHA GITHUB_WORKFLOW GITHUB_WORKFLOW_REF
  GITHUB_WORKFLOW_SHA GITHUB_WORKSPACE
  GITLAB_CI CI_COMMIT_* CI_PIPELINE_* CI_PROJECT_* CI_MERGE_REQUEST_* CI_DEFAULT_BRANCH CI_JOB_ID CI_JOB_NAME
  CI_JOB_URL CI_SERVER_URL CI_API_V4_URL

  NODE_ENV NODE_OPTIONS NODE_PATH NPM_CONFIG_USERCONFIG NPM_CONFIG_GLOBALCONFIG NPM_CONFIG_REGISTRY NPM_CONFIG_CACHE
  NPM_CONFIG_PREFIX NVM_DIR PNPM_HOME COREPACK_HOME VOLTA_HOME YARN_CACHE_FOLDER BUN_INSTALL DENO_DIR
  PLAYWRIGHT_BROWSERS_PATH CHROME_BIN
  JAVA_HOME JAVA_HOME_* JAVA_OPTS JAVA_TOOL_OPTIONS MAVEN_HOME MAVEN_OPTS MAVEN_ARGS M2_HOME GRADLE_HOME
  GRADLE_USER_HOME GRADLE_OPTS ANDROID_HOME ANDROID_SDK_ROOT ANDROID_NDK_HOME
  PYTHONPATH PYTHONHOME PYTHONLOCATION PYTHONUNBUFFERED VIRTUAL_ENV PYENV_ROOT CONDA CONDA_PREFIX PIP_CACHE_DIR
  PIP_CONFIG_FILE PIP_INDEX_URL PIPX_HOME PIPX_BIN_DIR UV_CACHE_DIR UV_PYTHON UV_PYTHON_INSTALL_DIR
  GOROOT GOPATH GOBIN GOCACHE GOMODCACHE GOFLAGS GOPROXY GOPRIVATE GOTOOLCHAIN GOOS GOARCH CGO_ENABLED
  CARGO_HOME CARGO_TARGET_DIR CARGO_INCREMENTAL CARGO_TERM_COLOR RUSTUP_HOME RUSTUP_TOOLCHAIN RUSTFLAGS
  DOTNET_ROOT DOTNET_NOLOGO DOTNET_CLI_TELEMETRY_OPTOUT NUGET_PACKAGES GEM_HOME GEM_PATH BUNDLE_PATH BUNDLE_GEMFILE
  COMPOSER_HOME ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR
  CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS PKG_CONFIG_PATH DEVELOPER_DIR SDKROOT
  DOCKER_HOST DOCKER_CONFIG DOCKER_CONTEXT DOCKER_CERT_PATH DOCKER_TLS_VERIFY DOCKER_BUILDKIT KUBECONFIG
`;
const inheritedName = new RegExp(`^(?:${inheritedNames.trim().replace(/\s+/g, '|').replaceAll('*', '.*')})$`, 'i');
const credentialInValues = [
    /https?:\/\/[^\s/]+@/i,
    // A proxy may be given without its scheme.
    /(?:^|:\/\/)[^\s/:]*:[^\s/\\]*@/,
    /(?:password|token|secret)=/i,
];
/** For a process that the workflow file does not spell out: the runner's and the toolchains' variables, less credentials. */
function inheritedEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name, value = '']) => inheritedName.test(name) &&
        !(0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialName */ .hN)(name) &&
        !credentialInValues.some((pattern) => pattern.test(value))));
}


/***/ }),

/***/ 35476:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findOnPath: () => (/* binding */ findOnPath),
/* harmony export */   locateProgram: () => (/* binding */ locateProgram)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26848);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_1__);


function findOnPath(name, env) {
    return which__WEBPACK_IMPORTED_MODULE_1___default().sync(name, { path: env.PATH, nothrow: true }) ?? undefined;
}
/** A process that gets no `PATH` of its own is still looked for on ours. */
function locateProgram(command, env) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(command) === command ? (findOnPath(command, env) ?? command) : command;
}


/***/ }),

/***/ 5672:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Checkout: () => (/* binding */ Checkout),
/* harmony export */   N: () => (/* binding */ stdoutOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80725);
/* harmony import */ var _process_program_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35476);






const TIMEOUT_MS = 120_000;
const MOST_OUTPUT_BYTES = 256 * 2 ** 20;
/** What a program printed, or `undefined` if it failed, hung or printed too much. */
function stdoutOf(program, args, { stdin, ...options }) {
    const limits = { timeout: TIMEOUT_MS, maxBuffer: MOST_OUTPUT_BYTES, windowsHide: true };
    return new Promise((resolve) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, args, { ...options, ...limits, encoding: 'buffer' }, (error, stdout) => resolve(error ? undefined : stdout));
        // A program that refuses its input closes the pipe, and its exit code says so.
        child.stdin?.on('error', () => undefined).end(stdin);
    });
}
/** A folder of a git checkout. Each method gives `undefined` where git refuses. */
class Checkout {
    program;
    folder;
    env;
    /** The way from the checkout's top to the folder, with a slash at its end unless it is empty. */
    prefix = '';
    constructor(program, folder, env) {
        this.program = program;
        this.folder = folder;
        this.env = env;
    }
    /** `undefined` without git, outside a checkout, and in one that git distrusts for its owner. */
    static async at(folder, env, trusted = runnerCheckouts(env)) {
        const program = (0,_process_program_js__WEBPACK_IMPORTED_MODULE_5__.findOnPath)('git', env);
        if (program === undefined)
            return undefined;
        const checkout = new Checkout(program, folder, gitEnvironment(env, trusted));
        const [isInside, prefix = ''] = (await checkout.lines(['rev-parse', '--is-inside-work-tree', '--show-prefix'])) ?? [];
        checkout.prefix = prefix;
        return isInside === 'true' ? checkout : undefined;
    }
    /** Some commands see only a part of a commit from a folder below the top. */
    top() {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(this.folder), this.prefix.replace(/[^/]+/g, '..'));
        return new Checkout(this.program, folder, this.env);
    }
    /** For a caller that must be able to stop git, or to tell why it failed. */
    launch(args) {
        return { program: this.program, args, cwd: this.folder, env: this.env };
    }
    bytes(args, stdin) {
        return stdoutOf(this.program, args, { cwd: this.folder, env: this.env, stdin });
    }
    async succeeds(args, stdin) {
        return (await this.bytes(args, stdin)) !== undefined;
    }
    async text(args, stdin) {
        return (await this.bytes(args, stdin))?.toString().trimEnd();
    }
    async lines(args, stdin) {
        const end = args.includes('-z') ? '\0' : '\n';
        return (await this.bytes(args, stdin))?.toString().split(end).slice(0, -1);
    }
    /** `HEAD`, the branches and the tags. `id` differs from `commit` for an annotated tag. */
    async refs() {
        const refs = new Map();
        // It fails in a repository that has no refs yet.
        for (const line of (await this.lines(['show-ref', '--head', '--heads', '--tags', '--dereference'])) ??
            []) {
            const [id = '', name = ''] = line.split(' ');
            const ref = name.replace(/\^\{\}$/, '');
            refs.set(ref, { id: refs.get(ref)?.id ?? id, commit: id });
        }
        return refs;
    }
    /** A commit is its own ancestor. */
    isAncestor(commit, of) {
        return this.succeeds(['merge-base', '--is-ancestor', commit, of]);
    }
}
/** What a task's own git sees, but that it runs no hook, takes no lock to read, and fetches nothing. */
function gitEnvironment(env, trusted) {
    const settings = [
        ['core.hooksPath', node_os__WEBPACK_IMPORTED_MODULE_2__.devNull],
        ['core.fsmonitor', ''],
        ...trusted.map((folder) => ['safe.directory', folder]),
    ];
    return {
        ...(0,_process_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .inheritedEnvironment */ .a)(env),
        GIT_OPTIONAL_LOCKS: '0',
        GIT_NO_REPLACE_OBJECTS: '1',
        GIT_TERMINAL_PROMPT: '0',
        GIT_ALLOW_PROTOCOL: '',
        GIT_CONFIG_COUNT: String(settings.length),
        ...Object.fromEntries(settings.flatMap(([key, value], i) => [
            [`GIT_CONFIG_KEY_${i}`, key],
            [`GIT_CONFIG_VALUE_${i}`, value],
        ])),
    };
}
/** In a container job the runner's own checkout belongs to another user. actions/checkout trusts it in the same way. */
function runnerCheckouts({ GITHUB_WORKSPACE, CI_PROJECT_DIR }) {
    return [GITHUB_WORKSPACE, CI_PROJECT_DIR].flatMap((folder) => {
        try {
            return folder ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder).replaceAll('\\', '/')] : [];
        }
        catch {
            // A folder that is not there holds no checkout.
            return [];
        }
    });
}


/***/ }),

/***/ 14849:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LocalWorkspace: () => (/* binding */ LocalWorkspace)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/workspace.ts
var workspace = __webpack_require__(73744);
// EXTERNAL MODULE: ./src/store/file-store.ts
var file_store = __webpack_require__(22351);
// EXTERNAL MODULE: ./src/store/state-folder.ts
var state_folder = __webpack_require__(50969);
// EXTERNAL MODULE: ./src/capabilities/process/environment.ts
var environment = __webpack_require__(80725);
// EXTERNAL MODULE: ./src/capabilities/process/program.ts
var program = __webpack_require__(35476);
// EXTERNAL MODULE: ./src/capabilities/workspace/survey/checkout.ts
var survey_checkout = __webpack_require__(5672);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var kernel_json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/capabilities/workspace/survey/file-digests.ts






const DIGEST_CHARS = 16;
const CHUNK_BYTES = 2 ** 20;
/** Also the longest secret that is sure to be found where two chunks meet. */
const OVERLAP_BYTES = 2 ** 16;
const LONGEST_TURN_MS = 20;
const LARGEST_CREDENTIALS_BYTES = 16 * 1024;
const inBuildFolder = /[\\/](?:dist|build|target|out)[\\/]/;
function shortDigest(text) {
    return (0,digest/* sha256 */.sc)(text).slice(0, DIGEST_CHARS);
}
const DELETED = '0'.repeat(DIGEST_CHARS);
const UNREADABLE = 'f'.repeat(DIGEST_CHARS);
/** The digests of files, each computed again only when the file has changed. */
class FileDigests {
    secrets;
    known = new Map();
    turnStartMs = performance.now();
    spare;
    constructor(secrets) {
        this.secrets = secrets;
    }
    /** `undefined` for a file of credentials, and for what is neither a file nor a link. */
    async of(path) {
        await this.pause();
        try {
            const stats = (0,external_node_fs_.lstatSync)(path);
            if (stats.isSymbolicLink()) {
                const target = (0,external_node_fs_.readlinkSync)(path);
                return this.secrets.occurIn(target) ? undefined : shortDigest(`link to ${target}`);
            }
            return stats.isFile() ? await this.ofFile(path, stats) : undefined;
        }
        catch (error) {
            return (0,errors/* codeOf */.$N)(error) === 'ENOENT' || (0,errors/* codeOf */.$N)(error) === 'ENOTDIR' ? DELETED : UNREADABLE;
        }
    }
    /** Synchronous calls are several times quicker, but a cancel and other tasks must get their turn. */
    async pause() {
        if (performance.now() - this.turnStartMs < LONGEST_TURN_MS)
            return;
        await (0,promises_.setImmediate)();
        this.turnStartMs = performance.now();
    }
    async ofFile(path, stats) {
        const stamp = [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join();
        const known = this.known.get(path);
        if (known?.stamp === stamp)
            return known.digest;
        // A second write within one tick of the file system's clock would leave the stamp as it is.
        const tickMs = stats.ctimeMs % 1000 === 0 ? 2000 : 50;
        const isSettled = Date.now() - stats.ctimeMs > tickMs;
        const digest = await this.read(path, stats);
        if (isSettled)
            this.known.set(path, { stamp, digest });
        return digest;
    }
    /** A file of credentials differs with every login, and is left out. A build that holds a key must still be compared. */
    withoutSecrets(path, size) {
        if (size <= LARGEST_CREDENTIALS_BYTES && !inBuildFolder.test(path))
            return undefined;
        return shortDigest((0,kernel_json/* stringifyJson */.sd)(this.secrets.redactWritten((0,external_node_fs_.readFileSync)(path, 'utf8'))));
    }
    async read(path, { mode, size }) {
        const hash = (0,external_node_crypto_.createHash)('sha256').update(mode & 0o100 ? 'program ' : 'file ');
        // Opening would wait for ever if a pipe had just taken the file's place.
        const descriptor = (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
        const buffer = this.spare ?? Buffer.allocUnsafe(OVERLAP_BYTES + CHUNK_BYTES);
        this.spare = undefined;
        try {
            // A file that keeps growing is read only as far as it reached at first.
            for (let left = size, kept = 0; left > 0;) {
                const count = (0,external_node_fs_.readSync)(descriptor, buffer, kept, Math.min(left, CHUNK_BYTES), null);
                const end = kept + count;
                if (this.secrets.occurInBytes(buffer.subarray(0, end)))
                    return this.withoutSecrets(path, size);
                hash.update(buffer.subarray(kept, end));
                if (count === 0 || (left -= count) === 0)
                    break;
                kept = buffer.copy(buffer, 0, Math.max(0, end - OVERLAP_BYTES), end);
                await this.pause();
            }
            return hash.digest('hex').slice(0, DIGEST_CHARS);
        }
        finally {
            (0,external_node_fs_.closeSync)(descriptor);
            this.spare = buffer;
        }
    }
}

;// CONCATENATED MODULE: ./src/capabilities/workspace/survey/skipped.ts
/** What a survey leaves out by its name: it differs between runners, and no release is made of it. */
function anyOf(names) {
    const patterns = names.trim().replaceAll('.', '\\.').replaceAll('*', '[^/]*').split(/\s+/);
    return new RegExp(`(?:^|/)(?:${patterns.join('|')})$`);
}
const toolFolders = anyOf(`
  .git .hg .svn .agentctl
  node_modules bower_components jspm_packages .pnpm-store .npm .yarn/cache .yarn/unplugged .venv .tox .nox .eggs
  .bundle .m2 .gradle .terraform .terragrunt-cache .dart_tool .pub-cache .cargo/registry .cargo/git .husky/_
  .cache .turbo .nx .parcel-cache .next/cache .angular .swc .rush/temp .wireit .ccache .sccache .zig-cache
  __pycache__ .pytest_cache .mypy_cache .ruff_cache .hypothesis
  .nyc_output htmlcov surefire-reports failsafe-reports test-results playwright-report
  build/reports build/tmp target/maven-status
  .ssh .aws .gnupg .kube
`);
/** Build output has folders of these names too, such as `dist/vendor`, and so has source code. */
const projectFolders = anyOf('vendor Pods coverage log logs');
const manifest = anyOf('package.json composer.json go.mod Gemfile Podfile Cargo.toml pyproject.toml');
/** What Cargo keeps beside its products, in `target/release`. */
const cargoCaches = anyOf('.fingerprint build deps incremental');
const toolFiles = anyOf(`
  .git .DS_Store .agentctl-* .eslintcache .stylelintcache *.tsbuildinfo .yarn/install-state.gz .rustc_info.json
  *.log nohup.out *.pid .coverage .coverage.* coverage.xml coverage.out lcov.info junit.xml
  .npmrc .yarnrc .yarnrc.yml .pypirc .netrc _netrc .git-credentials .pgpass .env .env.* .envrc .dockercfg
  .docker/config.json .cargo/credentials* .gem/credentials gha-creds-*.json kubeconfig
  id_rsa id_ecdsa id_ed25519 *.key *.p12 *.pfx *.jks *.keystore
`);
/** An entry of a folder that holds agentctl's own state. */
const stateEntry = /(?:^|\/)agentctl-[\da-f]{24}[^/]*$/;
function skipsFolder(path, { siblings, isInSource, holdsSource }) {
    if (toolFolders.test(path) || stateEntry.test(path))
        return true;
    if (cargoCaches.test(path))
        return siblings.includes('.fingerprint');
    if (!projectFolders.test(path) || holdsSource)
        return false;
    return isInSource || siblings.some((name) => manifest.test(name));
}
/** A Python environment may have any name. */
function isVirtualEnvironment(names) {
    return names.includes('pyvenv.cfg');
}
function skipsFile(path) {
    return toolFiles.test(path) || stateEntry.test(path);
}

;// CONCATENATED MODULE: ./src/capabilities/workspace/survey/tracked.ts
const nothingTracked = { files: new Set(), folders: new Set(), changed: new Set() };
async function trackedIn(checkout) {
    const [index, status] = await Promise.all([
        checkout.lines(['ls-files', '-z', '-v']),
        checkout.lines([
            ...['status', '-z', '--porcelain', '--no-renames'],
            ...['--untracked-files=no', '--ignore-submodules=all', '--', '.'],
        ]),
    ]);
    if (!index || !status)
        return nothingTracked;
    const changed = new Set(status.map((line) => line.slice('XY '.length + checkout.prefix.length)));
    const tracked = { files: new Set(), folders: new Set(), changed };
    for (const line of index) {
        const path = line.slice('H '.length);
        tracked.files.add(path);
        // A small letter marks a file that git was told to assume unchanged.
        if (line.startsWith('h'))
            changed.add(path);
        for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
            const folder = path.slice(0, end);
            if (tracked.folders.has(folder))
                break;
            tracked.folders.add(folder);
        }
    }
    return tracked;
}

;// CONCATENATED MODULE: ./src/capabilities/workspace/survey/file-walk.ts







/** One pass over the working directory. It walks by itself, because git would also look into dependency folders. */
class FileWalk {
    options;
    entries = new Map();
    constructor(options) {
        this.options = options;
    }
    /** `top` is the folder of `checkout` from the root: empty, or with a slash at its end. */
    async addCheckout(checkout, top = '') {
        const tracked = checkout ? await trackedIn(checkout) : nothingTracked;
        for (const path of tracked.changed)
            await this.addFile(top + path, { mayBeDeleted: true });
        await this.addFolder(top, top, tracked);
    }
    /** Where git cannot be asked, the files that hold new refs still show that some were made. */
    async addLooseRefs() {
        let top = this.options.root;
        while (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, '.git')) && (0,external_node_path_.dirname)(top) !== top)
            top = (0,external_node_path_.dirname)(top);
        const add = async (entry) => {
            const path = (0,external_node_path_.join)(top, entry);
            const digest = await this.options.digests.of(path);
            if (digest === undefined)
                for (const { name } of listingOf(path) ?? [])
                    await add(`${entry}/${name}`);
            else if (digest !== DELETED)
                this.entries.set(entry, digest);
        };
        for (const entry of ['.git/HEAD', '.git/refs/heads', '.git/refs/tags'])
            await add(entry);
    }
    async addFolder(folder, top, tracked) {
        await this.options.digests.pause();
        const listing = listingOf((0,external_node_path_.join)(this.options.root, folder));
        if (!listing)
            return void this.entries.set(folder.slice(0, -1) || '.', UNREADABLE);
        const siblings = listing.map(({ name }) => name);
        const isInSource = folder === top || tracked.folders.has(folder.slice(top.length, -1));
        if (!isInSource && isVirtualEnvironment(siblings))
            return;
        if (folder !== top && siblings.includes('.git') && (await this.addInnerCheckout(folder)))
            return;
        for (const item of listing) {
            const path = folder + item.name;
            const inCheckout = path.slice(top.length);
            if (!item.isDirectory()) {
                // A dependency folder may be a link to a cache.
                if (item.isSymbolicLink() && skipsFolder(path, { siblings, isInSource, holdsSource: false }))
                    continue;
                if (!tracked.files.has(inCheckout))
                    await this.addFile(path);
            }
            else if (!this.options.ownPaths.has(path)) {
                const holdsSource = tracked.folders.has(inCheckout);
                if (!skipsFolder(path, { siblings, isInSource, holdsSource }))
                    await this.addFolder(`${path}/`, top, tracked);
            }
        }
    }
    /** A submodule or a clone. Its commit stands for its files, and its other refs are the remote's business. */
    async addInnerCheckout(folder) {
        const checkout = await survey_checkout.Checkout.at((0,external_node_path_.join)(this.options.root, folder), this.options.env);
        if (checkout?.prefix !== '')
            return false;
        const refs = await checkout.refs();
        for (const [ref, { commit }] of refs) {
            const isAtHead = commit === refs.get('HEAD')?.commit && !ref.startsWith('refs/heads/');
            if (isAtHead)
                this.entries.set(`${folder}.git/${ref}`, commit);
        }
        await this.addCheckout(checkout, folder);
        return true;
    }
    async addFile(path, { mayBeDeleted = false } = {}) {
        const { root, digests, ownPaths } = this.options;
        if (skipsFile(path) || ownPaths.has(path))
            return;
        const digest = await digests.of((0,external_node_path_.join)(root, path));
        if (digest !== undefined && (mayBeDeleted || digest !== DELETED))
            this.entries.set(path, digest);
    }
}
/** `undefined` if it cannot be read. */
function listingOf(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
    }
    catch (error) {
        return (0,errors/* codeOf */.$N)(error) === 'ENOENT' ? [] : undefined;
    }
}

;// CONCATENATED MODULE: ./src/capabilities/workspace/survey/kept-tags.ts
function isObjectId(text) {
    return typeof text === 'string' && /^(?:[\da-f]{40}|[\da-f]{64})$/.test(text);
}
async function keepTag(checkout, { ref, id, commit }, secrets) {
    if (id === commit)
        return { ref, commit };
    const object = await checkout.bytes(['cat-file', 'tag', id]);
    return object && !secrets.occurInBytes(object)
        ? { ref, commit, object: object.toString('base64') }
        : undefined;
}
/** The tags may be forged, so each may only give a new name to a commit that one of `tips` leads to. */
async function restoreTags(checkout, tags, tips) {
    const existing = await checkout.refs();
    const isWithinReach = async (commit) => {
        for (const tip of tips)
            if (await checkout.isAncestor(commit, tip))
                return true;
        return false;
    };
    const bytesOf = ({ object }) => Buffer.from(typeof object === 'string' ? object : '', 'base64');
    // A tag of a tag comes after the one that it names.
    const isNested = (tag) => Number(/^object \w+\ntype tag\n/.test(bytesOf(tag).toString('latin1')));
    for (const tag of tags.toSorted((left, right) => isNested(left) - isNested(right))) {
        const { ref, commit, object } = tag;
        if (existing.has(ref) || !isObjectId(commit) || !(await isWithinReach(commit)))
            continue;
        const id = object === undefined ? commit : await checkout.text(['mktag'], bytesOf(tag));
        if (id === undefined || (await checkout.text(['rev-parse', '--verify', `${id}^{commit}`])) !== commit)
            continue;
        if (await isRefName(checkout, ref, 'refs/tags/'))
            await moveRef(checkout, ref, id);
    }
}
async function isRefName(checkout, ref, folder) {
    if (typeof ref !== 'string' || !ref.startsWith(folder) || ref.length > 1024)
        return false;
    // `git tag` and `git branch` refuse these names, which commands would take for an option or for HEAD.
    if (/^-|^HEAD$|\0/.test(ref.slice(folder.length)))
        return false;
    return checkout.succeeds(['check-ref-format', ref]);
}
/** It changes nothing unless the ref is at `from`, which by default means that it does not exist. */
function moveRef(checkout, ref, id, from = '') {
    return checkout.succeeds(['update-ref', '--no-deref', '-m', 'agentctl: put back', ref, id, from]);
}

;// CONCATENATED MODULE: ./src/capabilities/workspace/survey/kept-commits.ts


const MOST_PACK_BYTES = 64 * 2 ** 20;
/** The input of `rev-list --stdin` and `pack-objects --revs` for what `ids` lead to, and `old` do not. */
function revisionsOf(ids, old) {
    return [...ids, ...[...new Set(old)].map((id) => `^${id}`)].map((line) => `${line}\n`).join('');
}
/** `before` has the commit of each ref. Nothing is kept of commits that hold a secret, or are too large. */
async function packCommits(checkout, { made, before, head }, secrets) {
    const base = before.get('HEAD');
    if (base === undefined || head === undefined)
        return undefined;
    const revisions = revisionsOf([head, ...made.map(({ id }) => id)], before.values());
    const objects = await checkout.bytes(['rev-list', '--objects', '--no-object-names', '--stdin'], revisions);
    const contents = objects && (await checkout.bytes(['cat-file', '--batch'], objects));
    if (!contents || secrets.occurInBytes(contents))
        return undefined;
    const pack = await checkout.bytes(['pack-objects', '--quiet', '--stdout'], objects);
    if (!pack || pack.length > MOST_PACK_BYTES)
        return undefined;
    const header = {
        base,
        head,
        branch: await currentBranch(checkout),
        refs: made.filter(({ ref }) => ref !== 'HEAD').map(({ ref, id }) => ({ ref, id, was: before.get(ref) })),
    };
    const line = `${JSON.stringify(header)}\n`;
    return secrets.occurIn(line) ? undefined : Buffer.concat([Buffer.from(line), pack]);
}
/** Returns what the refs that came back lead to. */
async function restoreCommits(checkout, content) {
    const packStart = content.indexOf('\n') + 1;
    const header = headerOf(content.subarray(0, packStart).toString());
    const existing = await checkout.refs();
    const now = existing.get('HEAD')?.commit;
    if (!header || now === undefined)
        return [];
    const { base, head, branch } = header;
    // A checkout that is already past them, such as a fresh one of a branch that was pushed, stays where it is.
    const movesHead = now === base;
    if (!movesHead && !(await checkout.isAncestor(head, now)))
        return [];
    if (!(await checkout.succeeds(['index-pack', '--stdin', '--fsck-objects'], content.subarray(packStart))))
        return [];
    const refs = await movableRefs(checkout, header, existing, movesHead ? undefined : await currentBranch(checkout));
    if (movesHead) {
        const branchCommit = branch && (refs.find(({ ref }) => ref === branch)?.id ?? existing.get(branch)?.commit);
        const canFollow = branch === undefined || (branchCommit === head && branch.startsWith('refs/heads/'));
        if (!canFollow || !(await isComplete(checkout, head)))
            return [];
        // With two trees, only the files in which they differ are written: build output and other edits stay.
        if (!(await checkout.succeeds(['read-tree', '--reset', '-u', base, `${head}^{commit}`])))
            return [];
    }
    for (const { ref, id } of refs)
        await moveRef(checkout, ref, id, existing.get(ref)?.id);
    if (movesHead) {
        await checkout.succeeds(branch ? ['symbolic-ref', 'HEAD', branch] : ['update-ref', '--no-deref', 'HEAD', head]);
    }
    return refs.map(({ id }) => id);
}
/** New refs, and branches that are still where the mutation found them. A tag is never moved. */
async function movableRefs(checkout, header, existing, fixedBranch) {
    const movable = [];
    for (const kept of header.refs) {
        const { ref, id, was } = kept;
        const isBranch = await isRefName(checkout, ref, 'refs/heads/');
        if (ref === fixedBranch || (!isBranch && !(await isRefName(checkout, ref, 'refs/tags/'))))
            continue;
        const now = existing.get(ref)?.id;
        const isFree = now === undefined || now === id || (isBranch && now === was);
        if (isFree && (await isComplete(checkout, id)))
            movable.push(kept);
    }
    return movable;
}
/** Whether the checkout has every object that `id` leads to. */
function isComplete(checkout, id) {
    return checkout.succeeds(['rev-list', '--objects', '--quiet', id, '--not', '--all']);
}
function currentBranch(checkout) {
    return checkout.text(['symbolic-ref', '--quiet', 'HEAD']);
}
function headerOf(line) {
    let json;
    try {
        json = (0,kernel_json/* parseJson */.qF)(line);
    }
    catch {
        // It is not a file that `packCommits` wrote.
        return undefined;
    }
    if (!(0,kernel_json/* isJsonObject */.OW)(json))
        return undefined;
    const { base, head, branch, refs } = json;
    if (!isObjectId(base) || !isObjectId(head) || !Array.isArray(refs))
        return undefined;
    return {
        base,
        head,
        branch: typeof branch === 'string' ? branch : undefined,
        refs: refs.filter(kernel_json/* isJsonObject */.OW).flatMap(({ ref, id, was }) => {
            return typeof ref === 'string' && isObjectId(id)
                ? [{ ref, id, was: isObjectId(was) ? was : undefined }]
                : [];
        }),
    };
}

;// CONCATENATED MODULE: ./src/capabilities/workspace/survey/local-workspace.ts











const REF_PREFIX = '.git/';
class LocalWorkspace {
    context;
    digests;
    images = new Set();
    /** A later mutation may have tagged a commit that came back with an earlier one. */
    restoredTips = new Set();
    constructor(context) {
        this.context = context;
        this.digests = new FileDigests(context.secrets);
    }
    async survey(images = []) {
        const { place, env, secrets } = this.context;
        for (const image of images)
            this.images.add(image);
        const walk = new FileWalk({
            root: place.workingDirectory,
            env,
            digests: this.digests,
            ownPaths: this.ownPaths(),
        });
        const checkout = await this.checkout();
        const [refs, imageEntries] = await Promise.all([
            checkout?.refs(),
            Promise.all([...this.images].map((image) => this.inspect(image))),
            walk.addCheckout(checkout),
        ]);
        if (!refs)
            await walk.addLooseRefs();
        const refEntries = [...(refs ?? [])].map(([ref, { commit }]) => [REF_PREFIX + ref, commit]);
        const entries = [...walk.entries, ...refEntries, ...imageEntries.flat()];
        return new Map(entries.filter(([entry]) => !secrets.occurIn(entry)).sort(([a], [b]) => (a < b ? -1 : 1)));
    }
    async keepRefs(earlier, later, { withCommits }) {
        const [before, after] = [refsOf(earlier), refsOf(later)];
        const moved = [...after].filter(([ref, commit]) => before.get(ref) !== commit);
        const checkout = moved.length > 0 ? (await this.checkout())?.top() : undefined;
        if (!checkout)
            return undefined;
        const current = await checkout.refs();
        // Another task may have moved a ref again since the survey.
        const made = moved.flatMap(([ref, commit]) => {
            const now = current.get(ref);
            if (now?.commit === commit)
                return [{ ref, ...now }];
            return ref.startsWith('refs/tags/') ? [] : [{ ref, id: commit, commit }];
        });
        const revisions = revisionsOf(made.map(({ commit }) => commit), before.values());
        const newCommits = await checkout.lines(['rev-list', '--stdin'], revisions);
        if (!newCommits)
            return undefined;
        const isNew = new Set(newCommits);
        const needsCommits = ({ ref, commit }) => !ref.startsWith('refs/tags/') || isNew.has(commit);
        const tags = [];
        for (const ref of made.filter((other) => !needsCommits(other))) {
            const tag = await keepTag(checkout, ref, this.context.secrets);
            if (tag)
                tags.push(tag);
        }
        const rest = { made: made.filter(needsCommits), before, head: after.get('HEAD') };
        const pack = withCommits && rest.made.length > 0 && (await packCommits(checkout, rest, this.context.secrets));
        if (pack)
            return { tags, commits: await this.store(pack) };
        return tags.length > 0 ? { tags } : undefined;
    }
    async restoreRefs({ tags, commits }) {
        const checkout = (await this.checkout())?.top();
        if (!checkout)
            return;
        // Damaged content is like absent content: the next survey shows that the commits did not come back.
        const content = commits && (await this.context.files.get(commits.digest).catch(() => undefined));
        if (content)
            for (const tip of await restoreCommits(checkout, Buffer.from(content)))
                this.restoredTips.add(tip);
        await restoreTags(checkout, tags, ['HEAD', ...this.restoredTips]);
    }
    /** Looked for each time, since a task may make the checkout, or tell git to trust it. */
    checkout() {
        return survey_checkout.Checkout.at(this.context.place.workingDirectory, this.context.env);
    }
    async store(pack) {
        const digest = await this.context.files.put(pack);
        return { path: 'git-commits', digest, sizeBytes: pack.length, detached: true };
    }
    async inspect(image) {
        const { env, place } = this.context;
        const docker = (0,program.findOnPath)('docker', env);
        if (docker === undefined)
            return [];
        const options = { cwd: place.workingDirectory, env: (0,environment/* inheritedEnvironment */.a)(env) };
        const id = await (0,survey_checkout/* stdoutOf */.N)(docker, ['image', 'inspect', '--format', '{{.Id}}', '--', image], options);
        return id ? [[(0,workspace/* imageEntry */.AI)(image), shortDigest(id.toString().trim())]] : [];
    }
    ownPaths() {
        const { databasePath, place } = this.context;
        const paths = [
            databasePath,
            databasePath + state_folder/* LIVE_SUFFIX */.hE,
            new file_store/* FolderFileStore */.K((0,external_node_path_.dirname)(databasePath)).folder,
        ];
        return new Set(paths.map((path) => (0,external_node_path_.relative)(place.workingDirectory, path).replaceAll(external_node_path_.sep, '/')));
    }
}
/** By git's own names. */
function refsOf(survey) {
    const entries = [...survey].filter(([entry]) => (0,workspace/* isRefEntry */._p)(entry));
    return new Map(entries.map(([entry, commit]) => [entry.slice(REF_PREFIX.length), commit]));
}


/***/ }),

/***/ 73744:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ imageEntry),
/* harmony export */   _p: () => (/* binding */ isRefEntry),
/* harmony export */   fx: () => (/* binding */ imageOfEntry),
/* harmony export */   oV: () => (/* binding */ HEAD_ENTRY)
/* harmony export */ });
const HEAD_ENTRY = '.git/HEAD';
function isRefEntry(entry) {
    return entry.startsWith('.git/');
}
function imageEntry(image) {
    return `image ${image}`;
}
/** The name of the image that an entry stands for, if it stands for one. */
function imageOfEntry(entry) {
    return /^image (\S+)$/.exec(entry)?.[1];
}


/***/ }),

/***/ 22351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ FolderFileStore),
/* harmony export */   _: () => (/* binding */ fileDigestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22512);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50969);







const BLOBS = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)('artifacts', 'sha256');
function fileDigestOf(content) {
    return `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(content)}`;
}
/** Files by the digest of their content, in `artifacts/` beside the database. */
class FolderFileStore {
    stateFolder;
    folder;
    constructor(stateFolder) {
        this.stateFolder = stateFolder;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(stateFolder, BLOBS);
    }
    pathOf(digest) {
        const hex = /^sha256:([\da-f]{64})$/.exec(digest)?.[1];
        if (hex !== undefined)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, hex);
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `"${digest}" is not a digest: that is sha256: and 64 hexadecimal digits`);
    }
    put(content) {
        return Promise.resolve(content).then((bytes) => this.write(bytes));
    }
    get(digest) {
        return Promise.resolve(digest).then((wanted) => this.readVerified(wanted));
    }
    write(content) {
        const digest = fileDigestOf(content);
        const path = this.pathOf(digest);
        if (this.read(digest)?.equals(content)) {
            // Its time tells `artifacts gc` that it is in use again.
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`write ${path}`, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(path, new Date(), new Date()));
        }
        else {
            (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .createStateFolder */ .eb)(this.stateFolder, BLOBS);
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .fR)(path, content, { stagingPath: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`) });
        }
        return digest;
    }
    readVerified(digest) {
        const content = this.read(digest);
        if (!content || fileDigestOf(content) === digest)
            return content;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `${this.pathOf(digest)} is damaged: it does not match its digest`, {
            hint: 'Restore it from a backup, or run the task that made it again.',
        });
    }
    read(digest) {
        const path = this.pathOf(digest);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)));
    }
}


/***/ }),

/***/ 50969:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eb: () => (/* binding */ createStateFolder),
/* harmony export */   hE: () => (/* binding */ LIVE_SUFFIX),
/* harmony export */   sy: () => (/* binding */ StateFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22512);




const LIVE_SUFFIX = '.live';
const PRIVATE_FOLDER = 0o700;
/** Where the files of one database lie. docs/storage.md has the map. */
class StateFolder {
    /** With links followed, so that two names for one database share its lock and a save keeps the link. */
    databasePath;
    livePath;
    lockPath;
    /** Only the holder of the database's lock writes here. */
    stagingPath;
    constructor(path) {
        this.databasePath = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)) ?? path);
        this.livePath = this.databasePath + LIVE_SUFFIX;
        this.lockPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.livePath, 'database.lock');
        this.stagingPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.livePath, 'staging.tmp');
    }
    create() {
        createStateFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.databasePath), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(this.livePath));
    }
    /** Makes a new journal's entry durable. If a task has deleted the folder, the run is still saved at its end. */
    sync() {
        for (const path of [this.livePath, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.livePath)])
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessMissing */ .F2)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .syncFolder */ .Yw)(path));
    }
    pathOf(runId, file) {
        if (!/^\w[\w.-]*$/.test(runId))
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `"${runId}" is not a run id`);
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.livePath, `${runId}.${file}`);
    }
    /** The names, without `suffix`, of the entries that end in it. */
    list(suffix) {
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(this.livePath)
            .filter((name) => name.endsWith(suffix) && !name.startsWith('.'))
            .map((name) => name.slice(0, -suffix.length));
    }
}
/** Creates `child` inside the database's folder, and that folder too if need be. */
function createStateFolder(folder, child) {
    (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(`create ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, child)}`, () => {
        const isNew = !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        if (isNew && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder) === '.agentctl')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitignore'), '*\n');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, child), { recursive: true, mode: PRIVATE_FOLDER });
    });
}


/***/ })

};
