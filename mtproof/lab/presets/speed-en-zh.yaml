# The models that `make speed` times: post-edit-en-zh's, trained briefly and never tested.

pair: en-zh

parallel:
  train: [un, flores, newsdev2017, newstest2020-en-zh, newstest2020-zh-en, news-commentary, tico19, tatoeba]
  dev: [wmt18-en-zh-dev]
  exclude: [wmt17-zh-en, wmt18-zh-en-train]

pretrain:
  transformer:
    network: {encoder_layers: 2, decoder_layers: 2, width: 128, feed_forward: 512, heads: 4, dropout: 0.0, pre_norm: true, tie_output: true, max_pieces: 256}
    training: {learning_rate: 0.004, weight_decay: 0.05, schedule: linear, warmup_updates: 300, clip_norm: 1.0, batch_tokens: 2048, max_updates: 2500, mixed_precision: true}

qe: {train: [], dev: [], test: []}
linear: {}
tunqe: {}

systems:
  train: [mlqe-v2-en-zh-train]
  dev: {dev: mlqe-v2-en-zh-dev}
  test: {}
  own: {}
  metrics: [ter]
  cleaning: {max_words: 20, max_length_ratio: null}

redecoder:
  transredecoder:
    transformer: transformer
    from_pretrained: true
    decoder_layers: 2
    dropout: 0.0
    right_neighbours: 2
    whole_word_share: 0.5
    training: {learning_rate: 0.002, schedule: linear, warmup_updates: 50, clip_norm: 1.0, batch_tokens: 2048, max_updates: 300, mixed_precision: true}

guard:
  guarded:
    redecoder: transredecoder
    proposals: {}
    lexicon: {}
    metric: ter
