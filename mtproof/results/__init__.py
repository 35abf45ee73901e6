"""What mtproof says of a segment: findings, measures, and the decision."""
