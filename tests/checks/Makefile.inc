checks_scripts = tests/checks/bundles.sh \
	tests/checks/command.sh tests/checks/mutation.sh \
	tests/checks/reports.sh
TESTS += $(checks_scripts) tests/checks/hosted
EXTRA_DIST += $(checks_scripts) tests/checks/subjects

check_PROGRAMS += tests/checks/hosted
tests_checks_hosted_LDADD = $(test_support_libs) $(CMOCKA_LIBS)
