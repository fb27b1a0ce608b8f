TESTS += tests/hlsl/run.sh
EXTRA_DIST += tests/hlsl/run.sh
