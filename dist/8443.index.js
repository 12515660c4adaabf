export const id = 8443;
export const ids = [8443];
export const modules = {

/***/ 68443:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   Ll: () => (/* binding */ integrityOf),
/* harmony export */   MQ: () => (/* binding */ FILE_MEBIBYTES),
/* harmony export */   Td: () => (/* binding */ MANIFEST_MEBIBYTES),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   u9: () => (/* binding */ readPackFile)
/* harmony export */ });
/* harmony import */ var semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58780);
/* harmony import */ var semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76677);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60134);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38576);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44653);
/* harmony import */ var _pack_schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13222);
/* harmony import */ var _pack_validators_cjs__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74135);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59239);









const MANIFEST_MEBIBYTES = 1;
const FILE_MEBIBYTES = 16;
function integrityOf(bytes) {
    return `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(bytes)}`;
}
/** How the content differs from what `expected` pins, if it does. */
function changeOf(bytes, expected) {
    const actual = integrityOf(bytes);
    if (actual === expected)
        return undefined;
    const withLf = Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
    if (integrityOf(withLf) !== expected)
        return `its digest is ${actual}, not ${expected}`;
    return 'its line ends were turned into CRLF, which "-text" in .gitattributes prevents';
}
/** Throws with every fault of the manifest. */
function readManifest(bytes, file, faults) {
    const manifest = readPackFile('manifest', bytes, file, faults);
    if (semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0___default()(manifest.version) !== manifest.version.replace(/\+.*/, ''))
        faults.invalid({ file, path: ['version'] }, `"${manifest.version}" is not a version, such as 1.2.0`);
    const mismatch = (0,_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .mismatchOf */ .m)("this agentctl's format level", _versions_js__WEBPACK_IMPORTED_MODULE_8__/* .FORMAT_LEVEL */ .P, manifest.agentctl);
    if (mismatch)
        faults.error('unsupported_version', { file, path: ['agentctl'] }, mismatch);
    if (faults.errorCount > 0)
        throw faults.toError();
    return manifest;
}
function readPackFile(kind, bytes, file, faults) {
    const origin = { file, path: [] };
    const yaml = (0,_yaml_document_js__WEBPACK_IMPORTED_MODULE_3__.parseYaml)(textOf(bytes, file, faults), file);
    faults.documents.set(file, yaml);
    const written = yaml.value;
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(written))
        faults.fatal('schema_violation', origin, `this is not a pack ${kind}: it holds no map`);
    const value = (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .readShape */ ._)({ schema: _pack_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .schemas */ .j[kind], validate: _pack_validators_cjs__WEBPACK_IMPORTED_MODULE_7__[kind] }, written, origin, faults);
    if (faults.errorCount > 0)
        throw faults.toError();
    return value;
}
function textOf(bytes, file, faults) {
    try {
        return (0,_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(bytes);
    }
    catch (error) {
        return faults.fatal('schema_violation', { file, path: [] }, (0,_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadableMessage */ .Pr)(file, error));
    }
}


/***/ }),

/***/ 13222:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ LOCK_VERSION),
/* harmony export */   j: () => (/* binding */ schemas)
/* harmony export */ });
/* harmony import */ var _document_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49584);
/* harmony import */ var _schema_actions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64178);
/* harmony import */ var _schema_agents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51327);
/* harmony import */ var _schema_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55012);
/* harmony import */ var _schema_packs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60559);
/* harmony import */ var _schema_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89747);
/* harmony import */ var _schema_tasks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69035);







const LOCK_VERSION = 'agentctl.dev/pack-lock/v1';
const dependency = (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .shape */ .cW)('Another pack that loads with this one.', { version: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)('The versions that will do.'), source: _schema_packs_js__WEBPACK_IMPORTED_MODULE_4__/* .packSource */ .F4, signature: _schema_packs_js__WEBPACK_IMPORTED_MODULE_4__/* .packSignature */ .SJ }, ['version', 'source']);
const manifest = (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .shape */ .cW)('A pack manifest.', {
    apiVersion: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)('The version of this format.', ['agentctl.dev/pack/v1alpha1']),
    name: _schema_packs_js__WEBPACK_IMPORTED_MODULE_4__/* .packName */ .HC,
    description: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)('What it is for.'),
    version: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)('Its version, such as 1.2.0.'),
    agentctl: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)('The levels of the workflow format that it is written for, such as ">=0.3.0, <1.0.0".'),
    dependencies: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__.or)({}, (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)('Other packs by name.', dependency)),
    actions: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__.or)({}, (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)('Actions by name.', _schema_actions_js__WEBPACK_IMPORTED_MODULE_1__/* .action */ .XI)),
    agents: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__.or)({}, (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)('Agents by name.', _schema_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .agent */ .MA)),
    tools: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__.or)({}, (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)('Tools by name.', _schema_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .tool */ .z6, { propertyNames: _schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .identifierNames */ .M8 })),
    workflows: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__.or)({}, (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)('Sub-workflows by name.', _schema_tasks_js__WEBPACK_IMPORTED_MODULE_6__/* .subworkflow */ .qC)),
    files: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__.or)({}, (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)('The digest of each of its other files, by path.', _schema_packs_js__WEBPACK_IMPORTED_MODULE_4__/* .integrity */ .me, { maxProperties: 256 })),
    capabilities: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te)('For readers only.'),
    providers: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te)('For readers only.'),
    policyDefaults: _schema_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .policy */ .J,
}, ['apiVersion', 'name', 'version', 'agentctl']);
const trust = (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .shape */ .cW)('Who vouched for it.', {
    status: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)('Whether it is signed.', ['unsigned', 'sigstore']),
    identity: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("The signer's identity."),
    issuer: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("The signer's issuer."),
    bundle_integrity: _schema_packs_js__WEBPACK_IMPORTED_MODULE_4__/* .integrity */ .me,
}, ['status']);
const lockedPack = (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .shape */ .cW)('One pack, as it was when it was locked.', {
    name: _schema_packs_js__WEBPACK_IMPORTED_MODULE_4__/* .packName */ .HC,
    version: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)('Its version.'),
    source: _schema_packs_js__WEBPACK_IMPORTED_MODULE_4__/* .packSource */ .F4,
    integrity: _schema_packs_js__WEBPACK_IMPORTED_MODULE_4__/* .integrity */ .me,
    compatibility: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("The manifest's agentctl range."),
    dependencies: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__.or)({}, (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)('The version of each pack that it needs.', { type: 'string' })),
    signature: _schema_packs_js__WEBPACK_IMPORTED_MODULE_4__/* .packSignature */ .SJ,
    trust,
}, ['name', 'version', 'source', 'integrity', 'compatibility', 'trust']);
const lock = (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .shape */ .cW)('A pack lock file.', {
    apiVersion: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)('The version of this format.', [LOCK_VERSION]),
    agentctl: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)('The version that wrote it. Any is accepted.'),
    packs: (0,_schema_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)('Every pack, by name.', lockedPack),
}, ['apiVersion', 'agentctl', 'packs']);
const schemas = { manifest: { ...manifest, definitions: _document_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .definitions */ .BG }, lock };


/***/ }),

/***/ 59239:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ FORMAT_LEVEL),
/* harmony export */   m: () => (/* binding */ mismatchOf)
/* harmony export */ });
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68011);
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64737);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1__);


/** The level of the workflow format that this program reads. A pack's `agentctl` range is tested against it. */
const FORMAT_LEVEL = '0.3.0';
const comparator = /^(?<operator>[<>]=?|[=~^])?\s*(?<version>[\d*xX][\w.*+-]*)$/;
/** Reads a requirement as Cargo does: commas mean "and", and a bare version means `^`. */
function rangeOf(requirement) {
    const parts = requirement.split(',').map((part) => {
        const { operator, version } = comparator.exec(part.trim())?.groups ?? {};
        if (version === undefined)
            return 'unreadable';
        return (operator ?? (/(?:^|\.)[*xX](?:\.|$)/.test(version) ? '' : '^')) + version;
    });
    return semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1___default()(parts.join(' '));
}
/** Why `version` will not do, if it will not. `subject` has that version. */
function mismatchOf(subject, version, requirement) {
    const range = rangeOf(requirement);
    if (range === null)
        return `"${requirement}" is not a version requirement, such as "^1.2" or ">=1.2, <3"`;
    return semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0___default()(version, range)
        ? undefined
        : `${subject} is ${version}, which does not meet "${requirement}"`;
}


/***/ }),

/***/ 74135:
/***/ (function (__unused_webpack_module, exports, __webpack_require__) {


exports.manifest = validate21;
const schema6 = {"type":"object","additionalProperties":false,"required":["apiVersion","name","version","agentctl"],"properties":{"apiVersion":{"type":"string","enum":["agentctl.dev/pack/v1alpha1"]},"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"description":{"type":"string"},"version":{"type":"string","minLength":1},"agentctl":{"type":"string","minLength":1},"dependencies":{"$ref":"#/definitions/field0"},"actions":{"$ref":"#/definitions/field2"},"agents":{"$ref":"#/definitions/field3"},"tools":{"$ref":"#/definitions/field4"},"workflows":{"$ref":"#/definitions/field5"},"files":{"type":"object","additionalProperties":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"maxProperties":256},"capabilities":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"policyDefaults":{"$ref":"#/definitions/field7"}},"definitions":{"task":{"type":"object","additionalProperties":false,"required":["id"],"properties":{"id":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"needs":{"type":"array","items":{"type":"string","minLength":1}},"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"within":{"type":"number","minimum":0,"maximum":86400},"when":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"failure":{"type":"string","enum":["stop","continue","warn"]},"always":{"type":"boolean"},"teardown":{"type":"boolean"},"precondition":{"type":"boolean"},"approval":{"type":"string","enum":["always"]},"scope":{"type":"string","enum":["runner","external"]},"idempotency":{"type":"string","enum":["idempotent","keyed"]},"reads":{"type":"array","items":{"type":"string","minLength":1}},"produces":{"type":"array","items":{"type":"string","minLength":1},"minItems":1},"secrets":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"}},"outputSchema":{"type":"object"},"memoryWrites":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true,"minItems":1},"reconcile":{"$ref":"#/definitions/field8"},"compensate":{"$ref":"#/definitions/field9"},"foreach":{"type":"object","additionalProperties":false,"required":["items"],"properties":{"items":{"type":"array","items":{}},"as":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"key":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"matrix":{"type":"object","additionalProperties":false,"required":["axes"],"properties":{"axes":{"type":"object","additionalProperties":{"type":"array","items":{}},"minProperties":1,"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"loop":{"type":"object","additionalProperties":false,"required":["maxIterations","while"],"properties":{"maxIterations":{"type":"integer","minimum":1,"maximum":64},"while":{"type":"string","minLength":1},"initial":{}}},"route":{"$ref":"#/definitions/field10"}}},"retry":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxAttempts":{"type":"integer","minimum":1,"maximum":20},"backoffMs":{"type":"integer","minimum":0,"maximum":60000}}},"secret":{},"field0":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","source"],"properties":{"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}}}}},"field1":{"type":"object","additionalProperties":false,"required":["image"],"properties":{"image":{"type":"string","minLength":1,"pattern":"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"runtime":{"type":"string","enum":["auto","docker","podman"]},"memoryLimitBytes":{"type":"integer","minimum":16777216,"maximum":17179869184},"cpuLimitMillis":{"type":"integer","minimum":1,"maximum":64000},"pidsLimit":{"type":"integer","minimum":1,"maximum":4096}}},"field2":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","minLength":1},"description":{"type":"string"},"with":{"type":"object"},"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string"}},"cwd":{"type":"string","minLength":1},"env":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"stdoutLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"stderrLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"combinedOutputLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"isolation":{"type":"string","enum":["process","container"]},"container":{"$ref":"#/definitions/field1"},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"protocolVersion":{"type":"string","enum":["agentctl.dev/process-extension/v1"]},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capabilities":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}},"field3":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["provider","model"],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"description":{"type":"string"},"instructions":{"type":"string","minLength":1},"instructionsFile":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"tools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"maxTurns":{"type":"integer","minimum":1,"maximum":64},"maxToolCalls":{"type":"integer","minimum":0,"maximum":256},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"retry":{"$ref":"#/definitions/retry"},"reasoning":{"type":"object","additionalProperties":false,"required":["effort"],"properties":{"effort":{"type":"string","enum":["none","low","medium","high","xhigh","max"]},"mode":{"type":"string","enum":["standard","pro"]}}},"structuredOutput":{"type":"object"},"usageLimit":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}},"stream":{"type":"boolean"},"providerOptions":{"type":"object"}}}},"field4":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind","description","inputSchema","outputSchema","capability","risk","effectClass","idempotency","retrySafe","timeoutSeconds"],"properties":{"kind":{"type":"string","enum":["builtin.echo","builtin.workspace.read","builtin.workspace.write"]},"description":{"type":"string","minLength":1},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capability":{"type":"string","minLength":1},"risk":{"type":"string","enum":["low","medium","high","critical"]},"effectClass":{"type":"string","enum":["pure","internal_state","observe","workspace_mutate","external_mutate","process_execution","network","model","remote_agent"]},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"retrySafe":{"type":"boolean"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"approval":{"type":"string","enum":["policy","never","always"]},"secrets":{"type":"array","items":{},"maxItems":0},"network":{"type":"array","items":{},"maxItems":0}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"field5":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","inputSchema","outputSchema","tasks"],"properties":{"version":{"type":"string","minLength":1,"pattern":"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"inputs":{"type":"object"},"outputs":{"type":"object"},"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1}}}},"field6":{"type":"object","additionalProperties":false,"required":[],"properties":{"allowedSchemes":{"type":"array","items":{"type":"string","enum":["https","http"]},"minItems":1},"allowedPorts":{"type":"array","items":{"type":"integer","minimum":1,"maximum":65535}},"allowPrivate":{"type":"boolean"},"allowProxy":{"type":"boolean"},"customCa":{"$ref":"#/definitions/secret"},"connectTimeoutSeconds":{"type":"integer","minimum":1,"maximum":120},"maxResponseBytes":{"type":"integer","minimum":1,"maximum":67108864}}},"field7":{"type":"object","additionalProperties":false,"required":[],"properties":{"workspaceRoot":{"type":"string","minLength":1},"writableRoots":{"type":"array","items":{"type":"string","minLength":1}},"environmentAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"networkAllowlist":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"}},"ephemeralHosts":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^[^\\s/*]+$"}},"processAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"secretFileRoots":{"type":"array","items":{"type":"string","minLength":1}},"secretProcessAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"toolsAllow":{"type":"array","items":{"type":"string","minLength":1}},"toolsDeny":{"type":"array","items":{"type":"string","minLength":1}},"approval":{"type":"string","enum":["never","mutations","high_risk","always"]},"nonInteractive":{"type":"string","enum":["pause","deny_approval","fail"]},"network":{"$ref":"#/definitions/field6"}}},"field8":{"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"notApplied":{"type":"object","minProperties":1},"within":{"type":"number","minimum":0,"maximum":86400}}},"field9":{"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400}}},"field10":{"type":"object","additionalProperties":false,"required":["select","cases"],"properties":{"select":{"type":"string","minLength":1},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["equals","tasks"],"properties":{"equals":{},"tasks":{"type":"array","items":{"type":"string","minLength":1},"minItems":1}}},"minItems":1},"default":{"type":"array","items":{"type":"string","minLength":1}}}}}};
const func2 = Object.prototype.hasOwnProperty;
const func3 = (__webpack_require__(36214)["default"]);
const pattern0 = new RegExp("^[\\w-]+(?:\\.[\\w-]+)+$", "u");
const pattern2 = new RegExp("^sha256:[0-9a-f]{64}$", "u");
const schema7 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","source"],"properties":{"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}}}}};
const pattern1 = new RegExp("^[0-9a-fA-F]{40}$", "u");

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.version === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
if(data0.source === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "source"},"must have required property '"+"source"+"'");
}
for(const key1 in data0){
if(!(((key1 === "version") || (key1 === "source")) || (key1 === "signature"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.version !== undefined){
let data1 = data0.version;
if(typeof data1 === "string"){
if(func3(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data0.source !== undefined){
let data2 = data0.source;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key2 in data2){
if(!((((((key2 === "path") || (key2 === "git")) || (key2 === "rev")) || (key2 === "url")) || (key2 === "integrity")) || (key2 === "manifest"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source","#/additionalProperties/properties/source/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data2.path !== undefined){
let data3 = data2.path;
if(typeof data3 === "string"){
if(func3(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/path","#/additionalProperties/properties/source/properties/path/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/path","#/additionalProperties/properties/source/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data2.git !== undefined){
let data4 = data2.git;
if(typeof data4 === "string"){
if(func3(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/git","#/additionalProperties/properties/source/properties/git/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/git","#/additionalProperties/properties/source/properties/git/type","type",{type: "string"},"must be string");
}
}
if(data2.rev !== undefined){
let data5 = data2.rev;
if(typeof data5 === "string"){
if(func3(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/rev","#/additionalProperties/properties/source/properties/rev/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern1.test(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/rev","#/additionalProperties/properties/source/properties/rev/pattern","pattern",{pattern: "^[0-9a-fA-F]{40}$"},"must match pattern \""+"^[0-9a-fA-F]{40}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/rev","#/additionalProperties/properties/source/properties/rev/type","type",{type: "string"},"must be string");
}
}
if(data2.url !== undefined){
let data6 = data2.url;
if(typeof data6 === "string"){
if(func3(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/url","#/additionalProperties/properties/source/properties/url/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/url","#/additionalProperties/properties/source/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data2.integrity !== undefined){
let data7 = data2.integrity;
if(typeof data7 === "string"){
if(func3(data7) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/integrity","#/additionalProperties/properties/source/properties/integrity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern2.test(data7)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/integrity","#/additionalProperties/properties/source/properties/integrity/pattern","pattern",{pattern: "^sha256:[0-9a-f]{64}$"},"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/integrity","#/additionalProperties/properties/source/properties/integrity/type","type",{type: "string"},"must be string");
}
}
if(data2.manifest !== undefined){
let data8 = data2.manifest;
if(typeof data8 === "string"){
if(func3(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/manifest","#/additionalProperties/properties/source/properties/manifest/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source/manifest","#/additionalProperties/properties/source/properties/manifest/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/source","#/additionalProperties/properties/source/type","type",{type: "object"},"must be object");
}
}
if(data0.signature !== undefined){
let data9 = data0.signature;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
if(data9.bundle === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature","#/additionalProperties/properties/signature/required","required",{missingProperty: "bundle"},"must have required property '"+"bundle"+"'");
}
if(data9.identity === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature","#/additionalProperties/properties/signature/required","required",{missingProperty: "identity"},"must have required property '"+"identity"+"'");
}
if(data9.issuer === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature","#/additionalProperties/properties/signature/required","required",{missingProperty: "issuer"},"must have required property '"+"issuer"+"'");
}
for(const key3 in data9){
if(!(((key3 === "bundle") || (key3 === "identity")) || (key3 === "issuer"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature","#/additionalProperties/properties/signature/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data9.bundle !== undefined){
let data10 = data9.bundle;
if(typeof data10 === "string"){
if(func3(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature/bundle","#/additionalProperties/properties/signature/properties/bundle/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature/bundle","#/additionalProperties/properties/signature/properties/bundle/type","type",{type: "string"},"must be string");
}
}
if(data9.identity !== undefined){
let data11 = data9.identity;
if(typeof data11 === "string"){
if(func3(data11) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature/identity","#/additionalProperties/properties/signature/properties/identity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature/identity","#/additionalProperties/properties/signature/properties/identity/type","type",{type: "string"},"must be string");
}
}
if(data9.issuer !== undefined){
let data12 = data9.issuer;
if(typeof data12 === "string"){
if(func3(data12) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature/issuer","#/additionalProperties/properties/signature/properties/issuer/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature/issuer","#/additionalProperties/properties/signature/properties/issuer/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/signature","#/additionalProperties/properties/signature/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate22.errors = vErrors;
return errors === 0;
}

const schema8 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","minLength":1},"description":{"type":"string"},"with":{"type":"object"},"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string"}},"cwd":{"type":"string","minLength":1},"env":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"stdoutLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"stderrLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"combinedOutputLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"isolation":{"type":"string","enum":["process","container"]},"container":{"$ref":"#/definitions/field1"},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"protocolVersion":{"type":"string","enum":["agentctl.dev/process-extension/v1"]},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capabilities":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}};
const pattern3 = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
const schema9 = {};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
validate25.errors = null;
return true;
}

const schema10 = {"type":"object","additionalProperties":false,"required":["image"],"properties":{"image":{"type":"string","minLength":1,"pattern":"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"runtime":{"type":"string","enum":["auto","docker","podman"]},"memoryLimitBytes":{"type":"integer","minimum":16777216,"maximum":17179869184},"cpuLimitMillis":{"type":"integer","minimum":1,"maximum":64000},"pidsLimit":{"type":"integer","minimum":1,"maximum":4096}}};
const pattern4 = new RegExp("^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$", "u");

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.image === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "image"},"must have required property '"+"image"+"'");
}
for(const key0 in data){
if(!(((((key0 === "image") || (key0 === "runtime")) || (key0 === "memoryLimitBytes")) || (key0 === "cpuLimitMillis")) || (key0 === "pidsLimit"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.image !== undefined){
let data0 = data.image;
if(typeof data0 === "string"){
if(func3(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/image","#/properties/image/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern4.test(data0)){
errors = add(vErrors ??= [], instancePath+"/image","#/properties/image/pattern","pattern",{pattern: "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"must match pattern \""+"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/image","#/properties/image/type","type",{type: "string"},"must be string");
}
}
if(data.runtime !== undefined){
let data1 = data.runtime;
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/runtime","#/properties/runtime/type","type",{type: "string"},"must be string");
}
if(!(((data1 === "auto") || (data1 === "docker")) || (data1 === "podman"))){
errors = add(vErrors ??= [], instancePath+"/runtime","#/properties/runtime/enum","enum",{allowedValues: schema10.properties.runtime.enum},"must be equal to one of the allowed values");
}
}
if(data.memoryLimitBytes !== undefined){
let data2 = data.memoryLimitBytes;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
errors = add(vErrors ??= [], instancePath+"/memoryLimitBytes","#/properties/memoryLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 17179869184 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/memoryLimitBytes","#/properties/memoryLimitBytes/maximum","maximum",{comparison: "<=", limit: 17179869184},"must be <= 17179869184");
}
if(data2 < 16777216 || isNaN(data2)){
errors = add(vErrors ??= [], instancePath+"/memoryLimitBytes","#/properties/memoryLimitBytes/minimum","minimum",{comparison: ">=", limit: 16777216},"must be >= 16777216");
}
}
}
if(data.cpuLimitMillis !== undefined){
let data3 = data.cpuLimitMillis;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/cpuLimitMillis","#/properties/cpuLimitMillis/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 64000 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/cpuLimitMillis","#/properties/cpuLimitMillis/maximum","maximum",{comparison: "<=", limit: 64000},"must be <= 64000");
}
if(data3 < 1 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/cpuLimitMillis","#/properties/cpuLimitMillis/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.pidsLimit !== undefined){
let data4 = data.pidsLimit;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/pidsLimit","#/properties/pidsLimit/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 4096 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/pidsLimit","#/properties/pidsLimit/maximum","maximum",{comparison: "<=", limit: 4096},"must be <= 4096");
}
if(data4 < 1 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/pidsLimit","#/properties/pidsLimit/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate27.errors = vErrors;
return errors === 0;
}

const emptyObj0 = Object.create(null);

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "kind"},"must have required property '"+"kind"+"'");
}
for(const key1 in data0){
if(!(func2.call(schema8.additionalProperties.properties, key1))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 === "string"){
if(func3(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/type","type",{type: "string"},"must be string");
}
}
if(data0.description !== undefined){
if(typeof data0.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data0.with !== undefined){
let data3 = data0.with;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with","#/additionalProperties/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data0.command !== undefined){
let data4 = data0.command;
if(typeof data4 === "string"){
if(func3(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command","#/additionalProperties/properties/command/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command","#/additionalProperties/properties/command/type","type",{type: "string"},"must be string");
}
}
if(data0.args !== undefined){
let data5 = data0.args;
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
if(typeof data5[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/args/" + i0,"#/additionalProperties/properties/args/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/args","#/additionalProperties/properties/args/type","type",{type: "array"},"must be array");
}
}
if(data0.cwd !== undefined){
let data7 = data0.cwd;
if(typeof data7 === "string"){
if(func3(data7) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd","#/additionalProperties/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd","#/additionalProperties/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data0.env !== undefined){
let data8 = data0.env;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key2 in data8){
const _errs21 = errors;
if(typeof key2 === "string"){
if(!pattern3.test(key2)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env","#/additionalProperties/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid4 = _errs21 === errors;
if(!valid4){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env","#/additionalProperties/properties/env/propertyNames","propertyNames",{propertyName: key2},"property name must be valid");
}
}
for(const key3 in data8){
if(!(validate25(data8[key3], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data8,parentDataProperty:key3,rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env","#/additionalProperties/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data0.timeoutSeconds !== undefined){
let data10 = data0.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.stdoutLimitBytes !== undefined){
let data11 = data0.stdoutLimitBytes;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes","#/additionalProperties/properties/stdoutLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 16777216 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes","#/additionalProperties/properties/stdoutLimitBytes/maximum","maximum",{comparison: "<=", limit: 16777216},"must be <= 16777216");
}
if(data11 < 1 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes","#/additionalProperties/properties/stdoutLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.stderrLimitBytes !== undefined){
let data12 = data0.stderrLimitBytes;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes","#/additionalProperties/properties/stderrLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 16777216 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes","#/additionalProperties/properties/stderrLimitBytes/maximum","maximum",{comparison: "<=", limit: 16777216},"must be <= 16777216");
}
if(data12 < 1 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes","#/additionalProperties/properties/stderrLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.combinedOutputLimitBytes !== undefined){
let data13 = data0.combinedOutputLimitBytes;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes","#/additionalProperties/properties/combinedOutputLimitBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 16777216 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes","#/additionalProperties/properties/combinedOutputLimitBytes/maximum","maximum",{comparison: "<=", limit: 16777216},"must be <= 16777216");
}
if(data13 < 1 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes","#/additionalProperties/properties/combinedOutputLimitBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.isolation !== undefined){
let data14 = data0.isolation;
if(typeof data14 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/isolation","#/additionalProperties/properties/isolation/type","type",{type: "string"},"must be string");
}
if(!((data14 === "process") || (data14 === "container"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/isolation","#/additionalProperties/properties/isolation/enum","enum",{allowedValues: schema8.additionalProperties.properties.isolation.enum},"must be equal to one of the allowed values");
}
}
if(data0.container !== undefined){
if(!(validate27(data0.container, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/container",parentData:data0,parentDataProperty:"container",rootData}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
}
if(data0.idempotency !== undefined){
let data16 = data0.idempotency;
if(typeof data16 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/type","type",{type: "string"},"must be string");
}
if(!(((((data16 === "pure") || (data16 === "idempotent")) || (data16 === "keyed")) || (data16 === "at_most_once")) || (data16 === "unknown"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/enum","enum",{allowedValues: schema8.additionalProperties.properties.idempotency.enum},"must be equal to one of the allowed values");
}
}
if(data0.protocolVersion !== undefined){
let data17 = data0.protocolVersion;
if(typeof data17 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/additionalProperties/properties/protocolVersion/type","type",{type: "string"},"must be string");
}
if(!(data17 === "agentctl.dev/process-extension/v1")){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion","#/additionalProperties/properties/protocolVersion/enum","enum",{allowedValues: schema8.additionalProperties.properties.protocolVersion.enum},"must be equal to one of the allowed values");
}
}
if(data0.inputSchema !== undefined){
let data18 = data0.inputSchema;
if(!(data18 && typeof data18 == "object" && !Array.isArray(data18))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema","#/additionalProperties/properties/inputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.outputSchema !== undefined){
let data19 = data0.outputSchema;
if(!(data19 && typeof data19 == "object" && !Array.isArray(data19))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema","#/additionalProperties/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.capabilities !== undefined){
let data20 = data0.capabilities;
if(Array.isArray(data20)){
const len1 = data20.length;
for(let i1=0; i1<len1; i1++){
let data21 = data20[i1];
if(typeof data21 === "string"){
if(func3(data21) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities/" + i1,"#/additionalProperties/properties/capabilities/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities/" + i1,"#/additionalProperties/properties/capabilities/items/type","type",{type: "string"},"must be string");
}
}
let i2 = data20.length;
let j0;
if(i2 > 1){
const indices0 = Object.create(emptyObj0);
for(;i2--;){
let item0 = data20[i2];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities","#/additionalProperties/properties/capabilities/uniqueItems","uniqueItems",{i: i2, j: j0},"must NOT have duplicate items (items ## "+j0+" and "+i2+" are identical)");
break;
}
indices0[item0] = i2;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities","#/additionalProperties/properties/capabilities/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate24.errors = vErrors;
return errors === 0;
}

const schema11 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["provider","model"],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"description":{"type":"string"},"instructions":{"type":"string","minLength":1},"instructionsFile":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"tools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"maxTurns":{"type":"integer","minimum":1,"maximum":64},"maxToolCalls":{"type":"integer","minimum":0,"maximum":256},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"retry":{"$ref":"#/definitions/retry"},"reasoning":{"type":"object","additionalProperties":false,"required":["effort"],"properties":{"effort":{"type":"string","enum":["none","low","medium","high","xhigh","max"]},"mode":{"type":"string","enum":["standard","pro"]}}},"structuredOutput":{"type":"object"},"usageLimit":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}},"stream":{"type":"boolean"},"providerOptions":{"type":"object"}}}};
const schema12 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxAttempts":{"type":"integer","minimum":1,"maximum":20},"backoffMs":{"type":"integer","minimum":0,"maximum":60000}}};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((key0 === "maxAttempts") || (key0 === "backoffMs"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.maxAttempts !== undefined){
let data0 = data.maxAttempts;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
errors = add(vErrors ??= [], instancePath+"/maxAttempts","#/properties/maxAttempts/type","type",{type: "integer"},"must be integer");
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 20 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxAttempts","#/properties/maxAttempts/maximum","maximum",{comparison: "<=", limit: 20},"must be <= 20");
}
if(data0 < 1 || isNaN(data0)){
errors = add(vErrors ??= [], instancePath+"/maxAttempts","#/properties/maxAttempts/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.backoffMs !== undefined){
let data1 = data.backoffMs;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
errors = add(vErrors ??= [], instancePath+"/backoffMs","#/properties/backoffMs/type","type",{type: "integer"},"must be integer");
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 60000 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/backoffMs","#/properties/backoffMs/maximum","maximum",{comparison: "<=", limit: 60000},"must be <= 60000");
}
if(data1 < 0 || isNaN(data1)){
errors = add(vErrors ??= [], instancePath+"/backoffMs","#/properties/backoffMs/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate31.errors = vErrors;
return errors === 0;
}


function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.provider === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "provider"},"must have required property '"+"provider"+"'");
}
if(data0.model === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "model"},"must have required property '"+"model"+"'");
}
for(const key1 in data0){
if(!(func2.call(schema11.additionalProperties.properties, key1))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.provider !== undefined){
let data1 = data0.provider;
if(typeof data1 === "string"){
if(func3(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/provider","#/additionalProperties/properties/provider/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/provider","#/additionalProperties/properties/provider/type","type",{type: "string"},"must be string");
}
}
if(data0.model !== undefined){
let data2 = data0.model;
if(typeof data2 === "string"){
if(func3(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/model","#/additionalProperties/properties/model/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/model","#/additionalProperties/properties/model/type","type",{type: "string"},"must be string");
}
}
if(data0.description !== undefined){
if(typeof data0.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data0.instructions !== undefined){
let data4 = data0.instructions;
if(typeof data4 === "string"){
if(func3(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructions","#/additionalProperties/properties/instructions/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructions","#/additionalProperties/properties/instructions/type","type",{type: "string"},"must be string");
}
}
if(data0.instructionsFile !== undefined){
let data5 = data0.instructionsFile;
if(typeof data5 === "string"){
if(func3(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructionsFile","#/additionalProperties/properties/instructionsFile/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructionsFile","#/additionalProperties/properties/instructionsFile/type","type",{type: "string"},"must be string");
}
}
if(data0.vars !== undefined){
let data6 = data0.vars;
if(!(data6 && typeof data6 == "object" && !Array.isArray(data6))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/vars","#/additionalProperties/properties/vars/type","type",{type: "object"},"must be object");
}
}
if(data0.varsFiles !== undefined){
let data7 = data0.varsFiles;
if(Array.isArray(data7)){
const len0 = data7.length;
for(let i0=0; i0<len0; i0++){
let data8 = data7[i0];
if(typeof data8 === "string"){
if(func3(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles/" + i0,"#/additionalProperties/properties/varsFiles/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles/" + i0,"#/additionalProperties/properties/varsFiles/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles","#/additionalProperties/properties/varsFiles/type","type",{type: "array"},"must be array");
}
}
if(data0.tools !== undefined){
let data9 = data0.tools;
if(Array.isArray(data9)){
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
if(typeof data10 === "string"){
if(func3(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools/" + i1,"#/additionalProperties/properties/tools/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools/" + i1,"#/additionalProperties/properties/tools/items/type","type",{type: "string"},"must be string");
}
}
let i2 = data9.length;
let j0;
if(i2 > 1){
const indices0 = Object.create(emptyObj0);
for(;i2--;){
let item0 = data9[i2];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools","#/additionalProperties/properties/tools/uniqueItems","uniqueItems",{i: i2, j: j0},"must NOT have duplicate items (items ## "+j0+" and "+i2+" are identical)");
break;
}
indices0[item0] = i2;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools","#/additionalProperties/properties/tools/type","type",{type: "array"},"must be array");
}
}
if(data0.maxTurns !== undefined){
let data11 = data0.maxTurns;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns","#/additionalProperties/properties/maxTurns/type","type",{type: "integer"},"must be integer");
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 64 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns","#/additionalProperties/properties/maxTurns/maximum","maximum",{comparison: "<=", limit: 64},"must be <= 64");
}
if(data11 < 1 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns","#/additionalProperties/properties/maxTurns/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.maxToolCalls !== undefined){
let data12 = data0.maxToolCalls;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls","#/additionalProperties/properties/maxToolCalls/type","type",{type: "integer"},"must be integer");
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 256 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls","#/additionalProperties/properties/maxToolCalls/maximum","maximum",{comparison: "<=", limit: 256},"must be <= 256");
}
if(data12 < 0 || isNaN(data12)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls","#/additionalProperties/properties/maxToolCalls/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data0.maxOutputTokens !== undefined){
let data13 = data0.maxOutputTokens;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens","#/additionalProperties/properties/maxOutputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 9007199254740991 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens","#/additionalProperties/properties/maxOutputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data13 < 1 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens","#/additionalProperties/properties/maxOutputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.timeoutSeconds !== undefined){
let data14 = data0.timeoutSeconds;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 86400 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data14 < 1 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.retry !== undefined){
if(!(validate31(data0.retry, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/retry",parentData:data0,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
errors = vErrors.length;
}
}
if(data0.reasoning !== undefined){
let data16 = data0.reasoning;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.effort === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning","#/additionalProperties/properties/reasoning/required","required",{missingProperty: "effort"},"must have required property '"+"effort"+"'");
}
for(const key2 in data16){
if(!((key2 === "effort") || (key2 === "mode"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning","#/additionalProperties/properties/reasoning/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data16.effort !== undefined){
let data17 = data16.effort;
if(typeof data17 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/effort","#/additionalProperties/properties/reasoning/properties/effort/type","type",{type: "string"},"must be string");
}
if(!((((((data17 === "none") || (data17 === "low")) || (data17 === "medium")) || (data17 === "high")) || (data17 === "xhigh")) || (data17 === "max"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/effort","#/additionalProperties/properties/reasoning/properties/effort/enum","enum",{allowedValues: schema11.additionalProperties.properties.reasoning.properties.effort.enum},"must be equal to one of the allowed values");
}
}
if(data16.mode !== undefined){
let data18 = data16.mode;
if(typeof data18 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/mode","#/additionalProperties/properties/reasoning/properties/mode/type","type",{type: "string"},"must be string");
}
if(!((data18 === "standard") || (data18 === "pro"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/mode","#/additionalProperties/properties/reasoning/properties/mode/enum","enum",{allowedValues: schema11.additionalProperties.properties.reasoning.properties.mode.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning","#/additionalProperties/properties/reasoning/type","type",{type: "object"},"must be object");
}
}
if(data0.structuredOutput !== undefined){
let data19 = data0.structuredOutput;
if(!(data19 && typeof data19 == "object" && !Array.isArray(data19))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/structuredOutput","#/additionalProperties/properties/structuredOutput/type","type",{type: "object"},"must be object");
}
}
if(data0.usageLimit !== undefined){
let data20 = data0.usageLimit;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key3 in data20){
if(!(((key3 === "maxInputTokens") || (key3 === "maxOutputTokens")) || (key3 === "maxCostUsd"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit","#/additionalProperties/properties/usageLimit/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data20.maxInputTokens !== undefined){
let data21 = data20.maxInputTokens;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens","#/additionalProperties/properties/usageLimit/properties/maxInputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 > 9007199254740991 || isNaN(data21)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens","#/additionalProperties/properties/usageLimit/properties/maxInputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data21 < 1 || isNaN(data21)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens","#/additionalProperties/properties/usageLimit/properties/maxInputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data20.maxOutputTokens !== undefined){
let data22 = data20.maxOutputTokens;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens","#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/type","type",{type: "integer"},"must be integer");
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 9007199254740991 || isNaN(data22)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens","#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/maximum","maximum",{comparison: "<=", limit: 9007199254740991},"must be <= 9007199254740991");
}
if(data22 < 1 || isNaN(data22)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens","#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data20.maxCostUsd !== undefined){
let data23 = data20.maxCostUsd;
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 <= 0 || isNaN(data23)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxCostUsd","#/additionalProperties/properties/usageLimit/properties/maxCostUsd/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxCostUsd","#/additionalProperties/properties/usageLimit/properties/maxCostUsd/type","type",{type: "number"},"must be number");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit","#/additionalProperties/properties/usageLimit/type","type",{type: "object"},"must be object");
}
}
if(data0.stream !== undefined){
if(typeof data0.stream !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stream","#/additionalProperties/properties/stream/type","type",{type: "boolean"},"must be boolean");
}
}
if(data0.providerOptions !== undefined){
let data25 = data0.providerOptions;
if(!(data25 && typeof data25 == "object" && !Array.isArray(data25))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/providerOptions","#/additionalProperties/properties/providerOptions/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate30.errors = vErrors;
return errors === 0;
}

const schema13 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind","description","inputSchema","outputSchema","capability","risk","effectClass","idempotency","retrySafe","timeoutSeconds"],"properties":{"kind":{"type":"string","enum":["builtin.echo","builtin.workspace.read","builtin.workspace.write"]},"description":{"type":"string","minLength":1},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capability":{"type":"string","minLength":1},"risk":{"type":"string","enum":["low","medium","high","critical"]},"effectClass":{"type":"string","enum":["pure","internal_state","observe","workspace_mutate","external_mutate","process_execution","network","model","remote_agent"]},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"retrySafe":{"type":"boolean"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"approval":{"type":"string","enum":["policy","never","always"]},"secrets":{"type":"array","items":{},"maxItems":0},"network":{"type":"array","items":{},"maxItems":0}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}};
const pattern5 = new RegExp("^[A-Za-z][A-Za-z0-9_-]*$", "u");

function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
const _errs1 = errors;
if(typeof key0 === "string"){
if(!pattern5.test(key0)){
errors = add(vErrors ??= [], instancePath,"#/propertyNames/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
var valid0 = _errs1 === errors;
if(!valid0){
errors = add(vErrors ??= [], instancePath,"#/propertyNames","propertyNames",{propertyName: key0},"property name must be valid");
}
}
for(const key1 in data){
let data0 = data[key1];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "kind"},"must have required property '"+"kind"+"'");
}
if(data0.description === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "description"},"must have required property '"+"description"+"'");
}
if(data0.inputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "inputSchema"},"must have required property '"+"inputSchema"+"'");
}
if(data0.outputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "outputSchema"},"must have required property '"+"outputSchema"+"'");
}
if(data0.capability === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "capability"},"must have required property '"+"capability"+"'");
}
if(data0.risk === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "risk"},"must have required property '"+"risk"+"'");
}
if(data0.effectClass === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "effectClass"},"must have required property '"+"effectClass"+"'");
}
if(data0.idempotency === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "idempotency"},"must have required property '"+"idempotency"+"'");
}
if(data0.retrySafe === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "retrySafe"},"must have required property '"+"retrySafe"+"'");
}
if(data0.timeoutSeconds === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "timeoutSeconds"},"must have required property '"+"timeoutSeconds"+"'");
}
for(const key2 in data0){
if(!(func2.call(schema13.additionalProperties.properties, key2))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/type","type",{type: "string"},"must be string");
}
if(!(((data1 === "builtin.echo") || (data1 === "builtin.workspace.read")) || (data1 === "builtin.workspace.write"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind","#/additionalProperties/properties/kind/enum","enum",{allowedValues: schema13.additionalProperties.properties.kind.enum},"must be equal to one of the allowed values");
}
}
if(data0.description !== undefined){
let data2 = data0.description;
if(typeof data2 === "string"){
if(func3(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data0.inputSchema !== undefined){
let data3 = data0.inputSchema;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema","#/additionalProperties/properties/inputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.outputSchema !== undefined){
let data4 = data0.outputSchema;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema","#/additionalProperties/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.capability !== undefined){
let data5 = data0.capability;
if(typeof data5 === "string"){
if(func3(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/capability","#/additionalProperties/properties/capability/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/capability","#/additionalProperties/properties/capability/type","type",{type: "string"},"must be string");
}
}
if(data0.risk !== undefined){
let data6 = data0.risk;
if(typeof data6 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk","#/additionalProperties/properties/risk/type","type",{type: "string"},"must be string");
}
if(!((((data6 === "low") || (data6 === "medium")) || (data6 === "high")) || (data6 === "critical"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk","#/additionalProperties/properties/risk/enum","enum",{allowedValues: schema13.additionalProperties.properties.risk.enum},"must be equal to one of the allowed values");
}
}
if(data0.effectClass !== undefined){
let data7 = data0.effectClass;
if(typeof data7 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/effectClass","#/additionalProperties/properties/effectClass/type","type",{type: "string"},"must be string");
}
if(!(((((((((data7 === "pure") || (data7 === "internal_state")) || (data7 === "observe")) || (data7 === "workspace_mutate")) || (data7 === "external_mutate")) || (data7 === "process_execution")) || (data7 === "network")) || (data7 === "model")) || (data7 === "remote_agent"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/effectClass","#/additionalProperties/properties/effectClass/enum","enum",{allowedValues: schema13.additionalProperties.properties.effectClass.enum},"must be equal to one of the allowed values");
}
}
if(data0.idempotency !== undefined){
let data8 = data0.idempotency;
if(typeof data8 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/type","type",{type: "string"},"must be string");
}
if(!(((((data8 === "pure") || (data8 === "idempotent")) || (data8 === "keyed")) || (data8 === "at_most_once")) || (data8 === "unknown"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency","#/additionalProperties/properties/idempotency/enum","enum",{allowedValues: schema13.additionalProperties.properties.idempotency.enum},"must be equal to one of the allowed values");
}
}
if(data0.retrySafe !== undefined){
if(typeof data0.retrySafe !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/retrySafe","#/additionalProperties/properties/retrySafe/type","type",{type: "boolean"},"must be boolean");
}
}
if(data0.timeoutSeconds !== undefined){
let data10 = data0.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds","#/additionalProperties/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.approval !== undefined){
let data11 = data0.approval;
if(typeof data11 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/approval","#/additionalProperties/properties/approval/type","type",{type: "string"},"must be string");
}
if(!(((data11 === "policy") || (data11 === "never")) || (data11 === "always"))){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/approval","#/additionalProperties/properties/approval/enum","enum",{allowedValues: schema13.additionalProperties.properties.approval.enum},"must be equal to one of the allowed values");
}
}
if(data0.secrets !== undefined){
let data12 = data0.secrets;
if(Array.isArray(data12)){
if(data12.length > 0){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/secrets","#/additionalProperties/properties/secrets/maxItems","maxItems",{limit: 0},"must NOT have more than 0 items");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/secrets","#/additionalProperties/properties/secrets/type","type",{type: "array"},"must be array");
}
}
if(data0.network !== undefined){
let data13 = data0.network;
if(Array.isArray(data13)){
if(data13.length > 0){
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/network","#/additionalProperties/properties/network/maxItems","maxItems",{limit: 0},"must NOT have more than 0 items");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/network","#/additionalProperties/properties/network/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate34.errors = vErrors;
return errors === 0;
}

const schema14 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","inputSchema","outputSchema","tasks"],"properties":{"version":{"type":"string","minLength":1,"pattern":"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"inputs":{"type":"object"},"outputs":{"type":"object"},"tasks":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1}}}};
const pattern6 = new RegExp("^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$", "u");
const schema15 = {"type":"object","additionalProperties":false,"required":["id"],"properties":{"id":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"needs":{"type":"array","items":{"type":"string","minLength":1}},"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"within":{"type":"number","minimum":0,"maximum":86400},"when":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"failure":{"type":"string","enum":["stop","continue","warn"]},"always":{"type":"boolean"},"teardown":{"type":"boolean"},"precondition":{"type":"boolean"},"approval":{"type":"string","enum":["always"]},"scope":{"type":"string","enum":["runner","external"]},"idempotency":{"type":"string","enum":["idempotent","keyed"]},"reads":{"type":"array","items":{"type":"string","minLength":1}},"produces":{"type":"array","items":{"type":"string","minLength":1},"minItems":1},"secrets":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"}},"outputSchema":{"type":"object"},"memoryWrites":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true,"minItems":1},"reconcile":{"$ref":"#/definitions/field8"},"compensate":{"$ref":"#/definitions/field9"},"foreach":{"type":"object","additionalProperties":false,"required":["items"],"properties":{"items":{"type":"array","items":{}},"as":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"key":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"matrix":{"type":"object","additionalProperties":false,"required":["axes"],"properties":{"axes":{"type":"object","additionalProperties":{"type":"array","items":{}},"minProperties":1,"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"loop":{"type":"object","additionalProperties":false,"required":["maxIterations","while"],"properties":{"maxIterations":{"type":"integer","minimum":1,"maximum":64},"while":{"type":"string","minLength":1},"initial":{}}},"route":{"$ref":"#/definitions/field10"}}};
const pattern9 = new RegExp("^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$", "u");
const schema16 = {"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"notApplied":{"type":"object","minProperties":1},"within":{"type":"number","minimum":0,"maximum":86400}}};

function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((((key0 === "uses") || (key0 === "with")) || (key0 === "run")) || (key0 === "env")) || (key0 === "cwd")) || (key0 === "notApplied")) || (key0 === "within"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.uses !== undefined){
let data0 = data.uses;
if(typeof data0 === "string"){
if(func3(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/type","type",{type: "string"},"must be string");
}
}
if(data.with !== undefined){
let data1 = data.with;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
errors = add(vErrors ??= [], instancePath+"/with","#/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data.run !== undefined){
let data2 = data.run;
if((typeof data2 !== "string") && (!(Array.isArray(data2)))){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/type","type",{type: schema16.properties.run.type},"must be string,array");
}
if(Array.isArray(data2)){
if(data2.length < 1){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(typeof data2[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/run/" + i0,"#/properties/run/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.env !== undefined){
let data4 = data.env;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
const _errs12 = errors;
if(typeof key1 === "string"){
if(!pattern3.test(key1)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid3 = _errs12 === errors;
if(!valid3){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames","propertyNames",{propertyName: key1},"property name must be valid");
}
}
for(const key2 in data4){
let data5 = data4[key2];
if((typeof data5 !== "string") && (!(data5 && typeof data5 == "object" && !Array.isArray(data5)))){
errors = add(vErrors ??= [], instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema16.properties.env.additionalProperties.type},"must be string,object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
let data6 = data.cwd;
if(typeof data6 === "string"){
if(func3(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data.notApplied !== undefined){
let data7 = data.notApplied;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(Object.keys(data7).length < 1){
errors = add(vErrors ??= [], instancePath+"/notApplied","#/properties/notApplied/minProperties","minProperties",{limit: 1},"must NOT have fewer than 1 properties");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/notApplied","#/properties/notApplied/type","type",{type: "object"},"must be object");
}
}
if(data.within !== undefined){
let data8 = data.within;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 86400 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data8 < 0 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate39.errors = vErrors;
return errors === 0;
}

const schema17 = {"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400}}};

function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((((((key0 === "uses") || (key0 === "with")) || (key0 === "run")) || (key0 === "env")) || (key0 === "cwd")) || (key0 === "once")) || (key0 === "retry")) || (key0 === "timeoutSeconds"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.uses !== undefined){
let data0 = data.uses;
if(typeof data0 === "string"){
if(func3(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/type","type",{type: "string"},"must be string");
}
}
if(data.with !== undefined){
let data1 = data.with;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
errors = add(vErrors ??= [], instancePath+"/with","#/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data.run !== undefined){
let data2 = data.run;
if((typeof data2 !== "string") && (!(Array.isArray(data2)))){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/type","type",{type: schema17.properties.run.type},"must be string,array");
}
if(Array.isArray(data2)){
if(data2.length < 1){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(typeof data2[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/run/" + i0,"#/properties/run/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.env !== undefined){
let data4 = data.env;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
const _errs12 = errors;
if(typeof key1 === "string"){
if(!pattern3.test(key1)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid3 = _errs12 === errors;
if(!valid3){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames","propertyNames",{propertyName: key1},"property name must be valid");
}
}
for(const key2 in data4){
let data5 = data4[key2];
if((typeof data5 !== "string") && (!(data5 && typeof data5 == "object" && !Array.isArray(data5)))){
errors = add(vErrors ??= [], instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema17.properties.env.additionalProperties.type},"must be string,object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
let data6 = data.cwd;
if(typeof data6 === "string"){
if(func3(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data.once !== undefined){
let data7 = data.once;
if((typeof data7 !== "string") && (!(Array.isArray(data7)))){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/type","type",{type: schema17.properties.once.type},"must be string,array");
}
if(Array.isArray(data7)){
if(data7.length < 1){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
if(typeof data7[i1] !== "string"){
errors = add(vErrors ??= [], instancePath+"/once/" + i1,"#/properties/once/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.retry !== undefined){
if(!(validate31(data.retry, {instancePath:instancePath+"/retry",parentData:data,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
errors = vErrors.length;
}
}
if(data.timeoutSeconds !== undefined){
let data10 = data.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data10 < 1 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate41.errors = vErrors;
return errors === 0;
}

const schema18 = {"type":"object","additionalProperties":false,"required":["select","cases"],"properties":{"select":{"type":"string","minLength":1},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["equals","tasks"],"properties":{"equals":{},"tasks":{"type":"array","items":{"type":"string","minLength":1},"minItems":1}}},"minItems":1},"default":{"type":"array","items":{"type":"string","minLength":1}}}};

function validate44(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.select === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "select"},"must have required property '"+"select"+"'");
}
if(data.cases === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "cases"},"must have required property '"+"cases"+"'");
}
for(const key0 in data){
if(!(((key0 === "select") || (key0 === "cases")) || (key0 === "default"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.select !== undefined){
let data0 = data.select;
if(typeof data0 === "string"){
if(func3(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/select","#/properties/select/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/select","#/properties/select/type","type",{type: "string"},"must be string");
}
}
if(data.cases !== undefined){
let data1 = data.cases;
if(Array.isArray(data1)){
if(data1.length < 1){
errors = add(vErrors ??= [], instancePath+"/cases","#/properties/cases/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.equals === undefined){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/required","required",{missingProperty: "equals"},"must have required property '"+"equals"+"'");
}
if(data2.tasks === undefined){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/required","required",{missingProperty: "tasks"},"must have required property '"+"tasks"+"'");
}
for(const key1 in data2){
if(!((key1 === "equals") || (key1 === "tasks"))){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data2.tasks !== undefined){
let data3 = data2.tasks;
if(Array.isArray(data3)){
if(data3.length < 1){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks","#/properties/cases/items/properties/tasks/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func3(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks/" + i1,"#/properties/cases/items/properties/tasks/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks/" + i1,"#/properties/cases/items/properties/tasks/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases/" + i0+"/tasks","#/properties/cases/items/properties/tasks/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases/" + i0,"#/properties/cases/items/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cases","#/properties/cases/type","type",{type: "array"},"must be array");
}
}
if(data.default !== undefined){
let data5 = data.default;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(typeof data6 === "string"){
if(func3(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/default/" + i2,"#/properties/default/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/default/" + i2,"#/properties/default/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/default","#/properties/default/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate44.errors = vErrors;
return errors === 0;
}


function validate37(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "id"},"must have required property '"+"id"+"'");
}
for(const key0 in data){
if(!(func2.call(schema15.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.id !== undefined){
let data0 = data.id;
if(typeof data0 === "string"){
if(func3(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/id","#/properties/id/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern5.test(data0)){
errors = add(vErrors ??= [], instancePath+"/id","#/properties/id/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/id","#/properties/id/type","type",{type: "string"},"must be string");
}
}
if(data.needs !== undefined){
let data1 = data.needs;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func3(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/needs/" + i0,"#/properties/needs/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/needs/" + i0,"#/properties/needs/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/needs","#/properties/needs/type","type",{type: "array"},"must be array");
}
}
if(data.uses !== undefined){
let data3 = data.uses;
if(typeof data3 === "string"){
if(func3(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/uses","#/properties/uses/type","type",{type: "string"},"must be string");
}
}
if(data.with !== undefined){
let data4 = data.with;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/with","#/properties/with/type","type",{type: "object"},"must be object");
}
}
if(data.run !== undefined){
let data5 = data.run;
if((typeof data5 !== "string") && (!(Array.isArray(data5)))){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/type","type",{type: schema15.properties.run.type},"must be string,array");
}
if(Array.isArray(data5)){
if(data5.length < 1){
errors = add(vErrors ??= [], instancePath+"/run","#/properties/run/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(typeof data5[i1] !== "string"){
errors = add(vErrors ??= [], instancePath+"/run/" + i1,"#/properties/run/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.env !== undefined){
let data7 = data.env;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key1 in data7){
const _errs18 = errors;
if(typeof key1 === "string"){
if(!pattern3.test(key1)){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames/pattern","pattern",{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"");
}
}
var valid5 = _errs18 === errors;
if(!valid5){
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/propertyNames","propertyNames",{propertyName: key1},"property name must be valid");
}
}
for(const key2 in data7){
let data8 = data7[key2];
if((typeof data8 !== "string") && (!(data8 && typeof data8 == "object" && !Array.isArray(data8)))){
errors = add(vErrors ??= [], instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema15.properties.env.additionalProperties.type},"must be string,object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
let data9 = data.cwd;
if(typeof data9 === "string"){
if(func3(data9) < 1){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data.once !== undefined){
let data10 = data.once;
if((typeof data10 !== "string") && (!(Array.isArray(data10)))){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/type","type",{type: schema15.properties.once.type},"must be string,array");
}
if(Array.isArray(data10)){
if(data10.length < 1){
errors = add(vErrors ??= [], instancePath+"/once","#/properties/once/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len2 = data10.length;
for(let i2=0; i2<len2; i2++){
if(typeof data10[i2] !== "string"){
errors = add(vErrors ??= [], instancePath+"/once/" + i2,"#/properties/once/items/type","type",{type: "string"},"must be string");
}
}
}
}
if(data.retry !== undefined){
if(!(validate31(data.retry, {instancePath:instancePath+"/retry",parentData:data,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
errors = vErrors.length;
}
}
if(data.timeoutSeconds !== undefined){
let data13 = data.timeoutSeconds;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 86400 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data13 < 1 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/timeoutSeconds","#/properties/timeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.within !== undefined){
let data14 = data.within;
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 86400 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data14 < 0 || isNaN(data14)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
if(data.when !== undefined){
let data15 = data.when;
if(typeof data15 === "string"){
if(func3(data15) < 1){
errors = add(vErrors ??= [], instancePath+"/when","#/properties/when/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/when","#/properties/when/type","type",{type: "string"},"must be string");
}
}
if(data.vars !== undefined){
let data16 = data.vars;
if(!(data16 && typeof data16 == "object" && !Array.isArray(data16))){
errors = add(vErrors ??= [], instancePath+"/vars","#/properties/vars/type","type",{type: "object"},"must be object");
}
}
if(data.varsFiles !== undefined){
let data17 = data.varsFiles;
if(Array.isArray(data17)){
const len3 = data17.length;
for(let i3=0; i3<len3; i3++){
let data18 = data17[i3];
if(typeof data18 === "string"){
if(func3(data18) < 1){
errors = add(vErrors ??= [], instancePath+"/varsFiles/" + i3,"#/properties/varsFiles/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/varsFiles/" + i3,"#/properties/varsFiles/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/varsFiles","#/properties/varsFiles/type","type",{type: "array"},"must be array");
}
}
if(data.failure !== undefined){
let data19 = data.failure;
if(typeof data19 !== "string"){
errors = add(vErrors ??= [], instancePath+"/failure","#/properties/failure/type","type",{type: "string"},"must be string");
}
if(!(((data19 === "stop") || (data19 === "continue")) || (data19 === "warn"))){
errors = add(vErrors ??= [], instancePath+"/failure","#/properties/failure/enum","enum",{allowedValues: schema15.properties.failure.enum},"must be equal to one of the allowed values");
}
}
if(data.always !== undefined){
if(typeof data.always !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/always","#/properties/always/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.teardown !== undefined){
if(typeof data.teardown !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/teardown","#/properties/teardown/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.precondition !== undefined){
if(typeof data.precondition !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/precondition","#/properties/precondition/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.approval !== undefined){
let data23 = data.approval;
if(typeof data23 !== "string"){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/type","type",{type: "string"},"must be string");
}
if(!(data23 === "always")){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/enum","enum",{allowedValues: schema15.properties.approval.enum},"must be equal to one of the allowed values");
}
}
if(data.scope !== undefined){
let data24 = data.scope;
if(typeof data24 !== "string"){
errors = add(vErrors ??= [], instancePath+"/scope","#/properties/scope/type","type",{type: "string"},"must be string");
}
if(!((data24 === "runner") || (data24 === "external"))){
errors = add(vErrors ??= [], instancePath+"/scope","#/properties/scope/enum","enum",{allowedValues: schema15.properties.scope.enum},"must be equal to one of the allowed values");
}
}
if(data.idempotency !== undefined){
let data25 = data.idempotency;
if(typeof data25 !== "string"){
errors = add(vErrors ??= [], instancePath+"/idempotency","#/properties/idempotency/type","type",{type: "string"},"must be string");
}
if(!((data25 === "idempotent") || (data25 === "keyed"))){
errors = add(vErrors ??= [], instancePath+"/idempotency","#/properties/idempotency/enum","enum",{allowedValues: schema15.properties.idempotency.enum},"must be equal to one of the allowed values");
}
}
if(data.reads !== undefined){
let data26 = data.reads;
if(Array.isArray(data26)){
const len4 = data26.length;
for(let i4=0; i4<len4; i4++){
let data27 = data26[i4];
if(typeof data27 === "string"){
if(func3(data27) < 1){
errors = add(vErrors ??= [], instancePath+"/reads/" + i4,"#/properties/reads/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/reads/" + i4,"#/properties/reads/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/reads","#/properties/reads/type","type",{type: "array"},"must be array");
}
}
if(data.produces !== undefined){
let data28 = data.produces;
if(Array.isArray(data28)){
if(data28.length < 1){
errors = add(vErrors ??= [], instancePath+"/produces","#/properties/produces/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len5 = data28.length;
for(let i5=0; i5<len5; i5++){
let data29 = data28[i5];
if(typeof data29 === "string"){
if(func3(data29) < 1){
errors = add(vErrors ??= [], instancePath+"/produces/" + i5,"#/properties/produces/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/produces/" + i5,"#/properties/produces/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/produces","#/properties/produces/type","type",{type: "array"},"must be array");
}
}
if(data.secrets !== undefined){
let data30 = data.secrets;
if(Array.isArray(data30)){
const len6 = data30.length;
for(let i6=0; i6<len6; i6++){
let data31 = data30[i6];
if(typeof data31 === "string"){
if(func3(data31) < 1){
errors = add(vErrors ??= [], instancePath+"/secrets/" + i6,"#/properties/secrets/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern9.test(data31)){
errors = add(vErrors ??= [], instancePath+"/secrets/" + i6,"#/properties/secrets/items/pattern","pattern",{pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"must match pattern \""+"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secrets/" + i6,"#/properties/secrets/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secrets","#/properties/secrets/type","type",{type: "array"},"must be array");
}
}
if(data.outputSchema !== undefined){
let data32 = data.outputSchema;
if(!(data32 && typeof data32 == "object" && !Array.isArray(data32))){
errors = add(vErrors ??= [], instancePath+"/outputSchema","#/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data.memoryWrites !== undefined){
let data33 = data.memoryWrites;
if(Array.isArray(data33)){
if(data33.length < 1){
errors = add(vErrors ??= [], instancePath+"/memoryWrites","#/properties/memoryWrites/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len7 = data33.length;
for(let i7=0; i7<len7; i7++){
let data34 = data33[i7];
if(typeof data34 === "string"){
if(func3(data34) < 1){
errors = add(vErrors ??= [], instancePath+"/memoryWrites/" + i7,"#/properties/memoryWrites/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/memoryWrites/" + i7,"#/properties/memoryWrites/items/type","type",{type: "string"},"must be string");
}
}
let i8 = data33.length;
let j0;
if(i8 > 1){
const indices0 = Object.create(emptyObj0);
for(;i8--;){
let item0 = data33[i8];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
errors = add(vErrors ??= [], instancePath+"/memoryWrites","#/properties/memoryWrites/uniqueItems","uniqueItems",{i: i8, j: j0},"must NOT have duplicate items (items ## "+j0+" and "+i8+" are identical)");
break;
}
indices0[item0] = i8;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/memoryWrites","#/properties/memoryWrites/type","type",{type: "array"},"must be array");
}
}
if(data.reconcile !== undefined){
if(!(validate39(data.reconcile, {instancePath:instancePath+"/reconcile",parentData:data,parentDataProperty:"reconcile",rootData}))){
vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
errors = vErrors.length;
}
}
if(data.compensate !== undefined){
if(!(validate41(data.compensate, {instancePath:instancePath+"/compensate",parentData:data,parentDataProperty:"compensate",rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
if(data.foreach !== undefined){
let data37 = data.foreach;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.items === undefined){
errors = add(vErrors ??= [], instancePath+"/foreach","#/properties/foreach/required","required",{missingProperty: "items"},"must have required property '"+"items"+"'");
}
for(const key3 in data37){
if(!((((key3 === "items") || (key3 === "as")) || (key3 === "key")) || (key3 === "maxItems"))){
errors = add(vErrors ??= [], instancePath+"/foreach","#/properties/foreach/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data37.items !== undefined){
if(!(Array.isArray(data37.items))){
errors = add(vErrors ??= [], instancePath+"/foreach/items","#/properties/foreach/properties/items/type","type",{type: "array"},"must be array");
}
}
if(data37.as !== undefined){
let data39 = data37.as;
if(typeof data39 === "string"){
if(func3(data39) < 1){
errors = add(vErrors ??= [], instancePath+"/foreach/as","#/properties/foreach/properties/as/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern5.test(data39)){
errors = add(vErrors ??= [], instancePath+"/foreach/as","#/properties/foreach/properties/as/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/foreach/as","#/properties/foreach/properties/as/type","type",{type: "string"},"must be string");
}
}
if(data37.key !== undefined){
let data40 = data37.key;
if(typeof data40 === "string"){
if(func3(data40) < 1){
errors = add(vErrors ??= [], instancePath+"/foreach/key","#/properties/foreach/properties/key/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern9.test(data40)){
errors = add(vErrors ??= [], instancePath+"/foreach/key","#/properties/foreach/properties/key/pattern","pattern",{pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"must match pattern \""+"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/foreach/key","#/properties/foreach/properties/key/type","type",{type: "string"},"must be string");
}
}
if(data37.maxItems !== undefined){
let data41 = data37.maxItems;
if(!(((typeof data41 == "number") && (!(data41 % 1) && !isNaN(data41))) && (isFinite(data41)))){
errors = add(vErrors ??= [], instancePath+"/foreach/maxItems","#/properties/foreach/properties/maxItems/type","type",{type: "integer"},"must be integer");
}
if((typeof data41 == "number") && (isFinite(data41))){
if(data41 > 10000 || isNaN(data41)){
errors = add(vErrors ??= [], instancePath+"/foreach/maxItems","#/properties/foreach/properties/maxItems/maximum","maximum",{comparison: "<=", limit: 10000},"must be <= 10000");
}
if(data41 < 1 || isNaN(data41)){
errors = add(vErrors ??= [], instancePath+"/foreach/maxItems","#/properties/foreach/properties/maxItems/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/foreach","#/properties/foreach/type","type",{type: "object"},"must be object");
}
}
if(data.matrix !== undefined){
let data42 = data.matrix;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.axes === undefined){
errors = add(vErrors ??= [], instancePath+"/matrix","#/properties/matrix/required","required",{missingProperty: "axes"},"must have required property '"+"axes"+"'");
}
for(const key4 in data42){
if(!((key4 === "axes") || (key4 === "maxItems"))){
errors = add(vErrors ??= [], instancePath+"/matrix","#/properties/matrix/additionalProperties","additionalProperties",{additionalProperty: key4},"must NOT have additional properties");
}
}
if(data42.axes !== undefined){
let data43 = data42.axes;
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
if(Object.keys(data43).length < 1){
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/minProperties","minProperties",{limit: 1},"must NOT have fewer than 1 properties");
}
for(const key5 in data43){
const _errs91 = errors;
if(typeof key5 === "string"){
if(!pattern5.test(key5)){
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/propertyNames/pattern","pattern",{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"");
}
}
var valid22 = _errs91 === errors;
if(!valid22){
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/propertyNames","propertyNames",{propertyName: key5},"property name must be valid");
}
}
for(const key6 in data43){
if(!(Array.isArray(data43[key6]))){
errors = add(vErrors ??= [], instancePath+"/matrix/axes/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/matrix/properties/axes/additionalProperties/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/matrix/axes","#/properties/matrix/properties/axes/type","type",{type: "object"},"must be object");
}
}
if(data42.maxItems !== undefined){
let data45 = data42.maxItems;
if(!(((typeof data45 == "number") && (!(data45 % 1) && !isNaN(data45))) && (isFinite(data45)))){
errors = add(vErrors ??= [], instancePath+"/matrix/maxItems","#/properties/matrix/properties/maxItems/type","type",{type: "integer"},"must be integer");
}
if((typeof data45 == "number") && (isFinite(data45))){
if(data45 > 10000 || isNaN(data45)){
errors = add(vErrors ??= [], instancePath+"/matrix/maxItems","#/properties/matrix/properties/maxItems/maximum","maximum",{comparison: "<=", limit: 10000},"must be <= 10000");
}
if(data45 < 1 || isNaN(data45)){
errors = add(vErrors ??= [], instancePath+"/matrix/maxItems","#/properties/matrix/properties/maxItems/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/matrix","#/properties/matrix/type","type",{type: "object"},"must be object");
}
}
if(data.loop !== undefined){
let data46 = data.loop;
if(data46 && typeof data46 == "object" && !Array.isArray(data46)){
if(data46.maxIterations === undefined){
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/required","required",{missingProperty: "maxIterations"},"must have required property '"+"maxIterations"+"'");
}
if(data46.while === undefined){
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/required","required",{missingProperty: "while"},"must have required property '"+"while"+"'");
}
for(const key7 in data46){
if(!(((key7 === "maxIterations") || (key7 === "while")) || (key7 === "initial"))){
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/additionalProperties","additionalProperties",{additionalProperty: key7},"must NOT have additional properties");
}
}
if(data46.maxIterations !== undefined){
let data47 = data46.maxIterations;
if(!(((typeof data47 == "number") && (!(data47 % 1) && !isNaN(data47))) && (isFinite(data47)))){
errors = add(vErrors ??= [], instancePath+"/loop/maxIterations","#/properties/loop/properties/maxIterations/type","type",{type: "integer"},"must be integer");
}
if((typeof data47 == "number") && (isFinite(data47))){
if(data47 > 64 || isNaN(data47)){
errors = add(vErrors ??= [], instancePath+"/loop/maxIterations","#/properties/loop/properties/maxIterations/maximum","maximum",{comparison: "<=", limit: 64},"must be <= 64");
}
if(data47 < 1 || isNaN(data47)){
errors = add(vErrors ??= [], instancePath+"/loop/maxIterations","#/properties/loop/properties/maxIterations/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data46.while !== undefined){
let data48 = data46.while;
if(typeof data48 === "string"){
if(func3(data48) < 1){
errors = add(vErrors ??= [], instancePath+"/loop/while","#/properties/loop/properties/while/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/loop/while","#/properties/loop/properties/while/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/loop","#/properties/loop/type","type",{type: "object"},"must be object");
}
}
if(data.route !== undefined){
if(!(validate44(data.route, {instancePath:instancePath+"/route",parentData:data,parentDataProperty:"route",rootData}))){
vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate37.errors = vErrors;
return errors === 0;
}


function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.version === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
if(data0.inputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "inputSchema"},"must have required property '"+"inputSchema"+"'");
}
if(data0.outputSchema === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "outputSchema"},"must have required property '"+"outputSchema"+"'");
}
if(data0.tasks === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "tasks"},"must have required property '"+"tasks"+"'");
}
for(const key1 in data0){
if(!((((((key1 === "version") || (key1 === "inputSchema")) || (key1 === "outputSchema")) || (key1 === "inputs")) || (key1 === "outputs")) || (key1 === "tasks"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.version !== undefined){
let data1 = data0.version;
if(typeof data1 === "string"){
if(func3(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern6.test(data1)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/pattern","pattern",{pattern: "^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"must match pattern \""+"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version","#/additionalProperties/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data0.inputSchema !== undefined){
let data2 = data0.inputSchema;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema","#/additionalProperties/properties/inputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.outputSchema !== undefined){
let data3 = data0.outputSchema;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema","#/additionalProperties/properties/outputSchema/type","type",{type: "object"},"must be object");
}
}
if(data0.inputs !== undefined){
let data4 = data0.inputs;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputs","#/additionalProperties/properties/inputs/type","type",{type: "object"},"must be object");
}
}
if(data0.outputs !== undefined){
let data5 = data0.outputs;
if(!(data5 && typeof data5 == "object" && !Array.isArray(data5))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputs","#/additionalProperties/properties/outputs/type","type",{type: "object"},"must be object");
}
}
if(data0.tasks !== undefined){
let data6 = data0.tasks;
if(Array.isArray(data6)){
if(data6.length < 1){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks","#/additionalProperties/properties/tasks/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
if(!(validate37(data6[i0], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks/" + i0,parentData:data6,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks","#/additionalProperties/properties/tasks/type","type",{type: "array"},"must be array");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate36.errors = vErrors;
return errors === 0;
}

const schema19 = {"type":"object","additionalProperties":false,"required":[],"properties":{"workspaceRoot":{"type":"string","minLength":1},"writableRoots":{"type":"array","items":{"type":"string","minLength":1}},"environmentAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"networkAllowlist":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"}},"ephemeralHosts":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^[^\\s/*]+$"}},"processAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"secretFileRoots":{"type":"array","items":{"type":"string","minLength":1}},"secretProcessAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"toolsAllow":{"type":"array","items":{"type":"string","minLength":1}},"toolsDeny":{"type":"array","items":{"type":"string","minLength":1}},"approval":{"type":"string","enum":["never","mutations","high_risk","always"]},"nonInteractive":{"type":"string","enum":["pause","deny_approval","fail"]},"network":{"$ref":"#/definitions/field6"}}};
const pattern16 = new RegExp("^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$", "u");
const pattern17 = new RegExp("^[^\\s/*]+$", "u");
const schema20 = {"type":"object","additionalProperties":false,"required":[],"properties":{"allowedSchemes":{"type":"array","items":{"type":"string","enum":["https","http"]},"minItems":1},"allowedPorts":{"type":"array","items":{"type":"integer","minimum":1,"maximum":65535}},"allowPrivate":{"type":"boolean"},"allowProxy":{"type":"boolean"},"customCa":{"$ref":"#/definitions/secret"},"connectTimeoutSeconds":{"type":"integer","minimum":1,"maximum":120},"maxResponseBytes":{"type":"integer","minimum":1,"maximum":67108864}}};

function validate49(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((((key0 === "allowedSchemes") || (key0 === "allowedPorts")) || (key0 === "allowPrivate")) || (key0 === "allowProxy")) || (key0 === "customCa")) || (key0 === "connectTimeoutSeconds")) || (key0 === "maxResponseBytes"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.allowedSchemes !== undefined){
let data0 = data.allowedSchemes;
if(Array.isArray(data0)){
if(data0.length < 1){
errors = add(vErrors ??= [], instancePath+"/allowedSchemes","#/properties/allowedSchemes/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(typeof data1 !== "string"){
errors = add(vErrors ??= [], instancePath+"/allowedSchemes/" + i0,"#/properties/allowedSchemes/items/type","type",{type: "string"},"must be string");
}
if(!((data1 === "https") || (data1 === "http"))){
errors = add(vErrors ??= [], instancePath+"/allowedSchemes/" + i0,"#/properties/allowedSchemes/items/enum","enum",{allowedValues: schema20.properties.allowedSchemes.items.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/allowedSchemes","#/properties/allowedSchemes/type","type",{type: "array"},"must be array");
}
}
if(data.allowedPorts !== undefined){
let data2 = data.allowedPorts;
if(Array.isArray(data2)){
const len1 = data2.length;
for(let i1=0; i1<len1; i1++){
let data3 = data2[i1];
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/allowedPorts/" + i1,"#/properties/allowedPorts/items/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 65535 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/allowedPorts/" + i1,"#/properties/allowedPorts/items/maximum","maximum",{comparison: "<=", limit: 65535},"must be <= 65535");
}
if(data3 < 1 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/allowedPorts/" + i1,"#/properties/allowedPorts/items/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/allowedPorts","#/properties/allowedPorts/type","type",{type: "array"},"must be array");
}
}
if(data.allowPrivate !== undefined){
if(typeof data.allowPrivate !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/allowPrivate","#/properties/allowPrivate/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.allowProxy !== undefined){
if(typeof data.allowProxy !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/allowProxy","#/properties/allowProxy/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.customCa !== undefined){
if(!(validate25(data.customCa, {instancePath:instancePath+"/customCa",parentData:data,parentDataProperty:"customCa",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.connectTimeoutSeconds !== undefined){
let data7 = data.connectTimeoutSeconds;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
errors = add(vErrors ??= [], instancePath+"/connectTimeoutSeconds","#/properties/connectTimeoutSeconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 120 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/connectTimeoutSeconds","#/properties/connectTimeoutSeconds/maximum","maximum",{comparison: "<=", limit: 120},"must be <= 120");
}
if(data7 < 1 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/connectTimeoutSeconds","#/properties/connectTimeoutSeconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.maxResponseBytes !== undefined){
let data8 = data.maxResponseBytes;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
errors = add(vErrors ??= [], instancePath+"/maxResponseBytes","#/properties/maxResponseBytes/type","type",{type: "integer"},"must be integer");
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 67108864 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/maxResponseBytes","#/properties/maxResponseBytes/maximum","maximum",{comparison: "<=", limit: 67108864},"must be <= 67108864");
}
if(data8 < 1 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/maxResponseBytes","#/properties/maxResponseBytes/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate49.errors = vErrors;
return errors === 0;
}


function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema19.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.workspaceRoot !== undefined){
let data0 = data.workspaceRoot;
if(typeof data0 === "string"){
if(func3(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/workspaceRoot","#/properties/workspaceRoot/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/workspaceRoot","#/properties/workspaceRoot/type","type",{type: "string"},"must be string");
}
}
if(data.writableRoots !== undefined){
let data1 = data.writableRoots;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func3(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/writableRoots/" + i0,"#/properties/writableRoots/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/writableRoots/" + i0,"#/properties/writableRoots/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/writableRoots","#/properties/writableRoots/type","type",{type: "array"},"must be array");
}
}
if(data.environmentAllowlist !== undefined){
let data3 = data.environmentAllowlist;
if(Array.isArray(data3)){
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func3(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/environmentAllowlist/" + i1,"#/properties/environmentAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/environmentAllowlist/" + i1,"#/properties/environmentAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/environmentAllowlist","#/properties/environmentAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.networkAllowlist !== undefined){
let data5 = data.networkAllowlist;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(typeof data6 === "string"){
if(func3(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/networkAllowlist/" + i2,"#/properties/networkAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern16.test(data6)){
errors = add(vErrors ??= [], instancePath+"/networkAllowlist/" + i2,"#/properties/networkAllowlist/items/pattern","pattern",{pattern: "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"},"must match pattern \""+"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/networkAllowlist/" + i2,"#/properties/networkAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/networkAllowlist","#/properties/networkAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.ephemeralHosts !== undefined){
let data7 = data.ephemeralHosts;
if(Array.isArray(data7)){
const len3 = data7.length;
for(let i3=0; i3<len3; i3++){
let data8 = data7[i3];
if(typeof data8 === "string"){
if(func3(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts/" + i3,"#/properties/ephemeralHosts/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern17.test(data8)){
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts/" + i3,"#/properties/ephemeralHosts/items/pattern","pattern",{pattern: "^[^\\s/*]+$"},"must match pattern \""+"^[^\\s/*]+$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts/" + i3,"#/properties/ephemeralHosts/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/ephemeralHosts","#/properties/ephemeralHosts/type","type",{type: "array"},"must be array");
}
}
if(data.processAllowlist !== undefined){
let data9 = data.processAllowlist;
if(Array.isArray(data9)){
const len4 = data9.length;
for(let i4=0; i4<len4; i4++){
let data10 = data9[i4];
if(typeof data10 === "string"){
if(func3(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/processAllowlist/" + i4,"#/properties/processAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/processAllowlist/" + i4,"#/properties/processAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/processAllowlist","#/properties/processAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.secretFileRoots !== undefined){
let data11 = data.secretFileRoots;
if(Array.isArray(data11)){
const len5 = data11.length;
for(let i5=0; i5<len5; i5++){
let data12 = data11[i5];
if(typeof data12 === "string"){
if(func3(data12) < 1){
errors = add(vErrors ??= [], instancePath+"/secretFileRoots/" + i5,"#/properties/secretFileRoots/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretFileRoots/" + i5,"#/properties/secretFileRoots/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretFileRoots","#/properties/secretFileRoots/type","type",{type: "array"},"must be array");
}
}
if(data.secretProcessAllowlist !== undefined){
let data13 = data.secretProcessAllowlist;
if(Array.isArray(data13)){
const len6 = data13.length;
for(let i6=0; i6<len6; i6++){
let data14 = data13[i6];
if(typeof data14 === "string"){
if(func3(data14) < 1){
errors = add(vErrors ??= [], instancePath+"/secretProcessAllowlist/" + i6,"#/properties/secretProcessAllowlist/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretProcessAllowlist/" + i6,"#/properties/secretProcessAllowlist/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/secretProcessAllowlist","#/properties/secretProcessAllowlist/type","type",{type: "array"},"must be array");
}
}
if(data.providers !== undefined){
let data15 = data.providers;
if(Array.isArray(data15)){
const len7 = data15.length;
for(let i7=0; i7<len7; i7++){
let data16 = data15[i7];
if(typeof data16 === "string"){
if(func3(data16) < 1){
errors = add(vErrors ??= [], instancePath+"/providers/" + i7,"#/properties/providers/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/providers/" + i7,"#/properties/providers/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/providers","#/properties/providers/type","type",{type: "array"},"must be array");
}
}
if(data.toolsAllow !== undefined){
let data17 = data.toolsAllow;
if(Array.isArray(data17)){
const len8 = data17.length;
for(let i8=0; i8<len8; i8++){
let data18 = data17[i8];
if(typeof data18 === "string"){
if(func3(data18) < 1){
errors = add(vErrors ??= [], instancePath+"/toolsAllow/" + i8,"#/properties/toolsAllow/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsAllow/" + i8,"#/properties/toolsAllow/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsAllow","#/properties/toolsAllow/type","type",{type: "array"},"must be array");
}
}
if(data.toolsDeny !== undefined){
let data19 = data.toolsDeny;
if(Array.isArray(data19)){
const len9 = data19.length;
for(let i9=0; i9<len9; i9++){
let data20 = data19[i9];
if(typeof data20 === "string"){
if(func3(data20) < 1){
errors = add(vErrors ??= [], instancePath+"/toolsDeny/" + i9,"#/properties/toolsDeny/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsDeny/" + i9,"#/properties/toolsDeny/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/toolsDeny","#/properties/toolsDeny/type","type",{type: "array"},"must be array");
}
}
if(data.approval !== undefined){
let data21 = data.approval;
if(typeof data21 !== "string"){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/type","type",{type: "string"},"must be string");
}
if(!((((data21 === "never") || (data21 === "mutations")) || (data21 === "high_risk")) || (data21 === "always"))){
errors = add(vErrors ??= [], instancePath+"/approval","#/properties/approval/enum","enum",{allowedValues: schema19.properties.approval.enum},"must be equal to one of the allowed values");
}
}
if(data.nonInteractive !== undefined){
let data22 = data.nonInteractive;
if(typeof data22 !== "string"){
errors = add(vErrors ??= [], instancePath+"/nonInteractive","#/properties/nonInteractive/type","type",{type: "string"},"must be string");
}
if(!(((data22 === "pause") || (data22 === "deny_approval")) || (data22 === "fail"))){
errors = add(vErrors ??= [], instancePath+"/nonInteractive","#/properties/nonInteractive/enum","enum",{allowedValues: schema19.properties.nonInteractive.enum},"must be equal to one of the allowed values");
}
}
if(data.network !== undefined){
if(!(validate49(data.network, {instancePath:instancePath+"/network",parentData:data,parentDataProperty:"network",rootData}))){
vErrors = vErrors === null ? validate49.errors : vErrors.concat(validate49.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate48.errors = vErrors;
return errors === 0;
}


function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.apiVersion === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "apiVersion"},"must have required property '"+"apiVersion"+"'");
}
if(data.name === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "name"},"must have required property '"+"name"+"'");
}
if(data.version === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
if(data.agentctl === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "agentctl"},"must have required property '"+"agentctl"+"'");
}
for(const key0 in data){
if(!(func2.call(schema6.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.apiVersion !== undefined){
let data0 = data.apiVersion;
if(typeof data0 !== "string"){
errors = add(vErrors ??= [], instancePath+"/apiVersion","#/properties/apiVersion/type","type",{type: "string"},"must be string");
}
if(!(data0 === "agentctl.dev/pack/v1alpha1")){
errors = add(vErrors ??= [], instancePath+"/apiVersion","#/properties/apiVersion/enum","enum",{allowedValues: schema6.properties.apiVersion.enum},"must be equal to one of the allowed values");
}
}
if(data.name !== undefined){
let data1 = data.name;
if(typeof data1 === "string"){
if(func3(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/name","#/properties/name/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern0.test(data1)){
errors = add(vErrors ??= [], instancePath+"/name","#/properties/name/pattern","pattern",{pattern: "^[\\w-]+(?:\\.[\\w-]+)+$"},"must match pattern \""+"^[\\w-]+(?:\\.[\\w-]+)+$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/name","#/properties/name/type","type",{type: "string"},"must be string");
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/description","#/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data.version !== undefined){
let data3 = data.version;
if(typeof data3 === "string"){
if(func3(data3) < 1){
errors = add(vErrors ??= [], instancePath+"/version","#/properties/version/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/version","#/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data.agentctl !== undefined){
let data4 = data.agentctl;
if(typeof data4 === "string"){
if(func3(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/agentctl","#/properties/agentctl/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/agentctl","#/properties/agentctl/type","type",{type: "string"},"must be string");
}
}
if(data.dependencies !== undefined){
if(!(validate22(data.dependencies, {instancePath:instancePath+"/dependencies",parentData:data,parentDataProperty:"dependencies",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.actions !== undefined){
if(!(validate24(data.actions, {instancePath:instancePath+"/actions",parentData:data,parentDataProperty:"actions",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data.agents !== undefined){
if(!(validate30(data.agents, {instancePath:instancePath+"/agents",parentData:data,parentDataProperty:"agents",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
if(data.tools !== undefined){
if(!(validate34(data.tools, {instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData}))){
vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
errors = vErrors.length;
}
}
if(data.workflows !== undefined){
if(!(validate36(data.workflows, {instancePath:instancePath+"/workflows",parentData:data,parentDataProperty:"workflows",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
if(data.files !== undefined){
let data10 = data.files;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(Object.keys(data10).length > 256){
errors = add(vErrors ??= [], instancePath+"/files","#/properties/files/maxProperties","maxProperties",{limit: 256},"must NOT have more than 256 properties");
}
for(const key1 in data10){
let data11 = data10[key1];
if(typeof data11 === "string"){
if(func3(data11) < 1){
errors = add(vErrors ??= [], instancePath+"/files/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/files/additionalProperties/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern2.test(data11)){
errors = add(vErrors ??= [], instancePath+"/files/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/files/additionalProperties/pattern","pattern",{pattern: "^sha256:[0-9a-f]{64}$"},"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/files/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/files/additionalProperties/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/files","#/properties/files/type","type",{type: "object"},"must be object");
}
}
if(data.capabilities !== undefined){
let data12 = data.capabilities;
if(Array.isArray(data12)){
const len0 = data12.length;
for(let i0=0; i0<len0; i0++){
let data13 = data12[i0];
if(typeof data13 === "string"){
if(func3(data13) < 1){
errors = add(vErrors ??= [], instancePath+"/capabilities/" + i0,"#/properties/capabilities/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/capabilities/" + i0,"#/properties/capabilities/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/capabilities","#/properties/capabilities/type","type",{type: "array"},"must be array");
}
}
if(data.providers !== undefined){
let data14 = data.providers;
if(Array.isArray(data14)){
const len1 = data14.length;
for(let i1=0; i1<len1; i1++){
let data15 = data14[i1];
if(typeof data15 === "string"){
if(func3(data15) < 1){
errors = add(vErrors ??= [], instancePath+"/providers/" + i1,"#/properties/providers/items/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/providers/" + i1,"#/properties/providers/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/providers","#/properties/providers/type","type",{type: "array"},"must be array");
}
}
if(data.policyDefaults !== undefined){
if(!(validate48(data.policyDefaults, {instancePath:instancePath+"/policyDefaults",parentData:data,parentDataProperty:"policyDefaults",rootData}))){
vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate21.errors = vErrors;
return errors === 0;
}

exports.lock = validate53;
const schema21 = {"type":"object","additionalProperties":false,"required":["apiVersion","agentctl","packs"],"properties":{"apiVersion":{"type":"string","enum":["agentctl.dev/pack-lock/v1"]},"agentctl":{"type":"string","minLength":1},"packs":{"$ref":"#/definitions/field0"}},"definitions":{"field0":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","version","source","integrity","compatibility","trust"],"properties":{"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"compatibility":{"type":"string","minLength":1},"dependencies":{"type":"object","additionalProperties":{"type":"string"}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}},"trust":{"type":"object","additionalProperties":false,"required":["status"],"properties":{"status":{"type":"string","enum":["unsigned","sigstore"]},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1},"bundle_integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"}}}}}}}};
const schema22 = {"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","version","source","integrity","compatibility","trust"],"properties":{"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"compatibility":{"type":"string","minLength":1},"dependencies":{"type":"object","additionalProperties":{"type":"string"}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}},"trust":{"type":"object","additionalProperties":false,"required":["status"],"properties":{"status":{"type":"string","enum":["unsigned","sigstore"]},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1},"bundle_integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"}}}}}};

function validate54(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.name === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/required","required",{missingProperty: "name"},"must have required property '"+"name"+"'");
}
if(data0.version === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
if(data0.source === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/required","required",{missingProperty: "source"},"must have required property '"+"source"+"'");
}
if(data0.integrity === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/required","required",{missingProperty: "integrity"},"must have required property '"+"integrity"+"'");
}
if(data0.compatibility === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/required","required",{missingProperty: "compatibility"},"must have required property '"+"compatibility"+"'");
}
if(data0.trust === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/required","required",{missingProperty: "trust"},"must have required property '"+"trust"+"'");
}
for(const key0 in data0){
if(!((((((((key0 === "name") || (key0 === "version")) || (key0 === "source")) || (key0 === "integrity")) || (key0 === "compatibility")) || (key0 === "dependencies")) || (key0 === "signature")) || (key0 === "trust"))){
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data0.name !== undefined){
let data1 = data0.name;
if(typeof data1 === "string"){
if(func3(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/name","#/items/properties/name/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern0.test(data1)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/name","#/items/properties/name/pattern","pattern",{pattern: "^[\\w-]+(?:\\.[\\w-]+)+$"},"must match pattern \""+"^[\\w-]+(?:\\.[\\w-]+)+$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/name","#/items/properties/name/type","type",{type: "string"},"must be string");
}
}
if(data0.version !== undefined){
let data2 = data0.version;
if(typeof data2 === "string"){
if(func3(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/version","#/items/properties/version/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/version","#/items/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data0.source !== undefined){
let data3 = data0.source;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!((((((key1 === "path") || (key1 === "git")) || (key1 === "rev")) || (key1 === "url")) || (key1 === "integrity")) || (key1 === "manifest"))){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source","#/items/properties/source/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data3.path !== undefined){
let data4 = data3.path;
if(typeof data4 === "string"){
if(func3(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/path","#/items/properties/source/properties/path/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/path","#/items/properties/source/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data3.git !== undefined){
let data5 = data3.git;
if(typeof data5 === "string"){
if(func3(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/git","#/items/properties/source/properties/git/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/git","#/items/properties/source/properties/git/type","type",{type: "string"},"must be string");
}
}
if(data3.rev !== undefined){
let data6 = data3.rev;
if(typeof data6 === "string"){
if(func3(data6) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/rev","#/items/properties/source/properties/rev/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern1.test(data6)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/rev","#/items/properties/source/properties/rev/pattern","pattern",{pattern: "^[0-9a-fA-F]{40}$"},"must match pattern \""+"^[0-9a-fA-F]{40}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/rev","#/items/properties/source/properties/rev/type","type",{type: "string"},"must be string");
}
}
if(data3.url !== undefined){
let data7 = data3.url;
if(typeof data7 === "string"){
if(func3(data7) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/url","#/items/properties/source/properties/url/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/url","#/items/properties/source/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data3.integrity !== undefined){
let data8 = data3.integrity;
if(typeof data8 === "string"){
if(func3(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/integrity","#/items/properties/source/properties/integrity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern2.test(data8)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/integrity","#/items/properties/source/properties/integrity/pattern","pattern",{pattern: "^sha256:[0-9a-f]{64}$"},"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/integrity","#/items/properties/source/properties/integrity/type","type",{type: "string"},"must be string");
}
}
if(data3.manifest !== undefined){
let data9 = data3.manifest;
if(typeof data9 === "string"){
if(func3(data9) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/manifest","#/items/properties/source/properties/manifest/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source/manifest","#/items/properties/source/properties/manifest/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/source","#/items/properties/source/type","type",{type: "object"},"must be object");
}
}
if(data0.integrity !== undefined){
let data10 = data0.integrity;
if(typeof data10 === "string"){
if(func3(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/integrity","#/items/properties/integrity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern2.test(data10)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/integrity","#/items/properties/integrity/pattern","pattern",{pattern: "^sha256:[0-9a-f]{64}$"},"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/integrity","#/items/properties/integrity/type","type",{type: "string"},"must be string");
}
}
if(data0.compatibility !== undefined){
let data11 = data0.compatibility;
if(typeof data11 === "string"){
if(func3(data11) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/compatibility","#/items/properties/compatibility/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/compatibility","#/items/properties/compatibility/type","type",{type: "string"},"must be string");
}
}
if(data0.dependencies !== undefined){
let data12 = data0.dependencies;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key2 in data12){
if(typeof data12[key2] !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/dependencies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),"#/items/properties/dependencies/additionalProperties/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/dependencies","#/items/properties/dependencies/type","type",{type: "object"},"must be object");
}
}
if(data0.signature !== undefined){
let data14 = data0.signature;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.bundle === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/required","required",{missingProperty: "bundle"},"must have required property '"+"bundle"+"'");
}
if(data14.identity === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/required","required",{missingProperty: "identity"},"must have required property '"+"identity"+"'");
}
if(data14.issuer === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/required","required",{missingProperty: "issuer"},"must have required property '"+"issuer"+"'");
}
for(const key3 in data14){
if(!(((key3 === "bundle") || (key3 === "identity")) || (key3 === "issuer"))){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data14.bundle !== undefined){
let data15 = data14.bundle;
if(typeof data15 === "string"){
if(func3(data15) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/bundle","#/items/properties/signature/properties/bundle/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/bundle","#/items/properties/signature/properties/bundle/type","type",{type: "string"},"must be string");
}
}
if(data14.identity !== undefined){
let data16 = data14.identity;
if(typeof data16 === "string"){
if(func3(data16) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/identity","#/items/properties/signature/properties/identity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/identity","#/items/properties/signature/properties/identity/type","type",{type: "string"},"must be string");
}
}
if(data14.issuer !== undefined){
let data17 = data14.issuer;
if(typeof data17 === "string"){
if(func3(data17) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/issuer","#/items/properties/signature/properties/issuer/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature/issuer","#/items/properties/signature/properties/issuer/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/signature","#/items/properties/signature/type","type",{type: "object"},"must be object");
}
}
if(data0.trust !== undefined){
let data18 = data0.trust;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.status === undefined){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust","#/items/properties/trust/required","required",{missingProperty: "status"},"must have required property '"+"status"+"'");
}
for(const key4 in data18){
if(!((((key4 === "status") || (key4 === "identity")) || (key4 === "issuer")) || (key4 === "bundle_integrity"))){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust","#/items/properties/trust/additionalProperties","additionalProperties",{additionalProperty: key4},"must NOT have additional properties");
}
}
if(data18.status !== undefined){
let data19 = data18.status;
if(typeof data19 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust/status","#/items/properties/trust/properties/status/type","type",{type: "string"},"must be string");
}
if(!((data19 === "unsigned") || (data19 === "sigstore"))){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust/status","#/items/properties/trust/properties/status/enum","enum",{allowedValues: schema22.items.properties.trust.properties.status.enum},"must be equal to one of the allowed values");
}
}
if(data18.identity !== undefined){
let data20 = data18.identity;
if(typeof data20 === "string"){
if(func3(data20) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust/identity","#/items/properties/trust/properties/identity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust/identity","#/items/properties/trust/properties/identity/type","type",{type: "string"},"must be string");
}
}
if(data18.issuer !== undefined){
let data21 = data18.issuer;
if(typeof data21 === "string"){
if(func3(data21) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust/issuer","#/items/properties/trust/properties/issuer/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust/issuer","#/items/properties/trust/properties/issuer/type","type",{type: "string"},"must be string");
}
}
if(data18.bundle_integrity !== undefined){
let data22 = data18.bundle_integrity;
if(typeof data22 === "string"){
if(func3(data22) < 1){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust/bundle_integrity","#/items/properties/trust/properties/bundle_integrity/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
if(!pattern2.test(data22)){
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust/bundle_integrity","#/items/properties/trust/properties/bundle_integrity/pattern","pattern",{pattern: "^sha256:[0-9a-f]{64}$"},"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust/bundle_integrity","#/items/properties/trust/properties/bundle_integrity/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0+"/trust","#/items/properties/trust/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + i0,"#/items/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "array"},"must be array");
}
validate54.errors = vErrors;
return errors === 0;
}


function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.apiVersion === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "apiVersion"},"must have required property '"+"apiVersion"+"'");
}
if(data.agentctl === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "agentctl"},"must have required property '"+"agentctl"+"'");
}
if(data.packs === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "packs"},"must have required property '"+"packs"+"'");
}
for(const key0 in data){
if(!(((key0 === "apiVersion") || (key0 === "agentctl")) || (key0 === "packs"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.apiVersion !== undefined){
let data0 = data.apiVersion;
if(typeof data0 !== "string"){
errors = add(vErrors ??= [], instancePath+"/apiVersion","#/properties/apiVersion/type","type",{type: "string"},"must be string");
}
if(!(data0 === "agentctl.dev/pack-lock/v1")){
errors = add(vErrors ??= [], instancePath+"/apiVersion","#/properties/apiVersion/enum","enum",{allowedValues: schema21.properties.apiVersion.enum},"must be equal to one of the allowed values");
}
}
if(data.agentctl !== undefined){
let data1 = data.agentctl;
if(typeof data1 === "string"){
if(func3(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/agentctl","#/properties/agentctl/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/agentctl","#/properties/agentctl/type","type",{type: "string"},"must be string");
}
}
if(data.packs !== undefined){
if(!(validate54(data.packs, {instancePath:instancePath+"/packs",parentData:data,parentDataProperty:"packs",rootData}))){
vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
errors = vErrors.length;
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate53.errors = vErrors;
return errors === 0;
}

function add(violations, instancePath, schemaPath, keyword, params, message) {
  return violations.push({ instancePath, schemaPath, keyword, params, message });
}


/***/ })

};
