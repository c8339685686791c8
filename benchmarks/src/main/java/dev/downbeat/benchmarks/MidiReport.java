package dev.downbeat.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import dev.downbeat.examples.tools.MidiCommand;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import picocli.CommandLine;

/** Renders MIDI files with {@code ./play midi --dry}, in a warm JVM, and with FluidSynth, and compares their CPU times. */
public final class MidiReport {
    private static final int WARM_UPS = 8;
    private static final int ROUNDS = 3;

    /** Prints its time in user mode and in the system. */
    private static final String FLUIDSYNTH =
            "TIMEFORMAT='%U %S'; time fluidsynth -niq -R0 -C0 -r 48000 -F \"$@\" &>/dev/null";

    private MidiReport() {}

    /** Takes a bank, and then the files. */
    public static void main(String[] args) throws IOException {
        Path wav = Files.createTempFile("downbeat-", ".wav");
        for (int i = 0; i < WARM_UPS; i++) {
            downbeat(args[0], args[1 + i % (args.length - 1)], wav);
        }
        for (int i = 1; i < args.length; i++) {
            double own = Double.POSITIVE_INFINITY;
            double peer = Double.POSITIVE_INFINITY;
            for (int round = 0; round < ROUNDS; round++) {
                own = Math.min(own, downbeat(args[0], args[i], wav));
                peer = Math.min(peer, fluidSynth(args[0], args[i], wav));
            }
            System.out.printf(
                    Locale.ROOT,
                    "%-32s %5.2f s beside %5.2f s: %.2f%n",
                    Path.of(args[i]).getFileName(),
                    own,
                    peer,
                    own / peer);
        }
        Files.delete(wav);
    }

    /** The time of the whole process, so the collector and the compiler count. */
    private static double downbeat(String bank, String song, Path wav) {
        OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long before = system.getProcessCpuTime();
        if (new CommandLine(new MidiCommand()).execute(song, "--soundfont", bank, "--dry", "--wav", wav.toString())
                != 0) {
            throw new IllegalStateException("cannot render " + song);
        }
        return (double) (system.getProcessCpuTime() - before) / 1e9;
    }

    private static double fluidSynth(String bank, String song, Path wav) throws IOException {
        Process run = new ProcessBuilder("bash", "-c", FLUIDSYNTH, "bash", wav.toString(), bank, song).start();
        String seconds = new String(run.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        if (run.onExit().join().exitValue() != 0) {
            throw new IllegalStateException("fluidsynth failed; is it installed?");
        }
        return Arrays.stream(seconds.replace(',', '.').split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .sum();
    }
}
