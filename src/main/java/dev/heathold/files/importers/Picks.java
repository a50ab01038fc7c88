package dev.heathold.files.importers;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.io.SafeText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the labels that the values of the options name. */
final class Picks {
    private static final Pattern RANGE = Pattern.compile("(.+:)(-?\\d{1,10})\\s*-\\s*(-?\\d{1,10})");

    private final Collection<Label> labels;
    private final ImportLog log;
    private final Map<String, PartUse> uses = new HashMap<>();
    private final Set<PartUse> replacingTheUsual = EnumSet.noneOf(PartUse.class);
    private final Set<PartUse> picked = EnumSet.noneOf(PartUse.class);

    Picks(Collection<Label> labels, ImportOptions options, ImportLog log) {
        this.labels = labels;
        this.log = log;
        for (PartUse use : PartUse.PICKABLE) {
            boolean keepsUsual = false;
            for (String typed : split(options.given(use.option()))) {
                List<Label> meant = whole(typed);
                if (meant.isEmpty() && typed.equalsIgnoreCase(ImportOptions.USUAL)) {
                    keepsUsual = true;
                } else if (!meant.isEmpty() || !typed.equalsIgnoreCase(ImportOptions.NOTHING)) {
                    pick(typed, meant.isEmpty() ? loosely(typed) : meant, use);
                }
            }
            if (!keepsUsual && !options.given(use.option()).isEmpty()) {
                replacingTheUsual.add(use);
            }
        }
    }

    /** Splits at commas, except in a name that has one. In "tile:2,5-9" the later numbers are tiles too. */
    private List<String> split(List<String> given) {
        List<String> picks = new ArrayList<>();
        for (String typed : given) {
            String prefix = "";
            for (String piece : whole(typed.strip()).isEmpty() ? typed.split(",", -1) : new String[] {typed}) {
                String pick = (piece.strip().matches("\\d+(-\\d+)?") ? prefix : "") + piece.strip();
                prefix = pick.substring(0, pick.lastIndexOf(':') + 1);
                picks.add(pick);
            }
        }
        return picks;
    }

    private void pick(String typed, List<Label> meant, PartUse use) {
        if (meant.isEmpty()) {
            log.foundNothing("nothing is named " + SafeText.quoted(typed), use.option());
        }
        picked.add(use);
        meant.forEach(label -> UseChooser.assign(uses, label.pick(), use));
    }

    private List<Label> matching(Predicate<Label> test) {
        return labels.stream().filter(test).toList();
    }

    private List<Label> whole(String typed) {
        String colour = Label.colourIn(typed).map(Label::name).orElse(typed);
        return matching(label -> label.value().isEmpty()
                ? label.name().strip().equalsIgnoreCase(typed) || label.name().equals(colour)
                : isProperty(label, typed));
    }

    /** A key alone picks the property unless it is false. A member of a class is known by its own key too. */
    private static boolean isProperty(Label label, String typed) {
        String[] halves = typed.split("=", 2);
        String key = halves[0].strip();
        return (label.name().equalsIgnoreCase(key)
                        || label.name()
                                .substring(label.name().lastIndexOf('.') + 1)
                                .equalsIgnoreCase(key))
                && (halves.length == 1
                        ? !Label.isFalse(label.value())
                        : label.value().equalsIgnoreCase(halves[1].strip()));
    }

    /** Takes the first of these that finds anything: a range of tiles, words of longer names, a property's value. */
    private List<Label> loosely(String typed) {
        Matcher range = RANGE.matcher(typed);
        if (range.matches()) {
            return matching(label -> isInRange(label.name(), range));
        }
        List<String> words = UsualNames.words(typed);
        Predicate<Label> hasWords = label -> !words.isEmpty()
                && (label.isName() || Label.isTrue(label.value()))
                && Collections.indexOfSubList(UsualNames.words(label.name()), words) >= 0;
        return Stream.<Predicate<Label>>of(
                        hasWords.and(label -> !label.guess().isDenial()),
                        label -> !typed.isEmpty() && label.value().equalsIgnoreCase(typed),
                        hasWords)
                .map(this::matching)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static boolean isInRange(String name, Matcher range) {
        String prefix = range.group(1);
        String rest = name.substring(Math.min(name.length(), prefix.length()));
        return name.regionMatches(true, 0, prefix, 0, prefix.length())
                && rest.matches("-?\\d{1,10}")
                && Long.parseLong(rest) >= Long.parseLong(range.group(2))
                && Long.parseLong(rest) <= Long.parseLong(range.group(3));
    }

    /** Returns the use that a label was picked for, or {@code NONE}. */
    PartUse of(Label label) {
        return uses.isEmpty() ? PartUse.NONE : uses.getOrDefault(label.pick(), PartUse.NONE);
    }

    boolean hasAny(PartUse use) {
        return picked.contains(use);
    }

    boolean replacesTheUsual(PartUse use) {
        return replacingTheUsual.contains(use);
    }
}
