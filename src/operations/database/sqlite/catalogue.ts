const relations = `
  FROM sqlite_schema t
  WHERE t.type IN ('table', 'view') AND t.name NOT GLOB 'sqlite_*' AND :schema IN ('', 'main')`

// A subquery's JSON arrives as plain text, hence each json().
export const catalogue = {
  tables: `
    SELECT 'main' AS schema, t.name, t.type AS kind,
      (SELECT count(*) FROM pragma_table_xinfo(t.name) WHERE hidden <> 1) AS column_count
    ${relations} ORDER BY t.name`,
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
    ${relations} AND t.name = :table`,
}
