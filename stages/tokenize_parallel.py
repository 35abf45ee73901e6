from mtproof.lab.pipeline.corpora import tokenize_parallel

tokenize_parallel()
