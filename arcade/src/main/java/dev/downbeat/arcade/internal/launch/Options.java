package dev.downbeat.arcade.internal.launch;

import dev.downbeat.streams.internal.WholeFile;
import io.vavr.collection.HashMap;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What the command line asked for: the value of each flag that was given, by its name. */
public record Options(Map<String, Object> values) {
    public static final Options NONE = new Options(HashMap.empty());

    private static final int MAX_BARS = 1_000_000;

    /** A start script sets this to the folder that a bare --watch means, as {@code ./play} does. */
    private static final String SOURCES_PROPERTY = "downbeat.sources";

    /**
     * Parses the arguments of a game that has some flags of its own. If they ask for help, prints it and returns none.
     *
     * @throws IllegalArgumentException with a line for the user, if they are bad
     */
    public static Option<Options> parse(String game, Seq<FlagSpec<?>> own, String... args) {
        CommandSpec command = CommandSpec.create().name(game);
        own.find(flag -> Flags.all().exists(taken -> taken.name().equals(flag.name())))
                .forEach(flag -> refuseIf(true, "the launcher has an option " + flag.name() + "; rename the game's"));
        own.appendAll(Flags.all()).forEach(flag -> command.addOption(described(flag)));
        command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        command.usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100)
                .footer(
                        "%nIn the window: Escape or P pauses, the full stop steps a tick while paused, Backspace rewinds%n"
                                + "to the bar line, F3 shows the overlay, and F11 goes to full screen.");
        CommandLine parser = new CommandLine(command).setExpandAtFiles(false);
        try {
            CommandLine.ParseResult parsed = parser.parseArgs(args);
            if (parsed.isUsageHelpRequested()) {
                parser.usage(System.out);
                return Option.none();
            }
            Map<String, Object> values =
                    List.ofAll(parsed.matchedOptions()).toMap(OptionSpec::longestName, OptionSpec::getValue);
            return Option.some(new Options(values.filterValues(value -> !value.equals(false))).checked());
        } catch (CommandLine.ParameterException bad) {
            throw new IllegalArgumentException(bad.getMessage() + "; see --help", bad);
        }
    }

    public static void refuseIf(boolean wrong, String why) {
        if (wrong) {
            throw new IllegalArgumentException(why);
        }
    }

    public <T> Option<T> get(FlagSpec<T> flag) {
        return values.get(flag.name()).map(flag.type()::cast);
    }

    /** Tells whether any of these was given. */
    public boolean has(FlagSpec<?>... flags) {
        return List.of(flags).exists(flag -> values.containsKey(flag.name()));
    }

    /** The keys of each rebound control, as they were typed. */
    @SuppressWarnings("unchecked")
    public Map<String, String> keys() {
        return get(Flags.KEY)
                .fold(LinkedHashMap::empty, keys -> LinkedHashMap.ofAll((java.util.Map<String, String>) keys));
    }

    /** The words that gave the game's own flags, which a replay does not store. */
    public Seq<String> own() {
        return values.removeAll(Flags.all().map(FlagSpec::name))
                .toList()
                .map(flag -> flag._1 + "=" + flag._2)
                .sorted();
    }

    public Seq<Path> outputs() {
        return List.of(Flags.WAV, Flags.PNG, Flags.GIF, Flags.TIMELINE, Flags.LOG, Flags.RECORD)
                .flatMap(this::get);
    }

    /** Refuses to write over a file that the run depends on, under whatever name. */
    public void spare(Path file, String what) {
        outputs()
                .forEach(output -> refuseIf(
                        WholeFile.isSame(output, file),
                        "cannot write " + output + ": it is " + what + "; choose another name"));
    }

    /** Tells whether the run is a person's own from its start, and so has to do with their profile. */
    public boolean isPlayersOwn() {
        return !has(Flags.HEADLESS, Flags.BOT, Flags.REPLAY);
    }

    /** Tells whether it is also an ordinary run of the game, which one that was kept can stand in for. */
    public boolean isOrdinary() {
        return isPlayersOwn() && !has(Flags.WATCH, Flags.SEED, Flags.BPM, Flags.TRACK) && own().isEmpty();
    }

    public boolean usesSpeaker() {
        return !has(Flags.HEADLESS, Flags.MUTE);
    }

    long chooseSeed() {
        return get(Flags.SEED)
                .getOrElse(() -> has(Flags.HEADLESS, Flags.BOT)
                        ? 1
                        : ThreadLocalRandom.current().nextLong(1_000_000));
    }

    /** These as they are for a game that plays the song itself. */
    Options withoutSong() {
        Seq<FlagSpec<?>> song = List.of(Flags.TRACK, Flags.BEATS, Flags.BPM, Flags.OFFSET, Flags.LOOP, Flags.LAYERS);
        return has(Flags.TRACK) ? new Options(values.removeAll(song.map(FlagSpec::name))) : this;
    }

    private static OptionSpec described(FlagSpec<?> flag) {
        OptionSpec.Builder option = OptionSpec.builder(flag.name())
                .type(flag.type())
                .paramLabel(flag.label())
                .description(flag.about().replace("%", "%%"));
        if (flag.equals(Flags.KEY)) {
            option.auxiliaryTypes(String.class, String.class);
        } else if (flag.equals(Flags.WATCH)) {
            String usual = System.getProperty(SOURCES_PROPERTY, "src/main/java");
            option.arity("0..1").fallbackValue("").converters(folder -> Path.of(folder.isEmpty() ? usual : folder));
        }
        return option.build();
    }

    /** Refuses flags that make no sense together, before any work is done. */
    public Options checked() {
        get(Flags.BARS)
                .forEach(bars ->
                        refuseIf(bars < 1 || bars > MAX_BARS, "--bars takes 1 to " + MAX_BARS + ", not " + bars));
        get(Flags.LATENCY).forEach(ms -> refuseIf(!(Math.abs(ms) <= 1000), "--latency takes up to 1000 ms, not " + ms));
        get(Flags.OFFSET)
                .forEach(at -> refuseIf(!(Math.abs(at) < 1e6), "--offset takes a time within the song, not " + at));
        refuseIf(
                List.of(Flags.MUSIC_VOLUME, Flags.EFFECTS_VOLUME)
                        .flatMap(this::get)
                        .exists(volume -> !(volume >= 0 && volume <= 1)),
                "--music-volume and --effects-volume take 0 to 1");
        refuseIf(has(Flags.FROM, Flags.TAKE_OVER) && !has(Flags.REPLAY), "--from and --take-over need --replay");
        refuseIf(
                has(Flags.TAKE_OVER) && has(Flags.HEADLESS) && !has(Flags.BOT),
                "--take-over needs a player: drop --headless, or add --bot");
        refuseIf(
                has(Flags.REPLAY) && has(Flags.BOT) && !has(Flags.TAKE_OVER),
                "a replay has its own input; add --take-over for --bot to play on");
        refuseIf(
                has(Flags.BEATS, Flags.OFFSET, Flags.LOOP, Flags.LAYERS) && !has(Flags.TRACK, Flags.REPLAY),
                "--beats, --offset, --loop and --layers need --track");
        refuseIf(has(Flags.BEATS) && has(Flags.BPM), "give the song's beats by --beats or by --bpm, not both");
        refuseIf(
                has(Flags.WATCH) && has(Flags.HEADLESS, Flags.REPLAY),
                "--watch is for live play; drop --headless and --replay");
        refuseIf(has(Flags.OFFSET) && !has(Flags.BPM), "--offset needs --bpm");
        outputs().forEach(WholeFile::check);
        Seq<Path> files = outputs()
                .appendAll(List.of(Flags.REPLAY, Flags.TRACK, Flags.BEATS).flatMap(this::get));
        files.forEach(file -> refuseIf(
                files.count(other -> WholeFile.isSame(file, other)) > 1,
                file + " is named twice, or through a link; give each option a file of its own"));
        return this;
    }
}
