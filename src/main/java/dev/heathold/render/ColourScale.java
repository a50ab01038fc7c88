package dev.heathold.render;

import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Turns values into colours. Maps that are to be compared share one. */
public record ColourScale(Palette palette, double low, double high, boolean log, String unit) {

    /** A labelled place on the legend, from 0 to 1 along it. */
    public record Tick(double along, String label) {}

    /**
     * Returns a log scale that fits a scent. That spans anything from a factor of 3 to many powers of ten, so the scale
     * covers the bulk of the cells as they are now, and leaves out the coldest and the few at the target's feet.
     */
    public static ColourScale ofScent(Field scent) {
        Grid grid = scent.grid();
        int stride = 1 + Math.max(grid.width(), grid.height()) / 100;
        double[] values = IntStream.iterate(0, y -> y < grid.height(), y -> y + stride)
                .boxed()
                .flatMapToDouble(y -> IntStream.iterate(0, x -> x < grid.width(), x -> x + stride)
                        .mapToDouble(x -> scent.get(x, y)))
                .filter(value -> value > 0)
                .sorted()
                .toArray();
        double high = values.length == 0 ? 1 : values[(int) (values.length * 0.97)];
        double low = values.length == 0 ? 0.01 : values[(int) (values.length * 0.15)];
        return new ColourScale(
                Palette.HEAT, Math.max(Double.MIN_NORMAL, Math.min(low, high / 1.5)), high, true, "scent, log scale");
    }

    /** Returns a scale for one field minus another, with zero in the middle. */
    public static ColourScale difference(Summary field) {
        double most = Math.max(Math.abs(field.min()), Math.abs(field.max()));
        return new ColourScale(Palette.DIFFERENCE, most > 0 ? -most : -1, most > 0 ? most : 1, false, "difference");
    }

    public int colourOf(double value) {
        if (Double.isNaN(value)) {
            return Colours.NO_VALUE;
        }
        if (palette == Palette.ZONES) {
            return Palette.ofZone((int) Math.round(value));
        }
        return palette == Palette.HEAT && value <= 0 ? Colours.NO_HEAT : palette.at(along(value));
    }

    /** Returns the colour from 0 to 1 along the legend. */
    public int colourAlong(double along) {
        return palette == Palette.ZONES ? colourOf(low + along * (high - low)) : palette.at(along);
    }

    private double along(double value) {
        return log ? StrictMath.log(value / low) / StrictMath.log(high / low) : (value - low) / (high - low);
    }

    /** Returns both ends, and three places between them. */
    public List<Tick> ticks() {
        if (palette == Palette.ZONES) {
            return IntStream.rangeClosed(0, 4)
                    .map(quarter -> 1 + (int) ((high - low - 1) * quarter / 4))
                    .distinct()
                    .mapToObj(zone -> new Tick(along(zone), Integer.toString(zone)))
                    .toList();
        }
        List<Tick> ticks = new ArrayList<>();
        for (int quarter = 0; quarter <= 4; quarter++) {
            double along = quarter / 4.0;
            double value = log ? low * StrictMath.pow(high / low, along) : low + (high - low) * along;
            ticks.add(new Tick(along, Figures.brief(value)));
        }
        return ticks;
    }
}
