# Binder builds this before the checkout is in place, so postBuild installs the kit.
name: tycoonkit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12  # repo2docker reads only "=", and its own default is too old for the kit
  - pip
