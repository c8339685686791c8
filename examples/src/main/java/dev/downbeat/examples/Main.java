package dev.downbeat.examples;

import dev.downbeat.examples.asteroids.Asteroids;
import dev.downbeat.examples.duel.Duel;
import dev.downbeat.examples.dungeon.Dungeon;
import dev.downbeat.examples.lanes.Lanes;
import dev.downbeat.examples.miniasteroids.MiniAsteroids;
import dev.downbeat.examples.parsec.Parsec;
import dev.downbeat.examples.platformer.Platformer;
import dev.downbeat.examples.tools.BeatsCommand;
import dev.downbeat.examples.tools.CalibrateCommand;
import dev.downbeat.examples.tools.ChartCommand;
import dev.downbeat.examples.tools.MapCommand;
import dev.downbeat.examples.tools.MidiCommand;
import dev.downbeat.examples.tools.NewCommand;
import dev.downbeat.examples.tools.PatternCommand;
import dev.downbeat.examples.tools.WebCommand;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import picocli.CommandLine;

/** The entry of {@code ./play}: picks a game or a tool by name. */
public final class Main {
    private record Entry(String name, String about, Class<?> type, Consumer<String[]> main) {
        static Entry tool(String name, String about, Supplier<Callable<Integer>> command) {
            return new Entry(name, about, Main.class, args -> run(command.get(), args));
        }
    }

    private static final Seq<Entry> GAMES = List.of(
            new Entry(
                    "duel",
                    "a boss fight for one or two, in which each boss is a piece of music",
                    Duel.class,
                    Duel::main),
            new Entry(
                    "mini-asteroids",
                    "turn, fire and listen: the whole engine in one file",
                    MiniAsteroids.class,
                    MiniAsteroids::main),
            new Entry(
                    "asteroids",
                    "rocks and saucers that keep time, over a quickening heartbeat",
                    Asteroids.class,
                    Asteroids::main),
            new Entry("parsec", "a side-scroller in seven waves, each with its own tune", Parsec.class, Parsec::main),
            new Entry(
                    "platformer",
                    "run and jump through levels that keep time, and collect the band",
                    Platformer.class,
                    Platformer::main),
            new Entry(
                    "dungeon",
                    "step on the beat, among monsters that are the rhythm section",
                    Dungeon.class,
                    Dungeon::main),
            new Entry(
                    "lanes",
                    "a rhythm game, on its own song or yours: --track, --chart, --songs",
                    Lanes.class,
                    Lanes::main));

    private static final Seq<Entry> TOOLS = List.of(
            Entry.tool("new", "start a game of your own", NewCommand::new),
            Entry.tool(
                    "web",
                    "make a web page of a game",
                    () -> new WebCommand(GAMES.toLinkedMap(Entry::name, Entry::type))),
            Entry.tool("pattern", "show a pattern's steps", PatternCommand::new),
            Entry.tool("map", "check and draw a map from Tiled", MapCommand::new),
            Entry.tool("beats", "find the beats of a song", BeatsCommand::new),
            Entry.tool("chart", "show a chart, or make one from a song", ChartCommand::new),
            Entry.tool("midi", "play a MIDI file on a SoundFont, or render it", MidiCommand::new),
            Entry.tool("calibrate", "measure how late your sound is heard, by tapping", CalibrateCommand::new));

    private Main() {}

    /** Runs the game or tool that the first argument names; with none, lists them. */
    public static void main(String[] args) {
        if (args.length == 0 || args[0].matches("-h|--help")) {
            System.out.print("./play GAME [--help]\n" + listing(GAMES) + "\n./play TOOL [--help]\n" + listing(TOOLS));
            return;
        }
        Seq<Entry> all = GAMES.appendAll(TOOLS);
        Option<Entry> chosen = all.find(entry -> entry.name.equalsIgnoreCase(args[0]));
        if (chosen.isEmpty()) {
            System.err.println("\"" + args[0] + "\" is not a game or a tool; try "
                    + all.map(Entry::name).mkString(", "));
            System.exit(CommandLine.ExitCode.USAGE);
        }
        chosen.get().main.accept(Arrays.copyOfRange(args, 1, args.length));
    }

    private static String listing(Seq<Entry> entries) {
        return entries.map(entry -> String.format(Locale.ROOT, "  %-16s%s\n", entry.name, entry.about))
                .mkString();
    }

    private static void run(Callable<Integer> tool, String[] args) {
        System.exit(new CommandLine(tool)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((bad, given) -> {
                    System.err.println(bad.getMessage() + "; see --help");
                    return CommandLine.ExitCode.USAGE;
                })
                .execute(args));
    }
}
