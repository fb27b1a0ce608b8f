#compdef lanewise
# Completion for lanewise, which knows its own options: see `lanewise --complete`.

local -a answer=("${(@f)$(${(Q)~words[1]} --complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)}")
if [[ $answer[1] == program* ]]; then
    shift ${answer[1]#* } words
    (( CURRENT -= ${answer[1]#* } ))
    _normal
    return
fi
compset -P 1 '--[^=]##='
case $answer[1] in
files) _files ;;
folders) _files -/ ;;
words)
    answer=("${(@)${(@)answer[2,-1]//:/\\:}/$'\t'/:}")
    _describe lanewise answer
    ;;
esac
