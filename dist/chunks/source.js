"use strict";

let node_path = require("node:path");
const require_templates = require("./templates.js");

// src/workflow/packs/source.ts
const DEFAULT_MANIFEST = "agentctl.pack.yaml";
const forms = [
	"path",
	"git rev",
	"git manifest rev",
	"integrity url",
	"integrity manifest url"
];
function sourceOf(reference, origin, faults, within) {
	const refuse = (place, message) => faults.fatal("schema_violation", place, message);
	const { source, path: olderPath, integrity: olderIntegrity } = reference;
	if (!source) {
		if (olderPath === void 0 || olderIntegrity === void 0) return refuse(origin, "a pack needs a \"source\", or else \"path\" and \"integrity\"");
		return { path: innerPath(olderPath, require_templates.at(origin, "path"), faults) };
	}
	if ((olderPath ?? olderIntegrity) !== void 0) refuse(origin, "\"path\" and \"integrity\" belong inside \"source\"");
	const here = require_templates.at(origin, "source");
	if (!forms.includes(Object.keys(source).sort().join(" "))) refuse(here, "a source is {path}, {git, rev} or {url, integrity}, and the last two may add \"manifest\"");
	const { path, git, rev = "", url = "", integrity = "" } = source;
	if (path !== void 0) {
		const inner = innerPath(path, require_templates.at(here, "path"), faults);
		return within ? {
			...within,
			manifest: inner
		} : { path: inner };
	}
	const manifest = innerPath(source.manifest ?? DEFAULT_MANIFEST, require_templates.at(here, "manifest"), faults);
	const fault = git === void 0 ? urlFault(url, "http:") : urlFault(git, "file:");
	if (fault) refuse(require_templates.at(here, git === void 0 ? "url" : "git"), fault);
	return git === void 0 ? {
		url,
		integrity,
		manifest
	} : {
		git,
		rev: rev.toLowerCase(),
		manifest
	};
}
function innerPath(path, origin, faults) {
	if (!staysInside(path)) faults.fatal("schema_violation", origin, "this must be a relative path with forward slashes and no \"..\"");
	return node_path.posix.normalize(path);
}
function staysInside(path) {
	return !node_path.win32.isAbsolute(path) && !/\\|^[a-z]:|\p{Cc}/iu.test(path) && !path.split("/").includes("..");
}
function manifestPathOf(source) {
	return "path" in source ? source.path : source.manifest;
}
function mayServeArchive({ protocol, hostname }) {
	const isLoopback = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
	return protocol === "https:" || protocol === "http:" && isLoopback;
}
function urlFault(text, otherScheme) {
	const url = URL.parse(text);
	if (!url || !["https:", otherScheme].includes(url.protocol) || url.protocol === "http:" && !mayServeArchive(url)) return `this must be an https URL, or ${otherScheme === "file:" ? "a file URL" : "an http URL on loopback"}`;
	if (url.username || url.password || /[?#]/.test(text)) return "a pack's URL cannot hold credentials, a query or a fragment";
}

Object.defineProperty(exports, "innerPath", {
  enumerable: true,
  get: function () {
    return innerPath;
  }
});
Object.defineProperty(exports, "manifestPathOf", {
  enumerable: true,
  get: function () {
    return manifestPathOf;
  }
});
Object.defineProperty(exports, "mayServeArchive", {
  enumerable: true,
  get: function () {
    return mayServeArchive;
  }
});
Object.defineProperty(exports, "sourceOf", {
  enumerable: true,
  get: function () {
    return sourceOf;
  }
});
Object.defineProperty(exports, "staysInside", {
  enumerable: true,
  get: function () {
    return staysInside;
  }
});