#!/usr/bin/env bash
# From the build folder: installs from the tarball, deletes the source, plays, and uninstalls.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
make -s dist distdir=packed
tar -xf packed.tar.gz -C "$work"
rm packed.tar.gz
cd "$work/packed"
./configure --quiet --prefix="$work/prefix" CFLAGS=-O0
make -s -j"$(getconf _NPROCESSORS_ONLN)" install
cd "$work"
mv packed away

as_player=()
[ "$(id -u)" -ne 0 ] || as_player=(setpriv --reuid=65534 --regid=65534 --clear-groups)
chmod 755 "$work"
mkdir -m 777 home
printf 'wait 1d\npaper\n' |
    "${as_player[@]}" env -i HOME="$work/home" prefix/bin/porchlight --line >played
grep -q 'Monday, day 2' played

# Root can write anywhere, so a read-only folder is tried here.
saves=home/.local/share/porchlight
cp "$saves/home.save" before
chmod a-w "$saves"
printf 'wait 1h\nlook\n' |
    "${as_player[@]}" env -i HOME="$work/home" prefix/bin/porchlight --line >played
chmod u+w "$saves"
grep -q 'cannot save' played
grep -q 'Monday 09:00' played
cmp before "$saves/home.save"

mv away packed
make -s -C packed uninstall
[ -z "$(find prefix -type f)" ]
echo 'package: installed, played and uninstalled'
