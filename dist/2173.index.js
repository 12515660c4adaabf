export const id = 2173;
export const ids = [2173];
export const modules = {

/***/ 52173:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  agentCapability: () => (/* binding */ agentCapability)
});

// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/capabilities/agent/provider-access.ts
var provider_access = __webpack_require__(17846);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/operations/http/arguments.ts
var http_arguments = __webpack_require__(64595);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
;// CONCATENATED MODULE: ./src/capabilities/agent/tools/reach.ts



/** Whether any arguments that a model may add could make this call change the outside world. */
function changesTheOutside({ kind, input }, kinds) {
    const method = kind === 'http.request' ? (0,templates/* literalOf */.Zc)((0,templates/* fieldsOf */.Pf)(input).method) : undefined;
    if (typeof method === 'string' && (0,http_arguments/* onlyObserves */.u1)(method))
        return false;
    const traits = kinds.get(kind)?.traits;
    return traits !== undefined && (0,effect/* outlastsRunner */.oI)(traits);
}

;// CONCATENATED MODULE: ./src/capabilities/agent/agent.ts




const agentCapability = {
    async prepare(input, context) {
        const { instructions, with: given } = input;
        const name = context.call.name ?? '';
        const agent = context.plan.definitions.agents[name];
        if (!agent)
            throw new failure/* TaskError */.I('error', `there is no agent called ${name}`);
        const provider = await (0,provider_access.allowedProvider)(agent.provider, context);
        return {
            agent: { mayMutate: agent.tools.some(({ call }) => call && changesTheOutside(call, context.kinds)) },
            async execute(execution) {
                const { converse } = await __webpack_require__.e(/* import() */ 9452).then(__webpack_require__.bind(__webpack_require__, 29452));
                const prompt = typeof given.prompt === 'string' ? given.prompt : (0,json/* canonicalJson */.dj)(given);
                return converse({ agent, provider, instructions, prompt }, context, execution);
            },
            preview: () => ({ status: 'requires_execution', changed: false, provider: agent.provider }),
        };
    },
};


/***/ })

};
