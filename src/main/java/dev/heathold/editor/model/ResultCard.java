package dev.heathold.editor.model;

import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an experiment found, as the editor shows it.
 *
 * @param room what it was found of; once the room differs, it is out of date
 * @param headline the one figure that it comes to, if there is one
 * @param lines the main finding first
 * @param table a line of headings and the lines under it, or nothing
 */
public record ResultCard(
        String title,
        Scenario room,
        Optional<Headline> headline,
        List<String> lines,
        List<Line> table,
        List<Exports.Export> exports) {
    public ResultCard(String title, Scenario room, List<String> lines, List<Line> table, List<Exports.Export> exports) {
        this(title, room, Optional.empty(), lines, table, exports);
    }

    /** A figure in large type, with what it is beside it and how it was measured under that. */
    public record Headline(String figure, String meaning, String method) {
        static Headline of(Measure held, Scenario room, String team) {
            Estimate waves = held.waves();
            return new Headline(
                    Figures.fixed(waves.mean(), 1),
                    (held.runs() > 1 ? "± " + Figures.fixed(waves.high() - waves.mean(), 1) + " " : "") + "waves"
                            + (room.get(Settings.WAVE_COUNT) > 0
                                    ? ", " + Figures.percent(held.winRate()) + " won"
                                    : ""),
                    Figures.count(held.runs(), "siege") + " of " + team);
        }
    }
    /** One line of the table, with the cell that it leads to. */
    public record Line(Optional<Cell> cell, List<String> columns) {
        static Line of(@Nullable Cell cell, String... columns) {
            return new Line(Optional.ofNullable(cell), List.of(columns));
        }
    }
}
