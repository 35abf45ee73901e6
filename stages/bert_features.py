from mtproof.lab.models.tagger.stage import bert_features

bert_features()
