from mtproof.lab.pipeline.word_vectors import word_vectors

word_vectors()
