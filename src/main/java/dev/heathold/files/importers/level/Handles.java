package dev.heathold.files.importers.level;

import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.UseChooser;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the name by which one pick takes an object and its copies, and nothing else. A name such as "2", "Crate7" or
 * "Area2D" takes too few or too many, so a hint goes by the scene or the parent that they share.
 */
final class Handles {
    private static final Pattern WEAK = Pattern.compile(".*\\d|.*[23]D");
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d++$");

    /** For each pick, what it takes: a stem and a use for each different thing, but no more than two. */
    private final Map<String, Set<String>> takes = new HashMap<>();

    Handles(List<LevelObject> objects, List<UseChooser.Decision> decisions, List<LayerSurvey> surveys) {
        surveys.forEach(survey -> add(survey.layer.labels(), "tiles"));
        for (int i = 0; i < objects.size(); i++) {
            LevelObject object = objects.get(i);
            add(object.labels(), stem(object.name()) + "/" + decisions.get(i).use());
        }
    }

    /** Returns what a name has in common with those of its numbered copies. */
    static String stem(String name) {
        return NUMBER.matcher(name).replaceFirst("").toLowerCase(Locale.ROOT);
    }

    private void add(List<Label> labels, String sort) {
        labels.stream()
                .filter(Label::isName)
                .map(label -> takes.computeIfAbsent(keyOf(label), unused -> new HashSet<>()))
                .filter(sorts -> sorts.size() < 2)
                .forEach(sorts -> sorts.add(sort));
    }

    private static String keyOf(Label label) {
        return label.name().toLowerCase(Locale.ROOT);
    }

    /** Returns the nearest such name, or else the outermost of the weak ones that take nothing else. */
    Optional<Label> of(LevelObject object) {
        List<Label> exact = object.labels().stream()
                .filter(label -> label.isName()
                        && !label.name().isBlank()
                        && !label.name().equals(Label.SHAPED.name()))
                .filter(label -> takes.getOrDefault(keyOf(label), Set.of()).size() == 1)
                .toList();
        return exact.stream()
                .filter(label -> !WEAK.matcher(label.name()).matches())
                .findFirst()
                .or(() -> exact.stream().reduce((inner, outer) -> outer));
    }
}
