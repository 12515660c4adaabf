export const id = 1000;
export const ids = [1000];
export const modules = {

/***/ 64465:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gw: () => (/* binding */ secretsKnownTo),
/* harmony export */   I6: () => (/* binding */ secretReferencesOf),
/* harmony export */   RS: () => (/* binding */ inputsWithoutSecrets),
/* harmony export */   dX: () => (/* binding */ planWithoutSecrets),
/* harmony export */   r1: () => (/* binding */ everyCallOf),
/* harmony export */   un: () => (/* binding */ learnSecrets)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30880);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22417);
/* harmony import */ var _kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78136);
/* harmony import */ var _secrets_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17160);
/* harmony import */ var _secrets_known_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43322);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76533);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96517);








/** Learns what it can before the first event, since a secret cannot be taken out of an event afterwards. */
function learnSecrets(context, inputs) {
    for (const plan of (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .plansIn */ .Q5)(context.plan))
        learnSecretsOfFile({ ...context, plan }, plan === context.plan ? inputs : { ...plan.inputs, ...inputs });
}
function learnSecretsOfFile({ plan, env, secrets }, inputs) {
    for (const reference of secretReferencesOf(plan))
        if ('env' in reference)
            secrets.add(env[reference.env] ?? '');
    secrets.learn([inputs, ...Object.values(plan.sources)]);
    const variables = [...plan.tasks, plan.outputs ?? { vars: {} }].map(({ vars }) => vars);
    // An input is a secret by the name of the field that it fills, too.
    const lookup = (path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)({ inputs }, path);
    const requests = new Set(everyCallOf(plan).map(({ input }) => input));
    for (const { settings, run } of Object.values(plan.services ?? {}))
        requests.add({ map: { ...settings, ...(run && { run: run.input }) } });
    for (const template of [...requests, ...variables.map((map) => ({ map }))])
        secrets.learn(knownPartOf(template, lookup));
    // What was given from outside the file counts at any length.
    const given = new Map();
    const collect = (credential, name) => void given.set(`${name}=${credential}`, [credential, name]);
    (0,_secrets_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceCredentials */ .NN)(inputs, collect);
    for (const vars of variables)
        (0,_secrets_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceInVariables */ .xo)(vars, collect);
    const items = new Set();
    for (const { expansion } of given.size > 0 ? plan.tasks : [])
        (0,_secrets_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceCredentials */ .NN)(expansion?.bindings ?? {}, (item, name) => void items.add(`${name}=${item}`));
    for (const [key, [credential, name]] of given) {
        const before = items.has(key) ? BEFORE_ITEM : beforeValueOf(name);
        if ((0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsCredential */ .KK)(name, credential) && !isWrittenIn(plan, before, credential))
            secrets.add(credential);
    }
}
/** The template, with null for each value that reads what `lookup` does not have. */
function knownPartOf(template, lookup) {
    if ('map' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(template.map, (part) => knownPartOf(part, lookup));
    if ('list' in template)
        return template.list.map((part) => knownPartOf(part, lookup));
    const isValue = !('expression' in template) || 'path' in template.expression;
    const isKnown = (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_6__/* .pathsOf */ .wG)(template).every((path) => {
        const value = lookup(path);
        return value !== undefined && !('text' in template && typeof value === 'object');
    });
    return isValue && isKnown ? (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_6__/* .render */ .XX)(template, lookup) : null;
}
/** The ledger looks only for long secrets in a plan. The same plan comes back if its variables hold no other. */
function planWithoutSecrets(plan, secrets) {
    const masked = [];
    const mask = (credential) => secrets.occurIn(credential) && masked.push(credential) ? _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF : undefined;
    const outputs = plan.outputs && { ...plan.outputs, vars: (0,_secrets_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceInVariables */ .xo)(plan.outputs.vars, mask) };
    const tasks = plan.tasks.map((task) => (0,_secrets_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceInTask */ .LV)(task, mask));
    return masked.length > 0 ? { ...plan, outputs, tasks } : plan;
}
/** A default is left as the stored plan has it, so that `resume` need not ask for it. */
function inputsWithoutSecrets(inputs, plan, secrets) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(inputs, (value, name) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(value, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(plan.inputs, [name]))
        ? value
        : ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(secrets.redact({ [name]: value }), [name]) ?? _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF));
}
const BEFORE_ITEM = String.raw `(?:[[,]|- )\s*`;
function beforeValueOf(name) {
    return String.raw `\b${(0,_secrets_known_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeRegExp */ .N)(name)}["']?: *`;
}
/** Whoever reads the repository knows such a value, and searching for a short one would garble the word `app`. */
function isWrittenIn({ sources }, before, value) {
    const entry = new RegExp(String.raw `${before}["']?${(0,_secrets_known_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeRegExp */ .N)(value)}["']? *(?:[,}\]#]|$)`, 'm');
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
        ...Object.values(plan.services ?? {}).flatMap(({ secretHeaders, run }) => [
            ...Object.values(secretHeaders),
            ...(run?.references ?? []).map(({ reference }) => reference),
        ]),
        ...(policy.network.customCa ? [policy.network.customCa] : []),
    ];
}
function everyCallOf({ tasks, definitions }) {
    const tools = Object.values(definitions.agents).flatMap((agent) => agent.tools);
    return [...tasks.flatMap(_kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_7__/* .callsOf */ .p), ...tools.flatMap(({ call }) => call ?? [])];
}
/** The host's secrets, once it has learnt those of the plan. */
function secretsKnownTo({ env, secrets }, plan) {
    learnSecrets({ plan, env, secrets }, {});
    return secrets;
}


/***/ }),

/***/ 78136:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ callsOf)
/* harmony export */ });
function callsOf({ work, reconcile, compensate }) {
    return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter((call) => !!call);
}


/***/ }),

/***/ 22417:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q5: () => (/* binding */ plansIn),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   Si: () => (/* binding */ fileNamesOf),
/* harmony export */   Wr: () => (/* binding */ isNamedAs),
/* harmony export */   XC: () => (/* binding */ planOf)
/* harmony export */ });
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
// A run of many files is one plan. These give each file back as the plan that it was compiled to.

/** By file, in the order in which they start. Empty for a run of one file. */
const filesOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)(({ files = [], tasks, sources }) => {
    const plans = new Map();
    for (const { settings, sources: names, ...rest } of files) {
        const own = Object.fromEntries(names.map((name) => [name, sources[name] ?? '']));
        plans.set(settings.file, { ...rest, plan: { ...settings, sources: own, tasks: [] } });
    }
    if (plans.size > 0)
        for (const task of tasks)
            plans.get(task.file ?? '')?.plan.tasks.push(task);
    return plans;
});
/** The plan whose policy, definitions and other settings hold for a task. */
function planOf(plan, task) {
    return task?.file === undefined ? plan : (filesOf(plan).get(task.file)?.plan ?? plan);
}
/** Each file's own plan. */
function plansIn(plan) {
    return plan.files ? [...filesOf(plan).values()].map((file) => file.plan) : [plan];
}
/** The names that a folder's set-up or teardown may have. */
function fileNamesOf(role) {
    return [`${role}.yaml`, `${role}.yml`];
}
function isNamedAs(role, file) {
    return fileNamesOf(role).includes(file.slice(file.lastIndexOf('/') + 1));
}


/***/ }),

/***/ 17160:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LV: () => (/* binding */ replaceInTask),
/* harmony export */   NN: () => (/* binding */ replaceCredentials),
/* harmony export */   xo: () => (/* binding */ replaceInVariables)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76533);


/** Visits each text and number that stands under a credential's name, at any depth. */
function replaceCredentials(fields, replace) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(fields, (value, name) => inValue(name, value, replace));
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
    if ((0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredentialName */ .hN)(name))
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

/***/ 59624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ parseAssignment),
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   dP: () => (/* binding */ withinDepth),
/* harmony export */   qS: () => (/* binding */ slipIn)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21277);



/** A YAML or JSON map. `where` names the option or file that it came from. */
async function parseInputs(text, where) {
    if (text.trim() === '')
        return {};
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7738)]).then(__webpack_require__.bind(__webpack_require__, 47738));
    const value = parseYaml(text, where).value ?? {};
    const hint = 'Write one "name: value" a line, or a JSON object.';
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        if (/^\s*\/[/*]/.test(text))
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${_yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_COMMENTS */ .IR}`, { hint });
        const message = `${where} must be a map of names to values, not of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', message, { hint });
    }
    const slip = slipIn(value);
    if (slip)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${slip}`, { hint });
    return value;
}
/** YAML takes `{version:2}` and a `//` comment for a key, so the value that was meant would silently not be set. */
function slipIn(map) {
    for (const [key, value] of Object.entries(map)) {
        if (/^\/[/*][^]*["']$/.test(key))
            return _yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_COMMENTS */ .IR;
        const name = value === null ? /^([\w-]+) ?[:=]/.exec(key)?.[1] : undefined;
        if (name !== undefined)
            return `"${name}" needs a colon and a space before its value`;
    }
    return undefined;
}
/** `KEY=VALUE`. The value is JSON if it parses, and a string otherwise. */
function parseAssignment(assignment) {
    const equals = assignment.indexOf('=');
    if (equals < 1) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `"${assignment}" is not in the form KEY=VALUE`, {
            hint: 'For example: version=1.4.0',
        });
    }
    const [key, text] = [assignment.slice(0, equals), assignment.slice(equals + 1)];
    if (!/^[\w-]+$/.test(key)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `no template could read "${key}": a name holds letters, digits, _ and -`, {
            hint: `For a nested value, give the whole of it as JSON: image='{"tag":"1.4.0"}'`,
        });
    }
    return [key, withinDepth((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(text), `"${key}"`)];
}
/** For JSON from a command line or a file, which the YAML reader's own limit does not cover. */
function withinDepth(value, name) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .nestsDeeperThan */ .ix)(_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, value))
        return value;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${name} is nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`);
}


/***/ }),

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K3: () => (/* binding */ schemaViolations),
/* harmony export */   NO: () => (/* binding */ checkerOf),
/* harmony export */   qA: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10339);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    return (await checkerOf(schema))(value);
}
/** `schemaViolations` for many values. */
async function checkerOf(schema) {
    const validate = await validatorOf(schema);
    return (value) => {
        if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
            return [];
        return (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
    };
}
/** Rejects when the schema itself is at fault. */
function validatorOf(schema) {
    const known = byObject.get(schema);
    if (known)
        return known;
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(schema);
    const validator = byText.get(text) ?? compile((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(schema));
    byText.set(text, validator);
    byObject.set(schema, validator);
    return validator;
}
async function compile(schema) {
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(790)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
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
/* harmony import */ var _matching_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52636);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94185);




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
        if (key === 'command')
            refuseEmptyInputs(field, lookup, [key]);
        const splice = Object.hasOwn(splices, key) ? splices[key] : undefined;
        return splice && 'text' in field
            ? spliced(field.text, splice, lookup, [key])
            : render(field, lookup, [key]);
    });
}
/** `npm version v${{ inputs.version }}` would otherwise release `vnull`. */
function refuseEmptyInputs(command, lookup, at) {
    const words = 'list' in command ? command.list : [command];
    const paths = words.flatMap((word) => ('text' in word ? pathsOf(word) : []));
    const empty = paths.find((path) => path[0] === 'inputs' && lookup(path) === null);
    if (!empty)
        return;
    const hint = 'Give the input a value. For empty text, write "".';
    throw fault(`${empty.join('.')} is empty (null), so it cannot be part of an argument`, at, hint);
}
function spliced(parts, splice, lookup, at) {
    const written = (some) => some.filter((part) => typeof part === 'string').join('');
    const texts = parts.map((part, i) => {
        if (typeof part === 'string')
            return part;
        // The text `null` would find nothing, and so pass an assertion that nothing is there.
        if (lookup(part) === null)
            throw fault(`${textOf(part)} is null`, at);
        const text = splice(readText(part, lookup, at), written(parts.slice(0, i)), written(parts.slice(i + 1)), part);
        if (typeof text === 'string')
            return text;
        throw fault(`${textOf(part)} ${text.refusal}`, at);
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
    // No variable holds null, so comparing one with it can only ask whether it is set.
    const value = left[0] === 'env' && right === null ? (lookup(left) ?? null) : read(left, lookup, at);
    if (operator === '==' || operator === '!=')
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)(value, right) === (operator === '==');
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(right))
        return orderings[operator].includes((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(value, right));
    throw fault(`${operator} compares numbers, and ${textOf(left)} is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`, at);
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
    // Variables of the environment, a process's output and GitHub's own inputs can only say it as text.
    if (typeof value === 'string')
        return !/^(?:false|False|FALSE|)$/.test(value);
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(value, 0) !== 0;
    return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
function read(path, lookup, at) {
    const value = lookup(path);
    if (value !== undefined)
        return value;
    const [root, name = ''] = asWritten(path);
    if (root !== 'env')
        throw fault(`${textOf(path)} is missing`, at, nearestHint(path, lookup));
    const hint = `Set ${name} in the environment: in a GitHub workflow, that is the step's env. To ask whether it is set, write env.${name} != null.`;
    throw fault(`the variable ${name} is not set`, at, hint);
}
function readText(path, lookup, at) {
    const value = read(path, lookup, at);
    if (!Array.isArray(value) && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value))
        return String(value);
    const hint = 'Name one of its fields, or make the placeholder the whole value.';
    throw fault(`${textOf(path)} is an ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}, which cannot stand inside text`, at, hint);
}
/** A run of many files gives tasks longer ids, and reads a set-up's values where they are. */
function asWritten(path) {
    const [root = '', name = '', ...rest] = path;
    if (root === 'files')
        return rest;
    if (root !== 'tasks' || !name.includes(':'))
        return path;
    return name.includes('::')
        ? ['setup', ...rest.slice(1)]
        : [root, name.slice(name.indexOf(':') + 1), ...rest];
}
function textOf(path) {
    return (0,_matching_path_js__WEBPACK_IMPORTED_MODULE_2__/* .pathText */ .LF)(asWritten(path));
}
/** Says what the deepest part of the path that does exist holds. */
function nearestHint(path, lookup) {
    for (let length = path.length - 1; length >= (path[0] === 'tasks' ? 3 : 1); length--) {
        const parent = lookup(path.slice(0, length));
        if (parent === undefined)
            continue;
        const name = textOf(path.slice(0, length));
        if (Array.isArray(parent))
            return `${name} is a list of ${parent.length}.`;
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(parent))
            return `${name} is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(parent)}.`;
        const keys = Object.keys(parent);
        const closest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .a)(path[length] ?? '', keys);
        if (closest !== undefined)
            return `Did you mean ${name}.${closest}?`;
        return keys.length > 0 ? `${name} has: ${keys.slice(0, 20).join(', ')}.` : `${name} is empty.`;
    }
    return undefined;
}
function fault(message, at, hint) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { findings: [{ message, at }], hint, outcome: 'not_applied' });
}


/***/ }),

/***/ 28889:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ templatesOf)
/* harmony export */ });
/** All that a task renders or evaluates when it runs. */
function templatesOf({ work, vars, when, produces, reads, reconcile, expect, }) {
    return [
        ...Object.values(vars),
        when?.expression,
        produces,
        reads,
        expect,
        reconcile?.call.input,
        reconcile?.notApplied,
        work.type === 'call' ? work.call.input : undefined,
        work.type === 'list' ? work.source : undefined,
        work.type === 'router' ? work.select : undefined,
        work.type === 'loop_aggregate' ? work.condition.expression : undefined,
        work.type === 'subworkflow_input' ? work.input : undefined,
        'outputs' in work ? work.outputs : undefined,
    ].filter((template) => template !== undefined);
}


/***/ }),

/***/ 21277:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ HASH_COMMENTS),
/* harmony export */   W_: () => (/* binding */ slashCommentIn),
/* harmony export */   gG: () => (/* binding */ endsInSlashComment)
/* harmony export */ });
const HASH_COMMENTS = 'a comment must start with "#", not with "//" or "/*"';
/** Where a comment of JavaScript's kind opens the text, or has a line of its own in JSON. */
function slashCommentIn(text) {
    if (!/^\s*(?:[{[]|\/[/*])/.test(text))
        return undefined;
    const match = /^[ \t]*(?=\/[/*])/m.exec(text);
    return match ? match.index + match[0].length : undefined;
}
/** YAML reads the `3 // three` of `{"count": 3 // three` as one text. */
function endsInSlashComment(plain) {
    return /^(?:true|false|null|-?\d[\d.]*)\s+\/[/*]/.test(plain);
}


/***/ })

};
