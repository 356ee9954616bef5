#!/usr/bin/env bash
# `make bench`, from the build folder. porchlight-hacking(7) has the method and the figures.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export TERM=xterm-256color LC_ALL=C.UTF-8 HOME=$work XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work
game=(./porchlight --dir "$work")
enter=$'\r'
resume=('? play' "!$enter" '? help')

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

# copy GAME COPY: the probe kills what it runs, which may leave a log beside a save.
copy() {
    rm -f "$work/$2".save*
    cp "$work/$1.save" "$work/$2.save"
}

# instructions GAME [FUNCTION]: in millions a day, over a week.
instructions() {
    copy "$1" counted
    valgrind -q --tool=callgrind --toggle-collect="${2:-game_advance}" \
        --callgrind-out-file="$work/count" "${game[@]}" run counted --days 7 --safe
    awk '/^totals:/ { printf "%.1f million", $2 / 7e6 }' "$work/count"
}

# A look round the lot, a menu narrowed and moved through, two pages and the paper.
measure_keys() {
    local keys=(l l l j j h h k ']' ']' ']' $'\t' $'\t' a t o i l $'\033OB' $'\033OB' $'\033'
        c $'\033' n $'\033') steps=()
    for key in "${keys[@]}"; do steps+=("!$key" '~150'); done
    copy reference played
    probe "${resume[@]}" '~200' = "${steps[@]}" =keys '~3000' =paused -- "${game[@]}" play played
    row "the average of ${#keys[@]} assorted keys" "$(($(median keys 3) / ${#keys[@]})) bytes"
    row 'paused, for 3 s' "$(median paused 3) bytes, $(median paused 4) ms of CPU"
}

measure_play() {
    mkdir "$work/eager"
    printf '[settings clock]\nautosave_ms = 1\n' >"$work/eager/clock.ini"
    copy reference late
    echo 'wait 1109m' | "${game[@]}" run late --script - --safe
    for _ in 1 2 3 4 5 6 7; do
        copy reference played
        probe '? play' '~100' = "!$enter" '? help' =launch '~200' =rest '!l' '~200' = '!l' '~200' =key '!3' '~200' = '~2000' \
            =running -- "${game[@]}" play played
        probe "${resume[@]}" '!$' '?in hand' '~100' = $'!\033' '?help' =escape -- "${game[@]}" play reference
        copy late played
        probe "${resume[@]}" '!:wait 2h' '~200' = "!$enter" '?' =night -- "${game[@]}" play played
        copy reference played
        probe "${resume[@]}" "!:wait 1m$enter" '~200' '!:wait 1m' '~200' = "!$enter" '~5' '!?' \
            '?Playing' =saving -- "${game[@]}" --mod "$work/eager" play played
    done
    row 'memory in play' "$(median running 5) KiB"
    row 'a full paint' "$(($(median launch 3) + $(median rest 3))) bytes"
    row 'a cursor key' "$(median key 3) bytes"
    row 'Esc, to the screen behind' "$(median escape 2) ms"
    row 'speed 3, for 2 s' "$(median running 3) bytes, $(median running 4) ms of CPU"
    row 'a key that runs the night and its paper' "$(median night 2) ms"
    row 'a key during a snapshot' "$(median saving 2) ms"
    copy reference played
    row 'what the journal adds to a key' "$(tests/tools/journal_cost "$work" played)"
}

# spread: of the milliseconds on standard input.
spread() {
    sort -n | awk '{ sorted[NR] = $1; sum += $1 } END {
        printf "%.2f ms on average, %.2f at the 99th percentile", sum / NR, sorted[int(NR * 0.99)] }'
}

# Each player lets a minute pass, ten times a second.
measure_company() {
    "${game[@]}" --player p1 new shared --shared --seed 1 --population 900 >/dev/null
    row 'a command, alone in a shared town' "$(tests/tools/journal_cost "$work" shared p1 | spread)"
    for seat in {2..16}; do "${game[@]}" --player "p$seat" join shared >/dev/null; done
    for seat in {1..16}; do
        tests/tools/journal_cost "$work" shared "p$seat" >"$work/cost-$seat" &
    done
    wait
    row 'the same with 16 players active' "$(cat "$work"/cost-* | spread)"
    probe "${resume[@]}" '!3' '~2000' =company -- "${game[@]}" --player p2 play shared
    row 'memory for each of them' "$(median company 5) KiB"
}

# They are launched turn about, so that a busy spell of the machine slows all alike.
measure_launch() {
    local angband=(/usr/games/angband -mgcu -ubench) birth=() space=('! ' '~150' '! ' '~150')
    local nethack=(/usr/games/nethack-console -u porchbench-val-hum-fem-law)
    export NETHACKOPTIONS='!legacy,!news'
    for _ in 1 2 3 4 5 6 7; do birth+=("!$enter" '~200'); done
    [ ! -x "${angband[0]}" ] ||
        probe '?any key' '! ' '~300' "${birth[@]}" $'!\030' '~500' "!$enter" '~300' -- "${angband[@]}" || :
    [ ! -x "${nethack[0]}" ] || probe '~500' "${space[@]}" '!Sy' '~500' -- "${nethack[@]}"
    for _ in {1..21}; do
        for name in "$@"; do probe '? play' "=$name" -- "${game[@]}" play "$name"; done
        [ ! -x "${angband[0]}" ] || probe '?any key' '! ' '?Town' =angband -- "${angband[@]}"
        [ ! -x "${nethack[0]}" ] ||
            probe '?Restoring' '! ' '?Dlvl' =nethack "${space[@]}" '!Sy' '~300' -- "${nethack[@]}"
    done
    for name in "$@" angband nethack; do
        row "launch: $name" "$(median "$name" 2) ms, $(median "$name" 5) KiB"
    done
}

# measure_pace PROGRAM...: resident-days a CPU second, over a lifetime of 900 residents on nine seeds.
# They too take turns.
measure_pace() {
    local TIMEFORMAT seeds=9
    for ((seed = 1; seed <= seeds; seed++)); do
        for program in "$@"; do
            rm -rf "$work/pace"
            "$program" --dir "$work/pace" new town --seed "$seed" --population 900 \
                --household "$work/four.ini" >/dev/null
            TIMEFORMAT="%U %S $program"
            { time "$program" --dir "$work/pace" run town --days 132 --safe; } 2>>"$work/paces"
        done
    done
    for program in "$@"; do
        row "resident-days a CPU second: $program" "$(grep -F -- " $program" "$work/paces" |
            awk '{ seconds += $1 + $2 } END { printf "%.0f", NR * 900 * 132 / seconds }')"
    done
}

# age GAME COPY DAYS: lives so many more, and says by how much the file grew.
age() {
    copy "$1" "$2"
    for ((left = $3; left > 0; left -= 10000)); do
        "${game[@]}" run "$2" --days $((left < 10000 ? left : 10000)) --safe
    done
    row "growth a day, to $2" "$((($(wc -c <"$work/$2.save") - $(wc -c <"$work/$1.save")) / $3)) bytes"
}

for name in Ada Ben Cy Di; do
    printf '[person %s]\nname = %s\nstage = young_adult\n' "$name" "$name"
done >"$work/four.ini"
measure_pace ./porchlight ${BASELINE:+"$BASELINE"}
found reference 900 132
age reference day1320 1188
age day1320 day13200 11880
measure_launch reference day1320 day13200
measure_play
measure_keys
measure_company

found large 9000 132
probe "${resume[@]}" '!3' '~2000' =large -- "${game[@]}" play large
row 'memory with 9,000 residents' "$(median large 5) KiB"

if command -v valgrind >/dev/null; then
    row 'instructions a day, from day 132' "$(instructions reference)"
    row 'the same from day 1,320' "$(instructions day1320)"
    row 'the same from day 132, with 9,000 residents' "$(instructions large)"
    row 'instructions an edition, from day 132' "$(instructions reference editor_print)"
    row 'the same from day 1,320' "$(instructions day1320 editor_print)"
else
    echo 'Install valgrind to count instructions.'
fi
