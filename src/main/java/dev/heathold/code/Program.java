package dev.heathold.code;

import dev.heathold.files.io.LineReader;
import dev.heathold.files.io.SafeText;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** One running program, to which lines are written and from which they are read. What it logs is passed on. */
final class Program {
    private static final int MAX_LINE = 1 << 20;
    private static final long MILLIS_TO_END = 500;

    private final Process process;
    private final OutputStream input;
    private final LineReader output;
    private final Thread logger;
    private volatile String lastLogged = "";

    Program(String command) throws IOException {
        process = new ProcessBuilder(shellCall(command, System.getProperty("os.name", ""))).start();
        input = process.getOutputStream();
        output = new LineReader(process.getInputStream());
        logger = Watchdog.daemon(this::passOnLog);
        logger.start();
    }

    /** With /s, cmd takes off the outer pair of quotes and no other, so a command's own stay. */
    static List<String> shellCall(String command, String system) {
        return system.startsWith("Windows")
                ? List.of("cmd", "/d", "/s", "/c", '"' + command + '"')
                : List.of("/bin/sh", "-c", command);
    }

    private void passOnLog() {
        try (InputStream errors = process.getErrorStream()) {
            LineReader lines = new LineReader(errors);
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            while (lines.copyLine(line, MAX_LINE) != LineReader.Stop.END_OF_STREAM || line.size() > 0) {
                log(line.toString(StandardCharsets.UTF_8));
                line.reset();
            }
        } catch (IOException killed) {
            // Whoever waits for its answer says so.
        }
    }

    private void log(String line) {
        System.err.println(SafeText.forTerminal(line.stripTrailing()));
        lastLogged = line.isBlank() ? lastLogged : line.strip();
    }

    void write(CharSequence line) throws IOException {
        input.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        input.flush();
    }

    /** Returns a line, of which only so much is read. */
    String readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        if (output.copyLine(line, MAX_LINE) == LineReader.Stop.END_OF_STREAM) {
            throw new EOFException();
        }
        return line.toString(StandardCharsets.UTF_8);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Says how it ended, once it can't be talked to. */
    String ending() {
        if (!awaitEnd()) {
            return "it closed its input or its output";
        }
        return "it ended with exit code " + process.exitValue()
                + (lastLogged.isEmpty() ? "" : ", after logging " + SafeText.quoted(lastLogged));
    }

    /** Closes its input, and gives it a moment to finish. */
    void dismiss() {
        // Once it has ended, nothing says whose children they were.
        List<ProcessHandle> children = process.descendants().toList();
        try {
            input.close();
            awaitEnd();
        } catch (IOException gone) { // It has ended already.
        }
        children.forEach(ProcessHandle::destroyForcibly);
    }

    private boolean awaitEnd() {
        try {
            boolean ended = process.waitFor(MILLIS_TO_END, TimeUnit.MILLISECONDS);
            logger.join(ended ? MILLIS_TO_END : 1);
            return ended;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Ends it, with whatever it started. */
    void kill() {
        List<ProcessHandle> children = process.descendants().toList();
        // The handle leaves the pipes alone, whose closing would wait for a write that is blocked.
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
