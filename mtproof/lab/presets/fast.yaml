pair: en-de

parallel: {train: [], dev: []}
pretrain: {}
tunqe: {}
linear: {}
qe: {train: [], dev: [], test: []}

meaning:
  fast:
    encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    layers: [4]
    dropout: 0.0
    teaching: {teacher: ready}
    rows:
      train:
        google-mqm-*: {per_source: 5}
        bio-mqm: {}
        mlqe-pe: {sources: 4000}
        planted-tatoeba: {sources: 7000}
        planted-tico19: {sources: 600}
        planted-wagtail: {}
        planted-labels: {}
        planted-rated: {sources: 2500}
        planted-written: {}
      dev:
        wmt22: {sources: 500}
        paracrawl: {sources: 700}
        mlqe-pe: {sources: 250}
        planted: {}
        labels: {sources: 60}
    false_alarms: 0.025
    weights: {made_rows: 1.0}
    training:
      learning_rate: 0.0015
      weight_decay: 0.01
      batch_tokens: 2000
      max_updates: 7000
      checks_per_epoch: 2
      average: 0.995
