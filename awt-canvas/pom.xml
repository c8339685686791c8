<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.downbeat</groupId>
    <artifactId>downbeat-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>awt-canvas</artifactId>
  <description>The window and the launcher. The one dependency that a game needs.</description>

  <dependencies>
    <dependency>
      <groupId>dev.downbeat</groupId>
      <artifactId>world-flux</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.downbeat</groupId>
      <artifactId>music-flux</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>

    <!-- Gamepads. A game that wants them adds this and its natives; see docs/gamepads.md. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-sdl</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <classifier>natives-linux</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-sdl</artifactId>
      <classifier>natives-linux</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
