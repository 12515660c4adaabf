"use strict";

const require_run = require("./run.js");
const require_public_facts = require("./public-facts.js");
const require_decision = require("./decision.js");
const require_fold = require("./fold.js");
const require_json = require("./json.js");
const require_workspace = require("./workspace.js");

// src/report/answer-lines.ts
const answerLine = new RegExp(String.raw`\b(?:${require_decision.verbs.join("|")}) (?:(\S+) )?[\da-f]{6}-\d+(?:-[\da-f]{12})?\b`, "g");
function maskAroundAnswers(text, mask, inLine = (line) => line) {
	let result = "";
	let position = 0;
	for (const { 0: line, 1: task, index } of text.matchAll(answerLine)) {
		const shown = inLine(line, task);
		if (shown === void 0) continue;
		result += mask(text.slice(position, index)) + shown;
		position = index + line.length;
	}
	return result + mask(text.slice(position));
}

// src/report/public-ledger.ts
const LARGEST_GUESSABLE_BYTES = 4096;
const madeFromInput = /Digest$|^(?:effectId|compensationEffectId|outputOf|continues|approvalId|idempotencyKey)$/;
const ofWorkflow = /^(?:workflow|plan|sourceWorkflow)Digest$/;
const digestInQuestionId = /(?<=^[\da-f]+-\d+-)[\da-f]+$/;
function publicLedger(ledger, standIns, { isRead, isWorkflowPlain }) {
	const name = (text) => standIns.inText(text);
	const isHandled = (event) => standIns.occurIn(event.values ?? "") || require_public_facts.withNames(event, name) !== event;
	if (standIns.names.size === 0 || !(isRead || ledger.some(isHandled))) return ledger.map(require_fold.withoutValues);
	const numbers = /* @__PURE__ */ new Map();
	const withhold = (digest) => {
		if (typeof digest !== "string" || digest === "") return digest;
		if (!numbers.has(digest)) numbers.set(digest, numbers.size + 1);
		return `withheld-${numbers.get(digest) ?? 0}`;
	};
	const inFile = (file) => require_json.isJsonObject(file) && Number(file.sizeBytes) <= LARGEST_GUESSABLE_BYTES ? {
		...file,
		digest: withhold(file.digest ?? "")
	} : file;
	const inFact = (fact, key) => {
		if (key === "files" && Array.isArray(fact)) return fact.map(inFile);
		if (key === "readDigests" && require_json.isJsonObject(fact)) return require_json.mapValues(fact, withhold);
		if (key === "changed" && require_json.isJsonObject(fact)) return require_json.mapValues(fact, (digest, entry) => require_workspace.isRefEntry(entry) ? digest : withhold(digest));
		if (key === "id" && typeof fact === "string") return fact.replace(digestInQuestionId, "withheld");
		return madeFromInput.test(key) && !(isWorkflowPlain && ofWorkflow.test(key)) ? withhold(fact) : fact;
	};
	return require_fold.rechained(ledger, (event) => {
		const facts = JSON.parse(require_public_facts.withNames(event, name).facts);
		return {
			...require_fold.withoutValues(event),
			facts: JSON.stringify(require_json.mapValues(facts, inFact))
		};
	});
}

// src/report/publication.ts
var Publication = class {
	ledger;
	standIns;
	taskIds = /* @__PURE__ */ new Map();
	constructor(publisher, { run, events = [] }) {
		const { name = "", file = "", tasks = [] } = run?.workflow ?? {};
		for (const task of tasks) this.taskIds.set(require_run.labelOrId(task), task.id).set(task.id, task.id);
		const origins = run?.attempts.flatMap(({ ci = {} }) => Object.values(ci)) ?? [];
		const published = [
			name,
			file,
			...tasks.flatMap((task) => [task.id, task.file ?? file]),
			...origins,
			...publisher.published ?? []
		];
		this.standIns = new require_public_facts.StandIns({
			...publisher,
			published
		});
		this.ledger = publicLedger(events, this.standIns, this.exposureOf(publisher, run));
	}
	withHead(report) {
		const head = this.ledger.at(-1)?.hash;
		return report.run && head ? {
			...report,
			run: {
				...report.run,
				head
			}
		} : report;
	}
	reportOf(report) {
		const { text, optional } = this;
		return {
			...this.withHead(report),
			headline: text(report.headline),
			next: optional(report.next),
			problems: report.problems.map((problem) => this.inProblem(problem)),
			findings: report.findings.map((finding) => this.inSourceFinding(finding)),
			questions: report.questions.map((question) => this.inQuestion(question)),
			pending: report.pending.map(text),
			tasks: report.tasks.map((task) => ({
				...task,
				name: text(task.name),
				title: text(task.title),
				reason: optional(task.reason),
				diagnosis: optional(task.diagnosis),
				diff: optional(task.diff)
			})),
			effects: report.effects.map((effect) => ({
				...effect,
				taskName: text(effect.taskName),
				summary: optional(effect.summary)
			})),
			spend: report.spend.map((row) => ({
				...row,
				label: text(row.label)
			})),
			warnings: report.warnings.map(text),
			decisions: report.decisions.map((decision) => ({
				...decision,
				taskName: optional(decision.taskName)
			}))
		};
	}
	text = (text) => maskAroundAnswers(text, (part) => this.standIns.inText(part), (line, task) => {
		if (task === void 0) return line;
		const id = this.taskIds.get(task);
		return id && (this.standIns.occurIn(task) ? line.replace(` ${task} `, ` ${id} `) : line);
	});
	optional = (text) => text && this.text(text);
	inProblem(problem) {
		const { message, hint, context, findings, span, task } = problem;
		return {
			...problem,
			message: this.text(message),
			hint: this.optional(hint),
			context: context.map(([label, text]) => [this.text(label), this.text(text)]),
			findings: findings.map((finding) => this.inFinding(finding)),
			span: this.inSpan(span),
			task: task && {
				...task,
				name: this.text(task.name),
				title: this.text(task.title)
			}
		};
	}
	inFinding({ message, expected, actual, isPart, clauses, span }) {
		return {
			message: this.text(message),
			expected: expected && this.standIns.inValue(expected),
			actual: actual && this.standIns.inValue(actual),
			isPart,
			clauses: clauses?.map(({ source, reads }) => ({
				source: this.optional(source),
				reads: reads.map(({ path, value }) => ({
					path: this.text(path),
					value: value && this.standIns.inValue(value)
				}))
			})),
			span: this.inSpan(span)
		};
	}
	inSourceFinding(finding) {
		const { file, message, task, isAltered } = finding;
		const suggestion = finding.suggestion && this.standIns.inText(finding.suggestion);
		return {
			...finding,
			file: this.standIns.inText(file),
			message: this.standIns.inText(message),
			suggestion,
			task: {
				...task,
				name: this.text(task.name)
			},
			isAltered: isAltered || suggestion !== finding.suggestion
		};
	}
	inQuestion(question) {
		const { taskName, title, explanation, hint, answers, span } = question;
		return {
			...question,
			taskName: this.optional(taskName),
			title: this.text(title),
			explanation: this.optional(explanation),
			hint: this.optional(hint),
			answers: answers.map((answer) => ({
				...answer,
				line: this.text(answer.line)
			})),
			span: this.inSpan(span)
		};
	}
	inSpan(span) {
		return span && {
			...span,
			lineText: this.text(span.lineText)
		};
	}
	exposureOf({ ofAction }, run) {
		const read = new Set(ofAction?.reads ?? run?.workflow.plan?.env?.reads);
		return {
			isRead: [...this.standIns.names.values()].some((name) => name.startsWith("inputs.") || read.has(name)),
			isWorkflowPlain: ofAction !== void 0
		};
	}
};

Object.defineProperty(exports, "Publication", {
  enumerable: true,
  get: function () {
    return Publication;
  }
});
Object.defineProperty(exports, "maskAroundAnswers", {
  enumerable: true,
  get: function () {
    return maskAroundAnswers;
  }
});