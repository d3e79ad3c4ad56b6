// Believed at $view.knownAt, and true at some time in the period from $view.validFrom to $view.validLast.
// Against a year or a month, a date of the kinds in $view.byCalendar is read in the asker's zone.
// An end at the period's very start counts if it was given as lying in the period: "left in 2024" is found by 2024.
// An OR on a missing date would have the planner read the index twice, and lose its order.
f.recordedAt.epochMillis <= $view.knownAt
AND ($view.includeExpired OR coalesce(f.expiredAt.epochMillis > $view.knownAt, true))
AND ($view.predicate IS NULL OR f.predicate = $view.predicate)
AND coalesce(f.validFrom.epochMillis
  + CASE WHEN f.validFromPrecision IN $view.byCalendar THEN (f.validFromOffset - $view.offset) * 60000 ELSE 0 END
  <= $view.validLast, true)
AND coalesce(f.validTo.epochMillis
  + CASE WHEN f.validToPrecision IN $view.byCalendar THEN (f.validToOffset - $view.offset) * 60000 ELSE 0 END
  + CASE WHEN f.validToPrecision IN $view.endsWithin THEN 1 ELSE 0 END
  > $view.validFrom, true)
