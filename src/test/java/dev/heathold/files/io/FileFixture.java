package dev.heathold.files.io;

import dev.heathold.cli.FlagWords;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.link.Preview;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.scenario.Scenario;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;

/** Writes small files in a fresh folder, and opens them as a user would. */
public abstract class FileFixture {
    protected static final ImportOptions DEFAULTS = ImportOptions.DEFAULTS;

    @TempDir
    protected Path folder;

    protected Path write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    protected Path write(String name, byte[] content) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.write(file, content);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The file has no extension, since formats are told by content. */
    protected Opened open(String text, ImportOptions options) {
        return MapFiles.open(write("room", text), options);
    }

    protected Opened open(String text) {
        return open(text, DEFAULTS);
    }

    protected String refusal(Path file, ImportOptions options) {
        return Preview.of(file, options).failure().map(FlagWords::of).orElse("it opened");
    }

    /** Returns the warnings as the command line words them. */
    protected static List<String> warnings(Opened opened) {
        return FlagWords.of(opened.warnings());
    }

    protected static List<String> notes(Opened opened) {
        return FlagWords.of(opened.notes());
    }

    protected String refusal(String text) {
        return refusal(write("room", text), DEFAULTS);
    }

    /** Lets a test write JSON and XML with single quotes. */
    protected static String quoted(String text) {
        return text.replace('\'', '"');
    }

    /** Draws a room on one line, with a slash between rows, E for an entrance and D for a defender. */
    protected static String drawn(Opened opened) {
        Scenario scenario = opened.scenario();
        List<StringBuilder> rows = IntStream.range(0, scenario.grid().height())
                .mapToObj(y -> new StringBuilder(scenario.grid().row(y)))
                .toList();
        scenario.entranceCells().forEach(cell -> rows.get(cell.y()).setCharAt(cell.x(), 'E'));
        scenario.defenders()
                .forEach(each -> rows.get(each.at().y()).setCharAt(each.at().x(), 'D'));
        return String.join("/", rows);
    }

    protected static byte[] bytes(Content content) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            content.writeTo(out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return out.toByteArray();
    }

    protected static String saved(Scenario scenario) {
        return new String(bytes(ScenarioWriter.write(scenario)), StandardCharsets.UTF_8);
    }
}
