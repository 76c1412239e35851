<?xml version="1.0" encoding="UTF-8"?>
<!-- Spark's driver is silent in Skep's process, unless spark.log.level asks for its log.
     As log4j2.properties, this would be sent to YARN's containers and silence them too. -->
<Configuration>
  <Appenders>
    <Console name="errors" target="SYSTEM_ERR">
      <PatternLayout pattern="%d{HH:mm:ss} %p %c{1}: %m%n%ex"/>
    </Console>
  </Appenders>
  <Loggers>
    <Root level="off">
      <AppenderRef ref="errors"/>
    </Root>
  </Loggers>
</Configuration>
