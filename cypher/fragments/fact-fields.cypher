// Times as numbers, which the driver reads several times faster.
f {
  .id, .subjectId, .predicate, .objectId, .detail, .disputed, .assertionIds, .replacedBy, .sortKey,
  recordedAt: f.recordedAt.epochMillis, expiredAt: f.expiredAt.epochMillis,
  from: CASE WHEN f.validFrom IS NOT NULL THEN {
    occurredAt: f.validFrom.epochMillis, precision: f.validFromPrecision, utcOffsetMinutes: f.validFromOffset, basis: f.validFromBasis
  } END,
  to: CASE WHEN f.validTo IS NOT NULL THEN {
    occurredAt: f.validTo.epochMillis, precision: f.validToPrecision, utcOffsetMinutes: f.validToOffset, basis: f.validToBasis
  } END
}
