#!/usr/bin/env bash
# Installs the real servers and programs that the tests and benchmarks use, on Debian or Ubuntu.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || command -v initdb >/dev/null || missing+=(postgresql)
command -v chromium >/dev/null || missing+=(chromium)
command -v ip >/dev/null || missing+=(iproute2)
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
for program in git kcat openssl sqlite3 zstd; do
  command -v "$program" >/dev/null || missing+=("$program")
done

if [ ${#missing[@]} -gt 0 ]; then
  if ! command -v apt-get >/dev/null; then
    echo "Install these, then try again: ${missing[*]}" >&2
    exit 1
  fi
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq "${missing[@]}" >/dev/null
fi

if [ ! -x .tools/bin/act ]; then
  if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
    echo 'act, actionlint and Node 24 come from conda-forge. Install micromamba, then try again.' >&2
    exit 1
  fi
  "$conda" create --quiet --yes --prefix "$PWD/.tools" --override-channels --channel conda-forge act actionlint nodejs=24
fi

if [ ! -x .tools/httpbin/bin/flask ]; then
  # The real path, since the environment's programs name their interpreter by it.
  python3 -m venv "$(cd .tools && pwd -P)/httpbin"
  .tools/httpbin/bin/pip install --quiet --disable-pip-version-check httpbin==0.10.2
fi
