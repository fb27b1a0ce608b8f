# shellcheck shell=bash
# Completion for lanewise, which knows its own options: see `lanewise --complete`.

_lanewise() {
    # shellcheck disable=SC2034 # bash-completion sets them all
    local cur prev words cword answer command=$1 i
    _init_completion -n =: || return
    __expand_tilde_by_ref command
    mapfile -t answer < <("$command" --complete "${words[@]:1:cword-1}" "$cur" 2>/dev/null)
    case ${answer[0]-} in
    program*)
        # Bash itself splits words at = and :, so the program is looked for again.
        for ((i = 1; i < COMP_CWORD; i++)); do
            [[ ${COMP_WORDS[i]} == "${words[${answer[0]#* }]}" ]] && break
        done
        _command_offset "$i"
        ;;
    files) cur=${cur#--*=} _filedir ;;
    folders) cur=${cur#--*=} _filedir -d ;;
    words)
        COMPREPLY=("${answer[@]:1}")
        COMPREPLY=("${COMPREPLY[@]%%$'\t'*}")
        __ltrim_colon_completions "${cur#--*=}"
        ;;
    esac
} && complete -F _lanewise lanewise
