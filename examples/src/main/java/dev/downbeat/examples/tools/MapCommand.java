package dev.downbeat.examples.tools;

import dev.downbeat.canvas.TiledMap;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ./play map FILE --png OUT}: says what a game would find in a map from Tiled, and draws it. */
@Command(name = "map", description = "Read a map from Tiled, say what is in it, and draw it.")
@SuppressWarnings("NullAway.Init")
public final class MapCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "An orthogonal .tmx or .tmj map.")
    private Path file;

    @Option(names = "--png", paramLabel = "OUT", description = "Draw it, at one pixel to a pixel.")
    private @Nullable Path png;

    @Mixin
    HelpOption help = new HelpOption();

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        PrintWriter err = spec.commandLine().getErr();
        String failure = "cannot read " + file;
        try {
            TiledMap map = TiledMap.read(file);
            if (png != null) {
                failure = "cannot write " + png;
                map.writePng(png);
            }
            describe(map, spec.commandLine().getOut());
            return ExitCode.OK;
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage());
        } catch (IOException e) {
            err.println(failure + ": " + (Files.exists(file) ? e.getMessage() : "there is no such file"));
        } finally {
            err.flush();
        }
        return ExitCode.USAGE;
    }

    private static void describe(TiledMap map, PrintWriter out) {
        out.printf(
                        Locale.ROOT,
                        "%.0f by %.0f pixels, in cells of %.0f by %.0f; platforms: %d; objects: %d\n",
                        map.bounds().width(),
                        map.bounds().height(),
                        map.tileSize().x(),
                        map.tileSize().y(),
                        map.platforms().size(),
                        map.objects().size())
                .flush();
    }
}
