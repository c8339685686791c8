<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.downbeat</groupId>
    <artifactId>downbeat-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <description>The example games and the tools behind ./play.</description>

  <properties>
    <module.name>dev.downbeat.examples</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.downbeat</groupId>
      <artifactId>awt-canvas</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.googlecode.soundlibs</groupId>
      <artifactId>jlayer</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.googlecode.soundlibs</groupId>
      <artifactId>jorbis</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.jflac</groupId>
      <artifactId>jflac-codec</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
