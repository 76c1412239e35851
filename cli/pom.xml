<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.skep</groupId>
    <artifactId>skep</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>skep-cli</artifactId>
  <description>The command line.</description>

  <dependencies>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-session</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-testing</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-server</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-web</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-format-records</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>skep-test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- bin/skep runs from one jar, which opens in a fraction of the time that fifty take. -->
      <id>launcher</id>
      <activation>
        <property>
          <name>launcher.jar</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <version>3.6.2</version>
            <executions>
              <execution>
                <goals>
                  <goal>shade</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <outputFile>${launcher.jar}</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <!-- These two are unpacked beside the jar. -->
                    <exclude>libduckdb_java*</exclude>
                    <exclude>org/sqlite/native/**</exclude>
                    <!-- Each entry slows every start, and these serve only Hadoop's network clients, which are a part. -->
                    <exclude>org/apache/hadoop/yarn/**</exclude>
                    <exclude>org/apache/hadoop/hdfs/protocol/**</exclude>
                    <exclude>org/apache/hadoop/mapreduce/v2/**</exclude>
                    <exclude>org/apache/hadoop/shaded/com/fasterxml/**</exclude>
                    <exclude>org/apache/hadoop/shaded/com/google/common/**</exclude>
                    <exclude>org/apache/hadoop/shaded/com/jcraft/**</exclude>
                    <exclude>org/apache/hadoop/shaded/com/nimbusds/**</exclude>
                    <exclude>org/apache/hadoop/shaded/org/apache/avro/**</exclude>
                    <exclude>org/apache/hadoop/shaded/org/apache/commons/compress/**</exclude>
                    <exclude>org/apache/hadoop/shaded/org/apache/commons/math3/**</exclude>
                    <exclude>org/apache/hadoop/shaded/org/apache/curator/**</exclude>
                    <exclude>org/apache/hadoop/shaded/org/apache/http/**</exclude>
                    <exclude>org/apache/hadoop/shaded/org/apache/kerby/**</exclude>
                    <exclude>org/apache/hadoop/shaded/org/checkerframework/**</exclude>
                    <exclude>org/apache/hadoop/shaded/org/eclipse/**</exclude>
                    <exclude>org/apache/hadoop/shaded/org/jline/**</exclude>
                    <exclude>org/apache/hadoop/shaded/org/xbill/**</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- The web page loads only these of its libraries' files. -->
                  <artifact>org.webjars.npm:*</artifact>
                  <includes>
                    <include>**/LICENSE*</include>
                    <include>**/lib/codemirror.*</include>
                    <include>**/addon/comment/comment.js</include>
                    <include>**/addon/display/placeholder.js</include>
                    <include>**/addon/edit/*brackets.js</include>
                    <include>**/addon/hint/show-hint.js</include>
                    <include>**/dist/chart.umd.min.js</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Multi-Release>true</Multi-Release>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
