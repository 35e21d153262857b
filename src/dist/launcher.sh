#!/bin/sh
# In an ASCII locale, Java can't name a file or folder such as José, even the one that it is installed in.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then export LC_ALL=C.UTF-8; fi
program=$(readlink -f "$0")
exec "${program%/bin/*}/lib/runtime/bin/Flashover" @OPTIONS@ -m flashover "$@"
