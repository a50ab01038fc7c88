package dev.heathold.editor.state;

import java.util.Locale;
import java.util.stream.Stream;

/** What a person typed to find something: words that must all be there, in any order and any letter case. */
public record Search(String typed) {
    public boolean isEmpty() {
        return typed.isBlank();
    }

    public boolean finds(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Stream.of(typed.toLowerCase(Locale.ROOT).split("\\s+", -1)).allMatch(lower::contains);
    }

    /** Returns whether a text starts with what was typed, and so is the likeliest to be meant. */
    public boolean starts(String text) {
        return text.toLowerCase(Locale.ROOT).startsWith(typed.strip().toLowerCase(Locale.ROOT));
    }
}
