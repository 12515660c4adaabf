"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_labels = require("./labels.js");
const require_list_twins = require("./list-twins.js");
const require_attempt = require("./attempt.js");
const require_decision = require("./decision.js");
const require_run = require("./run.js");
const require_situation = require("./situation.js");
const require_look_ahead = require("./look-ahead.js");
const require_history = require("./history.js");
const require_size = require("./size.js");
const require_task_templates = require("./task-templates.js");
const require_list_items = require("./list-items.js");

// src/recovery/list-gaps.ts
function gapConcern(situation, list, twins) {
	const { run } = situation;
	const { results } = require_run.historyOf(run, list.id);
	const acting = twins.filter((twin) => mayHaveActed(situation, twin));
	const knownThrough = Math.max(0, ...require_list_twins.recordsOf(situation, list, acting).map(({ attempt }) => attempt));
	const open = require_situation.gapsOf(situation).filter((gap) => gap > knownThrough && !results.some(({ attempt }) => attempt === gap));
	const mayDiffer = list.work.isFile ? require_look_ahead.preparersOf(situation, list).length > 0 : require_list_twins.isFromTask(situation, list);
	if (open.length === 0 || !mayDiffer || !acting.includes(list)) return void 0;
	const attempt = Math.max(...open);
	const startedOver = Math.max(0, ...run.answers.flatMap(({ verb, through }) => verb === "start-over" ? through : []));
	if (startedOver >= attempt) return void 0;
	const answers = run.answers.filter(({ verb, taskId }) => require_decision.answersConcern(verb) && twins.some(({ work }) => work.parent === taskId));
	const wasPinned = knownThrough > 0 && twins.some((twin) => require_attempt.isNeverSkipped(situation, twin));
	const mayHaveGrown = answers.some(({ verb, through }) => verb === "proceed" && through >= knownThrough && through < attempt);
	if (wasPinned && !mayHaveGrown) return void 0;
	return {
		reason: "list",
		applied: [],
		attempt,
		about: [],
		change: "unknown",
		answeredSince: Math.max(startedOver + 1, knownThrough + 1, ...answers.map(({ through }) => through))
	};
}
function mayHaveActed(situation, list) {
	const { pattern = situation.graph.plan.tasks, parent } = list.work;
	return require_list_twins.firstGuarded(situation, list) !== void 0 || pattern.some(({ id, stamp }) => stamp?.parent === parent && situation.mayOutlastRunner(id));
}

// src/recovery/lists.ts
function planList(situation, list, { fresh, given, identify }) {
	const expand = (entries) => ({
		action: "expand",
		entries
	});
	if (situation.attempt === 1) return expand(fresh);
	const parent = situation.graph.find(list.work.parent) ?? list;
	const twins = require_list_twins.twinsOf(situation, list);
	const unless = (concern, proceed, skip = proceed) => {
		const [answer] = twins.flatMap((twin) => require_attempt.answerTo(situation, situation.graph.find(twin.work.parent) ?? twin, concern) ?? []);
		return answer ? expand(answer === "skip" ? skip : proceed) : {
			action: "ask",
			concern
		};
	};
	const lost = gapConcern(situation, list, twins);
	if (lost) return unless({
		...lost,
		items: shownOf(fresh)
	}, fresh);
	const sources = require_look_ahead.listSourcesOf(situation, list);
	const record = pinnedRecordOf(situation, list, twins);
	const [pin] = sources.flatMap((source) => (source.giver && require_attempt.brokenPinOf(situation, source)) ?? []);
	if (!record && !pin) return expand(fresh);
	const concernOf = (change) => ({
		reason: "list",
		applied: [require_list_twins.firstGuarded(situation, list) ?? pin?.mutation ?? parent.id],
		attempt: record?.attempt ?? pin?.attempt ?? 0,
		about: [],
		change
	});
	const isLost = sources.some((source) => source.giver && require_attempt.lostPinOf(situation, source));
	const kept = require_list_twins.isFromTask(situation, list) ? identify(record ? record.items : isLost ? void 0 : given) : void 0;
	const earlierIds = kept?.map(({ itemId }) => itemId) ?? record?.itemIds;
	const matters = require_attempt.mutationRemainsBelow(situation, list) || list.always === true || fresh.length > 0;
	if (!earlierIds) return matters ? unless(concernOf("unknown"), fresh) : expand(fresh);
	const earlier = new Set(earlierIds);
	const now = new Set(fresh.map(({ itemId }) => itemId));
	const added = fresh.filter(({ itemId }) => !earlier.has(itemId));
	const grown = {
		...concernOf("grown"),
		items: shownOf(added),
		answeredSince: 0
	};
	if (!kept) {
		if (earlierIds.some((itemId) => !now.has(itemId)) && require_attempt.mutationRemainsBelow(situation, list)) return unless(concernOf("shrunk"), fresh);
		const known = fresh.filter(({ itemId }) => earlier.has(itemId));
		return added.length > 0 ? unless(grown, fresh, known) : expand(fresh);
	}
	if (pin && !isLost && !require_look_ahead.directSourceOf(situation, list) && !sources.every(({ giver }) => giver?.precondition ?? !giver)) return unless(concernOf("hidden"), kept);
	if (added.length === 0) return expand(kept);
	const keptById = new Map(kept.map((entry) => [entry.itemId, entry]));
	return unless(grown, [...kept.filter(({ itemId }) => !now.has(itemId)), ...fresh.map((each) => keptById.get(each.itemId) ?? each)], kept);
}
function shownOf(entries) {
	return entries.map(({ shown = null }) => shown);
}
function pinnedRecordOf(situation, list, twins) {
	const [record] = require_list_twins.recordsOf(situation, list, twins).sort((left, right) => right.attempt - left.attempt);
	if (!record) return void 0;
	const isLifted = require_look_ahead.listSourcesOf(situation, list).some(({ giver }) => giver && require_history.standingOf(situation, giver).voidedThrough >= record.attempt);
	const isPinned = (twin) => require_attempt.isNeverSkipped(situation, twin) || require_list_twins.firstGuarded(situation, twin);
	return !isLifted && twins.some(isPinned) ? record : void 0;
}

// src/engine/list-task.ts
async function runList(live, list) {
	const { context, values, situation, graph } = live;
	const { source, parent, isFile } = list.work;
	if (live.preview && isFile && graph.hasAncestor(list, ({ id }) => values.productOf(id)?.unpredictable === true)) throw new require_look_ahead.Unpredictable();
	const direct = require_look_ahead.directSourceOf(situation, list);
	const reading = direct ? {
		...list,
		work: {
			...list.work,
			source: { expression: { path: direct } }
		}
	} : list;
	const items = await require_list_items.readItems(context, reading, values.freshLookupFor(list));
	const given = require_task_templates.render(source, values.lookupFor(list));
	if (require_failure.isMasked(items) && require_failure.isMasked(given)) throw require_list_items.listFault(list, "the list holds a value that was a secret, and was not kept");
	const isWhole = (earlier) => !require_failure.isMasked(earlier) && context.secrets.redact(earlier) === earlier;
	const fresh = require_list_items.childrenOf(context, list, items);
	const ruling = planList(situation, list, {
		fresh,
		given,
		identify: (earlier) => Array.isArray(earlier) && isWhole(earlier) ? require_list_items.childrenOf(context, list, earlier) : void 0
	});
	if (ruling.action === "ask") {
		const { concern } = ruling;
		require_attempt.askAbout(live, graph.find(parent) ?? list, concern, concern.change === "grown" ? ["proceed", "skip"] : ["proceed"]);
		require_attempt.blockTask(live, list, concern.reason);
		return;
	}
	await expand(live, list, ruling.entries);
	const reason = ruling.entries === fresh ? void 0 : "it keeps the items that an earlier attempt started on";
	require_attempt.endTask(live, list, {
		nature: "pure",
		reason
	}, { output: { count: ruling.entries.length } });
}
async function expand(live, list, children) {
	const { plan, situation, session } = live;
	const { parent } = list.work;
	const pattern = list.work.pattern ?? plan.tasks.filter(({ stamp }) => stamp?.parent === parent);
	if (children.length === 0 && require_labels.checksOnly(pattern, session.host.kinds)) {
		const whole = live.whole ?? live;
		if (![...(await require_look_ahead.foreseePlan(session, {
			...whole,
			plan: {
				...whole.plan,
				tasks: pattern
			}
		})).values()].some((subject) => subject?.nature === "external")) throw require_list_items.listFault(list, "the list is empty, so the assertion would check nothing", "If the task changes the outside world, say \"scope: external\".");
	}
	if (children.length * pattern.length > 1e5) throw require_list_items.listFault(list, `its ${children.length} items make more than the limit of ${require_labels.MAX_TASKS} tasks`);
	await require_attempt.grow(live, list, children, (tasks) => assertWithinBudgets(live, list, tasks));
	const items = children.map(({ item }) => item);
	const isKept = live.ledger.secrets.redact(items) === items;
	const isPublic = isKept && live.remote?.withholds === true && require_list_twins.isFromTask(situation, list);
	require_attempt.recordList(live, parent, {
		itemIds: children.map(({ itemId }) => itemId),
		...isPublic ? { publicItems: items } : isKept && { items }
	});
	live.onGrowth?.();
}
function assertWithinBudgets({ plan }, list, tasks) {
	const size = require_size.graphSize(tasks);
	const budgets = {
		tasks: "maxTasks",
		expansionItems: "maxExpansionItems",
		loopIterations: "maxLoopIterations"
	};
	for (const dimension of [
		"tasks",
		"expansionItems",
		"loopIterations"
	]) {
		const limit = plan.runtime.graphLimits?.[dimension] ?? 1e400;
		if (size[dimension] <= limit) continue;
		const { message, details } = require_list_items.listFault(list, `${budgets[dimension]} is ${limit}, and with this list the plan needs ${size[dimension]}`);
		throw new require_failure.TaskError("budget", message, details);
	}
}
async function recallItems(live) {
	const { context, values, situation, plan } = live;
	for (const list of plan.tasks.filter(require_labels.isList)) {
		if (values.productOf(list.id)?.output !== void 0 && !live.compensateOnly) continue;
		const children = await require_list_items.recalledChildren(context.of(list), list, situation.run, values);
		if (children) await require_attempt.grow(live, list, children);
	}
}

exports.recallItems = recallItems;
exports.runList = runList;