package dev.heathold.cli;

import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.io.RelativePaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The files that one call reads, and those that it will write. No output may replace an input, whichever is named
 * first, so each is checked against the others as soon as it is known.
 */
final class CallFiles {
    private record Output(String flag, Path file) {}

    /** What to call each input in a refusal. */
    private final Map<Path, String> inputs = new LinkedHashMap<>();

    private final List<Output> outputs = new ArrayList<>();

    void reads(Path file, String what) {
        inputs.putIfAbsent(file, what);
        outputs.forEach(output -> check(output, file, what));
    }

    void writes(String flag, Path file) {
        Output output = new Output(flag, file);
        inputs.forEach((input, what) -> check(output, input, what));
        outputs.add(output);
    }

    private static void check(Output output, Path input, String what) {
        if (Files.exists(input) && RelativePaths.isSameFile(input, output.file)) {
            throw new WrongCall(output.flag + " " + output.file + " is " + what
                    + ", which is never overwritten. Choose another name.");
        }
    }
}
