export const id = 1376;
export const ids = [1376,7738];
export const modules = {

/***/ 81376:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ refuseEscape),
/* harmony export */   f: () => (/* binding */ SideFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48906);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18140);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47738);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82240);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59624);









const MAX_FILES = 256;
const MAX_TOTAL_BYTES = 16 * 1024 * 1024;
const includeKeys = ['varsFiles', 'include', 'includes'];
/** The variable, instruction and schema files of a workflow. Without a `source`, a file is one that the caller named. */
class SideFiles {
    workingDirectory;
    faults;
    /** What the declared files hold, by the name that they are declared with, for the workflow's digest. */
    captured = new Map();
    texts = new Map();
    totalBytes = 0;
    constructor(workingDirectory, faults) {
        this.workingDirectory = workingDirectory;
        this.faults = faults;
    }
    instructions(name, usedAt, source) {
        const text = this.read(name, usedAt, source)?.text;
        if (text !== undefined)
            this.captured.set(`instructions ${source.prefix} ${name}`, text);
        return text;
    }
    variables(name, usedAt, source) {
        const read = this.read(name, usedAt, source);
        const values = read && this.parse(read.file, read.text);
        if (!read || values === undefined)
            return undefined;
        const origin = { file: read.file, path: [] };
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(values)) {
            this.faults.invalid(origin, 'a variable file must be a map of names to values');
            return undefined;
        }
        const slip = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .slipIn */ .qS)(values);
        if (slip)
            this.faults.invalid(origin, slip);
        for (const key of includeKeys.filter((key) => Object.hasOwn(values, key))) {
            this.faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_7__.at)(origin, key), 'a variable file cannot include others', 'list each one in varsFiles');
        }
        if (source)
            this.captured.set(`variables ${source.prefix} ${name}`, values);
        return { values, origin };
    }
    /** The workflow's own files start at the working directory, and a pack's in the pack. */
    schema(name, usedAt, source) {
        const read = this.read(name, usedAt, source.trusted ? undefined : source);
        const value = read && this.parse(read.file, read.text);
        if (!read || value === undefined)
            return undefined;
        this.captured.set(`schema ${source.prefix} ${name}`, read.text);
        return { value, origin: { file: read.file, path: [] } };
    }
    parse(file, text) {
        try {
            const document = this.faults.documents.get(file) ?? (0,_yaml_document_js__WEBPACK_IMPORTED_MODULE_6__.parseYaml)(text, file);
            this.faults.documents.set(file, document);
            return document.value ?? {};
        }
        catch (error) {
            if (!(error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj))
                throw error;
            for (const diagnostic of error.diagnostics)
                this.faults.add(diagnostic);
            return undefined;
        }
    }
    read(name, usedAt, source) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(source?.folder ?? this.workingDirectory, name);
        try {
            if (source?.listedFiles)
                return listedFile(name, source.listedFiles);
            if (source)
                refuseEscape(name, path, source.root);
            return { file: (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .displayPath */ .Gt)(this.workingDirectory, path), text: this.texts.get(path) ?? this.load(path) };
        }
        catch (error) {
            this.faults.error('missing_reference', usedAt, (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadableMessage */ .Pr)(name, error));
            return undefined;
        }
    }
    load(path) {
        if (this.texts.size >= MAX_FILES)
            throw new Error(`a workflow may name ${MAX_FILES} files`);
        const text = (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .Gu)(path, 1);
        this.totalBytes += Buffer.byteLength(text);
        if (this.totalBytes > MAX_TOTAL_BYTES)
            throw new Error("a workflow's files may hold 16 MiB in all");
        this.texts.set(path, text);
        return text;
    }
}
function listedFile(name, files) {
    const listed = files.get(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(name));
    if (!listed)
        throw new Error('it is not among the "files" of its pack');
    (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .assertSize */ .Sl)({ size: listed.bytes.length }, 1);
    return { file: listed.file, text: (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(listed.bytes) };
}
function refuseEscape(name, path, root, noun = 'the workspace') {
    if (name.split(/[\\/]/).includes('..'))
        throw new Error('its path may not hold ".."');
    if (!(0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)))
        throw new Error(`it lies outside ${noun}`);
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
