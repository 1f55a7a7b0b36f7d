# Completion for chaoslab. It asks the program for every verb, flag, source, key and channel.
# The helpers share the variables of _chaoslab: cur, program, verb, source and help.
# shellcheck shell=bash

_chaoslab_ask() { CHAOSLAB_LANGUAGE=en "$program" "$@" 2>/dev/null; }

# A word as the shell would pass it, without running anything that it holds.
_chaoslab_unquote() {
    local word
    word=$(xargs printf %s <<<"$1" 2>/dev/null)
    [[ $1 == \~/* ]] && word=$HOME${word:1}
    printf %s "$word"
}

# The rows under a heading of the help or of `describe`.
_chaoslab_rows() { sed -n "/^$1/,/^\$/{/^$1/d;/./p;}"; }
_chaoslab_ids() { _chaoslab_rows "$1" | awk '{ print $1 }'; }
_chaoslab_described() { _chaoslab_ask describe "$source" | _chaoslab_ids "$1  "; }

# "--flag VALUE  What it does", for a flag given by either name.
_chaoslab_flag_row() {
    _chaoslab_rows Flags <<<"$help" |
        awk -v flag="$1" '{ short = $1; sub(/^ *(-., )?/, "") } $1 == flag || short == flag ","'
}

_chaoslab_choices_of_key() {
    _chaoslab_ask describe "$source" | _chaoslab_rows 'KEY  ' | awk -v key="$1" '$1 == key' |
        sed -n -e 's/.* a choice .*: //p' -e 's/.*  \(on, off\)  .*/\1/p' | tr -s ', ' '\n'
}

# Offers the lines of its input, each followed by $2, for what comes after the last of the characters $1.
_chaoslab_offer() {
    local typed=$cur word
    [[ $1 ]] && typed=${cur##*["$1"]}
    while read -r word; do
        [[ $word && $word == "$typed"* ]] && COMPREPLY+=("${cur%"$typed"}$word${2-}")
    done
}

_chaoslab_measures() {
    local kinds=${1##*  }
    if [[ ${cur##*,} == *:* ]]; then
        _chaoslab_offer : < <(_chaoslab_described CHANNEL)
    else
        _chaoslab_offer , < <(tr -s ', ' '\n' <<<"${kinds%%, or *}")
        _chaoslab_offer , : < <(tr -s ', ' '\n' <<<"${kinds#*:CHANNEL }")
    fi
}

# The name that the help gives to a flag's value says what may stand there.
_chaoslab_value() {
    local row=$1 name
    read -r _ name _ <<<"$row"
    case $name in
    *\|*) _chaoslab_offer '' <<<"${name//|/$'\n'}" ;;
    KEY=* | CHANNEL=*)
        if [[ $cur != *=* ]]; then
            _chaoslab_offer '' = < <(_chaoslab_described "${name%%=*}")
        elif [[ $name == KEY=V* ]]; then
            _chaoslab_offer '=,' < <(_chaoslab_choices_of_key "${cur%%=*}")
        fi
        ;;
    KEY,*) _chaoslab_offer , < <(_chaoslab_described KEY) ;;
    A | A,*) _chaoslab_offer , < <(_chaoslab_described CHANNEL) ;;
    M\[*) _chaoslab_measures "$row" ;;
    METHOD) _chaoslab_offer '' < <(_chaoslab_choices_of_key method) ;;
    THEME | PLACE | PART,*) _chaoslab_offer , < <(sed 's/ (.*//; s/.*: //' <<<"$row" | tr -s ', ' '\n') ;;
    VIEW | VIEW,*)
        if [[ ${cur##*,} == *:* ]]; then
            _chaoslab_offer : < <(echo t && _chaoslab_described CHANNEL)
        else
            _chaoslab_offer , < <(printf '%s\n' scene window && _chaoslab_described CHART)
            _chaoslab_offer , : < <(_chaoslab_described CHANNEL)
        fi
        ;;
    FILE) _filedir ;;
    esac
}

_chaoslab_argument() {
    local position=$1 usage
    usage=$(_chaoslab_rows Usage <<<"$help" | head -n 1)
    if [[ $usage == *SOURCE* ]] && ((position == 0)); then
        _chaoslab_offer '' < <(_chaoslab_ask list | awk '{ print $1 }')
        if [[ $usage == *'[SOURCE] '*DATA* ]]; then _filedir; else _filedir '@(chaoslab|eqs|ode|png)'; fi
    elif [[ $usage == *FILE* ]] && ((position == 0)); then
        _filedir '@(chaoslab|png)'
    elif [[ $usage == *DATA* ]] && ((position <= 1)); then
        _filedir
    fi
}

_chaoslab() {
    # shellcheck disable=SC2034 # _init_completion sets prev too
    local cur prev words cword
    _init_completion -n =: || return
    local program verbs verb='' help source='' position=0 row='' i=1
    program=$(_chaoslab_unquote "$1")
    help=$(_chaoslab_ask --help)
    verbs=$(_chaoslab_ids Verbs <<<"$help")
    if ((cword > 1)) && grep -qxF -e "${words[1]}" <<<"$verbs"; then
        verb=${words[i++]}
        help=$(_chaoslab_ask "$verb" --help)
    fi

    # Afterwards `row` is that of a flag which still waits for its value.
    for (( ; i < cword; i++)); do
        if [[ $row ]]; then
            row=''
        elif [[ ${words[i]} == -* ]]; then
            row=$(_chaoslab_flag_row "${words[i]}" | grep '^[^ ]* [^ ]')
        elif ((position++ == 0)); then
            source=$(_chaoslab_unquote "${words[i]}")
        fi
    done
    if [[ ! $row && $cur == --*=* ]]; then
        row=$(_chaoslab_flag_row "${cur%%=*}")
        cur=${cur#*=}
    fi

    if [[ $row ]]; then
        _chaoslab_value "$row"
    elif [[ $cur == -* ]]; then
        _chaoslab_offer '' < <(_chaoslab_rows Flags <<<"$help" | sed 's/^ *\(-., \)\{0,1\}//; s/ .*//')
    else
        ((cword == 1)) && _chaoslab_offer '' <<<"$verbs"
        _chaoslab_argument "$position"
    fi

    # Bash replaces only what follows the last = or :.
    local breaks=${COMP_WORDBREAKS//[^=:]/}
    [[ $breaks && $cur == *["$breaks"]* ]] && COMPREPLY=("${COMPREPLY[@]#"${cur%"${cur##*["$breaks"]}"}"}")
    [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *[=:] ]] && compopt -o nospace
    return 0
}

complete -F _chaoslab chaoslab
