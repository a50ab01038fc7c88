package dev.heathold.files.importers.level;

import dev.heathold.files.RemarkKind;
import dev.heathold.files.Remedy;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.UsualNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Lists the parts of a level that nothing was made of, with the options that would use them. */
final class UnusedParts {
    /** A note and its remedy name no more than this many. */
    private static final int MAX_PICKS = 6;

    /** Tile numbers say little, and a level has hundreds. */
    private static final int MAX_NUMBERS = 3;

    /** The hints from the likeliest to matter. */
    private static final List<PartUse> ORDER = List.of(
            PartUse.ENTRANCE,
            PartUse.DEFENDER,
            PartUse.BARRIER,
            PartUse.SPAWN,
            PartUse.SUPPLY,
            PartUse.COVER,
            PartUse.ROUGH,
            PartUse.FLOOR,
            PartUse.NONE);

    private UnusedParts() {}

    static void list(List<LevelPart> parts, ImportLog log) {
        Map<Label, LevelPart.Form> unused = new LinkedHashMap<>();
        parts.stream()
                .filter(part -> !part.isUsed())
                .forEach(part -> part.handle().ifPresent(label -> unused.putIfAbsent(label, part.form())));
        addWholeLayers(parts, unused);
        Map<PartUse, List<Label>> byHint = new TreeMap<>(Comparator.comparingInt(ORDER::indexOf));
        unused.forEach((label, form) -> byHint.computeIfAbsent(hint(label, form), none -> new ArrayList<>())
                .add(label));
        byHint.forEach((hint, found) -> {
            // A node and its scene often share a name, and one pick takes both.
            Set<String> picks = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            List<Label> labels = found.stream()
                    .filter(label -> picks.add(label.pick()))
                    .sorted(Comparator.comparing(label -> !label.isName()))
                    .toList();
            long names = labels.stream().filter(Label::isName).count();
            log.note(
                    RemarkKind.UNUSED,
                    "not used: "
                            + ImportLog.shortList(
                                    labels.stream().map(Label::toString).toList(),
                                    (int) Math.min(MAX_PICKS, names + MAX_NUMBERS)),
                    remedy(hint, labels.stream().map(Label::pick).toList(), log));
        });
    }

    /** One pick takes all of a layer of objects, so a layer of which nothing was used is named too. */
    private static void addWholeLayers(List<LevelPart> parts, Map<Label, LevelPart.Form> unused) {
        Map<Label, List<LevelPart>> layers = new LinkedHashMap<>();
        parts.stream()
                .filter(part -> !part.isTiles())
                .forEach(part -> part.labels().stream()
                        .filter(label -> label.kind().endsWith(" layer"))
                        .findFirst()
                        .ifPresent(layer -> layers.computeIfAbsent(layer, none -> new ArrayList<>())
                                .add(part)));
        layers.forEach((layer, objects) -> {
            if (objects.stream().noneMatch(LevelPart::isUsed)) {
                unused.putIfAbsent(layer, objects.get(0).form());
            }
        });
    }

    private static PartUse hint(Label label, LevelPart.Form form) {
        boolean isPoint = form == LevelPart.Form.POINT;
        if (UsualNames.isSupply(label.pick()) && (isPoint || UsualNames.isPickup(label.pick()))) {
            return PartUse.SUPPLY;
        } else if (form == LevelPart.Form.LINE && UsualNames.suggestsEnemies(label.pick())) {
            return PartUse.ENTRANCE;
        }
        PartUse named = label.guess().isDenial() ? PartUse.NONE : UsualNames.hint(label.pick());
        return isPoint && !UsualNames.isPickup(label.pick()) && !named.isMarker() && named != PartUse.BARRIER
                ? PartUse.SPAWN
                : named;
    }

    private static Remedy remedy(PartUse hint, List<String> picks, ImportLog log) {
        boolean isOne = picks.size() == 1;
        // Of several that suggest nothing, few will be walls, so the remedy shows only the form.
        boolean isVague = hint == PartUse.NONE || hint == PartUse.SPAWN;
        String several = isVague ? "or the like for any that is " : "for those that are ";
        String which = isOne ? "if it is " : several;
        String purpose = switch (hint) {
            case NONE -> which + "wall";
            case BARRIER -> which + (isOne ? "a barrier" : "barriers");
            case SUPPLY -> which + "where defenders fill up";
            case FLOOR -> "if all else is wall";
            case ENTRANCE, SPAWN -> which + "where enemies come in";
            case DEFENDER -> which + "where defenders start";
            default -> which + hint.name().toLowerCase(Locale.ROOT);
        };
        List<String> named = picks.stream().limit(isVague ? 1 : MAX_PICKS).toList();
        return log.adding(hint == PartUse.NONE ? PartUse.WALL : hint.settled(), purpose, named);
    }
}
