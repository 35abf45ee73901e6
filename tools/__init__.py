"""Commands for developing mtproof. They are not part of the installed package."""
