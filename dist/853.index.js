export const id = 853;
export const ids = [853,2893,2736,3893,5476];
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

/***/ 50853:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   doctor: () => (/* binding */ doctor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _capabilities_process_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35476);
/* harmony import */ var _engine_foresight_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83893);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64465);
/* harmony import */ var _engine_graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52430);
/* harmony import */ var _engine_run_context_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(7741);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80551);
/* harmony import */ var _kernel_policy_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79375);
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(11197);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60480);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96517);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(92893);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(72736);
















const scope = 'Secrets, programs and grants on this machine. Nothing was sent, and no process was started.';
const doctor = async (invocation) => {
    const { plan, place, host, warnings } = await (0,_source_js__WEBPACK_IMPORTED_MODULE_13__.compile)(invocation);
    const context = (0,_engine_run_context_js__WEBPACK_IMPORTED_MODULE_14__/* .openContext */ .e)({ history: (0,_history_js__WEBPACK_IMPORTED_MODULE_12__.historyFor)(invocation), host }, plan, place);
    const found = await Promise.all([secretChecks(context), grantChecks(context)]).finally(() => context.close());
    const all = [...found.flat(), ...plan.tasks.flatMap(_engine_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .callsOf */ .p9).flatMap((call) => programCheck(context, call))];
    const unique = [...new Map(all.map((check) => [(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_8__/* .stringifyJson */ .sd)(check), check])).values()];
    const checks = unique.filter(({ status }) => status !== 'unverified');
    const unverified = unique.filter(({ status }) => status === 'unverified');
    const ready = checks.every(({ status }) => status === 'ready');
    const table = (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_15__/* .columns */ .Y)(unique.map(({ kind, name, status, message }) => [status, kind, name, message ?? '']));
    return {
        kind: 'DoctorResult',
        data: { ready, workflow: plan.name, planDigest: plan.planDigest, checks, unverified, scope },
        text: (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_10__.defuse)([table, `${plan.name} is ${ready ? 'ready' : 'not ready'}. ${scope}`].filter(Boolean).join('\n\n')),
        diagnostics: warnings,
        exit: ready ? undefined : 'provider',
    };
};
function secretChecks(context) {
    const checks = (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .secretReferencesOf */ .I)(context.plan).map(async (reference) => {
        if ('process' in reference) {
            return {
                kind: 'secret',
                name: reference.process.command,
                status: 'unverified',
                message: 'a process prints it',
            };
        }
        const name = 'env' in reference ? reference.env : reference.file;
        const message = await context.resolveSecret(reference, { granted: true }).then(() => null, _kernel_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD);
        return { kind: 'secret', name, status: message === null ? 'ready' : 'missing', message };
    });
    return Promise.all(checks);
}
/** A task that reads another's output can be judged only when it runs. */
async function grantChecks(context) {
    const values = (0,_engine_foresight_js__WEBPACK_IMPORTED_MODULE_3__/* .idleValues */ .dS)(context.plan);
    const checks = [];
    for (const task of context.plan.tasks) {
        const message = await (0,_engine_foresight_js__WEBPACK_IMPORTED_MODULE_3__/* .drySubject */ .y9)(context, task, values).then((subject) => (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_9__/* .denialOf */ .Z)(context.plan.policy, subject?.effect?.policyName), (error) => (error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskError */ .I && error.kind === 'policy' ? error.message : undefined));
        if (message)
            checks.push({ kind: 'policy', name: task.expansion?.parent ?? task.id, status: 'denied', message });
    }
    return checks;
}
function programCheck({ plan, env, place }, call) {
    const action = call.kind === 'agent' ? undefined : plan.definitions.actions[call.name ?? ''];
    const written = call.kind.startsWith('process.') ? (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_11__/* .literalAt */ .XZ)(call.input, ['command', '0']) : undefined;
    const name = action?.command ?? written;
    if (typeof name !== 'string')
        return [];
    if (action?.container)
        return [{ kind: 'program', name, status: 'unverified', message: 'it is in a container' }];
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(name) === name) {
        const isThere = (0,_capabilities_process_program_js__WEBPACK_IMPORTED_MODULE_2__.findOnPath)(name, env) !== undefined;
        return [
            {
                kind: 'program',
                name,
                status: isThere ? 'ready' : 'missing',
                message: isThere ? null : 'it is not on PATH',
            },
        ];
    }
    const isThere = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(action ? place.base : place.workingDirectory, name));
    const message = isThere ? null : 'it is not there yet: an earlier task may make it';
    return [{ kind: 'program', name, status: isThere ? 'ready' : 'unverified', message }];
}


/***/ }),

/***/ 92893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   historyFor: () => (/* binding */ historyFor)
/* harmony export */ });
/* harmony import */ var _store_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59047);
/* harmony import */ var _store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80137);


function historyFor({ databasePath, env }) {
    (0,_store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__/* .skipWasmOptimiser */ .o8)();
    return new _store_history_js__WEBPACK_IMPORTED_MODULE_0__/* .History */ .B(databasePath, { env });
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
    return { ...(await (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .T)(text, file ?? '--inputs')), ...single };
}
function assignmentsOf(invocation, flag) {
    return Object.fromEntries(invocation.list(flag).map(_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAssignment */ .H));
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
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65545);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58320);





/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadWorkflow */ .G)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__.createHost)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .assignmentsOf */ .I)(invocation, 'var'),
        offline: invocation.has('offline'),
        locked: invocation.has('locked'),
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__.packFetcherOf)(host),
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
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44653);





/** Past `maxMebibytes`, it is refused unread. A pipe such as `/dev/stdin` has no size to check. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .assertSize */ .Sl)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path), maxMebibytes);
        return (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}
async function readJsonFile(path) {
    const text = await readUserFile(path);
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(text);
    }
    catch (cause) {
        // The parser's own message quotes the text, which may hold a secret.
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `${path} is not valid JSON`, { cause });
    }
}
async function writeUserFile(path, text) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, text.endsWith('\n') ? text : `${text}\n`);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ }),

/***/ 58320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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


/***/ }),

/***/ 83893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ foreseePlan),
/* harmony export */   H4: () => (/* binding */ unforeseeable),
/* harmony export */   dS: () => (/* binding */ idleValues),
/* harmony export */   scopeWarnings: () => (/* binding */ scopeWarnings),
/* harmony export */   y9: () => (/* binding */ drySubject)
/* harmony export */ });
/* unused harmony exports foresee, foreseeMutations */
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55874);
/* harmony import */ var _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24972);
/* harmony import */ var _workflow_locate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14351);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52430);
/* harmony import */ var _preparation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10727);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7741);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82370);









/** A frame for looking at a task without executing it. */
function dryFrame(run, task, values, lookup) {
    const ledger = new _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(run.secrets);
    return {
        task,
        run,
        lookup: lookup ?? values.lookupFor(task),
        recordable: (value) => ledger.recordable(value),
        dry: true,
        services: {
            diff: false,
            memory: { get: (key) => values.memoryFor(task.id, key), set: () => undefined },
            windowStartMs: Date.now,
            log: () => undefined,
        },
    };
}
/** A task as it would be if it started now. It throws what the task would fail with. */
async function drySubject(run, task, values, lookup) {
    if (task.work.type !== 'call')
        return undefined;
    const { call } = task.work;
    const frame = dryFrame(run, task, values, lookup);
    return (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(frame, call, await (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .prepareCall */ .mK)(frame, call, (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .renderInput */ .h7)(frame, call)));
}
/** What templates can read before any task has run. */
function idleValues(plan, inputs = {}) {
    return new _values_js__WEBPACK_IMPORTED_MODULE_7__/* .Values */ .JL(new _graph_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskGraph */ .Q5(plan), (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyRun */ .dl)(), { inputs: { ...plan.inputs, ...inputs }, github: {} });
}
/**
 * What a task will be, before the outputs that it reads exist: each stands in as a word. Where that is not
 * enough to tell, as with a whole URL from an output, the answer is `undefined`.
 */
async function foresee(run, task, values) {
    if (task.work.type !== 'call')
        return undefined;
    const { call } = task.work;
    const known = values.lookupFor({ id: task.id, vars: {} });
    const lookup = (path) => (path[0] === 'vars' ? variables(path) : known(path)) ?? '1';
    const variables = (path) => attempt(() => values.lookupFor(task)(path));
    const frame = dryFrame(run, task, values, lookup);
    try {
        const expectations = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOf */ .I)(run, call).expectations ?? [];
        const request = Object.entries((0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .renderInput */ .h7)(frame, call)).filter(([key]) => !expectations.includes(key));
        return (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(frame, call, await (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .prepareCall */ .mK)(frame, call, Object.fromEntries(request)));
    }
    catch (error) {
        unforeseeable(error);
        return undefined;
    }
}
function attempt(read) {
    try {
        return read();
    }
    catch (error) {
        unforeseeable(error);
        return undefined;
    }
}
/** The task itself reports such a fault when it is reached. */
function unforeseeable(error) {
    if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I))
        throw error;
}
/** Whether each task may change the outside world. What cannot be foreseen counts as the worst of its kind. */
async function foreseeMutations(run, values) {
    const mutations = new Map();
    for (const task of run.plan.tasks) {
        if (task.work.type !== 'call' || task.scope === 'runner')
            continue;
        const { traits, kind } = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOf */ .I)(run, task.work.call);
        const canMutate = traits && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)(traits) && (traits.scope !== 'runner' || task.scope === 'external');
        if (!canMutate && kind !== 'agent')
            continue;
        const subject = await foresee(run, task, values);
        if (!subject || (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .outlivesRunner */ .qg)(subject))
            mutations.set(task.id, subject);
    }
    return mutations;
}
/** The same, before there is an attempt. */
async function foreseePlan(session, { plan, place, inputs, github }) {
    const context = (0,_run_context_js__WEBPACK_IMPORTED_MODULE_8__/* .openContext */ .e)(session, plan, place);
    const values = new _values_js__WEBPACK_IMPORTED_MODULE_7__/* .Values */ .JL(new _graph_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskGraph */ .Q5(plan), (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyRun */ .dl)(), {
        inputs: { ...plan.inputs, ...inputs },
        github,
    });
    return foreseeMutations(context, values).finally(() => context.close());
}
/** For `check`: the mutations on a loopback host of which a re-run could not tell whether they outlive the runner. */
async function scopeWarnings(session, plan, place, inputs = {}) {
    const mutations = await foreseePlan(session, { plan, place, inputs, github: {} });
    const warnings = new Map();
    for (const { id, origin, expansion } of plan.tasks) {
        const subject = mutations.get(id);
        // The compiler has already warned of processes.
        if (subject?.nature !== 'unknown' || subject.effect?.effectClass === 'process_execution')
            continue;
        const name = expansion?.parent ?? id;
        warnings.set(name, {
            code: 'incompatible_state',
            severity: 'warning',
            message: `${name} changes something on a loopback host, which may be a tunnel, so a re-run will ask what to do`,
            span: await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x)(plan.sources, origin),
            help: 'Add the host to policy.ephemeralHosts if it dies with the runner, or give the task scope: external.',
        });
    }
    return [...warnings.values()];
}


/***/ }),

/***/ 64465:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ secretReferencesOf),
/* harmony export */   u: () => (/* binding */ learnSecrets)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30880);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96517);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52430);




/** Learns what it can before the first event, since a secret cannot be taken out of an event afterwards. */
function learnSecrets({ plan, env, secrets }, inputs) {
    for (const reference of secretReferencesOf(plan))
        if ('env' in reference)
            secrets.add(env[reference.env] ?? '');
    for (const input of new Set(everyCallOf(plan).map((call) => call.input))) {
        const headers = (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_2__/* .literalAt */ .XZ)(input, ['headers']);
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(headers))
            secrets.addHeaders(headers);
    }
    learnCredentials(secrets, inputs);
    for (const { vars } of [...plan.tasks, plan.outputs ?? { vars: {} }]) {
        for (const [name, value] of Object.entries(vars)) {
            if ('literal' in value)
                learnCredentials(secrets, { [name]: value.literal });
        }
    }
}
function secretReferencesOf(plan) {
    const { definitions, policy } = plan;
    const { actions, providers, mcpServers, a2aPeers } = definitions;
    return [
        ...new Set(everyCallOf(plan).flatMap((call) => call.references.map(({ reference }) => reference))),
        ...Object.values(actions).flatMap((action) => Object.values(action.env)),
        ...Object.values(providers).flatMap(({ credential }) => credential ?? []),
        ...[providers, mcpServers, a2aPeers].flatMap((peers) => Object.values(peers).flatMap(({ headers }) => Object.values(headers))),
        ...(policy.network.customCa ? [policy.network.customCa] : []),
    ];
}
function everyCallOf({ tasks, definitions }) {
    const tools = Object.values(definitions.agents).flatMap((agent) => agent.tools);
    return [...tasks.flatMap(_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9), ...tools.flatMap(({ call }) => call ?? [])];
}
function learnCredentials(secrets, values) {
    for (const [name, value] of Object.entries(values)) {
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) && (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredentialName */ .hN)(name))
            secrets.addAll(value);
        else if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) || Array.isArray(value))
            learnCredentials(secrets, value);
    }
}


/***/ }),

/***/ 10727:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ kindOf),
  qg: () => (/* binding */ outlivesRunner),
  mK: () => (/* binding */ prepareCall),
  h7: () => (/* binding */ renderInput),
  et: () => (/* binding */ subjectOf)
});

// UNUSED EXPORTS: natureOf

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/kernel/violations.ts
var violations = __webpack_require__(67229);
// EXTERNAL MODULE: ./src/workflow/coerce.ts
var coerce = __webpack_require__(24552);
;// CONCATENATED MODULE: ./src/workflow/input.ts




/** Checks a rendered `with`, and returns it with its scalars fitted to their fields. */
function checkInput(kind, input) {
    const fitted = (0,coerce/* coerce */.a)(kind.inputSchema, input);
    const findings = findingsOf(kind, fitted);
    if (findings.length === 0)
        return fitted;
    const message = findings.map((finding) => finding.message).join('; ');
    throw new failure/* TaskError */.I('error', message, { findings, outcome: 'not_applied' });
}
function findingsOf(kind, input) {
    if (kind.validate((0,json/* approximate */.H7)(input))) {
        return (kind.check?.(input) ?? []).map(({ message, at }) => ({
            message,
            at: at === undefined ? [] : [at],
        }));
    }
    return (0,violations.describeViolations)(kind.inputSchema, input, kind.validate.errors).map(({ path, message, help }) => ({
        message: help === undefined ? message : `${message} (${help})`,
        at: path,
    }));
}

// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
;// CONCATENATED MODULE: ./src/engine/preparation.ts








function kindOf({ kinds }, call) {
    const kind = kinds.get(call.kind);
    if (!kind)
        throw new failure/* TaskError */.I('error', `this agentctl has no kind called ${call.kind}`);
    return kind;
}
const loaded = new WeakMap();
function capabilityOf(kind) {
    const capability = loaded.get(kind) ?? kind.load();
    loaded.set(kind, capability);
    return capability;
}
function renderInput({ lookup, run }, call) {
    return (0,render/* renderArguments */.RN)(call.input, lookup, kindOf(run, call).splices);
}
/** Asks the capability what the call would do. Nothing is changed or sent. */
async function prepareCall(frame, call, rendered) {
    const { run, task, services } = frame;
    const kind = kindOf(run, call);
    let live = rendered;
    for (const { at, reference } of call.references) {
        const secret = frame.dry ? secrets/* REDACTED */.XF : await run.resolveSecret(reference, { granted: call.trusted });
        live = (0,json/* withValueAt */.h7)(live, at, secret);
    }
    const context = {
        taskId: task.id,
        call,
        timeoutSeconds: task.timeoutSeconds,
        prepare: async (nested, input) => (await prepareCall(frame, nested, { ...renderInput(frame, nested), ...input })).step,
        describe: async (nested) => (await capabilityOf(kindOf(run, nested))).describe?.(renderInput(frame, nested), {
            ...context,
            call: nested,
        }),
        // Last, because V8 is many times slower to add keys to a spread copy.
        ...run,
        ...services,
    };
    const step = await (await capabilityOf(kind)).prepare(checkInput(kind, live), context);
    // A short secret is not searched for, so it is masked here, in its own field.
    const masked = (input) => call.references.reduce((all, { at }) => ((0,json/* valueAt */.fK)(all, at) === undefined ? all : (0,json/* withValueAt */.h7)(all, at, secrets/* REDACTED */.XF)), input);
    const input = masked(live);
    if (!step.effect)
        return { kind, step, input };
    // A pack's `scope` may say what a re-run does, but it cannot waive an approval that the workflow's policy asks for.
    const staysGated = task.origin.file !== run.plan.file && (0,policy/* needsApproval */.v)(run.plan.policy.approval, step.effect);
    const effect = {
        ...overridden(step.effect, task),
        ...(staysGated && { approval: 'always' }),
        input: step.effect.input ? masked(step.effect.input) : input,
    };
    return { kind, step: { ...step, effect }, input };
}
function overridden(effect, { scope, idempotency }) {
    if (!(0,kernel_effect/* mutates */.sf)(effect))
        return scope ? { ...effect, scope } : effect;
    // `run:` is repeatable only because it stays on the runner.
    const leavesRunner = scope === 'external' && effect.scope === 'runner' && effect.effectClass === 'process_execution';
    return {
        ...effect,
        scope: scope ?? effect.scope,
        idempotency: idempotency ?? (leavesRunner ? 'at_most_once' : effect.idempotency),
    };
}
function natureOf(task, { kind, step }) {
    if (step.agent)
        return 'agent';
    const { effect } = step;
    if (!effect)
        return kind.traits?.effectClass === 'workspace_mutate' ? 'files' : 'pure';
    if (effect.effectClass === 'pure' || effect.effectClass === 'internal_state')
        return 'pure';
    if (!(0,kernel_effect/* mutates */.sf)(effect))
        return effect.scope === 'runner' ? 'runner' : 'observation';
    if (effect.scope !== 'runner')
        return effect.scope;
    return task.produces || effect.effectClass === 'workspace_mutate' ? 'files' : 'runner';
}
function subjectOf(frame, call, prepared) {
    const { task, run, lookup } = frame;
    const { kind, step, input } = prepared;
    const nature = natureOf(task, prepared);
    const agent = step.agent && run.plan.definitions.agents[call.name ?? ''];
    const resolved = frame.recordable({
        kind: kind.kind,
        input: step.effect?.input ?? input,
        ...(nature === 'files' && task.produces && { produces: (0,render/* render */.XX)(task.produces, lookup) }),
    });
    const expectations = Object.entries(input).filter(([key]) => kind.expectations?.includes(key));
    // All of an observation says what it looks for, as the filters of `kafka.assert` do.
    const checked = nature === 'observation' ? Object.entries(input).filter(([key]) => key !== 'within') : expectations;
    const mayBeReused = checked.length > 0 && nature !== 'pure' && nature !== 'runner';
    return {
        nature,
        inputDigest: (0,digest/* digestOf */.ol)(agent ? [resolved, settingsOf(agent, frame)] : resolved),
        expectationsDigest: mayBeReused ? (0,digest/* digestOf */.ol)(frame.recordable(Object.fromEntries(checked))) : undefined,
        effect: step.effect,
        mayMutate: step.agent?.mayMutate && task.scope !== 'runner',
        expectsMore: expectations.some(([key]) => key !== 'status'),
    };
}
/** An agent's tools are digested by what they do, not by where in the file they stand. */
function settingsOf(agent, frame) {
    const { actions, providers, tools } = frame.run.plan.definitions;
    const { kind, endpoint } = providers[agent.provider] ?? {};
    const toolSettings = agent.tools.map(({ name, call }) => call ? [name, actions[name], frame.recordable(renderInput(frame, call))] : [name, tools[name]]);
    return { ...agent, provider: [kind, endpoint], tools: toolSettings };
}
function outlivesRunner({ nature, mayMutate }) {
    return nature === 'external' || nature === 'unknown' || mayMutate === true;
}


/***/ }),

/***/ 55390:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ filesAreUsable),
/* harmony export */   So: () => (/* binding */ isMasked),
/* harmony export */   qi: () => (/* binding */ outputIsUsable)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30880);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(850);




function isMasked(value) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value).includes(_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF);
}
/** Whether a stored output still gives everyone who reads it what they read. */
function outputIsUsable(situation, task, stored) {
    if (!stored.withheld && !stored.standIn)
        return true;
    return situation.graph.readsOf(task.id).every(({ reader, path }) => {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(stored.output, path);
        if (value === undefined)
            return false;
        // Digests and the run's outputs are redacted anyway, so only a reader that executes needs the live value.
        return !isMasked(value) || reader === undefined || isDone(situation, reader);
    });
}
function filesAreUsable(situation, files = []) {
    return (!situation.newRunner ||
        files.every((file) => file.detached ?? (!file.withheld && situation.hasFile(file.digest))));
}
function isDone(situation, reader) {
    const { current } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .historyOf */ .om)(situation.run, reader.id);
    if (!situation.newRunner && current?.state === 'succeeded')
        return !current.withheld;
    const { presence } = (0,_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .Y)(situation, reader);
    return presence.state === 'applied' && presence.result !== undefined && !presence.withheld && !reader.always;
}


/***/ }),

/***/ 7741:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ openContext)
/* harmony export */ });
function openContext({ host, history }, plan, place) {
    const shared = new Map();
    const closers = [];
    const resolved = new Map();
    const context = {
        plan,
        place,
        env: host.env,
        databasePath: history.path,
        files: history.files,
        kinds: host.kinds,
        secrets: host.secrets,
        resolveSecret(reference, { granted = false } = {}) {
            const read = async () => {
                const value = await host.readSecret(reference, context, granted);
                host.secrets.add(value);
                return value;
            };
            // A file or a helper may give a newer value later in the run. The environment cannot.
            if (!('env' in reference))
                return read();
            const key = `${String(granted)}:${reference.env}`;
            const value = resolved.get(key) ?? read();
            resolved.set(key, value);
            return value;
        },
        shared(create, close) {
            if (shared.has(create))
                return shared.get(create);
            const value = create(context);
            shared.set(create, value);
            if (close)
                closers.push(() => close(value));
            return value;
        },
        // The verdict is already recorded, so a connection that will not close cleanly is of no consequence.
        async close() {
            for (const close of closers.splice(0).reverse())
                await Promise.allSettled([Promise.resolve().then(close)]);
        },
    };
    return context;
}


/***/ }),

/***/ 82370:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ productOf),
/* harmony export */   JL: () => (/* binding */ Values),
/* harmony export */   lJ: () => (/* binding */ Unpredictable)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96517);
/* harmony import */ var _recovery_usable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55390);




/** Under `run --check`, a template read something that only a real run gives. */
class Unpredictable extends Error {
}
/** The live values of an attempt. They are never redacted, and never leave the process from here. */
class Values {
    graph;
    run;
    roots;
    products = new Map();
    memoryWrites = new Map();
    constructor(graph, run, roots) {
        this.graph = graph;
        this.run = run;
        this.roots = roots;
    }
    set(taskId, product) {
        this.products.set(taskId, product);
        for (const [key, value] of Object.entries(product.memory ?? {})) {
            const writes = this.memoryWrites.get(key) ?? new Map();
            this.memoryWrites.set(key, writes.set(this.graph.positionOf(taskId), value));
        }
    }
    /** Takes each task's last success from the ledger, for work that follows a run that is over. */
    restoreAll() {
        for (const [taskId, { results }] of this.run.tasks) {
            const result = results.findLast(({ state }) => state === 'succeeded');
            if (result)
                this.set(taskId, productOf(result));
        }
    }
    productOf(taskId) {
        return this.products.get(taskId);
    }
    stateOf(taskId) {
        const { state, current } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .historyOf */ .om)(this.run, taskId);
        const skipReason = state === 'skipped' && current?.output === undefined ? current?.reason : undefined;
        return { state, error: current?.failure?.message ?? skipReason ?? null };
    }
    /** A reader sees the last write before its own place in the plan, so timing never matters. */
    memoryFor(readerId, key) {
        const position = this.graph.positionOf(readerId);
        let newest = -1;
        const writes = this.memoryWrites.get(key);
        for (const written of writes?.keys() ?? [])
            if (written < position && written > newest)
                newest = written;
        return newest < 0 ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.graph.plan.memory, [key]) : writes?.get(newest);
    }
    /** `onMasked` hears of each task whose redacted output was read in place of the real one. */
    lookupFor(reader, onMasked) {
        const lookup = (path) => {
            const [root, name, ...rest] = path;
            if (root === 'inputs' || root === 'github')
                return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.roots[root], path.slice(1));
            if (name === undefined)
                return root === 'vars' ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(reader.vars, () => null) : undefined;
            if (root === 'memory')
                return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.memoryFor(reader.id, name), rest);
            if (root === 'tasks')
                return this.readTask(name, rest, onMasked);
            const variable = Object.hasOwn(reader.vars, name) ? reader.vars[name] : undefined;
            return variable && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_1__/* .render */ .XX)(variable, lookup), rest);
        };
        return lookup;
    }
    readTask(taskId, [field, ...path], onMasked) {
        if (field === 'state' || field === 'error')
            return this.stateOf(taskId)[field];
        const product = this.products.get(taskId);
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(product?.output, path);
        if (product?.unpredictable && value === undefined)
            throw new Unpredictable();
        if (product?.withheld && value !== undefined && (0,_recovery_usable_js__WEBPACK_IMPORTED_MODULE_2__/* .isMasked */ .So)(value))
            onMasked?.(taskId);
        return value;
    }
}
function productOf({ output, memory, withheld }) {
    return { output, memory, withheld };
}


/***/ }),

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

/***/ 59047:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/store/file-store.ts
var file_store = __webpack_require__(22351);
// EXTERNAL MODULE: ./src/store/inbox.ts
var inbox = __webpack_require__(14077);
// EXTERNAL MODULE: ./src/store/journal-fold.ts
var journal_fold = __webpack_require__(47296);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/store/journal-format.ts
var journal_format = __webpack_require__(39280);
;// CONCATENATED MODULE: ./src/store/journal-writer.ts







const BUFFER_CHARACTERS = 256 * 1024;
const syncData = (0,external_node_util_.promisify)(external_node_fs_.fdatasync);
/** Creating one takes the database's lock and the run's. */
class JournalWriter {
    folder;
    content;
    vault;
    finish;
    path;
    inboxPath;
    descriptor;
    buffer = '';
    /** After a failed write the file may end in half a line, and after a failed sync pages may be lost. */
    fault;
    newestSync;
    syncIsWaiting = false;
    closing;
    constructor(folder, content, vault, finish) {
        this.folder = folder;
        this.content = content;
        this.vault = vault;
        this.finish = finish;
        const { runId, base, events } = content;
        this.path = folder.pathOf(runId, 'journal');
        this.inboxPath = folder.pathOf(runId, 'inbox');
        const text = (0,journal_format/* headerLine */.iH)(runId, base) + events.map((event) => (0,journal_format/* eventLine */.V8)(event, vault)).join('');
        // The journal will replace the stored run, so it must never hold only a part of the earlier events.
        (0,disk/* replaceFile */.fR)(this.path, text, { stagingPath: folder.stagingPath, durable: events.length > 0 });
        this.descriptor = (0,disk/* onDisk */.FC)(`open ${this.path}`, () => (0,external_node_fs_.openSync)(this.path, 'a'));
    }
    append(event) {
        if (this.fault)
            throw this.fault;
        this.content.events.push(event);
        this.buffer += (0,journal_format/* eventLine */.V8)(event, this.vault);
        if (this.buffer.length > BUFFER_CHARACTERS)
            this.flush();
    }
    flush() {
        if (this.fault)
            throw this.fault;
        if (this.buffer === '')
            return;
        try {
            (0,external_node_fs_.writeFileSync)(this.descriptor, this.buffer);
        }
        catch (error) {
            throw this.fail(error);
        }
        this.buffer = '';
    }
    /** A sync in flight may have begun before the caller's events, so callers share the one after it. */
    async sync() {
        if (this.fault)
            throw this.fault;
        if (!this.syncIsWaiting) {
            this.syncIsWaiting = true;
            this.newestSync = this.syncAfter(this.newestSync);
        }
        await this.newestSync;
    }
    takeInbox() {
        if (this.closing)
            return [];
        const messages = (0,inbox/* readInbox */.n2)(this.inboxPath, this.vault).slice(this.content.delivered);
        if (messages.length === 0)
            return [];
        const line = (0,journal_format/* deliveredLine */.BI)((this.content.delivered += messages.length));
        // The receipt goes after the events that the caller now records, so that a crash cannot lose them.
        queueMicrotask(() => (this.buffer += line));
        return messages.map((message) => {
            const { seq, time, withheld, ...event } = (0,chain/* decodeEvent */.H5)(message);
            return event;
        });
    }
    close() {
        return (this.closing ??= this.end());
    }
    async syncAfter(previous) {
        await previous;
        this.syncIsWaiting = false;
        this.flush();
        try {
            await syncData(this.descriptor);
            if (!previous)
                this.folder.sync();
        }
        catch (error) {
            throw this.fail(error);
        }
    }
    async end() {
        // Every event is in memory too, so the database can take them even where the journal has failed.
        await Promise.allSettled([this.newestSync]);
        await Promise.allSettled([Promise.resolve().then(() => this.flush())]);
        this.fail(new Error('the journal is closed'));
        try {
            await this.finish();
        }
        catch (error) {
            await Promise.allSettled([syncData(this.descriptor)]);
            const { message, hint } = (0,disk/* storageError */.QX)(`save the run ${this.content.runId}`, error);
            const kept = `The run stays in ${this.path}, and the next command adds it to the database.`;
            throw new errors/* AgentctlError */.Fj('storage', message, { hint: [hint, kept].join(' ').trim(), cause: error });
        }
        finally {
            (0,external_node_fs_.closeSync)(this.descriptor);
        }
    }
    fail(error) {
        return (this.fault ??= (0,disk/* storageError */.QX)(`write ${this.path}`, error));
    }
}

// EXTERNAL MODULE: ./src/store/lock.ts + 1 modules
var lock = __webpack_require__(86922);
// EXTERNAL MODULE: ./src/store/run-table.ts
var run_table = __webpack_require__(8105);
;// CONCATENATED MODULE: ./src/store/run-lookup.ts


const LISTED_CANDIDATES = 10;
function unknownRun(database, runId) {
    return new errors/* AgentctlError */.Fj('storage', `there is no run "${runId}" in ${database.name}`, {
        hint: 'List the runs with "agentctl runs list", or name another database with --db.',
    });
}
/** `wanted` is an id, the start of exactly one, or `latest`. */
function findRun(database, wanted) {
    const runIds = (0,run_table/* selectRuns */.b0)(database).map(({ runId }) => runId);
    if (runIds.includes(wanted))
        return wanted;
    const matches = wanted === 'latest' ? runIds.slice(0, 1) : runIds.filter((id) => wanted && id.startsWith(wanted));
    if (matches[0] === undefined)
        throw unknownRun(database, wanted);
    if (matches.length === 1)
        return matches[0];
    const listed = matches.slice(0, LISTED_CANDIDATES).join(', ') + (matches.length > LISTED_CANDIDATES ? ', …' : '');
    throw new errors/* AgentctlError */.Fj('storage', `"${wanted}" is the start of ${matches.length} runs: ${listed}`, {
        hint: 'Give more of the id.',
    });
}
/** The run that first recorded it. An effect that waits for approval has not started, but has its id. */
function findRunOf(database, what, id) {
    const runId = database.value(`SELECT run_id FROM events
     WHERE kind IN ('effect.started', 'approval.requested') AND json_extract(facts, ?) = ?
     ORDER BY time LIMIT 1`, [`$.${what}Id`, id]);
    if (typeof runId === 'string')
        return runId;
    throw new errors/* AgentctlError */.Fj('storage', `there is no ${what} "${id}" in ${database.name}`, {
        hint: `List a run's ${what}s with "agentctl ${what}s list RUN", and give the whole id.`,
    });
}

// EXTERNAL MODULE: ./src/store/state-folder.ts
var state_folder = __webpack_require__(50969);
// EXTERNAL MODULE: ./src/store/store.ts + 1 modules
var store = __webpack_require__(38566);
;// CONCATENATED MODULE: ./src/store/history.ts













/** Every run of one database, whether it is stored or still in its journal. */
class History {
    path;
    files;
    /** The tables themselves, for long-term memory and upkeep. */
    store;
    constructor(databasePath, { env }) {
        this.path = (0,external_node_path_.resolve)(databasePath);
        this.files = new file_store/* FolderFileStore */.K((0,external_node_path_.dirname)(this.path));
        this.store = new store/* Store */.i(this.path, env);
    }
    /** `earlier` events, restored from a checkpoint, replace any stored run of that id. */
    async createRun(runId, earlier) {
        if (earlier)
            (0,chain/* assertIntact */.Qb)(earlier, `the restored run ${runId}`);
        const { journal } = await this.openJournal(runId, ({ database }) => {
            if (earlier || (0,run_table/* selectHead */.l5)(database, runId) === '')
                return [...(earlier ?? [])];
            throw new errors/* AgentctlError */.Fj('storage', `${database.name} already holds a run ${runId}`);
        });
        return journal;
    }
    /** Fails while the run has a live writer. */
    continueRun(runId) {
        return this.openJournal(runId, (tables) => knownEvents(tables, runId));
    }
    resolveRunId(idOrPrefixOrLatest) {
        return this.store.viewRuns(({ database }) => findRun(database, idOrPrefixOrLatest));
    }
    readEvents(runId) {
        return this.store.viewRuns((tables) => knownEvents(tables, runId));
    }
    readRun(idOrPrefixOrLatest) {
        return this.store.viewRuns((tables) => (0,fold/* foldEvents */.v0)(knownEvents(tables, findRun(tables.database, idOrPrefixOrLatest))));
    }
    async isLive(runId) {
        return (await (0,lock/* liveHolder */.$1)(new state_folder/* StateFolder */.sy(this.path).pathOf(runId, 'writer'))) !== undefined;
    }
    /**
     * Adds an event through the run's inbox if it is live, else directly. `check` may throw to refuse: it sees the
     * run with all that was sent before, and no other sender can come between it and this event.
     */
    async send(runId, event, secrets, check) {
        await this.store.locked((access) => {
            const { folder } = access;
            const [file] = (0,journal_fold/* readJournalFiles */.Ho)(folder, [runId]);
            const messages = (0,inbox/* toMessages */.ie)(event, secrets);
            if (!file) {
                access.change((tables) => {
                    const events = knownEvents(tables, runId);
                    check?.((0,fold/* foldEvents */.v0)(events));
                    (0,run_table/* insertRun */.d_)(tables, runId, (0,inbox/* withMessages */.$z)(events, messages));
                });
                return;
            }
            access.view((tables) => {
                const { events, delivered } = (0,journal_fold/* contentOf */.$E)(file, tables);
                const waiting = (0,inbox/* readInbox */.n2)(folder.pathOf(runId, 'inbox'), tables.vault).slice(delivered);
                check?.((0,fold/* foldEvents */.v0)((0,inbox/* withMessages */.$z)(events, waiting)));
                (0,inbox/* addToInbox */.hd)(folder, runId, messages, tables.vault);
            });
        });
    }
    /** Newest first. */
    listRuns() {
        return this.store.viewRuns(({ database }) => (0,run_table/* selectRuns */.b0)(database));
    }
    /** Fails at once while another process is at work under the same run's name. */
    async exclusively(runId, what, work) {
        const folder = new state_folder/* StateFolder */.sy(this.path);
        folder.create();
        const release = await (0,lock/* acquireLock */.IZ)(folder.pathOf(`${runId}.recovery`, 'writer'), what, 0);
        return work().finally(release);
    }
    runOfEffect(effectId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'effect', effectId));
    }
    runOfApproval(approvalId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'approval', approvalId));
    }
    openJournal(runId, earlierEvents) {
        return this.store.locked(async (access) => {
            const release = await (0,lock/* acquireLock */.IZ)(access.folder.pathOf(runId, 'writer'), `the run ${runId}`, 0);
            try {
                // The last writer may have died only just now.
                if (access.journalledRuns().includes(runId))
                    access.foldIn([runId]);
                return access.view((tables) => {
                    const { database, vault } = tables;
                    const events = earlierEvents(tables);
                    const content = { runId, base: (0,run_table/* selectHead */.l5)(database, runId), events: [...events], delivered: 0 };
                    const finish = () => this.store.locked((later) => saveRun(later, content, vault), { recover: false }).finally(release);
                    return { journal: new JournalWriter(access.folder, content, vault, finish), events };
                });
            }
            catch (error) {
                release();
                throw error;
            }
        });
    }
}
function saveRun(access, content, vault) {
    access.change((tables) => {
        // A task such as `git clean` can delete the database. Its successor must be encrypted too.
        const isNew = tables.database.foundVersion === 0;
        if (isNew)
            vault.register(tables.database);
        (0,journal_fold/* foldJournal */.n$)(isNew ? { ...tables, vault } : tables, access.folder, content);
    });
    (0,journal_fold/* deleteJournal */.BA)(access.folder, content.runId);
}
function knownEvents(tables, runId) {
    const events = (0,run_table/* selectEvents */.A$)(tables, runId);
    if (events.length === 0)
        throw unknownRun(tables.database, runId);
    return events;
}


/***/ }),

/***/ 14351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
const parsed = new WeakMap();
/** The line of `at` inside `origin`, or of its nearest ancestor that is written. */
async function locate(sources, { file, path }, at = []) {
    const text = Object.hasOwn(sources, file) ? sources[file] : undefined;
    if (text === undefined)
        return undefined;
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3975)]).then(__webpack_require__.bind(__webpack_require__, 43975));
    const documents = parsed.get(sources) ?? new Map();
    parsed.set(sources, documents);
    const document = documents.get(file) ?? parseYaml(text, file);
    documents.set(file, document);
    return document.locate([...path, ...at]);
}


/***/ })

};
