#!/usr/bin/env bash
# MySQL from conda-forge and MariaDB from the system, each with an empty data folder that the tests copy.
set -euo pipefail
home=$(cd .tools && pwd -P)/mysql
PATH=$PATH:/usr/sbin

[ -x "$home/bin/mysqld" ] || from_conda_forge "$home" mysql-server=9

if ! command -v mariadbd >/dev/null || ! command -v mariadb >/dev/null; then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  # These packages displace the system's MySQL, which only a throwaway runner can spare.
  [ -n "${CI:-}" ] || careful=--no-remove
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq ${careful:-} mariadb-server-core mariadb-client-core >/dev/null
fi

empty_data() {
  [ ! -d "$home/empty-$1" ] || return 0
  rm -rf "$home/incoming"
  "${@:2}" --user="$(id -un)" --datadir="$home/incoming" >"$home/$1.log" 2>&1 || { cat "$home/$1.log" >&2 && exit 1; }
  mv "$home/incoming" "$home/empty-$1"
}
empty_data mysql "$home/bin/mysqld" --no-defaults --initialize-insecure --innodb-redo-log-capacity=32M
empty_data mariadb mariadb-install-db --no-defaults --auth-root-authentication-method=normal --skip-test-db --innodb-log-file-size=8M
