export const id = 987;
export const ids = [987,7738,8554,339];
export const modules = {

/***/ 36214:
/***/ (function (__unused_webpack_module, exports) {


Object.defineProperty(exports, "__esModule", ({ value: true }));
// https://mathiasbynens.be/notes/javascript-encoding
// https://github.com/bestiejs/punycode.js - punycode.ucs2.decode
function ucs2length(str) {
    const len = str.length;
    let length = 0;
    let pos = 0;
    let value;
    while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 0xd800 && value <= 0xdbff && pos < len) {
            // high surrogate, and there is a next character
            value = str.charCodeAt(pos);
            if ((value & 0xfc00) === 0xdc00)
                pos++; // low surrogate
        }
    }
    return length;
}
exports["default"] = ucs2length;
ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
//# sourceMappingURL=ucs2length.js.map

/***/ }),

/***/ 39262:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  contractCheckOf: () => (/* binding */ contractCheckOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/text/files.ts
var files = __webpack_require__(18140);
// EXTERNAL MODULE: ./src/operations/http/url.ts
var http_url = __webpack_require__(23986);
// EXTERNAL MODULE: ./src/operations/http/openapi/contract.ts + 1 modules
var contract = __webpack_require__(88554);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/schema/violations.ts
var violations = __webpack_require__(10339);
// EXTERNAL MODULE: ./src/operations/http/openapi/schemas.ts
var openapi_schemas = __webpack_require__(10268);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2020.js
var _2020 = __webpack_require__(52210);
// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/schema/ajv-options.ts
var ajv_options = __webpack_require__(75984);
// EXTERNAL MODULE: ./src/schema/tree.ts
var tree = __webpack_require__(93443);
;// CONCATENATED MODULE: ./src/operations/http/openapi/violations.ts






const ajvOf = (0,memo/* perObject */.F)((schemas) => {
    const ajv = new _2020.Ajv2020({
        ...ajv_options/* userSchemaOptions */.l,
        // Errors then carry the schema that they come from, and that leads to its line.
        verbose: true,
        inlineRefs: false,
        // Otherwise 19.99 is no multiple of 0.01.
        multipleOfPrecision: 6,
        code: {
            optimize: false,
            regExp: Object.assign((pattern) => (0,openapi_schemas/* regExpOf */.nv)(pattern), { code: 'regExpOf' }),
        },
    });
    for (const [id, schema] of schemas.referenced)
        ajv.addSchema(schema, id);
    return ajv;
});
/** Ajv keeps what it has compiled, so each schema is compiled once. */
function validatorFor(schemas, schema) {
    return ajvOf(schemas).compile(schema);
}
function violationsOf(schemas, schema, value) {
    return withClosestForms(schemas, errorsOf(schemas, schema, value))
        .filter(({ keyword }) => keyword !== 'if')
        .map((error) => {
        const { key, problem, keyword = error.keyword } = wordingOf(error);
        const path = pathOf(value, error.instancePath);
        return {
            path: key === undefined ? path : [...path, key],
            problem,
            rule: error.parentSchema && schemas.parts.get(error.parentSchema)?.at(keyword),
            isAboutValue: key === undefined && keyword !== 'writeOnly',
        };
    });
}
function errorsOf(schemas, schema, value) {
    const validate = validatorFor(schemas, schema);
    return validate(value) ? [] : [...(validate.errors ?? [])];
}
/**
 * For a value that fits no form of a `oneOf` or `anyOf`, Ajv lists the errors of every form and then its own. Only
 * those of the form that was probably meant are kept.
 */
function withClosestForms(schemas, errors) {
    const kept = [];
    for (let error; (error = errors.pop());) {
        const { keyword, params, data, instancePath } = error;
        if (keyword !== 'oneOf' && keyword !== 'anyOf') {
            kept.push([error]);
            continue;
        }
        // Ajv stops at the second form that fits.
        const [, secondFit = Infinity] = (params.passingSchemas ?? []);
        const forms = error.schema
            .slice(0, secondFit)
            .map((form) => errorsOf(schemas, form, data));
        errors.length = Math.max(0, errors.length - forms.flat().length);
        const [closest = []] = forms.toSorted((left, right) => distanceOf(left) - distanceOf(right));
        const inPlace = closest.map((each) => ({ ...each, instancePath: instancePath + each.instancePath }));
        kept.push(closest.length === 0 || closest.some(isWrongType) ? [error] : withClosestForms(schemas, inPlace));
    }
    return kept.reverse().flat();
}
function isWrongType({ keyword, instancePath }) {
    return keyword === 'type' && instancePath === '';
}
/** A wrong constant, such as `kind: cat`, says more about which form was meant than any other fault. */
function distanceOf(errors) {
    const isWrongTag = ({ keyword, instancePath }) => (keyword === 'const' || keyword === 'enum') && instancePath.lastIndexOf('/') <= 0;
    return errors.reduce((sum, error) => sum + (isWrongType(error) ? 1e6 : isWrongTag(error) ? 1e3 : 1), 0);
}
function wordingOf(error) {
    const { keyword, params, message = '' } = error;
    switch (keyword) {
        case 'required':
            return { key: String(params.missingProperty), problem: 'is missing' };
        case 'additionalProperties':
        case 'unevaluatedProperties':
            return {
                key: String(params.additionalProperty ?? params.unevaluatedProperty),
                problem: 'is not allowed',
            };
        case 'type':
            return {
                problem: `must be of type ${[params.type].flat().join(' or ')}, not ${(0,json/* jsonType */.Br)(error.data)}`,
            };
        case 'enum':
            return { problem: `must be one of ${(0,json/* stringifyJson */.sd)(params.allowedValues)}` };
        case 'const':
            return { problem: `must be ${(0,json/* stringifyJson */.sd)(params.allowedValue)}` };
        case 'oneOf':
        case 'anyOf':
            return {
                problem: `fits ${params.passingSchemas ? 'more than one' : 'none'} of the forms in "${keyword}"`,
            };
        case 'not':
        case 'false schema':
            return error.parentSchema?.writeOnly === true
                ? { problem: 'is write-only, and must not be in a response', keyword: 'writeOnly' }
                : { problem: 'is not allowed' };
        default:
            return { problem: message.replace('NOT', 'not') };
    }
}
function pathOf(value, pointer) {
    const path = [];
    for (const segment of (0,tree/* pointerSegments */.cP)(pointer))
        path.push(Array.isArray((0,json/* valueAt */.fK)(value, path)) ? Number(segment) : segment);
    return path;
}

;// CONCATENATED MODULE: ./src/operations/http/openapi/response.ts




/** A long list may break one rule in each of its items. */
const MOST_OF_ONE_RULE = 5;
/** How a response departs from what the contract says of its operation. `text` is its body, unparsed. */
function responseFindings(contract, operation, response, text, secrets) {
    const { name, responses, part } = operation;
    const status = String(response.status_code);
    const described = responses.get(status) ?? responses.get(`${status.charAt(0)}XX`) ?? responses.get('DEFAULT');
    if (!described) {
        const listed = [...responses.keys()].join(', ') || 'none';
        return [
            {
                message: `the contract has no status ${status} for ${name}: it lists ${listed} (${part.at('responses').line})`,
            },
        ];
    }
    const breaches = [
        ...described.headers.flatMap((header) => headerBreaches(contract, header, response)),
        ...bodyBreaches(contract, described, response, text),
    ];
    return breaches.length === 0 ? [] : findingsOf(breaches, secrets.redact(response));
}
function breach(path, problem, rule) {
    return [{ path, problem, rule, isAboutValue: true }];
}
function schemaBreaches({ schemas }, { schema, part }, value, place) {
    try {
        return (schema ? violationsOf(schemas, schema, value) : []).map((violation) => ({
            ...violation,
            path: [...place, ...violation.path],
            rule: violation.rule ?? part.at('schema'),
        }));
    }
    catch (error) {
        throw error instanceof RangeError
            ? part.at('schema').fault('this schema includes itself without end')
            : error;
    }
}
function headerBreaches(contract, header, { headers }) {
    const place = ['headers', header.name.toLowerCase()];
    const given = (0,json/* valueAt */.fK)({ headers }, place);
    const required = header.part.at('required');
    if (given === undefined)
        return required.value === true ? breach(place, 'is missing', required) : [];
    const schema = header.part.at('schema');
    const lines = [given].flat();
    const values = hasType(schema, 'array')
        ? [
            (Array.isArray(given) ? given : given.split(',')).map((item) => typed(item.trim(), (0,openapi_schemas/* keywordOf */.XL)(schema, 'items'))),
        ]
        : lines.map((line) => typed(line, schema));
    // A map's spelling in a header depends on its style, so only its presence is checked.
    return hasType(schema, 'object')
        ? []
        : values.flatMap((value) => schemaBreaches(contract, header, value, place));
}
function hasType(schema, ...types) {
    const written = [(0,openapi_schemas/* keywordOf */.XL)(schema, 'type').value].flat();
    return types.some((type) => written.includes(type));
}
/** A header is text, whatever its schema calls it. */
function typed(text, schema) {
    return hasType(schema, 'integer', 'number', 'boolean') ? (0,json/* approximate */.H7)((0,json/* jsonOrText */.BG)(text)) : text;
}
function bodyBreaches(contract, { contents, part }, response, text) {
    const { method, status_code: status, headers } = response;
    if (contents.length === 0 || method.toUpperCase() === 'HEAD' || status === 204 || status === 304)
        return [];
    const given = headers['content-type']?.toString() ?? '';
    const content = contentFor(contents, given);
    if (!content) {
        const problem = `must be ${contents.map(({ name }) => name).join(' or ')}${given ? '' : ', and is missing'}`;
        return breach(['headers', 'content-type'], problem, part.at('content'));
    }
    // Generators write `*/*` for JSON, and an error page must not pass for the map that it describes.
    const isStructured = content.name === '*/*' && hasType(content.part.at('schema'), 'object', 'array');
    if (!/[/+]json$/.test(essenceOf(given)) && !isStructured) {
        const isText = given.startsWith('text/') && hasType(content.part.at('schema'), 'string');
        return isText ? schemaBreaches(contract, content, text, ['body']) : [];
    }
    // A text may be a JSON string, or no JSON at all.
    const body = typeof response.body === 'string' ? parsed(text) : response.body;
    if (body === undefined)
        return breach(['body'], text === '' ? 'is empty, and must be JSON' : 'is not JSON', content.part);
    return schemaBreaches(contract, content, (0,json/* approximate */.H7)(body), ['body']);
}
function parsed(text) {
    try {
        return (0,json/* parseJson */.qF)(text);
    }
    catch {
        return undefined;
    }
}
function essenceOf(mediaType) {
    return mediaType.replace(/;.*/s, '').trim().toLowerCase();
}
/** The most specific one counts. Parameters choose among entries of one type, and never refuse a response. */
function contentFor(contents, given) {
    const parametersOf = (type) => type.toLowerCase().replace(/[\s"]/g, '').split(';').slice(1);
    const fitOf = ({ name }) => parametersOf(name).reduce((fit, each) => fit + (parametersOf(given).includes(each) ? 1 : -100), 0);
    const essence = essenceOf(given);
    return [essence, essence.replace(/\/.*/, '/*'), '*/*'].flatMap((wanted) => contents
        .filter(({ name }) => essenceOf(name) === wanted)
        .sort((left, right) => fitOf(right) - fitOf(left)))[0];
}
function findingsOf(breaches, safeResponse) {
    const byRule = new Map();
    for (const each of breaches) {
        const key = `${each.rule.identity} ${each.problem} ${each.isAboutValue ? '' : String(each.path.at(-1))}`;
        const group = byRule.get(key) ?? [];
        byRule.set(key, group);
        group.push(each);
    }
    return [...byRule.values()].flatMap((group) => group.slice(0, MOST_OF_ONE_RULE).map(({ path, problem, rule, isAboutValue }, index) => {
        const others = index === MOST_OF_ONE_RULE - 1 ? group.length - MOST_OF_ONE_RULE : 0;
        const actual = isAboutValue ? (0,json/* valueAt */.fK)(safeResponse, path) : undefined;
        const isShown = path.length > 1 && !(0,json/* isJsonObject */.OW)(actual) && !Array.isArray(actual);
        return {
            message: `${(0,violations/* formatPath */.j)(path)} ${problem} (${rule.line})${others > 0 ? `, and ${others} more like it` : ''}`,
            place: path,
            ...(isShown && { actual }),
        };
    }));
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./src/secrets/known.ts
var known = __webpack_require__(43322);
;// CONCATENATED MODULE: ./src/operations/http/openapi/routes.ts



const variable = /\{[^{}]*\}/;
/**
 * The operation that a request is for. Its path starts after that of one of the contract's servers, or after
 * `serviceBase`, since a service on this machine often has another prefix than the published one.
 */
function operationFor(contract, method, { pathname }, serviceBase) {
    const segments = segmentsOf(pathname);
    const fits = (template) => {
        const wanted = segmentsOf(template);
        return (wanted.length === segments.length &&
            wanted.every((each, index) => fitsSegment(each, segments[index] ?? '')));
    };
    const under = (base, path) => fits(base + path) || (path === '/' && fits(base));
    const candidates = literalsFirst(contract).filter((operation) => operation.method === method.toUpperCase());
    const ownBase = serviceBase.pathname.replace(/\/$/, '');
    return (candidates.find(({ bases, path }) => bases.some((base) => under(base, path))) ??
        candidates.find(({ path }) => under(ownBase, path)));
}
/** `/users/me` goes before `/users/{id}.json`, and that before `/users/{id}`. */
const literalsFirst = (0,memo/* perObject */.F)(({ operations }) => {
    const rankOf = (segment) => (/^\{[^{}]*\}$/.test(segment) ? 2 : Number(variable.test(segment)));
    const ranks = (0,memo/* perObject */.F)(({ path }) => path.split('/').map(rankOf).join(''));
    return operations.toSorted((left, right) => ranks(left).localeCompare(ranks(right)));
});
function segmentsOf(path) {
    return path.split('/').map((segment) => (segment.includes('%') ? (0,external_node_querystring_.unescape)(segment) : segment));
}
function fitsSegment(template, segment) {
    if (!template.includes('{'))
        return template === segment;
    return new RegExp(`^${template.split(variable).map(known/* escapeRegExp */.N).join('.+')}$`, 's').test(segment);
}

;// CONCATENATED MODULE: ./src/operations/http/openapi/check.ts








const createContracts = () => new Map();
/** It reads the contract, once for all files, so that a broken one fails the task before its request is sent. */
function contractCheckOf(service, path, task, isJudged) {
    const { workingDirectory } = task.place;
    const file = (0,files/* displayPath */.Gt)(workingDirectory, (0,external_node_path_.resolve)(workingDirectory, path));
    const contracts = task.sharedByAllFiles(createContracts);
    const loaded = contracts.get(file) ?? { contract: read(file, workingDirectory, service) };
    contracts.set(file, loaded);
    const { contract } = loaded;
    return (hops, execution) => hops.flatMap(({ sent: { method, url }, response, text = '' }) => {
        if (!response || !(0,http_url/* isUnder */.Jo)(service.baseUrl, url))
            return [];
        const operation = operationFor(contract, method, url, service.baseUrl);
        noteCoverage(loaded, file, operation?.name, execution);
        if (!isJudged)
            return [];
        if (operation)
            return responseFindings(contract, operation, response, text, task.secrets);
        const others = new Set(contract.operations.map((each) => each.method));
        const known = [...others].filter((other) => operationFor(contract, other, url, service.baseUrl));
        const only = known.length > 0 ? `, only ${known.join(' and ')}` : '';
        return {
            message: `the contract ${file} has no operation ${method.toUpperCase()} ${url.pathname}${only}`,
        };
    });
}
function read(file, workingDirectory, { origin }) {
    try {
        return (0,contract.readContract)(file, workingDirectory);
    }
    catch (error) {
        if (!(error instanceof errors/* AgentctlError */.Fj))
            throw error;
        const { message, diagnostics } = error;
        const findings = diagnostics.map(({ message, span }) => ({ message, span }));
        throw (0,operation_error/* configError */.Fj)(message, {
            findings: findings.length === 0 && origin ? [{ message, origin, at: ['openapi'] }] : findings,
        });
    }
}
function noteCoverage(loaded, file, called, execution) {
    if (!loaded.called)
        execution?.noteContract({ file, operations: loaded.contract.operations.map(({ name }) => name) });
    loaded.called ??= new Set();
    if (called === undefined || loaded.called.has(called))
        return;
    loaded.called.add(called);
    execution?.noteContract({ file, called });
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

/***/ 75984:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ userSchemaOptions)
/* harmony export */ });
/* harmony import */ var ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10779);

// Compiling the meta-schema costs more than all the rest, and each keyword checks its own value anyway.
const userSchemaOptions = {
    allErrors: true,
    strict: false,
    logger: false,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    formats: ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .fullFormats */ .U9,
};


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

/***/ 10339:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93443);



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
    const site = { root, path: [], value: document, branches: (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(root, site.branches, key);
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
    const types = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(branches);
    return types.includes((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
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
    const types = isAlternative(violation) ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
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
            return { key, message: `unknown key "${key}"`, help: (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(key, (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(site.value, names) : undefined;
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
    const known = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(site.root, site.branches, key));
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
