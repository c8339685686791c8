<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.downbeat</groupId>
    <artifactId>downbeat-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>awt-canvas</artifactId>
  <description>The desktop: a window, keys, gamepads, the painter and art files. The one dependency that a game needs.</description>

  <dependencies>
    <dependency>
      <groupId>dev.downbeat</groupId>
      <artifactId>arcade</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>

    <!-- Gamepads. A game that wants them adds this and its natives; see docs/input.md. -->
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
