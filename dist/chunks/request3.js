"use strict";

const require_config = require("./config.js");
const require_locate = require("./locate.js");
const require_params = require("./params.js");
const require_kafka = require("./kafka.js");
const require_send = require("./send.js");
const require_json = require("./json.js");
const require_service = require("./service.js");

// src/operations/http/parts.ts
function partsOf(files, caller) {
	const ofPath = (path) => caller === "task" ? { path } : partOfFlag(path);
	return require_json.mapValues(files, (given, field) => [given].flat().map((part) => checked(typeof part === "string" ? ofPath(part) : part, field)));
}
function partOfFlag(text) {
	const [path, ...options] = text.split(/; ?(?=type=|filename=)/);
	const option = (start) => options.findLast((given) => given.startsWith(start))?.slice(start.length);
	return {
		path,
		contentType: option("type="),
		filename: option("filename=")
	};
}
function checked(part, field) {
	if (part.path === void 0 === (part.text === void 0)) throw require_params.configError(`the part "${field}" needs either a path or a text`, { at: "files" });
	if (part.contentType !== void 0 && !/^[\w.+-]+\/[ -~]+$/.test(part.contentType)) throw require_params.configError(`the content type of the part "${field}" must be like image/png`, { at: "files" });
	return part;
}

// src/operations/http/request.ts
async function buildRequest(args, context) {
	const bindings = {
		params: args.params,
		generators: context.generators
	};
	const { template, service, url, timeoutSeconds, matchesBody } = await targetOf(args, context, bindings);
	const method = args.method ?? template?.method ?? "GET";
	if (!require_send.httpToken.test(method)) throw require_params.configError(`"${method}" is not an HTTP method`, { at: "method" });
	require_kafka.refuse(require_kafka.withinFaults(args, method, context.task));
	const hasOtherBody = (args.text ?? args.bodyFile ?? args.form ?? args.files) !== void 0;
	const headers = {
		...args.headers,
		...args.auth && { Authorization: authorizationOf(args.auth) }
	};
	const defaults = service?.baseUrl.origin === url.origin ? await require_service.headersOfRequestTo(service, context.task) : {};
	const request = {
		url: Object.assign(new URL(url), args.query && { search: require_kafka.withQuery(url.search, args.query) }),
		target: url,
		service,
		matchesBody,
		method,
		headers: require_send.headersOf(template?.headers ?? {}, headers, bindings, defaults),
		body: hasOtherBody ? null : require_params.overTemplate(template?.body, args.body, {
			...bindings,
			braces: "content"
		}),
		text: args.text,
		bodyFile: args.bodyFile,
		form: args.form && require_send.fieldsOf(args.form),
		files: args.files && partsOf(args.files, context.task ? "task" : "command"),
		followRedirects: args.followRedirects,
		insecure: args.insecure,
		timeoutSeconds: args.timeout ?? timeoutSeconds
	};
	context.secrets.learn([
		request.url.href,
		request.headers,
		args.params ?? null
	]);
	if (template) {
		const used = require_params.paramNames([
			template.path,
			template.headers,
			template.body ?? null
		]);
		require_params.refuseUnusedParams(args.params, used, `the template "${String(args.template)}"`, context.task?.call);
	}
	return request;
}
function authorizationOf({ basic, bearer = "" }) {
	if (!basic) return `Bearer ${bearer.trim()}`;
	return `Basic ${Buffer.from(`${basic.username}:${basic.password}`).toString("base64")}`;
}
async function targetOf(args, context, bindings) {
	if (args.url !== void 0) {
		const url = require_kafka.parseUrl(filledArgument("url", args, context), "the url", "url");
		const config = context.search && require_locate.findConfig(context.search) !== void 0 ? await context.config() : void 0;
		return {
			url,
			timeoutSeconds: config?.defaults.timeout_seconds,
			matchesBody: config?.major === 1
		};
	}
	if (context.task && (args.service ?? args.template) === void 0 && require_kafka.isAbsolute(args.path ?? "")) {
		const url = require_kafka.parseUrl(filledArgument("path", args, context), "the target", "path");
		const service = await require_service.serviceAt(context, url, await require_service.serviceNames(context));
		return {
			url,
			service,
			timeoutSeconds: service?.timeoutSeconds,
			matchesBody: false
		};
	}
	const name = args.template;
	const template = name === void 0 ? void 0 : require_config.named((await context.config()).templates, name, {
		noun: "HTTP template",
		at: "template",
		type: "TemplateNotFound",
		detail: { name }
	});
	const service = template ? await require_service.serviceOf(context, template.service, "template") : await require_service.serviceOf(context, args.service, args.service === void 0 ? "path" : "service");
	const path = template ? require_kafka.fillUrl(template.path, bindings) : filledArgument("path", args, context);
	const matchesBody = (template !== void 0 || !service.origin) && (await context.config()).major === 1;
	const { baseUrl, timeoutSeconds } = service;
	return {
		template,
		service,
		url: require_kafka.joinUrl(baseUrl, path),
		timeoutSeconds,
		matchesBody
	};
}
function filledArgument(key, args, { task }) {
	const { [key]: text = "", params } = args;
	if (!params || Object.keys(params).length === 0) {
		require_kafka.refuseUnfilled(task?.writtenText(key) ?? text, key);
		return text;
	}
	const filled = require_kafka.fillUrl(text, {
		params,
		generators: require_params.Generators.off
	});
	require_params.refuseUnusedParams(params, require_params.paramNames(text), `the ${key}`, task?.call);
	return filled;
}

Object.defineProperty(exports, "buildRequest", {
  enumerable: true,
  get: function () {
    return buildRequest;
  }
});