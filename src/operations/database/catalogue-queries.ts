import type { Dialect } from './sql-tokens.js'

/** Both take `:schema`, where empty means any. `table` also takes `:table`, and gives one JSON object a match. */
interface CatalogueQueries {
  tables: string
  table: string
}

const postgresKind = `CASE WHEN c.relkind = 'v' THEN 'view' ELSE 'table' END`

const postgresRelations = `
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.relkind IN ('r', 'p', 'v') AND NOT c.relispartition
    AND n.nspname !~ '^(pg_|information_schema$)' AND :schema::text IN ('', n.nspname)`

const postgresColumns = 'a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped'

function postgresNames(relation: string, numbers: string): string {
  return `(
    SELECT coalesce(json_agg(a.attname ORDER BY key.position), '[]')
    FROM unnest(${numbers}) WITH ORDINALITY key(number, position)
    JOIN pg_attribute a ON a.attrelid = ${relation} AND a.attnum = key.number)`
}

const postgresIndexed = postgresNames('c.oid', '(i.indkey::int2[])[0:i.indnkeyatts - 1]')

const postgresql: CatalogueQueries = {
  tables: `
    SELECT n.nspname AS schema, c.relname AS name, ${postgresKind} AS kind,
      (SELECT count(*) FROM pg_attribute a WHERE ${postgresColumns}) AS column_count
    ${postgresRelations} ORDER BY 1, 2`,
  table: `
    SELECT json_build_object(
      'schema', n.nspname, 'table', c.relname, 'kind', ${postgresKind},
      'comment', obj_description(c.oid, 'pg_class'),
      'columns', (
        SELECT coalesce(json_agg(json_build_object(
          'name', a.attname, 'data_type', format_type(a.atttypid, a.atttypmod), 'nullable', NOT a.attnotnull,
          'default', CASE WHEN a.attgenerated = '' THEN pg_get_expr(d.adbin, d.adrelid) END,
          'generated', CASE WHEN a.attidentity = 'a' THEN 'always_identity'
            WHEN a.attidentity = 'd' THEN 'by_default_identity' WHEN a.attgenerated <> '' THEN 'stored' END,
          'enum_values', (SELECT json_agg(enumlabel ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = a.atttypid),
          'comment', col_description(c.oid, a.attnum)) ORDER BY a.attnum), '[]')
        FROM pg_attribute a LEFT JOIN pg_attrdef d ON d.adrelid = c.oid AND d.adnum = a.attnum
        WHERE ${postgresColumns}),
      'primary_key', coalesce(
        (SELECT ${postgresIndexed} FROM pg_index i WHERE i.indrelid = c.oid AND i.indisprimary), '[]'),
      'foreign_keys', (
        SELECT coalesce(json_agg(json_build_object(
          'name', k.conname, 'columns', ${postgresNames('c.oid', 'k.conkey')},
          'references_schema', rn.nspname, 'references_table', r.relname,
          'references_columns', ${postgresNames('r.oid', 'k.confkey')}) ORDER BY k.conname), '[]')
        FROM pg_constraint k JOIN pg_class r ON r.oid = k.confrelid JOIN pg_namespace rn ON rn.oid = r.relnamespace
        WHERE k.conrelid = c.oid AND k.contype = 'f' AND k.conparentid = 0),
      'unique_constraints', (
        SELECT coalesce(json_agg(json_build_object('name', x.relname, 'columns', ${postgresIndexed}) ORDER BY x.relname), '[]')
        FROM pg_index i JOIN pg_class x ON x.oid = i.indexrelid
        WHERE i.indrelid = c.oid AND i.indisunique AND NOT i.indisprimary AND i.indpred IS NULL AND i.indexprs IS NULL)
    )::text AS description
    ${postgresRelations} AND c.relname = :table ORDER BY n.nspname`,
}

const sqliteRelations = `
  FROM sqlite_schema t
  WHERE t.type IN ('table', 'view') AND t.name NOT GLOB 'sqlite_*' AND :schema IN ('', 'main')`

// A subquery's JSON arrives as plain text, hence each json().
const sqlite: CatalogueQueries = {
  tables: `
    SELECT 'main' AS schema, t.name, t.type AS kind,
      (SELECT count(*) FROM pragma_table_xinfo(t.name) WHERE hidden <> 1) AS column_count
    ${sqliteRelations} ORDER BY t.name`,
  table: `
    SELECT json_object(
      'schema', 'main', 'table', t.name, 'kind', t.type, 'comment', NULL,
      'columns', json((
        SELECT json_group_array(json_object(
          'name', name, 'data_type', type, 'nullable', json(iif("notnull", 'false', 'true')), 'default', dflt_value,
          'generated', iif(hidden, 'stored', NULL), 'enum_values', NULL, 'comment', NULL))
        FROM pragma_table_xinfo(t.name) WHERE hidden <> 1)),
      'primary_key', json((SELECT json_group_array(name ORDER BY pk) FROM pragma_table_info(t.name) WHERE pk)),
      'foreign_keys', json((
        SELECT json_group_array(json(key)) FROM (
          SELECT json_object(
            'name', NULL, 'columns', json_group_array(k."from"), 'references_schema', NULL, 'references_table', k."table",
            'references_columns',
            json_group_array(coalesce(k."to", (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)))) AS key
          FROM pragma_foreign_key_list(t.name) k GROUP BY k.id))),
      'unique_constraints', json((
        SELECT json_group_array(json_object(
          'name', i.name, 'columns', json((SELECT json_group_array(name) FROM pragma_index_info(i.name)))))
        FROM pragma_index_list(t.name) i WHERE i."unique" AND i.origin <> 'pk' AND NOT i.partial))
    ) AS description
    ${sqliteRelations} AND t.name = :table`,
}

export const catalogueQueries: Record<Dialect, CatalogueQueries> = { postgresql, sqlite }
