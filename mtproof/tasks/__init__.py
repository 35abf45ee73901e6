"""A module for each job that users do, and the scorer that they share."""
