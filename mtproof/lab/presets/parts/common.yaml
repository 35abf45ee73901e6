# What all benchmarks share, so that they pretrain each direction once.
# A section here replaces the same section of params.yaml.

held_out:
  - wmt18-en-zh-dev
  - wmt18-zh-en-dev
  - wmt19-en-zh
  - wmt19-zh-en
  - wmt19-qe-dev
  - wmt19-qe-test
  - mlqe-v1-en-zh-dev
  - mlqe-v1-en-zh-test
  - mlqe-v2-en-de-dev
  - mlqe-v2-en-de-test
  - mlqe-v2-en-zh-dev
  - mlqe-v2-en-zh-test
  - mlqe-v2-et-en-dev
  - mlqe-v2-et-en-test
  - mlqe-v2-ne-en-dev
  - mlqe-v2-ne-en-test
  - mlqe-v2-ro-en-dev
  - mlqe-v2-ro-en-test
  - mlqe-v2-ru-en-dev
  - mlqe-v2-ru-en-test
  - mlqe-v2-si-en-dev
  - mlqe-v2-si-en-test

tagger: {}
systems: {train: [], dev: {}, test: {}, own: {}, metrics: [bleu, nist], cleaning: {}}
redecoder: {}
guard: {}

bpe:
  merges: 5000
  min_count: 2

pretrain:
  transformer:
    engine: mtproof
    network:
      encoder_layers: 2
      decoder_layers: 2
      width: 128
      feed_forward: 512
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
      learning_rate: 0.003
      betas: [0.9, 0.98]
      epsilon: 1.0e-9
      weight_decay: 0.05
      schedule: linear
      warmup_updates: 500
      min_learning_rate: 1.0e-9
      clip_norm: 1.0
      batch_tokens: 2048
      max_epochs: 7
      checks_per_epoch: 1
      patience: 5
      average: 0.995
      mixed_precision: true
