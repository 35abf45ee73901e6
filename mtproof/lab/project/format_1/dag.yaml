# A `foreach` stage runs once for each entry of its section of params.yaml, and not at all for {}.
stages:
  check:
    desc: Refuse bad params before any other stage starts.
    cmd: python -m stages.check
    deps: [data/corpora.yaml, data/sources.yaml, stages/check.py, mtproof.version]
    params:
      - params.yaml:
    outs: [work/checked.txt, work/model_names.txt, work/bert/None]

  hold_out:
    desc: List every dev and test sentence, so that no stage trains on one.
    cmd: python -m stages.hold_out
    deps: [work/checked.txt, data, stages/hold_out.py, mtproof.version]
    params: [held_out, parallel.dev, qe.train, qe.dev, qe.test, systems.train, systems.dev, 
          systems.test, more_pairs, calibration]
    outs: [work/held_out.txt]

  tokenize_parallel:
    desc: Fetch, tokenise and clean the parallel text.
    cmd: python -m stages.tokenize_parallel
    deps: [data, work/held_out.txt, stages/tokenize_parallel.py, mtproof.version]
    params: [pair, parallel]
    outs: [work/parallel]
    metrics:
      - metrics/parallel-text.json: {cache: false}

  bpe:
    foreach: ${pretrain}
    do:
      desc: Learn BPE, and apply it to the parallel text.
      cmd: python -m stages.bpe ${key}
      deps: [work/parallel, stages/bpe.py, mtproof.version]
      params: [pair, text, bpe]
      outs: ['work/bpe/${key}']

  pretrain:
    foreach: ${pretrain}
    do:
      desc: Pretrain a Transformer to translate.
      cmd: python -m stages.pretrain ${key}
      deps: ['work/bpe/${key}', stages/pretrain.py, mtproof.version]
      params: ['pretrain.${key}']
      outs: ['models/${key}']

  translate:
    foreach: ${pretrain}
    do:
      desc: Translate the parallel dev set, and score it.
      cmd: python -m stages.translate ${key}
      deps: ['models/${key}', work/parallel, stages/translate.py, mtproof.version]
      params: [translate]
      outs: ['predictions/${key}/dev.txt', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  import_fairseq:
    foreach: ${imported}
    do:
      desc: Import a fairseq Transformer, in place of bpe and pretrain.
      cmd: python -m stages.import_fairseq ${key}
      deps: [data, work/parallel, stages/import_fairseq.py, mtproof.version]
      params: [pair, 'imported.${key}']
      outs: ['models/${key}', 'work/bpe/${key}']

  translate_imported:
    foreach: ${imported}
    do:
      desc: Translate the parallel dev set, and score it.
      cmd: python -m stages.translate ${key} --imported
      deps: ['models/${key}', work/parallel, stages/translate.py, mtproof.version]
      params: [translate]
      outs: ['predictions/${key}/dev.txt']
      metrics:
        - metrics/${key}.json: {cache: false}

  tokenize_qe:
    desc: Fetch and tokenise the quality estimation data, and clean its training split.
    cmd: python -m stages.tokenize_qe
    deps: [data, work/held_out.txt, stages/tokenize_qe.py, mtproof.version]
    params: [pair, qe]
    outs: [work/qe]
    metrics:
      - metrics/qe-text.json: {cache: false}

  align:
    desc: Train the word aligner.
    cmd: python -m stages.align
    deps: [work/qe, work/parallel, stages/align.py, mtproof.version]
    params: [align]
    outs: [models/aligner]

  label:
    desc: Turn post-edits into whichever labels the data came without.
    cmd: python -m stages.label
    deps: [work/qe, models/aligner, stages/label.py, mtproof.version]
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
            stages/train_linear.py, mtproof.version]
      params: [pair, text, 'linear.${key}']
      outs: ['models/${key}']

  evaluate_linear:
    foreach: ${linear}
    do:
      cmd: python -m stages.evaluate ${key}
      deps: ['models/${key}', work/labelled, stages/evaluate.py, mtproof.version]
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
            stages/train_tunqe.py, mtproof.version]
      params: ['tunqe.${key}']
      outs: ['models/${key}']

  evaluate_tunqe:
    foreach: ${tunqe}
    do:
      cmd: python -m stages.evaluate ${key}
      deps: ['models/${key}', work/labelled, stages/evaluate.py, mtproof.version]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  more_pairs:
    desc: Tokenise and label any further language pairs, and fit a baseline for each.
    cmd: python -m stages.more_pairs
    deps: [data, work/held_out.txt, stages/more_pairs.py, mtproof.version]
    params: [more_pairs, text, align, label]
    outs: [work/more_pairs]

  train_multitask:
    foreach: ${multitask}
    do:
      desc: Fine-tune a pretrained encoder on HTER, words, gaps and source words together.
      cmd: python -m stages.train_multitask ${key}
      deps: [work/labelled/train.jsonl, work/labelled/dev.jsonl, work/more_pairs, 
            stages/train_multitask.py, mtproof.version]
      params: [pair, 'multitask.${key}']
      outs: ['models/${key}']

  evaluate_multitask:
    foreach: ${multitask}
    do:
      cmd: python -m stages.evaluate_multitask ${key}
      deps: ['models/${key}', work/labelled, work/more_pairs, stages/evaluate_multitask.py, 
            mtproof.version]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  word_vectors:
    desc: Read the word vectors that the taggers start from, if the params name any.
    cmd: python -m stages.word_vectors
    deps: [data, work/qe/train.jsonl, stages/word_vectors.py, mtproof.version]
    params: [pair, text, word_vectors]
    outs: [work/vectors]

  bert_features:
    foreach: ${bert_features}
    do:
      desc: Cache a frozen encoder's features of each word, for the taggers.
      cmd: python -m stages.bert_features ${key}
      deps: [work/labelled/train.jsonl, work/labelled/dev.jsonl, stages/bert_features.py, 
            mtproof.version]
      params: [pair, 'bert_features.${key}']
      outs: ['work/bert/${key}']

  train_tagger:
    foreach: ${tagger}
    do:
      desc: Train a CRF to tag words, and a second one to tag gaps.
      cmd: python -m stages.train_tagger ${key}
      deps: [work/labelled/train.jsonl, work/labelled/dev.jsonl, models/aligner, work/vectors, 'work/bert/${item.bert}',
        stages/train_tagger.py, mtproof.version]
      params: [pair, text, 'tagger.${key}']
      outs: ['models/${key}']
      metrics:
        - metrics/${key}.training.json: {cache: false}

  evaluate_tagger:
    foreach: ${tagger}
    do:
      cmd: python -m stages.evaluate_tagger ${key}
      deps: ['models/${key}', work/labelled, stages/evaluate_tagger.py, mtproof.version]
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
            stages/train_memory.py, mtproof.version]
      params: [pair, 'memory.${key}']
      outs: ['models/${key}']

  evaluate_memory:
    foreach: ${memory}
    do:
      cmd: python -m stages.evaluate ${key}
      deps: ['models/${key}', work/labelled, stages/evaluate.py, mtproof.version]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv', 'plots/curves/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  train_stack:
    foreach: ${stack}
    do:
      desc: Weigh two models against each other, on their predictions for dev.
      cmd: python -m stages.train_stack ${key}
      deps: ['models/${item.members[0]}', 'models/${item.members[1]}', work/labelled/dev.jsonl, 
            stages/train_stack.py, mtproof.version]
      params: [pair, 'stack.${key}']
      outs: ['models/${key}']
      metrics:
        - metrics/${key}.training.json: {cache: false}

  evaluate_stack:
    foreach: ${stack}
    do:
      cmd: python -m stages.evaluate ${key}
      deps: ['models/${key}', work/labelled, stages/evaluate.py, mtproof.version]
      params: [evaluate]
      outs: ['predictions/${key}', 'plots/hter/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  evaluate_saved:
    foreach: ${saved_models}
    do:
      desc: Measure a model that this project did not train.
      cmd: python -m stages.evaluate_saved ${key}
      deps: [work/labelled, stages/evaluate_saved.py, mtproof.version]
      params: [evaluate, 'saved_models.${key}']
      outs: ['predictions/${key}', 'plots/hter/${key}.csv']
      metrics:
        - metrics/${key}.json: {cache: false}

  calibrate:
    foreach: ${calibration}
    do:
      desc: Choose the threshold under which a model approves segments.
      cmd: python -m stages.calibrate ${key}
      deps: ['models/${item.model}', data, stages/calibrate.py, mtproof.version]
      params: ['calibration.${key}']
      outs: ['models/${key}']
      metrics:
        - metrics/${key}.json: {cache: false}

  compare:
    desc: Test whether the models' Pearson correlations and word tags differ.
    cmd: python -m stages.compare
    deps: [predictions, work/model_names.txt, work/labelled, stages/compare.py, mtproof.version]
    params: [evaluate]
    metrics:
      - metrics/comparison.json: {cache: false}

  gather_systems:
    desc: Fetch the translations that the re-decoders learn from and are measured on.
    cmd: python -m stages.gather_systems
    deps: [data, work/held_out.txt, stages/gather_systems.py, mtproof.version]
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
            stages/translate_systems.py, mtproof.version]
      params: [translate]
      outs: ['work/systems/train/${key}.jsonl', 'work/systems/dev/${key}.jsonl', 'work/systems/test/${key}.jsonl',
        'predictions/${item}/test.txt']

  train_redecoder:
    foreach: ${redecoder}
    do:
      desc: Train a Mask-CURRENT network on the parallel text.
      cmd: python -m stages.train_redecoder ${key}
      deps: ['models/${item.transformer}', 'work/bpe/${item.transformer}', work/parallel, 
            stages/train_redecoder.py, mtproof.version]
      params: ['redecoder.${key}']
      outs: ['models/${key}']

  redecode_paper:
    foreach: ${redecoder}
    do:
      desc: Re-decode each system in paper mode, and score it before and after.
      cmd: python -m stages.redecode ${key}
      deps: ['models/${key}', work/systems/dev, work/systems/test, stages/redecode.py, 
            mtproof.version]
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
            stages/propose_edits.py, mtproof.version]
      params: ['guard.${key}.proposals', 'guard.${key}.lexicon', systems.own]
      outs: ['work/proposals/${key}']

  train_guard:
    foreach: ${guard}
    do:
      desc: Learn which whole-word edits help, and choose the margins on dev.
      cmd: python -m stages.train_guard ${key}
      deps: ['work/proposals/${key}', work/systems/train, work/systems/dev, stages/train_guard.py, 
            mtproof.version]
      params: ['guard.${key}', systems.own]
      outs: ['models/${key}']
      metrics:
        - metrics/${key}.training.json: {cache: false}

  redecode_guarded:
    foreach: ${guard}
    do:
      desc: Re-decode each system in guarded mode, and score it before and after.
      cmd: python -m stages.redecode ${key}
      deps: ['models/${key}', work/systems/test, stages/redecode.py, mtproof.version]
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
