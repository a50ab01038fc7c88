package dev.heathold.scenario;

import dev.heathold.grid.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The letters of entrances. Each has the one after the last's, unless it skips ahead to keep the letter that it had
 * before an earlier entrance was removed. So letters only rise, and no two entrances share one.
 */
@Internal
public final class Letters {
    public static final String KEY = "letter";

    private Letters() {}

    static int[] numbersOf(List<Entrance> entrances) {
        int[] numbers = new int[entrances.size()];
        for (int place = 0; place < numbers.length; place++) {
            numbers[place] = Math.max(
                    place == 0 ? 0 : numbers[place - 1] + 1,
                    stated(entrances.get(place)).map(Letters::numberOf).orElse(0));
        }
        return numbers;
    }

    /** Returns the letter that an entrance skips ahead to, if any. */
    public static Optional<String> stated(Entrance entrance) {
        return LaterKeys.find(entrance.unknownKeys(), KEY);
    }

    /** Returns a copy that skips ahead to a letter, or with none follows the last. */
    public static Entrance stating(Entrance entrance, Optional<String> letter) {
        letter.filter(given -> !given.matches("[A-Z]{1,4}")).ifPresent(given -> {
            throw new IllegalArgumentException(
                    "an entrance's letter must be from \"A\" to \"ZZZZ\", not \"" + given + "\"");
        });
        return new Entrance(
                entrance.name(),
                entrance.cells(),
                entrance.strength(),
                LaterKeys.with(entrance.unknownKeys(), KEY, letter));
    }

    /** Returns the entrances that are left of a room's, each with the letter that it had. */
    public static List<Entrance> kept(Scenario room, IntFunction<Optional<Entrance>> leftOf) {
        List<Entrance> kept = new ArrayList<>();
        int next = 0;
        for (int place = 0; place < room.entrances().size(); place++) {
            Optional<Entrance> left = leftOf.apply(place);
            if (left.isPresent()) {
                int number = numberOf(room.letterOf(place));
                kept.add(stating(left.get(), number == next ? Optional.empty() : Optional.of(room.letterOf(place))));
                next = number + 1;
            }
        }
        return kept;
    }

    private static int numberOf(String letters) {
        return letters.chars().reduce(0, (number, letter) -> number * 26 + letter - 'A' + 1) - 1;
    }
}
