// Believed at $view.knownAt, and true at some time in the period from $view.validFrom to $view.validLast.
// An end at the period's very start counts if it was given as lying in the period: "left in 2024" is found by 2024.
f.recordedAt.epochMillis <= $view.knownAt
AND ($view.includeExpired OR coalesce(f.expiredAt.epochMillis > $view.knownAt, true))
AND ($view.predicate IS NULL OR f.predicate = $view.predicate)
AND coalesce(f.validFrom.epochMillis <= $view.validLast, true)
AND coalesce(
  f.validTo.epochMillis > $view.validFrom
    OR (f.validTo.epochMillis = $view.validFrom AND f.validToPrecision IN $view.endsWithin),
  true
)
