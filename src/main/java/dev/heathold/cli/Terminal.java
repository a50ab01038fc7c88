package dev.heathold.cli;

import dev.heathold.files.io.SafeText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where the command line reads and writes.
 *
 * @param in for the file that a dash names
 * @param out for results
 * @param err for messages and progress
 * @param outIsScreen whether a person reads {@code out}, rather than a file or a program
 */
public record Terminal(
        InputStream in, OutputStream out, PrintStream err, boolean outIsScreen, boolean errIsScreen, int columns) {
    private static final int USUAL_COLUMNS = 120;

    public static Terminal system() {
        String columns = System.getenv("COLUMNS");
        // Not System.out, which hides a failed write and follows the locale's encoding.
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                isScreen(1),
                isScreen(2),
                columns != null && columns.matches("[1-9]\\d{0,3}") ? Integer.parseInt(columns) : USUAL_COLUMNS);
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
    private static boolean isScreen(int descriptor) {
        try {
            // Linux can tell for each stream, while the console only tells for input and output together.
            String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return System.console() != null;
        }
    }

    /** Writes a message, which may hold names from a file. */
    void say(String message) {
        err.print((errIsScreen ? ProgressBar.ERASE_LINE : "") + SafeText.forTerminal(message) + "\n");
    }
}
