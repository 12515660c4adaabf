"use strict";

// src/operations/kafka/registry/varint.ts
const MOST_BYTES = 10;
const EXACT_BYTES = 7;
var Cursor = class {
	bytes;
	position = 0;
	constructor(bytes) {
		this.bytes = bytes;
	}
	get remaining() {
		return this.bytes.length - this.position;
	}
	take(length) {
		if (!(length >= 0 && length <= this.remaining)) throw new Error("it ends too early");
		return this.bytes.subarray(this.position, this.position += length);
	}
	varint() {
		const start = this.position;
		let zigzag = 0;
		for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
			if (this.remaining === 0) throw new Error("it ends too early");
			byte = this.bytes.readUInt8(this.position++);
			zigzag += (byte & 127) * weight;
		}
		const length = this.position - start;
		if (length <= EXACT_BYTES) return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
		if (length > MOST_BYTES) throw new Error("an integer is longer than 64 bits");
		const exact = this.bytes.subarray(start, this.position).reduceRight((sum, byte) => sum << 7n | BigInt(byte & 127), 0n);
		return exact >> 1n ^ -(exact & 1n);
	}
	count() {
		return Number(this.varint());
	}
};
function varint(value) {
	const bytes = [];
	let rest = BigInt(value) << 1n ^ BigInt(value) >> 63n;
	for (; rest >= 128n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
	return Buffer.from([...bytes, Number(rest)]);
}

Object.defineProperty(exports, "Cursor", {
  enumerable: true,
  get: function () {
    return Cursor;
  }
});
Object.defineProperty(exports, "varint", {
  enumerable: true,
  get: function () {
    return varint;
  }
});