pair: en-de

parallel: {train: [], dev: []}
pretrain: {}
tunqe: {}

qe: {train: [mlqe-v2-en-de-train], dev: [mlqe-v2-en-de-dev], test: [mlqe-v2-en-de-test]}

more_pairs:
  en-zh: {train: [mlqe-v2-en-zh-train], dev: [mlqe-v2-en-zh-dev], test: [mlqe-v2-en-zh-test]}
  et-en: {train: [mlqe-v2-et-en-train], dev: [mlqe-v2-et-en-dev], test: [mlqe-v2-et-en-test]}
  ne-en: {train: [mlqe-v2-ne-en-train], dev: [mlqe-v2-ne-en-dev], test: [mlqe-v2-ne-en-test]}
  ro-en: {train: [mlqe-v2-ro-en-train], dev: [mlqe-v2-ro-en-dev], test: [mlqe-v2-ro-en-test]}
  ru-en: {train: [mlqe-v2-ru-en-train], dev: [mlqe-v2-ru-en-dev], test: [mlqe-v2-ru-en-test]}
  si-en: {train: [mlqe-v2-si-en-train], dev: [mlqe-v2-si-en-dev], test: [mlqe-v2-si-en-test]}

multitask:
  ready-hter:
    encoder: FacebookAI/xlm-roberta-base
    layers: 9
    trained_layers: 4
    training:
      learning_rate: 0.0001
      epsilon: 1.0e-6
      schedule: linear
      warmup_updates: 100
      clip_norm: 1.0
      batch_tokens: 1024
      max_epochs: 1
      mixed_precision: true

# Training has just scored all seven dev sets, and its curve holds their means.
evaluate:
  splits: [test]
