export const id = 5545;
export const ids = [5545];
export const modules = {

/***/ 42696:
/***/ (function (module) {



/**
 * @import {
 * 	ControlOperator,
 * 	Env,
 * 	GlobPattern,
 * 	ParseEntry,
 * } from './parse' */

// '<(' and '>(' are process substitution operators and
// can be parsed the same as control operator
var CONTROL = /** @type {const} */ ('(?:') + /** @type {const} */ ([
	'\\|\\|',
	'\\&(?:\\&|>>?)', // `&&`, `&>`, and `&>>`
	';;\\&?', // `;;` and `;;&`
	'[;|]\\&', // `;&` and `|&`
	'\\<\\(',
	'\\<\\<\\<',
	'\\<\\<-',
	'\\<\\<(?!\\()', // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
	'>>',
	'>[&|(]', // `>&`, `>|`, and `>(`
	'<[&>]', // `<&` and `<>`
	'[&;()|<>]'
]).join(/** @type {const} */ ('|')) + /** @type {const} */ (')');
var controlRE = new RegExp('^' + CONTROL + '$');
var META = /** @type {const} */ ('|&;()<> \\t');
var SINGLE_QUOTE = /** @type {const} */ ('\'([^\']*?)\'');
// bash ANSI-C quoting, `$'...'`: a backslash escapes the next character, including `'`
var ANSI_C_BODY = '(?:\\\\[\\s\\S]|[^\\\\\'])*?';
var ANSI_C_QUOTE = '\\$\'' + ANSI_C_BODY + '\'';
var ansiCAt = new RegExp('\\$\'' + ANSI_C_BODY + '(?:(\')|\\\\?$)', 'g');
var ANSI_C_LETTERS = 'abeEfnrtv';
var ANSI_C_CHARS = '\x07\b\x1B\x1B\f\n\r\t\v';

var SQ = /** @type {const} */ ("'");
var DQ = /** @type {const} */ ('"');
var DS = /** @type {const} */ ('$');
var BT = /** @type {const} */ ('`');

var TOKEN = '';
var mult = /** @type {const} */ (0x100000000); // Math.pow(16, 8);
for (var i = 0; i < 4; i++) {
	TOKEN += (mult * Math.random()).toString(16);
}
var startsWithToken = new RegExp('^' + TOKEN);

/**
 * @param {string} s
 * @param {RegExp} r
 */
function matchAll(s, r) {
	r.lastIndex = 0; // `r` is reused across calls, and a throw in `exec` can leave `lastIndex` set

	var matches = [];
	var matchObj;

	while ((matchObj = r.exec(s))) {
		matches[matches.length] = matchObj;
		if (r.lastIndex === matchObj.index) {
			r.lastIndex += 1;
		}
	}

	r.lastIndex = 0;

	return matches;
}

/**
 * @param {Env} env
 * @param {string} pre
 * @param {string} key
 */
function getVar(env, pre, key) {
	var r = typeof env === 'function' ? env(key) : env[key];
	if (typeof r === 'undefined' && key != '') {
		r = '';
	} else if (typeof r === 'undefined') {
		r = '$';
	}

	if (typeof r === 'object') {
		return pre + TOKEN + JSON.stringify(r) + TOKEN;
	}
	return pre + r;
}

var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;

/**
 * @param {string} m
 * @param {string} escape
 */
function expandAnsiCEscape(m, escape) {
	var kind = escape.charAt(0);
	if (kind === 'c') {
		var ctrl = escape.charAt(1);
		return ctrl === '?' ? '\x7F' : String.fromCharCode(ctrl.charCodeAt(0) & 0x1F);
	}
	if (kind === 'x' || kind === 'u' || kind === 'U') {
		var cp = parseInt(escape.slice(1), 16);
		if (cp > 0x10FFFF) {
			return m;
		}
		return String.fromCharCode.apply(null, cp > 0xFFFF ? [0xD7C0 + (cp >> 10), 0xDC00 + (cp & 0x3FF)] : [cp]);
	}
	if (kind >= '0' && kind <= '7') {
		return String.fromCharCode(parseInt(escape, 8) & 0xFF);
	}
	var letter = ANSI_C_LETTERS.indexOf(escape);
	return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
}

/** @param {string} body */
function expandAnsiC(body) {
	return body.replace(ansiCEscape, expandAnsiCEscape).split('\0')[0]; // like bash, a NUL ends the string
}

/**
 * @param {string} s
 * @param {number} i
 */
function closesAnsiC(s, i) {
	ansiCAt.lastIndex = i;
	return !!(/** @type {RegExpExecArray} */ (ansiCAt.exec(s)))[1];
}

var chunkerBS = ''; // the escape char `chunker` was built for
var chunker = /(?:)/g;
var continuable = /(?:)/g; // whatever can hold an escaped newline: comments, quotes, and escapes
var escapes = /(?:)/g; // captures any escape but an escaped newline

/**
 * @param {string} string
 * @param {Env} [env]
 * @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
 * @returns {ParseEntry[]}
 */
function parseInternal(string, env, opts) {
	if (!opts) {
		opts = {};
	}
	var BS = opts.escape || '\\';
	var ifs = opts.splitUnquoted === true ? ' \t\n' : (typeof opts.splitUnquoted === 'string' ? opts.splitUnquoted : '');
	if (BS !== chunkerBS) { // the chunker only depends on the escape char, so reuse it
		var BAREWORD = '(\\' + BS + '[\'"$\\' + BS + META + ']|\\$\\$|\\$(?!' + ANSI_C_QUOTE.slice(2) + ')|[^ \\t\\n\\r\\v\\f\'"$' + META + '])+';
		var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';

		chunker = new RegExp([
			'(' + CONTROL + ')', // control chars
			'#[^\\n]*', // a comment, which runs to the end of its line
			'(' + ANSI_C_QUOTE + '|' + BAREWORD + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE + ')+'
		].join('|'), 'g');
		continuable = new RegExp([
			'(^|[\\n\\r\\v\\f' + META + '])(?:\\' + BS + '\\n)*(#[^\\n]*)', // a comment, only at the start of a word
			'\\$\\$|' + ANSI_C_QUOTE + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE,
			'\\' + BS + '[\\s\\S]'
		].join('|'), 'g');
		escapes = new RegExp('(\\' + BS + '[^\\n])|\\' + BS + '\\n', 'g');
		chunkerBS = BS;
	}

	// like a shell, remove line continuations before looking for words and operators
	if (typeof string === 'string' && string.indexOf(BS + '\n') >= 0) {
		string = string.replace(continuable, function (m, before, comment) {
			if (comment) {
				return before + comment;
			}
			return m.charAt(0) === DQ || m === BS + '\n' ? m.replace(escapes, '$1') : m;
		});
	}

	var matches = matchAll(string, chunker);

	if (matches.length === 0) {
		return [];
	}
	if (!env) {
		env = {};
	}

	return matches.map(function (match) {
		var s = match[0];
		if (s.charAt(0) === '#') {
			return { comment: s.slice(1) };
		}
		if (controlRE.test(s)) {
			return /** @type {ControlOperator} */ ({ op: s });
		}

		// Hand-written scanner/parser for Bash quoting rules:
		//
		// 1. inside single quotes, all characters are printed literally.
		// 2. inside double quotes, all characters are printed literally
		//    except variables prefixed by '$' and backslashes followed by
		//    a double quote, a backtick, '$', or another backslash. A
		//    backslash followed by a newline has already been removed.
		// 3. outside of any quotes, backslashes are treated as escape
		//    characters and not printed (unless they are themselves escaped)
		// 4. quote context can switch mid-token if there is no whitespace
		//     between the two quote contexts (e.g. all'one'"token" parses as
		//     "allonetoken")
		/** @type {string | boolean} */
		var quote = false;
		var esc = false;
		var out = '';
		/** @type {(string | GlobPattern)[]} */
		var words = [];
		var sawQuote = false;
		/** @type {number | null} */
		var pendingNw = null;
		var isGlob = false;
		var sawObject = false; // whether the current field already has an object from `env`
		/** @type {number} */
		var i;

		function parseEnvVar() {
			i += 1;
			/** @type {number | RegExpMatchArray | null} */
			var varend;
			/** @type {string} */
			var varname;
			var char = s.charAt(i);

			if (char === '{') {
				i += 1;
				if (s.charAt(i) === '}') {
					throw new Error('Bad substitution: ' + s.slice(i - 2, i + 1));
				}
				// match braces by depth so a nested `${` keeps its inner `}` from ending the outer substitution
				var depth = 1;
				varend = i;
				while (depth > 0 && varend < s.length) {
					if (s.charAt(varend) === '{' && s.charAt(varend - 1) === '$') {
						depth += 1;
					} else if (s.charAt(varend) === '}') {
						depth -= 1;
					}
					varend += 1;
				}
				if (depth !== 0) {
					throw new Error('Bad substitution: ' + s.slice(i));
				}
				varend -= 1;
				varname = s.slice(i, varend);
				i = varend;
			} else if ((/[*@#?$!-]/).test(char)) {
				varname = char;
			} else {
				var slicedFromI = s.slice(i);
				varend = slicedFromI.match(/[^\w\d_]/);
				if (!varend) {
					varname = slicedFromI;
					i = s.length;
				} else {
					varname = slicedFromI.slice(0, varend.index);
					i += /** @type {number} */ (varend.index) - 1;
				}
			}
			return getVar(/** @type {NonNullable<typeof env>} */ (env), '', varname);
		}

		function pushWord() {
			if (out !== '' || !sawObject) {
				words[words.length] = isGlob ? /** @type {GlobPattern} */ ({ op: 'glob', pattern: out }) : out;
			}
			out = '';
			isGlob = false;
			sawObject = false;
		}

		function flushRun() {
			if (pendingNw === null) {
				return;
			}
			if (pendingNw > 0 || out !== '' || sawObject) {
				pushWord();
			}
			for (var fe = 1; fe < pendingNw; fe += 1) {
				words[words.length] = '';
			}
			pendingNw = null;
		}

		/** @param {string} value */
		function append(value) {
			flushRun();
			if (!startsWithToken.test(value)) {
				out += value;
				return;
			}
			// an object from `env` is never split, and is always its own entry
			if (out !== '') {
				pushWord();
			}
			words[words.length] = value;
			sawObject = true;
		}

		for (i = 0; i < s.length; i++) {
			var c = s.charAt(i);
			if (ifs && c !== DS) {
				flushRun();
			}
			isGlob = isGlob || (!esc && !quote && (c === '*' || c === '?'));
			if (esc) {
				out += c;
				esc = false;
			} else if (quote) {
				if (c === quote) {
					quote = false;
				} else if (quote == SQ) {
					out += c;
				} else { // Double quote
					if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS || c === BT) {
							out += c;
						} else {
							out += BS + c;
						}
					} else if (c === DS) {
						append(parseEnvVar());
					} else {
						out += c;
					}
				}
			} else if (c === DQ || c === SQ) {
				quote = c;
				sawQuote = true;
			} else if (controlRE.test(c)) {
				return /** @type {ControlOperator} */ ({ op: s });
			} else if (c === BS) {
				esc = true;
			} else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
				flushRun();
				sawQuote = true;
				out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
				i = ansiCAt.lastIndex - 1;
			} else if (c === DS) {
				var value = parseEnvVar();
				if (!ifs || startsWithToken.test(value)) {
					append(value);
				} else {
					for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) {
							pendingNw = vc === ' ' || vc === '\t' || vc === '\n' ? 0 : 1;
						} else if (vc !== ' ' && vc !== '\t' && vc !== '\n') {
							pendingNw += 1;
						}
					}
				}
			} else {
				out += c;
			}
		}

		flushRun();
		if (out !== '' || !ifs || (sawQuote && words.length === 0)) {
			pushWord();
		}
		return words;
	}).reduce(function (prev, arg) { // finalize parsed arguments
		/** @type {ParseEntry[]} */ ([]).concat(arg).forEach(function (entry) {
			prev[prev.length] = entry;
		});
		return prev;
	}, /** @type {ParseEntry[]} */ ([]));
}

/** @type {typeof import('./parse')} */
module.exports = function parse(s, env, opts) {
	var mapped = parseInternal(s, env, opts);
	if (typeof env !== 'function') {
		return mapped;
	}
	return mapped.map(function (entry) {
		return typeof entry === 'string' && startsWithToken.test(entry) ? JSON.parse(entry.split(TOKEN)[1]) : entry;
	});
};


/***/ }),

/***/ 35819:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ EXTENSION_KIND),
/* harmony export */   JP: () => (/* binding */ canMutate),
/* harmony export */   NH: () => (/* binding */ canBeUndone),
/* harmony export */   OA: () => (/* binding */ SHELL_KIND),
/* harmony export */   SS: () => (/* binding */ takesWithin),
/* harmony export */   St: () => (/* binding */ needsDeclaration),
/* harmony export */   ey: () => (/* binding */ usableKinds),
/* harmony export */   hb: () => (/* binding */ canObserve),
/* harmony export */   oH: () => (/* binding */ findKind)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



const SHELL_KIND = 'builtin.shell.exec';
const EXTENSION_KIND = 'extension.process';
/** These take their command from an entry of `spec.actions`. */
function needsDeclaration(kind) {
    return kind === SHELL_KIND || kind === EXTENSION_KIND;
}
function usableKinds(kinds) {
    return [...kinds.values()].filter(({ internal }) => !internal);
}
/** Reports a kind that is not there. */
function findKind(name, origin, { kinds, faults, catalog }) {
    const kind = kinds.get(name);
    if (kind && !kind.internal)
        return kind;
    const { actions, agents, subworkflows } = catalog.items;
    const declared = Object.entries({ action: actions, agent: agents, workflow: subworkflows });
    const inUses = origin.path.at(-1) === 'uses';
    const prefix = inUses ? declared.find(([, items]) => items.has(name))?.[0] : undefined;
    const names = [...usableKinds(kinds).map((usable) => usable.kind), ...(inUses ? ['router'] : [])];
    const help = prefix ? `did you mean "${prefix}:${name}"?` : (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, names);
    faults.error('unsupported_capability', origin, `unknown kind "${name}"`, help);
    return undefined;
}
function canMutate({ traits }) {
    return traits !== undefined && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)(traits);
}
/** Whether some call of this kind changes anything, working memory included. */
function canBeUndone(kind) {
    return canMutate(kind) || kind.traits?.effectClass === 'internal_state';
}
function takesWithin({ inputSchema }) {
    return (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)((0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(inputSchema, inputSchema)).includes('within');
}
/** A descriptor tells only the worst that a call can be, and `within` is for calls that only observe. */
function canObserve(kind) {
    return kind.traits?.effectClass === 'observe' || takesWithin(kind);
}


/***/ }),

/***/ 80523:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ compilePolicy),
/* harmony export */   E2: () => (/* binding */ compileRuntime),
/* harmony export */   US: () => (/* binding */ policyOf)
/* harmony export */ });
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21631);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82240);
/* harmony import */ var _graph_size_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43997);
/* harmony import */ var _secret_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77236);




function compilePolicy(compilation) {
    checkDenials(compilation);
    return policyOf(compilation);
}
function policyOf(compilation) {
    const { policy } = compilation.spec;
    const origin = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(compilation.origin, 'policy', 'network', 'customCa');
    const { customCa: written, ...network } = policy.network;
    const customCa = written === undefined ? undefined : (0,_secret_references_js__WEBPACK_IMPORTED_MODULE_2__/* .readReference */ .Wf)(written, origin, compilation);
    if (customCa && 'env' in customCa && !policy.environmentAllowlist.includes(customCa.env)) {
        const help = 'add it to policy.environmentAllowlist';
        compilation.faults.error('invalid_secret_reference', origin, `${customCa.env} may not be read`, help);
    }
    return { ...policy, network: { ...network, ...(customCa && { customCa }) } };
}
/** A misspelt denial denies nothing. */
function checkDenials({ spec, origin, kinds, catalog, faults }) {
    const names = [
        ...[...kinds.values()].flatMap(({ policyName }) => policyName ?? []),
        ...catalog.items.tools.keys(),
    ];
    for (const [i, name] of spec.policy.toolsDeny.entries()) {
        if (names.includes(name))
            continue;
        const meant = kinds.get(catalog.items.actions.get(name)?.syntax.kind ?? name)?.policyName ?? (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(name, names);
        const help = meant && `did you mean "${meant}"?`;
        faults.warn('policy_denied', (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'policy', 'toolsDeny', i), `"${name}" is no policy name, so it denies nothing`, help);
    }
}
function compileRuntime({ spec, origin, faults }, tasks) {
    const { budgets, ...runtime } = spec.runtime;
    const size = (0,_graph_size_js__WEBPACK_IMPORTED_MODULE_3__/* .graphSize */ .G)(tasks);
    const limits = {};
    const graphLimits = {};
    for (const [key, limit] of Object.entries(budgets)) {
        const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'runtime', 'budgets', key);
        const dimension = key.replace(/^max(.)/, (_, first) => first.toLowerCase());
        const planned = size[dimension];
        if (planned === undefined)
            limits[dimension] = limit;
        else
            graphLimits[dimension] = limit;
        if (planned !== undefined && planned > limit)
            faults.invalid(here, `${key} is ${limit}, and the plan needs ${planned}`);
        if (dimension === 'costMicrousd' &&
            !runtime.pricing &&
            !faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'runtime', 'pricing'))) {
            faults.invalid(here, `${key} needs runtime.pricing`);
        }
    }
    return { ...runtime, limits, graphLimits };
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

/***/ 43997:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ graphSize)
/* harmony export */ });
/** The dimensions of the budgets that are checked at compile time. */
function graphSize(tasks) {
    const size = { tasks: tasks.length, expansionItems: 0, loopIterations: 0 };
    for (const { work } of tasks) {
        if (work.type === 'aggregate')
            size.expansionItems += work.children.length;
        if (work.type === 'loop_aggregate')
            size.loopIterations += work.children.length;
    }
    return size;
}


/***/ }),

/***/ 65545:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ beginCompilation),
  G: () => (/* binding */ loadWorkflow)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/yaml.ts + 2 modules
var kernel_yaml = __webpack_require__(43975);
// EXTERNAL MODULE: ./src/workflow/faults.ts
var workflow_faults = __webpack_require__(82240);
;// CONCATENATED MODULE: ./src/workflow/catalog.ts

const nouns = {
    actions: 'action',
    agents: 'agent',
    tools: 'tool',
    subworkflows: 'sub-workflow',
};
/** The named items of the workflow and of its packs. */
class Catalog {
    faults;
    items = { actions: new Map(), agents: new Map(), tools: new Map(), subworkflows: new Map() };
    sections = [];
    constructor(faults) {
        this.faults = faults;
    }
    /** The one way in, for a pack's items too. `origin` is the map that holds `entries`. */
    add(section, entries, origin, source) {
        const items = this.items[section];
        this.sections.push({ section, origin, prefix: source.prefix });
        for (const [key, syntax] of Object.entries(entries)) {
            const name = source.prefix + key;
            if (items.has(name))
                this.faults.invalid((0,workflow_faults.at)(origin, key), `the ${nouns[section]} "${name}" is declared twice`);
            else
                items.set(name, { name, syntax, origin: (0,workflow_faults.at)(origin, key), source });
        }
    }
    /** Reports a name that is not there. */
    find(section, name, usedAt) {
        const items = this.items[section];
        const item = items.get(name);
        if (!item && !this.wasDropped(section, name)) {
            this.faults.unknown(nouns[section], name, usedAt, items.keys(), `declare it under spec.${section}`);
        }
        return item;
    }
    /** Whether the item is missing only because of a fault that is already reported. */
    wasDropped(section, name) {
        return this.sections.some((entry) => entry.section === section &&
            name.startsWith(entry.prefix) &&
            this.faults.isLost((0,workflow_faults.at)(entry.origin, name.slice(entry.prefix.length))));
    }
}

// EXTERNAL MODULE: ./src/workflow/secret-references.ts
var secret_references = __webpack_require__(77236);
// EXTERNAL MODULE: ./src/workflow/tasks/arguments.ts
var tasks_arguments = __webpack_require__(36184);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
// EXTERNAL MODULE: ./src/workflow/definitions/kinds.ts
var definitions_kinds = __webpack_require__(35819);
;// CONCATENATED MODULE: ./src/workflow/definitions/actions.ts





const MIB = 1024 * 1024;
const processKeys = [
    'command',
    'args',
    'cwd',
    'env',
    'stdoutLimitBytes',
    'stderrLimitBytes',
    'combinedOutputLimitBytes',
    'isolation',
    'container',
];
const handshakeKeys = ['protocolVersion', 'inputSchema', 'outputSchema'];
/** The container engine itself reads these, so a workflow could redirect it with them. */
const engineVariable = /^(?:HOME|PATH|TEMP|TMP|TMPDIR|XDG_(?:CONFIG_HOME|RUNTIME_DIR)|CONTAINER_(?:HOST|CONNECTION)|PODMAN_CONNECTIONS_CONF|DOCKER_(?:HOST|CONFIG|CONTEXT|CERT_PATH|TLS_VERIFY))$/;
function compileAction(item, compilation) {
    const { faults } = compilation;
    const { origin, syntax } = item;
    const { with: defaults = {}, env = {}, ...settings } = syntax;
    const kind = (0,definitions_kinds/* findKind */.oH)(syntax.kind, (0,workflow_faults.at)(origin, 'kind'), compilation);
    if (kind) {
        const here = (0,workflow_faults.at)(origin, 'with');
        const args = (0,tasks_arguments/* readArguments */.lR)(kind, defaults, here, new templates/* TemplateParser */.Ip(faults), compilation);
        (0,tasks_arguments/* checkArguments */.PX)(kind, args, here, faults, { partial: true });
        checkSettings(item, faults);
    }
    for (const key of ['inputSchema', 'outputSchema']) {
        if (syntax[key])
            compilation.userSchemas.set(syntax[key], (0,workflow_faults.at)(origin, key));
    }
    return {
        args: [],
        stdoutLimitBytes: MIB,
        stderrLimitBytes: MIB,
        combinedOutputLimitBytes: 2 * MIB,
        isolation: 'process',
        capabilities: [],
        ...settings,
        env: (0,secret_references/* readReferences */.PK)(env, (0,workflow_faults.at)(origin, 'env'), compilation),
    };
}
function checkSettings({ syntax, origin }, faults) {
    const { kind } = syntax;
    const refuse = (keys, reason) => {
        for (const key of keys)
            if (syntax[key] !== undefined)
                faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" ${reason}`);
    };
    const demand = (keys, who) => {
        for (const key of keys.filter((key) => syntax[key] === undefined && !faults.isLost((0,workflow_faults.at)(origin, key)))) {
            faults.invalid(origin, `${who} needs "${key}"`);
        }
    };
    if (kind === definitions_kinds/* EXTENSION_KIND */.BM)
        demand(['idempotency', ...handshakeKeys], kind);
    else
        refuse([...handshakeKeys, 'capabilities'], `is only for ${definitions_kinds/* EXTENSION_KIND */.BM}`);
    if (kind !== definitions_kinds/* EXTENSION_KIND */.BM && kind !== 'mcp.call')
        refuse(['idempotency'], `is only for mcp.call and ${definitions_kinds/* EXTENSION_KIND */.BM}`);
    if (!(0,definitions_kinds/* needsDeclaration */.St)(kind))
        return refuse(processKeys, `is only for actions that start a process, not for ${kind}`);
    demand(['command'], kind);
    for (const key of ['command', 'args', 'cwd'].filter((key) => String(syntax[key]).includes(templates/* OPEN */.vP))) {
        const help = 'use "run" or "once" for a command that takes values';
        faults.warn('invalid_template', (0,workflow_faults.at)(origin, key), `a placeholder in "${key}" is passed on as it is, unfilled`, help);
    }
    if (syntax.isolation !== 'container') {
        if (!faults.isLost((0,workflow_faults.at)(origin, 'isolation')))
            refuse(['container'], 'needs "isolation: container"');
        return;
    }
    demand(['container'], '"isolation: container"');
    for (const name of Object.keys(syntax.env ?? {}).filter((name) => engineVariable.test(name))) {
        faults.invalid((0,workflow_faults.at)(origin, 'env', name), `${name} cannot be set for a container: its engine reads it`);
    }
}

// EXTERNAL MODULE: ./src/kernel/effect.ts
var effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/workflow/document.schema.ts + 1 modules
var document_schema = __webpack_require__(49584);
// EXTERNAL MODULE: ./src/workflow/document.validators.cjs
var document_validators = __webpack_require__(95280);
// EXTERNAL MODULE: ./src/workflow/shape.ts
var workflow_shape = __webpack_require__(38576);
// EXTERNAL MODULE: ./src/workflow/tasks/call.ts + 1 modules
var tasks_call = __webpack_require__(86545);
;// CONCATENATED MODULE: ./src/workflow/tasks/scope.ts
function rootScope(source) {
    return { source, callers: [], taskId: (name) => name, memoryPrefix: '', rename: (path) => path };
}
function innerScope(outer, { id, name, inputTaskId, localIds, source }) {
    const taskId = (local) => (localIds.has(local) ? `${id}--${local}` : outer.taskId(local));
    const memoryPrefix = `${id.replaceAll('-', '_')}__`;
    const rename = (path) => {
        const [root, first = '', ...rest] = path;
        if (root === 'inputs')
            return ['tasks', inputTaskId, 'output', first, ...rest];
        if (root === 'tasks')
            return [root, taskId(first), ...rest];
        return root === 'memory' ? [root, memoryPrefix + first, ...rest] : path;
    };
    return { source, callers: [...outer.callers, name], inputTaskId, taskId, memoryPrefix, rename };
}

// EXTERNAL MODULE: ./src/workflow/definitions/provider-kinds.ts
var provider_kinds = __webpack_require__(27677);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/workflow/definitions/services.ts





/** The outside services that a workflow declares. */
function compileServices(compilation) {
    const { spec, origin, faults } = compilation;
    checkEmbedding(compilation);
    const { namespace, retentionDays, embedding } = spec.memory.longTerm;
    return {
        providers: (0,json/* mapValues */.LG)(spec.providers, (syntax, name) => compileProvider(syntax, (0,workflow_faults.at)(origin, 'providers', name), compilation)),
        mcpServers: (0,json/* mapValues */.LG)(spec.mcpServers, ({ url, headers, timeoutSeconds }, name) => {
            const here = (0,workflow_faults.at)(origin, 'mcpServers', name);
            checkUrl(url, (0,workflow_faults.at)(here, 'url'), faults);
            return { url, timeoutSeconds, headers: (0,secret_references/* readReferences */.PK)(headers, (0,workflow_faults.at)(here, 'headers'), compilation) };
        }),
        a2aPeers: (0,json/* mapValues */.LG)(spec.a2aPeers, ({ cardUrl, headers, timeoutSeconds, maxPolls, pollIntervalMs }, name) => {
            const here = (0,workflow_faults.at)(origin, 'a2aPeers', name);
            checkUrl(cardUrl, (0,workflow_faults.at)(here, 'cardUrl'), faults);
            const references = (0,secret_references/* readReferences */.PK)(headers, (0,workflow_faults.at)(here, 'headers'), compilation);
            return { cardUrl, timeoutSeconds, maxPolls, pollIntervalMs, headers: references };
        }),
        longTermMemory: { namespace, retentionDays, embedding },
    };
}
/** Reports a name that is not there. */
function findProvider(name, usedAt, { spec, origin, faults }) {
    if (Object.hasOwn(spec.providers, name))
        return spec.providers[name];
    if (!faults.isLost((0,workflow_faults.at)(origin, 'providers', name))) {
        faults.unknown('provider', name, usedAt, Object.keys(spec.providers), 'declare it under spec.providers');
    }
    return undefined;
}
function compileProvider(syntax, origin, compilation) {
    const { faults } = compilation;
    const { kind } = syntax;
    const { endpoint: defaultEndpoint, credentialVariable } = provider_kinds/* providerKinds */.vO[kind];
    const endpoint = syntax.endpoint ?? defaultEndpoint;
    if (endpoint !== undefined)
        checkUrl(endpoint, (0,workflow_faults.at)(origin, 'endpoint'), faults);
    else if (kind !== 'fake' && !faults.isLost((0,workflow_faults.at)(origin, 'endpoint'))) {
        faults.invalid(origin, `a provider of kind ${kind} needs an "endpoint"`);
    }
    if (syntax.apiVersion !== undefined && kind !== 'azure_openai') {
        faults.invalid((0,workflow_faults.at)(origin, 'apiVersion'), '"apiVersion" is only for azure_openai');
    }
    const defaultCredential = credentialVariable === undefined ? undefined : { env: credentialVariable };
    return {
        kind,
        endpoint,
        credential: syntax.credential === undefined
            ? defaultCredential
            : (0,secret_references/* readReference */.Wf)(syntax.credential, (0,workflow_faults.at)(origin, 'credential'), compilation),
        apiVersion: kind === 'azure_openai' ? (syntax.apiVersion ?? 'v1') : undefined,
        headers: (0,secret_references/* readReferences */.PK)(syntax.headers, (0,workflow_faults.at)(origin, 'headers'), compilation),
    };
}
function checkUrl(text, origin, faults) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (text.includes(templates/* OPEN */.vP))
        faults.error('invalid_template', origin, 'this URL cannot hold a placeholder');
    else if (!url || !/^https?:$/.test(url.protocol))
        faults.invalid(origin, 'this must be a full http or https URL');
    else if (url.username || url.password) {
        faults.invalid(origin, 'this URL cannot hold a user name or a password', 'send them in "headers", as a secret');
    }
}
function checkEmbedding(compilation) {
    const { spec, faults } = compilation;
    const { provider: name, model } = spec.memory.longTerm.embedding;
    if (name === 'local_hash')
        return;
    const origin = (0,workflow_faults.at)(compilation.origin, 'memory', 'longTerm', 'embedding');
    const kind = findProvider(name, (0,workflow_faults.at)(origin, 'provider'), compilation)?.kind;
    if (kind === 'openai' && model === undefined)
        faults.invalid(origin, 'an openai embedding needs a "model"');
    if (kind && kind !== 'openai' && kind !== 'fake') {
        const help = 'use local_hash, or a provider of kind openai';
        faults.error('unsupported_capability', (0,workflow_faults.at)(origin, 'provider'), `a provider of kind ${kind} cannot embed`, help);
    }
}

;// CONCATENATED MODULE: ./src/workflow/definitions/agents.ts











function compileAgent(item, compilation) {
    const { name, syntax, origin, source } = item;
    const { instructions, vars, varsFiles, retry, ...settings } = syntax;
    const parser = new templates/* TemplateParser */.Ip(compilation.faults);
    const kind = findProvider(syntax.provider, (0,workflow_faults.at)(origin, 'provider'), compilation)?.kind;
    const providerOptions = kind ? checkCapabilities(item, kind, compilation) : {};
    if (kind)
        checkPricing(item, compilation);
    if (syntax.structuredOutput)
        compilation.userSchemas.set(syntax.structuredOutput, (0,workflow_faults.at)(origin, 'structuredOutput'));
    const tools = syntax.tools.flatMap((_, i) => compileAgentTool(item, i, parser, compilation) ?? []);
    const text = instructionsOf(item, compilation);
    return {
        definition: { ...settings, providerOptions, tools: tools.map(({ tool }) => tool) },
        instructions: parser.value(text, (0,workflow_faults.at)(origin, instructions === undefined ? 'instructionsFile' : 'instructions')),
        reads: parser.reads,
        variables: compilation.variables.layer(`agent:${name}`, { vars, varsFiles }, origin, source),
        retry,
        mayMutate: tools.length < syntax.tools.length || tools.some(({ mayMutate }) => mayMutate),
        trusted: source.trusted,
    };
}
function instructionsOf({ syntax, origin, source }, { faults, files }) {
    const { instructions, instructionsFile } = syntax;
    const fileOrigin = (0,workflow_faults.at)(origin, 'instructionsFile');
    if (instructions !== undefined) {
        if (instructionsFile)
            faults.invalid(fileOrigin, '"instructionsFile" cannot stand beside "instructions"');
        return instructions;
    }
    if (instructionsFile)
        return files.instructions(instructionsFile, fileOrigin, source) ?? '';
    if (!faults.isLost(fileOrigin) && !faults.isLost((0,workflow_faults.at)(origin, 'instructions'))) {
        faults.invalid(origin, 'an agent needs "instructions" or "instructionsFile"');
    }
    return '';
}
function compileAgentTool({ syntax, origin: agentOrigin, source }, index, parser, compilation) {
    const { catalog, kinds, faults } = compilation;
    const { tools, actions } = catalog.items;
    const origin = (0,workflow_faults.at)(agentOrigin, 'tools', index);
    const written = (syntax.tools[index] ?? '').replace(/^action:/, '');
    const name = source.prefix + written;
    const declared = written === syntax.tools[index] ? tools.get(name) : undefined;
    if (declared)
        return { tool: { name }, mayMutate: (0,effect/* mutates */.sf)(declared.syntax) };
    const kindNames = (0,definitions_kinds/* usableKinds */.ey)(kinds).flatMap(({ kind }) => ((0,definitions_kinds/* needsDeclaration */.St)(kind) ? [] : [kind]));
    if (!actions.has(name) && !kindNames.includes(written)) {
        if (catalog.wasDropped('tools', name) || catalog.wasDropped('actions', name))
            return undefined;
        faults.unknown('tool', name, origin, [...tools.keys(), ...actions.keys(), ...kindNames]);
        return undefined;
    }
    const site = { origin, parser, scope: rootScope(source), compilation };
    const call = (0,tasks_call/* openUse */.YD)(actions.has(name) ? `action:${written}` : written, {}, site, { partial: true });
    if (!call)
        return undefined;
    if (call.kind.kind === tasks_call/* MEMORY_READER */.Os || tasks_call/* memoryWriters */.G7.includes(call.kind.kind)) {
        faults.invalid(origin, 'an agent cannot use working memory as a tool', 'pass values in "with", and read its output');
    }
    // The model chooses the arguments, so the call gets none of the grants that a literal one has.
    const tool = { name: call.name ?? written, call: { ...(0,tasks_call/* closeCall */.ns)(call), trusted: false, origin } };
    return { tool, mayMutate: (0,definitions_kinds/* canMutate */.JP)(call.kind) };
}
function checkCapabilities({ syntax, origin }, kind, { faults }) {
    const code = 'unsupported_capability';
    const demands = [
        { wanted: syntax.stream, capability: 'streaming', path: ['stream'] },
        { wanted: syntax.reasoning, capability: 'reasoning_effort', path: ['reasoning'] },
        { wanted: syntax.reasoning?.mode, capability: 'reasoning_mode', path: ['reasoning', 'mode'] },
    ];
    for (const { wanted, capability, path } of demands) {
        if (!wanted || provider_kinds/* providerKinds */.vO[kind].capabilities.includes(capability))
            continue;
        const able = Object.entries(provider_kinds/* providerKinds */.vO).filter(([, { capabilities }]) => capabilities.includes(capability));
        const help = `these kinds have it: ${able.map(([name]) => name).join(', ')}`;
        faults.error(code, (0,workflow_faults.at)(origin, ...path), `a provider of kind ${kind} has no ${capability}`, help);
    }
    if (kind === 'google')
        checkGemini({ syntax, origin }, faults);
    const options = optionShapes[kind];
    if (options === 'openaiOptions' && syntax.structuredOutput && syntax.structuredOutput.type !== 'object') {
        const message = `a provider of kind ${kind} needs "type: object" at the top of structuredOutput`;
        faults.error(code, (0,workflow_faults.at)(origin, 'structuredOutput'), message, 'make the value a property of an object');
    }
    const shape = { schema: document_schema/* schemas */.jo[options], validate: document_validators[options], code };
    return (0,workflow_shape/* readShape */._)(shape, syntax.providerOptions, (0,workflow_faults.at)(origin, 'providerOptions'), faults);
}
const optionShapes = {
    fake: 'fakeOptions',
    openai: 'openaiOptions',
    azure_openai: 'openaiOptions',
    anthropic: 'anthropicOptions',
    google: 'noOptions',
    openai_chat: 'noOptions',
};
function checkGemini({ syntax, origin }, faults) {
    const code = 'unsupported_capability';
    const effort = syntax.reasoning?.effort;
    if (effort === 'xhigh' || effort === 'max') {
        faults.error(code, (0,workflow_faults.at)(origin, 'reasoning', 'effort'), `a provider of kind google has no effort ${effort}`, 'use high');
    }
    if ((0,provider_kinds/* isBeforeGemini3 */.WH)(syntax.model) && syntax.structuredOutput && syntax.tools.length > 0) {
        const help = 'use Gemini 3 or later, or hand the text to a second agent without tools';
        faults.error(code, (0,workflow_faults.at)(origin, 'structuredOutput'), `${syntax.model} cannot give structured output beside tools`, help);
    }
}
/** A cost limit that could not be measured would never be reached. */
function checkPricing({ syntax, origin }, { spec, faults, origin: specOrigin }) {
    const { budgets, pricing } = spec.runtime;
    const limited = syntax.usageLimit?.maxCostUsd !== undefined || (pricing && budgets.maxCostMicrousd !== undefined);
    const key = `${syntax.provider}/${syntax.model}`;
    if (!limited ||
        Object.hasOwn(pricing?.models ?? {}, key) ||
        faults.isLost((0,workflow_faults.at)(specOrigin, 'runtime', 'pricing')))
        return;
    const help = `add "${key}" to runtime.pricing.models`;
    faults.error('missing_reference', (0,workflow_faults.at)(origin, 'model'), 'a cost limit applies, and this model has no price', help);
}

// EXTERNAL MODULE: ./src/workflow/definitions/settings.ts
var settings = __webpack_require__(80523);
;// CONCATENATED MODULE: ./src/workflow/definitions/tools.ts


/** A tool states these itself, and may not understate them: approvals go by what it states. */
const contracts = {
    'builtin.echo': { capability: ['internal'], effectClass: ['pure'], idempotency: ['pure'] },
    'builtin.workspace.read': {
        capability: ['filesystem.read'],
        effectClass: ['observe'],
        idempotency: ['idempotent'],
    },
    'builtin.workspace.write': {
        capability: ['filesystem.write'],
        effectClass: ['workspace_mutate'],
        idempotency: ['idempotent', 'keyed'],
    },
};
function compileTool({ syntax, origin }, { faults, userSchemas }) {
    const { kind, description, inputSchema, outputSchema, capability, risk, effectClass, idempotency } = syntax;
    for (const key of ['capability', 'effectClass', 'idempotency']) {
        const allowed = contracts[kind][key];
        if (!allowed.includes(syntax[key]))
            faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" must be ${allowed.join(' or ')} for ${kind}`);
    }
    if (!isStrict(inputSchema)) {
        const help = 'give it "type: object" and "additionalProperties: false", and list every property in "required"';
        faults.invalid((0,workflow_faults.at)(origin, 'inputSchema'), "a tool's input schema must be strict", help);
    }
    userSchemas.set(inputSchema, (0,workflow_faults.at)(origin, 'inputSchema')).set(outputSchema, (0,workflow_faults.at)(origin, 'outputSchema'));
    const { timeoutSeconds, approval } = syntax;
    return {
        kind,
        description,
        inputSchema,
        outputSchema,
        capability,
        risk,
        effectClass,
        idempotency,
        timeoutSeconds,
        approval,
    };
}
function isStrict({ type, additionalProperties, properties, required }) {
    const names = (0,json/* isJsonObject */.OW)(properties) ? Object.keys(properties) : [];
    return (type === 'object' &&
        additionalProperties === false &&
        names.every((name) => [required].flat().includes(name)));
}

;// CONCATENATED MODULE: ./src/workflow/graph/ancestry.ts
const BITS = 32;
/**
 * The claims that are false. Nodes are numbered in topological order. One sweep answers for 32 ancestors and covers
 * only the nodes between them and their claimants, so neither long chains nor far references cost a search each.
 */
function falseDescents(needs, claims) {
    const refuted = [];
    const byAncestor = new Map();
    for (const claim of claims) {
        const group = byAncestor.get(claim.ancestor);
        if (claim.ancestor >= claim.descendant)
            refuted.push(claim);
        else if (group)
            group.push(claim);
        else
            byAncestor.set(claim.ancestor, [claim]);
    }
    const ancestors = [...byAncestor.keys()].sort((left, right) => left - right);
    const reached = new Int32Array(needs.length);
    for (let start = 0; start < ancestors.length; start += BITS) {
        const batch = ancestors.slice(start, start + BITS);
        const groups = batch.map((ancestor) => byAncestor.get(ancestor) ?? []);
        const [first = 0] = batch;
        const last = groups.flat().reduce((highest, { descendant }) => Math.max(highest, descendant), first);
        for (const [bit, ancestor] of batch.entries())
            reached[ancestor] = 1 << bit;
        for (let node = first; node <= last; node++) {
            let bits = reached[node] ?? 0;
            for (const need of needs[node] ?? [])
                bits |= reached[need] ?? 0;
            reached[node] = bits;
        }
        for (const [bit, group] of groups.entries()) {
            for (const claim of group)
                if (((reached[claim.descendant] ?? 0) & (1 << bit)) === 0)
                    refuted.push(claim);
        }
        reached.fill(0, first, last + 1);
    }
    return refuted;
}

;// CONCATENATED MODULE: ./src/workflow/graph/memory.ts

/**
 * Sets each task's `after` to the last earlier writer of every key that it reads or writes. Writers are chained
 * that way too, so waiting for the last is waiting for all. In a parallel run, `needs` must order them.
 */
function orderMemory(ordered, needs, parallel, faults) {
    const lastWriters = new Map();
    const claims = [];
    for (const [index, { task, memoryReads }] of ordered.entries()) {
        const writes = task.memoryWrites ?? [];
        const keys = memoryReads.includes(undefined) ? [...lastWriters.keys()] : [...memoryReads, ...writes];
        const after = keys
            .flatMap((key) => lastWriters.get(key ?? '') ?? [])
            .sort((left, right) => left.index - right.index);
        if (after.length > 0)
            task.after = [...new Set(after.map((writer) => writer.task.id))];
        for (const key of writes) {
            const last = lastWriters.get(key);
            if (last && parallel)
                claims.push({ ancestor: last.index, descendant: index, key, earlier: last.task, later: task });
            lastWriters.set(key, { index, task });
        }
    }
    for (const { key, earlier, later } of falseDescents(needs, claims)) {
        const [first, second] = [earlier, later].map(({ id, expansion }) => expansion?.parent ?? id);
        const who = first === second ? `the children of "${first ?? ''}"` : `"${first ?? ''}" and "${second ?? ''}"`;
        const help = 'order them with "needs", give each its own key, or set runtime.maxConcurrency to 1';
        faults.invalid(later.origin, `${who} may write the memory key "${key}" at the same time`, help);
    }
}

;// CONCATENATED MODULE: ./src/workflow/graph/order.ts
/** Topological, and among ready nodes the lowest goes first. Nodes on or behind a cycle are left out. */
function orderOf(needs) {
    const waitingFor = needs.map(({ length }) => length);
    const dependents = needs.map(() => []);
    const ready = new MinHeap();
    for (const [node, own] of needs.entries()) {
        for (const need of own)
            dependents[need]?.push(node);
        if (own.length === 0)
            ready.push(node);
    }
    const order = [];
    for (let node = ready.pop(); node !== undefined; node = ready.pop()) {
        order.push(node);
        for (const dependent of dependents[node] ?? []) {
            waitingFor[dependent] = (waitingFor[dependent] ?? 0) - 1;
            if (waitingFor[dependent] === 0)
                ready.push(dependent);
        }
    }
    return order;
}
/** Cycles among the nodes that `orderOf` left out. In each, a node needs the next. */
function cyclesOf(needs, ordered) {
    const visited = new Set(ordered);
    const cycles = [];
    for (const start of needs.keys()) {
        const walk = [];
        let node = start;
        while (node !== undefined && !visited.has(node)) {
            visited.add(node);
            walk.push(node);
            node = needs[node]?.find((need) => !ordered.has(need));
        }
        const entry = walk.indexOf(node ?? -1);
        if (entry >= 0)
            cycles.push(walk.slice(entry));
    }
    return cycles;
}
class MinHeap {
    items = [];
    push(item) {
        let hole = this.items.length;
        while (hole > 0 && this.at((hole - 1) >> 1) > item) {
            this.items[hole] = this.at((hole - 1) >> 1);
            hole = (hole - 1) >> 1;
        }
        this.items[hole] = item;
    }
    pop() {
        const lowest = this.items[0];
        const last = this.items.pop();
        if (last === undefined || this.items.length === 0)
            return lowest;
        let hole = 0;
        for (;;) {
            const left = 2 * hole + 1;
            const child = this.at(left + 1) < this.at(left) ? left + 1 : left;
            if (this.at(child) >= last)
                break;
            this.items[hole] = this.at(child);
            hole = child;
        }
        this.items[hole] = last;
        return lowest;
    }
    at(index) {
        return this.items[index] ?? Infinity;
    }
}

;// CONCATENATED MODULE: ./src/workflow/graph/routes.ts

/** Gives each task that a router chooses among its `routeGuards`. */
function guardDestinations(tasks, exists, faults) {
    for (const router of tasks.values()) {
        for (const { id, origin } of destinationsOf(router).filter(exists)) {
            const task = tasks.get(id);
            if (!task)
                continue;
            if (task.routeGuards?.includes(router.id))
                faults.invalid(origin, `this router already names "${id}"`);
            else if ('children' in task.work && task.work.children.length > 0) {
                const help = 'route to a plain task, and let this one need it';
                faults.invalid(origin, 'a router cannot choose a foreach, a matrix, a loop or a sub-workflow', help);
            }
            else if (!task.needs.includes(router.id) && !faults.isLost((0,workflow_faults.at)(task.origin, 'needs'))) {
                faults.error('missing_reference', origin, `"${id}" does not need this router`, 'add the router to its "needs"');
            }
            task.routeGuards = [...(task.routeGuards ?? []), router.id];
        }
    }
}
function destinationsOf({ work, origin }) {
    if (work.type !== 'router')
        return [];
    const route = (0,workflow_faults.at)(origin, 'route');
    return [
        ...work.cases.flatMap(({ tasks }, i) => tasks.map((id, j) => ({ id, origin: (0,workflow_faults.at)(route, 'cases', i, 'tasks', j) }))),
        ...work.default.map((id, i) => ({ id, origin: (0,workflow_faults.at)(route, 'default', i) })),
    ];
}

;// CONCATENATED MODULE: ./src/workflow/graph/link.ts





const MAX_CYCLE_SHOWN = 10;
/** Checks what tasks say of each other, and returns them in plan order. */
function linkTasks({ drafts, mentions, hasGaps }, { faults, spec }) {
    const tasks = new Map();
    for (const { task } of drafts) {
        if (tasks.has(task.id)) {
            faults.error('duplicate_task', (0,workflow_faults.at)(task.origin, 'id'), `two tasks have the id "${task.id}" once they are expanded`);
        }
        else
            tasks.set(task.id, task);
    }
    const exists = ({ id, origin }) => {
        if (!tasks.has(id) && !hasGaps)
            faults.unknown('task', id, origin, writtenIds(tasks));
        return tasks.has(id);
    };
    // A misspelt need would also make each read of that task look wrong.
    const sure = new Set(drafts.filter(({ task, mentions: own }) => {
        const missing = own.filter((mention) => !exists(mention));
        return !missing.some(({ as }) => as === 'need') && !faults.isLost((0,workflow_faults.at)(task.origin, 'needs'));
    }));
    mentions.forEach(exists);
    guardDestinations(tasks, exists, faults);
    const ordered = inPlanOrder(drafts, faults);
    const { indexes, needs } = graphOf(ordered);
    const claims = ordered.flatMap((draft, descendant) => (sure.has(draft) ? draft.mentions : []).flatMap((mention) => {
        const ancestor = mention.as === 'read' ? indexes.get(mention.id) : undefined;
        return ancestor === undefined ? [] : [{ ancestor, descendant, mention, task: draft.task }];
    }));
    for (const { mention, task } of falseDescents(needs, claims))
        reportStranger(mention, task, faults);
    orderMemory(ordered, needs, spec.runtime.maxConcurrency > 1, faults);
    return ordered.map(({ task }) => task);
}
function graphOf(drafts) {
    const indexes = new Map(drafts.map(({ task }, i) => [task.id, i]));
    return { indexes, needs: drafts.map(({ task }) => task.needs.flatMap((id) => indexes.get(id) ?? [])) };
}
function inPlanOrder(drafts, faults) {
    const { needs } = graphOf(drafts);
    const order = orderOf(needs);
    for (const cycle of order.length < drafts.length ? cyclesOf(needs, new Set(order)) : []) {
        const tasks = cycle.flatMap((i) => drafts[i]?.task ?? []).filter(({ expansion }) => !expansion);
        const [first = drafts[cycle[0] ?? 0]?.task] = tasks;
        if (!first)
            continue;
        const shown = tasks.slice(0, MAX_CYCLE_SHOWN).map(({ id }) => id);
        const circle = [...shown, ...(tasks.length > shown.length ? ['…'] : []), first.id].join(' → ');
        faults.error('dependency_cycle', (0,workflow_faults.at)(first.origin, 'needs'), `"needs" goes in a circle: ${circle}`);
    }
    return order.flatMap((i) => drafts[i] ?? []);
}
function reportStranger({ id, origin }, reader, faults) {
    const readerId = reader.expansion?.parent ?? reader.id;
    if (id === readerId)
        return faults.error('missing_reference', origin, `"${localName(id)}" cannot read its own result`);
    const message = `"${localName(readerId)}" reads "${localName(id)}", which may not have run by then`;
    faults.error('missing_reference', origin, message, `add "${localName(id)}" to its "needs"`);
}
/** As it is written inside its sub-workflow. */
function localName(id) {
    return id.replace(/--inputs-[0-9a-f]{8}$/, '').replace(/^.*--(?=[A-Za-z])/, '');
}
function writtenIds(tasks) {
    return new Set([...tasks.values()].filter(({ expansion }) => !expansion).map(({ id }) => localName(id)));
}

;// CONCATENATED MODULE: ./src/workflow/tasks/draft.ts

const singleTry = { maxAttempts: 1, backoffMs: 0 };
/** Holds the place of work that is at fault, so that the graph can still be checked. */
const noWork = { type: 'aggregate', children: [] };
function plainTask(id, origin, work, needs, failure) {
    return { id, origin, work, needs, vars: {}, failure, retry: singleTry };
}
function needsOf({ needs = [] }, origin, scope) {
    return needs.map((name, i) => ({ id: scope.taskId(name), origin: (0,workflow_faults.at)(origin, 'needs', i), as: 'need' }));
}
/** Inside a sub-workflow, every task also needs the one that holds its inputs. */
function idsOf(needs, { inputTaskId }) {
    return [...new Set([...needs.map(({ id }) => id), ...(inputTaskId ? [inputTaskId] : [])])];
}
function mentionsIn(reads, as = 'read') {
    return reads.flatMap(({ path: [root, id = ''], origin }) => (root === 'tasks' ? [{ id, origin, as }] : []));
}
function memoryKeysIn(reads) {
    return reads.flatMap(({ path: [root, key = ''] }) => (root === 'memory' ? [key] : []));
}

// EXTERNAL MODULE: ./src/kernel/violations.ts
var violations = __webpack_require__(67229);
;// CONCATENATED MODULE: ./src/workflow/variables.ts



const reservedNames = ['loopIndex', 'loopPrevious', 'foreachIndex', 'matrix', 'matrixIndex'];
const noVariables = new Map();
/** The layers of variables. Lowest first: the workflow's, the agent's, the task's, the caller's. */
class Variables {
    faults;
    files;
    /** What the caller set, for the workflow's digest. */
    overrides = {};
    workflow = new Map();
    caller = new Map();
    sawUnreadableFile = false;
    declared = new Map();
    tasks = new Map();
    constructor(faults, files) {
        this.faults = faults;
        this.files = files;
    }
    readWorkflow(syntax, origin, source) {
        this.workflow = this.layer('workflow', syntax, origin, source);
    }
    readCaller(varsFiles, vars) {
        const maps = varsFiles.map((name) => this.files.variables(name, { file: '--vars-file', path: [] }));
        maps.push({ values: vars, origin: { file: '--var', path: [] } });
        this.overrides = Object.fromEntries(maps.flatMap((map) => Object.entries(map?.values ?? {})));
        this.caller = this.merge('invocation', maps);
    }
    layer(scope, syntax, origin, source, rename) {
        const { varsFiles = [], vars } = syntax;
        if (!vars && varsFiles.length === 0 && !this.faults.isLost(origin))
            return noVariables;
        const maps = varsFiles.map((name, i) => this.files.variables(name, (0,workflow_faults.at)(origin, 'varsFiles', i), source));
        if (vars)
            maps.push({ values: vars, origin: (0,workflow_faults.at)(origin, 'vars') });
        if (this.faults.isLost((0,workflow_faults.at)(origin, 'vars')) || this.faults.isLost((0,workflow_faults.at)(origin, 'varsFiles')))
            maps.push(undefined);
        return this.merge(scope, maps, rename);
    }
    /** A variable's value, or what an expansion binds. */
    parse(value, origin, rename) {
        const parser = new templates/* TemplateParser */.Ip(this.faults, rename);
        const template = parser.value(value, origin);
        for (const read of parser.reads.filter(({ path }) => path[0] === 'vars')) {
            this.faults.error('invalid_template', read.origin, 'a variable cannot read another variable');
        }
        return { template, reads: parser.reads, origin };
    }
    find(name, own) {
        return this.caller.get(name) ?? own.get(name) ?? this.workflow.get(name);
    }
    /** The winners among a task's `own` variables and the others that it reads. `bound` come from its expansion. */
    select(reads, own = new Map(), bound = []) {
        const selected = new Map([...own].map(([name, variable]) => [name, this.caller.get(name) ?? variable]));
        for (const { path, origin } of reads) {
            const [root, name = ''] = path;
            if (root !== 'vars' || bound.includes(name))
                continue;
            const variable = this.find(name, own);
            if (variable)
                selected.set(name, variable);
            else if (!this.sawUnreadableFile) {
                const known = new Set([...bound, ...own.keys(), ...this.workflow.keys(), ...this.caller.keys()]);
                this.faults.unknown('variable', name, origin, known, 'set it under "vars", or pass --var');
            }
        }
        return selected;
    }
    noteTask(id, own) {
        this.tasks.set(id, own);
    }
    declaredOrigins() {
        return Object.fromEntries([...this.declared].map(([scope, layer]) => [scope, originsOf(layer)]));
    }
    effectiveOrigins() {
        const shared = originsOf([...this.workflow, ...this.caller]);
        return Object.fromEntries([...this.tasks].map(([id, own]) => [
            id,
            own.size === 0 ? shared : originsOf([...this.workflow, ...own, ...this.caller]),
        ]));
    }
    merge(scope, maps, rename) {
        const layer = new Map();
        for (const map of maps) {
            if (!map) {
                this.sawUnreadableFile = true;
                continue;
            }
            for (const [name, value] of Object.entries(map.values)) {
                const origin = (0,workflow_faults.at)(map.origin, name);
                if (reservedNames.includes(name)) {
                    this.faults.invalid(origin, `the variable "${name}" is reserved for foreach, matrix and loop`);
                }
                else
                    layer.set(name, this.parse(value, origin, rename));
            }
        }
        if (layer.size > 0)
            this.declared.set(scope, layer);
        return layer;
    }
}
function originsOf(variables) {
    return Object.fromEntries([...variables].map(([name, { origin }]) => [
        name,
        origin.path.length > 1 ? `${origin.file}#${(0,violations/* formatPath */.j)(origin.path.slice(0, -1))}` : origin.file,
    ]));
}
function templatesOf(variables) {
    return Object.fromEntries([...variables].map(([name, { template }]) => [name, template]));
}
function readsOf(variables) {
    return [...variables.values()].flatMap(({ reads }) => reads);
}

;// CONCATENATED MODULE: ./src/workflow/tasks/rules.ts



function refuseKeys(syntax, keys, reason, origin, faults) {
    for (const key of keys)
        if (syntax[key] !== undefined)
            faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" ${reason}`);
}
/** `uses` has already refused `env` and `cwd`. */
function allowOnly(syntax, keys, what, origin, faults) {
    const allowed = ['id', 'uses', 'run', 'once', 'env', 'cwd', 'needs', 'failure', ...keys];
    const others = Object.keys(syntax).filter((key) => !allowed.includes(key));
    refuseKeys(syntax, others, `cannot be set on ${what}`, origin, faults);
}
/** A key that would be ignored is a promise that nobody keeps, so each is refused. */
function checkCallTask(syntax, call, origin, { faults }) {
    const { kind } = call;
    const name = kind.internal ? `"${kind.kind.replace('process.', '')}"` : kind.kind;
    const refuse = (keys, reason) => refuseKeys(syntax, keys, reason, origin, faults);
    if (!kind.traits || kind.traits.effectClass === 'internal_state') {
        refuse(['scope'], `means nothing for ${name}, which touches nothing outside the run`);
    }
    if (!(0,definitions_kinds/* canMutate */.JP)(kind))
        refuse(['idempotency', 'reconcile', 'produces'], `means nothing for ${name}, which changes nothing`);
    if (!(0,definitions_kinds/* canBeUndone */.NH)(kind))
        refuse(['compensate'], `has nothing to undo: ${name} changes nothing`);
    if (!tasks_call/* memoryWriters */.G7.includes(kind.kind))
        refuse(['memoryWrites'], 'is only for tasks that write working memory');
    if (syntax.run !== undefined && syntax.scope !== 'external' && syntax.reconcile) {
        const help = 'write "once" in place of "run" if the command changes the outside world';
        faults.invalid((0,workflow_faults.at)(origin, 'reconcile'), '"reconcile" means nothing for "run", which is simply run again', help);
    }
    if (syntax.idempotency === 'keyed' && /^(?:kafka|db|a2a)\.|^builtin\.write$/.test(kind.kind)) {
        const help = 'write "idempotent" if repeating it does no harm, or add a "reconcile" probe';
        faults.invalid((0,workflow_faults.at)(origin, 'idempotency'), `${name} has no way to send an idempotency key`, help);
    }
    if (syntax.failure === 'warn' && (kind.asserts || kind.expectations?.some((key) => call.args.has(key)))) {
        const help = 'write "continue" to let the other tasks go on; the run still fails';
        faults.invalid((0,workflow_faults.at)(origin, 'failure'), 'an assertion cannot be "failure: warn"', help);
    }
    if (syntax.within !== undefined && syntax.run === undefined) {
        const help = (0,definitions_kinds/* takesWithin */.SS)(kind) ? 'move it into "with"' : undefined;
        const reason = syntax.once === undefined ? 'stands beside "run" only' : 'would repeat a "once" command';
        faults.invalid((0,workflow_faults.at)(origin, 'within'), `"within" ${reason}`, help);
    }
    if (syntax.scope === undefined && hasUnknownScope(syntax, call)) {
        faults.warn('incompatible_state', (0,workflow_faults.at)(origin, 'uses'), `nothing says whether "${syntax.id}" changes more than the runner, so a re-run will stop and ask`, 'add "scope: runner" or "scope: external" to the task');
    }
}
function hasUnknownScope({ idempotency }, { kind, action }) {
    const repeatable = ['pure', 'idempotent', 'keyed'].includes(idempotency ?? action?.syntax.idempotency ?? '');
    return kind.kind === definitions_kinds/* SHELL_KIND */.OA || (kind.kind === definitions_kinds/* EXTENSION_KIND */.BM && !repeatable);
}

// EXTERNAL MODULE: ./src/workflow/schema/tasks.ts
var tasks = __webpack_require__(69035);
;// CONCATENATED MODULE: ./src/workflow/tasks/expansion.ts







function boundNames({ foreach, matrix, loop }) {
    return [
        ...(foreach ? [foreach.as, 'foreachIndex'] : []),
        ...(matrix ? ['matrix', 'matrixIndex'] : []),
        ...(loop ? ['loopIndex', 'loopPrevious'] : []),
    ];
}
function checkBindings(syntax, reads, own, { origin, compilation }) {
    const { faults, variables } = compilation;
    const { foreach, matrix, loop } = syntax;
    if (loop)
        refuseKeys(syntax, ['when', 'always', 'foreach', 'matrix'], 'cannot stand beside "loop"', origin, faults);
    else if (foreach)
        refuseKeys(syntax, ['matrix'], 'cannot stand beside "foreach"', origin, faults);
    if (foreach && (reservedNames.includes(foreach.as) || variables.find(foreach.as, own))) {
        const message = `the variable "${foreach.as}" is already taken`;
        faults.invalid((0,workflow_faults.at)(origin, 'foreach', 'as'), message, 'give the item another name with "as"');
    }
    if (!matrix || faults.isLost((0,workflow_faults.at)(origin, 'matrix')))
        return;
    for (const read of reads) {
        const [root, name, axis] = read.path;
        if (root !== 'vars' || name !== 'matrix' || axis === undefined || Object.hasOwn(matrix.axes, axis))
            continue;
        faults.unknown('axis', axis, read.origin, Object.keys(matrix.axes));
    }
}
/** The children of a `foreach`, a `matrix` or a `loop`, and last the task that gathers them. */
function expand(parent, syntax, site) {
    const { foreach, matrix, loop } = syntax;
    if (!foreach && !matrix && !loop)
        return [parent];
    const { origin, scope, compilation } = site;
    const reads = [];
    const bind = (value, ...keys) => {
        const variable = compilation.variables.parse(value, (0,workflow_faults.at)(origin, ...keys), scope.rename);
        for (const read of variable.reads)
            reads.push(read);
        return variable.template;
    };
    let tasks;
    if (loop)
        tasks = loopTasks(parent.task, loop, bind(loop.initial, 'loop', 'initial'));
    else {
        const bindings = foreach
            ? foreachBindings(foreach, bind, site)
            : matrix
                ? matrixBindings(matrix, bind, site)
                : [];
        tasks = bindings.map((bound, index) => childOf(parent.task, index, bound));
        tasks.push(gatherer(parent.task, { type: 'aggregate', children: tasks.map(({ id }) => id) }));
    }
    const mentions = [...parent.mentions, ...mentionsIn(reads)];
    const memoryReads = [...new Set([...parent.memoryReads, ...memoryKeysIn(reads)])];
    return tasks.map((task, i) => ({
        task,
        mentions: i === 0 ? mentions : [],
        memoryReads: task.work.type === 'aggregate' ? [] : memoryReads,
    }));
}
function foreachBindings({ items, as, maxItems }, bind, site) {
    if (!fits(items.length, maxItems, (0,workflow_faults.at)(site.origin, 'foreach'), site))
        return [];
    return items.map((item, index) => ({
        written: { [as]: item, foreachIndex: index },
        vars: { [as]: bind(item, 'foreach', 'items', index), foreachIndex: { literal: index } },
    }));
}
/** Axes are sorted by name, and the last varies fastest. */
function matrixBindings({ axes, maxItems }, bind, site) {
    const sorted = Object.entries(axes).sort(([left], [right]) => (left < right ? -1 : 1));
    const count = sorted.some(([, values]) => values.length === 0)
        ? 0
        : sorted.reduce((n, [, { length }]) => n * length, 1);
    if (count === 0 || !fits(count, maxItems, (0,workflow_faults.at)(site.origin, 'matrix'), site))
        return [];
    let rows = [[]];
    for (const [axis, values] of sorted) {
        const cells = values.map((value, i) => ({
            axis,
            value,
            template: bind(value, 'matrix', 'axes', axis, i),
        }));
        rows = rows.flatMap((row) => cells.map((cell) => [...row, cell]));
    }
    return rows.map((row, index) => ({
        written: { matrix: Object.fromEntries(row.map(({ axis, value }) => [axis, value])), matrixIndex: index },
        vars: {
            matrix: (0,templates/* mapOf */.A7)(Object.fromEntries(row.map(({ axis, template }) => [axis, template]))),
            matrixIndex: { literal: index },
        },
    }));
}
function fits(count, maxItems, origin, { compilation: { faults } }) {
    if (count <= maxItems)
        return true;
    const tooMany = count > tasks/* MAX_CHILDREN */.tw;
    const message = `this makes ${count} tasks, and ${tooMany ? `the limit is ${tasks/* MAX_CHILDREN */.tw}` : `"maxItems" is ${maxItems}`}`;
    const help = tooMany ? 'split it into several tasks' : `set "maxItems: ${count}" beside them`;
    if (!faults.isLost((0,workflow_faults.at)(origin, 'maxItems')))
        faults.invalid(origin, message, help);
    return false;
}
function loopTasks(parent, loop, initial) {
    const children = [];
    const bindingsAt = (index) => {
        const previous = children[index - 1]?.id;
        const path = ['tasks', previous ?? '', 'output'];
        return {
            written: { loopIndex: index, loopPrevious: previous ? `\${{ ${path.join('.')} }}` : loop.initial },
            vars: { loopIndex: { literal: index }, loopPrevious: previous ? { expression: { path } } : initial },
        };
    };
    for (let index = 0; index < loop.maxIterations; index++) {
        const needs = [...parent.needs, ...children.slice(-1).map(({ id }) => id)];
        children.push({ ...childOf(parent, index, bindingsAt(index)), needs });
    }
    const { when: condition = { source: loop.while, expression: { or: [] } } } = parent;
    const last = gatherer(parent, { type: 'loop_aggregate', children: children.map(({ id }) => id), condition });
    return [...children, { ...last, vars: { ...parent.vars, ...bindingsAt(loop.maxIterations).vars } }];
}
/** Keys are sorted at every depth: if reordering them changed an id, a re-run would repeat that child. */
function childOf(parent, index, { written, vars }) {
    const id = `${parent.id}--${String(index).padStart(4, '0')}-${(0,digest/* digestOf */.ol)(written).slice(0, 12)}`;
    const expansion = { parent: parent.id, index, bindings: written };
    return Object.assign({}, parent, { id, vars: { ...parent.vars, ...vars }, expansion });
}
function gatherer({ id, origin, needs, failure, always }, work) {
    // With no children, it still stands between what the task needs and what needs the task.
    const task = plainTask(id, origin, work, work.children.length > 0 ? work.children : needs, failure);
    return always ? { ...task, always } : task;
}

// EXTERNAL MODULE: ./src/kernel/suggest.ts
var suggest = __webpack_require__(21631);
;// CONCATENATED MODULE: ./src/workflow/tasks/probe.ts






const observingMethods = ['GET', 'HEAD', 'OPTIONS'];
/** The `reconcile` of `task`. */
function compileProbe(syntax, site, task) {
    const { faults } = site.compilation;
    const before = faults.errorCount;
    const form = (0,tasks_call/* formOf */.QU)(syntax, site);
    if (!form)
        return undefined;
    const call = form === 'uses'
        ? (0,tasks_call/* openUse */.YD)(syntax.uses ?? '', syntax.with ?? {}, site)
        : (0,tasks_call/* openCommand */.kK)('run', syntax, site, task);
    if (!call)
        return undefined;
    const method = (0,templates/* literalOf */.Zc)(call.args.get('method')?.template);
    const mutatingMethod = typeof method === 'string' && !observingMethods.includes(method.toUpperCase());
    if (form === 'uses' && (!(0,definitions_kinds/* canObserve */.hb)(call.kind) || mutatingMethod)) {
        const what = mutatingMethod ? `a ${method} request` : call.kind.kind;
        const help = 'use "run", a GET request, db.assert or kafka.assert';
        faults.invalid((0,workflow_faults.at)(site.origin, 'uses'), `a probe must observe, and ${what} does not`, help);
        return undefined;
    }
    const withinSeconds = takeWithin(syntax, call, site);
    const notApplied = syntax.notApplied && readNotApplied(syntax.notApplied, call, site, faults.errorCount === before);
    return {
        call: (0,tasks_call/* closeCall */.ns)(call),
        ...(notApplied && { notApplied }),
        ...(withinSeconds !== undefined && { withinSeconds }),
    };
}
/** The engine does a probe's waiting, so `within` leaves the call's own input. */
function takeWithin(syntax, call, { compilation: { faults } }) {
    const argument = call.args.get('within');
    if (!argument)
        return syntax.within;
    call.args.delete('within');
    const seconds = (0,templates/* literalOf */.Zc)(argument.template);
    if (seconds === undefined)
        faults.invalid(argument.origin, 'the "within" of a probe cannot hold a placeholder');
    if (syntax.within !== undefined && !call.action?.syntax.with?.within) {
        faults.invalid(argument.origin, '"within" is set twice for this probe', 'keep one of them');
    }
    return syntax.within ?? (typeof seconds === 'number' ? seconds : undefined);
}
function readNotApplied(written, call, site, callIsSound) {
    const { compilation, parser } = site;
    const { faults } = compilation;
    const { kind } = call;
    const origin = (0,workflow_faults.at)(site.origin, 'notApplied');
    const expectations = kind.expectations ?? [];
    const args = (0,tasks_arguments/* readArguments */.lR)(kind, written, origin, parser, compilation);
    const strangers = [...args.keys()].filter((key) => !expectations.includes(key));
    for (const key of strangers) {
        const help = (0,suggest/* suggestion */.h)(key, expectations) ?? `${kind.kind} has no expectations`;
        faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" is not an expectation of this probe`, help);
        args.delete(key);
    }
    const rest = callIsSound ? [...call.args].filter(([key]) => !expectations.includes(key)) : [];
    (0,tasks_arguments/* checkArguments */.PX)(kind, new Map([...rest, ...args]), origin, faults, {
        partial: !callIsSound || strangers.length > 0,
    });
    return (0,tasks_arguments/* inputOf */.wg)(args).input;
}

;// CONCATENATED MODULE: ./src/workflow/tasks/router.ts




function compileRouter(syntax, { origin, parser, scope, compilation: { faults } }) {
    allowOnly(syntax, ['route', 'when', 'vars', 'varsFiles', 'always', 'outputSchema'], 'a router', origin, faults);
    const { route } = syntax;
    const here = (0,workflow_faults.at)(origin, 'route');
    if (!route) {
        if (!faults.isLost(here))
            faults.invalid((0,workflow_faults.at)(origin, 'uses'), 'a router needs "route"');
        return noWork;
    }
    for (const [i, { equals }] of route.cases.entries()) {
        if (route.cases.findIndex((other) => (0,json/* jsonEqual */.Zm)(other.equals, equals)) < i) {
            faults.invalid((0,workflow_faults.at)(here, 'cases', i, 'equals'), 'an earlier case already has this value');
        }
    }
    return {
        type: 'router',
        select: { expression: parser.condition(route.select, (0,workflow_faults.at)(here, 'select')).expression },
        cases: route.cases.map(({ equals, tasks }) => ({ equals, tasks: tasks.map(scope.taskId) })),
        default: route.default.map(scope.taskId),
    };
}

;// CONCATENATED MODULE: ./src/workflow/tasks/work.ts







function compileWork(syntax, site, agents) {
    const { origin, compilation } = site;
    const form = (0,tasks_call/* formOf */.QU)(syntax, site);
    const uses = syntax.uses ?? '';
    if (uses === 'router')
        return { work: compileRouter(syntax, site) };
    if (form)
        refuseKeys(syntax, ['route'], 'goes with "uses: router" only', origin, compilation.faults);
    if (uses.startsWith('agent:'))
        return compileAgentWork(syntax, site, agents);
    const call = form && (form === 'uses' ? (0,tasks_call/* openUse */.YD)(uses, syntax.with ?? {}, site) : (0,tasks_call/* openCommand */.kK)(form, syntax, site));
    if (!call)
        return { work: noWork };
    checkCallTask(syntax, call, origin, compilation);
    const { within } = syntax;
    if (form === 'run' && within !== undefined) {
        call.args.set('within', { written: within, template: { literal: within }, references: [], origin });
    }
    return { work: { type: 'call', call: (0,tasks_call/* closeCall */.ns)(call) }, call, ...memoryUseOf(syntax, call, site) };
}
function compileAgentWork(syntax, site, agents) {
    const { parser, scope, compilation } = site;
    const { faults, catalog, kinds } = compilation;
    const origin = (0,workflow_faults.at)(site.origin, 'with');
    const own = parser.value(syntax.with ?? {}, origin);
    const name = scope.source.prefix + (syntax.uses ?? '').slice('agent:'.length);
    const agent = catalog.find('agents', name, (0,workflow_faults.at)(site.origin, 'uses')) && agents.get(name);
    const meaningless = ['scope', 'idempotency', 'reconcile', 'produces', 'memoryWrites', 'within'];
    refuseKeys(syntax, [...meaningless], 'cannot be set on an agent task', site.origin, faults);
    refuseKeys(syntax, ['secrets'], 'cannot be set on an agent task: its replies are recorded as they arrive', site.origin, faults);
    if (!agent)
        return { work: noWork };
    if (!kinds.has('agent'))
        faults.error('unsupported_capability', (0,workflow_faults.at)(site.origin, 'uses'), 'agents are not available here');
    if (!agent.mayMutate) {
        refuseKeys(syntax, ['compensate'], 'has nothing to undo: no tool of this agent changes anything', site.origin, faults);
    }
    for (const read of agent.reads)
        parser.reads.push(read);
    const input = (0,templates/* mapOf */.A7)({ instructions: agent.instructions, with: own });
    const trusted = scope.source.trusted && agent.trusted;
    return {
        work: { type: 'call', call: { kind: 'agent', name, input, references: [], trusted, origin } },
        agent,
    };
}
function memoryUseOf(syntax, call, site) {
    const { origin, scope, compilation } = site;
    const argument = call.args.get('key');
    const literal = (0,templates/* literalOf */.Zc)(argument?.template);
    const key = typeof literal === 'string' ? literal : undefined;
    if (call.kind.kind === tasks_call/* MEMORY_READER */.Os)
        return { memoryReads: [key] };
    if (!argument || !tasks_call/* memoryWriters */.G7.includes(call.kind.kind))
        return {};
    const listed = syntax.memoryWrites?.map((name) => scope.memoryPrefix + name);
    if (listed && key !== undefined && !listed.includes(key)) {
        compilation.faults.invalid((0,workflow_faults.at)(origin, 'memoryWrites'), '"memoryWrites" must list the key that the task writes');
    }
    if (!listed && literal === undefined && !compilation.faults.isLost((0,workflow_faults.at)(origin, 'memoryWrites'))) {
        const help = 'list every key that it may write in "memoryWrites"';
        compilation.faults.invalid(argument.origin, 'a key with a placeholder needs "memoryWrites"', help);
    }
    return { memoryWrites: listed ?? (key === undefined ? [] : [key]) };
}
function compileCompensation(syntax, site, task) {
    const { origin, compilation } = site;
    const form = (0,tasks_call/* formOf */.QU)(syntax, site);
    if (!form)
        return undefined;
    const call = form === 'uses'
        ? (0,tasks_call/* openUse */.YD)(syntax.uses ?? '', syntax.with ?? {}, site)
        : (0,tasks_call/* openCommand */.kK)(form, syntax, site, task);
    if (!call)
        return undefined;
    if (!(0,definitions_kinds/* canBeUndone */.NH)(call.kind)) {
        compilation.faults.invalid((0,workflow_faults.at)(origin, 'uses'), `${call.kind.kind} changes nothing, so it cannot undo anything`);
    }
    const { retry = singleTry, timeoutSeconds } = syntax;
    return { call: (0,tasks_call/* closeCall */.ns)(call), retry, ...(timeoutSeconds && { timeoutSeconds }), origin };
}

;// CONCATENATED MODULE: ./src/workflow/tasks/task.ts







/** One written task, as the tasks that it becomes. */
function compileTask(syntax, origin, scope, compilation, agents) {
    const { faults, variables } = compilation;
    const id = scope.taskId(syntax.id);
    const parser = new templates/* TemplateParser */.Ip(faults, scope.rename);
    const site = { origin, parser, scope, compilation };
    const { work, call, agent, memoryWrites, memoryReads = [] } = compileWork(syntax, site, agents);
    const needs = needsOf(syntax, origin, scope);
    const { failure = 'stop', always, timeoutSeconds, approval, idempotency } = syntax;
    const retry = syntax.retry ?? agent?.retry ?? singleTry;
    const task = { id, origin, work, needs: idsOf(needs, scope), vars: {}, failure, retry };
    if (syntax.when !== undefined)
        task.when = parser.condition(syntax.when, (0,workflow_faults.at)(origin, 'when'));
    if (syntax.loop)
        task.when = parser.condition(syntax.loop.while, (0,workflow_faults.at)(origin, 'loop', 'while'), { inLoop: true });
    if (always)
        task.always = true;
    if (timeoutSeconds)
        task.timeoutSeconds = timeoutSeconds;
    if (approval)
        task.approval = approval;
    if (syntax.scope)
        task.scope = syntax.scope;
    if (idempotency)
        task.idempotency = idempotency;
    if (memoryWrites)
        task.memoryWrites = memoryWrites;
    if (syntax.produces)
        task.produces = parser.value(syntax.produces, (0,workflow_faults.at)(origin, 'produces'));
    if (syntax.secrets)
        task.secrets = syntax.secrets.map((path) => path.replace(/^\./, '').split('.'));
    if (syntax.outputSchema)
        compilation.userSchemas.set(syntax.outputSchema, (0,workflow_faults.at)(origin, 'outputSchema'));
    const outputSchema = syntax.outputSchema ?? agent?.definition.structuredOutput;
    if (outputSchema)
        task.outputSchema = outputSchema;
    if (syntax.reconcile)
        task.reconcile = compileProbe(syntax.reconcile, { ...site, origin: (0,workflow_faults.at)(origin, 'reconcile') }, call);
    // A compensation is rendered when the run has ended, so it may read any task.
    const later = new templates/* TemplateParser */.Ip(faults, scope.rename);
    if (syntax.compensate) {
        const laterSite = { ...site, origin: (0,workflow_faults.at)(origin, 'compensate'), parser: later };
        task.compensate = compileCompensation(syntax.compensate, laterSite, call);
    }
    const written = variables.layer(`task:${id}`, syntax, origin, scope.source, scope.rename);
    const own = agent ? new Map([...agent.variables, ...written]) : written;
    const varReads = [...parser.reads, ...later.reads];
    checkBindings(syntax, varReads, own, site);
    // When an expansion is at fault, nothing is known of the variables that it would have set.
    const unsure = ['foreach', 'matrix', 'loop'].some((key) => faults.isLost((0,workflow_faults.at)(origin, key)));
    const selected = variables.select(unsure ? [] : varReads, own, boundNames(syntax));
    variables.noteTask(id, own);
    task.vars = templatesOf(selected);
    const reads = [...parser.reads, ...readsOf(selected)];
    const mentions = [...needs, ...mentionsIn(reads), ...mentionsIn(later.reads, 'name')];
    return expand({ task, mentions, memoryReads: [...memoryReads, ...memoryKeysIn(reads)] }, syntax, site);
}

;// CONCATENATED MODULE: ./src/workflow/tasks/task-list.ts










const MAX_TASKS = 100_000;
const MAX_NESTING = 32;
const INVOKES = 'workflow:';
/** Turns written tasks into one flat list, with each use of a sub-workflow spelt out. */
class TaskList {
    compilation;
    agents;
    invoked;
    drafts = [];
    /** A task was too broken to read, so a name that is not found may be its name. */
    hasGaps = false;
    constructor(compilation, agents, invoked = new Set()) {
        this.compilation = compilation;
        this.agents = agents;
        this.invoked = invoked;
    }
    add(tasks, listOrigin, scope) {
        const { compilation } = this;
        const ids = new Set();
        for (const [i, syntax] of tasks.entries()) {
            if (!syntax) {
                this.hasGaps = true;
                continue;
            }
            const origin = (0,workflow_faults.at)(listOrigin, i);
            if (ids.has(syntax.id)) {
                compilation.faults.error('duplicate_task', (0,workflow_faults.at)(origin, 'id'), `an earlier task already has the id "${syntax.id}"`);
            }
            const count = this.drafts.length;
            if (syntax.uses?.startsWith(INVOKES))
                this.addInvocation(syntax, origin, scope);
            else
                for (const draft of compileTask(syntax, origin, scope, compilation, this.agents))
                    this.drafts.push(draft);
            if (ids.has(syntax.id))
                this.drafts.length = count;
            ids.add(syntax.id);
            if (this.drafts.length > MAX_TASKS) {
                compilation.faults.fatal('schema_violation', origin, `the plan passes the limit of ${MAX_TASKS} tasks here`);
            }
        }
    }
    /** A sub-workflow that nothing uses still has its faults reported, except in what it needs from outside. */
    checkUnused() {
        for (const item of this.compilation.catalog.items.subworkflows.values()) {
            if (this.invoked.has(item.name))
                continue;
            const scratch = new TaskList(this.compilation, this.agents, this.invoked);
            scratch.addBody(item, plainTask(item.name, item.origin, noWork, [], 'stop'), '', rootScope(item.source));
        }
    }
    addInvocation(syntax, origin, scope) {
        const { compilation } = this;
        const { faults } = compilation;
        const parser = new templates/* TemplateParser */.Ip(faults, scope.rename);
        (0,tasks_call/* formOf */.QU)(syntax, { origin, parser, scope, compilation });
        allowOnly(syntax, ['with'], 'a task that uses a sub-workflow', origin, faults);
        if (syntax.failure === 'warn') {
            faults.invalid((0,workflow_faults.at)(origin, 'failure'), 'a sub-workflow cannot be "failure: warn"', 'set it on the tasks inside');
        }
        const needs = needsOf(syntax, origin, scope);
        const own = parser.value(syntax.with ?? {}, (0,workflow_faults.at)(origin, 'with'));
        const invocation = plainTask(scope.taskId(syntax.id), origin, noWork, idsOf(needs, scope), syntax.failure ?? 'stop');
        const item = this.findSubworkflow(syntax, (0,workflow_faults.at)(origin, 'uses'), scope);
        if (!item)
            return this.push(invocation, parser, needs);
        const { name, syntax: definition } = item;
        const { version, inputSchema } = definition;
        const given = Object.keys(syntax.with ?? {});
        (0,tasks_arguments/* checkKeys */.L)(inputSchema, given, (0,workflow_faults.at)(origin, 'with'), faults);
        const defaults = Object.fromEntries(Object.entries(definition.inputs).filter(([key]) => !given.includes(key)));
        const defaultInput = parser.withoutRenaming().value(defaults, (0,workflow_faults.at)(item.origin, 'inputs'));
        const input = (0,templates/* mapOf */.A7)({ ...(0,templates/* fieldsOf */.Pf)(defaultInput), ...(0,templates/* fieldsOf */.Pf)(own) });
        const id = `${invocation.id}--inputs-${(0,digest/* sha256 */.sc)(`${name}@${version}`).slice(0, 8)}`;
        const work = { type: 'subworkflow_input', name, version, input };
        this.push({ ...invocation, id, work, outputSchema: inputSchema }, parser, needs);
        this.addBody(item, invocation, id, scope);
    }
    findSubworkflow(syntax, usedAt, scope) {
        const { catalog, faults } = this.compilation;
        const name = scope.source.prefix + (syntax.uses ?? '').slice(INVOKES.length);
        if (scope.callers.includes(name)) {
            const circle = [...scope.callers.slice(scope.callers.indexOf(name)), name].join(' → ');
            faults.error('dependency_cycle', usedAt, `a sub-workflow uses itself: ${circle}`);
        }
        else if (scope.callers.length >= MAX_NESTING) {
            faults.fatal('schema_violation', usedAt, `sub-workflows may nest ${MAX_NESTING} levels deep`);
        }
        else
            return catalog.find('subworkflows', name, usedAt);
        return undefined;
    }
    addBody(item, invocation, inputTaskId, outer) {
        const { name, syntax, origin, source } = item;
        this.invoked.add(name);
        const localIds = new Set(syntax.tasks.flatMap((task) => (task ? [task.id] : [])));
        const scope = innerScope(outer, { id: invocation.id, name, inputTaskId, localIds, source });
        this.add(syntax.tasks, (0,workflow_faults.at)(origin, 'tasks'), scope);
        const parser = new templates/* TemplateParser */.Ip(this.compilation.faults, scope.rename);
        const outputs = parser.value(syntax.outputs, (0,workflow_faults.at)(origin, 'outputs'));
        const children = [...localIds].map(scope.taskId);
        const work = { type: 'subworkflow_aggregate', name, version: syntax.version, children, outputs };
        this.push({ ...invocation, work, needs: [inputTaskId, ...children], outputSchema: syntax.outputSchema }, parser, []);
    }
    push(task, parser, needs) {
        const selected = this.compilation.variables.select(parser.reads);
        const reads = [...parser.reads, ...readsOf(selected)];
        this.drafts.push({
            task: { ...task, vars: templatesOf(selected) },
            mentions: [...needs, ...mentionsIn(reads)],
            memoryReads: memoryKeysIn(reads),
        });
    }
}

;// CONCATENATED MODULE: ./src/workflow/compile.ts












/** The result is whole only if no error was reported on the way. */
function compile(compilation) {
    const { spec, origin, source, catalog, userSchemas } = compilation;
    const each = (items, convert) => [...items.values()].map((item) => [item.name, convert(item, compilation)]);
    const agents = each(catalog.items.agents, compileAgent);
    const definitions = {
        actions: Object.fromEntries(each(catalog.items.actions, compileAction)),
        tools: Object.fromEntries(each(catalog.items.tools, compileTool)),
        agents: Object.fromEntries(agents.map(([name, { definition }]) => [name, definition])),
        ...compileServices(compilation),
    };
    for (const item of catalog.items.subworkflows.values()) {
        for (const key of ['inputSchema', 'outputSchema'])
            userSchemas.set(item.syntax[key], (0,workflow_faults.at)(item.origin, key));
    }
    const list = new TaskList(compilation, new Map(agents));
    list.add(spec.tasks, (0,workflow_faults.at)(origin, 'tasks'), rootScope(source));
    list.checkUnused();
    const { outputs, mentions } = compileOutputs(compilation);
    const tasks = linkTasks({ drafts: list.drafts, hasGaps: list.hasGaps, mentions }, compilation);
    return {
        inputs: spec.inputs,
        ...(outputs && { outputs }),
        memory: spec.memory.working,
        policy: (0,settings/* compilePolicy */.C_)(compilation),
        runtime: (0,settings/* compileRuntime */.E2)(compilation, tasks),
        compensation: spec.compensation,
        definitions,
        tasks,
    };
}
function compileOutputs({ spec, faults, variables, ...compilation }) {
    if (Object.keys(spec.outputs).length === 0)
        return { mentions: [] };
    const origin = (0,workflow_faults.at)(compilation.origin, 'outputs');
    const parser = new templates/* TemplateParser */.Ip(faults);
    const template = parser.value(spec.outputs, origin);
    const selected = variables.select(parser.reads);
    return {
        outputs: { template, vars: templatesOf(selected), origin },
        mentions: mentionsIn([...parser.reads, ...readsOf(selected)], 'name'),
    };
}

// EXTERNAL MODULE: ./src/workflow/json-schema.ts
var json_schema = __webpack_require__(96011);
;// CONCATENATED MODULE: ./src/workflow/definitions/user-schemas.ts





const holdsSchemas = `items prefixItems additionalItems unevaluatedItems contains additionalProperties
  unevaluatedProperties propertyNames allOf anyOf oneOf not if then else contentSchema`.split(/\s+/);
const holdsNamedSchemas = 'properties patternProperties dependentSchemas dependencies $defs definitions'.split(' ');
const keywords = [
    ...holdsSchemas,
    ...holdsNamedSchemas,
    ...`type enum const required dependentRequired format pattern multipleOf uniqueItems nullable minimum maximum
  exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems minContains maxContains minProperties
  maxProperties title description default example examples deprecated readOnly writeOnly contentEncoding
  contentMediaType $schema $id $ref $anchor $dynamicRef $dynamicAnchor $comment`.split(/\s+/),
];
async function checkUserSchemas({ userSchemas, faults }) {
    for (const [schema, origin] of userSchemas) {
        checkKeywords(schema, origin, faults);
        try {
            await (0,json_schema/* validatorOf */.q)(schema);
        }
        catch (error) {
            faults.invalid(origin, `this is not a valid JSON Schema: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}
/** JSON Schema ignores a keyword that it does not know, so a misspelt one would check nothing. */
function checkKeywords(schema, origin, faults) {
    if (Array.isArray(schema))
        schema.forEach((item, i) => checkKeywords(item, (0,workflow_faults.at)(origin, i), faults));
    if (!(0,json/* isJsonObject */.OW)(schema))
        return;
    for (const [key, value] of Object.entries(schema)) {
        if (holdsSchemas.includes(key))
            checkKeywords(value, (0,workflow_faults.at)(origin, key), faults);
        else if (holdsNamedSchemas.includes(key) && (0,json/* isJsonObject */.OW)(value)) {
            for (const [name, child] of Object.entries(value))
                checkKeywords(child, (0,workflow_faults.at)(origin, key, name), faults);
        }
        else if (!keywords.includes(key) && !key.startsWith('x-')) {
            const closest = (0,suggest/* didYouMean */.a)(key, keywords);
            const help = closest
                ? `did you mean "${closest}"?`
                : 'name fields under "properties", and start your own keywords with x-';
            faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" is not a JSON Schema keyword`, help);
        }
    }
}

;// CONCATENATED MODULE: ./src/workflow/document.ts





const header = `start the file with "apiVersion: ${document_schema/* API_VERSION */.mG}", "kind: Workflow", "metadata" and "spec"`;
function readDocument(value, origin, faults) {
    if (!(0,json/* isJsonObject */.OW)(value)) {
        const found = value === null ? 'this file is empty' : `this file holds one ${(0,json/* jsonType */.Br)(value)}`;
        faults.fatal('schema_violation', origin, `${found}, not a workflow`, header);
    }
    const { apiVersion } = value;
    if (apiVersion === undefined && Object.hasOwn(value, 'playbook')) {
        const help = `${header}; "modules" are now "actions", and module:NAME is action:NAME`;
        faults.fatal('migration_required', (0,workflow_faults.at)(origin, 'playbook'), 'unversioned playbook files are not supported', help);
    }
    if (apiVersion === undefined && Object.hasOwn(value, 'jobs')) {
        faults.fatal('schema_violation', (0,workflow_faults.at)(origin, 'jobs'), 'this is a GitHub Actions workflow, not an agentctl one', header);
    }
    if (apiVersion !== undefined && apiVersion !== document_schema/* API_VERSION */.mG) {
        const help = `write "apiVersion: ${document_schema/* API_VERSION */.mG}"`;
        faults.fatal('unsupported_version', (0,workflow_faults.at)(origin, 'apiVersion'), 'this version of the format is not supported', help);
    }
    return (0,workflow_shape/* readShape */._)({ schema: document_schema/* schemas */.jo.workflow, validate: document_validators.workflow }, value, origin, faults);
}

// EXTERNAL MODULE: ./src/workflow/side-files.ts
var side_files = __webpack_require__(81376);
// EXTERNAL MODULE: ./src/workflow/text-file.ts
var text_file = __webpack_require__(44653);
;// CONCATENATED MODULE: ./src/workflow/load.ts












/** Compiles a workflow file, or throws one error that holds everything that is wrong with it. */
async function loadWorkflow(name, options) {
    const { compilation, document, text } = beginCompilation(name, options);
    const { spec, faults, files, variables, origin, source } = compilation;
    const { metadata } = document;
    const { file } = origin;
    const ofPacks = spec.packs.length > 0
        ? await (await Promise.all(/* import() */[__webpack_require__.e(496), __webpack_require__.e(8443), __webpack_require__.e(1846)]).then(__webpack_require__.bind(__webpack_require__, 41846))).addPacks(compilation, options)
        : undefined;
    const compiled = compile(compilation);
    await checkUserSchemas(compilation);
    if (faults.errorCount > 0 || !metadata)
        throw faults.toError();
    // The plan follows from these alone, and they are much smaller than its expanded tasks.
    const workflowDigest = (0,digest/* digestOf */.ol)([document, Object.fromEntries(files.captured), variables.overrides]);
    const planDigest = (0,digest/* digestOf */.ol)([workflowDigest, compiled.tasks.map(({ id }) => id)]);
    return {
        plan: {
            name: metadata.name,
            file,
            ...ofPacks,
            sources: { [file]: text, ...ofPacks?.sources },
            workflowDigest,
            planDigest,
            ...compiled,
        },
        warnings: faults.diagnostics(),
        base: source.root,
        variableOrigins: variables.declaredOrigins(),
        effectiveOrigins: () => variables.effectiveOrigins(),
    };
}
/** Reads the workflow file and its variables. Its packs are not loaded yet. */
function beginCompilation(name, options) {
    const { kinds, workingDirectory, workspace, varsFiles = [], vars = {} } = options;
    const path = (0,external_node_path_.resolve)(workingDirectory, name);
    const base = workspace === undefined ? (0,external_node_path_.dirname)(path) : (0,external_node_path_.resolve)(workingDirectory, workspace);
    const file = (0,text_file/* displayPath */.Gt)(workingDirectory, path);
    const text = readWorkflowText(path, name);
    const faults = new workflow_faults/* Faults */.C(file);
    const yaml = (0,kernel_yaml.parseYaml)(text, file);
    faults.documents.set(file, yaml);
    const document = readDocument(yaml.value, { file, path: [] }, faults);
    const { spec } = document;
    if (!spec)
        throw faults.toError();
    const origin = { file, path: ['spec'] };
    const source = { folder: (0,external_node_path_.dirname)(path), root: base, prefix: '', trusted: true };
    const files = new side_files/* SideFiles */.f(workingDirectory, faults);
    const variables = new Variables(faults, files);
    variables.readWorkflow(spec, origin, source);
    variables.readCaller(varsFiles, vars);
    const catalog = new Catalog(faults);
    for (const section of ['actions', 'agents', 'tools', 'subworkflows']) {
        catalog.add(section, spec[section], (0,workflow_faults.at)(origin, section), source);
    }
    const compilation = {
        kinds,
        faults,
        spec,
        origin,
        source,
        catalog,
        files,
        variables,
        userSchemas: new Map(),
    };
    return { compilation, document, text };
}
function readWorkflowText(path, name) {
    try {
        return (0,text_file/* readTextFile */.Gu)(path, 4);
    }
    catch (error) {
        throw new errors/* AgentctlError */.Fj('usage', (0,text_file/* unreadableMessage */.Pr)(name, error), { cause: error });
    }
}


/***/ }),

/***/ 77236:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PK: () => (/* binding */ readReferences),
/* harmony export */   Wf: () => (/* binding */ readReference),
/* harmony export */   j$: () => (/* binding */ looksLikeReference)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _document_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49584);
/* harmony import */ var _document_validators_cjs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95280);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82240);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38576);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13694);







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
function readReference(written, origin, { faults, spec, origin: specOrigin }) {
    const before = faults.errorCount;
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(written) || Object.keys(written).length !== 1) {
        faults.error(code, origin, 'this must be a secret reference with one source', forms);
        return undefined;
    }
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(written).includes(_templates_js__WEBPACK_IMPORTED_MODULE_6__/* .OPEN */ .vP)) {
        faults.error(code, origin, 'a secret reference cannot hold a placeholder', 'spell out its source');
        return undefined;
    }
    const shape = { schema: _document_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .schemas */ .jo.secretReference, validate: _document_validators_cjs__WEBPACK_IMPORTED_MODULE_3__.secretReference, code };
    const reference = (0,_shape_js__WEBPACK_IMPORTED_MODULE_5__/* .readShape */ ._)(shape, written, origin, faults);
    if (faults.errorCount > before)
        return undefined;
    if (faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(specOrigin, 'policy')))
        return reference;
    if ('file' in reference && spec.policy.secretFileRoots.length === 0) {
        faults.error(code, origin, 'no folder may hold secret files', 'list its folder in policy.secretFileRoots');
    }
    // The Windows rules take both kinds of slash.
    const program = 'process' in reference ? node_path__WEBPACK_IMPORTED_MODULE_0__.win32.basename(reference.process.command) : undefined;
    if (program !== undefined && !spec.policy.secretProcessAllowlist.includes(program)) {
        faults.error(code, origin, `"${program}" may not supply secrets`, 'add it to policy.secretProcessAllowlist');
    }
    return reference;
}
function readReferences(written, origin, compilation) {
    return Object.fromEntries(Object.entries(written).flatMap(([name, value]) => {
        const reference = readReference(value, (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, name), compilation);
        return reference ? [[name, reference]] : [];
    }));
}


/***/ }),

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
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _kernel_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43975);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82240);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44653);







const MAX_FILES = 256;
const MAX_TOTAL_BYTES = 16 * 1024 * 1024;
const includeKeys = ['varsFiles', 'include', 'includes'];
/** The variable and instruction files of a workflow. Without a `source`, a file is one that the caller named. */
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
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonObject */ .OW)(values)) {
            this.faults.invalid(origin, 'a variable file must be a map of names to values');
            return undefined;
        }
        for (const key of includeKeys.filter((key) => Object.hasOwn(values, key))) {
            this.faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, key), 'a variable file cannot include others', 'list each one in varsFiles');
        }
        if (source)
            this.captured.set(`variables ${source.prefix} ${name}`, values);
        return { values, origin };
    }
    parse(file, text) {
        try {
            const document = this.faults.documents.get(file) ?? (0,_kernel_yaml_js__WEBPACK_IMPORTED_MODULE_4__.parseYaml)(text, file);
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
            return { file: (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .displayPath */ .Gt)(this.workingDirectory, path), text: this.texts.get(path) ?? this.load(path) };
        }
        catch (error) {
            this.faults.error('missing_reference', usedAt, (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .unreadableMessage */ .Pr)(name, error));
            return undefined;
        }
    }
    load(path) {
        if (this.texts.size >= MAX_FILES)
            throw new Error(`a workflow may name ${MAX_FILES} files`);
        const text = (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readTextFile */ .Gu)(path, 1);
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
    (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .assertSize */ .Sl)({ size: listed.bytes.length }, 1);
    return { file: listed.file, text: (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(listed.bytes) };
}
function refuseEscape(name, path, root, noun = 'the workspace') {
    if (name.split(/[\\/]/).includes('..'))
        throw new Error('its path may not hold ".."');
    const fromRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path));
    if (fromRoot.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === '..' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(fromRoot))
        throw new Error(`it lies outside ${noun}`);
}


/***/ }),

/***/ 36184:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ checkKeys),
/* harmony export */   PX: () => (/* binding */ checkArguments),
/* harmony export */   lR: () => (/* binding */ readArguments),
/* harmony export */   wg: () => (/* binding */ inputOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);
/* harmony import */ var _kernel_violations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67229);
/* harmony import */ var _coerce_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24552);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82240);
/* harmony import */ var _secret_references_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77236);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13694);








function readArguments(kind, map, origin, parser, compilation) {
    const textAt = (path) => compilation.faults.textAt((0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, ...path));
    const fitted = kind ? (0,_coerce_js__WEBPACK_IMPORTED_MODULE_4__/* .coerce */ .a)(kind.inputSchema, map, textAt) : map;
    return new Map(Object.entries(fitted).map(([key, written]) => {
        const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, key);
        if (!kind?.secretFields?.includes(key) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(written)) {
            return [key, { written, template: parser.value(written, here), references: [], origin: here }];
        }
        // An environment holds only text, so any map in it is meant as a reference.
        const isSecret = key === 'env' ? _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW : _secret_references_js__WEBPACK_IMPORTED_MODULE_6__/* .looksLikeReference */ .j$;
        const entries = Object.entries(written);
        const references = entries.flatMap(([name, value]) => {
            const reference = isSecret(value) ? (0,_secret_references_js__WEBPACK_IMPORTED_MODULE_6__/* .readReference */ .Wf)(value, (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(here, name), compilation) : undefined;
            return reference ? [{ at: [key, name], reference }] : [];
        });
        const template = parser.value(Object.fromEntries(entries.filter(([, value]) => !isSecret(value))), here);
        const masked = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(written, (value) => (isSecret(value) ? 'secret' : value));
        return [key, { written: masked, template, references: references.sort(byPlace), origin: here }];
    }));
}
function byPlace(left, right) {
    return left.at.join('.') < right.at.join('.') ? -1 : 1;
}
function inputOf(args) {
    return {
        input: (0,_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .mapOf */ .A7)(Object.fromEntries([...args].map(([key, { template }]) => [key, template]))),
        references: [...args.values()].flatMap(({ references }) => references).sort(byPlace),
    };
}
/** Checks what is known before rendering. `partial`: the rest of the keys come from elsewhere. */
function checkArguments(kind, args, origin, faults, { partial = false } = {}) {
    const originOf = ([key = '', ...rest]) => (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(args.get(String(key))?.origin ?? origin, ...rest);
    const written = Object.fromEntries([...args].map(([key, argument]) => [key, argument.written]));
    const violations = kind.validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(written)) ? [] : kind.validate.errors;
    const problems = (0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_3__.describeViolations)(kind.inputSchema, written, violations).filter((problem) => !dependsOnRendering(problem, args) && !(partial && problem.path.length === 0));
    for (const { path, message, help } of problems) {
        const named = path.length === 0 ? message.replace('the value', kind.kind) : message;
        faults.invalid(originOf(path), named, help);
    }
    if (partial || !kind.check || problems.some(({ keyword }) => keyword !== 'additionalProperties'))
        return;
    const known = Object.fromEntries([...args].map(([key, { template }]) => [key, (0,_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .literalOf */ .Zc)(template)]));
    for (const { message, at: key } of kind.check(known)) {
        // A misspelt key also makes its right spelling look missing.
        if (problems.length === 0 || (key !== undefined && args.has(key)))
            faults.invalid(originOf([key ?? '']), message);
    }
}
function dependsOnRendering({ path: [key = '', ...rest], keyword }, args) {
    if (keyword === 'additionalProperties' || keyword === 'propertyNames')
        return false;
    let template = args.get(String(key))?.template;
    for (const segment of rest) {
        if (template && 'map' in template)
            template = template.map[segment];
        else if (template && 'list' in template)
            template = template.list[Number(segment)];
        else
            return false;
    }
    // Text with placeholders is a string, whatever they hold.
    return template !== undefined && ('expression' in template || ('text' in template && keyword !== 'type'));
}
/** For a schema that a user wrote. The values are checked when they are known. */
function checkKeys(schema, keys, origin, faults) {
    if (schema.additionalProperties !== false || schema.patternProperties !== undefined)
        return;
    const known = (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)((0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(schema, schema));
    for (const key of keys.filter((key) => !known.includes(key))) {
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, key), `unknown key "${key}"`, (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, known));
    }
}


/***/ }),

/***/ 86545:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Os: () => (/* binding */ MEMORY_READER),
  ns: () => (/* binding */ closeCall),
  QU: () => (/* binding */ formOf),
  G7: () => (/* binding */ memoryWriters),
  kK: () => (/* binding */ openCommand),
  YD: () => (/* binding */ openUse)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/suggest.ts
var suggest = __webpack_require__(21631);
// EXTERNAL MODULE: ./src/workflow/definitions/kinds.ts
var definitions_kinds = __webpack_require__(35819);
// EXTERNAL MODULE: ./src/workflow/faults.ts
var workflow_faults = __webpack_require__(82240);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
// EXTERNAL MODULE: ./src/workflow/tasks/arguments.ts
var tasks_arguments = __webpack_require__(36184);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/shell-quote/parse.js
var parse = __webpack_require__(42696);
var parse_default = /*#__PURE__*/__webpack_require__.n(parse);
// EXTERNAL MODULE: ./src/workflow/expression.ts
var expression = __webpack_require__(18127);
;// CONCATENATED MODULE: ./src/workflow/tasks/command.ts





/** The words of a `run:` or a `once:`, with their placeholders still unfilled. */
function commandWords(command, origin, faults) {
    try {
        if (typeof command === 'string')
            refuseFoldedLines(origin, faults);
        const words = typeof command === 'string' ? splitWords(command) : command;
        if (!words[0])
            throw new expression/* TemplateFault */.rz('the command names no program');
        const script = scriptsOf(words).find((i) => words[i]?.includes(templates/* OPEN */.vP));
        if (script === undefined)
            return words;
        faults.error('invalid_template', typeof command === 'string' ? origin : (0,workflow_faults.at)(origin, script), 'a placeholder inside a shell script would let its value run as code', 'pass the value through "env", as in env: { NAME: "${{ … }}" }, and write "$NAME" in the script');
    }
    catch (error) {
        if (!(error instanceof expression/* TemplateFault */.rz))
            throw error;
        faults.invalid(origin, error.message, error.help);
    }
    return undefined;
}
/** No argument can hold this character, so it can stand in for a placeholder while words are split. */
const MARK = '\0';
function splitWords(command) {
    if (command.includes(MARK))
        throw new expression/* TemplateFault */.rz('a command cannot hold a NUL character');
    const parts = (0,templates/* splitPlaceholders */.JK)(command.trim());
    const masked = parts.filter((_, i) => i % 2 === 0).join(MARK);
    const syntax = shellSyntaxIn(masked);
    if (syntax !== undefined) {
        const script = parts.length === 1 && masked.length <= 80 ? JSON.stringify(masked) : '"SCRIPT"';
        const help = `to use a shell, write [bash, -c, ${script}]; to pass text as it is, put it in single quotes`;
        throw new expression/* TemplateFault */.rz(`${syntax} is shell syntax, and no shell runs this command`, help);
    }
    let placeholder = -1;
    return parse_default()(masked)
        .map((word) => (typeof word === 'string' ? word : 'pattern' in word ? word.pattern : ''))
        .map((word) => word.replaceAll(MARK, () => `${templates/* OPEN */.vP}${parts[(placeholder += 2)] ?? ''}}}`));
}
const quotedOrEscaped = /'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]/g;
const expansion = /`|\$(?:\w+|[{(@*#?$!-])/;
const bareSyntax = /[|&;<>]+|[()*\n]|\$'|(?<=^|\s)[#~]|\{[^\s{},]*,[^\s{}]*\}|^\w+=/;
const shellBuiltin = /^(?:cd|export|source|set|unset|exit|eval|exec|if|for|while|\.)(?=\s|$)/;
/** What a shell would treat as more than words. */
function shellSyntaxIn(command) {
    let found;
    const bare = command.replace(quotedOrEscaped, (quoted) => {
        if (quoted.startsWith('"'))
            found ??= expansion.exec(quoted.replace(/\\[^]/g, ' '))?.[0];
        return quoted.startsWith("'") ? "'" : '%';
    });
    if (/['"]/.test(command.replace(quotedOrEscaped, '')))
        throw new expression/* TemplateFault */.rz('a quote is not closed');
    found ??= (bareSyntax.exec(bare) ?? expansion.exec(bare) ?? shellBuiltin.exec(bare))?.[0];
    if (found === undefined)
        return undefined;
    return found === '\n' ? 'a second line' : `"${found.replaceAll(MARK, '…')}"`;
}
/** Lines under a bare `run:` are joined by YAML, which would turn a second command into arguments. */
function refuseFoldedLines(origin, faults) {
    if (!/^[^|>"'][^]*\n\s*[^\s-]/.test(faults.textAt(origin) ?? ''))
        return;
    const keyLine = faults.documents.get(origin.file)?.locate(origin.path).lineText ?? '';
    if (!/:\s*(?:#.*)?$/.test(keyLine))
        return;
    const help = 'give each command its own task; for one long command, start it with ">-"';
    throw new expression/* TemplateFault */.rz('these lines would be joined into one command', help);
}
/** The indexes of the words that a shell in the command would run as code. */
function scriptsOf(words) {
    const scripts = [];
    let shell;
    let inScript = false;
    for (const [i, word] of words.entries()) {
        if (inScript) {
            scripts.push(i);
            // A POSIX shell takes one script. What follows it are its arguments, which are safe.
            if (shell === 'posix' && !/^[-+]/.test(word))
                [shell, inScript] = [undefined, false];
        }
        else if (shell === 'posix' ? /^-[A-Za-z]*c[A-Za-z]*$/.test(word) : shell && /^[-/](?:c|k|command)$/i.test(word)) {
            inScript = true;
        }
        else {
            const program = external_node_path_.win32.basename(word).replace(/\.exe$/i, '');
            if (/^(?:ba|da|z|k|a|fi)?sh$/.test(program))
                shell = 'posix';
            else if (/^(?:pwsh|powershell|cmd)$/i.test(program))
                shell = 'windows';
        }
    }
    return scripts;
}

;// CONCATENATED MODULE: ./src/workflow/tasks/call.ts







function closeCall({ kind, name, args, trusted, origin }) {
    return { kind: kind.kind, ...(name !== undefined && { name }), ...(0,tasks_arguments/* inputOf */.wg)(args), trusted, origin };
}
const call_forms = ['uses', 'run', 'once'];
/** Which of `uses`, `run` and `once` is written. Reports the keys that do not go with it. */
function formOf(syntax, { origin, compilation: { faults } }) {
    const [form, second] = call_forms.filter((key) => syntax[key] !== undefined);
    if (form === undefined) {
        const explained = call_forms.some((key) => faults.isLost((0,workflow_faults.at)(origin, key)));
        const choices = origin.path.at(-1) === 'reconcile' ? '"uses" or "run"' : '"uses", "run" or "once"';
        if (!explained)
            faults.invalid(origin, `this needs ${choices}, to say what it does`);
        return undefined;
    }
    if (second)
        faults.invalid((0,workflow_faults.at)(origin, second), `"${second}" cannot stand beside "${form}"`, 'keep one of them');
    else if (form !== 'uses') {
        const help = 'write arguments in the command, and variables in "env"';
        if (syntax.with)
            faults.invalid((0,workflow_faults.at)(origin, 'with'), `"with" belongs to "uses", not to "${form}"`, help);
    }
    else {
        for (const key of ['env', 'cwd'].filter((key) => syntax[key] !== undefined)) {
            faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" belongs to "run" and "once", not to "uses"`);
        }
    }
    return form;
}
/** A `run:` or a `once:`. A probe or a compensation starts from the `env` and `cwd` of its `task`. */
function openCommand(form, syntax, site, task) {
    const { origin, parser, scope, compilation } = site;
    const kind = compilation.kinds.get(`process.${form}`);
    const { env, cwd } = syntax;
    const args = (0,tasks_arguments/* readArguments */.lR)(kind, { ...(env && { env }), ...(cwd && { cwd }) }, origin, parser, compilation);
    const here = (0,workflow_faults.at)(origin, form);
    const words = commandWords(syntax[form] ?? [], here, compilation.faults);
    if (!kind)
        compilation.faults.error('unsupported_capability', here, `"${form}" is not available here`);
    if (!kind || !words)
        return undefined;
    args.set('command', { written: words, template: parser.value(words, here), references: [], origin: here });
    (0,tasks_arguments/* checkArguments */.PX)(kind, args, origin, compilation.faults);
    if (task?.args.has('command') && task.kind.internal)
        inherit(args, task.args);
    return { kind, args, origin, trusted: scope.source.trusted && !words[0]?.includes(templates/* OPEN */.vP) };
}
function inherit(args, from) {
    const cwd = args.get('cwd') ?? from.get('cwd');
    if (cwd)
        args.set('cwd', cwd);
    const [own, inherited] = [args.get('env'), from.get('env')];
    if (!inherited)
        return;
    const isInherited = (name = '') => !((0,json/* isJsonObject */.OW)(own?.written) && Object.hasOwn(own.written, name));
    const fields = Object.entries((0,templates/* fieldsOf */.Pf)(inherited.template)).filter(([name]) => isInherited(name));
    args.set('env', {
        ...(own ?? inherited),
        template: (0,templates/* mapOf */.A7)({ ...Object.fromEntries(fields), ...(0,templates/* fieldsOf */.Pf)(own?.template) }),
        references: [
            ...inherited.references.filter((entry) => isInherited(entry.at[1])),
            ...(own?.references ?? []),
        ],
    });
}
/** A `uses:` that names a kind or an action. `partial`: a model supplies the rest of the arguments. */
function openUse(uses, own, site, { partial = false } = {}) {
    const { parser, scope, compilation } = site;
    const { faults } = compilation;
    const origin = (0,workflow_faults.at)(site.origin, 'with');
    const { kind, action } = resolveUse(uses, site);
    const args = (0,tasks_arguments/* readArguments */.lR)(kind, own, origin, parser, compilation);
    if (!kind)
        return undefined;
    if (action?.syntax.with) {
        const defaults = Object.fromEntries(Object.entries(action.syntax.with).filter(([key]) => !args.has(key)));
        const defaultArgs = (0,tasks_arguments/* readArguments */.lR)(kind, defaults, (0,workflow_faults.at)(action.origin, 'with'), parser.withoutRenaming(), compilation);
        for (const [key, argument] of defaultArgs)
            args.set(key, argument);
    }
    const incomplete = faults.isLost(origin) || (action !== undefined && faults.isLost(action.origin));
    (0,tasks_arguments/* checkArguments */.PX)(kind, args, origin, faults, { partial: partial || incomplete });
    if (action?.syntax.inputSchema)
        (0,tasks_arguments/* checkKeys */.L)(action.syntax.inputSchema, Object.keys(own), origin, faults);
    checkPeer(kind, args, compilation);
    isolateMemory(kind, args, site);
    const trusted = scope.source.trusted && (action?.source.trusted ?? true);
    return { kind, action, name: action?.name, args, origin, trusted };
}
function resolveUse(uses, site) {
    const { scope, compilation } = site;
    const { catalog, faults, kinds } = compilation;
    const origin = (0,workflow_faults.at)(site.origin, 'uses');
    const [, prefix, name = ''] = /^(\w+):(.*)$/s.exec(uses) ?? [];
    if (prefix === 'action') {
        const action = catalog.find('actions', scope.source.prefix + name, origin);
        const kind = action && kinds.get(action.syntax.kind);
        return kind?.internal ? {} : { kind, action };
    }
    if (prefix === 'agent' || prefix === 'workflow' || uses === 'router') {
        faults.invalid(origin, `only a task can use "${uses}"`, 'name a kind or an action here');
    }
    else if (prefix !== undefined) {
        const closest = (0,suggest/* didYouMean */.a)(prefix, ['action', 'agent', 'workflow']);
        const help = closest
            ? `did you mean "${closest}:${name}"?`
            : 'write action:NAME, agent:NAME or workflow:NAME';
        faults.error('unsupported_capability', origin, `"${prefix}:" is not supported`, help);
    }
    else if ((0,definitions_kinds/* needsDeclaration */.St)(uses)) {
        const help = 'use "run" or "once", or declare an action with a "command" and use action:NAME';
        faults.invalid(origin, `${uses} needs the settings of a declared action`, help);
    }
    else
        return { kind: (0,definitions_kinds/* findKind */.oH)(uses, origin, compilation) };
    return {};
}
const peerFields = new Map([
    ['mcp.call', { key: 'server', section: 'mcpServers', noun: 'MCP server' }],
    ['a2a.delegate', { key: 'peer', section: 'a2aPeers', noun: 'A2A peer' }],
]);
function checkPeer({ kind }, args, compilation) {
    const field = peerFields.get(kind);
    const argument = field && args.get(field.key);
    const name = (0,templates/* literalOf */.Zc)(argument?.template);
    if (!field || !argument || typeof name !== 'string')
        return;
    const { spec, origin, faults } = compilation;
    if (Object.hasOwn(spec[field.section], name) || faults.isLost((0,workflow_faults.at)(origin, field.section, name)))
        return;
    const declared = Object.keys(spec[field.section]);
    faults.unknown(field.noun, name, argument.origin, declared, `declare it under spec.${field.section}`);
}
const memoryWriters = ['builtin.memory.write', 'builtin.long_term_memory.promote'];
const MEMORY_READER = 'builtin.memory.read';
/** Each use of a sub-workflow has memory of its own. */
function isolateMemory({ kind }, args, { scope, compilation }) {
    if (scope.memoryPrefix === '')
        return;
    const isWorking = kind === MEMORY_READER || memoryWriters.includes(kind);
    if (!isWorking && !kind.startsWith('builtin.long_term_memory.'))
        return;
    const key = isWorking ? 'key' : 'namespace';
    const argument = args.get(key);
    if (!argument)
        return;
    const name = (0,templates/* literalOf */.Zc)(argument.template);
    if (typeof name === 'string')
        args.set(key, { ...argument, template: { literal: scope.memoryPrefix + name } });
    else if (name === undefined) {
        compilation.faults.invalid(argument.origin, `inside a sub-workflow, "${key}" cannot hold a placeholder`);
    }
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


/***/ }),

/***/ 95280:
/***/ (function (__unused_webpack_module, exports, __webpack_require__) {


exports.workflow = validate21;
const schema6 = {"type":"object","additionalProperties":false,"required":["apiVersion","kind","metadata","spec"],"properties":{"apiVersion":{"type":"string","enum":["agentctl.dev/v1"]},"kind":{"type":"string","enum":["Workflow"]},"metadata":{"type":"object","additionalProperties":false,"required":["name"],"properties":{"name":{"type":"string","minLength":1,"pattern":"\\S"},"description":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}}}},"spec":{"$ref":"#/definitions/field15"}},"definitions":{"task":{"type":"object","additionalProperties":false,"required":["id"],"properties":{"id":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"needs":{"type":"array","items":{"type":"string","minLength":1}},"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"within":{"type":"number","minimum":0,"maximum":86400},"when":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"failure":{"type":"string","enum":["stop","continue","warn"]},"always":{"type":"boolean"},"approval":{"type":"string","enum":["always"]},"scope":{"type":"string","enum":["runner","external"]},"idempotency":{"type":"string","enum":["idempotent","keyed"]},"produces":{"type":"array","items":{"type":"string","minLength":1},"minItems":1},"secrets":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"}},"outputSchema":{"type":"object"},"memoryWrites":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true,"minItems":1},"reconcile":{"$ref":"#/definitions/field16"},"compensate":{"$ref":"#/definitions/field17"},"foreach":{"type":"object","additionalProperties":false,"required":["items"],"properties":{"items":{"type":"array","items":{}},"as":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"matrix":{"type":"object","additionalProperties":false,"required":["axes"],"properties":{"axes":{"type":"object","additionalProperties":{"type":"array","items":{}},"minProperties":1,"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"loop":{"type":"object","additionalProperties":false,"required":["maxIterations","while"],"properties":{"maxIterations":{"type":"integer","minimum":1,"maximum":64},"while":{"type":"string","minLength":1},"initial":{}}},"route":{"$ref":"#/definitions/field18"}}},"retry":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxAttempts":{"type":"integer","minimum":1,"maximum":20},"backoffMs":{"type":"integer","minimum":0,"maximum":60000}}},"secret":{},"field0":{"type":"object","additionalProperties":false,"required":[],"properties":{"allowedSchemes":{"type":"array","items":{"type":"string","enum":["https","http"]},"minItems":1},"allowedPorts":{"type":"array","items":{"type":"integer","minimum":1,"maximum":65535}},"allowPrivate":{"type":"boolean"},"allowProxy":{"type":"boolean"},"customCa":{"$ref":"#/definitions/secret"},"connectTimeoutSeconds":{"type":"integer","minimum":1,"maximum":120},"maxResponseBytes":{"type":"integer","minimum":1,"maximum":67108864}}},"field1":{"type":"object","additionalProperties":false,"required":[],"properties":{"workspaceRoot":{"type":"string","minLength":1},"writableRoots":{"type":"array","items":{"type":"string","minLength":1}},"environmentAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"networkAllowlist":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"}},"ephemeralHosts":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^[^\\s/*]+$"}},"processAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"secretFileRoots":{"type":"array","items":{"type":"string","minLength":1}},"secretProcessAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"toolsAllow":{"type":"array","items":{"type":"string","minLength":1}},"toolsDeny":{"type":"array","items":{"type":"string","minLength":1}},"approval":{"type":"string","enum":["never","mutations","high_risk","always"]},"nonInteractive":{"type":"string","enum":["pause","deny_approval","fail"]},"network":{"$ref":"#/definitions/field0"}}},"field2":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxTasks":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxExpansionItems":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxLoopIterations":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProviderRequests":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTurns":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxToolCalls":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTotalTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxWallTimeSeconds":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProcessOutputBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxArtifactBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostMicrousd":{"type":"integer","minimum":1,"maximum":9007199254740991}}},"field3":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["inputMicrousdPerMillionTokens","outputMicrousdPerMillionTokens"],"properties":{"inputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"outputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"reasoningMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheReadMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheWriteMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"minProperties":1,"propertyNames":{"pattern":"^[^/]+/.+$"}},"field4":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxConcurrency":{"type":"integer","minimum":1,"maximum":64},"defaultTimeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"budgets":{"$ref":"#/definitions/field2"},"pricing":{"type":"object","additionalProperties":false,"required":["version","models"],"properties":{"version":{"type":"string","minLength":1,"pattern":"\\S"},"models":{"$ref":"#/definitions/field3"}}}}},"field5":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","enum":["sqlite"]},"namespace":{"type":"string","minLength":1},"retentionDays":{"type":"integer","minimum":1,"maximum":36500},"embedding":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"dimensions":{"type":"integer","minimum":8,"maximum":4096}}}}},"field6":{"type":"object","additionalProperties":false,"required":["image"],"properties":{"image":{"type":"string","minLength":1,"pattern":"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"runtime":{"type":"string","enum":["auto","docker","podman"]},"memoryLimitBytes":{"type":"integer","minimum":16777216,"maximum":17179869184},"cpuLimitMillis":{"type":"integer","minimum":1,"maximum":64000},"pidsLimit":{"type":"integer","minimum":1,"maximum":4096}}},"field7":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","minLength":1},"description":{"type":"string"},"with":{"type":"object"},"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string"}},"cwd":{"type":"string","minLength":1},"env":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"stdoutLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"stderrLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"combinedOutputLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"isolation":{"type":"string","enum":["process","container"]},"container":{"$ref":"#/definitions/field6"},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"protocolVersion":{"type":"string","enum":["agentctl.dev/process-extension/v1"]},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capabilities":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}},"field8":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","inputSchema","outputSchema","tasks"],"properties":{"version":{"type":"string","minLength":1,"pattern":"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"inputs":{"type":"object"},"outputs":{"type":"object"},"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1}}}},"field9":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","enum":["fake","openai","azure_openai","anthropic","google","openai_chat"]},"endpoint":{"type":"string","minLength":1},"credential":{"$ref":"#/definitions/secret"},"apiVersion":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}}}}},"field10":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["provider","model"],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"description":{"type":"string"},"instructions":{"type":"string","minLength":1},"instructionsFile":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"tools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"maxTurns":{"type":"integer","minimum":1,"maximum":64},"maxToolCalls":{"type":"integer","minimum":0,"maximum":256},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"retry":{"$ref":"#/definitions/retry"},"reasoning":{"type":"object","additionalProperties":false,"required":["effort"],"properties":{"effort":{"type":"string","enum":["none","low","medium","high","xhigh","max"]},"mode":{"type":"string","enum":["standard","pro"]}}},"structuredOutput":{"type":"object"},"usageLimit":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}},"stream":{"type":"boolean"},"providerOptions":{"type":"object"}}}},"field11":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind","description","inputSchema","outputSchema","capability","risk","effectClass","idempotency","retrySafe","timeoutSeconds"],"properties":{"kind":{"type":"string","enum":["builtin.echo","builtin.workspace.read","builtin.workspace.write"]},"description":{"type":"string","minLength":1},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capability":{"type":"string","minLength":1},"risk":{"type":"string","enum":["low","medium","high","critical"]},"effectClass":{"type":"string","enum":["pure","internal_state","observe","workspace_mutate","external_mutate","process_execution","network","model","remote_agent"]},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"retrySafe":{"type":"boolean"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"approval":{"type":"string","enum":["policy","never","always"]},"secrets":{"type":"array","items":{},"maxItems":0},"network":{"type":"array","items":{},"maxItems":0}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"field12":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["cardUrl"],"properties":{"cardUrl":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"maxPolls":{"type":"integer","minimum":1,"maximum":1000},"pollIntervalMs":{"type":"integer","minimum":1,"maximum":60000},"protocolVersion":{"type":"string","minLength":1}}}},"field13":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","version"],"properties":{"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}},"path":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"}}}},"field14":{"type":"object","additionalProperties":false,"required":[],"properties":{"unsigned":{"type":"string","enum":["warn","deny","allow"]},"identities":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["identity","issuer"],"properties":{"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}}},"allowUnsignedProcess":{"type":"boolean"},"trustedRoot":{"type":"string","minLength":1}}},"field15":{"type":"object","additionalProperties":false,"required":["tasks"],"properties":{"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1},"inputs":{"type":"object"},"outputs":{"type":"object"},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"policy":{"$ref":"#/definitions/field1"},"runtime":{"$ref":"#/definitions/field4"},"memory":{"type":"object","additionalProperties":false,"required":[],"properties":{"working":{"type":"object"},"longTerm":{"$ref":"#/definitions/field5"}}},"compensation":{"type":"object","additionalProperties":false,"required":[],"properties":{"onFailure":{"type":"string","enum":["manual","automatic"]},"approval":{"type":"string","enum":["policy","never","always"]}}},"actions":{"$ref":"#/definitions/field7"},"subworkflows":{"$ref":"#/definitions/field8"},"providers":{"$ref":"#/definitions/field9"},"agents":{"$ref":"#/definitions/field10"},"tools":{"$ref":"#/definitions/field11"},"mcpServers":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["url"],"properties":{"url":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"protocolVersion":{"type":"string","minLength":1}}}},"a2aPeers":{"$ref":"#/definitions/field12"},"packs":{"$ref":"#/definitions/field13"},"packTrust":{"$ref":"#/definitions/field14"},"output":{"type":"object","additionalProperties":false,"required":[],"properties":{"verbose":{"type":"boolean"},"showDiff":{"type":"boolean"}}}}},"field16":{"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"notApplied":{"type":"object","minProperties":1},"within":{"type":"number","minimum":0,"maximum":86400}}},"field17":{"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400}}},"field18":{"type":"object","additionalProperties":false,"required":["select","cases"],"properties":{"select":{"type":"string","minLength":1},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["equals","tasks"],"properties":{"equals":{},"tasks":{"type":"array","items":{"type":"string","minLength":1},"minItems":1}}},"minItems":1},"default":{"type":"array","items":{"type":"string","minLength":1}}}}}};
const func0 = Object.prototype.hasOwnProperty;
const func54 = (__webpack_require__(36214)["default"]);
const pattern0 = new RegExp("\\S", "u");
const schema7 = {"type":"object","additionalProperties":false,"required":["tasks"],"properties":{"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1},"inputs":{"type":"object"},"outputs":{"type":"object"},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"policy":{"$ref":"#/definitions/field1"},"runtime":{"$ref":"#/definitions/field4"},"memory":{"type":"object","additionalProperties":false,"required":[],"properties":{"working":{"type":"object"},"longTerm":{"$ref":"#/definitions/field5"}}},"compensation":{"type":"object","additionalProperties":false,"required":[],"properties":{"onFailure":{"type":"string","enum":["manual","automatic"]},"approval":{"type":"string","enum":["policy","never","always"]}}},"actions":{"$ref":"#/definitions/field7"},"subworkflows":{"$ref":"#/definitions/field8"},"providers":{"$ref":"#/definitions/field9"},"agents":{"$ref":"#/definitions/field10"},"tools":{"$ref":"#/definitions/field11"},"mcpServers":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["url"],"properties":{"url":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"protocolVersion":{"type":"string","minLength":1}}}},"a2aPeers":{"$ref":"#/definitions/field12"},"packs":{"$ref":"#/definitions/field13"},"packTrust":{"$ref":"#/definitions/field14"},"output":{"type":"object","additionalProperties":false,"required":[],"properties":{"verbose":{"type":"boolean"},"showDiff":{"type":"boolean"}}}}};
const schema8 = {"type":"object","additionalProperties":false,"required":["id"],"properties":{"id":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"needs":{"type":"array","items":{"type":"string","minLength":1}},"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"within":{"type":"number","minimum":0,"maximum":86400},"when":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"failure":{"type":"string","enum":["stop","continue","warn"]},"always":{"type":"boolean"},"approval":{"type":"string","enum":["always"]},"scope":{"type":"string","enum":["runner","external"]},"idempotency":{"type":"string","enum":["idempotent","keyed"]},"produces":{"type":"array","items":{"type":"string","minLength":1},"minItems":1},"secrets":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"}},"outputSchema":{"type":"object"},"memoryWrites":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true,"minItems":1},"reconcile":{"$ref":"#/definitions/field16"},"compensate":{"$ref":"#/definitions/field17"},"foreach":{"type":"object","additionalProperties":false,"required":["items"],"properties":{"items":{"type":"array","items":{}},"as":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"matrix":{"type":"object","additionalProperties":false,"required":["axes"],"properties":{"axes":{"type":"object","additionalProperties":{"type":"array","items":{}},"minProperties":1,"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"loop":{"type":"object","additionalProperties":false,"required":["maxIterations","while"],"properties":{"maxIterations":{"type":"integer","minimum":1,"maximum":64},"while":{"type":"string","minLength":1},"initial":{}}},"route":{"$ref":"#/definitions/field18"}}};
const pattern1 = new RegExp("^[A-Za-z][A-Za-z0-9_-]*$", "u");
const pattern2 = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
const pattern3 = new RegExp("^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$", "u");
const schema9 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxAttempts":{"type":"integer","minimum":1,"maximum":20},"backoffMs":{"type":"integer","minimum":0,"maximum":60000}}};

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!((key0 === "maxAttempts") || (key0 === "backoffMs"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.maxAttempts !== undefined && func0.call(data, "maxAttempts")){
let data0 = data.maxAttempts;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/maxAttempts",schemaPath:"#/properties/maxAttempts/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 20 || isNaN(data0)){
const err2 = {instancePath:instancePath+"/maxAttempts",schemaPath:"#/properties/maxAttempts/maximum",keyword:"maximum",params:{comparison: "<=", limit: 20},message:"must be <= 20"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/maxAttempts",schemaPath:"#/properties/maxAttempts/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(data.backoffMs !== undefined && func0.call(data, "backoffMs")){
let data1 = data.backoffMs;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/backoffMs",schemaPath:"#/properties/backoffMs/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 60000 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/backoffMs",schemaPath:"#/properties/backoffMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 60000},message:"must be <= 60000"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/backoffMs",schemaPath:"#/properties/backoffMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate24.errors = vErrors;
return errors === 0;
}

const schema10 = {"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"notApplied":{"type":"object","minProperties":1},"within":{"type":"number","minimum":0,"maximum":86400}}};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!(((((((key0 === "uses") || (key0 === "with")) || (key0 === "run")) || (key0 === "env")) || (key0 === "cwd")) || (key0 === "notApplied")) || (key0 === "within"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.uses !== undefined && func0.call(data, "uses")){
let data0 = data.uses;
if(typeof data0 === "string"){
if(func54(data0) < 1){
const err1 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.with !== undefined && func0.call(data, "with")){
let data1 = data.with;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
const err3 = {instancePath:instancePath+"/with",schemaPath:"#/properties/with/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.run !== undefined && func0.call(data, "run")){
let data2 = data.run;
if((typeof data2 !== "string") && (!(Array.isArray(data2)))){
const err4 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/type",keyword:"type",params:{type: schema10.properties.run.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(Array.isArray(data2)){
if(data2.length < 1){
const err5 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(typeof data2[i0] !== "string"){
const err6 = {instancePath:instancePath+"/run/" + i0,schemaPath:"#/properties/run/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
}
if(data.env !== undefined && func0.call(data, "env")){
let data4 = data.env;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 of Object.keys(data4)){
const _errs12 = errors;
if(typeof key1 === "string"){
if(!pattern2.test(key1)){
const err7 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"",propertyName:key1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
var valid3 = _errs12 === errors;
if(!valid3){
const err8 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames",keyword:"propertyNames",params:{propertyName: key1},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
for(const key2 of Object.keys(data4)){
let data5 = data4[key2];
if((typeof data5 !== "string") && (!(data5 && typeof data5 == "object" && !Array.isArray(data5)))){
const err9 = {instancePath:instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type: schema10.properties.env.additionalProperties.type},message:"must be string,object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.cwd !== undefined && func0.call(data, "cwd")){
let data6 = data.cwd;
if(typeof data6 === "string"){
if(func54(data6) < 1){
const err11 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.notApplied !== undefined && func0.call(data, "notApplied")){
let data7 = data.notApplied;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(Object.keys(data7).length < 1){
const err13 = {instancePath:instancePath+"/notApplied",schemaPath:"#/properties/notApplied/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/notApplied",schemaPath:"#/properties/notApplied/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.within !== undefined && func0.call(data, "within")){
let data8 = data.within;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 86400 || isNaN(data8)){
const err15 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data8 < 0 || isNaN(data8)){
const err16 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}

const schema11 = {"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400}}};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!((((((((key0 === "uses") || (key0 === "with")) || (key0 === "run")) || (key0 === "env")) || (key0 === "cwd")) || (key0 === "once")) || (key0 === "retry")) || (key0 === "timeoutSeconds"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.uses !== undefined && func0.call(data, "uses")){
let data0 = data.uses;
if(typeof data0 === "string"){
if(func54(data0) < 1){
const err1 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.with !== undefined && func0.call(data, "with")){
let data1 = data.with;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
const err3 = {instancePath:instancePath+"/with",schemaPath:"#/properties/with/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.run !== undefined && func0.call(data, "run")){
let data2 = data.run;
if((typeof data2 !== "string") && (!(Array.isArray(data2)))){
const err4 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/type",keyword:"type",params:{type: schema11.properties.run.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(Array.isArray(data2)){
if(data2.length < 1){
const err5 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(typeof data2[i0] !== "string"){
const err6 = {instancePath:instancePath+"/run/" + i0,schemaPath:"#/properties/run/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
}
if(data.env !== undefined && func0.call(data, "env")){
let data4 = data.env;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 of Object.keys(data4)){
const _errs12 = errors;
if(typeof key1 === "string"){
if(!pattern2.test(key1)){
const err7 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"",propertyName:key1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
var valid3 = _errs12 === errors;
if(!valid3){
const err8 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames",keyword:"propertyNames",params:{propertyName: key1},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
for(const key2 of Object.keys(data4)){
let data5 = data4[key2];
if((typeof data5 !== "string") && (!(data5 && typeof data5 == "object" && !Array.isArray(data5)))){
const err9 = {instancePath:instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type: schema11.properties.env.additionalProperties.type},message:"must be string,object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.cwd !== undefined && func0.call(data, "cwd")){
let data6 = data.cwd;
if(typeof data6 === "string"){
if(func54(data6) < 1){
const err11 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.once !== undefined && func0.call(data, "once")){
let data7 = data.once;
if((typeof data7 !== "string") && (!(Array.isArray(data7)))){
const err13 = {instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type: schema11.properties.once.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(Array.isArray(data7)){
if(data7.length < 1){
const err14 = {instancePath:instancePath+"/once",schemaPath:"#/properties/once/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
if(typeof data7[i1] !== "string"){
const err15 = {instancePath:instancePath+"/once/" + i1,schemaPath:"#/properties/once/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
}
if(data.retry !== undefined && func0.call(data, "retry")){
if(!(validate24(data.retry, {instancePath:instancePath+"/retry",parentData:data,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data.timeoutSeconds !== undefined && func0.call(data, "timeoutSeconds")){
let data10 = data.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err16 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
const err17 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err18 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
}
else {
const err19 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
validate28.errors = vErrors;
return errors === 0;
}

const schema12 = {"type":"object","additionalProperties":false,"required":["select","cases"],"properties":{"select":{"type":"string","minLength":1},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["equals","tasks"],"properties":{"equals":{},"tasks":{"type":"array","items":{"type":"string","minLength":1},"minItems":1}}},"minItems":1},"default":{"type":"array","items":{"type":"string","minLength":1}}}};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.select === undefined) || (!(func0.call(data, "select")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "select"},message:"must have required property '"+"select"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.cases === undefined) || (!(func0.call(data, "cases")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "cases"},message:"must have required property '"+"cases"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((key0 === "select") || (key0 === "cases")) || (key0 === "default"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.select !== undefined && func0.call(data, "select")){
let data0 = data.select;
if(typeof data0 === "string"){
if(func54(data0) < 1){
const err3 = {instancePath:instancePath+"/select",schemaPath:"#/properties/select/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/select",schemaPath:"#/properties/select/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.cases !== undefined && func0.call(data, "cases")){
let data1 = data.cases;
if(Array.isArray(data1)){
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/cases",schemaPath:"#/properties/cases/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if((data2.equals === undefined) || (!(func0.call(data2, "equals")))){
const err6 = {instancePath:instancePath+"/cases/" + i0,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: "equals"},message:"must have required property '"+"equals"+"'"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((data2.tasks === undefined) || (!(func0.call(data2, "tasks")))){
const err7 = {instancePath:instancePath+"/cases/" + i0,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: "tasks"},message:"must have required property '"+"tasks"+"'"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
for(const key1 of Object.keys(data2)){
if(!((key1 === "equals") || (key1 === "tasks"))){
const err8 = {instancePath:instancePath+"/cases/" + i0,schemaPath:"#/properties/cases/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data2.tasks !== undefined && func0.call(data2, "tasks")){
let data3 = data2.tasks;
if(Array.isArray(data3)){
if(data3.length < 1){
const err9 = {instancePath:instancePath+"/cases/" + i0+"/tasks",schemaPath:"#/properties/cases/items/properties/tasks/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func54(data4) < 1){
const err10 = {instancePath:instancePath+"/cases/" + i0+"/tasks/" + i1,schemaPath:"#/properties/cases/items/properties/tasks/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/cases/" + i0+"/tasks/" + i1,schemaPath:"#/properties/cases/items/properties/tasks/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/cases/" + i0+"/tasks",schemaPath:"#/properties/cases/items/properties/tasks/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {instancePath:instancePath+"/cases/" + i0,schemaPath:"#/properties/cases/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
else {
const err14 = {instancePath:instancePath+"/cases",schemaPath:"#/properties/cases/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.default !== undefined && func0.call(data, "default")){
let data5 = data.default;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(typeof data6 === "string"){
if(func54(data6) < 1){
const err15 = {instancePath:instancePath+"/default/" + i2,schemaPath:"#/properties/default/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/default/" + i2,schemaPath:"#/properties/default/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/default",schemaPath:"#/properties/default/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate31.errors = vErrors;
return errors === 0;
}

const emptyObj0 = Object.create(null);

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.id === undefined) || (!(func0.call(data, "id")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(func0.call(schema8.properties, key0))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.id !== undefined && func0.call(data, "id")){
let data0 = data.id;
if(typeof data0 === "string"){
if(func54(data0) < 1){
const err2 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!pattern1.test(data0)){
const err3 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},message:"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\""};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.needs !== undefined && func0.call(data, "needs")){
let data1 = data.needs;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func54(data2) < 1){
const err5 = {instancePath:instancePath+"/needs/" + i0,schemaPath:"#/properties/needs/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/needs/" + i0,schemaPath:"#/properties/needs/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/needs",schemaPath:"#/properties/needs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.uses !== undefined && func0.call(data, "uses")){
let data3 = data.uses;
if(typeof data3 === "string"){
if(func54(data3) < 1){
const err8 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.with !== undefined && func0.call(data, "with")){
let data4 = data.with;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
const err10 = {instancePath:instancePath+"/with",schemaPath:"#/properties/with/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.run !== undefined && func0.call(data, "run")){
let data5 = data.run;
if((typeof data5 !== "string") && (!(Array.isArray(data5)))){
const err11 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/type",keyword:"type",params:{type: schema8.properties.run.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(Array.isArray(data5)){
if(data5.length < 1){
const err12 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(typeof data5[i1] !== "string"){
const err13 = {instancePath:instancePath+"/run/" + i1,schemaPath:"#/properties/run/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
}
if(data.env !== undefined && func0.call(data, "env")){
let data7 = data.env;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key1 of Object.keys(data7)){
const _errs18 = errors;
if(typeof key1 === "string"){
if(!pattern2.test(key1)){
const err14 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"",propertyName:key1};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
var valid5 = _errs18 === errors;
if(!valid5){
const err15 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames",keyword:"propertyNames",params:{propertyName: key1},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
for(const key2 of Object.keys(data7)){
let data8 = data7[key2];
if((typeof data8 !== "string") && (!(data8 && typeof data8 == "object" && !Array.isArray(data8)))){
const err16 = {instancePath:instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type: schema8.properties.env.additionalProperties.type},message:"must be string,object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.cwd !== undefined && func0.call(data, "cwd")){
let data9 = data.cwd;
if(typeof data9 === "string"){
if(func54(data9) < 1){
const err18 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.once !== undefined && func0.call(data, "once")){
let data10 = data.once;
if((typeof data10 !== "string") && (!(Array.isArray(data10)))){
const err20 = {instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type: schema8.properties.once.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(Array.isArray(data10)){
if(data10.length < 1){
const err21 = {instancePath:instancePath+"/once",schemaPath:"#/properties/once/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const len2 = data10.length;
for(let i2=0; i2<len2; i2++){
if(typeof data10[i2] !== "string"){
const err22 = {instancePath:instancePath+"/once/" + i2,schemaPath:"#/properties/once/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
}
if(data.retry !== undefined && func0.call(data, "retry")){
if(!(validate24(data.retry, {instancePath:instancePath+"/retry",parentData:data,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data.timeoutSeconds !== undefined && func0.call(data, "timeoutSeconds")){
let data13 = data.timeoutSeconds;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err23 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 86400 || isNaN(data13)){
const err24 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data13 < 1 || isNaN(data13)){
const err25 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
if(data.within !== undefined && func0.call(data, "within")){
let data14 = data.within;
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 86400 || isNaN(data14)){
const err26 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(data14 < 0 || isNaN(data14)){
const err27 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data.when !== undefined && func0.call(data, "when")){
let data15 = data.when;
if(typeof data15 === "string"){
if(func54(data15) < 1){
const err29 = {instancePath:instancePath+"/when",schemaPath:"#/properties/when/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/when",schemaPath:"#/properties/when/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data.vars !== undefined && func0.call(data, "vars")){
let data16 = data.vars;
if(!(data16 && typeof data16 == "object" && !Array.isArray(data16))){
const err31 = {instancePath:instancePath+"/vars",schemaPath:"#/properties/vars/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data.varsFiles !== undefined && func0.call(data, "varsFiles")){
let data17 = data.varsFiles;
if(Array.isArray(data17)){
const len3 = data17.length;
for(let i3=0; i3<len3; i3++){
let data18 = data17[i3];
if(typeof data18 === "string"){
if(func54(data18) < 1){
const err32 = {instancePath:instancePath+"/varsFiles/" + i3,schemaPath:"#/properties/varsFiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/varsFiles/" + i3,schemaPath:"#/properties/varsFiles/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/varsFiles",schemaPath:"#/properties/varsFiles/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data.failure !== undefined && func0.call(data, "failure")){
let data19 = data.failure;
if(typeof data19 !== "string"){
const err35 = {instancePath:instancePath+"/failure",schemaPath:"#/properties/failure/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(!(((data19 === "stop") || (data19 === "continue")) || (data19 === "warn"))){
const err36 = {instancePath:instancePath+"/failure",schemaPath:"#/properties/failure/enum",keyword:"enum",params:{allowedValues: schema8.properties.failure.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data.always !== undefined && func0.call(data, "always")){
if(typeof data.always !== "boolean"){
const err37 = {instancePath:instancePath+"/always",schemaPath:"#/properties/always/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data.approval !== undefined && func0.call(data, "approval")){
let data21 = data.approval;
if(typeof data21 !== "string"){
const err38 = {instancePath:instancePath+"/approval",schemaPath:"#/properties/approval/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(!(data21 === "always")){
const err39 = {instancePath:instancePath+"/approval",schemaPath:"#/properties/approval/enum",keyword:"enum",params:{allowedValues: schema8.properties.approval.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data.scope !== undefined && func0.call(data, "scope")){
let data22 = data.scope;
if(typeof data22 !== "string"){
const err40 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(!((data22 === "runner") || (data22 === "external"))){
const err41 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues: schema8.properties.scope.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data.idempotency !== undefined && func0.call(data, "idempotency")){
let data23 = data.idempotency;
if(typeof data23 !== "string"){
const err42 = {instancePath:instancePath+"/idempotency",schemaPath:"#/properties/idempotency/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(!((data23 === "idempotent") || (data23 === "keyed"))){
const err43 = {instancePath:instancePath+"/idempotency",schemaPath:"#/properties/idempotency/enum",keyword:"enum",params:{allowedValues: schema8.properties.idempotency.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data.produces !== undefined && func0.call(data, "produces")){
let data24 = data.produces;
if(Array.isArray(data24)){
if(data24.length < 1){
const err44 = {instancePath:instancePath+"/produces",schemaPath:"#/properties/produces/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
const len4 = data24.length;
for(let i4=0; i4<len4; i4++){
let data25 = data24[i4];
if(typeof data25 === "string"){
if(func54(data25) < 1){
const err45 = {instancePath:instancePath+"/produces/" + i4,schemaPath:"#/properties/produces/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
else {
const err46 = {instancePath:instancePath+"/produces/" + i4,schemaPath:"#/properties/produces/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
}
else {
const err47 = {instancePath:instancePath+"/produces",schemaPath:"#/properties/produces/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data.secrets !== undefined && func0.call(data, "secrets")){
let data26 = data.secrets;
if(Array.isArray(data26)){
const len5 = data26.length;
for(let i5=0; i5<len5; i5++){
let data27 = data26[i5];
if(typeof data27 === "string"){
if(func54(data27) < 1){
const err48 = {instancePath:instancePath+"/secrets/" + i5,schemaPath:"#/properties/secrets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(!pattern3.test(data27)){
const err49 = {instancePath:instancePath+"/secrets/" + i5,schemaPath:"#/properties/secrets/items/pattern",keyword:"pattern",params:{pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},message:"must match pattern \""+"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"+"\""};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/secrets/" + i5,schemaPath:"#/properties/secrets/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
}
else {
const err51 = {instancePath:instancePath+"/secrets",schemaPath:"#/properties/secrets/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data.outputSchema !== undefined && func0.call(data, "outputSchema")){
let data28 = data.outputSchema;
if(!(data28 && typeof data28 == "object" && !Array.isArray(data28))){
const err52 = {instancePath:instancePath+"/outputSchema",schemaPath:"#/properties/outputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data.memoryWrites !== undefined && func0.call(data, "memoryWrites")){
let data29 = data.memoryWrites;
if(Array.isArray(data29)){
if(data29.length < 1){
const err53 = {instancePath:instancePath+"/memoryWrites",schemaPath:"#/properties/memoryWrites/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
const len6 = data29.length;
for(let i6=0; i6<len6; i6++){
let data30 = data29[i6];
if(typeof data30 === "string"){
if(func54(data30) < 1){
const err54 = {instancePath:instancePath+"/memoryWrites/" + i6,schemaPath:"#/properties/memoryWrites/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
else {
const err55 = {instancePath:instancePath+"/memoryWrites/" + i6,schemaPath:"#/properties/memoryWrites/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
let i7 = data29.length;
let j0;
if(i7 > 1){
const indices0 = Object.create(emptyObj0);
for(;i7--;){
let item0 = data29[i7];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err56 = {instancePath:instancePath+"/memoryWrites",schemaPath:"#/properties/memoryWrites/uniqueItems",keyword:"uniqueItems",params:{i: i7, j: j0},message:"must NOT have duplicate items (items ## "+j0+" and "+i7+" are identical)"};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
break;
}
indices0[item0] = i7;
}
}
}
else {
const err57 = {instancePath:instancePath+"/memoryWrites",schemaPath:"#/properties/memoryWrites/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data.reconcile !== undefined && func0.call(data, "reconcile")){
if(!(validate26(data.reconcile, {instancePath:instancePath+"/reconcile",parentData:data,parentDataProperty:"reconcile",rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
}
if(data.compensate !== undefined && func0.call(data, "compensate")){
if(!(validate28(data.compensate, {instancePath:instancePath+"/compensate",parentData:data,parentDataProperty:"compensate",rootData}))){
vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
errors = vErrors.length;
}
}
if(data.foreach !== undefined && func0.call(data, "foreach")){
let data33 = data.foreach;
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
if((data33.items === undefined) || (!(func0.call(data33, "items")))){
const err58 = {instancePath:instancePath+"/foreach",schemaPath:"#/properties/foreach/required",keyword:"required",params:{missingProperty: "items"},message:"must have required property '"+"items"+"'"};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
for(const key3 of Object.keys(data33)){
if(!(((key3 === "items") || (key3 === "as")) || (key3 === "maxItems"))){
const err59 = {instancePath:instancePath+"/foreach",schemaPath:"#/properties/foreach/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data33.items !== undefined && func0.call(data33, "items")){
if(!(Array.isArray(data33.items))){
const err60 = {instancePath:instancePath+"/foreach/items",schemaPath:"#/properties/foreach/properties/items/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data33.as !== undefined && func0.call(data33, "as")){
let data35 = data33.as;
if(typeof data35 === "string"){
if(func54(data35) < 1){
const err61 = {instancePath:instancePath+"/foreach/as",schemaPath:"#/properties/foreach/properties/as/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
if(!pattern1.test(data35)){
const err62 = {instancePath:instancePath+"/foreach/as",schemaPath:"#/properties/foreach/properties/as/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},message:"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\""};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
else {
const err63 = {instancePath:instancePath+"/foreach/as",schemaPath:"#/properties/foreach/properties/as/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
if(data33.maxItems !== undefined && func0.call(data33, "maxItems")){
let data36 = data33.maxItems;
if(!(((typeof data36 == "number") && (!(data36 % 1) && !isNaN(data36))) && (isFinite(data36)))){
const err64 = {instancePath:instancePath+"/foreach/maxItems",schemaPath:"#/properties/foreach/properties/maxItems/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
if((typeof data36 == "number") && (isFinite(data36))){
if(data36 > 10000 || isNaN(data36)){
const err65 = {instancePath:instancePath+"/foreach/maxItems",schemaPath:"#/properties/foreach/properties/maxItems/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000},message:"must be <= 10000"};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
if(data36 < 1 || isNaN(data36)){
const err66 = {instancePath:instancePath+"/foreach/maxItems",schemaPath:"#/properties/foreach/properties/maxItems/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
}
}
else {
const err67 = {instancePath:instancePath+"/foreach",schemaPath:"#/properties/foreach/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
if(data.matrix !== undefined && func0.call(data, "matrix")){
let data37 = data.matrix;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if((data37.axes === undefined) || (!(func0.call(data37, "axes")))){
const err68 = {instancePath:instancePath+"/matrix",schemaPath:"#/properties/matrix/required",keyword:"required",params:{missingProperty: "axes"},message:"must have required property '"+"axes"+"'"};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
for(const key4 of Object.keys(data37)){
if(!((key4 === "axes") || (key4 === "maxItems"))){
const err69 = {instancePath:instancePath+"/matrix",schemaPath:"#/properties/matrix/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data37.axes !== undefined && func0.call(data37, "axes")){
let data38 = data37.axes;
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
if(Object.keys(data38).length < 1){
const err70 = {instancePath:instancePath+"/matrix/axes",schemaPath:"#/properties/matrix/properties/axes/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties"};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
for(const key5 of Object.keys(data38)){
const _errs81 = errors;
if(typeof key5 === "string"){
if(!pattern1.test(key5)){
const err71 = {instancePath:instancePath+"/matrix/axes",schemaPath:"#/properties/matrix/properties/axes/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},message:"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"",propertyName:key5};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
var valid20 = _errs81 === errors;
if(!valid20){
const err72 = {instancePath:instancePath+"/matrix/axes",schemaPath:"#/properties/matrix/properties/axes/propertyNames",keyword:"propertyNames",params:{propertyName: key5},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
for(const key6 of Object.keys(data38)){
if(!(Array.isArray(data38[key6]))){
const err73 = {instancePath:instancePath+"/matrix/axes/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/matrix/properties/axes/additionalProperties/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
}
else {
const err74 = {instancePath:instancePath+"/matrix/axes",schemaPath:"#/properties/matrix/properties/axes/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data37.maxItems !== undefined && func0.call(data37, "maxItems")){
let data40 = data37.maxItems;
if(!(((typeof data40 == "number") && (!(data40 % 1) && !isNaN(data40))) && (isFinite(data40)))){
const err75 = {instancePath:instancePath+"/matrix/maxItems",schemaPath:"#/properties/matrix/properties/maxItems/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
if((typeof data40 == "number") && (isFinite(data40))){
if(data40 > 10000 || isNaN(data40)){
const err76 = {instancePath:instancePath+"/matrix/maxItems",schemaPath:"#/properties/matrix/properties/maxItems/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000},message:"must be <= 10000"};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
if(data40 < 1 || isNaN(data40)){
const err77 = {instancePath:instancePath+"/matrix/maxItems",schemaPath:"#/properties/matrix/properties/maxItems/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
}
}
else {
const err78 = {instancePath:instancePath+"/matrix",schemaPath:"#/properties/matrix/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
if(data.loop !== undefined && func0.call(data, "loop")){
let data41 = data.loop;
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
if((data41.maxIterations === undefined) || (!(func0.call(data41, "maxIterations")))){
const err79 = {instancePath:instancePath+"/loop",schemaPath:"#/properties/loop/required",keyword:"required",params:{missingProperty: "maxIterations"},message:"must have required property '"+"maxIterations"+"'"};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
if((data41.while === undefined) || (!(func0.call(data41, "while")))){
const err80 = {instancePath:instancePath+"/loop",schemaPath:"#/properties/loop/required",keyword:"required",params:{missingProperty: "while"},message:"must have required property '"+"while"+"'"};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
for(const key7 of Object.keys(data41)){
if(!(((key7 === "maxIterations") || (key7 === "while")) || (key7 === "initial"))){
const err81 = {instancePath:instancePath+"/loop",schemaPath:"#/properties/loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
if(data41.maxIterations !== undefined && func0.call(data41, "maxIterations")){
let data42 = data41.maxIterations;
if(!(((typeof data42 == "number") && (!(data42 % 1) && !isNaN(data42))) && (isFinite(data42)))){
const err82 = {instancePath:instancePath+"/loop/maxIterations",schemaPath:"#/properties/loop/properties/maxIterations/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
if((typeof data42 == "number") && (isFinite(data42))){
if(data42 > 64 || isNaN(data42)){
const err83 = {instancePath:instancePath+"/loop/maxIterations",schemaPath:"#/properties/loop/properties/maxIterations/maximum",keyword:"maximum",params:{comparison: "<=", limit: 64},message:"must be <= 64"};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
if(data42 < 1 || isNaN(data42)){
const err84 = {instancePath:instancePath+"/loop/maxIterations",schemaPath:"#/properties/loop/properties/maxIterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
}
if(data41.while !== undefined && func0.call(data41, "while")){
let data43 = data41.while;
if(typeof data43 === "string"){
if(func54(data43) < 1){
const err85 = {instancePath:instancePath+"/loop/while",schemaPath:"#/properties/loop/properties/while/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
else {
const err86 = {instancePath:instancePath+"/loop/while",schemaPath:"#/properties/loop/properties/while/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
}
else {
const err87 = {instancePath:instancePath+"/loop",schemaPath:"#/properties/loop/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data.route !== undefined && func0.call(data, "route")){
if(!(validate31(data.route, {instancePath:instancePath+"/route",parentData:data,parentDataProperty:"route",rootData}))){
vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
errors = vErrors.length;
}
}
}
else {
const err88 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
validate23.errors = vErrors;
return errors === 0;
}

const schema13 = {"type":"object","additionalProperties":false,"required":[],"properties":{"workspaceRoot":{"type":"string","minLength":1},"writableRoots":{"type":"array","items":{"type":"string","minLength":1}},"environmentAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"networkAllowlist":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"}},"ephemeralHosts":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^[^\\s/*]+$"}},"processAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"secretFileRoots":{"type":"array","items":{"type":"string","minLength":1}},"secretProcessAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"toolsAllow":{"type":"array","items":{"type":"string","minLength":1}},"toolsDeny":{"type":"array","items":{"type":"string","minLength":1}},"approval":{"type":"string","enum":["never","mutations","high_risk","always"]},"nonInteractive":{"type":"string","enum":["pause","deny_approval","fail"]},"network":{"$ref":"#/definitions/field0"}}};
const pattern8 = new RegExp("^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$", "u");
const pattern9 = new RegExp("^[^\\s/*]+$", "u");
const schema14 = {"type":"object","additionalProperties":false,"required":[],"properties":{"allowedSchemes":{"type":"array","items":{"type":"string","enum":["https","http"]},"minItems":1},"allowedPorts":{"type":"array","items":{"type":"integer","minimum":1,"maximum":65535}},"allowPrivate":{"type":"boolean"},"allowProxy":{"type":"boolean"},"customCa":{"$ref":"#/definitions/secret"},"connectTimeoutSeconds":{"type":"integer","minimum":1,"maximum":120},"maxResponseBytes":{"type":"integer","minimum":1,"maximum":67108864}}};
const schema15 = {};

function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
validate36.errors = null;
return true;
}


function validate35(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!(((((((key0 === "allowedSchemes") || (key0 === "allowedPorts")) || (key0 === "allowPrivate")) || (key0 === "allowProxy")) || (key0 === "customCa")) || (key0 === "connectTimeoutSeconds")) || (key0 === "maxResponseBytes"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.allowedSchemes !== undefined && func0.call(data, "allowedSchemes")){
let data0 = data.allowedSchemes;
if(Array.isArray(data0)){
if(data0.length < 1){
const err1 = {instancePath:instancePath+"/allowedSchemes",schemaPath:"#/properties/allowedSchemes/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(typeof data1 !== "string"){
const err2 = {instancePath:instancePath+"/allowedSchemes/" + i0,schemaPath:"#/properties/allowedSchemes/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!((data1 === "https") || (data1 === "http"))){
const err3 = {instancePath:instancePath+"/allowedSchemes/" + i0,schemaPath:"#/properties/allowedSchemes/items/enum",keyword:"enum",params:{allowedValues: schema14.properties.allowedSchemes.items.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/allowedSchemes",schemaPath:"#/properties/allowedSchemes/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.allowedPorts !== undefined && func0.call(data, "allowedPorts")){
let data2 = data.allowedPorts;
if(Array.isArray(data2)){
const len1 = data2.length;
for(let i1=0; i1<len1; i1++){
let data3 = data2[i1];
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err5 = {instancePath:instancePath+"/allowedPorts/" + i1,schemaPath:"#/properties/allowedPorts/items/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 65535 || isNaN(data3)){
const err6 = {instancePath:instancePath+"/allowedPorts/" + i1,schemaPath:"#/properties/allowedPorts/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 65535},message:"must be <= 65535"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err7 = {instancePath:instancePath+"/allowedPorts/" + i1,schemaPath:"#/properties/allowedPorts/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
}
else {
const err8 = {instancePath:instancePath+"/allowedPorts",schemaPath:"#/properties/allowedPorts/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.allowPrivate !== undefined && func0.call(data, "allowPrivate")){
if(typeof data.allowPrivate !== "boolean"){
const err9 = {instancePath:instancePath+"/allowPrivate",schemaPath:"#/properties/allowPrivate/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.allowProxy !== undefined && func0.call(data, "allowProxy")){
if(typeof data.allowProxy !== "boolean"){
const err10 = {instancePath:instancePath+"/allowProxy",schemaPath:"#/properties/allowProxy/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.customCa !== undefined && func0.call(data, "customCa")){
if(!(validate36(data.customCa, {instancePath:instancePath+"/customCa",parentData:data,parentDataProperty:"customCa",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
if(data.connectTimeoutSeconds !== undefined && func0.call(data, "connectTimeoutSeconds")){
let data7 = data.connectTimeoutSeconds;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err11 = {instancePath:instancePath+"/connectTimeoutSeconds",schemaPath:"#/properties/connectTimeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 120 || isNaN(data7)){
const err12 = {instancePath:instancePath+"/connectTimeoutSeconds",schemaPath:"#/properties/connectTimeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 120},message:"must be <= 120"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data7 < 1 || isNaN(data7)){
const err13 = {instancePath:instancePath+"/connectTimeoutSeconds",schemaPath:"#/properties/connectTimeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
if(data.maxResponseBytes !== undefined && func0.call(data, "maxResponseBytes")){
let data8 = data.maxResponseBytes;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err14 = {instancePath:instancePath+"/maxResponseBytes",schemaPath:"#/properties/maxResponseBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 67108864 || isNaN(data8)){
const err15 = {instancePath:instancePath+"/maxResponseBytes",schemaPath:"#/properties/maxResponseBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 67108864},message:"must be <= 67108864"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data8 < 1 || isNaN(data8)){
const err16 = {instancePath:instancePath+"/maxResponseBytes",schemaPath:"#/properties/maxResponseBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate35.errors = vErrors;
return errors === 0;
}


function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!(func0.call(schema13.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.workspaceRoot !== undefined && func0.call(data, "workspaceRoot")){
let data0 = data.workspaceRoot;
if(typeof data0 === "string"){
if(func54(data0) < 1){
const err1 = {instancePath:instancePath+"/workspaceRoot",schemaPath:"#/properties/workspaceRoot/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/workspaceRoot",schemaPath:"#/properties/workspaceRoot/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.writableRoots !== undefined && func0.call(data, "writableRoots")){
let data1 = data.writableRoots;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func54(data2) < 1){
const err3 = {instancePath:instancePath+"/writableRoots/" + i0,schemaPath:"#/properties/writableRoots/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/writableRoots/" + i0,schemaPath:"#/properties/writableRoots/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath:instancePath+"/writableRoots",schemaPath:"#/properties/writableRoots/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.environmentAllowlist !== undefined && func0.call(data, "environmentAllowlist")){
let data3 = data.environmentAllowlist;
if(Array.isArray(data3)){
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func54(data4) < 1){
const err6 = {instancePath:instancePath+"/environmentAllowlist/" + i1,schemaPath:"#/properties/environmentAllowlist/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/environmentAllowlist/" + i1,schemaPath:"#/properties/environmentAllowlist/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
else {
const err8 = {instancePath:instancePath+"/environmentAllowlist",schemaPath:"#/properties/environmentAllowlist/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.networkAllowlist !== undefined && func0.call(data, "networkAllowlist")){
let data5 = data.networkAllowlist;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(typeof data6 === "string"){
if(func54(data6) < 1){
const err9 = {instancePath:instancePath+"/networkAllowlist/" + i2,schemaPath:"#/properties/networkAllowlist/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!pattern8.test(data6)){
const err10 = {instancePath:instancePath+"/networkAllowlist/" + i2,schemaPath:"#/properties/networkAllowlist/items/pattern",keyword:"pattern",params:{pattern: "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"},message:"must match pattern \""+"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"+"\""};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/networkAllowlist/" + i2,schemaPath:"#/properties/networkAllowlist/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/networkAllowlist",schemaPath:"#/properties/networkAllowlist/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.ephemeralHosts !== undefined && func0.call(data, "ephemeralHosts")){
let data7 = data.ephemeralHosts;
if(Array.isArray(data7)){
const len3 = data7.length;
for(let i3=0; i3<len3; i3++){
let data8 = data7[i3];
if(typeof data8 === "string"){
if(func54(data8) < 1){
const err13 = {instancePath:instancePath+"/ephemeralHosts/" + i3,schemaPath:"#/properties/ephemeralHosts/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(!pattern9.test(data8)){
const err14 = {instancePath:instancePath+"/ephemeralHosts/" + i3,schemaPath:"#/properties/ephemeralHosts/items/pattern",keyword:"pattern",params:{pattern: "^[^\\s/*]+$"},message:"must match pattern \""+"^[^\\s/*]+$"+"\""};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/ephemeralHosts/" + i3,schemaPath:"#/properties/ephemeralHosts/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/ephemeralHosts",schemaPath:"#/properties/ephemeralHosts/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.processAllowlist !== undefined && func0.call(data, "processAllowlist")){
let data9 = data.processAllowlist;
if(Array.isArray(data9)){
const len4 = data9.length;
for(let i4=0; i4<len4; i4++){
let data10 = data9[i4];
if(typeof data10 === "string"){
if(func54(data10) < 1){
const err17 = {instancePath:instancePath+"/processAllowlist/" + i4,schemaPath:"#/properties/processAllowlist/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/processAllowlist/" + i4,schemaPath:"#/properties/processAllowlist/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/processAllowlist",schemaPath:"#/properties/processAllowlist/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.secretFileRoots !== undefined && func0.call(data, "secretFileRoots")){
let data11 = data.secretFileRoots;
if(Array.isArray(data11)){
const len5 = data11.length;
for(let i5=0; i5<len5; i5++){
let data12 = data11[i5];
if(typeof data12 === "string"){
if(func54(data12) < 1){
const err20 = {instancePath:instancePath+"/secretFileRoots/" + i5,schemaPath:"#/properties/secretFileRoots/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/secretFileRoots/" + i5,schemaPath:"#/properties/secretFileRoots/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/secretFileRoots",schemaPath:"#/properties/secretFileRoots/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.secretProcessAllowlist !== undefined && func0.call(data, "secretProcessAllowlist")){
let data13 = data.secretProcessAllowlist;
if(Array.isArray(data13)){
const len6 = data13.length;
for(let i6=0; i6<len6; i6++){
let data14 = data13[i6];
if(typeof data14 === "string"){
if(func54(data14) < 1){
const err23 = {instancePath:instancePath+"/secretProcessAllowlist/" + i6,schemaPath:"#/properties/secretProcessAllowlist/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/secretProcessAllowlist/" + i6,schemaPath:"#/properties/secretProcessAllowlist/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
else {
const err25 = {instancePath:instancePath+"/secretProcessAllowlist",schemaPath:"#/properties/secretProcessAllowlist/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data.providers !== undefined && func0.call(data, "providers")){
let data15 = data.providers;
if(Array.isArray(data15)){
const len7 = data15.length;
for(let i7=0; i7<len7; i7++){
let data16 = data15[i7];
if(typeof data16 === "string"){
if(func54(data16) < 1){
const err26 = {instancePath:instancePath+"/providers/" + i7,schemaPath:"#/properties/providers/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/providers/" + i7,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
}
else {
const err28 = {instancePath:instancePath+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data.toolsAllow !== undefined && func0.call(data, "toolsAllow")){
let data17 = data.toolsAllow;
if(Array.isArray(data17)){
const len8 = data17.length;
for(let i8=0; i8<len8; i8++){
let data18 = data17[i8];
if(typeof data18 === "string"){
if(func54(data18) < 1){
const err29 = {instancePath:instancePath+"/toolsAllow/" + i8,schemaPath:"#/properties/toolsAllow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/toolsAllow/" + i8,schemaPath:"#/properties/toolsAllow/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
else {
const err31 = {instancePath:instancePath+"/toolsAllow",schemaPath:"#/properties/toolsAllow/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data.toolsDeny !== undefined && func0.call(data, "toolsDeny")){
let data19 = data.toolsDeny;
if(Array.isArray(data19)){
const len9 = data19.length;
for(let i9=0; i9<len9; i9++){
let data20 = data19[i9];
if(typeof data20 === "string"){
if(func54(data20) < 1){
const err32 = {instancePath:instancePath+"/toolsDeny/" + i9,schemaPath:"#/properties/toolsDeny/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/toolsDeny/" + i9,schemaPath:"#/properties/toolsDeny/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/toolsDeny",schemaPath:"#/properties/toolsDeny/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data.approval !== undefined && func0.call(data, "approval")){
let data21 = data.approval;
if(typeof data21 !== "string"){
const err35 = {instancePath:instancePath+"/approval",schemaPath:"#/properties/approval/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(!((((data21 === "never") || (data21 === "mutations")) || (data21 === "high_risk")) || (data21 === "always"))){
const err36 = {instancePath:instancePath+"/approval",schemaPath:"#/properties/approval/enum",keyword:"enum",params:{allowedValues: schema13.properties.approval.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data.nonInteractive !== undefined && func0.call(data, "nonInteractive")){
let data22 = data.nonInteractive;
if(typeof data22 !== "string"){
const err37 = {instancePath:instancePath+"/nonInteractive",schemaPath:"#/properties/nonInteractive/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(!(((data22 === "pause") || (data22 === "deny_approval")) || (data22 === "fail"))){
const err38 = {instancePath:instancePath+"/nonInteractive",schemaPath:"#/properties/nonInteractive/enum",keyword:"enum",params:{allowedValues: schema13.properties.nonInteractive.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data.network !== undefined && func0.call(data, "network")){
if(!(validate35(data.network, {instancePath:instancePath+"/network",parentData:data,parentDataProperty:"network",rootData}))){
vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
errors = vErrors.length;
}
}
}
else {
const err39 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
validate34.errors = vErrors;
return errors === 0;
}

const schema16 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxConcurrency":{"type":"integer","minimum":1,"maximum":64},"defaultTimeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"budgets":{"$ref":"#/definitions/field2"},"pricing":{"type":"object","additionalProperties":false,"required":["version","models"],"properties":{"version":{"type":"string","minLength":1,"pattern":"\\S"},"models":{"$ref":"#/definitions/field3"}}}}};
const schema17 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxTasks":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxExpansionItems":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxLoopIterations":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProviderRequests":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTurns":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxToolCalls":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTotalTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxWallTimeSeconds":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProcessOutputBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxArtifactBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostMicrousd":{"type":"integer","minimum":1,"maximum":9007199254740991}}};

function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!(func0.call(schema17.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.maxTasks !== undefined && func0.call(data, "maxTasks")){
let data0 = data.maxTasks;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/maxTasks",schemaPath:"#/properties/maxTasks/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
const err2 = {instancePath:instancePath+"/maxTasks",schemaPath:"#/properties/maxTasks/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/maxTasks",schemaPath:"#/properties/maxTasks/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(data.maxExpansionItems !== undefined && func0.call(data, "maxExpansionItems")){
let data1 = data.maxExpansionItems;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/maxExpansionItems",schemaPath:"#/properties/maxExpansionItems/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/maxExpansionItems",schemaPath:"#/properties/maxExpansionItems/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/maxExpansionItems",schemaPath:"#/properties/maxExpansionItems/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
if(data.maxLoopIterations !== undefined && func0.call(data, "maxLoopIterations")){
let data2 = data.maxLoopIterations;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err7 = {instancePath:instancePath+"/maxLoopIterations",schemaPath:"#/properties/maxLoopIterations/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
const err8 = {instancePath:instancePath+"/maxLoopIterations",schemaPath:"#/properties/maxLoopIterations/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data2 < 1 || isNaN(data2)){
const err9 = {instancePath:instancePath+"/maxLoopIterations",schemaPath:"#/properties/maxLoopIterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
if(data.maxProviderRequests !== undefined && func0.call(data, "maxProviderRequests")){
let data3 = data.maxProviderRequests;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err10 = {instancePath:instancePath+"/maxProviderRequests",schemaPath:"#/properties/maxProviderRequests/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err11 = {instancePath:instancePath+"/maxProviderRequests",schemaPath:"#/properties/maxProviderRequests/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err12 = {instancePath:instancePath+"/maxProviderRequests",schemaPath:"#/properties/maxProviderRequests/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
if(data.maxTurns !== undefined && func0.call(data, "maxTurns")){
let data4 = data.maxTurns;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err13 = {instancePath:instancePath+"/maxTurns",schemaPath:"#/properties/maxTurns/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
const err14 = {instancePath:instancePath+"/maxTurns",schemaPath:"#/properties/maxTurns/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err15 = {instancePath:instancePath+"/maxTurns",schemaPath:"#/properties/maxTurns/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
if(data.maxToolCalls !== undefined && func0.call(data, "maxToolCalls")){
let data5 = data.maxToolCalls;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err16 = {instancePath:instancePath+"/maxToolCalls",schemaPath:"#/properties/maxToolCalls/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
const err17 = {instancePath:instancePath+"/maxToolCalls",schemaPath:"#/properties/maxToolCalls/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err18 = {instancePath:instancePath+"/maxToolCalls",schemaPath:"#/properties/maxToolCalls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
if(data.maxInputTokens !== undefined && func0.call(data, "maxInputTokens")){
let data6 = data.maxInputTokens;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err19 = {instancePath:instancePath+"/maxInputTokens",schemaPath:"#/properties/maxInputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 9007199254740991 || isNaN(data6)){
const err20 = {instancePath:instancePath+"/maxInputTokens",schemaPath:"#/properties/maxInputTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data6 < 1 || isNaN(data6)){
const err21 = {instancePath:instancePath+"/maxInputTokens",schemaPath:"#/properties/maxInputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
if(data.maxOutputTokens !== undefined && func0.call(data, "maxOutputTokens")){
let data7 = data.maxOutputTokens;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err22 = {instancePath:instancePath+"/maxOutputTokens",schemaPath:"#/properties/maxOutputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 9007199254740991 || isNaN(data7)){
const err23 = {instancePath:instancePath+"/maxOutputTokens",schemaPath:"#/properties/maxOutputTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data7 < 1 || isNaN(data7)){
const err24 = {instancePath:instancePath+"/maxOutputTokens",schemaPath:"#/properties/maxOutputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
if(data.maxTotalTokens !== undefined && func0.call(data, "maxTotalTokens")){
let data8 = data.maxTotalTokens;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err25 = {instancePath:instancePath+"/maxTotalTokens",schemaPath:"#/properties/maxTotalTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 9007199254740991 || isNaN(data8)){
const err26 = {instancePath:instancePath+"/maxTotalTokens",schemaPath:"#/properties/maxTotalTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(data8 < 1 || isNaN(data8)){
const err27 = {instancePath:instancePath+"/maxTotalTokens",schemaPath:"#/properties/maxTotalTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
}
if(data.maxWallTimeSeconds !== undefined && func0.call(data, "maxWallTimeSeconds")){
let data9 = data.maxWallTimeSeconds;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err28 = {instancePath:instancePath+"/maxWallTimeSeconds",schemaPath:"#/properties/maxWallTimeSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
const err29 = {instancePath:instancePath+"/maxWallTimeSeconds",schemaPath:"#/properties/maxWallTimeSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data9 < 1 || isNaN(data9)){
const err30 = {instancePath:instancePath+"/maxWallTimeSeconds",schemaPath:"#/properties/maxWallTimeSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
if(data.maxProcessOutputBytes !== undefined && func0.call(data, "maxProcessOutputBytes")){
let data10 = data.maxProcessOutputBytes;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err31 = {instancePath:instancePath+"/maxProcessOutputBytes",schemaPath:"#/properties/maxProcessOutputBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 9007199254740991 || isNaN(data10)){
const err32 = {instancePath:instancePath+"/maxProcessOutputBytes",schemaPath:"#/properties/maxProcessOutputBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err33 = {instancePath:instancePath+"/maxProcessOutputBytes",schemaPath:"#/properties/maxProcessOutputBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
if(data.maxArtifactBytes !== undefined && func0.call(data, "maxArtifactBytes")){
let data11 = data.maxArtifactBytes;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err34 = {instancePath:instancePath+"/maxArtifactBytes",schemaPath:"#/properties/maxArtifactBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err35 = {instancePath:instancePath+"/maxArtifactBytes",schemaPath:"#/properties/maxArtifactBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err36 = {instancePath:instancePath+"/maxArtifactBytes",schemaPath:"#/properties/maxArtifactBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
}
if(data.maxCostMicrousd !== undefined && func0.call(data, "maxCostMicrousd")){
let data12 = data.maxCostMicrousd;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err37 = {instancePath:instancePath+"/maxCostMicrousd",schemaPath:"#/properties/maxCostMicrousd/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 9007199254740991 || isNaN(data12)){
const err38 = {instancePath:instancePath+"/maxCostMicrousd",schemaPath:"#/properties/maxCostMicrousd/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(data12 < 1 || isNaN(data12)){
const err39 = {instancePath:instancePath+"/maxCostMicrousd",schemaPath:"#/properties/maxCostMicrousd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
}
else {
const err40 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
validate41.errors = vErrors;
return errors === 0;
}

const schema18 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["inputMicrousdPerMillionTokens","outputMicrousdPerMillionTokens"],"properties":{"inputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"outputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"reasoningMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheReadMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheWriteMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"minProperties":1,"propertyNames":{"pattern":"^[^/]+/.+$"}};
const pattern11 = new RegExp("^[^/]+/.+$", "u");

function validate43(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(Object.keys(data).length < 1){
const err0 = {instancePath,schemaPath:"#/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
const _errs1 = errors;
if(typeof key0 === "string"){
if(!pattern11.test(key0)){
const err1 = {instancePath,schemaPath:"#/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[^/]+/.+$"},message:"must match pattern \""+"^[^/]+/.+$"+"\"",propertyName:key0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
var valid0 = _errs1 === errors;
if(!valid0){
const err2 = {instancePath,schemaPath:"#/propertyNames",keyword:"propertyNames",params:{propertyName: key0},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
for(const key1 of Object.keys(data)){
let data0 = data[key1];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if((data0.inputMicrousdPerMillionTokens === undefined) || (!(func0.call(data0, "inputMicrousdPerMillionTokens")))){
const err3 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "inputMicrousdPerMillionTokens"},message:"must have required property '"+"inputMicrousdPerMillionTokens"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data0.outputMicrousdPerMillionTokens === undefined) || (!(func0.call(data0, "outputMicrousdPerMillionTokens")))){
const err4 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "outputMicrousdPerMillionTokens"},message:"must have required property '"+"outputMicrousdPerMillionTokens"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
for(const key2 of Object.keys(data0)){
if(!(((((key2 === "inputMicrousdPerMillionTokens") || (key2 === "outputMicrousdPerMillionTokens")) || (key2 === "reasoningMicrousdPerMillionTokens")) || (key2 === "cacheReadMicrousdPerMillionTokens")) || (key2 === "cacheWriteMicrousdPerMillionTokens"))){
const err5 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data0.inputMicrousdPerMillionTokens !== undefined && func0.call(data0, "inputMicrousdPerMillionTokens")){
let data1 = data0.inputMicrousdPerMillionTokens;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err6 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/inputMicrousdPerMillionTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err7 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/inputMicrousdPerMillionTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err8 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/inputMicrousdPerMillionTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
if(data0.outputMicrousdPerMillionTokens !== undefined && func0.call(data0, "outputMicrousdPerMillionTokens")){
let data2 = data0.outputMicrousdPerMillionTokens;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err9 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/outputMicrousdPerMillionTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
const err10 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/outputMicrousdPerMillionTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data2 < 1 || isNaN(data2)){
const err11 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/outputMicrousdPerMillionTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
if(data0.reasoningMicrousdPerMillionTokens !== undefined && func0.call(data0, "reasoningMicrousdPerMillionTokens")){
let data3 = data0.reasoningMicrousdPerMillionTokens;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err12 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err13 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data3 < 0 || isNaN(data3)){
const err14 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
if(data0.cacheReadMicrousdPerMillionTokens !== undefined && func0.call(data0, "cacheReadMicrousdPerMillionTokens")){
let data4 = data0.cacheReadMicrousdPerMillionTokens;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err15 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
const err16 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err17 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
if(data0.cacheWriteMicrousdPerMillionTokens !== undefined && func0.call(data0, "cacheWriteMicrousdPerMillionTokens")){
let data5 = data0.cacheWriteMicrousdPerMillionTokens;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err18 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
const err19 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data5 < 0 || isNaN(data5)){
const err20 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
}
}
else {
const err21 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
else {
const err22 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
validate43.errors = vErrors;
return errors === 0;
}


function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!((((key0 === "maxConcurrency") || (key0 === "defaultTimeoutSeconds")) || (key0 === "budgets")) || (key0 === "pricing"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.maxConcurrency !== undefined && func0.call(data, "maxConcurrency")){
let data0 = data.maxConcurrency;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/maxConcurrency",schemaPath:"#/properties/maxConcurrency/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 64 || isNaN(data0)){
const err2 = {instancePath:instancePath+"/maxConcurrency",schemaPath:"#/properties/maxConcurrency/maximum",keyword:"maximum",params:{comparison: "<=", limit: 64},message:"must be <= 64"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/maxConcurrency",schemaPath:"#/properties/maxConcurrency/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(data.defaultTimeoutSeconds !== undefined && func0.call(data, "defaultTimeoutSeconds")){
let data1 = data.defaultTimeoutSeconds;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/defaultTimeoutSeconds",schemaPath:"#/properties/defaultTimeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 86400 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/defaultTimeoutSeconds",schemaPath:"#/properties/defaultTimeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/defaultTimeoutSeconds",schemaPath:"#/properties/defaultTimeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
if(data.budgets !== undefined && func0.call(data, "budgets")){
if(!(validate41(data.budgets, {instancePath:instancePath+"/budgets",parentData:data,parentDataProperty:"budgets",rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
if(data.pricing !== undefined && func0.call(data, "pricing")){
let data3 = data.pricing;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if((data3.version === undefined) || (!(func0.call(data3, "version")))){
const err7 = {instancePath:instancePath+"/pricing",schemaPath:"#/properties/pricing/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((data3.models === undefined) || (!(func0.call(data3, "models")))){
const err8 = {instancePath:instancePath+"/pricing",schemaPath:"#/properties/pricing/required",keyword:"required",params:{missingProperty: "models"},message:"must have required property '"+"models"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
for(const key1 of Object.keys(data3)){
if(!((key1 === "version") || (key1 === "models"))){
const err9 = {instancePath:instancePath+"/pricing",schemaPath:"#/properties/pricing/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data3.version !== undefined && func0.call(data3, "version")){
let data4 = data3.version;
if(typeof data4 === "string"){
if(func54(data4) < 1){
const err10 = {instancePath:instancePath+"/pricing/version",schemaPath:"#/properties/pricing/properties/version/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(!pattern0.test(data4)){
const err11 = {instancePath:instancePath+"/pricing/version",schemaPath:"#/properties/pricing/properties/version/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/pricing/version",schemaPath:"#/properties/pricing/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data3.models !== undefined && func0.call(data3, "models")){
if(!(validate43(data3.models, {instancePath:instancePath+"/pricing/models",parentData:data3,parentDataProperty:"models",rootData}))){
vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
errors = vErrors.length;
}
}
}
else {
const err13 = {instancePath:instancePath+"/pricing",schemaPath:"#/properties/pricing/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
else {
const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
validate40.errors = vErrors;
return errors === 0;
}

const schema19 = {"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","enum":["sqlite"]},"namespace":{"type":"string","minLength":1},"retentionDays":{"type":"integer","minimum":1,"maximum":36500},"embedding":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"dimensions":{"type":"integer","minimum":8,"maximum":4096}}}}};

function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!((((key0 === "provider") || (key0 === "namespace")) || (key0 === "retentionDays")) || (key0 === "embedding"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.provider !== undefined && func0.call(data, "provider")){
let data0 = data.provider;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!(data0 === "sqlite")){
const err2 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/enum",keyword:"enum",params:{allowedValues: schema19.properties.provider.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.namespace !== undefined && func0.call(data, "namespace")){
let data1 = data.namespace;
if(typeof data1 === "string"){
if(func54(data1) < 1){
const err3 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.retentionDays !== undefined && func0.call(data, "retentionDays")){
let data2 = data.retentionDays;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err5 = {instancePath:instancePath+"/retentionDays",schemaPath:"#/properties/retentionDays/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 36500 || isNaN(data2)){
const err6 = {instancePath:instancePath+"/retentionDays",schemaPath:"#/properties/retentionDays/maximum",keyword:"maximum",params:{comparison: "<=", limit: 36500},message:"must be <= 36500"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2 < 1 || isNaN(data2)){
const err7 = {instancePath:instancePath+"/retentionDays",schemaPath:"#/properties/retentionDays/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
if(data.embedding !== undefined && func0.call(data, "embedding")){
let data3 = data.embedding;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 of Object.keys(data3)){
if(!(((key1 === "provider") || (key1 === "model")) || (key1 === "dimensions"))){
const err8 = {instancePath:instancePath+"/embedding",schemaPath:"#/properties/embedding/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data3.provider !== undefined && func0.call(data3, "provider")){
let data4 = data3.provider;
if(typeof data4 === "string"){
if(func54(data4) < 1){
const err9 = {instancePath:instancePath+"/embedding/provider",schemaPath:"#/properties/embedding/properties/provider/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/embedding/provider",schemaPath:"#/properties/embedding/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data3.model !== undefined && func0.call(data3, "model")){
let data5 = data3.model;
if(typeof data5 === "string"){
if(func54(data5) < 1){
const err11 = {instancePath:instancePath+"/embedding/model",schemaPath:"#/properties/embedding/properties/model/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/embedding/model",schemaPath:"#/properties/embedding/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data3.dimensions !== undefined && func0.call(data3, "dimensions")){
let data6 = data3.dimensions;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err13 = {instancePath:instancePath+"/embedding/dimensions",schemaPath:"#/properties/embedding/properties/dimensions/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 4096 || isNaN(data6)){
const err14 = {instancePath:instancePath+"/embedding/dimensions",schemaPath:"#/properties/embedding/properties/dimensions/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4096},message:"must be <= 4096"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data6 < 8 || isNaN(data6)){
const err15 = {instancePath:instancePath+"/embedding/dimensions",schemaPath:"#/properties/embedding/properties/dimensions/minimum",keyword:"minimum",params:{comparison: ">=", limit: 8},message:"must be >= 8"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
}
else {
const err16 = {instancePath:instancePath+"/embedding",schemaPath:"#/properties/embedding/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate46.errors = vErrors;
return errors === 0;
}

const schema20 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","minLength":1},"description":{"type":"string"},"with":{"type":"object"},"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string"}},"cwd":{"type":"string","minLength":1},"env":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"stdoutLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"stderrLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"combinedOutputLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"isolation":{"type":"string","enum":["process","container"]},"container":{"$ref":"#/definitions/field6"},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"protocolVersion":{"type":"string","enum":["agentctl.dev/process-extension/v1"]},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capabilities":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}};
const schema21 = {"type":"object","additionalProperties":false,"required":["image"],"properties":{"image":{"type":"string","minLength":1,"pattern":"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"runtime":{"type":"string","enum":["auto","docker","podman"]},"memoryLimitBytes":{"type":"integer","minimum":16777216,"maximum":17179869184},"cpuLimitMillis":{"type":"integer","minimum":1,"maximum":64000},"pidsLimit":{"type":"integer","minimum":1,"maximum":4096}}};
const pattern13 = new RegExp("^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$", "u");

function validate50(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.image === undefined) || (!(func0.call(data, "image")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "image"},message:"must have required property '"+"image"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((((key0 === "image") || (key0 === "runtime")) || (key0 === "memoryLimitBytes")) || (key0 === "cpuLimitMillis")) || (key0 === "pidsLimit"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.image !== undefined && func0.call(data, "image")){
let data0 = data.image;
if(typeof data0 === "string"){
if(func54(data0) < 1){
const err2 = {instancePath:instancePath+"/image",schemaPath:"#/properties/image/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!pattern13.test(data0)){
const err3 = {instancePath:instancePath+"/image",schemaPath:"#/properties/image/pattern",keyword:"pattern",params:{pattern: "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},message:"must match pattern \""+"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"+"\""};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/image",schemaPath:"#/properties/image/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.runtime !== undefined && func0.call(data, "runtime")){
let data1 = data.runtime;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/runtime",schemaPath:"#/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!(((data1 === "auto") || (data1 === "docker")) || (data1 === "podman"))){
const err6 = {instancePath:instancePath+"/runtime",schemaPath:"#/properties/runtime/enum",keyword:"enum",params:{allowedValues: schema21.properties.runtime.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.memoryLimitBytes !== undefined && func0.call(data, "memoryLimitBytes")){
let data2 = data.memoryLimitBytes;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err7 = {instancePath:instancePath+"/memoryLimitBytes",schemaPath:"#/properties/memoryLimitBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 17179869184 || isNaN(data2)){
const err8 = {instancePath:instancePath+"/memoryLimitBytes",schemaPath:"#/properties/memoryLimitBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 17179869184},message:"must be <= 17179869184"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data2 < 16777216 || isNaN(data2)){
const err9 = {instancePath:instancePath+"/memoryLimitBytes",schemaPath:"#/properties/memoryLimitBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 16777216},message:"must be >= 16777216"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
if(data.cpuLimitMillis !== undefined && func0.call(data, "cpuLimitMillis")){
let data3 = data.cpuLimitMillis;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err10 = {instancePath:instancePath+"/cpuLimitMillis",schemaPath:"#/properties/cpuLimitMillis/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 64000 || isNaN(data3)){
const err11 = {instancePath:instancePath+"/cpuLimitMillis",schemaPath:"#/properties/cpuLimitMillis/maximum",keyword:"maximum",params:{comparison: "<=", limit: 64000},message:"must be <= 64000"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err12 = {instancePath:instancePath+"/cpuLimitMillis",schemaPath:"#/properties/cpuLimitMillis/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
if(data.pidsLimit !== undefined && func0.call(data, "pidsLimit")){
let data4 = data.pidsLimit;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err13 = {instancePath:instancePath+"/pidsLimit",schemaPath:"#/properties/pidsLimit/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 4096 || isNaN(data4)){
const err14 = {instancePath:instancePath+"/pidsLimit",schemaPath:"#/properties/pidsLimit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4096},message:"must be <= 4096"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err15 = {instancePath:instancePath+"/pidsLimit",schemaPath:"#/properties/pidsLimit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
}
else {
const err16 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
validate50.errors = vErrors;
return errors === 0;
}


function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if((data0.kind === undefined) || (!(func0.call(data0, "kind")))){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key1 of Object.keys(data0)){
if(!(func0.call(schema20.additionalProperties.properties, key1))){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data0.kind !== undefined && func0.call(data0, "kind")){
let data1 = data0.kind;
if(typeof data1 === "string"){
if(func54(data1) < 1){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.description !== undefined && func0.call(data0, "description")){
if(typeof data0.description !== "string"){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.with !== undefined && func0.call(data0, "with")){
let data3 = data0.with;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with",schemaPath:"#/additionalProperties/properties/with/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data0.command !== undefined && func0.call(data0, "command")){
let data4 = data0.command;
if(typeof data4 === "string"){
if(func54(data4) < 1){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/additionalProperties/properties/command/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/additionalProperties/properties/command/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.args !== undefined && func0.call(data0, "args")){
let data5 = data0.args;
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
if(typeof data5[i0] !== "string"){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/args/" + i0,schemaPath:"#/additionalProperties/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/args",schemaPath:"#/additionalProperties/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data0.cwd !== undefined && func0.call(data0, "cwd")){
let data7 = data0.cwd;
if(typeof data7 === "string"){
if(func54(data7) < 1){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/additionalProperties/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/additionalProperties/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data0.env !== undefined && func0.call(data0, "env")){
let data8 = data0.env;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key2 of Object.keys(data8)){
const _errs21 = errors;
if(typeof key2 === "string"){
if(!pattern2.test(key2)){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"",propertyName:key2};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
var valid4 = _errs21 === errors;
if(!valid4){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/propertyNames",keyword:"propertyNames",params:{propertyName: key2},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
for(const key3 of Object.keys(data8)){
if(!(validate36(data8[key3], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data8,parentDataProperty:key3,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data0.timeoutSeconds !== undefined && func0.call(data0, "timeoutSeconds")){
let data10 = data0.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err17 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
if(data0.stdoutLimitBytes !== undefined && func0.call(data0, "stdoutLimitBytes")){
let data11 = data0.stdoutLimitBytes;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err18 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes",schemaPath:"#/additionalProperties/properties/stdoutLimitBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 16777216 || isNaN(data11)){
const err19 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes",schemaPath:"#/additionalProperties/properties/stdoutLimitBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 16777216},message:"must be <= 16777216"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err20 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes",schemaPath:"#/additionalProperties/properties/stdoutLimitBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
}
if(data0.stderrLimitBytes !== undefined && func0.call(data0, "stderrLimitBytes")){
let data12 = data0.stderrLimitBytes;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err21 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes",schemaPath:"#/additionalProperties/properties/stderrLimitBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 16777216 || isNaN(data12)){
const err22 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes",schemaPath:"#/additionalProperties/properties/stderrLimitBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 16777216},message:"must be <= 16777216"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data12 < 1 || isNaN(data12)){
const err23 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes",schemaPath:"#/additionalProperties/properties/stderrLimitBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
if(data0.combinedOutputLimitBytes !== undefined && func0.call(data0, "combinedOutputLimitBytes")){
let data13 = data0.combinedOutputLimitBytes;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err24 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes",schemaPath:"#/additionalProperties/properties/combinedOutputLimitBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 16777216 || isNaN(data13)){
const err25 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes",schemaPath:"#/additionalProperties/properties/combinedOutputLimitBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 16777216},message:"must be <= 16777216"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data13 < 1 || isNaN(data13)){
const err26 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes",schemaPath:"#/additionalProperties/properties/combinedOutputLimitBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
}
if(data0.isolation !== undefined && func0.call(data0, "isolation")){
let data14 = data0.isolation;
if(typeof data14 !== "string"){
const err27 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/isolation",schemaPath:"#/additionalProperties/properties/isolation/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(!((data14 === "process") || (data14 === "container"))){
const err28 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/isolation",schemaPath:"#/additionalProperties/properties/isolation/enum",keyword:"enum",params:{allowedValues: schema20.additionalProperties.properties.isolation.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data0.container !== undefined && func0.call(data0, "container")){
if(!(validate50(data0.container, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/container",parentData:data0,parentDataProperty:"container",rootData}))){
vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors);
errors = vErrors.length;
}
}
if(data0.idempotency !== undefined && func0.call(data0, "idempotency")){
let data16 = data0.idempotency;
if(typeof data16 !== "string"){
const err29 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency",schemaPath:"#/additionalProperties/properties/idempotency/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(!(((((data16 === "pure") || (data16 === "idempotent")) || (data16 === "keyed")) || (data16 === "at_most_once")) || (data16 === "unknown"))){
const err30 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency",schemaPath:"#/additionalProperties/properties/idempotency/enum",keyword:"enum",params:{allowedValues: schema20.additionalProperties.properties.idempotency.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data0.protocolVersion !== undefined && func0.call(data0, "protocolVersion")){
let data17 = data0.protocolVersion;
if(typeof data17 !== "string"){
const err31 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/additionalProperties/properties/protocolVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(!(data17 === "agentctl.dev/process-extension/v1")){
const err32 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/additionalProperties/properties/protocolVersion/enum",keyword:"enum",params:{allowedValues: schema20.additionalProperties.properties.protocolVersion.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data0.inputSchema !== undefined && func0.call(data0, "inputSchema")){
let data18 = data0.inputSchema;
if(!(data18 && typeof data18 == "object" && !Array.isArray(data18))){
const err33 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema",schemaPath:"#/additionalProperties/properties/inputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data0.outputSchema !== undefined && func0.call(data0, "outputSchema")){
let data19 = data0.outputSchema;
if(!(data19 && typeof data19 == "object" && !Array.isArray(data19))){
const err34 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema",schemaPath:"#/additionalProperties/properties/outputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data0.capabilities !== undefined && func0.call(data0, "capabilities")){
let data20 = data0.capabilities;
if(Array.isArray(data20)){
const len1 = data20.length;
for(let i1=0; i1<len1; i1++){
let data21 = data20[i1];
if(typeof data21 === "string"){
if(func54(data21) < 1){
const err35 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities/" + i1,schemaPath:"#/additionalProperties/properties/capabilities/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities/" + i1,schemaPath:"#/additionalProperties/properties/capabilities/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
let i2 = data20.length;
let j0;
if(i2 > 1){
const indices0 = Object.create(emptyObj0);
for(;i2--;){
let item0 = data20[i2];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err37 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities",schemaPath:"#/additionalProperties/properties/capabilities/uniqueItems",keyword:"uniqueItems",params:{i: i2, j: j0},message:"must NOT have duplicate items (items ## "+j0+" and "+i2+" are identical)"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
break;
}
indices0[item0] = i2;
}
}
}
else {
const err38 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities",schemaPath:"#/additionalProperties/properties/capabilities/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
}
else {
const err39 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
else {
const err40 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
validate48.errors = vErrors;
return errors === 0;
}

const schema22 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","inputSchema","outputSchema","tasks"],"properties":{"version":{"type":"string","minLength":1,"pattern":"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"inputs":{"type":"object"},"outputs":{"type":"object"},"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1}}}};
const pattern14 = new RegExp("^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$", "u");

function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if((data0.version === undefined) || (!(func0.call(data0, "version")))){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data0.inputSchema === undefined) || (!(func0.call(data0, "inputSchema")))){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "inputSchema"},message:"must have required property '"+"inputSchema"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data0.outputSchema === undefined) || (!(func0.call(data0, "outputSchema")))){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "outputSchema"},message:"must have required property '"+"outputSchema"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data0.tasks === undefined) || (!(func0.call(data0, "tasks")))){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "tasks"},message:"must have required property '"+"tasks"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key1 of Object.keys(data0)){
if(!((((((key1 === "version") || (key1 === "inputSchema")) || (key1 === "outputSchema")) || (key1 === "inputs")) || (key1 === "outputs")) || (key1 === "tasks"))){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.version !== undefined && func0.call(data0, "version")){
let data1 = data0.version;
if(typeof data1 === "string"){
if(func54(data1) < 1){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version",schemaPath:"#/additionalProperties/properties/version/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!pattern14.test(data1)){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version",schemaPath:"#/additionalProperties/properties/version/pattern",keyword:"pattern",params:{pattern: "^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},message:"must match pattern \""+"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"+"\""};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version",schemaPath:"#/additionalProperties/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.inputSchema !== undefined && func0.call(data0, "inputSchema")){
let data2 = data0.inputSchema;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema",schemaPath:"#/additionalProperties/properties/inputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data0.outputSchema !== undefined && func0.call(data0, "outputSchema")){
let data3 = data0.outputSchema;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema",schemaPath:"#/additionalProperties/properties/outputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data0.inputs !== undefined && func0.call(data0, "inputs")){
let data4 = data0.inputs;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputs",schemaPath:"#/additionalProperties/properties/inputs/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data0.outputs !== undefined && func0.call(data0, "outputs")){
let data5 = data0.outputs;
if(!(data5 && typeof data5 == "object" && !Array.isArray(data5))){
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputs",schemaPath:"#/additionalProperties/properties/outputs/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data0.tasks !== undefined && func0.call(data0, "tasks")){
let data6 = data0.tasks;
if(Array.isArray(data6)){
if(data6.length < 1){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks",schemaPath:"#/additionalProperties/properties/tasks/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
if(!(validate23(data6[i0], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks/" + i0,parentData:data6,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
}
else {
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks",schemaPath:"#/additionalProperties/properties/tasks/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
else {
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
validate53.errors = vErrors;
return errors === 0;
}

const schema23 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","enum":["fake","openai","azure_openai","anthropic","google","openai_chat"]},"endpoint":{"type":"string","minLength":1},"credential":{"$ref":"#/definitions/secret"},"apiVersion":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}}}}};

function validate56(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if((data0.kind === undefined) || (!(func0.call(data0, "kind")))){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key1 of Object.keys(data0)){
if(!(((((key1 === "kind") || (key1 === "endpoint")) || (key1 === "credential")) || (key1 === "apiVersion")) || (key1 === "headers"))){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data0.kind !== undefined && func0.call(data0, "kind")){
let data1 = data0.kind;
if(typeof data1 !== "string"){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!((((((data1 === "fake") || (data1 === "openai")) || (data1 === "azure_openai")) || (data1 === "anthropic")) || (data1 === "google")) || (data1 === "openai_chat"))){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/enum",keyword:"enum",params:{allowedValues: schema23.additionalProperties.properties.kind.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.endpoint !== undefined && func0.call(data0, "endpoint")){
let data2 = data0.endpoint;
if(typeof data2 === "string"){
if(func54(data2) < 1){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/endpoint",schemaPath:"#/additionalProperties/properties/endpoint/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/endpoint",schemaPath:"#/additionalProperties/properties/endpoint/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data0.credential !== undefined && func0.call(data0, "credential")){
if(!(validate36(data0.credential, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/credential",parentData:data0,parentDataProperty:"credential",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
if(data0.apiVersion !== undefined && func0.call(data0, "apiVersion")){
let data4 = data0.apiVersion;
if(typeof data4 === "string"){
if(func54(data4) < 1){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/apiVersion",schemaPath:"#/additionalProperties/properties/apiVersion/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/apiVersion",schemaPath:"#/additionalProperties/properties/apiVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.headers !== undefined && func0.call(data0, "headers")){
let data5 = data0.headers;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 of Object.keys(data5)){
if(!(validate36(data5[key2], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data5,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
validate56.errors = vErrors;
return errors === 0;
}

const schema24 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["provider","model"],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"description":{"type":"string"},"instructions":{"type":"string","minLength":1},"instructionsFile":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"tools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"maxTurns":{"type":"integer","minimum":1,"maximum":64},"maxToolCalls":{"type":"integer","minimum":0,"maximum":256},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"retry":{"$ref":"#/definitions/retry"},"reasoning":{"type":"object","additionalProperties":false,"required":["effort"],"properties":{"effort":{"type":"string","enum":["none","low","medium","high","xhigh","max"]},"mode":{"type":"string","enum":["standard","pro"]}}},"structuredOutput":{"type":"object"},"usageLimit":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}},"stream":{"type":"boolean"},"providerOptions":{"type":"object"}}}};

function validate60(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if((data0.provider === undefined) || (!(func0.call(data0, "provider")))){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "provider"},message:"must have required property '"+"provider"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data0.model === undefined) || (!(func0.call(data0, "model")))){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "model"},message:"must have required property '"+"model"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key1 of Object.keys(data0)){
if(!(func0.call(schema24.additionalProperties.properties, key1))){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data0.provider !== undefined && func0.call(data0, "provider")){
let data1 = data0.provider;
if(typeof data1 === "string"){
if(func54(data1) < 1){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/provider",schemaPath:"#/additionalProperties/properties/provider/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/provider",schemaPath:"#/additionalProperties/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.model !== undefined && func0.call(data0, "model")){
let data2 = data0.model;
if(typeof data2 === "string"){
if(func54(data2) < 1){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/model",schemaPath:"#/additionalProperties/properties/model/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/model",schemaPath:"#/additionalProperties/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data0.description !== undefined && func0.call(data0, "description")){
if(typeof data0.description !== "string"){
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.instructions !== undefined && func0.call(data0, "instructions")){
let data4 = data0.instructions;
if(typeof data4 === "string"){
if(func54(data4) < 1){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructions",schemaPath:"#/additionalProperties/properties/instructions/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructions",schemaPath:"#/additionalProperties/properties/instructions/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data0.instructionsFile !== undefined && func0.call(data0, "instructionsFile")){
let data5 = data0.instructionsFile;
if(typeof data5 === "string"){
if(func54(data5) < 1){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructionsFile",schemaPath:"#/additionalProperties/properties/instructionsFile/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructionsFile",schemaPath:"#/additionalProperties/properties/instructionsFile/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data0.vars !== undefined && func0.call(data0, "vars")){
let data6 = data0.vars;
if(!(data6 && typeof data6 == "object" && !Array.isArray(data6))){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/vars",schemaPath:"#/additionalProperties/properties/vars/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data0.varsFiles !== undefined && func0.call(data0, "varsFiles")){
let data7 = data0.varsFiles;
if(Array.isArray(data7)){
const len0 = data7.length;
for(let i0=0; i0<len0; i0++){
let data8 = data7[i0];
if(typeof data8 === "string"){
if(func54(data8) < 1){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles/" + i0,schemaPath:"#/additionalProperties/properties/varsFiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles/" + i0,schemaPath:"#/additionalProperties/properties/varsFiles/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles",schemaPath:"#/additionalProperties/properties/varsFiles/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data0.tools !== undefined && func0.call(data0, "tools")){
let data9 = data0.tools;
if(Array.isArray(data9)){
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
if(typeof data10 === "string"){
if(func54(data10) < 1){
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools/" + i1,schemaPath:"#/additionalProperties/properties/tools/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools/" + i1,schemaPath:"#/additionalProperties/properties/tools/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
let i2 = data9.length;
let j0;
if(i2 > 1){
const indices0 = Object.create(emptyObj0);
for(;i2--;){
let item0 = data9[i2];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err18 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools",schemaPath:"#/additionalProperties/properties/tools/uniqueItems",keyword:"uniqueItems",params:{i: i2, j: j0},message:"must NOT have duplicate items (items ## "+j0+" and "+i2+" are identical)"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
break;
}
indices0[item0] = i2;
}
}
}
else {
const err19 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools",schemaPath:"#/additionalProperties/properties/tools/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data0.maxTurns !== undefined && func0.call(data0, "maxTurns")){
let data11 = data0.maxTurns;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err20 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns",schemaPath:"#/additionalProperties/properties/maxTurns/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 64 || isNaN(data11)){
const err21 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns",schemaPath:"#/additionalProperties/properties/maxTurns/maximum",keyword:"maximum",params:{comparison: "<=", limit: 64},message:"must be <= 64"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err22 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns",schemaPath:"#/additionalProperties/properties/maxTurns/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
if(data0.maxToolCalls !== undefined && func0.call(data0, "maxToolCalls")){
let data12 = data0.maxToolCalls;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err23 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls",schemaPath:"#/additionalProperties/properties/maxToolCalls/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 256 || isNaN(data12)){
const err24 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls",schemaPath:"#/additionalProperties/properties/maxToolCalls/maximum",keyword:"maximum",params:{comparison: "<=", limit: 256},message:"must be <= 256"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data12 < 0 || isNaN(data12)){
const err25 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls",schemaPath:"#/additionalProperties/properties/maxToolCalls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
if(data0.maxOutputTokens !== undefined && func0.call(data0, "maxOutputTokens")){
let data13 = data0.maxOutputTokens;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err26 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens",schemaPath:"#/additionalProperties/properties/maxOutputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 9007199254740991 || isNaN(data13)){
const err27 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens",schemaPath:"#/additionalProperties/properties/maxOutputTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data13 < 1 || isNaN(data13)){
const err28 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens",schemaPath:"#/additionalProperties/properties/maxOutputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
if(data0.timeoutSeconds !== undefined && func0.call(data0, "timeoutSeconds")){
let data14 = data0.timeoutSeconds;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err29 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 86400 || isNaN(data14)){
const err30 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data14 < 1 || isNaN(data14)){
const err31 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
}
if(data0.retry !== undefined && func0.call(data0, "retry")){
if(!(validate24(data0.retry, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/retry",parentData:data0,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data0.reasoning !== undefined && func0.call(data0, "reasoning")){
let data16 = data0.reasoning;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if((data16.effort === undefined) || (!(func0.call(data16, "effort")))){
const err32 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning",schemaPath:"#/additionalProperties/properties/reasoning/required",keyword:"required",params:{missingProperty: "effort"},message:"must have required property '"+"effort"+"'"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
for(const key2 of Object.keys(data16)){
if(!((key2 === "effort") || (key2 === "mode"))){
const err33 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning",schemaPath:"#/additionalProperties/properties/reasoning/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data16.effort !== undefined && func0.call(data16, "effort")){
let data17 = data16.effort;
if(typeof data17 !== "string"){
const err34 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/effort",schemaPath:"#/additionalProperties/properties/reasoning/properties/effort/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(!((((((data17 === "none") || (data17 === "low")) || (data17 === "medium")) || (data17 === "high")) || (data17 === "xhigh")) || (data17 === "max"))){
const err35 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/effort",schemaPath:"#/additionalProperties/properties/reasoning/properties/effort/enum",keyword:"enum",params:{allowedValues: schema24.additionalProperties.properties.reasoning.properties.effort.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data16.mode !== undefined && func0.call(data16, "mode")){
let data18 = data16.mode;
if(typeof data18 !== "string"){
const err36 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/mode",schemaPath:"#/additionalProperties/properties/reasoning/properties/mode/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(!((data18 === "standard") || (data18 === "pro"))){
const err37 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/mode",schemaPath:"#/additionalProperties/properties/reasoning/properties/mode/enum",keyword:"enum",params:{allowedValues: schema24.additionalProperties.properties.reasoning.properties.mode.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning",schemaPath:"#/additionalProperties/properties/reasoning/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data0.structuredOutput !== undefined && func0.call(data0, "structuredOutput")){
let data19 = data0.structuredOutput;
if(!(data19 && typeof data19 == "object" && !Array.isArray(data19))){
const err39 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/structuredOutput",schemaPath:"#/additionalProperties/properties/structuredOutput/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data0.usageLimit !== undefined && func0.call(data0, "usageLimit")){
let data20 = data0.usageLimit;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key3 of Object.keys(data20)){
if(!(((key3 === "maxInputTokens") || (key3 === "maxOutputTokens")) || (key3 === "maxCostUsd"))){
const err40 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit",schemaPath:"#/additionalProperties/properties/usageLimit/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data20.maxInputTokens !== undefined && func0.call(data20, "maxInputTokens")){
let data21 = data20.maxInputTokens;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
const err41 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxInputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 > 9007199254740991 || isNaN(data21)){
const err42 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxInputTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(data21 < 1 || isNaN(data21)){
const err43 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxInputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
if(data20.maxOutputTokens !== undefined && func0.call(data20, "maxOutputTokens")){
let data22 = data20.maxOutputTokens;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err44 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 9007199254740991 || isNaN(data22)){
const err45 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
if(data22 < 1 || isNaN(data22)){
const err46 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
}
if(data20.maxCostUsd !== undefined && func0.call(data20, "maxCostUsd")){
let data23 = data20.maxCostUsd;
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 <= 0 || isNaN(data23)){
const err47 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxCostUsd",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxCostUsd/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
else {
const err48 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxCostUsd",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxCostUsd/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
}
else {
const err49 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit",schemaPath:"#/additionalProperties/properties/usageLimit/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data0.stream !== undefined && func0.call(data0, "stream")){
if(typeof data0.stream !== "boolean"){
const err50 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stream",schemaPath:"#/additionalProperties/properties/stream/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data0.providerOptions !== undefined && func0.call(data0, "providerOptions")){
let data25 = data0.providerOptions;
if(!(data25 && typeof data25 == "object" && !Array.isArray(data25))){
const err51 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/providerOptions",schemaPath:"#/additionalProperties/properties/providerOptions/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
}
else {
const err52 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
}
else {
const err53 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
validate60.errors = vErrors;
return errors === 0;
}

const schema25 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind","description","inputSchema","outputSchema","capability","risk","effectClass","idempotency","retrySafe","timeoutSeconds"],"properties":{"kind":{"type":"string","enum":["builtin.echo","builtin.workspace.read","builtin.workspace.write"]},"description":{"type":"string","minLength":1},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capability":{"type":"string","minLength":1},"risk":{"type":"string","enum":["low","medium","high","critical"]},"effectClass":{"type":"string","enum":["pure","internal_state","observe","workspace_mutate","external_mutate","process_execution","network","model","remote_agent"]},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"retrySafe":{"type":"boolean"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"approval":{"type":"string","enum":["policy","never","always"]},"secrets":{"type":"array","items":{},"maxItems":0},"network":{"type":"array","items":{},"maxItems":0}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}};

function validate63(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
const _errs1 = errors;
if(typeof key0 === "string"){
if(!pattern1.test(key0)){
const err0 = {instancePath,schemaPath:"#/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},message:"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"",propertyName:key0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
var valid0 = _errs1 === errors;
if(!valid0){
const err1 = {instancePath,schemaPath:"#/propertyNames",keyword:"propertyNames",params:{propertyName: key0},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
for(const key1 of Object.keys(data)){
let data0 = data[key1];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if((data0.kind === undefined) || (!(func0.call(data0, "kind")))){
const err2 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data0.description === undefined) || (!(func0.call(data0, "description")))){
const err3 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "description"},message:"must have required property '"+"description"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data0.inputSchema === undefined) || (!(func0.call(data0, "inputSchema")))){
const err4 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "inputSchema"},message:"must have required property '"+"inputSchema"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((data0.outputSchema === undefined) || (!(func0.call(data0, "outputSchema")))){
const err5 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "outputSchema"},message:"must have required property '"+"outputSchema"+"'"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((data0.capability === undefined) || (!(func0.call(data0, "capability")))){
const err6 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "capability"},message:"must have required property '"+"capability"+"'"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((data0.risk === undefined) || (!(func0.call(data0, "risk")))){
const err7 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "risk"},message:"must have required property '"+"risk"+"'"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((data0.effectClass === undefined) || (!(func0.call(data0, "effectClass")))){
const err8 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "effectClass"},message:"must have required property '"+"effectClass"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if((data0.idempotency === undefined) || (!(func0.call(data0, "idempotency")))){
const err9 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "idempotency"},message:"must have required property '"+"idempotency"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if((data0.retrySafe === undefined) || (!(func0.call(data0, "retrySafe")))){
const err10 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "retrySafe"},message:"must have required property '"+"retrySafe"+"'"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if((data0.timeoutSeconds === undefined) || (!(func0.call(data0, "timeoutSeconds")))){
const err11 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "timeoutSeconds"},message:"must have required property '"+"timeoutSeconds"+"'"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
for(const key2 of Object.keys(data0)){
if(!(func0.call(schema25.additionalProperties.properties, key2))){
const err12 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data0.kind !== undefined && func0.call(data0, "kind")){
let data1 = data0.kind;
if(typeof data1 !== "string"){
const err13 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(!(((data1 === "builtin.echo") || (data1 === "builtin.workspace.read")) || (data1 === "builtin.workspace.write"))){
const err14 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.kind.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data0.description !== undefined && func0.call(data0, "description")){
let data2 = data0.description;
if(typeof data2 === "string"){
if(func54(data2) < 1){
const err15 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data0.inputSchema !== undefined && func0.call(data0, "inputSchema")){
let data3 = data0.inputSchema;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err17 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema",schemaPath:"#/additionalProperties/properties/inputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data0.outputSchema !== undefined && func0.call(data0, "outputSchema")){
let data4 = data0.outputSchema;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
const err18 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema",schemaPath:"#/additionalProperties/properties/outputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data0.capability !== undefined && func0.call(data0, "capability")){
let data5 = data0.capability;
if(typeof data5 === "string"){
if(func54(data5) < 1){
const err19 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/capability",schemaPath:"#/additionalProperties/properties/capability/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/capability",schemaPath:"#/additionalProperties/properties/capability/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data0.risk !== undefined && func0.call(data0, "risk")){
let data6 = data0.risk;
if(typeof data6 !== "string"){
const err21 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/additionalProperties/properties/risk/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(!((((data6 === "low") || (data6 === "medium")) || (data6 === "high")) || (data6 === "critical"))){
const err22 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/additionalProperties/properties/risk/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.risk.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data0.effectClass !== undefined && func0.call(data0, "effectClass")){
let data7 = data0.effectClass;
if(typeof data7 !== "string"){
const err23 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/effectClass",schemaPath:"#/additionalProperties/properties/effectClass/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(!(((((((((data7 === "pure") || (data7 === "internal_state")) || (data7 === "observe")) || (data7 === "workspace_mutate")) || (data7 === "external_mutate")) || (data7 === "process_execution")) || (data7 === "network")) || (data7 === "model")) || (data7 === "remote_agent"))){
const err24 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/effectClass",schemaPath:"#/additionalProperties/properties/effectClass/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.effectClass.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data0.idempotency !== undefined && func0.call(data0, "idempotency")){
let data8 = data0.idempotency;
if(typeof data8 !== "string"){
const err25 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency",schemaPath:"#/additionalProperties/properties/idempotency/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(!(((((data8 === "pure") || (data8 === "idempotent")) || (data8 === "keyed")) || (data8 === "at_most_once")) || (data8 === "unknown"))){
const err26 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency",schemaPath:"#/additionalProperties/properties/idempotency/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.idempotency.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data0.retrySafe !== undefined && func0.call(data0, "retrySafe")){
if(typeof data0.retrySafe !== "boolean"){
const err27 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/retrySafe",schemaPath:"#/additionalProperties/properties/retrySafe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data0.timeoutSeconds !== undefined && func0.call(data0, "timeoutSeconds")){
let data10 = data0.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err28 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
const err29 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err30 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
if(data0.approval !== undefined && func0.call(data0, "approval")){
let data11 = data0.approval;
if(typeof data11 !== "string"){
const err31 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/approval",schemaPath:"#/additionalProperties/properties/approval/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(!(((data11 === "policy") || (data11 === "never")) || (data11 === "always"))){
const err32 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/approval",schemaPath:"#/additionalProperties/properties/approval/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.approval.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data0.secrets !== undefined && func0.call(data0, "secrets")){
let data12 = data0.secrets;
if(Array.isArray(data12)){
if(data12.length > 0){
const err33 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/secrets",schemaPath:"#/additionalProperties/properties/secrets/maxItems",keyword:"maxItems",params:{limit: 0},message:"must NOT have more than 0 items"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
else {
const err34 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/secrets",schemaPath:"#/additionalProperties/properties/secrets/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data0.network !== undefined && func0.call(data0, "network")){
let data13 = data0.network;
if(Array.isArray(data13)){
if(data13.length > 0){
const err35 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/network",schemaPath:"#/additionalProperties/properties/network/maxItems",keyword:"maxItems",params:{limit: 0},message:"must NOT have more than 0 items"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/network",schemaPath:"#/additionalProperties/properties/network/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
}
else {
const err37 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
validate63.errors = vErrors;
return errors === 0;
}

const schema26 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["cardUrl"],"properties":{"cardUrl":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"maxPolls":{"type":"integer","minimum":1,"maximum":1000},"pollIntervalMs":{"type":"integer","minimum":1,"maximum":60000},"protocolVersion":{"type":"string","minLength":1}}}};

function validate66(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if((data0.cardUrl === undefined) || (!(func0.call(data0, "cardUrl")))){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "cardUrl"},message:"must have required property '"+"cardUrl"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key1 of Object.keys(data0)){
if(!((((((key1 === "cardUrl") || (key1 === "headers")) || (key1 === "timeoutSeconds")) || (key1 === "maxPolls")) || (key1 === "pollIntervalMs")) || (key1 === "protocolVersion"))){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data0.cardUrl !== undefined && func0.call(data0, "cardUrl")){
let data1 = data0.cardUrl;
if(typeof data1 === "string"){
if(func54(data1) < 1){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cardUrl",schemaPath:"#/additionalProperties/properties/cardUrl/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cardUrl",schemaPath:"#/additionalProperties/properties/cardUrl/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.headers !== undefined && func0.call(data0, "headers")){
let data2 = data0.headers;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key2 of Object.keys(data2)){
if(!(validate36(data2[key2], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data2,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.timeoutSeconds !== undefined && func0.call(data0, "timeoutSeconds")){
let data4 = data0.timeoutSeconds;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 86400 || isNaN(data4)){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
if(data0.maxPolls !== undefined && func0.call(data0, "maxPolls")){
let data5 = data0.maxPolls;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls",schemaPath:"#/additionalProperties/properties/maxPolls/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 1000 || isNaN(data5)){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls",schemaPath:"#/additionalProperties/properties/maxPolls/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000},message:"must be <= 1000"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls",schemaPath:"#/additionalProperties/properties/maxPolls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
if(data0.pollIntervalMs !== undefined && func0.call(data0, "pollIntervalMs")){
let data6 = data0.pollIntervalMs;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs",schemaPath:"#/additionalProperties/properties/pollIntervalMs/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 60000 || isNaN(data6)){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs",schemaPath:"#/additionalProperties/properties/pollIntervalMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 60000},message:"must be <= 60000"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data6 < 1 || isNaN(data6)){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs",schemaPath:"#/additionalProperties/properties/pollIntervalMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
if(data0.protocolVersion !== undefined && func0.call(data0, "protocolVersion")){
let data7 = data0.protocolVersion;
if(typeof data7 === "string"){
if(func54(data7) < 1){
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/additionalProperties/properties/protocolVersion/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/additionalProperties/properties/protocolVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate66.errors = vErrors;
return errors === 0;
}

const schema27 = {"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","version"],"properties":{"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}},"path":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"}}}};
const pattern16 = new RegExp("^[\\w-]+(?:\\.[\\w-]+)+$", "u");
const pattern17 = new RegExp("^[0-9a-fA-F]{40}$", "u");
const pattern18 = new RegExp("^sha256:[0-9a-f]{64}$", "u");

function validate69(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if((data0.name === undefined) || (!(func0.call(data0, "name")))){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data0.version === undefined) || (!(func0.call(data0, "version")))){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data0)){
if(!((((((key0 === "name") || (key0 === "version")) || (key0 === "source")) || (key0 === "signature")) || (key0 === "path")) || (key0 === "integrity"))){
const err2 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data0.name !== undefined && func0.call(data0, "name")){
let data1 = data0.name;
if(typeof data1 === "string"){
if(func54(data1) < 1){
const err3 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!pattern16.test(data1)){
const err4 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/pattern",keyword:"pattern",params:{pattern: "^[\\w-]+(?:\\.[\\w-]+)+$"},message:"must match pattern \""+"^[\\w-]+(?:\\.[\\w-]+)+$"+"\""};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data0.version !== undefined && func0.call(data0, "version")){
let data2 = data0.version;
if(typeof data2 === "string"){
if(func54(data2) < 1){
const err6 = {instancePath:instancePath+"/" + i0+"/version",schemaPath:"#/items/properties/version/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + i0+"/version",schemaPath:"#/items/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.source !== undefined && func0.call(data0, "source")){
let data3 = data0.source;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 of Object.keys(data3)){
if(!((((((key1 === "path") || (key1 === "git")) || (key1 === "rev")) || (key1 === "url")) || (key1 === "integrity")) || (key1 === "manifest"))){
const err8 = {instancePath:instancePath+"/" + i0+"/source",schemaPath:"#/items/properties/source/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data3.path !== undefined && func0.call(data3, "path")){
let data4 = data3.path;
if(typeof data4 === "string"){
if(func54(data4) < 1){
const err9 = {instancePath:instancePath+"/" + i0+"/source/path",schemaPath:"#/items/properties/source/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/" + i0+"/source/path",schemaPath:"#/items/properties/source/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data3.git !== undefined && func0.call(data3, "git")){
let data5 = data3.git;
if(typeof data5 === "string"){
if(func54(data5) < 1){
const err11 = {instancePath:instancePath+"/" + i0+"/source/git",schemaPath:"#/items/properties/source/properties/git/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/" + i0+"/source/git",schemaPath:"#/items/properties/source/properties/git/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data3.rev !== undefined && func0.call(data3, "rev")){
let data6 = data3.rev;
if(typeof data6 === "string"){
if(func54(data6) < 1){
const err13 = {instancePath:instancePath+"/" + i0+"/source/rev",schemaPath:"#/items/properties/source/properties/rev/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(!pattern17.test(data6)){
const err14 = {instancePath:instancePath+"/" + i0+"/source/rev",schemaPath:"#/items/properties/source/properties/rev/pattern",keyword:"pattern",params:{pattern: "^[0-9a-fA-F]{40}$"},message:"must match pattern \""+"^[0-9a-fA-F]{40}$"+"\""};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/" + i0+"/source/rev",schemaPath:"#/items/properties/source/properties/rev/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data3.url !== undefined && func0.call(data3, "url")){
let data7 = data3.url;
if(typeof data7 === "string"){
if(func54(data7) < 1){
const err16 = {instancePath:instancePath+"/" + i0+"/source/url",schemaPath:"#/items/properties/source/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/" + i0+"/source/url",schemaPath:"#/items/properties/source/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data3.integrity !== undefined && func0.call(data3, "integrity")){
let data8 = data3.integrity;
if(typeof data8 === "string"){
if(func54(data8) < 1){
const err18 = {instancePath:instancePath+"/" + i0+"/source/integrity",schemaPath:"#/items/properties/source/properties/integrity/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(!pattern18.test(data8)){
const err19 = {instancePath:instancePath+"/" + i0+"/source/integrity",schemaPath:"#/items/properties/source/properties/integrity/pattern",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},message:"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\""};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/" + i0+"/source/integrity",schemaPath:"#/items/properties/source/properties/integrity/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data3.manifest !== undefined && func0.call(data3, "manifest")){
let data9 = data3.manifest;
if(typeof data9 === "string"){
if(func54(data9) < 1){
const err21 = {instancePath:instancePath+"/" + i0+"/source/manifest",schemaPath:"#/items/properties/source/properties/manifest/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/" + i0+"/source/manifest",schemaPath:"#/items/properties/source/properties/manifest/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
else {
const err23 = {instancePath:instancePath+"/" + i0+"/source",schemaPath:"#/items/properties/source/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data0.signature !== undefined && func0.call(data0, "signature")){
let data10 = data0.signature;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if((data10.bundle === undefined) || (!(func0.call(data10, "bundle")))){
const err24 = {instancePath:instancePath+"/" + i0+"/signature",schemaPath:"#/items/properties/signature/required",keyword:"required",params:{missingProperty: "bundle"},message:"must have required property '"+"bundle"+"'"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if((data10.identity === undefined) || (!(func0.call(data10, "identity")))){
const err25 = {instancePath:instancePath+"/" + i0+"/signature",schemaPath:"#/items/properties/signature/required",keyword:"required",params:{missingProperty: "identity"},message:"must have required property '"+"identity"+"'"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if((data10.issuer === undefined) || (!(func0.call(data10, "issuer")))){
const err26 = {instancePath:instancePath+"/" + i0+"/signature",schemaPath:"#/items/properties/signature/required",keyword:"required",params:{missingProperty: "issuer"},message:"must have required property '"+"issuer"+"'"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
for(const key2 of Object.keys(data10)){
if(!(((key2 === "bundle") || (key2 === "identity")) || (key2 === "issuer"))){
const err27 = {instancePath:instancePath+"/" + i0+"/signature",schemaPath:"#/items/properties/signature/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data10.bundle !== undefined && func0.call(data10, "bundle")){
let data11 = data10.bundle;
if(typeof data11 === "string"){
if(func54(data11) < 1){
const err28 = {instancePath:instancePath+"/" + i0+"/signature/bundle",schemaPath:"#/items/properties/signature/properties/bundle/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
else {
const err29 = {instancePath:instancePath+"/" + i0+"/signature/bundle",schemaPath:"#/items/properties/signature/properties/bundle/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data10.identity !== undefined && func0.call(data10, "identity")){
let data12 = data10.identity;
if(typeof data12 === "string"){
if(func54(data12) < 1){
const err30 = {instancePath:instancePath+"/" + i0+"/signature/identity",schemaPath:"#/items/properties/signature/properties/identity/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
else {
const err31 = {instancePath:instancePath+"/" + i0+"/signature/identity",schemaPath:"#/items/properties/signature/properties/identity/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data10.issuer !== undefined && func0.call(data10, "issuer")){
let data13 = data10.issuer;
if(typeof data13 === "string"){
if(func54(data13) < 1){
const err32 = {instancePath:instancePath+"/" + i0+"/signature/issuer",schemaPath:"#/items/properties/signature/properties/issuer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/" + i0+"/signature/issuer",schemaPath:"#/items/properties/signature/properties/issuer/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/" + i0+"/signature",schemaPath:"#/items/properties/signature/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data0.path !== undefined && func0.call(data0, "path")){
let data14 = data0.path;
if(typeof data14 === "string"){
if(func54(data14) < 1){
const err35 = {instancePath:instancePath+"/" + i0+"/path",schemaPath:"#/items/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/" + i0+"/path",schemaPath:"#/items/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data0.integrity !== undefined && func0.call(data0, "integrity")){
let data15 = data0.integrity;
if(typeof data15 === "string"){
if(func54(data15) < 1){
const err37 = {instancePath:instancePath+"/" + i0+"/integrity",schemaPath:"#/items/properties/integrity/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(!pattern18.test(data15)){
const err38 = {instancePath:instancePath+"/" + i0+"/integrity",schemaPath:"#/items/properties/integrity/pattern",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},message:"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\""};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/" + i0+"/integrity",schemaPath:"#/items/properties/integrity/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
else {
const err40 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
}
else {
const err41 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
validate69.errors = vErrors;
return errors === 0;
}

const schema28 = {"type":"object","additionalProperties":false,"required":[],"properties":{"unsigned":{"type":"string","enum":["warn","deny","allow"]},"identities":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["identity","issuer"],"properties":{"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}}},"allowUnsignedProcess":{"type":"boolean"},"trustedRoot":{"type":"string","minLength":1}}};

function validate71(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!((((key0 === "unsigned") || (key0 === "identities")) || (key0 === "allowUnsignedProcess")) || (key0 === "trustedRoot"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.unsigned !== undefined && func0.call(data, "unsigned")){
let data0 = data.unsigned;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/unsigned",schemaPath:"#/properties/unsigned/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!(((data0 === "warn") || (data0 === "deny")) || (data0 === "allow"))){
const err2 = {instancePath:instancePath+"/unsigned",schemaPath:"#/properties/unsigned/enum",keyword:"enum",params:{allowedValues: schema28.properties.unsigned.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.identities !== undefined && func0.call(data, "identities")){
let data1 = data.identities;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if((data2.identity === undefined) || (!(func0.call(data2, "identity")))){
const err3 = {instancePath:instancePath+"/identities/" + i0,schemaPath:"#/properties/identities/items/required",keyword:"required",params:{missingProperty: "identity"},message:"must have required property '"+"identity"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data2.issuer === undefined) || (!(func0.call(data2, "issuer")))){
const err4 = {instancePath:instancePath+"/identities/" + i0,schemaPath:"#/properties/identities/items/required",keyword:"required",params:{missingProperty: "issuer"},message:"must have required property '"+"issuer"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
for(const key1 of Object.keys(data2)){
if(!((key1 === "identity") || (key1 === "issuer"))){
const err5 = {instancePath:instancePath+"/identities/" + i0,schemaPath:"#/properties/identities/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data2.identity !== undefined && func0.call(data2, "identity")){
let data3 = data2.identity;
if(typeof data3 === "string"){
if(func54(data3) < 1){
const err6 = {instancePath:instancePath+"/identities/" + i0+"/identity",schemaPath:"#/properties/identities/items/properties/identity/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/identities/" + i0+"/identity",schemaPath:"#/properties/identities/items/properties/identity/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data2.issuer !== undefined && func0.call(data2, "issuer")){
let data4 = data2.issuer;
if(typeof data4 === "string"){
if(func54(data4) < 1){
const err8 = {instancePath:instancePath+"/identities/" + i0+"/issuer",schemaPath:"#/properties/identities/items/properties/issuer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/identities/" + i0+"/issuer",schemaPath:"#/properties/identities/items/properties/issuer/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/identities/" + i0,schemaPath:"#/properties/identities/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/identities",schemaPath:"#/properties/identities/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.allowUnsignedProcess !== undefined && func0.call(data, "allowUnsignedProcess")){
if(typeof data.allowUnsignedProcess !== "boolean"){
const err12 = {instancePath:instancePath+"/allowUnsignedProcess",schemaPath:"#/properties/allowUnsignedProcess/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.trustedRoot !== undefined && func0.call(data, "trustedRoot")){
let data6 = data.trustedRoot;
if(typeof data6 === "string"){
if(func54(data6) < 1){
const err13 = {instancePath:instancePath+"/trustedRoot",schemaPath:"#/properties/trustedRoot/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/trustedRoot",schemaPath:"#/properties/trustedRoot/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
validate71.errors = vErrors;
return errors === 0;
}


function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.tasks === undefined) || (!(func0.call(data, "tasks")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "tasks"},message:"must have required property '"+"tasks"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(func0.call(schema7.properties, key0))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.tasks !== undefined && func0.call(data, "tasks")){
let data0 = data.tasks;
if(Array.isArray(data0)){
if(data0.length < 1){
const err2 = {instancePath:instancePath+"/tasks",schemaPath:"#/properties/tasks/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(!(validate23(data0[i0], {instancePath:instancePath+"/tasks/" + i0,parentData:data0,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
}
else {
const err3 = {instancePath:instancePath+"/tasks",schemaPath:"#/properties/tasks/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.inputs !== undefined && func0.call(data, "inputs")){
let data2 = data.inputs;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
const err4 = {instancePath:instancePath+"/inputs",schemaPath:"#/properties/inputs/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.outputs !== undefined && func0.call(data, "outputs")){
let data3 = data.outputs;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err5 = {instancePath:instancePath+"/outputs",schemaPath:"#/properties/outputs/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.vars !== undefined && func0.call(data, "vars")){
let data4 = data.vars;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
const err6 = {instancePath:instancePath+"/vars",schemaPath:"#/properties/vars/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.varsFiles !== undefined && func0.call(data, "varsFiles")){
let data5 = data.varsFiles;
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
let data6 = data5[i1];
if(typeof data6 === "string"){
if(func54(data6) < 1){
const err7 = {instancePath:instancePath+"/varsFiles/" + i1,schemaPath:"#/properties/varsFiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/varsFiles/" + i1,schemaPath:"#/properties/varsFiles/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/varsFiles",schemaPath:"#/properties/varsFiles/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.policy !== undefined && func0.call(data, "policy")){
if(!(validate34(data.policy, {instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData}))){
vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
errors = vErrors.length;
}
}
if(data.runtime !== undefined && func0.call(data, "runtime")){
if(!(validate40(data.runtime, {instancePath:instancePath+"/runtime",parentData:data,parentDataProperty:"runtime",rootData}))){
vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
errors = vErrors.length;
}
}
if(data.memory !== undefined && func0.call(data, "memory")){
let data9 = data.memory;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key1 of Object.keys(data9)){
if(!((key1 === "working") || (key1 === "longTerm"))){
const err10 = {instancePath:instancePath+"/memory",schemaPath:"#/properties/memory/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data9.working !== undefined && func0.call(data9, "working")){
let data10 = data9.working;
if(!(data10 && typeof data10 == "object" && !Array.isArray(data10))){
const err11 = {instancePath:instancePath+"/memory/working",schemaPath:"#/properties/memory/properties/working/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data9.longTerm !== undefined && func0.call(data9, "longTerm")){
if(!(validate46(data9.longTerm, {instancePath:instancePath+"/memory/longTerm",parentData:data9,parentDataProperty:"longTerm",rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
}
else {
const err12 = {instancePath:instancePath+"/memory",schemaPath:"#/properties/memory/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.compensation !== undefined && func0.call(data, "compensation")){
let data12 = data.compensation;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key2 of Object.keys(data12)){
if(!((key2 === "onFailure") || (key2 === "approval"))){
const err13 = {instancePath:instancePath+"/compensation",schemaPath:"#/properties/compensation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data12.onFailure !== undefined && func0.call(data12, "onFailure")){
let data13 = data12.onFailure;
if(typeof data13 !== "string"){
const err14 = {instancePath:instancePath+"/compensation/onFailure",schemaPath:"#/properties/compensation/properties/onFailure/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(!((data13 === "manual") || (data13 === "automatic"))){
const err15 = {instancePath:instancePath+"/compensation/onFailure",schemaPath:"#/properties/compensation/properties/onFailure/enum",keyword:"enum",params:{allowedValues: schema7.properties.compensation.properties.onFailure.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data12.approval !== undefined && func0.call(data12, "approval")){
let data14 = data12.approval;
if(typeof data14 !== "string"){
const err16 = {instancePath:instancePath+"/compensation/approval",schemaPath:"#/properties/compensation/properties/approval/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(!(((data14 === "policy") || (data14 === "never")) || (data14 === "always"))){
const err17 = {instancePath:instancePath+"/compensation/approval",schemaPath:"#/properties/compensation/properties/approval/enum",keyword:"enum",params:{allowedValues: schema7.properties.compensation.properties.approval.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath:instancePath+"/compensation",schemaPath:"#/properties/compensation/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.actions !== undefined && func0.call(data, "actions")){
if(!(validate48(data.actions, {instancePath:instancePath+"/actions",parentData:data,parentDataProperty:"actions",rootData}))){
vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
errors = vErrors.length;
}
}
if(data.subworkflows !== undefined && func0.call(data, "subworkflows")){
if(!(validate53(data.subworkflows, {instancePath:instancePath+"/subworkflows",parentData:data,parentDataProperty:"subworkflows",rootData}))){
vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);
errors = vErrors.length;
}
}
if(data.providers !== undefined && func0.call(data, "providers")){
if(!(validate56(data.providers, {instancePath:instancePath+"/providers",parentData:data,parentDataProperty:"providers",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
}
if(data.agents !== undefined && func0.call(data, "agents")){
if(!(validate60(data.agents, {instancePath:instancePath+"/agents",parentData:data,parentDataProperty:"agents",rootData}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
errors = vErrors.length;
}
}
if(data.tools !== undefined && func0.call(data, "tools")){
if(!(validate63(data.tools, {instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData}))){
vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
errors = vErrors.length;
}
}
if(data.mcpServers !== undefined && func0.call(data, "mcpServers")){
let data20 = data.mcpServers;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key3 of Object.keys(data20)){
let data21 = data20[key3];
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if((data21.url === undefined) || (!(func0.call(data21, "url")))){
const err19 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/mcpServers/additionalProperties/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
for(const key4 of Object.keys(data21)){
if(!((((key4 === "url") || (key4 === "headers")) || (key4 === "timeoutSeconds")) || (key4 === "protocolVersion"))){
const err20 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/mcpServers/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data21.url !== undefined && func0.call(data21, "url")){
let data22 = data21.url;
if(typeof data22 === "string"){
if(func54(data22) < 1){
const err21 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/mcpServers/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/mcpServers/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data21.headers !== undefined && func0.call(data21, "headers")){
let data23 = data21.headers;
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
for(const key5 of Object.keys(data23)){
if(!(validate36(data23[key5], {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data23,parentDataProperty:key5,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
const err23 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/mcpServers/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data21.timeoutSeconds !== undefined && func0.call(data21, "timeoutSeconds")){
let data25 = data21.timeoutSeconds;
if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){
const err24 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if((typeof data25 == "number") && (isFinite(data25))){
if(data25 > 86400 || isNaN(data25)){
const err25 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data25 < 1 || isNaN(data25)){
const err26 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
}
if(data21.protocolVersion !== undefined && func0.call(data21, "protocolVersion")){
let data26 = data21.protocolVersion;
if(typeof data26 === "string"){
if(func54(data26) < 1){
const err27 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/properties/mcpServers/additionalProperties/properties/protocolVersion/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/properties/mcpServers/additionalProperties/properties/protocolVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
else {
const err29 = {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/mcpServers/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
}
else {
const err30 = {instancePath:instancePath+"/mcpServers",schemaPath:"#/properties/mcpServers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data.a2aPeers !== undefined && func0.call(data, "a2aPeers")){
if(!(validate66(data.a2aPeers, {instancePath:instancePath+"/a2aPeers",parentData:data,parentDataProperty:"a2aPeers",rootData}))){
vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
errors = vErrors.length;
}
}
if(data.packs !== undefined && func0.call(data, "packs")){
if(!(validate69(data.packs, {instancePath:instancePath+"/packs",parentData:data,parentDataProperty:"packs",rootData}))){
vErrors = vErrors === null ? validate69.errors : vErrors.concat(validate69.errors);
errors = vErrors.length;
}
}
if(data.packTrust !== undefined && func0.call(data, "packTrust")){
if(!(validate71(data.packTrust, {instancePath:instancePath+"/packTrust",parentData:data,parentDataProperty:"packTrust",rootData}))){
vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
errors = vErrors.length;
}
}
if(data.output !== undefined && func0.call(data, "output")){
let data30 = data.output;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
for(const key6 of Object.keys(data30)){
if(!((key6 === "verbose") || (key6 === "showDiff"))){
const err31 = {instancePath:instancePath+"/output",schemaPath:"#/properties/output/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data30.verbose !== undefined && func0.call(data30, "verbose")){
if(typeof data30.verbose !== "boolean"){
const err32 = {instancePath:instancePath+"/output/verbose",schemaPath:"#/properties/output/properties/verbose/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data30.showDiff !== undefined && func0.call(data30, "showDiff")){
if(typeof data30.showDiff !== "boolean"){
const err33 = {instancePath:instancePath+"/output/showDiff",schemaPath:"#/properties/output/properties/showDiff/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/output",schemaPath:"#/properties/output/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
}
else {
const err35 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}


function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.apiVersion === undefined) || (!(func0.call(data, "apiVersion")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "apiVersion"},message:"must have required property '"+"apiVersion"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.kind === undefined) || (!(func0.call(data, "kind")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.metadata === undefined) || (!(func0.call(data, "metadata")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "metadata"},message:"must have required property '"+"metadata"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.spec === undefined) || (!(func0.call(data, "spec")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "spec"},message:"must have required property '"+"spec"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((((key0 === "apiVersion") || (key0 === "kind")) || (key0 === "metadata")) || (key0 === "spec"))){
const err4 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.apiVersion !== undefined && func0.call(data, "apiVersion")){
let data0 = data.apiVersion;
if(typeof data0 !== "string"){
const err5 = {instancePath:instancePath+"/apiVersion",schemaPath:"#/properties/apiVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!(data0 === "agentctl.dev/v1")){
const err6 = {instancePath:instancePath+"/apiVersion",schemaPath:"#/properties/apiVersion/enum",keyword:"enum",params:{allowedValues: schema6.properties.apiVersion.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.kind !== undefined && func0.call(data, "kind")){
let data1 = data.kind;
if(typeof data1 !== "string"){
const err7 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!(data1 === "Workflow")){
const err8 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema6.properties.kind.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.metadata !== undefined && func0.call(data, "metadata")){
let data2 = data.metadata;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if((data2.name === undefined) || (!(func0.call(data2, "name")))){
const err9 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
for(const key1 of Object.keys(data2)){
if(!(((key1 === "name") || (key1 === "description")) || (key1 === "labels"))){
const err10 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data2.name !== undefined && func0.call(data2, "name")){
let data3 = data2.name;
if(typeof data3 === "string"){
if(func54(data3) < 1){
const err11 = {instancePath:instancePath+"/metadata/name",schemaPath:"#/properties/metadata/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(!pattern0.test(data3)){
const err12 = {instancePath:instancePath+"/metadata/name",schemaPath:"#/properties/metadata/properties/name/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/metadata/name",schemaPath:"#/properties/metadata/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data2.description !== undefined && func0.call(data2, "description")){
if(typeof data2.description !== "string"){
const err14 = {instancePath:instancePath+"/metadata/description",schemaPath:"#/properties/metadata/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data2.labels !== undefined && func0.call(data2, "labels")){
let data5 = data2.labels;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 of Object.keys(data5)){
if(typeof data5[key2] !== "string"){
const err15 = {instancePath:instancePath+"/metadata/labels/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metadata/properties/labels/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/metadata/labels",schemaPath:"#/properties/metadata/properties/labels/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.spec !== undefined && func0.call(data, "spec")){
if(!(validate22(data.spec, {instancePath:instancePath+"/spec",parentData:data,parentDataProperty:"spec",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}

exports.secretReference = validate74;
const schema29 = {"type":"object","additionalProperties":false,"required":[],"properties":{"env":{"type":"string","minLength":1,"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"},"file":{"type":"string","minLength":1},"process":{"type":"object","additionalProperties":false,"required":["command"],"properties":{"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string","maxLength":4096},"maxItems":64},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":60},"outputLimitBytes":{"type":"integer","minimum":1,"maximum":65536}}}},"minProperties":1,"maxProperties":1,"definitions":{}};

function validate74(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(Object.keys(data).length > 1){
const err0 = {instancePath,schemaPath:"#/maxProperties",keyword:"maxProperties",params:{limit: 1},message:"must NOT have more than 1 properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(Object.keys(data).length < 1){
const err1 = {instancePath,schemaPath:"#/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((key0 === "env") || (key0 === "file")) || (key0 === "process"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.env !== undefined && func0.call(data, "env")){
let data0 = data.env;
if(typeof data0 === "string"){
if(func54(data0) < 1){
const err3 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!pattern2.test(data0)){
const err4 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\""};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.file !== undefined && func0.call(data, "file")){
let data1 = data.file;
if(typeof data1 === "string"){
if(func54(data1) < 1){
const err6 = {instancePath:instancePath+"/file",schemaPath:"#/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/file",schemaPath:"#/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.process !== undefined && func0.call(data, "process")){
let data2 = data.process;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if((data2.command === undefined) || (!(func0.call(data2, "command")))){
const err8 = {instancePath:instancePath+"/process",schemaPath:"#/properties/process/required",keyword:"required",params:{missingProperty: "command"},message:"must have required property '"+"command"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
for(const key1 of Object.keys(data2)){
if(!((((key1 === "command") || (key1 === "args")) || (key1 === "timeoutSeconds")) || (key1 === "outputLimitBytes"))){
const err9 = {instancePath:instancePath+"/process",schemaPath:"#/properties/process/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data2.command !== undefined && func0.call(data2, "command")){
let data3 = data2.command;
if(typeof data3 === "string"){
if(func54(data3) < 1){
const err10 = {instancePath:instancePath+"/process/command",schemaPath:"#/properties/process/properties/command/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/process/command",schemaPath:"#/properties/process/properties/command/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data2.args !== undefined && func0.call(data2, "args")){
let data4 = data2.args;
if(Array.isArray(data4)){
if(data4.length > 64){
const err12 = {instancePath:instancePath+"/process/args",schemaPath:"#/properties/process/properties/args/maxItems",keyword:"maxItems",params:{limit: 64},message:"must NOT have more than 64 items"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
let data5 = data4[i0];
if(typeof data5 === "string"){
if(func54(data5) > 4096){
const err13 = {instancePath:instancePath+"/process/args/" + i0,schemaPath:"#/properties/process/properties/args/items/maxLength",keyword:"maxLength",params:{limit: 4096},message:"must NOT have more than 4096 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/process/args/" + i0,schemaPath:"#/properties/process/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/process/args",schemaPath:"#/properties/process/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data2.timeoutSeconds !== undefined && func0.call(data2, "timeoutSeconds")){
let data6 = data2.timeoutSeconds;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err16 = {instancePath:instancePath+"/process/timeoutSeconds",schemaPath:"#/properties/process/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 60 || isNaN(data6)){
const err17 = {instancePath:instancePath+"/process/timeoutSeconds",schemaPath:"#/properties/process/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 60},message:"must be <= 60"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data6 < 1 || isNaN(data6)){
const err18 = {instancePath:instancePath+"/process/timeoutSeconds",schemaPath:"#/properties/process/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
if(data2.outputLimitBytes !== undefined && func0.call(data2, "outputLimitBytes")){
let data7 = data2.outputLimitBytes;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err19 = {instancePath:instancePath+"/process/outputLimitBytes",schemaPath:"#/properties/process/properties/outputLimitBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 65536 || isNaN(data7)){
const err20 = {instancePath:instancePath+"/process/outputLimitBytes",schemaPath:"#/properties/process/properties/outputLimitBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 65536},message:"must be <= 65536"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data7 < 1 || isNaN(data7)){
const err21 = {instancePath:instancePath+"/process/outputLimitBytes",schemaPath:"#/properties/process/properties/outputLimitBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
}
else {
const err22 = {instancePath:instancePath+"/process",schemaPath:"#/properties/process/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
else {
const err23 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
validate74.errors = vErrors;
return errors === 0;
}

exports.fakeOptions = validate75;
const schema30 = {"type":"object","additionalProperties":false,"required":[],"properties":{"delayMs":{"type":"integer","minimum":0,"maximum":9007199254740991},"failFirst":{"type":"integer","minimum":0,"maximum":9007199254740991},"toolInput":{"type":"object"},"finalText":{"type":"string"}},"definitions":{}};

function validate75(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!((((key0 === "delayMs") || (key0 === "failFirst")) || (key0 === "toolInput")) || (key0 === "finalText"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.delayMs !== undefined && func0.call(data, "delayMs")){
let data0 = data.delayMs;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/delayMs",schemaPath:"#/properties/delayMs/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
const err2 = {instancePath:instancePath+"/delayMs",schemaPath:"#/properties/delayMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 0 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/delayMs",schemaPath:"#/properties/delayMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(data.failFirst !== undefined && func0.call(data, "failFirst")){
let data1 = data.failFirst;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/failFirst",schemaPath:"#/properties/failFirst/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/failFirst",schemaPath:"#/properties/failFirst/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/failFirst",schemaPath:"#/properties/failFirst/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
if(data.toolInput !== undefined && func0.call(data, "toolInput")){
let data2 = data.toolInput;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
const err7 = {instancePath:instancePath+"/toolInput",schemaPath:"#/properties/toolInput/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.finalText !== undefined && func0.call(data, "finalText")){
if(typeof data.finalText !== "string"){
const err8 = {instancePath:instancePath+"/finalText",schemaPath:"#/properties/finalText/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
validate75.errors = vErrors;
return errors === 0;
}

exports.openaiOptions = validate76;
const schema31 = {"type":"object","additionalProperties":false,"required":[],"properties":{"store":{"type":"boolean"},"parallelToolCalls":{"type":"boolean"},"reasoningContext":{"type":"string","enum":["auto","current_turn","all_turns"]},"promptCacheMode":{"type":"string","enum":["implicit","explicit"]},"promptCacheTtl":{"type":"string","enum":["30m"]},"safetyIdentifier":{"type":"string","minLength":1}},"definitions":{}};

function validate76(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!((((((key0 === "store") || (key0 === "parallelToolCalls")) || (key0 === "reasoningContext")) || (key0 === "promptCacheMode")) || (key0 === "promptCacheTtl")) || (key0 === "safetyIdentifier"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.store !== undefined && func0.call(data, "store")){
if(typeof data.store !== "boolean"){
const err1 = {instancePath:instancePath+"/store",schemaPath:"#/properties/store/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.parallelToolCalls !== undefined && func0.call(data, "parallelToolCalls")){
if(typeof data.parallelToolCalls !== "boolean"){
const err2 = {instancePath:instancePath+"/parallelToolCalls",schemaPath:"#/properties/parallelToolCalls/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.reasoningContext !== undefined && func0.call(data, "reasoningContext")){
let data2 = data.reasoningContext;
if(typeof data2 !== "string"){
const err3 = {instancePath:instancePath+"/reasoningContext",schemaPath:"#/properties/reasoningContext/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!(((data2 === "auto") || (data2 === "current_turn")) || (data2 === "all_turns"))){
const err4 = {instancePath:instancePath+"/reasoningContext",schemaPath:"#/properties/reasoningContext/enum",keyword:"enum",params:{allowedValues: schema31.properties.reasoningContext.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.promptCacheMode !== undefined && func0.call(data, "promptCacheMode")){
let data3 = data.promptCacheMode;
if(typeof data3 !== "string"){
const err5 = {instancePath:instancePath+"/promptCacheMode",schemaPath:"#/properties/promptCacheMode/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!((data3 === "implicit") || (data3 === "explicit"))){
const err6 = {instancePath:instancePath+"/promptCacheMode",schemaPath:"#/properties/promptCacheMode/enum",keyword:"enum",params:{allowedValues: schema31.properties.promptCacheMode.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.promptCacheTtl !== undefined && func0.call(data, "promptCacheTtl")){
let data4 = data.promptCacheTtl;
if(typeof data4 !== "string"){
const err7 = {instancePath:instancePath+"/promptCacheTtl",schemaPath:"#/properties/promptCacheTtl/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!(data4 === "30m")){
const err8 = {instancePath:instancePath+"/promptCacheTtl",schemaPath:"#/properties/promptCacheTtl/enum",keyword:"enum",params:{allowedValues: schema31.properties.promptCacheTtl.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.safetyIdentifier !== undefined && func0.call(data, "safetyIdentifier")){
let data5 = data.safetyIdentifier;
if(typeof data5 === "string"){
if(func54(data5) < 1){
const err9 = {instancePath:instancePath+"/safetyIdentifier",schemaPath:"#/properties/safetyIdentifier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/safetyIdentifier",schemaPath:"#/properties/safetyIdentifier/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate76.errors = vErrors;
return errors === 0;
}

exports.anthropicOptions = validate77;
const schema32 = {"type":"object","additionalProperties":false,"required":[],"properties":{"promptCacheTtl":{"type":"string","enum":["5m","1h"]}},"definitions":{}};

function validate77(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!(key0 === "promptCacheTtl")){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.promptCacheTtl !== undefined && func0.call(data, "promptCacheTtl")){
let data0 = data.promptCacheTtl;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/promptCacheTtl",schemaPath:"#/properties/promptCacheTtl/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!((data0 === "5m") || (data0 === "1h"))){
const err2 = {instancePath:instancePath+"/promptCacheTtl",schemaPath:"#/properties/promptCacheTtl/enum",keyword:"enum",params:{allowedValues: schema32.properties.promptCacheTtl.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate77.errors = vErrors;
return errors === 0;
}

exports.noOptions = validate78;
const schema33 = {"type":"object","additionalProperties":false,"required":[],"properties":{},"definitions":{}};

function validate78(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate78.errors = vErrors;
return errors === 0;
}


/***/ })

};
