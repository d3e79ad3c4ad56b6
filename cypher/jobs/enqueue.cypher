UNWIND $jobs AS job
CREATE (:Job {
  id: randomUUID(), space: job.space, kind: job.kind, ids: job.ids, state: 'QUEUED', attempts: 0,
  dueAt: datetime({epochMillis: toInteger(job.dueAt)})
})
