"use strict";

let node_path = require("node:path");
const require_render = require("./render.js");

// src/engine/run-context.ts
function openContext(session, plan, place, whole) {
	const { host, history } = session;
	const ofFiles = /* @__PURE__ */ new Map();
	let closing;
	const shared = /* @__PURE__ */ new Map();
	const closers = [];
	const resolved = /* @__PURE__ */ new Map();
	const context = {
		plan,
		place,
		env: host.env,
		githubToken: host.githubToken,
		databasePath: history.path,
		files: history.files,
		kinds: host.kinds,
		secrets: host.secrets,
		resolveSecret(reference, { granted = false } = {}) {
			const read = async () => {
				const value = await host.readSecret(reference, context, granted);
				host.secrets.add(value);
				return value;
			};
			if (!("env" in reference)) return read();
			const key = `${String(granted)}:${reference.env}`;
			const value = resolved.get(key) ?? read();
			resolved.set(key, value);
			return value;
		},
		shared(create, close) {
			if (shared.has(create)) return shared.get(create);
			const value = create(context);
			shared.set(create, value);
			if (close) closers.push(() => close(value));
			return value;
		},
		sharedByAllFiles: (create, close) => (whole ?? context).shared(create, close),
		of({ file = "" }) {
			const found = require_render.filesOf(plan).get(file);
			if (!found) return context;
			const own = ofFiles.get(file) ?? openContext(session, found.plan, {
				...place,
				base: (0, node_path.resolve)(place.base, found.base)
			}, context);
			ofFiles.set(file, own);
			return own;
		},
		async close() {
			await Promise.all([...ofFiles.values()].map((own) => own.close()));
			shared.clear();
			for (const close of closers.splice(0).reverse()) closing = Promise.allSettled([Promise.resolve(closing).then(close)]);
			await closing;
		}
	};
	return context;
}
function openDryContext(session, plan, place) {
	const dry = ({ policy, ...rest }) => ({
		...rest,
		policy: {
			...policy,
			network: {
				...policy.network,
				customCa: void 0
			}
		}
	});
	const files = plan.files?.map((file) => ({
		...file,
		settings: dry(file.settings)
	}));
	return openContext(session, {
		...dry(plan),
		files
	}, place);
}

Object.defineProperty(exports, "openContext", {
  enumerable: true,
  get: function () {
    return openContext;
  }
});
Object.defineProperty(exports, "openDryContext", {
  enumerable: true,
  get: function () {
    return openDryContext;
  }
});