package dev.heathold.analysis.zones;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A map's pieces and the borders between them, which joins those that are no place of their own. */
public final class ZoneGraph {
    private static final int LEAST_CELLS = 4;

    /** A piece that is shallower than this behind its longest border is a doorway or a niche. */
    private static final int LEAST_DEPTH = 3;

    private static final class Piece {
        final int number;

        /** The length of the border with each neighbour. */
        final TreeMap<Integer, Integer> borders = new TreeMap<>();

        int joined;
        int size;
        boolean entered;

        Piece(int number) {
            this.number = number;
            joined = number;
        }

        boolean isDeadEnd() {
            return !entered && borders.size() == 1;
        }
    }

    private final List<Piece> pieces = new ArrayList<>(List.of(new Piece(0)));
    /** Each walkable cell's first piece. */
    private final int[] numbers;

    private int walkable;

    public ZoneGraph(FlatGrid grid, Basins basins, List<Cell> entrances) {
        numbers = new int[grid.indexCount()];
        int[] byWidest = new int[numbers.length];
        for (int index = 0; index < numbers.length; index++) {
            if (grid.isWalkableAt(index)) {
                int widest = basins.pieceAt(index);
                if (byWidest[widest] == 0) {
                    byWidest[widest] = pieces.size();
                    pieces.add(new Piece(pieces.size()));
                }
                numbers[index] = byWidest[widest];
                pieces.get(numbers[index]).size++;
                walkable++;
                addBorder(numbers[index], numbers[index - 1], 1);
                addBorder(numbers[index], numbers[index - grid.stride()], 1);
            }
        }
        entrances.forEach(cell -> pieces.get(numbers[grid.index(cell)]).entered = true);
    }

    private void addBorder(int first, int second, int length) {
        if (first != second && second != 0) {
            pieces.get(first).borders.merge(second, length, Integer::sum);
            pieces.get(second).borders.merge(first, length, Integer::sum);
        }
    }

    /** Gives each doorway, niche and sliver to the neighbour that it has most border with; of equals, the smaller. */
    public void absorbSlivers() {
        List<Piece> smallestFirst = new ArrayList<>(pieces);
        smallestFirst.sort(Comparator.comparingInt(piece -> piece.size));
        for (Piece piece : smallestFirst) {
            Piece best = piece;
            int longest = 0;
            for (Map.Entry<Integer, Integer> border : piece.borders.entrySet()) {
                Piece other = pieces.get(border.getKey());
                if (border.getValue() > longest || (border.getValue() == longest && other.size < best.size)) {
                    best = other;
                    longest = border.getValue();
                }
            }
            if (longest > 0 && piece.size < Math.max(LEAST_CELLS, LEAST_DEPTH * longest)) {
                join(piece, best);
            }
        }
    }

    /**
     * Makes one wing of all that lies behind one doorway, unless a doorway inside it is narrower or it is half the map.
     * Zombies queue at the same place wherever in it a team stands, so its rooms are no rivals of each other.
     */
    public void joinWings() {
        Deque<Piece> waiting = new ArrayDeque<>(pieces);
        while (!waiting.isEmpty()) {
            Piece hub = waiting.remove();
            List<Piece> around = hub.borders.keySet().stream().map(pieces::get).toList();
            List<Piece> ways =
                    around.stream().filter(piece -> !piece.isDeadEnd()).toList();
            if (hub.entered || ways.size() != 1) {
                continue;
            }
            int doorway = hub.borders.getOrDefault(ways.get(0).number, 0);
            for (Piece inner : around) {
                if (inner.isDeadEnd()
                        && hub.borders.getOrDefault(inner.number, 0) >= doorway
                        && hub.size + inner.size < walkable / 2) {
                    join(inner, hub);
                    if (hub.isDeadEnd()) {
                        waiting.add(ways.get(0));
                    }
                }
            }
        }
    }

    private void join(Piece piece, Piece into) {
        piece.borders.forEach((other, length) -> {
            pieces.get(other).borders.remove(piece.number);
            addBorder(into.number, other, length);
        });
        piece.borders.clear();
        piece.joined = into.number;
        into.size += piece.size;
        into.entered |= piece.entered;
    }

    /** Returns each cell's zone as the pieces are joined now, from 1 in reading order. 0 is not walkable. */
    public int[] zones() {
        int[] zoneOf = new int[pieces.size()];
        int[] zones = new int[numbers.length];
        int count = 0;
        for (int index = 0; index < zones.length; index++) {
            Piece piece = pieces.get(numbers[index]);
            while (piece.joined != piece.number) {
                piece.joined = pieces.get(piece.joined).joined;
                piece = pieces.get(piece.joined);
            }
            if (piece.number != 0 && zoneOf[piece.number] == 0) {
                zoneOf[piece.number] = ++count;
            }
            zones[index] = zoneOf[piece.number];
        }
        return zones;
    }
}
