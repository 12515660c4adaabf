"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_events = require("node:events");
let node_worker_threads = require("node:worker_threads");
const require_engine = require("./engine.js");

// src/matching/jq/feeder.ts
async function feedJq({ library, module, program, flags, port, isBusy }) {
	const { parentPort, receiveMessageOnPort } = process.getBuiltinModule("node:worker_threads");
	const { loadJq } = process.getBuiltinModule("node:module").createRequire(library)(library);
	let memory;
	let unread;
	let output = [];
	let hasComplained = false;
	const pipe = {
		answer(text) {
			port.postMessage(text);
			Atomics.store(isBusy, 0, 0);
			Atomics.notify(isBusy, 0);
		},
		nextInput() {
			if (unread) pipe.answer(hasComplained ? void 0 : Buffer.concat(output).toString().trim());
			else parentPort?.postMessage("compiled");
			output = [];
			while (Atomics.load(isBusy, 0) === 0) Atomics.wait(isBusy, 0, 0);
			return Buffer.from(`${String(receiveMessageOnPort(port)?.message)}\n`);
		},
		call(move) {
			return (file, list, count, movedAt) => {
				const heap = Buffer.from(memory.buffer);
				let moved = 0;
				for (let entry = list; entry < list + 8 * count; entry += 8) {
					const start = heap.readUInt32LE(entry);
					moved += move(heap.subarray(start, start + heap.readUInt32LE(entry + 4)), file);
				}
				heap.writeUInt32LE(moved, movedAt);
				return 0;
			};
		}
	};
	const read = pipe.call((buffer) => {
		const length = unread?.copy(buffer) ?? 0;
		unread = unread?.subarray(length);
		return length;
	});
	const write = pipe.call((buffer, file) => {
		if (file === 1) output.push(Buffer.from(buffer));
		else hasComplained = true;
		return buffer.length;
	});
	try {
		(await loadJq({ instantiateWasm(imports, onSuccess) {
			const instance = new WebAssembly.Instance(module, { a: {
				...imports.a,
				h(...args) {
					if (!unread?.length) unread = pipe.nextInput();
					return read(...args);
				},
				d: write
			} });
			memory = instance.exports.F;
			onSuccess(instance, module);
		} })).raw("", program, [...flags, "--unbuffered"]);
	} finally {
		pipe.answer();
	}
}

// src/matching/jq/kept.ts
const STACK_MB = 1.15;
var KeptProgram = class KeptProgram {
	channel = new node_worker_threads.MessageChannel();
	isBusy = new Int32Array(new SharedArrayBuffer(4));
	worker;
	static async start(given) {
		const kept = new KeptProgram();
		const { isBusy, channel } = kept;
		try {
			const library = require_engine.requireUnbundled.resolve("#jq.js");
			const script = `(${String(feedJq)})(process.getBuiltinModule('node:worker_threads').workerData)`;
			const worker = new node_worker_threads.Worker(script, {
				eval: true,
				execArgv: [],
				stderr: true,
				workerData: {
					...given,
					library,
					isBusy,
					port: channel.port2
				},
				transferList: [channel.port2],
				resourceLimits: { stackSizeMb: STACK_MB }
			});
			kept.worker = worker.on("error", () => void 0);
			const [sign] = await Promise.race([(0, node_events.once)(worker, "message"), (0, node_events.once)(worker, "exit")]);
			worker.unref();
			return sign === "compiled" ? kept : void 0;
		} catch {
			return;
		}
	}
	run(input, timeoutMs) {
		const { isBusy, channel } = this;
		channel.port1.postMessage(input);
		Atomics.store(isBusy, 0, 1);
		Atomics.notify(isBusy, 0);
		while (Atomics.load(isBusy, 0) === 1) if (Atomics.wait(isBusy, 0, 1, timeoutMs) === "timed-out") return { timedOut: true };
		return { stdout: (0, node_worker_threads.receiveMessageOnPort)(channel.port1)?.message };
	}
	end() {
		this.worker?.terminate();
	}
};

exports.KeptProgram = KeptProgram;