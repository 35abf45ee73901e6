from mtproof.lab.pipeline.corpora import hold_out

hold_out()
