package dev.heathold.tactics.scoring;

import java.util.BitSet;

/** The cells at which an approach has changed since the streams were last traced. */
final class Changes {
    /** Those that zombies now come to by another step, which matters to every cell that sees them. */
    final BitSet turns = new BitSet();

    /** Those where only the walk or the narrowest place is new, which matters to the cell alone. */
    final BitSet cells = new BitSet();
}
