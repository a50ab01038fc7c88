package dev.heathold.report;

import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Summary;
import dev.heathold.files.LevelCopy;
import dev.heathold.grid.Field;
import dev.heathold.render.ColourScale;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Position;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A ranking as a copy of the level that it was made for. */
public final class RankedLevel {
    private RankedLevel() {}

    public static LevelCopy of(RankReport ranking) {
        Scenario room = ranking.scores().scenario();
        Field danger = ranking.scores().danger();
        ColourScale scale = ColourScale.covering(
                Layer.of(room.get(Settings.SCORING_MODEL)).unitIn(room),
                List.of(Summary.of(danger)),
                ranking.logHeat());
        return LevelCopy.of(
                        room,
                        ranking.positions().stream().map(RankedLevel::marker).toList())
                .withHeat(cell -> Double.isNaN(danger.get(cell)) ? 0 : scale.colourOf(danger.get(cell)));
    }

    private static LevelCopy.Marker marker(Position position) {
        Map<String, Double> values = new LinkedHashMap<>();
        values.put("score", position.score());
        values.put("danger", position.danger());
        position.criteria().forEach((criterion, rating) -> values.put(criterion.key(), rating));
        values.values().removeIf(value -> !Double.isFinite(value));
        return new LevelCopy.Marker(position.cell(), values);
    }
}
