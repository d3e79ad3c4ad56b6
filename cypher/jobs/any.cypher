// One that has failed doesn't count. An outage leaves an error too, but takes no attempt.
RETURN EXISTS {
  UNWIND $kinds AS kind
  MATCH (j:Job {space: $space, kind: kind})
  USING INDEX SEEK j:Job(space, kind)
  WHERE j.state IN $states AND (j.error IS NULL OR j.attempts = 0)
} AS found
