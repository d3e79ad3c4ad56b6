// The current passages that mention the root entity e, or whose document is about it.
CALL (e) {
  <<fragments/members>>
  CALL (member) {
    MATCH (member)<-[:MENTIONS]-(m)
    WHERE m.expiredAt IS NULL AND EXISTS { (m)-[:PART_OF]->() }
    RETURN m, false AS onTopic
    UNION ALL
    MATCH (member)<-[about:ABOUT WHERE about.expiredAt IS NULL]-()<-[:PART_OF]-(m)
    WHERE m.expiredAt IS NULL AND m.quarantine IS NULL
    RETURN m, true AS onTopic
  }
  WITH m, max(onTopic) AS onTopic
  RETURN collect({passage: m, onTopic: onTopic}) AS ties
}
