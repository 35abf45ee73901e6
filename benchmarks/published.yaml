# Other people's figures, under the keys that our own have.

# Chen et al.'s Table 4, on CCMT2020's dev sets
wmt20-en-zh:
  tunqe-sep: {pearson: 0.4476, spearman: 0.3128}
  tunqe: {pearson: 0.5055, spearman: 0.3555}
  tunqe-bert: {pearson: 0.5322, spearman: 0.3785}
news-zh-en:
  tunqe-sep: {pearson: 0.4877, spearman: 0.4277}
  tunqe: {pearson: 0.5888, spearman: 0.4806}
  tunqe-bert: {pearson: 0.5735, spearman: 0.4721}

# Their Table 5: BLEU before re-decoding, and after
table_5:
  en-zh: {ours: [31.52, 32.78], KSAI: [42.42, 42.61], Baidu: [42.49, 42.65]}
  zh-en: {ours: [25.15, 26.51], KSAI: [40.25, 40.79], Baidu: [40.95, 41.45]}

# Mosyagin and Logacheva's Tables 2 to 4: F1-mult on dev, and the words' F1-OK and F1-BAD
taggers:
  rnn: {words: 0.23, source: 0.19, f1_ok: 0.88, f1_bad: 0.26}
  rnn-baseline: {words: 0.28, source: 0.23, f1_ok: 0.91, f1_bad: 0.31}
  rnn-bert: {words: 0.25, source: 0.20, f1_ok: 0.88, f1_bad: 0.29}
  rnn-baseline-bert: {words: 0.30, source: 0.25, gaps: 0.14, f1_ok: 0.88, f1_bad: 0.34}
  transformer: {words: 0.23, source: 0.20, f1_ok: 0.90, f1_bad: 0.25}
  transformer-baseline-bert: {words: 0.33, source: 0.25, gaps: 0.14, f1_ok: 0.89, f1_bad: 0.37}

# The same tables' rows for WMT18's test set. They print the baseline's F1-OK and F1-BAD swapped.
wmt18:
  baseline: {test_words_f1_ok: 0.92, test_words_f1_bad: 0.20, test_words_f1_mult: 0.18}
  shef-brnn: {test_words_f1_ok: 0.86, test_words_f1_bad: 0.35, test_words_f1_mult: 0.30, test_gaps_f1_mult: 0.12, test_source_f1_mult: 0.29}

# WMT19's submissions, as the tests on real data rescore them
wmt19:
  mipt-rnn: {test_all_f1_mult: 0.3025, test_words_f1_ok: 0.8791, test_words_f1_bad: 0.3546, test_words_f1_mult: 0.3117, test_gaps_f1_mult: 0.1097, test_source_f1_mult: 0.2600}
  mipt-transformer: {test_all_f1_mult: 0.3285, test_words_f1_ok: 0.8746, test_words_f1_bad: 0.3747, test_words_f1_mult: 0.3277, test_gaps_f1_mult: 0.1219, test_source_f1_mult: 0.2662}
  etri: {test_pearson: 0.5260, test_all_f1_mult: 0.4061, test_words_f1_mult: 0.4222, test_gaps_f1_mult: 0.2307, test_source_f1_mult: 0.3946}
  winner: {test_pearson: 0.5718, test_all_f1_mult: 0.4752, test_words_f1_mult: 0.4851, test_gaps_f1_mult: 0.2459, test_source_f1_mult: 0.4455}

# From TransQuest's documentation, and Tencent's abstract (2020.wmt-1.124)
wmt20:
  transquest: {test_pearson: 0.5910, test_all_f1_mult: 0.6402}
  tencent: {test_pearson: 0.664}

# WMT22's QE task on MQM: Spearman of the submissions. CometKiwi's is an ensemble.
wmt22:
  CometKiwi: {en-de: 0.561, en-ru: 0.519, zh-en: 0.348}
  xlm-r-large: {en-de: 0.455, en-ru: 0.333, zh-en: 0.164}
