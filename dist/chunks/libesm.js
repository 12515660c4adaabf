"use strict";

// node_modules/diff/libesm/util/yield.js
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
function enqueueTask(callback) {
	if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
		lastSetTimeoutTime = Date.now();
		setTimeout(callback, 0);
		return;
	}
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = () => {
		port1.close();
		callback();
	};
	port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class Diff {
	diff(oldStr, newStr, options = {}) {
		let callback;
		if (typeof options === "function") {
			callback = options;
			options = {};
		} else if ("callback" in options) callback = options.callback;
		const oldString = this.castInput(oldStr, options);
		const newString = this.castInput(newStr, options);
		const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
		const newTokens = this.removeEmpty(this.tokenize(newString, options));
		return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
	}
	diffWithOptionsObj(oldTokens, newTokens, options, callback) {
		var _a;
		const done = (lastComponent) => {
			let components = [];
			for (let component = lastComponent; component;) {
				const previous = component.previousComponent;
				delete component.previousComponent;
				components.push(component);
				component = previous;
			}
			components.reverse();
			if (plan) components = this.expandDiscarded(components, plan, options);
			let value = this.buildValues(components, newTokens, oldTokens);
			value = this.postProcess(value, options);
			if (callback) {
				enqueueTask(function() {
					callback(value);
				});
				return;
			} else return value;
		};
		let editLength = 1;
		let maxEditLength = oldTokens.length + newTokens.length;
		if (options.maxEditLength != null) maxEditLength = Math.min(maxEditLength, options.maxEditLength);
		const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : 1e400;
		const abortAfterTimestamp = Date.now() + maxExecutionTime;
		const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
		const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
		const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
		const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
		const newLen = newNormalized.length, oldLen = oldNormalized.length;
		if (plan) maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
		if (maxEditLength < 0) {
			if (callback) enqueueTask(function() {
				callback(void 0);
			});
			return;
		}
		const initialPath = {
			oldPos: -1,
			lastComponent: void 0
		};
		let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
		if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(initialPath.lastComponent);
		const offset = newLen + 1;
		const bestPath = new Array(oldLen + newLen + 3);
		bestPath[offset] = initialPath;
		let minDiagonalToConsider = -1e400, maxDiagonalToConsider = 1e400;
		if (initialPath.oldPos + 1 >= oldLen) maxDiagonalToConsider = -1;
		if (newPos + 1 >= newLen) minDiagonalToConsider = 1;
		const execEditLength = () => {
			for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
				let basePath;
				const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
				if (removePath) bestPath[offset + k - 1] = void 0;
				const canAdd = addPath && addPath.oldPos - k < newLen;
				const canRemove = removePath && removePath.oldPos + 1 < oldLen;
				if (!canAdd && !canRemove) {
					bestPath[offset + k] = void 0;
					continue;
				}
				if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) basePath = this.addToPath(addPath, true, false, 0, options);
				else basePath = this.addToPath(removePath, false, true, 1, options);
				newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
				if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(basePath.lastComponent) || true;
				else {
					bestPath[offset + k] = basePath;
					if (basePath.oldPos + 1 >= oldLen) maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
					if (newPos + 1 >= newLen) minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
				}
			}
			editLength++;
		};
		if (callback) (function exec() {
			enqueueTask(function() {
				if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) return callback(void 0);
				if (!execEditLength()) exec();
			});
		})();
		else while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
			const ret = execEditLength();
			if (ret) return ret;
		}
	}
	addToPath(path, added, removed, oldPosInc, options) {
		const last = path.lastComponent;
		if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: last.count + 1,
				added,
				removed,
				previousComponent: last.previousComponent
			}
		};
		else return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: 1,
				added,
				removed,
				previousComponent: last
			}
		};
	}
	extractCommon(basePath, newTokens, oldTokens, k, options) {
		const newLen = newTokens.length, oldLen = oldTokens.length;
		let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
		while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
			newPos++;
			oldPos++;
			commonCount++;
			if (options.oneChangePerToken) basePath.lastComponent = {
				count: 1,
				previousComponent: basePath.lastComponent,
				added: false,
				removed: false
			};
		}
		if (commonCount && !options.oneChangePerToken) basePath.lastComponent = {
			count: commonCount,
			previousComponent: basePath.lastComponent,
			added: false,
			removed: false
		};
		basePath.oldPos = oldPos;
		return newPos;
	}
	equals(left, right, options) {
		if (options.comparator) return options.comparator(left, right);
		else return left === right;
	}
	normalizeToken(token, options) {
		if (options.ignoreCase && typeof token === "string") return token.toLowerCase();
		return token;
	}
	buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
		if (options.comparator) return;
		if (this.equals !== Diff.prototype.equals) return;
		const minLen = Math.min(oldNormalized.length, newNormalized.length);
		let prefixLen = 0;
		while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) prefixLen++;
		const oldValues = /* @__PURE__ */ new Set();
		for (let i = prefixLen; i < oldNormalized.length; i++) oldValues.add(oldNormalized[i]);
		const newValues = /* @__PURE__ */ new Set();
		for (let i = prefixLen; i < newNormalized.length; i++) newValues.add(newNormalized[i]);
		function buildSkeleton(norm, otherValues) {
			const skNorm = [];
			const skToOrig = [];
			for (let i = prefixLen; i < norm.length; i++) if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
				skNorm.push(norm[i]);
				skToOrig.push(i);
			}
			return {
				skNorm,
				skToOrig
			};
		}
		const oldS = buildSkeleton(oldNormalized, newValues);
		const newS = buildSkeleton(newNormalized, oldValues);
		return {
			prefixLen,
			discard: {
				oldSkNorm: oldS.skNorm,
				newSkNorm: newS.skNorm,
				oldSkToOrig: oldS.skToOrig,
				newSkToOrig: newS.skToOrig,
				discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
				discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
			}
		};
	}
	expandDiscarded(components, plan, options) {
		const { prefixLen, discard } = plan;
		const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
		const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
		const out = [];
		function emit(count, added, removed) {
			if (options.oneChangePerToken) for (let i = 0; i < count; i++) out.push({
				added,
				removed,
				count: 1
			});
			else if (count) out.push({
				added,
				removed,
				count
			});
		}
		emit(prefixLen, false, false);
		let skOld = 0, skNew = 0;
		let oldGapStart = prefixLen, newGapStart = prefixLen;
		for (const component of components) if (component.added) skNew += component.count;
		else if (component.removed) skOld += component.count;
		else {
			let equalCount = 0;
			for (let i = 0; i < component.count; i++) {
				const oldGapEnd = discard.oldSkToOrig[skOld++];
				const newGapEnd = discard.newSkToOrig[skNew++];
				if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
					emit(equalCount, false, false);
					equalCount = 0;
					emit(oldGapEnd - oldGapStart, false, true);
					emit(newGapEnd - newGapStart, true, false);
				}
				equalCount++;
				oldGapStart = oldGapEnd + 1;
				newGapStart = newGapEnd + 1;
			}
			emit(equalCount, false, false);
		}
		emit(endOld - oldGapStart, false, true);
		emit(endNew - newGapStart, true, false);
		return out;
	}
	removeEmpty(array) {
		const ret = [];
		for (let i = 0; i < array.length; i++) if (array[i]) ret.push(array[i]);
		return ret;
	}
	castInput(value, options) {
		return value;
	}
	tokenize(value, options) {
		return Array.from(value);
	}
	join(chars) {
		return chars.join("");
	}
	postProcess(changeObjects, options) {
		return changeObjects;
	}
	get useLongestToken() {
		return false;
	}
	buildValues(components, newTokens, oldTokens) {
		const componentLen = components.length;
		let componentPos = 0, newPos = 0, oldPos = 0;
		for (; componentPos < componentLen; componentPos++) {
			const component = components[componentPos];
			if (!component.removed) {
				if (!component.added && this.useLongestToken) {
					let value = newTokens.slice(newPos, newPos + component.count);
					value = value.map(function(value, i) {
						const oldValue = oldTokens[oldPos + i];
						return oldValue.length > value.length ? oldValue : value;
					});
					component.value = this.join(value);
				} else component.value = this.join(newTokens.slice(newPos, newPos + component.count));
				newPos += component.count;
				if (!component.added) oldPos += component.count;
			} else {
				component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
				oldPos += component.count;
			}
		}
		return components;
	}
};

// node_modules/diff/libesm/diff/character.js
var CharacterDiff = class extends Diff {};
const characterDiff = new CharacterDiff();

// node_modules/diff/libesm/util/string.js
function longestCommonPrefix(str1, str2) {
	let i = 0;
	for (; i < str1.length && i < str2.length; i++) if (str1[i] != str2[i]) return str1.slice(0, i);
	return str1.slice(0, i);
}
function longestCommonSuffix(str1, str2) {
	let i;
	if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) return "";
	for (i = 0; i < str1.length && i < str2.length; i++) if (str1[str1.length - (i + 1)] != str2[str2.length - (i + 1)]) return str1.slice(-i);
	return str1.slice(-i);
}
function replacePrefix(string, oldPrefix, newPrefix) {
	if (string.slice(0, oldPrefix.length) != oldPrefix) throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
	return newPrefix + string.slice(oldPrefix.length);
}
function replaceSuffix(string, oldSuffix, newSuffix) {
	if (!oldSuffix) return string + newSuffix;
	if (string.slice(-oldSuffix.length) != oldSuffix) throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
	return string.slice(0, -oldSuffix.length) + newSuffix;
}
function removePrefix(string, oldPrefix) {
	return replacePrefix(string, oldPrefix, "");
}
function removeSuffix(string, oldSuffix) {
	return replaceSuffix(string, oldSuffix, "");
}
function maximumOverlap(string1, string2) {
	return string2.slice(0, overlapCount(string1, string2));
}
function overlapCount(a, b) {
	let startA = 0;
	if (a.length > b.length) startA = a.length - b.length;
	let endB = b.length;
	if (a.length < b.length) endB = a.length;
	const map = Array(endB);
	let k = 0;
	map[0] = 0;
	for (let j = 1; j < endB; j++) {
		if (b[j] == b[k]) map[j] = map[k];
		else map[j] = k;
		while (k > 0 && b[j] != b[k]) k = map[k];
		if (b[j] == b[k]) k++;
	}
	k = 0;
	for (let i = startA; i < a.length; i++) {
		while (k > 0 && a[i] != b[k]) k = map[k];
		if (a[i] == b[k]) k++;
	}
	return k;
}
function segment(string, segmenter) {
	const parts = [];
	for (const segmentObj of Array.from(segmenter.segment(string))) {
		const segment = segmentObj.segment;
		if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment)) parts[parts.length - 1] += segment;
		else parts.push(segment);
	}
	return parts;
}
function trailingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[1];
	let i;
	for (i = string.length - 1; i >= 0; i--) if (!string[i].match(/\s/)) break;
	return string.substring(i + 1);
}
function leadingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[0];
	const match = string.match(/^\s*/);
	return match ? match[0] : "";
}
function leadingAndTrailingWs(string, segmenter) {
	if (!segmenter) return [leadingWs(string), trailingWs(string)];
	if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
	const segments = segment(string, segmenter);
	const firstSeg = segments[0];
	const lastSeg = segments[segments.length - 1];
	return [/\s/.test(firstSeg) ? firstSeg : "", /\s/.test(lastSeg) ? lastSeg : ""];
}

// node_modules/diff/libesm/diff/word.js
const extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
const tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
var WordDiff = class extends Diff {
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).trim();
	}
	tokenize(value, options = {}) {
		let parts;
		if (options.intlSegmenter) {
			const segmenter = options.intlSegmenter;
			if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
			parts = segment(value, segmenter);
		} else parts = value.match(tokenizeIncludingWhitespace) || [];
		const tokens = [];
		let prevPart = null;
		parts.forEach((part) => {
			if (/\s/.test(part)) {
				if (prevPart == null) tokens.push(part);
				else tokens.push(tokens.pop() + part);
			} else if (prevPart != null && /\s/.test(prevPart)) {
				if (tokens[tokens.length - 1] == prevPart) tokens.push(tokens.pop() + part);
				else tokens.push(prevPart + part);
			} else tokens.push(part);
			prevPart = part;
		});
		return tokens;
	}
	join(tokens) {
		return tokens.map((token, i) => {
			if (i == 0) return token;
			else return token.replace(/^\s+/, "");
		}).join("");
	}
	postProcess(changes, options) {
		if (!changes.length) return changes;
		if (!options.oneChangePerToken) {
			dedupeWhitespaceInDiff(changes, options.intlSegmenter);
			return changes;
		}
		const groupedChanges = [];
		let currentGroup = [changes.shift()];
		for (const change of changes) if (change.added == currentGroup[0].added && change.removed == currentGroup[0].removed) currentGroup.push(change);
		else {
			groupedChanges.push({
				added: currentGroup[0].added,
				removed: currentGroup[0].removed,
				value: this.join(currentGroup.map((change) => change.value)),
				count: currentGroup.length
			});
			currentGroup = [change];
		}
		groupedChanges.push({
			added: currentGroup[0].added,
			removed: currentGroup[0].removed,
			value: this.join(currentGroup.map((change) => change.value)),
			count: currentGroup.length
		});
		dedupeWhitespaceInDiff(groupedChanges, options.intlSegmenter);
		const result = [];
		for (const change of groupedChanges) for (const [i, token] of this.tokenize(change.value, options).entries()) result.push({
			added: change.added,
			removed: change.removed,
			value: i == 0 ? token : token.substring(leadingWs(token, options.intlSegmenter).length),
			count: 1
		});
		return result;
	}
};
const wordDiff = new WordDiff();
function dedupeWhitespaceInDiff(changes, segmenter) {
	let lastKeep = null;
	let insertion = null;
	let deletion = null;
	changes.forEach((change) => {
		if (change.added) insertion = change;
		else if (change.removed) deletion = change;
		else {
			if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, segmenter);
			lastKeep = change;
			insertion = null;
			deletion = null;
		}
	});
	if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, segmenter);
}
function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
	if (deletion && insertion) {
		const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
		const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
		if (startKeep) {
			const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
			startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
			deletion.value = removePrefix(deletion.value, commonWsPrefix);
			insertion.value = removePrefix(insertion.value, commonWsPrefix);
		}
		if (endKeep) {
			const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
			endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
			deletion.value = removeSuffix(deletion.value, commonWsSuffix);
			insertion.value = removeSuffix(insertion.value, commonWsSuffix);
		}
	} else if (insertion) {
		if (startKeep) {
			const ws = leadingWs(insertion.value, segmenter);
			insertion.value = insertion.value.substring(ws.length);
		}
		if (endKeep) {
			const ws = leadingWs(endKeep.value, segmenter);
			endKeep.value = endKeep.value.substring(ws.length);
		}
	} else if (startKeep && endKeep) {
		const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
		const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
		deletion.value = removePrefix(deletion.value, newWsStart);
		const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
		deletion.value = removeSuffix(deletion.value, newWsEnd);
		endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
		startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
	} else if (endKeep) {
		const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
		const deletionWsSuffix = trailingWs(deletion.value, segmenter);
		const overlap = maximumOverlap(deletionWsSuffix, endKeepWsPrefix);
		deletion.value = removeSuffix(deletion.value, overlap);
	} else if (startKeep) {
		const startKeepWsSuffix = trailingWs(startKeep.value, segmenter);
		const deletionWsPrefix = leadingWs(deletion.value, segmenter);
		const overlap = maximumOverlap(startKeepWsSuffix, deletionWsPrefix);
		deletion.value = removePrefix(deletion.value, overlap);
	}
}
var WordsWithSpaceDiff = class extends Diff {
	tokenize(value) {
		const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
		return value.match(regex) || [];
	}
};
const wordsWithSpaceDiff = new WordsWithSpaceDiff();

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	normalizeToken(token, options) {
		token = super.normalizeToken(token, options);
		if (options.ignoreWhitespace) {
			if (!options.newlineIsToken || !token.includes("\n")) token = token.trim();
		} else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
			if (token.endsWith("\n")) token = token.slice(0, -1);
		}
		return token;
	}
};
const lineDiff = new LineDiff();
function tokenize(value, options) {
	if (options.stripTrailingCr) value = value.replace(/\r\n/g, "\n");
	if (options.newlineIsToken) {
		const tokens = value.split(/(\n|\r\n)/);
		if (!tokens[tokens.length - 1]) tokens.pop();
		return tokens;
	}
	return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/diff/sentence.js
var SentenceDiff = class extends Diff {
	tokenize(value) {
		const result = [], sentenceBreak = /[.!?](\s+)/g;
		let tokenStartI = 0, match;
		while (match = sentenceBreak.exec(value)) {
			result.push(value.slice(tokenStartI, match.index + 1));
			result.push(match[1]);
			tokenStartI = sentenceBreak.lastIndex;
		}
		if (tokenStartI < value.length) result.push(value.slice(tokenStartI));
		return result;
	}
};
const sentenceDiff = new SentenceDiff();

// node_modules/diff/libesm/diff/css.js
var CssDiff = class extends Diff {
	tokenize(value) {
		return value.split(/([{}:;,]|\s+)/);
	}
};
const cssDiff = new CssDiff();

// node_modules/diff/libesm/diff/json.js
var JsonDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	get useLongestToken() {
		return true;
	}
	castInput(value, options) {
		const { undefinedReplacement, stringifyReplacer = (k, v) => typeof v === "undefined" ? undefinedReplacement : v } = options;
		return typeof value === "string" ? value : JSON.stringify(canonicalize(value, null, null, stringifyReplacer), null, "  ");
	}
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).replace(/,([\r\n])/g, "$1");
	}
};
const jsonDiff = new JsonDiff();
function canonicalize(obj, stack, replacementStack, replacer, key, holder = { "": obj }) {
	stack = stack || [];
	replacementStack = replacementStack || [];
	if (typeof obj === "object" && obj !== null || typeof obj === "function" || typeof obj === "bigint") {
		const toJSON = obj.toJSON;
		if (typeof toJSON === "function") obj = Reflect.apply(toJSON, obj, [key === void 0 ? "" : key]);
	}
	if (replacer) obj = Reflect.apply(replacer, holder, [key === void 0 ? "" : key, obj]);
	if ("isRawJSON" in JSON) {
		if ((0, JSON.isRawJSON)(obj)) return obj;
	}
	obj = unboxJsonPrimitiveWrapper(obj);
	if (typeof obj === "bigint") throw new TypeError("Do not know how to serialize a BigInt");
	if (key === void 0 && isUnrepresentableInJson(obj)) return;
	let i = 0;
	for (; i < stack.length; i += 1) if (stack[i] === obj) return replacementStack[i];
	let canonicalizedObj;
	if ("[object Array]" === Object.prototype.toString.call(obj)) {
		stack.push(obj);
		const length = obj.length;
		canonicalizedObj = new Array(length);
		replacementStack.push(canonicalizedObj);
		for (i = 0; i < length; i += 1) {
			const canonicalizedValue = canonicalize(obj[i], stack, replacementStack, replacer, String(i), obj);
			canonicalizedObj[i] = isUnrepresentableInJson(canonicalizedValue) ? null : canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
		return canonicalizedObj;
	}
	if (typeof obj === "object" && obj !== null) {
		stack.push(obj);
		canonicalizedObj = Object.create(null);
		replacementStack.push(canonicalizedObj);
		const sortedKeys = [];
		let key;
		for (key in obj)
 /* istanbul ignore else */
		if (Object.prototype.hasOwnProperty.call(obj, key)) sortedKeys.push(key);
		sortedKeys.sort();
		for (i = 0; i < sortedKeys.length; i += 1) {
			key = sortedKeys[i];
			const canonicalizedValue = canonicalize(obj[key], stack, replacementStack, replacer, key, obj);
			if (!isUnrepresentableInJson(canonicalizedValue)) canonicalizedObj[key] = canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
	} else canonicalizedObj = obj;
	return canonicalizedObj;
}
function isUnrepresentableInJson(value) {
	return typeof value === "undefined" || typeof value === "function" || typeof value === "symbol";
}
function unboxJsonPrimitiveWrapper(value) {
	if (typeof value !== "object" || value === null) return value;
	const objectTag = Object.prototype.toString.call(value);
	try {
		switch (objectTag) {
			case "[object String]": return String.prototype.valueOf.call(value);
			case "[object Number]": return Number.prototype.valueOf.call(value);
			case "[object Boolean]": return Boolean.prototype.valueOf.call(value);
			case "[object BigInt]": return BigInt.prototype.valueOf.call(value);
			default: return value;
		}
	} catch (_a) {
		return value;
	}
}

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
	tokenize(value) {
		return value.slice();
	}
	join(value) {
		return value;
	}
	removeEmpty(value) {
		return value;
	}
};
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
	return arrayDiff.diff(oldArr, newArr, options);
}

Object.defineProperty(exports, "diffArrays", {
  enumerable: true,
  get: function () {
    return diffArrays;
  }
});