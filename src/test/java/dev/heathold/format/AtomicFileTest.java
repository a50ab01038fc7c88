package dev.heathold.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;

class AtomicFileTest extends FileFixture {
    @Test
    void aSaveThatFailsPartWayLeavesTheOldFileAndNoDraft() {
        Path file = write("room.json", "old");
        Content failing = Content.of("new".repeat(100_000)).then(out -> {
            throw new IOException("No space left on device");
        });
        assertThatThrownBy(() -> AtomicFile.write(file, failing))
                .hasMessage(file + ": can't write it: No space left on device.");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("room.json");
    }

    @Test
    void aSaveKeepsALinkAndThePermissions() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path file =
                Files.setPosixFilePermissions(write("room.json", "old"), PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);
        AtomicFile.write(link, Content.of("new"));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void aPlaceThatCannotBeWrittenIsNamed() {
        assertThatThrownBy(() -> AtomicFile.write(folder, Content.of(""))).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("no/room.json"), Content.of("")))
                .hasMessageContaining("doesn't exist");
    }
}
