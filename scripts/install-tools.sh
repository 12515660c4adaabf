#!/usr/bin/env bash
# Installs the real servers and programs that the tests and benchmarks use, on Debian or Ubuntu.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || command -v initdb >/dev/null || missing+=(postgresql)
command -v chromium >/dev/null || missing+=(chromium)
command -v javac >/dev/null || missing+=(default-jdk-headless)
command -v mvn >/dev/null || missing+=(maven)
command -v ip >/dev/null || missing+=(iproute2)
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
for program in curl git kcat openssl sqlite3 zstd; do
  command -v "$program" >/dev/null || missing+=("$program")
done

source scripts/tools/apt.sh
[ ${#missing[@]} -eq 0 ] || from_apt "${missing[@]}"

source scripts/tools/conda-forge.sh

[ -x .tools/bin/act ] || from_conda_forge "$PWD/.tools" act actionlint nodejs=24
[ -x .tools/gh/bin/gh ] || from_conda_forge "$(cd .tools && pwd -P)/gh" gh=2.102

if [ ! -x .tools/httpbin/bin/flask ]; then
  # The real path, since the environment's programs name their interpreter by it.
  python3 -m venv "$(cd .tools && pwd -P)/httpbin"
  .tools/httpbin/bin/pip install --quiet --disable-pip-version-check httpbin==0.10.2
fi

if [ ! -x .tools/pypi/bin/twine ]; then
  python3 -m venv "$(cd .tools && pwd -P)/pypi"
  .tools/pypi/bin/pip install --quiet --disable-pip-version-check twine==7.0.0 'pypiserver[passlib]==2.4.3'
fi

# Apart from node_modules, where they would stand in for the developer's own pnpm and Yarn.
if [ ! -d .tools/package-managers/node_modules/yarn ]; then
  npm install --silent --no-audit --no-fund --prefix "$(cd .tools && pwd -P)/package-managers" \
    pnpm@12.31.0 pnpm-10@npm:pnpm@10.34.11 yarn@1.22.22 @yarnpkg/cli-dist@4.19.0
fi

bash scripts/tools/grpc.sh
bash scripts/tools/kafka.sh
bash scripts/tools/registry.sh
bash scripts/tools/mysql.sh
