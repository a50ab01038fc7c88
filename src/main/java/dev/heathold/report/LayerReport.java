package dev.heathold.report;

import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.SiegeLayer;
import dev.heathold.analysis.SiegeMaps;
import dev.heathold.analysis.Summary;
import dev.heathold.analysis.Timeouts;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.render.Panel;
import dev.heathold.render.Picture;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One layer of a room.
 *
 * @param positions the cells that a picture numbers; asked for only then
 * @param simulated how it was measured, if by sieges
 */
public record LayerReport(
        Scenario scenario,
        Layer layer,
        Field field,
        Supplier<List<Cell>> positions,
        boolean logHeat,
        Optional<Simulated> simulated)
        implements Report {
    /** The sieges behind a layer. */
    public record Simulated(Sampling sampling, Timeouts timeouts) {}

    public static final List<Format> FORMATS = List.of(Format.CSV, Format.JSON, Format.PNG);

    public LayerReport(Scenario scenario, Layer layer, Field field, Supplier<List<Cell>> positions, boolean logHeat) {
        this(scenario, layer, field, positions, logHeat, Optional.empty());
    }

    /** Returns a layer of some sieges. Its picture shows their team, and no ranking. */
    public static LayerReport of(SiegeLayer layer, SiegeMaps maps, Sampling sampling) {
        return new LayerReport(
                maps.manned(),
                layer.layer(),
                layer.in(maps),
                List::of,
                false,
                Optional.of(new Simulated(sampling, maps.timeouts())));
    }

    @Override
    public Content as(Format format) {
        return switch (format) {
            case CSV -> csv();
            case JSON -> JsonPrinter.document(json());
            case PNG ->
                Results.png(() -> Picture.of(
                        Results.title(scenario, layer.key()), layer.meaning(), List.of(panel(positions.get()))));
            default -> throw Results.unsupported(format);
        };
    }

    /** Returns the layer as a coloured map, for a terminal of this many columns. */
    public Content forTerminal(int columns) {
        return TerminalMap.of(panel(List.of()), columns);
    }

    private Panel panel(List<Cell> numbered) {
        return Panel.alone(layer.key(), scenario, field, layer.unitIn(scenario), logHeat, numbered);
    }

    private Content csv() {
        Grid grid = field.grid();
        return Content.ofText(out -> {
            for (int y = 0; y < grid.height(); y++) {
                for (int x = 0; x < grid.width(); x++) {
                    out.write(Table.exact(field.get(x, y)));
                    out.write(x + 1 < grid.width() ? ',' : '\n');
                }
            }
        });
    }

    private Json json() {
        Grid grid = field.grid();
        Summary summary = Summary.of(field);
        return Json.object()
                .with("layer", layer.key())
                .with("width", grid.width())
                .with("height", grid.height())
                .with("cells", summary.cells())
                .with("total", summary.total())
                .with("max", summary.max())
                .with("values", Json.array(grid.height(), y -> Json.array(grid.width(), x -> Json.of(field.get(x, y)))))
                .withAll(simulated
                        .map(used -> Json.object()
                                .with("unit", unitWord())
                                .with("seed", Json.ofWhole(used.sampling.seed()))
                                .with("runs", used.sampling.runs())
                                .with(
                                        "sample",
                                        used.sampling.cells() == Sampling.ALL_CELLS
                                                ? Double.NaN
                                                : used.sampling.cells())
                                .with("timeouts", Json.ofWhole(used.timeouts.count())))
                        .orElseGet(Json::object))
                .withAll(Results.origin(scenario));
    }

    private String unitWord() {
        return switch (layer.unitIn(scenario)) {
            case TICKS, WAITING -> "ticks";
            case CROSSINGS, KILLS -> "zombies";
            case HEALTH -> "health";
            default -> "waves";
        };
    }
}
