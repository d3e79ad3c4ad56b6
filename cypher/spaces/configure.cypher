MATCH (s:Space {space: $space})
SET s.maskCredentials = $settings.maskCredentials, s.quarantine = $settings.quarantine,
  s.eraseAfterDays = toInteger($settings.eraseAfterDays)
