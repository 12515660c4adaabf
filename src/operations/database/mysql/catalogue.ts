export const inUserDatabase = `t.table_schema NOT IN ('mysql', 'information_schema', 'performance_schema', 'sys')`

const kind = `IF(t.table_type = 'VIEW', 'view', 'table')`
const relations = `FROM information_schema.tables t WHERE ${inUserDatabase} AND (:schema = '' OR t.table_schema = :schema)`

/** The one way to turn text into JSON that both servers have. */
const json = (text: string) => `JSON_EXTRACT(${text}, '$')`

/** MySQL's JSON_ARRAYAGG keeps no order. */
const list = (item: string, order: string) =>
  json(`CONCAT('[', COALESCE(GROUP_CONCAT(${item} ORDER BY ${order}), ''), ']')`)

const ofTable = (alias: string) =>
  `${alias}.table_schema = t.table_schema AND ${alias}.table_name = t.table_name`

const keyColumns = (column: string, constraint: string) =>
  json(`(
  SELECT ${list(`JSON_QUOTE(k.${column})`, 'k.ordinal_position')} FROM information_schema.key_column_usage k
  WHERE ${ofTable('k')} AND ${constraint})`)

const ownKey = 'k.constraint_name = u.constraint_name AND k.referenced_table_name IS NULL'
const foreignKey = 'k.constraint_name = f.constraint_name AND k.referenced_table_name IS NOT NULL'

/** From `enum('a','b')`. */
const enumValues = json(`CONCAT('[', REPLACE(REPLACE(
  JSON_QUOTE(SUBSTRING(c.column_type, 7, CHAR_LENGTH(c.column_type) - 8)), ''',''', '","'), '''''', ''''), ']')`)

const column = `JSON_OBJECT(
  'name', c.column_name, 'data_type', CONVERT(c.column_type USING utf8mb4),
  'nullable', ${json(`IF(c.is_nullable = 'YES', 'true', 'false')`)},
  'default', NULLIF(CONVERT(c.column_default USING utf8mb4), 'NULL'),
  'generated', CASE WHEN c.extra LIKE '%auto_increment%' THEN 'by_default_identity'
    WHEN c.generation_expression <> '' THEN 'stored' END,
  'enum_values', ${json(`IF(c.data_type = 'enum', ${enumValues}, NULL)`)},
  'comment', NULLIF(CONVERT(c.column_comment USING utf8mb4), ''))`

const reference = `JSON_OBJECT(
  'name', f.constraint_name, 'columns', ${keyColumns('column_name', foreignKey)},
  'references_schema', f.unique_constraint_schema, 'references_table', f.referenced_table_name,
  'references_columns', ${keyColumns('referenced_column_name', foreignKey)})`

const unique = `JSON_OBJECT('name', u.constraint_name, 'columns', ${keyColumns('column_name', ownKey)})`

export const catalogue = {
  tables: `
    SELECT t.table_schema AS \`schema\`, t.table_name AS name, ${kind} AS kind,
      (SELECT COUNT(*) FROM information_schema.columns c WHERE ${ofTable('c')}) AS column_count
    ${relations} ORDER BY 1, 2`,
  table: `
    SELECT JSON_OBJECT(
      'schema', t.table_schema, 'table', t.table_name, 'kind', ${kind},
      'comment', IF(t.table_type = 'VIEW', NULL, NULLIF(t.table_comment, '')),
      'columns', ${json(`(SELECT ${list(column, 'c.ordinal_position')} FROM information_schema.columns c WHERE ${ofTable('c')})`)},
      'primary_key', ${keyColumns('column_name', `k.constraint_name = 'PRIMARY'`)},
      'foreign_keys', ${json(`(
        SELECT ${list(reference, 'f.constraint_name')} FROM information_schema.referential_constraints f
        WHERE f.constraint_schema = t.table_schema AND f.table_name = t.table_name)`)},
      'unique_constraints', ${json(`(
        SELECT ${list(unique, 'u.constraint_name')} FROM information_schema.table_constraints u
        WHERE ${ofTable('u')} AND u.constraint_type = 'UNIQUE')`)}
    ) AS description
    ${relations} AND t.table_name = :table ORDER BY t.table_schema`,
}
