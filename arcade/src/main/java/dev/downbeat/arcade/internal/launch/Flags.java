package dev.downbeat.arcade.internal.launch;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;

/** The options that every game gets, in the order of {@code --help}. */
public final class Flags {
    private static final ArrayList<FlagSpec<?>> ALL = new ArrayList<>();

    static final FlagSpec<Long> SEED =
            of("--seed", Long.class, "N", "Seed all chance. Default: 1 headless or for the bot, else random.");
    static final FlagSpec<Double> BPM =
            of("--bpm", Double.class, "N", "Start at this tempo; with --track, the song's steady tempo.");
    public static final FlagSpec<Boolean> BOT = of("--bot", "Let the game's bot play.");
    static final FlagSpec<Long> BARS = of("--bars", Long.class, "N", "Stop after N bars.");
    static final FlagSpec<Boolean> MUTE = of("--mute", "Use no speaker.");
    public static final FlagSpec<Double> MUSIC_VOLUME =
            of("--music-volume", Double.class, "0..1", "Volume of the layers and the track.");
    public static final FlagSpec<Double> EFFECTS_VOLUME =
            of("--effects-volume", Double.class, "0..1", "Volume of the hits.");
    static final FlagSpec<Double> LATENCY =
            of("--latency", Double.class, "MS", "How late your sound is heard. Default: as calibrated.");
    public static final FlagSpec<Boolean> CALM = of("--calm", "No flash and no shake.");
    static final FlagSpec<?> KEY = of("--key", Map.class, "CONTROL=KEYS", "Rebind a control, as in fire=Z,X.");
    public static final FlagSpec<Path> WATCH = of(
            "--watch",
            Path.class,
            "FOLDER",
            "Take up each save of the sources on the next bar line. Default: src/main/java.");
    public static final FlagSpec<Boolean> HEADLESS = of("--headless", "No window and no speaker, as fast as possible.");
    public static final FlagSpec<Path> WAV = file("--wav", "Save the sound of the whole run.");
    public static final FlagSpec<Path> PNG = file("--png", "Save the last frame.");
    public static final FlagSpec<Path> GIF = file("--gif", "Save the last four bars as a clip.");
    public static final FlagSpec<Path> TIMELINE =
            file("--timeline", "Draw the last 64 bars' notes and events, as a PNG.");
    public static final FlagSpec<Path> LOG = file("--log", "Save what happened, as JSON Lines.");
    public static final FlagSpec<Path> RECORD = file("--record", "Save a replay, as play goes on.");
    public static final FlagSpec<Path> REPLAY = file("--replay", "Play a replay.");
    public static final FlagSpec<Long> FROM =
            of("--from", Long.class, "BAR", "Start the replay at a bar, counted from 0.");
    public static final FlagSpec<Boolean> TAKE_OVER = of("--take-over", "Play on from the end of the replay.");
    static final FlagSpec<Path> TRACK = of("--track", Path.class, "AUDIO", "Play on a song, in time with its beats.");
    static final FlagSpec<Path> BEATS = file("--beats", "The song's beats: a list of times, labels or MIDI.");
    static final FlagSpec<Double> OFFSET =
            of("--offset", Double.class, "SECONDS", "With --track and --bpm, the time of a downbeat.");
    static final FlagSpec<Boolean> LOOP = of("--loop", "Loop the song by whole bars.");
    static final FlagSpec<Boolean> LAYERS = of("--layers", "Keep the game's own layers over the song.");

    private Flags() {}

    public static Seq<FlagSpec<?>> all() {
        return List.ofAll(ALL);
    }

    private static FlagSpec<Boolean> of(String name, String about) {
        return of(name, Boolean.class, "", about);
    }

    private static FlagSpec<Path> file(String name, String about) {
        return of(name, Path.class, "FILE", about);
    }

    private static <T> FlagSpec<T> of(String name, Class<T> type, String label, String about) {
        FlagSpec<T> flag = new FlagSpec<>(name, type, label, about);
        ALL.add(flag);
        return flag;
    }
}
