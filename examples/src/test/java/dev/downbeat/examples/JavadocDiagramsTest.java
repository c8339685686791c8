package dev.downbeat.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.world.On;
import io.vavr.collection.List;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.reactivestreams.Publisher;

/** Each stream of {@code On} and {@code MusicalTime} has a marble diagram in its Javadoc, and each diagram is true. */
class JavadocDiagramsTest {
    private static final Pattern DIAGRAM =
            Pattern.compile("(?s)<pre>\\{@code\\n(.*?) *\\* }</pre>.*?\\*/\\s*[^(]*?(\\w+)\\(");
    private static final String CASES = """
            import static dev.downbeat.world.input.Control.*;
            import static java.time.Duration.ofMillis;
            import dev.downbeat.marbles.Marbles;
            import dev.downbeat.world.*;
            import dev.downbeat.world.geometry.*;
            import dev.downbeat.world.input.Input;
            import java.util.stream.IntStream;

            public class Cases implements Runnable {
                static final Kind<Void> ROCK = Kind.named("rock").radius(5);
                static final Kind<Void> SHIP = Kind.named("ship").radius(5);
                static final Kind<Void> BALL = Kind.named("ball").radius(5).slidesOnWalls();
                static final Topic<String> TOPIC = Topic.named("topic");

                static Inputs each(String row, java.util.function.IntFunction<Input> input) {
                    return Inputs.script(IntStream.range(0, row.length()).filter(i -> row.charAt(i) != '-')
                            .mapToObj(i -> input.apply(i).at(ofMillis(125L * i))).toList());
                }

                public void run() {
            %s    }
            }
            """;

    @TempDir
    Path folder;

    private static List<MatchResult> diagrams() throws IOException {
        String source =
                Files.readString(Path.of("../clock-scheduler/src/main/java/dev/downbeat/clock/MusicalTime.java"))
                        + Files.readString(Path.of("../world-flux/src/main/java/dev/downbeat/world/On.java"));
        return List.ofAll(DIAGRAM.matcher(source).results());
    }

    @Test
    void everyStreamHasOne() throws IOException {
        assertThat(Stream.of(On.class.getMethods())
                        .filter(method -> Publisher.class.isAssignableFrom(method.getReturnType())
                                || method.getReturnType() == Function.class)
                        .map(Method::getName))
                .isSubsetOf(diagrams().map(diagram -> diagram.group(2)));
    }

    @Test
    void everyOneIsTrue() throws Exception {
        Path cases = Files.writeString(
                folder.resolve("Cases.java"),
                CASES.formatted(
                        diagrams().map(diagram -> asCase(diagram.group(1))).mkString()));
        String[] arguments = {"-proc:none", "-cp", System.getProperty("java.class.path"), cases.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        try (var loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Cases")
                    .asSubclass(Runnable.class)
                    .getConstructor()
                    .newInstance()
                    .run();
        }
    }

    /** A row that is labelled with code is a rule and what it must do. Any other is input. */
    private static String asCase(String diagram) {
        StringBuilder rules = new StringBuilder();
        StringBuilder rows = new StringBuilder();
        String stream = "";
        for (String line :
                diagram.lines().map(each -> each.replaceFirst(" *\\* ", "")).toList()) {
            String label = line.replaceFirst("  +\\S+$", "");
            String row = '"' + line.substring(label.length()).strip() + '"';
            if (label.startsWith("on.") || label.startsWith("...")) {
                stream = label.startsWith("on.") ? label : stream + label.substring(2);
                String name = '"' + label.replace('"', '\'') + '"';
                rules.append(".rule(%s, on -> %s, (world, event) -> world.state(n -> n + 1))".formatted(name, stream));
                rows.append(".expect(%s, %s)".formatted(name, row));
            } else {
                rows.append(asInput(label, row));
            }
        }
        return "Marbles.of(Rules.<Integer>empty()" + rules + ").given(0)" + rows + ".verify();\n";
    }

    private static String asInput(String label, String row) {
        return switch (label) {
            case "a step is a tick" -> ".step(\"240n\")";
            case "a step is an eighth note" -> ".step(\"8n\")";
            case "FIRE tapped" -> ".press(FIRE, " + row + ")";
            case "FIRE held", "LEFT held", "RIGHT held" -> ".hold(" + label.replace(" held", ", ") + row + ")";
            case "pointer moved" -> ".inputs(each(" + row.replace("|", "") + ", i -> Input.pointer(Vec.of(i, i))))";
            case "aimed" -> ".inputs(each(" + row.replace("|", "") + ", i -> Input.aim(Vec.of(i, 1))))";
            case "message sent" -> ".inputs(each(" + row.replace("|", "") + ", i -> Input.message(\"song\", \"a\")))";
            case "letter typed" -> ".inputs(each(" + row.replace("|", "") + ", i -> Input.typed(\"a\")))";
            case "ROCK spawned" -> ".change(" + row + ", world -> world.spawn(ROCK.at(9, 9)))";
            case "oldest ROCK killed" -> ".change(" + row + ", world -> world.kill(world.first(ROCK).get()))";
            case "TOPIC emitted" -> ".change(" + row + ", world -> world.emit(TOPIC, \"it\"))";
            case "ROCK on SHIP" ->
                ".start(world -> world.spawn(ROCK.at(99, 99)).spawn(SHIP.at(9, 9)))"
                        + ".change(" + row.replaceAll("[-\\w]", "x")
                        + ", world -> world.update(ROCK, rock -> rock.at(99, 99)))"
                        + ".change(" + row + ", world -> world.update(ROCK, rock -> rock.at(9, 9)))";
            // The ball sets off a tick before it is to touch, so fast that the gap it keeps takes no time.
            case "BALL against a wall" ->
                ".start(world -> world.walls(Walls.of(Rect.of(600, 0, 50, 200))).spawn(BALL.at(9, 99)))"
                        + ".change("
                        + row.replaceAll("-(?=\\w)|\\w(?=\\w)", ".")
                                .replaceAll("[-\\w]", "x")
                                .replace('.', '-')
                        + ", world -> world.update(BALL, ball -> ball.at(9, 99).moving(0, 0)))"
                        + ".change(" + row.replaceAll("-(?=\\w)", "X").replaceAll("[a-z]", "-")
                        + ", world -> world.update(BALL, ball -> ball.at(95, 99).moving(60_000, 0)))";
            default -> throw new IllegalArgumentException("no such input: " + label);
        };
    }
}
