#!/bin/sh
# provers.sh FOLDER: unpacks Debian 12's provers, for a system that has no Frama-C or another one.
#
# It needs no privilege and no namespace, so it also works in a container. FOLDER/bin gets a
# wrapper for each program, which runs it on the libraries that came with it.
set -eu
mkdir -p "$1"
folder=$(cd "$1" && pwd)
root=$folder/root
rm -rf "$root" "${folder:?}/bin" "$folder/draft" "$folder/made-by"

mmdebstrap --quiet --variant=extract --mode=chrootless --skip=check/chrootless \
    --include=frama-c-base,why3,z3,cvc5,ocaml bookworm "$root" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}

machine=$(uname -m)-linux-gnu
loader=$(cd "$root" && ls lib/"$machine"/ld-linux*)
mkdir "$folder/draft"
for program in frama-c why3 z3 cvc5 ocamlopt; do
    cat >"$folder/draft/$program" <<END
#!/bin/sh
root=\$(dirname "\$0")/../root
root=\$(cd "\$root" && pwd)
lib=\$root/usr/lib share=\$root/usr/share
export OCAMLFIND_CONF=/dev/null OCAMLLIB="\$lib/ocaml" OCAMLPATH="\$lib/ocaml:\$lib/ocaml/METAS"
export FRAMAC_LIB="\$lib/frama-c" FRAMAC_PLUGIN="\$lib/frama-c/plugins" FRAMAC_SHARE="\$share/frama-c"
export WHY3LIB="\$lib/ocaml/why3" WHY3DATA="\$share/why3" WHY3LOADPATH="\$share/why3/stdlib"
# Why3 heeds WHY3DATA, but prints the folder that it was built for.
[ "\$1" != --print-datadir ] || exec echo "\$WHY3DATA"
exec "\$root/$loader" --library-path "\$root/lib/$machine:\$lib/$machine" "\$root/usr/bin/$program" "\$@"
END
    chmod +x "$folder/draft/$program"
done
mv "$folder/draft" "$folder/bin"
