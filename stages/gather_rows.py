from mtproof.lab.models.meaning.stage import gather_rows

gather_rows()
