UNWIND $lanes AS lane
CALL (lane) {
  MATCH (j:Job)
  USING INDEX SEEK j:Job(space, kind)
  WHERE j.space > '' AND j.kind IS NOT NULL AND j.lane = lane
  RETURN collect(j.state) AS states
}
UNWIND ['QUEUED', 'RUNNING', 'FAILED'] AS state
RETURN lane, state, size([held IN states WHERE held = state]) AS count
