#!/bin/sh
# Given two builds of the game, checks that ten days give one hash: in one run of either, and in
# forty pieces with the builds taking turns to load and save.
set -eu
first=$1
second=$2
saves=$(mktemp -d)
trap 'rm -rf "$saves"' EXIT

hash_of() { "$first" --dir "$saves" show "$1" --json | grep '"hash"'; }

for seed in 1 2 3; do
    "$first" --dir "$saves" new "first$seed" --seed "$seed" >/dev/null
    "$first" --dir "$saves" run "first$seed" --days 10
    "$second" --dir "$saves" new "second$seed" --seed "$seed" >/dev/null
    "$second" --dir "$saves" run "second$seed" --days 10
    "$second" --dir "$saves" new "pieces$seed" --seed "$seed" >/dev/null
    for _ in $(seq 20); do
        echo 'wait 317m' | "$first" --dir "$saves" run "pieces$seed" --script -
        echo 'wait 403m' | "$second" --dir "$saves" run "pieces$seed" --script -
    done
    expected=$(hash_of "first$seed")
    for game in "second$seed" "pieces$seed"; do
        [ "$(hash_of "$game")" = "$expected" ] || { echo "compilers: $game differs"; exit 1; }
    done
    echo "compilers: seed $seed agrees:$expected"
done
