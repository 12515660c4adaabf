export const id = 9309;
export const ids = [9309];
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

/***/ 86915:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ asBudgets),
/* harmony export */   e: () => (/* binding */ dimensionOf)
/* harmony export */ });
/** `maxProviderRequests` limits `providerRequests`. */
function dimensionOf(budget) {
    return budget.replace(/^max(.)/, (_, first) => first.toLowerCase());
}
/** The limits under the names that `runtime.budgets` gives them. */
function asBudgets(limits) {
    const nameOf = (dimension) => `max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`;
    return Object.fromEntries(Object.entries(limits).map(([dimension, limit]) => [nameOf(dimension), limit]));
}


/***/ }),

/***/ 41170:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ engineVariables)
/* harmony export */ });
/** What a container engine's own client reads. Values reach the container through its environment, so these are taken. */
const engineVariables = [
    'HOME',
    'PATH',
    'TEMP',
    'TMP',
    'TMPDIR',
    'XDG_CONFIG_HOME',
    'XDG_RUNTIME_DIR',
    'CONTAINER_HOST',
    'CONTAINER_CONNECTION',
    'PODMAN_CONNECTIONS_CONF',
    'DOCKER_HOST',
    'DOCKER_CONFIG',
    'DOCKER_CONTEXT',
    'DOCKER_CERT_PATH',
    'DOCKER_TLS_VERIFY',
];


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
/* harmony import */ var _budgets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86915);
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
        const dimension = (0,_budgets_js__WEBPACK_IMPORTED_MODULE_4__/* .dimensionOf */ .e)(key);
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

/***/ 19309:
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
// EXTERNAL MODULE: ./src/workflow/definitions/kinds.ts
var definitions_kinds = __webpack_require__(35819);
// EXTERNAL MODULE: ./src/workflow/tasks/call.ts + 1 modules
var tasks_call = __webpack_require__(86545);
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
    // On a task that gives a secret, `idempotency` also says that any value of it will do.
    const ofChanges = ['reconcile', 'produces', ...(syntax.secrets ? [] : ['idempotency'])];
    if (!(0,definitions_kinds/* canMutate */.JP)(kind))
        refuse(ofChanges, `means nothing for ${name}, which changes nothing`);
    if (!(0,definitions_kinds/* canBeUndone */.NH)(kind))
        refuse(['compensate'], `has nothing to undo: ${name} changes nothing`);
    if (!kind.kind.startsWith('process.') && !(0,definitions_kinds/* needsDeclaration */.St)(kind.kind))
        refuse(['reads'], `is only for tasks that run a process, which ${name} does not`);
    if (syntax.precondition && isSurelyChange(syntax, call)) {
        const help = 'put it on the task that checks whether the change is needed';
        faults.invalid((0,workflow_faults.at)(origin, 'precondition'), '"precondition" means nothing for a task that makes a change', help);
    }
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
    if (syntax.within !== undefined &&
        syntax.run !== undefined &&
        syntax.scope === 'external' &&
        !syntax.idempotency) {
        const help = 'wait in a task of its own that only looks, or write "idempotency: idempotent" if repeating does no harm';
        faults.invalid((0,workflow_faults.at)(origin, 'within'), '"within" would repeat a command that changes the outside world', help);
    }
    if (syntax.scope === undefined && hasUnknownScope(syntax, call)) {
        faults.warn('incompatible_state', (0,workflow_faults.at)(origin, 'uses'), `nothing says whether "${syntax.id}" changes more than the runner, so a re-run will stop and ask`, 'add "scope: runner" or "scope: external" to the task');
    }
}
/** A call that stays on the runner executes in every attempt, so it may serve to look at something. */
function isSurelyChange({ run, once, scope }, call) {
    const { kind } = call;
    if (once !== undefined || kind.traits?.effectClass === 'workspace_mutate')
        return true;
    if (!(0,definitions_kinds/* canMutate */.JP)(kind) || scope === 'runner')
        return false;
    if (run !== undefined)
        return scope === 'external';
    return !(0,definitions_kinds/* canObserve */.hb)(kind) || (0,tasks_call/* mutatingMethodOf */.Gi)(call) !== undefined;
}
function hasUnknownScope({ idempotency }, { kind, action }) {
    const repeatable = ['pure', 'idempotent', 'keyed'].includes(idempotency ?? action?.syntax.idempotency ?? '');
    return kind.kind === definitions_kinds/* SHELL_KIND */.OA || (kind.kind === definitions_kinds/* EXTENSION_KIND */.BM && !repeatable);
}

// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
// EXTERNAL MODULE: ./src/workflow/definitions/container-engine.ts
var container_engine = __webpack_require__(41170);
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
    const refuse = (keys, reason) => refuseKeys(syntax, keys, reason, origin, faults);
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
    const { command, args, cwd } = syntax;
    (0,templates/* warnOfUnfilled */.pv)({ command, args, cwd }, origin, faults, 'use "run" or "once" for a command that takes values');
    if (syntax.isolation !== 'container') {
        if (!faults.isLost((0,workflow_faults.at)(origin, 'isolation')))
            refuse(['container'], 'needs "isolation: container"');
        return;
    }
    demand(['container'], '"isolation: container"');
    for (const name of Object.keys(syntax.env ?? {}).filter((name) => container_engine/* engineVariables */.C.includes(name))) {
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
    /** A name that is not found may be set after all, so it is not reported. */
    isIncomplete = false;
    declared = new Map();
    tasks = new Map();
    constructor(faults, files) {
        this.faults = faults;
        this.files = files;
    }
    /** For sub-workflows that nothing uses: their variables are for a workflow that does use them to set. */
    forUnused() {
        const variables = new Variables(this.faults, this.files);
        variables.isIncomplete = true;
        return variables;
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
            else if (!this.isIncomplete) {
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
                this.isIncomplete = true;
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
    return (0,json/* fieldsFrom */.En)(variables, ({ template }) => template);
}
function readsOf(variables) {
    return [...variables.values()].flatMap(({ reads }) => reads);
}

// EXTERNAL MODULE: ./src/workflow/schema/tasks.ts
var tasks = __webpack_require__(69035);
// EXTERNAL MODULE: ./src/kernel/children.ts
var children = __webpack_require__(18610);
// EXTERNAL MODULE: ./src/kernel/suggest.ts
var suggest = __webpack_require__(21631);
;// CONCATENATED MODULE: ./src/workflow/tasks/item-keys.ts




function segmentsOf(path) {
    return path.replace(/^\./, '').split('.');
}
/** The value of each item at `foreach.key`. */
function keysOfItems(items, key, origin, faults) {
    const path = segmentsOf(key);
    if (path.some(children/* namesCredential */.si)) {
        const message = `"${key}" is named like a credential, and a child's key is shown to anyone`;
        faults.invalid((0,workflow_faults.at)(origin, 'key'), message, 'give each item a name, and use that');
        return [];
    }
    const seen = new Set();
    return items.map((item, index) => {
        const here = (0,workflow_faults.at)(origin, 'items', index);
        const value = (0,json/* valueAt */.fK)(item, path) ?? undefined;
        if (value === undefined) {
            faults.invalid(here, `this item has no value at the key "${key}"`, helpFor(item, path));
        }
        else if (seen.has((0,json/* canonicalJson */.dj)(value))) {
            faults.invalid((0,workflow_faults.at)(here, ...path), `an earlier item has the same "${key}"`, 'each item needs a key of its own');
        }
        else
            seen.add((0,json/* canonicalJson */.dj)(value));
        return value;
    });
}
function helpFor(item, [first = '']) {
    if ((0,json/* isJsonObject */.OW)(item))
        return Object.hasOwn(item, first) ? undefined : (0,suggest/* suggestion */.h)(first, Object.keys(item));
    return Array.isArray(item) ? undefined : 'an item that is not written as a map is its own key: remove "key"';
}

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
        refuseKeys(syntax, ['when', 'always', 'teardown', 'foreach', 'matrix'], 'cannot stand beside "loop"', origin, faults);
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
function foreachBindings({ items, as, key, maxItems }, bind, site) {
    if (!fits(items.length, maxItems, (0,workflow_faults.at)(site.origin, 'foreach'), site))
        return [];
    const keys = key === undefined ? [] : keysOfItems(items, key, (0,workflow_faults.at)(site.origin, 'foreach'), site.compilation.faults);
    return items.map((item, index) => ({
        key: keys[index],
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
function childOf(parent, index, { written, vars, key }) {
    const id = `${parent.id}--${String(index).padStart(4, '0')}-${(0,digest/* digestOf */.ol)(written).slice(0, 12)}`;
    const expansion = { parent: parent.id, index, bindings: written, ...(key !== undefined && { key }) };
    return Object.assign({}, parent, { id, vars: { ...parent.vars, ...vars }, expansion });
}
function gatherer({ id, origin, needs, failure, always, teardown, precondition }, work) {
    // With no children, it still stands between what the task needs and what needs the task.
    const task = plainTask(id, origin, work, work.children.length > 0 ? work.children : needs, failure);
    return {
        ...task,
        ...(always && { always }),
        ...(teardown && { teardown }),
        ...(precondition && { precondition }),
    };
}

;// CONCATENATED MODULE: ./src/workflow/tasks/probe.ts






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
    const mutatingMethod = (0,tasks_call/* mutatingMethodOf */.Gi)(call);
    if (form === 'uses' && (!(0,definitions_kinds/* canObserve */.hb)(call.kind) || mutatingMethod)) {
        const what = mutatingMethod ? `a ${mutatingMethod} request` : call.kind.kind;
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
    allowOnly(syntax, ['route', 'when', 'vars', 'varsFiles', 'always', 'teardown', 'precondition', 'outputSchema'], 'a router', origin, faults);
    const { route } = syntax;
    const here = (0,workflow_faults.at)(origin, 'route');
    if (!route) {
        if (!faults.isLost(here))
            faults.invalid((0,workflow_faults.at)(origin, 'uses'), 'a router needs "route"');
        return noWork;
    }
    for (const [i, { equals }] of route.cases.entries()) {
        (0,templates/* warnOfUnfilled */.pv)({ equals }, (0,workflow_faults.at)(here, 'cases', i), faults, 'write the value out');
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
    const meaningless = [
        'scope',
        'idempotency',
        'reconcile',
        'reads',
        'produces',
        'memoryWrites',
        'within',
    ];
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
    const { failure = 'stop', always, teardown, timeoutSeconds, approval, idempotency } = syntax;
    const retry = syntax.retry ?? agent?.retry ?? singleTry;
    const task = { id, origin, work, needs: idsOf(needs, scope), vars: {}, failure, retry };
    if (syntax.when !== undefined)
        task.when = parser.condition(syntax.when, (0,workflow_faults.at)(origin, 'when'));
    if (syntax.loop)
        task.when = parser.condition(syntax.loop.while, (0,workflow_faults.at)(origin, 'loop', 'while'), { inLoop: true });
    if (always || teardown)
        task.always = true;
    if (teardown)
        task.teardown = true;
    if (teardown && always === false)
        faults.invalid((0,workflow_faults.at)(origin, 'always'), 'a teardown always runs, so "always" cannot be false', 'remove "always"');
    if (syntax.precondition)
        task.precondition = true;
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
    if (syntax.reads)
        task.reads = parser.value(syntax.reads, (0,workflow_faults.at)(origin, 'reads'));
    if (syntax.produces)
        task.produces = parser.value(syntax.produces, (0,workflow_faults.at)(origin, 'produces'));
    if (syntax.secrets)
        task.secrets = syntax.secrets.map(segmentsOf);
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
    /** Duplicates count towards the limit too, since each can spell out sub-workflows without end. */
    droppedCount = 0;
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
                this.droppedCount += this.drafts.splice(count).length;
            ids.add(syntax.id);
            if (this.drafts.length + this.droppedCount > MAX_TASKS) {
                compilation.faults.fatal('schema_violation', origin, `the plan passes the limit of ${MAX_TASKS} tasks here`);
            }
        }
    }
    /** A sub-workflow that nothing uses still has its faults reported, except in what it needs from outside. */
    checkUnused() {
        const { catalog, variables } = this.compilation;
        const scratch = new TaskList({ ...this.compilation, variables: variables.forUnused() }, this.agents, this.invoked);
        for (const item of catalog.items.subworkflows.values()) {
            if (this.invoked.has(item.name))
                continue;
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
    const { spec, origin, source, catalog, faults, userSchemas } = compilation;
    const each = (items, convert) => [...items.values()].map((item) => [item.name, convert(item, compilation)]);
    const useVariable = 'for a value that is computed, use "vars"';
    (0,templates/* warnOfUnfilled */.pv)(spec.inputs, (0,workflow_faults.at)(origin, 'inputs'), faults, useVariable);
    (0,templates/* warnOfUnfilled */.pv)(spec.memory.working, (0,workflow_faults.at)(origin, 'memory', 'working'), faults, useVariable);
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
const holdsLists = ['items', 'prefixItems', 'allOf', 'anyOf', 'oneOf'];
const newerKeywords = `prefixItems unevaluatedItems unevaluatedProperties dependentSchemas dependentRequired
  minContains maxContains $dynamicRef`.split(/\s+/);
async function checkUserSchemas({ userSchemas, faults }) {
    if (userSchemas.size === 0)
        return;
    const { formatNames, isDraft7 } = await Promise.all(/* import() */[__webpack_require__.e(1294), __webpack_require__.e(790)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    for (const [schema, origin] of userSchemas) {
        const before = faults.errorCount;
        const dialect = isDraft7(schema.$schema)
            ? { name: 'draft-07', ignoredKeywords: newerKeywords, formatNames }
            : { name: 'draft 2020-12', ignoredKeywords: ['additionalItems'], formatNames };
        checkKeywords(schema, origin, dialect, faults);
        if (faults.errorCount > before)
            continue;
        try {
            await (0,json_schema/* validatorOf */.q)(schema);
        }
        catch (error) {
            faults.invalid(origin, `this is not a valid JSON Schema: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}
/** The validator passes over whatever it does not know, so each of these slips would check nothing. */
function checkKeywords(schema, origin, dialect, faults) {
    for (const [key, value] of Object.entries(schema)) {
        const here = (0,workflow_faults.at)(origin, key);
        if (dialect.ignoredKeywords.includes(key)) {
            faults.invalid(here, `"${key}" means nothing in ${dialect.name}`, '"$schema" chooses the draft');
        }
        else if (!keywords.includes(key) && !key.startsWith('x-')) {
            const closest = (0,suggest/* didYouMean */.a)(key, keywords);
            const help = closest
                ? `did you mean "${closest}"?`
                : 'name fields under "properties", and start your own keywords with x-';
            faults.invalid(here, `"${key}" is not a JSON Schema keyword`, help);
        }
        else if (key === 'format' && typeof value === 'string' && !dialect.formatNames.includes(value)) {
            // JSON Schema allows any name here, as a note for other readers.
            faults.warn('schema_violation', here, `the format "${value}" is not checked`, (0,suggest/* suggestion */.h)(value, dialect.formatNames));
        }
        for (const [child, place] of subschemasOf(key, value, here)) {
            if ((0,json/* isJsonObject */.OW)(child))
                checkKeywords(child, place, dialect, faults);
            else if (typeof child !== 'boolean')
                faults.invalid(place, 'a schema must be a map, true or false', 'write a type as { type: NAME }');
        }
    }
}
function subschemasOf(keyword, value, origin) {
    if (holdsLists.includes(keyword) && Array.isArray(value))
        return value.map((item, i) => [item, (0,workflow_faults.at)(origin, i)]);
    if (holdsSchemas.includes(keyword))
        return [[value, origin]];
    if (!holdsNamedSchemas.includes(keyword) || !(0,json/* isJsonObject */.OW)(value))
        return [];
    return Object.entries(value)
        .filter(([, child]) => keyword !== 'dependencies' || !Array.isArray(child))
        .map(([name, child]) => [child, (0,workflow_faults.at)(origin, name)]);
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

// EXTERNAL MODULE: ./src/workflow/locate.ts
var locate = __webpack_require__(14351);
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
    const sources = { [file]: text, ...ofPacks?.sources };
    (0,locate/* offerDocuments */.v)(sources, faults.documents);
    return {
        plan: {
            name: metadata.name,
            file,
            ...ofPacks,
            sources,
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
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48906);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _kernel_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43975);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82240);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59624);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44653);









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
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(values)) {
            this.faults.invalid(origin, 'a variable file must be a map of names to values');
            return undefined;
        }
        const slip = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .slipIn */ .qS)(values);
        if (slip)
            this.faults.invalid(origin, slip);
        for (const key of includeKeys.filter((key) => Object.hasOwn(values, key))) {
            this.faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_6__.at)(origin, key), 'a variable file cannot include others', 'list each one in varsFiles');
        }
        if (source)
            this.captured.set(`variables ${source.prefix} ${name}`, values);
        return { values, origin };
    }
    parse(file, text) {
        try {
            const document = this.faults.documents.get(file) ?? (0,_kernel_yaml_js__WEBPACK_IMPORTED_MODULE_5__.parseYaml)(text, file);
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
            return { file: (0,_text_file_js__WEBPACK_IMPORTED_MODULE_8__/* .displayPath */ .Gt)(this.workingDirectory, path), text: this.texts.get(path) ?? this.load(path) };
        }
        catch (error) {
            this.faults.error('missing_reference', usedAt, (0,_text_file_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadableMessage */ .Pr)(name, error));
            return undefined;
        }
    }
    load(path) {
        if (this.texts.size >= MAX_FILES)
            throw new Error(`a workflow may name ${MAX_FILES} files`);
        const text = (0,_text_file_js__WEBPACK_IMPORTED_MODULE_8__/* .readTextFile */ .Gu)(path, 1);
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
    (0,_text_file_js__WEBPACK_IMPORTED_MODULE_8__/* .assertSize */ .Sl)({ size: listed.bytes.length }, 1);
    return { file: listed.file, text: (0,_text_file_js__WEBPACK_IMPORTED_MODULE_8__/* .decodeText */ .g7)(listed.bytes) };
}
function refuseEscape(name, path, root, noun = 'the workspace') {
    if (name.split(/[\\/]/).includes('..'))
        throw new Error('its path may not hold ".."');
    if (!(0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)))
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
        input: (0,_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .mapOf */ .A7)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsFrom */ .En)(args, ({ template }) => template)),
        references: [...args.values()].flatMap(({ references }) => references).sort(byPlace),
    };
}
/** Checks what is known before rendering. `partial`: the rest of the keys come from elsewhere. */
function checkArguments(kind, args, origin, faults, { partial = false } = {}) {
    const originOf = ([key = '', ...rest]) => (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(args.get(String(key))?.origin ?? origin, ...rest);
    const written = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsFrom */ .En)(args, (argument) => argument.written);
    const violations = kind.validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(written)) ? [] : kind.validate.errors;
    const problems = (0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_3__.describeViolations)(kind.inputSchema, written, violations).filter((problem) => !dependsOnRendering(problem, args) && !(partial && problem.path.length === 0));
    for (const { path, message, help } of problems) {
        const named = path.length === 0 ? message.replace('the value', kind.kind) : message;
        faults.invalid(originOf(path), named, help);
    }
    if (partial || !kind.check || problems.some(({ keyword }) => keyword !== 'additionalProperties'))
        return;
    const known = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsFrom */ .En)(args, ({ template }) => (0,_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .literalOf */ .Zc)(template));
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
  Gi: () => (/* binding */ mutatingMethodOf),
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
        if (quoted === '\\\n')
            return '';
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
/** As in `bash -ceo pipefail SCRIPT`. */
const takesOptionName = /^[-+][a-z]*o/i;
/** The indexes of the words that a shell in the command would run as code. */
function scriptsOf(words) {
    const scripts = [];
    let shell;
    let inScript = false;
    for (const [i, word] of words.entries()) {
        if (inScript) {
            scripts.push(i);
            // A POSIX shell takes one script. What follows it are its arguments, which are safe.
            const isOption = /^[-+]/.test(word) || takesOptionName.test(words[i - 1] ?? '');
            if (shell === 'posix' && !isOption)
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
/** The HTTP method that the call spells out, unless it only observes. */
function mutatingMethodOf({ args }) {
    const method = (0,templates/* literalOf */.Zc)(args.get('method')?.template);
    return typeof method === 'string' && !/^(?:GET|HEAD|OPTIONS)$/i.test(method) ? method : undefined;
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


/***/ }),

/***/ 95280:
/***/ (function (__unused_webpack_module, exports, __webpack_require__) {


exports.workflow = validate21;
const schema6 = {"type":"object","additionalProperties":false,"required":["apiVersion","kind","metadata","spec"],"properties":{"apiVersion":{"type":"string","enum":["agentctl.dev/v1"]},"kind":{"type":"string","enum":["Workflow"]},"metadata":{"type":"object","additionalProperties":false,"required":["name"],"properties":{"name":{"type":"string","minLength":1,"pattern":"\\S"},"description":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}}}},"spec":{"$ref":"#/definitions/field15"}},"definitions":{"task":{"type":"object","additionalProperties":false,"required":["id"],"properties":{"id":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"needs":{"type":"array","items":{"type":"string","minLength":1}},"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"within":{"type":"number","minimum":0,"maximum":86400},"when":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"failure":{"type":"string","enum":["stop","continue","warn"]},"always":{"type":"boolean"},"teardown":{"type":"boolean"},"precondition":{"type":"boolean"},"approval":{"type":"string","enum":["always"]},"scope":{"type":"string","enum":["runner","external"]},"idempotency":{"type":"string","enum":["idempotent","keyed"]},"reads":{"type":"array","items":{"type":"string","minLength":1}},"produces":{"type":"array","items":{"type":"string","minLength":1},"minItems":1},"secrets":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"}},"outputSchema":{"type":"object"},"memoryWrites":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true,"minItems":1},"reconcile":{"$ref":"#/definitions/field16"},"compensate":{"$ref":"#/definitions/field17"},"foreach":{"type":"object","additionalProperties":false,"required":["items"],"properties":{"items":{"type":"array","items":{}},"as":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"key":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"matrix":{"type":"object","additionalProperties":false,"required":["axes"],"properties":{"axes":{"type":"object","additionalProperties":{"type":"array","items":{}},"minProperties":1,"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"loop":{"type":"object","additionalProperties":false,"required":["maxIterations","while"],"properties":{"maxIterations":{"type":"integer","minimum":1,"maximum":64},"while":{"type":"string","minLength":1},"initial":{}}},"route":{"$ref":"#/definitions/field18"}}},"retry":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxAttempts":{"type":"integer","minimum":1,"maximum":20},"backoffMs":{"type":"integer","minimum":0,"maximum":60000}}},"secret":{},"field0":{"type":"object","additionalProperties":false,"required":[],"properties":{"allowedSchemes":{"type":"array","items":{"type":"string","enum":["https","http"]},"minItems":1},"allowedPorts":{"type":"array","items":{"type":"integer","minimum":1,"maximum":65535}},"allowPrivate":{"type":"boolean"},"allowProxy":{"type":"boolean"},"customCa":{"$ref":"#/definitions/secret"},"connectTimeoutSeconds":{"type":"integer","minimum":1,"maximum":120},"maxResponseBytes":{"type":"integer","minimum":1,"maximum":67108864}}},"field1":{"type":"object","additionalProperties":false,"required":[],"properties":{"workspaceRoot":{"type":"string","minLength":1},"writableRoots":{"type":"array","items":{"type":"string","minLength":1}},"environmentAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"networkAllowlist":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"}},"ephemeralHosts":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^[^\\s/*]+$"}},"processAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"secretFileRoots":{"type":"array","items":{"type":"string","minLength":1}},"secretProcessAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"toolsAllow":{"type":"array","items":{"type":"string","minLength":1}},"toolsDeny":{"type":"array","items":{"type":"string","minLength":1}},"approval":{"type":"string","enum":["never","mutations","high_risk","always"]},"nonInteractive":{"type":"string","enum":["pause","deny_approval","fail"]},"network":{"$ref":"#/definitions/field0"}}},"field2":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxTasks":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxExpansionItems":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxLoopIterations":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProviderRequests":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTurns":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxToolCalls":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTotalTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxWallTimeSeconds":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProcessOutputBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxArtifactBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostMicrousd":{"type":"integer","minimum":1,"maximum":9007199254740991}}},"field3":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["inputMicrousdPerMillionTokens","outputMicrousdPerMillionTokens"],"properties":{"inputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"outputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"reasoningMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheReadMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheWriteMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"minProperties":1,"propertyNames":{"pattern":"^[^/]+/.+$"}},"field4":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxConcurrency":{"type":"integer","minimum":1,"maximum":64},"defaultTimeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"budgets":{"$ref":"#/definitions/field2"},"pricing":{"type":"object","additionalProperties":false,"required":["version","models"],"properties":{"version":{"type":"string","minLength":1,"pattern":"\\S"},"models":{"$ref":"#/definitions/field3"}}}}},"field5":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","enum":["sqlite"]},"namespace":{"type":"string","minLength":1},"retentionDays":{"type":"integer","minimum":1,"maximum":36500},"embedding":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"dimensions":{"type":"integer","minimum":8,"maximum":4096}}}}},"field6":{"type":"object","additionalProperties":false,"required":["image"],"properties":{"image":{"type":"string","minLength":1,"pattern":"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"runtime":{"type":"string","enum":["auto","docker","podman"]},"memoryLimitBytes":{"type":"integer","minimum":16777216,"maximum":17179869184},"cpuLimitMillis":{"type":"integer","minimum":1,"maximum":64000},"pidsLimit":{"type":"integer","minimum":1,"maximum":4096}}},"field7":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","minLength":1},"description":{"type":"string"},"with":{"type":"object"},"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string"}},"cwd":{"type":"string","minLength":1},"env":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"stdoutLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"stderrLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"combinedOutputLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"isolation":{"type":"string","enum":["process","container"]},"container":{"$ref":"#/definitions/field6"},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"protocolVersion":{"type":"string","enum":["agentctl.dev/process-extension/v1"]},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capabilities":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}},"field8":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","inputSchema","outputSchema","tasks"],"properties":{"version":{"type":"string","minLength":1,"pattern":"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"inputs":{"type":"object"},"outputs":{"type":"object"},"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1}}}},"field9":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","enum":["fake","openai","azure_openai","anthropic","google","openai_chat"]},"endpoint":{"type":"string","minLength":1},"credential":{"$ref":"#/definitions/secret"},"apiVersion":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}}}}},"field10":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["provider","model"],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"description":{"type":"string"},"instructions":{"type":"string","minLength":1},"instructionsFile":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"tools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"maxTurns":{"type":"integer","minimum":1,"maximum":64},"maxToolCalls":{"type":"integer","minimum":0,"maximum":256},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"retry":{"$ref":"#/definitions/retry"},"reasoning":{"type":"object","additionalProperties":false,"required":["effort"],"properties":{"effort":{"type":"string","enum":["none","low","medium","high","xhigh","max"]},"mode":{"type":"string","enum":["standard","pro"]}}},"structuredOutput":{"type":"object"},"usageLimit":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}},"stream":{"type":"boolean"},"providerOptions":{"type":"object"}}}},"field11":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind","description","inputSchema","outputSchema","capability","risk","effectClass","idempotency","retrySafe","timeoutSeconds"],"properties":{"kind":{"type":"string","enum":["builtin.echo","builtin.workspace.read","builtin.workspace.write"]},"description":{"type":"string","minLength":1},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capability":{"type":"string","minLength":1},"risk":{"type":"string","enum":["low","medium","high","critical"]},"effectClass":{"type":"string","enum":["pure","internal_state","observe","workspace_mutate","external_mutate","process_execution","network","model","remote_agent"]},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"retrySafe":{"type":"boolean"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"approval":{"type":"string","enum":["policy","never","always"]},"secrets":{"type":"array","items":{},"maxItems":0},"network":{"type":"array","items":{},"maxItems":0}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"field12":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["cardUrl"],"properties":{"cardUrl":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"maxPolls":{"type":"integer","minimum":1,"maximum":1000},"pollIntervalMs":{"type":"integer","minimum":1,"maximum":60000},"protocolVersion":{"type":"string","minLength":1}}}},"field13":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","version"],"properties":{"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}},"path":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"}}}},"field14":{"type":"object","additionalProperties":false,"required":[],"properties":{"unsigned":{"type":"string","enum":["warn","deny","allow"]},"identities":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["identity","issuer"],"properties":{"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}}},"allowUnsignedProcess":{"type":"boolean"},"trustedRoot":{"type":"string","minLength":1}}},"field15":{"type":"object","additionalProperties":false,"required":["tasks"],"properties":{"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1},"inputs":{"type":"object"},"outputs":{"type":"object"},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"policy":{"$ref":"#/definitions/field1"},"runtime":{"$ref":"#/definitions/field4"},"memory":{"type":"object","additionalProperties":false,"required":[],"properties":{"working":{"type":"object"},"longTerm":{"$ref":"#/definitions/field5"}}},"compensation":{"type":"object","additionalProperties":false,"required":[],"properties":{"onFailure":{"type":"string","enum":["manual","automatic"]},"approval":{"type":"string","enum":["policy","never","always"]}}},"actions":{"$ref":"#/definitions/field7"},"subworkflows":{"$ref":"#/definitions/field8"},"providers":{"$ref":"#/definitions/field9"},"agents":{"$ref":"#/definitions/field10"},"tools":{"$ref":"#/definitions/field11"},"mcpServers":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["url"],"properties":{"url":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"protocolVersion":{"type":"string","minLength":1}}}},"a2aPeers":{"$ref":"#/definitions/field12"},"packs":{"$ref":"#/definitions/field13"},"packTrust":{"$ref":"#/definitions/field14"},"output":{"type":"object","additionalProperties":false,"required":[],"properties":{"verbose":{"type":"boolean"},"showDiff":{"type":"boolean"}}}}},"field16":{"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"notApplied":{"type":"object","minProperties":1},"within":{"type":"number","minimum":0,"maximum":86400}}},"field17":{"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400}}},"field18":{"type":"object","additionalProperties":false,"required":["select","cases"],"properties":{"select":{"type":"string","minLength":1},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["equals","tasks"],"properties":{"equals":{},"tasks":{"type":"array","items":{"type":"string","minLength":1},"minItems":1}}},"minItems":1},"default":{"type":"array","items":{"type":"string","minLength":1}}}}}};
const func2 = (__webpack_require__(36214)["default"]);
const pattern0 = new RegExp("\\S", "u");
const schema7 = {"type":"object","additionalProperties":false,"required":["tasks"],"properties":{"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1},"inputs":{"type":"object"},"outputs":{"type":"object"},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"policy":{"$ref":"#/definitions/field1"},"runtime":{"$ref":"#/definitions/field4"},"memory":{"type":"object","additionalProperties":false,"required":[],"properties":{"working":{"type":"object"},"longTerm":{"$ref":"#/definitions/field5"}}},"compensation":{"type":"object","additionalProperties":false,"required":[],"properties":{"onFailure":{"type":"string","enum":["manual","automatic"]},"approval":{"type":"string","enum":["policy","never","always"]}}},"actions":{"$ref":"#/definitions/field7"},"subworkflows":{"$ref":"#/definitions/field8"},"providers":{"$ref":"#/definitions/field9"},"agents":{"$ref":"#/definitions/field10"},"tools":{"$ref":"#/definitions/field11"},"mcpServers":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["url"],"properties":{"url":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"protocolVersion":{"type":"string","minLength":1}}}},"a2aPeers":{"$ref":"#/definitions/field12"},"packs":{"$ref":"#/definitions/field13"},"packTrust":{"$ref":"#/definitions/field14"},"output":{"type":"object","additionalProperties":false,"required":[],"properties":{"verbose":{"type":"boolean"},"showDiff":{"type":"boolean"}}}}};
const func3 = Object.prototype.hasOwnProperty;
const schema8 = {"type":"object","additionalProperties":false,"required":["id"],"properties":{"id":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"needs":{"type":"array","items":{"type":"string","minLength":1}},"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"within":{"type":"number","minimum":0,"maximum":86400},"when":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"failure":{"type":"string","enum":["stop","continue","warn"]},"always":{"type":"boolean"},"teardown":{"type":"boolean"},"precondition":{"type":"boolean"},"approval":{"type":"string","enum":["always"]},"scope":{"type":"string","enum":["runner","external"]},"idempotency":{"type":"string","enum":["idempotent","keyed"]},"reads":{"type":"array","items":{"type":"string","minLength":1}},"produces":{"type":"array","items":{"type":"string","minLength":1},"minItems":1},"secrets":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"}},"outputSchema":{"type":"object"},"memoryWrites":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true,"minItems":1},"reconcile":{"$ref":"#/definitions/field16"},"compensate":{"$ref":"#/definitions/field17"},"foreach":{"type":"object","additionalProperties":false,"required":["items"],"properties":{"items":{"type":"array","items":{}},"as":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"key":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"matrix":{"type":"object","additionalProperties":false,"required":["axes"],"properties":{"axes":{"type":"object","additionalProperties":{"type":"array","items":{}},"minProperties":1,"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"loop":{"type":"object","additionalProperties":false,"required":["maxIterations","while"],"properties":{"maxIterations":{"type":"integer","minimum":1,"maximum":64},"while":{"type":"string","minLength":1},"initial":{}}},"route":{"$ref":"#/definitions/field18"}}};
const pattern1 = new RegExp("^[A-Za-z][A-Za-z0-9_-]*$", "u");
const pattern2 = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
const pattern3 = new RegExp("^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$", "u");
const schema9 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxAttempts":{"type":"integer","minimum":1,"maximum":20},"backoffMs":{"type":"integer","minimum":0,"maximum":60000}}};

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((key0 === "maxAttempts") || (key0 === "backoffMs"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.maxAttempts !== undefined){
let data0 = data.maxAttempts;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
errors = add(vErrors ??= [], instancePath+"/maxAttempts","#/properties/maxAttempts/type","type",{type: "integer"},"must be integer");
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 20 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxAttempts","#/properties/maxAttempts/maximum","maximum",{comparison: "<=", limit: 20},"must be <= 20");
}
if(data0 < 1 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxAttempts","#/properties/maxAttempts/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.backoffMs !== undefined){
let data1 = data.backoffMs;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/backoffMs","#/properties/backoffMs/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 60000 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/backoffMs","#/properties/backoffMs/maximum","maximum",{comparison: "<=", limit: 60000},"must be <= 60000");
}
if(data1 < 0 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/backoffMs","#/properties/backoffMs/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate24.errors = vErrors;
return errors === 0;
}

const schema10 = {"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"notApplied":{"type":"object","minProperties":1},"within":{"type":"number","minimum":0,"maximum":86400}}};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((((key0 === "uses") || (key0 === "with")) || (key0 === "run")) || (key0 === "env")) || (key0 === "cwd")) || (key0 === "notApplied")) || (key0 === "within"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.uses !== undefined){
let data0 = data.uses;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/type","type",{type: "string"},"must be string");
}
}
if(data.with !== undefined){
let data1 = data.with;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
errors = add(vErrors ??= [], instancePath+"/with","#/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data.run !== undefined){
let data2 = data.run;
if((typeof data2 !== "string") && (!(Array.isArray(data2)))){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/type","type",{type: schema10.properties.run.type},"must be string,array");
}
if(Array.isArray(data2)){
if(data2.length < 1){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(typeof data2[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/run/" + i0,"#/properties/run/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.env !== undefined){
let data4 = data.env;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
const _errs12 = errors;
if(typeof key1 === "string"){
if(!pattern2.test(key1)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid3 = _errs12 === errors;
if(!valid3){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames","propertyNames",{propertyName: key1},"property name must be valid");
}
}
for(const key2 in data4){
let data5 = data4[key2];
if((typeof data5 !== "string") && (!(data5 && typeof data5 == "object" && !Array.isArray(data5)))){
errors = add(vErrors ??= [], instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema10.properties.env.additionalProperties.type},"must be string,object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
let data6 = data.cwd;
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data.notApplied !== undefined){
let data7 = data.notApplied;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(Object.keys(data7).length < 1){
errors = add(vErrors ??= [], instancePath+"/notApplied","#/properties/notApplied/minProperties","minProperties",{limit: 1},"must NOT have fewer than 1 properties");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/notApplied","#/properties/notApplied/type","type",{type: "object"},"must be object");
}
}
if(data.within !== undefined){
let data8 = data.within;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 86400 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data8 < 0 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate26.errors = vErrors;
return errors === 0;
}

const schema11 = {"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400}}};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((((((key0 === "uses") || (key0 === "with")) || (key0 === "run")) || (key0 === "env")) || (key0 === "cwd")) || (key0 === "once")) || (key0 === "retry")) || (key0 === "timeoutSeconds"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.uses !== undefined){
let data0 = data.uses;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/type","type",{type: "string"},"must be string");
}
}
if(data.with !== undefined){
let data1 = data.with;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
errors = add(vErrors ??= [], instancePath+"/with","#/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data.run !== undefined){
let data2 = data.run;
if((typeof data2 !== "string") && (!(Array.isArray(data2)))){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/type","type",{type: schema11.properties.run.type},"must be string,array");
}
if(Array.isArray(data2)){
if(data2.length < 1){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(typeof data2[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/run/" + i0,"#/properties/run/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.env !== undefined){
let data4 = data.env;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
const _errs12 = errors;
if(typeof key1 === "string"){
if(!pattern2.test(key1)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid3 = _errs12 === errors;
if(!valid3){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames","propertyNames",{propertyName: key1},"property name must be valid");
}
}
for(const key2 in data4){
let data5 = data4[key2];
if((typeof data5 !== "string") && (!(data5 && typeof data5 == "object" && !Array.isArray(data5)))){
errors = add(vErrors ??= [], instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema11.properties.env.additionalProperties.type},"must be string,object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
let data6 = data.cwd;
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data.once !== undefined){
let data7 = data.once;
if((typeof data7 !== "string") && (!(Array.isArray(data7)))){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/type","type",{type: schema11.properties.once.type},"must be string,array");
}
if(Array.isArray(data7)){
if(data7.length < 1){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
if(typeof data7[i1] !== "string"){
errors = add(vErrors ??= [], instancePath+"/once/" + i1,"#/properties/once/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.retry !== undefined){
if(!(validate24(data.retry, {instancePath:instancePath+"/retry",parentData:data,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data.timeoutSeconds !== undefined){
let data10 = data.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate28.errors = vErrors;
return errors === 0;
}

const schema12 = {"type":"object","additionalProperties":false,"required":["select","cases"],"properties":{"select":{"type":"string","minLength":1},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["equals","tasks"],"properties":{"equals":{},"tasks":{"type":"array","items":{"type":"string","minLength":1},"minItems":1}}},"minItems":1},"default":{"type":"array","items":{"type":"string","minLength":1}}}};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.select === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "select"},"must have required property '"+"select"+"'");
}
if(data.cases === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "cases"},"must have required property '"+"cases"+"'");
}
for(const key0 in data){
if(!(((key0 === "select") || (key0 === "cases")) || (key0 === "default"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.select !== undefined){
let data0 = data.select;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/select","#/properties/select/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/select","#/properties/select/type","type",{type: "string"},"must be string");
}
}
if(data.cases !== undefined){
let data1 = data.cases;
if(Array.isArray(data1)){
if(data1.length < 1){
errors = add(vErrors ??= [], instancePath+"/cases","#/properties/cases/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.equals === undefined){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/required","required",{missingProperty: "equals"},"must have required property '"+"equals"+"'");
}
if(data2.tasks === undefined){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/required","required",{missingProperty: "tasks"},"must have required property '"+"tasks"+"'");
}
for(const key1 in data2){
if(!((key1 === "equals") || (key1 === "tasks"))){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data2.tasks !== undefined){
let data3 = data2.tasks;
if(Array.isArray(data3)){
if(data3.length < 1){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks","#/properties/cases/items/properties/tasks/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks/" + i1,"#/properties/cases/items/properties/tasks/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks/" + i1,"#/properties/cases/items/properties/tasks/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks","#/properties/cases/items/properties/tasks/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases","#/properties/cases/type","type",{type: "array"},"must be array");
}
}
if(data.default !== undefined){
let data5 = data.default;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/default/" + i2,"#/properties/default/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/default/" + i2,"#/properties/default/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/default","#/properties/default/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate31.errors = vErrors;
return errors === 0;
}

const emptyObj0 = Object.create(null);

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "id"},"must have required property '"+"id"+"'");
}
for(const key0 in data){
if(!(func3.call(schema8.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.id !== undefined){
let data0 = data.id;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/id","#/properties/id/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern1.test(data0)){
errors = add(vErrors ??= [], instancePath+"/id","#/properties/id/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/id","#/properties/id/type","type",{type: "string"},"must be string");
}
}
if(data.needs !== undefined){
let data1 = data.needs;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/needs/" + i0,"#/properties/needs/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/needs/" + i0,"#/properties/needs/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/needs","#/properties/needs/type","type",{type: "array"},"must be array");
}
}
if(data.uses !== undefined){
let data3 = data.uses;
if(typeof data3 === "string"){
if(func2(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/type","type",{type: "string"},"must be string");
}
}
if(data.with !== undefined){
let data4 = data.with;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/with","#/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data.run !== undefined){
let data5 = data.run;
if((typeof data5 !== "string") && (!(Array.isArray(data5)))){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/type","type",{type: schema8.properties.run.type},"must be string,array");
}
if(Array.isArray(data5)){
if(data5.length < 1){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(typeof data5[i1] !== "string"){
errors = add(vErrors ??= [], instancePath+"/run/" + i1,"#/properties/run/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.env !== undefined){
let data7 = data.env;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key1 in data7){
const _errs18 = errors;
if(typeof key1 === "string"){
if(!pattern2.test(key1)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid5 = _errs18 === errors;
if(!valid5){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames","propertyNames",{propertyName: key1},"property name must be valid");
}
}
for(const key2 in data7){
let data8 = data7[key2];
if((typeof data8 !== "string") && (!(data8 && typeof data8 == "object" && !Array.isArray(data8)))){
errors = add(vErrors ??= [], instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema8.properties.env.additionalProperties.type},"must be string,object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
let data9 = data.cwd;
if(typeof data9 === "string"){
if(func2(data9) < 1){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data.once !== undefined){
let data10 = data.once;
if((typeof data10 !== "string") && (!(Array.isArray(data10)))){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/type","type",{type: schema8.properties.once.type},"must be string,array");
}
if(Array.isArray(data10)){
if(data10.length < 1){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len2 = data10.length;
for(let i2=0; i2<len2; i2++){
if(typeof data10[i2] !== "string"){
errors = add(vErrors ??= [], instancePath+"/once/" + i2,"#/properties/once/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.retry !== undefined){
if(!(validate24(data.retry, {instancePath:instancePath+"/retry",parentData:data,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data.timeoutSeconds !== undefined){
let data13 = data.timeoutSeconds;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 86400 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data13 < 1 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.within !== undefined){
let data14 = data.within;
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 86400 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data14 < 0 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
if(data.when !== undefined){
let data15 = data.when;
if(typeof data15 === "string"){
if(func2(data15) < 1){
errors = add(vErrors ??= [], instancePath+"/when","#/properties/when/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/when","#/properties/when/type","type",{type: "string"},"must be string");
}
}
if(data.vars !== undefined){
let data16 = data.vars;
if(!(data16 && typeof data16 == "object" && !Array.isArray(data16))){
errors = add(vErrors ??= [], instancePath+"/vars","#/properties/vars/type","type",{type: "object"},"must be object");
}
}
if(data.varsFiles !== undefined){
let data17 = data.varsFiles;
if(Array.isArray(data17)){
const len3 = data17.length;
for(let i3=0; i3<len3; i3++){
let data18 = data17[i3];
if(typeof data18 === "string"){
if(func2(data18) < 1){
errors = add(vErrors ??= [], instancePath+"/varsFiles/" + i3,"#/properties/varsFiles/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/varsFiles/" + i3,"#/properties/varsFiles/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/varsFiles","#/properties/varsFiles/type","type",{type: "array"},"must be array");
}
}
if(data.failure !== undefined){
let data19 = data.failure;
if(typeof data19 !== "string"){
errors = add(vErrors ??= [], instancePath+"/failure","#/properties/failure/type","type",{type: "string"},"must be string");
}
if(!(((data19 === "stop") || (data19 === "continue")) || (data19 === "warn"))){
errors = add(vErrors ??= [], instancePath+"/failure","#/properties/failure/enum","enum",{allowedValues: schema8.properties.failure.enum},"must be equal to one of the allowed values");
}
}
if(data.always !== undefined){
if(typeof data.always !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/always","#/properties/always/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.teardown !== undefined){
if(typeof data.teardown !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/teardown","#/properties/teardown/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.precondition !== undefined){
if(typeof data.precondition !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/precondition","#/properties/precondition/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.approval !== undefined){
let data23 = data.approval;
if(typeof data23 !== "string"){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/type","type",{type: "string"},"must be string");
}
if(!(data23 === "always")){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/enum","enum",{allowedValues: schema8.properties.approval.enum},"must be equal to one of the allowed values");
}
}
if(data.scope !== undefined){
let data24 = data.scope;
if(typeof data24 !== "string"){
errors = add(vErrors ??= [], instancePath+"/scope","#/properties/scope/type","type",{type: "string"},"must be string");
}
if(!((data24 === "runner") || (data24 === "external"))){
errors = add(vErrors ??= [], instancePath+"/scope","#/properties/scope/enum","enum",{allowedValues: schema8.properties.scope.enum},"must be equal to one of the allowed values");
}
}
if(data.idempotency !== undefined){
let data25 = data.idempotency;
if(typeof data25 !== "string"){
errors = add(vErrors ??= [], instancePath+"/idempotency","#/properties/idempotency/type","type",{type: "string"},"must be string");
}
if(!((data25 === "idempotent") || (data25 === "keyed"))){
errors = add(vErrors ??= [], instancePath+"/idempotency","#/properties/idempotency/enum","enum",{allowedValues: schema8.properties.idempotency.enum},"must be equal to one of the allowed values");
}
}
if(data.reads !== undefined){
let data26 = data.reads;
if(Array.isArray(data26)){
const len4 = data26.length;
for(let i4=0; i4<len4; i4++){
let data27 = data26[i4];
if(typeof data27 === "string"){
if(func2(data27) < 1){
errors = add(vErrors ??= [], instancePath+"/reads/" + i4,"#/properties/reads/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/reads/" + i4,"#/properties/reads/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/reads","#/properties/reads/type","type",{type: "array"},"must be array");
}
}
if(data.produces !== undefined){
let data28 = data.produces;
if(Array.isArray(data28)){
if(data28.length < 1){
errors = add(vErrors ??= [], instancePath+"/produces","#/properties/produces/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len5 = data28.length;
for(let i5=0; i5<len5; i5++){
let data29 = data28[i5];
if(typeof data29 === "string"){
if(func2(data29) < 1){
errors = add(vErrors ??= [], instancePath+"/produces/" + i5,"#/properties/produces/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/produces/" + i5,"#/properties/produces/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/produces","#/properties/produces/type","type",{type: "array"},"must be array");
}
}
if(data.secrets !== undefined){
let data30 = data.secrets;
if(Array.isArray(data30)){
const len6 = data30.length;
for(let i6=0; i6<len6; i6++){
let data31 = data30[i6];
if(typeof data31 === "string"){
if(func2(data31) < 1){
errors = add(vErrors ??= [], instancePath+"/secrets/" + i6,"#/properties/secrets/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern3.test(data31)){
errors = add(vErrors ??= [], instancePath+"/secrets/" + i6,"#/properties/secrets/items/pattern","pattern",{pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"must match pattern \""+"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secrets/" + i6,"#/properties/secrets/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secrets","#/properties/secrets/type","type",{type: "array"},"must be array");
}
}
if(data.outputSchema !== undefined){
let data32 = data.outputSchema;
if(!(data32 && typeof data32 == "object" && !Array.isArray(data32))){
errors = add(vErrors ??= [], instancePath+"/outputSchema","#/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data.memoryWrites !== undefined){
let data33 = data.memoryWrites;
if(Array.isArray(data33)){
if(data33.length < 1){
errors = add(vErrors ??= [], instancePath+"/memoryWrites","#/properties/memoryWrites/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len7 = data33.length;
for(let i7=0; i7<len7; i7++){
let data34 = data33[i7];
if(typeof data34 === "string"){
if(func2(data34) < 1){
errors = add(vErrors ??= [], instancePath+"/memoryWrites/" + i7,"#/properties/memoryWrites/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/memoryWrites/" + i7,"#/properties/memoryWrites/items/type","type",{type: "string"},"must be string");
}
}
let i8 = data33.length;
let j0;
if(i8 > 1){
const indices0 = Object.create(emptyObj0);
for(;i8--;){
let item0 = data33[i8];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
errors = add(vErrors ??= [], instancePath+"/memoryWrites","#/properties/memoryWrites/uniqueItems","uniqueItems",{i: i8, j: j0},"must NOT have duplicate items (items ## "+j0+" and "+i8+" are identical)");
break;
}
indices0[item0] = i8;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/memoryWrites","#/properties/memoryWrites/type","type",{type: "array"},"must be array");
}
}
if(data.reconcile !== undefined){
if(!(validate26(data.reconcile, {instancePath:instancePath+"/reconcile",parentData:data,parentDataProperty:"reconcile",rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
}
if(data.compensate !== undefined){
if(!(validate28(data.compensate, {instancePath:instancePath+"/compensate",parentData:data,parentDataProperty:"compensate",rootData}))){
vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
errors = vErrors.length;
}
}
if(data.foreach !== undefined){
let data37 = data.foreach;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.items === undefined){
errors = add(vErrors ??= [], instancePath+"/foreach","#/properties/foreach/required","required",{missingProperty: "items"},"must have required property '"+"items"+"'");
}
for(const key3 in data37){
if(!((((key3 === "items") || (key3 === "as")) || (key3 === "key")) || (key3 === "maxItems"))){
errors = add(vErrors ??= [], instancePath+"/foreach","#/properties/foreach/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data37.items !== undefined){
if(!(Array.isArray(data37.items))){
errors = add(vErrors ??= [], instancePath+"/foreach/items","#/properties/foreach/properties/items/type","type",{type: "array"},"must be array");
}
}
if(data37.as !== undefined){
let data39 = data37.as;
if(typeof data39 === "string"){
if(func2(data39) < 1){
errors = add(vErrors ??= [], instancePath+"/foreach/as","#/properties/foreach/properties/as/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern1.test(data39)){
errors = add(vErrors ??= [], instancePath+"/foreach/as","#/properties/foreach/properties/as/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/foreach/as","#/properties/foreach/properties/as/type","type",{type: "string"},"must be string");
}
}
if(data37.key !== undefined){
let data40 = data37.key;
if(typeof data40 === "string"){
if(func2(data40) < 1){
errors = add(vErrors ??= [], instancePath+"/foreach/key","#/properties/foreach/properties/key/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern3.test(data40)){
errors = add(vErrors ??= [], instancePath+"/foreach/key","#/properties/foreach/properties/key/pattern","pattern",{pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"must match pattern \""+"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/foreach/key","#/properties/foreach/properties/key/type","type",{type: "string"},"must be string");
}
}
if(data37.maxItems !== undefined){
let data41 = data37.maxItems;
if(!(((typeof data41 == "number") && (!(data41 % 1) && !isNaN(data41))) && (isFinite(data41)))){
errors = add(vErrors ??= [], instancePath+"/foreach/maxItems","#/properties/foreach/properties/maxItems/type","type",{type: "integer"},"must be integer");
}
if((typeof data41 == "number") && (isFinite(data41))){
if(data41 > 10000 || isNaN(data41)){
errors = add(vErrors ??= [], instancePath+"/foreach/maxItems","#/properties/foreach/properties/maxItems/maximum","maximum",{comparison: "<=", limit: 10000},"must be <= 10000");
}
if(data41 < 1 || isNaN(data41)){
errors = add(vErrors ??= [], instancePath+"/foreach/maxItems","#/properties/foreach/properties/maxItems/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/foreach","#/properties/foreach/type","type",{type: "object"},"must be object");
}
}
if(data.matrix !== undefined){
let data42 = data.matrix;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.axes === undefined){
errors = add(vErrors ??= [], instancePath+"/matrix","#/properties/matrix/required","required",{missingProperty: "axes"},"must have required property '"+"axes"+"'");
}
for(const key4 in data42){
if(!((key4 === "axes") || (key4 === "maxItems"))){
errors = add(vErrors ??= [], instancePath+"/matrix","#/properties/matrix/additionalProperties","additionalProperties",{additionalProperty: key4},"must NOT have additional properties");
}
}
if(data42.axes !== undefined){
let data43 = data42.axes;
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
if(Object.keys(data43).length < 1){
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/minProperties","minProperties",{limit: 1},"must NOT have fewer than 1 properties");
}
for(const key5 in data43){
const _errs91 = errors;
if(typeof key5 === "string"){
if(!pattern1.test(key5)){
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/propertyNames/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
var valid22 = _errs91 === errors;
if(!valid22){
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/propertyNames","propertyNames",{propertyName: key5},"property name must be valid");
}
}
for(const key6 in data43){
if(!(Array.isArray(data43[key6]))){
errors = add(vErrors ??= [], instancePath+"/matrix/axes/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/matrix/properties/axes/additionalProperties/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/type","type",{type: "object"},"must be object");
}
}
if(data42.maxItems !== undefined){
let data45 = data42.maxItems;
if(!(((typeof data45 == "number") && (!(data45 % 1) && !isNaN(data45))) && (isFinite(data45)))){
errors = add(vErrors ??= [], instancePath+"/matrix/maxItems","#/properties/matrix/properties/maxItems/type","type",{type: "integer"},"must be integer");
}
if((typeof data45 == "number") && (isFinite(data45))){
if(data45 > 10000 || isNaN(data45)){
errors = add(vErrors ??= [], instancePath+"/matrix/maxItems","#/properties/matrix/properties/maxItems/maximum","maximum",{comparison: "<=", limit: 10000},"must be <= 10000");
}
if(data45 < 1 || isNaN(data45)){
errors = add(vErrors ??= [], instancePath+"/matrix/maxItems","#/properties/matrix/properties/maxItems/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/matrix","#/properties/matrix/type","type",{type: "object"},"must be object");
}
}
if(data.loop !== undefined){
let data46 = data.loop;
if(data46 && typeof data46 == "object" && !Array.isArray(data46)){
if(data46.maxIterations === undefined){
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/required","required",{missingProperty: "maxIterations"},"must have required property '"+"maxIterations"+"'");
}
if(data46.while === undefined){
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/required","required",{missingProperty: "while"},"must have required property '"+"while"+"'");
}
for(const key7 in data46){
if(!(((key7 === "maxIterations") || (key7 === "while")) || (key7 === "initial"))){
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/additionalProperties","additionalProperties",{additionalProperty: key7},"must NOT have additional properties");
}
}
if(data46.maxIterations !== undefined){
let data47 = data46.maxIterations;
if(!(((typeof data47 == "number") && (!(data47 % 1) && !isNaN(data47))) && (isFinite(data47)))){
errors = add(vErrors ??= [], instancePath+"/loop/maxIterations","#/properties/loop/properties/maxIterations/type","type",{type: "integer"},"must be integer");
}
if((typeof data47 == "number") && (isFinite(data47))){
if(data47 > 64 || isNaN(data47)){
errors = add(vErrors ??= [], instancePath+"/loop/maxIterations","#/properties/loop/properties/maxIterations/maximum","maximum",{comparison: "<=", limit: 64},"must be <= 64");
}
if(data47 < 1 || isNaN(data47)){
errors = add(vErrors ??= [], instancePath+"/loop/maxIterations","#/properties/loop/properties/maxIterations/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data46.while !== undefined){
let data48 = data46.while;
if(typeof data48 === "string"){
if(func2(data48) < 1){
errors = add(vErrors ??= [], instancePath+"/loop/while","#/properties/loop/properties/while/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/loop/while","#/properties/loop/properties/while/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/type","type",{type: "object"},"must be object");
}
}
if(data.route !== undefined){
if(!(validate31(data.route, {instancePath:instancePath+"/route",parentData:data,parentDataProperty:"route",rootData}))){
vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate23.errors = vErrors;
return errors === 0;
}

const schema13 = {"type":"object","additionalProperties":false,"required":[],"properties":{"workspaceRoot":{"type":"string","minLength":1},"writableRoots":{"type":"array","items":{"type":"string","minLength":1}},"environmentAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"networkAllowlist":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"}},"ephemeralHosts":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^[^\\s/*]+$"}},"processAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"secretFileRoots":{"type":"array","items":{"type":"string","minLength":1}},"secretProcessAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"toolsAllow":{"type":"array","items":{"type":"string","minLength":1}},"toolsDeny":{"type":"array","items":{"type":"string","minLength":1}},"approval":{"type":"string","enum":["never","mutations","high_risk","always"]},"nonInteractive":{"type":"string","enum":["pause","deny_approval","fail"]},"network":{"$ref":"#/definitions/field0"}}};
const pattern9 = new RegExp("^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$", "u");
const pattern10 = new RegExp("^[^\\s/*]+$", "u");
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
for(const key0 in data){
if(!(((((((key0 === "allowedSchemes") || (key0 === "allowedPorts")) || (key0 === "allowPrivate")) || (key0 === "allowProxy")) || (key0 === "customCa")) || (key0 === "connectTimeoutSeconds")) || (key0 === "maxResponseBytes"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.allowedSchemes !== undefined){
let data0 = data.allowedSchemes;
if(Array.isArray(data0)){
if(data0.length < 1){
errors = add(vErrors ??= [], instancePath+"/allowedSchemes","#/properties/allowedSchemes/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/allowedSchemes/" + i0,"#/properties/allowedSchemes/items/type","type",{type: "string"},"must be string");
}
if(!((data1 === "https") || (data1 === "http"))){
errors = add(vErrors ??= [], instancePath+"/allowedSchemes/" + i0,"#/properties/allowedSchemes/items/enum","enum",{allowedValues: schema14.properties.allowedSchemes.items.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/allowedSchemes","#/properties/allowedSchemes/type","type",{type: "array"},"must be array");
}
}
if(data.allowedPorts !== undefined){
let data2 = data.allowedPorts;
if(Array.isArray(data2)){
const len1 = data2.length;
for(let i1=0; i1<len1; i1++){
let data3 = data2[i1];
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/allowedPorts/" + i1,"#/properties/allowedPorts/items/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 65535 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/allowedPorts/" + i1,"#/properties/allowedPorts/items/maximum","maximum",{comparison: "<=", limit: 65535},"must be <= 65535");
}
if(data3 < 1 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/allowedPorts/" + i1,"#/properties/allowedPorts/items/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/allowedPorts","#/properties/allowedPorts/type","type",{type: "array"},"must be array");
}
}
if(data.allowPrivate !== undefined){
if(typeof data.allowPrivate !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/allowPrivate","#/properties/allowPrivate/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.allowProxy !== undefined){
if(typeof data.allowProxy !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/allowProxy","#/properties/allowProxy/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.customCa !== undefined){
if(!(validate36(data.customCa, {instancePath:instancePath+"/customCa",parentData:data,parentDataProperty:"customCa",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
if(data.connectTimeoutSeconds !== undefined){
let data7 = data.connectTimeoutSeconds;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
errors = add(vErrors ??= [], instancePath+"/connectTimeoutSeconds","#/properties/connectTimeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 120 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/connectTimeoutSeconds","#/properties/connectTimeoutSeconds/maximum","maximum",{comparison: "<=", limit: 120},"must be <= 120");
}
if(data7 < 1 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/connectTimeoutSeconds","#/properties/connectTimeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxResponseBytes !== undefined){
let data8 = data.maxResponseBytes;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
errors = add(vErrors ??= [], instancePath+"/maxResponseBytes","#/properties/maxResponseBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 67108864 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/maxResponseBytes","#/properties/maxResponseBytes/maximum","maximum",{comparison: "<=", limit: 67108864},"must be <= 67108864");
}
if(data8 < 1 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/maxResponseBytes","#/properties/maxResponseBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate35.errors = vErrors;
return errors === 0;
}


function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func3.call(schema13.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.workspaceRoot !== undefined){
let data0 = data.workspaceRoot;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/workspaceRoot","#/properties/workspaceRoot/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/workspaceRoot","#/properties/workspaceRoot/type","type",{type: "string"},"must be string");
}
}
if(data.writableRoots !== undefined){
let data1 = data.writableRoots;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/writableRoots/" + i0,"#/properties/writableRoots/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/writableRoots/" + i0,"#/properties/writableRoots/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/writableRoots","#/properties/writableRoots/type","type",{type: "array"},"must be array");
}
}
if(data.environmentAllowlist !== undefined){
let data3 = data.environmentAllowlist;
if(Array.isArray(data3)){
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/environmentAllowlist/" + i1,"#/properties/environmentAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/environmentAllowlist/" + i1,"#/properties/environmentAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/environmentAllowlist","#/properties/environmentAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.networkAllowlist !== undefined){
let data5 = data.networkAllowlist;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/networkAllowlist/" + i2,"#/properties/networkAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern9.test(data6)){
errors = add(vErrors ??= [], instancePath+"/networkAllowlist/" + i2,"#/properties/networkAllowlist/items/pattern","pattern",{pattern: "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"},"must match pattern \""+"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/networkAllowlist/" + i2,"#/properties/networkAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/networkAllowlist","#/properties/networkAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.ephemeralHosts !== undefined){
let data7 = data.ephemeralHosts;
if(Array.isArray(data7)){
const len3 = data7.length;
for(let i3=0; i3<len3; i3++){
let data8 = data7[i3];
if(typeof data8 === "string"){
if(func2(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts/" + i3,"#/properties/ephemeralHosts/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern10.test(data8)){
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts/" + i3,"#/properties/ephemeralHosts/items/pattern","pattern",{pattern: "^[^\\s/*]+$"},"must match pattern \""+"^[^\\s/*]+$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts/" + i3,"#/properties/ephemeralHosts/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts","#/properties/ephemeralHosts/type","type",{type: "array"},"must be array");
}
}
if(data.processAllowlist !== undefined){
let data9 = data.processAllowlist;
if(Array.isArray(data9)){
const len4 = data9.length;
for(let i4=0; i4<len4; i4++){
let data10 = data9[i4];
if(typeof data10 === "string"){
if(func2(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/processAllowlist/" + i4,"#/properties/processAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/processAllowlist/" + i4,"#/properties/processAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/processAllowlist","#/properties/processAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.secretFileRoots !== undefined){
let data11 = data.secretFileRoots;
if(Array.isArray(data11)){
const len5 = data11.length;
for(let i5=0; i5<len5; i5++){
let data12 = data11[i5];
if(typeof data12 === "string"){
if(func2(data12) < 1){
errors = add(vErrors ??= [], instancePath+"/secretFileRoots/" + i5,"#/properties/secretFileRoots/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretFileRoots/" + i5,"#/properties/secretFileRoots/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretFileRoots","#/properties/secretFileRoots/type","type",{type: "array"},"must be array");
}
}
if(data.secretProcessAllowlist !== undefined){
let data13 = data.secretProcessAllowlist;
if(Array.isArray(data13)){
const len6 = data13.length;
for(let i6=0; i6<len6; i6++){
let data14 = data13[i6];
if(typeof data14 === "string"){
if(func2(data14) < 1){
errors = add(vErrors ??= [], instancePath+"/secretProcessAllowlist/" + i6,"#/properties/secretProcessAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretProcessAllowlist/" + i6,"#/properties/secretProcessAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretProcessAllowlist","#/properties/secretProcessAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.providers !== undefined){
let data15 = data.providers;
if(Array.isArray(data15)){
const len7 = data15.length;
for(let i7=0; i7<len7; i7++){
let data16 = data15[i7];
if(typeof data16 === "string"){
if(func2(data16) < 1){
errors = add(vErrors ??= [], instancePath+"/providers/" + i7,"#/properties/providers/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/providers/" + i7,"#/properties/providers/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/providers","#/properties/providers/type","type",{type: "array"},"must be array");
}
}
if(data.toolsAllow !== undefined){
let data17 = data.toolsAllow;
if(Array.isArray(data17)){
const len8 = data17.length;
for(let i8=0; i8<len8; i8++){
let data18 = data17[i8];
if(typeof data18 === "string"){
if(func2(data18) < 1){
errors = add(vErrors ??= [], instancePath+"/toolsAllow/" + i8,"#/properties/toolsAllow/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsAllow/" + i8,"#/properties/toolsAllow/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsAllow","#/properties/toolsAllow/type","type",{type: "array"},"must be array");
}
}
if(data.toolsDeny !== undefined){
let data19 = data.toolsDeny;
if(Array.isArray(data19)){
const len9 = data19.length;
for(let i9=0; i9<len9; i9++){
let data20 = data19[i9];
if(typeof data20 === "string"){
if(func2(data20) < 1){
errors = add(vErrors ??= [], instancePath+"/toolsDeny/" + i9,"#/properties/toolsDeny/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsDeny/" + i9,"#/properties/toolsDeny/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsDeny","#/properties/toolsDeny/type","type",{type: "array"},"must be array");
}
}
if(data.approval !== undefined){
let data21 = data.approval;
if(typeof data21 !== "string"){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/type","type",{type: "string"},"must be string");
}
if(!((((data21 === "never") || (data21 === "mutations")) || (data21 === "high_risk")) || (data21 === "always"))){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/enum","enum",{allowedValues: schema13.properties.approval.enum},"must be equal to one of the allowed values");
}
}
if(data.nonInteractive !== undefined){
let data22 = data.nonInteractive;
if(typeof data22 !== "string"){
errors = add(vErrors ??= [], instancePath+"/nonInteractive","#/properties/nonInteractive/type","type",{type: "string"},"must be string");
}
if(!(((data22 === "pause") || (data22 === "deny_approval")) || (data22 === "fail"))){
errors = add(vErrors ??= [], instancePath+"/nonInteractive","#/properties/nonInteractive/enum","enum",{allowedValues: schema13.properties.nonInteractive.enum},"must be equal to one of the allowed values");
}
}
if(data.network !== undefined){
if(!(validate35(data.network, {instancePath:instancePath+"/network",parentData:data,parentDataProperty:"network",rootData}))){
vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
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
for(const key0 in data){
if(!(func3.call(schema17.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.maxTasks !== undefined){
let data0 = data.maxTasks;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
errors = add(vErrors ??= [], instancePath+"/maxTasks","#/properties/maxTasks/type","type",{type: "integer"},"must be integer");
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxTasks","#/properties/maxTasks/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data0 < 1 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxTasks","#/properties/maxTasks/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxExpansionItems !== undefined){
let data1 = data.maxExpansionItems;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/maxExpansionItems","#/properties/maxExpansionItems/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/maxExpansionItems","#/properties/maxExpansionItems/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data1 < 1 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/maxExpansionItems","#/properties/maxExpansionItems/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxLoopIterations !== undefined){
let data2 = data.maxLoopIterations;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
errors = add(vErrors ??= [], instancePath+"/maxLoopIterations","#/properties/maxLoopIterations/type","type",{type: "integer"},"must be integer");
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/maxLoopIterations","#/properties/maxLoopIterations/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data2 < 1 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/maxLoopIterations","#/properties/maxLoopIterations/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxProviderRequests !== undefined){
let data3 = data.maxProviderRequests;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/maxProviderRequests","#/properties/maxProviderRequests/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/maxProviderRequests","#/properties/maxProviderRequests/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data3 < 1 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/maxProviderRequests","#/properties/maxProviderRequests/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxTurns !== undefined){
let data4 = data.maxTurns;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/maxTurns","#/properties/maxTurns/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/maxTurns","#/properties/maxTurns/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data4 < 1 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/maxTurns","#/properties/maxTurns/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxToolCalls !== undefined){
let data5 = data.maxToolCalls;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
errors = add(vErrors ??= [], instancePath+"/maxToolCalls","#/properties/maxToolCalls/type","type",{type: "integer"},"must be integer");
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/maxToolCalls","#/properties/maxToolCalls/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data5 < 1 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/maxToolCalls","#/properties/maxToolCalls/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxInputTokens !== undefined){
let data6 = data.maxInputTokens;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
errors = add(vErrors ??= [], instancePath+"/maxInputTokens","#/properties/maxInputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 9007199254740991 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/maxInputTokens","#/properties/maxInputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data6 < 1 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/maxInputTokens","#/properties/maxInputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxOutputTokens !== undefined){
let data7 = data.maxOutputTokens;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
errors = add(vErrors ??= [], instancePath+"/maxOutputTokens","#/properties/maxOutputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 9007199254740991 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/maxOutputTokens","#/properties/maxOutputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data7 < 1 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/maxOutputTokens","#/properties/maxOutputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxTotalTokens !== undefined){
let data8 = data.maxTotalTokens;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
errors = add(vErrors ??= [], instancePath+"/maxTotalTokens","#/properties/maxTotalTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 9007199254740991 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/maxTotalTokens","#/properties/maxTotalTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data8 < 1 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/maxTotalTokens","#/properties/maxTotalTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxWallTimeSeconds !== undefined){
let data9 = data.maxWallTimeSeconds;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
errors = add(vErrors ??= [], instancePath+"/maxWallTimeSeconds","#/properties/maxWallTimeSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
errors = add(vErrors ??= [], instancePath+"/maxWallTimeSeconds","#/properties/maxWallTimeSeconds/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data9 < 1 || isNaN(data9)){
errors = add(vErrors ??= [], instancePath+"/maxWallTimeSeconds","#/properties/maxWallTimeSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxProcessOutputBytes !== undefined){
let data10 = data.maxProcessOutputBytes;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/maxProcessOutputBytes","#/properties/maxProcessOutputBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 9007199254740991 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/maxProcessOutputBytes","#/properties/maxProcessOutputBytes/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/maxProcessOutputBytes","#/properties/maxProcessOutputBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxArtifactBytes !== undefined){
let data11 = data.maxArtifactBytes;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
errors = add(vErrors ??= [], instancePath+"/maxArtifactBytes","#/properties/maxArtifactBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/maxArtifactBytes","#/properties/maxArtifactBytes/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data11 < 1 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/maxArtifactBytes","#/properties/maxArtifactBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxCostMicrousd !== undefined){
let data12 = data.maxCostMicrousd;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
errors = add(vErrors ??= [], instancePath+"/maxCostMicrousd","#/properties/maxCostMicrousd/type","type",{type: "integer"},"must be integer");
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 9007199254740991 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/maxCostMicrousd","#/properties/maxCostMicrousd/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data12 < 1 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/maxCostMicrousd","#/properties/maxCostMicrousd/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate41.errors = vErrors;
return errors === 0;
}

const schema18 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["inputMicrousdPerMillionTokens","outputMicrousdPerMillionTokens"],"properties":{"inputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"outputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"reasoningMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheReadMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheWriteMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"minProperties":1,"propertyNames":{"pattern":"^[^/]+/.+$"}};
const pattern12 = new RegExp("^[^/]+/.+$", "u");

function validate43(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(Object.keys(data).length < 1){
errors = add(vErrors ??= [], instancePath,"#/minProperties","minProperties",{limit: 1},"must NOT have fewer than 1 properties");
}
for(const key0 in data){
const _errs1 = errors;
if(typeof key0 === "string"){
if(!pattern12.test(key0)){
errors = add(vErrors ??= [], instancePath,"#/propertyNames/pattern","pattern",{pattern: "^[^/]+/.+$"},"must match pattern \""+"^[^/]+/.+$"+"\"");
}
}
var valid0 = _errs1 === errors;
if(!valid0){
errors = add(vErrors ??= [], instancePath,"#/propertyNames","propertyNames",{propertyName: key0},"property name must be valid");
}
}
for(const key1 in data){
let data0 = data[key1];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.inputMicrousdPerMillionTokens === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "inputMicrousdPerMillionTokens"},"must have required property '"+"inputMicrousdPerMillionTokens"+"'");
}
if(data0.outputMicrousdPerMillionTokens === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "outputMicrousdPerMillionTokens"},"must have required property '"+"outputMicrousdPerMillionTokens"+"'");
}
for(const key2 in data0){
if(!(((((key2 === "inputMicrousdPerMillionTokens") || (key2 === "outputMicrousdPerMillionTokens")) || (key2 === "reasoningMicrousdPerMillionTokens")) || (key2 === "cacheReadMicrousdPerMillionTokens")) || (key2 === "cacheWriteMicrousdPerMillionTokens"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data0.inputMicrousdPerMillionTokens !== undefined){
let data1 = data0.inputMicrousdPerMillionTokens;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens","#/additionalProperties/properties/inputMicrousdPerMillionTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens","#/additionalProperties/properties/inputMicrousdPerMillionTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data1 < 1 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens","#/additionalProperties/properties/inputMicrousdPerMillionTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.outputMicrousdPerMillionTokens !== undefined){
let data2 = data0.outputMicrousdPerMillionTokens;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens","#/additionalProperties/properties/outputMicrousdPerMillionTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens","#/additionalProperties/properties/outputMicrousdPerMillionTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data2 < 1 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens","#/additionalProperties/properties/outputMicrousdPerMillionTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.reasoningMicrousdPerMillionTokens !== undefined){
let data3 = data0.reasoningMicrousdPerMillionTokens;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens","#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens","#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data3 < 0 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens","#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data0.cacheReadMicrousdPerMillionTokens !== undefined){
let data4 = data0.cacheReadMicrousdPerMillionTokens;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens","#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens","#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data4 < 0 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens","#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data0.cacheWriteMicrousdPerMillionTokens !== undefined){
let data5 = data0.cacheWriteMicrousdPerMillionTokens;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens","#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens","#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data5 < 0 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens","#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate43.errors = vErrors;
return errors === 0;
}


function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "maxConcurrency") || (key0 === "defaultTimeoutSeconds")) || (key0 === "budgets")) || (key0 === "pricing"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.maxConcurrency !== undefined){
let data0 = data.maxConcurrency;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
errors = add(vErrors ??= [], instancePath+"/maxConcurrency","#/properties/maxConcurrency/type","type",{type: "integer"},"must be integer");
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 64 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxConcurrency","#/properties/maxConcurrency/maximum","maximum",{comparison: "<=", limit: 64},"must be <= 64");
}
if(data0 < 1 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxConcurrency","#/properties/maxConcurrency/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.defaultTimeoutSeconds !== undefined){
let data1 = data.defaultTimeoutSeconds;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/defaultTimeoutSeconds","#/properties/defaultTimeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 86400 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/defaultTimeoutSeconds","#/properties/defaultTimeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data1 < 1 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/defaultTimeoutSeconds","#/properties/defaultTimeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.budgets !== undefined){
if(!(validate41(data.budgets, {instancePath:instancePath+"/budgets",parentData:data,parentDataProperty:"budgets",rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
if(data.pricing !== undefined){
let data3 = data.pricing;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.version === undefined){
errors = add(vErrors ??= [], instancePath+"/pricing","#/properties/pricing/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
if(data3.models === undefined){
errors = add(vErrors ??= [], instancePath+"/pricing","#/properties/pricing/required","required",{missingProperty: "models"},"must have required property '"+"models"+"'");
}
for(const key1 in data3){
if(!((key1 === "version") || (key1 === "models"))){
errors = add(vErrors ??= [], instancePath+"/pricing","#/properties/pricing/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data3.version !== undefined){
let data4 = data3.version;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/pricing/version","#/properties/pricing/properties/version/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern0.test(data4)){
errors = add(vErrors ??= [], instancePath+"/pricing/version","#/properties/pricing/properties/version/pattern","pattern",{pattern: "\\S"},"must match pattern \""+"\\S"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/pricing/version","#/properties/pricing/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data3.models !== undefined){
if(!(validate43(data3.models, {instancePath:instancePath+"/pricing/models",parentData:data3,parentDataProperty:"models",rootData}))){
vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/pricing","#/properties/pricing/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate40.errors = vErrors;
return errors === 0;
}

const schema19 = {"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","enum":["sqlite"]},"namespace":{"type":"string","minLength":1},"retentionDays":{"type":"integer","minimum":1,"maximum":36500},"embedding":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"dimensions":{"type":"integer","minimum":8,"maximum":4096}}}}};

function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "provider") || (key0 === "namespace")) || (key0 === "retentionDays")) || (key0 === "embedding"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.provider !== undefined){
let data0 = data.provider;
if(typeof data0 !== "string"){
errors = add(vErrors ??= [], instancePath+"/provider","#/properties/provider/type","type",{type: "string"},"must be string");
}
if(!(data0 === "sqlite")){
errors = add(vErrors ??= [], instancePath+"/provider","#/properties/provider/enum","enum",{allowedValues: schema19.properties.provider.enum},"must be equal to one of the allowed values");
}
}
if(data.namespace !== undefined){
let data1 = data.namespace;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/type","type",{type: "string"},"must be string");
}
}
if(data.retentionDays !== undefined){
let data2 = data.retentionDays;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
errors = add(vErrors ??= [], instancePath+"/retentionDays","#/properties/retentionDays/type","type",{type: "integer"},"must be integer");
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 36500 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/retentionDays","#/properties/retentionDays/maximum","maximum",{comparison: "<=", limit: 36500},"must be <= 36500");
}
if(data2 < 1 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/retentionDays","#/properties/retentionDays/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.embedding !== undefined){
let data3 = data.embedding;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!(((key1 === "provider") || (key1 === "model")) || (key1 === "dimensions"))){
errors = add(vErrors ??= [], instancePath+"/embedding","#/properties/embedding/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data3.provider !== undefined){
let data4 = data3.provider;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/embedding/provider","#/properties/embedding/properties/provider/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/embedding/provider","#/properties/embedding/properties/provider/type","type",{type: "string"},"must be string");
}
}
if(data3.model !== undefined){
let data5 = data3.model;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/embedding/model","#/properties/embedding/properties/model/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/embedding/model","#/properties/embedding/properties/model/type","type",{type: "string"},"must be string");
}
}
if(data3.dimensions !== undefined){
let data6 = data3.dimensions;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
errors = add(vErrors ??= [], instancePath+"/embedding/dimensions","#/properties/embedding/properties/dimensions/type","type",{type: "integer"},"must be integer");
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 4096 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/embedding/dimensions","#/properties/embedding/properties/dimensions/maximum","maximum",{comparison: "<=", limit: 4096},"must be <= 4096");
}
if(data6 < 8 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/embedding/dimensions","#/properties/embedding/properties/dimensions/minimum","minimum",{comparison: ">=", limit: 8},"must be >= 8");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/embedding","#/properties/embedding/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate46.errors = vErrors;
return errors === 0;
}

const schema20 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","minLength":1},"description":{"type":"string"},"with":{"type":"object"},"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string"}},"cwd":{"type":"string","minLength":1},"env":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"stdoutLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"stderrLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"combinedOutputLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"isolation":{"type":"string","enum":["process","container"]},"container":{"$ref":"#/definitions/field6"},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"protocolVersion":{"type":"string","enum":["agentctl.dev/process-extension/v1"]},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capabilities":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}};
const schema21 = {"type":"object","additionalProperties":false,"required":["image"],"properties":{"image":{"type":"string","minLength":1,"pattern":"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"runtime":{"type":"string","enum":["auto","docker","podman"]},"memoryLimitBytes":{"type":"integer","minimum":16777216,"maximum":17179869184},"cpuLimitMillis":{"type":"integer","minimum":1,"maximum":64000},"pidsLimit":{"type":"integer","minimum":1,"maximum":4096}}};
const pattern14 = new RegExp("^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$", "u");

function validate50(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.image === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "image"},"must have required property '"+"image"+"'");
}
for(const key0 in data){
if(!(((((key0 === "image") || (key0 === "runtime")) || (key0 === "memoryLimitBytes")) || (key0 === "cpuLimitMillis")) || (key0 === "pidsLimit"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.image !== undefined){
let data0 = data.image;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/image","#/properties/image/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern14.test(data0)){
errors = add(vErrors ??= [], instancePath+"/image","#/properties/image/pattern","pattern",{pattern: "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"must match pattern \""+"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/image","#/properties/image/type","type",{type: "string"},"must be string");
}
}
if(data.runtime !== undefined){
let data1 = data.runtime;
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/runtime","#/properties/runtime/type","type",{type: "string"},"must be string");
}
if(!(((data1 === "auto") || (data1 === "docker")) || (data1 === "podman"))){
errors = add(vErrors ??= [], instancePath+"/runtime","#/properties/runtime/enum","enum",{allowedValues: schema21.properties.runtime.enum},"must be equal to one of the allowed values");
}
}
if(data.memoryLimitBytes !== undefined){
let data2 = data.memoryLimitBytes;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
errors = add(vErrors ??= [], instancePath+"/memoryLimitBytes","#/properties/memoryLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 17179869184 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/memoryLimitBytes","#/properties/memoryLimitBytes/maximum","maximum",{comparison: "<=", limit: 17179869184},"must be <= 17179869184");
}
if(data2 < 16777216 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/memoryLimitBytes","#/properties/memoryLimitBytes/minimum","minimum",{comparison: ">=", limit: 16777216},"must be >= 16777216");
}
}
}
if(data.cpuLimitMillis !== undefined){
let data3 = data.cpuLimitMillis;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/cpuLimitMillis","#/properties/cpuLimitMillis/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 64000 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/cpuLimitMillis","#/properties/cpuLimitMillis/maximum","maximum",{comparison: "<=", limit: 64000},"must be <= 64000");
}
if(data3 < 1 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/cpuLimitMillis","#/properties/cpuLimitMillis/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.pidsLimit !== undefined){
let data4 = data.pidsLimit;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/pidsLimit","#/properties/pidsLimit/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 4096 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/pidsLimit","#/properties/pidsLimit/maximum","maximum",{comparison: "<=", limit: 4096},"must be <= 4096");
}
if(data4 < 1 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/pidsLimit","#/properties/pidsLimit/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate50.errors = vErrors;
return errors === 0;
}


function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "kind"},"must have required property '"+"kind"+"'");
}
for(const key1 in data0){
if(!(func3.call(schema20.additionalProperties.properties, key1))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/type","type",{type: "string"},"must be string");
}
}
if(data0.description !== undefined){
if(typeof data0.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data0.with !== undefined){
let data3 = data0.with;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with","#/additionalProperties/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data0.command !== undefined){
let data4 = data0.command;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command","#/additionalProperties/properties/command/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command","#/additionalProperties/properties/command/type","type",{type: "string"},"must be string");
}
}
if(data0.args !== undefined){
let data5 = data0.args;
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
if(typeof data5[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/args/" + i0,"#/additionalProperties/properties/args/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/args","#/additionalProperties/properties/args/type","type",{type: "array"},"must be array");
}
}
if(data0.cwd !== undefined){
let data7 = data0.cwd;
if(typeof data7 === "string"){
if(func2(data7) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd","#/additionalProperties/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd","#/additionalProperties/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data0.env !== undefined){
let data8 = data0.env;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key2 in data8){
const _errs21 = errors;
if(typeof key2 === "string"){
if(!pattern2.test(key2)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env","#/additionalProperties/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid4 = _errs21 === errors;
if(!valid4){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env","#/additionalProperties/properties/env/propertyNames","propertyNames",{propertyName: key2},"property name must be valid");
}
}
for(const key3 in data8){
if(!(validate36(data8[key3], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data8,parentDataProperty:key3,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env","#/additionalProperties/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data0.timeoutSeconds !== undefined){
let data10 = data0.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.stdoutLimitBytes !== undefined){
let data11 = data0.stdoutLimitBytes;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes","#/additionalProperties/properties/stdoutLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 16777216 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes","#/additionalProperties/properties/stdoutLimitBytes/maximum","maximum",{comparison: "<=", limit: 16777216},"must be <= 16777216");
}
if(data11 < 1 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes","#/additionalProperties/properties/stdoutLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.stderrLimitBytes !== undefined){
let data12 = data0.stderrLimitBytes;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes","#/additionalProperties/properties/stderrLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 16777216 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes","#/additionalProperties/properties/stderrLimitBytes/maximum","maximum",{comparison: "<=", limit: 16777216},"must be <= 16777216");
}
if(data12 < 1 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes","#/additionalProperties/properties/stderrLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.combinedOutputLimitBytes !== undefined){
let data13 = data0.combinedOutputLimitBytes;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes","#/additionalProperties/properties/combinedOutputLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 16777216 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes","#/additionalProperties/properties/combinedOutputLimitBytes/maximum","maximum",{comparison: "<=", limit: 16777216},"must be <= 16777216");
}
if(data13 < 1 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes","#/additionalProperties/properties/combinedOutputLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.isolation !== undefined){
let data14 = data0.isolation;
if(typeof data14 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/isolation","#/additionalProperties/properties/isolation/type","type",{type: "string"},"must be string");
}
if(!((data14 === "process") || (data14 === "container"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/isolation","#/additionalProperties/properties/isolation/enum","enum",{allowedValues: schema20.additionalProperties.properties.isolation.enum},"must be equal to one of the allowed values");
}
}
if(data0.container !== undefined){
if(!(validate50(data0.container, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/container",parentData:data0,parentDataProperty:"container",rootData}))){
vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors);
errors = vErrors.length;
}
}
if(data0.idempotency !== undefined){
let data16 = data0.idempotency;
if(typeof data16 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/type","type",{type: "string"},"must be string");
}
if(!(((((data16 === "pure") || (data16 === "idempotent")) || (data16 === "keyed")) || (data16 === "at_most_once")) || (data16 === "unknown"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/enum","enum",{allowedValues: schema20.additionalProperties.properties.idempotency.enum},"must be equal to one of the allowed values");
}
}
if(data0.protocolVersion !== undefined){
let data17 = data0.protocolVersion;
if(typeof data17 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/additionalProperties/properties/protocolVersion/type","type",{type: "string"},"must be string");
}
if(!(data17 === "agentctl.dev/process-extension/v1")){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/additionalProperties/properties/protocolVersion/enum","enum",{allowedValues: schema20.additionalProperties.properties.protocolVersion.enum},"must be equal to one of the allowed values");
}
}
if(data0.inputSchema !== undefined){
let data18 = data0.inputSchema;
if(!(data18 && typeof data18 == "object" && !Array.isArray(data18))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema","#/additionalProperties/properties/inputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.outputSchema !== undefined){
let data19 = data0.outputSchema;
if(!(data19 && typeof data19 == "object" && !Array.isArray(data19))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema","#/additionalProperties/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.capabilities !== undefined){
let data20 = data0.capabilities;
if(Array.isArray(data20)){
const len1 = data20.length;
for(let i1=0; i1<len1; i1++){
let data21 = data20[i1];
if(typeof data21 === "string"){
if(func2(data21) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities/" + i1,"#/additionalProperties/properties/capabilities/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities/" + i1,"#/additionalProperties/properties/capabilities/items/type","type",{type: "string"},"must be string");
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
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities","#/additionalProperties/properties/capabilities/uniqueItems","uniqueItems",{i: i2, j: j0},"must NOT have duplicate items (items ## "+j0+" and "+i2+" are identical)");
break;
}
indices0[item0] = i2;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities","#/additionalProperties/properties/capabilities/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate48.errors = vErrors;
return errors === 0;
}

const schema22 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","inputSchema","outputSchema","tasks"],"properties":{"version":{"type":"string","minLength":1,"pattern":"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"inputs":{"type":"object"},"outputs":{"type":"object"},"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1}}}};
const pattern15 = new RegExp("^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$", "u");

function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.version === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
if(data0.inputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "inputSchema"},"must have required property '"+"inputSchema"+"'");
}
if(data0.outputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "outputSchema"},"must have required property '"+"outputSchema"+"'");
}
if(data0.tasks === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "tasks"},"must have required property '"+"tasks"+"'");
}
for(const key1 in data0){
if(!((((((key1 === "version") || (key1 === "inputSchema")) || (key1 === "outputSchema")) || (key1 === "inputs")) || (key1 === "outputs")) || (key1 === "tasks"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.version !== undefined){
let data1 = data0.version;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern15.test(data1)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/pattern","pattern",{pattern: "^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"must match pattern \""+"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data0.inputSchema !== undefined){
let data2 = data0.inputSchema;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema","#/additionalProperties/properties/inputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.outputSchema !== undefined){
let data3 = data0.outputSchema;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema","#/additionalProperties/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.inputs !== undefined){
let data4 = data0.inputs;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputs","#/additionalProperties/properties/inputs/type","type",{type: "object"},"must be object");
}
}
if(data0.outputs !== undefined){
let data5 = data0.outputs;
if(!(data5 && typeof data5 == "object" && !Array.isArray(data5))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputs","#/additionalProperties/properties/outputs/type","type",{type: "object"},"must be object");
}
}
if(data0.tasks !== undefined){
let data6 = data0.tasks;
if(Array.isArray(data6)){
if(data6.length < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks","#/additionalProperties/properties/tasks/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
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
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks","#/additionalProperties/properties/tasks/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate53.errors = vErrors;
return errors === 0;
}

const schema23 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","enum":["fake","openai","azure_openai","anthropic","google","openai_chat"]},"endpoint":{"type":"string","minLength":1},"credential":{"$ref":"#/definitions/secret"},"apiVersion":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}}}}};

function validate56(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "kind"},"must have required property '"+"kind"+"'");
}
for(const key1 in data0){
if(!(((((key1 === "kind") || (key1 === "endpoint")) || (key1 === "credential")) || (key1 === "apiVersion")) || (key1 === "headers"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/type","type",{type: "string"},"must be string");
}
if(!((((((data1 === "fake") || (data1 === "openai")) || (data1 === "azure_openai")) || (data1 === "anthropic")) || (data1 === "google")) || (data1 === "openai_chat"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/enum","enum",{allowedValues: schema23.additionalProperties.properties.kind.enum},"must be equal to one of the allowed values");
}
}
if(data0.endpoint !== undefined){
let data2 = data0.endpoint;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/endpoint","#/additionalProperties/properties/endpoint/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/endpoint","#/additionalProperties/properties/endpoint/type","type",{type: "string"},"must be string");
}
}
if(data0.credential !== undefined){
if(!(validate36(data0.credential, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/credential",parentData:data0,parentDataProperty:"credential",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
if(data0.apiVersion !== undefined){
let data4 = data0.apiVersion;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/apiVersion","#/additionalProperties/properties/apiVersion/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/apiVersion","#/additionalProperties/properties/apiVersion/type","type",{type: "string"},"must be string");
}
}
if(data0.headers !== undefined){
let data5 = data0.headers;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 in data5){
if(!(validate36(data5[key2], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data5,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers","#/additionalProperties/properties/headers/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate56.errors = vErrors;
return errors === 0;
}

const schema24 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["provider","model"],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"description":{"type":"string"},"instructions":{"type":"string","minLength":1},"instructionsFile":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"tools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"maxTurns":{"type":"integer","minimum":1,"maximum":64},"maxToolCalls":{"type":"integer","minimum":0,"maximum":256},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"retry":{"$ref":"#/definitions/retry"},"reasoning":{"type":"object","additionalProperties":false,"required":["effort"],"properties":{"effort":{"type":"string","enum":["none","low","medium","high","xhigh","max"]},"mode":{"type":"string","enum":["standard","pro"]}}},"structuredOutput":{"type":"object"},"usageLimit":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}},"stream":{"type":"boolean"},"providerOptions":{"type":"object"}}}};

function validate60(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.provider === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "provider"},"must have required property '"+"provider"+"'");
}
if(data0.model === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "model"},"must have required property '"+"model"+"'");
}
for(const key1 in data0){
if(!(func3.call(schema24.additionalProperties.properties, key1))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.provider !== undefined){
let data1 = data0.provider;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/provider","#/additionalProperties/properties/provider/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/provider","#/additionalProperties/properties/provider/type","type",{type: "string"},"must be string");
}
}
if(data0.model !== undefined){
let data2 = data0.model;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/model","#/additionalProperties/properties/model/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/model","#/additionalProperties/properties/model/type","type",{type: "string"},"must be string");
}
}
if(data0.description !== undefined){
if(typeof data0.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data0.instructions !== undefined){
let data4 = data0.instructions;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructions","#/additionalProperties/properties/instructions/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructions","#/additionalProperties/properties/instructions/type","type",{type: "string"},"must be string");
}
}
if(data0.instructionsFile !== undefined){
let data5 = data0.instructionsFile;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructionsFile","#/additionalProperties/properties/instructionsFile/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructionsFile","#/additionalProperties/properties/instructionsFile/type","type",{type: "string"},"must be string");
}
}
if(data0.vars !== undefined){
let data6 = data0.vars;
if(!(data6 && typeof data6 == "object" && !Array.isArray(data6))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/vars","#/additionalProperties/properties/vars/type","type",{type: "object"},"must be object");
}
}
if(data0.varsFiles !== undefined){
let data7 = data0.varsFiles;
if(Array.isArray(data7)){
const len0 = data7.length;
for(let i0=0; i0<len0; i0++){
let data8 = data7[i0];
if(typeof data8 === "string"){
if(func2(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles/" + i0,"#/additionalProperties/properties/varsFiles/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles/" + i0,"#/additionalProperties/properties/varsFiles/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles","#/additionalProperties/properties/varsFiles/type","type",{type: "array"},"must be array");
}
}
if(data0.tools !== undefined){
let data9 = data0.tools;
if(Array.isArray(data9)){
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
if(typeof data10 === "string"){
if(func2(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools/" + i1,"#/additionalProperties/properties/tools/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools/" + i1,"#/additionalProperties/properties/tools/items/type","type",{type: "string"},"must be string");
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
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools","#/additionalProperties/properties/tools/uniqueItems","uniqueItems",{i: i2, j: j0},"must NOT have duplicate items (items ## "+j0+" and "+i2+" are identical)");
break;
}
indices0[item0] = i2;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools","#/additionalProperties/properties/tools/type","type",{type: "array"},"must be array");
}
}
if(data0.maxTurns !== undefined){
let data11 = data0.maxTurns;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns","#/additionalProperties/properties/maxTurns/type","type",{type: "integer"},"must be integer");
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 64 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns","#/additionalProperties/properties/maxTurns/maximum","maximum",{comparison: "<=", limit: 64},"must be <= 64");
}
if(data11 < 1 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns","#/additionalProperties/properties/maxTurns/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.maxToolCalls !== undefined){
let data12 = data0.maxToolCalls;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls","#/additionalProperties/properties/maxToolCalls/type","type",{type: "integer"},"must be integer");
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 256 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls","#/additionalProperties/properties/maxToolCalls/maximum","maximum",{comparison: "<=", limit: 256},"must be <= 256");
}
if(data12 < 0 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls","#/additionalProperties/properties/maxToolCalls/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data0.maxOutputTokens !== undefined){
let data13 = data0.maxOutputTokens;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens","#/additionalProperties/properties/maxOutputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 9007199254740991 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens","#/additionalProperties/properties/maxOutputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data13 < 1 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens","#/additionalProperties/properties/maxOutputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.timeoutSeconds !== undefined){
let data14 = data0.timeoutSeconds;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 86400 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data14 < 1 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.retry !== undefined){
if(!(validate24(data0.retry, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/retry",parentData:data0,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data0.reasoning !== undefined){
let data16 = data0.reasoning;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.effort === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning","#/additionalProperties/properties/reasoning/required","required",{missingProperty: "effort"},"must have required property '"+"effort"+"'");
}
for(const key2 in data16){
if(!((key2 === "effort") || (key2 === "mode"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning","#/additionalProperties/properties/reasoning/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data16.effort !== undefined){
let data17 = data16.effort;
if(typeof data17 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/effort","#/additionalProperties/properties/reasoning/properties/effort/type","type",{type: "string"},"must be string");
}
if(!((((((data17 === "none") || (data17 === "low")) || (data17 === "medium")) || (data17 === "high")) || (data17 === "xhigh")) || (data17 === "max"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/effort","#/additionalProperties/properties/reasoning/properties/effort/enum","enum",{allowedValues: schema24.additionalProperties.properties.reasoning.properties.effort.enum},"must be equal to one of the allowed values");
}
}
if(data16.mode !== undefined){
let data18 = data16.mode;
if(typeof data18 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/mode","#/additionalProperties/properties/reasoning/properties/mode/type","type",{type: "string"},"must be string");
}
if(!((data18 === "standard") || (data18 === "pro"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/mode","#/additionalProperties/properties/reasoning/properties/mode/enum","enum",{allowedValues: schema24.additionalProperties.properties.reasoning.properties.mode.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning","#/additionalProperties/properties/reasoning/type","type",{type: "object"},"must be object");
}
}
if(data0.structuredOutput !== undefined){
let data19 = data0.structuredOutput;
if(!(data19 && typeof data19 == "object" && !Array.isArray(data19))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/structuredOutput","#/additionalProperties/properties/structuredOutput/type","type",{type: "object"},"must be object");
}
}
if(data0.usageLimit !== undefined){
let data20 = data0.usageLimit;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key3 in data20){
if(!(((key3 === "maxInputTokens") || (key3 === "maxOutputTokens")) || (key3 === "maxCostUsd"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit","#/additionalProperties/properties/usageLimit/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data20.maxInputTokens !== undefined){
let data21 = data20.maxInputTokens;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens","#/additionalProperties/properties/usageLimit/properties/maxInputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 > 9007199254740991 || isNaN(data21)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens","#/additionalProperties/properties/usageLimit/properties/maxInputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data21 < 1 || isNaN(data21)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens","#/additionalProperties/properties/usageLimit/properties/maxInputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data20.maxOutputTokens !== undefined){
let data22 = data20.maxOutputTokens;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens","#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 9007199254740991 || isNaN(data22)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens","#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data22 < 1 || isNaN(data22)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens","#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data20.maxCostUsd !== undefined){
let data23 = data20.maxCostUsd;
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 <= 0 || isNaN(data23)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxCostUsd","#/additionalProperties/properties/usageLimit/properties/maxCostUsd/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxCostUsd","#/additionalProperties/properties/usageLimit/properties/maxCostUsd/type","type",{type: "number"},"must be number");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit","#/additionalProperties/properties/usageLimit/type","type",{type: "object"},"must be object");
}
}
if(data0.stream !== undefined){
if(typeof data0.stream !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stream","#/additionalProperties/properties/stream/type","type",{type: "boolean"},"must be boolean");
}
}
if(data0.providerOptions !== undefined){
let data25 = data0.providerOptions;
if(!(data25 && typeof data25 == "object" && !Array.isArray(data25))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/providerOptions","#/additionalProperties/properties/providerOptions/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate60.errors = vErrors;
return errors === 0;
}

const schema25 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind","description","inputSchema","outputSchema","capability","risk","effectClass","idempotency","retrySafe","timeoutSeconds"],"properties":{"kind":{"type":"string","enum":["builtin.echo","builtin.workspace.read","builtin.workspace.write"]},"description":{"type":"string","minLength":1},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capability":{"type":"string","minLength":1},"risk":{"type":"string","enum":["low","medium","high","critical"]},"effectClass":{"type":"string","enum":["pure","internal_state","observe","workspace_mutate","external_mutate","process_execution","network","model","remote_agent"]},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"retrySafe":{"type":"boolean"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"approval":{"type":"string","enum":["policy","never","always"]},"secrets":{"type":"array","items":{},"maxItems":0},"network":{"type":"array","items":{},"maxItems":0}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}};

function validate63(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
const _errs1 = errors;
if(typeof key0 === "string"){
if(!pattern1.test(key0)){
errors = add(vErrors ??= [], instancePath,"#/propertyNames/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
var valid0 = _errs1 === errors;
if(!valid0){
errors = add(vErrors ??= [], instancePath,"#/propertyNames","propertyNames",{propertyName: key0},"property name must be valid");
}
}
for(const key1 in data){
let data0 = data[key1];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "kind"},"must have required property '"+"kind"+"'");
}
if(data0.description === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "description"},"must have required property '"+"description"+"'");
}
if(data0.inputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "inputSchema"},"must have required property '"+"inputSchema"+"'");
}
if(data0.outputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "outputSchema"},"must have required property '"+"outputSchema"+"'");
}
if(data0.capability === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "capability"},"must have required property '"+"capability"+"'");
}
if(data0.risk === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "risk"},"must have required property '"+"risk"+"'");
}
if(data0.effectClass === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "effectClass"},"must have required property '"+"effectClass"+"'");
}
if(data0.idempotency === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "idempotency"},"must have required property '"+"idempotency"+"'");
}
if(data0.retrySafe === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "retrySafe"},"must have required property '"+"retrySafe"+"'");
}
if(data0.timeoutSeconds === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "timeoutSeconds"},"must have required property '"+"timeoutSeconds"+"'");
}
for(const key2 in data0){
if(!(func3.call(schema25.additionalProperties.properties, key2))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/type","type",{type: "string"},"must be string");
}
if(!(((data1 === "builtin.echo") || (data1 === "builtin.workspace.read")) || (data1 === "builtin.workspace.write"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/enum","enum",{allowedValues: schema25.additionalProperties.properties.kind.enum},"must be equal to one of the allowed values");
}
}
if(data0.description !== undefined){
let data2 = data0.description;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data0.inputSchema !== undefined){
let data3 = data0.inputSchema;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema","#/additionalProperties/properties/inputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.outputSchema !== undefined){
let data4 = data0.outputSchema;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema","#/additionalProperties/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.capability !== undefined){
let data5 = data0.capability;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/capability","#/additionalProperties/properties/capability/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/capability","#/additionalProperties/properties/capability/type","type",{type: "string"},"must be string");
}
}
if(data0.risk !== undefined){
let data6 = data0.risk;
if(typeof data6 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk","#/additionalProperties/properties/risk/type","type",{type: "string"},"must be string");
}
if(!((((data6 === "low") || (data6 === "medium")) || (data6 === "high")) || (data6 === "critical"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk","#/additionalProperties/properties/risk/enum","enum",{allowedValues: schema25.additionalProperties.properties.risk.enum},"must be equal to one of the allowed values");
}
}
if(data0.effectClass !== undefined){
let data7 = data0.effectClass;
if(typeof data7 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/effectClass","#/additionalProperties/properties/effectClass/type","type",{type: "string"},"must be string");
}
if(!(((((((((data7 === "pure") || (data7 === "internal_state")) || (data7 === "observe")) || (data7 === "workspace_mutate")) || (data7 === "external_mutate")) || (data7 === "process_execution")) || (data7 === "network")) || (data7 === "model")) || (data7 === "remote_agent"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/effectClass","#/additionalProperties/properties/effectClass/enum","enum",{allowedValues: schema25.additionalProperties.properties.effectClass.enum},"must be equal to one of the allowed values");
}
}
if(data0.idempotency !== undefined){
let data8 = data0.idempotency;
if(typeof data8 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/type","type",{type: "string"},"must be string");
}
if(!(((((data8 === "pure") || (data8 === "idempotent")) || (data8 === "keyed")) || (data8 === "at_most_once")) || (data8 === "unknown"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/enum","enum",{allowedValues: schema25.additionalProperties.properties.idempotency.enum},"must be equal to one of the allowed values");
}
}
if(data0.retrySafe !== undefined){
if(typeof data0.retrySafe !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/retrySafe","#/additionalProperties/properties/retrySafe/type","type",{type: "boolean"},"must be boolean");
}
}
if(data0.timeoutSeconds !== undefined){
let data10 = data0.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.approval !== undefined){
let data11 = data0.approval;
if(typeof data11 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/approval","#/additionalProperties/properties/approval/type","type",{type: "string"},"must be string");
}
if(!(((data11 === "policy") || (data11 === "never")) || (data11 === "always"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/approval","#/additionalProperties/properties/approval/enum","enum",{allowedValues: schema25.additionalProperties.properties.approval.enum},"must be equal to one of the allowed values");
}
}
if(data0.secrets !== undefined){
let data12 = data0.secrets;
if(Array.isArray(data12)){
if(data12.length > 0){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/secrets","#/additionalProperties/properties/secrets/maxItems","maxItems",{limit: 0},"must NOT have more than 0 items");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/secrets","#/additionalProperties/properties/secrets/type","type",{type: "array"},"must be array");
}
}
if(data0.network !== undefined){
let data13 = data0.network;
if(Array.isArray(data13)){
if(data13.length > 0){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/network","#/additionalProperties/properties/network/maxItems","maxItems",{limit: 0},"must NOT have more than 0 items");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/network","#/additionalProperties/properties/network/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate63.errors = vErrors;
return errors === 0;
}

const schema26 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["cardUrl"],"properties":{"cardUrl":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"maxPolls":{"type":"integer","minimum":1,"maximum":1000},"pollIntervalMs":{"type":"integer","minimum":1,"maximum":60000},"protocolVersion":{"type":"string","minLength":1}}}};

function validate66(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.cardUrl === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "cardUrl"},"must have required property '"+"cardUrl"+"'");
}
for(const key1 in data0){
if(!((((((key1 === "cardUrl") || (key1 === "headers")) || (key1 === "timeoutSeconds")) || (key1 === "maxPolls")) || (key1 === "pollIntervalMs")) || (key1 === "protocolVersion"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.cardUrl !== undefined){
let data1 = data0.cardUrl;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cardUrl","#/additionalProperties/properties/cardUrl/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cardUrl","#/additionalProperties/properties/cardUrl/type","type",{type: "string"},"must be string");
}
}
if(data0.headers !== undefined){
let data2 = data0.headers;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key2 in data2){
if(!(validate36(data2[key2], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data2,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers","#/additionalProperties/properties/headers/type","type",{type: "object"},"must be object");
}
}
if(data0.timeoutSeconds !== undefined){
let data4 = data0.timeoutSeconds;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 86400 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data4 < 1 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.maxPolls !== undefined){
let data5 = data0.maxPolls;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls","#/additionalProperties/properties/maxPolls/type","type",{type: "integer"},"must be integer");
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 1000 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls","#/additionalProperties/properties/maxPolls/maximum","maximum",{comparison: "<=", limit: 1000},"must be <= 1000");
}
if(data5 < 1 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls","#/additionalProperties/properties/maxPolls/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.pollIntervalMs !== undefined){
let data6 = data0.pollIntervalMs;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs","#/additionalProperties/properties/pollIntervalMs/type","type",{type: "integer"},"must be integer");
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 60000 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs","#/additionalProperties/properties/pollIntervalMs/maximum","maximum",{comparison: "<=", limit: 60000},"must be <= 60000");
}
if(data6 < 1 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs","#/additionalProperties/properties/pollIntervalMs/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.protocolVersion !== undefined){
let data7 = data0.protocolVersion;
if(typeof data7 === "string"){
if(func2(data7) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/additionalProperties/properties/protocolVersion/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/additionalProperties/properties/protocolVersion/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate66.errors = vErrors;
return errors === 0;
}

const schema27 = {"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","version"],"properties":{"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}},"path":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"}}}};
const pattern17 = new RegExp("^[\\w-]+(?:\\.[\\w-]+)+$", "u");
const pattern18 = new RegExp("^[0-9a-fA-F]{40}$", "u");
const pattern19 = new RegExp("^sha256:[0-9a-f]{64}$", "u");

function validate69(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.name === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/required","required",{missingProperty: "name"},"must have required property '"+"name"+"'");
}
if(data0.version === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
for(const key0 in data0){
if(!((((((key0 === "name") || (key0 === "version")) || (key0 === "source")) || (key0 === "signature")) || (key0 === "path")) || (key0 === "integrity"))){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data0.name !== undefined){
let data1 = data0.name;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/name","#/items/properties/name/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern17.test(data1)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/name","#/items/properties/name/pattern","pattern",{pattern: "^[\\w-]+(?:\\.[\\w-]+)+$"},"must match pattern \""+"^[\\w-]+(?:\\.[\\w-]+)+$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/name","#/items/properties/name/type","type",{type: "string"},"must be string");
}
}
if(data0.version !== undefined){
let data2 = data0.version;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/version","#/items/properties/version/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/version","#/items/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data0.source !== undefined){
let data3 = data0.source;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!((((((key1 === "path") || (key1 === "git")) || (key1 === "rev")) || (key1 === "url")) || (key1 === "integrity")) || (key1 === "manifest"))){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source","#/items/properties/source/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data3.path !== undefined){
let data4 = data3.path;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/path","#/items/properties/source/properties/path/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/path","#/items/properties/source/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data3.git !== undefined){
let data5 = data3.git;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/git","#/items/properties/source/properties/git/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/git","#/items/properties/source/properties/git/type","type",{type: "string"},"must be string");
}
}
if(data3.rev !== undefined){
let data6 = data3.rev;
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/rev","#/items/properties/source/properties/rev/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern18.test(data6)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/rev","#/items/properties/source/properties/rev/pattern","pattern",{pattern: "^[0-9a-fA-F]{40}$"},"must match pattern \""+"^[0-9a-fA-F]{40}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/rev","#/items/properties/source/properties/rev/type","type",{type: "string"},"must be string");
}
}
if(data3.url !== undefined){
let data7 = data3.url;
if(typeof data7 === "string"){
if(func2(data7) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/url","#/items/properties/source/properties/url/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/url","#/items/properties/source/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data3.integrity !== undefined){
let data8 = data3.integrity;
if(typeof data8 === "string"){
if(func2(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/integrity","#/items/properties/source/properties/integrity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern19.test(data8)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/integrity","#/items/properties/source/properties/integrity/pattern","pattern",{pattern: "^sha256:[0-9a-f]{64}$"},"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/integrity","#/items/properties/source/properties/integrity/type","type",{type: "string"},"must be string");
}
}
if(data3.manifest !== undefined){
let data9 = data3.manifest;
if(typeof data9 === "string"){
if(func2(data9) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/manifest","#/items/properties/source/properties/manifest/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/manifest","#/items/properties/source/properties/manifest/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source","#/items/properties/source/type","type",{type: "object"},"must be object");
}
}
if(data0.signature !== undefined){
let data10 = data0.signature;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.bundle === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/required","required",{missingProperty: "bundle"},"must have required property '"+"bundle"+"'");
}
if(data10.identity === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/required","required",{missingProperty: "identity"},"must have required property '"+"identity"+"'");
}
if(data10.issuer === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/required","required",{missingProperty: "issuer"},"must have required property '"+"issuer"+"'");
}
for(const key2 in data10){
if(!(((key2 === "bundle") || (key2 === "identity")) || (key2 === "issuer"))){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data10.bundle !== undefined){
let data11 = data10.bundle;
if(typeof data11 === "string"){
if(func2(data11) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/bundle","#/items/properties/signature/properties/bundle/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/bundle","#/items/properties/signature/properties/bundle/type","type",{type: "string"},"must be string");
}
}
if(data10.identity !== undefined){
let data12 = data10.identity;
if(typeof data12 === "string"){
if(func2(data12) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/identity","#/items/properties/signature/properties/identity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/identity","#/items/properties/signature/properties/identity/type","type",{type: "string"},"must be string");
}
}
if(data10.issuer !== undefined){
let data13 = data10.issuer;
if(typeof data13 === "string"){
if(func2(data13) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/issuer","#/items/properties/signature/properties/issuer/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/issuer","#/items/properties/signature/properties/issuer/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/type","type",{type: "object"},"must be object");
}
}
if(data0.path !== undefined){
let data14 = data0.path;
if(typeof data14 === "string"){
if(func2(data14) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/path","#/items/properties/path/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/path","#/items/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data0.integrity !== undefined){
let data15 = data0.integrity;
if(typeof data15 === "string"){
if(func2(data15) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/integrity","#/items/properties/integrity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern19.test(data15)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/integrity","#/items/properties/integrity/pattern","pattern",{pattern: "^sha256:[0-9a-f]{64}$"},"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/integrity","#/items/properties/integrity/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "array"},"must be array");
}
validate69.errors = vErrors;
return errors === 0;
}

const schema28 = {"type":"object","additionalProperties":false,"required":[],"properties":{"unsigned":{"type":"string","enum":["warn","deny","allow"]},"identities":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["identity","issuer"],"properties":{"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}}},"allowUnsignedProcess":{"type":"boolean"},"trustedRoot":{"type":"string","minLength":1}}};

function validate71(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "unsigned") || (key0 === "identities")) || (key0 === "allowUnsignedProcess")) || (key0 === "trustedRoot"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.unsigned !== undefined){
let data0 = data.unsigned;
if(typeof data0 !== "string"){
errors = add(vErrors ??= [], instancePath+"/unsigned","#/properties/unsigned/type","type",{type: "string"},"must be string");
}
if(!(((data0 === "warn") || (data0 === "deny")) || (data0 === "allow"))){
errors = add(vErrors ??= [], instancePath+"/unsigned","#/properties/unsigned/enum","enum",{allowedValues: schema28.properties.unsigned.enum},"must be equal to one of the allowed values");
}
}
if(data.identities !== undefined){
let data1 = data.identities;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.identity === undefined){
errors = add(vErrors ??= [], instancePath+"/identities/" + i0,"#/properties/identities/items/required","required",{missingProperty: "identity"},"must have required property '"+"identity"+"'");
}
if(data2.issuer === undefined){
errors = add(vErrors ??= [], instancePath+"/identities/" + i0,"#/properties/identities/items/required","required",{missingProperty: "issuer"},"must have required property '"+"issuer"+"'");
}
for(const key1 in data2){
if(!((key1 === "identity") || (key1 === "issuer"))){
errors = add(vErrors ??= [], instancePath+"/identities/" + i0,"#/properties/identities/items/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data2.identity !== undefined){
let data3 = data2.identity;
if(typeof data3 === "string"){
if(func2(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/identities/" + i0+"/identity","#/properties/identities/items/properties/identity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/identities/" + i0+"/identity","#/properties/identities/items/properties/identity/type","type",{type: "string"},"must be string");
}
}
if(data2.issuer !== undefined){
let data4 = data2.issuer;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/identities/" + i0+"/issuer","#/properties/identities/items/properties/issuer/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/identities/" + i0+"/issuer","#/properties/identities/items/properties/issuer/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/identities/" + i0,"#/properties/identities/items/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/identities","#/properties/identities/type","type",{type: "array"},"must be array");
}
}
if(data.allowUnsignedProcess !== undefined){
if(typeof data.allowUnsignedProcess !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/allowUnsignedProcess","#/properties/allowUnsignedProcess/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.trustedRoot !== undefined){
let data6 = data.trustedRoot;
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/trustedRoot","#/properties/trustedRoot/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/trustedRoot","#/properties/trustedRoot/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate71.errors = vErrors;
return errors === 0;
}


function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.tasks === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "tasks"},"must have required property '"+"tasks"+"'");
}
for(const key0 in data){
if(!(func3.call(schema7.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.tasks !== undefined){
let data0 = data.tasks;
if(Array.isArray(data0)){
if(data0.length < 1){
errors = add(vErrors ??= [], instancePath+"/tasks","#/properties/tasks/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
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
errors = add(vErrors ??= [], instancePath+"/tasks","#/properties/tasks/type","type",{type: "array"},"must be array");
}
}
if(data.inputs !== undefined){
let data2 = data.inputs;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
errors = add(vErrors ??= [], instancePath+"/inputs","#/properties/inputs/type","type",{type: "object"},"must be object");
}
}
if(data.outputs !== undefined){
let data3 = data.outputs;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/outputs","#/properties/outputs/type","type",{type: "object"},"must be object");
}
}
if(data.vars !== undefined){
let data4 = data.vars;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/vars","#/properties/vars/type","type",{type: "object"},"must be object");
}
}
if(data.varsFiles !== undefined){
let data5 = data.varsFiles;
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
let data6 = data5[i1];
if(typeof data6 === "string"){
if(func2(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/varsFiles/" + i1,"#/properties/varsFiles/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/varsFiles/" + i1,"#/properties/varsFiles/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/varsFiles","#/properties/varsFiles/type","type",{type: "array"},"must be array");
}
}
if(data.policy !== undefined){
if(!(validate34(data.policy, {instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData}))){
vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
errors = vErrors.length;
}
}
if(data.runtime !== undefined){
if(!(validate40(data.runtime, {instancePath:instancePath+"/runtime",parentData:data,parentDataProperty:"runtime",rootData}))){
vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
errors = vErrors.length;
}
}
if(data.memory !== undefined){
let data9 = data.memory;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key1 in data9){
if(!((key1 === "working") || (key1 === "longTerm"))){
errors = add(vErrors ??= [], instancePath+"/memory","#/properties/memory/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data9.working !== undefined){
let data10 = data9.working;
if(!(data10 && typeof data10 == "object" && !Array.isArray(data10))){
errors = add(vErrors ??= [], instancePath+"/memory/working","#/properties/memory/properties/working/type","type",{type: "object"},"must be object");
}
}
if(data9.longTerm !== undefined){
if(!(validate46(data9.longTerm, {instancePath:instancePath+"/memory/longTerm",parentData:data9,parentDataProperty:"longTerm",rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/memory","#/properties/memory/type","type",{type: "object"},"must be object");
}
}
if(data.compensation !== undefined){
let data12 = data.compensation;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key2 in data12){
if(!((key2 === "onFailure") || (key2 === "approval"))){
errors = add(vErrors ??= [], instancePath+"/compensation","#/properties/compensation/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data12.onFailure !== undefined){
let data13 = data12.onFailure;
if(typeof data13 !== "string"){
errors = add(vErrors ??= [], instancePath+"/compensation/onFailure","#/properties/compensation/properties/onFailure/type","type",{type: "string"},"must be string");
}
if(!((data13 === "manual") || (data13 === "automatic"))){
errors = add(vErrors ??= [], instancePath+"/compensation/onFailure","#/properties/compensation/properties/onFailure/enum","enum",{allowedValues: schema7.properties.compensation.properties.onFailure.enum},"must be equal to one of the allowed values");
}
}
if(data12.approval !== undefined){
let data14 = data12.approval;
if(typeof data14 !== "string"){
errors = add(vErrors ??= [], instancePath+"/compensation/approval","#/properties/compensation/properties/approval/type","type",{type: "string"},"must be string");
}
if(!(((data14 === "policy") || (data14 === "never")) || (data14 === "always"))){
errors = add(vErrors ??= [], instancePath+"/compensation/approval","#/properties/compensation/properties/approval/enum","enum",{allowedValues: schema7.properties.compensation.properties.approval.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/compensation","#/properties/compensation/type","type",{type: "object"},"must be object");
}
}
if(data.actions !== undefined){
if(!(validate48(data.actions, {instancePath:instancePath+"/actions",parentData:data,parentDataProperty:"actions",rootData}))){
vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
errors = vErrors.length;
}
}
if(data.subworkflows !== undefined){
if(!(validate53(data.subworkflows, {instancePath:instancePath+"/subworkflows",parentData:data,parentDataProperty:"subworkflows",rootData}))){
vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);
errors = vErrors.length;
}
}
if(data.providers !== undefined){
if(!(validate56(data.providers, {instancePath:instancePath+"/providers",parentData:data,parentDataProperty:"providers",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
}
if(data.agents !== undefined){
if(!(validate60(data.agents, {instancePath:instancePath+"/agents",parentData:data,parentDataProperty:"agents",rootData}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
errors = vErrors.length;
}
}
if(data.tools !== undefined){
if(!(validate63(data.tools, {instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData}))){
vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
errors = vErrors.length;
}
}
if(data.mcpServers !== undefined){
let data20 = data.mcpServers;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key3 in data20){
let data21 = data20[key3];
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.url === undefined){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/mcpServers/additionalProperties/required","required",{missingProperty: "url"},"must have required property '"+"url"+"'");
}
for(const key4 in data21){
if(!((((key4 === "url") || (key4 === "headers")) || (key4 === "timeoutSeconds")) || (key4 === "protocolVersion"))){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/mcpServers/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key4},"must NOT have additional properties");
}
}
if(data21.url !== undefined){
let data22 = data21.url;
if(typeof data22 === "string"){
if(func2(data22) < 1){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/url","#/properties/mcpServers/additionalProperties/properties/url/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/url","#/properties/mcpServers/additionalProperties/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data21.headers !== undefined){
let data23 = data21.headers;
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
for(const key5 in data23){
if(!(validate36(data23[key5], {instancePath:instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data23,parentDataProperty:key5,rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers","#/properties/mcpServers/additionalProperties/properties/headers/type","type",{type: "object"},"must be object");
}
}
if(data21.timeoutSeconds !== undefined){
let data25 = data21.timeoutSeconds;
if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data25 == "number") && (isFinite(data25))){
if(data25 > 86400 || isNaN(data25)){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data25 < 1 || isNaN(data25)){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data21.protocolVersion !== undefined){
let data26 = data21.protocolVersion;
if(typeof data26 === "string"){
if(func2(data26) < 1){
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/properties/mcpServers/additionalProperties/properties/protocolVersion/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/properties/mcpServers/additionalProperties/properties/protocolVersion/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/mcpServers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/mcpServers/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/mcpServers","#/properties/mcpServers/type","type",{type: "object"},"must be object");
}
}
if(data.a2aPeers !== undefined){
if(!(validate66(data.a2aPeers, {instancePath:instancePath+"/a2aPeers",parentData:data,parentDataProperty:"a2aPeers",rootData}))){
vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
errors = vErrors.length;
}
}
if(data.packs !== undefined){
if(!(validate69(data.packs, {instancePath:instancePath+"/packs",parentData:data,parentDataProperty:"packs",rootData}))){
vErrors = vErrors === null ? validate69.errors : vErrors.concat(validate69.errors);
errors = vErrors.length;
}
}
if(data.packTrust !== undefined){
if(!(validate71(data.packTrust, {instancePath:instancePath+"/packTrust",parentData:data,parentDataProperty:"packTrust",rootData}))){
vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
errors = vErrors.length;
}
}
if(data.output !== undefined){
let data30 = data.output;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
for(const key6 in data30){
if(!((key6 === "verbose") || (key6 === "showDiff"))){
errors = add(vErrors ??= [], instancePath+"/output","#/properties/output/additionalProperties","additionalProperties",{additionalProperty: key6},"must NOT have additional properties");
}
}
if(data30.verbose !== undefined){
if(typeof data30.verbose !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/output/verbose","#/properties/output/properties/verbose/type","type",{type: "boolean"},"must be boolean");
}
}
if(data30.showDiff !== undefined){
if(typeof data30.showDiff !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/output/showDiff","#/properties/output/properties/showDiff/type","type",{type: "boolean"},"must be boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/output","#/properties/output/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate22.errors = vErrors;
return errors === 0;
}


function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.apiVersion === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "apiVersion"},"must have required property '"+"apiVersion"+"'");
}
if(data.kind === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "kind"},"must have required property '"+"kind"+"'");
}
if(data.metadata === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "metadata"},"must have required property '"+"metadata"+"'");
}
if(data.spec === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "spec"},"must have required property '"+"spec"+"'");
}
for(const key0 in data){
if(!((((key0 === "apiVersion") || (key0 === "kind")) || (key0 === "metadata")) || (key0 === "spec"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.apiVersion !== undefined){
let data0 = data.apiVersion;
if(typeof data0 !== "string"){
errors = add(vErrors ??= [], instancePath+"/apiVersion","#/properties/apiVersion/type","type",{type: "string"},"must be string");
}
if(!(data0 === "agentctl.dev/v1")){
errors = add(vErrors ??= [], instancePath+"/apiVersion","#/properties/apiVersion/enum","enum",{allowedValues: schema6.properties.apiVersion.enum},"must be equal to one of the allowed values");
}
}
if(data.kind !== undefined){
let data1 = data.kind;
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/kind","#/properties/kind/type","type",{type: "string"},"must be string");
}
if(!(data1 === "Workflow")){
errors = add(vErrors ??= [], instancePath+"/kind","#/properties/kind/enum","enum",{allowedValues: schema6.properties.kind.enum},"must be equal to one of the allowed values");
}
}
if(data.metadata !== undefined){
let data2 = data.metadata;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.name === undefined){
errors = add(vErrors ??= [], instancePath+"/metadata","#/properties/metadata/required","required",{missingProperty: "name"},"must have required property '"+"name"+"'");
}
for(const key1 in data2){
if(!(((key1 === "name") || (key1 === "description")) || (key1 === "labels"))){
errors = add(vErrors ??= [], instancePath+"/metadata","#/properties/metadata/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data2.name !== undefined){
let data3 = data2.name;
if(typeof data3 === "string"){
if(func2(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/metadata/name","#/properties/metadata/properties/name/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern0.test(data3)){
errors = add(vErrors ??= [], instancePath+"/metadata/name","#/properties/metadata/properties/name/pattern","pattern",{pattern: "\\S"},"must match pattern \""+"\\S"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/metadata/name","#/properties/metadata/properties/name/type","type",{type: "string"},"must be string");
}
}
if(data2.description !== undefined){
if(typeof data2.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/metadata/description","#/properties/metadata/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data2.labels !== undefined){
let data5 = data2.labels;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 in data5){
if(typeof data5[key2] !== "string"){
errors = add(vErrors ??= [], instancePath+"/metadata/labels/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/metadata/properties/labels/additionalProperties/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/metadata/labels","#/properties/metadata/properties/labels/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/metadata","#/properties/metadata/type","type",{type: "object"},"must be object");
}
}
if(data.spec !== undefined){
if(!(validate22(data.spec, {instancePath:instancePath+"/spec",parentData:data,parentDataProperty:"spec",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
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
errors = add(vErrors ??= [], instancePath,"#/maxProperties","maxProperties",{limit: 1},"must NOT have more than 1 properties");
}
if(Object.keys(data).length < 1){
errors = add(vErrors ??= [], instancePath,"#/minProperties","minProperties",{limit: 1},"must NOT have fewer than 1 properties");
}
for(const key0 in data){
if(!(((key0 === "env") || (key0 === "file")) || (key0 === "process"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.env !== undefined){
let data0 = data.env;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern2.test(data0)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "string"},"must be string");
}
}
if(data.file !== undefined){
let data1 = data.file;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/file","#/properties/file/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/file","#/properties/file/type","type",{type: "string"},"must be string");
}
}
if(data.process !== undefined){
let data2 = data.process;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.command === undefined){
errors = add(vErrors ??= [], instancePath+"/process","#/properties/process/required","required",{missingProperty: "command"},"must have required property '"+"command"+"'");
}
for(const key1 in data2){
if(!((((key1 === "command") || (key1 === "args")) || (key1 === "timeoutSeconds")) || (key1 === "outputLimitBytes"))){
errors = add(vErrors ??= [], instancePath+"/process","#/properties/process/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data2.command !== undefined){
let data3 = data2.command;
if(typeof data3 === "string"){
if(func2(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/process/command","#/properties/process/properties/command/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/process/command","#/properties/process/properties/command/type","type",{type: "string"},"must be string");
}
}
if(data2.args !== undefined){
let data4 = data2.args;
if(Array.isArray(data4)){
if(data4.length > 64){
errors = add(vErrors ??= [], instancePath+"/process/args","#/properties/process/properties/args/maxItems","maxItems",{limit: 64},"must NOT have more than 64 items");
}
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
let data5 = data4[i0];
if(typeof data5 === "string"){
if(func2(data5) > 4096){
errors = add(vErrors ??= [], instancePath+"/process/args/" + i0,"#/properties/process/properties/args/items/maxLength","maxLength",{limit: 4096},"must NOT have more than 4096 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/process/args/" + i0,"#/properties/process/properties/args/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/process/args","#/properties/process/properties/args/type","type",{type: "array"},"must be array");
}
}
if(data2.timeoutSeconds !== undefined){
let data6 = data2.timeoutSeconds;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
errors = add(vErrors ??= [], instancePath+"/process/timeoutSeconds","#/properties/process/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 60 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/process/timeoutSeconds","#/properties/process/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 60},"must be <= 60");
}
if(data6 < 1 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/process/timeoutSeconds","#/properties/process/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data2.outputLimitBytes !== undefined){
let data7 = data2.outputLimitBytes;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
errors = add(vErrors ??= [], instancePath+"/process/outputLimitBytes","#/properties/process/properties/outputLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 65536 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/process/outputLimitBytes","#/properties/process/properties/outputLimitBytes/maximum","maximum",{comparison: "<=", limit: 65536},"must be <= 65536");
}
if(data7 < 1 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/process/outputLimitBytes","#/properties/process/properties/outputLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/process","#/properties/process/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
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
for(const key0 in data){
if(!((((key0 === "delayMs") || (key0 === "failFirst")) || (key0 === "toolInput")) || (key0 === "finalText"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.delayMs !== undefined){
let data0 = data.delayMs;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
errors = add(vErrors ??= [], instancePath+"/delayMs","#/properties/delayMs/type","type",{type: "integer"},"must be integer");
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/delayMs","#/properties/delayMs/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data0 < 0 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/delayMs","#/properties/delayMs/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data.failFirst !== undefined){
let data1 = data.failFirst;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/failFirst","#/properties/failFirst/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/failFirst","#/properties/failFirst/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data1 < 0 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/failFirst","#/properties/failFirst/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data.toolInput !== undefined){
let data2 = data.toolInput;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
errors = add(vErrors ??= [], instancePath+"/toolInput","#/properties/toolInput/type","type",{type: "object"},"must be object");
}
}
if(data.finalText !== undefined){
if(typeof data.finalText !== "string"){
errors = add(vErrors ??= [], instancePath+"/finalText","#/properties/finalText/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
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
for(const key0 in data){
if(!((((((key0 === "store") || (key0 === "parallelToolCalls")) || (key0 === "reasoningContext")) || (key0 === "promptCacheMode")) || (key0 === "promptCacheTtl")) || (key0 === "safetyIdentifier"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.store !== undefined){
if(typeof data.store !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/store","#/properties/store/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.parallelToolCalls !== undefined){
if(typeof data.parallelToolCalls !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/parallelToolCalls","#/properties/parallelToolCalls/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.reasoningContext !== undefined){
let data2 = data.reasoningContext;
if(typeof data2 !== "string"){
errors = add(vErrors ??= [], instancePath+"/reasoningContext","#/properties/reasoningContext/type","type",{type: "string"},"must be string");
}
if(!(((data2 === "auto") || (data2 === "current_turn")) || (data2 === "all_turns"))){
errors = add(vErrors ??= [], instancePath+"/reasoningContext","#/properties/reasoningContext/enum","enum",{allowedValues: schema31.properties.reasoningContext.enum},"must be equal to one of the allowed values");
}
}
if(data.promptCacheMode !== undefined){
let data3 = data.promptCacheMode;
if(typeof data3 !== "string"){
errors = add(vErrors ??= [], instancePath+"/promptCacheMode","#/properties/promptCacheMode/type","type",{type: "string"},"must be string");
}
if(!((data3 === "implicit") || (data3 === "explicit"))){
errors = add(vErrors ??= [], instancePath+"/promptCacheMode","#/properties/promptCacheMode/enum","enum",{allowedValues: schema31.properties.promptCacheMode.enum},"must be equal to one of the allowed values");
}
}
if(data.promptCacheTtl !== undefined){
let data4 = data.promptCacheTtl;
if(typeof data4 !== "string"){
errors = add(vErrors ??= [], instancePath+"/promptCacheTtl","#/properties/promptCacheTtl/type","type",{type: "string"},"must be string");
}
if(!(data4 === "30m")){
errors = add(vErrors ??= [], instancePath+"/promptCacheTtl","#/properties/promptCacheTtl/enum","enum",{allowedValues: schema31.properties.promptCacheTtl.enum},"must be equal to one of the allowed values");
}
}
if(data.safetyIdentifier !== undefined){
let data5 = data.safetyIdentifier;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/safetyIdentifier","#/properties/safetyIdentifier/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/safetyIdentifier","#/properties/safetyIdentifier/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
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
for(const key0 in data){
if(!(key0 === "promptCacheTtl")){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.promptCacheTtl !== undefined){
let data0 = data.promptCacheTtl;
if(typeof data0 !== "string"){
errors = add(vErrors ??= [], instancePath+"/promptCacheTtl","#/properties/promptCacheTtl/type","type",{type: "string"},"must be string");
}
if(!((data0 === "5m") || (data0 === "1h"))){
errors = add(vErrors ??= [], instancePath+"/promptCacheTtl","#/properties/promptCacheTtl/enum","enum",{allowedValues: schema32.properties.promptCacheTtl.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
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
for(const key0 in data){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate78.errors = vErrors;
return errors === 0;
}

function add(violations, instancePath, schemaPath, keyword, params, message) {
  return violations.push({ instancePath, schemaPath, keyword, params, message });
}


/***/ })

};
