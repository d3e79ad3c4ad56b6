<?xml version="1.0" encoding="UTF-8"?>
<!-- Reverie sends the process's output to logs/neo4j.log, where the JVM's own complaints land too. -->
<Configuration status="ERROR">
  <Appenders>
    <Console name="output" target="SYSTEM_OUT">
      <PatternLayout pattern="%d{ISO8601}{GMT+0}Z %p %m%n"/>
    </Console>
  </Appenders>
  <Loggers>
    <Root level="WARN">
      <AppenderRef ref="output"/>
    </Root>
  </Loggers>
</Configuration>
