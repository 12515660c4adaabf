"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// node_modules/protobufjs/google/protobuf/source_context.json
var nested = { "google": { "nested": { "protobuf": { "nested": { "SourceContext": { "fields": { "fileName": {
	"type": "string",
	"id": 1,
	"protoName": "file_name"
} } } } } } } };
var source_context_default = { nested };

Object.defineProperty(exports, "default", {
  enumerable: true,
  get: function () {
    return source_context_default;
  }
});
Object.defineProperty(exports, "nested", {
  enumerable: true,
  get: function () {
    return nested;
  }
});