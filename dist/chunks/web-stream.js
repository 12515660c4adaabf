"use strict";

// src/net/web-stream.ts
function webStreamOf(response) {
	return new ReadableStream({
		async pull(controller) {
			const next = await response.body.next();
			if (next.done) controller.close();
			else controller.enqueue(next.value);
		},
		cancel: () => response.discard()
	}, { highWaterMark: 0 });
}

Object.defineProperty(exports, "webStreamOf", {
  enumerable: true,
  get: function () {
    return webStreamOf;
  }
});