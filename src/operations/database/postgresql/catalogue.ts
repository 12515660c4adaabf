const kind = `CASE WHEN c.relkind = 'v' THEN 'view' ELSE 'table' END`

const relations = `
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.relkind IN ('r', 'p', 'v') AND NOT c.relispartition
    AND n.nspname !~ '^(pg_|information_schema$)' AND :schema::text IN ('', n.nspname)`

const liveColumns = 'a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped'

function columnNames(relation: string, numbers: string): string {
  return `(
    SELECT coalesce(json_agg(a.attname ORDER BY key.position), '[]')
    FROM unnest(${numbers}) WITH ORDINALITY key(number, position)
    JOIN pg_attribute a ON a.attrelid = ${relation} AND a.attnum = key.number)`
}

const indexedColumns = columnNames('c.oid', '(i.indkey::int2[])[0:i.indnkeyatts - 1]')

export const catalogue = {
  tables: `
    SELECT n.nspname AS schema, c.relname AS name, ${kind} AS kind,
      (SELECT count(*) FROM pg_attribute a WHERE ${liveColumns}) AS column_count
    ${relations} ORDER BY 1, 2`,
  table: `
    SELECT json_build_object(
      'schema', n.nspname, 'table', c.relname, 'kind', ${kind},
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
        WHERE ${liveColumns}),
      'primary_key', coalesce(
        (SELECT ${indexedColumns} FROM pg_index i WHERE i.indrelid = c.oid AND i.indisprimary), '[]'),
      'foreign_keys', (
        SELECT coalesce(json_agg(json_build_object(
          'name', k.conname, 'columns', ${columnNames('c.oid', 'k.conkey')},
          'references_schema', rn.nspname, 'references_table', r.relname,
          'references_columns', ${columnNames('r.oid', 'k.confkey')}) ORDER BY k.conname), '[]')
        FROM pg_constraint k JOIN pg_class r ON r.oid = k.confrelid JOIN pg_namespace rn ON rn.oid = r.relnamespace
        WHERE k.conrelid = c.oid AND k.contype = 'f' AND k.conparentid = 0),
      'unique_constraints', (
        SELECT coalesce(json_agg(json_build_object('name', x.relname, 'columns', ${indexedColumns}) ORDER BY x.relname), '[]')
        FROM pg_index i JOIN pg_class x ON x.oid = i.indexrelid
        WHERE i.indrelid = c.oid AND i.indisunique AND NOT i.indisprimary AND i.indpred IS NULL AND i.indexprs IS NULL)
    )::text AS description
    ${relations} AND c.relname = :table ORDER BY n.nspname`,
}
