@echo off
rem Runs an example game or tool, and builds first if a source is newer than the jar.
setlocal
set "DOWNBEAT_ROOT=%~dp0"
set "DOWNBEAT_JAR=%~dp0examples\target\downbeat-examples.jar"
set "DOWNBEAT_JAVA=java"
if defined JAVA_HOME set "DOWNBEAT_JAVA=%JAVA_HOME%\bin\java"

if not exist "%DOWNBEAT_JAR%" goto build
rem A deleted source shows as a newer folder. Only 3 means newer, so a machine with no PowerShell just plays.
powershell -NoProfile -Command "Set-Location -LiteralPath $env:DOWNBEAT_ROOT; $built = (Get-Item -LiteralPath $env:DOWNBEAT_JAR).LastWriteTime; $sources = @(Get-Item pom.xml, */pom.xml) + @(Get-Item */src/main | Get-ChildItem -Recurse); if ($sources.Where({ $_.LastWriteTime -gt $built })) { exit 3 }" <nul >nul 2>nul
if not %errorlevel%==3 goto play

:build
echo Building Downbeat... >&2
if exist "%DOWNBEAT_JAR%" del "%DOWNBEAT_JAR%"
call mvn -B -q -f "%DOWNBEAT_ROOT%pom.xml" -Dmaven.test.skip=true package <nul >&2
if errorlevel 1 exit /b 1

:play
"%DOWNBEAT_JAVA%" "-Ddownbeat.command=.\play %~1" "-Ddownbeat.sources=%~dp0examples\src\main\java" -jar "%DOWNBEAT_JAR%" %*
exit /b %errorlevel%
