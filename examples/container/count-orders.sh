set -eu
printf '%s pending' "$(grep -c ',PENDING$' orders.csv)"
