from mtproof.lab.pipeline.more_pairs import more_pairs

more_pairs()
