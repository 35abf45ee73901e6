- id: mtproof
  name: mtproof check
  description: Check the translations that a commit changes, with the rules alone.
  entry: mtproof check --changed
  args: [--rules-only]
  language: python
  files: (?i)\.(po|json|arb|xml|strings|xcstrings|properties|ya?ml|ftl|xlf|xliff|tmx)$
  require_serial: true
