package dev.downbeat.examples.tools;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ./play new FOLDER}: installs the engine's jars, and copies the starter under the folder's name. */
@Command(name = "new", description = "Install the engine's jars, and make a project with a game and a test.")
@SuppressWarnings("NullAway.Init")
public final class NewCommand implements Callable<Integer> {
    private static final Pattern STARTERS_NAMES = Pattern.compile("\\bstarter\\b|\\bCatch(?=(Test)?\\b)");

    @Parameters(paramLabel = "FOLDER", description = "Where to make it. The game is named after it.")
    private Path folder;

    @Mixin
    HelpOption help = new HelpOption();

    @Spec
    private CommandSpec spec;

    private final Path starter;
    private final Callable<Integer> install;

    /** Works on the checkout that {@code ./play} is in. */
    public NewCommand() {
        this(
                Checkout.root().resolve("examples/starter"),
                () -> Checkout.maven("-Pweb", "-pl", "web-canvas", "-am", "install"));
    }

    NewCommand(Path starter, Callable<Integer> install) {
        this.starter = starter;
        this.install = install;
    }

    @Override
    public Integer call() throws Exception {
        PrintWriter err = spec.commandLine().getErr();
        try {
            Seq<Path> files = startersFiles();
            ProjectName name = nameAmong(files);
            for (Path taken : files.map(file -> placeOf(file, name)).find(NewCommand::exists)) {
                err.println(taken + " is already there, and nothing is overwritten; choose another folder");
                return ExitCode.USAGE;
            }
            Files.createDirectories(folder);
            err.println("Installing Downbeat's jars...");
            if (install.call() != 0) {
                err.println("the jars could not be installed, so no project was made");
                return ExitCode.SOFTWARE;
            }
            for (Path file : files) {
                copy(file, name);
            }
            spec.commandLine()
                    .getOut()
                    .printf("Made %s. Start it, and edit it while it plays:%n%n", name.className())
                    .printf(
                            "  cd %s%n  mvn -q compile exec:java %s%n",
                            quoted(folder.toString()), quoted("-Dexec.args=--watch"))
                    .flush();
            return ExitCode.OK;
        } catch (IOException e) {
            err.println("cannot make a project in " + folder + ": "
                    + (Files.isRegularFile(folder) ? "it is a file" : e.getMessage()));
            return ExitCode.USAGE;
        } finally {
            err.flush();
        }
    }

    private Seq<Path> startersFiles() throws IOException {
        try (Stream<Path> sources = Files.walk(starter.resolve("src"))) {
            return Array.ofAll(sources.filter(Files::isRegularFile))
                    .appendAll(Array.of("pom.xml", "README.md", ".gitignore").map(starter::resolve));
        }
    }

    private ProjectName nameAmong(Seq<Path> files) throws IOException {
        StringBuilder code = new StringBuilder();
        for (Path file : files.filter(it -> it.toString().endsWith(".java"))) {
            code.append(Files.readString(file).replaceAll("(?s)/\\*.*?\\*/|\\bCatch\\b", ""));
        }
        Seq<String> words = Array.of(code.toString().split("\\W+", -1));
        Path own = folder.toAbsolutePath().normalize().getFileName();
        return ProjectName.of(own == null ? "" : own.toString(), words::contains);
    }

    private void copy(Path file, ProjectName name) throws IOException {
        Path place = placeOf(file, name);
        Files.createDirectories(place.toAbsolutePath().getParent());
        if (file.toString().endsWith(".png")) {
            Files.copy(file, place);
        } else {
            Files.writeString(place, renamed(Files.readString(file), name), StandardOpenOption.CREATE_NEW);
        }
    }

    private Path placeOf(Path file, ProjectName name) {
        return folder.resolve(renamed(starter.relativize(file).toString(), name));
    }

    private static String renamed(String text, ProjectName name) {
        return STARTERS_NAMES
                .matcher(text)
                .replaceAll(old -> old.group().equals("starter") ? name.packageName() : name.className());
    }

    private static boolean exists(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    /** PowerShell would cut an option at its full stop. */
    private static String quoted(String word) {
        if (File.separatorChar == '\\') {
            return '"' + word + '"';
        }
        return word.matches("[\\w./=-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
