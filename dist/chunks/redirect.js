"use strict";

// src/net/redirect.ts
const MOST_REDIRECTS = 20;
const redirectStatuses = /* @__PURE__ */ new Set([
	301,
	302,
	303,
	307,
	308
]);
function redirectTarget({ url, status, location }, followed, refusal) {
	if (location === void 0 || !redirectStatuses.has(status)) return void 0;
	const target = URL.parse(location, url.href);
	if (target?.protocol !== "http:" && target?.protocol !== "https:") throw refusal("its Location is not an http or https URL");
	if (followed >= MOST_REDIRECTS) throw refusal(`${MOST_REDIRECTS} have been followed already`);
	return target;
}

Object.defineProperty(exports, "redirectStatuses", {
  enumerable: true,
  get: function () {
    return redirectStatuses;
  }
});
Object.defineProperty(exports, "redirectTarget", {
  enumerable: true,
  get: function () {
    return redirectTarget;
  }
});