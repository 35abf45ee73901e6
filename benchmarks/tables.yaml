# The tables of the docs. Each column is a template that every row fills.
#
#   rows     A list, or a key, for a row for each name under it.
#   $1, $2   The row's values. $0 is the argument in `<!-- table: NAME ARGUMENT -->`.
#   {KEY:F}  A figure of tools/results.py in Python's format F. `ci` adds its interval, and `p` is
#            for p-values. A * in KEY takes the mean. Keys and numbers may be joined by + - * ÷,
#            with spaces, from left to right. A cell with a missing figure is a dash.

tunqe_data:
  rows: [[en-zh, wmt20-en-zh], [zh-en, news-zh-en]]
  columns:
    Direction: $1
    Pretraining pairs: "{$2/parallel-text/kept:,}"
    Its dev BLEU: "{$2/transformer/dev_bleu:.1f}"
    BLEU of the copied source: "{$2/transformer/copied_source_bleu:.1f}"
    QE train: "{$2/qe-text/kept:,}"
    Dev: "{$2/qe-text/dev:,}"
    Test: "{$2/qe-text/test:,}"

tunqe_seeds:
  rows: [tunqe-sep, tunqe, tunqe-bert, tunqe-tags, tunqe-edits]
  columns:
    Model: "`$1`"
    The paper's Pearson: "{published/$0/$1/pearson:.3f}"
    Dev Pearson: "{$0/seeds/dev/$1/mean:.3f} ± {$0/seeds/dev/$1/deviation:.3f}"
    Test Pearson: "{$0/seeds/test/$1/mean:.3f} ± {$0/seeds/test/$1/deviation:.3f}"
    "Gain over `linear`'s {$0/seeds/dev/linear/mean:.3f} on dev": "{$0/seeds/dev/$1/over_linear:+.3ci}"
    "Over its {$0/seeds/test/linear/mean:.3f} on test": "{$0/seeds/test/$1/over_linear:+.3ci}"

tunqe:
  rows: [linear, tunqe-tags-sep, tunqe-tags, tunqe-tags-xlmr]
  columns:
    Model: "`$1`"
    Dev Pearson: "{$0/$1/dev_pearson:.3f}"
    Test Pearson: "{$0/$1/test_pearson:ci}"
    Test Spearman: "{$0/$1/test_spearman:.3f}"
    p against `linear`: "{$0/comparison/test_p_$1_vs_linear:p}"

joint_against_sep:
  rows:
    - [en-zh, tunqe-tags, wmt20-en-zh]
    - [zh-en, tunqe-tags, news-zh-en]
  columns:
    Direction: $1
    Joint model: "`$2`"
    The paper's gain: "{published/$3/tunqe/pearson - published/$3/tunqe-sep/pearson:+.3f}"
    Gain on dev: "{$3/$2/dev_pearson - $3/$2-sep/dev_pearson:+.3f}"
    Gain on test: "{$3/$2/test_pearson - $3/$2-sep/test_pearson:+.3f}"
    p on test: "{$3/comparison/test_p_$2_vs_$2-sep:p}"

taggers_on_test:
  rows:
    - ["`linear`", threshold, wmt19-en-de/linear, ci]
    - [WMT18's baseline, "", published/wmt18/baseline, .2f]
    - [Shef-bRNN, "", published/wmt18/shef-brnn, .2f]
    - [MIPT's RNN, Viterbi, published/wmt19/mipt-rnn, .3f]
    - ["`rnn-baseline-bert-paper`", Viterbi, wmt19-en-de/rnn-baseline-bert-paper, ci]
    - ["`rnn-baseline-bert-long`", Viterbi, wmt19-en-de/rnn-baseline-bert-long, ci]
    - ["`rnn-baseline-bert-code`", Viterbi, wmt19-en-de/rnn-baseline-bert-code, ci]
    - ["`rnn-baseline-bert-longer`", Viterbi, wmt19-en-de/rnn-baseline-bert-longer, ci]
    - ["`rnn-baseline-bert`", threshold, wmt19-en-de/rnn-baseline-bert, ci]
    - [MIPT's Transformer, Viterbi, published/wmt19/mipt-transformer, .3f]
    - ["`transformer-baseline-bert-paper`", Viterbi, wmt19-en-de/transformer-baseline-bert-paper, ci]
    - ["`transformer-baseline-bert-long`", Viterbi, wmt19-en-de/transformer-baseline-bert-long, ci]
    - ["`transformer-baseline-bert-code`", Viterbi, wmt19-en-de/transformer-baseline-bert-code, ci]
    - ["`transformer-baseline-bert`", threshold, wmt19-en-de/transformer-baseline-bert, ci]
  columns:
    Model: $1
    Decoding: $2
    Words and gaps: "{$3/test_all_f1_mult:$4}"
    Words: "{$3/test_words_f1_mult:$4}"
    Their F1-OK: "{$3/test_words_f1_ok:.2f}"
    Their F1-BAD: "{$3/test_words_f1_bad:.2f}"
    Gaps: "{$3/test_gaps_f1_mult:$4}"
    Source: "{$3/test_source_f1_mult:$4}"

taggers_on_dev:
  rows:
    - [rnn, ""]
    - [rnn-baseline, ""]
    - [rnn-bert, ""]
    - [rnn-baseline-bert, -paper]
    - [rnn-baseline-bert, ""]
    - [transformer, ""]
    - [transformer-baseline-bert, -paper]
    - [transformer-baseline-bert, ""]
  columns:
    Model: "`$1$2`"
    Words: "{published/taggers/$1/words:.2f}, {wmt19-en-de/$1$2/dev_viterbi_words_f1_mult:.3f}, {wmt19-en-de/$1$2/dev_threshold_words_f1_mult:.3f}"
    Source: "{published/taggers/$1/source:.2f}, {wmt19-en-de/$1$2/dev_viterbi_source_f1_mult:.3f}, {wmt19-en-de/$1$2/dev_threshold_source_f1_mult:.3f}"
    Gaps: "{published/taggers/$1/gaps:.2f}, {wmt19-en-de/$1$2/dev_viterbi_gaps_f1_mult:.3f}, {wmt19-en-de/$1$2/dev_threshold_gaps_f1_mult:.3f}"
    Words, by our aligner: "{wmt19-en-de/$1$2/dev_own_aligner_words_f1_mult:.3f}"
    Minutes: "{wmt19-en-de/$1$2.training/minutes:.0f}"
    Peak GB: "{wmt19-en-de/$1$2.training/peak_gigabytes}"

tagger_claims:
  rows:
    - [Baseline features, rnn, rnn-baseline, ""]
    - [Baseline features, rnn-bert, rnn-baseline-bert, ""]
    - [BERT, rnn, rnn-bert, ""]
    - [BERT, rnn-baseline, rnn-baseline-bert, ""]
    - [The Transformer, rnn, transformer, ""]
    - [The Transformer, rnn-baseline-bert, transformer-baseline-bert, -paper]
  columns:
    Adding: $1
    To: "`$2$4`"
    Paper, dev: "{published/taggers/$3/words - published/taggers/$2/words:+.2f}"
    Ours, dev (p): "{wmt19-en-de/$3$4/dev_words_f1_mult - wmt19-en-de/$2$4/dev_words_f1_mult:+.3f} ({wmt19-en-de/comparison/dev_words_p_$3$4_vs_$2$4:p})"
    Ours, test (p): "{wmt19-en-de/$3$4/test_words_f1_mult - wmt19-en-de/$2$4/test_words_f1_mult:+.3f} ({wmt19-en-de/comparison/test_words_p_$3$4_vs_$2$4:p})"

mipt_claims:
  rows:
    - - "The RNN's score, words and gaps"
      - "{published/wmt19/mipt-rnn/test_all_f1_mult:.3f}"
      - "{wmt19-en-de/rnn-baseline-bert-long/test_all_f1_mult:ci}"
      - "Does not hold"
    - - "The Transformer's score, words and gaps"
      - "{published/wmt19/mipt-transformer/test_all_f1_mult:.3f}"
      - "{wmt19-en-de/transformer-baseline-bert-long/test_all_f1_mult:ci}"
      - "Does not hold"
    - - "The RNN's, on source words"
      - "{published/wmt19/mipt-rnn/test_source_f1_mult:.3f}"
      - "{wmt19-en-de/rnn-baseline-bert-long/test_source_f1_mult:ci}"
      - "Does not hold"
    - - "The Transformer's, on source words"
      - "{published/wmt19/mipt-transformer/test_source_f1_mult:.3f}"
      - "{wmt19-en-de/transformer-baseline-bert-long/test_source_f1_mult:ci}"
      - "Does not hold"
    - - "The RNN's, on gaps"
      - "{published/wmt19/mipt-rnn/test_gaps_f1_mult:.3f}"
      - "{wmt19-en-de/rnn-baseline-bert-long/test_gaps_f1_mult:ci}"
      - "Holds"
    - - "The Transformer's, on gaps"
      - "{published/wmt19/mipt-transformer/test_gaps_f1_mult:.3f}"
      - "{wmt19-en-de/transformer-baseline-bert-long/test_gaps_f1_mult:ci}"
      - "Holds"
    - - "On words, the Transformer matches Shef-bRNN"
      - "{published/wmt19/mipt-transformer/test_words_f1_mult:.3f} against {published/wmt18/shef-brnn/test_words_f1_mult:.2f}"
      - "{wmt19-en-de/transformer-baseline-bert-long/test_words_f1_mult:ci}"
      - "Does not hold"
    - - "On words, it beats WMT18's baseline"
      - "{published/wmt19/mipt-transformer/test_words_f1_mult:.3f} against {published/wmt18/baseline/test_words_f1_mult:.2f}"
      - "{wmt19-en-de/transformer-baseline-bert-long/test_words_f1_mult:ci}"
      - "Holds"
    - - "On words, it beats the RNN"
      - "{published/wmt19/mipt-transformer/test_words_f1_mult:.3f} against {published/wmt19/mipt-rnn/test_words_f1_mult:.3f}"
      - "{wmt19-en-de/transformer-baseline-bert-long/test_words_f1_mult:ci} against {wmt19-en-de/rnn-baseline-bert-long/test_words_f1_mult:ci}"
      - "Does not hold"
  columns: {Claim: $1, The paper: $2, Ours: $3, Verdict: $4}

mipt_claims_by_threshold:
  rows:
    - - "The RNN's score, words and gaps"
      - "{published/wmt19/mipt-rnn/test_all_f1_mult:.3f}"
      - "{wmt19-en-de/rnn-baseline-bert-paper/test_threshold_all_f1_mult:ci}"
      - "Holds"
    - - "The Transformer's score, words and gaps"
      - "{published/wmt19/mipt-transformer/test_all_f1_mult:.3f}"
      - "{wmt19-en-de/transformer-baseline-bert-paper/test_threshold_all_f1_mult:ci}"
      - "Holds"
    - - "Baseline features help the RNN, on words"
      - "+0.05 on dev"
      - "{wmt19-en-de/rnn-baseline/test_words_f1_mult - wmt19-en-de/rnn/test_words_f1_mult:+.3f} (p {wmt19-en-de/comparison/test_words_p_rnn-baseline_vs_rnn:p})"
      - "Holds"
    - - "They also help the RNN with BERT"
      - "+0.05 on dev"
      - "{wmt19-en-de/rnn-baseline-bert/test_words_f1_mult - wmt19-en-de/rnn-bert/test_words_f1_mult:+.3f} (p {wmt19-en-de/comparison/test_words_p_rnn-baseline-bert_vs_rnn-bert:p})"
      - "Does not hold"
    - - "BERT helps the RNN, on words"
      - "+0.02 on dev"
      - "{wmt19-en-de/rnn-bert/test_words_f1_mult - wmt19-en-de/rnn/test_words_f1_mult:+.3f} (p {wmt19-en-de/comparison/test_words_p_rnn-bert_vs_rnn:p})"
      - "Does not hold"
    - - "It also helps the RNN with baseline features"
      - "+0.02 on dev"
      - "{wmt19-en-de/rnn-baseline-bert/test_words_f1_mult - wmt19-en-de/rnn-baseline/test_words_f1_mult:+.3f} (p {wmt19-en-de/comparison/test_words_p_rnn-baseline-bert_vs_rnn-baseline:p})"
      - "Does not hold"
  columns: {Claim: $1, The paper: $2, Ours: $3, Verdict: $4}

chen_claims:
  rows:
    - - "Joint training beats SEP, en-zh"
      - "{published/wmt20-en-zh/tunqe/pearson - published/wmt20-en-zh/tunqe-sep/pearson:+.3f}"
      - "{wmt20-en-zh/seeds/test/tunqe/over_tunqe-sep:+.3ci}"
      - "Holds"
    - - "Joint training beats SEP, zh-en"
      - "{published/news-zh-en/tunqe/pearson - published/news-zh-en/tunqe-sep/pearson:+.3f}"
      - "{news-zh-en/seeds/test/tunqe/over_tunqe-sep:+.3ci}"
      - "Does not hold"
    - - "BERT helps, en-zh"
      - "{published/wmt20-en-zh/tunqe-bert/pearson - published/wmt20-en-zh/tunqe/pearson:+.3f}"
      - "{wmt20-en-zh/seeds/test/tunqe-bert/over_tunqe:+.3ci}"
      - "Holds"
    - - "BERT helps, zh-en"
      - "{published/news-zh-en/tunqe-bert/pearson - published/news-zh-en/tunqe/pearson:+.3f}, though its text claims a gain"
      - "{news-zh-en/seeds/test/tunqe-bert/over_tunqe:+.3ci}"
      - "Holds"
    - - "SEP beats `linear`"
      - "Not compared"
      - "{wmt20-en-zh/seeds/test/tunqe-sep/over_linear:+.3ci} en-zh, {news-zh-en/seeds/test/tunqe-sep/over_linear:+.3ci} zh-en"
      - "Does not hold"
    - - "The joint model beats `linear`"
      - "Not compared"
      - "{wmt20-en-zh/seeds/test/tunqe/over_linear:+.3ci} en-zh, {news-zh-en/seeds/test/tunqe/over_linear:+.3ci} zh-en"
      - "Does not hold"
    - - "The model with BERT beats `linear`"
      - "Not compared"
      - "{wmt20-en-zh/seeds/test/tunqe-bert/over_linear:+.3ci} en-zh, {news-zh-en/seeds/test/tunqe-bert/over_linear:+.3ci} zh-en"
      - "Does not hold"
    - - "The joint model's Pearson on CCMT2020"
      - "{published/wmt20-en-zh/tunqe/pearson:.3f} en-zh, {published/news-zh-en/tunqe/pearson:.3f} zh-en"
      - "{wmt20-en-zh/seeds/test/tunqe/mean:.3f} ± {wmt20-en-zh/seeds/test/tunqe/deviation:.3f}, {news-zh-en/seeds/test/tunqe/mean:.3f} ± {news-zh-en/seeds/test/tunqe/deviation:.3f}, on other data"
      - "Cannot be tested at this size"
    - - Re-decoding improves their own Transformer
      - "{published/table_5/en-zh/ours/1 - published/table_5/en-zh/ours/0:+.2f} en-zh, {published/table_5/zh-en/ours/1 - published/table_5/zh-en/ours/0:+.2f} zh-en"
      - "{news-en-zh/transredecoder/test/ours/redecoded/bleu - news-en-zh/transredecoder/test/ours/untouched/bleu:+.2f}, {news-zh-en/transredecoder/test/ours/redecoded/bleu - news-zh-en/transredecoder/test/ours/untouched/bleu:+.2f}, on ours"
      - Cannot be tested at this size
    - - It improves KSAI's system
      - "{published/table_5/en-zh/KSAI/1 - published/table_5/en-zh/KSAI/0:+.2f}, {published/table_5/zh-en/KSAI/1 - published/table_5/zh-en/KSAI/0:+.2f}"
      - "{news-en-zh/transredecoder/test/KSAI/redecoded/bleu - news-en-zh/transredecoder/test/KSAI/untouched/bleu:+.2f}, {news-zh-en/transredecoder/test/KSAI/redecoded/bleu - news-zh-en/transredecoder/test/KSAI/untouched/bleu:+.2f}"
      - Cannot be tested at this size
    - - It improves Baidu's system
      - "{published/table_5/en-zh/Baidu/1 - published/table_5/en-zh/Baidu/0:+.2f}, {published/table_5/zh-en/Baidu/1 - published/table_5/zh-en/Baidu/0:+.2f}"
      - "{news-en-zh/transredecoder/test/Baidu/redecoded/bleu - news-en-zh/transredecoder/test/Baidu/untouched/bleu:+.2f}, {news-zh-en/transredecoder/test/Baidu/redecoded/bleu - news-zh-en/transredecoder/test/Baidu/untouched/bleu:+.2f}"
      - Cannot be tested at this size
  columns: {Claim: $1, The paper: $2, Ours: $3, Verdict: $4}

redecoding:
  rows: [[ours, en-zh], [KSAI, en-zh], [Baidu, en-zh], [ours, zh-en], [KSAI, zh-en], [Baidu, zh-en]]
  columns:
    System: $1, $2
    Untouched BLEU: "{news-$2/guarded/test/$1/untouched/bleu:.2f}"
    Word table: "{news-$2/guarded/test/$1/table/bleu - news-$2/guarded/test/$1/untouched/bleu:+.2f}"
    "`paper` mode": "{news-$2/transredecoder/test/$1/redecoded/bleu - news-$2/guarded/test/$1/untouched/bleu:+.2f}"
    "`guarded` (p)": "{news-$2/guarded/test/$1/redecoded/bleu - news-$2/guarded/test/$1/untouched/bleu:+.2f} ({news-$2/guarded/test/$1/redecoded/bleu_p:p})"
    Its NIST: "{news-$2/guarded/test/$1/redecoded/nist - news-$2/guarded/test/$1/untouched/nist:+.2f}"
    Its edits: "{news-$2/guarded/test/$1/redecoded/edits:,}"
    Untouched, `paper` scheme: "{news-$2/guarded/test/$1/untouched/paper_bleu:.2f}"
    The paper's: "{published/table_5/$2/$1/0:.2f}, {published/table_5/$2/$1/1 - published/table_5/$2/$1/0:+.2f}"

guarded_lengths:
  rows: [[Untouched, untouched], ["`guarded`", redecoded]]
  columns:
    Our en-zh output: $1
    BLEU: "{news-en-zh/guarded/test/ours/$2/bleu:.2f}"
    Length over the references': "{news-en-zh/guarded/test/ours/$2/length_ratio:.3f}"
    Brevity penalty: "{news-en-zh/guarded/test/ours/$2/brevity_penalty:.3f}"
    BLEU at the untouched output's penalty: "{news-en-zh/guarded/test/ours/$2/bleu ÷ news-en-zh/guarded/test/ours/$2/brevity_penalty * news-en-zh/guarded/test/ours/untouched/brevity_penalty:.2f}"
    Edits that are only punctuation: "{news-en-zh/guarded/test/ours/$2/punctuation_edits ÷ news-en-zh/guarded/test/ours/$2/edits:.0%}"

# The estimates' lines are straight in the log of the pairs: 2.087 is log(9,000,000 / 90,557) over
# log(90,557 / 10,000), and 4.163 is the same with 30,000.
redecoder_sizes:
  rows:
    - ["10,000", "{sizes-en-zh/transformer-10k/dev_bleu:.1f}", "{sizes-en-zh/transredecoder-10k/dev_accuracy:.0%}", "{sizes-en-zh/transredecoder-10k/dev/*en-zh/bleu_gain:+.1f}"]
    - ["30,000", "{sizes-en-zh/transformer-30k/dev_bleu:.1f}", "{sizes-en-zh/transredecoder-30k/dev_accuracy:.0%}", "{sizes-en-zh/transredecoder-30k/dev/*en-zh/bleu_gain:+.1f}"]
    - ["{sizes-en-zh/parallel-text/kept:,}", "{sizes-en-zh/transformer/dev_bleu:.1f}", "{sizes-en-zh/transredecoder/dev_accuracy:.0%}", "{sizes-en-zh/transredecoder/dev/*en-zh/bleu_gain:+.1f}"]
    - - "9 million, **an estimate** from the first and third rows"
      - "{sizes-en-zh/transformer/dev_bleu - sizes-en-zh/transformer-10k/dev_bleu * 2.087 + sizes-en-zh/transformer/dev_bleu:.0f}"
      - "{sizes-en-zh/transredecoder/dev_accuracy - sizes-en-zh/transredecoder-10k/dev_accuracy * 2.087 + sizes-en-zh/transredecoder/dev_accuracy:.0%}"
      - "{sizes-en-zh/transredecoder/dev/*en-zh/bleu_gain - sizes-en-zh/transredecoder-10k/dev/*en-zh/bleu_gain * 2.087 + sizes-en-zh/transredecoder/dev/*en-zh/bleu_gain:+.0f}"
    - - "9 million, **an estimate** from the second and third rows"
      - "{sizes-en-zh/transformer/dev_bleu - sizes-en-zh/transformer-30k/dev_bleu * 4.163 + sizes-en-zh/transformer/dev_bleu:.0f}"
      - "{sizes-en-zh/transredecoder/dev_accuracy - sizes-en-zh/transredecoder-30k/dev_accuracy * 4.163 + sizes-en-zh/transredecoder/dev_accuracy:.0%}"
      - "{sizes-en-zh/transredecoder/dev/*en-zh/bleu_gain - sizes-en-zh/transredecoder-30k/dev/*en-zh/bleu_gain * 4.163 + sizes-en-zh/transredecoder/dev/*en-zh/bleu_gain:+.0f}"
  columns: {Pairs: $1, The Transformer's own BLEU: $2, Cloze accuracy: $3, Change in the systems' BLEU: $4}

redecoder_floors:
  rows: [[None, ""], ["0.25", /floors/25%], ["0.5", /floors/50%], ["0.75", /floors/75%], ["0.9", /floors/90%]]
  columns:
    Floor: $1
    10,000 pairs: "{sizes-en-zh/transredecoder-10k/dev/*en-zh$2/bleu_gain:+.2f} ({sizes-en-zh/transredecoder-10k/dev/*en-zh$2/edits:,.0f})"
    30,000 pairs: "{sizes-en-zh/transredecoder-30k/dev/*en-zh$2/bleu_gain:+.2f} ({sizes-en-zh/transredecoder-30k/dev/*en-zh$2/edits:,.0f})"
    All the pairs: "{sizes-en-zh/transredecoder/dev/*en-zh$2/bleu_gain:+.2f} ({sizes-en-zh/transredecoder/dev/*en-zh$2/edits:,.0f})"

post_editing:
  rows:
    - [Untouched, guarded, untouched]
    - [Word table, v2-table, table]
    - ["`paper` mode", transredecoder, redecoded]
    - ["`guarded`", guarded, redecoded]
  columns:
    Output: $1
    TER: "{post-edit-en-zh/$2/test/test/$3/ter:.2f}"
    Without punctuation: "{post-edit-en-zh/$2/test/test/$3/unpunctuated_ter:.2f}"
    Edits: "{post-edit-en-zh/$2/test/test/$3/edits:,}"
    Segments better: "{post-edit-en-zh/$2/test/test/$3/segments_better}"
    Worse: "{post-edit-en-zh/$2/test/test/$3/segments_worse}"

post_edit_models:
  rows:
    - [WMT19 en-de, "`linear`", wmt19-en-de/linear, ci]
    - ["", "`memory`", wmt19-en-de/memory, ci]
    - ["", "`multitask`", wmt19-en-de/multitask, ci]
    - ["", "`stacked`", wmt19-en-de/stacked, ci]
    - ["", ETRI's submissions, published/wmt19/etri, .3f]
    - ["", The winning ensemble, published/wmt19/winner, .3f]
    - [WMT20 en-zh, "`linear`", wmt20-en-zh/linear, ci]
    - ["", "`memory`", wmt20-en-zh/memory, ci]
    - ["", "`multitask`", wmt20-en-zh/multitask, ci]
    - ["", "`stacked`", wmt20-en-zh/stacked, ci]
    - ["", "TransQuest, XLM-R large", published/wmt20/transquest, .3f]
    - ["", "Tencent, tied first", published/wmt20/tencent, .3f]
  columns:
    Test: $1
    Model: $2
    Pearson: "{$3/test_pearson:$4}"
    Words and gaps: "{$3/test_all_f1_mult:$4}"
    Words: "{$3/test_words_f1_mult:.3f}"
    Gaps: "{$3/test_gaps_f1_mult:.3f}"
    Source: "{$3/test_source_f1_mult:.3f}"

lab_speed:
  rows:
    - [TER, sacrebleu, ter_vs_sacrebleu/ratio, ter_vs_sacrebleu/segments_per_second/0, segments]
    - ["`paper` re-decoding", Beam-5 translation, redecode_vs_translate, redecode/sentences_per_second/paper, sentences]
    - ["`guarded` re-decoding", The same, guarded_vs_translate, redecode/sentences_per_second/guarded, sentences]
    - [Training, fairseq, train_vs_fairseq, fairseq/target_tokens_per_second/0, target tokens]
    - [Training Transformer-base, fairseq, train_base_vs_fairseq, fairseq/base_target_tokens_per_second/0, target tokens]
    - [Beam-5 translation, "`fairseq-generate`", translate_vs_fairseq, fairseq/sentences_per_second/0, sentences]
  columns:
    Ours: $1
    Peer: $2
    Times its speed: "{speed/$3}"
    Our rate, a second: "{speed/$4:,} $5"

serve:
  rows: [serve]
  columns:
    Segments a second: "{speed/serve/segments_per_second/serve:,}"
    Those of `score`: "{speed/serve/segments_per_second/score:,}"
    Share of its rate: "{speed/serve_vs_score:.0%}"
    Errors: "{speed/serve/errors}"
    Median latency: "{speed/serve/median_milliseconds} ms"
    99th percentile: "{speed/serve/p99_milliseconds} ms"

engines:
  rows: [[Our loop, mtproof], [fairseq, fairseq], [Piece frequencies alone, unigram]]
  columns:
    "After {scale/engines/training/max_updates} updates": $1
    Dev loss, nats a piece: "{scale/engines/dev_loss/$2:.3f}"

preparation:
  rows: scale/preparation/runs
  columns:
    Pairs: "{scale/preparation/runs/$1/pairs:,}"
    Tokenising: "{scale/preparation/runs/$1/tokenize_seconds} s"
    BPE: "{scale/preparation/runs/$1/bpe_seconds} s"
    Peak memory: "{scale/preparation/runs/$1/peak_megabytes ÷ 1000:.2f} GB"

full_run:
  # CWMT has 9.023 times the measured million pairs. A run has 100,000 updates of 25,000 tokens.
  rows:
    - - Download and tokenise
      - "{scale/preparation/runs/1/tokenize_seconds * 9.023 ÷ 3600:.1f}"
      - "{scale/preparation/runs/1/archive_megabytes + scale/preparation/runs/1/text_megabytes * 9.023e-3:.1f} GB"
    - - BPE, for each of two Transformers
      - "{scale/preparation/runs/1/bpe_seconds * 9.023 ÷ 3600:.1f}"
      - "{scale/preparation/runs/1/ids_megabytes * 9.023e-3:.1f} GB"
    - - One Transformer's 100,000 updates
      - "{2.5e9 ÷ speed/fairseq/base_target_tokens_per_second/0 ÷ 3600:,.0f}"
      - "{scale/paper-en-zh/transformer_megabytes * 8e-3:.1f} GB while it saves its state"
    - [All the models, "", "{scale/paper-en-zh/models_megabytes ÷ 1000:.1f} GB"]
  columns: {Step: $1, Hours on our CPU: $2, Disk: $3}

rehearsals:
  rows: [paper-en-de, paper-en-zh, paper-zh-en]
  columns:
    Preset: "`$1`"
    Stages: "{scale/$1/stages}"
    Updates a network: "{scale/$1/updates}"
    Minutes on one core: "{scale/$1/minutes}"

score_machine:
  rows: [score]
  columns:
    CPU: "{speed/score/cpu}"
    VNNI: "{speed/score/vnni}"
    Cores: "{speed/score/cores}"
    XLM-R's pieces in a pair: "{speed/score/pieces}"

score_speed:
  rows:
    - ["`score -m fast`", fast]
    - ["`filter -m fast`", filter]
    - ["`score -m ready`, on a tenth of the pairs", ready]
    - [XLM-R base in transformers, transformers]
    - [LaBSE in sentence-transformers, labse]
  columns:
    What runs: $1
    Pairs a second: "{speed/score/$2/segments_per_second:,.1f}"
    Times XLM-R's: "{speed/score/$2/segments_per_second ÷ speed/score/transformers/segments_per_second:.1f}"
    Peak memory: "{speed/score/$2/peak_megabytes:,} MB"
    First result after: "{speed/score/$2/seconds_to_first_result} s"

hundred_million:
  rows: [["A laptop", 8], ["A server", 64], ["A cluster", 512]]
  columns:
    "On": $1
    Cores: $2
    Hours: "{100000000 ÷ 3600 ÷ speed/score/filter/segments_per_second * speed/score/cores ÷ $2:.1f}"
    "Dollars, at 5 cents a core for an hour": "{100000000 ÷ 3600 ÷ speed/score/filter/segments_per_second * speed/score/cores * 0.05:.0f}"

score_shares:
  rows:
    - [The encoder, encoder]
    - ["The rest of the model: pieces, features and its network", rest_of_the_model]
    - [The rules, rules]
    - ["Words, errors, reading and writing", words_and_files]
  columns:
    Step: $1
    Share: "{speed/score/shares/$2:.0%}"
    Milliseconds a pair: "{speed/score/shares/$2 * speed/score/shares/milliseconds:.2f}"

filtering:
  rows: filtering
  columns:
    Pairs: "{filtering/$1/rows:,}"
    Seconds: "{filtering/$1/seconds:,}"
    CPU seconds: "{filtering/$1/cpu_seconds:,}"
    Ratio of CPU seconds: "{filtering/$1/cpu_seconds ÷ filtering/0/cpu_seconds:.1f}"
    Peak memory: "{filtering/$1/peak_megabytes} MB"

cluster:
  rows:
    - [file, One file]
    - [machine, "The shards, on one machine"]
    - [cluster, "The shards, on two nodes of which one is killed"]
  columns:
    "{cluster/rows:,} pairs, with `{cluster/model}`": $2
    Kept: "{cluster/runs/$1/kept:,}"
    Rows that differ from the first run's: "{cluster/runs/$1/different}"

approval:
  rows:
    - [mlqe-pe en-de, MLQE-PE en-de, HTER]
    - [mlqe-pe ro-en, MLQE-PE ro-en, HTER]
    - [mlqe-pe ru-en, MLQE-PE ru-en, HTER]
    - [wmt19 en-de, "WMT19 en-de, software manuals", HTER]
    - [wmt22 en-de, WMT22 en-de, A major error]
    - [wmt22 en-ru, WMT22 en-ru, A major error]
    - [wmt22 zh-en, WMT22 zh-en, A major error]
  columns:
    Pool: $2
    Fails by: $3
    Of all rows: "{approval/test/$1/failed:.0%}"
    "`--risk 0.1`": "{approval/test/$1/0.1/succeeds:.0%}, {approval/test/$1/0.1/median_share:.0%}, {approval/test/$1/0.1/over_risk:.1%}"
    "`--risk 0.2`": "{approval/test/$1/0.2/succeeds:.0%}, {approval/test/$1/0.2/median_share:.0%}, {approval/test/$1/0.2/over_risk:.1%}"

check:
  rows: [[Wagtail, wagtail], [django-allauth, allauth]]
  columns:
    Catalogues: $1
    Entries: "{check/$2_rules/entries:,}"
    "Rules: major": "{check/$2_rules/major ÷ check/$2_rules/entries:.2%}"
    "Rules: any": "{check/$2_rules/any ÷ check/$2_rules/entries:.1%}"
    "With the model: major": "{check/$2_model/major ÷ check/$2_model/entries:.1%}"
    "pofilter: critical": "{check/$2_rules/pofilter_critical ÷ check/$2_rules/entries:.2%}"
    "pofilter: any": "{check/$2_rules/pofilter_any ÷ check/$2_rules/entries:.1%}"

check_speed:
  rows: [[Wagtail, wagtail], [django-allauth, allauth]]
  columns:
    Catalogues: $1
    "`--rules-only`": "{check/$2_rules/seconds:.1f} s"
    pofilter, a run for each language: "{check/$2_rules/pofilter_seconds_by_language:.1f} s"
    pofilter, one run without languages: "{check/$2_rules/pofilter_seconds:.1f} s"
    "`--rules-only` on `de.po` alone": "{check/$2_rules/one_file_seconds:.1f} s"

flags:
  rows: flags/$0
  columns:
    Translations: $1
    Segments: "{flags/$0/$1/rows:,}"
    Flagged: "{flags/$0/$1/any:.2%}"
    For a number: "{flags/$0/$1/number:.2%}"
    Digits differ: "{flags/$0/$1/digits:.1%}"
    Changed numbers found: "{flags/$0/$1/found:.1%}"

system_order:
  rows:
    - [ready, "`ready`"]
    - [flags, The fewest flagged segments]
    - [CometKiwi, CometKiwi]
    - [CometKiwi-XXL, CometKiwi-XXL]
    - [XCOMET-QE-Ensemble, xCOMET-QE ensemble]
    - [MetricX-23-QE, MetricX-23-QE]
    - [GEMBA-MQM, GEMBA-MQM]
  columns:
    Ranked by: $2
    "WMT23 en-de, {comparison/order/wmt23/en-de/segments} paragraphs": "{comparison/order/wmt23/en-de/$1:.1%}"
    "WMT24 en-cs, {comparison/order/wmt24/en-cs/segments} segments": "{comparison/order/wmt24/en-cs/$1:.1%}"
    "en-hi, {comparison/order/wmt24/en-hi/segments}": "{comparison/order/wmt24/en-hi/$1:.1%}"
    "en-ja, {comparison/order/wmt24/en-ja/segments}": "{comparison/order/wmt24/en-ja/$1:.1%}"
    "en-zh, {comparison/order/wmt24/en-zh/segments}": "{comparison/order/wmt24/en-zh/$1:.1%}"

pick:
  rows: [en-cs, en-hi, en-ja, en-zh, all]
  columns:
    Pair: $1
    "`--pick`": "{comparison/pick/ready/$1/pick:.2f}"
    The best system on dev: "{comparison/pick/ready/$1/best_on_dev:.2f}"
    The difference: "{comparison/pick/ready/$1/gain:.2ci}"
    The system ranked first: "{comparison/pick/ready/$1/winner:.2f}"
    A random pick: "{comparison/pick/ready/$1/random:.2f}"
    The oracle: "{comparison/pick/ready/$1/oracle:.2f}"

ready_judged:
  rows: &judged
    - ["WMT22 MQM, mean Spearman of three pairs", wmt22/spearman, ci, CometKiwi, published/wmt22/CometKiwi/*]
    - ["WMT23 en-de, Spearman", wmt23/spearman, ci, CometKiwi, ready/test/CometKiwi/wmt23/spearman]
    - ["WMT23, two translations in people's order", wmt23/order, .3f, CometKiwi, ready/test/CometKiwi/wmt23/order]
    - ["WMT23, span F1 over characters", wmt23/span_f1, .3f, "", none]
    - ["WMT24 ESA, mean Spearman of four pairs", wmt24/spearman, ci, "", none]
    - ["WMT24, two translations in people's order", wmt24/order, .3f, "", none]
    - ["ParaCrawl en-bg, AUC", paracrawl/en-bg/auc, .3f, Bicleaner, ready/test/Bicleaner/paracrawl/en-bg/auc]
    - ["ParaCrawl en-cs, AUC", paracrawl/en-cs/auc, .3f, Bicleaner, ready/test/Bicleaner/paracrawl/en-cs/auc]
    - ["MLQE-PE v2, mean Pearson of `hter`", mlqe-pe/pearson, ci, "", none]
    - ["MLQE-PE v2, word F1-mult", mlqe-pe/word_f1_mult, .3f, "", none]
    - ["WMT19 software manuals, Pearson of `hter`", wmt19/pearson, ci, "The task's winner,", published/wmt19/winner/test_pearson]
  columns:
    Test: $1
    "`ready`": "{ready/test/ready/$2:$3}"
    "`ready-hter`": "{ready/test/ready-hter/$2:.3f}"
    Length: "{ready/test/length/$2:.3f}"
    Peer: "$4 {$5:.3f}"

ready_planted:
  rows: &planted
    - [Negation, planted/negation]
    - [Opposite, planted/opposite]
    - [Name, planted/name]
    - [Dropped word, planted/dropped]
    - [Added word, planted/added]
    - [Mean of those five, planted]
    - [Pronoun, planted/pronoun]
    - [Modal, planted/modal]
    - [Another interface label's translation, labels]
  columns:
    Error: $1
    "AUC of `ready`": "{ready/test/ready/$2/auc:.3f}"
    "`ready-hter`": "{ready/test/ready-hter/$2/auc:.3f}"
    Length: "{ready/test/length/$2/auc:.3f}"
    Gets a major error: "{ready/test/ready/$2/major:.0%}"
    Right ones that get one: "{ready/test/ready/$2/major_on_right:.1%}"

ready_languages:
  rows: &languages [ar, bg, cs, da, de, el, es, fi, fr, he, hi, hu, id, it, ja, ko, nb, nl, pl, pt, ro, ru, sv, th, tr, uk, vi, zh]
  columns:
    English into: $1
    "Sentences: AUC of `ready`": "{ready/test/ready/tatoeba/en-$1/auc:.2f}"
    "Sentences: `ready-hter`": "{ready/test/ready-hter/tatoeba/en-$1/auc:.2f}"
    Right ones with a major error: "{ready/test/ready/tatoeba/en-$1/major_on_right:.0%}"
    "Labels: AUC of `ready`": "{ready/test/ready/labels/en-$1/auc:.2f}"
    "Labels: `ready-hter`": "{ready/test/ready-hter/labels/en-$1/auc:.2f}"

ready_pairs:
  rows:
    - [WMT22, en-de, wmt22]
    - [WMT22, en-ru, wmt22]
    - [WMT22, zh-en, wmt22]
    - [WMT24, en-cs, wmt24]
    - [WMT24, en-hi, wmt24]
    - [WMT24, en-ja, wmt24]
    - [WMT24, en-zh, wmt24]
  columns:
    Test: $1 $2
    "Spearman of `ready`": "{ready/test/ready/$3/$2/spearman:.3f}"
    "`ready-hter`": "{ready/test/ready-hter/$3/$2/spearman:.3f}"
    Length: "{ready/test/length/$3/$2/spearman:.3f}"
    XLM-R large: "{published/$3/xlm-r-large/$2:.3f}"
    CometKiwi: "{published/$3/CometKiwi/$2:.3f}"

fast_judged:
  rows: *judged
  columns:
    Test: $1
    "`fast`": "{ready/test/fast/$2:$3}"
    "`ready`": "{ready/test/ready/$2:.3f}"
    Difference: "{ready/test/fast/$2 - ready/test/ready/$2:+.3f}"
    Length: "{ready/test/length/$2:.3f}"
    Peer: "$4 {$5:.3f}"

fast_planted:
  rows: *planted
  columns:
    Error: $1
    "AUC of `fast`": "{ready/test/fast/$2/auc:.3f}"
    "`ready`": "{ready/test/ready/$2/auc:.3f}"
    Length: "{ready/test/length/$2/auc:.3f}"
    "A major error from `fast`": "{ready/test/fast/$2/major:.0%}"
    "From `ready`": "{ready/test/ready/$2/major:.0%}"
    "Right ones that get one from `fast`": "{ready/test/fast/$2/major_on_right:.1%}"

fast_languages:
  rows: *languages
  columns:
    English into: $1
    "Sentences: AUC of `fast`": "{ready/test/fast/tatoeba/en-$1/auc:.2f}"
    "Sentences: `ready`": "{ready/test/ready/tatoeba/en-$1/auc:.2f}"
    Right ones with a major error: "{ready/test/fast/tatoeba/en-$1/major_on_right:.0%}"
    "Labels: AUC of `fast`": "{ready/test/fast/labels/en-$1/auc:.2f}"

ready_speed:
  rows: [ready, ready-hter]
  columns:
    Model: "`$1`"
    Segments a CPU second: "{ready/speed/$1/segments_per_cpu_second:.1f}"
    "Against `ready-hter`": "{ready/speed/$1/segments_per_cpu_second ÷ ready/speed/ready-hter/segments_per_cpu_second:.2f}"
    Peak MB: "{ready/speed/$1/peak_megabytes:,}"

headline:
  rows:
    - ["WMT22, people's error ratings in three pairs: Spearman", wmt22/spearman, CometKiwi, published/wmt22/CometKiwi/*]
    - ["WMT23 en-de, the same for a sample of paragraphs: Spearman", wmt23/spearman, CometKiwi, ready/test/CometKiwi/wmt23/spearman]
    - ["WMT24, a sample of people's scores in four pairs: Spearman", wmt24/spearman, "", none]
    - ["ParaCrawl, good pairs against bad: AUC", paracrawl/auc, Bicleaner, ready/test/Bicleaner/paracrawl/auc]
    - ["Model-written errors of meaning in 14 languages (dev): AUC", planted/auc, "", none]
    - ["Interface labels against another's translation (dev): AUC", labels/auc, "", none]
  columns:
    Test: $1
    mtproof: "{ready/test/ready/$2:.2f}"
    The translation's length: "{ready/test/length/$2:.2f}"
    Peer: "$3 {$4:.2f}"
