export const id = 3527;
export const ids = [3527,3255];
export const modules = {

/***/ 15908:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TaskExpect: () => (/* binding */ TaskExpect)
});

// EXTERNAL MODULE: ./src/kernel/expect.ts
var expect = __webpack_require__(34036);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var kernel_secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/matching/path.ts
var matching_path = __webpack_require__(52636);
// EXTERNAL MODULE: ./src/matching/subset.ts
var subset = __webpack_require__(21173);
// EXTERNAL MODULE: ./src/matching/expect/mismatch.ts
var mismatch = __webpack_require__(63521);
// EXTERNAL MODULE: ./src/matching/expect/operators.ts
var operators = __webpack_require__(56452);
// EXTERNAL MODULE: ./src/matching/expect/subject.ts
var expect_subject = __webpack_require__(27701);
;// CONCATENATED MODULE: ./src/matching/expect/equality.ts





const MOST_DIFFERENCES = 5;
const SHOWN_BEFORE_DIFFERENCE = 40;
function isStatus(expected, actual) {
    if (!(0,operators/* isStatusClass */.z$)(expected))
        return (0,json/* jsonEqual */.Zm)(expected, actual);
    return typeof actual === 'number' && Math.floor(actual / 100) === Number(expected[0]);
}
function equals(operand, at, shape) {
    const wish = (show, subject) => `be ${namesClass(operand, subject, shape) ? operand : (0,mismatch/* typed */.nE)(show.expected(operand, subject), operand)}`;
    return {
        wish,
        test(subject) {
            if (namesClass(operand, subject, shape))
                return isStatus(operand, subject.value) ? [] : [(0,mismatch/* unmet */.iY)(at, subject, wish)];
            const expected = withKeysOf(subject, operand, shape);
            if ((0,json/* jsonEqual */.Zm)(expected, subject.value))
                return [];
            const message = (show) => {
                const all = contrasts(expected, subject);
                const more = all.length > MOST_DIFFERENCES ? [`and ${all.length - MOST_DIFFERENCES} more`] : [];
                return [...all.slice(0, MOST_DIFFERENCES).map((say) => say(show)), ...more].join('; ');
            };
            return [{ at, subject, expected, isMisfit: typesClash(expected, subject.value), message }];
        },
    };
}
function oneOf(options, at, shape) {
    const each = options.map((option) => equals(option, at, shape));
    const wish = (show, subject) => `be one of ${(0,mismatch/* cut */.Jj)((0,json/* stringifyJson */.sd)(options.map((option) => show.expected(option, subject))))}`;
    return {
        wish,
        test(subject) {
            const results = each.map((matcher) => matcher.test(subject));
            if (results.some((mismatches) => mismatches.length === 0))
                return [];
            // A null among the options says nothing of the type that the others are meant to have.
            const others = results.filter((_, index) => options[index] !== null).flat();
            return [
                (0,mismatch/* unmet */.iY)(at, subject, wish, { isMisfit: others.length > 0 && others.every((one) => one.isMisfit) }),
            ];
        },
    };
}
function contains(needle, at, shape) {
    const wish = (show, subject) => `contain ${(0,mismatch/* typed */.nE)(show.expected(needle, subject), needle)}`;
    return {
        wish,
        witness: (subject) => (0,expect_subject/* itemOf */.Tu)(subject, ({ value }) => (0,subset/* isSubset */.HS)([[needle].flat()[0] ?? null], [value])),
        test(subject) {
            const { value } = subject;
            if (typeof value === 'string' && typeof needle === 'string')
                return value.includes(needle) ? [] : [(0,mismatch/* unmet */.iY)(at, subject, wish)];
            if (Array.isArray(value))
                return lackingItems(Array.isArray(needle) ? needle : [needle], subject, at);
            if (!(0,json/* isJsonObject */.OW)(value) || !(0,json/* isJsonObject */.OW)(needle))
                return [(0,mismatch/* unmet */.iY)(at, subject, wish, { isMisfit: true })];
            return (0,subset/* differences */.tX)(withKeysOf(subject, needle, shape), value).flatMap(({ path, expected, actual }) => {
                const here = [...at, ...path];
                if (actual === undefined)
                    return (0,mismatch/* missing */.LO)(here, { parent: (0,expect_subject/* partOf */.BU)(subject, path.slice(0, -1)), segment: path.at(-1) ?? '' });
                const part = (0,expect_subject/* partOf */.BU)(subject, path);
                return Array.isArray(expected) && expected.length > 0 && Array.isArray(actual)
                    ? lackingItems(expected, part, here)
                    : equals(expected, here, shape).test(part);
            });
        },
    };
}
function lackingItems(wanted, subject, at) {
    const items = subject.value;
    if ((0,subset/* isSubset */.HS)(wanted, items))
        return [];
    const absent = wanted.filter((one) => !(0,subset/* isSubset */.HS)([one], items));
    const lacking = absent.length > 0 ? absent : wanted;
    const shown = lacking.length === 1 ? (lacking[0] ?? null) : lacking;
    const isMisfit = absent.some((one) => cannotBeAmong(one, items));
    const wish = (show) => `contain ${(0,mismatch/* typed */.nE)(show.expected(shown, subject), shown)}`;
    const note = isMisfit ? ', whose items have other keys or types' : '';
    return [(0,mismatch/* unmet */.iY)(at, subject, wish, { isMisfit, note })];
}
/** No item has its keys and types, or one differs from it only as "5" does from 5. */
function cannotBeAmong(wanted, items) {
    if ((0,subset/* isSubset */.HS)([wanted], items, subset/* isAlike */.HI))
        return true;
    const present = items.filter((item) => item !== null);
    const misfits = (item) => (0,subset/* differences */.tX)(wanted, item).some(({ expected, actual }) => actual === undefined || typesClash(expected, actual));
    return present.length > 0 && present.every(misfits);
}
/** Whether two values that stand in the same place, at any depth, are of two types, `null` aside. */
function typesClash(expected, actual) {
    if (expected === null || actual === null || actual === undefined)
        return false;
    if ((0,json/* jsonType */.Br)(expected) !== (0,json/* jsonType */.Br)(actual))
        return true;
    if (!Array.isArray(expected) && !(0,json/* isJsonObject */.OW)(expected))
        return false;
    return Object.entries(expected).some(([key, part]) => typesClash(part, (0,json/* valueAt */.fK)(actual, [key])));
}
function namesClass(operand, { path, isDerived }, shape) {
    const isStatusField = shape.hasStatusClasses && !isDerived && path.length === 1 && path[0] === shape.outcome;
    return isStatusField === true && (0,operators/* isStatusClass */.z$)(operand);
}
/** Header names are spelt as the subject spells them. */
function withKeysOf(subject, expected, shape) {
    if (!shape.headers)
        return expected;
    const inner = (part, key) => typeof part === 'object' ? withKeysOf((0,expect_subject/* partOf */.BU)(subject, [key]), part, shape) : part;
    if (Array.isArray(expected))
        return expected.map(inner);
    if (!(0,json/* isJsonObject */.OW)(expected))
        return expected;
    const entries = Object.entries(expected).map(([name, part]) => {
        const key = (0,expect_subject/* keyIn */.xB)(subject, name, shape);
        return [key, inner(part, key)];
    });
    return Object.fromEntries(entries);
}
/** A sentence for each innermost place where the subject is not what is expected. */
function contrasts(expected, subject) {
    const { value } = subject;
    if ((0,json/* jsonEqual */.Zm)(expected, value))
        return [];
    const name = (0,mismatch/* nameOf */.Vb)(subject);
    if (Array.isArray(expected) && Array.isArray(value)) {
        const shared = expected.slice(0, value.length).flatMap((item, i) => contrasts(item, (0,expect_subject/* partOf */.BU)(subject, [i])));
        if (expected.length === value.length)
            return shared;
        const size = `${expected.length} ${expected.length === 1 ? 'item' : 'items'}`;
        return [
            (show) => `${name} should have ${size}, but has ${value.length}: ${(0,mismatch/* typed */.nE)(show.actual(subject), value)}`,
            ...shared,
        ];
    }
    if (!(0,json/* isJsonObject */.OW)(expected) || !(0,json/* isJsonObject */.OW)(value))
        return [(show) => unequal(expected, subject, show)];
    const extra = Object.keys(value).filter((key) => !Object.hasOwn(expected, key));
    const surplus = () => `${name} also has ${(0,mismatch/* cut */.Jj)(extra.join(', '))} ("contains" allows more keys)`;
    return [
        ...Object.entries(expected).flatMap(([key, part]) => Object.hasOwn(value, key)
            ? contrasts(part, (0,expect_subject/* partOf */.BU)(subject, [key]))
            : (show) => (0,mismatch/* missing */.LO)([], { parent: subject, segment: key }).message(show)),
        ...(extra.length > 0 ? [surplus] : []),
    ];
}
/** Two long texts are shown from just before their first difference. */
function unequal(expected, subject, show) {
    let [actual, wanted] = [show.actual(subject), show.expected(expected, subject)];
    if (typeof wanted === 'string' && typeof actual === 'string') {
        let same = 0;
        while (same < wanted.length && wanted[same] === actual[same])
            same++;
        const start = same - SHOWN_BEFORE_DIFFERENCE;
        if (start > SHOWN_BEFORE_DIFFERENCE)
            [wanted, actual] = [`…${wanted.slice(start)}`, `…${actual.slice(start)}`];
    }
    return `${(0,mismatch/* nameOf */.Vb)(subject)} should be ${(0,mismatch/* typed */.nE)(wanted, expected)}, but is ${(0,mismatch/* typed */.nE)(actual, subject.value)}`;
}

;// CONCATENATED MODULE: ./src/matching/expect/nested.ts




function allOf(matchers) {
    return {
        wish: (show, subject) => matchers.map((matcher) => matcher.wish(show, subject)).join(' and '),
        test: (subject) => matchers.flatMap((matcher) => matcher.test(subject)),
        witness: (subject) => matchers.map((matcher) => matcher.witness?.(subject)).find(Boolean),
        wantsAbsence: matchers.every(({ wantsAbsence }) => wantsAbsence),
    };
}
/** One entry of `expect` or of `where`. */
function atPath(path, inner, at, shape) {
    return {
        wish: (show, subject) => (0,mismatch/* having */.gT)((0,matching_path/* pathText */.LF)(path), inner.wish(show, (0,expect_subject/* partOf */.BU)(subject, path))),
        test: (subject) => (0,expect_subject/* follow */.e6)(subject, path, shape).flatMap((found) => {
            if ('value' in found)
                return inner.test(found);
            return found.isAbsent && inner.wantsAbsence ? [] : (0,mismatch/* missing */.LO)(at, found);
        }),
    };
}
function not(inner, at) {
    const wish = (show, subject) => `not ${inner.wish(show, subject)}`;
    return {
        wish,
        test(subject) {
            const mismatches = inner.test(subject);
            if (mismatches.length === 0) {
                const message = (show) => {
                    const item = inner.witness?.(subject);
                    const shown = (0,mismatch/* typed */.nE)(show.actual(item ?? subject), (item ?? subject).value);
                    return `${(0,mismatch/* nameOf */.Vb)(subject)} should ${wish(show, subject)}, but ${item ? `${item.name} ` : ''}is ${shown}`;
                };
                return [{ at, subject, isMisfit: false, message }];
            }
            return mismatches
                .filter(({ isMisfit }) => isMisfit)
                .map((misfit) => ({
                ...misfit,
                expected: undefined,
                message: (show) => `"not" cannot judge ${(0,mismatch/* nameOf */.Vb)(subject)}, for a missing path or a wrong type: ${misfit.message(show)}`,
            }));
        },
    };
}
function nested_length(inner, at) {
    return {
        wish: (show, subject) => (0,mismatch/* having */.gT)('its length', inner.wish(show, { ...subject, isDerived: true })),
        test(subject) {
            const { value, path } = subject;
            const parts = typeof value === 'string' ? Array.from(value) : (0,json/* isJsonObject */.OW)(value) ? Object.keys(value) : value;
            if (!Array.isArray(parts))
                return [(0,mismatch/* unmet */.iY)(at, subject, () => 'be a list, a map or a text, to have a length', { isMisfit: true })];
            return inner.test({
                value: parts.length,
                name: `the length of ${(0,mismatch/* nameOf */.Vb)(subject)}`,
                path,
                isDerived: true,
            });
        },
    };
}
function some(inner, at) {
    const wish = (show, subject) => `have an item that would ${inner.wish(show, subject)}`;
    return {
        wish,
        witness: (subject) => (0,expect_subject/* itemOf */.Tu)(subject, (item) => inner.test(item).length === 0),
        test(subject) {
            const items = subject.value;
            if (!Array.isArray(items))
                return [(0,mismatch/* unmet */.iY)(at, subject, () => 'be a list, for "some"', { isMisfit: true })];
            let nearest;
            let misfit;
            for (const [index, item] of items.entries()) {
                const mismatches = inner.test((0,expect_subject/* childOf */.GG)(subject, index, item));
                if (mismatches.length === 0)
                    return [];
                if (!nearest || mismatches.length < nearest.length)
                    nearest = mismatches;
                misfit ??= mismatches.find(({ isMisfit }) => isMisfit);
            }
            if (!nearest)
                return [(0,mismatch/* unmet */.iY)(at, subject, wish)];
            const reasons = [...new Set([...nearest, ...(misfit ? [misfit] : [])])];
            const message = (show) => `no item of ${(0,mismatch/* nameOf */.Vb)(subject)} fits (it has ${items.length}). The nearest: ${reasons.map((one) => one.message(show)).join('; ')}`;
            return [{ at, subject, isMisfit: misfit !== undefined, message }];
        },
    };
}

// EXTERNAL MODULE: ./src/matching/expect/pattern.ts
var expect_pattern = __webpack_require__(15175);
// EXTERNAL MODULE: ./src/matching/instants.ts
var matching_instants = __webpack_require__(91605);
;// CONCATENATED MODULE: ./src/matching/expect/scalars.ts
// The operators that ask one question of one value.



/** `holds` gives `undefined` for a value that the operator does not apply to. */
function asking(at, wish, holds) {
    return {
        wish,
        test(subject) {
            const verdict = holds(subject.value);
            return verdict ? [] : [(0,mismatch/* unmet */.iY)(at, subject, wish, { isMisfit: verdict === undefined })];
        },
    };
}
function exists(isWanted, at) {
    const wish = () => (isWanted ? 'exist' : 'be absent');
    return { ...asking(at, wish, () => isWanted), wantsAbsence: !isWanted };
}
/** `parts` are as `patternOf` takes them. */
function matches(pattern, parts, at) {
    const textOf = (part) => (typeof part === 'string' ? part : (0,json/* stringifyJson */.sd)(part));
    return asking(at, (show) => `be a string that matches /${(0,mismatch/* cut */.Jj)(show.text(parts.map(textOf).join('')))}/`, (value) => (typeof value === 'string' ? pattern.test(value) : undefined));
}
function type(name, at) {
    return asking(at, () => `be of type ${name}`, (value) => (name === 'integer' ? isInteger(value) : (0,json/* jsonType */.Br)(value) === name));
}
/** By its digits, since a double would round 1.00000000000000000001 to a whole number. */
function isInteger(value) {
    if (!(0,json/* isJsonNumber */.OD)(value))
        return false;
    const [, whole = '', fraction = '', exponent = '0'] = /(\d+)(?:\.(\d+))?(?:e(.+))?/i.exec(String(value)) ?? [];
    return !/[1-9]/.test((whole + fraction).slice(Math.max(0, whole.length + Number(exponent))));
}
const orderings = {
    gt: { signs: [1], numbers: 'greater than', instants: 'after' },
    gte: { signs: [0, 1], numbers: 'of at least', instants: 'at or after' },
    lt: { signs: [-1], numbers: 'less than', instants: 'before' },
    lte: { signs: [-1, 0], numbers: 'of at most', instants: 'at or before' },
};
function ordering(name, bound, at) {
    const { signs, numbers, instants } = orderings[name];
    const relation = (0,json/* isJsonNumber */.OD)(bound) ? `a number ${numbers}` : `an instant ${instants}`;
    return asking(at, () => `be ${relation} ${(0,json/* stringifyJson */.sd)(bound)}`, (value) => {
        const sign = (0,json/* isJsonNumber */.OD)(value) && (0,json/* isJsonNumber */.OD)(bound)
            ? (0,json/* compareNumbers */.S$)(value, bound)
            : (0,matching_instants/* compareInstants */.QI)(value, bound);
        return sign === undefined ? undefined : signs.includes(sign);
    });
}

// EXTERNAL MODULE: ./src/matching/expect/selectors.ts
var expect_selectors = __webpack_require__(43255);
;// CONCATENATED MODULE: ./src/matching/expect/build.ts








function entriesOf(paths, at, site) {
    return Promise.all(Object.entries(paths).map(async ([text, written]) => {
        const here = [...at, text];
        const path = (0,matching_path/* parsePath */.Rr)(text) ?? site.refuse({ message: `"${text}" is not a path` }, here);
        return { path, matcher: atPath(path, await matcherOf(written, here, site), here, site.shape) };
    }));
}
async function matcherOf(written, at, site) {
    const each = Object.entries(written).map(([name, operand]) => operatorOf(name, operand, [...at, name], site));
    return allOf(await Promise.all(each));
}
async function operatorOf(name, operand, at, site) {
    const fault = operators/* operators */.II[name].refuse?.(operand, name);
    if (fault)
        site.refuse(fault, at);
    switch (name) {
        case 'equals':
            return equals(operand, at, site.shape);
        case 'oneOf':
            return oneOf(operand, at, site.shape);
        case 'contains':
            return contains(operand, at, site.shape);
        case 'matches': {
            const pattern = (0,expect_pattern/* patternOf */.I)(operand);
            return pattern instanceof RegExp ? matches(pattern, operand, at) : site.refuse(pattern, at);
        }
        case 'type':
            return type(operand, at);
        case 'schema':
            return fitting(await site.checkerOf(operand), at);
        case 'gt':
        case 'gte':
        case 'lt':
        case 'lte':
            return ordering(name, operand, at);
        case 'exists':
            return exists(operand, at);
        case 'length':
        case 'not':
        case 'some':
            return { length: nested_length, not: not, some: some }[name](await matcherOf(operand, at, site), at);
        case 'where':
            return allOf((await entriesOf(operand, at, site)).map(({ matcher }) => matcher));
        case 'xpath':
        case 'css': {
            const selectors = Object.entries(operand).map(async ([selector, inner]) => [
                selector,
                await matcherOf(inner, [...at, selector], site),
            ]);
            const inners = await Promise.all(selectors);
            return (0,expect_selectors/* selecting */.h)(await (0,expect_selectors.languageOf)(name), inners, at);
        }
    }
}
const MOST_VIOLATIONS = 10;
function fitting(violationsOf, at) {
    return {
        wish: () => 'fit the schema',
        test(subject) {
            const violations = violationsOf(subject.value);
            if (violations.length === 0)
                return [];
            const message = (show) => {
                // A violation may quote a value, so one that the masked value does not share stays unsaid.
                const safe = new Set(violationsOf(show.actual(subject)));
                const said = violations.filter((one) => safe.has(one)).slice(0, MOST_VIOLATIONS);
                const rest = violations.length - said.length;
                const unsaid = said.length > 0 ? `and ${rest} more` : 'the fault is in a secret';
                return `${(0,mismatch/* nameOf */.Vb)(subject)} does not fit the schema: ${[...said, ...(rest > 0 ? [unsaid] : [])].join('; ')}`;
            };
            return [{ at, subject, isMisfit: false, message }];
        },
    };
}

// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
;// CONCATENATED MODULE: ./src/matching/expect/findings.ts




const MOST_OTHERS_NAMED = 5;
/** One finding for each operator that failed. Under `[*]` it tells of the first item, and names the others. */
function findingsOf(mismatches, show) {
    const byPlace = new Map();
    for (const mismatch of mismatches) {
        const place = JSON.stringify(mismatch.at);
        const group = byPlace.get(place);
        if (group)
            group.push(mismatch);
        else
            byPlace.set(place, [mismatch]);
    }
    return [...byPlace.values()].map(([first, ...others]) => {
        const { at, subject, expected, isMissing } = first;
        return {
            message: first.message(show) + alsoIn(others),
            at,
            place: subject.path,
            expected: expected === undefined ? undefined : show.expected(expected, subject),
            actual: isMissing ? undefined : show.actual(subject),
        };
    });
}
function alsoIn(others) {
    if (others.length === 0)
        return '';
    const names = others.slice(0, MOST_OTHERS_NAMED).map(({ subject }) => (0,mismatch/* nameOf */.Vb)(subject));
    const rest = others.length - names.length;
    return ` (it also fails for ${names.join(', ')}${rest > 0 ? ` and ${rest} more` : ''})`;
}
/** A value taken out of the output has lost the name that marks it as a secret, so it is looked up in `masked`. */
function showing(output, masked, secrets) {
    const maskedAt = (path) => path.reduce((value, key) => (value === kernel_secrets/* REDACTED */.XF ? value : (0,json/* valueAt */.fK)(value, [key])), masked);
    /** What a secret is compared with is likely to be that secret, or another. */
    function hidden(value, path) {
        if (Array.isArray(value))
            return value.map((item, index) => hidden(item, [...path, index]));
        if ((0,json/* isJsonObject */.OW)(value))
            return (0,json/* mapValues */.LG)(value, (item, key) => hidden(item, [...path, key]));
        if (typeof value !== 'string' && !(0,json/* isJsonNumber */.OD)(value))
            return value;
        const name = path.findLast((key) => typeof key === 'string') ?? '';
        return maskedAt(path) === kernel_secrets/* REDACTED */.XF || (0,names/* isCredentialName */.hN)(name) ? kernel_secrets/* REDACTED */.XF : value;
    }
    return {
        text: (text) => secrets.redactText(text),
        actual({ value, path, isDerived }) {
            const safe = maskedAt(path);
            if (!isDerived)
                return safe === undefined ? kernel_secrets/* REDACTED */.XF : safe;
            if (typeof value !== 'string' || safe === (0,json/* valueAt */.fK)(output, path))
                return secrets.redact(value);
            return typeof safe === 'string' && safe.includes(value) ? secrets.redact(value) : kernel_secrets/* REDACTED */.XF;
        },
        expected: (value, { path, isDerived }) => secrets.redact(isDerived && typeof value !== 'string' ? value : hidden(value, path)),
    };
}

// EXTERNAL MODULE: ./src/workflow/faults.ts
var faults = __webpack_require__(82240);
// EXTERNAL MODULE: ./src/workflow/json-schema.ts
var json_schema = __webpack_require__(96011);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
// EXTERNAL MODULE: ./src/engine/secret-output.ts
var secret_output = __webpack_require__(6048);
;// CONCATENATED MODULE: ./src/engine/expect.ts











/** A task's `expect`. Its placeholders are filled and checked first, so that a fault in one sends nothing. */
class TaskExpect {
    task;
    entries;
    shape;
    secrets;
    statesOutcome;
    /** It asks for more than a probe's proof that the work was done. */
    expectsMore;
    aboutOutcome;
    /** The last output that met it, which need not be judged twice. */
    held;
    constructor(task, entries, shape, secrets) {
        this.task = task;
        this.entries = entries;
        this.shape = shape;
        this.secrets = secrets;
        this.aboutOutcome = entries.filter(({ path: [first] }) => typeof first === 'string' && (0,expect_subject/* fieldOf */._F)(first, shape) === shape.outcome);
        this.statesOutcome = this.aboutOutcome.length > 0;
        this.expectsMore = entries.length > this.aboutOutcome.length;
    }
    static async of(task, lookup, secrets, shape = {}) {
        const origin = (0,faults.at)(task.origin, 'expect');
        const site = {
            shape,
            checkerOf: json_schema/* checkerOf */.NO,
            refuse({ message }, place) {
                throw new failure/* TaskError */.I('error', message, { findings: [{ message, at: place }], outcome: 'not_applied' });
            },
        };
        try {
            const filled = (0,render/* render */.XX)(task.expect ?? { literal: [] }, lookup);
            const groups = Array.isArray(filled)
                ? filled.map((paths, index) => entriesOf(paths, [index], site))
                : [entriesOf(filled, [], site)];
            return new TaskExpect(task, (await Promise.all(groups)).flat(), shape, secrets);
        }
        catch (error) {
            if (!(error instanceof failure/* TaskError */.I))
                throw error;
            const findings = error.details.findings?.map((finding) => ({ ...finding, origin }));
            throw new failure/* TaskError */.I(error.kind, error.message, { ...error.details, findings });
        }
    }
    acceptsOutcome(output) {
        return this.statesOutcome && mismatchesOf(this.aboutOutcome, output).length === 0;
    }
    judge(output) {
        const mismatches = output === this.held ? [] : mismatchesOf(this.entries, output);
        if (mismatches.length === 0) {
            this.held = output;
            return [];
        }
        const { task, secrets } = this;
        const masked = this.masked(output);
        const origin = (0,faults.at)(task.origin, 'expect');
        return findingsOf(mismatches, showing(output, masked, secrets)).map((finding) => ({ ...finding, origin }));
    }
    /** Returns the output if it meets every entry. The work is done either way. */
    assert(output) {
        const findings = this.judge(output);
        if (findings.length === 0)
            return output;
        throw new failure/* TaskError */.I('assertion', (0,expect/* summaryOf */.Y)(findings), { findings, output, outcome: 'applied' });
    }
    /** Judges inside the step, so that the effect's record says whether its expectations held. */
    around(step) {
        return { ...step, execute: async (execution) => this.assert(await step.execute(execution)) };
    }
    /** A secret that is not where `secrets` says may be anywhere. */
    masked(output) {
        const { task, secrets, shape } = this;
        const masked = secrets.redact((0,secret_output/* maskOutput */.AH)(task, output, secrets));
        if (!(0,secret_output/* missingSecret */.bk)(task, output))
            return masked;
        return (0,json/* isJsonObject */.OW)(masked)
            ? (0,json/* mapValues */.LG)(masked, (value, field) => (field === shape.outcome ? value : kernel_secrets/* REDACTED */.XF))
            : kernel_secrets/* REDACTED */.XF;
    }
}
function mismatchesOf(entries, output) {
    return entries.flatMap(({ matcher }) => matcher.test({ value: output, name: '', path: [] }));
}


/***/ }),

/***/ 63521:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   LO: () => (/* binding */ missing),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   gT: () => (/* binding */ having),
/* harmony export */   iY: () => (/* binding */ unmet),
/* harmony export */   nE: () => (/* binding */ typed)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30880);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52636);




const LONGEST_VALUE = 200;
const MOST_KEYS = 20;
function nameOf({ name }) {
    return name || 'the output';
}
/** A part's wish as the wish of what holds it: `have sku as string "a"`. */
function having(part, wish) {
    return `have ${part} ${wish.startsWith('be ') ? `as ${wish.slice('be '.length)}` : `that would ${wish}`}`;
}
function cut(text) {
    return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
/** Such as `string "5"`. `real` gives the type of a value that is masked. */
function typed(shown, real = shown) {
    if (real === null)
        return 'null';
    return `${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(real)} ${shown === _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF ? _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF : cut((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(shown))}`;
}
function unmet(at, subject, wish, { isMisfit = false, note = '' } = {}) {
    const message = (show) => `${nameOf(subject)} should ${wish(show, subject)}, but is ${typed(show.actual(subject), subject.value)}${note}`;
    return { at, subject, isMisfit, message };
}
function missing(at, { parent, segment }) {
    const message = (show) => {
        const lack = segment === _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6 ? 'needs a list with at least one item' : 'is missing';
        return `${(0,_path_js__WEBPACK_IMPORTED_MODULE_3__/* .pathText */ .LF)([segment], parent.name)} ${lack}, and ${nameOf(parent)} ${holdings(parent, segment, show)}`;
    };
    return { at, subject: parent, isMisfit: true, isMissing: true, message };
}
function holdings(parent, segment, show) {
    const shown = show.actual(parent);
    if (Array.isArray(shown)) {
        const size = shown.length === 0 ? 'an empty list' : `a list of ${shown.length}`;
        return `is ${size}${segment === 'length' ? ' (write "length" as an operator)' : ''}`;
    }
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(shown))
        return `is ${typed(shown, parent.value)}`;
    const keys = Object.keys(shown);
    if (keys.length === 0)
        return 'is an empty map';
    const more = keys.length > MOST_KEYS ? ` and ${keys.length - MOST_KEYS} more` : '';
    const closest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(String(segment), keys);
    const guess = closest === undefined ? '' : ` (did you mean "${closest}"?)`;
    return `is a map with ${keys.slice(0, MOST_KEYS).map(cut).join(', ')}${more}${guess}`;
}


/***/ }),

/***/ 56452:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ typeNames),
/* harmony export */   II: () => (/* binding */ operators),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Zo: () => (/* binding */ isOperator),
/* harmony export */   z$: () => (/* binding */ isStatusClass)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _instants_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91605);



const typeNames = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object'];
const ordering = (relation) => ({
    description: `A number or an ISO 8601 instant that the value is ${relation}.`,
    takes: 'value',
    schema: { anyOf: [{ type: 'number' }, { type: 'string', pattern: '^\\d{4}-\\d\\d-\\d\\dT' }] },
    refuse(value, name) {
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(value) || (0,_instants_js__WEBPACK_IMPORTED_MODULE_2__/* .isInstant */ .uZ)(value))
            return undefined;
        return {
            message: `"${name}" takes a number or an instant, and this ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)} is neither`,
            help: 'write a number without quotes, or an instant such as 2030-01-31T12:00:00Z',
        };
    },
});
const table = {
    equals: { description: 'The value, deep and strict about types.', takes: 'value' },
    oneOf: {
        description: 'A list of values. It equals one of them.',
        takes: 'value',
        schema: { type: 'array', minItems: 1 },
        refuse: (value) => Array.isArray(value) && value.length > 0
            ? undefined
            : { message: '"oneOf" takes a list of at least one value' },
    },
    contains: {
        description: 'A subset of a map, an item or items of a list, or a part of a text.',
        takes: 'value',
        refuse: (value) => isEmpty(value)
            ? {
                message: '"contains" is empty, so it would check nothing',
                help: 'to expect something empty, write "length: 0"',
            }
            : undefined,
    },
    matches: { description: 'A regular expression that is found anywhere in the text.', takes: 'pattern' },
    type: {
        description: 'The type, as JSON Schema names it.',
        takes: 'value',
        schema: { enum: [...typeNames, null] },
        refuse: (value) => typeof value === 'string' && typeNames.includes(value)
            ? undefined
            : {
                message: '"type" takes the name of a type',
                help: (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(typeof value === 'string' ? value : '', typeNames),
            },
    },
    schema: { description: 'A JSON Schema, or the name of a JSON or YAML file with one.', takes: 'schema' },
    gt: ordering('greater than'),
    gte: ordering('at least'),
    lt: ordering('less than'),
    lte: ordering('at most'),
    length: { description: 'A matcher for the number of items, keys or characters.', takes: 'matcher' },
    not: { description: 'A matcher that does not hold. The value must still be there.', takes: 'matcher' },
    some: { description: 'A matcher that holds for at least one item of the list.', takes: 'matcher' },
    where: { description: 'Paths inside the value, each with its matcher.', takes: 'paths' },
    exists: {
        description: 'Whether the path is there. A null is there.',
        takes: 'value',
        schema: { type: 'boolean' },
        refuse: (value) => (typeof value === 'boolean' ? undefined : { message: '"exists" takes true or false' }),
    },
    xpath: {
        description: 'XPath 1.0 selectors, each with a matcher for the XML text found.',
        takes: 'selectors',
    },
    css: { description: 'CSS selectors, each with a matcher for the HTML text found.', takes: 'selectors' },
};
const operators = table;
function isOperator(name) {
    return Object.hasOwn(operators, name);
}
function isEmpty(value) {
    return value === '' || ((Array.isArray(value) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value)) && Object.keys(value).length === 0);
}
function isStatusClass(value) {
    return typeof value === 'string' && /^[1-5]xx$/i.test(value);
}


/***/ }),

/***/ 15175:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ patternOf)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


/** Every odd part is the value of a placeholder inside the pattern, and matches only itself. */
function patternOf(parts) {
    let text = '';
    for (const [index, part] of parts.entries()) {
        const isValue = index % 2 === 1;
        const isScalar = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(part) || typeof part === 'boolean';
        if (typeof part !== 'string' && !(isValue && isScalar))
            return { message: `a pattern is made of text, and this is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(part)}` };
        text += isValue ? String(part).replace(/[\\^$.*+?()[\]{}|-]/g, '\\$&') : String(part);
    }
    const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(text) ?? [];
    if (text === prefix)
        return { message: 'the pattern is empty, so it would match any text' };
    // The `u` flag refuses \A and [[:alpha:]], which would silently mean something else. It also refuses \- and \:.
    const source = text
        .slice(prefix.length)
        .replace(/\\(.)/gs, (escape, sign) => /[ !"#%&',\-:;<=>@_`~]/.test(sign) ? `\\x${sign.charCodeAt(0).toString(16)}` : escape);
    try {
        return new RegExp(source, `${flags}u`);
    }
    catch (error) {
        return {
            message: `this is not a regular expression: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/^.*: /s, '').toLowerCase()}`,
            help: "patterns are JavaScript's; put \\ before a sign that stands for itself",
        };
    }
}


/***/ }),

/***/ 43255:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ selecting),
/* harmony export */   languageOf: () => (/* binding */ languageOf)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _mismatch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63521);


async function languageOf(name) {
    return name === 'xpath' ? (await Promise.all(/* import() */[__webpack_require__.e(4658), __webpack_require__.e(2530)]).then(__webpack_require__.bind(__webpack_require__, 72530))).xpath : (await Promise.all(/* import() */[__webpack_require__.e(5057), __webpack_require__.e(4498)]).then(__webpack_require__.bind(__webpack_require__, 22117))).css;
}
function selecting(language, selectors, at) {
    const isDocument = () => `be ${language.format}`;
    return {
        wish: (show, subject) => selectors.map(([selector, inner]) => (0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .having */ .gT)(selector, inner.wish(show, subject))).join(' and '),
        test(subject) {
            if (typeof subject.value !== 'string')
                return [(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .unmet */ .iY)(at, subject, isDocument, { isMisfit: true })];
            let select;
            try {
                select = language.open(subject.value);
            }
            catch (error) {
                return [(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .unmet */ .iY)(at, subject, isDocument, { isMisfit: true, note: ` (${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})` })];
            }
            return selectors.flatMap(([selector, inner]) => judged(subject, selector, select, inner, [...at, selector]));
        },
    };
}
function judged(subject, selector, select, inner, at) {
    const misfit = (problem) => {
        const message = (show) => `${selector} ${problem}, and ${(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(subject)} is ${(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .typed */ .nE)(show.actual(subject), subject.value)}`;
        return [{ at, subject, isMisfit: true, message }];
    };
    let found;
    try {
        found = select(selector);
    }
    catch (error) {
        return misfit(`cannot be evaluated (${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})`);
    }
    if (found.length === 0)
        return inner.wantsAbsence ? [] : misfit('finds nothing');
    return found.flatMap((value, index) => {
        const which = found.length > 1 ? ` (${index + 1} of ${found.length})` : '';
        return inner.test({
            ...subject,
            value,
            name: `${selector}${which} in ${(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(subject)}`,
            isDerived: true,
        });
    });
}


/***/ }),

/***/ 27701:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Tu: () => (/* binding */ itemOf),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   e6: () => (/* binding */ follow),
/* harmony export */   xB: () => (/* binding */ keyIn)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52636);


function childOf(parent, key, value, shownKey = key) {
    return { value, name: (0,_path_js__WEBPACK_IMPORTED_MODULE_1__/* .pathText */ .LF)([shownKey], parent.name), path: [...parent.path, key] };
}
/** The first item of a list that fits. */
function itemOf(list, fits) {
    if (!Array.isArray(list.value))
        return undefined;
    return list.value.map((item, index) => childOf(list, index, item)).find(fits);
}
function partOf(subject, path) {
    const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(subject.value, path) ?? null;
    return { ...subject, value, name: (0,_path_js__WEBPACK_IMPORTED_MODULE_1__/* .pathText */ .LF)(path, subject.name), path: [...subject.path, ...path] };
}
/** Each value that the path leads to, and each place where it ends early. */
function follow(from, path, shape) {
    const [segment, ...rest] = path;
    if (segment === undefined)
        return [from];
    const { value } = from;
    const gap = (isRightType) => [
        { parent: from, segment, isAbsent: isRightType && rest.length === 0 },
    ];
    if (Array.isArray(value)) {
        if (segment === _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6 && value.length > 0)
            return value.flatMap((item, index) => follow(childOf(from, index, item), rest, shape));
        if (!/^-?\d+$/.test(String(segment)))
            return gap(false);
        const index = Number(segment) < 0 ? value.length + Number(segment) : Number(segment);
        const item = value[index];
        return item === undefined ? gap(true) : follow(childOf(from, index, item), rest, shape);
    }
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) || typeof segment === 'number' || segment === _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6)
        return gap(false);
    const key = keyIn(from, segment, shape);
    const child = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]);
    return child === undefined ? gap(true) : follow(childOf(from, key, child, segment), rest, shape);
}
/** The key of a map that a name stands for. */
function keyIn({ value, path }, name, shape) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) || Object.hasOwn(value, name))
        return name;
    if (path.length === 0)
        return fieldOf(name, shape);
    const place = (0,_path_js__WEBPACK_IMPORTED_MODULE_1__/* .pathText */ .LF)(path.map((key) => (typeof key === 'number' ? _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6 : key)));
    if (!shape.headers?.includes(place))
        return name;
    return Object.keys(value).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
}
/** The field of the output that a path's first segment stands for. */
function fieldOf(name, { aliases = {} }) {
    return (Object.hasOwn(aliases, name) ? aliases[name] : undefined) ?? name;
}


/***/ })

};
