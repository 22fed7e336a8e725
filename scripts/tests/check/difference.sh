#!/bin/sh
# check.sh: a report shows the place that differs, letters as text, and invisible bytes as escapes.
# shellcheck disable=SC2119 # `check` is meant to run without arguments.
. scripts/tests/support/workspace.sh

# pair NAME ANSWER OUTPUT: both may hold printf's %b escapes.
pair() { sample "$1" "printf %b '$3'" "$2"; }

# shows LINE...: the report has each of these lines, whole.
shows() {
    for line; do assert "the line: $line" grep -qxF -e "  $line" "$tmp/log"; done
}

# repeat COUNT TEXT
repeat() { printf "%0$1d" 0 | sed "s/0/$2/g"; }

pair ending 'Победил Иванову' 'Победил Иванова'
check
expect 1
cat >"$tmp/report" <<'END'
WA  samples/puppet/ending.in
  first difference: line 1, position 2: expected "Иванову", found "Иванова"
  --- expected
  +++ actual
  @@ line 1, column 15: expected "\xd1\x83", found "\xd0\xb0"
  -Победил Иванову
  +Победил Иванова
  input: printf %b 'Победил Иванова'
earliest failure: samples/puppet/ending.in
0 passed, 1 failed
END
assert "the whole report" cmp -s "$tmp/report" "$tmp/log"

no_samples
pair word 'НЕТ' 'ДА'
pair look-alike 'A' 'А'
pair scripts 'ª é 東 𠮷 1' 'ª é 東 𠮷 2'
pair accent 'e' 'e\0314\0201'
pair missing '1\nЯ' '1'
pair half 'ю' '\0321x'
pair backslash '1\t2' '1\\t2'
pair typed '1\\t2' '1\t2'
pair emoji '😀' '😁'
pair return 'a\rb\fc\vd 1' 'a\rb\fc\vd 2'
check
expect 1 '0 passed, 10 failed'
shows '@@ line 1, column 1: expected "\xd0\x9d", found "\xd0\x94"' '-НЕТ' '+ДА'
shows '@@ line 1, column 1: expected "A", found "\xd0\x90"' '-A' '+А'
shows '@@ line 1, column 9' '-ª é 東 𠮷 1' '+ª é 東 𠮷 2'
shows '@@ line 1, column 2: expected end of line, found "\xcc\x81"'
shows '@@ line 2, column 1: expected "\xd0\xaf", found end of output'
shows '@@ line 1, column 1: expected "\xd1\x8e", found "\xd1"' '+\xd1x'
shows '@@ line 1, column 2: expected "\t", found "\"'
shows '@@ line 1, column 2: expected "\", found "\t"'
shows '@@ line 1, column 1: expected "\xf0\x9f\x98\x80", found "\xf0\x9f\x98\x81"'
shows 'first difference: line 1, position 2: expected "1", found "2"'

# The column counts characters, and an invalid byte as one. A long line is counted in pieces.
no_samples
row=$(repeat 1000 .)
pair maze "$row\n$row\n$row" "$row\n$row\n$(repeat 666 .)#$(repeat 333 .)"
pair short "$(repeat 60 .)" "$(repeat 59 .)"
pair long "$(repeat 60 .)" "$(repeat 61 .)"
pair letter "$(repeat 22 я)ж" "$(repeat 22 я)з"
pair mixed "$(repeat 700 aя東𠮷)xy1" "$(repeat 700 aя東𠮷)xy2"
pair invalid '\0200\0200\0321я\0346\02351' '\0200\0200\0321я\0346\02352'
pair word '100 200 300' '100 200'
pair blank '1\n2\n3\n\n5' '1\n2\n3'
check
expect 1 '0 passed, 8 failed' 'first difference: line 3, position 1: '
shows '@@ line 3, column 667' '@@ line 1, column 60' '@@ line 1, column 61'
shows '@@ line 1, column 23: expected "\xd0\xb6", found "\xd0\xb7"'
shows '@@ line 1, column 2803' '@@ line 1, column 7' '@@ line 1, column 9'
shows '@@ line 4, column 1' '@@ line 5, column 1'

# Past the end of the shorter line, the column is that of the next character that is not a space.
no_samples
pair longer '#' '#   #'
pair shorter '\n#   #' '\n#'
pair extra '1\n2' '1\n2\n    junk'
pair lacking '1\n2\n3\n    junk' '1\n2\n3'
pair letters 'я' 'я     я'
pair tab '#' '#  \t #'
pair within '# #' '#     #'
check
expect 1 '0 passed, 7 failed' 'line 1, position 2: expected end of line, found "  #"'
shows '@@ line 1, column 5' '@@ line 2, column 5' '@@ line 3, column 5' '@@ line 4, column 5'
shows '@@ line 1, column 7' '@@ line 1, column 4' '@@ line 1, column 3'

# A long line keeps 30 bytes before the difference and 70 in all, and a long word 20 and 30.
# Both grow to whole characters.
no_samples
tabs=$(repeat 24 '1\\t')
pair tabs "${tabs}2" "${tabs}3"
pair letters "$(repeat 41 a)b" "$(repeat 41 a)c"
pair edge "$(repeat 29 x)Ы" "$(repeat 29 x)Ь"
pair wide "$(repeat 40 東)北$(repeat 40 東)" "$(repeat 40 東)南$(repeat 40 東)"
pair far "$(repeat 40 東)1" "$(repeat 40 東)2"
check
expect 1 "expected \"...$(repeat 20 a)b\", found \"...$(repeat 20 a)c\"" \
    "expected \"$(repeat 29 x)Ы\", found \"$(repeat 29 x)Ь\"" \
    "expected \"...$(repeat 7 東)1\", found \"...$(repeat 7 東)2\""
shows "-${tabs}2" "+${tabs}3"
shows "-...$(repeat 10 東)北$(repeat 13 東)..." "+...$(repeat 10 東)南$(repeat 13 東)..."
shows "input: printf %b '$(repeat 30 東)..."

# In order: controls; no-break spaces; a soft hyphen; zero-width characters; a line separator; a
# change of direction; wide and blank fillers; a variation selector; a BOM; a tag. Then what is
# not UTF-8: a lone byte, three overlong forms, a surrogate, and a code past U+10FFFF.
no_samples
set -- 1b 7f 'c2 9b' 'c2 a0' 'e2 80 af' 'c2 ad' 'e2 80 8b' 'e2 80 8d' 'e2 81 a0' 'e2 80 a8' \
    'e2 80 ae' 'e3 80 80' 'e3 85 a4' 'ef b8 8f' 'ef bb bf' 'f3 a0 81 81' \
    ff 'c0 af' 'e0 80 af' 'f0 80 80 af' 'ed a0 80' 'f4 90 80 80'
for bytes; do
    octal=$(for byte in $bytes; do printf '\\0%o' "0x$byte"; done)
    sample "$bytes" "echo 'я$(printf %b "$octal")' >line; cat line; cat line >&2" 'я'
done
check
expect 1 "0 passed, $# failed"
for bytes; do
    escaped=$(printf ' %s' "$bytes" | sed 's/ /\\x/g')
    shows "+я$escaped" "stderr: я$escaped"
    expect 1 "found \"я$escaped\"" "input: echo 'я$escaped'"
done

# A long message is cut between characters.
no_samples
sample message "echo $(repeat 50 𠮷) >&2; exit 1" ''
check
shows "stderr: $(repeat 19 𠮷)...$(repeat 19 𠮷)"
finish
