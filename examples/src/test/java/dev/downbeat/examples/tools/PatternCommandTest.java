package dev.downbeat.examples.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

class PatternCommandTest {
    record Result(int status, String out, String err) {}

    @Test
    void theGridHasARowForEachValue() {
        assertThat(run("", "kick(3,8), <hat@2 ~>", "--cycles", "3").out).isEqualToNormalizingNewlines("""
                bars 0 to 2, 8 steps a bar
                |x..x..x.|x..x..x.|x..x..x.| kick
                |x-------|--------|........| hat
                """);
    }

    @Test
    void aHeldEventCarriesOverToTheNextBlockOfBars() {
        assertThat(run("", "x*40, a/2", "--cycles", "2").out.lines())
                .contains("|x" + "-".repeat(39) + "| a", "|" + "-".repeat(40) + "| a");
    }

    @Test
    void aGridThatIsTooFineSaysThatItIsRounded() {
        assertThat(run("", "a*11, b*13").out).contains("64 steps a bar (rounded");
    }

    @Test
    void jsonHasALineForEachPatternAndCarriesOnAfterAnError() {
        Result result = run("\uFEFF太鼓, b <é ñ>\r\n[a\r\n~", "-", "--json");
        assertThat(result.out).isEqualTo("""
                {"pattern":"太鼓, b <é ñ>","events":[["0","1/2","b"],["0","1","太鼓"],["1/2","1","é"]]}
                {"pattern":"[a","error":"bad pattern at column 3: expected \\"]\\", but found the end\\n  [a\\n    ^"}
                {"pattern":"~","events":[]}
                """);
        assertThat(result.status).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"- a", "-1 2", "-3", "-h", "-- a", "-c 1"})
    void aPatternMayStartWithAMinusSign(String text) {
        assertThat(run("", text, "--json").out).startsWith("{\"pattern\":\"" + text + "\",\"events\":[[");
    }

    @Test
    void theSeedDecidesChance() {
        assertThat(run("", "x*32?", "--seed", "1").out).isNotEqualTo(run("", "x*32?", "--seed", "2").out);
    }

    @Test
    void aBadPatternOrCountExitsWithTwo() {
        Result bad = run("", "é]");
        assertThat(bad.status).isEqualTo(2);
        assertThat(bad.err.lines()).endsWith("  é]", "   ^");
        assertThat(run("a\n[\n", "-").status).isEqualTo(2);
        assertThat(run("", "a", "--cycles", "0").err).startsWith("--cycles 0 is out of range");
    }

    private static Result run(String input, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var command = new PatternCommand(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        int status = new CommandLine(CommandSpec.create().addSubcommand("pattern", new CommandLine(command)))
                .execute(Stream.concat(Stream.of("pattern"), Stream.of(args)).toArray(String[]::new));
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
