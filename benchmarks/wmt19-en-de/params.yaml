pair: en-de

text:
  normalize: true
  lowercase: false

parallel:
  train: []
  dev: []

pretrain: {}

qe:
  train: [wmt19-qe-train]
  dev: [wmt19-qe-dev]
  test: [wmt19-qe-test]

tunqe: {}

bert_features:
  mbert:
    name: google-bert/bert-base-multilingual-cased
    layers: 12
    mixed_precision: true

tagger: {}
