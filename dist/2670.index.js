export const id = 2670;
export const ids = [2670,8834,8999];
export const modules = {

/***/ 92670:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   publishReview: () => (/* binding */ publishReview)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _report_fitting_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43185);
/* harmony import */ var _report_markdown_findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88834);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25594);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28943);
/* harmony import */ var _comment_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60468);
/* harmony import */ var _pull_request_comment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29444);
/* harmony import */ var _thread_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40703);









/** Each one notifies people, and counts towards GitHub's limit on making content. */
const MOST_COMMENTS = 50;
const MAX_LISTING_BYTES = 55_000;
const REFUSED = 422;
const MARKER = `${_comment_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .COMMENT_MARKER */ .J}review `;
/** Posts the findings of the tasks that ask for it, and have no review yet. It throws nothing. */
async function publishReview(step, runId, findings) {
    const wanted = findings.filter(({ comment }) => comment);
    try {
        if (wanted.length > 0)
            step.log.print(await review(step, runId, wanted));
    }
    catch (error) {
        // A fork's token never has the permission, and nobody can change that.
        if ((0,_api_js__WEBPACK_IMPORTED_MODULE_3__/* .isDenied */ .GZ)(error))
            step.log.print('No review: the token lacks "pull-requests: write".');
        else
            step.log.warn(`The review may be missing: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. A re-run posts it if it is.`);
    }
}
/** Returns a line for the log. GitHub is the record of what was posted, so no loss on our side repeats it. */
async function review(step, runId, wanted) {
    const thread = await (0,_thread_js__WEBPACK_IMPORTED_MODULE_5__/* .findThread */ .q)(step);
    if (!thread?.isPullRequest)
        return 'No review: this run has no pull request.';
    const { sha } = await step.checkTarget();
    const api = await step.api();
    const { pulls } = api.octokit.rest;
    const request = { ...api.repository, pull_number: thread.number };
    // A lost checkpoint changes the ledger's run, and `resume-from` the step, so either name will do.
    const names = [runId, `${step.identity.seriesKey}-${step.trigger.runId}`];
    const reviews = await api.octokit.paginate(pulls.listReviews, { ...request, per_page: 100 });
    const earlier = (await (0,_pull_request_comment_js__WEBPACK_IMPORTED_MODULE_4__/* .ownAmong */ .n)(api, reviews, MARKER)).filter((each) => markOf(each).some((word) => names.includes(word)));
    const posted = new Set(earlier.flatMap(markOf));
    const findings = wanted.filter((finding) => !posted.has(taskKeyOf(finding)));
    if (findings.length === 0)
        return `Review, posted earlier: ${earlier.at(-1)?.html_url ?? ''}`;
    const head = (0,_report_fitting_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)([
        `${MARKER}${[...names, ...new Set(findings.map(taskKeyOf))].join(' ')} -->`,
        `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(findings.length, 'finding')} on ${sha}, from [this run](${step.trigger.runUrl}).`,
    ]);
    const post = (onLines, commit) => {
        const rest = findings.filter((finding) => !onLines.includes(finding));
        const listed = (0,_report_markdown_findings_js__WEBPACK_IMPORTED_MODULE_2__.findingsSection)(rest.map((finding) => ({ ...finding, file: finding.path })), onLines.length > 0 ? 'Other findings' : 'Findings');
        return pulls.createReview({
            ...request,
            commit_id: commit,
            event: 'COMMENT',
            body: (0,_report_fitting_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)([head, listed(MAX_LISTING_BYTES)]),
            comments: onLines.map(commentOf),
        });
    };
    const onLines = findings.filter(({ isInDiff }) => isInDiff).slice(0, MOST_COMMENTS);
    const { data } = await post(onLines, sha).catch((error) => {
        // Nothing was made. A forced push can take the commit or its lines away at any time.
        if ((0,_api_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) !== REFUSED)
            throw error;
        step.log.print(`GitHub refused the review's lines, so all findings go in its body: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        return post([]);
    });
    return `Review: ${data.html_url}`;
}
/** The names of a review's run, and the keys of its tasks. */
function markOf({ body }) {
    return body.slice(MARKER.length, body.indexOf(' -->')).split(' ');
}
function taskKeyOf({ task }) {
    return (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(task.id).slice(0, 8);
}
function commentOf(finding) {
    const { path, line, endLine } = finding;
    return {
        path,
        body: (0,_report_markdown_findings_js__WEBPACK_IMPORTED_MODULE_2__.commentOnLines)(finding),
        side: 'RIGHT',
        line: endLine ?? line,
        ...(endLine && { start_line: line, start_side: 'RIGHT' }),
    };
}


/***/ }),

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
