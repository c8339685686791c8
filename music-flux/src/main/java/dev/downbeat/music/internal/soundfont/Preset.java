package dev.downbeat.music.internal.soundfont;

import dev.downbeat.music.internal.midi.Controls;
import dev.downbeat.music.internal.synthesis.Envelope;
import dev.downbeat.music.internal.synthesis.Partial;
import dev.downbeat.music.internal.synthesis.Patch;
import dev.downbeat.music.internal.synthesis.Sampler;
import dev.downbeat.music.internal.synthesis.Source;
import dev.downbeat.music.internal.synthesis.Timbre;
import dev.downbeat.music.internal.synthesis.Tone;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.List;

/** One of a bank's instruments or drum kits. A note plays each of its zones that has the note's key and velocity. */
public final class Preset implements Timbre {
    /** The bank that holds the drum kits. */
    public static final int DRUMS = 128;

    private static final int MOST_ZONES_AT_ONCE = 32;
    private static final int MIDDLE_C = 60;
    private static final int BASS_DRUM = 36;

    public final String name;

    private final boolean isKit;
    private final List<Zone> zones;
    private final Object[] exclusiveGroups = Controls.newGroups();

    Preset(String name, boolean isKit, List<Zone> zones) {
        this.name = name;
        this.isKit = isKit;
        this.zones = zones;
    }

    /** It as a voice, where a gain of 1 plays a recording at its own level. */
    public Patch patch(double gain) {
        Partial partial = Partial.of(this).times(gain).with(Envelope.OPEN);
        return new Patch(Array.of(partial), isKit ? BASS_DRUM : MIDDLE_C, !isKit, Array.empty());
    }

    public List<Zone> zones() {
        return zones;
    }

    public List<Zone> zones(int key, int velocity) {
        List<Zone> struck = new ArrayList<>();
        for (Zone zone : zones) {
            if (zone.plays(key, velocity) && struck.size() < MOST_ZONES_AT_ONCE) {
                struck.add(zone);
            }
        }
        return struck;
    }

    @Override
    public List<Source> play(Partial partial, Tone tone, long seed) {
        List<Source> sources = new ArrayList<>();
        for (ZonePlayer player : players(partial, tone)) {
            sources.add(new Sampler(partial, tone, player, partial.envelope().slices(tone)));
        }
        return sources;
    }

    @Override
    public long slices(Partial partial, Tone tone) {
        return players(partial, tone).stream()
                .mapToLong(ZonePlayer::slices)
                .max()
                .orElse(0);
    }

    /** A kit's key picks the drum, so there a transposition only retunes. */
    private List<ZonePlayer> players(Partial partial, Tone tone) {
        int key = (int) Generators.within(Math.rint(tone.key() + (isKit ? 0 : partial.semitones())), 0, 127);
        double cents = 100 * (tone.pitch() + partial.semitones() - key);
        Object[] groups =
                tone.controls() == null ? exclusiveGroups : tone.controls().groups();
        List<ZonePlayer> players = new ArrayList<>();
        for (Zone zone : zones(key, tone.velocity())) {
            players.add(
                    new ZonePlayer(zone, key, cents, tone, partial.envelope().endsItself(), groups));
        }
        return players;
    }
}
