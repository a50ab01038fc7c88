package dev.heathold.format;

import dev.heathold.files.FileException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all: the bytes go to a file beside it, which then takes its place. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Refuses a place that can't be written, so that a caller can ask before a long job. */
    public static void checkWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new FileException(file, "can't write it: it is a folder. Name a file");
        } else if (!Files.isDirectory(folder)) {
            throw new FileException(file, "can't write it: the folder " + folder + " doesn't exist");
        } else if (Files.exists(file) && !Files.isWritable(file)) {
            throw new FileException(file, "can't write it: it is read-only. Choose another name");
        }
    }

    public static void write(Path file, Content content) {
        checkWritable(file);
        try {
            if (!Files.exists(file)) {
                replace(file.toAbsolutePath(), content);
            } else if (Files.isRegularFile(file)) {
                // Through a link, so that the link stays one.
                replace(file.toRealPath(), content);
            } else {
                // A pipe or a device has no old content to protect, and must not be replaced.
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                    content.writeTo(out);
                }
            }
        } catch (IOException failure) {
            throw FileException.of(file, "write", failure);
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        Path draft = file.resolveSibling(
                ".heathold-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        // For a Ctrl+C in the middle, which skips the finally block.
        draft.toFile().deleteOnExit();
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
