"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs_promises = require("node:fs/promises");
let node_os = require("node:os");
let node_path = require("node:path");
const require_named_files = require("./named-files.js");

// src/capabilities/process/probes/twine.ts
const defaultUrls = {
	pypi: "https://upload.pypi.org/legacy/",
	testpypi: "https://test.pypi.org/legacy/"
};
const twineUpload = (options) => async (lookout) => {
	const index = await indexOf(options, lookout);
	const files = (await require_named_files.filesNamedBy(options.operands.slice(1), lookout.cwd)).filter((file) => !/\.(?:asc|attestation)$/.test(file));
	const projects = /* @__PURE__ */ new Map();
	const items = [];
	for (const file of files) {
		const name = (0, node_path.basename)(file);
		const project = projectOf(name);
		const listed = projects.get(project) ?? await filesOf(project, index, lookout);
		projects.set(project, listed);
		const fragment = listed.get(name.toLowerCase());
		const flaw = fragment !== void 0 && lookout.inDoubt ? await flawOf(file, fragment) : void 0;
		items.push({
			name,
			isThere: fragment !== void 0,
			flaw
		});
	}
	return { items };
};
function projectOf(fileName) {
	const [, name] = /^([\w.]+)-.*\.whl$/.exec(fileName) ?? /^([\w.-]+)-\d[^-]*\.(?:tar\.gz|zip)$/.exec(fileName) ?? [];
	if (name === void 0) throw new Error(`${fileName} is not named like a wheel or a source archive`);
	return normalised(name);
}
const normalised = (name) => name.toLowerCase().replace(/[-_.]+/g, "-").replace(/\/$/, "");
async function flawOf(file, fragment) {
	const [, algorithm, digest] = /^(sha256|sha512|md5)=(\w+)$/.exec(fragment) ?? [];
	if (algorithm === void 0) return "the index gives no digest to compare";
	return digest === await require_named_files.digestOfFile(file, algorithm) ? void 0 : "it is not the file here";
}
async function indexOf(options, { cwd, env }) {
	const setting = (variable, ...flags) => options.get(...flags) ?? (env[variable] || void 0);
	const givenUrl = setting("TWINE_REPOSITORY_URL", "--repository-url");
	const name = setting("TWINE_REPOSITORY", "-r", "--repository") ?? "pypi";
	const path = (options.get("--config-file") ?? "~/.pypirc").replace(/^~/, () => env.HOME ?? (0, node_os.homedir)());
	const section = givenUrl ? {} : sectionOf(await (0, node_fs_promises.readFile)((0, node_path.resolve)(cwd, path), "utf8").catch(() => ""), name);
	const uploadUrl = givenUrl ?? section.repository ?? defaultUrls[name];
	if (!uploadUrl || !/^https?:\/\//.test(uploadUrl)) throw new Error("the address of the repository is not known");
	const url = uploadUrl.replace("://upload.pypi.org/", "://pypi.org/").replace(/(?:\/legacy)?\/?$/, "/simple/");
	const isPublic = /^https:\/\/(?:test\.)?pypi\.org\//.test(url);
	const username = setting("TWINE_USERNAME", "-u", "--username") ?? section.username ?? "__token__";
	const password = setting("TWINE_PASSWORD", "-p", "--password") ?? section.password;
	return {
		url,
		isPublic,
		access: {
			user: password && !isPublic ? `${username}:${password}` : void 0,
			cacert: setting("TWINE_CERT", "--cert") ?? section.ca_cert ?? env.REQUESTS_CA_BUNDLE,
			cert: options.get("--client-cert") ?? section.client_cert
		}
	};
}
function sectionOf(ini, name) {
	const entries = [...(ini.split(/^(?=\[)/m).find((part) => part.startsWith(`[${name}]`)) ?? "").matchAll(/^[ \t]*(\w+)[ \t]*[=:](.*)$/gm)];
	return Object.fromEntries(entries.map(([, key = "", value = ""]) => [key.toLowerCase(), value.trim()]));
}
async function filesOf(project, index, lookout) {
	const { status, links } = await pageAt(`${project}/`, index, lookout);
	if (status === 200 && [...links.keys()].some((name) => /\.(?:whl|tar\.gz|zip)$/.test(name))) return links;
	if (![
		302,
		303,
		404
	].includes(status)) throw new Error(`the index did not list ${project} (status ${status})`);
	if (index.isPublic && status === 404) return /* @__PURE__ */ new Map();
	const all = index.access.user ? await pageAt("", index, lookout) : void 0;
	if (all?.status === 200 && ![...all.links.keys()].map(normalised).includes(project)) return /* @__PURE__ */ new Map();
	throw new Error(`the index shows no ${project}, but may be hiding it`);
}
async function pageAt(path, { url, access }, lookout) {
	const stdin = Object.entries({
		...access,
		url: url + path,
		header: "Accept: text/html"
	}).map(([name, value]) => value ? `${name} = ${JSON.stringify(value)}\n` : "").join("");
	const { exitCode, stdout } = await lookout.run([
		"curl",
		"--disable",
		"--silent",
		"--globoff",
		"--write-out",
		"\n%{http_code}",
		"--config",
		"-"
	], { stdin });
	if (exitCode !== 0) throw new Error(`the index could not be read: curl exited with code ${exitCode}`);
	const anchors = [...stdout.matchAll(/<a\s[^<]*?href=["'][^"'#]*#?([^"']*)["'][^<]*>([^<>]*)<\/a>/gi)];
	const links = new Map(anchors.map(([, fragment = "", text = ""]) => [text.trim().toLowerCase(), fragment]));
	return {
		status: Number(stdout.slice(-3)),
		links
	};
}

exports.twineUpload = twineUpload;