from mtproof.cli.main import main

main()
