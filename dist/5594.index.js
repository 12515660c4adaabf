export const id = 5594;
export const ids = [5594,2893,2736,680,5476];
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

/***/ 19615:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/engine/run-context.ts
var run_context = __webpack_require__(7741);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/report/columns.ts
var columns = __webpack_require__(11197);
// EXTERNAL MODULE: ./src/cli/agentctl/history.ts
var agentctl_history = __webpack_require__(92893);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/capabilities/process/program.ts
var program = __webpack_require__(35476);
// EXTERNAL MODULE: ./src/engine/known-secrets.ts
var known_secrets = __webpack_require__(64465);
// EXTERNAL MODULE: ./src/engine/look-ahead.ts
var look_ahead = __webpack_require__(91387);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/kinds.ts
var kernel_kinds = __webpack_require__(80782);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var graph = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
;// CONCATENATED MODULE: ./src/cli/agentctl/readiness.ts










function secretChecks(plan, context) {
    (0,known_secrets/* learnSecrets */.un)(context, plan.inputs);
    const granted = grantedReferencesOf(plan);
    const checks = (0,known_secrets/* secretReferencesOf */.I6)(plan).map(async (reference) => {
        if ('process' in reference) {
            const name = reference.process.command;
            return { kind: 'secret', name, status: 'unverified', message: 'a process prints it' };
        }
        const name = 'env' in reference ? reference.env : reference.file;
        try {
            await context.resolveSecret(reference, { granted: granted.has(reference) });
            return { kind: 'secret', name, status: 'ready', message: null };
        }
        catch (error) {
            return {
                kind: 'secret',
                name,
                status: isDenial(error) ? 'denied' : 'missing',
                message: (0,errors/* messageOf */.bD)(error),
            };
        }
    });
    return Promise.all(checks);
}
/** The references that need no entry in `environmentAllowlist`. */
function grantedReferencesOf(plan) {
    return new Set([
        ...(0,known_secrets/* everyCallOf */.r1)(plan).flatMap(({ trusted, references }) => trusted ? references.map(({ reference }) => reference) : []),
        ...Object.values(plan.definitions.providers).flatMap(({ credential }) => credential ?? []),
    ]);
}
/** Prepares each task, probe and compensation. One that reads another task's output cannot be judged yet. */
async function grantChecks(context) {
    const { plan, kinds } = context;
    const values = (0,look_ahead/* idleValues */.dS)(context);
    const checks = [];
    for (const task of plan.tasks) {
        const note = (status, message) => {
            if (message)
                checks.push({ kind: 'policy', name: task.expansion?.parent ?? task.id, status, message });
        };
        for (const call of (0,graph/* callsOf */.p9)(task)) {
            const { policyName, traits } = kinds.get(call.kind) ?? {};
            if (!traits)
                continue;
            try {
                const subject = await (0,look_ahead/* drySubject */.y9)(context, { ...task, work: { type: 'call', call } }, values);
                note('denied', (0,policy/* denialOf */.Z9)(plan.policy, subject?.effect?.policyName));
            }
            catch (error) {
                const denial = isDenial(error) ? (0,errors/* messageOf */.bD)(error) : (0,policy/* denialOf */.Z9)(plan.policy, policyName);
                note(denial ? 'denied' : 'unverified', denial ?? `it cannot be judged yet: ${(0,errors/* messageOf */.bD)(error)}`);
            }
        }
    }
    return checks;
}
function isDenial(error) {
    return error instanceof failure/* TaskError */.I && error.kind === 'policy';
}
function programChecks(context) {
    return (0,known_secrets/* everyCallOf */.r1)(context.plan).flatMap((call) => programCheck(context, call) ?? []);
}
function programCheck({ plan, kinds, env, place }, call) {
    const action = (0,kernel_kinds/* actionOf */.qj)(plan, kinds, call);
    const written = (...path) => {
        const value = call.kind.startsWith('process.') ? (0,render/* literalAt */.XZ)(call.input, path) : undefined;
        return typeof value === 'string' ? value : undefined;
    };
    const name = action?.command ?? written('command', '0');
    if (name === undefined)
        return undefined;
    const check = (status, message = null) => ({ kind: 'program', name, status, message });
    if (action?.container)
        return check('unverified', 'it is in a container');
    if ((0,external_node_path_.basename)(name) === name) {
        const isThere = (0,program.findOnPath)(name, { PATH: written('env', 'PATH') ?? env.PATH }) !== undefined;
        return isThere ? check('ready') : check('missing', 'it is not on PATH');
    }
    const folder = action
        ? (0,external_node_path_.resolve)(place.base, ...(action.cwd === undefined ? [] : [plan.policy.workspaceRoot, action.cwd]))
        : (0,external_node_path_.resolve)(place.workingDirectory, written('cwd') ?? '.');
    if ((0,program.findOnPath)((0,external_node_path_.resolve)(folder, name), env) !== undefined)
        return check('ready');
    return check('unverified', 'it is not there or not executable yet: an earlier task may make it');
}

// EXTERNAL MODULE: ./src/cli/agentctl/source.ts
var source = __webpack_require__(72736);
;// CONCATENATED MODULE: ./src/cli/agentctl/commands/doctor.ts






const scope = 'Secrets, programs and grants on this machine. Nothing was sent, and no process was started.';
const doctor = async (invocation) => {
    const { plan, place, host, warnings } = await (0,source.compile)(invocation);
    const context = (0,run_context/* openDryContext */.J)({ history: (0,agentctl_history.historyFor)(invocation), host }, plan, place);
    const found = await Promise.all([secretChecks(plan, context), grantChecks(context)]).finally(() => context.close());
    const all = [...found.flat(), ...programChecks(context)];
    const unique = [...new Map(all.map((check) => [(0,json/* stringifyJson */.sd)(check), check])).values()];
    const checks = unique.filter(({ status }) => status !== 'unverified');
    const unverified = unique.filter(({ status }) => status === 'unverified');
    const ready = checks.every(({ status }) => status === 'ready');
    const table = (0,columns/* columns */.Y)(unique.map(({ kind, name, status, message }) => [status, kind, name, message ?? '']));
    return {
        kind: 'DoctorResult',
        data: { ready, workflow: plan.name, planDigest: plan.planDigest, checks, unverified, scope },
        text: [table, `${plan.name} is ${ready ? 'ready' : 'not ready'}. ${scope}`].filter(Boolean).join('\n\n'),
        diagnostics: warnings,
        exit: ready ? undefined : 'provider',
    };
};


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

/***/ 80782:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jk: () => (/* binding */ agentOf),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   wB: () => (/* binding */ runsAgent)
/* harmony export */ });
function runsAgent(kinds, subject) {
    const call = 'work' in subject ? subject.work.type === 'call' && subject.work.call : subject;
    return call && kinds.get(call.kind)?.runsAgent === true;
}
function agentOf({ definitions }, kinds, call) {
    return runsAgent(kinds, call) ? definitions.agents[call.name ?? ''] : undefined;
}
function actionOf({ definitions }, kinds, call) {
    return runsAgent(kinds, call) ? undefined : definitions.actions[call.name ?? ''];
}


/***/ }),

/***/ 79375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ denialOf),
/* harmony export */   p1: () => (/* binding */ standInFor),
/* harmony export */   vb: () => (/* binding */ needsApproval)
/* harmony export */ });
/** What is shown and compared in place of a reference's value, such as `${SLACK_WEBHOOK}`. */
function standInFor(reference) {
    if ('env' in reference)
        return `\${${reference.env}}`;
    if ('file' in reference)
        return `\${file:${reference.file}}`;
    return `\${process:${[reference.process.command, ...reference.process.args].join(' ')}}`;
}
/** Why the tool lists refuse `policyName`, if they do. */
function denialOf(policy, policyName) {
    if (policyName === undefined)
        return undefined;
    if (policy.toolsDeny.includes(policyName))
        return `${policyName} is in policy.toolsDeny`;
    if (policy.toolsAllow.length > 0 && !policy.toolsAllow.includes(policyName)) {
        return `${policyName} is not in policy.toolsAllow`;
    }
    return undefined;
}
const gatedUnlessOnRunner = new Set(['external_mutate', 'process_execution', 'remote_agent']);
function needsApproval(mode, effect) {
    if (mode === 'always' || effect.approval === 'always')
        return true;
    if (mode === 'high_risk')
        return effect.risk === 'high' || effect.risk === 'critical';
    if (mode === 'never')
        return false;
    if (effect.effectClass === 'workspace_mutate')
        return true;
    return gatedUnlessOnRunner.has(effect.effectClass) && effect.scope !== 'runner';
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

// EXTERNAL MODULE: ./src/store/lock.ts
var lock = __webpack_require__(35074);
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
     * Adds events through the run's inbox if it is live, else directly. `check` may throw to refuse: it sees the
     * run with all that was sent before, and no other sender can come between it and these.
     */
    async send(runId, sent, secrets, check) {
        await this.store.locked((access) => {
            const { folder } = access;
            const [file] = (0,journal_fold/* readJournalFiles */.Ho)(folder, [runId]);
            const messages = (0,inbox/* toMessages */.ie)([sent].flat(), secrets);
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
                    const content = {
                        runId,
                        base: (0,run_table/* selectHead */.l5)(database, runId),
                        events: [...events],
                        delivered: 0,
                        place: (0,run_table/* placeAfterAllRuns */.P0)(database),
                    };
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


/***/ })

};
