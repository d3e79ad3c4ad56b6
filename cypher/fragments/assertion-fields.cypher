a {
  .id, .subjectId, .predicate, .objectId, .detail, .ended, .also, .origin, .digest, .documentId, .sequence, .modality,
  recordedAt: a.recordedAt.epochMillis, expiredAt: a.expiredAt.epochMillis,
  from: CASE WHEN a.validFrom IS NOT NULL THEN {
    occurredAt: a.validFrom.epochMillis, lastInstant: a.validFromLast.epochMillis,
    precision: a.validFromPrecision, utcOffsetMinutes: a.validFromOffset
  } END,
  to: CASE WHEN a.validTo IS NOT NULL THEN {
    occurredAt: a.validTo.epochMillis, lastInstant: a.validToLast.epochMillis,
    precision: a.validToPrecision, utcOffsetMinutes: a.validToOffset
  } END,
  observed: {
    occurredAt: a.observedAt.epochMillis, lastInstant: a.observedAtLast.epochMillis,
    precision: a.observedAtPrecision, utcOffsetMinutes: a.observedAtOffset
  }
}
