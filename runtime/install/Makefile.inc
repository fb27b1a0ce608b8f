# What is installed beside the programs. Every link is relative, so that the whole can be moved.

dist_doc_DATA = README.md CHANGELOG.md
EXTRA_DIST += runtime/install/deb

# Loaders look only in /etc, so an installation for the whole system registers there.
icddir = $$(case '$(prefix)' in (/usr | /usr/local) echo /etc ;; (*) echo '$(sysconfdir)' ;; esac)/OpenCL/vendors
bashdir = $(datadir)/bash-completion/completions
zshdir = $(datadir)/zsh/site-functions
fishdir = $(datadir)/fish/vendor_completions.d

# $(call install_folder,FROM,FOLDER,TO) makes TO/FOLDER.
install_folder = cd '$1' && find $2 -type f ! -name '.*' ! -name '*~' -print0 | \
	xargs -0 -I{} $(INSTALL_DATA) -D {} '$(DESTDIR)$3/{}'
install_link = $(LN_S) -f -n -r '$(DESTDIR)$1' '$(DESTDIR)$2'
install_completion = $(INSTALL_DATA) -D '$(srcdir)/runtime/cli/help/lanewise.$1' '$(DESTDIR)$2'

install-data-hook:
	$(call install_folder,.,include,$(homedir))
	$(call install_folder,$(srcdir),kernels,$(pkgdatadir))
	$(call install_folder,$(srcdir),docs,$(docdir))
	$(INSTALL_DATA) -D -t '$(DESTDIR)$(mandir)/man1' man/*.1
	$(call install_completion,bash,$(bashdir)/lanewise)
	$(call install_completion,zsh,$(zshdir)/_lanewise)
	$(call install_completion,fish,$(fishdir)/lanewise.fish)
	$(INSTALL) -d '$(DESTDIR)$(bindir)'
	$(call install_link,$(homedir)/lanewise,$(bindir)/lanewise)
	$(call install_link,$(pkgdatadir)/kernels/lessons,$(homedir)/lessons)
	$(call install_link,$(pkgdatadir)/kernels,$(docdir)/kernels)
	echo '$(homedir)/liblanewise.so' | $(INSTALL_DATA) -D /dev/stdin "$(DESTDIR)$(icddir)/lanewise.icd"

# The folders may have been chosen to hold other things too.
uninstall-hook:
	rm -rf '$(DESTDIR)$(homedir)/include' '$(DESTDIR)$(homedir)/lessons' \
		'$(DESTDIR)$(pkgdatadir)/kernels' '$(DESTDIR)$(docdir)/docs' '$(DESTDIR)$(docdir)/kernels'
	rm -f '$(DESTDIR)$(bindir)/lanewise' "$(DESTDIR)$(icddir)/lanewise.icd" \
		'$(DESTDIR)$(mandir)'/man1/lanewise.1 '$(DESTDIR)$(mandir)'/man1/lanewise-*.1 \
		'$(DESTDIR)$(bashdir)/lanewise' '$(DESTDIR)$(zshdir)/_lanewise' \
		'$(DESTDIR)$(fishdir)/lanewise.fish'
	for folder in '$(DESTDIR)$(homedir)' '$(DESTDIR)$(pkgdatadir)' '$(DESTDIR)$(docdir)'; do \
		test ! -d "$$folder" || rmdir --ignore-fail-on-non-empty "$$folder" || exit; \
	done

# The package has Debian's layout, whatever configure was told.
.PHONY: deb
deb: all
	rm -rf deb
	umask 022 && $(MAKE) $(AM_MAKEFLAGS) install DESTDIR='$(abs_builddir)/deb/debian/lanewise' prefix=/usr \
		bindir=/usr/bin libdir=/usr/lib datadir=/usr/share mandir=/usr/share/man \
		docdir=/usr/share/doc/lanewise zshdir=/usr/share/zsh/vendor-completions
	cd deb && '$(abs_srcdir)/runtime/install/deb/pack.sh' $(VERSION)
	rm -rf deb
CLEANFILES += lanewise_*.deb
