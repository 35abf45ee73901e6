"""MIPT's taggers: a CRF over features of each word, which says OK or BAD for words and gaps."""
