export const id = 4813;
export const ids = [4813];
export const modules = {

/***/ 82964:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readsOf),
/* harmony export */   L: () => (/* binding */ pathText)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5722);

/** Functions whose arguments get the function's own input, and those whose one argument gets each item. */
const onInput = /^(?:select|first|last|limit|isempty|IN|contains|inside|index|test|startswith|endswith)$/;
const onItems = /^(?:map|any|all|(?:sort|group|unique|min|max)_by)$/;
/** `.body.id` is two reads: `.body`, and then `.body.id`. */
function readsOf(program) {
    const reads = [];
    /** Gives the path of the node's output, if it has one. */
    function follow(node, input, isAlternative) {
        const into = (part, from) => follow(part, from, isAlternative);
        const read = (parent, key, isQuestion) => {
            if (parent)
                reads.push({ node, path: [...parent, key], isQuestion, isAlternative });
            return parent && [...parent, key];
        };
        if (node.type === 'input')
            return input;
        if (node.type === 'field')
            return read(into(node.of, input), node.key, false);
        if (node.type === 'item')
            return itemOf(into(node.of, input));
        if (node.type === 'binary' && node.operator === '|')
            return into(node.right, into(node.left, input));
        if (node.type !== 'call') {
            const chooses = node.type === 'if' || (node.type === 'binary' && ['or', '//'].includes(node.operator));
            for (const part of (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node))
                follow(part, input, isAlternative || chooses);
            return undefined;
        }
        const { name, args } = node;
        const [first, second] = args;
        if (name === 'has' && first?.type === 'literal' && typeof first.value === 'string')
            read(input, first.value, true);
        else if (onInput.test(name))
            for (const argument of args)
                into(argument, input);
        else if (onItems.test(name) && first) {
            if (second)
                into(second, into(first, input));
            else
                into(first, itemOf(input));
        }
        return name === 'select' ? input : undefined;
    }
    if (program)
        follow(program, [], false);
    return reads;
}
const itemOf = (path) => path && [...path, null];
/** As jq spells it, such as `.headers["content-type"]`. */
function pathText(path) {
    const steps = path.map((key) => {
        if (typeof key !== 'string')
            return `[${key ?? ''}]`;
        return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
    });
    return steps.join('').replace(/^(?!\.)/, '.');
}


/***/ }),

/***/ 5722:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   PJ: () => (/* binding */ parseJq),
/* harmony export */   TT: () => (/* binding */ assignments),
/* harmony export */   lU: () => (/* binding */ comparisons)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
// jq does not hand out its syntax tree. This reads as much of one as it takes to tell which fields a program
// reads and what it does with them. Whether a program is valid, and what it gives, is for jq alone to say.

const assignments = ['=', '|=', '+=', '-=', '*=', '/=', '%=', '//='];
const comparisons = ['==', '!=', '<', '<=', '>', '>='];
/** From the loosest to the tightest. */
const levels = [['|'], [','], ['//'], assignments, ['or'], ['and'], comparisons, ['+', '-'], ['*', '/', '%']];
const AFTER_COMMA = 2;
const anyOperator = /\/\/=?|[=!<>|+*/%-]=|[|,=<>+*/%-]|(?:and|or)\b/y;
const blank = /(?:\s|#.*)*/y;
const word = /[A-Za-z_]\w*(?:::\w+)*/y;
const input = { type: 'input' };
const other = (...parts) => ({ type: 'other', parts });
/** `undefined` for a program that is not understood, of which nothing is then claimed. */
function parseJq(source) {
    try {
        return new Parser(source).program();
    }
    catch (error) {
        if (error instanceof SyntaxError || error instanceof RangeError)
            return undefined;
        throw error;
    }
}
function partsOf(node) {
    if ('of' in node)
        return [node.of];
    if (node.type === 'binary')
        return [node.left, node.right];
    if (node.type === 'if')
        return [node.condition, ...node.branches];
    if (node.type === 'call')
        return node.args;
    return node.type === 'other' ? node.parts : [];
}
/** Keeps the trees shallow enough for code that walks them by recursion. */
const MOST_TOKENS = 2000;
class Parser {
    source;
    position = 0;
    /** Where the last token ended, which is before any blanks and comments. */
    tokenEnd = 0;
    tokens = 0;
    constructor(source) {
        this.source = source;
    }
    program() {
        const node = this.expression();
        this.need(/$/y);
        return node;
    }
    expression(level = 0) {
        const operators = levels[level];
        if (!operators)
            return this.binding();
        const start = this.nextToken();
        let left = this.expression(level + 1);
        for (;;) {
            const leftSource = this.since(start);
            const operator = this.take(anyOperator, operators);
            if (operator === undefined)
                return left;
            const [right, rightSource] = this.spelt(level + 1);
            left = { type: 'binary', operator, left, right, sources: [leftSource, rightSource] };
        }
    }
    /** An expression, and its text. */
    spelt(level = 0) {
        const start = this.nextToken();
        return [this.expression(level), this.since(start)];
    }
    binding() {
        const start = this.nextToken();
        const left = this.postfix();
        if (!this.take(/as\b/y))
            return left;
        this.postfix();
        const leftSource = this.since(start);
        this.need(/\|/y);
        const [right, rightSource] = this.spelt();
        return { type: 'binary', operator: 'as', left, right, sources: [leftSource, rightSource] };
    }
    postfix() {
        let node = this.term();
        for (;;) {
            const key = this.take(/\.[A-Za-z_]\w*/y)?.slice(1);
            if (key !== undefined)
                node = { type: 'field', of: node, key };
            else if (this.take(/\.\s*"/y))
                node = indexed(node, this.text());
            else if (this.take(/\.?\[/y))
                node = this.brackets(node);
            else if (!this.take(/\?/y))
                return node;
            else if (node.type === 'item')
                node = { ...node, isOptional: true };
        }
    }
    brackets(of) {
        if (this.take(/\]/y))
            return { type: 'item', of };
        const index = this.sees(/:/y) ? input : this.expression();
        const isSlice = this.take(/:/y);
        if (isSlice && !this.sees(/\]/y))
            this.expression();
        this.need(/\]/y);
        return indexed(of, isSlice ? input : index);
    }
    term() {
        const digits = this.take(/(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy);
        if (digits)
            return { type: 'literal', value: Number(digits) };
        if (this.take(/\.\.|\$\w+/y))
            return other();
        if (this.sees(/\.(?:[A-Za-z_[]|\s*")/y) || this.take(/\./y))
            return input;
        if (this.take(/"/y))
            return this.text();
        if (this.take(/@\w+/y))
            return this.take(/"/y) ? other(this.text()) : other();
        if (this.take(/-/y))
            return other(this.postfix());
        if (this.take(/\(/y))
            return this.until(/\)/y);
        if (this.take(/\[/y))
            return this.take(/\]/y) ? { type: 'literal', value: [] } : { type: 'list', of: this.until(/\]/y) };
        return this.take(/\{/y) ? this.map() : this.named(this.need(word));
    }
    named(name) {
        if (['true', 'false', 'null'].includes(name))
            return { type: 'literal', value: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(name) };
        if (name === 'if')
            return this.conditional();
        if (name === 'try') {
            const body = this.postfix();
            if (this.take(/catch\b/y))
                this.postfix();
            return other(body);
        }
        if (name === 'def') {
            this.need(/[^:]*:/y);
            this.until(/;/y);
            return this.expression();
        }
        if (name !== 'reduce' && name !== 'foreach')
            return { type: 'call', name, ...this.args() };
        const source = this.postfix();
        this.need(/as\b/y);
        this.term();
        this.args();
        return other(source);
    }
    args() {
        const all = [];
        if (this.take(/\(/y)) {
            do
                all.push(this.spelt());
            while (this.take(/;/y));
            this.need(/\)/y);
        }
        return { args: all.map(([node]) => node), sources: all.map(([, source]) => source) };
    }
    conditional() {
        const condition = this.until(/then\b/y);
        const branches = [this.expression()];
        if (this.take(/elif\b/y))
            branches.push(this.conditional());
        else if (this.take(/else\b/y))
            branches.push(this.until(/end\b/y));
        else
            this.need(/end\b/y);
        return { type: 'if', condition, branches };
    }
    map() {
        const parts = [];
        while (!this.take(/\}/y)) {
            const name = this.take(word);
            const key = name === undefined ? this.term() : { type: 'literal', value: name };
            if (this.take(/:/y)) {
                let value = this.expression(AFTER_COMMA);
                while (this.take(/\|/y))
                    value = { type: 'binary', operator: '|', left: value, right: this.expression(AFTER_COMMA) };
                parts.push(value);
            }
            else
                parts.push(indexed(input, key));
            this.take(/,/y);
        }
        return parts.length > 0 ? { type: 'other', parts, isMap: true } : { type: 'literal', value: {} };
    }
    /** What follows an opening quote. */
    text() {
        const parts = [];
        for (;;) {
            const piece = this.need(/[^"\\]*(?:\\[^(][^"\\]*)*(?:"|\\\()/y, { skipsBlanks: false });
            if (piece.endsWith('"'))
                return parts.length > 0 ? other(...parts) : { type: 'literal', value: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(`"${piece}`) };
            parts.push(this.until(/\)/y));
        }
    }
    until(closing) {
        const node = this.expression();
        this.need(closing);
        return node;
    }
    nextToken() {
        return (this.position += this.at(blank)?.length ?? 0);
    }
    since(start) {
        return this.source.slice(start, this.tokenEnd);
    }
    sees(pattern) {
        this.nextToken();
        return this.at(pattern) !== undefined;
    }
    take(pattern, among) {
        const isThere = this.sees(pattern) && (among?.includes(this.at(pattern) ?? '') ?? true);
        return isThere ? this.need(pattern) : undefined;
    }
    need(pattern, { skipsBlanks = true } = {}) {
        const text = !skipsBlanks || this.sees(pattern) ? this.at(pattern) : undefined;
        if (text === undefined || ++this.tokens > MOST_TOKENS)
            throw new SyntaxError('not understood');
        this.tokenEnd = this.position += text.length;
        return text;
    }
    at(pattern) {
        pattern.lastIndex = this.position;
        return pattern.exec(this.source)?.[0];
    }
}
function indexed(of, index) {
    return index.type === 'literal' && typeof index.value === 'string'
        ? { type: 'field', of, key: index.value }
        : { type: 'item', of, isOne: true };
}


/***/ }),

/***/ 4813:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  comparisonLines: () => (/* binding */ comparisonLines)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
// EXTERNAL MODULE: ./src/matching/jq/reads.ts
var reads = __webpack_require__(82964);
;// CONCATENATED MODULE: ./src/report/differences.ts



/** The search takes the square of this many steps. Lists that differ more are compared by position. */
const MOST_EDITS = 300;
/**
 * Of two maps, two lists or two texts of several lines. Empty for any other pair, which is best shown as it is.
 * With `isPart`, `actual` may hold more than `expected` does.
 */
function differencesOf(expected, actual, isPart = false) {
    if (typeof expected !== 'string' || typeof actual !== 'string')
        return within(expected, actual, [], isPart) ?? [];
    if (isPart || !expected.includes('\n') || !actual.includes('\n'))
        return [];
    return unequalItems(expected.split('\n'), actual.split('\n')).map(({ index, ...sides }) => ({
        place: `line ${index + 1}`,
        ...sides,
    }));
}
function within(expected, actual, steps, isPart) {
    const at = (step, left, right) => {
        if ((0,json/* jsonEqual */.Zm)(left, right))
            return [];
        const path = [...steps, step];
        return within(left, right, path, isPart) ?? [{ place: (0,reads/* pathText */.L)(path), expected: left, actual: right }];
    };
    if ((0,json/* isJsonObject */.OW)(expected) && (0,json/* isJsonObject */.OW)(actual)) {
        const keys = new Set([...Object.keys(expected), ...(isPart ? [] : Object.keys(actual))]);
        return [...keys].flatMap((key) => at(key, (0,json/* valueAt */.fK)(expected, [key]), (0,json/* valueAt */.fK)(actual, [key])));
    }
    if (isPart || !Array.isArray(expected) || !Array.isArray(actual))
        return undefined;
    return unequalItems(expected, actual).flatMap((item) => at(item.index, item.expected, item.actual));
}
/** One item more or less is one difference, and does not put all the later ones out of step. */
function unequalItems(expected, actual) {
    const changes = (0,array/* diffArrays */.E)(expected.map(json/* canonicalJson */.dj), actual.map(json/* canonicalJson */.dj), {
        maxEditLength: MOST_EDITS,
    });
    const items = [];
    let [left, right, lacking, extra] = [0, 0, 0, 0];
    const pairUp = () => {
        for (let n = 0; n < Math.max(lacking, extra); n++) {
            const sides = {
                expected: n < lacking ? expected[left + n] : undefined,
                actual: n < extra ? actual[right + n] : undefined,
            };
            if (!(0,json/* jsonEqual */.Zm)(sides.expected, sides.actual))
                items.push({ index: right + n, ...sides });
        }
    };
    if (!changes)
        [lacking, extra] = [expected.length, actual.length];
    for (const { added, removed, count } of changes ?? []) {
        if (removed)
            lacking += count;
        else if (added)
            extra += count;
        else {
            pairUp();
            left += lacking + count;
            right += extra + count;
            lacking = extra = 0;
        }
    }
    pairUp();
    return items;
}

// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(22365);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/comparison.ts




const MAX_VALUE_LENGTH = 400;
/** Two values that are this short are shown beside their diff. */
const GLANCE_LENGTH = 100;
const MAX_DIFFERENCES = 30;
const MAX_READS = 20;
/** How much of two long values stays before the point at which they differ. */
const LEAD = 40;
/** The values behind a finding: what was expected and found, where the two differ, and what a predicate read. */
function comparisonLines({ expected, actual, isPart, clauses = [] }) {
    const differences = expected === undefined || actual === undefined ? [] : differencesOf(expected, actual, isPart);
    const isShort = (value) => (0,json/* stringifyJson */.sd)(value).length <= GLANCE_LENGTH;
    const showsSides = differences.length === 0 || (isShort(expected) && isShort(actual));
    return [
        ...(showsSides ? sideLines(expected, actual) : []),
        ...diffLines(differences),
        ...clauses.flatMap(clauseLines),
    ];
}
function sideLines(expected, actual) {
    const sides = sidesOf({ expected, actual });
    const typeWidth = Math.max(...sides.map(({ type }) => type.length));
    return sides.map(({ label, style, type, text }) => (0,lines/* labelled */.wW)(label, ['dim', `${type.padEnd(typeWidth)}  `], [style, text]));
}
function diffLines(differences) {
    if (differences.length === 0)
        return [];
    const more = differences.length - MAX_DIFFERENCES;
    return [
        (0,lines/* labelled */.wW)('diff', ['dim', '- expected, + actual']),
        ...differences
            .slice(0, MAX_DIFFERENCES)
            .flatMap((difference) => sidesOf(difference).map(({ sign, style, text }) => (0,lines/* labelled */.wW)('', [style, `${sign} ${(0,wording/* clip */.$Q)(difference.place, MAX_VALUE_LENGTH)}: ${text}`]))),
        ...(more > 0 ? [(0,lines/* labelled */.wW)('', `… and ${(0,wording/* plural */.LS)(more, 'more difference')}`)] : []),
    ];
}
function sidesOf({ expected, actual }) {
    const side = (label, sign, style, value) => value === undefined ? [] : [{ label, sign, style, type: (0,json/* jsonType */.Br)(value), text: (0,json/* stringifyJson */.sd)(value) }];
    const sides = [...side('expected', '-', 'green', expected), ...side('actual', '+', 'red', actual)];
    const start = windowStart(sides.map(({ text }) => text));
    return sides.map((each) => ({
        ...each,
        text: (0,wording/* clip */.$Q)(start > 0 ? `…${each.text.slice(start).replace(/^\p{Cs}/u, '')}` : each.text, MAX_VALUE_LENGTH),
    }));
}
/** Two long values are shown from just before the point at which they differ. */
function windowStart([left = '', right = '']) {
    let same = 0;
    while (same < left.length && left[same] === right[same])
        same++;
    return same > GLANCE_LENGTH && left !== right ? same - LEAD : 0;
}
function clauseLines({ source, reads }) {
    const more = reads.length - MAX_READS;
    const oneLine = (text) => (0,wording/* clip */.$Q)(text.replace(/\s*\n\s*/g, ' '), MAX_VALUE_LENGTH);
    return [
        ...(source === undefined ? [] : [(0,lines/* labelled */.wW)('false', ['bold', oneLine(source)])]),
        ...reads
            .slice(0, MAX_READS)
            .map(({ path, value }, index) => (0,lines/* labelled */.wW)(index === 0 ? 'where' : '', `${oneLine(path)} is `, [
            'red',
            value === undefined ? 'missing' : (0,wording/* clip */.$Q)((0,json/* stringifyJson */.sd)(value), MAX_VALUE_LENGTH),
        ])),
        ...(more > 0 ? [(0,lines/* labelled */.wW)('', `… and ${(0,wording/* plural */.LS)(more, 'more path')}`)] : []),
    ];
}


/***/ }),

/***/ 22365:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   qz: () => (/* binding */ widthOf),
/* harmony export */   renderLines: () => (/* binding */ renderLines),
/* harmony export */   s_: () => (/* binding */ LABEL_WIDTH),
/* harmony export */   wW: () => (/* binding */ labelled)
/* harmony export */ });
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60480);

const codes = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, magenta: 35, cyan: 36, command: 0 };
function renderLines(lines, colour = false) {
    return lines
        .map((line) => line.reduce((text, piece) => text + paint(piece, colour), '').trimEnd())
        .join('\n');
}
function paint(piece, colour) {
    if (typeof piece === 'string')
        return (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)(piece);
    const [style, text] = piece;
    return colour ? `\u001b[${codes[style]}m${(0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)(text)}\u001b[0m` : (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)(text);
}
const LABEL_WIDTH = 8;
function labelled(label, ...pieces) {
    return [['dim', `${label.padEnd(LABEL_WIDTH)}  `], ...pieces];
}
/** A command stays at the margin, where it is copied as it is. */
function indented(lines, width) {
    const isCommand = ([first]) => Array.isArray(first) && first[0] === 'command';
    return lines.map((line) => (isCommand(line) ? line : [' '.repeat(width), ...line]));
}
/** The columns that a terminal gives the text: none to a combining mark, and two to a wide character. */
function widthOf(text) {
    const shown = (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)(text);
    if (!/[^ -~]/.test(shown))
        return shown.length;
    return shown
        .replace(/[\p{M}\p{Cf}]/gu, '')
        .replace(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu, '..')
        .replace(/[^\x20-\x7E]/gu, '.').length;
}


/***/ }),

/***/ 25594:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   U_: () => (/* binding */ clipLines),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   no: () => (/* binding */ splitAtCode)
/* harmony export */ });
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function formatDuration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)} ms`;
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))} s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)} min${seconds % 60 > 0 ? ` ${seconds % 60} s` : ''}`;
}
/** At most `length` UTF-16 units, and never half a character. */
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}
/** Keeps both ends of a long text, since a program's last lines usually name its fault. */
function clipLines(text, count, width) {
    const lines = text.trimEnd().split(/\r\n|[\r\n]/);
    const half = Math.floor(count / 2);
    const kept = lines.length <= count
        ? lines
        : [
            ...lines.slice(0, half),
            `… ${plural(lines.length - 2 * half, 'line')} left out`,
            ...lines.slice(-half),
        ];
    return kept.map((line) => clip(line, width));
}
/** Every second piece stood between backticks. One with a `|` stays text, since it would end a table's cell. */
function splitAtCode(text) {
    return text.split(/(?<!`)`([^`|]+)`(?!`)/);
}


/***/ })

};
