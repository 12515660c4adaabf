export const id = 7071;
export const ids = [7071,2736];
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

/***/ 36966:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ci: () => (/* binding */ ci)
/* harmony export */ });
/* harmony import */ var _checkpoint_attempt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98108);
/* harmony import */ var _checkpoint_github_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37177);
/* harmony import */ var _checkpoint_state_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21975);
/* harmony import */ var _checkpoint_stores_open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20189);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64465);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80551);
/* harmony import */ var _report_questions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63931);
/* harmony import */ var _workflow_slips_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33690);
/* harmony import */ var _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50251);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73088);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(84336);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5817);
/* harmony import */ var _printing_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(39652);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(54339);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(13417);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(72736);
















const ci = async (invocation) => {
    const { env } = invocation;
    const { url, stateKey, encryptionKey, decisions } = (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_9__/* .readCiJob */ .A)(invocation);
    const resumeFrom = (0,_checkpoint_state_name_js__WEBPACK_IMPORTED_MODULE_2__/* .resumeFromOf */ .v0)(invocation.text('resume-from'));
    const { plan, place, warnings, host, screen, request } = await (0,_source_js__WEBPACK_IMPORTED_MODULE_15__.compileSuite)(invocation);
    const { inputs, slips } = screen(await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_10__/* .inputsOf */ .V)(invocation));
    (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .learnSecrets */ .un)({ ...host, plan }, { ...plan.inputs, ...inputs });
    const refusal = (0,_workflow_slips_js__WEBPACK_IMPORTED_MODULE_7__/* .refusalOfNewRun */ .XV)(slips);
    const { ci: origin, warning } = await (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_9__/* .originOf */ .y)(place.workingDirectory, host);
    await (0,_printing_js__WEBPACK_IMPORTED_MODULE_12__/* .printDiagnostics */ .aE)(invocation.terminal, warnings);
    const command = invocation.required('command');
    const store = await (0,_checkpoint_stores_open_js__WEBPACK_IMPORTED_MODULE_3__/* .openStateStore */ .V)(url, process.cwd(), env);
    const { run, state, historyFault, claimed } = await (0,_checkpoint_attempt_js__WEBPACK_IMPORTED_MODULE_0__.runAttempt)(await (0,_session_js__WEBPACK_IMPORTED_MODULE_14__/* .openSession */ .f)(invocation), {
        ...{ plan, inputs, place, store, encryptionKey, refusal },
        github: (0,_checkpoint_github_context_js__WEBPACK_IMPORTED_MODULE_1__/* .githubContext */ .h)(env),
        identity: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_5__/* .canonicalJson */ .dj)({
            'state-key': stateKey,
            'workflow file': plan.file,
            ...(0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_8__/* .selectionIdentityOf */ .o6)(request),
        }),
        command: command === 'repair' || command === 'compensate' ? command : 'run',
        ci: origin,
        warning,
        resumeFrom,
        decisions,
    }).finally(() => store.close?.());
    if (historyFault)
        throw historyFault;
    const pending = (0,_report_questions_js__WEBPACK_IMPORTED_MODULE_6__/* .questionsOf */ .P)(run).flatMap(({ answers }) => answers.map(({ line }) => line));
    const answerer = claimed === undefined ? 'the next attempt' : 'the job that goes on';
    const advice = pending.length > 0 ? `To answer, give ${answerer}: --decision "LINE"\n` : '';
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_11__/* .outcomeOf */ .$)(invocation, run, {
        more: { remoteState: state, pending },
        next: `${advice}State: ${state}`,
    }).catch((error) => {
        // The failure is an earlier attempt's, and trying this job again will not change it.
        if (claimed !== undefined && error instanceof _run_error_js__WEBPACK_IMPORTED_MODULE_13__/* .RunError */ .e)
            error.message += `. ${claimed}`;
        throw error;
    });
};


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

/***/ 72736:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ loadOptionsOf),
/* harmony export */   compile: () => (/* binding */ compile),
/* harmony export */   compileSuite: () => (/* binding */ compileSuite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94298);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64465);
/* harmony import */ var _workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78194);
/* harmony import */ var _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50251);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58320);







/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadOne */ .t)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
/** Compiles the command's files, folders and globs or, for a stored run, those that it was asked to run. */
async function compileSuite(invocation, stored) {
    const { options, host } = loadOptionsOf(invocation, stored?.place);
    const { workingDirectory } = options;
    // Files whose bases differ were not given a --workspace, so the run's base does not stand for one.
    const workspace = stored?.files?.some(({ base }) => base !== '')
        ? (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .workspaceOf */ .B)(invocation)
        : options.workspace;
    const request = stored?.request ?? requestOf(invocation, workingDirectory);
    const loaded = await (0,_workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadSuite */ .b)(request, { ...options, workspace });
    const place = { workingDirectory, base: loaded.base };
    return { ...loaded, host, place, request };
}
function requestOf(invocation, workingDirectory) {
    const { operands } = invocation.line;
    const [only, tags, shard] = [
        invocation.list('only'),
        (0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .parseTags */ .rL)(invocation.list('tag')),
        invocation.text('shard'),
    ];
    // An unset shell variable must not turn into "run everything".
    if (operands.includes(''))
        invocation.refuse('one FILE is empty');
    if (only.some((text) => text.trim() === ''))
        invocation.refuse('--only is empty');
    if (invocation.has('tag') && tags.length === 0)
        invocation.refuse('--tag is empty');
    return {
        paths: operands.map((path) => (workingDirectory === process.cwd() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path))),
        ...{ only, tags },
        shard: shard === undefined ? undefined : ((0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .parseShard */ .uK)(shard) ?? invocation.refuse(`--shard ${_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .SHARD_FORM */ .KN}`)),
        jobs: invocation.integer('jobs', { min: 1, max: _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_JOBS */ .r2 }),
    };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .createHost */ .D)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .assignmentsOf */ .I)(invocation, 'var'),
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

/***/ 63931:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ questionsOf),
/* harmony export */   v: () => (/* binding */ markedTitle)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28587);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80720);
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58952);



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
    const taskName = taskId && (0,_task_names_js__WEBPACK_IMPORTED_MODULE_1__/* .taskNameOf */ ._V)(run, taskId);
    const answerName = taskId && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .answerNameOf */ .vd)(run, taskId);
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
            ? verbs.map((verb) => ({ line: (0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_2__/* .answerLine */ .NO)(verb, answerName, id), meaning: meanings[verb] }))
            : [],
        span: run.tasks.get(taskId ?? '')?.current?.failure?.span,
    };
}


/***/ }),

/***/ 78194:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ loadOne),
  b: () => (/* binding */ loadSuite)
});

// EXTERNAL MODULE: ./src/workflow/load.ts + 26 modules
var load = __webpack_require__(98213);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/text/files.ts
var text_files = __webpack_require__(18140);
;// CONCATENATED MODULE: ./src/workflow/suite/find.ts
// Which files a run is of.





function isTestFile(file) {
    return /\.test\.ya?ml$/.test(file);
}
/** `paths` are files, folders and globs. One that gives no file is an error. */
async function findFiles(paths, workingDirectory) {
    const statOf = (path) => {
        try {
            return (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(workingDirectory, path));
        }
        catch {
            return undefined;
        }
    };
    const names = new Set();
    let isExpanded = false;
    for (const path of paths) {
        const stats = statOf(path);
        const expands = stats ? stats.isDirectory() : /[*?[{]/.test(path);
        // Of a single file, the compiler says why it cannot be read.
        if (!stats && !expands && paths.length > 1)
            throw new errors/* AgentctlError */.Fj('usage', (0,text_files/* unreadableMessage */.Pr)(path, { code: 'ENOENT' }));
        const found = expands ? await expand(path, stats !== undefined, workingDirectory) : [path];
        for (const name of found)
            names.add((0,text_files/* displayPath */.Gt)(workingDirectory, (0,external_node_path_.resolve)(workingDirectory, name)));
        isExpanded ||= expands;
    }
    const known = new Map();
    const foldersOver = (path) => {
        let folders = known.get(path);
        if (folders)
            return folders;
        const [setup, teardown] = ['setup', 'teardown'].map((role) => {
            const [file, rival] = (0,suite/* fileNamesOf */.Si)(role)
                .map((name) => external_node_path_.posix.join(path, name))
                .filter((each) => statOf(each)?.isFile());
            if (file && rival)
                throw new errors/* AgentctlError */.Fj('usage', `there is both ${file} and ${rival}: keep one`);
            return file;
        });
        const parent = external_node_path_.posix.dirname(path);
        // The search ends at the working directory or, for a file outside that, before a folder that holds both.
        const isTop = parent === path || external_node_path_.posix.basename(parent) === '..' || external_node_path_.posix.basename(path) === '..';
        folders = [
            ...(isTop ? [] : foldersOver(parent)),
            ...((setup ?? teardown) ? [{ path, setup, teardown }] : []),
        ];
        known.set(path, folders);
        return folders;
    };
    const all = [...names].sort(inPathOrder).map((file) => ({
        file,
        folders: isTestFile(file) && statOf(file) ? foldersOver(external_node_path_.posix.dirname(file)) : [],
    }));
    // A glob such as `tests/*.yaml` also finds these, and they must not run twice.
    const fixtures = new Set([...known.values()].flat().flatMap(({ setup, teardown }) => [setup, teardown]));
    const files = all.filter(({ file }) => !fixtures.has(file));
    return { files, isSingle: !isExpanded && all.length === 1 && all[0]?.folders.length === 0 };
}
async function expand(path, isFolder, workingDirectory) {
    const { glob } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3382)]).then(__webpack_require__.bind(__webpack_require__, 73382));
    const options = { absolute: true, expandDirectories: false, ignore: ['**/node_modules/**'] };
    const found = isFolder
        ? await glob('**/*.test.{yaml,yml}', { ...options, cwd: (0,external_node_path_.resolve)(workingDirectory, path) })
        : await glob(path, { ...options, cwd: workingDirectory });
    if (found.length > 0)
        return found;
    if (!isFolder)
        throw new errors/* AgentctlError */.Fj('usage', `no file matches ${path}`);
    throw new errors/* AgentctlError */.Fj('usage', `the folder ${path} holds no *.test.yaml file`, {
        hint: 'Name each test file like orders.test.yaml, or give the files themselves.',
    });
}
/** The same on every machine, and a folder's files stay together. */
function inPathOrder(left, right) {
    return left.replaceAll('/', '\0') < right.replaceAll('/', '\0') ? -1 : 1;
}

// EXTERNAL MODULE: ./src/workflow/suite/pick.ts
var pick = __webpack_require__(33369);
;// CONCATENATED MODULE: ./src/workflow/suite/load.ts



/** Compiles files, folders and globs to one plan. That of one file is the file's own. */
async function loadSuite(request, options) {
    const { files, isSingle } = await findFiles(request.paths, options.workingDirectory);
    if (!isSingle)
        return (await __webpack_require__.e(/* import() */ 5775).then(__webpack_require__.bind(__webpack_require__, 95775))).loadMany(files, request, options);
    const [path = ''] = (0,pick/* pickShard */.M3)(request.paths.slice(0, 1), request.shard);
    const loaded = await (0,load/* loadWorkflow */.G)(path, options);
    if (!(0,pick/* picksTasks */.zt)(request))
        return loaded;
    (0,pick/* assertEachPicks */.wd)([[loaded.plan, '']], request);
    const plan = (0,pick/* pickTasks */.O5)(loaded.plan, request, '');
    if (plan.tasks.length === 0)
        throw (0,pick/* nothingPicked */.Or)(request);
    return { ...loaded, plan: { ...plan, request } };
}
/** For commands that look at one file. A test file is compiled with what its set-ups hand down. */
async function loadOne(path, options) {
    const found = isTestFile(path) ? await findFiles([path], options.workingDirectory) : undefined;
    if (found?.files.length !== 1 || found.isSingle)
        return (0,load/* loadWorkflow */.G)(path, options);
    const { compileMembers, faultOf } = await __webpack_require__.e(/* import() */ 7665).then(__webpack_require__.bind(__webpack_require__, 97665));
    const { all, tests } = await compileMembers(found.files, options);
    const loaded = tests[0]?.loaded;
    if (loaded)
        return loaded;
    throw faultOf(all) ?? new Error(`${path} was not compiled`);
}


/***/ }),

/***/ 33369:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M3: () => (/* binding */ pickShard),
/* harmony export */   O5: () => (/* binding */ pickTasks),
/* harmony export */   Or: () => (/* binding */ nothingPicked),
/* harmony export */   wd: () => (/* binding */ assertEachPicks),
/* harmony export */   zt: () => (/* binding */ picksTasks)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95212);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28889);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13694);
// `--only`, `--tag` and `--shard`.







function picksTasks({ only = [], tags = [] }) {
    return only.length + tags.length > 0;
}
function isNamed({ id, name = '' }, text, prefix) {
    const wanted = text.toLowerCase();
    // A part of a file's path would otherwise pick all of that file.
    return [name, text.includes(':') ? `${prefix}:${id}` : id].some((each) => each.toLowerCase().includes(wanted));
}
/**
 * The plan with only the tasks that are asked for, what those need, the steps before them, and the `always` ones.
 * It has no task if none is asked for. `prefix` is what the file's ids start with in a run of many.
 */
function pickTasks(plan, selection, prefix) {
    if (!picksTasks(selection))
        return plan;
    const { only = [], tags = [] } = selection;
    const isWanted = (task) => (only.length === 0 || only.some((text) => isNamed(task, text, prefix))) &&
        (tags.length === 0 || tags.some((tag) => task.tags?.includes(tag)));
    // A computed list is picked whole, through the task that gathers it.
    const picked = new Set(plan.tasks
        .filter(isWanted)
        .map((task) => ((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(task) ? task.work.parent : (task.stamp?.parent ?? task.id))));
    // A step needs the one before it.
    for (const task of plan.tasks.toReversed()) {
        if (!picked.has(task.id))
            continue;
        for (const id of [task.id, ...task.needs, ...(task.after ?? [])])
            picked.add(id);
    }
    if (picked.size === 0)
        return { ...plan, tasks: [] };
    const canRead = (nodes) => nodes.flatMap(_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG).every(([root, id = '']) => root !== 'tasks' || picked.has(id));
    const isPicked = (id) => picked.has(id);
    for (const task of plan.tasks) {
        // What would clean up after a task that is left out has nothing to do.
        const hasItsParts = !('children' in task.work) || task.work.children.every(isPicked);
        const hasItsRouters = task.routeGuards?.every(isPicked) ?? true;
        const hasItsList = !task.stamp || isPicked((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .listIdOf */ .Z6)(task.stamp.parent));
        if (task.always && hasItsList && hasItsParts && hasItsRouters && canRead((0,_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_6__/* .templatesOf */ .r)(task)))
            picked.add(task.id);
    }
    const tasks = withoutOthers(plan.tasks, isPicked);
    const planDigest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([plan.workflowDigest, tasks.map(({ id }) => id)]);
    if (!plan.outputs)
        return { ...plan, tasks, planDigest };
    const { template, vars } = plan.outputs;
    const variablesIn = (field) => (0,_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(field).flatMap(([root, name = '']) => (root === 'vars' ? (vars[name] ?? []) : []));
    const fields = Object.entries((0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(template)).filter(([, field]) => canRead([field, ...variablesIn(field)]));
    return {
        ...plan,
        tasks,
        planDigest,
        outputs: { ...plan.outputs, template: (0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .mapOf */ .A7)(Object.fromEntries(fields)) },
    };
}
/** An `always` task that needed one that is left out waits for what that one needed. */
function withoutOthers(tasks, isPicked) {
    const standIns = new Map();
    const resolve = (ids) => [...new Set(ids.flatMap((id) => standIns.get(id) ?? id))];
    return tasks.flatMap((task) => {
        const needs = resolve(task.needs);
        if (isPicked(task.id))
            return {
                ...task,
                needs,
                follows: task.follows && resolve(task.follows),
                after: task.after?.filter(isPicked),
            };
        standIns.set(task.id, needs);
        return [];
    });
}
/** A run that checks nothing must not be green, and neither must one in which a misspelt tag leaves tests out. */
function assertEachPicks(plans, { only = [], tags = [] }) {
    const known = new Set(plans.flatMap(([plan]) => plan.tasks.flatMap((task) => task.tags ?? [])));
    for (const tag of tags.filter((each) => !known.has(each))) {
        const nearest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(tag, known);
        const listed = known.size > 0 ? `The tags are: ${[...known].sort().slice(0, 30).join(', ')}.` : undefined;
        const hint = nearest === undefined ? listed : `Did you mean "${nearest}"?`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has the tag "${tag}"`, { hint });
    }
    for (const text of only) {
        if (plans.some(([plan, prefix]) => plan.tasks.some((task) => isNamed(task, text, prefix))))
            continue;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has "${text}" in its name or its id`);
    }
}
function nothingPicked({ only = [], tags = [] }) {
    const quoted = (texts) => texts.map((text) => `"${text}"`).join(' or ');
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has both ${quoted(only)} in its name or id and the tag ${quoted(tags)}`);
}
/** The files are dealt out like cards, so shards differ by one file at most. */
function pickShard(files, shard) {
    if (!shard)
        return files;
    const { index, count } = shard;
    if (index <= files.length)
        return files.filter((_, position) => position % count === index - 1);
    const there = files.length === 1 ? 'there is only 1' : `there are only ${files.length}`;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `the shard ${index}/${count} has no file to run: ${there}`, {
        hint: 'Use fewer shards.',
    });
}


/***/ }),

/***/ 50251:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ SHARD_FORM),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   o6: () => (/* binding */ selectionIdentityOf),
/* harmony export */   r2: () => (/* binding */ MOST_JOBS),
/* harmony export */   rL: () => (/* binding */ parseTags),
/* harmony export */   uK: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18140);
// What the command line and the Action share of reading a request for many files.


const MOST_JOBS = 256;
const SHARD_FORM = 'must be like 2/4, for the second of four';
function parseShard(text) {
    const [, index = 0, count = 0] = (/^(\d{1,6}) *\/ *(\d{1,6})$/.exec(text.trim()) ?? []).map(Number);
    return index >= 1 && index <= count ? { index, count } : undefined;
}
function parseTags(texts) {
    return texts.flatMap((text) => text.split(/[,\n]/).map((tag) => tag.trim())).filter(Boolean);
}
/** The parts of a state's identity that keep shards and selections apart. A run of everything has none. */
function selectionIdentityOf({ shard, only = [], tags = [] }) {
    const parts = {};
    if (shard)
        parts.shard = `${shard.index}/${shard.count}`;
    if (only.length > 0)
        parts.only = only.join(', ');
    if (tags.length > 0)
        parts.tags = tags.join(', ');
    return parts;
}
/** What stands for the files in a state's identity and in reports. Adding a file to a folder does not change it. */
function subjectOf(paths, workingDirectory) {
    const [first = [], ...others] = paths.map((path) => (0,_text_files_js__WEBPACK_IMPORTED_MODULE_1__/* .displayPath */ .Gt)(workingDirectory, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, path)).split('/'));
    const end = first.findIndex((part, index) => others.some((other) => other[index] !== part));
    return first.slice(0, end < 0 ? undefined : end).join('/') || '.';
}


/***/ })

};
