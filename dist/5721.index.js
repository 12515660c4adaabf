export const id = 5721;
export const ids = [5721];
export const modules = {

/***/ 25721:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   once: () => (/* binding */ once),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77624);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30666);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80725);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59486);
/* harmony import */ var _grants_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75937);
/* harmony import */ var _task_process_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95338);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1479);










const run = commandCapability(_traits_js__WEBPACK_IMPORTED_MODULE_9__/* .runTraits */ .pT);
const once = commandCapability(_traits_js__WEBPACK_IMPORTED_MODULE_9__/* .onceTraits */ .N2);
function commandCapability(traits) {
    return {
        prepare(json, context) {
            const input = json;
            const launch = launchOf(input, context);
            const words = [launch.program, ...launch.args];
            const { workingDirectory } = context.place;
            const footprint = (0,_footprint_js__WEBPACK_IMPORTED_MODULE_6__/* .footprintOf */ .b)({ words, env: launch.env, cwd: launch.cwd, workingDirectory });
            return {
                effect: {
                    operation: context.call.kind,
                    policyName: _traits_js__WEBPACK_IMPORTED_MODULE_9__/* .PROCESS_POLICY_NAME */ .ZG,
                    summary: (0,_task_process_js__WEBPACK_IMPORTED_MODULE_8__/* .commandLineOf */ .l0)(words),
                    ...traits,
                    ...(footprint.isSafeToRepeat && { idempotency: 'idempotent' }),
                    ...footprint.effect,
                },
                async execute(execution) {
                    const output = await runUntilItHolds(input, launch, context, execution);
                    if (footprint.afterRepeat && execution.isRepeat) {
                        await completeRepeat(footprint.afterRepeat, launch, context, execution);
                    }
                    return output;
                },
                preview: _task_process_js__WEBPACK_IMPORTED_MODULE_8__/* .previewOfProcess */ .Jt,
            };
        },
    };
}
function launchOf({ command, env = {}, cwd = '.' }, context) {
    const [program = '', ...args] = command.map(String);
    if (program === '')
        throw badInput('the name of the program is empty', []);
    const badName = Object.keys(env).find((name) => !/^[^=\0]+$/.test(name));
    if (badName !== undefined)
        throw badInput(`"${badName}" cannot be a variable's name`, ['env', badName]);
    if (!context.call.trusted)
        (0,_grants_js__WEBPACK_IMPORTED_MODULE_7__/* .requireProcessGrants */ .I)(context.plan.policy, program, Object.keys(env));
    return {
        program,
        args,
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(context.place.workingDirectory, cwd),
        env: { ...context.shared(runnerEnvironment), ...(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(env, (value) => String(value)) },
    };
}
function runnerEnvironment({ env }) {
    return (0,_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .inheritedEnvironment */ .a)(env);
}
function badInput(message, at) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, { findings: [{ message, at }], outcome: 'not_applied' });
}
async function runUntilItHolds(input, launch, context, execution) {
    const { signal } = execution;
    const options = { commandLine: (0,_task_process_js__WEBPACK_IMPORTED_MODULE_8__/* .commandLineOf */ .l0)([launch.program, ...launch.args]), sought: input.output };
    const { result, tries } = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__/* .poll */ .w)(() => (0,_task_process_js__WEBPACK_IMPORTED_MODULE_8__/* .runTaskProcess */ .kZ)(launch, options, context, execution), (exited) => mismatchesOf(input, exited).length === 0, { withinSeconds: input.within, signal }).catch((error) => {
        throw error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I ? error : (0,_child_js__WEBPACK_IMPORTED_MODULE_4__.withDetails)(signal.reason ?? error, { outcome: 'uncertain' });
    });
    const findings = mismatchesOf(input, result);
    if (findings.length === 0)
        return processOutput(result);
    const output = result.printsSecrets ? { exitCode: result.exitCode } : processOutput(result);
    const patience = input.within ? ` after ${input.within} s (${tries} ${tries === 1 ? 'try' : 'tries'})` : '';
    if (input.exitCode === undefined && input.output === undefined) {
        const { message, details } = (0,_task_process_js__WEBPACK_IMPORTED_MODULE_8__/* .exitFailure */ .RS)(launch.program, result, { output });
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message + patience, details);
    }
    const message = findings.map((finding) => finding.message).join(', and ') + patience;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('assertion', message, { ...result.evidence(), findings, output });
}
/** The task's own command has succeeded by now, so no failure here means that nothing was applied. */
async function completeRepeat(words, launch, context, execution) {
    const [program = '', ...args] = words;
    const options = { commandLine: (0,_task_process_js__WEBPACK_IMPORTED_MODULE_8__/* .commandLineOf */ .l0)(words) };
    const exited = await (0,_task_process_js__WEBPACK_IMPORTED_MODULE_8__/* .runTaskProcess */ .kZ)({ ...launch, program, args }, options, context, execution).catch((error) => {
        throw (0,_child_js__WEBPACK_IMPORTED_MODULE_4__.withDetails)(error, { outcome: 'uncertain' });
    });
    if (exited.exitCode !== 0)
        throw (0,_task_process_js__WEBPACK_IMPORTED_MODULE_8__/* .exitFailure */ .RS)(program, exited);
}
/** `output` describes an error message, so by itself it also expects the process to have failed. */
function mismatchesOf({ exitCode, output }, exited) {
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
function processOutput({ exitCode, stdout, printsSecrets }) {
    if (stdout.whole === undefined)
        return { exitCode, truncated: true, stdoutTail: printsSecrets ? '' : stdout.tail };
    return { exitCode, stdout: stdout.whole.trim(), json: stdout.json };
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
/** The runner's and the toolchains' variables that hold no credential. */
function inheritedEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name, value = '']) => inheritedName.test(name) &&
        !(0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialName */ .hN)(name) &&
        !credentialInValues.some((pattern) => pattern.test(value))));
}


/***/ })

};
