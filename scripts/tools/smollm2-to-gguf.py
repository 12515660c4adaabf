"""Writes SmolLM2 as GGUF with llama.cpp's own `gguf` package. Its full converter would need PyTorch."""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from safetensors import deserialize

source, target = map(Path, sys.argv[1:])
config = json.loads((source / "config.json").read_text())
layers, heads, kv_heads = (config[f"num_{key}"] for key in ("hidden_layers", "attention_heads", "key_value_heads"))

writer = gguf.GGUFWriter(target, "llama")
writer.add_block_count(layers)
writer.add_head_count(heads)
writer.add_head_count_kv(kv_heads)
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
writer.add_rope_freq_base(config["rope_theta"])

tokenizer = json.loads((source / "tokenizer.json").read_text())
ids = tokenizer["model"]["vocab"]
special = {token["content"] for token in tokenizer["added_tokens"]}
tokens = sorted(ids, key=ids.get)
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
rotated_heads = {"q_proj": heads, "k_proj": kv_heads}
for name, tensor in sorted(deserialize((source / "model.safetensors").read_bytes())):
    assert tensor["dtype"] == "BF16", f"{name} is {tensor['dtype']}"
    weights = gguf.dequantize(np.frombuffer(tensor["data"], np.uint8), gguf.GGMLQuantizationType.BF16)
    weights = weights.reshape(tensor["shape"])
    # Transformers rotates the two halves of a head against each other, and llama.cpp each pair of neighbours.
    if count := rotated_heads.get(name.split(".")[-2]):
        weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
    kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
    writer.add_tensor(names.get_name(name, [".weight"]), gguf.quantize(weights, kind), raw_dtype=kind)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
