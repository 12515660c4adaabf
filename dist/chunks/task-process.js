"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_kafka = require("./kafka.js");
const require_files = require("./files.js");
const require_is_inside = require("./is-inside.js");
const require_whole_lines = require("./whole-lines.js");
const require_child = require("./child.js");
const require_workspace = require("./workspace.js");
const require_parse$1 = require("./parse2.js");
const require_named_paths = require("./named-paths.js");
const require_survivor = require("./survivor.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_string_decoder = require("node:string_decoder");

// src/capabilities/process/known/curl.ts
const shortOption = /^-[^-AbcCdDeEFHKmoPQrtTuUwxXyYz]*([AbcCdDeEFHKmoPQrtTuUwxXyYz])(.*)$/s;
function curlFiles(args) {
	const files = [];
	for (const [i, word] of args.entries()) {
		const [, option, attached] = shortOption.exec(word) ?? /^--([\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
		if (option === void 0) continue;
		const value = attached || (args[i + 1] ?? "");
		if (/^(?:K|config|variable|expand-.*)$/.test(option)) return void 0;
		if (/^(?:T|upload-file)$/.test(option)) files.push(value, value.replace(/\[[^\]]*\]/g, "*"));
		else if (/^(?:F|form)$/.test(option)) files.push(...formFiles(value));
		else if (/^(?:data-urlencode|url-query)$/.test(option)) files.push(.../^[^=@]*@(.+)/s.exec(value)?.slice(1) ?? []);
		else if (/^(?:b|cookie)$/.test(option)) files.push(value);
		else if (option !== "data-raw" && value.startsWith("@")) files.push(value.slice(1));
	}
	return files;
}
function formFiles(field) {
	return [...(/^[^=]*=[@<](.+)/s.exec(field)?.[1] ?? "").matchAll(/(?:^|,)(?:"([^"]*)"|([^,;]+))/g)].map(([, quoted, plain]) => quoted ?? plain ?? "");
}

// src/capabilities/process/known/git-push.ts
const harmlessOption = /^(?:-[uqvn46]+|--|--(?:no-[a-z-]+|tags|follow-tags|all|branches|atomic|set-upstream|quiet|verbose|progress|porcelain|verify|thin|dry-run|ipv[46]|(?:signed|repo|recurse-submodules|push-option)(?:=.*)?)|-o)$/s;
function gitPush(args, cwd) {
	let folder = cwd;
	let setsRemote = false;
	let at = 0;
	for (; args[at] !== "push"; at += args[at] === "--no-pager" ? 1 : 2) {
		const value = args[at + 1] ?? "";
		if (args[at] === "-C") folder = (0, node_path.resolve)(folder, value);
		else if (args[at] === "-c") setsRemote ||= /^remote\./i.test(value);
		else if (args[at] !== "--no-pager") return void 0;
	}
	const isHarmless = (word) => word.startsWith("-") ? harmlessOption.test(word) : !/^\+|^:./.test(word);
	const converges = !setsRemote && args.slice(at + 1).every(isHarmless);
	return {
		readsOnly: [],
		readsRefsOf: folder,
		makesRefs: false,
		...converges && { repeat: "converges" }
	};
}

// src/capabilities/process/known/package-scripts.ts
function packageScriptsIn(folder) {
	try {
		const manifest = require_json.parseJson(new TextDecoder().decode((0, node_fs.readFileSync)((0, node_path.join)(folder, "package.json"))));
		const scripts = require_json.valueAt(manifest, ["scripts"]);
		return Object.entries(require_json.isJsonObject(scripts) ? scripts : {}).map(([name, command]) => [name, typeof command === "string" ? command : ""]);
	} catch {
		return [];
	}
}
function publishMayMakeRefs(folder) {
	return packageScriptsIn(folder).some(([name, command]) => /^(?:post)?publish$/.test(name) || /^(?:prepublishOnly|prepare|prepack|postpack)$/.test(name) && /\bgit (?:tag|commit)\b/.test(command));
}

// src/capabilities/process/known/options.ts
function readOptions(args, { withValue, flags }) {
	const operands = [];
	const all = [];
	const rest = [...args];
	for (let word = rest.shift(); word !== void 0; word = rest.shift()) {
		const [, name, attached] = /^(-[^=]+)(?:=(.*))?$/s.exec(word) ?? [];
		if (word === "--") operands.push(...rest.splice(0));
		else if (name === void 0) operands.push(word);
		else if (withValue.test(name)) all.push([name, attached ?? rest.shift() ?? ""]);
		else if (flags.test(name)) all.push([name, attached ?? "true"]);
		else return void 0;
	}
	return {
		operands,
		all,
		get: (...names) => all.findLast(([name]) => names.includes(name))?.[1]
	};
}

// src/capabilities/process/known/probes.ts
function probed(grammar, fits, load) {
	return (args) => {
		const options = readOptions(args, grammar);
		return options && fits(options.operands) ? { probe: async () => (await load())(options) } : {};
	};
}
const oneTarget = (operands) => operands[0] === "publish" && operands.length <= 2;
const npmProbe = probed({
	withValue: /^(?:-w|--(?:workspace|tag|access|otp|loglevel|provenance-file|(?:@[^:]+:)?registry|scope|userconfig|globalconfig|\/\/.*))$/,
	flags: /^(?:-(?:ws|[sqdf])|--(?:ws|workspaces|include-workspace-root|(?:no-)?(?:provenance|ignore-scripts|foreground-scripts|git-checks|color)|json|silent|quiet|verbose|force|dry-run|no-dry-run))$/
}, oneTarget, async () => (await Promise.resolve().then(() => require("./npm.js"))).npmPublish);
const pnpmProbe = probed({
	withValue: /^(?:-C|--(?:dir|tag|access|otp|registry|publish-branch|loglevel))$/,
	flags: /^--(?:(?:no-)?(?:git-checks|provenance)|ignore-scripts|json|force|silent|dry-run)$/
}, oneTarget, async () => (await Promise.resolve().then(() => require("./pnpm.js"))).pnpmPublish);
const yarnProbe = probed({
	withValue: /^--(?:tag|access|otp|registry)$/,
	flags: /^--(?:non-interactive|no-git-tag-version|ignore-scripts|verbose|silent|frozen-lockfile)$/
}, oneTarget, async () => (await Promise.resolve().then(() => require("./yarn.js"))).yarnPublish);
const yarnNpmProbe = probed({
	withValue: /^--(?:tag|access|otp)$/,
	flags: /^--(?:provenance|json)$/
}, (operands) => operands.join(" ") === "npm publish", async () => (await Promise.resolve().then(() => require("./yarn.js"))).yarnNpmPublish);
const twineProbe = probed({
	withValue: /^(?:-[rupci]|--(?:repository(?:-url)?|username|password|comment|config-file|cert|client-cert|identity|sign-with))$/,
	flags: /^(?:-s|--(?:sign|attestations|non-interactive|verbose|disable-progress-bar))$/
}, (operands) => operands.length > 1, async () => (await Promise.resolve().then(() => require("./twine.js"))).twineUpload);
const ghProbe = probed({
	withValue: /^(?:-[RtnF]|--(?:repo|title|notes(?:-file|-start-tag)?|target|discussion-category))$/,
	flags: /^(?:-p|--(?:prerelease|latest|generate-notes|notes-from-tag|verify-tag|fail-on-no-commits))$/
}, ([group, verb, tag]) => group === "release" && (verb === "create" || verb === "new") && tag !== void 0, async () => (await Promise.resolve().then(() => require("./gh-release.js"))).ghReleaseCreate);

// src/capabilities/process/known/commands.ts
const skipsIf = (skips) => skips ? { repeat: "skips-existing" } : {};
const takesValue = /^(?:-[wCF]|--(?:workspace|prefix|dir|filter|registry|tag|access|loglevel|userconfig|cwd))$/;
function commandIn(args) {
	return args.find((word, i) => !word.startsWith("-") && !takesValue.test(args[i - 1] ?? ""));
}
function packagePublish(cwd) {
	return {
		alsoNames: ["**/package.json"],
		makesRefs: publishMayMakeRefs(cwd),
		usesOidc: true
	};
}
function pythonPublish(command) {
	return (args) => command.test(args[0] ?? "") ? {
		makesRefs: false,
		...skipsIf(args.includes("--skip-existing"))
	} : void 0;
}
const ghApiCommands = /^(?:api|release|workflow|run|secret|variable|label|gist|cache|issue (?!develop)|pr (?:comment|edit|review|ready) )/;
const knownCommands = {
	curl(args) {
		return {
			readsOnly: curlFiles(args),
			makesRefs: false
		};
	},
	gh(args) {
		if (!ghApiCommands.test(args.join(" "))) return void 0;
		const files = args.flatMap((word) => [
			word,
			word.replace(/#.*/s, ""),
			word.replace(/^.*?=@|^-[\w-]+=|^-\w/s, "")
		]);
		return {
			...ghProbe(args),
			readsOnly: files,
			makesRefs: false,
			...args.includes("--notes-from-tag") && { readsRefsOf: "." }
		};
	},
	git: gitPush,
	docker(args) {
		const [, image] = /^(?:image )?push (?:(?:-q|--quiet) )?([^\s-]\S*)(?: -q| --quiet)?$/.exec(args.join(" ")) ?? [];
		return image === void 0 ? void 0 : {
			readsOnly: [],
			images: [image],
			makesRefs: false
		};
	},
	npm(args, cwd) {
		return commandIn(args) === "publish" ? {
			...packagePublish(cwd),
			...npmProbe(args)
		} : void 0;
	},
	pnpm(args, cwd) {
		if (commandIn(args.filter((word) => word !== "-w")) !== "publish") return void 0;
		const isRecursive = args.includes("-r") || args.includes("--recursive");
		return {
			...packagePublish(cwd),
			...pnpmProbe(args),
			...skipsIf(isRecursive && !args.some((word) => /^(?:-f$|--force)/.test(word)))
		};
	},
	yarn(args, cwd) {
		if (commandIn(args) === "publish") return {
			...packagePublish(cwd),
			...yarnProbe(args),
			makesRefs: true,
			mayFailSilently: true
		};
		if (!/^(?:workspace \S+ |workspaces foreach (?:-\S+ )*)?npm publish(?: |$)/.test(args.join(" "))) return void 0;
		return {
			...packagePublish(cwd),
			...yarnNpmProbe(args),
			...skipsIf(args.includes("--tolerate-republish"))
		};
	},
	changeset(args) {
		if (args[0] !== "publish" || args.some((word) => word.startsWith("--stage"))) return void 0;
		return {
			alsoNames: ["**/package.json"],
			usesOidc: true,
			repeat: "skips-existing",
			...!/ --(?:no-git-?tag|git-?tag[= ]false)/i.test(args.join(" ")) && { afterRepeat: ["tag"] }
		};
	},
	twine(args, cwd) {
		const upload = pythonPublish(/^upload$/)(args, cwd);
		return upload && {
			...upload,
			...twineProbe(args),
			usesOidc: true,
			readsOnly: args.slice(1)
		};
	},
	poetry: pythonPublish(/^publish$/),
	maturin(args, cwd) {
		const upload = pythonPublish(/^(?:publish|upload)$/)(args, cwd);
		return upload && {
			...upload,
			usesOidc: true
		};
	}
};

// src/capabilities/process/known/dry-run.ts
const shortForm = /^(?:git .*push|cargo publish|yarn .*npm publish)(?: .*)? -n(?: |$)/;
function isDryRun({ program, args }, env) {
	const line = [program, ...args].join(" ");
	const flag = [...line.matchAll(/ --(no-)?dry-?run(?:[= ](false|none))?\b/gi)].at(-1);
	if (flag) return flag[1] === void 0 && flag[2] === void 0;
	const inherited = Object.entries(env).find(([name]) => /^npm_config_dry[_-]run$/i.test(name))?.[1];
	return shortForm.test(line) || program === "npm" && inherited === "true";
}

// src/capabilities/process/known/outward.ts
const options = String.raw`(?:[-+]\S+ (?:[^\s-]\S* )?)*`;
const outward = new RegExp(`^(?:${[
	`(?:npm|pnpm|bun|cargo|poetry|uv|hatch|flit|changeset|lerna) ${options}publish`,
	String.raw`yarn (?:workspace \S+ |workspaces foreach )?${options}(?:npm )?publish`,
	"twine upload|maturin (?:publish|upload)",
	"gh release (?:create|new|upload|edit|delete)",
	`(?:git|gem|helm|dotnet nuget|(?:docker|podman)(?: image| manifest)?) ${options}push`,
	`(?:terraform|tofu) ${options}(?:apply|destroy)`,
	String.raw`mvnw? (?:\S+ )*deploy`
].join("|")})(?: |$)`);
function isOutward(command, env) {
	return outward.test([command.program, ...command.args].join(" ")) && !isDryRun(command, env);
}

// src/capabilities/process/known/simple-command.ts
var import_parse = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_parse$1.require_parse(), 1);
const launchers = [
	/^(?:npx|bunx|pnpx|npm (?:exec|x)|(?:pnpm|yarn) (?:exec|dlx)) (?:(?:-y|--yes|--no|--no-install|-q|--quiet|--silent|--package=\S+|(?:-p|--package) \S+|--) )*/,
	/^(?:pnpm|yarn) (?:run )?(?=changeset )/,
	/^(?:python[\d.]* -m|uvx|uv run|pipx run|poetry run) /
];
function simpleCommandOf(words, env) {
	const [first = "", ...rest] = words;
	if (/^(?:ba|da|z)?sh$/.test(nameOf(first))) return inShell(words, env);
	const line = [nameOf(first), ...rest.map((word) => word.replace(/\s/g, "_"))].join(" ");
	const programAt = (launchers.map((pattern) => pattern.exec(line)?.[0]).find(Boolean) ?? "").split(" ").length - 1;
	const argsAt = programAt + (programAt > 0 && words[programAt + 1] === "--" ? 2 : 1);
	return {
		program: nameOf(words[programAt] ?? ""),
		args: words.slice(argsAt),
		withArgs: (args) => [...words.slice(0, argsAt), ...args]
	};
}
function nameOf(word) {
	const name = word.replace(/(?<=.)@[\w.^~-]+$/, "");
	return name === "@changesets/cli" ? "changeset" : node_path.win32.basename(name).replace(/\.(?:exe|cmd)$/i, "");
}
const scriptOptions = /^(?:(?:-[a-z]*o \w+|-[a-z]+|--[a-z]+) )*(?:-[a-z]*c[a-z]*|-[a-z]*c[a-z]*o \w+)$/;
function inShell(words, env) {
	const shell = words.slice(0, -1);
	const inner = scriptOptions.test(shell.slice(1).join(" ")) ? wordsOfScript(words.at(-1) ?? "", env) : void 0;
	const command = inner && simpleCommandOf(inner, env);
	return command && {
		...command,
		withArgs: (args) => [
			...shell,
			"\"$@\"",
			"sh",
			...command.withArgs(args)
		]
	};
}
const quotedOrEscaped = /'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]/g;
const variable = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
function wordsOfScript(text, env) {
	const script = text.replace(quotedOrEscaped, (part) => part === "\\\n" ? "" : part).trim();
	const bare = script.replace(quotedOrEscaped, "_");
	const expanded = script.replace(quotedOrEscaped, (part) => part.startsWith("\"") ? part.replace(/\\[^]/g, " ") : " ");
	const valuesIn = (part) => [...part.matchAll(variable)].map(([, name, braced]) => env[name ?? braced ?? ""]);
	if (!(!/[\n'"{#]|(?:^|\s)~|^\w+=/.test(bare.replace(variable, "_").replace(/(?<=\S)#/g, "")) && !/[$`]/.test(expanded.replace(variable, "")) && valuesIn(expanded).every((value) => value !== void 0) && valuesIn(bare).every((value = "") => /^\S+$/.test(value)))) return void 0;
	const words = (0, import_parse.default)(script, (name) => env[name]).map((word) => typeof word === "string" ? word : "pattern" in word ? word.pattern : void 0);
	return words.every((word) => word !== void 0) ? words : void 0;
}

// src/capabilities/process/named-scripts.ts
const MOST_SCRIPTS = 50;
const MOST_FOLDERS = 8;
const LARGEST_SCRIPT_BYTES = 262144;
const scriptEnding = /\.(?:(?:ba|z)?sh|[cm]?[jt]s|py|rb|pl|ps1)$/;
const interpreted = /(?:\b(?:(?:ba|z)?sh|source|node|tsx)\s+(?:-\S+\s+){0,4}|\b(?:require\(|from |import )["'])(?=([\w./-]+))/g;
const folderChange = /(?:\b(?:cd|pushd)|\s-[Cw]|\s--(?:prefix|dir|cwd|workspace))[ =]+(?:"([^"\n]+)"|([\w./@-]+))/g;
const packageManagerCall = /\b(?:npm|pnpm|yarn|bun|run-[sp])\b([^\n;&|]*)/g;
const makeCall = /(?:\bmake\b|\$\(MAKE\))([^\n;&|]*)/g;
const makeRule = /^([\w-][\w./ -]*):(?!=)(.*)((?:\n\t.*|\n(?=\n))*)/gm;
function scriptsSay(pattern, command, env, { cwd, workingDirectory }) {
	const isOwn = (path) => require_is_inside.isInside(workingDirectory, path);
	const scripts = /* @__PURE__ */ new Map([["", {
		id: "",
		words: command,
		folders: [cwd]
	}]]);
	for (const { words, folders: given } of scripts.values()) {
		const text = words.join(" ").replaceAll("\\\n", " ");
		if (pattern.test(text)) return true;
		const entered = capturesOf(folderChange, text).flatMap((name) => given.map((from) => (0, node_path.resolve)(from, name)));
		const folders = [.../* @__PURE__ */ new Set([...given, ...entered])].filter(isOwn).slice(0, MOST_FOLDERS);
		const files = filesNamed(words, env).flatMap((name) => folders.flatMap((from) => [(0, node_path.resolve)(from, name), (0, node_path.join)(from, name)]));
		const found = [...[...new Set(files)].filter((path) => isOwn(path) && !scripts.has(path)).flatMap((path) => scriptAt(path, folders)), ...folders.flatMap((folder) => [...packageScriptsCalled(text, folder), ...rulesCalled(text, folder)])];
		for (const script of found) if (scripts.size < MOST_SCRIPTS && !scripts.has(script.id)) scripts.set(script.id, script);
	}
	return false;
}
function filesNamed(words, env) {
	return [...require_named_paths.pathsInWords(words, env).filter((path) => scriptEnding.test(path) || path.includes("/")).map((path) => path.slice(path.lastIndexOf("*") + 1)), ...capturesOf(interpreted, words.join(" ")).flatMap((name) => [
		name,
		`${name}.js`,
		name.replace(/\.js$/, ".ts")
	])];
}
function scriptAt(path, folders) {
	const text = textAt(path);
	const isScript = scriptEnding.test(path) || text.startsWith("#!") || !/\.\w+$/.test(path);
	return text && isScript ? [{
		id: path,
		words: [withoutComments(text)],
		folders: [(0, node_path.dirname)(path), ...folders]
	}] : [];
}
function packageScriptsCalled(text, folder) {
	const names = argumentsOf(packageManagerCall, text);
	return (names.length > 0 ? packageScriptsIn(folder) : []).filter(([name]) => names.includes(name) || names.includes(name.replace(/^(?:pre|post)/, ""))).map(([name, line]) => ({
		id: `${folder} run ${name}`,
		words: [line],
		folders: [folder]
	}));
}
function rulesCalled(text, folder) {
	const names = argumentsOf(makeCall, text);
	if (names.length === 0) return [];
	return [...withoutComments([
		"GNUmakefile",
		"makefile",
		"Makefile"
	].map((name) => textAt((0, node_path.join)(folder, name))).find(Boolean) ?? "").matchAll(makeRule)].filter(([, targets = ""]) => targets.split(" ").some((name) => names.includes(name))).map(([, targets = "", needs = "", recipe = ""]) => ({
		id: `${folder} make ${targets}${needs}`,
		words: [`make ${needs}${recipe}`],
		folders: [folder]
	}));
}
function capturesOf(pattern, text) {
	return [...text.matchAll(pattern)].map(([, first, second]) => first ?? second ?? "");
}
function argumentsOf(call, text) {
	return capturesOf(call, text).flatMap((rest) => rest.match(/[^\s"'(),]+/g) ?? []);
}
function withoutComments(text) {
	return text.replace(/^[ \t]*(?:#|\/\/|\/?\*[* ]).*/gm, "");
}
function textAt(path) {
	try {
		return new TextDecoder().decode(require_files.readFileBytes(path, LARGEST_SCRIPT_BYTES / 2 ** 20)).replaceAll("\r\n", "\n");
	} catch {
		return "";
	}
}

// src/capabilities/process/footprint.ts
const pushInScript = new RegExp(`${/\bgit["',.\s[)}]{1,80}(?:-[^\n;&|]{0,200}[\s"'])?push\b/.source}|${/\b(?:semantic-release|release-it|lerna\S{0,20} (?:version|publish(?! from-)))(?![\w.-])/.source}`, "i");
function footprintOf(invocation) {
	const command = simpleCommandOf(invocation.words, invocation.env);
	const recognise = command && Object.hasOwn(knownCommands, command.program) && knownCommands[command.program];
	const known = recognise && recognise(command.args, invocation.cwd) || {};
	return {
		effect: {
			reads: readsOf(invocation, known),
			makesRefs: known.makesRefs ?? true,
			...known.repeat === "skips-existing" && { skipsExisting: true }
		},
		isSafeToRepeat: known.repeat !== void 0,
		afterRepeat: known.afterRepeat && command?.withArgs(known.afterRepeat),
		probe: command && known.probe && !isDryRun(command, invocation.env) ? {
			load: known.probe,
			command
		} : void 0,
		mayFailSilently: known.mayFailSilently === true,
		usesOidc: known.usesOidc === true,
		isOutward: command !== void 0 && isOutward(command, invocation.env)
	};
}
function readsOf(invocation, known = {}) {
	const { words, env } = invocation;
	const { readsOnly, readsRefsOf, alsoNames = [], images } = known;
	if (readsOnly) {
		const namesFile = require_named_paths.pathMatcher(() => readsOnly, invocation);
		const namesRef = readsRefsOf === void 0 ? void 0 : refMatcher(readsRefsOf, invocation);
		return {
			names: (entry) => namesFile(entry) || !!namesRef?.(entry) || !!images?.some((image) => require_workspace.imageEntry(image) === entry),
			...images && { images }
		};
	}
	const namesPath = require_named_paths.pathMatcher(() => [...require_named_paths.pathsInWords(words, env), ...alsoNames], invocation, { withFolders: true });
	const pushes = () => /\bgit\b[^\n;&|]*\bpush\b/.test(words.join(" ").replaceAll("\\\n", " "));
	let doScriptsPush;
	return {
		everything: true,
		names: (entry) => /(?:^|\/)\.git\//.test(entry) ? pushes() : namesPath(entry),
		scriptsPush: () => doScriptsPush ??= scriptsSay(pushInScript, words, env, invocation)
	};
}
function refMatcher(folder, folders) {
	return (entry) => {
		if (require_workspace.isRefEntry(entry)) return true;
		const inner = /^(.*\/)\.git\//.exec(entry)?.[1];
		return inner !== void 0 && require_named_paths.entriesOf(folder, folders).some((path) => `${path}/`.startsWith(inner));
	};
}

// src/capabilities/process/transcript.ts
const TAIL_CHARS = 2e3;
const TAIL_LINES = 20;
var Transcript = class {
	options;
	sizeBytes = 0;
	found = false;
	brokenAtMs;
	decoder = new node_string_decoder.StringDecoder("utf8");
	kept = "";
	lines = new require_whole_lines.WholeLines();
	unshown = [];
	showingFault;
	overlap = "";
	recent = [];
	recentChars = 0;
	constructor(options) {
		this.options = options;
	}
	get whole() {
		return this.kept && require_failure.withoutMaskCommands(this.kept);
	}
	get json() {
		try {
			return require_json.parseJson(this.whole?.trim() ?? "");
		} catch {
			return null;
		}
	}
	get tail() {
		this.options.secrets.learn(this.kept);
		return lastLines(this.options.secrets.redactText(this.recent.join("")), TAIL_CHARS, TAIL_LINES);
	}
	get openLine() {
		const { unfinished } = this.lines;
		return unfinished.includes("\n") ? "" : require_failure.withoutMaskCommands(unfinished);
	}
	write(chunk) {
		if (this.showingFault) throw this.showingFault.error;
		this.sizeBytes += chunk.length;
		if (this.sizeBytes > this.options.keepBytes) this.kept = void 0;
		this.take(this.decoder.write(chunk));
	}
	end() {
		this.take(this.decoder.end());
		this.emit(this.lines.flush());
		while (this.unshown.length > 0) this.showNext();
		if (this.showingFault) throw this.showingFault.error;
	}
	take(text) {
		if (this.kept !== void 0) this.kept += text;
		this.search(text);
		this.emit(this.lines.add(text));
		const part = this.lines.breakLongLine(this.options.secrets);
		if (part !== "") this.brokenAtMs = Date.now();
		this.emit(part);
	}
	search(text) {
		const { sought } = this.options;
		if (sought === void 0 || this.found) return;
		const window = this.overlap + text;
		this.found = window.includes(sought);
		this.overlap = window.slice(-sought.length);
	}
	emit(printed) {
		const lines = require_failure.withoutMaskCommands(printed, (secret) => this.options.secrets.add(secret, { isForRunner: true }));
		if (lines === "") return;
		if (this.options.onLines) {
			this.unshown.push(lines);
			setImmediate(() => setImmediate(() => this.showNext()));
		}
		this.recent.push(lines);
		this.recentChars += lines.length;
		while (this.recentChars - (this.recent[0]?.length ?? 0) > TAIL_CHARS) this.recentChars -= this.recent.shift()?.length ?? 0;
	}
	showNext() {
		const lines = this.unshown.shift()?.replaceAll("\r\n", "\n");
		try {
			if (lines !== void 0) this.options.onLines?.(lines.endsWith("\n") ? lines.slice(0, -1) : lines);
		} catch (error) {
			this.showingFault ??= { error };
		}
	}
};
function lastLines(redacted, mostChars, mostLines) {
	const text = redacted.trimEnd();
	return (text.length > mostChars ? text.slice(-mostChars).replace(/^[^\s"]+(?=[\s"])/, "") : text).split(/\r?\n/).slice(-mostLines).join("\n").trim();
}

// src/capabilities/process/task-process.ts
const KEPT_BYTES = 1048576;
async function runTaskProcess(launch, options, context, execution) {
	const { limits, commandLine, timeoutSeconds, heldBack = [] } = options;
	const printsSecrets = context.shared(tasksWithSecrets).has(context.taskId);
	let backlog;
	const show = (text, stream) => {
		const wait = context.log(text, stream);
		if (!(wait instanceof Promise)) return;
		const caughtUp = Promise.allSettled([wait]).then(() => {
			if (backlog === caughtUp) backlog = void 0;
		});
		backlog = caughtUp;
	};
	const transcribe = (stream, shown) => new Transcript({
		secrets: context.secrets,
		keepBytes: limits?.[`${stream}LimitBytes`] ?? KEPT_BYTES,
		onLines: shown && !printsSecrets ? (text) => show(text, stream) : void 0,
		sought: options.sought
	});
	const streams = {
		stdout: transcribe("stdout", !options.replies),
		stderr: transcribe("stderr", true)
	};
	let exitCode = null;
	const evidence = () => ({
		context: [
			["command", commandLine],
			...printsSecrets ? [hiddenOutput] : lastWords(streams, options.replies),
			...heldBack.length > 0 ? [heldBackLine(heldBack)] : []
		],
		failedOutput: {
			exitCode,
			stdoutTail: printsSecrets || options.replies ? "" : streams.stdout.tail,
			stderrTail: printsSecrets ? "" : streams.stderr.tail
		}
	});
	const { effectId, idempotencyKey, signal } = execution;
	const env = {
		...launch.env,
		[require_survivor.EFFECT_VARIABLE]: effectId,
		...idempotencyKey && { AGENTCTL_IDEMPOTENCY_KEY: idempotencyKey }
	};
	const onStart = (pid) => require_survivor.noteProcess(effectId, pid);
	const printedBytes = () => streams.stdout.sizeBytes + streams.stderr.sizeBytes;
	const onOutput = (chunk, stream) => {
		streams[stream].write(chunk);
		if (limits) checkLimit(limits, `${stream}LimitBytes`, streams[stream].sizeBytes);
		if (limits) checkLimit(limits, "combinedOutputLimitBytes", printedBytes());
		checkBudget(context, printedBytes());
	};
	try {
		const supervision = {
			signal,
			timeoutSeconds,
			onStart,
			onOutput,
			backlog: () => backlog
		};
		exitCode = await require_child.runChild({
			...launch,
			env
		}, supervision);
		streams.stdout.end();
		streams.stderr.end();
		return {
			...streams,
			exitCode,
			printsSecrets,
			evidence
		};
	} catch (error) {
		throw require_failure.withDetails(error, {
			...evidence(),
			findings: [{
				message: require_failure.TaskError.from(error).message,
				at: []
			}]
		});
	} finally {
		execution.spend({ processOutputBytes: printedBytes() });
	}
}
function exitFailure(program, exited, details = {}) {
	const message = `${program} exited with code ${exited.exitCode}`;
	return new require_failure.TaskError("error", message, {
		...exited.evidence(),
		findings: [{
			message,
			at: []
		}],
		outcome: "uncertain",
		transient: true,
		...details
	});
}
function expectFailure(program, exited, output, expect) {
	const endedWell = exited.exitCode === 0 || expect.acceptsOutcome(output);
	const ofExit = exitFailure(program, exited).details;
	const findings = [...endedWell || expect.statesOutcome ? [] : ofExit.findings ?? [], ...expect.judge(output)];
	return new require_failure.TaskError("assertion", require_kafka.summaryOf(findings), {
		...ofExit,
		...endedWell && {
			outcome: "applied",
			transient: false
		},
		findings,
		output: exited.printsSecrets ? { exitCode: exited.exitCode } : output
	});
}
function previewOfProcess() {
	return {
		status: "requires_execution",
		changed: false,
		predictability: "requires_execution"
	};
}
function commandLineOf(words) {
	return words.map((word) => /^[^\s"']+$/.test(word) ? word : JSON.stringify(word)).join(" ");
}
const hiddenOutput = ["output", "not shown, because the task declares secrets in it"];
function heldBackLine(names) {
	return ["held back", `${names.join(", ")} (to pass one on, name it under "env")`];
}
function tasksWithSecrets({ plan }) {
	return new Set(plan.tasks.filter(({ secrets }) => secrets?.length).map(({ id }) => id));
}
function lastWords({ stdout, stderr }, replies = false) {
	return [["stdout", replies ? "" : stdout.tail], ["stderr", stderr.tail]].filter(([, text]) => text !== "");
}
function checkLimit(limits, setting, sizeBytes) {
	if (sizeBytes <= limits[setting]) return;
	throw new require_failure.TaskError("error", `the process printed more than ${setting} (${limits[setting]} bytes)`, { hint: `Raise ${setting} on the action, or have the process print less.` });
}
function checkBudget({ plan }, sizeBytes) {
	const limit = plan.runtime.limits.processOutputBytes ?? 1e400;
	if (sizeBytes <= limit) return;
	throw new require_failure.TaskError("budget", `the processOutputBytes budget of ${limit} is exhausted`, { hint: "Raise runtime.budgets.maxProcessOutputBytes, or have the process print less." });
}

Object.defineProperty(exports, "Transcript", {
  enumerable: true,
  get: function () {
    return Transcript;
  }
});
Object.defineProperty(exports, "commandLineOf", {
  enumerable: true,
  get: function () {
    return commandLineOf;
  }
});
Object.defineProperty(exports, "exitFailure", {
  enumerable: true,
  get: function () {
    return exitFailure;
  }
});
Object.defineProperty(exports, "expectFailure", {
  enumerable: true,
  get: function () {
    return expectFailure;
  }
});
Object.defineProperty(exports, "footprintOf", {
  enumerable: true,
  get: function () {
    return footprintOf;
  }
});
Object.defineProperty(exports, "heldBackLine", {
  enumerable: true,
  get: function () {
    return heldBackLine;
  }
});
Object.defineProperty(exports, "lastLines", {
  enumerable: true,
  get: function () {
    return lastLines;
  }
});
Object.defineProperty(exports, "previewOfProcess", {
  enumerable: true,
  get: function () {
    return previewOfProcess;
  }
});
Object.defineProperty(exports, "readsOf", {
  enumerable: true,
  get: function () {
    return readsOf;
  }
});
Object.defineProperty(exports, "runTaskProcess", {
  enumerable: true,
  get: function () {
    return runTaskProcess;
  }
});
Object.defineProperty(exports, "scriptsSay", {
  enumerable: true,
  get: function () {
    return scriptsSay;
  }
});