package dev.heathold.files.importers.level;

import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.UseChooser;
import dev.heathold.files.importers.UsualNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An object, or one of a layer's different tiles, as a hint speaks of it.
 *
 * @param handle the label by which to pick it along with its like, if it has any
 * @param labels its own, then those around it
 */
record LevelPart(Optional<Label> handle, List<Label> labels, UseChooser.Decision decision, Form form) {
    enum Form {
        /** A layer of tiles of which none was used. */
        LAYER,
        TILE,
        AREA,
        LINE,
        POINT
    }

    boolean isUsed() {
        return decision.use() != PartUse.NONE;
    }

    boolean isTiles() {
        return form == Form.LAYER || form == Form.TILE;
    }

    Stream<String> names() {
        return labels.stream()
                .filter(label -> label.isName() && !label.equals(Label.SHAPED))
                .map(Label::name);
    }

    static List<LevelPart> all(Level level, List<LayerSurvey> surveys, List<UseChooser.Decision> ofObjects) {
        List<LevelPart> parts = new ArrayList<>();
        surveys.forEach(survey -> addTiles(survey, parts));
        Handles handles = new Handles(level.objects(), ofObjects, surveys);
        for (int i = 0; i < ofObjects.size(); i++) {
            LevelObject object = level.objects().get(i);
            parts.add(new LevelPart(
                    handles.of(object)
                            .or(() -> nearest(object.labels()))
                            .filter(label -> !object.labels().contains(Label.PICTURE)
                                    || UsualNames.suggestsEnemies(label.name())),
                    object.labels(),
                    ofObjects.get(i),
                    object.isPoint() ? Form.POINT : object.isLine() ? Form.LINE : Form.AREA));
        }
        return parts;
    }

    private static void addTiles(LayerSurvey survey, List<LevelPart> parts) {
        boolean isIdle = survey.entries().stream().allMatch(entry -> entry.decision.use() == PartUse.NONE);
        // Beside tiles that have collision shapes, a nameless one that has none is plainly floor.
        boolean needsName = isIdle
                || survey.entries().stream()
                        .anyMatch(entry -> !entry.type.shapes().isEmpty());
        if (isIdle && !survey.entries().isEmpty()) {
            parts.add(new LevelPart(
                    nearest(survey.layer.labels()), survey.layer.labels(), UseChooser.Decision.NONE, Form.LAYER));
        }
        for (LayerSurvey.Entry entry : survey.entries()) {
            Optional<Label> own = nearest(entry.type.labels());
            parts.add(new LevelPart(
                    own.filter(label -> label.isName() || !needsName), entry.labels, entry.decision, Form.TILE));
        }
    }

    /** Returns the nearest name of a thing, or else its number. */
    private static Optional<Label> nearest(List<Label> labels) {
        return labels.stream()
                .filter(label -> !label.name().isBlank() && label.value().isEmpty())
                .min(Comparator.comparing(label -> !label.isName()));
    }
}
