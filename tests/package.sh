#!/usr/bin/env bash
# From the build folder: installs from the tarball and from a clone, plays each, and uninstalls.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
as_player=()
[ "$(id -u)" -ne 0 ] || as_player=(setpriv --reuid=65534 --regid=65534 --clear-groups)

installed() {
    "${as_player[@]}" env -i HOME="$work/home" prefix/bin/porchlight "$@"
}

play() {
    rm -rf home
    mkdir -m 777 home
    installed new home --seed 1 >played
    installed run home --days 1 >played
    echo paper | installed --line >played
    grep -q 'Monday, day 2' played

    # Root can write anywhere, so a read-only folder is tried here.
    local saves=home/.local/share/porchlight
    cp "$saves/home.save" before
    chmod a-w "$saves"
    if printf 'wait 10m\nlook\n' | installed --line >played 2>&1; then exit 1; fi
    grep -q 'cannot write in .*Permission denied' played
    installed show home >played
    grep -q 'Monday 08:00' played
    chmod u+w "$saves"
    cmp before "$saves/home.save"
}

# The source is out of reach while the game is played.
try() {
    (cd "$1" && ./configure --quiet --prefix="$work/prefix" CFLAGS=-O0)
    make -s -C "$1" -j"$(getconf _NPROCESSORS_ONLN)" install >/dev/null
    mv "$1" away
    play
    mv away "$1"
    make -s -C "$1" uninstall >/dev/null
    [ -z "$(find prefix -type f)" ]
    echo "package: installed from the $1, played and uninstalled"
}

make -s dist distdir=tarball
tar -xf tarball.tar.gz -C "$work"
rm tarball.tar.gz
if [ -e "$source/.git" ]; then
    git -C "$source" ls-files -- ':!.*' | while read -r file; do
        [ -e "$work/tarball/$file" ] || { echo "package: the tarball lacks $file" >&2 && exit 1; }
    done
fi
cd "$work"
try tarball

if [ -e "$source/.git" ]; then
    git clone -q "file://$source" clone
    autoreconf --install clone
    try clone
fi
