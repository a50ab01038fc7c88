package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Scenario;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the words that go with things on a map. Each takes the free place beside its thing that hides least floor. */
public final class Tags {
    private static final double SIZE = 11;
    private static final double HEIGHT = 15;
    private static final int MAX_LENGTH = 28;
    private static final double MIN_NAMED_CELL = 12;
    private static final int MAX_TAGS = 300;
    private static final int MAX_ALIKE = 3;

    private final Pen pen;
    private final Placement at;
    private final Grid grid;
    private final Rectangle2D.Double within;
    private final List<Rectangle2D.Double> taken = new ArrayList<>();

    /** Tags stay on the map, as they must in a picture with other things round it. */
    public Tags(Markers markers, Grid grid) {
        this(markers, grid, aroundMap(markers.at(), grid));
    }

    /** Tags may go anywhere on a surface of this size. */
    public Tags(Markers markers, Grid grid, double width, double height) {
        this(markers, grid, new Rectangle2D.Double(0, 0, width, height));
    }

    private Tags(Markers markers, Grid grid, Rectangle2D.Double within) {
        pen = markers.pen();
        at = markers.at();
        this.grid = grid;
        this.within = within;
    }

    private static Rectangle2D.Double aroundMap(Placement at, Grid grid) {
        return new Rectangle2D.Double(at.left(), at.top() - 4, grid.width() * at.size(), grid.height() * at.size() + 8);
    }

    /** Keeps tags off some cells, such as those with a marker. */
    public Tags avoiding(List<Cell> cells) {
        cells.stream()
                .filter(this::isInView)
                .limit(MAX_TAGS)
                .forEach(cell -> taken.add(boxOf(Rect.spanning(cell, cell))));
        return this;
    }

    /** Many things of one name, but for their numbers, would hide the map. Returns whether to write a name: of such, only the first. */
    private static Predicate<String> telling(Stream<String> names) {
        Function<String, String> stem = name -> name.replaceFirst("[\\s\\d_.#-]+$", "");
        Map<String, Long> counts = names.collect(Collectors.groupingBy(stem, Collectors.counting()));
        Set<String> written = new HashSet<>();
        return name -> counts.getOrDefault(stem.apply(name), 0L) <= MAX_ALIKE || written.add(stem.apply(name));
    }

    /** Names the entrances, where there is room. */
    public void entrances(Scenario room) {
        Predicate<String> isTelling = telling(room.entrances().stream().map(Entrance::name));
        for (Entrance entrance : room.entrances()) {
            if (isTelling.test(entrance.name())
                    && at.size() >= MIN_NAMED_CELL
                    && isInView(entrance.cells().get(0))) {
                Rect cells = Rect.spanning(Collections.min(entrance.cells()), Collections.max(entrance.cells()));
                write(entrance.name(), cells, Colours.ENTRANCE, false);
            }
        }
    }

    /** Pins each label to its cell. A label with a note has an asterisk. */
    public void labels(Scenario room) {
        Predicate<String> isTelling = telling(room.labels().stream().map(MapLabel::name));
        room.labels().stream()
                .filter(label -> isInView(label.at()))
                .limit(MAX_TAGS)
                .forEach(label -> {
                    double x = at.centreX(label.at());
                    double y = at.centreY(label.at());
                    pen.fillPolygon(Colours.INK, x, y + 4, x - 6, y - 6, x + 6, y - 6);
                    pen.fillPolygon(Colours.LABEL, x, y + 1.5, x - 3.5, y - 4.5, x + 3.5, y - 4.5);
                    String name = shortened(label.name(), MAX_LENGTH - 2)
                            + (label.note().isBlank() ? "" : " *");
                    write(
                            isTelling.test(label.name()) || !label.note().isBlank() ? name : "",
                            Rect.spanning(label.at(), label.at()),
                            Colours.LABEL,
                            true);
                });
    }

    /**
     * Writes beside some cells.
     *
     * @param always whether to cover something if nowhere is free
     */
    public void write(String words, Rect beside, int colour, boolean always) {
        if (words.isBlank()) {
            return;
        }
        String text = shortened(words, always ? 2 * MAX_LENGTH : MAX_LENGTH);
        double width = pen.widthOf(text, SIZE, false) + 8;
        Rectangle2D.Double thing = boxOf(beside);
        double middle = thing.y + (thing.height - HEIGHT) / 2;
        double centre = Math.max(within.x, Math.min(thing.x + (thing.width - width) / 2, within.getMaxX() - width));
        Rectangle2D.Double right = new Rectangle2D.Double(thing.getMaxX() + 2, middle, width, HEIGHT);
        List<Rectangle2D.Double> places = List.of(
                right,
                new Rectangle2D.Double(thing.x - width - 2, middle, width, HEIGHT),
                new Rectangle2D.Double(centre, thing.y - HEIGHT - 2, width, HEIGHT),
                new Rectangle2D.Double(centre, thing.getMaxY() + 2, width, HEIGHT));
        List<Rectangle2D.Double> inside = places.stream()
                .filter(within::contains)
                .sorted(Comparator.comparingLong(this::floorUnder))
                .toList();
        inside.stream()
                .filter(place -> taken.stream().noneMatch(place::intersects))
                .findFirst()
                .or(() -> always
                        ? Stream.concat(inside.stream(), Stream.of(right)).findFirst()
                        : Optional.empty())
                .ifPresent(place -> {
                    taken.add(place);
                    double left = Math.rint(place.x);
                    double top = Math.rint(place.y);
                    pen.fillRect(left, top, width, HEIGHT, Colours.withOpacity(Colours.INK, 0.78));
                    pen.text(text, left + 4, top + HEIGHT / 2, SIZE, false, Pen.Align.LEFT, colour);
                });
    }

    private static String shortened(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }

    private boolean isInView(Cell cell) {
        return within.intersects(boxOf(Rect.spanning(cell, cell)));
    }

    private long floorUnder(Rectangle2D.Double place) {
        return IntStream.range(0, (int) place.width / 4)
                .mapToObj(step -> at.cellAt(place.x + 4 * step, place.y + HEIGHT / 2))
                .filter(cell -> grid.tile(cell).isWalkable())
                .count();
    }

    private Rectangle2D.Double boxOf(Rect cells) {
        return new Rectangle2D.Double(
                at.x(cells.x()), at.y(cells.y()), cells.width() * at.size(), cells.height() * at.size());
    }
}
