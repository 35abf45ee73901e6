# news-en-zh's re-decoder from all the parallel text, from a third of it and from a ninth.
# Less text has smaller batches, so that it still has enough updates.
pair: en-zh

parallel:
  train: [un, flores, newsdev2017, newstest2020-en-zh, newstest2020-zh-en, news-commentary, tico19, tatoeba, coursera]
  dev: [wmt18-en-zh-dev]
  exclude: [wmt17-zh-en, wmt18-zh-en-train]

qe: {train: [], dev: [], test: []}
linear: {}
tunqe: {}

systems:
  train: []
  dev: {WMT18: wmt18-en-zh-dev-strong}
  test: {}
  own: {}
  metrics: [bleu]
  cleaning: {}

evaluate:
  splits: [dev]

pretrain:
  transformer: &transformer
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
    training: &pretraining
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
  transformer-30k:
    <<: *transformer
    max_pairs: 30000
    training: {<<: *pretraining, batch_tokens: 1024}
  transformer-10k:
    <<: *transformer
    max_pairs: 10000
    training: {<<: *pretraining, batch_tokens: 512}

redecoder:
  transredecoder: &redecoder
    transformer: transformer
    from_pretrained: true
    decoder_layers: 2
    dropout: 0.0
    right_neighbours: 2
    whole_word_share: 0.5
    training: &redecoding
      learning_rate: 0.002
      weight_decay: 0.05
      schedule: linear
      warmup_updates: 100
      clip_norm: 1.0
      batch_tokens: 2048
      max_epochs: 2
      checks_per_epoch: 2
      average: 0.99
      mixed_precision: true
  transredecoder-30k:
    <<: *redecoder
    transformer: transformer-30k
    max_pairs: 30000
    training: {<<: *redecoding, batch_tokens: 1024}
  transredecoder-10k:
    <<: *redecoder
    transformer: transformer-10k
    max_pairs: 10000
    training: {<<: *redecoding, batch_tokens: 512}
