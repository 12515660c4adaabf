export const id = 2652;
export const ids = [2652];
export const modules = {

/***/ 40271:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseCsv: () => (/* binding */ parseCsv)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/sync.js + 9 modules
var sync = __webpack_require__(25175);
// EXTERNAL MODULE: ./src/workflow/lists/listing.ts
var lists_listing = __webpack_require__(91863);
;// CONCATENATED MODULE: ./src/workflow/lists/csv-rows.ts


const MISPLACED_QUOTE = 'a quote stands inside a cell; put the whole cell in quotes, and double those inside';
/** The rows that hold something, the header first. */
function rowsOf(text, separators) {
    const rows = [];
    let cells = [];
    let line = 1;
    try {
        (0,sync/* parse */.qg)(text, {
            delimiter: separators,
            record_delimiter: '\n',
            relax_column_count: true,
            trim: true,
            // Only this hook is told whether a cell was quoted.
            cast(value, { quoting }) {
                cells.push({ text: value, isQuoted: quoting });
                return value;
            },
            on_record(_, { lines }) {
                if (cells.some((cell) => cell.text !== ''))
                    rows.push({ line, cells });
                if (rows.length > 1 + lists_listing/* MAX_LIST_ITEMS */.H)
                    throw lists_listing/* ListFault */.x.tooLong(line);
                cells = [];
                line = lines + 1;
                return null;
            },
        });
    }
    catch (error) {
        if (!(error instanceof sync/* CsvError */.J$))
            throw error;
        throw new lists_listing/* ListFault */.x(line, error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quote is not closed' : MISPLACED_QUOTE);
    }
    return rows;
}

;// CONCATENATED MODULE: ./src/workflow/lists/csv.ts




const SEPARATORS = [',', ';', '\t', '|'];
/** Excel's way to name the separator. */
const separatorLine = /^"?sep=([^"\n])"?[,;\t ]*$/i;
const commaNumber = /^-?\d[\d.]*,\d+$/;
/** Spreadsheets that separate cells with semicolons write twelve hundred as 1.200. */
const groupedNumber = /^-?[1-9]\d{0,2}\.\d{3}$/;
/** One map for each row, with the first row's names as keys. */
function parseCsv(source) {
    const text = source.replace(/\r\n?/g, '\n');
    const [firstLine = ''] = text.split('\n', 1);
    const named = separatorLine.exec(firstLine)?.[1];
    if (named !== undefined)
        return listingOf(rowsOf(text.slice(firstLine.length), [named]), named);
    const candidates = separatorsOfHeader(text);
    // With one column, nothing says which separator the file uses, so a cell that holds any must be quoted.
    if (candidates.length === 0)
        return listingOf(rowsOf(text, SEPARATORS));
    const readings = candidates.map((separator) => readingWith(separator, text));
    const [listing, other] = readings.filter((reading) => !(reading instanceof lists_listing/* ListFault */.x));
    if (other) {
        const choices = candidates.map((separator) => JSON.stringify(separator)).join(' or ');
        throw new lists_listing/* ListFault */.x(1, `the separator may be ${choices}; name it in a first line, such as sep=;`);
    }
    if (listing)
        return listing;
    // The separator that got furthest is the likeliest.
    throw readings.filter((reading) => reading instanceof lists_listing/* ListFault */.x).reduce((a, b) => (b.line > a.line ? b : a));
}
function separatorsOfHeader(text) {
    const unquoted = text.replace(/"[^"]+"/g, 'name');
    const header = unquoted.split('\n').find((line) => /[^\s,;|"]/.test(line)) ?? '';
    return SEPARATORS.filter((separator) => header.includes(separator));
}
function readingWith(separator, text) {
    try {
        return listingOf(rowsOf(text, [separator]), separator);
    }
    catch (error) {
        if (error instanceof lists_listing/* ListFault */.x)
            return error;
        throw error;
    }
}
function listingOf(all, separator) {
    const [header, ...rows] = all;
    if (!header)
        throw new lists_listing/* ListFault */.x(1, 'the file is empty; its first row must name the columns');
    const names = namesOf(header);
    const width = names.findLastIndex((name) => name !== '') + 1;
    // Some programs quote every cell. Their quotes say nothing about types.
    const quotesMeanText = all.some(({ cells }) => cells.some(({ text, isQuoted }) => !isQuoted && text !== ''));
    const items = rows.map(({ line, cells }) => {
        if (cells.length < width || cells.slice(names.length).some(({ text }) => text !== '')) {
            const counts = `this row has ${cells.length} ${cells.length === 1 ? 'cell' : 'cells'}, and the header on line ${header.line} has ${width}`;
            throw new lists_listing/* ListFault */.x(line, cells.length < width ? counts : `${counts}; quote a cell that holds a separator`);
        }
        if (width > 1 && names.every((name, i) => name === (cells[i]?.text ?? '')))
            throw new lists_listing/* ListFault */.x(line, 'this row repeats the header; remove it');
        const item = {};
        for (const [i, cell] of cells.entries()) {
            const name = names[i];
            if (name)
                (0,json/* setOwn */.P5)(item, name, cell.isQuoted && quotesMeanText ? cell.text : typed(cell, name, line, separator));
            else if (cell.text !== '')
                throw new lists_listing/* ListFault */.x(header.line, `column ${i + 1} has no name, and line ${line} has a value in it; the first row must name the columns`);
        }
        return item;
    });
    return { items, lineOf: (index) => rows[index]?.line ?? header.line };
}
/** A column without a name is left out, as long as it is empty. */
function namesOf({ line, cells }) {
    const columns = new Map();
    return cells.map(({ text }, i) => {
        const name = text.trim();
        const earlier = columns.get(name);
        if (earlier)
            throw new lists_listing/* ListFault */.x(line, `columns ${earlier} and ${i + 1} have the same name`);
        if (name)
            columns.set(name, i + 1);
        return name;
    });
}
function typed({ text, isQuoted }, column, line, separator) {
    const mayBeGrouped = separator === ';' && groupedNumber.test(text);
    if (!mayBeGrouped && !commaNumber.test(text))
        return (0,value/* plainValue */._y)(text);
    if (isQuoted)
        return text;
    const doubt = mayBeGrouped
        ? `the point in "${column}" may mark decimals or thousands; write a number with no thousands mark and not three decimals`
        : `the comma in "${column}" may mark decimals, thousands or a list; write a number with a point and no comma`;
    throw new lists_listing/* ListFault */.x(line, `${doubt}, or quote the cell to keep it as text`);
}


/***/ })

};
