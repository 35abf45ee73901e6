# A `foreach` stage runs once for each entry of its section of params.yaml, and not at all for {}.
# work/code/* and work/weights/* stand for folders of mtproof and for weight files, wherever they
# are. `check` writes them anew in every run: see mtproof/lab/pipeline/fingerprints.py.
# Git holds all of metrics/, but only metrics/headline is declared as metrics, for DVC to show.
stages:
  check:
    cmd: python -m stages.check
    always_changed: true
    deps: [stages/check.py, data]
    outs: [work/code, work/weights, work/model_names.txt, work/bert/None]

  hold_out:
    cmd: python -m stages.hold_out
    deps: [stages/hold_out.py, work/code/reading, data]
    params: [held_out, parallel.dev, qe.train, qe.dev, qe.test, systems.train, systems.dev,
      systems.test, more_pairs, calibration]
    outs: [work/held_out.txt]

  tokenize_parallel:
    cmd: python -m stages.tokenize_parallel
    deps: [stages/tokenize_parallel.py, work/code/reading, data, work/held_out.txt]
    params: [pair, parallel, qe.train]
    outs: [work/parallel, metrics/parallel-text.json: {cache: false}]

  bpe:
    foreach: ${pretrain}
    do:
      cmd: python -m stages.bpe ${key}
      deps: [stages/bpe.py, work/code/translator, work/parallel]
      params: [pair, text, bpe]
      outs: ['work/bpe/${key}']

  pretrain:
    foreach: ${pretrain}
    do:
      cmd: python -m stages.pretrain ${key}
      deps: [stages/pretrain.py, work/code/translator, 'work/bpe/${key}']
      params: ['pretrain.${key}']
      outs: &model ['models/${key}']

  translate:
    foreach: ${pretrain}
    do: &translate
      cmd: python -m stages.translate ${key}
      deps: [stages/translate.py, work/code/scoring, 'models/${key}', work/parallel]
      params: [translate]
      outs: ['predictions/${key}/dev.txt', 'plots/curves/${key}.csv',
        'metrics/${key}.json': {cache: false}]
      metrics: &metrics ['metrics/headline/${key}.json': {cache: false}]

  import_fairseq:
    foreach: ${imported}
    do:
      cmd: python -m stages.import_fairseq ${key}
      deps: [stages/import_fairseq.py, work/code/translator, 'work/weights/${key}', work/parallel]
      params: [pair, 'imported.${key}']
      outs: ['models/${key}', 'work/bpe/${key}']

  translate_imported:
    foreach: ${imported}
    do:
      <<: *translate
      outs: ['predictions/${key}/dev.txt', 'metrics/${key}.json': {cache: false}]

  tokenize_qe:
    cmd: python -m stages.tokenize_qe
    deps: [stages/tokenize_qe.py, work/code/reading, data, work/held_out.txt]
    params: [pair, qe]
    outs: [work/qe, metrics/qe-text.json: {cache: false}]

  align:
    cmd: python -m stages.align
    deps: [stages/align.py, work/code/labelling, work/qe, work/parallel]
    params: [align]
    outs: [models/aligner]

  label:
    cmd: python -m stages.label
    deps: [stages/label.py, work/code/labelling, work/qe, models/aligner]
    params: [pair, label]
    outs: [work/labelled, metrics/labels.json: {cache: false}]

  more_pairs:
    cmd: python -m stages.more_pairs
    deps: [stages/more_pairs.py, work/code/reading, work/code/linear, data, work/held_out.txt]
    params: [more_pairs, text, align, label]
    outs: [work/more_pairs]

  word_vectors:
    cmd: python -m stages.word_vectors
    deps: [stages/word_vectors.py, work/code/reading, data, work/qe/train.jsonl]
    params: [pair, text, word_vectors]
    outs: [work/vectors]

  bert_features:
    foreach: ${bert_features}
    do:
      cmd: python -m stages.bert_features ${key}
      deps: [stages/bert_features.py, work/code/tagger, 'work/weights/${key}.bert',
        work/labelled/train.jsonl, work/labelled/dev.jsonl]
      params: [pair, 'bert_features.${key}']
      outs: ['work/bert/${key}']

  train_linear:
    foreach: ${linear}
    do:
      cmd: python -m stages.train_linear ${key}
      deps: [stages/train_linear.py, work/code/linear, work/labelled/train.jsonl,
        work/labelled/dev.jsonl, models/aligner]
      params: [pair, text, 'linear.${key}']
      outs: *model

  train_tunqe:
    foreach: ${tunqe}
    do:
      cmd: python -m stages.train_tunqe ${key}
      deps: [stages/train_tunqe.py, work/code/tunqe, work/code/translator, 'work/weights/${key}',
        work/labelled/train.jsonl, work/labelled/dev.jsonl, 'models/${item.transformer}']
      params: ['tunqe.${key}']
      outs: *model

  train_multitask:
    foreach: ${multitask}
    do:
      cmd: python -m stages.train_multitask ${key}
      deps: [stages/train_multitask.py, work/code/multitask, 'work/weights/${key}',
        work/labelled/train.jsonl, work/labelled/dev.jsonl, work/more_pairs]
      params: [pair, 'multitask.${key}']
      outs: *model

  train_tagger:
    foreach: ${tagger}
    do:
      cmd: python -m stages.train_tagger ${key}
      deps: [stages/train_tagger.py, work/code/tagger, work/labelled/train.jsonl,
        work/labelled/dev.jsonl, models/aligner, work/vectors, 'work/bert/${item.bert}']
      params: [pair, text, 'tagger.${key}']
      outs: &model_and_record ['models/${key}', 'metrics/${key}.training.json': {cache: false}]

  train_memory:
    foreach: ${memory}
    do:
      cmd: python -m stages.train_memory ${key}
      deps: [stages/train_memory.py, work/code/memory, work/labelled/train.jsonl,
        work/labelled/dev.jsonl, models/aligner]
      params: [pair, 'memory.${key}']
      outs: *model

  gather_rows:
    foreach: ${meaning}
    do:
      cmd: python -m stages.gather_rows ${key}
      deps: [stages/gather_rows.py, work/code/judged, data, work/labelled]
      params: [pair, 'meaning.${key}.rows']
      outs: ['work/rows/${key}']

  train_meaning:
    foreach: ${meaning}
    do:
      cmd: python -m stages.train_meaning ${key}
      deps: [stages/train_meaning.py, work/code/meaning, 'work/weights/${key}',
        'work/rows/${key}/train.jsonl', 'work/rows/${key}/dev.jsonl']
      params: ['meaning.${key}']
      outs: *model

  train_stack:
    foreach: ${stack}
    do:
      cmd: python -m stages.train_stack ${key}
      deps: [stages/train_stack.py, work/code/stack, 'models/${item.members[0]}',
        'models/${item.members[1]}', work/labelled/dev.jsonl]
      params: [pair, 'stack.${key}']
      outs: *model_and_record

  # One stage evaluates every kind. `foreach` takes one section, so each section names it.
  evaluate_tunqe:
    foreach: ${tunqe}
    do: &evaluate
      cmd: python -m stages.evaluate ${key}
      deps: [stages/evaluate.py, work/code/scoring, 'models/${key}', work/labelled]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv', 'plots/curves/${key}.csv',
        'metrics/${key}.json': {cache: false}]
      metrics: *metrics
  evaluate_tagger: {foreach: '${tagger}', do: *evaluate}
  evaluate_memory: {foreach: '${memory}', do: *evaluate}
  evaluate_multitask:
    foreach: ${multitask}
    do:
      <<: *evaluate
      deps: [stages/evaluate.py, work/code/scoring, 'models/${key}', work/labelled, work/more_pairs]
  evaluate_linear:
    foreach: ${linear}
    do: &without_curve
      <<: *evaluate
      outs: ['predictions/${key}', 'plots/hter/${key}.csv', 'metrics/${key}.json': {cache: false}]
  evaluate_stack: {foreach: '${stack}', do: *without_curve}
  evaluate_meaning:
    foreach: ${meaning}
    do:
      <<: *evaluate
      cmd: python -m stages.evaluate_meaning ${key}
      deps: [stages/evaluate_meaning.py, work/code/scoring, 'models/${key}', work/labelled,
        'work/rows/${key}/test.jsonl']
      outs: ['predictions/${key}', 'plots/curves/${key}.csv', 'metrics/${key}.json': {cache: false}]
  evaluate_saved:
    foreach: ${saved_models}
    do:
      <<: *without_curve
      deps: [stages/evaluate.py, work/code/scoring, 'work/weights/${key}', work/labelled]

  calibrate:
    foreach: ${calibration}
    do:
      cmd: python -m stages.calibrate ${key}
      deps: [stages/calibrate.py, work/code/scoring, 'models/${item.model}', data]
      params: ['calibration.${key}']
      outs: ['models/${key}', 'metrics/${key}.json': {cache: false}]
      metrics: *metrics

  compare:
    cmd: python -m stages.compare
    deps: [stages/compare.py, work/code/scoring, predictions, work/model_names.txt, work/labelled]
    params: [evaluate]
    outs: [metrics/comparison.json: {cache: false}]

  gather_systems:
    cmd: python -m stages.gather_systems
    deps: [stages/gather_systems.py, work/code/reading, data, work/held_out.txt]
    params: [pair, systems.train, systems.dev, systems.test, systems.cleaning]
    outs: [work/systems/train/_given.jsonl, work/systems/dev/_given.jsonl,
      work/systems/test/_given.jsonl, metrics/systems-text.json: {cache: false}]

  translate_systems:
    foreach: ${systems.own}
    do:
      cmd: python -m stages.translate_systems ${key}
      deps: [stages/translate_systems.py, work/code/translator, 'models/${item}', work/parallel,
        work/systems/train/_given.jsonl, work/systems/dev/_given.jsonl,
        work/systems/test/_given.jsonl]
      params: [translate]
      outs: ['work/systems/train/${key}.jsonl', 'work/systems/dev/${key}.jsonl',
        'work/systems/test/${key}.jsonl', 'predictions/${item}/test.txt']

  train_redecoder:
    foreach: ${redecoder}
    do:
      cmd: python -m stages.train_redecoder ${key}
      deps: [stages/train_redecoder.py, work/code/redecoder, work/code/translator,
        'models/${item.transformer}', 'work/bpe/${item.transformer}', work/parallel]
      params: ['redecoder.${key}']
      outs: *model

  redecode_paper:
    foreach: ${redecoder}
    do: &redecode
      cmd: python -m stages.redecode ${key}
      deps: [stages/redecode.py, work/code/scoring, 'models/${key}', work/systems/dev,
        work/systems/test]
      params: [evaluate, systems.own, systems.metrics]
      outs: ['predictions/${key}', 'plots/curves/${key}.csv', 'metrics/${key}.json': {cache: false}]
      metrics: *metrics

  propose_edits:
    foreach: ${guard}
    do:
      cmd: python -m stages.propose_edits ${key}
      deps: [stages/propose_edits.py, work/code/guard, work/code/redecoder,
        'models/${item.redecoder}', work/parallel, work/systems/train, work/systems/dev]
      params: ['guard.${key}.proposals', 'guard.${key}.lexicon', systems.own]
      outs: ['work/proposals/${key}']

  train_guard:
    foreach: ${guard}
    do:
      cmd: python -m stages.train_guard ${key}
      deps: [stages/train_guard.py, work/code/guard, work/code/redecoder, 'work/proposals/${key}',
        work/systems/train, work/systems/dev]
      params: ['guard.${key}', systems.own]
      outs: *model_and_record

  redecode_guarded: {foreach: '${guard}', do: *redecode}

plots:
  - plots/curves:
      title: Learning curve
      x: epoch
      y: [dev_score, dev_loss]
  - plots/hter:
      title: Predicted against true HTER
      template: scatter
      x: 'true'
      y: predicted
