// The slots of these derived memories, and the ids of the replaced versions in them.
UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})
USING INDEX m:Memory(space, id)
WHERE m:Derived
RETURN id, m.slot AS slot, COLLECT {
  MATCH (other:Derived {space: $space, slot: m.slot})
  USING INDEX other:Derived(space, slot)
  WHERE other.expiredAt IS NOT NULL
  RETURN other.id
} AS earlierIds
