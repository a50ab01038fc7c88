package dev.heathold.files.importers.level;

import dev.heathold.files.RemarkKind;
import dev.heathold.files.Remedy;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.UseChooser;
import dev.heathold.files.importers.UsualNames;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Lists the parts of a level that nothing was made of, with the options that would use them. */
final class UnusedParts {
    /** A remedy names no more than this many. */
    private static final int MAX_PICKS = 6;

    private final Set<Label> unused = new LinkedHashSet<>();

    /** Those that stand for a point, which can't be a wall. */
    private final Set<Label> points = new HashSet<>();

    private UnusedParts() {}

    static void list(Level level, List<LayerSurvey> surveys, List<UseChooser.Decision> ofObjects, ImportLog log) {
        UnusedParts parts = new UnusedParts();
        surveys.forEach(parts::addTiles);
        for (int place = 0; place < ofObjects.size(); place++) {
            if (ofObjects.get(place).use() == PartUse.NONE) {
                LevelObject object = level.objects().get(place);
                parts.add(object.labels())
                        .filter(label -> object.body().isEmpty())
                        .ifPresent(parts.points::add);
            }
        }
        parts.addWholeLayers(level.objects(), ofObjects);
        Map<PartUse, List<Label>> byHint = new EnumMap<>(PartUse.class);
        parts.unused.forEach(label -> byHint.computeIfAbsent(parts.hint(label), none -> new ArrayList<>())
                .add(label));
        byHint.forEach((hint, labels) -> log.note(
                RemarkKind.UNUSED,
                "not used: "
                        + ImportLog.shortList(
                                labels.stream().map(Label::toString).distinct().toList()),
                remedy(hint, labels.stream().map(Label::pick).distinct().toList(), log)));
    }

    /** One pick takes all of a layer of objects, so a layer of which nothing was used is named too. */
    private void addWholeLayers(List<LevelObject> objects, List<UseChooser.Decision> decisions) {
        Map<Label, Boolean> isUsed = new LinkedHashMap<>();
        for (int place = 0; place < objects.size(); place++) {
            LevelObject object = objects.get(place);
            boolean used = decisions.get(place).use() != PartUse.NONE;
            object.labels().stream()
                    .filter(label -> label.kind().endsWith(" layer"))
                    .findFirst()
                    .ifPresent(layer -> {
                        if (!isUsed.containsKey(layer) && object.body().isEmpty()) {
                            points.add(layer);
                        }
                        isUsed.merge(layer, used, Boolean::logicalOr);
                    });
        }
        isUsed.keySet().stream()
                .filter(layer -> !isUsed.getOrDefault(layer, true))
                .forEach(unused::add);
    }

    private PartUse hint(Label label) {
        PartUse named = UsualNames.isSupply(label.pick()) && points.contains(label)
                ? PartUse.SUPPLY
                : label.guess().isDenial() ? PartUse.NONE : UsualNames.hint(label.pick());
        return points.contains(label) && !named.isMarker() && named != PartUse.BARRIER ? PartUse.SPAWN : named;
    }

    private void addTiles(LayerSurvey survey) {
        List<LayerSurvey.Entry> idle = survey.entries().stream()
                .filter(entry -> entry.decision.use() == PartUse.NONE)
                .toList();
        if (!idle.isEmpty() && idle.size() == survey.entries().size()) {
            add(survey.layer.labels());
            // That a tile is named or shaped may be why a user would want it.
            idle.forEach(entry -> entry.type.labels().stream()
                    .filter(label -> label.isName() && !label.name().isBlank())
                    .limit(1)
                    .forEach(unused::add));
        } else {
            idle.forEach(entry -> add(entry.type.labels()));
        }
    }

    /** Adds the nearest name of a thing, or else its number. */
    private Optional<Label> add(List<Label> labels) {
        List<Label> shown = labels.stream()
                .filter(label -> !label.name().isBlank() && label.value().isEmpty())
                .toList();
        Optional<Label> nearest = shown.stream()
                .filter(Label::isName)
                .findFirst()
                .or(() -> shown.stream().findFirst());
        nearest.ifPresent(unused::add);
        return nearest;
    }

    private static Remedy remedy(PartUse hint, List<String> picks, ImportLog log) {
        String which = picks.size() == 1 ? "if it is " : "for those that are ";
        // Of several that suggest nothing, few will be walls, so the remedy shows only the form.
        List<String> named =
                picks.subList(0, Math.min(picks.size(), hint == PartUse.NONE || hint == PartUse.SPAWN ? 1 : MAX_PICKS));
        return switch (hint) {
            case NONE ->
                log.adding(
                        PartUse.WALL, picks.size() == 1 ? "if it is wall" : "or the like for any that is wall", named);
            case SPAWN ->
                log.adding(
                        PartUse.ENTRANCE,
                        (picks.size() == 1 ? which : "or the like for any that is ") + "where enemies come in",
                        named);
            case BARRIER -> log.adding(hint, picks.size() == 1 ? "if it is a barrier" : which + "barriers", named);
            case SUPPLY -> log.adding(hint, which + "where defenders fill up", named);
            case FLOOR -> log.adding(hint, "if all else is wall", named);
            case ENTRANCE -> log.adding(hint, which + "where enemies come in", named);
            case DEFENDER -> log.adding(hint, which + "where defenders start", named);
            default -> log.adding(hint, which + hint.name().toLowerCase(Locale.ROOT), named);
        };
    }
}
