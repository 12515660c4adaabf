export const id = 7006;
export const ids = [7006];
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
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55591);
/* harmony import */ var _secrets_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17160);
/* harmony import */ var _secrets_known_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43322);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76533);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96517);







/** Learns what it can before the first event, since a secret cannot be taken out of an event afterwards. */
function learnSecrets({ plan, env, secrets }, inputs) {
    for (const reference of secretReferencesOf(plan))
        if ('env' in reference)
            secrets.add(env[reference.env] ?? '');
    secrets.learn([inputs, ...Object.values(plan.sources)]);
    const variables = [...plan.tasks, plan.outputs ?? { vars: {} }].map(({ vars }) => vars);
    // An input is a secret by the name of the field that it fills, too.
    const lookup = (path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)({ inputs }, path);
    const requests = new Set(everyCallOf(plan).map(({ input }) => input));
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
        ...(policy.network.customCa ? [policy.network.customCa] : []),
    ];
}
function everyCallOf({ tasks, definitions }) {
    const tools = Object.values(definitions.agents).flatMap((agent) => agent.tools);
    return [...tasks.flatMap(_recovery_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p9), ...tools.flatMap(({ call }) => call ?? [])];
}
/** The host's secrets, once it has learnt those of the plan. */
function secretsKnownTo({ env, secrets }, plan) {
    learnSecrets({ plan, env, secrets }, {});
    return secrets;
}


/***/ }),

/***/ 55591:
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
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96517);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54149);




/** A plan's tasks, with the lookups that scheduling and recovery need. */
class TaskGraph {
    plan;
    positions;
    dependents;
    labels;
    labelled;
    reads;
    needsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .perObject */ .F)((task) => task.needs.flatMap((id) => this.find(id) ?? []));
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
    /** What people call a task: `publish[core]` for a child, else its id. */
    nameOf(taskId) {
        const undone = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensatedIdOf */ .S7)(taskId);
        const label = (this.labels ??= (0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_1__/* .labelsOf */ .P)(this.plan.tasks)).get(this.find(taskId) ? taskId : undone);
        return label === undefined ? taskId : this.find(taskId) ? label : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensationIdOf */ .LE)(label);
    }
    /** The reverse of `nameOf`. An id, or a name that no task has, is returned as it is. */
    idOf(name) {
        this.labelled ??= new Map(this.plan.tasks.map(({ id }) => [this.nameOf(id), id]));
        const undone = this.labelled.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensatedIdOf */ .S7)(name));
        return this.labelled.get(name) ?? (undone === undefined ? name : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensationIdOf */ .LE)(undone));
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
        for (const ancestor of reachable(task, this.needsOf))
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
function templatesOf({ work, vars, when, produces, reads, reconcile, }) {
    return [
        ...Object.values(vars),
        when?.expression,
        produces,
        reads,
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

/***/ 93443:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   cP: () => (/* binding */ pointerSegments),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);


const flattened = new WeakMap();
/** A schema and all that it refers to or chooses among, as one list. */
function branchesOf(root, schema) {
    const known = flattened.get(schema);
    if (known)
        return known;
    const found = new Set([schema]);
    for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
        const target = typeof $ref === 'string' && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(root) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, pointerSegments($ref));
        for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
            if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(branch))
                found.add(branch);
        }
    }
    const branches = [...found];
    flattened.set(schema, branches);
    return branches;
}
const childrenOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)(() => new Map());
/** The branches that describe one key or index of a value that `branches` describe. */
function branchesAt(root, branches, key) {
    if (branches.length === 0)
        return branches;
    // All items are alike, and so are all keys that no branch declares.
    const slot = typeof key === 'number' ? 0 : declaredKeys(branches).has(key) ? key : 1;
    const known = childrenOf(branches);
    let found = known.get(slot);
    if (found)
        return found;
    found = branches.flatMap(({ items, properties, additionalProperties }) => {
        const declared = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child) ? branchesOf(root, child) : [];
    });
    known.set(slot, found);
    return found;
}
const typesOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string'));
const declaredKeys = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => new Set(branches.flatMap(({ properties }) => ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))));
function keysOf(branches) {
    return [...declaredKeys(branches)];
}
function pointerSegments(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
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
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);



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
            throw fault(`${part.join('.')} is null`, at);
        const text = splice(readText(part, lookup, at), written(parts.slice(0, i)), written(parts.slice(i + 1)), part);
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
    // No variable holds null, so comparing one with it can only ask whether it is set.
    const value = left[0] === 'env' && right === null ? (lookup(left) ?? null) : read(left, lookup, at);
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
    const [root, name = ''] = path;
    if (root !== 'env')
        throw fault(`${path.join('.')} is missing`, at, nearestHint(path, lookup));
    const hint = `Set ${name} in the environment: in a GitHub workflow, that is the step's env. To ask whether it is set, write env.${name} != null.`;
    throw fault(`the variable ${name} is not set`, at, hint);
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
        const closest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(path[length] ?? '', keys);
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

/***/ 12172:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isAssertion)
/* harmony export */ });
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13694);

/** Whether the work states an expectation. */
function isAssertion(work, kinds) {
    if (work.type !== 'call')
        return false;
    const { asserts, expectations = [] } = kinds.get(work.call.kind) ?? {};
    const written = (0,_templates_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(work.call.input);
    return asserts ?? expectations.some((key) => Object.hasOwn(written, key));
}


/***/ }),

/***/ 54149:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ labelsOf),
/* harmony export */   j: () => (/* binding */ itemIdsOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30880);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76533);




const LONGEST_WORD = 60;
const SHORTEST_DIGEST = 6;
/** Nothing here means anything to a shell between double quotes. Without `:`, no URL's password can show. */
const plainWord = /^\w[\w.+/@-]*$/;
/** Names have short parts, and tokens have a long one. */
const tokenLike = /[A-Za-z0-9]{20}/;
/**
 * By task id: what each child of a `foreach` or a `matrix` is known by, wherever it stands in its list.
 * Anyone may see these digests, so no field that is named like a credential goes into them.
 */
function itemIdsOf(tasks) {
    const ids = new Map();
    const counts = new Map();
    for (const { id, expansion } of tasks) {
        if (!expansion || isIteration(expansion))
            continue;
        const item = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([expansion.parent, itemOf(expansion)]);
        const occurrence = counts.get(item) ?? 0;
        counts.set(item, occurrence + 1);
        ids.set(id, occurrence === 0 ? item : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([item, occurrence]));
    }
    return ids;
}
/** By task id: what people call each child, such as `publish[core]`, `build[linux,20]` or, in a loop, `migrate[0]`. */
function labelsOf(tasks) {
    const itemIds = itemIdsOf(tasks);
    const children = tasks.flatMap(({ id, expansion }) => {
        if (!expansion)
            return [];
        const word = wordOf(expansion);
        const digestLength = word === undefined ? SHORTEST_DIGEST : 0;
        return [{ id, parent: expansion.parent, word, digest: itemIds.get(id) ?? '', digestLength }];
    });
    const labelOf = ({ parent, word, digest, digestLength }) => `${parent}[${[word, digest.slice(0, digestLength)].filter(Boolean).join('-')}]`;
    // Every child that shares a label gets more of its digest, so that the order of the list decides nothing.
    for (;;) {
        const counts = new Map();
        for (const label of children.map(labelOf))
            counts.set(label, (counts.get(label) ?? 0) + 1);
        const clashing = children.filter((child) => counts.get(labelOf(child)) !== 1);
        const growing = clashing.filter(({ digest, digestLength }) => digestLength < digest.length);
        if (growing.length === 0)
            return new Map(children.map((child) => [child.id, labelOf(child)]));
        for (const child of growing)
            child.digestLength += SHORTEST_DIGEST;
    }
}
function isIteration({ bindings }) {
    return Object.hasOwn(bindings, 'loopIndex');
}
/** The key, else the item or the matrix row. The variable's own name is left out, so that `as` can be changed. */
function itemOf({ key, bindings }) {
    if (key !== undefined)
        return masked(key);
    const [name = '', item = null] = Object.entries(bindings).find(([name]) => name !== 'foreachIndex' && name !== 'matrixIndex') ?? [];
    return masked(item, name);
}
function masked(value, name = '') {
    if ((0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_3__/* .namesCredential */ .si)(name))
        return _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF;
    if (Array.isArray(value))
        return value.map((item) => masked(item));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(value, masked) : value;
}
function wordOf(expansion) {
    if (isIteration(expansion))
        return String(expansion.index);
    const parts = partsOf(itemOf(expansion), Object.hasOwn(expansion.bindings, 'matrixIndex'));
    // In a comment, the @ of `@scope/name` would notify a team.
    const words = parts.map((part) => typeof part === 'string' ? part.replace(/^(?:@|\.?\/)/, '') : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(part));
    const word = words.join(',');
    const isUsable = words.length > 0 && words.every((each) => plainWord.test(each));
    return isUsable && word.length <= LONGEST_WORD && !tokenLike.test(word) ? word : undefined;
}
function partsOf(item, isRow) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(item))
        return [item];
    if (!isRow)
        return [item.name ?? item.id ?? item];
    const cells = Object.keys(item)
        .sort()
        .flatMap((axis) => partsOf(item[axis] ?? null, false));
    return cells.filter((cell) => cell !== _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF);
}


/***/ })

};
