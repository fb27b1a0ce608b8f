# The command. It goes straight to the core and the machine, and not through OpenCL.
home_PROGRAMS += lanewise
lanewise_SOURCES = \
	runtime/cli/main.c \
	runtime/cli/commands/commands.h \
	runtime/cli/commands/debug.c \
	runtime/cli/commands/exec.c \
	runtime/cli/commands/learn.c \
	runtime/cli/commands/run.c \
	runtime/cli/commands/sweep.c \
	runtime/cli/commands/test.c \
	runtime/cli/commands/trace.c \
	runtime/cli/course/lesson.c \
	runtime/cli/course/lesson.h \
	runtime/cli/data/array.c \
	runtime/cli/data/array.h \
	runtime/cli/data/number.c \
	runtime/cli/data/number.h \
	runtime/cli/data/shape.c \
	runtime/cli/data/shape.h \
	runtime/cli/data/show.c \
	runtime/cli/data/show.h \
	runtime/cli/data/values.c \
	runtime/cli/data/values.h \
	runtime/cli/expect/contents.c \
	runtime/cli/expect/contents.h \
	runtime/cli/expect/expectation.c \
	runtime/cli/expect/expectation.h \
	runtime/cli/expect/masks.c \
	runtime/cli/expect/masks.h \
	runtime/cli/expect/verdict.c \
	runtime/cli/expect/verdict.h \
	runtime/cli/help/complete.c \
	runtime/cli/help/help.h \
	runtime/cli/help/man.c \
	runtime/cli/help/table.c \
	runtime/cli/help/text.c \
	runtime/cli/host/outputs.c \
	runtime/cli/host/outputs.h \
	runtime/cli/host/program.c \
	runtime/cli/host/program.h \
	runtime/cli/launch/arguments.c \
	runtime/cli/launch/arguments.h \
	runtime/cli/launch/build.c \
	runtime/cli/launch/build.h \
	runtime/cli/launch/capture.c \
	runtime/cli/launch/capture.h \
	runtime/cli/launch/description.c \
	runtime/cli/launch/description.h \
	runtime/cli/launch/kernel_file.c \
	runtime/cli/launch/kernel_file.h \
	runtime/cli/launch/manifest.h \
	runtime/cli/launch/oclgrind.c \
	runtime/cli/launch/oclgrind.h \
	runtime/cli/launch/options.c \
	runtime/cli/launch/options.def \
	runtime/cli/launch/options.h \
	runtime/cli/launch/prepare.c \
	runtime/cli/launch/prepare.h \
	runtime/cli/launch/replay.c \
	runtime/cli/launch/resources.c \
	runtime/cli/launch/resources.h \
	runtime/cli/launch/select.c \
	runtime/cli/launch/select.h \
	runtime/cli/launch/status.h \
	runtime/cli/launch/view.c \
	runtime/cli/launch/view.h \
	runtime/cli/suite/printable.c \
	runtime/cli/suite/printable.h \
	runtime/cli/suite/suite.h \
	runtime/cli/suite/choosing/collect.c \
	runtime/cli/suite/choosing/collect.h \
	runtime/cli/suite/choosing/lists.c \
	runtime/cli/suite/choosing/lists.h \
	runtime/cli/suite/choosing/narrow.c \
	runtime/cli/suite/choosing/narrow.h \
	runtime/cli/suite/reporting/console.c \
	runtime/cli/suite/reporting/console.h \
	runtime/cli/suite/reporting/junit.c \
	runtime/cli/suite/reporting/junit.h \
	runtime/cli/suite/reporting/results.c \
	runtime/cli/suite/reporting/results.h \
	runtime/cli/suite/running/excerpt.c \
	runtime/cli/suite/running/excerpt.h \
	runtime/cli/suite/running/keeper.c \
	runtime/cli/suite/running/keeper.h \
	runtime/cli/suite/running/pool.c \
	runtime/cli/suite/running/pool.h \
	runtime/cli/suite/running/processes.c \
	runtime/cli/suite/running/processes.h \
	runtime/cli/suite/running/worker.c \
	runtime/cli/suite/running/worker.h \
	runtime/cli/support/system.c \
	runtime/cli/support/system.h \
	runtime/cli/sweep/cause.c \
	runtime/cli/sweep/cause.h \
	runtime/cli/sweep/difference.c \
	runtime/cli/sweep/difference.h \
	runtime/cli/sweep/report.c \
	runtime/cli/sweep/report.h \
	runtime/cli/sweep/sweep.c \
	runtime/cli/sweep/sweep.h \
	runtime/cli/sweep/trial.c \
	runtime/cli/sweep/trial.h
lanewise_LDADD = $(core_archives) $(core_libs)
lanewise_DEPENDENCIES = $(core_archives)

# `lanewise learn` looks for its course beside the command.
all-local: man/lanewise.1
	$(AM_V_at)$(LN_S) -f -n -r '$(srcdir)/kernels/lessons' lessons
CLEANFILES += lessons

man/lanewise.1: lanewise$(EXEEXT)
	$(AM_V_GEN)rm -rf man && mkdir man && ./lanewise --man man

EXTRA_DIST += runtime/cli/help/lanewise.bash runtime/cli/help/lanewise.fish runtime/cli/help/lanewise.zsh
