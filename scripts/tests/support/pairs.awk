# Writes `pairs` pairs of one-line files, N.want and N.got, in `folder`. The two lines of a pair
# differ in one character.

# Park and Miller's generator, since rand() differs between awks.
function random(limit) {
    seed = seed * 16807 % 2147483647
    return seed % limit
}

function text(count,    result) {
    while (count-- > 0) result = result alphabet[1 + random(variety)]
    return result
}

BEGIN {
    seed = 1
    size = split("a,А,\t,東,\001,а,𠮷,\302\240, ,\377,\342\200\213,\r,\320,.,\\,\260,北", alphabet, ",")
    for (pair = 1; pair <= pairs; pair++) {
        variety = 1 + random(size)
        before = text(random(90))
        after = text(random(40)) "z"
        first = random(size)
        second = (first + 1 + random(size - 1)) % size
        print before alphabet[1 + first] after >(file = folder "/" pair ".want")
        close(file)
        print before alphabet[1 + second] after >(file = folder "/" pair ".got")
        close(file)
    }
}
