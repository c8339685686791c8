package dev.downbeat.examples.tools;

import io.vavr.collection.Map;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ./play web GAME --out FOLDER}: builds {@code web-canvas}, and has that make an example's page. */
@Command(name = "web", description = "Make a web page of an example game, for any host of static files.")
@SuppressWarnings("NullAway.Init")
public final class WebCommand implements Callable<Integer> {
    @Parameters(paramLabel = "GAME", description = "The game, as ./play names it.")
    private String game;

    @Option(names = "--out", paramLabel = "FOLDER", required = true, description = "Where to write the page.")
    private Path folder;

    @Mixin
    HelpOption help = new HelpOption();

    @Spec
    private CommandSpec spec;

    private final Map<String, Class<?>> mainClasses;

    /** Takes the main class of each game, by its name. */
    public WebCommand(Map<String, Class<?>> mainClasses) {
        this.mainClasses = mainClasses;
    }

    @Override
    public Integer call() throws Exception {
        String name = game.toLowerCase(Locale.ROOT);
        Class<?> main = mainClasses
                .get(name)
                .getOrElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        "\"" + game + "\" is not a game; try "
                                + mainClasses.keySet().mkString(", ")));
        System.err.println("Compiling " + name + " to WebAssembly...");
        if (Checkout.maven("-Pweb", "-pl", "web-canvas", "-am", "package") != 0) {
            return ExitCode.SOFTWARE;
        }
        Path built = Checkout.root().resolve("web-canvas/target");
        String classPath = String.join(
                File.pathSeparator,
                System.getProperty("java.class.path"),
                built.resolve("web-canvas.jar").toString(),
                Files.readString(built.resolve("libraries.txt")).strip());
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx3g",
                        "-XX:+UseParallelGC",
                        "-cp",
                        classPath,
                        "dev.downbeat.web.build.WebBuild",
                        main.getName(),
                        name,
                        folder.toString())
                .inheritIO()
                .start()
                .waitFor();
    }
}
