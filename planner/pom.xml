<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.skep</groupId>
    <artifactId>skep</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>skep-planner</artifactId>
  <description>From the syntax tree to a typed plan, and the interface of the engines that run it.</description>

  <dependencies>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-syntax</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-functions</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-catalog</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-storage</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
  </dependencies>
</project>
