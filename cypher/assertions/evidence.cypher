UNWIND $facts AS fact
<<fragments/evidence>>
RETURN fact.index AS index, evidence
