pair: en-zh

parallel:
  train: [un, flores, newsdev2017, newstest2020-en-zh, newstest2020-zh-en, news-commentary, tico19, tatoeba, coursera]
  dev: [wmt18-en-zh-dev]
  exclude: [wmt17-zh-en, wmt18-zh-en-train]

qe:
  train: [mlqe-v1-en-zh-train]
  dev: [mlqe-v1-en-zh-dev]
  test: [mlqe-v1-en-zh-test]

tunqe:
  # Ours, with a tag head.
  tunqe-tags-sep:
    transformer: transformer
    joint: false
    hidden: 128
    dropout: 0.3
    tag_weight: 1.0
    tag_share: 0.8
    surprise: true
    training:
      optimizer: adam
      learning_rate: 0.002
      schedule: linear
      warmup_updates: 50
      clip_norm: 1.0
      batch_tokens: 1024
      max_epochs: 4
      average: 0.99
      mixed_precision: true
  tunqe-tags:
    transformer: transformer
    joint: true
    hidden: 128
    dropout: 0.3
    transformer_dropout: 0.0
    transformer_rate_scale: 0.2
    tag_weight: 1.0
    tag_share: 0.8
    surprise: true
    training:
      optimizer: adam
      learning_rate: 0.002
      schedule: linear
      warmup_updates: 50
      clip_norm: 1.0
      batch_tokens: 1024
      max_epochs: 3
      average: 0.99
      mixed_precision: true
  tunqe-edits:
    transformer: transformer
    joint: true
    hidden: 128
    dropout: 0.3
    transformer_dropout: 0.0
    transformer_rate_scale: 0.2
    tag_weight: 1.0
    tag_share: 0.8
    surprise: true
    word_weights: true
    post_edit_weight: 0.3
    training:
      optimizer: adam
      learning_rate: 0.002
      schedule: linear
      warmup_updates: 50
      clip_norm: 1.0
      batch_tokens: 1024
      max_epochs: 3
      average: 0.99
      mixed_precision: true
  tunqe-tags-xlmr:
    transformer: transformer
    joint: true
    hidden: 128
    dropout: 0.1
    transformer_dropout: 0.0
    transformer_rate_scale: 0.5
    bert:
      name: FacebookAI/xlm-roberta-base
      layers: 8
      trained_layers: 4
      averaged_layers: 1
      sees_source: true
    bert_rate_scale: 0.05
    tag_weight: 1.0
    tag_share: 0.8
    surprise: true
    training:
      optimizer: adam
      learning_rate: 0.002
      schedule: linear
      warmup_updates: 50
      clip_norm: 1.0
      batch_tokens: 1024
      max_epochs: 2
      average: 0.99
      mixed_precision: true

  # The paper's own settings.
  tunqe-sep:
    transformer: transformer
    joint: false
    training:
      optimizer: sgd
      learning_rate: 0.05
      schedule: constant
      warmup_updates: 0
      batch_tokens: 512
      max_epochs: 8
      patience: 2
      mixed_precision: true
  tunqe:
    transformer: transformer
    joint: true
    training:
      optimizer: sgd
      learning_rate: 0.05
      schedule: constant
      warmup_updates: 0
      batch_tokens: 512
      max_epochs: 8
      patience: 2
      mixed_precision: true
  tunqe-bert:
    transformer: transformer
    joint: true
    bert:
      name: google-bert/bert-base-multilingual-cased
    training:
      optimizer: sgd
      learning_rate: 0.05
      schedule: constant
      warmup_updates: 0
      batch_tokens: 512
      max_epochs: 8
      patience: 2
      mixed_precision: true

multitask:
  multitask:
    start: ready-hter
    damaged_share: 0.0
    post_edit_share: 0.0
    cache_frozen: true
    training:
      learning_rate: 0.0001
      epsilon: 1.0e-6
      schedule: linear
      warmup_updates: 30
      clip_norm: 1.0
      batch_tokens: 1024
      max_epochs: 2
      average: 0.99
      mixed_precision: true

memory:
  memory: {}

stack:
  stacked:
    members: [multitask, memory]
