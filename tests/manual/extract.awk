# Takes the examples out of a page of the manual, into the working directory. Each is named for its
# line in the page, as N.command, N.input and N.shown.
#
#   console   "$ " starts a command, and "(lanewise) " a line of its input. The other lines are what
#             it prints, but that "..." stands for any lines.
#   diff      fixes the kernel file above it, whose launch then has no findings.
#   any other is a file, if its first or second line is a comment that names one. One with
#             "//@ expect" in it is a kernel file, which must pass.

function start(command) {
    example = sprintf("%04d", NR)
    print command >(example ".command")
    printf "" >(example ".input")
    printf "" >(example ".shown")
}

function write_fix(    i, line, file) {
    file = NR ".cl"
    for (i = 1; i <= lines; i++) {
        line = source[i]
        sub(/ *\/\/@ *expect .*/, "", line)
        printf "%s", (line in replacement ? replacement[line] : line "\n") >file
    }
    print "//@ expect no findings" >file
    start("lanewise test " file)
}

function write_source(    i, file, is_test) {
    for (i = 1; i <= lines; i++)
        is_test += source[i] ~ /\/\/@ *expect /
    file = is_test ? NR ".cl" : ""
    for (i = 1; i <= 2; i++)
        if (split(source[i], words) == 2 && words[1] ~ /^(#|\/\/)$/ && words[2] ~ /^[a-z]+\.[a-z]+$/)
            file = words[2]
    for (i = 1; file && i <= lines; i++)
        print source[i] >file
    if (is_test)
        start("lanewise test " file)
}

/^```./ {
    kind = substr($0, 4)
    split("", replacement)
    if (kind != "diff") {
        lines = 0
        split("", source)
    }
    next
}
/^```$/ {
    if (kind == "diff")
        write_fix()
    else
        write_source()
    kind = ""
}
kind == "console" {
    if (goes_on)
        print >(example ".command")
    else if (is_command = /^\$ /)
        start(substr($0, 3))
    else
        print >(example ".shown")
    goes_on = is_command && /\\$/
    if (sub(/^\(lanewise\) /, ""))
        print >(example ".input")
}
kind == "diff" && /^-/ { replacement[old = substr($0, 2)] = "" }
kind == "diff" && /^\+/ { replacement[old] = replacement[old] substr($0, 2) "\n" }
kind && kind != "console" && kind != "diff" { source[++lines] = $0 }
