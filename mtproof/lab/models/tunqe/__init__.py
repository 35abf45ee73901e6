"""TUNQE: a pretrained Transformer and a Bi-LSTM that predict a sentence's HTER."""
