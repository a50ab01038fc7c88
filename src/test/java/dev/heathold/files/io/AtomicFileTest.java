package dev.heathold.files.io;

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
    void aDanglingLinkHasItsTargetWritten() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path inner = Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("in")).resolve("link"), Path.of("../new.csv"));
        Path outer = Files.createSymbolicLink(folder.resolve("link"), Path.of("in/link"));
        AtomicFile.checkWritable(outer);
        assertThat(folder.toFile().list()).containsOnly("in", "link");
        AtomicFile.write(outer, Content.of("new"));
        assertThat(folder.resolve("new.csv")).hasContent("new");
        assertThat(inner).isSymbolicLink();
        assertThat(outer).isSymbolicLink();
    }

    @Test
    void aLinkThatLeadsNowhereIsRefusedFirst() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));
        assertThatThrownBy(() -> AtomicFile.checkWritable(circle)).hasMessageContaining("in a circle");
        Path lost = Files.createSymbolicLink(folder.resolve("lost"), Path.of("gone/new.csv"));
        assertThatThrownBy(() -> AtomicFile.checkWritable(lost)).hasMessageContaining("gone doesn't exist");
    }

    @Test
    void aPlaceThatCannotBeWrittenIsNamed() {
        assertThatThrownBy(() -> AtomicFile.checkWritable(folder.resolve("long".repeat(100))))
                .hasMessageContaining("can't write it");
        assertThatThrownBy(() -> AtomicFile.write(folder, Content.of(""))).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("no/room.json"), Content.of("")))
                .hasMessageContaining("doesn't exist");
    }
}
