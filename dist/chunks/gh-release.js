"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_lookout = require("./lookout.js");
const require_named_files = require("./named-files.js");

// src/capabilities/process/probes/gh-release.ts
const mapsIn = (value) => Array.isArray(value) ? value.map(require_lookout.mapIn) : [];
const ghReleaseCreate = (options) => async (lookout) => {
	const [, , tag = ""] = options.operands;
	const name = `the release ${tag}`;
	const repository = options.get("-R", "--repo");
	const ask = (...args) => lookout.askTool([
		"release",
		...args,
		...repository ? ["--repo", repository] : []
	]);
	const viewed = await ask("view", tag, "--json", "assets,body,isDraft,isPrerelease,name,url");
	if (viewed.exitCode === 0) {
		const release = require_lookout.mapIn(require_lookout.jsonIn(viewed.stdout));
		return {
			items: [{
				name,
				isThere: true,
				...await faultsOf(release, options, lookout)
			}],
			stdout: require_lookout.textIn(release.url)
		};
	}
	const listed = /^release not found$/m.test(viewed.stderr) && await ask("list", "--json", "tagName");
	const releases = listed && listed.exitCode === 0 ? require_lookout.jsonIn(listed.stdout) : void 0;
	if (!Array.isArray(releases) || mapsIn(releases).some(({ tagName }) => tagName === tag)) throw new Error(`gh could not tell whether there is a release ${tag}`);
	return { items: [{
		name,
		isThere: false
	}] };
};
async function faultsOf(release, options, { cwd, inDoubt }) {
	const faults = inDoubt ? await differencesOf(release, options, cwd) : {};
	if (release.isDraft === false) return faults;
	if (!faults.lacks?.length) return { flaw: "it is a draft: finish it or delete it" };
	return { flaw: `it is a draft without ${faults.lacks.join(", ")}. Upload the rest by hand, publish it, and then answer applied.` };
}
async function differencesOf(release, options, cwd) {
	const title = options.get("-t", "--title");
	if (title && release.name !== title || release.isPrerelease !== (options.get("-p", "--prerelease") === "true")) return { flaw: `its title or its mark as a prerelease differs, so it may be someone else's` };
	const notes = options.get("-n", "--notes") ?? "";
	if (!unwrapped(require_lookout.textIn(release.body) ?? "").includes(unwrapped(notes))) return { flaw: `its notes differ, so it may be someone else's` };
	const patterns = options.operands.slice(3).map((word) => word.replace(/(?<=.)#.*/s, ""));
	const lacks = [];
	for (const file of await require_named_files.filesNamedBy(patterns, cwd)) {
		const asset = mapsIn(release.assets).find(({ name }) => plain(require_lookout.textIn(name) ?? "") === plain((0, node_path.basename)(file)));
		if (asset?.state !== "uploaded") {
			lacks.push((0, node_path.basename)(file));
			continue;
		}
		if (!(require_lookout.textIn(asset.digest) ? asset.digest === `sha256:${await require_named_files.digestOfFile(file, "sha256")}` : asset.size === (await (0, node_fs_promises.stat)(file)).size)) return { flaw: `its ${(0, node_path.basename)(file)} is not the one here` };
	}
	return { lacks };
}
const unwrapped = (text) => text.replace(/\s+/g, " ").trim();
const plain = (name) => name.replace(/[^\w-]+/g, ".");

exports.ghReleaseCreate = ghReleaseCreate;