package dev.downbeat.examples.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class NewCommandTest {
    @TempDir
    Path home;

    private final StringWriter said = new StringWriter();
    private int installs;

    private int make(Path folder, int installStatus) {
        return new CommandLine(new NewCommand(Path.of("starter"), () -> {
                    installs++;
                    return installStatus;
                }))
                .setOut(new PrintWriter(said))
                .setErr(new PrintWriter(said))
                .execute(folder.toString());
    }

    @ParameterizedTest
    @CsvSource({
        "space-bees, spacebees, SpaceBees",
        "2048, my2048, My2048",
        "game, mygame, MyGame",
        "catch, mycatch, MyCatch",
        "test, mytest, MyTest",
        "it's & more, itsmore, ItSMore"
    })
    void theProjectIsNamedAfterItsFolderAndCompiles(String folder, String packageName, String className) {
        Path project = home.resolve(folder);

        assertThat(make(project, 0)).isZero();

        assertThat(installs).isOne();
        assertThat(said.toString()).contains("-Dexec.args=--watch");
        assertThat(project.resolve("pom.xml"))
                .content()
                .contains(">" + packageName + "." + className + "<")
                .doesNotContain("starter", ">Catch<");
        assertThat(project.resolve("src/main/resources/" + packageName + "/drop.png"))
                .hasSameBinaryContentAs(Path.of("starter/src/main/resources/starter/drop.png"));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                project.resolve("src/main/java/" + packageName + "/" + className + ".java")
                                        .toString(),
                                project.resolve("src/test/java/" + packageName + "/" + className + "Test.java")
                                        .toString()))
                .isZero();
    }

    @Test
    void lettersThatJavaMightNotReadBecomePlainOnes() {
        assertThat(ProjectName.of("caf\u00e9 noir", name -> false).className()).isEqualTo("CafeNoir");
        assertThat(ProjectName.of("\u904a\u3073", "Game"::equals).className()).isEqualTo("MyGame");
    }

    @Test
    void nothingIsOverwrittenOrHalfMade() throws IOException {
        Files.writeString(home.resolve("README.md"), "mine");

        assertThat(make(home, 0)).isEqualTo(2);
        assertThat(make(home.resolve("README.md"), 0)).isEqualTo(2);

        assertThat(said.toString()).contains("README.md is already there", "it is a file");
        assertThat(home.toFile().list()).containsExactly("README.md");
        assertThat(home.resolve("README.md")).hasContent("mine");
        assertThat(installs).isZero();
    }

    @Test
    void aFailedInstallMakesNoProject() {
        assertThat(make(home, 1)).isOne();
        assertThat(home).isEmptyDirectory();
    }
}
