"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_elapsed = require("./elapsed.js");
const require_redirects = require("./redirects.js");
const require_kafka = require("./kafka.js");
const require_encode = require("./encode.js");
const require_operations = require("./operations.js");
const require_within = require("./within.js");
const require_exchange = require("./exchange.js");
const require_method = require("./method.js");
let node_stream = require("node:stream");
let node_stream_consumers = require("node:stream/consumers");
const require_program = require("./program2.js");

// src/operations/grpc/request.ts
async function buildRequest(args, context) {
	const { task, generators, secrets } = context;
	const { params } = args;
	const template = args.template === void 0 ? void 0 : await require_exchange.templateOf(args.template, context);
	const { service = "", method = "" } = template ?? args;
	const fillsOwn = !task && Object.keys(params ?? {}).length > 0;
	const own = {
		params,
		generators: require_params.Generators.off
	};
	const filled = (value) => fillsOwn ? require_params.overTemplate(value, void 0, own) : value;
	const given = args.message === void 0 ? void 0 : filled(args.message);
	const message = template?.message ? require_params.overTemplate(template.message, given, {
		params,
		generators,
		braces: "content"
	}) : given;
	const metadata = require_exchange.metadataOf(template?.metadata ?? {}, args.metadata ?? {}, {
		params,
		generators
	});
	secrets.learn([metadata, message ?? null]);
	async function streamed() {
		const how = task ? "give \"messages\"" : "give one on each line of stdin";
		if (message !== void 0 || task && !args.messages) throw require_params.configError(`${method} takes a stream of messages: ${how}`, { at: "message" });
		return args.messages ?? linesOfStdin(context);
	}
	async function messages(isStream) {
		if (!isStream && args.messages) throw require_params.configError(`${method} takes one "message"`, { at: "messages" });
		const lines = isStream ? await streamed() : [];
		const ofCommand = task ? [] : [
			args.message ?? null,
			args.match ?? null,
			lines
		];
		const used = require_params.paramNames([
			template?.message ?? null,
			template?.metadata ?? null,
			ofCommand
		]);
		require_params.refuseUnusedParams(params, used, "the call", task?.call);
		return isStream ? lines.map(filled) : [message ?? {}];
	}
	let read;
	return {
		target: await require_exchange.targetOf(template ?? args, context),
		service,
		method,
		metadata,
		message,
		match: fillsOwn && args.match ? require_kafka.fillJq(args.match, own) : args.match,
		messages: (isStream) => read ??= messages(isStream)
	};
}
async function linesOfStdin({ signal, secrets }) {
	const messages = (await (0, node_stream_consumers.text)((0, node_stream.addAbortSignal)(signal, process.stdin))).split("\n").flatMap((line, index) => {
		try {
			return line.trim() === "" ? [] : [require_json.parseJson(line)];
		} catch (cause) {
			throw require_params.configError(`line ${index + 1} of stdin is not JSON`, { cause });
		}
	});
	secrets.learn(messages);
	return messages;
}

// src/operations/grpc/verdict.ts
const bareMessage = {
	noun: "message",
	fields: [],
	content: "message",
	isContentOnly: true
};
async function verdictOn({ givesStream }, args, { secrets, task }) {
	const misfits = givesStream ? ["contains", "jqPath"] : ["expectCount", "maxMessages"];
	const gives = givesStream ? "a stream: pick its messages with \"match\"" : "one response";
	require_kafka.refuse(misfits.flatMap((key) => require_kafka.faultIf(key in args, `"${key}" does not apply, since the method gives ${gives}`, key)));
	const { match, ...others } = args;
	const picker = givesStream && match !== void 0 ? await require_program.JqProgram.compile(match, "match", {
		root: bareMessage,
		seeksNone: args.expectCount === 0
	}) : void 0;
	const stated = picker ? {
		expectCount: 1,
		...others
	} : {
		...others,
		...match !== void 0 && { match }
	};
	const judges = await require_kafka.judgesOf(require_operations.expectations, stated, {
		...require_program.program_exports,
		matchesBody: false,
		secrets
	});
	const isStated = args.status !== void 0 || task?.expect?.statesOutcome === true;
	const isOk = ({ status }) => require_operations.statusMiss("OK", status);
	return {
		async picks(messages) {
			return (await picker?.testEach(messages) ?? messages.map(() => true)).map((verdict) => {
				if (!(verdict instanceof require_program.JqFault)) return verdict;
				if (verdict.lacksField && args.expectCount !== 0) return false;
				throw require_params.configError(`match cannot judge a message: ${verdict.message}`, { at: "match" });
			});
		},
		failureOf(result, isStopped) {
			if (!isStated && !isStopped && result.status.name !== "OK") return require_kafka.failureOf(result, [isOk], []);
			return require_kafka.failureOf(result, judges, task?.expect?.judge(result) ?? []);
		}
	};
}

// src/operations/grpc/call.ts
const DEFAULT_TIMEOUT_SECONDS = 30;
async function prepareCall(args, context) {
	const request = await buildRequest(args, context);
	const { target, service, method, metadata, message } = request;
	const { task } = context;
	const onlyReads = args.readOnly === true && (!task || spellsReadOnly(task)) || !!task && await require_method.isMarkedInFiles({
		...args,
		service,
		method
	}, context);
	return {
		async effect() {
			const scope = await require_exchange.scopeOf(target, context);
			const requests = args.messages ?? [message ?? {}];
			return {
				...onlyReads ? require_operations.observation(scope) : require_operations.mutation(scope),
				summary: `call ${service}/${method} at ${target.address}`,
				input: {
					address: target.address,
					service,
					method,
					metadata,
					messages: requests
				}
			};
		},
		run: (execution) => new Call(request, args, context, onlyReads, execution).run()
	};
}
function spellsReadOnly({ call: { input } }) {
	return "map" in input ? "readOnly" in input.map : "literal" in input && require_json.valueAt(input.literal, ["readOnly"]) === true;
}
var Call = class {
	request;
	args;
	context;
	onlyReads;
	execution;
	startMs = performance.now();
	outcome = "not_applied";
	last;
	constructor(request, args, context, onlyReads, execution) {
		this.request = request;
		this.args = args;
		this.context = context;
		this.onlyReads = onlyReads;
		this.execution = execution;
	}
	async run() {
		const { args, context, request } = this;
		const tryOnce = () => require_exchange.withChannel(request.target, context, args.timeout ?? DEFAULT_TIMEOUT_SECONDS, (channel) => this.tryOn(channel));
		try {
			const result = await require_within.within(args.within, context.signal, tryOnce);
			this.printStream();
			return result;
		} catch (thrown) {
			if (thrown instanceof require_failure.TaskError && !context.signal.aborted) throw thrown;
			const error = require_params.OperationError.from(thrown);
			if (this.printStream(error)) return null;
			throw new require_params.OperationError(error.type, error.message, {
				...error.details,
				outcome: this.outcome,
				output: this.last?.result,
				context: this.evidence()
			});
		}
	}
	async tryOn(channel) {
		const { args, context, request } = this;
		this.last = void 0;
		const method = await require_method.findMethod({
			...args,
			...request
		}, channel, context);
		const isHarmless = this.onlyReads || method.hasNoSideEffects;
		if (args.within && !isHarmless && context.task?.idempotency !== "idempotent") {
			const message = `"within" would repeat ${request.method}: it is only for a call that says "readOnly", or a method without side effects`;
			throw require_params.configError(message, { at: "within" });
		}
		const verdict = await verdictOn(method, {
			...args,
			match: request.match
		}, context);
		const messages = (await request.messages(method.takesStream)).map((json) => this.encoded(method, json));
		const answer = await this.send(channel, method, messages);
		const before = this.outcome;
		const note = (outcome) => this.outcome = isHarmless ? before : require_redirects.furthest([before, outcome]);
		note(outcomeOf(answer, messages.length));
		this.last = await this.read(answer, method, verdict);
		const { result } = this.last;
		const isInterrupted = !context.task && method.givesStream && context.signal.aborted && answer.messages.length > 0;
		if (answer.fault && !isInterrupted) throw answer.fault;
		if (result.status.name === require_operations.statusName(args.status ?? "") || context.task?.expect?.acceptsOutcome(result)) note("applied");
		const failure = await verdict.failureOf(result, answer.isStopped ?? isInterrupted);
		if (!failure) return result;
		throw new require_params.OperationError(failure.type, failure.message, {
			...failure.details,
			transient: require_operations.mayPass(result.status)
		});
	}
	encoded({ input }, json) {
		const { service, method } = this.request;
		try {
			return require_encode.encodeMessage(input, json);
		} catch (cause) {
			throw require_params.configError(`the message does not fit ${method}: ${require_errors.messageOf(cause)}`, {
				at: this.args.messages ? "messages" : "message",
				detail: {
					service,
					method
				}
			});
		}
	}
	send(channel, { givesStream }, messages) {
		const { args, request, context: { task } } = this;
		const { traceparent, idempotencyKey } = this.execution ?? {};
		const byDefault = givesStream && !task ? void 0 : DEFAULT_TIMEOUT_SECONDS;
		return require_exchange.exchange(channel, {
			path: `${request.service}/${request.method}`,
			metadata: {
				...traceparent && { traceparent },
				...idempotencyKey && { "idempotency-key": idempotencyKey },
				...request.metadata
			},
			messages,
			timeoutSeconds: args.timeout ?? task?.timeoutSeconds ?? byDefault,
			maxMessages: args.maxMessages
		});
	}
	async read(answer, { callType, givesStream, output }, verdict) {
		const { target, service, method } = this.request;
		const { status, metadata, trailers } = answer;
		const unreadable = (why) => new require_params.OperationError("ConnectionError", `the response of ${method} ${why}`);
		const isOne = !givesStream && status.name === "OK";
		if (isOne && answer.messages.length !== 1) throw unreadable(`has ${answer.messages.length} messages, not one`);
		const all = answer.messages.map((bytes) => {
			try {
				return require_encode.decodeMessage(output, bytes);
			} catch (cause) {
				throw unreadable(`is not a ${output.fullName.slice(1)}: ${require_errors.messageOf(cause)}`);
			}
		});
		const picks = await verdict.picks(all);
		const result = {
			target: target.address,
			service,
			method,
			call_type: callType,
			status,
			message: isOne ? all[0] ?? null : null,
			...givesStream && { messages: all.filter((_, index) => picks[index]) },
			initial_metadata: metadata,
			trailers
		};
		this.context.secrets.learn(result);
		return {
			result,
			received: all.length,
			isLastPicked: picks.at(-1) === true
		};
	}
	printStream(error) {
		const { context, last } = this;
		if (!("emit" in context) || !last?.result.messages) return false;
		const { messages, status, trailers } = last.result;
		messages.forEach((message, index) => {
			const isLast = last.isLastPicked && index === messages.length - 1;
			context.emit({
				event: "message",
				message,
				trailers: isLast ? trailers : null
			});
		});
		context.emit({
			summary: true,
			messages: last.received,
			matched: messages.length,
			status,
			duration_ms: require_elapsed.msSince(this.startMs),
			...error && { error: {
				type: error.type,
				message: error.message
			} }
		});
		context.setExitCode(error ? require_params.exitCodeOfType[error.type] : 0);
		return true;
	}
	evidence() {
		const { target, service, method, message } = this.request;
		const { secrets } = this.context;
		const { result } = this.last ?? {};
		const shown = {
			request: this.args.messages ?? message,
			response: result?.messages ?? result?.message
		};
		return [["call", `${service}/${method} at ${target.address}`], ...Object.entries(shown).flatMap(([label, value]) => value ? [[label, require_kafka.preview(value, secrets, 1e3)]] : [])];
	}
};
function outcomeOf({ status, fault, messages }, sent) {
	const outcome = fault ? outcomeOfFault(fault) : require_operations.outcomeOfStatus[status.name];
	const isPartway = messages.length > 0 || sent > 1 && !fault;
	return outcome === "not_applied" && isPartway ? "uncertain" : outcome;
}
function outcomeOfFault(fault) {
	return (fault instanceof require_failure.TaskError ? void 0 : require_params.OperationError.from(fault).details.outcome) ?? "uncertain";
}

exports.prepareCall = prepareCall;