from mtproof.lab.pipeline.subwords import bpe

bpe()
