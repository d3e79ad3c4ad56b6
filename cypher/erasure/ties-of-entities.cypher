// All that is tied to these entities, or to any that is one with them today, in any version.
UNWIND $ids AS id
<<fragments/entity-by-id>>
WITH DISTINCT e.rootId AS id
<<fragments/entity-by-id>>
<<fragments/members>>
RETURN member.id AS id, member.key AS key, member.type AS type,
  [member.name] + [(member)<-[:ALIAS_OF]-(alias) | alias.name] AS names,
  [(member)<-[:MENTIONS]-(m) | m.id] AS memoryIds,
  [(member)<-[:ABOUT]-(d) | d.id] AS documentIds,
  [(member)<-[:SUBJECT|OBJECT]-(a) | <<fragments/doomed-assertion>>] AS assertions
