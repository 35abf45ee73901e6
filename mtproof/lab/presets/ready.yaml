pair: en-de

parallel: {train: [], dev: []}
pretrain: {}
tunqe: {}
linear: {}
qe: {train: [], dev: [], test: []}

meaning:
  ready:
    encoder: sentence-transformers/LaBSE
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
        wmt22: {}
        bio-mqm: {sources: 20}
        mlqe-pe: {sources: 400}
        planted: {}
        labels: {sources: 60}
    width: 192
    false_alarms: 0.025
    weights: {made_rows: 0.35}
    training: {max_epochs: 2, checks_per_epoch: 2, batch_tokens: 3000}
