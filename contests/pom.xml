<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.playoff</groupId>
    <artifactId>playoff</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>playoff-contests</artifactId>
  <description>The bundled contests, as plain files.</description>

  <build>
    <resources>
      <resource>
        <directory>.</directory>
        <targetPath>contests</targetPath>
        <excludes>
          <exclude>pom.xml</exclude>
          <exclude>target/**</exclude>
        </excludes>
      </resource>
    </resources>
  </build>
</project>
