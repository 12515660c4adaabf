#!/usr/bin/env bash
# Installs llama.cpp and a small chat model, and runs the bundle's agents against them. Arguments go to jest.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools/conda-forge.sh
mkdir -p .tools
tools=$(cd .tools && pwd -P)

[ -x "$tools/llama/bin/llama-server" ] || from_conda_forge "$tools/llama" 'llama.cpp=9222=cpu*'

if [ ! -f "$tools/smollm2/model.gguf" ]; then
  python3 -m venv "$tools/gguf"
  "$tools/gguf/bin/pip" install --quiet --disable-pip-version-check gguf==0.19.0 huggingface_hub==2.9.0 safetensors==0.8.0
  "$tools/gguf/bin/hf" download HuggingFaceTB/SmolLM2-135M-Instruct \
    config.json model.safetensors tokenizer.json tokenizer_config.json --local-dir "$tools/smollm2"
  "$tools/gguf/bin/python" scripts/tools/smollm2-to-gguf.py "$tools/smollm2" "$tools/smollm2/partial.gguf"
  mv "$tools/smollm2/partial.gguf" "$tools/smollm2/model.gguf"
fi

npm run --silent jest -- --verbose "$@" --testMatch '**/__tests__/real-model/*.real.ts'
