export const id = 4106;
export const ids = [4106];
export const modules = {

/***/ 84106:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lookUpEntry: () => (/* binding */ lookUpEntry),
  restoreEntry: () => (/* binding */ restoreEntry),
  saveEntry: () => (/* binding */ saveEntry)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/tar/dist/esm/index.min.js
var index_min = __webpack_require__(98697);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/internal/cacheHttpClient.js + 4 modules
var cacheHttpClient = __webpack_require__(18392);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/internal/cacheUtils.js + 17 modules
var cacheUtils = __webpack_require__(59080);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/internal/config.js
var config = __webpack_require__(65253);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/internal/constants.js
var constants = __webpack_require__(60242);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/internal/shared/cacheTwirpClient.js + 5 modules
var cacheTwirpClient = __webpack_require__(99513);
// EXTERNAL MODULE: ./src/github/toolkit/protocol.ts
var protocol = __webpack_require__(16660);
;// CONCATENATED MODULE: ./src/github/toolkit/cache-service.ts
// The toolkit's `saveCache` and `restoreCache` need GNU tar, and find an entry only on a runner that has zstd
// exactly if its writer had. These are the clients beneath them, which the package does not export.







const versionOf = (paths, compressionMethod) => ({
    paths,
    compressionMethod,
    enableCrossOsArchive: true,
});
/** The same on every runner. */
const currentVersion = versionOf([protocol/* ENTRY_FILE */.wO, 'any-runner'], constants/* CompressionMethod */.sn.Gzip);
/** Up to 1.1.0 an entry got one of these, by whether its runner had zstd. */
const formerVersions = [constants/* CompressionMethod */.sn.ZstdWithoutLong, constants/* CompressionMethod */.sn.Gzip].map((method) => versionOf([protocol/* ENTRY_FILE */.wO], method));
const isV2 = () => (0,config/* getCacheServiceVersion */.U0)() === 'v2';
const hashOf = (version) => (0,cacheUtils/* getCacheVersion */.Fy)(version.paths, version.compressionMethod, true);
/** The entry with this key, else the newest that starts with it. */
async function locate(key, version) {
    if (!isV2()) {
        const { cacheKey, archiveLocation } = (await cacheHttpClient/* getCacheEntry */.J6([key], version.paths, version)) ?? {};
        return cacheKey && archiveLocation ? { key: cacheKey, url: archiveLocation } : undefined;
    }
    const request = { key, restoreKeys: [key], version: hashOf(version) };
    const reply = await (0,cacheTwirpClient/* internalCacheTwirpClient */.t)().GetCacheEntryDownloadURL(request);
    return reply.ok ? { key: reply.matchedKey, url: reply.signedDownloadUrl } : undefined;
}
function download({ url }, archivePath) {
    return cacheHttpClient/* downloadCache */.du(url, archivePath, { useAzureSdk: isV2() });
}
/** Resolves once the service has acknowledged the entry. */
function upload(key, archivePath) {
    return (isV2() ? uploadV2 : uploadV1)(key, archivePath, (0,external_node_fs_.statSync)(archivePath).size);
}
async function uploadV2(key, archivePath, sizeBytes) {
    const service = (0,cacheTwirpClient/* internalCacheTwirpClient */.t)();
    const entry = { key, version: hashOf(currentVersion) };
    const reserved = await service.CreateCacheEntry(entry);
    if (!reserved.ok)
        throw new Error(reserved.message || 'the service refused the entry');
    const options = { useAzureSdk: true, archiveSizeBytes: sizeBytes };
    await cacheHttpClient/* saveCache */.Io(-1, archivePath, reserved.signedUploadUrl, options);
    const finished = await service.FinalizeCacheEntryUpload({ ...entry, sizeBytes: String(sizeBytes) });
    if (!finished.ok)
        throw new Error(finished.message || 'the service refused the upload');
}
/** GitHub Enterprise Server and act speak this version. */
async function uploadV1(key, archivePath, cacheSize) {
    const reply = await cacheHttpClient/* reserveCache */.dN(key, currentVersion.paths, { ...currentVersion, cacheSize });
    if (!reply.result?.cacheId)
        throw new Error(`(${reply.statusCode}) ${reply.error?.message ?? 'the service refused the entry'}`);
    await cacheHttpClient/* saveCache */.Io(reply.result.cacheId, archivePath);
}

;// CONCATENATED MODULE: ./src/github/toolkit/cache-entries.ts





// An entry is a packed tar file with one member. It is made and read here, so the runner needs no tar and no zstd.
const ARCHIVE_FILE = 'archive';
const GZIP_FIRST_BYTE = 0x1f;
/** Saves `ENTRY_FILE`. */
async function saveEntry(key) {
    await (0,index_min/* create */.vt)({ file: ARCHIVE_FILE, gzip: { level: 1 }, portable: true, strict: true }, [protocol/* ENTRY_FILE */.wO]);
    await upload(key, ARCHIVE_FILE).finally(() => (0,promises_.rm)(ARCHIVE_FILE));
}
/** Sees only what this version of the Action saves. */
async function lookUpEntry(keyOrPrefix) {
    return (await locate(keyOrPrefix, currentVersion))?.key;
}
/** Writes `ENTRY_FILE`, and returns the key that matched. */
async function restoreEntry(keyOrPrefix) {
    const current = await locate(keyOrPrefix, currentVersion);
    const found = current
        ? [current]
        : await Promise.all(formerVersions.map((version) => locate(keyOrPrefix, version)));
    let newest;
    for (const located of found.filter((entry) => entry !== undefined)) {
        const member = await fetchMember(located);
        // Runners with and without zstd did not see each other's entries, so their numbers cannot be compared.
        if (!newest || member.savedAtMs > newest.savedAtMs)
            newest = member;
    }
    if (newest)
        await (0,promises_.writeFile)(protocol/* ENTRY_FILE */.wO, newest.content);
    return newest?.key;
}
async function fetchMember(located) {
    await download(located, ARCHIVE_FILE);
    const packed = await (0,promises_.readFile)(ARCHIVE_FILE).finally(() => (0,promises_.rm)(ARCHIVE_FILE));
    const archive = packed[0] === GZIP_FIRST_BYTE ? (0,external_node_zlib_.gunzipSync)(packed) : (await __webpack_require__.e(/* import() */ 8339).then(__webpack_require__.bind(__webpack_require__, 68339))).decompress(packed);
    return new Promise((resolve, reject) => {
        let member;
        const onReadEntry = (entry) => {
            const savedAtMs = entry.mtime?.getTime() ?? 0;
            if (entry.path !== protocol/* ENTRY_FILE */.wO)
                entry.resume();
            else
                member = entry.concat().then((content) => ({ key: located.key, content, savedAtMs }));
        };
        new index_min/* Parser */.iX({ strict: true, brotli: false, zstd: false, onReadEntry })
            .on('error', reject)
            .on('end', () => (member ? resolve(member) : reject(new Error(`${located.key} holds no checkpoint`))))
            .end(Buffer.from(archive.buffer, archive.byteOffset, archive.length));
    });
}


/***/ })

};
