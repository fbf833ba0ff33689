# shellcheck shell=bash
# Completion for mazegrade. Where no word fits, bash offers files.
_mazegrade() {
  local command="" words="" typed=${COMP_WORDS[COMP_CWORD]}
  if ((COMP_CWORD > 1)); then command=${COMP_WORDS[1]}; fi
  case $command:${COMP_WORDS[COMP_CWORD - 1]}:$typed in
    # BRANCHES
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _mazegrade mazegrade
