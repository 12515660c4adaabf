export const id = 8153;
export const ids = [8153];
export const modules = {

/***/ 98153:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FolderStore: () => (/* binding */ FolderStore)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _store_disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22512);





/** One file for each entry, in one subfolder for each state. */
class FolderStore {
    folder;
    name;
    lossless = true;
    remedy = 'Make the folder writable, with room to spare, and mount it on every runner.';
    constructor(folder) {
        this.folder = folder;
        this.name = `the folder ${folder}`;
    }
    get(key) {
        return Promise.resolve((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folderOf(key), key)).then((path) => (0,_store_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2)(() => ({ key, bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path) })));
    }
    newest(prefix) {
        return Promise.resolve(prefix).then((wanted) => this.read(wanted));
    }
    create(entry) {
        return Promise.resolve(entry).then((wanted) => this.write(wanted));
    }
    discard(firstKey, lastKey) {
        return Promise.resolve(this.folderOf(firstKey)).then((folder) => {
            for (const key of (0,_store_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(folder))
                if (key >= firstKey && key <= lastKey)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.truncateSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, key));
        });
    }
    read(prefix) {
        const folder = this.folderOf(prefix);
        const lastKey = () => (0,_store_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(folder)
            .filter((name) => name.startsWith(prefix))
            .sort()
            .at(-1);
        for (let key = lastKey(); key !== undefined;) {
            const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, key));
            // A writer may have replaced and discarded it just now.
            const next = lastKey();
            if (next === key)
                return { key, bytes };
            key = next;
        }
        return undefined;
    }
    /** A link appears whole or not at all, and never replaces a file, on NFS too. */
    write({ key, bytes }) {
        const folder = this.folderOf(key);
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, key);
        const stagingPath = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
        const isNewFolder = !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder);
        if (isNewFolder)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(folder);
        try {
            (0,_store_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .withFile */ .D4)(stagingPath, 'wx', (descriptor) => {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(descriptor, bytes);
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fsyncSync)(descriptor);
            });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.linkSync)(stagingPath, path);
        }
        catch (error) {
            if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) !== 'EEXIST')
                throw error;
            if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path).equals(bytes))
                return 'taken';
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(stagingPath, { force: true });
        }
        (0,_store_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .syncFolder */ .Yw)(folder);
        if (isNewFolder)
            (0,_store_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .syncFolder */ .Yw)(this.folder);
        return 'created';
    }
    folderOf(keyOrPrefix) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, keyOrPrefix.split('-').slice(0, -1).slice(0, 2).join('-'));
    }
}


/***/ })

};
