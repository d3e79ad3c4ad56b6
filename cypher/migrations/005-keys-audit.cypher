CREATE CONSTRAINT api_key_id IF NOT EXISTS FOR (k:ApiKey) REQUIRE k.id IS UNIQUE;
CREATE CONSTRAINT api_key_hash IF NOT EXISTS FOR (k:ApiKey) REQUIRE k.hash IS UNIQUE;

CREATE INDEX space_closed IF NOT EXISTS FOR (s:Space) ON (s.closedFor);
CREATE INDEX space_erase_after IF NOT EXISTS FOR (s:Space) ON (s.eraseAfterDays);

CREATE INDEX audit_id IF NOT EXISTS FOR (a:AuditEvent) ON (a.space, a.id);
CREATE INDEX audit_order IF NOT EXISTS FOR (a:AuditEvent) ON (a.space, a.recordedAt);
CREATE INDEX audit_age IF NOT EXISTS FOR (a:AuditEvent) ON (a.recordedAt);
CREATE INDEX audit_entity IF NOT EXISTS FOR (a:AuditEvent) ON (a.space, a.namedId);
