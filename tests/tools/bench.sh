#!/usr/bin/env bash
# `make bench`, from the build folder. porchlight-hacking(7) has the method and the figures.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export TERM=xterm-256color LC_ALL=C.UTF-8 HOME=$work XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work
game=(./porchlight --dir "$work")
enter=$'\r'

# median NAME COLUMN: of the probe's lines. The columns are 2 ms, 3 bytes, 4 CPU ms and 5 KiB.
median() {
    awk -v name="$1" -v column="$2" '$1 == name { print $column }' "$work/lines" | sort -n |
        awk '{ sorted[NR] = $1 } END { print sorted[int((NR + 1) / 2)] }'
}
probe() { tests/tools/probe "$@" >>"$work/lines"; }
row() { printf '%-46s %s\n' "$1" "$2"; }

# found GAME POPULATION DAYS: four adults, kept alive.
found() {
    "${game[@]}" new "$1" --seed 1 --population "$2" --household "$work/four.ini" >/dev/null
    "${game[@]}" run "$1" --days "$3" --safe
}

# instructions GAME: in millions a day, over a week.
instructions() {
    cp "$work/$1.save" "$work/counted.save"
    valgrind -q --tool=callgrind --toggle-collect=game_advance --callgrind-out-file="$work/count" \
        "${game[@]}" run counted --days 7 --safe
    awk '/^totals:/ { printf "%.1f million", $2 / 7e6 }' "$work/count"
}

measure_porchlight() {
    mkdir "$work/eager"
    printf '[settings clock]\nautosave_ms = 1\n' >"$work/eager/clock.ini"
    cp "$work/reference.save" "$work/night.save"
    echo 'wait 1109m' | "${game[@]}" run night --script - --safe
    for _ in 1 2 3 4 5 6 7; do
        probe '? help' =launch '~200' =rest '!l' '~200' = '!l' '~200' =key '!3' '~200' = '~2000' \
            =running -- "${game[@]}" play reference
        probe '? help' '!$' '?in hand' '~100' = $'!\033' '?help' =escape -- "${game[@]}" play reference
        probe '? help' '!:wait 2h' '~200' = "!$enter" '?' =night -- "${game[@]}" play night
        cp "$work/reference.save" "$work/saving.save"
        probe '? help' "!:wait 1m$enter" '~200' '!:wait 1m' '~200' = "!$enter" '~5' '!?' \
            '?Playing' =saving -- "${game[@]}" --mod "$work/eager" play saving
    done
    row 'memory in play' "$(median running 5) KiB"
    row 'a full paint' "$(($(median launch 3) + $(median rest 3))) bytes"
    row 'a cursor key' "$(median key 3) bytes"
    row 'Esc, to the screen behind' "$(median escape 2) ms"
    row 'speed 3, for 2 s' "$(median running 3) bytes, $(median running 4) ms of CPU"
    row 'a key that runs the night and its paper' "$(median night 2) ms"
    row 'a key during an autosave' "$(median saving 2) ms"
}

# The two are launched turn about, so that a busy spell of the machine slows both.
measure_launch() {
    local angband=(/usr/games/angband -mgcu -ubench) birth=()
    for _ in 1 2 3 4 5 6 7; do birth+=("!$enter" '~200'); done
    [ ! -x "${angband[0]}" ] ||
        probe '?any key' '! ' '~300' "${birth[@]}" $'!\030' '~500' "!$enter" '~300' -- "${angband[@]}" || :
    for _ in {1..41}; do
        probe '? help' =resume -- "${game[@]}" play reference
        [ ! -x "${angband[0]}" ] || probe '?any key' '! ' '?Town' =angband -- "${angband[@]}"
    done
    row 'launch to the drawn lot' "$(median resume 2) ms"
    [ ! -x "${angband[0]}" ] || row 'Angband: resume' "$(median angband 2) ms, $(median angband 5) KiB"
}

measure_nethack() {
    local nethack=(/usr/games/nethack-console -u porchbench-val-hum-fem-law) space=('! ' '~150')
    export NETHACKOPTIONS='!legacy,!news'
    probe '~500' "${space[@]}" "${space[@]}" '!Sy' '~500' -- "${nethack[@]}"
    for _ in 1 2 3 4 5 6 7; do
        probe '?Restoring' '! ' '?Dlvl' =nethack "${space[@]}" "${space[@]}" '!Sy' '~500' \
            -- "${nethack[@]}"
    done
    row 'NetHack: resume' "$(median nethack 2) ms, $(median nethack 5) KiB"
}

for name in Ada Ben Cy Di; do
    printf '[person %s]\nname = %s\nstage = young_adult\n' "$name" "$name"
done >"$work/four.ini"
found reference 900 132
measure_launch
measure_porchlight
[ ! -x /usr/games/nethack-console ] || measure_nethack

found large 9000 132
probe '? help' '!3' '~2000' =large -- "${game[@]}" play large
row 'memory with 9,000 residents' "$(median large 5) KiB"

if command -v valgrind >/dev/null; then
    row 'instructions a day, from day 132' "$(instructions reference)"
    found old 900 1320
    row 'the same from day 1,320' "$(instructions old)"
    row 'the same from day 132, with 9,000 residents' "$(instructions large)"
else
    echo 'Install valgrind to count instructions.'
fi
