package dev.heathold.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.TypeConversionException;

/** Java reads names in the locale's encoding, and loses the letters that this lacks before Heathold sees them. */
final class FileNames {
    private static final String LOST_LETTER = "\uFFFD";

    private static final String FIX = "Use a UTF-8 locale that is installed, as with LC_ALL=C.UTF-8.";

    private FileNames() {}

    /** Returns what to tell a person whose arguments, or whose working folder's name, didn't arrive whole. */
    static Optional<String> lostLetters(String[] arguments) {
        if (System.getProperty("sun.jnu.encoding", "UTF-8").equalsIgnoreCase("UTF-8")) {
            return Optional.empty();
        }
        return Stream.of(arguments)
                .filter(argument -> argument.contains(LOST_LETTER))
                .findFirst()
                .map(argument -> "'" + argument + "' has letters that Java can't read in this locale. " + FIX);
    }

    /** Reads a path. One that counts from a folder with such a name would lead nowhere. */
    static Path path(String text) {
        Path path = Path.of(text);
        if (!path.isAbsolute()
                && !text.equals("-")
                && System.getProperty("user.dir").contains(LOST_LETTER)
                && !Files.isDirectory(Path.of("."))) {
            throw new TypeConversionException(
                    "this folder's name has letters that Java can't read in this locale. " + FIX);
        }
        return path;
    }
}
