#!/bin/sh
# Makes the stems that the manual's examples load: two bars of a tone each, at 128 bpm. Needs sox and oggenc.
set -eu
cd "$(dirname "$0")"
for stem in bass:55 drums:110 intro:165 boss:220; do
    sox -D -r 8000 -c 1 -n -b 16 -t wav - synth 3.75 sine "${stem#*:}" gain -18 2>/dev/null |
        oggenc --quiet --serial 1 --quality -1 --ignorelength - -o "${stem%:*}.ogg"
done
