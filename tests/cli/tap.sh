# shellcheck shell=sh
# What the command's tests share. Each script runs in a folder of its own.

PATH=${top_builddir:?}:$PATH
scratch=$(mktemp -d) || exit
count=0 failures=0
trap 'rm -rf "$scratch"; echo "1..$count"' EXIT
cd "$scratch" || exit

# check NAME STATUS TEXT COMMAND...
# The command must end with that status, and each line of the text must be in what it prints.
check() {
    name=$1 status=$2 text=$3
    shift 3
    "$@" >output 2>&1
    actual=$?
    absent=$(printf '%s\n' "$text" | while IFS= read -r line; do
        [ -z "$line" ] || grep -qF -- "$line" output || printf '%s\n' "$line"
    done)
    count=$((count + 1))
    if [ "$actual" = "$status" ] && [ -z "$absent" ]; then
        echo "ok $count - $name"
    else
        echo "not ok $count - $name"
        failures=$((failures + 1))
        printf 'status %s, expected %s\nabsent: %s\n' "$actual" "$status" "$absent" |
            cat - output | sed 's/^/# /'
    fi
}

# has PROGRAM: counts a skipped test if it is not installed.
has() {
    command -v "$1" >/dev/null && return
    count=$((count + 1))
    echo "ok $count # SKIP there is no $1"
    return 1
}
