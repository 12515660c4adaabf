export const id = 3206;
export const ids = [3206];
export const modules = {

/***/ 71730:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runChild: () => (/* binding */ runChild),
  withDetails: () => (/* binding */ withDetails)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(80546);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/capabilities/process/pipes.ts
// Node's own pipes are sockets, which Linux cannot open by name: `echo x > /dev/stderr` fails on them.




/** Making them takes a process, so one serves several tasks. */
const MADE_AT_ONCE = 16;
const spare = [];
/** A real pipe, whose ends the caller must close. `undefined` where Node's own has to do. */
function takePipe() {
    if (process.platform !== 'linux')
        return undefined;
    try {
        if (spare.length === 0)
            makePipes();
    }
    catch {
        // Without `mkfifo` or a temporary folder, a process still runs, and only lacks those names.
    }
    return spare.pop();
}
function makePipes() {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'agentctl-pipes-'));
    try {
        const paths = Array.from({ length: MADE_AT_ONCE }, (_, i) => (0,external_node_path_.join)(folder, String(i)));
        const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? '/sbin'}` };
        (0,external_node_child_process_.execFileSync)('mkfifo', ['-m', '600', ...paths], { env, stdio: 'ignore' });
        for (const path of paths) {
            // Either end would otherwise wait for the other.
            const readFd = (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
            spare.push({ readFd, writeFd: (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_WRONLY) });
        }
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./src/capabilities/process/tree.ts
var tree = __webpack_require__(93534);
;// CONCATENATED MODULE: ./src/capabilities/process/child.ts








/** How long output may still arrive after the exit, when a background process holds the pipes open. */
const DRAIN_MS = 250;
const running = new Set();
process.once('exit', () => running.forEach(tree/* killTree */.T));
/**
 * Runs a program without a shell, and returns its exit code. Any other end is a `TaskError` whose outcome
 * tells whether it had started. It is thrown only once the whole process tree has been ended.
 */
async function runChild(launch, supervision) {
    if (supervision.signal?.aborted)
        throw withDetails(supervision.signal.reason, { outcome: 'not_applied' });
    const started = await start(launch);
    const { pid } = started;
    running.add(pid);
    try {
        supervision.onStart?.(pid);
        return await supervise(started, launch, supervision);
    }
    catch (error) {
        await (0,tree/* endTree */.S)(pid);
        throw withDetails(error, { outcome: 'uncertain', ...failure/* TaskError */.I.from(error).details });
    }
    finally {
        running.delete(pid);
        release(started);
    }
}
function withDetails(error, details) {
    const fault = failure/* TaskError */.I.from(error);
    return new failure/* TaskError */.I(fault.kind, fault.message, { ...fault.details, ...details });
}
async function start(launch) {
    const { program, args, cwd, env, stdin } = launch;
    const pipes = [takePipe(), takePipe()];
    try {
        // The system reports a missing folder just like a missing program.
        if (!(0,external_node_fs_.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory())
            throw new Error(`there is no folder ${cwd}`);
        // Node's own message would quote the value, which may be a secret.
        if ([...args, ...Object.values(env)].some((text) => text?.includes('\0'))) {
            throw new Error('an argument or a variable holds a NUL character');
        }
        const child = cross_spawn_default()(program, args, {
            cwd,
            env,
            stdio: [
                launch.inheritsStdin ? 'inherit' : stdin === undefined ? 'ignore' : 'pipe',
                ...pipes.map((pipe) => pipe?.writeFd ?? 'pipe'),
            ],
            detached: process.platform !== 'win32',
            windowsHide: true,
        });
        if (child.pid === undefined)
            throw (await (0,external_node_events_.once)(child, 'error'))[0];
        // A program may exit without reading its input. Its exit code and output tell how it went.
        child.stdin?.on('error', () => undefined).end(stdin);
        const [stdout, stderr] = pipes.map((pipe) => pipe && new external_node_net_.Socket({ fd: pipe.readFd, writable: false }));
        return {
            child,
            pid: child.pid,
            streams: { stdout: stdout ?? child.stdout, stderr: stderr ?? child.stderr },
        };
    }
    catch (error) {
        for (const pipe of pipes)
            if (pipe)
                (0,external_node_fs_.closeSync)(pipe.readFd);
        throw startFailure(program, error);
    }
    finally {
        for (const pipe of pipes)
            if (pipe)
                (0,external_node_fs_.closeSync)(pipe.writeFd);
    }
}
const startReasons = {
    ENOENT: 'the program, or the interpreter on its first line, was not found',
    EACCES: 'it is not executable',
    E2BIG: 'its arguments and variables are too long',
};
function startFailure(program, cause) {
    const message = `${program} could not start: ${startReasons[(0,errors/* codeOf */.$N)(cause) ?? ''] ?? (0,errors/* messageOf */.bD)(cause)}`;
    return new failure/* TaskError */.I('error', message, { outcome: 'not_applied', transient: true, cause });
}
function supervise(started, { program }, supervision) {
    const { signal, timeoutSeconds } = supervision;
    const { child, streams } = started;
    const pipes = Object.values(streams).filter((pipe) => pipe !== null);
    const closed = Promise.all(pipes.map((pipe) => new Promise((resolve) => pipe.once('close', resolve))));
    const resume = () => pipes.forEach((pipe) => pipe.resume());
    let hasExited = false;
    let timer;
    let onAbort;
    return new Promise((resolve, reject) => {
        const stop = (reason) => {
            release(started);
            reject(failure/* TaskError */.I.from(reason));
        };
        onAbort = () => stop(signal?.reason);
        signal?.addEventListener('abort', onAbort);
        if (signal?.aborted)
            onAbort();
        if (timeoutSeconds !== undefined) {
            const expire = () => stop(new failure/* TaskError */.I('timeout', `${program} timed out after ${timeoutSeconds} s`));
            timer = setTimeout(expire, timeoutSeconds * 1000);
        }
        for (const stream of ['stdout', 'stderr']) {
            streams[stream]?.on('error', stop).on('data', (chunk) => {
                try {
                    supervision.onOutput(chunk, stream);
                    // What a process has left in its pipes must be read before `DRAIN_MS` is over.
                    const backlog = hasExited ? undefined : supervision.backlog?.();
                    if (!backlog)
                        return;
                    // Both wait, so that an `add-mask` on one is not overtaken by its secret on the other.
                    for (const pipe of pipes)
                        pipe.pause();
                    backlog.then(resume, stop);
                }
                catch (error) {
                    stop(error);
                }
            });
        }
        // On Windows a missing program shows only now.
        child.on('error', (error) => stop(startFailure(program, error)));
        child.once('exit', (exitCode, endedBy) => {
            hasExited = true;
            resume();
            clearTimeout(timer);
            signal?.removeEventListener('abort', onAbort);
            const finish = () => {
                if (exitCode === null)
                    stop(new failure/* TaskError */.I('error', `${program} was ended by ${String(endedBy)}`));
                else
                    resolve(exitCode);
            };
            void closed.then(finish);
            // Timers come before reads in the event loop, so on a busy machine the pipes get one more turn.
            timer = setTimeout(() => setImmediate(finish), DRAIN_MS).unref();
        });
    }).finally(() => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', onAbort);
    });
}
/** Further output is read and dropped: closing the pipes would kill a server that was left in the background. */
function release({ child, streams }) {
    child.stdin?.destroy();
    for (const pipe of Object.values(streams)) {
        pipe?.removeAllListeners('data').resume();
        if (pipe instanceof external_node_net_.Socket && !pipe.destroyed)
            pipe.unref();
    }
}


/***/ }),

/***/ 15548:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ footprintOf),
  J: () => (/* binding */ readsOf)
});

// EXTERNAL MODULE: ./src/kernel/workspace.ts
var workspace = __webpack_require__(73744);
;// CONCATENATED MODULE: ./src/capabilities/process/known/curl.ts
/** The short options that take a value, which may follow at once: `-sSTfile`. */
const shortOption = /^-[^-AbcCdDeEFHKmoPQrtTuUwxXyYz]*([AbcCdDeEFHKmoPQrtTuUwxXyYz])(.*)$/s;
/** The files that curl's arguments send, or `undefined` if the arguments do not tell. */
function curlFiles(args) {
    const files = [];
    for (const [i, word] of args.entries()) {
        const [, option, attached] = shortOption.exec(word) ?? /^--([\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
        if (option === undefined)
            continue;
        const value = attached || (args[i + 1] ?? '');
        if (/^(?:K|config|variable|expand-.*)$/.test(option))
            return undefined;
        // curl expands `{a,b}` as a glob does, and counts through `[1-10]`.
        if (/^(?:T|upload-file)$/.test(option))
            files.push(value, value.replace(/\[[^\]]*\]/g, '*'));
        else if (/^(?:F|form)$/.test(option))
            files.push(...formFiles(value));
        else if (/^(?:data-urlencode|url-query)$/.test(option))
            files.push(...(/^[^=@]*@(.+)/s.exec(value)?.slice(1) ?? []));
        else if (/^(?:b|cookie)$/.test(option))
            files.push(value);
        else if (option !== 'data-raw' && value.startsWith('@'))
            files.push(value.slice(1));
    }
    return files;
}
/** `name=@a.zip;type=application/zip`, `name=<notes.md`, `name=@"a,b.zip"` and `name=@a.zip,b.zip`. */
function formFiles(field) {
    const list = /^[^=]*=[@<](.+)/s.exec(field)?.[1] ?? '';
    return [...list.matchAll(/(?:^|,)(?:"([^"]*)"|([^,;]+))/g)].map(([, quoted, plain]) => quoted ?? plain ?? '');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/capabilities/process/known/git-push.ts

/** They are listed, and not the dangerous ones, because git takes any clear abbreviation: `--mir`, `--del`. */
const harmlessOption = /^(?:-[uqvn46]+|--|--(?:no-[a-z-]+|tags|follow-tags|all|branches|atomic|set-upstream|quiet|verbose|progress|porcelain|verify|thin|dry-run|ipv[46]|(?:signed|repo|recurse-submodules|push-option)(?:=.*)?)|-o)$/s;
function gitPush(args, cwd) {
    let folder = cwd;
    let setsRemote = false;
    let at = 0;
    for (; args[at] !== 'push'; at += args[at] === '--no-pager' ? 1 : 2) {
        const value = args[at + 1] ?? '';
        if (args[at] === '-C')
            folder = (0,external_node_path_.resolve)(folder, value);
        else if (args[at] === '-c')
            setsRemote ||= /^remote\./i.test(value);
        else if (args[at] !== '--no-pager')
            return undefined;
    }
    // `+REF` forces, and `:REF` deletes.
    const isHarmless = (word) => word.startsWith('-') ? harmlessOption.test(word) : !/^\+|^:./.test(word);
    const converges = !setsRemote && args.slice(at + 1).every(isHarmless);
    return { readsOnly: [], readsRefsOf: folder, makesRefs: false, ...(converges && { repeat: 'converges' }) };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/capabilities/process/known/package-scripts.ts



/** Publishing makes no refs by itself, but it runs the package's scripts, and `postpublish` is where people tag. */
function publishMayMakeRefs(folder) {
    try {
        const manifest = (0,json/* parseJson */.qF)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'package.json'), 'utf8'));
        const scripts = (0,json/* isJsonObject */.OW)(manifest) && (0,json/* isJsonObject */.OW)(manifest.scripts) ? manifest.scripts : {};
        return Object.entries(scripts).some(([name, script]) => /^(?:post)?publish$/.test(name) ||
            (/^(?:prepublishOnly|prepare|prepack|postpack)$/.test(name) &&
                typeof script === 'string' &&
                /\bgit (?:tag|commit)\b/.test(script)));
    }
    catch {
        // Without a manifest, it publishes an archive or a folder that its arguments name.
        return false;
    }
}

;// CONCATENATED MODULE: ./src/capabilities/process/known/options.ts
/** `undefined` if an option is not in the grammar, since it might change what the command does. */
function readOptions(args, { withValue, flags }) {
    const operands = [];
    const all = [];
    const rest = [...args];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
        const [, name, attached] = /^(-[^=]+)(?:=(.*))?$/s.exec(word) ?? [];
        if (word === '--')
            operands.push(...rest.splice(0));
        else if (name === undefined)
            operands.push(word);
        else if (withValue.test(name))
            all.push([name, attached ?? rest.shift() ?? '']);
        else if (flags.test(name))
            all.push([name, attached ?? 'true']);
        else
            return undefined;
    }
    return { operands, all, get: (...names) => all.findLast(([name]) => names.includes(name))?.[1] };
}

;// CONCATENATED MODULE: ./src/capabilities/process/known/probes.ts

function probed(grammar, fits, load) {
    return (args) => {
        const options = readOptions(args, grammar);
        return options && fits(options.operands) ? { probe: async () => (await load())(options) } : {};
    };
}
const oneTarget = (operands) => operands[0] === 'publish' && operands.length <= 2;
const npmProbe = probed({
    withValue: /^(?:-w|--(?:workspace|tag|access|otp|loglevel|provenance-file|(?:@[^:]+:)?registry|scope|userconfig|globalconfig|\/\/.*))$/,
    flags: /^(?:-(?:ws|[sqdf])|--(?:ws|workspaces|include-workspace-root|(?:no-)?(?:provenance|ignore-scripts|foreground-scripts|git-checks|color)|json|silent|quiet|verbose|force|dry-run|no-dry-run))$/,
}, oneTarget, async () => (await Promise.all(/* import() */[__webpack_require__.e(8697), __webpack_require__.e(2119)]).then(__webpack_require__.bind(__webpack_require__, 12119))).npmPublish);
const pnpmProbe = probed({
    withValue: /^(?:-C|--(?:dir|tag|access|otp|registry|publish-branch|loglevel))$/,
    flags: /^--(?:(?:no-)?(?:git-checks|provenance)|ignore-scripts|json|force|silent|dry-run)$/,
}, oneTarget, async () => (await Promise.all(/* import() */[__webpack_require__.e(8697), __webpack_require__.e(3257)]).then(__webpack_require__.bind(__webpack_require__, 93257))).pnpmPublish);
/** Not with `--new-version`, `--patch` and their like, which also commit and tag. */
const yarnProbe = probed({
    withValue: /^--(?:tag|access|otp|registry)$/,
    flags: /^--(?:non-interactive|no-git-tag-version|ignore-scripts|verbose|silent|frozen-lockfile)$/,
}, oneTarget, async () => (await Promise.all(/* import() */[__webpack_require__.e(8697), __webpack_require__.e(6)]).then(__webpack_require__.bind(__webpack_require__, 10006))).yarnPublish);
const yarnNpmProbe = probed({ withValue: /^--(?:tag|access|otp)$/, flags: /^--(?:provenance|json)$/ }, (operands) => operands.join(' ') === 'npm publish', async () => (await Promise.all(/* import() */[__webpack_require__.e(8697), __webpack_require__.e(6)]).then(__webpack_require__.bind(__webpack_require__, 10006))).yarnNpmPublish);
const twineProbe = probed({
    withValue: /^(?:-[rupci]|--(?:repository(?:-url)?|username|password|comment|config-file|cert|client-cert|identity|sign-with))$/,
    flags: /^(?:-s|--(?:sign|attestations|non-interactive|verbose|disable-progress-bar))$/,
}, (operands) => operands.length > 1, async () => (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(6671)]).then(__webpack_require__.bind(__webpack_require__, 96671))).twineUpload);
/** Not with `--draft`: a draft looks the same whether or not gh had finished, and several can share a tag. */
const ghProbe = probed({
    withValue: /^(?:-[RtnF]|--(?:repo|title|notes(?:-file|-start-tag)?|target|discussion-category))$/,
    flags: /^(?:-p|--(?:prerelease|latest|generate-notes|notes-from-tag|verify-tag|fail-on-no-commits))$/,
}, ([group, verb, tag]) => group === 'release' && (verb === 'create' || verb === 'new') && tag !== undefined, async () => (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(9571)]).then(__webpack_require__.bind(__webpack_require__, 79571))).ghReleaseCreate);

;// CONCATENATED MODULE: ./src/capabilities/process/known/commands.ts




const skipsIf = (skips) => (skips ? { repeat: 'skips-existing' } : {});
/** Options of npm and pnpm whose value may stand before the command. */
const takesValue = /^(?:-[wCF]|--(?:workspace|prefix|dir|filter|registry|tag|access|loglevel|userconfig|cwd))$/;
function commandIn(args) {
    return args.find((word, i) => !word.startsWith('-') && !takesValue.test(args[i - 1] ?? ''));
}
function packagePublish(cwd) {
    return { alsoNames: ['**/package.json'], makesRefs: publishMayMakeRefs(cwd), usesOidc: true };
}
function pythonPublish(command) {
    return (args) => command.test(args[0] ?? '')
        ? { makesRefs: false, ...skipsIf(args.includes('--skip-existing')) }
        : undefined;
}
/** The commands of gh that use the API alone. Others, such as `pr create`, push or check out. */
const ghApiCommands = /^(?:api|release|workflow|run|secret|variable|label|gist|cache|issue (?!develop)|pr (?:comment|edit|review|ready) )/;
const knownCommands = {
    curl(args) {
        return { readsOnly: curlFiles(args), makesRefs: false };
    },
    gh(args) {
        if (!ghApiCommands.test(args.join(' ')))
            return undefined;
        // A file stands by itself, as `FILE#LABEL`, as `--notes-file=FILE` or as `-F key=@FILE`.
        const files = args.flatMap((word) => [
            word,
            word.replace(/#.*/s, ''),
            word.replace(/^.*?=@|^-[\w-]+=|^-\w/s, ''),
        ]);
        return {
            ...ghProbe(args),
            readsOnly: files,
            makesRefs: false,
            ...(args.includes('--notes-from-tag') && { readsRefsOf: '.' }),
        };
    },
    git: gitPush,
    docker(args) {
        const [, image] = /^(?:image )?push (?:(?:-q|--quiet) )?([^\s-]\S*)(?: -q| --quiet)?$/.exec(args.join(' ')) ?? [];
        return image === undefined ? undefined : { readsOnly: [], images: [image], makesRefs: false };
    },
    npm(args, cwd) {
        return commandIn(args) === 'publish' ? { ...packagePublish(cwd), ...npmProbe(args) } : undefined;
    },
    pnpm(args, cwd) {
        // Here `-w` takes no value: it means the workspace's root.
        if (commandIn(args.filter((word) => word !== '-w')) !== 'publish')
            return undefined;
        const isRecursive = args.includes('-r') || args.includes('--recursive');
        return {
            ...packagePublish(cwd),
            ...pnpmProbe(args),
            ...skipsIf(isRecursive && !args.some((word) => /^(?:-f$|--force)/.test(word))),
        };
    },
    yarn(args, cwd) {
        // Yarn 1 also commits and tags the version that it is given, and takes a bare 400, 401 or 404 for success.
        if (commandIn(args) === 'publish')
            return { ...packagePublish(cwd), ...yarnProbe(args), makesRefs: true, mayFailSilently: true };
        if (!/^(?:workspace \S+ |workspaces foreach (?:-\S+ )*)?npm publish(?: |$)/.test(args.join(' ')))
            return undefined;
        return {
            ...packagePublish(cwd),
            ...yarnNpmProbe(args),
            ...skipsIf(args.includes('--tolerate-republish')),
        };
    },
    changeset(args) {
        // A staged version is not in the registry yet, so a repeat would not leave it out.
        if (args[0] !== 'publish' || args.some((word) => word.startsWith('--stage')))
            return undefined;
        const tags = !/ --(?:no-git-?tag|git-?tag[= ]false)/i.test(args.join(' '));
        // It tags only what it has just uploaded. Version 3 calls `tag` `git-tag`, and takes both.
        return {
            alsoNames: ['**/package.json'],
            usesOidc: true,
            repeat: 'skips-existing',
            ...(tags && { afterRepeat: ['tag'] }),
        };
    },
    twine(args, cwd) {
        const upload = pythonPublish(/^upload$/)(args, cwd);
        return upload && { ...upload, ...twineProbe(args), usesOidc: true, readsOnly: args.slice(1) };
    },
    poetry: pythonPublish(/^publish$/),
    maturin(args, cwd) {
        const upload = pythonPublish(/^(?:publish|upload)$/)(args, cwd);
        return upload && { ...upload, usesOidc: true };
    },
};

;// CONCATENATED MODULE: ./src/capabilities/process/known/dry-run.ts
/** Where `-n` is short for `--dry-run`. */
const shortForm = /^(?:git .*push|cargo publish|yarn .*npm publish)(?: .*)? -n(?: |$)/;
function isDryRun({ program, args }, env) {
    const line = [program, ...args].join(' ');
    const flag = [...line.matchAll(/ --(no-)?dry-?run(?:[= ](false|none))?\b/gi)].at(-1);
    if (flag)
        return flag[1] === undefined && flag[2] === undefined;
    const inherited = Object.entries(env).find(([name]) => /^npm_config_dry[_-]run$/i.test(name))?.[1];
    return shortForm.test(line) || (program === 'npm' && inherited === 'true');
}

;// CONCATENATED MODULE: ./src/capabilities/process/known/outward.ts

/** Before a command's own word may stand options, each with a value: `git -C app push`. */
const options = String.raw `(?:[-+]\S+ (?:[^\s-]\S* )?)*`;
const outward = new RegExp(`^(?:${[
    `(?:npm|pnpm|bun|cargo|poetry|uv|hatch|flit|changeset|lerna) ${options}publish`,
    String.raw `yarn (?:workspace \S+ |workspaces foreach )?${options}(?:npm )?publish`,
    'twine upload|maturin (?:publish|upload)',
    'gh release (?:create|new|upload|edit|delete)',
    `(?:git|gem|helm|dotnet nuget|(?:docker|podman)(?: image| manifest)?) ${options}push`,
    `(?:terraform|tofu) ${options}(?:apply|destroy)`,
    String.raw `mvnw? (?:\S+ )*deploy`,
].join('|')})(?: |$)`);
/** Whether the command is one that usually publishes or deploys. */
function isOutward(command, env) {
    return outward.test([command.program, ...command.args].join(' ')) && !isDryRun(command, env);
}

// EXTERNAL MODULE: ./node_modules/shell-quote/parse.js
var parse = __webpack_require__(42696);
var parse_default = /*#__PURE__*/__webpack_require__.n(parse);
;// CONCATENATED MODULE: ./src/capabilities/process/known/simple-command.ts


const launchers = [
    /^(?:npx|bunx|pnpx|npm (?:exec|x)|(?:pnpm|yarn) (?:exec|dlx)) (?:(?:-y|--yes|--no|--no-install|-q|--quiet|--silent|--package=\S+|(?:-p|--package) \S+|--) )*/,
    /^(?:pnpm|yarn) (?:run )?(?=changeset )/,
    /^(?:python[\d.]* -m|uvx|uv run|pipx run|poetry run) /,
];
function simpleCommandOf(words, env) {
    const [first = '', ...rest] = words;
    if (/^(?:ba|da|z)?sh$/.test(nameOf(first)))
        return inShell(words, env);
    const line = [nameOf(first), ...rest.map((word) => word.replace(/\s/g, '_'))].join(' ');
    const launcher = launchers.map((pattern) => pattern.exec(line)?.[0]).find(Boolean) ?? '';
    const programAt = launcher.split(' ').length - 1;
    const argsAt = programAt + (programAt > 0 && words[programAt + 1] === '--' ? 2 : 1);
    return {
        program: nameOf(words[programAt] ?? ''),
        args: words.slice(argsAt),
        withArgs: (args) => [...words.slice(0, argsAt), ...args],
    };
}
function nameOf(word) {
    const name = word.replace(/(?<=.)@[\w.^~-]+$/, '');
    return name === '@changesets/cli' ? 'changeset' : external_node_path_.win32.basename(name).replace(/\.(?:exe|cmd)$/i, '');
}
/** As in `bash -euo pipefail -c SCRIPT`. */
const scriptOptions = /^(?:(?:-[a-z]*o \w+|-[a-z]+|--[a-z]+) )*(?:-[a-z]*c[a-z]*|-[a-z]*c[a-z]*o \w+)$/;
function inShell(words, env) {
    const shell = words.slice(0, -1);
    const inner = scriptOptions.test(shell.slice(1).join(' '))
        ? wordsOfScript(words.at(-1) ?? '', env)
        : undefined;
    const command = inner && simpleCommandOf(inner, env);
    return command && { ...command, withArgs: (args) => [...shell, '"$@"', 'sh', ...command.withArgs(args)] };
}
const quotedOrEscaped = /'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]/g;
const variable = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
/** `undefined` unless the script is one command whose words are certain. A glob stays as it is written. */
function wordsOfScript(text, env) {
    const script = text.replace(quotedOrEscaped, (part) => (part === '\\\n' ? '' : part)).trim();
    const bare = script.replace(quotedOrEscaped, '_');
    const expanded = script.replace(quotedOrEscaped, (part) => part.startsWith('"') ? part.replace(/\\[^]/g, ' ') : ' ');
    const valuesIn = (part) => [...part.matchAll(variable)].map(([, name, braced]) => env[name ?? braced ?? '']);
    const isCertain = !/[\n'"{#]|(?:^|\s)~|^\w+=/.test(bare.replace(variable, '_').replace(/(?<=\S)#/g, '')) &&
        !/[$`]/.test(expanded.replace(variable, '')) &&
        valuesIn(expanded).every((value) => value !== undefined) &&
        // The shell splits a value that is not quoted.
        valuesIn(bare).every((value = '') => /^\S+$/.test(value));
    if (!isCertain)
        return undefined;
    const words = parse_default()(script, (name) => env[name]).map((word) => typeof word === 'string' ? word : 'pattern' in word ? word.pattern : undefined);
    // shell-quote takes the rest of `file#label` for a comment, so that stays unrecognised unless it is quoted.
    return words.every((word) => word !== undefined) ? words : undefined;
}

// EXTERNAL MODULE: ./src/capabilities/process/named-paths.ts
var named_paths = __webpack_require__(66636);
;// CONCATENATED MODULE: ./src/capabilities/process/footprint.ts






function footprintOf(invocation) {
    const command = simpleCommandOf(invocation.words, invocation.env);
    const recognise = command && Object.hasOwn(knownCommands, command.program) && knownCommands[command.program];
    const known = (recognise && recognise(command.args, invocation.cwd)) || {};
    return {
        effect: {
            reads: readsOf(invocation, known),
            makesRefs: known.makesRefs ?? true,
            ...(known.repeat === 'skips-existing' && { skipsExisting: true }),
        },
        isSafeToRepeat: known.repeat !== undefined,
        afterRepeat: known.afterRepeat && command?.withArgs(known.afterRepeat),
        probe: command && known.probe && !isDryRun(command, invocation.env)
            ? { load: known.probe, command }
            : undefined,
        mayFailSilently: known.mayFailSilently === true,
        usesOidc: known.usesOidc === true,
        isOutward: command !== undefined && isOutward(command, invocation.env),
    };
}
/** Without `known`, what a process reads of which only the words are known. */
function readsOf(invocation, known = {}) {
    const { words, env } = invocation;
    const { readsOnly, readsRefsOf, alsoNames = [], images } = known;
    if (readsOnly) {
        const namesFile = (0,named_paths.pathMatcher)(() => readsOnly, invocation);
        const namesRef = readsRefsOf === undefined ? undefined : refMatcher(readsRefsOf, invocation);
        return {
            names: (entry) => namesFile(entry) || !!namesRef?.(entry) || !!images?.some((image) => (0,workspace/* imageEntry */.AI)(image) === entry),
            ...(images && { images }),
        };
    }
    const namesPath = (0,named_paths.pathMatcher)(() => [...(0,named_paths/* pathsInWords */.F)(words, env), ...alsoNames], invocation, {
        withFolders: true,
    });
    const pushes = () => /\bgit\b[^\n;&|]*\bpush\b/.test(words.join(' ').replaceAll('\\\n', ' '));
    return { everything: true, names: (entry) => (/(?:^|\/)\.git\//.test(entry) ? pushes() : namesPath(entry)) };
}
/** The refs of the checkout, and those of a submodule or a clone inside it that holds `folder`. */
function refMatcher(folder, folders) {
    return (entry) => {
        if ((0,workspace/* isRefEntry */._p)(entry))
            return true;
        const inner = /^(.*\/)\.git\//.exec(entry)?.[1];
        return inner !== undefined && (0,named_paths/* entriesOf */.M)(folder, folders).some((path) => `${path}/`.startsWith(inner));
    };
}


/***/ }),

/***/ 75937:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ requireProcessGrants),
/* harmony export */   T: () => (/* binding */ requireListed)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);


function requireListed(policy, setting, name) {
    if (policy[setting].includes(name))
        return;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', `${name} is not in policy.${setting}`, {
        hint: `Add ${name} to policy.${setting} to allow it.`,
        outcome: 'not_applied',
    });
}
function requireProcessGrants(policy, program, variableNames) {
    requireListed(policy, 'processAllowlist', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(program));
    for (const name of variableNames)
        requireListed(policy, 'environmentAllowlist', name);
}


/***/ }),

/***/ 66636:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ pathsInWords),
/* harmony export */   M: () => (/* binding */ entriesOf),
/* harmony export */   pathMatcher: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48906);
/* harmony import */ var _kernel_workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73744);





const LONGEST_PATH_CHARS = 1024;
/** Whether one of `paths`, which may be globs, is a file of a survey or, `withFolders`, a folder above it. */
function pathMatcher(paths, folders, { withFolders = false } = {}) {
    // Most runs never ask.
    let named;
    const compile = () => {
        const exact = new Set(paths().flatMap((path) => entriesOf(path, folders)));
        const globs = [...exact].filter((path) => /[*?[{]/.test(path) && !path.startsWith('!'));
        return { exact, globs: globs.map((glob) => picomatch__WEBPACK_IMPORTED_MODULE_3___default()(glob, { dot: true })) };
    };
    return (entry) => {
        if ((0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .isRefEntry */ ._p)(entry) || (0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .imageOfEntry */ .fx)(entry) !== undefined)
            return false;
        const { exact, globs } = (named ??= compile());
        for (let path = entry; path !== '.' && path !== '/'; path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path)) {
            if (exact.has(path) || globs.some((matches) => matches(path)))
                return true;
            if (!withFolders)
                return false;
        }
        return exact.has('.');
    };
}
/** A survey's names for a path, and for what it leads to if it goes through a link. */
function entriesOf(path, { cwd, workingDirectory }) {
    if (path === '' || path.length > LONGEST_PATH_CHARS)
        return [];
    const written = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    return [
        [workingDirectory, written],
        [realPathOf(workingDirectory), realPathOf(written)],
    ].flatMap(([root, target]) => (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .F)(root, target) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, target).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/') || '.'] : []);
}
function realPathOf(path) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch {
        // Most words are not paths.
        return path;
    }
}
/** All that could be a path in a command's words: each word, what it quotes, and its parts, as in `--file=a.zip`. */
function pathsInWords(words, env) {
    return words.flatMap((word) => {
        // A variable that only the script knows may stand for anything, as in `dist/app-$version.zip`.
        const text = word.replace(/\$(?:(\w+)|\{(\w+)\})/g, (_, name, braced) => env[name ?? braced ?? ''] ?? '\0');
        const quoted = [...text.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, double, single]) => double ?? single ?? '');
        const separators = /[\s"'`=@,;|&<>()#:]+/;
        const parts = [...text.split(separators), ...text.replace(/["']/g, '').split(separators)];
        return [word, ...quoted, ...parts]
            .filter((part) => !/^\0+$/.test(part))
            .map((part) => part.replaceAll('\0', '*'));
    });
}


/***/ }),

/***/ 23940:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EFFECT_VARIABLE: () => (/* binding */ EFFECT_VARIABLE),
/* harmony export */   noteProcess: () => (/* binding */ noteProcess),
/* harmony export */   stillRuns: () => (/* binding */ stillRuns),
/* harmony export */   variablesOf: () => (/* binding */ variablesOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76677);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73607);






/** A process has it from its first moment, so it can be found even if agentctl dies before noting its id. */
const EFFECT_VARIABLE = 'AGENTCTL_EFFECT_ID';
/** They stay while the run lasts, since the end of an effect may be saved some time after its process has ended. */
const notes = new Set();
process.once('exit', () => notes.forEach((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path, { force: true })));
function notePath(effectId) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), `agentctl-process-${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(effectId).slice(0, 32)}`);
}
/** The note tells a task's own process from a daemon that it leaves, and finds one that has cleared its variables. */
function noteProcess(effectId, pid) {
    if (process.platform === 'win32')
        return;
    const path = notePath(effectId);
    try {
        if (notes.has(path))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, `${pid} ${(0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(pid)?.startTicks ?? ''}`, { flag: 'wx', mode: 0o600 });
        notes.add(path);
    }
    catch {
        // Without a temporary folder, the variable still finds it.
    }
}
async function stillRuns(effectId) {
    // Node puts its children in a job, which Windows ends together with Node.
    if (process.platform === 'win32')
        return false;
    const [pid = '', startTicks] = textOf(notePath(effectId)).split(' ');
    const marker = `${EFFECT_VARIABLE}=${effectId}`;
    if (process.platform !== 'linux')
        return (await leadersWith(marker)).some((found) => !pid || found === pid);
    if (pid)
        return (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_5__/* .isRunning */ .W_)({ pid: Number(pid), startTicks });
    // A task's process leads a session of its own. What it starts in the background does not.
    return (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_5__/* .allProcesses */ .X9)().some((found) => found.pid === found.session && variablesOf(found.pid).includes(marker));
}
/** What Linux says that a process was started with, each as `NAME=value`. */
function variablesOf(pid) {
    return textOf(`/proc/${pid}/environ`).split('\0');
}
function textOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'latin1');
    }
    catch {
        // It is gone, or belongs to someone else.
        return '';
    }
}
/** The ids of the processes that lead a group, and have `marker` in their environment. */
function leadersWith(marker) {
    const args = [
        '-xww',
        process.platform === 'darwin' ? '-E' : '-e',
        '-o',
        'pid=',
        '-o',
        'pgid=',
        '-o',
        'command=',
    ];
    return new Promise((resolve) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('/bin/ps', args, { maxBuffer: 2 ** 28 }, (_error, stdout) => {
            const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/));
            resolve(rows.flatMap(([pid = '', group, ...words]) => (pid === group && words.includes(marker) ? pid : [])));
        });
    });
}


/***/ }),

/***/ 28163:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ expectFailure),
/* harmony export */   JF: () => (/* binding */ heldBackLine),
/* harmony export */   Jt: () => (/* binding */ previewOfProcess),
/* harmony export */   RS: () => (/* binding */ exitFailure),
/* harmony export */   kZ: () => (/* binding */ runTaskProcess),
/* harmony export */   l0: () => (/* binding */ commandLineOf)
/* harmony export */ });
/* harmony import */ var _kernel_expect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34036);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71730);
/* harmony import */ var _survivor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23940);
/* harmony import */ var _transcript_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78804);





const KEPT_BYTES = 1024 * 1024;
/** Runs a task's process: its output goes to the log and counts against the budget. */
async function runTaskProcess(launch, options, context, execution) {
    const { limits, commandLine, timeoutSeconds, heldBack = [] } = options;
    // What the task's `secrets` names is not known until the process has ended, so nothing is shown before.
    const printsSecrets = context.shared(tasksWithSecrets).has(context.taskId);
    let backlog;
    const show = (text, stream) => {
        const wait = context.log(text, stream);
        if (!(wait instanceof Promise))
            return;
        const caughtUp = Promise.allSettled([wait]).then(() => {
            if (backlog === caughtUp)
                backlog = undefined;
        });
        backlog = caughtUp;
    };
    const transcribe = (stream, shown) => new _transcript_js__WEBPACK_IMPORTED_MODULE_3__/* .Transcript */ .j({
        secrets: context.secrets,
        keepBytes: limits?.[`${stream}LimitBytes`] ?? KEPT_BYTES,
        onLines: shown && !printsSecrets ? (text) => show(text, stream) : undefined,
        sought: options.sought,
    });
    const streams = { stdout: transcribe('stdout', !options.replies), stderr: transcribe('stderr', true) };
    let exitCode = null;
    const evidence = () => ({
        context: [
            ['command', commandLine],
            ...(printsSecrets ? [hiddenOutput] : lastWords(streams, options.replies)),
            ...(heldBack.length > 0 ? [heldBackLine(heldBack)] : []),
        ],
        failedOutput: {
            exitCode,
            stdoutTail: printsSecrets || options.replies ? '' : streams.stdout.tail,
            stderrTail: printsSecrets ? '' : streams.stderr.tail,
        },
    });
    const { effectId, idempotencyKey, signal } = execution;
    const env = {
        ...launch.env,
        [_survivor_js__WEBPACK_IMPORTED_MODULE_2__.EFFECT_VARIABLE]: effectId,
        ...(idempotencyKey && { AGENTCTL_IDEMPOTENCY_KEY: idempotencyKey }),
    };
    const onStart = (pid) => (0,_survivor_js__WEBPACK_IMPORTED_MODULE_2__.noteProcess)(effectId, pid);
    const printedBytes = () => streams.stdout.sizeBytes + streams.stderr.sizeBytes;
    const onOutput = (chunk, stream) => {
        streams[stream].write(chunk);
        if (limits)
            checkLimit(limits, `${stream}LimitBytes`, streams[stream].sizeBytes);
        if (limits)
            checkLimit(limits, 'combinedOutputLimitBytes', printedBytes());
        checkBudget(context, printedBytes());
    };
    try {
        const supervision = { signal, timeoutSeconds, onStart, onOutput, backlog: () => backlog };
        exitCode = await (0,_child_js__WEBPACK_IMPORTED_MODULE_1__.runChild)({ ...launch, env }, supervision);
        streams.stdout.end();
        streams.stderr.end();
        return { ...streams, exitCode, printsSecrets, evidence };
    }
    catch (error) {
        throw (0,_child_js__WEBPACK_IMPORTED_MODULE_1__.withDetails)(error, {
            ...evidence(),
            findings: [{ message: _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I.from(error).message, at: [] }],
        });
    }
    finally {
        execution.spend({ processOutputBytes: printedBytes() });
    }
}
/** A non-zero exit leaves it open what the process did: `npm publish` can fail after its upload. */
function exitFailure(program, exited, details = {}) {
    const message = `${program} exited with code ${exited.exitCode}`;
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, {
        ...exited.evidence(),
        findings: [{ message, at: [] }],
        outcome: 'uncertain',
        transient: true,
        ...details,
    });
}
/** For a process that did not meet its task's `expect`, or that exited with a code which nothing expects. */
function expectFailure(program, exited, output, expect) {
    const endedWell = exited.exitCode === 0 || expect.acceptsOutcome(output);
    const ofExit = exitFailure(program, exited).details;
    const findings = [
        ...(endedWell || expect.statesOutcome ? [] : (ofExit.findings ?? [])),
        ...expect.judge(output),
    ];
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('assertion', (0,_kernel_expect_js__WEBPACK_IMPORTED_MODULE_4__/* .summaryOf */ .Y)(findings), {
        ...ofExit,
        ...(endedWell && { outcome: 'applied', transient: false }),
        findings,
        output: exited.printsSecrets ? { exitCode: exited.exitCode } : output,
    });
}
function previewOfProcess() {
    return { status: 'requires_execution', changed: false, predictability: 'requires_execution' };
}
/** Words are quoted only where a reader needs it, and in a way that leaves a secret recognisable. */
function commandLineOf(words) {
    return words.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}
const hiddenOutput = ['output', 'not shown, because the task declares secrets in it'];
function heldBackLine(names) {
    return ['held back', `${names.join(', ')} (to pass one on, name it under "env")`];
}
function tasksWithSecrets({ plan }) {
    return new Set(plan.tasks.filter(({ secrets }) => secrets?.length).map(({ id }) => id));
}
/** Many programs, compilers among them, report their errors on standard output. */
function lastWords({ stdout, stderr }, replies = false) {
    const tails = [
        ['stdout', replies ? '' : stdout.tail],
        ['stderr', stderr.tail],
    ];
    return tails.filter(([, text]) => text !== '');
}
function checkLimit(limits, setting, sizeBytes) {
    if (sizeBytes <= limits[setting])
        return;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', `the process printed more than ${setting} (${limits[setting]} bytes)`, {
        hint: `Raise ${setting} on the action, or have the process print less.`,
    });
}
/** The engine settles the budget when a step ends, which a process that prints for ever never does. */
function checkBudget({ plan }, sizeBytes) {
    const limit = plan.runtime.limits.processOutputBytes ?? Infinity;
    if (sizeBytes <= limit)
        return;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('budget', `the processOutputBytes budget of ${limit} is exhausted`, {
        hint: 'Raise runtime.budgets.maxProcessOutputBytes, or have the process print less.',
    });
}


/***/ }),

/***/ 78804:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ Transcript),
/* harmony export */   w: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _secrets_mask_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62792);
/* harmony import */ var _secrets_whole_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4828);




const TAIL_CHARS = 2000;
const TAIL_LINES = 20;
/** One output stream of a process, in bounded memory. No cut falls inside a secret. */
class Transcript {
    options;
    sizeBytes = 0;
    found = false;
    /** When a line was last passed on in parts, for its length. */
    brokenAtMs;
    decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder('utf8');
    kept = '';
    lines = new _secrets_whole_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .WholeLines */ .w();
    unshown = [];
    showingFault;
    overlap = '';
    recent = [];
    recentChars = 0;
    constructor(options) {
        this.options = options;
    }
    /** The real text, less its `add-mask` commands. `undefined` when there was more than `keepBytes`. */
    get whole() {
        return this.kept && (0,_secrets_mask_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMaskCommands */ .b)(this.kept);
    }
    /** The whole output as JSON, or null if it is something else. */
    get json() {
        try {
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(this.whole?.trim() ?? '');
        }
        catch {
            return null;
        }
    }
    /** The last lines, redacted before they are cut. */
    get tail() {
        // A name further up may be all that shows a value in the last lines to be a secret.
        this.options.secrets.learn(this.kept);
        return lastLines(this.options.secrets.redactText(this.recent.join('')), TAIL_CHARS, TAIL_LINES);
    }
    /** The line whose ending has not come, unless it is part of a private key. It may end in half a secret. */
    get openLine() {
        const { unfinished } = this.lines;
        return unfinished.includes('\n') ? '' : (0,_secrets_mask_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMaskCommands */ .b)(unfinished);
    }
    write(chunk) {
        if (this.showingFault)
            throw this.showingFault.error;
        this.sizeBytes += chunk.length;
        if (this.sizeBytes > this.options.keepBytes)
            this.kept = undefined;
        this.take(this.decoder.write(chunk));
    }
    /** Only for a process that ended by itself: the last line of one that was stopped may be half a secret. */
    end() {
        this.take(this.decoder.end());
        this.emit(this.lines.flush());
        while (this.unshown.length > 0)
            this.showNext();
        if (this.showingFault)
            throw this.showingFault.error;
    }
    take(text) {
        if (this.kept !== undefined)
            this.kept += text;
        this.search(text);
        this.emit(this.lines.add(text));
        const part = this.lines.breakLongLine(this.options.secrets);
        if (part !== '')
            this.brokenAtMs = Date.now();
        this.emit(part);
    }
    search(text) {
        const { sought } = this.options;
        if (sought === undefined || this.found)
            return;
        const window = this.overlap + text;
        this.found = window.includes(sought);
        this.overlap = window.slice(-sought.length);
    }
    emit(printed) {
        const lines = (0,_secrets_mask_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMaskCommands */ .b)(printed, (secret) => this.options.secrets.add(secret, { isForRunner: true }));
        if (lines === '')
            return;
        if (this.options.onLines) {
            this.unshown.push(lines);
            // An `add-mask` that was written earlier to the other stream has been read after one more turn of the event loop.
            setImmediate(() => setImmediate(() => this.showNext()));
        }
        this.recent.push(lines);
        this.recentChars += lines.length;
        while (this.recentChars - (this.recent[0]?.length ?? 0) > TAIL_CHARS) {
            this.recentChars -= this.recent.shift()?.length ?? 0;
        }
    }
    showNext() {
        const lines = this.unshown.shift()?.replaceAll('\r\n', '\n');
        try {
            if (lines !== undefined)
                this.options.onLines?.(lines.endsWith('\n') ? lines.slice(0, -1) : lines);
        }
        catch (error) {
            this.showingFault ??= { error };
        }
    }
}
function lastLines(redacted, mostChars, mostLines) {
    const text = redacted.trimEnd();
    // Reports hide values from the environment, and could not tell the second half of one.
    const end = text.length > mostChars ? text.slice(-mostChars).replace(/^[^\s"]+(?=[\s"])/, '') : text;
    return end.split(/\r?\n/).slice(-mostLines).join('\n').trim();
}


/***/ }),

/***/ 93534:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ endTree),
/* harmony export */   T: () => (/* binding */ killTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77624);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73607);




const GRACE_SECONDS = 2;
/** Asks a process that leads its own session, and all that it started, to end. Then it kills them. */
async function endTree(pid) {
    if (process.platform === 'win32') {
        // It fails only when the process has already gone.
        return new Promise((resolve) => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('taskkill', ['/pid', String(pid), '/T', '/F'], () => resolve()));
    }
    let groups = signalGroups(groupsOf(pid), 'SIGTERM');
    await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .poll */ .w)(() => Promise.resolve((groups = signalGroups(groups, 0))), (alive) => alive.length === 0, { withinSeconds: GRACE_SECONDS });
    if (groups.length > 0)
        signalGroups([...groups, ...groupsOf(pid)], 'SIGKILL');
}
/** For when this process is exiting and cannot wait. Windows ends the children by itself. */
function killTree(pid) {
    if (process.platform !== 'win32')
        signalGroups(groupsOf(pid), 'SIGKILL');
}
/** Returns the groups that the signal reached. */
function signalGroups(groups, signal) {
    return groups.filter((group) => {
        try {
            return process.kill(-group, signal);
        }
        catch (error) {
            if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ESRCH' || (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'EPERM')
                return false;
            throw error;
        }
    });
}
/** Programs such as `timeout` and `setsid` leave the group that they were started in. */
function groupsOf(leader) {
    const processes = (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_3__/* .allProcesses */ .X9)();
    const family = new Set(processes.filter(({ session }) => session === leader));
    // A set's iteration also visits what is added during it.
    for (const member of family) {
        for (const other of processes)
            if (other.parent === member.pid)
                family.add(other);
    }
    return [...new Set([leader, ...[...family].map(({ group }) => group)])];
}


/***/ }),

/***/ 4828:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ LONGEST_KEY_CHARS),
/* harmony export */   w: () => (/* binding */ WholeLines)
/* harmony export */ });
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29137);
/* harmony import */ var _private_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88707);


/** More than the largest private keys in use have. */
const LONGEST_KEY_CHARS = 16 * 1024;
/** Also the longest secret that a cut is sure to keep whole. */
const LINE_LIMIT_CHARS = 64 * 1024;
/** Gathers text that arrives in pieces, and lets it go only where no secret can be cut in two. */
class WholeLines {
    /** An unfinished line, after the lines of a private key whose end has not come. */
    held = '';
    get unfinished() {
        return this.held;
    }
    /** The lines that are complete now, with their line feeds. */
    add(text) {
        const lineEnd = text.lastIndexOf('\n') + 1;
        if (lineEnd === 0) {
            this.held += text;
            return '';
        }
        const lines = this.held + text.slice(0, lineEnd);
        const end = startOfKeyLines(lines);
        this.held = lines.slice(end) + text.slice(lineEnd);
        return lines.slice(0, end);
    }
    /** The start of a line that has grown too long, redacted. Its end is held back, since a secret may have begun there. */
    breakLongLine(secrets) {
        const { held } = this;
        if (held.length <= 2 * LINE_LIMIT_CHARS)
            return '';
        // To mask the half of a token that has come would hide that the other half is one.
        const settled = held.length - unsettledChars(held.slice(-LONGEST_KEY_CHARS));
        const line = secrets.redactText(held.slice(0, settled)) + held.slice(settled);
        this.held = line.slice(-LINE_LIMIT_CHARS);
        return line.slice(0, -LINE_LIMIT_CHARS);
    }
    flush() {
        const { held } = this;
        this.held = '';
        return held;
    }
}
/** Colours may stand inside the key's marker, so its place is carried over from the plain text as a count of lines. */
function startOfKeyLines(lines) {
    const last = lines.slice(-LONGEST_KEY_CHARS);
    if (!last.includes('BEGIN'))
        return lines.length;
    const plain = (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(last);
    let start = lines.length;
    for (let count = plain.slice((0,_private_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfOpenKey */ .t)(plain)).split('\n').length - 1; count > 0; count--) {
        start = lines.lastIndexOf('\n', start - 2) + 1;
    }
    return start;
}
/** How many characters the last word has, or the private key that is not closed yet. */
function unsettledChars(last) {
    const wordStart = Math.max(0, ...[' ', '"', '&', ',', '\r'].map((border) => last.lastIndexOf(border)));
    return last.length - Math.min(wordStart, (0,_private_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfOpenKey */ .t)(last));
}


/***/ })

};
