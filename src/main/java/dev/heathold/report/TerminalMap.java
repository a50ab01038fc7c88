package dev.heathold.report;

import dev.heathold.format.Content;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Colours;
import dev.heathold.render.Panel;
import dev.heathold.render.Raster;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;

/** Draws a layer in a terminal's colours, two characters a cell so that cells are square. */
final class TerminalMap {
    private static final String RESET = "\033[0m";

    private TerminalMap() {}

    static Content of(Panel panel, int columns) {
        Grid grid = panel.field().grid();
        int every = Math.max(1, (2 * grid.width() + columns - 1) / Math.max(2, columns));
        String sampling = every == 1 ? "" : " (one cell in " + every + " each way; -o map.png shows all)";
        return Results.lines(Results.title(panel.scenario(), panel.heading()) + ", " + panel.caption() + sampling)
                .then(Content.ofText(out -> {
                    drawRows(panel, every, out);
                    drawLegend(panel.scale(), out);
                }));
    }

    private static void drawRows(Panel panel, int every, Writer out) throws IOException {
        Grid grid = panel.field().grid();
        Map<Cell, String> letters = new HashMap<>();
        for (int entrance = 0; entrance < panel.scenario().entrances().size(); entrance++) {
            for (Cell cell : panel.scenario().entrances().get(entrance).cells()) {
                letters.put(new Cell(cell.x() / every, cell.y() / every), Scenario.entranceLetter(entrance));
            }
        }
        for (int y = 0; y < grid.height(); y += every) {
            for (int x = 0; x < grid.width(); x += every) {
                String letter = letters.get(new Cell(x / every, y / every));
                Tile tile = grid.tile(x, y);
                String mark = tile == Tile.ROUGH ? "~~" : tile == Tile.COVER ? "[]" : "  ";
                out.write(
                        letter != null
                                ? painted((letter + " ").substring(0, 2), Colours.ENTRANCE)
                                : painted(
                                        mark,
                                        Raster.colourOf(tile, panel.field().get(x, y), panel.scale())));
            }
            out.write(RESET + "\n");
        }
    }

    private static void drawLegend(ColourScale scale, Writer out) throws IOException {
        for (ColourScale.Tick tick : scale.ticks()) {
            out.write(painted(" " + tick.label() + " ", scale.palette().at(tick.along())));
        }
        out.write(RESET + " " + scale.unit() + "  " + painted("A ", Colours.ENTRANCE) + RESET + " entrance\n");
    }

    private static String painted(String text, int background) {
        return "\033[48;2;" + channels(background) + ";38;2;" + channels(Colours.inkOn(background)) + "m" + text;
    }

    private static String channels(int colour) {
        return ((colour >> 16) & 0xFF) + ";" + ((colour >> 8) & 0xFF) + ";" + (colour & 0xFF);
    }
}
