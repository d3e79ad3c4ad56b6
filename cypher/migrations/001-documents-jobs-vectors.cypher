CREATE CONSTRAINT schema_id IF NOT EXISTS FOR (s:Schema) REQUIRE s.id IS UNIQUE;
CREATE CONSTRAINT space_name IF NOT EXISTS FOR (s:Space) REQUIRE s.space IS UNIQUE;

CREATE CONSTRAINT document_id IF NOT EXISTS FOR (d:Document) REQUIRE (d.space, d.id) IS UNIQUE;
CREATE CONSTRAINT document_key IF NOT EXISTS FOR (d:Document) REQUIRE (d.space, d.key) IS UNIQUE;
CREATE INDEX tombstones_shelf IF NOT EXISTS FOR (t:Tombstones) ON (t.space, t.shelf);

CREATE CONSTRAINT memory_id IF NOT EXISTS FOR (m:Memory) REQUIRE (m.space, m.id) IS UNIQUE;
CREATE INDEX memory_position IF NOT EXISTS FOR (m:Memory) ON (m.space, m.documentId, m.position);
CREATE INDEX memory_turn IF NOT EXISTS FOR (m:Memory) ON (m.space, m.documentId, m.turnKey);
// Terms are made in TypeScript, since no one analyzer stems, folds accents and reads CJK.
CREATE FULLTEXT INDEX memory_terms IF NOT EXISTS FOR (m:Memory) ON EACH [m.spaceToken, m.terms]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};

CREATE CONSTRAINT job_id IF NOT EXISTS FOR (j:Job) REQUIRE (j.space, j.id) IS UNIQUE;
CREATE INDEX job_due IF NOT EXISTS FOR (j:Job) ON (j.space, j.dueAt);
CREATE INDEX job_kind IF NOT EXISTS FOR (j:Job) ON (j.space, j.kind);

CREATE CONSTRAINT vector_collection_name IF NOT EXISTS FOR (c:VectorCollection) REQUIRE c.name IS UNIQUE;
CREATE CONSTRAINT vector_set IF NOT EXISTS FOR (s:VectorSet) REQUIRE (s.collection, s.space) IS UNIQUE;
CREATE CONSTRAINT vector_id IF NOT EXISTS FOR (v:Vector) REQUIRE (v.collection, v.space, v.id) IS UNIQUE;
CREATE INDEX vector_sequence IF NOT EXISTS FOR (v:Vector) ON (v.collection, v.space, v.sequence);
