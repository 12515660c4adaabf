export const id = 2019;
export const ids = [2019];
export const modules = {

/***/ 62019:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   approvalPrompt: () => (/* binding */ approvalPrompt)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4467);
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60480);


/** Asks one question at a time. Ctrl-C and the end of input cancel the run: neither is an answer. */
function approvalPrompt(terminal, cancellation) {
    async function ask({ taskId, summary, operation }) {
        const reader = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, output: process.stderr });
        const cancel = () => cancellation.abort(new Error('stopped at the approval prompt'));
        reader.on('SIGINT', cancel).on('close', cancel);
        try {
            terminal.writeLine('stderr', `${taskId} needs approval: ${(0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_1__.defuse)(summary ?? operation)}`);
            const answer = await reader.question('Approve? [y/N] ', { signal: cancellation.signal });
            return /^y(?:es)?$/i.test(answer.trim());
        }
        finally {
            reader.off('close', cancel).close();
        }
    }
    let previous = Promise.resolve();
    return (approval) => {
        const answer = previous.then(() => ask(approval));
        previous = answer;
        return answer;
    };
}


/***/ })

};
