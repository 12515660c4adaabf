"use strict";

const require_fold = require("./fold.js");
const require_digest = require("./digest.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");
let node_fs = require("node:fs");

// src/secrets/public-variables.ts
const runnerName = new RegExp(`^(?:${`
  GITHUB_ACTION GITHUB_ACTION_* GITHUB_ACTOR GITHUB_ACTOR_ID GITHUB_TRIGGERING_ACTOR GITHUB_API_URL GITHUB_GRAPHQL_URL
  GITHUB_SERVER_URL GITHUB_BASE_REF GITHUB_HEAD_REF GITHUB_EVENT_* GITHUB_JOB GITHUB_REF GITHUB_REF_* GITHUB_REPOSITORY
  GITHUB_REPOSITORY_* GITHUB_RUN_* GITHUB_SHA GITHUB_WORKFLOW GITHUB_WORKFLOW_* GITHUB_WORKSPACE GITHUB_ENV
  GITHUB_OUTPUT GITHUB_PATH GITHUB_STATE GITHUB_STEP_SUMMARY RUNNER_* ACTIONS_CACHE_* ACTIONS_RESULTS_URL
  ACTIONS_RUNNER_* ACTIONS_ORCHESTRATION_ID

  IMAGEOS IMAGEVERSION AGENT_TOOLSDIRECTORY DEBIAN_FRONTEND INVOCATION_ID JOURNAL_STREAM MEMORY_PRESSURE_* HOMEBREW_NO_*
  HOMEBREW_CLEANUP_* POWERSHELL_DISTRIBUTION_CHANNEL PSMODULEPATH XPC_* __CF_USER_TEXT_ENCODING PROCESSOR_* COMPUTERNAME
  USERDOMAIN USERDOMAIN_* LOGONSERVER PATHEXT

  CI_COMMIT_* CI_PIPELINE_* CI_PROJECT_* CI_MERGE_REQUEST_* CI_OPEN_MERGE_REQUESTS CI_SERVER_* CI_RUNNER_* CI_API_*_URL
  CI_PAGES_* CI_ENVIRONMENT_* CI_JOB_* CI_CONFIG_PATH CI_DEFAULT_BRANCH CI_DEFAULT_BRANCH_SLUG CI_REGISTRY
  CI_REGISTRY_IMAGE CI_REGISTRY_USER GITLAB_FEATURES GITLAB_USER_*
  BUILDKITE_COMMIT BUILDKITE_BRANCH BUILDKITE_BUILD_* BUILDKITE_LABEL BUILDKITE_PIPELINE_* CIRCLE_SHA1 CIRCLE_BRANCH
  CIRCLE_JOB CIRCLE_PROJECT_* CIRCLE_USERNAME CIRCLE_WORKFLOW_* GIT_COMMIT GIT_BRANCH JOB_NAME BUILD_TAG BUILD_URL

  PATH HOME PWD OLDPWD USER USERNAME LOGNAME HOSTNAME SHELL TERM TERM_PROGRAM TZ LANG LANGUAGE LC_* XDG_* NODE_ENV
  NODE_OPTIONS NPM_PACKAGE_* NPM_LIFECYCLE_* AGENTCTL_CODE_CACHE
`.trim().replace(/\s+/g, "|").replaceAll("*", ".*")})$`, "i");
const version = /^v?\d+\.\d+(?:\.\d+)?(?:[-+][\w.+-]{1,24})?$/;
const commitName = /(?:^|[_.])(?:sha|commit|rev|revision|ref)(?:$|_)|[a-z](?:Sha|Commit)$/i;
const commitHash = /^[\da-f]{7,40}$/;
const usualPath = /^(?:[A-Za-z]:[\\/]|(?:\.{1,2}|~|\$HOME)\/|\/(?:home|usr|opt|tmp|var|etc|run|mnt|root|builds|github|__[a-z]|Users|Library|Applications)\/)/;
function isRunnerVariable(name) {
	return runnerName.test(name) && !require_failure.isCredentialName(name) && !/_jwt/i.test(name);
}
function isPlainlyPublic(name, value) {
	if (require_failure.isCredentialName(name)) return false;
	if (version.test(value) || commitName.test(name) && commitHash.test(value)) return true;
	return usualPath.test(value) || /^\/[^\\/]/.test(value) && (0, node_fs.existsSync)(value);
}

// src/secrets/stand-ins.ts
const SHORTEST = 12;
const SHORTEST_MIXED = 8;
const cutMark = /…|\.{3}/g;
var StandIns = class {
	names = /* @__PURE__ */ new Map();
	phrases = new require_failure.Phrases();
	constructor({ env, inputs = {}, published = [] }) {
		const variables = Object.entries(env).map(([name, value = ""]) => [name, value.trim()]);
		const known = [...variables.flatMap(([name, value]) => isRunnerVariable(name) ? value : []), ...published].join("\0");
		const given = [...variables, ...leavesOf("inputs", inputs)].filter(([name, value]) => couldHide(value) && !known.includes(value) && !isPlainlyPublic(name, value));
		const parts = given.flatMap(([name, value]) => partsOf(value).map((part) => [name, part]));
		for (const [name, value] of [...given, ...parts]) {
			if (!couldHide(value) || known.includes(value)) continue;
			for (const spelling of require_failure.spellingsOf(value)) {
				if (this.names.has(spelling)) continue;
				this.names.set(spelling, name);
				this.phrases.add(spelling);
			}
		}
	}
	occurIn(text) {
		return this.inText(text) !== text;
	}
	inText(text) {
		if (this.names.size === 0) return text;
		const plain = require_failure.plainText(text.replaceAll("\\u001b[", "\x1B["));
		const named = this.nameCutValues(this.replace(plain, standInFor));
		return named === plain ? text : named;
	}
	inValue(value) {
		if (typeof value === "string") return this.inText(value);
		if (require_json.isJsonNumber(value)) return this.occurIn(String(value)) ? this.inText(String(value)) : value;
		if (Array.isArray(value)) return value.map((item) => this.inValue(item));
		if (!require_json.isJsonObject(value)) return value;
		return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.inText(key), this.inValue(item)]));
	}
	replace(text, replacement) {
		return this.phrases.replace(text, (spelling) => replacement(this.names.get(spelling) ?? "", spelling));
	}
	nameCutValues(text) {
		let result = "";
		let position = 0;
		for (const { index } of text.matchAll(cutMark)) {
			const before = text.slice(position, index);
			const cut = this.cutValueAtEndOf(before);
			result += cut ? before.slice(0, -cut.length) + standInFor(cut.name) : before;
			position = index;
		}
		return result + text.slice(position);
	}
	cutValueAtEndOf(text) {
		if (text.length < SHORTEST_MIXED) return void 0;
		const end = text.slice(-8);
		let longest;
		for (const [spelling, name] of this.names) for (let at = spelling.indexOf(end); at >= 0; at = spelling.indexOf(end, at + 1)) {
			const start = spelling.slice(0, at + end.length);
			if (start.length > (longest?.length ?? 0) && couldHide(start) && text.endsWith(start)) longest = {
				name,
				length: start.length
			};
		}
		return longest;
	}
};
function standInFor(name) {
	return `\${${name}}`;
}
function couldHide(value) {
	return value.length >= SHORTEST || value.length >= SHORTEST_MIXED && /\p{L}/u.test(value) && /\d/.test(value);
}
function leavesOf(name, value) {
	if (typeof value === "string" || require_json.isJsonNumber(value)) return [[name, String(value).trim()]];
	if (typeof value !== "object" || value === null) return [];
	return Object.entries(value).flatMap(([key, item]) => leavesOf(`${name}.${key}`, item));
}
function partsOf(value) {
	if (value.includes("\n")) return value.split("\n").map((line) => line.trim());
	if (!value.includes("://") || !URL.canParse(value)) return [];
	const { href, protocol, host, pathname, search } = new URL(value);
	const path = pathname.replace(/\/+$/, "");
	const address = `${protocol}//${host}`;
	const target = pathname === "/" && !search ? "" : pathname + search;
	return [
		href.replace(/\/+$/, ""),
		address + target,
		address + path,
		target,
		path,
		search
	];
}

// src/checkpoint/public-facts.ts
const CHECK_LENGTH = 4;
const checkedStandIn = /\$\{[^{}]+:[\da-f]{4}\}/g;
function withNames(event, rename) {
	if (!/"(?:label|files|changed|lists|publicItems)":/.test(event.facts)) return event;
	const facts = JSON.parse(event.facts);
	for (const task of facts.tasks ?? []) task.label &&= rename(task.label);
	const isChanged = (items) => JSON.stringify(items) !== JSON.stringify(items, renameTexts);
	const renameTexts = (key, value) => rename(key) === key ? typeof value === "string" ? rename(value) : value : void 0;
	if (isChanged(facts.lists)) delete facts.lists;
	if (isChanged(facts.publicItems)) delete facts.publicItems;
	if (facts.itemIds) for (const task of facts.tasks ?? []) task.name &&= rename(task.name);
	for (const file of facts.files ?? []) file.path = rename(file.path);
	facts.changed &&= Object.fromEntries(Object.entries(facts.changed).map(([entry, digest]) => [rename(entry), digest]));
	for (const tag of facts.tags ?? []) {
		tag.ref = rename(tag.ref);
		const text = Buffer.from(tag.object ?? "", "base64").toString();
		const renamed = rename(text);
		if (renamed !== text) tag.object = Buffer.from(renamed).toString("base64");
	}
	const text = JSON.stringify(facts);
	return text === event.facts ? event : {
		...event,
		facts: text
	};
}
function withStandIns(events, standIns) {
	return require_fold.rechained(events, (event) => withNames(event, (text) => standIns.replace(text, checkedStandInFor)));
}
function withoutStandIns(events, { names }) {
	const spellingOf = (standIn) => [...names].find(([spelling, name]) => checkedStandInFor(name, spelling) === standIn)?.[0] ?? standIn;
	return require_fold.rechained(events, (event) => withNames(event, (text) => text.replace(checkedStandIn, spellingOf)));
}
function checkedStandInFor(name, spelling) {
	return standInFor(`${name}:${require_digest.sha256(spelling).slice(0, CHECK_LENGTH)}`);
}

Object.defineProperty(exports, "StandIns", {
  enumerable: true,
  get: function () {
    return StandIns;
  }
});
Object.defineProperty(exports, "withNames", {
  enumerable: true,
  get: function () {
    return withNames;
  }
});
Object.defineProperty(exports, "withStandIns", {
  enumerable: true,
  get: function () {
    return withStandIns;
  }
});
Object.defineProperty(exports, "withoutStandIns", {
  enumerable: true,
  get: function () {
    return withoutStandIns;
  }
});