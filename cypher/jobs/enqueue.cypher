UNWIND $jobs AS job
CREATE (:Job {
  id: randomUUID(), space: job.space, kind: job.kind, lane: job.lane, ids: job.ids, state: 'QUEUED', attempts: 0,
  queuedAt: datetime({epochMillis: toInteger($now)}), dueAt: datetime({epochMillis: toInteger(job.dueAt)})
})
