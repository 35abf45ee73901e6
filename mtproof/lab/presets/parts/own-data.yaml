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

meaning:
  own:
    start: ready
    rows:
      train: {qe: {}}
      dev: {qe: {}}
    training:
      learning_rate: 0.0005
      warmup_updates: 20
      batch_tokens: 1500
      max_epochs: 4
      checks_per_epoch: 2

saved_models:
  ready: ready

calibration:
  calibrated:
    model: own
    corpus: own-calibration
    max_hter: 0.2
    risk: 0.1
