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

# All but the last have the paper's loss, optimiser and rates. The -paper models also have its
# decoding. The -long ones add the 20 epochs of its authors' code, and the -code ones its networks.
# The -longer one is the -code RNN for 50 epochs.
tagger:
  rnn:
    encoder: rnn
    bert: null
    decoding: threshold
    training: {learning_rate: 1.0, max_epochs: 8, checks_per_epoch: 2, patience: 2, mixed_precision: true}
  rnn-baseline:
    encoder: rnn
    baseline: {}
    bert: null
    decoding: threshold
    training: {learning_rate: 0.3, max_epochs: 8, checks_per_epoch: 2, patience: 2, mixed_precision: true}
  rnn-bert:
    encoder: rnn
    bert: mbert
    decoding: threshold
    training: {learning_rate: 0.1, max_epochs: 8, checks_per_epoch: 2, patience: 2, mixed_precision: true}
  rnn-baseline-bert:
    encoder: rnn
    baseline: {}
    bert: mbert
    gaps: {}
    decoding: threshold
    training: {learning_rate: 0.1, max_epochs: 8, checks_per_epoch: 2, patience: 2, mixed_precision: true}
  transformer:
    encoder: transformer
    bert: null
    decoding: threshold
    training: {learning_rate: 1.0, max_epochs: 8, checks_per_epoch: 2, patience: 2, mixed_precision: true}
  rnn-baseline-bert-paper:
    encoder: rnn
    baseline: {}
    bert: mbert
    gaps: {}
    decoding: viterbi
    training: {learning_rate: 0.1, max_epochs: 8, checks_per_epoch: 2, patience: 5, mixed_precision: true}
  transformer-baseline-bert-paper:
    encoder: transformer
    baseline: {}
    bert: mbert
    gaps: {}
    decoding: viterbi
    training: {learning_rate: 0.1, max_epochs: 8, checks_per_epoch: 2, patience: 5, mixed_precision: true}
  rnn-baseline-bert-long:
    encoder: rnn
    baseline: {}
    bert: mbert
    gaps: {}
    decoding: viterbi
    training: {learning_rate: 0.1, max_epochs: 20, patience: 20, mixed_precision: true}
  transformer-baseline-bert-long:
    encoder: transformer
    baseline: {}
    bert: mbert
    gaps: {}
    decoding: viterbi
    training: {learning_rate: 0.1, max_epochs: 20, patience: 20, mixed_precision: true}
  rnn-baseline-bert-code:
    encoder: rnn
    baseline: {}
    bert: mbert
    gaps: {shared_encoder: true}
    attention: scaled
    hidden: 150
    decoding: viterbi
    training: {learning_rate: 0.1, max_epochs: 20, patience: 20, mixed_precision: true}
  rnn-baseline-bert-longer:
    encoder: rnn
    baseline: {}
    bert: mbert
    gaps: {shared_encoder: true}
    attention: scaled
    hidden: 150
    decoding: viterbi
    training: {learning_rate: 0.1, max_epochs: 50, patience: 50, mixed_precision: true}
  transformer-baseline-bert-code:
    encoder: transformer
    baseline: {}
    bert: mbert
    gaps: {shared_encoder: true}
    attention: scaled
    layers: 2
    decoding: viterbi
    training: {learning_rate: 0.1, max_epochs: 20, patience: 20, mixed_precision: true}
  transformer-baseline-bert:
    encoder: transformer
    baseline: {}
    bert: mbert
    gaps: {}
    decoding: threshold
    dropout: 0.3
    loss: marginals
    encoder_rate_scale: 0.2
    baseline_rate_scale: 3.0
    crf_rate_scale: 30.0
    training:
      optimizer: adam
      learning_rate: 0.0003
      schedule: linear
      warmup_updates: 100
      clip_norm: 5.0
      batch_segments: 32
      max_epochs: 3
      average: 0.99
      mixed_precision: true

multitask:
  multitask:
    start: ready-hter
    damaged_share: 0.0
    post_edit_share: 0.0
    synthetic_rounds: 1
    training:
      learning_rate: 0.0001
      epsilon: 1.0e-6
      schedule: linear
      warmup_updates: 30
      clip_norm: 1.0
      batch_tokens: 1024
      max_epochs: 1
      average: 0.99
      mixed_precision: true

memory:
  memory: {}

stack:
  stacked:
    members: [multitask, memory]
