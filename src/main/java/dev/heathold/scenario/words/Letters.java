package dev.heathold.scenario.words;

import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The letters of entrances. Each has the one after the last's, unless it skips ahead to keep the letter that it had
 * before an earlier entrance was removed. So letters only rise, and no two entrances share one.
 */
public final class Letters {

    private Letters() {}

    public static int[] numbersOf(List<Entrance> entrances) {
        int[] numbers = new int[entrances.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Math.max(
                    i == 0 ? 0 : numbers[i - 1] + 1,
                    entrances.get(i).letter().map(Letters::numberOf).orElse(0));
        }
        return numbers;
    }

    /** Returns the entrances that are left of a room's, each with the letter that it had. */
    public static List<Entrance> kept(Scenario room, IntFunction<Optional<Entrance>> leftOf) {
        List<Entrance> kept = new ArrayList<>();
        int next = 0;
        for (int i = 0; i < room.entrances().size(); i++) {
            Optional<Entrance> left = leftOf.apply(i);
            if (left.isPresent()) {
                int number = numberOf(room.letterOf(i));
                kept.add(left.get().withLetter(number == next ? Optional.empty() : Optional.of(room.letterOf(i))));
                next = number + 1;
            }
        }
        return kept;
    }

    private static int numberOf(String letters) {
        return letters.chars().reduce(0, (number, letter) -> number * 26 + letter - 'A' + 1) - 1;
    }
}
