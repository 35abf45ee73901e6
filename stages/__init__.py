"""A script for each DVC stage. Each calls one function of mtproof."""
