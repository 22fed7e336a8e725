# Prints an elections input of `cases` cases with `n` candidates each. With mixed=1 a value has
# one to nine digits, each width equally likely; `gap` replaces the space and `end` the newline.

# The Park-Miller generator: exact in floating point, so every awk makes the same input.
function below(limit) {
    seed = seed * 48271 % 2147483647
    return int(seed / 2147483647 * limit)
}

function value(  least, zeros) {
    if (!mixed) return below(1000000001)
    least = 1
    for (zeros = below(9); zeros > 0; zeros--) least *= 10 # Not every awk has ^.
    return least + below(9 * least)
}

BEGIN {
    seed = 1978
    if (gap == "") gap = " "
    if (end == "") end = "\n"
    printf "%d%s", cases, end
    while (cases--) {
        printf "%d%s%d%s", n, gap, value(), end
        for (i = 1; i <= n; i++) printf "%d%s", value(), (i < n ? gap : end)
    }
}
