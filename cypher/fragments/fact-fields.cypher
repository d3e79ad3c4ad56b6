// A list of plain values, which the driver reads several times faster than a map with times in it.
[
  f.id, f.subjectId, f.predicate, f.objectId, f.detail, f.disputed, f.assertionIds, f.replacedBy, f.sortKey,
  f.recordedAt.epochMillis, f.expiredAt.epochMillis,
  [f.validFrom.epochMillis, f.validFromPrecision, f.validFromOffset, f.validFromBasis],
  [f.validTo.epochMillis, f.validToPrecision, f.validToOffset, f.validToBasis]
]
