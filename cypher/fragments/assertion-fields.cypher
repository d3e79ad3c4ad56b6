[
  a.id, a.subjectId, a.predicate, a.objectId, a.detail, a.ended, a.also, a.origin, a.digest, a.documentId, a.sequence, a.modality,
  a.recordedAt.epochMillis, a.expiredAt.epochMillis,
  [a.validFrom.epochMillis, a.validFromPrecision, a.validFromOffset, a.validFromLast.epochMillis],
  [a.validTo.epochMillis, a.validToPrecision, a.validToOffset, a.validToLast.epochMillis],
  [a.observedAt.epochMillis, a.observedAtPrecision, a.observedAtOffset, a.observedAtLast.epochMillis]
]
