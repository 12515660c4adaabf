export const id = 6417;
export const ids = [6417,134];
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

/***/ 21822:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ BASH_WORDS),
/* harmony export */   _: () => (/* binding */ valueVariable)
/* harmony export */ });
// How a `shell: bash` command is laid out: these words, the script, and then the value of each placeholder.
/** As GitHub starts a `shell: bash` step. */
const BASH_WORDS = ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c'];
/** The variable in which a script finds the value of a placeholder. */
function valueVariable(index) {
    return `AGENTCTL_VALUE_${index + 1}`;
}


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
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93443);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);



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
    const help = prefix ? `did you mean "${prefix}:${name}"?` : (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, names);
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
    return (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(inputSchema, inputSchema)).includes('within');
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
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94185);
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
        const meant = kinds.get(catalog.items.actions.get(name)?.syntax.kind ?? name)?.policyName ?? (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(name, names);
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

/***/ 26417:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ beginCompilation),
  G: () => (/* binding */ loadWorkflow)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/text/files.ts
var text_files = __webpack_require__(18140);
// EXTERNAL MODULE: ./src/yaml/document.ts + 2 modules
var yaml_document = __webpack_require__(60134);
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
// EXTERNAL MODULE: ./src/workflow/tasks/call.ts + 2 modules
var tasks_call = __webpack_require__(84278);
;// CONCATENATED MODULE: ./src/workflow/tasks/rules.ts



function refuseKeys(syntax, keys, reason, origin, faults) {
    for (const key of keys)
        if (syntax[key] !== undefined)
            faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" ${reason}`);
}
/** `uses` has already refused `shell`, `env` and `cwd`. */
function allowOnly(syntax, keys, what, origin, faults) {
    const allowed = ['id', 'uses', 'run', 'once', 'shell', 'env', 'cwd', 'needs', 'failure', ...keys];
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
    const { with: defaults = {}, env, ...settings } = syntax;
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
        ...environmentOf(item, compilation),
    };
}
/** Its own `env`, over the part of `spec.env` that the policy lists. */
function environmentOf({ origin, syntax }, compilation) {
    const { env = {}, command, isolation } = syntax;
    const own = (0,secret_references/* readReferences */.PK)(env, (0,workflow_faults.at)(origin, 'env'), compilation);
    if (command === undefined)
        return { env: own };
    const listed = compilation.spec.policy.environmentAllowlist.filter((name) => !Object.hasOwn(env, name) && !(isolation === 'container' && container_engine/* engineVariables */.C.includes(name)));
    const { names = [], references = [] } = compilation.environment?.sharedWith(listed) ?? {};
    return { env: { ...Object.fromEntries(references), ...own }, ...(names.length > 0 && { sharedEnv: names }) };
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

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/schema/violations.ts
var violations = __webpack_require__(10339);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/workflow/booleans.ts
var booleans = __webpack_require__(61120);
// EXTERNAL MODULE: ./src/workflow/slips.ts
var workflow_slips = __webpack_require__(33690);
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
    /** The names that templates read, by what holds them: `inputs`, `vars`, or `tasks.ID` for an output's fields. */
    read = new Map();
    misfits = [];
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
        const defaults = (0,json/* fieldsFrom */.En)(this.workflow, ({ template }) => (0,templates/* literalOf */.Zc)(template) ?? null);
        const fitted = maps.map((map) => {
            if (!map)
                return undefined;
            const { values, misfits } = (0,booleans/* fitBooleans */.F)(defaults, map.values, 'vars');
            for (const { path, value, message } of misfits) {
                const isOverridden = this.overrides[path[0] ?? ''] !== map.values[path[0] ?? ''];
                if (isOverridden || (0,json/* stringifyJson */.sd)(value).includes(templates/* OPEN */.vP))
                    continue;
                this.faults.warn('schema_violation', (0,workflow_faults.at)(map.origin, ...path), message, booleans/* BOOLEAN_HINT */.V);
                this.misfits.push({ message, help: booleans/* BOOLEAN_HINT */.V });
            }
            return { ...map, values };
        });
        this.caller = this.merge('invocation', fitted);
    }
    /**
     * Call it when all is compiled. These are only warnings here, since a stored run needs the variables that it had.
     * A file may serve several workflows, so a name in it is suspect only if it is nearly a known one.
     */
    slipsOfCaller() {
        const layers = [...this.declared.values()].filter((layer) => layer !== this.caller);
        const known = new Set([...layers.flatMap((layer) => [...layer.keys()]), ...this.namesReadIn('vars')]);
        const slips = [...this.misfits];
        for (const [name, { origin }] of this.caller) {
            const isDirect = origin.file === '--var';
            if (known.has(name) || !(isDirect || (0,suggest/* didYouMean */.a)(name, known)))
                continue;
            const slip = (0,workflow_slips/* unknownName */.U0)('variable', name, known);
            this.faults.warn('missing_reference', origin, slip.message, slip.help);
            if (isDirect)
                slips.push(slip);
        }
        return slips;
    }
    namesReadIn(holder) {
        return this.read.get(holder) ?? new Set();
    }
    noteReads(reads) {
        for (const { path } of reads) {
            const [root = '', name = '', , field] = path;
            const [holder, key] = root === 'tasks' ? [`tasks.${name}`, field] : [root, name];
            if (key !== undefined)
                this.read.set(holder, (this.read.get(holder) ?? new Set()).add(key));
        }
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
        this.noteReads(parser.reads);
        return { template, reads: parser.reads, origin };
    }
    find(name, own) {
        return this.caller.get(name) ?? own.get(name) ?? this.workflow.get(name);
    }
    /** The winners among a task's `own` variables and the others that it reads. `bound` come from its expansion. */
    select(reads, own = new Map(), bound = []) {
        this.noteReads(reads);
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

// EXTERNAL MODULE: ./src/schema/tree.ts
var tree = __webpack_require__(93443);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
;// CONCATENATED MODULE: ./src/workflow/tasks/subworkflow-inputs.ts







/** The defaults that may hold a boolean. Where `inputSchema` describes an input, that decides its type. */
function untypedDefaults({ inputs, inputSchema }) {
    const described = (0,tree/* keysOf */.YD)((0,tree/* branchesOf */.IJ)(inputSchema, inputSchema));
    return Object.fromEntries(Object.entries(inputs).filter(([name, value]) => !described.includes(name) && (typeof value === 'boolean' || (0,json/* isJsonObject */.OW)(value))));
}
/** Checks the `with` of a task that uses a sub-workflow. `read` are the inputs that its body reads. */
function checkGivenInputs(definition, given, read, origin, faults) {
    const { inputs, inputSchema } = definition;
    const branches = (0,tree/* branchesOf */.IJ)(inputSchema, inputSchema);
    const rulesOnOtherKeys = branches.some(({ additionalProperties, patternProperties }) => (additionalProperties ?? patternProperties) !== undefined);
    // After a fault, some of what the body reads may be unknown.
    if (!rulesOnOtherKeys && faults.errorCount === 0) {
        const required = branches.flatMap((branch) => (branch.required ?? []));
        const known = new Set([...Object.keys(inputs), ...(0,tree/* keysOf */.YD)(branches), ...required, ...read]);
        for (const name of Object.keys((0,templates/* fieldsOf */.Pf)(given)).filter((name) => !known.has(name))) {
            const message = `the sub-workflow neither declares nor reads the input "${name}"`;
            faults.invalid((0,workflow_faults.at)(origin, name), message, (0,suggest/* suggestion */.h)(name, known) ?? 'remove it');
        }
    }
    const written = (0,render/* literalAt */.XZ)(given, []);
    for (const { path, message } of (0,booleans/* fitBooleans */.F)(untypedDefaults(definition), written, 'inputs').misfits)
        faults.invalid((0,workflow_faults.at)(origin, ...path), message, booleans/* BOOLEAN_HINT */.V);
}

// EXTERNAL MODULE: ./src/workflow/schema/tasks.ts
var tasks = __webpack_require__(69035);
// EXTERNAL MODULE: ./src/workflow/tasks/assertion.ts
var assertion = __webpack_require__(12172);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
;// CONCATENATED MODULE: ./src/workflow/tasks/item-keys.ts




function segmentsOf(path) {
    return path.replace(/^\./, '').split('.');
}
/** The value of each item at `foreach.key`. */
function keysOfItems(items, key, origin, faults) {
    const path = segmentsOf(key);
    if (path.some(names/* namesCredential */.si)) {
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
        refuseEmptyAssertion(parent.task, syntax, site);
        tasks = bindings.map((bound, index) => childOf(parent.task, index, bound));
        tasks.push(gatherer(parent.task, { type: 'aggregate', children: tasks.map(({ id }) => id) }));
    }
    compilation.environment?.note(reads, compilation);
    const mentions = [...parent.mentions, ...mentionsIn(reads)];
    const memoryReads = [...new Set([...parent.memoryReads, ...memoryKeysIn(reads)])];
    return tasks.map((task, i) => ({
        task,
        mentions: i === 0 ? mentions : [],
        memoryReads: task.work.type === 'aggregate' ? [] : memoryReads,
    }));
}
/** Having nothing to publish is ordinary. Having nothing to check would pass whatever the service does. */
function refuseEmptyAssertion({ work, scope }, { foreach, matrix }, site) {
    const { faults, kinds } = site.compilation;
    if (scope === 'external' || !(0,assertion/* isAssertion */.F)(work, kinds))
        return;
    const lists = foreach
        ? [{ items: foreach.items, origin: (0,workflow_faults.at)(site.origin, 'foreach', 'items') }]
        : Object.entries(matrix?.axes ?? {}).map(([axis, items]) => ({
            items,
            origin: (0,workflow_faults.at)(site.origin, 'matrix', 'axes', axis),
        }));
    for (const { items, origin } of lists) {
        if (items.length > 0 || faults.isLost(origin))
            continue;
        faults.invalid(origin, 'this list is empty, so the assertion would check nothing', 'add an item, or remove the task');
    }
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
    const { kind = '' } = [...kinds.values()].find(({ runsAgent }) => runsAgent) ?? {};
    if (!kind)
        faults.error('unsupported_capability', (0,workflow_faults.at)(site.origin, 'uses'), 'agents are not available here');
    if (!agent.mayMutate) {
        refuseKeys(syntax, ['compensate'], 'has nothing to undo: no tool of this agent changes anything', site.origin, faults);
    }
    for (const read of agent.reads)
        parser.reads.push(read);
    const input = (0,templates/* mapOf */.A7)({ instructions: agent.instructions, with: own });
    const trusted = scope.source.trusted && agent.trusted;
    return {
        work: { type: 'call', call: { kind, name, input, references: [], trusted, origin } },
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
    compilation.environment?.note([...reads, ...later.reads], compilation);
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
    subworkflowDefaults = new Map();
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
        const scratch = new TaskList({ ...this.compilation, variables: variables.forUnused(), environment: undefined }, this.agents, this.invoked);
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
        checkGivenInputs(definition, own, compilation.variables.namesReadIn(`tasks.${id}`), (0,workflow_faults.at)(origin, 'with'), faults);
        const untyped = untypedDefaults(definition);
        if (Object.keys(untyped).length > 0)
            this.subworkflowDefaults.set(name, untyped);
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
        this.compilation.environment?.note(reads, this.compilation);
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
    const { spec, origin, source, catalog, faults, userSchemas, environment } = compilation;
    const each = (items, convert) => [...items.values()].map((item) => [item.name, convert(item, compilation)]);
    const useVariable = 'for a value that is computed, use "vars"';
    (0,templates/* warnOfUnfilled */.pv)(spec.inputs, (0,workflow_faults.at)(origin, 'inputs'), faults, useVariable);
    (0,templates/* warnOfUnfilled */.pv)(spec.memory.working, (0,workflow_faults.at)(origin, 'memory', 'working'), faults, useVariable);
    environment?.declare(compilation);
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
        ...(list.subworkflowDefaults.size > 0 && {
            subworkflowDefaults: Object.fromEntries(list.subworkflowDefaults),
        }),
        ...(outputs && { outputs }),
        ...environment?.toPlan(),
        memory: spec.memory.working,
        policy: (0,settings/* compilePolicy */.C_)(compilation),
        runtime: (0,settings/* compileRuntime */.E2)(compilation, tasks),
        compensation: spec.compensation,
        definitions,
        tasks,
    };
}
function compileOutputs(compilation) {
    const { spec, faults, variables, environment } = compilation;
    if (Object.keys(spec.outputs).length === 0)
        return { mentions: [] };
    const origin = (0,workflow_faults.at)(compilation.origin, 'outputs');
    const parser = new templates/* TemplateParser */.Ip(faults);
    const template = parser.value(spec.outputs, origin);
    const selected = variables.select(parser.reads);
    const reads = [...parser.reads, ...readsOf(selected)];
    environment?.note(reads, compilation);
    return {
        outputs: { template, vars: templatesOf(selected), origin },
        mentions: mentionsIn(reads, 'name'),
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

// EXTERNAL MODULE: ./src/workflow/digests.ts
var digests = __webpack_require__(42052);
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

;// CONCATENATED MODULE: ./src/workflow/environment.ts





/** What the runner gives the Action: its inputs, and the tokens of the cache, artifact and OIDC services. */
const ofTheAction = /^(?:INPUT|ACTIONS)_/i;
/** `spec.env`, and who may read which variable as `env.NAME`. */
class WorkflowEnvironment {
    values = new Map();
    references = new Map();
    vars = {};
    outerNames = new Set();
    packFiles = new Set();
    /** Call it once the packs are loaded, and before any task is compiled. */
    declare(input) {
        const { spec, faults, variables, catalog } = input;
        const packItems = Object.values(catalog.items)
            .flatMap((items) => [...items.values()])
            .filter(({ source }) => !source.trusted);
        const listed = [...new Set(packItems.map(({ source }) => source))].flatMap(({ listedFiles }) => [
            ...(listedFiles?.values() ?? []),
        ]);
        this.packFiles = new Set([...packItems.map(({ origin }) => origin), ...listed].map(({ file }) => file));
        const declared = spec.env ?? {};
        for (const [name, written] of Object.entries(declared)) {
            const origin = (0,workflow_faults.at)(input.origin, 'env', name);
            if ((0,json/* isJsonObject */.OW)(written)) {
                const reference = (0,secret_references/* readReference */.Wf)(written, origin, input);
                if (reference)
                    this.references.set(name, reference);
                continue;
            }
            const parser = new templates/* TemplateParser */.Ip(faults);
            this.values.set(name, parser.value(written, origin));
            const selected = variables.select(parser.reads);
            this.vars = { ...this.vars, ...templatesOf(selected) };
            for (const read of [...parser.reads, ...readsOf(selected)]) {
                const [root, other = ''] = read.path;
                if (root === 'tasks' || root === 'memory') {
                    const message = `spec.env is set before any task runs, so ${name} cannot read ${root}`;
                    faults.error('invalid_template', origin, message, `set ${name} in the "env" of the task`);
                }
                else if (root === 'env' && other !== name && Object.hasOwn(declared, other)) {
                    const message = `${name} cannot read ${other}, another variable of spec.env`;
                    faults.error('invalid_template', origin, message, 'put what they share under "vars"');
                }
                else if (root === 'env')
                    this.noteOuter(read, input);
            }
        }
    }
    /** A run is given only the variables that were noted here. */
    note(reads, input) {
        const { faults, spec } = input;
        for (const read of reads.filter(({ path }) => path[0] === 'env')) {
            const [, name = ''] = read.path;
            const reference = this.references.get(name);
            if (this.packFiles.has(read.origin.file) && !spec.policy.environmentAllowlist.includes(name)) {
                const message = `a pack reads env.${name}, and ${name} is not in policy.environmentAllowlist`;
                faults.error('invalid_template', read.origin, message, `add ${name} to that list to allow it`);
            }
            else if (reference && !('env' in reference && reference.env === name)) {
                const message = `${name} is a secret reference in spec.env, which only processes get`;
                faults.error('invalid_template', read.origin, message, 'write the same reference here');
            }
            else if (!this.values.has(name))
                this.noteOuter(read, input);
        }
    }
    /** The part of `spec.env` that a process gets: all of it, or what an allowlist names. */
    sharedWith(allowlist) {
        const isShared = (name) => allowlist?.includes(name) ?? true;
        return {
            names: [...this.values.keys()].filter(isShared),
            references: [...this.references].filter(([name]) => isShared(name)),
        };
    }
    toPlan() {
        if (this.values.size === 0 && this.outerNames.size === 0)
            return {};
        const { values, vars, outerNames } = this;
        return { env: { values: Object.fromEntries(values), vars, reads: [...outerNames].sort() } };
    }
    noteOuter({ path: [, name = ''], origin }, { faults }) {
        if (!ofTheAction.test(name))
            return void this.outerNames.add(name);
        const help = /^INPUT_/i.test(name)
            ? `pass the value in the Action's "inputs", or in a variable of another name`
            : `to hand it to a process, write env: { ${name}: { env: ${name} } }`;
        faults.error('invalid_template', origin, `env.${name} cannot be read: it is the Action's own`, help);
    }
}

// EXTERNAL MODULE: ./src/workflow/locate.ts
var locate = __webpack_require__(14351);
// EXTERNAL MODULE: ./src/workflow/side-files.ts
var side_files = __webpack_require__(81376);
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
    const sources = { [file]: text, ...ofPacks?.sources };
    (0,locate/* offerDocuments */.v)(sources, faults.documents);
    const variableSlips = variables.slipsOfCaller();
    const inputsRead = variables.namesReadIn('inputs');
    const plan = (0,digests/* withDigests */.o2)({ name: metadata.name, file, ...ofPacks, sources, ...compiled }, { document, files: Object.fromEntries(files.captured), overrides: variables.overrides }, options.secretsOf);
    return {
        plan,
        warnings: faults.diagnostics(),
        base: source.root,
        variableOrigins: variables.declaredOrigins(),
        effectiveOrigins: () => variables.effectiveOrigins(),
        screen(given) {
            const { inputs, slips } = (0,workflow_slips/* screenInputs */.ag)(plan, inputsRead, given);
            return { inputs, slips: [...slips, ...variableSlips] };
        },
    };
}
/** Reads the workflow file and its variables. Its packs are not loaded yet. */
function beginCompilation(name, options) {
    const { kinds, workingDirectory, workspace, varsFiles = [], vars = {} } = options;
    const path = (0,external_node_path_.resolve)(workingDirectory, name);
    const base = workspace === undefined ? (0,external_node_path_.dirname)(path) : (0,external_node_path_.resolve)(workingDirectory, workspace);
    const file = (0,text_files/* displayPath */.Gt)(workingDirectory, path);
    const text = readWorkflowText(path, name);
    const faults = new workflow_faults/* Faults */.C(file);
    const yaml = (0,yaml_document.parseYaml)(text, file);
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
        environment: new WorkflowEnvironment(),
        userSchemas: new Map(),
    };
    return { compilation, document, text };
}
function readWorkflowText(path, name) {
    try {
        return (0,text_files/* readTextFile */.Gu)(path, 4);
    }
    catch (error) {
        throw new errors/* AgentctlError */.Fj('usage', (0,text_files/* unreadableMessage */.Pr)(name, error), { cause: error });
    }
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
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18140);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60134);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82240);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59624);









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

/***/ 33690:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KU: () => (/* binding */ refuseSlips),
/* harmony export */   U0: () => (/* binding */ unknownName),
/* harmony export */   XV: () => (/* binding */ refusalOfNewRun),
/* harmony export */   ag: () => (/* binding */ screenInputs)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _booleans_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61120);




/** The inputs as the run takes them, and what is wrong with them. `read` are the names that templates read. */
function screenInputs(plan, read, given) {
    const known = new Set([...Object.keys(plan.inputs), ...read]);
    const { values: inputs, misfits } = (0,_booleans_js__WEBPACK_IMPORTED_MODULE_3__/* .fitBooleans */ .F)(plan.inputs, given, 'inputs');
    const slips = [
        ...Object.keys(given).flatMap((name) => (known.has(name) ? [] : unknownName('input', name, known))),
        ...misfits.map(({ message, value }) => ({
            message,
            help: _booleans_js__WEBPACK_IMPORTED_MODULE_3__/* .BOOLEAN_HINT */ .V,
            isInert: value === null || value === '',
        })),
        ...mistypedInputs(plan, inputs),
    ];
    return { inputs, slips };
}
function unknownName(noun, name, known) {
    // Anything but a name may be a stray line of a secret.
    const shown = /^[\w.-]{1,60}$/.test(name) ? `the ${noun} "${name}"` : `one ${noun}, whose name is no word`;
    const [outer = ''] = name.split('.');
    const help = known.has(outer)
        ? `give "${outer}" as a whole map`
        : ((0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, known) ??
            `remove it, or declare it under spec.${noun === 'input' ? 'inputs' : 'vars'}`);
    return { message: `the workflow neither declares nor reads ${shown}`, help, isInert: true };
}
/** `version: 1.10` is a number, so `when: inputs.version == '1.10'` would silently never hold. */
function mistypedInputs({ tasks }, inputs) {
    const compared = new Map();
    for (const when of new Set(tasks.map((task) => task.when))) {
        for (const { left, right } of when ? comparisonsIn(when.expression) : []) {
            const name = left.join('.');
            if (left[0] === 'inputs')
                compared.set(name, [...(compared.get(name) ?? []), right]);
        }
    }
    return [...compared].flatMap(([name, literals]) => {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)({ inputs }, name.split('.'));
        if (value === undefined || literals.some((literal) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)(literal, value)))
            return [];
        const twin = literals.find((literal) => textOf(literal) !== undefined && textOf(literal) === textOf(value));
        if (twin === undefined)
            return [];
        return {
            message: `${name} is a ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}, and a condition compares it with a ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(twin)} that reads the same`,
            help: 'write both in quotes, or neither',
        };
    });
}
function textOf(value) {
    if (typeof value === 'string')
        return value;
    return typeof value === 'boolean' || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value) ? String(value) : undefined;
}
function comparisonsIn(node) {
    if ('left' in node)
        return [node];
    if ('path' in node)
        return [];
    return ('not' in node ? [node.not] : 'and' in node ? node.and : node.or).flatMap(comparisonsIn);
}
function refuseSlips(slips) {
    if (slips.length > 0)
        throw refusalOf(slips);
}
/** A job's re-run cannot change its inputs, so the inert slips stop only a run that has yet to begin. */
function refusalOfNewRun(slips) {
    if (slips.some(({ isInert }) => !isInert))
        throw refusalOf(slips);
    return slips.length > 0 ? refusalOf(slips) : undefined;
}
const MOST_SHOWN = 5;
function refusalOf(slips) {
    const shown = slips
        .slice(0, MOST_SHOWN)
        .map(({ message, help }) => (help ? `${message} (${help})` : message));
    if (slips.length > MOST_SHOWN)
        shown.push(`and ${slips.length - MOST_SHOWN} more`);
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', shown.join('; '));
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
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93443);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10339);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94185);
/* harmony import */ var _coerce_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24552);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82240);
/* harmony import */ var _secret_references_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77236);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13694);








function readArguments(kind, map, origin, parser, compilation) {
    const textAt = (path) => compilation.faults.textAt((0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, ...path));
    const fitted = kind ? (0,_coerce_js__WEBPACK_IMPORTED_MODULE_4__/* .coerce */ .a)(kind.inputSchema, map, textAt) : map;
    return new Map(Object.entries(fitted).map(([key, written]) => {
        const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, key);
        if (kind?.secretValues?.includes(key)) {
            const { masked, references } = takeReferences(kind, key, written, origin, compilation);
            return [key, { written: masked, template: parser.value(masked, here), references, origin: here }];
        }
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
/** Each reference leaves a word behind, so that lists and maps keep their order. */
function takeReferences(kind, key, written, origin, compilation) {
    const mayBeData = (0,_secret_references_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsData */ .VU)(kind, key);
    const isReference = mayBeData ? _secret_references_js__WEBPACK_IMPORTED_MODULE_6__/* .isReferenceAmongData */ .Ek : _secret_references_js__WEBPACK_IMPORTED_MODULE_6__/* .looksLikeReference */ .j$;
    // `query: { env: production }` is a field called env.
    const isMap = (0,_secret_references_js__WEBPACK_IMPORTED_MODULE_6__/* .typeAt */ .SE)(kind.inputSchema, key) === 'object';
    const references = [];
    function take(value, path) {
        if (Array.isArray(value))
            return value.map((item, index) => take(item, [...path, index]));
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
            return value;
        if (!isReference(value) || (isMap && path.length === 1))
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item, name) => take(item, [...path, name]));
        const reference = (0,_secret_references_js__WEBPACK_IMPORTED_MODULE_6__/* .readReference */ .Wf)(value, (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, ...path), compilation, { mayBeData });
        if (reference)
            references.push({ at: path.map(String), reference });
        return 'secret';
    }
    return { masked: take(written, [key]), references };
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
    const problems = (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_2__.describeViolations)(kind.inputSchema, written, violations).filter((problem) => !dependsOnRendering(problem, args) && !(partial && problem.path.length === 0));
    for (const { path, message, help } of problems) {
        const named = path.length === 0 ? message.replace('the value', kind.kind) : message;
        faults.invalid(originOf(path), named, help);
    }
    if (partial || !kind.check || problems.some(({ keyword }) => keyword !== 'additionalProperties'))
        return;
    const known = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsFrom */ .En)(args, ({ template, written }) => ('literal' in template ? written : undefined));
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
    const known = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(schema, schema));
    for (const key of keys.filter((key) => !known.includes(key))) {
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, key), `unknown key "${key}"`, (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(key, known));
    }
}


/***/ }),

/***/ 84278:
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
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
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
// EXTERNAL MODULE: ./src/kernel/script.ts
var kernel_script = __webpack_require__(21822);
;// CONCATENATED MODULE: ./src/workflow/tasks/script.ts
// A placeholder in a script becomes a variable, so that bash never parses its value.



/** No script can hold this character, so it can stand in for a placeholder. */
const MARK = '\0';
const PASS_THROUGH_ENV = 'pass the value through "env", as in env: { NAME: "${{ … }}" }, and write "$NAME" in the script';
/** Where bash, or a program that it starts, takes the value of a variable for code. Arithmetic is such a place. */
const evaluating = [
    /(?:\(\(|\$\[)(?:(?!\)\))[^])*\0/,
    /\$\{[^}]*\0|\w\[[^\]\s]*\0[^\]\s]*\]\+?=/,
    /(?:^|[;&|({!]|\b(?:then|do|else|if|while|until|command|builtin)\s)\s*(?:eval|let|trap|(?:declare|local|typeset) +-\w*i)\s[^\n]*\0/m,
    /\b(?:ba|da|z|k)?sh +(?:-\S+ +(?:pipefail +)?)*-[a-z]*c[a-z]* +(?:"(?:\\[^]|[^"\\])*|'[^']*|[^\s"']*)\0/,
    /\[\[(?=(?:(?!\]\]).)*\s-(?:eq|ne|[lg][te]|v)\s)(?:(?!\]\]).)*\0/,
];
const token = /\\[^]|\$\(|\$'|<<<|<<-?[ \t]*(["'\\]?)([\w.-]+)["']?|(?<=^|[\s;])#|['"`()\n\0]/g;
/** The words of a `shell: bash` command, with their placeholders still unfilled. */
function scriptWords(script) {
    if (script.trim() === '')
        throw new expression/* TemplateFault */.rz('the script is empty');
    const parts = (0,templates/* splitPlaceholders */.JK)(script);
    const texts = parts.filter((_, i) => i % 2 === 0);
    const placeholders = parts.filter((_, i) => i % 2 === 1).map((inside) => `${templates/* OPEN */.vP}${inside}}}`);
    const marked = texts.join(MARK);
    if (evaluating.some((pattern) => pattern.test(marked.replaceAll('\\\n', ' '))))
        throw new expression/* TemplateFault */.rz('a placeholder here would let its value run as code', PASS_THROUGH_ENV);
    const quotes = quotesAroundMarks(marked);
    const filled = texts.reduce((all, text, i) => all + expansion(i - 1, quotes[i - 1]) + text);
    return [...kernel_script/* BASH_WORDS */.N, filled, ...placeholders];
}
function expansion(index, quote) {
    const variable = `\${${(0,kernel_script/* valueVariable */._)(index)}}`;
    if (quote === '"')
        return variable;
    return quote === "'" || quote === "$'" ? `'"${variable}"${quote}` : `"${variable}"`;
}
/** What is open at each mark: a quote, a bracket or nothing. A here-document counts as a double quote. */
function quotesAroundMarks(script) {
    const quotes = [];
    const open = [];
    const documents = [];
    const skipTo = (end) => {
        const skipped = script.slice(token.lastIndex, end < 0 ? undefined : end);
        token.lastIndex += skipped.length;
        quotes.push(...Array.from(skipped.matchAll(/\0/g), () => '"'));
        return skipped;
    };
    token.lastIndex = 0;
    for (let match = token.exec(script); match; match = token.exec(script)) {
        const { 0: found, 1: quoted, 2: delimiter, index } = match;
        const inside = open.at(-1);
        if (found === MARK)
            quotes.push(inside);
        else if (inside === "'" || inside === "$'") {
            if (found === "'")
                open.pop();
            else if (inside === "'" || !found.startsWith('\\'))
                token.lastIndex = index + 1;
        }
        else if (found === `\\${MARK}`) {
            throw new expression/* TemplateFault */.rz('a backslash cannot stand before a placeholder', PASS_THROUGH_ENV);
        }
        else if (found === inside || (found === ')' && inside?.endsWith('('))) {
            if (found.endsWith('('))
                open.push(found);
            else
                open.pop();
        }
        else if (found === '$(' || found === '`')
            open.push(found);
        else if (inside === '"') {
            if (!found.startsWith('\\'))
                token.lastIndex = index + 1;
        }
        else if (['"', "'", "$'", '('].includes(found))
            open.push(found);
        else if (found === '#')
            skipTo(script.indexOf('\n', index));
        else if (delimiter && !/^\d/.test(delimiter))
            documents.push({ delimiter, isLiteral: quoted !== '' });
        else if (found === '\n') {
            for (const { delimiter, isLiteral } of documents.splice(0)) {
                const rest = script.slice(token.lastIndex);
                const end = new RegExp(`^\\t*${delimiter.replaceAll('.', '\\.')}$`, 'm').exec(rest);
                const body = skipTo(end ? token.lastIndex + end.index + end[0].length : -1);
                if (isLiteral && body.includes(MARK))
                    throw new expression/* TemplateFault */.rz('a placeholder cannot be filled in a quoted here-document', PASS_THROUGH_ENV);
            }
        }
    }
    return quotes;
}

;// CONCATENATED MODULE: ./src/workflow/tasks/command.ts






/** The words of a `run:` or a `once:`, with their placeholders still unfilled. */
function commandWords(command, origin, faults, shell) {
    try {
        if (typeof command === 'string') {
            if (command.includes(command_MARK))
                throw new expression/* TemplateFault */.rz('a command cannot hold a NUL character');
            refuseFoldedLines(origin, faults);
            if (shell)
                return scriptWords(command);
        }
        else if (shell) {
            throw new expression/* TemplateFault */.rz('with "shell", the command is a script and not a list', 'write it as text');
        }
        const words = typeof command === 'string' ? splitWords(command) : command;
        if (!words[0])
            throw new expression/* TemplateFault */.rz('the command names no program');
        warnOfUncheckedLines(words, origin, faults);
        const script = scriptsOf(words).find((i) => words[i]?.includes(templates/* OPEN */.vP));
        if (script === undefined)
            return words;
        faults.error('invalid_template', typeof command === 'string' ? origin : (0,workflow_faults.at)(origin, script), 'a placeholder inside a shell script would let its value run as code', PASS_THROUGH_ENV);
    }
    catch (error) {
        if (!(error instanceof expression/* TemplateFault */.rz))
            throw error;
        faults.invalid(origin, error.message, error.help);
    }
    return undefined;
}
/** No argument can hold this character, so it can stand in for a placeholder while words are split. */
const command_MARK = '\0';
function splitWords(command) {
    const parts = (0,templates/* splitPlaceholders */.JK)(command.trim());
    const masked = parts.filter((_, i) => i % 2 === 0).join(command_MARK);
    const syntax = shellSyntaxIn(masked);
    if (syntax !== undefined) {
        const help = 'to use a shell, add "shell: bash"; to pass text as it is, put it in single quotes';
        throw new expression/* TemplateFault */.rz(`${syntax} is shell syntax, and no shell runs this command`, help);
    }
    let placeholder = -1;
    return parse_default()(masked)
        .map((word) => (typeof word === 'string' ? word : 'pattern' in word ? word.pattern : ''))
        .map((word) => word.replaceAll(command_MARK, () => `${templates/* OPEN */.vP}${parts[(placeholder += 2)] ?? ''}}}`));
}
const quotedOrEscaped = /'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]/g;
const command_expansion = /`|\$(?:\w+|[{(@*#?$!-])/;
const bareSyntax = /[|&;<>]+|[()*\n]|\$'|(?<=^|\s)[#~]|\{[^\s{},]*,[^\s{}]*\}|^\w+=/;
const shellBuiltin = /^(?:cd|export|source|set|unset|exit|eval|exec|if|for|while|\.)(?=\s|$)/;
/** What a shell would treat as more than words. */
function shellSyntaxIn(command) {
    let found;
    const bare = command.replace(quotedOrEscaped, (quoted) => {
        if (quoted.startsWith('"'))
            found ??= command_expansion.exec(quoted.replace(/\\[^]/g, ' '))?.[0];
        if (quoted === '\\\n')
            return '';
        return quoted.startsWith("'") ? "'" : '%';
    });
    if (/['"]/.test(command.replace(quotedOrEscaped, '')))
        throw new expression/* TemplateFault */.rz('a quote is not closed');
    found ??= (bareSyntax.exec(bare) ?? command_expansion.exec(bare) ?? shellBuiltin.exec(bare))?.[0];
    if (found === undefined)
        return undefined;
    return found === '\n' ? 'a second line' : `"${found.replaceAll(command_MARK, '…')}"`;
}
/** Lines under a bare `run:` are joined by YAML, which would turn a second command into arguments. */
function refuseFoldedLines(origin, faults) {
    if (!/^[^|>"'][^]*\n\s*[^\s-]/.test(faults.textAt(origin) ?? ''))
        return;
    const keyLine = faults.documents.get(origin.file)?.locate(origin.path).lineText ?? '';
    if (!/:\s*(?:#.*)?$/.test(keyLine))
        return;
    const help = 'for a script, start it with "|" and add "shell: bash"; for one long command, start it with ">-"';
    throw new expression/* TemplateFault */.rz('these lines would be joined into one command', help);
}
/** Without `-e`, a script's exit code is that of its last line. */
function warnOfUncheckedLines(words, origin, faults) {
    const [program = '', option, script = ''] = words;
    if (!/^(?:ba)?sh$/.test(program) ||
        option !== '-c' ||
        /\bset +(?:[-+]\w*e|-o errexit)|\bexit\b/.test(script))
        return;
    if (!/[^\\&|\s][ \t]*\n\s*\S/.test(script.replace(quotedOrEscaped, (part) => (part === '\\\n' ? '' : '_'))))
        return;
    const help = 'write the script by itself, and add "shell: bash"';
    faults.warn('invalid_template', origin, 'only the last line of this script can fail the task', help);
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
        for (const key of ['shell', 'env', 'cwd'].filter((key) => syntax[key] !== undefined)) {
            faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" belongs to "run" and "once", not to "uses"`);
        }
    }
    return form;
}
/** A `run:` or a `once:`. A probe or a compensation starts from the `env` and `cwd` of its `task`. */
function openCommand(form, syntax, site, task) {
    const { origin, parser, scope, compilation } = site;
    const kind = compilation.kinds.get(`process.${form}`);
    const { shell, env, cwd } = syntax;
    const args = (0,tasks_arguments/* readArguments */.lR)(kind, { ...(shell && { shell }), ...(env && { env }), ...(cwd && { cwd }) }, origin, parser, compilation);
    const here = (0,workflow_faults.at)(origin, form);
    const words = commandWords(syntax[form] ?? [], here, compilation.faults, shell);
    if (!kind)
        compilation.faults.error('unsupported_capability', here, `"${form}" is not available here`);
    if (!kind || !words)
        return undefined;
    args.set('command', { written: words, template: parser.value(words, here), references: [], origin: here });
    (0,tasks_arguments/* checkArguments */.PX)(kind, args, origin, compilation.faults);
    if (task?.args.has('command') && task.kind.internal)
        inherit(args, task.args);
    else
        shareEnvironment(args, site);
    return { kind, args, origin, trusted: scope.source.trusted && !words[0]?.includes(templates/* OPEN */.vP) };
}
function inherit(args, from) {
    const cwd = args.get('cwd') ?? from.get('cwd');
    if (cwd)
        args.set('cwd', cwd);
    const inherited = from.get('env');
    if (inherited)
        putUnderEnv(args, inherited);
}
/** A pack's process gets only the part of `spec.env` that the policy lists. */
function shareEnvironment(args, { origin, scope, compilation }) {
    const { environment, spec } = compilation;
    const { names = [], references = [] } = environment?.sharedWith(scope.source.trusted ? undefined : spec.policy.environmentAllowlist) ?? {};
    if (names.length === 0 && references.length === 0)
        return;
    putUnderEnv(args, {
        written: {},
        template: (0,templates/* mapOf */.A7)(Object.fromEntries(names.map((name) => [name, { expression: { path: ['env', name] } }]))),
        references: references.map(([name, reference]) => ({ at: ['env', name], reference })),
        origin,
    });
}
/** Adds the variables of `inherited` that the call does not set itself. */
function putUnderEnv(args, inherited) {
    const own = args.get('env');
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

/***/ 60134:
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
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/yaml/tree.ts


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
        return new YamlFault(`values are nested more than ${json/* MAX_DEPTH */.lr} levels deep`, range);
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
                return (0,js_yaml/* parseEvents */.PH)(this.text, { maxDepth: 2 * json/* MAX_DEPTH */.lr });
            }
            catch (error) {
                if (!(error instanceof js_yaml/* YAMLException */.tB))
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
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
            return this.node('alias', anchorStart - 1, anchorEnd, anchor);
        const tag = this.tagOf(event);
        if (event.type !== js_yaml/* EVENT_ID */.hy.SCALAR) {
            this.reached = event.start + 1;
            const children = this.children();
            closing.lastIndex = this.reached;
            if ('[{'.includes(this.text.charAt(event.start)))
                closing.test(this.text);
            const kind = event.type === js_yaml/* EVENT_ID */.hy.MAPPING ? 'map' : 'list';
            return this.node(kind, event.start, closing.lastIndex, '', anchor, children);
        }
        const { valueStart, valueEnd, style } = event;
        const kind = (tag === undefined ? style === js_yaml/* SCALAR_STYLE */.jK.PLAIN : tag !== '!!str') ? 'plain' : 'text';
        if (valueStart < 0)
            return this.node(kind, this.reached, this.reached, '', anchor);
        const quote = style === js_yaml/* SCALAR_STYLE */.jK.SINGLE_QUOTED || style === js_yaml/* SCALAR_STYLE */.jK.DOUBLE_QUOTED ? 1 : 0;
        return this.node(kind, valueStart - quote, valueEnd + quote, (0,js_yaml/* getScalarValue */.KE)(this.text, event), anchor);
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

// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
;// CONCATENATED MODULE: ./src/yaml/value.ts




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
        if (depth > json/* MAX_DEPTH */.lr)
            throw YamlFault.tooDeep(node);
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
            throw new YamlFault('aliases expand to more than 16 MiB', outermost);
    }
    targetOf(alias) {
        const target = this.targets.get(alias) ?? this.anchors.get(alias.text);
        if (!target) {
            const help = (0,suggest/* suggestion */.h)(alias.text, this.anchors.keys()) ?? 'quote a value that starts with "*"';
            throw new YamlFault(`no anchor "&${alias.text}" comes before this alias`, alias, help);
        }
        this.targets.set(alias, target);
        return target;
    }
    readAlias(alias, depth) {
        const target = this.targetOf(alias);
        if (this.openAliases.includes(alias))
            throw new YamlFault('this alias contains itself', alias);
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
                if (!maps.every(json/* isJsonObject */.OW))
                    throw new YamlFault('"<<" takes a map or a list of maps', key);
                merged = [...(merged ?? []), ...maps];
                continue;
            }
            const name = this.readKey(key);
            if (Object.hasOwn(map, name) && this.openAliases.length === 0) {
                this.faults.push(new YamlFault(`the key "${name}" is written twice in this map`, key));
            }
            if (key.kind === 'text' && value.kind === 'plain' && (0,comments/* endsInSlashComment */.gG)(value.text))
                this.faults.push(new YamlFault(comments/* HASH_COMMENTS */.IR, value, 'remove the comment, or quote the value'));
            (0,json/* setOwn */.P5)(map, name, this.read(value, depth));
        }
        merged?.forEach((other) => {
            for (const [name, value] of Object.entries(other))
                if (!Object.hasOwn(map, name))
                    (0,json/* setOwn */.P5)(map, name, value);
        });
        return map;
    }
    readKey(key) {
        const node = key.kind === 'alias' ? this.targetOf(key) : key;
        if (node.kind === 'map' || node.kind === 'list') {
            throw new YamlFault('a key must be text', key, 'quote a value that starts with "{{"');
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
    return jsonNumber.test(digits) ? (0,json/* numberFromDigits */.Ac)(digits) : text;
}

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
    const tree = new YamlTree(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
    const spanOf = spansIn(tree, file);
    const reader = new ValueReader();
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
        if (!(error instanceof YamlFault))
            throw error;
        const start = (0,comments/* slashCommentIn */.W_)(tree.text);
        const isComment = start !== undefined && start <= error.range.start;
        reader.faults.push(isComment ? new YamlFault(comments/* HASH_COMMENTS */.IR, { start, end: start + 2 }) : error);
    }
    const diagnostics = reader.faults.slice(0, MAX_FAULTS_SHOWN).map(({ message, range, help }) => {
        const span = spanOf(range);
        const shown = withoutCredential(message, span);
        return { code: 'yaml_syntax', severity: 'error', ...shown, help: help ?? helpFor(span, tree.text) };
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
    throw new YamlFault('a second YAML document starts here', second, help);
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
    const pairs = pairsOf(node);
    const pair = pairs.find(({ key }) => reader.resolve(key).text === String(name));
    if (pair)
        return { node: reader.resolve(pair.value), range: { start: pair.key.start, end: pair.value.end } };
    return pairs
        .filter(({ key }) => isMergeKey(key))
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


/***/ })

};
