package dev.heathold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.heathold.catalogue.Catalogue;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Optional;

/** One run of the command line, in this process. */
public record Call(int exit, String out, String err) {
    public static Call of(Object... arguments) {
        return of(Catalogue.BUILT_IN, "", false, arguments);
    }

    static Call piping(String input, Object... arguments) {
        return of(Catalogue.BUILT_IN, input, false, arguments);
    }

    static Call onAScreen(Object... arguments) {
        return of(Catalogue.BUILT_IN, "", true, arguments);
    }

    public static Call offering(Catalogue catalogue, Object... arguments) {
        return of(catalogue, "", false, arguments);
    }

    private static Call of(Catalogue catalogue, String input, boolean screen, Object[] arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Cli.run(
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new),
                catalogue,
                new Terminal(
                        new ByteArrayInputStream(input.getBytes(UTF_8)),
                        out,
                        new PrintStream(err, true, UTF_8),
                        screen,
                        false,
                        120),
                (launch, workers) -> Optional.of("The editor needs a display."));
        return new Call(exit, out.toString(UTF_8), withoutProgress(err.toString(UTF_8)));
    }

    /** Whether progress shows depends on the machine's speed. */
    static String withoutProgress(String messages) {
        return messages.replaceAll("(?m)^(This takes about|So far:|The rest takes about) .*\n", "")
                .replaceAll("(?m)^[^:\n]*: (working, .* so far|\\d+%(, about .* left)?)\n", "");
    }

    /** Returns the value at a dotted path in the JSON that was printed. */
    Json json(String path) {
        Json value = JsonReader.parse(out);
        for (String step : path.split("\\.", -1)) {
            value = step.matches("\\d+")
                    ? value.asArray(path).get(Integer.parseInt(step))
                    : value.asObject(path).require(step, path);
        }
        return value;
    }

    double number(String path) {
        return json(path).asNumber(path);
    }
}
