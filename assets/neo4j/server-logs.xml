<?xml version="1.0" encoding="UTF-8"?>
<!-- At INFO, GDS writes megabytes a minute. -->
<Configuration status="ERROR">
  <Appenders>
    <RollingRandomAccessFile name="file" fileName="${config:server.directories.logs}/debug.log" filePattern="$${config:server.directories.logs}/debug.log.%i">
      <PatternLayout pattern="%d{ISO8601}{GMT+0}Z %p [%c{1}] %m%n"/>
      <SizeBasedTriggeringPolicy size="5 MB"/>
      <DefaultRolloverStrategy max="2"/>
    </RollingRandomAccessFile>
  </Appenders>
  <Loggers>
    <Root level="WARN">
      <AppenderRef ref="file"/>
    </Root>
  </Loggers>
</Configuration>
