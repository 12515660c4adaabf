export const id = 5553;
export const ids = [5553];
export const modules = {

/***/ 32354:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ paramText),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pV: () => (/* binding */ bytesText),
/* harmony export */   pm: () => (/* binding */ clock),
/* harmony export */   vE: () => (/* binding */ timestamp)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82453);


const escapes = { '\t': '\\t', '\n': '\\n', '\r': '\\r', '\\': '\\\\' };
/** Bytes in the form that scripts written for agctl compare with, which is Python's: `b'hi\x00'`. */
function bytesText(bytes) {
    const text = Buffer.from(bytes).toString('latin1');
    const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
    const escaped = text.replace(/[^ -[\]-~]/g, (char) => escapes[char] ?? `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`);
    return `b${quote}${escaped.replaceAll(quote, `\\${quote}`)}${quote}`;
}
/** A param as it is bound: text stays as it is, and a list or a map travels as JSON. */
function paramText(value) {
    return value === null ? null : (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value);
}
function decimal(text) {
    if (!/\d/.test(text))
        return text;
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFromDigits */ .Ac)(text.includes('.') ? text.replace(/\.?0*$/, '') : text);
}
function timestamp(text) {
    return clock(text).replace(' ', 'T');
}
/** Six digits for any fraction, and minutes for any offset. */
function clock(text) {
    return text
        .replace(/(?<=:\d\d)\.\d+/, (fraction) => fraction.padEnd(7, '0'))
        .replace(/(?<=:[\d.]+)[+-]\d\d$/, '$&:00');
}
const MICROSECONDS_A_DAY = 86400000000n;
/** As Python prints a duration: `1 day, 2:00:00`. A month counts 30 days, and a year 365. */
function duration(text) {
    if (!/\d/.test(text))
        return text;
    const count = (unit) => BigInt(new RegExp(`(-?\\d+) ${unit}`).exec(text)?.[1] ?? 0);
    const [, sign, hours = 0, minutes = 0, seconds = 0, fraction = ''] = /(-?)(\d+):(\d+):(\d+)\.?(\d*)/.exec(text) ?? [];
    const time = ((BigInt(hours) * 60n + BigInt(minutes)) * 60n + BigInt(seconds)) * 1000000n +
        BigInt(fraction.padEnd(6, '0'));
    const total = (count('year') * 365n + count('mon') * 30n + count('day')) * MICROSECONDS_A_DAY + (sign ? -time : time);
    const rest = ((total % MICROSECONDS_A_DAY) + MICROSECONDS_A_DAY) % MICROSECONDS_A_DAY;
    const days = (total - rest) / MICROSECONDS_A_DAY;
    const wholeSeconds = new Date(Number(rest / 1000n)).toISOString().slice(11, 19).replace(/^0/, '');
    const microseconds = rest % 1000000n ? `.${String(rest % 1000000n).padStart(6, '0')}` : '';
    return `${days ? `${days} day${days * days === 1n ? '' : 's'}, ` : ''}${wholeSeconds}${microseconds}`;
}


/***/ }),

/***/ 55553:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PostgresDriver: () => (/* binding */ PostgresDriver)
});

// EXTERNAL MODULE: ./node_modules/pg/esm/index.mjs
var esm = __webpack_require__(83849);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./src/operations/database/driver.ts
var driver = __webpack_require__(78506);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/operations/database/cell-text.ts
var cell_text = __webpack_require__(32354);
// EXTERNAL MODULE: ./src/operations/database/postgresql/client.ts
var client = __webpack_require__(62862);
// EXTERNAL MODULE: ./src/operations/database/postgresql/socket.ts
var socket = __webpack_require__(86427);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/operations/database/postgresql/values.ts



const types = esm/* default.types */.Ay.types.builtins;
const TEXT_ARRAY = 1009;
/** `pg` knows the array types, and its typings do not. */
const parserOf = esm/* default.types */.Ay.types.getTypeParser;
const cells = new Map([
    [types.BOOL, (text) => text === 't'],
    [types.INT2, Number],
    [types.INT4, Number],
    [types.OID, Number],
    [types.INT8, json/* numberFromDigits */.Ac],
    [types.NUMERIC, cell_text/* decimal */._],
    [types.FLOAT4, values_float],
    [types.FLOAT8, values_float],
    [types.JSON, json/* parseJson */.qF],
    [types.JSONB, json/* parseJson */.qF],
    [types.TIMESTAMP, cell_text/* timestamp */.vE],
    [types.TIMESTAMPTZ, cell_text/* timestamp */.vE],
    [types.TIME, cell_text/* clock */.pm],
    [types.TIMETZ, cell_text/* clock */.pm],
    [types.INTERVAL, cell_text/* duration */.p0],
    [types.BYTEA, (text) => (0,cell_text/* bytesText */.pV)(Buffer.from(text.slice(2), 'hex'))],
    // int4range, numrange, tsrange, tstzrange, daterange, int8range
    ...[3904, 3906, 3908, 3910, 3912, 3926].map((oid) => [oid, range]),
    ...[types.TEXT, types.VARCHAR, types.BPCHAR].map((oid) => [oid, String]),
]);
/** agctl gives these their plain text inside an array. */
const values_elements = new Map([
    ...cells,
    [types.NUMERIC, String],
    [types.TIMESTAMP, cell_text/* clock */.pm],
    [types.TIMESTAMPTZ, cell_text/* clock */.pm],
]);
/** Whether only the catalogue can tell if this cell is an array. */
function mayBeArray(typeOid, text) {
    return !cells.has(typeOid) && /^[{[]/.test(text ?? '');
}
/** From PostgreSQL's text to JSON, by the table in docs/database.md. No digit is lost. */
function cellValue(text, typeOid, elementOid) {
    if (text === null || text === undefined)
        return null;
    if (elementOid === undefined)
        return (cells.get(typeOid) ?? String)(text);
    const convert = values_elements.get(elementOid) ?? String;
    const walk = (tree) => Array.isArray(tree) ? tree.map(walk) : tree === null ? null : convert(tree);
    // Bounds such as `[0:1]=` come first when they are not the usual ones.
    return walk(parserOf(TEXT_ARRAY)(text.slice(text.indexOf('{'))));
}
/** JSON has no NaN or Infinity, and null would pass for a missing value, so those stay text. */
function values_float(text) {
    return Number.isFinite(Number(text)) ? Number(text) : text;
}
function range(text) {
    const [, open, lower = '', upper = '', close = ''] = /^([[(])(.*),(.*)([\])])$/.exec(text) ?? [];
    const bound = (value) => (0,cell_text/* clock */.pm)(value.replaceAll('"', '')) || 'None';
    return open ? `${open}${bound(lower)}, ${bound(upper)}${close}` : text;
}

;// CONCATENATED MODULE: ./src/operations/database/postgresql/session.ts







/** The server enforces the timeout. This much later it is taken for dead. */
const GRACE_MS = 2000;
const CANCEL_REQUEST = 80877102;
const arrayElements = `
  SELECT list.oid AS list, coalesce(nullif(element.typbasetype, 0), element.oid) AS element
  FROM pg_catalog.pg_type list JOIN pg_catalog.pg_type element ON element.typarray = list.oid
  WHERE list.oid = ANY ($1) AND element.typdelim = ','`;
const sending = (data) => (connection) => {
    connection.sendCopyFromChunk(Buffer.from(data));
    connection.endCopyFrom();
};
/** One connection, on which every wait is bounded and can be aborted. */
class PostgresSession {
    connection;
    connector;
    settings;
    /** Why we hung up, which says more than the error that `pg` then reports. */
    interruption;
    static async open(connector, settings, signal) {
        return new PostgresSession(await (0,client/* openPostgres */.o)(connector, settings, signal), connector, settings);
    }
    constructor(connection, connector, settings) {
        this.connection = connection;
        this.connector = connector;
        this.settings = settings;
    }
    /** Runs SQL of our own. */
    async control(sql, limits) {
        await this.bounded(() => this.connection.client.query(sql), limits);
    }
    async run(statement, limits) {
        const collector = new driver/* RowCollector */.Kb(limits);
        const { fields, rowCount } = await this.bounded(() => this.stream(statement, collector), limits);
        const { rows: texts, count } = collector;
        const unsure = fields.filter((field, i) => texts.some((row) => mayBeArray(field.dataTypeID, row[i])));
        const elementOids = await this.elementOids(unsure, limits);
        const cell = (row, oid, i) => cellValue(row[i], oid, elementOids.get(oid));
        const rows = texts.map((row) => (0,driver/* rowOf */.OB)(fields.map(({ name, dataTypeID }, i) => [name, cell(row, dataTypeID, i)]), limits));
        return { rows, count, rowsAffected: rowCount, hasColumns: fields.length > 0 };
    }
    /** An idle session must not keep the process alive. */
    setIdle(isIdle) {
        this.connection.socket[isIdle ? 'unref' : 'ref']();
    }
    /** Says goodbye without waiting for an answer. The server rolls back whatever is open. */
    close() {
        this.setIdle(true);
        void this.connection.client.end();
    }
    stream({ text, values, data }, collector) {
        // The extended protocol takes one statement and no more, whatever the text holds.
        const config = {
            text,
            values: values.map(cell_text/* paramText */.$X),
            // During a COPY the server ignores the message that ends an extended query.
            queryMode: data === undefined ? 'extended' : undefined,
            rowMode: 'array',
            types: { getTypeParser: () => String },
        };
        return new Promise((resolve, reject) => {
            const query = new esm/* default.Query */.Ay.Query(config);
            if (data !== undefined)
                Object.assign(query, { handleCopyInResponse: sending(data) });
            this.connection.client.query(query);
            query.on('end', resolve).on('error', reject);
            query.on('row', (row) => {
                if (this.interruption)
                    return;
                try {
                    const size = row.reduce((sum, cell) => sum + (cell?.length ?? 0), 0);
                    collector.add(row, size);
                }
                catch (error) {
                    this.interrupt(error);
                }
            });
        });
    }
    async elementOids(fields, limits) {
        if (fields.length === 0)
            return new Map();
        const oids = fields.map(({ dataTypeID }) => dataTypeID);
        const ask = () => this.connection.client.query(arrayElements, [oids]);
        return new Map((await this.bounded(ask, limits)).rows.map(({ list, element }) => [list, element]));
    }
    async bounded(work, limits) {
        const { signal } = limits;
        signal?.throwIfAborted();
        const abort = () => this.interrupt(signal?.reason);
        const timer = setTimeout(() => this.interrupt((0,driver/* timeoutFault */.qE)(limits)), limits.timeoutMs + GRACE_MS);
        signal?.addEventListener('abort', abort);
        try {
            const result = await work();
            // The last rows can share a packet with the one that broke a limit.
            if (this.interruption instanceof driver/* DatabaseFault */.Ki)
                throw this.interruption;
            return result;
        }
        catch (error) {
            const isOverdue = this.interruption instanceof driver/* DatabaseFault */.Ki && this.interruption.stage === 'timeout';
            if (isOverdue || signal?.aborted)
                await this.cancel();
            throw this.interruption ?? error;
        }
        finally {
            clearTimeout(timer);
            signal?.removeEventListener('abort', abort);
        }
    }
    interrupt(reason) {
        this.interruption ??= reason;
        this.connection.socket.destroy();
    }
    /** The server notices a closed socket only when it next writes, and holds its locks until then. */
    async cancel() {
        const { client } = this.connection;
        if (!('processID' in client && 'secretKey' in client))
            return;
        const request = Buffer.alloc(16);
        [16, CANCEL_REQUEST, client.processID, client.secretKey].forEach((word, i) => request.writeInt32BE(Number(word), i * 4));
        const signal = AbortSignal.timeout(1000);
        await (0,socket/* plainSocket */.k)(this.connector, this.settings, { signal })
            .then((socket) => (0,external_node_events_.once)(socket.unref().end(request), 'finish', { signal }))
            // Then the statement's timeout ends it.
            .catch(() => undefined);
    }
}

;// CONCATENATED MODULE: ./src/operations/database/postgresql/driver.ts




/** Lost connections, deadlocks and serialisation failures, a full server, a busy lock, and a shutdown. */
const passingStates = /^(?:08|40|53|55P03|57P0)/;
const PROTOCOL_VIOLATION = '08P01';
const QUERY_CANCELED = '57014';
const READ_ONLY_TRANSACTION = '25006';
/** The statement cannot run inside a transaction, as `VACUUM` cannot, or is a procedure that commits. */
const needsNoTransaction = /^(?:25001|2D000)$/;
/** Its object is missing, exists already or is in use, which the server finds before it changes anything. */
const refusedAtOnce = /^(?:42P0[147]|4270[34]|42710|3D000|55006)$/;
const ALONE_HINT = 'Give that statement a db execute of its own, where it runs outside a transaction.';
/** PostgreSQL, with connections kept between calls. */
class PostgresDriver {
    connector;
    settings;
    idle = [];
    constructor(connector, settings) {
        this.connector = connector;
        this.settings = settings;
    }
    async read(statement, limits) {
        const session = await this.begin('BEGIN READ ONLY', limits);
        try {
            const { rows, count, hasColumns } = await session.run(statement, limits);
            if (!hasColumns && statement.verb !== 'select')
                throw (0,driver/* statementFault */.Me)('the statement returns no result set');
            return { rows, count };
        }
        catch (error) {
            throw explain(error, limits);
        }
        finally {
            await this.release(session, limits);
        }
    }
    async write(statements, limits) {
        const session = await this.begin('BEGIN', limits);
        let written = { rowsAffected: null, returning: [] };
        for (const statement of statements) {
            let result;
            try {
                result = await session.run(statement, (0,driver/* limitsInScript */.lA)(statement, statements, limits));
            }
            catch (error) {
                await this.release(session, limits);
                const fault = explain(error, limits, statements.length > 1 ? statement : undefined);
                if (!needsNoTransaction.test(fault.details.code ?? ''))
                    throw fault;
                if (standsAlone(statement, statements))
                    return this.writeWithoutTransaction(statements, limits);
                throw (0,driver/* statementFault */.Me)(fault.message, { ...fault.details, hint: ALONE_HINT });
            }
            // In a script, a SELECT's count would pass for rows that changed.
            const count = statement.verb === 'select' && statements.length > 1 ? null : result.rowsAffected;
            written = (0,driver/* addWritten */.x7)(written, count, result.rows);
        }
        await this.commit(session, limits);
        return written;
    }
    close() {
        for (const session of this.idle.splice(0))
            session.close();
    }
    /** The server has no timeout here, since a setting that is not LOCAL could outlive us on a pooler. We cancel. */
    async writeWithoutTransaction(statements, limits) {
        // An empty transaction shows that a kept connection is still alive.
        const session = await this.connect('BEGIN; ROLLBACK', limits);
        let written = { rowsAffected: null, returning: [] };
        try {
            for (const statement of statements) {
                const { rowsAffected, rows } = await session.run(statement, limits);
                written = (0,driver/* addWritten */.x7)(written, rowsAffected, rows);
            }
            return written;
        }
        catch (error) {
            throw partlyApplied(explain(error, limits), statements);
        }
        finally {
            await this.release(session, limits, []);
        }
    }
    begin(opening, limits) {
        // LOCAL, so that nothing outlives the transaction on a pooler's shared connection.
        const setUp = `${opening}; SET LOCAL statement_timeout = ${Math.ceil(limits.timeoutMs)}; SET LOCAL DateStyle = ISO;
      SET LOCAL IntervalStyle = postgres; SET LOCAL bytea_output = hex; SET LOCAL extra_float_digits = 3`;
        return this.connect(setUp, limits);
    }
    async connect(setUp, limits) {
        for (;;) {
            const kept = this.idle.pop();
            const session = kept ?? (await PostgresSession.open(this.connector, this.settings, limits.signal));
            session.setIdle(false);
            try {
                await session.control(setUp, limits);
                return session;
            }
            catch (error) {
                session.close();
                // A kept connection may have died since. Nothing of the user's was sent on it.
                if (!kept || limits.signal?.aborted)
                    throw explain(error, limits);
            }
        }
    }
    async commit(session, limits) {
        try {
            await session.control('COMMIT', limits);
        }
        catch (error) {
            // Only a server that names an error and then goes on talking has certainly rolled back.
            const isAlive = await this.release(session, limits);
            if (isAlive && error instanceof esm/* default.DatabaseError */.Ay.DatabaseError && !/^(?:08|40003)/.test(error.code ?? ''))
                throw explain(error, limits);
            const message = `the connection ended during COMMIT, so the change may or may not have been made: ${(0,errors/* causeOf */.rl)(error)}`;
            throw (0,driver/* statementFault */.Me)(message, { outcome: 'uncertain', passing: true, cause: error });
        }
        await this.release(session, limits, []);
    }
    /** Leaves no transaction, setting, lock or temporary table for the next task. False if the connection is gone. */
    async release(session, limits, steps = ['ROLLBACK']) {
        try {
            for (const step of [...steps, 'DISCARD ALL'])
                await session.control(step, limits);
        }
        catch {
            session.close();
            return false;
        }
        session.setIdle(true);
        this.idle.push(session);
        return true;
    }
}
/** Only settings such as `SET lock_timeout` come before it. `SET LOCAL` would do nothing without a transaction. */
function standsAlone(statement, statements) {
    const isSetting = ({ verb, text }) => verb === 'set' && !/^set\s+(?:local|transaction)\b/i.test(text);
    return statement === statements.at(-1) && statements.slice(0, -1).every(isSetting);
}
function partlyApplied(fault, statements) {
    const isProcedure = statements.some(({ verb }) => verb === 'call' || verb === 'do');
    if (!isProcedure && refusedAtOnce.test(fault.details.code ?? ''))
        return fault;
    const message = `${fault.message}. It ran outside a transaction, so part of it may have taken effect`;
    return new driver/* DatabaseFault */.Ki(fault.stage, message, {
        ...fault.details,
        outcome: 'uncertain',
        hint: 'Look before you repeat it. A failed CREATE INDEX CONCURRENTLY leaves an invalid index, which must be dropped.',
    });
}
function explain(error, limits, inScript) {
    if (error instanceof driver/* DatabaseFault */.Ki)
        return error;
    if (!(error instanceof esm/* default.DatabaseError */.Ay.DatabaseError)) {
        const message = `the connection to the database was lost: ${(0,errors/* causeOf */.rl)(error)}`;
        return (0,driver/* statementFault */.Me)(message, { passing: true, cause: error });
    }
    const { code = '', message, detail, hint, routine } = error;
    if (code === QUERY_CANCELED && !message.includes('user request'))
        return (0,driver/* timeoutFault */.qE)(limits, error);
    const place = inScript ? `the statement on line ${inScript.line} failed: ` : '';
    return (0,driver/* statementFault */.Me)(`${place}${message}${detail ? `. ${detail}` : ''} (SQLSTATE ${code})`, {
        code,
        hint: code === READ_ONLY_TRANSACTION ? driver/* READ_ONLY_HINT */.e_ : hint,
        // From PostgreSQL, which names a routine, that code means an unbound `$1`. From a pooler it is a lost server.
        passing: passingStates.test(code) && !(code === PROTOCOL_VIOLATION && routine),
        cause: error,
    });
}


/***/ })

};
