package dev.heathold.files.link;

import dev.heathold.grid.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Works out which of a room's entrances, or barriers, are which of its level's after the level has changed.
 *
 * <p>A part that the level gave follows the level. One that was added to the room stays, and one that was removed from
 * the room stays away for as long as the level leaves it where it was.
 */
final class PartPairs {
    /** An entrance or a barrier, on the new map's cells. */
    record Part(String name, List<Cell> cells) {}

    /** The places in their lists of a part of the room and the level's part that it is. One may be missing. */
    record Pair(OptionalInt old, OptionalInt fresh) {}

    private final List<Part> old;
    private final List<Part> fresh;
    private final Set<Integer> oldLeft = new TreeSet<>();
    private final Set<Integer> freshLeft = new TreeSet<>();
    private final Map<Integer, Integer> freshOf = new HashMap<>();

    private PartPairs(List<Part> old, List<Part> fresh) {
        this.old = old;
        this.fresh = fresh;
    }

    /** Returns the parts that the room should have, its old ones first and in their order. */
    static List<Pair> of(List<Part> old, List<Part> fresh, List<Cell> givenBefore) {
        return new PartPairs(old, fresh).pair(givenBefore);
    }

    private List<Pair> pair(List<Cell> givenBefore) {
        Map<Cell, Integer> oldAt = byCell(old);
        Map<Cell, Integer> freshAt = byCell(fresh);
        IntStream.range(0, fresh.size()).forEach(freshLeft::add);
        givenBefore.stream().filter(oldAt::containsKey).map(oldAt::get).forEach(oldLeft::add);
        Set<Integer> given = Set.copyOf(oldLeft);
        for (int index : List.copyOf(oldLeft)) {
            old.get(index).cells.stream()
                    .filter(freshAt::containsKey)
                    .map(freshAt::get)
                    .filter(freshLeft::contains)
                    .findFirst()
                    .ifPresent(other -> join(index, other));
        }
        givenBefore.stream()
                .filter(cell -> !oldAt.containsKey(cell) && freshAt.containsKey(cell))
                .map(freshAt::get)
                .forEach(freshLeft::remove);
        joinMoved(Part::name);
        // One that was renamed in the room, and has moved in the level.
        if (oldLeft.size() == 1) {
            joinMoved(part -> "");
        }

        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < old.size(); i++) {
            Integer other = freshOf.get(i);
            if (other != null || !given.contains(i)) {
                pairs.add(new Pair(OptionalInt.of(i), other == null ? OptionalInt.empty() : OptionalInt.of(other)));
            }
        }
        freshLeft.forEach(index -> pairs.add(new Pair(OptionalInt.empty(), OptionalInt.of(index))));
        return pairs;
    }

    /** Where as many of a name have come as have gone, they have moved. */
    private void joinMoved(Function<Part, String> nameOf) {
        Map<String, List<Integer>> come =
                freshLeft.stream().collect(Collectors.groupingBy(index -> nameOf.apply(fresh.get(index))));
        oldLeft.stream()
                .collect(Collectors.groupingBy(index -> nameOf.apply(old.get(index))))
                .forEach((name, gone) -> {
                    List<Integer> others = come.getOrDefault(name, List.of());
                    if (others.size() == gone.size()) {
                        IntStream.range(0, gone.size()).forEach(turn -> join(gone.get(turn), others.get(turn)));
                    }
                });
    }

    private void join(int oldPlace, int freshPlace) {
        freshOf.put(oldPlace, freshPlace);
        oldLeft.remove(oldPlace);
        freshLeft.remove(freshPlace);
    }

    private static Map<Cell, Integer> byCell(List<Part> parts) {
        Map<Cell, Integer> places = new HashMap<>();
        IntStream.range(0, parts.size())
                .forEach(index -> parts.get(index).cells.forEach(cell -> places.put(cell, index)));
        return places;
    }
}
