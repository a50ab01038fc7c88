package dev.heathold.scenario;

import java.util.Locale;

/** One of a setting's named values. */
public interface Choice {
    /** Returns the constant's Java name. */
    String name();

    /** Returns its name in files and on the command line. */
    default String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
