export const id = 5840;
export const ids = [5840,7738,8554];
export const modules = {

/***/ 65840:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  suiteOfContract: () => (/* binding */ suiteOfContract)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/matching/params.ts
var params = __webpack_require__(82453);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/operations/http/arguments.ts
var http_arguments = __webpack_require__(64595);
// EXTERNAL MODULE: ./src/operations/http/openapi/contract.ts + 1 modules
var openapi_contract = __webpack_require__(88554);
// EXTERNAL MODULE: ./src/operations/http/openapi/schemas.ts
var schemas = __webpack_require__(10268);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var graph = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/workflow/secret-references.ts
var secret_references = __webpack_require__(77236);
;// CONCATENATED MODULE: ./src/cli/agentctl/contract-suite/samples.ts
// Values to send, from a contract's examples, or else made to fit its schemas.


const DEEPEST = 6;
/** A contract may ask for a million items, or for lists of lists. */
const MOST_ITEMS = 5;
const LONGEST_TEXT = 200;
const byFormat = {
    byte: 'ZXhhbXBsZQ==',
    date: '2030-01-01',
    'date-time': '2030-01-01T00:00:00Z',
    email: 'someone@example.com',
    hostname: 'example.com',
    ipv4: '192.0.2.1',
    ipv6: '2001:db8::1',
    password: 'Example-Passw0rd',
    time: '12:00:00Z',
    uri: 'https://example.com/',
    url: 'https://example.com/',
    uuid: '00000000-0000-4000-8000-000000000000',
};
/** For a parameter or a media type. */
function sampleFor(part) {
    const [named] = part.at('examples').entries();
    return (usable(part.at('example').value) ??
        usable(named?.[1].resolved().at('value').value) ??
        sampleOf(part.at('schema'), 0));
}
/** A workflow would read double braces as a placeholder. */
function usable(example) {
    return example === undefined || JSON.stringify(example).includes('{{') ? undefined : example;
}
function sampleOf(schema, depth) {
    const keyword = (name) => (0,schemas/* keywordOf */.XL)(schema, name);
    const given = [
        keyword('example'),
        keyword('examples').at(0),
        keyword('const'),
        keyword('default'),
        keyword('enum').at(0),
    ]
        .map(({ value }) => usable(value))
        .find((value) => value !== undefined && value !== null);
    if (given !== undefined)
        return given;
    if (depth > DEEPEST)
        return null;
    const [form] = [...keyword('oneOf').items(), ...keyword('anyOf').items()];
    const chosen = form && sampleOf(form, depth + 1);
    if (chosen !== undefined)
        return (0,json/* isJsonObject */.OW)(chosen) ? { ...mapSample(schema, depth), ...chosen } : chosen;
    const number = (name) => [keyword(name).value].find((value) => typeof value === 'number');
    const type = [keyword('type').value].flat().find((name) => name !== 'null');
    if (type === 'boolean')
        return true;
    if (type === 'integer' || type === 'number') {
        const above = number('exclusiveMinimum') ??
            (keyword('exclusiveMinimum').value === true ? number('minimum') : undefined);
        const least = above === undefined ? number('minimum') : above + 1;
        const step = number('multipleOf') ?? 1;
        return Math.min(Math.ceil(Math.max(1, least ?? 1) / step) * step, number('maximum') ?? Infinity);
    }
    if (type === 'array') {
        const item = sampleOf(keyword('items'), depth + 1);
        return item === null
            ? []
            : Array.from({ length: Math.min(number('minItems') ?? 1, MOST_ITEMS) || 1 }, () => item);
    }
    if (type === 'object' || (0,schemas/* propertiesOf */.P1)(schema).length > 0)
        return mapSample(schema, depth);
    const text = 'example'
        .padEnd(Math.min(number('minLength') ?? 0, LONGEST_TEXT), 'x')
        .slice(0, number('maxLength'));
    return byFormat[keyword('format').text ?? ''] ?? text;
}
/** Its required properties. If the body itself requires none, all of them, since an empty request tests little. */
function mapSample(schema, depth) {
    const required = (0,schemas/* layersOf */.w)(schema).flatMap((layer) => layer
        .at('required')
        .items()
        .map(({ text }) => text));
    const isWanted = (name) => required.includes(name) || (required.length === 0 && depth <= 1);
    return Object.fromEntries((0,schemas/* propertiesOf */.P1)(schema)
        .filter(([name, property]) => isWanted(name) && (0,schemas/* keywordOf */.XL)(property, 'readOnly').value !== true)
        .map(([name, property]) => [name, sampleOf(property, depth + 1)]));
}

;// CONCATENATED MODULE: ./src/cli/agentctl/contract-suite/request.ts





/** An operation's own replace those of its path. */
function parametersOf({ pathItem, part }, place) {
    const all = [pathItem, part].flatMap((each) => each.at('parameters').items()).map((each) => each.resolved());
    return new Map(all.filter((each) => each.at('in').text === place).map((each) => [each.at('name').text ?? '', each]));
}
/** A step's `with`, and its `vars` if it needs any: what the operation requires, and its credentials. */
function requestOf(contract, operation) {
    const required = (place) => Object.fromEntries([...parametersOf(operation, place)]
        .filter(([, parameter]) => parameter.at('required').value === true)
        .map(([name, parameter]) => [name, asField(sampleFor(parameter))]));
    const { auth, header, query } = credentialsOf(contract, operation);
    const { headers: contentHeaders, body, ...content } = contentOf(operation.part.at('requestBody').resolved());
    // A workflow would read an example such as `{ file: a.txt }` as a reference to a secret.
    const isMistakable = body !== undefined && holdsReference(body);
    const given = withoutEmpty({
        auth,
        query: { ...required('query'), ...query },
        headers: { ...required('header'), ...header, ...contentHeaders },
        ...content,
    });
    return withoutEmpty({
        vars: isMistakable ? { body } : {},
        with: { ...given, ...(body !== undefined && { body: isMistakable ? '${{ vars.body }}' : body }) },
    });
}
function withoutEmpty(fields) {
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => !(0,json/* isJsonObject */.OW)(value) || Object.keys(value).length > 0));
}
function holdsReference(value) {
    return ((0,secret_references/* isReferenceAmongData */.Ek)(value) ||
        (((0,json/* isJsonObject */.OW)(value) || Array.isArray(value)) && Object.values(value).some(holdsReference)));
}
function asField(value) {
    const scalar = (item) => (typeof item === 'object' ? (0,params/* asText */.e1)(item) : item);
    return Array.isArray(value) ? value.map(scalar) : scalar(value);
}
function contentOf(requestBody) {
    const contents = requestBody.at('content').entries();
    const [type, content] = contents.find(([name]) => /json|^\*\/\*/.test(name)) ?? contents[0] ?? [];
    if (type === undefined || !content)
        return {};
    const sample = sampleFor(content);
    if (/^(?:application\/json|\*\/\*)/.test(type))
        return { body: sample };
    const headers = { 'Content-Type': type.includes('*') ? 'application/octet-stream' : type };
    if (type.includes('json'))
        return { headers, body: sample };
    if (!(0,json/* isJsonObject */.OW)(sample) || !/form/.test(type))
        return { headers, text: (0,params/* asText */.e1)(sample) };
    const uploads = (0,schemas/* propertiesOf */.P1)(content.at('schema'))
        .filter(([, schema]) => (0,schemas/* keywordOf */.XL)(schema, 'format').text === 'binary' || (0,schemas/* keywordOf */.XL)(schema, 'contentMediaType').exists)
        .map(([name]) => name);
    const fields = Object.fromEntries(Object.entries(sample).filter(([name]) => !uploads.includes(name)));
    const files = Object.fromEntries(uploads.map((name) => [name, { text: 'example', filename: 'example.txt' }]));
    return { headers, form: (0,json/* mapValues */.LG)(fields, asField), files };
}
/** Each comes from a variable of the environment. */
function credentialsOf({ root }, { part }) {
    const ways = (part.at('security').exists ? part : root).at('security').items();
    const found = { auth: {}, header: {}, query: {} };
    if (ways.some((way) => way.entries().length === 0))
        return found;
    for (const [name] of ways[0]?.entries() ?? []) {
        const scheme = root.at('components', 'securitySchemes', name).resolved();
        const place = scheme.at('in').text;
        if (place === 'header' || place === 'query')
            found[place][scheme.at('name').text ?? name] = { env: 'API_KEY' };
        else if (place === 'cookie')
            found.header.Cookie = { env: 'API_COOKIE' };
        else if (scheme.at('scheme').text?.toLowerCase() === 'basic')
            found.auth = { basic: { username: { env: 'API_USER' }, password: { env: 'API_PASSWORD' } } };
        else if (scheme.at('type').text !== 'mutualTLS')
            found.auth = { bearer: { env: 'API_TOKEN' } };
    }
    return found;
}

;// CONCATENATED MODULE: ./src/cli/agentctl/contract-suite/suite.ts
// What `init --openapi` writes: a file for each resource, with a step for each of its operations.









const HEAD = `# Written from the contract, which also checks every response. Add what you expect of each body.
# To have the run start the service, give it "run", such as: run: npm start
`;
/** By name, under `tests/`. `file` is the contract's path from `folder`, where the suite will be run. */
function suiteOfContract(file, folder) {
    const contract = (0,openapi_contract.readContract)(file, folder);
    const settings = {
        inputs: { url: localUrlOf(contract) },
        policy: { ephemeralHosts: ['localhost'] },
        services: { api: { baseUrl: '${{ inputs.url }}', openapi: file } },
    };
    const resources = (0,graph/* groupBy */.$z)(contract.operations.map((operation) => [resourceOf(operation), operation]));
    return Object.fromEntries([...resources].map(([resource, operations]) => {
        const text = (0,dist/* stringify */.As)({ ...settings, steps: stepsOf(contract, operations) }, { lineWidth: 0, aliasDuplicateObjects: false });
        return [`tests/${resource}.test.yaml`, HEAD + text];
    }));
}
/** The tests create and delete things, so they are never aimed at a published server unasked. */
function localUrlOf({ root, operations }) {
    const local = root
        .at('servers')
        .items()
        .map((server) => URL.parse((0,openapi_contract/* serverUrlsOf */.t)(server)[0] ?? ''))
        .find((url) => url && /^https?:$/.test(url.protocol) && (0,address/* knownKind */.CT)((0,address/* canonicalHost */.rQ)(url.hostname)) === 'loopback');
    return local?.href.replace(/\/$/, '') ?? `http://localhost:3000${operations[0]?.bases[0] ?? ''}`;
}
function resourceOf({ path }) {
    const segment = path.split('/').find((each) => !/^(?:api|v\d+|\{.*)?$/i.test(each));
    return slugOf(segment ?? '') || 'root';
}
function slugOf(text) {
    const words = text
        .replace(/([a-z\d])([A-Z])/g, '$1-$2')
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? [];
    return words.join('-').slice(0, 50).replace(/-$/, '');
}
/** What creates comes first, outer before inner. What deletes comes last, inner before outer. */
function orderOf({ method, path }) {
    const depth = path.split('/').length;
    return method === 'POST' ? depth : method === 'DELETE' ? 3000 - depth : method === 'GET' ? 1000 : 2000;
}
function stepsOf(contract, operations) {
    const ids = new Map();
    return operations
        .toSorted((left, right) => orderOf(left) - orderOf(right))
        .map((operation) => {
        const { name, method, part, responses } = operation;
        const target = targetOf(operation, ids);
        const id = (0,http_arguments/* onlyObserves */.u1)(method) ? undefined : freeId(operation, new Set(ids.values()));
        if (id !== undefined)
            ids.set(operation, id);
        const status = [...responses.keys()]
            .sort()
            .find((key) => /^[23]/.test(key))
            ?.toLowerCase() ?? '2xx';
        const title = part.at('summary').text?.trim().split('\n')[0] ?? '';
        return {
            name: title === '' || title.includes('{{') ? name : title,
            ...(id !== undefined && { id }),
            http: `${method} ${target}`,
            ...requestOf(contract, operation),
            expect: { status: Number(status) || status },
        };
    });
}
function freeId({ name, part }, taken) {
    const slug = slugOf(part.at('operationId').text ?? '');
    const start = /^[a-z]/.test(slug) ? slug : slugOf(name);
    let id = start;
    for (let number = 2; taken.has(id); number++)
        id = `${start}-${number}`;
    return id;
}
/** In `/orders/{id}`, the id is the one that an earlier `POST /orders` answered with, if it promises one. */
function targetOf(operation, earlier) {
    const parameters = parametersOf(operation, 'path');
    const shapeOf = (path) => path.replace(/\{[^{}]*\}/g, '{}').replace(/\/$/, '');
    return operation.path.replace(/\{([^{}]*)\}|[{}\s]/g, (written, name, offset) => {
        if (name === undefined)
            return encodeURIComponent(written);
        const collection = shapeOf(operation.path.slice(0, offset));
        const [creator, id] = [...earlier].find(([{ method, path }]) => method === 'POST' && shapeOf(path) === collection) ?? [];
        const field = creator && [name, 'id'].find((each) => /^\w+$/.test(each) && fieldsCreatedBy(creator).includes(each));
        if (id !== undefined && field !== undefined)
            return `\${{ steps.${id}.body.${field} }}`;
        const parameter = parameters.get(name);
        return encodeURIComponent(parameter ? (0,params/* asText */.e1)(sampleFor(parameter)) : '1');
    });
}
function fieldsCreatedBy({ responses }) {
    return [...responses]
        .flatMap(([status, { contents }]) => (status.startsWith('2') ? contents : []))
        .flatMap(({ part }) => (0,schemas/* propertiesOf */.P1)(part.at('schema')).map(([name]) => name));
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

/***/ 88554:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readContract: () => (/* binding */ readContract),
  t: () => (/* binding */ serverUrlsOf)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/schema/tree.ts
var tree = __webpack_require__(93443);
// EXTERNAL MODULE: ./src/text/files.ts
var files = __webpack_require__(18140);
// EXTERNAL MODULE: ./src/yaml/document.ts + 1 modules
var yaml_document = __webpack_require__(47738);
;// CONCATENATED MODULE: ./src/operations/http/openapi/part.ts
// The files of a contract, read as values that know where they are written.







const MOST_MEBIBYTES = 4;
/** A place in a contract. It need not exist: then its `value` is undefined. */
class Part {
    source;
    value;
    path;
    constructor(source, value, path = []) {
        this.source = source;
        this.value = value;
        this.path = path;
    }
    get exists() {
        return this.value !== undefined;
    }
    get text() {
        return typeof this.value === 'string' ? this.value : undefined;
    }
    /** The same for every way that leads here. */
    get identity() {
        return JSON.stringify([this.source.absolutePath, ...this.path.map(String)]);
    }
    /** Such as `openapi.yaml:12`. */
    get line() {
        return lineOf(this.source.document.locate(this.path));
    }
    at(...keys) {
        return new Part(this.source, (0,json/* valueAt */.fK)(this.value, keys), [...this.path, ...keys]);
    }
    /** Of a map. One that is absent has none. */
    entries() {
        if (this.value === undefined)
            return [];
        if (!(0,json/* isJsonObject */.OW)(this.value))
            throw this.mustBe('a map');
        return Object.keys(this.value).map((key) => [key, this.at(key)]);
    }
    /** Of a list. One that is absent has none. */
    items() {
        if (this.value === undefined)
            return [];
        if (!Array.isArray(this.value))
            throw this.mustBe('a list');
        return this.value.map((_, index) => this.at(index));
    }
    /** What its `$ref` names, if it has one. */
    target() {
        const reference = this.at('$ref');
        if (!reference.exists)
            return undefined;
        const { text } = reference;
        if (text === undefined)
            throw reference.mustBe('text');
        if (/^[a-z][a-z\d+.-]+:|^\/\//i.test(text))
            throw reference.fault(`"${text}" is not a local file, and a contract fetches nothing`);
        const [file = '', pointer = ''] = text.split('#').map((half) => (0,external_node_querystring_.unescape)(half));
        if (pointer !== '' && !pointer.startsWith('/'))
            throw reference.fault(`"${text}" needs a JSON pointer after its "#", such as #/components/schemas/Order`);
        const { absolutePath } = this.source;
        const root = this.source.open(file ? (0,external_node_path_.resolve)((0,external_node_path_.dirname)(absolutePath), file) : absolutePath, reference);
        const target = root.at(...(0,tree/* pointerSegments */.cP)(pointer));
        if (!target.exists)
            throw reference.fault(`"${text}" leads to nothing`);
        return target;
    }
    /** The end of its chain of references. */
    resolved(passed = []) {
        const target = this.target();
        if (!target)
            return this;
        if (passed.includes(this.identity))
            throw this.at('$ref').fault('this reference leads back to itself');
        return target.resolved([...passed, this.identity]);
    }
    mustBe(what) {
        const key = this.path.findLast((each) => typeof each === 'string');
        const subject = typeof this.path.at(-1) === 'number' ? `an item of "${key ?? ''}"` : `"${key ?? ''}"`;
        return this.fault(`${key === undefined ? 'the file' : subject} must be ${what}`);
    }
    fault(message) {
        return brokenContract(message, this.source.document.locate(this.path));
    }
}
/** The root of a contract. Each of its files is read once. */
function openContract(file, workingDirectory) {
    const roots = new Map();
    function open(absolutePath, from) {
        const known = roots.get(absolutePath);
        if (known)
            return known;
        const document = readDocument(absolutePath, (0,files/* displayPath */.Gt)(workingDirectory, absolutePath), from);
        const root = new Part({ absolutePath, document, open }, (0,json/* approximate */.H7)(document.value));
        roots.set(absolutePath, root);
        return root;
    }
    return open((0,external_node_path_.resolve)(workingDirectory, file));
}
function readDocument(absolutePath, name, from) {
    try {
        return (0,yaml_document.parseYaml)((0,files/* readTextFile */.Gu)(absolutePath, MOST_MEBIBYTES), name);
    }
    catch (error) {
        const [first] = error instanceof errors/* AgentctlError */.Fj ? error.diagnostics : [];
        if (first?.span)
            throw brokenContract(first.message, first.span);
        if (from)
            throw from.fault((0,files/* unreadableMessage */.Pr)(name, error));
        throw new errors/* AgentctlError */.Fj('usage', (0,files/* unreadableMessage */.Pr)(`the contract ${name}`, error), { cause: error });
    }
}
function brokenContract(message, span) {
    return new errors/* AgentctlError */.Fj('usage', `the contract is broken at ${lineOf(span)}: ${message}`, {
        diagnostics: [{ code: 'schema_violation', severity: 'error', message, span }],
    });
}
function lineOf({ file, line }) {
    return `${file}:${line}`;
}

// EXTERNAL MODULE: ./src/operations/http/openapi/schemas.ts
var openapi_schemas = __webpack_require__(10268);
;// CONCATENATED MODULE: ./src/operations/http/openapi/contract.ts



const methods = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace']);
/** Throws an `AgentctlError` with the line of the first fault in what describes responses. */
function readContract(file, workingDirectory) {
    const root = openContract(file, workingDirectory);
    const schemas = new openapi_schemas/* Schemas */.ny(versionOf(root) === '3.0');
    const operations = withoutExtensions(root.at('paths')).flatMap(([path, written]) => {
        if (!path.startsWith('/'))
            throw written.fault(`the path "${path}" must start with "/"`);
        const pathItem = written.resolved();
        return pathItem.entries().flatMap(([key, part]) => {
            if (!methods.has(key.toLowerCase()))
                return [];
            const method = key.toUpperCase();
            const servers = [part, pathItem, root]
                .map((each) => each.at('servers').items())
                .find((list) => list.length > 0);
            const bases = (servers ?? []).flatMap(serverUrlsOf).map(pathOfServer);
            return [
                {
                    name: `${method} ${path}`,
                    method,
                    path,
                    bases,
                    responses: responsesOf(part, schemas),
                    part,
                    pathItem,
                },
            ];
        });
    });
    if (operations.length === 0)
        throw root.at('paths').fault('it has no operations under "paths"');
    return { root, operations, schemas };
}
function versionOf(root) {
    if (root.at('swagger').exists)
        throw root.at('swagger').fault('this is Swagger 2: convert it to OpenAPI 3.0 or 3.1');
    const { value } = root.at('openapi');
    // YAML reads a bare 3.0 as the number 3.
    const version = /^3\.[01](?=\.|$)/.exec(typeof value === 'number' ? value.toFixed(1) : (root.at('openapi').text ?? ''));
    if (!version)
        throw root.at('openapi').fault('"openapi" must name version 3.0 or 3.1, such as 3.1.0');
    return version[0];
}
function withoutExtensions(map) {
    return map.entries().filter(([key]) => !key.startsWith('x-'));
}
/** A server's URL with its variables at their defaults, and then with each of their other values. */
function serverUrlsOf(server) {
    const { text } = server.at('url');
    if (text === undefined)
        throw server.fault('a server needs a "url"');
    const fill = (changed, value) => text.replace(/\{([^{}]+)\}/g, (written, name) => name === changed ? (value ?? written) : (server.at('variables', name, 'default').text ?? written));
    const others = server
        .at('variables')
        .entries()
        .flatMap(([name, variable]) => variable.at('enum').exists
        ? variable
            .at('enum')
            .items()
            .map((item) => fill(name, item.text))
        : fill(name));
    return [fill(), ...others];
}
function pathOfServer(url) {
    return url
        .replace(/^(?:[^/]*:)?\/\/[^/]*|^\.(?=\/|$)/, '')
        .replace(/^\/?/, '/')
        .replace(/\/$/, '');
}
function responsesOf(operation, schemas) {
    if (!(0,json/* isJsonObject */.OW)(operation.value))
        throw operation.mustBe('a map');
    const described = ([name, written]) => {
        const part = written.resolved();
        return { name, part, schema: part.at('schema').exists ? schemas.rewrite(part.at('schema')) : undefined };
    };
    const responses = withoutExtensions(operation.at('responses')).map(([status, written]) => {
        if (!/^(?:[1-5](?:\d\d|XX)|default)$/i.test(status))
            throw written.fault(`"${status}" must be a status such as 200, a range such as 2XX, or default`);
        const part = written.resolved();
        // Swagger 2 has it there. Passing over it would leave the body unchecked.
        if (part.at('schema').exists)
            throw part.at('schema').fault('"schema" belongs under "content" and a media type');
        const contents = part.at('content').entries();
        for (const [type, content] of contents)
            if (!type.includes('/'))
                throw content.fault(`"${type}" must be a media type, such as application/json`);
        const headers = part
            .at('headers')
            .entries()
            .filter(([name]) => name.toLowerCase() !== 'content-type');
        return [
            status.toUpperCase(),
            { part, headers: headers.map(described), contents: contents.map(described) },
        ];
    });
    return new Map(responses);
}


/***/ }),

/***/ 10268:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P1: () => (/* binding */ propertiesOf),
/* harmony export */   XL: () => (/* binding */ keywordOf),
/* harmony export */   nv: () => (/* binding */ regExpOf),
/* harmony export */   ny: () => (/* binding */ Schemas),
/* harmony export */   w: () => (/* binding */ layersOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
// A contract's schemas, rewritten as plain JSON Schema 2020-12 for what a response may hold.


const typeNames = ['null', 'boolean', 'object', 'array', 'number', 'integer', 'string'];
const words = (text) => new Set(text.split(' '));
const holdsSchema = words('items contains not if then else additionalProperties propertyNames unevaluatedItems unevaluatedProperties');
const holdsSchemas = words('allOf anyOf oneOf prefixItems');
const namesSchemas = words('properties patternProperties dependentSchemas');
const holdsNumber = words('minimum maximum multipleOf minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties');
const bounds = { exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' };
/** Contracts are written for many engines, and escape characters that the `u` flag allows no escape for. */
function regExpOf(pattern) {
    try {
        return new RegExp(pattern, 'u');
    }
    catch {
        return new RegExp(pattern);
    }
}
class Schemas {
    isVersion30;
    /** What each `$ref` of a rewritten schema stands for. */
    referenced = new Map();
    /** Where each rewritten schema is written. */
    parts = new WeakMap();
    ids = new Map();
    /** In OpenAPI 3.0, `nullable` counts, and nothing beside a `$ref` does. */
    constructor(isVersion30) {
        this.isVersion30 = isVersion30;
    }
    /** Throws if it is broken. `unsent` names the properties that an enclosing schema makes write-only. */
    rewrite(part, unsent = [], isBase = false) {
        const schema = this.keywordsOf(part, unsent, isBase);
        this.parts.set(schema, part);
        const isNullable = this.isVersion30 && part.at('nullable').value === true && !part.at('$ref').exists;
        return isNullable ? { if: { type: 'null' }, else: schema } : schema;
    }
    keywordsOf(part, inherited, isBase) {
        if (typeof part.value === 'boolean')
            return part.value ? {} : { not: {} };
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(part.value))
            throw part.mustBe('a schema');
        const target = part.target();
        const schema = target ? { $ref: this.idOf(target, isBase) } : {};
        if (target && this.isVersion30)
            return schema;
        const unsent = [...inherited, ...writeOnlyIn(part)];
        for (const [keyword, child] of part.entries()) {
            // A parent that lists its children is in each child's `allOf` too, and would be checked for ever.
            if (isBase && /^(?:one|any)Of$/.test(keyword) && part.at('discriminator').exists)
                continue;
            const value = this.valueOf(keyword, child, unsent);
            if (value !== undefined)
                schema[keyword] = value;
        }
        for (const [exclusive, inclusive] of Object.entries(bounds)) {
            const { value } = part.at(exclusive);
            const bound = value === true ? schema[inclusive] : value;
            if (typeof bound === 'number')
                schema[exclusive] = bound;
            else if (value !== undefined && typeof value !== 'boolean')
                throw part.at(exclusive).mustBe('a number');
        }
        return schema;
    }
    /** Undefined for a keyword that checks nothing, such as `example`. */
    valueOf(keyword, part, unsent) {
        const { value } = part;
        if (holdsSchema.has(keyword))
            return typeof value === 'boolean' ? value : this.rewrite(part);
        if (holdsSchemas.has(keyword)) {
            if (part.items().length === 0)
                throw part.mustBe('a list of at least one schema');
            return part
                .items()
                .map((item) => this.rewrite(item, keyword === 'prefixItems' ? [] : unsent, keyword === 'allOf'));
        }
        if (namesSchemas.has(keyword)) {
            if (keyword === 'patternProperties')
                for (const [name, child] of part.entries())
                    patternOf(name, child);
            return Object.fromEntries(part.entries().map(([name, child]) => [name, this.propertyOf(child)]));
        }
        if (holdsNumber.has(keyword) && typeof value !== 'number')
            throw part.mustBe('a number');
        switch (keyword) {
            case 'type':
                return (Array.isArray(value) ? part.items() : [part]).map(typeOf);
            case 'required':
                return namesIn(part).filter((name) => !unsent.includes(name));
            case 'dependentRequired':
                return Object.fromEntries(part.entries().map(([name, names]) => [name, namesIn(names)]));
            case 'enum':
                if (part.items().length === 0)
                    throw part.mustBe('a list of at least one value');
                return value;
            case 'pattern':
                return patternOf(textOf(part), part);
            case 'format':
                return textOf(part);
            case 'uniqueItems':
                if (typeof value !== 'boolean')
                    throw part.mustBe('true or false');
                return value;
            case '$dynamicRef':
                throw part.fault('"$dynamicRef" is not supported');
            default:
                return keyword === 'const' || holdsNumber.has(keyword) ? value : undefined;
        }
    }
    propertyOf(part) {
        if (!isWriteOnly(part))
            return this.rewrite(part);
        const never = { not: {}, writeOnly: true };
        this.parts.set(never, part);
        return never;
    }
    idOf(target, isBase) {
        const isVariant = target.resolved().at('discriminator').exists && isBase;
        const key = `${target.identity} ${String(isVariant)}`;
        const known = this.ids.get(key);
        if (known !== undefined)
            return known;
        const id = `schema-${this.ids.size}`;
        this.ids.set(key, id);
        this.referenced.set(id, this.rewrite(target, [], isVariant));
        return id;
    }
}
/** A schema, with all that it refers to or is `allOf`. */
function layersOf(schema) {
    const layers = new Map([[schema.identity, schema]]);
    for (const layer of layers.values())
        for (const next of [layer.target() ?? [], layer.at('allOf').items()].flat())
            layers.set(next.identity, next);
    return [...layers.values()];
}
/** The keyword, in the first layer that has it. */
function keywordOf(schema, keyword) {
    return (layersOf(schema).find((layer) => layer.at(keyword).exists) ?? schema).at(keyword);
}
function propertiesOf(schema) {
    return layersOf(schema).flatMap((layer) => layer.at('properties').entries());
}
function isWriteOnly(schema) {
    return keywordOf(schema, 'writeOnly').value === true;
}
function writeOnlyIn(schema) {
    return propertiesOf(schema).flatMap(([name, property]) => (isWriteOnly(property) ? name : []));
}
function textOf(part) {
    if (part.text === undefined)
        throw part.mustBe('text');
    return part.text;
}
function namesIn(part) {
    if (!Array.isArray(part.value))
        throw part.mustBe('a list of names');
    return part.items().map(textOf);
}
function typeOf(part) {
    const name = part.value === null ? 'null' : textOf(part);
    if (typeNames.includes(name))
        return name;
    throw part.fault(`"${name}" is not a type: ${(0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(name, typeNames) ?? `use ${typeNames.join(', ')}`}`);
}
function patternOf(pattern, part) {
    try {
        regExpOf(pattern);
        return pattern;
    }
    catch {
        throw part.fault(`"${pattern}" is not a regular expression that JavaScript reads`);
    }
}


/***/ }),

/***/ 55591:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Gq: () => (/* binding */ reachable),
/* harmony export */   Kt: () => (/* binding */ outputReadsIn),
/* harmony export */   Q5: () => (/* binding */ TaskGraph),
/* harmony export */   aR: () => (/* binding */ startsRegardless)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54149);
/* harmony import */ var _workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28889);






/** A plan's tasks, with the lookups that scheduling and recovery need. */
class TaskGraph {
    plan;
    positions = new Map();
    dependents;
    labels;
    labelled;
    reads;
    needs = new WeakMap();
    needsOf = (task) => {
        const needs = this.needs.get(task) ?? task.needs.flatMap((id) => this.find(id) ?? []);
        this.needs.set(task, needs);
        return needs;
    };
    constructor(plan) {
        this.plan = plan;
        this.refresh();
    }
    /** The plan's tasks have changed, as they do when a computed list gets its children. */
    refresh() {
        this.positions = new Map(this.plan.tasks.map(({ id }, position) => [id, position]));
        this.dependents = this.labels = this.labelled = this.reads = undefined;
        this.needs = new WeakMap();
        (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .forget */ .y)(this);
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
        const undone = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensatedIdOf */ .S7)(taskId);
        const label = (this.labels ??= (0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_4__/* .labelsOf */ .P)(this.plan.tasks)).get(this.find(taskId) ? taskId : undone);
        return label === undefined ? taskId : this.find(taskId) ? label : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensationIdOf */ .LE)(label);
    }
    /** The reverse of `nameOf`. An id, or a name that no task has, is returned as it is. */
    idOf(name) {
        this.labelled ??= new Map(this.plan.tasks.map(({ id }) => [this.nameOf(id), id]));
        const undone = this.labelled.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensatedIdOf */ .S7)(name));
        return this.labelled.get(name) ?? (undone === undefined ? name : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensationIdOf */ .LE)(undone));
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
            ...tasks.flatMap((task) => outputReadsIn((0,_workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_5__/* .templatesOf */ .r)(task), task)),
            ...outputReadsIn(outputs ? [outputs.template, ...Object.values(outputs.vars)] : []),
        ]);
        // An aggregate passes its children's outputs on, so whoever reads it reads them.
        for (const task of tasks.toReversed()) {
            if (task.work.type !== 'aggregate' && task.work.type !== 'loop_aggregate')
                continue;
            const passedOn = (reads.get(task.id) ?? []).filter(({ path }) => path[0] !== 'iterations');
            const { children } = task.work;
            for (const [index, child] of children.entries()) {
                const names = [_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6, `${index}`, `${index - children.length}`];
                const own = passedOn
                    .filter(({ path: [, item, field] }) => names.includes(item ?? _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6) && (field ?? 'output') === 'output')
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
        .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(template))
        .filter(([root, , field]) => root === 'tasks' && field === 'output')
        .map(([, id = '', , ...path]) => [id, { reader, path }]);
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
    return task.always === true || 'children' in task.work || task.work.type === 'file_boundary';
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

/***/ 77236:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ek: () => (/* binding */ isReferenceAmongData),
/* harmony export */   F8: () => (/* binding */ asData),
/* harmony export */   PK: () => (/* binding */ readReferences),
/* harmony export */   SE: () => (/* binding */ typeAt),
/* harmony export */   VU: () => (/* binding */ holdsData),
/* harmony export */   Wf: () => (/* binding */ readReference),
/* harmony export */   j$: () => (/* binding */ looksLikeReference)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _document_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82549);
/* harmony import */ var _document_validators_cjs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95280);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82240);
/* harmony import */ var _schema_fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55012);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38576);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13694);








const code = 'invalid_secret_reference';
const sources = ['env', 'file', 'process'];
const forms = 'write {env: NAME}, {file: PATH} or {process: {command: NAME}}';
/** Among values that may also be data, only these are meant as references. */
function looksLikeReference(value) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value))
        return false;
    const keys = Object.keys(value);
    return keys.length === 1 && keys.every((key) => sources.includes(key));
}
/** How to send a map that only looks like a reference. */
const asData = 'put the map under "vars", and write ${{ vars.NAME }} in its place';
/** Whether a key of `with` takes any value, as a request's `body` does. */
function holdsData({ inputSchema, secretValues }, key) {
    return secretValues?.includes(key) === true && typeAt(inputSchema, key) === undefined;
}
function typeAt(inputSchema, key) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(inputSchema, ['properties', key, 'type']);
}
/** In a body, a map that could not be a reference is data: `{env: {tier: 1}}`, `{file: '${{ inputs.name }}'}`. */
function isReferenceAmongData(value) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value) || !looksLikeReference(value) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(value).includes(_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .OPEN */ .vP))
        return false;
    const { env, file, process } = value;
    if (typeof env === 'string')
        return new RegExp(_schema_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .VARIABLE_NAME */ .nN).test(env);
    return typeof file === 'string' || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(process, ['command']) !== undefined;
}
function readReference(written, origin, { faults, spec, origin: specOrigin }, { mayBeData = false } = {}) {
    const orData = mayBeData ? `; if this is data and no secret reference, ${asData}` : '';
    const before = faults.errorCount;
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(written) || Object.keys(written).length !== 1) {
        faults.error(code, origin, 'this must be a secret reference with one source', forms);
        return undefined;
    }
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(written).includes(_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .OPEN */ .vP)) {
        faults.error(code, origin, 'a secret reference cannot hold a placeholder', 'spell out its source');
        return undefined;
    }
    const shape = { schema: _document_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .schemas */ .jo.secretReference, validate: _document_validators_cjs__WEBPACK_IMPORTED_MODULE_3__.secretReference, code };
    const reference = (0,_shape_js__WEBPACK_IMPORTED_MODULE_6__/* .readShape */ ._)(shape, written, origin, faults);
    if (faults.errorCount > before)
        return undefined;
    if (faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(specOrigin, 'policy')))
        return reference;
    if ('file' in reference && spec.policy.secretFileRoots.length === 0) {
        faults.error(code, origin, 'no folder may hold secret files', `list its folder in policy.secretFileRoots${orData}`);
    }
    // The Windows rules take both kinds of slash.
    const program = 'process' in reference ? node_path__WEBPACK_IMPORTED_MODULE_0__.win32.basename(reference.process.command) : undefined;
    if (program !== undefined && !spec.policy.secretProcessAllowlist.includes(program)) {
        faults.error(code, origin, `"${program}" may not supply secrets`, `add it to policy.secretProcessAllowlist${orData}`);
    }
    return reference;
}
function readReferences(written, origin, input) {
    return Object.fromEntries(Object.entries(written).flatMap(([name, value]) => {
        const reference = readReference(value, (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, name), input);
        return reference ? [[name, reference]] : [];
    }));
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
/** The id of a task inside a sub-workflow under `foreach`: the innermost child's id, and the rest. */
const insideChild = /^(.*--(?:\d{4}|item)-[\da-f]{12})(--.+)$/;
/** Of a task that lies inside a child, such as `--publish` in that child of `release`. */
function placeInChild(id) {
    const [, child, rest] = insideChild.exec(id) ?? [];
    return child && rest ? { child, rest } : undefined;
}
/**
 * By task id: what each child of a `foreach` or a `matrix` and each task inside one, is known by, wherever it stands in its list.
 * Anyone may see these digests, so no field that is named like a credential goes into them.
 */
function itemIdsOf(tasks) {
    const ids = new Map();
    const counts = new Map();
    const knownAs = (id) => {
        const { child = '', rest } = placeInChild(id) ?? {};
        return ids.has(child) ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([ids.get(child), rest]) : id;
    };
    // The tasks inside a child are known through it, and have longer ids. Siblings keep their order.
    for (const { id, expansion } of tasks.toSorted((left, right) => left.id.length - right.id.length)) {
        if (!expansion || isIteration(expansion)) {
            const inside = knownAs(id);
            if (inside !== id)
                ids.set(id, inside);
            continue;
        }
        if (expansion.itemId !== undefined) {
            ids.set(id, expansion.itemId);
            continue;
        }
        const item = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([knownAs(expansion.parent), itemOf(expansion)]);
        const occurrence = counts.get(item) ?? 0;
        counts.set(item, occurrence + 1);
        ids.set(id, occurrence === 0 ? item : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([item, occurrence]));
    }
    return ids;
}
/** By task id: what people call each child, and each task inside one, such as `release[core]--tag`. */
function labelsOf(tasks) {
    const own = childLabelsOf(tasks);
    for (const { id, expansion } of tasks)
        if (expansion?.label !== undefined)
            own.set(id, expansion.label);
    const inFull = (name) => {
        const { child = '', rest = '' } = placeInChild(name) ?? {};
        const label = own.get(child);
        return label === undefined ? name : inFull(label) + rest;
    };
    const labels = new Map();
    for (const { id } of own.size > 0 ? tasks : []) {
        const label = inFull(own.get(id) ?? id);
        if (label !== id)
            labels.set(id, label);
    }
    return labels;
}
/** Such as `publish[core]`, `build[linux,20]` or, in a loop, `migrate[0]`. */
function childLabelsOf(tasks) {
    const itemIds = itemIdsOf(tasks);
    const children = tasks.flatMap(({ id, expansion }) => {
        if (!expansion || expansion.label !== undefined)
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


/***/ }),

/***/ 47738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseYaml: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/yaml/comments.ts
var comments = __webpack_require__(21277);
;// CONCATENATED MODULE: ./src/yaml/quoting.ts
/** A key with brackets in it, such as `body.lines[0].id` or `a[href]`. */
const bracketedKey = /(?<=^|[\s{,])(?:[^\s{},'"[\]]*\[[^\]]*\])+[^\s{},'"]*(?=:(?:\s|$))/g;
const pattern = /\bmatches: +(?!')(.+)$/;
/** The quoted form of the path or the pattern that YAML could not read, if the fault is in one. */
function quotingHelp({ lineText, column }) {
    const position = column - 1;
    for (const { 0: key, index } of lineText.slice(0, 1000).matchAll(bracketedKey)) {
        const start = key.startsWith('[') ? index : index + 1;
        if (position >= start && position <= index + key.length + 1)
            return `quote it: ${quoted(key)}`;
    }
    const match = pattern.exec(lineText);
    if (!match?.[1] || position < match.index + 'matches:'.length || match[1].includes('${{'))
        return undefined;
    const before = lineText.slice(0, match.index);
    let text = match[1];
    for (let open = before.split('{').length - before.split('}').length; open > 0; open--)
        text = text.replace(/ *}$/, '');
    return `put the pattern in single quotes: matches: ${quoted(text.replace(/^"(.*)"$/, '$1'))}`;
}
function quoted(text) {
    return `'${text.replaceAll("'", "''")}'`;
}

// EXTERNAL MODULE: ./src/yaml/tree.ts
var yaml_tree = __webpack_require__(40639);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/yaml/document.ts







const MAX_DOCUMENT_BYTES = 4 * 1024 * 1024;
const MAX_FAULTS_SHOWN = 20;
/** Reads one YAML 1.2 document with merge keys. An empty one is `null`. */
function parseYaml(source, file) {
    if (Buffer.byteLength(source) > MAX_DOCUMENT_BYTES) {
        const message = `${file} is larger than 4 MiB, the limit for one document`;
        throw new errors/* AgentctlError */.Fj('usage', message, {
            diagnostics: [{ code: 'yaml_syntax', severity: 'error', message }],
        });
    }
    const tree = new yaml_tree/* YamlTree */.c(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
    const spanOf = spansIn(tree, file);
    const reader = new value/* ValueReader */.DR();
    try {
        const root = soleRoot(tree);
        const value = root ? reader.read(root) : null;
        if (reader.faults.length === 0) {
            return {
                value,
                locate: (path) => spanOf(find(root, path, reader).range),
                textAt(path) {
                    const { node } = find(root, path, reader);
                    return node?.kind === 'plain' ? tree.text.slice(node.start, node.end) : undefined;
                },
            };
        }
    }
    catch (error) {
        if (!(error instanceof yaml_tree/* YamlFault */.I))
            throw error;
        const start = (0,comments/* slashCommentIn */.W_)(tree.text);
        const isComment = start !== undefined && start <= error.range.start;
        reader.faults.push(isComment ? new yaml_tree/* YamlFault */.I(comments/* HASH_COMMENTS */.IR, { start, end: start + 2 }) : error);
    }
    const diagnostics = reader.faults.slice(0, MAX_FAULTS_SHOWN).map(({ message, range, help }) => {
        const span = spanOf(range);
        const shown = withoutCredential(message, span);
        return {
            code: 'yaml_syntax',
            severity: 'error',
            ...shown,
            help: quotingHelp(shown.span) ?? help ?? helpFor(span, tree.text),
        };
    });
    throw new errors/* AgentctlError */.Fj('usage', `${file} is not valid YAML: ${diagnostics[0]?.message ?? ''}`, {
        diagnostics,
    });
}
/** A password is the likeliest value to break YAML, and one that was never read cannot be redacted later. */
function withoutCredential(message, span) {
    const keys = span.lineText.matchAll(/(?<![\w.-])([\w.-]+)["']?: *(?![ {]|\$\{|$)/g);
    const key = [...keys].find(([, name = '']) => (0,names/* isCredentialName */.hN)(name));
    if (!key)
        return { message, span };
    const kept = key.index + key[0].length;
    const lineText = span.lineText.slice(0, kept) + secrets/* REDACTED */.XF;
    const endColumn = Math.min(span.endColumn, lineText.length + 1);
    if (span.column <= kept)
        return { message, span: { ...span, lineText, endColumn } };
    const place = { lineText, column: kept + 1, endColumn: lineText.length + 1 };
    return { message: message.replace(/ ".*"/, ''), span: { ...span, ...place } };
}
function soleRoot(tree) {
    const [first, second] = tree.roots().filter(({ kind, text }) => kind !== 'plain' || text !== '');
    if (!second)
        return first;
    const help = 'a file holds one document: remove the "---" or move the rest to its own file';
    throw new yaml_tree/* YamlFault */.I('a second YAML document starts here', second, help);
}
function helpFor({ lineText, column }, text) {
    if (lineText.startsWith('```'))
        return 'remove the Markdown fence around the file';
    if (lineText.startsWith('${{', column - 2))
        return 'inside [ ] or { }, quote a placeholder: "${{ … }}"';
    if (/: +[^\s"'[{][^:]*: /.test(lineText))
        return 'quote a value that holds ": "';
    if (/[@`%]/.test(lineText.charAt(column - 1)))
        return 'quote a value that starts with this character';
    return /^ *(?:[\w-]+:|-)?\u00A0/m.test(text)
        ? 'the file holds a no-break space: type a plain one'
        : undefined;
}
function find(root, path, reader) {
    let found = { node: root, range: root ?? { start: 0, end: 0 } };
    for (const key of path) {
        found = (found.node && childOf(found.node, key, reader)) ?? { range: found.range };
    }
    return found;
}
function childOf(node, name, reader) {
    if (node.kind === 'list') {
        const item = node.children[Number(name)];
        return item && { node: reader.resolve(item), range: item };
    }
    const pairs = (0,value/* pairsOf */.fq)(node);
    const pair = pairs.find(({ key }) => reader.resolve(key).text === String(name));
    if (pair)
        return { node: reader.resolve(pair.value), range: { start: pair.key.start, end: pair.value.end } };
    return pairs
        .filter(({ key }) => (0,value/* isMergeKey */.yJ)(key))
        .flatMap(({ value }) => (value.kind === 'list' ? value.children : [value]))
        .map((merged) => childOf(reader.resolve(merged), name, reader))
        .find((child) => child !== undefined);
}
/** Lines are counted only once a span is asked for. */
function spansIn(tree, file) {
    let lineStarts;
    return ({ start, end }) => {
        lineStarts ??= [0, ...Array.from(tree.text.matchAll(/\n(?!$)/g), ({ index }) => index + 1)];
        const line = countUpTo(lineStarts, start);
        const column = start - (lineStarts[line - 1] ?? 0) + 1;
        const lineText = tree.text.slice(lineStarts[line - 1], lineStarts[line]).trimEnd();
        const endColumn = Math.max(column + 1, Math.min(column + end - start, lineText.length + 1));
        return { file, line, column, endColumn, lineText };
    };
}
/** By bisection, since a report may ask for thousands of lines. */
function countUpTo(ascending, limit) {
    let [low, high] = [0, ascending.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((ascending[middle] ?? 0) <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ 40639:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ YamlFault),
/* harmony export */   c: () => (/* binding */ YamlTree)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


const MOST_REPARSED_CHARACTERS = 32 * 1024 * 1024;
const closing = /[\s,]*[\]}]|/y;
const noChildren = [];
class YamlFault extends Error {
    range;
    help;
    constructor(message, range, help) {
        super(message);
        this.range = range;
        this.help = help;
    }
    static tooDeep(range) {
        return new YamlFault(`values are nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`, range);
    }
}
/** The text of one file, and the root of each of its documents. */
class YamlTree {
    text;
    events = [];
    position = 0;
    /** Where the last node ended, which is where an empty one stands. */
    reached = 0;
    constructor(text) {
        this.text = text;
    }
    roots() {
        this.events = this.parse();
        const roots = [];
        while (this.events[this.position++])
            roots.push(...this.children());
        this.events = [];
        return roots;
    }
    /** People close a bracket under its key, as in JSON. Most parsers allow that, and js-yaml wants a space more. */
    parse() {
        for (let parsed = 0;; parsed += this.text.length) {
            try {
                return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(this.text, { maxDepth: 2 * _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr });
            }
            catch (error) {
                if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
                    throw error;
                const start = error.mark?.position ?? 0;
                const range = { start, end: start + 1 };
                if (error.reason.includes('maxDepth'))
                    throw YamlFault.tooDeep(range);
                if (error.reason !== 'deficient indentation')
                    throw new YamlFault(error.reason, range);
                if (!/[\]}]/.test(this.text.charAt(start)) || parsed > MOST_REPARSED_CHARACTERS) {
                    const help = 'close the bracket or quote that is open above, or indent this line further';
                    throw new YamlFault('this line is not indented enough', range, help);
                }
                this.text = `${this.text.slice(0, start)} ${this.text.slice(start)}`;
            }
        }
    }
    children() {
        const nodes = [];
        for (let node; (node = this.next());)
            nodes.push(node);
        return nodes;
    }
    next() {
        const event = this.events[this.position++];
        if (!event || !('anchorStart' in event))
            return undefined;
        const { anchorStart, anchorEnd } = event;
        const anchor = anchorStart < 0 ? undefined : this.text.slice(anchorStart, anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            return this.node('alias', anchorStart - 1, anchorEnd, anchor);
        const tag = this.tagOf(event);
        if (event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) {
            this.reached = event.start + 1;
            const children = this.children();
            closing.lastIndex = this.reached;
            if ('[{'.includes(this.text.charAt(event.start)))
                closing.test(this.text);
            const kind = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING ? 'map' : 'list';
            return this.node(kind, event.start, closing.lastIndex, '', anchor, children);
        }
        const { valueStart, valueEnd, style } = event;
        const kind = (tag === undefined ? style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN : tag !== '!!str') ? 'plain' : 'text';
        if (valueStart < 0)
            return this.node(kind, this.reached, this.reached, '', anchor);
        const quote = style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.SINGLE_QUOTED || style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.DOUBLE_QUOTED ? 1 : 0;
        return this.node(kind, valueStart - quote, valueEnd + quote, (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event), anchor);
    }
    node(kind, start, end, text = '', anchor, children = noChildren) {
        this.reached = end;
        return { kind, start, end, text, anchor, children };
    }
    tagOf({ tagStart: start, tagEnd: end }) {
        if (start < 0)
            return undefined;
        const tag = this.text.slice(start, end);
        if (/^!!(?:str|int|float|bool|null|seq|map)$/.test(tag))
            return tag;
        throw new YamlFault(`unknown tag "${tag}"`, { start, end }, 'quote a value that starts with "!"');
    }
}


/***/ }),

/***/ 46202:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ ValueReader),
/* harmony export */   _y: () => (/* binding */ plainValue),
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   yJ: () => (/* binding */ isMergeKey)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21277);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40639);




/** In characters, with each value counted as at least `VALUE_WEIGHT` of them. */
const MAX_ALIASED_WEIGHT = 16 * 1024 * 1024;
const VALUE_WEIGHT = 16;
function isMergeKey({ kind, text }) {
    return kind === 'plain' && text === '<<';
}
function pairsOf({ children }) {
    const pairs = [];
    for (let i = 0; i < children.length; i += 2) {
        const key = children[i];
        const value = children[i + 1];
        if (key && value)
            pairs.push({ key, value });
    }
    return pairs;
}
/** Turns a document's nodes into JSON. Each alias becomes a copy, within a limit. */
class ValueReader {
    faults = [];
    anchors = new Map();
    targets = new Map();
    openAliases = [];
    aliasedWeight = 0;
    /** What an alias stands for. Any other node stands for itself. */
    resolve(node) {
        return this.targets.get(node) ?? node;
    }
    read(node, depth = 0) {
        if (depth > _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr)
            throw _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I.tooDeep(node);
        if (node.kind === 'alias')
            return this.readAlias(node, depth);
        this.note(node);
        if (node.kind === 'map')
            return this.readMap(node, depth + 1);
        if (node.kind === 'list')
            return node.children.map((item) => this.read(item, depth + 1));
        return node.kind === 'plain' ? plainValue(node.text) : node.text;
    }
    note(node) {
        const outermost = this.openAliases[0];
        if (!outermost) {
            if (node.anchor)
                this.anchors.set(node.anchor, node);
            return;
        }
        this.aliasedWeight += VALUE_WEIGHT + node.text.length;
        if (this.aliasedWeight > MAX_ALIASED_WEIGHT)
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('aliases expand to more than 16 MiB', outermost);
    }
    targetOf(alias) {
        const target = this.targets.get(alias) ?? this.anchors.get(alias.text);
        if (!target) {
            const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(alias.text, this.anchors.keys()) ?? 'quote a value that starts with "*"';
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(`no anchor "&${alias.text}" comes before this alias`, alias, help);
        }
        this.targets.set(alias, target);
        return target;
    }
    readAlias(alias, depth) {
        const target = this.targetOf(alias);
        if (this.openAliases.includes(alias))
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('this alias contains itself', alias);
        this.openAliases.push(alias);
        const value = this.read(target, depth);
        this.openAliases.pop();
        return value;
    }
    readMap({ children }, depth) {
        const map = {};
        let merged;
        for (let i = 0, key, value; (key = children[i]) && (value = children[i + 1]); i += 2) {
            if (isMergeKey(key)) {
                const maps = [this.read(value, depth)].flat();
                if (!maps.every(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW))
                    throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('"<<" takes a map or a list of maps', key);
                merged = [...(merged ?? []), ...maps];
                continue;
            }
            const name = this.readKey(key);
            if (Object.hasOwn(map, name) && this.openAliases.length === 0) {
                this.faults.push(new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(`the key "${name}" is written twice in this map`, key));
            }
            if (key.kind === 'text' && value.kind === 'plain' && (0,_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .endsInSlashComment */ .gG)(value.text))
                this.faults.push(new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .HASH_COMMENTS */ .IR, value, 'remove the comment, or quote the value'));
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .setOwn */ .P5)(map, name, this.read(value, depth));
        }
        merged?.forEach((other) => {
            for (const [name, value] of Object.entries(other))
                if (!Object.hasOwn(map, name))
                    (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .setOwn */ .P5)(map, name, value);
        });
        return map;
    }
    readKey(key) {
        const node = key.kind === 'alias' ? this.targetOf(key) : key;
        if (node.kind === 'map' || node.kind === 'list') {
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('a key must be text', key, 'quote a value that starts with "{{"');
        }
        this.note(node);
        return node.text;
    }
}
const jsonNumber = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
const keywords = new Map([
    ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null]),
    ...['true', 'True', 'TRUE'].map((word) => [word, true]),
    ...['false', 'False', 'FALSE'].map((word) => [word, false]),
]);
/** What JSON could not hold digit for digit (`007`, `+49301234`, `0x1F`, `.inf`) stays text. */
function plainValue(text) {
    const keyword = keywords.get(text);
    if (keyword !== undefined)
        return keyword;
    if (text.charAt(0) > '9')
        return text;
    const digits = text.replace(/^(-?)\./, '$10.');
    return jsonNumber.test(digits) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFromDigits */ .Ac)(digits) : text;
}


/***/ })

};
