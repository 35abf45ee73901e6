pair: zh-en

parallel:
  train: [un, flores, newsdev2017, newstest2020-en-zh, newstest2020-zh-en, news-commentary, tico19, tatoeba, coursera, mlqe-v1-en-zh-train]
  dev: [wmt18-zh-en-dev]
  exclude: [wmt17-zh-en, wmt18-zh-en-train]

qe:
  train: [wmt17-zh-en, wmt18-zh-en-train]
  dev: [wmt18-zh-en-dev]
  test: [wmt19-zh-en]

label:
  hter_unit: word
  ignore_typography: true
