package dev.heathold.report;

import dev.heathold.files.io.Content;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.render.BarrierLook;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Colours;
import dev.heathold.render.Panel;
import dev.heathold.render.Raster;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Openings;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Supply;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Draws a layer in a terminal's colours, two characters a cell so that cells are square. */
public final class TerminalMap {
    private static final String RESET = "\033[0m";

    /** Two characters that stand for something on the map. An open entrance's meaning is empty: the legend has it. */
    private record Mark(String text, int colour, String meaning) {}

    private TerminalMap() {}

    public static Content of(Panel panel, int columns) {
        Grid grid = panel.field().grid();
        int every = Math.max(1, (2 * grid.width() + columns - 1) / Math.max(2, columns));
        String sampling = every == 1 ? "" : " (one cell in " + every + " each way; -o map.png shows all)";
        return TextWriter.lines(
                        List.of(Words.title(panel.scenario(), panel.heading()) + ", " + panel.caption() + sampling))
                .then(Content.ofText(out -> {
                    Map<Cell, Mark> marks = marksOf(panel.scenario(), every);
                    drawRows(panel, every, marks, out);
                    drawLegend(panel.scale(), out);
                    drawKey(marks.values(), out);
                }));
    }

    /** Where cells are sampled, an entrance wins over a vital defender, and that over a barrier. */
    private static Map<Cell, Mark> marksOf(Scenario room, int every) {
        Map<Cell, Mark> marks = new LinkedHashMap<>();
        BiConsumer<List<Cell>, Mark> put =
                (cells, mark) -> cells.forEach(cell -> marks.put(new Cell(cell.x() / every, cell.y() / every), mark));
        put.accept(room.start(), new Mark("()", Colours.START, "start"));
        room.supplies()
                .forEach(supply -> put.accept(
                        List.of(supply.at()),
                        supply.get(Supply.GIVES) == Supply.Goods.AMMO
                                ? new Mark("!!", Colours.VITAL, "ammo supply")
                                : new Mark("+!", Colours.WHITE, "health supply")));
        room.barriers().stream()
                .filter(barrier -> room.openings().waveOf(barrier) > 1)
                .forEach(barrier -> put.accept(barrier.cells(), markOf(barrier)));
        room.defenders().stream()
                .filter(defender -> room.settingsOf(defender).get(Settings.DEFENDER_VITAL))
                .forEach(defender ->
                        put.accept(List.of(defender.at()), new Mark("**", Colours.VITAL, "vital defender")));
        for (int i = 0; i < room.entrances().size(); i++) {
            Entrance entrance = room.entrances().get(i);
            put.accept(entrance.cells(), markOf(room, i));
        }
        return marks;
    }

    private static Mark markOf(Barrier barrier) {
        BarrierLook look = BarrierLook.of(barrier);
        String stuff = look.seeThrough() ? (look.breakable() ? "-" : "+") : (look.breakable() ? "=" : "#");
        String use = look.door() ? (look.gate() ? "0" : "o") : (look.gate() ? "|" : stuff);
        return new Mark(stuff + use, look.colour(), look.label());
    }

    private static Mark markOf(Scenario room, int entrance) {
        String letter = room.letterOf(entrance);
        int opens = room.openings().waveOf(room.entrances().get(entrance));
        if (opens == Openings.NEVER || room.playersGround().isSealed(entrance)) {
            return new Mark(letter.charAt(0) + "x", Colours.SHUT, opens == Openings.NEVER ? "shut" : "sealed");
        }
        return opens > 1
                ? new Mark(letter.charAt(0) + ">", Colours.ENTRANCE, "from wave " + opens)
                : new Mark((letter + " ").substring(0, 2), Colours.ENTRANCE, "");
    }

    private static void drawKey(Collection<Mark> marks, Writer out) throws IOException {
        String key = marks.stream()
                .filter(mark -> !mark.meaning.isEmpty())
                .distinct()
                .map(mark -> painted(mark.text, mark.colour) + RESET + " " + mark.meaning)
                .collect(Collectors.joining("  "));
        out.write(key.isEmpty() ? "" : key + "\n");
    }

    private static void drawRows(Panel panel, int every, Map<Cell, Mark> marks, Writer out) throws IOException {
        Grid grid = panel.field().grid();
        for (int y = 0; y < grid.height(); y += every) {
            for (int x = 0; x < grid.width(); x += every) {
                Mark mark = marks.get(new Cell(x / every, y / every));
                out.write(mark != null ? painted(mark.text, mark.colour) : paintedGround(panel, x, y));
            }
            out.write(RESET + "\n");
        }
    }

    private static String paintedGround(Panel panel, int x, int y) {
        Tile tile = panel.field().grid().tile(x, y);
        String text = switch (tile) {
            case ROUGH -> "~~";
            case COVER -> "[]";
            case FLOOR -> panel.scenario().playersGround().contains(x, y) ? "  " : "//";
            case WALL -> "  ";
        };
        return painted(text, Raster.colourOf(tile, panel.field().get(x, y), panel.scale()));
    }

    private static void drawLegend(ColourScale scale, Writer out) throws IOException {
        for (ColourScale.Tick tick : scale.ticks()) {
            out.write(painted(" " + tick.label() + " ", scale.colourAlong(tick.along())));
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
