MATCH (s:Space)
USING INDEX SEEK s:Space(eraseAfterDays)
WHERE s.eraseAfterDays > 0 AND coalesce(s.ageCheckedAt.epochMillis <= $since, true)
RETURN collect(s.space) AS spaces
