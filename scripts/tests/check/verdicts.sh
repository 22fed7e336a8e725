#!/bin/sh
# check.sh: the comparison rule, and where it says that two outputs differ.
# shellcheck disable=SC2119 # `check` is meant to run without arguments.
. scripts/tests/support/workspace.sh

# What editors add is ignored, on either side.
count=0
for form in '\0357\0273\02771 2\n3\n' '1 2\r\n3\r\n' '1 2  \n3 \r\n' '1 2\n3' '1 2\n3\n\n \r\n'; do
    count=$((count + 1))
    sample "answer$count" "printf '1 2\n3\n'" "$form"
    sample "output$count" "printf %b '$form'" '1 2\n3\n'
done
sample indented "printf '  *  \n ***\n'" '  *\n *** \n'
sample stderr 'echo 1; echo noise >&2' '1\n'
check
expect 0 '12 passed, 0 failed'

# What one case leaves in its working folder cannot help the next.
no_samples
sample 1 ': >note' ''
sample 2 'if [ -e note ]; then echo 1; fi' '1\n'
sample 3 'echo * .[!.]*' '* .[!.]*\n'
check
expect 1 'WA  samples/puppet/2.in' '2 passed, 1 failed'

# wrong ANSWER OUTPUT DIFFERENCE
wrong() {
    no_samples
    sample case "printf %b '$2'" "$1"
    check
    expect 1 'WA  samples/puppet/case.in' "first difference: $3" '0 passed, 1 failed'
}
spacing() { wrong "$@" && expect 1 'only whitespace differs'; }
content() { wrong "$@" && assert "more than whitespace differs" not said whitespace; }
content '11 2\n' '1 12\n' 'line 1, position 1: expected "11", found "1"'
content '1\n' '1.0\n' 'line 1, position 1: expected "1", found "1.0"'
content '1\n2 3\n' '1\n2 3 4\n' 'line 2, position 3: expected end of line, found "4"'
content '1\n2\n' '1\n' 'line 2, position 1: expected "2", found end of output'
content '1 2\n1 2\n' '1 2\n' 'line 2, position 1: expected "1", found end of output'
content '  *\n ***\n' '  #\n wrong\n' 'line 1, position 1: expected "*", found "#"'
content '5\n' '5\n junk\n' 'line 2, position 1: expected end of output, found "junk"'
content '' '0' 'line 1, position 1: expected end of output, found "0"'
content '1\n' '1\0000junk\n' 'line 1, position 1: expected "1", found "1\0junk"'
content '1\n2\n' '1\n\0357\0273\02772\n' 'line 2, position 1: expected "2", found "\xef\xbb\xbf2"'
spacing '1 2\n' '1\n2\n' 'line 1, position 2: expected "2", found end of line'
spacing '1 2\n' '1  2\n' 'line 1, position 2: expected "2", found " 2"'
spacing '1\n' ' 1\n' 'line 1, position 1: expected "1", found " 1"'
spacing '1\n' '1\t\n' 'line 1, position 1: expected "1", found "1\t"'
spacing '1\n' '1\r' 'line 1, position 1: expected "1", found "1\r"'
spacing '1\n2\n' '1\n\n2\n' 'line 2, position 1: expected "2", found end of line'

no_samples
sample wide "awk 'BEGIN { while (n++ < 200000) printf \"%d \", (n == 150000 ? 7 : n) }'" ''
awk 'BEGIN { while (n++ < 200000) printf "%d ", n }' >samples/puppet/wide.out
sample tall "awk 'BEGIN { while (n++ < 100000) print n }'" '0\n'
check
expect 1 'line 1, position 150000: expected "150000", found "7"' ' 149999 7 150001 ' '(more lines differ)'
assert "the report is bounded" awk 'length > 180 || NR > 40 { exit 1 }' "$tmp/log"
finish
