# Traces, profiles, pages and captures, which both the driver and the command make.
page_parts = \
	runtime/views/page/body.html \
	runtime/views/page/drawing.js \
	runtime/views/page/model.js \
	runtime/views/page/page.js \
	runtime/views/page/style.css
runtime_libcore_a_SOURCES += \
	runtime/views/capture.c \
	runtime/views/capture.h \
	runtime/views/json.c \
	runtime/views/json.h \
	runtime/views/moment.h \
	runtime/views/narrator.c \
	runtime/views/page.c \
	runtime/views/page.h \
	runtime/views/profile.c \
	runtime/views/profile.h \
	runtime/views/text.c \
	runtime/views/text.h \
	runtime/views/views.c \
	runtime/views/views.h \
	runtime/views/words.c \
	runtime/views/words.h
EXTRA_DIST += $(page_parts)

# The assembler reads these, so the compiler does not list them.
runtime/views/page.$(OBJEXT): $(page_parts)
