package dev.heathold.analysis.layers;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How far one model's heat gets in one room.
 *
 * @param entrances the same for each entrance alone; empty for diffusion, which has one field for all, and where there
 *     is only one entrance or too many to list
 */
public record ModelFigures(Layer model, Reach whole, List<Reach> entrances) {
    private static final int MAX_ENTRANCES_LISTED = 8;

    /**
     * The extent of one danger map.
     *
     * @param farthest the longest walk from a warm cell to its nearest entrance
     */
    public record Reach(int cells, double total, double max, double farthest) {
        static Reach of(Analysis analysis, Layer model, Workers workers) {
            Field danger = model.in(analysis, workers);
            Field distance = analysis.distance(workers);
            double farthest = 0;
            for (int index = 0; index < FlatGrid.of(danger.grid()).indexCount(); index++) {
                if (danger.at(index) > 0) {
                    farthest = Math.max(farthest, distance.at(index));
                }
            }
            Summary summary = Summary.of(danger);
            return new Reach(summary.cells(), summary.total(), summary.max(), farthest);
        }
    }

    public static List<ModelFigures> of(Analysis analysis, List<Layer> models, Workers workers) {
        Scenario scenario = analysis.scenario();
        List<List<Reach>> alone = new ArrayList<>();
        models.forEach(model -> alone.add(new ArrayList<>()));
        int count = scenario.entrances().size();
        for (int entrance = 0; count > 1 && count <= MAX_ENTRANCES_LISTED && entrance < count; entrance++) {
            Analysis single = analysis.then(withOnly(entrance, scenario));
            for (int i = 0; i < models.size(); i++) {
                if (!models.get(i).equals(Layer.of(Model.DIFFUSION))) {
                    alone.get(i).add(Reach.of(single, models.get(i), workers));
                }
            }
        }
        List<ModelFigures> figures = new ArrayList<>();
        for (int i = 0; i < models.size(); i++) {
            figures.add(new ModelFigures(models.get(i), Reach.of(analysis, models.get(i), workers), alone.get(i)));
        }
        return figures;
    }

    /** The others are shut, so that the map and the players' ground stay as they are. */
    public static Scenario withOnly(int entrance, Scenario room) {
        Scenario fixed = room.withStart(room.playersGround().start());
        return fixed.withEntrances(IntStream.range(0, room.entrances().size())
                .mapToObj(other -> other == entrance
                        ? room.entrances().get(other)
                        : room.entrances().get(other).with(Entrance.SHUT.is(true)))
                .toList());
    }
}
