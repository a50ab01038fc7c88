package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesInPicturesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"rank, png", "team --size=1, png", "compare, png", "simulate, gif"})
    void aControlInANameIsDrawnSpeltOut(String command, String format) throws IOException {
        byte[] withControls = picture(command, format, "a" + (char) 0x202E + "bc" + (char) 0x2067 + (char) 0x9B);
        assertThat(withControls).isEqualTo(picture(command, format, "a\\\\u202Ebc\\\\u2067\\\\u009B"));
        assertThat(withControls).isNotEqualTo(picture(command, format, "abc"));
    }

    private byte[] picture(String command, String format, String name) throws IOException {
        Path room = Files.writeString(folder.resolve("room.json"), """
                {"name": "NAME", "map": ["..............", ".............."], "entrances": [{"cells": [[0, 0]], "name": "NAME"}]}
                """.replace("NAME", name));
        Path picture = folder.resolve("picture." + format);
        Call call = Call.of(Stream.concat(
                        Stream.of(command.split(" ", -1)),
                        Stream.of(room, "--set=simulation.maxTicks=3", "-o", picture))
                .toArray());
        assertThat(call.exit()).as(call.err()).isZero();
        return Files.readAllBytes(picture);
    }
}
