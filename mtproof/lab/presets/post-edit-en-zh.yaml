pair: en-zh

parallel:
  train: [un, flores, newsdev2017, newstest2020-en-zh, newstest2020-zh-en, news-commentary, tico19, tatoeba, coursera]
  dev: [wmt18-en-zh-dev]
  exclude: [wmt17-zh-en, wmt18-zh-en-train]

qe: {train: [], dev: [], test: []}
linear: {}
tunqe: {}

systems:
  train: [mlqe-v2-en-zh-train, mlqe-v1-en-zh-train]
  dev: {dev: mlqe-v2-en-zh-dev}
  test: {test: mlqe-v2-en-zh-test}
  own: {}
  metrics: [ter, bleu]
  cleaning: {max_words: 200, max_length_ratio: null, drop_duplicates: true}

redecoder:
  transredecoder:
    transformer: transformer
    from_pretrained: true
    decoder_layers: 2
    dropout: 0.0
    right_neighbours: 2
    whole_word_share: 0.5
    training:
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

guard:
  guarded:
    redecoder: transredecoder
    proposals: {}
    lexicon: {}
    metric: ter
