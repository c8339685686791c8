package dev.downbeat.music.audio;

import dev.downbeat.testing.Fuzz;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AudioFuzzTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"short.mp3", "short.ogg"})
    void aCompressedFileIsDecodedOrRefused(String name) throws IOException {
        try (InputStream in = new GZIPInputStream(AudioFuzzTest.class.getResourceAsStream(name + ".gz"))) {
            Fuzz.of(in.readAllBytes()).rounds(300).file(folder.resolve(name), Audio::read);
        }
    }
}
