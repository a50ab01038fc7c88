package dev.heathold.format.importers;

import dev.heathold.format.FileException;
import java.util.Optional;

/**
 * One try at opening a file. It has either {@code opened} or {@code failure}, and in both cases lists as much of the
 * file as was read, so that a user can choose and try again.
 */
public record Preview(Contents contents, Optional<Opened> opened, Optional<FileException> failure) {}
