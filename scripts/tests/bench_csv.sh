#!/bin/sh
# The benchmark takes CPU time from hyperfine's CSV by column name, or refuses the file.
. scripts/tests/support/assert.sh

round() { printf '%s\n' "$@" | awk -f scripts/bench/round.awk; }

run round command,mean,stddev,median,user,system,min,max a,9,9,9,0.003,0.001,9,9 b,9,9,9,0.012,0.004,9,9
expect 0 '0.25 4 16'
run round command,time_cpu_unit,time_cpu_mean,time_cpu_stddev a,s,0.002,9 b,s,0.010,9
expect 0 '0.2 2 10'
run round command,time_wall_clock_unit,time_wall_clock_mean,x,y,z a,s,1,1,1,1 b,s,2,2,2,2
expect 1
run round command,user a,1 b,2
expect 1
run round command,user,system a,1,1
expect 1
finish
