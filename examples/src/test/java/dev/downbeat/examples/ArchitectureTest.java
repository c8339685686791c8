package dev.downbeat.examples;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the table of modules in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.downbeat");

    /** The code at the ends, which meets devices, and the one class that keeps pace with real time. */
    private static final DescribedPredicate<JavaClass> PURE = DescribedPredicate.describe(
            "pure",
            type -> !type.getName()
                            .matches(
                                    "dev\\.downbeat\\.(canvas|arcade(?!\\.internal\\.(state|controls)\\.)|music\\.(output|internal\\.device)|examples\\.tools)\\..*")
                    && !type.getName()
                            .matches(
                                    "dev\\.downbeat\\.(clock\\.internal\\.pacing\\.PacedDriver|examples\\.lanes\\.LanesCommand|world\\.internal\\.value\\.KnownSums|streams\\.internal\\.Draft).*"));

    @ParameterizedTest
    @CsvSource({
        "streams,  dev.downbeat.clock dev.downbeat.world dev.downbeat.music java.time java.awt javax",
        "clock,    dev.downbeat.world dev.downbeat.music java.awt javax",
        "world,    dev.downbeat.music dev.downbeat.canvas dev.downbeat.arcade java.awt javax",
        "music,    dev.downbeat.world dev.downbeat.canvas dev.downbeat.arcade java.awt javax.swing",
        "arcade,   dev.downbeat.canvas java.awt javax",
        "marbles,  dev.downbeat.canvas dev.downbeat.arcade java.awt javax",
    })
    void eachModuleKeepsToItsOwn(String module, String forbidden) {
        noClasses()
                .that()
                .resideInAPackage("dev.downbeat." + module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(Arrays.stream(forbidden.split(" ", -1))
                        .map(name -> name + "..")
                        .toArray(String[]::new))
                .check(CODE);
    }

    @Test
    void theCanvasKnowsNoMusicExceptWhereTheDesktopsDriversArePutTogether() {
        noClasses()
                .that()
                .resideInAPackage("dev.downbeat.canvas..")
                .and()
                .resideOutsideOfPackage("..desktop")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.downbeat.music..", "javax.sound..")
                .check(CODE);
    }

    /** The edge is one package, the public classes that take or give AWT's types, and where images and fonts are read. */
    @Test
    void onlyTheCanvassEdgeTouchesAwt() {
        noClasses()
                .that()
                .resideInAPackage("dev.downbeat.canvas..")
                .and()
                .haveNameNotMatching(
                        ".*\\.(awt\\.\\w+|GameCanvas|Painter|Sprites|ImageFiles|MapExport|font\\.\\w+)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.imageio..", "javax.swing..")
                .check(CODE);
    }

    @Test
    void theLaunchersStateMeetsNoDeviceOrFile() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.downbeat.arcade.internal.state", "dev.downbeat.arcade.internal.controls")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(io|nio|util\\.concurrent)\\..*|java\\.lang\\.(System|Thread)|.*\\.(Platform|Sound|LatencyFile)")
                .check(CODE);
    }

    @Test
    void theExamplesUseOnlyThePublicApi() {
        noClasses()
                .that()
                .resideInAPackage("dev.downbeat.examples..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("dev.downbeat..internal.."))
                .check(CODE);
    }

    @Test
    void theMachineryBehindAFacadeDoesNotReachBackToIt() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.downbeat.clock.internal..",
                        "dev.downbeat.world.picture.internal..",
                        "dev.downbeat.world.internal.running..",
                        "dev.downbeat.streams.internal..")
                .should()
                .dependOnClassesThat(
                        DescribedPredicate.describe(
                                "a facade",
                                type -> type.getName()
                                        .matches(
                                                "dev\\.downbeat\\.(streams\\.Pattern|world\\.(World|Game|Rules|picture\\.Picture))")))
                .check(CODE);
        noClasses()
                .that()
                .resideInAPackage("dev.downbeat.clock.internal..")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("BeatClock")
                .check(CODE);
    }

    @Test
    void noPublicSignatureShowsAnInternalType() {
        var leaks = CODE.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC)
                        && !type.getPackageName().contains(".internal"))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(member -> member.getAllInvolvedRawTypes().stream()
                        .anyMatch(type -> type.getName().matches("dev\\.downbeat\\..*internal\\..*")));
        assertThat(leaks).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java\\.lang\\.System\\.(nanoTime|currentTimeMillis|identityHashCode).*",
                "java\\.time\\.\\w+\\.now\\(.*|java\\.time\\.Clock\\..*",
                "java\\.lang\\.Thread\\.(<init>|start|sleep).*|java\\.util\\.(Timer|concurrent\\.Executors)\\..*",
                "reactor\\.core\\.scheduler\\.Schedulers\\.(?!onScheduleHook|registerNonBlocking).*",
                "java\\.lang\\.(Strict)?Math\\.random.*|java\\..*Random\\..*|java\\.util\\.UUID\\.randomUUID.*|.*\\.shuffle\\(\\)",
                "java\\.lang\\.Math\\.(a?sin|a?cos|a?tan|atan2|sinh|cosh|tanh|exp|expm1|log|log10|log1p|pow|hypot|cbrt)\\(.*",
                // Before JDK 21 a browser cannot be given these to the bit.
                "java\\.lang\\.StrictMath\\.(tan|asin|acos|sinh|cosh|tanh)\\(.*",
            })
    void pureCodeHasNoWallClockThreadsUnseededChanceOrPlatformMaths(String forbidden) {
        noClasses()
                .that(PURE)
                .should()
                .accessTargetWhere(DescribedPredicate.<JavaAccess<?>>describe(
                        forbidden, access -> access.getTarget().getFullName().matches(forbidden)))
                .check(CODE);
    }
}
