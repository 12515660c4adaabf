"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_labels = require("./labels.js");
const require_attempt = require("./attempt.js");
const require_look_ahead = require("./look-ahead.js");
const require_history = require("./history.js");
const require_known_secrets = require("./known-secrets.js");
const require_size = require("./size.js");
const require_render = require("./render.js");
const require_list_items = require("./list-items.js");

// src/recovery/lists.ts
function planList(situation, list, { fresh, given, identify }) {
	const expand = (entries) => ({
		action: "expand",
		entries
	});
	if (situation.attempt === 1) return expand(fresh);
	const parent = situation.graph.find(list.work.parent) ?? list;
	const twins = require_attempt.twinsOf(situation, list);
	const unless = (concern, proceed, skip = proceed) => {
		const [answer] = twins.flatMap((twin) => require_attempt.answerTo(situation, situation.graph.find(twin.work.parent) ?? twin, concern) ?? []);
		return answer ? expand(answer === "skip" ? skip : proceed) : {
			action: "ask",
			concern
		};
	};
	const lost = require_attempt.gapConcern(situation, list, twins);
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
		applied: [require_attempt.firstGuarded(situation, list) ?? pin?.mutation ?? parent.id],
		attempt: record?.attempt ?? pin?.attempt ?? 0,
		about: [],
		change
	});
	const isLost = sources.some((source) => source.giver && require_attempt.lostPinOf(situation, source));
	const kept = require_attempt.isFromTask(situation, list) ? identify(record ? record.items : isLost ? void 0 : given) : void 0;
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
	const [record] = require_attempt.recordsOf(situation, list, twins).sort((left, right) => right.attempt - left.attempt);
	if (!record) return void 0;
	const isLifted = require_look_ahead.listSourcesOf(situation, list).some(({ giver }) => giver && require_history.standingOf(situation, giver).voidedThrough >= record.attempt);
	const isPinned = (twin) => require_attempt.isNeverSkipped(situation, twin) || require_attempt.firstGuarded(situation, twin);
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
	const given = require_render.render(source, values.lookupFor(list));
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
	const pattern = require_labels.patternOfList(list, plan.tasks);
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
	const isPublic = isKept && live.remote?.withholds === true && require_attempt.isFromTask(situation, list);
	require_attempt.recordList(live, parent, {
		itemIds: children.map(({ itemId }) => itemId),
		...isPublic ? { publicItems: items } : isKept && { items }
	});
	live.onGrowth?.();
}
function assertWithinBudgets({ plan }, list, tasks) {
	for (const [dimension, needed] of Object.entries(require_size.graphSize(tasks))) {
		const limit = plan.runtime.graphLimits?.[dimension] ?? 1e400;
		if (needed <= limit) continue;
		const message = `${require_known_secrets.budgetOf(dimension)} is ${limit}, and with this list the plan needs ${needed}`;
		throw new require_failure.TaskError("budget", message, require_list_items.listFault(list, message).details);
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