#!/bin/sh
# install.sh install|uninstall: both walk one list, so neither can miss a file.
# It reads PREFIX, LIBDIR, DESTDIR, VERSION and LIBS.
set -eu
cd "$(dirname "$0")/../.."
action=$1
share=$PREFIX/share

pkg_config_file() {
    # Outside the system's own folders, a program could not otherwise find the library at run time.
    case $LIBDIR in /usr/lib*) rpath= ;; *) rpath=" -Wl,-rpath,\${libdir}" ;; esac
    cat <<END
prefix=$(echo "$PREFIX" | sed 's/ /\\ /g')
libdir=$(echo "$LIBDIR" | sed 's/ /\\ /g')
includedir=\${prefix}/include

Name: assay
Description: Exact references for games, and a harness that holds a build to them
Version: $VERSION
Cflags: -I\${includedir}
Libs: -L\${libdir}$rpath -lassay
Libs.private: $LIBS
END
}

# put MODE FILE DESTINATION
put() {
    if [ "$action" = install ]; then
        install -D -m "$1" "$2" "${DESTDIR:-}$3"
    else
        rm -f "${DESTDIR:-}$3"
    fi
}

# put_tree FOLDER DESTINATION [FIND TEST...]
put_tree() {
    folder=$1 destination=$2
    shift 2
    find "$folder" -type f "$@" | while read -r file; do
        put 644 "$file" "$destination/${file#"$folder"/}"
    done
}

[ "$action" = uninstall ] || pkg_config_file >build/assay.pc
put 755 build/assay "$PREFIX/bin/assay"
put 644 build/libassay.a "$LIBDIR/libassay.a"
put 644 build/libassay.so.0 "$LIBDIR/libassay.so.0"
put 644 build/assay.pc "$LIBDIR/pkgconfig/assay.pc"
rm -f build/assay.pc
put 644 build/assay.1 "$share/man/man1/assay.1"
put 644 build/assay.bash "$share/bash-completion/completions/assay"
put_tree lib/include "$PREFIX/include"
put_tree spec/rules "$share/assay/rules"
put_tree fuzz/samples "$share/assay/samples" ! -name '*.mk'
for examples in spec/*/examples; do
    [ ! -d "$examples" ] || put_tree "$examples" "$share/assay/examples/$(basename "$(dirname "$examples")")"
done
put 644 README.md "$share/doc/assay/README.md"
put 644 LICENSE "$share/doc/assay/LICENSE"
put_tree docs "$share/doc/assay/docs"
for folder in spec proofs; do put_tree $folder "$share/doc/assay/$folder" -name '*.md'; done

if [ "$action" = install ]; then
    ln -sf libassay.so.0 "${DESTDIR:-}$LIBDIR/libassay.so"
    echo "Installed ${DESTDIR:-}$PREFIX/bin/assay"
else
    rm -f "${DESTDIR:-}$LIBDIR/libassay.so"
    for folder in "$PREFIX/include/assay" "$share/assay" "$share/doc/assay"; do
        [ ! -d "${DESTDIR:-}$folder" ] || find "${DESTDIR:-}$folder" -depth -type d -empty -delete
    done
fi
