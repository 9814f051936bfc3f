name: graphveil
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - clangxx=21
  - compiler-rt=21
  - clang-tools=21
  - cmake>=3.25
  - ninja
  - doctest=2
  - eigen=5
  - libboost-headers=1.91
  - magic_enum
  - xsimd=14
