r {
  .id, .status, .probability, validFrom: r.validFrom.epochMillis, recordedAt: r.recordedAt.epochMillis,
  earlier: {memoryId: endNode(r).id, from: r.earlierFrom, to: r.earlierTo},
  later: {memoryId: startNode(r).id, from: r.laterFrom, to: r.laterTo}
}
