# Reads cargo's JSON. Prints the string `key` of the workspace, of the binary target named `binary`,
# or of every binary target if `binary` is empty. The escapes that remain are for printf's %b.

function string(json, name,    at) {
    at = index(json, "\"" name "\":\"")
    if (!at) return ""
    json = substr(json, at + length(name) + 4)
    return substr(json, 1, index(json, "\"") - 1)
}

# With backslashes and quotes in octal, every quote that is left opens or closes a string.
{
    gsub(/\\\\/, "\\0134")
    gsub(/\\"/, "\\0042")
}

key ~ /_directory$/ {
    print string($0, key)
    next
}

# A target's kind comes before its other fields.
{
    count = split($0, targets, /"kind":\["bin"\]/)
    for (i = 2; i <= count; i++) {
        if (binary == "" || binary == string(targets[i], "name")) print string(targets[i], key)
    }
}
