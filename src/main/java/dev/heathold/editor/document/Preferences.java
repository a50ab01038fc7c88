package dev.heathold.editor.document;

import dev.heathold.editor.state.Value;
import dev.heathold.files.FileException;
import dev.heathold.files.io.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the editor remembers from one day to the next. */
public final class Preferences {
    private static final int MAX_RECENT = 10;

    public final Value<Boolean> dark = new Value<>(true);
    public final Value<Boolean> gridLines = new Value<>(true);
    public final Value<List<Path>> recent = new Value<>(List.of());

    private final Path file;
    private final Consumer<String> complaints;

    /** Reads the preferences. Trouble with them goes to {@code complaints}, and never stops the editor. */
    public Preferences(Path file, Consumer<String> complaints) {
        this.file = file;
        this.complaints = complaints;
        if (Files.exists(file)) {
            read();
        }
        List.of(dark, gridLines, recent).forEach(value -> value.onChange(this::write));
    }

    public void remember(Path opened) {
        recent.set(Stream.concat(Stream.of(opened.toAbsolutePath().normalize()), recent.get().stream())
                .distinct()
                .limit(MAX_RECENT)
                .toList());
    }

    private void read() {
        try (InputStream in = Files.newInputStream(file)) {
            Properties stored = new Properties();
            stored.load(in);
            dark.set(!stored.getProperty("dark", "").equals("false"));
            gridLines.set(!stored.getProperty("gridLines", "").equals("false"));
            recent.set(stored.getProperty("recent", "").lines().map(Path::of).toList());
        } catch (IOException | IllegalArgumentException unreadable) {
            complaints.accept(file + " can't be read, so the editor starts with its defaults.");
        }
    }

    private void write() {
        Properties stored = new Properties();
        stored.setProperty("dark", dark.get().toString());
        stored.setProperty("gridLines", gridLines.get().toString());
        stored.setProperty("recent", recent.get().stream().map(Path::toString).collect(Collectors.joining("\n")));
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            AtomicFile.write(file, out -> stored.store(out, null));
        } catch (IOException | FileException unwritable) {
            complaints.accept("Preferences can't be kept in " + file + ".");
        }
    }
}
