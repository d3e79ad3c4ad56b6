// Which of each entity's names and keys are still written in a passage or a title.
UNWIND $ids AS id
<<fragments/entity-by-id>>
WITH e, [(e)<-[:ALIAS_OF]-(a:Alias) | a] AS aliases
RETURN <<fragments/entity-fields>> AS entity,
  [a IN aliases | a {.name, .kind, entityId: e.id, recordedAt: a.recordedAt.epochMillis}] AS aliases,
  [form IN [e.normalName, '@' + e.key] + [a IN aliases | a.normalName] WHERE
    EXISTS { (e)<-[mention:MENTIONS WHERE form IN mention.forms]-()-[:PART_OF]->() }
    OR EXISTS { (e)<-[about:ABOUT WHERE form = about.form]-() }
  ] AS written,
  EXISTS { (e)<-[:SUBJECT|OBJECT]-() } AS asserted
