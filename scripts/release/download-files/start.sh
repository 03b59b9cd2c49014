#!/bin/sh
# Starts Chalkplay, and opens it in the browser. It takes the flags of `chalkplay serve`.
#
# Is this showing in a text editor? Close it, right-click start.sh, and choose "Run as a Program".
# ¿Se ha abierto en un editor? Ciérralo, haz clic derecho en start.sh y elige «Ejecutar como programa».

# There may be no terminal, so a failure is shown on the desktop too.
fail() {
  printf '%s\n%s\n' "$1" "$2" >&2
  notify-send --urgency=critical Chalkplay "$1 $2" 2>/dev/null
  exit 1
}

# A shortcut to this file may be a symbolic link. The working folder is left alone, for --data.
script=$0
[ -L "$script" ] && script=$(readlink -f "$script")
case $script in
  */*) app=${script%/*}/app ;;
  *) app=./app ;;
esac

[ -f "$app/node" ] || fail \
  'Unzip the whole download first, and then start Chalkplay from the new folder.' \
  'Descomprime primero toda la descarga y después inicia Chalkplay desde la carpeta nueva.'

# Some unzippers drop the permission to run a program.
[ -x "$app/node" ] || chmod +x "$app/node" 2>/dev/null

# A read-only folder or a memory stick may not give it back, so a copy is run instead.
if [ ! -x "$app/node" ]; then
  copy=${XDG_CACHE_HOME:-$HOME/.cache}/chalkplay/$(cksum <"$app/package.json" | tr ' ' -)
  if [ ! -x "$copy/node" ]; then
    mkdir -p "$copy" && cp -Rf "$app/." "$copy" && chmod -R u+w "$copy" && chmod +x "$copy/node"
  fi
  app=$copy
fi

"$app/node" --version >/dev/null || fail \
  'This download cannot run here. It may be for another kind of computer, or for a newer system.' \
  'Esta descarga no funciona aquí. Puede ser para otro tipo de equipo o un sistema más reciente.'

exec "$app/node" "$app/dist/cli/download.js" "$@"
