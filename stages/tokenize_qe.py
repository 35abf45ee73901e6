from mtproof.lab.pipeline.qe_data import tokenize_qe

tokenize_qe()
