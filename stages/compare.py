from mtproof.lab.pipeline.comparison import compare

compare()
