"""Real fairseq, which pins other versions than DVC and so runs in a process of its own."""
