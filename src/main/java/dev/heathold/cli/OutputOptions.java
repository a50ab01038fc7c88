package dev.heathold.cli;

import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.FileException;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.files.io.Content;
import dev.heathold.files.io.Destination;
import dev.heathold.files.io.RelativePaths;
import dev.heathold.report.Format;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The flags that say where a result goes, and in which form. */
final class OutputOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 40,
            description = "Write to this file. Its extension implies the format.")
    Optional<Path> file = Optional.empty();

    @Option(names = "--format", paramLabel = "FORMAT", order = 41, description = "One of the formats named above.")
    Optional<Format> asked = Optional.empty();

    private boolean toStandardError;

    /**
     * Settles the format, and refuses an output that can't work, before any time is spent on the result.
     *
     * @param offered the command's formats, the default first
     */
    Format settle(List<Format> offered, List<Path> inputs, Cli cli) {
        String extension = file.map(Format::extensionOf).orElse("");
        inputs.forEach(input -> cli.files.reads(input, "the input file"));
        settleFile("-o", cli.files);
        Format format = asked.orElseGet(() -> extension.isEmpty() ? offered.get(0) : implied(extension, offered));
        if (!offered.contains(format)) {
            throw new WrongCall(
                    "this command can't write " + format.key() + ". Use --format " + anyOf(offered, Format::key) + ".");
        }
        boolean extensionMeansAnother = !extension.equals(format.extension())
                && Arrays.stream(Format.values())
                        .anyMatch(other -> other != Format.TABLE
                                && other != Format.JSONL
                                && other.extension().equals(extension));
        if (extensionMeansAnother) {
            throw new WrongCall("--format " + format.key() + " doesn't fit a ." + extension + " file. Change one.");
        } else if (format.isBinary() && goesToScreen(cli.terminal)) {
            throw new WrongCall("a picture can't go to the terminal. Add -o picture." + format.extension() + ".");
        }
        return format;
    }

    private void settleFile(String flag, CallFiles files) {
        file = file.filter(output ->
                !output.toString().equals("-") && !Destination.of(output).isOwnDescriptor(1));
        toStandardError =
                file.filter(output -> Destination.of(output).isOwnDescriptor(2)).isPresent();
        file = file.filter(output -> !toStandardError);
        file.ifPresent(output -> {
            files.writes(flag, output);
            AtomicFile.checkWritable(output);
        });
    }

    /** Returns a second output, which another flag names, once this one is settled. */
    OutputOptions beside(String flag, Path other, CallFiles files) {
        OutputOptions second = new OutputOptions();
        second.file = Optional.of(other);
        second.settleFile(flag, files);
        Function<Path, Path> whole = path -> path.toAbsolutePath().normalize();
        if ((second.file.map(whole).equals(file.map(whole)) && second.toStandardError == toStandardError)
                || file.filter(own -> RelativePaths.isSameFile(own, other)).isPresent()) {
            throw new WrongCall(
                    flag + " " + other + " is where the result goes. Give one of them another place, as with -o FILE.");
        }
        return second;
    }

    private static Format implied(String extension, List<Format> offered) {
        return offered.stream()
                .filter(format -> format.extension().equals(extension))
                .findFirst()
                .orElseThrow(() -> new WrongCall("this command can't write a ." + extension + " file. Use "
                        + anyOf(offered, format -> "." + format.extension()) + "."));
    }

    private static String anyOf(List<Format> formats, Function<Format, String> nameOf) {
        return String.join(", ", formats.stream().map(nameOf).distinct().toList())
                .replaceFirst(", (?=[^,]*$)", " or ");
    }

    /** Returns whether the result is for a person at a terminal who asked for no particular form. */
    boolean isForTheEye(Terminal terminal) {
        return asked.isEmpty() && goesToScreen(terminal);
    }

    private boolean goesToScreen(Terminal terminal) {
        return file.isEmpty() && (toStandardError ? terminal.errIsScreen() : terminal.outIsScreen());
    }

    void write(Content content, Cli cli) {
        if (toStandardError) {
            // Progress would land in the middle of the result.
            cli.progress.close();
        } else {
            cli.progress.erase();
        }
        if (file.isPresent()) {
            AtomicFile.write(file.get(), content);
            cli.terminal.say("Wrote " + file.get());
            return;
        }
        try {
            OutputStream out = toStandardError ? cli.terminal.err() : cli.terminal.out();
            content.writeTo(out);
            out.flush();
            if (toStandardError && cli.terminal.err().checkError()) {
                throw new FileException(Path.of("standard error"), "can't write it");
            }
        } catch (IOException failure) {
            if (!(failure instanceof StandardOutput.ReaderGone)) {
                throw FileException.of(Path.of("standard output"), "write", failure);
            }
        }
    }
}
