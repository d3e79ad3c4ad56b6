CREATE INDEX memory_revision IF NOT EXISTS FOR (m:Memory) ON (m.space, m.revision);
