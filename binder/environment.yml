# Binder builds this before the checkout is in place, so postBuild installs the kit.
name: tycoonkit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
