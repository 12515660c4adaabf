/** "actl", in the header of every database that agentctl writes. */
export const APPLICATION_ID = 0x6163746c

/** Migration N takes `PRAGMA user_version` from N - 1 to N. A released one is never edited. */
export const migrations = [
  `CREATE TABLE events (
     run_id TEXT NOT NULL,
     seq INTEGER NOT NULL,
     kind TEXT NOT NULL,
     task TEXT,
     time TEXT NOT NULL,
     facts TEXT NOT NULL,
     "values" TEXT,
     values_digest TEXT NOT NULL,
     hash TEXT NOT NULL,
     PRIMARY KEY (run_id, seq)
   );
   CREATE TABLE runs (
     run_id TEXT PRIMARY KEY,
     workflow TEXT NOT NULL,
     mode TEXT NOT NULL,
     state TEXT NOT NULL,
     parent_run_id TEXT,
     source_run_id TEXT,
     created_at TEXT NOT NULL,
     updated_at TEXT NOT NULL,
     head TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE TABLE memory (
     namespace TEXT NOT NULL,
     key TEXT NOT NULL,
     entry TEXT NOT NULL,
     embedding TEXT,
     embedding_provider TEXT,
     embedding_dimensions INTEGER,
     created_at TEXT NOT NULL,
     updated_at TEXT NOT NULL,
     expires_at TEXT,
     PRIMARY KEY (namespace, key)
   );
   CREATE TABLE encryption (key_id TEXT NOT NULL, key_env TEXT NOT NULL, key_check TEXT NOT NULL);
   CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL);`,
]

export const SCHEMA_VERSION = migrations.length
