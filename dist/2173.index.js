export const id = 2173;
export const ids = [2173,6320,7229];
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
// EXTERNAL MODULE: ./src/harness/http/arguments.ts
var http_arguments = __webpack_require__(76861);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var effect = __webpack_require__(33660);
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


/***/ }),

/***/ 17846:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   allowedProvider: () => (/* binding */ allowedProvider),
/* harmony export */   providerHeaders: () => (/* binding */ providerHeaders)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _run_connector_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58405);


/** Where each API takes its key. The others take a bearer token. */
const keyHeaders = {
    azure_openai: 'api-key',
    anthropic: 'x-api-key',
    google: 'x-goog-api-key',
};
/** Throws the policy's denial, as far as it is known before anything is sent. */
async function allowedProvider(name, context) {
    const { definitions, policy } = context.plan;
    const provider = definitions.providers[name];
    if (!provider)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', `there is no provider called ${name}`);
    if (policy.providers.length > 0 && !policy.providers.includes(name)) {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('policy', `the provider ${name} is not in policy.providers`, {
            outcome: 'not_applied',
        });
    }
    if (provider.kind !== 'fake')
        (await (0,_run_connector_js__WEBPACK_IMPORTED_MODULE_1__/* .connectorOf */ .d)(context)).checkUrl(provider.endpoint ?? '');
    return { ...provider, name };
}
/** The provider's key and its other secret headers. */
async function providerHeaders(provider, context) {
    const read = (reference, granted) => context.resolveSecret(reference, { granted }).catch((error) => {
        const { kind, message, details } = _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I.from(error);
        const named = `the provider ${provider.name} has no credential: ${message}`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I(kind === 'policy' ? kind : 'provider', named, {
            ...details,
            outcome: 'not_applied',
        });
    });
    const headers = {};
    if (provider.credential) {
        const key = (await read(provider.credential, true)).trim();
        const header = keyHeaders[provider.kind];
        headers[header ?? 'authorization'] = header ? key : `Bearer ${key}`;
    }
    for (const [name, reference] of Object.entries(provider.headers))
        headers[name.toLowerCase()] = await read(reference, false);
    return headers;
}


/***/ }),

/***/ 58405:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ createConnector),
/* harmony export */   d: () => (/* binding */ connectorOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _net_connector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86320);



const pemCertificate = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
/** The run's one connector, under its plan's policy. */
function connectorOf(context) {
    return context.shared(createConnector, (created) => created.then((connector) => connector.close(), 
    // The tasks that asked for it have already failed with this error.
    () => undefined));
}
async function createConnector(context) {
    const { policy } = context.plan;
    const reference = policy.network.customCa;
    const customCa = reference && certificatesIn(await context.resolveSecret(reference));
    return new _net_connector_js__WEBPACK_IMPORTED_MODULE_2__.Connector({ policy, customCa, env: context.env });
}
function certificatesIn(pem) {
    try {
        if (pem.includes('PRIVATE KEY-----'))
            throw new Error('it holds a private key');
        return (pem.match(pemCertificate) ?? [pem]).map((text) => new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(text).toString()).join('');
    }
    catch (cause) {
        const message = 'policy.network.customCa must hold PEM certificates and no private key';
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', message, { outcome: 'not_applied', cause });
    }
}


/***/ }),

/***/ 28795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   cP: () => (/* binding */ pointerSegments),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);


const flattened = new WeakMap();
/** A schema and all that it refers to or chooses among, as one list. */
function branchesOf(root, schema) {
    const known = flattened.get(schema);
    if (known)
        return known;
    const found = new Set([schema]);
    for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
        const target = typeof $ref === 'string' && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(root) && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, pointerSegments($ref));
        for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
            if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(branch))
                found.add(branch);
        }
    }
    const branches = [...found];
    flattened.set(schema, branches);
    return branches;
}
const childrenOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)(() => new Map());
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
        const declared = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child) ? branchesOf(root, child) : [];
    });
    known.set(slot, found);
    return found;
}
const typesOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string'));
const declaredKeys = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => new Set(branches.flatMap(({ properties }) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))));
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

/***/ 67229:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
function describeViolations(schema, value, violations) {
    if (!violations?.length)
        return [];
    const byPointer = new Map();
    for (const violation of violations) {
        const group = byPointer.get(violation.instancePath) ?? [];
        byPointer.set(violation.instancePath, group);
        group.push(violation);
    }
    const problems = [...byPointer].flatMap(([pointer, group]) => problemsAt(siteOf(schema, value, pointer, group)));
    if (problems.length > 0)
        return problems;
    // A value that was refused must never come back without a reason.
    return [...byPointer].map(([pointer, group]) => {
        const { path } = siteOf(schema, value, pointer, group);
        return { path, keyword: 'anyOf', message: `${subjectOf(path)} fits none of the forms that it may take` };
    });
}
/** Such as `spec.tasks[0].needs`. */
function formatPath(path) {
    return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}
function siteOf(root, document, pointer, violations) {
    const site = { root, path: [], value: document, branches: (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, site.branches, key);
    }
    return site;
}
function problemsAt(site) {
    const wrongType = site.violations.find(({ keyword }) => keyword === 'type');
    const listed = site.violations.some(({ keyword }) => keyword === 'enum' || keyword === 'const');
    if (wrongType && !listed && !hasAllowedType(site, wrongType)) {
        return [{ path: site.path, keyword: 'type', ...typeWording(site, wrongType) }];
    }
    const problems = new Map();
    for (const violation of site.violations) {
        const wording = violation.schemaPath.includes('/propertyNames/') ? undefined : wordingOf(site, violation);
        if (!wording)
            continue;
        const { key, ...text } = wording;
        const path = key === undefined ? site.path : [...site.path, key];
        problems.set(text.message, { path, keyword: violation.keyword, ...text });
    }
    return [...problems.values()];
}
/** Under `anyOf`, the branches of other types complain too, and only add noise. */
function hasAllowedType({ value = null, branches }, violation) {
    if (!isAlternative(violation))
        return false;
    const types = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches);
    return types.includes((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
}
function isAlternative({ schemaPath }) {
    return /\/(?:anyOf|oneOf)\/\d+\/\w+$/.test(schemaPath);
}
const typeNames = {
    array: 'a list',
    boolean: 'a boolean',
    integer: 'a whole number',
    null: 'null',
    number: 'a number',
    object: 'a map',
    string: 'a string',
};
function typeWording({ path, value = null, branches }, violation) {
    const types = isAlternative(violation) ? (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
    const help = types.includes('array') && typeof value === 'string' ? 'put it in brackets: [item]' : undefined;
    return { message: `${subjectOf(path)} must be ${expected}, not ${actual ?? ''}`, help };
}
function wordingOf(site, violation) {
    const { keyword, params } = violation;
    const subject = subjectOf(site.path);
    const limit = String(params.limit);
    switch (keyword) {
        case 'type':
        case 'if':
        case 'anyOf':
            return undefined;
        case 'oneOf':
            return params.passingSchemas ? { message: `${subject} mixes forms that exclude each other` } : undefined;
        case 'additionalProperties': {
            const key = String(params.additionalProperty);
            return { key, message: `unknown key "${key}"`, help: (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(site.value, names) : undefined;
            const choices = names.length > 1 ? `one of ${names.join(', ')}` : names.join('');
            return { message: `${subject} must be ${choices}`, help: closest && `did you mean "${closest}"?` };
        }
        case 'minimum':
            return { message: `${subject} must be at least ${limit}` };
        case 'maximum':
            return { message: `${subject} must be at most ${limit}` };
        case 'exclusiveMinimum':
            return { message: `${subject} must be more than ${limit}` };
        case 'minItems':
        case 'minLength':
        case 'minProperties':
            if (limit === '1')
                return { message: `${subject} must not be empty` };
            break;
        case 'uniqueItems':
            return { message: `${subject} lists the same item twice` };
        case 'pattern':
            return {
                message: `${subject} is not in the right form`,
                help: descriptionOf(site.branches) ?? `it must match ${String(params.pattern)}`,
            };
    }
    return { message: `${subject} ${violation.message?.replace('NOT', 'not') ?? `breaks "${keyword}"`}` };
}
function missingKeyWording(site, violation) {
    const subject = subjectOf(site.path);
    const key = String(violation.params.missingProperty);
    const known = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(site.root, site.branches, key));
        return { message: `${subject} is missing "${key}"`, help };
    }
    const keys = site.violations
        .filter((other) => other.keyword === 'required' && isAlternative(other))
        .map(({ params }) => `"${String(params.missingProperty)}"`);
    return { message: `${subject} is missing ${[...new Set(keys)].join(' or ')}` };
}
function descriptionOf(branches) {
    return branches.map(({ description }) => description).find((text) => typeof text === 'string');
}
/** The last key, with the indexes after it: `"needs[2]"`. */
function subjectOf(path) {
    if (path.length === 0)
        return 'the value';
    const lastKey = path.findLastIndex((key) => typeof key === 'string');
    return `"${formatPath(path.slice(Math.max(0, lastKey)))}"`;
}


/***/ }),

/***/ 26447:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   CT: () => (/* binding */ knownKind),
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   Zu: () => (/* binding */ addressKind),
/* harmony export */   o4: () => (/* binding */ withoutBrackets),
/* harmony export */   rQ: () => (/* binding */ canonicalHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);


const nonPublicV4 = [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.0.0.0/24',
    '192.0.2.0/24',
    '192.88.99.0/24',
    '192.168.0.0/16',
    '198.18.0.0/15',
    '198.51.100.0/24',
    '203.0.113.0/24',
    '224.0.0.0/3',
];
// Documentation, and the two tunnels (Teredo, 6to4) whose addresses carry any IPv4 address.
const nonPublicV6 = ['2001:db8::/32', '2001::/32', '2002::/16'];
function addressKind(text) {
    const address = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(text);
    const range = address.range();
    if (range === 'multicast' || /^(?:0\.0\.0\.0|::)$/.test(address.toString()))
        return 'unroutable';
    if (range === 'loopback')
        return 'loopback';
    const isIn = (cidr) => address.match(ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(cidr));
    const isPublic = address.kind() === 'ipv4' ? !nonPublicV4.some(isIn) : isIn('2000::/3') && !nonPublicV6.some(isIn);
    return isPublic ? 'public' : 'private';
}
/** One spelling for each host: `LOCALHOST.` is `localhost`; `0x7f.1` and `[::ffff:7f00:1]` are `127.0.0.1`. */
function canonicalHost(host) {
    const bare = withoutBrackets(host);
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(bare))
        return ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(bare).toString();
    const url = `http://${bare}`;
    const name = !/[/\\?#@:]/.test(bare) && URL.canParse(url) ? new URL(url).hostname : bare.toLowerCase();
    return name.replace(/\.$/, '');
}
function withoutBrackets(host) {
    return host.replace(/^\[(.*)\]$/, '$1');
}
/** What a canonical host is known to be without asking DNS. */
function knownKind(host) {
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host))
        return addressKind(host);
    return host === 'localhost' || host.endsWith('.localhost') ? 'loopback' : undefined;
}
function endpointOf(host, port) {
    const bare = withoutBrackets(host);
    return `${bare.includes(':') ? `[${bare}]` : bare}:${port}`;
}
function portOf(url) {
    return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}
/** Reads `host`, `host:port`, `::1` or `[::1]:port`. */
function parseEndpoint(entry) {
    const [, host = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    return { host: canonicalHost(host), port: port === undefined ? undefined : Number(port) };
}


/***/ }),

/***/ 86320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Connector: () => (/* binding */ Connector)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/net/address.ts
var net_address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/net/proxy.ts




/** The proxy that the environment names for `url`, unless `NO_PROXY` exempts it. */
function proxyFromEnvironment(url, env) {
    const scheme = url.protocol.slice(0, -1);
    const variable = [`${scheme}_proxy`, 'all_proxy']
        .flatMap((name) => [name, name.toUpperCase()])
        .find((name) => env[name]);
    const value = variable && env[variable];
    if (!value)
        return undefined;
    const exemptions = (env.no_proxy ?? env.NO_PROXY ?? '').split(/[\s,]+/).filter(Boolean);
    if (exemptions.some((entry) => exempts(entry, (0,net_address/* canonicalHost */.rQ)(url.hostname), (0,net_address/* portOf */.HM)(url))))
        return undefined;
    const text = value.includes('://') ? value : `http://${value}`;
    if (/^https?:/i.test(text) && URL.canParse(text))
        return new URL(text);
    // The value is left out of the message: it may hold a password.
    throw new failure/* TaskError */.I('error', `${variable} is not the URL of an http or https proxy`, {
        outcome: 'not_applied',
    });
}
function exempts(entry, host, port) {
    if (entry === '*')
        return true;
    if (ipaddr_default().isValidCIDR(entry)) {
        const range = ipaddr_default().parseCIDR(entry);
        const address = (0,external_node_net_.isIP)(host) ? ipaddr_default().parse(host) : undefined;
        return address?.kind() === range[0].kind() && address.match(range);
    }
    const exempt = (0,net_address/* parseEndpoint */.Bk)(entry.replace(/^\*?\./, ''));
    return (exempt.port ?? port) === port && (host === exempt.host || host.endsWith(`.${exempt.host}`));
}

;// CONCATENATED MODULE: ./src/net/rules.ts


const thisMachine = new Set(['localhost', '127.0.0.1', '::1']);
/** What a policy says about hosts, ports and addresses. It opens nothing. */
class NetworkRules {
    policy;
    ephemeral;
    allowlist;
    constructor(policy) {
        this.policy = policy;
        this.ephemeral = policy.ephemeralHosts.map(net_address/* parseEndpoint */.Bk);
        this.allowlist = policy.networkAllowlist.map(net_address/* canonicalHost */.rQ);
    }
    checkUrl(url) {
        if (url.username || url.password) {
            throw denial(`the URL for ${url.host} holds a user name or password`, 'Send credentials in an Authorization header, from a secret reference.');
        }
        const scheme = url.protocol.slice(0, -1);
        if (!this.policy.network.allowedSchemes.some((allowed) => allowed === scheme)) {
            throw denial(`${scheme}://${url.host} is refused: ${scheme} is not in policy.network.allowedSchemes`);
        }
    }
    /** All that can be decided without DNS. `host` is canonical. */
    scopeOf(host, port) {
        const endpoint = (0,net_address/* endpointOf */.X5)(host, port);
        const entries = this.ephemeralEntries(host, port);
        const kind = (0,net_address/* knownKind */.CT)(host);
        if (entries.length === 0 && !this.allowlist.some((pattern) => matches(pattern, host))) {
            throw denial(`${endpoint} is in neither policy.networkAllowlist nor policy.ephemeralHosts`, kind === 'loopback'
                ? `If it lives and dies with the runner, add "${host}" to policy.ephemeralHosts.`
                : `Add "${host}" to policy.networkAllowlist, or to policy.ephemeralHosts if it lives and dies with the runner.`);
        }
        const { allowedPorts } = this.policy.network;
        const isNamed = allowedPorts.includes(port) || entries.some((entry) => entry.port === port);
        if (allowedPorts.length > 0 && !isNamed) {
            throw denial(`${endpoint} is refused: port ${port} is not in policy.network.allowedPorts`);
        }
        if (kind)
            this.checkKind(kind, `${host} is`, entries.length > 0);
        return entries.length > 0 ? 'runner' : scopeOutsideRunner(host);
    }
    /** One bad answer refuses the host, since any of them may be the one that is dialled. */
    checkAnswers(host, port, addresses) {
        const isEphemeral = this.ephemeralEntries(host, port).length > 0;
        for (const address of addresses) {
            this.checkKind((0,net_address/* addressKind */.Zu)(address), `${host} resolves to ${address}, which is`, isEphemeral);
        }
    }
    checkKind(kind, subject, isEphemeral) {
        if (kind === 'unroutable') {
            throw denial(`${subject} an unspecified or multicast address, and no setting allows those`, 'To reach this machine, use localhost.');
        }
        if (kind !== 'public' && !isEphemeral && !this.policy.network.allowPrivate) {
            throw denial(`${subject} a ${kind} address, and policy.network.allowPrivate is false`, 'Set policy.network.allowPrivate, or add the host to policy.ephemeralHosts if it lives and dies with the runner.');
        }
    }
    ephemeralEntries(host, port) {
        return this.ephemeral.filter((entry) => (entry.port ?? port) === port &&
            (matches(entry.host, host) || (thisMachine.has(entry.host) && thisMachine.has(host))));
    }
}
/** A loopback port that nobody vouched for may be a tunnel to anywhere. */
function scopeOutsideRunner(host) {
    return (0,net_address/* knownKind */.CT)(host) === 'loopback' ? 'unknown' : 'external';
}
function matches(pattern, host) {
    return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host;
}
function denial(message, hint) {
    return new failure/* TaskError */.I('policy', message, { hint, outcome: 'not_applied' });
}

;// CONCATENATED MODULE: ./src/net/connector.ts







const DEFAULT_CONNECT_TIMEOUT_MS = 10_000;
// Node's own 250 ms gives up on a distant host's first address while it is about to answer.
const NEXT_ADDRESS_AFTER_MS = 1500;
/** The one way out to the network. */
class Connector {
    options;
    allowedEndpoints = new Map();
    policy;
    customCa;
    rules;
    pinned = new Map();
    sockets = new Set();
    constructor(options) {
        this.options = options;
        this.policy = options.policy;
        this.customCa = options.customCa;
        this.rules = options.policy && new NetworkRules(options.policy);
    }
    /** Throws the policy's denial, as far as it is known without DNS. */
    scopeOf(host, port) {
        const endpoint = `${host} ${port}`;
        const scope = this.allowedEndpoints.get(endpoint) ?? this.judge(host, port);
        this.allowedEndpoints.set(endpoint, scope);
        return scope;
    }
    judge(host, port) {
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        return this.rules ? this.rules.scopeOf(name, port) : scopeOutsideRunner(name);
    }
    checkUrl(target) {
        const url = httpUrl(target);
        this.rules?.checkUrl(url);
        return this.scopeOf(url.hostname, (0,net_address/* portOf */.HM)(url));
    }
    /** The addresses that a connection may use. Under a policy, a host's first good answers last for the run. */
    async addressesOf(host, port) {
        this.scopeOf(host, port);
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        if ((0,external_node_net_.isIP)(name))
            return [name];
        const answers = this.pinned.get(name) ?? (await this.lookUp(name));
        if (!this.rules)
            return answers;
        const addresses = this.pinned.get(name) ?? answers;
        this.rules.checkAnswers(name, port, addresses);
        this.pinned.set(name, addresses);
        return addresses;
    }
    /** A socket that is still connecting. Pass what it emits as an error through `connectFailure`. */
    socket(host, port, timeoutMs) {
        this.scopeOf(host, port);
        return this.dial(host, port, timeoutMs, () => this.addressesOf(host, port));
    }
    async connect(host, port, { signal, timeoutMs } = {}) {
        signal?.throwIfAborted();
        return connected(this.socket(host, port, timeoutMs), (0,net_address/* endpointOf */.X5)(host, port), signal);
    }
    proxyFor(url) {
        if (this.policy && (!this.policy.network.allowProxy || this.checkUrl(url) === 'runner'))
            return undefined;
        return proxyFromEnvironment(url, this.options.env);
    }
    /** `proxy` comes from `proxyFor`. `allowProxy` is its grant, so it needs no allowlist entry. */
    connectToProxy(proxy, { signal, timeoutMs }) {
        const socket = this.dial(proxy.hostname, (0,net_address/* portOf */.HM)(proxy), timeoutMs, () => this.lookUp(proxy.hostname));
        return connected(socket, `the proxy ${proxy.host}`, signal);
    }
    connectTimeoutMs(wantedMs) {
        if (!this.policy)
            return wantedMs ?? DEFAULT_CONNECT_TIMEOUT_MS;
        return Math.min(this.policy.network.connectTimeoutSeconds * 1000, wantedMs ?? Infinity);
    }
    close() {
        for (const socket of this.sockets)
            socket.destroy();
    }
    dial(host, port, wantedMs, find) {
        const socket = new external_node_net_.Socket();
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        const timeoutMs = this.connectTimeoutMs(wantedMs);
        let step = (0,external_node_net_.isIP)(name) ? 'no answer' : 'no DNS answer';
        const timer = setTimeout(() => {
            const setting = timeoutMs === this.connectTimeoutMs() && this.policy ? ' (policy.network.connectTimeoutSeconds)' : '';
            const message = `cannot connect to ${(0,net_address/* endpointOf */.X5)(host, port)}: ${step} within ${timeoutMs / 1000} s${setting}`;
            socket.destroy(new errors/* NetworkError */.Dr('connect-timeout', message));
        }, timeoutMs);
        const lookup = (_name, _options, callback) => {
            find().then((addresses) => {
                step = 'no answer';
                callback(null, addresses.map((address) => ({ address, family: (0,external_node_net_.isIP)(address) })));
            }, (error) => callback((0,errors/* connectFailure */.vZ)(error, host), []));
        };
        this.sockets.add(socket);
        return (socket
            .setNoDelay()
            // A reset can come while the socket is between two owners. The next one finds it destroyed.
            .on('error', () => undefined)
            .once('connect', () => clearTimeout(timer))
            .once('close', () => {
            clearTimeout(timer);
            this.sockets.delete(socket);
        })
            .connect({
            host: name,
            port,
            lookup,
            autoSelectFamily: true,
            autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
        }));
    }
    async lookUp(host) {
        const addresses = await (this.options.resolve ?? systemResolver)(host).catch((cause) => {
            throw new errors/* NetworkError */.Dr('dns', `cannot resolve ${host}: ${(0,errors/* causeOf */.rl)(cause)}`, { cause });
        });
        if (addresses.length === 0)
            throw new errors/* NetworkError */.Dr('dns', `cannot resolve ${host}: it has no address`);
        return addresses;
    }
}
async function systemResolver(host) {
    // A service may listen on either, whatever this machine's hosts file says.
    if (host === 'localhost')
        return ['127.0.0.1', '::1'];
    const { lookup } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 71553, 23));
    return (await lookup(host, { all: true })).map(({ address }) => address);
}
async function connected(socket, endpoint, signal) {
    const failIfClosed = () => socket.emit('error', new Error('the connection was closed'));
    try {
        await (0,external_node_events_.once)(socket.once('close', failIfClosed), 'connect', { signal });
        return socket;
    }
    catch (error) {
        socket.destroy();
        signal?.throwIfAborted();
        throw (0,errors/* connectFailure */.vZ)(error, endpoint);
    }
    finally {
        socket.off('close', failIfClosed);
    }
}
function httpUrl(target) {
    const url = target instanceof URL ? target : URL.parse(target);
    if (url?.protocol === 'http:' || url?.protocol === 'https:')
        return url;
    const shown = String(target).replace(/[^/]*@/, '');
    throw new failure/* TaskError */.I('error', `"${shown}" is not an http or https URL`, { outcome: 'not_applied' });
}


/***/ }),

/***/ 18127:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cg: () => (/* binding */ checkPath),
/* harmony export */   YK: () => (/* binding */ parseExpression),
/* harmony export */   rz: () => (/* binding */ TemplateFault)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21631);


const MAX_NESTING = 32;
const roots = ['inputs', 'vars', 'memory', 'tasks', 'github'];
const taskFields = ['output', 'state', 'error'];
const endStates = ['succeeded', 'failed', 'skipped', 'cancelled'];
const useReference = 'a secret is a reference, such as {env: NAME}, in "env", "headers" or "params"';
const useTasks = "read another task's output as tasks.ID.output";
const foreignRoots = new Map([
    ['secrets', useReference],
    ['env', useReference],
    ['steps', useTasks],
    ['needs', useTasks],
    ['matrix', 'write vars.matrix.AXIS'],
    ['item', 'write vars.item'],
    ['loop', 'loop.output is for "while"; elsewhere write vars.loopPrevious'],
]);
class TemplateFault extends Error {
    help;
    constructor(message, help) {
        super(message);
        this.help = help;
    }
}
/** `resolve` checks each path as it is written, and returns the one to read. */
function parseExpression(source, resolve) {
    let position = 0;
    function take(token) {
        token.lastIndex = position;
        const match = token.exec(source);
        if (match)
            position = token.lastIndex;
        return match?.[0].trim();
    }
    function unexpected(wanted) {
        const rest = source.slice(position).trim();
        if (rest === '')
            return new TemplateFault(`"${source.trim()}" ends where ${wanted} should follow`);
        return new TemplateFault(`expected ${wanted} at "${rest.slice(0, 40)}"`, helpFor(rest));
    }
    function either(depth) {
        const operands = [both(depth)];
        while (take(/\s*or(?![\w.-])/y))
            operands.push(both(depth));
        return operands.length === 1 ? operands[0] : { or: operands };
    }
    function both(depth) {
        const operands = [operand(depth)];
        while (take(/\s*and(?![\w.-])/y))
            operands.push(operand(depth));
        return operands.length === 1 ? operands[0] : { and: operands };
    }
    function operand(depth) {
        if (depth > MAX_NESTING)
            throw new TemplateFault(`a condition may nest ${MAX_NESTING} levels deep`);
        if (take(/\s*not(?![\w.-])/y))
            return { not: operand(depth + 1) };
        if (!take(/\s*\(/y))
            return comparison();
        const inner = either(depth + 1);
        if (!take(/\s*\)/y))
            throw unexpected('")"');
        return inner;
    }
    function comparison() {
        const written = take(/\s*[\w-][\w.-]*/y);
        if (written === undefined)
            throw unexpected('a path such as inputs.name');
        if (written === 'true' || written === 'false')
            return written === 'true' ? { and: [] } : { or: [] };
        if (source[position] === '(')
            throw new TemplateFault(`there are no functions such as ${written}()`);
        if (source[position] === '[')
            throw unexpected('"."');
        const left = resolve(written.split('.'));
        const operator = take(/\s*(?:[=!<>]=|[<>])/y);
        if (operator === undefined)
            return { path: left };
        const right = literal();
        checkComparison(left, operator, right);
        return { left, operator, right };
    }
    function literal() {
        const quoted = take(/\s*(?:"(?:\\.|[^"\\])*"|'[^']*')/y);
        if (quoted !== undefined)
            return (quoted.startsWith('"') ? tryJson(quoted) : undefined) ?? quoted.slice(1, -1);
        const start = position;
        const collection = take(/\s*[[{](?:"(?:\\.|[^"\\])*"|[-+\d\s,.:eE[\]{}]|true|false|null)*/y);
        const value = collection === undefined ? undefined : tryJson(collection);
        if (value !== undefined)
            return value;
        position = start;
        const word = take(/\s*[^\s()=<>!&|'"[\]{}]+/y);
        if (word === undefined)
            throw unexpected('a value such as 3, true or "text"');
        return bareLiteral(word);
    }
    if (source.trim() === '')
        throw new TemplateFault('the placeholder is empty');
    const expression = either(0);
    if (source.slice(position).trim() !== '')
        throw unexpected('"and", "or" or the end');
    return expression;
}
function checkPath(path) {
    const [root = '', name, field, deeper] = path;
    const written = path.join('.');
    if (!roots.includes(root)) {
        const help = foreignRoots.get(root) ?? (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(root, roots);
        throw new TemplateFault(`a path cannot start with "${root}"`, help);
    }
    if (name === undefined || path.includes('')) {
        throw new TemplateFault(`"${written}" is not a whole path`, `write ${root}.NAME`);
    }
    if (root !== 'tasks')
        return;
    if (field === undefined || !taskFields.includes(field)) {
        const closest = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(field ?? '', taskFields);
        const meant = closest ? [closest, ...path.slice(3)] : ['output', ...path.slice(2)];
        const help = `did you mean "tasks.${name}.${meant.join('.')}"?`;
        throw new TemplateFault(`"${written}" must go on with output, state or error after the task`, help);
    }
    if (field !== 'output' && deeper !== undefined) {
        throw new TemplateFault(`tasks.${name}.${field} is text, and has no "${deeper}"`);
    }
}
/** A comparison that could never hold would make its opposite pass whatever happened. */
function checkComparison([root, , field], operator, right) {
    if (operator !== '==' && operator !== '!=' && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(right)) {
        throw new TemplateFault(`${operator} needs a number on its right`);
    }
    if (root === 'tasks' && field === 'state' && !endStates.some((state) => state === right)) {
        const help = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(typeof right === 'string' ? right : '', endStates);
        throw new TemplateFault('a task never ends in this state', help);
    }
}
function bareLiteral(word) {
    const value = tryJson(word);
    if (value !== undefined)
        return value;
    const [first = '', second] = word.split('.');
    const isRoot = roots.includes(first) || foreignRoots.has(first) || (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(first, roots) !== undefined;
    if (word.startsWith('$') || (second !== undefined && isRoot)) {
        const help = `the right side is never read as a path; if you mean the text, quote it: "${word}"`;
        throw new TemplateFault(`${word} would be compared as text, not as its value`, help);
    }
    if (/^(?:true|false|null)$/i.test(word)) {
        throw new TemplateFault(`${word} would be compared as text`, `write ${word.toLowerCase()}, or quote it`);
    }
    return word;
}
function tryJson(text) {
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    }
    catch {
        return undefined;
    }
}
function helpFor(rest) {
    if (/^(?:&&|\|\||!(?!=)|AND\b|OR\b)/.test(rest))
        return 'write "and", "or" and "not"';
    if (rest.startsWith('='))
        return 'compare with ==';
    if (rest.startsWith('['))
        return 'index a list with a dot, as in items.0, and write a list of values as JSON';
    return 'a placeholder holds a path, or compares a path with a value; quote a value that has spaces or symbols';
}


/***/ }),

/***/ 82240:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Faults),
/* harmony export */   at: () => (/* binding */ at)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21631);
/* harmony import */ var _kernel_violations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67229);



const MAX_ERRORS = 200;
function at({ file, path }, ...keys) {
    return { file, path: [...path, ...keys] };
}
/** Collects what is wrong with a workflow, so that all of it is shown at once. */
class Faults {
    file;
    /** Each parsed file, for positions. */
    documents = new Map();
    /** It also counts an error that repeats an earlier one. */
    errorCount = 0;
    found = new Map();
    distinctErrors = 0;
    lost = new Set();
    aboveLost = new Set();
    constructor(file) {
        this.file = file;
    }
    error(code, origin, message, help) {
        this.add({ code, severity: 'error', message, help, ...this.placeOf(origin) });
    }
    warn(code, origin, message, help) {
        this.add({ code, severity: 'warning', message, help, ...this.placeOf(origin) });
    }
    /** A key that is well-formed, and wrong where it stands. */
    invalid(origin, message, help) {
        this.error('schema_violation', origin, message, help);
    }
    unknown(noun, name, origin, known, otherwise) {
        this.error('missing_reference', origin, `unknown ${noun} "${name}"`, (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(name, known) ?? otherwise);
    }
    /** An error after which there is no point in going on. */
    fatal(code, origin, message, help) {
        this.error(code, origin, message, help);
        throw this.toError();
    }
    add(diagnostic) {
        const { severity, span, path, message } = diagnostic;
        if (severity === 'error')
            this.errorCount++;
        const key = [span?.file, span?.line, span?.column, span ? '' : path, message].join('\0');
        if (this.found.has(key))
            return;
        this.found.set(key, diagnostic);
        if (severity === 'error' && ++this.distinctErrors >= MAX_ERRORS)
            throw this.toError();
    }
    /** Notes that a part was dropped for a fault, so that its absence is not reported as a second one. */
    lose({ file, path }) {
        this.lost.add(keyOf(file, path));
        for (let length = 0; length < path.length; length++)
            this.aboveLost.add(keyOf(file, path.slice(0, length)));
    }
    /** Whether the part at `origin` was dropped, in whole or in part. */
    isLost({ file, path }) {
        if (this.lost.size === 0)
            return false;
        return (this.aboveLost.has(keyOf(file, path)) ||
            path.some((_, i) => this.lost.has(keyOf(file, path.slice(0, i + 1)))));
    }
    /** A scalar as it was typed. */
    textAt({ file, path }) {
        return this.documents.get(file)?.textAt(path);
    }
    diagnostics() {
        const files = [...this.documents.keys()];
        const rank = ({ span }) => files.indexOf(span?.file ?? '');
        return [...this.found.values()].sort((left, right) => rank(left) - rank(right) ||
            (left.span?.line ?? 0) - (right.span?.line ?? 0) ||
            (left.span?.column ?? 0) - (right.span?.column ?? 0));
    }
    toError() {
        const count = this.distinctErrors;
        const errors = count === 1 ? '1 error' : `${count >= MAX_ERRORS ? 'at least ' : ''}${count} errors`;
        return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${this.file} has ${errors}`, { diagnostics: this.diagnostics() });
    }
    placeOf({ file, path }) {
        const span = this.documents.get(file)?.locate(path);
        return { span, path: (span ? (0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .j)(path) : `${file} ${(0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .j)(path)}`.trim()) || undefined };
    }
}
function keyOf(file, path) {
    return [file, ...path].join('\0');
}


/***/ }),

/***/ 13694:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   Ip: () => (/* binding */ TemplateParser),
/* harmony export */   JK: () => (/* binding */ splitPlaceholders),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   Zc: () => (/* binding */ literalOf),
/* harmony export */   pv: () => (/* binding */ warnOfUnfilled),
/* harmony export */   vP: () => (/* binding */ OPEN)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18127);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82240);



const OPEN = '${{';
const CLOSE = '}}';
/** Stands for a template at fault, so that nothing more is reported about it. */
const unreadable = { or: [] };
/** Parses the templates of one task, and notes what they read. */
class TemplateParser {
    faults;
    rename;
    reads;
    constructor(faults, rename = (path) => path, reads = []) {
        this.faults = faults;
        this.rename = rename;
        this.reads = reads;
    }
    /** For what is written outside the task's sub-workflow, such as an action's defaults. */
    withoutRenaming() {
        return new TemplateParser(this.faults, undefined, this.reads);
    }
    value(value, origin) {
        if (Array.isArray(value))
            return listOf(value.map((item, i) => this.value(item, (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__.at)(origin, i))));
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
            return mapOf((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item, key) => this.value(item, (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__.at)(origin, key))));
        if (typeof value !== 'string' || !value.includes(OPEN))
            return { literal: value };
        return (this.attempt(origin, () => parseText(value, (path) => this.read(path, origin))) ?? {
            expression: unreadable,
        });
    }
    /** One placeholder, or what would stand inside it. In a loop, `loop.output` is the previous output. */
    condition(source, origin, { inLoop = false } = {}) {
        const resolve = (path) => {
            const isPrevious = inLoop && path[0] === 'loop' && path[1] === 'output';
            return this.read(isPrevious ? ['vars', 'loopPrevious', ...path.slice(2)] : path, origin);
        };
        const expression = this.attempt(origin, () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(soleExpression(source), resolve));
        return { source, expression: expression ?? unreadable };
    }
    read(written, origin) {
        (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .checkPath */ .Cg)(written);
        const path = this.rename(written);
        this.reads.push({ path, origin });
        return path;
    }
    attempt(origin, parse) {
        try {
            return parse();
        }
        catch (error) {
            if (!(error instanceof _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz))
                throw error;
            this.faults.error('invalid_template', origin, error.message, error.help);
            return undefined;
        }
    }
}
/** For the keys of a map that is never rendered, where a placeholder would silently stay text. */
function warnOfUnfilled(map, origin, faults, help) {
    for (const [key, value] of Object.entries(map)) {
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value).includes(OPEN))
            continue;
        faults.warn('invalid_template', (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__.at)(origin, key), `a placeholder in "${key}" is passed on as it is, unfilled`, help);
    }
}
/** Text and the insides of placeholders, in turn: every odd part is a placeholder. */
function splitPlaceholders(text) {
    const parts = [];
    let position = 0;
    for (let open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, position)) {
        const close = text.indexOf(CLOSE, open);
        if (close < 0)
            throw new _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz('a placeholder is not closed', `end it with ${CLOSE}`);
        parts.push(text.slice(position, open), text.slice(open + OPEN.length, close));
        position = close + CLOSE.length;
    }
    return [...parts, text.slice(position)];
}
const keepInside = 'put the whole condition inside one ${{ … }}, with nothing around it';
function soleExpression(source) {
    const [before = '', inside, ...after] = splitPlaceholders(source.trim());
    if (inside === undefined)
        return before;
    if (before === '' && after.length === 1 && after[0] === '')
        return inside;
    throw new _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz('this must be exactly one placeholder', keepInside);
}
function parseText(text, resolve) {
    const parts = splitPlaceholders(text);
    const [before, inside = '', after] = parts;
    if (parts.length === 3 && before === '' && after === '')
        return { expression: (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(inside, resolve) };
    const parsed = parts.map((part, i) => {
        if (i % 2 === 0)
            return part;
        const expression = (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(part, resolve);
        if ('path' in expression)
            return expression.path;
        throw new _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz('a placeholder inside text must be a plain path', keepInside);
    });
    return { text: parsed.filter((part) => part !== '') };
}
function isLiteral(template) {
    return 'literal' in template;
}
function listOf(items) {
    return items.every(isLiteral) ? { literal: items.map(({ literal }) => literal) } : { list: items };
}
function mapOf(fields) {
    if (!Object.values(fields).every(isLiteral))
        return { map: fields };
    return { literal: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(fields, (field) => literalOf(field) ?? null) };
}
/** The reverse of `mapOf`. */
function fieldsOf(template) {
    if (template && 'map' in template)
        return template.map;
    const value = literalOf(template);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (literal) => ({ literal })) : {};
}
function literalOf(template) {
    return template && isLiteral(template) ? template.literal : undefined;
}


/***/ })

};
