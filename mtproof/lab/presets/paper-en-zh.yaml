# Section 3.1 of Chen et al. Where it is silent, Transformer-base is as Vaswani et al. trained it.
pair: en-zh

parallel:
  train: [cwmt-casia2015, cwmt-casict2011, cwmt-casict2015, cwmt-datum2015, cwmt-datum2017, cwmt-neu2017]
  dev: [wmt18-en-zh-dev]
  exclude: [wmt17-zh-en, wmt18-zh-en-train]

bpe:
  merges: 32000
  min_count: 1
  max_words: 500000

# The paper translates and re-decodes with 9 million pairs, and starts TUNQE from 6 million.
pretrain:
  transformer:
    engine: mtproof
    max_pairs: null
    network:
      encoder_layers: 6
      decoder_layers: 6
      width: 512
      feed_forward: 2048
      heads: 8
      dropout: 0.1
      pre_norm: false
      tie_output: true
      max_pieces: 256
    label_smoothing: 0.1
    training:
      optimizer: adam
      learning_rate: 0.0007
      min_learning_rate: 1.0e-9
      betas: [0.9, 0.98]
      epsilon: 1.0e-9
      schedule: inverse_sqrt
      warmup_updates: 4000
      batch_tokens: 25000
      pass_tokens: 4096
      max_updates: 100000
      checks_per_epoch: 4
      patience: 10
      mixed_precision: true
  transformer-6m:
    engine: mtproof
    max_pairs: 6000000
    network:
      encoder_layers: 6
      decoder_layers: 6
      width: 512
      feed_forward: 2048
      heads: 8
      dropout: 0.1
      pre_norm: false
      tie_output: true
      max_pieces: 256
    label_smoothing: 0.1
    training:
      optimizer: adam
      learning_rate: 0.0007
      min_learning_rate: 1.0e-9
      betas: [0.9, 0.98]
      epsilon: 1.0e-9
      schedule: inverse_sqrt
      warmup_updates: 4000
      batch_tokens: 25000
      pass_tokens: 4096
      max_updates: 100000
      checks_per_epoch: 4
      patience: 10
      mixed_precision: true

translate: {beam: 5, engine: auto}

qe:
  train: [ccmt-en-zh-train]
  dev: [ccmt-en-zh-dev]
  test: []

# For a corpus without HTER of its own. CCMT counts Chinese in characters.
label:
  hter_unit: char
  ignore_typography: false

tunqe:
  tunqe-sep:
    transformer: transformer-6m
    joint: false
    bert: null
    training:
      optimizer: sgd
      learning_rate: 0.05
      schedule: constant
      warmup_updates: 0
      batch_tokens: 512
      max_updates: null
  tunqe:
    transformer: transformer-6m
    joint: true
    bert: null
    training:
      optimizer: sgd
      learning_rate: 0.05
      schedule: constant
      warmup_updates: 0
      batch_tokens: 512
      max_updates: null
  tunqe-bert:
    transformer: transformer-6m
    joint: true
    bert: {}
    training:
      optimizer: sgd
      learning_rate: 0.05
      schedule: constant
      warmup_updates: 0
      batch_tokens: 512
      max_updates: null

systems:
  train: []
  dev: {}
  test: {KSAI: wmt19-en-zh-ksai, Baidu: wmt19-en-zh-baidu}
  own: {ours: transformer}
  metrics: [bleu, nist]
  cleaning: {}

redecoder:
  transredecoder:
    transformer: transformer
    from_pretrained: false
    decoder_layers: 1
    training:
      optimizer: adam
      learning_rate: 0.0003
      min_learning_rate: 1.0e-9
      betas: [0.9, 0.98]
      epsilon: 1.0e-9
      schedule: inverse_sqrt
      warmup_updates: 4000
      batch_tokens: 25000
      pass_tokens: 4096
      max_updates: 100000
      checks_per_epoch: 4
      patience: 10
      mixed_precision: true
