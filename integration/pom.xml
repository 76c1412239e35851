<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.skep</groupId>
    <artifactId>skep</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>skep-integration</artifactId>
  <packaging>pom</packaging>
  <description>Tests against real servers and clients. Each module is one class path.</description>

  <!-- The slow ones come first, so that a parallel build ends evenly. -->
  <modules>
    <module>support</module>
    <module>hadoop</module>
    <module>spark</module>
    <module>metastore</module>
    <module>release</module>
    <module>cluster</module>
    <module>postgres</module>
    <module>hbase</module>
    <module>clients</module>
    <module>browser</module>
    <module>manual</module>
  </modules>

  <properties>
    <!-- These modules ship nothing, and their servers load most of their jars by name. -->
    <mdep.analyze.skip>true</mdep.analyze.skip>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <skep.command>${maven.multiModuleProjectDirectory}/bin/skep</skep.command>
            <skep.parts.dir>${parts.directory}</skep.parts.dir>
            <skep.root>${maven.multiModuleProjectDirectory}</skep.root>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
