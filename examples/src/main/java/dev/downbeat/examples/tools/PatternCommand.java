package dev.downbeat.examples.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.NotationException;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows a pattern's events, as a grid for people or as JSON for programs. Text is UTF-8, whatever the locale. */
@Command(
        name = "pattern",
        description = "Show a pattern's events.",
        modelTransformer = PatternCommand.LeadingMinus.class)
public final class PatternCommand implements Callable<Integer> {
    private static final int MAX_CYCLES = 100_000;
    private static final Comparator<Onset<String>> JSON_ORDER = Comparator.<Onset<String>, Fraction>comparing(
                    Onset::begin)
            .thenComparing(Onset::end)
            .thenComparing(Onset::value);

    @Parameters(paramLabel = "TEXT", description = "Mini-notation, or - for one pattern a line from standard input.")
    private String text = "";

    @Option(names = "--cycles", paramLabel = "N", description = "How many bars to show (default 1).")
    private int cycles = 1;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for ? and | (default 0).")
    private long seed;

    @Option(names = "--json", description = "Print one line of JSON for each pattern, instead of a grid.")
    private boolean json;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;

    /** Makes the command on the standard streams. */
    public PatternCommand() {
        this(System.in, System.out, System.err);
    }

    PatternCommand(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new PrintWriter(out, false, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
    }

    /** Returns 2 if a pattern was bad, except in a JSON stream, where each error is one more answer. */
    @Override
    public Integer call() throws IOException {
        if (cycles < 1 || cycles > MAX_CYCLES) {
            err.println("--cycles " + cycles + " is out of range; try 1 to " + MAX_CYCLES);
            return ExitCode.USAGE;
        }
        if (!text.equals("-")) {
            return show(text) ? ExitCode.OK : ExitCode.USAGE;
        }
        boolean allValid = true;
        var lines = new BufferedReader(new InputStreamReader(in, UTF_8));
        for (String line = lines.readLine(); line != null && !out.checkError(); line = lines.readLine()) {
            // Some editors start a file with a byte order mark.
            allValid &= show(line.replaceFirst("^\uFEFF", ""));
        }
        return allValid || json ? ExitCode.OK : ExitCode.USAGE;
    }

    private boolean show(String notation) throws IOException {
        try {
            Pattern<String> pattern = Pattern.parse(notation);
            if (json) {
                writeEvents(startJson(notation), pattern);
            } else {
                new StepGrid(pattern, cycles, seed).print(out);
            }
            return true;
        } catch (NotationException e) {
            if (json) {
                startJson(notation).name("error").value(e.getMessage()).endObject();
                out.print('\n');
            } else {
                err.println(e.getMessage());
            }
            return false;
        } finally {
            out.flush();
        }
    }

    private JsonWriter startJson(String notation) throws IOException {
        return new JsonWriter(out).beginObject().name("pattern").value(notation);
    }

    private void writeEvents(JsonWriter line, Pattern<String> pattern) throws IOException {
        line.name("events").beginArray();
        for (int bar = 0; bar < cycles; bar++) {
            var onsets = pattern.onsets(Fraction.of(bar), Fraction.of(bar + 1L), seed);
            for (Onset<String> onset : onsets.sorted(JSON_ORDER)) {
                line.beginArray()
                        .value(onset.begin().toString())
                        .value(onset.end().toString())
                        .value(onset.value())
                        .endArray();
            }
        }
        line.endArray().endObject();
        out.print('\n');
    }

    /** A pattern may start with a rest or a negative number, which would otherwise be taken for an option. */
    static final class LeadingMinus implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            command.parser().unmatchedOptionsArePositionalParams(true);
            return command;
        }
    }
}
