package dev.heathold.grid;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RectTest {
    private static final Rect MAP = new Rect(0, 0, 10, 8);

    @Test
    void anIntersectionIsTheSharedCellsHoweverLargeASideIs() {
        assertThat(new Rect(-5, 6, 8, 9).intersection(MAP)).hasValue(new Rect(0, 6, 3, 2));
        assertThat(new Rect(4, 1, Integer.MAX_VALUE, Integer.MAX_VALUE).intersection(MAP))
                .hasValue(new Rect(4, 1, 6, 7));
        assertThat(new Rect(10, 0, 3, 3).intersection(MAP)).isEmpty();
    }
}
