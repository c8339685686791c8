package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.Splice;
import dev.downbeat.music.internal.automation.Automation;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.note.Route;
import dev.downbeat.music.internal.score.BusSpec;
import dev.downbeat.music.internal.score.LayerOptions;
import dev.downbeat.music.internal.score.LayerSpec;
import dev.downbeat.music.internal.score.SongPart;
import dev.downbeat.music.internal.stems.Lap;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Books a layer's song: one note for each splice. */
final class SongPlayer<S> {
    private static final String VOICE = "track";

    private final String name;
    private final Booking booking;
    private final Function<String, @Nullable Route> buses;
    private final ArrangementPlayer<S> arrangement;

    private Automation level = Automation.at(0);
    private @Nullable SongPart playing;
    private @Nullable Lap lap;

    SongPlayer(
            String name, Booking booking, Function<String, @Nullable Route> buses, ArrangementPlayer<S> arrangement) {
        this.name = name;
        this.booking = booking;
        this.buses = buses;
        this.arrangement = arrangement;
    }

    /** A new song takes over on its line. If the state chooses none, the old one stops as soon as it can. */
    void book(LayerSpec<? super S> layer, S state, long from, long to) {
        LayerOptions options = layer.options();
        SongPart wanted = options.song;
        double gain = options.gain * layer.level(state);
        if (wanted == null) {
            leaveAt(from);
        } else if (!wanted.equals(playing)) {
            long line = booking.nanosOf(booking.tempo.barStart(wanted.splice().bar()));
            if (line < to) {
                leaveAt(Math.max(line, from));
                level = Automation.at(gain);
                start(wanted, line, Math.max(line, from), options);
            }
        } else if (options.fade == null) {
            level.moveTo(gain, from, from + StemPlayer.QUICK_FADE_NANOS);
        } else {
            booking.fade(level, gain, options.fade, from);
        }
        if (lap != null && arrangement.exit() < booking.to) {
            lap.leaveAt(arrangement.exit());
        }
    }

    private void start(SongPart song, long line, long from, LayerOptions options) {
        Splice splice = song.splice();
        long intoSong = splice.song()
                .timeOf(splice.song().barStart(splice.songBar(splice.bar())))
                .toNanos();
        long top = line - Math.round((double) intoSong / splice.speed());
        Lap started = Lap.ofSong(song.sound(), top, splice.speed(), top < from);
        booking.add(new NoteSpec(VOICE).with(t -> {
            t.layer = name;
            t.time = Duration.ofNanos(Math.max(top, from));
            t.pitch = 60.0;
            t.lap = started;
            t.fades = arrangement.fades().prepend(level.recent());
            t.bus = options.bus;
            t.route = buses.apply(options.bus == null ? BusSpec.MUSIC : options.bus);
        }));
        playing = song;
        lap = started;
    }

    private void leaveAt(long nanos) {
        if (lap != null) {
            lap.leaveAt(nanos);
        }
        playing = null;
        lap = null;
    }
}
