package dev.downbeat.examples.tools;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.beats.BeatFinder;
import dev.downbeat.music.beats.FoundBeats;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ./play beats AUDIO}: prints a song's beats, in the form that {@code --beats} reads. */
@Command(name = "beats", description = "Find a song's beats. Prints one a line: seconds, a tab, its number in the bar.")
@SuppressWarnings("NullAway.Init")
public final class BeatsCommand implements Callable<Integer> {
    @Parameters(paramLabel = "AUDIO", description = "A WAV, AIFF, MP3, Ogg Vorbis or FLAC file.")
    private Path file;

    @Mixin
    HelpOption help = new HelpOption();

    @Spec
    private CommandSpec spec;

    private final boolean showsProgress = errorIsTerminal();

    @Override
    public Integer call() {
        PrintWriter err = spec.commandLine().getErr();
        try {
            FoundBeats found = listen();
            print(found.beats(), spec.commandLine().getOut());
            found.warning().forEach(warning -> err.println("warning: " + warning));
            return ExitCode.OK;
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage());
        } catch (IOException e) {
            err.println("cannot read " + file + ": " + e);
        } finally {
            err.flush();
        }
        return ExitCode.USAGE;
    }

    private FoundBeats listen() throws IOException {
        try {
            show("Reading the song");
            Audio song = Audio.read(file);
            if (song.isSilent()) {
                throw new IllegalArgumentException(file + " is silent: nothing in it is louder than -60 dB");
            }
            return BeatFinder.find(song, done -> show("Finding the beat " + Math.round(100 * done) + "%"));
        } finally {
            show("");
        }
    }

    private static void print(BeatMap beats, PrintWriter out) {
        beats.times()
                .zipWith(
                        beats.numbers(), (time, number) -> BigDecimal.valueOf(time.toNanos() / 1000, 6) + "\t" + number)
                .forEach(line -> out.print(line + "\n"));
        out.flush();
    }

    private void show(String progress) {
        if (showsProgress) {
            spec.commandLine().getErr().printf("%-24s\r", progress).flush();
        }
    }

    /** Java's console vanishes when the output goes to a file, which is just how this command is used. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean errorIsTerminal() {
        try {
            return System.console() != null
                    || Path.of("/dev/stderr").toRealPath().toString().matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return false;
        }
    }
}
