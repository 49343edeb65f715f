"""Turns a BERT or RoBERTa checkpoint into a CTranslate2 model with 8-bit weights.

CTranslate2's own converter needs PyTorch, so its specification is filled from the arrays here.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from ctranslate2.specs import common_spec
from safetensors.numpy import load_file

Weights = dict[str, np.ndarray]

# The layers above the encoder, by architecture. A pooler is a dense layer with tanh on token 0.
_HEADS = {
    "BertForSequenceClassification": {"pooler": "pooler.dense", "output": "classifier"},
    "RobertaForSequenceClassification": {
        "pooler": "classifier.dense",
        "output": "classifier.out_proj",
    },
    "RobertaForQuestionAnswering": {"output": "qa_outputs"},
}


def convert(checkpoint: Path, target: Path) -> None:
    """Writes the encoder, its head and its tokenizer into the empty folder `target`."""
    config = json.loads((checkpoint / "config.json").read_bytes())
    weights = {
        name.removeprefix(f"{config['model_type']}."): array
        for name, array in load_file(checkpoint / "model.safetensors").items()
    }
    model = specs.TransformerEncoderModelSpec(_encoder(config, weights))
    # The model is given token ids, so its vocabulary only has to be of the right size.
    model.register_vocabulary([str(token) for token in range(config["vocab_size"])])
    model.config.unk_token = model.config.bos_token = model.config.eos_token = "0"
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(target))
    head = {
        f"{layer}.{part}": weights[f"{name}.{part}"]
        for layer, name in _HEADS[config["architectures"][0]].items()
        for part in ("weight", "bias")
    }
    np.savez(target / "head.npz", allow_pickle=False, **head)
    shutil.copyfile(checkpoint / "tokenizer.json", target / "tokenizer.json")


def _encoder(config: dict[str, Any], weights: Weights) -> Any:
    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    # RoBERTa numbers its positions from just after the padding token's id.
    first = config["pad_token_id"] + 1 if config["model_type"] == "roberta" else 0
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"][first:]
    _fill_norm(encoder.layernorm_embedding, weights, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        name, attention = f"encoder.layer.{number}", layer.self_attention
        projections = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        _fill_linear(attention.linear[0], weights, *projections)
        _fill_linear(attention.linear[1], weights, f"{name}.attention.output.dense")
        _fill_norm(attention.layer_norm, weights, f"{name}.attention.output.LayerNorm")
        _fill_linear(layer.ffn.linear_0, weights, f"{name}.intermediate.dense")
        _fill_linear(layer.ffn.linear_1, weights, f"{name}.output.dense")
        _fill_norm(layer.ffn.layer_norm, weights, f"{name}.output.LayerNorm")
    return encoder


def _fill_linear(layer: Any, weights: Weights, *names: str) -> None:
    layer.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
    layer.bias = np.concatenate([weights[f"{name}.bias"] for name in names])


def _fill_norm(layer: Any, weights: Weights, name: str) -> None:
    layer.gamma, layer.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
