package dev.heathold.cli;

import dev.heathold.files.io.NameEncoding;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.TypeConversionException;

/** Refuses names that lost letters on their way from the shell, before they fail in Java's words. */
final class FileNames {
    private static final String LOST_LETTER = "\uFFFD";

    private FileNames() {}

    /** Returns what to tell a person whose arguments didn't arrive whole. */
    static Optional<String> lostLetters(String[] arguments) {
        return Stream.of(arguments)
                .filter(FileNames::hasLostLetters)
                .findFirst()
                .map(argument -> "'" + argument + "' " + NameEncoding.PROBLEM + ".");
    }

    /** Reads a path. One that counts from a folder with such a name would lead nowhere. */
    static Path path(String text) {
        Path path = Path.of(text);
        if (!path.isAbsolute() && !text.equals("-") && hasLostLetters(System.getProperty("user.dir"))) {
            throw new TypeConversionException("this folder's name " + NameEncoding.PROBLEM + ".");
        }
        return path;
    }

    private static boolean hasLostLetters(String name) {
        return name.contains(LOST_LETTER) && NameEncoding.cannotSpell(name);
    }
}
