# shellcheck shell=bash
# Commands, topics and options all come from --help, so they cannot fall out of step.

_spielbaum_words() {
  local program=${COMP_WORDS[0]} typed=$1 before=$2 help
  if [[ $program != *-cli ]]; then
    [[ $before == --lang ]] && echo de en
    [[ $typed == -* ]] && echo --lang --version --help
  elif ((COMP_CWORD == 1)); then
    "$program" --lang en --help | sed -nE 's/^  ([a-z]+).*/\1/p'
  elif [[ $typed != -* && ${COMP_WORDS[1]} != check ]] &&
    [[ $COMP_CWORD == 2 || (${COMP_WORDS[1]} == sheet && $before != -*) ]]; then
    "$program" --lang en --help | sed -n 's/^Topics://p'
  else
    help=$("$program" --lang en "${COMP_WORDS[@]:1:COMP_CWORD > 2 ? 2 : 1}" --help 2>/dev/null)
    if [[ $typed == -* ]]; then
      grep -oE -- '^ +(-., )?--[a-z-]+' <<<"$help" | grep -oE -- '--[a-z-]+'
    elif [[ $before =~ ^--[a-z-]+$ ]]; then
      sed -nE "s/^ +$before=([^ ]+\|[^ ]+).*/\1/p" <<<"$help" | tr '|' ' '
    fi
  fi
}

_spielbaum() {
  local typed=$2 before=$3
  # Bash breaks --cut=strict into three words.
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
  mapfile -t COMPREPLY < <(compgen -W "$(_spielbaum_words "$typed" "$before")" -- "$typed")
}

complete -o default -F _spielbaum spielbaum spielbaum-cli
