export const id = 7056;
export const ids = [7056];
export const modules = {

/***/ 7056:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evidenceOf: () => (/* binding */ evidenceOf)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/operations/http/abridge.ts
// A body at a length that people read. What is given here has been redacted.

const LONGEST_BODY = 2000;
const MOST_PLACES = 20;
/** How much is kept of each list, map and text, from the most to the least. */
const allowances = [
    { members: 20, characters: 400, depth: 8 },
    { members: 8, characters: 160, depth: 4 },
    { members: 3, characters: 80, depth: 2 },
    { members: 1, characters: 40, depth: 0 },
];
/** A text keeps its start and its end. JSON keeps its shape, and always what leads to one of `places`. */
function abridged(body, places = []) {
    if (typeof body === 'string')
        return withoutMiddle(body, LONGEST_BODY);
    let text = (0,json/* stringifyJson */.sd)(body);
    for (const allowance of allowances) {
        if (text.length > LONGEST_BODY)
            text = outline(body, places.slice(0, MOST_PLACES), allowance);
    }
    return text;
}
function withoutMiddle(text, length) {
    if (text.length <= length)
        return text;
    const [start, end] = [text.slice(0, length * 0.75), text.slice(-length / 4)];
    const cut = text.length - start.length - end.length;
    return `${start.replace(/\p{Cs}$/u, '')}… (${cut} more characters) …${end.replace(/^\p{Cs}/u, '')}`;
}
function outline(value, places, allowance) {
    if (typeof value === 'string')
        return (0,json/* stringifyJson */.sd)(withoutMiddle(value, allowance.characters));
    const isList = Array.isArray(value);
    if (!isList && !(0,json/* isJsonObject */.OW)(value))
        return (0,json/* stringifyJson */.sd)(value);
    const most = allowance.depth >= 0 || places.length > 0 ? allowance.members : 0;
    const shown = [];
    let skipped = 0;
    const noteSkipped = () => skipped > 0 && shown.push(`… ${skipped} more`);
    for (const [index, [key, member]] of Object.entries(value).entries()) {
        const below = places.filter(([first]) => String(first) === key).map((place) => place.slice(1));
        if (index >= most && below.length === 0) {
            skipped++;
            continue;
        }
        noteSkipped();
        skipped = 0;
        const label = isList ? '' : `${(0,json/* stringifyJson */.sd)(withoutMiddle(key, allowance.characters))}:`;
        shown.push(label + outline(member, below, { ...allowance, depth: allowance.depth - 1 }));
    }
    noteSkipped();
    return isList ? `[${shown.join(',')}]` : `{${shown.join(',')}}`;
}

// EXTERNAL MODULE: ./src/text/shell-word.ts
var shell_word = __webpack_require__(75502);
// EXTERNAL MODULE: ./src/operations/http/payload.ts
var payload = __webpack_require__(81609);
;// CONCATENATED MODULE: ./src/operations/http/curl.ts


const LONGEST_INLINE_BODY = 6000;
const escapes = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** One line that sends the request again. A secret from the environment is read from there, and any other is masked. */
function curlLine(request, hops, { references }) {
    const { method, url, headers, insecure } = request;
    const variables = references.flatMap(({ at, reference }) => 'env' in reference ? { at, name: reference.env } : []);
    const names = variables.map(({ name }) => name);
    const word = (text) => quoted(text, names);
    const { words: body, remark = '' } = bodyOf(request);
    const hasParts = request.files !== undefined;
    const isImplied = method === (body.length > 0 ? 'POST' : 'GET');
    const headerWords = headers.flatMap(([name, value]) => {
        // curl counts the bytes, chooses the boundary, and takes a body for a form unless it is told otherwise.
        const isItsDefault = body.length > 0 && /^content-type$/i.test(name) && value === payload/* FORM */.PI;
        if (isItsDefault || /^content-length$/i.test(name))
            return [];
        if (hasParts && /^content-type$/i.test(name))
            return ['-H', word(`${name}: ${value.replace(/;\s*boundary=[^;]*/i, '')}`)];
        if (/^cookie$/i.test(name) && value.includes('='))
            return ['-b', word(value)];
        const variable = variables.find(({ at: [key, field] }) => key === 'auth' ? field === 'bearer' && name === 'Authorization' : key === 'headers' && field === name);
        if (variable)
            return ['-H', word(`${name}: ${variable.at[0] === 'auth' ? 'Bearer ' : ''}\${${variable.name}}`)];
        return ['-H', word(value === '' ? `${name};` : `${name}: ${value}`)];
    });
    const words = [
        'curl',
        method === 'HEAD' ? '-I' : '-i',
        ...(isImplied || method === 'HEAD' ? [] : ['-X', word(method)]),
        ...(/[[\]{}]/.test(url) ? ['--globoff'] : []),
        // The URL parser encodes an apostrophe in a query, and curl does not.
        word(url.replace(/\?.*/s, (query) => query.replaceAll("'", '%27'))),
        '--compressed',
        ...(insecure ? ['--insecure'] : []),
        // An empty file name turns on the jar, for the cookies that a redirect sets.
        ...(followsAlike(hops, isImplied) ? ['-L', '-b', "''"] : []),
        ...(headers.some(([name]) => /^user-agent$/i.test(name)) ? [] : ['-A', 'agentctl']),
        ...body.map((text) => quoted(text, [])),
        ...headerWords,
    ];
    return words.join(' ') + remark;
}
/** curl takes custom headers to any host, and a method that is spelt out through any redirect. */
function followsAlike([first, ...later], isMethodImplied) {
    const isAlike = ({ sent }) => sent.url.origin === first?.sent.url.origin && (isMethodImplied || sent.method === first.sent.method);
    return later.length > 0 && later.every(isAlike);
}
function bodyOf({ text, bodyFile, form = {}, files }) {
    if (bodyFile !== undefined)
        return { words: ['--data-binary', `@${asFile(bodyFile)}`] };
    const fields = (0,payload/* entriesOf */.Mc)(form).flatMap(([name, value]) => ['--form-string', `${name}=${value}`]);
    const parts = (0,payload/* entriesOf */.Mc)(files ?? {}).flatMap(([name, part]) => ['-F', `${name}=${partOf(part)}`]);
    const words = text === undefined ? [...fields, ...parts] : ['--data-raw', text];
    const whole = words.join('');
    if (whole.length <= LONGEST_INLINE_BODY && !whole.includes('\0'))
        return { words };
    return {
        words: ['--data-binary', '@BODY'],
        remark: ' # the body does not fit here: put it in the file BODY',
    };
}
function partOf({ path, text = '', contentType = payload/* BYTES */.E9, filename }) {
    const inQuotes = (value) => `"${value.replace(/["\\]/g, '\\$&')}"`;
    const content = path === undefined ? inQuotes(text) : `@${inQuotes(asFile(path))}`;
    return `${content}${filename === undefined ? '' : `;filename=${inQuotes(filename)}`};type=${contentType}`;
}
/** To curl, `-` is its standard input. */
function asFile(path) {
    return path === '-' ? './-' : path;
}
/** `${NAME}` is left to the shell for these `variables` alone. Control characters take the `$'…'` of bash and zsh. */
function quoted(text, variables) {
    if (variables.some((name) => text.includes(`\${${name}}`))) {
        const escaped = text.replace(/\$\{(\w+)\}|["$`\\]/g, (found, name = '') => variables.includes(String(name)) ? found : `\\${found}`);
        return `"${escaped}"`;
    }
    if (!/\p{Cc}/u.test(text))
        return (0,shell_word/* shellWord */.r)(text);
    const inHex = (character) => Buffer.from(character).toString('hex').replace(/../g, '\\x$&');
    return `$'${text.replace(/['\\]/g, '\\$&').replace(/\p{Cc}/gu, (found) => escapes[found] ?? inHex(found))}'`;
}

// EXTERNAL MODULE: ./src/kernel/secrets.ts
var kernel_secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/secrets/finding.ts
var finding = __webpack_require__(60248);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/operations/http/exchange.ts
var exchange = __webpack_require__(96826);
// EXTERNAL MODULE: ./src/operations/http/url.ts
var http_url = __webpack_require__(23986);
;// CONCATENATED MODULE: ./src/operations/http/shown.ts
// A request and a response without their secrets. Cutting and quoting come later: half a secret cannot be found.







/** `hop` is the request's first. */
function shownRequest(request, hop, secrets) {
    const { method, url, shownUrl, insecure } = request;
    return {
        ...shownBody(request, hop.sent.body, secrets),
        method: method.toUpperCase(),
        url: secrets.redactText(shownUrl ?? (0,http_url/* requestedUrl */.M5)(url)),
        // The trace's id is of no use to a reader, nor to a request that is sent by hand.
        headers: shownHeaders((0,exchange/* headersSent */.x)(hop), secrets).filter(([name]) => name !== 'traceparent'),
        insecure,
    };
}
/** Fields are masked before they are encoded, while their names can still be read. */
function shownBody(request, sent, secrets) {
    const { body, bodyFile, form, files = {} } = request;
    if (sent === undefined)
        return {};
    if (bodyFile !== undefined)
        return { bodyFile: secrets.redactText(bodyFile) };
    const safeForm = secrets.redact(form ?? {});
    if (typeof sent !== 'string') {
        const safeFiles = (0,json/* mapValues */.LG)(files, (parts, name) => parts.map((part) => {
            const text = part.text && (0,json/* valueAt */.fK)(secrets.redact({ [name]: part.text }), [name]);
            return { ...part, ...(typeof text === 'string' && { text }) };
        }));
        return { form: safeForm, files: safeFiles };
    }
    if (form)
        return { text: (0,payload/* urlEncoded */.EF)(safeForm).replaceAll(encodeURIComponent(kernel_secrets/* REDACTED */.XF), kernel_secrets/* REDACTED */.XF) };
    if (body !== null && sent !== body)
        return { text: (0,json/* stringifyJson */.sd)(secrets.redact(body)) };
    secrets.learn((0,json/* jsonOrText */.BG)(sent));
    return { text: secrets.redactText(sent) };
}
/** A credential keeps its scheme, and a cookie its name and attributes, which is often where the fault lies. */
function shownHeaders(headers, secrets) {
    const safe = (0,json/* mapValues */.LG)(headers, (lines, name) => [lines].flat().map((line) => {
        const masked = (0,json/* valueAt */.fK)(secrets.redact({ headers: { [name]: line } }), ['headers', name]);
        if (typeof masked === 'string' && masked !== kernel_secrets/* REDACTED */.XF)
            return name === 'location' ? withoutTickets(masked) : masked;
        if ((0,names/* isCookieHeader */.e9)(name) && /^[^;]*=/.test(line))
            return secrets.redactText(withoutCookieValues(name, line));
        return (/^(?:Bearer|Basic|Token) /i.exec(line)?.[0] ?? '') + kernel_secrets/* REDACTED */.XF;
    }));
    return (0,payload/* entriesOf */.Mc)(safe);
}
function withoutCookieValues(header, line) {
    return line.replace(/^set/i.test(header) ? /=[^;]*/ : /=[^;]*/g, (value) => value === '=' ? value : `=${kernel_secrets/* REDACTED */.XF}`);
}
/** A redirect to or from a login page often carries a ticket, under a name that the masker cannot know. */
function withoutTickets(location) {
    return location.replace(/(?<=[?&#])([^=&#]+)=([^&#]+)/g, (field, name, value) => {
        const isPath = /^(?:\/|%2F)/i.test(value);
        return /code|ticket|otp/i.test(name) || (!isPath && (0,finding/* looksGenerated */.At)(value)) ? `${name}=${kernel_secrets/* REDACTED */.XF}` : field;
    });
}

;// CONCATENATED MODULE: ./src/operations/http/evidence.ts






const MOST_HEADERS = 40;
const LONGEST_HEADER = 300;
/** These speak of the connection, and never explain a failure. */
const connectionHeader = /^(?:connection|keep-alive|transfer-encoding|date)$/;
/** What a failed task shows of its last try, so that nobody has to run it again to see. */
function evidenceOf(request, hops, findings, task) {
    const { secrets, secretPaths = [] } = task;
    const [first, ...later] = hops;
    if (!first)
        return [];
    const { response } = later.at(-1) ?? first;
    for (const path of secretPaths)
        secrets.addAll((0,json/* valueAt */.fK)(response, path));
    // A success that lacks the secret where the task names it may hold it anywhere.
    const mayLeak = response &&
        response.status_code < 300 &&
        secretPaths.some((path) => (0,json/* valueAt */.fK)(response, path) === undefined);
    // The response may reveal that a part of the request is a secret, and the other way round.
    secrets.learn(response?.body);
    const shown = shownRequest(request, first, secrets);
    const redirects = later.map(({ sent }, index) => {
        const url = withoutTickets(secrets.redactText((0,http_url/* requestedUrl */.M5)(sent.url)));
        return `${hops[index]?.response?.status_code ?? ''} → ${sent.method} ${withoutMiddle(url, LONGEST_HEADER)}`;
    });
    const rows = [
        ['request', requestText(shown)],
        ['redirects', redirects.join('\n')],
        [
            'response',
            mayLeak
                ? `${response.status_code} (not shown, since it lacks what "secrets" names)`
                : response
                    ? responseText(response, findings, secrets)
                    : '',
        ],
        ['curl', curlLine(shown, hops, task.call)],
    ];
    return rows.filter(([, text]) => text !== '');
}
function requestText({ method, url, headers, text, bodyFile, form = {}, files = {} }) {
    const parts = [
        ...(0,payload/* entriesOf */.Mc)(form).map(([name, value]) => `${name}=${value}`),
        ...(0,payload/* entriesOf */.Mc)(files).map(([name, part]) => `${name}=${part.text ?? `(the file ${part.path ?? ''})`}`),
    ];
    const body = bodyFile === undefined ? (text ?? parts.join('\n')) : `(the file ${bodyFile})`;
    // What was sent is shown as it was spelt, unless it has to be cut.
    return messageText(`${method} ${url}`, headers, abridged(body) === body ? body : abridged((0,json/* jsonOrText */.BG)(body)));
}
function responseText({ status_code, headers, body }, findings, secrets) {
    const places = findings.flatMap(({ place: [root, ...path] = [] }) => (root === 'body' ? [path] : []));
    const lines = shownHeaders(headers, secrets).filter(([name]) => !connectionHeader.test(name));
    const isBinary = typeof body === 'string' && body.includes('\0');
    return messageText(String(status_code), lines, isBinary ? '(not text)' : abridged(secrets.redact(body), places));
}
function messageText(start, headers, body) {
    const lines = headers
        .slice(0, MOST_HEADERS)
        .map(([name, value]) => `${name}: ${withoutMiddle(value, LONGEST_HEADER)}`);
    if (headers.length > MOST_HEADERS)
        lines.push(`… ${headers.length - MOST_HEADERS} more headers`);
    return [start, ...lines, ...(body === '' ? [] : ['', body])].join('\n');
}


/***/ }),

/***/ 75502:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** The word as a POSIX shell takes it, with nothing in it expanded. */
function shellWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}


/***/ })

};
