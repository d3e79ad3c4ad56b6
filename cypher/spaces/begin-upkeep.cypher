<<fragments/locked-space>>
SET s.revision = s.revision + 0
<<fragments/recorded-write>>
