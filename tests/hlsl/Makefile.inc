TESTS += tests/hlsl/run.sh
EXTRA_DIST += tests/hlsl/fuzz.c tests/hlsl/fuzz.sh tests/hlsl/run.sh
