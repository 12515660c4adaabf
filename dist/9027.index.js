export const id = 9027;
export const ids = [9027];
export const modules = {

/***/ 59027:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  heldBackFrom: () => (/* binding */ heldBackFrom),
  launchOf: () => (/* binding */ launchOf),
  once: () => (/* binding */ once),
  run: () => (/* binding */ run),
  shownCommand: () => (/* binding */ shownCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var kernel_json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/kernel/poll.ts
var poll = __webpack_require__(77624);
// EXTERNAL MODULE: ./src/kernel/script.ts
var kernel_script = __webpack_require__(21822);
// EXTERNAL MODULE: ./src/capabilities/process/child.ts + 1 modules
var child = __webpack_require__(71730);
// EXTERNAL MODULE: ./src/capabilities/process/environment.ts
var environment = __webpack_require__(80725);
// EXTERNAL MODULE: ./src/capabilities/process/footprint.ts + 9 modules
var process_footprint = __webpack_require__(15548);
// EXTERNAL MODULE: ./src/capabilities/process/grants.ts
var grants = __webpack_require__(75937);
// EXTERNAL MODULE: ./src/capabilities/process/known/settings.ts
var known_settings = __webpack_require__(36688);
// EXTERNAL MODULE: ./src/capabilities/process/probes/step.ts
var step = __webpack_require__(11330);
// EXTERNAL MODULE: ./src/secrets/masker.ts + 5 modules
var masker = __webpack_require__(29633);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
;// CONCATENATED MODULE: ./src/capabilities/process/step-environment.ts


/** What is written there passes no redaction, and would silently be missing when a re-run reuses the task. */
const commandFile = /^GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i;
/** The runner gives these to an action, and `AGENTCTL_IDEMPOTENCY_KEY` belongs to the run that started this one. */
const ownName = /^(?:INPUT_|STATE_[a-z]|ACTIONS_(?!RUNNER_|STEP_DEBUG$)|AGENTCTL_IDEMPOTENCY_KEY$)/;
/** Too loose for masking, where a wrong guess garbles text. Here it costs a line of `env`. */
const likelyCredential = /(?:^|_)(?:(?<!(?:^|_)(?:cache|public|project|partition|sort|primary|routing|object|issue)_)key|webhook(?:_url)?|hook_url|auth|auth_config|otp|secrets|tokens|creds)$|(?:^|_)(?:secret|password|private_key|jwt)_(?!.*(?:name|id|arn|file|path|length|url|issuer|audience)$)|^TF_TOKEN_/i;
/** The `.npmrc` of actions/setup-node names NODE_AUTH_TOKEN, and Yarn fails unless that is set, if only to this. */
const noCredential = /^(?:|true|false|XXXXX-XXXXX-XXXXX-XXXXX)$/;
const credentialInValue = /https?:\/\/[^\s/]+@|:\/\/[^\s/:]*:[^\s/\\]*@|(?:password|token|secret)=/i;
/** A proxy may be given without its scheme. */
const bareLogin = /^[^\s/:]*:[^\s/\\]*@/;
/** A variable such as `BUILD_KEY` may be a copy of one of these, which does not make it a secret. */
const publicName = /^GITHUB_(?:SHA|REF|REF_NAME|HEAD_REF|REPOSITORY)$/;
/** A shorter password, such as `postgres`, is in other variables by chance. */
const SHORTEST_COPIED = 16;
function stepEnvironment(env) {
    const variables = Object.entries(env).flatMap(([name, value]) => value === undefined ? [] : [{ name, value }]);
    const credentials = variables.filter(({ name, value }) => ((0,names/* isCredentialName */.hN)(name) || likelyCredential.test(name)) && !noCredential.test(value));
    const copied = credentials.filter(({ value }) => value.length >= SHORTEST_COPIED && !value.startsWith('/'));
    const held = variables.filter(({ name, value }) => commandFile.test(name) ||
        ownName.test(name) ||
        credentials.some((credential) => credential.name === name) ||
        (!publicName.test(name) && copied.some((credential) => credential.value === value)) ||
        credentialInValue.test(value) ||
        (/proxy$/i.test(name) && bareLogin.test(value)) ||
        (0,masker/* starred */.EZ)(value) !== value);
    const passed = variables.filter((variable) => !held.includes(variable));
    return {
        inherited: Object.fromEntries(passed.map(({ name, value }) => [name, value])),
        heldBack: held.map(({ name }) => name).sort(),
    };
}

// EXTERNAL MODULE: ./src/capabilities/process/task-process.ts
var task_process = __webpack_require__(28163);
// EXTERNAL MODULE: ./src/capabilities/process/traits.ts
var process_traits = __webpack_require__(1479);
;// CONCATENATED MODULE: ./src/capabilities/process/command.ts















const run = commandCapability(process_traits/* runTraits */.pT);
const once = commandCapability(process_traits/* onceTraits */.N2);
function commandCapability(traits) {
    return {
        prepare(json, context) {
            const input = json;
            const launch = launchOf(input, context);
            const words = [launch.program, ...launch.args];
            const { workingDirectory } = context.place;
            const footprint = (0,process_footprint/* footprintOf */.b)({ words, env: launch.env, cwd: launch.cwd, workingDirectory });
            const inherited = isMutation(traits, context) ? inheritedSettings(input, words, context) : {};
            const own = footprint.usesOidc ? withOidc(launch, context) : launch;
            const probe = footprint.probe && (0,step/* probeOf */.u)(footprint.probe.load, footprint.probe.command, launch);
            return {
                probe,
                effect: {
                    operation: context.call.kind,
                    policyName: process_traits/* PROCESS_POLICY_NAME */.ZG,
                    summary: shownCommand(input),
                    ...(Object.keys(inherited).length > 0 && { input: { ...json, inherited } }),
                    ...traits,
                    ...(footprint.isSafeToRepeat && { idempotency: 'idempotent' }),
                    ...footprint.effect,
                    ...(footprint.isOutward &&
                        traits.scope === 'runner' &&
                        !context.call.isProbe && {
                        unlessScoped: {
                            scope: 'unknown',
                            idempotency: footprint.isSafeToRepeat ? 'idempotent' : 'unknown',
                        },
                    }),
                },
                async execute(execution) {
                    const output = await runUntilItHolds(input, own, context, execution);
                    if (footprint.mayFailSilently && (0,kernel_json/* valueAt */.fK)(output, ['exitCode']) === 0)
                        await (0,step/* assertArrived */.s)(probe, execution.signal);
                    if (footprint.afterRepeat && execution.isRepeat) {
                        await completeRepeat(footprint.afterRepeat, launch, context, execution);
                    }
                    return output;
                },
                preview: task_process/* previewOfProcess */.Jt,
            };
        },
    };
}
function launchOf({ command, shell, env = {}, cwd = '.' }, context) {
    const words = command.map(String);
    const values = shell ? words.splice(kernel_script/* BASH_WORDS */.N.length + 1) : [];
    const [program = '', ...args] = words;
    if (program === '')
        throw badInput('the name of the program is empty', []);
    const badName = Object.keys(env).find((name) => !/^[^=\0]+$/.test(name));
    if (badName !== undefined)
        throw badInput(`"${badName}" cannot be a variable's name`, ['env', badName]);
    if (!context.call.trusted)
        (0,grants/* requireProcessGrants */.I)(context.plan.policy, program, Object.keys(env));
    const folder = (0,external_node_path_.resolve)(context.place.workingDirectory, cwd);
    const inherited = inheritedBy(context);
    return {
        program,
        args,
        cwd: folder,
        env: {
            ...inherited,
            ...(inherited.PWD !== undefined && { PWD: folder }),
            ...(0,kernel_json/* mapValues */.LG)(env, (value) => String(value)),
            ...Object.fromEntries(values.map((value, i) => [(0,kernel_script/* valueVariable */._)(i), value])),
        },
    };
}
/** With these a process can prove to anyone that it is this job, so only a command that publishes gets them. */
function withOidc(launch, { call, env, secrets }) {
    const { ACTIONS_ID_TOKEN_REQUEST_URL, ACTIONS_ID_TOKEN_REQUEST_TOKEN } = env;
    if (!call.trusted || !ACTIONS_ID_TOKEN_REQUEST_URL || !ACTIONS_ID_TOKEN_REQUEST_TOKEN)
        return launch;
    secrets.add(ACTIONS_ID_TOKEN_REQUEST_TOKEN);
    return { ...launch, env: { ACTIONS_ID_TOKEN_REQUEST_URL, ACTIONS_ID_TOKEN_REQUEST_TOKEN, ...launch.env } };
}
function inheritedBy(context) {
    return context.call.trusted ? context.shared(ofStep).inherited : context.shared(ofRunner);
}
const ofStep = ({ env }) => stepEnvironment(env);
const ofRunner = ({ env }) => (0,environment/* inheritedEnvironment */.a)(env);
const externalTasks = ({ plan }) => new Set(plan.tasks.filter(({ scope }) => scope === 'external').map(({ id }) => id));
function isMutation({ scope }, context) {
    return !context.call.isProbe && (scope === 'external' || context.shared(externalTasks).has(context.taskId));
}
function inheritedSettings({ env = {} }, words, context) {
    const settings = Object.entries((0,known_settings/* settingsOf */.f)(words, inheritedBy(context)));
    return Object.fromEntries(settings.filter(([name]) => !Object.hasOwn(env, name)));
}
function heldBackFrom({ env = {} }, context) {
    const names = context.call.trusted ? context.shared(ofStep).heldBack : [];
    return names.filter((name) => !Object.hasOwn(env, name));
}
/** A script is shown without the options that every script has, and after the values that it reads. */
function shownCommand({ command, shell }) {
    const words = command.map(String);
    if (!shell)
        return (0,task_process/* commandLineOf */.l0)(words);
    const [script = '', ...values] = words.slice(kernel_script/* BASH_WORDS */.N.length);
    return (0,task_process/* commandLineOf */.l0)([
        ...values.map((value, i) => `${(0,kernel_script/* valueVariable */._)(i)}=${value}`),
        'bash',
        '-c',
        script.trim(),
    ]);
}
function badInput(message, at) {
    return new failure/* TaskError */.I('error', message, { findings: [{ message, at }], outcome: 'not_applied' });
}
async function runUntilItHolds(input, launch, context, execution) {
    const { signal } = execution;
    const options = {
        commandLine: shownCommand(input),
        sought: input.output,
        heldBack: heldBackFrom(input, context).filter((name) => launch.env[name] === undefined),
    };
    const { expect } = context;
    const outputOf = (0,memo/* perObject */.F)((exited) => processOutput(exited, expect));
    const unmetBy = (exited) => expect?.judge(outputOf(exited)) ?? [];
    const { result, tries } = await (0,poll/* poll */.w)(() => (0,task_process/* runTaskProcess */.kZ)(launch, options, context, execution), (exited) => mismatchesOf(input, exited, expect).length + unmetBy(exited).length === 0, { withinSeconds: input.within, signal }).catch((error) => {
        throw error instanceof failure/* TaskError */.I ? error : (0,child.withDetails)(signal.reason ?? error, { outcome: 'uncertain' });
    });
    const findings = mismatchesOf(input, result, expect);
    if (findings.length + unmetBy(result).length === 0)
        return outputOf(result);
    const output = result.printsSecrets ? { exitCode: result.exitCode } : outputOf(result);
    const patience = input.within ? ` after ${input.within} s (${tries} ${tries === 1 ? 'try' : 'tries'})` : '';
    if (input.exitCode === undefined && input.output === undefined) {
        const { kind, message, details } = expect
            ? (0,task_process/* expectFailure */.EG)(launch.program, result, outputOf(result), expect)
            : (0,task_process/* exitFailure */.RS)(launch.program, result);
        throw new failure/* TaskError */.I(kind, message + patience, { ...details, output });
    }
    const message = findings.map((finding) => finding.message).join(', and ') + patience;
    throw new failure/* TaskError */.I('assertion', message, { ...result.evidence(), findings, output });
}
/** The task's own command has succeeded by now, so no failure here means that nothing was applied. */
async function completeRepeat(words, launch, context, execution) {
    const [program = '', ...args] = words;
    const options = { commandLine: (0,task_process/* commandLineOf */.l0)(words) };
    const exited = await (0,task_process/* runTaskProcess */.kZ)({ ...launch, program, args }, options, context, execution).catch((error) => {
        throw (0,child.withDetails)(error, { outcome: 'uncertain' });
    });
    if (exited.exitCode !== 0)
        throw (0,task_process/* exitFailure */.RS)(program, exited);
}
/** `output` describes an error message, so by itself it also expects the process to have failed. */
function mismatchesOf({ exitCode, output }, exited, expect) {
    if (expect?.statesOutcome)
        return [];
    const findings = [];
    const actual = exited.exitCode;
    if (exitCode === undefined && output !== undefined) {
        if (actual === 0)
            findings.push({ message: 'the command succeeded', at: ['output'] });
    }
    else if (actual !== (exitCode ?? 0)) {
        const expected = exitCode ?? 0;
        findings.push({ message: `the exit code is not ${expected}`, at: ['exitCode'], expected, actual });
    }
    if (output !== undefined && !exited.stdout.found && !exited.stderr.found) {
        findings.push({ message: `the output does not contain "${output}"`, at: ['output'], expected: output });
    }
    return findings;
}
/** What was cut goes by another name, so that a template cannot take it for the whole. */
function processOutput({ exitCode, stdout, stderr, printsSecrets }, expect) {
    // Standard error is mostly noise, and is kept only where something may judge it.
    const errors = expect && !printsSecrets && stderr.whole !== undefined && { stderr: stderr.whole.trim() };
    if (stdout.whole === undefined)
        return { exitCode, truncated: true, stdoutTail: printsSecrets ? '' : stdout.tail, ...errors };
    return { exitCode, stdout: stdout.whole.trim(), json: stdout.json, ...errors };
}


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

/***/ 36688:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76533);


const dryRun = /dry[_-]?run/i;
const toolSettings = [
    { tool: /\b(?:p?npm|p?npx|yarn|changeset|lerna)\b/, setting: /^NPM_CONFIG_/i },
    { tool: /\btwine\b/, setting: /^TWINE_/ },
    { tool: /\b(?:terraform|tofu|terragrunt)\b/, setting: /^TF_/ },
];
/** These describe the machine or the log, and may differ in each attempt. `npx` sets many of them by itself. */
const incidental = new RegExp(`^(?:${[
    'NPM_CONFIG_(?:(?:user|global)config|cache|(?:local_|global_)?prefix|store_dir|user_agent|npm_version|node_gyp)',
    'NPM_CONFIG_(?:init[_.]module|(?:no|https_)?proxy|cafile|yes|call|package|loglevel|color|progress|fund|audit)',
    'NPM_CONFIG_update_notifier|TWINE_(?:CERT|NON_INTERACTIVE)',
    'TF_(?:LOG.*|PLUGIN_CACHE_DIR|DATA_DIR|CLI_CONFIG_FILE|IN_AUTOMATION|INPUT|BUILD)',
].join('|')})$`, 'i');
/** Terraform takes secrets under any name, so the record has only a digest of these. */
const mayBeSecret = /^TF_(?:VAR_|CLI_ARGS)/;
/** A tool counts wherever the words name it, so also on one line of a longer script. */
function settingsOf(words, inherited) {
    const text = words.join(' ');
    const patterns = [
        dryRun,
        ...toolSettings.filter(({ tool }) => tool.test(text)).map(({ setting }) => setting),
    ];
    const isSetting = (name) => patterns.some((pattern) => pattern.test(name)) && !incidental.test(name) && !(0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredentialName */ .hN)(name);
    return Object.fromEntries(Object.entries(inherited)
        .filter(([name]) => isSetting(name))
        .map(([name, value = '']) => [name, mayBeSecret.test(name) ? `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(value)}` : value]));
}


/***/ }),

/***/ 11330:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ assertArrived),
/* harmony export */   u: () => (/* binding */ probeOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79535);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71730);






const TOOL_TIMEOUT_SECONDS = 60;
/** The probe of a known command. Its tools get the command's variables and folder, and print nothing to the log. */
function probeOf(load, command, launch) {
    const { cwd, env } = launch;
    return async (inDoubt, signal) => {
        const run = ([program = '', ...args], more) => replyOf({ program, args, cwd, ...more, env: { ...env, ...more?.env } }, signal);
        const askTool = (args) => run(command.withArgs(args));
        const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'agentctl-probe-'));
        try {
            const look = await load();
            return sightingOf(await look({ cwd, env, scratch, inDoubt, run, askTool }));
        }
        catch (error) {
            signal.throwIfAborted();
            return { finding: 'nothing', message: (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) };
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(scratch, { recursive: true, force: true });
        }
    };
}
/** The outcome is left open, so that the engine waits for a registry that is slow to show an upload. */
async function assertArrived(probe, signal) {
    const uncertain = (error) => {
        throw (0,_child_js__WEBPACK_IMPORTED_MODULE_5__.withDetails)(error, { outcome: 'uncertain' });
    };
    if ((await probe?.(false, signal).catch(uncertain))?.finding !== 'not_applied')
        return;
    const message = 'it exited with code 0, but the registry does not have the version';
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskError */ .I('error', message, { outcome: 'uncertain' });
}
async function replyOf(launch, signal) {
    const chunks = { stdout: new Array(), stderr: new Array() };
    const exitCode = await (0,_child_js__WEBPACK_IMPORTED_MODULE_5__.runChild)(launch, {
        signal,
        timeoutSeconds: TOOL_TIMEOUT_SECONDS,
        onOutput: (chunk, stream) => chunks[stream].push(chunk),
    });
    const textOf = (parts) => Buffer.concat(parts).toString().trim();
    return { exitCode, stdout: textOf(chunks.stdout), stderr: textOf(chunks.stderr) };
}
function sightingOf({ items, stdout = '' }) {
    if (items.length === 0)
        return { finding: 'nothing', message: 'the command names nothing to look for' };
    const flawed = items.find(({ flaw }) => flaw !== undefined);
    if (flawed)
        return { finding: 'nothing', message: `${flawed.name} is there, but ${flawed.flaw}`, isFinal: true };
    const missing = items.filter(({ isThere }) => !isThere).map(({ name }) => name);
    if (missing.length === 0)
        return { finding: 'holds', output: { exitCode: 0, stdout, json: null } };
    if (missing.length === items.length)
        return { finding: 'not_applied' };
    return { finding: 'nothing', message: `only a part is there, without ${missing.join(', ')}` };
}


/***/ })

};
