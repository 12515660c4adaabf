"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_protobufjs$1 = require("./protobufjs.js");
const require_params = require("./params.js");
const require_suggest = require("./suggest.js");
const require_types = require("./types.js");
const require_errors = require("./errors.js");
const require_descriptor$2 = require("./descriptor.js");
const require_exchange = require("./exchange.js");
const require_operations = require("./operations.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_locate = require("./locate.js");
const require_grpc = require("./grpc.js");
const require_text_file = require("./text-file2.js");
const require_failure = require("./failure.js");

// node_modules/protobufjs/google/protobuf/json_enumvalue_options.json
var require_json_enumvalue_options = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = { "nested": {
		"pb": { "nested": { "enumvalue": {
			"options": { "java_package": "com.google.protobuf.util" },
			"nested": {
				"JsonEnumValueOptions": {
					"edition": "2024",
					"fields": { "string": {
						"type": "string",
						"id": 1
					} },
					"visibility": "local"
				},
				"json": {
					"edition": "2024",
					"type": "JsonEnumValueOptions",
					"id": 998,
					"extend": "google.protobuf.EnumValueOptions",
					"options": { "feature_support.edition_introduced": "EDITION_2026" }
				}
			}
		} } },
		"google": { "nested": { "protobuf": { "nested": { "EnumValueOptions": {
			"edition": "proto2",
			"fields": {},
			"extensions": [[990, 998], [1e3, 536870911]]
		} } } } }
	} };
}));

// node_modules/protobufjs/ext/descriptor.js
var require_descriptor = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	var $protobuf = require_types.require_light();
	module.exports = exports = $protobuf.descriptor = $protobuf.Root.fromJSON(require_descriptor$2.require_descriptor()).lookup(".google.protobuf");
	exports.root.define("pb").addJSON(require_json_enumvalue_options().nested.pb.nested);
	var Namespace = $protobuf.Namespace, Root = $protobuf.Root, Enum = $protobuf.Enum, Type = $protobuf.Type, Field = $protobuf.Field, MapField = $protobuf.MapField, OneOf = $protobuf.OneOf, Service = $protobuf.Service, Method = $protobuf.Method, patterns = $protobuf.util.patterns;
	var integerRe = /^[+-]?[0-9]+$/, typeRefRe = patterns.typeRefRe;
	Root.fromDescriptor = function fromDescriptor(descriptor, options) {
		descriptor = decodeDescriptor(descriptor, exports.FileDescriptorSet);
		options = options || {};
		var root = new Root();
		if (descriptor.file) {
			var fileDescriptor, filePackage;
			for (var j = 0, i; j < descriptor.file.length; ++j) {
				filePackage = root;
				if ((fileDescriptor = descriptor.file[j])["package"] && fileDescriptor["package"].length) filePackage = root.define(fileDescriptor["package"]);
				var fileOptions = fromDescriptorOptions(fileDescriptor.options, exports.FileOptions), ctx = descriptorContext({
					edition: editionFromDescriptor(fileDescriptor),
					features: fileOptions && fileOptions.features,
					keepCase: options && options.keepCase
				});
				if (fileDescriptor.name && fileDescriptor.name.length) root.files.push(filePackage.filename = fileDescriptor.name);
				var groupTypes = groupTypeNames(fileDescriptor.extension);
				if (fileDescriptor.messageType) for (i = 0; i < fileDescriptor.messageType.length; ++i) {
					var type = Type_fromDescriptor(fileDescriptor.messageType[i], ctx, false, 0);
					if (groupTypes[type.name]) type.group = true;
					filePackage.add(type);
				}
				if (fileDescriptor.enumType) for (i = 0; i < fileDescriptor.enumType.length; ++i) filePackage.add(Enum_fromDescriptor(fileDescriptor.enumType[i], ctx, false));
				if (fileDescriptor.extension) for (i = 0; i < fileDescriptor.extension.length; ++i) filePackage.add(Field_fromDescriptor(fileDescriptor.extension[i], ctx, false));
				if (fileDescriptor.service) for (i = 0; i < fileDescriptor.service.length; ++i) filePackage.add(Service_fromDescriptor(fileDescriptor.service[i], ctx, false));
				if (fileOptions) {
					var ks = Object.keys(fileOptions);
					for (i = 0; i < ks.length; ++i) filePackage.setOption(ks[i], fileOptions[ks[i]]);
				}
			}
		}
		return root.resolveAll();
	};
	Root.prototype.toDescriptor = function toDescriptor(edition) {
		var set = exports.FileDescriptorSet.create();
		Root_toDescriptorRecursive(this, set.file, edition);
		return set;
	};
	function Root_toDescriptorRecursive(ns, files, edition) {
		var file = exports.FileDescriptorProto.create({ name: ns.filename || (ns.fullName.substring(1).replace(/\./g, "_") || "root") + ".proto" });
		editionToDescriptor(edition, file);
		if (!(ns instanceof Root)) file["package"] = ns.fullName.substring(1);
		for (var i = 0, nested; i < ns.nestedArray.length; ++i) if ((nested = ns._nestedArray[i]) instanceof Type) file.messageType.push(nested.toDescriptor(edition));
		else if (nested instanceof Enum) file.enumType.push(nested.toDescriptor());
		else if (nested instanceof Field) file.extension.push(nested.toDescriptor(edition));
		else if (nested instanceof Service) file.service.push(nested.toDescriptor());
		else if (nested instanceof Namespace) Root_toDescriptorRecursive(nested, files, edition);
		file.options = toDescriptorOptions(ns.options, exports.FileOptions);
		if (file.messageType.length + file.enumType.length + file.extension.length + file.service.length) files.push(file);
	}
	var unnamedMessageIndex = 0;
	Type.fromDescriptor = function fromDescriptor(descriptor, editionOrContext) {
		return Type_fromDescriptor(descriptor, descriptorContext(editionOrContext), false, 0);
	};
	function Type_fromDescriptor(descriptor, ctx, nested, depth) {
		if (depth === void 0) depth = 0;
		if (depth > $protobuf.util.nestingLimit) throw Error("max depth exceeded");
		descriptor = decodeDescriptor(descriptor, exports.DescriptorProto);
		var type = new Type(descriptor.name.length ? descriptor.name : "Type" + unnamedMessageIndex++, fromDescriptorOptions(descriptor.options, exports.MessageOptions)), i, mapEntries = Object.create(null);
		type.visibility = visibilityFromDescriptor(descriptor.visibility);
		if (!nested) {
			type._edition = ctx.edition;
			applyContextFeatures(type, ctx);
		}
		if (descriptor.nestedType) {
			for (i = 0; i < descriptor.nestedType.length; ++i) if (descriptor.nestedType[i].options && descriptor.nestedType[i].options.mapEntry) mapEntries[descriptor.nestedType[i].name] = descriptor.nestedType[i];
		}
		var groupTypes = groupTypeNames(descriptor.field, descriptor.extension);
		if (descriptor.oneofDecl) for (i = 0; i < descriptor.oneofDecl.length; ++i) type.add(OneOf_fromDescriptor(descriptor.oneofDecl[i], ctx, true));
		if (descriptor.field) for (i = 0; i < descriptor.field.length; ++i) {
			var field = FieldBase_fromDescriptor(descriptor.field[i], ctx, true, mapEntries);
			type.add(field);
			if (descriptor.field[i].hasOwnProperty("oneofIndex")) type.oneofsArray[descriptor.field[i].oneofIndex].add(field);
		}
		if (descriptor.extension) for (i = 0; i < descriptor.extension.length; ++i) type.add(Field_fromDescriptor(descriptor.extension[i], ctx, true));
		if (descriptor.nestedType) for (i = 0; i < descriptor.nestedType.length; ++i) {
			if (descriptor.nestedType[i].options && descriptor.nestedType[i].options.mapEntry) continue;
			var nestedType = Type_fromDescriptor(descriptor.nestedType[i], ctx, true, depth + 1);
			if (groupTypes[nestedType.name]) nestedType.group = true;
			type.add(nestedType);
		}
		if (descriptor.enumType) for (i = 0; i < descriptor.enumType.length; ++i) type.add(Enum_fromDescriptor(descriptor.enumType[i], ctx, true));
		if (descriptor.extensionRange && descriptor.extensionRange.length) {
			type.extensions = [];
			for (i = 0; i < descriptor.extensionRange.length; ++i) type.extensions.push([descriptor.extensionRange[i].start, descriptor.extensionRange[i].end - 1]);
		}
		if (descriptor.reservedRange && descriptor.reservedRange.length || descriptor.reservedName && descriptor.reservedName.length) {
			type.reserved = [];
			if (descriptor.reservedRange) for (i = 0; i < descriptor.reservedRange.length; ++i) type.reserved.push([descriptor.reservedRange[i].start, descriptor.reservedRange[i].end - 1]);
			if (descriptor.reservedName) for (i = 0; i < descriptor.reservedName.length; ++i) type.reserved.push(descriptor.reservedName[i]);
		}
		return type;
	}
	Type.prototype.toDescriptor = function toDescriptor(edition) {
		var descriptor = exports.DescriptorProto.create({ name: this.name }), i;
		if (this.visibility) descriptor.visibility = visibilityToDescriptor(this.visibility);
		for (i = 0; i < this.fieldsArray.length; ++i) {
			var fieldDescriptor;
			descriptor.field.push(fieldDescriptor = this._fieldsArray[i].toDescriptor(edition));
			if (this._fieldsArray[i] instanceof MapField) {
				var keyType = toDescriptorType(this._fieldsArray[i].keyType, this._fieldsArray[i].resolvedKeyType, false), valueType = toDescriptorType(this._fieldsArray[i].type, this._fieldsArray[i].resolvedType, false), valueTypeName = valueType === 11 || valueType === 14 ? this._fieldsArray[i].resolvedType && shortname(this.parent, this._fieldsArray[i].resolvedType) || this._fieldsArray[i].type : void 0;
				descriptor.nestedType.push(exports.DescriptorProto.create({
					name: fieldDescriptor.typeName,
					field: [exports.FieldDescriptorProto.create({
						name: "key",
						number: 1,
						label: 1,
						type: keyType
					}), exports.FieldDescriptorProto.create({
						name: "value",
						number: 2,
						label: 1,
						type: valueType,
						typeName: valueTypeName
					})],
					options: exports.MessageOptions.create({ mapEntry: true })
				}));
			}
		}
		for (i = 0; i < this.oneofsArray.length; ++i) descriptor.oneofDecl.push(this._oneofsArray[i].toDescriptor());
		for (i = 0; i < this.nestedArray.length; ++i) if (this._nestedArray[i] instanceof Field) descriptor.field.push(this._nestedArray[i].toDescriptor(edition));
		else if (this._nestedArray[i] instanceof Type) descriptor.nestedType.push(this._nestedArray[i].toDescriptor(edition));
		else if (this._nestedArray[i] instanceof Enum) descriptor.enumType.push(this._nestedArray[i].toDescriptor());
		if (this.extensions) for (i = 0; i < this.extensions.length; ++i) descriptor.extensionRange.push(exports.DescriptorProto.ExtensionRange.create({
			start: this.extensions[i][0],
			end: this.extensions[i][1] + 1
		}));
		if (this.reserved) for (i = 0; i < this.reserved.length; ++i) if (typeof this.reserved[i] === "string") descriptor.reservedName.push(this.reserved[i]);
		else descriptor.reservedRange.push(exports.DescriptorProto.ReservedRange.create({
			start: this.reserved[i][0],
			end: this.reserved[i][1] + 1
		}));
		descriptor.options = toDescriptorOptions(this.options, exports.MessageOptions);
		return descriptor;
	};
	function FieldBase_fromDescriptor(descriptor, ctx, nested, mapEntries) {
		var entryName = descriptor.typeName && descriptor.typeName.substring(descriptor.typeName.lastIndexOf(".") + 1), mapEntry = descriptor.label === 3 && descriptor.type === 11 && entryName ? mapEntries[entryName] : null;
		return mapEntry ? MapField_fromDescriptor(descriptor, mapEntry, ctx) : Field_fromDescriptor(descriptor, ctx, nested);
	}
	function fieldNameFromDescriptor(descriptor, ctx) {
		return ctx.keepCase && descriptor.name.length ? descriptor.name : descriptor.jsonName && descriptor.jsonName.length ? descriptor.jsonName : descriptor.name.length ? descriptor.name : "field" + descriptor.number;
	}
	function applyFieldNamesFromDescriptor(field, descriptor) {
		if (descriptor.name.length && descriptor.name !== field.name) field.protoName = descriptor.name;
		if (descriptor.jsonName && descriptor.jsonName.length) field.jsonName = descriptor.jsonName;
		return field;
	}
	Field.fromDescriptor = function fromDescriptor(descriptor, editionOrContext) {
		return Field_fromDescriptor(descriptor, descriptorContext(editionOrContext), false);
	};
	function Field_fromDescriptor(descriptor, ctx, nested) {
		descriptor = decodeDescriptor(descriptor, exports.FieldDescriptorProto);
		if (typeof descriptor.number !== "number") throw Error("missing field id");
		var typeName = descriptor.typeName, fieldType;
		if (typeName != null && typeName !== "") {
			if (typeof typeName !== "string" || !typeRefRe.test(typeName)) throw Error("illegal type name: " + typeName);
			fieldType = typeName;
		} else fieldType = fromDescriptorType(descriptor.type);
		var fieldRule;
		switch (descriptor.label) {
			case 1:
				fieldRule = void 0;
				break;
			case 2:
				fieldRule = "required";
				break;
			case 3:
				fieldRule = "repeated";
				break;
			default: throw Error("illegal label: " + descriptor.label);
		}
		var extendee = descriptor.extendee;
		if (extendee != null && extendee !== "") {
			if (typeof extendee !== "string" || !typeRefRe.test(extendee)) throw Error("illegal type name: " + extendee);
		} else extendee = void 0;
		var field = applyFieldNamesFromDescriptor(new Field(fieldNameFromDescriptor(descriptor, ctx), descriptor.number, fieldType, fieldRule, extendee), descriptor);
		if (!nested) field._edition = ctx.edition;
		field.options = fromDescriptorOptions(descriptor.options, exports.FieldOptions);
		if (!nested) applyContextFeatures(field, ctx);
		if (descriptor.proto3Optional || descriptor.proto3_optional) (field.options || (field.options = {})).proto3_optional = true;
		if (descriptor.defaultValue && descriptor.defaultValue.length) {
			var defaultValue = descriptor.defaultValue;
			switch (fieldType) {
				case "double":
				case "float":
					switch (defaultValue.toLowerCase()) {
						case "inf":
							defaultValue = 1e400;
							break;
						case "-inf":
							defaultValue = -1e400;
							break;
						case "nan":
						case "-nan":
							defaultValue = NaN;
							break;
						default:
							defaultValue = Number(defaultValue);
							if (Number.isNaN(defaultValue)) throw Error("illegal default value for " + fieldType);
					}
					break;
				case "int32":
				case "uint32":
				case "sint32":
				case "fixed32":
				case "sfixed32":
					if (!integerRe.test(defaultValue)) throw Error("illegal default value for " + fieldType);
					defaultValue = parseInt(defaultValue, 10);
					break;
				case "int64":
				case "uint64":
				case "sint64":
				case "fixed64":
				case "sfixed64":
					if (!integerRe.test(defaultValue)) throw Error("illegal default value for " + fieldType);
					break;
				case "bool": switch (defaultValue) {
					case "true":
					case "TRUE":
						defaultValue = true;
						break;
					case "false":
					case "FALSE": defaultValue = false;
				}
			}
			field.setOption("default", defaultValue);
		}
		return field;
	}
	function MapField_fromDescriptor(descriptor, entryDescriptor, ctx) {
		function entryField(number) {
			if (entryDescriptor.field) {
				for (var i = 0; i < entryDescriptor.field.length; ++i) if (entryDescriptor.field[i].number === number) return entryDescriptor.field[i];
			}
			throw Error("invalid map entry descriptor: " + entryDescriptor.name);
		}
		var keyDescriptor = entryField(1), valueDescriptor = entryField(2), valueType = valueDescriptor.typeName && valueDescriptor.typeName.length ? valueDescriptor.typeName : fromDescriptorType(valueDescriptor.type);
		return applyFieldNamesFromDescriptor(new MapField(fieldNameFromDescriptor(descriptor, ctx), descriptor.number, fromDescriptorType(keyDescriptor.type), valueType, fromDescriptorOptions(descriptor.options, exports.FieldOptions)), descriptor);
	}
	Field.prototype.toDescriptor = function toDescriptor(edition) {
		var protoName = this.protoName || this.name;
		var jsonName = this.jsonName || $protobuf.util.jsonName(protoName);
		var descriptor = exports.FieldDescriptorProto.create({
			name: protoName,
			number: this.id
		});
		if (jsonName !== protoName) descriptor.jsonName = jsonName;
		if (this.map) {
			descriptor.type = 11;
			descriptor.typeName = $protobuf.util.ucFirst(this.name);
			descriptor.label = 3;
		} else {
			switch (descriptor.type = toDescriptorType(this.type, this.resolve().resolvedType, this.delimited)) {
				case 10:
				case 11:
				case 14: descriptor.typeName = this.resolvedType ? shortname(this.parent, this.resolvedType) : this.type;
			}
			if (this.rule === "repeated") descriptor.label = 3;
			else if (this.required && edition === "proto2") descriptor.label = 2;
			else descriptor.label = 1;
		}
		descriptor.extendee = this.extensionField ? this.extensionField.parent.fullName : this.extend;
		if (this.partOf && this.parent instanceof Type) {
			if ((descriptor.oneofIndex = this.parent.oneofsArray.indexOf(this.partOf)) < 0) throw Error("missing oneof");
		}
		if (this.options) {
			descriptor.options = toDescriptorOptions(this.options, exports.FieldOptions);
			if (this.options["default"] != null) descriptor.defaultValue = String(this.options["default"]);
			if (this.options.proto3_optional) descriptor.proto3Optional = true;
		}
		if (edition === "proto3") {
			if (!this.packed) (descriptor.options || (descriptor.options = exports.FieldOptions.create())).packed = false;
		} else if ((!edition || edition === "proto2") && this.packed) (descriptor.options || (descriptor.options = exports.FieldOptions.create())).packed = true;
		return descriptor;
	};
	var unnamedEnumIndex = 0;
	Enum.fromDescriptor = function fromDescriptor(descriptor, editionOrContext) {
		return Enum_fromDescriptor(descriptor, descriptorContext(editionOrContext), false);
	};
	function Enum_fromDescriptor(descriptor, ctx, nested) {
		descriptor = decodeDescriptor(descriptor, exports.EnumDescriptorProto);
		var values = {}, valuesOptions, i;
		if (descriptor.value) for (i = 0; i < descriptor.value.length; ++i) {
			var name = descriptor.value[i].name, valueName = name && name.length ? name : "NAME" + (descriptor.value[i].number || 0), value = descriptor.value[i].number || 0, options = fromDescriptorOptions(descriptor.value[i].options, exports.EnumValueOptions);
			if (valueName === "__proto__") continue;
			values[valueName] = value;
			if (options) (valuesOptions || (valuesOptions = {}))[valueName] = options;
		}
		var enm = new Enum(descriptor.name && descriptor.name.length ? descriptor.name : "Enum" + unnamedEnumIndex++, values, fromDescriptorOptions(descriptor.options, exports.EnumOptions), void 0, void 0, valuesOptions);
		enm.visibility = visibilityFromDescriptor(descriptor.visibility);
		if (!nested) {
			enm._edition = ctx.edition;
			applyContextFeatures(enm, ctx);
		}
		if (descriptor.reservedRange && descriptor.reservedRange.length || descriptor.reservedName && descriptor.reservedName.length) {
			enm.reserved = [];
			if (descriptor.reservedRange) for (i = 0; i < descriptor.reservedRange.length; ++i) enm.reserved.push([descriptor.reservedRange[i].start, descriptor.reservedRange[i].end]);
			if (descriptor.reservedName) for (i = 0; i < descriptor.reservedName.length; ++i) enm.reserved.push(descriptor.reservedName[i]);
		}
		return enm;
	}
	Enum.prototype.toDescriptor = function toDescriptor() {
		var values = [], i, ks = Object.keys(this.values);
		for (i = 0; i < ks.length; ++i) values.push(exports.EnumValueDescriptorProto.create({
			name: ks[i],
			number: this.values[ks[i]],
			options: this.valuesOptions && toDescriptorOptions(this.valuesOptions[ks[i]], exports.EnumValueOptions)
		}));
		var descriptor = exports.EnumDescriptorProto.create({
			name: this.name,
			value: values,
			options: toDescriptorOptions(this.options, exports.EnumOptions)
		});
		if (this.visibility) descriptor.visibility = visibilityToDescriptor(this.visibility);
		if (this.reserved) for (i = 0; i < this.reserved.length; ++i) if (typeof this.reserved[i] === "string") descriptor.reservedName.push(this.reserved[i]);
		else descriptor.reservedRange.push(exports.EnumDescriptorProto.EnumReservedRange.create({
			start: this.reserved[i][0],
			end: this.reserved[i][1]
		}));
		return descriptor;
	};
	var unnamedOneofIndex = 0;
	OneOf.fromDescriptor = function fromDescriptor(descriptor, editionOrContext) {
		return OneOf_fromDescriptor(descriptor, descriptorContext(editionOrContext), false);
	};
	function OneOf_fromDescriptor(descriptor, ctx, nested) {
		descriptor = decodeDescriptor(descriptor, exports.OneofDescriptorProto);
		var oneof = new OneOf(descriptor.name && descriptor.name.length ? descriptor.name : "oneof" + unnamedOneofIndex++, fromDescriptorOptions(descriptor.options, exports.OneofOptions));
		if (!nested) {
			oneof._edition = ctx.edition;
			applyContextFeatures(oneof, ctx);
		}
		return oneof;
	}
	OneOf.prototype.toDescriptor = function toDescriptor() {
		return exports.OneofDescriptorProto.create({
			name: this.name,
			options: toDescriptorOptions(this.options, exports.OneofOptions)
		});
	};
	var unnamedServiceIndex = 0;
	Service.fromDescriptor = function fromDescriptor(descriptor, editionOrContext) {
		return Service_fromDescriptor(descriptor, descriptorContext(editionOrContext), false);
	};
	function Service_fromDescriptor(descriptor, ctx, nested) {
		descriptor = decodeDescriptor(descriptor, exports.ServiceDescriptorProto);
		var service = new Service(descriptor.name && descriptor.name.length ? descriptor.name : "Service" + unnamedServiceIndex++, fromDescriptorOptions(descriptor.options, exports.ServiceOptions));
		if (!nested) {
			service._edition = ctx.edition;
			applyContextFeatures(service, ctx);
		}
		if (descriptor.method) for (var i = 0; i < descriptor.method.length; ++i) service.add(Method_fromDescriptor(descriptor.method[i], ctx, true));
		return service;
	}
	Service.prototype.toDescriptor = function toDescriptor() {
		var methods = [];
		for (var i = 0; i < this.methodsArray.length; ++i) methods.push(this._methodsArray[i].toDescriptor());
		return exports.ServiceDescriptorProto.create({
			name: this.name,
			method: methods,
			options: toDescriptorOptions(this.options, exports.ServiceOptions)
		});
	};
	var unnamedMethodIndex = 0;
	Method.fromDescriptor = function fromDescriptor(descriptor, editionOrContext) {
		return Method_fromDescriptor(descriptor, descriptorContext(editionOrContext), false);
	};
	function Method_fromDescriptor(descriptor, ctx, nested) {
		descriptor = decodeDescriptor(descriptor, exports.MethodDescriptorProto);
		var inputType = descriptor.inputType, outputType = descriptor.outputType;
		if (inputType != null && inputType !== "") {
			if (typeof inputType !== "string" || !typeRefRe.test(inputType)) throw Error("illegal type name: " + inputType);
		}
		if (outputType != null && outputType !== "") {
			if (typeof outputType !== "string" || !typeRefRe.test(outputType)) throw Error("illegal type name: " + outputType);
		}
		var method = new Method(descriptor.name && descriptor.name.length ? descriptor.name : "Method" + unnamedMethodIndex++, "rpc", inputType, outputType, Boolean(descriptor.clientStreaming), Boolean(descriptor.serverStreaming), fromDescriptorOptions(descriptor.options, exports.MethodOptions));
		if (!nested) {
			method._edition = ctx.edition;
			applyContextFeatures(method, ctx);
		}
		return method;
	}
	Method.prototype.toDescriptor = function toDescriptor() {
		return exports.MethodDescriptorProto.create({
			name: this.name,
			inputType: this.resolvedRequestType ? this.resolvedRequestType.fullName : this.requestType,
			outputType: this.resolvedResponseType ? this.resolvedResponseType.fullName : this.responseType,
			clientStreaming: this.requestStream,
			serverStreaming: this.responseStream,
			options: toDescriptorOptions(this.options, exports.MethodOptions)
		});
	};
	function descriptorContext(editionOrContext) {
		if (editionOrContext && typeof editionOrContext === "object") {
			var ctx = $protobuf.util.merge({}, editionOrContext);
			if (!ctx.edition) ctx.edition = "proto2";
			return ctx;
		}
		return { edition: editionOrContext || "proto2" };
	}
	function applyContextFeatures(object, ctx) {
		if (!ctx.features) return object;
		var options = object.options || (object.options = {});
		options.features = $protobuf.util.merge({}, ctx.features, options.features);
		return object;
	}
	function visibilityFromDescriptor(visibility) {
		return visibility === 1 ? "local" : visibility === 2 ? "export" : void 0;
	}
	function visibilityToDescriptor(visibility) {
		return visibility === "local" ? 1 : visibility === "export" ? 2 : 0;
	}
	function fromDescriptorType(type) {
		switch (type) {
			case 1: return "double";
			case 2: return "float";
			case 3: return "int64";
			case 4: return "uint64";
			case 5: return "int32";
			case 6: return "fixed64";
			case 7: return "fixed32";
			case 8: return "bool";
			case 9: return "string";
			case 12: return "bytes";
			case 13: return "uint32";
			case 15: return "sfixed32";
			case 16: return "sfixed64";
			case 17: return "sint32";
			case 18: return "sint64";
		}
		throw Error("illegal type: " + type);
	}
	function groupTypeNames() {
		var names = Object.create(null);
		for (var a = 0; a < arguments.length; ++a) {
			var fields = arguments[a];
			if (!fields) continue;
			for (var i = 0; i < fields.length; ++i) if (fields[i].type === 10 && fields[i].typeName) {
				var name = fields[i].typeName.split(".").pop();
				if (name) names[name] = true;
			}
		}
		return names;
	}
	function toDescriptorType(type, resolvedType, delimited) {
		switch (type) {
			case "double": return 1;
			case "float": return 2;
			case "int64": return 3;
			case "uint64": return 4;
			case "int32": return 5;
			case "fixed64": return 6;
			case "fixed32": return 7;
			case "bool": return 8;
			case "string": return 9;
			case "bytes": return 12;
			case "uint32": return 13;
			case "sfixed32": return 15;
			case "sfixed64": return 16;
			case "sint32": return 17;
			case "sint64": return 18;
		}
		if (resolvedType instanceof Enum) return 14;
		if (resolvedType instanceof Type) return delimited ? 10 : 11;
		throw Error("illegal type: " + type);
	}
	function fromDescriptorOptionsRecursive(obj, type) {
		var val = {};
		for (var i = 0, field, key; i < type.fieldsArray.length; ++i) {
			if ((key = (field = type._fieldsArray[i]).name) === "uninterpretedOption") continue;
			if (!Object.prototype.hasOwnProperty.call(obj, key)) continue;
			if (key === ".pb.enumvalue.json") {
				val["(pb.enumvalue.json).string"] = obj[key].string === void 0 ? "" : obj[key].string;
				continue;
			}
			var newKey = underScore(key);
			if (field.resolvedType instanceof Type) val[newKey] = fromDescriptorOptionsRecursive(obj[key], field.resolvedType);
			else if (field.resolvedType instanceof Enum) val[newKey] = field.resolvedType.valuesById[obj[key]];
			else val[newKey] = obj[key];
		}
		return val;
	}
	function fromDescriptorOptions(options, type) {
		if (!options) return void 0;
		return fromDescriptorOptionsRecursive(type.toObject(options), type);
	}
	function toDescriptorOptionsRecursive(obj, type) {
		var val = {};
		var keys = Object.keys(obj);
		for (var i = 0; i < keys.length; ++i) {
			var key = keys[i];
			if (type === exports.EnumValueOptions && key === "(pb.enumvalue.json).string") {
				val[".pb.enumvalue.json"] = { string: obj[key] };
				continue;
			}
			var newKey = $protobuf.util.camelCase(key);
			if (!Object.prototype.hasOwnProperty.call(type.fields, newKey)) continue;
			var field = type.fields[newKey];
			if (field.resolvedType instanceof Type) val[newKey] = toDescriptorOptionsRecursive(obj[key], field.resolvedType);
			else val[newKey] = obj[key];
			if (field.repeated && !Array.isArray(val[newKey])) val[newKey] = [val[newKey]];
		}
		return val;
	}
	function toDescriptorOptions(options, type) {
		if (!options) return void 0;
		return type.fromObject(toDescriptorOptionsRecursive(options, type));
	}
	function decodeDescriptor(descriptor, type) {
		if (descriptor instanceof $protobuf.Reader || typeof descriptor.length === "number") return type.decode(descriptor);
		return descriptor;
	}
	function shortname(from, to) {
		var fromPath = from.fullName.split("."), toPath = to.fullName.split("."), i = 0, j = 0, k = toPath.length - 1;
		if (!(from instanceof Root) && to instanceof Namespace) while (i < fromPath.length && j < k && fromPath[i] === toPath[j]) {
			var other = to.lookup(fromPath[i++], true);
			if (other !== null && other !== to) break;
			++j;
		}
		else for (; i < fromPath.length && j < k && fromPath[i] === toPath[j]; ++i, ++j);
		return toPath.slice(j).join(".");
	}
	function underScore(str) {
		return str.substring(0, 1) + str.substring(1).replace(/([A-Z])(?=[a-z]|$)/g, function($0, $1) {
			return "_" + $1.toLowerCase();
		});
	}
	function editionFromDescriptor(fileDescriptor) {
		if (fileDescriptor.syntax === "editions") switch (fileDescriptor.edition) {
			case exports.Edition.EDITION_2023: return "2023";
			case exports.Edition.EDITION_2024: return "2024";
			case exports.Edition.EDITION_2026: return "2026";
			default: throw new Error("Unsupported edition " + fileDescriptor.edition);
		}
		if (fileDescriptor.syntax === "proto3") return "proto3";
		return "proto2";
	}
	function editionToDescriptor(edition, fileDescriptor) {
		if (!edition) return;
		if (edition === "proto2" || edition === "proto3") fileDescriptor.syntax = edition;
		else {
			fileDescriptor.syntax = "editions";
			switch (edition) {
				case "2023":
					fileDescriptor.edition = exports.Edition.EDITION_2023;
					break;
				case "2024":
					fileDescriptor.edition = exports.Edition.EDITION_2024;
					break;
				case "2026":
					fileDescriptor.edition = exports.Edition.EDITION_2026;
					break;
				default: throw new Error("Unsupported edition " + edition);
			}
		}
	}
}));

// src/operations/protobuf/descriptors.ts
var import_protobufjs = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_protobufjs$1.require_protobufjs(), 1);
var import_descriptor = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_descriptor(), 1);
function fileDescriptorOf(bytes) {
	return import_descriptor.default.FileDescriptorProto.decode(bytes);
}
function filesOfDescriptorSet(bytes) {
	return import_descriptor.default.FileDescriptorSet.decode(bytes).file;
}
function typesFromDescriptors(files) {
	for (const file of files) {
		const value = file.package === "google.protobuf" && file.messageType?.find(({ name }) => name === "Value");
		for (const field of value && value.field || []) field.name = import_protobufjs.util.jsonName(field.name ?? "");
		file.extension = file.extension?.filter(({ extendee }) => !extendee?.startsWith(".google.protobuf."));
	}
	return import_protobufjs.Root.fromDescriptor({ file: files }, { keepCase: true });
}

// src/operations/grpc/reflection.ts
const { root: protocol } = import_protobufjs.default.parse(`syntax = "proto3";
  message Question { oneof about { string file = 3; string symbol = 4; string list = 7; } }
  message Reply { Files files = 4; Services services = 6; }
  message Files { repeated bytes descriptors = 1; }
  message Services { repeated Service all = 1; }
  message Service { string name = 1; }`);
async function reflect(channel, service, terms) {
	try {
		for (const version of ["v1", "v1alpha"]) {
			const path = `grpc.reflection.${version}.ServerReflection/ServerReflectionInfo`;
			const found = await typesOf(service, (questions) => ask(channel, {
				...terms,
				path
			}, questions));
			if (found) return found;
		}
		return;
	} catch (cause) {
		const { type, details } = require_params.OperationError.from(cause);
		const message = `cannot ask ${channel.target.address} for the types of ${service}: ${require_errors.messageOf(cause)}`;
		throw new require_params.OperationError(type, message, {
			...details,
			outcome: "not_applied"
		});
	}
}
async function typesOf(symbol, ask) {
	let replies = await ask([{ symbol }]);
	if (!replies) return void 0;
	if (!replies[0]?.files) {
		const [listed] = await ask([{ list: "*" }]) ?? [];
		return { services: listed?.services?.all.map(({ name }) => name) };
	}
	const files = /* @__PURE__ */ new Map();
	const asked = /* @__PURE__ */ new Set();
	for (;;) {
		const sent = (replies ?? []).flatMap((reply) => reply.files?.descriptors ?? []).map(fileDescriptorOf);
		for (const file of sent) files.set(file.name, file);
		const missing = [...new Set([...files.values()].flatMap(({ dependency }) => dependency))].filter((name) => !files.has(name) && !asked.has(name));
		if (missing.length === 0) return { root: typesFromDescriptors([...files.values()]) };
		missing.forEach((name) => asked.add(name));
		replies = await ask(missing.map((file) => ({ file })));
	}
}
async function ask(channel, terms, questions) {
	const messages = questions.map((question) => protocol.lookupType("Question").encode(question).finish());
	const { fault, status, messages: replies } = await require_exchange.exchange(channel, {
		...terms,
		messages
	});
	if (fault instanceof require_params.OperationError && fault.details.detail?.http_status === 404 || status.name === "UNIMPLEMENTED") return void 0;
	if (fault) throw fault;
	if (status.name === "OK") return replies.map((bytes) => protocol.lookupType("Reply").decode(bytes));
	throw new require_params.OperationError("ConnectionError", `its reflection answered ${require_operations.statusText(status)}`, {
		transient: require_operations.mayPass(status),
		hint: "To do without reflection, give the .proto file."
	});
}

// src/operations/grpc/type-files.ts
async function* typesInFiles(proto, context) {
	if (proto !== void 0) {
		yield await typesIn({
			proto,
			include_paths: ["."]
		}, context, "proto");
		return;
	}
	const config = await context.config().catch(require_locate.unlessAbsent);
	for (const entry of config?.grpc.descriptors ?? []) yield await typesIn(entry, context);
}
async function typesIn(entry, { workingDirectory, task }, at) {
	const fault = require_grpc.descriptorFault(entry);
	if (fault) throw require_params.configError(`in grpc.descriptors, ${fault}`);
	const written = entry.proto || entry.descriptor_set || "";
	const path = (0, node_path.resolve)(workingDirectory, written);
	const folders = [(0, node_path.dirname)(path), ...entry.include_paths ?? []];
	async function read(name) {
		if (at) await task?.checkReadable(name);
		return {
			name,
			text: require_text_file.readTextFile(name, at)
		};
	}
	try {
		if (!entry.proto) return typesFromDescriptors(filesOfDescriptorSet((0, node_fs.readFileSync)(path)));
		const { root } = await require_types.typesFromText(await read(path), (imported) => {
			const found = folders.map((folder) => (0, node_path.resolve)(workingDirectory, folder, imported)).find(node_fs.existsSync);
			return found === void 0 ? void 0 : read(found);
		});
		return root;
	} catch (cause) {
		if (cause instanceof require_params.OperationError || cause instanceof require_failure.TaskError) throw cause;
		throw require_params.configError(`cannot read the types in ${written}: ${require_errors.messageOf(cause)}`, {
			at,
			detail: { path },
			hint: entry.proto ? void 0 : "Write it with \"protoc --include_imports --descriptor_set_out\".",
			cause
		});
	}
}

// src/operations/grpc/method.ts
const REFLECTION_TIMEOUT_SECONDS = 10;
async function findMethod(wanted, channel, context) {
	const { service, proto, metadata, timeout = 1e400 } = wanted;
	const { address, reflection } = channel.target;
	const asks = proto === void 0 && reflection !== "off";
	const reflected = asks ? await reflect(channel, service, {
		metadata,
		timeoutSeconds: Math.min(timeout, 10)
	}) : void 0;
	const isOnlyWay = asks && reflection === "on";
	const method = (reflected?.root && methodIn(reflected.root, wanted)) ?? (isOnlyWay ? void 0 : await methodInFiles(wanted, context));
	if (method) return method;
	if (asks && !reflected) throw require_params.configError(`${address} has no reflection${isOnlyWay ? "" : `, and no file describes ${service}`}`, {
		detail: { target: address },
		hint: isOnlyWay ? "Say \"reflection: auto\" to use grpc.descriptors." : "Give its .proto file as \"proto\", or under grpc.descriptors in agctl.yaml."
	});
	const where = reflected ? `${address} has no` : `${proto ?? "grpc.descriptors"} describes no`;
	const help = reflected?.services ? helpAmong(service, reflected.services) : "its name includes its package";
	throw require_params.configError(`${where} service "${service}": ${help}`, {
		type: "TemplateNotFound",
		at: "service",
		detail: { service }
	});
}
async function methodInFiles(wanted, context) {
	for await (const root of typesInFiles(wanted.proto, context)) {
		const method = methodIn(root, wanted);
		if (method) return method;
	}
}
async function isMarkedInFiles(wanted, context) {
	try {
		return (await methodInFiles(wanted, context))?.hasNoSideEffects === true;
	} catch (error) {
		if (error instanceof require_params.OperationError) return false;
		throw error;
	}
}
function methodIn(root, { service, method: name }) {
	const found = require_types.definitionOf(root, service);
	if (!(found instanceof import_protobufjs.Service)) return void 0;
	const method = found.methodsArray.find((each) => each.name === name);
	if (!method?.resolvedRequestType || !method.resolvedResponseType) throw require_params.configError(`${service} has no method "${name}": ${helpAmong(name, Object.keys(found.methods))}`, {
		type: "TemplateNotFound",
		at: "method",
		detail: {
			service,
			method: name
		}
	});
	const [takesStream, givesStream] = [method.requestStream === true, method.responseStream === true];
	return {
		callType: givesStream ? takesStream ? "bidi" : "server_stream" : takesStream ? "client_stream" : "unary",
		takesStream,
		givesStream,
		input: method.resolvedRequestType,
		output: method.resolvedResponseType,
		hasNoSideEffects: method.options?.idempotency_level === "NO_SIDE_EFFECTS"
	};
}
function helpAmong(name, known) {
	return require_suggest.suggestion(name, known) ?? `it has ${known.join(", ")}`;
}

Object.defineProperty(exports, "findMethod", {
  enumerable: true,
  get: function () {
    return findMethod;
  }
});
Object.defineProperty(exports, "isMarkedInFiles", {
  enumerable: true,
  get: function () {
    return isMarkedInFiles;
  }
});
Object.defineProperty(exports, "methodInFiles", {
  enumerable: true,
  get: function () {
    return methodInFiles;
  }
});