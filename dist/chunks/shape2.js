"use strict";

const require_kafka = require("./kafka.js");
const require_grpc = require("./grpc.js");
const require_logs = require("./logs.js");
const require_mocks = require("./mocks.js");

// src/config/shapes/database.ts
const connection = require_kafka.fields("a database", {
	type: require_kafka.text("postgresql, mysql or sqlite"),
	url: require_kafka.text("a connection URL, or the path of a SQLite file"),
	host: require_kafka.text("the host"),
	port: {
		description: "the port",
		type: "integer",
		minimum: 1,
		maximum: 65535
	},
	dbname: require_kafka.text("the database"),
	user: require_kafka.text("the user"),
	password: require_kafka.text("the password"),
	default: require_kafka.flag("used when nothing else names a connection"),
	writable: require_kafka.flag("allows \"db execute\""),
	options: require_kafka.mapOf({ description: "a setting for the driver. PostgreSQL has sslmode, sslrootcert, sslcert, sslkey, sslpassword and channel_binding. MySQL has ssl_mode, ssl_ca, ssl_cert, ssl_key, ssl_key_password and connect_timeout" })
}, ["type"]);
const sqlTemplate = require_kafka.fields("an SQL statement", {
	description: require_kafka.description,
	connection: require_kafka.text("a name under \"database.connections\""),
	sql: require_kafka.text("the statement, with :name for a parameter"),
	mode: require_kafka.text("\"write\" is for \"db execute\"", {
		enum: ["read", "write"],
		default: "read"
	})
}, ["sql"]);
const databaseSection = require_kafka.section("databases", {
	connections: require_kafka.mapOf(connection),
	templates: require_kafka.mapOf(sqlTemplate)
});

// src/config/shape.ts
const serviceShape = require_kafka.fields("an HTTP service", {
	base_url: require_kafka.text("the URL that paths are appended to, such as http://localhost:8081"),
	health_path: require_kafka.text("the path that answers with a 2xx once it is ready"),
	timeout_seconds: require_kafka.seconds("the longest wait for this service"),
	headers: require_kafka.textsByName("default headers of its requests", "the value of a header"),
	openapi: require_kafka.text("the file of its OpenAPI contract, which every response must keep"),
	scope: require_kafka.text("\"runner\" says that its data is thrown away, so requests may be repeated", { enum: ["runner"] }),
	run: {
		description: "the command that starts it, while its address is on this machine",
		type: ["string", "array"],
		items: require_kafka.text("a word of the command")
	},
	shell: require_kafka.text("\"bash\" makes the command a script", { enum: ["bash"] }),
	cwd: require_kafka.text("the folder that the command starts in"),
	env: require_kafka.textsByName("variables for the command", "the value of a variable")
}, ["base_url"]);
const httpTemplate = require_kafka.fields("an HTTP request", {
	description: require_kafka.description,
	method: require_kafka.text("such as GET or POST"),
	service: require_kafka.text("a name under \"services\""),
	path: require_kafka.text("the path and query, with {name} for a parameter"),
	headers: require_kafka.mapOf(require_kafka.text("the value of a header")),
	body: { description: "any value, sent as JSON" }
}, [
	"method",
	"service",
	"path"
]);
const configSchema = require_kafka.fields("the services, topics and databases that agctl works with", {
	version: require_kafka.text("\"1\", \"2\" or \"3\", in quotes"),
	services: require_kafka.mapOf(serviceShape),
	kafka: require_kafka.kafkaSection,
	database: databaseSection,
	grpc: require_grpc.grpcSection,
	logs: require_logs.logsSection,
	templates: require_kafka.mapOf(httpTemplate),
	mocks: require_mocks.mocksSection,
	defaults: require_kafka.section("what applies where nothing else is said", {
		timeout_seconds: require_kafka.seconds("the longest wait for an HTTP service"),
		database_connection: require_kafka.text("a name under \"database.connections\"")
	})
}, ["version"]);

Object.defineProperty(exports, "configSchema", {
  enumerable: true,
  get: function () {
    return configSchema;
  }
});
Object.defineProperty(exports, "serviceShape", {
  enumerable: true,
  get: function () {
    return serviceShape;
  }
});