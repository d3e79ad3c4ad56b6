CREATE CONSTRAINT entity_id IF NOT EXISTS FOR (e:Entity) REQUIRE (e.space, e.id) IS UNIQUE;
CREATE CONSTRAINT entity_key IF NOT EXISTS FOR (e:Entity) REQUIRE (e.space, e.key) IS UNIQUE;
CREATE INDEX entity_name IF NOT EXISTS FOR (e:Entity) ON (e.space, e.normalName);
CREATE INDEX entity_tokens IF NOT EXISTS FOR (e:Entity) ON (e.space, e.tokens);
CREATE INDEX entity_anchor IF NOT EXISTS FOR (e:Entity) ON (e.space, e.anchor);
CREATE INDEX alias_name IF NOT EXISTS FOR (a:Alias) ON (a.space, a.normalName);
CREATE INDEX predicate_name IF NOT EXISTS FOR (p:Predicate) ON (p.space, p.name);

CREATE CONSTRAINT assertion_id IF NOT EXISTS FOR (a:Assertion) REQUIRE (a.space, a.id) IS UNIQUE;
CREATE INDEX assertion_triple IF NOT EXISTS FOR (a:Assertion) ON (a.space, a.predicate, a.subjectId, a.objectId);
CREATE INDEX assertion_retracted IF NOT EXISTS FOR (a:Assertion) ON (a.space, a.retractedIn);

CREATE INDEX fact_id IF NOT EXISTS FOR ()-[f:FACT]-() ON (f.space, f.id);
CREATE INDEX fact_triple IF NOT EXISTS FOR ()-[f:FACT]-() ON (f.space, f.predicate, f.subjectId, f.objectId);
CREATE INDEX fact_change IF NOT EXISTS FOR ()-[f:FACT]-() ON (f.space, f.changedAt);
// A page of a timeline is read in order from these, so its cost doesn't grow with the timeline.
CREATE INDEX fact_order IF NOT EXISTS FOR ()-[f:FACT]-() ON (f.space, f.sortKey);
CREATE INDEX fact_subject_order IF NOT EXISTS FOR ()-[f:FACT]-() ON (f.space, f.subjectId, f.sortKey);
CREATE INDEX fact_object_order IF NOT EXISTS FOR ()-[f:FACT]-() ON (f.space, f.objectId, f.sortKey);

CREATE INDEX job_lane IF NOT EXISTS FOR (j:Job) ON (j.lane, j.space, j.dueAt);
DROP INDEX job_due IF EXISTS;
MATCH (j:Job) WHERE j.lane IS NULL
CALL (j) { SET j.lane = 'main' } IN TRANSACTIONS;

// Passages that are already stored have their facts extracted too.
MATCH (m:Memory) WHERE m.extracted IS NULL
WITH m.space AS space, collect(m.id) AS ids
UNWIND range(0, size(ids) - 1, 64) AS start
WITH space, ids[start..start + 64] AS batch
CALL (space, batch) {
  CREATE (:Job {
    id: randomUUID(), space: space, kind: 'extract', lane: 'grammar', ids: batch, state: 'QUEUED', attempts: 0,
    dueAt: datetime({epochMillis: 0})
  })
} IN TRANSACTIONS;
