package dev.downbeat.world.replay.internal;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording.Check;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Reads the replay format. It only parses words and numbers, and leaves a chapter as text. */
public final class ReplayReader {

    private static final Pattern SECONDS = Pattern.compile("\\d{1,7}(\\.\\d{1,9})?");
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern PART = Pattern.compile("(?:[\\w.*+:-]|%\\p{XDigit}{2})++=\\p{XDigit}{8}");
    private static final Set<String> SETTINGS = Set.of(
            "game",
            "seed",
            "bpm",
            "latency",
            "ticks",
            "track",
            "length",
            "loop",
            "layers",
            "edition",
            "from-format",
            "tempo");

    private final Map<String, String> settings = new HashMap<>();
    private final ArrayList<Duration> beatTimes = new ArrayList<>();
    private final ArrayList<Integer> beatNumbers = new ArrayList<>();
    private final ArrayList<Input> inputs = new ArrayList<>();
    private final ArrayList<Check> checks = new ArrayList<>();
    private final ArrayList<Mark> marks = new ArrayList<>();
    private Duration latest = Duration.ZERO;
    private Option<String> finalHash = Option.none();
    private boolean ended;

    private final int version;

    private ReplayReader(int version) {
        this.version = version;
    }

    /** Throws {@link IllegalArgumentException}, with one line that names the file, unless it is a sound replay. */
    public static Recording read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException(file + ": no such file");
        }
        try (Reader text = Files.newBufferedReader(file)) {
            return parse(new TextLines(text));
        } catch (CharacterCodingException notText) {
            throw new IllegalArgumentException(file + ": not a Downbeat replay, which is UTF-8 text", notText);
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException(file + ": " + bad.getMessage(), bad);
        }
    }

    private static Recording parse(TextLines lines) throws IOException {
        String first = lines.next();
        if (first == null) {
            throw new IllegalArgumentException("the file is empty");
        }
        ReplayReader reader = new ReplayReader(version(first));
        for (String line = lines.next(); line != null; line = lines.next()) {
            try {
                reader.take(line);
            } catch (IllegalArgumentException bad) {
                // A run that was killed may have torn its last line.
                if (lines.wasWhole() || reader.ended) {
                    throw new IllegalArgumentException(
                            "the replay is damaged at line " + lines.number() + ": " + why(bad), bad);
                }
            }
        }
        try {
            return reader.recording();
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException("the replay is damaged: " + why(bad), bad);
        }
    }

    private static int version(String line) {
        String[] words = line.split("\\s+", -1);
        if (words.length != 2
                || !words[0].equalsIgnoreCase(ReplayWriter.SIGNATURE)
                || !words[1].matches("[1-9]\\d{0,8}")) {
            throw new IllegalArgumentException("not a Downbeat replay, which starts \"" + ReplayWriter.SIGNATURE + " "
                    + ReplayWriter.VERSION + "\"");
        }
        int version = Integer.parseInt(words[1]);
        if (version > ReplayWriter.VERSION) {
            throw new IllegalArgumentException("the replay has format version " + version
                    + ", and this release reads up to " + ReplayWriter.VERSION + "; use a newer Downbeat");
        }
        return version;
    }

    private void take(String line) {
        require(!ended, "there is more after the end");
        String[] parts = split(line);
        if (SETTINGS.contains(parts[0])) {
            require(settings.putIfAbsent(parts[0], parts[1]) == null, parts[0] + " is given twice");
        } else if (parts[0].equals("beat")) {
            String[] beat = split(parts[1]);
            beatTimes.add(seconds(beat[0]));
            beatNumbers.add(Integer.parseInt(beat[1]));
        } else {
            require(SECONDS.matcher(parts[0]).matches(), "expected a setting, or a time in seconds");
            Duration time = seconds(parts[0]);
            require(time.compareTo(latest) >= 0, "its time is earlier than the line before");
            String[] event = split(parts[1]);
            takeEvent(time, event[0], event[1]);
            latest = time;
        }
    }

    private void takeEvent(Duration time, String type, String rest) {
        switch (type) {
            case "press" -> inputs.add(Input.press(Control.named(rest)).at(time));
            case "release" -> inputs.add(Input.release(Control.named(rest)).at(time));
            case "pointer" -> inputs.add(Input.pointer(vec(rest)).at(time));
            case "stick" -> inputs.add(stick(rest, Input::stick).at(time));
            case "right_stick" -> inputs.add(stick(rest, Input::rightStick).at(time));
            case "message" -> {
                int quote = rest.indexOf('\'');
                require(quote > 0, "expected a name, and text in single quotes");
                inputs.add(Input.message(rest.substring(0, quote).strip(), MessageText.unquoted(rest.substring(quote)))
                        .at(time));
            }
            case "resize" ->
                inputs.add(Input.resize(vec(rest).x(), vec(rest).y()).at(time));
            case "bar" -> {
                String[] check = split(rest);
                require(Long.parseLong(check[0]) == checks.size(), "expected bar " + checks.size());
                checks.add(new Check(checks.size(), time, hash(check[1])));
            }
            case "chapter" -> marks.add(mark(time, rest));
            case "end" -> {
                finalHash = Option.when(!rest.isEmpty(), () -> hash(rest));
                ended = true;
            }
            default ->
                throw new IllegalArgumentException(
                        "expected press, release, pointer, stick, right_stick, resize, message, chapter, bar or end");
        }
    }

    private Recording recording() {
        require(ended || !checks.isEmpty(), "it stops before its first bar");
        RunSettings run = new RunSettings(
                setting("game"),
                Long.parseLong(setting("seed")),
                Double.parseDouble(setting("bpm")),
                !settings.containsKey("tempo") && !settings.containsKey("track"),
                seconds(setting("latency")),
                Integer.parseInt(setting("ticks")),
                Option.when(settings.containsKey("track") || !beatTimes.isEmpty(), this::song),
                version == 1 ? 1 : Integer.parseInt(setting("edition")),
                version == 1 || settings.containsKey("from-format"));
        require(run.edition() >= 1, "editions count from 1");
        ClockSettings unused = run.clockSettings(Tempo.of(120));
        Duration end = ended ? latest : checks.get(checks.size() - 1).time().plusNanos(1);
        Seq<Input> kept = Array.ofAll(inputs).filter(input -> input.time().compareTo(end) < 0);
        return new Recording(
                run,
                kept,
                Array.ofAll(checks),
                end,
                finalHash,
                version < 3,
                Array.ofAll(marks).filter(mark -> mark.time().compareTo(end) < 0));
    }

    private RunSettings.Song song() {
        BeatMap beats = BeatMap.of(Array.ofAll(beatTimes), Array.ofAll(beatNumbers));
        return new RunSettings.Song(setting("track"), seconds(setting("length")), beats, flag("loop"), flag("layers"));
    }

    private String setting(String name) {
        String value = settings.get(name);
        if (value == null) {
            throw new IllegalArgumentException("it has no " + name + " line");
        }
        return value;
    }

    private boolean flag(String name) {
        require(setting(name).matches("(?i)true|false"), name + " must be true or false");
        return Boolean.parseBoolean(setting(name));
    }

    /** The first word, in lower case, and the rest as it is. */
    private static String[] split(String text) {
        String[] parts = SPACE.split(text, 2);
        return new String[] {parts[0].toLowerCase(Locale.ROOT), parts.length > 1 ? parts[1] : ""};
    }

    private static Mark mark(Duration time, String rest) {
        int quote = rest.indexOf('\'');
        require(quote >= 0, "expected text in single quotes");
        Seq<String> sums = Array.of(SPACE.split(rest.substring(0, quote), -1)).filter(sum -> !sum.isEmpty());
        require(sums.forAll(sum -> sum.matches("[a-z]+=\\p{XDigit}{16}")), "expected name=digits before the text");
        return new Mark(
                time,
                sums.map(sum -> sum.split("=", -1))
                        .toLinkedMap(sum -> sum[0], sum -> Long.parseUnsignedLong(sum[1], 16)),
                Option.some(MessageText.unquoted(rest.substring(quote))),
                Option.none());
    }

    private static Input stick(String text, BiFunction<Integer, Vec, Input> which) {
        String[] words = text.split("\\s+", -1);
        return words.length == 3
                ? which.apply(Integer.parseInt(words[2]), vec(words[0] + " " + words[1]))
                : which.apply(1, vec(text));
    }

    private static Vec vec(String text) {
        String[] parts = split(text);
        return Vec.of(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
    }

    private static Duration seconds(String text) {
        require(SECONDS.matcher(text).matches(), "expected seconds, with up to nine decimals");
        return Duration.ofNanos(new BigDecimal(text).movePointRight(9).longValueExact());
    }

    private static String hash(String text) {
        Seq<String> words = Array.of(SPACE.split(text, -1));
        require(words.head().matches("\\p{XDigit}{16}"), "expected a checksum of 16 hex digits");
        require(words.tail().forAll(part -> PART.matcher(part).matches()), "expected name=digits after the checksum");
        return words.update(0, words.head().toLowerCase(Locale.ROOT)).mkString(" ");
    }

    private static String why(IllegalArgumentException bad) {
        return bad instanceof NumberFormatException
                ? "expected a number"
                : UserText.printable(String.valueOf(bad.getMessage())).replaceFirst("(.{200}).+", "$1...");
    }

    private static void require(boolean sound, String otherwise) {
        if (!sound) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
