#!/usr/bin/env bash
# The installed programs work from an empty folder and a new home: all that they need is compiled in.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/usr" >/dev/null
cd "$scratch"
program() { env -i HOME="$scratch/home" LANG=C.UTF-8 QT_QPA_PLATFORM=offscreen "$@"; }

[[ $(program usr/bin/echospire simulate --runs 1000 --json | jq '.wins + .losses') == 1000 ]]
[[ -f home/.local/share/echospire/echospire.db ]]
for name in echospire-game echospire-designer "echospire-server --port 0"; do
  status=0
  program timeout 3 usr/bin/$name >log 2>&1 || status=$?
  # 124 is the time limit: it was still running.
  [[ $status == 124 ]] || { cat log; echo "$name ended with status $status"; exit 1; }
done

desktop-file-validate usr/share/applications/*.desktop
appstreamcli validate --no-net usr/share/metainfo/*.xml
zgrep -qF 'echospire telemetry report' usr/share/man/man1/echospire.1.gz
source usr/share/bash-completion/completions/echospire
completes() {
  COMP_WORDS=("${@:2}") COMP_CWORD=$(($# - 2))
  _echospire "usr/bin/$2"
  [[ ${COMPREPLY[*]} == "$1" ]]
}
completes "send share simulate status" echospire telemetry s
completes greedy echospire simulate --policy g
completes --replay echospire-game --r
