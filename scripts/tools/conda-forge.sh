# Sourced. `from_conda_forge PREFIX PACKAGE...` installs packages in a new environment.
from_conda_forge() {
  if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
    echo "These come from conda-forge: ${*:2}. Install micromamba, then try again." >&2
    exit 1
  fi
  "$conda" create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}
export -f from_conda_forge
