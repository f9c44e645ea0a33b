# conda env create -f environment.yml
name: tycoonkit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
  - pip:
      - --editable .  # pyproject.toml lists the dependencies
