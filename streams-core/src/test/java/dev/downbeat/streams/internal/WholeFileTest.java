package dev.downbeat.streams.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.vavr.collection.List;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    private static final String OF_A_DEAD_PROCESS = ".downbeat-999999999-0123abcd-0.part";

    @TempDir
    Path folder;

    @Test
    void aReadOnlyFileIsRefusedEvenToAnAdministrator() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        assertThat(file.toFile().setReadOnly()).isTrue();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> WholeFile.write(file, "new"))
                .withMessageContaining("read-only");
        assertThat(file).hasContent("old");
    }

    @Test
    void aKilledProcesssDraftIsClearedAndLivingOnesAreKept() throws IOException {
        Path abandoned = Files.createFile(folder.resolve(OF_A_DEAD_PROCESS));
        long living = ProcessHandle.current().parent().orElseThrow().pid();
        Path inUse = Files.createFile(folder.resolve(".downbeat-" + living + "-0123abcd-0.part"));
        Path strangers = Files.createFile(folder.resolve(".download.part"));
        WholeFile own = WholeFile.begin(folder.resolve("a.txt"));

        WholeFile.write(folder.resolve("b.txt"), "b");

        assertThat(abandoned).doesNotExist();
        assertThat(List.of(inUse, strangers, own.draft())).allMatch(Files::exists);
        own.discard();
        assertThat(own.draft()).doesNotExist();
    }

    @Test
    void aLockedDraftIsKeptThoughItsProcessCannotBeSeen() throws IOException {
        Path draft = Files.createFile(folder.resolve(OF_A_DEAD_PROCESS));
        try (FileChannel held = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            assertThat(held.lock().isValid()).isTrue();
            WholeFile.write(folder.resolve("a.txt"), "a");
        }
        assertThat(draft).exists();
    }

    @Test
    void aFinishedDraftThatCannotTakeItsPlaceIsKeptAndNamed() throws IOException {
        Path target = folder.resolve("a.wav");
        WholeFile file = WholeFile.begin(target);
        Files.writeString(file.draft(), "an hour of play");
        Files.createDirectories(target.resolve("in the way"));

        assertThatIOException().isThrownBy(file::commit).withMessageContaining("a.kept-1.wav");
        file.discard();
        assertThat(folder.resolve("a.kept-1.wav")).hasContent("an hour of play");
    }

    @Test
    void discardingAfterACommitSparesTheNextDraft() throws IOException {
        WholeFile first = WholeFile.begin(folder.resolve("a.txt"));
        first.commit();
        WholeFile second = WholeFile.begin(folder.resolve("b.txt"));
        first.discard();
        second.commit();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.txt", "b.txt");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions")
    void aLinkIsWrittenThroughAndAPrivateFileStaysPrivate() throws IOException {
        Path real = Files.writeString(folder.resolve("real.txt"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), real);

        WholeFile.write(link, "new");

        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
    }
}
