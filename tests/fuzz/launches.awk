# Makes a seed of each launch of a kernel file, in the folder `out`: the file's name, and then the
# comments that bear on that launch.
BEGIN { launches = 0 }

match($0, /(\/\/|;)@.*/) {
    text = substr($0, RSTART)
    launches += text ~ /@ *launch/
    lines[++count] = (RSTART > 1 ? "code " : "") text
    owners[count] = launches
    next
}

match($0, /\/\* *[A-Za-z_0-9]+ *\*\/|\/\/ *[A-Za-z_0-9]+$/) {
    lines[++count] = substr($0, RSTART, RLENGTH)
}

END {
    name = FILENAME
    sub(/.*\//, "", name)
    for (launch = launches > 0; count && launch <= launches; launch++) {
        seed = out "/" name "-" launch
        print name >seed
        for (i = 1; i <= count; i++)
            if (!owners[i] || owners[i] == launch)
                print lines[i] >seed
        close(seed)
    }
}
