name: graphveil-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - networkit=11.2
  - python-igraph=1.0
