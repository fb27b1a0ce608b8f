TESTS += tests/sweep/lessons.sh tests/sweep/sweep.sh
EXTRA_DIST += tests/sweep/assuming.cl tests/sweep/lessons.sh tests/sweep/portable.cl \
	tests/sweep/sweep.sh
