from mtproof.lab.models.translator.stage import import_fairseq

import_fairseq()
