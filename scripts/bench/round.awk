# Reads hyperfine's CSV for two commands. Prints the ratio of their mean CPU times, then each in ms.
# Version 1 has the columns `user` and `system`, and version 2 `time_cpu_mean`, all in seconds.

BEGIN { FS = "," }

NR == 1 {
    for (i = 1; i <= NF; i++) column[$i] = i
    next
}

"time_cpu_mean" in column { ms[NR - 1] = 1000 * $(column["time_cpu_mean"]) }

("user" in column) && ("system" in column) {
    ms[NR - 1] = 1000 * ($(column["user"]) + $(column["system"]))
}

END {
    if (!(ms[1] > 0 && ms[2] > 0)) exit 1
    print ms[1] / ms[2], ms[1], ms[2]
}
