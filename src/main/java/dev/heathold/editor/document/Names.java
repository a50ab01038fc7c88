package dev.heathold.editor.document;

import java.util.Collection;

/** Makes up names that nothing else has. */
final class Names {
    private Names() {}

    /** Returns the name itself if it is free, and else with the first number that makes it so. */
    static String unused(String wanted, Collection<String> taken) {
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = wanted + " " + number;
        }
        return name;
    }
}
