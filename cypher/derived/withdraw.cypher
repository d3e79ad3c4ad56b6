// With no label and no form it is in no view, though deleting it may be left to a job.
<<fragments/dependants>>
WITH collect(x) AS doomed
UNWIND doomed AS x
<<fragments/invalidate-cache>>
REMOVE x:Derived, x.form
RETURN collect(x.id) AS ids
