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

# The rest need ffmpeg too. Each of the six channels has a tone of its own: 300 Hz, 500, 700, 100, 900 and 1,100.
encode() { ffmpeg -v error -y "$@"; }
tones() { for hertz in "$@"; do printf '.5*sin(2*PI*%s*t)|' "$hertz"; done | sed 's/|$//'; }
encode -f lavfi -i "aevalsrc=$(tones 300 500 700 100 900 1100):c=5.1:s=48000:d=0.2" -bitexact six.wav
for format in flac ogg opus; do encode -i six.wav -bitexact six.$format; done
encode -f lavfi -i "aevalsrc=$(tones 440 660):s=48000:d=0.1" -bitexact short.opus
for format in ogg opus; do encode -i short.opus -output_ts_offset 3600 -page_duration 20000 -bitexact broadcast.$format; done
for format in m4a aac mp2 webm; do encode -i short.opus -bitexact other.$format; done
encode -i short.opus -c:a flac -bitexact other.oga
encode -i short.opus -rf64 always -bitexact rf64.wav
gzip --force --no-name --best six.wav six.flac six.ogg six.opus short.opus broadcast.ogg broadcast.opus rf64.wav \
    other.m4a other.aac other.mp2 other.webm other.oga

# These are kept as they came, since no usual encoder writes them on demand:
#   cutcopy.ogg        was cut without encoding it again, so its first page holds more than it counts
#   skeleton.ogg       has an Ogg Skeleton stream before its Vorbis
#   escape.flac        has blocks that are stored uncompressed
#   big-residual.flac  is a valid sine that jFLAC decodes as noise

sox -D -r 8000 -c 1 -n -b 8 beep.wav synth 0.01 sine 1000 gain -6
