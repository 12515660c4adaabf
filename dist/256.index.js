export const id = 256;
export const ids = [256];
export const modules = {

/***/ 20256:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   signerOf: () => (/* binding */ signerOf)
/* harmony export */ });
/* harmony import */ var _sigstore_bundle__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61040);
/* harmony import */ var _sigstore_protobuf_specs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19654);
/* harmony import */ var _sigstore_protobuf_specs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(_sigstore_protobuf_specs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _sigstore_tuf_seeds_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8032);
/* harmony import */ var _sigstore_verify__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54187);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18140);








/** The public instance's `trusted_root.json`, as Sigstore ships it with its own client. */
const publicRoot = Buffer.from(_sigstore_tuf_seeds_json__WEBPACK_IMPORTED_MODULE_2__/* ["https://tuf-repo-cdn.sigstore.dev"].targets["trusted_root.json"] */ .T.z.j, 'base64');
/**
 * Who signed `content`, checked offline: the certificate, its transparency logs and the signature. The caller
 * compares the signer, since the library would read an identity as an unanchored regular expression.
 */
function signerOf(content, bundleFile, rootFile = publicRoot) {
    const root = read('the trusted root', rootFile, (json) => (0,_sigstore_verify__WEBPACK_IMPORTED_MODULE_3__/* .toTrustMaterial */ .jO)(_sigstore_protobuf_specs__WEBPACK_IMPORTED_MODULE_1__.TrustedRoot.fromJSON(json)));
    const bundle = read('the bundle', bundleFile, _sigstore_bundle__WEBPACK_IMPORTED_MODULE_0__/* .bundleFromJSON */ .vw);
    const { identity } = new _sigstore_verify__WEBPACK_IMPORTED_MODULE_3__/* .Verifier */ .BL(root).verify((0,_sigstore_verify__WEBPACK_IMPORTED_MODULE_3__/* .toSignedEntity */ .DC)(bundle, Buffer.from(content)));
    if (!isAbout(bundle, content))
        throw new Error('the attestation is about another file');
    return { identity: identity?.subjectAlternativeName ?? '', issuer: identity?.extensions?.issuer ?? '' };
}
/** An attestation signs a statement, and the library does not look at what that names. */
function isAbout({ content: signed }, content) {
    if (signed.$case === 'messageSignature')
        return true;
    const { payload, payloadType } = signed.dsseEnvelope;
    if (payloadType !== 'application/vnd.in-toto+json')
        return false;
    const subjects = read('the attestation', payload, (json) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(json, ['subject']));
    return (Array.isArray(subjects) && subjects.some((one) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(one, ['digest', 'sha256']) === (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(content)));
}
function read(noun, bytes, convert) {
    try {
        return convert(JSON.parse((0,_text_files_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g7)(bytes)));
    }
    catch (cause) {
        throw new Error(`${noun} cannot be read: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ })

};
