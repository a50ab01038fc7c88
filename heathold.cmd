@echo off
rem Runs Heathold from any folder, building it first if the jar is missing or older than the source.
rem HEATHOLD_OPTS holds extra options for Java, such as -Xmx2g.
setlocal
set "HEATHOLD_CLONE=%~dp0"
set "jar=%~dp0target\heathold.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

if not exist "%jar%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:HEATHOLD_CLONE; $built = (Get-Item target\heathold.jar).LastWriteTime; exit [int](@(@(Get-Item pom.xml) + @(Get-ChildItem src\main, scenarios -Recurse) | Where-Object LastWriteTime -gt $built).Count -gt 0)" <nul
if not errorlevel 1 goto run

:build
echo Building Heathold. The first build downloads its libraries. 1>&2
pushd "%~dp0"
rem Maven would keep the class of a source that is gone.
if exist target\quick rmdir /s /q target\quick
call .\mvnw.cmd -B -q -Dquick -Dmaven.test.skip=true package <nul 1>&2
set "code=%errorlevel%"
popd
if "%code%"=="0" goto run
echo heathold: the build failed. It needs a JDK, 17 or later, and the network the first time. 1>&2
exit /b 1

:run
"%java%" -XX:FreqInlineSize=50 %HEATHOLD_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
