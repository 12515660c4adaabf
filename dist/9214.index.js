export const id = 9214;
export const ids = [9214,5677,4298];
export const modules = {

/***/ 1193:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   _G: () => (/* binding */ memoryWriteTraits),
/* harmony export */   aS: () => (/* binding */ readTraits),
/* harmony export */   ev: () => (/* binding */ builtinDescriptors),
/* harmony export */   nr: () => (/* binding */ writeTraits)
/* harmony export */ });
const readTraits = {
    effectClass: 'observe',
    risk: 'low',
    idempotency: 'idempotent',
    scope: 'runner',
};
const writeTraits = {
    effectClass: 'workspace_mutate',
    risk: 'medium',
    idempotency: 'idempotent',
    scope: 'runner',
};
const memoryWriteTraits = {
    effectClass: 'internal_state',
    risk: 'low',
    idempotency: 'keyed',
    scope: 'runner',
};
function fields(required, properties) {
    return { type: 'object', additionalProperties: false, required, properties };
}
const path = {
    type: 'string',
    minLength: 1,
    description: 'The file, relative to policy.workspaceRoot.',
};
const key = { type: 'string', minLength: 1, description: 'The key in working memory.' };
const value = { description: 'Any value. Left out, it is null.' };
const builtinDescriptors = [
    {
        kind: 'builtin.assign',
        description: 'Gives names to values. Read them as tasks.ID.output.output.KEY.',
        inputSchema: { type: 'object' },
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 541).then(__webpack_require__.bind(__webpack_require__, 20541))).assign,
    },
    {
        kind: 'builtin.assert',
        description: 'Fails unless a condition is true.',
        inputSchema: fields(['that'], {
            that: { type: 'boolean', description: 'The condition, such as ${{ inputs.count > 0 }}.' },
            message: { type: 'string', description: 'What the failure says.' },
        }),
        predictability: 'fully_predictable',
        expectations: ['that'],
        asserts: true,
        load: async () => (await __webpack_require__.e(/* import() */ 541).then(__webpack_require__.bind(__webpack_require__, 20541))).assert,
    },
    {
        kind: 'builtin.read',
        description: 'Reads a text file inside the workspace.',
        inputSchema: fields(['path'], { path }),
        traits: readTraits,
        policyName: 'filesystem.read',
        predictability: 'partially_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 7632).then(__webpack_require__.bind(__webpack_require__, 47632))).read,
    },
    {
        kind: 'builtin.write',
        description: 'Writes a text file inside policy.writableRoots.',
        inputSchema: fields(['path', 'content'], {
            path,
            content: { type: 'string', description: 'The whole text of the file.' },
        }),
        traits: writeTraits,
        policyName: 'filesystem.write',
        predictability: 'partially_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 7632).then(__webpack_require__.bind(__webpack_require__, 47632))).write,
    },
    {
        kind: 'builtin.memory.read',
        description: "Reads a key of the run's working memory.",
        inputSchema: fields(['key'], { key }),
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).read,
    },
    {
        kind: 'builtin.memory.write',
        description: "Sets a key of the run's working memory.",
        inputSchema: fields(['key'], { key, value }),
        traits: memoryWriteTraits,
        policyName: 'memory.write',
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).write,
    },
    {
        kind: 'builtin.long_term_memory.promote',
        description: 'Copies a value, usually one found in long-term memory, into working memory.',
        inputSchema: fields(['key'], { key, value }),
        traits: memoryWriteTraits,
        policyName: 'memory.promote',
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).promote,
    },
];


/***/ }),

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createHost: () => (/* binding */ createHost),
/* harmony export */   packFetcherOf: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30880);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59129);


/** Variables named like credentials count as secrets from the start, whether or not the workflow reads them. */
function createHost(env, secrets = new _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .Secrets */ .Sb(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    for (const [name, value] of Object.entries(env))
        if (value && (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialName */ .hN)(name))
            secrets.add(value);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ }),

/***/ 33958:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pg: () => (/* binding */ searchModes),
/* harmony export */   c1: () => (/* binding */ memoryDescriptors),
/* harmony export */   dQ: () => (/* binding */ recallTraits),
/* harmony export */   gY: () => (/* binding */ MEMORY_WRITE),
/* harmony export */   h7: () => (/* binding */ storeTraits)
/* harmony export */ });
/* harmony import */ var _builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1193);

const MEMORY_WRITE = 'builtin.long_term_memory.write';
const searchModes = ['text', 'vector', 'hybrid'];
const recallTraits = {
    effectClass: 'observe',
    risk: 'low',
    idempotency: 'keyed',
    scope: 'external',
};
const storeTraits = {
    effectClass: 'external_mutate',
    risk: 'medium',
    idempotency: 'keyed',
    scope: 'external',
};
const name = (description) => ({
    type: 'string',
    minLength: 1,
    maxLength: 1024,
    description,
});
const map = (description) => ({ type: 'object', description });
const key = name('The name of the entry.');
const namespace = name('Default: memory.longTerm.namespace.');
const text = { type: 'string', minLength: 1, description: 'What searches look at.' };
const metadata = map('Values that a search can filter by.');
const content = {
    ...(0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['type'], {
        type: { enum: ['text', 'json'], description: 'With json, it has a value.' },
        value: { description: 'Any value.' },
        text,
    }),
    description: 'A text, or a value with a text for it.',
};
const memoryDescriptors = [
    {
        kind: 'builtin.long_term_memory.read',
        description: 'Reads an entry of long-term memory. Its value is null when it is absent or has expired.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['key'], { key, namespace }),
        traits: recallTraits,
        policyName: 'memory.read',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).read,
    },
    {
        kind: 'builtin.long_term_memory.search',
        description: 'Finds entries of long-term memory, best first.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['query'], {
            query: { type: 'string', minLength: 1, description: 'The words to look for.' },
            namespace,
            mode: { enum: searchModes, description: 'By shared words (the default), by vectors, or by both.' },
            limit: { type: 'integer', minimum: 1, maximum: 100, description: 'The most results. Default: 10.' },
            filters: map('Metadata that an entry must have, exactly.'),
        }),
        traits: recallTraits,
        policyName: 'memory.search',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).search,
    },
    {
        kind: MEMORY_WRITE,
        description: 'Writes an entry of long-term memory. Give one of value, content and entry.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['key'], {
            key,
            namespace,
            value: { description: 'Any value.' },
            text: { ...text, description: 'What searches look at. Default: the value.' },
            content,
            entry: {
                ...(0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['content'], { formatVersion: { const: 1, description: 'Always 1.' }, content, metadata }),
                description: 'A whole entry, as a read returns it.',
            },
            metadata,
            retentionDays: { type: 'integer', minimum: 1, maximum: 36_500, description: 'When it expires.' },
        }),
        traits: storeTraits,
        policyName: 'memory.write',
        predictability: 'requires_execution',
        check(input) {
            const [form, second] = ['value', 'content', 'entry'].filter((field) => field in input);
            if (form === undefined || second !== undefined) {
                return [{ message: 'give exactly one of "value", "content" and "entry"', at: second }];
            }
            return form !== 'value' && 'text' in input
                ? [{ message: '"text" goes only with "value"', at: 'text' }]
                : [];
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).write,
    },
];


/***/ }),

/***/ 52430:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Q5: () => (/* binding */ TaskGraph),
/* harmony export */   aR: () => (/* binding */ startsRegardless),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   r3: () => (/* binding */ templatesOf)
/* harmony export */ });
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96517);

/** A plan's tasks, with the lookups that scheduling and recovery need. */
class TaskGraph {
    plan;
    positions;
    dependents;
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
        return task.needs.flatMap((id) => this.find(id) ?? []);
    }
    /** In plan order. */
    ancestorsOf(task) {
        return this.reachable(task, (next) => this.needsOf(next));
    }
    /** In plan order. */
    descendantsOf(task) {
        const dependents = (this.dependents ??= groupBy(this.plan.tasks.flatMap((dependent) => dependent.needs.map((id) => [id, dependent]))));
        return this.reachable(task, ({ id }) => dependents.get(id) ?? []);
    }
    /** Who reads which part of a task's output. */
    readsOf(taskId) {
        return (this.reads ??= this.collectReads()).get(taskId) ?? [];
    }
    reachable(start, neighbours) {
        const found = new Set(neighbours(start));
        for (const task of found)
            for (const next of neighbours(task))
                found.add(next);
        return [...found].sort((left, right) => this.positionOf(left.id) - this.positionOf(right.id));
    }
    collectReads() {
        const { tasks, outputs } = this.plan;
        const readsIn = (templates, reader) => templates
            .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(template))
            .filter(([root, , field]) => root === 'tasks' && field === 'output')
            .map(([, id = '', , ...path]) => [id, { reader, path }]);
        const reads = groupBy([
            ...tasks.flatMap((task) => readsIn(templatesOf(task), task)),
            ...readsIn(outputs ? [outputs.template, ...Object.values(outputs.vars)] : []),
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

/***/ 83291:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YH: () => (/* binding */ questionOf),
/* harmony export */   km: () => (/* binding */ approvalQuestion),
/* harmony export */   rl: () => (/* binding */ causeOf)
/* harmony export */ });
function approvalQuestion({ remote }, approval, { summary }) {
    const { taskId, approvalId, effectId, inputDigest, resolution } = approval;
    return {
        kind: 'question.asked',
        task: taskId,
        facts: {
            id: remote?.questionId(inputDigest),
            reason: resolution ? 'offer' : 'approval',
            verbs: resolution ? ['approve'] : ['approve', 'reject'],
            approvalId,
            effectId,
        },
        values: {
            title: resolution ? `${taskId} was rejected` : `${taskId} needs approval`,
            explanation: `It would do this: ${summary}. An approval covers this task with this input.`,
        },
    };
}
function questionOf(asker, task, ask, presence) {
    const { title, explanation, verbs, hint } = wordingOf(asker, task, ask, presence);
    const effectId = presence.state === 'doubt' ? presence.effect?.effectId : undefined;
    const commands = verbs.map((verb) => `agentctl resume ${asker.ledger.run.created.runId} --decision "${verb} ${task.id}"`);
    const localHint = effectId === undefined ? `Decide with ${commands.join(' or ')}` : hint;
    return {
        kind: 'question.asked',
        task: task.id,
        facts: { id: asker.remote?.questionId(), reason: ask.reason, verbs, effectId },
        values: { title, explanation, hint: asker.remote ? hint : localHint },
    };
}
function wordingOf({ ledger }, task, ask, presence) {
    const { id } = task;
    const applied = presence.state === 'absent' ? '' : `Attempt ${presence.attempt} applied it`;
    const choice = 'Answer reuse to go on with what is there, or rerun to do it once more.';
    const either = (title, why, hint) => ({
        title,
        explanation: `${why} ${choice}`,
        verbs: ['reuse', 'rerun'],
        hint,
    });
    switch (ask.reason) {
        case 'doubt': {
            const probe = ledger.run.tasks.get(id)?.probes.at(-1);
            const hint = task.reconcile
                ? probe && `Its probe settled nothing: ${probe.message ?? unsettledFindings[probe.finding]}`
                : 'A reconcile: probe on this task would settle it without you.';
            const explanation = `${presence.state === 'doubt' ? causeOf(presence) : ''} Check whether it is in effect now.`;
            return { title: `${id} may already have run`, explanation, verbs: ['applied', 'not-applied'], hint };
        }
        case 'already-there': {
            const why = ask.formerId
                ? `${ask.formerId}, which the workflow no longer has, ran with the same input.`
                : 'Its probe held before this run had started it, so what is there may be someone else’s.';
            return {
                title: `${id} seems to be done already`,
                explanation: `${why} Answer applied to take it as this task’s, or rerun to execute the task all the same.`,
                verbs: ['applied', 'rerun'],
            };
        }
        case 'input-changed':
            return either(`${id} was applied with another input`, `${applied}, and its resolved input has changed since.`);
        case 'expectations':
            return either(`${id} was applied, but not checked`, `${applied}, and its expectations failed or were never evaluated.`);
        case 'teardown':
            return either(`${id} ran before what it follows ran again`, `${applied}, and a task that it needs has changed the outside since.`);
        case 'unknown-scope':
            return either(`${id} may have lived only on its runner`, `${applied}, and nothing says whether that outlasts the runner.`, 'scope: runner or scope: external on this task would settle it without you.');
        case 'withheld':
            if (ask.onlyFiles)
                return either(`${id} was applied, but its work was not kept`, `${applied}, and no checkpoint holds what it made.`);
            return {
                title: `${id} was applied, but its output is not available`,
                explanation: `${applied}, and a later task reads a part of its output that was not kept, or was a secret. Only doing it once more gives that value.`,
                verbs: ['rerun'],
            };
    }
}
const unsettledFindings = {
    holds: 'it holds, but no probe is on record that showed "not applied" before the task started.',
    not_applied: 'it shows "not applied", but a teardown may have run since.',
    nothing: 'it neither held nor matched notApplied.',
};
function causeOf({ cause, effect, since, gaps, }) {
    if (cause === 'compensation')
        return `It was applied, and attempt ${since} may have compensated it.`;
    if (cause === 'gap' || !effect) {
        const attempts = gaps.length > 1 ? `attempts ${gaps.join(', ')}` : `attempt ${since}`;
        return `No complete record of ${attempts} was found, and it could have started there.`;
    }
    const started = `Attempt ${effect.attempt} started ${effect.summary ?? effect.operation} at ${effect.time.slice(11, 19)} UTC`;
    if (cause === 'interrupted')
        return `${started} and the runner stopped before it ended.`;
    return `${started}, and it ended in a way that leaves the outcome open${effect.end?.message ? `: ${effect.end.message}` : ''}.`;
}


/***/ }),

/***/ 52708:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPostStep: () => (/* binding */ runPostStep)
});

// EXTERNAL MODULE: ./src/engine/questions.ts
var questions = __webpack_require__(83291);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var kernel_failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/ledger.ts
var kernel_ledger = __webpack_require__(24972);
// EXTERNAL MODULE: ./src/checkpoint/checkpointer.ts
var checkpointer = __webpack_require__(58201);
// EXTERNAL MODULE: ./src/checkpoint/memory.ts + 1 modules
var memory = __webpack_require__(62207);
// EXTERNAL MODULE: ./src/checkpoint/remote-state.ts + 1 modules
var remote_state = __webpack_require__(55457);
// EXTERNAL MODULE: ./src/checkpoint/state-name.ts
var state_name = __webpack_require__(21975);
;// CONCATENATED MODULE: ./src/checkpoint/interrupted.ts









/** Ends and seals, from its journal, an attempt whose process died on this runner. Without a journal it stays a gap. */
async function sealInterrupted({ history, host }, target) {
    const [stored] = await history.listRuns();
    if (!stored)
        return undefined;
    const { journal, events } = await history.continueRun(stored.runId);
    try {
        const ledger = new kernel_ledger/* Ledger */.O(host.secrets, journal, events);
        const id = (0,state_name/* stateIdOf */.o6)(target.identity);
        const attempt = ledger.run.attempts.at(-1);
        // It died while it restored an earlier attempt, which is not ours to seal.
        if (attempt?.identity !== id || attempt.ci?.attempt !== String(target.attempt))
            return undefined;
        const root = target.resumeFrom === undefined ? id : (0,state_name/* parseStateName */.kg)(target.resumeFrom).root;
        const name = { id, root, attempt: attempt.attempt };
        if (!attempt.end)
            endInterrupted(ledger, name);
        if (target.ambiguous === undefined) {
            const state = new remote_state/* RemoteState */.a(target, id);
            const head = target.store.lossless ? (await state.load())?.run.head : undefined;
            if (head !== undefined && !events.some(({ hash }) => hash === head)) {
                throw new errors/* AgentctlError */.Fj('storage', 'another process has written to this state');
            }
            await new checkpointer/* Checkpointer */.K(state, ledger, history.files, (0,memory/* memorySaver */.D)(state, history)).seal();
        }
        return { run: ledger.run, events: ledger.events, state: (0,state_name/* formatStateName */.UT)(name) };
    }
    finally {
        await journal.close();
    }
}
function endInterrupted(ledger, name) {
    for (const [task, { state }] of ledger.run.tasks) {
        if (state === 'running')
            ledger.record({ kind: 'task.ended', task, facts: { state: 'cancelled', disposition: 'executed' } });
    }
    for (const question of doubtsOf(ledger.run, name))
        ledger.record(question);
    const failure = new kernel_failure/* TaskError */.I('cancelled', 'the step crashed or was killed before the run ended').toFailure();
    ledger.record({
        kind: 'attempt.ended',
        facts: { verdict: 'cancelled', failureKind: 'cancelled' },
        values: { failure },
    });
}
/** The mutations that were in flight, and that no probe will settle. */
function doubtsOf({ effects, workflow }, name) {
    const probed = new Set(workflow.tasks.filter((task) => task.probed).map(({ id }) => id));
    return [...effects.values()]
        .filter((effect) => effect.attempt === name.attempt && !effect.end && !effect.progress && !probed.has(effect.taskId))
        .filter((effect) => (0,kernel_effect/* outlastsRunner */.oI)(effect) && !(0,kernel_effect/* safeToRepeat */._r)(effect))
        .map((effect) => ({
        kind: 'question.asked',
        task: effect.taskId,
        facts: {
            id: (0,state_name/* questionIdOf */.NQ)(name),
            reason: 'doubt',
            verbs: ['applied', 'not-applied'],
            effectId: effect.effectId,
        },
        values: {
            title: `${effect.taskId} may already have run`,
            explanation: (0,questions/* causeOf */.rl)({ cause: 'interrupted', effect, since: name.attempt, gaps: [] }),
        },
    }));
}

// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: ./src/github/outcome.ts
var outcome = __webpack_require__(50623);
// EXTERNAL MODULE: ./src/github/publish.ts + 3 modules
var publish = __webpack_require__(87739);
// EXTERNAL MODULE: ./src/github/state-target.ts + 1 modules
var state_target = __webpack_require__(59559);
// EXTERNAL MODULE: ./src/github/step.ts + 3 modules
var github_step = __webpack_require__(16992);
;// CONCATENATED MODULE: ./src/github/post-step.ts








/** Seals and reports an attempt whose main step crashed or was killed. That step has failed the job already. */
async function runPostStep(handoverText) {
    const secrets = (0,github_step/* maskedSecrets */.Bc)();
    let step;
    try {
        const handover = JSON.parse(handoverText);
        step = new github_step/* Step */.pn(process.env, secrets, handover);
        const attempt = await finishAttempt(step, handover);
        if (attempt)
            await (0,publish/* publish */.m)(step, (0,outcome/* outcomeOfRun */.z)(attempt));
    }
    catch (error) {
        new log/* Log */.t(secrets).warn(`The interrupted attempt could not be sealed: ${(0,errors/* messageOf */.bD)(error)}. A re-run asks about what it cannot know.`);
    }
    finally {
        step?.toolkit.close();
    }
}
async function finishAttempt(step, { ended }) {
    const session = step.openSession();
    if (!ended)
        return (0,state_target/* withStateTarget */.dD)(step, (target) => sealInterrupted(session, { ...target, resumeFrom: step.inputs.resumeFrom }));
    const events = await session.history.readEvents(ended.runId);
    return { run: (0,fold/* foldEvents */.v0)(events), events, state: ended.state };
}


/***/ }),

/***/ 16660:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ REPLY_PREFIX),
/* harmony export */   mp: () => (/* binding */ SERVE_ARGUMENT),
/* harmony export */   wO: () => (/* binding */ ENTRY_FILE)
/* harmony export */ });
/** The argument that makes the Action's program serve toolkit calls. */
const SERVE_ARGUMENT = '--serve-toolkit';
/** Starts the line that ends a call. The lines before it are what the toolkit printed. */
const REPLY_PREFIX = 'agentctl-reply ';
/** The one path ever given to the cache. An entry's version hashes it, so it is the same on every runner. */
const ENTRY_FILE = 'agentctl-checkpoint';


/***/ }),

/***/ 33660:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ pureTraits),
/* harmony export */   _r: () => (/* binding */ safeToRepeat),
/* harmony export */   oI: () => (/* binding */ outlastsRunner),
/* harmony export */   sf: () => (/* binding */ mutates)
/* harmony export */ });
const pureTraits = {
    effectClass: 'pure',
    risk: 'low',
    idempotency: 'pure',
    scope: 'runner',
};
const harmlessClasses = new Set(['pure', 'internal_state', 'observe', 'model']);
function mutates({ effectClass }) {
    return !harmlessClasses.has(effectClass);
}
/** A mutation that may still be there when the runner is gone. */
function outlastsRunner(effect) {
    return mutates(effect) && effect.scope !== 'runner';
}
function safeToRepeat(effect) {
    return !mutates(effect) || (effect.idempotency !== 'at_most_once' && effect.idempotency !== 'unknown');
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
