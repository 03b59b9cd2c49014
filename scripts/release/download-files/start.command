#!/bin/sh
# macOS opens this file in Terminal when it is double-clicked.
folder=$(dirname "$0")

# Whoever has allowed this file to run would otherwise be asked again for Node, and for SQLite.
xattr -dr com.apple.quarantine "$folder/app" 2>/dev/null

echo 'Chalkplay is opening in your browser. Leave this window open while you use it.'
echo 'Chalkplay se está abriendo en tu navegador. Deja esta ventana abierta mientras lo usas.'
exec /bin/sh "$folder/start.sh" "$@"
