package dev.heathold.report;

import dev.heathold.scenario.Choice;
import java.nio.file.Path;
import java.util.Locale;

/** The forms that a result can take. */
public enum Format implements Choice {
    TABLE("txt"),
    CSV("csv"),
    JSON("json"),
    JSONL("jsonl"),
    PNG("png"),
    GIF("gif"),
    TMX("tmx"),
    SCENARIO("json"),
    RULES("json"),
    HTML("html");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }

    public boolean isBinary() {
        return this == PNG || this == GIF;
    }

    /** Returns a file's extension in lower case, or nothing. */
    public static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
