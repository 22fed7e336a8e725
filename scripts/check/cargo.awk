# Reads cargo's JSON. Prints the string `key` of the workspace, of the binary target named `binary`,
# or of every binary target if `binary` is empty. For the key `places`, see print_places.
# The escapes that remain are for printf's %b.

# With backslashes and quotes in octal, every quote that is left opens or closes a string.
{
    gsub(/\\\\/, "\\0134")
    gsub(/\\"/, "\\0042")
}

key == "workspace_root" || key == "target_directory" {
    print string($0, key)
    next
}

# A target's kind comes before its other fields, and a crate's manifest after its last target.
{
    for (i = split($0, targets, /"kind":\["bin"\]/); i > 1; i--) {
        name = string(targets[i], "name")
        manifest = string(targets[i], "manifest_path")
        if (manifest) crate = parent(manifest)
        if (key == "places") print_places(name, crate, string(targets[i], "src_path"))
        else if (binary == "" || binary == name) print string(targets[i], key)
    }
}

# Prints "NAME PATH" for a binary's crate, its source, and each folder between the two.
function print_places(name, crate, path) {
    print name, crate
    print name, path
    if (index(path, "/../")) return
    while (index(path = parent(path), crate "/") == 1) print name, path
}

function parent(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

function string(json, field,    at) {
    at = index(json, "\"" field "\":\"")
    if (!at) return ""
    json = substr(json, at + length(field) + 4)
    return substr(json, 1, index(json, "\"") - 1)
}
