package dev.heathold.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.heathold.Fields;
import org.junit.jupiter.api.Test;

class FieldTest {
    private static final Grid GRID = Grid.parse("..#", "...");
    private static final Field OWN = Field.of(GRID, new double[][] {{1, 5, 99}, {5, Double.NaN, -2}});

    @Test
    void aFieldHasOnesOwnNumbersOnWalkableCells() {
        assertThat(Fields.valuesOf(OWN)).containsExactly(1, 5, Double.NaN, 5, Double.NaN, -2);
        assertThat(OWN.highest()).contains(new Cell(1, 0));
        assertThat(OWN.lowest()).contains(new Cell(2, 1));
        assertThat(Field.of(GRID, cell -> Double.NaN).highest()).isEmpty();
    }

    @Test
    void fieldsCombineWhereBothHaveAValue() {
        Field columns = Field.of(GRID, Cell::x);

        assertThat(Fields.valuesOf(OWN.times(2).minus(columns))).containsExactly(2, 9, Double.NaN, 10, Double.NaN, -6);
        assertThat(Fields.valuesOf(columns.combine(OWN, (first, second) -> 7)))
                .containsExactly(7, 7, Double.NaN, 7, Double.NaN, 7);
    }

    @Test
    void anotherSizeOrGridIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Field.of(GRID, new double[3][2]))
                .withMessageContaining("2 rows of 3");
        assertThatIllegalArgumentException().isThrownBy(() -> OWN.plus(Field.of(Grid.parse("...", "..."), cell -> 0)));
    }
}
