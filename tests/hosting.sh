#!/usr/bin/env bash
# Given the game, serves it from a private sshd on loopback: plays, drops the link, and comes back.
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
ssh=(ssh -F none -p "$port" -i player -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes
    -o HostKeyAlias=porchlight -o UserKnownHostsFile=known_hosts 127.0.0.1)

mkdir saves
printf '[settings screen]\npause = never\n' >saves/config.ini
mkfifo keys
exec 3<>keys
connect() {
    : >screen
    TERM=xterm-256color "${ssh[0]}" -tt "${ssh[@]:1}" <keys >screen 2>&1 &
    client=$!
    await has ' help' screen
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
has 'Mon 07:00' screen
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
