// For each community, its most mentioned members, and the passages that name most of its rarer ones.
UNWIND $ids AS id
<<fragments/community-by-id>>
CALL (c) {
  MATCH (c)<-[:MEMBER_OF]-(e) WHERE NOT e.merged
  <<fragments/ties-of-entity>>
  WITH e, ties ORDER BY size(ties) + COUNT { (e)-[f:FACT WHERE f.expiredAt IS NULL]-() } DESC, e.rank DESC, e.normalName, e.id
  RETURN collect({entity: e, ties: ties}) AS members
}
RETURN id,
  [member IN members[..toInteger($members)] | {
    id: member.entity.id, name: member.entity.name,
    passageId: head(COLLECT { UNWIND member.ties AS tie RETURN tie.passage.id AS first ORDER BY tie.passage.recordedAt, first })
  }] AS members,
  COLLECT {
    UNWIND members AS member
    UNWIND member.ties AS tie
    WITH tie.passage AS m, sum(1.0 / sqrt(size(member.ties))) AS weight
    RETURN m.id ORDER BY round(weight, 6) DESC, m.occurredAt DESC, m.id LIMIT toInteger($passages)
  } AS passageIds
