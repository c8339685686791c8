package dev.downbeat.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A copy of the lamp's source, in a folder laid out as Maven's is. */
public record LampSource(Path project) {
    public static LampSource in(Path project) throws IOException {
        LampSource copy = new LampSource(project);
        Files.createDirectories(copy.file().getParent());
        Files.copy(Path.of("src/test/java/edited/Lamp.java"), copy.file());
        return copy;
    }

    public Path sources() {
        return project.resolve("src/main/java");
    }

    public Path file() {
        return sources().resolve("edited/Lamp.java");
    }

    /** Saves as many editors do, by renaming a draft. The texts are old and new by turns. */
    public void edit(String... texts) throws IOException {
        String source = Files.readString(file());
        for (int i = 0; i < texts.length; i += 2) {
            assertThat(source).contains(texts[i]);
            source = source.replace(texts[i], texts[i + 1]);
        }
        Files.move(
                Files.writeString(file().resolveSibling("Lamp.java.tmp"), source),
                file(),
                StandardCopyOption.ATOMIC_MOVE);
    }
}
