package dev.downbeat.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.vavr.collection.List;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** A game in a process of its own, driven as a person would drive it. All its files are in one folder. */
public final class GameProcess implements AutoCloseable {
    private final Path folder;
    private final Process process;

    /** {@code variables} are names and values by turns; an empty value removes one. */
    public GameProcess(Class<?> main, Path folder, String line, String... variables) throws IOException {
        this(System.getProperty("java.class.path"), main, folder, line, variables);
    }

    public GameProcess(String classPath, Class<?> main, Path folder, String line, String... variables)
            throws IOException {
        assumeTrue(System.getenv("WITH_DEVICES_PULSE_PID") != null, "needs .ci/with-devices");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, main.getName())
                .appendAll(List.of(Toy.arguments(folder, line)));
        ProcessBuilder builder = new ProcessBuilder(command.asJava())
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors").toFile());
        builder.environment().put("XDG_CONFIG_HOME", folder.resolve("config").toString());
        builder.environment().put("XDG_DATA_HOME", folder.resolve("data").toString());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        List.of(variables)
                .grouped(2)
                .forEach(pair -> builder.environment()
                        .compute(pair.head(), (name, old) -> pair.last().isEmpty() ? null : pair.last()));
        this.folder = folder;
        this.process = builder.start();
    }

    public static void call(String line) throws Exception {
        assertThat(new ProcessBuilder(line.split(" ", -1)).start().waitFor())
                .as(line)
                .isZero();
    }

    public void await(Callable<Boolean> done) throws Exception {
        while (!done.call()) {
            assertThat(process.isAlive()).as(errors()).isTrue();
            Thread.sleep(20);
        }
    }

    public void awaitText(String file, String text) throws Exception {
        await(() -> Files.exists(folder.resolve(file))
                && Files.readString(folder.resolve(file)).contains(text));
    }

    /** Needs {@code --record live.replay}. */
    public void awaitBar(int bar) throws Exception {
        awaitText("live.replay", " bar " + bar + " ");
    }

    /** Sends a line to its standard input. */
    public void tell(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    /** Does what Ctrl-C does. */
    public void interrupt() {
        process.toHandle().destroy();
    }

    public int status() throws InterruptedException {
        return process.waitFor();
    }

    public String errors() throws IOException {
        return Files.readString(folder.resolve("errors"));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
