package dev.heathold.files.importers;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * Turns shapes into cells, so that the room is open where the level is. A cell is solid if a shape covers its centre,
 * or its centre lies in a seam. And where a thin shape parts the centres of two open cells, one of them is solid.
 */
final class SolidShapes {
    /** What keeping a span costs of the scanner's limit on work, so that the limit bounds the memory too. */
    private static final int COST_OF_A_SPAN = 30;

    private final int width;
    private final int height;
    private final ShapeScanner scanner;
    private final Map<Integer, List<Span>> rows = new TreeMap<>();
    private final Map<Integer, List<Span>> columns = new TreeMap<>();

    /** The widest gap that is a seam, in cells. */
    private final double seam;

    private long crossings;

    private record Span(double from, double to) {}

    SolidShapes(int width, int height, double seam, ShapeScanner scanner) {
        this.width = width;
        this.height = height;
        this.seam = seam;
        this.scanner = scanner;
    }

    /** Returns false for a shape too small to lie on a centre, or between two. */
    boolean add(List<Point> corners, boolean closed) {
        long before = crossings;
        scanner.rows(corners, closed, (y, from, to) -> keep(rows, y, new Span(from, to)));
        scanner.columns(corners, closed, (x, from, to) -> keep(columns, x, new Span(from, to)));
        return crossings > before;
    }

    private void keep(Map<Integer, List<Span>> lines, int line, Span span) {
        crossings++;
        List<Span> spans = lines.computeIfAbsent(line, unused -> new ArrayList<>());
        if (!joinsLast(spans, span)) {
            scanner.spend(COST_OF_A_SPAN);
            spans.add(span);
        }
    }

    private boolean joinsLast(List<Span> spans, Span span) {
        Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
        if (last == null || span.from > last.to + seam || last.from > span.to + seam) {
            return false;
        }
        spans.set(spans.size() - 1, new Span(Math.min(last.from, span.from), Math.max(last.to, span.to)));
        return true;
    }

    /**
     * Adds the shapes' cells to {@code solid}.
     *
     * @param walls cells that are closed already
     * @param spared cells that a thin shape leaves open if it can
     */
    void fill(BitSet solid, BitSet walls, BitSet spared) {
        rows.replaceAll((y, spans) -> joined(spans));
        columns.replaceAll((x, spans) -> joined(spans));
        rows.forEach((y, spans) -> spans.forEach(span -> cover(span, y * width, 1, width, solid)));
        columns.forEach((x, spans) -> spans.forEach(span -> cover(span, x, width, height, solid)));
        IntPredicate isClosed = place -> solid.get(place) || walls.get(place);
        rows.forEach((y, spans) -> spans.forEach(
                span -> cut(span, y * width, 1, width, isClosed, spared).ifPresent(solid::set)));
        columns.forEach((x, spans) -> spans.forEach(
                span -> cut(span, x, width, height, isClosed, spared).ifPresent(solid::set)));
    }

    private List<Span> joined(List<Span> spans) {
        spans.sort(Comparator.comparingDouble(Span::from));
        List<Span> joined = new ArrayList<>();
        for (Span span : spans) {
            if (!joinsLast(joined, span)) {
                joined.add(span);
            }
        }
        return joined;
    }

    private static void cover(Span span, int start, int stride, int count, BitSet solid) {
        for (int cell = ShapeScanner.firstCentre(span.from, count);
                cell < ShapeScanner.firstCentre(span.to, count);
                cell++) {
            solid.set(start + cell * stride);
        }
    }

    /** Returns the cell that a span between two open centres closes: the one that it lies more in. */
    private static OptionalInt cut(Span span, int start, int stride, int count, IntPredicate isClosed, BitSet spared) {
        int next = ShapeScanner.firstCentre(span.from, count);
        int after = start + next * stride;
        int before = after - stride;
        if (next == 0 || next == count || isClosed.test(before) || isClosed.test(after)) {
            return OptionalInt.empty();
        }
        boolean takesAfter =
                spared.get(before) == spared.get(after) ? (span.from + span.to) / 2 >= next : spared.get(before);
        return OptionalInt.of(takesAfter ? after : before);
    }
}
