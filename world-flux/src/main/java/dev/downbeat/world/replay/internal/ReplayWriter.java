package dev.downbeat.world.replay.internal;

import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording.Check;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Locale;

/** Writes the replay format, which docs/formats.md describes. */
public final class ReplayWriter {
    static final String SIGNATURE = "downbeat-replay";
    static final int VERSION = 3;

    private ReplayWriter() {}

    public static String whole(Recording recording) {
        return unfinished(recording) + ending(recording);
    }

    public static String ending(Recording recording) {
        return seconds(recording.end()) + " end"
                + recording.finalHash().map(hash -> " " + hash).getOrElse("") + "\n";
    }

    /** The text of a run that is still going, to which {@link #lines} can be added. */
    public static String unfinished(Recording recording) {
        return header(recording.settings()) + lines(recording.inputs(), recording.checks(), recording.marks());
    }

    /** Inputs, chapters and checks in time order. An input goes before the tick that shares its time. */
    public static String lines(Seq<Input> inputs, Seq<Check> checks, Seq<Mark> marks) {
        return inputs.map(input -> Tuple.of(input.time(), words(input)))
                .appendAll(marks.flatMap(mark -> words(mark).map(words -> Tuple.of(mark.time(), words))))
                .appendAll(checks.map(check -> Tuple.of(check.time(), "bar " + check.bar() + " " + check.hash())))
                .sortBy(Tuple2::_1)
                .map(line -> seconds(line._1) + " " + line._2 + "\n")
                .mkString();
    }

    public static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros().toPlainString();
    }

    private static String header(RunSettings settings) {
        List<String> lines = List.of(
                SIGNATURE + " " + VERSION,
                "game " + settings.game(),
                "seed " + settings.seed(),
                "bpm " + number(settings.bpm()),
                "latency " + seconds(settings.latency()),
                "ticks " + settings.tickRate(),
                "edition " + settings.edition());
        return lines.appendAll(
                        Option.when(!settings.ownTempo() && settings.song().isEmpty(), "tempo given"))
                .appendAll(Option.when(settings.fromFormat1(), "from-format 1"))
                .appendAll(settings.song().toList().flatMap(ReplayWriter::lines))
                .map(line -> line.strip() + "\n")
                .mkString();
    }

    private static Seq<String> lines(RunSettings.Song song) {
        return List.of(
                        "track " + song.file(),
                        "length " + seconds(song.length()),
                        "loop " + song.loop(),
                        "layers " + song.layers())
                .appendAll(song.beats()
                        .times()
                        .zipWith(song.beats().numbers(), (time, number) -> "beat " + seconds(time) + " " + number));
    }

    /** A chapter that is too long for a line is left out, and a run from there starts at an earlier one. */
    private static Option<String> words(Mark mark) {
        String sums = mark.happened()
                .map(sum -> sum._1 + "=" + HexFormat.of().toHexDigits(sum._2) + " ")
                .mkString();
        return mark.text()
                .map(text -> "chapter " + sums + MessageText.quoted(text))
                .filter(line -> line.length() < TextLines.LONGEST - 100);
    }

    private static String words(Input input) {
        String type = input.type().name().toLowerCase(Locale.ROOT);
        if (input.text().isDefined()) {
            return "message " + input.control().name() + " "
                    + MessageText.quoted(input.text().get());
        }
        return switch (input.type()) {
            case PRESS, RELEASE -> type + " " + input.control().name();
            case POINTER, STICK, RIGHT_STICK, RESIZE ->
                type + " " + number(input.value().x()) + " "
                        + number(input.value().y()) + (input.player() == 1 ? "" : " " + input.player());
        };
    }

    /** Enough digits to give the same double back, the sign of zero included. */
    static String number(double value) {
        return Double.toString(value).replaceFirst("\\.0$", "");
    }
}
