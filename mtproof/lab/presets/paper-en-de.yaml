# Mosyagin and Logacheva's six taggers, with fastText's vectors, trained until dev stops improving.
pair: en-de

text: {normalize: true, lowercase: false}

parallel: {train: [], dev: []}
pretrain: {}
tunqe: {}

qe:
  train: [wmt19-qe-train]
  dev: [wmt19-qe-dev]
  test: [wmt19-qe-test]

word_vectors:
  source: fasttext/cc.en.300.vec.gz
  target: fasttext/cc.de.300.vec.gz

bert_features:
  mbert:
    name: google-bert/bert-base-multilingual-cased
    layers: 12

tagger:
  rnn:
    encoder: rnn
    bert: null
    decoding: viterbi
    training: {optimizer: adadelta, learning_rate: 1.0, batch_segments: 10, max_updates: null, patience: 10}
  rnn-baseline:
    encoder: rnn
    baseline: {}
    bert: null
    decoding: viterbi
    training: {optimizer: adadelta, learning_rate: 0.3, batch_segments: 10, max_updates: null, patience: 10}
  rnn-bert:
    encoder: rnn
    bert: mbert
    decoding: viterbi
    training: {optimizer: adadelta, learning_rate: 0.1, batch_segments: 10, max_updates: null, patience: 10}
  rnn-baseline-bert:
    encoder: rnn
    baseline: {}
    bert: mbert
    gaps: {}
    decoding: viterbi
    training: {optimizer: adadelta, learning_rate: 0.1, batch_segments: 10, max_updates: null, patience: 10}
  transformer:
    encoder: transformer
    bert: null
    decoding: viterbi
    training: {optimizer: adadelta, learning_rate: 1.0, batch_segments: 10, max_updates: null, patience: 10}
  transformer-baseline-bert:
    encoder: transformer
    baseline: {}
    bert: mbert
    gaps: {}
    decoding: viterbi
    training: {optimizer: adadelta, learning_rate: 0.1, batch_segments: 10, max_updates: null, patience: 10}
