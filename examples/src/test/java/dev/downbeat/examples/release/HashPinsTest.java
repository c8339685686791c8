package dev.downbeat.examples.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** Stored replays and logs hold {@code World.hash()}, so no value may ever hash differently. */
class HashPinsTest {
    @Test
    void everyEngineValueHashesAsInTheFirstRelease() throws IOException {
        assertThat(EngineValues.hashes().entrySet())
                .map(pin -> pin.getValue() + " " + pin.getKey())
                .containsExactlyElementsOf(Files.readAllLines(Stored.FOLDER.resolve("hashes.txt")));
    }
}
