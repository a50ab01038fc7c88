package dev.heathold.files.importers.text;

import dev.heathold.files.ImportOption;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.io.SafeText;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Chooses among the grids of one file, by their names. */
final class GridChoice {
    private static final Pattern MAP_WORD =
            Pattern.compile("(tile)?(map|grid|layout|level|terrain|maze|board|room|tile|cell|matrix|row)s?");
    private static final Pattern FILLER = Pattern.compile("data|layer|type|the|begin|start|section");

    private GridChoice() {}

    /** Returns the place of the grid that is asked for, or else of the only one that is named as the walls or the map. */
    static OptionalInt of(List<String> names, String wanted, ImportLog log) {
        log.offerLevels(names);
        List<String> words = UsualNames.words(wanted);
        OptionalInt chosen = wanted.isEmpty()
                ? only(names, name -> UsualNames.of(name) == PartUse.WALL, GridChoice::namesAMap)
                : only(
                        names,
                        wanted::equalsIgnoreCase,
                        name -> !words.isEmpty() && Collections.indexOfSubList(UsualNames.words(name), words) >= 0);
        if (chosen.isEmpty() && !wanted.isEmpty()) {
            throw ImportLog.refusal(
                    0,
                    "no one grid is named " + SafeText.quoted(wanted) + ". The grids are "
                            + ImportLog.quotedList(names),
                    ImportLog.remedy(ImportOption.LEVEL, "with one of those"));
        }
        chosen.ifPresent(place -> log.tookLevel(names.get(place)));
        return chosen;
    }

    private static OptionalInt only(List<String> names, Predicate<String> first, Predicate<String> second) {
        Predicate<String> test = names.stream().anyMatch(first) ? first : second;
        int[] found = IntStream.range(0, names.size())
                .filter(place -> test.test(names.get(place)))
                .toArray();
        return found.length == 1 ? OptionalInt.of(found[0]) : OptionalInt.empty();
    }

    /** The last word tells: "Room size" is no map, and nor is "Level 2", which is one of several. */
    static boolean namesAMap(String name) {
        List<String> words = UsualNames.words(name).stream()
                .filter(FILLER.asMatchPredicate().negate())
                .toList();
        return words.isEmpty()
                ? name.equalsIgnoreCase("data")
                : MAP_WORD.matcher(words.get(words.size() - 1)).matches();
    }
}
