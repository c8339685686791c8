/** Recorded sound: WAV, AIFF, MP3, Ogg Vorbis and FLAC files, read to the exact frame. */
@NullMarked
package dev.downbeat.music.audio;

import org.jspecify.annotations.NullMarked;
