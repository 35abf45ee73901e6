# A `foreach` stage runs once for each entry of its section of params.yaml, and not at all for {}.
stages:
  check:
    desc: Refuse bad params before any other stage starts.
    cmd: python -m stages.check
    meta: {loads: [mtproof.models.*.config]}
    deps: [data/corpora.yaml, data/sources.yaml, stages/check.py, mtproof/__init__.py,
          mtproof/corpus/catalog.py, mtproof/corpus/cleaning.py, mtproof/corpus/download.py,
          mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py, mtproof/corpus/label_files.py,
          mtproof/corpus/lines.py, mtproof/corpus/markup.py, mtproof/corpus/qe_layout.py,
          mtproof/corpus/segment.py, mtproof/corpus/spec.py, mtproof/corpus/tables.py,
          mtproof/models/estimator.py, mtproof/models/folder.py, mtproof/models/guard/config.py,
          mtproof/models/linear/config.py, mtproof/models/memory/config.py,
          mtproof/models/multitask/config.py, mtproof/models/redecoder/config.py,
          mtproof/models/stack/config.py, mtproof/models/tagger/config.py,
          mtproof/models/translator/config.py, mtproof/models/tunqe/config.py, mtproof/nn/config.py,
          mtproof/pipeline/config.py, mtproof/pipeline/params.py, mtproof/pipeline/paths.py,
          mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
          mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
          mtproof/text/alignment.py, mtproof/text/edits.py, mtproof/text/languages.py,
          mtproof/text/subwords.py, mtproof/text/ter.py, mtproof/text/tokens.py,
          mtproof/training/config.py, mtproof/training/fairseq/installation.py]
    params:
      - params.yaml:
    outs: [work/checked.txt, work/model_names.txt, work/bert/None]

  hold_out:
    desc: List every dev and test sentence, so that no stage trains on one.
    cmd: python -m stages.hold_out
    deps: [work/checked.txt, data, stages/hold_out.py, mtproof/corpus/catalog.py,
          mtproof/corpus/cleaning.py, mtproof/corpus/download.py, mtproof/corpus/feature_files.py,
          mtproof/corpus/fetch.py, mtproof/corpus/label_files.py, mtproof/corpus/lines.py,
          mtproof/corpus/markup.py, mtproof/corpus/qe_layout.py, mtproof/corpus/segment.py,
          mtproof/corpus/spec.py, mtproof/corpus/tables.py, mtproof/models/translator/config.py,
          mtproof/nn/config.py, mtproof/pipeline/config.py, mtproof/pipeline/corpora.py,
          mtproof/pipeline/paths.py, mtproof/support/errors.py, mtproof/support/output.py,
          mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
          mtproof/support/streams.py, mtproof/text/alignment.py, mtproof/text/edits.py,
          mtproof/text/languages.py, mtproof/text/ter.py, mtproof/text/tokens.py,
          mtproof/training/config.py]
    params: [held_out, parallel.dev, qe.train, qe.dev, qe.test, systems.train, systems.dev,
          systems.test, more_pairs, calibration]
    outs: [work/held_out.txt]

  tokenize_parallel:
    desc: Fetch, tokenise and clean the parallel text.
    cmd: python -m stages.tokenize_parallel
    deps: [data, work/held_out.txt, stages/tokenize_parallel.py, mtproof/corpus/catalog.py,
          mtproof/corpus/cleaning.py, mtproof/corpus/download.py, mtproof/corpus/feature_files.py,
          mtproof/corpus/fetch.py, mtproof/corpus/label_files.py, mtproof/corpus/lines.py,
          mtproof/corpus/markup.py, mtproof/corpus/qe_layout.py, mtproof/corpus/segment.py,
          mtproof/corpus/spec.py, mtproof/corpus/tables.py, mtproof/models/translator/config.py,
          mtproof/nn/config.py, mtproof/pipeline/config.py, mtproof/pipeline/corpora.py,
          mtproof/pipeline/paths.py, mtproof/support/errors.py, mtproof/support/output.py,
          mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
          mtproof/support/streams.py, mtproof/text/alignment.py, mtproof/text/edits.py,
          mtproof/text/languages.py, mtproof/text/ter.py, mtproof/text/tokens.py,
          mtproof/training/config.py]
    params: [pair, parallel]
    outs: [work/parallel]
    metrics:
      - metrics/parallel-text.json: {cache: false}

  bpe:
    foreach: ${pretrain}
    do:
      desc: Learn BPE, and apply it to the parallel text.
      cmd: python -m stages.bpe ${key}
      deps: [work/parallel, stages/bpe.py, mtproof/corpus/segment.py, mtproof/corpus/token_ids.py,
            mtproof/models/vocabulary.py, mtproof/pipeline/paths.py, mtproof/pipeline/subwords.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
            mtproof/text/casing.py, mtproof/text/languages.py, mtproof/text/subwords.py,
            mtproof/text/tokens.py]
      params: [pair, text, bpe]
      outs: ['work/bpe/${key}']

  pretrain:
    foreach: ${pretrain}
    do:
      desc: Pretrain a Transformer to translate.
      cmd: python -m stages.pretrain ${key}
      deps: ['work/bpe/${key}', stages/pretrain.py, mtproof/corpus/token_ids.py,
            mtproof/models/folder.py, mtproof/models/translator/config.py,
            mtproof/models/translator/fairseq/architecture.py,
            mtproof/models/translator/fairseq/checkpoints.py,
            mtproof/models/translator/fairseq/engine.py, mtproof/models/translator/model.py,
            mtproof/models/translator/training.py, mtproof/models/vocabulary.py,
            mtproof/models/weights.py, mtproof/nn/beam.py, mtproof/nn/config.py,
            mtproof/nn/cross_entropy.py, mtproof/nn/ctranslate.py, mtproof/nn/packing.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/pipeline/launcher.py,
            mtproof/pipeline/paths.py, mtproof/support/errors.py, mtproof/support/output.py,
            mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
            mtproof/text/languages.py, mtproof/text/subwords.py, mtproof/text/tokens.py,
            mtproof/training/adadelta.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/fairseq/command.py, mtproof/training/fairseq/installation.py,
            mtproof/training/fairseq/pickles.py, mtproof/training/gradients.py,
            mtproof/training/loop.py, mtproof/training/optimizer.py, mtproof/training/task.py,
            mtproof/training/team.py]
      params: ['pretrain.${key}']
      outs: ['models/${key}']

  translate:
    foreach: ${pretrain}
    do:
      desc: Translate the parallel dev set, and score it.
      cmd: python -m stages.translate ${key}
      deps: ['models/${key}', work/parallel, stages/translate.py, mtproof/__init__.py,
            mtproof/corpus/cleaning.py, mtproof/corpus/lines.py, mtproof/corpus/segment.py,
            mtproof/models/folder.py, mtproof/models/translator/config.py,
            mtproof/models/translator/model.py, mtproof/models/vocabulary.py,
            mtproof/models/weights.py, mtproof/nn/beam.py, mtproof/nn/config.py,
            mtproof/nn/ctranslate.py, mtproof/nn/packing.py, mtproof/nn/tensors.py,
            mtproof/nn/transformer.py, mtproof/pipeline/config.py, mtproof/pipeline/curves.py,
            mtproof/pipeline/paths.py, mtproof/pipeline/translator_metrics.py,
            mtproof/review/screening.py, mtproof/review/translation.py, mtproof/scoring/bootstrap.py,
        mtproof/scoring/nist.py, mtproof/scoring/report.py, mtproof/scoring/schemes.py,
            mtproof/scoring/translations.py, mtproof/support/errors.py, mtproof/support/output.py,
            mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
            mtproof/support/streams.py, mtproof/text/alignment.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/subwords.py, mtproof/text/ter.py,
            mtproof/text/tokens.py, mtproof/training/batching.py, mtproof/training/config.py]
      params: [translate]
      outs: ['predictions/${key}/dev.txt', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  import_fairseq:
    foreach: ${imported}
    do:
      desc: Import a fairseq Transformer, in place of bpe and pretrain.
      cmd: python -m stages.import_fairseq ${key}
      deps: [data, work/parallel, stages/import_fairseq.py, mtproof/corpus/lines.py,
            mtproof/corpus/segment.py, mtproof/corpus/subword_files.py, mtproof/corpus/token_ids.py,
            mtproof/models/folder.py, mtproof/models/translator/config.py,
            mtproof/models/translator/fairseq/architecture.py,
            mtproof/models/translator/fairseq/checkpoints.py,
            mtproof/models/translator/fairseq/importing.py, mtproof/models/translator/model.py,
            mtproof/models/vocabulary.py, mtproof/models/weights.py, mtproof/nn/beam.py,
            mtproof/nn/config.py, mtproof/nn/ctranslate.py, mtproof/nn/packing.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/pipeline/paths.py,
            mtproof/pipeline/subwords.py, mtproof/support/errors.py, mtproof/support/output.py,
            mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
            mtproof/support/streams.py, mtproof/text/casing.py, mtproof/text/languages.py,
            mtproof/text/subwords.py, mtproof/text/tokens.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/fairseq/pickles.py]
      params: [pair, 'imported.${key}']
      outs: ['models/${key}', 'work/bpe/${key}']

  translate_imported:
    foreach: ${imported}
    do:
      desc: Translate the parallel dev set, and score it.
      cmd: python -m stages.translate ${key} --imported
      deps: ['models/${key}', work/parallel, stages/translate.py, mtproof/__init__.py,
            mtproof/corpus/cleaning.py, mtproof/corpus/lines.py, mtproof/corpus/segment.py,
            mtproof/models/folder.py, mtproof/models/translator/config.py,
            mtproof/models/translator/model.py, mtproof/models/vocabulary.py,
            mtproof/models/weights.py, mtproof/nn/beam.py, mtproof/nn/config.py,
            mtproof/nn/ctranslate.py, mtproof/nn/packing.py, mtproof/nn/tensors.py,
            mtproof/nn/transformer.py, mtproof/pipeline/config.py, mtproof/pipeline/curves.py,
            mtproof/pipeline/paths.py, mtproof/pipeline/translator_metrics.py,
            mtproof/review/screening.py, mtproof/review/translation.py, mtproof/scoring/bootstrap.py,
        mtproof/scoring/nist.py, mtproof/scoring/report.py, mtproof/scoring/schemes.py,
            mtproof/scoring/translations.py, mtproof/support/errors.py, mtproof/support/output.py,
            mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
            mtproof/support/streams.py, mtproof/text/alignment.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/subwords.py, mtproof/text/ter.py,
            mtproof/text/tokens.py, mtproof/training/batching.py, mtproof/training/config.py]
      params: [translate]
      outs: ['predictions/${key}/dev.txt']
      metrics:
        - metrics/${key}.json: {cache: false}

  tokenize_qe:
    desc: Fetch and tokenise the quality estimation data, and clean its training split.
    cmd: python -m stages.tokenize_qe
    deps: [data, work/held_out.txt, stages/tokenize_qe.py, mtproof/corpus/catalog.py,
          mtproof/corpus/cleaning.py, mtproof/corpus/download.py, mtproof/corpus/feature_files.py,
          mtproof/corpus/fetch.py, mtproof/corpus/label_files.py, mtproof/corpus/labelling.py,
          mtproof/corpus/lines.py, mtproof/corpus/markup.py, mtproof/corpus/qe_layout.py,
          mtproof/corpus/segment.py, mtproof/corpus/spec.py, mtproof/corpus/tables.py,
          mtproof/models/translator/config.py, mtproof/nn/config.py, mtproof/pipeline/config.py,
          mtproof/pipeline/corpora.py, mtproof/pipeline/paths.py, mtproof/pipeline/qe_data.py,
          mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
          mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
          mtproof/text/alignment.py, mtproof/text/edits.py, mtproof/text/languages.py,
          mtproof/text/ter.py, mtproof/text/tokens.py, mtproof/training/config.py]
    params: [pair, qe]
    outs: [work/qe]
    metrics:
      - metrics/qe-text.json: {cache: false}

  align:
    desc: Train the word aligner.
    cmd: python -m stages.align
    deps: [work/qe, work/parallel, stages/align.py, mtproof/corpus/labelling.py,
          mtproof/corpus/segment.py, mtproof/pipeline/paths.py, mtproof/support/errors.py,
          mtproof/support/output.py, mtproof/support/processes.py, mtproof/support/progress.py,
          mtproof/support/settings.py, mtproof/text/alignment.py, mtproof/text/edits.py,
          mtproof/text/ter.py]
    params: [align]
    outs: [models/aligner]

  label:
    desc: Turn post-edits into whichever labels the data came without.
    cmd: python -m stages.label
    deps: [work/qe, models/aligner, stages/label.py, mtproof/corpus/catalog.py,
          mtproof/corpus/cleaning.py, mtproof/corpus/download.py, mtproof/corpus/feature_files.py,
          mtproof/corpus/fetch.py, mtproof/corpus/label_files.py, mtproof/corpus/labelling.py,
          mtproof/corpus/lines.py, mtproof/corpus/markup.py, mtproof/corpus/qe_layout.py,
          mtproof/corpus/segment.py, mtproof/corpus/spec.py, mtproof/corpus/tables.py,
          mtproof/models/translator/config.py, mtproof/nn/config.py, mtproof/pipeline/config.py,
          mtproof/pipeline/corpora.py, mtproof/pipeline/paths.py, mtproof/pipeline/qe_data.py,
          mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
          mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
          mtproof/text/alignment.py, mtproof/text/edits.py, mtproof/text/languages.py,
          mtproof/text/ter.py, mtproof/text/tokens.py, mtproof/training/config.py]
    params: [pair, label]
    outs: [work/labelled]
    metrics:
      - metrics/labels.json: {cache: false}

  train_linear:
    foreach: ${linear}
    do:
      desc: Fit the baseline.
      cmd: python -m stages.train_linear ${key}
      deps: [work/labelled/train.jsonl, work/labelled/dev.jsonl, models/aligner,
            stages/train_linear.py, mtproof/__init__.py, mtproof/corpus/labelling.py,
            mtproof/corpus/segment.py, mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/linear/config.py, mtproof/models/linear/model.py,
            mtproof/models/linear/training.py, mtproof/pipeline/paths.py,
            mtproof/scoring/bootstrap.py, mtproof/scoring/tags.py, mtproof/support/errors.py,
            mtproof/support/output.py, mtproof/support/processes.py, mtproof/support/progress.py,
            mtproof/support/settings.py, mtproof/text/alignment.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/ter.py, mtproof/text/tokens.py]
      params: [pair, text, 'linear.${key}']
      outs: ['models/${key}']

  evaluate_linear:
    foreach: ${linear}
    do:
      cmd: python -m stages.evaluate ${key}
      meta: {loads: [mtproof.models.linear.model]}
      deps: ['models/${key}', work/labelled, stages/evaluate.py, mtproof/__init__.py,
            mtproof/corpus/cleaning.py, mtproof/corpus/documents/document.py,
            mtproof/corpus/label_files.py, mtproof/corpus/labelling.py, mtproof/corpus/lines.py,
            mtproof/corpus/segment.py, mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/linear/model.py, mtproof/models/translator/config.py,
            mtproof/nn/config.py, mtproof/pipeline/config.py, mtproof/pipeline/curves.py,
            mtproof/pipeline/estimator_metrics.py, mtproof/pipeline/paths.py,
            mtproof/review/approval.py, mtproof/review/results.py, mtproof/review/scorer.py,
            mtproof/review/screening.py, mtproof/review/windows.py, mtproof/scoring/bootstrap.py,
            mtproof/scoring/report.py, mtproof/scoring/sentences.py, mtproof/scoring/tags.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
            mtproof/text/alignment.py, mtproof/text/casing.py, mtproof/text/checks.py,
            mtproof/text/draft.py, mtproof/text/edits.py, mtproof/text/languages.py,
            mtproof/text/number_words.py, mtproof/text/numbers.py, mtproof/text/protected.py,
            mtproof/text/ter.py, mtproof/text/tokens.py, mtproof/training/config.py]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  train_tunqe:
    foreach: ${tunqe}
    do:
      desc: Fine-tune a pretrained Transformer and a Bi-LSTM to predict HTER.
      cmd: python -m stages.train_tunqe ${key}
      deps: [work/labelled/train.jsonl, work/labelled/dev.jsonl, 'models/${item.transformer}',
            stages/train_tunqe.py, mtproof/__init__.py, mtproof/corpus/segment.py,
            mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/translator/config.py, mtproof/models/translator/model.py,
            mtproof/models/tunqe/config.py, mtproof/models/tunqe/model.py,
            mtproof/models/tunqe/network.py, mtproof/models/tunqe/training.py,
            mtproof/models/vocabulary.py, mtproof/models/weights.py, mtproof/nn/beam.py,
            mtproof/nn/config.py, mtproof/nn/cross_entropy.py, mtproof/nn/ctranslate.py,
            mtproof/nn/packing.py, mtproof/nn/pieces.py, mtproof/nn/pretrained.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/pipeline/launcher.py,
            mtproof/pipeline/paths.py, mtproof/scoring/bootstrap.py, mtproof/scoring/sentences.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/text/alignment.py,
            mtproof/text/languages.py, mtproof/text/subwords.py, mtproof/text/tokens.py,
            mtproof/training/adadelta.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: ['tunqe.${key}']
      outs: ['models/${key}']

  evaluate_tunqe:
    foreach: ${tunqe}
    do:
      cmd: python -m stages.evaluate ${key}
      meta: {loads: [mtproof.models.tunqe.model]}
      deps: ['models/${key}', work/labelled, stages/evaluate.py, mtproof/__init__.py,
            mtproof/corpus/cleaning.py, mtproof/corpus/documents/document.py,
            mtproof/corpus/label_files.py, mtproof/corpus/lines.py, mtproof/corpus/segment.py,
            mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/translator/config.py, mtproof/models/translator/model.py,
            mtproof/models/tunqe/config.py, mtproof/models/tunqe/model.py,
            mtproof/models/tunqe/network.py, mtproof/models/vocabulary.py, mtproof/models/weights.py,
        mtproof/nn/beam.py, mtproof/nn/config.py, mtproof/nn/cross_entropy.py,
            mtproof/nn/ctranslate.py, mtproof/nn/packing.py, mtproof/nn/pieces.py,
            mtproof/nn/pretrained.py, mtproof/nn/tensors.py, mtproof/nn/transformer.py,
            mtproof/pipeline/config.py, mtproof/pipeline/curves.py,
            mtproof/pipeline/estimator_metrics.py, mtproof/pipeline/paths.py,
            mtproof/review/approval.py, mtproof/review/results.py, mtproof/review/scorer.py,
            mtproof/review/screening.py, mtproof/review/windows.py, mtproof/scoring/bootstrap.py,
            mtproof/scoring/report.py, mtproof/scoring/sentences.py, mtproof/scoring/tags.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
            mtproof/text/alignment.py, mtproof/text/casing.py, mtproof/text/checks.py,
            mtproof/text/draft.py, mtproof/text/edits.py, mtproof/text/languages.py,
            mtproof/text/number_words.py, mtproof/text/numbers.py, mtproof/text/protected.py,
            mtproof/text/subwords.py, mtproof/text/ter.py, mtproof/text/tokens.py,
            mtproof/training/batching.py, mtproof/training/config.py]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  more_pairs:
    desc: Tokenise and label any further language pairs, and fit a baseline for each.
    cmd: python -m stages.more_pairs
    deps: [data, work/held_out.txt, stages/more_pairs.py, mtproof/__init__.py,
          mtproof/corpus/catalog.py, mtproof/corpus/cleaning.py, mtproof/corpus/download.py,
          mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py, mtproof/corpus/label_files.py,
          mtproof/corpus/labelling.py, mtproof/corpus/lines.py, mtproof/corpus/markup.py,
          mtproof/corpus/qe_layout.py, mtproof/corpus/segment.py, mtproof/corpus/spec.py,
          mtproof/corpus/tables.py, mtproof/models/estimator.py, mtproof/models/folder.py,
          mtproof/models/linear/config.py, mtproof/models/linear/model.py,
          mtproof/models/linear/training.py, mtproof/models/translator/config.py,
          mtproof/nn/config.py, mtproof/pipeline/config.py, mtproof/pipeline/corpora.py,
          mtproof/pipeline/more_pairs.py, mtproof/pipeline/paths.py, mtproof/pipeline/qe_data.py,
          mtproof/scoring/bootstrap.py, mtproof/scoring/tags.py, mtproof/support/errors.py,
          mtproof/support/output.py, mtproof/support/processes.py, mtproof/support/progress.py,
          mtproof/support/settings.py, mtproof/support/streams.py, mtproof/text/alignment.py,
          mtproof/text/edits.py, mtproof/text/languages.py, mtproof/text/ter.py,
          mtproof/text/tokens.py, mtproof/training/config.py]
    params: [more_pairs, text, align, label]
    outs: [work/more_pairs]

  train_multitask:
    foreach: ${multitask}
    do:
      desc: Fine-tune a pretrained encoder on HTER, words, gaps and source words together.
      cmd: python -m stages.train_multitask ${key}
      deps: [work/labelled/train.jsonl, work/labelled/dev.jsonl, work/more_pairs,
            stages/train_multitask.py, mtproof/__init__.py, mtproof/corpus/download.py,
            mtproof/corpus/fetch.py, mtproof/corpus/lines.py, mtproof/corpus/segment.py,
            mtproof/models/estimator.py, mtproof/models/folder.py, mtproof/models/levels.py,
            mtproof/models/multitask/config.py, mtproof/models/multitask/damage.py,
            mtproof/models/multitask/exports.py, mtproof/models/multitask/heads.py,
            mtproof/models/multitask/inputs.py, mtproof/models/multitask/model.py,
            mtproof/models/multitask/saved.py, mtproof/models/multitask/synthesis.py,
            mtproof/models/multitask/training.py, mtproof/models/objective.py,
            mtproof/models/weights.py, mtproof/nn/beam.py, mtproof/nn/config.py,
            mtproof/nn/ctranslate.py, mtproof/nn/fast_encoder.py, mtproof/nn/packing.py,
            mtproof/nn/pieces.py, mtproof/nn/pretrained.py, mtproof/nn/tensors.py,
            mtproof/nn/transformer.py, mtproof/nn/weight_changes.py, mtproof/pipeline/launcher.py,
            mtproof/pipeline/paths.py, mtproof/scoring/bootstrap.py, mtproof/scoring/sentences.py,
            mtproof/scoring/tags.py, mtproof/support/errors.py, mtproof/support/output.py,
            mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
            mtproof/support/streams.py, mtproof/text/alignment.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/subwords.py, mtproof/text/ter.py,
            mtproof/text/tokens.py, mtproof/training/adadelta.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: [pair, 'multitask.${key}']
      outs: ['models/${key}']

  evaluate_multitask:
    foreach: ${multitask}
    do:
      cmd: python -m stages.evaluate_multitask ${key}
      meta: {loads: [mtproof.models.multitask.model, mtproof.models.linear.model]}
      deps: ['models/${key}', work/labelled, work/more_pairs, stages/evaluate_multitask.py,
            mtproof/__init__.py, mtproof/corpus/cleaning.py, mtproof/corpus/documents/document.py,
            mtproof/corpus/download.py, mtproof/corpus/fetch.py, mtproof/corpus/label_files.py,
            mtproof/corpus/labelling.py, mtproof/corpus/lines.py, mtproof/corpus/segment.py,
            mtproof/models/estimator.py, mtproof/models/folder.py, mtproof/models/levels.py,
            mtproof/models/linear/model.py, mtproof/models/multitask/config.py,
            mtproof/models/multitask/exports.py, mtproof/models/multitask/heads.py,
            mtproof/models/multitask/inputs.py, mtproof/models/multitask/model.py,
            mtproof/models/multitask/saved.py, mtproof/models/translator/config.py,
            mtproof/models/weights.py, mtproof/nn/beam.py, mtproof/nn/config.py,
            mtproof/nn/ctranslate.py, mtproof/nn/fast_encoder.py, mtproof/nn/packing.py,
            mtproof/nn/pieces.py, mtproof/nn/pretrained.py, mtproof/nn/tensors.py,
            mtproof/nn/transformer.py, mtproof/nn/weight_changes.py, mtproof/pipeline/config.py,
            mtproof/pipeline/curves.py, mtproof/pipeline/estimator_metrics.py,
            mtproof/pipeline/paths.py, mtproof/review/approval.py, mtproof/review/results.py,
            mtproof/review/scorer.py, mtproof/review/screening.py, mtproof/review/windows.py,
            mtproof/scoring/bootstrap.py, mtproof/scoring/report.py, mtproof/scoring/sentences.py,
            mtproof/scoring/tags.py, mtproof/support/errors.py, mtproof/support/output.py,
            mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
            mtproof/support/streams.py, mtproof/text/alignment.py, mtproof/text/casing.py,
            mtproof/text/checks.py, mtproof/text/draft.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/number_words.py, mtproof/text/numbers.py,
            mtproof/text/protected.py, mtproof/text/subwords.py, mtproof/text/ter.py,
            mtproof/text/tokens.py, mtproof/training/batching.py, mtproof/training/config.py]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  word_vectors:
    desc: Read the word vectors that the taggers start from, if the params name any.
    cmd: python -m stages.word_vectors
    deps: [data, work/qe/train.jsonl, stages/word_vectors.py, mtproof/corpus/cleaning.py,
          mtproof/corpus/download.py, mtproof/corpus/fetch.py, mtproof/corpus/lines.py,
          mtproof/corpus/segment.py, mtproof/corpus/word_vectors.py,
          mtproof/models/translator/config.py, mtproof/nn/config.py, mtproof/pipeline/config.py,
          mtproof/pipeline/paths.py, mtproof/pipeline/word_vectors.py, mtproof/support/errors.py,
          mtproof/support/output.py, mtproof/support/processes.py, mtproof/support/progress.py,
          mtproof/support/settings.py, mtproof/text/alignment.py, mtproof/text/edits.py,
          mtproof/text/languages.py, mtproof/text/ter.py, mtproof/text/tokens.py,
          mtproof/training/config.py]
    params: [pair, text, word_vectors]
    outs: [work/vectors]

  bert_features:
    foreach: ${bert_features}
    do:
      desc: Cache a frozen encoder's features of each word, for the taggers.
      cmd: python -m stages.bert_features ${key}
      deps: [work/labelled/train.jsonl, work/labelled/dev.jsonl, stages/bert_features.py,
            mtproof/corpus/segment.py, mtproof/models/tagger/bert_features.py,
            mtproof/models/tagger/config.py, mtproof/nn/config.py, mtproof/nn/pieces.py,
            mtproof/nn/pretrained.py, mtproof/nn/tensors.py, mtproof/pipeline/paths.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/text/languages.py,
            mtproof/text/tokens.py, mtproof/training/batching.py, mtproof/training/config.py]
      params: [pair, 'bert_features.${key}']
      outs: ['work/bert/${key}']

  train_tagger:
    foreach: ${tagger}
    do:
      desc: Train a CRF to tag words, and a second one to tag gaps.
      cmd: python -m stages.train_tagger ${key}
      deps: [work/labelled/train.jsonl, work/labelled/dev.jsonl, models/aligner, work/vectors, 'work/bert/${item.bert}',
        stages/train_tagger.py, mtproof/__init__.py, mtproof/corpus/cleaning.py,
            mtproof/corpus/download.py, mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py,
            mtproof/corpus/label_files.py, mtproof/corpus/labelling.py, mtproof/corpus/lines.py,
            mtproof/corpus/segment.py, mtproof/corpus/word_vectors.py, mtproof/models/estimator.py,
            mtproof/models/folder.py, mtproof/models/tagger/baseline.py,
            mtproof/models/tagger/bert_features.py, mtproof/models/tagger/columns.py,
            mtproof/models/tagger/config.py, mtproof/models/tagger/encoders.py,
            mtproof/models/tagger/inputs.py, mtproof/models/tagger/model.py,
            mtproof/models/tagger/network.py, mtproof/models/tagger/ngrams.py,
            mtproof/models/tagger/training.py, mtproof/models/translator/config.py,
            mtproof/models/weights.py, mtproof/nn/config.py, mtproof/nn/crf.py,
            mtproof/nn/packing.py, mtproof/nn/pieces.py, mtproof/nn/pretrained.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/pipeline/config.py,
            mtproof/pipeline/cost.py, mtproof/pipeline/launcher.py, mtproof/pipeline/paths.py,
            mtproof/pipeline/word_vectors.py, mtproof/scoring/bootstrap.py, mtproof/scoring/tags.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/text/alignment.py,
            mtproof/text/edits.py, mtproof/text/languages.py, mtproof/text/subwords.py,
            mtproof/text/ter.py, mtproof/text/tokens.py, mtproof/training/adadelta.py,
            mtproof/training/batching.py, mtproof/training/checkpoint.py, mtproof/training/config.py,
        mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: [pair, text, 'tagger.${key}']
      outs: ['models/${key}']
      metrics:
        - metrics/${key}.training.json: {cache: false}

  evaluate_tagger:
    foreach: ${tagger}
    do:
      cmd: python -m stages.evaluate_tagger ${key}
      deps: ['models/${key}', work/labelled, stages/evaluate_tagger.py, mtproof/__init__.py,
            mtproof/corpus/cleaning.py, mtproof/corpus/documents/document.py,
            mtproof/corpus/feature_files.py, mtproof/corpus/label_files.py,
            mtproof/corpus/labelling.py, mtproof/corpus/lines.py, mtproof/corpus/segment.py,
            mtproof/corpus/word_vectors.py, mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/tagger/baseline.py, mtproof/models/tagger/bert_features.py,
            mtproof/models/tagger/columns.py, mtproof/models/tagger/config.py,
            mtproof/models/tagger/encoders.py, mtproof/models/tagger/inputs.py,
            mtproof/models/tagger/model.py, mtproof/models/tagger/network.py,
            mtproof/models/tagger/ngrams.py, mtproof/models/translator/config.py,
            mtproof/models/weights.py, mtproof/nn/config.py, mtproof/nn/crf.py,
            mtproof/nn/packing.py, mtproof/nn/pieces.py, mtproof/nn/pretrained.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/pipeline/config.py,
            mtproof/pipeline/curves.py, mtproof/pipeline/estimator_metrics.py,
            mtproof/pipeline/paths.py, mtproof/pipeline/tagger_metrics.py,
            mtproof/review/approval.py, mtproof/review/results.py, mtproof/review/scorer.py,
            mtproof/review/screening.py, mtproof/review/windows.py, mtproof/scoring/bootstrap.py,
            mtproof/scoring/report.py, mtproof/scoring/sentences.py, mtproof/scoring/tags.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
            mtproof/text/alignment.py, mtproof/text/casing.py, mtproof/text/checks.py,
            mtproof/text/draft.py, mtproof/text/edits.py, mtproof/text/languages.py,
            mtproof/text/number_words.py, mtproof/text/numbers.py, mtproof/text/protected.py,
            mtproof/text/subwords.py, mtproof/text/ter.py, mtproof/text/tokens.py,
            mtproof/training/batching.py, mtproof/training/config.py]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  train_memory:
    foreach: ${memory}
    do:
      desc: Count what post-editors did in each context, and learn to tag from the counts.
      cmd: python -m stages.train_memory ${key}
      deps: [work/labelled/train.jsonl, work/labelled/dev.jsonl, models/aligner,
            stages/train_memory.py, mtproof/__init__.py, mtproof/corpus/cleaning.py,
            mtproof/corpus/segment.py, mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/levels.py, mtproof/models/memory/config.py,
            mtproof/models/memory/contexts.py, mtproof/models/memory/counts.py,
            mtproof/models/memory/inputs.py, mtproof/models/memory/model.py,
            mtproof/models/memory/network.py, mtproof/models/memory/training.py,
            mtproof/models/objective.py, mtproof/models/weights.py, mtproof/nn/config.py,
            mtproof/nn/tensors.py, mtproof/pipeline/paths.py, mtproof/scoring/bootstrap.py,
            mtproof/scoring/sentences.py, mtproof/scoring/tags.py, mtproof/support/errors.py,
            mtproof/support/output.py, mtproof/support/processes.py, mtproof/support/progress.py,
            mtproof/support/settings.py, mtproof/text/alignment.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/ter.py, mtproof/text/tokens.py,
            mtproof/training/adadelta.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: [pair, 'memory.${key}']
      outs: ['models/${key}']

  evaluate_memory:
    foreach: ${memory}
    do:
      cmd: python -m stages.evaluate ${key}
      meta: {loads: [mtproof.models.memory.model]}
      deps: ['models/${key}', work/labelled, stages/evaluate.py, mtproof/__init__.py,
            mtproof/corpus/cleaning.py, mtproof/corpus/documents/document.py,
            mtproof/corpus/label_files.py, mtproof/corpus/lines.py, mtproof/corpus/segment.py,
            mtproof/models/estimator.py, mtproof/models/folder.py, mtproof/models/levels.py,
            mtproof/models/memory/config.py, mtproof/models/memory/contexts.py,
            mtproof/models/memory/counts.py, mtproof/models/memory/inputs.py,
            mtproof/models/memory/model.py, mtproof/models/memory/network.py,
            mtproof/models/translator/config.py, mtproof/models/weights.py, mtproof/nn/config.py,
            mtproof/nn/tensors.py, mtproof/pipeline/config.py, mtproof/pipeline/curves.py,
            mtproof/pipeline/estimator_metrics.py, mtproof/pipeline/paths.py,
            mtproof/review/approval.py, mtproof/review/results.py, mtproof/review/scorer.py,
            mtproof/review/screening.py, mtproof/review/windows.py, mtproof/scoring/bootstrap.py,
            mtproof/scoring/report.py, mtproof/scoring/sentences.py, mtproof/scoring/tags.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
            mtproof/text/alignment.py, mtproof/text/casing.py, mtproof/text/checks.py,
            mtproof/text/draft.py, mtproof/text/edits.py, mtproof/text/languages.py,
            mtproof/text/number_words.py, mtproof/text/numbers.py, mtproof/text/protected.py,
            mtproof/text/ter.py, mtproof/text/tokens.py, mtproof/training/batching.py,
            mtproof/training/config.py]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  train_stack:
    foreach: ${stack}
    do:
      desc: Weigh two models against each other, on their predictions for dev.
      cmd: python -m stages.train_stack ${key}
      meta: {loads: [mtproof.models.*.model]}
      deps: ['models/${item.members[0]}', 'models/${item.members[1]}', work/labelled/dev.jsonl,
            stages/train_stack.py, mtproof/__init__.py, mtproof/corpus/download.py,
            mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py, mtproof/corpus/label_files.py,
            mtproof/corpus/labelling.py, mtproof/corpus/lines.py, mtproof/corpus/segment.py,
            mtproof/corpus/word_vectors.py, mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/guard/cloze.py, mtproof/models/guard/config.py,
            mtproof/models/guard/edit_table.py, mtproof/models/guard/evidence.py,
            mtproof/models/guard/features.py, mtproof/models/guard/judge.py,
            mtproof/models/guard/lexicon.py, mtproof/models/guard/model.py,
            mtproof/models/guard/proposals.py, mtproof/models/levels.py,
            mtproof/models/linear/model.py, mtproof/models/memory/config.py,
            mtproof/models/memory/contexts.py, mtproof/models/memory/counts.py,
            mtproof/models/memory/inputs.py, mtproof/models/memory/model.py,
            mtproof/models/memory/network.py, mtproof/models/multitask/config.py,
            mtproof/models/multitask/exports.py, mtproof/models/multitask/heads.py,
            mtproof/models/multitask/inputs.py, mtproof/models/multitask/model.py,
            mtproof/models/multitask/saved.py, mtproof/models/objective.py,
            mtproof/models/redecoder/model.py, mtproof/models/stack/config.py,
            mtproof/models/stack/model.py, mtproof/models/stack/thresholds.py,
            mtproof/models/stack/training.py, mtproof/models/tagger/baseline.py,
            mtproof/models/tagger/bert_features.py, mtproof/models/tagger/columns.py,
            mtproof/models/tagger/config.py, mtproof/models/tagger/encoders.py,
            mtproof/models/tagger/inputs.py, mtproof/models/tagger/model.py,
            mtproof/models/tagger/network.py, mtproof/models/tagger/ngrams.py,
            mtproof/models/translator/config.py, mtproof/models/translator/model.py,
            mtproof/models/tunqe/config.py, mtproof/models/tunqe/model.py,
            mtproof/models/tunqe/network.py, mtproof/models/vocabulary.py, mtproof/models/weights.py,
        mtproof/nn/beam.py, mtproof/nn/config.py, mtproof/nn/crf.py, mtproof/nn/cross_entropy.py,
            mtproof/nn/ctranslate.py, mtproof/nn/fast_encoder.py, mtproof/nn/mask_current.py,
            mtproof/nn/packing.py, mtproof/nn/pieces.py, mtproof/nn/pretrained.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/nn/weight_changes.py,
            mtproof/pipeline/paths.py, mtproof/scoring/bootstrap.py, mtproof/scoring/sentences.py,
            mtproof/scoring/tags.py, mtproof/support/errors.py, mtproof/support/output.py,
            mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
            mtproof/support/streams.py, mtproof/text/alignment.py, mtproof/text/casing.py,
            mtproof/text/draft.py, mtproof/text/edits.py, mtproof/text/languages.py,
            mtproof/text/protected.py, mtproof/text/subwords.py, mtproof/text/ter.py,
            mtproof/text/tokens.py, mtproof/training/adadelta.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: [pair, 'stack.${key}']
      outs: ['models/${key}']
      metrics:
        - metrics/${key}.training.json: {cache: false}

  evaluate_stack:
    foreach: ${stack}
    do:
      cmd: python -m stages.evaluate ${key}
      meta: {loads: [mtproof.models.*.model]}
      deps: ['models/${key}', work/labelled, stages/evaluate.py, mtproof/__init__.py,
            mtproof/corpus/cleaning.py, mtproof/corpus/documents/document.py,
            mtproof/corpus/download.py, mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py,
            mtproof/corpus/label_files.py, mtproof/corpus/labelling.py, mtproof/corpus/lines.py,
            mtproof/corpus/segment.py, mtproof/corpus/word_vectors.py, mtproof/models/estimator.py,
            mtproof/models/folder.py, mtproof/models/guard/cloze.py, mtproof/models/guard/config.py,
            mtproof/models/guard/edit_table.py, mtproof/models/guard/evidence.py,
            mtproof/models/guard/features.py, mtproof/models/guard/judge.py,
            mtproof/models/guard/lexicon.py, mtproof/models/guard/model.py,
            mtproof/models/guard/proposals.py, mtproof/models/levels.py,
            mtproof/models/linear/model.py, mtproof/models/memory/config.py,
            mtproof/models/memory/contexts.py, mtproof/models/memory/counts.py,
            mtproof/models/memory/inputs.py, mtproof/models/memory/model.py,
            mtproof/models/memory/network.py, mtproof/models/multitask/config.py,
            mtproof/models/multitask/exports.py, mtproof/models/multitask/heads.py,
            mtproof/models/multitask/inputs.py, mtproof/models/multitask/model.py,
            mtproof/models/multitask/saved.py, mtproof/models/redecoder/model.py,
            mtproof/models/stack/model.py, mtproof/models/tagger/baseline.py,
            mtproof/models/tagger/bert_features.py, mtproof/models/tagger/columns.py,
            mtproof/models/tagger/config.py, mtproof/models/tagger/encoders.py,
            mtproof/models/tagger/inputs.py, mtproof/models/tagger/model.py,
            mtproof/models/tagger/network.py, mtproof/models/tagger/ngrams.py,
            mtproof/models/translator/config.py, mtproof/models/translator/model.py,
            mtproof/models/tunqe/config.py, mtproof/models/tunqe/model.py,
            mtproof/models/tunqe/network.py, mtproof/models/vocabulary.py, mtproof/models/weights.py,
        mtproof/nn/beam.py, mtproof/nn/config.py, mtproof/nn/crf.py, mtproof/nn/cross_entropy.py,
            mtproof/nn/ctranslate.py, mtproof/nn/fast_encoder.py, mtproof/nn/mask_current.py,
            mtproof/nn/packing.py, mtproof/nn/pieces.py, mtproof/nn/pretrained.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/nn/weight_changes.py,
            mtproof/pipeline/config.py, mtproof/pipeline/curves.py,
            mtproof/pipeline/estimator_metrics.py, mtproof/pipeline/paths.py,
            mtproof/review/approval.py, mtproof/review/results.py, mtproof/review/scorer.py,
            mtproof/review/screening.py, mtproof/review/windows.py, mtproof/scoring/bootstrap.py,
            mtproof/scoring/report.py, mtproof/scoring/sentences.py, mtproof/scoring/tags.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
            mtproof/text/alignment.py, mtproof/text/casing.py, mtproof/text/checks.py,
            mtproof/text/draft.py, mtproof/text/edits.py, mtproof/text/languages.py,
            mtproof/text/number_words.py, mtproof/text/numbers.py, mtproof/text/protected.py,
            mtproof/text/subwords.py, mtproof/text/ter.py, mtproof/text/tokens.py,
            mtproof/training/adadelta.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  evaluate_saved:
    foreach: ${saved_models}
    do:
      desc: Measure a model that this project did not train.
      cmd: python -m stages.evaluate_saved ${key}
      meta: {loads: [mtproof.models.multitask.model]}
      deps: [work/labelled, stages/evaluate_saved.py, mtproof/__init__.py,
            mtproof/corpus/cleaning.py, mtproof/corpus/documents/document.py,
            mtproof/corpus/download.py, mtproof/corpus/fetch.py, mtproof/corpus/label_files.py,
            mtproof/corpus/lines.py, mtproof/corpus/segment.py, mtproof/models/estimator.py,
            mtproof/models/folder.py, mtproof/models/levels.py, mtproof/models/multitask/config.py,
            mtproof/models/multitask/exports.py, mtproof/models/multitask/heads.py,
            mtproof/models/multitask/inputs.py, mtproof/models/multitask/model.py,
            mtproof/models/multitask/saved.py, mtproof/models/translator/config.py,
            mtproof/models/weights.py, mtproof/nn/beam.py, mtproof/nn/config.py,
            mtproof/nn/ctranslate.py, mtproof/nn/fast_encoder.py, mtproof/nn/packing.py,
            mtproof/nn/pieces.py, mtproof/nn/pretrained.py, mtproof/nn/tensors.py,
            mtproof/nn/transformer.py, mtproof/nn/weight_changes.py, mtproof/pipeline/config.py,
            mtproof/pipeline/curves.py, mtproof/pipeline/estimator_metrics.py,
            mtproof/pipeline/paths.py, mtproof/review/approval.py, mtproof/review/results.py,
            mtproof/review/scorer.py, mtproof/review/screening.py, mtproof/review/windows.py,
            mtproof/scoring/bootstrap.py, mtproof/scoring/report.py, mtproof/scoring/sentences.py,
            mtproof/scoring/tags.py, mtproof/support/errors.py, mtproof/support/output.py,
            mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
            mtproof/support/streams.py, mtproof/text/alignment.py, mtproof/text/casing.py,
            mtproof/text/checks.py, mtproof/text/draft.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/number_words.py, mtproof/text/numbers.py,
            mtproof/text/protected.py, mtproof/text/subwords.py, mtproof/text/ter.py,
            mtproof/text/tokens.py, mtproof/training/batching.py, mtproof/training/config.py]
      params: [evaluate, 'saved_models.${key}']
      outs: ['predictions/${key}', 'plots/hter/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  calibrate:
    foreach: ${calibration}
    do:
      desc: Choose the threshold under which a model approves segments.
      cmd: python -m stages.calibrate ${key}
      meta: {loads: [mtproof.models.*.model]}
      deps: ['models/${item.model}', data, stages/calibrate.py, mtproof/corpus/catalog.py,
            mtproof/corpus/cleaning.py, mtproof/corpus/documents/bilingual.py,
            mtproof/corpus/documents/decoded.py, mtproof/corpus/documents/delimited.py,
            mtproof/corpus/documents/document.py, mtproof/corpus/documents/header.py,
            mtproof/corpus/documents/inline.py, mtproof/corpus/documents/json_lines.py,
            mtproof/corpus/documents/opening.py, mtproof/corpus/documents/plain_table.py,
            mtproof/corpus/documents/sheet_xml.py, mtproof/corpus/documents/tmx.py,
            mtproof/corpus/documents/workbook.py, mtproof/corpus/documents/xliff.py,
            mtproof/corpus/documents/xml_tree.py, mtproof/corpus/download.py,
            mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py, mtproof/corpus/label_files.py,
            mtproof/corpus/labelling.py, mtproof/corpus/lines.py, mtproof/corpus/markup.py,
            mtproof/corpus/qe_layout.py, mtproof/corpus/segment.py, mtproof/corpus/spec.py,
            mtproof/corpus/tables.py, mtproof/corpus/word_vectors.py, mtproof/models/estimator.py,
            mtproof/models/folder.py, mtproof/models/guard/cloze.py, mtproof/models/guard/config.py,
            mtproof/models/guard/edit_table.py, mtproof/models/guard/evidence.py,
            mtproof/models/guard/features.py, mtproof/models/guard/judge.py,
            mtproof/models/guard/lexicon.py, mtproof/models/guard/model.py,
            mtproof/models/guard/proposals.py, mtproof/models/levels.py,
            mtproof/models/linear/model.py, mtproof/models/memory/config.py,
            mtproof/models/memory/contexts.py, mtproof/models/memory/counts.py,
            mtproof/models/memory/inputs.py, mtproof/models/memory/model.py,
            mtproof/models/memory/network.py, mtproof/models/multitask/config.py,
            mtproof/models/multitask/exports.py, mtproof/models/multitask/heads.py,
            mtproof/models/multitask/inputs.py, mtproof/models/multitask/model.py,
            mtproof/models/multitask/saved.py, mtproof/models/redecoder/model.py,
            mtproof/models/stack/model.py, mtproof/models/tagger/baseline.py,
            mtproof/models/tagger/bert_features.py, mtproof/models/tagger/columns.py,
            mtproof/models/tagger/config.py, mtproof/models/tagger/encoders.py,
            mtproof/models/tagger/inputs.py, mtproof/models/tagger/model.py,
            mtproof/models/tagger/network.py, mtproof/models/tagger/ngrams.py,
            mtproof/models/translator/config.py, mtproof/models/translator/model.py,
            mtproof/models/tunqe/config.py, mtproof/models/tunqe/model.py,
            mtproof/models/tunqe/network.py, mtproof/models/vocabulary.py, mtproof/models/weights.py,
        mtproof/nn/beam.py, mtproof/nn/config.py, mtproof/nn/crf.py, mtproof/nn/cross_entropy.py,
            mtproof/nn/ctranslate.py, mtproof/nn/fast_encoder.py, mtproof/nn/mask_current.py,
            mtproof/nn/packing.py, mtproof/nn/pieces.py, mtproof/nn/pretrained.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/nn/weight_changes.py,
            mtproof/pipeline/config.py, mtproof/pipeline/paths.py, mtproof/review/approval.py,
            mtproof/review/calibration.py, mtproof/review/post_edits.py, mtproof/review/results.py,
            mtproof/review/scorer.py, mtproof/review/screening.py, mtproof/review/windows.py,
            mtproof/scoring/risk.py, mtproof/support/errors.py, mtproof/support/output.py,
            mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
            mtproof/support/streams.py, mtproof/text/alignment.py, mtproof/text/casing.py,
            mtproof/text/checks.py, mtproof/text/draft.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/number_words.py, mtproof/text/numbers.py,
            mtproof/text/protected.py, mtproof/text/subwords.py, mtproof/text/ter.py,
            mtproof/text/tokens.py, mtproof/training/adadelta.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: ['calibration.${key}']
      outs: ['models/${key}']
      metrics:
        - metrics/${key}.json: {cache: false}

  compare:
    desc: Test whether the models' Pearson correlations and word tags differ.
    cmd: python -m stages.compare
    deps: [predictions, work/model_names.txt, work/labelled, stages/compare.py, mtproof/__init__.py,
          mtproof/corpus/cleaning.py, mtproof/corpus/documents/document.py,
          mtproof/corpus/label_files.py, mtproof/corpus/lines.py, mtproof/corpus/segment.py,
          mtproof/models/estimator.py, mtproof/models/folder.py, mtproof/models/translator/config.py,
      mtproof/nn/config.py, mtproof/pipeline/comparison.py, mtproof/pipeline/config.py,
          mtproof/pipeline/curves.py, mtproof/pipeline/estimator_metrics.py,
          mtproof/pipeline/paths.py, mtproof/review/approval.py, mtproof/review/results.py,
          mtproof/review/scorer.py, mtproof/review/screening.py, mtproof/review/windows.py,
          mtproof/scoring/bootstrap.py, mtproof/scoring/report.py, mtproof/scoring/sentences.py,
          mtproof/scoring/tags.py, mtproof/support/errors.py, mtproof/support/output.py,
          mtproof/support/processes.py, mtproof/support/progress.py, mtproof/support/settings.py,
          mtproof/support/streams.py, mtproof/text/alignment.py, mtproof/text/casing.py,
          mtproof/text/checks.py, mtproof/text/draft.py, mtproof/text/edits.py,
          mtproof/text/languages.py, mtproof/text/number_words.py, mtproof/text/numbers.py,
          mtproof/text/protected.py, mtproof/text/ter.py, mtproof/text/tokens.py,
          mtproof/training/config.py]
    params: [evaluate]
    metrics:
      - metrics/comparison.json: {cache: false}

  gather_systems:
    desc: Fetch the translations that the re-decoders learn from and are measured on.
    cmd: python -m stages.gather_systems
    deps: [data, work/held_out.txt, stages/gather_systems.py, mtproof/corpus/catalog.py,
          mtproof/corpus/cleaning.py, mtproof/corpus/download.py, mtproof/corpus/feature_files.py,
          mtproof/corpus/fetch.py, mtproof/corpus/label_files.py, mtproof/corpus/lines.py,
          mtproof/corpus/markup.py, mtproof/corpus/qe_layout.py, mtproof/corpus/segment.py,
          mtproof/corpus/spec.py, mtproof/corpus/systems.py, mtproof/corpus/tables.py,
          mtproof/models/translator/config.py, mtproof/nn/config.py, mtproof/pipeline/config.py,
          mtproof/pipeline/corpora.py, mtproof/pipeline/paths.py, mtproof/pipeline/systems.py,
          mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
          mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
          mtproof/text/alignment.py, mtproof/text/edits.py, mtproof/text/languages.py,
          mtproof/text/ter.py, mtproof/text/tokens.py, mtproof/training/config.py]
    params: [pair, systems.train, systems.dev, systems.test, systems.cleaning]
    outs: [work/systems/train/_given.jsonl, work/systems/dev/_given.jsonl,
          work/systems/test/_given.jsonl]
    metrics:
      - metrics/systems-text.json: {cache: false}

  translate_systems:
    foreach: ${systems.own}
    do:
      desc: Translate the systems' sources with our own Transformer.
      cmd: python -m stages.translate_systems ${key}
      deps: ['models/${item}', work/parallel, work/systems/train/_given.jsonl,
            work/systems/dev/_given.jsonl, work/systems/test/_given.jsonl,
            stages/translate_systems.py, mtproof/corpus/catalog.py, mtproof/corpus/cleaning.py,
            mtproof/corpus/download.py, mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py,
            mtproof/corpus/label_files.py, mtproof/corpus/lines.py, mtproof/corpus/markup.py,
            mtproof/corpus/qe_layout.py, mtproof/corpus/segment.py, mtproof/corpus/spec.py,
            mtproof/corpus/systems.py, mtproof/corpus/tables.py, mtproof/corpus/token_ids.py,
            mtproof/models/folder.py, mtproof/models/translator/config.py,
            mtproof/models/translator/model.py, mtproof/models/vocabulary.py,
            mtproof/models/weights.py, mtproof/nn/beam.py, mtproof/nn/config.py,
            mtproof/nn/ctranslate.py, mtproof/nn/packing.py, mtproof/nn/tensors.py,
            mtproof/nn/transformer.py, mtproof/pipeline/config.py, mtproof/pipeline/corpora.py,
            mtproof/pipeline/own_system.py, mtproof/pipeline/paths.py, mtproof/pipeline/subwords.py,
            mtproof/pipeline/systems.py, mtproof/review/screening.py, mtproof/review/translation.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
            mtproof/text/alignment.py, mtproof/text/casing.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/subwords.py, mtproof/text/ter.py,
            mtproof/text/tokens.py, mtproof/training/batching.py, mtproof/training/config.py]
      params: [translate]
      outs: ['work/systems/train/${key}.jsonl', 'work/systems/dev/${key}.jsonl', 'work/systems/test/${key}.jsonl',
        'predictions/${item}/test.txt']

  train_redecoder:
    foreach: ${redecoder}
    do:
      desc: Train a Mask-CURRENT network on the parallel text.
      cmd: python -m stages.train_redecoder ${key}
      deps: ['models/${item.transformer}', 'work/bpe/${item.transformer}', work/parallel,
            stages/train_redecoder.py, mtproof/corpus/segment.py, mtproof/corpus/token_ids.py,
            mtproof/models/folder.py, mtproof/models/redecoder/config.py,
            mtproof/models/redecoder/model.py, mtproof/models/redecoder/training.py,
            mtproof/models/translator/config.py, mtproof/models/translator/model.py,
            mtproof/models/translator/training.py, mtproof/models/vocabulary.py,
            mtproof/models/weights.py, mtproof/nn/beam.py, mtproof/nn/config.py,
            mtproof/nn/cross_entropy.py, mtproof/nn/ctranslate.py, mtproof/nn/mask_current.py,
            mtproof/nn/packing.py, mtproof/nn/tensors.py, mtproof/nn/transformer.py,
            mtproof/pipeline/launcher.py, mtproof/pipeline/paths.py, mtproof/pipeline/subwords.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
            mtproof/text/casing.py, mtproof/text/draft.py, mtproof/text/languages.py,
            mtproof/text/protected.py, mtproof/text/subwords.py, mtproof/text/tokens.py,
            mtproof/training/adadelta.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: ['redecoder.${key}']
      outs: ['models/${key}']

  redecode_paper:
    foreach: ${redecoder}
    do:
      desc: Re-decode each system in paper mode, and score it before and after.
      cmd: python -m stages.redecode ${key}
      deps: ['models/${key}', work/systems/dev, work/systems/test, stages/redecode.py,
            mtproof/__init__.py, mtproof/corpus/catalog.py, mtproof/corpus/cleaning.py,
            mtproof/corpus/documents/document.py, mtproof/corpus/download.py,
            mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py, mtproof/corpus/label_files.py,
            mtproof/corpus/lines.py, mtproof/corpus/markup.py, mtproof/corpus/qe_layout.py,
            mtproof/corpus/segment.py, mtproof/corpus/spec.py, mtproof/corpus/systems.py,
            mtproof/corpus/tables.py, mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/guard/cloze.py, mtproof/models/guard/config.py,
            mtproof/models/guard/edit_table.py, mtproof/models/guard/evidence.py,
            mtproof/models/guard/features.py, mtproof/models/guard/judge.py,
            mtproof/models/guard/lexicon.py, mtproof/models/guard/margins.py,
            mtproof/models/guard/model.py, mtproof/models/guard/proposals.py,
            mtproof/models/redecoder/model.py, mtproof/models/translator/config.py,
            mtproof/models/vocabulary.py, mtproof/models/weights.py, mtproof/nn/config.py,
            mtproof/nn/cross_entropy.py, mtproof/nn/mask_current.py, mtproof/nn/packing.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/pipeline/config.py,
            mtproof/pipeline/corpora.py, mtproof/pipeline/curves.py, mtproof/pipeline/paths.py,
            mtproof/pipeline/redecoder_metrics.py, mtproof/pipeline/systems.py,
            mtproof/review/mender.py, mtproof/review/results.py, mtproof/review/screening.py,
            mtproof/scoring/bootstrap.py, mtproof/scoring/nist.py, mtproof/scoring/report.py,
            mtproof/scoring/schemes.py, mtproof/scoring/translations.py, mtproof/support/errors.py,
            mtproof/support/output.py, mtproof/support/processes.py, mtproof/support/progress.py,
            mtproof/support/settings.py, mtproof/support/streams.py, mtproof/text/alignment.py,
            mtproof/text/casing.py, mtproof/text/draft.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/protected.py, mtproof/text/subwords.py,
            mtproof/text/ter.py, mtproof/text/tokens.py, mtproof/training/adadelta.py,
            mtproof/training/batching.py, mtproof/training/checkpoint.py, mtproof/training/config.py,
        mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: [evaluate, systems.own, systems.metrics]
      outs: ['predictions/${key}', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  propose_edits:
    foreach: ${guard}
    do:
      desc: Propose whole-word edits to the training and dev systems, and describe each.
      cmd: python -m stages.propose_edits ${key}
      deps: ['models/${item.redecoder}', work/parallel, work/systems/train, work/systems/dev,
            stages/propose_edits.py, mtproof/corpus/catalog.py, mtproof/corpus/cleaning.py,
            mtproof/corpus/documents/document.py, mtproof/corpus/download.py,
            mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py, mtproof/corpus/label_files.py,
            mtproof/corpus/lines.py, mtproof/corpus/markup.py, mtproof/corpus/qe_layout.py,
            mtproof/corpus/segment.py, mtproof/corpus/spec.py, mtproof/corpus/systems.py,
            mtproof/corpus/tables.py, mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/guard/cloze.py, mtproof/models/guard/config.py,
            mtproof/models/guard/edit_table.py, mtproof/models/guard/evidence.py,
            mtproof/models/guard/examples.py, mtproof/models/guard/features.py,
            mtproof/models/guard/judge.py, mtproof/models/guard/lexicon.py,
            mtproof/models/guard/model.py, mtproof/models/guard/proposals.py,
            mtproof/models/redecoder/model.py, mtproof/models/translator/config.py,
            mtproof/models/vocabulary.py, mtproof/models/weights.py, mtproof/nn/config.py,
            mtproof/nn/cross_entropy.py, mtproof/nn/mask_current.py, mtproof/nn/packing.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/pipeline/config.py,
            mtproof/pipeline/corpora.py, mtproof/pipeline/paths.py, mtproof/pipeline/systems.py,
            mtproof/review/mender.py, mtproof/review/results.py, mtproof/review/screening.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
            mtproof/text/alignment.py, mtproof/text/casing.py, mtproof/text/draft.py,
            mtproof/text/edits.py, mtproof/text/languages.py, mtproof/text/protected.py,
            mtproof/text/subwords.py, mtproof/text/ter.py, mtproof/text/tokens.py,
            mtproof/training/adadelta.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: ['guard.${key}.proposals', 'guard.${key}.lexicon', systems.own]
      outs: ['work/proposals/${key}']

  train_guard:
    foreach: ${guard}
    do:
      desc: Learn which whole-word edits help, and choose the margins on dev.
      cmd: python -m stages.train_guard ${key}
      deps: ['work/proposals/${key}', work/systems/train, work/systems/dev, stages/train_guard.py,
            mtproof/__init__.py, mtproof/corpus/catalog.py, mtproof/corpus/cleaning.py,
            mtproof/corpus/documents/document.py, mtproof/corpus/download.py,
            mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py, mtproof/corpus/label_files.py,
            mtproof/corpus/lines.py, mtproof/corpus/markup.py, mtproof/corpus/qe_layout.py,
            mtproof/corpus/segment.py, mtproof/corpus/spec.py, mtproof/corpus/systems.py,
            mtproof/corpus/tables.py, mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/guard/cloze.py, mtproof/models/guard/config.py,
            mtproof/models/guard/edit_table.py, mtproof/models/guard/evidence.py,
            mtproof/models/guard/examples.py, mtproof/models/guard/features.py,
            mtproof/models/guard/gains.py, mtproof/models/guard/judge.py,
            mtproof/models/guard/lexicon.py, mtproof/models/guard/margins.py,
            mtproof/models/guard/model.py, mtproof/models/guard/proposals.py,
            mtproof/models/guard/training.py, mtproof/models/redecoder/model.py,
            mtproof/models/translator/config.py, mtproof/models/vocabulary.py,
            mtproof/models/weights.py, mtproof/nn/config.py, mtproof/nn/cross_entropy.py,
            mtproof/nn/mask_current.py, mtproof/nn/packing.py, mtproof/nn/tensors.py,
            mtproof/nn/transformer.py, mtproof/pipeline/config.py, mtproof/pipeline/corpora.py,
            mtproof/pipeline/paths.py, mtproof/pipeline/redecoder_metrics.py,
            mtproof/pipeline/systems.py, mtproof/review/mender.py, mtproof/review/results.py,
            mtproof/review/screening.py, mtproof/scoring/bootstrap.py, mtproof/scoring/nist.py,
            mtproof/scoring/report.py, mtproof/scoring/schemes.py, mtproof/scoring/translations.py,
            mtproof/support/errors.py, mtproof/support/output.py, mtproof/support/processes.py,
            mtproof/support/progress.py, mtproof/support/settings.py, mtproof/support/streams.py,
            mtproof/text/alignment.py, mtproof/text/casing.py, mtproof/text/draft.py,
            mtproof/text/edits.py, mtproof/text/languages.py, mtproof/text/protected.py,
            mtproof/text/subwords.py, mtproof/text/ter.py, mtproof/text/tokens.py,
            mtproof/training/adadelta.py, mtproof/training/batching.py,
            mtproof/training/checkpoint.py, mtproof/training/config.py,
            mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: ['guard.${key}', systems.own]
      outs: ['models/${key}']
      metrics:
        - metrics/${key}.training.json: {cache: false}

  redecode_guarded:
    foreach: ${guard}
    do:
      desc: Re-decode each system in guarded mode, and score it before and after.
      cmd: python -m stages.redecode ${key}
      deps: ['models/${key}', work/systems/test, stages/redecode.py, mtproof/__init__.py,
            mtproof/corpus/catalog.py, mtproof/corpus/cleaning.py,
            mtproof/corpus/documents/document.py, mtproof/corpus/download.py,
            mtproof/corpus/feature_files.py, mtproof/corpus/fetch.py, mtproof/corpus/label_files.py,
            mtproof/corpus/lines.py, mtproof/corpus/markup.py, mtproof/corpus/qe_layout.py,
            mtproof/corpus/segment.py, mtproof/corpus/spec.py, mtproof/corpus/systems.py,
            mtproof/corpus/tables.py, mtproof/models/estimator.py, mtproof/models/folder.py,
            mtproof/models/guard/cloze.py, mtproof/models/guard/config.py,
            mtproof/models/guard/edit_table.py, mtproof/models/guard/evidence.py,
            mtproof/models/guard/features.py, mtproof/models/guard/judge.py,
            mtproof/models/guard/lexicon.py, mtproof/models/guard/margins.py,
            mtproof/models/guard/model.py, mtproof/models/guard/proposals.py,
            mtproof/models/redecoder/model.py, mtproof/models/translator/config.py,
            mtproof/models/vocabulary.py, mtproof/models/weights.py, mtproof/nn/config.py,
            mtproof/nn/cross_entropy.py, mtproof/nn/mask_current.py, mtproof/nn/packing.py,
            mtproof/nn/tensors.py, mtproof/nn/transformer.py, mtproof/pipeline/config.py,
            mtproof/pipeline/corpora.py, mtproof/pipeline/curves.py, mtproof/pipeline/paths.py,
            mtproof/pipeline/redecoder_metrics.py, mtproof/pipeline/systems.py,
            mtproof/review/mender.py, mtproof/review/results.py, mtproof/review/screening.py,
            mtproof/scoring/bootstrap.py, mtproof/scoring/nist.py, mtproof/scoring/report.py,
            mtproof/scoring/schemes.py, mtproof/scoring/translations.py, mtproof/support/errors.py,
            mtproof/support/output.py, mtproof/support/processes.py, mtproof/support/progress.py,
            mtproof/support/settings.py, mtproof/support/streams.py, mtproof/text/alignment.py,
            mtproof/text/casing.py, mtproof/text/draft.py, mtproof/text/edits.py,
            mtproof/text/languages.py, mtproof/text/protected.py, mtproof/text/subwords.py,
            mtproof/text/ter.py, mtproof/text/tokens.py, mtproof/training/adadelta.py,
            mtproof/training/batching.py, mtproof/training/checkpoint.py, mtproof/training/config.py,
        mtproof/training/gradients.py, mtproof/training/loop.py, mtproof/training/optimizer.py,
            mtproof/training/task.py, mtproof/training/team.py]
      params: [evaluate, systems.own, systems.metrics]
      outs: ['predictions/${key}', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

plots:
  - plots/curves:
      title: Learning curve
      x: epoch
      y: dev_loss
  - plots/hter:
      title: Predicted against true HTER
      template: scatter
      x: 'true'
      y: predicted
