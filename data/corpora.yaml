# The corpora that params.yaml may name. docs/data.md explains the keys.
# Paths are names in sources.yaml, or files in this folder.

# The embedded sample, which is model-written.
sample-parallel: {format: tsv, pair: en-zh, file: sample/parallel.tsv, source: source, reference: reference}
sample-parallel-dev: {format: tsv, pair: en-zh, file: sample/parallel-dev.tsv, source: source, reference: reference}
sample-train: {format: tsv, pair: en-zh, file: sample/train.tsv, source: source, mt: mt, reference: post_edit}
sample-dev: {format: tsv, pair: en-zh, file: sample/dev.tsv, source: source, mt: mt, reference: post_edit}
sample-test: {format: tsv, pair: en-zh, file: sample/test.tsv, source: source, mt: mt, reference: post_edit}

# Model-written sentences, most with a fault put into the MT, that show what a re-decoder does.
examples-en-zh: {format: tsv, pair: en-zh, file: examples/en-zh.tsv, source: source, mt: mt, reference: reference}
examples-zh-en: {format: tsv, pair: zh-en, file: examples/zh-en.tsv, source: source, mt: mt, reference: reference}

# Parallel text
un:
  format: lines
  pair: en-zh
  source: parallel/UNv1.0.testset.en
  reference: parallel/UNv1.0.testset.zh
flores:
  format: lines
  pair: en-zh
  source: parallel/flores200.eng_Latn
  reference: parallel/flores200.zho_Hans
newsdev2017:
  format: lines
  pair: en-zh
  source: parallel/newsdev2017.en
  reference: parallel/newsdev2017.zh
newstest2020-en-zh:
  format: lines
  pair: en-zh
  source: parallel/newstest2020-eng-zho.eng
  reference: parallel/newstest2020-eng-zho.zho
newstest2020-zh-en:
  format: lines
  pair: zh-en
  source: parallel/newstest2020-zho-eng.zho
  reference: parallel/newstest2020-zho-eng.eng
news-commentary:
  format: jsonl
  pair: en-zh
  file: parallel/news-commentary-10k.jsonl
  source: en
  reference: zh
tico19:
  format: tmx
  pair: en-zh
  file: parallel/tico19.en-zh.tmx
tatoeba:
  format: tsv
  pair: en-zh
  file: parallel/tatoeba.en-zh.tsv
  source: 1
  reference: 2
coursera:
  format: lines
  pair: en-zh
  archive: parallel/coursera.en-zh.zip
  source: "*.en.txt"
  reference: "*.zh.txt"
  retokenize: true
sgml-example:
  format: sgml
  pair: fr-en
  source: sgml/test-src.fr.sgm
  reference: sgml/test-ref.en.sgm

# CWMT, 9 million pairs. datum2017's Chinese appears to be segmented already.
cwmt-casia2015:
  format: lines
  pair: zh-en
  archive: cwmt/casia2015.zip
  source: "casia2015/*_c[hn].txt"
  reference: "casia2015/*_en.txt"
  help: &cwmt >-
    CWMT's organisers also offer the corpus, at http://mteval.cipsc.org.cn:81/agreement/wmt. To use
    your own copy, put the folders casia2015, casict2011, casict2015, datum2015, datum2017 and
    neu2017 in data/, and delete `archive` from the cwmt-* entries of data/corpora.yaml. Each folder
    holds *_en.txt, and *_ch.txt or *_cn.txt. `dvc add` the folders, to keep them out of Git.
cwmt-casict2011: {format: lines, pair: zh-en, archive: cwmt/casict2011.zip, source: "casict2011/*_c[hn].txt", reference: "casict2011/*_en.txt", help: *cwmt}
cwmt-casict2015: {format: lines, pair: zh-en, archive: cwmt/casict2015.zip, source: "casict2015/*_c[hn].txt", reference: "casict2015/*_en.txt", help: *cwmt}
cwmt-datum2015: {format: lines, pair: zh-en, archive: cwmt/datum2015.zip, source: "datum2015/*_c[hn].txt", reference: "datum2015/*_en.txt", help: *cwmt}
cwmt-datum2017: {format: lines, pair: zh-en, archive: cwmt/datum2017.zip, source: "datum2017/*_c[hn].txt", reference: "datum2017/*_en.txt", retokenize: true, help: *cwmt}
cwmt-neu2017: {format: lines, pair: zh-en, archive: cwmt/neu2017.zip, source: "neu2017/*_c[hn].txt", reference: "neu2017/*_en.txt", help: *cwmt}

# CCMT's quality estimation task, which you have to supply
ccmt-en-zh-train:
  format: qe
  pair: en-zh
  file: ccmt/en-zh/train
  help: &ccmt-en-zh >-
    CCMT gives its QE data only to participants. Put train.source, .target, .pe and .hter, and the
    same for dev, in data/ccmt/en-zh/. Without it, use MLQE-PE. In params.yaml, write
    qe: {train: [mlqe-v1-en-zh-train], dev: [mlqe-v1-en-zh-dev], test: [mlqe-v1-en-zh-test]}
ccmt-en-zh-dev: {format: qe, pair: en-zh, file: ccmt/en-zh/dev, help: *ccmt-en-zh}
ccmt-zh-en-train:
  format: qe
  pair: zh-en
  file: ccmt/zh-en/train
  help: &ccmt-zh-en >-
    CCMT gives its QE data only to participants. Put train.source, .target, .pe and .hter, and the
    same for dev, in data/ccmt/zh-en/. Without it, use TER on WMT's news. In params.yaml, write
    qe: {train: [wmt17-zh-en, wmt18-zh-en-train], dev: [wmt18-zh-en-dev], test: [wmt19-zh-en]}
ccmt-zh-en-dev: {format: qe, pair: zh-en, file: ccmt/zh-en/dev, help: *ccmt-zh-en}

# WMT news systems with references. The last 1,000 sentences of WMT18 are dev in both directions.
# Two systems a source make sets about as large as the TUNQE paper's.
wmt17-zh-en:
  format: lines
  pair: zh-en
  source: wmt-news/WMT17/source/newstest2017-zhen-src.zh
  reference: wmt-news/WMT17/references/newstest2017-zhen-ref.en
  mt: wmt-news/WMT17/system-outputs/zh-en/*
  systems_per_source: 2
  tokenized: [en]
  unescape: true
wmt18-zh-en-train:
  format: lines
  pair: zh-en
  source: wmt-news/WMT18/source/newstest2018-zhen-src.zh
  reference: wmt-news/WMT18/references/newstest2018-zhen-ref.en
  mt: wmt-news/WMT18/system-outputs/zh-en/*
  systems_per_source: 2
  rows: [1, 2981]
wmt18-zh-en-dev:
  format: lines
  pair: zh-en
  source: wmt-news/WMT18/source/newstest2018-zhen-src.zh
  reference: wmt-news/WMT18/references/newstest2018-zhen-ref.en
  mt: wmt-news/WMT18/system-outputs/zh-en/*
  systems_per_source: 2
  rows: [2982, 3981]
wmt19-zh-en:
  format: lines
  pair: zh-en
  source: wmt-news/WMT19/source/newstest2019-zhen-src.zh
  reference: wmt-news/WMT19/references/newstest2019-zhen-ref.en
  mt: wmt-news/WMT19/system-outputs/zh-en/*
  systems_per_source: 2
wmt18-en-zh-train:
  format: lines
  pair: en-zh
  source: wmt-news/WMT18/source/newstest2018-enzh-src.en
  reference: wmt-news/WMT18/references/newstest2018-enzh-ref.zh
  mt: wmt-news/WMT18/system-outputs/en-zh/*
  systems_per_source: 2
  rows: [1, 2981]
wmt18-en-zh-dev:
  format: lines
  pair: en-zh
  source: wmt-news/WMT18/source/newstest2018-enzh-src.en
  reference: wmt-news/WMT18/references/newstest2018-enzh-ref.zh
  mt: wmt-news/WMT18/system-outputs/en-zh/*
  systems_per_source: 2
  rows: [2982, 3981]
wmt19-en-zh:
  format: lines
  pair: en-zh
  source: wmt-news/WMT19/source/newstest2019-enzh-src.en
  reference: wmt-news/WMT19/references/newstest2019-enzh-ref.zh
  mt: wmt-news/WMT19/system-outputs/en-zh/*
  systems_per_source: 2
wmt19-en-zh-ksai:
  format: lines
  pair: en-zh
  source: wmt-news/WMT19/source/newstest2019-enzh-src.en
  reference: wmt-news/WMT19/references/newstest2019-enzh-ref.zh
  mt: wmt-news/WMT19/system-outputs/en-zh/newstest2019.KSAI-system.6982.en-zh
wmt19-en-zh-baidu:
  format: lines
  pair: en-zh
  source: wmt-news/WMT19/source/newstest2019-enzh-src.en
  reference: wmt-news/WMT19/references/newstest2019-enzh-ref.zh
  mt: wmt-news/WMT19/system-outputs/en-zh/newstest2019.Baidu-system.6932.en-zh
wmt19-zh-en-ksai:
  format: lines
  pair: zh-en
  source: wmt-news/WMT19/source/newstest2019-zhen-src.zh
  reference: wmt-news/WMT19/references/newstest2019-zhen-ref.en
  mt: wmt-news/WMT19/system-outputs/zh-en/newstest2019.KSAI-system.6927.zh-en
wmt19-zh-en-baidu:
  format: lines
  pair: zh-en
  source: wmt-news/WMT19/source/newstest2019-zhen-src.zh
  reference: wmt-news/WMT19/references/newstest2019-zhen-ref.en
  mt: wmt-news/WMT19/system-outputs/zh-en/newstest2019.Baidu-system.6940.zh-en

# Strong systems, the kind that a re-decoder is likeliest to harm: those named from A to T.
wmt18-en-zh-dev-strong:
  format: lines
  pair: en-zh
  source: wmt-news/WMT18/source/newstest2018-enzh-src.en
  reference: wmt-news/WMT18/references/newstest2018-enzh-ref.zh
  mt: wmt-news/WMT18/system-outputs/en-zh/newstest2018.[A-T]*
  rows: [2982, 3981]
wmt18-zh-en-dev-strong:
  format: lines
  pair: zh-en
  source: wmt-news/WMT18/source/newstest2018-zhen-src.zh
  reference: wmt-news/WMT18/references/newstest2018-zhen-ref.en
  mt: wmt-news/WMT18/system-outputs/zh-en/newstest2018.[A-T]*
  rows: [2982, 3981]

# Post-edits, made by the translators of WMT19's QE task and of MLQE-PE
wmt19-qe-train: {format: qe, pair: en-de, archive: wmt19-qe/task1_en-de_traindev.tar.gz, file: "*/train*", tokenized: [en, de]}
wmt19-qe-dev: {format: qe, pair: en-de, archive: wmt19-qe/task1_en-de_traindev.tar.gz, file: "*/dev*", tokenized: [en, de]}
wmt19-qe-test: {format: qe, pair: en-de, archive: wmt19-qe/task1_en-de_test.tar.gz, file: "*/test*", tokenized: [en, de]}
mlqe-v1-en-zh-train: {format: qe, pair: en-zh, archive: mlqe-pe-v1/en-zh-train.tar.gz, file: "*/train*", tokenized: [en, zh]}
mlqe-v1-en-zh-dev: {format: qe, pair: en-zh, archive: mlqe-pe-v1/en-zh-dev.tar.gz, file: "*/dev*", tokenized: [en, zh]}
mlqe-v1-en-zh-test: {format: qe, pair: en-zh, archive: mlqe-pe-v1/en-zh-test.tar.gz, file: "*/test*", tokenized: [en, zh]}
mlqe-v2-en-de-train: {format: qe, pair: en-de, archive: mlqe-pe-v2/en-de-train.tar.gz, file: "*/train*", tokenized: [en, de]}
mlqe-v2-en-de-dev: {format: qe, pair: en-de, archive: mlqe-pe-v2/en-de-dev.tar.gz, file: "*/dev*", tokenized: [en, de]}
mlqe-v2-en-de-test: {format: qe, pair: en-de, archive: mlqe-pe-v2/en-de-test.tar.gz, file: "*/test*", tokenized: [en, de]}
mlqe-v2-en-zh-train: {format: qe, pair: en-zh, archive: mlqe-pe-v2/en-zh-train.tar.gz, file: "*/train*", tokenized: [en, zh]}
mlqe-v2-en-zh-dev: {format: qe, pair: en-zh, archive: mlqe-pe-v2/en-zh-dev.tar.gz, file: "*/dev*", tokenized: [en, zh]}
mlqe-v2-en-zh-test: {format: qe, pair: en-zh, archive: mlqe-pe-v2/en-zh-test.tar.gz, file: "*/test*", tokenized: [en, zh]}
mlqe-v2-et-en-train: {format: qe, pair: et-en, archive: mlqe-pe-v2/et-en-train.tar.gz, file: "*/train*", tokenized: [et, en]}
mlqe-v2-et-en-dev: {format: qe, pair: et-en, archive: mlqe-pe-v2/et-en-dev.tar.gz, file: "*/dev*", tokenized: [et, en]}
mlqe-v2-et-en-test: {format: qe, pair: et-en, archive: mlqe-pe-v2/et-en-test.tar.gz, file: "*/test*", tokenized: [et, en]}
mlqe-v2-ne-en-train: {format: qe, pair: ne-en, archive: mlqe-pe-v2/ne-en-train.tar.gz, file: "*/train*", tokenized: [ne, en]}
mlqe-v2-ne-en-dev: {format: qe, pair: ne-en, archive: mlqe-pe-v2/ne-en-dev.tar.gz, file: "*/dev*", tokenized: [ne, en]}
mlqe-v2-ne-en-test: {format: qe, pair: ne-en, archive: mlqe-pe-v2/ne-en-test.tar.gz, file: "*/test*", tokenized: [ne, en]}
mlqe-v2-ro-en-train: {format: qe, pair: ro-en, archive: mlqe-pe-v2/ro-en-train.tar.gz, file: "*/train*", tokenized: [ro, en]}
mlqe-v2-ro-en-dev: {format: qe, pair: ro-en, archive: mlqe-pe-v2/ro-en-dev.tar.gz, file: "*/dev*", tokenized: [ro, en]}
mlqe-v2-ro-en-test: {format: qe, pair: ro-en, archive: mlqe-pe-v2/ro-en-test.tar.gz, file: "*/test*", tokenized: [ro, en]}
mlqe-v2-ru-en-train: {format: qe, pair: ru-en, archive: mlqe-pe-v2/ru-en-train.tar.gz, file: "*/train*", tokenized: [ru, en]}
mlqe-v2-ru-en-dev: {format: qe, pair: ru-en, archive: mlqe-pe-v2/ru-en-dev.tar.gz, file: "*/dev*", tokenized: [ru, en]}
mlqe-v2-ru-en-test: {format: qe, pair: ru-en, archive: mlqe-pe-v2/ru-en-test.tar.gz, file: "*/test*", tokenized: [ru, en]}
mlqe-v2-si-en-train: {format: qe, pair: si-en, archive: mlqe-pe-v2/si-en-train.tar.gz, file: "*/train*", tokenized: [si, en]}
mlqe-v2-si-en-dev: {format: qe, pair: si-en, archive: mlqe-pe-v2/si-en-dev.tar.gz, file: "*/dev*", tokenized: [si, en]}
mlqe-v2-si-en-test: {format: qe, pair: si-en, archive: mlqe-pe-v2/si-en-test.tar.gz, file: "*/test*", tokenized: [si, en]}
mlqe-v2-en-zh-dev-raw:
  format: tsv
  pair: en-zh
  archive: mlqe-pe-v2/direct-assessments/en-zh-dev.tar.gz
  file: "*.tsv"
  source: original
  mt: translation
