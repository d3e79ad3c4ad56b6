<<fragments/locked-space>>
SET s.closedFor = $closedFor, s.closedBy = $token, s.closedUntil = datetime({epochMillis: toInteger($until)})
