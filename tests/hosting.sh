#!/usr/bin/env bash
# Given the game, serves it from a private sshd on loopback: plays, drops the link, and comes
# back; then two players share a town, and try its limits.
set -euo pipefail
game=$(realpath "$1")
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
cd "$work"

# await COMMAND...: until it succeeds, for at most ten seconds.
await() {
    for _ in $(seq 100); do
        "$@" && return
        sleep 0.1
    done
    echo "hosting: gave up waiting for: $*" >&2
    tail log >&2
    return 1
}
has() { grep -qs -- "$1" "$2"; }
settled() { has 'Server listening' log || has 'Cannot bind' log; }

ssh-keygen -q -t ed25519 -N '' -f host
ssh-keygen -q -t ed25519 -N '' -f player
echo "restrict,pty,command=\"$game --hosted --dir $work/saves\" $(cat player.pub)" >authorized_keys
for name in ada ben; do
    ssh-keygen -q -t ed25519 -N '' -f "$name"
    echo "restrict,pty,command=\"$game --hosted --player $name --dir $work/of-$name" \
        "--commons $work/commons\" $(cat "$name.pub")" >>authorized_keys
done
echo "porchlight $(cat host.pub)" >known_hosts
[ "$(id -u)" -ne 0 ] || mkdir -p /run/sshd
for port in $(shuf -i 20000-30000 -n 5); do
    rm -f log
    /usr/sbin/sshd -D -f /dev/null -E "$work/log" -h "$work/host" -p "$port" \
        -o ListenAddress=127.0.0.1 -o PidFile=none -o StrictModes=no -o UsePAM=no \
        -o PasswordAuthentication=no -o AuthorizedKeysFile="$work/authorized_keys" \
        -o SetEnv="XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work" &
    server=$!
    await settled
    has 'Cannot bind' log || break
done
options=(-F none -p "$port" -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes
    -o HostKeyAlias=porchlight -o UserKnownHostsFile=known_hosts 127.0.0.1)
ssh=(ssh -i player "${options[@]}")

mkdir saves
printf '[settings screen]\npause = never\n' >saves/config.ini
mkfifo keys
exec 3<>keys
connect() {
    : >screen
    TERM=xterm-256color "${ssh[0]}" -tt "${ssh[@]:1}" <keys >screen 2>&1 &
    client=$!
    await has ' help\| play' screen
    if ! has ' help' screen; then
        printf '\r' >&3
        await has ' help' screen
    fi
}
has_second_day() { "${ssh[@]}" -n log | grep 'Monday, day 2' >/dev/null; }

"${ssh[@]}" -n new home --seed 4 --population 40 >/dev/null
connect
printf ':wait 23h\r' >&3
await has Mon screen
kill -KILL "$client"
wait "$client" 2>/dev/null || :
await has_second_day

connect
has 'MONDAY MORNING' screen
has 07:00 screen
printf n >&3
await has 'Monday, day 2' screen
kill "$client"

if "${ssh[@]}" -n "log; touch $work/made" 2>refusal || [ -e made ]; then
    echo 'hosting: a command reached a shell' >&2
    exit 1
fi
has 'the commands here are' refusal
"${ssh[@]}" -n play 2>refusal || :
has 'ssh -t' refusal
echo 'hosting: played, dropped, came back and read the paper'

as() { ssh -i "$1" "${options[@]}" "${@:2}"; }
order() { printf '%s\n' "${@:2}" | as "$1" run elm --script -; }
watch_ben() { TERM=xterm ssh -tt -i ada "${options[@]}" watch elm ben <keys >&2; }
head_of() { as "$1" -n show elm | sed -n '2s/ .*//p'; }

# refused CAUSE COMMAND...
refused() {
    if "${@:2}" >/dev/null 2>refusal || ! has "$1" refusal; then
        echo "hosting: not refused for '$1': ${*:2}" >&2
        cat refusal >&2
        exit 1
    fi
}

as ada -n new elm --shared --seed 4 --population 60 --difficulty gentle >/dev/null
as ben -n lobby >page
has 'elm.*15' page
as ben -n join elm >/dev/null
hers=$(head_of ada)
his=$(head_of ben)

order ada "note $hers $his Swordfish" "lend $hers 200 $his"
loan=$(as ben -n options elm | sed -n 's/^\(settle #[0-9]* 1\) .*Take the money.*/\1/p')
refused 'not waiting' order ada "$loan"
order ben "$loan"
order ada goodnight >page
has ben page
order ben goodnight
for name in ada ben; do
    as "$name" -n log elm | tr '\n' ' ' >page
    has 'Monday, day 2.*[$]200' page
    if has Swordfish page; then
        echo 'hosting: the paper printed a private note' >&2
        exit 1
    fi
done

refused 'nobody called' order ada "name $his Thief"
refused wizard order ada "effect $hers earn 5"
refused 'not allowed' as ada -n why elm 1 --wizard
refused 'not one of the commands' as ada -n dump elm
refused 'not yours' as ada -n show elm --player ben
refused 'your own household' as ada -n export elm - "$his"
refused 'export GAME -' as ada -n export elm commons/elm.save
refused 'not letting anyone watch' watch_ben
refused founder as ben -n remove elm ada
refused U+001B order ada "note $hers $his $(printf '\033')[2J"
refused 'room for 140' order ada "notice $hers $(printf 'x%.0s' {1..141})"
refused '256' as ben new elder --shared --household - < <(yes '# padding' | head -c 300000)

as ada -n export elm - >family.ini
as ada -n give elm >/dev/null
as ben -n new oak --shared --population 20 --household ada >/dev/null
as ada join oak --household - <family.ini >/dev/null

# Of three at once, one is ben's second town.
for name in ash fir yew; do
    as ben -n new "$name" --shared --population 20 >"founded-$name" 2>&1 &
    founders+=($!)
done
wait "${founders[@]}" || :
[ "$(grep -l population founded-* | wc -l)" -eq 1 ]
refused '240 commands' as ben run elm --script - < <(yes 'watchers off' | head -500)

for copy in $(seq $((20 - $(find commons -name '*.save' | wc -l)))); do
    cp commons/oak.save "commons/copy$copy.save"
done
refused 20 as ada -n new larch --shared --population 20
echo 'hosting: two players shared a town, and kept to its limits'
