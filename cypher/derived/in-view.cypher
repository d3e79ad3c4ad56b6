UNWIND $kinds AS kind
MATCH (x:Derived {space: $space, kind: kind})
USING INDEX SEEK x:Derived(space, kind)
<<fragments/derived-in-view>>
RETURN x.id AS id, x.form AS form, x.since.epochMillis AS since, x.occurredAt.epochMillis AS until
