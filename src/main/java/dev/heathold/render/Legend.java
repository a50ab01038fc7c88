package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Tile;
import dev.heathold.render.Pen.Align;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The colour bar, and the key to tiles and markers. */
public final class Legend {
    public static final int BAR_HEIGHT = 42;
    static final int KEY_ROW_HEIGHT = 24;

    /** The side of the cell that a key's samples are drawn on. */
    public static final int SWATCH = 16;

    private static final int MAX_NAMED_ENTRANCES = 6;
    private static final int MAX_NOTES = 20;

    static final Cell ORIGIN = new Cell(0, 0);

    /** One thing in the key, with how to draw it at cell (0, 0). */
    public record Entry(String label, Consumer<Markers> sample) {}

    private Legend() {}

    /** Draws a colour bar with its unit above and its figures below. */
    public static void bar(Pen pen, ColourScale scale, double x, double y, double width, int ink) {
        pen.text(scale.unit(), x, y + 6, 11, false, Align.LEFT, ink);
        for (int pixel = 0; pixel < width; pixel++) {
            pen.fillRect(x + pixel, y + 15, 1, 10, scale.colourAlong(pixel / width));
        }
        double widest = scale.ticks().stream()
                .mapToInt(tick -> pen.widthOf(tick.label(), 11, false))
                .max()
                .orElse(0);
        // Where the figures would run together, only the ends and the middle have theirs.
        boolean isTight = 1.6 * widest * (scale.ticks().size() - 1) > width;
        for (ColourScale.Tick tick : scale.ticks()) {
            Align align = tick.along() == 0 ? Align.LEFT : tick.along() == 1 ? Align.RIGHT : Align.CENTRE;
            pen.fillRect(Math.floor(x + tick.along() * (width - 1)), y + 25, 1, 3, ink);
            if (!isTight || scale.ticks().size() != 5 || scale.ticks().indexOf(tick) % 2 == 0) {
                pen.text(tick.label(), x + tick.along() * width, y + 35, 11, false, align, ink);
            }
        }
    }

    /** Returns the key to what nearly every map has. */
    public static List<Entry> basics(boolean hasPositions, boolean hasDefenders) {
        List<Entry> entries = new ArrayList<>(List.of(entrance("entrance", "A", Markers.Opening.OPEN)));
        if (hasPositions) {
            entries.add(new Entry("best positions", markers -> markers.positions(List.of(ORIGIN))));
        }
        if (hasDefenders) {
            entries.add(new Entry("defender", markers -> markers.defender(ORIGIN, "", false)));
        }
        return entries;
    }

    /** Returns the key to what some panels show, and to nothing that they don't. */
    static List<Entry> keyFor(List<Panel> panels) {
        List<Entry> entries = new ArrayList<>();
        entries.add(swatch("wall", Tile.WALL, Colours.WALL));
        if (panels.stream().anyMatch(panel -> panel.has(Tile.COVER))) {
            entries.add(swatch("cover", Tile.COVER, Colours.COVER));
        }
        if (panels.stream().anyMatch(panel -> panel.has(Tile.ROUGH))) {
            entries.add(swatch(
                    "rough ground", Tile.ROUGH, panels.get(0).scale().palette().at(0.4)));
        }
        if (panels.stream().anyMatch(panel -> panel.shows(Colours.NO_HEAT))) {
            entries.add(swatch(
                    panels.stream().anyMatch(panel -> panel.scale().unit().startsWith("heat")) ? "no heat" : "none",
                    Tile.FLOOR,
                    Colours.NO_HEAT));
        }
        if (panels.stream().anyMatch(panel -> panel.shows(Colours.NO_VALUE))) {
            entries.add(swatch("no value", Tile.FLOOR, Colours.NO_VALUE));
        }
        entries.addAll(entrances(panels));
        panels.stream()
                .filter(panel -> !panel.positions().isEmpty())
                .findFirst()
                .ifPresent(panel ->
                        entries.add(new Entry(panel.positionsAre(), markers -> markers.positions(List.of(ORIGIN)))));
        if (panels.stream().anyMatch(panel -> !panel.scenario().defenders().isEmpty())) {
            entries.add(new Entry("defender", markers -> markers.defender(ORIGIN, "", false)));
        }
        entries.addAll(RuleKey.ofRooms(panels.stream().map(Panel::scenario).toList()));
        panels.stream()
                .flatMap(panel -> panel.scenario().labels().stream())
                .filter(label -> !label.note().isBlank())
                .map(label -> label.name() + ": " + label.note())
                .distinct()
                .limit(MAX_NOTES)
                .forEach(note -> entries.add(tag(note, "*")));
        return entries;
    }

    private static List<Entry> entrances(List<Panel> panels) {
        Scenario first = panels.get(0).scenario();
        boolean named = first.entrances().size() <= MAX_NAMED_ENTRANCES
                && first.entrances().stream()
                        .noneMatch(entrance -> entrance.name().isBlank())
                && panels.stream()
                        .allMatch(panel -> panel.scenario().entrances().equals(first.entrances()));
        if (!named) {
            return List.of(
                    entrance("entrance", first.entrances().isEmpty() ? "A" : first.letterOf(0), Markers.Opening.OPEN));
        }
        return IntStream.range(0, first.entrances().size())
                .mapToObj(number -> entrance(
                        first.entrances().get(number).name(),
                        first.letterOf(number),
                        Markers.Opening.of(first, number, 1)))
                .toList();
    }

    static Entry tag(String label, String text) {
        return new Entry(
                label,
                markers ->
                        markers.tag(markers.at().centreX(ORIGIN), markers.at().centreY(ORIGIN), text));
    }

    static Entry entrance(String label, String letter, Markers.Opening opening) {
        return new Entry(label, markers -> markers.entrance(List.of(ORIGIN), letter, opening));
    }

    private static Entry swatch(String label, Tile tile, int colour) {
        return new Entry(label, markers -> {
            markers.fillCell(ORIGIN, colour);
            markers.texture(tile, 0, 0);
        });
    }

    static int heightOf(List<Entry> key, int width) {
        return key(new ImagePen(1, 1), key, 0, 0, width);
    }

    /** Draws a key in as many rows as it needs, and returns its height. */
    static int key(ImagePen pen, List<Entry> entries, int left, int top, int width) {
        int x = 0;
        int y = 0;
        for (Entry entry : entries) {
            String label = pen.shortened(entry.label(), 12, false, width - SWATCH - 8);
            int needed = SWATCH + 8 + pen.widthOf(label, 12, false);
            if (x > 0 && x + needed > width) {
                x = 0;
                y += KEY_ROW_HEIGHT;
            }
            entry.sample().accept(new Markers(pen, new Placement(left + x, top + y, SWATCH)));
            pen.text(label, left + x + SWATCH + 8, top + y + SWATCH / 2.0, 12, false, Align.LEFT, Colours.INK);
            x += needed + 18;
        }
        return y + KEY_ROW_HEIGHT;
    }
}
