package dev.heathold.files.io;

import dev.heathold.files.FileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.regex.Pattern;

/**
 * Where bytes sent to a path end up, once its links are followed.
 *
 * @param file the last link's target, which need not exist yet, or the name of an open descriptor
 * @param isDescriptor whether that is a name such as {@code /dev/fd/1}. Whoever opened it has settled what becomes of
 *     the file behind it, as with a shell's {@code >>}, so that file is never replaced
 */
public record Destination(Path file, boolean isDescriptor) {
    private static final int MAX_LINKS = 40;
    private static final Pattern DESCRIPTORS = Pattern.compile("/dev/fd|/proc/\\d+(/task/\\d+)?/fd");

    public static Destination of(Path path) {
        try {
            Path place = path.toAbsolutePath();
            for (int links = 0; links < MAX_LINKS; links++) {
                Path folder = place.getParent();
                if (folder == null || !Files.isDirectory(folder)) {
                    return new Destination(place, false);
                }
                Path realFolder = folder.toRealPath();
                if (DESCRIPTORS.matcher(realFolder.toString()).matches()) {
                    return new Destination(realFolder.resolve(place.getFileName()), true);
                } else if (!Files.isSymbolicLink(place)) {
                    return new Destination(place, false);
                }
                place = realFolder.resolve(Files.readSymbolicLink(place));
            }
        } catch (IOException failure) {
            throw FileException.of(path, "write", failure);
        }
        throw new FileException(path, "can't write it: its links go round in a circle");
    }

    /** Returns whether this is one of the process's own descriptors: 1 for standard output, 2 for standard error. */
    public boolean isOwnDescriptor(int number) {
        return isDescriptor
                && file.endsWith(String.valueOf(number))
                && (file.startsWith("/dev/fd")
                        || file.startsWith("/proc/" + ProcessHandle.current().pid()));
    }

    /** Returns whether this is a pipe, a device or a descriptor, which is written to as it stands. */
    public boolean isStream() {
        return isDescriptor || (Files.exists(file) && !Files.isRegularFile(file));
    }

    /** Linux opens a descriptor's name afresh, and so would write to a file that was only opened to be read. */
    boolean isClosedToWriting() throws IOException {
        return isDescriptor
                && !(Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                        && Files.getPosixFilePermissions(file, LinkOption.NOFOLLOW_LINKS)
                                .contains(PosixFilePermission.OWNER_WRITE));
    }
}
