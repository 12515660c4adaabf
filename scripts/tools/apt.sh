# from_apt PACKAGE...
from_apt() {
  if ! command -v apt-get >/dev/null; then
    echo "Install these, then try again: $*" >&2
    exit 1
  fi
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq "$@" >/dev/null
}
