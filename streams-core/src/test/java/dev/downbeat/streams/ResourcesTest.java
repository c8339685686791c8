package dev.downbeat.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.streams.internal.Resources;
import java.io.InputStream;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResourcesTest {
    @Test
    void aResourceIsFoundInAModuleThatOpensNothing(@TempDir Path folder) throws Exception {
        Path source = Files.createDirectories(folder.resolve("game")).resolve("Duel.java");
        Files.writeString(source, "package game; class Duel {}");
        Files.writeString(source.resolveSibling("bass.txt"), "boom");
        Path info = Files.writeString(folder.resolve("module-info.java"), "module duel {}");
        ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, info.toString(), source.toString());
        Configuration modules =
                ModuleLayer.boot().configuration().resolve(ModuleFinder.of(folder), ModuleFinder.of(), Set.of("duel"));
        Class<?> duel = ModuleLayer.boot()
                .defineModulesWithOneLoader(modules, null)
                .findLoader("duel")
                .loadClass("game.Duel");

        assertThat(duel.getResource("bass.txt")).isNull();
        try (InputStream beside = Resources.open(duel, "bass.txt");
                InputStream fromRoot = Resources.open(duel, "/game/bass.txt")) {
            assertThat(beside).hasContent("boom");
            assertThat(fromRoot).hasContent("boom");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Resources.open(duel, "lead.txt"))
                .withMessage("there is no resource \"lead.txt\" beside game.Duel");
    }
}
