package dev.heathold.files.importers;

import dev.heathold.grid.Cell;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** Groups marked cells that touch. */
final class Patches {
    private Patches() {}

    /**
     * Returns each patch's cells in reading order. Marks are by a cell's place in that order.
     *
     * @param isOpen cells touch at a corner only if both cells beside them are open, as for a move
     */
    static List<List<Cell>> of(BitSet marked, int width, Predicate<Cell> isOpen) {
        BitSet left = (BitSet) marked.clone();
        List<List<Cell>> patches = new ArrayList<>();
        for (int i = left.nextSetBit(0); i >= 0; i = left.nextSetBit(i + 1)) {
            List<Cell> patch = new ArrayList<>(List.of(new Cell(i % width, i / width)));
            left.clear(i);
            for (int done = 0; done < patch.size(); done++) {
                Cell from = patch.get(done);
                for (int step = 0; step < 9; step++) {
                    Cell to = from.plus(step % 3 - 1, step / 3 - 1);
                    boolean isMarked =
                            to.x() >= 0 && to.x() < width && to.y() >= 0 && left.get(to.y() * width + to.x());
                    if (isMarked
                            && (step % 2 == 1
                                    || (isOpen.test(new Cell(from.x(), to.y()))
                                            && isOpen.test(new Cell(to.x(), from.y()))))) {
                        left.clear(to.y() * width + to.x());
                        patch.add(to);
                    }
                }
            }
            Collections.sort(patch);
            patches.add(patch);
        }
        return patches;
    }
}
