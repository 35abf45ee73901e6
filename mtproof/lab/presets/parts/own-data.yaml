# What `mtproof init --data` puts in place of the same sections of params.yaml.

parallel: {train: [], dev: []}
pretrain: {}
tunqe: {}
tagger: {}
systems: {train: [], dev: {}, test: {}, own: {}, metrics: [bleu, nist], cleaning: {}}
redecoder: {}
guard: {}

qe:
  train: [own-train]
  dev: [own-dev]
  test: [own-test]

multitask:
  own:
    start: ready-hter
    trained_layers: 4
    damaged_share: 0.03
    post_edit_share: 0.0
    training:
      learning_rate: 0.0001
      epsilon: 1.0e-6
      schedule: linear
      warmup_updates: 20
      clip_norm: 1.0
      batch_tokens: 1024
      max_epochs: 1
      mixed_precision: true

saved_models:
  ready-hter: ready-hter

calibration:
  calibrated:
    model: own
    corpus: own-calibration
    max_hter: 0.2
    risk: 0.1
