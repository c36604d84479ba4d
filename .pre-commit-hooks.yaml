- id: goldframe
  name: goldframe check
  description: Compare every frame with its golden, and every string with its box.
  entry: goldframe check
  language: python
  pass_filenames: false
  always_run: true # a deleted golden or scene is a change too
