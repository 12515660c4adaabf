export const id = 8554;
export const ids = [8554];
export const modules = {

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


/***/ })

};
