UNWIND $ids AS id
<<fragments/entity-by-id>>
<<fragments/members>>
UNWIND [member.name] + [(member)<-[:ALIAS_OF]-(a:Alias) | a.name] AS name
WITH id, name ORDER BY name
RETURN id, collect(DISTINCT name) AS names
