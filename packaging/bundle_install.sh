#!/bin/sh
# Installs this folder for the current user, or removes it with --uninstall. Memories are not touched.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
app=$HOME/.local/lib/ebb
link=$HOME/.local/bin/ebb
entry=$data/applications/ebb.desktop
icon=$data/icons/hicolor/scalable/apps/ebb.svg

install_ebb() {
    if [ ! -x "$here/ebb" ]; then
        echo "There is no ebb beside this script. Run it from the unpacked bundle." >&2
        exit 1
    fi
    mkdir -p "${app%/*}" "${link%/*}" "${entry%/*}" "${icon%/*}"
    # Copying first leaves the old version working if the disk fills. -p keeps the bytecode valid.
    rm -rf "$app.new"
    trap 'rm -rf "$app.new"' EXIT
    cp -RPp "$here" "$app.new"
    rm -rf "$app"
    mv "$app.new" "$app"

    cp "$app/ebb.svg" "$icon"
    # A desktop entry unescapes its command twice: as a string, then as a quoted argument.
    quoted=$(printf '%s' "$app/ebb" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    { grep -v '^Exec=' "$app/ebb.desktop"; printf 'Exec="%s"\n' "$quoted"; } >"$entry"

    if [ -e "$link" ] && [ "$(readlink "$link")" != "$app/ebb" ]; then
        echo "Ebb is in your applications menu. $link was taken, so its command is $app/ebb."
    else
        ln -sf "$app/ebb" "$link"
        echo "Ebb is in your applications menu. Its command is $link."
    fi
}

uninstall_ebb() {
    if [ "$(readlink "$link")" = "$app/ebb" ]; then rm "$link"; fi
    rm -rf "$app" "$entry" "$icon"
    echo "Ebb is removed. Your memories are kept."
}

case "$*" in
    "") install_ebb ;;
    --uninstall) uninstall_ebb ;;
    *) echo "Usage: $0 [--uninstall]" >&2; exit 2 ;;
esac
