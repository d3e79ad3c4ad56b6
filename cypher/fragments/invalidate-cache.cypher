// The next dream makes x again, and whatever was folded into it.
CALL (x) {
  MATCH (x)<-[:REPLACED_BY*0..]-(lost)
  WITH DISTINCT lost.slot AS id
  MATCH (entry:Slot {space: $space, id: id})
  USING INDEX SEEK entry:Slot(space, id)
  WHERE entry.erased IS NULL
  DELETE entry
}
