export const id = 9615;
export const ids = [9615,2893,2736,3893,5476];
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
// EXTERNAL MODULE: ./src/engine/foresight.ts
var foresight = __webpack_require__(83893);
// EXTERNAL MODULE: ./src/engine/graph.ts
var graph = __webpack_require__(52430);
// EXTERNAL MODULE: ./src/engine/known-secrets.ts
var known_secrets = __webpack_require__(64465);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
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
    const values = (0,foresight/* idleValues */.dS)(plan);
    const checks = [];
    for (const task of plan.tasks) {
        const note = (status, message) => {
            if (message)
                checks.push({ kind: 'policy', name: task.expansion?.parent ?? task.id, status, message });
        };
        for (const call of (0,graph/* callsOf */.p9)(task)) {
            const { policyName, traits } = kinds.get(call.kind) ?? {};
            if (!traits && call.kind !== 'agent')
                continue;
            try {
                const subject = await (0,foresight/* drySubject */.y9)(context, { ...task, work: { type: 'call', call } }, values);
                note('denied', (0,policy/* denialOf */.Z)(plan.policy, subject?.effect?.policyName));
            }
            catch (error) {
                const denial = isDenial(error) ? (0,errors/* messageOf */.bD)(error) : (0,policy/* denialOf */.Z)(plan.policy, policyName);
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
function programCheck({ plan, env, place }, call) {
    const action = call.kind === 'agent' ? undefined : plan.definitions.actions[call.name ?? ''];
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
/* harmony import */ var _store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25308);


function historyFor({ databasePath, env }) {
    (0,_store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__/* .skipWasmOptimiser */ .o8)();
    return new _store_history_js__WEBPACK_IMPORTED_MODULE_0__/* .History */ .B(databasePath, { env });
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
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .createHost */ .D)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .assignmentsOf */ .I)(invocation, 'var'),
        offline: invocation.has('offline'),
        locked: invocation.has('locked'),
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .packFetcherOf */ ._)(host),
    };
    return { options, host };
}


/***/ }),

/***/ 69583:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ maskCredentials),
/* harmony export */   LV: () => (/* binding */ replaceInTask),
/* harmony export */   NN: () => (/* binding */ replaceCredentials),
/* harmony export */   fC: () => (/* binding */ replaceLeaves),
/* harmony export */   xo: () => (/* binding */ replaceInVariables)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49444);


/** Visits each text and number that stands under a credential's name, at any depth. */
function replaceCredentials(fields, replace) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(fields, (value, name) => inValue(name, value, replace));
}
function maskCredentials(value) {
    return inValue('', value, () => _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF);
}
/** `replaceCredentials` for what is written out in variables. */
function replaceInVariables(vars, replace) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(vars, (template, name) => inTemplate(name, template, replace));
}
function replaceInTask(task, replace) {
    const { vars, expansion } = task;
    return {
        ...task,
        vars: replaceInVariables(vars, replace),
        expansion: expansion && { ...expansion, bindings: replaceCredentials(expansion.bindings, replace) },
    };
}
function replaceLeaves(value, replace) {
    if (typeof value === 'string' || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(value))
        return replace(String(value)) ?? value;
    if (Array.isArray(value))
        return value.map((item) => replaceLeaves(item, replace));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item) => replaceLeaves(item, replace)) : value;
}
function inValue(name, value, replace) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
        return replaceCredentials(value, replace);
    if ((0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredentialName */ .hN)(name))
        return replaceLeaves(value, (text) => replace(text, name));
    return Array.isArray(value) ? value.map((item) => inValue(name, item, replace)) : value;
}
function inTemplate(name, template, replace) {
    if ('literal' in template)
        return { literal: inValue(name, template.literal, replace) };
    if ('list' in template)
        return { list: template.list.map((item) => inTemplate(name, item, replace)) };
    return 'map' in template ? { map: replaceInVariables(template.map, replace) } : template;
}


/***/ }),

/***/ 83893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ foreseePlan),
/* harmony export */   H4: () => (/* binding */ unforeseeable),
/* harmony export */   Sh: () => (/* binding */ foresee),
/* harmony export */   dS: () => (/* binding */ idleValues),
/* harmony export */   scopeWarnings: () => (/* binding */ scopeWarnings),
/* harmony export */   y9: () => (/* binding */ drySubject)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55874);
/* harmony import */ var _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24972);
/* harmony import */ var _workflow_locate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14351);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52430);
/* harmony import */ var _preparation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10727);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52084);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7741);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82370);










/** A frame for looking at a task without executing it. */
function dryFrame(run, task, values, lookup) {
    const ledger = new _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(run.secrets);
    return {
        task,
        run,
        lookup: lookup ?? values.lookupFor(task),
        digestible: (value) => ledger.digestible(value),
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
function idleValues(plan, inputs = {}, github = {}) {
    return new _values_js__WEBPACK_IMPORTED_MODULE_7__/* .Values */ .JL(new _graph_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskGraph */ .Q5(plan), (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyRun */ .dl)(), { inputs: { ...plan.inputs, ...inputs }, github });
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
        if (!subject || (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_8__/* .outlivesRunner */ .qg)(subject))
            mutations.set(task.id, subject);
    }
    return mutations;
}
/** `foreseeMutations`, before there is an attempt. */
async function foreseePlan(session, { plan, place, inputs, github }) {
    const context = (0,_run_context_js__WEBPACK_IMPORTED_MODULE_9__/* .openDryContext */ .J)(session, plan, place);
    return foreseeMutations(context, idleValues(plan, inputs, github)).finally(() => context.close());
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

/***/ 52430:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Gq: () => (/* binding */ reachable),
/* harmony export */   Kt: () => (/* binding */ outputReadsIn),
/* harmony export */   Q5: () => (/* binding */ TaskGraph),
/* harmony export */   aR: () => (/* binding */ startsRegardless),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   r3: () => (/* binding */ templatesOf)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96517);


/** A plan's tasks, with the lookups that scheduling and recovery need. */
class TaskGraph {
    plan;
    positions;
    dependents;
    needs = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((task) => task.needs.flatMap((id) => this.find(id) ?? []));
    reads;
    constructor(plan) {
        this.plan = plan;
        this.positions = new Map(plan.tasks.map(({ id }, position) => [id, position]));
    }
    /** A task outside the plan, such as a compensation, comes after all of it. */
    positionOf(taskId) {
        return this.positions.get(taskId) ?? this.plan.tasks.length;
    }
    find(taskId) {
        return this.plan.tasks[this.positionOf(taskId)];
    }
    needsOf(task) {
        return this.needs(task);
    }
    dependentsOf({ id }) {
        this.dependents ??= groupBy(this.plan.tasks.flatMap((dependent) => dependent.needs.map((need) => [need, dependent])));
        return this.dependents.get(id) ?? [];
    }
    /** In plan order. A task that `isKnown` is left out, with all that only it leads to. */
    ancestorsOf(task, isKnown) {
        const unknownNeeds = (next) => this.needsOf(next).filter((need) => !isKnown?.(need));
        return [...reachable(task, unknownNeeds)].sort((left, right) => this.positionOf(left.id) - this.positionOf(right.id));
    }
    hasAncestor(task, test) {
        for (const ancestor of reachable(task, this.needs))
            if (test(ancestor))
                return true;
        return false;
    }
    /** Who reads which part of a task's output. */
    readsOf(taskId) {
        return (this.reads ??= this.collectReads()).get(taskId) ?? [];
    }
    collectReads() {
        const { tasks, outputs } = this.plan;
        const reads = groupBy([
            ...tasks.flatMap((task) => outputReadsIn(templatesOf(task), task)),
            ...outputReadsIn(outputs ? [outputs.template, ...Object.values(outputs.vars)] : []),
        ]);
        // An aggregate passes its children's outputs on, so whoever reads it reads them.
        for (const task of tasks.toReversed()) {
            if (task.work.type !== 'aggregate' && task.work.type !== 'loop_aggregate')
                continue;
            const passedOn = (reads.get(task.id) ?? []).filter(({ path }) => path[0] !== 'iterations');
            for (const [index, child] of task.work.children.entries()) {
                const own = passedOn
                    .filter(({ path: [, item, field] }) => (item ?? `${index}`) === `${index}` && (field ?? 'output') === 'output')
                    .map(({ reader, path }) => ({ reader, path: path.slice(3) }));
                reads.set(child, [...(reads.get(child) ?? []), ...own]);
            }
        }
        return reads;
    }
}
/** The nearest first, and only as far as the caller reads. */
function* reachable(start, neighbours) {
    const found = new Set(neighbours(start));
    for (const task of found) {
        yield task;
        for (const next of neighbours(task))
            found.add(next);
    }
}
/** Each with the id of the task whose output it reads. */
function outputReadsIn(templates, reader) {
    return templates
        .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(template))
        .filter(([root, , field]) => root === 'tasks' && field === 'output')
        .map(([, id = '', , ...path]) => [id, { reader, path }]);
}
function templatesOf({ work, vars, when, produces, reconcile }) {
    return [
        ...Object.values(vars),
        when?.expression,
        produces,
        reconcile?.call.input,
        reconcile?.notApplied,
        work.type === 'call' ? work.call.input : undefined,
        work.type === 'router' ? work.select : undefined,
        work.type === 'loop_aggregate' ? work.condition.expression : undefined,
        work.type === 'subworkflow_input' ? work.input : undefined,
        work.type === 'subworkflow_aggregate' ? work.outputs : undefined,
    ].filter((template) => template !== undefined);
}
function callsOf({ work, reconcile, compensate }) {
    return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter((call) => !!call);
}
function groupBy(pairs) {
    const groups = new Map();
    for (const [key, value] of pairs) {
        const group = groups.get(key) ?? [];
        group.push(value);
        groups.set(key, group);
    }
    return groups;
}
/** Such a task starts however its needs ended. */
function startsRegardless(task) {
    return task.always === true || 'children' in task.work;
}


/***/ }),

/***/ 64465:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I6: () => (/* binding */ secretReferencesOf),
/* harmony export */   r1: () => (/* binding */ everyCallOf),
/* harmony export */   un: () => (/* binding */ learnSecrets)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49444);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96517);
/* harmony import */ var _credential_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69583);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52430);





/**
 * Learns what it can before the first event, since a secret cannot be taken out of an event afterwards.
 * Returns the credentials that were given, and are too short to search for.
 */
function learnSecrets({ plan, env, secrets }, inputs) {
    for (const reference of secretReferencesOf(plan))
        if ('env' in reference)
            secrets.add(env[reference.env] ?? '');
    for (const input of new Set(everyCallOf(plan).map((call) => call.input))) {
        const headers = (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_2__/* .literalAt */ .XZ)(input, ['headers']);
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(headers))
            secrets.addHeaders(headers);
    }
    const short = new Map();
    const learn = (credential, name) => {
        if ((0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isTooShortToSearch */ .IN)(credential))
            short.set(`${name}=${credential}`, [credential, name]);
        else
            secrets.add(credential);
        return undefined;
    };
    (0,_credential_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceCredentials */ .NN)(inputs, learn);
    for (const { vars } of [...plan.tasks, plan.outputs ?? { vars: {} }])
        (0,_credential_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceInVariables */ .xo)(vars, learn);
    const items = new Set();
    for (const { expansion } of short.size > 0 ? plan.tasks : [])
        (0,_credential_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceCredentials */ .NN)(expansion?.bindings ?? {}, (item, name) => void items.add(`${name}=${item}`));
    return new Set([...short].flatMap(([key, [credential, name]]) => isWrittenIn(plan, items.has(key) ? BEFORE_ITEM : beforeValueOf(name), credential) ? [] : credential));
}
const BEFORE_ITEM = String.raw `(?:[[,]|- )\s*`;
function beforeValueOf(name) {
    return String.raw `\b${(0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(name)}["']?: *`;
}
/** The file is stored as it is, so masking a default would hide nothing, and `resume` would have to ask for it. */
function isWrittenIn({ sources }, before, value) {
    const entry = new RegExp(String.raw `${before}["']?${(0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(value)}["']? *(?:[,}\]#]|$)`, 'm');
    return Object.values(sources).some((text) => entry.test(text));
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
    return [...tasks.flatMap(_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .callsOf */ .p9), ...tools.flatMap(({ call }) => call ?? [])];
}


/***/ }),

/***/ 10727:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ kindOf),
  mK: () => (/* binding */ prepareCall),
  h7: () => (/* binding */ renderInput),
  et: () => (/* binding */ subjectOf)
});

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/kernel/secrets.ts + 1 modules
var secrets = __webpack_require__(49444);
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
const capabilityOf = (0,memo/* perObject */.F)((kind) => kind.load());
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
    const effect = overridden(step.effect, task);
    if (staysGated)
        effect.approval = 'always';
    effect.input = step.effect.input ? masked(step.effect.input) : input;
    return { kind, step: { ...step, effect }, input };
}
/** A copy. */
function overridden(effect, { scope, idempotency }) {
    if (!(0,kernel_effect/* mutates */.sf)(effect))
        return { ...effect, scope: scope ?? effect.scope };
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
    const resolved = frame.digestible({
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
        expectationsDigest: mayBeReused ? (0,digest/* digestOf */.ol)(frame.digestible(Object.fromEntries(checked))) : undefined,
        effect: step.effect,
        mayMutate: step.agent?.mayMutate && task.scope !== 'runner',
        expectsMore: expectations.some(([key]) => key !== 'status'),
    };
}
/** An agent's tools are digested by what they do, not by where in the file they stand. */
function settingsOf(agent, frame) {
    const { actions, providers, tools } = frame.run.plan.definitions;
    const { kind, endpoint } = providers[agent.provider] ?? {};
    const toolSettings = agent.tools.map(({ name, call }) => call ? [name, actions[name], frame.digestible(renderInput(frame, call))] : [name, tools[name]]);
    return { ...agent, provider: [kind, endpoint], tools: toolSettings };
}


/***/ }),

/***/ 52084:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   e_: () => (/* binding */ localSituation),
/* harmony export */   qg: () => (/* binding */ outlivesRunner),
/* harmony export */   sw: () => (/* binding */ isSameCommit)
/* harmony export */ });
function outlivesRunner({ nature, mayMutate }) {
    return nature === 'external' || nature === 'unknown' || mayMutate === true;
}
/** The situation of a command that stays on the machine of a run that is over. */
function localSituation(graph, run) {
    return {
        graph,
        run,
        attempt: (run.attempts.at(-1)?.attempt ?? 0) + 1,
        newRunner: false,
        compensates: false,
        mayOutlastRunner: () => true,
        hasFile: () => true,
    };
}
function gapsOf({ run }) {
    return run.attempts.at(-1)?.gaps ?? [];
}
/** Whether the attempt that is being planned has the checkout that `earlier` had. */
function isSameCommit({ run, attempt: now }, earlier) {
    const commitOf = (number) => run.attempts.findLast(({ attempt }) => attempt <= number)?.ci?.commit;
    return commitOf(earlier) === commitOf(now);
}


/***/ }),

/***/ 7741:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ openDryContext),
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
/** A context for looking at a plan. It makes no connection, so it need not start a process for a CA's secret. */
function openDryContext(session, plan, place) {
    const network = { ...plan.policy.network, customCa: undefined };
    return openContext(session, { ...plan, policy: { ...plan.policy, network } }, place);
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
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49444);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96517);




/** Under `run --check`, a template read something that only a real run gives. */
class Unpredictable extends Error {
}
/** The live values of an attempt. They are never redacted, and never leave the process from here. */
class Values {
    graph;
    run;
    roots;
    products = new Map();
    /** In plan order. Tasks end roughly in that order, so searches start from the end. */
    memoryWrites = new Map();
    constructor(graph, run, roots) {
        this.graph = graph;
        this.run = run;
        this.roots = roots;
    }
    set(taskId, product) {
        this.products.set(taskId, product);
        for (const [key, value] of Object.entries(product.memory ?? {})) {
            const position = this.graph.positionOf(taskId);
            const writes = this.memoryWrites.get(key) ?? [];
            writes.splice(writes.findLastIndex((write) => write.position <= position) + 1, 0, { position, value });
            this.memoryWrites.set(key, writes);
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
        const newest = this.memoryWrites.get(key)?.findLast((write) => write.position < position);
        return newest ? newest.value : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.graph.plan.memory, [key]);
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
            return variable && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_2__/* .render */ .XX)(variable, lookup), rest);
        };
        return lookup;
    }
    readTask(taskId, [field, ...path], onMasked) {
        if (field === 'state' || field === 'error')
            return this.stateOf(taskId)[field];
        const product = this.products.get(taskId);
        const task = product?.withheld ? this.graph.find(taskId) : undefined;
        // A sub-workflow's inputs only pass values on, so a secret among them is read where it came from.
        if (task?.work.type === 'subworkflow_input')
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_2__/* .render */ .XX)(task.work.input, this.lookupFor(task, onMasked)), path);
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(product?.output, path);
        if (product?.unpredictable && value === undefined)
            throw new Unpredictable();
        if (product?.withheld && value !== undefined && (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isMasked */ .So)(value))
            onMasked?.(taskId);
        return value;
    }
}
function productOf({ output, memory, withheld }) {
    return { output, memory, withheld };
}


/***/ }),

/***/ 79375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ denialOf),
/* harmony export */   v: () => (/* binding */ needsApproval)
/* harmony export */ });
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

/***/ 96517:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RN: () => (/* binding */ renderArguments),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   XZ: () => (/* binding */ literalAt),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



/** Fills a template. What is filled in is never rendered again. */
function render(template, lookup, at = []) {
    if ('literal' in template)
        return template.literal;
    if ('expression' in template)
        return evaluate(template.expression, lookup, at);
    if ('list' in template)
        return template.list.map((item, i) => render(item, lookup, [...at, i]));
    if ('map' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(template.map, (item, key) => render(item, lookup, [...at, key]));
    return template.text.map((part) => (typeof part === 'string' ? part : readText(part, lookup, at))).join('');
}
/** Fills a call's `with`. A placeholder that is a whole field gives that field as it is. */
function renderArguments(input, lookup, splices = {}) {
    if (!('map' in input))
        return render(input, lookup);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(input.map, (field, key) => {
        const splice = Object.hasOwn(splices, key) ? splices[key] : undefined;
        return splice && 'text' in field
            ? spliced(field.text, splice, lookup, [key])
            : render(field, lookup, [key]);
    });
}
function spliced(parts, splice, lookup, at) {
    const written = (some) => some.filter((part) => typeof part === 'string').join('');
    const texts = parts.map((part, i) => {
        if (typeof part === 'string')
            return part;
        // The text `null` would find nothing, and so pass an assertion that nothing is there.
        if (lookup(part) === null)
            throw fault(`${part.join('.')} is null`, at);
        const text = splice(readText(part, lookup, at), written(parts.slice(0, i)), written(parts.slice(i + 1)));
        if (typeof text === 'string')
            return text;
        throw fault(`${part.join('.')} ${text.refusal}`, at);
    });
    return texts.join('');
}
/** `and` and `or` stop at the first operand that decides, so a later one may read a path that is missing. */
function holds(expression, lookup, at = []) {
    if ('path' in expression)
        return isTruthy(read(expression.path, lookup, at));
    if ('not' in expression)
        return !holds(expression.not, lookup, at);
    if ('and' in expression)
        return expression.and.every((operand) => holds(operand, lookup, at));
    if ('or' in expression)
        return expression.or.some((operand) => holds(operand, lookup, at));
    const { left, operator, right } = expression;
    const value = read(left, lookup, at);
    if (operator === '==' || operator === '!=')
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)(value, right) === (operator === '==');
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(right))
        return orderings[operator].includes((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(value, right));
    throw fault(`${operator} compares numbers, and ${left.join('.')} is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`, at);
}
/** Every path that a template or an expression may read. */
function pathsOf(node) {
    if ('literal' in node)
        return [];
    if ('expression' in node)
        return pathsOf(node.expression);
    if ('text' in node)
        return node.text.filter((part) => typeof part !== 'string');
    if ('list' in node)
        return node.list.flatMap(pathsOf);
    if ('map' in node)
        return Object.values(node.map).flatMap(pathsOf);
    if ('path' in node)
        return [node.path];
    if ('left' in node)
        return [node.left];
    if ('not' in node)
        return pathsOf(node.not);
    return ('and' in node ? node.and : node.or).flatMap(pathsOf);
}
/** What is written out at `path`. Of a map, that is the entries without placeholders. */
function literalAt(template, path) {
    if (!template || 'literal' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(template?.literal, path);
    const [key, ...rest] = path;
    if ('list' in template)
        return literalAt(template.list[Number(key)], rest);
    if (!('map' in template))
        return undefined;
    if (key !== undefined)
        return literalAt(template.map[key], rest);
    return Object.fromEntries(Object.entries(template.map).flatMap(([name, value]) => 'literal' in value ? [[name, value.literal]] : []));
}
const orderings = {
    '<': [-1],
    '<=': [-1, 0],
    '>': [1],
    '>=': [0, 1],
};
function evaluate(expression, lookup, at) {
    return 'path' in expression ? read(expression.path, lookup, at) : holds(expression, lookup, at);
}
function isTruthy(value) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(value, 0) !== 0;
    return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
function read(path, lookup, at) {
    const value = lookup(path);
    if (value === undefined)
        throw fault(`${path.join('.')} is missing`, at, nearestHint(path, lookup));
    return value;
}
function readText(path, lookup, at) {
    const value = read(path, lookup, at);
    if (!Array.isArray(value) && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value))
        return String(value);
    const hint = 'Name one of its fields, or make the placeholder the whole value.';
    throw fault(`${path.join('.')} is an ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}, which cannot stand inside text`, at, hint);
}
/** Says what the deepest part of the path that does exist holds. */
function nearestHint(path, lookup) {
    for (let length = path.length - 1; length >= (path[0] === 'tasks' ? 3 : 1); length--) {
        const parent = lookup(path.slice(0, length));
        if (parent === undefined)
            continue;
        const name = path.slice(0, length).join('.');
        if (Array.isArray(parent))
            return `${name} is a list of ${parent.length}.`;
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(parent))
            return `${name} is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(parent)}.`;
        const keys = Object.keys(parent);
        const closest = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(path[length] ?? '', keys);
        if (closest !== undefined)
            return `Did you mean ${name}.${closest}?`;
        return keys.length > 0 ? `${name} has: ${keys.slice(0, 20).join(', ')}.` : `${name} is empty.`;
    }
    return undefined;
}
function fault(message, at, hint) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { findings: [{ message, at }], hint, outcome: 'not_applied' });
}


/***/ })

};
