package dev.heathold.cli;

import dev.heathold.files.io.SafeText;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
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
        boolean outIsScreen = isScreen(1);
        boolean errIsScreen = isScreen(2);
        // Not System.out, which hides a failed write and follows the locale's encoding.
        OutputStream out = new StandardOutput(new FileOutputStream(FileDescriptor.out));
        OutputStream err = new FileOutputStream(FileDescriptor.err);
        return new Terminal(
                System.in,
                outIsScreen ? CodePageOutput.of(out, charsetOf("stdout")) : out,
                new PrintStream(
                        errIsScreen || hasACodePage("stderr") ? CodePageOutput.of(err, charsetOf("stderr")) : err,
                        true,
                        StandardCharsets.UTF_8),
                outIsScreen,
                errIsScreen,
                columns != null && columns.matches("[1-9]\\d{0,3}") ? Integer.parseInt(columns) : USUAL_COLUMNS);
    }

    /** Java 17 names a stream's encoding only if it is a console's, and later ones name the system's for any other. */
    private static Charset charsetOf(String stream) {
        return Charset.forName(
                System.getProperty(stream + ".encoding", System.getProperty("sun." + stream + ".encoding", "UTF-8")));
    }

    /** On Windows, that shows a console even while the other streams are files. */
    private static boolean hasACodePage(String stream) {
        return !charsetOf(stream).equals(Charset.forName(System.getProperty("native.encoding")));
    }

    private static boolean isScreen(int descriptor) {
        try {
            // Linux can tell for each stream, while the console only tells for input and output together.
            String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return hasATerminal();
        }
    }

    /** Java 22 to 24 have a console even where nobody is at one, and Java 17 lacks the method that says so. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean hasATerminal() {
        try {
            return System.console() != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(System.console());
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }

    /** Writes a message, which may hold names from a file. */
    void say(String message) {
        err.print((errIsScreen ? ProgressBar.ERASE_LINE : "") + SafeText.forTerminal(message) + "\n");
    }
}
