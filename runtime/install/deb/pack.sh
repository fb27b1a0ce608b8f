#!/bin/bash
# pack.sh VERSION: makes ../lanewise_VERSION_ARCHITECTURE.deb of the tree in debian/lanewise.
# Its maintainer is whoever runs this: DEBFULLNAME and DEBEMAIL, or else the account.
set -euo pipefail
umask 022
here=$(dirname "$0") version=$1 root=debian/lanewise
home=$root/usr/lib/lanewise doc=$root/usr/share/doc/lanewise
maintainer="${DEBFULLNAME:-$(id -un)} <${DEBEMAIL:-$(id -un)@$(uname -n)}>"

control=$(<"$here/control")
echo "${control/@MAINTAINER@/"$maintainer"}" >debian/control
cat >debian/changelog <<END
lanewise ($version) unstable; urgency=medium

  * See NEWS.gz.

 -- $maintainer  $(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END

mapfile -t programs < <(find $home -maxdepth 1 -type f)
strip --remove-section=.comment --remove-section=.note "${programs[@]}"
chmod 644 $home/*.so

mv $doc/CHANGELOG.md $doc/NEWS
cp debian/changelog "$here/copyright" $doc
llvm=$($home/lanewise --version | sed -n 's/.*LLVM //p')
for package in "llvm-$llvm-dev" glslang-dev spirv-tools; do
    notice=/usr/share/doc/$package/copyright
    [ ! -f "$notice" ] || install -D -m 644 "$notice" "$doc/third-party/$package"
done
chmod 644 $doc/copyright
gzip -9n $doc/NEWS $doc/changelog $root/usr/share/man/man1/*
install -D -m 644 "$here/lintian-overrides" $root/usr/share/lintian/overrides/lanewise

mkdir $root/DEBIAN
(cd $root && find etc -type f -printf '/%p\n') >$root/DEBIAN/conffiles
(cd $root && find usr -type f -print0 | sort -z | xargs -0 md5sum) >$root/DEBIAN/md5sums
dpkg-shlibdeps "${programs[@]}"
dpkg-gencontrol -P$root
dpkg-deb --root-owner-group --build $root ..
