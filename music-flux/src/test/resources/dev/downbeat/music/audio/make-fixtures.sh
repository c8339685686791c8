#!/bin/sh
# Encodes the fixtures beside this script. Needs sox, lame, oggenc and flac.
# Each "late" file lasts 241 s, with a 5 ms beep at 1 s and another at 240 s.
set -eu
cd "$(dirname "$0")"
late() { sox -D -r "$1" -c "$2" -n -b "$3" late.wav synth 0.005 sine 2000 gain -6 pad 0 238.995 repeat 1 pad 1 trim 0 241; }

late 44100 1 16
lame --quiet -b 64 --resample 44.1 late.wav late-cbr.mp3
lame --quiet -b 64 --resample 44.1 -t late.wav late-bare.mp3
lame --quiet -V 4 --tt Clicks --add-id3v2 --pad-id3v2-size 40000 late.wav late-vbr-tagged.mp3
oggenc --quiet --serial 1 late.wav -o late.ogg
late 22050 2 24
lame --quiet -V 4 -t --resample 22.05 late.wav late-vbr-bare.mp3
flac --silent --force --no-padding late.wav 2>/dev/null
gzip --force --no-name --best late*.mp3 late.ogg late.flac

sox -D -r 44100 -c 2 -n -b 16 short.wav synth 0.1 sine 440 sine 660 gain -6
lame --quiet short.wav short.mp3
oggenc --quiet --serial 1 short.wav -o short.ogg
flac --silent --force --no-padding short.wav
gzip --force --no-name --best short.mp3 short.ogg short.flac
rm late.wav short.wav
