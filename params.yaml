# Every setting of the pipeline. docs/params.md explains each one.

pair: en-zh

# Corpora, named as in data/corpora.yaml, whose sentences no stage may train on.
# The dev and test sets below are held out without being listed here.
held_out: []

text:
  normalize: true
  lowercase: true

parallel:
  train: [sample-parallel]
  dev: [sample-parallel-dev]
  # Corpora to keep out of pretraining, besides those of qe.train and of dev and test.
  exclude: []
  cleaning:
    max_words: 100
    max_length_ratio: 2.5
    drop_duplicates: true

bpe:
  merges: 500
  min_count: 1
  # Of the sample's 56 words a language, so that a few are split. For real text, write null.
  max_words: 52

pretrain:
  transformer:
    engine: mtproof
    network:
      encoder_layers: 2
      decoder_layers: 2
      width: 64
      feed_forward: 128
      heads: 4
      dropout: 0.0
      pre_norm: true
      tie_output: true
      max_pieces: 256
    label_smoothing: 0.1
    half_weights: false
    training:
      seed: 1
      optimizer: adam
      learning_rate: 0.004
      betas: [0.9, 0.98]
      epsilon: 1.0e-9
      weight_decay: 0.0
      schedule: inverse_sqrt
      warmup_updates: 100
      min_learning_rate: 1.0e-9
      clip_norm: null
      batch_tokens: 512
      max_epochs: 8
      checks_per_epoch: 1
      patience: 3
      average: 0.0
      mixed_precision: false

# fairseq Transformers to use in place of pretraining.
imported: {}

translate:
  beam: 5
  engine: torch

qe:
  train: [sample-train]
  dev: [sample-dev]
  test: [sample-test]
  cleaning:
    max_words: 200
    max_length_ratio: null
    drop_duplicates: true

align:
  iterations: 5
  tension: 2.0
  null_probability: 0.08
  max_pairs: 200000

label:
  hter_unit: word
  ignore_typography: false

linear:
  linear:
    inverse_regularization: 0.3
    min_count: 1

tunqe:
  tunqe-sep:
    transformer: transformer
    joint: false
    hidden: 64
    dropout: 0.1
    bert: null
    tag_weight: 1.0
    tag_share: 0.8
    surprise: true
    training:
      seed: 1
      optimizer: adam
      learning_rate: 0.003
      schedule: linear
      warmup_updates: 20
      batch_tokens: 512
      max_epochs: 6
      patience: 3
  tunqe:
    transformer: transformer
    joint: true
    hidden: 64
    dropout: 0.1
    bert: null
    tag_weight: 1.0
    tag_share: 0.8
    surprise: true
    transformer_dropout: 0.0
    transformer_rate_scale: 0.02
    training:
      seed: 1
      optimizer: adam
      learning_rate: 0.003
      schedule: linear
      warmup_updates: 20
      batch_tokens: 512
      max_epochs: 6
      patience: 3

# Empty, because its encoder is a download. `multitask: {multitask: {}}` trains one.
multitask: {}

# Models of the kind that ships as `ready`.
meaning: {}

# Further language pairs for multitask models, each with train, dev and test as in qe.
more_pairs: {}

word_vectors:
  source: null
  target: null

bert_features: {}

tagger:
  rnn-baseline:
    encoder: rnn
    baseline: {min_occurs: 4}
    bert: null
    gaps: {hidden: 16}
    decoding: threshold
    width: 32
    hidden: 32
    training:
      optimizer: adam
      learning_rate: 0.01
      batch_segments: 25
      max_epochs: 3
  transformer-baseline:
    encoder: transformer
    baseline: {min_occurs: 4}
    bert: null
    gaps: {feed_forward: 32}
    decoding: threshold
    width: 32
    layers: 1
    feed_forward: 64
    training:
      optimizer: adam
      learning_rate: 0.01
      batch_segments: 25
      max_epochs: 3

systems:
  train: [sample-train]
  dev: {sample: sample-dev}
  test: {sample: sample-test}
  own: {ours: transformer}
  metrics: [bleu, nist]
  cleaning:
    max_words: 200
    max_length_ratio: null
    drop_duplicates: true

redecoder:
  transredecoder:
    transformer: transformer
    from_pretrained: true
    decoder_layers: 2
    dropout: 0.0
    right_neighbours: 2
    whole_word_share: 0.5
    training:
      learning_rate: 0.004
      schedule: linear
      warmup_updates: 30
      batch_tokens: 512
      max_epochs: 4

guard:
  guarded:
    redecoder: transredecoder
    proposals: {}
    lexicon: {}
    metric: bleu
    edit_cost: 0.1
    max_loss: 0.05
    hidden: 64
    training:
      learning_rate: 0.005
      weight_decay: 0.0
      average: 0.0
      schedule: linear
      warmup_updates: 20
      batch_tokens: 256
      max_epochs: 4

# `memory: {memory: {}}` trains a tagger on counts of what post-editors did.
memory: {}

# Two models as one, as in `stack: {stacked: {members: [multitask, memory]}}`.
stack: {}

# Models from elsewhere to measure beside these, as in {ready-hter: ready-hter}.
saved_models: {}

calibration: {}

evaluate:
  splits: [dev, test]
