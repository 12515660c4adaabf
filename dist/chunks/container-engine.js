"use strict";

// src/workflow/definitions/container-engine.ts
const engineVariables = [
	"HOME",
	"PATH",
	"TEMP",
	"TMP",
	"TMPDIR",
	"XDG_CONFIG_HOME",
	"XDG_RUNTIME_DIR",
	"CONTAINER_HOST",
	"CONTAINER_CONNECTION",
	"PODMAN_CONNECTIONS_CONF",
	"DOCKER_HOST",
	"DOCKER_CONFIG",
	"DOCKER_CONTEXT",
	"DOCKER_CERT_PATH",
	"DOCKER_TLS_VERIFY"
];

Object.defineProperty(exports, "engineVariables", {
  enumerable: true,
  get: function () {
    return engineVariables;
  }
});