package dev.downbeat.examples.tools;

import io.vavr.collection.Array;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;

/** The folder that {@code ./play} is in, and its build. */
final class Checkout {
    private Checkout() {}

    static Path root() {
        return Path.of(System.getProperty("downbeat.sources", "examples/src/main/java"), "../../../..")
                .toAbsolutePath()
                .normalize();
    }

    /** Runs Maven there with no tests, and returns its exit status. */
    static int maven(String... arguments) throws IOException, InterruptedException {
        return new ProcessBuilder(
                        Array.of(File.separatorChar == '\\' ? "mvn.cmd" : "mvn", "-B", "-q", "-Dmaven.test.skip=true")
                                .appendAll(Array.of(arguments))
                                .asJava())
                .directory(root().toFile())
                .inheritIO()
                .start()
                .waitFor();
    }
}
