package dev.heathold.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The one chart: {@link Marks} between two axes. It fills any box, on any background.
 *
 * @param names of its lines, if it has several. Each has the colour of its index
 * @param scale what the colours of its boxes mean, if they are values
 */
public record Plot(Axis across, Axis up, List<Mark> marks, List<String> names, Optional<ColourScale> scale) {
    /** Okabe and Ito's colours, which show on light and dark, and stay apart with any common colour blindness. */
    public static final List<Integer> COLOURS =
            List.of(0xFF2E9BDB, 0xFFE69F00, 0xFF009E73, 0xFFCC79A7, 0xFFD55E00, 0xFF8B93A1);

    static final double TEXT_SIZE = 11;
    static final double LINE_HEIGHT = 14;

    /** Not every pen can measure text, and few letters are wider than this. */
    static final double LETTER_WIDTH = 7;

    private static final int MAX_LABEL = 24;

    /** Something drawn in the axes' own units. */
    public interface Mark {
        void draw(Area area);
    }

    /** The middle of where a measured point was drawn, and the size of a frame round it, in pixels. */
    public record Spot(double x, double y, double width, double height) {}

    /** The pixels between the axes, as a mark sees them. */
    public record Area(
            Plot plot, Pen pen, double left, double top, double width, double height, int ink, List<Spot> spots) {
        public double x(double value) {
            return left + plot.across.along(value) * width;
        }

        public double y(double value) {
            return top + (1 - plot.up.along(value)) * height;
        }

        void write(String text, double x, double y, Pen.Align align) {
            pen.text(text, x, y, TEXT_SIZE, false, align, ink);
        }

        /** Writes in bold, and no wider than the area. */
        void title(String text, double x, double y, Pen.Align align) {
            pen.text(cut(text, width), x, y, TEXT_SIZE, true, align, ink);
        }
    }

    public Plot(Axis across, Axis up, List<Mark> marks) {
        this(across, up, marks, List.of(), Optional.empty());
    }

    public static int colourAt(int index) {
        return COLOURS.get(index % COLOURS.size());
    }

    /** Returns the height that it wants, if that is more than some least: enough for a list of bars, within reason. */
    public int height(int least) {
        return up.hasGrid() || scale.isPresent() ? least : 60 + 20 * up.ticks().size();
    }

    /** Draws it, and returns where each of its measured points lies, in their order. */
    public List<Spot> draw(Pen pen, double left, double top, double width, double height, int ink) {
        int longest = up.ticks().stream()
                .mapToInt(tick -> tick.label().length())
                .max()
                .orElse(1);
        double labels = 10 + LETTER_WIDTH * Math.min(Math.min(MAX_LABEL, width / 3 / LETTER_WIDTH), longest);
        double above = 8 + (up.title().isEmpty() ? 0 : 20) + (names.isEmpty() ? 0 : 18);
        double below = 20 + (across.title().isEmpty() ? 0 : 20) + (scale.isEmpty() ? 0 : Legend.BAR_HEIGHT);
        Area area = new Area(
                this,
                pen,
                left + labels,
                top + above,
                width - labels - 12,
                height - above - below,
                ink,
                new ArrayList<>());
        pen.text(cut(up.title(), width), left, top + 8, TEXT_SIZE, true, Pen.Align.LEFT, ink);
        for (int index = 0; index < names.size(); index++) {
            double room = width / names.size();
            pen.fillCircle(left + index * room + 5, area.top - 18, 4, colourAt(index));
            area.write(cut(names.get(index), room - 18), left + index * room + 14, area.top - 18, Pen.Align.LEFT);
        }
        drawUp(area, labels - 10);
        drawAcross(area);
        marks.forEach(mark -> mark.draw(area));
        scale.ifPresent(colours ->
                Legend.bar(pen, colours, area.left, top + height - Legend.BAR_HEIGHT, Math.min(area.width, 360), ink));
        return area.spots;
    }

    private void drawUp(Area area, double room) {
        int every =
                (int) Math.ceil(LINE_HEIGHT * (up.ticks().size() - (up.hasGrid() ? 1 : 0)) / Math.max(1, area.height));
        for (int index = 0; index < up.ticks().size(); index += Math.max(1, every)) {
            Axis.Tick tick = up.ticks().get(index);
            area.write(cut(tick.label(), room), area.left - 6, area.y(tick.at()), Pen.Align.RIGHT);
            if (up.hasGrid()) {
                area.pen.fillRect(area.left, Math.floor(area.y(tick.at())), area.width, 1, gridColour(area, tick));
            }
        }
    }

    /** Writes as many labels as fit. */
    private void drawAcross(Area area) {
        double bottom = area.top + area.height;
        double free = Double.NEGATIVE_INFINITY;
        for (Axis.Tick tick : across.ticks().stream()
                .sorted(Comparator.comparingDouble(Axis.Tick::at))
                .toList()) {
            double x = area.x(tick.at());
            double half = LETTER_WIDTH * tick.label().length() / 2;
            if (x - half >= free) {
                area.write(tick.label(), x, bottom + 12, Pen.Align.CENTRE);
                free = x + half + 4;
            }
            if (across.hasGrid()) {
                area.pen.fillRect(Math.floor(x), area.top, 1, area.height, gridColour(area, tick));
            }
        }
        area.title(across.title(), area.left + area.width / 2, bottom + 30, Pen.Align.CENTRE);
    }

    private static int gridColour(Area area, Axis.Tick tick) {
        return Colours.withOpacity(area.ink, tick.at() == 0 ? 0.6 : 0.15);
    }

    /** Keeps the end, which tells keys and paths apart. */
    private static String cut(String text, double width) {
        int extra = text.codePointCount(0, text.length()) - (int) Math.max(2, width / LETTER_WIDTH);
        return extra <= 0 ? text : "…" + text.substring(text.offsetByCodePoints(0, extra + 1));
    }
}
