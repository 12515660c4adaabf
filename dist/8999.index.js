export const id = 8999;
export const ids = [8999];
export const modules = {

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
