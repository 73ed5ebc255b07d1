<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.playoff</groupId>
    <artifactId>playoff</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>playoff-app</artifactId>
  <description>The command line, and the one Quarkus application.</description>

  <dependencies>
    <dependency>
      <groupId>dev.playoff</groupId>
      <artifactId>playoff-agent-runner</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.playoff</groupId>
      <artifactId>playoff-log-aggregator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.playoff</groupId>
      <artifactId>playoff-test-runner</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.playoff</groupId>
      <artifactId>playoff-judge</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.playoff</groupId>
      <artifactId>playoff-scoreboard</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.playoff</groupId>
      <artifactId>playoff-embedded</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.playoff</groupId>
      <artifactId>playoff-scripted-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>io.quarkus</groupId>
      <artifactId>quarkus-messaging-kafka</artifactId>
    </dependency>
    <dependency>
      <groupId>io.quarkus</groupId>
      <artifactId>quarkus-micrometer-registry-prometheus</artifactId>
    </dependency>
    <dependency>
      <groupId>io.quarkus</groupId>
      <artifactId>quarkus-smallrye-health</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal</artifactId>
      <version>3.30.6</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit6</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-maven-plugin</artifactId>
        <version>${quarkus.version}</version>
        <extensions>true</extensions>
        <executions>
          <execution>
            <goals>
              <goal>build</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Tests named *IT run the packaged command. -->
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>@{argLine} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.awt.headless=true</argLine>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <properties>
            <configurationParameters>
              jqwik.database =
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.classes.default = concurrent
              junit.jupiter.execution.parallel.config.strategy = fixed
              junit.jupiter.execution.parallel.config.fixed.parallelism = 3
            </configurationParameters>
          </properties>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
