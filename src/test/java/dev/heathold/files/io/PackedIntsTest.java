package dev.heathold.files.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedIntsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 300, 200_000})
    void givesBackWhatWasAdded(int size) {
        Random random = new Random(size);
        int[] numbers = new int[size];
        PackedInts packed = new PackedInts();
        for (int place = 0; place < size; place++) {
            numbers[place] =
                    place > 0 && random.nextBoolean() ? numbers[place - 1] : random.nextInt() >> random.nextInt(32);
            packed.add(numbers[place]);
        }
        PackedInts.Cursor cursor = packed.cursor();
        assertThat(IntStream.generate(cursor::next).limit(packed.size()).toArray())
                .isEqualTo(numbers);
        assertThat(cursor.read()).isEqualTo(-1);
    }
}
