package dev.downbeat.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.testing.Fuzz;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The parsers' fuzz tests are worth only as much as the tool that they share. */
class FuzzTest {
    private static final Fuzz NUMBERS = Fuzz.ofText("12").rounds(100);

    @Test
    void itCatchesAnExceptionThatIsNoRefusal() {
        assertThatThrownBy(() -> NUMBERS.text(Integer::parseInt)).hasRootCauseInstanceOf(NumberFormatException.class);
    }

    @Test
    void itCatchesARefusalThatEchoesRawInput() {
        assertThatThrownBy(() -> NUMBERS.text(text -> {
                    if (!text.equals("12")) {
                        throw new IllegalArgumentException(text + " is not 12");
                    }
                }))
                .hasMessageContaining("not a refusal in one short line");
    }

    @Test
    void itsInputsVaryAndAreTheSameEachTime() {
        List<String> first = new ArrayList<>();
        List<String> second = new ArrayList<>();
        NUMBERS.text(first::add);
        NUMBERS.text(second::add);

        assertThat(first).isEqualTo(second);
        assertThat(first.stream().distinct()).hasSizeGreaterThan(40);
    }
}
