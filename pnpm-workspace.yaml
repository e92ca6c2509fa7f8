packages:
  - packages/*
  - apps/*
  - benchmarks

# Neither needs its install script: each ships its binary in a package.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
