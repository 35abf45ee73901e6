"""A stand-in for a pretrained encoder."""

from mtproof.corpus.segment import read_segments


def write_tiny_bert(project, folder, width=16):
    """With random weights, and a vocabulary of the sample's words."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    segments = read_segments(project / "work/labelled/train.jsonl")
    words = {part for x in segments for part in (*x.source.lower().split(), *x.mt)} - {" "}
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(words)]
    torch.manual_seed(0)
    sizes = {"hidden_size": width, "intermediate_size": width, "num_attention_heads": 2}
    shape = BertConfig(
        vocab_size=len(vocabulary), **sizes, num_hidden_layers=3, max_position_embeddings=64
    )
    BertModel(shape).save_pretrained(folder)
    BertTokenizer({word: i for i, word in enumerate(vocabulary)}).save_pretrained(folder)
    return folder
