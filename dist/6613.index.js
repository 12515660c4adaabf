export const id = 6613;
export const ids = [6613];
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

/***/ 95212:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J8: () => (/* binding */ childIdOf),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   Pt: () => (/* binding */ isPattern),
/* harmony export */   Z6: () => (/* binding */ listIdOf),
/* harmony export */   fZ: () => (/* binding */ patternIdOf)
/* harmony export */ });
function isList(task) {
    return task.work.type === 'list';
}
function isPattern({ id, stamp }) {
    return stamp?.pattern === id;
}
/** `parent` is the id of the task as it is written. */
function listIdOf(parent) {
    return `${parent}--list`;
}
/** What the ids of the pattern's tasks start with. */
function patternIdOf(parent) {
    return `${parent}[*]`;
}
/** It holds no place in the list, so that a child keeps its record and its idempotency key when others come and go. */
function childIdOf(parent, itemId) {
    return `${parent}--item-${itemId.slice(0, 12)}`;
}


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

/***/ 61120:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ fitBooleans),
/* harmony export */   V: () => (/* binding */ BOOLEAN_HINT)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

const BOOLEAN_HINT = 'write true or false, or leave it out to get the default';
/** Where the default is a boolean, at any depth, the text `true` or `false` becomes one. */
function fitBooleans(defaults, given, root) {
    const misfits = [];
    function fit(value, path) {
        const fallback = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(defaults, path);
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(fallback) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item, key) => fit(item, [...path, key]));
        if (typeof fallback !== 'boolean' || typeof value === 'boolean')
            return value;
        if (value === 'true' || value === 'false')
            return value === 'true';
        const message = `${[root, ...path].join('.')} must be true or false, as its default is, and it is ${nounOf(value)}`;
        misfits.push({ path, value, message });
        return value;
    }
    return { values: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(given, (value, name) => fit(value, [name])), misfits };
}
function nounOf(value) {
    if (value === null || value === '')
        return 'empty';
    return typeof value === 'string' ? 'other text' : `of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)}`;
}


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

/***/ 27677:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ LEAST_THINKING_TOKENS),
/* harmony export */   Jh: () => (/* binding */ claudeThinking),
/* harmony export */   NN: () => (/* binding */ isBeforeClaude41),
/* harmony export */   WH: () => (/* binding */ isBeforeGemini3),
/* harmony export */   hd: () => (/* binding */ modelCallTraits),
/* harmony export */   vO: () => (/* binding */ providerKinds)
/* harmony export */ });
const modelCallTraits = {
    effectClass: 'model',
    risk: 'medium',
    idempotency: 'at_most_once',
    scope: 'external',
};
const common = ['text', 'function_tools', 'structured_output', 'continuation', 'usage', 'cancellation'];
const remote = [...common, 'reasoning_effort', 'multiple_function_calls', 'streaming'];
const caching = [...remote, 'prompt_caching'];
const responses = [...caching, 'reasoning_mode', 'persisted_reasoning', 'response_storage'];
const providerKinds = {
    fake: { capabilities: [...common, 'streaming'] },
    openai: {
        endpoint: 'https://api.openai.com/v1/responses',
        credentialVariable: 'OPENAI_API_KEY',
        capabilities: responses,
    },
    azure_openai: { credentialVariable: 'AZURE_OPENAI_API_KEY', capabilities: responses },
    anthropic: {
        endpoint: 'https://api.anthropic.com/v1/messages',
        credentialVariable: 'ANTHROPIC_API_KEY',
        capabilities: caching,
    },
    google: {
        endpoint: 'https://generativelanguage.googleapis.com/v1beta/models',
        credentialVariable: 'GEMINI_API_KEY',
        capabilities: caching,
    },
    // Its endpoint can be anyone's, so no key is sent unless the workflow names one.
    openai_chat: { capabilities: remote },
};
function isBeforeGemini3(model) {
    return /(?:^|\/)gemini-[12](?:[.-]|$)/.test(model);
}
/** The smallest thinking budget that Anthropic takes. It must also be less than the bound on the whole reply. */
const LEAST_THINKING_TOKENS = 1024;
/** How a Claude model is told to think. A name that is not known is taken for a recent model. */
function claudeThinking(model) {
    if (/claude-3-(?!7)/.test(model))
        return 'none';
    if (model.includes('claude-opus-4-5'))
        return 'effort';
    return isBeforeClaude41(model) || /claude-\w+-4-[15](?!\d)/.test(model) ? 'budget' : 'adaptive';
}
/** These give structured output only through a forced tool call, which cannot go with thinking. */
function isBeforeClaude41(model) {
    return /claude-(?:3-|(?:sonnet|opus)-4(?:-0|[-@]\d{8}|$))/.test(model);
}


/***/ }),

/***/ 78204:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ generatorAt),
/* harmony export */   l: () => (/* binding */ withGenerators)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _matching_generators_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14753);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10339);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76533);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82240);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13694);
// A generator in `vars` becomes a placeholder for a value that the engine draws.







/** No file can spell this root. */
const ROOT = 'generated';
function generatorAt([root, place = '', name = '', token = '', secret]) {
    return root === ROOT ? { place, name, token, isSecret: secret !== undefined } : undefined;
}
/** The template of the variable `name`, with its generator tokens as placeholders. */
function withGenerators(variable, name, scope, origin, faults) {
    function convert(template, keys) {
        if ('expression' in template)
            return template;
        if ('list' in template)
            return (0,_templates_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(template.list.map((item, i) => convert(item, [...keys, i])));
        if ('map' in template)
            return (0,_templates_js__WEBPACK_IMPORTED_MODULE_6__/* .mapOf */ .A7)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(template.map, (item, key) => convert(item, [...keys, key])));
        const opened = 'text' in template ? template : openedUp(template.literal);
        if (!opened)
            return template;
        if (!('text' in opened))
            return convert(opened, keys);
        const text = opened.text.flatMap((part) => (typeof part === 'string' ? split(part, keys) : [part]));
        return text.every((part) => typeof part === 'string') ? { literal: text.join('') } : { text };
    }
    function split(text, keys) {
        const label = (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .j)(['vars', name, ...keys]);
        const secret = [name, ...keys].some((key) => (0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_4__/* .namesCredential */ .si)(String(key))) ? ['secret'] : [];
        const parts = text.split(new RegExp(`(${_matching_generators_js__WEBPACK_IMPORTED_MODULE_2__/* .generatorToken */ .$4.source})`)).map((part, i) => {
            const isToken = i % 2 === 1;
            const sample = isToken ? sampleOf(part, (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, ...keys), faults) : part;
            const isDrawn = sample !== part && !part.startsWith('{{raw:');
            return isDrawn ? [ROOT, `${origin.file} ${scope} ${label}`, label, part, ...secret] : sample;
        });
        return parts.filter((part) => part !== '');
    }
    return convert(variable, []);
}
/** A literal as a template one level deep, unless it cannot hold a token. */
function openedUp(value) {
    if (typeof value === 'string')
        return value.includes('{{') ? { text: [value] } : undefined;
    if (Array.isArray(value))
        return { list: value.map((literal) => ({ literal })) };
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? { map: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (literal) => ({ literal })) } : undefined;
}
/** As in a body, a token that resembles no generator is text, and a slip of one is a fault. */
function sampleOf(token, origin, faults) {
    try {
        return new _matching_generators_js__WEBPACK_IMPORTED_MODULE_2__/* .Generators */ .ht().valueOf(token, 'content');
    }
    catch (error) {
        if (!(error instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK))
            throw error;
        faults.error('invalid_template', origin, error.message, error.details.hint);
        return token;
    }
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
function unknownName(noun, name, known, nobodyUses = 'the workflow neither declares nor reads') {
    // Anything but a name may be a stray line of a secret.
    const shown = /^[\w.-]{1,60}$/.test(name) ? `the ${noun} "${name}"` : `one ${noun}, whose name is no word`;
    const [outer = ''] = name.split('.');
    const help = known.has(outer)
        ? `give "${outer}" as a whole map`
        : ((0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, known) ??
            `remove it, or declare it under spec.${noun === 'input' ? 'inputs' : 'vars'}`);
    return { message: `${nobodyUses} ${shown}`, help, isInert: true, isUnknown: true };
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

/***/ 63542:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ rewriter)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);


/** Makes copies of templates in which every path is replaced. */
function rewriter(path) {
    const expression = (node) => {
        if ('path' in node)
            return { path: path(node.path) };
        if ('left' in node)
            return { ...node, left: path(node.left) };
        if ('not' in node)
            return { not: expression(node.not) };
        return 'and' in node ? { and: node.and.map(expression) } : { or: node.or.map(expression) };
    };
    // The children of a list share their templates, and go on doing so.
    const template = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((node) => {
        if ('literal' in node)
            return node;
        if ('expression' in node)
            return { expression: expression(node.expression) };
        if ('list' in node)
            return { list: node.list.map(template) };
        if ('map' in node)
            return { map: templates(node.map) };
        return { text: node.text.map((part) => (typeof part === 'string' ? part : path(part))) };
    });
    const templates = (map) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(map, (node) => template(node));
    const condition = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((when) => ({ ...when, expression: expression(when.expression) }));
    const call = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((each) => ({ ...each, input: template(each.input) }));
    return { template, templates, condition, call };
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
function checkArguments(kind, args, origin, faults, { partial = false, task = {} } = {}) {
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
    for (const { message, at: key } of kind.check(known, task)) {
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

/***/ 12172:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isAssertion),
/* harmony export */   i: () => (/* binding */ checksOnly)
/* harmony export */ });
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13694);

/** Whether the task states an expectation. */
function isAssertion({ work, expect }, kinds) {
    if (expect)
        return true;
    if (work.type !== 'call')
        return false;
    const { asserts, expectations = [] } = kinds.get(work.call.kind) ?? {};
    const written = (0,_templates_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(work.call.input);
    return asserts ?? expectations.some((key) => Object.hasOwn(written, key));
}
/** Whether the tasks of one item of a list are there to check something, and not to change the outside world. */
function checksOnly(tasks, kinds) {
    const isExternal = ({ scope, work }) => scope ? scope === 'external' : work.type === 'call' && work.call.kind === 'process.once';
    return tasks.some((task) => isAssertion(task, kinds)) && !tasks.some(isExternal);
}


/***/ }),

/***/ 3106:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ memoryWriters),
/* harmony export */   Gi: () => (/* binding */ mutatingMethodOf),
/* harmony export */   LJ: () => (/* binding */ openCall),
/* harmony export */   Os: () => (/* binding */ MEMORY_READER),
/* harmony export */   QU: () => (/* binding */ formOf),
/* harmony export */   YD: () => (/* binding */ openUse),
/* harmony export */   kK: () => (/* binding */ openCommand),
/* harmony export */   ns: () => (/* binding */ closeCall)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _definitions_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35819);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82240);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13694);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36184);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37178);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14898);








function closeCall({ kind, name, args, trusted, origin, requestLine }) {
    return {
        kind: kind.kind,
        ...(name !== undefined && { name }),
        ...(0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .inputOf */ .wg)(args),
        trusted,
        origin,
        ...(requestLine && { requestLine }),
    };
}
/** The HTTP method that the call spells out, unless it only observes. */
function mutatingMethodOf({ args }) {
    const method = (0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .literalOf */ .Zc)(args.get('method')?.template);
    return typeof method === 'string' && !/^(?:GET|HEAD|OPTIONS)$/i.test(method) ? method : undefined;
}
const forms = ['uses', 'http', 'run', 'once'];
/** Which of `uses`, `http`, `run` and `once` is written. Reports the keys that do not go with it. */
function formOf(syntax, { origin, compilation: { faults } }) {
    const [form, second] = forms.filter((key) => syntax[key] !== undefined);
    if (form === undefined) {
        const explained = forms.some((key) => faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, key)));
        const choices = origin.path.at(-1) === 'reconcile' ? '"uses", "http" or "run"' : '"uses", "http", "run" or "once"';
        if (!explained)
            faults.invalid(origin, `this needs ${choices}, to say what it does`);
        return undefined;
    }
    if (second)
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, second), `"${second}" cannot stand beside "${form}"`, 'keep one of them');
    else if (form === 'run' || form === 'once') {
        const help = 'write arguments in the command, and variables in "env"';
        if (syntax.with)
            faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, 'with'), `"with" belongs to "uses", not to "${form}"`, help);
    }
    else {
        for (const key of ['shell', 'env', 'cwd'].filter((key) => syntax[key] !== undefined)) {
            faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, key), `"${key}" belongs to "run" and "once", not to "${form}"`);
        }
    }
    return form;
}
/** The call that `form` writes. The command of a probe or a compensation starts from the `env` and `cwd` of its `task`. */
function openCall(form, syntax, site, { task, terms } = {}) {
    if (form === 'run' || form === 'once')
        return openCommand(form, syntax, site, task);
    const own = syntax.with ?? {};
    if (form === 'uses')
        return openUse(syntax.uses ?? '', own, site, { task: terms });
    const requestLine = (0,_http_js__WEBPACK_IMPORTED_MODULE_7__/* .requestLineOf */ .b)(syntax.http ?? '', own, site.origin, site.compilation.faults);
    const call = requestLine && openUse(_http_js__WEBPACK_IMPORTED_MODULE_7__/* .HTTP_KIND */ .s, own, site, { task: terms, requestLine });
    return call && { ...call, requestLine: (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(site.origin, 'http') };
}
function openCommand(form, syntax, site, task) {
    const { origin, parser, scope, compilation } = site;
    const kind = compilation.kinds.get(`process.${form}`);
    const { shell, env, cwd } = syntax;
    const args = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .readArguments */ .lR)(kind, { ...(shell && { shell }), ...(env && { env }), ...(cwd && { cwd }) }, origin, parser, compilation);
    const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, form);
    const words = (0,_command_js__WEBPACK_IMPORTED_MODULE_6__/* .commandWords */ .B)(syntax[form] ?? [], here, compilation.faults, shell);
    if (!kind)
        compilation.faults.error('unsupported_capability', here, `"${form}" is not available here`);
    if (!kind || !words)
        return undefined;
    args.set('command', { written: words, template: parser.value(words, here), references: [], origin: here });
    (0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .checkArguments */ .PX)(kind, args, origin, compilation.faults);
    if (task?.args.has('command') && task.kind.internal)
        inherit(args, task.args);
    else
        shareEnvironment(args, site);
    return { kind, args, origin, trusted: scope.source.trusted && !words[0]?.includes(_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .OPEN */ .vP) };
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
        template: (0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .mapOf */ .A7)(Object.fromEntries(names.map((name) => [name, { expression: { path: ['env', name] } }]))),
        references: references.map(([name, reference]) => ({ at: ['env', name], reference })),
        origin,
    });
}
/** Adds the variables of `inherited` that the call does not set itself. */
function putUnderEnv(args, inherited) {
    const own = args.get('env');
    const isInherited = (name = '') => !((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(own?.written) && Object.hasOwn(own.written, name));
    const fields = Object.entries((0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(inherited.template)).filter(([name]) => isInherited(name));
    args.set('env', {
        ...(own ?? inherited),
        template: (0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .mapOf */ .A7)({ ...Object.fromEntries(fields), ...(0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(own?.template) }),
        references: [
            ...inherited.references.filter((entry) => isInherited(entry.at[1])),
            ...(own?.references ?? []),
        ],
    });
}
/** A `uses:` that names a kind or an action. `partial`: a model supplies the rest of the arguments. */
function openUse(uses, own, site, { partial = false, task, requestLine = {}, } = {}) {
    const { parser, scope, compilation } = site;
    const { faults } = compilation;
    const origin = (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(site.origin, 'with');
    const { kind, action } = resolveUse(uses, site);
    const args = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .readArguments */ .lR)(kind, own, origin, parser, compilation);
    if (!kind)
        return undefined;
    for (const [key, written] of Object.entries(requestLine)) {
        const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(site.origin, 'http');
        args.set(key, { written, template: parser.value(written, here), references: [], origin: here });
    }
    if (action?.syntax.with) {
        const defaults = Object.fromEntries(Object.entries(action.syntax.with).filter(([key]) => !args.has(key)));
        const defaultArgs = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .readArguments */ .lR)(kind, defaults, (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(action.origin, 'with'), parser.withoutRenaming(), compilation);
        for (const [key, argument] of defaultArgs)
            args.set(key, argument);
    }
    const incomplete = faults.isLost(origin) || (action !== undefined && faults.isLost(action.origin));
    (0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .checkArguments */ .PX)(kind, args, origin, faults, { partial: partial || incomplete, task });
    if (action?.syntax.inputSchema)
        (0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .checkKeys */ .L)(action.syntax.inputSchema, Object.keys(own), origin, faults);
    checkPeer(kind, args, compilation);
    isolateMemory(kind, args, site);
    const trusted = scope.source.trusted && (action?.source.trusted ?? true);
    return { kind, action, name: action?.name, args, origin, trusted };
}
function resolveUse(uses, site) {
    const { scope, compilation } = site;
    const { catalog, faults, kinds } = compilation;
    const origin = (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(site.origin, 'uses');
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
        const closest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(prefix, ['action', 'agent', 'workflow']);
        const help = closest
            ? `did you mean "${closest}:${name}"?`
            : 'write action:NAME, agent:NAME or workflow:NAME';
        faults.error('unsupported_capability', origin, `"${prefix}:" is not supported`, help);
    }
    else if ((0,_definitions_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .needsDeclaration */ .St)(uses)) {
        const help = 'use "run" or "once", or declare an action with a "command" and use action:NAME';
        faults.invalid(origin, `${uses} needs the settings of a declared action`, help);
    }
    else
        return { kind: (0,_definitions_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .findKind */ .oH)(uses, origin, compilation) };
    return {};
}
const peerFields = new Map([
    ['mcp.call', { key: 'server', section: 'mcpServers', noun: 'MCP server' }],
    ['a2a.delegate', { key: 'peer', section: 'a2aPeers', noun: 'A2A peer' }],
]);
function checkPeer({ kind }, args, compilation) {
    const field = peerFields.get(kind);
    const argument = field && args.get(field.key);
    const name = (0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .literalOf */ .Zc)(argument?.template);
    if (!field || !argument || typeof name !== 'string')
        return;
    const { spec, origin, faults } = compilation;
    if (Object.hasOwn(spec[field.section], name) || faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, field.section, name)))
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
    const name = (0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .literalOf */ .Zc)(argument.template);
    if (typeof name === 'string')
        args.set(key, { ...argument, template: { literal: scope.memoryPrefix + name } });
    else if (name === undefined) {
        compilation.faults.invalid(argument.origin, `inside a sub-workflow, "${key}" cannot hold a placeholder`);
    }
}


/***/ }),

/***/ 37178:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ commandWords),
  y: () => (/* binding */ splitWords)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/shell-quote/parse.js
var parse = __webpack_require__(42696);
var parse_default = /*#__PURE__*/__webpack_require__.n(parse);
// EXTERNAL MODULE: ./src/workflow/expression.ts
var expression = __webpack_require__(18127);
// EXTERNAL MODULE: ./src/workflow/faults.ts
var workflow_faults = __webpack_require__(82240);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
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
const syntax = /\\[^]|\$\(|\$'|<<<|<<-?[ \t]*(["'\\]?)([\w.-]+)["']?|(?<=^|[\s;(&|])#|['"`()\n\0]/;
/** Between these two, a `)` ends a pattern and closes no bracket. They count only where a command begins. */
const caseWord = /\b(?=case\s|esac\b)(?<=(?:^|[\n;(){&|]|\b(?:then|do|else))[ \t]*)\w+/;
const DOCUMENT = '<<';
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
    if (quote === '"' || quote === DOCUMENT)
        return variable;
    return quote === "'" || quote === "$'" ? `'"${variable}"${quote}` : `"${variable}"`;
}
/** What is open at each mark: a quote, a bracket, a here-document or nothing. */
function quotesAroundMarks(script, open = []) {
    const token = new RegExp(`${syntax.source}|${caseWord.source}`, 'g');
    const quotes = [];
    const documents = [];
    const skipTo = (end) => {
        const skipped = script.slice(token.lastIndex, end < 0 ? undefined : end);
        token.lastIndex += skipped.length;
        return skipped;
    };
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
        else if ((found === inside && found !== 'case') || (found === ')' && inside?.endsWith('('))) {
            if (found.endsWith('('))
                open.push(found);
            else
                open.pop();
        }
        else if (found === '$(' || found === '`')
            open.push(found);
        else if (inside === '"' || inside === DOCUMENT) {
            if (!found.startsWith('\\'))
                token.lastIndex = index + 1;
        }
        else if (['"', "'", "$'", '(', 'case'].includes(found))
            open.push(found);
        else if (found === 'esac' && inside === 'case')
            open.pop();
        else if (found === '#') {
            const comment = skipTo(script.indexOf('\n', index));
            quotes.push(...Array.from(comment.matchAll(/\0/g), () => '"'));
        }
        else if (delimiter && !/^\d/.test(delimiter))
            documents.push({ delimiter, isLiteral: quoted !== '' });
        else if (found === '\n') {
            for (const { delimiter, isLiteral } of documents.splice(0)) {
                const rest = script.slice(token.lastIndex);
                const end = new RegExp(`^\\t*${delimiter.replaceAll('.', '\\.')}$`, 'm').exec(rest);
                const body = skipTo(end ? token.lastIndex + end.index + end[0].length : -1);
                if (isLiteral && body.includes(MARK))
                    throw new expression/* TemplateFault */.rz('a placeholder cannot be filled in a quoted here-document', PASS_THROUGH_ENV);
                quotes.push(...quotesAroundMarks(body, [DOCUMENT]));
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


/***/ }),

/***/ 97327:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ singleTry),
/* harmony export */   G6: () => (/* binding */ MAX_TASKS),
/* harmony export */   Pv: () => (/* binding */ memoryKeysIn),
/* harmony export */   QC: () => (/* binding */ refuseOversize),
/* harmony export */   Qi: () => (/* binding */ plainTask),
/* harmony export */   TV: () => (/* binding */ mentionsIn),
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   vC: () => (/* binding */ noWork)
/* harmony export */ });
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82240);

const MAX_TASKS = 100_000;
function refuseOversize(taskCount, origin, faults) {
    if (taskCount > MAX_TASKS)
        faults.fatal('schema_violation', origin, `the plan passes the limit of ${MAX_TASKS} tasks here`);
}
const singleTry = { maxAttempts: 1, backoffMs: 0 };
/** Holds the place of work that is at fault, so that the graph can still be checked. */
const noWork = { type: 'aggregate', children: [] };
function plainTask(id, origin, work, needs, failure) {
    return { id, origin, work, needs, vars: {}, failure, retry: singleTry };
}
function needsOf({ needs = [] }, origin, scope) {
    return needs.map((name, i) => ({ id: scope.taskId(name), origin: (0,_faults_js__WEBPACK_IMPORTED_MODULE_0__.at)(origin, 'needs', i), as: 'need' }));
}
/** Inside a sub-workflow, every task also needs the one that holds its inputs. */
function idsOf(needs, { inputTaskId }) {
    return [...new Set([...needs.map(({ id }) => id), ...(inputTaskId ? [inputTaskId] : [])])];
}
function mentionsIn(reads, as = 'read') {
    return reads.flatMap(({ path, origin }) => path[0] === 'tasks' ? [{ id: path[1] ?? '', origin, as, path }] : []);
}
function memoryKeysIn(reads) {
    return reads.flatMap(({ path: [root, key = ''] }) => (root === 'memory' ? [key] : []));
}


/***/ }),

/***/ 12557:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DL: () => (/* binding */ boundNames),
  t4: () => (/* binding */ checkBindings),
  fT: () => (/* binding */ expand)
});

// EXTERNAL MODULE: ./src/workflow/faults.ts
var workflow_faults = __webpack_require__(82240);
// EXTERNAL MODULE: ./src/workflow/schema/tasks.ts
var tasks = __webpack_require__(69035);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
// EXTERNAL MODULE: ./src/workflow/variables.ts
var workflow_variables = __webpack_require__(80676);
// EXTERNAL MODULE: ./src/workflow/tasks/assertion.ts
var assertion = __webpack_require__(12172);
// EXTERNAL MODULE: ./src/kernel/lists.ts
var lists = __webpack_require__(95212);
// EXTERNAL MODULE: ./src/workflow/tasks/draft.ts
var draft = __webpack_require__(97327);
// EXTERNAL MODULE: ./src/workflow/tasks/item-keys.ts
var item_keys = __webpack_require__(52386);
;// CONCATENATED MODULE: ./src/workflow/tasks/computed-list.ts







/** The bindings of the child that stands for all, until the list is known. */
function patternBindings({ id }) {
    return { written: {}, vars: {}, id: (0,lists/* patternIdOf */.fZ)(id), known: { label: (0,lists/* patternIdOf */.fZ)(id) } };
}
/** Puts the task that reads the list before `drafts`, which are the pattern and then the task that gathers. */
function withList(drafts, foreach, site, own) {
    const [first, parent] = [drafts[0]?.task, drafts.at(-1)?.task];
    if (!first || !parent)
        return drafts;
    const { origin, scope, compilation } = site;
    const { faults, variables } = compilation;
    const { as, key, file, items, maxItems = tasks/* MAX_CHILDREN */.tw } = foreach;
    const isFile = file !== undefined;
    const here = (0,workflow_faults.at)(origin, 'foreach', isFile ? 'file' : 'items');
    const parser = new templates/* TemplateParser */.Ip(faults, scope.rename);
    const errorCount = faults.errorCount;
    const source = parser.value(file ?? items ?? [], here);
    if (!isFile && items === undefined) {
        if (!faults.isLost(here) && !faults.isLost((0,workflow_faults.at)(origin, 'foreach', 'file')))
            faults.invalid((0,workflow_faults.at)(origin, 'foreach'), '"foreach" needs "items" or "file"');
    }
    else if (isFile && items !== undefined)
        faults.invalid(here, '"file" cannot stand beside "items"', 'keep one of them');
    else if (!isFile &&
        errorCount === faults.errorCount &&
        !('expression' in source && 'path' in source.expression))
        faults.invalid(here, '"items" must be a list, or one placeholder and nothing else', 'for a file, use "file"');
    if (key !== undefined)
        (0,item_keys/* refuseCredentialKey */.t7)(key, (0,workflow_faults.at)(origin, 'foreach'), faults);
    for (const { task } of drafts.slice(0, -1)) {
        if (task.work.type === 'list')
            faults.invalid((0,workflow_faults.at)(task.origin, 'foreach'), 'a computed list cannot stand inside another', 'write one of them out');
        else if (task.memoryWrites)
            faults.invalid(task.origin, 'the children of a computed list cannot write working memory', 'read their outputs');
        task.stamp = { parent: parent.id, pattern: task.id };
    }
    const selected = variables.select(parser.reads, own);
    const reads = [...parser.reads, ...(0,workflow_variables/* readsOf */.JP)(selected)];
    compilation.environment?.note(reads, compilation);
    const work = { type: 'list', parent: parent.id, source, as, maxItems, key, isFile };
    const { failure, always, teardown } = parent;
    const { needs } = first;
    first.needs = [...needs, (0,lists/* listIdOf */.Z6)(parent.id)];
    const task = {
        ...(0,draft/* plainTask */.Qi)((0,lists/* listIdOf */.Z6)(parent.id), origin, work, needs, failure),
        vars: (0,workflow_variables/* templatesOf */.r3)(selected),
        ...(always && { always }),
        ...(teardown && { teardown }),
    };
    return [{ task, mentions: (0,draft/* mentionsIn */.TV)(reads), memoryReads: (0,draft/* memoryKeysIn */.Pv)(reads) }, ...drafts];
}

// EXTERNAL MODULE: ./src/workflow/tasks/rules.ts
var rules = __webpack_require__(28715);
// EXTERNAL MODULE: ./src/workflow/tasks/stamp.ts
var stamp = __webpack_require__(37467);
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
        (0,rules/* refuseKeys */.hi)(syntax, ['when', 'always', 'teardown', 'foreach', 'matrix'], 'cannot stand beside "loop"', origin, faults);
    else if (foreach)
        (0,rules/* refuseKeys */.hi)(syntax, ['matrix'], 'cannot stand beside "foreach"', origin, faults);
    if (foreach && (workflow_variables/* reservedNames */.hD.includes(foreach.as) || variables.find(foreach.as, own))) {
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
/** The children of a `foreach`, a `matrix` or a `loop`, and last the task that gathers them. Of a sub-workflow, `inner` are the tasks before `parent`. */
function expand(parent, syntax, site, inner = [], own) {
    const { foreach, matrix, loop } = syntax;
    if (!foreach && !matrix && !loop)
        return [...inner, parent];
    const drafts = [...inner, parent];
    const pattern = drafts.map(({ task }) => task);
    const { origin, scope, compilation } = site;
    const reads = [];
    const bind = (value, ...keys) => {
        const variable = compilation.variables.parse(value, (0,workflow_faults.at)(origin, ...keys), scope.rename);
        for (const read of variable.reads)
            reads.push(read);
        return variable.template;
    };
    const written = Array.isArray(foreach?.items) && foreach.file === undefined ? foreach.items : undefined;
    let tasks;
    if (loop)
        tasks = loopTasks(parent.task, loop, bind(loop.initial, 'loop', 'initial'));
    else {
        const bindings = foreach
            ? written
                ? foreachBindings({ ...foreach, items: written }, bind, site)
                : [patternBindings(parent.task)]
            : matrix
                ? matrixBindings(matrix, bind, site)
                : [];
        refuseEmptyAssertion(pattern, syntax, site);
        (0,draft/* refuseOversize */.QC)(bindings.length * pattern.length, site.origin, compilation.faults);
        const stamped = bindings.map((bound, index) => (0,stamp/* stamp */.i)(pattern, index, bound));
        const children = stamped.flatMap((own) => own.at(-1)?.id ?? []);
        const { needs } = (inner[0] ?? parent).task;
        tasks = [...stamped.flat(), gatherer({ ...parent.task, needs }, { type: 'aggregate', children })];
    }
    compilation.environment?.note(reads, compilation);
    const itemReads = (0,draft/* memoryKeysIn */.Pv)(reads);
    const memoryReads = drafts.map((draft) => [...new Set([...draft.memoryReads, ...itemReads])]);
    const mentions = mentionsOfFirstChild(drafts, tasks);
    const expanded = tasks.map((task, i) => ({
        task,
        mentions: i === 0 ? [...(mentions[0] ?? []), ...(0,draft/* mentionsIn */.TV)(reads)] : (mentions[i] ?? []),
        memoryReads: task.work.type === 'aggregate' ? [] : (memoryReads[i % drafts.length] ?? []),
    }));
    return foreach && !written && !loop ? withList(expanded, foreach, site, own) : expanded;
}
/** The first child's tasks answer for what the pattern says of others. With no child, the gatherer does for its needs. */
function mentionsOfFirstChild(pattern, tasks) {
    const written = tasks.length > pattern.length ? pattern : pattern.slice(0, 1);
    const ids = new Map(pattern.length > 1 ? written.map(({ task }, i) => [task.id, tasks[i]?.id]) : []);
    return written.map(({ mentions }) => mentions.map((each) => ({ ...each, id: ids.get(each.id) ?? each.id })));
}
/** Having nothing to publish is ordinary. Having nothing to check would pass whatever the service does. */
function refuseEmptyAssertion(pattern, { foreach, matrix }, site) {
    const { faults, kinds } = site.compilation;
    if (!(0,assertion/* checksOnly */.i)(pattern, kinds))
        return;
    const lists = foreach
        ? [{ items: foreach.items, origin: (0,workflow_faults.at)(site.origin, 'foreach', 'items') }]
        : Object.entries(matrix?.axes ?? {}).map(([axis, items]) => ({
            items,
            origin: (0,workflow_faults.at)(site.origin, 'matrix', 'axes', axis),
        }));
    for (const { items, origin } of lists) {
        if (!Array.isArray(items) || items.length > 0 || faults.isLost(origin))
            continue;
        faults.invalid(origin, 'this list is empty, so the assertion would check nothing', 'add an item, or remove the task');
    }
}
function foreachBindings({ items, as, key, maxItems = tasks/* MOST_WRITTEN_ITEMS */.hw }, bind, site) {
    if (!fits(items.length, maxItems, (0,workflow_faults.at)(site.origin, 'foreach'), site))
        return [];
    const keys = key === undefined ? [] : (0,item_keys/* keysOfItems */._e)(items, key, (0,workflow_faults.at)(site.origin, 'foreach'), site.compilation.faults);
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
        children.push({ ...(0,stamp/* childOf */.G)(parent, index, bindingsAt(index)), needs });
    }
    const { when: condition = { source: loop.while, expression: { or: [] } } } = parent;
    const last = gatherer(parent, { type: 'loop_aggregate', children: children.map(({ id }) => id), condition });
    return [...children, { ...last, vars: { ...parent.vars, ...bindingsAt(loop.maxIterations).vars } }];
}
function gatherer({ id, origin, needs, failure, always, teardown, precondition }, work) {
    // With no children, it still stands between what the task needs and what needs the task.
    const task = (0,draft/* plainTask */.Qi)(id, origin, work, work.children.length > 0 ? work.children : needs, failure);
    return {
        ...task,
        ...(always && { always }),
        ...(teardown && { teardown }),
        ...(precondition && { precondition }),
    };
}


/***/ }),

/***/ 14898:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ requestLineOf),
/* harmony export */   s: () => (/* binding */ HTTP_KIND)
/* harmony export */ });
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94185);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82240);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13694);



const HTTP_KIND = 'http.request';
const methods = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const example = 'write a method and a target, as in "GET /orders" or "POST https://example.com/orders"';
/** The arguments of `http.request` that `http: METHOD TARGET` stands for. */
function requestLineOf(line, own, origin, faults) {
    const refuse = (message, help = example) => {
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'http'), message, help);
        return undefined;
    };
    const repeated = ['method', 'url', 'path'].filter((key) => Object.hasOwn(own, key));
    for (const key of repeated)
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'with', key), `"http" already gives the ${key}`, `remove "${key}"`);
    const [, method, target] = /^(\$\{\{.*?\}\}|[A-Za-z-]+)\s+(\S.*)$/.exec(line.trim()) ?? [];
    if (method === undefined || target === undefined)
        return refuse(`"${line.trim()}" is not a request`);
    const meant = methods.includes(method.toUpperCase()) ? undefined : (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(method.toUpperCase(), methods);
    if (meant)
        return refuse(`"${method}" is not an HTTP method`, `did you mean "${meant}"?`);
    if (/\sHTTP\/[\d.]+$/.test(target))
        return refuse('a request has no HTTP version here', 'end it at the target');
    if (repeated.length > 0)
        return undefined;
    if (/^https?:\/\//i.test(target))
        return { method, url: target };
    // A path may turn out to be a whole URL, which is all that is known of what a placeholder starts.
    if (target.startsWith('/') || target.startsWith(_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .OPEN */ .vP))
        return { method, path: target };
    return refuse(`the target "${target}" must start with /, http:// or https://`);
}


/***/ }),

/***/ 52386:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OD: () => (/* binding */ segmentsOf),
/* harmony export */   _e: () => (/* binding */ keysOfItems),
/* harmony export */   t7: () => (/* binding */ refuseCredentialKey)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76533);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82240);




function segmentsOf(path) {
    return path.replace(/^\./, '').split('.');
}
function refuseCredentialKey(key, origin, faults) {
    if (!segmentsOf(key).some(_secrets_names_js__WEBPACK_IMPORTED_MODULE_1__/* .namesCredential */ .si))
        return false;
    const message = `"${key}" is named like a credential, and a child's key is shown to anyone`;
    faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, 'key'), message, 'give each item a name, and use that');
    return true;
}
/** The value of each item at `foreach.key`. */
function keysOfItems(items, key, origin, faults) {
    if (refuseCredentialKey(key, origin, faults))
        return [];
    const path = segmentsOf(key);
    const seen = new Set();
    return items.map((item, index) => {
        const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, 'items', index);
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(item, path) ?? undefined;
        if (value === undefined) {
            faults.invalid(here, `this item has no value at the key "${key}"`, helpFor(item, path));
        }
        else if (seen.has((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(value))) {
            faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(here, ...path), `an earlier item has the same "${key}"`, 'each item needs a key of its own');
        }
        else
            seen.add((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(value));
        return value;
    });
}
function helpFor(item, [first = '']) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(item))
        return Object.hasOwn(item, first) ? undefined : (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(first, Object.keys(item));
    return Array.isArray(item) ? undefined : 'an item that is not written as a map is its own key: remove "key"';
}


/***/ }),

/***/ 49441:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ nameFrom),
/* harmony export */   P: () => (/* binding */ label)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82453);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82240);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13694);
/* harmony import */ var _expansion_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12557);





/** Puts a written task's `name` and `tags` on what it has become. The last of `drafts` is the task itself. */
function label(drafts, syntax, origin, faults) {
    const { name, tags } = syntax;
    if (tags)
        for (const { task } of drafts)
            task.tags = [...new Set([...tags, ...(task.tags ?? [])])];
    const parent = drafts.at(-1)?.task;
    if (name === undefined || !parent)
        return;
    const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__.at)(origin, 'name');
    const parts = partsOf(name, (0,_expansion_js__WEBPACK_IMPORTED_MODULE_4__/* .boundNames */ .DL)(syntax), here, faults);
    parent.name = nameFrom(parts, () => '…');
    if (parts.every((part) => typeof part === 'string'))
        return;
    for (const { task } of drafts) {
        if (task.work.type === 'list' && task.work.parent === parent.id)
            task.work.name = parts;
        if (task.expansion?.parent !== parent.id || task.stamp?.parent === parent.id)
            continue;
        const { bindings } = task.expansion;
        task.name = nameFrom(parts, (path) => {
            const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(bindings, path.slice(1));
            if (value === undefined)
                faults.error('invalid_template', here, `an item has no ${path.join('.')}`);
            // A whole record may hold a password, and names are published.
            else if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) || Array.isArray(value))
                faults.error('invalid_template', here, `${path.join('.')} is no text`, 'name one of its fields');
            return (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value ?? null);
        });
    }
}
function nameFrom(parts, textOf) {
    return parts
        .map((part) => (typeof part === 'string' ? part : textOf(part)))
        .join('')
        .replace(/\s+/g, ' ')
        .trim();
}
/** A name is known before the run, so all that it can read is what the task's expansion binds. */
function partsOf(name, bound, origin, faults) {
    const before = faults.errorCount;
    const template = new _templates_js__WEBPACK_IMPORTED_MODULE_3__/* .TemplateParser */ .Ip(faults).value(name, origin);
    if ('literal' in template || faults.errorCount > before)
        return [name];
    const whole = 'expression' in template && 'path' in template.expression ? template.expression.path : [];
    const parts = 'text' in template ? template.text : [whole];
    const isKnown = ([root, variable = '']) => root === 'vars' && bound.includes(variable);
    if (parts.every((part) => typeof part === 'string' || isKnown(part)))
        return parts;
    faults.error('invalid_template', origin, 'a name can read only the item of its "foreach" or "matrix"');
    return [name];
}


/***/ }),

/***/ 63544:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ renamer)
/* harmony export */ });
/* harmony import */ var _suite_rewrite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63542);

/** Makes copies of tasks in which every task id, and every path that a template reads, is replaced. */
function renamer(id, path) {
    const { template, templates, condition, call } = (0,_suite_rewrite_js__WEBPACK_IMPORTED_MODULE_0__/* .rewriter */ .V)(path);
    const work = (each) => {
        switch (each.type) {
            case 'call':
                return { ...each, call: call(each.call) };
            case 'router':
                return {
                    ...each,
                    select: template(each.select),
                    cases: each.cases.map(({ equals, tasks }) => ({ equals, tasks: tasks.map(id) })),
                    default: each.default.map(id),
                };
            case 'aggregate':
                return { ...each, children: each.children.map(id) };
            case 'list':
                return { ...each, parent: id(each.parent), source: template(each.source) };
            case 'loop_aggregate':
                return { ...each, children: each.children.map(id), condition: condition(each.condition) };
            case 'subworkflow_input':
                return { ...each, input: template(each.input) };
            case 'subworkflow_aggregate':
                return { ...each, children: each.children.map(id), outputs: template(each.outputs) };
            case 'file_boundary':
            case 'file_fault':
                return each;
        }
    };
    return (each) => {
        const { after, follows, when, routeGuards, expansion, reads, produces, reconcile, compensate } = each;
        return {
            ...each,
            id: id(each.id),
            work: work(each.work),
            needs: each.needs.map(id),
            vars: templates(each.vars),
            ...(after && { after: after.map(id) }),
            ...(each.entry && { entry: id(each.entry) }),
            ...(follows && { follows: follows.map(id) }),
            ...(when && { when: condition(when) }),
            ...(routeGuards && { routeGuards: routeGuards.map(id) }),
            ...(expansion && { expansion: { ...expansion, parent: id(expansion.parent) } }),
            ...(reads && { reads: template(reads) }),
            ...(produces && { produces: template(produces) }),
            ...(each.expect && { expect: template(each.expect) }),
            ...(compensate && { compensate: { ...compensate, call: call(compensate.call) } }),
            ...(reconcile && {
                reconcile: {
                    ...reconcile,
                    call: call(reconcile.call),
                    notApplied: reconcile.notApplied && template(reconcile.notApplied),
                },
            }),
        };
    };
}


/***/ }),

/***/ 28715:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ allowOnly),
/* harmony export */   ap: () => (/* binding */ checkCallTask),
/* harmony export */   hi: () => (/* binding */ refuseKeys)
/* harmony export */ });
/* harmony import */ var _definitions_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35819);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82240);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3106);



function refuseKeys(syntax, keys, reason, origin, faults) {
    for (const key of keys)
        if (syntax[key] !== undefined)
            faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, key), `"${key}" ${reason}`);
}
/** `uses` has already refused `shell`, `env` and `cwd`. */
function allowOnly(syntax, keys, what, origin, faults) {
    const allowed = [
        'id',
        'name',
        'tags',
        'uses',
        'http',
        'run',
        'once',
        'shell',
        'env',
        'cwd',
        'needs',
        'failure',
        ...keys,
    ];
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
    if (!(0,_definitions_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .canMutate */ .JP)(kind))
        refuse(ofChanges, `means nothing for ${name}, which changes nothing`);
    if (!(0,_definitions_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .canBeUndone */ .NH)(kind))
        refuse(['compensate'], `has nothing to undo: ${name} changes nothing`);
    if (!kind.kind.startsWith('process.') && !(0,_definitions_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .needsDeclaration */ .St)(kind.kind))
        refuse(['reads'], `is only for tasks that run a process, which ${name} does not`);
    if (syntax.precondition && isSurelyChange(syntax, call)) {
        const help = 'put it on the task that checks whether the change is needed';
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'precondition'), '"precondition" means nothing for a task that makes a change', help);
    }
    if (!_call_js__WEBPACK_IMPORTED_MODULE_2__/* .memoryWriters */ .G7.includes(kind.kind))
        refuse(['memoryWrites'], 'is only for tasks that write working memory');
    if (syntax.run !== undefined && syntax.scope !== 'external' && syntax.reconcile) {
        const help = 'write "once" in place of "run" if the command changes the outside world';
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'reconcile'), '"reconcile" means nothing for "run", which is simply run again', help);
    }
    if (syntax.idempotency === 'keyed' && /^(?:kafka|db|a2a)\.|^builtin\.write$/.test(kind.kind)) {
        const help = 'write "idempotent" if repeating it does no harm, or add a "reconcile" probe';
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'idempotency'), `${name} has no way to send an idempotency key`, help);
    }
    if (syntax.failure === 'warn' && (kind.asserts || kind.expectations?.some((key) => call.args.has(key)))) {
        const help = 'write "continue" to let the other tasks go on; the run still fails';
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'failure'), 'an assertion cannot be "failure: warn"', help);
    }
    if (syntax.within !== undefined && syntax.run === undefined) {
        const help = (0,_definitions_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .takesWithin */ .SS)(kind) ? 'move it into "with"' : undefined;
        const reason = syntax.once === undefined ? 'stands beside "run" only' : 'would repeat a "once" command';
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'within'), `"within" ${reason}`, help);
    }
    if (syntax.within !== undefined &&
        syntax.run !== undefined &&
        syntax.scope === 'external' &&
        !syntax.idempotency) {
        const help = 'wait in a task of its own that only looks, or write "idempotency: idempotent" if repeating does no harm';
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'within'), '"within" would repeat a command that changes the outside world', help);
    }
    if (syntax.scope === undefined && hasUnknownScope(syntax, call)) {
        faults.warn('incompatible_state', (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'uses'), `nothing says whether "${syntax.id}" changes more than the runner, so a re-run will stop and ask`, 'add "scope: runner" or "scope: external" to the task');
    }
}
/** A call that stays on the runner executes in every attempt, so it may serve to look at something. */
function isSurelyChange({ run, once, scope }, call) {
    const { kind } = call;
    if (once !== undefined || kind.traits?.effectClass === 'workspace_mutate')
        return true;
    if (!(0,_definitions_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .canMutate */ .JP)(kind) || scope === 'runner')
        return false;
    if (run !== undefined)
        return scope === 'external';
    return !(0,_definitions_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .canObserve */ .hb)(kind) || (0,_call_js__WEBPACK_IMPORTED_MODULE_2__/* .mutatingMethodOf */ .Gi)(call) !== undefined;
}
function hasUnknownScope({ idempotency }, { kind, action }) {
    const repeatable = ['pure', 'idempotent', 'keyed'].includes(idempotency ?? action?.syntax.idempotency ?? '');
    return kind.kind === _definitions_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .SHELL_KIND */ .OA || (kind.kind === _definitions_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .EXTENSION_KIND */ .BM && !repeatable);
}


/***/ }),

/***/ 37467:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ childOf),
/* harmony export */   i: () => (/* binding */ stamp)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _rename_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63544);


/** Keys are sorted at every depth: if reordering them changed an id, a re-run would repeat that child. */
function childOf(parent, index, bindings) {
    const { written, vars, key, known } = bindings;
    const id = bindings.id ?? `${parent.id}--${String(index).padStart(4, '0')}-${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(written).slice(0, 12)}`;
    const expansion = {
        parent: parent.id,
        index,
        bindings: written,
        ...(key !== undefined && { key }),
        ...known,
    };
    return Object.assign({}, parent, { id, vars: { ...parent.vars, ...vars }, expansion });
}
/**
 * The tasks of one item, in the order of `pattern`, which is the written task as it would be without its list. That
 * is one task, or all those of a sub-workflow: first its inputs, and last the task itself, which becomes the child.
 */
function stamp(pattern, index, bindings) {
    const parent = pattern.at(-1);
    if (!parent)
        return [];
    const child = childOf(parent, index, bindings);
    if (pattern.length === 1)
        return [child];
    const ids = new Map(pattern.map(({ id }) => [id, child.id + id.slice(parent.id.length)]));
    const id = (written) => ids.get(written) ?? written;
    // Any other path is shared, not copied, since `useOutputNames` may yet change it in place.
    const rename = (0,_rename_js__WEBPACK_IMPORTED_MODULE_1__/* .renamer */ .f)(id, (path) => {
        const inside = path[0] === 'tasks' ? ids.get(path[1] ?? '') : undefined;
        return inside === undefined ? path : path.with(1, inside);
    });
    // Only `with` and `when` read the item. The tasks inside get it through their inputs.
    const inner = pattern
        .slice(0, -1)
        .map((task, i) => rename(i === 0 ? { ...task, vars: { ...task.vars, ...bindings.vars } } : task));
    return [...inner, { ...rename(child), expansion: child.expansion }];
}


/***/ }),

/***/ 80676:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JP: () => (/* binding */ readsOf),
/* harmony export */   hD: () => (/* binding */ reservedNames),
/* harmony export */   r3: () => (/* binding */ templatesOf),
/* harmony export */   ut: () => (/* binding */ Variables)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10339);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _booleans_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61120);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82240);
/* harmony import */ var _generated_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78204);
/* harmony import */ var _slips_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33690);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13694);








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
    setupReads = new Set();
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
        const defaults = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsFrom */ .En)(this.workflow, ({ template }) => (0,_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .literalOf */ .Zc)(template) ?? null);
        const fitted = maps.map((map) => {
            if (!map)
                return undefined;
            const { values, misfits } = (0,_booleans_js__WEBPACK_IMPORTED_MODULE_3__/* .fitBooleans */ .F)(defaults, map.values, 'vars');
            for (const { path, value, message } of misfits) {
                const isOverridden = this.overrides[path[0] ?? ''] !== map.values[path[0] ?? ''];
                if (isOverridden || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value).includes(_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .OPEN */ .vP))
                    continue;
                this.faults.warn('schema_violation', (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(map.origin, ...path), message, _booleans_js__WEBPACK_IMPORTED_MODULE_3__/* .BOOLEAN_HINT */ .V);
                this.misfits.push({ message, help: _booleans_js__WEBPACK_IMPORTED_MODULE_3__/* .BOOLEAN_HINT */ .V });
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
        const known = this.knownNames();
        const slips = [...this.misfits];
        for (const [name, { origin }] of this.caller) {
            const isDirect = origin.file === '--var';
            if (known.has(name) || !(isDirect || (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(name, known)))
                continue;
            const slip = (0,_slips_js__WEBPACK_IMPORTED_MODULE_6__/* .unknownName */ .U0)('variable', name, known);
            this.faults.warn('missing_reference', origin, slip.message, slip.help);
            if (isDirect)
                slips.push(slip);
        }
        return slips;
    }
    knownNames() {
        const layers = [...this.declared.values()].filter((layer) => layer !== this.caller);
        return new Set([...layers.flatMap((layer) => [...layer.keys()]), ...this.namesReadIn('vars')]);
    }
    /** Call it when all is compiled. `outputs` are those of the set-ups above the file, if it has any. */
    checkSetupReads(outputs) {
        for (const { path, origin } of this.setupReads) {
            const [, name = ''] = path;
            if (!outputs) {
                const help = 'only *.test.yaml files and teardown.yaml read the setup.yaml in or above their folder';
                this.faults.error('missing_reference', origin, `setup.${name} has no set-up to come from`, help);
            }
            else if (!outputs.includes(name))
                this.faults.unknown('set-up output', name, origin, outputs, 'add it to "outputs" in setup.yaml');
        }
    }
    namesReadIn(holder) {
        return this.read.get(holder) ?? new Set();
    }
    noteReads(reads) {
        for (const read of reads) {
            const [root = '', name = '', , field] = read.path;
            if (root === 'setup')
                this.setupReads.add(read);
            const [holder, key] = root === 'tasks' ? [`tasks.${name}`, field] : [root, name];
            if (key !== undefined)
                this.read.set(holder, (this.read.get(holder) ?? new Set()).add(key));
        }
    }
    layer(scope, syntax, origin, source, rename) {
        const { varsFiles = [], vars } = syntax;
        if (!vars && varsFiles.length === 0 && !this.faults.isLost(origin))
            return noVariables;
        const maps = varsFiles.map((name, i) => this.files.variables(name, (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, 'varsFiles', i), source));
        if (vars)
            maps.push({ values: vars, origin: (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, 'vars') });
        if (this.faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, 'vars')) || this.faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, 'varsFiles')))
            maps.push(undefined);
        return this.merge(scope, maps, rename);
    }
    /** A variable's value, or what an expansion binds. */
    parse(value, origin, rename) {
        const parser = new _templates_js__WEBPACK_IMPORTED_MODULE_7__/* .TemplateParser */ .Ip(this.faults, rename);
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
                const origin = (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(map.origin, name);
                if (reservedNames.includes(name)) {
                    this.faults.invalid(origin, `the variable "${name}" is reserved for foreach, matrix and loop`);
                    continue;
                }
                const variable = this.parse(value, origin, rename);
                // What the caller gives is data.
                if (scope !== 'invocation')
                    variable.template = (0,_generated_js__WEBPACK_IMPORTED_MODULE_5__/* .withGenerators */ .l)(variable.template, name, scope, origin, this.faults);
                layer.set(name, variable);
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
        origin.path.length > 1 ? `${origin.file}#${(0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(origin.path.slice(0, -1))}` : origin.file,
    ]));
}
function templatesOf(variables) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsFrom */ .En)(variables, ({ template }) => template);
}
function readsOf(variables) {
    return [...variables.values()].flatMap(({ reads }) => reads);
}


/***/ })

};
