pair: en-zh

parallel:
  train: [un, flores, newsdev2017, newstest2020-en-zh, newstest2020-zh-en, news-commentary, tico19, tatoeba, coursera]
  dev: [wmt18-en-zh-dev]
  exclude: [wmt17-zh-en, wmt18-zh-en-train]

qe:
  train: [mlqe-v1-en-zh-train]
  dev: [mlqe-v1-en-zh-dev]
  test: [mlqe-v1-en-zh-test]
