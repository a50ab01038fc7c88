package dev.heathold.scenario.words;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Guesses what a mistyped name was meant to be. */
public final class Spelling {
    private static final int MAX_COMPARED = 100;

    private Spelling() {}

    /** Returns the known name that the fewest edits lead to; the first of equals. */
    public static String nearest(String typed, Collection<String> known) {
        String word = typed.substring(0, Math.min(typed.length(), MAX_COMPARED)).toLowerCase(Locale.ROOT);
        return known.stream()
                .min(Comparator.comparingInt(name -> edits(word, name.toLowerCase(Locale.ROOT))))
                .orElseThrow();
    }

    private static int edits(String from, String to) {
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, length -> length);
        for (int done = 0; done < from.length(); done++) {
            int diagonal = row[0]++;
            for (int length = 1; length <= to.length(); length++) {
                int replacing = diagonal + (from.charAt(done) == to.charAt(length - 1) ? 0 : 1);
                diagonal = row[length];
                row[length] = Math.min(replacing, Math.min(row[length], row[length - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
