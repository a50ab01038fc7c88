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
        for (int i = 0; i < size; i++) {
            numbers[i] = i > 0 && random.nextBoolean() ? numbers[i - 1] : random.nextInt() >> random.nextInt(32);
            packed.add(numbers[i]);
        }
        PackedInts.Cursor cursor = packed.cursor();
        assertThat(IntStream.generate(cursor::next).limit(packed.size()).toArray())
                .isEqualTo(numbers);
        assertThat(cursor.read()).isEqualTo(-1);
    }
}
