export const id = 5229;
export const ids = [5229];
export const modules = {

/***/ 55229:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveMocks: () => (/* binding */ serveMocks)
/* harmony export */ });
/* harmony import */ var _config_review_mocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63814);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60775);
/* harmony import */ var _kernel_services_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19829);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68121);
/* harmony import */ var _server_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29390);
/* harmony import */ var _stubs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60431);








const SHOWN_FAILURES = 10;
/** The mocks of one config while a run lasts. To the engine they are a service, whose fault fails the run. */
class ServedMocks {
    signature;
    file;
    name = 'mocks';
    isMock = true;
    settled;
    readyAtMs;
    missedAtMs;
    fault;
    server;
    failures = new Set();
    constructor(signature, file, start) {
        this.signature = signature;
        this.file = file;
        this.settled = start((event) => this.note(event)).then((server) => {
            this.server = server;
            this.readyAtMs = Date.now();
        }, (error) => {
            const { message, details } = _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .OperationError */ .OK.from(error);
            this.fault = new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, { hint: details.hint, outcome: 'not_applied' });
        });
    }
    loggedSince() {
        return '';
    }
    async stop() {
        await this.settled;
        await this.server?.close();
    }
    note(event) {
        if (!(0,_events_js__WEBPACK_IMPORTED_MODULE_4__/* .isFailure */ .N6)(event) || this.failures.size >= SHOWN_FAILURES)
            return;
        this.missedAtMs ??= Date.now();
        this.failures.add((0,_events_js__WEBPACK_IMPORTED_MODULE_4__/* .describeFailure */ .Ic)(event));
        this.fault = new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('assertion', [...this.failures].join('; '), {
            context: [['stubs', this.file]],
            outcome: 'not_applied',
        });
    }
}
/** Returns once the config's stubs are served. Files whose configs declare them alike share one server. */
async function serveMocks(http, { file, major }, context) {
    const port = (0,_config_review_mocks_js__WEBPACK_IMPORTED_MODULE_0__/* .addressOf */ .ci)(http.listen)?.port ?? 0;
    const signature = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)([http, Object.keys(http.stubs), major === 1]);
    const all = (0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_7__/* .startedServices */ .qb)(context);
    const served = all.get(port) ??
        new ServedMocks(signature, file, async (onEvent) => {
            const server = new _server_js__WEBPACK_IMPORTED_MODULE_5__/* .MockServer */ .i(await (0,_stubs_js__WEBPACK_IMPORTED_MODULE_6__.prepareStubs)(http, major), context.secrets, onEvent);
            if (port === 0)
                throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)('mocks.http.listen needs a port that services can know, and 0 is none');
            await server.listen(http.listen);
            return server;
        });
    all.set(port, served);
    if (!(served instanceof ServedMocks) || served.signature !== signature) {
        const message = `the mocks of ${file} cannot listen on ${http.listen}, where ${served.file} runs ${served.isMock ? 'other stubs' : served.name}`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, { hint: 'Give each its own port.', outcome: 'not_applied' });
    }
    await served.settled;
    if (!served.server)
        throw _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I.from(served.fault);
    return { server: served.server, fault: served.fault };
}


/***/ })

};
