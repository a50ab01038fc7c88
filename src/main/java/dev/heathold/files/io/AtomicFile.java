package dev.heathold.files.io;

import dev.heathold.files.FileException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all: the bytes go to a file beside it, which then takes its place. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Refuses a place that can't be written, so that a caller can ask before a long job. */
    public static void checkWritable(Path file) {
        try {
            Destination destination = checked(file);
            if (!destination.isStream()) {
                // Permissions don't tell all: a disk may be read-only, or out of room for one more file.
                Files.delete(newDraft(file, destination.file()));
            }
        } catch (IOException failure) {
            throw FileException.of(file, "write", failure);
        }
    }

    /** Writes through any link, so that the link stays one. */
    public static void write(Path file, Content content) {
        try {
            Destination destination = checked(file);
            if (destination.isStream()) {
                try (OutputStream out = new BufferedOutputStream(
                        Files.newOutputStream(destination.file(), StandardOpenOption.APPEND))) {
                    content.writeTo(out);
                }
            } else {
                replace(destination.file(), newDraft(file, destination.file()), content.at(destination.file()));
            }
        } catch (IOException failure) {
            throw FileException.of(file, "write", failure);
        }
    }

    private static Destination checked(Path file) throws IOException {
        Destination destination = Destination.of(file);
        Path folder = destination.file().getParent();
        if (folder == null || Files.isDirectory(destination.file())) {
            throw new FileException(file, "can't write it: it is a folder. Name a file");
        } else if (Files.notExists(folder) || Files.isRegularFile(folder)) {
            throw new FileException(file, "can't write it: the folder " + folder + " doesn't exist");
        } else if (destination.isClosedToWriting()) {
            throw new FileException(file, "can't write it: that descriptor isn't open for writing");
        } else if (exists(destination.file()) && !Files.isWritable(destination.file())) {
            throw new FileException(file, "can't write it: it is read-only. Choose another name");
        }
        return destination;
    }

    /** Unlike {@link Files#exists}, fails on a name that can never exist, such as one that is too long. */
    private static boolean exists(Path file) throws IOException {
        try {
            Files.readAttributes(file, BasicFileAttributes.class);
            return true;
        } catch (NoSuchFileException missing) {
            return false;
        }
    }

    private static Path newDraft(Path named, Path file) throws IOException {
        Path draft = file.resolveSibling(
                ".heathold-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        // For a Ctrl+C in the middle, which skips the finally block.
        draft.toFile().deleteOnExit();
        try {
            return Files.createFile(draft);
        } catch (FileSystemException refused) {
            String why =
                    refused.getReason() == null ? "is read-only" : "takes no new file (" + refused.getReason() + ")";
            throw new FileException(
                    named, "can't write it: the folder " + file.getParent() + " " + why + ". Choose another folder");
        }
    }

    private static void replace(Path file, Path draft, Content content) throws IOException {
        try {
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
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
