# Completes the commands and options of EchoSpire's programs, from what their --help lists.
_echospire() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local line=("$1") help commands word words
  # shellcheck disable=SC2016
  local listed='/^[A-Z]/ { on = /^Subcommands:/ } on && /^  [a-z]/ { print $1 }'
  help=$("$1" --help 2>/dev/null)
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if awk "$listed" <<<"$help" | grep -qxF -- "$word"; then
      line+=("$word")
      help=$("${line[@]}" --help 2>/dev/null)
    fi
  done
  commands=$(awk "$listed" <<<"$help")
  if [[ $current == -* ]]; then
    words="--db $(grep -oE '^  -[-a-z]+(, ?-[-a-z]+)*' <<<"$help" | grep -oE -- '--[-a-z]+')"
  elif [[ $previous == --* ]] && word=$(grep -E -- "^  $previous [A-Z<]" <<<"$help"); then
    # The option's values, where they are listed; otherwise the shell offers files.
    words=$(sed -n 's/^[^{]*{\([^}]*\)}.*/\1/p' <<<"$word" | tr , ' ')
  elif [[ $previous != --db ]]; then
    words=$commands
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current" | sort -u)
}
complete -o default -F _echospire echospire echospire-game echospire-designer echospire-server
