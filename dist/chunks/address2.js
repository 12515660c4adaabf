"use strict";

const require_run_connector = require("./run-connector.js");

// src/capabilities/peers/address.ts
async function allowedAddress(address, context) {
	const scope = (await require_run_connector.connectorOf(context)).checkUrl(address);
	const { origin, pathname } = new URL(address);
	return {
		url: origin + pathname,
		scope
	};
}

Object.defineProperty(exports, "allowedAddress", {
  enumerable: true,
  get: function () {
    return allowedAddress;
  }
});