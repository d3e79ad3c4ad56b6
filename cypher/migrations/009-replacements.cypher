CREATE INDEX replacement_id IF NOT EXISTS FOR ()-[r:REPLACES]-() ON (r.space, r.id);
CREATE INDEX replacement_time IF NOT EXISTS FOR ()-[r:REPLACES]-() ON (r.space, r.validFrom);

MATCH (m:Memory) WHERE m.markTimes IS NOT NULL
<<fragments/marks-as-replacements>>;

// No passage has been compared with the others yet.
MATCH (s:Space)
CREATE (:Job {
  id: randomUUID(), space: s.space, kind: 'compare', lane: 'reader', ids: [], state: 'QUEUED', attempts: 0,
  dueAt: datetime()
});
