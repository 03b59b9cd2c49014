@echo off
rem Starts Chalkplay, and opens it in the browser. It takes the flags of "chalkplay serve".
rem This file is plain ASCII, as a console's code page cannot be known.
setlocal DisableDelayedExpansion
title Chalkplay

rem From inside a zip, Windows copies out only the file that was double-clicked.
if not exist "%~dp0app\node.exe" goto notExtracted

echo Chalkplay is opening in your browser. Leave this window open while you use it.
echo Chalkplay se abre en tu navegador. Deja esta ventana abierta mientras lo usas.
"%~dp0app\node.exe" "%~dp0app\dist\cli\download.js" %*
if "%errorlevel%"=="0" exit /b 0
set "status=%errorlevel%"
goto failed

:notExtracted
echo Chalkplay cannot start from inside its zip file.
echo Right-click the zip file, choose "Extract All", and start Chalkplay from the new folder.
echo.
echo Chalkplay no puede iniciarse desde dentro de su archivo zip.
echo Haz clic derecho en el zip, elige "Extraer todo" e inicia Chalkplay desde la carpeta nueva.
set "status=1"

:failed
rem After a double-click, which gives no flags, the window would close before it could be read.
if "%~1"=="" pause
exit /b %status%
