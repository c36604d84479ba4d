- id: goldframe
  name: goldframe check
  description: Compare every frame with its golden, and every string with its box.
  entry: goldframe check
  language: python
  pass_filenames: false
  always_run: true # a deleted golden or scene is a change too
  # Without these it would run at every kind of hook that is installed, such as commit-msg.
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0" # the first that knows the stages by these names
