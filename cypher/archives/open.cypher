// What any server holds of an earlier space of this name and id must not pass for this one's, so its erasures are new.
MATCH (s:Space {space: $space})
SET s = $state, s.space = $space, s.erasures = toInteger($now)
