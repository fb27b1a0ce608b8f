# Completion for lanewise, which knows its own options: see `lanewise --complete`.

function __lanewise_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l option (string match -r -- '^--[^=]+=' "$typed"; or echo)
    set -l value (string replace -r -- '^--[^=]+=' '' "$typed")
    set -l answer ($words[1] --complete $words[2..] "$typed" 2>/dev/null)
    switch "$answer[1]"
        case 'program *'
            set -l first (math (string split ' ' $answer[1])[2] + 1)
            complete -C (string join -- ' ' (string escape -- $words[$first..]) "$typed")
        case files
            printf '%s\n' $option(__fish_complete_path "$value")
        case folders
            printf '%s\n' $option(__fish_complete_directories "$value")
        case words
            printf '%s\n' $option$answer[2..]
    end
end

complete -c lanewise -f -a '(__lanewise_complete)'
