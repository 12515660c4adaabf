"use strict";

const require_failure = require("./failure.js");
const require_digest = require("./digest.js");
const require_templates = require("./templates.js");
const require_labels = require("./labels.js");

// src/workflow/digests.ts
const unmasked = Symbol("digests over secrets");
function withDigests(compiled, { document, files, overrides }, secretsOf) {
	const digestsOver = (...variables) => {
		const workflowDigest = require_digest.digestOf([document, ...variables]);
		return {
			workflowDigest,
			planDigest: require_digest.planDigestOf(workflowDigest, compiled.tasks)
		};
	};
	const digests = digestsOver(files, overrides);
	const plan = {
		...compiled,
		...digests
	};
	const variableFiles = Object.entries(files).filter(([, content]) => typeof content === "object");
	if (variableFiles.length === 0 && Object.keys(overrides).length === 0) return plan;
	const [secrets, masker] = [secretsOf?.(plan), new require_failure.Masker()];
	const mask = (variables) => masker.redact(secrets?.redactWritten(variables) ?? variables);
	const maskedFiles = Object.fromEntries(variableFiles.map(([name, content]) => [name, mask(content)]));
	return {
		...plan,
		...digestsOver({
			...files,
			...maskedFiles
		}, mask(overrides)),
		[unmasked]: digests
	};
}
function isPlanOf(plan, recorded) {
	return [plan, plan[unmasked]].some((digests) => digests?.planDigest === recorded.planDigest);
}
function isWorkflowOf(plan, recorded) {
	return [plan, plan[unmasked]].some((digests) => digests?.workflowDigest === recorded.workflowDigest);
}

// src/workflow/locate.ts
const parsed = /* @__PURE__ */ new WeakMap();
const compiled = /* @__PURE__ */ new WeakMap();
function offerDocuments(sources, documents) {
	compiled.set(sources, new WeakRef(documents));
}
async function locate(sources, { file, path }, at = []) {
	const text = Object.hasOwn(sources, file) ? sources[file] : void 0;
	if (text === void 0) return void 0;
	const documents = parsed.get(sources) ?? compiled.get(sources)?.deref() ?? /* @__PURE__ */ new Map();
	parsed.set(sources, documents);
	const document = documents.get(file) ?? (await Promise.resolve().then(() => require("./document.js")).then((n) => n.document_exports)).parseYaml(text, file);
	documents.set(file, document);
	return document.locate([...path, ...at]);
}

// src/workflow/tasks/steps.ts
function withIds(steps) {
	const taken = new Set(steps.map((step) => step?.id));
	return steps.map((step, index) => {
		let id = `step-${index + 1}`;
		while (taken.has(id)) id += "_";
		return step && {
			...step,
			id: step.id ?? id
		};
	});
}
var StepOrder = class {
	written;
	faults;
	later;
	previous;
	lastOrdinary;
	constructor(written, faults) {
		this.written = written;
		this.faults = faults;
		this.later = new Set(written.flatMap((step) => step?.id ?? []));
	}
	place(step, index, origin, drafts) {
		const isUnnamed = this.written[index]?.id === void 0;
		if (isUnnamed) this.refuseKnownMutation(step, origin);
		const earlier = new Set([this.lastOrdinary, this.previous].filter((id) => id !== void 0));
		const own = new Set(drafts.map(({ task }) => task.id));
		this.later.delete(step.id);
		for (const draft of drafts) {
			this.refuseLaterSteps(draft);
			const { task } = draft;
			task.step = true;
			if (isUnnamed) task.unnamed = true;
			const listId = task.stamp && require_labels.listIdOf(task.stamp.parent);
			if (task.needs.some((id) => own.has(id) && id !== listId)) continue;
			task.follows = [...earlier].filter((id) => !task.needs.includes(id));
			task.needs = [...task.needs, ...task.follows];
		}
		this.previous = step.id;
		if (!step.always && !step.teardown) this.lastOrdinary = step.id;
	}
	refuseKnownMutation({ once, run, scope }, origin) {
		if (!(once === void 0 ? run !== void 0 && scope === "external" : scope !== "runner") || this.faults.isLost(require_templates.at(origin, "id"))) return;
		this.faults.invalid(origin, NEEDS_ID, "add one, such as \"id: publish\"");
	}
	refuseLaterSteps(draft) {
		draft.mentions = draft.mentions.filter(({ id, origin, as }) => {
			if (as === "name" || !this.later.has(id)) return true;
			this.faults.error("missing_reference", origin, `"${id}" is a later step`, "move it above this one");
			return false;
		});
		draft.task.needs = draft.task.needs.filter((id) => !this.later.has(id));
	}
};
const NEEDS_ID = "this step changes the outside world, so it needs an \"id\" for a re-run to know it by";
const NEEDS_ID_HINT = "Add an id. If what it changes is thrown away with the runner, say \"scope: runner\" on the step or its service.";

Object.defineProperty(exports, "NEEDS_ID", {
  enumerable: true,
  get: function () {
    return NEEDS_ID;
  }
});
Object.defineProperty(exports, "NEEDS_ID_HINT", {
  enumerable: true,
  get: function () {
    return NEEDS_ID_HINT;
  }
});
Object.defineProperty(exports, "StepOrder", {
  enumerable: true,
  get: function () {
    return StepOrder;
  }
});
Object.defineProperty(exports, "isPlanOf", {
  enumerable: true,
  get: function () {
    return isPlanOf;
  }
});
Object.defineProperty(exports, "isWorkflowOf", {
  enumerable: true,
  get: function () {
    return isWorkflowOf;
  }
});
Object.defineProperty(exports, "locate", {
  enumerable: true,
  get: function () {
    return locate;
  }
});
Object.defineProperty(exports, "offerDocuments", {
  enumerable: true,
  get: function () {
    return offerDocuments;
  }
});
Object.defineProperty(exports, "withDigests", {
  enumerable: true,
  get: function () {
    return withDigests;
  }
});
Object.defineProperty(exports, "withIds", {
  enumerable: true,
  get: function () {
    return withIds;
  }
});