"use strict";

const require_json = require("./json.js");
const require_path = require("./path.js");
const require_labels = require("./labels.js");

// src/kernel/kinds.ts
function runsAgent(kinds, subject) {
	const call = "work" in subject ? subject.work.type === "call" && subject.work.call : subject;
	return call && kinds.get(call.kind)?.runsAgent === true;
}
function agentOf({ definitions }, kinds, call) {
	return runsAgent(kinds, call) ? definitions.agents[call.name ?? ""] : void 0;
}
function actionOf({ definitions }, kinds, call) {
	return runsAgent(kinds, call) ? void 0 : definitions.actions[call.name ?? ""];
}

// src/workflow/template-text.ts
function templateText(template) {
	if ("literal" in template) return template.literal;
	if ("expression" in template) return placeholder(template.expression);
	if ("list" in template) return template.list.map(templateText);
	if ("map" in template) return require_json.mapValues(template.map, templateText);
	return template.text.map((part) => typeof part === "string" ? part : require_labels.generatorAt(part)?.token ?? placeholder({ path: part })).join("");
}
function placeholder(expression) {
	return `\${{ ${expressionText(expression)} }}`;
}
function expressionText(expression, nested = false) {
	if ("path" in expression) return require_path.pathText(expression.path);
	if ("left" in expression) return `${require_path.pathText(expression.left)} ${expression.operator} ${require_json.stringifyJson(expression.right)}`;
	if ("not" in expression) return `not ${expressionText(expression.not, true)}`;
	const [word, operands] = "and" in expression ? [" and ", expression.and] : [" or ", expression.or];
	if (operands.length === 0) return String("and" in expression);
	const text = operands.map((operand) => expressionText(operand, true)).join(word);
	return nested ? `(${text})` : text;
}

Object.defineProperty(exports, "actionOf", {
  enumerable: true,
  get: function () {
    return actionOf;
  }
});
Object.defineProperty(exports, "agentOf", {
  enumerable: true,
  get: function () {
    return agentOf;
  }
});
Object.defineProperty(exports, "runsAgent", {
  enumerable: true,
  get: function () {
    return runsAgent;
  }
});
Object.defineProperty(exports, "templateText", {
  enumerable: true,
  get: function () {
    return templateText;
  }
});