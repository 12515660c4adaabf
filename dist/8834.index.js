export const id = 8834;
export const ids = [8834,8999];
export const modules = {

/***/ 88834:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commentOnLines: () => (/* binding */ commentOnLines),
/* harmony export */   findingsSection: () => (/* binding */ findingsSection)
/* harmony export */ });
/* harmony import */ var _kernel_source_findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80679);
/* harmony import */ var _fitting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43185);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25594);
/* harmony import */ var _escaping_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94100);
/* harmony import */ var _safe_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78999);
// Loads the Markdown parser, so it is loaded by `import()` itself.





/** Escaping can make a text 14 times as long, and with its suggestion it must fit a comment of 65,536. */
const MAX_MESSAGE_LENGTH = 3500;
const MAX_SUGGESTION_LENGTH = 4000;
const MAX_PLACE_LENGTH = 300;
const labels = { error: 'Error', warning: 'Warning', notice: 'Notice' };
function findingsSection(findings, heading = 'Findings') {
    const render = (finding) => textOf(finding, ` at ${(0,_escaping_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_kernel_source_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfFinding */ .A)(finding), MAX_PLACE_LENGTH))}`, 'text');
    return (0,_fitting_js__WEBPACK_IMPORTED_MODULE_4__/* .listing */ .RR)({ head: `### ${heading}\n\n`, items: findings, render, noun: 'finding', separator: '\n\n' });
}
/** For a comment on the finding's own lines, where GitHub offers to commit a suggestion. */
function commentOnLines(finding) {
    const isWhole = !finding.isAltered && (finding.suggestion?.length ?? 0) <= MAX_SUGGESTION_LENGTH;
    return textOf(finding, '', isWhole ? 'suggestion' : 'text');
}
function textOf({ level, task, message, suggestion }, place, language) {
    return (0,_fitting_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)([
        `**${labels[level]}**${place}, reported by ${(0,_escaping_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(task.name, MAX_PLACE_LENGTH))}:`,
        (0,_safe_markdown_js__WEBPACK_IMPORTED_MODULE_2__.safeMarkdown)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(message, MAX_MESSAGE_LENGTH)),
        suggestion && language === 'text' && 'Suggested:',
        suggestion && (0,_escaping_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(suggestion, MAX_SUGGESTION_LENGTH), language),
    ]);
}


/***/ }),

/***/ 78999:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   safeMarkdown: () => (/* binding */ safeMarkdown)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65251);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60480);
/* harmony import */ var _escaping_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94100);
// Holds a Markdown parser, so it is loaded by `import()`, and only where there is such a text.



const parser = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: false, linkify: false });
const { rules } = parser.renderer;
const escaped = (text = '') => parser.utils.escapeHtml((0,_untrusted_js__WEBPACK_IMPORTED_MODULE_1__.defuse)(text));
const addressOf = (address) => ` (<code>${escaped(parser.normalizeLinkText(String(address)))}</code>)`;
// GitHub makes an alert of `[!`, and a formula of what stands between dollar signs.
const words = (text = '') => (0,_escaping_js__WEBPACK_IMPORTED_MODULE_2__/* .unlinked */ .hd)(escaped(text.replaceAll('\n', ' ')))
    .replaceAll('[!', '[&#8203;!')
    .replaceAll('$', '<span>$$</span>');
rules.text = (tokens, index) => words(tokens[index]?.content);
rules.code_inline = (tokens, index) => `<code>${escaped(tokens[index]?.content)}</code>`;
// No language is kept: GitHub draws some, and offers to commit a `suggestion`.
rules.fence = rules.code_block = (tokens, index) => `<pre><code>${escaped(tokens[index]?.content)}</code></pre>\n`;
rules.softbreak = () => '<br>\n';
rules.heading_open = () => '<p><strong>';
rules.heading_close = () => '</strong></p>\n';
rules.hr = () => '';
// The tags keep a text from joining its neighbours to make a reference or an address.
rules.link_open = () => '<span>';
rules.image = (tokens, index) => `<span>${words(tokens[index]?.content)}</span>${addressOf(tokens[index]?.attrGet('src'))}`;
rules.link_close = (tokens, index) => {
    const link = tokens.findLast(({ type }, at) => at < index && type === 'link_open');
    return `</span>${link?.markup === 'autolink' ? '' : addressOf(link?.attrGet('href'))}`;
};
/** Emphasis and invisible characters between its letters would not show in a line that is copied. */
const gap = String.raw `(?:<[^>]*>|\p{Default_Ignorable_Code_Point})*`;
const answerSlash = new RegExp(String.raw `(?<![\w.])/(?=${'agentctl'.replace(/./g, `${gap}$&`)}${gap}\s)`, 'gu');
/**
 * Somebody else's Markdown as a quotation, to stand as a paragraph of its own. Emphasis, lists, tables and code
 * are kept. It mentions nobody, links to and loads nothing, and holds no heading, hidden text or answer line.
 *
 * It is HTML without a blank line, inside which GitHub reads no Markdown, so two parsers cannot disagree about it.
 */
function safeMarkdown(text) {
    const html = parser.render((0,_untrusted_js__WEBPACK_IMPORTED_MODULE_1__.defuse)(text)).replace(/\n(?=[ \t]*\n)/g, '&#10;');
    return `<blockquote>\n${html.replace(answerSlash, '(not an answer) ')}</blockquote>`;
}


/***/ })

};
