#!/bin/sh
program=$(readlink -f "$0")
exec "${program%/bin/*}/lib/runtime/bin/Flashover" @OPTIONS@ -m flashover "$@"
