# shellcheck shell=bash
# The licences of the crates that are linked into the binaries on this system.

# Prints a "crate<TAB>description" line for each crate, then a "file<TAB>path" line for each of
# the licence files that it ships.
list_licence_files() {
    local host folders name version details folder
    host=$(rustc --print host-tuple)
    folders=$(cargo metadata --locked --format-version 1 --filter-platform "$host" |
        grep -o '"manifest_path":"[^"]*"' | cut -d'"' -f4 | sed 's|\\\\|/|g; s|/Cargo.toml$||')
    cargo tree --locked --color never --edges normal,no-proc-macro --prefix none --format '{p} [{l}] {r}' |
        sed '1d; s/ (\*)$//' | LC_ALL=C sort -u |
        while read -r name version details; do
            folder=$(grep -F "/$name-${version#v}" <<<"$folders" | grep -e "-${version#v}\$") ||
                die "The source of $name $version was not found."
            printf 'crate\t%s\n' "$name $version $details"
            find "$folder" -type f ! -name '*.rs' \( -ipath "*/$name-${version#v}/licen[cs]es/*" -o \
                -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \) |
                LC_ALL=C sort | awk '{ print "file\t" $0 }'
        done
}

# Prints the list of crates, then each distinct licence text once.
crate_licences() {
    cat <<'TEXT'
Ronda is built with the Rust standard library (MIT OR Apache-2.0) and the crates below.
Each is listed with its licence, where to get its source, and the numbers of its licence texts,
which follow the list. A crate that ships no text is under the standard text of its licence.
TEXT
    list_licence_files | LC_ALL=C awk -F'\t' '
        $1 == "crate" { printf "\n%s", $2 }
        $1 == "file" {
            text = ""
            while ((getline line < $2) > 0) { sub(/\r$/, "", line); text = text line "\n" }
            close($2)
            if (!(text in number)) { number[text] = ++count; texts[count] = text }
            printf " #%d", number[text]
        }
        END { for (n = 1; n <= count; n++) { printf "\n\n======== #%d ========\n\n", n; print texts[n] } }'
}
