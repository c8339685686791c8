package dev.downbeat.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles every Java block in the manual, and runs it. A block that starts with a package or an import is a whole file, whose
 * test methods are run. A page's other blocks are statements, joined in order into one method. A chapter of the guide has the
 * files of those before it, unless it replaces them.
 */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)(<!-- compile only -->\\s*)?^```java\\n(.*?)^```");
    private static final Path FILES = Path.of("../docs/files");
    private static final Path BANK = Path.of("src/main/resources/dev/downbeat/examples/duel/bands.sf2");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
    private static final String IMPORTS = List.of(
                            "streams",
                            "clock",
                            "world",
                            "world.geometry",
                            "world.input",
                            "world.kit",
                            "world.picture",
                            "world.replay",
                            "music",
                            "music.audio",
                            "music.beats",
                            "music.chart",
                            "music.output",
                            "canvas",
                            "arcade",
                            "arcade.shell",
                            "marbles")
                    .map(name -> "import dev.downbeat." + name + ".*; ")
                    .mkString()
            + """
            import io.vavr.collection.Array; import io.vavr.collection.List; import io.vavr.collection.Seq;
            import io.vavr.control.Option; import java.nio.file.Path; import java.time.Duration;
            import reactor.core.publisher.Flux; import reactor.core.publisher.Mono; import reactor.test.StepVerifier;
            import static dev.downbeat.world.input.Control.*; import static org.assertj.core.api.Assertions.assertThat;
            import static java.time.Duration.ofMillis; import static java.time.Duration.ofSeconds;
            """;

    @TempDir
    Path folder;

    static Stream<Path> pages() throws IOException {
        // Another release's manual shows whether its programs still work.
        Path root = Path.of(System.getProperty("manual", ".."));
        try (var docs = Files.walk(root.resolve("docs"))) {
            return Stream.concat(
                    Stream.of(root.resolve("README.md")),
                    docs.filter(file -> file.toString().endsWith(".md")).sorted().toList().stream());
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    @Timeout(120)
    void theJavaCompilesAndRuns(Path page) throws Throwable {
        Set<String> classes = new LinkedHashSet<>();
        StringBuilder statements = new StringBuilder();
        for (Matcher block = BLOCK.matcher(textUpTo(page)); block.find(); ) {
            String code = block.group(2);
            if (code.startsWith("import ") || code.startsWith("package ")) {
                classes.add(write(code));
            } else {
                statements.append(block.group(1) == null ? code : "if (Boolean.FALSE) {\n" + code + "}\n");
            }
        }
        classes.add(write(IMPORTS + "class Page {\n@org.junit.jupiter.api.Test void run() throws Exception {\n"
                + statements + "}}\n"));
        // The guide borrows the duel's instruments.
        Files.copy(BANK, Files.createDirectories(folder.resolve("moth")).resolve(BANK.getFileName()));
        compile(classes);
        try (var loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL(), FILES.toUri().toURL()},
                getClass().getClassLoader())) {
            for (String name : classes) {
                runTests(Class.forName(name, true, loader));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theLinksLeadSomewhere(Path page) throws IOException {
        String prose = Files.readString(page).replaceAll("(?s)```.*?```|`[^`\\n]*`", "");
        for (Matcher link = LINK.matcher(prose); link.find(); ) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchorsIn(target)).as("the headings of %s", target).contains(link.group(2));
            }
        }
    }

    private static Stream<String> anchorsIn(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'));
    }

    private static String textUpTo(Path page) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path each : pages().toList()) {
            boolean earlier = each.getParent().endsWith("guide")
                    && each.getParent().equals(page.getParent())
                    && each.compareTo(page) < 0;
            text.append(earlier || each.equals(page) ? Files.readString(each) : "");
        }
        return text.toString();
    }

    private String write(String source) throws IOException {
        String name = source.replaceFirst(
                        "(?s)(?:package (\\w+);)?.*?\\n(?:public )?(?:final )?(?:class|record) (\\w+).*", "$1.$2")
                .replaceFirst("^\\.", "");
        Files.createDirectories(fileOf(name).getParent());
        Files.writeString(fileOf(name), source);
        return name;
    }

    private Path fileOf(String name) {
        return folder.resolve(name.replace('.', '/') + ".java");
    }

    private void compile(Iterable<String> classes) {
        var errors = new java.io.ByteArrayOutputStream();
        String[] arguments = List.of("-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path"))
                .appendAll(List.ofAll(classes).map(name -> fileOf(name).toString()))
                .toJavaArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments))
                .as(() -> errors.toString(StandardCharsets.UTF_8))
                .isZero();
    }

    private static void runTests(Class<?> type) throws Throwable {
        for (Method method : type.getDeclaredMethods()) {
            if (method.isAnnotationPresent(Test.class)) {
                var constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                method.setAccessible(true);
                try {
                    method.invoke(constructor.newInstance());
                } catch (InvocationTargetException failed) {
                    throw failed.getCause();
                }
            }
        }
    }
}
