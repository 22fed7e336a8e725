# The rules of samples/: a file there is run, refused, or plainly not a case.

validate_folders() {
    for folder in samples/* samples/.[!.]* samples/..?*; do
        ignorable "$folder" && continue
        listed "${folder#*/}" "$BINARIES" ||
            die "$folder matches no binary crate of the workspace; check members in Cargo.toml"
    done
}

# validate_samples PROBLEM
validate_samples() {
    [ -d "samples/$1" ] ||
        die "the sample folder samples/$1 is missing; if $1 is a helper, move it to its crate's examples/"
    files=0
    for file in "samples/$1"/* "samples/$1"/.[!.]* "samples/$1"/..?*; do
        selected "$file" || continue
        validate_file "$file"
        files=$((files + 1))
    done
    [ "$files" -gt 0 ] || die "the sample folder samples/$1 has no cases"
}

validate_file() {
    case $1 in
    *.in) [ -e "${1%.in}.out" ] || die "$1 has no answer ${1%.in}.out" ;;
    *.out) [ -e "${1%.out}.in" ] || die "$1 has no input ${1%.out}.in" ;;
    *) die "$1 would be skipped: a case is ${1%/*}/NAME.in with NAME.out" ;;
    esac
    if [ ! -f "$1" ] || [ ! -r "$1" ]; then
        die "$1 is not a readable file"
    fi
    case $1 in
    *.out) is_text "$1" || die "$1 is UTF-16 or binary: save it as UTF-8" ;;
    esac
}

# Notes, and what editors and file managers leave, which cannot be meant as cases.
ignorable() {
    [ -e "$1" ] || [ -L "$1" ] || return 0 # A pattern that matched nothing.
    case ${1##*/} in
    __MACOSX) true ;;
    ._* | .\#*) [ ! -d "$1" ] && ! in_real_pair "$1" ;;
    *.in | *.out) false ;;
    *.md | *~ | \#*\# | .*.sw? | .git*) [ ! -d "$1" ] ;;
    .DS_Store | .directory | Thumbs.db | [Dd]esktop.ini | *Zone.Identifier) [ ! -d "$1" ] ;;
    *) false ;;
    esac
}

# A user's own case may be named like macOS's ._NAME, which is binary, or Emacs's .#NAME, which is
# a dangling link. It must not be skipped with them.
in_real_pair() {
    stem=${1%.*}
    case $1 in
    *.in | *.out) [ -f "$stem.in" ] && [ -f "$stem.out" ] || return ;;
    *) return 1 ;;
    esac
    { [ -s "$stem.in" ] || [ -s "$stem.out" ]; } && is_text "$stem.out"
}

# No UTF-16 byte order mark, no NUL, and no \037, which stands for NUL in the comparison.
# The lines are joined, so that ^ is the start of the file.
NOT_TEXT=$(printf '^\377\376|^\376\377|\037')
is_text() {
    ! tr '\000\n' '\037 ' <"$1" 2>/dev/null | grep -qE "$NOT_TEXT"
}
