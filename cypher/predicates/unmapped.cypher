// The undefined predicates with facts that weren't mapped on one of $bases, and what their other facts were mapped to.
MATCH (subject)-[f:FACT {space: $space}]->(object)
USING INDEX SEEK f:FACT(space, id)
WHERE f.id IS NOT NULL AND f.expiredAt IS NULL AND NOT f.predicate IN $defined
WITH f.predicate AS name, count(CASE WHEN f.mappedOn IN $bases THEN 1 END) AS mapped, count(f) AS facts,
  max(CASE WHEN f.mappedOn IN $bases THEN f.canonicalPredicate END) AS canonical,
  collect({subject: subject.name, object: object.name})[..3] AS examples
WHERE mapped < facts
RETURN name, mapped > 0 AS settled, canonical, examples ORDER BY facts DESC, name
