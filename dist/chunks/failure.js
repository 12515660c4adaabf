"use strict";

const require_errors = require("./errors.js");
const require_json = require("./json.js");
let node_util = require("node:util");
let node_querystring = require("node:querystring");

// src/kernel/secrets.ts
const REDACTED = "[REDACTED]";
function isMasked(value) {
	return require_json.stringifyJson(value).includes(REDACTED);
}
function isMaskedAt(value, [key, ...rest]) {
	if (key === void 0 || typeof value === "string") return isMasked(value);
	if (key === "[*]" && Array.isArray(value)) return value.some((item) => isMaskedAt(item, rest));
	return isMaskedAt(require_json.valueAt(value, [key]), rest);
}

// src/secrets/names.ts
const credentialHint = /token|secret|pass|pwd|key|auth|cred|cookie|jwt|pat|pw|session|dsn/i;
const credentialName = new RegExp(`(?:^|[_.-])(?:${[
	"authorization|credentials?|passphrase|jwt|pat|pw|session[_-]?id",
	"(?:api|access|auth|refresh|id|session|bearer|[cx]srf)?token(?:_value)?",
	"(?:api|app|client)?secret(?:_string|_value|_key_base)?",
	"(?:api|access|auth|private|secret|encryption|signing|master|license|subscription|service_role)[_-]?key",
	"(?:app|application|deploy|deployment|admin|consumer|ssh|gpg|pgp|hmac|jwt|webhook|decryption)[_-]?key",
	"(?:anthropic|openai|gemini|stripe|sendgrid|mailgun|datadog)[_-]?key",
	"client-key-data"
].join("|")})$|[_.-]dsn$|passw(?:or)?d(?:_?(?:confirm(?:ation)?|[12]))?$|[_.-]pass$|(?:mysql|mariadb|oracle|redis|db|user)_pwd$|^sshpass$|^rediscli_auth$`, "i");
const qualifier = "prod(?:uction)?|prd|stag(?:e|ing)|stg|preprod|dev(?:elopment)?|test(?:ing)?|qa|uat|live|sandbox|preview|ci|local|old|new|primary|secondary|backup|admin|read_?only|r[ow]|eu|us|b(?:ase)?64|hex|pem|v?\\d{1,2}";
const qualifiers = new RegExp(`(?:[_-](?:${qualifier})){1,3}$`, "i");
const lookalike = /(?:^|[_.-])(?:(?:(?:next|prev(?:ious)?)(?:[_.-]?page)?|^page|continuation|pagination|cursor|idempotency|[be]os|pad|stop|to_first|max|min|per)[_.-]?token|(?:has|is|use|needs|requires?|show|persist)[_.-]\w+|(?:first|second|last|single|multi|must|should|all|tests?)[_.-]pass)$/i;
const lookalikeField = /(?:^|[_.-])(?:(?:page|sync|resume|request|forward|backward)[_.-]?token|(?:max|min|per)[_.-]\w+)$/i;
const passwordName = /pass|pw/i;
const cookieHeader = /^(?:set-)?cookie$/i;
function isCredentialName(name) {
	if (!credentialHint.test(name)) return false;
	const words = separated(name).replace(qualifiers, "");
	return credentialName.test(words) && !lookalike.test(words) && !(/[a-z]/.test(name) && lookalikeField.test(words));
}
function separated(name) {
	return name.replace(/([a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z]))/g, "$1_");
}
function isCookieHeader(name) {
	return cookieHeader.test(name);
}
function namesCredential(name) {
	return isCredentialName(name) || isCookieHeader(name);
}
const standIn = /^(?:true|false|null|none|undefined|string|text|optional|[*•]+|x{3,}|[<[](?:redacted|filtered|hidden|masked)[\]>])$/i;
const placeholder$1 = /^(?:\w+ )?(?:\$?\{\{.*\}\}|\$?\{[\w.:-]+\})$/;
const versionOrPath = /^(?:[v^~]?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?|[\^~]\d+(?:\.[\dx]+)?|workspace:[*^~]|(?:\/[a-z._-]+){2,})$/;
const prose = /^[\p{L}\d ,.'’()!-]+$/u;
const complaint = /(?:^| )(?:required|invalid|expired|revoked|missing|incorrect|wrong|blank|must|should|too|not|cannot|can['’]t|already)(?:[ .!]|$)/i;
function couldBeSecret(value) {
	const text = value.trim();
	if (text === "" || text === "[REDACTED]" || standIn.test(text) || placeholder$1.test(text) || versionOrPath.test(text)) return false;
	return !(complaint.test(text) && prose.test(text));
}
function holdsCredential(name, value) {
	return isCredentialName(name) && couldBeSecret(value) && !isData(name, value);
}
function isData(name, value) {
	return name === "token" ? /^[A-Z]{2,5}$/.test(value) : /session.?id$/i.test(name) && /^\d{1,11}$/.test(value);
}
function isPlainWord(value) {
	return /^[A-Za-z][a-z]{0,9}$/.test(value);
}
function isOrdinaryWord(name, value) {
	if (passwordName.test(name)) return /^(?:(?:un)?changed|updated|reset|valid|weak|strong)$|^(?:[A-Za-z]+ )+password[.?]?$/.test(value);
	return isPlainWord(value) || value === "same-origin";
}
function namesCredentials(name) {
	return isCredentialName(name) || name.endsWith("s") && isCredentialName(name.slice(0, -1));
}

// src/secrets/finding.ts
function endingAt(end, written, secrets = [written]) {
	return {
		start: end - written.length,
		end,
		secrets
	};
}
const templateStart = /\$[{(]|\{\{|#\{|<%/y;
const placeholder = new RegExp(String.raw`^(?:\w+ )?(?:${templateStart.source}|\$(?:env:)?(?:[A-Z_][A-Z\d_]*|[A-Za-z_]+|\d)$|%[A-Z_]{3,}%$|(?:%[sdv]\W?|\{\w*\}\W?)+$|<[\w -]+>$|[.…]+$)`);
function startsTemplate(text, at) {
	templateStart.lastIndex = at;
	return templateStart.test(text);
}
function isLiteral(value) {
	return couldBeSecret(value) && !placeholder.test(value) && !value.endsWith(` ${"[REDACTED]"}`);
}
function looksGenerated(value) {
	if (value.length < 8 || !/[a-z]/i.test(value) || /^\d{4}-\d\d-\d\d/.test(value)) return false;
	return /\d/.test(value) || value.length >= 16 && value.split(/[a-z][A-Z]/).length > value.length / 5;
}
function* matchesOf(pattern, text) {
	pattern.lastIndex = 0;
	for (let match; match = pattern.exec(text);) yield match;
}

// src/secrets/written-values.ts
const openingQuote = /(\\{7}|\\{3}|\\?)(["'])/y;
const quoteOrLineEnd = /["'\n]/g;
const bareValues = {
	query: /(?:[^\s&#"'<>\\)]|\)(?!\])){0,16384}/y,
	connection: /\{[^}\n]{0,256}\}|[^\s;"'\\]{0,16384}/y,
	line: /[^\r\n"'\\]{0,16384}/y,
	word: /(?:[^\s"'`&;,\\]|[&;,](?![\w .%-]{1,40}=|["'\s\\]|$)|\\(?![\\"'nrtu])){0,16384}/y
};
const closers = ".,:;)]}";
function quotedValue(text, from) {
	openingQuote.lastIndex = from;
	const [opening, backslashes = "", quote] = openingQuote.exec(text) ?? [];
	if (opening === void 0) return void 0;
	const start = quoteOrLineEnd.lastIndex = from + opening.length;
	for (let match; (match = quoteOrLineEnd.exec(text)) && match[0] !== "\n";) {
		if (match[0] !== quote) continue;
		let count = 0;
		while (text[match.index - count - 1] === "\\") count++;
		if (count < backslashes.length) return void 0;
		if (count % (2 * backslashes.length + 2) !== backslashes.length) continue;
		const end = match.index - backslashes.length;
		return {
			start,
			end,
			text: unescaped(text.slice(start, end), backslashes.length),
			next: match.index + 1
		};
	}
}
function bareValue(text, from, kind) {
	const pattern = bareValues[kind];
	pattern.lastIndex = from;
	let value = pattern.exec(text)?.[0] ?? "";
	const punctuation = /[([{]/.test(value) ? closers.slice(0, 4) : closers;
	while (value !== "" && punctuation.includes(value.slice(-1))) value = value.slice(0, -1);
	return {
		start: from,
		end: from + value.length,
		text: value
	};
}
function unescaped(written, backslashes) {
	if (!written.includes("\\")) return written;
	try {
		const text = JSON.parse(`"${written}"`);
		return backslashes === 0 ? text : unescaped(text, backslashes >> 1);
	} catch {
		return written;
	}
}

// src/secrets/curl-logins.ts
const loginFlag = "--(?:proxy-)?user|-[#46fgGiIkLNOsSv]{0,8}[uU]";
const flagInText = new RegExp(String.raw`(?<=[\s"'])(?:${loginFlag})(?:\\{0,3}["'],\s{0,40}|=| {0,40}(?:\\\r?\n\s{0,40})?)`, "g");
const flagInArgument = new RegExp(`^(?:${loginFlag})=?`);
const bareLogin = /(?:[^\s"'`\\;|]|\\[^\s\\"'nrt]){1,1024}/y;
const program = /(?:^|[\s"'`(/\\]|\\n)curl(?:\.exe)?(?:$|[\s"'\\])/;
const commandEnd = /\s\|\s|&&|(?<![\\,]\r?)\n/;
const continuedLine = /^[ \t]+-/;
const LONGEST_COMMAND = 2e3;
function findCurlLogins(text) {
	if (!text.includes("curl") && !continuedLine.test(text)) return [];
	return [...matchesOf(flagInText, text)].flatMap(({ index, 0: flag }) => {
		const from = bareLogin.lastIndex = index + flag.length;
		const login = quotedValue(text, from) ?? {
			start: from,
			text: bareLogin.exec(text)?.[0] ?? ""
		};
		const found = secretIn(login.text);
		if (!found || !isInCurl(text, index)) return [];
		const end = "end" in login && found.start > 0 ? login.end : login.start + found.end;
		return {
			...found,
			start: login.start + found.start,
			end
		};
	});
}
function maskCurlArguments(words, onFound) {
	const curl = words.findIndex((word) => typeof word === "string" && /(?:^|[/\\])curl(?:\.exe)?$/.test(word));
	if (curl < 0) return words;
	let followsFlag = false;
	const masked = words.map((word, index) => {
		const text = index > curl && typeof word === "string" ? word : "";
		const flag = followsFlag ? "" : flagInArgument.exec(text)?.[0];
		followsFlag = !followsFlag && flag === text;
		const found = flag === void 0 ? void 0 : secretIn(text.slice(flag.length));
		if (flag === void 0 || !found) return word;
		found.secrets.forEach(onFound);
		return text.slice(0, flag.length + found.start) + REDACTED + text.slice(flag.length + found.end);
	});
	return masked.every((word, index) => word === words[index]) ? words : masked;
}
function isInCurl(text, index) {
	const commands = text.slice(Math.max(0, index - LONGEST_COMMAND), index + 1).split(commandEnd);
	return program.test(commands.at(-1) ?? "") || commands.length === 1 && continuedLine.test(text);
}
function secretIn(login) {
	const [, user, password = ""] = /^(\$\{\{.*?\}\}|\$\{[^}]*\}|[^:]*):(.*)$/.exec(login) ?? [];
	if (user === void 0 || /^[+<]|^\$\(|^\d+:\d+$/.test(login)) return void 0;
	if (/^(?:|[xX]|x-oauth-basic|api_token)$/.test(password)) return isLiteral(user) && looksGenerated(user) ? {
		start: 0,
		end: user.length,
		secrets: [user]
	} : void 0;
	const secrets = password === user || password.includes("[REDACTED]") ? [] : [password];
	return isLiteral(password) ? {
		start: user.length + 1,
		end: login.length,
		secrets
	} : void 0;
}

// src/secrets/header-parts.ts
const SHORTEST_COOKIE = 12;
const cookie = /(?<![^\s;,])(?!(?:domain|path|expires)=)[^\s;,=]+="?([^\s;,"]+)/gi;
function findCookies(header, offset = 0) {
	return Array.from(matchesOf(cookie, header), ([, value = ""]) => endingAt(offset + cookie.lastIndex, value)).filter(({ start, end }) => end - start >= SHORTEST_COOKIE);
}
function cookieValues(header) {
	return findCookies(header).flatMap(({ secrets }) => secrets);
}
function credentialParts(value) {
	const [, scheme = "", token = value] = /^(basic|bearer|token|bot|apikey|jwt|ssws|oauth|key|dpop|negotiate) +(\S+)$/i.exec(value) ?? [];
	if (scheme.toLowerCase() !== "basic") return [token];
	const userAndPassword = Buffer.from(token, "base64").toString();
	return [token, userAndPassword.slice(userAndPassword.indexOf(":") + 1)];
}

// src/secrets/plain-text.ts
const beyondAscii = /[^\t\n\r -~]/;
const invisible = /[^\P{Cc}\t\n\r]|\p{Cf}/u;
const everyInvisible = new RegExp(invisible, "gu");
const colour = /\x1b\[[\d;:]*[mK]/g;
function plainText(text) {
	if (!beyondAscii.test(text) || !invisible.test(text)) return text;
	const uncoloured = text.replace(colour, "");
	return invisible.test(uncoloured) ? (0, node_util.stripVTControlCharacters)(uncoloured).replace(everyInvisible, "") : uncoloured;
}

// src/secrets/mask-commands.ts
const marker = String.raw`(?:::add-mask(?: [^:\r\n]{0,80})?::|##\[add-mask\])`;
const command = new RegExp(String.raw`^\s*(?=::)${marker}(.*)|##\[add-mask\](.*)`, "s");
const mention = new RegExp(String.raw`${marker}([^\s"'\x60;\\]+)`, "g");
function withoutMaskCommands(lines, onValue) {
	if (!mayHoldCommand(lines)) return lines;
	return lines.replace(/[^\r\n]+(?:\r\n?|\n)?/g, (line) => {
		const [, current, old] = command.exec(plainText(line)) ?? [];
		const value = current ?? old;
		if (value === void 0) return line;
		const escape = current === void 0 ? /%(?:0[AD]|25|3B|5D)/g : /%(?:0[AD]|25)/g;
		onValue?.(value.replace(escape, decodeURIComponent));
		return "";
	});
}
function findInMaskCommands(text) {
	if (!mayHoldCommand(text)) return [];
	return Array.from(matchesOf(mention, text), ([, value = ""]) => endingAt(mention.lastIndex, value)).filter(({ secrets }) => secrets.every(isLiteral));
}
function mayHoldCommand(text) {
	return (text.includes("::") || text.includes("##[")) && text.includes("add-mask");
}

// src/secrets/suffixed-names.ts
const suffixable = "token|secret|passw(?:or)?d|passphrase|(?<=[\\w-])key";
const hint = new RegExp(`(?:${suffixable})[\\w-]`, "i");
const stemEnd = new RegExp(`(?:${suffixable})(?=[_-])`, "gi");
const describes = new RegExp(`[_-](?:${`
  id uuid guid sid kid name type kind length len size count limit min max file filename path dir folder url uri endpoint
  host port address addr arn ref version prefix suffix hint preview last4 hash hasher digest sha sha1 sha256 fingerprint
  thumbprint checksum algorithm alg method mode format encoding policy pattern regex rule strength header field param
  var env label title description message error status state scope audience issuer subject owner user username email
  account project region bucket store provider source manager backend location command cmd helper at on by date time
  timestamp timeout ttl age lifetime duration interval expiry expire expiration expired created updated enabled
  required symbol contract usage`.trim().replace(/\s+/g, "|")})(?:e?s)?(?:$|[_-])`, "i");
const urlOrPath = /^(?:[a-z][a-z\d+.-]*:\/\/|arn:|[.~]*\/[a-z._-]+\/|[A-Za-z]:\\)/;
function isSuffixedCredentialName(name) {
	if (!hint.test(name)) return false;
	const words = separated(name);
	return [...words.matchAll(stemEnd)].some(({ index, 0: ending }) => {
		const stem = words.slice(0, index + ending.length);
		return !/^[Tt]oken$/.test(stem) && isCredentialName(stem) && !describes.test(words.slice(stem.length));
	});
}
function holdsSuffixedCredential(name, value) {
	if (!isSuffixedCredentialName(name) || /\s/.test(value) || urlOrPath.test(value)) return false;
	return isLiteral(value) && (looksGenerated(value) || name.includes("PASS") && value.length >= 8);
}

// src/secrets/named-values.ts
const nameEnd = new RegExp(String.raw`(?:(?:${"token(?:_?value)?|secret(?:_?string|_?value|_key_base)?|key-data|pass(?:wd|word(?:_?confirm(?:ation)?)?|phrase)?|pwd?|key(?<=[\\w-]key)|auth(?:orization)?|credentials?|cookie|jwt|dsn|pat|session[_-]?id|sig(?:nature)?"})(?:[_-]?(?:${qualifier})){0,3}|(?:${suffixable})[\w-]{1,40})(?=[\\"'\]:=> \t])`, "gi");
const LONGEST_NAME = 100;
const separator = /(\\{0,7}["']\]?|\])?([ \t]{0,40})(=>|:=|[:=>]|)(?![:=>])([ \t]{0,40})/y;
const listStart = /(?:\s|\\{1,4}n){0,80}(?:\[(?:\s|\\{1,4}n){0,80})?/y;
const listComma = /,(?:\s|\\{1,4}n){0,80}/y;
const elementText = /(?: [^<>]{0,400})?>(?:<!\[CDATA\[([^\]]{1,4096})\]\]>|([^<]{1,4096}))<\//dy;
const scheme = /(?:Bearer|Basic|Token|Bot|ApiKey|Negotiate|NTLM|SSWS|DPoP) +/iy;
const labelledValue = /"(?:(?:[Nn]ame|[Kk]ey)": ?"([\w.-]{1,100})"|sensitive": ?true,\s{0,40}"type": ?"string"),\s{0,40}"[Vv]alue": ?/g;
const parserMessage = /expected token$/i;
const signatureName = /^(?:sig|(?:x-amz-|x-goog-)?signature)$/i;
const connectionSetting = /^(?:pwd|AccountKey|SharedAccessKey)$/i;
const loginName = /^_?auth$/;
const call = /^(?:[\w$]+(?:\??\.|::|->))*[A-Za-z_$][\w$]*!?(?:\((?:$|[)'"]|.*\)[,;]?$)|\[(?:$|.*\][,;)]?$)|<.*>)/;
const member = /^[a-z_$][A-Za-z_$]{0,24}(?:\??\.[A-Za-z_$]{1,40}\d{0,3})+!?$/;
const structureOrPath = /^(?:[[{(]|--|[.~]*\/[a-z._-]+\/)/;
const expression = /^[a-z_$][\w$.]*[([].*[()\]]/;
const typeName = /^(?:[A-Z][a-z]+\d{0,3}){2,}$/;
function findNamedValues(text) {
	const findings = [];
	for (const { index } of matchesOf(nameEnd, text)) {
		const end = nameEnd.lastIndex;
		const start = nameStart(text, index);
		const name = text.slice(start, end).replace(/^-+/, "");
		const before = text.slice(Math.max(0, end - name.length - 6), end - name.length);
		const isSure = isWanted(name, before);
		if (!isSure && !isSuffixedCredentialName(name)) continue;
		if (parserMessage.test(text.slice(Math.max(0, end - 16), end))) continue;
		separator.lastIndex = end;
		const [written = "", quote, spaceBefore, sign = "", spaceAfter] = separator.exec(text) ?? [];
		const place = {
			name,
			before,
			sign,
			isQuoted: Boolean(quote),
			isSpaced: Boolean(spaceBefore) || Boolean(spaceAfter),
			valueStart: end + written.length
		};
		const values = /<(?:\w+:)?$/.test(before) && sign !== "=" ? elementAt(text, end) : valuesAt(text, place);
		for (const value of values) {
			if (!isSure && !holdsSuffixedCredential(name, value.text)) continue;
			if (isCookieHeader(name)) findings.push(...cookiesIn(text, value));
			else if (isLiteral(value.text) && !isData(name, value.text)) findings.push({
				...value,
				secrets: secretsIn(name, value.text)
			});
			else continue;
			nameEnd.lastIndex = value.end;
		}
	}
	return findings;
}
function findLabelledValues(text) {
	if (!text.includes("alue\"")) return [];
	return [...matchesOf(labelledValue, text)].flatMap(({ index, 0: lead, 1: label }) => {
		const isSure = label === void 0 || namesCredential(label);
		const value = isSure || isSuffixedCredentialName(label) ? quotedValue(text, index + lead.length) : void 0;
		return value && (isSure ? isLiteral(value.text) : holdsSuffixedCredential(label, value.text)) ? {
			...value,
			secrets: secretsIn(label ?? "secret", value.text)
		} : [];
	});
}
function nameStart(text, from) {
	let start = from;
	while (start > 0 && from - start < LONGEST_NAME && /[\w.-]/.test(text.charAt(start - 1))) start--;
	if (text[start - 1] !== "\\") return start;
	return start + (/^(?:[nrt]|u0026)/.exec(text.slice(start, from))?.[0].length ?? 0);
}
function isWanted(name, before) {
	if (namesCredential(name) || loginName.test(name)) return true;
	if (signatureName.test(name)) return isInQuery(before);
	return connectionSetting.test(name) && /; ?$/.test(before);
}
function isInQuery(before) {
	return /(?:[?&]|&amp;|\\u0026)$/.test(before);
}
function elementAt(text, nameEnd) {
	elementText.lastIndex = nameEnd;
	const indices = elementText.exec(text)?.indices;
	const [start, end] = indices?.[1] ?? indices?.[2] ?? [];
	return start === void 0 || end === void 0 ? [] : [{
		start,
		end,
		text: text.slice(start, end).trim()
	}];
}
function valuesAt(text, place) {
	const { name, before, sign, isQuoted, isSpaced, valueStart } = place;
	const isFlag = before.endsWith("--") && isSpaced && !isQuoted;
	if (sign === ">" || sign === "" && !isFlag) return [];
	if (sign === ":" && /\? ["']?$/.test(before)) return [];
	const values = [!isQuoted && /^\\*["'](?:[\s,;)+]|$)/.test(text.slice(valueStart, valueStart + 9)) ? [] : isQuoted ? quotedList(text, valueStart) : quotedValue(text, valueStart) ?? []].flat();
	if (values.length === 0) values.push(...unquotedAt(text, place));
	return loginName.test(name) ? values.filter((value) => /^[A-Za-z\d+/]{16,}=*$/.test(value.text)) : values;
}
function quotedList(text, from) {
	const values = [];
	listStart.lastIndex = from;
	const opening = listStart.exec(text)?.[0] ?? "";
	for (let at = from + opening.length, value; value = quotedValue(text, at); at = listComma.lastIndex) {
		values.push(value);
		listComma.lastIndex = value.next;
		if (!opening.includes("[") || !listComma.test(text)) break;
	}
	return values;
}
function unquotedAt(text, { name, before, sign, isQuoted, isSpaced, valueStart }) {
	if (isCookieHeader(name)) return [bareValue(text, valueStart, "line")];
	if (startsTemplate(text, valueStart)) return [];
	scheme.lastIndex = valueStart;
	if (scheme.test(text)) {
		const credential = bareValue(text, scheme.lastIndex, "word");
		const isWord = /^[A-Za-z][a-z]{0,14}\.?$|^[A-Z_]+$|^realm=/.test(credential.text);
		const whole = text.slice(valueStart, credential.end);
		return isWord || !isLiteral(credential.text) ? [] : [{
			...credential,
			text: whole
		}];
	}
	const isSetting = sign === "=" && !isSpaced && !isQuoted;
	const value = bareValue(text, valueStart, isSetting ? settingKind(before) : "word");
	if (isSetting && isInQuery(before)) return [value];
	if (member.test(value.text) && (/[a-z]/.test(name) || value.text.includes(".env")) || call.test(value.text) || structureOrPath.test(value.text)) return isSetting && settingKind(before) === "connection" ? [value] : [];
	if (!isSetting) {
		const isCode = typeName.test(value.text) || expression.test(value.text);
		const isInsideName = text[valueStart - 1] === ":";
		return looksGenerated(value.text) && !isCode && !isInsideName ? [value] : [];
	}
	return /^[A-Za-z_]+$/.test(value.text) && (/[(,] ?$/.test(before) || /[,)]/.test(text.charAt(value.end))) || /^\d{1,3}$/.test(value.text) ? [] : [value];
}
function settingKind(before) {
	if (isInQuery(before)) return "query";
	if (before.endsWith(";")) return "connection";
	return "word";
}
function cookiesIn(text, { start, end }) {
	return findCookies(text.slice(start, end), start).filter(({ secrets }) => secrets.every(isLiteral));
}
function secretsIn(name, value) {
	return value.includes("[REDACTED]") || isOrdinaryWord(name, value) ? [] : [...credentialParts(value), (0, node_querystring.unescape)(value)];
}

// src/secrets/private-keys.ts
const beginning = /-----BEGIN [A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g;
const LONGEST_GAP = 300;
const SHORTEST_LINE = 40;
const piece = /-----(?:BEGIN|END) |\[REDACTED\]|\\+[nrt]|((?:[A-Za-z\d+/=]|\\{1,3}(?:\/|u002[Bb])){1,8192})/g;
const lastLine = /(?:\s|\\{1,4}[nr]){1,40}[A-Za-z\d+/]{1,39}={0,2}(?=\s*$)/y;
function findPrivateKeys(text) {
	return keysIn(text).filter(({ secrets }) => secrets.length > 0);
}
function startOfOpenKey(text) {
	const last = keysIn(text).at(-1);
	return last?.isOpen ? last.markerStart : text.length;
}
function keysIn(text) {
	if (!text.includes("PRIVATE KEY")) return [];
	return Array.from(matchesOf(beginning, text), ({ index }) => keyAt(text, index, beginning.lastIndex));
}
function keyAt(text, markerStart, from) {
	const key = {
		markerStart,
		start: from,
		end: from,
		secrets: [],
		isOpen: false
	};
	let wordEnd = from;
	piece.lastIndex = from;
	for (let match; (match = piece.exec(text)) && match.index - key.end <= LONGEST_GAP;) {
		const [written, run = ""] = match;
		if (written === "-----BEGIN ") return key;
		if (written === "-----END ") return {
			...key,
			end: wordEnd
		};
		const isMasked = written === REDACTED;
		if (isMasked || run !== "") wordEnd = piece.lastIndex;
		if (!isMasked && run.length < SHORTEST_LINE) continue;
		if (key.secrets.length === 0) key.start = match.index;
		key.secrets.push(written.replace(/\\+u002b/gi, "+").replaceAll("\\", ""));
		key.end = wordEnd;
	}
	key.isOpen = text.length - key.end <= LONGEST_GAP;
	lastLine.lastIndex = key.end;
	if (key.isOpen && lastLine.test(text)) key.end = lastLine.lastIndex;
	return key;
}

// src/secrets/shapes.ts
const anyToken = Object.values({
	"JWT and JWE": /eyJ(?<!-eyJ)[\w-]{8,}\.[\w-]*\.[\w-]{8,}(?:\.[\w-]+\.[\w-]{16,})?/,
	"1Password": /ops_eyJ[\w+/=-]{100,}/,
	age: /AGE-SECRET-KEY-1[A-Z\d]{58}/,
	Atlassian: /AT[AC]TT3[\w=-]{100,}/,
	AWS: /A[KS]IA[A-Z2-7]{16}\b/,
	Databricks: /dapi[a-f\d]{32}\b/,
	DigitalOcean: /do[opr]_v1_[a-f\d]{64}/,
	Docker: /dckr_[op]at_[\w-]{24,}/,
	Doppler: /dp\.(?:pt|st|sa|ct)\.(?:[\w-]{2,35}\.)?[A-Za-z\d]{40,}/,
	Figma: /figd_[\w-]{40,}/,
	GitHub: /gh[opsur]_[A-Za-z\d]{36,}|ghs_\d{1,12}_eyJ[\w.-]{36,}|github_pat_\w{60,}/,
	GitLab: /gl(?:pat|ptt|dt|rt|cbt|oas|agent)-[\w-]{20,}(?:\.\w\w\.\w{9})?/,
	Google: /AIza[\w-]{35,}|ya29\.[\w.-]{40,}|GOCSPX-[\w-]{28,}/,
	Grafana: /glc_[A-Za-z\d+/]{32,}=*|glsa_\w{41,}/,
	Groq: /gsk_[A-Za-z\d]{48,}/,
	"Hugging Face": /hf_[A-Za-z\d]{34,}/,
	Linear: /lin_api_\w{32,}/,
	Notion: /ntn_[A-Za-z\d]{40,}/,
	npm: /npm_[A-Za-z\d]{36,}/,
	"OpenAI, Anthropic and OpenRouter": /sk-(?:(?:proj|svcacct|admin|ant|or)-[\w-]{32,}|[A-Za-z\d]{32,})/,
	PyPI: /pypi-AgE[\w-]{50,}/,
	RubyGems: /rubygems_[a-f\d]{48}/,
	SendGrid: /SG\.[\w-]{22}\.[\w-]{43,}/,
	Sentry: /sntry[su]_[\w+/=]{60,}/,
	Shopify: /shp(?:at|ca|pa|ss)_[A-Za-z\d]{32,}/,
	Slack: /xox[abeprs]-\d[A-Za-z\d-]{18,}|xapp-\d-[A-Za-z\d-]{18,}/,
	Stripe: /[rs]k_(?:live|test)_[A-Za-z\d]{20,}|whsec_[A-Za-z\d+/]{24,}=*/,
	Vault: /hv[bsr]\.[\w-]{24,}/
}).map(({ source }) => source).join("|");
const token = new RegExp(String.raw`\b(?:[nrt](?<=\\.)|[\dA-F]{2}(?<=%..))?(${anyToken})`, "g");
const webhooks = [
	/[\w.:-]{1,255}\/(?:services\/(?=T[A-Z\d]{2,12}\/B)|api\/webhooks\/(?=\d{17,20}\/[\w-]{32})|hooks\/(?=[a-z\d]{26}(?![\w/-])))/,
	/hooks\.slack(?:-gov)?\.com\/(?:services|workflows|triggers|commands|actions)\//,
	/(?:\w{1,8}\.)?discord(?:app)?\.com\/api\/(?:v\d\d?\/)?webhooks\//,
	/[\w-]{1,63}\.webhook\.office\.com\/webhook(?:b2)?\//,
	/outlook\.office(?:365)?\.com\/webhook\//,
	/api\.telegram\.org\/(?:file\/)?bot/,
	/chat\.googleapis\.com\/v1\/spaces\/(?=[\w-]{1,64}\/messages\?)/,
	/hooks\.zapier\.com\/hooks\/(?:catch|standard)\//,
	/hook\.(?:\w{1,8}\.)?(?:make|integromat)\.com\//,
	/maker\.ifttt\.com\/trigger\/[\w-]{1,64}\/(?:json\/)?with\/key\//,
	/api\.netlify\.com\/build_hooks\//,
	/api\.vercel\.com\/v1\/integrations\/deploy\//,
	/events\.(?:eu\.)?pagerduty\.com\/integration\//,
	/open\.(?:feishu\.cn|larksuite\.com)\/open-apis\/bot\/v2\/hook\//
];
const urlHint = /@|hook|services\\*\/T|telegram|chat\.google|ifttt|vercel|pagerduty/;
const SLASH = String.raw`\\{0,3}/`;
const webhookStart = webhooks.map(({ source }) => source.replaceAll("\\/", SLASH)).join("|");
const webhookRest = String.raw`(?:[\w@:%=&?.~-]|${SLASH}|\\u0026){11,1000}[\w=-]`;
const password = String.raw`[^\s/"<>\\]{0,4096}|(?![$\{/])[^\s@"<>\\]{1,128}`;
const login = String.raw`([^\s/?#:"'<>[\\]{0,256})(?::(?!\d+[/?#])(${password}))?@(?!sha256:)`;
const url = new RegExp(`:${SLASH}${SLASH}(?:(?:${webhookStart})(${webhookRest})|${login})`, "g");
const driverLogins = [["jdbc:oracle:", /jdbc:oracle:\w{1,8}:[\w$#]{1,128}\/([^\s@]{1,128})@/g], ["@tcp(", /\w:([^\s"']{1,128})@(?=tcp\()/g]];
const SHORTEST_SEGMENT = 24;
const SHORTEST_USER_TOKEN = 12;
const hostWithNames = /^(?:dev\.azure\.com|bitbucket\.org)\b/;
const bearer = /Bearer ([\w.~+/-]{19,4096}[\w=+/-]=?)/g;
function findTokens(text) {
	return Array.from(matchesOf(token, text), ([, written = ""]) => endingAt(token.lastIndex, written));
}
function findBearerTokens(text) {
	if (!text.includes("Bearer ")) return [];
	return Array.from(matchesOf(bearer, text), ([, written = ""]) => endingAt(bearer.lastIndex, written)).filter(({ secrets }) => secrets.every(looksGenerated));
}
function findInUrls(text) {
	const findings = [];
	if (!urlHint.test(text)) return findings;
	for (const { index, 1: path, 2: user = "", 3: password } of matchesOf(url, text)) {
		const end = url.lastIndex;
		if (path !== void 0) {
			const plain = path.replace(/\\+\//g, "/");
			const segments = plain.split(/[/?&=]/).filter(({ length }) => length >= SHORTEST_SEGMENT);
			findings.push(endingAt(end, path, [plain, ...segments]));
		} else if (password && password !== "x-oauth-basic") {
			const secrets = password === user ? [] : [password, (0, node_querystring.unescape)(password)];
			if (isLiteral(password)) findings.push(endingAt(end - 1, password, secrets));
		} else if (/https?$/i.test(text.slice(Math.max(0, index - 5), index)) && isLiteral(user)) {
			const userEnd = end - 1 - (password === void 0 ? 0 : password.length + 1);
			const isName = hostWithNames.test(text.slice(end, end + 16)) && !looksGenerated(user);
			const isToken = user.length >= SHORTEST_USER_TOKEN && !isName;
			findings.push(endingAt(userEnd, user, isToken ? [user, (0, node_querystring.unescape)(user)] : []));
		}
	}
	for (const [mark, pattern] of driverLogins) for (const [, password = ""] of text.includes(mark) ? matchesOf(pattern, text) : []) if (isLiteral(password)) findings.push(endingAt(pattern.lastIndex - 1, password));
	return findings;
}

// src/secrets/in-text.ts
const searches = [
	findPrivateKeys,
	findTokens,
	findBearerTokens,
	findInUrls,
	findCurlLogins,
	findNamedValues,
	findLabelledValues,
	findInMaskCommands
];
const worthSearching = new RegExp(String.raw`${credentialHint.source}|sig|@|mask|sensitive|curl|^[ \t]+-|[\w.~+/=\\-]{20}`, "i");
const clean = /* @__PURE__ */ new Set();
const LONGEST_REMEMBERED = 200;
const MOST_REMEMBERED = 1e4;
function maskInText(text, onFound) {
	if (text.length <= LONGEST_REMEMBERED && clean.has(text) || !worthSearching.test(text)) return text;
	const findings = searches.flatMap((search) => search(text)).sort((left, right) => left.start - right.start);
	if (findings.length === 0 && text.length <= LONGEST_REMEMBERED && clean.size < MOST_REMEMBERED) clean.add(text);
	let masked = "";
	let position = 0;
	for (const { start, end, secrets } of findings) {
		for (const secret of new Set(secrets)) if (!secret.includes("[REDACTED]")) onFound(secret);
		if (start >= position) masked += text.slice(position, start) + REDACTED;
		position = Math.max(position, end);
	}
	return masked + text.slice(position);
}

// src/secrets/phrases.ts
const SHORTEST_PHRASE = 6;
const LAST = 5;
var Phrases = class {
	all = /* @__PURE__ */ new Set();
	lengths = /* @__PURE__ */ new Map();
	skips = new Uint8Array(2 ** 16).fill(LAST);
	get isEmpty() {
		return this.all.size === 0;
	}
	add(phrase) {
		for (let i = 1; i <= LAST; i++) {
			const pair = pairAt(phrase, i);
			this.skips[pair] = Math.min(this.skips[pair] ?? 0, LAST - i);
		}
		const start = phrase.slice(0, 6);
		const lengths = new Set(this.lengths.get(start)).add(phrase.length);
		this.lengths.set(start, [...lengths].sort((left, right) => right - left));
		this.all.add(phrase);
	}
	find(text, from = 0) {
		const { skips } = this;
		const lastStart = this.isEmpty ? -1 : text.length - 6;
		for (let start = from; start <= lastStart;) {
			const skip = skips[pairAt(text, start + LAST)] ?? 0;
			const length = skip === 0 ? this.lengthAt(text, start) : void 0;
			if (length !== void 0) return {
				start,
				end: start + length
			};
			start += skip || 1;
		}
	}
	replace(text, replacement) {
		if (this.isEmpty || text.length < 6) return text;
		let result = "";
		let position = 0;
		for (let found; found = this.find(text, position); position = found.end) {
			result += text.slice(position, found.start);
			result += typeof replacement === "string" ? replacement : replacement(text.slice(found.start, found.end));
		}
		return result + text.slice(position);
	}
	lengthAt(text, start) {
		return this.lengths.get(text.slice(start, start + 6))?.find((length) => start + length <= text.length && this.all.has(text.slice(start, start + length)));
	}
};
function pairAt(text, index) {
	return (text.charCodeAt(index - 1) << 8 ^ text.charCodeAt(index)) & 65535;
}

// src/secrets/spellings.ts
function spellingsOf(secret) {
	const bytes = Buffer.from(secret);
	const escaped = /[^A-Za-z\d]/.test(secret) ? [
		...inJson(secret),
		...inUrls(bytes.toString()),
		...inMarkup(secret),
		...inShell(secret)
	] : [];
	return [.../* @__PURE__ */ new Set([
		secret,
		...escaped,
		...inBase64(bytes)
	])];
}
function inJson(secret) {
	const once = JSON.stringify(secret).slice(1, -1);
	const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
	const inAscii = once.replace(/[^ -~]/g, escape);
	return [
		once,
		JSON.stringify(once).slice(1, -1),
		once.replace(/[<>&]/g, escape),
		inAscii,
		...[once, inAscii].map((text) => text.replaceAll("/", "\\/"))
	];
}
function inUrls(secret) {
	const component = encodeURIComponent(secret);
	return [
		component,
		component.replaceAll("%2F", "/"),
		component.replace(/%../g, (code) => code.toLowerCase()),
		encodeURI(secret),
		new URLSearchParams({ v: secret }).toString().slice(2)
	];
}
function inMarkup(secret) {
	const inXml = secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
	const inAttribute = inXml.replaceAll("\"", "&quot;");
	const inHtml = [
		"&#39;",
		"&#x27;",
		"&apos;"
	].map((quote) => inAttribute.replaceAll("'", quote));
	return [
		inXml,
		inAttribute,
		...inHtml,
		...inHtml.map((text) => text.replaceAll("/", "&#x2F;")),
		secret.replace(/[\\`*_[\]]/g, "\\$&"),
		secret.replace(/[!-/:-@[-`{-~]/g, "\\$&")
	];
}
function inShell(secret) {
	return [
		secret.replaceAll("'", String.raw`'\''`),
		secret.replace(/[^\w%+./:=@#~-]/g, "\\$&"),
		secret.replace(/['\\]/g, "\\$&")
	];
}
function inBase64(bytes) {
	const whole = [bytes, Buffer.concat([bytes, Buffer.from("\n")])].map((each) => each.toString("base64"));
	const lines = whole.flatMap((text) => [/.{1,76}/g, /.{1,64}/g].flatMap((line) => text.match(line) ?? []));
	const inside = [
		0,
		1,
		2
	].map((skip) => bytes.subarray(skip, bytes.length - (bytes.length - skip) % 3).toString("base64"));
	const urlSafe = inside.map((text) => text.replaceAll("+", "-").replaceAll("/", "_"));
	return [...whole, ...[
		...lines,
		...inside,
		...urlSafe
	].filter(({ length }) => length >= 8)];
}

// src/secrets/known.ts
const WORD_START = String.raw`(?<=^|[^\p{L}\p{N}]|\\[nrt]|%[\dA-F]{2}|(?:^|[\s"'])-[pP])`;
const WORD_END = String.raw`(?![\p{L}\p{N}])`;
const REDACTED_IN_URL = encodeURIComponent(REDACTED);
function escapeRegExp(text) {
	return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
var KnownSecrets = class {
	long = new Phrases();
	all = /* @__PURE__ */ new Set();
	short = /* @__PURE__ */ new Set();
	words;
	byChance = /* @__PURE__ */ new Set();
	isAscii = true;
	get size() {
		return this.all.size;
	}
	get shortCount() {
		return this.short.size;
	}
	add(secret, isFoundWord) {
		if (!isFoundWord) this.byChance.delete(secret);
		if (this.all.has(secret)) return false;
		if (isFoundWord) this.byChance.add(secret);
		this.all.add(secret);
		this.isAscii &&= !/\P{ASCII}/u.test(secret);
		for (const spelling of spellingsOf(secret)) if (spelling.length >= 6) this.long.add(spelling);
		else {
			this.short.add(spelling);
			this.words = void 0;
		}
		return true;
	}
	occurInBytes({ buffer, byteOffset, length }) {
		if (this.long.isEmpty) return false;
		const text = Buffer.from(buffer, byteOffset, length).toString(this.isAscii ? "latin1" : "utf8");
		for (let from = 0, found; found = this.long.find(text, from); from = found.start + 1) if (!this.byChance.has(text.slice(found.start, found.end))) return true;
		return false;
	}
	replace(text) {
		const rest = this.long.replace(text, REDACTED).replaceAll(REDACTED_IN_URL, REDACTED);
		if (this.short.size === 0) return rest;
		const longestFirst = () => [...this.short].sort((left, right) => right.length - left.length);
		this.words ??= new RegExp(`${WORD_START}(?:${longestFirst().map(escapeRegExp).join("|")})${WORD_END}`, "gu");
		return rest.replace(this.words, REDACTED);
	}
};

// src/secrets/masker.ts
const SHORTEST_FOUND = 4;
const SHORTEST_AMONG = 16;
const description = /(?:id|name|type|at|ur[il]|file|path|env|user|host|region)$/i;
const MOST_ANNOUNCED = 1e3;
const MOST_LEARNT = 2e4;
const MOST_SHORT = 100;
var Masker = class {
	announce;
	known = new KnownSecrets();
	userNames = /* @__PURE__ */ new Set([
		"postgres",
		"root",
		"admin",
		"test",
		"user"
	]);
	constructor(announce) {
		this.announce = announce;
	}
	add(value, { isForRunner = false, isFoundWord = false } = {}) {
		const secret = value.trim();
		if (secret === "" || secret === "[REDACTED]") return;
		if (!this.known.add(secret, isFoundWord) && !isForRunner) return;
		if (secret.length >= 6 && this.known.size <= MOST_ANNOUNCED || isForRunner) this.announce?.(secret);
		if (!secret.includes("\n")) return;
		for (const line of secret.split("\n")) if (line.trim().length >= 6) this.add(line);
	}
	addAll(value) {
		const visit = (part, add) => {
			if (typeof part === "string" || require_json.isJsonNumber(part)) add(String(part));
			else if (typeof part === "object" && part !== null) for (const item of Object.values(part)) visit(item, this.given);
		};
		visit(value, (secret) => this.add(secret));
	}
	learn(value) {
		if (value !== void 0) this.mask(value);
	}
	addEnvironment(env) {
		const variables = Object.entries(env);
		for (const [name, value = ""] of variables) if (/user(?:name)?$/i.test(name)) this.userNames.add(value);
		for (const [name, value = ""] of variables) {
			if ((isCredentialName(name) || holdsSuffixedCredential(name, value)) && value.trim().length >= 6) credentialParts(plainText(value)).forEach(this.given);
			maskInText(value, this.found);
		}
	}
	occurIn(text) {
		const plain = plainText(text);
		return this.known.replace(text) !== text || plain !== text && this.known.replace(plain) !== plain;
	}
	occurInBytes(bytes) {
		return this.known.occurInBytes(bytes);
	}
	redactText(text) {
		const plain = plainText(text);
		if (plain === text) return this.maskText(text);
		const masked = this.maskText(plain);
		return masked === plain ? this.known.replace(text) : masked;
	}
	redact(value) {
		const before = this.known.size;
		const masked = this.mask(value);
		return this.known.size === before ? masked : this.mask(value);
	}
	redactWritten(value) {
		const { long } = this.known;
		if (long.isEmpty || !long.find(require_json.stringifyJson(value))) return value;
		const inText = (text) => long.replace(text, REDACTED);
		const visit = (part) => {
			if (typeof part === "string") return inText(part);
			if (require_json.isJsonNumber(part)) return long.find(String(part)) ? REDACTED : part;
			if (Array.isArray(part)) return part.map(visit);
			if (!require_json.isJsonObject(part)) return part;
			return Object.fromEntries(Object.entries(part).map(([key, item]) => [inText(key), visit(item)]));
		};
		return visit(value);
	}
	given = (value) => {
		if (this.isWorthSeeking(value.trim())) this.add(value);
	};
	found = (value) => {
		const secret = value.trim();
		if (secret.length < 6 && this.known.shortCount >= MOST_SHORT) return;
		if (this.isWorthSeeking(secret)) this.add(secret, { isFoundWord: isPlainWord(secret) });
	};
	isWorthSeeking(secret) {
		const isName = this.userNames.has(secret) || /^(?:pass(?:w(?:or)?d|phrase)?|secret|token)$/i.test(secret);
		return secret.length >= SHORTEST_FOUND && !isName && couldBeSecret(secret);
	}
	maskText(text) {
		const before = this.known.size;
		const masked = maskInText(this.known.replace(text), before < MOST_LEARNT ? this.found : () => void 0);
		return this.known.size === before ? masked : this.known.replace(masked);
	}
	mask(value, name = "", outer = "") {
		if (typeof value === "string" || require_json.isJsonNumber(value)) {
			const text = String(value);
			if (outer === "headers" && isCookieHeader(name)) return this.maskCredential(text, cookieValues);
			if (holdsCredential(name, text) || holdsSuffixedCredential(name, text)) return isOrdinaryWord(name, text) ? REDACTED : this.maskCredential(text);
			if (isAmongCredentials(text, name, outer)) return this.maskCredential(text);
			const masked = typeof value === "string" ? this.redactText(text) : this.known.replace(text);
			return masked === text ? value : masked;
		}
		if (require_json.isJsonObject(value)) return this.maskMap(value, name);
		if (!Array.isArray(value)) return value;
		const items = maskCurlArguments(value, this.found).map((item) => this.mask(item, name, outer));
		return items.every((item, index) => item === value[index]) ? value : items;
	}
	maskMap(map, ownName) {
		const user = map.user ?? map.username;
		if (typeof user === "string" && user === (map.password ?? map.pass)) this.userNames.add(user);
		let masked;
		for (const key in map) {
			const value = map[key];
			const safeKey = this.known.long.replace(key, REDACTED);
			const safe = this.mask(value, nameOfField(map, key, ownName), ownName);
			if (safeKey !== key || safe !== value) masked ??= fieldsBefore(key, map);
			if (masked) require_json.setOwn(masked, safeKey, safe);
		}
		return masked ?? map;
	}
	maskCredential(value, partsOf = credentialParts) {
		for (const part of partsOf(plainText(value))) this.found(part);
		maskInText(value, this.found);
		return REDACTED;
	}
};
function fieldsBefore(key, map) {
	return Object.fromEntries(Object.entries(map).slice(0, Object.keys(map).indexOf(key)));
}
function nameOfField(map, key, ownName) {
	if (key === "pass") return "user" in map || "username" in map ? "password" : key;
	if (key !== "value" && key !== "Value") return key;
	if (map.sensitive === true || map.Type === "SecureString") return "secret";
	const label = map.name ?? map.Name ?? map.key ?? map.Key;
	return typeof label === "string" && (isCredentialName(label) || isSuffixedCredentialName(label)) ? label : ownName;
}
function isAmongCredentials(text, name, outer) {
	return text.length >= SHORTEST_AMONG && (namesCredentials(name) || namesCredentials(outer) && !description.test(name)) && /^[\w+/=.~-]+$/.test(text) && looksGenerated(text);
}
function starred(text) {
	return maskInText(text, () => void 0).replaceAll(REDACTED, "***");
}

// src/kernel/failure.ts
const failureCategories = {
	assertion: "failed",
	error: "failed",
	timeout: "failed",
	policy: "policy",
	provider: "provider",
	budget: "failed",
	rejected: "failed",
	cancelled: "cancelled"
};
function isFaultOfWork(kind) {
	return [
		"assertion",
		"error",
		"timeout",
		"provider"
	].includes(kind);
}
var TaskError = class TaskError extends Error {
	kind;
	details;
	constructor(kind, message, details = {}) {
		const { stackTraceLimit } = Error;
		Reflect.set(Error, "stackTraceLimit", 0);
		super(message, { cause: details.cause });
		this.kind = kind;
		this.details = details;
		Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
	}
	static from(error) {
		return error instanceof TaskError ? error : new TaskError("error", require_errors.messageOf(error), { cause: error });
	}
	toFailure() {
		const { findings = [], context = [], hint } = this.details;
		return {
			kind: this.kind,
			message: this.message,
			findings,
			context,
			hint
		};
	}
};
function withDetails(error, details) {
	const fault = TaskError.from(error);
	return new TaskError(fault.kind, fault.message, {
		...fault.details,
		...details
	});
}

Object.defineProperty(exports, "Masker", {
  enumerable: true,
  get: function () {
    return Masker;
  }
});
Object.defineProperty(exports, "Phrases", {
  enumerable: true,
  get: function () {
    return Phrases;
  }
});
Object.defineProperty(exports, "REDACTED", {
  enumerable: true,
  get: function () {
    return REDACTED;
  }
});
Object.defineProperty(exports, "TaskError", {
  enumerable: true,
  get: function () {
    return TaskError;
  }
});
Object.defineProperty(exports, "couldBeSecret", {
  enumerable: true,
  get: function () {
    return couldBeSecret;
  }
});
Object.defineProperty(exports, "escapeRegExp", {
  enumerable: true,
  get: function () {
    return escapeRegExp;
  }
});
Object.defineProperty(exports, "failureCategories", {
  enumerable: true,
  get: function () {
    return failureCategories;
  }
});
Object.defineProperty(exports, "holdsCredential", {
  enumerable: true,
  get: function () {
    return holdsCredential;
  }
});
Object.defineProperty(exports, "holdsSuffixedCredential", {
  enumerable: true,
  get: function () {
    return holdsSuffixedCredential;
  }
});
Object.defineProperty(exports, "isCookieHeader", {
  enumerable: true,
  get: function () {
    return isCookieHeader;
  }
});
Object.defineProperty(exports, "isCredentialName", {
  enumerable: true,
  get: function () {
    return isCredentialName;
  }
});
Object.defineProperty(exports, "isFaultOfWork", {
  enumerable: true,
  get: function () {
    return isFaultOfWork;
  }
});
Object.defineProperty(exports, "isMasked", {
  enumerable: true,
  get: function () {
    return isMasked;
  }
});
Object.defineProperty(exports, "isMaskedAt", {
  enumerable: true,
  get: function () {
    return isMaskedAt;
  }
});
Object.defineProperty(exports, "looksGenerated", {
  enumerable: true,
  get: function () {
    return looksGenerated;
  }
});
Object.defineProperty(exports, "namesCredential", {
  enumerable: true,
  get: function () {
    return namesCredential;
  }
});
Object.defineProperty(exports, "plainText", {
  enumerable: true,
  get: function () {
    return plainText;
  }
});
Object.defineProperty(exports, "spellingsOf", {
  enumerable: true,
  get: function () {
    return spellingsOf;
  }
});
Object.defineProperty(exports, "starred", {
  enumerable: true,
  get: function () {
    return starred;
  }
});
Object.defineProperty(exports, "startOfOpenKey", {
  enumerable: true,
  get: function () {
    return startOfOpenKey;
  }
});
Object.defineProperty(exports, "withDetails", {
  enumerable: true,
  get: function () {
    return withDetails;
  }
});
Object.defineProperty(exports, "withoutMaskCommands", {
  enumerable: true,
  get: function () {
    return withoutMaskCommands;
  }
});