package dev.downbeat.music.chart;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.beatfinding.ChartMaker;
import dev.downbeat.music.internal.chartfiles.ChartText;
import dev.downbeat.music.internal.chartfiles.RawChart;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.streams.internal.UserText;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A song's beats, and notes that play once. It is immutable. Read one from a {@link ChartFile}, or {@link #of make} one
 * from any recording. A rule hears it through its {@link #pattern}, and a score plays it as a {@link #layer}.
 */
public final class Chart {
    /** The names that {@link #of} takes. */
    public static final Seq<String> DIFFICULTIES = Array.of("easy", "normal", "hard");

    /** The ways in which a beat is divided, simplest first. The last is fine enough for any time. */
    private static final int[] DIVISIONS = {1, 2, 3, 4, 6, 8, 12, 16, 24, 48, 7680};

    /** Some formats round their times to a millisecond. */
    private static final long CLOSE_NANOS = 950_000;

    static {
        StandIn.summary(Chart.class, Chart::parts);
    }

    private final RawChart raw;
    private final Tempo tempo;
    private final Seq<ChartNote> notes;
    private final Pattern<ChartNote> pattern;

    Chart(RawChart raw) {
        this.raw = raw;
        Tempo grid = raw.written().tempo().getOrElse(raw.beats()::tempo);
        tempo = grid;
        notes = Array.ofAll(raw.strokes())
                .map(stroke -> noteOf(stroke, grid))
                .sorted(Comparator.comparing(ChartNote::time).thenComparingInt(ChartNote::lane));
        pattern = Pattern.once(
                notes.map(note -> new Onset<>(grid.barsAt(note.position()), grid.barsAt(note.end()), note)));
    }

    /**
     * Makes a chart of four lanes for two hands. Its notes sit where something is heard to start, and move right as the
     * sound rises. Long sounds become holds, and a repeated bar gets the same notes. The same audio always gives the
     * same chart.
     *
     * <p>A start within 22 ms of a sixteenth or a triplet is moved onto it, and a sound that lasts 0.4 s is a hold.
     * Notes are at least 0.36 s apart on easy, 0.17 s on normal and 0.095 s on hard, which also has up to one chord a
     * bar. No lane has two notes within 0.2 s.
     *
     * @param difficulty one of {@link #DIFFICULTIES}, in any case
     */
    public static Chart of(Audio audio, BeatMap beats, String difficulty) {
        int level = DIFFICULTIES.indexWhere(difficulty::equalsIgnoreCase);
        if (level < 0) {
            throw new IllegalArgumentException(
                    UserText.quoted(difficulty) + " is not a difficulty; try easy, normal or hard");
        }
        return new Chart(new RawChart(
                "", DIFFICULTIES.get(level), "", ChartMaker.LANES, beats, ChartMaker.make(audio, beats, level)));
    }

    /**
     * Reads what {@link #toText} wrote.
     *
     * @throws IllegalArgumentException for any other text
     */
    public static Chart parse(String text) {
        return new Chart(ChartText.read(text));
    }

    /** Returns all of this as one line, so that it can enter a game as recorded input. Later releases will read it. */
    public String toText() {
        return ChartText.write(raw);
    }

    /** Returns the song's title, which is empty if its file gives none. */
    public String title() {
        return UserText.printable(raw.title());
    }

    /** Returns who made the song, which is empty if its file does not say. It is no part of {@link #toText} or of equality. */
    public String artist() {
        return UserText.printable(raw.billing().artist());
    }

    /** Returns how hard a StepMania file says it is, from 1 up, or else 0. It is no part of {@link #toText} or of equality. */
    public int level() {
        return raw.billing().level();
    }

    /** Returns its name among the charts of its file: a difficulty, or the name of a MIDI part. */
    public String difficulty() {
        return UserText.printable(raw.difficulty());
    }

    /** Returns how many lanes it has, from 1 to 18. */
    public int lanes() {
        return raw.lanes();
    }

    /** Returns the song's beats, as far as its last note. A stop lengthens the beat that holds it. */
    public BeatMap beats() {
        return raw.beats();
    }

    /** Returns a MIDI file's own tempos and metres, or else the map of its beats. On this, game time is the song's. */
    public Tempo tempo() {
        return tempo;
    }

    /** Returns its notes by time, and then by lane. */
    public Seq<ChartNote> notes() {
        return notes;
    }

    /** Returns its notes as a pattern that plays once, with its first bar as bar 0. Use {@code late} to start later. */
    public Pattern<ChartNote> pattern() {
        return pattern;
    }

    /** Returns a layer in which a voice plays some of a chart's notes, with their pitches, lengths and velocities. */
    public static <S> Layer<S> layer(Pattern<ChartNote> notes, String voice) {
        return Layer.<S>of(notes.map(note -> note.pitch() + ":" + note.velocity()))
                .map((step, onset, state) -> {
                    String[] parts = step.split(":", -1);
                    // General MIDI's curve: half the velocity is 12 dB quieter.
                    double strength = Integer.parseInt(parts[1]) / 127.0;
                    return Note.of(voice).pitch(Integer.parseInt(parts[0])).gain(strength * strength);
                });
    }

    String audio() {
        return raw.audio();
    }

    private static ChartNote noteOf(RawChart.Stroke stroke, Tempo tempo) {
        Duration start = timeOf(stroke.start());
        Duration end = timeOf(stroke.end());
        Fraction position = positionNear(start, tempo);
        return new ChartNote(
                start,
                end.minus(start),
                position,
                positionNear(end, tempo).max(position),
                stroke.lane(),
                stroke.pitch(),
                stroke.velocity());
    }

    private static Duration timeOf(double seconds) {
        return Duration.ofNanos(1000 * Math.round(seconds * 1e6));
    }

    private static Fraction positionNear(Duration time, Tempo tempo) {
        double beats = tempo.beatsAt(time);
        Fraction near = Fraction.ZERO;
        for (int division : DIVISIONS) {
            near = Fraction.of(Math.round(beats * division), division);
            if (tempo.timeOf(near).minus(time).abs().toNanos() <= CLOSE_NANOS) {
                break;
            }
        }
        return near;
    }

    private Tuple parts() {
        return Tuple.of(raw.title(), raw.difficulty(), raw.audio(), lanes(), beats(), notes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Chart chart && parts().equals(chart.parts()));
    }

    @Override
    public int hashCode() {
        return difficulty().hashCode() + notes.size();
    }

    @Override
    public String toString() {
        return (title() + " [" + difficulty() + "]").strip();
    }
}
