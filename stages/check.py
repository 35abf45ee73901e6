from mtproof.lab.pipeline.checking import check

check()
