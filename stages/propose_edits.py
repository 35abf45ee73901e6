from mtproof.lab.models.guard.stage import propose_edits

propose_edits()
