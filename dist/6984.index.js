export const id = 6984;
export const ids = [6984,2736,3291,5476];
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

/***/ 37177:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ githubContext)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);



// Named one by one, so that neither the token nor the runner's command files can reach a template.
const keys = [
    'actor',
    'actor_id',
    'api_url',
    'base_ref',
    'event_name',
    'graphql_url',
    'head_ref',
    'job',
    'ref',
    'ref_name',
    'ref_type',
    'repository',
    'repository_id',
    'repository_owner',
    'repository_owner_id',
    'run_attempt',
    'run_id',
    'run_number',
    'server_url',
    'sha',
    'triggering_actor',
    'workflow',
    'workflow_ref',
    'workflow_sha',
    'workspace',
];
/** What templates read as `github.*`. It is empty outside GitHub Actions. */
function githubContext(env) {
    const context = {};
    for (const key of keys) {
        const value = env[`GITHUB_${key.toUpperCase()}`];
        if (value !== undefined)
            context[key] = value;
    }
    if (env.GITHUB_EVENT_PATH)
        context.event = readEvent(env.GITHUB_EVENT_PATH);
    return context;
}
function readEvent(path) {
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `cannot read the event in GITHUB_EVENT_PATH: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)}`, {
            cause,
            hint: 'Point the variable at a JSON file, or unset it.',
        });
    }
}


/***/ }),

/***/ 41315:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ withNames),
/* harmony export */   HX: () => (/* binding */ withStandIns),
/* harmony export */   LS: () => (/* binding */ withoutStandIns)
/* harmony export */ });
/* harmony import */ var _kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4316);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76677);
/* harmony import */ var _secrets_stand_ins_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35595);
// The names among a ledger's facts, for the copies that strangers can read.



/** Tells a value that has changed since it was saved. Too short to confirm a guess. */
const CHECK_LENGTH = 4;
const checkedStandIn = /\$\{[^{}]+:[\da-f]{4}\}/g;
/** Rewrites what a run's data can give a name to: children's labels, files, refs, images and tags' messages. */
function withNames(event, rename) {
    if (!/"(?:label|files|changed)":/.test(event.facts))
        return event;
    const facts = JSON.parse(event.facts);
    for (const task of facts.tasks ?? [])
        task.label &&= rename(task.label);
    for (const file of facts.files ?? [])
        file.path = rename(file.path);
    facts.changed &&= Object.fromEntries(Object.entries(facts.changed).map(([entry, digest]) => [rename(entry), digest]));
    for (const tag of facts.tags ?? []) {
        tag.ref = rename(tag.ref);
        const text = Buffer.from(tag.object ?? '', 'base64').toString();
        const renamed = rename(text);
        if (renamed !== text)
            tag.object = Buffer.from(renamed).toString('base64');
    }
    const text = JSON.stringify(facts);
    return text === event.facts ? event : { ...event, facts: text };
}
/** For a public checkpoint. A later attempt that is given the same values gets the same events back. */
function withStandIns(events, standIns) {
    return (0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .rechained */ .aW)(events, (event) => withNames(event, (text) => standIns.replace(text, checkedStandInFor)));
}
/** A name whose value has changed stays. No file or tag has it, so the attempt asks before it counts on one. */
function withoutStandIns(events, { names }) {
    const spellingOf = (standIn) => [...names].find(([spelling, name]) => checkedStandInFor(name, spelling) === standIn)?.[0] ?? standIn;
    return (0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .rechained */ .aW)(events, (event) => withNames(event, (text) => text.replace(checkedStandIn, spellingOf)));
}
function checkedStandInFor(name, spelling) {
    return (0,_secrets_stand_ins_js__WEBPACK_IMPORTED_MODULE_2__/* .standInFor */ .p)(`${name}:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(spelling).slice(0, CHECK_LENGTH)}`);
}


/***/ }),

/***/ 21975:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ parseQuestionId),
/* harmony export */   NQ: () => (/* binding */ questionIdOf),
/* harmony export */   UT: () => (/* binding */ formatStateName),
/* harmony export */   kg: () => (/* binding */ parseStateName),
/* harmony export */   o6: () => (/* binding */ stateIdOf),
/* harmony export */   v0: () => (/* binding */ resumeFromOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);


const ID_LENGTH = 24;
const QUESTION_PREFIX_LENGTH = 6;
const INPUT_PREFIX_LENGTH = 12;
function stateIdOf(identity) {
    return (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(identity).slice(0, ID_LENGTH);
}
function formatStateName({ id, attempt, root }) {
    return root === id ? `${id}.${attempt}` : `${id}.${attempt}.${root}`;
}
/** An empty value is not "none": it is what a job that crashed, or a misspelt output, hands on. */
function resumeFromOf(text = 'none') {
    if (text.trim() !== '')
        return text.trim() === 'none' ? undefined : text;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'resume-from is empty, and starting from nothing could repeat what was done', {
        hint: 'Re-run the job that should have given its "state" output. To go on from no other job, give "none".',
    });
}
function parseStateName(text) {
    const [, id, attempt, root] = /^([\da-f]{24})\.([1-9]\d{0,3})(?:\.([\da-f]{24}))?$/.exec(text.trim()) ?? [];
    if (id !== undefined)
        return { id, attempt: Number(attempt), root: root ?? id };
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `resume-from is "${text}", which is not the name of a state`, {
        hint: 'Give it the "state" output of the job to continue.',
    });
}
/** Computed, not stored: a comment stays visible for ever, and the state that asked may be lost. */
function questionIdOf({ root, attempt }, inputDigest) {
    const parts = [root.slice(0, QUESTION_PREFIX_LENGTH), attempt, inputDigest?.slice(0, INPUT_PREFIX_LENGTH)];
    return parts.filter((part) => part !== undefined).join('-');
}
function parseQuestionId(text) {
    const [, root, attempt, inputDigest] = /^([\da-f]{6})-([1-9]\d{0,5})(?:-([\da-f]{12}))?$/.exec(text) ?? [];
    return root === undefined ? undefined : { root, through: Number(attempt), inputDigest };
}


/***/ }),

/***/ 20189:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ openStateStore),
/* harmony export */   W: () => (/* binding */ credentialsIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48906);
/* harmony import */ var _operations_database_dialects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81935);







/** The passwords in a state's URL, as written and as meant. */
function credentialsIn(url) {
    return [/:\/\/[^:/]*:(.+)@/, /[?&]password=([^&]+)/]
        .flatMap((pattern) => pattern.exec(url)?.[1] ?? [])
        .flatMap((password) => [password, (0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(password)]);
}
async function openStateStore(url, workingDirectory, env, 
/** Folders that are emptied between jobs. */
transient = []) {
    const scheme = /^([a-z][\w+.-]+):\/\//i.exec(url)?.[1]?.toLowerCase();
    if (_operations_database_dialects_js__WEBPACK_IMPORTED_MODULE_6__.postgresql.urlSchemes.includes(scheme ?? '')) {
        return new (await Promise.all(/* import() */[__webpack_require__.e(3849), __webpack_require__.e(2862), __webpack_require__.e(4065)]).then(__webpack_require__.bind(__webpack_require__, 44065))).PostgresStore(url, env);
    }
    if (url.trim() === '' || (scheme !== undefined && scheme !== 'file')) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url ${scheme ? `cannot be a ${scheme}:// URL` : 'is empty'}`, {
            hint: 'Give a postgresql:// URL, or the path of a folder that outlives the job.',
        });
    }
    const folder = scheme ? pathOf(url) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, url);
    // Creating it would turn a volume that is not mounted into a state in which nothing ever happened.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) {
        // Another kind of connection string may hold a password, and nothing masks a check run.
        const mayHoldPassword = /=|:.*@/.test(url);
        const problem = mayHoldPassword ? 'neither a postgresql:// URL nor a folder' : `not a folder: ${folder}`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url is ${problem}`, {
            hint: 'Create it on storage that outlives the job, and that every runner mounts.',
        });
    }
    if (transient.some((root) => (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .F)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder)))) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url does not outlive the job: ${folder}`, {
            hint: 'A re-run would find it empty, and repeat everything. Use storage that every runner mounts.',
        });
    }
    return new (await __webpack_require__.e(/* import() */ 9393).then(__webpack_require__.bind(__webpack_require__, 79393))).FolderStore(folder);
}
function pathOf(fileUrl) {
    try {
        return (0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(fileUrl);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url is not the URL of a folder: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`, {
            cause,
            hint: 'Write file:///PATH, with three slashes, or the path alone.',
        });
    }
}


/***/ }),

/***/ 97256:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ci: () => (/* binding */ ci)
});

// EXTERNAL MODULE: ./src/checkpoint/attempt.ts + 5 modules
var attempt = __webpack_require__(98108);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/capabilities/workspace/survey/checkout.ts
var survey_checkout = __webpack_require__(5672);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
;// CONCATENATED MODULE: ./src/checkpoint/checkout-commit.ts





/**
 * Names the sources in `folder`, so that two attempts with the same name may share what they built. That is git's
 * commit, followed by `+` and a digest when tracked files are edited, or the CI system has `declared` another.
 */
async function checkoutCommit(folder, { env, secrets }, declared) {
    if (!isInCheckout(folder))
        return { commit: declared };
    const checkout = await survey_checkout.Checkout.at(folder, env);
    const head = await checkout?.text(['rev-parse', '--verify', '--quiet', 'HEAD']);
    if (checkout && head === undefined)
        return { commit: declared };
    // The patch names the old and the new content of each file in full, of a binary one too.
    const patch = head && (await checkout?.bytes(['diff-index', '--patch', '--full-index', head, '--']));
    if (head && patch) {
        const edits = withoutSecrets(patch, secrets);
        const other = declared === head ? '' : (declared ?? '');
        return { commit: edits || other ? `${head}+${(0,digest/* sha256 */.sc)(`${other}\n${edits}`).slice(0, 12)}` : head };
    }
    if (declared !== undefined)
        return { commit: declared };
    return {
        commit: `unknown+${(0,external_node_crypto_.randomUUID)()}`,
        warning: 'git cannot name the commit of this checkout, so no attempt reuses the files of another. Set GIT_COMMIT, or mend what "git status" reports there.',
    };
}
/** A job may write a token into a tracked file. The id of that file's content would confirm a guess too. */
function withoutSecrets(patch, secrets) {
    const masked = (file) => {
        const bytes = Buffer.from(file, 'latin1');
        return secrets.occurInBytes(bytes) ? secrets.redactText(bytes.toString().replace(/^index .*/m, '')) : file;
    };
    return patch
        .toString('latin1')
        .split(/^(?=diff --git )/m)
        .map(masked)
        .join('');
}
function isInCheckout(folder) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')) || ((0,external_node_path_.dirname)(folder) !== folder && isInCheckout((0,external_node_path_.dirname)(folder)));
}

// EXTERNAL MODULE: ./src/checkpoint/github-context.ts
var github_context = __webpack_require__(37177);
// EXTERNAL MODULE: ./src/checkpoint/state-name.ts
var state_name = __webpack_require__(21975);
// EXTERNAL MODULE: ./src/checkpoint/stores/open.ts
var stores_open = __webpack_require__(20189);
// EXTERNAL MODULE: ./src/engine/known-secrets.ts
var known_secrets = __webpack_require__(64465);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/report/questions.ts
var questions = __webpack_require__(63931);
// EXTERNAL MODULE: ./src/workflow/slips.ts
var workflow_slips = __webpack_require__(33690);
// EXTERNAL MODULE: ./src/cli/agentctl/inputs.ts
var agentctl_inputs = __webpack_require__(84336);
// EXTERNAL MODULE: ./src/cli/agentctl/outcome.ts
var outcome = __webpack_require__(5817);
// EXTERNAL MODULE: ./src/cli/agentctl/printing.ts
var printing = __webpack_require__(39652);
// EXTERNAL MODULE: ./src/cli/agentctl/run-error.ts
var run_error = __webpack_require__(54339);
// EXTERNAL MODULE: ./src/cli/agentctl/session.ts
var session = __webpack_require__(13417);
// EXTERNAL MODULE: ./src/cli/agentctl/source.ts
var source = __webpack_require__(72736);
;// CONCATENATED MODULE: ./src/cli/agentctl/commands/ci.ts















/** Each in GitLab, GitHub, Buildkite, CircleCI and Jenkins. */
const originVariables = {
    commit: ['CI_COMMIT_SHA', 'GITHUB_SHA', 'BUILDKITE_COMMIT', 'CIRCLE_SHA1', 'GIT_COMMIT'],
    run: ['CI_PIPELINE_ID', 'GITHUB_RUN_ID', 'BUILDKITE_BUILD_ID', 'CIRCLE_WORKFLOW_ID', 'BUILD_NUMBER'],
    job: ['CI_JOB_NAME', 'GITHUB_JOB', 'BUILDKITE_LABEL', 'CIRCLE_JOB', 'JOB_NAME'],
    actor: ['GITLAB_USER_LOGIN', 'GITHUB_TRIGGERING_ACTOR', 'BUILDKITE_BUILD_CREATOR', 'CIRCLE_USERNAME'],
};
const ci = async (invocation) => {
    const { env, secrets } = invocation;
    const url = invocation.required('state-url');
    const stateKey = invocation.required('state-key').trim();
    // "$A-$B" with neither set would give every job one state, and all but the first would do nothing.
    if (!/[\p{L}\p{N}]/u.test(stateKey))
        invocation.refuse('--state-key has no letter or digit');
    const resumeFrom = (0,state_name/* resumeFromOf */.v0)(invocation.text('resume-from'));
    const encryptionKey = encryptionKeyOf(invocation);
    for (const credential of [...(0,stores_open/* credentialsIn */.W)(url), encryptionKey ?? ''])
        secrets.add(credential);
    const { plan, place, warnings, host, screen } = await (0,source.compile)(invocation);
    const { inputs, slips } = screen(await (0,agentctl_inputs/* inputsOf */.V)(invocation));
    (0,known_secrets/* learnSecrets */.un)({ ...host, plan }, { ...plan.inputs, ...inputs });
    const refusal = (0,workflow_slips/* refusalOfNewRun */.XV)(slips);
    const origin = originOf(env);
    const { commit, warning } = await checkoutCommit(place.workingDirectory, host, origin.commit);
    if (commit !== undefined)
        origin.commit = commit;
    await (0,printing/* printDiagnostics */.aE)(invocation.terminal, warnings);
    const lines = invocation
        .list('decision')
        .flatMap((text) => text.split('\n'))
        .filter((line) => line.trim() !== '');
    const actor = origin.actor ?? 'cli-user';
    const command = invocation.required('command');
    const store = await (0,stores_open/* openStateStore */.V)(url, process.cwd(), env);
    const { run, state, historyFault, claimed } = await (0,attempt.runAttempt)(await (0,session/* openSession */.f)(invocation), {
        ...{ plan, inputs, place, store, encryptionKey, refusal },
        github: (0,github_context/* githubContext */.h)(env),
        identity: (0,json/* canonicalJson */.dj)({ 'state-key': stateKey, 'workflow file': plan.file }),
        command: command === 'repair' || command === 'compensate' ? command : 'run',
        ci: origin,
        warning,
        resumeFrom,
        decisions: () => Promise.resolve(lines.map((line) => ({ line, actor, source: 'flag', mayOmitId: true }))),
    }).finally(() => store.close?.());
    if (historyFault)
        throw historyFault;
    const pending = (0,questions/* questionsOf */.P)(run).flatMap(({ answers }) => answers.map(({ line }) => line));
    const answerer = claimed === undefined ? 'the next attempt' : 'the job that goes on';
    const advice = pending.length > 0 ? `To answer, give ${answerer}: --decision "LINE"\n` : '';
    return (0,outcome/* outcomeOf */.s)(invocation, run, {
        more: { remoteState: state, pending },
        next: `${advice}State: ${state}`,
    }).catch((error) => {
        // The failure is an earlier attempt's, and trying this job again will not change it.
        if (claimed !== undefined && error instanceof run_error/* RunError */.e)
            error.message += `. ${claimed}`;
        throw error;
    });
};
function encryptionKeyOf(invocation) {
    const name = invocation.text('encryption-key-env');
    if (name === undefined)
        return undefined;
    return (invocation.env[name]?.trim() || invocation.refuse(`--encryption-key-env names ${name}, which is not set`));
}
function originOf(env) {
    return Object.fromEntries(Object.entries(originVariables).flatMap(([fact, names]) => {
        const value = names.map((name) => env[name]).find(Boolean);
        return value === undefined ? [] : [[fact, value]];
    }));
}


/***/ }),

/***/ 84336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ assignmentsOf),
/* harmony export */   V: () => (/* binding */ inputsOf)
/* harmony export */ });
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59624);
/* harmony import */ var _user_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83792);


/** `--inputs` or `--inputs-file`, and over it each `--input`. */
async function inputsOf(invocation) {
    const inline = invocation.text('inputs');
    const file = invocation.text('inputs-file');
    if (inline !== undefined && file !== undefined)
        invocation.refuse('give --inputs or --inputs-file, not both');
    const text = file === undefined ? inline : await (0,_user_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readUserFile */ .E1)(file, 4);
    const single = assignmentsOf(invocation, 'input');
    if (text === undefined)
        return single;
    return { ...(await (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(text, file ?? '--inputs')), ...single };
}
function assignmentsOf(invocation, flag) {
    return Object.fromEntries(invocation.list(flag).map(_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAssignment */ .H9));
}


/***/ }),

/***/ 5817:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60480);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92893);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54339);





/** The result of a command that ran something. A run that blocked, or stopped at a failure, is thrown. */
async function outcomeOf(invocation, run, { kind = 'RunOutcome', more: given, next } = {}) {
    const { runId, traceId } = run.created;
    const exit = exitOf(run);
    const undo = await automaticCompensationOf(invocation, run);
    const more = undo ? { ...given, compensation: { runId: undo.created.runId, state: undo.state } } : given;
    const unfinished = undo?.state === 'succeeded' ? undefined : undo;
    const hint = next ?? (exit && (await Promise.all(/* import() */[__webpack_require__.e(3230), __webpack_require__.e(7232)]).then(__webpack_require__.bind(__webpack_require__, 44850))).nextSteps(invocation, run, unfinished));
    const isError = run.state === 'blocked' || stoppedAtFailure(run);
    const report = await reportOf(invocation, unfinished ? [run, unfinished] : [run], isError ? 'stderr' : 'stdout');
    if (exit && isError)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e(exit, faultOf(run), { runId, traceId, report, more }, hint);
    const output = run.attempts.at(-1)?.end?.output ?? null;
    // Without `spec.outputs` the output is every task's, which is too much to read.
    const showsOutput = output !== null && run.workflow.plan?.outputs;
    return {
        kind,
        data: { runId, traceId, state: run.state, output, ...more },
        text: report &&
            [report, showsOutput && (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__.defuse)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(output, 2)), hint && (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__.defuse)(hint)]
                .filter(Boolean)
                .join('\n'),
        verbatim: true,
        exit,
    };
}
/** It is a run of its own, of which the failed run's record says nothing unless it succeeded. */
async function automaticCompensationOf(invocation, { state, created, workflow }) {
    if (state !== 'failed' || workflow.plan?.compensation.onFailure !== 'automatic')
        return undefined;
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__.historyFor)(invocation);
    const undo = (await history.listRuns()).find(({ mode, sourceRunId }) => mode === 'compensation' && sourceRunId === created.runId);
    return undo && history.readRun(undo.runId);
}
function exitOf({ state, attempts }) {
    if (state === 'succeeded')
        return undefined;
    if (state === 'cancelled')
        return 'cancelled';
    return state === 'failed' ? _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failureCategories */ .f[attempts.at(-1)?.end?.failureKind ?? 'error'] : 'blocked';
}
/** As opposed to a run that went on to its end past `failure: continue`, was refused, or is a copy. */
function stoppedAtFailure(run) {
    const { failureKind, failedTask } = run.attempts.at(-1)?.end ?? {};
    if (run.state !== 'failed' || failureKind === 'rejected' || run.created.mode === 'replay')
        return false;
    if (failureKind === 'budget' || failedTask === undefined)
        return true;
    const tasks = run.workflow.plan?.tasks;
    return tasks?.some(({ id, failure }) => failure === 'stop' && run.tasks.get(id)?.state === 'failed') ?? true;
}
function faultOf(run) {
    const { end, questions = [] } = run.attempts.at(-1) ?? {};
    if (run.state === 'blocked') {
        return `the run is blocked: ${questions
            .filter(({ reason }) => reason !== 'offer')
            .map(({ title, reason }) => title ?? reason)
            .join('; ')}`;
    }
    const cause = end?.failure?.message ?? 'its cause was not recorded';
    return `${end?.failedTask === undefined ? 'the run' : `task "${end.failedTask}"`} failed: ${cause}`;
}
async function reportOf({ terminal }, runs, stream) {
    if (terminal.mode !== 'human')
        return undefined;
    const [{ buildReport }, { renderTerminal }] = await Promise.all([
        __webpack_require__.e(/* import() */ 6454).then(__webpack_require__.bind(__webpack_require__, 66454)),
        __webpack_require__.e(/* import() */ 7496).then(__webpack_require__.bind(__webpack_require__, 87496)),
    ]);
    const texts = runs.map((run) => {
        const report = buildReport(run);
        // The commands that follow the report know the database and the effects' ids, which its own advice does not.
        if (run.state !== 'succeeded' && !run.attempts.at(-1)?.identity)
            report.next = undefined;
        return renderTerminal(report, { colour: terminal.colour(stream) }).trimEnd();
    });
    return texts.join('\n\n');
}


/***/ }),

/***/ 13417:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94298);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _report_trace_tracing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9034);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92893);
/* harmony import */ var _views_stream_event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63011);





const LONGEST_TIMEOUT_SECONDS = 2_000_000;
/** Connects a run to this process: its signals, its terminal and its history. */
async function openSession(invocation) {
    const { terminal } = invocation;
    const isInteractive = invocation.has('interactive');
    if (isInteractive && !process.stdin.isTTY) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('policy', '--interactive needs a terminal to ask at', {
            hint: 'Leave it out: the run then pauses, and prints the commands that approve it.',
        });
    }
    const cancellation = watchForCancellation(invocation);
    const progress = terminal.mode === 'human' ? await progressOn(terminal, isInteractive) : undefined;
    const clearOfProgress = (write) => (progress ? progress.around(write) : write());
    const print = (line) => clearOfProgress(() => terminal.writeLine('stderr', line));
    const session = {
        history: (0,_history_js__WEBPACK_IMPORTED_MODULE_3__.historyFor)(invocation),
        host: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__/* .createHost */ .D)(invocation.env, invocation.secrets),
        signal: cancellation.signal,
        diff: invocation.has('diff'),
        onEvent: terminal.mode === 'jsonl' ? streamEventPrinter(terminal) : progress,
        log: (taskId, text) => clearOfProgress(() => terminal.writeTaskOutput(taskId, text)),
        prompt: isInteractive ? (await __webpack_require__.e(/* import() */ 2019).then(__webpack_require__.bind(__webpack_require__, 62019))).approvalPrompt(terminal, cancellation) : undefined,
    };
    // In the JSON modes, stderr is kept for the error's envelope.
    const warn = (message) => terminal.mode === 'human' && print(`warning: ${message}`);
    invocation.closers.push(await (0,_report_trace_tracing_js__WEBPACK_IMPORTED_MODULE_2__/* .startTracing */ .b)(session, warn));
    return session;
}
function watchForCancellation(invocation) {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        // Not `once`: npm and the terminal each deliver the same Ctrl-C, and the second must not cut the record short.
        process.on(name, () => controller.abort(new Error(`stopped by ${name}`)));
    }
    const seconds = invocation.integer('timeout-seconds', { min: 1, max: LONGEST_TIMEOUT_SECONDS });
    if (seconds !== undefined) {
        setTimeout(() => controller.abort(new Error(`--timeout-seconds ${seconds} passed`)), seconds * 1000);
    }
    return controller;
}
function streamEventPrinter(terminal) {
    return ({ kind }, run) => {
        const event = kind === 'stream.emitted' && run.streamEvents.at(-1);
        if (!event)
            return;
        const data = (0,_views_stream_event_js__WEBPACK_IMPORTED_MODULE_4__/* .streamEventView */ ._)(run, event);
        terminal.writeEnvelope('stdout', { kind: 'StreamEvent', ok: true, data, diagnostics: [] });
    };
}
async function progressOn(terminal, isInteractive) {
    const { progressPrinter } = await __webpack_require__.e(/* import() */ 5295).then(__webpack_require__.bind(__webpack_require__, 15295));
    return progressPrinter((text) => terminal.writeSoon(text), {
        colour: terminal.colour('stderr'),
        // A status line would be drawn over a prompt.
        live: terminal.isLive && !isInteractive,
        columns: process.stderr.columns || undefined,
    });
}


/***/ }),

/***/ 72736:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ loadOptionsOf),
/* harmony export */   compile: () => (/* binding */ compile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94298);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64465);
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26417);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58320);






/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadWorkflow */ .G)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .createHost */ .D)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .assignmentsOf */ .I)(invocation, 'var'),
        offline: invocation.has('offline'),
        locked: invocation.has('locked'),
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .packFetcherOf */ ._)(host),
        secretsOf: (plan) => (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsKnownTo */ .Gw)(host, plan),
    };
    return { options, host };
}


/***/ }),

/***/ 83792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   JE: () => (/* binding */ readJsonFile),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18140);
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59624);







const JSON_MEBIBYTES = 64;
/** It may be a pipe such as `/dev/stdin`, whose size shows only as it is read. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        const chunks = [];
        let size = 0;
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)) {
            (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .assertSize */ .Sl)({ size: (size += chunk.length) }, maxMebibytes);
            chunks.push(chunk);
        }
        return (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(Buffer.concat(chunks));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}
async function readJsonFile(path) {
    const text = await readUserFile(path, JSON_MEBIBYTES);
    let value;
    try {
        value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    }
    catch (cause) {
        // The parser's own message quotes the text, which may hold a secret.
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', `${path} is not valid JSON`, { cause });
    }
    return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .withinDepth */ .dP)(value, path);
}
async function writeUserFile(path, text) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, text.endsWith('\n') ? text : `${text}\n`);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ }),

/***/ 58320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ whereNow),
/* harmony export */   B: () => (/* binding */ workspaceOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function workspaceOf(invocation) {
    const folder = invocation.text('workspace');
    if (folder === undefined)
        return undefined;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory())
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder);
    return invocation.refuse(`--workspace ${folder} is not a folder`);
}
/**
 * Where a file that a run's plan names is now. `--workspace` may stand for the run's first working directory or
 * for its base, so the file can be in two places. If it is in neither, it has stayed where it was.
 */
function whereNow(file, { attempts }, place) {
    const first = attempts[0]?.place ?? place;
    const former = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(first.workingDirectory, file);
    const paths = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.workingDirectory, file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(first.base, former))];
    const [path = former, ...others] = new Set(paths.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each)));
    return [path, ...others];
}


/***/ }),

/***/ 29177:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ KillNotice),
/* harmony export */   t: () => (/* binding */ TeardownsLeft)
/* harmony export */ });
/** As the reason of a session's cancel: this process is killed in seconds, and another will run the teardowns. */
class KillNotice extends Error {
}
/** Thrown in place of ending an attempt, after a `KillNotice`. */
class TeardownsLeft extends Error {
    run;
    constructor(run, taskIds) {
        super(`teardowns have yet to run: ${taskIds.join(', ')}`);
        this.run = run;
    }
}


/***/ }),

/***/ 28587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ answerLine),
/* harmony export */   PB: () => (/* binding */ verbs),
/* harmony export */   Uw: () => (/* binding */ isApproval),
/* harmony export */   my: () => (/* binding */ answersConcern)
/* harmony export */ });
const verbs = [
    'approve',
    'reject',
    'applied',
    'not-applied',
    'rerun',
    'reuse',
    'proceed',
    'skip',
    'start-over',
];
function isApproval(verb) {
    return verb === 'approve' || verb === 'reject';
}
/** It answers a concern, and like an approval says nothing of what has happened. */
function answersConcern(verb) {
    return verb === 'proceed' || verb === 'skip';
}
/** The line to paste, without `/agentctl`. */
function answerLine(verb, taskId, questionId) {
    return [verb, verb === 'start-over' ? undefined : taskId, questionId].filter(Boolean).join(' ');
}


/***/ }),

/***/ 77624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 500;
/** Tries until `done`, and once more at the deadline. Without `withinSeconds` it tries once. */
async function poll(attempt, done, { withinSeconds = 0, signal }) {
    const deadline = performance.now() + withinSeconds * 1000;
    for (let tries = 1;; tries++) {
        const isLast = performance.now() >= deadline;
        const result = await attempt();
        if (isLast || done(result))
            return { result, tries };
        const delayMs = Math.min(FIRST_DELAY_MS * 2 ** (tries - 1), LONGEST_DELAY_MS, deadline - performance.now());
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, Math.ceil(delayMs)), undefined, { signal });
    }
}


/***/ }),

/***/ 80100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ spanIdOf),
/* harmony export */   Ni: () => (/* binding */ otelSetting),
/* harmony export */   aB: () => (/* binding */ traceIdOf),
/* harmony export */   q$: () => (/* binding */ exportsTraces)
/* harmony export */ });
/** The run's `traceId` as W3C Trace Context spells it. */
function traceIdOf({ created }) {
    return created.traceId.slice(-36).replaceAll('-', '');
}
function spanIdOf(effectId) {
    return effectId.slice(0, 16);
}
/** An `OTEL_*` variable. By OpenTelemetry's rule, an empty one is not set. */
function otelSetting(env, name) {
    const value = env[`OTEL_${name}`]?.trim();
    return value === '' ? undefined : value;
}
/** Spans are sent only to an endpoint that the environment names, never to a default one. */
function exportsTraces(env) {
    const endpoint = otelSetting(env, 'EXPORTER_OTLP_TRACES_ENDPOINT') ?? otelSetting(env, 'EXPORTER_OTLP_ENDPOINT');
    const exporters = otelSetting(env, 'TRACES_EXPORTER') ?? 'otlp';
    const isDisabled = otelSetting(env, 'SDK_DISABLED')?.toLowerCase() === 'true';
    return endpoint !== undefined && /\botlp\b/i.test(exporters) && !isDisabled;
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

/***/ 63931:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ questionsOf),
/* harmony export */   v: () => (/* binding */ markedTitle)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28587);
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58952);


const meanings = {
    approve: 'let it run',
    reject: 'do not run it',
    applied: 'it happened, so go on without repeating it',
    'not-applied': 'it did not happen, so execute it',
    rerun: 'execute it again',
    reuse: 'keep its earlier result',
    proceed: 'go on regardless',
    skip: 'leave it out, as a false condition would',
    'start-over': 'reuse nothing, and execute every task again',
};
const labels = {
    approval: 'Approval needed',
    offer: 'Optional',
    reprint: 'Not saved',
};
const instructions = {
    offer: 'If you want that, give this as a decision, then re-run the job:',
    reprint: 'This attempt could not save its state. Paste these before re-running:',
};
function questionsOf(run) {
    const questions = (run.attempts.at(-1)?.questions ?? []).map((question) => openQuestion(run, question));
    const isOffer = ({ reason }) => Number(reason === 'offer');
    return questions.sort((left, right) => isOffer(left) - isOffer(right));
}
/** For formats that can show code. */
function markedTitle({ title, taskName }) {
    return taskName && title.startsWith(`${taskName} `)
        ? `\`${taskName}\`${title.slice(taskName.length)}`
        : title;
}
function openQuestion(run, question) {
    const { id, reason, taskId, verbs, title, explanation, hint } = question;
    const taskName = taskId && (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNameOf */ ._)(run, taskId);
    const answerName = taskId && (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .answerNameOf */ .v)(run, taskId);
    const named = taskId && title?.startsWith(`${taskId} `) ? `${taskName}${title.slice(taskId.length)}` : title;
    return {
        reason,
        waits: reason !== 'offer' && reason !== 'reprint',
        label: labels[reason] ?? 'Blocked',
        taskId,
        taskName,
        title: named ??
            `${taskName ? `\`${taskName}\`` : 'The run'} has a question (${reason}; the details are withheld)`,
        explanation,
        hint,
        instruction: instructions[reason] ?? 'Answer with one of these, then re-run the job:',
        answers: id
            ? verbs.map((verb) => ({ line: (0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .answerLine */ .NO)(verb, answerName, id), meaning: meanings[verb] }))
            : [],
        span: run.tasks.get(taskId ?? '')?.current?.failure?.span,
    };
}


/***/ }),

/***/ 9034:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ startTracing)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80100);


/**
 * Traces the session's runs, if its environment asks for that. Call the result when they have ended. Whatever
 * goes wrong is one warning, and never an error.
 */
async function startTracing(session, warn) {
    const { host, onEvent } = session;
    const report = (fault) => {
        if (fault !== undefined)
            warn(`the trace was not exported in full: ${fault}`);
    };
    try {
        if ((0,_kernel_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .exportsTraces */ .q$)(host.env)) {
            const tracer = (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3914), __webpack_require__.e(1416), __webpack_require__.e(7556)]).then(__webpack_require__.bind(__webpack_require__, 97556))).openTracer(host.env);
            session.onEvent = (event, run) => {
                onEvent?.(event, run);
                tracer.listen(event, run);
            };
            return async () => report(await tracer.finish());
        }
    }
    catch (error) {
        report((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    }
    return () => Promise.resolve();
}


/***/ }),

/***/ 35595:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ StandIns),
  p: () => (/* binding */ standInFor)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/secrets/phrases.ts
var phrases = __webpack_require__(38839);
// EXTERNAL MODULE: ./src/secrets/plain-text.ts
var plain_text = __webpack_require__(29137);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
;// CONCATENATED MODULE: ./src/secrets/public-variables.ts
// Which values of the environment anyone may see.


/** `GITHUB_*` and `CI_*` are spelt out, because people name their own secrets so too: `GITHUB_BOT`, `CI_HOOK`. */
const runnerNames = `
  GITHUB_ACTION GITHUB_ACTION_* GITHUB_ACTOR GITHUB_ACTOR_ID GITHUB_TRIGGERING_ACTOR GITHUB_API_URL GITHUB_GRAPHQL_URL
  GITHUB_SERVER_URL GITHUB_BASE_REF GITHUB_HEAD_REF GITHUB_EVENT_* GITHUB_JOB GITHUB_REF GITHUB_REF_* GITHUB_REPOSITORY
  GITHUB_REPOSITORY_* GITHUB_RUN_* GITHUB_SHA GITHUB_WORKFLOW GITHUB_WORKFLOW_* GITHUB_WORKSPACE GITHUB_ENV
  GITHUB_OUTPUT GITHUB_PATH GITHUB_STATE GITHUB_STEP_SUMMARY RUNNER_* ACTIONS_CACHE_* ACTIONS_RESULTS_URL
  ACTIONS_RUNNER_* ACTIONS_ORCHESTRATION_ID

  IMAGEOS IMAGEVERSION AGENT_TOOLSDIRECTORY DEBIAN_FRONTEND INVOCATION_ID JOURNAL_STREAM MEMORY_PRESSURE_* HOMEBREW_NO_*
  HOMEBREW_CLEANUP_* POWERSHELL_DISTRIBUTION_CHANNEL PSMODULEPATH XPC_* __CF_USER_TEXT_ENCODING PROCESSOR_* COMPUTERNAME
  USERDOMAIN USERDOMAIN_* LOGONSERVER PATHEXT

  CI_COMMIT_* CI_PIPELINE_* CI_PROJECT_* CI_MERGE_REQUEST_* CI_OPEN_MERGE_REQUESTS CI_SERVER_* CI_RUNNER_* CI_API_*_URL
  CI_PAGES_* CI_ENVIRONMENT_* CI_JOB_* CI_CONFIG_PATH CI_DEFAULT_BRANCH CI_DEFAULT_BRANCH_SLUG CI_REGISTRY
  CI_REGISTRY_IMAGE CI_REGISTRY_USER GITLAB_FEATURES GITLAB_USER_*
  BUILDKITE_COMMIT BUILDKITE_BRANCH BUILDKITE_BUILD_* BUILDKITE_LABEL BUILDKITE_PIPELINE_* CIRCLE_SHA1 CIRCLE_BRANCH
  CIRCLE_JOB CIRCLE_PROJECT_* CIRCLE_USERNAME CIRCLE_WORKFLOW_* GIT_COMMIT GIT_BRANCH JOB_NAME BUILD_TAG BUILD_URL

  PATH HOME PWD OLDPWD USER USERNAME LOGNAME HOSTNAME SHELL TERM TERM_PROGRAM TZ LANG LANGUAGE LC_* XDG_* NODE_ENV
  NODE_OPTIONS NPM_PACKAGE_* NPM_LIFECYCLE_*
`;
const runnerName = new RegExp(`^(?:${runnerNames.trim().replace(/\s+/g, '|').replaceAll('*', '.*')})$`, 'i');
const version = /^v?\d+\.\d+(?:\.\d+)?(?:[-+][\w.+-]{1,24})?$/;
const commitName = /(?:^|[_.])(?:sha|commit|rev|revision|ref)(?:$|_)|[a-z](?:Sha|Commit)$/i;
const commitHash = /^[\da-f]{7,40}$/;
/** A key in Base64 and a webhook's path may start with a slash too, so that alone makes no path. */
const usualPath = /^(?:[A-Za-z]:[\\/]|(?:\.{1,2}|~|\$HOME)\/|\/(?:home|usr|opt|tmp|var|etc|run|mnt|root|builds|github|__[a-z]|Users|Library|Applications)\/)/;
/** Whether the runner, its image or the CI system sets the variable, and not to a credential. */
function isRunnerVariable(name) {
    return runnerName.test(name) && !(0,names/* isCredentialName */.hN)(name) && !/_jwt/i.test(name);
}
/** A version, a commit or a path of this machine. */
function isPlainlyPublic(name, value) {
    if ((0,names/* isCredentialName */.hN)(name))
        return false;
    if (version.test(value) || (commitName.test(name) && commitHash.test(value)))
        return true;
    // Two slashes would have Windows ask another host.
    return usualPath.test(value) || (/^\/[^\\/]/.test(value) && (0,external_node_fs_.existsSync)(value));
}

// EXTERNAL MODULE: ./src/secrets/spellings.ts
var spellings = __webpack_require__(90218);
;// CONCATENATED MODULE: ./src/secrets/stand-ins.ts





const SHORTEST = 12;
const SHORTEST_MIXED = 8;
/** Where a preview has cut a text short. */
const cutMark = /…|\.{3}/g;
/** For what no runner masks: each given value that could be a secret stands as its name, such as `${SLACK_WEBHOOK}`. */
class StandIns {
    /** By spelling. */
    names = new Map();
    phrases = new phrases/* Phrases */.p();
    constructor({ env, inputs = {}, published = [] }) {
        const variables = Object.entries(env).map(([name, value = '']) => [name, value.trim()]);
        const ofRunner = variables.flatMap(([name, value]) => (isRunnerVariable(name) ? value : []));
        const known = [...ofRunner, ...published].join('\0');
        const given = [...variables, ...leavesOf('inputs', inputs)].filter(([name, value]) => couldHide(value) && !known.includes(value) && !isPlainlyPublic(name, value));
        // Whole values come first, so that one which is also a part of another keeps its own name.
        const parts = given.flatMap(([name, value]) => partsOf(value).map((part) => [name, part]));
        for (const [name, value] of [...given, ...parts]) {
            if (!couldHide(value) || known.includes(value))
                continue;
            for (const spelling of (0,spellings/* spellingsOf */.H)(value)) {
                if (this.names.has(spelling))
                    continue;
                this.names.set(spelling, name);
                this.phrases.add(spelling);
            }
        }
    }
    occurIn(text) {
        return this.inText(text) !== text;
    }
    inText(text) {
        if (this.names.size === 0)
            return text;
        // Every format drops colours, which would join a value that they had split. A preview shows them as JSON does.
        const plain = (0,plain_text/* plainText */.w)(text.replaceAll('\\u001b[', '\x1b['));
        const named = this.nameCutValues(this.replace(plain, standInFor));
        return named === plain ? text : named;
    }
    inValue(value) {
        if (typeof value === 'string')
            return this.inText(value);
        if ((0,json/* isJsonNumber */.OD)(value))
            return this.occurIn(String(value)) ? this.inText(String(value)) : value;
        if (Array.isArray(value))
            return value.map((item) => this.inValue(item));
        if (!(0,json/* isJsonObject */.OW)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.inText(key), this.inValue(item)]));
    }
    /** Replaces each whole value. */
    replace(text, replacement) {
        let result = '';
        let position = 0;
        for (let found; (found = this.phrases.find(text, position)); position = found.end) {
            const spelling = text.slice(found.start, found.end);
            result += text.slice(position, found.start) + replacement(this.names.get(spelling) ?? '', spelling);
        }
        return result + text.slice(position);
    }
    nameCutValues(text) {
        let result = '';
        let position = 0;
        for (const { index } of text.matchAll(cutMark)) {
            const before = text.slice(position, index);
            const cut = this.cutValueAtEndOf(before);
            result += cut ? before.slice(0, -cut.length) + standInFor(cut.name) : before;
            position = index;
        }
        return result + text.slice(position);
    }
    cutValueAtEndOf(text) {
        if (text.length < SHORTEST_MIXED)
            return undefined;
        const end = text.slice(-SHORTEST_MIXED);
        let longest;
        for (const [spelling, name] of this.names) {
            for (let at = spelling.indexOf(end); at >= 0; at = spelling.indexOf(end, at + 1)) {
                const start = spelling.slice(0, at + end.length);
                if (start.length > (longest?.length ?? 0) && couldHide(start) && text.endsWith(start))
                    longest = { name, length: start.length };
            }
        }
        return longest;
    }
}
function standInFor(name) {
    return `\${${name}}`;
}
function couldHide(value) {
    return (value.length >= SHORTEST || (value.length >= SHORTEST_MIXED && /\p{L}/u.test(value) && /\d/.test(value)));
}
function leavesOf(name, value) {
    if (typeof value === 'string' || (0,json/* isJsonNumber */.OD)(value))
        return [[name, String(value).trim()]];
    if (typeof value !== 'object' || value === null)
        return [];
    return Object.entries(value).flatMap(([key, item]) => leavesOf(`${name}.${key}`, item));
}
/** What is shown alone of a value: each of its lines, or a URL as a client rewrites it and as a server sees it. */
function partsOf(value) {
    if (value.includes('\n'))
        return value.split('\n').map((line) => line.trim());
    if (!value.includes('://') || !URL.canParse(value))
        return [];
    const { href, protocol, host, pathname, search } = new URL(value);
    const path = pathname.replace(/\/+$/, '');
    const address = `${protocol}//${host}`;
    return [
        href.replace(/\/+$/, ''),
        address + pathname + search,
        address + path,
        pathname + search,
        path,
        search,
    ];
}


/***/ })

};
