CREATE CONSTRAINT dream_id IF NOT EXISTS FOR (d:Dream) REQUIRE (d.space, d.id) IS UNIQUE;
CREATE CONSTRAINT slot_id IF NOT EXISTS FOR (s:Slot) REQUIRE (s.space, s.id) IS UNIQUE;
CREATE CONSTRAINT community_id IF NOT EXISTS FOR (c:Community) REQUIRE (c.space, c.id) IS UNIQUE;
CREATE CONSTRAINT category_id IF NOT EXISTS FOR (c:Category) REQUIRE (c.space, c.id) IS UNIQUE;

CREATE INDEX derived_kind IF NOT EXISTS FOR (m:Derived) ON (m.space, m.kind);
CREATE INDEX derived_slot IF NOT EXISTS FOR (m:Derived) ON (m.space, m.slot);
CREATE INDEX derived_pass IF NOT EXISTS FOR (m:Derived) ON (m.space, m.writtenBy);
CREATE FULLTEXT INDEX derived_terms IF NOT EXISTS FOR (m:Derived) ON EACH [m.spaceToken, m.derivedTerms]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};

CREATE INDEX similar_verdict IF NOT EXISTS FOR ()-[s:SIMILAR_TO]-() ON (s.space, s.verdict);
